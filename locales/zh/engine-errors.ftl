error_text_too_long = 文本超过了 1 MB 的上限
error_unknown_puzzle = 没有名为“{ $text }”的谜题；可以试试 { $ids } 或 { $last_id }
error_bead_count = 珠子数必须在 3 到 100 之间
error_turntable_width = 转盘必须容纳 2 到 { $beads } 颗珠子，不能多于轨道上的珠子
error_board_size = 盘面每边必须是 2 到 12 格
error_piece_count = 棋子数必须在 1 到 500 之间
error_fixed_size = { $puzzle } 总是有 { $pieces } 个位置，大小由它的 ID 决定

error_empty = 棋子列表是空的
error_not_a_number = 第 { $item } 项“{ $text }”不是整数
error_label_too_large = 第 { $item } 项 { $text } 超过了 9,999 的上限
error_open_range = 第 { $item } 项的范围两端都要有数
error_uneven_range = 第 { $item } 项的范围不是逐一数的，它前面的数必须依次相差 1
error_wrong_count = 找到了 { $found } 个数，但应有 { $needed } 个（{ $puzzle }）
error_size_asked_for = 按指定的大小
error_wrong_row = 第 { $row } 行有 { $found } 个数，但盘面宽 { $needed } 格
error_negative_size = 第 { $item } 项是 { $piece }：负的大小只用于 { $burnt }
error_negative_label = 第 { $item } 项是 { $piece }：标签不能是负数
error_zero_size = 第 { $item } 项是 0：大小从 1 开始

error_piece_missing = “{ $piece }”没有出现
error_piece_foreign = “{ $piece }”不该出现
error_piece_repeated = “{ $piece }”出现了 { $found }
error_piece_miscounted = “{ $piece }”出现了 { $found }（应为 { $needed }）
error_more_pieces = 类似问题另有 { $count } 处

error_on_line = 第 { $line } 行：{ $error }
error_other_size = 文本说盘面是 { $width }x{ $height }，但谜题是 { $puzzle }
error_title_or_pieces = 第 { $line } 行是标题，还是列表的一部分？请在它前面加 #，或删去其中的文字
error_size_or_piece = 第一行的 { $number } 是大小，还是棋子？请在它前面加 #，或把列表写在一行里
error_one_number_or_two = { $text } 是一个数还是两个数？请删去逗号，或在逗号后加空格
error_bracketed_size = ({ $size }) 是表示 -{ $size } 吗？请写上负号，或去掉括号
error_numbered_rows = 第一列是行号，还是棋子？请删去这一列，或把列表写在一行里
error_bad_switch = { $name } 必须是 { $off } 或 { $on }

error_no_columns = 每个实例都要有谜题和局面，中间用制表符、逗号或分号隔开；如果文件里只有局面，请另外指定谜题
error_no_puzzle = 没有标题为“puzzle”的列，请另外指定谜题
error_unquoted_position = 局面延伸到了下一列，请给它加上英文引号
error_unnamed_columns = 这里有好几列，请在上方加一行标题，注明哪一列是“position”
error_several_cases = 文本里有多个局面，请在“设置”中打开，选出一个或做成课程，也可以交给 solve --batch

error_not_cycles = 轮换要写成圆括号里的数，如 (1 3)(2 5)
error_cycle_place = 没有位置 { $place }：轮换中的位置从 1 数到 { $last }
error_cycle_repeat = 位置 { $place } 在同一个轮换里出现了两次

error_cycles_or_list = { $text } 是轮换，还是一个列表？请在前面写上“cycles”，或去掉括号
rewrite_cycles = 当作轮换
rewrite_one_list = 当作一个列表
error_cycles_overlap = 这些轮换有公共位置，是从左边起作用（得到 { $from_left }），还是从右边起作用（得到 { $from_right }）？请写出你想要的那个
rewrite_from_left = 从左边起
rewrite_from_right = 从右边起
error_count_or_piece = 开头的 { $number } 是个数，还是棋子？请在它后面加英文冒号，或在它前面加 +
rewrite_count = { $number } 是个数
rewrite_piece = { $number } 是棋子
error_several_stacks = 是每行一摞，还是合成一摞 { $count } 张？请在“设置”中打开或交给 solve --batch；如果只是一个列表，请写在一行里
rewrite_one_stack = 一摞 { $count } 张
rewrite_stacks = { $count } 摞
error_which_colour = { $names } 都以“{ $text }”开头，所以每种颜色至少要写两个字母

