//! Arrange: swapping pieces and turning them over, by pointer or by keyboard.

use permuzzle_engine::{Board, History, rules::Direction};
use permuzzle_messages::{Message, message};
use permuzzle_scene::Key;

use super::{mode::Mode, other_games::Origin, pointer_state::Press, state::Game};
use crate::GameRecord;

/// The places that are singled out while arranging.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The one that the arrow keys have reached.
    pub place: Option<usize>,
    /// The one that was chosen first.
    pub picked: Option<usize>,
}

impl Game {
    pub(super) fn cursor(&self) -> Cursor {
        if let Mode::Arranging { cursor, .. } = self.mode { cursor } else { Cursor::default() }
    }

    pub(super) fn set_cursor(&mut self, new: Cursor) {
        if let Mode::Arranging { cursor, .. } = &mut self.mode {
            *cursor = new;
        }
    }

    /// Ends a press: a tap chooses a place, and a dragged piece swaps with the one that it is
    /// dropped on.
    pub(super) fn put_down(&mut self, press: &Press) {
        match (press.place, press.at) {
            (Some(place), None) => self.choose(place),
            (place, at) => {
                self.set_cursor(Cursor::default());
                let other = at.and_then(|at| self.view.stage.place_at(self.animator.pose(), at));
                if let Some((place, other)) = place.zip(other) {
                    self.rearrange(self.history.current().swapped(place, other));
                }
            }
        }
    }

    /// Moves the cursor, or chooses its place. The first key only shows it.
    pub(super) fn arrange_by_key(&mut self, key: Key) {
        let place = match (self.cursor().place, key) {
            (None, _) => 0,
            (Some(place), Key::Arrow(direction)) => {
                beside(self.history.current(), place, direction)
            }
            (Some(place), Key::Enter) => {
                self.choose(place);
                place
            }
        };
        self.set_cursor(Cursor { place: Some(place), ..self.cursor() });
        self.pointer.uses_keys = true;
    }

    /// Chooses a place. Two that are chosen are swapped, and one that is chosen twice is turned
    /// over.
    fn choose(&mut self, place: usize) {
        let Cursor { picked, .. } = self.cursor();
        self.set_cursor(Cursor { picked: picked.is_none().then_some(place), ..self.cursor() });
        let board = self.history.current();
        match picked {
            None => {}
            Some(picked) if picked == place => self.rearrange(board.turned_over(place)),
            Some(picked) => self.rearrange(board.swapped(place, picked)),
        }
    }

    fn rearrange(&mut self, board: Board) {
        if board != *self.history.current() {
            let record = GameRecord::from(History::new(board)).turned_as(self.animator.pose());
            self.replace(record, Origin::Arranged);
        }
    }

    /// For a screen reader: what is under the cursor, and what has been picked.
    pub(super) fn cursor_announcement(&self) -> Option<Message> {
        let board = self.history.current();
        let place = self.cursor().place?;
        let number = board.disk_colours().slot_on_disk(place) + 1;
        let piece = piece_name(board, place);
        Some(match self.cursor().picked {
            Some(picked) => {
                message!(
                    announce_cursor_and_picked,
                    number,
                    piece,
                    picked = piece_name(board, picked)
                )
            }
            None => message!(announce_cursor, number, piece),
        })
    }
}

/// The next place in reading order, or for tiles the one above or below. It wraps round.
fn beside(board: &Board, place: usize, direction: Direction) -> usize {
    let count = board.pieces().len();
    let row = board.puzzle().grid().map_or(1, |grid| grid.width());
    let step = match direction {
        Direction::Right => 1,
        Direction::Down => row,
        Direction::Left => count - 1,
        Direction::Up => count - row,
    };
    // An owner's disk may have its arcs in another order.
    let as_seen = |place| board.disk_colours().slot_on_disk(place);
    let next = (as_seen(place) + step) % count;
    (0..count).find(|&place| as_seen(place) == next).unwrap_or(next)
}

fn piece_name(board: &Board, place: usize) -> Message {
    match board.pieces()[place] {
        piece if board.puzzle().is_hole(piece) => message!(announce_no_piece),
        colour if board.puzzle().has_colours() && board.labels().of(colour).is_none() => {
            board.disk_colours().ball_name(colour)
        }
        piece => message!(verbatim, text = board.name_of(piece)),
    }
}
