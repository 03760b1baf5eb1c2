use permuzzle_engine::{
    Piece, Puzzle,
    rules::{
        HOLE,
        backspin::{FACE_SLOTS, SLOTS, area, face, is_spoke},
    },
    text,
};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::components::{IconButton, IconKind, Picture};
use permuzzle_scene::ball_picture;
use yew::prelude::*;

use super::{
    copying::CopyAction,
    form::{Form, FormAction, Purpose},
    sketch::{Sketch, Swatch},
    toy_picture::ToyPicture,
};
use crate::components::Button;

/// Nobody holds a toy with more pieces, and a palette of them would only be in the way.
const MOST_IN_PALETTE: usize = 150;

#[derive(PartialEq, Properties)]
pub struct CopyFieldsProps {
    pub form: UseReducerHandle<Form>,
}

/// The picture, and the palette that fills its chosen place.
#[component]
pub fn CopyFields(CopyFieldsProps { form }: &CopyFieldsProps) -> Html {
    let act = form.dispatcher().to_callback().reform(FormAction::Copy);
    let on_click = |action: CopyAction| act.reform(move |_| action);
    let sketch = form.copying.sketch(&form.typed);
    let cursor = form.copying.cursor();
    let is_painting_areas = form.copying.is_painting_areas;
    let step = act.reform(CopyAction::Step);
    let onkeydown = move |event: KeyboardEvent| match &*event.key() {
        "ArrowLeft" => step.emit(-1),
        "ArrowRight" => step.emit(1),
        _ => {}
    };
    let swatch = |piece: Piece, left: Option<i32>| {
        let name = piece_name(&sketch, piece);
        let is_ball = sketch.is_disk() && piece != HOLE;
        let label = left.map(|left| t!(copy_swatch, name = name.clone(), count = count_left(left)));
        html! {
            <Button
                key={piece}
                class={classes!((left == Some(0)).then_some("used"), left.filter(|&left| left < 0).map(|_| "over"))}
                {label}
                onclick={on_click(CopyAction::Put(piece))}
            >
                if is_ball { <Picture scene={ball_picture(piece)} /> }
                <span>{ name.text() }</span>
                if let Some(left) = left.filter(|_| sketch.is_disk()) {
                    <small>{ count_left(left).text() }</small>
                }
            </Button>
        }
    };
    let palette: Html = match is_painting_areas {
        _ if sketch.places.len() > MOST_IN_PALETTE => Html::default(),
        true => form
            .typed
            .disk_colours
            .choices(area(cursor))
            .into_iter()
            .map(|colour| swatch(colour, None))
            .collect(),
        false => sketch
            .palette()
            .into_iter()
            .map(|Swatch { piece, left }| swatch(piece, Some(left)))
            .collect(),
    };
    html! {
        <>
            <ToyPicture
                sketch={sketch.clone()}
                {cursor}
                shows_areas={is_painting_areas}
                on_choose={act.reform(CopyAction::Choose)}
            />
            if sketch.places.len() <= MOST_IN_PALETTE {
                <div class="copier" role="group" aria-label={t!(copy_title)} {onkeydown}>
                    <div class="row">
                        <Button onclick={on_click(CopyAction::Begin)}>{ t!(copy_title) }</Button>
                        if sketch.is_disk() && form.purpose == Purpose::Play {
                            <Button
                                pressed={is_painting_areas}
                                onclick={on_click(CopyAction::PaintAreas(!is_painting_areas))}
                            >
                                { t!(copy_other_colours) }
                            </Button>
                        }
                    </div>
                    <div class="asking">
                        <IconButton
                            class="round quiet"
                            icon={IconKind::StepBack}
                            label={t!(copy_previous)}
                            onclick={on_click(CopyAction::Step(-1))}
                        />
                        <p aria-live="polite">
                            if sketch.is_disk() {
                                <small>{ how_to_hold(&sketch, cursor, is_painting_areas).text() }</small>
                            }
                            { question(&sketch, cursor, is_painting_areas).text() }
                            if let Some(piece) = sketch.places[cursor].filter(|_| !is_painting_areas) {
                                <span class="unseen">{ t!(copy_now, name = piece_name(&sketch, piece)) }</span>
                            }
                        </p>
                        <IconButton
                            class="round quiet"
                            icon={IconKind::StepForward}
                            label={t!(copy_next)}
                            onclick={on_click(CopyAction::Step(1))}
                        />
                    </div>
                    <div class={classes!("palette", sketch.is_disk().then_some("colours"))}>{ palette }</div>
                </div>
            }
        </>
    }
}

fn count_left(left: i32) -> Message {
    match left {
        ..0 => message!(copy_too_many, count = -left),
        _ => message!(copy_left, count = left),
    }
}

fn piece_name(sketch: &Sketch, piece: Piece) -> Message {
    match (sketch.like.puzzle(), piece) {
        (Puzzle::Backspin, HOLE) => message!(copy_hole),
        (Puzzle::Tiles(_), HOLE) => message!(copy_gap),
        (Puzzle::Backspin, colour) => text::colour(colour),
        _ => message!(verbatim, text = piece),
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
    match sketch.like.puzzle() {
        Puzzle::Backspin if is_painting_areas => {
            let number = area(cursor % FACE_SLOTS) / 2 + 1;
            message!(copy_ask_area, is_spoke = is_spoke(cursor), number)
        }
        Puzzle::Backspin => {
            let slot = (0..SLOTS).find(|&slot| disk.slot_on_disk(slot) == cursor).unwrap_or(cursor);
            message!(copy_ask_ball, place = disk.place_name(slot))
        }
        Puzzle::Tiles(grid) => {
            let (row, column) = grid.row_and_column(cursor);
            message!(copy_ask_cell, row = row + 1, column = column + 1)
        }
        _ => message!(copy_ask_place, number = cursor + 1, count = sketch.places.len()),
    }
}
