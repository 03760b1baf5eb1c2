block_find_biggest_out_of_place = جِد أكبر فطيرة في غير مكانها
block_find_smallest_out_of_place = جِد أصغر فطيرة في غير مكانها
block_find_biggest = جِد أكبر الفطائر كلها
block_find_under_a_bigger = جِد أول فطيرة تقع تحت أكبر منها
block_find_one_bigger = جِد الفطيرة الأكبر من العليا بحجم واحد
block_flip_under = اقلب من تحتها
block_flip_above = اقلب من فوقها
block_flip_unsorted = اقلب كل ما لم يُرتَّب
block_flip_whole = اقلب الكومة كلها
block_flip_top_to_its_place = اقلب الفطيرة العليا إلى مكانها
block_flip_top = اقلب { $count } من الأعلى
block_repeat_until_sorted = كرّر حتى تترتب
block_repeat = كرّر { $count ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
block_if_not_on_top = إذا لم تكن في الأعلى
block_if_on_top = إذا كانت في الأعلى
block_if_not_sorted = إذا لم تكن الكومة مرتبة
block_if_smallest_on_top = إذا كانت الصغرى في الأعلى
block_if_burnt_down = إذا كان وجه العليا المحروق إلى الأسفل
block_if_burnt_up = إذا كان وجه العليا المحروق إلى الأعلى
block_end = نهاية

robot_error_unknown_block = ليست للروبوت لبنة اسمها «{ $id }»
robot_error_too_many = لا يزيد الروبوت على { $limit } لبنة
robot_error_no_end = في الروبوت «كرّر» أو «إذا» بلا «نهاية»
robot_error_stray_end = في الروبوت «نهاية» ليس قبلها «كرّر» ولا «إذا»

robot_sorts_all = إنه يرتّب كل كومة حتى الحجم { $size }، في { $flips ->
    [zero] { $flips } قلبة
    [one] قلبة واحدة
    [two] قلبتين
    [few] { $flips } قلبات
    [many] { $flips } قلبة
   *[other] { $flips } قلبة
} في أسوأ حالة.
robot_fails_on = إنه يتوقف دون أن يرتّب الكومة { $stack }. ولا تخدعه أي كومة أصغر.
robot_loops_on = إنه يدور بلا نهاية مع الكومة { $stack }. ولا تخدعه أي كومة أصغر.
robot_too_slow_on = إنه ما زال يعمل بعد { NUMBER($limit) } خطوة مع الكومة { $stack }.
robot_sorts_sample = ويرتّب أيضًا كل كومة مخلوطة أكبر جُرّبت: عددها { $count }، حتى الحجم { $size }.
robot_sample_too_slow = ومع كومة حجمها { $size } احتاج إلى خطوات أكثر من أن تُتابَع، فانتهت التجربة هناك.
robot_fails_on_larger = إنه يرتّب كل كومة حتى الحجم { $size }، لكنه يتوقف دون أن يرتّب الكومة { $stack }.
robot_loops_on_larger = إنه يرتّب كل كومة حتى الحجم { $size }، لكنه يدور بلا نهاية مع الكومة { $stack }.
robot_too_few_flips = لقد رتّب كل كومة جُرّبت، لكن عدد قلباته لا يتجاوز { NUMBER($flips) } أبدًا، وبعض الكومات التي حجمها { NUMBER($size) } تحتاج إلى أكثر.

robot_title = روبوت الفطائر
robot_question = ما التعليمات التي تعطيها لصديق ليرتّب بها أي كومة؟
robot_burnt = فطائر محروقة
robot_open_own = افتح آخر روبوت بنيته
robot_error_stack = يجب أن يرد في كومة الروبوت كل حجم من 1 إلى n مرة واحدة، وألا تزيد n على { $limit }
robot_blocks = اللبنات
robot_more_blocks = لبنات أخرى
robot_add = أضف: { $block }
robot_instructions = التعليمات
robot_no_blocks = اضغط لبنة لتضيفها هنا.
robot_move_up = انقل اللبنة إلى الأعلى
robot_move_down = انقل اللبنة إلى الأسفل
robot_remove = احذف اللبنة
robot_picked = اللبنة { $number } محدَّدة: { $block }. ستوضع التالية تحتها.
robot_count = العدد في اللبنة { $number }
robot_size = الفطائر
robot_size_option = كومة من { $size }

robot_step = خطوة
robot_ready = اضغط «خطوة»، فينفّذ الروبوت لبنة واحدة.
robot_step_said = { $block }: { $result }.
robot_found = إنها الفطيرة { $size }
robot_found_none = لا توجد
robot_flipped = يقلب { $count } من الأعلى
robot_nothing_to_flip = لا يوجد ما يُقلب
robot_condition = { $is_so ->
    [yes] نعم
   *[no] لا، فننتقل إلى نهايتها
}
robot_until = { $goes_in ->
    [yes] لم تترتب بعد
   *[no] صارت مرتبة
}
robot_went_round = جولة أخرى
robot_passed = نتابع
robot_ended_sorted = توقف الروبوت، وترتبت الكومة في { $flips ->
    [zero] { $flips } قلبة
    [one] قلبة واحدة
    [two] قلبتين
    [few] { $flips } قلبات
    [many] { $flips } قلبة
   *[other] { $flips } قلبة
}.
robot_ended_unsorted = توقف الروبوت، لكن الكومة غير مرتبة.
robot_ended_looping = لقد مرّ بهذه الحالة نفسها من قبل، فسيدور بلا نهاية.
robot_ended_too_slow = خطواته أكثر من أن نتابعها.

robot_try = جرّب كل الكومات
robot_trying = الكومات المجرَّبة
robot_watch = شاهده يخطئ
robot_worst = روبوتك في أسوأ حالة
robot_watch_worst = { $flips }: شاهد أسوأ كومة له حجمها { $size }
robot_largest_first = { $is_burnt ->
    [yes] الكبرى أولًا: { "\u2066" }3n − 2{ "\u2069" }
   *[no] الكبرى أولًا: { "\u2066" }2n − 3{ "\u2069" }
}
robot_pancake_number = عدد الفطائر { "\u2066" }P(n){ "\u2069" }
robot_table_note = هذه أعداد قلبات؛ وقلب فطيرة واحدة يُحسب أيضًا. عدد الفطائر { "\u2066" }P(n){ "\u2069" } هو ما تحتاج إليه أصعب كومة، فلا يتفوق عليه أي روبوت. اضغط أحد أعدادك لتشاهد كومته.
