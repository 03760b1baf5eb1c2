//! The traits of every type, with those that the compiler works out from private fields.

use std::{
    fmt::{Debug, Display},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

// Programs import whole modules, so a new name in one must not clash with an old one in another.
use permuzzle_engine::{
    link::*,
    maths::{blocks::*, counting::*, *},
    notation::*,
    registry::*,
    rules::{backspin::*, *},
    *,
};
use serde::{Serialize, de::DeserializeOwned};

/// Compiles only if each of the types meets the bounds.
macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),* $(,)?) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

/// What threads, `catch_unwind` and futures ask of a value.
trait Portable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Portable for T {}

implement! { [Portable + Copy + Debug + Eq]
    Action, CensusRefusal, Direction, End, Grid, IllegalMove, Move, ParityTally, Progress, Puzzle,
    Ring, Solver, Stack, Switches, Track, Wish,
}
implement! { [Portable + Clone + Debug + Eq]
    Alike, Analysis, Board, Cycle, Definition, Error, FloodEnd, FloodReport, Goal, Graph, Guide,
    History, Invariant, Level, Made, Opened, Permutation, Product, Reading, Reason, Solution,
    SpokenStep, Step, Verdict, Whole,
}
implement! { [Portable + Clone + Debug + PartialEq] Answer, Found }
implement! { [Portable + Debug + Eq] Toy, Variant }
implement! { [Portable] Census, Flood, ParityCheck, SlotName }
implement! { [Unpin + 'static] Job, Order, Tables }
implement! { [UnwindSafe + RefUnwindSafe] Tables }

implement! { [Default] FloodReport, Goal, ParityTally, Product, Reading, Solver, Switches, Tables }
implement! { [Display] Goal, Move, Product, Puzzle, SlotName, Solver }
implement! { [FromStr<Err = Error>] Puzzle, Solver }
implement! { [core::error::Error] CensusRefusal, Error, IllegalMove }
implement! { [Serialize] Analysis, Answer }
implement! { [Serialize + DeserializeOwned]
    FloodEnd, FloodReport, Found, Level, Made, ParityTally, Progress, Solver, SpokenStep, Wish,
}
