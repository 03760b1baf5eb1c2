toy_beads = Top Spin
toy_beads_summary = Desliza las perlas y gira la rueda.
toy_beads_oval = Óvalo
toy_beads_line = Recto

beads_bead = la perla { $label }
beads_board = { $is_oval ->
    [yes] Un óvalo de { $beads } perlas con una rueda de { $window }, en el sentido del reloj: { $position }
   *[no] Una fila de { $beads } perlas con una rueda de { $window }, desde la izquierda: { $position }
}
beads_with_blocks = { $position }. Los bloques: { $blocks }
beads_block_holds = { $letter } es { $beads }
beads_size = { $beads } perlas, rueda de { $window }
beads_reading_order = { $is_oval ->
    [yes] En el sentido del reloj, desde la primera perla de la rueda
   *[no] Desde el principio del carril
}
beads_move_form = f y el índice de la primera perla, como f0, o bien L, R y F
beads_writing_moves = <strong>Perlas:</strong> desliza cuanto quieras. En cada volteo, escribe las perlas que están en la rueda.

beads_range = las perlas de la { $first } a la { $last }
    .short = de la { $first } a la { $last }
beads_flip = { $is_oval ->
    [yes] Desliza las perlas { FORM($beads, "short") } hasta la rueda y voltéalas.
   *[no] Voltea las perlas { FORM($beads, "short") }.
}
beads_flip_to_finish = { $is_oval ->
    [yes] Para terminar, desliza las perlas { FORM($beads, "short") } hasta la rueda y voltéalas.
   *[no] Para terminar, voltea las perlas { FORM($beads, "short") }.
}
beads_flip_to_join = { $is_oval ->
    [yes] Desliza las perlas { FORM($beads, "short") } hasta la rueda y voltéalas: así la { $first } queda junto a la { $second }.
   *[no] Voltea las perlas { FORM($beads, "short") }: así la { $first } queda junto a la { $second }.
}
beads_that_finishes = Con eso terminas.
beads_that_joins = Así la { $first } queda junto a la { $second }.

beads_place_after = Desliza y voltea hasta poner la perla { $bead } junto a la { $after }, sin alterar las que ya están en orden.
beads_place_first = { $is_oval ->
    [yes] Primero mueve la perla { $bead }: contando desde donde está ahora, las últimas no saldrían.
   *[no] Lleva la perla { $bead } al principio del carril.
}
beads_fix_parity = Las últimas perlas están a un número impar de intercambios de su sitio, y los ciclos de tres solo dan números pares. Voltea para que sea par.
beads_settle_inner_ring = Las perlas de los lugares 2.º, 4.º, 6.º… solo giran y se reflejan como un anillo. Llévalas primero a su sitio, dejando las demás a un número par de intercambios.
beads_turn_ring = Una rueda tan ancha solo gira y refleja el anillo de perlas. Voltea hasta que quede como en la meta.
beads_set_up_cycle = Prepara un ciclo de tres: lleva las perlas { $beads } a los tres lugares que mueve.
beads_cycle = El ciclo de tres, { $flips }: la perla { $first } ocupa el lugar de la { $second }; la { $second }, el de la { $third }; y la { $third }, el de la { $first }. No se mueve ninguna otra.
beads_undo_set_up = Deshaz la preparación, empezando por el último volteo. Con eso colocas en su sitio: { $beads }.
beads_block_ordinal = { $number }.º
beads_swap_blocks = El truco de seis volteos g({ $start }) invierte ocho perlas: los bloques { $first } y { $second }, de cuatro perlas, se intercambian y cada uno se da la vuelta.
beads_turn_block = El bloque { $block }, de cuatro perlas, está en su sitio, pero al revés. Voltéalo.

beads_law_free = Cuatro volteos hacen un ciclo de tres perlas, y un volteo de { $window } es un número impar de intercambios, con lo que se logra el resto.
beads_law_sliding_is_odd = Los volteos de { $window } logran todo lo que sea un número par de intercambios, y deslizar el anillo un lugar es un número impar.
beads_law_even = { $is_oval ->
    [yes] Un volteo de { $window } equivale a { $swaps } intercambios, y deslizar el anillo también es un número par, así que la meta debe estar a un número par de intercambios: la paridad nunca cambia.
   *[no] Un volteo de { $window } equivale a { $swaps } intercambios, así que la meta debe estar a un número par de intercambios: la paridad nunca cambia.
}
beads_law_alternate = Un volteo de { $window } mueve cada perla un número par de lugares, así que las perlas forman dos conjuntos, en lugares alternos, que nunca se mezclan.
beads_law_sets_even = Cada volteo es un número par de intercambios en cada conjunto, así que cada conjunto debe necesitar un número par.
beads_law_sets_even_with_sliding = Cada volteo es un número par de intercambios en cada conjunto, y deslizar dos lugares es un número impar en cada uno, así que los números que necesitan deben ser ambos pares o ambos impares.
beads_law_sets_odd = Cada volteo es un número impar de intercambios en cada conjunto, así que los números que necesitan deben ser ambos pares o ambos impares.
beads_law_mirror = La rueda abarca todas las perlas, así que un volteo solo puede invertir la fila entera.
beads_law_ring = { $is_oval ->
    [yes] La rueda es tan ancha que un volteo solo refleja el anillo entero de perlas.
   *[no] La rueda es tan ancha que la fila, con los extremos unidos, solo gira y se refleja como un anillo.
}
beads_law_inner_ring = En un carril tan corto, las perlas de los lugares 2.º, 4.º, 6.º… solo giran y se reflejan como un anillo.
beads_law_outer_parity = La colocación de ese anillo fija la paridad de las demás perlas.

beads_kept_even = Aquí se cumple.
beads_kept_always = Por eso se puede desde cualquier ordenación.
beads_kept_sets = Aquí ninguna perla tiene que cambiar de conjunto.
beads_kept_mirror = Esta fila es la meta o la meta al revés.
beads_kept_ring = Este anillo está en el orden de la meta.
beads_kept_both = Esta posición cumple las dos reglas.
beads_kept_all = Esta posición cumple todo eso.

beads_broken_distance = { $is_odd ->
    [yes] Aquí las perlas { $first } y { $second } distan un número impar de lugares, pero en la meta no.
   *[no] Aquí las perlas { $first } y { $second } distan un número par de lugares, pero en la meta no.
}
beads_broken_set = La perla { $bead } está a un número impar de lugares de su sitio.
beads_broken_ring = Aquí las perlas { $first } y { $second } son vecinas en ese anillo, pero en la meta no.
beads_broken_mirror = Esta fila no es la meta ni la meta al revés.
beads_broken_even = Esta posición necesita { $swaps }, un número impar.
beads_broken_set_swaps = Aquí un conjunto necesita { $swaps } y el otro, { $other }.
beads_broken_outer_parity = Cualquier forma de llevar ese anillo a su sitio deja las demás perlas a un número impar de intercambios del suyo.
