use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use permuzzle_scene::{Walkthrough, WrittenStep};
use yew::prelude::*;

use crate::components::{Button, TextField};

#[derive(PartialEq, Properties)]
pub struct StepFieldsProps {
    pub steps: Vec<WrittenStep>,
    pub on_change: Callback<Vec<WrittenStep>>,
}

/// The moves, highlight and caption of each of the author's steps.
#[component]
pub fn StepFields(StepFieldsProps { steps, on_change }: &StepFieldsProps) -> Html {
    let language = use_language();
    // The removed step and the index that it had, for as long as it can be put back.
    let removed = use_state(|| None::<(usize, WrittenStep)>);
    let insert = |index: usize, step: WrittenStep| {
        let steps = steps.clone();
        on_change.reform(move |_: MouseEvent| {
            let mut steps = steps.clone();
            steps.insert(index.min(steps.len()), step.clone());
            steps
        })
    };
    let row = |(index, step): (usize, &WrittenStep)| {
        let field = |label: String, text: fn(&mut WrittenStep) -> &mut String, is_notation| {
            let value = text(&mut step.clone()).clone();
            let steps = steps.clone();
            let on_input = on_change.reform(move |typed| {
                let mut steps = steps.clone();
                *text(&mut steps[index]) = typed;
                steps
            });
            html! { <TextField {label} {value} {is_notation} {on_input} /> }
        };
        let remove = on_change.reform({
            let steps = steps.clone();
            let removed = removed.setter();
            move |_| {
                let mut steps = steps.clone();
                removed.set(Some((index, steps.remove(index))));
                steps
            }
        });
        let number = index + 1;
        html! {
            <fieldset class="written-step">
                <legend>{ t!(language, share_step, number) }</legend>
                { field(t!(language, share_step_moves), |step| &mut step.moves, true) }
                { field(t!(language, share_step_highlight), |step| &mut step.highlight, true) }
                <Button
                    class="quiet"
                    label={t!(language, share_remove_step, number)}
                    ignores_double_click=true
                    onclick={remove}
                >
                    <Icon kind={IconKind::Close} />
                </Button>
                { field(t!(language, share_step_caption), |step| &mut step.caption, false) }
            </fieldset>
        }
    };
    let put_back = (*removed).clone().map(|(index, step)| {
        let removed = removed.setter();
        insert(index, step).reform(move |event| {
            removed.set(None);
            event
        })
    });
    html! {
        <>
            { for steps.iter().enumerate().map(row) }
            <div class="row">
                <Button
                    disabled={steps.len() >= Walkthrough::MOST_STEPS}
                    onclick={insert(steps.len(), WrittenStep::default())}
                >
                    { t!(language, share_add_step) }
                </Button>
                if let Some(onclick) = put_back {
                    <Button {onclick}>{ t!(language, share_put_step_back) }</Button>
                }
            </div>
        </>
    }
}
