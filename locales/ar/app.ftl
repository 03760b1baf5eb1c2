app_name = Permuzzle
app_tab_title = { $page } · Permuzzle
number_of_count = { $number } من { $count }
made_to_order = حسب الطلب
dialog_close = إغلاق
try_again = حاول مجددًا
part_loading = جارٍ التحميل…
part_not_loaded_title = لم يتم التحميل
part_not_loaded = تعذّر تحميل هذا الجزء من Permuzzle. تحقّق من الشبكة وحاول مرة أخرى. إذا كان الموقع قد حُدِّث فأعد تحميل الصفحة.
published_none = هذه النسخة من Permuzzle موجودة على هذا الحاسوب فقط، فلا يستطيع أحد غيرك فتح رابط إليها. الملف أو الصورة يعملان في أي مكان. للروابط، أدخل عنوان نسخة على الويب.
published_in_use = تؤدي الروابط إلى النسخة الموجودة في { $address }
published_address = عنوان نسخة منشورة
published_use = استخدام
published_refused = هذا ليس عنوان ويب يستطيع الآخرون فتحه. انسخه من شريط العناوين في النسخة المنشورة.

header_to_home = كل الألغاز في Permuzzle
header_to_courses = Permuzzle: كل المسارات التعليمية
header_to_levels = Permuzzle: الخريطة
header_to_teach = صفحة المعلمين في Permuzzle

notice_bad_link = في هذا الرابط خطأ.
notice_unclear_link = الوضعية في هذا الرابط غير واضحة، لذلك خُلطت اللوحة عشوائيًا.
notice_bad_lesson = لا يمكن فتح هذا الدرس.
notice_bad_lesson_file = لا يمكن فتح هذا الملف على أنه درس.
notice_kept_lesson = هذا هو الدرس كما حُفظ هنا آخر مرة. كانت في الرابط نسخة أخرى.
notice_open_older = افتح تلك النسخة منفصلة
notice_dismiss = إخفاء

file_too_large = حجم الملف يتجاوز الحد، وهو { $megabytes } ميغابايت
file_unreadable = تعذّرت قراءة الملف
file_not_text = الملف ليس نصًا عاديًا؛ احفظه نصًا أو بصيغة CSV
storage_cannot_save = لا يستطيع المتصفح الحفظ الآن: مساحة التخزين محظورة أو ممتلئة. يمكنك المتابعة، لكن عملك الجديد سيضيع إذا أعدت تحميل الصفحة أو أغلقتها.
storage_damaged = تعذّرت قراءة بعض العمل المحفوظ، فوُضع جانبًا. الباقي سليم.
copy = انسخ
copy_label = انسخ { $what }
copy_done = تم النسخ.
copy_refused = رفض المتصفح النسخ. النص محدَّد: اضغط { "\u2066" }Ctrl+C{ "\u2069" } أو { "\u2066" }⌘C{ "\u2069" }.

minimum_pending = جارٍ البحث عن أقصر حل…
minimum_impossible = مستحيل
minimum_too_large = الوضعيات أكثر من أن يُبحث فيها بهذه الحركات وحدها
minimum_failed = توقف الحلّال، فالحد الأدنى غير معروف
minimum_retry = توقف الحلّال قبل أن ينتهي.
minimum_proved = أقصر حل ممكن: { $moves }
minimum_best_known = أفضل حل معروف: { $moves }

keys_title = المفاتيح
keys_anywhere = في أي مكان
keys_anywhere_list = المفتاح Tab للتنقل بين اللوحة والأزرار، وP للعرض، و{ "\u2066" }?{ "\u2069" } لإظهار هذه القائمة، وEscape لإغلاقها.
keys_playing = أثناء اللعب
keys_playing_list = المفتاح H للتلميح، و{ "\u2066" }Ctrl+Z{ "\u2069" } للتراجع، و{ "\u2066" }Ctrl+Y{ "\u2069" } للإعادة (استعمل ⌘ على Mac). مفتاح المسافة يعمل عمل Enter.
keys_books_heading = الكتب
keys_presenting = أثناء العرض
keys_presenting_list = المفتاح Page Down أو السهم الأيمن أو السفلي أو المسافة: الحركة التالية، ثم الإجابة والمقارنات، ثم التحدي التالي أو الموضوع التالي في «استكشف». المفتاح Page Up أو السهم الأيسر أو العلوي: رجوع. للكشف اضغط R أو B أو النقطة، وللمقارنة C. للعب على اللوحة اضغط Shift مع سهم، وللخروج Escape. وكتابة رقم تأخذ وضعية من الصف.
keys_letter_shortcuts = استعمل الحروف المفردة اختصارات

language_title = اللغة
language_machine_translated = كل اللغات عدا الإنجليزية ترجمة آلية لم يراجعها أحد.
language_how_to_correct = لتصحيح خطأ، غيّر الجملة في المجلد <code>locales</code> من الشفرة المصدرية لتطبيق Permuzzle. تجد الطريقة هناك في <code>docs/translating.md</code>.
language_not_loaded = تعذّر تحميل هذه اللغة. تحتاج إلى الشبكة في المرة الأولى.
language_of_link = لغة الرابط
language_of_reader = لغة كل قارئ
start_description = العب وحُلّ ألغاز Top Spin والبلاطات المنزلقة وقلب الفطائر وBackspin.
start_loading = جارٍ تحميل Permuzzle.
start_advice = إذا بقيت هذه الرسالة فأعد تحميل الصفحة. يحتاج Permuzzle إلى JavaScript وإلى أحد هذه المتصفحات أو ما هو أحدث: { $browsers }.
start_old_browser = هذا المتصفح أقدم من أن يشغّل Permuzzle. أقدم الإصدارات الصالحة: { $browsers }.
start_no_wasm = يحتاج Permuzzle إلى WebAssembly، وهو معطّل أو محظور في هذا المتصفح.
start_not_downloaded = تعذّر تنزيل Permuzzle. تحقّق من الشبكة ثم أعد تحميل الصفحة.
