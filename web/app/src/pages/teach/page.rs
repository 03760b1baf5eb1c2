use permuzzle_lessons::{Lesson, catalog};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{draft_card::DraftCard, one_file_download::OneFileDownload};
use crate::{
    components::{FileButton, KeptCards, LessonCard, PageHeader, SavingBanner},
    hooks::{Priority, use_file_drop, use_lesson_file},
    platform::{files, site},
    route::{LessonRoute, LessonView},
    stores::{Collection, Lessons, LessonsAction, use_store},
};

#[component]
pub fn TeachPage() -> Html {
    use_language();
    let lessons = use_store::<Lessons>().dispatcher();
    use_effect_with((), move |()| lessons.dispatch(LessonsAction::SetAsideDamaged));
    let open_lesson = use_lesson_file(LessonView::Build);
    use_file_drop(Priority::Last, open_lesson.clone());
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
                    <FileButton
                        label={t!(teach_open_file)}
                        on_files={files::reading_first(open_lesson)}
                    />
                </div>
                <KeptCards
                    collection={Collection::Drafts}
                    card={|route| html! { <DraftCard {route} /> }}
                />
                if !site::is_one_file() {
                    <h2>{ t!(teach_offline_heading) }</h2>
                    <p>{ t!(teach_offline) }</p>
                    <OneFileDownload />
                }
            </main>
        </div>
    }
}
