tip_pancakes = 点一张煎饼或把它往上拖，就能翻转它和它上面的所有煎饼。
keys_pancakes = 上下方向键移动铲子。回车键翻转。
tip_tiles = 点击或拖动与空格同行或同列的滑块，就能滑动它。
keys_tiles = 按方向键，滑块就朝那个方向滑动。
tip_oval = 沿着轨道拖动珠子。点转盘，就能翻转上面的珠子。
tip_line = 沿着轨道拖动转盘。点它，就能翻转上面的珠子。
keys_beads = 方向键滑动。回车键翻转。
tip_books = 把一本书往任意一端拖，或点一个小标签，就能翻转从那里到那一端的书。
keys_books = 左右方向键选书，上下方向键选哪一端。回车键翻转。
tip_backspin = 点空位旁边的球，或另一面上离边缘同样远的球。拖动一个面可以转动它。
tip_backspin_close_up = 点一个球，把它移进空位。点缩小的那一面，可以把玩具翻过来。
keys_backspin = 左右方向键转动圆盘。回车键把标出的球推过去。上下方向键滑动空位旁边的球。

instruction_places = { $way ->
    [left] 向左
    [right] 向右
    [up] 向上
    [down] 向下
    [clockwise] 顺时针
   *[anticlockwise] 逆时针
}滑动 { $count } 格
instruction_turn = 不用滑动，直接转动：转盘上是 { $beads }。
instruction_slide_beads = 把珠子{ $places }，让 { $beads } 位于转盘上，再转动。
instruction_slide_turntable = 把转盘{ $places }，让 { $beads } 位于转盘上，再转动。

picture_game = { $start }。经过 { $moves }后变成：{ $end }。
picture_solved_game = { $start }。经过 { $moves }后还原。
picture_listed_moves = { $count }（{ $list }）
picture_on_turntable = 转盘上：{ $beads }。
picture_slot = { $slot }（{ $area }）
picture_hole_facing_ball = 空位在 { $hole }，正对着 { $ball }的{ $colour }球。
picture_hole_facing_nothing = 空位在 { $hole }，没有对着任何球。

figure_start = 开始
figure_flip = { $number }. 翻转 { $notation }
figure_slide = { $number }. 滑动 { $notation }
figure_slide_way = { $way ->
    [U] { $number }. 向上滑
    [D] { $number }. 向下滑
    [L] { $number }. 向左滑
   *[R] { $number }. 向右滑
}
figure_move = { $number }. { $notation }
figure_after = { $moves }后
figure_step = { $number }. { $caption }

steps_too_many = 一幅图最多有 { $limit } 个步骤
steps_mistake = 在步骤 { $number } 中：{ $why }
steps_too_long = 一个步骤的走法最多 { NUMBER($limit) } 个字符
highlight_too_long = 高亮内容最多 { NUMBER($limit) } 个字符
highlight_no_piece = 没有可高亮的棋子“{ $name }”

book_titles = 儿歌 地图 树木 诗集 星空 寓言 夜晚 河流 海洋 谜题
