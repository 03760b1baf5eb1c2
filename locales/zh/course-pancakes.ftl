course_pancakes = 翻煎饼
course_pancakes_summary = 哪一摞都能排好，煎焦的也不怕。从这里开始最合适。

course_pancakes_top = 翻到顶上
course_pancakes_top_try = 你能把最大的 5 号煎饼翻到最上面吗？
course_pancakes_top_ask = 要把一张煎饼翻到最上面，铲子该插在哪里？
course_pancakes_top_choice_1 = 紧贴它的上面
course_pancakes_top_choice_2 = 紧贴它的下面
course_pancakes_top_choice_3 = 整摞的下面
course_pancakes_top_nudge = 按“播放”，看看铲子插在哪里。
course_pancakes_top_because = 翻转会把铲起的煎饼整个倒过来，所以贴着铲子的那张会落到最上面。翻一次总是够的。
course_pancakes_top_practise = 把 5 翻到最上面。

course_pancakes_down = 翻到盘底
course_pancakes_down_try = 最大的煎饼应该在最下面。你能把 5 翻到盘底吗？
course_pancakes_down_ask = 5 明明要下去，为什么先把它翻上来？
course_pancakes_down_choice_1 = 只有最上面的煎饼才能落到最下面
course_pancakes_down_choice_2 = 大煎饼更难翻
course_pancakes_down_choice_3 = 怎么翻都一样
course_pancakes_down_nudge = 按“播放”。落到盘底之前，5 在哪里？
course_pancakes_down_because = 翻转会让最上面和最下面互换。所以要翻两次：先翻到顶上，再把整摞翻过来。
course_pancakes_down_practise = 把 5 放到最下面。

course_pancakes_again = 再来一遍
course_pancakes_again_try = 5 已经到家了。不动它，你能排好其他煎饼吗？
course_pancakes_again_ask = 已经排好的煎饼该怎么办？
course_pancakes_again_choice_1 = 和其他的一起翻
course_pancakes_again_choice_2 = 再把它们翻到顶上
course_pancakes_again_choice_3 = 铲子再也不插到它们下面
course_pancakes_again_nudge = 按“播放”，盯住这一摞的底部。
course_pancakes_again_because = 排好的煎饼就当作盘子的一部分。剩下的是一道更小的题，还是那两次翻转：最大的先上去，再下来。
course_pancakes_again_practise = 从最大的开始，排好这一摞。

course_pancakes_impossible = 能做到吗？
course_pancakes_impossible_try_1 = 只翻 3 次，你能排好这一摞吗？
course_pancakes_impossible_try_2 = 这一摞呢？也只翻 3 次。
course_pancakes_impossible_reason = 对！相邻的两张应该相差 1，4 应该贴着盘子。这里 2–4、4–1、1–3 和 3–盘子都不对：有四处接错了。
course_pancakes_impossible_ask = 这一摞有四处接错了。翻一次能改变几处连接？
course_pancakes_impossible_choice_1 = 一处
course_pancakes_impossible_choice_2 = 两处
course_pancakes_impossible_choice_3 = 翻到的每一处
course_pancakes_impossible_nudge = 翻几次试试。铲起的那一叠里，中间的煎饼换邻居了吗？
course_pancakes_impossible_because = 只有铲子插入的那一处会变。所以四处接错，至少要翻四次。不用试遍所有翻法，你就证明出来了。

course_pancakes_alone = 一整摞
course_pancakes_alone_practise = 把七张都排好：最大的先上去，再下来，然后重复。

course_pancakes_burnt = 焦面朝下
course_pancakes_burnt_try = 现在每张煎饼都有一面煎焦了。你能把 3 放到最下面，而且焦面朝下吗？
course_pancakes_burnt_ask = 3 在最上面，准备下去。这时它应该怎么放？
course_pancakes_burnt_choice_1 = 焦面朝下
course_pancakes_burnt_choice_2 = 焦面朝上
course_pancakes_burnt_choice_3 = 都可以
course_pancakes_burnt_nudge = 按“播放”。最后一次翻转让它发生了什么变化？
course_pancakes_burnt_because = 送它下去的那次翻转也会给它翻面。所以它出发时必须焦面朝上。如果不是，就先单独翻它一次。
course_pancakes_burnt_practise = 把 4 放到最下面，焦面朝下。

course_pancakes_burnt_alone = 一整摞焦煎饼
course_pancakes_burnt_alone_practise = 把五张都排好，焦面全部朝下。
