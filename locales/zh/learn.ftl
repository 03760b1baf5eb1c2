learn_title = 学习
learn_heading = 学会自己还原
learn_introduction = 每关学一个方法：先试一试，再弄懂道理，最后练一练。这些方法在真玩具上也管用。
learn_home_link = 学习还原
learn_continue = 继续：{ $level }
learn_unknown = 没有名为“{ $name }”的教程或关卡
learn_levels_done = 已过 { $done } 关，共 { $count } 关

learn_course_title = 学习：{ $course }
learn_level_done = 已完成
learn_level_next = 下一个
learn_course_done = 你做到了！现在你能自己还原它了。
learn_play = 去玩：{ $toy }
learn_another_course = 再学一种
learn_sequences = 你的窍门

learn_steps = 步骤
learn_step_link = { $is_done ->
    [yes] 第 { $number } 步，已完成
   *[no] 第 { $number } 步
}
learn_kind_try = 试一试。
learn_kind_why = 想一想。
learn_kind_guided = 一起做。
learn_kind_on_request = 该你了。
learn_kind_alone = 自己来。
learn_another = 再来一个
learn_claim = 这做不到
learn_try_first = 先走几步试试。
learn_it_can = 这个能做到。再试试！
learn_out_of_moves = 步数用完了。按“重置”，换个办法试试。
learn_right = 对！{ $because }
learn_wrong = 不太对。{ $nudge }
