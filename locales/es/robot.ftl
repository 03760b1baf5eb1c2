block_find_biggest_out_of_place = Busca el panqueque más grande fuera de su sitio
block_find_smallest_out_of_place = Busca el panqueque más pequeño fuera de su sitio
block_find_biggest = Busca el panqueque más grande de todos
block_find_under_a_bigger = Busca el primer panqueque que esté bajo uno más grande
block_find_one_bigger = Busca el panqueque un tamaño mayor que el de arriba
block_flip_under = Voltea por debajo de él
block_flip_above = Voltea por encima de él
block_flip_unsorted = Voltea todos los que están sin ordenar
block_flip_whole = Voltea toda la pila
block_flip_top_to_its_place = Voltea el panqueque de arriba hasta su sitio
block_flip_top = { $count ->
    [one] Voltea { $count } de arriba
   *[other] Voltea los { $count } de arriba
}
block_repeat_until_sorted = Repite hasta que esté ordenada
block_repeat = { $count ->
    [one] Repite { $count } vez
   *[other] Repite { $count } veces
}
block_if_not_on_top = Si no está arriba
block_if_on_top = Si está arriba
block_if_not_sorted = Si la pila no está ordenada
block_if_smallest_on_top = Si el más pequeño está arriba
block_if_burnt_down = Si el de arriba tiene lo quemado hacia abajo
block_if_burnt_up = Si el de arriba tiene lo quemado hacia arriba
block_end = Fin

robot_error_unknown_block = el robot no tiene ningún bloque llamado «{ $id }»
robot_error_too_many = un robot puede tener { $limit } bloques como máximo
robot_error_no_end = a un «Repite» o un «Si» del robot le falta su «Fin»
robot_error_stray_end = el robot tiene un «Fin» sin un «Repite» ni un «Si» antes

robot_sorts_all = { $flips ->
    [one] Ordena todas las pilas de hasta { $size }, con { $flips } volteo en el peor caso.
   *[other] Ordena todas las pilas de hasta { $size }, con { $flips } volteos en el peor caso.
}
robot_fails_on = Se detiene sin ordenar la pila { $stack }. Ninguna pila más pequeña lo engaña.
robot_loops_on = Da vueltas sin fin con la pila { $stack }. Ninguna pila más pequeña lo engaña.
robot_too_slow_on = Con la pila { $stack }, sigue en marcha tras { NUMBER($limit) } pasos.
robot_sorts_sample = También ordena cada mezcla más grande que se probó: { $count } en total, de hasta { $size }.
robot_sample_too_slow = Con una pila de { $size } dio demasiados pasos para seguirlo, así que la prueba terminó ahí.
robot_fails_on_larger = Ordena todas las pilas de hasta { $size }, pero se detiene sin ordenar la pila { $stack }.
robot_loops_on_larger = Ordena todas las pilas de hasta { $size }, pero da vueltas sin fin con la pila { $stack }.
robot_too_few_flips = Ordenó cada pila que se probó, pero nunca hace más de { NUMBER($flips) } volteos, y algunas pilas de { NUMBER($size) } necesitan más.

robot_title = Robot de panqueques
robot_question = ¿Qué instrucciones le darías a un amigo para ordenar cualquier pila?
robot_burnt = Panqueques quemados
robot_open_own = Abrir el último robot que hiciste
robot_error_stack = la pila del robot debe tener una vez cada tamaño de 1 a n, y n puede ser { $limit } como máximo
robot_blocks = Bloques
robot_more_blocks = Más bloques
robot_add = Añadir: { $block }
robot_instructions = Instrucciones
robot_no_blocks = Pulsa un bloque para añadirlo aquí.
robot_move_up = Subir el bloque
robot_move_down = Bajar el bloque
robot_remove = Quitar el bloque
robot_picked = Está elegido el bloque { $number }: { $block }. El siguiente irá debajo.
robot_count = El número del bloque { $number }
robot_size = Panqueques
robot_size_option = Pila de { $size }

robot_step = Paso
robot_ready = Pulsa Paso y el robot hará un bloque.
robot_step_said = { $block }: { $result }.
robot_found = es el panqueque { $size }
robot_found_none = no hay ninguno
robot_flipped = { $count ->
    [one] voltea el de arriba
   *[other] voltea los { $count } de arriba
}
robot_nothing_to_flip = no hay nada que voltear
robot_condition = { $is_so ->
    [yes] sí
   *[no] no, así que salta a su fin
}
robot_until = { $goes_in ->
    [yes] aún no está ordenada
   *[no] ya está ordenada
}
robot_went_round = otra vuelta
robot_passed = seguimos
robot_ended_sorted = { $flips ->
    [one] El robot se detuvo, y la pila quedó ordenada con { $flips } volteo.
   *[other] El robot se detuvo, y la pila quedó ordenada con { $flips } volteos.
}
robot_ended_unsorted = El robot se detuvo, pero la pila no está ordenada.
robot_ended_looping = Ya estuvo justo aquí antes, así que dará vueltas sin fin.
robot_ended_too_slow = Lleva demasiados pasos para poder seguirlo.

robot_try = Probar todas las pilas
robot_trying = Pilas probadas
robot_watch = Ver cómo falla
robot_worst = Peor caso de tu robot
robot_watch_worst = { $flips }: ver su peor pila de { $size }
robot_largest_first = { $is_burnt ->
    [yes] Primero el más grande: 3n − 2
   *[no] Primero el más grande: 2n − 3
}
robot_pancake_number = Número de panqueques P(n)
robot_table_note = Son volteos; voltear un solo panqueque también cuenta. El número de panqueques P(n) es lo que necesita la pila más difícil, así que ningún robot puede mejorarlo. Pulsa uno de tus números para ver esa pila.
