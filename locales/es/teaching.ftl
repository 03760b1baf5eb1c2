teach_stack_stage_biggest = Primero el más grande
teach_stack_stage_any = Uno a uno, desde el fondo
teach_stack_fetch_biggest = { $end ->
    [left] { $is_first ->
        [yes] Lleva al extremo izquierdo el libro más alto, { FORM($piece, "short") }.
       *[no] Lleva al extremo izquierdo el más alto de los que quedan, { FORM($piece, "short") }.
    }
   *[top] { $is_first ->
        [yes] Lleva arriba el más grande, { $piece }.
       *[no] Lleva arriba el más grande de los que quedan, { $piece }.
    }
}
teach_stack_fetch = { $end ->
    [left] Ahora sigue { $piece }. Llévalo al extremo izquierdo.
    [right] Ahora sigue { $piece }. Llévalo al extremo derecho.
   *[top] Ahora sigue { $piece }. Llévalo arriba.
}
teach_stack_fetch_idea = { $end ->
    [top] El panqueque que está justo sobre la espátula siempre queda arriba.
   *[other] El último libro que tomas siempre queda en el extremo del estante.
}
teach_stack_deliver = { $end ->
    [top] Ahora baja { $piece } a su sitio.
   *[other] Ahora manda { $piece } a su sitio.
}
teach_stack_deliver_idea = { $end ->
    [top] El panqueque de arriba siempre queda abajo del montón que volteas. Voltea todos los que no estén listos.
   *[other] El libro del extremo siempre queda al otro lado de los que volteas. Voltea todos los que no estén listos.
}
teach_stack_turn = Voltea solo { $piece }.
teach_stack_turn_idea = El volteo que lo lleve a su sitio le dará la vuelta otra vez, así que debe salir al revés.
teach_stack_turn_last = Para terminar, voltea { $piece }.
teach_stack_turn_last_idea = Ya está en su sitio. Puedes voltear uno solo.

teach_tiles_stage_rows = Filas, desde arriba
teach_tiles_stage_columns = Columnas, desde la izquierda
teach_tiles_stage_square = El último cuadrado
teach_tiles_stage_blank = El hueco
teach_tiles_place = Lleva la ficha { $tile } a su sitio.
teach_tiles_place_idea = Pon el hueco delante de la ficha { $tile } y desliza la { $tile } hacia él. Luego rodéala con el hueco para ponerlo delante otra vez.
teach_tiles_park = Deja la ficha { $lead } en la esquina, donde irá la { $partner }.
teach_tiles_park_idea = Si la ficha { $lead } fuera primero a su sitio, la { $partner } no podría entrar. Por eso entran juntas, con la { $lead } delante.
teach_tiles_pair = { $is_row ->
    [yes] Pon la ficha { $partner } debajo de la { $lead }, sin mover la { $lead }.
   *[no] Pon la ficha { $partner } a la derecha de la { $lead }, sin mover la { $lead }.
}
teach_tiles_pair_idea = Mueve la { $partner } como cualquier otra ficha y mantén el hueco lejos de la { $lead }.
teach_tiles_roll = { $is_row ->
    [yes] Desliza las fichas { $lead } y { $partner } a su sitio para completar la fila.
   *[no] Desliza las fichas { $lead } y { $partner } a su sitio para completar la columna.
}
teach_tiles_roll_idea = Lleva el hueco al sitio de la ficha { $lead }. Mete la { $lead }, y la { $partner } irá detrás.
teach_tiles_trapped = La ficha { $partner } está atrapada.
teach_tiles_rescue = Saca la ficha { $partner } hasta la casilla marcada; puedes mover la { $lead }.
teach_tiles_rescue_idea = Cerca de la esquina, la ficha { $partner } estorba a la { $lead }. Aléjala dos casillas y empieza la esquina de nuevo.
teach_tiles_park_again = Deja otra vez la ficha { $lead } en la esquina, sin mover la { $partner }.
teach_tiles_square = Haz girar las fichas { $tiles } hasta que estén en su sitio.
teach_tiles_square_idea = Da vueltas con el hueco por las últimas cuatro casillas, siempre en el mismo sentido.
teach_tiles_to_marks = { $count ->
    [1] Lleva la ficha { $tiles } a la casilla marcada.
   *[other] Lleva las fichas { $tiles } a las casillas marcadas.
}
teach_tiles_blank = Todo está en orden. Lleva el hueco a donde está en la meta.
teach_tiles_blank_idea = Desliza cada ficha que esté a una casilla de su sitio.
teach_tiles_blank_later = Algunas fichas esperan a una casilla de su sitio, hasta que el hueco vaya al suyo al final.

