use yew::prelude::*;

use super::seat::Seat;
use crate::components::TextField;

#[derive(PartialEq, Properties)]
pub struct NameFieldProps {
    pub seat: Seat,
    pub label: AttrValue,
    #[prop_or_default]
    pub autofocus: bool,
}

/// The name on the work that is open.
#[component]
pub fn NameField(NameFieldProps { seat, label, autofocus }: &NameFieldProps) -> Html {
    let Seat { roster, number, student, .. } = seat.clone();
    let on_input = move |name| roster.rename(number, name);
    html! { <TextField {label} value={student.name} {on_input} autofocus={*autofocus} /> }
}
