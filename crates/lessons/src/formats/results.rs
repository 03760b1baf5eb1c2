//! What a teacher keeps of a class's hand-ins: the codes, and nothing of the text round them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    code::{Bits, Prefix, prefixes},
    name_in_code,
};
use crate::{
    LessonError, StudentId,
    error::{VERSION, check_length, invalid, read_version},
    limits,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Each code once, in the order in which they came.
    pub(crate) codes: Vec<KeptCode>,
    /// Each is the senders that the teacher has said are one student.
    pub(crate) joins: Vec<BTreeSet<Sender>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptCode {
    /// The number of its line in the paste or the file, from 1.
    pub line: usize,
    pub code: String,
}

/// What a code says of who sent it. A shared laptop may give one id to two names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sender {
    /// The same for any case, spacing and Unicode form of a name.
    pub(crate) name: String,
    pub(crate) id: Option<StudentId>,
}

#[derive(Serialize, Deserialize)]
struct StoredResults {
    permuzzle_results: u32,
    codes: Vec<KeptCode>,
    joins: Vec<BTreeSet<Sender>>,
}

impl Results {
    /// The codes in a paste or a file, whole or damaged.
    pub fn found_in(text: &str) -> Result<Self, LessonError> {
        check_length(text)?;
        match prefixes(text).nth(limits::CODES) {
            Some(_) => Err(invalid!(lesson_error_codes, limit = limits::CODES)),
            None => Ok(Self::of_codes_in(text)),
        }
    }

    fn of_codes_in(text: &str) -> Self {
        let mut results = Self::default();
        let mut prefixes = prefixes(text).peekable();
        let mut line = 1;
        let mut counted = 0;
        while let Some(prefix) = prefixes.next() {
            line += text[counted..prefix.start].matches('\n').count();
            counted = prefix.start;
            let end = prefixes.peek().map_or(text.len(), |next| next.start);
            results.add(KeptCode { line, code: code_alone(&prefix, &text[prefix.end..end]) });
        }
        results
    }

    fn add(&mut self, new: KeptCode) {
        if !self.codes.iter().any(|kept| kept.code == new.code) {
            self.codes.push(new);
        }
    }

    pub fn code_count(&self) -> usize {
        self.codes.len()
    }

    /// Whether any code passes its check, as one that is still being typed does not.
    pub fn has_whole_code(&self) -> bool {
        self.codes.iter().any(|kept| name_in_code(&kept.code).is_some())
    }

    pub fn merge(&mut self, other: &Self) {
        other.codes.iter().for_each(|kept| self.add(kept.clone()));
        other.joins.iter().for_each(|senders| self.join(senders.clone()));
    }

    /// Makes these senders one row, with any that they are joined to already.
    pub fn join(&mut self, mut senders: BTreeSet<Sender>) {
        let touched = self.joins.extract_if(.., |joined| !joined.is_disjoint(&senders));
        let touched = Vec::from_iter(touched);
        senders.extend(touched.into_iter().flatten());
        self.joins.push(senders);
        self.joins.sort();
    }

    /// Gives each of these senders a row again.
    pub fn split(&mut self, senders: &BTreeSet<Sender>) {
        self.joins.retain(|joined| joined.is_disjoint(senders));
    }

    /// Removes some codes, and the names that were joined with their senders'.
    pub fn remove(&mut self, codes: &[String], senders: &BTreeSet<Sender>) {
        self.codes.retain(|kept| !codes.contains(&kept.code));
        self.split(senders);
    }

    pub fn write(&self) -> String {
        let Self { codes, joins } = self.clone();
        let stored = StoredResults { permuzzle_results: VERSION, codes, joins };
        serde_json::to_string(&stored).expect("numbers, text and lists are all JSON")
    }

    /// Versions 1 and 2 were the whole text that was pasted. Its codes are all that is read.
    pub fn read(text: &str) -> Result<Self, LessonError> {
        if let Some(rest) = text.strip_prefix(r#"{"permuzzle_results":"#) {
            read_version(rest.split([',', '}']).next().unwrap_or_default())?;
        }
        Ok(match serde_json::from_str(text) {
            Ok(StoredResults { codes, joins, .. }) => Self { codes, joins },
            Err(_) => Self::of_codes_in(text),
        })
    }
}

/// A whole code is written anew. A damaged one does not say where it ends, so it is cut at the end
/// of its word, which leaves out any name or address that follows it.
fn code_alone(prefix: &Prefix, after: &str) -> String {
    Bits::of_code(after).map(|bits| bits.code(prefix.version)).unwrap_or_else(|| {
        let word = after.trim_start().split(|c: char| !c.is_ascii_alphanumeric()).next();
        format!("PZ{}-{}", prefix.version, word.unwrap_or_default().to_ascii_uppercase())
    })
}
