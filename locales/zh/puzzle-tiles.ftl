toy_tiles = 数字华容道
toy_tiles_summary = 只有一个空格，要把每个滑块送回家。
toy_tiles_fifteen = 十五数码
toy_tiles_eight = 八数码
toy_tiles_twenty_four = 二十四数码

tiles_blank = 空格
tiles_board = 数字华容道，宽 { $width } 格，高 { $height } 格，逐行读：{ $position }
tiles_size = { $width } × { $height }
tiles_reading_order = 逐行写，用 0 表示空格
tiles_move_form = 要滑动的滑块上的数，或者 U、D、L、R
tiles_writing_moves = <strong>滑块：</strong>每走一步，写下滑进空格的滑块上的数。
tiles_equal_on_paper = 如果空格旁有两个相同的滑块，就写下滑动方向：U（上）、D（下）、L（左）或 R（右）。

tiles_slide = { $way ->
    [up] 把 { $tile } 向上滑。
    [down] 把 { $tile } 向下滑。
    [left] 把 { $tile } 向左滑。
   *[right] 把 { $tile } 向右滑。
}
tiles_slide_home = { $way ->
    [up] 把 { $tile } 向上滑，让它归位。
    [down] 把 { $tile } 向下滑，让它归位。
    [left] 把 { $tile } 向左滑，让它归位。
   *[right] 把 { $tile } 向右滑，让它归位。
}
tiles_slide_to_finish = { $way ->
    [up] 把 { $tile } 向上滑，就完成了。
    [down] 把 { $tile } 向下滑，就完成了。
    [left] 把 { $tile } 向左滑，就完成了。
   *[right] 把 { $tile } 向右滑，就完成了。
}

tiles_place = 让空格绕着 { $tile } 走，把它带回家。
tiles_park = { $tile } 和 { $partner } 必须一起进去。先把 { $tile } 停在 { $partner } 最终的位置上。
tiles_pair = 把 { $tile } 带到 { $partner } 后面，{ $partner } 不要动。
tiles_pair_trapped = { $tile } 被困在 { $partner } 旁边。先把 { $partner } 挪开，再让 { $tile } 排到它后面。
tiles_roll_pair = { $is_row ->
    [yes] 把 { $first } 和 { $second } 滑进去。这一行就完成了。
   *[no] 把 { $first } 和 { $second } 滑进去。这一列就完成了。
}
tiles_turn_square = 让 { $tiles } 在最后的田字格里转圈，直到归位。
tiles_walk_blank = 空格在角上，顺序都排好了。再把空格带到它在目标中的位置。
tiles_other_equal = 这看起来没错，但最后会剩下两个滑块互换着。得让两个相同的滑块换一下位置。
tiles_finish_early = 接着滑就完成了。相同的滑块可以互相代替。

tiles_default_goal = 默认目标（1 到 { $last } 依次排列，空格在最后）
tiles_law = 每一步都是一次交换，同时空格走一格，所以还需要的交换次数和格数必须同为偶数或同为奇数，也就是奇偶性相同。
tiles_step_count = { $count } 格
tiles_parities = 这里需要 { $swaps }（{ $swap_parity }），空格离家 { $steps }（{ $step_parity }）。
tiles_parities_agree = 两者一致，这就足够了。
tiles_parities_differ = 怎么走都改变不了这一点，但直接交换任意两个滑块就可以。
tiles_equal_law = 任何排列都能到达目标，因为有些滑块是相同的。无解的盘面交换一次就有解，而交换两个相同的滑块是看不出来的。
