use permuzzle_engine::{Board, text};
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::Scene;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PortraitProps {
    pub board: Board,
    /// Whether it is drawn in black and white.
    #[prop_or_default]
    pub for_print: bool,
}

/// A still picture of a board.
#[component]
pub fn Portrait(PortraitProps { board, for_print }: &PortraitProps) -> Html {
    let language = use_language();
    let scene =
        if *for_print { Scene::on_paper(board, language) } else { Scene::still(board, language) };
    html! {
        <div class="portrait" role="img" aria-label={text::board(board).text(language)}>
            <Picture {scene} />
        </div>
    }
}
