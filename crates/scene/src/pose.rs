use alloc::vec::Vec;

use permuzzle_engine::{Board, Move, Puzzle, rules::hole};

use crate::{
    free_movement::{NOTCHES, Notches, Turn, facing, line_up_beads, line_up_disk},
    geometry::wrap,
};

/// Something for the eye to follow.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// One move, or several slides in a line that go together.
    Play(Vec<Move>),
    /// Slide the beads or turn the disk to here.
    Turn(Turn),
    /// Turn the disk over, so that this face is the large one of a close-up.
    ShowFace(usize),
}

/// A position, with what only the eye needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    board: Board,
    /// For each place, where its piece began. This tells equal pieces apart.
    ids: Vec<u16>,
    pub turn: Turn,
    /// The face of the disk that a close-up shows large.
    pub front: usize,
}

impl Pose {
    pub fn new(board: &Board) -> Self {
        let ids = (0..board.pieces().len() as u16).collect();
        Self { board: board.clone(), ids, turn: [0.0; 2], front: 0 }
    }

    /// The pose that playing `moves` from `start` ends in.
    pub fn after(start: &Board, moves: &[Move]) -> Self {
        let mut pose = Self::new(start);
        moves.iter().for_each(|&mv| pose.play(mv));
        pose
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn ids(&self) -> &[u16] {
        &self.ids
    }

    /// Whether anything in this puzzle moves for free.
    pub fn can_turn(&self) -> bool {
        self.notch_counts() != [1, 1]
    }

    pub fn notches(&self) -> Notches {
        let counts = self.notch_counts();
        [0, 1].map(|i| wrap(libm::roundf(self.turn[i]), counts[i] as f32) as usize)
    }

    /// Slides or turns to these notches. Any numbers will do, since they wrap round.
    pub fn turn_to(&mut self, notches: Notches) {
        let counts = self.notch_counts();
        self.turn = [0, 1].map(|i| (notches[i] % counts[i]) as f32);
    }

    fn notch_counts(&self) -> [usize; 2] {
        match *self.board.puzzle() {
            Puzzle::Beads(track) => [track.flips(), 1],
            Puzzle::Backspin => [NOTCHES as usize; 2],
            _ => [1, 1],
        }
    }

    /// The nearest turn at which a move can be made.
    pub fn lined_up(&self, mv: Move) -> Turn {
        match (self.board.puzzle(), mv) {
            (&Puzzle::Beads(track), Move::Turn(start)) => {
                line_up_beads(track, self.turn, start as f32)
            }
            (Puzzle::Backspin, Move::Ball(slot)) => line_up_disk(&self.board, self.turn, slot),
            _ => self.turn,
        }
    }

    /// On the Backspin disk, the slot that is straight across from the hole.
    pub fn facing(&self) -> Option<usize> {
        let is_disk = self.board.puzzle().has_colours();
        is_disk.then(|| facing(&self.board, self.turn, hole(self.board.pieces())))?
    }

    /// Jumps to the end of a motion.
    pub fn finish(&mut self, motion: &Motion) {
        match motion {
            Motion::Play(moves) => moves.iter().for_each(|&mv| self.play(mv)),
            Motion::Turn(turn) => self.turn = *turn,
            Motion::ShowFace(face) => self.front = *face,
        }
    }

    /// Lines up for a move and makes it. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) {
        let Ok(action) = self.board.action(mv) else { return };
        self.turn = self.lined_up(mv);
        action.permute(&mut self.ids);
        let _ = self.board.play(mv);
    }
}
