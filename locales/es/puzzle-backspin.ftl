toy_backspin = Backspin
toy_backspin_summary = Dos caras, nueve colores, un agujero.
toy_backspin_disk = Disco

backspin_red = rojo
    .feminine = roja
    .noun = el rojo
backspin_yellow = amarillo
    .feminine = amarilla
    .noun = el amarillo
backspin_blue = azul
    .noun = el azul
backspin_green = verde
    .noun = el verde
backspin_orange = naranja
    .noun = el naranja
backspin_white = blanco
    .feminine = blanca
    .noun = el blanco
backspin_purple = morado
    .feminine = morada
    .noun = el morado
backspin_pink = rosa
    .noun = el rosa
backspin_teal = turquesa
    .noun = el turquesa
backspin_black = negro
    .feminine = negra
    .noun = el negro
backspin_brown = marrón
    .noun = el marrón
backspin_grey = gris
    .noun = el gris
backspin_empty = vacío
    .feminine = vacía
backspin_the_hole = el agujero

backspin_colour_number = el color { $number }
backspin_area = { $is_spoke ->
    [yes] radio { $colour }
   *[no] arco { $colour }
}
backspin_place_in_spoke = { $number ->
        [1] en el extremo exterior del { $area }
        [2] en el medio del { $area }
       *[3] en el extremo interior del { $area }
    }
    .de = { $number ->
        [1] del extremo exterior del { $area }
        [2] del medio del { $area }
       *[3] del extremo interior del { $area }
    }
backspin_place_in_arc = { $number ->
        [1] al principio del { $area } (en el sentido del reloj)
        [2] en el medio del { $area }
       *[3] al final del { $area } (en el sentido del reloj)
    }
    .de = { $number ->
        [1] del principio del { $area } (en el sentido del reloj)
        [2] del medio del { $area }
       *[3] del final del { $area } (en el sentido del reloj)
    }
backspin_ball_in_place = la bola { FORM($colour, "feminine") } { FORM($place, "de") }
backspin_bad_disk_colours = «disk» es «{ $text }», pero deben ser los colores de las 12 zonas, como números del 1 al 12; los arcos de la cara B tienen los colores de los radios de la cara A, y ningún otro color se repite
backspin_area_holds = el { $area } tiene { $colours }
backspin_board = Un disco Backspin, primero la cara A y luego la B: { $position }
backspin_size = 35 bolas
backspin_reading_order = Los colores, con su número o su nombre en inglés, zona por zona y en el sentido del reloj: la cara A desde el radio rojo y luego la B desde el morado. Lee cada radio hacia dentro. 0 es el agujero; del 1 al 9 son rojo (red), amarillo (yellow), azul (blue), verde (green), naranja (orange), blanco (white), morado (purple), rosa (pink) y turquesa (teal)
backspin_move_form = la casilla de la bola, de A0 a A17 o de B0 a B17
backspin_writing_moves = <strong>Backspin:</strong> gira el disco cuanto quieras. En cada movimiento, dibuja el símbolo de la bola que entra en el agujero y escribe la casilla que deja, como A3. El agujero no tiene símbolo, y cada casilla conserva siempre su nombre.
backspin_goal_on_paper = Meta: cada bola en una zona con su símbolo.

backspin_move = { $way ->
    [through] Gira el disco hasta que { $ball } quede frente al agujero, y empújala al otro lado.
    [inward] Desliza hacia dentro { $ball }.
    [outward] Desliza hacia fuera { $ball }.
   *[along] Desliza al agujero { $ball }.
}
backspin_move_home = { $way ->
    [through] Gira el disco hasta que { $ball } quede frente al agujero, y empújala al otro lado, a una zona de su color.
    [inward] Desliza hacia dentro { $ball }: así entra en una zona de su color.
    [outward] Desliza hacia fuera { $ball }: así entra en una zona de su color.
   *[along] Desliza al agujero { $ball }: así entra en una zona de su color.
}
backspin_move_to_finish = { $way ->
    [through] Para terminar, gira el disco hasta que { $ball } quede frente al agujero, y empújala al otro lado.
    [inward] Para terminar, desliza hacia dentro { $ball }.
    [outward] Para terminar, desliza hacia fuera { $ball }.
   *[along] Para terminar, desliza al agujero { $ball }.
}

backspin_spoke_needs = { $is_centre ->
    [yes] Al radio { $colour } le falta su bola del extremo interior.
   *[no] Al radio { $colour } le falta su bola del medio.
}
backspin_gather = Lleva la bola y el agujero a ese radio o a uno de la otra cara.
backspin_slide_home = Alinea los dos radios como un rompecabezas deslizante de 2 por 3 y desliza la bola a su sitio.
backspin_push = { $preference ->
    [1] Borde, primera opción. Gira el disco y empuja la bola { FORM($colour, "feminine") } al otro lado: está fuera de su sitio y le corresponde el agujero.
    [2] Borde, segunda opción. Gira el disco y empuja la bola { FORM($colour, "feminine") } al otro lado: va en otra parte de su misma cara, así que tiene que cruzar y volver.
    [3] Borde, tercera opción. Gira el disco y empuja la bola { FORM($colour, "feminine") } al otro lado: está en su sitio, pero el agujero le sirve igual.
    [4] Borde, cuarta opción. Gira el disco y empuja la bola { FORM($colour, "feminine") } al otro lado: está fuera de su sitio y va en la cara del agujero.
   *[other] Borde, última opción. Gira el disco y empuja la bola { FORM($colour, "feminine") } al otro lado: está en su sitio, pero no hay nada mejor que mover.
}
backspin_hole_home = Desde aquí, las preferencias darían vueltas sin fin. Lleva el agujero a su propio arco y termina con intercambios.
backspin_swap = Intercambia la bola { FORM($first, "feminine") } y la { FORM($second, "feminine") }: júntalas, muévelas en triángulo con el agujero y deshaz el camino.

backspin_goal = la meta
backspin_law = Se puede desde cualquier ordenación: toda bola puede llevarse a cualquier casilla, y tres movimientos intercambian dos bolas de un arco sin alterar las demás.
