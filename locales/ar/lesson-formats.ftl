lesson_untitled = درس بلا عنوان

lesson_error_newer = إنه بالصيغة { $version }، من إصدار أحدث؛ أعد تحميل الصفحة لتحصل عليه
lesson_error_no_version = ليس فيه رقم صيغة، فهو ليس درسًا من Permuzzle، أو هو تالف
lesson_error_cut_short = فيه { $found } من أصل { $stated ->
    [zero] { $stated } تحدٍّ
    [one] تحدٍّ واحد
    [two] تحديين
    [few] { $stated } تحديات
    [many] { $stated } تحديًا
   *[other] { $stated } تحدٍّ
}، فهو مبتور؛ انسخه كله
lesson_error_no_end = إنه لا ينتهي بالعلامة «{ "\u2066" }&end{ "\u2069" }»، فهو مبتور؛ انسخه كله
lesson_error_unpacked = حجمه بعد فك الضغط يتجاوز الحد، وهو { $megabytes } ميغابايت
lesson_error_large_challenge = التحدي { $number } يتجاوز أحد الحدود: { $characters } حرف في أي نص عدا التعليمات، أو { $choices } خيارات، أو { $others } وضعية أخرى
lesson_error_other_pieces = في التحدي { $number }، قطع إحدى الوضعيات الأخرى مختلفة
lesson_error_bad_field = تعذّرت قراءة «{ $field }» في التحدي { $number } ({ $why })
lesson_error_unknown_field = لا يوجد حقل اسمه «{ $field }»؛ الحقول هي { $known }
lesson_error_is_backup = هذه نسخة احتياطية؛ استعدها من صفحة «للمعلمين»
lesson_error_not_a_backup = هذه ليست نسخة احتياطية من Permuzzle
lesson_error_challenges = لا يزيد الدرس على { $limit } تحديًا
lesson_error_title = العنوان يتجاوز الحد، وهو { $limit } حرف
lesson_error_prompt = تعليمات التحدي { $number } تتجاوز الحد، وهو { $limit } حرف
lesson_error_in_challenge = في التحدي { $number }: { $why }
lesson_error_not_json = إنه ليس بصيغة JSON سليمة ({ $why })
lesson_error_not_a_flag = يجب أن تكون قيمة «{ $field }» إما true أو false
lesson_error_not_a_list = يجب أن تكون قيمة «{ $field }» قائمة
lesson_error_not_text = يجب أن تكون قيمة «{ $field }» نصًا
lesson_error_not_text_in_challenge = يجب أن تكون قيمة «{ $field }» في التحدي { $number } نصًا
lesson_error_damaged = إنه تالف
lesson_error_name = لا يزيد الاسم على { $limit } حرفًا
lesson_error_codes = عدد الرموز يتجاوز الحد { $limit }
code_error_damaged = هذا الرمز تالف: اطلبه مرة أخرى
code_error_other_lesson = هذا الرمز، وهو من { $name }، لدرس آخر، أو لنسخة من هذا الدرس لم يحفظها هذا المتصفح
code_error_newer = هذا الرمز من إصدار أحدث: أعد تحميل الصفحة

column_removed = { $number } (محذوف)
hand_in_joined = الأفضل من { $count ->
    [zero] { $count } رمز
    [one] رمز واحد
    [two] رمزين
    [few] { $count } رموز
    [many] { $count } رمزًا
   *[other] { $count } رمز
}
hand_in_numbered = { $name } ({ $number })
hand_in_same_name = الاسم نفسه مع { $other }، لكنه عمل آخر
hand_in_same_work = العمل نفسه مع { $other }، لكن باسم آخر
outcome_not_given = ليس في نسخته
outcome_untried = بلا محاولة
outcome_unfinished = غير مكتمل
outcome_solved = محلول
outcome_over_limit = فوق الحد
outcome_right = صحيح
outcome_wrong = خطأ
outcome_answered = مُجاب
outcome_checking = جارٍ التحقق…
outcome_unchecked = لم يُفحص
outcome_right_call = حكم صحيح بالاستحالة
outcome_wrong_call = حكم خاطئ بالاستحالة
summary_solved = محلول في { FORM($moves, "oblique") }
attempt_with_hints = مع تلميحات
attempt_hints_played = التلميحات نفّذت حركات
attempt_saw_solver = بعد مشاهدة الحلّال
attempt_first_called_impossible = بعد حكم أول بالاستحالة

praise_well_spotted = ملاحظة ذكية!
praise_right_call = لا توجد حركات تؤدي إلى الهدف.
praise_not_so_fast = على مهلك.
praise_wrong_call = هذا ممكن. واصل!
praise_nearly = اقتربت!
praise_over_limit = استعملت { FORM($moves, "oblique") }، وهذا فوق الحد. اضغط «من جديد»، وابحث عن طريق أقصر.
praise_perfect = مثالي!
praise_unbeatable = لا أحد يستطيع الحل في أقل من { FORM($moves, "oblique") }.
praise_brilliant = رائع!
praise_beats_best = حللته في { FORM($moves, "oblique") }، فتفوقت على أفضل حل معروف.
praise_excellent = ممتاز!
praise_equals_best = حللته في { FORM($moves, "oblique") }، فعادلت أفضل حل معروف.
praise_well_done = أحسنت!
praise_try_fewer = هل تستطيع حله في أقل من { FORM($moves, "oblique") }؟
praise_solved = حللته في { FORM($moves, "oblique") }.

csv_name = الاسم
csv_score = الدرجة
csv_done = المنجز
csv_perfect = المثالي
csv_result = النتيجة { $number }
csv_mark = العلامة { $number }
csv_moves = الحركات { $number }
csv_answer = الإجابة { $number }
csv_minimum = الحد الأدنى { $number }
csv_note = الملاحظة { $number }
csv_problem = المشكلة
csv_best_known = أفضل حل معروف { $count }
csv_refused_code = السطر { $line } ({ $excerpt }): { $why }
