use permuzzle_messages::{Language, t};
use permuzzle_player::{
    AuthoredGame, Controls, Session, Tool,
    components::{Player, ToolButton},
    ending::Ending,
    hooks::use_game,
    language::{LanguageProvider, use_language},
    sound::use_sound,
};
use yew::prelude::*;

use crate::{buttons::EveryButton, strip};

#[derive(Default, PartialEq, Properties)]
pub struct RootProps {
    /// The figure to show, or `None` while the mount point is spare.
    pub figure: Option<FigureViewProps>,
}

#[component]
pub fn Root(RootProps { figure }: &RootProps) -> Html {
    let Some(figure) = figure.clone() else { return Html::default() };
    let language = figure.language;
    html! { <LanguageProvider context={language}><FigureView ..figure /></LanguageProvider> }
}

#[derive(Clone, PartialEq, Properties)]
pub struct FigureViewProps {
    pub session: Session,
    pub controls: Controls,
    pub has_sound: bool,
    pub language: &'static Language,
    pub topic: Option<Callback<Session, Html>>,
}

/// One figure. The author's list is shown through a slot, so that it keeps its markup and the
/// page's styles.
#[component]
fn FigureView(
    FigureViewProps { session, controls, has_sound, topic, .. }: &FigureViewProps,
) -> Html {
    let language = use_language();
    use_sound(session, *has_sound);
    let authored = use_game(session, |game| game.authored());
    let strip = authored
        .as_deref()
        .filter(|_| *controls == Controls::Strip)
        .map(|game| strip::of_steps(game, language));
    let ending = (*controls == Controls::Full).then(|| html! { <Ending {session} /> });
    let modes = html! {
        <div class="modes">
            <ToolButton {session} tool={Tool::Coach} class="quiet" />
            <ToolButton {session} tool={Tool::Arrange} class="quiet" />
        </div>
    };
    html! {
        <>
            <div class="game">
                if let Some(Ok(strip)) = strip {
                    { Html::VRef(strip.into()) }
                } else {
                    <Player {session} controls={*controls} has_every_button=true beside_status={modes} {ending}>
                        <EveryButton {session} />
                    </Player>
                    if authored.as_deref().is_some_and(AuthoredGame::has_own_steps) {
                        <div
                            class="steps"
                            role="group"
                            aria-label={t!(language, element_steps)}
                            tabindex="0"
                        >
                            <slot name="steps" />
                        </div>
                    }
                }
            </div>
            { topic.as_ref().map(|topic| topic.emit(session.clone())) }
        </>
    }
}
