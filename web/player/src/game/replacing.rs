//! Putting another game on the board, in a way that Undo can take back.

use permuzzle_engine::History;

use super::{
    mode::Mode,
    other_games::{LaterGame, Origin, OtherGames},
    state::Game,
};
use crate::{GameRecord, carry_names};

impl Game {
    pub fn can_undo(&self) -> bool {
        self.history.at() > 0 || !self.others.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.ahead().is_empty() || self.is_where_replaced()
    }

    pub(super) fn take_fresh_start(&mut self) -> bool {
        std::mem::take(&mut self.others.has_begun_afresh)
    }

    pub(super) fn replace(&mut self, mut record: GameRecord, origin: Origin) {
        carry_names(&self.history.definitions, &mut record.history);
        if self.is_teaching() && record.history.moves().is_empty() {
            record.teaching_from = Some(0);
        }
        let replaced = self.record();
        if record == replaced {
            return;
        }
        // Ten scrambles in a row, or ten notches of a slider, are one fresh start.
        let is_repeat = origin != Origin::Loaded
            && origin == self.others.origin
            && replaced.history.moves().is_empty();
        if !(is_repeat && matches!(origin, Origin::Adjusted(_))) {
            self.others.keep(replaced);
        }
        self.others.has_begun_afresh = !is_repeat;
        self.others.origin = origin;
        self.others.forget_later();
        if origin != Origin::Arranged {
            self.leave(Self::is_arranging);
        }
        self.open(record);
    }

    pub(super) fn forget_all(&mut self) {
        self.others = OtherGames { opened: self.others.opened, ..OtherGames::default() };
        self.leave(Self::is_arranging);
        self.following.authored = None;
    }

    pub(super) fn catch_up(&mut self, history: History) {
        let in_common = history.moves().iter().zip(self.history.moves());
        let in_common = in_common.take_while(|(theirs, ours)| theirs == ours).count();
        let solver_moves = self.solutions.iter().copied().rfind(|moves| moves.from < in_common);
        self.open(GameRecord {
            solver_moves,
            hints: self.hints,
            is_scramble: self.is_scramble,
            ..history.into()
        });
    }

    pub(super) fn undo(&mut self) {
        if self.history.at() > 0 {
            return self.step(false);
        }
        let Some(earlier) = self.others.earlier.pop() else { return };
        self.others.later.push(LaterGame { record: self.record(), began_at: earlier.history.at() });
        self.return_to(earlier);
    }

    pub(super) fn redo(&mut self) {
        let is_there = self.is_where_replaced();
        match self.others.later.pop_if(|_| is_there) {
            Some(later) => {
                self.others.keep(self.record());
                self.return_to(later.record);
            }
            None => self.step(true),
        }
    }

    fn is_where_replaced(&self) -> bool {
        self.others.later.last().is_some_and(|later| later.began_at == self.history.at())
    }

    fn return_to(&mut self, mut record: GameRecord) {
        carry_names(&self.history.definitions, &mut record.history);
        self.others.origin = Origin::Loaded;
        self.open(record);
    }

    /// Puts a game on the board. Arranging goes on, so that Undo can take back a swap.
    pub(super) fn open(&mut self, record: GameRecord) {
        let pose = record.pose();
        self.others.opened += 1;
        self.mode = match self.mode {
            Mode::Arranging { .. } => Mode::of(&record).for_arranging(),
            _ => Mode::of(&record),
        };
        self.hints = record.hints_so_far();
        self.history = record.history;
        self.solutions = Vec::from_iter(record.solver_moves);
        self.narration = self.authored_narration();
        self.had_solver = false;
        self.is_scramble = record.is_scramble;
        self.lay_out();
        self.jump_to(pose);
        self.ask_for_narration();
    }

    pub(super) fn lay_out(&mut self) {
        self.view.lay_out(self.history.current());
    }
}
