use permuzzle_messages::t;
use permuzzle_player::{
    Exercise, Game, Input, Session, Tool,
    components::{Icon, IconKind, Player, ToolButton},
    hooks::use_game,
    language::use_language,
    sound::use_sound,
};
use yew::prelude::*;

use super::{clock, fetched, more_menu};
use crate::{
    hooks::use_keyed_state,
    stores::{Settings, Switch, use_stored},
};

fetched!(Clock(clock::ClockProps) = clock::Clock, in extras);
fetched!(MoreMenu(more_menu::MoreMenuProps) = more_menu::MoreMenu, in extras, on_close);

#[derive(PartialEq, Properties)]
pub struct PlayBoardProps {
    pub session: Session,
    #[prop_or_default]
    pub exercise: Option<Exercise>,
    /// What follows a win.
    #[prop_or_default]
    pub ending: Option<Html>,
    #[prop_or(true)]
    pub takes_page_keys: bool,
    /// A lesson has no timer, and a switch of its own for sound.
    #[prop_or_default]
    pub is_lesson: bool,
    /// The page's own groups of the menu.
    #[prop_or_default]
    pub menu: Html,
    /// More buttons for the row.
    #[prop_or_default]
    pub children: Html,
}

/// A game as the app shows it: the board, a few buttons, and More for all the rest. The row has one way
/// to be helped, and a wide screen adds Redo and Solve.
#[component]
pub fn PlayBoard(props: &PlayBoardProps) -> Html {
    let PlayBoardProps { session, exercise, is_lesson, .. } = props;
    let language = use_language();
    let sound = if *is_lesson { Switch::SoundInLessons } else { Switch::Sound };
    let [has_sound, has_timer] =
        use_stored(move |records| [sound, Switch::Timer].map(|it| Settings(records).is_on(it)));
    use_sound(session, has_sound);
    let is_open = use_keyed_state::<_, bool>(session.clone());
    let open = is_open.setter().reform({
        let session = session.clone();
        move |_| {
            session.send(Input::Pause);
            true
        }
    });
    let is_watching = use_game(session, Game::is_watching);
    let help = Tool::first_help(exercise.as_ref(), use_game(session, Game::is_teaching));
    let allows = |tool: Tool| tool.is_allowed(exercise.as_ref());
    let button = |tool, class: &'static str| html! { <ToolButton {session} {tool} {class} /> };
    html! {
        <>
            <Player
                {session}
                takes_page_keys={props.takes_page_keys}
                exercise={exercise.clone()}
                ending={props.ending.clone()}
                beside_status={html! { if has_timer && !is_lesson { <Clock {session} /> } }}
            >
                <div class="controls few">
                    { allows(Tool::Scramble).then(|| button(Tool::Scramble, "")) }
                    // While moves are watched, Step back does what Undo does.
                    { button(Tool::Undo, if is_watching { "wide-only" } else { "" }) }
                    { button(Tool::Redo, "wide-only") }
                    { button(Tool::Reset, "") }
                    { help.map(|tool| button(tool, "suggested")) }
                    if allows(Tool::Solve) && help != Some(Tool::Solve) {
                        { button(Tool::Solve, "wide-only") }
                    }
                    { props.children.clone() }
                    <button
                        type="button"
                        class="more-button"
                        data-part="extras"
                        aria-haspopup="dialog"
                        aria-expanded={is_open.get().to_string()}
                        onclick={open}
                    >
                        <Icon kind={IconKind::More} />
                        <span>{ t!(language, more_title) }</span>
                    </button>
                </div>
            </Player>
            if is_open.get() {
                <MoreMenu
                    {session}
                    exercise={exercise.clone()}
                    {sound}
                    on_close={is_open.setter().reform(|()| false)}
                >
                    { props.menu.clone() }
                </MoreMenu>
            }
        </>
    }
}
