use yew::prelude::*;

use crate::route::{InputsEdit, Topic};

/// What a topic can ask of whatever shows it: a page of the app, or a figure in an article.
#[derive(Clone, PartialEq)]
pub struct TopicControls {
    pub edit_inputs: Callback<InputsEdit>,
    /// Called before a button writes over what the reader has typed.
    pub keep_inputs: Callback<()>,
    pub open: Callback<Topic>,
}

#[hook]
pub fn use_topic_controls() -> TopicControls {
    use_context().expect("every topic is inside a TopicArticle")
}
