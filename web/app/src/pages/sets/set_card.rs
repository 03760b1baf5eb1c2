use permuzzle_lessons::Score;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::LessonCard,
    hooks::use_assessments,
    route::{LessonRoute, LessonView},
    stores::{KeptLesson, Roster, use_records},
};

#[derive(PartialEq, Properties)]
pub struct SetCardProps {
    pub set: KeptLesson,
}

/// A link to the first challenge of a set that is still to do.
#[component]
pub fn SetCard(SetCardProps { set }: &SetCardProps) -> Html {
    let language = use_language();
    let records = use_records();
    let work = use_memo(set.clone(), |set| {
        let roster = Roster::of_lesson(records, &set.lesson, None);
        roster.work_of(roster.latest(), &set.lesson)
    });
    let assessments = use_assessments(&work);
    let index = assessments.iter().position(|assessment| !assessment.is_done).unwrap_or(0);
    let Score { done, asked, .. } = assessments.iter().copied().collect();
    html! {
        <LessonCard
            lesson={&set.lesson}
            route={LessonRoute { index, ..LessonRoute::new(set.route().source, LessonView::Student) }}
            detail={t!(language, challenges_done, done, count = asked)}
        />
    }
}
