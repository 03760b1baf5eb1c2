use std::rc::Rc;

use gloo::render::request_animation_frame;
use yew::prelude::*;

use crate::hooks::use_keyed_state;

const MILLIS: f64 = 600.0;

/// The value before this one, and how far the change has got, from 0 to 1. No change is shown at
/// first, or between two values that `can_tween` refuses.
#[hook]
pub fn use_tween<T>(value: Rc<T>, can_tween: fn(&T, &T) -> bool) -> (Rc<T>, f32)
where
    T: PartialEq + 'static,
{
    let latest = use_mut_ref(|| value.clone());
    let before = use_memo(value.clone(), |value| latest.replace(value.clone()));
    // The times of the first frame and of the latest.
    let frames = use_keyed_state::<_, Option<(f64, f64)>>(value.clone());

    let is_tweened = *before != value && can_tween(&before, &value);
    let elapsed = frames.get().map_or(0.0, |(first, latest)| latest - first);
    let share = if is_tweened { (elapsed / MILLIS).min(1.0) as f32 } else { 1.0 };
    use_effect(move || {
        let on_frame =
            move |now| frames.set(Some((frames.get().map_or(now, |(first, _)| first), now)));
        let next_frame = (share < 1.0).then(|| request_animation_frame(on_frame));
        move || drop(next_frame)
    });
    (if is_tweened { (*before).clone() } else { value }, share)
}
