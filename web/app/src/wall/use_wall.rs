use std::rc::Rc;

use permuzzle_engine::text;
use permuzzle_messages::{Message, message};
use permuzzle_wall::{Call, Change, Class, Step, Subject, Wall};
use yew::prelude::*;

use crate::{
    hooks::{KeyedState, use_keyed_state},
    platform::{dates, random::unique_id},
    records::Records,
    stores::{Walls, use_records, use_stored},
};

/// Puts a call on the wall. It returns a sentence on what that did, or a clause on why it was refused.
pub(super) type Enter = Callback<Call, Result<Message, Message>>;

/// The open class's wall on one subject, and the ways to change it.
pub(super) struct WallHandle {
    pub class: Rc<Class>,
    pub wall: Rc<Wall>,
    pub enter: Enter,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
}

#[hook]
pub(super) fn use_wall(subject: &Subject) -> WallHandle {
    let records = use_records();
    let class =
        use_stored(|records| Walls(records).open()).map(|open| open.class).unwrap_or_default();
    let wall = use_memo((class.clone(), subject.clone()), |(class, subject)| class.wall(subject));
    let on = (records, subject.clone());
    WallHandle {
        class,
        wall,
        enter: use_callback(on.clone(), |call, (records, subject)| {
            change(records, subject, |wall| enter(wall, call))
        }),
        undo: use_callback(on.clone(), |(), (records, subject)| {
            change(records, subject, Wall::undo)
        }),
        redo: use_callback(on, |(), (records, subject)| change(records, subject, Wall::redo)),
    }
}

/// How much of the truth is shown. It is never kept, so each wall and each class begins quiet.
#[hook]
pub fn use_step(subject: &Subject) -> KeyedState<Step> {
    let class = use_stored(|records| Walls(records).open().map(|open| open.id));
    use_keyed_state((subject.clone(), class))
}

/// Changes a wall of the open class, and begins a class if there is none.
fn change<T>(records: &Records, subject: &Subject, change: impl FnOnce(&mut Wall) -> T) -> T {
    let walls = Walls(records);
    let id = walls.open().map(|open| open.id).unwrap_or_else(|| {
        let id = unique_id();
        walls.keep(id, Class::new(dates::now()));
        id
    });
    walls.change(id, |class| class.change(subject, change)).expect("the class has just been read")
}

fn enter(wall: &mut Wall, Call { board, note }: Call) -> Result<Message, Message> {
    let change = wall.add(&board, note)?;
    let position = text::position(&board);
    let Some(find) = wall.find(&board) else { return Ok(message!(wall_removed, position)) };
    let column = find.heading(wall.subject.inquiry).message(&wall.subject);
    Ok(match change {
        Change::Shortened => message!(wall_shortened, position, column),
        Change::None => message!(wall_known, position, column),
        _ => message!(wall_placed, position, column),
    })
}
