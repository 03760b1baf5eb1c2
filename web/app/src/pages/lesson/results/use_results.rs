use std::{collections::BTreeSet, rc::Rc};

use permuzzle_lessons::{Results, Sender};
use yew::prelude::*;

use crate::{
    hooks::{use_keep_lesson, use_keyed_state},
    stores::{
        Collection, KeptResults, OpenLesson, take_results_of_this_tab, use_records, use_stored,
    },
};

/// A lesson's results, and the ways to change them.
#[derive(Clone, PartialEq)]
pub struct ResultsHandle {
    pub kept: Rc<Results>,
    /// Takes in codes, and gives how many were new.
    pub add: Callback<Results, usize>,
    pub edit: Callback<ResultsEdit>,
    /// Puts back what has been removed on this page; `None` if nothing has.
    pub undo: Option<Callback<()>>,
}

#[derive(Clone)]
pub enum ResultsEdit {
    Join(BTreeSet<Sender>),
    Split(BTreeSet<Sender>),
    Remove { codes: Vec<String>, senders: BTreeSet<Sender> },
    RemoveAll,
}

#[hook]
pub fn use_results(open: &OpenLesson) -> ResultsHandle {
    let records = use_records();
    let keep = use_keep_lesson(Collection::Drafts);
    let record = open.results();
    let kept = use_stored({
        let record = record.clone();
        move |records| records.get(record.as_ref()?)
    });
    // The results as they were before the latest removal.
    let before = use_keyed_state::<_, Option<Results>>(record.clone());

    // Results are kept with their lesson, so a lesson that is only in the address is kept first.
    let add = use_callback((record.clone(), open.lesson.clone()), {
        let records = records.clone();
        move |new: Results, (record, lesson)| {
            let record = record.clone();
            let record =
                record.unwrap_or_else(|| KeptResults::of(keep.emit((**lesson).clone()).id));
            record.add(&records, &new)
        }
    });
    let edit = use_callback(record, {
        let (records, before) = (records.clone(), before.clone());
        move |edit: ResultsEdit, record| {
            let Some(record) = record else { return };
            record.change(&records, |results| match edit {
                ResultsEdit::Join(senders) => results.join(senders),
                ResultsEdit::Split(senders) => results.split(&senders),
                ResultsEdit::Remove { codes, senders } => {
                    before.set(Some(results.clone()));
                    results.remove(&codes, &senders);
                }
                ResultsEdit::RemoveAll => before.set(Some(std::mem::take(results))),
            });
        }
    });
    let is_settled = open.results().is_some() || open.lesson.is_student_copy;
    use_effect_with(
        (is_settled.then(|| open.lesson.clone()), open.entry, add.clone()),
        move |(lesson, entry, add)| {
            if let Some(pasted) =
                lesson.as_ref().and_then(|it| take_results_of_this_tab(&records, it, *entry))
            {
                add.emit(pasted);
            }
        },
    );
    let undo = before.get().map(|results| {
        let add = add.clone();
        Callback::from(move |()| {
            before.set(None);
            add.emit(results.clone());
        })
    });
    ResultsHandle { kept: kept.unwrap_or_default(), add, edit, undo }
}
