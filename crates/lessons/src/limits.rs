//! The sizes past which a lesson or a hand-in is refused. Any one text is also limited to 1 MB.

pub const CHALLENGES: usize = 40;
/// A lesson's title. This and the next five limits count characters.
pub const TITLE: usize = 100;
pub const PROMPT: usize = 500;
/// The prompt of a page of explanation.
pub const PAGE: usize = 2_000;
/// Any other text in a challenge.
pub const DETAIL: usize = 500;
/// What a student writes in answer.
pub const REPLY: usize = 500;
pub const NAME: usize = 40;
pub const CHOICES: usize = 6;
/// The moves in a question's sequence, after expansion.
pub const SEQUENCE: usize = 200;
/// A challenge's positions besides the teacher's own.
pub const OTHER_POSITIONS: usize = 11;
/// The codes in one paste.
pub const CODES: usize = 500;
/// What a link, a student's file or an LMS's record may decompress to.
pub const UNPACKED_BYTES: usize = 2 << 20;
/// A backup holds all that a browser can store, and is not held to 1 MB.
pub const BACKUP_BYTES: usize = 30 << 20;
