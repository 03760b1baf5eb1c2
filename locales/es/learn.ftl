learn_title = Aprender
learn_heading = Aprende a resolverlo tú
learn_introduction = Cada nivel es una idea: pruébala, descubre por qué funciona y practica. Todo sirve también con los juguetes de verdad.
learn_home_link = Aprende a resolver
learn_continue = Continuar: { $level }
learn_unknown = no hay ningún curso ni nivel llamado «{ $name }»
learn_levels_done = Niveles hechos: { $done } de { $count }

learn_course_title = Aprende: { $course }
learn_level_done = Hecho
learn_level_next = Siguiente
learn_course_done = ¡Lo lograste! Ya sabes resolverlo sin ayuda.
learn_play = Jugar: { $toy }
learn_another_course = Aprender otro
learn_sequences = Tus trucos

learn_steps = Pasos
learn_step_link = { $is_done ->
    [yes] Paso { $number }, hecho
   *[no] Paso { $number }
}
learn_kind_try = Pruébalo.
learn_kind_why = Mira por qué.
learn_kind_guided = Juntos.
learn_kind_on_request = Te toca.
learn_kind_alone = Sin ayuda.
learn_another = Otro
learn_claim = No se puede
learn_try_first = Prueba antes algunos movimientos.
learn_it_can = Este sí se puede. ¡Sigue intentándolo!
learn_out_of_moves = No te quedan movimientos. Pulsa Reiniciar para probar otro camino.
learn_right = ¡Sí! { $because }
learn_wrong = No exactamente. { $nudge }
