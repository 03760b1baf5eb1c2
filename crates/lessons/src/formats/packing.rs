//! A value as short text that is safe in a link: postcard, then PPMd, a CRC-32 and base 64.
//!
//! PPMd is a quarter shorter than deflate on a few sentences of Russian. The bytes are also masked,
//! so that no ordinary tool shows a student what is in them. That is not encryption.

use std::io::{self, Read, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ppmd_rust::{Ppmd8Decoder, Ppmd8Encoder, RestoreMethod};
use serde::{Serialize, de::DeserializeOwned};

use super::CRC;
use crate::{LessonError, error::invalid, limits};

/// These are part of the format: the reader must use the same.
const ORDER: u32 = 3;
const MODEL_BYTES: u32 = 1 << 19;

pub(super) fn pack(value: &impl Serialize) -> String {
    let plain = postcard::to_allocvec(value).expect("our own types can all be written");
    let compressed = compress(&plain).expect("writing to memory cannot fail");
    let check = CRC.checksum(&compressed).to_le_bytes();
    BASE64_URL_SAFE_NO_PAD.encode([&check[..], &masked(&compressed, check)].concat())
}

pub(super) fn unpack<T: DeserializeOwned>(text: &str) -> Result<T, LessonError> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| LessonError::Damaged)?;
    let (&check, rest) = bytes.split_first_chunk().ok_or(LessonError::Damaged)?;
    let compressed = masked(rest, check);
    // Built for fuzzing, this passes any checksum, so that what lies behind it is reached.
    if CRC.checksum(&compressed).to_le_bytes() != check && !cfg!(fuzzing) {
        return Err(LessonError::Damaged);
    }
    let plain = decompress(&compressed).map_err(|_| LessonError::Damaged)?;
    if plain.len() > limits::UNPACKED_BYTES {
        return Err(invalid!(lesson_error_unpacked, megabytes = limits::UNPACKED_BYTES >> 20));
    }
    postcard::from_bytes(&plain).map_err(|_| LessonError::Damaged)
}

fn compress(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = Ppmd8Encoder::new(Vec::new(), ORDER, MODEL_BYTES, RestoreMethod::Restart)
        .map_err(io::Error::other)?;
    encoder.write_all(plain)?;
    encoder.finish(true)
}

/// Decompresses as far as one byte past the limit.
fn decompress(compressed: &[u8]) -> io::Result<Vec<u8>> {
    let decoder = Ppmd8Decoder::new(compressed, ORDER, MODEL_BYTES, RestoreMethod::Restart)
        .map_err(io::Error::other)?;
    let mut plain = Vec::new();
    decoder.take(limits::UNPACKED_BYTES as u64 + 1).read_to_end(&mut plain)?;
    Ok(plain)
}

/// Masking twice gives the bytes back.
fn masked(bytes: &[u8], key: [u8; 4]) -> Vec<u8> {
    let mask = |index: u32| CRC.checksum([key, index.to_le_bytes()].as_flattened()) as u8;
    (0..).zip(bytes).map(|(index, byte)| byte ^ mask(index)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_text_that_would_decompress_past_the_limit_is_refused() {
        let bomb = pack(&"a".repeat(4 * limits::UNPACKED_BYTES));
        assert!(bomb.len() < 20_000, "{}", bomb.len());
        assert_eq!(
            unpack::<String>(&bomb),
            Err(invalid!(lesson_error_unpacked, megabytes = limits::UNPACKED_BYTES >> 20))
        );
    }
}
