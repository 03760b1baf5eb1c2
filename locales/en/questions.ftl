### The kinds of question, their feedback and their keys: crates/lessons/src/marking.
### $moves is a count, such as "3 flips", unless a comment says otherwise.

kind_solve = Solve it
kind_possible = Possible or impossible, and why
kind_predict = Predict the position
kind_fewest_moves = Number: the fewest moves
kind_inversions = Number: the inversions
kind_order = Number: the order of a sequence
kind_reachable = Number: the reachable positions
kind_build_position = Construct: a position that needs N moves
kind_build_hardest = Construct: a hardest position
kind_build_sequence = Construct: a sequence that moves only some pieces
kind_cycles = Write in cycles: the position, or a sequence
kind_build_moves = Construct: moves that reach exactly N positions
kind_choice = Multiple choice
kind_text = Free text
kind_page = A page of explanation
kind_robot = Program the pancake robot
kind_wall = A wall for the class's finds

## Asking.

ask_within = Take no more than { $moves }.
# Here and in the next three, $moves is notation.
ask_only = Use only the moves { $moves }.
ask_predict = Where will the pieces be after the moves “{ $moves }”?
ask_order = { $is_tiles ->
    [yes] The moves “{ $moves }” take the gap on a round trip. How many times must it make that trip before every tile is first back where it began?
   *[no] How many times must you do the moves “{ $moves }” before every piece is first back as it began?
}
ask_possible = Can this position reach the goal, and how do you know?
ask_fewest_moves = What is the fewest moves that reach the goal?
ask_inversions = { $has_blank ->
    [yes] How many inversions are there? Read the tiles row by row, and count each pair that is in the opposite order to the goal's.
   *[no] How many inversions are there? Count each pair of pieces that is in the opposite order to the goal's.
}
ask_reachable = { $is_oval ->
    [yes] How many positions of these pieces can reach the goal? Count the goal too, and count the rotations of a position as one.
   *[no] How many positions of these pieces can reach the goal? Count the goal too.
}
ask_build_position = Arrange the pieces so that the shortest solution takes exactly { $moves }.
ask_build_hardest = Arrange the pieces so that no other position needs more moves.
ask_build_sequence = Find a sequence that moves { $pieces }, and leaves every other piece as it began.
ask_cycles_of_position = Write this position in cycles. In (a b c), the piece that belongs at place a is at place b, that of b at c, and that of c at a.
ask_cycles_of_moves = Write what the moves “{ $moves }” do, in cycles. In (a b c), the piece at place a goes to b, that at b to c, and that at c to a.
ask_places = { $is_stack ->
    [yes] Places are counted from 1, at the top.
   *[no] Places are counted from 1, from the left and row by row.
}
ask_places_of_oval = Place 1 is where bead { $bead } starts, and the others follow clockwise.
# Here and in the next, $count is as the teacher typed it, such as 24 or 5!/2.
ask_invent_moves = Invent moves on the places 1 to { $places } that reach exactly { $count } positions, counting the start. Write each in cycles, with commas between, as in (1 2), (1 3)(2 4).
ask_choose_moves = Choose some of this puzzle's moves that, by themselves, reach exactly { $count } positions, counting the start.
ask_robot = { $is_burnt ->
    [yes] Give the robot instructions that sort any stack, burnt sides down. It is tried on every stack of up to { $size }, and on some larger ones.
   *[no] Give the robot instructions that sort any stack. It is tried on every stack of up to { $size }, and on some larger ones.
}

notation_stack = A number flips that many from the top.
notation_shelf = L3 flips three at the left end, and R3 three at the right.
notation_beads = f0 flips { $window } beads from the place where bead { $bead } starts, f1 from the next place, and so on.
notation_tiles = A number slides that tile.
notation_equal_tiles = A number slides the tile with that number beside the gap. Where there are two, U, D, L or R says which way one slides.
notation_backspin = A slot's name moves its ball into the hole.

