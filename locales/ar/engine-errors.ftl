error_text_too_long = طول النص يتجاوز الحد، وهو 1 ميغابايت
error_unknown_puzzle = لا يوجد لغز اسمه «{ $text }»؛ جرّب { $ids } أو { $last_id }
error_bead_count = عدد الخرزات خارج الحدود، وهي من 3 إلى 100
error_turntable_width = عدد خرزات الدوّارة خارج الحدود، وهي من 2 إلى { $beads }، أي عدد خرزات المسار
error_board_size = اللوحة خارج الحدود، وهي من 2 إلى 12 بلاطة في الضلع
error_piece_count = عدد القطع خارج الحدود، وهي من 1 إلى 500
error_fixed_size = عدد المواضع في { $puzzle } دائمًا { $pieces }؛ فمعرّفه يحدد الحجم

error_empty = قائمة القطع فارغة
error_not_a_number = العنصر { $item }، «{ $text }»، ليس عددًا صحيحًا
error_label_too_large = العنصر { $item }، وهو { $text }، يتجاوز الحد 9,999
error_open_range = المدى عند العنصر { $item } يحتاج إلى عدد في كل من طرفيه
error_open_list = قوس حول القائمة بلا نظير، فقد تكون القائمة مقطوعة؛ أغلقه أو احذفه
error_beside_list = هناك أعداد بجانب قائمة بين قوسين أو علامتي اقتباس؛ احذفها أو ضعها داخلها
error_colon_range = يُكتب المدى بالنقاط، كما في { "\u2066" }{ $text }{ "\u2069" }، ويسير واحدًا واحدًا؛ اكتب غير ذلك كاملًا، وضع مسافة بعد رقم الحالة
error_tatham = هذه بذرة أو لعبة محفوظة من برنامج Fifteen لسايمون تاثام، ولا يمكن قراءتها؛ انسخ معرّف اللعبة بدلًا منها، مثل { "\u2066" }3x3:1,0,3,7,2,5,8,4,6{ "\u2069" }
error_wrong_count = في القائمة { $found ->
    [zero] { $found } عدد
    [one] عدد واحد
    [two] عددان
    [few] { $found } أعداد
    [many] { $found } عددًا
   *[other] { $found } عدد
}، لكن { $puzzle } يحتاج إلى { $needed }
error_size_asked_for = الحجم المطلوب
error_wrong_row = في الصف { $row } يوجد { $found ->
    [zero] { $found } عدد
    [one] عدد واحد
    [two] عددان
    [few] { $found } أعداد
    [many] { $found } عددًا
   *[other] { $found } عدد
}، لكن عرض اللوحة { $needed }
error_negative_size = العنصر { $item } هو { $piece }: الأحجام السالبة خاصة باللغز { $burnt }
error_negative_label = العنصر { $item } هو { $piece }: لا يجوز أن تكون الأرقام سالبة
error_zero_size = العنصر { $item } هو 0: الأحجام تبدأ من 1

error_piece_missing = العنصر «{ $piece }» ناقص
error_piece_foreign = العنصر «{ $piece }» لا مكان له هنا
error_piece_repeated = العنصر «{ $piece }» يظهر { $found }
error_piece_miscounted = العنصر «{ $piece }» يظهر { $found } بدلًا من { $needed }
error_more_pieces = وهناك أيضًا { $count ->
    [zero] { $count } خطأ
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
} من هذا النوع

