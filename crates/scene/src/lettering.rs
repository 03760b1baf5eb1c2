//! Fitting text to a space, with no font to measure it by.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::mem::{replace, take};

use permuzzle_engine::{Board, Piece};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_linebreak::linebreaks;

use crate::{Shape, geometry::ORIGIN};

/// About how wide a text is, in bold, as a multiple of its size.
pub(crate) fn text_width(text: &str) -> f32 {
    const JOINER: char = '\u{200d}';
    let width = |c: char| match c {
        // Accents, and the style or skin tone of an emoji.
        '\u{300}'..='\u{36f}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' => 0.0,
        // Arabic's vowel marks, and the marks that isolate a direction.
        '\u{64b}'..='\u{652}' | '\u{2066}'..='\u{2069}' => 0.0,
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
    let words = text.split(|c: char| c == ' ' || c.is_control()).filter(|word| !word.is_empty());
    let text = Vec::from_iter(words).join(" ");
    let fits = |line: &str, more: &str| text_width(format!("{line}{more}").trim_end()) <= width;
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut start = 0;
    for (end, _) in linebreaks(&text) {
        let word = &text[replace(&mut start, end)..end];
        if !line.is_empty() && !fits(&line, word) {
            lines.push(take(&mut line));
        }
        for character in word.split_inclusive(|_| true) {
            if !fits(&line, character) {
                lines.push(take(&mut line));
            }
            line += character;
        }
    }
    lines.push(line);
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// Whether a text runs right to left, by its first letter, as HTML's `dir="auto"` decides.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    let mut classes = text.chars().map(bidi_class);
    let first = classes.find(|class| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL));
    first.is_some_and(|class| class != BidiClass::L)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_where_their_script_allows() {
        assert_eq!(wrapped("1. 把它翻过来。再翻", 7.1), ["1. 把它翻过", "来。再翻"]);
        assert_eq!(wrapped("Oui  ou\nnon\u{a0}?", 6.0), ["Oui ou", "non\u{a0}?"]);
        assert_eq!(wrapped("aaaaaaa", 2.0), ["aaa", "aaa", "a"]);
    }
}