## The reasons that a student may give. Each is a clause, and $parity is "odd" or "even".

why_every_position = every position of this puzzle can be solved
why_count = { $is_tiles ->
    [yes] the number of inversions is { $parity }
   *[no] it is an { $parity } number of swaps from the goal
}
why_total = the inversions, plus the rows that the gap is from home, come to an { $parity } number
why_keeps_law = it agrees with the goal in all that the flips cannot change
why_breaks_law = it differs from the goal in something that no flip can change
why_group = { $is_in ->
    [yes] the permutation that it needs is in the group of the moves
   *[no] the permutation that it needs is outside the group of the moves
}
why_nearly_there = only a few pieces are out of place
why_tried = I tried, and could not do it

## A reply, as the teacher reads it.

reply_verdict = { $is_possible ->
    [yes] possible: { $why }
   *[no] impossible: { $why }
}
reply_tries = { $count } tries

## Feedback.

feedback_checking = Checking…
feedback_unchecked = This device could not check that answer. It is saved, and goes to your teacher.
feedback_for_teacher = Saved. Your teacher will read it when you hand in.
feedback_other_choice = Think of an example that would test your choice, and pick again.

feedback_verdict_tiles = { $counts_rows ->
    [yes] Count the inversions, and add the rows that the gap is from home. What does one slide do to that total?
   *[no] Count the inversions, make a slide, and count again. What stays the same?
}
feedback_verdict_law = Think about what a flip can change. { $law }
feedback_verdict_group = Think about what no move changes. Where can each piece go? Which stay together? Is each move odd or even?
feedback_verdict_free = Can you get one piece home, and then another without spoiling the first?
feedback_wrong_reason = Your verdict is right, but not your reason. { $flaw }
feedback_tried = Not finding a way proves nothing: someone else might. Look for a rule that every move obeys.
feedback_nearly_there = Looking close is no proof. Look for a rule that covers every position.
feedback_not_every_position = Some positions of this puzzle cannot be solved. What tells them apart?
feedback_count_again = That is the thing to count, but count it again.
feedback_rows_matter = On a board of even width, a slide up or down changes the inversions between odd and even. What else changes then?
feedback_reason_disagrees = That reason argues for the other verdict.
feedback_parity_is_free = Odd or even makes no difference on this puzzle. What would, if anything?

feedback_predict_unmoved = That is the position before any move. Swap the pieces about, or type the position.
feedback_predict_stopped = That is the position after { $count } of the { $all } moves. Keep going.
feedback_predict_backwards = That comes of making the moves from last to first. The order matters.
feedback_predict_sides = The order is right. Now check which way up each piece is: a flip turns over all that it moves.
feedback_predict_near = { $count } of the { $all } places are right.
feedback_predict_first = After the first move it is { $position }. Go on from there, one move at a time.

feedback_fewest_too_few = It cannot be done in { $moves }. Try it on the board, and see what is left over.
feedback_fewest_too_many = There is a shorter way. Look for a move that does two jobs at once.
feedback_inversions_neighbours = That counts only neighbours. A pair counts however far apart its pieces are.
feedback_inversions_blank = That counts the gap as a tile. Leave it out.
feedback_inversions = { $is_low ->
    [yes] There are more. For each piece in turn, count those after it that belong before it, and add up.
   *[no] There are fewer. Count each pair once: for each piece, look only at those after it.
}
feedback_order_zero = It has to be done at least once.
feedback_order_sooner = Everything is back by then, but it is also back sooner. Take the least number that each cycle goes into.
feedback_order_not_back =
    { $count ->
        [one] By then { $count } piece is still not back. Follow it round: how long is its cycle?
       *[other] By then { $count } pieces are still not back. Follow one round: how long is its cycle?
    }
feedback_reachable_all = That is every arrangement of the pieces, but some of those cannot reach the goal.
feedback_reachable = { $is_low ->
    [yes] There are more. Count the choices for the first place, then for the second, and multiply. Then ask what share can be solved.
   *[no] There are fewer. Have you counted any position twice, or any that cannot be solved?
}

