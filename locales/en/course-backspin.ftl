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
course_backspin_relay_because = Twins can swap and nobody can tell. And there are always twins: a face has twelve rim balls, and there are only nine colours.
course_backspin_relay_practise = Bring the last balls home. You will need the relay.

course_backspin_conveyor = The conveyor
course_backspin_conveyor_try = The red and purple spokes line up to make one tube. Can you get a red ball into the middle of the purple spoke?
course_backspin_conveyor_ask = Four balls are fed in at the purple spoke. Which goes farthest, into the red spoke?
course_backspin_conveyor_choice_1 = The first
course_backspin_conveyor_choice_2 = The last
course_backspin_conveyor_choice_3 = They all stay in the purple spoke
course_backspin_conveyor_nudge = Step through the last five moves. What happens to the balls that were inside?
course_backspin_conveyor_because = Each new ball pushes the others along. So feed in red, red, purple, purple, and both spokes have their inner balls.
course_backspin_conveyor_practise = Feed a red ball into the purple spoke.

course_backspin_spokes = Two spokes at once
course_backspin_spokes_practise = Feed the purple spoke red, red, purple, purple, with the red spoke lined up.

course_backspin_alone = The whole disk
course_backspin_alone_practise = Solve it all. Feed purple, pink and teal, with red, yellow and blue lined up. Then do the rim.
