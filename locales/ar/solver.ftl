solver_invalid_board = أُرسلت إليه لوحة غير صالحة
solver_no_memory = لم يمنحه المتصفح هذا القدر من الذاكرة
solver_slow_to_load = طال تحميله كثيرًا
solver_not_downloaded = تعذّر تنزيله؛ إن كان الموقع قد حُدِّث فأعد تحميل الصفحة
solver_not_allowed = لم تسمح له هذه الصفحة بالعمل
solver_other_release = إنه من إصدار آخر؛ أعد تحميل الصفحة
solver_went_silent = لم يعد يستجيب، وربما نفدت ذاكرته
solver_too_many_positions = الوضعيات أكثر من أن يُبحث فيها
