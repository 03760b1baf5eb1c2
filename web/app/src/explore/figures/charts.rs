use permuzzle_engine::words::thousands;
use yew::prelude::*;

use super::{drawing, path};
use crate::markup::{group, tag, text};

pub struct Bar {
    pub label: String,
    pub value: u32,
    pub on_click: Option<Callback<MouseEvent>>,
}

/// Bars on a scale that ends at `most`.
pub fn bars(bars: Vec<Bar>, most: u32) -> Html {
    let bar = |Bar { label, value, on_click }| {
        let thousandths = 1000 * u64::from(value) / u64::from(most.max(1));
        let length = tag("i").set("style", &format!("--share:{thousandths}"));
        let parts = vec![text("span", &label), length.into(), text("b", &thousands(value.into()))];
        match on_click {
            Some(callback) => {
                tag("button.bar").set("type", "button").on_click(callback).all(parts).into()
            }
            None => group("div.bar", parts),
        }
    };
    group("div.bars", bars.into_iter().map(bar).collect())
}

pub struct Series<'a> {
    pub name: &'a str,
    /// From x = 1.
    pub values: Vec<f32>,
    /// How many of its points are drawn solid, if any are drawn; the rest are hollow.
    pub solid: Option<usize>,
}

/// Lines from 0 to `top`, ruled every `step`, each named at its end. `marked` is an x to pick out.
pub fn lines(
    description: &str,
    series: &[Series],
    (top, step): (i32, usize),
    marked: Option<usize>,
) -> Html {
    let (left, right, head, foot, count) = (36, 358, 12, 232, series[0].values.len() as i32);
    let x = |index: usize| left + (right - left) * index as i32 / (count - 1);
    let y = |value: f32| foot - ((foot - head) as f32 * value.max(0.0) / top as f32) as i32;
    let label =
        |selector, x, y, words: &str| Html::from(tag(selector).at("x y", &[x, y]).text(words));
    let mut parts = vec![label("text.middle", (left + right) / 2, foot + 38, "Pancakes, n")];
    for value in (0..=top).step_by(step) {
        let y = y(value as f32);
        parts.extend([
            path("path.rule", &[(left, y), (right, y)]).into(),
            label("text.end", left - 10, y + 5, &value.to_string()),
        ]);
    }
    for index in (0..count as usize).step_by(2) {
        parts.push(label("text.middle", x(index), foot + 20, &(index + 1).to_string()));
    }
    parts.extend(marked.map(|n| path("path.marker", &[(x(n - 1), head), (x(n - 1), foot)]).into()));
    // The series are given from the highest end to the lowest, so a name can only be pushed down.
    let mut free = 0;
    for (style, series) in ["g.first", "g.second", "g.third", "g.fourth"].into_iter().zip(series) {
        let points = Vec::from_iter(
            series.values.iter().enumerate().map(|(index, &value)| (x(index), y(value))),
        );
        let name_at = (points[points.len() - 1].1 + 5).max(free);
        free = name_at + 15;
        let mut line =
            vec![path("path", &points).into(), label("text", right + 9, name_at, series.name)];
        for (index, &(x, y)) in points.iter().enumerate().filter(|_| series.solid.is_some()) {
            let dot = if Some(index) < series.solid { "circle" } else { "circle.hollow" };
            line.push(tag(dot).at("cx cy r", &[x, y, 4]).into());
        }
        parts.push(tag(style).flag("data-solid", series.solid.is_some()).all(line).into());
    }
    drawing("svg.chart", 430, 276, description).all(parts).into()
}
