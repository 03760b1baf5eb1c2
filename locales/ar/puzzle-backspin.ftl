toy_backspin = Backspin
toy_backspin_summary = وجهان، وتسعة ألوان، وثقب واحد.
toy_backspin_disk = القرص

backspin_red = أحمر
    .feminine = حمراء
    .definite = الأحمر
    .definite_feminine = الحمراء
backspin_yellow = أصفر
    .feminine = صفراء
    .definite = الأصفر
    .definite_feminine = الصفراء
backspin_blue = أزرق
    .feminine = زرقاء
    .definite = الأزرق
    .definite_feminine = الزرقاء
backspin_green = أخضر
    .feminine = خضراء
    .definite = الأخضر
    .definite_feminine = الخضراء
backspin_orange = برتقالي
    .feminine = برتقالية
    .definite = البرتقالي
    .definite_feminine = البرتقالية
backspin_white = أبيض
    .feminine = بيضاء
    .definite = الأبيض
    .definite_feminine = البيضاء
backspin_purple = بنفسجي
    .feminine = بنفسجية
    .definite = البنفسجي
    .definite_feminine = البنفسجية
backspin_pink = وردي
    .feminine = وردية
    .definite = الوردي
    .definite_feminine = الوردية
backspin_teal = فيروزي
    .feminine = فيروزية
    .definite = الفيروزي
    .definite_feminine = الفيروزية
backspin_black = أسود
    .feminine = سوداء
    .definite = الأسود
    .definite_feminine = السوداء
backspin_brown = بني
    .feminine = بنية
    .definite = البني
    .definite_feminine = البنية
backspin_grey = رمادي
    .feminine = رمادية
    .definite = الرمادي
    .definite_feminine = الرمادية
backspin_empty = فارغ
    .definite = الثقب
backspin_the_hole = الثقب

backspin_colour_number = اللون { $number }
backspin_area = { $is_spoke ->
    [yes] الشعاع { FORM($colour, "definite") }
   *[no] القوس { FORM($colour, "definite") }
}
backspin_place_in_spoke = { $number ->
    [1] في الطرف الخارجي من { $area }
    [2] في وسط { $area }
   *[3] في الطرف الداخلي من { $area }
}
backspin_place_in_arc = { $number ->
    [1] في طرف { $area } من جهة عكس عقارب الساعة
    [2] في وسط { $area }
   *[3] في طرف { $area } من جهة عقارب الساعة
}
backspin_ball_in_place = الكرة { FORM($colour, "definite_feminine") } التي { $place }
backspin_bad_disk_colours = قيمة «disk» هي «{ $text }»، ويجب أن تكون ألوان المناطق الاثنتي عشرة، بأعداد من 1 إلى 12؛ لأقواس الوجه B ألوان أشعة الوجه A، ولا يتكرر أي لون آخر
backspin_area_holds = في { $area }: { FORM($colours, "definite") }
backspin_board = قرص Backspin، الوجه A ثم الوجه B: { $position }
backspin_size = 35 كرة
backspin_reading_order = اكتب الألوان بأرقامها أو بأسمائها الإنجليزية، منطقة منطقة، مع عقارب الساعة: الوجه A من الشعاع الأحمر، ثم الوجه B من الشعاع البنفسجي. اقرأ كل شعاع نحو الداخل. الثقب 0، والأحمر 1، والأصفر 2، والأزرق 3، والأخضر 4، والبرتقالي 5، والأبيض 6، والبنفسجي 7، والوردي 8، والفيروزي 9
backspin_move_form = خانة الكرة، من A0 إلى A17 أو من B0 إلى B17
backspin_writing_moves = <strong>لغز Backspin:</strong> أدر القرص كما تشاء. في كل حركة ارسم شكل الكرة التي تدخل الثقب، واكتب الخانة التي تغادرها، مثل A3. ليس للثقب شكل، واسم الخانة يبقى معها.
backspin_goal_on_paper = الهدف: كل كرة في منطقة عليها شكلها.

backspin_move = { $way ->
    [through] أدر القرص حتى يقابل الثقب { $ball }، وادفعها عبر القرص.
    [inward] أزح { $ball } نحو الداخل.
    [outward] أزح { $ball } نحو الخارج.
   *[along] أزح { $ball } إلى الثقب.
}
backspin_move_home = { $way ->
    [through] أدر القرص حتى يقابل الثقب { $ball }، وادفعها عبر القرص إلى منطقة من لونها.
    [inward] أزح { $ball } نحو الداخل، إلى منطقة من لونها.
    [outward] أزح { $ball } نحو الخارج، إلى منطقة من لونها.
   *[along] أزح { $ball } إلى الثقب، في منطقة من لونها.
}
backspin_move_to_finish = { $way ->
    [through] أدر القرص حتى يقابل الثقب { $ball }، وادفعها عبر القرص ليكتمل الحل.
    [inward] أزح { $ball } نحو الداخل ليكتمل الحل.
    [outward] أزح { $ball } نحو الخارج ليكتمل الحل.
   *[along] أزح { $ball } إلى الثقب ليكتمل الحل.
}

backspin_spoke_needs = { $is_centre ->
    [yes] يحتاج الشعاع { FORM($colour, "definite") } إلى كرة المركز.
   *[no] يحتاج الشعاع { FORM($colour, "definite") } إلى كرة الوسط.
}
backspin_gather = أوصل الكرة والثقب إلى ذلك الشعاع أو إلى شعاع في الوجه الآخر.
backspin_slide_home = حاذِ الشعاعين ليصيرا لغز بلاطات منزلقة { "\u2066" }2 × 3{ "\u2069" }، وأزح الكرة إلى مكانها.
backspin_push = { $preference ->
    [1] الحافة، الأولوية الأولى. أدر القرص وادفع عبره الكرة { FORM($colour, "definite_feminine") }: إنها في غير مكانها، ومكانها الثقب.
    [2] الحافة، الأولوية الثانية. أدر القرص وادفع عبره الكرة { FORM($colour, "definite_feminine") }: مكانها في جهة أخرى من وجهها، فلا بد أن تعبر ثم تعود.
    [3] الحافة، الأولوية الثالثة. أدر القرص وادفع عبره الكرة { FORM($colour, "definite_feminine") }: إنها في مكانها، لكن الثقب يناسبها أيضًا.
    [4] الحافة، الأولوية الرابعة. أدر القرص وادفع عبره الكرة { FORM($colour, "definite_feminine") }: إنها في غير مكانها، ومكانها في وجه الثقب.
   *[other] الحافة، الأولوية الأخيرة. أدر القرص وادفع عبره الكرة { FORM($colour, "definite_feminine") }: إنها في مكانها، لكن لا توجد حركة أفضل.
}
backspin_hole_home = من هنا ستدور الأولويات في حلقة مفرغة. أعد الثقب إلى قوسه، وأكمل بالمبادلات.
backspin_swap = بادل بين الكرتين { FORM($first, "definite_feminine") } و{ FORM($second, "definite_feminine") }: اجمعهما، ودُر بهما مع الثقب في مثلث، ثم ارجع من الطريق نفسه.

backspin_goal = الهدف
backspin_law = هذا ممكن من كل ترتيب: يمكن نقل أي كرة إلى أي خانة، وثلاث حركات تبادل بين كرتين في قوس وتترك الباقي كما هو.
