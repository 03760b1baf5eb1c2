### Teach me: each aim, and after it the idea that is its first hint.

## Stacks and shelves. $piece is a name, such as "pancake 4". $end is where the flips are made.

teach_stack_stage_biggest = Biggest first
teach_stack_stage_any = One by one, from the far end
teach_stack_fetch_biggest = { $end ->
    [left] { $is_first ->
        [yes] Bring the tallest book, { $piece }, to the left end.
       *[no] Bring the tallest one that is left, { $piece }, to the left end.
    }
   *[top] { $is_first ->
        [yes] Bring the biggest one, { $piece }, to the top.
       *[no] Bring the biggest one that is left, { $piece }, to the top.
    }
}
teach_stack_fetch = { $end ->
    [left] { CAPITALISE($piece) } is next. Bring it to the left end.
    [right] { CAPITALISE($piece) } is next. Bring it to the right end.
   *[top] { CAPITALISE($piece) } is next. Bring it to the top.
}
teach_stack_fetch_idea = { $end ->
    [top] The pancake just above the spatula always lands on top.
   *[other] The last book that you take always lands at the end of the shelf.
}
teach_stack_deliver = { $end ->
    [top] Now send { $piece } down to its place.
   *[other] Now send { $piece } along to its place.
}
teach_stack_deliver_idea = { $end ->
    [top] The top pancake always lands at the bottom of the pile that you flip. Flip all that are not finished.
   *[other] The end book always lands at the far side of those that you flip. Flip all that are not finished.
}
teach_stack_turn = Turn { $piece } over by itself.
teach_stack_turn_idea = The flip that sends it home will turn it over again, so it must set out the wrong way up.
teach_stack_turn_last = Turn { $piece } over to finish.
teach_stack_turn_last_idea = It is in its place already. You may flip just one.

## Tiles. $lead and $partner are the last two tiles of a row or a column.

teach_tiles_stage_rows = Rows, from the top
teach_tiles_stage_columns = Columns, from the left
teach_tiles_stage_square = The last square
teach_tiles_stage_blank = The gap
teach_tiles_place = Walk { $tile } to its place.
teach_tiles_place_idea = Bring the gap in front of { $tile }, and slide { $tile } into it. Then take the gap round to the front again.
teach_tiles_park = Park { $lead } in the corner, where { $partner } will end up.
teach_tiles_park_idea = If { $lead } went home first, { $partner } could not get in. So they go in together, with { $lead } leading.
teach_tiles_pair = { $is_row ->
    [yes] Bring { $partner } under { $lead }, without moving { $lead }.
   *[no] Bring { $partner } to the right of { $lead }, without moving { $lead }.
}
teach_tiles_pair_idea = Walk { $partner } like any tile, and keep the gap away from { $lead }.
teach_tiles_roll = { $is_row ->
    [yes] Slide { $lead } and { $partner } home, to finish the row.
   *[no] Slide { $lead } and { $partner } home, to finish the column.
}
teach_tiles_roll_idea = Take the gap round to the home of { $lead }. Slide { $lead } in, and { $partner } follows it.
teach_tiles_trapped = { $partner } is trapped.
teach_tiles_rescue = Walk { $partner } out to the marked square; { $lead } may move.
teach_tiles_rescue_idea = Close to the corner, { $partner } gets in the way of { $lead }. Take it two squares away, and begin the corner again.
teach_tiles_park_again = Park { $lead } in the corner again, without moving { $partner }.
teach_tiles_square = Turn { $tiles } round until they are home.
teach_tiles_square_idea = Keep taking the gap round the last four squares, always the same way.
# In place of an aim that would call a square "home" where its tile only waits.
teach_tiles_to_marks = { $count ->
    [1] Bring { $tiles } to the marked square.
   *[other] Bring { $tiles } to the marked squares.
}
teach_tiles_blank = All is in order. Walk the gap to where the goal has it.
teach_tiles_blank_idea = Slide each tile that is one square from its home.
teach_tiles_blank_later = Some tiles wait one square from home, until the gap goes to its own place at the end.

## Beads.

teach_beads_stage_chain = Build a chain
teach_beads_stage_last_four = The last four
teach_beads_stage_last_two = The last two
teach_beads_stage_rest = The last beads
teach_beads_next_to = { $has_two_sides ->
    [yes] Bring { $bead } next to { $after }, on its clockwise side.
   *[no] Bring { $bead } next to { $after }.
}
teach_beads_to_start = Bring { $bead } to the start of the track.
teach_beads_to_mark = Bring { $bead } to the marked place.
teach_beads_jump_idea = A bead at one end of the turntable jumps three places. Make { $bead } jump back toward its place.
teach_beads_jump_home_idea = { $bead } is exactly three places from home, so one jump does it.
teach_beads_too_close_idea = { $bead } is too close to jump. Put it second on the turntable, and it steps one farther away. Do that until it is three away.
teach_beads_skip_idea = { $bead } is two places from home, with no room to jump. Use the skip, on the six beads that end with { $bead }.
teach_beads_before_skip_idea = { $bead } is one place from home. Turn the last four, and it will be two away: just right for the skip.
teach_beads_skip_twice_idea = Skip { $other } back over two. That pushes { $bead } to two places from home, ready for a skip of its own.
teach_beads_lap = { $leaps ->
    [1] One more leap brings { $bead } next to { $after }.
   *[other] Leap { $bead } over the next four. { $leaps } leaps take it round the track to { $after }.
}
teach_beads_lap_idea = Two beads cannot be swapped where they are, but one can go the long way round. Put { $bead } first on the turntable, and do the leap.
teach_beads_any_place_idea = A flip sends a bead to the same spot at the other end of the turntable. Use that to move { $bead }, and keep the chain off the turntable.
teach_beads_any_cycle = Make { $beads } change places, and leave the rest as they are.
teach_beads_any_cycle_idea = { $turns } That moves just three beads. Bring yours to those places first, and afterwards undo that.

