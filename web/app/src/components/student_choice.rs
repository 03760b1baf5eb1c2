use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{Button, TextField};
use crate::{
    platform::{dates, random::unique_id},
    stores::{Roster, StudentNumber, use_stored},
};

#[derive(PartialEq, Properties)]
pub struct StudentChoiceProps {
    pub roster: Roster,
    /// The name of the button that starts somebody new.
    pub start_label: AttrValue,
    /// The label of work that has no name.
    pub unnamed: Callback<StudentNumber, Html>,
    /// The student whose work is open, who is not offered.
    #[prop_or_default]
    pub current: Option<StudentNumber>,
    #[prop_or_default]
    pub on_chosen: Callback<()>,
}

/// Starts a new student's work, or goes back to an earlier one's. It renames nobody.
#[component]
pub fn StudentChoice(
    StudentChoiceProps { roster, start_label, unnamed, current, on_chosen }: &StudentChoiceProps,
) -> Html {
    let language = use_language();
    let typed = use_state(String::new);
    let (followed, current) = (roster.clone(), *current);
    let others = use_stored(move |_| {
        let others = followed.begun().into_iter().filter(|&number| Some(number) != current);
        Vec::from_iter(others.map(|number| (number, followed.name_of(number))))
    });
    let choose = on_chosen.reform({
        let roster = roster.clone();
        move |number| roster.sit_down(number, dates::now(), unique_id)
    });
    let onsubmit = choose.reform({
        let (roster, typed) = (roster.clone(), typed.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let number = roster.newcomer();
            roster.rename(number, typed.trim().into());
            number
        }
    });
    html! {
        <>
            <form class="row" novalidate=true {onsubmit}>
                <TextField
                    label={t!(language, hand_in_name)}
                    value={(*typed).clone()}
                    on_input={typed.setter().to_callback()}
                    autofocus=true
                />
                <button type="submit" class="primary">{ start_label }</button>
            </form>
            if !others.is_empty() {
                <h3>{ t!(language, students_others) }</h3>
                <div class="row">
                    for (number, name) in others {
                        <Button ignores_double_click=true onclick={choose.reform(move |_| number)}>
                            if name.trim().is_empty() {
                                { unnamed.emit(number) }
                            } else {
                                <bdi translate="no">{ name }</bdi>
                            }
                        </Button>
                    }
                </div>
            }
        </>
    }
}
