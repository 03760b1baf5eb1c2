use std::rc::Rc;

use permuzzle_lessons::Lesson;
use permuzzle_messages::{Message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::LessonCard,
    route::LessonRoute,
    stores::{KeptResults, use_stored},
};

#[derive(PartialEq, Properties)]
pub struct TeachersCardProps {
    pub lesson: Rc<Lesson>,
    pub route: LessonRoute,
    pub detail: Message,
    pub results: KeptResults,
}

/// A lesson's card, which says if it has results.
#[component]
pub fn TeachersCard(
    TeachersCardProps { lesson, route, detail, results }: &TeachersCardProps,
) -> Html {
    let language = use_language();
    let results = results.clone();
    let has_results = use_stored(move |records| records.get(&results).is_some());
    let detail = match has_results {
        true => t!(language, teach_with_results, detail = detail.clone()),
        false => detail.text(language),
    };
    html! { <LessonCard {lesson} route={route.clone()} {detail} /> }
}
