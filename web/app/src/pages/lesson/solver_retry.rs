use std::rc::Rc;

use permuzzle_messages::t;
use yew::prelude::*;

use crate::{
    components::Button,
    hooks::SolutionState,
    stores::{SolverCache, SolverCacheAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct SolverRetryProps {
    pub solutions: Rc<Vec<SolutionState>>,
}

/// Says so if the solver has failed on any challenge, and offers to try again.
#[component]
pub fn SolverRetry(SolverRetryProps { solutions }: &SolverRetryProps) -> Html {
    let cache = use_store::<SolverCache>().dispatcher();
    html! {
        <div>
            if solutions.contains(&SolutionState::Failed) {
                <div class="banner fault">
                    <p role="alert">{ t!(minimum_retry) }</p>
                    <Button onclick={move |_| cache.dispatch(SolverCacheAction::RetryFailed)}>
                        { t!(explore_try_again) }
                    </Button>
                </div>
            }
        </div>
    }
}
