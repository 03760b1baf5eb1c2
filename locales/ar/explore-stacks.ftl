stack_shortcut_gaps = في اللوحة الآن <strong>{ $gaps ->
    [zero] { $gaps } فجوة
    [one] فجوة واحدة
    [two] فجوتان
    [few] { $gaps } فجوات
    [many] { $gaps } فجوة
   *[other] { $gaps } فجوة
}</strong>، فهي تحتاج إلى { FORM($moves, "oblique") } على الأقل.
stack_shortcut_explanation = الراية الوردية تدل على <strong>فجوة</strong>: قطعتين متجاورتين هنا وغير متجاورتين في الهدف. والطبق تحت الكومة يُعدّ جارًا لآخر قطعة في الهدف. القلبة تفصل زوجًا واحدًا فقط، فتصلح فجوة واحدة على الأكثر. شاهد كيف يصلح أقصر حل فجوة في كل قلبة تقريبًا.
stack_shortcut_method_heading = الطريقة المعتادة
stack_shortcut_method = ابحث عن أكبر قطعة في غير مكانها. اقلبها إلى الطرف، ثم اقلبها إلى مكانها لتبقى فيه.
stack_shortcut_method_for_goal = ابحث عن آخر موضع في الهدف لم تصل إليه قطعته. اقلب تلك القطعة إلى الطرف، ثم اقلبها إلى مكانها لتبقى فيه.
stack_shortcut_plain_bound = أي قلبتان على الأكثر لكل فطيرة، والأخيرتان تحتاجان معًا إلى قلبة واحدة على الأكثر: فعدد القلبات <strong>{ "\u2066" }2n − 3{ "\u2069" }</strong> حين تكون n تساوي 2 أو أكثر، وهو { $flips } لكومة حجمها { $count }.
stack_shortcut_burnt_bound = وإذا كانت ستصل مقلوبة فاقلبها وحدها بين القلبتين: ثلاث قلبات على الأكثر لكل قطعة.
stack_shortcut_worst = أسوأ كومة للطريقة

graph_stacks = { $count ->
    [zero] { $count } كومة
    [one] كومة واحدة
    [two] كومتان
    [few] { $count } كومات
    [many] { $count } كومة
   *[other] { $count } كومة
}
    .oblique = { $count ->
        [zero] { $count } كومة
        [one] كومة واحدة
        [two] كومتين
        [few] { $count } كومات
        [many] { $count } كومة
       *[other] { $count } كومة
    }
graph_description = مخطط فيه { $stacks }، والروابط فيه { $flips ->
    [zero] { $flips } قلبة
    [one] قلبة واحدة
    [two] قلبتان
    [few] { $flips } قلبات
    [many] { $flips } قلبة
   *[other] { $flips } قلبة
}
graph_neighbourhood = الكومات أكثر من أن تُرسم، فهذه أقربها إلى كومتك، ومع كل منها بُعدها عن الهدف.
graph_flip = اقلب { $size }
graph_distance = أنت على بُعد <strong>{ FORM($moves, "oblique") }</strong> من الهدف. اقلب على اللوحة، أو انقر كومة مجاورة هنا، فيُرسم طريقك.
graph_explanation = على كل كومة بُعدها عن الهدف. أقصر حل ينتقل كل مرة إلى عدد أصغر. من بين { FORM($stacks, "oblique") }، يحتاج الأصعب (وعدده { $hardest }) إلى { FORM($moves, "oblique") }. انقر كومة بعيدة لتبدأ منها.

census_introduction = ابدأ من الهدف، واسرد ما يبعد حركة واحدة، ثم حركتين، حتى لا يبقى جديد. انقر عمودًا لتلعب وضعية تحتاج إلى ذلك العدد بالضبط.
census_use_set_up = غيّر الحجم من «إعداد».
census_sizes = أو أي أحجام، مع التكرار
census_summary = مجموع الوضعيات: <strong>{ NUMBER($total) }</strong>. أسوأ حالة <strong>{ $moves }</strong>، وعدد الوضعيات التي تبلغها { NUMBER($hardest) }.

