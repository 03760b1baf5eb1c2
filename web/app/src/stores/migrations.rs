//! Finds what an earlier format stored, and brings it up to date. All other records are read as
//! they are.

use permuzzle_lessons::{Challenge, Lesson, Results, catalog::Entry};
use permuzzle_player::GameRecord;

use super::{KeptGames, KeptResults};
use crate::records::{Plain, Problem, Records};

/// Runs at each start, since a tab that has stayed open may still write an earlier format.
pub(super) fn migrate(records: &Records) {
    // Version 2 kept a whole paste, with any addresses in it. Reading one keeps only its codes.
    for name in records.names_in(KeptResults::FOLDER) {
        let record = KeptResults::of(name);
        if records.get(&record).is_some() {
            record.change(records, |_| {});
        }
    }
    take_games_of_variants(records, "tab/game/");
    take_games_of_variants(records, "game/");
}

/// Version 2 kept a link for each variant, and the key of each toy's latest, for the tab and for the
/// device.
fn take_games_of_variants(records: &Records, folder: &str) {
    let text = |name: &str| records.get(&Plain::<String>::new(format!("{folder}{name}")));
    let (latest, mut names): (Vec<_>, Vec<_>) =
        records.names_in(folder).into_iter().partition(|name| name.ends_with("/latest"));
    let latest = Vec::from_iter(latest.iter().filter_map(|name| text(name)));
    names.sort_by_key(|name| latest.iter().any(|key| key.strip_prefix("game/") == Some(name)));
    let games = KeptGames(records);
    for game in names.iter().filter_map(|name| GameRecord::from_link(&text(name)?)) {
        games.keep(&game, games.find(&game.history));
    }
    if records.problem() != Some(Problem::CannotSave) {
        records.remove_folder(folder);
    }
}

/// A ready lesson as format version 1 had it, which is its plain solves, or `None` if it had no such
/// lesson. Codes of that version are for these challenges, whenever they arrive.
pub(super) fn first_version(entry: Entry) -> Option<Lesson> {
    let mut lesson = (!entry.is_set).then(|| entry.lesson())?;
    lesson.challenges.retain(Challenge::is_plain_solve);
    (!lesson.challenges.is_empty()).then_some(lesson)
}

/// What a lesson is called in the keys of its work: its fingerprint, or its name in the catalogue.
/// A ready lesson with a [`first_version`] has that one's fingerprint. Its work cannot move to
/// another key, since a link with the same boards has that fingerprint too, and opens the same work.
pub(super) fn stored_name(lesson: &Lesson, entry: Option<Entry>) -> String {
    let Some(entry) = entry else { return lesson.fingerprint().to_string() };
    first_version(entry).map_or(entry.name.into(), |first| first.fingerprint().to_string())
}

/// Version 1 kept a paste for its tab. This removes it from there.
pub fn take_results_of_this_tab(
    records: &Records,
    lesson: &Lesson,
    entry: Option<Entry>,
) -> Option<Results> {
    let record = Plain::<String>::for_this_tab(&format!("codes/{}", stored_name(lesson, entry)));
    let pasted = records.get(&record)?;
    records.remove(&record);
    Results::read(&pasted).ok()
}
