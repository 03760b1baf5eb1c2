counting_introduction = 先把每个球都当成不同的来数，再除掉分不出来的情况。点一个因数，就能圈出对应的球。
counting_all_different = 给 35 个球和空位编号。第一个有 36 个槽位可选，下一个有 35 个，依此类推。
counting_colours = { $colours }的球各有 { $each } 个。每种颜色都有 { $each }! = { $ways } 种看起来一样的排法，合起来是 { $orders } 种。
counting_one_colour = { $colour }球只有 { $each } 个，因为第三个的位置是空位。它们互换位置也看不出来。
counting_total = 这样还剩 <strong>{ $positions }</strong> 个局面，约为 { $rounded } 乘 10 的 { $power } 次方。
counting_no_parity = 转动圆盘不算步数，所以不产生新局面。和数字华容道不同，这里不会因为奇偶性而少掉局面：两个同色的球总能悄悄交换。每个局面都有解。

spokes_introduction = 把空位放进一条直槽，对齐另一面的一条直槽，再从侧面看：五个球加一个空位，排成两行，每行三个。点一个球就能滑动它。
spokes_not_lined_up = 把另一面的一条直槽与空位所在的直槽对齐。
spokes_hole_in_arc = 空位在弧槽里。把它移到直槽里。
spokes_line_up = 对齐{ $colour }
spokes_move_hole = 空位移到{ $colour }
spokes_rim = 外圈
spokes_middle = 中间
spokes_centre = 中心
spokes_face = { $face }：{ $colour }
spokes_ball = { $slot } 的{ $colour }球
spokes_home = 内圈球已归位 <strong>{ $home } / { $count }</strong> 个。
spokes_watch = 观看方法

rim_introduction = 十二个内圈球归位后，其余的球都在一个圆上。转动圆盘，把一个球推过去填空位，不断重复。选球时按下面的优先级。
rim_first = 它不在家，而且空位和它同色。
rim_second = 它不在家，家在它这一面的别处。
rim_third = 它在家，但空位也和它同色。
rim_fourth = 它不在家，家在空位那一面。
rim_fifth = 它在家，空位是别的颜色。
rim_none_now = 暂时没有
rim_skip_spokes = 帮我完成直槽
rim_next = 下一个：{ $slot } 的{ $colour }球，按<strong>第 { $preference } 优先级</strong>。
rim_next_is_a_slide = 下一步是沿弧槽滑动：它是交换的一部分，不是推球。
rim_solved = 所有的球都到家了。
rim_push = 推过去
rim_latest = 最近推的球
rim_column_move = 步
rim_column_ball = 球
rim_column_preference = 优先级
rim_ball_from = { $colour }，来自 { $slot }
rim_circles = 一味照着列表做，可能会兜圈子。只要不把刚动过的球推回去，几乎总能避免；避免不了时，“分步”求解器会靠两两交换来收尾。
