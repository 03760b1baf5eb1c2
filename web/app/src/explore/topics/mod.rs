//! Every topic, and the boards that it is for.

mod census;
mod comparison;
mod disk;
mod graph;
mod growth;
mod hunt;
mod invariant;
mod numbers;
mod permutations;
mod reversal;
mod search;
mod tracks;
mod workshop;

use permuzzle_engine::{
    Board, Goal, History, Puzzle, link,
    maths::{Census, blocks},
    registry::Variant,
    rules::Stack,
};
use permuzzle_player::platform::random_seed;
use yew::Html;

use super::desk::Desk;

pub struct Topic {
    /// Its name in a link.
    pub id: &'static str,
    pub name: &'static str,
    pub title: &'static str,
    is_for: fn(Puzzle) -> bool,
    /// Whether it can use a game that starts here.
    pub fits: fn(&Board) -> bool,
    /// The link of a game that it can use.
    pub example: fn(Puzzle) -> String,
    pub(super) page: fn(&Desk) -> Vec<Html>,
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Topic {
    pub fn offered(puzzle: Puzzle) -> impl Iterator<Item = &'static Self> {
        TOPICS.iter().filter(move |topic| (topic.is_for)(puzzle))
    }

    /// The topic with this id, or else the puzzle's first.
    pub fn named(puzzle: Puzzle, id: &str) -> Option<&'static Self> {
        Self::offered(puzzle).find(|topic| topic.id == id).or(Self::offered(puzzle).next())
    }

    /// This topic if it can be explored on a variant's own boards, and otherwise that one's first.
    pub fn for_variant(&self, variant: &Variant) -> Option<&'static Self> {
        let example = (self.example)(variant.puzzle());
        let is_own = example.split('?').next()?.parse().is_ok_and(|puzzle| variant.covers(puzzle));
        Self::named(variant.puzzle(), if is_own { self.id } else { "" })
    }

    /// A game for this topic, unless the one from `start` will do.
    pub fn replacing(&self, start: &Board) -> Option<History> {
        (!(self.fits)(start)).then(|| game(&(self.example)(start.puzzle())))
    }
}

/// The game in a link of our own making.
pub(super) fn game(link: &str) -> History {
    link::open(link, random_seed()).expect("our own links name a puzzle").history
}

const PLAIN: Puzzle = Puzzle::Stack(Stack { shelf: false, burnt: false });

fn is_tiles(puzzle: Puzzle) -> bool {
    matches!(puzzle, Puzzle::Tiles(_))
}

fn is_beads(puzzle: Puzzle) -> bool {
    matches!(puzzle, Puzzle::Beads(_))
}

fn is_stack(puzzle: Puzzle) -> bool {
    matches!(puzzle, Puzzle::Stack(_))
}

/// Plain pancakes, all different, to be put in order.
fn is_classic(board: &Board, sizes: std::ops::RangeInclusive<usize>) -> bool {
    let count = board.pieces().len();
    *board.goal() == Goal::Ascending && board.sizes().len() == count && sizes.contains(&count)
}

const ANY_BOARD: Topic = Topic {
    id: "",
    name: "",
    title: "",
    is_for: |_| true,
    fits: |_| true,
    example: |puzzle| puzzle.to_string(),
    page: |_| Vec::new(),
};

