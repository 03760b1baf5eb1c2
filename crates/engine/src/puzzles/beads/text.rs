//! Bead tracks in words.

use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::{Message, and_list, message, semicolon_list, sentences};

use crate::{
    maths::beads::{
        blocks::BLOCK,
        laws::{Coupling, Law, Obstacle, keeps_sets, obstacle},
    },
    puzzles::wording::{PlayedMove, Wording},
    rules::{Board, Puzzle, Track, block_letter},
    values::{Move, Reason, Solvability, Step, write_list},
};

impl Wording for Track {
    fn board(self, board: &Board, position: Message) -> Message {
        let is_oval = self.is_oval();
        let position = with_blocks(board, position);
        message!(beads_board, is_oval, beads = self.beads(), window = self.window(), position)
    }

    fn size(self, _board: &Board) -> Message {
        message!(beads_size, beads = self.beads(), window = self.window())
    }

    fn reading_order(self) -> Message {
        message!(beads_reading_order, is_oval = self.is_oval())
    }

    fn writing_moves(self) -> Message {
        message!(beads_writing_moves)
    }

    fn reading_moves(self, board: &Board) -> Message {
        message!(notation_beads, window = self.window(), bead = board.pieces()[0])
    }

    fn solvability(self, board: &Board, _found: Solvability) -> Message {
        match obstacle(self, board.pieces(), board.target()) {
            Some(obstacle) => law_broken(self, board, obstacle),
            None => sentences([track_law(self), law_kept(self)]),
        }
    }

    fn pieces_at(self, board: &Board, places: &[usize]) -> Message {
        const MOST_LISTED: usize = 6;
        let name = |place: usize| board.name_of(board.pieces()[place]);
        match *places {
            [first, .., last] if places.len() > MOST_LISTED => {
                message!(beads_range, first = name(first), last = name(last))
            }
            _ => and_list(places.iter().copied().map(name)),
        }
    }

    fn move_sentence(self, played: &PlayedMove) -> Message {
        let places = Vec::from_iter(played.action.moved(self.beads()));
        let beads = self.pieces_at(played.before, &places);
        let is_oval = self.is_oval();
        match played.joined_pair(is_oval) {
            _ if played.finishes() => message!(beads_flip_to_finish, is_oval, beads),
            Some([first, second]) => message!(beads_flip_to_join, is_oval, beads, first, second),
            None => message!(beads_flip, is_oval, beads),
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        let name = |bead| board.name_of(bead);
        Some(match step.reason {
            Reason::PlaceBead { bead, after: Some(after), .. } => {
                message!(beads_place_after, bead = name(bead), after = name(after))
            }
            Reason::PlaceBead { bead, after: None, .. } => {
                message!(beads_place_first, bead = name(bead), is_oval = board.puzzle().is_ring())
            }
            Reason::FixParity => message!(beads_fix_parity),
            Reason::SettleInnerRing => message!(beads_settle_inner_ring),
            Reason::TurnRing => message!(beads_turn_ring),
            Reason::SetUpCycle { pieces: beads } => {
                message!(beads_set_up_cycle, beads = and_list(beads.map(name)))
            }
            Reason::Cycle { pieces: [first, second, third] } => {
                let flips = write_list(&step.moves).replace(',', " ");
                message!(
                    beads_cycle,
                    flips,
                    first = name(first),
                    second = name(second),
                    third = name(third)
                )
            }
            Reason::UndoSetUp { ref placed } => {
                message!(beads_undo_set_up, beads = and_list(board.names_of(placed)))
            }
            Reason::SwapBlocks { start } => {
                let first = block_ordinal(start);
                let second = block_ordinal(start + BLOCK);
                message!(beads_swap_blocks, start, first, second)
            }
            Reason::TurnBlock { start } => message!(beads_turn_block, block = block_ordinal(start)),
            _ => return None,
        })
    }
}

/// A position in words, followed by the beads of each block if it has any.
fn with_blocks(board: &Board, position: Message) -> Message {
    let blocks = board.labels().blocks();
    if blocks.is_empty() {
        return position;
    }
    let listed = blocks.into_iter().enumerate().map(|(block, beads)| {
        let letter = block_letter(block).to_string();
        message!(beads_block_holds, letter, beads = and_list(board.names_of(beads)))
    });
    message!(beads_with_blocks, position, blocks = semicolon_list(listed))
}

fn block_ordinal(start: usize) -> Message {
    message!(beads_block_ordinal, number = start / BLOCK + 1)
}

/// What a flip gains, if that is plain to see. It is for words that have already said the flip.
pub fn flip_gain(board: &Board, mv: Move) -> Option<Message> {
    let Puzzle::Beads(track) = *board.puzzle() else { return None };
    let action = board.action(mv).ok()?;
    let mut after = board.clone();
    after.play(mv).ok()?;
    let played = PlayedMove { mv, action, before: board, after: &after };
    if played.finishes() {
        return Some(message!(beads_that_finishes));
    }
    let [first, second] = played.joined_pair(track.is_oval())?;
    Some(message!(beads_that_joins, first, second))
}

/// What the flips of a track cannot change, and so why only some arrangements can be solved.
///
/// ```
/// use permuzzle_engine::{rules::Track, text};
///
/// let law = text::track_law(Track::new(12, 4, false)?);
/// assert!(law.to_string().ends_with("parity never changes."));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn track_law(track: Track) -> Message {
    let window = track.window();
    match Law::of(track) {
        Law::Free => message!(beads_law_free, window),
        Law::Even if sliding_is_odd(track) => message!(beads_law_sliding_is_odd, window),
        Law::Even => even_law(track),
        Law::Alternate(Coupling::Independent) => alternate_law(track),
        Law::Alternate(_) => sentences([alternate_law(track), coupling_law(track)]),
        Law::Mirror => message!(beads_law_mirror),
        Law::Ring if keeps_sets(track) => sentences([ring_law(track), alternate_law(track)]),
        Law::Ring => ring_law(track),
        Law::InnerRing => {
            sentences([alternate_law(track), ring_law(track), message!(beads_law_outer_parity)])
        }
    }
}