error_on_line = في السطر { $line }: { $error }
error_other_size = يقول النص إن اللوحة { "\u2066" }{ $width }x{ $height }{ "\u2069" }، لكن اللغز هو { $puzzle }
error_title_or_pieces = هل السطر { $line } عنوان أم جزء من القائمة؟ ضع # قبله، أو احذف كلماته
error_size_or_piece = هل العدد { $number } في السطر الأول هو الحجم أم قطعة؟ ضع # قبله، أو اكتب القائمة في سطر واحد
error_one_number_or_two = هل { $text } عدد واحد أم عددان؟ احذف الفاصلة، أو ضع مسافة بعدها
error_bracketed_size = هل { "\u2066" }({ $size }){ "\u2069" } تعني { "\u2066" }-{ $size }{ "\u2069" }؟ اكتبها بإشارة السالب، أو بلا قوسين
error_numbered_rows = هل العمود الأول يرقّم الصفوف أم فيه قطع؟ احذفه، أو اكتب القائمة في سطر واحد
error_goal_in_position = النص «{ $text }» هدف، فأعطه على أنه الهدف واحذفه من الوضعية
error_heading_in_position = النص «{ $text }» عنوان لعمود أعداد ليست قطعًا؛ احذف ذلك العمود أو مرّر النص إلى { "\u2066" }solve --batch{ "\u2069" }
error_other_order = النص «{ $text }» يقول إن القطع مسرودة بترتيب غير الذي يُقرأ هنا؛ اسردها بالترتيب المعتاد واحذف تلك الكلمات
error_stack_order = النص «{ $text }» يقول إن الفطائر مسرودة بترتيب غير الذي يُقرأ هنا؛ اضبط order على top-first أو bottom-first بما يوافقه، أو احذف تلك الكلمات
error_bad_switch = يجب أن تكون قيمة { $name } إما { $off } أو { $on }

error_no_columns = في هذا الصف خلية واحدة فقط، فلا خلية فيه للوضعية
error_no_puzzle = لم توجد حالة تسمّي لغزها، فحدّد اللغز أيضًا
error_no_position_column = لم يوجد عمود أو مفتاح فيه وضعيات؛ سمِّه «position»
error_several_shapes = يمكن قراءة الحالات بأكثر من طريقة
cases_options = { $why }، فاختر واحدة: { $options }
cases_option = { "\u2066" }--shape { $shape }{ "\u2069" } إذا صحّ أن: { $description }
error_unknown_shape = لا يوجد شكل اسمه «{ $text }»؛ اكتب pairs، أو لكل عمود puzzle أو position أو goal أو skip، وبينها فواصل، مع position مرة واحدة
error_one_column = في كل سطر قطعة واحدة؛ فإن كانت كومة واحدة فأعطها بالخيار { "\u2066" }--file{ "\u2069" }، وإلا فضع فاصلة بعد كل منها
error_unquoted_position = تمتد الوضعية إلى العمود التالي، فضعها بين علامتي تنصيص
error_two_separators = الأعداد مفصولة بطريقتين، فقد يكون بعضها أعمدة أخرى؛ افصلها كلها بالطريقة نفسها، أو حدّد { "\u2066" }--shape{ "\u2069" }
error_too_few_numbers = ليس في السطر الأعداد التي يتطلبها شكل الملف
error_not_a_case = النص «{ $text }» ليس وضعية؛ ضع # قبله إن كان تعليقًا
error_stray_goal = يجب أن يأتي الهدف بعد وضعيته مباشرة؛ أما الهدف الواحد لكل الحالات فيُعطى خارج الملف
error_goal_missing = لا هدف يلي هذه الوضعية كما يلي غيرها
error_late_goal = كان { $column } فارغًا حتى هنا، وقد يكون فيه الهدف؛ بيّن ما هو بالخيار { "\u2066" }--shape{ "\u2069" }
error_second_heading = بدأ عنوان آخر جدولًا ثانيًا، وهو يحتاج إلى ملف خاص به
error_json_line = هذا ليس كائن JSON كاملًا لا يتجاوز 1 ميغابايت
error_json_list = من هنا ليس النص قائمة JSON كاملة لا تتجاوز كل حالة فيها 1 ميغابايت، فأُهمل الباقي
error_many_columns = في الحالة أعمدة أو مفاتيح أكثر من الحد، وهو 100
error_several_cases = في النص عدة وضعيات، فافتحه في «إعداد» لتختار واحدة أو تصنع منها درسًا، أو مرّره إلى { "\u2066" }solve --batch{ "\u2069" }

