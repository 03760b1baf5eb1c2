tip_pancakes = انقر فطيرة، أو اسحبها إلى الأعلى، لتقلبها مع كل ما فوقها.
keys_pancakes = السهمان العلوي والسفلي يحرّكان الملعقة. المفتاح Enter يقلب.
tip_tiles = انقر أو اسحب أي بلاطة على استقامة الفراغ لتزيحها.
keys_tiles = كل سهم يزيح بلاطة في اتجاهه.
tip_oval = اسحب الخرزات حول المسار. انقر الدوّارة لتقلب ما عليها.
tip_line = اسحب الدوّارة على المسار. انقرها لتقلب الخرزات التي عليها.
keys_beads = الأسهم تزيح. المفتاح Enter يقلب.
tip_books = اسحب كتابًا نحو أحد الطرفين، أو انقر لسانًا، لتقلب الكتب من هناك إلى ذلك الطرف.
keys_books = السهمان الأيسر والأيمن لاختيار كتاب، والعلوي والسفلي لاختيار الطرف. المفتاح Enter يقلب.
tip_backspin = انقر كرة بجانب الثقب، أو كرة في الوجه الآخر على البُعد نفسه من الحافة. اسحب وجهًا لتديره.
tip_backspin_close_up = انقر كرة لتنقلها إلى الثقب. انقر الوجه الصغير لترى الجانب الآخر من اللعبة.
keys_backspin = السهمان الأيسر والأيمن يديران القرص. المفتاح Enter يدفع الكرة المحدَّدة عبره. والسهمان العلوي والسفلي يزيحان كرة بجانب الثقب.

instruction_places = { $count ->
    [zero] { $count } موضع
    [one] موضعًا واحدًا
    [two] موضعين
    [few] { $count } مواضع
    [many] { $count } موضعًا
   *[other] { $count } موضع
} { $way ->
    [left] إلى اليسار
    [right] إلى اليمين
    [up] إلى الأعلى
    [down] إلى الأسفل
    [clockwise] مع عقارب الساعة
   *[anticlockwise] عكس عقارب الساعة
}
instruction_turn = لُفّ الدوّارة دون إزاحة، فعليها { $beads }.
instruction_slide_beads = أزح الخرزات { $places } حتى تصير على الدوّارة { $beads }، ثم لُفّ الدوّارة.
instruction_slide_turntable = أزح الدوّارة { $places } حتى تصير عليها { $beads }، ثم لُفّها.

picture_game = { $start }. وبعد { FORM($moves, "oblique") } تصير الوضعية { $end }.
picture_solved_game = { $start }. وبعد { FORM($moves, "oblique") } يتم الحل.
picture_listed_moves = { $count } ({ $list })
picture_on_turntable = على الدوّارة: { $beads }.
picture_slot = الخانة { $slot }، في { $area }
picture_hole_facing_ball = الثقب هو { $hole }، وتقابله كرة { FORM($colour, "feminine") } في { $ball }.
picture_hole_facing_nothing = الثقب هو { $hole }، ولا تقابله كرة.

figure_start = البداية
figure_flip = { $number }. اقلب { $notation }
figure_slide = { $number }. أزح { $notation }
figure_slide_way = { $way ->
    [U] { $number }. أزح للأعلى
    [D] { $number }. أزح للأسفل
    [L] { $number }. أزح لليسار
   *[R] { $number }. أزح لليمين
}
figure_move = { $number }. { $notation }
figure_after = بعد { FORM($moves, "oblique") }
figure_step = { $number }. { $caption }

steps_too_many = لا يزيد الشكل على { $limit } خطوة
steps_mistake = في الخطوة { $number }: { $why }
steps_too_long = لا تزيد حركات الخطوة على { NUMBER($limit) } حرف
highlight_too_long = لا يزيد نص الإبراز على { NUMBER($limit) } حرف
highlight_no_piece = لا توجد قطعة «{ $name }» لإبرازها

book_titles = أناشيد خرائط أشجار قصائد نجوم حكايات ليل أنهار بحار ألغاز
