//! What a touch on the picture or the palette does to the form.

use permuzzle_engine::{Board, Piece, rules::backspin::area};

use super::{
    sketch::{Sketch, UNFILLED},
    typed_position::TypedPosition,
};

/// The slots in one area of the disk.
pub const AREA_SLOTS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Copying {
    /// The latest position that could be read, which says what pieces the toy has.
    like: Board,
    /// Whether that is the position that is typed now.
    is_like_typed: bool,
    /// The place that the palette fills, in the order in which the toy is read.
    cursor: usize,
    pub touch: Touch,
}

/// What the picture is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    /// Its pieces are swapped by hand, and there is no palette.
    Arranging,
    /// The palette puts pieces in its places.
    Filling,
    /// The palette colours the disk's areas, and not its balls.
    PaintingAreas,
}

#[derive(Clone, Copy)]
pub enum CopyAction {
    /// Empties every place, to fill them in order.
    Begin,
    Choose(usize),
    Step(isize),
    Put(Piece),
    Use(Touch),
}

impl Copying {
    pub fn new(board: &Board) -> Self {
        Self { like: board.clone(), is_like_typed: true, cursor: 0, touch: Touch::Arranging }
    }

    /// Keeps up with text, sizes or colours that have changed.
    pub fn follow(&mut self, typed: &TypedPosition) {
        let board = typed.board().ok();
        self.is_like_typed = board.is_some();
        let board = board.or_else(|| typed.solved_unless_like(&self.like));
        let board = board.unwrap_or_else(|| self.like.clone());
        self.like = board.with_disk_colours(typed.disk_colours);
        self.cursor = self.cursor.min(self.like.pieces().len() - 1);
        if self.touch == Touch::Arranging && typed.position.contains(UNFILLED) {
            self.touch = Touch::Filling;
        }
    }

    /// The latest position that could be read.
    pub fn board(&self) -> &Board {
        &self.like
    }

    pub fn is_painting_areas(&self) -> bool {
        self.touch == Touch::PaintingAreas
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn sketch(&self, typed: &TypedPosition) -> Sketch {
        match self.is_like_typed {
            true => Sketch::of(&self.like),
            false => Sketch::read(&self.like, &typed.position, typed.switches),
        }
    }

    pub fn act(&mut self, action: CopyAction, typed: &mut TypedPosition) {
        let count = self.like.pieces().len();
        let stride = if self.is_painting_areas() { AREA_SLOTS as isize } else { 1 };
        match action {
            CopyAction::Begin => {
                typed.write_sketch(&Sketch::empty(&self.like));
                self.cursor = 0;
                self.touch = Touch::Filling;
            }
            CopyAction::Choose(place) => self.cursor = place,
            CopyAction::Step(by) => {
                self.cursor =
                    (self.cursor as isize + by * stride).rem_euclid(count as isize) as usize;
            }
            CopyAction::Put(colour) if self.is_painting_areas() => {
                typed.repaint(typed.disk_colours.painted(area(self.cursor), colour));
                self.cursor = (self.cursor + AREA_SLOTS) % count;
                if area(self.cursor) == 0 {
                    self.touch = Touch::Filling;
                }
            }
            CopyAction::Put(piece) => {
                let mut sketch = self.sketch(typed);
                sketch.put(self.cursor, piece);
                typed.write_sketch(&sketch);
                self.cursor = sketch.next_after(self.cursor);
            }
            CopyAction::Use(touch) => {
                self.touch = touch;
                self.cursor = 0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Goal, registry::TOYS};

    use super::*;

    fn copy(like: &Board, actions: impl IntoIterator<Item = CopyAction>) -> TypedPosition {
        let mut typed = TypedPosition::of(like);
        let mut copying = Copying::new(like);
        for action in actions {
            copying.act(action, &mut typed);
            copying.follow(&typed);
        }
        typed
    }

    fn put_each(pieces: Vec<Piece>) -> impl Iterator<Item = CopyAction> {
        [CopyAction::Begin].into_iter().chain(pieces.into_iter().map(CopyAction::Put))
    }

    #[test]
    fn every_variant_can_be_copied_in_reading_order() {
        for variant in TOYS.iter().flat_map(|toy| toy.variants) {
            let solved = Board::solved(variant.puzzle(), Goal::Ascending, None).unwrap();
            let toy = solved.scrambled(2);
            assert_eq!(copy(&solved, put_each(toy.pieces().into())).board(), Ok(toy));
        }
    }

    #[test]
    fn a_disk_of_other_colours_is_copied_as_it_is_seen() {
        let solved = Board::solved("backspin".parse().unwrap(), Goal::Ascending, None).unwrap();
        let areas = [2, 10, 1, 4, 9, 5, 3, 9, 6, 1, 11, 2];
        let colours = permuzzle_engine::notation::write_list(&areas).parse().unwrap();
        let toy = solved.scrambled(2).with_disk_colours(colours);
        let paint =
            [CopyAction::Use(Touch::PaintingAreas)].into_iter().chain(areas.map(CopyAction::Put));
        let actions = paint.chain(put_each(colours.as_seen(toy.pieces())));
        assert_eq!(copy(&solved, actions).board(), Ok(toy));
    }
}
