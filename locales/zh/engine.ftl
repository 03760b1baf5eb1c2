engine_move_count = { $count } 步
engine_flip_count = { $count } 次翻转
engine_swap_count = { $count } 次交换
engine_times = { $count } 次
engine_odd = 奇数
engine_even = 偶数

engine_shortest = 最短解法：{ $length }。
engine_not_proved_shortest = { $length }；任何解法都不少于 { $at_least } 步。
engine_illegal_move = 这里不能走 { $mv }。
engine_too_long = 这个局面有解，但这个方法在 2,000,000 步的上限内没有找到解法。
engine_unfinished = 求解器还没找到解法就被停止了。
engine_goal_on_paper = 目标：{ $position }。

verdict_solvable = 这个局面能到达{ $goal }。
verdict_unsolvable = 这个局面不能到达{ $goal }。
verdict_unknown = 还不知道这个局面能不能到达{ $goal }。
verdict_default_goal = 默认目标（从小到大）
verdict_long_goal = 给定的目标
verdict_listed_goal = 目标（{ $position }）
verdict_named_goal = { $name ->
    [blank-first] 空格在前的目标
    [spiral] 螺旋目标
   *[reversed] 倒序目标
}
verdict_other_goals = 是不是想要别的目标？它能到达{ $goals }。

reading_as_list = 已读作 { $position }：{ $notes }。
reading_as_count = 已读作 { $count } 个棋子：{ $notes }。
reading_circles = 每个圆圈是一个数
reading_dots = 省略号表示逐一数下去
reading_dashes = 短横线用来分隔数
reading_blank_word = “{ $word }”是空格
reading_blank_number = { $number } 是空格
reading_blank_cell = 空的单元格是空格
reading_apostrophe = 撇号表示负号
reading_comments = 注释已跳过
reading_title = “{ $title }”是标题
reading_label = 列表前的名称已跳过
reading_size = { $width }x{ $height } 是大小
reading_size_line = 第一行是大小
reading_digits = 每个数字是一个棋子
reading_hexadecimal_digits = 每个十六进制数字是一个棋子
reading_rows = 这 { $rows } 行是一个列表
reading_two_rows = 两行中的第一行是位置的编号
reading_empty_cells = 空的单元格已跳过
reading_one_piece = 它的各位数字不是 1 到 n，所以是一个棋子
reading_underscores = 下划线用来分隔数
reading_blank_space = 列中空着的地方是空格
reading_first_number = 开头的 { $number } 是个数或实例编号
reading_first_is_piece = 开头的 { $number } 是棋子，除非在它后面加英文冒号
reading_from_zero = 大小原来从 0 数起，现在各加了 1
reading_cycles = 在每个轮换中，家在某个位置的棋子现在位于下一个位置，位置从 1 数起
reading_letters = A 是 1，B 是 2，依此类推
reading_signs = 每个正负号是一个大小为 1 的棋子
reading_side_letters = b 是焦面朝上，w 是白面朝上
reading_dollar = $ 表示列表结束
reading_initials = 颜色用英文首字母表示
reading_stray_beads = 缺少 { $missing }，请检查标着 { $strays } 的珠子
reading_bottom_first = 列表是从下往上写的
cases_count_skipped = { $number } 被当作个数、大小或实例编号，已跳过
cases_title_skipped = “{ $title }”被当作标题，已跳过
cases_comment_skipped = 从这里开始的注释已跳过
cases_whole_lines = 每个数都是棋子
cases_first_skipped = 跳过每个实例的第一个数
cases_first_few_skipped = 跳过每个实例第 { $number } 个数之前的数
cases_goal_follows = 局面后面在同一行跟着它的目标
cases_last_skipped = 跳过每个实例的最后一个数
cases_end_skipped = 跳过棋子后面的数
cases_pairs = 每两个局面中，后一个是前一个的目标
cases_named_column = “{ $name }”列
cases_numbered_column = 第 { $number } 列
cases_column_puzzle = { $column }是谜题
cases_column_position = { $column }是局面
cases_column_goal = { $column }是目标
cases_column_skipped = 跳过{ $column }
cases_other_columns_skipped = 跳过其他列
cases_arrangement_skipped = { $column }里的内容可以作为目标，但已跳过

reading_moves = 走法已读作 { $moves }。
reading_moves_with_notes = 走法已读作 { $moves }：{ $notes }。
reading_move_list = { $length }（{ $moves }）
reading_last_letter = 乘方或撇号只作用于最后一个字母，要包括更多字母请加括号
reading_product = 乘积从左往右执行
reading_number_is_move = 一个数就是一步，重复要写成 (a b)^2
reading_commutator = [a, b] 是换位子 a b a' b'
reading_list_of_two = 方括号里的两个走法是列表，它们的换位子要写成 comm(a, b)
reading_name_slides = 命名走法会保留其中的滑动
reading_only_named = 文本只是把几步命名为 { $name }，要走这几步，请去掉名字和 =
reading_index_after_slide = 不论之前怎样滑动，同一个编号总是指同一个翻转

generator_published = 这是这种大小已发表的最坏情况
generator_no_more = 没有更多了
generator_out_of_time = 限时内没能证明更多局面
generator_too_deep = 这样的局面也许存在，但步数太多，限时内证明不了；请把大小或步数调小一些
generator_all_solvable = 没有这样的局面：这个谜题的每个局面都有解
generator_past_upper_bound = { $is_published ->
    [yes] 没有这样的局面：任何局面至多需要 { $length }（已发表的结果）
   *[no] 没有这样的局面：任何局面至多需要 { $length }
}
generator_past_hardest = 没有这样的局面：最难的也只需要 { $length }
generator_past_method_length = 没有这样的局面：这个方法总共至多用 { $length }
generator_past_most_waste = 没有这样的局面：这个方法至多浪费 { $length }
idea_join = 把 { $piece } 移到 { $other } 旁边。
idea_home = 让 { $piece } 归位。
idea_turn_over = 把 { $piece } 翻个面。
idea_goal = 朝目标前进。
idea_area = 先处理{ $area }。
idea_in_moves = { $aim }{ $moves }就能做到。
