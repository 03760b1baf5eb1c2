### The Explore topics for Backspin. $slot is a slot's name, such as A17.

## Counting.

counting_introduction = Count as if every ball were different, then divide out what cannot be told apart. Press a factor to ring its balls.
counting_all_different = Number the 35 balls and the hole. The first can go in any of 36 slots, the next in any of 35, and so on.
counting_colours = There are { $each } balls each of { $colours }. Each colour can be shuffled in { $each }! = { $ways } ways that look the same, which makes { $orders }.
counting_one_colour = There are only { $each } { $colour } balls, since the hole takes the place of the third. They can change places unseen.
counting_total = That leaves <strong>{ $positions }</strong> positions: about { $rounded } times 10 to the power { $power }.
counting_no_parity = Turning the disk is free, so it makes no new position. Unlike the sliding tiles, nothing is lost to parity: two balls of one colour can always be swapped unseen. Every position can be solved.

## Spokes.

spokes_introduction = Put the hole in a spoke, line up a spoke of the other face, and look from the side: five balls and a gap, in two rows of three. Tap a ball to slide it.
spokes_not_lined_up = Line up a spoke of the other face with the hole's.
spokes_hole_in_arc = The hole is in an arc. Bring it to a spoke.
spokes_line_up = Line up { $colour }
spokes_move_hole = Hole to { $colour }
spokes_rim = rim
spokes_middle = middle
spokes_centre = centre
spokes_face = { $face }: { $colour }
spokes_ball = { $colour } ball in { $slot }
spokes_home = <strong>{ $home } of { $count }</strong> inner balls are home.
spokes_watch = Watch the method

## Rim.

rim_introduction = Once the twelve inner balls are home, the rest lie on a circle. Turn the disk and push one through into the hole, again and again, choosing the ball by this order of preference.
rim_first = It is out of place, and the hole is its colour.
rim_second = It is out of place, and belongs elsewhere on its own face.
rim_third = It is in place, but the hole is its colour too.
rim_fourth = It is out of place, and belongs on the hole's face.
rim_fifth = It is in place, and the hole is another colour.
rim_none_now = none now
rim_skip_spokes = Do the spokes for me
rim_next = Next: the { $colour } ball in { $slot }, by <strong>preference { $preference }</strong>.
rim_next_is_a_slide = The next move slides along an arc: it is part of a swap, not a push.
rim_solved = Every ball is home.
rim_push = Push it
rim_latest = The latest pushes
rim_column_move = Move
rim_column_ball = Ball
rim_column_preference = Preference
rim_ball_from = { $colour } from { $slot }
rim_circles = Followed blindly, the list can go round in circles. Never pushing back the ball just moved nearly always prevents that; where it does not, the Step by step solver finishes by swapping pairs.
