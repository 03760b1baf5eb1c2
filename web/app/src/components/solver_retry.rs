use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{Button, ReloadButton};
use crate::stores::{SolverCache, SolverCacheAction, use_store};

/// Says so if the solver has failed on anything, and offers to try again.
#[component]
pub fn SolverRetry() -> Html {
    let language = use_language();
    let cache = use_store::<SolverCache>();
    let has_failures = cache.findings().has_failures();
    html! {
        <div>
            if has_failures {
                <div class="banner fault">
                    <p role="alert">{ t!(language, minimum_retry) }</p>
                    <Button onclick={move |_| cache.dispatch(SolverCacheAction::RetryFailed)}>
                        { t!(language, try_again) }
                    </Button>
                    <ReloadButton />
                </div>
            }
        </div>
    }
}
