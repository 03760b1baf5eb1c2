//! A game as it is written down, to be opened again just as it was.

use permuzzle_engine::{History, Solver, link, notation::write_list};
use permuzzle_scene::{Notches, Pose};

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub history: History,
    /// How far the beads are slid or the disk is turned, unless the last move left them so.
    pub turn: Option<Notches>,
    pub solver_moves: Option<SolverMoves>,
    /// If Teach me is on, how many of the moves came before it.
    pub teaching_from: Option<usize>,
}

/// The moves of a history that a solver found. Nothing is claimed of how good they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolverMoves {
    pub solver: Solver,
    /// The index of the first of them.
    pub from: usize,
}

impl From<History> for GameRecord {
    fn from(history: History) -> Self {
        Self { history, turn: None, solver_moves: None, teaching_from: None }
    }
}

impl GameRecord {
    /// A game whose moves are all a solver's.
    pub fn by_solver(history: History, solver: Solver) -> Self {
        let solver_moves = (!history.moves().is_empty()).then_some(SolverMoves { solver, from: 0 });
        Self { solver_moves, ..history.into() }
    }

    /// Adds `turn`, `solution`, `from` and `teach` to a link's history. A bad value is ignored.
    pub fn read(history: History, parameter: &dyn Fn(&str) -> String) -> Self {
        let from = parameter("from").parse().ok().filter(|&from| from < history.moves().len());
        let solver = parameter("solution").parse().ok();
        let solver_moves = solver.zip(from).map(|(solver, from)| SolverMoves { solver, from });
        let teaching_from = parameter("teach").parse().ok().filter(|&from| from <= history.at());
        let record =
            Self { history, turn: read_notches(&parameter("turn")), solver_moves, teaching_from };
        match record.turn {
            Some(_) => record.clone().turned_as(&record.pose()),
            None => record,
        }
    }

    /// The names and values of a link, after its puzzle.
    pub fn parameters(&self) -> Vec<(&'static str, String)> {
        let (_, mut parameters) = link::parameters(&self.history);
        if let Some(SolverMoves { solver, from }) = self.solver_moves {
            parameters.push(("solution", solver.to_string()));
            parameters.push(("from", from.to_string()));
        }
        parameters.extend(self.turn.map(|notches| ("turn", write_notches(notches))));
        parameters.extend(self.teaching_from.map(|from| ("teach", from.to_string())));
        parameters
    }

    /// The link, without its `#`.
    pub fn link(&self) -> String {
        let pair = |(name, value): (&str, String)| format!("{name}={}", link::encode(&value));
        let pairs = Vec::from_iter(self.parameters().into_iter().map(pair));
        format!("{}?{}", self.history.start().puzzle(), pairs.join("&"))
    }

    /// The present position, as it is seen.
    pub fn pose(&self) -> Pose {
        let mut pose = pose_after_moves(&self.history);
        if let Some(notches) = self.turn {
            pose.turn_to(notches);
        }
        pose
    }

    /// The same game, slid or turned as far as a pose is.
    pub fn turned_as(self, pose: &Pose) -> Self {
        let differs =
            pose.can_turn() && pose.notches() != pose_after_moves(&self.history).notches();
        Self { turn: differs.then(|| pose.notches()), ..self }
    }
}

pub(crate) fn pose_after_moves(history: &History) -> Pose {
    Pose::after(history.start(), &history.moves()[..history.at()])
}

fn read_notches(text: &str) -> Option<Notches> {
    let (first, second) = text.split_once(',').unwrap_or((text, "0"));
    Some([first.parse().ok()?, second.parse().ok()?])
}

fn write_notches(notches: Notches) -> String {
    match notches {
        [first, 0] => first.to_string(),
        both => write_list(&both),
    }
}
