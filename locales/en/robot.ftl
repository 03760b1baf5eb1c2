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
robot_sorts_sample = It also sorts each larger scramble that was tried: { $count } in all, of up to { $size }.
robot_sample_too_slow = On a stack of { $size } it took too many steps to follow, so the trial ended there.
robot_fails_on_larger = It sorts every stack of up to { $size }, but it stops with the stack { $stack } unsorted.
robot_loops_on_larger = It sorts every stack of up to { $size }, but it goes round for ever on the stack { $stack }.
robot_too_few_flips = It sorted each stack that was tried, but it never makes more than { NUMBER($flips) } flips, and some stacks of { NUMBER($size) } need more.

## The page. $block is one of the blocks above.

robot_title = Pancake robot
robot_question = What instructions could you give a friend, that sort any stack?
robot_burnt = Burnt pancakes
robot_open_own = Open the robot that you built last
robot_error_stack = the robot's stack must have each of the sizes 1 to n once, and n is limited to { $limit }
robot_blocks = Blocks
robot_more_blocks = More blocks
robot_add = Add: { $block }
robot_instructions = Instructions
robot_no_blocks = Press a block to add it here.
robot_move_up = Move the block up
robot_move_down = Move the block down
robot_remove = Remove the block
robot_picked = Block { $number } is picked: { $block }. The next goes under it.
robot_count = The number in block { $number }
robot_size = Pancakes
robot_size_option = Stack of { $size }

robot_step = Step
robot_ready = Press Step, and the robot does one block.
robot_step_said = { $block }: { $result }.
robot_found = it is pancake { $size }
robot_found_none = there is none
robot_flipped = it flips the top { $count }
robot_nothing_to_flip = there is nothing to flip
robot_condition = { $is_so ->
    [yes] yes
   *[no] no, so skip to its end
}
robot_until = { $goes_in ->
    [yes] it is not sorted yet
   *[no] it is sorted
}
robot_went_round = round again
robot_passed = on we go
robot_ended_sorted =
    { $flips ->
        [one] The robot has stopped, and the stack is sorted in { $flips } flip.
       *[other] The robot has stopped, and the stack is sorted in { $flips } flips.
    }
robot_ended_unsorted = The robot has stopped, but the stack is not sorted.
robot_ended_looping = It has been just here before, so it will go round for ever.
robot_ended_too_slow = It has taken too many steps to follow.

robot_try = Try every stack
robot_trying = Stacks tried
robot_watch = Watch it go wrong
robot_worst = Your robot at worst
robot_watch_worst = { $flips }: watch its worst stack of { $size }
robot_largest_first = { $is_burnt ->
    [yes] Largest first: 3n − 2
   *[no] Largest first: 2n − 3
}
robot_pancake_number = Pancake number
robot_table_note = These are flips; turning one pancake counts too. The pancake number is what the hardest stack needs, so no robot can beat it. Press one of your numbers to watch that stack.
