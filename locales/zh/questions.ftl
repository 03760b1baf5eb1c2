kind_solve = 还原
kind_possible = 判断有解还是无解，并说明理由
kind_predict = 预测局面
kind_fewest_moves = 填数：最少步数
kind_inversions = 填数：逆序数
kind_order = 填数：一串走法的阶
kind_reachable = 填数：可到达的局面数
kind_build_position = 构造：需要 N 步的局面
kind_build_hardest = 构造：最难的局面
kind_build_sequence = 构造：只移动某些棋子的走法
kind_cycles = 写成轮换：局面或一串走法
kind_build_moves = 构造：恰好到达 N 个局面的走法
kind_choice = 选择题
kind_text = 简答题
kind_page = 讲解页
kind_robot = 给煎饼机器人编程
kind_wall = 全班的发现墙

ask_within = 不能超过 { $moves }。
ask_only = 只能用这些走法：{ $moves }。
ask_predict = 走完“{ $moves }”后，各个棋子会在哪里？
ask_order = { $is_tiles ->
    [yes] 走法“{ $moves }”让空格绕一圈回到原处。要绕几圈，所有滑块才第一次全部回到原处？
   *[no] 走法“{ $moves }”要做几遍，所有棋子才第一次全部恢复原样？
}
ask_possible = 这个局面能到达目标吗？你是怎么知道的？
ask_fewest_moves = 到达目标最少要几步？
ask_inversions = { $has_blank ->
    [yes] 有多少个逆序？逐行读出滑块，数一数有几对的先后顺序与目标相反。
   *[no] 有多少个逆序？数一数有几对棋子的先后顺序与目标相反。
}
ask_reachable = { $is_oval ->
    [yes] 这些棋子有多少个局面能到达目标？目标本身也算，旋转后相同的局面只算一个。
   *[no] 这些棋子有多少个局面能到达目标？目标本身也算。
}
ask_build_position = 摆放棋子，使最短解法恰好是 { $moves }。
ask_build_hardest = 摆放棋子，使其他局面需要的步数都不比它多。
ask_build_sequence = 找一串走法，只移动 { $pieces }，其他棋子最后都保持原样。
ask_cycles_of_position = 把这个局面写成轮换。(a b c) 表示本该在位置 a 的棋子在 b，本该在 b 的在 c，本该在 c 的在 a。
ask_cycles_of_moves = 把走法“{ $moves }”的效果写成轮换。(a b c) 表示位置 a 的棋子移到 b，b 的移到 c，c 的移到 a。
ask_places = { $is_stack ->
    [yes] 位置从最上面的 1 数起。
   *[no] 位置从 1 数起，从左到右逐行数。
}
ask_places_of_oval = 位置 1 是珠子 { $bead } 起初所在的地方，其余按顺时针排列。
ask_invent_moves = 在位置 1 到 { $places } 上设计一些走法，使它们恰好能到达 { $count } 个局面（含起始局面）。每个走法写成轮换，用逗号隔开，例如 (1 2), (1 3)(2 4)。
ask_choose_moves = 从这个谜题的走法里选几个，使只用它们恰好能到达 { $count } 个局面（含起始局面）。
ask_robot = { $is_burnt ->
    [yes] 给机器人编一套指令，能排好任何一摞，而且焦面都朝下。不超过 { $size } 张的每种摞法都会拿来测试，还会测试一些更大的摞。
   *[no] 给机器人编一套指令，能排好任何一摞。不超过 { $size } 张的每种摞法都会拿来测试，还会测试一些更大的摞。
}

notation_stack = 写几，就表示从顶上翻几张。
notation_shelf = L3 表示翻转左端三本，R3 表示翻转右端三本。
notation_beads = f0 表示从珠子 { $bead } 最初的位置起翻转 { $window } 颗，f1 从下一个位置起，依此类推。
notation_tiles = 写几，就表示滑动几号滑块。
notation_equal_tiles = 写几，就表示滑动空格旁的几号滑块。如果有两个，就用 U（上）、D（下）、L（左）或 R（右）表示滑动方向。
notation_backspin = 写出槽位的名称，就表示把那里的球移进空位。

