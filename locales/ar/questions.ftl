kind_solve = حُلّ اللغز
kind_possible = ممكن أم مستحيل، ولماذا
kind_predict = توقّع الوضعية
kind_fewest_moves = عدد: أقل الحركات
kind_inversions = عدد: التعاكسات
kind_order = عدد: رتبة متتالية
kind_reachable = عدد: الوضعيات التي يمكن بلوغها
kind_build_position = إنشاء: وضعية تحتاج إلى N من الحركات
kind_build_hardest = إنشاء: وضعية من أصعب الوضعيات
kind_build_sequence = إنشاء: متتالية تحرّك بعض القطع فقط
kind_choice = اختيار من متعدد
kind_text = إجابة مفتوحة
kind_page = صفحة شرح
kind_robot = برمجة روبوت الفطائر

ask_within = لا تستعمل أكثر من { FORM($moves, "oblique") }.
ask_only = استعمل هذه الحركات فقط: { $moves }.
ask_predict = أين ستكون القطع بعد الحركات «{ $moves }» (تُقرأ من اليسار)؟
ask_order = { $is_tiles ->
    [yes] الحركات «{ $moves }» (تُقرأ من اليسار) تأخذ الفراغ في جولة وتعيده. كم مرة يجب أن يقوم بهذه الجولة حتى تعود كل بلاطة، لأول مرة، إلى حيث بدأت؟
   *[no] كم مرة يجب أن تنفّذ الحركات «{ $moves }» (تُقرأ من اليسار) حتى تعود كل قطعة، لأول مرة، كما بدأت؟
}
ask_possible = هل يمكن بلوغ الهدف من هذه الوضعية؟ وكيف عرفت؟
ask_fewest_moves = ما أقل عدد من الحركات يبلغ الهدف؟
ask_inversions = { $has_blank ->
    [yes] كم تعاكسًا يوجد؟ اقرأ البلاطات صفًا صفًا من اليسار إلى اليمين، وعُدّ كل زوج ترتيبه عكس ترتيبه في الهدف.
   *[no] كم تعاكسًا يوجد؟ عُدّ كل زوج من القطع ترتيبه عكس ترتيبه في الهدف.
}
ask_reachable = { $is_oval ->
    [yes] كم وضعية لهذه القطع يمكن أن تبلغ الهدف؟ عُدّ الهدف أيضًا، وعُدّ دورانات الوضعية وضعية واحدة.
   *[no] كم وضعية لهذه القطع يمكن أن تبلغ الهدف؟ عُدّ الهدف أيضًا.
}
ask_build_position = ضع القطع بحيث يحتاج أقصر حل إلى { FORM($moves, "oblique") } بالضبط.
ask_build_hardest = ضع القطع بحيث لا تحتاج أي وضعية أخرى إلى حركات أكثر.
ask_build_sequence = جِد متتالية تحرّك { $pieces }، وتترك كل قطعة أخرى كما بدأت.
ask_robot = { $is_burnt ->
    [yes] أعطِ الروبوت تعليمات ترتّب أي كومة، والوجوه المحروقة إلى الأسفل. سيُجرَّب على كل كومة حتى الحجم { $size }، وعلى بعض الكومات الأكبر.
   *[no] أعطِ الروبوت تعليمات ترتّب أي كومة. سيُجرَّب على كل كومة حتى الحجم { $size }، وعلى بعض الكومات الأكبر.
}

notation_stack = كل عدد يعني قلب ذلك العدد من الفطائر من الأعلى.
notation_shelf = الحركة L3 تقلب ثلاثة كتب من الطرف الأيسر، وR3 ثلاثة من الأيمن.
notation_beads = الحركة f0 تقلب { $window ->
    [zero] { $window } خرزة
    [one] خرزة واحدة
    [two] خرزتين
    [few] { $window } خرزات
    [many] { $window } خرزة
   *[other] { $window } خرزة
} من الموضع الذي تبدأ فيه الخرزة { $bead }، وf1 من الموضع التالي، وهكذا.
notation_tiles = كل عدد يزيح البلاطة التي تحمله.
notation_equal_tiles = كل عدد يزيح البلاطة التي تحمله بجانب الفراغ. وإذا وُجدت اثنتان فالحرف U أو D أو L أو R يحدد اتجاه الإزاحة.
notation_backspin = اسم الخانة ينقل كرتها إلى الثقب.

why_every_position = كل وضعيات هذا اللغز قابلة للحل
why_count = { $is_tiles ->
    [yes] عدد التعاكسات { $parity }
   *[no] بينها وبين الهدف عدد { $parity } من المبادلات
}
why_total = مجموع التعاكسات والصفوف التي بين الفراغ ومكانه عدد { $parity }
why_keeps_law = إنها توافق الهدف في كل ما لا تستطيع القلبات تغييره
why_breaks_law = إنها تخالف الهدف في شيء لا تغيّره أي قلبة
why_nearly_there = قطع قليلة فقط في غير أماكنها
why_tried = حاولت فلم أستطع

