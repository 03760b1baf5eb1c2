//! What each caption claims.

use std::collections::BTreeSet;

use permuzzle_engine::{
    Move, Piece, Puzzle,
    rules::{
        HOLE,
        backspin::{FACE_SLOTS, Ring, SLOTS, colour, face, ring},
        hole, place_of,
    },
    teaching::Tutor,
    text,
};
use permuzzle_messages::Language;

use super::{
    CAPTIONS,
    Caption::{self, *},
    sight::{LineEnd, Sight},
    words::Words,
};
use crate::recipes::{flips_in, is_oval, played};

pub fn holds(words: &Words, sight: &Sight) -> bool {
    match CAPTIONS.iter().find(|(key, _)| *key == words.key()) {
        Some(&(_, caption)) => claim(caption, words, sight),
        None => borrowed_claim(words, sight),
    }
}

/// Checks the claims of the few sentences that Teach me borrows from other files.
fn borrowed_claim(words: &Words, sight: &Sight) -> bool {
    let now = sight.now().pieces();
    match (words.key(), sight.now().puzzle()) {
        ("teach_astray", _) => {
            let was = sight.as_set.board().pieces();
            sight.as_set.finished().into_iter().any(|place| now[place] != was[place])
        }
        ("tiles_other_equal", _) => {
            sight.belongs(now[sight.line_end().first], sight.line_end().first)
        }
        // The engine's tests check the claims of the method's steps, for the board that each begins on.
        (
            "beads_place_first"
            | "beads_fix_parity"
            | "beads_settle_inner_ring"
            | "beads_turn_ring",
            _,
        ) => !sight.tutor().has_begun_aim(),
        (_, Puzzle::Beads(track)) => {
            Words::of(&text::track_law(*track)).sentences().contains(words)
        }
        (key, _) => panic!("{key} has no claim"),
    }
}

