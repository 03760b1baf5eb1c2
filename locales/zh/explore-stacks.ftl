stack_shortcut_gaps = 盘面现在有 <strong>{ $gaps } 个断口</strong>，所以至少需要 { $moves }。
stack_shortcut_explanation = 粉色小旗标出的是<strong>断口</strong>：两个棋子现在相邻，在目标中却不相邻。一摞煎饼下面的盘子，算作目标中最后一张的邻居。一次翻转只分开一对，所以至多补好一个断口。看，最短解法几乎每翻一次就补好一个。
stack_shortcut_method_heading = 常规方法
stack_shortcut_method = 在没归位的棋子中找出最大的。先把它翻到一端，再翻回家，以后就不动它了。
stack_shortcut_method_for_goal = 找出目标中最后一个还没放对的位置。把该放在那里的棋子先翻到一端，再翻回家，以后就不动它了。
stack_shortcut_plain_bound = 这样每张煎饼至多翻两次，最后两张合起来至多翻一次：n 不小于 2 时，至多 <strong>2n − 3</strong> 次，{ $count } 张就是 { $flips } 次。
stack_shortcut_burnt_bound = 如果它落下时朝向会不对，就在中间给它翻个面：每个棋子至多翻三次。
stack_shortcut_worst = 这个方法的最坏情况

graph_stacks = { $count } 种摞法
graph_description = 一张图，{ $stacks }由 { $flips } 条表示翻转的边相连
graph_neighbourhood = 摞法太多，画不下，所以这里只显示离你这一摞最近的几种，并标出各自到目标的距离。
graph_flip = 翻 { $size } 张
graph_distance = 你离目标还差 <strong>{ $moves }</strong>。在盘面上翻转，或在这里点一个相邻的点，你走的路就会画出来。
graph_explanation = 每种摞法都标着它到目标的距离。最短解法的每一步都走向更小的数。在 { $stacks }中，最难的（{ $hardest } 种）需要 { $moves }。点远处的一摞，就能从那里开始。

census_introduction = 从目标出发，列出一步能到的局面，再列出两步的，直到没有新局面为止。点一个直条，就能玩一个恰好需要那么多步的局面。
census_use_set_up = 在“设置”里可以改大小。
census_sizes = 或输入任意大小，可以重复
census_summary = 共有 <strong>{ NUMBER($total) }</strong> 个局面。最坏情况需要 <strong>{ $moves }</strong>，这样的局面有 { NUMBER($hardest) } 个。

pancake_numbers_introduction = 煎饼数 <strong>P(n)</strong> 是指：n 张煎饼最难的一摞，用最好的解法也要翻多少次。
pancake_numbers_chart = 翻转次数与煎饼张数的关系：P(n) 略高于 15n/14，远低于 2n − 3
pancake_numbers_legend = 实心点是刚才走遍所有摞法算出来的。空心点引自整数数列在线大全（OEIS）的 A058986。
pancake_numbers_next = 普查 { $pancakes } 张煎饼，就能验证下一个。
pancake_numbers_bounds = 常规方法至多要翻 2n − 3 次。已知 n 很大时，P(n) 大约在 15n/14 和 18n/11 之间（也是引用的结果），所以常规方法远不是最好的。张数很少时，这两个数并不是上下界。
pancake_numbers_table = 煎饼数
pancake_numbers_source = 来源
pancake_numbers_hardest = 最难
pancake_numbers_computed = 计算
pancake_numbers_quoted = 引用
pancake_numbers_quoted_number = { $flips }（引用）
pancake_numbers_none = 无
pancake_numbers_play = 去玩

one_more_sum = 这里把 { $largest } 号煎饼送到底用了 { $sinking }，其余的用了 { $rest }，共 <strong>{ $total }</strong> 次。因为 P({ $n }) = { $number }，所以不可能超过 { $most } 次。
one_more_act_out = 演示一遍
one_more_all = 全部 { $count } 张：{ $moves }
one_more_without = 去掉 { $largest } 号：{ $moves }

growth_introduction = n 张煎饼有 n − 1 种有用的翻法，所以翻 k 次就有 (n − 1)ᵏ 种序列要试，而最难的一摞需要 k = P(n)。记住已经见过的摞法，可以减少到至多 n! 种，虽然少了，但仍然是爆炸式增长。
growth_sequences = 序列（k = { $k }）：<strong>{ $count }</strong> 种，用时：{ $time }。
growth_stacks = 摞法：<strong>{ $count }</strong> 种，用时：{ $time }。
growth_rate = 用时按每秒十亿种计算。
growth_chart = 序列数、摞法数与煎饼张数的关系，用 10 的幂表示
growth_legend = 高度是 10 的指数：每往上一条线，就变成原来的 100,000 倍。超过 10 张煎饼时，k 是引用的。
growth_under_a_second = 不到一秒
growth_seconds = { $count } 秒
growth_minutes = { $count } 分钟
growth_hours = { $count } 小时
growth_days = { $count } 天
growth_years = { NUMBER($count) } 年

hard_stack_best_label = 最少翻转次数
hard_stack_method_label = 常规方法的次数
hard_stack_gaps_label = 个断口
hard_stack_working = 正在计算…
hard_stack_found = <strong>找到了！</strong>它需要 { $moves }，{ NUMBER($total) } 种摞法中只有 { $hardest } 种是这样。
hard_stack_not_yet = <strong>还不行。</strong>这一摞用 { $moves }就能排好，还差 { $short }。
hard_stack_field = 你的一摞，从上往下
hard_stack_not_eight = 请给出八个不同的大小。
hard_stack_arrange = 手动摆放
hard_stack_show_one = 给我看一个
