### Why some input was refused. These are clauses, with no capital letter and no full stop.
### The names of puzzles, goals, solvers and parameters are notation, and are never translated.

## Puzzles and sizes

error_text_too_long = the text is longer than the limit of 1 MB
error_unknown_puzzle = there is no puzzle called "{ $text }"; try { $ids } or { $last_id }
error_bead_count = the number of beads is outside the limit of 3 to 100
error_turntable_width = the turntable is outside the limit of 2 to { $beads } beads, the number on the track
error_board_size = the board is outside the limit of 2 to 12 tiles a side
error_piece_count = the number of pieces is outside the limit of 1 to 500
error_fixed_size = { $puzzle } always has { $pieces } places; its id sets the size

## Lists of pieces

error_empty = the list of pieces is empty
error_not_a_number = item { $item }, "{ $text }", is not a whole number
error_label_too_large = item { $item }, { $text }, is past the limit of 9,999
error_open_range = the range at item { $item } needs a number on each side
error_open_list = a bracket round the list has no partner, so the list may be cut short; close it, or take it out
error_beside_list = some numbers stand beside a list in brackets or quotes; take them out, or put them inside it
error_colon_range = a range is written with dots, as in { $text }, and counts in ones; write any other out in full, and put a space after a case's number
error_tatham = this is a seed or a saved game of Simon Tatham's Fifteen, which cannot be read; copy its game id instead, such as 3x3:1,0,3,7,2,5,8,4,6
# $puzzle is a puzzle's id, or the next message.
error_wrong_count = { $found ->
    [one] found { $found } number, but { $puzzle } needs { $needed }
   *[other] found { $found } numbers, but { $puzzle } needs { $needed }
}
error_size_asked_for = the size asked for
error_wrong_row = { $found ->
    [one] row { $row } has { $found } number, but the board is { $needed } wide
   *[other] row { $row } has { $found } numbers, but the board is { $needed } wide
}
error_negative_size = item { $item } is { $piece }: negative sizes are for { $burnt }
error_negative_label = item { $item } is { $piece }: labels cannot be negative
error_zero_size = item { $item } is 0: sizes start at 1

## The wrong pieces. Several of these may be listed. $piece is a number or a name such as "bead 3";
## $found and $needed are such as "twice".

error_piece_missing = { $piece } is missing
error_piece_foreign = { $piece } does not belong
error_piece_repeated = { $piece } appears { $found }
error_piece_miscounted = { $piece } appears { $found } instead of { $needed }
error_more_pieces = { $count ->
    [one] there is { $count } more like these
   *[other] there are { $count } more like these
}

## The layout of a text

error_on_line = on line { $line }, { $error }
error_other_size = the text says that the board is { $width }x{ $height }, but the puzzle is { $puzzle }
error_title_or_pieces = is line { $line } a title, or part of the list? Put # before it, or take out its words
error_size_or_piece = is the { $number } on the first line the size, or a piece? Put # before it, or put the list on one line
error_one_number_or_two = is { $text } one number or two? Take out its comma, or put a space after it
error_bracketed_size = does ({ $size }) mean -{ $size }? Write it with a minus, or without its brackets
error_numbered_rows = does the first column number the rows, or hold pieces? Take it out, or put the list on one line
error_goal_in_position = "{ $text }" is a goal, so give it as the goal, and take it out of the position
error_heading_in_position = "{ $text }" heads a column of numbers that are not pieces; take that column out, or give the text to solve --batch
error_other_order = "{ $text }" says that the pieces are listed in another order than is read here; list them in the usual order, and take out those words
error_stack_order = "{ $text }" says that the pancakes are listed in another order than is read here; set order to top-first or bottom-first to match, or take out those words
error_bad_switch = { $name } must be { $off } or { $on }

## Files of many cases. Options such as --shape are notation, and so are their values.

error_no_columns = this row has only one cell, and so none for the position
error_no_puzzle = no case was found that names its puzzle, so give the puzzle too
error_no_position_column = no column or key was found that holds positions; name it "position"
error_several_shapes = the cases can be read in more than one way
cases_options = { $why }, so choose one: { $options }
# $description is a clause such as "column 2 is the position".
cases_option = --shape { $shape } if { $description }
error_unknown_shape = there is no shape "{ $text }"; write pairs, or puzzle, position, goal or skip for each column, with commas between and one position
error_one_column = each line has one piece; if they are one stack, give it with --file, and if not, put a comma after each
error_unquoted_position = the position runs on into the next column, so put it in quotes
error_two_separators = the numbers are divided in two ways, so some may be other columns; divide them all alike, or give --shape
error_too_few_numbers = the line does not have the numbers that the file's shape needs
error_not_a_case = "{ $text }" is not a position; put # before it if it is a comment
error_stray_goal = a goal must come right after its position; one goal for all the cases is given apart from the file
error_goal_missing = no goal follows this position, as one does the others
error_late_goal = { $column } was empty until here, and may hold the goal; say what it is with --shape
error_second_heading = another heading has begun a second table, which needs a file of its own
error_json_line = this is not a whole JSON object of up to 1 MB
error_json_list = from here on the text is not one whole JSON list, with cases of up to 1 MB each, so the rest is skipped
error_many_columns = the case has more columns or keys than the limit of 100
error_several_cases = the text holds several positions, so open it in Set up to choose one or make a lesson of them, or give it to solve --batch

## Cycle notation. "cycles" in quotes is notation.

