teach_stack_stage_biggest = الكبرى أولًا
teach_stack_stage_any = قطعة قطعة، من الطرف البعيد
teach_stack_fetch_biggest = { $end ->
    [left] { $is_first ->
        [yes] انقل أطول كتاب، وهو { $piece }، إلى الطرف الأيسر.
       *[no] انقل أطول كتاب باقٍ، وهو { $piece }، إلى الطرف الأيسر.
    }
   *[top] { $is_first ->
        [yes] انقل الكبرى، وهي { $piece }، إلى الأعلى.
       *[no] انقل أكبر فطيرة باقية، وهي { $piece }، إلى الأعلى.
    }
}
teach_stack_fetch = { $end ->
    [left] الآن دور { $piece }. انقله إلى الطرف الأيسر.
    [right] الآن دور { $piece }. انقله إلى الطرف الأيمن.
   *[top] الآن دور { $piece }. انقلها إلى الأعلى.
}
teach_stack_fetch_idea = { $end ->
    [top] الفطيرة التي فوق الملعقة مباشرة تصل دائمًا إلى الأعلى.
   *[other] آخر كتاب تأخذه يصل دائمًا إلى طرف الرف.
}
teach_stack_deliver = { $end ->
    [top] الآن أنزل { $piece } إلى مكانها.
   *[other] الآن أوصل { $piece } إلى مكانه.
}
teach_stack_deliver_idea = { $end ->
    [top] الفطيرة العليا تصل دائمًا إلى أسفل المجموعة التي تقلبها. اقلب كل ما لم تنتهِ منه.
   *[other] كتاب الطرف يصل دائمًا إلى الجهة البعيدة من الكتب التي تقلبها. اقلب كل ما لم تنتهِ منه.
}
teach_stack_turn = { FORM($piece, "gender") ->
    [masculine] اقلب { $piece } وحده.
   *[feminine] اقلب { $piece } وحدها.
}
teach_stack_turn_idea = القلبة التي توصل القطعة إلى مكانها ستقلبها مرة أخرى، فيجب أن تنطلق مقلوبة.
teach_stack_turn_last = اقلب { $piece } ليكتمل الحل.
teach_stack_turn_last_idea = القطعة في مكانها أصلًا. ويمكنك قلب قطعة واحدة فقط.

teach_tiles_stage_rows = الصفوف، من الأعلى
teach_tiles_stage_columns = الأعمدة، من اليسار
teach_tiles_stage_square = المربع الأخير
teach_tiles_stage_blank = الفراغ
teach_tiles_place = سيّر البلاطة { $tile } إلى مكانها.
teach_tiles_place_idea = أحضر الفراغ أمام { $tile }، وأزح { $tile } إليه. ثم دُر بالفراغ حتى يعود أمامها.
teach_tiles_park = أوقف { $lead } في الزاوية، حيث ستستقر { $partner }.
teach_tiles_park_idea = لو ذهبت { $lead } إلى مكانها أولًا لما استطاعت { $partner } الدخول. لذلك تدخلان معًا، و{ $lead } في المقدمة.
teach_tiles_pair = { $is_row ->
    [yes] أحضر { $partner } تحت { $lead }، دون تحريك { $lead }.
   *[no] أحضر { $partner } إلى يمين { $lead }، دون تحريك { $lead }.
}
teach_tiles_pair_idea = سيّر { $partner } كأي بلاطة، وأبقِ الفراغ بعيدًا عن { $lead }.
teach_tiles_roll = { $is_row ->
    [yes] أزح { $lead } و{ $partner } إلى مكانيهما، ليكتمل الصف.
   *[no] أزح { $lead } و{ $partner } إلى مكانيهما، ليكتمل العمود.
}
teach_tiles_roll_idea = دُر بالفراغ إلى المكان الصحيح للبلاطة { $lead }. أزح { $lead } إليه، فتتبعها { $partner }.
teach_tiles_trapped = البلاطة { $partner } محاصَرة.
teach_tiles_rescue = أخرج { $partner } إلى الخانة المحدَّدة؛ ولا بأس أن تتحرك { $lead }.
teach_tiles_rescue_idea = قرب الزاوية تعترض { $partner } طريق { $lead }. أبعدها خانتين، وابدأ الزاوية من جديد.
teach_tiles_park_again = أوقف { $lead } في الزاوية من جديد، دون تحريك { $partner }.
teach_tiles_square = أدر { $tiles } حتى تصل إلى أماكنها.
teach_tiles_square_idea = واصل الدوران بالفراغ في الخانات الأربع الأخيرة، في الاتجاه نفسه دائمًا.
teach_tiles_to_marks = { $count ->
    [1] انقل { $tiles } إلى الخانة المحدَّدة.
   *[other] انقل { $tiles } إلى الخانات المحدَّدة.
}
teach_tiles_blank = كل شيء مرتب. سيّر الفراغ إلى مكانه في الهدف.
teach_tiles_blank_idea = أزح كل بلاطة تبعد عن مكانها خانة واحدة.
teach_tiles_blank_later = بعض البلاطات تنتظر على بُعد خانة من مكانها، حتى يذهب الفراغ إلى مكانه في النهاية.

