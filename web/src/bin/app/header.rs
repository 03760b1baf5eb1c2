use permuzzle_engine::{Board, Puzzle, registry::toy_of, words::counted};
use permuzzle_web::Icon;
use yew::prelude::*;

/// The way home, the toy's variants, and its size, which opens the set-up.
pub fn header(board: &Board, on_set_up: Callback<MouseEvent>) -> Html {
    let (puzzle, toy) = (board.puzzle(), toy_of(board.puzzle()));
    let variants = toy.variants.iter().map(|variant| {
        html! { <a href={format!("#{}", variant.id)} aria-current={variant.covers(puzzle).then_some("page")}>{ variant.name }</a> }
    });
    html! {
        <header>
            <a class="brand" href="#" aria-label="Permuzzle: all puzzles"><img src="icon.svg" alt="" /><span>{ "Permuzzle" }</span></a>
            <h1>{ toy.name }</h1>
            if toy.variants.len() > 1 {
                <nav aria-label="Variants">{ for variants }</nav>
            }
            <button type="button" class="set-up" onclick={on_set_up}>
                { Icon::SetUp.view() }<span>{ "Set up" }</span><small>{ size(board) }</small>
            </button>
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
