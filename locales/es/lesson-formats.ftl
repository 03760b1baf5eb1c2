lesson_untitled = Lección sin título

lesson_error_newer = está en el formato { $version }, de una versión posterior; recarga la página para obtenerla
lesson_error_no_version = no tiene versión de formato, así que no es una lección de Permuzzle o tiene datos dañados
lesson_error_cut_short = { $stated ->
    [one] tiene { $found } de { $stated } reto, así que el texto se cortó; cópialo entero
   *[other] tiene { $found } de sus { $stated } retos, así que el texto se cortó; cópialo entero
}
lesson_error_no_end = no termina en «&end», así que el texto se cortó; cópialo entero
lesson_error_unpacked = al descomprimirse supera el límite de { $megabytes } MB
lesson_error_large_challenge = el reto { $number } supera un límite: { $characters } caracteres en cualquier texto salvo el enunciado, { $choices } opciones o { $others } posiciones alternativas
lesson_error_other_pieces = en el reto { $number }, una de las posiciones alternativas tiene otras piezas
lesson_error_bad_field = no se puede leer «{ $field }» en el reto { $number } ({ $why })
lesson_error_challenges = una lección puede tener { $limit } retos como máximo
lesson_error_title = el título supera el límite de { $limit } caracteres
lesson_error_prompt = el enunciado del reto { $number } supera el límite de { $limit } caracteres
lesson_error_in_challenge = en el reto { $number }, { $why }
lesson_error_not_json = no es JSON válido ({ $why })
lesson_error_not_a_flag = «{ $field }» debe ser true o false
lesson_error_not_a_list = «{ $field }» debe ser una lista
lesson_error_not_text = «{ $field }» debe ser texto
lesson_error_not_text_in_challenge = en el reto { $number }, «{ $field }» debe ser texto
lesson_error_damaged = tiene datos dañados
lesson_error_name = un nombre puede tener { $limit } caracteres como máximo
lesson_error_codes = los códigos superan el límite de { $limit }
code_error_damaged = este código está dañado: pídelo de nuevo
code_error_other_lesson = este código, de { $name }, es de otra lección o de una versión de esta que el navegador no ha guardado
code_error_newer = este código es de una versión posterior: recarga la página

column_removed = { $number } (quitado)
hand_in_joined = lo mejor de { $count } códigos
outcome_not_given = no está en su versión
outcome_untried = sin intentar
outcome_unfinished = sin terminar
outcome_solved = resuelto
outcome_over_limit = supera el límite
outcome_right = correcto
outcome_wrong = incorrecto
outcome_answered = respondido
outcome_checking = comprobando…
outcome_unchecked = sin comprobar
outcome_right_call = dijo «imposible» y acertó
outcome_wrong_call = dijo «imposible» y falló
summary_solved = resuelto en { $moves }
attempt_with_hints = con pistas
attempt_saw_solver = vio el solucionador
attempt_first_called_impossible = primero dijo que era imposible

praise_well_spotted = ¡Bien visto!
praise_right_call = No hay movimientos que lleven a la meta.
praise_not_so_fast = No tan rápido.
praise_wrong_call = Este sí se puede. ¡Sigue adelante!
praise_nearly = ¡Casi!
praise_over_limit = Usaste { $moves }, y eso supera el límite. Pulsa Reiniciar y busca un atajo.
praise_perfect = ¡Perfecto!
praise_unbeatable = Nadie puede bajar de { $moves }.
praise_brilliant = ¡Genial!
praise_beats_best = Con { $moves } superas la mejor marca conocida.
praise_excellent = ¡Excelente!
praise_equals_best = Con { $moves } igualas la mejor marca conocida.
praise_well_done = ¡Muy bien!
praise_try_fewer = ¿Puedes hacerlo en menos de { $moves }?
praise_solved = Lo lograste en { $moves }.

csv_name = Nombre
csv_done = Hechos
csv_perfect = Perfectos
csv_result = Resultado { $number }
csv_moves = Movimientos { $number }
csv_answer = Respuesta { $number }
csv_minimum = Mínimo { $number }
csv_note = Observación { $number }
csv_problem = Problema
csv_best_known = mejor marca conocida { $count }
csv_refused_code = Línea { $line } ({ $excerpt }): { $why }
