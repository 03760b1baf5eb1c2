//! A game as it is written down, to be opened again just as it was.

use permuzzle_engine::{Board, History, Solver, link, notation::write_list};
use permuzzle_scene::{Notches, Pose};

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub history: History,
    /// How far the beads are slid or the disk is turned, unless the last move left them so.
    pub turn: Option<Notches>,
    pub solver_moves: Option<SolverMoves>,
    /// If Teach me is on, how many of the moves came before it.
    pub teaching_from: Option<usize>,
    /// Whether the moves ahead were taken back, and so are for Redo and not for watching.
    pub has_undone_moves: bool,
    pub hints: Hints,
    /// Whether the start was dealt at random, so that a win can be a personal best.
    pub is_scramble: bool,
}

/// The most that hints, the coach or Teach me have done in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    #[default]
    None,
    Seen,
    /// A hint has made a move, and not only shown it.
    Played,
}

/// The moves of a history that a solver found. Nothing is claimed of how good they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolverMoves {
    pub solver: Solver,
    /// The index of the first of them.
    pub from: usize,
    /// How far the toy had been slid by hand when they were found. The first instruction counts
    /// from there.
    pub turn: Option<Notches>,
}

impl SolverMoves {
    pub fn new(solver: Solver, from: usize) -> Self {
        Self { solver, from, turn: None }
    }
}

impl From<History> for GameRecord {
    fn from(history: History) -> Self {
        Self {
            history,
            turn: None,
            solver_moves: None,
            teaching_from: None,
            has_undone_moves: false,
            hints: Hints::None,
            is_scramble: false,
        }
    }
}

impl GameRecord {
    /// A new game on the pieces of a board.
    pub fn scramble(like: &Board, seed: u64) -> Self {
        Self { is_scramble: true, ..History::new(like.scrambled(seed)).into() }
    }

    /// A game whose moves are all a solver's.
    pub fn by_solver(history: History, solver: Solver) -> Self {
        let solver_moves = (!history.moves().is_empty()).then_some(SolverMoves::new(solver, 0));
        Self { solver_moves, ..history.into() }
    }

    /// Adds the rest of a link's parameters to its history. A bad value is ignored.
    pub fn read(history: History, parameter: &dyn Fn(&str) -> String) -> Self {
        let from = parameter("from").parse().ok().filter(|&from| from < history.moves().len());
        let solver = parameter("solution").parse().ok();
        let turn = read_notches(&parameter("from-turn"));
        let teaching_from = parameter("teach").parse().ok().filter(|&from| from <= history.at());
        let is_taught = teaching_from.is_some();
        let record = Self {
            turn: read_notches(&parameter("turn")),
            solver_moves: solver.zip(from).map(|(solver, from)| SolverMoves { solver, from, turn }),
            teaching_from,
            has_undone_moves: !history.ahead().is_empty() && parameter("undone") == "1",
            hints: match &*parameter("hints") {
                "played" => Hints::Played,
                hints if hints == "seen" || is_taught => Hints::Seen,
                _ => Hints::None,
            },
            is_scramble: parameter("scrambled") == "1",
            history,
        };
        match record.turn {
            Some(_) => record.clone().turned_as(&record.pose()),
            None => record,
        }
    }

    /// Opens what [`link`](Self::link) wrote.
    pub fn from_link(text: &str) -> Option<Self> {
        let history = link::read_plain(text, 0)?.history;
        Some(Self::read(history, &|name| link::parameter(text, name)))
    }

    /// The names and values of a link, after its puzzle.
    pub fn parameters(&self) -> Vec<(&'static str, String)> {
        let (_, mut parameters) = link::parameters(&self.history);
        if let Some(SolverMoves { solver, from, turn }) = self.solver_moves {
            parameters.push(("solution", solver.to_string()));
            parameters.push(("from", from.to_string()));
            parameters.extend(turn.map(|notches| ("from-turn", write_notches(notches))));
        }
        parameters.extend(self.turn.map(|notches| ("turn", write_notches(notches))));
        parameters.extend(self.teaching_from.map(|from| ("teach", from.to_string())));
        parameters.extend(self.has_undone_moves.then(|| ("undone", "1".into())));
        parameters.extend(self.is_scramble.then(|| ("scrambled", "1".into())));
        match self.hints {
            Hints::Played => parameters.push(("hints", "played".into())),
            Hints::Seen if self.teaching_from.is_none() => {
                parameters.push(("hints", "seen".into()))
            }
            _ => {}
        }
        parameters
    }

    /// The help that has been had, of which Teach me is some.
    pub(crate) fn hints_so_far(&self) -> Hints {
        self.hints.max(if self.teaching_from.is_some() { Hints::Seen } else { Hints::None })
    }

    /// The game as somebody else is to get it, with nothing of how its player was getting on.
    pub fn for_others(&self) -> Self {
        let solver_moves = self.solver_moves.map(|moves| SolverMoves { turn: None, ..moves });
        Self { turn: self.turn, solver_moves, ..self.history.clone().into() }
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
