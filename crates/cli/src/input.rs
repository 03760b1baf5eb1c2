//! Files and standard input, never held past the limit on a text.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use permuzzle_engine::{Error, limits::TEXT_BYTES};
use permuzzle_messages::t;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub struct Input {
    reader: BufReader<Box<dyn Read>>,
    failure: String,
}

impl Input {
    /// UTF-8, or whatever a byte-order mark says.
    pub fn open(path: &Path) -> Result<Self> {
        let failure = t!(cli_cannot_read, path = path.display().to_string());
        let bytes: Box<dyn Read> = match is_standard_stream(path) {
            true => Box::new(io::stdin().lock()),
            false => Box::new(File::open(path).context(failure.clone())?),
        };
        Ok(Self { reader: BufReader::new(Box::new(DecodeReaderBytes::new(bytes))), failure })
    }

    pub fn whole(self) -> Result<String> {
        let mut bytes = Vec::new();
        self.reader.take(TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).context(self.failure)?;
        Ok(text(&bytes)?)
    }

    /// The next line, ended by LF, CRLF or CR. One that is too long is an error of its own, and
    /// spoils no other.
    pub fn line(&mut self) -> Result<Option<Result<String, Error>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.take_if(|_| true)? {
            if byte == b'\r' {
                self.take_if(|next| next == b'\n')?;
            }
            if matches!(byte, b'\r' | b'\n') {
                return Ok(Some(text(&line)));
            }
            if line.len() <= TEXT_BYTES {
                line.push(byte);
            }
        }
        Ok((!line.is_empty()).then(|| text(&line)))
    }

    fn take_if(&mut self, is_wanted: fn(u8) -> bool) -> Result<Option<u8>> {
        let next = self.reader.fill_buf().with_context(|| self.failure.clone())?.first().copied();
        Ok(next.filter(|&byte| is_wanted(byte)).inspect(|_| self.reader.consume(1)))
    }
}

fn text(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into())
}
