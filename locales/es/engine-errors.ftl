error_text_too_long = el texto supera el límite de 1 MB
error_unknown_puzzle = no hay ningún rompecabezas llamado «{ $text }»; prueba con { $ids } o { $last_id }
error_bead_count = el número de perlas está fuera del límite de 3 a 100
error_turntable_width = la rueda está fuera del límite de 2 a { $beads } perlas, que son las del carril
error_board_size = el tablero está fuera del límite de 2 a 12 fichas por lado
error_piece_count = el número de piezas está fuera del límite de 1 a 500
error_fixed_size = { $puzzle } siempre tiene { $pieces } lugares; su id fija el tamaño

error_empty = la lista de piezas está vacía
error_not_a_number = el elemento { $item }, «{ $text }», no es un número entero
error_label_too_large = el elemento { $item }, { $text }, supera el límite de 9999
error_open_range = el intervalo del elemento { $item } necesita un número a cada lado
error_open_list = un paréntesis de la lista no tiene pareja, así que la lista puede estar cortada; ciérralo o quítalo
error_beside_list = hay números junto a una lista entre paréntesis o comillas; quítalos o mételos en ella
error_colon_range = un intervalo se escribe con puntos, como { $text }, y va de uno en uno; escribe entero cualquier otro, y deja un espacio tras el número de un caso
error_tatham = esto es una semilla o una partida guardada del Fifteen de Simon Tatham, que no se puede leer; copia en su lugar el identificador de la partida, como 3x3:1,0,3,7,2,5,8,4,6
error_wrong_count = { $found ->
    [one] hay { $found } número, pero { $puzzle } necesita { $needed }
   *[other] hay { $found } números, pero { $puzzle } necesita { $needed }
}
error_size_asked_for = el tamaño pedido
error_wrong_row = { $found ->
    [one] la fila { $row } tiene { $found } número, pero el tablero mide { $needed } de ancho
   *[other] la fila { $row } tiene { $found } números, pero el tablero mide { $needed } de ancho
}
error_negative_size = el elemento { $item } es { $piece }: los tamaños negativos son para { $burnt }
error_negative_label = el elemento { $item } es { $piece }: las etiquetas no pueden ser negativas
error_zero_size = el elemento { $item } es 0: los tamaños empiezan en 1

error_piece_missing = falta { FORM($piece, "noun") }
error_piece_foreign = sobra { FORM($piece, "noun") }
error_piece_repeated = { FORM($piece, "noun") } aparece { $found }
error_piece_miscounted = { FORM($piece, "noun") } aparece { $found } en lugar de { $needed }
error_more_pieces = { $count ->
    [one] hay { $count } caso más como estos
   *[other] hay { $count } casos más como estos
}

error_on_line = en la línea { $line }, { $error }
error_other_size = el texto dice que el tablero es de { $width }x{ $height }, pero el rompecabezas es { $puzzle }
error_title_or_pieces = la línea { $line }, ¿es un título o parte de la lista? Ponle # delante o quítale las palabras
error_size_or_piece = el { $number } de la primera línea, ¿es el tamaño o una pieza? Ponle # delante o escribe la lista en una sola línea
error_one_number_or_two = en { $text }, ¿hay un número o dos? Quita la coma o pon un espacio después
error_bracketed_size = al escribir ({ $size }), ¿quieres decir -{ $size }? Escríbelo con un signo menos o sin paréntesis
error_numbered_rows = la primera columna, ¿numera las filas o contiene piezas? Quítala o escribe la lista en una sola línea
error_goal_in_position = «{ $text }» es una meta, así que dala como meta y quítala de la posición
error_heading_in_position = «{ $text }» encabeza una columna de números que no son piezas; quita esa columna o pasa el texto a solve --batch
error_other_order = «{ $text }» dice que las piezas van en otro orden que el que se lee aquí; ponlas en el orden habitual y quita esas palabras
error_stack_order = «{ $text }» dice que los panqueques van en otro orden que el que se lee aquí; pon order en top-first o bottom-first, según corresponda, o quita esas palabras
error_bad_switch = { $name } debe ser { $off } o { $on }