why_every_position = 这个谜题的每个局面都有解
why_count = { $is_tiles ->
    [yes] 逆序数是{ $parity }
   *[no] 它离目标差{ $parity }次交换
}
why_total = 逆序数加上空格离家的行数，和是{ $parity }
why_keeps_law = 凡是翻转改变不了的性质，它都和目标一致
why_breaks_law = 有一种翻转改变不了的性质，它和目标不同
why_group = { $is_in ->
    [yes] 它需要的置换在走法生成的群里
   *[no] 它需要的置换不在走法生成的群里
}
why_nearly_there = 只有几个棋子没归位
why_tried = 我试过了，没做出来

reply_verdict = { $is_possible ->
    [yes] 有解：{ $why }
   *[no] 无解：{ $why }
}
reply_tries = 试了 { $count } 次

feedback_checking = 正在检查…
feedback_unchecked = 这台设备没能检查这个答案。答案已保存，会交给老师。
feedback_for_teacher = 已保存。交作业后，老师就能看到。
feedback_other_choice = 想一个例子来检验你的选择，再选一次。

feedback_verdict_tiles = { $counts_rows ->
    [yes] 数出逆序数，再加上空格离家的行数。滑动一次，这个总和会怎么变？
   *[no] 数出逆序数，滑动一次，再数一遍。什么没有变？
}
feedback_verdict_law = 想一想翻转能改变什么。{ $law }
feedback_verdict_group = 想想什么是任何走法都改变不了的。每枚棋子能去哪里？哪些总在一起？每个走法是奇是偶？
feedback_verdict_free = 你能先让一个棋子归位，再让另一个归位，又不弄乱第一个吗？
feedback_wrong_reason = 结论对了，但理由不对。{ $flaw }
feedback_tried = 没找到解法证明不了什么，也许别人能找到。找一条每一步都遵守的规律吧。
feedback_nearly_there = 看起来很接近不算证明。找一条对所有局面都适用的规律吧。
feedback_not_every_position = 这个谜题有些局面是无解的。怎样区分它们呢？
feedback_count_again = 要数的就是这个，不过请再数一遍。
feedback_rows_matter = 盘面宽度是偶数时，上下滑动会改变逆序数的奇偶性。这时还有什么也变了？
feedback_reason_disagrees = 这个理由支持的是相反的结论。
feedback_parity_is_free = 在这个谜题里，奇偶没有影响。那有没有什么是有影响的呢？

feedback_predict_unmoved = 这是还没走时的局面。交换棋子，或者输入局面。
feedback_predict_stopped = 一共 { $all } 步，这是走完 { $count } 步后的局面。接着走。
feedback_predict_backwards = 这是从最后一步倒着走的结果。先后顺序很重要。
feedback_predict_sides = 顺序对了。再看看每个棋子的朝向：翻转会把动到的棋子全都翻过来。
feedback_predict_near = { $all } 个位置中有 { $count } 个是对的。
feedback_predict_first = 走完第一步是：{ $position }。从这里开始，一步一步往下走。

feedback_fewest_too_few = 只用 { $moves }是做不到的。在盘面上试试，看看还剩下什么。
feedback_fewest_too_many = 还有更短的解法。找找一举两得的走法。
feedback_inversions_neighbours = 你只数了相邻的。两个棋子不管隔多远，都算一对。
feedback_inversions_blank = 你把空格也当成滑块了。不要算它。
feedback_inversions = { $is_low ->
    [yes] 不止这些。依次看每个棋子，数一数它后面有几个本该排在它前面，再加起来。
   *[no] 没有这么多。每一对只数一次：对每个棋子，只看它后面的。
}
feedback_order_zero = 至少要做一遍。
feedback_order_sooner = 那时确实都复原了，但在那之前就复原过。求一求各个轮换长度的最小公倍数。
feedback_order_not_back = 那时还有 { $count } 个棋子没有复原。跟着其中一个走一圈：它的轮换有多长？
feedback_reachable_all = 这是棋子的全部排列数，但其中有些到不了目标。
feedback_reachable = { $is_low ->
    [yes] 不止这些。数一数第一个位置有几种选择，第二个位置有几种，依次乘起来。再想想其中有解的占几分之几。
   *[no] 没有这么多。是不是有的局面数了两次，或者把无解的也算上了？
}

