### The Explore topics for pancakes and books. $moves is a count, such as "3 flips".

## Shortcut.

stack_shortcut_gaps =
    { $gaps ->
        [one] The board now has <strong>{ $gaps } gap</strong>, so it needs at least { $moves }.
       *[other] The board now has <strong>{ $gaps } gaps</strong>, so it needs at least { $moves }.
    }
stack_shortcut_explanation = A pink flag marks a <strong>gap</strong>: two neighbours that are not neighbours in the goal. Under a stack, the plate counts as the neighbour of the goal's last piece. A flip parts only one pair, so it mends at most one gap. Watch the shortest way mend one at nearly every flip.
stack_shortcut_method_heading = The usual method
stack_shortcut_method = Find the largest piece that is out of place. Flip it to the end, then flip it home, where it stays.
stack_shortcut_method_for_goal = Find the last place of the goal that does not have its piece yet. Flip that piece to the end, then flip it home, where it stays.
stack_shortcut_plain_bound = That is at most two flips a pancake, and the last two need at most one between them: <strong>2n − 3</strong> flips for n of 2 or more, which is { $flips } for { $count }.
stack_shortcut_burnt_bound = If it would land the wrong way up, turn it over in between: at most three flips a piece.
stack_shortcut_worst = The method's worst stack

## Graph.

graph_stacks =
    { $count ->
        [one] { $count } stack
       *[other] { $count } stacks
    }
graph_description =
    { $flips ->
        [one] A graph of { $stacks } joined by { $flips } flip
       *[other] A graph of { $stacks } joined by { $flips } flips
    }
graph_neighbourhood = There are too many stacks to draw, so this shows those nearest to yours, each with its distance from the goal.
graph_flip = flip { $size }
graph_distance = You are <strong>{ $moves }</strong> from the goal. Flip on the board, or tap a neighbour here, and your walk is traced.
graph_explanation =
    { $hardest ->
        [one] Each stack shows its distance from the goal. A shortest solution steps to a lower number every time. Of { $stacks }, the hardest ({ $hardest }) needs { $moves }. Tap a far-off stack to start there.
       *[other] Each stack shows its distance from the goal. A shortest solution steps to a lower number every time. Of { $stacks }, the hardest ({ $hardest }) need { $moves }. Tap a far-off stack to start there.
    }

## Census, which tiles and beads have too.

census_introduction = Start at the goal, and list what is one move away, then two, until nothing is new. Click a bar to play a position that needs exactly that many.
census_use_set_up = Set up changes the size.
census_sizes = Or any sizes, with repeats
census_summary = Positions in all: <strong>{ NUMBER($total) }</strong>. The worst case is <strong>{ $moves }</strong>, reached by { NUMBER($hardest) } of them.

## Worst case.

pancake_numbers_introduction = The pancake number <strong>P(n)</strong> is how many flips the worst stack of n needs, when it is solved as well as it can be.
pancake_numbers_chart = Flips against pancakes: P(n) runs just above 15n/14, well under 2n − 3
pancake_numbers_legend = Solid dots were computed just now, by visiting every stack. Hollow ones are quoted from the On-Line Encyclopedia of Integer Sequences, A058986.
pancake_numbers_next = A census of { $pancakes } would check the next.
pancake_numbers_bounds = The usual method takes up to 2n − 3. For large n it is known that P(n) lies between about 15n/14 and 18n/11 (also quoted), so the method is far from the best. Those two are not bounds for the smallest stacks.
pancake_numbers_table = Pancake numbers
pancake_numbers_source = Source
pancake_numbers_hardest = Hardest
pancake_numbers_computed = computed
pancake_numbers_quoted = quoted
pancake_numbers_quoted_number = { $flips } (quoted)
pancake_numbers_none = none
pancake_numbers_play = Play

## One more. $sinking and $rest are counts of flips.

one_more_sum = Here that is { $sinking } to sink pancake { $largest }, and { $rest } for the rest: <strong>{ $total }</strong> in all. P({ $n }) is { $number }, so it could not have been more than { $most }.
one_more_act_out = Act it out
one_more_all = All { $count }: { $moves }
one_more_without = Without the { $largest }: { $moves }

## Why hard?

growth_introduction = A stack of n has n − 1 useful flips, so there are (n − 1)ᵏ sequences of k flips to try, and the worst stack needs k = P(n). Remembering the stacks already seen cuts that to n! at most, which is smaller but still explodes.
growth_sequences = Sequences of k = { $k }: <strong>{ $count }</strong>, or { $time }.
growth_stacks = Stacks: <strong>{ $count }</strong>, or { $time }.
growth_rate = Times are at a billion a second.
growth_chart = Sequences and stacks against pancakes, as powers of ten
growth_legend = The height is the power of ten: each line up is 100,000 times more. Past 10 pancakes, k is quoted.
growth_under_a_second = under a second
growth_seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
growth_minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
growth_hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
growth_days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
growth_years =
    { $count ->
        [one] { NUMBER($count) } year
       *[other] { NUMBER($count) } years
    }

## Find one. A label is under a large number.

hard_stack_best_label =
    { $count ->
        [one] flip at best
       *[other] flips at best
    }
hard_stack_method_label = by the usual method
hard_stack_gaps_label =
    { $count ->
        [one] gap
       *[other] gaps
    }
hard_stack_working = Working it out…
hard_stack_found = <strong>Found one!</strong> It needs { $moves }, and only { $hardest } of the { NUMBER($total) } stacks do.
hard_stack_not_yet = <strong>Not yet.</strong> This stack can be sorted in { $moves }: { $short } short.
hard_stack_field = Your stack, top first
hard_stack_not_eight = Give eight different sizes.
hard_stack_arrange = Arrange by hand
hard_stack_show_one = Show me one
