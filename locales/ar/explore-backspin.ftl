counting_introduction = عُدّ كأن كل كرة مختلفة عن غيرها، ثم اقسم على ما لا يمكن تمييزه. اضغط عاملًا لتُحاط كراته بحلقات.
counting_all_different = رقّم الكرات، وهي 35، ورقّم الثقب. يمكن وضع الأولى في أي خانة من 36، والتالية في أي خانة من 35، وهكذا.
counting_colours = لكل لون من { FORM($colours, "definite") } { $each ->
    [zero] { $each } كرة
    [one] كرة واحدة
    [two] كرتان
    [few] { $each } كرات
    [many] { $each } كرة
   *[other] { $each } كرة
}. وعدد طرق خلط اللون الواحد دون أن يتغير المنظر { "\u2066" }{ $each }! = { $ways }{ "\u2069" }، فيكون الناتج { $orders }.
counting_one_colour = لا توجد من اللون { FORM($colour, "definite") } إلا { $each ->
    [zero] { $each } كرة
    [one] كرة واحدة
    [two] كرتان
    [few] { $each } كرات
    [many] { $each } كرة
   *[other] { $each } كرة
}، لأن الثقب يحل محل الثالثة. والمبادلة بينهما لا تُرى.
counting_total = فيبقى من الوضعيات <strong>{ $positions }</strong>: أي نحو { $rounded } ضرب 10 أس { $power }.
counting_no_parity = إدارة القرص لا تُحسب، فهي لا تصنع وضعية جديدة. وبخلاف البلاطات المنزلقة، لا يضيع شيء بسبب الزوجية: يمكن دائمًا المبادلة بين كرتين من لون واحد دون أن يظهر ذلك. كل وضعية قابلة للحل.

spokes_introduction = ضع الثقب في شعاع، وحاذِ به شعاعًا من الوجه الآخر، وانظر من الجانب: خمس كرات وفراغ، في صفين من ثلاث خانات. انقر كرة لتزيحها.
spokes_not_lined_up = حاذِ شعاع الثقب بشعاع من الوجه الآخر.
spokes_hole_in_arc = الثقب في قوس. انقله إلى شعاع.
spokes_line_up = حاذِ { FORM($colour, "definite") }
spokes_move_hole = الثقب إلى { FORM($colour, "definite") }
spokes_rim = الحافة
spokes_middle = الوسط
spokes_centre = المركز
spokes_face = { $face }: { $colour }
spokes_ball = كرة { FORM($colour, "feminine") } في { $slot }
spokes_home = الكرات الداخلية التي في أماكنها: <strong>{ $home } من { $count }</strong>.
spokes_watch = شاهد الطريقة

rim_introduction = حين تصير الكرات الداخلية الاثنتا عشرة في أماكنها، يكون الباقي على دائرة. أدر القرص وادفع كرة عبره إلى الثقب، مرة بعد مرة، واختر الكرة حسب هذه الأولويات.
rim_first = في غير مكانها، والثقب بلونها.
rim_second = في غير مكانها، ومكانها في جهة أخرى من وجهها.
rim_third = في مكانها، لكن الثقب بلونها أيضًا.
rim_fourth = في غير مكانها، ومكانها في وجه الثقب.
rim_fifth = في مكانها، والثقب بلون آخر.
rim_none_now = لا شيء الآن
rim_skip_spokes = حُلّ لي الأشعة
rim_next = التالية: الكرة { FORM($colour, "definite_feminine") } في { $slot }، حسب <strong>الأولوية { $preference }</strong>.
rim_next_is_a_slide = الحركة التالية إزاحة على قوس: إنها جزء من مبادلة، وليست دفعة.
rim_solved = كل كرة في مكانها.
rim_push = ادفعها
rim_latest = آخر الدفعات
rim_column_move = الحركة
rim_column_ball = الكرة
rim_column_preference = الأولوية
rim_ball_from = { FORM($colour, "feminine") } من { $slot }
rim_circles = اتباع القائمة دون تفكير قد يدور بك في حلقة مفرغة. ويمنع ذلك في الغالب الأعم ألا تُرجع أبدًا الكرة التي حرّكتها للتو؛ وإن لم ينفع، أكمل الحلّال «خطوة بخطوة» بمبادلة الأزواج.
