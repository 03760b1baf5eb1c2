### The editor of custom puzzles.

invent_title = Invent
invent_change = Change this puzzle
invent_shape = Shape
invent_ring = Ring
invent_two_rings = Two rings
invent_row = Row
invent_grid = Grid
# The shape is chosen to suit the moves.
invent_automatic = Automatic
invent_places = Places
invent_place = Place { $number }
invent_coloured_place = Place { $number }, colour { $colour }
invent_advice = Touch places in order to make a move. Drag a place, or use the arrow keys, to put it elsewhere.
# $so_far is notation, such as A=(1,3…
invent_advice_making = { $so_far } Touch the next place, or the first again to finish.
invent_advice_paint = Pick a colour, and touch places. Pieces of one colour count as the same.
invent_finish = Finish the move
invent_another_cycle = Add a cycle
invent_remove = Remove move { $name }
invent_colours = Colours
invent_colour = Colour { $colour }
invent_numbers = Back to numbers
invent_add_goal = Count the played position as solved too
invent_moves = Moves, in cycles
invent_name = Name
invent_try = Try it
invent_play = Play it full size
invent_see_group = See its group
invent_yours = Your inventions
invent_unnamed = No name yet
invent_put_back = Put it back
invent_gallery = Start from one of these
invent_play_short = Play
invent_play_named = Play { $name }
