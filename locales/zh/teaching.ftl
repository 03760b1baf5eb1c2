teach_stack_stage_biggest = 先排最大
teach_stack_stage_any = 从最远的一端起，逐个排
teach_stack_fetch_biggest = { $end ->
    [left] { $is_first ->
        [yes] 把最高的 { $piece }翻到左端。
       *[no] 剩下的当中 { $piece }最高，把它翻到左端。
    }
   *[top] { $is_first ->
        [yes] 把最大的 { $piece }翻到最上面。
       *[no] 剩下的当中 { $piece }最大，把它翻到最上面。
    }
}
teach_stack_fetch = { $end ->
    [left] 下一个是 { $piece }。把它翻到左端。
    [right] 下一个是 { $piece }。把它翻到右端。
   *[top] 下一个是 { $piece }。把它翻到最上面。
}
teach_stack_fetch_idea = { $end ->
    [top] 紧贴在铲子上面的那张煎饼，总会落到最上面。
   *[other] 你拿起的最后一本书，总会落到书架的一端。
}
teach_stack_deliver = { $end ->
    [top] 现在把 { $piece }翻下去，让它归位。
   *[other] 现在把 { $piece }翻过去，让它归位。
}
teach_stack_deliver_idea = { $end ->
    [top] 最上面的煎饼，总会落到你翻的那一叠的最下面。把没排好的全部翻转。
   *[other] 最边上的书，总会落到你翻的那几本的另一头。把没排好的全部翻转。
}
teach_stack_turn = 单独把 { $piece }翻过来。
teach_stack_turn_idea = 送它回家的那次翻转还会把它再翻一次，所以它出发时必须是反的。
teach_stack_turn_last = 把 { $piece }翻过来，就完成了。
teach_stack_turn_last_idea = 它的位置已经对了。只翻一个也是可以的。

teach_tiles_stage_rows = 从上往下，逐行排
teach_tiles_stage_columns = 从左往右，逐列排
teach_tiles_stage_square = 最后的田字格
teach_tiles_stage_blank = 空格
teach_tiles_place = 把 { $tile } 带回家。
teach_tiles_place_idea = 把空格移到 { $tile } 前面，让 { $tile } 滑进去。然后让空格再绕到前面。
teach_tiles_park = 把 { $lead } 停在角上，也就是 { $partner } 最终的位置。
teach_tiles_park_idea = 如果 { $lead } 先回家，{ $partner } 就进不去了。所以它们要一起进去，{ $lead } 走在前面。
teach_tiles_pair = { $is_row ->
    [yes] 把 { $partner } 带到 { $lead } 下面，不要动 { $lead }。
   *[no] 把 { $partner } 带到 { $lead } 右边，不要动 { $lead }。
}
teach_tiles_pair_idea = 像带别的滑块那样带 { $partner } 走，让空格避开 { $lead }。
teach_tiles_roll = { $is_row ->
    [yes] 把 { $lead } 和 { $partner } 滑回家，完成这一行。
   *[no] 把 { $lead } 和 { $partner } 滑回家，完成这一列。
}
teach_tiles_roll_idea = 让空格绕到 { $lead } 的家。把 { $lead } 滑进去，{ $partner } 跟着进去。
teach_tiles_trapped = { $partner } 被困住了。
teach_tiles_rescue = 把 { $partner } 带到标出的格子，{ $lead } 可以动。
teach_tiles_rescue_idea = { $partner } 离角太近就会挡住 { $lead }。把它带到两格以外，再重新进角。
teach_tiles_park_again = 再把 { $lead } 停到角上，不要动 { $partner }。
teach_tiles_square = 让 { $tiles } 转圈，直到都回家。
teach_tiles_square_idea = 让空格在最后四格里一直朝同一个方向转圈。
teach_tiles_to_marks = 把 { $tiles } 带到标出的格子。
teach_tiles_blank = 顺序都排好了。把空格带到它在目标中的位置。
teach_tiles_blank_idea = 把离家一格的滑块逐个滑回去。
teach_tiles_blank_later = 有些滑块先在离家一格的地方等着，等最后空格归位时再回家。

teach_beads_stage_chain = 连成一串
teach_beads_stage_last_four = 最后四颗
teach_beads_stage_last_two = 最后两颗
teach_beads_stage_rest = 最后几颗
teach_beads_next_to = { $has_two_sides ->
    [yes] 让 { $bead } 挨着 { $after }，排在它的顺时针一侧。
   *[no] 让 { $bead } 挨着 { $after }。
}
teach_beads_to_start = 把 { $bead } 移到轨道的起点。
teach_beads_to_mark = 把 { $bead } 移到标出的位置。
teach_beads_jump_idea = 转盘一端的珠子一跳就是三格。让 { $bead } 朝家的方向往回跳。
teach_beads_jump_home_idea = { $bead } 离家正好三格，跳一次就到。
teach_beads_too_close_idea = { $bead } 太近了，跳不了。把它放在转盘的第二位，它就会走远一格。这样一直走到离家三格。
teach_beads_skip_idea = { $bead } 离家两格，又没地方跳。对以 { $bead } 结尾的六颗珠子用“回跳”。
teach_beads_before_skip_idea = { $bead } 离家一格。转动最后四颗，它就离家两格了，正好可以用“回跳”。
teach_beads_skip_twice_idea = 让 { $other } 回跳，越过两颗。这会把 { $bead } 推到离家两格的地方，接着它自己也能回跳了。
teach_beads_lap = { $leaps ->
    [1] 再飞跃一次，{ $bead } 就挨着 { $after } 了。
   *[other] 让 { $bead } 飞跃前面的四颗。飞跃 { $leaps } 次，它就能绕过轨道来到 { $after } 旁边。
}
teach_beads_lap_idea = 两颗珠子没法原地交换，但其中一颗可以绕远路。把 { $bead } 放在转盘的第一位，然后飞跃。
teach_beads_any_place_idea = 翻转会把珠子送到转盘另一端的对称位置。用这个办法移动 { $bead }，别让排好的那一串上转盘。
teach_beads_any_cycle = 让 { $beads } 轮换位置，其余的保持不变。
teach_beads_any_cycle_idea = { $turns }这样只有三颗珠子会动。先把你的三颗送到那些位置，做完再按原路退回。

