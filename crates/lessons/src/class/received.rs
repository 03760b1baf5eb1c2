//! A teacher's codes, as a row for each student and a column for each challenge.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use permuzzle_messages::{Message, message};

use super::column::{Column, Placement};
use crate::{
    CodeError, Lesson, Results, Scoring, Sender, Submission, Versions,
    formats::{CodeContent, read_code},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Received {
    /// The lesson's challenges, and then any others that a student was given.
    pub columns: Vec<Column>,
    /// The rows, in the order of their names.
    pub hand_ins: Vec<Rc<HandIn>>,
    pub refused: Vec<RefusedCode>,
    pub(super) scoring: Scoring,
}

/// All that one student handed in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// Which of the rows with this name it is, from 1, if there are several.
    pub number: Option<usize>,
    /// Who sent the row's codes: one sender, or several where the teacher has joined rows.
    pub senders: BTreeSet<Sender>,
    pub codes: Vec<String>,
    /// An earlier row that may be the same student's.
    pub look_alike: Option<LookAlike>,
    /// For each column, the answers that no later one has replaced. Marking picks the best.
    pub(super) answers: Vec<Vec<Rc<HandedAnswer>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookAlike {
    pub senders: BTreeSet<Sender>,
    /// What the two rows have in common, as a remark.
    pub why: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedAnswer {
    pub answer: Submission,
    /// An index of the column's variants.
    pub variant: usize,
    sender: Rc<Sender>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedCode {
    /// The number of its line in the paste or the file that it came in, from 1.
    pub line: usize,
    pub code: String,
    pub error: CodeError,
}

impl Lesson {
    /// Reads each code against the version that it was made from.
    pub fn receive(&self, results: &Results, earlier: &Versions) -> Received {
        let versions = earlier.lessons().chain([self.clone()]);
        let versions = BTreeMap::from_iter(versions.map(|lesson| (lesson.fingerprint(), lesson)));
        let mut columns = Column::all_of(self);
        let mut placements = BTreeMap::new();
        let mut rows: BTreeMap<Sender, HandIn> = BTreeMap::new();
        let mut refused = Vec::new();
        for kept in &results.codes {
            let code = kept.code.clone();
            let content = match read_code(&code, &versions) {
                Ok(content) => content,
                Err(error) => {
                    refused.push(RefusedCode { line: kept.line, code, error });
                    continue;
                }
            };
            let version = &versions[&content.fingerprint];
            let placed = placements.entry(content.fingerprint);
            let placed = placed.or_insert_with(|| Column::place(&mut columns, version));
            let sender = Sender { name: plain_name(&content.name), id: content.id };
            let joined = results.joins.iter().find(|joined| joined.contains(&sender));
            let row = joined.and_then(BTreeSet::first).unwrap_or(&sender).clone();
            rows.entry(row).or_default().add(code, content, sender.into(), version, placed);
        }
        let hand_ins = in_order(rows.into_values().collect(), results);
        Received { columns, hand_ins, refused, scoring: self.scoring }
    }
}

/// A name without its case, its spacing or its Unicode form.
fn plain_name(name: &str) -> String {
    let name = Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase();
    // A browser has Unicode's tables already.
    if cfg!(target_arch = "wasm32") {
        js_sys::JsString::from(name).normalize("NFD").into()
    } else {
        unicode_normalization::UnicodeNormalization::nfd(&*name).collect()
    }
}

/// Sorts the rows, numbers those that share a name, and links each to any that it is like.
fn in_order(mut rows: Vec<HandIn>, results: &Results) -> Vec<Rc<HandIn>> {
    // A row keeps its number when another of its name comes in.
    let arrival = |row: &HandIn| results.codes.iter().position(|kept| kept.code == row.codes[0]);
    rows.sort_by_cached_key(|row| (plain_name(&row.name), arrival(row)));
    for namesakes in rows.chunk_by_mut(|a, b| plain_name(&a.name) == plain_name(&b.name)) {
        if namesakes.len() > 1 {
            (1..).zip(namesakes).for_each(|(number, row)| row.number = Some(number));
        }
    }
    for index in 0..rows.len() {
        let look_alike = rows[..index].iter().rev().find_map(|row| row.likeness(&rows[index]));
        rows[index].look_alike = look_alike;
    }
    rows.into_iter().map(Rc::new).collect()
}

impl HandIn {
    /// The name, with its number where several rows have it.
    pub fn label(&self) -> Message {
        match self.number {
            Some(number) => message!(hand_in_numbered, name = &self.name, number),
            None => message!(verbatim, text = &self.name),
        }
    }

    pub fn is_joined(&self) -> bool {
        self.senders.len() > 1
    }

    /// What the teacher should know of a row that has several codes.
    pub fn remark(&self) -> Option<Message> {
        (self.codes.len() > 1).then(|| message!(hand_in_joined, count = self.codes.len()))
    }

    fn add(
        &mut self,
        code: String,
        content: CodeContent,
        sender: Rc<Sender>,
        version: &Lesson,
        placements: &[Placement],
    ) {
        if self.codes.is_empty() {
            self.name = content.name;
        }
        self.codes.push(code);
        self.senders.insert((*sender).clone());
        let given = version.challenges.iter().zip(placements);
        for (answer, (challenge, placed)) in content.answers.into_iter().zip(given) {
            let variant = placed.first_variant + challenge.variant_index(content.seed);
            let new = HandedAnswer { answer, variant, sender: sender.clone() };
            self.answers.resize_with(self.answers.len().max(placed.column + 1), Vec::new);
            let answers = &mut self.answers[placed.column];
            answers.retain(|old| !new.replaces(old));
            if !answers.iter().any(|old| old.replaces(&new)) {
                answers.push(new.into());
            }
        }
    }

    fn likeness(&self, later: &Self) -> Option<LookAlike> {
        let share = |is_alike: fn(&Sender, &Sender) -> bool| {
            self.senders.iter().any(|ours| later.senders.iter().any(|other| is_alike(ours, other)))
        };
        let why = if share(|a, b| a.name == b.name) {
            message!(hand_in_same_name, other = self.label())
        } else if share(|a, b| a.id.is_some() && a.id == b.id) {
            message!(hand_in_same_work, other = self.label())
        } else {
            return None;
        };
        Some(LookAlike { senders: self.senders.clone(), why })
    }
}

impl HandedAnswer {
    /// Whether this is the same student's reply after more tries, so that codes may come in any
    /// order. Tries on two devices say nothing of which came first.
    fn replaces(&self, other: &Self) -> bool {
        self.sender == other.sender
            && self.variant == other.variant
            && self.answer.replies.continues(&other.answer.replies)
    }
}

impl Received {
    /// The indices of the columns that ask something, as a page of explanation does not.
    pub fn asked(&self) -> impl Iterator<Item = usize> {
        let asks = |&index: &usize| self.columns[index].challenge().question.takes_answer();
        (0..self.columns.len()).filter(asks)
    }

    /// A column's number, as a heading gives it.
    pub fn column_name(&self, index: usize) -> Message {
        match self.columns[index].is_removed {
            true => message!(column_removed, number = index + 1),
            false => message!(verbatim, text = index + 1),
        }
    }
}
