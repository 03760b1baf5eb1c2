//! A tutor that follows the history, and the marks that it puts on the board.

use permuzzle_engine::{
    Board, History, Move,
    rules::HOLE,
    teaching::{Relocation, Tutor, places_to_touch},
};
use permuzzle_messages::Message;
use permuzzle_scene::{Frame, Pose};

use super::narration::board_at;
use crate::part;

/// The ways of a [`Tutor`] that reach each puzzle's method and its words.
#[derive(Clone, Copy)]
pub(crate) struct Planner {
    begin: fn(&Board) -> Option<Tutor>,
    after: fn(&Tutor, Move) -> Tutor,
    pub say: fn(&Tutor) -> Option<Message>,
    pub idea: fn(&Tutor) -> Option<Message>,
}

part!(
    pub(crate) static PLANNER: Planner =
        Planner { begin: Tutor::new, after: Tutor::after, say: Tutor::say, idea: Tutor::idea },
    in teaching
);

/// How far back Undo finds the guidance as it was. Beyond that it is planned afresh.
const MOST_REMEMBERED: usize = 500;

/// How much has been told of the present aim. Each press of Hint climbs one, and the last plays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    Aim,
    Idea,
    Piece,
    Move,
}

impl Rung {
    pub fn next(self) -> Self {
        match self {
            Self::Aim => Self::Idea,
            Self::Idea => Self::Piece,
            Self::Piece | Self::Move => Self::Move,
        }
    }
}

pub(super) struct Teaching {
    /// How many moves of the history came before the first tutor's position.
    pub from: usize,
    /// A tutor for each position from there to the present one, or none until the [`PLANNER`] has come.
    pub tutors: Vec<Tutor>,
    pub rung: Rung,
    /// The marks on the board, which change only once the picture has caught up.
    marks: AimMarks,
}

#[derive(Default)]
struct AimMarks {
    focus: Vec<u16>,
    finished: Vec<u16>,
    relocations: Vec<Relocation>,
}

impl Teaching {
    /// Begins to teach from `from` moves in; `None` if the goal cannot be reached.
    pub fn new(history: &History, from: usize) -> Option<Self> {
        let from = from.clamp(history.at().saturating_sub(MOST_REMEMBERED), history.at());
        let mut teaching = (!history.start().is_impossible()).then(|| Self::waiting(from))?;
        teaching.follow(history);
        Some(teaching)
    }

    fn waiting(from: usize) -> Self {
        Self { from, tutors: Vec::new(), rung: Rung::Aim, marks: AimMarks::default() }
    }

    /// The tutor for the present position.
    pub fn tutor(&self) -> Option<&Tutor> {
        self.tutors.last()
    }

    /// Catches up with moves that were made or taken back.
    pub fn follow(&mut self, history: &History) {
        let at = history.at();
        if at < self.from || at > self.from + self.tutors.len() + MOST_REMEMBERED {
            *self = Self::waiting(at);
        }
        let Some(planner) = PLANNER.get() else { return };
        if self.tutors.is_empty() {
            let first = (planner.begin)(&board_at(history, self.from));
            self.tutors.push(first.expect("a board that can be solved can be taught"));
        }
        let words =
            |tutor: Option<&Tutor>| tutor?.aim().map(|it| [it.say.clone(), it.idea.clone()]);
        let before = words(self.tutor());
        self.tutors.truncate(at - self.from + 1);
        for &mv in &history.moves()[self.from + self.tutors.len() - 1..at] {
            self.tutors.extend(self.tutor().map(|tutor| (planner.after)(tutor, mv)));
        }
        let forgotten = self.tutors.len().saturating_sub(MOST_REMEMBERED + 1);
        self.tutors.drain(..forgotten);
        self.from += forgotten;
        if words(self.tutor()) != before {
            self.rung = Rung::Aim;
        }
    }

    /// Whether the method has found no way on. That is rare, and happens only with the general one.
    pub fn is_at_a_loss(&self) -> bool {
        self.tutor().is_some_and(|tutor| tutor.aim().is_none() && !tutor.board().is_solved())
    }

    pub fn next_move(&self) -> Option<Move> {
        self.tutor()?.next_move()
    }

    /// Whether the latest moves have broken finished work.
    pub fn is_astray(&self) -> bool {
        self.tutor().is_some_and(|tutor| tutor.moves_astray() > 0)
    }

    /// The aim's own piece at first, and after that the next one to move.
    pub fn place_to_watch(&self) -> Option<usize> {
        let tutor = self.tutor()?;
        let is_aim_new = self.rung < Rung::Piece && !tutor.has_begun_aim();
        let is_piece = |&place: &usize| is_aim_new && tutor.board().pieces()[place] != HOLE;
        let concerned =
            tutor.relocations().first().map(|relocation| relocation.from).filter(is_piece);
        concerned.or(places_to_touch(tutor.board(), tutor.next_move()?).pop())
    }

    /// Brings the marks up to date with `pose`, which is of the present position.
    pub fn mark(&mut self, pose: &Pose) {
        let Some(tutor) = self.tutor() else { return };
        let relocations = tutor.relocations();
        let focus = match tutor.next_move().filter(|_| self.rung >= Rung::Piece) {
            Some(mv) => places_to_touch(pose.board(), mv),
            None => relocations.iter().map(|relocation| relocation.from).collect(),
        };
        let mut finished = if tutor.aim().is_some() { tutor.finished() } else { Vec::new() };
        finished.retain(|place| !focus.contains(place));
        let ids = |places: Vec<usize>| places.into_iter().map(|place| pose.ids()[place]).collect();
        self.marks = AimMarks { focus: ids(focus), finished: ids(finished), relocations };
    }

    pub fn show(&self, frame: &mut Frame) {
        frame.focus.clone_from(&self.marks.focus);
        frame.finished.clone_from(&self.marks.finished);
        frame.relocations.clone_from(&self.marks.relocations);
    }
}
