learn_title = تعلّم
learn_heading = تعلّم أن تحلّه بنفسك
learn_introduction = في كل مستوى فكرة واحدة: جرّبها، واعرف لماذا تنجح، ثم تدرّب. وكل ذلك ينفع مع الألعاب الحقيقية أيضًا.
learn_home_link = تعلّم الحل
learn_continue = تابع: { $level }
learn_unknown = لا يوجد مسار تعليمي أو مستوى اسمه «{ $name }»
learn_levels_done = المستويات المنجزة: { $done } من { $count }

learn_course_title = تعلّم { $course }
learn_level_done = تم
learn_level_next = التالي
learn_course_done = نجحت! صرت تستطيع حل هذا اللغز وحدك.
learn_play = العب { $toy }
learn_another_course = تعلّم لغزًا آخر
learn_sequences = حِيَلك

learn_steps = الخطوات
learn_step_link = { $is_done ->
    [yes] الخطوة { $number }، منجزة
   *[no] الخطوة { $number }
}
learn_kind_try = جرّب.
learn_kind_why = اعرف السبب.
learn_kind_guided = معًا.
learn_kind_on_request = دورك.
learn_kind_alone = وحدك.
learn_another = واحدة أخرى
learn_claim = هذا غير ممكن
learn_try_first = جرّب بضع حركات أولًا.
learn_it_can = هذا ممكن. واصل المحاولة!
learn_out_of_moves = انتهت حركاتك. اضغط «من جديد» لتجرّب حلًا آخر.
learn_right = نعم! { $because }
learn_wrong = ليس تمامًا. { $nudge }
