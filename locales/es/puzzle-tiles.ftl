toy_tiles = Fichas deslizantes
toy_tiles_summary = Un solo hueco para llevar cada ficha a su sitio.
toy_tiles_fifteen = Quince
toy_tiles_eight = Ocho
toy_tiles_twenty_four = Veinticuatro

tiles_blank = hueco
tiles_board = Fichas deslizantes, { $width } por { $height }, fila por fila: { $position }
tiles_size = { $width } × { $height }
tiles_reading_order = Fila por fila, con 0 para el hueco
tiles_move_form = el número de la ficha que se desliza, o bien U, D, L o R
tiles_writing_moves = <strong>Fichas:</strong> en cada movimiento, escribe el número de la ficha que se desliza al hueco.
tiles_equal_on_paper = Si junto al hueco hay dos fichas iguales, escribe hacia dónde va la tuya: U (arriba), D (abajo), L (izquierda) o R (derecha).

tiles_slide = { $way ->
    [up] Desliza la ficha { $tile } hacia arriba.
    [down] Desliza la ficha { $tile } hacia abajo.
    [left] Desliza la ficha { $tile } a la izquierda.
   *[right] Desliza la ficha { $tile } a la derecha.
}
tiles_slide_home = { $way ->
    [up] Desliza la ficha { $tile } hacia arriba, a su sitio.
    [down] Desliza la ficha { $tile } hacia abajo, a su sitio.
    [left] Desliza la ficha { $tile } a la izquierda, a su sitio.
   *[right] Desliza la ficha { $tile } a la derecha, a su sitio.
}
tiles_slide_to_finish = { $way ->
    [up] Para terminar, desliza la ficha { $tile } hacia arriba.
    [down] Para terminar, desliza la ficha { $tile } hacia abajo.
    [left] Para terminar, desliza la ficha { $tile } a la izquierda.
   *[right] Para terminar, desliza la ficha { $tile } a la derecha.
}

tiles_place = Lleva la ficha { $tile } a su sitio, rodeándola con el hueco.
tiles_park = Las fichas { $tile } y { $partner } tienen que entrar juntas. Deja la { $tile } donde irá la { $partner }.
tiles_pair = Pon la ficha { $tile } detrás de la { $partner }, sin mover la { $partner }.
tiles_pair_trapped = La ficha { $tile } está atrapada junto a la { $partner }. Aparta la { $partner } y luego pon la { $tile } detrás de ella.
tiles_roll_pair = { $is_row ->
    [yes] Desliza las fichas { $first } y { $second } a su sitio. Así se completa la fila.
   *[no] Desliza las fichas { $first } y { $second } a su sitio. Así se completa la columna.
}
tiles_turn_square = Haz girar las fichas { $tiles } por el último cuadrado hasta que estén en su sitio.
tiles_walk_blank = Todo está en orden, con el hueco en la esquina. Llévalo a donde está en la meta.
tiles_other_equal = Parece que está bien, pero al final quedarían dos fichas intercambiadas. Dos fichas iguales tienen que cambiar de lugar entre sí.
tiles_finish_early = Sigue deslizando hasta terminar. Las fichas iguales pueden sustituirse entre sí.

tiles_default_goal = la meta habitual (del 1 al { $last } en orden, con el hueco al final)
tiles_law = Cada movimiento es un intercambio y un paso del hueco, así que los intercambios y los pasos que faltan deben ser ambos pares o ambos impares: la misma paridad.
tiles_step_count = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
tiles_parities = Esta posición necesita { $swaps } ({ $swap_parity }) y el hueco está a { $steps } de su sitio ({ $step_parity }).
tiles_parities_agree = Coinciden, y con eso basta.
tiles_parities_differ = Ningún movimiento puede arreglarlo, pero intercambiar dos fichas cualesquiera sí.
tiles_equal_law = Se puede desde cualquier ordenación, porque hay fichas iguales. Un tablero imposible está a un intercambio de uno posible, y el intercambio de dos fichas iguales no se nota.
