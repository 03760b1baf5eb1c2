//! Plain numbers, and lists of them.

use alloc::string::String;
use core::fmt::{Display, Write};

use super::pieces::Piece;

/// Pieces or moves joined by commas: the form that links, messages and the command line use.
pub fn write_list<T: Display>(items: &[T]) -> String {
    let mut text = String::new();
    for item in items {
        let comma = if text.is_empty() { "" } else { "," };
        // Writing to a string cannot fail.
        let _ = write!(text, "{comma}{item}");
    }
    text
}

/// A position as text. A lone piece such as 12 gets a comma, or it would read back as 1,2.
///
/// ```
/// use permuzzle_engine::notation::write_position;
///
/// assert_eq!(write_position(&[3, -2, 1]), "3,-2,1");
/// assert_eq!(write_position(&[12]), "12,");
/// ```
pub fn write_position(pieces: &[Piece]) -> String {
    let comma = if matches!(pieces, [size] if *size > 9) { "," } else { "" };
    write_list(pieces) + comma
}

/// Reads plain digits. A number too large to hold saturates, and so fails its limit.
pub(crate) fn whole_number(digits: &str) -> Option<u32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// The two sizes in a part of an id, such as `20-4`.
pub(crate) fn read_sizes(text: &str, separator: char) -> Option<[usize; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([whole_number(first)? as usize, whole_number(second)? as usize])
}
