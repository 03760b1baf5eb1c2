//! Every toy and its variants. The menus and the conformance tests are both made from this list.

use permuzzle_messages::english;

use crate::Puzzle;

#[derive(Debug, PartialEq, Eq)]
pub struct Toy {
    pub name: &'static str,
    pub summary: &'static str,
    /// The first is the one that the toy opens with.
    pub variants: &'static [Variant],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Variant {
    pub name: &'static str,
    /// The id at the size it opens with.
    pub id: &'static str,
}

pub const TOYS: &[Toy] = &[
    Toy {
        name: english!(toy_beads),
        summary: english!(toy_beads_summary),
        variants: &[
            Variant { name: english!(toy_beads_oval), id: "topspin-20-4" },
            Variant { name: english!(toy_beads_line), id: "line-12-4" },
        ],
    },
    Toy {
        name: english!(toy_tiles),
        summary: english!(toy_tiles_summary),
        variants: &[
            Variant { name: english!(toy_tiles_fifteen), id: "tiles-4x4" },
            Variant { name: english!(toy_tiles_eight), id: "tiles-3x3" },
            Variant { name: english!(toy_tiles_twenty_four), id: "tiles-5x5" },
        ],
    },
    Toy {
        name: english!(toy_stack),
        summary: english!(toy_stack_summary),
        variants: &[
            Variant { name: english!(toy_stack_plain), id: "pancakes" },
            Variant { name: english!(toy_stack_burnt), id: "burnt" },
            Variant { name: english!(toy_stack_books), id: "books" },
            Variant { name: english!(toy_stack_titled_books), id: "burnt-books" },
        ],
    },
    Toy {
        name: english!(toy_backspin),
        summary: english!(toy_backspin_summary),
        variants: &[Variant { name: english!(toy_backspin_disk), id: "backspin" }],
    },
];

impl Variant {
    pub fn puzzle(&self) -> Puzzle {
        self.id.parse().expect("the conformance tests parse every registered id")
    }

    /// Whether a puzzle is this variant; a bead track is the same variant at any size.
    pub fn covers(&self, puzzle: Puzzle) -> bool {
        match (self.puzzle(), puzzle) {
            (Puzzle::Beads(ours), Puzzle::Beads(theirs)) => ours.is_oval() == theirs.is_oval(),
            (ours, theirs) => ours == theirs,
        }
    }
}

/// The toy that a puzzle is a size or variant of.
pub fn toy_of(puzzle: Puzzle) -> &'static Toy {
    let kind = core::mem::discriminant(&puzzle);
    let is_ours = |toy: &&Toy| core::mem::discriminant(&toy.variants[0].puzzle()) == kind;
    TOYS.iter().find(is_ours).expect("every kind of puzzle is registered")
}
