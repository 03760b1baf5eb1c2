use permuzzle_engine::link;
use permuzzle_wall::Subject;
use yew::prelude::*;

use super::use_navigator;
use crate::route::Notice;

/// The puzzle and size that an address names. If it names none, or has a mistake, they are the usual ones.
#[hook]
pub fn use_linked_subject<F>(fragment: &str, usual: F) -> Subject
where
    F: FnOnce() -> Subject,
{
    permuzzle_scene::link_custom_drawing();
    let navigator = use_navigator();
    let opened = use_memo(navigator.visit, |_| {
        let is_named = ["puzzle", "size", "position", "ask"]
            .iter()
            .any(|it| !link::parameter(fragment, it).is_empty());
        match is_named.then(|| Subject::read(fragment)) {
            Some(Ok(subject)) => (subject, None),
            other => (usual(), other.and_then(Result::err)),
        }
    });
    let (subject, error) = (*opened).clone();
    use_effect_with(navigator, move |navigator| {
        error.iter().for_each(|it| navigator.set_notice(Some(Notice::bad_link(it.message()))));
    });
    subject
}
