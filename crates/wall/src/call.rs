//! Reading what a class calls out, types or holds up: a position, and any count or moves with it.

use permuzzle_engine::{
    Board, Error, History, Move, Puzzle, excerpt, limits, link,
    notation::{ParsedMoves, Switches, plain_characters, write_list},
    text,
};
use permuzzle_messages::{Message, message};

use crate::{Claim, Note};

/// A position, and what is said of it. Every error here is a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub board: Board,
    pub note: Note,
}

impl Call {
    /// Reads `2413`, any other way to write a position, either with a count as in `2413 4` or
    /// `2, 4, 1, 3 = 4`, or the link of a game. It has the pieces of `like` if it can be read so.
    pub fn read(typed: &str, like: &Board) -> Result<Self, Message> {
        if let Some((_, fragment)) = typed.split_once('#').filter(|_| typed.contains("position=")) {
            return Self::of_link(fragment.trim());
        }
        let plain = plain_characters(typed);
        let (position, count) = split_count(plain.trim());
        let board = match (same_pieces(position, like), same_pieces(&plain, like)) {
            (Some(board), _) => board,
            (None, Some(board)) => return Ok(Self { board, note: Note::Found }),
            (None, None) => parse(&part_digits(position), like)?,
        };
        Ok(Self { board, note: count.map_or(Ok(Note::Found), read_count)? })
    }

    /// The same where no puzzle has been chosen. Digits are pancakes, which are burnt if any has a minus,
    /// but a square number of them with a 0 is tiles.
    pub fn of_digits(typed: &str) -> Result<Self, Message> {
        let plain = plain_characters(typed);
        let position = part_digits(split_count(plain.trim()).0);
        let numbers = numbers_in(&position);
        let side = numbers.len().isqrt();
        let has_minus = position.split([' ', ',']).any(|number| number.starts_with('-'));
        let id = match numbers.contains(&"0") && side * side == numbers.len() {
            true => format!("tiles-{side}x{side}"),
            false => if has_minus { "burnt" } else { "pancakes" }.into(),
        };
        let like = Puzzle::built_in(&id).and_then(|puzzle| Board::read(puzzle, &position, ""));
        Self::read(typed, &like.map_err(|error| error.message())?)
    }

    /// A game's start. Its moves go with it if they are a player's and have solved it, or else any count
    /// that it dares a partner to beat.
    fn of_link(fragment: &str) -> Result<Self, Message> {
        let game =
            link::read(fragment, 0).and_then(|game| game.error.map_or(Ok(game.history), Err));
        let game = game.map_err(|error| error.message())?;
        let is_own = link::parameter(fragment, "solution").is_empty();
        let note = match game.current().is_solved() && is_own {
            true => Note::Moves(game.moves()[..game.at()].into()),
            false => read_count(&link::parameter(fragment, "beat")).unwrap_or(Note::Found),
        };
        Ok(Self { board: game.start().clone(), note })
    }
}

/// A position as it is called out: its digits, with spaces only if some piece is more than a digit.
pub fn called_out(board: &Board) -> String {
    let are_digits = board.pieces().iter().all(|piece| (0..=9).contains(piece));
    write_list(board.pieces()).replace(',', if are_digits { "" } else { " " })
}

/// What to type for [`Call::of_digits`] to give this board, if anything does.
pub fn digits_of(board: &Board) -> Option<String> {
    let digits = called_out(board);
    Call::of_digits(&digits).is_ok_and(|call| call.board == *board).then_some(digits)
}

/// Reads a count of moves, as a claim.
pub fn read_count(typed: &str) -> Result<Note, Message> {
    let count = plain_characters(typed.trim()).parse().ok();
    let count = count.filter(|&count| count <= limits::MOVES);
    let count =
        count.ok_or(message!(wall_bad_count, text = excerpt(typed), limit = limits::MOVES))?;
    Ok(Note::Claim(Claim::Count(count)))
}

/// Reads moves that solve a board. Digits with nothing between them may each be a move.
pub fn read_way(typed: &str, board: &Board) -> Result<Vec<Move>, Message> {
    let play = |text: &str| -> Result<History, Error> {
        let parsed = ParsedMoves::read(board, text, &mut Vec::new(), Switches::default())?;
        let mut game = History::new(board.clone());
        game.plan(&parsed.moves)?;
        game.seek(parsed.moves.len());
        Ok(game)
    };
    let plain = plain_characters(typed.trim());
    let is_digits = plain.chars().all(|it| it.is_ascii_digit());
    let game = match play(&plain) {
        Ok(game) if game.current().is_solved() => Ok(game),
        _ if is_digits && board.pieces().len() <= 10 => play(&spaced(&plain)),
        other => other,
    };
    let game = game.map_err(|error| error.message())?;
    match game.current().is_solved() {
        true => Ok(game.moves().into()),
        false => Err(message!(wall_way_falls_short, position = text::position(game.current()))),
    }
}

/// A position and its count, which follows an equals sign, or a run of digits and perhaps a word.
fn split_count(text: &str) -> (&str, Option<&str>) {
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = text.split([' ', ':']).filter(|word| !word.chars().all(char::is_alphabetic));
    match (text.rsplit_once('='), &Vec::from_iter(words)[..]) {
        (Some((position, count)), _) if is_digits(count.trim()) => (position.trim(), Some(count)),
        (_, &[run, count]) if run.len() > 2 && count.len() <= 2 && is_digits(run) => {
            (run, Some(count))
        }
        _ => (text, None),
    }
}

fn parse(position: &str, like: &Board) -> Result<Board, Message> {
    let board = Board::read(like.puzzle().clone(), position, &like.goal().to_string());
    let board = board.map_err(|error| error.message())?;
    // The engine would skip a first number too many as a case's own, but here the last may be a count.
    let (found, needed) = (numbers_in(position).len(), board.pieces().len());
    match found > needed && !position.contains(char::is_alphabetic) {
        true => Err(message!(wall_too_many_numbers, found, needed)),
        false => Ok(board),
    }
}

fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty()).collect()
}

fn same_pieces(position: &str, like: &Board) -> Option<Board> {
    let read = |text: &str| like.with_pieces(parse(text, like).ok()?.pieces());
    read(position).or_else(|| read(&spaced(position)))
}

/// Parts the digits if they look like pieces that were called out one by one, and not like large sizes.
fn part_digits(position: &str) -> String {
    let runs = numbers_in(position);
    match runs.len() == 1 || runs.iter().any(|run| run.len() > 2) {
        true => spaced(position),
        false => position.into(),
    }
}

/// Puts a space between each two digits.
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for character in text.chars() {
        if character.is_ascii_digit() && spaced.ends_with(|it: char| it.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
}
