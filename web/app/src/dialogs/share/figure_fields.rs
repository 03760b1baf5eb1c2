use permuzzle_engine::{History, Solver};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    draft::{FigureDraft, MoveSource},
    step_fields::StepFields,
};
use crate::components::{Button, Select, TextField};

#[derive(PartialEq, Properties)]
pub struct FigureFieldsProps {
    pub draft: FigureDraft,
    pub history: History,
    /// Whether the figure can have buttons.
    pub is_live: bool,
    pub on_change: Callback<FigureDraft>,
}

/// What every kind of figure may have: its moves, and what is written on its pieces.
#[component]
pub fn FigureFields(
    FigureFieldsProps { draft, history, is_live, on_change }: &FigureFieldsProps,
) -> Html {
    let language = use_language();
    let set_source = draft.setter(on_change, |draft| &mut draft.source);
    let set_steps = draft.setter(on_change, |draft| &mut draft.own.steps);
    let field = |label: String, text: fn(&mut FigureDraft) -> &mut String| {
        let value = text(&mut draft.clone()).clone();
        let on_input = draft.setter(on_change, text);
        html! { <TextField {label} {value} is_notation=true {on_input} /> }
    };
    html! {
        <>
            <label class="field">
                { t!(language, share_source) }
                <Select
                    options={MoveSource::ALL.map(|it| source_name(it).text(language)).to_vec()}
                    chosen={MoveSource::ALL.iter().position(|&it| it == draft.source).unwrap_or(0)}
                    on_choose={set_source.reform(|index: usize| MoveSource::ALL[index])}
                />
            </label>
            if draft.source == MoveSource::Steps {
                if let Some(earlier) = draft.own.earlier.clone() {
                    <div class="row">
                        <Button onclick={set_steps.reform(move |_| earlier.clone())}>
                            { t!(language, share_put_earlier_steps_back) }
                        </Button>
                    </div>
                }
                <StepFields steps={draft.own.steps.clone()} on_change={set_steps} />
            }
            { field(t!(language, share_labels), |draft| &mut draft.labels) }
            <div class="row">
                { field(t!(language, share_highlight), |draft| &mut draft.highlight) }
                if history.start().puzzle().track().is_some() {
                    { field(t!(language, share_blocks), |draft| &mut draft.blocks) }
                }
            </div>
            if *is_live || !draft.sequences.is_empty() {
                { field(t!(language, share_sequences), |draft| &mut draft.sequences) }
            }
        </>
    }
}

fn source_name(source: MoveSource) -> Message {
    match source {
        MoveSource::Game => message!(share_source_game),
        MoveSource::Steps => message!(share_source_steps),
        MoveSource::Solver(Solver::Method) => message!(share_source_method),
        MoveSource::Solver(Solver::Fast) => message!(share_source_fast),
        MoveSource::Solver(Solver::Optimal) => message!(share_source_optimal),
    }
}
