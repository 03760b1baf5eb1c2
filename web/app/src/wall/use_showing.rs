use std::rc::Rc;

use permuzzle_solver::Finding;
use permuzzle_wall::{Showing, Step, Wall};
use yew::prelude::*;

use crate::{
    hooks::{SolverTask, Start, use_findings, use_solver_task},
    stores::{SolverCache, SolverCacheAction, use_store},
};

/// What a wall shows at a step, as far as the solver has got, and the census that it may be waiting for.
#[hook]
pub(super) fn use_showing(wall: &Rc<Wall>, step: Step) -> (Rc<Showing>, SolverTask) {
    let cache = use_store::<SolverCache>().dispatcher();
    use_effect_with(step, move |_| cache.dispatch(SolverCacheAction::RetryFailed));
    let census = use_solver_task(step.census(&wall.subject), Start::AtOnce);
    let counted = census.finding.clone().filter(|_| census.is_finished());
    let showing = use_findings((wall.clone(), step, counted), |(wall, step, counted), findings| {
        let levels = match counted.as_deref() {
            Some(Finding::Census(levels)) => Some(&levels[..]),
            _ => None,
        };
        Showing::new(wall, *step, findings, levels)
    });
    (showing, census)
}
