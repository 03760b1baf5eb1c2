//! Tiles' moves as numbers or as `U`, `D`, `L` and `R`, and positions in rows.

use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::{Message, message};

use super::forms::aligned_columns;
use crate::{
    notation::{
        Form, Letter, LetterContext, Notation, Row, Token,
        forms::{borders, case_number, cycles_word, letters},
        is_separator, prefix_and_number,
    },
    rules::{Grid, Rules},
    values::{Direction, Error, Move, Piece, hole, invalid, limits, whole_number},
};

impl Notation for Grid {
    fn read_move(self, word: &str) -> Option<Move> {
        let (prefix, number) = prefix_and_number(word)?;
        prefix.is_empty().then_some(Move::Tile(number as Piece))
    }

    fn move_form(self) -> Message {
        message!(tiles_move_form)
    }

    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        let direction = match letter.to_ascii_uppercase() {
            'U' | '↑' => Direction::Up,
            'D' | '↓' => Direction::Down,
            'L' | '←' => Direction::Left,
            'R' | '→' => Direction::Right,
            _ => return None,
        };
        Letter::repeated(Token::Slide(direction), number)
    }

    /// Writers disagree on whether a letter moves the tile or the blank. If the moves are legal
    /// only under the other convention, the error says so.
    fn resolve_letters(
        self,
        tokens: &[Token],
        context: Option<LetterContext>,
    ) -> Result<Vec<Move>, Error> {
        let Some(context) = context else { return tokens.iter().map(on_any_board).collect() };
        slides(self, tokens, context).map_err(|error| {
            let letters_move_blank = !context.letters_move_blank;
            let other_value = if letters_move_blank { "blank" } else { "tile" };
            match slides(self, tokens, LetterContext { letters_move_blank, ..context }) {
                Ok(_) => {
                    invalid!(error_other_letters, error = error.message(), letters = other_value)
                }
                Err(_) => error,
            }
        })
    }

    fn forms(self) -> &'static [Form] {
        &[case_number, borders, aligned_columns, cycles_word, letters]
    }

    /// A seed of Simon Tatham's Fifteen, such as `4x4#12345`, or a game that it has saved.
    fn foreign_text(self, text: &str) -> Option<Message> {
        let is_seed = text.trim().split_once('#').is_some_and(|(size, seed)| {
            read_sides(size).is_some()
                && seed.starts_with(char::is_alphanumeric)
                && !seed.contains(char::is_whitespace)
        });
        (is_seed || text.contains("SAVEFILE:")).then(|| message!(error_tatham))
    }

    fn is_case_number(self, _number: Piece, rest: &[Piece]) -> bool {
        rest.len() == self.cells() && self.check_set(rest).is_ok()
    }

    fn takes_hexadecimal(self) -> bool {
        true
    }

    fn blank_number(self) -> Option<Piece> {
        Some(self.cells() as Piece)
    }

    fn read_heading(self, line: &str, following: usize) -> Result<Option<(Message, &str)>, Error> {
        let (size, rest) = line.split_once(':').unwrap_or((line, ""));
        let Some([width, height]) = read_sides(size) else { return Ok(None) };
        let is_ours = width == self.width() && height == self.height();
        // On a board three wide, "7 x 5" may be a row with its blank.
        let is_size = self.width() != 3
            || width == height
            || line.contains(':')
            || (is_ours && following == height);
        match (is_size, is_ours) {
            (false, _) => Ok(None),
            (true, true) => Ok(Some((message!(reading_size, width, height), rest))),
            (true, false) => Err(invalid!(error_other_size, width, height, puzzle = self.id())),
        }
    }

    fn is_size_row(self, size: &[usize], rest: &[Piece], rows: &[Row]) -> Result<bool, Error> {
        let width = self.width();
        let height = self.height();
        let rows_fit = rows.len() == height + 1;
        // The sides may come either way round, if the rows that follow settle it.
        let names_size = size == [width, height]
            || size == [self.cells()]
            || (size == [width] && width == height)
            || (size == [height, width] && rows_fit);
        Ok(names_size && size.len() + rest.len() > self.cells() - usize::from(rows_fit))
    }

    /// One row, or one number in each row, says nothing about the board's shape.
    fn check_rows(self, rows: &[Row]) -> Result<(), Error> {
        if rows.len() == 1 || rows.iter().all(|row| row.length == 1) {
            return Ok(());
        }
        let needed = self.width();
        match rows.iter().position(|row| row.length != needed) {
            Some(row) => {
                Err(invalid!(error_wrong_row, row = row + 1, found = rows[row].length, needed))
            }
            None => Ok(()),
        }
    }
}

/// The width and height in a text such as `4 x 4`, if a board could have them.
fn read_sides(text: &str) -> Option<[usize; 2]> {
    let side = |text: &str| {
        let side = whole_number(text.trim_matches(is_separator))? as usize;
        limits::TILES_A_SIDE.contains(&side).then_some(side)
    };
    let (width, height) = text.split_once(['x', 'X'])?;
    Some([side(width)?, side(height)?])
}

/// With no board to say which tile a letter moves, it stays a direction.
fn on_any_board(token: &Token) -> Result<Move, Error> {
    match *token {
        Token::Slide(way) => Ok(Move::Slide(way)),
        Token::Move(mv) => Ok(mv),
        Token::Flip | Token::Relative(_) => Err(invalid!(error_letters_in_name)),
    }
}

/// Plays the tokens, to find which tile each letter moves.
fn slides(grid: Grid, tokens: &[Token], context: LetterContext) -> Result<Vec<Move>, Error> {
    let moves_blank = context.letters_move_blank;
    let mut pieces = context.pieces.to_vec();
    let mut moves = Vec::new();
    for (number, &token) in (1..).zip(tokens) {
        let mv = match token {
            Token::Slide(way) => {
                let way_of_blank = if moves_blank { way } else { way.opposite() };
                let from = grid.neighbour(hole(&pieces), way_of_blank);
                grid.slide_from(&pieces, from.ok_or_else(|| no_slide(number, moves_blank, way))?)
            }
            Token::Move(mv) => mv,
            Token::Flip | Token::Relative(_) => return Err(invalid!(error_letters_in_name)),
        };
        let illegal = |why| Error::IllegalMove { number, text: mv.to_string(), why };
        grid.action(&pieces, mv).map_err(illegal)?.apply(&mut pieces);
        moves.push(mv);
    }
    Ok(moves)
}

fn no_slide(number: usize, moves_blank: bool, way: Direction) -> Error {
    let mover = if moves_blank { message!(error_mover_blank) } else { message!(error_mover_tile) };
    let way = match way {
        Direction::Up => message!(error_way_up),
        Direction::Down => message!(error_way_down),
        Direction::Left => message!(error_way_left),
        Direction::Right => message!(error_way_right),
    };
    invalid!(error_no_slide, number, mover, way)
}
