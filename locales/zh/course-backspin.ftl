course_backspin = Backspin
course_backspin_summary = 先学怎么收尾，再学怎么填直槽。

course_backspin_push = 穿过圆盘
course_backspin_push_try = 有三个球不在家。你能把它们推过圆盘，送回家吗？
course_backspin_push_ask = 把哪个球推进空位最好？
course_backspin_push_choice_1 = 最近的那个
course_backspin_push_choice_2 = 和空位同色、又不在家的球
course_backspin_push_choice_3 = 已经在家的球
course_backspin_push_nudge = 一步一步看。比一比每个球和它落进的区域。
course_backspin_push_because = 这样那个球就到家了，它留下的空位又会告诉你下一种颜色。每次都问自己：空位是什么颜色？
course_backspin_push_practise = 不断用同色的球去填空位。

course_backspin_impossible = 能做到吗？
course_backspin_impossible_try_1 = 只走 3 步，你能完成吗？
course_backspin_impossible_try_2 = 只有一个绿色球不在家。你能用 3 步完成吗？
course_backspin_impossible_reason = 对！绿色球要换区域，就得穿过去再回来。而且要等别的球腾出位置，它才能过去。
course_backspin_impossible_ask = 空位开始在 A 面，最后也必须在 A 面。每推一次，它就换到另一面。一共可能推了多少次？
course_backspin_impossible_choice_1 = 偶数次
course_backspin_impossible_choice_2 = 奇数次
course_backspin_impossible_choice_3 = 多少次都行
course_backspin_impossible_nudge = 推几个球试试，每推一次就说出空位在哪一面。
course_backspin_impossible_because = 腾位置要推一次，绿色球要推两次，一共三次。可次数必须是偶数，所以至少要四次。

course_backspin_relay = 接力
course_backspin_relay_try = 现在走多少步都可以。B 面上两个同色的球能帮上忙。
course_backspin_relay_ask = 接力之后，两个帮忙的球互换了位置。为什么这不要紧？
course_backspin_relay_choice_1 = 以后会换回来
course_backspin_relay_choice_2 = 它们在另一面
course_backspin_relay_choice_3 = 它们颜色相同
course_backspin_relay_nudge = 一步一步看，注意从 B 面过来的两个球。
course_backspin_relay_because = 双胞胎交换了，谁也看不出来。而且双胞胎总能找到：一面的外圈有十二个球，颜色却只有九种。只有另一面没有能填空位的球时，才用接力。
course_backspin_relay_practise = 把最后几个球送回家。你会用到接力。

course_backspin_restart = 回家太早
course_backspin_restart_try = 空位已经回到白色弧槽，可还有两个球不在家。你能完成吗？
course_backspin_restart_ask = 白色球都在家。该用什么填空位？
course_backspin_restart_choice_1 = 一个白色球
course_backspin_restart_choice_2 = 一个已经在家的球
course_backspin_restart_choice_3 = 任何一个不在家的球
course_backspin_restart_nudge = 一步一步看。第一个球是从哪里来的？
course_backspin_restart_because = 空位就到了那个球原来的位置，又有颜色可找了。你挪走的那个球，稍后会轮到它。
course_backspin_restart_practise = 完成整个圆盘。先推一个不在家的球。

course_backspin_conveyor = 传送带
course_backspin_conveyor_try = 红色直槽和紫色直槽对齐，就连成了一根管子。你能把一个红色球送到紫色直槽的中间吗？
course_backspin_conveyor_ask = 从紫色直槽送进四个球。哪个走得最远，能进到红色直槽里？
course_backspin_conveyor_choice_1 = 第一个
course_backspin_conveyor_choice_2 = 最后一个
course_backspin_conveyor_choice_3 = 它们都留在紫色直槽里
course_backspin_conveyor_nudge = 一步一步看最后五步。原来在里面的球怎么样了？
course_backspin_conveyor_because = 每个新球都把别的球往前推。所以依次送进红、红、紫、紫，两条直槽的内圈球就都齐了。
course_backspin_conveyor_practise = 把一个红色球送进紫色直槽。

course_backspin_ready = 球和空位
course_backspin_ready_try = 已经送进一个红色球了。你能再送进一个吗？
course_backspin_ready_ask = 假设你的球在 B 面的弧槽里。它怎样才能到紫色直槽？
course_backspin_ready_choice_1 = 在这一面上滑过去
course_backspin_ready_choice_2 = 先推到 A 面，再推回来
course_backspin_ready_choice_3 = 到不了
course_backspin_ready_nudge = 一步一步看。有没有哪个球不穿过圆盘就换了区域？
course_backspin_ready_because = 把你的球移到 A 面，把空位移到直槽的外端，再把球推过去。要移动空位，就推外圈的其他球：球从哪里来，空位就到哪里去。如果空位在直槽里面，先让它沿着对齐的两条直槽走到 A 面的外圈。
course_backspin_ready_practise = 把第二个红色球送进紫色直槽。

course_backspin_free = 困在里面
course_backspin_free_try = 红、红、紫都送进去了，可别的紫色球都在直槽里面。你能再送进一个吗？
course_backspin_free_ask = 你要的球在另一条直槽里面。怎样把它弄出来？
course_backspin_free_choice_1 = 往那一对直槽里随便送球
course_backspin_free_choice_2 = 直接把它滑进弧槽
course_backspin_free_choice_3 = 换一种颜色代替
course_backspin_free_nudge = 一步一步看，注意出来的那个紫色球。
course_backspin_free_because = 把那条直槽和与它配对的直槽对齐：黄色配粉色，蓝色配青色。它们还没完成，所以随便往里送球，直到你的球出来。
course_backspin_free_practise = 救出一个紫色球，再把它送进紫色直槽。

course_backspin_spokes = 一次两条直槽
course_backspin_spokes_practise = 对齐红色直槽，往紫色直槽里依次送进红、红、紫、紫。

course_backspin_alone = 整个圆盘
course_backspin_alone_practise = 全部还原吧。往紫色、粉色和青色直槽里送球，分别对齐红色、黄色和蓝色直槽。然后完成外圈。
