//! The card of the Hungarian Rings. Its picture needs the code of custom puzzles, which the rest of Home
//! does not wait for.

use permuzzle_engine::link;
use permuzzle_messages::{Language, t};
use permuzzle_player::{components::Picture, language::use_language, part::use_part};
use permuzzle_scene::Scene;
use yew::prelude::*;

use super::toy_card::in_mid_move;
use crate::stores::{KeptGames, use_stored};

const RINGS: &str = "colour-rings";

crate::app_part!(static DRAW_CARD: fn(&Language) -> Option<Scene> = draw_card, in reader);

fn draw_card(language: &Language) -> Option<Scene> {
    permuzzle_scene::link_custom_drawing();
    in_mid_move(&RINGS.parse().ok()?, language)
}

#[component]
pub fn RingsCard() -> Html {
    let language = use_language();
    let draw = use_part(&DRAW_CARD).ok();
    let scene = use_memo(draw.is_some(), |_| draw?(language));
    let latest = use_stored(|records| {
        let games = KeptGames(records).all();
        games.into_iter().map(|kept| kept.link).find(|link| link::subject(link) == RINGS)
    });
    html! {
        <a class="card" href={format!("#{}", latest.as_deref().unwrap_or(RINGS))}>
            if let Some(scene) = (*scene).clone() {
                <Picture {scene} />
            } else {
                <div class="picture" />
            }
            <h2>{ t!(language, gallery_colour_rings) }</h2>
            <p>{ t!(language, gallery_colour_rings_summary) }</p>
        </a>
    }
}
