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
course_backspin_relay_because = 双胞胎交换了，谁也看不出来。而且双胞胎总能找到：一面的外圈有十二个球，颜色却只有九种。
course_backspin_relay_practise = 把最后几个球送回家。你会用到接力。

course_backspin_conveyor = 传送带
course_backspin_conveyor_try = 红色直槽和紫色直槽对齐，就连成了一根管子。你能把一个红色球送到紫色直槽的中间吗？
course_backspin_conveyor_ask = 从紫色直槽送进四个球。哪个走得最远，能进到红色直槽里？
course_backspin_conveyor_choice_1 = 第一个
course_backspin_conveyor_choice_2 = 最后一个
course_backspin_conveyor_choice_3 = 它们都留在紫色直槽里
course_backspin_conveyor_nudge = 一步一步看最后五步。原来在里面的球怎么样了？
course_backspin_conveyor_because = 每个新球都把别的球往前推。所以依次送进红、红、紫、紫，两条直槽的内圈球就都齐了。
course_backspin_conveyor_practise = 把一个红色球送进紫色直槽。

course_backspin_spokes = 一次两条直槽
course_backspin_spokes_practise = 对齐红色直槽，往紫色直槽里依次送进红、红、紫、紫。

course_backspin_alone = 整个圆盘
course_backspin_alone_practise = 全部还原吧。往紫色、粉色和青色直槽里送球，分别对齐红色、黄色和蓝色直槽。然后完成外圈。
