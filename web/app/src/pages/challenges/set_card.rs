use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::LessonCard,
    hooks::use_saved_work,
    route::{LessonRoute, LessonView},
};

#[derive(PartialEq, Properties)]
pub struct SetCardProps {
    pub route: LessonRoute,
}

/// A link to the first challenge of a set that is still to do.
#[component]
pub fn SetCard(SetCardProps { route }: &SetCardProps) -> Html {
    use_language();
    let saved = use_saved_work(route);
    let next = saved.iter().position(|work| work.best.is_none()).unwrap_or(0);
    let done = saved.iter().filter(|work| work.best.is_some()).count();
    html! {
        <LessonCard
            route={route.at(LessonView::Student, next)}
            detail={t!(challenges_done, done, count = saved.len())}
        />
    }
}