error_not_cycles = الدورات أعداد بين أقواس دائرية، مثل { "\u2066" }(1 3)(2 5){ "\u2069" }
error_cycle_place = لا يوجد موضع رقمه { $place }: في الدورات تُعدّ المواضع من 1 إلى { $last }
error_cycle_repeat = الموضع { $place } يرد مرتين في دورة واحدة

error_cycles_or_list = هل { $text } دورات أم قائمة واحدة؟ اكتب «cycles» قبلها، أو احذف أقواسها
rewrite_cycles = اقرأها دورات
rewrite_one_list = اقرأها قائمة واحدة
error_cycles_overlap = هذه الدورات تشترك في موضع، فهل تُطبَّق من اليسار فتعطي { $from_left }، أم من اليمين فتعطي { $from_right }؟ اكتب ما تقصده
rewrite_from_left = من اليسار
rewrite_from_right = من اليمين
error_count_or_piece = هل العدد الأول { $number } هو عدد القطع أم قطعة؟ ضع نقطتين رأسيتين بعده، أو + قبله
rewrite_count = العدد { $number } هو عدد القطع
rewrite_piece = العدد { $number } قطعة
error_several_stacks = هل كل صف كومة كاملة، أم الصفوف كومة واحدة حجمها { $count }؟ افتحها في «إعداد» أو مرّرها إلى { "\u2066" }solve --batch{ "\u2069" }، وإلا فاكتب القائمة الواحدة في سطر واحد
rewrite_one_stack = كومة واحدة حجمها { $count }
rewrite_stacks = { $count ->
    [zero] { $count } كومة
    [one] كومة واحدة
    [two] كومتان
    [few] { $count } كومات
    [many] { $count } كومة
   *[other] { $count } كومة
}
error_which_step = هل تسير النقاط من { $first } إلى { $last } بخطوة { $step } أم بخطوة 1؟ اكتب الأعداد كلها
error_case_or_sign = هل الحروف الكبيرة أم الصغيرة هي ذات الوجه المحروق إلى الأعلى؟ اكتب أعدادًا بإشاراتها، أو حروفًا من نوع واحد
error_which_colour = النص «{ $text }» بداية لكل من { $names }، فاكتب حرفين على الأقل من كل لون

error_with_advice = { $error }؛ { $advice }
advice_blank_last = الفراغ ناقص، فاكتب 0 في موضعه، أو في النهاية ليكون الأخير
rewrite_blank_last = ضع الفراغ في الآخر
advice_lost_zero = ربما سقط 0 من أوله، فإن كان كذلك فاكتب { "\u2066" }{ $text }{ "\u2069" }
advice_signed_digits = إن كان كل رقم قطعة فاكتب { "\u2066" }{ $text }{ "\u2069" }
rewrite_as = اقرأه { "\u2066" }{ $text }{ "\u2069" }
advice_cycles = إذا كانت مكتوبة بصيغة الدورات فاكتب «cycles» قبلها
advice_equal_tiles = لا يجوز أن تتساوى البلاطات إلا إذا كان الهدف قائمة فيها التكرارات نفسها

error_in_goal = في الهدف: { $error }
error_unknown_goal = لا يوجد هدف اسمه «{ $text }»؛ أعطِ قائمة بالقطع، أو reversed، أو للبلاطات blank-first أو spiral
error_tile_goal = الهدف { $name } للبلاطات فقط
error_fixed_goal = للغز backspin هدف واحد لا يقبل غيره: كل كرة في منطقة من لونها

