element_steps = Pasos
element_looking_for_solution = Buscando la solución…
element_back_to_topic = Volver a «{ $topic }»
element_no_code = No se pudo cargar su código: { $why }

element_cannot_be_shown = No se puede mostrar este rompecabezas. { $why }
element_no_puzzle = necesita un valor de puzzle, como pancakes o fifteen
element_bad_controls = controls debe ser full, basic, board, player, none o strip
element_bad_theme = theme debe ser auto, light o dark
element_no_language = Este rompecabezas está en inglés porque no se pudo cargar su idioma, «{ $code }».
element_bad_solution = solution debe ser method, fast u optimal, no «{ $text }»
element_solution_and_steps = tiene una solución y una lista de pasos, y solo puede mostrar una de las dos
element_bad_topic = { $puzzle } no tiene ningún tema «{ $text }» para explorar; tiene { $topics }
element_bad_topic_input = el tema no admite { $name }="{ $text }"
element_topic_needs_board = el tema no puede usar esta posición; omítela o da una como { $example }
element_bad_link = un enlace a este rompecabezas tiene data-{ $kind }="{ $text }", que debe ser un número de { $least } a { $most }
element_no_steps = un enlace a este rompecabezas tiene data-step, pero no hay lista de pasos
element_misspelt = Este rompecabezas no tiene ningún atributo «{ $name }». ¿Querías decir «{ $meant }»?
library_no_position = la partida necesita una posición
library_bad_theme = theme debe ser light o dark
element_bad_seconds = seconds debe ser un número, 0 o más
element_no_answer = el solucionador no dio respuesta
