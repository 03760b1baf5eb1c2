//! Teach me: a tutor that follows the history, and the ladder of hints.

use permuzzle_engine::{
    Board, History, Move,
    rules::HOLE,
    teaching::{Relocation, Sequence, Tutor, places_to_touch},
    text,
};
use permuzzle_messages::{Message, message};
use permuzzle_scene::{Frame, Pose};

use super::{narration::board_at, pointer_state::PointerState, state::Game};
use crate::{Hints, part};

/// The ways of a [`Tutor`] that reach each puzzle's method and its words.
#[derive(Clone, Copy)]
pub(crate) struct Planner {
    begin: fn(&Board) -> Option<Tutor>,
    after: fn(&Tutor, Move) -> Tutor,
    say: fn(&Tutor) -> Option<Message>,
    idea: fn(&Tutor) -> Option<Message>,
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
enum Rung {
    Aim,
    Idea,
    Piece,
    Move,
}

pub(super) struct Teaching {
    /// How many moves of the history came before the first tutor's position.
    pub from: usize,
    /// A tutor for each position from there to the present one, or none until the [`PLANNER`] has come.
    tutors: Vec<Tutor>,
    rung: Rung,
    /// The marks on the board, which change only once the picture has caught up.
    marks: AimMarks,
}

#[derive(Default)]
struct AimMarks {
    focus: Vec<u16>,
    finished: Vec<u16>,
    relocations: Vec<Relocation>,
}

/// What Teach me has to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Guidance {
    pub stage: Message,
    pub aim: Message,
    pub hint: Option<Message>,
    pub sequence: Option<Sequence>,
    /// Whether the latest moves have broken finished work.
    pub is_astray: bool,
    /// How many of the pieces are finished, from 0 to 1.
    pub share_done: f32,
}

impl Teaching {
    /// Begins to teach from `from` moves in; `None` if the goal cannot be reached.
    pub fn new(history: &History, from: usize) -> Option<Self> {
        let from = from.clamp(history.at().saturating_sub(MOST_REMEMBERED), history.at());
        let mut teaching = history.start().is_solvable().then(|| Self::waiting(from))?;
        teaching.follow(history);
        Some(teaching)
    }

    fn waiting(from: usize) -> Self {
        Self { from, tutors: Vec::new(), rung: Rung::Aim, marks: AimMarks::default() }
    }

    /// The tutor for the present position.
    fn tutor(&self) -> Option<&Tutor> {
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

    pub fn next_move(&self) -> Option<Move> {
        self.tutor()?.next_move()
    }

    pub fn drawn_move(&self) -> Option<Move> {
        self.next_move().filter(|_| self.rung == Rung::Move)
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

impl Game {
    pub fn is_teaching(&self) -> bool {
        self.teaching.is_some()
    }

    /// Whether Teach me is on, and its code has yet to come.
    pub fn awaits_planner(&self) -> bool {
        self.teaching.as_ref().is_some_and(|teaching| teaching.tutors.is_empty())
    }

    pub(super) fn take_planner(&mut self, outcome: Result<(), Message>) {
        if !self.awaits_planner() {
            return;
        }
        match (outcome, &mut self.teaching) {
            (Ok(()), Some(teaching)) => teaching.follow(&self.history),
            (outcome, _) => {
                self.stop_teaching();
                self.error = outcome.err();
            }
        }
        self.wants_next_move_in_view = true;
    }

    /// What Teach me has to say, or `None` if it is off or there is nothing left to do.
    pub fn guidance(&self) -> Option<Guidance> {
        let teaching = self.teaching.as_ref()?;
        let (tutor, planner) = (teaching.tutor()?, PLANNER.get()?);
        let aim = tutor.aim()?;
        let mv = tutor.next_move()?;
        let hint = match teaching.rung {
            Rung::Aim => None,
            Rung::Idea => (planner.idea)(tutor),
            Rung::Piece => {
                Some(message!(teach_look_at, pieces = text::pieces_moved(tutor.board(), mv)))
            }
            Rung::Move => Some(self.stage.instruction(&self.resting_pose(), mv)),
        };
        let stage = &aim.stage;
        Some(Guidance {
            stage: message!(
                teach_stage,
                number = stage.number,
                count = stage.count,
                name = stage.name.clone()
            ),
            aim: (planner.say)(tutor)?,
            hint,
            sequence: aim.sequence,
            is_astray: tutor.moves_astray() > 0,
            share_done: tutor.finished_count() as f32 / tutor.board().pieces().len() as f32,
        })
    }

    /// Begins, or begins again, from the present position.
    pub(super) fn start_teaching(&mut self) {
        // Being told that there is no way is help too.
        self.note_hints(Hints::Seen);
        if self.is_worth_asking() {
            self.requests.cancel();
            self.requests.is_coaching = false;
            self.pointer = PointerState::default();
            self.is_watching = false;
            self.error = None;
            self.teaching = Teaching::new(&self.history, self.history.at());
            self.wants_next_move_in_view = true;
            self.revision += 1;
        }
    }

    /// Takes up the teaching of a game that has just been opened, if it had any.
    pub(super) fn resume_teaching(&mut self, from: Option<usize>) {
        self.teaching = from.and_then(|from| Teaching::new(&self.history, from));
        if self.is_teaching() {
            self.note_hints(Hints::Seen);
            self.is_watching = false;
        }
    }

    pub(super) fn stop_teaching(&mut self) {
        self.revision += u32::from(self.teaching.take().is_some());
    }

    pub(super) fn climb_ladder(&mut self) {
        let Some(teaching) = &mut self.teaching else { return };
        match (teaching.rung, teaching.next_move()) {
            (_, None) => return,
            (Rung::Move, Some(mv)) => return self.play_hint(mv),
            _ if teaching.tutor().is_some_and(|tutor| tutor.moves_astray() > 0) => {
                teaching.rung = Rung::Move
            }
            (Rung::Aim, _) => teaching.rung = Rung::Idea,
            (Rung::Idea, _) => teaching.rung = Rung::Piece,
            (Rung::Piece, _) => teaching.rung = Rung::Move,
        }
        self.pointer.forget_aim();
        self.wants_next_move_in_view = true;
    }

    /// Undoes every move since finished work was last whole.
    pub(super) fn take_back(&mut self) {
        let Some(teaching) = &self.teaching else { return };
        let whole = teaching.tutors.iter().rposition(|tutor| tutor.moves_astray() == 0);
        self.travel(teaching.from + whole.unwrap_or(0));
    }
}
