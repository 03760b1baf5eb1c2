kind_solve = Resolver
kind_possible = Posible o imposible, y por qué
kind_predict = Predecir la posición
kind_fewest_moves = Número: el mínimo de movimientos
kind_inversions = Número: las inversiones
kind_order = Número: el orden de una secuencia
kind_reachable = Número: las posiciones alcanzables
kind_build_position = Construir: una posición que necesite N movimientos
kind_build_hardest = Construir: una de las posiciones más difíciles
kind_build_sequence = Construir: una secuencia que mueva solo ciertas piezas
kind_cycles = Escribir en ciclos: la posición o una secuencia
kind_build_moves = Construir: movimientos que alcancen justo N posiciones
kind_choice = Opción múltiple
kind_text = Texto libre
kind_page = Una página de explicación
kind_robot = Programar el robot de panqueques
kind_wall = Un mural para los hallazgos de la clase

ask_within = No uses más de { $moves }.
ask_only = Usa solo estos movimientos: { $moves }.
ask_predict = ¿Dónde quedarán las piezas después de hacer «{ $moves }»?
ask_order = { $is_tiles ->
    [yes] Los movimientos «{ $moves }» llevan el hueco por un recorrido que acaba donde empezó. ¿Cuántas veces debe hacerlo para que, por primera vez, todas las fichas vuelvan a estar como al principio?
   *[no] ¿Cuántas veces hay que hacer «{ $moves }» para que, por primera vez, todas las piezas vuelvan a estar como al principio?
}
ask_possible = ¿Puede esta posición llegar a la meta? ¿Cómo lo sabes?
ask_fewest_moves = ¿Cuál es el mínimo de movimientos para llegar a la meta?
ask_inversions = { $has_blank ->
    [yes] ¿Cuántas inversiones hay? Lee las fichas fila por fila y cuenta cada pareja que esté en orden contrario al de la meta.
   *[no] ¿Cuántas inversiones hay? Cuenta cada pareja de piezas que esté en orden contrario al de la meta.
}
ask_reachable = { $is_oval ->
    [yes] ¿Cuántas posiciones de estas piezas pueden llegar a la meta? Cuenta también la meta, y cuenta como una sola las rotaciones de una posición.
   *[no] ¿Cuántas posiciones de estas piezas pueden llegar a la meta? Cuenta también la meta.
}
ask_build_position = Coloca las piezas de modo que la solución más corta tenga exactamente { $moves }.
ask_build_hardest = Coloca las piezas de modo que ninguna otra posición necesite más movimientos.
ask_build_sequence = Busca una secuencia que mueva las piezas { $pieces } y deje todas las demás como estaban.
ask_cycles_of_position = Escribe esta posición en ciclos. En (a b c), la pieza que va en el lugar a está en el b, la del b en el c y la del c en el a.
ask_cycles_of_moves = Escribe en ciclos lo que hacen los movimientos «{ $moves }». En (a b c), la pieza del lugar a pasa al b, la del b al c y la del c al a.
ask_places = { $is_stack ->
    [yes] Los lugares se cuentan desde 1, empezando por arriba.
   *[no] Los lugares se cuentan desde 1, desde la izquierda y fila por fila.
}
ask_places_of_oval = El lugar 1 es donde empieza la perla { $bead }, y los demás siguen en el sentido del reloj.
ask_invent_moves = Inventa movimientos sobre los lugares 1 a { $places } que alcancen justo { $count } posiciones, contando la inicial. Escribe cada uno en ciclos, separados por comas, como (1 2), (1 3)(2 4).
ask_choose_moves = Elige algunos movimientos de este rompecabezas que, por sí solos, alcancen justo { $count } posiciones, contando la inicial.
ask_robot = { $is_burnt ->
    [yes] Dale al robot instrucciones que ordenen cualquier pila, con los lados quemados hacia abajo. Se prueba con todas las pilas de hasta { $size }, y con algunas más grandes.
   *[no] Dale al robot instrucciones que ordenen cualquier pila. Se prueba con todas las pilas de hasta { $size }, y con algunas más grandes.
}

notation_stack = Un número voltea esa cantidad desde arriba.
notation_shelf = L3 voltea tres del extremo izquierdo, y R3, tres del derecho.
notation_beads = f0 voltea { $window } perlas desde el lugar donde empieza la perla { $bead }; f1, desde el lugar siguiente, y así sucesivamente.
notation_tiles = Un número desliza esa ficha.
notation_equal_tiles = Un número desliza la ficha con ese número que esté junto al hueco. Si hay dos, U (arriba), D (abajo), L (izquierda) o R (derecha) indica hacia dónde se desliza.
notation_backspin = El nombre de una casilla mueve su bola al agujero.

