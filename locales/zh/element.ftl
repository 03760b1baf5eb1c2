element_steps = 步骤
element_looking_for_solution = 正在寻找解法…
element_back_to_topic = 返回“{ $topic }”
element_no_code = 无法加载它的代码：{ $why }

element_cannot_be_shown = 无法显示这个谜题。{ $why }
element_no_puzzle = 需要指定 puzzle，如 pancakes 或 fifteen
element_bad_controls = controls 必须是 full、basic、board、player、none 或 strip
element_bad_theme = theme 必须是 auto、light 或 dark
element_no_language = 无法加载语言“{ $code }”，所以这个谜题以英语显示。
element_bad_solution = solution 必须是 method、fast 或 optimal，不能是“{ $text }”
element_solution_and_steps = 同时给出了解法和步骤列表，但只能显示其中一个
element_bad_topic = { $puzzle } 没有探索主题“{ $text }”；可用的有 { $topics }
element_bad_topic_input = 这个主题不接受 { $name }="{ $text }"
element_topic_needs_board = 这个主题不能使用此局面；请省略局面，或给出类似 { $example } 的局面
element_bad_link = 指向这个谜题的链接带有 data-{ $kind }="{ $text }"，它必须是 { $least } 到 { $most } 的数
element_no_steps = 指向这个谜题的链接带有 data-step，但没有步骤列表
element_misspelt = 这个谜题没有属性“{ $name }”。你是想写“{ $meant }”吗？
library_no_position = 游戏需要一个局面
library_bad_theme = theme 必须是 light 或 dark
element_bad_seconds = seconds 必须是不小于 0 的数
element_no_answer = 求解器没有给出答案
