use permuzzle_lessons::{Mark, Reply};
use yew::prelude::*;

use super::question_props::QuestionProps;
use crate::{
    hooks::use_findings,
    stores::{Games, GamesAction, use_store},
};

/// The reply to a question, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct ReplyState {
    /// Of the last reply that was given.
    pub mark: Option<Mark>,
    pub set_draft: Callback<Reply>,
    pub check: Callback<()>,
}

#[hook]
pub fn use_reply(props: &QuestionProps) -> ReplyState {
    let QuestionProps { route, challenge, work, .. } = props;
    let dispatch = use_store::<Games>().dispatcher().to_callback();
    let mark = use_findings(
        (challenge.clone(), work.replies.last.clone()),
        |(challenge, reply), findings| reply.as_ref().map(|reply| challenge.mark(reply, findings)),
    );
    let drafted = route.clone();
    let checked = route.clone();
    ReplyState {
        mark: (*mark).clone(),
        set_draft: dispatch.reform(move |reply| GamesAction::Draft(drafted.clone(), reply)),
        check: dispatch.reform(move |()| GamesAction::Check(checked.clone())),
    }
}

impl ReplyState {
    /// A right reply is final.
    pub fn is_right(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.outcome.is_right())
    }
}