feedback_built_right = 它的最短解法是 { $moves }。
feedback_built_solved = 这已经是目标了。交换棋子，或者输入一个局面。
feedback_built_impossible = 这个局面根本到不了目标。
feedback_built_too_easy = 你的局面用 { $moves }就能还原：{ $way }。再难一点。
feedback_built_too_hard = 你的局面至少需要 { $moves }。再简单一点。
feedback_sequence_nothing = 还没有棋子移动。在盘面上走几步吧。
feedback_sequence_extra = 这样还移动了 { $pieces }。试试先做一个动作，再做另一个，然后撤回第一个，再撤回第二个。
feedback_sequence_unmoved = 别的棋子都没乱，但 { $pieces } 也得移动。
feedback_cycles_from_right = 只有从右往左作用时这才对。这里的轮换和走法一样，从左往右作用。
feedback_cycles_inverse = 这是它的逆：写的是每枚棋子从哪里来。要写每枚棋子到哪里去。
feedback_cycles_place = 再跟踪一下位置 { $place } 的棋子。它最后在哪里？
feedback_moves_reach = { $is_low ->
    [yes] 你的走法能到达 { $count } 个局面。加一个走法，或把某个轮换加长。
   *[no] 你的走法能到达 { $count } 个局面。试试能保持某种性质不变的走法。
}

fault_no_such_move = 这个谜题没有走法 { $mv }
fault_no_moves = 需要给出走法
fault_no_distance = 需要给出步数
fault_long = 走法超过了 { $limit } 步的上限
fault_impossible = 这个局面无解，所以没有最少步数
fault_repeats = 棋子必须各不相同
fault_oval = 环形轨道没有第一颗珠子可以数起，请用直轨道
fault_disk_only = 圆盘的局面只有在允许全部走法时才能数出来
fault_blank_strays = 走法必须让空格回到原处
fault_too_large = 排列不超过 { NUMBER($limit) } 种时才能检验是否最难，请减少棋子
fault_pieces = 需要给出盘面上至少两个棋子，用英文逗号隔开
fault_no_cycle = 没有找到只移动那些棋子的走法
fault_undecided = 不知道这个局面能否解开
fault_no_cycles = 它需要有编号的位置，而且棋子不能翻面
fault_no_group = 它需要没有空位的谜题，棋子最多 128 枚，焦面的最多 64 枚
fault_no_count = 它需要一个局面数，至少为 2，最多 19 位
fault_not_a_factor = 没有走法能恰好到达这么多局面，因为这个数不整除 { $all }
fault_choices = 需要至少两个选项，而且都不能为空
fault_no_right_choice = 必须把一个选项标为正确

position_other_pieces = 棋子必须和盘面上的相同

key_possible = { $is_possible ->
    [yes] 有解。
   *[no] 无解。
}
key_position = 局面变成：{ $position }。
key_inversions = { $count } 个逆序。
key_order = 阶是 { $order }。
key_reachable = { $count } 个（共有 { $all } 种排列）。
key_hardest = 有 { NUMBER($count) } 个局面需要 { $moves }，没有需要更多的。
key_example_position = 一种答案是：{ $position }。
paper_as_pictured = 图中的局面
paper_as_pictured_but = 图中的局面，但{ $changes }
paper_ball_at = { $symbol } 在 { $slot }
paper_hole_at = 空位在 { $slot }
paper_ball_move = 把 { $slot } 上的 { $symbol } 球移入空位。
key_example_sequence = 一种答案用 { $moves }。
key_no_moves_found = 没有找到答案，也可能不存在。
key_unmarked = 由老师批改。
key_robot = 一种答案是“先排最大”。
key_with_warning = { $summary }。{ $warning }
key_not_proved = 这一点还没有证明，所以任何答案都无法判为正确。请选一个简单些的局面。
key_limit_too_low = 没有人能在限定步数内完成。
key_moves_too_few = 只用允许的走法到不了目标。
