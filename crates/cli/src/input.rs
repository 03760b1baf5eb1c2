//! Files and standard input, never held past the limit on a text.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use permuzzle_engine::limits::TEXT_BYTES;
use permuzzle_messages::{Language, t};

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub struct Input {
    /// The text as UTF-8. Each read from it gives whole characters.
    decoded: Box<dyn Read + Send>,
    failure: String,
}

impl Input {
    /// Opens a text that is UTF-8, or whatever its byte-order mark says.
    pub fn open(path: &Path, language: &Language) -> Result<Self> {
        let failure = t!(language, cli_cannot_read, path = path.display().to_string());
        let bytes: Box<dyn Read + Send> = match is_standard_stream(path) {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).context(failure.clone())?),
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        Ok(Self { decoded: Box::new(decoder.build(bytes)), failure })
    }

    pub fn whole(self, language: &Language) -> Result<String> {
        let mut bytes = Vec::new();
        self.decoded.take(TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).context(self.failure)?;
        ensure!(bytes.len() <= TEXT_BYTES, t!(language, error_text_too_long));
        Ok(String::from_utf8(bytes)?)
    }

    /// The text a piece at a time, as it arrives. It is read on another thread, so that the caller
    /// can tell when it pauses.
    pub fn pieces(mut self) -> Receiver<Result<String>> {
        let (sender, receiver) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer = vec![0; 64 * 1024];
            loop {
                let piece = match self.decoded.read(&mut buffer) {
                    Ok(0) => break,
                    Ok(length) => Ok(String::from_utf8_lossy(&buffer[..length]).into()),
                    Err(error) => Err(error).context(self.failure.clone()),
                };
                if sender.send(piece).is_err() {
                    break;
                }
            }
        });
        receiver
    }
}
