toy_custom = لغز مخصّص
toy_custom_summary = لغز تعرّفه حركاته.
custom_board = لغز من { $size }، بدءًا من الموضع 1: { $position }
custom_size = { $count ->
    [zero] { $count } موضع
    [one] موضع واحد
    [two] موضعان
    [few] { $count } مواضع
    [many] { $count } موضعًا
   *[other] { $count } موضع
}
custom_reading_order = القطع، بدءًا من الموضع 1
custom_notation = تُكتب الحركة باسمها، وتليه العلامة ' إذا نُفّذت بالعكس.
custom_move_form = إحدى هذه: { $names }
custom_play = { $finishes ->
    [yes] نفّذ { $mv } لتنتهي.
   *[no] نفّذ { $mv }.
}
tip_custom = المس اسم حركة لتنفّذها.
keys_custom = مفاتيح الأسهم تختار حركة، و Enter ينفّذها.
error_custom_empty = التعريف لا يذكر أي موضع؛ اكتب الحركات كما في { "\u2066" }custom:T=(1,2);R=(1,2,3){ "\u2069" }
error_custom_form = «{ $text }» لا يبدأ باسم تليه =، كما في { "\u2066" }T=(1,2){ "\u2069" }
error_custom_name = «{ $name }» لا يصلح اسمًا لحركة: استعمل حرفًا من A إلى Z ثم حتى 19 حرفًا أو رقمًا
error_custom_prime = الاسم { $name } ينتهي بشَرطة، وهي تعني المعكوس؛ ولكل حركة معكوس أصلًا
error_custom_name_twice = الاسم { $name } مستعمل لحركتين
error_custom_cycles = الحركة { $name } تحتاج إلى دورات من المواضع بين أقواس، مثل { "\u2066" }(1,3)(2,5){ "\u2069" }
error_custom_not_place = في الحركة { $name }، «{ $text }» ليس رقم موضع
error_custom_zero = في الحركة { $name } الموضع 0، لكن المواضع تُعدّ من 1
error_custom_repeat = في الحركة { $name } الموضع { $place } مرتين، ولا يجوز أن تتشارك دوراتها موضعًا أو تكرّره
error_custom_places = في الحركة { $name } الموضع { $text }، وهو يتجاوز الحد: 64 موضعًا
error_custom_moves = في التعريف حركات أكثر من الحد: 100
error_in_only = في only، { $error }
error_only_puzzle = only للخرزات والأكوام والرفوف والألغاز المخصّصة، وليس لـ { $puzzle }
error_only_size = حدّ only هو 128 قطعة، أو 64 محروقة
error_only_move = في only الحركة { $mv }، وهي غير جائزة: { $why }
error_not_allowed = ليست من الحركات المسموح بها هنا
group_solvable = تكوّن الحركات زمرة رتبتها { $order }، وأحد تباديلها يحل الوضعية.
group_undecided = طرق مطابقة قطعها المتساوية مع قطع الهدف أكثر من أن تُجرَّب في الوقت المتاح.
group_no_rotation = لا يمكن بلوغ أي تدوير للهدف. خذ الهدف كما هو مكتوب.
group_never = لا يمكن للقطعة { $piece } أن تبلغ أبدًا الموضع { $place }، حيث هي في الهدف.
group_too_few = في الموضع { $place } والمواضع التي يتبادل معها القطع، يحتاج الهدف إلى { $needed } من القطعة { $piece }. ولا يمكن أن يصل إليها سوى { $found }.
group_together = تبقى القطع { $pieces } معًا دائمًا، لأن الحركات تنقل كتل المواضع هذه كاملة: { $blocks }. وليس في الهدف كتلة شاغرة لهذه القطع بعينها.
group_even = كل حركة زوجية: تفعل ما يفعله عدد زوجي من المبادلات. وما تحتاجه هذه الوضعية عدد فردي: { $swaps }.
group_even_among = في المواضع { $places } كل حركة زوجية: تفعل ما يفعله عدد زوجي من المبادلات. وما تحتاجه القطع هناك عدد فردي: { $swaps }.
group_even_turns = كل حركة تقلب عددًا زوجيًا من القطع، لكن هذه الوضعية تحتاج إلى عدد فردي من القلبات.
group_stuck = متى صارت كل المواضع قبل الموضع { $place } كما في الهدف، فلا حركات تبقيها كذلك تستطيع وضع القطعة { $piece } فيه.
group_searched = استُبعدت كل طرق مطابقة قطعها المتساوية مع قطع الهدف.
general_prepare = نفّذ هذه الحركات أولًا. وبعدها تكفي الدورات الثلاثية للباقي.
general_place = انقل { $piece } إلى الموضع { $place }. وتعود كل قطعة وضعتها خطوة سابقة.
general_set_up = مهّد: انقل { $pieces } إلى المواضع الثلاثة التي تديرها السلسلة.
general_cycle = { $is_backwards ->
    [yes] نفّذ السلسلة بالعكس: تأخذ { $first } موضع { $second }، و{ $second } موضع { $third }، و{ $third } موضع { $first }. ولا تتحرك أي قطعة أخرى.
   *[no] نفّذ السلسلة: تأخذ { $first } موضع { $second }، و{ $second } موضع { $third }، و{ $third } موضع { $first }. ولا تتحرك أي قطعة أخرى.
}
general_moves = الحركات (تُقرأ من اليسار): { $moves }.
general_play_all = نفّذ كل هذه الحركات.
general_undo = تراجع عن التمهيد، بدءًا بآخر حركة. وبذلك تنتهي من { $pieces }.
teach_general_stage = بضع قطع في كل مرة
teach_general_cycle = اجعل { $pieces } تتبادل مواضعها، واترك الباقي كما هو.
teach_general_cycle_idea = هناك سلسلة تحرّك ثلاث قطع فقط. انقل قطعك إلى مواضعها، ونفّذها، ثم تراجع عن النقل.