why_every_position = todas las posiciones de este rompecabezas tienen solución
why_count = { $is_tiles ->
    [yes] el número de inversiones es { $parity }
   *[no] está a un número { $parity } de intercambios de la meta
}
why_total = las inversiones, más las filas que separan el hueco de su sitio, suman un número { $parity }
why_keeps_law = coincide con la meta en todo lo que los volteos no pueden cambiar
why_breaks_law = se diferencia de la meta en algo que ningún volteo puede cambiar
why_group = { $is_in ->
    [yes] la permutación que necesita está en el grupo de los movimientos
   *[no] la permutación que necesita está fuera del grupo de los movimientos
}
why_nearly_there = solo hay unas pocas piezas fuera de su sitio
why_tried = lo intenté y no pude

reply_verdict = { $is_possible ->
    [yes] posible: { $why }
   *[no] imposible: { $why }
}
reply_tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}

feedback_checking = Comprobando…
feedback_unchecked = Este dispositivo no pudo comprobar esa respuesta. Queda guardada y le llegará a tu profe.
feedback_for_teacher = Guardada. Tu profe la leerá cuando entregues.
feedback_other_choice = Piensa un ejemplo que ponga a prueba tu opción y vuelve a elegir.

feedback_verdict_tiles = { $counts_rows ->
    [yes] Cuenta las inversiones y suma las filas que separan el hueco de su sitio. ¿Qué le pasa a ese total al deslizar una ficha?
   *[no] Cuenta las inversiones, desliza una ficha y vuelve a contar. ¿Qué se mantiene igual?
}
feedback_verdict_law = Piensa en qué puede cambiar un volteo. { $law }
feedback_verdict_group = Piensa en lo que ningún movimiento cambia. ¿Adónde puede ir cada pieza? ¿Cuáles van juntas? ¿Cada movimiento es par o impar?
feedback_verdict_free = ¿Puedes llevar una pieza a su sitio, y luego otra sin estropear la primera?
feedback_wrong_reason = Tu conclusión es correcta, pero tu razón no. { $flaw }
feedback_tried = No encontrar un camino no demuestra nada: otra persona podría encontrarlo. Busca una regla que cumplan todos los movimientos.
feedback_nearly_there = Que parezca estar cerca no demuestra nada. Busca una regla que valga para todas las posiciones.
feedback_not_every_position = Algunas posiciones de este rompecabezas no tienen solución. ¿Qué las distingue?
feedback_count_again = Eso es lo que hay que contar, pero cuéntalo otra vez.
feedback_rows_matter = En un tablero de ancho par, deslizar hacia arriba o hacia abajo cambia las inversiones de par a impar, o al revés. ¿Qué más cambia entonces?
feedback_reason_disagrees = Esa razón apoya la conclusión contraria.
feedback_parity_is_free = En este rompecabezas da igual par o impar. ¿Hay algo que sí importe?

feedback_predict_unmoved = Esa es la posición antes de mover. Intercambia las piezas o escribe la posición.
feedback_predict_stopped = Esa es la posición tras { $count } de los { $all } movimientos. Sigue.
feedback_predict_backwards = Eso sale al hacer los movimientos del último al primero. El orden importa.
feedback_predict_sides = El orden está bien. Ahora revisa cómo está orientada cada pieza: un volteo da la vuelta a todo lo que mueve.
feedback_predict_near = Tienes bien { $count } de los { $all } lugares.
feedback_predict_first = Tras el primer movimiento queda { $position }. Sigue desde ahí, un movimiento cada vez.

feedback_fewest_too_few = No se puede hacer en { $moves }. Pruébalo en el tablero y mira qué queda por hacer.
feedback_fewest_too_many = Hay un camino más corto. Busca un movimiento que haga dos cosas a la vez.
feedback_inversions_neighbours = Así solo cuentas las vecinas. Una pareja cuenta por muy separadas que estén sus piezas.
feedback_inversions_blank = Así cuentas el hueco como una ficha. Déjalo fuera.
feedback_inversions = { $is_low ->
    [yes] Hay más. Para cada pieza, cuenta las que están después y deberían ir antes, y súmalo todo.
   *[no] Hay menos. Cuenta cada pareja una sola vez: para cada pieza, mira solo las que están después.
}
feedback_order_zero = Hay que hacerlo al menos una vez.
feedback_order_sooner = Para entonces todo ha vuelto, pero también vuelve antes. Busca el menor número que sea múltiplo de la longitud de cada ciclo.
feedback_order_not_back = { $count ->
    [one] Para entonces aún falta { $count } pieza por volver. Sigue su recorrido: ¿cuánto mide su ciclo?
   *[other] Para entonces aún faltan { $count } piezas por volver. Sigue el recorrido de una: ¿cuánto mide su ciclo?
}
feedback_reachable_all = Esas son todas las ordenaciones de las piezas, pero algunas no pueden llegar a la meta.
feedback_reachable = { $is_low ->
    [yes] Hay más. Cuenta las opciones para el primer lugar, luego para el segundo, y multiplica. Después pregúntate qué parte tiene solución.
   *[no] Hay menos. ¿Contaste alguna posición dos veces, o alguna que no tenga solución?
}

