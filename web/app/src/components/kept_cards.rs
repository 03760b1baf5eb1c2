use std::cmp::Reverse;

use permuzzle_lessons::Backup;
use permuzzle_messages::t;
use permuzzle_player::{components::Button, language::use_language};
use yew::prelude::*;

use crate::{
    platform::{dates, random::unique_id},
    stores::{
        Collection, DeletedLessons, KeptLesson, Lessons, restore, use_records, use_shared,
        use_stored,
    },
};

#[derive(PartialEq, Properties)]
pub struct KeptCardsProps {
    pub collection: Collection,
    pub card: Callback<KeptLesson, Html>,
}

/// A card for each kept lesson, the latest first, with its date and Delete. A deleted one leaves
/// Undo in its place, so that nothing else comes under the pointer.
#[component]
pub fn KeptCards(&KeptCardsProps { collection, ref card }: &KeptCardsProps) -> Html {
    let language = use_language();
    let records = use_records();
    let deleted = use_shared::<DeletedLessons>();
    let stored = use_stored(move |records| Vec::from_iter(Lessons(records).all(collection)));
    let is_stored = |id| stored.iter().any(|kept| kept.id == id);
    let gone = deleted.0.iter().map(KeptLesson::from);
    let gone = gone.filter(|kept| kept.collection == collection && !is_stored(kept.id));
    let mut all = Vec::from_iter(stored.iter().cloned().chain(gone));
    all.sort_by_key(|kept| Reverse((kept.edited, kept.id)));

    let item = |kept: KeptLesson| {
        let id = kept.id;
        let is_deleted = !is_stored(id);
        let date = kept.edited.map(|time| dates::day_and_time(time, language));
        let content = match is_deleted {
            true => {
                html! {
                    <p class="card deleted">
                        { t!(language, kept_deleted, title = kept.lesson.heading(language)) }
                    </p>
                }
            }
            false => card.emit(kept.clone()),
        };
        let records = records.clone();
        let deleted = deleted.clone();
        let onclick = move |_| {
            let (lessons, mut others): (Vec<_>, _) =
                deleted.0.iter().cloned().partition(|it| it.id == id);
            if is_deleted {
                restore(&records, &Backup { lessons, ..Backup::default() }, unique_id);
            } else {
                others.push(Lessons(&records).delete(&kept));
            }
            deleted.set(DeletedLessons(others));
        };
        html! {
            <div class="kept" key={id}>
                { content }
                <small><time>{ date }</time></small>
                <Button class="quiet" ignores_double_click=true {onclick}>
                    { if is_deleted {
                        t!(language, player_undo)
                    } else {
                        t!(language, kept_delete)
                    } }
                </Button>
            </div>
        }
    };
    html! { <div class="lesson-cards">{ for all.into_iter().map(item) }</div> }
}