fn law_kept(track: Track) -> Message {
    match Law::of(track) {
        Law::Even if !sliding_is_odd(track) => message!(beads_kept_even),
        Law::Free | Law::Even => message!(beads_kept_always),
        Law::Alternate(Coupling::Independent) => message!(beads_kept_sets),
        Law::Mirror => message!(beads_kept_mirror),
        Law::Ring if !keeps_sets(track) => message!(beads_kept_ring),
        Law::Alternate(_) | Law::Ring => message!(beads_kept_both),
        Law::InnerRing => message!(beads_kept_all),
    }
}

/// The part of the law that a position breaks, and how it does.
fn law_broken(track: Track, board: &Board, obstacle: Obstacle) -> Message {
    let bead_at = |place: usize| board.name_of(board.pieces()[place]);
    let swap_count = |count: usize| message!(engine_swap_count, count);
    sentences(match obstacle {
        Obstacle::WrongSet(place) if track.is_oval() => {
            let is_odd = place % 2 == 1;
            let broken = message!(
                beads_broken_distance,
                first = bead_at(0),
                second = bead_at(place),
                is_odd
            );
            [alternate_law(track), broken]
        }
        Obstacle::WrongSet(place) => {
            [alternate_law(track), message!(beads_broken_set, bead = bead_at(place))]
        }
        Obstacle::BrokenRing(a, b) => {
            [ring_law(track), message!(beads_broken_ring, first = bead_at(a), second = bead_at(b))]
        }
        Obstacle::NotMirrored => [message!(beads_law_mirror), message!(beads_broken_mirror)],
        Obstacle::OddSwaps(swaps) => {
            [even_law(track), message!(beads_broken_even, swaps = swap_count(swaps))]
        }
        Obstacle::SetSwaps([swaps, other]) => {
            [track_law(track), message!(beads_broken_set_swaps, swaps = swap_count(swaps), other)]
        }
        Obstacle::OuterParity => [ring_law(track), message!(beads_broken_outer_parity)],
    })
}

/// Whether sliding the beads one place is an odd number of swaps.
fn sliding_is_odd(track: Track) -> bool {
    track.is_oval() && track.beads().is_multiple_of(2)
}

fn alternate_law(track: Track) -> Message {
    message!(beads_law_alternate, window = track.window())
}

fn even_law(track: Track) -> Message {
    let window = track.window();
    message!(beads_law_even, is_oval = track.is_oval(), window, swaps = window / 2)
}

fn coupling_law(track: Track) -> Message {
    let sliding_is_odd_in_each_set = track.is_oval() && track.beads().is_multiple_of(4);
    match Law::of(track) {
        Law::Alternate(Coupling::BothEven) if sliding_is_odd_in_each_set => {
            message!(beads_law_sets_even_with_sliding)
        }
        Law::Alternate(Coupling::BothEven) => message!(beads_law_sets_even),
        _ => message!(beads_law_sets_odd),
    }
}

fn ring_law(track: Track) -> Message {
    match Law::of(track) {
        Law::InnerRing => message!(beads_law_inner_ring),
        _ => message!(beads_law_ring, is_oval = track.is_oval()),
    }
}
