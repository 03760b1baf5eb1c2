use std::rc::Rc;

use permuzzle_lessons::{Lesson, Score};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::StudentChoice,
    hooks::use_assessments,
    stores::{Roster, StudentNumber},
};

#[derive(PartialEq, Properties)]
pub struct LessonsStudentsProps {
    pub roster: Roster,
    pub lesson: Rc<Lesson>,
    #[prop_or_default]
    pub current: Option<StudentNumber>,
    #[prop_or_default]
    pub on_chosen: Callback<()>,
}

/// The [`StudentChoice`] of a lesson.
#[component]
pub fn LessonsStudents(
    LessonsStudentsProps { roster, lesson, current, on_chosen }: &LessonsStudentsProps,
) -> Html {
    let language = use_language();
    let unnamed = {
        let (roster, lesson) = (roster.clone(), lesson.clone());
        move |number| html! { <Unnamed roster={roster.clone()} lesson={&lesson} {number} /> }
    };
    html! {
        <>
            <StudentChoice
                roster={roster.clone()}
                start_label={t!(language, students_new)}
                {unnamed}
                current={*current}
                {on_chosen}
            />
            <p class="small-print">{ t!(language, students_advice) }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct UnnamedProps {
    roster: Roster,
    lesson: Rc<Lesson>,
    number: StudentNumber,
}

/// The label of work that has no name, which says how much of it is done.
#[component]
fn Unnamed(UnnamedProps { roster, lesson, number }: &UnnamedProps) -> Html {
    let language = use_language();
    let work =
        use_memo((roster.clone(), *number), |(roster, number)| roster.work_of(*number, lesson));
    let Score { done, asked, .. } = use_assessments(&work).iter().copied().collect();
    t!(language, students_other, name = t!(language, students_unnamed), done, count = asked).into()
}
