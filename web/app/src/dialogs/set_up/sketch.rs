//! A position that is being copied from a toy, a place at a time. The form's text is its only
//! record, with `?` for a place that is still to fill.

use permuzzle_engine::{
    Board, Goal, Piece, Puzzle,
    limits::STACK,
    notation::{PieceList, Switches, read_position},
    rules::{HOLE, backspin::DiskColours},
};

pub const UNFILLED: &str = "?";

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// A board with the pieces that the toy has.
    pub like: Board,
    /// In the order in which they are read from the toy, and for Backspin in its own colours.
    pub places: Vec<Option<Piece>>,
}

/// One choice of the palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swatch {
    pub piece: Piece,
    /// How many are still to place. It is negative if too many have been.
    pub left: i32,
}

impl Sketch {
    /// As much of a text as makes sense. One that cannot be read at all gives `like` itself.
    pub fn read(like: &Board, text: &str, switches: Switches) -> Self {
        let puzzle = like.puzzle();
        let mut listed = match PieceList::read(puzzle, text, &Goal::Ascending, switches) {
            _ if text.contains(UNFILLED) => read_unfinished(puzzle, text, switches),
            Ok(list) => list.pieces.into_iter().map(Some).collect(),
            Err(_) => return Self::of(like),
        };
        listed.resize(like.pieces().len(), None);
        let mut sketch = Self::empty(like);
        for (place, piece) in listed.into_iter().enumerate() {
            sketch.places[place] = piece.filter(|&piece| sketch.can_draw(piece));
        }
        sketch
    }

    pub fn of(board: &Board) -> Self {
        let seen = board.disk_colours().as_seen(board.pieces());
        Self { like: board.clone(), places: seen.into_iter().map(Some).collect() }
    }

    pub fn empty(like: &Board) -> Self {
        Self { like: like.clone(), places: vec![None; like.pieces().len()] }
    }

    pub fn is_disk(&self) -> bool {
        self.like.puzzle().has_colours()
    }

    /// Balls are painted, so there can be too many of a colour. Other pieces are moved about.
    fn can_draw(&self, piece: Piece) -> bool {
        match self.is_disk() {
            true => piece == HOLE || DiskColours::PALETTE.contains(&piece),
            false => self.left(piece) > 0 && (piece >= 0 || self.like.puzzle().is_burnt()),
        }
    }

    fn left(&self, piece: Piece) -> i32 {
        let is_alike = |other: &Piece| other.abs() == piece.abs();
        let disk = self.like.disk_colours();
        let needed = self.like.pieces().iter().map(|&other| disk.of_ball(other)).filter(is_alike);
        needed.count() as i32
            - self.places.iter().flatten().copied().filter(is_alike).count() as i32
    }

    pub fn palette(&self) -> Vec<Swatch> {
        let mut sizes = self.like.sizes();
        // A hole is easier to find at the end, as on a solved toy.
        sizes.sort_by_key(|&size| self.like.puzzle().is_hole(size));
        let signs: &[Piece] = if self.like.puzzle().is_burnt() { &[1, -1] } else { &[1] };
        let seen = sizes.into_iter().map(|size| self.like.disk_colours().of_ball(size));
        let pieces = seen.flat_map(|size| signs.iter().map(move |sign| sign * size));
        pieces.map(|piece| Swatch { piece, left: self.left(piece) }).collect()
    }

    /// A piece that is in use changes places with what was here. The last one places itself.
    pub fn put(&mut self, place: usize, piece: Piece) {
        let replaced = self.places[place].take();
        if !self.can_draw(piece) {
            let holds_it =
                |other: &&mut Option<Piece>| other.is_some_and(|other| other.abs() == piece.abs());
            self.places.iter_mut().rfind(holds_it).into_iter().for_each(|other| *other = replaced);
        }
        self.places[place] = Some(piece);
        let left = Vec::from_iter(self.palette().into_iter().filter(|swatch| swatch.left != 0));
        if let ([last], 1) = (&left[..], self.unfilled()) {
            self.places.iter_mut().for_each(|place| *place = place.or(Some(last.piece)));
        }
    }

    pub fn unfilled(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }

    /// Where in a position a place of the toy is. They differ only on a disk of other colours.
    pub fn place_on_board(&self, place: usize) -> usize {
        let disk = self.like.disk_colours();
        (0..self.places.len()).find(|&slot| disk.slot_on_disk(slot) == place).unwrap_or(place)
    }

    /// The place to fill after this one.
    pub fn next_after(&self, place: usize) -> usize {
        let count = self.places.len();
        let mut onward = (place + 1..place + count).map(|next| next % count);
        onward.find(|&next| self.places[next].is_none()).unwrap_or((place + 1).min(count - 1))
    }

    /// A board to draw it on. The pieces that are still to place stand in the unfilled places.
    pub fn backdrop(&self) -> Board {
        if self.is_disk() {
            return self.like.clone();
        }
        let swatches = self.palette().into_iter().filter(|swatch| swatch.piece >= 0);
        let mut spare = swatches.flat_map(|swatch| vec![swatch.piece; swatch.left as usize]);
        let pieces =
            self.places.iter().filter_map(|place| place.or_else(|| spare.next())).collect();
        Board::new(self.like.puzzle().clone(), pieces, self.like.goal().clone())
            .unwrap_or(self.like.clone())
    }
}

pub fn is_listed_backwards(puzzle: &Puzzle, switches: Switches) -> bool {
    switches.bottom_first && puzzle.has_bottom()
}

fn read_unfinished(puzzle: &Puzzle, text: &str, switches: Switches) -> Vec<Option<Piece>> {
    let words = text.split([',', ' ', '\n']).filter(|word| !word.is_empty());
    let read = |word: &str| word.parse().ok().or_else(|| read_position(puzzle, word).ok()?.pop());
    let mut places = Vec::from_iter(words.take(*STACK.end()).map(read));
    if is_listed_backwards(puzzle, switches) {
        places.reverse();
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(id: &str, like: &str, text: &str) -> Sketch {
        Sketch::read(
            &Board::read(id.parse().unwrap(), like, "").unwrap(),
            text,
            Switches::default(),
        )
    }

    #[test]
    fn a_piece_that_is_in_use_changes_places() {
        let mut stack = sketch("burnt", "1,2,3", "1,2,3");
        stack.put(0, -3);
        assert_eq!(stack.backdrop().pieces(), [-3, 2, 1]);
    }

    #[test]
    fn the_last_piece_places_itself() {
        let mut tiles = sketch("tiles-2x2", "1,2,3,0", "3, ?\n?, 1");
        tiles.put(1, 0);
        assert_eq!(tiles.places, [3, 0, 2, 1].map(Some));
    }

    #[test]
    fn text_with_mistakes_is_drawn_as_far_as_it_can_be() {
        assert_eq!(sketch("line-4-2", "1..4", "2 2 9").places, [Some(2), None, None, None]);
        assert_eq!(sketch("line-4-2", "1..4", "2 2 9").backdrop().pieces(), [2, 1, 3, 4]);
    }

    #[test]
    fn the_disks_palette_counts_what_is_left() {
        let disk = sketch(
            "backspin",
            "111 444 222 555 333 660 777 111 888 222 999 333",
            "green 4 4 4 red ?",
        );
        let left = Vec::from_iter(disk.palette().into_iter().map(|swatch| swatch.left));
        assert_eq!(left, [5, 6, 6, -1, 3, 2, 3, 3, 3, 1]);
    }
}
