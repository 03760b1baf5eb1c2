use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::form::{Form, FormAction, Source};
use crate::components::NumberField;

#[derive(PartialEq, Properties)]
pub struct GeneratorFieldsProps {
    pub form: UseReducerHandle<Form>,
}

/// The fields for positions that are made to order.
#[component]
pub fn GeneratorFields(GeneratorFieldsProps { form }: &GeneratorFieldsProps) -> Html {
    let language = use_language();
    let dispatch = form.dispatcher().to_callback();
    let moves_label = match form.source {
        Source::Distance => Some(t!(language, set_up_moves_needed)),
        Source::Waste => Some(t!(language, set_up_moves_wasted)),
        _ => None,
    };
    html! {
        <div class="fields">
            if let Some(label) = moves_label {
                <NumberField
                    {label}
                    min=1
                    value={form.moves_wanted.clone()}
                    on_input={dispatch.reform(FormAction::MovesWanted)}
                />
            }
            <NumberField
                label={t!(language, set_up_count)}
                min=1
                value={form.count_wanted.clone()}
                on_input={dispatch.reform(FormAction::CountWanted)}
            />
        </div>
    }
}
