//! Hint: the idea, then the piece, then the move, and then the move is made. In Teach me the move is
//! the method's, and otherwise it is the next of the shortest way known.

use permuzzle_engine::{Move, text};
use permuzzle_messages::message;
use permuzzle_scene::Motion;

use super::{caption::Caption, mode::Mode, state::Game, teaching::Rung};
use crate::Hints;

/// The next move, and how much has been told of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Hint {
    pub rung: Rung,
    pub mv: Move,
}

impl Game {
    /// The hint that is showing.
    pub(super) fn hint(&self) -> Option<Hint> {
        match &self.mode {
            Mode::Taught(teaching) => Some(Hint { rung: teaching.rung, mv: teaching.next_move()? }),
            _ => self.requests.hint(),
        }
    }

    /// Whether a hint or the coach is speaking, so that further help may be wanted.
    pub fn is_helping(&self) -> bool {
        let is_coaching = self.requests.is_coaching && !self.history.current().is_solved();
        self.hint().is_some() || is_coaching
    }

    /// The move that is drawn on the board, and that Hint would make.
    pub(super) fn hinted_move(&self) -> Option<Move> {
        self.hint().filter(|hint| hint.rung == Rung::Move).map(|hint| hint.mv)
    }

    pub(super) fn climb_ladder(&mut self) {
        self.note_hints(Hints::Seen);
        self.leave(Self::is_reviewing);
        let rung = match self.hint() {
            Some(Hint { rung: Rung::Move, mv }) => {
                self.note_hints(Hints::Played);
                return self.make_moves(vec![mv], 0.0);
            }
            Some(hint) => hint.rung.next(),
            None if !self.is_teaching() && self.is_worth_asking() => Rung::Idea,
            None => return,
        };
        match &mut self.mode {
            // Broken work has no idea behind it.
            Mode::Taught(teaching) if teaching.is_astray() => teaching.rung = Rung::Move,
            Mode::Taught(teaching) => teaching.rung = rung,
            _ => self.requests.want_hint(rung),
        }
        self.pointer.forget_aim();
        self.view.wants_next_move = true;
        // Teach me says how far to slide, and leaves that to be done by hand.
        if let Some(mv) = self.hinted_move().filter(|_| !self.is_teaching()) {
            self.line_up(mv);
        }
    }

    /// Slides or turns, for free, until a move could be made.
    pub(super) fn line_up(&mut self, mv: Move) {
        if !self.pointer.is_down() {
            self.interrupt();
            self.animator.show(Motion::Turn(self.animator.pose().lined_up(mv)));
        }
    }

    /// The caption for a hint outside Teach me.
    pub(super) fn hint_caption(&self) -> Option<Caption> {
        let Hint { rung, mv } = self.requests.hint()?;
        let board = self.history.current();
        Some(match rung {
            Rung::Aim | Rung::Idea => {
                Caption::headed(message!(hint_idea), text::idea(board, &self.requests.way()))
            }
            Rung::Piece => Caption::headed(
                message!(hint_piece),
                message!(teach_look_at, pieces = text::pieces_moved(board, mv)),
            ),
            Rung::Move => Caption::headed(
                message!(hint_move),
                message!(caption_hint, sentence = text::move_sentence(board, mv)),
            ),
        })
    }
}
