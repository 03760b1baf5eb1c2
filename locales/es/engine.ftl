engine_move_count = { $count ->
    [one] { $count } movimiento
   *[other] { $count } movimientos
}
engine_flip_count = { $count ->
    [one] { $count } volteo
   *[other] { $count } volteos
}
engine_swap_count = { $count ->
    [one] { $count } intercambio
   *[other] { $count } intercambios
}
engine_times = { $count ->
    [1] una vez
    [2] dos veces
   *[other] { $count } veces
}
engine_odd = impar
    .plural = impares
engine_even = par
    .plural = pares

engine_shortest = Mínimo posible: { $length }.
engine_not_proved_shortest = { $length }; ningún camino baja de { $at_least }.
engine_illegal_move = Aquí no se puede hacer { $mv }.
engine_too_long = Esta posición tiene solución, pero el método no encontró ninguna dentro de su límite de 2.000.000 de movimientos.
engine_unfinished = El solucionador se detuvo antes de tener una solución.
engine_goal_on_paper = Meta: { $position }.

verdict_solvable = Esta posición puede llegar a { $goal }.
verdict_unsolvable = Esta posición no puede llegar a { $goal }.
verdict_unknown = No se sabe si esta posición puede llegar a { $goal }.
verdict_default_goal = la meta habitual (de menor a mayor)
verdict_long_goal = la meta indicada
verdict_listed_goal = la meta { $position }
verdict_named_goal = { $name ->
    [blank-first] la meta con el hueco primero
    [spiral] la meta en espiral
   *[reversed] la meta al revés
}
verdict_other_goals = ¿Buscabas otra meta? Puede alcanzar { $goals }.

reading_as_list = Se lee como { $position }: { $notes }.
reading_as_count = { $count ->
    [one] Se lee como { $count } pieza: { $notes }.
   *[other] Se lee como { $count } piezas: { $notes }.
}
reading_circles = cada círculo es un número
reading_dots = los puntos cuentan de uno en uno
reading_dashes = los guiones separan los números
reading_blank_word = «{ $word }» es el hueco
reading_blank_number = el { $number } es el hueco
reading_blank_cell = la celda vacía es el hueco
reading_apostrophe = un apóstrofo es un signo menos
reading_comments = se omiten los comentarios
reading_title = «{ $title }» es un título
reading_label = se omite el nombre que precede a la lista
reading_size = { $width }x{ $height } es el tamaño
reading_size_line = la primera línea es el tamaño
reading_digits = cada cifra es una pieza
reading_hexadecimal_digits = cada cifra hexadecimal es una pieza
reading_rows = las { $rows } filas son una sola lista
reading_two_rows = la primera de las dos filas numera los lugares
reading_empty_cells = se omiten las celdas vacías
reading_one_piece = es una sola pieza, porque sus cifras no van de 1 a n
reading_underscores = los guiones bajos separan los números
reading_blank_space = el espacio en las columnas es el hueco
reading_first_number = el primer { $number } es la cantidad o el número del caso
reading_first_is_piece = el primer { $number } es una pieza, salvo que le pongas dos puntos detrás
reading_from_zero = los tamaños se contaban desde 0, así que se suma uno a cada uno
reading_cycles = en cada ciclo, la pieza cuyo sitio es un lugar está en el siguiente, contando desde 1
reading_letters = A es 1, B es 2 y así sucesivamente
reading_signs = cada signo es una pieza de tamaño 1
reading_side_letters = b es el lado quemado hacia arriba, y w el lado blanco hacia arriba
reading_dollar = $ cierra una lista
reading_initials = los colores se indican por sus iniciales en inglés
reading_stray_beads = { $count ->
    [one] falta la { $missing }, así que revisa la perla marcada con { $strays }
   *[other] faltan las perlas { $missing }, así que revisa las marcadas con { $strays }
}
reading_bottom_first = la lista va de abajo arriba
cases_count_skipped = se omite el { $number }, por ser una cantidad, un tamaño o el número de un caso
cases_title_skipped = se omite «{ $title }», por ser un título
cases_comment_skipped = se omite el comentario que empieza aquí
cases_whole_lines = todos los números son piezas
cases_first_skipped = se omite el primer número de cada caso
cases_first_few_skipped = se omiten los números de cada caso hasta llegar al número { $number }
cases_goal_follows = a la posición le sigue su meta en la misma línea
cases_last_skipped = se omite el último número de cada caso
cases_end_skipped = se omiten los números que siguen a las piezas
cases_pairs = una de cada dos posiciones es la meta de la anterior
cases_named_column = la columna «{ $name }»
cases_numbered_column = la columna { $number }
cases_column_puzzle = { $column } es el rompecabezas
cases_column_position = { $column } es la posición
cases_column_goal = { $column } es la meta
cases_column_skipped = se omite { $column }
cases_other_columns_skipped = se omiten las demás columnas
cases_arrangement_skipped = { $column } contiene algo que podría ser una meta, pero se omite

reading_moves = Los movimientos se leen como { $moves }.
reading_moves_with_notes = Los movimientos se leen como { $moves }: { $notes }.
reading_move_list = { $length } ({ $moves })
reading_last_letter = un exponente o una prima afecta solo a la última letra, así que usa paréntesis si debe abarcar más
reading_product = un producto se ejecuta de izquierda a derecha
reading_number_is_move = un número es un movimiento, y una repetición se escribe (a b)^2
reading_commutator = [a, b] es el conmutador a b a' b'
reading_list_of_two = dos movimientos entre corchetes son una lista, y su conmutador se escribe comm(a, b)
reading_name_slides = un nombre conserva sus deslizamientos
reading_only_named = el texto solo da el nombre { $name } a unos movimientos, así que quita el nombre y su = para jugarlos
reading_index_after_slide = un índice nombra el mismo volteo, sean cuales sean los deslizamientos anteriores

generator_published = es un peor caso publicado para su tamaño
generator_no_more = no hay más
generator_out_of_time = no dio tiempo a demostrar más
generator_too_deep = es demasiado profundo para demostrarlo a tiempo, aunque quizá exista una posición así; prueba con un tamaño o un número menor
generator_all_solvable = no existe una posición así: todas las de este rompecabezas tienen solución
generator_past_upper_bound = { $is_published ->
    [yes] no existe una posición así: ninguna necesita más de { $length } (resultado publicado)
   *[no] no existe una posición así: ninguna necesita más de { $length }
}
generator_past_hardest = no existe una posición así: las más difíciles necesitan { $length }
generator_past_method_length = no existe una posición así: el método nunca usa más de { $length } en total
generator_past_most_waste = no existe una posición así: el método desperdicia como máximo { $length }
idea_join = Pon el { $piece } junto al { $other }.
idea_home = Lleva el { $piece } a su sitio.
idea_turn_over = Dale la vuelta al { $piece }.
idea_goal = Ve hacia la meta.
idea_area = Empieza por aquí: { $area }.
idea_in_moves = { $aim } Se puede hacer en { $moves }.
