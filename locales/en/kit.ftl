### The festival kit. The helper's pages are in prose/helper_*.md.

kit_introduction = Seven pages for one table, on A4 or Letter. Print them at 100%, on one side, and on card if you can. Keep the first and the last for the helper.
kit_helper = For the helper
kit_cut_out = To cut out
kit_cards = Challenge cards
kit_answers = Answers, for the helper
kit_card = Card
kit_answer = Answer
kit_first_try = First try
kit_my_best = My best
kit_partners_best = My partner's
kit_rule_pancakes = Lift some from the top, and turn them over together.
kit_rule_tiles = Slide a tile into the gap. Never lift one.
kit_question_pancakes = Put the stack in order. How few flips will do?
kit_question_tiles = Can it be done? In how few moves?
kit_rods = Rods of 1 to 8 squares
kit_rods_advice = Cut on the solid lines. Each rod is a pancake. The small sets are the size of a classroom's number rods.
kit_tiles = Two trays, with eight tiles for one and three for the other
kit_tiles_advice = Keep the two trays whole, and cut out the tiles. A tray's small numbers show the goal.
kit_ruler = 5 cm
