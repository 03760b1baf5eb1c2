### The words of the ready lessons and the challenge sets. crates/lessons/catalog says where each is
### used. A number in a key is that of its challenge.

## The lesson "flip".

ready_flip = Sorting pancakes
ready_flip_1 = Put the stack in order, smallest on top. One flip will do it.
ready_flip_2 = Flip it in your head first.
ready_flip_2_explanation = The first flip brought the largest to the top, and the second took it to the bottom.
ready_flip_3 = The largest is on top. How can you get it to the bottom?
ready_flip_4 = Now the largest is buried. Can what you did last time still help?
ready_flip_5 = What instructions could you give a friend, that sort any stack?
ready_flip_5_explanation = If each round puts one more pancake home and never moves it again, the robot has to finish.
ready_flip_6 = Follow your own instructions, and count your flips. Then look for a shorter way.
ready_flip_7 = A friend sorts a stack in five flips. What do you now know about that stack?
ready_flip_7_choice_1 = It needs exactly five flips.
ready_flip_7_feedback_1 = Largest first took six flips on the last stack. Did that stack need six?
ready_flip_7_choice_2 = It needs five flips, or fewer.
ready_flip_7_choice_3 = It needs five flips, or more.
ready_flip_7_feedback_3 = Your friend has just done it in five. Could it need six?
ready_flip_7_explanation = Finding a way shows that so many flips are enough. To show that fewer will not do takes a reason.
ready_flip_8 = Try it as often as you like before you answer.
ready_flip_9 = Now set a trap for a friend.
ready_flip_10 = Here is our trap for you. Is it easier than yours, or as hard?
ready_flip_9_explanation = There are others that are just as hard. Has anyone in the room found a different one?
ready_flip_11 =
    Two neighbours make a gap if their sizes are not next to each other. Count the plate as the next size up.

    This stack has two gaps: between 4 and 1, and between 2 and 5. A sorted stack has none.

    Make some flips, and count the gaps after each. How much can one flip change that count?
ready_flip_12 = Sort this one in as few flips as you can.
ready_flip_13 = How would you convince a friend that the last stack cannot be sorted in five flips?
ready_flip_13_explanation = It has six gaps, counting the plate, and a flip mends at most one.

## The lesson "slide".

ready_slide = Possible or not?
ready_slide_1 = Slide the tiles into order, with the gap last.
ready_slide_2 = Keep sliding one way round. Which arrangements do you see?
ready_slide_3 = How will you be sure that you have missed none?
ready_slide_3_explanation = The gap has four places, and with each the tiles can stand three ways round their ring.
ready_slide_4 = Listing every position will not do for nine cells, so we need something to count.
ready_slide_5 = Read the tiles row by row. How many pairs are in the wrong order? Count again after each slide.
ready_slide_6 = Before you slide anything: what do you predict, and why?
ready_slide_7 = Decide without solving it.
ready_slide_8 = Does your rule still work on a wider board? Predict, and then try.
ready_slide_9 = Slide some tiles, and watch the two counts. Can you find a slide that turns their total from even to odd?
ready_slide_10 = Use your mended rule.
ready_slide_11 = A prize was once offered for this one. Would you try for it?
ready_slide_12 = Should a friend try for the prize? Write two sentences that would convince them.
ready_slide_12_explanation = No slide changes whether the inversions plus the gap's rows from home are odd or even. That total is 1 at the start and 0 at the goal.

## The lesson "spin".

ready_spin = Building big moves from small ones
ready_spin_1 = Move the turntable, then flip, to put the beads in order.
ready_spin_2 = This takes two flips. Does it matter which comes first?
ready_spin_3 = Two flips that overlap.
ready_spin_4 = Keep repeating one pair of flips.
ready_spin_4_explanation = The pair sends five beads round one cycle.
ready_spin_5 = Make one flip. What is the fewest swaps of two beads that would do the same?
ready_spin_5_choice_1 = One
ready_spin_5_feedback_1 = One swap moves two beads. How many did your flip move?
ready_spin_5_choice_2 = Two
ready_spin_5_choice_3 = Four
ready_spin_5_feedback_3 = Four beads move, but each swap moves two of them.
ready_spin_5_explanation = The outer two change places, and so do the inner two. So any number of flips is an even number of swaps.
ready_spin_6 = Only two beads are swapped. Can you put them right?
ready_spin_7 = The same swap, with one more bead. What do you predict?
ready_spin_8 = Decide without solving it.
ready_spin_9 = Reverse the line. Write down your flips: you will need them again.
ready_spin_10 = Now reverse twelve. Can anything that you have already found help?
ready_spin_11 = How would you reverse sixteen beads? Describe your plan without listing the flips.
ready_spin_11_explanation = Treat them as four blocks. Swap neighbouring blocks with the big move until their order is reversed, then flip any block that faces the wrong way.

## The lesson "disk".

ready_disk = One hole, two faces
ready_disk_1 = Every ball belongs in an area with its own symbol. Find the one that is not, and bring it home.
ready_disk_2 = Turning the disk is free. Which ball can go into the hole and stay there?
ready_disk_3 = Three balls are out of place. What can you be sure of?
ready_disk_3_choice_1 = Three moves will solve it.
ready_disk_3_feedback_1 = What if a ball is two slots down a spoke from where it can get out?
ready_disk_3_choice_2 = Two moves might solve it.
ready_disk_3_feedback_2 = How many balls does one move shift?
ready_disk_3_choice_3 = It takes at least three moves.
ready_disk_3_explanation = A move shifts one ball, so the balls that are out of place are a lower bound.
ready_disk_4 = Count the balls that are out of place. Could you do it in fewer moves than that?
ready_disk_5 = How could you be sure of your number?
ready_disk_6 = Plan all your moves before you make one.
ready_disk_7 = Will any ball have to move twice? How can you tell?
ready_disk_8 = Guess how many positions the disk has, and then see where the number comes from.
ready_disk_9 = This one is too long to plan whole. Which parts will you finish first?
ready_disk_10 = Would you tell a friend to finish the spokes first, or the rim? Why?
ready_disk_10_explanation = Work on a spoke passes balls through the rim and upsets it, but the rim can be done without touching the spokes' inner slots.

