//! Fitting text to a space, with no font to measure it by.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::mem::take;

use permuzzle_engine::{Board, Piece};

use crate::{Shape, geometry::ORIGIN};

/// About how wide a text is, in bold, as a multiple of its size.
pub(crate) fn text_width(text: &str) -> f32 {
    const JOINER: char = '\u{200d}';
    let width = |c: char| match c {
        // Accents, and the style or skin tone of an emoji.
        '\u{300}'..='\u{36f}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' => 0.0,
        // The emoji that it joins take the room of one.
        JOINER => -1.2,
        ' ' | '.' | ',' | 'i' | 'l' | 'I' => 0.36,
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.0,
        '<' | '>' | '=' | '+' | '#' | '&' | '~' => 0.84,
        '−' => 0.64,
        'A'..='Z' => 0.76,
        ..'\u{2000}' => 0.64,
        _ => 1.2,
    };
    text.chars().map(width).sum::<f32>().max(0.36)
}

/// `size`, or less if the text would then be more than `width` wide.
pub(crate) fn fitted_size(text: &str, size: f32, width: f32) -> f32 {
    size.min(width / text_width(text))
}

/// A text in lines that are at most `width` times its size wide. A long word is broken too.
pub(crate) fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
    {
        if !line.is_empty() {
            match text_width(&format!("{line} {word}")) > width {
                true => lines.push(take(&mut line)),
                false => line.push(' '),
            }
        }
        for character in word.chars() {
            if text_width(&format!("{line}{character}")) > width {
                lines.push(take(&mut line));
            }
            line.push(character);
        }
    }
    lines.push(line);
    lines
}

/// What is written on a piece: its label, or else its number.
pub(crate) fn piece_text(board: &Board, piece: Piece) -> String {
    let sign = if piece < 0 { "−" } else { "" };
    let number = piece.abs().to_string();
    format!("{sign}{}", board.labels().of(piece).unwrap_or(&number))
}

impl Shape {
    pub(crate) fn fitted_text(text: String, size: f32, width: f32, angle: f32) -> Self {
        Self::text(ORIGIN, fitted_size(&text, size, width), angle, text)
    }
}
