//! Teach me, with a learner who follows it and one who often does not.

use permuzzle_engine::{
    Board, Goal, Move, Piece, Puzzle,
    registry::TOYS,
    rules::{HOLE, backspin},
    teaching::{Sequence, Tutor},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::{equal_tiles::random_board, support::*};

const MOST_MOVES: usize = 60_000;

/// Plays the tutor's moves until its aim changes, and checks what the aim claimed.
fn reach_aim(tutor: &Tutor) -> (Tutor, usize) {
    let aim = tutor.aim().unwrap();
    let mut now = tutor.clone();
    let mut moves = 0;
    while now.aim().is_some_and(|current| std::ptr::eq(current, aim)) {
        let mv = now.next_move().unwrap();
        assert!(now.board().action(mv).is_ok(), "{mv} on {:?}", now.board());
        now = now.after(mv);
        moves += 1;
        assert!(moves < 1_000, "{} is never reached on {:?}", aim.say, tutor.board());
    }
    if let Some(next) = now.aim() {
        assert!(next.stage.number >= aim.stage.number, "{} on {:?}", aim.say, tutor.board());
    }
    (now, moves)
}

/// Follows every hint, and returns how many moves that took.
fn follow_to_goal(mut tutor: Tutor) -> usize {
    let start = tutor.board().clone();
    let mut total = 0;
    while tutor.aim().is_some() {
        let (next, moves) = reach_aim(&tutor);
        total += moves;
        assert!(total < MOST_MOVES, "the hints go in circles from {start:?}");
        tutor = next;
    }
    assert!(tutor.board().is_solved());
    total
}

/// Whether what is dimmed is really done, as an aim is set.
fn finished_work_is_whole(tutor: &Tutor) -> bool {
    let board = tutor.board();
    let pieces = board.pieces();
    let finished = tutor.finished();
    match board.puzzle() {
        // A bead's home on an oval is only an order, from which the lap's bead is missing.
        Puzzle::Beads(track) if track.is_oval() => {
            let is_finished = |bead: &Piece| finished.iter().any(|&place| pieces[place] == *bead);
            let mut now = Vec::from_iter(pieces.iter().copied().filter(is_finished));
            let goal = Vec::from_iter(board.target().iter().copied().filter(is_finished));
            let first = now.iter().position(|bead| Some(bead) == goal.first());
            now.rotate_left(first.unwrap_or(0));
            now == goal
        }
        // Balls that have been fed in are still on their way along two spokes.
        Puzzle::Backspin if tutor.aim().is_some_and(|aim| aim.stage.number == 1) => {
            let partner = |slot: usize| (slot + backspin::FACE_SLOTS) % backspin::SLOTS;
            let belongs =
                |slot| [slot, partner(slot)].map(backspin::colour).contains(&pieces[slot]);
            finished.into_iter().all(belongs)
        }
        Puzzle::Backspin => finished.into_iter().all(|slot| pieces[slot] == backspin::colour(slot)),
        Puzzle::Tiles(_) if board.target().last() != Some(&HOLE) => true,
        _ => finished.into_iter().all(|place| pieces[place] == board.target()[place]),
    }
}

/// Makes one move in three at random for a while, and then follows the hints.
fn blunder_then_follow(start: &Board, seed: u64) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut tutor = Tutor::new(start).unwrap();
    for _ in 0..rng.random_range(0..400) {
        let Some(hint) = tutor.next_move() else { break };
        let is_wrong = rng.random_ratio(1, 3);
        let mv =
            if is_wrong { *tutor.board().legal_moves().choose(&mut rng).unwrap() } else { hint };
        let next = tutor.after(mv);
        let (Some(before), Some(after)) = (tutor.aim(), next.aim()) else { return };
        let context = format!("{mv} on {:?}", tutor.board());
        let is_new_aim = !std::ptr::eq(before, after);
        let has_given_up = tutor.moves_astray() >= 10;
        assert!(after.stage.number >= before.stage.number || has_given_up, "{context}");
        if is_new_aim {
            assert!(finished_work_is_whole(&next), "{context}");
        }
        if mv != hint && is_new_aim && !has_given_up {
            assert!(next.finished().len() >= tutor.finished().len(), "{context}");
        }
        if next.moves_astray() == 1 && tutor.moves_astray() == 0 {
            let undone = next.after(next.next_move().unwrap());
            assert_eq!((undone.board(), undone.next_move()), (tutor.board(), Some(hint)));
        }
        tutor = next;
    }
    follow_to_goal(tutor);
}

#[test]
fn a_learner_who_makes_mistakes_is_still_led_to_the_goal() {
    for variant in TOYS.iter().flat_map(|toy| toy.variants) {
        let goal = solved(variant.id, None);
        (0..300).for_each(|seed| blunder_then_follow(&goal.scrambled(seed), seed));
    }
}