error_no_columns = esta fila solo tiene una celda, así que falta la de la posición
error_no_puzzle = no se encontró ningún caso que nombre su rompecabezas, así que indica también el rompecabezas
error_no_position_column = no se encontró ninguna columna o clave con posiciones; llámala «position»
error_several_shapes = los casos se pueden leer de más de una manera
cases_options = { $why }, así que elige una: { $options }
cases_option = --shape { $shape } si { $description }
error_unknown_shape = no existe la forma «{ $text }»; escribe pairs, o puzzle, position, goal o skip por cada columna, con comas entre ellas y un solo position
error_one_column = cada línea tiene una pieza; si son una sola pila, dala con --file, y si no, pon una coma tras cada una
error_unquoted_position = la posición sigue en la columna siguiente, así que ponla entre comillas
error_two_separators = los números están separados de dos maneras, así que algunos pueden ser otras columnas; sepáralos todos igual o indica --shape
error_too_few_numbers = la línea no tiene los números que pide la forma del archivo
error_not_a_case = «{ $text }» no es una posición; ponle # delante si es un comentario
error_stray_goal = una meta debe ir justo después de su posición; una meta para todos los casos se da fuera del archivo
error_goal_missing = a esta posición no le sigue una meta, como a las demás
error_late_goal = { $column } estaba vacía hasta aquí y puede contener la meta; di qué es con --shape
error_second_heading = otro encabezado ha empezado una segunda tabla, que necesita su propio archivo
error_json_line = esto no es un objeto JSON completo de hasta 1 MB
error_json_list = desde aquí el texto no es una lista JSON completa, con casos de hasta 1 MB cada uno, así que se omite el resto
error_many_columns = el caso tiene más columnas o claves que el límite de 100
error_several_cases = el texto tiene varias posiciones, así que ábrelo en Preparar para elegir una o hacer una lección con ellas, o pásalo a solve --batch

error_not_cycles = los ciclos son números entre paréntesis, como (1 3)(2 5)
error_cycle_place = no existe el lugar { $place }: en los ciclos, los lugares se cuentan de 1 a { $last }
error_cycle_repeat = el lugar { $place } aparece dos veces en un ciclo

error_cycles_or_list = en { $text }, ¿hay ciclos o una sola lista? Escribe «cycles» delante o quita los paréntesis
rewrite_cycles = Leer como ciclos
rewrite_one_list = Leer como una lista
error_cycles_overlap = estos ciclos comparten un lugar: ¿actúan desde la izquierda, lo que da { $from_left }, o desde la derecha, lo que da { $from_right }? Escribe la posición que quieres
rewrite_from_left = Desde la izquierda
rewrite_from_right = Desde la derecha
error_count_or_piece = el primer { $number }, ¿es la cantidad o una pieza? Ponle dos puntos detrás o un + delante
rewrite_count = { $number } es la cantidad
rewrite_piece = { $number } es una pieza
error_several_stacks = cada fila, ¿es una pila entera, o forman todas una pila de { $count }? Ábrelas en Preparar o pásalas a solve --batch; si son una sola lista, escríbela en una línea
rewrite_one_stack = Una pila de { $count }
rewrite_stacks = { $count } pilas
error_which_step = los puntos de { $first } a { $last }, ¿van de { $step } en { $step }, o de uno en uno? Escribe todos los números
error_case_or_sign = ¿son las mayúsculas o las minúsculas las que tienen el lado quemado hacia arriba? Escribe números con signo, o todas las letras iguales
error_which_colour = por «{ $text }» empiezan { $names }, así que escribe al menos dos letras de cada color

error_with_advice = { $error }; { $advice }
advice_blank_last = falta el hueco, así que escribe 0 donde esté, o al final para dejarlo en último lugar
rewrite_blank_last = Poner el hueco al final
advice_lost_zero = puede que haya perdido un 0 al principio; si es así, escribe { $text }
advice_signed_digits = si cada cifra es una pieza, escribe { $text }
rewrite_as = Leerlo como { $text }
advice_cycles = si está en notación de ciclos, escribe «cycles» delante
advice_equal_tiles = solo puede haber fichas iguales si la meta es una lista con las mismas repeticiones

