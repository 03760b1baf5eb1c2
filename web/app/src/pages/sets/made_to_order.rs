use permuzzle_engine::Board;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::set_card::SetCard;
use crate::{
    components::{Button, KeptCards},
    dialogs::{Purpose, SetUpDialog, small_stack},
    hooks::{Priority, use_file_drop, use_lesson_file, use_made_to_order},
    route::LessonView,
    stores::{Collection, KeptLesson},
};

/// A button that makes a set, and the sets that are kept.
#[component]
pub fn MadeToOrder() -> Html {
    let language = use_language();
    let open_set = use_made_to_order();
    let open_lesson = use_lesson_file(LessonView::Student);
    use_file_drop(Priority::Last, open_lesson);
    // The dialog is open while there is a board for it to start from.
    let dialog_board = use_state(|| None::<Board>);
    let set_dialog = dialog_board.setter().to_callback();
    html! {
        <>
            <div class="row">
                <Button onclick={set_dialog.reform(|_| Some(small_stack()))}>
                    { t!(language, challenges_make) }
                </Button>
            </div>
            <KeptCards collection={Collection::Sets} card={|set: KeptLesson| html! { <SetCard {set} /> }} />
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
