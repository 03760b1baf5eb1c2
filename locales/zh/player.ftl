player_scramble = 打乱
player_undo = 撤销
player_redo = 重做
player_reset = 重置
player_teach = 教教我
player_hint = 提示
player_solve = 求解
player_play = 播放
player_pause = 暂停
player_step_back = 上一步
player_step_forward = 下一步
player_cancel = 取消
player_take_best = 用目前最佳
player_coach = 教练
player_arrange = 摆放
player_goal = 目标
player_one_of_goals = { $count } 个目标之一
player_solver = 求解器
player_solver_method = 分步
player_solver_fast = 快速
player_solver_optimal = 最短
player_speed = 速度
player_moves_made = 已走的步
player_time_used = 用时
player_rejoin = 回到步骤
player_named_moves = 命名走法
player_board_label = { $description }。{ $keys }
player_goal_label = 目标：{ $description }

player_impossible = 无解。
player_no_way = 从这里怎么走都到不了目标。
player_solver_stopped = 求解器停止了：{ $why }。你的进度还在，请重试。
player_crashed = 出了点问题，Permuzzle 已停止。刷新页面即可从刚才的地方继续。
player_board_crashed = 出了点问题，这个棋盘已停止。刷新页面即可重新开始。
player_reload = 刷新

status_solved = 已还原
status_solved_in = 已还原，用了 { $moves }
announce_position = 现在是：{ $position }。
announce_aim = 按回车键将执行：{ $sentence }
announce_cursor = 位置 { $number }：{ $piece }。
announce_cursor_and_picked = 位置 { $number }：{ $piece }。已选中：{ $picked }。
announce_no_piece = 空格

caption_no_moves = 没有可以逐步查看的走法。
caption_end_heading = 结束
caption_ended_at_goal = 到达目标了，用了 { $moves }。
caption_ended = 一共 { $moves }。
caption_searching_heading = 正在搜索
caption_no_bounds_yet = 正在寻找解法…
caption_bounds = 至少 { $at_least } 步，已找到 { $found } 步的解法。
caption_arranging_heading = 正在摆放
caption_arranging = 把一个棋子拖到另一个上，或点两个棋子，就能交换。
caption_arranging_burnt = 把一个棋子拖到另一个上，或点两个棋子，就能交换。同一个点两次可以翻面。
caption_arranging_by_keys = 用方向键选棋子。在两个棋子上各按一次回车键，就能交换。
caption_arranging_burnt_by_keys = 用方向键选棋子。在两个棋子上各按一次回车键，就能交换；在同一个上按两次可以翻面。
hint_idea = 提示：思路
hint_piece = 提示：哪一块
hint_move = 提示：怎么走
caption_hint = { $sentence }再按一次“提示”就会走这一步。
caption_solution_heading = 解法
caption_goal = 这就是目标。
caption_well_done = 做得好！
caption_solver_helped = 求解器找到了解法
caption_scramble_to_try = 按“打乱”，自己试一次。
caption_scramble_to_begin = 这就是目标。按“打乱”开始吧。
caption_move_heading = 第 { $number } 步，共 { $count } 步
caption_step_heading = 步骤 { $number } / { $count } · { $quality }

caption_from_here = 从这里起 { $moves }
caption_shortest_from_here = 从这里起的最短解法：{ $moves }。
caption_unproved_from_here = 从这里起 { $moves }；任何解法都不少于 { $at_least } 步。
caption_shortest_from_there = 从求解器接手处起的最短解法：{ $moves }。
caption_unproved_from_there = 从求解器接手处起 { $moves }；任何解法都不少于 { $at_least } 步。

teach_stage = { $count ->
    [1] { $name }
   *[other] 阶段 { $number } / { $count }：{ $name }
}
teach_look_at = 注意看：{ $pieces }。
teach_no_plan = 没有找到解开这个局面的方法。
teach_astray = 这一步打乱了你已经排好的部分。要撤销吗？
teach_take_back = 退回去
teach_carry_on = 继续
teach_before_and_after = 之前：{ $before }。之后：{ $after }。

result_perfect = 完美！
result_with_help = 借助帮助完成
result_took = 你用了 { $moves }。
result_is_shortest = 这就是最短解法。
result_best_known = 已知最佳：{ $moves }。
result_unbeaten = 求解器没找到更短的解法。
next_alone = 自己试一次
next_fewer = 试试只用 { $count } 步
next_larger = 试试 { $size }
next_continue = 继续你的 { $size }
next_another = 再来一个
stars_label = { $count } 颗星（共 3 颗）
review_button = 看看哪一步
review_looking = 正在查看你的每一步……
review_failed = 求解器没能找出是哪一步。
review_heading = 第 { $number } 步走了弯路
review_text = 你走的是“{ $sentence }”换一步试试：离目标还有 { $moves }。

coach_heading = 教练：{ $coaching }
coach_measuring = 正在计算…
coach_closer = 更近了！
coach_farther = 变远了。
coach_no_closer = 没有更近。
coach_exactly = 正好还差 { $moves }。
coach_between = 还差 { $at_least } 到 { $moves }。

player_move_not_allowed = 这里不允许走 { $mv }。只能用：{ $allowed }。
