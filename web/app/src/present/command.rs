use permuzzle_player::{Input, Session, keyboard::key_name};
use web_sys::Element;
use yew::prelude::*;

use crate::hooks::typed_digit;

/// What the presenter can do, by a key or a button.
#[derive(Clone, Copy, PartialEq)]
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
    /// Asks for a position to show, of which this is the first digit.
    TakePosition(Option<char>),
    Close,
}

/// What a command leaves for the slide's frame to do.
#[derive(PartialEq)]
pub enum Navigation {
    Stay,
    Previous,
    Next,
}

impl Command {
    /// Steps a game forward or back, as the command says. Returns whether there was a move to show.
    pub fn steps(self, session: &Session) -> bool {
        let input = match (self, &session.game().history) {
            (Self::Forward, history) if !history.ahead().is_empty() => Input::StepForward,
            (Self::Back, history) if history.at() > 0 => Input::StepBack,
            _ => return false,
        };
        session.send(input);
        true
    }

    /// The command for a key. A clicker's third button sends B or a full stop. Shift leaves the
    /// arrows to the board.
    pub fn for_key(event: &KeyboardEvent) -> Option<Self> {
        let target = event.target_dyn_into::<Element>();
        let is_within = |selector| {
            target.as_ref().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
        };
        let is_in_menu = is_within("select");
        Some(match &*key_name(event) {
            _ if typed_digit(event).is_some() => Self::TakePosition(typed_digit(event)),
            "pagedown" => Self::Forward,
            "pageup" => Self::Back,
            // A topic's or a wall's own buttons and sliders need these.
            " " if is_within(".explore, .wall") => return None,
            "arrowright" | "arrowleft" | "arrowdown" | "arrowup"
                if event.shift_key() || is_within(".explore input") =>
            {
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
