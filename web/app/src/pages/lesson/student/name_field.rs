use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::TextField,
    route::LessonRoute,
    stores::{Games, GamesAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct NameFieldProps {
    pub route: LessonRoute,
}

/// The name of the student whose work is open.
#[component]
pub fn NameField(NameFieldProps { route }: &NameFieldProps) -> Html {
    use_language();
    let games = use_store::<Games>();
    let value = games.name_of(route, games.student(route));
    let route = route.clone();
    let on_input = move |name| games.dispatch(GamesAction::SetName(route.clone(), name));
    html! { <TextField label={t!(hand_in_name)} {value} {on_input} autofocus=true /> }
}
