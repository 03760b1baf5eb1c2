//! The pictures that topics are made of.

mod braid;
mod charts;
mod network;
mod race;
mod side_view;

use yew::prelude::*;

pub use self::{
    braid::{Braid, Wire},
    charts::{Bar, Series, bars, lines},
    network::network,
    race::Race,
    side_view::side_view,
};
use crate::markup::{Tag, group, tag, text};

/// Numbers to be read from the back of the room, each over its name.
pub fn figures(items: Vec<(String, &str)>) -> Html {
    let item =
        |(value, name): (String, &str)| group("p", vec![text("b", &value), text("span", name)]);
    group("div.figures", items.into_iter().map(item).collect())
}

/// The outcome of something that the reader has done.
pub fn outcome(words: &str) -> Html {
    tag("div.outcome").set("aria-live", "polite").with(crate::markup::prose(words)).into()
}

pub fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

fn drawing(selector: &'static str, width: i32, height: i32, description: &str) -> Tag {
    tag(selector)
        .set("viewBox", &format!("0 0 {width} {height}"))
        .set("role", "img")
        .set("aria-label", description)
}

impl Tag {
    /// Sets whole-number attributes, whose names are divided by spaces.
    fn at(self, names: &'static str, values: &[i32]) -> Self {
        names
            .split(' ')
            .zip(values)
            .fold(self, |tag, (name, value)| tag.set(name, &value.to_string()))
    }
}

fn path(selector: &'static str, points: &[(i32, i32)]) -> Tag {
    let points: String = points.iter().map(|(x, y)| format!(" {x} {y}")).collect();
    tag(selector).set("d", &format!("M{points}"))
}
