//! The macro that turns one list of puzzles into everything that has to name them all.

/// Defines `Puzzle`, `TOYS`, `ID_FORMS`, `from_id` and `dispatch!` from a line for each puzzle.
///
/// A line is `Variant(Type) in folder;` if the puzzle has sizes or variants, which its type holds.
/// It is `Variant = Type in folder;` if it has none, and the type is a unit struct.
macro_rules! register {
    ($(
        $(#[$doc:meta])*
        $variant:ident $(($sized:ident))? $(= $unit:ident)? in $folder:ident;
    )*) => {
        /// A set of rules, named by an id such as `topspin-20-4`.
        ///
        /// ```
        /// use permuzzle_engine::Puzzle;
        ///
        /// let puzzle: Puzzle = "fifteen".parse()?;
        /// assert!(matches!(puzzle, Puzzle::Tiles(grid) if grid.width() == 4));
        /// assert_eq!(puzzle.to_string(), "tiles-4x4");
        /// # Ok::<(), permuzzle_engine::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Puzzle {
            $($(#[$doc])* $variant $(($folder::rules::$sized))?,)*
        }

        /// Every toy, in the order in which a menu shows them.
        pub const TOYS: &[crate::registry::Toy] = &[$($folder::TOY),*];

        /// For each kind of puzzle, the forms that its ids take.
        pub(crate) const ID_FORMS: &[&[&str]] =
            &[$(<$folder::rules::$($sized)? $($unit)? as crate::traits::Notation>::ID_FORMS),*];

        /// Asks each kind of puzzle in turn to read an id.
        pub(crate) fn from_id(id: &str) -> Option<Result<Puzzle, crate::Error>> {
            use crate::traits::Notation;
            $(if let Some(kind) = $folder::rules::$($sized)? $($unit)?::from_id(id) {
                $(return Some(kind.map(|kind: $folder::rules::$sized| Puzzle::$variant(kind)));)?
                $(return Some(kind.map(|$folder::rules::$unit| Puzzle::$variant));)?
            })*
            None
        }

        /// Evaluates an expression with a name bound to the puzzle's own type, such as its
        /// `Track`: `dispatch!(puzzle, kind => kind.places())`. It expands to a `match`.
        macro_rules! dispatch {
            ($puzzle:expr, $kind:ident => $body:expr) => {
                match $puzzle {
                    $(crate::Puzzle::$variant
                        $(($kind @ crate::puzzles::$folder::rules::$sized { .. }))? =>
                    {
                        $(let $kind = crate::puzzles::$folder::rules::$unit;)?
                        $body
                    })*
                }
            };
        }
        pub(crate) use dispatch;
    };
}

pub(crate) use register;
