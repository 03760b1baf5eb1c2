toy_beads = Top Spin
toy_beads_summary = أزح الخرزات، ولُفّ الدوّارة.
toy_beads_oval = بيضوي
toy_beads_line = مستقيم

beads_bead = الخرزة { $label }
beads_board = { $is_oval ->
    [yes] مسار بيضوي فيه { $beads ->
        [zero] { $beads } خرزة
        [one] خرزة واحدة
        [two] خرزتان
        [few] { $beads } خرزات
        [many] { $beads } خرزة
       *[other] { $beads } خرزة
    } ودوّارة سعتها { $window }، مع عقارب الساعة: { $position }
   *[no] صف فيه { $beads ->
        [zero] { $beads } خرزة
        [one] خرزة واحدة
        [two] خرزتان
        [few] { $beads } خرزات
        [many] { $beads } خرزة
       *[other] { $beads } خرزة
    } ودوّارة سعتها { $window }، من اليسار: { $position }
}
beads_with_blocks = { $position }. الكتل: { $blocks }
beads_block_holds = الكتلة { $letter } هي { $beads }
beads_size = { $beads ->
    [zero] { $beads } خرزة
    [one] خرزة واحدة
    [two] خرزتان
    [few] { $beads } خرزات
    [many] { $beads } خرزة
   *[other] { $beads } خرزة
}، القلبة { $window }
beads_reading_order = { $is_oval ->
    [yes] مع عقارب الساعة، من أول خرزة على الدوّارة
   *[no] من بداية المسار
}
beads_move_form = الحرف f مع دليل الخرزة الأولى، مثل f0، أو الحروف L وR وF
beads_writing_moves = <strong>الخرزات:</strong> أزح كما تشاء. وفي كل قلبة اكتب الخرزات التي على الدوّارة.

beads_range = الخرزات من { $first } إلى { $last }
beads_flip = { $is_oval ->
    [yes] أزح { $beads } إلى الدوّارة، ثم اقلب.
   *[no] اقلب { $beads }.
}
beads_flip_to_finish = { $is_oval ->
    [yes] أزح { $beads } إلى الدوّارة، ثم اقلب ليكتمل الحل.
   *[no] اقلب { $beads } ليكتمل الحل.
}
beads_flip_to_join = { $is_oval ->
    [yes] أزح { $beads } إلى الدوّارة، ثم اقلب، فتصير { $first } بجانب { $second }.
   *[no] اقلب { $beads }، فتصير { $first } بجانب { $second }.
}
beads_that_finishes = وبذلك يكتمل الحل.
beads_that_joins = فتصير { $first } بجانب { $second }.

beads_place_after = أزح واقلب لتضع الخرزة { $bead } بجانب { $after }، دون أن تفسد الخرزات المرتبة.
beads_place_first = { $is_oval ->
    [yes] حرّك الخرزة { $bead } أولًا: فلو بدأنا العدّ من موضعها الآن لما أمكن ترتيب الخرزات الأخيرة.
   *[no] انقل الخرزة { $bead } إلى بداية المسار.
}
beads_fix_parity = تحتاج الخرزات الأخيرة إلى عدد فردي من المبادلات، والدورات الثلاثية لا تعطي إلا أعدادًا زوجية. اقلب ليصير العدد زوجيًا.
beads_settle_inner_ring = الخرزات في المواضع الثاني والرابع والسادس… تدور وتنعكس معًا كحلقة فقط. أعدها إلى أماكنها أولًا، بحيث يحتاج الباقي إلى عدد زوجي من المبادلات.
beads_turn_ring = دوّارة بهذا الاتساع تدير حلقة الخرزات وتعكسها فقط. اقلب حتى تصير كما في الهدف.
beads_set_up_cycle = مهّد لدورة ثلاثية: انقل { $beads } إلى المواضع الثلاثة التي تحرّكها.
beads_cycle = الدورة الثلاثية، { $flips }: تأخذ { $first } مكان { $second }، و{ $second } مكان { $third }، و{ $third } مكان { $first }. ولا تتحرك أي خرزة أخرى.
beads_undo_set_up = تراجع عن التمهيد، بدءًا بآخر قلبة. وبذلك تنتهي من { $beads }.
beads_block_ordinal = { $number ->
    [1] الأولى
    [2] الثانية
    [3] الثالثة
    [4] الرابعة
    [5] الخامسة
    [6] السادسة
    [7] السابعة
    [8] الثامنة
    [9] التاسعة
    [10] العاشرة
   *[other] رقم { $number }
}
beads_swap_blocks = حيلة القلبات الست { "\u2066" }g({ $start }){ "\u2069" } تعكس ثماني خرزات: الكتلتان الرباعيتان { $first } و{ $second } تتبادلان مكانيهما، وتنعكس كل منهما.
beads_turn_block = الكتلة الرباعية { $block } في مكانها لكنها معكوسة. اقلبها.

