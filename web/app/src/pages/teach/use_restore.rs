use permuzzle_lessons::{Backup, LessonError};
use permuzzle_messages::{message, sentence};
use permuzzle_wall::Class;
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    platform::{files::FileText, random::unique_id},
    route::Notice,
    stores::{Restored, Walls, restore, use_records},
};

/// What the latest backup added, and a callback that restores one. A file that is no backup is
/// given to `on_other`.
#[hook]
pub fn use_restore(on_other: Callback<FileText>) -> (Option<Restored>, Callback<FileText>) {
    let records = use_records();
    let navigator = use_navigator();
    let restored = use_state(|| None);
    let shown = *restored;
    let on_file = move |file: FileText| match file.as_deref().map(read_whole) {
        Ok(Ok((backup, classes))) => {
            navigator.set_notice(None);
            let classes = Walls(&records).restore(classes, unique_id);
            restored.set(Some(Restored { classes, ..restore(&records, &backup, unique_id) }));
        }
        Ok(Err(LessonError::NotABackup)) | Err(_) => on_other.emit(file),
        Ok(Err(error)) => {
            let heading = message!(backup_refused);
            navigator.set_notice(Some(Notice::Error { heading, cause: sentence(error.message()) }));
            restored.set(None);
        }
    };
    (shown, on_file.into())
}

fn read_whole(text: &str) -> Result<(Backup, Vec<Class>), LessonError> {
    let backup = Backup::read(text)?;
    let classes: Option<_> = backup.walls.iter().map(|walls| Class::read(walls)).collect();
    Ok((backup, classes.ok_or(LessonError::Invalid(message!(backup_bad_walls)))?))
}
