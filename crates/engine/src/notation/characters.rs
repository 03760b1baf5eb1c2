//! Typographic characters, and the digits of other scripts, as ASCII.

use alloc::{format, string::String};

use permuzzle_messages::message;

use super::Notes;

/// Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
/// Each run of circled numbers: its first character, and its first and last values.
const CIRCLED: [(u32, u32, u32); 9] = [
    (0x24ea, 0, 0),
    (0x24ff, 0, 0),
    (0x2460, 1, 20),
    (0x3251, 21, 35),
    (0x32b1, 36, 50),
    (0x2776, 1, 10),
    (0x24eb, 11, 20),
    (0x2780, 1, 10),
    (0x278a, 1, 10),
];

/// A text with each character made the ASCII one that it stands for.
pub fn plain_characters(text: &str) -> String {
    text.chars().map(plain).collect()
}

/// The ASCII character that one stands for, or else itself.
pub fn plain(c: char) -> char {
    let code = u32::from(c);
    match c {
        '\0'..='\x7f' => c,
        '−' | '–' | '—' | '‐' | '‑' | '─' | '═' => '-',
        '’' | '‘' | '′' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' | '､' | '،' | '٬' => ',',
        '؛' => ';',
        '٫' => '.',
        '×' => 'x',
        '⟨' | '〈' | '【' => '[',
        '⟩' | '〉' | '】' => ']',
        '│' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Marks with no width, and what makes a digit an emoji.
        '\u{feff}'
        | '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => ' ',
        '\u{fe0f}' | '\u{20e3}' => ' ',
        '！'..='～' => char::from_u32(code - 0xfee0).unwrap_or(c),
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10))
            .unwrap_or(c),
    }
}

/// Also spells out circled numbers, ends every line with `\n`, and makes a range's dots one word.
pub(crate) fn plain_text(text: &str, notes: &mut Notes) -> String {
    let mut plain_text = String::new();
    for c in text.chars() {
        let value = |&(first, least, most): &(u32, u32, u32)| {
            Some(least + u32::from(c).checked_sub(first)?).filter(|&value| value <= most)
        };
        match (!c.is_ascii()).then(|| CIRCLED.iter().find_map(value)).flatten() {
            Some(value) => {
                notes.add(message!(reading_circles));
                plain_text += &format!(" {value} ");
            }
            None => plain_text.push(plain(c)),
        }
    }
    [("\r\n", "\n"), ("\r", "\n"), ("...", "…"), ("..", "…"), ("…", " … ")]
        .iter()
        .fold(plain_text, |text, (from, to)| text.replace(from, to))
}
