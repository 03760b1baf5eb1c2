//! A session on the page.

use gloo::events::EventListener;
use permuzzle_scene::alt_text;
use web_sys::Element;
use yew::prelude::*;

use super::{
    board::{board, listen_to_touches},
    controls::{main_row, named_moves, status, status_bar},
    keys::listen_to_keys,
    panel::panel,
};
use crate::{Caption, Input, Session, Watch, browser::AspectWatch};

/// What stands round the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    #[default]
    Full,
    /// Playable, with no buttons.
    Board,
    /// Steps through the moves.
    Player,
    /// A figure.
    None,
}

impl Controls {
    pub const ALL: [Self; 4] = [Self::Full, Self::Board, Self::Player, Self::None];

    /// The value of the element's `controls` attribute.
    pub fn name(self) -> &'static str {
        ["full", "board", "player", "none"][self as usize]
    }

    pub(super) fn is_playable(self) -> bool {
        matches!(self, Self::Full | Self::Board)
    }
}

/// A position that was set for the player: it cannot be changed, and is not said to be impossible.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub hints: bool,
    pub coach: bool,
    pub solver: bool,
    /// Takes the caption's place while the picture is still.
    pub praise: Option<Caption>,
    /// More for the row of buttons.
    pub buttons: Html,
}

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
}

#[derive(Default)]
pub struct Player {
    root: NodeRef,
    board: NodeRef,
    /// Made once the elements exist, and again when the properties change.
    wiring: Option<Wiring>,
}

struct Wiring {
    _watch: Watch,
    _aspect: Option<AspectWatch>,
    _listeners: Vec<EventListener>,
}

impl Component for Player {
    type Message = ();
    type Properties = PlayerProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &PlayerProps) -> bool {
        let new = context.props();
        if (&new.session, new.controls, new.takes_page_keys)
            != (&old.session, old.controls, old.takes_page_keys)
        {
            self.wiring = None;
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (None, Some(root), Some(board)) =
            (&self.wiring, self.root.cast::<Element>(), self.board.cast::<Element>())
        else {
            return;
        };
        let PlayerProps { session, controls, takes_page_keys, .. } = context.props();
        let (link, send) = (context.link().clone(), session.sender());
        let keyboard = if *takes_page_keys { gloo::utils::document_element() } else { root };
        let mut listeners = vec![listen_to_keys(&keyboard, &board, *controls, send.clone())];
        listeners.extend(controls.is_playable().then(|| listen_to_touches(&board, session)));
        // Input since the view was made has gone unwatched.
        link.send_message(());
        self.wiring = Some(Wiring {
            _watch: session.watch(move |_| link.send_message(())),
            _aspect: AspectWatch::new(&board, move |aspect| send.emit(Input::Resize(aspect))),
            _listeners: listeners,
        });
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let PlayerProps { session, controls, exercise, .. } = context.props();
        let exercise = exercise.as_ref();
        let (game, send) = (&*session.game(), &session.sender());
        let is_full = *controls == Controls::Full;
        html! {
            <div class="player" ref={&self.root}>
                if is_full {
                    { status_bar(game, exercise, send) }
                } else if *controls != Controls::None {
                    <div class="status-bar">{ status(game) }</div>
                }
                if is_full && exercise.is_none() && !game.verdict.solvable {
                    <p class="banner impossible"><strong>{ "Impossible. " }</strong><span>{ game.verdict.reason.clone() }</span></p>
                }
                <div class="stage">{ board(game, *controls, &self.board, send) }</div>
                if controls.is_playable() {
                    <p class="unseen announcement" aria-live="polite">{ game.announcement() }</p>
                    <p class="unseen">{ alt_text(game.history.current()) }</p>
                }
                if is_full {
                    { named_moves(game, send) }
                }
                if is_full || *controls == Controls::Player {
                    { panel(game, *controls, exercise, send) }
                }
                if is_full {
                    { main_row(game, exercise, send) }
                }
            </div>
        }
    }
}
