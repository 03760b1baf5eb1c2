solver_invalid_board = 它收到的盘面无效
solver_no_memory = 浏览器不给那么多内存
solver_slow_to_load = 加载时间太长
solver_not_downloaded = 下载失败；如果网站已更新，请刷新页面
solver_not_allowed = 本页不允许它启动
solver_other_release = 它来自另一个版本，请刷新页面
solver_went_silent = 它没有响应了，可能是内存不足
solver_too_many_positions = 要搜索的局面太多
