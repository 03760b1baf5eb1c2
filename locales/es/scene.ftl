tip_pancakes = Toca un panqueque, o arrástralo hacia arriba, para voltearlo con todos los de encima.
keys_pancakes = Arriba y Abajo mueven la espátula. Enter voltea.
tip_tiles = Toca o arrastra cualquier ficha alineada con el hueco para deslizarla.
keys_tiles = Cada flecha desliza una ficha en esa dirección.
tip_oval = Arrastra las perlas por el carril. Toca la rueda para voltear las que están en ella.
tip_line = Arrastra la rueda por el carril. Tócala para voltear las perlas que están en ella.
keys_beads = Las flechas deslizan. Enter voltea.
tip_books = Arrastra un libro hacia un extremo, o toca una pestaña, para voltear los libros desde ahí hasta ese extremo.
keys_books = Izquierda y Derecha eligen un libro; Arriba y Abajo, el extremo. Enter voltea.
tip_backspin = Toca una bola junto al agujero, o una de la otra cara que esté a la misma distancia del borde. Arrastra una cara para girarla.
tip_backspin_close_up = Toca una bola para moverla al agujero. Toca la cara pequeña para darle la vuelta al juguete.
keys_backspin = Izquierda y Derecha giran el disco. Enter empuja la bola marcada al otro lado. Arriba y Abajo deslizan una bola que esté junto al agujero.

instruction_places = { $count ->
    [one] { $count } lugar
   *[other] { $count } lugares
} { $way ->
    [left] a la izquierda
    [right] a la derecha
    [up] hacia arriba
    [down] hacia abajo
    [clockwise] en el sentido del reloj
   *[anticlockwise] en sentido contrario al reloj
}
instruction_turn = Gira, sin deslizar: en la rueda están las perlas { FORM($beads, "short") }.
instruction_slide_beads = Desliza las perlas { $places }, hasta tener en la rueda las perlas { FORM($beads, "short") }, y luego gira.
instruction_slide_turntable = Desliza la rueda { $places }, hasta tener en ella las perlas { FORM($beads, "short") }, y luego gira.

picture_game = { $start }. Tras { $moves }, queda así: { $end }.
picture_solved_game = { $start }. Tras { $moves }, se llega a la meta.
picture_listed_moves = { $count } ({ $list })
picture_on_turntable = En la rueda: { $beads }.
picture_slot = { $slot }, en el { $area }
picture_hole_facing_ball = El agujero es { $hole }, frente a la bola { FORM($colour, "feminine") } de { $ball }.
picture_hole_facing_nothing = El agujero es { $hole }, sin ninguna bola enfrente.

figure_start = Inicio
figure_flip = { $number }. Voltea { $notation }
figure_slide = { $number }. Desliza { $notation }
figure_slide_way = { $way ->
    [U] { $number }. Hacia arriba
    [D] { $number }. Hacia abajo
    [L] { $number }. A la izquierda
   *[R] { $number }. A la derecha
}
figure_move = { $number }. { $notation }
figure_after = Tras { $moves }
figure_step = { $number }. { $caption }

steps_too_many = una figura puede tener { $limit } pasos como máximo
steps_mistake = en el paso { $number }: { $why }
steps_too_long = los movimientos de un paso pueden ocupar { NUMBER($limit) } caracteres como máximo
highlight_too_long = un resaltado puede ocupar { NUMBER($limit) } caracteres como máximo
highlight_no_piece = no hay ninguna pieza «{ $name }» que resaltar

book_titles = ODAS MAPAS AVES POEMAS ASTROS FÁBULAS NOCHE RÍOS OCÉANOS ENIGMAS