## Backspin. $first, $second and $spoke are areas, such as "red spoke", but in teach_disk_bring_ball_idea the first two are colours.

teach_disk_stage_spokes = The spokes
teach_disk_stage_rim = The rim
teach_disk_bring_ball = Bring the next { $colour } ball to the outer end of the { $spoke }.
teach_disk_bring_ball_idea = The { $spoke } is fed { $first }, { $first }, { $second }, { $second }. Get your ball on to face A and the hole to that end, then push the ball through.
teach_disk_bring_hole = Bring the hole to the outer end of the { $spoke }.
teach_disk_bring_hole_idea = The hole goes wherever a ball comes from. Push through any rim ball but { $ball }.
teach_disk_leave_idea = Line up the hole's spoke with its partner on the other face, and move the balls back along them.
teach_disk_feed = Feed the { $colour } ball in, with the { $first } and the { $second } lined up.
teach_disk_feed_idea = Move each ball one step toward the hole: in along the { $second }, through the centre, and out along the { $first }.
teach_disk_all_inside = Every free { $colour } ball is inside a spoke.
teach_disk_free = Get the marked ball out, and leave the hole on the rim.
teach_disk_free_idea = Feed any balls into the { $second }, with the { $first } lined up, until it comes out.
teach_disk_fill = Fill the hole with its own colour: { $ball }.
teach_disk_restart = The hole is home too soon. Fill it with a ball that is out of place: { $ball }.
teach_disk_push_idea = That ball is on the other face from the hole, so one push does it.
teach_disk_relay_idea = That ball is on the same face as the hole. Use the relay, with the two marked { $twins } balls of the other face as twins.

## Part way through a routine. $name is a sequence's name or one of the next two, and $moves is such as "3 flips".

teach_go_on = { $name }: { $moves } to go.
teach_do_not_stop = Do not stop
teach_own_way = Your way works too
teach_go_on_idea = These moves only work together. Things may look worse until the last one.

## The named sequences: what each does, and how.

sequence_circle = The circle
sequence_circle_effect = One tile takes one more step.
sequence_circle_recipe = Take the gap round the side of the tile until it is in front, then slide the tile in.
sequence_corner = The corner
sequence_corner_effect = The last two tiles of a row or a column go in together.
sequence_corner_recipe = Park the first in the corner. Bring the second up behind it. Slide both home.
sequence_rescue = The rescue
sequence_rescue_effect = A tile that is trapped beside the corner gets free.
sequence_rescue_recipe = Walk it two squares away. Leave it there, and park the first tile again.
sequence_skip = The skip
sequence_skip_effect = The last of six beads skips back over two. The rest keep their order.
sequence_skip_recipe = Put the first four of the six on the turntable, and turn.
sequence_leap = The leap
sequence_leap_effect = One bead leaps ahead over four. The rest keep their order.
sequence_leap_recipe = Put the bead first on the turntable, and turn.
sequence_turn_once = Turn.
# $first is one of the three sentences above that make a turn, and $slides a list of the next message.
sequence_turns = { $is_oval ->
    [yes] Count beads clockwise. { $first } Then slide the beads, and turn after each slide: { $slides }.
   *[no] { $first } Then slide the turntable, and turn after each slide: { $slides }.
}
sequence_slide = { $is_oval ->
    [yes] { $is_onward ->
        [yes] { $count } anticlockwise
       *[no] { $count } clockwise
    }
   *[no] { $is_onward ->
        [yes] { $count } toward the end
       *[no] { $count } toward the start
    }
}
sequence_conveyor = The conveyor
sequence_conveyor_effect = A new ball goes into two lined-up spokes, and pushes the others along.
sequence_conveyor_recipe = Put the ball at the outer end of face B's spoke, and the hole at the outer end of face A's. Move all five balls one step. Feed in two of A's colour, then two of B's.
sequence_relay = The relay
sequence_relay_effect = A ball gets to a hole on its own face. No other colour changes place.
sequence_relay_recipe = Find twins: two rim balls of one colour on the other face. Push through twin, your ball, twin. Then push the same three again, in the same order.
