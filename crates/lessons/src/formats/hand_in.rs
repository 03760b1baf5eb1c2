//! A student's name, answers and id as a code.

use std::collections::BTreeMap;

use permuzzle_engine::{
    Board, Move, Puzzle,
    limits::MOVES,
    rules::{Direction, End, backspin, hole},
};
use permuzzle_messages::{Message, message};

use super::{
    code::{Bits, prefixes},
    stored_reply::StoredReplies,
};
use crate::{
    Attempt, Challenge, Help, Lesson, LessonError, Replies, Seed, Student, StudentId, Submission,
    error::{VERSION, check_length, invalid},
    limits,
};

pub(crate) struct CodeContent {
    /// The student's id, or `None` in a code of version 1 or 2.
    pub id: Option<StudentId>,
    pub name: String,
    /// The fingerprint of the lesson as the student had it.
    pub fingerprint: u32,
    pub seed: Seed,
    /// An answer for each challenge of that lesson.
    pub answers: Vec<Submission>,
}

/// Why a code was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Damaged,
    /// The student with this name made the code for another lesson.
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
    /// The code for a student's answer to each challenge.
    pub fn code(&self, student: &Student, answers: &[Submission]) -> Result<String, LessonError> {
        let (name, seed) = (student.name.trim(), student.seed);
        if name.chars().count() > limits::NAME {
            return Err(invalid!(lesson_error_name, limit = limits::NAME));
        }
        let mut bits = Bits::default();
        bits.put(self.fingerprint() as usize, Self::FINGERPRINT_BITS);
        bits.put_bytes(name.as_bytes());
        if self.has_own_positions() {
            bits.put(seed.into(), Seed::BITS as usize);
        }
        for (challenge, answer) in self.challenges.iter().zip(answers) {
            let is_tried = *answer != Submission::default();
            bits.put(is_tried.into(), 1);
            if is_tried && challenge.question.is_solve() {
                write_attempt(&mut bits, challenge.board_for(seed), &answer.attempt)?;
            } else if is_tried {
                bits.put_bytes(
                    &postcard::to_allocvec(&StoredReplies::from(&answer.replies))
                        .unwrap_or_default(),
                );
            }
        }
        bits.put(student.id as usize, StudentId::BITS as usize);
        let code = bits.code(VERSION);
        check_length(&code).map(|()| code)
    }
}

fn write_attempt(bits: &mut Bits, start: &Board, attempt: &Attempt) -> Result<(), LessonError> {
    bits.put(attempt.calls_impossible.into(), 1);
    bits.put(attempt.help.number(), 2);
    bits.put_count(attempt.moves.len());
    let mut board = start.clone();
    for &mv in &attempt.moves {
        let numbered = numbered_moves(&board);
        let number = numbered.iter().position(|&other| other == Some(mv));
        bits.put(number.ok_or(LessonError::Damaged)?, bits_for(numbered.len()));
        board.play(mv).map_err(|_| LessonError::Damaged)?;
    }
    Ok(())
}

/// The name in a text's first code, whatever lesson that is for, if that code is whole.
pub fn name_in_code(text: &str) -> Option<String> {
    let mut bits = Bits::of_code(&text[prefixes(text).next()?.end..])?;
    bits.take(Lesson::FINGERPRINT_BITS)?;
    read_name(&mut bits)
}

/// `versions` has each lesson that the code may be for, under its fingerprint.
pub(crate) fn read_code(
    code: &str,
    versions: &BTreeMap<u32, Lesson>,
) -> Result<CodeContent, CodeError> {
    let prefix = prefixes(code).next().ok_or(CodeError::Damaged)?;
    let mut bits = match prefix.version {
        1..=VERSION => Bits::of_code(&code[prefix.end..]).ok_or(CodeError::Damaged)?,
        0 => return Err(CodeError::Damaged),
        _ => return Err(CodeError::Newer),
    };
    let fingerprint = bits.take(Lesson::FINGERPRINT_BITS).ok_or(CodeError::Damaged)? as u32;
    let name = read_name(&mut bits).ok_or(CodeError::Damaged)?;
    let Some(version) = versions.get(&fingerprint) else {
        return Err(CodeError::OtherLesson(name));
    };
    let seed_bits = if version.has_own_positions() { Seed::BITS as usize } else { 0 };
    let seed = bits.take(seed_bits).ok_or(CodeError::Damaged)? as Seed;
    let answers =
        version.challenges.iter().map(|challenge| read_answer(&mut bits, challenge, seed));
    let answers = answers.collect::<Option<_>>().ok_or(CodeError::Damaged)?;
    let id = match prefix.version {
        ..3 => None,
        _ => Some(bits.take(StudentId::BITS as usize).ok_or(CodeError::Damaged)? as StudentId),
    };
    Ok(CodeContent { id, name, fingerprint, seed, answers })
}

fn read_name(bits: &mut Bits) -> Option<String> {
    String::from_utf8(bits.take_bytes()?).ok().filter(|name| name.chars().count() <= limits::NAME)
}

fn read_answer(bits: &mut Bits, challenge: &Challenge, seed: Seed) -> Option<Submission> {
    if bits.take(1)? == 0 {
        Some(Submission::default())
    } else if challenge.question.is_solve() {
        read_attempt(bits, challenge.board_for(seed)).map(Submission::from)
    } else {
        let stored: StoredReplies = postcard::from_bytes(&bits.take_bytes()?).ok()?;
        Some(Replies::from(stored).into())
    }
}

fn read_attempt(bits: &mut Bits, start: &Board) -> Option<Attempt> {
    let (calls_impossible, help) = (bits.take(1)? == 1, Help::numbered(bits.take(2)?)?);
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
    match *board.puzzle() {
        Puzzle::Tiles(grid) => {
            let tile =
                |direction| Some(grid.slide_from(pieces, grid.neighbour(hole(pieces), direction)?));
            Direction::ALL.map(tile).into()
        }
        Puzzle::Stack(stack) if stack.shelf => {
            let flips = |count| [End::Left, End::Right].map(|end| Some(Move::Flip(end, count)));
            (1..=pieces.len()).flat_map(flips).collect()
        }
        Puzzle::Backspin => (0..backspin::SLOTS).map(|slot| Some(Move::Ball(slot))).collect(),
        Puzzle::Beads(_) | Puzzle::Stack(_) | Puzzle::Custom(_) => {
            board.legal_moves().into_iter().map(Some).collect()
        }
    }
}

fn bits_for(choices: usize) -> usize {
    (choices - 1).max(1).ilog2() as usize + 1
}
