use permuzzle_messages::t;
use permuzzle_player::{language::use_language, platform::prefers_reduced_motion};
use permuzzle_scene::ease;
use yew::prelude::*;

use super::{svg_values::path_through, use_tween::use_tween, weave::Weave};
use crate::components::ScrollBox;

const COLUMN_WIDTH: usize = 100;
const HEIGHT: usize = 1200;
/// The most crossings that get a dot. More are too close to mark.
const MOST_DOTS: usize = 300;
const MOST_ANIMATED_WIRES: usize = 40;

#[derive(Clone, PartialEq)]
pub struct Wire {
    pub label: String,
    pub home: usize,
    pub home_label: String,
}

#[derive(PartialEq, Properties)]
pub struct BraidProps {
    pub wires: Vec<Wire>,
    /// The place whose wire stands out.
    #[prop_or_default]
    pub lit: Option<usize>,
    /// What a press of a wire's label does, if the labels are to be buttons.
    #[prop_or_default]
    pub on_pick: Option<Callback<usize>>,
}

/// A permutation as wires, from each item down to its home.
#[component]
pub fn Braid(BraidProps { wires, lit, on_pick }: &BraidProps) -> Html {
    let language = use_language();
    let homes = Vec::from_iter(wires.iter().map(|wire| wire.home));
    let weave = use_memo(homes, |homes| Weave::of(homes.clone()));
    let (before, share) = use_tween(weave.clone(), |before, after| {
        before.wires() == after.wires()
            && after.wires() <= MOST_ANIMATED_WIRES
            && !prefers_reduced_motion()
    });

    let count = wires.len();
    let column = |wire: &Wire, depth: f32| {
        let from = before.column(wire.home, depth);
        from + (weave.column(wire.home, depth) - from) * ease(share)
    };
    let samples = (8 * weave.levels()).clamp(40, 120);
    let path = |wire: &Wire| {
        path_through((0..=samples).map(|sample| {
            let x = COLUMN_WIDTH as f32 * (0.5 + column(wire, sample as f32 / samples as f32));
            (x as i32, (HEIGHT * sample / samples) as i32)
        }))
    };
    let hue = |wire: &Wire| format!("--hue:{}", 300 * wire.home / count);
    let head = |(place, wire): (usize, &Wire)| {
        let slid = (100.0 * (column(wire, 0.0) - place as f32)) as i32;
        let style = format!("{};translate:{slid}%", hue(wire));
        match on_pick {
            Some(on_pick) => html! {
                <button
                    type="button"
                    ~style={style}
                    aria-pressed={(*lit == Some(place)).then_some("true")}
                    onclick={on_pick.reform(move |_| place)}
                >
                    { &wire.label }
                </button>
            },
            None => html! { <span ~style={style}>{ &wire.label }</span> },
        }
    };
    html! {
        <ScrollBox class="braid" label={t!(language, braid_label)}>
            <div ~style={format!("--count:{count}")}>
                <div class="ends">{ for wires.iter().enumerate().map(head) }</div>
                <svg
                    viewBox={format!("0 0 {} {HEIGHT}", count * COLUMN_WIDTH)}
                    preserveAspectRatio="none"
                    role="img"
                    aria-label={t!(language, braid_description, count = weave.crossings.len())}
                >
                    for (place, wire) in wires.iter().enumerate() {
                        <path
                            class={classes!((*lit == Some(place)).then_some("lit"))}
                            d={path(wire)}
                            ~style={hue(wire)}
                        />
                    }
                    if share == 1.0 && weave.crossings.len() <= MOST_DOTS {
                        <path class="dots" d={dots(&weave)} />
                    }
                </svg>
                <div class="ends feet" aria-hidden="true">
                    for wire in wires {
                        <span ~style={format!("order:{}", wire.home)}>{ &wire.home_label }</span>
                    }
                </div>
            </div>
        </ScrollBox>
    }
}

/// A path with a dot on each crossing.
fn dots(weave: &Weave) -> String {
    let dots = weave.crossings.iter().map(|crossing| {
        let x = (crossing.left_column + 1) * COLUMN_WIDTH;
        let y = HEIGHT * (2 * crossing.level_above + 1) / (2 * weave.levels());
        format!("M{x} {y}h.1")
    });
    dots.collect()
}
