use std::rc::Rc;

use gloo::timers::callback::Timeout;
use permuzzle_engine::{
    History,
    cases::{Reading, Shape},
};
use permuzzle_lessons::limits::CHALLENGES;
use permuzzle_messages::{Message, comma_list, message, sentence, sentences, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use web_sys::Element;
use yew::prelude::*;

use super::{
    case_list::{CaseList, CaseSet},
    form::{Form, FormAction},
    purpose::Purpose,
};
use crate::components::{Button, Checkbox, NumberField};

#[derive(PartialEq, Properties)]
pub struct CaseFieldsProps {
    pub form: UseReducerHandle<Form>,
    pub list: Rc<CaseList>,
    pub on_set: Callback<Vec<History>>,
}

/// Chooses one case of a text that has many, or takes them together as a set.
#[component]
pub fn CaseFields(CaseFieldsProps { form, list, on_set }: &CaseFieldsProps) -> Html {
    let language = use_language();
    let dispatch = form.dispatcher().to_callback();
    // On a phone the choice of a shape, and then its cases, would be out of sight. The dialog may
    // not be open yet.
    let node = use_node_ref();
    use_effect_with(
        (node.clone(), list.readings().len(), list.len() > 0),
        |(node, readings, _)| {
            let group = node.cast::<Element>().filter(|_| *readings > 0);
            let wait = Timeout::new(0, move || {
                group.iter().for_each(|it| it.scroll_into_view_with_bool(false))
            });
            move || drop(wait)
        },
    );
    let Some(source) = form.typing() else { return Html::default() };
    if list.len() == 0 && list.readings().is_empty() && source.case_shape.is_none() {
        return Html::default();
    }
    let chosen = list.index(&source.case_number);
    // A set begins at the chosen case only if they cannot all be in it.
    let first = chosen.filter(|_| list.len() > CHALLENGES).unwrap_or(0);
    let set = list.set_from(first);
    let count = set.games.len();
    let offers_set = count > 1 && form.purpose != Purpose::ChangeInLesson;
    let remarks = chosen.map(|index| message!(cases_from_line, line = list.line(index)));
    let remarks = remarks
        .into_iter()
        .chain(reading_remarks(list))
        .chain(offers_set.then(|| set_remarks(list, &set, first)).into_iter().flatten());
    let remarks = sentences(remarks).text(language);
    let set_label = match form.purpose {
        Purpose::AddToLesson => t!(language, cases_add_set, count),
        _ => t!(language, cases_play_set, count),
    };
    html! {
        <div ref={node} class="cases" role="group" aria-label={t!(language, cases_title)}>
            if !list.readings().is_empty() {
                <div class="shapes" role="group" aria-label={t!(language, cases_shapes)}>
                    for Reading { shape, description } in list.readings().iter().cloned() {
                        <Button
                            pressed={source.case_shape.as_ref() == Some(&shape)}
                            ignores_double_click=true
                            onclick={dispatch.reform(move |_| FormAction::CaseShape(Some(shape.clone())))}
                        >
                            { sentence(description).text(language) }
                        </Button>
                    }
                </div>
            }
            if list.len() > 0 {
                <div class="row">
                    <IconButton
                        class="round quiet"
                        icon={IconKind::StepBack}
                        label={t!(language, cases_previous)}
                        onclick={dispatch.reform(|_| FormAction::StepCase(-1))}
                    />
                    <NumberField
                        label={t!(language, cases_number, count = list.len())}
                        value={source.case_number.clone()}
                        min=1
                        max={list.len()}
                        on_input={dispatch.reform(FormAction::Case)}
                    />
                    <IconButton
                        class="round quiet"
                        icon={IconKind::StepForward}
                        label={t!(language, cases_next)}
                        onclick={dispatch.reform(|_| FormAction::StepCase(1))}
                    />
                    if offers_set {
                        <Button ignores_double_click=true onclick={on_set.reform(move |_| set.games.clone())}>
                            { set_label }
                        </Button>
                    }
                </div>
            }
            if list.may_be_numbered() {
                <Checkbox
                    label={t!(language, cases_numbered)}
                    checked={source.case_shape == Some(Shape::numbered())}
                    on_change={dispatch.reform(|is_on: bool| FormAction::CaseShape(is_on.then(Shape::numbered)))}
                />
            }
            <p class="small-print" aria-live="polite">{ remarks }</p>
        </div>
    }
}

/// How the text was read, and the first few things that were skipped.
fn reading_remarks(list: &CaseList) -> Vec<Message> {
    const MOST_LISTED: usize = 3;
    let mut remarks = Vec::from_iter(list.notes.iter().take(MOST_LISTED).cloned().map(sentence));
    let count = list.notes.len().saturating_sub(MOST_LISTED);
    remarks.extend((count > 0).then(|| message!(cases_more_skipped, count)));
    remarks
}

/// What the set leaves out.
fn set_remarks(list: &CaseList, set: &CaseSet, first: usize) -> Vec<Message> {
    const MOST_LISTED: usize = 8;
    let mut remarks = Vec::new();
    if list.len() > CHALLENGES {
        remarks.push(message!(cases_set_limit, limit = CHALLENGES, first = first + 1));
    }
    let count = set.bad_lines.len();
    let lines = comma_list(set.bad_lines.iter().copied().take(MOST_LISTED));
    remarks.extend((count > 0).then(|| message!(cases_left_out, count, lines)));
    remarks
}