teach_beads_stage_chain = Forma una cadena
teach_beads_stage_last_four = Las cuatro últimas
teach_beads_stage_last_two = Las dos últimas
teach_beads_stage_rest = Las últimas perlas
teach_beads_next_to = { $has_two_sides ->
    [yes] Pon la perla { $bead } justo después de la { $after }, en el sentido del reloj.
   *[no] Pon la perla { $bead } junto a la { $after }.
}
teach_beads_to_start = Lleva la perla { $bead } al principio del carril.
teach_beads_to_mark = Lleva la perla { $bead } al lugar marcado.
teach_beads_jump_idea = Una perla que está en un extremo de la rueda salta tres lugares. Haz que la { $bead } salte hacia atrás, hacia su sitio.
teach_beads_jump_home_idea = La perla { $bead } está justo a tres lugares de su sitio, así que basta un salto.
teach_beads_too_close_idea = La perla { $bead } está demasiado cerca para saltar. Ponla segunda en la rueda y se alejará un lugar. Repítelo hasta que esté a tres.
teach_beads_skip_idea = La perla { $bead } está a dos lugares de su sitio, sin espacio para saltar. Usa el brinco con las seis perlas que terminan en la { $bead }.
teach_beads_before_skip_idea = La perla { $bead } está a un lugar de su sitio. Gira las cuatro últimas y quedará a dos: justo lo que necesita el brinco.
teach_beads_skip_twice_idea = Haz que la perla { $other } brinque hacia atrás sobre dos. Eso deja la { $bead } a dos lugares de su sitio, lista para su propio brinco.
teach_beads_lap = { $leaps ->
    [1] Una zancada más deja la perla { $bead } junto a la { $after }.
   *[other] Da una zancada con la perla { $bead } sobre las cuatro siguientes. En { $leaps } zancadas recorre el carril hasta la { $after }.
}
teach_beads_lap_idea = Dos perlas no se pueden intercambiar donde están, pero una puede dar toda la vuelta. Pon la { $bead } primera en la rueda y haz la zancada.
teach_beads_any_place_idea = Un volteo manda una perla al mismo puesto contando desde el otro extremo de la rueda. Úsalo para mover la { $bead }, y mantén la cadena fuera de la rueda.
teach_beads_any_cycle = Haz que las perlas { $beads } cambien de lugar entre sí, y deja las demás como están.
teach_beads_any_cycle_idea = { $turns } Eso mueve solo tres perlas. Lleva antes las tuyas a esos lugares, y después deshaz esa preparación.

