use web_sys::Element;
use yew::prelude::*;

/// What the presenter can do, by a key or a button.
#[derive(Clone, Copy)]
pub enum Command {
    Forward,
    Back,
    NextSlide,
    Reveal,
    Compare,
    /// Puts another of the ways on one side of the comparison.
    Choose {
        side: usize,
        way: usize,
    },
    Close,
}

impl Command {
    /// A clicker's third button sends B or a full stop. Shift leaves the arrows to the board.
    pub fn for_key(event: &KeyboardEvent) -> Option<Self> {
        let target = event.target_dyn_into::<Element>();
        let is_in_menu = target.is_some_and(|target| target.tag_name() == "SELECT");
        Some(match &*event.key().to_ascii_lowercase() {
            "pagedown" => Self::Forward,
            "pageup" => Self::Back,
            "arrowright" | "arrowleft" | "arrowdown" | "arrowup" if event.shift_key() => {
                return None;
            }
            "arrowdown" | "arrowup" | " " if is_in_menu => return None,
            "arrowright" | "arrowdown" | " " => Self::Forward,
            "arrowleft" | "arrowup" => Self::Back,
            "r" | "b" | "." => Self::Reveal,
            "c" => Self::Compare,
            "p" | "escape" => Self::Close,
            _ => return None,
        })
    }
}
