//! A level's positions: a scramble that Teach me has solved up to where the level's idea is needed.

use permuzzle_engine::{Board, Goal, Move, Piece, Puzzle, teaching::Tutor};

#[derive(Debug, PartialEq)]
pub(crate) struct Positions {
    pub puzzle: &'static str,
    pub size: Option<usize>,
    /// How many pieces are finished at the start. An oval's first bead always is.
    pub from: usize,
    /// The key of an aim or an idea that the way must call for, and of those that it must not.
    pub needs: Option<&'static str>,
    pub avoids: &'static [&'static str],
    pub end: TaskEnd,
}

/// Where a level's tasks end.
#[derive(Debug, PartialEq)]
pub(crate) enum TaskEnd {
    Solved,
    /// When this many pieces are finished.
    Finished(usize),
    /// When this piece is in the first place.
    First(Piece),
}

/// How Teach me gets from a position to the end.
#[derive(Default)]
pub(crate) struct Way {
    pub moves: Vec<Move>,
    /// The keys of its aims and their ideas.
    ideas: Vec<&'static str>,
}

impl Positions {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::built_in(self.puzzle).expect("the tests play every level")
    }

    pub fn read(&self, position: &str) -> Board {
        Board::read(self.puzzle(), position, "").expect("the tests play every level")
    }

    pub fn goal(&self) -> Board {
        Board::solved(self.puzzle(), Goal::Ascending, self.size)
            .expect("the tests play every level")
    }

    pub fn generate(&self, seed: u64) -> Board {
        const MOST_TRIED: u64 = 5_000;
        let goal = self.goal();
        let seeds =
            (0..MOST_TRIED).map(|offset| seed.wrapping_mul(MOST_TRIED).wrapping_add(offset));
        let mut starts = seeds.filter_map(|seed| self.solved_up_to_start(&goal.scrambled(seed)));
        starts.find(|board| self.suits(board)).expect("a level asks for a kind that is common")
    }

    fn solved_up_to_start(&self, scramble: &Board) -> Option<Board> {
        let mut tutor = Tutor::new(scramble)?;
        while tutor.finished_count() < self.from {
            tutor = tutor.after(tutor.next_move()?);
        }
        (finished(tutor.board()) == self.from).then(|| tutor.board().clone())
    }

    fn suits(&self, board: &Board) -> bool {
        let Way { moves, ideas } = self.way(board);
        let is_used = |idea| ideas.contains(&idea);
        !moves.is_empty()
            && self.needs.is_none_or(is_used)
            && !self.avoids.iter().copied().any(is_used)
    }

    pub fn way(&self, board: &Board) -> Way {
        let mut way = Way::default();
        let Some(mut tutor) = Tutor::new(board) else { return way };
        while let (Some(aim), Some(mv)) = (tutor.aim(), tutor.next_move())
            && !self.is_end(tutor.board())
        {
            way.ideas.extend([aim.say.key(), aim.idea.key()]);
            way.moves.push(mv);
            tutor = tutor.after(mv);
        }
        way
    }

    pub fn is_end(&self, board: &Board) -> bool {
        board.is_solved()
            || match self.end {
                TaskEnd::Solved => false,
                TaskEnd::Finished(count) => finished(board) >= count,
                TaskEnd::First(piece) => board.pieces()[0] == piece,
            }
    }
}

fn finished(board: &Board) -> usize {
    Tutor::new(board).map_or(0, |tutor| tutor.finished_count())
}
