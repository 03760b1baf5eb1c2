//! A student's name and moves as a code.

use std::collections::BTreeMap;

use permuzzle_engine::{
    Board, Move, Puzzle,
    limits::MOVES,
    rules::{Direction, End, backspin, hole},
};
use permuzzle_messages::{Message, message};

use crate::{Attempt, Help, Lesson, LessonError, Outcome, code::Bits, error::check_length, limits};

#[derive(PartialEq)]
pub(crate) struct CodeContent<'a> {
    pub name: String,
    /// The lesson as the student had it.
    pub version: &'a Lesson,
    /// There is one for each of its challenges.
    pub answers: Vec<MarkedAttempt>,
}

/// An attempt, and what replaying it came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedAttempt {
    pub attempt: Attempt,
    pub outcome: Outcome,
}

/// Why a code was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Damaged,
    /// With the student's name.
    OtherLesson(String),
    Newer,
}

impl CodeError {
    pub fn message(&self) -> Message {
        match self {
            Self::Damaged => message!(code_error_damaged),
            Self::OtherLesson(name) => message!(code_error_other_lesson, name),
            Self::Newer => message!(code_error_newer),
        }
    }
}

impl Lesson {
    /// The code for an attempt, whose moves are legal, at each challenge.
    pub fn code(&self, name: &str, attempts: &[&Attempt]) -> Result<String, LessonError> {
        let (name, mut bits) = (name.trim(), Bits::default());
        if name.chars().count() > limits::NAME {
            return Err(LessonError::LongName);
        }
        bits.put(self.fingerprint() as usize, Self::FINGERPRINT_BITS);
        bits.put_count(name.len());
        name.bytes().for_each(|byte| bits.put(byte.into(), 8));
        for (challenge, attempt) in self.challenges.iter().zip(attempts) {
            let is_tried = **attempt != Attempt::default();
            bits.put(is_tried.into(), 1);
            if !is_tried {
                continue;
            }
            bits.put(attempt.calls_impossible.into(), 1);
            bits.put(attempt.help as usize, 2);
            bits.put_count(attempt.moves.len());
            let mut board = challenge.board.clone();
            for &mv in &attempt.moves {
                let numbered = numbered_moves(&board);
                let number = numbered.iter().position(|&other| other == Some(mv));
                bits.put(number.ok_or(LessonError::Damaged)?, bits_for(numbered.len()));
                board.play(mv).map_err(|_| LessonError::Damaged)?;
            }
        }
        let code = bits.code();
        check_length(&code).map(|()| code)
    }
}

/// `versions` has each lesson that the code may be for, under its fingerprint.
pub(crate) fn read_code(
    mut bits: Bits,
    versions: &BTreeMap<u32, Lesson>,
) -> Result<CodeContent<'_>, CodeError> {
    let fingerprint = bits.take(Lesson::FINGERPRINT_BITS).ok_or(CodeError::Damaged)?;
    let name = read_name(&mut bits).ok_or(CodeError::Damaged)?;
    let Some(version) = versions.get(&(fingerprint as u32)) else {
        return Err(CodeError::OtherLesson(name));
    };
    let answers = version.challenges.iter().map(|challenge| {
        let is_tried = bits.take(1)? == 1;
        let attempt =
            if is_tried { read_attempt(&mut bits, &challenge.board)? } else { Attempt::default() };
        Some(MarkedAttempt { outcome: attempt.replay(&challenge.board)?, attempt })
    });
    let answers = answers.collect::<Option<_>>().ok_or(CodeError::Damaged)?;
    Ok(CodeContent { name, version, answers })
}

fn read_name(bits: &mut Bits) -> Option<String> {
    let bytes: Option<Vec<u8>> =
        (0..bits.take_count()?).map(|_| Some(bits.take(8)? as u8)).collect();
    String::from_utf8(bytes?).ok().filter(|name| name.chars().count() <= limits::NAME)
}

fn read_attempt(bits: &mut Bits, start: &Board) -> Option<Attempt> {
    let (calls_impossible, help) = (bits.take(1)? == 1, *Help::ALL.get(bits.take(2)?)?);
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for _ in 0..bits.take_count().filter(|&count| count <= MOVES)? {
        let numbered = numbered_moves(&board);
        let mv = numbered.get(bits.take(bits_for(numbered.len()))?).copied()??;
        board.play(mv).ok()?;
        moves.push(mv);
    }
    Some(Attempt { moves, calls_impossible, help })
}

/// The move, if any, that each number stands for on a board. This numbering is part of the format.
fn numbered_moves(board: &Board) -> Vec<Option<Move>> {
    let pieces = board.pieces();
    match board.puzzle() {
        Puzzle::Tiles(grid) => {
            let tile =
                |direction| Some(Move::Tile(pieces[grid.neighbour(hole(pieces), direction)?]));
            Direction::ALL.map(tile).into()
        }
        Puzzle::Stack(stack) if stack.shelf => {
            let flips = |count| [End::Left, End::Right].map(|end| Some(Move::Flip(end, count)));
            (1..=pieces.len()).flat_map(flips).collect()
        }
        Puzzle::Backspin => (0..backspin::SLOTS).map(|slot| Some(Move::Ball(slot))).collect(),
        _ => board.legal_moves().into_iter().map(Some).collect(),
    }
}

fn bits_for(choices: usize) -> usize {
    (choices - 1).max(1).ilog2() as usize + 1
}
