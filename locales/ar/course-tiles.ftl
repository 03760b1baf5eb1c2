course_tiles = البلاطات المنزلقة
course_tiles_summary = صفًا بعد صف، مع حيلة واحدة للزوايا.

course_tiles_walk = سيّر بلاطة
course_tiles_walk_try = هل تستطيع إيصال البلاطة 1 إلى الزاوية العليا اليسرى؟
course_tiles_walk_ask = تقدّمت بلاطة خطوة. أين الفراغ الآن؟
course_tiles_walk_choice_1 = أمامها
course_tiles_walk_choice_2 = خلفها
course_tiles_walk_choice_3 = قد يكون في أي مكان
course_tiles_walk_nudge = تابع الحركات واحدة واحدة، وراقب الفراغ كلما تحركت البلاطة 1.
course_tiles_walk_because = يبقى الفراغ خلفها. ولكي تتقدم خطوة أخرى، دُر بالفراغ حول جانب البلاطة حتى يعود أمامها.
course_tiles_walk_practise = سيّر البلاطة 1 إلى الزاوية العليا اليسرى.

course_tiles_corner = الزاوية
course_tiles_corner_try = البلاطة 1 في مكانها. هل تستطيع إكمال الصف العلوي ليصير { "\u2066" }1, 2, 3{ "\u2069" }؟
course_tiles_corner_ask = لماذا لا نضع 2 في مكانها أولًا، ثم 3؟
course_tiles_corner_choice_1 = لن تدخل 3 إلا بإخراج 2
course_tiles_corner_choice_2 = يجب أن تدخل 2 في الآخر
course_tiles_corner_choice_3 = سيطول الأمر كثيرًا
course_tiles_corner_nudge = تخيّل أن 1 و2 ملصقتان في مكانيهما. لإزاحة 3 إلى الأعلى يجب أن يكون الفراغ في الزاوية. فكيف وصل إليها؟
course_tiles_corner_because = حين تكون 2 في مكانها تصير الزاوية طريقًا مسدودًا. لذلك أوقف 2 في الزاوية، وأحضر 3 تحتها، ثم أزحهما معًا إلى مكانيهما.
course_tiles_corner_practise = أكمل الصف العلوي.

course_tiles_rescue = بلاطة محاصَرة
course_tiles_rescue_try = البلاطة 2 واقفة في الزاوية، لكن 3 عالقة بجانبها. هل تستطيع مع ذلك إكمال الصف العلوي؟
course_tiles_rescue_ask = البلاطة 3 محاصَرة بجانب 2. ما الذي يفيد؟
course_tiles_rescue_choice_1 = الدوران في الزاوية مرة بعد مرة
course_tiles_rescue_choice_2 = إبعاد 1 عن الطريق
course_tiles_rescue_choice_3 = أخذ 3 بعيدًا، والبدء من جديد
course_tiles_rescue_nudge = تابع الحركات واحدة واحدة. إلى أين تنزل البلاطة 3؟
course_tiles_rescue_because = الدوران لا يغيّر أبدًا ترتيب البلاطات داخل مربع. أبعد 3 خانتين، فتنجح حيلة الزاوية كالعادة.
course_tiles_rescue_practise = أكمل الصف العلوي. واحذر الفخ.

course_tiles_columns = الصفان الأخيران
course_tiles_columns_try = بقي صفان. هل تستطيع الإكمال؟ جرّب أن تدخل 4 و7 معًا أولًا.
course_tiles_columns_ask = لماذا نحل الصفين الأخيرين عمودًا عمودًا؟
course_tiles_columns_choice_1 = الأعمدة أسرع
course_tiles_columns_choice_2 = في صف واحد لا تستطيع بلاطة تجاوز أخرى
course_tiles_columns_choice_3 = الأعداد تتجه إلى الأسفل
course_tiles_columns_nudge = تخيّل أنك انتهيت من 4 و5 و6، وأن الصف الأخير صار { "\u2066" }8, 7{ "\u2069" }.
course_tiles_columns_because = إذن استعمل حيلة الزاوية جانبيًا: أوقف 4 في مكان 7، وأحضر 7 إلى يمينها، ثم أزحهما إلى مكانيهما. والثلاث الأخيرة يكفيها الدوران.
course_tiles_columns_practise = أكمل الصفين الأخيرين، بدءًا من اليسار.

course_tiles_impossible = هل هذا ممكن؟
course_tiles_impossible_try_1 = هل تستطيع ترتيب هذه البلاطات، بحيث تكون 1 و2 في الأعلى والفراغ في الآخر؟
course_tiles_impossible_try_2 = وهذه؟
course_tiles_impossible_reason = صحيح! ترتيب البلاطات مع عقارب الساعة 1 ثم 3 ثم 2، والإزاحة تدور بها فقط. أما في الهدف فهو 1 ثم 2 ثم 3.
course_tiles_impossible_ask = كل إزاحة تبادل بين بلاطة والفراغ. إذا انتهى الفراغ حيث بدأ، فكم عدد المبادلات؟
course_tiles_impossible_choice_1 = عدد فردي
course_tiles_impossible_choice_2 = عدد زوجي
course_tiles_impossible_choice_3 = قد يكون هذا أو ذاك
course_tiles_impossible_nudge = اذهب بالفراغ ثم ارجع به من أي طريق تشاء، وعُدّ الخطوات.
course_tiles_impossible_because = كل خطوة ذهاب تحتاج إلى خطوة إياب. لكن إذا تبادلت بلاطتان مكانيهما فإعادتهما تحتاج إلى عدد فردي من المبادلات، كيفما عددت. لذلك يستحيل إصلاحهما، مهما كان حجم اللوحة.

course_tiles_alone = لغز الخمسة عشر
course_tiles_alone_practise = حُلّ اللغز كله: صفين من الأعلى، ثم الأعمدة بدءًا من اليسار.
