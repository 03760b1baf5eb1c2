//! Numbers every arrangement of a board's pieces from 0, so that a census needs two bits for each.

use alloc::vec::Vec;

use crate::{
    rules::Board,
    values::{Action, Piece, PlaceMap, hole, limits::CENSUS_PIECES},
};

/// A byte a place: twice the index of the piece's size, plus one if it is turned over.
type Bytes = [u8; CENSUS_PIECES];

pub(super) struct Ranks {
    count: usize,
    sizes: Vec<Piece>,
    /// How many pieces have each size; none if they all differ.
    repeats: Option<[u32; CENSUS_PIECES]>,
    /// The arrangements, signs aside.
    orders: u32,
    signed: bool,
    /// An oval is always ranked with its largest bead last.
    oval: bool,
    flips: Vec<Flip>,
    /// A custom puzzle's moves.
    maps: Vec<PlaceMap>,
    /// For each place that the hole can be in, the places from which a piece can slide into it. The
    /// list is empty if the puzzle has no hole.
    slides: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Flip {
    start: usize,
    len: usize,
}

impl Ranks {
    /// `total` is the number of arrangements, which is within the census's limits.
    pub(super) fn new(board: &Board, total: u32) -> Self {
        let count = board.pieces().len();
        let sizes = board.sizes();
        let signed = board.puzzle().is_burnt();
        let mut flips = Vec::new();
        let mut maps = Vec::new();
        for action in board.legal_moves().into_iter().flat_map(|mv| board.action(mv)) {
            if let Action::Permute(map) = action {
                maps.push(map);
            }
            if let Action::Reverse { start, len, .. } = action
                && (len > 1 || signed)
                && !flips.contains(&Flip { start, len })
            {
                flips.push(Flip { start, len });
            }
        }
        let having = |index: usize| {
            board.pieces().iter().filter(|piece| sizes.get(index) == Some(&piece.abs())).count()
                as u32
        };
        Self {
            count,
            repeats: (sizes.len() < count).then(|| core::array::from_fn(having)),
            sizes,
            orders: if signed { total >> count } else { total },
            signed,
            oval: board.puzzle().is_ring(),
            flips,
            maps,
            slides: if board.puzzle().has_hole() { slides(board) } else { Vec::new() },
        }
    }

    pub(super) fn rank_of(&self, pieces: &[Piece]) -> u32 {
        let mut row = Bytes::default();
        for (byte, piece) in row.iter_mut().zip(pieces) {
            let index = self.sizes.partition_point(|&size| size < piece.abs());
            *byte = 2 * index as u8 + u8::from(*piece < 0);
        }
        self.rank(&mut row[..self.count])
    }

    pub(super) fn pieces(&self, rank: u32) -> Vec<Piece> {
        let piece =
            |&byte: &u8| self.sizes[usize::from(byte / 2)] * (1 - 2 * Piece::from(byte % 2));
        self.row(rank)[..self.count].iter().map(piece).collect()
    }

    /// Shows `visit` the rank of each position one move away, until it returns true.
    #[inline]
    pub(super) fn any_neighbour(&self, rank: u32, mut visit: impl FnMut(u32) -> bool) -> bool {
        let row = self.row(rank);
        if !self.slides.is_empty() {
            let blank = row.iter().position(|&byte| byte == 0).unwrap_or_default();
            return self.slides[blank].iter().any(|&cell| {
                let mut next = row;
                next.swap(blank, cell);
                visit(self.rank(&mut next[..self.count]))
            });
        }
        if !self.maps.is_empty() {
            // The inverse of each move is among them, so it does not matter which way a map is read.
            return self.maps.iter().any(|map| {
                let mut next = row;
                next.iter_mut()
                    .zip(map.images())
                    .for_each(|(it, &from)| *it = row[usize::from(from)]);
                visit(self.rank(&mut next[..self.count]))
            });
        }
        if self.repeats.is_none() && !self.oval {
            return self.any_flip_of_distinct(&row[..self.count], rank, visit);
        }
        self.flips.iter().any(|&Flip { start, len }| {
            let mut next = row;
            for i in 0..len {
                let wrapped =
                    |place: usize| if place < self.count { place } else { place - self.count };
                next[wrapped(start + i)] =
                    row[wrapped(start + len - 1 - i)] ^ u8::from(self.signed);
            }
            visit(self.rank(&mut next[..self.count]))
        })
    }