feedback_built_right = Its shortest solution takes { $moves }.
feedback_built_solved = That is the goal already. Swap the pieces about, or type a position.
feedback_built_impossible = That position cannot reach the goal at all.
# $way is notation.
feedback_built_too_easy = Yours can be done in { $moves }: { $way }. Make it harder.
feedback_built_too_hard = Yours needs at least { $moves }. Make it easier.
feedback_sequence_nothing = Nothing has moved yet. Make some moves on the board.
feedback_sequence_extra = That also moves { $pieces }. Try doing one thing, then another, then undoing the first and then the second.
feedback_sequence_unmoved = Nothing else is disturbed, but { $pieces } must move too.
feedback_cycles_from_right = That is right only if the cycles act from right to left. Here they act from left to right, as moves do.
feedback_cycles_inverse = That is the inverse: it says where each piece came from. Say where each one goes.
feedback_cycles_place = Follow the piece from place { $place } again. Where does it end up?
feedback_moves_reach = { $is_low ->
    [yes] The number of positions that yours reach is { $count }. Add a move, or lengthen a cycle.
   *[no] The number of positions that yours reach is { $count }. Try moves that keep something the same.
}

## Why a question cannot be asked. Each is a clause.

fault_no_such_move = this puzzle has no move { $mv }
fault_no_moves = it needs some moves
fault_no_distance = it needs a number of moves
fault_long = its sequence is past the limit of { $limit } moves
fault_impossible = the position is impossible, so it has no fewest moves
fault_repeats = it needs pieces that are all different
fault_oval = an oval has no first bead to count from; use a straight track
fault_disk_only = the disk's positions can be counted only with all of its moves
fault_blank_strays = the moves must bring the gap back to where it began
fault_too_large = the hardest can be checked only up to { NUMBER($limit) } arrangements; use fewer pieces
fault_pieces = it needs two or more of the board's pieces, with commas between
fault_no_cycle = no sequence was found that moves just those pieces
fault_undecided = it is not known whether this position can be solved
fault_no_cycles = it needs numbered places, and pieces that do not turn over
fault_no_group = it needs a puzzle with no gap, and at most 128 pieces or 64 burnt ones
fault_no_count = it needs a number of positions, of 2 or more and with at most 19 digits
fault_not_a_factor = no moves reach that many, since it does not divide { $all }
fault_choices = it needs two or more choices, none of them blank
fault_no_right_choice = one of the choices must be marked as right

# Why a typed position is not taken, as a clause.
position_other_pieces = it must have the same pieces as the board

## The key.

key_possible = { $is_possible ->
    [yes] Possible.
   *[no] Impossible.
}
key_position = It becomes { $position }.
key_inversions =
    { $count ->
        [one] { $count } inversion.
       *[other] { $count } inversions.
    }
key_order = The order is { $order }.
key_reachable = { $count }, out of { $all } arrangements.
key_hardest =
    { $count ->
        [one] { $count } position needs { $moves }, and none needs more.
       *[other] { NUMBER($count) } positions need { $moves }, and none needs more.
    }
key_example_position = One answer is { $position }.
paper_as_pictured = the position in the picture
paper_as_pictured_but = the position in the picture, but with { $changes }
paper_ball_at = { $symbol } at { $slot }
paper_hole_at = the hole at { $slot }
paper_ball_move = Move the { $symbol } ball from { $slot } into the hole.
key_example_sequence = One answer takes { $moves }.
key_no_moves_found = No answer was found, and there may be none.
key_unmarked = For you to mark.
key_robot = One answer is largest first.
key_with_warning = { $summary }. { $warning }
key_not_proved = That is not proved, so no answer can be marked right. Choose an easier position.
key_limit_too_low = Nobody can meet the limit.
key_moves_too_few = The moves that are allowed cannot reach the goal.