teach_beads_stage_chain = ابنِ سلسلة
teach_beads_stage_last_four = الأربع الأخيرة
teach_beads_stage_last_two = الأخيرتان
teach_beads_stage_rest = الخرزات الأخيرة
teach_beads_next_to = { $has_two_sides ->
    [yes] ضع الخرزة { $bead } بعد { $after } مباشرة، مع عقارب الساعة.
   *[no] ضع الخرزة { $bead } بجانب { $after }.
}
teach_beads_to_start = انقل الخرزة { $bead } إلى بداية المسار.
teach_beads_to_mark = انقل الخرزة { $bead } إلى الموضع المحدَّد.
teach_beads_jump_idea = الخرزة التي عند طرف الدوّارة تقفز ثلاثة مواضع. اجعل { $bead } تقفز راجعة نحو مكانها.
teach_beads_jump_home_idea = الخرزة { $bead } على بُعد ثلاثة مواضع بالضبط من مكانها، فتكفي قفزة واحدة.
teach_beads_too_close_idea = الخرزة { $bead } أقرب من أن تقفز. اجعلها الثانية على الدوّارة، فتبتعد موضعًا واحدًا. كرّر ذلك حتى تصير على بُعد ثلاثة.
teach_beads_skip_idea = الخرزة { $bead } على بُعد موضعين من مكانها، ولا مجال للقفز. استعمل التخطّي، على الخرزات الست التي آخرها { $bead }.
teach_beads_before_skip_idea = الخرزة { $bead } على بُعد موضع واحد من مكانها. لُفّ الأربع الأخيرة، فتصير على بُعد موضعين: وهذا ما يناسب التخطّي.
teach_beads_skip_twice_idea = اجعل { $other } تتخطى خرزتين إلى الخلف. هذا يدفع { $bead } إلى بُعد موضعين من مكانها، فتصير جاهزة للتخطّي بدورها.
teach_beads_lap = { $leaps ->
    [1] وثبة واحدة أخرى تضع { $bead } بجانب { $after }.
   *[other] اجعل { $bead } تثب فوق الأربع التالية. بعد { $leaps ->
        [zero] { $leaps } وثبة
        [one] وثبة واحدة
        [two] وثبتين
        [few] { $leaps } وثبات
        [many] { $leaps } وثبة
       *[other] { $leaps } وثبة
    } تكون قد دارت حول المسار إلى { $after }.
}
teach_beads_lap_idea = لا يمكن المبادلة بين خرزتين في مكانيهما، لكن إحداهما تستطيع أن تسلك الطريق الطويل. اجعل { $bead } الأولى على الدوّارة، ونفّذ الوثبة.
teach_beads_any_place_idea = القلبة تنقل الخرزة إلى الموضع المناظر في الطرف الآخر من الدوّارة. استعمل ذلك لتحريك { $bead }، وأبقِ السلسلة خارج الدوّارة.
teach_beads_any_cycle = اجعل { $beads } تتبادل أماكنها، واترك الباقي كما هو.
teach_beads_any_cycle_idea = { $turns } هذا يحرّك ثلاث خرزات فقط. انقل خرزاتك إلى تلك المواضع أولًا، ثم تراجع عن هذا النقل في النهاية.

