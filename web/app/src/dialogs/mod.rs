//! The dialogs that more than one page can open.

mod dropped_lesson;
mod keys;
mod language;
mod set_up;
mod share;

pub use set_up::{Purpose, small_stack};

use crate::components::fetched;

fetched!(pub KeysDialog(keys::KeysDialogProps) = keys::KeysDialog, in extras, on_close);
fetched!(pub LanguageDialog(language::LanguageDialogProps) = language::LanguageDialog, in extras, on_close);
fetched!(pub SetUpDialog(set_up::SetUpDialogProps) = set_up::SetUpDialog, in set_up, on_close);
fetched!(pub ShareDialog(share::ShareDialogProps) = share::ShareDialog, in share, on_close);
fetched!(
    pub DroppedLesson(dropped_lesson::DroppedLessonProps) = dropped_lesson::DroppedLesson,
    in lesson, on_close
);
