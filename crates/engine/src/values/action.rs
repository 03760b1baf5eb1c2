//! What a move does to the places of a board.

use super::{PlaceMap, pieces::Piece};

/// A move as a rearrangement of places.
///
/// ```
/// use permuzzle_engine::Action;
///
/// let mut letters = ['a', 'b', 'c', 'd'];
/// Action::Reverse { start: 3, len: 2, turn_over: false }.permute(&mut letters);
/// assert_eq!(letters, ['d', 'b', 'c', 'a']);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Reverses `len` places from `start`, wrapping round the end of the row, and perhaps turns
    /// their pieces over.
    Reverse { start: usize, len: usize, turn_over: bool },
    /// Takes the piece at `from` into the hole, which is at `to`.
    Slide { from: usize, to: usize },
    /// Takes the piece at each place to where a map says.
    Permute(PlaceMap),
}

impl Action {
    /// Rearranges anything that is kept by place, without turning it over.
    pub fn permute<T>(self, items: &mut [T]) {
        match self {
            Self::Reverse { start, len, .. } => {
                let places = items.len();
                for i in 0..len / 2 {
                    items.swap((start + i) % places, (start + len - 1 - i) % places);
                }
            }
            Self::Slide { from, to } => items.swap(from, to),
            Self::Permute(map) => map.permute(items),
        }
    }

    /// Rearranges pieces, and turns them over if the action does.
    pub fn apply(self, pieces: &mut [Piece]) {
        self.permute(pieces);
        if let Self::Reverse { start, len, turn_over: true } = self {
            pieces[start..start + len].iter_mut().for_each(|piece| *piece = -*piece);
        }
    }

    /// The places whose pieces are picked up, in a row of `places`.
    pub fn moved(self, places: usize) -> impl Iterator<Item = usize> {
        let (start, len) = match self {
            Self::Reverse { start, len, .. } => (start, len),
            Self::Slide { from, .. } => (from, 1),
            Self::Permute(_) => (0, places),
        };
        let stays =
            move |place| matches!(self, Self::Permute(map) if map.of(place as u8) == place as u8);
        (start..start + len).map(move |place| place % places).filter(move |&place| !stays(place))
    }
}
