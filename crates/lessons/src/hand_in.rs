//! A student's name and moves as a code, and a teacher's paste of such codes.

use permuzzle_engine::{
    Board, Move, Puzzle, excerpt,
    rules::{Direction, End, backspin, hole},
};

use crate::{
    Attempt, Fault, Help, Lesson, Outcome,
    code::{Bits, prefixes},
    fault::{VERSION, check_length},
    limits,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// For each challenge: the attempt, and what replaying it came to.
    pub answers: Vec<(Attempt, Outcome)>,
}

/// Why a code was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flag {
    #[error("this code is damaged: ask for it again")]
    Damaged,
    #[error("this code, from {0}, is for another lesson")]
    OtherLesson(String),
    #[error("this code is from a later release: reload the page")]
    Newer,
}

/// What a paste held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    pub hand_ins: Vec<HandIn>,
    /// Each with the number of its line, and how that line starts.
    pub flagged: Vec<(usize, String, Flag)>,
}

impl Lesson {
    /// The code for an attempt, whose moves are legal, at each challenge.
    pub fn code(&self, name: &str, attempts: &[&Attempt]) -> Result<String, Fault> {
        let (name, mut bits) = (name.trim(), Bits::default());
        if name.chars().count() > limits::NAME {
            return Err(Fault::LongName);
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
                let number =
                    (0..choices(&board)).find(|&number| numbered(&board, number) == Some(mv));
                bits.put(number.ok_or(Fault::Damaged)?, width(&board));
                board.play(mv).map_err(|_| Fault::Damaged)?;
            }
        }
        Ok(bits.code())
    }

    /// Finds the codes in any text, and replays them. One that comes twice is taken once.
    pub fn receive(&self, text: &str) -> Result<Received, Fault> {
        check_length(text)?;
        let found = Vec::from_iter(prefixes(text).take(limits::CODES + 1));
        if found.len() > limits::CODES {
            return Err(Fault::TooManyCodes);
        }
        let (mut received, fingerprint) = (Received::default(), self.fingerprint());
        let (mut line, mut counted) = (1, 0);
        for (index, &(start, version, code)) in found.iter().enumerate() {
            let end = found.get(index + 1).map_or(text.len(), |next| next.0);
            let read = match Bits::of_code(&text[code..end]) {
                _ if version > VERSION => Err(Flag::Newer),
                Some(mut bits) if version == VERSION => {
                    self.read_code(&mut bits, fingerprint).unwrap_or(Err(Flag::Damaged))
                }
                _ => Err(Flag::Damaged),
            };
            line += text[core::mem::replace(&mut counted, start)..start].matches('\n').count();
            match read {
                Ok(hand_in) if received.hand_ins.contains(&hand_in) => {}
                Ok(hand_in) => received.hand_ins.push(hand_in),
                Err(flag) => {
                    // From the start of its line, unless another code is there.
                    let before = index.checked_sub(1).map(|last| found[last].0);
                    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
                    let whole =
                        &text[if before >= Some(line_start) { start } else { line_start }..end];
                    let words = whole.lines().next().unwrap_or_default().replace('\t', " ");
                    received.flagged.push((line, excerpt(words.trim()), flag));
                }
            }
        }
        Ok(received)
    }

    fn read_code(&self, bits: &mut Bits, fingerprint: u32) -> Option<Result<HandIn, Flag>> {
        let is_ours = bits.take(Self::FINGERPRINT_BITS)? == fingerprint as usize;
        let name: Option<Vec<u8>> =
            (0..bits.take_count()?).map(|_| Some(bits.take(8)? as u8)).collect();
        let name =
            String::from_utf8(name?).ok().filter(|name| name.chars().count() <= limits::NAME)?;
        if !is_ours {
            return Some(Err(Flag::OtherLesson(name)));
        }
        let mut answers = Vec::new();
        for challenge in &self.challenges {
            let attempt = if bits.take(1)? == 1 {
                read_attempt(bits, &challenge.board)?
            } else {
                Attempt::default()
            };
            let outcome = attempt.replay(&challenge.board)?;
            answers.push((attempt, outcome));
        }
        Some(Ok(HandIn { name, answers }))
    }
}

fn read_attempt(bits: &mut Bits, start: &Board) -> Option<Attempt> {
    let (calls_impossible, help) = (bits.take(1)? == 1, *Help::ALL.get(bits.take(2)?)?);
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for _ in 0..bits.take_count().filter(|&count| count <= limits::MOVES)? {
        let mv = numbered(&board, bits.take(width(&board))?)?;
        board.play(mv).ok()?;
        moves.push(mv);
    }
    Some(Attempt { moves, calls_impossible, help })
}

/// How many numbers a puzzle's moves have. This numbering is part of the format.
fn choices(board: &Board) -> usize {
    match board.puzzle() {
        Puzzle::Beads(track) => track.flips(),
        Puzzle::Tiles(_) => Direction::ALL.len(),
        Puzzle::Stack(stack) => board.pieces().len() << usize::from(stack.shelf),
        Puzzle::Backspin => backspin::SLOTS,
    }
}

fn width(board: &Board) -> usize {
    (choices(board) - 1).max(1).ilog2() as usize + 1
}

fn numbered(board: &Board, number: usize) -> Option<Move> {
    let pieces = board.pieces();
    Some(match board.puzzle() {
        Puzzle::Beads(_) => Move::Turn(number),
        Puzzle::Tiles(grid) => {
            Move::Tile(pieces[grid.neighbour(hole(pieces), *Direction::ALL.get(number)?)?])
        }
        Puzzle::Stack(stack) if stack.shelf => {
            Move::Flip([End::Left, End::Right][number % 2], number / 2 + 1)
        }
        Puzzle::Stack(_) => Move::Flip(End::Top, number + 1),
        Puzzle::Backspin => Move::Ball((number < backspin::SLOTS).then_some(number)?),
    })
}
