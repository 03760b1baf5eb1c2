stack_shortcut_gaps = { $gaps ->
    [one] Ahora el tablero tiene <strong>{ $gaps } ruptura</strong>, así que necesita al menos { $moves }.
   *[other] Ahora el tablero tiene <strong>{ $gaps } rupturas</strong>, así que necesita al menos { $moves }.
}
stack_shortcut_explanation = Una bandera rosa marca una <strong>ruptura</strong>: dos vecinos que no son vecinos en la meta. Bajo una pila, el plato cuenta como vecino de la última pieza de la meta. Un volteo separa una sola pareja, así que arregla como máximo una ruptura. Mira cómo el camino más corto arregla una en casi cada volteo.
stack_shortcut_method_heading = El método habitual
stack_shortcut_method = Busca la pieza más grande que esté fuera de su sitio. Llévala al extremo con un volteo y, con otro, a su sitio, donde se queda.
stack_shortcut_method_for_goal = Busca el último lugar de la meta que aún no tenga su pieza. Lleva esa pieza al extremo con un volteo y, con otro, a su sitio, donde se queda.
stack_shortcut_plain_bound = Son como máximo dos volteos por panqueque, y los dos últimos necesitan como máximo uno entre ambos: <strong>2n − 3</strong> volteos si n es 2 o más, lo que da { $flips } para { $count }.
stack_shortcut_burnt_bound = Si fuera a quedar al revés, dale la vuelta entre un volteo y otro: como máximo tres volteos por pieza.
stack_shortcut_worst = La peor pila para el método

graph_stacks = { $count ->
    [one] { $count } pila
   *[other] { $count } pilas
}
graph_description = { $flips ->
    [one] Un grafo de { $stacks }, con { $flips } volteo como conexión
   *[other] Un grafo de { $stacks } unidas por { $flips } volteos
}
graph_neighbourhood = Hay demasiadas pilas para dibujarlas, así que aquí ves las más cercanas a la tuya, cada una con su distancia a la meta.
graph_flip = voltear { $size }
graph_distance = Estás a <strong>{ $moves }</strong> de la meta. Voltea en el tablero o toca aquí una pila vecina, y se dibujará tu recorrido.
graph_explanation = { $hardest ->
    [one] Cada pila muestra su distancia a la meta. Una solución mínima pasa siempre a un número menor. De { $stacks }, la más difícil ({ $hardest }) necesita { $moves }. Toca una pila lejana para empezar allí.
   *[other] Cada pila muestra su distancia a la meta. Una solución mínima pasa siempre a un número menor. De { $stacks }, las más difíciles ({ $hardest }) necesitan { $moves }. Toca una pila lejana para empezar allí.
}

census_introduction = Empieza en la meta y anota lo que está a un movimiento, luego a dos, hasta que no haya nada nuevo. Pulsa una barra para jugar una posición que necesite exactamente esos movimientos.
census_use_set_up = El tamaño se cambia en Preparar.
census_sizes = O los tamaños que quieras, con repeticiones
census_summary = Posiciones en total: <strong>{ NUMBER($total) }</strong>. El peor caso es de <strong>{ $moves }</strong> y se da en { NUMBER($hardest) } de ellas.

pancake_numbers_introduction = El número de panqueques <strong>P(n)</strong> dice cuántos volteos necesita la peor pila de n cuando se resuelve de la mejor manera posible.
pancake_numbers_chart = Volteos según los panqueques: P(n) va justo por encima de 15n/14, muy por debajo de 2n − 3
pancake_numbers_legend = Los puntos rellenos se acaban de calcular, visitando todas las pilas. Los vacíos se citan de la On-Line Encyclopedia of Integer Sequences, A058986.
pancake_numbers_next = Un censo de { $pancakes } comprobaría el siguiente.
pancake_numbers_bounds = El método habitual usa hasta 2n − 3. Para n grande se sabe que P(n) está aproximadamente entre 15n/14 y 18n/11 (también es un dato citado), así que el método está lejos de ser el mejor. Esas dos no son cotas para las pilas más pequeñas.
pancake_numbers_table = Números de panqueques
pancake_numbers_source = Fuente
pancake_numbers_hardest = Las peores
pancake_numbers_computed = calculado
pancake_numbers_quoted = citado
pancake_numbers_quoted_number = { $flips } (citado)
pancake_numbers_none = ninguna
pancake_numbers_play = Jugar

one_more_sum = Aquí, { $sinking } para bajar el panqueque { $largest } y { $rest } para el resto: <strong>{ $total }</strong> en total. P({ $n }) es { $number }, así que el total no podía pasar de { $most }.
one_more_act_out = Verlo en acción
one_more_all = Los { $count }: { $moves }
one_more_without = Sin el { $largest }: { $moves }

growth_introduction = Una pila de n tiene n − 1 volteos útiles, así que hay (n − 1)ᵏ secuencias de k volteos que probar, y la peor pila necesita k = P(n). Recordar las pilas ya vistas lo reduce a n! como máximo, que es menos, pero también se dispara.
growth_sequences = Secuencias con k = { $k }: <strong>{ $count }</strong>, es decir, { $time }.
growth_stacks = Pilas: <strong>{ $count }</strong>, es decir, { $time }.
growth_rate = Los tiempos suponen mil millones por segundo.
growth_chart = Secuencias y pilas según los panqueques, en potencias de diez
growth_legend = La altura es la potencia de diez: cada línea hacia arriba multiplica por 100.000. Con más de 10 panqueques, k es un dato citado.
growth_under_a_second = menos de un segundo
growth_seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
growth_minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
growth_hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
growth_days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
growth_years = { $count ->
    [one] { NUMBER($count) } año
   *[other] { NUMBER($count) } años
}

hard_stack_best_label = { $count ->
    [one] volteo como mínimo
   *[other] volteos como mínimo
}
hard_stack_method_label = con el método habitual
hard_stack_gaps_label = { $count ->
    [one] ruptura
   *[other] rupturas
}
hard_stack_working = Calculando…
hard_stack_found = <strong>¡Encontraste una!</strong> Necesita { $moves }, y eso solo pasa con { $hardest } de las { NUMBER($total) } pilas.
hard_stack_not_yet = <strong>Todavía no.</strong> Esta pila se puede ordenar con { $moves }: te quedas a { $short }.
hard_stack_field = Tu pila, desde arriba
hard_stack_not_eight = Escribe ocho tamaños distintos.
hard_stack_arrange = Colocar a mano
hard_stack_show_one = Muéstrame una
