use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    announcer::Announcer, board_view::BoardView, game_buttons::GameButtons,
    named_moves::NamedMoves, panel::Panel, status::Status, status_bar::StatusBar,
};
use crate::{
    Controls, Exercise, Game, Input, Session,
    hooks::{KeyScope, use_board_keys, use_game},
};

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub session: Session,
    #[prop_or_default]
    pub controls: Controls,
    /// Whether keys play from anywhere on the page, and not only when the focus is in here.
    #[prop_or_default]
    pub takes_page_keys: bool,
    #[prop_or_default]
    pub exercise: Option<Exercise>,
    /// More buttons for the end of the bottom row.
    #[prop_or_default]
    pub children: Html,
}

/// A board, with its status above and its sentence and controls below.
#[component]
pub fn Player(props: &PlayerProps) -> Html {
    let PlayerProps { session, controls, exercise, .. } = props;
    let root = use_node_ref();
    let board = use_node_ref();
    let scope = if props.takes_page_keys { KeyScope::Page } else { KeyScope::Within(root.clone()) };
    let is_full = *controls == Controls::Full;
    let is_teaching = use_game(session, Game::is_teaching);
    let allows_hints = exercise.as_ref().is_none_or(|exercise| exercise.allows_hints);
    let offers_hint = is_full && (allows_hints || is_teaching);
    use_board_keys(session, &board, *controls, scope, offers_hint);
    use_effect_with((session.clone(), is_full && exercise.is_none()), |(session, wants_cue)| {
        session.send(Input::Cue(*wants_cue));
    });
    let impossibility = use_game(session, |game| game.impossibility.clone());

    let is_playable = controls.is_playable();
    html! {
        <div class={classes!("player", is_teaching.then_some("teaching"))} ref={root}>
            if is_full {
                <StatusBar {session} exercise={exercise.clone()} />
            } else if *controls != Controls::None {
                <div class="status-bar"><Status {session} /></div>
            }
            if let Some(why) = impossibility.filter(|_| is_full && exercise.is_none()) {
                <p class="banner impossible" tabindex="0">
                    <strong>{ t!(player_impossible) }</strong>{ " " }<span>{ why.text() }</span>
                </p>
            }
            <div class="stage"><BoardView {session} node={board} {is_playable} /></div>
            if is_playable {
                <Announcer {session} />
            }
            if is_full {
                <NamedMoves {session} />
            }
            if is_full || *controls == Controls::Player {
                <Panel {session} {is_playable} exercise={exercise.clone()} />
            }
            if is_full {
                <GameButtons {session} {offers_hint} exercise={exercise.clone()}>
                    { props.children.clone() }
                </GameButtons>
            }
        </div>
    }
}
