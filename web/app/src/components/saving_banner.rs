use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    records::{Problem, Records},
    stores::use_stored,
};

/// Says so if the browser will not save, or if something that it saved is damaged.
#[component]
pub(super) fn SavingBanner() -> Html {
    let language = use_language();
    let problem = use_stored(Records::problem).map(|problem| match problem {
        Problem::CannotSave => t!(language, storage_cannot_save),
        Problem::DamagedRecord => t!(language, storage_damaged),
    });
    html! {
        <div>
            if let Some(problem) = problem {
                <p class="banner saving" role="alert">{ problem }</p>
            }
        </div>
    }
}