fn claim(caption: Caption, words: &Words, sight: &Sight) -> bool {
    let tutor = sight.tutor();
    let aim = tutor.aim().unwrap();
    let (now, end, target) = (sight.now().pieces(), sight.end().pieces(), sight.now().target());
    let count = now.len();
    let moves = sight.moves();
    let number = |name| words.number(name);
    match caption {
        teach_go_on => {
            let name = words.part("name");
            let is_sequence =
                aim.sequence.is_some_and(|sequence| Words::of(&sequence.name()) == name);
            number("moves") as usize == moves.len() && (is_sequence || holds(&name, sight))
        }
        teach_do_not_stop | teach_go_on_idea => tutor.has_begun_aim(),
        teach_own_way => {
            let plan = super::rest_of_aim(sight.as_set);
            let progress = |tutors: &[_]| tutors.last().map(Tutor::finished_count);
            progress(sight.tutors) >= progress(&plan) && sight.tutors.len() < plan.len()
        }

        teach_stack_stage_biggest => sight.pile(target).is_sorted_by_key(|piece| piece.abs()),
        teach_stack_stage_any => {
            tutor.finished().into_iter().all(|place| sight.stays(target[place], place))
        }
        teach_stack_fetch_biggest => {
            sight.pile(now).iter().map(|piece| piece.abs()).max() == Some(number("piece"))
                && words.flag("is_first") == tutor.finished().is_empty()
                && claim(teach_stack_fetch, words, sight)
        }
        teach_stack_fetch => {
            let place = if words.chooses("end", "right") { count - 1 } else { 0 };
            sight.pile(target).last().unwrap().abs() == number("piece")
                && now[place].abs() != number("piece")
                && end[place].abs() == number("piece")
        }
        teach_stack_fetch_idea => {
            matches!(moves[..], [Move::Flip(_, taken)] if sight.pile(now)[taken - 1].abs() == sight.pile(end)[0].abs())
        }
        teach_stack_deliver => {
            sight.pile(now)[0].abs() == number("piece")
                && sight.pile(end).last() == sight.pile(target).last()
        }
        teach_stack_deliver_idea => {
            matches!(moves[..], [Move::Flip(_, taken)] if taken == sight.unfinished_count())
        }
        teach_stack_turn => {
            sight.pile(now)[0].abs() == number("piece") && matches!(moves[..], [Move::Flip(_, 1)])
        }
        teach_stack_turn_idea => sight.pile(end)[0] == -sight.pile(target).last().unwrap(),
        teach_stack_turn_last => claim(teach_stack_turn, words, sight) && sight.end().is_solved(),
        teach_stack_turn_last_idea => sight.pile(now)[0] == -sight.pile(target)[0],

        teach_tiles_stage_rows => sight.line_end().is_row,
        teach_tiles_stage_columns => !sight.line_end().is_row && sight.unfinished_count() > 4,
        teach_tiles_stage_square => sight.unfinished_count() == 4,
        teach_tiles_place => {
            sight.delivers(number("tile")) && target[sight.mark().to] == number("tile")
        }
        teach_tiles_place_idea => sight.delivers(number("tile")) && sight.leaves_finished_alone(),
        teach_tiles_to_marks => {
            let marked = Vec::from_iter(tutor.relocations().into_iter().map(|mark| now[mark.from]));
            let arrive = tutor.relocations().into_iter().all(|mark| end[mark.to] == now[mark.from]);
            marked == words.numbers("tiles") && (arrive || sight.end().is_solved())
        }
        teach_tiles_park => {
            let corner = sight.line_end().corner;
            sight.delivers(number("lead"))
                && sight.mark().to == corner
                && target[corner] == number("partner")
        }
        teach_tiles_park_idea => {
            let LineEnd { first, corner, .. } = sight.line_end();
            sight.belongs(number("lead"), first) && sight.belongs(number("partner"), corner)
        }
        teach_tiles_pair => {
            let LineEnd { corner, inward, is_row, .. } = sight.line_end();
            words.flag("is_row") == is_row
                && sight.stays(number("lead"), corner)
                && end[corner + inward] == number("partner")
        }
        teach_tiles_pair_idea => {
            sight.delivers(number("partner"))
                && (0..count).any(|cell| sight.stays(number("lead"), cell))
        }
        teach_tiles_roll => {
            let LineEnd { first, corner, is_row, .. } = sight.line_end();
            words.flag("is_row") == is_row
                && [end[first], end[corner]] == [number("lead"), number("partner")]
                && [end[first], end[corner]] == [target[first], target[corner]]
        }
        teach_tiles_roll_idea => {
            let LineEnd { first, corner, inward, .. } = sight.line_end();
            let way = [first, corner, corner + inward];
            let holes = sight.holes();
            holes.ends_with(&way) || way.ends_with(&holes) || sight.end().is_solved()
        }
        teach_tiles_trapped => {
            let LineEnd { first, inward, .. } = sight.line_end();
            now[if now[first] == HOLE { first + inward } else { first }] == number("partner")
        }
        teach_tiles_rescue | teach_tiles_rescue_idea => {
            let LineEnd { first, inward, .. } = sight.line_end();
            sight.delivers(number("partner")) && sight.mark().to == first + 2 * inward
        }
        teach_tiles_park_again => {
            sight.delivers(number("lead"))
                && sight.mark().to == sight.line_end().corner
                && (0..count).any(|cell| sight.stays(number("partner"), cell))
        }
        teach_tiles_square => {
            let first = sight.line_end().first;
            let cells = [first, first + 1, first + sight.grid().width()];
            words.numbers("tiles") == cells.map(|cell| end[cell])
                && cells.into_iter().all(|cell| end[cell] == target[cell])
        }
        teach_tiles_square_idea => {
            sight.leaves_finished_alone()
                && sight.holes().windows(3).all(|holes| holes[0] != holes[2])
        }
        teach_tiles_stage_blank | teach_tiles_blank | teach_tiles_blank_idea => {
            let gap = hole(now);
            sight.tutors[1].board().pieces()[gap] == target[gap] && sight.end().is_solved()
        }
        teach_tiles_blank_later => target.last() != Some(&HOLE),

        teach_beads_stage_chain => {
            let beads = Vec::from_iter(tutor.finished().into_iter().map(|place| now[place]));
            beads.is_empty() || target.repeat(2).windows(beads.len()).any(|run| run == beads)
        }
        teach_beads_stage_last_four => sight.unfinished_count() <= 4,
        teach_beads_stage_last_two => sight.unfinished_count() == 2,
        teach_beads_stage_rest => aim.stage.number == aim.stage.count,
        teach_beads_next_to => {
            let gap = |row| {
                (place_of(row, number("bead")) + count - place_of(row, number("after"))) % count
            };
            let is_before = gap(now) == count - 1 && is_oval(sight.now());
            sight.marked_piece() == number("bead")
                && gap(target) == 1
                && gap(now) != 1
                && (!is_before || words.flag("has_two_sides"))
        }
        teach_beads_to_start => target[0] == number("bead") && now[0] != target[0],
        teach_beads_to_mark => sight.delivers(number("bead")),
        teach_beads_jump_idea => {
            let [before, after] = sight.distances(number("bead"));
            after == before - 3 && after > 0
        }
        teach_beads_jump_home_idea => sight.distances(number("bead")) == [3, 0],
        teach_beads_too_close_idea => {
            matches!(sight.distances(number("bead")), [1, 2] | [2, 3])
                && moves == [Move::Turn((place_of(now, number("bead")) + count - 1) % count)]
        }
        teach_beads_skip_idea => {
            let start = (place_of(now, number("bead")) + count - 5) % count;
            let recipe = aim.sequence.unwrap().recipe(sight.now().puzzle()).text(Language::ENGLISH);
            sight.distances(number("bead")) == [2, 0]
                && sight.unfinished_count() <= 4
                && moves == flips_in(&recipe, sight.now(), start)
        }
        teach_beads_before_skip_idea => {
            sight.distances(number("bead")) == [1, 2]
                && sight.unfinished_count() == 4
                && sight.leaves_finished_alone()
        }
        teach_beads_skip_twice_idea => {
            let [before, after] = sight.distances(number("other"));
            after == before - 2 && sight.distances(number("bead")) == [1, 2]
        }
        teach_beads_lap => {
            let mut ring = now.to_vec();
            ring.rotate_left(place_of(now, number("bead")));
            let passed = ring[1..].iter().cycle();
            end[(place_of(now, number("bead")) + 4) % count] == number("bead")
                && passed.take(4 * number("leaps") as usize).last() == Some(&number("after"))
        }
        teach_beads_lap_idea => {
            let recipe = aim.sequence.unwrap().recipe(sight.now().puzzle()).text(Language::ENGLISH);
            moves == flips_in(&recipe, sight.now(), place_of(now, number("bead")))
        }
        teach_beads_any_place_idea => {
            sight.delivers(number("bead")) && sight.leaves_finished_alone()
        }
        teach_beads_any_cycle => moved(now, end) == words.numbers("beads").into_iter().collect(),
        teach_beads_any_cycle_idea => {
            let flips = flips_in(&aim.idea.text(Language::ENGLISH), sight.now(), 0);
            moved(now, played(sight.now(), &flips).pieces()).len() == 3
        }

        teach_disk_stage_spokes => !has_full_spokes(now),
        teach_disk_stage_rim => has_full_spokes(now),
        teach_disk_bring_ball => {
            let (spoke, ball) = (words.spoke("spoke"), words.colour("colour"));
            let fed = tutor.finished_count() % 4;
            ball == colour(if fed < 2 { spoke - FACE_SLOTS } else { spoke })
                && now[spoke] != ball
                && sight.delivers(ball)
                && sight.mark().to == spoke
        }
        teach_disk_bring_ball_idea => {
            let spoke = words.spoke("spoke");
            [words.colour("first"), words.colour("second")]
                == [colour(spoke - FACE_SLOTS), colour(spoke)]
                && matches!(sight.holes()[..], [.., to, from] if to == spoke && face(from) == 0)
        }
        teach_disk_bring_hole => {
            hole(now) != words.spoke("spoke") && hole(end) == words.spoke("spoke")
        }
        teach_disk_bring_hole_idea => {
            let (ball, slot) = words.ball();
            sight.stays(ball, slot) && sight.holes().into_iter().all(is_rim)
        }
        teach_disk_leave_idea => {
            let spoke = hole(now) % FACE_SLOTS / 3 * 3;
            !is_rim(hole(now)) && tube(spoke + FACE_SLOTS, spoke).ends_with(&sight.holes())
        }
        teach_disk_feed => {
            let way_in = words.spoke("second");
            now[way_in] == words.colour("colour") && end[way_in + 1] == words.colour("colour")
        }
        teach_disk_feed_idea => {
            tube(words.spoke("second"), words.spoke("first")).starts_with(&reversed(sight.holes()))
        }
        teach_disk_all_inside => {
            (0..SLOTS).all(|slot| !is_rim(slot) || now[slot] != words.colour("colour"))
        }
        teach_disk_free => {
            let is_out = is_rim(sight.mark().from) && is_rim(hole(now));
            !is_out
                && sight.delivers(sight.marked_piece())
                && is_rim(sight.mark().to)
                && is_rim(hole(end))
        }
        teach_disk_free_idea => {
            tube(words.spoke("second"), words.spoke("first")).contains(&sight.mark().from)
                && sight.leaves_finished_alone()
        }
        teach_disk_fill => {
            let (ball, slot) = words.ball();
            now[slot] == ball && ball == colour(hole(now)) && end[hole(now)] == ball
        }
        teach_disk_restart => {
            let (ball, slot) = words.ball();
            let own = colour(hole(now));
            now[slot] == ball
                && ball != colour(slot)
                && end[hole(now)] == ball
                && (0..SLOTS).all(|slot| now[slot] != own || colour(slot) == own)
        }
        teach_disk_push_idea => face(sight.mark().from) != face(hole(now)) && moves.len() == 1,
        teach_disk_relay_idea => {
            let is_twin =
                |slot: usize| now[slot] == words.colour("twins") && face(slot) != face(hole(now));
            let twins = tutor.relocations().into_iter().filter(|mark| is_twin(mark.from));
            face(sight.mark().from) == face(hole(now)) && twins.count() == 2
        }
    }
}

/// The pieces that are in another place afterwards.
fn moved(before: &[Piece], after: &[Piece]) -> BTreeSet<Piece> {
    before
        .iter()
        .zip(after)
        .filter(|(before, after)| before != after)
        .map(|(&piece, _)| piece)
        .collect()
}

fn is_rim(slot: usize) -> bool {
    ring(slot) == Ring::Rim
}

fn has_full_spokes(pieces: &[Piece]) -> bool {
    (0..SLOTS).all(|slot| is_rim(slot) || pieces[slot] == colour(slot))
}

/// The slots in along one spoke and out along another.
fn tube(way_in: usize, way_out: usize) -> [usize; 6] {
    [way_in, way_in + 1, way_in + 2, way_out + 2, way_out + 1, way_out]
}

fn reversed(mut slots: Vec<usize>) -> Vec<usize> {
    slots.reverse();
    slots
}
