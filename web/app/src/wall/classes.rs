//! Several classes may use one projector, and each has walls of its own.

use std::rc::Rc;

use permuzzle_engine::text;
use permuzzle_lessons::limits;
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{Class, Inquiry, Wall};
use yew::prelude::*;

use crate::{
    components::{Button, Dialog, TextField},
    hooks::use_navigator,
    platform::{dates, random::unique_id},
    route::Route,
    stores::{KeptClass, Walls, use_records, use_stored},
};

#[derive(PartialEq, Properties)]
pub struct ClassesDialogProps {
    /// Whether a wall may be opened from here. A slide has just its own.
    pub links_to_walls: bool,
    pub on_close: Callback<()>,
}

/// Lists the kept walls by class, and begins, names, chooses or deletes a class.
#[component]
pub fn ClassesDialog(ClassesDialogProps { links_to_walls, on_close }: &ClassesDialogProps) -> Html {
    let language = use_language();
    let records = use_records();
    let navigator = use_navigator();
    let (stored, open) = use_stored(|records| (Walls(records).all(), Walls(records).open()));
    // A deleted class leaves Undo in its place for as long as the dialog is open.
    let deleted = use_state(Vec::<KeptClass>::new);
    let is_stored = |id| stored.iter().any(|kept| kept.id == id);
    let mut all = stored.clone();
    all.extend(deleted.iter().filter(|kept| !is_stored(kept.id)).cloned());
    all.sort_by_key(|kept| (std::cmp::Reverse(kept.class.begun), kept.id));

    let item = |kept: &KeptClass| {
        let (id, is_deleted) = (kept.id, !is_stored(kept.id));
        let choose = Callback::from({
            let (records, navigator, on_close) =
                (records.clone(), navigator.clone(), on_close.clone());
            move |wall: Option<Route>| {
                Walls(&records).choose(id);
                wall.iter().for_each(|wall| navigator.go_to(wall));
                on_close.emit(());
            }
        });
        let delete_or_undo = {
            let (records, deleted, kept) = (records.clone(), deleted.clone(), kept.clone());
            move |_| match is_deleted {
                true => Walls(&records).keep(id, Rc::unwrap_or_clone(kept.class.clone())),
                false => {
                    let others = deleted.iter().filter(|other| other.id != id).cloned();
                    deleted.set(others.chain([kept.clone()]).collect());
                    Walls(&records).delete(id);
                }
            }
        };
        let wall_link = |wall: &Wall| {
            let route = Route::wall(&wall.subject);
            let onclick = choose.reform(move |_| Some(route.clone()));
            html! { <Button class="link" {onclick}>{ wall_name(wall, language) }</Button> }
        };
        html! {
            <li key={id}>
                <Button
                    pressed={open.as_ref().is_some_and(|open| open.id == id)}
                    disabled={is_deleted}
                    onclick={choose.reform(|_| None)}
                >
                    <bdi>{ class_name(&kept.class, language) }</bdi>
                </Button>
                <Button class="quiet" ignores_double_click=true onclick={delete_or_undo}>
                    { if is_deleted { t!(language, player_undo) } else { t!(language, kept_delete) } }
                </Button>
                if *links_to_walls && !is_deleted {
                    <div>{ for kept.class.walls().iter().rev().map(wall_link) }</div>
                }
            </li>
        }
    };
    let begin = {
        let records = records.clone();
        move |_| Walls(&records).keep(unique_id(), Class::new(dates::now()))
    };
    let rename = |id| {
        let records = records.clone();
        move |name: String| {
            Walls(&records)
                .change(id, |class| class.name = name.chars().take(limits::NAME).collect());
        }
    };
    html! {
        <Dialog class="classes" title={t!(language, wall_classes)} {on_close}>
            <div class="stacked">
                <p>{ t!(language, wall_classes_advice) }</p>
                <div class="row">
                    <Button class="primary" ignores_double_click=true onclick={begin}>
                        { t!(language, wall_new_class) }
                    </Button>
                    if let Some(KeptClass { id, class }) = &open {
                        <TextField label={t!(language, wall_class_name)} value={class.name.clone()} on_input={rename(*id)} />
                    }
                </div>
                <ul>{ for all.iter().map(item) }</ul>
            </div>
        </Dialog>
    }
}

/// Its name, if it has one, and when it was begun.
fn class_name(class: &Class, language: &Language) -> String {
    let time = dates::day_and_time(class.begun, language);
    match class.name.trim() {
        "" => time,
        name => t!(language, wall_detailed, what = name, detail = time),
    }
}

fn wall_name(wall: &Wall, language: &Language) -> String {
    let goal = &wall.subject.goal;
    t!(
        language,
        wall_kept,
        puzzle = text::name(goal.puzzle()),
        size = text::size(goal),
        is_possible = wall.subject.inquiry == Inquiry::CanItBeDone,
        count = wall.finds().len()
    )
}
