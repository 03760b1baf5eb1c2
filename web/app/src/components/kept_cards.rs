use permuzzle_messages::t;
use permuzzle_player::{components::Button, language::use_language};
use yew::prelude::*;

use crate::{
    platform::dates,
    route::LessonRoute,
    stores::{Collection, KeptLesson, Lessons, LessonsAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct KeptCardsProps {
    pub collection: Collection,
    pub card: Callback<LessonRoute, Html>,
}

/// A card for each kept lesson, with its date and Delete. A deleted one leaves Undo in its place,
/// so that nothing else comes under the pointer.
#[component]
pub fn KeptCards(KeptCardsProps { collection, card }: &KeptCardsProps) -> Html {
    use_language();
    let lessons = use_store::<Lessons>();
    let dispatch = lessons.dispatcher().to_callback();
    let item = |kept: KeptLesson| {
        let id = kept.id;
        let is_deleted = lessons.is_deleted(id);
        let date = kept.edited.map(dates::day_and_time);
        let content = match is_deleted {
            true => {
                html! { <p class="card deleted">{ t!(kept_deleted, title = kept.lesson.heading()) }</p> }
            }
            false => card.emit(kept.route()),
        };
        let onclick = dispatch.reform(move |_| match is_deleted {
            true => LessonsAction::Restore(id),
            false => LessonsAction::Delete(kept.clone()),
        });
        html! {
            <div class="kept" key={id}>
                { content }
                <small><time>{ date }</time></small>
                <Button class="quiet" ignores_double_click=true {onclick}>
                    { if is_deleted { t!(player_undo) } else { t!(kept_delete) } }
                </Button>
            </div>
        }
    };
    html! { <div class="lesson-cards">{ for lessons.list(*collection).into_iter().map(item) }</div> }
}
