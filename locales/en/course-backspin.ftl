### The Backspin course. crates/courses/catalog says where each message is used.

course_backspin = Backspin
course_backspin_summary = Learn the ending first, then how to fill the spokes.

course_backspin_push = Through the disk
course_backspin_push_try = Three balls are out of place. Can you push them through the disk to their homes?
course_backspin_push_ask = Which ball is best to push into the hole?
course_backspin_push_choice_1 = The nearest one
course_backspin_push_choice_2 = One of the hole's colour that is out of place
course_backspin_push_choice_3 = One that is already home
course_backspin_push_nudge = Step through the moves. Compare each ball with the area that it lands in.
course_backspin_push_because = That ball is then home, and the hole it leaves asks for the next colour. Keep asking: what colour is the hole?
course_backspin_push_practise = Keep filling the hole with its own colour.

course_backspin_impossible = Can it be done?
course_backspin_impossible_try_1 = Can you finish in only 3 moves?
course_backspin_impossible_try_2 = Only one green ball is out of place. Can you finish in 3 moves?
course_backspin_impossible_reason = Right! To change areas, the green ball must go through and come back. And it can only go once another ball has made room.
course_backspin_impossible_ask = The hole starts on face A, and must end there. Each push takes it to the other face. How many pushes could that be?
course_backspin_impossible_choice_1 = An even number
course_backspin_impossible_choice_2 = An odd number
course_backspin_impossible_choice_3 = Any number
course_backspin_impossible_nudge = Push a few balls through, and say the hole's face aloud each time.
course_backspin_impossible_because = One push makes room, and the green ball needs two. That is three, and it has to be even, so it takes at least four.

course_backspin_relay = The relay
course_backspin_relay_try = Now take as many moves as you like. Two balls of one colour on face B can help.
course_backspin_relay_ask = The relay leaves its two helpers in each other's places. Why does that not matter?
course_backspin_relay_choice_1 = They are put right later
course_backspin_relay_choice_2 = They are on the other face
course_backspin_relay_choice_3 = They are the same colour
course_backspin_relay_nudge = Step through the moves, and look at the two balls that come from face B.
course_backspin_relay_because = Twins can swap and nobody can tell. And there are always twins: a face has twelve rim balls, and there are only nine colours. Use the relay only when the other face has no ball for the hole.
course_backspin_relay_practise = Bring the last balls home. You will need the relay.

course_backspin_restart = Home too soon
course_backspin_restart_try = The hole is home in the white arc, but two balls are not. Can you finish?
course_backspin_restart_ask = No white ball is out of place. What goes into the hole?
course_backspin_restart_choice_1 = A white ball
course_backspin_restart_choice_2 = A ball that is already home
course_backspin_restart_choice_3 = Any ball that is out of place
course_backspin_restart_nudge = Step through the moves. Where does the first ball come from?
course_backspin_restart_because = The hole is then where that ball was, and has a colour to ask for again. The ball that you moved will be asked for later.
course_backspin_restart_practise = Finish the disk. Begin with a ball that is out of place.

course_backspin_conveyor = The conveyor
course_backspin_conveyor_try = The red and purple spokes line up to make one tube. Can you get a red ball into the middle of the purple spoke?
course_backspin_conveyor_ask = Four balls are fed in at the purple spoke. Which goes farthest, into the red spoke?
course_backspin_conveyor_choice_1 = The first
course_backspin_conveyor_choice_2 = The last
course_backspin_conveyor_choice_3 = They all stay in the purple spoke
course_backspin_conveyor_nudge = Step through the last five moves. What happens to the balls that were inside?
course_backspin_conveyor_because = Each new ball pushes the others along. So feed in red, red, purple, purple, and both spokes have their inner balls.
course_backspin_conveyor_practise = Feed a red ball into the purple spoke.

course_backspin_ready = Ball and hole
course_backspin_ready_try = One red ball is in. Can you feed in a second?
course_backspin_ready_ask = Suppose that your ball is in an arc of face B. How does it get to the purple spoke?
course_backspin_ready_choice_1 = It slides across the face
course_backspin_ready_choice_2 = It goes through to face A, and comes back
course_backspin_ready_choice_3 = It cannot get there
course_backspin_ready_nudge = Step through the moves. Does any ball change areas without going through?
course_backspin_ready_because = Get your ball on to face A and the hole to the spoke's outer end, then push the ball through. To move the hole, push other rim balls: it goes where they were. If it is inside a spoke, first lead it along the two lined-up spokes to face A's rim.
course_backspin_ready_practise = Feed a second red ball into the purple spoke.

course_backspin_free = Stuck inside
course_backspin_free_try = Red, red and purple are in, but the other purple balls are inside spokes. Can you feed one in?
course_backspin_free_ask = The ball that you need is inside another spoke. How do you get it out?
course_backspin_free_choice_1 = Feed any balls into that pair of spokes
course_backspin_free_choice_2 = Slide it straight to an arc
course_backspin_free_choice_3 = Use another colour instead
course_backspin_free_nudge = Step through the moves, and watch the purple ball that comes out.
course_backspin_free_because = Line up that spoke with its partner: yellow with pink, or blue with teal. They are not finished yet, so feed them any balls until yours comes out.
course_backspin_free_practise = Free a purple ball, and feed it into the purple spoke.

course_backspin_spokes = Two spokes at once
course_backspin_spokes_practise = Feed the purple spoke red, red, purple, purple, with the red spoke lined up.

course_backspin_alone = The whole disk
course_backspin_alone_practise = Solve it all. Feed purple, pink and teal, with red, yellow and blue lined up. Then do the rim.
