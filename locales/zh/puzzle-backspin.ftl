toy_backspin = Backspin
toy_backspin_summary = 两个面，九种颜色，一个空位。
toy_backspin_disk = 圆盘

backspin_red = 红色
backspin_yellow = 黄色
backspin_blue = 蓝色
backspin_green = 绿色
backspin_orange = 橙色
backspin_white = 白色
backspin_purple = 紫色
backspin_pink = 粉色
backspin_teal = 青色
backspin_black = 黑色
backspin_brown = 棕色
backspin_grey = 灰色
backspin_empty = 空位
backspin_the_hole = 空位

backspin_colour_number = 颜色 { $number }
backspin_area = { $is_spoke ->
    [yes] { $colour }直槽
   *[no] { $colour }弧槽
}
backspin_place_in_spoke = { $number ->
    [1] { $area }外端
    [2] { $area }中间
   *[3] { $area }内端
}
backspin_place_in_arc = { $number ->
    [1] { $area }逆时针一端
    [2] { $area }中间
   *[3] { $area }顺时针一端
}
backspin_ball_in_place = { $place }的{ $colour }球
backspin_bad_disk_colours = “disk”是“{ $text }”，但它必须是 12 个区域的颜色，用 1 到 12 的数表示；B 面的弧槽与 A 面的直槽同色，其他颜色不能重复
backspin_area_holds = { $area }里是{ $colours }
backspin_board = Backspin 圆盘，先 A 面后 B 面：{ $position }
backspin_size = 35 个球
backspin_reading_order = 用数字或英文名称输入颜色，按顺时针逐个区域写：A 面从红色直槽开始，然后 B 面从紫色直槽开始。直槽从外往里读。0 是空位；1 到 9 依次是红（red）、黄（yellow）、蓝（blue）、绿（green）、橙（orange）、白（white）、紫（purple）、粉（pink）、青（teal）
backspin_move_form = 球所在的槽位，A0 到 A17 或 B0 到 B17
backspin_writing_moves = <strong>Backspin：</strong>圆盘可以随意转动。每走一步，画出进入空位的那个球的符号，并写下它离开的槽位，如 A3。空位没有符号，槽位的名称始终跟着槽位。
backspin_goal_on_paper = 目标：每个球都在符号相同的区域里。

backspin_move = { $way ->
    [through] 转动圆盘，让{ $ball }对准空位，再把它推过去。
    [inward] 把{ $ball }往里滑。
    [outward] 把{ $ball }往外滑。
   *[along] 把{ $ball }滑进空位。
}
backspin_move_home = { $way ->
    [through] 转动圆盘，让{ $ball }对准空位，再把它推过去，进入同色区域。
    [inward] 把{ $ball }往里滑，进入同色区域。
    [outward] 把{ $ball }往外滑，进入同色区域。
   *[along] 把{ $ball }滑进空位，进入同色区域。
}
backspin_move_to_finish = { $way ->
    [through] 转动圆盘，让{ $ball }对准空位，再把它推过去，就完成了。
    [inward] 把{ $ball }往里滑，就完成了。
    [outward] 把{ $ball }往外滑，就完成了。
   *[along] 把{ $ball }滑进空位，就完成了。
}

backspin_spoke_needs = { $is_centre ->
    [yes] { $colour }直槽还缺中心的球。
   *[no] { $colour }直槽还缺中间的球。
}
backspin_gather = 把球和空位移进这条直槽，或另一面的一条直槽。
backspin_slide_home = 对齐两条直槽，当作 2 × 3 的华容道，把球滑回家。
backspin_push = { $preference ->
    [1] 外圈，第一优先级。转动圆盘，把{ $colour }球推过去：它不在家，而空位正是它的家。
    [2] 外圈，第二优先级。转动圆盘，把{ $colour }球推过去：它的家在这一面的别处，所以得穿过去再回来。
    [3] 外圈，第三优先级。转动圆盘，把{ $colour }球推过去：它已经在家，但放进空位也一样合适。
    [4] 外圈，第四优先级。转动圆盘，把{ $colour }球推过去：它不在家，家在空位那一面。
   *[other] 外圈，最低优先级。转动圆盘，把{ $colour }球推过去：它已经在家，但没有更合适的球可动了。
}
backspin_hole_home = 再按优先级走就要兜圈子了。把空位移到它自己的弧槽，用交换来收尾。
backspin_swap = 交换{ $first }球和{ $second }球：把它们移到一起，和空位绕三角形转一圈，再按原路退回。

backspin_goal = 目标
backspin_law = 任何排列都能到达目标：任何球都能移到任何槽位，而且三步就能交换弧槽里的两个球，不影响其他球。
