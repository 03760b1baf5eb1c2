player_scramble = Mezclar
player_undo = Deshacer
player_redo = Rehacer
player_reset = Reiniciar
player_teach = Enséñame
player_hint = Pista
player_solve = Resolver
player_play = Ver
player_pause = Pausa
player_step_back = Paso atrás
player_step_forward = Paso adelante
player_cancel = Cancelar
player_take_best = Usar lo hallado
player_coach = Guía
player_arrange = Colocar
player_goal = Meta
player_one_of_goals = Una de { $count } metas
player_solver = Solucionador
player_solver_method = Paso a paso
player_solver_fast = Rápido
player_solver_optimal = Mínimo
player_speed = Velocidad
player_moves_made = Movimientos
player_time_used = Tiempo
player_rejoin = Volver a los pasos
player_named_moves = Movimientos con nombre
player_board_label = { $description }. { $keys }
player_goal_label = Meta: { $description }

player_impossible = Imposible.
player_no_way = Desde aquí no hay movimientos que lleven a la meta.
player_solver_stopped = El solucionador se detuvo: { $why }. Tu partida está a salvo; vuelve a intentarlo.
player_crashed = Algo ha fallado y Permuzzle se ha detenido. Recarga la página para seguir donde estabas.
player_board_crashed = Algo ha fallado y este tablero se ha detenido. Recarga la página para reiniciarlo.
player_reload = Recargar

status_solved = Resuelto
status_solved_in = Resuelto en { $moves }
announce_position = Ahora: { $position }.
announce_aim = Enter hará esto: { $sentence }
announce_cursor = Lugar { $number }: { $piece }.
announce_cursor_and_picked = Lugar { $number }: { $piece }. Has elegido { FORM($picked, "noun") }.
announce_no_piece = el hueco

caption_no_moves = No hay movimientos que recorrer.
caption_end_heading = Fin
caption_ended_at_goal = Esa es la meta, en { $moves }.
caption_ended = En total, { $moves }.
caption_searching_heading = Buscando
caption_no_bounds_yet = Buscando un camino…
caption_bounds = Al menos { $at_least }; mejor hasta ahora: { $found }.
caption_arranging_heading = Colocando
caption_arranging = Arrastra una pieza sobre otra, o toca dos, para intercambiarlas.
caption_arranging_burnt = Arrastra una pieza sobre otra, o toca dos, para intercambiarlas. Toca una dos veces para darle la vuelta.
caption_arranging_by_keys = Elige una pieza con las flechas. Pulsa Enter en dos para intercambiarlas.
caption_arranging_burnt_by_keys = Elige una pieza con las flechas. Pulsa Enter en dos para intercambiarlas, o dos veces en una para darle la vuelta.
hint_idea = Pista: la idea
hint_piece = Pista: la pieza
hint_move = Pista: el movimiento
caption_hint = { $sentence } Pulsa Pista otra vez para hacer el movimiento.
caption_solution_heading = La solución
caption_goal = Esta es la meta.
caption_well_done = ¡Muy bien!
caption_solver_helped = El solucionador encontró el camino
caption_scramble_to_try = Pulsa Mezclar para intentarlo tú.
caption_scramble_to_begin = Esta es la meta. Pulsa Mezclar para empezar.
caption_move_heading = Movimiento { $number } de { $count }
caption_step_heading = Paso { $number } de { $count } · { $quality }

caption_from_here = { $moves } desde aquí
caption_shortest_from_here = Mínimo posible desde aquí: { $moves }.
caption_unproved_from_here = { $moves } desde aquí; ningún camino baja de { $at_least }.
caption_shortest_from_there = Mínimo posible desde donde empezó el solucionador: { $moves }.
caption_unproved_from_there = Desde donde empezó el solucionador, { $moves }; ningún camino baja de { $at_least }.

teach_stage = { $count ->
    [1] { $name }
   *[other] Etapa { $number } de { $count }: { $name }
}
teach_look_at = Fíjate en { $pieces }.
teach_no_plan = No se ha encontrado ningún método para resolver esta posición.
teach_astray = Eso rompe algo que ya tenías listo. ¿Lo deshaces?
teach_take_back = Deshacerlo
teach_carry_on = Seguir
teach_before_and_after = Antes: { $before }. Después: { $after }.

result_perfect = ¡Perfecto!
result_with_help = Hecho, con ayuda
result_took = Usaste { $moves }.
result_is_shortest = Es el mínimo posible.
result_best_known = Mejor marca conocida: { $moves }.
result_unbeaten = El solucionador no encontró un camino más corto.
next_alone = Prueba sin ayuda
next_fewer = Inténtalo en { $count }
next_larger = Prueba con { $size }
next_continue = Sigue con tu partida de { $size }
next_another = Prueba otro
stars_label = { $count } de 3 estrellas
review_button = Ver dónde
review_looking = Repasando tus movimientos…
review_failed = El solucionador no ha podido decir dónde.
review_heading = El movimiento { $number } no ayudó
review_text = Jugaste «{ $sentence }» Prueba otro: la meta está a { $moves }.

coach_heading = Guía: { $coaching }
coach_measuring = Midiendo…
coach_closer = ¡Más cerca!
coach_farther = Más lejos.
coach_no_closer = No te acercas.
coach_exactly = Estás exactamente a { $moves }.
coach_between = Distancia: entre { $at_least } y { $moves }.

player_move_not_allowed = Aquí no se permite el movimiento { $mv }. Usa solo: { $allowed }.
