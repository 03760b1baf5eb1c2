course_topspin = Top Spin
course_topspin_summary = 先连成一串，再用两个窍门对付最后几颗。

course_topspin_jump = 一跳三格
course_topspin_jump_try = 你能让 2 挨着 1，排在它的顺时针一侧吗？
course_topspin_jump_ask = 一颗珠子在转盘的一端。转动一次，它会走多远？
course_topspin_jump_choice_1 = 两格
course_topspin_jump_choice_2 = 三格
course_topspin_jump_choice_3 = 四格
course_topspin_jump_nudge = 一步一步看，数数 2 走了几格。
course_topspin_jump_because = 它会落到另一端，正好走三格。所以远处的珠子可以三格三格地跳回家。
course_topspin_jump_practise = 让 2 挨着 1，排在它的顺时针一侧。

course_topspin_close = 太近，跳不了
course_topspin_close_try = 不拆散 1、2、3 这一串，你能让 4 挨着 3，再让 5 挨着 4 吗？
course_topspin_close_ask = 4 离家只有一格。它应该先往哪边走？
course_topspin_close_choice_1 = 靠近 3
course_topspin_close_choice_2 = 远离 3
course_topspin_close_choice_3 = 绕一整圈
course_topspin_close_nudge = 一步一步看，注意 4。
course_topspin_close_because = 要靠近一格，3 就也得上转盘。而排在转盘第二位的珠子会走远一格。这样走到离家三格，再跳回去。
course_topspin_close_practise = 给这一串再接上两颗珠子。

course_topspin_skip = 回跳
course_topspin_skip_try = 只剩四颗，没地方跳了。你能让 9 挨着 8，又保住这一串吗？这很难，可以按“教教我”看一看。
course_topspin_skip_ask = 回跳会暂时拆散这一串。做完以后，这一串会怎样？
course_topspin_skip_choice_1 = 倒过来了
course_topspin_skip_choice_2 = 少了一颗
course_topspin_skip_choice_3 = 和原来一样
course_topspin_skip_nudge = 按“播放”，看看最后的 6、7、8。
course_topspin_skip_because = 转完八次，除了三颗珠子，其余都回到原处。所以别半路停下！这一招值得背下来。最后四颗里，要归位的那颗离家两格时就用它。
course_topspin_skip_practise = 用回跳让 9 挨着 8。

course_topspin_twice = 离家一格
course_topspin_twice_try = 还剩三颗，10 离家只有一格。你能让它挨着 9 吗？试试回跳两次。
course_topspin_twice_ask = 10 离家一格，可回跳一次要退两格。哪颗珠子先回跳？
course_topspin_twice_choice_1 = 10
course_topspin_twice_choice_2 = 紧跟在 10 后面的那颗
course_topspin_twice_choice_3 = 9
course_topspin_twice_nudge = 一步一步看前八次转动。哪颗珠子往回越过了两颗？
course_topspin_twice_because = 这会把 10 推到离家两格的地方，接着它自己就能回跳了。如果还剩四颗就更快：先转动这四颗，再回跳。
course_topspin_twice_practise = 回跳两次，让 10 挨着 9。

course_topspin_impossible = 能做到吗？
course_topspin_impossible_try_1 = 这条轨道是直的，转盘可以滑动。你能把珠子排好吗？
course_topspin_impossible_try_2 = 如果只有 5 和 6 交换了呢？
course_topspin_impossible_reason = 对！在直轨道上，怎么转都不能只交换两颗珠子。下一步会告诉你为什么。
course_topspin_impossible_ask = 把四颗珠子转动一次，相当于交换几次？
course_topspin_impossible_choice_1 = 一次
course_topspin_impossible_choice_2 = 两次
course_topspin_impossible_choice_3 = 三次
course_topspin_impossible_nudge = 转一次试试。哪些珠子互换了位置？
course_topspin_impossible_because = 外面两颗交换，里面两颗也交换。转动总是相当于偶数次交换，而这一排要交换奇数次才能到家。不过，环形轨道有办法绕过去。

course_topspin_leap = 绕远路
course_topspin_leap_try = 11 和 12 交换了，不过这条轨道是环形的。你能让 12 绕到 11 的另一边吗？可以按“教教我”看一看。
course_topspin_leap_ask = 每次飞跃，12 都越过四颗珠子。其他珠子共有十一颗。飞跃三次后，它在哪里？
course_topspin_leap_choice_1 = 回到原处
course_topspin_leap_choice_2 = 比原处前进了一颗
course_topspin_leap_choice_3 = 比原处后退了一颗
course_topspin_leap_nudge = 飞跃三次会越过十二颗珠子。按“播放”验证一下。
course_topspin_leap_because = 它越过全部十一颗，又多越过一颗。这正是你需要的那次交换。有二十颗珠子时，让 20 飞跃五次。
course_topspin_leap_practise = 排好整条轨道。最后两颗要用飞跃。

course_topspin_alone = 真正的玩具
course_topspin_alone_practise = 还原全部二十颗：先连成串，再回跳，需要的话再飞跃。
