//! The words "odd" and "even".

use permuzzle_messages::{Message, message};

/// "odd" or "even".
///
/// ```
/// assert_eq!(permuzzle_engine::text::parity(7 % 2 == 1).to_string(), "odd");
/// ```
pub fn parity(is_odd: bool) -> Message {
    if is_odd { message!(engine_odd) } else { message!(engine_even) }
}