reply_verdict = { $is_possible ->
    [yes] ممكن: { $why }
   *[no] مستحيل: { $why }
}
reply_tries = { $count ->
    [zero] { $count } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $count } محاولات
    [many] { $count } محاولة
   *[other] { $count } محاولة
}

feedback_checking = جارٍ التحقق…
feedback_unchecked = لم يستطع هذا الجهاز التحقق من الإجابة. لقد حُفظت، وستصل إلى معلمك.
feedback_for_teacher = تم الحفظ. سيقرأ معلمك إجابتك حين تسلّم.
feedback_other_choice = فكّر في مثال تختبر به اختيارك، ثم اختر من جديد.

feedback_verdict_tiles = { $counts_rows ->
    [yes] عُدّ التعاكسات، وأضف عدد الصفوف بين الفراغ ومكانه. ماذا تفعل إزاحة واحدة بهذا المجموع؟
   *[no] عُدّ التعاكسات، وأزح بلاطة، ثم عُدّ من جديد. ما الذي لا يتغير؟
}
feedback_verdict_law = فكّر فيما تستطيع القلبة تغييره. { $law }
feedback_verdict_free = هل تستطيع إيصال قطعة إلى مكانها، ثم أخرى دون أن تفسد الأولى؟
feedback_wrong_reason = حكمك صحيح، لكن السبب غير صحيح. { $flaw }
feedback_tried = عدم إيجاد حل لا يبرهن شيئًا: فقد يجده غيرك. ابحث عن قاعدة تخضع لها كل حركة.
feedback_nearly_there = أن تبدو قريبة من الهدف ليس برهانًا. ابحث عن قاعدة تشمل كل وضعية.
feedback_not_every_position = بعض وضعيات هذا اللغز لا حل له. فما الذي يميّزه؟
feedback_count_again = هذا هو ما يجب عدّه، لكن عُدّه مرة أخرى.
feedback_rows_matter = على لوحة عرضها زوجي، الإزاحة إلى الأعلى أو الأسفل تحوّل عدد التعاكسات بين الفردي والزوجي. ما الذي يتغير معه أيضًا؟
feedback_reason_disagrees = هذا السبب يؤيد الحكم الآخر.
feedback_parity_is_free = لا فرق بين الفردي والزوجي في هذا اللغز. فما الذي قد يُحدث فرقًا، إن وُجد؟

feedback_predict_unmoved = هذه هي الوضعية قبل أي حركة. بادل بين القطع، أو اكتب الوضعية.
feedback_predict_stopped = هذه هي الوضعية بعد الحركة { $count } من { $all }. واصل.
feedback_predict_backwards = هذا ناتج تنفيذ الحركات من الأخيرة إلى الأولى. ابدأ من اليسار، فالترتيب مهم.
feedback_predict_sides = الترتيب صحيح. تحقق الآن من اتجاه كل قطعة: القلبة تقلب وجه كل ما تحرّكه.
feedback_predict_near = المواضع الصحيحة: { $count } من { $all }.
feedback_predict_first = بعد الحركة الأولى تصير الوضعية { $position }. تابع من هناك، حركة حركة.

feedback_fewest_too_few = لا يمكن الحل في { FORM($moves, "oblique") }. جرّب على اللوحة، وانظر ماذا يبقى.
feedback_fewest_too_many = يوجد حل أقصر. ابحث عن حركة تؤدي مهمتين معًا.
feedback_inversions_neighbours = هكذا عددت القطع المتجاورة فقط. الزوج يُحسب مهما تباعدت قطعتاه.
feedback_inversions_blank = هكذا حسبت الفراغ بلاطة. لا تحسبه.
feedback_inversions = { $is_low ->
    [yes] العدد أكبر. خذ القطع واحدة واحدة، وعُدّ ما يأتي بعدها ومكانه قبلها، ثم اجمع.
   *[no] العدد أصغر. عُدّ كل زوج مرة واحدة: انظر مع كل قطعة إلى ما بعدها فقط.
}
feedback_order_zero = يجب تنفيذها مرة واحدة على الأقل.
feedback_order_sooner = يعود كل شيء عندئذ، لكنه يعود قبل ذلك أيضًا. خذ أصغر عدد يقبل القسمة على طول كل دورة.
feedback_order_not_back = { $count ->
    [zero] عندئذ تبقى { $count } قطعة لم تعد. تتبّع واحدة: ما طول دورتها؟
    [one] عندئذ تبقى قطعة واحدة لم تعد. تتبّعها: ما طول دورتها؟
    [two] عندئذ تبقى قطعتان لم تعودا. تتبّع إحداهما: ما طول دورتها؟
    [few] عندئذ تبقى { $count } قطع لم تعد. تتبّع إحداها: ما طول دورتها؟
    [many] عندئذ تبقى { $count } قطعة لم تعد. تتبّع إحداها: ما طول دورتها؟
   *[other] عندئذ تبقى { $count } قطعة لم تعد. تتبّع إحداها: ما طول دورتها؟
}
feedback_reachable_all = هذا عدد كل ترتيبات القطع، لكن بعضها لا يمكن أن يبلغ الهدف.
feedback_reachable = { $is_low ->
    [yes] العدد أكبر. عُدّ الخيارات للموضع الأول، ثم للثاني، واضرب. ثم اسأل: ما نسبة ما يمكن حله؟
   *[no] العدد أصغر. هل عددت وضعية مرتين، أو وضعية لا حل لها؟
}

