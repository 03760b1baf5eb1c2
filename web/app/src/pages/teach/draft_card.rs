use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::LessonCard,
    route::LessonRoute,
    stores::{Results, use_store},
};

#[derive(PartialEq, Properties)]
pub struct DraftCardProps {
    pub route: LessonRoute,
}

#[component]
pub fn DraftCard(DraftCardProps { route }: &DraftCardProps) -> Html {
    use_language();
    let challenges = message!(teach_challenge_count, count = route.lesson.challenges.len());
    let has_results = !use_store::<Results>().pasted(route).is_empty();
    let detail = if has_results { t!(teach_with_results, challenges) } else { challenges.text() };
    html! { <LessonCard route={route.clone()} {detail} /> }
}
