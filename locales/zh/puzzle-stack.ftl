toy_stack = 翻煎饼
toy_stack_summary = 只用一把铲子，排好一摞煎饼。
toy_stack_plain = 普通
toy_stack_burnt = 焦煎饼
toy_stack_books = 书本
toy_stack_titled_books = 带书名的书

stack_pancake = { $size } 号煎饼
stack_book = { $size } 号书
stack_board_pancakes = 一摞 { $count } 张煎饼，从上往下：{ $position }
stack_board_burnt = 一摞 { $count } 张焦煎饼，从上往下，负号表示焦面朝上：{ $position }
stack_board_books = 书架上有 { $count } 本书，从左往右：{ $position }
stack_board_titled_books = 书架上有 { $count } 本带书名的书，从左往右，负号表示倒放：{ $position }
stack_size_pancakes = { $count } 张煎饼
stack_size_books = { $count } 本书
stack_reading_order_pancakes = 从上往下；大小可以重复
stack_reading_order_burnt = 从上往下，焦面朝上的加负号
stack_reading_order_books = 从左往右；高度可以重复
stack_reading_order_titled_books = 从左往右，书名颠倒的加负号
stack_move_form_pancakes = 要翻转的煎饼张数
stack_move_form_books = 字母 L 或 R 加书的本数，如 L3
stack_writing_moves = { $is_shelf ->
    [yes] <strong>书本：</strong>每翻转一次，用 L 或 R 写下是左端还是右端，再写下翻了几本。
   *[no] <strong>煎饼：</strong>每翻转一次，写下从顶上翻了几张。
}

stack_flip = { $end ->
    [left] 翻转左端的 { $count } 本书。
    [right] 翻转右端的 { $count } 本书。
   *[top] { $count ->
        [1] 翻转最上面的那张。
       *[other] 翻转最上面的 { $count } 张。
    }
}
stack_flip_to_finish = { $end ->
    [left] 翻转左端的 { $count } 本书，就完成了。
    [right] 翻转右端的 { $count } 本书，就完成了。
   *[top] { $count ->
        [1] 翻转最上面的那张，就完成了。
       *[other] 翻转最上面的 { $count } 张，就完成了。
    }
}
stack_flip_to_join = { $end ->
    [left] 翻转左端的 { $count } 本书，让 { $first } 挨着 { $second }。
    [right] 翻转右端的 { $count } 本书，让 { $first } 挨着 { $second }。
   *[top] { $count ->
        [1] 翻转最上面的那张，让 { $first } 挨着 { $second }。
       *[other] 翻转最上面的 { $count } 张，让 { $first } 挨着 { $second }。
    }
}
stack_play = 走 { $mv }。

stack_next_largest = 还没归位的当中，{ $piece }最大。
stack_next_smallest = 还没归位的当中，{ $piece }最小。
stack_next = 下一个要归位的是 { $piece }。
stack_fetch = { $end ->
    [left] 把它翻到左端。
    [right] 把它翻到右端。
   *[top] 把它翻到最上面。
}
stack_turn_over_at_home = { $piece }位置对了，但上下反了。把它翻过来。
stack_turn_over = 先把 { $piece }翻过来，这样下一次翻转后它的朝向就对了。
stack_delivered = 这样 { $piece }就归位了，以后不用再动。

stack_law = { $is_burnt ->
    [yes] 任何排列都能到达目标：翻三次就能让任何一个棋子归位且朝向正确，不影响它后面的棋子。
   *[no] 任何排列都能到达目标：翻两次就能让任何一个棋子归位，不影响它后面的棋子。
}
