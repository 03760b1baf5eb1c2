### The Sliding tiles course. crates/courses/catalog says where each message is used.

course_tiles = Sliding tiles
course_tiles_summary = Row by row, with one trick for the corners.

course_tiles_walk = Walk a tile
course_tiles_walk_try = Can you get 1 to the top left corner?
course_tiles_walk_ask = A tile has just taken a step. Where is the gap now?
course_tiles_walk_choice_1 = In front of it
course_tiles_walk_choice_2 = Behind it
course_tiles_walk_choice_3 = It could be anywhere
course_tiles_walk_nudge = Step through the moves, and watch the gap each time 1 moves.
course_tiles_walk_because = The gap is left behind. To take another step, lead the gap round the side of the tile until it is in front again.
course_tiles_walk_practise = Walk 1 to the top left corner.

course_tiles_corner = The corner
course_tiles_corner_try = 1 is home. Can you finish the top row, so that it reads 1, 2, 3?
course_tiles_corner_ask = Why not put 2 in its place first, and then 3?
course_tiles_corner_choice_1 = 3 could only get in by pushing 2 out
course_tiles_corner_choice_2 = 2 has to go in last
course_tiles_corner_choice_3 = It would take too long
course_tiles_corner_nudge = Imagine 1 and 2 glued down. To slide 3 up, the gap must be in the corner. How did it get there?
course_tiles_corner_because = With 2 in place the corner is a dead end. So park 2 in the corner, bring 3 under it, and slide them home together.
course_tiles_corner_practise = Finish the top row.

course_tiles_rescue = A trapped tile
course_tiles_rescue_try = 2 is parked, but 3 is stuck beside it. Can you still finish the top row?
course_tiles_rescue_ask = 3 is trapped beside 2. What helps?
course_tiles_rescue_choice_1 = Going round and round the corner
course_tiles_rescue_choice_2 = Moving 1 out of the way
course_tiles_rescue_choice_3 = Taking 3 well away, and starting again
course_tiles_rescue_nudge = Step through the moves. How far down does 3 go?
course_tiles_rescue_because = Going round never changes the order of the tiles in a square. Take 3 two squares away, and the corner works as usual.
course_tiles_rescue_practise = Finish the top row. Watch out for the trap.

course_tiles_columns = The last two rows
course_tiles_columns_try = Two rows are left. Can you finish? Try putting 4 and 7 in together first.
course_tiles_columns_ask = Why are the last two rows done in columns?
course_tiles_columns_choice_1 = Columns are quicker
course_tiles_columns_choice_2 = In a single row, tiles cannot pass each other
course_tiles_columns_choice_3 = The numbers go downward
course_tiles_columns_nudge = Imagine that 4, 5 and 6 were finished, and the last row read 8, 7.
course_tiles_columns_because = So do the corner trick sideways: park 4 where 7 belongs, bring 7 to its right, and slide both home. The last three just go round.
course_tiles_columns_practise = Finish the last two rows, from the left.

course_tiles_impossible = Can it be done?
course_tiles_impossible_try_1 = Can you put these in order, with 1 and 2 on top and the gap last?
course_tiles_impossible_try_2 = And these?
course_tiles_impossible_reason = Right! Clockwise the tiles read 1, 3, 2, and sliding only takes them round. The goal reads 1, 2, 3.
course_tiles_impossible_ask = Each slide swaps a tile with the gap. If the gap ends where it began, how many swaps were there?
course_tiles_impossible_choice_1 = An odd number
course_tiles_impossible_choice_2 = An even number
course_tiles_impossible_choice_3 = It could be either
course_tiles_impossible_nudge = Lead the gap away and back, by any way you like, and count.
course_tiles_impossible_because = Each step out needs a step back. But two tiles that have changed places are an odd number of swaps from home, however you count. So they can never be put right, on a board of any size.

course_tiles_alone = The fifteen puzzle
course_tiles_alone_practise = Solve it all: two rows from the top, then the columns from the left.
