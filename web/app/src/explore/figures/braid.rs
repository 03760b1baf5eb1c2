//! A permutation as wires, from each item down to its home. Wires cross only when they must, and
//! only two at a point, so the crossings are the inversions and can be counted.

use gloo::render::{AnimationFrame, request_animation_frame};
use permuzzle_player::platform::prefers_reduced_motion;
use permuzzle_scene::ease;
use yew::prelude::*;

use super::{drawing, path};
use crate::markup::{button, scrolling, tag};

const COLUMN: f32 = 100.0;
const HEIGHT: i32 = 1200;
const MILLIS: f64 = 600.0;
/// With more, the crossings are too close to mark.
const MOST_DOTS: usize = 300;

#[derive(Clone, PartialEq)]
pub struct Wire {
    pub label: String,
    pub home: usize,
    /// What its home is labelled.
    pub foot: String,
}

#[derive(PartialEq, Properties)]
pub struct BraidProps {
    pub wires: Vec<Wire>,
    /// The place whose wire stands out.
    #[prop_or_default]
    pub lit: Option<usize>,
    #[prop_or_default]
    pub on_pick: Option<Callback<usize>>,
}

pub struct Braid {
    from: Weave,
    to: Weave,
    /// How far the wires are from the one to the other, and when they set out.
    share: f32,
    began: Option<f64>,
    frame: Option<AnimationFrame>,
}

#[derive(Clone, PartialEq)]
struct Weave {
    /// By home, a wire's column at each level.
    columns: Vec<Vec<usize>>,
    /// The column to the left of each crossing, and the level above it.
    crossings: Vec<(usize, usize)>,
}

impl Weave {
    /// Sorts by rounds of neighbour swaps, each of which undoes one inversion.
    fn of(wires: &[Wire]) -> Self {
        let mut homes: Vec<usize> = wires.iter().map(|wire| wire.home).collect();
        let mut weave = Self { columns: vec![Vec::new(); homes.len()], crossings: Vec::new() };
        for level in 0.. {
            homes.iter().enumerate().for_each(|(column, &home)| weave.columns[home].push(column));
            if level >= 2 && homes.is_sorted() {
                break;
            }
            let mut column = 0;
            while column + 1 < homes.len() {
                if homes[column] > homes[column + 1] {
                    homes.swap(column, column + 1);
                    weave.crossings.push((column, level));
                    column += 1;
                }
                column += 1;
            }
        }
        weave
    }

    fn levels(&self) -> usize {
        self.columns[0].len() - 1
    }

    /// The column of a wire at a depth from 0 to 1.
    fn column(&self, home: usize, depth: f32) -> f32 {
        let level = depth * self.levels() as f32;
        let above = (level as usize).min(self.levels() - 1);
        let [from, to] = [above, above + 1].map(|level| self.columns[home][level] as f32);
        from + (to - from) * ease(level - above as f32)
    }
}

impl Component for Braid {
    /// The time of a frame.
    type Message = f64;
    type Properties = BraidProps;

    fn create(context: &Context<Self>) -> Self {
        let weave = Weave::of(&context.props().wires);
        Self { from: weave.clone(), to: weave, share: 1.0, began: None, frame: None }
    }

    fn changed(&mut self, context: &Context<Self>, _: &BraidProps) -> bool {
        let weave = Weave::of(&context.props().wires);
        let count = weave.columns.len();
        if count != self.to.columns.len() || count > 40 || prefers_reduced_motion() {
            *self = Component::create(context);
        } else if weave != self.to {
            self.from = std::mem::replace(&mut self.to, weave);
            (self.share, self.began) = (0.0, None);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, millis: f64) -> bool {
        self.share = (((millis - *self.began.get_or_insert(millis)) / MILLIS) as f32).min(1.0);
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let link = context.link().clone();
        self.frame = (self.share < 1.0)
            .then(|| request_animation_frame(move |millis| link.send_message(millis)));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BraidProps { wires, lit, on_pick } = context.props();
        let (count, levels, crossings) = (wires.len(), self.to.levels(), &self.to.crossings);
        let column = |home, depth| {
            let from = self.from.column(home, depth);
            from + (self.to.column(home, depth) - from) * ease(self.share)
        };
        let samples = (8 * levels).clamp(40, 120) as i32;
        let description =
            format!("Wires from each item to its place, with {} crossings", crossings.len());
        let mut picture = drawing("svg", count as i32 * COLUMN as i32, HEIGHT, &description)
            .set("preserveAspectRatio", "none");
        let (mut heads, mut feet) = (tag("div.ends"), tag("div.ends feet"));
        for (place, wire) in wires.iter().enumerate() {
            let point = |i: i32| {
                (
                    (COLUMN * (0.5 + column(wire.home, i as f32 / samples as f32))) as i32,
                    HEIGHT * i / samples,
                )
            };
            let colour = format!("--hue:{}", 300 * wire.home / count);
            let line = path(
                if *lit == Some(place) { "path.lit" } else { "path" },
                &Vec::from_iter((0..=samples).map(point)),
            );
            picture = picture.with(line.set("style", &colour).into());
            let head = match on_pick {
                Some(on_pick) => button(&wire.label, Some(on_pick.reform(move |_| place)))
                    .flag("aria-pressed", *lit == Some(place)),
                None => tag("span").text(&wire.label),
            };
            let slid = (100.0 * (column(wire.home, 0.0) - place as f32)) as i32;
            heads = heads.with(head.set("style", &format!("{colour};translate:{slid}%")).into());
            feet = feet.with(
                tag("span").set("style", &format!("order:{}", wire.home)).text(&wire.foot).into(),
            );
        }
        if self.share == 1.0 && crossings.len() <= MOST_DOTS {
            let dots = crossings.iter().map(|&(column, level)| {
                format!(
                    "M{} {}h.1",
                    (column + 1) * COLUMN as usize,
                    HEIGHT as usize * (2 * level + 1) / (2 * levels)
                )
            });
            picture = picture.with(tag("path.dots").set("d", &String::from_iter(dots)).into());
        }
        let rows = vec![heads.into(), picture.into(), feet.flag("aria-hidden", true).into()];
        scrolling(
            "div.braid",
            "Crossings",
            vec![tag("div").set("style", &format!("--count:{count}")).all(rows).into()],
        )
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::maths::{ParityCheck, Permutation};

    use super::*;

    #[test]
    fn there_is_a_crossing_for_each_inversion() {
        for items in ParityCheck::listed(5) {
            let permutation = Permutation::between(&items, &[0, 1, 2, 3, 4]).unwrap();
            let wire = |&home| Wire { label: String::new(), home, foot: String::new() };
            let weave = Weave::of(&Vec::from_iter(permutation.homes().iter().map(wire)));
            assert_eq!(weave.crossings.len(), permutation.inversions());
            assert!((0..5).all(|home| weave.column(home, 1.0) == home as f32));
        }
    }
}
