player_scramble = اخلط
player_undo = تراجع
player_redo = أعِد
player_reset = من جديد
player_teach = علّمني
player_hint = تلميح
player_solve = حُلّ
player_play = شغّل
player_pause = أوقف
player_step_back = خطوة للخلف
player_step_forward = خطوة للأمام
player_cancel = إلغاء
player_take_best = خذ أفضل ما وُجد
player_coach = المدرّب
player_arrange = عدّل
player_goal = الهدف
player_one_of_goals = هدف من { $count }
player_solver = الحلّال
player_solver_method = خطوة بخطوة
player_solver_fast = سريع
player_solver_optimal = الأقصر
player_speed = السرعة
player_moves_made = عدد الحركات
player_time_used = الوقت
player_rejoin = عودة إلى الخطوات
player_named_moves = حركات مسمّاة
player_board_label = { $description }. { $keys }
player_goal_label = الهدف: { $description }

player_impossible = مستحيل.
player_no_way = لا توجد حركات تؤدي إلى الهدف من هنا.
player_solver_stopped = توقف الحلّال: { $why }. لعبتك محفوظة؛ حاول مجددًا.
player_crashed = حدث خطأ وتوقف Permuzzle. أعد تحميل الصفحة لتتابع من حيث كنت.
player_board_crashed = حدث خطأ وتوقفت هذه اللوحة. أعد تحميل الصفحة لتبدأ من جديد.
player_reload = إعادة التحميل

status_solved = تم الحل
status_solved_in = تم الحل في { FORM($moves, "oblique") }
announce_position = الآن { $position }.
announce_aim = المفتاح Enter سينفّذ: { $sentence }
announce_cursor = الموضع { $number }: { $piece }.
announce_cursor_and_picked = الموضع { $number }: { $piece }. اخترت: { $picked }.
announce_no_piece = الفراغ

caption_no_moves = لا توجد حركات تتابعها.
caption_end_heading = النهاية
caption_ended_at_goal = هذا هو الهدف، في { FORM($moves, "oblique") }.
caption_ended = المجموع: { $moves }.
caption_searching_heading = جارٍ البحث
caption_no_bounds_yet = جارٍ البحث عن حل…
caption_bounds = على الأقل { $at_least }، وأفضل ما وُجد { $found }.
caption_arranging_heading = التعديل
caption_arranging = اسحب قطعة فوق أخرى، أو انقر قطعتين، لتبادل بينهما.
caption_arranging_burnt = اسحب قطعة فوق أخرى، أو انقر قطعتين، لتبادل بينهما. وانقر قطعة مرتين لتقلبها.
caption_arranging_by_keys = اختر قطعة بمفاتيح الأسهم. اضغط Enter على قطعتين لتبادل بينهما.
caption_arranging_burnt_by_keys = اختر قطعة بمفاتيح الأسهم. اضغط Enter على قطعتين لتبادل بينهما، أو مرتين على قطعة لتقلبها.
hint_idea = تلميح: الفكرة
hint_piece = تلميح: القطعة
hint_move = تلميح: الحركة
caption_hint = { $sentence } اضغط «تلميح» مرة أخرى لتنفيذ الحركة.
caption_solution_heading = الحل
caption_goal = هذا هو الهدف.
caption_well_done = أحسنت!
caption_solver_helped = وجد الحلّال الحل
caption_scramble_to_try = اضغط «اخلط» لتجرّب بنفسك.
caption_scramble_to_begin = هذا هو الهدف. اضغط «اخلط» لتبدأ.
caption_move_heading = الحركة { $number } من { $count }
caption_step_heading = الخطوة { $number } من { $count } · { $quality }

caption_from_here = من هنا: { $moves }
caption_shortest_from_here = أقصر حل ممكن من هنا: { $moves }.
caption_unproved_from_here = من هنا: { $moves }؛ ولا يوجد حل أقصر من { $at_least }.
caption_shortest_from_there = أقصر حل ممكن من حيث بدأ الحلّال: { $moves }.
caption_unproved_from_there = من حيث بدأ الحلّال: { $moves }؛ ولا يوجد حل أقصر من { $at_least }.

teach_stage = { $count ->
    [1] { $name }
   *[other] المرحلة { $number } من { $count }: { $name }
}
teach_look_at = انظر إلى { $pieces }.
teach_no_plan = لم يُعثر على طريقة لحل هذه الوضعية.
teach_astray = هذا يفسد ما أنجزته. هل تتراجع؟
teach_take_back = تراجع عنها
teach_carry_on = تابع
teach_before_and_after = قبل: { $before }. بعد: { $after }.

result_perfect = مثالي!
result_with_help = تمّ، بمساعدة
result_took = استعملت { FORM($moves, "oblique") }.
result_is_shortest = هذا أقصر حل ممكن.
result_best_known = أفضل حل معروف: { $moves }.
result_unbeaten = لم يجد الحلّال حلًا أقصر.
next_alone = جرّب وحدك
next_fewer = جرّب في { $count }
next_larger = جرّب: { $size }
next_continue = تابع لعبتك: { $size }
next_another = جرّب غيره
stars_label = النجوم: { $count } من 3
review_button = أين أخطأت؟
review_looking = جارٍ فحص حركاتك…
review_failed = لم يستطع الحلّال تحديد الموضع.
review_heading = الحركة { $number } لم تقرّبك
review_text = لعبتَ «{ $sentence }» جرّب غيرها. يبقى للهدف: { $moves }.

coach_heading = المدرّب: { $coaching }
coach_measuring = جارٍ القياس…
coach_closer = اقتربت!
coach_farther = ابتعدت.
coach_no_closer = لم تقترب.
coach_exactly = الباقي { $moves } بالضبط.
coach_between = الباقي بين { $at_least } و{ FORM($moves, "oblique") }.

player_move_not_allowed = الحركة { $mv } غير مسموح بها هنا. استعمل فقط: { $allowed }.