error_in_goal = en la meta, { $error }
error_unknown_goal = no hay ninguna meta llamada «{ $text }»; da una lista de las piezas, reversed o, para fichas, blank-first o spiral
error_tile_goal = la meta { $name } es solo para fichas
error_fixed_goal = backspin tiene una sola meta, cada bola en una zona de su color, y no admite otra

error_not_a_move = el movimiento { $number }, «{ $text }», no es de este rompecabezas; escribe { $form }
error_illegal_move = el movimiento { $number }, { $text }, no es válido: { $why }
error_no_slide = el movimiento { $number } no es válido: no hay espacio para que { $mover } vaya { $way }
error_mover_blank = el hueco
error_mover_tile = una ficha
error_way_up = hacia arriba
error_way_down = hacia abajo
error_way_left = a la izquierda
error_way_right = a la derecha
error_other_letters = { $error }. Todos los movimientos son válidos si las letras mueven «{ $letters }»: da a letters el valor { $letters }
error_slid_past_end = los deslizamientos anteriores al movimiento { $number } se salen del carril
error_letters_in_name = un movimiento con nombre debe indicar sus fichas por número, porque la ficha de una letra depende del tablero
error_too_many_moves = los movimientos superan el límite de 100.000
error_brackets_too_deep = los paréntesis anidados superan el límite de 32 niveles
error_unmatched_bracket = el paréntesis del carácter { $at } no tiene pareja
error_bad_repeat = el ^ del carácter { $at } necesita delante un movimiento o un paréntesis, y detrás un número a partir de 1
error_count_or_move = el número del carácter { $at }, ¿es un movimiento, o cuenta o numera los demás? Escribe una repetición como (a b)^2, y deja un movimiento solo entre espacios
error_stray_mark = el signo { $mark } del carácter { $at } no va ahí
error_bad_name = «{ $name }» no sirve como nombre: usa una letra seguida de hasta 11 letras o cifras más
error_name_taken = el nombre { $name } ya significa algo
error_empty_definition = { $name } necesita movimientos después de su =
error_definition_limit = las definiciones superan el límite de 20 nombres, de 2000 caracteres cada una
error_bad_pair = conj y comm llevan dos elementos, como en comm(f0, (f1 f2)); mira el carácter { $at }
error_no_shift = solo se puede desplazar con perlas; mira el carácter { $at }
error_shift_past_end = el desplazamiento del carácter { $at } se sale del carril, cuyos volteos van de f0 a f{ $last }
error_no_inverse = los movimientos de backspin no se pueden invertir, porque sus inversos dependen del agujero
error_bad_at = «at» es «{ $text }», pero debe ser un número entero de 0 a { $moves }, el número de movimientos

error_other_puzzle = es de otro rompecabezas
error_past_track = los volteos de este carril van de f0 a f{ $last }
error_past_stack = { $most ->
    [one] aquí un volteo abarca de 1 a { $most } pieza
   *[other] aquí un volteo abarca de 1 a { $most } piezas
}
error_no_such_tile = esa ficha no existe
error_not_beside_blank = esa ficha no está junto al hueco
error_equal_tiles = hay más de una ficha así junto al hueco, así que escribe hacia dónde va: U, D, L o R
error_is_hole = esa casilla es el agujero
error_not_beside_hole = esa bola no está junto al agujero ni puede quedar frente a él al girar

error_unknown_solver = no hay ningún solucionador llamado «{ $text }»; prueba con method, fast u optimal
error_census_too_large = un censo visita todas las posiciones, y su límite es de 479.001.600 ordenaciones (12 panqueques) de 24 piezas como máximo
error_census_memory = no hay memoria suficiente para este censo

error_label_count = labels necesita una etiqueta por cada pieza distinta, con comas entre ellas: { $needed } en total, no { $found }
error_long_label = la etiqueta «{ $text }» tiene más de { $limit } caracteres
error_blocks_need_beads = blocks es para perlas, y { $puzzle } no tiene
error_block_size = blocks debe ser un número de perlas de { $least } a { $most }, no «{ $text }»
