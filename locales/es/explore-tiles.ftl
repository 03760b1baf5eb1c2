invariant_introduction = Las fichas se leen como una página y se unen con hilos a sus lugares en la meta. Cada cruce es una <strong>inversión</strong>: una pareja en el orden equivocado. Desliza algunas fichas y fíjate en el total.
invariant_rows_label = { $count ->
    [one] fila del hueco a su sitio
   *[other] filas del hueco a su sitio
}
invariant_odd_label = impar: imposible
invariant_even_label = par: posible
invariant_sideways = La ficha { $tile } se deslizó de lado. El orden de lectura es el mismo, así que no cambió nada.
invariant_jump = { $jumped ->
    [one] La ficha { $tile } saltó { $jumped } ficha en el orden de lectura, y las inversiones pasaron de { $before } a { $after }: un cambio <strong>{ $parity }</strong>.
   *[other] La ficha { $tile } saltó otras { $jumped } en el orden de lectura, y las inversiones pasaron de { $before } a { $after }: un cambio <strong>{ $parity }</strong>.
}
invariant_row_changed = El hueco también cambió de fila, así que el total conserva su paridad.
invariant_repair = Arréglalo: intercambia { $first } y { $second }
invariant_break = Rómpelo: intercambia { $first } y { $second }
invariant_equal_tiles = Este tablero no tiene ningún invariante que contar.
invariant_14_15 = El intercambio 14-15
invariant_odd_width = Un ancho impar
invariant_latest_moves = Los últimos movimientos
invariant_column_tile = Ficha
invariant_column_rows = Filas
invariant_column_total = Total
invariant_not_needed = no hace falta
invariant_total = { $total }, { $parity }

swaps_numbers = Números distintos, en cualquier orden
swaps_use_tiles = Usar las fichas del tablero
swaps_against_goal = Son las fichas del tablero, así que están ordenadas cuando siguen el orden de su meta: { $order }.
swaps_not_different = Escribe dos o más números, todos distintos.
swaps_needed_label = { $count ->
    [one] intercambio necesario
   *[other] intercambios necesarios
}
swaps_made_label = { $count ->
    [one] intercambio hecho
   *[other] intercambios hechos
}
swaps_introduction = Cada cruce es una <strong>inversión</strong>: una pareja en el orden equivocado. Toca dos números para intercambiarlos.
swaps_change = Al intercambiar { $first } y { $second }, las inversiones pasaron de { $before } a { $after }: un cambio de <strong>{ $change }, { $parity }</strong>.
swaps_count = { $count ->
    [one] { $count } intercambio
   *[other] { $count } intercambios
}
swaps_sorted = { $inversions ->
    [one] Ordenados con { $swaps } ({ $swaps_parity }), a partir de { $inversions } inversión ({ $inversions_parity }).
   *[other] Ordenados con { $swaps } ({ $swaps_parity }), a partir de { $inversions } inversiones ({ $inversions_parity }).
}
swaps_sort = Ordenar con el mínimo de intercambios
swaps_stop = Parar
swaps_one = Un intercambio

every_order_introduction = Hay dos formas de medir el desorden de unos elementos: el mínimo de intercambios que los ordena, y las inversiones, o parejas en el orden equivocado. Dan números distintos. Compara si son pares o impares.
every_order_items = Elementos
every_order_order = Orden
every_order_swaps = Interc.
every_order_inversions = Inversiones
every_order_parity = Paridad
every_order_agree = ambos { FORM($parity, "plural") }
every_order_disagree = no coinciden
every_order_draw = Dibujar
every_order_most = { $pairs ->
    [one] Con { $items } elementos, el máximo de intercambios necesarios es { $swaps }, y el orden inverso tiene cruzada su única pareja.
   *[other] Con { $items } elementos, el máximo de intercambios necesarios es { $swaps }, y el orden inverso tiene cruzadas sus { $pairs } parejas.
}
every_order_check_heading = Comprueba muchos más
every_order_items_to_check = Elementos que comprobar
every_order_check_all = Comprobar los { $orders } órdenes de { $items }
every_order_check_some = Comprobar { NUMBER($orders) } órdenes al azar de { $items }
every_order_tally = De { NUMBER($orders) } órdenes de { $items } elementos, las dos medidas son pares en { NUMBER($both_even) } y las dos son impares en { NUMBER($both_odd) }. <strong>Desacuerdos: { NUMBER($disagreeing) }.</strong>
every_order_no_check_suffices = Ninguna comprobación puede abarcar todos los tamaños. El razonamiento de Intercambios sí.
