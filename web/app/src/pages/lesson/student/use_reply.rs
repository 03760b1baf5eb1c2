use permuzzle_lessons::{Mark, Reply, SavedWork};
use yew::prelude::*;

use super::question_props::QuestionProps;
use crate::hooks::use_findings;

/// The reply to a question, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct ReplyState {
    /// The mark of the last reply that was given.
    pub mark: Option<Mark>,
    pub set_draft: Callback<Reply>,
    pub check: Callback<()>,
}

#[hook]
pub fn use_reply(props: &QuestionProps) -> ReplyState {
    let QuestionProps { open, seat, challenge, work, .. } = props;
    let index = open.route.index;
    let mark = use_findings(
        (challenge.clone(), work.replies.last.clone()),
        |(challenge, reply), findings| reply.as_ref().map(|reply| challenge.mark(reply, findings)),
    );
    let drafted = seat.work.clone();
    let checked = seat.work.clone();
    ReplyState {
        mark: (*mark).clone(),
        set_draft: Callback::from(move |reply| {
            drafted.change(index, |work, _| work.set_draft(reply))
        }),
        check: Callback::from(move |()| checked.change(index, SavedWork::check)),
    }
}

impl ReplyState {
    /// Whether the reply is right, and so final.
    pub fn is_right(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.outcome.is_right())
    }
}
