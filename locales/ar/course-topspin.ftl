course_topspin = Top Spin
course_topspin_summary = ابنِ سلسلة، ثم تعلّم حيلتين للخرزات الأخيرة.

course_topspin_jump = قفزة ثلاثية
course_topspin_jump_try = هل تستطيع وضع الخرزة 2 بعد 1 مباشرة، مع عقارب الساعة؟
course_topspin_jump_ask = خرزة عند أحد طرفي الدوّارة. كم تنقلها لفّة واحدة؟
course_topspin_jump_choice_1 = موضعين
course_topspin_jump_choice_2 = ثلاثة مواضع
course_topspin_jump_choice_3 = أربعة مواضع
course_topspin_jump_nudge = تابع الحركات واحدة واحدة، وعُدّ المواضع التي تقطعها الخرزة 2.
course_topspin_jump_because = تصل إلى الطرف الآخر، على بُعد ثلاثة مواضع. وهكذا تعود الخرزة البعيدة إلى مكانها بقفزات ثلاثية.
course_topspin_jump_practise = ضع الخرزة 2 بعد 1 مباشرة، مع عقارب الساعة.

course_topspin_close = أقرب من أن تقفز
course_topspin_close_try = هل تستطيع وضع الخرزة 4 بجانب 3، ثم 5 بجانب 4، دون أن تقطع السلسلة { "\u2066" }1, 2, 3{ "\u2069" }؟
course_topspin_close_ask = الخرزة 4 على بُعد موضع واحد من مكانها. إلى أين تذهب أولًا؟
course_topspin_close_choice_1 = نحو 3
course_topspin_close_choice_2 = بعيدًا عن 3
course_topspin_close_choice_3 = حول المسار كله
course_topspin_close_nudge = تابع الحركات واحدة واحدة، وراقب الخرزة 4.
course_topspin_close_because = لكي تقترب لا بد أن تكون 3 على الدوّارة. أما الخرزة الثانية على الدوّارة فتبتعد موضعًا واحدًا. كرّر ذلك حتى تصير على بُعد ثلاثة، ثم اقفز بها.
course_topspin_close_practise = أضف خرزتين أخريين إلى السلسلة.

course_topspin_skip = التخطّي
course_topspin_skip_try = بقيت أربع فقط، ولا مجال للقفز. هل تستطيع وضع 9 بجانب 8 مع الحفاظ على السلسلة؟ هذا صعب: زر «علّمني» يريك كيف.
course_topspin_skip_ask = التخطّي يقطع السلسلة بعض الوقت. كيف تكون السلسلة حين ينتهي؟
course_topspin_skip_choice_1 = معكوسة
course_topspin_skip_choice_2 = تنقصها خرزة
course_topspin_skip_choice_3 = كما كانت تمامًا
course_topspin_skip_nudge = اضغط «شغّل»، وانظر في النهاية إلى 6 و7 و8.
course_topspin_skip_because = لفّاته الثماني تعيد كل الخرزات إلا ثلاثًا. فلا تتوقف في منتصف الطريق! إنه يستحق أن تحفظه. استعمله حين تكون إحدى الأربع الأخيرة على بُعد موضعين من مكانها.
course_topspin_skip_practise = ضع الخرزة 9 بجانب 8 بالتخطّي.

course_topspin_twice = على بُعد موضع واحد
course_topspin_twice_try = بقيت ثلاث، والخرزة 10 على بُعد موضع واحد فقط من مكانها. هل تستطيع وضعها بجانب 9؟ جرّب التخطّي مرتين.
course_topspin_twice_ask = الخرزة 10 على بُعد موضع واحد من مكانها، لكن التخطّي يرجع الخرزة موضعين. أي خرزة تتخطى أولًا؟
course_topspin_twice_choice_1 = الخرزة 10
course_topspin_twice_choice_2 = التي بعد 10 مباشرة
course_topspin_twice_choice_3 = الخرزة 9
course_topspin_twice_nudge = تابع اللفّات الثماني الأولى واحدة واحدة. أي خرزة تخطّت خرزتين إلى الخلف؟
course_topspin_twice_because = هذا يدفع 10 إلى بُعد موضعين من مكانها، فتصير جاهزة للتخطّي بدورها. وإذا بقيت أربع فالأمر أسرع: لُفّ تلك الأربع، ثم نفّذ التخطّي.
course_topspin_twice_practise = ضع الخرزة 10 بجانب 9 بالتخطّي مرتين.

course_topspin_impossible = هل هذا ممكن؟
course_topspin_impossible_try_1 = هذا المسار مستقيم، والدوّارة تنزلق عليه. هل تستطيع ترتيب الخرزات؟
course_topspin_impossible_try_2 = والآن، وقد تبادلت 5 و6 فقط مكانيهما؟
course_topspin_impossible_reason = صحيح! على مسار مستقيم لا توجد لفّات تبادل بين خرزتين فقط. الخطوة التالية تبيّن السبب.
course_topspin_impossible_ask = كم مبادلة تعادل لفّة واحدة لأربع خرزات؟
course_topspin_impossible_choice_1 = واحدة
course_topspin_impossible_choice_2 = اثنتان
course_topspin_impossible_choice_3 = ثلاث
course_topspin_impossible_nudge = لُفّ الدوّارة مرة. أي الخرزات تبادلت أماكنها؟
course_topspin_impossible_because = تتبادل الخرزتان الخارجيتان، وكذلك الداخليتان. اللفّات تعطي دائمًا عددًا زوجيًا من المبادلات، وهذا الصف يحتاج إلى عدد فردي. لكن في المسار البيضوي مخرجًا.

course_topspin_leap = الطريق الطويل
course_topspin_leap_try = تبادلت 11 و12 مكانيهما، لكن هذا المسار حلقة. هل تستطيع أن تدور بالخرزة 12 إلى الجانب الآخر من 11؟ زر «علّمني» يريك كيف.
course_topspin_leap_ask = كل وثبة تنقل 12 فوق أربع خرزات. والخرزات الأخرى إحدى عشرة. أين تكون بعد ثلاث وثبات؟
course_topspin_leap_choice_1 = حيث بدأت
course_topspin_leap_choice_2 = متقدمة بخرزة واحدة
course_topspin_leap_choice_3 = متأخرة بخرزة واحدة
course_topspin_leap_nudge = ثلاث وثبات تتجاوز اثنتي عشرة خرزة. اضغط «شغّل» لتتحقق.
course_topspin_leap_because = تتجاوز الإحدى عشرة كلها، ثم واحدة أخرى. وهذه هي المبادلة التي أردتها. ومع عشرين خرزة اجعل 20 تثب خمس مرات.
course_topspin_leap_practise = أكمل المسار. ستحتاج الخرزتان الأخيرتان إلى وثبات.

course_topspin_alone = اللعبة الحقيقية
course_topspin_alone_practise = رتّب الخرزات العشرين: السلسلة، ثم التخطّي، ثم الوثبات إن احتجت إليها.
