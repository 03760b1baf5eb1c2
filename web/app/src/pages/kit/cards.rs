use permuzzle_engine::{Board, History};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_wall::called_out;
use yew::prelude::*;

use super::contents::Kit;
use crate::{
    components::{Portrait, QrCode, use_shared_address},
    route::PuzzleRoute,
};

#[derive(PartialEq, Properties)]
pub(super) struct CardsProps {
    pub kit: Kit,
    /// The number of the first.
    pub first: usize,
    pub boards: Vec<Board>,
}

/// Cards to cut apart. Each opens on a device as a challenge, by its QR code or its digits.
#[component]
pub(super) fn Cards(CardsProps { kit, first, boards }: &CardsProps) -> Html {
    let language = use_language();
    let site = use_shared_address();
    let link = |board: &Board| {
        format!("{}{}", site.page, PuzzleRoute::challenge(History::new(board.clone()), None))
    };
    html! {
        <div class="kit-cards">
            for (number, board) in (*first..).zip(boards) {
                <div>
                    <h3><b>{ number }</b>{ " " }{ kit.question().text(language) }</h3>
                    <Portrait board={board.clone()} for_print=true />
                    <div>
                        if !site.is_local {
                            <QrCode text={link(board)} label={t!(language, send_qr_code)} too_long={t!(language, pass_too_long)} />
                        }
                        <bdi dir="ltr" translate="no">{ called_out(board) }</bdi>
                    </div>
                </div>
            }
        </div>
    }
}
