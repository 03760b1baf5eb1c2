toy_beads = Top Spin
toy_beads_summary = 滑动珠子，转动转盘。
toy_beads_oval = 环形
toy_beads_line = 直线

beads_bead = { $label } 号珠子
beads_board = { $is_oval ->
    [yes] 环形轨道，{ $beads } 颗珠子，转盘容纳 { $window } 颗，按顺时针：{ $position }
   *[no] 直轨道，{ $beads } 颗珠子，转盘容纳 { $window } 颗，从左往右：{ $position }
}
beads_with_blocks = { $position }。各组：{ $blocks }
beads_block_holds = { $letter } 是 { $beads }
beads_size = { $beads } 颗珠子，翻 { $window } 颗
beads_reading_order = { $is_oval ->
    [yes] 从转盘上的第一颗珠子开始，按顺时针
   *[no] 从轨道的起点开始
}
beads_move_form = 字母 f 加第一颗珠子的位置序号，如 f0，或者 L、R 和 F
beads_writing_moves = <strong>珠子：</strong>可以随意滑动。每翻转一次，写下转盘上的珠子。

beads_range = { $first } 到 { $last } 这一段珠子
beads_flip = { $is_oval ->
    [yes] 把这些珠子滑上转盘并翻转：{ $beads }。
   *[no] 翻转 { $beads }。
}
beads_flip_to_finish = { $is_oval ->
    [yes] 把这些珠子滑上转盘并翻转：{ $beads }。这样就完成了。
   *[no] 翻转 { $beads }，就完成了。
}
beads_flip_to_join = { $is_oval ->
    [yes] 把这些珠子滑上转盘并翻转：{ $beads }。这样 { $first } 就挨着 { $second } 了。
   *[no] 翻转 { $beads }，让 { $first } 挨着 { $second }。
}
beads_that_finishes = 这样就完成了。
beads_that_joins = 这样 { $first } 就挨着 { $second } 了。

beads_place_after = 通过滑动和翻转，让 { $bead } 挨着 { $after }，不要打乱已经排好的珠子。
beads_place_first = { $is_oval ->
    [yes] 先把 { $bead } 挪一挪：从它现在的位置排起，最后几颗会排不出来。
   *[no] 把 { $bead } 移到轨道的起点。
}
beads_fix_parity = 最后几颗珠子要交换奇数次才能到家，而三轮换只能凑出偶数次。先用翻转把它变成偶数次。
beads_settle_inner_ring = 第 2、4、6……位上的珠子只能像一个环那样旋转或镜像翻转。先让它们归位，并让其余珠子离家还差偶数次交换。
beads_turn_ring = 转盘这么宽，只能让整圈珠子旋转或镜像翻转。一直翻到和目标一样为止。
beads_set_up_cycle = 为三轮换做准备：把 { $beads } 送到它会移动的三个位置上。
beads_cycle = 三轮换 { $flips }：{ $first } 移到 { $second } 的位置，{ $second } 移到 { $third } 的位置，{ $third } 移到 { $first } 的位置。其他珠子都不动。
beads_undo_set_up = 从最后一次翻转开始，把准备步骤倒着做一遍。这样 { $beads } 就归位了。
beads_block_ordinal = 第 { $number } 组
beads_swap_blocks = 六次翻转的窍门 g({ $start }) 能把八颗珠子倒序：四颗一组，{ $first }和{ $second }互换位置，而且各自掉头。
beads_turn_block = { $block }的四颗珠子位置对了，但方向反了。翻转它们。

beads_law_free = 四次翻转能轮换三颗珠子，而翻转 { $window } 颗相当于奇数次交换，正好补齐其余的情况。
beads_law_sliding_is_odd = 每次翻转 { $window } 颗，能凑出任何偶数次交换，而整圈滑动一格相当于奇数次交换。
beads_law_even = { $is_oval ->
    [yes] 翻转 { $window } 颗相当于 { $swaps } 次交换，整圈滑动也相当于偶数次，所以离目标必须差偶数次交换：奇偶性永远不变。
   *[no] 翻转 { $window } 颗相当于 { $swaps } 次交换，所以离目标必须差偶数次交换：奇偶性永远不变。
}
beads_law_alternate = 翻转 { $window } 颗时，每颗珠子都移动偶数格，所以珠子按相间的位置分成两类，永远不会混在一起。
beads_law_sets_even = 每次翻转在每一类中都相当于偶数次交换，所以每一类需要的交换次数都必须是偶数。
beads_law_sets_even_with_sliding = 每次翻转在每一类中都相当于偶数次交换，滑动两格则都相当于奇数次，所以两类需要的交换次数必须同为偶数或同为奇数。
beads_law_sets_odd = 每次翻转在每一类中都相当于奇数次交换，所以两类需要的交换次数必须同为偶数或同为奇数。
beads_law_mirror = 所有珠子都在转盘上，所以翻转只能把整排倒过来。
beads_law_ring = { $is_oval ->
    [yes] 转盘太宽，翻转只能让整圈珠子变成镜像。
   *[no] 转盘太宽，把这一排首尾相连来看，它只能像一个环那样旋转或镜像翻转。
}
beads_law_inner_ring = 轨道这么短，第 2、4、6……位上的珠子只能像一个环那样旋转或镜像翻转。
beads_law_outer_parity = 这个环的状态决定了其余珠子的奇偶性。

beads_kept_even = 这里正是偶数次。
beads_kept_always = 所以任何排列都能到达目标。
beads_kept_sets = 这里没有珠子需要换到另一类。
beads_kept_mirror = 这一排就是目标，或目标的倒序。
beads_kept_ring = 这个环的顺序和目标一致。
beads_kept_both = 这个局面两条规则都符合。
beads_kept_all = 这个局面符合以上所有规则。

beads_broken_distance = { $is_odd ->
    [yes] 珠子 { $first } 和 { $second } 在这里相距奇数格，在目标中却不是。
   *[no] 珠子 { $first } 和 { $second } 在这里相距偶数格，在目标中却不是。
}
beads_broken_set = 珠子 { $bead } 离家奇数格。
beads_broken_ring = 珠子 { $first } 和 { $second } 在这个环里相邻，在目标中却不相邻。
beads_broken_mirror = 这一排既不是目标，也不是目标的倒序。
beads_broken_even = 这里需要 { $swaps }，是奇数次。
beads_broken_set_swaps = 这里一类需要 { $swaps }，另一类需要 { $other } 次。
beads_broken_outer_parity = 不管怎样让这个环归位，其余珠子离家都还差奇数次交换。
