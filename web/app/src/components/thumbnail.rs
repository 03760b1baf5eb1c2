use permuzzle_engine::Board;
use yew::prelude::*;

use super::portrait::Portrait;

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub caption: AttrValue,
    pub board: Board,
}

/// A small picture of a board, to refer to beside a larger one.
#[component]
pub fn Thumbnail(ThumbnailProps { caption, board }: &ThumbnailProps) -> Html {
    html! {
        <figure class="thumbnail">
            <figcaption>{ caption }</figcaption>
            <Portrait board={board.clone()} />
        </figure>
    }
}
