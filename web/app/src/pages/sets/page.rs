use permuzzle_engine::Board;
use permuzzle_lessons::catalog;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::set_card::SetCard;
use crate::{
    components::{Button, KeptCards, PageHeader},
    dialogs::{Purpose, SetUpDialog, small_stack},
    hooks::{Priority, use_file_drop, use_lesson_file, use_made_to_order},
    route::{LessonSource, LessonView},
    stores::{Collection, KeptLesson, LinkedLesson},
};

#[component]
pub fn ChallengesPage() -> Html {
    let language = use_language();
    let open_set = use_made_to_order();
    let open_lesson = use_lesson_file(LessonView::Student);
    use_file_drop(Priority::Last, open_lesson);
    // The dialog is open while there is a board for it to start from.
    let dialog_board = use_state(|| None::<Board>);
    let set_dialog = dialog_board.setter().to_callback();
    html! {
        <>
            <div class="page">
                <PageHeader title={t!(language, challenges_title)} />
                <main class="sheet stacked">
                    <h2>{ t!(language, challenges_heading) }</h2>
                    <p>{ t!(language, challenges_introduction) }</p>
                    <div class="lesson-cards">
                        for entry in catalog::sets() {
                            <SetCard
                                set={LinkedLesson::of_entry(entry, language)}
                                source={LessonSource::Set(entry.name)}
                            />
                        }
                    </div>
                    <div class="row">
                        <Button onclick={set_dialog.reform(|_| Some(small_stack()))}>
                            { t!(language, challenges_make) }
                        </Button>
                    </div>
                    <KeptCards collection={Collection::Sets} card={kept_set_card} />
                </main>
            </div>
            if let Some(board) = (*dialog_board).clone() {
                <SetUpDialog
                    {board}
                    purpose={Purpose::Practise}
                    on_done={open_set}
                    on_close={set_dialog.reform(|()| None)}
                />
            }
        </>
    }
}

fn kept_set_card(kept: KeptLesson) -> Html {
    let source = kept.route().source;
    html! { <SetCard set={LinkedLesson { lesson: kept.lesson, entry: None }} {source} /> }
}
