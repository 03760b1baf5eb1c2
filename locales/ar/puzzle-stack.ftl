toy_stack = الفطائر
toy_stack_summary = رتّب الكومة بملعقة مسطحة فقط.
toy_stack_plain = عادية
toy_stack_burnt = محروقة
toy_stack_books = كتب
toy_stack_titled_books = كتب بعناوين

stack_pancake = الفطيرة { $size }
    .gender = feminine
stack_book = الكتاب { $size }
    .gender = masculine
stack_board_pancakes = كومة فيها { $count ->
    [zero] { $count } فطيرة
    [one] فطيرة واحدة
    [two] فطيرتان
    [few] { $count } فطائر
    [many] { $count } فطيرة
   *[other] { $count } فطيرة
}، بدءًا من الأعلى: { $position }
stack_board_burnt = كومة محروقة فيها { $count ->
    [zero] { $count } فطيرة
    [one] فطيرة واحدة
    [two] فطيرتان
    [few] { $count } فطائر
    [many] { $count } فطيرة
   *[other] { $count } فطيرة
}، بدءًا من الأعلى، والسالب يعني أن الوجه المحروق إلى الأعلى: { $position }
stack_board_books = رف فيه { $count ->
    [zero] { $count } كتاب
    [one] كتاب واحد
    [two] كتابان
    [few] { $count } كتب
    [many] { $count } كتابًا
   *[other] { $count } كتاب
}، من اليسار: { $position }
stack_board_titled_books = رف كتب بعناوين فيه { $count ->
    [zero] { $count } كتاب
    [one] كتاب واحد
    [two] كتابان
    [few] { $count } كتب
    [many] { $count } كتابًا
   *[other] { $count } كتاب
}، من اليسار، والسالب يعني أن الكتاب مقلوب: { $position }
stack_size_pancakes = { $count ->
    [zero] { $count } فطيرة
    [one] فطيرة واحدة
    [two] فطيرتان
    [few] { $count } فطائر
    [many] { $count } فطيرة
   *[other] { $count } فطيرة
}
stack_size_books = { $count ->
    [zero] { $count } كتاب
    [one] كتاب واحد
    [two] كتابان
    [few] { $count } كتب
    [many] { $count } كتابًا
   *[other] { $count } كتاب
}
stack_reading_order_pancakes = بدءًا من الأعلى؛ ويجوز تكرار الأحجام
stack_reading_order_burnt = بدءًا من الأعلى، مع إشارة سالب إذا كان الوجه المحروق إلى الأعلى
stack_reading_order_books = من اليسار إلى اليمين؛ ويجوز تكرار الأطوال
stack_reading_order_titled_books = من اليسار إلى اليمين، مع إشارة سالب إذا كان العنوان مقلوبًا
stack_move_form_pancakes = عدد الفطائر التي تقلبها
stack_move_form_books = الحرف L أو R مع عدد الكتب، مثل L3
stack_writing_moves = { $is_shelf ->
    [yes] <strong>الكتب:</strong> في كل قلبة اكتب L للطرف الأيسر أو R للأيمن، وعدد الكتب التي تنقلب.
   *[no] <strong>الفطائر:</strong> في كل قلبة اكتب عدد الفطائر التي تنقلب من الأعلى.
}

stack_flip = { $end ->
    [left] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيسر.
    [right] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيمن.
   *[top] اقلب { $count ->
        [1] فطيرة واحدة
        [zero] { $count } فطيرة
        [one] فطيرة واحدة
        [two] فطيرتين
        [few] { $count } فطائر
        [many] { $count } فطيرة
       *[other] { $count } فطيرة
    } من الأعلى.
}
stack_flip_to_finish = { $end ->
    [left] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيسر ليكتمل الحل.
    [right] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيمن ليكتمل الحل.
   *[top] اقلب { $count ->
        [1] فطيرة واحدة
        [zero] { $count } فطيرة
        [one] فطيرة واحدة
        [two] فطيرتين
        [few] { $count } فطائر
        [many] { $count } فطيرة
       *[other] { $count } فطيرة
    } من الأعلى ليكتمل الحل.
}
stack_flip_to_join = { $end ->
    [left] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيسر، فيصير { $first } بجانب { $second }.
    [right] اقلب { $count ->
        [zero] { $count } كتاب
        [one] كتابًا واحدًا
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    } من الطرف الأيمن، فيصير { $first } بجانب { $second }.
   *[top] اقلب { $count ->
        [1] فطيرة واحدة
        [zero] { $count } فطيرة
        [one] فطيرة واحدة
        [two] فطيرتين
        [few] { $count } فطائر
        [many] { $count } فطيرة
       *[other] { $count } فطيرة
    } من الأعلى، فتصير { $first } بجانب { $second }.
}
stack_play = العب { $mv }.

stack_next_largest = أكبر قطعة في غير مكانها: { $piece }.
stack_next_smallest = أصغر قطعة في غير مكانها: { $piece }.
stack_next = القطعة التي حان دورها: { $piece }.
stack_fetch = { $end ->
    [left] انقله إلى الطرف الأيسر.
    [right] انقله إلى الطرف الأيمن.
   *[top] انقلها إلى الأعلى.
}
stack_turn_over_at_home = { FORM($piece, "gender") ->
    [masculine] { $piece } في مكانه لكنه مقلوب. اقلبه.
   *[feminine] { $piece } في مكانها لكنها مقلوبة. اقلبها.
}
stack_turn_over = { FORM($piece, "gender") ->
    [masculine] اقلب { $piece } وحده، لتوصله القلبة التالية بالاتجاه الصحيح.
   *[feminine] اقلب { $piece } وحدها، لتوصلها القلبة التالية بالاتجاه الصحيح.
}
stack_delivered = { FORM($piece, "gender") ->
    [masculine] هكذا يصل { $piece } إلى مكانه ويبقى فيه.
   *[feminine] هكذا تصل { $piece } إلى مكانها وتبقى فيه.
}

stack_law = { $is_burnt ->
    [yes] هذا ممكن من كل ترتيب: ثلاث قلبات تضع أي قطعة في مكانها بالاتجاه الصحيح، وتترك ما بعدها كما هو.
   *[no] هذا ممكن من كل ترتيب: قلبتان تضعان أي قطعة في مكانها، وتتركان ما بعدها كما هو.
}