pancake_numbers_introduction = عدد الفطائر <strong>{ "\u2066" }P(n){ "\u2069" }</strong> هو عدد القلبات التي تحتاج إليها أسوأ كومة حجمها n، إذا حُلّت بأفضل حل ممكن.
pancake_numbers_chart = القلبات مقابل الفطائر: يسير { "\u2066" }P(n){ "\u2069" } فوق { "\u2066" }15n/14{ "\u2069" } بقليل، وتحت { "\u2066" }2n − 3{ "\u2069" } بكثير
pancake_numbers_legend = النقاط المصمتة حُسبت الآن بزيارة كل كومة. والمجوفة منقولة من موسوعة متتاليات الأعداد الصحيحة على الإنترنت (OEIS)، المتتالية A058986.
pancake_numbers_next = تعداد كومات حجمها { $pancakes } يتحقق من العدد التالي.
pancake_numbers_bounds = تأخذ الطريقة المعتادة حتى { "\u2066" }2n − 3{ "\u2069" }. ومن المعروف لقيم n الكبيرة أن { "\u2066" }P(n){ "\u2069" } يقع تقريبًا بين { "\u2066" }15n/14{ "\u2069" } و{ "\u2066" }18n/11{ "\u2069" } (وهذا منقول أيضًا)، فالطريقة بعيدة عن الأفضل. وهذان ليسا حدّين لأصغر الكومات.
pancake_numbers_table = أعداد الفطائر
pancake_numbers_source = المصدر
pancake_numbers_hardest = الأصعب
pancake_numbers_computed = محسوب
pancake_numbers_quoted = منقول
pancake_numbers_quoted_number = { $flips } (منقول)
pancake_numbers_none = لا يوجد
pancake_numbers_play = العب

one_more_sum = هنا نحتاج إلى { FORM($sinking, "oblique") } لإنزال الفطيرة { $largest }، وإلى { FORM($rest, "oblique") } للباقي: المجموع <strong>{ $total }</strong>. وقيمة { "\u2066" }P({ $n }){ "\u2069" } هي { $number }، فلا يمكن أن يزيد المجموع على { $most }.
one_more_act_out = نفّذها على اللوحة
one_more_all = الكل ({ $count }): { $moves }
one_more_without = دون الفطيرة { $largest }: { $moves }

growth_introduction = لكومة حجمها n قلبات مفيدة عددها { "\u2066" }n − 1{ "\u2069" }، فعدد ما نجرّبه من المتتاليات التي طولها k هو { "\u2066" }(n − 1)ᵏ{ "\u2069" }، وأسوأ كومة تحتاج إلى { "\u2066" }k = P(n){ "\u2069" }. وتذكُّر الكومات التي مرّت بنا يخفض ذلك إلى { "\u2066" }n!{ "\u2069" } على الأكثر، وهو أصغر لكنه ما زال ينمو نموًا هائلًا.
growth_sequences = المتتاليات حين تكون k تساوي { $k }: <strong>{ $count }</strong>، أي { $time }.
growth_stacks = الكومات: <strong>{ $count }</strong>، أي { $time }.
growth_rate = الأزمنة محسوبة بمعدل مليار في الثانية.
growth_chart = المتتاليات والكومات مقابل الفطائر، بقوى العدد عشرة
growth_legend = الارتفاع هو قوة العشرة: كل خط أكبر مما تحته 100,000 مرة. وبعد 10 فطائر تكون قيمة k منقولة.
growth_under_a_second = أقل من ثانية
growth_seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
growth_minutes = { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
growth_hours = { $count ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتان
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
growth_days = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
growth_years = { $count ->
    [zero] { NUMBER($count) } سنة
    [one] سنة واحدة
    [two] سنتان
    [few] { NUMBER($count) } سنوات
    [many] { NUMBER($count) } سنة
   *[other] { NUMBER($count) } سنة
}

hard_stack_best_label = { $count ->
    [zero] قلبة
    [one] قلبة
    [two] قلبتان
    [few] قلبات
    [many] قلبة
   *[other] قلبة
} في أقصر حل
hard_stack_method_label = بالطريقة المعتادة
hard_stack_gaps_label = { $count ->
    [zero] فجوة
    [one] فجوة
    [two] فجوتان
    [few] فجوات
    [many] فجوة
   *[other] فجوة
}
hard_stack_working = جارٍ الحساب…
hard_stack_found = <strong>وجدت واحدة!</strong> إنها تحتاج إلى { FORM($moves, "oblique") }، وعدد الكومات التي مثلها { $hardest } فقط من { NUMBER($total) }.
hard_stack_not_yet = <strong>ليس بعد.</strong> يمكن ترتيب هذه الكومة في { FORM($moves, "oblique") }: والفرق عن المطلوب { $short }.
hard_stack_field = كومتك، بدءًا من الأعلى
hard_stack_not_eight = اكتب ثمانية أحجام مختلفة.
hard_stack_arrange = عدّل يدويًا
hard_stack_show_one = أرني واحدة
