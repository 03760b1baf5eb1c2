use yew::prelude::*;

use crate::{Exercise, Game, Session, hooks::use_game, language::use_language};

/// A sentence with more characters is set smaller, so that the panel need not grow.
const LONG_SENTENCE: usize = 90;

#[derive(PartialEq, Properties)]
pub(super) struct CaptionViewProps {
    pub session: Session,
    pub is_playable: bool,
    pub exercise: Option<Exercise>,
}

#[component]
pub(super) fn CaptionView(props: &CaptionViewProps) -> Html {
    let language = use_language();
    let session = &props.session;
    let is_playable = props.is_playable;
    let is_exercise = props.exercise.is_some();
    let caption = use_game(session, move |game| match is_playable {
        true => game.caption(is_exercise),
        false => game.commentary(),
    });
    let has_landed =
        use_game(session, |game| game.is_solved() == game.history.current().is_solved());
    // Sentences that race by would swamp a screen reader.
    let is_racing =
        use_game(session, |game| game.is_replaying() || game.awaited_search().is_some());

    let shows_cue = use_game(session, Game::shows_cue);

    let praise = props.exercise.as_ref().and_then(|exercise| exercise.praise.as_ref());
    let praise = praise.filter(|_| has_landed);
    let caption = praise.unwrap_or(&caption);
    let text = caption.text.text(language);
    let instruction = caption.instruction.as_ref().map(|instruction| instruction.text(language));
    let length = text.chars().chain(instruction.iter().flat_map(|text| text.chars())).count();
    let may_scroll = instruction.is_some();
    html! {
        <p
            class={classes!(
                "caption",
                praise.map(|_| "praise"),
                (length > LONG_SENTENCE).then_some("long"),
                (shows_cue && caption.heading.is_none()).then_some("later"),
            )}
            tabindex={may_scroll.then_some("0")}
            aria-live={if is_racing { "off" } else { "polite" }}
        >
            <small>{ caption.heading.as_ref().map(|heading| heading.text(language)) }</small>
            if let Some(instruction) = instruction {
                <strong>{ instruction }</strong>
            }
            <span>{ text }</span>
        </p>
    }
}
