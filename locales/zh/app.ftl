app_name = Permuzzle
app_tab_title = { $page } · Permuzzle
number_of_count = { $number } / { $count }
made_to_order = 按需出题
dialog_close = 关闭
try_again = 重试
part_loading = 正在加载…
part_not_loaded_title = 未能加载
part_not_loaded = 无法加载 Permuzzle 的这一部分。请检查网络后重试。如果网站已更新，请重新加载页面。
published_none = 这份 Permuzzle 只在这台电脑上，别人打不开指向它的链接。文件或图片在哪里都能用。要使用链接，请填写网上一份副本的地址。
published_in_use = 链接指向以下副本：{ $address }
published_address = 已发布副本的地址
published_use = 使用
published_refused = 这不是别人能打开的网址。请从已发布副本的地址栏复制。

header_to_home = Permuzzle：全部谜题
header_to_courses = Permuzzle：所有闯关路线
header_to_levels = Permuzzle：地图
header_to_teach = Permuzzle：教师专区

notice_bad_link = 这个链接有错误。
notice_unclear_link = 链接里的局面不明确，所以盘面是随机打乱的。
notice_bad_lesson = 无法打开这个课程。
notice_bad_lesson_file = 这个文件无法作为课程打开。
notice_kept_lesson = 这是上次保存在这里的课程。链接里是另一个版本。
notice_open_older = 打开那个版本的副本
notice_dismiss = 知道了

file_too_large = 文件超过了 { $megabytes } MB 的上限
file_unreadable = 无法读取文件
file_not_text = 文件不是纯文本，请另存为文本或 CSV
storage_cannot_save = 浏览器暂时无法保存：存储空间被禁用或已满。你可以继续，但刷新或关闭这个标签页后，新内容会丢失。
storage_damaged = 有些已保存的内容无法读取，已单独存放。其余内容完好。
copy = 复制
copy_label = 复制：{ $what }
copy_done = 已复制。
copy_refused = 浏览器不允许复制。内容已选中，请按 Ctrl+C 或 ⌘C。

minimum_pending = 正在找最短解法…
minimum_impossible = 无解
minimum_too_large = 只用这些走法，要搜索的局面太多了
minimum_failed = 求解器停止了，所以最少步数未知
minimum_retry = 求解器还没算完就停止了。
minimum_proved = 最短解法：{ $moves }
minimum_best_known = 已知最佳：{ $moves }

keys_title = 按键
keys_anywhere = 通用
keys_anywhere_list = Tab 在盘面和按钮之间切换。P 开始演示。? 打开本说明。Esc 关闭本说明。
keys_playing = 游戏时
keys_playing_list = H 给出提示。Ctrl+Z 撤销，Ctrl+Y 重做（Mac 上用 ⌘）。空格键和回车键作用相同。
keys_books_heading = 书本
keys_presenting = 演示时
keys_presenting_list = Page Down、右箭头、下箭头或空格键：先走下一步，再显示答案和比较，然后进入下一题或下一个探索主题。Page Up、左箭头或上箭头：后退。R、B 或句点键揭晓。C 比较。Shift 加方向键在盘面上操作。Esc 退出。按数字键可输入学生报的局面。
keys_letter_shortcuts = 使用单个字母作快捷键

language_title = 语言
language_machine_translated = 除英语外，所有语言都是机器翻译，未经人工审校。
language_how_to_correct = 要纠正错误，请在 Permuzzle 源代码的 <code>locales</code> 文件夹里修改那句话。具体做法见源代码中的 <code>docs/translating.md</code>。
language_not_loaded = 无法加载这种语言。第一次使用需要联网。
language_of_link = 链接的语言
language_of_reader = 跟随读者
start_description = 玩一玩、解一解 Top Spin、数字华容道、翻煎饼和 Backspin。
start_loading = Permuzzle 正在加载。
start_advice = 如果此消息一直不消失，请重新加载页面。Permuzzle 需要 JavaScript，以及以下浏览器或更新版本：{ $browsers }。
start_old_browser = 此浏览器太旧，无法运行 Permuzzle。可用的最低版本为：{ $browsers }。
start_no_wasm = Permuzzle 需要 WebAssembly，但此浏览器已将其关闭或屏蔽。
start_not_downloaded = 无法下载 Permuzzle。请检查网络，然后重新加载页面。
