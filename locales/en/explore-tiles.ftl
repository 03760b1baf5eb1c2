### The Explore topics for sliding tiles. $parity is "even" or "odd". A label is under a large number.

## Possible?

invariant_introduction = The tiles are read like a page and wired to their places in the goal. Each crossing is an <strong>inversion</strong>: a pair in the wrong order. Slide some tiles, and watch the total.
invariant_rows_label =
    { $count ->
        [one] row the blank is from home
       *[other] rows the blank is from home
    }
invariant_odd_label = odd: impossible
invariant_even_label = even: possible
invariant_sideways = Tile { $tile } slid sideways. The reading order is the same, so nothing changed.
invariant_jump =
    { $jumped ->
        [one] Tile { $tile } jumped { $jumped } other in the reading order, and the inversions went from { $before } to { $after }: an <strong>{ $parity }</strong> change.
       *[other] Tile { $tile } jumped { $jumped } others in the reading order, and the inversions went from { $before } to { $after }: an <strong>{ $parity }</strong> change.
    }
invariant_row_changed = The blank changed row too, so the total keeps its parity.
invariant_repair = Repair it: swap { $first } and { $second }
invariant_break = Break it: swap { $first } and { $second }
invariant_equal_tiles = This board has no invariant to count.
invariant_14_15 = The 14-15 swap
invariant_odd_width = An odd width
invariant_latest_moves = The latest moves
invariant_column_tile = Tile slid
invariant_column_rows = Rows
invariant_column_total = Total
invariant_not_needed = not needed
invariant_total = { $total }, { $parity }

## Swaps.

swaps_numbers = Any different numbers, in any order
swaps_use_tiles = Use the board's tiles
swaps_against_goal = These are the board's tiles, so they count as sorted in its goal's order: { $order }.
swaps_not_different = Give two or more numbers, all different.
swaps_needed_label =
    { $count ->
        [one] swap needed
       *[other] swaps needed
    }
swaps_made_label =
    { $count ->
        [one] swap made
       *[other] swaps made
    }
swaps_introduction = Each crossing is an <strong>inversion</strong>: a pair in the wrong order. Tap two numbers to swap them.
swaps_change = Swapping { $first } and { $second } took the inversions from { $before } to { $after }: a change of <strong>{ $change }, { $parity }</strong>.
swaps_count =
    { $count ->
        [one] { $count } swap
       *[other] { $count } swaps
    }
swaps_sorted =
    { $inversions ->
        [one] Sorted in { $swaps } ({ $swaps_parity }), from { $inversions } inversion ({ $inversions_parity }).
       *[other] Sorted in { $swaps } ({ $swaps_parity }), from { $inversions } inversions ({ $inversions_parity }).
    }
swaps_sort = Sort in the fewest swaps
swaps_stop = Stop
swaps_one = One swap

## Every order.

every_order_introduction = There are two ways to measure how mixed up some items are: the fewest swaps that sort them, and the inversions, or pairs in the wrong order. The counts differ. Compare whether they are odd or even.
every_order_items = Items
every_order_order = Order
every_order_swaps = Swaps
every_order_inversions = Inversions
every_order_parity = Parity
every_order_agree = both { $parity }
every_order_disagree = they differ
every_order_draw = Draw
every_order_most =
    { $pairs ->
        [one] With { $items } items the most swaps needed is { $swaps }, and the reverse order has its { $pairs } pair crossed.
       *[other] With { $items } items the most swaps needed is { $swaps }, and the reverse order has all { $pairs } pairs crossed.
    }
every_order_check_heading = Check many more
every_order_items_to_check = Items to check
every_order_check_all = Check all { $orders } orders of { $items }
every_order_check_some = Check { NUMBER($orders) } random orders of { $items }
every_order_tally = Of { NUMBER($orders) } orders of { $items } items, { NUMBER($both_even) } are even both ways and { NUMBER($both_odd) } odd both ways. <strong>{ NUMBER($disagreeing) } disagree.</strong>
every_order_no_check_suffices = No check can cover every size. The argument under Swaps does.