feedback_built_right = Su solución más corta tiene { $moves }.
feedback_built_solved = Esa ya es la meta. Intercambia las piezas o escribe una posición.
feedback_built_impossible = Esa posición no puede llegar a la meta de ninguna manera.
feedback_built_too_easy = La tuya se puede hacer en { $moves }: { $way }. Hazla más difícil.
feedback_built_too_hard = La tuya necesita al menos { $moves }. Hazla más fácil.
feedback_sequence_nothing = Aún no se ha movido nada. Haz algunos movimientos en el tablero.
feedback_sequence_extra = Eso también mueve: { $pieces }. Prueba a hacer una cosa, luego otra, y después deshacer la primera y luego la segunda.
feedback_sequence_unmoved = Lo demás queda intacto, pero también hay que mover: { $pieces }.
feedback_cycles_from_right = Eso solo vale si los ciclos actúan de derecha a izquierda. Aquí actúan de izquierda a derecha, como los movimientos.
feedback_cycles_inverse = Esa es la inversa: dice de dónde vino cada pieza. Di adónde va cada una.
feedback_cycles_place = Sigue otra vez la pieza del lugar { $place }. ¿Dónde acaba?
feedback_moves_reach = { $is_low ->
    [yes] El número de posiciones que alcanzan los tuyos es { $count }. Añade un movimiento o alarga un ciclo.
   *[no] El número de posiciones que alcanzan los tuyos es { $count }. Prueba movimientos que dejen algo igual.
}

fault_no_such_move = este rompecabezas no tiene el movimiento { $mv }
fault_no_moves = necesita algunos movimientos
fault_no_distance = necesita un número de movimientos
fault_long = su secuencia supera el límite de { $limit } movimientos
fault_impossible = la posición es imposible, así que no tiene un mínimo de movimientos
fault_repeats = necesita que todas las piezas sean distintas
fault_oval = un óvalo no tiene una primera perla desde la que contar; usa un carril recto
fault_disk_only = las posiciones del disco solo se pueden contar con todos sus movimientos
fault_blank_strays = los movimientos deben devolver el hueco a donde empezó
fault_too_large = las más difíciles solo se pueden comprobar hasta { NUMBER($limit) } ordenaciones; usa menos piezas
fault_pieces = necesita dos o más piezas del tablero, separadas por comas
fault_no_cycle = no se encontró ninguna secuencia que mueva solo esas piezas
fault_undecided = no se sabe si esta posición tiene solución
fault_no_cycles = necesita lugares numerados y piezas que no se volteen
fault_no_group = necesita un rompecabezas sin hueco, con 128 piezas como máximo, o 64 quemadas
fault_no_count = necesita un número de posiciones, de 2 o más y con 19 cifras como máximo
fault_not_a_factor = ningún conjunto de movimientos alcanza tantas, porque ese número no divide a { $all }
fault_choices = necesita dos o más opciones, ninguna en blanco
fault_no_right_choice = hay que marcar una opción como correcta

position_other_pieces = debe tener las mismas piezas que el tablero

key_possible = { $is_possible ->
    [yes] Posible.
   *[no] Imposible.
}
key_position = Queda { $position }.
key_inversions = { $count ->
    [one] { $count } inversión.
   *[other] { $count } inversiones.
}
key_order = El orden es { $order }.
key_reachable = { $count }, de un total de { $all } ordenaciones.
key_hardest = { $count ->
    [one] { $count } posición necesita { $moves }, y ninguna necesita más.
   *[other] { NUMBER($count) } posiciones necesitan { $moves }, y ninguna necesita más.
}
key_example_position = Una respuesta es { $position }.
paper_as_pictured = la posición del dibujo
paper_as_pictured_but = la posición del dibujo, pero con { $changes }
paper_ball_at = { $symbol } en { $slot }
paper_hole_at = el agujero en { $slot }
paper_ball_move = Lleva la bola { $symbol } de { $slot } al agujero.
key_example_sequence = Una respuesta usa { $moves }.
key_no_moves_found = No se encontró ninguna respuesta, y puede que no la haya.
key_unmarked = La corriges tú.
key_robot = Una respuesta es «primero el más grande».
key_with_warning = { $summary }. { $warning }
key_not_proved = Eso no está demostrado, así que ninguna respuesta puede darse por correcta. Elige una posición más fácil.
key_limit_too_low = Nadie puede cumplir el límite.
key_moves_too_few = Con los movimientos permitidos no se puede llegar a la meta.
