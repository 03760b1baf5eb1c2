use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    keyboard::is_composing,
    language::use_language,
};
use yew::prelude::*;

use super::{
    copy_question::CopyQuestion,
    copying::CopyAction,
    form::{Form, FormAction},
    palette::Palette,
    purpose::Purpose,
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
    let language = use_language();
    let act = form.dispatcher().to_callback().reform(FormAction::Copy);
    let on_click = |action: CopyAction| act.reform(move |_| action);
    let sketch = form.copying.sketch(&form.typed);
    let cursor = form.copying.cursor();
    let is_painting_areas = form.copying.is_painting_areas;
    let step = act.reform(CopyAction::Step);
    let onkeydown = move |event: KeyboardEvent| match &*event.key() {
        _ if is_composing(&event) => {}
        "ArrowLeft" => step.emit(-1),
        "ArrowRight" => step.emit(1),
        _ => {}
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
                <div class="copier" role="group" aria-label={t!(language, copy_title)} {onkeydown}>
                    <div class="row">
                        <Button onclick={on_click(CopyAction::Begin)}>
                            { t!(language, copy_title) }
                        </Button>
                        if sketch.is_disk() && form.purpose == Purpose::Play {
                            <Button
                                pressed={is_painting_areas}
                                onclick={on_click(CopyAction::PaintAreas(!is_painting_areas))}
                            >
                                { t!(language, copy_other_colours) }
                            </Button>
                        }
                    </div>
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
                </div>
            }
        </>
    }
}
