use gloo::render::request_animation_frame;
use yew::prelude::*;

use super::use_keyed_state;

/// How much of something large to draw by now. The count grows frame by frame until it reaches `total`,
/// so the page still answers, and it begins again when `key` changes.
#[hook]
pub fn use_gradual_count<K>(key: K, total: usize, each_frame: usize) -> usize
where
    K: Clone + PartialEq + 'static,
{
    let frames = use_keyed_state::<_, usize>(key.clone());
    let count = (frames.get() + 1) * each_frame;
    use_effect_with((key, frames.get(), count < total), move |&(_, so_far, has_more)| {
        let next = has_more.then(|| request_animation_frame(move |_| frames.set(so_far + 1)));
        move || drop(next)
    });
    count
}
