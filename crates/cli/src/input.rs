//! Files and standard input, never held past the limit on a text.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};
use permuzzle_engine::{Error, limits::TEXT_BYTES};

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub struct Input {
    reader: Box<dyn BufRead>,
    failure: String,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let failure = format!("cannot read {}", path.display());
        let mut reader: Box<dyn BufRead> = match is_standard_stream(path) {
            true => Box::new(io::stdin().lock()),
            false => Box::new(BufReader::new(File::open(path).context(failure.clone())?)),
        };
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = reader.fill_buf().context(failure.clone())? {
            bail!("{failure}: it is UTF-16; save it as UTF-8");
        }
        Ok(Self { reader, failure })
    }

    pub fn whole(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        self.limited().read_to_end(&mut bytes).context(self.failure)?;
        Ok(text(&bytes)?)
    }

    /// The next line. One that is too long is an error of its own, and spoils no other.
    pub fn line(&mut self) -> Result<Option<Result<String, Error>>> {
        let mut bytes = Vec::new();
        self.limited().read_until(b'\n', &mut bytes).with_context(|| self.failure.clone())?;
        if bytes.len() > TEXT_BYTES && bytes.last() != Some(&b'\n') {
            self.reader.skip_until(b'\n').with_context(|| self.failure.clone())?;
        }
        Ok((!bytes.is_empty()).then(|| text(&bytes)))
    }

    fn limited(&mut self) -> io::Take<&mut Box<dyn BufRead>> {
        self.reader.by_ref().take(TEXT_BYTES as u64 + 1)
    }
}

fn text(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into())
}
