### What the engine says about every puzzle. Each puzzle's own words are in puzzle-*.ftl.

## Counts and small words

engine_move_count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
engine_flip_count = { $count ->
    [one] { $count } flip
   *[other] { $count } flips
}
engine_swap_count = { $count ->
    [one] { $count } swap
   *[other] { $count } swaps
}
engine_times = { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}
engine_odd = odd
engine_even = even

## Solutions and moves. $length is a count of moves, such as "3 flips".

engine_shortest = Shortest possible: { $length }.
engine_not_proved_shortest = { $length }; no way takes fewer than { $at_least }.
engine_illegal_move = { $mv } cannot be played here.
engine_too_long = This position can be solved, but the method found no way within its limit of 2,000,000 moves.
engine_unfinished = The solver was stopped before it had a solution.
engine_goal_on_paper = Goal: { $position }.

## Whether a position can be solved. $goal is one of the names that follow.

verdict_solvable = This position can reach { $goal }.
verdict_unsolvable = This position cannot reach { $goal }.
verdict_unknown = It is not known whether this position can reach { $goal }.
verdict_default_goal = the default goal (ascending order)
verdict_long_goal = the goal that was given
verdict_listed_goal = the goal { $position }
verdict_named_goal = { $name ->
    [blank-first] the blank-first goal
    [spiral] the spiral goal
   *[reversed] the reversed goal
}
verdict_other_goals = Was another goal meant? It can reach { $goals }.

## How a position was read, when it was not a plain list. $notes is a list of the clauses below.

reading_as_list = Read as { $position }: { $notes }.
reading_as_count = { $count ->
    [one] Read as { $count } piece: { $notes }.
   *[other] Read as { $count } pieces: { $notes }.
}
reading_circles = each circle is a number
reading_dots = the dots count in ones
reading_dashes = dashes divide the numbers
reading_blank_word = "{ $word }" is the blank
reading_blank_number = { $number } is the blank
reading_blank_cell = the empty cell is the blank
reading_apostrophe = an apostrophe is a minus
reading_comments = comments are skipped
reading_title = "{ $title }" is a title
reading_label = the name before the list is skipped
reading_size = { $width }x{ $height } is the size
reading_size_line = the first line is the size
reading_digits = each digit is a piece
reading_hexadecimal_digits = each hexadecimal digit is a piece
reading_rows = the { $rows } rows are one list
reading_two_rows = the first of the two rows counts the places
reading_empty_cells = empty cells are skipped
reading_one_piece = it is one piece, since its digits are not 1 to n
reading_underscores = underscores divide the numbers
reading_blank_space = the gap in the columns is the blank
reading_first_number = the first { $number } is a count or the number of the case
reading_first_is_piece = the first { $number } is a piece, unless you put a colon after it
reading_from_zero = the sizes were counted from 0, so each is now one more
reading_cycles = in each cycle, the piece whose home is one place stands at the next, counting from 1
reading_letters = A is 1, B is 2 and so on
reading_signs = each sign is a piece of size 1
reading_side_letters = b is burnt side up, and w is white side up
reading_dollar = $ ends a list
reading_initials = colours go by their first letters
reading_stray_beads = { $count ->
    [one] { $missing } is missing, so check the bead labelled { $strays }
   *[other] { $missing } are missing, so check the beads labelled { $strays }
}
reading_bottom_first = the list runs from the bottom up

## How a file of many cases is read. $column is one of the two messages that name a column.

cases_count_skipped = the { $number } is skipped, as a count, a size or the number of a case
cases_title_skipped = "{ $title }" is skipped, as a title
cases_comment_skipped = the comment that begins here is skipped
cases_whole_lines = every number is a piece
cases_first_skipped = the first number of each case is skipped
cases_first_few_skipped = the numbers of each case are skipped until number { $number }
cases_goal_follows = the position is followed on its line by its goal
cases_last_skipped = the last number of each case is skipped
cases_end_skipped = the numbers after the pieces are skipped
cases_pairs = every second position is the goal of the one before
cases_named_column = column "{ $name }"
cases_numbered_column = column { $number }
cases_column_puzzle = { $column } is the puzzle
cases_column_position = { $column } is the position
cases_column_goal = { $column } is the goal
cases_column_skipped = { $column } is skipped
cases_other_columns_skipped = the other columns are skipped
cases_arrangement_skipped = { $column } holds what could be a goal, but is skipped

## How moves were read. $moves is a count, such as "0 flips", or the next message but two.

reading_moves = The moves are read as { $moves }.
reading_moves_with_notes = The moves are read as { $moves }: { $notes }.
reading_move_list = { $length } ({ $moves })
reading_last_letter = a power or prime binds to the last letter, so put brackets round any more that it should cover
reading_product = a product is played from left to right
reading_number_is_move = a number is a move, and a repeat is written as (a b)^2
reading_commutator = [a, b] is the commutator a b a' b'
reading_list_of_two = two moves in square brackets are a list, and their commutator is written comm(a, b)
reading_name_slides = a name keeps its slides
reading_only_named = the text only gives the name { $name } to some moves, so take out the name and its = to play them
reading_index_after_slide = an index names the same flip, whatever slides come before it

## Why fewer positions were generated than were asked for, or where they come from.
## These are clauses. $length is a count of moves, such as "3 flips".

generator_published = it is a published worst case for its size
generator_no_more = there are no more
generator_out_of_time = no more could be proved in the time
generator_too_deep = this is too deep to prove in the time, though there may be such a position; try a smaller size or number
generator_all_solvable = there is no such position: every position of this puzzle can be solved
generator_past_upper_bound = { $is_published ->
    [yes] there is no such position: none needs more than { $length } (a published result)
   *[no] there is no such position: none needs more than { $length }
}
generator_past_hardest = there is no such position: the hardest need { $length }
generator_past_method_length = there is no such position: the method never takes more than { $length } in all
generator_past_most_waste = there is no such position: the method wastes at most { $length }

## The idea that Hint gives first. $piece and $other are numbers or labels.

idea_join = Bring { $piece } next to { $other }.
idea_home = Bring { $piece } home.
idea_turn_over = Turn { $piece } over.
idea_goal = Head for the goal.
# $area is such as "green arc".
idea_area = Work on the { $area } first.
idea_in_moves = { $aim } That can be done in { $moves }.
