use permuzzle_player::{Controls, Session, components::Player};
use yew::prelude::*;

#[derive(Default, PartialEq, Properties)]
pub struct RootProps {
    /// There is none while the mount point is spare.
    pub session: Option<Session>,
    pub controls: Controls,
}

#[component]
pub fn Root(RootProps { session, controls }: &RootProps) -> Html {
    html! {
        if let Some(session) = session {
            <Player {session} controls={*controls} />
        }
    }
}
