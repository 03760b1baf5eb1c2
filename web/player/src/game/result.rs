//! What is said when a player has solved a game, and what to try next.

use permuzzle_engine::{Board, Goal, History, text};
use permuzzle_messages::{Message, message, sentences};

use super::{caption::Caption, other_games::Origin, state::Game};
use crate::Hints;

/// One thing to try after a win.
#[derive(Clone, Debug, PartialEq)]
pub enum NextThing {
    /// Another scramble, with no help.
    Alone,
    /// The same start again, in this many moves.
    Fewer(usize),
    /// A scramble of this, which is the next size up.
    Larger(Board),
    Another,
}

impl NextThing {
    pub fn label(&self) -> Message {
        match self {
            Self::Alone => message!(next_alone),
            &Self::Fewer(count) => message!(next_fewer, count),
            Self::Larger(board) => message!(next_larger, size = text::size(board)),
            Self::Another => message!(next_another),
        }
    }
}

impl Game {
    /// Whether the player's own moves have just reached the goal.
    pub fn is_won(&self) -> bool {
        let at = self.history.at();
        let solver_helped = self.solutions.iter().any(|moves| moves.from < at);
        self.is_solved() && at > 0 && !solver_helped && !self.is_watching() && !self.is_arranging()
    }

    /// What to try after a win, or `None` until the solver has said how good the win was.
    pub fn next_thing(&self) -> Option<NextThing> {
        if !self.is_won() || self.requests.is_rating() {
            return None;
        }
        let count = self.history.at();
        let best = self.requests.best().map_or(count, |best| best.found);
        Some(match larger(self.history.start()) {
            _ if self.hints > Hints::None => NextThing::Alone,
            // Nobody can be asked to save a hundred moves.
            _ if best < count && count <= 2 * best + 4 => NextThing::Fewer(best),
            Some(board) => NextThing::Larger(board),
            None => NextThing::Another,
        })
    }

    pub(super) fn try_next(&mut self, seed: u64) {
        let Some(next) = self.next_thing() else { return };
        self.stop_teaching();
        let like = match next {
            NextThing::Fewer(_) => return self.reset(),
            NextThing::Larger(board) => board,
            NextThing::Alone | NextThing::Another => self.history.start().clone(),
        };
        self.replace(History::new(like.scrambled(seed)).into(), Origin::Scrambled);
    }

    pub(super) fn win_caption(&self) -> Caption {
        let puzzle = self.history.start().puzzle();
        let count = self.history.at();
        let best = self.requests.best();
        let is_shortest = best.is_some_and(|best| count == best.at_least);
        let comparison = best.map(|best| match best {
            _ if is_shortest => message!(result_is_shortest),
            _ if best.is_exact() => text::quality(puzzle, best),
            _ if best.found < count => {
                message!(result_best_known, moves = text::move_count(puzzle, best.found))
            }
            _ => message!(result_unbeaten),
        });
        let moves = text::move_count(puzzle, count);
        let took = message!(result_took, moves);
        let caption = match self.hints {
            Hints::Played => Caption::done_with_help(puzzle, count),
            Hints::None if is_shortest => Caption::headed(message!(result_perfect), took),
            _ => Caption::headed(message!(caption_well_done), took),
        };
        Caption { text: sentences([caption.text].into_iter().chain(comparison)), ..caption }
    }
}

/// The next size up, where there is a plain one.
fn larger(board: &Board) -> Option<Board> {
    let count = board.pieces().len();
    let puzzle = board.puzzle();
    let larger = match puzzle.grid() {
        _ if *board.goal() != Goal::Ascending
            || !board.only().is_empty()
            || board.sizes().len() < count =>
        {
            return None;
        }
        Some(grid) => Board::solved(
            puzzle.resized([grid.width() + 1, grid.height() + 1]).ok()?,
            Goal::Ascending,
            None,
        ),
        // A puzzle of one size refuses another.
        None => Board::solved(puzzle.clone(), Goal::Ascending, Some(count + 1)),
    };
    larger.ok()
}
