//! Brings what an earlier format stored up to date. All other records are read as they are.

use permuzzle_lessons::{Lesson, Results};
use permuzzle_player::GameRecord;

use super::{KeptGames, KeptResults};
use crate::records::{Plain, Problem, Records};

/// Runs at each start, since a tab of an earlier release may still be writing.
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

/// Version 1 kept a paste for its tab, under the lesson's fingerprint. This removes it from there.
pub fn take_results_of_this_tab(records: &Records, lesson: &Lesson) -> Option<Results> {
    let record = Plain::<String>::for_this_tab(&format!("codes/{}", lesson.fingerprint()));
    let pasted = records.get(&record)?;
    records.remove(&record);
    Results::read(&pasted).ok()
}
