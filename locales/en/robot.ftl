### The pancake robot: crates/robot, and its page.

## The blocks. "It" is the pancake that was found last.

block_find_biggest_out_of_place = Find the biggest pancake out of place
block_find_smallest_out_of_place = Find the smallest pancake out of place
block_find_biggest = Find the biggest pancake of all
block_find_under_a_bigger = Find the first pancake that is under a bigger one
block_find_one_bigger = Find the pancake one size bigger than the top one
block_flip_under = Flip under it
block_flip_above = Flip above it
block_flip_unsorted = Flip all that are unsorted
block_flip_whole = Flip the whole stack
block_flip_top_to_its_place = Flip the top pancake to its place
block_flip_top = Flip the top { $count }
block_repeat_until_sorted = Repeat until sorted
block_repeat =
    { $count ->
        [one] Repeat { $count } time
       *[other] Repeat { $count } times
    }
block_if_not_on_top = If it is not on top
block_if_on_top = If it is on top
block_if_not_sorted = If the stack is not sorted
block_if_smallest_on_top = If the smallest is on top
block_if_burnt_down = If the top one is burnt side down
block_if_burnt_up = If the top one is burnt side up
block_end = End

## Why a robot was refused. Each is a clause.

robot_error_unknown_block = the robot has no block called "{ $id }"
robot_error_too_many = a robot is limited to { $limit } blocks
robot_error_no_end = one of the robot's repeats or ifs has no end
robot_error_stray_end = the robot has an end with no repeat or if before it

## What trying every stack came to. $stack is a list of sizes, top first.

robot_sorts_all = It sorts every stack of up to { $size }, in { $flips } flips at worst.
robot_fails_on = It stops with the stack { $stack } unsorted. No smaller stack fools it.
robot_loops_on = It goes round for ever on the stack { $stack }. No smaller stack fools it.
robot_too_slow_on = It is still going after { NUMBER($limit) } steps on the stack { $stack }.

