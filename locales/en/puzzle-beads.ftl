### Top Spin, and beads on a straight track.

toy_beads = Top Spin
toy_beads_summary = Slide the beads, spin the turntable.
toy_beads_oval = Oval
toy_beads_line = Straight

## The board and its notation. A track has at least three beads.

beads_bead = bead { $label }
beads_board = { $is_oval ->
    [yes] An oval of { $beads } beads with a turntable of { $window }, clockwise: { $position }
   *[no] A line of { $beads } beads with a turntable of { $window }, from the left: { $position }
}
beads_with_blocks = { $position }. The blocks: { $blocks }
beads_block_holds = { $letter } is { $beads }
beads_size = { $beads } beads, flip { $window }
beads_reading_order = { $is_oval ->
    [yes] Clockwise, from the first bead on the turntable
   *[no] From the start of the track
}
beads_move_form = f and the index of the first bead, such as f0, or L, R and F
beads_writing_moves = <strong>Beads:</strong> slide freely. For each flip, write the beads that are on the turntable.

## One move. $beads is a list of labels, or the next message.

beads_range = the beads from { $first } to { $last }
beads_flip = { $is_oval ->
    [yes] Slide { $beads } on to the turntable and flip them.
   *[no] Flip { $beads }.
}
beads_flip_to_finish = { $is_oval ->
    [yes] Slide { $beads } on to the turntable and flip them to finish.
   *[no] Flip { $beads } to finish.
}
beads_flip_to_join = { $is_oval ->
    [yes] Slide { $beads } on to the turntable and flip them, which puts { $first } next to { $second }.
   *[no] Flip { $beads }, which puts { $first } next to { $second }.
}
beads_that_finishes = That finishes it.
beads_that_joins = That puts { $first } next to { $second }.

## The steps of the method

beads_place_after = Slide and flip to bring { $bead } next to { $after }, sparing the beads already in order.
beads_place_first = { $is_oval ->
    [yes] Move { $bead } along first: counted from where it is now, the last beads would not come out.
   *[no] Bring { $bead } to the start of the track.
}
beads_fix_parity = The last beads are an odd number of swaps from home, and three-cycles only make even numbers. Flip to make it even.
beads_settle_inner_ring = The beads in the 2nd, 4th, 6th… places only turn and mirror as a ring. Bring them home first, with the others an even number of swaps away.
beads_turn_ring = A turntable this wide only turns and mirrors the ring of beads. Flip until it stands as in the goal.
beads_set_up_cycle = Set up a three-cycle: carry { $beads } to the three places that it moves.
beads_cycle = The three-cycle, { $flips }: { $first } takes the place of { $second }, { $second } of { $third }, and { $third } of { $first }. No other bead moves.
beads_undo_set_up = Undo the set-up, last flip first. That puts { $beads } in place.
# Blocks are named by ordinals, so that none is taken for an index.
beads_block_ordinal = { NUMBER($number, type: "ordinal") ->
    [one] { $number }st
    [two] { $number }nd
    [few] { $number }rd
   *[other] { $number }th
}
beads_swap_blocks = The six-flip trick g({ $start }) reverses eight beads: the { $first } and { $second } blocks of four change places, and each turns round.
beads_turn_block = The { $block } block of four is in its place but backwards. Flip it.

## What the flips of a track cannot change. $window is the number of beads on the turntable.

beads_law_free = Four flips cycle three beads, and a flip of { $window } is an odd number of swaps, which makes up the rest.
beads_law_sliding_is_odd = Flips of { $window } make every even number of swaps, and sliding the ring one place is an odd number.
# $swaps is at least two.
beads_law_even = { $is_oval ->
    [yes] A flip of { $window } is { $swaps } swaps, and sliding the ring is an even number too, so the goal must be an even number of swaps away: parity never changes.
   *[no] A flip of { $window } is { $swaps } swaps, so the goal must be an even number of swaps away: parity never changes.
}
beads_law_alternate = A flip of { $window } moves each bead an even number of places, so the beads form two sets, on alternate places, that never mix.
beads_law_sets_even = Each flip is an even number of swaps in each set, so each set must need an even number.
beads_law_sets_even_with_sliding = Each flip is an even number of swaps in each set, and sliding two places an odd number in each, so the sets must need both even or both odd numbers.
beads_law_sets_odd = Each flip is an odd number of swaps in each set, so the sets must need both even or both odd numbers.
beads_law_mirror = The turntable holds every bead, so a flip can only reverse the whole row.
beads_law_ring = { $is_oval ->
    [yes] The turntable is so wide that a flip only mirrors the whole ring of beads.
   *[no] The turntable is so wide that the row, with its ends joined, only turns and mirrors as a ring.
}
beads_law_inner_ring = On so short a track the beads in the 2nd, 4th, 6th… places only turn and mirror as a ring.
beads_law_outer_parity = How that ring stands fixes the parity of the other beads.

## How a position keeps its track's law. Each follows the law itself.

beads_kept_even = Here it is.
beads_kept_always = So every arrangement can.
beads_kept_sets = No bead here has to change sets.
beads_kept_mirror = This row is the goal or its reverse.
beads_kept_ring = This ring is in the goal's order.
beads_kept_both = This position keeps both rules.
beads_kept_all = This position keeps all of that.

## How a position breaks it. $swaps is a count, such as "3 swaps".

beads_broken_distance = { $is_odd ->
    [yes] Beads { $first } and { $second } are an odd number of places apart here but not in the goal.
   *[no] Beads { $first } and { $second } are an even number of places apart here but not in the goal.
}
beads_broken_set = Bead { $bead } is an odd number of places from home.
beads_broken_ring = Beads { $first } and { $second } are neighbours in that ring here but not in the goal.
beads_broken_mirror = This row is neither the goal nor its reverse.
beads_broken_even = Here it takes { $swaps }, an odd number.
beads_broken_set_swaps = Here one set takes { $swaps } and the other { $other }.
beads_broken_outer_parity = Every way of bringing that ring home leaves the other beads an odd number of swaps from theirs.
