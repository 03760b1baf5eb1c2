use std::rc::Rc;

use yew::Properties;

use crate::{hooks::SolutionState, route::LessonRoute};

/// What each view of a lesson is given.
#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub route: LessonRoute,
    /// What is known of each challenge's shortest solution.
    pub solutions: Rc<Vec<SolutionState>>,
}
