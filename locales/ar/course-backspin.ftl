course_backspin = Backspin
course_backspin_summary = تعلّم النهاية أولًا، ثم كيف تملأ الأشعة.

course_backspin_push = عبر القرص
course_backspin_push_try = ثلاث كرات في غير أماكنها. هل تستطيع دفعها عبر القرص إلى أماكنها؟
course_backspin_push_ask = ما أفضل كرة تدفعها إلى الثقب؟
course_backspin_push_choice_1 = أقرب كرة
course_backspin_push_choice_2 = كرة بلون الثقب ليست في مكانها
course_backspin_push_choice_3 = كرة في مكانها أصلًا
course_backspin_push_nudge = تابع الحركات واحدة واحدة. قارن كل كرة بالمنطقة التي تصل إليها.
course_backspin_push_because = هكذا تصل الكرة إلى مكانها، والثقب الذي تتركه يطلب اللون التالي. اسأل دائمًا: ما لون الثقب؟
course_backspin_push_practise = واصل ملء الثقب بكرة من لونه.

course_backspin_impossible = هل هذا ممكن؟
course_backspin_impossible_try_1 = هل تستطيع الحل في 3 حركات فقط؟
course_backspin_impossible_try_2 = كرة خضراء واحدة فقط في غير مكانها. هل تستطيع الحل في 3 حركات؟
course_backspin_impossible_reason = صحيح! لكي تغيّر الكرة الخضراء منطقتها، يجب أن تعبر ثم تعود. ولا تستطيع العبور حتى تفسح لها كرة أخرى مكانًا.
course_backspin_impossible_ask = يبدأ الثقب في الوجه A، ويجب أن ينتهي فيه. كل دفعة تنقله إلى الوجه الآخر. فكم يمكن أن يكون عدد الدفعات؟
course_backspin_impossible_choice_1 = عدد زوجي
course_backspin_impossible_choice_2 = عدد فردي
course_backspin_impossible_choice_3 = أي عدد
course_backspin_impossible_nudge = ادفع بضع كرات عبر القرص، وقل كل مرة في أي وجه صار الثقب.
course_backspin_impossible_because = دفعة تفسح المكان، والكرة الخضراء تحتاج إلى دفعتين. هذه ثلاث، والعدد يجب أن يكون زوجيًا، فلا بد من أربع على الأقل.

course_backspin_relay = التتابع
course_backspin_relay_try = الآن استعمل ما شئت من الحركات. قد تساعدك كرتان من لون واحد في الوجه B.
course_backspin_relay_ask = بعد التتابع تصير كل من الكرتين المساعدتين في مكان الأخرى. لماذا لا يهم ذلك؟
course_backspin_relay_choice_1 = لأننا نصلحهما لاحقًا
course_backspin_relay_choice_2 = لأنهما في الوجه الآخر
course_backspin_relay_choice_3 = لأن لونهما واحد
course_backspin_relay_nudge = تابع الحركات واحدة واحدة، وانظر إلى الكرتين القادمتين من الوجه B.
course_backspin_relay_because = إذا تبادل توأمان مكانيهما فلن يلاحظ أحد. والتوائم موجودة دائمًا: في حافة كل وجه اثنتا عشرة كرة، والألوان تسعة فقط. لا تستعمل التتابع إلا إذا لم تكن في الوجه الآخر كرة تناسب الثقب.
course_backspin_relay_practise = أعد الكرات الأخيرة إلى أماكنها. ستحتاج إلى التتابع.

course_backspin_restart = في مكانه قبل الأوان
course_backspin_restart_try = الثقب في مكانه في القوس الأبيض، لكن كرتين ليستا في مكانيهما. هل تستطيع الإكمال؟
course_backspin_restart_ask = لا توجد كرة بيضاء في غير مكانها. ماذا نضع في الثقب؟
course_backspin_restart_choice_1 = كرة بيضاء
course_backspin_restart_choice_2 = كرة في مكانها الصحيح
course_backspin_restart_choice_3 = أي كرة في غير مكانها
course_backspin_restart_nudge = تابع الحركات واحدة واحدة. من أين تأتي الكرة الأولى؟
course_backspin_restart_because = يصير الثقب حيث كانت تلك الكرة، فيعود له لون يطلبه. وسيطلب لاحقًا الكرة التي حرّكتها.
course_backspin_restart_practise = أكمل القرص. ابدأ بكرة في غير مكانها.