beads_law_free = أربع قلبات تصنع دورة من ثلاث خرزات، وقلب { $window ->
    [zero] { $window } خرزة
    [one] خرزة واحدة
    [two] خرزتين
    [few] { $window } خرزات
    [many] { $window } خرزة
   *[other] { $window } خرزة
} يعادل عددًا فرديًا من المبادلات، وهذا يكمل الباقي.
beads_law_sliding_is_odd = بتكرار قلب { $window ->
    [zero] { $window } خرزة
    [one] خرزة واحدة
    [two] خرزتين
    [few] { $window } خرزات
    [many] { $window } خرزة
   *[other] { $window } خرزة
} نحصل على كل ما يحتاج إلى عدد زوجي من المبادلات، وإزاحة الحلقة موضعًا واحدًا تعادل عددًا فرديًا.
beads_law_even = { $is_oval ->
    [yes] قلب { $window ->
        [zero] { $window } خرزة
        [one] خرزة واحدة
        [two] خرزتين
        [few] { $window } خرزات
        [many] { $window } خرزة
       *[other] { $window } خرزة
    } يعادل { $swaps ->
        [zero] { $swaps } مبادلة
        [one] مبادلة واحدة
        [two] مبادلتين
        [few] { $swaps } مبادلات
        [many] { $swaps } مبادلة
       *[other] { $swaps } مبادلة
    }، وإزاحة الحلقة تعادل عددًا زوجيًا أيضًا، فيجب أن يكون الهدف على بُعد عدد زوجي من المبادلات: الزوجية لا تتغير أبدًا.
   *[no] قلب { $window ->
        [zero] { $window } خرزة
        [one] خرزة واحدة
        [two] خرزتين
        [few] { $window } خرزات
        [many] { $window } خرزة
       *[other] { $window } خرزة
    } يعادل { $swaps ->
        [zero] { $swaps } مبادلة
        [one] مبادلة واحدة
        [two] مبادلتين
        [few] { $swaps } مبادلات
        [many] { $swaps } مبادلة
       *[other] { $swaps } مبادلة
    }، فيجب أن يكون الهدف على بُعد عدد زوجي من المبادلات: الزوجية لا تتغير أبدًا.
}
beads_law_alternate = قلب { $window ->
    [zero] { $window } خرزة
    [one] خرزة واحدة
    [two] خرزتين
    [few] { $window } خرزات
    [many] { $window } خرزة
   *[other] { $window } خرزة
} ينقل كل خرزة عددًا زوجيًا من المواضع، فتكوّن الخرزات مجموعتين، على مواضع متناوبة، لا تختلطان أبدًا.
beads_law_sets_even = كل قلبة تعادل عددًا زوجيًا من المبادلات في كل مجموعة، فيجب أن تحتاج كل مجموعة إلى عدد زوجي.
beads_law_sets_even_with_sliding = كل قلبة تعادل عددًا زوجيًا من المبادلات في كل مجموعة، والإزاحة موضعين تعادل عددًا فرديًا في كل منهما، فيجب أن تحتاج المجموعتان إلى عددين زوجيين معًا أو فرديين معًا.
beads_law_sets_odd = كل قلبة تعادل عددًا فرديًا من المبادلات في كل مجموعة، فيجب أن تحتاج المجموعتان إلى عددين زوجيين معًا أو فرديين معًا.
beads_law_mirror = الدوّارة تحمل كل الخرزات، فلا تستطيع القلبة إلا عكس الصف كله.
beads_law_ring = { $is_oval ->
    [yes] الدوّارة واسعة جدًا، فالقلبة تعكس حلقة الخرزات كلها فقط.
   *[no] الدوّارة واسعة جدًا، فالصف، لو وصلنا طرفيه، يدور وينعكس كحلقة فقط.
}
beads_law_inner_ring = على مسار بهذا القِصَر، الخرزات في المواضع الثاني والرابع والسادس… تدور وتنعكس معًا كحلقة فقط.
beads_law_outer_parity = ووضع تلك الحلقة يحدد زوجية الخرزات الأخرى.

beads_kept_even = وهو هنا كذلك.
beads_kept_always = إذن هذا ممكن من كل ترتيب.
beads_kept_sets = لا تحتاج أي خرزة هنا إلى تغيير مجموعتها.
beads_kept_mirror = هذا الصف هو الهدف أو عكسه.
beads_kept_ring = هذه الحلقة بترتيب الهدف.
beads_kept_both = هذه الوضعية تحقق القاعدتين.
beads_kept_all = هذه الوضعية تحقق ذلك كله.

beads_broken_distance = { $is_odd ->
    [yes] بين الخرزتين { $first } و{ $second } مسافة فردية هنا، وليست كذلك في الهدف.
   *[no] بين الخرزتين { $first } و{ $second } مسافة زوجية هنا، وليست كذلك في الهدف.
}
beads_broken_set = الخرزة { $bead } تبعد عن مكانها عددًا فرديًا من المواضع.
beads_broken_ring = الخرزتان { $first } و{ $second } متجاورتان في تلك الحلقة هنا، وليستا كذلك في الهدف.
beads_broken_mirror = هذا الصف ليس الهدف ولا عكسه.
beads_broken_even = نحتاج هنا إلى { FORM($swaps, "oblique") }، وهذا عدد فردي.
beads_broken_set_swaps = تحتاج إحدى المجموعتين هنا إلى { FORM($swaps, "oblique") }، والأخرى إلى { $other }.
beads_broken_outer_parity = كيفما أعدت تلك الحلقة إلى مكانها، بقيت الخرزات الأخرى على بُعد عدد فردي من المبادلات عن أماكنها.
