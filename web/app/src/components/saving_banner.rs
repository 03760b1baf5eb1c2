use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    platform::storage::StorageProblem,
    stores::{Games, Lessons, Results, use_store},
};

/// Says so if the browser will not save, or if something that it saved is damaged.
#[component]
pub fn SavingBanner() -> Html {
    use_language();
    // The stores share one storage, so a write by any of them may be the one that fails.
    let games = use_store::<Games>();
    let _ = use_store::<Lessons>();
    let _ = use_store::<Results>();
    let problem = games.storage_problem().map(|problem| match problem {
        StorageProblem::CannotSave => t!(storage_cannot_save),
        StorageProblem::DamagedRecord => t!(storage_damaged),
    });
    html! {
        <div>
            if let Some(problem) = problem {
                <p class="banner saving" role="alert">{ problem }</p>
            }
        </div>
    }
}
