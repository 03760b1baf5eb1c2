//! The pages that list challenge sets and lessons.

use permuzzle_engine::words::counted;
use permuzzle_lessons::{Lesson, catalog};
use yew::prelude::*;

pub use super::builder::first_board;
use super::{
    one_file::OneFileDownload,
    place::{Place, View},
    saved::{self, Folder},
};
use crate::{
    App, Dialog, Message,
    files::chooser,
    header::{bar, saving_banner},
    markup::{anchor, button, group, prose, sends, text, written},
    portrait::{portrait, scene},
    site,
};

fn page(title: &str, content: Vec<Html>) -> Html {
    let header = bar(("#", "Permuzzle: all puzzles"), title, Html::default(), Vec::new());
    group("div.page", vec![header, saving_banner(), group("main.sheet stacked", content)])
}

fn card(place: &Place, address: &str, detail: &str) -> Html {
    let challenges = &place.lesson.challenges;
    let picture = challenges
        .get(challenges.len() / 2)
        .map(|challenge| portrait(&challenge.board, scene(&challenge.board)));
    let picture = crate::markup::tag("div").flag("aria-hidden", true).maybe(picture);
    anchor("a.card", address)
        .with(picture.into())
        .with(written("h3", &place.lesson.heading()))
        .with(text("p", detail))
        .into()
}

pub fn challenges(context: &Context<App>) -> Html {
    let sets = catalog::sets().into_iter().map(Place::built_in).map(|place| {
        let (folder, challenges) = (Folder::of(&place), &place.lesson.challenges);
        let is_done = Vec::from_iter(
            challenges.iter().map(|challenge| folder.work(challenge).best.is_some()),
        );
        let next = is_done.iter().position(|is_done| !is_done).unwrap_or(0);
        let done = is_done.iter().filter(|&&is_done| is_done).count();
        card(
            &place,
            &place.address(View::Play, next),
            &format!("{done} of {} done", challenges.len()),
        )
    });
    let order = button(
        "Make some to order",
        Some(sends(context, Message::Dialog(Some(Dialog::SetUp(None))))),
    );
    let content = vec![
        text("h2", "Pick a set"),
        prose(
            "Each runs from one move to very hard. There is no clock. A few of the beads and tiles cannot be done at all: can you spot them?",
        ),
        group("div.shelf", sets.collect()),
        group("div.row", vec![order.into()]),
    ];
    page("Challenges", content)
}

/// `doomed` is the draft whose deletion is being confirmed.
pub fn teach(context: &Context<App>, doomed: Option<&str>) -> Html {
    let ready = catalog::lessons().into_iter().map(|entry| {
        let place = Place::built_in(entry);
        card(&place, &place.address(View::Notes, 0), &format!("Students type: {}", entry.name))
    });
    let drafts = saved::drafts().into_iter().map(|place| {
        let (label, message) = match doomed == Some(&place.draft) {
            true => ("Delete for good?", Message::Delete(place.draft.clone())),
            false => ("Delete", Message::Dialog(Some(Dialog::Deleting(place.draft.clone())))),
        };
        let card = card(
            &place,
            &place.address(View::Build, 0),
            &counted(place.lesson.challenges.len(), "challenge"),
        );
        group(
            "div.draft",
            vec![card, button(label, Some(sends(context, message))).set("class", "quiet").into()],
        )
    });
    let new = anchor(
        "a.button primary",
        &Place::of(Lesson::default(), View::Build).address(View::Build, 0),
    )
    .text("Build a lesson");
    let mut content = vec![
        prose(
            "A lesson is a link. Show it on the projector, send it out, and paste in the codes that students hand in. There are no accounts, and nothing leaves anyone's device.",
        ),
        text("h2", "Ready lessons"),
        group("div.shelf", ready.collect()),
        text("h2", "Your lessons"),
        group(
            "div.row",
            vec![
                new.into(),
                chooser("Open a lesson file", context.link().callback(Message::Opened)),
            ],
        ),
        group("div.shelf", drafts.collect()),
    ];
    if !site::is_one_file() {
        content.extend([
            text("h2", "With no network"),
            prose("After one visit this page works offline, and your browser can install it. For a USB stick:"),
            html! { <OneFileDownload /> },
        ]);
    }
    page("For teachers", content)
}