## The lesson "cycles".

ready_cycles = Parity, cycles and commutators
ready_cycles_1 = A permutation is a product of swaps in many ways. Sort a list by swaps more than once: the count changes, but what about its parity?
ready_cycles_2 = The sign of a permutation is −1 to the power of its inversions.
ready_cycles_3 = Decide without solving it. What do its cycles tell you?
ready_cycles_4 = Suppose that the moves reach all that your invariant allows.
ready_cycles_4_explanation = That group has 7!/2 = 2,520 elements, and each position is counted once for each of its 7 rotations.
ready_cycles_5 = Can you tell after doing the moves just once?
ready_cycles_5_explanation = The order is the least common multiple of the cycles' lengths.
ready_cycles_6 = This is a commutator: a, b, the inverse of a, and the inverse of b. The two flips share one place.
ready_cycles_6_explanation = Where two permutations both move just one place, their commutator is a 3-cycle.
ready_cycles_7 = Try commutators of flips that share no place, one place and three. Then try a conjugate: a set-up, a commutator, and the set-up undone. What does conjugating keep?
ready_cycles_8 = Build a 3-cycle.
ready_cycles_8_explanation = The commutator of f0 and f3 does it.
ready_cycles_9 = Can the 3-cycle that you have just built help with these three?
ready_cycles_9_explanation = f4 takes bead 6 to the place of bead 7, so f4, the commutator, and f4 again will do.
ready_cycles_10 = Let a be an odd permutation, and b an even one. What is the parity of their commutator?
ready_cycles_10_choice_1 = Even
ready_cycles_10_choice_2 = Odd
ready_cycles_10_feedback_2 = The inverse of a is in the product too. What is its sign?
ready_cycles_10_choice_3 = It depends on whether they commute.
ready_cycles_10_feedback_3 = The sign is a homomorphism to a group that is abelian.
ready_cycles_10_explanation = Each sign comes twice in the product, so every commutator is even.
ready_cycles_11 = Two involutions generate a dihedral group. What does their product do?
ready_cycles_12 = The Cayley graph of five pancakes has diameter 5. Find a vertex at that distance.
ready_cycles_13 = Suppose that you can make every 3-cycle of a puzzle's pieces. Explain why you can solve every even position.
ready_cycles_13_explanation = An even permutation is a product of pairs of swaps. A pair that shares a point is a 3-cycle, and a disjoint pair is a product of two.

## The challenge sets.

ready_set_topspin = Top Spin
ready_set_tiles = Sliding tiles
ready_set_pancakes = Pancakes
ready_set_burnt = Burnt pancakes
ready_set_books = Bookshelf
ready_set_repeats = Repeated sizes
ready_set_backspin = Backspin
ready_groups = Groups, from Swap to the Rings
ready_groups_1 = Any two pieces may change places. How few swaps will do? Could any other number of them?
ready_groups_2 = Every position is a permutation.
ready_groups_2_explanation = A cycle of k pieces takes k − 1 swaps, and no fewer.
ready_groups_3 = One move after another is their product.
ready_groups_3_explanation = B A is (1 2 3 6 4), which is another permutation: this group is not abelian.
ready_groups_4 = A and B each have order 4. Does their product?
ready_groups_5 = Decide before you try it. What can the two moves never change?
ready_groups_6 = What does a long sequence of these two moves look like?
ready_groups_6_explanation = The moves must alternate, and A B has order 12. This is the dihedral group of order 24.
ready_groups_7 = Some of the moves make a subgroup. What decides its size?
ready_groups_7_explanation = Swaps give every order within each orbit, and 12 = 3! × 2!.
ready_groups_8 = Could swaps alone do this one?
ready_groups_8_explanation = They are the turns and reflections of a pentagon. No moves on six places reach exactly 7 or 14 positions: the order of a subgroup divides 6!.
ready_groups_9 = Guess how large this group is, and then count it one piece at a time. After how many pieces is there no choice left?
ready_groups_10 = Every move shifts four pieces. Can some moves undo most of each other's work?
ready_groups_10_explanation = The commutator A' D' A D does it.
ready_groups_11 = The two rings share two places. Predict what their commutator does, and then play it.
ready_groups_11_explanation = There is a 3-cycle at each crossing, and the other 32 balls stay.
ready_groups_12 = On the real toy, balls of one colour are alike. Get each colour into one run.
ready_groups_13 = The Rings make all 38! permutations, and have 10, 10, 9 and 9 balls of four colours. How many positions look different, and why?
ready_groups_13_explanation = The permutations that keep each colour's places are a subgroup, and each position is one of its cosets. So there are 38! / (10! 10! 9! 9!).

## The lesson "worst".

ready_worst = The worst stack
ready_worst_1 = Put the stack in order, smallest on top.
ready_worst_2 = Try this one. What do you notice?
ready_worst_3 = Invent a way to sort any stack, and write it for a friend.
ready_worst_4 = Follow a friend's way, word for word. Does it work?
ready_worst_5 = Make a hard stack for a friend.
ready_worst_6 = Which stack of three is the worst?
ready_worst_7 = Which stack of four is the worst?
ready_worst_8 = Guess first: how bad can a stack of five be?
ready_worst_9 = How could we be sure that we have found the worst?
