//! How lessons, work and hand-ins are written down. docs/formats.md describes each.

mod code;
mod file;
mod hand_in;
mod link;
mod packing;
mod scorm;
mod suspended;
mod versions;
mod work_record;
mod written;

use crc::{CRC_32_ISO_HDLC, Crc};
pub use hand_in::{CodeError, holds_code, name_in_code};
pub use scorm::{SCORM_LESSON_ID, scorm_package};
pub use suspended::{Bookmark, Grade, Suspended};
pub use versions::Versions;

pub(crate) use self::{
    code::{Bits, prefixes},
    hand_in::{CodeContent, read_code},
};

pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
