toy_tiles = البلاطات المنزلقة
toy_tiles_summary = فراغ واحد، وعليك أن تعيد كل بلاطة إلى مكانها.
toy_tiles_fifteen = 15 بلاطة
toy_tiles_eight = 8 بلاطات
toy_tiles_twenty_four = 24 بلاطة

tiles_blank = فراغ
    .notation = { "\u2068" }فراغ{ "\u2069" }
tiles_board = بلاطات منزلقة، { $width } في { $height }، صفًا صفًا من اليسار: { $position }
tiles_size = { "\u2066" }{ $width } × { $height }{ "\u2069" }
tiles_reading_order = صفًا صفًا من اليسار، مع 0 للفراغ
tiles_move_form = رقم البلاطة التي تُزاح، أو U أو D أو L أو R
tiles_writing_moves = <strong>البلاطات:</strong> في كل حركة اكتب رقم البلاطة التي تُزاح إلى الفراغ.
tiles_equal_on_paper = إذا تشابهت بلاطتان بجانب الفراغ فاكتب اتجاه إزاحة بلاطتك: U للأعلى، أو D للأسفل، أو L لليسار، أو R لليمين.

tiles_slide = { $way ->
    [up] أزح { $tile } إلى الأعلى.
    [down] أزح { $tile } إلى الأسفل.
    [left] أزح { $tile } إلى اليسار.
   *[right] أزح { $tile } إلى اليمين.
}
tiles_slide_home = { $way ->
    [up] أزح { $tile } إلى الأعلى، لتصل إلى مكانها.
    [down] أزح { $tile } إلى الأسفل، لتصل إلى مكانها.
    [left] أزح { $tile } إلى اليسار، لتصل إلى مكانها.
   *[right] أزح { $tile } إلى اليمين، لتصل إلى مكانها.
}
tiles_slide_to_finish = { $way ->
    [up] أزح { $tile } إلى الأعلى ليكتمل الحل.
    [down] أزح { $tile } إلى الأسفل ليكتمل الحل.
    [left] أزح { $tile } إلى اليسار ليكتمل الحل.
   *[right] أزح { $tile } إلى اليمين ليكتمل الحل.
}

tiles_place = سيّر البلاطة { $tile } إلى مكانها، ودُر بالفراغ حولها.
tiles_park = يجب أن تدخل { $tile } و{ $partner } معًا. أوقف { $tile } حيث ستستقر { $partner }.
tiles_pair = أحضر { $tile } خلف { $partner }، وأبقِ { $partner } حيث هي.
tiles_pair_trapped = البلاطة { $tile } محاصَرة بجانب { $partner }. أبعد { $partner } عن الطريق، ثم ضع { $tile } خلفها.
tiles_roll_pair = { $is_row ->
    [yes] أزح { $first } و{ $second } إلى مكانيهما. بذلك يكتمل الصف.
   *[no] أزح { $first } و{ $second } إلى مكانيهما. بذلك يكتمل العمود.
}
tiles_turn_square = أدر { $tiles } في المربع الأخير حتى تصل إلى أماكنها.
tiles_walk_blank = كل شيء مرتب والفراغ في الزاوية. سيّره إلى مكانه في الهدف.
tiles_other_equal = يبدو هذا صحيحًا، لكنه سيترك في النهاية بلاطتين متبادلتين. يجب أن تتبادل بلاطتان متساويتان مكانيهما.
tiles_finish_early = واصل الإزاحة ليكتمل الحل. البلاطات المتساوية يحل بعضها محل بعض.

tiles_default_goal = الهدف الافتراضي (من 1 إلى { $last } بالترتيب، والفراغ في الآخر)
tiles_law = كل حركة هي مبادلة واحدة وخطوة واحدة للفراغ، فيجب أن يكون عددا المبادلات والخطوات الباقية زوجيين معًا أو فرديين معًا: أي لهما الزوجية نفسها.
tiles_step_count = { $count ->
    [zero] { $count } خطوة
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $count } خطوات
    [many] { $count } خطوة
   *[other] { $count } خطوة
}
    .oblique = { $count ->
        [zero] { $count } خطوة
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }
tiles_parities = نحتاج هنا إلى { FORM($swaps, "oblique") } (عدد { $swap_parity })، والفراغ على بُعد { FORM($steps, "oblique") } من مكانه (عدد { $step_parity }).
tiles_parities_agree = العددان متفقان في الزوجية، وهذا يكفي.
tiles_parities_differ = لا تصلح ذلك أي حركة، لكن تصلحه المبادلة بين أي بلاطتين.
tiles_equal_law = هذا ممكن من كل ترتيب، لأن بعض البلاطات متساوية. بين اللوحة المستحيلة ولوحة ممكنة مبادلة واحدة، والمبادلة بين بلاطتين متساويتين لا تظهر.
