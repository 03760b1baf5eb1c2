use permuzzle_engine::{Board, Puzzle, registry::toy_of, words::counted};
use permuzzle_web::Icon;
use yew::prelude::*;

use crate::{Dialog, Message, explore::Topic};

/// The way home, the toy's variants, the mathematics, sharing, and the size, which opens the set-up.
pub fn header(board: &Board, topic: Option<&'static Topic>, send: &Callback<Message>) -> Html {
    let (puzzle, toy) = (board.puzzle(), toy_of(board.puzzle()));
    let variants = toy.variants.iter().map(|variant| {
        let kept = topic.and_then(|topic| topic.for_variant(variant)).map(|topic| topic.id);
        let href = format!("#{}{}", variant.id, kept.map(|id| format!("?explore={id}")).unwrap_or_default());
        html! { <a {href} aria-current={variant.covers(puzzle).then_some("page")}>{ variant.name }</a> }
    });
    let toggled = Topic::offered(puzzle).next().filter(|_| topic.is_none());
    html! {
        <header>
            <a class="brand" href="#" aria-label="Permuzzle: all puzzles"><img src="icon.svg" alt="" /><span>{ "Permuzzle" }</span></a>
            <h1>{ toy.name }</h1>
            if toy.variants.len() > 1 {
                <nav aria-label="Variants">{ for variants }</nav>
            }
            <div class="tools">
                <button type="button" aria-pressed={topic.is_some().to_string()} onclick={send.reform(move |_| Message::Explore(toggled))}>
                    { Icon::Explore.view() }<span>{ "Explore" }</span>
                </button>
                <button type="button" onclick={send.reform(|_| Message::Dialog(Some(Dialog::Share)))}>
                    { Icon::Share.view() }<span>{ "Share" }</span>
                </button>
                <button type="button" class="set-up" onclick={send.reform(|_| Message::Dialog(Some(Dialog::SetUp)))}>
                    { Icon::SetUp.view() }<span>{ "Set up" }</span><small>{ size(board) }</small>
                </button>
            </div>
        </header>
    }
}

fn size(board: &Board) -> String {
    match board.puzzle() {
        Puzzle::Beads(track) => format!("{} beads, flip {}", track.beads(), track.window()),
        Puzzle::Tiles(grid) => format!("{} × {}", grid.width(), grid.height()),
        Puzzle::Stack(stack) => {
            counted(board.pieces().len(), if stack.shelf { "book" } else { "pancake" })
        }
        Puzzle::Backspin => "35 balls".into(),
    }
}
