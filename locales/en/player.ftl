### The board and its controls, in the app and in the element. $moves is a count, such as "3 flips".

## Controls. Pages that embed a board rely on the English names: see docs/architecture.md.

player_scramble = Scramble
player_undo = Undo
player_redo = Redo
player_reset = Reset
player_teach = Teach me
player_hint = Hint
player_solve = Solve
player_play = Play
player_pause = Pause
player_step_back = Step back
player_step_forward = Step forward
player_cancel = Cancel
player_take_best = Use best so far
player_coach = Coach
player_arrange = Arrange
player_goal = Goal
player_one_of_goals = One of { $count } goals
player_solver = Solver
player_solver_method = Step by step
player_solver_fast = Fast
player_solver_optimal = Shortest
player_speed = Speed
player_moves_made = Moves made
player_time_used = Time used
player_rejoin = Back to the steps
player_named_moves = Named moves
player_board_label = { $description }. { $keys }
player_goal_label = Goal: { $description }

## Errors.

player_impossible = Impossible.
player_no_way = No moves lead to the goal from here.
player_solver_stopped = The solver stopped: { $why }. Your game is safe; try again.
player_crashed = Something went wrong, and Permuzzle has stopped. Reload the page to carry on from where you were.
player_board_crashed = Something went wrong, and this board has stopped. Reload the page to start it again.
player_reload = Reload

## The status line, and what only a screen reader says.

status_solved = Solved
status_solved_in = Solved in { $moves }
announce_position = Now { $position }.
announce_aim = Enter will play: { $sentence }
announce_cursor = Place { $number }: { $piece }.
announce_cursor_and_picked = Place { $number }: { $piece }. You have picked { $picked }.
announce_no_piece = the gap

## The caption under the board.

caption_no_moves = There are no moves to step through.
caption_end_heading = The end
caption_ended_at_goal = That is the goal, in { $moves }.
caption_ended = That was { $moves }.
caption_searching_heading = Searching
caption_no_bounds_yet = Looking for a way…
caption_bounds = At least { $at_least }, found { $found }.
caption_arranging_heading = Arranging
caption_arranging = Drag a piece on to another, or tap two, to swap them.
caption_arranging_burnt = Drag a piece on to another, or tap two, to swap them. Tap one twice to turn it over.
caption_arranging_by_keys = The arrow keys choose a piece. Press Enter on two to swap them.
caption_arranging_burnt_by_keys = The arrow keys choose a piece. Press Enter on two to swap them, or twice on one to turn it over.
hint_idea = Hint: the idea
hint_piece = Hint: the piece
hint_move = Hint: the move
caption_hint = { $sentence } Press Hint again to make the move.
caption_solution_heading = The solution
caption_goal = This is the goal.
caption_well_done = Well done!
caption_solver_helped = The solver found the way
caption_scramble_to_try = Scramble to try one yourself.
caption_scramble_to_begin = This is the goal. Scramble to begin.
caption_move_heading = Move { $number } of { $count }
caption_step_heading = Step { $number } of { $count } · { $quality }

## A solution that begins part of the way through a game.

caption_from_here = { $moves } from here
caption_shortest_from_here = Shortest possible from here: { $moves }.
caption_unproved_from_here = { $moves } from here; no way takes fewer than { $at_least }.
caption_shortest_from_there = Shortest possible from where the solver began: { $moves }.
caption_unproved_from_there = From where the solver began, { $moves }; no way takes fewer than { $at_least }.

## Teach me. Each puzzle's aims are in teaching.ftl.

teach_stage = { $count ->
    [1] { $name }
   *[other] Stage { $number } of { $count }: { $name }
}
teach_look_at = Look at { $pieces }.
teach_no_plan = No method was found for this position.
teach_astray = That breaks work you had finished. Undo it?
teach_take_back = Take it back
teach_carry_on = Carry on
teach_before_and_after = Before: { $before }. After: { $after }.

## A win, and one thing to try next.

result_perfect = Perfect!
result_with_help = Done, with help
result_took = You took { $moves }.
result_is_shortest = That is the shortest possible.
result_best_known = Best known: { $moves }.
result_unbeaten = The solver found no shorter way.
next_alone = Try one alone
next_fewer = Try it in { $count }
next_larger = Try { $size }
next_continue = Continue your { $size }
next_another = Try another
stars_label = { $count } of 3 stars
review_button = See where
review_looking = Looking through your moves…
review_failed = The solver could not tell where.
review_heading = Move { $number } lost ground
# $sentence is that move.
review_text = You played “{ $sentence }” Try another: the goal is { $moves } away.

## The coach.

# It stands over the sentence for the next move, when moves lie ahead.
coach_heading = Coach: { $coaching }
coach_measuring = Measuring…
coach_closer = Closer!
coach_farther = Farther away.
coach_no_closer = No closer.
coach_exactly = Exactly { $moves } to go.
coach_between = Between { $at_least } and { $moves } to go.

# $mv and $allowed are notation.
player_move_not_allowed = The move { $mv } is not allowed here. Use only: { $allowed }.
