use std::rc::Rc;

use permuzzle_engine::{
    History, Move,
    notation::{Definition, read_moves, write_definitions},
};
use permuzzle_messages::t;
use permuzzle_player::{Input, Session, language::use_language};
use yew::prelude::*;

use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct DefinitionCardProps {
    pub session: Session,
    pub history: Rc<History>,
    /// Which of the history's definitions this is.
    pub index: usize,
    /// A move to combine it with.
    pub partner: Move,
    /// Puts a text in the workshop's field.
    pub on_try: Callback<String>,
}

/// A named sequence, and things to make from it.
#[component]
pub fn DefinitionCard(
    DefinitionCardProps { session, history, index, partner, on_try }: &DefinitionCardProps,
) -> Html {
    let language = use_language();
    let puzzle = history.start().puzzle();
    let mut others = history.definitions.clone();
    let Definition { name, source, .. } = others.remove(*index);
    let definition = format!("{name} = {source}");
    let is_used_by_others = read_moves(puzzle, &write_definitions(&others)).is_err();
    // A definition goes back into the field, so that removing it loses nothing.
    let remove = on_try.reform({
        let session = session.clone();
        let definition = definition.clone();
        move |_| {
            session.send(Input::Define(others.clone()));
            definition.clone()
        }
    });
    let suggestion = |label: String, text: String| {
        html! { <Button onclick={on_try.reform(move |_| text.clone())}>{ label }</Button> }
    };
    html! {
        <div class="definition" role="group" aria-label={name.clone()}>
            <code translate="no">{ definition }</code>
            <div class="row">
                if puzzle.track().is_some() {
                    { suggestion(t!(language, workshop_shift), format!("{name}(1)")) }
                }
                { suggestion(t!(language, workshop_repeat), format!("{name}^2")) }
                { suggestion(t!(language, workshop_invert), format!("{name}'")) }
                { suggestion(t!(language, workshop_conjugate), format!("conj({partner}, {name})")) }
                { suggestion(t!(language, workshop_commute), format!("comm({name}, {partner})")) }
                <Button
                    disabled={is_used_by_others}
                    onclick={remove}
                >
                    { t!(language, workshop_remove) }
                </Button>
            </div>
        </div>
    }
}
