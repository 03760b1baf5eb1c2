//! Teach me in a game: turning it on and off, and its words.

use permuzzle_engine::{teaching::Sequence, text};
use permuzzle_messages::{Message, message};

use super::{
    mode::Mode,
    pointer_state::PointerState,
    state::Game,
    teaching::{PLANNER, Rung, Teaching},
};
use crate::Hints;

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

impl Game {
    /// Whether Teach me is on, and its code has yet to come.
    pub fn awaits_planner(&self) -> bool {
        self.mode.teaching().is_some_and(|teaching| teaching.tutors.is_empty())
    }

    pub(super) fn take_planner(&mut self, outcome: Result<(), Message>) {
        if !self.awaits_planner() {
            return;
        }
        match (outcome, &mut self.mode) {
            (Ok(()), Mode::Taught(teaching)) => teaching.follow(&self.history),
            (outcome, _) => {
                self.stop_teaching();
                self.error = outcome.err();
            }
        }
        self.view.wants_next_move = true;
    }

    /// What Teach me has to say, or `None` if it is off or there is nothing left to do.
    pub fn guidance(&self) -> Option<Guidance> {
        let teaching = self.mode.teaching()?;
        let (tutor, planner) = (teaching.tutor()?, PLANNER.get()?);
        let aim = tutor.aim()?;
        let mv = tutor.next_move()?;
        let hint = match teaching.rung {
            Rung::Aim => None,
            Rung::Idea => (planner.idea)(tutor),
            Rung::Piece => {
                Some(message!(teach_look_at, pieces = text::pieces_moved(tutor.board(), mv)))
            }
            Rung::Move => Some(self.view.stage.instruction(&self.resting_pose(), mv)),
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
            is_astray: teaching.is_astray(),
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
            self.error = None;
            let teaching = Teaching::new(&self.history, self.history.at());
            self.enter(teaching.map_or(Mode::Playing, Mode::Taught));
            self.view.wants_next_move = true;
        }
    }

    pub(super) fn stop_teaching(&mut self) {
        self.leave(Self::is_teaching);
    }

    /// Undoes every move since finished work was last whole.
    pub(super) fn take_back(&mut self) {
        let Some(teaching) = self.mode.teaching() else { return };
        let whole = teaching.tutors.iter().rposition(|tutor| tutor.moves_astray() == 0);
        self.travel(teaching.from + whole.unwrap_or(0));
    }
}
