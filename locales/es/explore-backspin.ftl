counting_introduction = Cuenta como si todas las bolas fueran distintas y luego divide por lo que no se puede distinguir. Pulsa un factor para marcar sus bolas.
counting_all_different = Numera las 35 bolas y el agujero. La primera puede ir en cualquiera de las 36 casillas, la siguiente en cualquiera de las 35 que quedan, y así sucesivamente.
counting_colours = Hay { $each } bolas de cada uno de estos colores: { $colours }. Cada color se puede reordenar de { $each }! = { $ways } maneras que se ven iguales, lo que da { $orders }.
counting_one_colour = Solo hay { $each } bolas de color { $colour }, porque el agujero ocupa el lugar de la tercera. Pueden intercambiarse sin que se note.
counting_total = Quedan <strong>{ $positions }</strong> posiciones: aproximadamente { $rounded } por 10 elevado a { $power }.
counting_no_parity = Girar el disco no cuenta, así que no da una posición nueva. A diferencia de las fichas deslizantes, no se pierde nada por la paridad: siempre se pueden intercambiar dos bolas del mismo color sin que se note. Todas las posiciones tienen solución.

spokes_introduction = Pon el agujero en un radio, alinea un radio de la otra cara y míralo de lado: cinco bolas y un hueco, en dos filas de tres. Toca una bola para deslizarla.
spokes_not_lined_up = Alinea un radio de la otra cara con el del agujero.
spokes_hole_in_arc = El agujero está en un arco. Llévalo a un radio.
spokes_line_up = Alinear el { $colour }
spokes_move_hole = Agujero al { $colour }
spokes_rim = borde
spokes_middle = medio
spokes_centre = centro
spokes_face = { $face }: { $colour }
spokes_ball = bola { FORM($colour, "feminine") } en { $slot }
spokes_home = Bolas interiores en su sitio: <strong>{ $home } de { $count }</strong>.
spokes_watch = Ver el método

rim_introduction = Cuando las doce bolas interiores están en su sitio, las demás quedan en un círculo. Gira el disco y empuja una al agujero, una y otra vez, eligiendo la bola por este orden de preferencia.
rim_first = Está fuera de su sitio, y el agujero es de su color.
rim_second = Está fuera de su sitio, y va en otra parte de su misma cara.
rim_third = Está en su sitio, pero el agujero también es de su color.
rim_fourth = Está fuera de su sitio, y va en la cara del agujero.
rim_fifth = Está en su sitio, y el agujero es de otro color.
rim_none_now = ninguna ahora
rim_skip_spokes = Haz los radios por mí
rim_next = Sigue la bola { FORM($colour, "feminine") } de { $slot }, por la <strong>preferencia { $preference }</strong>.
rim_next_is_a_slide = El siguiente movimiento se desliza por un arco: es parte de un intercambio, no un empujón.
rim_solved = Todas las bolas están en su sitio.
rim_push = Empujarla
rim_latest = Los últimos empujones
rim_column_move = Mov.
rim_column_ball = Bola
rim_column_preference = Preferencia
rim_ball_from = { FORM($colour, "feminine") } desde { $slot }
rim_circles = Si se sigue a ciegas, la lista puede dar vueltas sin fin. Casi siempre se evita si nunca se devuelve la bola recién movida; cuando eso no basta, el solucionador Paso a paso termina intercambiando parejas.
