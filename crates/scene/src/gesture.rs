//! What drags and keys come to.

use alloc::vec::Vec;

use permuzzle_engine::{Move, rules::Direction};

use crate::{Motion, Turn};

/// What a drag has done so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Drag {
    /// The drag has taken these moves this far through.
    Playing(Vec<Move>, f32),
    Turning(Turn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Enter or the space bar.
    Enter,
}

/// What a key does.
#[derive(Clone, Debug, PartialEq)]
pub enum KeyAction {
    /// Chooses the move that [`Key::Enter`] will make.
    Aim(Move),
    Start(Motion),
}
