### The Pancakes course. crates/courses/catalog says where each message is used.

course_pancakes = Pancakes
course_pancakes_summary = Sort any stack, even a burnt one. The best place to begin.

course_pancakes_top = Up to the top
course_pancakes_top_try = Can you get the biggest pancake, 5, to the top?
course_pancakes_top_ask = Where must the spatula go, to bring a pancake to the top?
course_pancakes_top_choice_1 = Just above it
course_pancakes_top_choice_2 = Just under it
course_pancakes_top_choice_3 = Under the whole stack
course_pancakes_top_nudge = Press Play, and watch where the spatula goes.
course_pancakes_top_because = A flip turns the pile upside down, so the pancake that sits on the spatula lands on top. One flip is always enough.
course_pancakes_top_practise = Bring 5 to the top.

course_pancakes_down = Down to the plate
course_pancakes_down_try = The biggest pancake belongs at the bottom. Can you get 5 down to the plate?
course_pancakes_down_ask = Why take 5 up first, when it has to go down?
course_pancakes_down_choice_1 = Only the top pancake can land at the bottom
course_pancakes_down_choice_2 = Big pancakes are harder to flip
course_pancakes_down_choice_3 = It does not matter
course_pancakes_down_nudge = Press Play. Where was 5 just before it landed on the plate?
course_pancakes_down_because = A flip swaps the top of the pile with its bottom. So it is two flips: up to the top, then flip them all.
course_pancakes_down_practise = Put 5 at the bottom.

course_pancakes_again = And again
course_pancakes_again_try = 5 is home. Can you sort the others without moving it?
course_pancakes_again_ask = What do you do with the pancakes that are finished?
course_pancakes_again_choice_1 = Flip them along with the rest
course_pancakes_again_choice_2 = Bring them to the top again
course_pancakes_again_choice_3 = Never put the spatula under them
course_pancakes_again_nudge = Press Play, and keep your eye on the bottom of the stack.
course_pancakes_again_because = Finished pancakes are just part of the plate. What is left is a smaller puzzle, and the same two flips work again: biggest up, then down.
course_pancakes_again_practise = Sort the stack, biggest first.

course_pancakes_impossible = Can it be done?
course_pancakes_impossible_try_1 = Can you sort this stack in only 3 flips?
course_pancakes_impossible_try_2 = And this one, in only 3 flips?
course_pancakes_impossible_reason = Right! Neighbours should differ by one, and 4 should be on the plate. Here 2–4, 4–1, 1–3 and 3–plate are all wrong: four bad joins.
course_pancakes_impossible_ask = This stack has four bad joins. How many joins can one flip change?
course_pancakes_impossible_choice_1 = One
course_pancakes_impossible_choice_2 = Two
course_pancakes_impossible_choice_3 = All that it turns over
course_pancakes_impossible_nudge = Flip a few. Do the pancakes inside the pile get new neighbours?
course_pancakes_impossible_because = Only the join at the spatula changes. So four bad joins need at least four flips. You have proved it without trying every way.

course_pancakes_alone = A whole stack
course_pancakes_alone_practise = Sort all seven: biggest up, then down, and again.

course_pancakes_burnt = Burnt side down
course_pancakes_burnt_try = Now one side of each pancake is burnt. Can you put 3 at the bottom with its burnt side down?
course_pancakes_burnt_ask = 3 is on top, ready to go down. Which way up must it be?
course_pancakes_burnt_choice_1 = Burnt side down
course_pancakes_burnt_choice_2 = Burnt side up
course_pancakes_burnt_choice_3 = Either way
course_pancakes_burnt_nudge = Press Play. What does the last flip do to it?
course_pancakes_burnt_because = The flip that sends it down also turns it over. So it must set out burnt side up. If it is not, flip it by itself first.
course_pancakes_burnt_practise = Put 4 at the bottom, burnt side down.

course_pancakes_burnt_alone = A whole burnt stack
course_pancakes_burnt_alone_practise = Sort all five, with every burnt side down.