feedback_built_right = أقصر حل لها يحتاج إلى { FORM($moves, "oblique") }.
feedback_built_solved = هذا هو الهدف نفسه. بادل بين القطع، أو اكتب وضعية.
feedback_built_impossible = لا يمكن بلوغ الهدف من هذه الوضعية أبدًا.
feedback_built_too_easy = يمكن حل وضعيتك في { FORM($moves, "oblique") }: { $way }. اجعلها أصعب.
feedback_built_too_hard = تحتاج وضعيتك إلى { FORM($moves, "oblique") } على الأقل. اجعلها أسهل.
feedback_sequence_nothing = لم يتحرك شيء بعد. نفّذ بعض الحركات على اللوحة.
feedback_sequence_extra = هذا يحرّك أيضًا { $pieces }. جرّب أن تفعل شيئًا، ثم شيئًا آخر، ثم تتراجع عن الأول ثم عن الثاني.
feedback_sequence_unmoved = لم يختلّ شيء آخر، لكن يجب تحريك { $pieces } أيضًا.

fault_no_such_move = ليست في هذا اللغز الحركة { $mv }
fault_no_moves = يحتاج إلى بعض الحركات
fault_no_distance = يحتاج إلى تحديد عدد الحركات
fault_long = متتاليته تتجاوز الحد، وهو { $limit } حركة
fault_impossible = الوضعية مستحيلة، فليس لها أقل عدد من الحركات
fault_repeats = يحتاج إلى قطع كلها مختلفة
fault_oval = ليست للمسار البيضوي خرزة أولى نعدّ منها؛ استعمل مسارًا مستقيمًا
fault_custom = لا يمكن طرح هذا السؤال عن لغز مخصّص
fault_disk_only = لا تُعدّ وضعيات القرص إلا بحركاته كلها
fault_blank_strays = يجب أن تعيد الحركات الفراغ إلى حيث بدأ
fault_too_large = لا يمكن التحقق من الأصعب إذا زاد عدد الترتيبات على { NUMBER($limit) }؛ استعمل قطعًا أقل
fault_pieces = يحتاج إلى قطعتين أو أكثر من قطع اللوحة، بينها فواصل إنجليزية أو مسافات
fault_no_cycle = لا توجد متتالية تحرّك هذه القطع وحدها في دورة
fault_choices = يحتاج إلى خيارين أو أكثر، ليس فيها خيار فارغ
fault_no_right_choice = يجب تحديد أحد الخيارات على أنه الصحيح

position_other_pieces = يجب أن تكون فيها قطع اللوحة نفسها

key_possible = { $is_possible ->
    [yes] ممكن.
   *[no] مستحيل.
}
key_position = تصير الوضعية { $position }.
key_inversions = { $count ->
    [zero] { $count } تعاكس
    [one] تعاكس واحد
    [two] تعاكسان
    [few] { $count } تعاكسات
    [many] { $count } تعاكسًا
   *[other] { $count } تعاكس
}.
key_order = الرتبة { $order }.
key_reachable = { $count }، من ترتيبات عددها { $all }.
key_hardest = عدد الوضعيات التي تحتاج إلى { FORM($moves, "oblique") } هو { NUMBER($count) }، ولا تحتاج أي وضعية إلى أكثر.
key_example_position = إحدى الإجابات { $position }.
paper_as_pictured = الوضعية التي في الصورة
paper_as_pictured_but = الوضعية التي في الصورة، لكن مع { $changes }
paper_ball_at = { $symbol } في { $slot }
paper_hole_at = الثقب في { $slot }
paper_ball_move = انقل الكرة { $symbol } من { $slot } إلى الثقب.
key_example_sequence = إحدى الإجابات تحتاج إلى { FORM($moves, "oblique") }.
key_unmarked = التصحيح لك.
key_robot = إحدى الإجابات طريقة «الكبرى أولًا».
key_with_warning = { $summary }. { $warning }
key_not_proved = هذا غير مبرهَن، فلا يمكن الحكم بصحة أي إجابة. اختر وضعية أسهل.
key_limit_too_low = لا يستطيع أحد الالتزام بهذا الحد.
key_moves_too_few = الحركات المسموح بها لا تبلغ الهدف.