error_not_a_move = الحركة { $number }، «{ $text }»، ليست من حركات هذا اللغز؛ اكتب { $form }
error_illegal_move = الحركة { $number }، وهي { $text }، غير جائزة: { $why }
error_no_slide = الحركة { $number } غير جائزة: لا مجال لتحريك { $mover } { $way }
error_mover_blank = الفراغ
error_mover_tile = بلاطة
error_way_up = إلى الأعلى
error_way_down = إلى الأسفل
error_way_left = إلى اليسار
error_way_right = إلى اليمين
error_other_letters = { $error }. تصير الحركات كلها جائزة إذا كان ما تحرّكه الحروف هو { $letters }: اجعل قيمة letters هي { $letters }
error_slid_past_end = الإزاحات قبل الحركة { $number } تتجاوز نهاية المسار
error_letters_in_name = يجب أن تذكر الحركة المسمّاة بلاطاتها بالأرقام، لأن بلاطة الحرف تتوقف على اللوحة
error_too_many_moves = عدد الحركات يتجاوز الحد 100,000
error_brackets_too_deep = تداخل الأقواس يتجاوز الحد 32
error_unmatched_bracket = القوس عند الحرف { $at } ليس له قوس يقابله
error_bad_repeat = العلامة ^ عند الحرف { $at } تحتاج إلى حركة أو قوس قبلها، وإلى عدد لا يقل عن 1 بعدها
error_count_or_move = هل العدد عند الحرف { $at } حركة، أم هو يعدّ غيره أو يرقّمه؟ اكتب التكرار هكذا { "\u2066" }(a b)^2{ "\u2069" }، واترك الحركة وحدها بين مسافتين
error_stray_mark = العلامة { $mark } عند الحرف { $at } في غير محلها
error_bad_name = لا يصلح «{ $name }» اسمًا: استعمل حرفًا لاتينيًا، يليه حتى 11 حرفًا أو رقمًا
error_name_taken = للاسم { $name } معنى آخر من قبل
error_empty_definition = يحتاج الاسم { $name } إلى حركات بعد العلامة =
error_definition_limit = التعريفات تتجاوز الحد، وهو 20 اسمًا، لكل منها 2,000 حرف
error_bad_pair = يأخذ كل من conj وcomm شيئين، كما في { "\u2066" }comm(f0, (f1 f2)){ "\u2069" }؛ انظر الحرف { $at }
error_no_shift = النقل ممكن مع الخرزات فقط؛ انظر الحرف { $at }
error_shift_past_end = النقل عند الحرف { $at } يخرج عن المسار، وقلباته من f0 إلى { "\u2066" }f{ $last }{ "\u2069" }
error_no_inverse = لا يمكن عكس حركات backspin، لأن معكوساتها تتوقف على الثقب
error_bad_at = قيمة «at» هي «{ $text }»، ويجب أن تكون عددًا صحيحًا من 0 إلى { $moves }، وهو عدد الحركات

error_other_puzzle = إنها تخص لغزًا آخر
error_past_track = القلبات على هذا المسار من f0 إلى { "\u2066" }f{ $last }{ "\u2069" }
error_past_stack = عدد القطع في القلبة هنا من 1 إلى { $most }
error_no_such_tile = لا توجد بلاطة كهذه
error_not_beside_blank = هذه البلاطة ليست بجانب الفراغ
error_equal_tiles = بجانب الفراغ أكثر من بلاطة كهذه، فاكتب اتجاه حركتها: U أو D أو L أو R
error_is_hole = هذه الخانة هي الثقب
error_not_beside_hole = هذه الكرة ليست بجانب الثقب، ولا يمكن إدارتها لتقابله

error_unknown_solver = لا يوجد حلّال اسمه «{ $text }»؛ جرّب method أو fast أو optimal
error_census_too_large = التعداد يزور كل وضعية، وحدّه 479,001,600 ترتيب (12 فطيرة) من 24 قطعة على الأكثر
error_census_memory = الذاكرة لا تكفي لهذا التعداد

error_label_count = تحتاج labels إلى تسمية لكل قطعة مختلفة، بينها فواصل: أي إلى { $needed }، لا { $found }
error_long_label = عدد حروف التسمية «{ $text }» أكثر من { $limit }
error_blocks_need_beads = الخيار blocks للخرزات، ولا خرزات في { $puzzle }
error_block_size = يجب أن تكون قيمة blocks عددًا من الخرزات من { $least } إلى { $most }، لا «{ $text }»
