use permuzzle_lessons::{Lesson, catalog};
use permuzzle_messages::t;
use yew::prelude::*;

use super::one_file_download::OneFileDownload;
use crate::{
    components::{Button, FileButton, LessonCard, PageHeader, SavingBanner},
    hooks::{Priority, use_file_drop, use_lesson_file},
    platform::site,
    route::{DraftId, LessonRoute, LessonView},
    stores::{Lessons, LessonsAction, use_store},
};

#[component]
pub fn TeachPage() -> Html {
    let lessons = use_store::<Lessons>();
    let dispatch = lessons.dispatcher().to_callback();
    use_effect_with((), {
        let dispatch = dispatch.clone();
        move |()| dispatch.emit(LessonsAction::SetAsideDamaged)
    });
    let open_lesson = use_lesson_file(LessonView::Build);
    use_file_drop(Priority::Last, open_lesson.clone());
    // The draft whose Delete has been pressed once.
    let confirming = use_state(|| None::<DraftId>);

    let delete_button = |draft: DraftId| {
        let (label, onclick) = match *confirming == Some(draft) {
            true => {
                (t!(teach_confirm_delete), dispatch.reform(move |_| LessonsAction::Delete(draft)))
            }
            false => {
                (t!(teach_delete), confirming.setter().to_callback().reform(move |_| Some(draft)))
            }
        };
        html! { <Button class="quiet" {onclick}>{ label }</Button> }
    };
    let new_lesson = LessonRoute::new(Lesson::default(), LessonView::Build);
    html! {
        <div class="page">
            <PageHeader title={t!(teach_title)} />
            <SavingBanner />
            <main class="sheet stacked">
                <p>{ t!(teach_introduction) }</p>
                <h2>{ t!(teach_ready_lessons) }</h2>
                <div class="lesson-cards">
                    for entry in catalog::lessons() {
                        <LessonCard
                            route={LessonRoute::built_in(entry).at(LessonView::Notes, 0)}
                            detail={t!(teach_students_type, name = entry.name)}
                        />
                    }
                </div>
                <h2>{ t!(teach_your_lessons) }</h2>
                <div class="row">
                    <a class="button primary" href={new_lesson.to_string()}>{ t!(teach_build) }</a>
                    <FileButton label={t!(teach_open_file)} on_read={open_lesson} />
                </div>
                <div class="lesson-cards">
                    for route in lessons.drafts() {
                        <div class="draft" key={route.draft.unwrap_or_default()}>
                            <LessonCard detail={challenge_count(&route)} route={route.clone()} />
                            if let Some(draft) = route.draft { { delete_button(draft) } }
                        </div>
                    }
                </div>
                if !site::is_one_file() {
                    <h2>{ t!(teach_offline_heading) }</h2>
                    <p>{ t!(teach_offline) }</p>
                    <OneFileDownload />
                }
            </main>
        </div>
    }
}

fn challenge_count(route: &LessonRoute) -> String {
    t!(teach_challenge_count, count = route.lesson.challenges.len())
}
