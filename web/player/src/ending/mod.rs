//! What follows a win: its stars, one true sentence, and one next step. It is a later part.

mod next_thing;
mod slip;
mod stars;
mod view;

use yew::prelude::*;

pub use self::{
    stars::{StarRow, Stars},
    view::{EndingProps, UnfinishedGame},
};
use crate::{part, part::use_part};

/// The ending of the game that has just been won.
#[component]
pub fn Ending(props: &EndingProps) -> Html {
    part!(
        static SHOW_ENDING: fn(EndingProps) -> Html = |props| html! { <view::LoadedEnding ..props /> },
        in ending
    );
    // The status has said that it is solved, so if the part fails to come nothing more need be said.
    match use_part(&SHOW_ENDING) {
        Ok(show) => show(props.clone()),
        Err(absence) => {
            let is_loading = absence == part::Absence::Loading;
            html! { <p class="caption" aria-busy={is_loading.to_string()} /> }
        }
    }
}
