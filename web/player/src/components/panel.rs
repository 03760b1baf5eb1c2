use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    caption_view::CaptionView, error_text::ErrorText, guidance_view::GuidanceView,
    playback_bar::PlaybackBar, search_bar::SearchBar, tool_button::ToolButton,
};
use crate::{Exercise, Game, Session, Tool, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct PanelProps {
    pub session: Session,
    pub is_playable: bool,
    pub has_every_button: bool,
    pub exercise: Option<Exercise>,
    /// What takes the sentence's place after a win, if anything does.
    pub ending: Option<Html>,
}

/// What is under the board: a sentence, and then the buttons of whatever is going on.
#[component]
pub(super) fn Panel(props: &PanelProps) -> Html {
    let PanelProps { session, is_playable, has_every_button, exercise, ending } = props;
    let language = use_language();
    let awaits_planner = use_game(session, Game::awaits_planner);
    let error = use_game(session, |game| game.error.clone());
    let search = use_game(session, Game::awaited_search);
    let has_moves = use_game(session, |game| game.can_step_back() || game.can_step_forward());
    let can_rejoin = use_game(session, Game::can_rejoin);
    // Commentary is on the author's moves, and has nothing to say of the reader's own.
    let is_silent = use_game(session, Game::is_captioned_by_author) || (can_rejoin && !is_playable);
    let is_won = use_game(session, Game::is_won);
    let is_watching = use_game(session, Game::is_watching);
    let is_helping = use_game(session, Game::is_helping);
    let is_arranging = use_game(session, Game::is_arranging);
    let is_calm = *is_playable && !has_every_button;
    let is_praised = exercise.as_ref().is_some_and(|exercise| exercise.praise.is_some());
    let guidance = use_game(session, Game::guidance).filter(|_| !is_praised && error.is_none());
    if let Some(guidance) = guidance {
        return html! { <GuidanceView {session} {guidance} has_switch={is_calm} /> };
    }
    html! {
        <div class={classes!("panel", is_silent.then_some("silent"))}>
            if let Some(error) = error {
                <ErrorText class="caption" {error} />
            } else if let Some(ending) = ending.clone().filter(|_| is_won) {
                { ending }
            } else if awaits_planner {
                <p class="caption" aria-busy="true">{ t!(language, part_loading) }</p>
            } else if !is_silent {
                <CaptionView {session} is_playable={*is_playable} exercise={exercise.clone()} />
            }
            if let Some(search) = search {
                <SearchBar {session} {search} />
            } else if has_moves && (is_watching || !is_calm) {
                <PlaybackBar {session} />
            } else if is_calm && is_arranging {
                <div class="transport further"><ToolButton {session} tool={Tool::Arrange} /></div>
            } else if is_calm && is_helping {
                { further_help(session, exercise.as_ref()) }
            }
        </div>
    }
}

/// The help that lies beyond a hint. A wide screen has Solve in its row already.
fn further_help(session: &Session, exercise: Option<&Exercise>) -> Html {
    let allowed = Tool::FURTHER_HELP.into_iter().filter(|tool| tool.is_allowed(exercise));
    let class = |tool| classes!("quiet", (tool == Tool::Solve).then_some("narrow-only"));
    html! {
        <div class="transport further">
            for tool in allowed {
                <ToolButton {session} {tool} class={class(tool)} />
            }
        </div>
    }
}
