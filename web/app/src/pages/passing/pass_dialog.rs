use permuzzle_engine::{History, link, text};
use permuzzle_messages::t;
use permuzzle_player::{
    Session,
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_wall::called_out;
use yew::prelude::*;

use crate::{
    components::{Button, Dialog, MenuGroup, PassCode, PublishedCopy, QrCode, use_shared_address},
    hooks::use_keyed_state,
    route::PuzzleRoute,
};

/// Whom a position is shown to. A partner must not get the moves, and the wall checks them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Receiver {
    Partner,
    Wall,
}

pub(super) struct Passing {
    pub open: Callback<Receiver>,
    /// A group for More, which opens either dialog.
    pub menu: Html,
    pub dialog: Html,
}

/// The dialogs that pass a game on as it stands. `on_same_device` is given the count, if there is one.
#[hook]
pub(super) fn use_pass_dialog(
    session: &Session,
    on_same_device: Option<Callback<Option<usize>>>,
) -> Passing {
    let language = use_language();
    let receiver = use_keyed_state::<_, Option<Receiver>>(session.clone());
    let open = receiver.setter().reform(Some);
    let on_close = receiver.setter().reform(|()| None);
    let game = session.game().history.clone();
    let item = |icon, label: String, receiver: Receiver| {
        html! { <IconButton {icon} {label} onclick={open.reform(move |_| receiver)} /> }
    };
    let menu = html! {
        <MenuGroup title={t!(language, more_show)}>
            { item(IconKind::Share, t!(language, pass_title), Receiver::Partner) }
            { item(IconKind::Present, t!(language, pass_to_wall), Receiver::Wall) }
        </MenuGroup>
    };
    let dialog = match receiver.get() {
        Some(Receiver::Partner) => html! { <ToPartner {game} {on_same_device} {on_close} /> },
        Some(Receiver::Wall) => html! { <ToWall {game} {on_close} /> },
        None => Html::default(),
    };
    Passing { open, menu, dialog }
}

#[derive(PartialEq, Properties)]
struct PassProps {
    game: History,
    #[prop_or_default]
    on_same_device: Option<Callback<Option<usize>>>,
    on_close: Callback<()>,
}

#[component]
fn ToPartner(PassProps { game, on_same_device, on_close }: &PassProps) -> Html {
    let language = use_language();
    let count = game.current().is_solved().then_some(game.at());
    let challenge = PuzzleRoute::challenge(History::new(game.start().clone()), count);
    html! {
        <Dialog title={t!(language, pass_title)} {on_close}>
            <div class="stacked passing">
                if let Some(on_same_device) = on_same_device {
                    <Button class="primary" onclick={on_same_device.reform(move |_| count)}>
                        { t!(language, pass_same_device) }
                    </Button>
                }
                <PassCode {challenge} />
                <PublishedCopy />
            </div>
        </Dialog>
    }
}

#[component]
fn ToWall(PassProps { game, on_close, .. }: &PassProps) -> Html {
    let language = use_language();
    let (start, is_solved) = (game.start(), game.current().is_solved());
    let shown = if is_solved { game.clone() } else { History::new(start.clone()) };
    // The wall reads only what follows the #, so a copy that is on one computer will do.
    let site = use_shared_address();
    let page = if site.is_local { "" } else { &site.page };
    html! {
        <Dialog title={t!(language, pass_to_wall)} {on_close}>
            <div class="stacked passing">
                <p>{ t!(language, pass_wall_advice) }</p>
                <QrCode
                    text={format!("{page}#{}", link::write(&shown))}
                    label={t!(language, pass_wall_code)}
                    too_long={t!(language, pass_too_long)}
                />
                <p class="digits"><bdi dir="ltr" translate="no">{ called_out(start) }</bdi></p>
                if is_solved {
                    <strong>{ text::move_count(start.puzzle(), game.at()).text(language) }</strong>
                }
            </div>
        </Dialog>
    }
}
