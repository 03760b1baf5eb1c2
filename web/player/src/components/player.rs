use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    announcer::Announcer, board_view::BoardView, button::Button, goal_card::GoalCard,
    named_moves::NamedMoves, panel::Panel, status::Status, tool_button::HistoryButtons,
};
use crate::{
    Controls, Exercise, Game, Input, Session, Tool,
    hooks::{KeyScope, use_board_keys, use_game},
    language::use_language,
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
    /// Whether full controls are all in sight, as the element's are. The app has a menu for most.
    #[prop_or_default]
    pub has_every_button: bool,
    /// What takes the sentence's place after a win, if anything does.
    #[prop_or_default]
    pub ending: Option<Html>,
    /// What stands beside the move count.
    #[prop_or_default]
    pub beside_status: Html,
    /// The bottom row of buttons, for full controls.
    #[prop_or_default]
    pub children: Html,
}

/// A board, with its status above and its sentence and controls below.
#[component]
pub fn Player(props: &PlayerProps) -> Html {
    let language = use_language();
    let PlayerProps { session, controls, exercise, .. } = props;
    let root = use_node_ref();
    let board = use_node_ref();
    let scope = if props.takes_page_keys { KeyScope::Page } else { KeyScope::Within(root.clone()) };
    let is_full = *controls == Controls::Full;
    let is_teaching = use_game(session, Game::is_teaching);
    let offers_hint =
        is_full && Tool::first_help(exercise.as_ref(), is_teaching) == Some(Tool::Hint);
    use_board_keys(session, &board, *controls, scope, offers_hint);
    use_effect_with((session.clone(), is_full && exercise.is_none()), |(session, wants_cue)| {
        session.send(Input::Cue(*wants_cue));
    });
    let impossibility = use_game(session, |game| game.impossibility.clone());

    let can_rejoin = use_game(session, Game::can_rejoin);
    let has_moves_to_watch = use_game(session, Game::has_moves_to_watch);

    let is_playable = controls.is_playable();
    let has_every_button = props.has_every_button;
    let ending = props.ending.clone();
    let is_basic = *controls == Controls::Basic;
    html! {
        <div class={classes!("player", is_teaching.then_some("teaching"))} ref={root}>
            if *controls != Controls::None {
                <div class="status-bar">
                    <Status {session} />
                    if is_full {
                        <GoalCard {session} />
                        { props.beside_status.clone() }
                    }
                </div>
            }
            if let Some(why) = impossibility.filter(|_| is_full && exercise.is_none()) {
                <p class="banner impossible" tabindex="0">
                    <strong>{ t!(language, player_impossible) }</strong>{ " " }
                    <span>{ why.text(language) }</span>
                </p>
            }
            <div class="stage"><BoardView {session} node={board} {is_playable} /></div>
            if is_playable {
                <Announcer {session} />
            }
            if is_full || is_basic {
                <NamedMoves {session} />
            }
            if is_full || *controls == Controls::Player || (is_basic && has_moves_to_watch) {
                <Panel {session} is_playable={is_full} {has_every_button} exercise={exercise.clone()} {ending} />
            } else if is_basic {
                <HistoryButtons {session} />
            }
            if can_rejoin && (is_full || is_basic) {
                <Button class="rejoin primary" onclick={session.on_click(Input::Rejoin)}>
                    { t!(language, player_rejoin) }
                </Button>
            }
            if is_full {
                { props.children.clone() }
            }
        </div>
    }
}
