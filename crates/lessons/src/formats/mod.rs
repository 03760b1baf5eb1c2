//! How lessons, work and hand-ins are written down. docs/formats.md describes each.

mod backup;
mod code;
mod fields;
mod file;
mod hand_in;
mod link;
mod packing;
mod results;
mod scorm;
mod stored_question;
mod stored_reply;
mod suspended;
mod versions;
mod work_record;
mod written;

pub use backup::{BackedUpLesson, Backup};
use crc::{CRC_32_ISO_HDLC, Crc};
pub use hand_in::{CodeError, name_in_code};
pub use results::{Results, Sender};
pub use scorm::{SCORM_LESSON_ID, scorm_package};
pub use suspended::SuspendData;
pub use versions::Versions;

pub(crate) use self::{
    hand_in::{CodeContent, read_code},
    stored_question::StoredQuestion,
};

pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A number that tells one text from another, and is the same on every machine.
pub fn checksum(text: &str) -> u32 {
    CRC.checksum(text.as_bytes())
}
