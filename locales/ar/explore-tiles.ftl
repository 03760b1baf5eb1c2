invariant_introduction = تُقرأ البلاطات صفًا صفًا من اليسار إلى اليمين، وتوصَل بخيوط إلى أماكنها في الهدف. كل تقاطع <strong>تعاكس</strong>: زوج ترتيبه خاطئ. أزح بعض البلاطات، وراقب المجموع.
invariant_rows_label = { $count ->
    [zero] صف
    [one] صف
    [two] صفان
    [few] صفوف
    [many] صفًا
   *[other] صف
} بين الفراغ ومكانه
invariant_odd_label = فردي: مستحيل
invariant_even_label = زوجي: ممكن
invariant_sideways = انزاحت البلاطة { $tile } أفقيًا. ترتيب القراءة هو نفسه، فلم يتغير شيء.
invariant_jump = قفزت البلاطة { $tile } فوق { $jumped ->
    [zero] { $jumped } بلاطة
    [one] بلاطة واحدة
    [two] بلاطتين
    [few] { $jumped } بلاطات
    [many] { $jumped } بلاطة
   *[other] { $jumped } بلاطة
} في ترتيب القراءة، فتغيّر عدد التعاكسات من { $before } إلى { $after }: وهذا تغيّر <strong>{ $parity }</strong>.
invariant_row_changed = وتغيّر صف الفراغ أيضًا، فيحافظ المجموع على زوجيته.
invariant_repair = أصلحها: بادل بين { $first } و{ $second }
invariant_break = أفسدها: بادل بين { $first } و{ $second }
invariant_equal_tiles = ليس لهذه اللوحة مقدار لا متغير نحسبه.
invariant_14_15 = مبادلة 14 و15
invariant_odd_width = عرض فردي
invariant_latest_moves = آخر الحركات
invariant_column_tile = البلاطة
invariant_column_rows = الصفوف
invariant_column_total = المجموع
invariant_not_needed = لا يلزم
invariant_total = { $total }، { $parity }

swaps_numbers = أي أعداد مختلفة، بأي ترتيب
swaps_use_tiles = استعمل بلاطات اللوحة
swaps_against_goal = هذه بلاطات اللوحة، فتُعدّ مرتبة إذا كانت بترتيب هدفها: { $order }.
swaps_not_different = اكتب عددين أو أكثر، كلها مختلفة.
swaps_needed_label = { $count ->
    [zero] مبادلة
    [one] مبادلة
    [two] مبادلتان
    [few] مبادلات
    [many] مبادلة
   *[other] مبادلة
} للترتيب
swaps_made_label = { $count ->
    [zero] مبادلة
    [one] مبادلة
    [two] مبادلتان
    [few] مبادلات
    [many] مبادلة
   *[other] مبادلة
} حتى الآن
swaps_introduction = كل تقاطع <strong>تعاكس</strong>: زوج ترتيبه خاطئ. انقر عددين لتبادل بينهما.
swaps_change = المبادلة بين { $first } و{ $second } غيّرت عدد التعاكسات من { $before } إلى { $after }: فالتغيّر <strong>{ $change }، من النوع { FORM($parity, "definite") }</strong>.
swaps_count = { $count ->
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
swaps_sorted = تم الترتيب في { FORM($swaps, "oblique") } (عدد { $swaps_parity })، بدءًا من { $inversions ->
    [zero] { $inversions } تعاكس
    [one] تعاكس واحد
    [two] تعاكسين
    [few] { $inversions } تعاكسات
    [many] { $inversions } تعاكسًا
   *[other] { $inversions } تعاكس
} (عدد { $inversions_parity }).
swaps_sort = رتّب بأقل المبادلات
swaps_stop = توقف
swaps_one = مبادلة واحدة

every_order_introduction = لقياس مدى اختلاط العناصر طريقتان: أقل عدد من المبادلات يرتّبها، وعدد التعاكسات، أي الأزواج التي ترتيبها خاطئ. النتيجتان تختلفان. قارن بينهما: أفردية كل منهما أم زوجية؟
every_order_items = العناصر
every_order_order = الترتيب
every_order_swaps = المبادلات
every_order_inversions = التعاكسات
every_order_parity = الزوجية
every_order_agree = كلتاهما { FORM($parity, "feminine") }
every_order_disagree = مختلفتان
every_order_draw = ارسم
every_order_most = مع { $items ->
    [zero] { $items } عنصر
    [one] عنصر واحد
    [two] عنصرين
    [few] { $items } عناصر
    [many] { $items } عنصرًا
   *[other] { $items } عنصر
} يكون أكبر عدد لازم من المبادلات { $swaps }، وفي الترتيب المعكوس تتقاطع كل الأزواج، وعددها { $pairs }.
every_order_check_heading = افحص أكثر بكثير
every_order_items_to_check = عدد العناصر للفحص
every_order_check_all = افحص كل ترتيبات { $items ->
    [zero] { $items } عنصر
    [one] عنصر واحد
    [two] عنصرين
    [few] { $items } عناصر
    [many] { $items } عنصرًا
   *[other] { $items } عنصر
} ({ $orders })
every_order_check_some = افحص { NUMBER($orders) } ترتيب عشوائي طوله { $items }
every_order_tally = من بين { $orders ->
    [zero] { NUMBER($orders) } ترتيب
    [one] ترتيب واحد
    [two] ترتيبين
    [few] { NUMBER($orders) } ترتيبات
    [many] { NUMBER($orders) } ترتيبًا
   *[other] { NUMBER($orders) } ترتيب
} بطول { $items }، عدد الزوجي بالطريقتين { NUMBER($both_even) }، وعدد الفردي بالطريقتين { NUMBER($both_odd) }. <strong>حالات الاختلاف: { NUMBER($disagreeing) }.</strong>
every_order_no_check_suffices = لا يوجد فحص يشمل كل الأحجام. أما البرهان الذي في «المبادلات» فيشملها.