teach_disk_stage_spokes = Los radios
teach_disk_stage_rim = El borde
teach_disk_bring_ball = Lleva la siguiente bola { FORM($colour, "feminine") } al extremo exterior del { $spoke }.
teach_disk_bring_ball_idea = Por el { $spoke } entran, en orden: { FORM($first, "feminine") }, { FORM($first, "feminine") }, { FORM($second, "feminine") }, { FORM($second, "feminine") }. Lleva tu bola a la cara A y el agujero a ese extremo, y luego empújala al otro lado.
teach_disk_bring_hole = Lleva el agujero al extremo exterior del { $spoke }.
teach_disk_bring_hole_idea = El agujero pasa al lugar del que sale una bola. Empuja al otro lado cualquier bola del borde, menos { $ball }.
teach_disk_leave_idea = Alinea el radio del agujero con su pareja de la otra cara y haz retroceder las bolas por ellos.
teach_disk_feed = Mete la bola { FORM($colour, "feminine") }, con el { $first } y el { $second } alineados.
teach_disk_feed_idea = Mueve cada bola un paso hacia el agujero: hacia dentro por el { $second }, a través del centro y hacia fuera por el { $first }.
teach_disk_all_inside = Toda bola { FORM($colour, "feminine") } libre está dentro de un radio.
teach_disk_free = Saca la bola marcada y deja el agujero en el borde.
teach_disk_free_idea = Mete bolas cualesquiera por el { $second }, con el { $first } alineado, hasta que salga.
teach_disk_fill = Llena el agujero con su propio color: { $ball }.
teach_disk_restart = El agujero llegó a su sitio antes de tiempo. Llénalo con una bola que esté mal colocada: { $ball }.
teach_disk_push_idea = Esa bola está en la cara opuesta al agujero, así que basta un empujón.
teach_disk_relay_idea = Esa bola está en la misma cara que el agujero. Usa el relevo: las gemelas son las dos bolas marcadas de color { $twins } de la otra cara.

teach_go_on = { $name }. Por hacer: { $moves }.
teach_do_not_stop = No te detengas
teach_own_way = Tu manera también sirve
teach_go_on_idea = Estos movimientos solo funcionan juntos. Puede parecer que todo empeora hasta el último.

sequence_circle = El círculo
sequence_circle_effect = Una ficha da un paso más.
sequence_circle_recipe = Rodea la ficha con el hueco hasta que quede delante, y luego desliza la ficha.
sequence_corner = La esquina
sequence_corner_effect = Las dos últimas fichas de una fila o columna entran juntas.
sequence_corner_recipe = Deja la primera en la esquina. Pon la segunda detrás. Desliza las dos a su sitio.
sequence_rescue = El rescate
sequence_rescue_effect = Libera una ficha atrapada junto a la esquina.
sequence_rescue_recipe = Aléjala dos casillas. Déjala ahí y vuelve a poner la primera ficha en la esquina.
sequence_skip = El brinco
sequence_skip_effect = La última de seis perlas brinca hacia atrás sobre dos. Las demás conservan su orden.
sequence_skip_recipe = Pon en la rueda las cuatro primeras de las seis, y gira.
sequence_leap = La zancada
sequence_leap_effect = Una perla adelanta a cuatro. Las demás conservan su orden.
sequence_leap_recipe = Pon la perla primera en la rueda, y gira.
sequence_turn_once = Gira.
sequence_turns = { $is_oval ->
    [yes] Cuenta las perlas en sentido horario. { $first } Luego desliza las perlas, y gira cada vez: { $slides }.
   *[no] { $first } Luego desliza la rueda, y gira cada vez: { $slides }.
}
sequence_slide = { $is_oval ->
    [yes] { $is_onward ->
        [yes] { $count } en sentido antihorario
       *[no] { $count } en sentido horario
    }
   *[no] { $is_onward ->
        [yes] { $count } hacia el final
       *[no] { $count } hacia el principio
    }
}
sequence_conveyor = La cinta
sequence_conveyor_effect = Una bola nueva entra en dos radios alineados y empuja a las demás.
sequence_conveyor_recipe = Pon la bola en el extremo exterior del radio de la cara B, y el agujero en el extremo exterior del de la cara A. Mueve las cinco bolas un paso. Mete dos del color del radio de A y luego dos del color del de B.
sequence_relay = El relevo
sequence_relay_effect = Una bola llega a un agujero de su misma cara. Ningún otro color cambia de lugar.
sequence_relay_recipe = Busca gemelas: dos bolas del mismo color en el borde de la otra cara. Empuja al otro lado una gemela, tu bola y la otra gemela. Luego empuja otra vez las mismas tres, en el mismo orden.