    /// A flip changes only the digits and signs of its own places, so only those are worked out.
    #[inline]
    fn any_flip_of_distinct(
        &self,
        row: &[u8],
        rank: u32,
        mut visit: impl FnMut(u32) -> bool,
    ) -> bool {
        let mut before = [Digits::default(); FACTORIALS.len() + 1];
        for (place, &byte) in row.iter().enumerate() {
            before[place + 1] = before[place].then(place, byte);
        }
        let sign_bits = if self.signed { self.count } else { 0 };
        self.flips.iter().any(|&Flip { start, len }| {
            let mut digits = before[start];
            let mut signs = rank & ((1 << sign_bits) - 1);
            for (place, &byte) in (start..).zip(row[start..start + len].iter().rev()) {
                digits = digits.then(place, byte);
                if self.signed {
                    signs = (signs & !(1 << place)) | (u32::from(!byte & 1) << place);
                }
            }
            let order = digits.rank + (before[self.count].rank - before[start + len].rank);
            visit((order << sign_bits) | signs)
        })
    }

    #[inline]
    fn rank(&self, row: &mut [u8]) -> u32 {
        if self.oval {
            let largest = row.iter().position(|&byte| usize::from(byte / 2) == self.count - 1);
            row.rotate_left(largest.unwrap_or_default() + 1);
        }
        let order = match self.repeats {
            None => {
                (0..)
                    .zip(&*row)
                    .fold(Digits::default(), |digits, (place, &byte)| digits.then(place, byte))
                    .rank
            }
            Some(repeats) => rank_repeated(row, repeats, self.orders),
        };
        match self.signed {
            true => row.iter().rev().fold(order, |rank, byte| 2 * rank + u32::from(byte % 2)),
            false => order,
        }
    }

    fn row(&self, rank: u32) -> Bytes {
        let mut whole = Bytes::default();
        let row = &mut whole[..self.count];
        let order = if self.signed { rank >> self.count } else { rank };
        match self.repeats {
            None => unrank_distinct(order, row),
            Some(repeats) => unrank_repeated(order, row, repeats, self.orders),
        }
        if self.signed {
            row.iter_mut().enumerate().for_each(|(place, byte)| *byte |= (rank >> place) as u8 & 1);
        }
        whole
    }
}

fn slides(board: &Board) -> Vec<Vec<usize>> {
    let places = board.pieces().len();
    let slides_into = |place: usize| {
        let board = board.swapped(hole(board.pieces()), place);
        let actions = board.legal_moves().into_iter().flat_map(|mv| board.action(mv));
        actions.flat_map(|action| action.moved(places)).collect()
    };
    (0..places).map(slides_into).collect()
}

const FACTORIALS: [u32; 13] =
    [1, 1, 2, 6, 24, 120, 720, 5_040, 40_320, 362_880, 3_628_800, 39_916_800, 479_001_600];

/// The rank of the first few of some distinct pieces. The digit of place i, worth i!, is how many
/// larger pieces come before it, so flipping the top of a stack stays in nearby memory.
#[derive(Clone, Copy, Default)]
struct Digits {
    rank: u32,
    /// For each piece, four bits count the larger ones so far.
    larger: u64,
}

impl Digits {
    #[inline]
    fn then(self, place: usize, byte: u8) -> Self {
        let shift = 4 * u32::from(byte / 2);
        Self {
            rank: self.rank + FACTORIALS[place] * ((self.larger >> shift) as u32 & 15),
            larger: self.larger + (0x1111_1111_1111_1111 & ((1 << shift) - 1)),
        }
    }
}

fn unrank_distinct(mut rank: u32, row: &mut [u8]) {
    for (base, digit) in (1..).zip(row.iter_mut()) {
        *digit = (rank % base) as u8;
        rank /= base;
    }
    // The pieces not yet placed, four bits each, the smallest lowest.
    let mut left = 0xfedc_ba98_7654_3210_u64;
    for (place, byte) in row.iter_mut().enumerate().rev() {
        let shift = 4 * (place - usize::from(*byte));
        *byte = 2 * ((left >> shift) as u8 & 15);
        let below = (1 << shift) - 1;
        left = (left & below) | ((left >> 4) & !below);
    }
}

/// How many of the `orders` arrangements of `left` pieces begin with one of `some` of them.
fn share(orders: u32, some: u32, left: usize) -> u32 {
    (u64::from(orders) * u64::from(some) / left as u64) as u32
}

/// The place in dictionary order.
fn rank_repeated(row: &[u8], mut repeats: [u32; CENSUS_PIECES], mut orders: u32) -> u32 {
    let mut rank = 0;
    for (place, byte) in row.iter().enumerate() {
        let size = usize::from(byte / 2);
        let left = row.len() - place;
        rank += share(orders, repeats[..size].iter().sum(), left);
        orders = share(orders, repeats[size], left);
        repeats[size] -= 1;
    }
    rank
}

fn unrank_repeated(
    mut rank: u32,
    row: &mut [u8],
    mut repeats: [u32; CENSUS_PIECES],
    mut orders: u32,
) {
    for place in 0..row.len() {
        let mut size = 0;
        orders = loop {
            let beginning_so = share(orders, repeats[size], row.len() - place);
            if rank < beginning_so {
                break beginning_so;
            }
            rank -= beginning_so;
            size += 1;
        };
        repeats[size] -= 1;
        row[place] = 2 * size as u8;
    }
}