static TOPICS: [Topic; 18] = [
    Topic {
        id: "invariant",
        name: "Possible?",
        title: "Can this board be solved?",
        is_for: is_tiles,
        page: invariant::page,
        ..ANY_BOARD
    },
    Topic {
        id: "swaps",
        name: "Swaps",
        title: "Swaps and crossings",
        is_for: is_tiles,
        page: permutations::swaps,
        ..ANY_BOARD
    },
    Topic {
        id: "permutations",
        name: "Every order",
        title: "Do the two parities always agree?",
        is_for: is_tiles,
        page: permutations::every_order,
        ..ANY_BOARD
    },
    Topic {
        id: "map",
        name: "Possible?",
        title: "Which arrangements can be reached?",
        is_for: is_beads,
        page: tracks::page,
        ..ANY_BOARD
    },
    Topic {
        id: "reversal",
        name: "Reversing",
        title: "Reversing a line, a block at a time",
        is_for: is_beads,
        fits: blocks::applies,
        example: |_| reversal::link(3),
        page: reversal::page,
    },
    Topic {
        id: "compare",
        name: "Shortcut",
        title: "The block method against the shortest way",
        is_for: is_beads,
        fits: blocks::applies,
        example: |_| reversal::link(3),
        page: comparison::beads,
    },
    Topic {
        id: "search",
        name: "Search",
        title: "Searching from one end, and from both",
        is_for: is_beads,
        fits: |board| board.pieces().len() <= 16,
        example: |_| reversal::link(3),
        page: search::page,
    },
    Topic {
        id: "compare",
        name: "Shortcut",
        title: "The usual method against the shortest way",
        is_for: is_stack,
        fits: |board| board.pieces().len() <= 60,
        page: comparison::stacks,
        ..ANY_BOARD
    },
    Topic {
        id: "graph",
        name: "Graph",
        title: "Every stack, and every flip between them",
        is_for: is_stack,
        fits: |board| board.pieces().len() <= 4,
        example: graph::example,
        page: graph::page,
    },
    Topic {
        id: "census",
        name: "Census",
        title: "How far is each position from the goal?",
        is_for: |puzzle| puzzle != Puzzle::Backspin,
        fits: |board| Census::size(board).is_ok(),
        example: census::example,
        page: census::page,
    },
    Topic {
        id: "numbers",
        name: "Worst case",
        title: "The pancake numbers",
        is_for: |puzzle| puzzle == PLAIN,
        page: numbers::page,
        ..ANY_BOARD
    },
    Topic {
        id: "one-more",
        name: "One more",
        title: "What does one more pancake cost?",
        is_for: |puzzle| puzzle == PLAIN,
        fits: |board| is_classic(board, 2..=19),
        page: numbers::one_more,
        ..ANY_BOARD
    },
    Topic {
        id: "growth",
        name: "Why hard?",
        title: "Why search is hard",
        is_for: |puzzle| puzzle == PLAIN,
        page: growth::page,
        ..ANY_BOARD
    },
    Topic {
        id: "hunt",
        name: "Find one",
        title: "Find a stack of 8 that needs 9 flips",
        is_for: |puzzle| puzzle == PLAIN,
        fits: |board| is_classic(board, 8..=8),
        example: |_| "pancakes?position=8..1".into(),
        page: hunt::page,
    },
    Topic {
        id: "workshop",
        name: "Workshop",
        title: "Make moves of your own",
        is_for: |puzzle| is_beads(puzzle) || is_stack(puzzle),
        page: workshop::page,
        ..ANY_BOARD
    },
    Topic {
        id: "count",
        name: "Counting",
        title: "How many positions are there?",
        is_for: |puzzle| puzzle == Puzzle::Backspin,
        page: disk::count,
        ..ANY_BOARD
    },
    Topic {
        id: "spokes",
        name: "Spokes",
        title: "Two spokes are a sliding puzzle",
        is_for: |puzzle| puzzle == Puzzle::Backspin,
        page: disk::spokes,
        ..ANY_BOARD
    },
    Topic {
        id: "rim",
        name: "Rim",
        title: "Five preferences finish the rim",
        is_for: |puzzle| puzzle == Puzzle::Backspin,
        page: disk::rim,
        ..ANY_BOARD
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_topic_s_example_fits_it_and_offers_it() {
        for variant in permuzzle_engine::registry::TOYS.iter().flat_map(|toy| toy.variants) {
            for topic in Topic::offered(variant.puzzle()) {
                let opened = link::open(&(topic.example)(variant.puzzle()), 1).unwrap();
                let start = opened.history.start();
                assert!(
                    opened.fault.is_none() && (topic.fits)(start),
                    "{} {}",
                    variant.id,
                    topic.id
                );
                assert!(Topic::named(start.puzzle(), topic.id) == Some(topic));
            }
        }
    }
}
