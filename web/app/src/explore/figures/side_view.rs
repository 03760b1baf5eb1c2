use permuzzle_engine::{
    Move,
    rules::{HOLE, backspin, hole},
    words::colour_name,
};
use permuzzle_player::components::Picture;
use permuzzle_scene::{Pose, ball_colour, ball_picture};
use yew::prelude::*;

use super::hex;
use crate::markup::{Tag, button, group, tag, text};

/// Two lined-up spokes, given by their rim slots, from the side. Balls next to the hole can move.
pub fn side_view(pose: &Pose, spokes: [usize; 2], on_move: &Callback<Move>) -> Html {
    let pieces = pose.board().pieces();
    let mut parts = Vec::from_iter(["", "rim", "middle", "centre"].map(|ring| text("span", ring)));
    let mut balls: Vec<(u16, Tag)> = Vec::new();
    for (row, first) in spokes.into_iter().enumerate() {
        let colour = backspin::colour(first);
        parts.push(text(
            "span",
            &format!("{}: {}", if row == 0 { "A" } else { "B" }, colour_name(colour)),
        ));
        parts.push(
            tag("i").set("style", &format!("border-color:{}", hex(ball_colour(colour)))).into(),
        );
        for (column, slot) in
            (first..first + 3).enumerate().filter(|&(_, slot)| pieces[slot] != HOLE)
        {
            let can_move = backspin::are_joined(slot, hole(pieces));
            let ball = button("", can_move.then(|| on_move.reform(move |_| Move::Ball(slot))))
                .set(
                    "aria-label",
                    &format!("{} ball in {}", colour_name(pieces[slot]), Move::Ball(slot)),
                )
                .set("style", &format!("translate:{column}00% {row}00%"));
            let (id, picture) =
                (pose.ids()[slot], html! { <Picture scene={ball_picture(pieces[slot])} /> });
            // Each ball keeps its element, and its place among the others, so that it glides.
            let place = balls.partition_point(|(other, _)| *other < id);
            balls.insert(place, (id, ball.keyed(&id.to_string()).with(picture)));
        }
    }
    parts.push(group("div.balls", balls.into_iter().map(|(_, ball)| ball.into()).collect()));
    group("div.side-view", parts)
}
