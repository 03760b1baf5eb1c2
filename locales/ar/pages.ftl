home_tagline = اختر لغزًا. اخلطه، أو رتّبه، أو شاهد كيف يُحلّ.
home_lesson_name = اسم الدرس أو أرقام
home_go = اذهب
home_continue_game = تابع لعبتك
home_recent_games = ألعابك الأخيرة
home_articles = مقالات فيها ألغاز تفاعلية، ويمكنك وضع مثلها في مدونتك
home_article_beads = عكس صف من الخرزات
home_article_tiles = لماذا تستحيل المبادلة بين 14 و15
home_article_pancakes = أعداد الفطائر
home_article_backspin = حل القرص ذي الوجهين
home_article_custom = مثلثان وستون وضعية
home_no_such_lesson = لا يوجد درس كهذا.
home_no_such_stack = هذه الأرقام لا تكوّن وضعية.
home_lesson_names = لا يوجد درس اسمه «{ $typed }». جرّب { $names }، أو الصق رابط درس.

puzzle_variants = الأنواع
puzzle_other_size = حجم آخر
explore_title = استكشف
present_button = عرض

challenges_title = التحديات
challenges_done = المنجز { $done } من { $count }
challenges_make = أنشئ تحديات حسب الطلب

kept_delete = احذف
kept_deleted = تم حذف «{ $title }».

teach_title = للمعلمين
teach_introduction = الدرس رابط. اعرضه على جهاز العرض، وأرسله، ثم الصق الرموز التي يسلّمها الطلاب. لا حسابات، ولا يخرج شيء من جهاز أحد.
teach_room = مع الصف كله
wall_title = الجدار
teach_wall = تظهر اكتشافات الصف على جهاز العرض، وتنتظر الحقيقة حتى تطلبها.
make_title = اصنع ومرّر
teach_make = يصنع الطلاب وضعيات صعبة، ويتحدى بعضهم بعضًا في عدد الحركات.
kit_title = حقيبة المهرجان
teach_kit = قطع وبطاقات ولافتة للطباعة، لطاولة بلا شاشات.
teach_ready_lessons = دروس جاهزة
teach_students_type = يكتب الطلاب: { $name }
teach_your_lessons = دروسك
teach_build = ابنِ درسًا
teach_open_file = افتح ملف درس
teach_challenge_count = { $count ->
    [zero] { $count } تحدٍّ
    [one] تحدٍّ واحد
    [two] تحديان
    [few] { $count } تحديات
    [many] { $count } تحديًا
   *[other] { $count } تحدٍّ
}
teach_with_results = مع نتائج · { $detail }
backup_heading = النسخ الاحتياطي
backup_advice = دروسك ونتائجك وجدرانك موجودة في هذا المتصفح فقط. النسخة الاحتياطية ملف واحد يضمها كلها، ومعها أسماء الطلاب. واستعادتها تضيف إلى الموجود هنا ولا تحذف شيئًا.
backup_button = انسخ احتياطيًا
backup_restore = استعد
backup_file_name = Permuzzle نسخة احتياطية { $day }
backup_last = آخر نسخة احتياطية: { $time }
backup_never = لم تؤخذ نسخة احتياطية من هذا المتصفح بعد.
backup_restored = استُعيدت النسخة الاحتياطية. الدروس المضافة: { $lessons }. الرموز المضافة: { $codes }.
backup_restored_walls = الصفوف المضافة مع جدرانها: { $classes }.
backup_bad_walls = جدران أحد الصفوف فيها تالفة، أو من إصدار أحدث
backup_refused = لا يمكن استعادة هذه النسخة الاحتياطية.
teach_offline_heading = بلا شبكة
teach_offline = بعد زيارة واحدة تعمل هذه الصفحة دون اتصال، ويستطيع متصفحك تثبيتها. ولوضعها على ذاكرة USB:

one_file_download = نزّل التطبيق في ملف واحد
one_file_downloading = جارٍ التنزيل…
one_file_offline = تعذّر تنزيل الملف، إذ لا يمكن الوصول إلى الموقع. ربما لست متصلًا: اتصل بشبكة، وحاول مجددًا.
one_file_missing = تعذّر تنزيل الملف، لأنه غير موجود في هذا الموقع الآن. حاول لاحقًا.
one_file_other_page = تعذّر تنزيل الملف، لأن الشبكة أرسلت صفحة أخرى مكانه. سجّل الدخول إلى الشبكة إن طلبت ذلك، وحاول مجددًا.
more_title = المزيد
more_help = اطلب المساعدة
more_look_back = راجع الحركات
more_play_another = العب شيئًا آخر
more_show = اعرض واستكشف
more_settings = الإعدادات
more_sound = الصوت
more_timer = المؤقّت
path_link = المستويات
best_new = رقم قياسي جديد لهذا الحجم!
best_so_far = أفضل نتيجة لك في خلطة كهذه: { $moves }
