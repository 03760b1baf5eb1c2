### The wall of a class's finds.

## Why an entry is refused. Each is a clause.

wall_bad_count = "{ $text }" is not a count: give a whole number, up to { NUMBER($limit) }
wall_way_falls_short = those moves do not solve it: they end at { $position }
wall_way_fails = those moves do not solve it
wall_no_moves = only the goal itself takes no moves
wall_other_pieces = a position on this wall has just these pieces, in any order: { $pieces }
wall_other_puzzle = that position is of another puzzle, or has another goal or other moves
wall_full = a wall holds { NUMBER($limit) } entries, and this one is full; begin a new class to go on

## The columns, and what the truth may say of a find.

wall_done = We did it
wall_stuck = We are stuck
wall_uncounted = No count yet
wall_untried = Not tried yet
wall_missing = Missing
wall_flag_shorter = Can be done in fewer
wall_flag_too_few = Needs more than that
wall_flag_impossible = Cannot be done
wall_flag_possible = Can be done
wall_flag_unproved = Not proved

## The steps of the reveal: each is a question on a button, and then its answer.

wall_hide = Hide the answers
wall_ask_fewer = Which can be done in fewer?
wall_ask_wrong = Which are in the wrong column?
wall_ask_how_many = How many are missing?
wall_ask_which = Which are missing?
wall_ask_truth = Where does each belong?
wall_said_tally = { $flag }: { $count }.
wall_said_nothing_to_check = No find has a column yet, so there is nothing to check.
wall_said_none_fewer = None of your counts can be beaten.
wall_said_none_wrong = Each that you have tried is in the right column.
wall_said_how_many = You have found { NUMBER($found) } of the { NUMBER($total) }. Still missing: { NUMBER($missing) }.
wall_said_all = You have found { NUMBER($total) } of the { NUMBER($total) }. None is missing!
wall_said_hardest = The most that any needs is { $moves }. The hardest: { NUMBER($count) } of the { NUMBER($total) }.
wall_said_possible = { NUMBER($count) } of the { NUMBER($total) } can be done.
wall_said_even = They are just those whose number is even.
wall_said_records = { $is_proved ->
    [yes] Each find is in its true column.
   *[no] Each find is in the column of the best that is known. Those that are flagged are not proved.
}

## The number under each position of a "Can it be done?" wall.

wall_parity_inversions = Each number counts the pairs of tiles that are in the wrong order.
wall_parity_with_rows = Each number is the pairs of tiles that are in the wrong order, plus the rows that the gap is from home.
wall_parity_swaps = Each number counts the swaps of two pieces that would put it right by hand.
