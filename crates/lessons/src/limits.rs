//! The sizes past which a lesson or a hand-in is refused. Any one text is also limited to 1 MB.

pub const CHALLENGES: usize = 40;
/// In characters.
pub const TITLE: usize = 100;
pub const PROMPT: usize = 500;
pub const NAME: usize = 40;
/// In one paste.
pub const CODES: usize = 500;