error_not_cycles = cycles are numbers in round brackets, such as (1 3)(2 5)
error_cycle_place = there is no place { $place }: in cycles the places are counted from 1 to { $last }
error_cycle_repeat = place { $place } comes twice in one cycle

## A text that could mean two things. Each rewrite is a button that chooses one of them.

error_cycles_or_list = is { $text } cycles, or one list? Write "cycles" before it, or take out its brackets
rewrite_cycles = Read it as cycles
rewrite_one_list = Read it as one list
error_cycles_overlap = these cycles share a place, so do they act from the left, which is { $from_left }, or from the right, which is { $from_right }? Write the one that you mean
rewrite_from_left = From the left
rewrite_from_right = From the right
error_count_or_piece = is the first { $number } a count, or a piece? Put a colon after it, or a + before it
rewrite_count = { $number } is the count
rewrite_piece = { $number } is a piece
error_several_stacks = is each row a whole stack, or are they one stack of { $count }? Open them in Set up or give them to solve --batch, or else put the one list on one line
rewrite_one_stack = One stack of { $count }
rewrite_stacks = { $count } stacks
error_which_step = do the dots from { $first } to { $last } count in steps of { $step }, or of 1? Write the numbers out
error_case_or_sign = do the capitals or the small letters stand for burnt sides up? Write numbers with signs, or letters of one case
error_which_colour = "{ $text }" begins both { $names }, so write at least two letters of each

## What a text that is refused may have been meant as.

error_with_advice = { $error }; { $advice }
advice_blank_last = the blank is missing, so write 0 where it is, or at the end to put it last
rewrite_blank_last = Put the blank last
advice_lost_zero = a 0 may have been lost from its front, so write { $text } if it was
advice_signed_digits = if each digit is a piece, write { $text }
rewrite_as = Read it as { $text }
advice_cycles = if it is in cycle notation, write "cycles" before it
advice_equal_tiles = tiles may be equal only if the goal is a list with the same repeats

## Goals

error_in_goal = in the goal, { $error }
error_unknown_goal = there is no goal called "{ $text }"; give a list of the pieces, reversed, or for tiles blank-first or spiral
error_tile_goal = the goal { $name } is only for tiles
error_fixed_goal = backspin has one goal, every ball in an area of its colour, and takes no other

## Moves

# $form is how the puzzle's moves are written, such as "how many pancakes to flip".
error_not_a_move = move { $number }, "{ $text }", is not a move of this puzzle; write { $form }
# $why is one of the clauses under "Why a move is not legal".
error_illegal_move = move { $number }, { $text }, is not legal: { $why }
# $mover is one of the next two messages, and $way one of the four after them.
error_no_slide = move { $number } is not legal: there is no room for { $mover } to go { $way }
error_mover_blank = the blank
error_mover_tile = a tile
error_way_up = up
error_way_down = down
error_way_left = left
error_way_right = right
# $letters is notation: tile or blank.
error_other_letters = { $error }. The moves are all legal if the letters move the { $letters }: set letters to { $letters }
error_slid_past_end = the slides before move { $number } go past the end of the track
error_letters_in_name = a named move must give its tiles by number, since a letter's tile depends on the board
error_too_many_moves = there are more moves than the limit of 100,000
error_brackets_too_deep = brackets are nested past the limit of 32
error_unmatched_bracket = the bracket at character { $at } has no partner
error_bad_repeat = the ^ at character { $at } needs a move or a bracket before it and a count from 1 after
error_count_or_move = is the number at character { $at } a move, or does it count or number the others? Write a repeat as (a b)^2, and leave a move on its own between spaces
error_stray_mark = the { $mark } at character { $at } does not belong there
error_bad_name = "{ $name }" cannot be a name: use a letter, then up to 11 more letters or digits
error_name_taken = the name { $name } already means something
error_empty_definition = { $name } needs some moves after its =
error_definition_limit = definitions are past the limit of 20 names, of 2,000 characters each
error_bad_pair = conj and comm take two things, as in comm(f0, (f1 f2)); see character { $at }
error_no_shift = only beads can be shifted; see character { $at }
error_shift_past_end = the shift at character { $at } leaves the track, whose flips run from f0 to f{ $last }
error_no_inverse = backspin moves cannot be inverted, since their inverses depend on the hole
error_bad_at = "at" is "{ $text }", but must be a whole number from 0 to { $moves }, the number of moves

## Why a move is not legal

error_other_puzzle = it belongs to another puzzle
error_past_track = the flips on this track run from f0 to f{ $last }
error_past_stack = { $most ->
    [one] a flip here takes from 1 to { $most } piece
   *[other] a flip here takes from 1 to { $most } pieces
}
error_no_such_tile = there is no such tile
error_not_beside_blank = that tile is not next to the blank
error_equal_tiles = more than one such tile is next to the blank, so write the way that it goes: U, D, L or R
error_is_hole = that slot is the hole
error_not_beside_hole = that ball is not next to the hole and cannot be turned to face it

## Solvers and the census

error_unknown_solver = there is no solver called "{ $text }"; try method, fast or optimal
error_census_too_large = a census visits every position, and is limited to 479,001,600 arrangements (12 pancakes) of at most 24 pieces
error_census_memory = there is not enough memory for this census

## Labels and blocks.

error_label_count = labels needs one label for each different piece, with commas between: that is { $needed }, not { $found }
error_long_label = the label "{ $text }" has more than { $limit } characters
error_blocks_need_beads = blocks is for beads, and { $puzzle } has none
error_block_size = blocks must be a number of beads from { $least } to { $most }, not "{ $text }"
