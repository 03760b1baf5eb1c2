use permuzzle_engine::{
    Piece,
    rules::{HOLE, backspin::area},
    text,
};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::ball_picture;
use yew::prelude::*;

use super::sketch::Sketch;
use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub sketch: Sketch,
    pub cursor: usize,
    pub is_painting_areas: bool,
    pub on_choose: Callback<Piece>,
}

/// A button for each piece with how many are left, or for each colour that an area may have.
#[component]
pub fn Palette(props: &PaletteProps) -> Html {
    let language = use_language();
    let sketch = &props.sketch;
    let button = |piece: Piece, left: Option<i32>| {
        let name = piece_name(sketch, piece);
        let label = left
            .map(|left| t!(language, copy_swatch, name = name.clone(), count = count_left(left)));
        let class = match left {
            Some(0) => "used",
            Some(..0) => "over",
            _ => "",
        };
        html! {
            <Button key={piece} {class} {label} onclick={props.on_choose.reform(move |_| piece)}>
                if sketch.is_disk() && piece != HOLE {
                    <Picture scene={ball_picture(piece)} />
                }
                <span>{ name.text(language) }</span>
                if let Some(left) = left.filter(|_| sketch.is_disk()) {
                    <small>{ count_left(left).text(language) }</small>
                }
            </Button>
        }
    };
    let buttons: Html = if props.is_painting_areas {
        let colours = sketch.like.disk_colours().choices(area(props.cursor));
        colours.into_iter().map(|colour| button(colour, None)).collect()
    } else {
        sketch.palette().into_iter().map(|swatch| button(swatch.piece, Some(swatch.left))).collect()
    };
    html! {
        <div class={classes!("palette", sketch.is_disk().then_some("colours"))}>{ buttons }</div>
    }
}

fn count_left(left: i32) -> Message {
    match left {
        ..0 => message!(copy_too_many, count = -left),
        _ => message!(copy_left, count = left),
    }
}

pub fn piece_name(sketch: &Sketch, piece: Piece) -> Message {
    let puzzle = sketch.like.puzzle();
    match (puzzle.has_colours(), puzzle.is_hole(piece)) {
        (true, true) => message!(copy_hole),
        (false, true) => message!(copy_gap),
        (true, false) => text::colour(piece),
        (false, false) => message!(verbatim, text = piece),
    }
}
