//! Bead tracks of every shape, where the odd cases are.

use permuzzle_engine::{Board, Reason, text};

use crate::{claims::*, support::*};

fn tracks(beads: impl Iterator<Item = usize>) -> impl Iterator<Item = Board> {
    let shapes = beads.flat_map(|n| {
        (2..=n).flat_map(move |k| ["topspin", "line"].map(|name| format!("{name}-{n}-{k}")))
    });
    shapes.map(|id| solved(&id, None))
}

#[test]
fn verdicts_agree_with_exhaustive_search_for_every_track_up_to_eight() {
    for goal in tracks(3..=8).chain([solved("line-9-7", None)]) {
        let distances = distances(&goal);
        for board in arrangements(&goal) {
            assert_eq!(board.is_solvable(), distances.contains_key(board.pieces()), "{board:?}");
        }
    }
}

/// K = 9 is the first width whose flips are even in both sets of places.
#[test]
fn verdicts_agree_with_exhaustive_search_for_a_turntable_of_nine() {
    for (id, reachable) in [("line-11-9", 3_600), ("line-12-9", 129_600), ("topspin-12-9", 518_400)]
    {
        let goal = solved(id, None);
        let distances = distances(&goal);
        assert_eq!(distances.len(), reachable);
        for seed in 0..300 {
            let (board, n) = (goal.scrambled(seed as u64), goal.pieces().len());
            let once = board.swapped(seed % n, seed / n % n);
            for board in [once.swapped(1, 3), once, board] {
                assert_eq!(
                    board.is_solvable(),
                    distances.contains_key(board.pieces()),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn the_method_solves_every_shape_up_to_thirty() {
    for goal in tracks(3..=30) {
        for seed in 0..3 {
            checked_method(&goal.scrambled(seed));
        }
    }
}

/// A longer track is made of overlapping copies of these, so this covers the three-cycles of all.
#[test]
fn the_method_solves_the_tightest_tracks_of_every_width() {
    for k in 2..=98 {
        for n in (k + 2..=k + 3).filter(|&n| n <= 100) {
            checked_method(&solved(&format!("line-{n}-{k}"), None).scrambled(k as u64));
        }
    }
}

#[test]
fn the_method_stays_within_the_move_limit_on_the_longest_tracks() {
    for (n, k) in
        [99, 100].into_iter().flat_map(|n| [2, 3, 4, 5, 9, 50, 51, 96, 97, 98, 99].map(|k| (n, k)))
    {
        for name in ["topspin", "line"] {
            let steps = checked_method(&solved(&format!("{name}-{n}-{k}"), None).scrambled(7));
            assert!(length(&steps) <= permuzzle_engine::limits::MOVES, "{name}-{n}-{k}");
        }
    }
}

#[test]
fn moves_never_change_the_verdict() {
    for goal in tracks(9..=26) {
        for (a, b) in [(0, 0), (0, 1), (0, 2), (1, 3)] {
            let mut board = goal.swapped(a, b);
            let solvable = board.is_solvable();
            let moves = board.legal_moves();
            for turn in 0..12 {
                board.play(moves[(turn * turn + turn / 2) % moves.len()]).unwrap();
                assert_eq!(board.is_solvable(), solvable, "{board:?}");
            }
        }
    }
}

#[test]
fn the_block_method_reverses_4k_beads_in_the_stated_count() {
    for k in 1..=25 {
        let id = format!("line-{}-4", 4 * k);
        let (up, down) = (format!("0..{}", 4 * k - 1), format!("{}..0", 4 * k - 1));
        for start in [board(&id, &up, "reversed"), board(&id, &down, "")] {
            let steps = checked_method(&start);
            assert_eq!(length(&steps), 3 * k * (k - 1) + if k % 2 == 1 { k } else { 0 });
            assert!(steps.iter().all(|step| matches!(
                step.reason,
                Reason::SwapBlocks { .. } | Reason::TurnBlock { .. }
            )));
        }
    }
}

#[test]
fn an_oval_one_flip_from_home_takes_one_flip() {
    let goal = solved("topspin", None);
    for mv in goal.legal_moves() {
        let mut board = goal.clone();
        board.play(mv).unwrap();
        assert_eq!(length(&checked_method(&board)), 1, "{mv}");
    }
}

#[test]
fn each_kind_of_obstacle_is_named() {
    for (id, position, words) in [
        ("line-8-4", "2,1,3..8", "Here it takes 1 swap, an odd number"),
        ("line-8-3", "2,1,3..8", "Bead 2 is an odd number of places from home"),
        ("topspin-8-3", "1,3,2,4..8", "Beads 1 and 3 are an odd number of places apart"),
        ("line-8-5", "3,2,1,4..8", "one set takes 1 swap and the other 0"),
        ("topspin-5-4", "1,3,2,4,5", "Beads 1 and 3 are neighbours"),
        ("line-9-7", "1,4,3,2,5..9", "Beads 2 and 6 are neighbours in that ring"),
        ("line-4-4", "2,3,4,1", "neither the goal nor its reverse"),
        ("line-7-5", "3,2,1,4..7", "an odd number of swaps from theirs"),
    ] {
        let verdict = text::verdict(&board(id, position, "")).to_string();
        assert!(verdict.contains("cannot reach") && verdict.contains(words), "{id}: {verdict}");
    }
}
