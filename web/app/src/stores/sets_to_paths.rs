//! Versions 1 and 2 kept the work on each set of challenges as a lesson's, with students of its own.
//! This copies it to the paths. The old records stay, since a set can still be presented.

use permuzzle_lessons::{Attempt, Challenge, Help, Outcome, SavedWork, catalog};
use permuzzle_messages::Language;
use permuzzle_player::{GameRecord, Hints, ending::Stars};

use super::{Earned, Learner, Roster, StudentNumber};
use crate::{
    history::with_moves_ahead,
    records::{Plain, Records},
    route::Stop,
};

pub(super) fn is_due(records: &Records) -> bool {
    let is_of_a_set = |name: &String| catalog::SET_NAMES.iter().any(|set| name.starts_with(set));
    records.get(&done_record()).is_none() && records.names_in("work/").iter().any(is_of_a_set)
}

pub(super) fn copy_all(records: &Records) {
    let paths = Roster::of_paths(records.clone());
    for entry in catalog::sets() {
        let set = entry.lesson(Language::ENGLISH);
        let roster = Roster::of_lesson(records.clone(), &set, Some(entry));
        for student in roster.begun() {
            let learner =
                Learner::new(records, same_person(&paths, student, roster.name_of(student)));
            let work = roster.work_of(student, &set);
            for (index, challenge) in set.challenges.iter().enumerate() {
                if let Some(stop) = Stop::of_set(entry.name, index + 1) {
                    copy(records, &learner, stop, challenge, &work.saved(index));
                }
            }
        }
    }
    records.set(&done_record(), 1);
}

/// The learner who has this name. Otherwise a set's first student is the device's own learner, unless
/// that has another name, and anybody else is new.
fn same_person(paths: &Roster, student: StudentNumber, name: String) -> StudentNumber {
    let first = StudentNumber::FIRST;
    let mut learners = paths.begun().into_iter();
    let namesake = learners.find(|&learner| !name.is_empty() && paths.name_of(learner) == name);
    let number = namesake.unwrap_or_else(|| {
        let is_own = student == first && (name.is_empty() || paths.name_of(first).is_empty());
        if is_own { first } else { paths.newcomer().max(StudentNumber::SECOND) }
    });
    if !name.is_empty() {
        paths.rename(number, name);
    }
    number
}

fn copy(records: &Records, learner: &Learner, stop: Stop, challenge: &Challenge, work: &SavedWork) {
    let Stop::Puzzle(_, puzzle) = stop else { return };
    let slot = learner.at(stop);
    if let Some(best) = &work.best {
        let stars = match best.replay(challenge) {
            Some(Outcome::Solved(count)) => Stars::of_win(count, hints(best), puzzle.best),
            _ => Stars::of_right_call(hints(best)),
        };
        slot.award(Earned { stars, moves: best.moves.len() });
    }
    if !work.latest.moves.is_empty() {
        let mut history = with_moves_ahead(&challenge.board, &work.latest.moves);
        history.seek(work.latest.moves.len());
        let game = GameRecord { hints: hints(&work.latest), ..history.into() };
        records.update(&slot.game(), |kept| kept.filter(|it| it.history.at() > 0).or(Some(game)));
    }
}

fn hints(attempt: &Attempt) -> Hints {
    match attempt.help {
        Help::None => Hints::None,
        Help::Hints => Hints::Seen,
        Help::Played | Help::Solver => Hints::Played,
    }
}

fn done_record() -> Plain<u8> {
    Plain::new("sets-on-paths")
}
