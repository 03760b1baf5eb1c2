### Presenting.

present_back = Back
present_forward = Forward
present_reveal_minimum = Reveal minimum (R)
present_reveal_solution = Reveal solution (R)
present_reveal_answer = Reveal answer (R)
present_compare = Compare (C)
present_one_board = One board (C)
present_next_slide = Next challenge
present_next_topic = Next topic
# $heading says which move the sentence is about.
present_said = { $heading }: { $sentence }
present_leave = Leave (Esc)
present_take_position = Position (0–9)
present_position_title = Take a position from the class
present_show_position = Show it
present_return = Back to the slide (Esc)

## Comparing two ways. $name is one of those below, or a student's.

present_first_way = First way
present_second_way = Second way
present_way = { $name }: { $moves }
present_way_on_board = On the board
present_way_method = Usual method
present_way_shortest = Shortest
present_way_best_known = Best known
