//! Finds what an earlier format stored, and brings it up to date. All other records are read as
//! they are.

use permuzzle_lessons::{Challenge, Lesson, Results, catalog::Entry};
use permuzzle_messages::Language;
use permuzzle_player::GameRecord;

use super::{KeptGames, KeptResults, sets_to_paths};
use crate::records::{Plain, Problem, Records};

/// Runs at each start, since a tab that has stayed open may still write an earlier format.
pub(super) fn migrate(records: &Records) {
    take_games_of_variants(records, "tab/game/");
    take_games_of_variants(records, "game/");
    if !records.names_in(KeptResults::FOLDER).is_empty() {
        crate::app_part!(static KEEP_ONLY_CODES: fn(&Records) = keep_only_codes, in teacher);
        let records = records.clone();
        KEEP_ONLY_CODES.when_loaded(move |migrate| migrate(&records));
    }
    if sets_to_paths::is_due(records) {
        crate::app_part!(static COPY_SETS: fn(&Records) = sets_to_paths::copy_all, in challenges);
        let records = records.clone();
        COPY_SETS.when_loaded(move |migrate| migrate(&records));
    }
}

/// Version 2 kept a whole paste, with any addresses in it. Reading one keeps only its codes.
fn keep_only_codes(records: &Records) {
    for name in records.names_in(KeptResults::FOLDER) {
        let record = KeptResults::of(name);
        if records.get(&record).is_some() {
            record.change(records, |_| {});
        }
    }
}

/// Version 2 kept a link for each variant, and the key of each toy's latest, for the tab and for the
/// device.
fn take_games_of_variants(records: &Records, folder: &str) {
    let text = |name: &str| records.get(&Plain::<String>::new(format!("{folder}{name}")));
    let (latest, names): (Vec<_>, Vec<_>) =
        records.names_in(folder).into_iter().partition(|name| name.ends_with("/latest"));
    let latest = Vec::from_iter(latest.iter().filter_map(|name| text(name)));
    let is_latest =
        |name: &String| latest.iter().any(|key| key.strip_prefix("game/") == Some(name));
    let (newer, older): (Vec<_>, Vec<_>) = names.into_iter().partition(is_latest);
    let games = KeptGames(records);
    for game in older.iter().chain(&newer).filter_map(|name| GameRecord::from_link(&text(name)?)) {
        games.keep(&game, games.find(&game.history));
    }
    if records.problem() != Some(Problem::CannotSave) {
        records.remove_folder(folder);
    }
}

/// A ready lesson as format version 1 had it, which is its plain solves, or `None` if it had no such
/// lesson. Codes of that version are for these challenges, whenever they arrive.
pub(super) fn first_version(entry: Entry, language: &Language) -> Option<Lesson> {
    let mut lesson = (!entry.is_set).then(|| entry.lesson(language))?;
    lesson.challenges.retain(Challenge::is_plain_solve);
    (!lesson.challenges.is_empty()).then_some(lesson)
}

/// Versions 1 and 2 kept the work on a ready lesson under its [`first_version`]'s fingerprint. This
/// copies it to the lesson's name when the lesson is first opened. The old records stay, since they
/// are also the work on any link that has the same boards.
pub(super) fn copy_work_of_ready_lesson(records: &Records, entry: Entry) {
    let latest = Plain::<u32>::new(format!("student/{}", entry.name));
    // A fingerprint is the same in every language.
    let find_first = || first_version(entry, Language::ENGLISH);
    let Some(first) = records.get(&latest).is_none().then(find_first).flatten() else {
        return;
    };
    for folder in ["work", "seed", "id", "student", "tab/student", "tab/active"] {
        let old = format!("{folder}/{}", first.fingerprint());
        // Another fingerprint may begin with this one.
        for rest in records.names_in(&old).iter().filter(|it| !it.starts_with(char::is_numeric)) {
            records.copy(&format!("{old}{rest}"), format!("{folder}/{}{rest}", entry.name));
        }
    }
    // Version 1 did not say who worked last, and this is also what marks the copy as made.
    if !records.names_in(&format!("work/{}", entry.name)).is_empty() {
        records.update(&latest, |known| known.or(Some(1)));
    }
}

/// Version 1 kept a paste for its tab. This removes it from there.
pub fn take_results_of_this_tab(
    records: &Records,
    lesson: &Lesson,
    entry: Option<Entry>,
) -> Option<Results> {
    let first = entry.and_then(|entry| first_version(entry, Language::ENGLISH));
    let fingerprint = first.as_ref().unwrap_or(lesson).fingerprint();
    let record = Plain::<String>::for_this_tab(&format!("codes/{fingerprint}"));
    let pasted = records.get(&record)?;
    records.remove(&record);
    Results::read(&pasted).ok()
}
