toy_custom = Rompecabezas propio
toy_custom_summary = Un rompecabezas definido por sus movimientos.
custom_board = Un rompecabezas de { $size }, desde el lugar 1: { $position }
custom_size = { $count ->
    [one] { $count } lugar
   *[other] { $count } lugares
}
custom_reading_order = Piezas, desde el lugar 1
custom_notation = Un movimiento se escribe con su nombre, seguido de ' si se hace al revés.
custom_move_form = uno de estos: { $names }
custom_play = { $finishes ->
    [yes] Haz { $mv } para terminar.
   *[no] Haz { $mv }.
}
tip_custom = Toca el nombre de un movimiento para hacerlo.
keys_custom = Las flechas eligen un movimiento. Enter lo hace.
error_custom_empty = la definición no nombra ningún lugar; escribe los movimientos como en custom:T=(1,2);R=(1,2,3)
error_custom_form = «{ $text }» no empieza por un nombre y =, como en T=(1,2)
error_custom_name = «{ $name }» no puede nombrar un movimiento: usa una letra de la A a la Z y hasta 19 letras o cifras más
error_custom_prime = el nombre { $name } acaba en una prima, que indica el inverso; cada movimiento ya tiene el suyo
error_custom_name_twice = el nombre { $name } se usa para dos movimientos
error_custom_cycles = el movimiento { $name } necesita ciclos de lugares entre paréntesis, como (1,3)(2,5)
error_custom_not_place = en el movimiento { $name }, «{ $text }» no es el número de un lugar
error_custom_zero = el movimiento { $name } tiene el lugar 0, pero los lugares se cuentan desde 1
error_custom_repeat = el movimiento { $name } tiene dos veces el lugar { $place }, pero sus ciclos no pueden compartir ni repetir un lugar
error_custom_places = el movimiento { $name } tiene el lugar { $text }, que supera el límite de 64 lugares
error_custom_moves = la definición tiene más movimientos que el límite de 100
error_in_only = en only, { $error }
error_only_puzzle = only es para perlas, pilas, estantes y rompecabezas propios, y no para { $puzzle }
error_only_size = only tiene un límite de 128 piezas, o 64 quemadas
error_only_move = only incluye { $mv }, que no es válido: { $why }
error_not_allowed = no está entre los únicos movimientos que se pueden hacer aquí
group_solvable = Los movimientos forman un grupo de orden { $order }, y una de sus permutaciones resuelve la posición.
group_undecided = Sus piezas iguales pueden emparejarse con las de la meta de demasiadas formas para probarlas en ese tiempo.
group_no_rotation = No se puede llegar a ningún giro de la meta. Toma la meta tal como está escrita.
group_never = La pieza { $piece } nunca puede llegar al lugar { $place }, donde la tiene la meta.
group_too_few = Entre el lugar { $place } y los lugares con los que intercambia piezas, la meta necesita { $needed } de la pieza { $piece }. Las que pueden llegar allí son solo: { $found }.
group_together = Las piezas { $pieces } siempre van juntas, porque los movimientos llevan enteros estos bloques de lugares: { $blocks }. A la meta no le queda ningún bloque con justo esas piezas.
group_even = Todo movimiento es par: hace lo mismo que un número par de intercambios. Esta posición necesita { $swaps }, un número impar.
group_even_among = En los lugares { $places } todo movimiento es par: hace lo mismo que un número par de intercambios. Las piezas de allí necesitan { $swaps }, un número impar.
group_even_turns = Todo movimiento da la vuelta a un número par de piezas, pero esta posición necesita un número impar de vueltas.
group_stuck = Una vez que todos los lugares anteriores al { $place } están como en la meta, ningún movimiento que los deje así puede poner allí la pieza { $piece }.
group_searched = Se han descartado todas las formas de emparejar sus piezas iguales con las de la meta.
general_prepare = Haz primero estos movimientos. Después, los ciclos de tres pueden hacer el resto.
general_place = Lleva { $piece } al lugar { $place }. Las piezas colocadas en pasos anteriores vuelven a su sitio.
general_set_up = Prepara: lleva { $pieces } a los tres lugares que rota la secuencia.
general_cycle = { $is_backwards ->
    [yes] Haz la secuencia al revés: { $first } ocupa el lugar de { $second }, { $second } el de { $third } y { $third } el de { $first }. Ninguna otra pieza cambia.
   *[no] Haz la secuencia: { $first } ocupa el lugar de { $second }, { $second } el de { $third } y { $third } el de { $first }. Ninguna otra pieza cambia.
}
general_moves = Los movimientos son { $moves }.
general_play_all = Haz todos estos movimientos.
general_undo = Deshaz la preparación, empezando por el último movimiento. Con eso colocas en su sitio: { $pieces }.
teach_general_stage = Unas pocas piezas cada vez
teach_general_cycle = Haz que { $pieces } cambien de lugar, y deja el resto como está.
teach_general_cycle_idea = Una secuencia mueve solo tres piezas. Lleva las tuyas a sus lugares, hazla y luego deshaz cómo las llevaste.
