### Sliding tiles.

toy_tiles = Sliding tiles
toy_tiles_summary = One gap, and every tile to bring home.
toy_tiles_fifteen = Fifteen
toy_tiles_eight = Eight
toy_tiles_twenty_four = Twenty-four

## The board and its notation

tiles_blank = blank
tiles_board = Sliding tiles, { $width } by { $height }, row by row: { $position }
tiles_size = { $width } × { $height }
tiles_reading_order = Row by row, with 0 for the blank
tiles_move_form = the number of the tile that slides, or U, D, L or R
tiles_writing_moves = <strong>Tiles:</strong> for each move, write the number of the tile that slides into the gap.
tiles_equal_on_paper = Where two tiles beside the gap are alike, write the way that yours slides: U, D, L or R.

## One move

tiles_slide = { $way ->
    [up] Slide { $tile } up.
    [down] Slide { $tile } down.
    [left] Slide { $tile } left.
   *[right] Slide { $tile } right.
}
tiles_slide_home = { $way ->
    [up] Slide { $tile } up, into its place.
    [down] Slide { $tile } down, into its place.
    [left] Slide { $tile } left, into its place.
   *[right] Slide { $tile } right, into its place.
}
tiles_slide_to_finish = { $way ->
    [up] Slide { $tile } up to finish.
    [down] Slide { $tile } down to finish.
    [left] Slide { $tile } left to finish.
   *[right] Slide { $tile } right to finish.
}

## The steps of the method

tiles_place = Walk { $tile } to its place, steering the blank round it.
tiles_park = { $tile } and { $partner } have to go in together. Park { $tile } where { $partner } will end up.
tiles_pair = Bring { $tile } up behind { $partner }, keeping { $partner } where it is.
tiles_pair_trapped = { $tile } is trapped beside { $partner }. Take { $partner } out of the way, then line { $tile } up behind it.
tiles_roll_pair = { $is_row ->
    [yes] Slide { $first } and { $second } in. That finishes the row.
   *[no] Slide { $first } and { $second } in. That finishes the column.
}
tiles_turn_square = Turn { $tiles } round the last square until they are in place.
tiles_walk_blank = All is in order with the blank in the corner. Walk it to where the goal has it.
tiles_other_equal = This looks right, but would leave two tiles swapped at the end. Two equal tiles have to change places.
tiles_finish_early = Slide on to finish. Equal tiles can stand in for one another.

## Whether a position can be solved

tiles_default_goal = the default goal (1 to { $last } in order, blank last)
tiles_law = Each move is one swap and one step of the blank, so the swaps and steps still needed must be both even or both odd: the same parity.
tiles_step_count = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
# $swaps and $steps are counts, such as "3 swaps"; each parity is "odd" or "even".
tiles_parities = Here it takes { $swaps } ({ $swap_parity }) and the blank is { $steps } from home ({ $step_parity }).
tiles_parities_agree = They agree, and that is all it takes.
tiles_parities_differ = No move can mend that, but swapping any two tiles would.
tiles_equal_law = Every arrangement can, because some tiles are equal. An impossible board is one swap from a possible one, and a swap of two equal tiles does not show.