course_backspin_conveyor = السير الناقل
course_backspin_conveyor_try = يتحاذى الشعاعان الأحمر والبنفسجي فيصيران أنبوبًا واحدًا. هل تستطيع إيصال كرة حمراء إلى وسط الشعاع البنفسجي؟
course_backspin_conveyor_ask = أدخلنا أربع كرات من الشعاع البنفسجي. أيها تقطع أبعد مسافة، إلى داخل الشعاع الأحمر؟
course_backspin_conveyor_choice_1 = الأولى
course_backspin_conveyor_choice_2 = الأخيرة
course_backspin_conveyor_choice_3 = تبقى كلها في الشعاع البنفسجي
course_backspin_conveyor_nudge = تابع الحركات الخمس الأخيرة واحدة واحدة. ماذا يحدث للكرات التي كانت في الداخل؟
course_backspin_conveyor_because = كل كرة جديدة تدفع الأخريات أمامها. أدخل إذن: حمراء، حمراء، بنفسجية، بنفسجية، فتكتمل الكرات الداخلية في الشعاعين.
course_backspin_conveyor_practise = أدخل كرة حمراء في الشعاع البنفسجي.

course_backspin_ready = الكرة والثقب
course_backspin_ready_try = دخلت كرة حمراء واحدة. هل تستطيع إدخال الثانية؟
course_backspin_ready_ask = افترض أن كرتك في قوس من الوجه B. كيف تصل إلى الشعاع البنفسجي؟
course_backspin_ready_choice_1 = تنزلق على الوجه
course_backspin_ready_choice_2 = تعبر إلى الوجه A، ثم تعود
course_backspin_ready_choice_3 = لا يمكنها الوصول
course_backspin_ready_nudge = تابع الحركات واحدة واحدة. هل تغيّر أي كرة منطقتها دون أن تعبر القرص؟
course_backspin_ready_because = أوصل كرتك إلى الوجه A والثقب إلى الطرف الخارجي من الشعاع، ثم ادفع الكرة عبر القرص. لتحريك الثقب ادفع كرات أخرى من الحافة: فهو يذهب إلى حيث كانت. وإذا كان داخل شعاع فانقله أولًا على طول الشعاعين المتحاذيين إلى حافة الوجه A.
course_backspin_ready_practise = أدخل كرة حمراء ثانية في الشعاع البنفسجي.

course_backspin_free = عالقة في الداخل
course_backspin_free_try = دخلت حمراء وحمراء وبنفسجية، لكن الكرات البنفسجية الأخرى داخل الأشعة. هل تستطيع إدخال واحدة منها؟
course_backspin_free_ask = الكرة التي تحتاج إليها داخل شعاع آخر. كيف تخرجها؟
course_backspin_free_choice_1 = أُدخل أي كرات في ذلك الشعاع وشريكه
course_backspin_free_choice_2 = أزيحها مباشرة إلى قوس
course_backspin_free_choice_3 = أستعمل لونًا آخر بدلًا منها
course_backspin_free_nudge = تابع الحركات واحدة واحدة، وراقب الكرة البنفسجية التي تخرج.
course_backspin_free_because = حاذِ ذلك الشعاع بشريكه: الأصفر بالوردي، أو الأزرق بالفيروزي. لم يكتملا بعد، فأدخل فيهما أي كرات حتى تخرج كرتك.
course_backspin_free_practise = حرّر كرة بنفسجية، وأدخلها في الشعاع البنفسجي.

course_backspin_spokes = شعاعان معًا
course_backspin_spokes_practise = حاذِ الشعاع الأحمر بالبنفسجي، وأدخل في البنفسجي: حمراء، حمراء، بنفسجية، بنفسجية.

course_backspin_alone = القرص كله
course_backspin_alone_practise = حُلّ القرص كله. أدخل الكرات في البنفسجي والوردي والفيروزي، وبمحاذاتها الأحمر والأصفر والأزرق. ثم أكمل الحافة.
