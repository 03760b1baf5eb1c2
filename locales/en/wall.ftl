### The wall of a class's finds.

## Why an entry is refused. Each is a clause.

wall_bad_count = "{ $text }" is not a count: give a whole number, up to { NUMBER($limit) }
wall_too_many_numbers = there are { $found } numbers for { $needed } places; to give a count, put = before it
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

## The page.

wall_size = Size
# A size with other pieces, another goal or only some moves.
wall_own_size = { $size }, toward { $goal }
wall_inquiry = Question
wall_fewest_moves = How few moves?
wall_can_it_be_done = Can it be done?
wall_heading = { $puzzle }, { $size }. { $question }
wall_count = Best count
wall_moves = Moves
wall_add = Put it up
wall_arrange = Arrange
wall_arrange_title = Arrange a find
wall_scan = Scan
wall_scan_advice = Hold up the code that "For the wall" gives.
wall_empty = Nothing is up yet. Type a position as it is called out, such as { $example }, and press Enter.
wall_record_board = This wall is a record board: it keeps your best for each, and does not count what is missing.
wall_count_differs = the count is { $count }, but the moves come to { $length }
wall_show_parity = Show a number for each

## What an entry has done. $column is the heading of the find's column.

wall_placed = { $position } is up: { $column }.
wall_shortened = A shorter way! { $position } moves to { $column }.
wall_known = { $position } was up already: { $column }.
wall_removed = { $position } is off the wall.

## The finds.

wall_claimed = A claim
wall_checked = Moves checked
wall_not_found = Not found yet
wall_hardest = the hardest
wall_unshown = and { NUMBER($count) } more
wall_detailed = { $what } · { $detail }
wall_watch_ours = Watch our way
wall_watch_solvers = Watch the solver's way
wall_withdraw = Withdraw the claim
wall_remove = Take it down

## The table across sizes.

wall_across = The hardest of each size
wall_our_most = Our hardest
wall_true_most = True hardest
wall_compare = Known numbers
wall_published = published
wall_not_worked_out = not worked out here

## Classes.

wall_classes = Classes
wall_classes_advice = Each class has walls of its own, which are kept in this browser and in its backup. A new class begins with them all empty.
wall_new_class = New class
wall_class_name = This class's name, if you like
wall_kept = { $puzzle }, { $size }{ $is_possible ->
    [yes] { ", " }can it be done?
   *[no] { "" }
} ({ $count })
