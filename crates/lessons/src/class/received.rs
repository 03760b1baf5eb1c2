//! A teacher's paste of codes, as a row for each student and a column for each challenge.

use std::{cmp::Reverse, collections::BTreeMap};

use permuzzle_engine::excerpt;
use permuzzle_messages::{Message, message};

use crate::{
    Challenge, CodeError, Lesson, LessonError, Outcome, Seed, Submission, Versions,
    error::{VERSION, check_length},
    formats::{Bits, CodeContent, prefixes, read_code},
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
    /// The challenge at each position that a student may have had. The teacher's own is first.
    pub variants: Vec<Challenge>,
    /// Whether only earlier versions of the lesson had it.
    pub is_removed: bool,
    key: String,
    challenge: Challenge,
}

/// All that was handed in under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// The best in each column.
    pub answers: Vec<HandedAnswer>,
    /// How many different codes had this name.
    pub code_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedAnswer {
    pub answer: Submission,
    /// An index of the column's variants.
    pub variant: usize,
    /// What a solve comes to. A reply is [`Outcome::Checking`] here: see [`Received::marks`].
    pub replayed: Outcome,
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
                Some(bits) if format > 0 => read_code(bits, &versions),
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
        received.add(taken, &versions);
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
    /// The indices of the columns that ask something, as a page of explanation does not.
    pub fn asked(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&index| !self.columns[index].challenge.question.is_page())
    }

    /// How many questions a student was given.
    pub fn given_count(&self, student: usize) -> usize {
        let answers = &self.hand_ins[student].answers;
        self.asked().filter(|&column| answers[column].replayed != Outcome::NotGiven).count()
    }

    /// A column's number, as a heading gives it.
    pub fn column_name(&self, index: usize) -> Message {
        match self.columns[index].is_removed {
            true => message!(column_removed, number = index + 1),
            false => message!(verbatim, text = index + 1),
        }
    }

    /// The challenge as a student had it.
    pub fn challenge(&self, student: usize, column: usize) -> &Challenge {
        &self.columns[column].variants[self.hand_ins[student].answers[column].variant]
    }

    fn add(&mut self, codes: Vec<CodeContent>, versions: &BTreeMap<u32, Lesson>) {
        let mut columns_of_version = BTreeMap::new();
        for CodeContent { fingerprint, .. } in &codes {
            let columns = || self.columns_for(&versions[fingerprint], true);
            columns_of_version.entry(*fingerprint).or_insert_with(columns);
        }
        let mut rows_by_name = BTreeMap::new();
        for CodeContent { name, fingerprint, seed, answers } in codes {
            let plain_name = Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
            let row = *rows_by_name.entry(plain_name).or_insert_with(|| self.add_row(name));
            let row = &mut self.hand_ins[row];
            row.code_count += 1;
            for (answer, &column) in answers.into_iter().zip(&columns_of_version[&fingerprint]) {
                let handed = self.columns[column].handed(answer, seed);
                if merit(&handed) >= merit(&row.answers[column]) {
                    row.answers[column] = handed;
                }
            }
        }
    }

    /// The index of each challenge's column, which is added if there is none.
    fn columns_for(&mut self, version: &Lesson, is_removed: bool) -> Vec<usize> {
        let index_for = |(key, challenge): (String, &Challenge)| {
            self.columns.iter().position(|column| column.key == key).unwrap_or_else(|| {
                let variants = (0..=challenge.others.len()).map(|index| challenge.variant(index));
                let variants = variants.collect();
                self.columns.push(Column {
                    variants,
                    is_removed,
                    key,
                    challenge: challenge.clone(),
                });
                self.columns.len() - 1
            })
        };
        version.challenge_keys().into_iter().zip(&version.challenges).map(index_for).collect()
    }

    /// Returns its index.
    fn add_row(&mut self, name: String) -> usize {
        let nothing =
            HandedAnswer { answer: Submission::default(), variant: 0, replayed: Outcome::NotGiven };
        let answers = vec![nothing; self.columns.len()];
        self.hand_ins.push(HandIn { name, answers, code_count: 0 });
        self.hand_ins.len() - 1
    }
}

impl Column {
    /// As the teacher set it.
    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    fn handed(&self, answer: Submission, seed: Seed) -> HandedAnswer {
        let variant = self.challenge.variant_index(seed);
        let replayed = match &answer.replies.last {
            Some(_) => Outcome::Checking,
            None if !self.challenge.question.is_solve() => Outcome::Untried,
            // The moves are legal, so only one that was not allowed can stop the replay.
            None => answer.attempt.replay(&self.variants[variant]).unwrap_or(Outcome::Wrong),
        };
        HandedAnswer { answer, variant, replayed }
    }
}

/// A student's later answer ranks no lower than their earlier one, so codes may come in any order.
fn merit(HandedAnswer { answer, replayed, .. }: &HandedAnswer) -> impl Ord + use<> {
    let Submission { attempt, replies } = answer;
    let if_done = replayed.is_done().then_some(Reverse((attempt.help, attempt.moves.len())));
    let if_not = (attempt.help, attempt.calls_impossible, attempt.moves.len());
    (*replayed != Outcome::NotGiven, replies.tries, if_done, if_not)
}

impl HandIn {
    /// Two students may share a name, so the teacher is told where codes have been joined.
    pub fn remark(&self) -> Option<Message> {
        (self.code_count > 1).then(|| message!(hand_in_joined, count = self.code_count))
    }
}
