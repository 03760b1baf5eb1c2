//! A student's name and moves as a code, and a teacher's paste of such codes.

use permuzzle_engine::{
    Board, Move, Puzzle, excerpt,
    rules::{Direction, End, backspin, hole},
};
use permuzzle_messages::{Message, message};

use crate::{
    Attempt, Help, Lesson, LessonError, Outcome,
    code::{Bits, prefixes},
    error::{VERSION, check_length},
    limits,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// There is one for each challenge.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedCode {
    /// The number of its line in the paste, from 1.
    pub line: usize,
    /// How that line starts.
    pub excerpt: String,
    pub error: CodeError,
}

/// What a paste held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    pub hand_ins: Vec<HandIn>,
    pub refused: Vec<RefusedCode>,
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
        Ok(bits.code())
    }

    /// Finds the codes in any text, and replays them. One that comes twice is taken once.
    pub fn receive(&self, text: &str) -> Result<Received, LessonError> {
        check_length(text)?;
        let found = Vec::from_iter(prefixes(text).take(limits::CODES + 1));
        if found.len() > limits::CODES {
            return Err(LessonError::TooManyCodes);
        }
        let (mut received, fingerprint) = (Received::default(), self.fingerprint());
        let (mut line, mut counted) = (1, 0);
        for (index, &(start, version, code)) in found.iter().enumerate() {
            let end = found.get(index + 1).map_or(text.len(), |next| next.0);
            let read = match Bits::of_code(&text[code..end]) {
                _ if version > VERSION => Err(CodeError::Newer),
                Some(mut bits) if version == VERSION => {
                    self.read_code(&mut bits, fingerprint).unwrap_or(Err(CodeError::Damaged))
                }
                _ => Err(CodeError::Damaged),
            };
            line += text[core::mem::replace(&mut counted, start)..start].matches('\n').count();
            match read {
                Ok(hand_in) if received.hand_ins.contains(&hand_in) => {}
                Ok(hand_in) => received.hand_ins.push(hand_in),
                Err(error) => {
                    // From the start of its line, unless another code is there.
                    let before = index.checked_sub(1).map(|last| found[last].0);
                    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
                    let whole =
                        &text[if before >= Some(line_start) { start } else { line_start }..end];
                    let words = whole.lines().next().unwrap_or_default().replace('\t', " ");
                    received.refused.push(RefusedCode {
                        line,
                        excerpt: excerpt(words.trim()),
                        error,
                    });
                }
            }
        }
        Ok(received)
    }

    fn read_code(&self, bits: &mut Bits, fingerprint: u32) -> Option<Result<HandIn, CodeError>> {
        let is_ours = bits.take(Self::FINGERPRINT_BITS)? == fingerprint as usize;
        let name: Option<Vec<u8>> =
            (0..bits.take_count()?).map(|_| Some(bits.take(8)? as u8)).collect();
        let name =
            String::from_utf8(name?).ok().filter(|name| name.chars().count() <= limits::NAME)?;
        if !is_ours {
            return Some(Err(CodeError::OtherLesson(name)));
        }
        let mut answers = Vec::new();
        for challenge in &self.challenges {
            let attempt = if bits.take(1)? == 1 {
                read_attempt(bits, &challenge.board)?
            } else {
                Attempt::default()
            };
            let outcome = attempt.replay(&challenge.board)?;
            answers.push(MarkedAttempt { attempt, outcome });
        }
        Some(Ok(HandIn { name, answers }))
    }
}

fn read_attempt(bits: &mut Bits, start: &Board) -> Option<Attempt> {
    let (calls_impossible, help) = (bits.take(1)? == 1, *Help::ALL.get(bits.take(2)?)?);
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for _ in 0..bits.take_count().filter(|&count| count <= limits::MOVES)? {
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
