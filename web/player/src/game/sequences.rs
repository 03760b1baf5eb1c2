//! Making a written sequence, with its slides.

use permuzzle_engine::{
    Move,
    notation::{ParsedMoves, Switches},
};
use permuzzle_scene::Motion;

use super::state::Game;

impl Game {
    pub(super) fn make_named(&mut self, index: usize) {
        let mut names = self.history.definitions.clone();
        let Some(name) = names.get(index).map(|named| named.name.clone()) else { return };
        let board = self.history.current();
        if let Ok(sequence) = ParsedMoves::read(board, &name, &mut names, Switches::default()) {
            self.make_sequence(&sequence);
        }
    }

    pub(super) fn make_sequence(&mut self, sequence: &ParsedMoves) {
        self.interrupt();
        self.error = None;
        let [turntable, _] = self.animator.pose().notches();
        if !sequence.moves.is_empty() {
            self.make_in_turn(&sequence.moves_from(turntable));
        }
        if let Some(end) = sequence.turntable_after(turntable).filter(|_| self.error.is_none()) {
            self.animator.show(Motion::Turn(self.resting_pose().lined_up(Move::Turn(end))));
        }
    }
}
