use yew::Properties;

use crate::route::LessonRoute;

/// What each view of a lesson is given.
#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub route: LessonRoute,
}
