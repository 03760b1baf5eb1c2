use permuzzle_lessons::Score;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::LessonCard,
    hooks::use_assessments,
    route::{LessonRoute, LessonSource, LessonView},
    stores::{LinkedLesson, Roster, use_records},
};

#[derive(PartialEq, Properties)]
pub struct SetCardProps {
    pub set: LinkedLesson,
    pub source: LessonSource,
}

/// A link to the first challenge of a set that is still to do.
#[component]
pub fn SetCard(SetCardProps { set, source }: &SetCardProps) -> Html {
    let language = use_language();
    let records = use_records();
    let work = use_memo(set.clone(), |set| {
        let roster = Roster::new(records, set.lesson.clone(), set.entry);
        roster.work_of(roster.latest())
    });
    let assessments = use_assessments(&work);
    let index = assessments.iter().position(|assessment| !assessment.is_done).unwrap_or(0);
    let Score { done, asked, .. } = assessments.iter().copied().collect();
    html! {
        <LessonCard
            lesson={&set.lesson}
            route={LessonRoute { index, ..LessonRoute::new(source.clone(), LessonView::Student) }}
            detail={t!(language, challenges_done, done, count = asked)}
        />
    }
}
