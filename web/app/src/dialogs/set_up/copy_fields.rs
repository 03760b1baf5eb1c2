use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    keyboard::is_composing,
    language::use_language,
};
use yew::prelude::*;

use super::{
    copy_question::CopyQuestion,
    copying::{CopyAction, Touch},
    form::{Form, FormAction},
    palette::Palette,
    purpose::Purpose,
    toy_picture::ToyPicture,
};
use crate::components::{Arranger, Button};

/// Nobody holds a toy with more pieces, and a palette of them would only be in the way.
const MOST_IN_PALETTE: usize = 150;

#[derive(PartialEq, Properties)]
pub struct CopyFieldsProps {
    pub form: UseReducerHandle<Form>,
}

/// The picture, whose pieces are swapped by hand or put in from a palette.
#[component]
pub fn CopyFields(CopyFieldsProps { form }: &CopyFieldsProps) -> Html {
    let language = use_language();
    let act = form.dispatcher().to_callback().reform(FormAction::Copy);
    let on_click = |action: CopyAction| act.reform(move |_| action);
    let sketch = form.copying.sketch(&form.typed);
    let cursor = form.copying.cursor();
    let is_painting_areas = form.copying.is_painting_areas();
    let is_arranging = form.copying.touch == Touch::Arranging;
    let is_burnt = form.copying.board().puzzle().is_burnt();
    let other_touch = if is_painting_areas { Touch::Filling } else { Touch::PaintingAreas };
    let step = act.reform(CopyAction::Step);
    let onkeydown = move |event: KeyboardEvent| match &*event.key() {
        _ if is_composing(&event) => {}
        "ArrowLeft" => step.emit(-1),
        "ArrowRight" => step.emit(1),
        _ => {}
    };
    html! {
        <>
            if is_arranging {
                <Arranger
                    board={form.copying.board().clone()}
                    on_change={form.dispatcher().to_callback().reform(FormAction::Arranged)}
                />
            } else {
                <ToyPicture
                    sketch={sketch.clone()}
                    {cursor}
                    shows_areas={is_painting_areas}
                    on_choose={act.reform(CopyAction::Choose)}
                />
            }
            if sketch.places.len() <= MOST_IN_PALETTE {
                <div class="copier" role="group" aria-label={t!(language, copy_title)} {onkeydown}>
                    <div class="row">
                        <Button
                            pressed={is_arranging}
                            disabled={sketch.places.contains(&None) && !is_arranging}
                            onclick={on_click(CopyAction::Use(Touch::Arranging))}
                        >
                            { t!(language, player_arrange) }
                        </Button>
                        <Button onclick={on_click(CopyAction::Begin)}>
                            { t!(language, copy_title) }
                        </Button>
                        if sketch.is_disk() && form.purpose == Purpose::Play {
                            <Button
                                pressed={is_painting_areas}
                                onclick={on_click(CopyAction::Use(other_touch))}
                            >
                                { t!(language, copy_other_colours) }
                            </Button>
                        }
                    </div>
                    if is_arranging {
                        <p class="small-print">
                            { if is_burnt { t!(language, caption_arranging_burnt) } else { t!(language, caption_arranging) } }
                        </p>
                    } else {
                        <div class="asking keyed-arrows">
                            <IconButton
                                class="round quiet"
                                icon={IconKind::StepBack}
                                label={t!(language, copy_previous)}
                                onclick={on_click(CopyAction::Step(-1))}
                            />
                            <CopyQuestion sketch={sketch.clone()} {cursor} {is_painting_areas} />
                            <IconButton
                                class="round quiet"
                                icon={IconKind::StepForward}
                                label={t!(language, copy_next)}
                                onclick={on_click(CopyAction::Step(1))}
                            />
                        </div>
                        <Palette
                            sketch={sketch.clone()}
                            {cursor}
                            {is_painting_areas}
                            on_choose={act.reform(CopyAction::Put)}
                        />
                    }
                </div>
            }
        </>
    }
}
