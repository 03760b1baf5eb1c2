use permuzzle_engine::{Board, Move, notation::write_list, text};
use permuzzle_player::{components::Picture, language::use_language};
use permuzzle_scene::ball_picture;
use yew::prelude::*;

const MOST_SPELLED_OUT: usize = 8;

#[derive(PartialEq, Properties)]
pub struct WrittenMovesProps {
    pub start: Board,
    pub moves: Vec<Move>,
}

/// A solution, written as the worksheet asks students to write theirs.
#[component]
pub fn WrittenMoves(WrittenMovesProps { start, moves }: &WrittenMovesProps) -> Html {
    let language = use_language();
    let each = |item: &dyn Fn(&Board, Move) -> Html| {
        let mut board = start.clone();
        Html::from_iter(moves.iter().map(|&mv| {
            let written = item(&board, mv);
            let _ = board.play(mv);
            html! { <li>{ written }</li> }
        }))
    };
    match start.puzzle() {
        puzzle if puzzle.track().is_some() => {
            html! { <ol class="solution in-line">{ each(&beads_on_turntable) }</ol> }
        }
        puzzle if puzzle.has_colours() => {
            html! { <ol class="solution in-line">{ each(&ball_and_slot) }</ol> }
        }
        _ => html! {
            <>
                <p class="solution"><bdi translate="no">{ write_list(moves).replace(',', ", ") }</bdi></p>
                if moves.len() <= MOST_SPELLED_OUT {
                    <ol>
                        { each(&|board, mv| text::move_sentence(board, mv).text(language).into()) }
                    </ol>
                }
            </>
        },
    }
}

fn beads_on_turntable(board: &Board, mv: Move) -> Html {
    let (Some(track), Move::Turn(first)) = (board.puzzle().track(), mv) else { return html!() };
    let beads = Vec::from_iter(board.pieces().iter().cycle().skip(first).take(track.window()));
    html! { <span class="turntable" dir="ltr" translate="no">{ write_list(&beads).replace(',', " ") }</span> }
}

fn ball_and_slot(board: &Board, mv: Move) -> Html {
    let Move::Ball(slot) = mv else { return html!() };
    html! { <><Picture scene={ball_picture(board.pieces()[slot]).for_print()} />{ mv.to_string() }</> }
}
