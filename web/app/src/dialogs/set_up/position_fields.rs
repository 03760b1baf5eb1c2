use permuzzle_engine::{rules::backspin::DiskColours, text};
use permuzzle_messages::t;
use permuzzle_player::{language::use_language, platform::random_seed};
use yew::prelude::*;

use super::{
    form::{Form, FormAction},
    notation_area::NotationArea,
    purpose::Purpose,
    sketch::is_listed_backwards,
};
use crate::{
    components::{Button, Checkbox, FileButton},
    platform::files,
};

#[derive(PartialEq, Properties)]
pub struct PositionFieldsProps {
    pub form: UseReducerHandle<Form>,
}

/// The fields for a typed position, and for moves to go with it.
#[component]
pub fn PositionFields(PositionFieldsProps { form }: &PositionFieldsProps) -> Html {
    let language = use_language();
    let typed = &form.typed;
    let dispatch = form.dispatcher().to_callback();
    let order = match is_listed_backwards(&typed.like, typed.switches) {
        true => t!(language, set_up_order_bottom_first),
        false if typed.disk_colours != DiskColours::default() => {
            t!(language, set_up_order_own_disk)
        }
        false => text::reading_order(&typed.like).text(language),
    };
    // Moves that were put back must be seen, and emptying the field must not hide it.
    let has_had_moves = use_mut_ref(|| false);
    *has_had_moves.borrow_mut() |= !typed.moves.is_empty();
    let has_had_only = use_mut_ref(|| false);
    *has_had_only.borrow_mut() |= !typed.only.is_empty();
    html! {
        <>
            <NotationArea
                label={t!(language, set_up_position)}
                hint={order}
                rows=4
                value={typed.position.clone()}
                on_input={dispatch.reform(FormAction::Position)}
            />
            <div class="row">
                <Button onclick={dispatch.reform(|_| FormAction::Shuffle { seed: random_seed() })}>
                    { t!(language, set_up_shuffle) }
                </Button>
                <FileButton
                    label={t!(language, set_up_open_file)}
                    on_files={files::reading_first(dispatch.reform(FormAction::File))}
                />
                if let Some(other) = &form.other {
                    <Button onclick={dispatch.reform(|_| FormAction::Exchange)}>
                        { if other.has_typing() {
                            t!(language, set_up_put_back)
                        } else {
                            t!(language, set_up_set_aside)
                        } }
                    </Button>
                }
                if typed.like.has_bottom() {
                    <Checkbox
                        label={t!(language, set_up_bottom_first)}
                        checked={typed.switches.bottom_first}
                        on_change={dispatch.reform(FormAction::BottomFirst)}
                    />
                }
            </div>
            if form.purpose == Purpose::Play {
                <details open={*has_had_moves.borrow()}>
                    <summary>{ t!(language, set_up_add_moves) }</summary>
                    <NotationArea
                        label={t!(language, set_up_moves)}
                        value={typed.moves.clone()}
                        on_input={dispatch.reform(FormAction::Moves)}
                    />
                    if typed.like.names_moves_by_piece() {
                        <Checkbox
                            label={t!(language, set_up_letters_move_blank)}
                            checked={typed.switches.letters_move_blank}
                            on_change={dispatch.reform(FormAction::LettersMoveBlank)}
                        />
                    }
                </details>
                if !typed.like.has_hole() {
                    <details open={*has_had_only.borrow()}>
                        <summary>{ t!(language, set_up_allow_only) }</summary>
                        <NotationArea
                            label={t!(language, builder_only)}
                            value={typed.only.clone()}
                            on_input={dispatch.reform(FormAction::Only)}
                        />
                    </details>
                }
            }
        </>
    }
}
