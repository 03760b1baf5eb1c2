element_steps = الخطوات
element_looking_for_solution = جارٍ البحث عن الحل…
element_back_to_topic = عودة إلى «{ $topic }»
element_no_code = تعذّر تحميل شفرته: { $why }

element_cannot_be_shown = لا يمكن عرض هذا اللغز. { $why }
element_no_puzzle = يلزم تحديد لغز، مثل pancakes أو fifteen
element_bad_controls = يجب أن تكون قيمة controls إما full أو basic أو board أو player أو none أو strip
element_bad_theme = يجب أن تكون قيمة theme إما auto أو light أو dark
element_no_language = هذا اللغز بالإنجليزية، إذ تعذّر تحميل لغته «{ $code }».
element_bad_solution = يجب أن تكون قيمة solution إما method أو fast أو optimal، لا «{ $text }»
element_solution_and_steps = فيه حل وقائمة خطوات معًا، ولا يمكن عرض إلا أحدهما
element_bad_topic = ليس للغز { $puzzle } موضوع اسمه «{ $text }» للاستكشاف؛ موضوعاته { $topics }
element_bad_topic_input = لا يقبل الموضوع { "\u2066" }{ $name }="{ $text }"{ "\u2069" }
element_topic_needs_board = لا يستطيع الموضوع استعمال هذه الوضعية؛ احذفها، أو أعطِ وضعية مثل { $example }
element_bad_link = في رابط إلى هذا اللغز { "\u2066" }data-{ $kind }="{ $text }"{ "\u2069" }، ويجب أن تكون القيمة عددًا من { $least } إلى { $most }
element_no_steps = في رابط إلى هذا اللغز data-step، لكن لا توجد قائمة خطوات
element_misspelt = ليست لهذا اللغز سمة اسمها «{ $name }». هل تقصد «{ $meant }»؟
library_no_position = تحتاج اللعبة إلى وضعية
library_bad_theme = يجب أن تكون قيمة theme إما light أو dark
element_bad_seconds = يجب أن تكون قيمة seconds عددًا، 0 أو أكثر
element_no_answer = لم يعطِ الحلّال إجابة
