use std::rc::Rc;

use permuzzle_lessons::{Lesson, catalog, limits::BACKUP_BYTES};
use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{room_cards::RoomCards, teachers_card::TeachersCard, use_restore::use_restore};
use crate::{
    components::{BackUp, FileButton, KeptCards, OneFileDownload, PageHeader},
    hooks::{Priority, use_files_drop, use_lesson_file},
    platform::{files, site},
    route::{LessonRoute, LessonSource, LessonView, RobotRoute, Route},
    stores::{Collection, KeptLesson, KeptResults, Restored},
};

#[component]
pub fn TeachPage() -> Html {
    let language = use_language();
    let open_lesson = use_lesson_file(LessonView::Build);
    let (restored, on_file) = use_restore(open_lesson);
    // A lesson and a backup each open by either button, or by being dropped.
    let on_files = files::reading_first_up_to(BACKUP_BYTES, on_file);
    use_files_drop(Priority::Last, on_files.clone());
    let empty = LessonSource::Link(Lesson::default().link().into());
    let new_lesson = LessonRoute::new(empty, LessonView::Build);
    html! {
        <div class="page">
            <PageHeader title={t!(language, teach_title)} />
            <main class="sheet stacked">
                <h2>{ t!(language, teach_room) }</h2>
                <RoomCards />
                <h2>{ t!(language, teach_ready_lessons) }</h2>
                <p>{ t!(language, teach_introduction) }</p>
                <div class="lesson-cards">
                    for entry in catalog::lessons() {
                        <TeachersCard
                            lesson={Rc::new(entry.lesson(language))}
                            route={LessonRoute::new(LessonSource::Ready(entry.name), LessonView::Notes)}
                            detail={message!(teach_students_type, name = entry.name)}
                            results={KeptResults::of(entry.name)}
                        />
                    }
                </div>
                <div class="row">
                    <a class="button" href={RobotRoute::default().to_string()}>
                        { t!(language, robot_title) }
                    </a>
                    <a class="button" href={Route::path(None).to_string()}>
                        { t!(language, learn_title) }
                    </a>
                </div>
                <h2>{ t!(language, teach_your_lessons) }</h2>
                <div class="row">
                    <a class="button primary" href={new_lesson.to_string()}>
                        { t!(language, teach_build) }
                    </a>
                    <FileButton label={t!(language, teach_open_file)} on_files={&on_files} />
                </div>
                <KeptCards collection={Collection::Drafts} card={draft_card} />
                <h2>{ t!(language, backup_heading) }</h2>
                <p>{ t!(language, backup_advice) }</p>
                <div class="row">
                    <FileButton label={t!(language, backup_restore)} {on_files} />
                    <BackUp />
                </div>
                <div aria-live="polite">
                    if let Some(Restored { lessons, codes, classes }) = restored {
                        <p class="banner right">
                            { t!(language, backup_restored, lessons, codes) }
                            if classes > 0 {
                                { " " }{ t!(language, backup_restored_walls, classes) }
                            }
                        </p>
                    }
                </div>
                if !site::is_one_file() {
                    <h2>{ t!(language, teach_offline_heading) }</h2>
                    <p>{ t!(language, teach_offline) }</p>
                    <OneFileDownload />
                }
            </main>
        </div>
    }
}

fn draft_card(kept: KeptLesson) -> Html {
    html! {
        <TeachersCard
            lesson={&kept.lesson}
            route={kept.route()}
            detail={message!(teach_challenge_count, count = kept.lesson.challenges.len())}
            results={KeptResults::of(kept.id)}
        />
    }
}