#[test]
fn so_is_one_with_another_size_or_goal() {
    let tracks = (3..=14).flat_map(|beads| (2..=beads).map(move |window| (beads, window)));
    let tracks = tracks.flat_map(|(n, k)| [format!("topspin-{n}-{k}"), format!("line-{n}-{k}")]);
    let grids =
        (2..=6).flat_map(|width| (2..=6).map(move |height| format!("tiles-{width}x{height}")));
    let others =
        ["topspin-22-4", "topspin-100-4", "line-40-7", "tiles-12x12", "burnt", "burnt-books"];
    for id in tracks.chain(grids).chain(others.map(String::from)) {
        let usual = solved(&id, None);
        let listed = Goal::Listed(usual.scrambled(1).swapped(0, 1).pieces().to_vec());
        for (seed, goal) in (0..).zip(Goal::named(usual.puzzle()).iter().cloned().chain([listed])) {
            let goal = Board::solved(usual.puzzle().clone(), goal, None).unwrap();
            blunder_then_follow(&goal.scrambled(seed), seed);
        }
    }
    for (id, seed) in ["pancakes", "burnt", "books", "burnt-books"].into_iter().cycle().zip(0..200)
    {
        blunder_then_follow(&solved(id, Some(9)).scrambled_with_sizes(4, seed).unwrap(), seed);
    }
}

#[test]
fn hints_lead_home_from_every_position_of_the_small_boards() {
    for goal in small_boards().into_iter().chain([solved("topspin-8-4", None)]) {
        let (possible, impossible): (Vec<_>, Vec<_>) =
            arrangements(&goal).into_iter().partition(Board::is_solvable);
        assert!(impossible.iter().all(|board| Tutor::new(board).is_none()));
        for board in possible {
            follow_to_goal(Tutor::new(&board).unwrap());
        }
    }
}

#[test]
fn each_aim_takes_its_pieces_where_it_says() {
    for variant in TOYS.iter().flat_map(|toy| toy.variants) {
        for seed in 0..100 {
            let mut tutor = Tutor::new(&solved(variant.id, None).scrambled(seed)).unwrap();
            while let Some(aim) = tutor.aim() {
                let (next, _) = reach_aim(&tutor);
                // A bead keeps its aim for several jumps.
                let is_reached = next.aim().is_some_and(|following| following.say != aim.say);
                for relocation in tutor.relocations().into_iter().filter(|_| is_reached) {
                    let piece = tutor.board().pieces()[relocation.from].abs();
                    assert_eq!(next.board().pieces()[relocation.to].abs(), piece, "{}", aim.say);
                }
                tutor = next;
            }
        }
    }
}

#[test]
fn an_aim_may_be_reached_in_any_way() {
    let flip = |count| Move::Flip(permuzzle_engine::rules::End::Top, count);
    let tutor = Tutor::new(&board("pancakes", "1,2,4,3,5", "")).unwrap();
    assert_eq!(tutor.next_move(), Some(flip(3)));
    let own_way = tutor.after(flip(4)).after(flip(2));
    assert_eq!(own_way.aim().unwrap().say.to_string(), "Now send pancake 4 down to its place.");

    let broken = own_way.after(flip(5));
    assert_eq!((broken.moves_astray(), broken.aim()), (1, own_way.aim()));
}

#[test]
fn pancakes_are_taught_in_at_most_2n_minus_3_flips() {
    let stacks = arrangements(&solved("pancakes", Some(6)));
    let lengths = stacks.iter().map(|stack| follow_to_goal(Tutor::new(stack).unwrap()));
    assert_eq!(lengths.max(), Some(9));
}

#[test]
fn each_sequence_has_the_effect_that_it_claims() {
    use Sequence::*;
    for sequence in [Circle, Corner, Rescue, Skip, Leap, Conveyor, Relay] {
        let (mut example, _) = sequence.example();
        example.seek(usize::MAX);
        let after = example.current();
        let pieces = after.pieces();
        let has_its_effect = match sequence {
            Sequence::Circle => pieces[0] == 1,
            Sequence::Corner => pieces[..3] == [1, 2, 3],
            Sequence::Rescue => pieces[2] == 2 && pieces[7] == 3,
            Sequence::Skip | Sequence::Leap | Sequence::Relay => after.is_solved(),
            Sequence::Conveyor => [1, 2, 19, 20].map(|slot| pieces[slot]) == [1, 1, 7, 7],
        };
        assert!(has_its_effect, "{sequence:?} gives {pieces:?}");
    }
}

#[test]
fn a_learner_is_led_to_the_goal_among_equal_tiles() {
    for seed in 0..3_000 {
        let [width, height] = [2 + seed % 4, 2 + seed / 4 % 4].map(|side| side as usize);
        let board = random_board(width, height, [1, 2, 3, 6, 40][seed as usize / 16 % 5], seed);
        follow_to_goal(Tutor::new(&board).unwrap());
        blunder_then_follow(&board, seed);
    }
}
