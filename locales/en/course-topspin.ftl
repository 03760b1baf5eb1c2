### The Top Spin course. crates/courses/catalog says where each message is used.

course_topspin = Top Spin
course_topspin_summary = Build a chain, then two tricks for the last beads.

course_topspin_jump = A jump of three
course_topspin_jump_try = Can you bring 2 next to 1, on its clockwise side?
course_topspin_jump_ask = A bead is at one end of the turntable. How far does a turn take it?
course_topspin_jump_choice_1 = Two places
course_topspin_jump_choice_2 = Three places
course_topspin_jump_choice_3 = Four places
course_topspin_jump_nudge = Step through the moves, and count the places that 2 goes.
course_topspin_jump_because = It lands at the other end, three places away. So a far bead comes home in jumps of three.
course_topspin_jump_practise = Bring 2 next to 1, on its clockwise side.

course_topspin_close = Too close to jump
course_topspin_close_try = Can you bring 4 next to 3, and then 5 next to 4, without breaking the chain 1, 2, 3?
course_topspin_close_ask = 4 is one place from home. Which way should it go first?
course_topspin_close_choice_1 = Toward 3
course_topspin_close_choice_2 = Away from 3
course_topspin_close_choice_3 = All the way round
course_topspin_close_nudge = Step through the moves, and watch 4.
course_topspin_close_because = To step closer it would need 3 on the turntable. A bead that is second on the turntable steps one away. Do that until it is three away, then jump.
course_topspin_close_practise = Add two more beads to the chain.

course_topspin_skip = The skip
course_topspin_skip_try = Only four are left, and there is no room to jump. Can you get 9 next to 8, and keep the chain? This is hard: Teach me can show you.
course_topspin_skip_ask = The skip breaks the chain for a while. How is the chain when it ends?
course_topspin_skip_choice_1 = Backwards
course_topspin_skip_choice_2 = Missing a bead
course_topspin_skip_choice_3 = Just as it was
course_topspin_skip_nudge = Press Play, and look at 6, 7 and 8 at the end.
course_topspin_skip_because = Its eight turns put back all but three beads. So do not stop half way! It is worth learning by heart. Use it when one of the last four is two places from home.
course_topspin_skip_practise = Bring 9 next to 8 with the skip.

course_topspin_twice = One place from home
course_topspin_twice_try = Three are left, and 10 is only one place from home. Can you get it next to 9? Try two skips.
course_topspin_twice_ask = 10 is one place from home, but a skip takes a bead back two. Which bead skips first?
course_topspin_twice_choice_1 = 10
course_topspin_twice_choice_2 = The one just after 10
course_topspin_twice_choice_3 = 9
course_topspin_twice_nudge = Step through the first eight turns. Which bead has gone back over two?
course_topspin_twice_because = That pushes 10 to two places from home, ready for its own skip. With four left it is quicker: turn those four, and then skip.
course_topspin_twice_practise = Bring 10 next to 9 with two skips.

course_topspin_impossible = Can it be done?
course_topspin_impossible_try_1 = This track is straight, and the turntable slides. Can you put the beads in order?
course_topspin_impossible_try_2 = And now, with only 5 and 6 swapped?
course_topspin_impossible_reason = Right! No turns on a straight track can swap just two beads. The next step shows why.
course_topspin_impossible_ask = One turn of four beads is the same as how many swaps?
course_topspin_impossible_choice_1 = One
course_topspin_impossible_choice_2 = Two
course_topspin_impossible_choice_3 = Three
course_topspin_impossible_nudge = Turn it once. Which beads changed places with each other?
course_topspin_impossible_because = The outer two swap, and so do the inner two. Turns always make an even number of swaps, and this row is an odd number from home. But an oval has a way round.

course_topspin_leap = The long way round
course_topspin_leap_try = 11 and 12 are swapped, but this track is a loop. Can you send 12 round to the other side of 11? Teach me can show you.
course_topspin_leap_ask = Each leap takes 12 over four beads. There are eleven others. Where is it after three leaps?
course_topspin_leap_choice_1 = Back where it began
course_topspin_leap_choice_2 = One bead farther on
course_topspin_leap_choice_3 = One bead farther back
course_topspin_leap_nudge = Three leaps pass twelve beads. Press Play to check.
course_topspin_leap_because = It passes all eleven, and then one more. That is just the swap that you needed. With twenty beads, leap 20 five times.
course_topspin_leap_practise = Finish the track. The last two will need leaps.

course_topspin_alone = The real toy
course_topspin_alone_practise = Solve all twenty: the chain, then the skip, then leaps if you need them.