error_with_advice = { $error }；{ $advice }
advice_blank_last = 缺少空格，请在空格处写 0，写在末尾就表示空格在最后
rewrite_blank_last = 把空格放在最后
advice_cycles = 如果这是轮换记法，请在前面写上“cycles”
advice_equal_tiles = 只有目标是带有同样重复项的列表时，滑块才可以相同

error_in_goal = 在目标中，{ $error }
error_unknown_goal = 没有名为“{ $text }”的目标；请给出棋子列表或 reversed，滑块还可用 blank-first 或 spiral
error_tile_goal = 目标 { $name } 只适用于滑块
error_fixed_goal = backspin 只有一个目标，就是每个球都在同色区域里，不能另设目标

error_not_a_move = 第 { $number } 步“{ $text }”不是这个谜题的走法；请写出{ $form }
error_illegal_move = 第 { $number } 步 { $text } 不合规则：{ $why }
error_no_slide = 第 { $number } 步不合规则：{ $mover }无法向{ $way }移动
error_mover_blank = 空格
error_mover_tile = 滑块
error_way_up = 上
error_way_down = 下
error_way_left = 左
error_way_right = 右
error_other_letters = { $error }。如果字母移动的是 { $letters }，这些走法就都合规则：请把 letters 设为 { $letters }
error_slid_past_end = 第 { $number } 步之前的滑动超出了轨道末端
error_letters_in_name = 命名走法必须用数字指明滑块，因为字母指哪个滑块要看盘面
error_too_many_moves = 步数超过了 100,000 的上限
error_brackets_too_deep = 括号嵌套超过了 32 层的上限
error_unmatched_bracket = 第 { $at } 个字符处的括号没有配对
error_bad_repeat = 第 { $at } 个字符处的 ^ 前面要有走法或括号，后面要有不小于 1 的次数
error_stray_mark = 第 { $at } 个字符处不该有 { $mark }
error_bad_name = “{ $name }”不能作名称：请以英文字母开头，后面最多再跟 11 个字母或数字
error_name_taken = 名称 { $name } 已有别的含义
error_empty_definition = { $name } 的 = 后面要有走法
error_definition_limit = 定义超过了上限：最多 20 个名称，每个 2,000 个字符
error_bad_pair = conj 和 comm 需要两项，如 comm(f0, (f1 f2))；见第 { $at } 个字符
error_no_shift = 只有珠子的走法可以平移；见第 { $at } 个字符
error_shift_past_end = 第 { $at } 个字符处的平移超出了轨道，这条轨道的翻转是 f0 到 f{ $last }
error_no_inverse = backspin 的走法不能求逆，因为它们的逆取决于空位
error_bad_at = “at”是“{ $text }”，但它必须是 0 到 { $moves }（总步数）的整数

error_other_puzzle = 它属于另一种谜题
error_past_track = 这条轨道的翻转是 f0 到 f{ $last }
error_past_stack = 这里一次只能翻转 1 到 { $most } 个棋子
error_no_such_tile = 没有这个滑块
error_not_beside_blank = 这个滑块不挨着空格
error_equal_tiles = 挨着空格的这种滑块不止一个，请写出滑动方向：U、D、L 或 R
error_is_hole = 这个槽位就是空位
error_not_beside_hole = 这个球不挨着空位，也转不到空位对面

error_unknown_solver = 没有名为“{ $text }”的求解器；可以试试 method、fast 或 optimal
error_census_too_large = 普查要走遍每个局面，上限是 479,001,600 种排列（12 张煎饼），且棋子不超过 24 个
error_census_memory = 内存不够，无法完成这次普查

error_label_count = labels 要为每种棋子各给一个标签，用英文逗号隔开：应有 { $needed } 个，而不是 { $found } 个
error_long_label = 标签“{ $text }”超过了 { $limit } 个字符
error_blocks_need_beads = blocks 只用于珠子，而 { $puzzle } 没有珠子
error_block_size = blocks 必须是 { $least } 到 { $most } 的珠子数，不能是“{ $text }”
