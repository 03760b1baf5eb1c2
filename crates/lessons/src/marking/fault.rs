//! Reading what the teacher typed in a question, and finding what stops it from being asked.

use permuzzle_engine::{
    Board, Error, History, Move, Piece,
    maths::Census,
    notation::{ParsedMoves, plain_characters, read_moves},
    rules::has_repeats,
    rules::hole,
};
use permuzzle_messages::{Message, message};

use super::{construct::cycled, generators};
use crate::{Challenge, Choice, Question, limits};

impl Challenge {
    /// A clause on why the question cannot be asked as it stands. A lesson that is being built may
    /// have such questions, and keeps them.
    pub fn fault(&self) -> Option<Message> {
        self.check().err()
    }

    fn check(&self) -> Result<(), Message> {
        let board = &self.board;
        let puzzle = board.puzzle();
        let is_distinct = !has_repeats(board.pieces());
        match &self.question {
            Question::Solve { only, .. } | Question::Reachable { only } => {
                let moves = read_moves(puzzle, only).map_err(|error| error.message())?;
                // Among equal tiles a move is sometimes a number and sometimes a direction.
                let has_equal_tiles = puzzle.names_moves_by_piece() && !is_distinct;
                require(moves.is_empty() || !has_equal_tiles, message!(fault_repeats))?;
                if !moves.is_empty() && !self.question.is_solve() {
                    // With only some flips, one rotation of a position may be solved and another not.
                    require(!board.puzzle().is_ring(), message!(fault_oval))?;
                    // A count goes out from the goal, so the same move must take each move back.
                    require(
                        !puzzle.has_hole() || puzzle.names_moves_by_piece(),
                        message!(fault_disk_only),
                    )?;
                }
                let stranger = moves.iter().find(|&&mv| !can_ever_play(board, mv));
                stranger.map_or(Ok(()), |mv| Err(message!(fault_no_such_move, mv = mv.to_string())))
            }
            Question::Possible => {
                require(board.solvability().known().is_some(), message!(fault_undecided))
            }
            Question::Predict { .. } => self.sequence().map(drop),
            Question::FewestMoves => require(!board.is_impossible(), message!(fault_impossible)),
            Question::Inversions => {
                require(is_distinct, message!(fault_repeats))?;
                require(!board.puzzle().is_ring(), message!(fault_oval))
            }
            Question::Order { .. } => {
                require(is_distinct, message!(fault_repeats))?;
                let end = board.after(&self.sequence()?.moves).unwrap_or_else(|| board.clone());
                let strays =
                    puzzle.names_moves_by_piece() && hole(end.pieces()) != hole(board.pieces());
                require(!strays, message!(fault_blank_strays))
            }
            Question::BuildPosition { distance } => {
                require(*distance > 0, message!(fault_no_distance))
            }
            Question::BuildHardest => {
                // Every student's device takes the census.
                let is_small = Census::size(board).is_ok_and(|size| size <= Census::QUICK_SIZE);
                require(is_small, message!(fault_too_large, limit = Census::QUICK_SIZE))
            }
            Question::BuildSequence { .. } => {
                require(is_distinct, message!(fault_repeats))?;
                let pieces = self.named_pieces().ok_or(message!(fault_pieces))?;
                require(cycled(board, &pieces).is_some(), message!(fault_no_cycle))
            }
            Question::Cycles { moves } => {
                require(!puzzle.is_burnt() && !puzzle.has_colours(), message!(fault_no_cycles))?;
                if !moves.trim().is_empty() {
                    return self.sequence().map(drop);
                }
                require(is_distinct, message!(fault_repeats))?;
                require(!puzzle.is_ring(), message!(fault_oval))
            }
            Question::BuildMoves { count, invented } => {
                require(board.has_group(), message!(fault_no_group))?;
                require(!(*invented && puzzle.is_burnt()), message!(fault_no_cycles))?;
                require(is_distinct, message!(fault_repeats))?;
                require(!puzzle.is_ring(), message!(fault_oval))?;
                generators::wanted(board, count, *invented).map(drop)
            }
            Question::Choice { choices, right, secret } => {
                let is_blank = |choice: &Choice| choice.text.trim().is_empty();
                require(
                    choices.len() > 1 && !choices.iter().any(is_blank),
                    message!(fault_choices),
                )?;
                let has_right = right.map_or(*secret, |right| (1..=choices.len()).contains(&right));
                require(has_right, message!(fault_no_right_choice))
            }
            _ => Ok(()),
        }
    }

    /// The moves that a prediction, an order or some cycles are about, which are legal, or a clause on why not.
    pub(crate) fn sequence(&self) -> Result<ParsedMoves, Message> {
        let (Question::Predict { moves } | Question::Order { moves } | Question::Cycles { moves }) =
            &self.question
        else {
            return Err(message!(fault_no_moves));
        };
        let explain = |error: Error| error.message();
        let parsed = ParsedMoves::read_stored(&self.board, moves).map_err(explain)?;
        let moves = &parsed.moves;
        // A slide alone has an order, though it leaves nothing to predict.
        let is_slide = parsed.slide.is_some() && !matches!(self.question, Question::Predict { .. });
        require(is_slide || !moves.is_empty(), message!(fault_no_moves))?;
        require(moves.len() <= limits::SEQUENCE, message!(fault_long, limit = limits::SEQUENCE))?;
        History::new(self.board.clone()).check(moves).map_err(explain)?;
        Ok(parsed)
    }

    /// The pieces that a sequence is to move, if they are two or more of the board's.
    pub(crate) fn named_pieces(&self) -> Option<Vec<Piece>> {
        let Question::BuildSequence { pieces } = &self.question else { return None };
        let sizes = self.board.sizes();
        let pieces = plain_characters(pieces);
        let words = pieces.split([',', ' ']).filter(|word| !word.is_empty());
        let piece = |word: &str| word.parse().ok().filter(|piece| sizes.contains(piece));
        let mut pieces: Vec<Piece> = words.map(piece).collect::<Option<_>>()?;
        pieces.sort_unstable();
        pieces.dedup();
        (pieces.len() > 1).then_some(pieces)
    }
}

fn require(holds: bool, fault: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(fault) }
}

/// A slide that is not legal now may become so.
fn can_ever_play(board: &Board, mv: Move) -> bool {
    match mv {
        Move::Tile(tile) => board.pieces().contains(&tile),
        Move::Ball(_) => true,
        Move::Slide(_) => false,
        _ => board.action(mv).is_ok(),
    }
}
