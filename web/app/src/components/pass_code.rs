use permuzzle_engine::text;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_wall::digits_of;
use yew::prelude::*;

use super::{QrCode, use_shared_address};
use crate::route::PuzzleRoute;

#[derive(PartialEq, Properties)]
pub struct PassCodeProps {
    pub challenge: PuzzleRoute,
}

/// A challenge for somebody in the same room: a QR code to scan, and digits to type.
#[component]
pub fn PassCode(PassCodeProps { challenge }: &PassCodeProps) -> Html {
    let language = use_language();
    let site = use_shared_address();
    let start = challenge.game.history.start();
    html! {
        <div class="stacked passing">
            if let Some(count) = challenge.to_beat {
                <strong>{ t!(language, pass_count, moves = text::move_count(start.puzzle(), count)) }</strong>
            }
            if !site.is_local {
                <QrCode
                    text={format!("{}{challenge}", site.page)}
                    label={t!(language, send_qr_code)}
                    too_long={t!(language, pass_too_long)}
                />
            }
            if let Some(digits) = digits_of(start) {
                <p>{ t!(language, pass_digits) }</p>
                <p class="digits"><bdi dir="ltr" translate="no">{ digits }</bdi></p>
            }
        </div>
    }
}
