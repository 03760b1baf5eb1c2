//! A teacher's paste of codes, as a row for each student and a column for each challenge.

use std::{cmp::Reverse, collections::BTreeMap};

use permuzzle_engine::excerpt;
use permuzzle_messages::{Message, message};

use crate::{
    Attempt, Challenge, CodeError, Lesson, LessonError, MarkedAttempt, Outcome, Versions,
    code::{Bits, prefixes},
    error::{VERSION, check_length},
    hand_in::{CodeContent, read_code},
    limits,
};

/// What a paste held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    /// The lesson's challenges, and then any others that a student was given.
    pub columns: Vec<Column>,
    pub hand_ins: Vec<HandIn>,
    pub refused: Vec<RefusedCode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub challenge: Challenge,
    /// Whether only earlier versions of the lesson had it.
    pub is_removed: bool,
    key: String,
}

/// All that was handed in under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// The best in each column.
    pub answers: Vec<MarkedAttempt>,
    /// How many different codes had this name.
    pub code_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedCode {
    /// The number of its line in the paste, from 1.
    pub line: usize,
    /// How that line starts.
    pub excerpt: String,
    pub error: CodeError,
}

impl Lesson {
    /// Finds the codes in any text, and replays each against the version that it was made from.
    pub fn receive(&self, text: &str, earlier: &Versions) -> Result<Received, LessonError> {
        check_length(text)?;
        let found = Vec::from_iter(prefixes(text).take(limits::CODES + 1));
        if found.len() > limits::CODES {
            return Err(LessonError::TooManyCodes);
        }
        let versions = earlier.lessons().chain([self.clone()]);
        let versions = BTreeMap::from_iter(versions.map(|lesson| (lesson.fingerprint(), lesson)));
        let mut received = Received::default();
        received.columns_for(self, false);
        let mut taken = Vec::new();
        for (index, &(start, format, code)) in found.iter().enumerate() {
            let end = found.get(index + 1).map_or(text.len(), |next| next.0);
            let read = match Bits::of_code(&text[code..end]) {
                _ if format > VERSION => Err(CodeError::Newer),
                Some(bits) if format == VERSION => read_code(bits, &versions),
                _ => Err(CodeError::Damaged),
            };
            match read {
                Ok(content) if taken.contains(&content) => {}
                Ok(content) => taken.push(content),
                Err(error) => {
                    let previous = index.checked_sub(1).map(|last| found[last].0);
                    received.refused.push(refused(&text[..end], previous, start, error));
                }
            }
        }
        received.add(taken);
        Ok(received)
    }
}

/// The excerpt is from the start of the code's line, unless the previous code is on that line too.
fn refused(text: &str, previous: Option<usize>, start: usize, error: CodeError) -> RefusedCode {
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let from = if previous >= Some(line_start) { start } else { line_start };
    let words = text[from..].lines().next().unwrap_or_default().replace('\t', " ");
    let line = 1 + text[..start].matches('\n').count();
    RefusedCode { line, excerpt: excerpt(words.trim()), error }
}

impl Received {
    /// A column's number, as a heading gives it.
    pub fn column_name(&self, index: usize) -> Message {
        match self.columns[index].is_removed {
            true => message!(column_removed, number = index + 1),
            false => message!(verbatim, text = index + 1),
        }
    }

    fn add(&mut self, codes: Vec<CodeContent>) {
        let columns = Vec::from_iter(codes.iter().map(|code| self.columns_for(code.version, true)));
        for (CodeContent { name, answers, .. }, columns) in codes.into_iter().zip(columns) {
            let row = self.row_for(name);
            row.code_count += 1;
            for (answer, column) in answers.into_iter().zip(columns) {
                if merit(&answer) >= merit(&row.answers[column]) {
                    row.answers[column] = answer;
                }
            }
        }
    }

    /// The index of each challenge's column, which is added if there is none.
    fn columns_for(&mut self, version: &Lesson, is_removed: bool) -> Vec<usize> {
        let index_for = |(key, challenge): (String, &Challenge)| {
            self.columns.iter().position(|column| column.key == key).unwrap_or_else(|| {
                self.columns.push(Column { challenge: challenge.clone(), is_removed, key });
                self.columns.len() - 1
            })
        };
        version.challenge_keys().into_iter().zip(&version.challenges).map(index_for).collect()
    }

    fn row_for(&mut self, name: String) -> &mut HandIn {
        let plain = |name: &str| Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
        let wanted = plain(&name);
        let known = self.hand_ins.iter().position(|row| plain(&row.name) == wanted);
        let index = known.unwrap_or_else(|| {
            let nothing = MarkedAttempt { attempt: Attempt::default(), outcome: Outcome::NotGiven };
            let answers = vec![nothing; self.columns.len()];
            self.hand_ins.push(HandIn { name, answers, code_count: 0 });
            self.hand_ins.len() - 1
        });
        &mut self.hand_ins[index]
    }
}

/// A student's later answer ranks no lower than their earlier one, so codes may come in any order.
fn merit(MarkedAttempt { attempt, outcome }: &MarkedAttempt) -> impl Ord + use<> {
    let if_done = outcome.is_done().then_some(Reverse((attempt.help, attempt.moves.len())));
    let if_not = (attempt.help, attempt.calls_impossible, attempt.moves.len());
    (*outcome != Outcome::NotGiven, if_done, if_not)
}

impl HandIn {
    /// How many challenges the student was given.
    pub fn given_count(&self) -> usize {
        self.answers.iter().filter(|answer| answer.outcome != Outcome::NotGiven).count()
    }

    /// Two students may share a name, so the teacher is told where codes have been joined.
    pub fn remark(&self) -> Option<Message> {
        (self.code_count > 1).then(|| message!(hand_in_joined, count = self.code_count))
    }
}
