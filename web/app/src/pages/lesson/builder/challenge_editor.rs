use std::rc::Rc;

use permuzzle_lessons::Challenge;
use permuzzle_player::platform::random_seed;
use yew::Callback;

use super::edit::Edit;

/// Makes the callbacks by which a card's controls change its challenge.
#[derive(Clone, PartialEq)]
pub struct ChallengeEditor {
    pub index: usize,
    pub on_edit: Callback<Edit>,
}

impl ChallengeEditor {
    /// The callback for a field with this label. A run of typing in it is undone as one.
    pub fn typing<T: Clone + 'static>(
        &self,
        label: &str,
        change: impl Fn(&mut Challenge, T) + Copy + 'static,
    ) -> Callback<T> {
        self.callback(Some(label.into()), change)
    }

    /// The callback for a button, a tick or a menu.
    pub fn choosing<T: Clone + 'static>(
        &self,
        change: impl Fn(&mut Challenge, T) + Copy + 'static,
    ) -> Callback<T> {
        self.callback(None, change)
    }

    fn callback<T: Clone + 'static>(
        &self,
        field: Option<String>,
        change: impl Fn(&mut Challenge, T) + Copy + 'static,
    ) -> Callback<T> {
        let index = self.index;
        self.on_edit.reform(move |value: T| Edit::Challenge {
            index,
            field: field.clone(),
            change: Rc::new(move |challenge| change(challenge, value.clone())),
        })
    }
}

/// See [`Challenge::id`]. It is never 0, which a file takes for none.
pub fn new_id() -> u16 {
    random_seed() as u16 | 1
}
