use permuzzle_engine::rules::backspin::{FACE_SLOTS, area, face, is_spoke};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{palette::piece_name, sketch::Sketch};

#[derive(PartialEq, Properties)]
pub struct CopyQuestionProps {
    pub sketch: Sketch,
    pub cursor: usize,
    pub is_painting_areas: bool,
}

/// Asks what is in the chosen place, and for the disk says how to hold the toy.
#[component]
pub fn CopyQuestion(props: &CopyQuestionProps) -> Html {
    let language = use_language();
    let &CopyQuestionProps { ref sketch, cursor, is_painting_areas } = props;
    let now = sketch.places[cursor].filter(|_| !is_painting_areas);
    html! {
        <p aria-live="polite">
            if sketch.is_disk() {
                <small>{ how_to_hold(sketch, cursor, is_painting_areas).text(language) }</small>
            }
            { question(sketch, cursor, is_painting_areas).text(language) }
            if let Some(piece) = now {
                <span class="unseen">
                    { t!(language, copy_now, name = piece_name(sketch, piece)) }
                </span>
            }
        </p>
    }
}

fn how_to_hold(sketch: &Sketch, cursor: usize, is_painting_areas: bool) -> Message {
    let is_a = face(cursor) == 0;
    let spoke = sketch.like.disk_colours().area_name(face(cursor) * FACE_SLOTS);
    match is_painting_areas {
        true => message!(copy_hold_for_areas, is_a),
        false => message!(copy_hold, is_a, spoke),
    }
}

fn question(sketch: &Sketch, cursor: usize, is_painting_areas: bool) -> Message {
    let disk = sketch.like.disk_colours();
    match sketch.like.puzzle().grid() {
        _ if sketch.is_disk() && is_painting_areas => {
            let number = area(cursor % FACE_SLOTS) / 2 + 1;
            message!(copy_ask_area, is_spoke = is_spoke(cursor), number)
        }
        _ if sketch.is_disk() => {
            message!(copy_ask_ball, place = disk.place_name(sketch.place_on_board(cursor)))
        }
        Some(grid) => {
            let (row, column) = grid.row_and_column(cursor);
            message!(copy_ask_cell, row = row + 1, column = column + 1)
        }
        None => message!(copy_ask_place, number = cursor + 1, count = sketch.places.len()),
    }
}
