//! The facts about a position that need no search.

use alloc::{string::String, vec::Vec};

use permuzzle_messages::Language;
use serde::Serialize;

use super::text;
use crate::{
    maths::{
        GroupFacts, Permutation, counting, pancakes,
        tiles::invariant::{Invariant, one_swap_repair},
    },
    rules::Board,
    values::Piece,
};

/// What can be said of a position without searching, as `permuzzle analyze --json` prints it.
///
/// ```
/// use permuzzle_engine::{Analysis, Board, Language};
///
/// let board = Board::read("fifteen".parse()?, "1..13, 15, 14, 0", "")?;
/// let analysis = Analysis::of(&board, Language::ENGLISH);
/// assert_eq!(analysis.inversions, Some(1));
/// assert_eq!(analysis.repair, Some([15, 14]));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Analysis {
    /// `unknown` if the position is undecided, and otherwise nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<&'static str>,
    pub position: Vec<Piece>,
    pub goal: Vec<Piece>,
    /// Whether the goal can be reached, or `None` if that is [not known](crate::Solvability::Unknown).
    pub solvable: Option<bool>,
    /// Why the position can or cannot be solved.
    pub reason: String,
    /// Pairs in another order than the goal's, the blank aside. This and the next two are only for
    /// distinct pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inversions: Option<usize>,
    /// The fewest swaps that make the goal's list, the blank included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swaps: Option<usize>,
    /// Each piece belongs where the next one is. Pieces at home are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<Vec<Vec<Piece>>>,
    /// How many [gaps](pancakes::gaps) a stack or shelf has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gaps: Option<usize>,
    /// Two tiles whose swap makes an impossible board possible.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<[Piece; 2]>,
    /// How many arrangements the pieces have. This and the next are decimal digits, since they
    /// outgrow any number in JSON.
    pub arrangements: String,
    /// How many of the arrangements can reach the goal, if that is known.
    pub reachable: Option<String>,
    /// The group of a custom puzzle, or of a board with only some moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupFacts>,
}

impl Analysis {
    /// Analyses a board.
    pub fn of(board: &Board, language: &Language) -> Self {
        let pieces = board.pieces();
        let solvability = board.solvability();
        let solvable = solvability.known();
        let permutation = Permutation::between(pieces, board.target());
        let order = Invariant::of(board).map(|invariant| invariant.order).or(permutation.clone());
        let cycles = permutation.as_ref().map(|permutation| {
            let moving = permutation.cycles().into_iter().filter(|cycle| cycle.places.len() > 1);
            moving
                .map(|cycle| cycle.places.iter().map(|&place| pieces[place].abs()).collect())
                .collect()
        });
        let repair = one_swap_repair(board).filter(|_| solvable == Some(false));
        Self {
            status: solvable.is_none().then_some("unknown"),
            position: pieces.to_vec(),
            goal: board.target().to_vec(),
            solvable,
            reason: text::verdict_for(board, solvability).text(language),
            inversions: order.map(|order| order.inversions()),
            swaps: permutation.map(|permutation| permutation.fewest_swaps().len()),
            cycles,
            gaps: board.puzzle().stack().is_some().then(|| pancakes::gaps(board).len()),
            repair: repair.map(|(a, b)| [pieces[a], pieces[b]]),
            arrangements: counting::arrangements(board).digits(),
            reachable: counting::reachable_if_known(board).map(|count| count.digits()),
            group: GroupFacts::of(board),
        }
    }
}
