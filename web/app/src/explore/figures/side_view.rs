use permuzzle_engine::{
    Move,
    rules::{HOLE, backspin, hole},
    text,
};
use permuzzle_messages::t;
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::{Pose, ball_colour, ball_picture};
use yew::prelude::*;

use super::svg_values::hex_colour;

#[derive(PartialEq, Properties)]
pub struct SideViewProps {
    pub pose: Pose,
    /// The rim slot of face A's spoke, and of face B's.
    pub spokes: [usize; 2],
    pub on_move: Callback<Move>,
}

/// Two lined-up spokes from the side. The balls that are next to the hole can be moved.
#[component]
pub fn SideView(SideViewProps { pose, spokes, on_move }: &SideViewProps) -> Html {
    let language = use_language();
    let pieces = pose.board().pieces();
    let disk = pose.board().disk_colours();
    let slots = spokes.iter().flat_map(|&rim| rim..rim + 3);
    let mut slots = Vec::from_iter(slots.filter(|&slot| pieces[slot] != HOLE));
    // Each ball keeps its element, and its place among the others, so that it glides.
    slots.sort_by_key(|&slot| pose.ids()[slot]);
    let ball = |slot: usize| {
        let mv = Move::Ball(slot);
        let can_move = backspin::are_joined(slot, hole(pieces));
        let label =
            t!(language, spokes_ball, colour = disk.ball_name(pieces[slot]), slot = mv.to_string());
        html! {
            <button
                key={pose.ids()[slot]}
                type="button"
                ~style={format!("translate:{}00% {}00%", slot % 3, backspin::face(slot))}
                aria-label={label}
                aria-disabled={(!can_move).then_some("true")}
                onclick={can_move.then(|| on_move.reform(move |_| mv))}
            >
                <Picture scene={ball_picture(disk.of_ball(pieces[slot]))} />
            </button>
        }
    };
    let colours = spokes.map(|rim| disk.of_ball(backspin::colour(rim)));
    html! {
        <div class="side-view">
            <span />
            <span>{ t!(language, spokes_rim) }</span>
            <span>{ t!(language, spokes_middle) }</span>
            <span>{ t!(language, spokes_centre) }</span>
            for (face, colour) in ["A", "B"].into_iter().zip(colours) {
                <span>{ t!(language, spokes_face, face, colour = text::colour(colour)) }</span>
                <i ~style={format!("border-color:{}", hex_colour(ball_colour(colour)))} />
            }
            <div class="balls">{ for slots.into_iter().map(ball) }</div>
        </div>
    }
}