teach_disk_stage_spokes = 直槽
teach_disk_stage_rim = 外圈
teach_disk_bring_ball = 把下一个{ $colour }球送到{ $spoke }的外端。
teach_disk_bring_ball_idea = { $spoke }要依次送进{ $first }、{ $first }、{ $second }、{ $second }。把你的球移到 A 面，把空位移到那个外端，再把球推过去。
teach_disk_bring_hole = 把空位移到{ $spoke }的外端。
teach_disk_bring_hole_idea = 球从哪里来，空位就到哪里去。除了{ $ball }，推外圈的哪个球都行。
teach_disk_leave_idea = 把空位所在的直槽和另一面与它配对的直槽对齐，再让球沿着它们往回走。
teach_disk_feed = 对齐{ $first }和{ $second }，把{ $colour }球送进去。
teach_disk_feed_idea = 让每个球朝空位走一步：沿{ $second }往里，穿过中心，沿{ $first }往外。
teach_disk_all_inside = 可用的{ $colour }球都在直槽里面。
teach_disk_free = 把标出的球移出来，并让空位留在外圈。
teach_disk_free_idea = 对齐{ $first }，往{ $second }里随便送球，直到它出来。
teach_disk_fill = 用同色的球填空位：{ $ball }。
teach_disk_restart = 空位回家太早了。用一个不在家的球填它：{ $ball }。
teach_disk_push_idea = 这个球和空位不在同一面，推一次就行。
teach_disk_relay_idea = 这个球和空位在同一面。用“接力”，让另一面标出的两个{ $twins }球当双胞胎。

teach_go_on = { $name }：还剩 { $moves }。
teach_do_not_stop = 别停下
teach_own_way = 你的走法也行
teach_go_on_idea = 这几步要连起来才有用。走完最后一步之前，局面可能看起来更乱。

sequence_circle = 绕行
sequence_circle_effect = 让一个滑块再走一步。
sequence_circle_recipe = 让空格从滑块旁边绕到它前面，再把滑块滑进去。
sequence_corner = 进角
sequence_corner_effect = 一行或一列的最后两个滑块一起进去。
sequence_corner_recipe = 把第一个停在角上。把第二个带到它后面。再一起滑回家。
sequence_rescue = 解围
sequence_rescue_effect = 救出困在角旁边的滑块。
sequence_rescue_recipe = 把它带到两格以外。让它留在那里，再重新停好第一个滑块。
sequence_skip = 回跳
sequence_skip_effect = 六颗珠子中的最后一颗往回越过两颗。其余的顺序不变。
sequence_skip_recipe = 把六颗中的前四颗放上转盘，转动。
sequence_leap = 飞跃
sequence_leap_effect = 一颗珠子向前越过四颗。其余的顺序不变。
sequence_leap_recipe = 把这颗珠子放在转盘的第一位，转动。
sequence_turn_once = 先转动一次。
sequence_turns = { $is_oval ->
    [yes] 按顺时针方向数珠子。{ $first }然后滑动珠子，每滑一次都转动：{ $slides }。
   *[no] { $first }然后滑动转盘，每滑一次都转动：{ $slides }。
}
sequence_slide = { $is_oval ->
    [yes] { $is_onward ->
        [yes] 逆时针 { $count } 格
       *[no] 顺时针 { $count } 格
    }
   *[no] { $is_onward ->
        [yes] 向终点 { $count } 格
       *[no] 向起点 { $count } 格
    }
}
sequence_conveyor = 传送带
sequence_conveyor_effect = 一个新球进入对齐的两条直槽，把别的球往前推。
sequence_conveyor_recipe = 把球放在 B 面直槽的外端，空位放在 A 面直槽的外端。让五个球各走一步。先送进两个与 A 面直槽同色的球，再送进两个与 B 面直槽同色的球。
sequence_relay = 接力
sequence_relay_effect = 一个球进入同一面的空位。其他颜色的位置都不变。
sequence_relay_recipe = 先找双胞胎：另一面外圈上两个同色的球。依次推过一个双胞胎、你的球、另一个双胞胎。再按同样的顺序把这三个球推一遍。
