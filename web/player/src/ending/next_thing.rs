//! What is said of a win, and what to try next.

use permuzzle_engine::{Board, Goal, History, Progress, text};
use permuzzle_messages::{Message, message};

use crate::{GameRecord, Hints, Input};

/// A game that the player's own moves have solved.
pub(super) struct Win {
    pub start: Board,
    pub count: usize,
    pub hints: Hints,
    /// What is known of the best way, unless the solver has failed.
    pub best: Option<Progress>,
}

/// One thing to try after a win.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum NextThing {
    /// Another scramble, with no help.
    Alone,
    /// The same start again, in this many moves.
    Fewer(usize),
    /// A scramble of this, which is the next size up.
    Larger(Board),
    Another,
}

impl Win {
    pub fn new(history: &History, hints: Hints, best: Option<Progress>) -> Self {
        Self { start: history.start().clone(), count: history.at(), hints, best }
    }

    fn is_shortest(&self) -> bool {
        self.best.is_some_and(|best| self.count == best.at_least)
    }

    /// The proved minimum, if the win took more moves.
    pub fn missed_minimum(&self) -> Option<usize> {
        self.best.filter(|best| best.is_exact() && best.found < self.count).map(|best| best.found)
    }

    pub fn heading(&self) -> Message {
        match self.hints {
            Hints::Played => message!(result_with_help),
            Hints::None if self.is_shortest() => message!(result_perfect),
            _ => message!(caption_well_done),
        }
    }

    pub fn sentence(&self) -> Message {
        let puzzle = self.start.puzzle();
        match self.best {
            None => message!(caption_ended, moves = text::move_count(puzzle, self.count)),
            _ if self.is_shortest() => message!(result_is_shortest),
            Some(best) if best.is_exact() => text::quality(puzzle, best),
            Some(best) if best.found < self.count => {
                message!(result_best_known, moves = text::move_count(puzzle, best.found))
            }
            _ => message!(result_unbeaten),
        }
    }

    pub fn next_thing(&self) -> NextThing {
        let best = self.best.map_or(self.count, |best| best.found);
        match larger(&self.start) {
            _ if self.hints == Hints::Played => NextThing::Alone,
            // Nobody can be asked to save a hundred moves.
            _ if best < self.count && self.count <= 2 * best + 4 => NextThing::Fewer(best),
            _ if self.hints == Hints::Seen => NextThing::Alone,
            Some(board) => NextThing::Larger(board),
            None => NextThing::Another,
        }
    }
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

    pub fn input(&self, seed: u64) -> Input {
        match self {
            Self::Fewer(_) => Input::Reset,
            Self::Larger(board) => Input::load(GameRecord::scramble(board, seed)),
            Self::Alone | Self::Another => Input::Scramble(seed),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn win(count: usize, hints: Hints, [at_least, found]: [usize; 2]) -> Win {
        let start = Board::read("pancakes".parse().unwrap(), "3,1,4,2", "").unwrap();
        Win { start, count, hints, best: Some(Progress { at_least, found }) }
    }

    #[test]
    fn a_win_is_called_shortest_only_if_that_is_proved() {
        use Hints::{None as Unaided, Played, Seen};
        for (win, words, next) in [
            (win(4, Unaided, [4, 4]), "Perfect! That is the shortest possible.", "Try 5 pancakes"),
            (win(4, Seen, [4, 4]), "Well done! That is the shortest possible.", "Try one alone"),
            (
                win(4, Played, [4, 4]),
                "Done, with help That is the shortest possible.",
                "Try one alone",
            ),
            (win(6, Unaided, [4, 4]), "Well done! Shortest possible: 4 flips.", "Try it in 4"),
            (win(60, Unaided, [3, 4]), "Well done! Best known: 4 flips.", "Try 5 pancakes"),
            (
                win(4, Unaided, [3, 4]),
                "Well done! The solver found no shorter way.",
                "Try 5 pancakes",
            ),
        ] {
            assert_eq!(format!("{} {}", win.heading(), win.sentence()), words);
            assert_eq!(win.next_thing().label().to_string(), next, "{words}");
        }
    }

    #[test]
    fn ground_is_said_to_be_lost_only_against_a_proved_minimum() {
        let missed = |count, best| win(count, Hints::None, best).missed_minimum();
        assert_eq!(
            [missed(6, [4, 4]), missed(4, [4, 4]), missed(6, [3, 4])],
            [Some(4), None, None]
        );
    }
}
