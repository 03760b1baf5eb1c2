use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    caption_view::CaptionView, error_text::ErrorText, guidance_view::GuidanceView,
    next_button::NextButton, playback_bar::PlaybackBar, search_bar::SearchBar,
};
use crate::{Exercise, Game, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct PanelProps {
    pub session: Session,
    pub is_playable: bool,
    pub exercise: Option<Exercise>,
}

/// What is under the board: a sentence, and then a search's progress or the playback buttons.
#[component]
pub(super) fn Panel(PanelProps { session, is_playable, exercise }: &PanelProps) -> Html {
    let language = use_language();
    let awaits_planner = use_game(session, Game::awaits_planner);
    let error = use_game(session, |game| game.error.clone());
    let search = use_game(session, Game::awaited_search);
    let has_moves = use_game(session, |game| game.can_step_back() || game.can_step_forward());
    let can_rejoin = use_game(session, Game::can_rejoin);
    // Commentary is on the author's moves, and has nothing to say of the reader's own.
    let is_silent = use_game(session, Game::is_captioned_by_author) || (can_rejoin && !is_playable);
    let is_won = use_game(session, Game::is_won) && *is_playable && exercise.is_none();
    let is_praised = exercise.as_ref().is_some_and(|exercise| exercise.praise.is_some());
    let guidance = use_game(session, Game::guidance).filter(|_| !is_praised && error.is_none());
    if let Some(guidance) = guidance {
        return html! { <GuidanceView {session} {guidance} /> };
    }
    html! {
        <div class={classes!("panel", is_won.then_some("won"), is_silent.then_some("silent"))}>
            if let Some(error) = error {
                <ErrorText class="caption" {error} />
            } else if awaits_planner {
                <p class="caption" aria-busy="true">{ t!(language, part_loading) }</p>
            } else if !is_silent {
                <CaptionView {session} is_playable={*is_playable} exercise={exercise.clone()} />
            }
            if is_won {
                <NextButton {session} />
            }
            if let Some(search) = search {
                <SearchBar {session} {search} />
            } else if has_moves {
                <PlaybackBar {session} />
            }
        </div>
    }
}
