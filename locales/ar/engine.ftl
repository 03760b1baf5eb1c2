engine_move_count = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}
    .oblique = { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
engine_flip_count = { $count ->
    [zero] { $count } قلبة
    [one] قلبة واحدة
    [two] قلبتان
    [few] { $count } قلبات
    [many] { $count } قلبة
   *[other] { $count } قلبة
}
    .oblique = { $count ->
        [zero] { $count } قلبة
        [one] قلبة واحدة
        [two] قلبتين
        [few] { $count } قلبات
        [many] { $count } قلبة
       *[other] { $count } قلبة
    }
engine_swap_count = { $count ->
    [zero] { $count } مبادلة
    [one] مبادلة واحدة
    [two] مبادلتان
    [few] { $count } مبادلات
    [many] { $count } مبادلة
   *[other] { $count } مبادلة
}
    .oblique = { $count ->
        [zero] { $count } مبادلة
        [one] مبادلة واحدة
        [two] مبادلتين
        [few] { $count } مبادلات
        [many] { $count } مبادلة
       *[other] { $count } مبادلة
    }
engine_times = { $count ->
    [1] مرة واحدة
    [2] مرتين
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
engine_odd = فردي
    .feminine = فردية
    .definite = الفردي
engine_even = زوجي
    .feminine = زوجية
    .definite = الزوجي

engine_shortest = أقصر حل ممكن: { $length }.
engine_not_proved_shortest = طول الحل { $length }؛ ولا يوجد حل أقصر من { $at_least }.
engine_illegal_move = لا يمكن لعب { $mv } هنا.
engine_too_long = يمكن حل هذه الوضعية، لكن الطريقة لم تجد حلًا ضمن حدّها: 2,000,000 حركة.
engine_unfinished = أُوقف الحلّال قبل أن يجد حلًا.
engine_goal_on_paper = الهدف: { $position }.

verdict_solvable = يمكن من هذه الوضعية بلوغ { $goal }.
verdict_unsolvable = لا يمكن من هذه الوضعية بلوغ { $goal }.
verdict_unknown = لا يُعرف هل يمكن من هذه الوضعية بلوغ { $goal }.
verdict_default_goal = الهدف الافتراضي (الترتيب التصاعدي)
verdict_long_goal = الهدف المعطى
verdict_listed_goal = الهدف { $position }
verdict_named_goal = { $name ->
    [blank-first] الهدف الذي يبدأ بالفراغ
    [spiral] الهدف الحلزوني
   *[reversed] الهدف المعكوس
}
verdict_other_goals = هل المقصود هدف آخر؟ يمكن منها بلوغ { $goals }.

reading_as_list = قُرئت هكذا { $position }: { $notes }.
reading_as_count = قُرئت على أنها { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}: { $notes }.
reading_circles = كل دائرة عدد
reading_dots = النقاط تعني العدّ واحدًا واحدًا
reading_dashes = الشَّرطات تفصل بين الأعداد
reading_blank_word = الكلمة «{ $word }» هي الفراغ
reading_blank_number = العدد { $number } هو الفراغ
reading_blank_cell = الخلية الخالية هي الفراغ
reading_apostrophe = الفاصلة العليا إشارة سالب
reading_comments = أُهملت التعليقات
reading_title = النص «{ $title }» عنوان
reading_label = أُهمل الاسم الذي قبل القائمة
reading_size = الحجم هو { "\u2066" }{ $width }x{ $height }{ "\u2069" }
reading_size_line = السطر الأول هو الحجم
reading_digits = كل رقم قطعة
reading_hexadecimal_digits = كل رقم ست عشري قطعة
reading_rows = الصفوف، وعددها { $rows }، قائمة واحدة
reading_two_rows = الصف الأول من الصفين يرقّم المواضع
reading_empty_cells = أُهملت الخلايا الخالية
reading_one_piece = هي قطعة واحدة، لأن أرقامها ليست من 1 إلى n
reading_underscores = الشَّرطات السفلية تفصل بين الأعداد
reading_blank_space = المكان الخالي في الأعمدة هو الفراغ
reading_first_number = العدد الأول { $number } هو عدد القطع أو رقم الحالة
reading_first_is_piece = العدد الأول { $number } قطعة، إلا إذا وضعت بعده نقطتين رأسيتين
reading_from_zero = عُدّت الأحجام من 0، فزاد كل منها واحدًا
reading_cycles = في كل دورة، القطعة التي مكانها موضع ما تقف في الموضع الذي يليه، والعدّ من 1
reading_letters = الحرف A هو 1، والحرف B هو 2، وهكذا
reading_signs = كل إشارة قطعة حجمها 1
reading_side_letters = الحرف b يعني أن الوجه المحروق إلى الأعلى، وw أن الوجه الأبيض إلى الأعلى
reading_dollar = العلامة $ تنهي القائمة
reading_initials = تُعرف الألوان بحروفها الأولى
reading_stray_beads = { $count ->
    [zero] الأرقام { $missing } ناقصة، فتحقق من الخرزات المرقّمة { $strays }
    [one] الرقم { $missing } ناقص، فتحقق من الخرزة المرقّمة { $strays }
    [two] الرقمان { $missing } ناقصان، فتحقق من الخرزتين المرقّمتين { $strays }
    [few] الأرقام { $missing } ناقصة، فتحقق من الخرزات المرقّمة { $strays }
    [many] الأرقام { $missing } ناقصة، فتحقق من الخرزات المرقّمة { $strays }
   *[other] الأرقام { $missing } ناقصة، فتحقق من الخرزات المرقّمة { $strays }
}
reading_bottom_first = القائمة من الأسفل إلى الأعلى
cases_count_skipped = أُهمل العدد { $number }، على أنه عدد القطع أو الحجم أو رقم حالة
cases_title_skipped = أُهمل «{ $title }» على أنه عنوان
cases_comment_skipped = أُهمل التعليق الذي يبدأ هنا
cases_whole_lines = كل عدد قطعة
cases_first_skipped = يُهمل أول عدد في كل حالة
cases_first_few_skipped = تُهمل أعداد كل حالة قبل العدد رقم { $number }
cases_goal_follows = يلي الوضعيةَ هدفُها في السطر نفسه
cases_last_skipped = يُهمل آخر عدد في كل حالة
cases_end_skipped = تُهمل الأعداد التي بعد القطع
cases_pairs = كل وضعية ثانية هدف للتي قبلها
cases_named_column = العمود «{ $name }»
cases_numbered_column = العمود { $number }
cases_column_puzzle = { $column } هو اللغز
cases_column_position = { $column } هو الوضعية
cases_column_goal = { $column } هو الهدف
cases_column_skipped = يُهمل { $column }
cases_other_columns_skipped = تُهمل الأعمدة الأخرى
cases_arrangement_skipped = في { $column } ما يصلح هدفًا، لكنه يُهمل

reading_moves = قُرئت الحركات على أنها { $moves }.
reading_moves_with_notes = قُرئت الحركات على أنها { $moves }: { $notes }.
reading_move_list = { $length } ({ $moves })
reading_last_letter = الأس أو علامة المعكوس يخص الحرف الأخير، فضع بين قوسين كل ما تريد أن يشمله
reading_product = يُلعب حاصل الضرب من اليسار إلى اليمين
reading_number_is_move = العدد حركة، والتكرار يُكتب هكذا { "\u2066" }(a b)^2{ "\u2069" }
reading_commutator = الصيغة { "\u2066" }[a, b]{ "\u2069" } هي المبدِّل { "\u2066" }a b a' b'{ "\u2069" }
reading_list_of_two = الحركتان بين قوسين مربعين قائمة، ومبدِّلهما يُكتب { "\u2066" }comm(a, b){ "\u2069" }
reading_name_slides = يحتفظ الاسم بإزاحاته
reading_only_named = النص يسمّي بعض الحركات { $name } فقط، فاحذف الاسم وعلامة = لتُلعب
reading_index_after_slide = يدل الرقم على القلبة نفسها مهما سبقه من إزاحات

generator_published = إنها حالة منشورة من أسوأ حالات هذا الحجم
generator_no_more = لا يوجد غير ذلك
generator_out_of_time = لم يتسع الوقت لبرهان المزيد
generator_too_deep = هذا أعمق من أن يُبرهَن في الوقت المتاح، مع أن وضعية كهذه قد توجد؛ جرّب حجمًا أو عددًا أصغر
generator_all_solvable = لا توجد وضعية كهذه: كل وضعيات هذا اللغز قابلة للحل
generator_past_upper_bound = { $is_published ->
    [yes] لا توجد وضعية كهذه: لا تحتاج أي وضعية إلى أكثر من { FORM($length, "oblique") } (نتيجة منشورة)
   *[no] لا توجد وضعية كهذه: لا تحتاج أي وضعية إلى أكثر من { FORM($length, "oblique") }
}
generator_past_hardest = لا توجد وضعية كهذه: أصعب الوضعيات تحتاج إلى { FORM($length, "oblique") }
generator_past_method_length = لا توجد وضعية كهذه: لا تأخذ الطريقة أبدًا أكثر من { FORM($length, "oblique") } في المجموع
generator_past_most_waste = لا توجد وضعية كهذه: تُهدر الطريقة { FORM($length, "oblique") } على الأكثر
idea_join = اجعل { $piece } بجوار { $other }.
idea_home = أعد { $piece } إلى مكانه.
idea_turn_over = اقلب { $piece }.
idea_goal = اتجه نحو الهدف.
idea_area = ابدأ من هنا: { $area }.
idea_in_moves = { $aim } يكفي لذلك: { $moves }.
