//! Bits as a code that survives being typed, wrapped and pasted: `PZ3-`, then in Crockford's base 32
//! the length, the bits, and 30 bits of their CRC-32.

use super::CRC;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL: usize = 5;
const CHECK_SYMBOLS: usize = 6;

#[derive(Default)]
pub(crate) struct Bits {
    bits: Vec<bool>,
    read: usize,
}

impl Bits {
    pub fn put(&mut self, value: usize, width: usize) {
        self.bits.extend((0..width).map(|bit| value >> bit & 1 == 1));
    }

    /// A number of any size: four bits at a time, each with a bit that says whether more follow.
    pub fn put_count(&mut self, count: usize) {
        self.put(count & 15 | usize::from(count > 15) << 4, SYMBOL);
        if count > 15 {
            self.put_count(count >> 4);
        }
    }

    pub fn put_bytes(&mut self, bytes: &[u8]) {
        self.put_count(bytes.len());
        bytes.iter().for_each(|&byte| self.put(byte.into(), 8));
    }

    pub fn take(&mut self, width: usize) -> Option<usize> {
        let bits = self.bits.get(self.read..self.read + width)?;
        self.read += width;
        Some(bits.iter().rev().fold(0, |value, &bit| value << 1 | usize::from(bit)))
    }

    pub fn take_count(&mut self) -> Option<usize> {
        count_from(|| self.take(SYMBOL))
    }

    pub fn take_bytes(&mut self) -> Option<Vec<u8>> {
        (0..self.take_count()?).map(|_| Some(self.take(8)? as u8)).collect()
    }

    fn symbols(&self) -> Vec<u8> {
        let symbol =
            |bits: &[bool]| bits.iter().rev().fold(0, |value, &bit| value << 1 | u8::from(bit));
        self.bits.chunks(SYMBOL).map(symbol).collect()
    }

    pub fn code(&self, version: u32) -> String {
        let (body, mut length) = (self.symbols(), Self::default());
        length.put_count(body.len());
        let symbols = [length.symbols(), body.clone(), check(&body)].concat();
        let letters: String =
            symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect();
        format!("PZ{version}-{letters}")
    }

    /// Reads from just after a prefix, as far as the code says that it runs. None if it is damaged.
    pub fn of_code(text: &str) -> Option<Self> {
        let is_wrapping = |c: char| c.is_whitespace() || ">-\u{ad}\u{200b}".contains(c);
        let mut symbols = text.chars().filter(|&c| !is_wrapping(c)).map_while(symbol);
        let length = count_from(|| symbols.next().map(usize::from))?;
        let body = Vec::from_iter(symbols.by_ref().take(length));
        let mut bits = Self::default();
        (symbols.take(CHECK_SYMBOLS).eq(check(&body)) || cfg!(fuzzing)).then(|| {
            body.iter().for_each(|&symbol| bits.put(symbol.into(), SYMBOL));
            bits
        })
    }
}

fn count_from(mut next: impl FnMut() -> Option<usize>) -> Option<usize> {
    let mut count = 0;
    for shift in [0, 4, 8, 12, 16] {
        let symbol = next()?;
        count |= (symbol & 15) << shift;
        if symbol < 16 {
            return Some(count);
        }
    }
    None
}

/// The length is checked too, so that a run of zeros is not an empty code.
fn check(body: &[u8]) -> Vec<u8> {
    let sum = CRC.checksum(&[&(body.len() as u32).to_le_bytes(), body].concat());
    (0..CHECK_SYMBOLS).map(|index| (sum >> (SYMBOL * index)) as u8 & 31).collect()
}

fn symbol(c: char) -> Option<u8> {
    let letter = match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        letter => letter,
    };
    ALPHABET.iter().position(|&ours| char::from(ours) == letter).map(|index| index as u8)
}

/// The `PZ3-` that begins a code, with its place in a text.
pub(crate) struct Prefix {
    pub start: usize,
    pub end: usize,
    pub version: u32,
}

pub(crate) fn prefixes(text: &str) -> impl Iterator<Item = Prefix> {
    text.match_indices(['P', 'p']).filter_map(|(start, _)| {
        let mut rest = text[start + 1..].strip_prefix(['Z', 'z'])?.chars();
        let version = rest.next()?.to_digit(10)?;
        let code = rest.as_str().strip_prefix(['-', '‑', '–', '—'])?;
        code.trim_start().starts_with(char::is_alphanumeric).then(|| Prefix {
            start,
            end: text.len() - code.len(),
            version,
        })
    })
}
