use std::{cell::Cell, rc::Rc};

use super::*;

fn count() -> Plain<u32> {
    Plain::new("count")
}

fn add_one(records: &Records) {
    records.update(&count(), |stored| Some(stored.unwrap_or(0) + 1));
}

#[test]
fn an_update_starts_from_what_another_tab_has_stored() {
    let storage = MemoryStorage::default();
    let [first, second] = [storage.in_new_tab(), storage].map(Records::new);
    [&first, &second, &first].into_iter().for_each(add_one);
    assert_eq!(second.get(&count()).as_deref(), Some(&3));
    first.set(&Plain::for_this_tab("own"), 1);
    assert_eq!(second.get(&Plain::<u32>::for_this_tab("own")), None);
}

#[test]
fn a_listener_hears_of_each_change_and_of_nothing_else_until_it_is_dropped() {
    let records = Records::default();
    let calls = Rc::new(Cell::new(0));
    let counted = calls.clone();
    let subscription = records.subscribe(move || counted.set(counted.get() + 1));
    records.set(&count(), 5);
    records.set(&count(), 5);
    records.get(&count());
    records.remove(&count());
    drop(subscription);
    add_one(&records);
    assert_eq!(calls.get(), 2);
}

#[test]
fn what_full_storage_refuses_is_reported_and_is_stored_once_there_is_room() {
    let storage = MemoryStorage::default();
    let records = Records::new(storage.clone());
    storage.is_full.set(true);
    add_one(&records);
    add_one(&records);
    assert_eq!((records.problem(), storage.get("count")), (Some(Problem::CannotSave), None));
    storage.is_full.set(false);
    records.refresh();
    assert_eq!((records.problem(), storage.get("count")), (None, Some("2".into())));
}

#[test]
fn a_damaged_record_is_left_alone_by_reading_and_is_copied_before_it_is_written_over() {
    let storage = MemoryStorage::default();
    storage.set("count", "{torn");
    let records = Records::new(storage.clone());
    assert_eq!((records.get(&count()), storage.keys().len()), (None, 1));
    add_one(&records);
    assert_eq!(storage.get("unread/count").as_deref(), Some("{torn"));
    assert_eq!(records.problem(), Some(Problem::DamagedRecord));
}
