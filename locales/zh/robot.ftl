block_find_biggest_out_of_place = 找出没归位的最大煎饼
block_find_smallest_out_of_place = 找出没归位的最小煎饼
block_find_biggest = 找出整摞中最大的煎饼
block_find_under_a_bigger = 找出第一张被更大的压着的煎饼
block_find_one_bigger = 找出比顶上那张大一号的煎饼
block_flip_under = 从它下面翻转
block_flip_above = 从它上面翻转
block_flip_unsorted = 翻转所有没排好的
block_flip_whole = 翻转整摞
block_flip_top_to_its_place = 把顶上那张翻到它的位置
block_flip_top = 翻转最上面 { $count } 张
block_repeat_until_sorted = 重复执行直到排好
block_repeat = 重复执行 { $count } 次
block_if_not_on_top = 如果它不在顶上
block_if_on_top = 如果它在顶上
block_if_not_sorted = 如果整摞还没排好
block_if_smallest_on_top = 如果最小的在顶上
block_if_burnt_down = 如果顶上那张焦面朝下
block_if_burnt_up = 如果顶上那张焦面朝上
block_end = 结束

robot_error_unknown_block = 机器人没有名为“{ $id }”的积木
robot_error_too_many = 机器人最多只能用 { $limit } 块积木
robot_error_no_end = 机器人有一个“重复”或“如果”缺少“结束”
robot_error_stray_end = 机器人有一个“结束”前面没有“重复”或“如果”

robot_sorts_all = 它能排好不超过 { $size } 张的每一摞，最坏时翻 { $flips } 次。
robot_fails_on = 遇到 { $stack } 这一摞，它没排好就停下了。更小的摞都难不倒它。
robot_loops_on = 遇到 { $stack } 这一摞，它会永远循环下去。更小的摞都难不倒它。
robot_too_slow_on = 遇到 { $stack } 这一摞，它执行了 { NUMBER($limit) } 步还没停。
robot_sorts_sample = 试过的更大的随机摞它也都排好了：共 { $count } 摞，最多 { $size } 张。
robot_sample_too_slow = 遇到 { $size } 张的一摞时步骤太多，无法跟踪，所以测试到此为止。
robot_fails_on_larger = 它能排好不超过 { $size } 张的每一摞，但遇到 { $stack } 这一摞，没排好就停下了。
robot_loops_on_larger = 它能排好不超过 { $size } 张的每一摞，但遇到 { $stack } 这一摞，会永远循环下去。
robot_too_few_flips = 试过的每一摞它都排好了，但它最多只翻 { NUMBER($flips) } 次，而有些 { NUMBER($size) } 张的摞需要更多次。

robot_title = 煎饼机器人
robot_question = 你能给朋友一套什么指令，让任何一摞都能排好？
robot_burnt = 焦煎饼
robot_open_own = 打开你上次搭的机器人
robot_error_stack = 机器人的这一摞必须是 1 到 n 号各一张，且 n 不超过 { $limit }
robot_blocks = 积木
robot_more_blocks = 更多积木
robot_add = 添加：{ $block }
robot_instructions = 指令
robot_no_blocks = 点一块积木，把它加到这里。
robot_move_up = 上移积木
robot_move_down = 下移积木
robot_remove = 删除积木
robot_picked = 已选中第 { $number } 块积木：{ $block }。下一块会加在它下面。
robot_count = 第 { $number } 块积木里的数
robot_size = 煎饼张数
robot_size_option = 一摞 { $size } 张

robot_step = 单步
robot_ready = 按“单步”，机器人就执行一块积木。
robot_step_said = { $block }：{ $result }。
robot_found = 是 { $size } 号煎饼
robot_found_none = 没有找到
robot_flipped = 翻转了最上面 { $count } 张
robot_nothing_to_flip = 没有可翻的
robot_condition = { $is_so ->
    [yes] 是
   *[no] 否，跳到它的“结束”
}
robot_until = { $goes_in ->
    [yes] 还没排好
   *[no] 已经排好
}
robot_went_round = 再来一轮
robot_passed = 继续往下
robot_ended_sorted = 机器人停下了，翻 { $flips } 次排好了这一摞。
robot_ended_unsorted = 机器人停下了，但这一摞还没排好。
robot_ended_looping = 它回到了之前一模一样的状态，所以会永远循环下去。
robot_ended_too_slow = 它执行的步数太多，没法再跟下去了。

robot_try = 测试每一摞
robot_trying = 已测试的摞数
robot_watch = 看看哪里出错
robot_worst = 你的机器人最坏时
robot_watch_worst = { $flips } 次：观看 { $size } 张时它最费劲的一摞
robot_largest_first = { $is_burnt ->
    [yes] 先排最大：3n − 2
   *[no] 先排最大：2n − 3
}
robot_pancake_number = 煎饼数
robot_table_note = 表中是翻转次数，只翻一张也算一次。煎饼数是最难的一摞需要的次数，所以没有机器人能比它更少。点你的任意一个数，就能观看那一摞。
