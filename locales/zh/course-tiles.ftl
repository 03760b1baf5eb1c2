course_tiles = 数字华容道
course_tiles_summary = 一行一行来，角上有个小窍门。

course_tiles_walk = 带滑块走
course_tiles_walk_try = 你能把 1 移到左上角吗？
course_tiles_walk_ask = 一个滑块刚走了一步。现在空格在哪里？
course_tiles_walk_choice_1 = 在它前面
course_tiles_walk_choice_2 = 在它后面
course_tiles_walk_choice_3 = 哪里都有可能
course_tiles_walk_nudge = 一步一步看，每当 1 移动时，注意空格。
course_tiles_walk_because = 空格留在了后面。想再走一步，就让空格从滑块旁边绕过去，重新来到它前面。
course_tiles_walk_practise = 把 1 带到左上角。

course_tiles_corner = 进角
course_tiles_corner_try = 1 已经到家了。你能把第一行排成 1、2、3 吗？
course_tiles_corner_ask = 为什么不先放好 2，再放 3？
course_tiles_corner_choice_1 = 3 要进去，就得把 2 挤出来
course_tiles_corner_choice_2 = 2 必须最后放
course_tiles_corner_choice_3 = 那样太慢了
course_tiles_corner_nudge = 假设 1 和 2 被粘住了。要把 3 滑上去，空格必须在角上。可空格是怎么到那里的呢？
course_tiles_corner_because = 2 一放好，角上就成了死胡同。所以先把 2 停在角上，把 3 带到它下面，再把它们一起滑回家。
course_tiles_corner_practise = 完成第一行。

course_tiles_rescue = 被困的滑块
course_tiles_rescue_try = 2 停好了，3 却卡在它旁边。你还能完成第一行吗？
course_tiles_rescue_ask = 3 被困在 2 旁边。怎么办才好？
course_tiles_rescue_choice_1 = 在角上不停地转圈
course_tiles_rescue_choice_2 = 把 1 挪开
course_tiles_rescue_choice_3 = 把 3 带远一些，重新开始
course_tiles_rescue_nudge = 一步一步看。3 往下走了多远？
course_tiles_rescue_because = 在田字格里转圈，滑块的顺序永远不会变。把 3 带到两格以外，就能照常进角了。
course_tiles_rescue_practise = 完成第一行。小心陷阱。

course_tiles_columns = 最后两行
course_tiles_columns_try = 还剩两行。你能完成吗？试试先把 4 和 7 一起放进去。
course_tiles_columns_ask = 为什么最后两行要一列一列地排？
course_tiles_columns_choice_1 = 按列排更快
course_tiles_columns_choice_2 = 只剩一行时，滑块没法互相越过
course_tiles_columns_choice_3 = 数字是往下排的
course_tiles_columns_nudge = 想一想：如果 4、5、6 都排好了，最后一行却是 8、7，会怎样？
course_tiles_columns_because = 所以要横着用进角的窍门：把 4 停在 7 的位置上，把 7 带到它右边，再一起滑回家。最后三块转圈就行。
course_tiles_columns_practise = 从左边开始，完成最后两行。

course_tiles_impossible = 能做到吗？
course_tiles_impossible_try_1 = 你能把它们排好，让 1 和 2 在上面、空格在最后吗？
course_tiles_impossible_try_2 = 这个呢？
course_tiles_impossible_reason = 对！顺时针读，滑块是 1、3、2，滑动只能让它们转圈。而目标是 1、2、3。
course_tiles_impossible_ask = 每滑一次，就是把一个滑块和空格交换。如果空格最后回到原处，一共交换了多少次？
course_tiles_impossible_choice_1 = 奇数次
course_tiles_impossible_choice_2 = 偶数次
course_tiles_impossible_choice_3 = 都有可能
course_tiles_impossible_nudge = 让空格走开再回来，路线随你选，数一数步数。
course_tiles_impossible_because = 每走出一步，就得走回一步。可是两个滑块互换了位置，不管怎么换，都要交换奇数次才能到家。所以无论盘面多大，都永远还原不了。

course_tiles_alone = 十五数码
course_tiles_alone_practise = 全部还原吧：先从上往下排两行，再从左往右一列一列排。
