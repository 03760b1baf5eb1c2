//! Fill the hole with a ball of its colour that is out of place, again and again.

use alloc::{vec, vec::Vec};

use permuzzle_messages::message;

use crate::{
    puzzles::{
        aim::{Aim, MethodStage, Relocation},
        backspin::{pushes::moves, text::ball_in},
        sequence::Sequence,
    },
    rules::{
        Board,
        backspin::{SLOTS, colour, face, is_rim},
    },
    values::{Piece, hole},
};

/// Each aim puts one more ball home, unless the hole is home too soon. Then it makes the hole
/// somewhere else, and the next aim does.
pub(super) fn aim(board: &Board, stage: MethodStage) -> Aim {
    let pieces = board.pieces();
    let hole = hole(pieces);
    let (finished, wrong): (Vec<usize>, Vec<usize>) =
        (0..SLOTS).filter(|&slot| slot != hole).partition(|&slot| pieces[slot] == colour(slot));
    let fits = |slot: usize| pieces[slot] == colour(hole);
    let is_across = |slot: usize| face(slot) != face(hole);
    let from = wrong.iter().copied().min_by_key(|&slot| (!fits(slot), !is_across(slot)));
    let from = from.expect("a disk that is not solved has a ball out of place");

    let ball = ball_in(board, from);
    let say = match fits(from) {
        true => message!(teach_disk_fill, ball),
        false => message!(teach_disk_restart, ball),
    };
    let mut relocations = vec![Relocation { from, to: hole }];
    let (idea, pushes) = if is_across(from) {
        (message!(teach_disk_push_idea), vec![from])
    } else {
        let [first, second] = twins(pieces, 1 - face(hole), pieces[from]);
        // They change places, but are alike, so they are marked as going nowhere.
        relocations.extend([first, second].map(|twin| Relocation { from: twin, to: twin }));
        let idea =
            message!(teach_disk_relay_idea, twins = board.disk_colours().ball_name(pieces[first]));
        (idea, vec![first, from, second, hole, first, from])
    };
    let others = wrong.into_iter().filter(|&slot| slot != from && fits(slot) == fits(from));
    Aim {
        sequence: (!is_across(from)).then_some(Sequence::Relay),
        relocations,
        finished,
        is_routine: !is_across(from),
        other_results: others.map(|slot| board.swapped(slot, hole).pieces().to_vec()).collect(),
        ..Aim::new(stage, say, idea, moves(pushes))
    }
}

/// Two rim slots of a face that hold the same colour, which is not the ball's if there is a choice.
fn twins(pieces: &[Piece], on_face: usize, ball: Piece) -> [usize; 2] {
    let rim = || (0..SLOTS).filter(|&slot| is_rim(slot) && face(slot) == on_face);
    let pairs = rim().flat_map(|a| rim().map(move |b| [a, b]));
    let twins = pairs.filter(|&[a, b]| a < b && pieces[a] == pieces[b]);
    // Neighbours need the least turning, and are the easiest to keep an eye on.
    twins
        .min_by_key(|&[a, b]| (pieces[a] == ball, b - a))
        .expect("twelve balls of nine colours have two alike")
}
