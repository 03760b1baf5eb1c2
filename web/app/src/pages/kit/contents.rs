//! What differs between the kits.

use permuzzle_engine::{Board, Move, Puzzle, link, rules::End};
use permuzzle_messages::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kit {
    Pancakes,
    Tiles,
}

/// Each card's puzzle and position. Those that can be done need no fewer moves than the one before.
const PANCAKE_CARDS: [(&str, &str); 12] = [
    ("pancakes", "2,1,3"),
    ("pancakes", "3,1,2"),
    ("pancakes", "3,4,2,1"),
    ("pancakes", "1,2,4,3"),
    ("pancakes", "4,5,1,2,3"),
    ("pancakes", "3,1,2,5,4"),
    ("pancakes", "2,1,4,3,6,5"),
    ("pancakes", "2,4,6,1,3,5"),
    ("pancakes", "3,6,2,7,1,5,4"),
    ("pancakes", "3,6,1,7,2,5,4"),
    ("pancakes", "1,7,4,6,2,5,3"),
    ("pancakes", "5,2,7,4,1,8,3,6"),
];
const TILE_CARDS: [(&str, &str); 12] = [
    ("tiles-2x2", "1,2,0,3"),
    ("tiles-2x2", "0,1,3,2"),
    ("tiles-3x3", "1,2,3,0,4,6,7,5,8"),
    ("tiles-2x2", "2,3,1,0"),
    ("tiles-2x2", "1,3,2,0"),
    ("tiles-3x3", "4,1,3,7,2,5,0,8,6"),
    ("tiles-3x3", "1,5,2,4,0,6,7,3,8"),
    ("tiles-3x3", "4,1,2,8,0,3,7,6,5"),
    ("tiles-3x3", "2,1,3,4,5,6,7,8,0"),
    ("tiles-3x3", "1,2,3,5,6,4,7,8,0"),
    ("tiles-3x3", "1,8,3,2,5,0,7,4,6"),
    ("tiles-3x3", "8,7,2,1,3,5,0,6,4"),
];

impl Kit {
    pub const ALL: [Self; 2] = [Self::Pancakes, Self::Tiles];

    pub fn of_address(fragment: &str) -> Self {
        let is_tiles = link::parameter(fragment, "puzzle").eq_ignore_ascii_case("tiles");
        if is_tiles { Self::Tiles } else { Self::Pancakes }
    }

    pub fn address(self) -> &'static str {
        match self {
            Self::Pancakes => "#kit?puzzle=pancakes",
            Self::Tiles => "#kit?puzzle=tiles",
        }
    }

    pub fn cards(self) -> Vec<Board> {
        let cards = match self {
            Self::Pancakes => PANCAKE_CARDS,
            Self::Tiles => TILE_CARDS,
        };
        cards.into_iter().map(|(puzzle, position)| board(puzzle, position)).collect()
    }

    /// A position and a move that show the rule. The position is on no card.
    pub fn example(self) -> (Board, Move) {
        match self {
            Self::Pancakes => (board("pancakes", "2,5,3,1,4"), Move::Flip(End::Top, 3)),
            Self::Tiles => (board("tiles-3x3", "2,8,3,1,0,4,7,6,5"), Move::Tile(4)),
        }
    }

    pub fn rule(self) -> Message {
        match self {
            Self::Pancakes => message!(kit_rule_pancakes),
            Self::Tiles => message!(kit_rule_tiles),
        }
    }

    /// What each card asks.
    pub fn question(self) -> Message {
        match self {
            Self::Pancakes => message!(kit_question_pancakes),
            Self::Tiles => message!(kit_question_tiles),
        }
    }

    /// The helper's page, which is HTML.
    pub fn advice(self) -> Message {
        match self {
            Self::Pancakes => message!(helper_pancakes),
            Self::Tiles => message!(helper_tiles),
        }
    }
}

fn board(puzzle: &str, position: &str) -> Board {
    let board = Puzzle::built_in(puzzle).and_then(|puzzle| Board::read(puzzle, position, ""));
    board.expect("the tests read every card")
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Job, Solver, Tables};
    use permuzzle_wall::digits_of;

    use super::*;

    fn minimum(board: &Board) -> Option<usize> {
        let mut job = Job::new(board, Solver::Optimal, 60.0).ok()?;
        let mut readings = 0..;
        job.advance(
            &mut Tables::default(),
            || 1e-5 * f64::from(readings.next().unwrap()),
            f64::INFINITY,
        );
        assert!(job.progress().is_exact());
        Some(job.progress().found)
    }

    #[test]
    fn the_cards_rise_from_one_move_and_each_opens_from_its_digits() {
        // The helper's pages name the impossible cards by these numbers.
        for (kit, impossible) in [(Kit::Pancakes, &[][..]), (Kit::Tiles, &[5, 9][..])] {
            let minimums = Vec::from_iter(kit.cards().iter().map(minimum));
            let numbers =
                (1..).zip(&minimums).filter(|(_, it)| it.is_none()).map(|(number, _)| number);
            assert_eq!(Vec::from_iter(numbers), impossible, "{minimums:?}");
            assert!(
                minimums[0] == Some(1) && minimums.iter().flatten().is_sorted(),
                "{minimums:?}"
            );
            assert!(kit.cards().iter().all(|card| digits_of(card).is_some()));
            let (mut example, mv) = kit.example();
            assert!(!kit.cards().contains(&example) && example.play(mv).is_ok());
        }
    }
}