teach_disk_stage_spokes = الأشعة
teach_disk_stage_rim = الحافة
teach_disk_bring_ball = انقل الكرة { FORM($colour, "definite_feminine") } التالية إلى الطرف الخارجي من { $spoke }.
teach_disk_bring_ball_idea = نُدخل في { $spoke }: { FORM($first, "feminine") }، { FORM($first, "feminine") }، { FORM($second, "feminine") }، { FORM($second, "feminine") }. أوصل كرتك إلى الوجه A والثقب إلى ذلك الطرف، ثم ادفع الكرة عبر القرص.
teach_disk_bring_hole = انقل الثقب إلى الطرف الخارجي من { $spoke }.
teach_disk_bring_hole_idea = يذهب الثقب إلى المكان الذي تأتي منه الكرة. ادفع عبر القرص أي كرة من الحافة عدا { $ball }.
teach_disk_leave_idea = حاذِ شعاع الثقب بشريكه في الوجه الآخر، وأرجع الكرات على طولهما.
teach_disk_feed = أدخل الكرة { FORM($colour, "definite_feminine") }، مع محاذاة { $first } و{ $second }.
teach_disk_feed_idea = حرّك كل كرة خطوة واحدة نحو الثقب: إلى الداخل في { $second }، وعبر المركز، وإلى الخارج في { $first }.
teach_disk_all_inside = كل كرة { FORM($colour, "feminine") } حرة موجودة داخل شعاع.
teach_disk_free = أخرج الكرة المحدَّدة، واترك الثقب على الحافة.
teach_disk_free_idea = أدخل أي كرات في { $second }، وبمحاذاته { $first }، حتى تخرج.
teach_disk_fill = املأ الثقب بكرة من لونه: { $ball }.
teach_disk_restart = عاد الثقب إلى مكانه قبل الأوان. املأه بكرة في غير مكانها: { $ball }.
teach_disk_push_idea = هذه الكرة في الوجه المقابل لوجه الثقب، فتكفي دفعة واحدة.
teach_disk_relay_idea = هذه الكرة في وجه الثقب نفسه. استعمل التتابع، والتوأمان هما الكرتان المحدَّدتان من اللون { FORM($twins, "definite") } في الوجه الآخر.

teach_go_on = { $name }. الباقي: { $moves }.
teach_do_not_stop = لا تتوقف
teach_own_way = طريقتك تنجح أيضًا
teach_go_on_idea = هذه الحركات لا تنجح إلا معًا. قد يبدو الوضع أسوأ حتى الحركة الأخيرة.

sequence_circle = الالتفاف
sequence_circle_effect = تتقدم بلاطة خطوة أخرى.
sequence_circle_recipe = دُر بالفراغ حول جانب البلاطة حتى يصير أمامها، ثم أزحها إليه.
sequence_corner = الزاوية
sequence_corner_effect = آخر بلاطتين في صف أو عمود تدخلان معًا.
sequence_corner_recipe = أوقف الأولى في الزاوية. أحضر الثانية خلفها. أزحهما إلى مكانيهما.
sequence_rescue = الإنقاذ
sequence_rescue_effect = تتحرر بلاطة محاصَرة بجانب الزاوية.
sequence_rescue_recipe = أبعدها خانتين. اتركها هناك، وأوقف البلاطة الأولى في الزاوية من جديد.
sequence_skip = التخطّي
sequence_skip_effect = الأخيرة من ست خرزات تتخطى خرزتين إلى الخلف. ويبقى ترتيب الباقي كما هو.
sequence_skip_recipe = ضع أول أربع من الست على الدوّارة، ولُفّها.
sequence_leap = الوثبة
sequence_leap_effect = تثب خرزة إلى الأمام فوق أربع. ويبقى ترتيب الباقي كما هو.
sequence_leap_recipe = اجعل الخرزة الأولى على الدوّارة، ولُفّها.
sequence_turn_once = لُفّ الدوّارة.
sequence_turns = { $is_oval ->
    [yes] عُدّ الخرزات مع عقارب الساعة. { $first } ثم أزح الخرزات، مع لفّة بعد كل إزاحة: { $slides }.
   *[no] { $first } ثم أزح الدوّارة، مع لفّة بعد كل إزاحة: { $slides }.
}
sequence_slide = { $is_oval ->
    [yes] { $is_onward ->
        [yes] { $count } عكس عقارب الساعة
       *[no] { $count } مع عقارب الساعة
    }
   *[no] { $is_onward ->
        [yes] { $count } نحو النهاية
       *[no] { $count } نحو البداية
    }
}
sequence_conveyor = السير الناقل
sequence_conveyor_effect = تدخل كرة جديدة في شعاعين متحاذيين، وتدفع الأخريات أمامها.
sequence_conveyor_recipe = ضع الكرة في الطرف الخارجي من شعاع الوجه B، والثقب في الطرف الخارجي من شعاع الوجه A. حرّك الكرات الخمس كلها خطوة واحدة. أدخل كرتين بلون شعاع A، ثم كرتين بلون شعاع B.
sequence_relay = التتابع
sequence_relay_effect = تصل كرة إلى ثقب في وجهها نفسه. ولا يتغير مكان أي لون آخر.
sequence_relay_recipe = جِد توأمين: كرتين من لون واحد في حافة الوجه الآخر. ادفع عبر القرص توأمًا، ثم كرتك، ثم التوأم الآخر. ثم ادفع الثلاث نفسها مرة أخرى، بالترتيب نفسه.
