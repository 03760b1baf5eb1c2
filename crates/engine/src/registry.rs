//! Every toy and its variants. The menus and the conformance tests are both made from this list.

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
        name: "Top Spin",
        summary: "Slide the beads, spin the turntable.",
        variants: &[
            Variant { name: "Oval", id: "topspin-20-4" },
            Variant { name: "Straight", id: "line-12-4" },
        ],
    },
    Toy {
        name: "Sliding tiles",
        summary: "One gap, and every tile to bring home.",
        variants: &[
            Variant { name: "Fifteen", id: "tiles-4x4" },
            Variant { name: "Eight", id: "tiles-3x3" },
            Variant { name: "Twenty-four", id: "tiles-5x5" },
        ],
    },
    Toy {
        name: "Pancakes",
        summary: "Sort the stack with only a spatula.",
        variants: &[
            Variant { name: "Plain", id: "pancakes" },
            Variant { name: "Burnt", id: "burnt" },
            Variant { name: "Books", id: "books" },
            Variant { name: "Titled books", id: "burnt-books" },
        ],
    },
    Toy {
        name: "Backspin",
        summary: "Two faces, nine colours, one hole.",
        variants: &[Variant { name: "Disk", id: "backspin" }],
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
