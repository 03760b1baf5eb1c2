use alloc::{string::String, vec::Vec};

use super::{plain, whole_number};
use crate::{
    Error, Move, Piece, Puzzle,
    error::excerpt,
    limits,
    rules::{End, backspin::FACE_SLOTS},
};

/// Reads moves, expanding repeats such as `(f0 f1)^3`. Playing them shows whether they are legal.
pub fn read_moves(puzzle: Puzzle, text: &str) -> Result<Vec<Move>, Error> {
    limits::check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let mut moves = Vec::new();
    // For each open bracket: its character and the first move inside it.
    let mut open: Vec<(usize, usize)> = Vec::new();
    // Where the move or bracket that a `^` would repeat begins.
    let mut repeatable = None;
    let mut next = 0;
    while let Some(&c) = chars.get(next) {
        let at = next;
        next += 1;
        match c {
            '(' | '[' if open.len() == limits::BRACKET_DEPTH => return Err(Error::BracketsTooDeep),
            '(' | '[' => {
                open.push((at, moves.len()));
                repeatable = None;
            }
            ')' | ']' => {
                let opener = if c == ')' { '(' } else { '[' };
                let partner = open.pop().filter(|&(character, _)| chars[character] == opener);
                repeatable = Some(partner.ok_or(Error::UnmatchedBracket(at + 1))?.1);
            }
            '^' => {
                let digits = word_at(&chars, next);
                next += digits.chars().count();
                let count = whole_number(&digits).filter(|&count| count > 0);
                let (first, count) =
                    repeatable.take().zip(count).ok_or(Error::BadRepeat(at + 1))?;
                repeat(&mut moves, first, count as usize)?;
            }
            _ if is_separator(c) => {}
            _ => {
                let mut word = word_at(&chars, at);
                next = at + word.chars().count();
                if let Some(index) = bracketed_index(&word, &chars, next) {
                    next += index.len() + 2;
                    word += &index;
                }
                let mv = read_move(puzzle, &word).ok_or_else(|| Error::NotAMove {
                    number: moves.len() + 1,
                    text: excerpt(&word),
                    form: form(puzzle),
                })?;
                if moves.len() == limits::MOVES {
                    return Err(Error::TooManyMoves);
                }
                repeatable = Some(moves.len());
                moves.push(mv);
            }
        }
    }
    match open.pop() {
        Some((character, _)) => Err(Error::UnmatchedBracket(character + 1)),
        None => Ok(moves),
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

fn word_at(chars: &[char], start: usize) -> String {
    chars[start..].iter().take_while(|&&c| !is_separator(c) && !"()[]^".contains(c)).collect()
}

/// The digits of `f(3)`, whose bracket would be at `at`.
fn bracketed_index(word: &str, chars: &[char], at: usize) -> Option<String> {
    if !word.eq_ignore_ascii_case("f") || chars.get(at) != Some(&'(') {
        return None;
    }
    let digits = word_at(chars, at + 1);
    whole_number(&digits)?;
    (chars.get(at + 1 + digits.len()) == Some(&')')).then_some(digits)
}

fn repeat(moves: &mut Vec<Move>, first: usize, count: usize) -> Result<(), Error> {
    let end = moves.len();
    if (end - first).saturating_mul(count) > limits::MOVES - first {
        return Err(Error::TooManyMoves);
    }
    if end > first {
        (1..count).for_each(|_| moves.extend_from_within(first..end));
    }
    Ok(())
}

fn read_move(puzzle: Puzzle, word: &str) -> Option<Move> {
    let (letter, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let number = whole_number(digits).filter(|&number| number <= limits::LABEL)? as usize;
    match (puzzle, letter) {
        (Puzzle::Beads(_), "f" | "F") => Some(Move::Turn(number)),
        (Puzzle::Tiles(_), "") => Some(Move::Tile(number as Piece)),
        (Puzzle::Stack(stack), "") if !stack.shelf => Some(Move::Flip(End::Top, number)),
        (Puzzle::Stack(stack), "l" | "L") if stack.shelf => Some(Move::Flip(End::Left, number)),
        (Puzzle::Stack(stack), "r" | "R") if stack.shelf => Some(Move::Flip(End::Right, number)),
        (Puzzle::Backspin, "a" | "A") if number < FACE_SLOTS => Some(Move::Ball(number)),
        (Puzzle::Backspin, "b" | "B") if number < FACE_SLOTS => {
            Some(Move::Ball(FACE_SLOTS + number))
        }
        _ => None,
    }
}

fn form(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Beads(_) => "f and the index of the first bead, such as f0",
        Puzzle::Tiles(_) => "the number of the tile that slides",
        Puzzle::Stack(stack) if stack.shelf => "L or R and how many books, such as L3",
        Puzzle::Stack(_) => "how many pancakes to flip",
        Puzzle::Backspin => "the slot of the ball, A0 to A17 or B0 to B17",
    }
}
