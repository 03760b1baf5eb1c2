use std::rc::Rc;

use permuzzle_lessons::Assessment;
use yew::prelude::*;

use super::use_findings;
use crate::stores::{StudentWork, use_stored};

/// What a student's work on each challenge comes to, as it changes and as the solver marks it.
#[hook]
pub fn use_assessments(work: &StudentWork) -> Rc<Vec<Assessment>> {
    let followed = work.clone();
    let saved = use_stored(move |_| followed.all_saved());
    use_findings((work.clone(), saved), |(work, _), findings| work.assess(findings))
}
