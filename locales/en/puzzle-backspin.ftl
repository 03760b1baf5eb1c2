### The Backspin disk.

toy_backspin = Backspin
toy_backspin_summary = Two faces, nine colours, one hole.
toy_backspin_disk = Disk

## The colours, 1 to 12, and the hole's. Elsewhere $colour is one of these.

backspin_red = red
backspin_yellow = yellow
backspin_blue = blue
backspin_green = green
backspin_orange = orange
backspin_white = white
backspin_purple = purple
backspin_pink = pink
backspin_teal = teal
backspin_black = black
backspin_brown = brown
backspin_grey = grey
backspin_empty = empty
backspin_the_hole = the hole

## The board and its notation

backspin_colour_number = colour { $number }
backspin_area = { $is_spoke ->
    [yes] { $colour } spoke
   *[no] { $colour } arc
}
backspin_place_in_spoke = { $number ->
    [1] at the outer end of the { $area }
    [2] in the middle of the { $area }
   *[3] at the inner end of the { $area }
}
backspin_place_in_arc = { $number ->
    [1] at the anticlockwise end of the { $area }
    [2] in the middle of the { $area }
   *[3] at the clockwise end of the { $area }
}
backspin_ball_in_place = the { $colour } ball { $place }
backspin_bad_disk_colours = "disk" is "{ $text }", but must be the colours of the 12 areas, as numbers from 1 to 12; face B's arcs have the colours of face A's spokes, and no other colour comes twice
backspin_area_holds = the { $area } holds { $colours }
backspin_board = A Backspin disk, face A then face B: { $position }
backspin_size = 35 balls
backspin_reading_order = Colours by name or number, area by area, clockwise: face A from the red spoke, then face B from the purple spoke. Read each spoke inward. 0 is the hole; 1 to 9 are red, yellow, blue, green, orange, white, purple, pink, teal
backspin_move_form = the slot of the ball, A0 to A17 or B0 to B17
backspin_writing_moves = <strong>Backspin:</strong> turn the disk freely. For each move, draw the symbol of the ball that goes into the hole, and write the slot that it leaves, such as A3. The hole has no symbol, and a slot's name stays with the slot.
backspin_goal_on_paper = Goal: every ball in an area with its symbol.

## One move. $ball is a ball with its place.

backspin_move = { $way ->
    [through] Turn the disk until { $ball } faces the hole, and push it through.
    [inward] Slide { $ball } inward.
    [outward] Slide { $ball } outward.
   *[along] Slide { $ball } into the hole.
}
backspin_move_home = { $way ->
    [through] Turn the disk until { $ball } faces the hole, and push it through, into an area of its own colour.
    [inward] Slide { $ball } inward, into an area of its own colour.
    [outward] Slide { $ball } outward, into an area of its own colour.
   *[along] Slide { $ball } into the hole, into an area of its own colour.
}
backspin_move_to_finish = { $way ->
    [through] Turn the disk until { $ball } faces the hole, and push it through to finish.
    [inward] Slide { $ball } inward to finish.
    [outward] Slide { $ball } outward to finish.
   *[along] Slide { $ball } into the hole to finish.
}

## The steps of the method

backspin_spoke_needs = { $is_centre ->
    [yes] The { $colour } spoke needs its centre ball.
   *[no] The { $colour } spoke needs its middle ball.
}
backspin_gather = Get the ball and the hole into that spoke or one on the other face.
backspin_slide_home = Line up the two spokes as a 2 by 3 sliding puzzle, and slide the ball home.
backspin_push = { $preference ->
    [1] Rim, first choice. Turn the disk and push the { $colour } ball through: it is out of place and belongs in the hole.
    [2] Rim, second choice. Turn the disk and push the { $colour } ball through: it belongs elsewhere on its own face, so it has to go through and come back.
    [3] Rim, third choice. Turn the disk and push the { $colour } ball through: it is in place, but it fits the hole just as well.
    [4] Rim, fourth choice. Turn the disk and push the { $colour } ball through: it is out of place and belongs on the hole's face.
   *[other] Rim, last choice. Turn the disk and push the { $colour } ball through: it is in place, but nothing better can move.
}
backspin_hole_home = The preferences would go in circles from here. Bring the hole to its own arc, and finish with swaps.
backspin_swap = Swap the { $first } and { $second } balls: bring them together, move them round a triangle with the hole, and retrace the way.

## Why every position can be solved

backspin_goal = the goal
backspin_law = Every arrangement can: any ball can be brought to any slot, and three moves swap two balls of an arc and leave the rest alone.
