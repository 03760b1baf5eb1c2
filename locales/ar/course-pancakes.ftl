course_pancakes = الفطائر
course_pancakes_summary = رتّب أي كومة، ولو كانت محروقة. هذه أفضل بداية.

course_pancakes_top = إلى الأعلى
course_pancakes_top_try = هل تستطيع إيصال الفطيرة الكبرى، 5، إلى الأعلى؟
course_pancakes_top_ask = أين تضع الملعقة لتنقل فطيرة إلى الأعلى؟
course_pancakes_top_choice_1 = فوقها مباشرة
course_pancakes_top_choice_2 = تحتها مباشرة
course_pancakes_top_choice_3 = تحت الكومة كلها
course_pancakes_top_nudge = اضغط «شغّل»، وراقب أين تدخل الملعقة.
course_pancakes_top_because = القلبة تجعل أسفل المجموعة أعلاها، فالفطيرة التي على الملعقة تصير في الأعلى. قلبة واحدة تكفي دائمًا.
course_pancakes_top_practise = انقل الفطيرة 5 إلى الأعلى.

course_pancakes_down = نزولًا إلى الطبق
course_pancakes_down_try = مكان الفطيرة الكبرى في الأسفل. هل تستطيع إنزال الفطيرة 5 إلى الطبق؟
course_pancakes_down_ask = لماذا نرفع الفطيرة 5 أولًا ونحن نريد إنزالها؟
course_pancakes_down_choice_1 = الفطيرة العليا وحدها يمكن أن تصل إلى الأسفل
course_pancakes_down_choice_2 = قلب الفطائر الكبيرة أصعب
course_pancakes_down_choice_3 = لا فرق
course_pancakes_down_nudge = اضغط «شغّل». أين كانت الفطيرة 5 قبل نزولها إلى الطبق مباشرة؟
course_pancakes_down_because = القلبة تبادل بين أعلى المجموعة وأسفلها. إذن هما قلبتان: ارفعها إلى الأعلى، ثم اقلب الكل.
course_pancakes_down_practise = ضع الفطيرة 5 في الأسفل.

course_pancakes_again = ومرة أخرى
course_pancakes_again_try = الفطيرة 5 في مكانها. هل تستطيع ترتيب الباقي دون تحريكها؟
course_pancakes_again_ask = ماذا تفعل بالفطائر التي انتهيت منها؟
course_pancakes_again_choice_1 = أقلبها مع الباقي
course_pancakes_again_choice_2 = أرفعها إلى الأعلى من جديد
course_pancakes_again_choice_3 = لا أضع الملعقة تحتها أبدًا
course_pancakes_again_nudge = اضغط «شغّل»، وراقب أسفل الكومة.
course_pancakes_again_because = الفطائر المنتهية كأنها جزء من الطبق. وما بقي لغز أصغر، تنفع فيه القلبتان نفسهما: الكبرى إلى الأعلى، ثم إلى الأسفل.
course_pancakes_again_practise = رتّب الكومة، الكبرى أولًا.

course_pancakes_impossible = هل هذا ممكن؟
course_pancakes_impossible_try_1 = هل تستطيع ترتيب هذه الكومة في 3 قلبات فقط؟
course_pancakes_impossible_try_2 = وهذه، في 3 قلبات فقط؟
course_pancakes_impossible_reason = صحيح! يجب أن يكون الفرق بين كل جارتين واحدًا، وأن تكون 4 على الطبق. وهنا { "\u2066" }2–4{ "\u2069" } و{ "\u2066" }4–1{ "\u2069" } و{ "\u2066" }1–3{ "\u2069" } و3 مع الطبق كلها خطأ: أربع وصلات خاطئة.
course_pancakes_impossible_ask = في هذه الكومة أربع وصلات خاطئة. كم وصلة يمكن أن تغيّرها قلبة واحدة؟
course_pancakes_impossible_choice_1 = واحدة
course_pancakes_impossible_choice_2 = اثنتان
course_pancakes_impossible_choice_3 = كل الوصلات التي تقلبها
course_pancakes_impossible_nudge = اقلب بضع فطائر. هل تتغير جارات الفطائر التي داخل المجموعة؟
course_pancakes_impossible_because = لا تتغير إلا الوصلة التي عند الملعقة. إذن أربع وصلات خاطئة تحتاج إلى أربع قلبات على الأقل. لقد برهنت ذلك دون أن تجرّب كل الطرق.

course_pancakes_alone = كومة كاملة
course_pancakes_alone_practise = رتّب الفطائر السبع: الكبرى إلى الأعلى، ثم إلى الأسفل، وهكذا.

course_pancakes_burnt = المحروق إلى الأسفل
course_pancakes_burnt_try = الآن لكل فطيرة وجه محروق. هل تستطيع وضع الفطيرة 3 تحت الكل ووجهها المحروق إلى الأسفل؟
course_pancakes_burnt_ask = الفطيرة 3 في الأعلى، جاهزة للنزول. كيف يجب أن يكون وجهها المحروق؟
course_pancakes_burnt_choice_1 = إلى الأسفل
course_pancakes_burnt_choice_2 = إلى الأعلى
course_pancakes_burnt_choice_3 = لا فرق
course_pancakes_burnt_nudge = اضغط «شغّل». ماذا تفعل بها القلبة الأخيرة؟
course_pancakes_burnt_because = القلبة التي تُنزلها تقلب وجهها أيضًا. لذلك يجب أن تنطلق ووجهها المحروق إلى الأعلى. وإن لم تكن كذلك فاقلبها وحدها أولًا.
course_pancakes_burnt_practise = ضع الفطيرة 4 تحت الكل، ووجهها المحروق إلى الأسفل.

course_pancakes_burnt_alone = كومة محروقة كاملة
course_pancakes_burnt_alone_practise = رتّب الفطائر الخمس، وكل وجه محروق إلى الأسفل.
