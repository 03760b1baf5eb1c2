use yew::Properties;

use crate::stores::OpenLesson;

/// What each view of a lesson is given.
#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub open: OpenLesson,
}
