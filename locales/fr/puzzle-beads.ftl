toy_beads = Top Spin
toy_beads_summary = Fais glisser les perles, tourne le tourniquet.
toy_beads_oval = Ovale
toy_beads_line = En ligne

beads_bead = la perle { $label }
beads_board = { $is_oval ->
    [yes] Un ovale de { $beads } perles avec un tourniquet de { $window }, dans le sens horaire : { $position }
   *[no] Une ligne de { $beads } perles avec un tourniquet de { $window }, depuis la gauche : { $position }
}
beads_with_blocks = { $position }. Les blocs : { $blocks }
beads_block_holds = { $letter } contient { $beads }
beads_size = { $beads } perles, par { $window }
beads_reading_order = { $is_oval ->
    [yes] Dans le sens horaire, depuis la première perle du tourniquet
   *[no] Depuis le début de la piste
}
beads_move_form = f et l’indice de la première perle, comme f0, ou bien L, R et F
beads_writing_moves = <strong>Perles :</strong> fais-les glisser librement. Pour chaque retournement, écris les perles qui sont sur le tourniquet.

beads_range = les perles de { $first } à { $last }
beads_flip = { $is_oval ->
    [yes] Fais glisser { $beads } sur le tourniquet, et retourne-les.
   *[no] Retourne { $beads }.
}
beads_flip_to_finish = { $is_oval ->
    [yes] Pour finir, fais glisser { $beads } sur le tourniquet, et retourne-les.
   *[no] Pour finir, retourne { $beads }.
}
beads_flip_to_join = { $is_oval ->
    [yes] Fais glisser { $beads } sur le tourniquet, et retourne-les : le { $first } arrive à côté du { $second }.
   *[no] Retourne { $beads } : le { $first } arrive à côté du { $second }.
}
beads_that_finishes = Et c’est fini.
beads_that_joins = Le { $first } arrive à côté du { $second }.

beads_place_after = Fais glisser et retourne pour amener le { $bead } à côté du { $after }, sans déranger les perles déjà en ordre.
beads_place_first = { $is_oval ->
    [yes] Déplace d’abord le { $bead } : en comptant depuis sa place actuelle, on ne pourrait pas ranger les dernières perles.
   *[no] Amène le { $bead } au début de la piste.
}
beads_fix_parity = Il faut un nombre impair d’échanges pour ranger les dernières perles, et les cycles de trois n’en font que des nombres pairs. Retourne des perles pour le rendre pair.
beads_settle_inner_ring = Les perles des 2e, 4e, 6e… places forment un anneau, qui ne peut que tourner ou s’inverser en miroir. Range-les d’abord, en laissant les autres à un nombre pair d’échanges de leur place.
beads_turn_ring = Un tourniquet aussi large ne peut que faire tourner l’anneau de perles ou l’inverser en miroir. Retourne jusqu’à ce qu’il soit comme dans le but.
beads_set_up_cycle = Prépare un cycle de trois : amène { $beads } aux trois places sur lesquelles il agit.
beads_cycle = Le cycle de trois, { $flips } : le { $first } prend la place du { $second }, le { $second } celle du { $third }, et le { $third } celle du { $first }. Aucune autre perle ne bouge.
beads_undo_set_up = Défais la préparation, en commençant par le dernier retournement. Cela met { $beads } en place.
beads_block_ordinal = { NUMBER($number, type: "ordinal") ->
    [one] { $number }er
   *[other] { $number }e
}
beads_swap_blocks = L’astuce en six retournements g({ $start }) renverse huit perles : le { $first } et le { $second } bloc de quatre échangent leurs places, et chacun change de sens.
beads_turn_block = Le { $block } bloc de quatre est à sa place, mais à l’envers. Retourne-le.

beads_law_free = Quatre retournements font un cycle de trois perles, et un retournement de { $window } vaut un nombre impair d’échanges, ce qui fournit le reste.
beads_law_sliding_is_odd = Les retournements de { $window } réalisent tout nombre pair d’échanges, et faire glisser l’anneau d’une place en vaut un nombre impair.
beads_law_even = { $is_oval ->
    [yes] Un retournement de { $window } vaut { $swaps } échanges, et faire glisser l’anneau en vaut aussi un nombre pair. Le but doit donc être à un nombre pair d’échanges : la parité ne change jamais.
   *[no] Un retournement de { $window } vaut { $swaps } échanges. Le but doit donc être à un nombre pair d’échanges : la parité ne change jamais.
}
beads_law_alternate = Un retournement de { $window } déplace chaque perle d’un nombre pair de places : les perles forment donc deux familles, une place sur deux, qui ne se mélangent jamais.
beads_law_sets_even = Chaque retournement fait un nombre pair d’échanges dans chaque famille : chacune doit donc en demander un nombre pair.
beads_law_sets_even_with_sliding = Chaque retournement fait un nombre pair d’échanges dans chaque famille, et un glissement de deux places un nombre impair dans chacune : elles doivent donc en demander toutes deux un nombre pair, ou toutes deux un nombre impair.
beads_law_sets_odd = Chaque retournement fait un nombre impair d’échanges dans chaque famille : elles doivent donc en demander toutes deux un nombre pair, ou toutes deux un nombre impair.
beads_law_mirror = Le tourniquet contient toutes les perles : un retournement ne peut que renverser la ligne entière.
beads_law_ring = { $is_oval ->
    [yes] Le tourniquet est si large qu’un retournement ne fait qu’inverser en miroir tout l’anneau de perles.
   *[no] Le tourniquet est si large que la ligne, refermée en anneau, ne peut que tourner ou s’inverser en miroir.
}
beads_law_inner_ring = Sur une piste aussi courte, les perles des 2e, 4e, 6e… places forment un anneau, qui ne peut que tourner ou s’inverser en miroir.
beads_law_outer_parity = La position de cet anneau fixe la parité des autres perles.

beads_kept_even = C’est le cas ici.
beads_kept_always = Toutes les dispositions peuvent donc atteindre le but.
beads_kept_sets = Ici, aucune perle n’a besoin de changer de famille.
beads_kept_mirror = Cette ligne est le but, ou le but à l’envers.
beads_kept_ring = Cet anneau est dans l’ordre du but.
beads_kept_both = Cette position respecte les deux règles.
beads_kept_all = Cette position respecte tout cela.

beads_broken_distance = { $is_odd ->
    [yes] Les perles { $first } et { $second } sont à un nombre impair de places l’une de l’autre ici, mais pas dans le but.
   *[no] Les perles { $first } et { $second } sont à un nombre pair de places l’une de l’autre ici, mais pas dans le but.
}
beads_broken_set = La perle { $bead } est à un nombre impair de crans de sa place.
beads_broken_ring = Les perles { $first } et { $second } sont voisines dans cet anneau ici, mais pas dans le but.
beads_broken_mirror = Cette ligne n’est ni le but, ni le but à l’envers.
beads_broken_even = Ici, il faut { $swaps }, un nombre impair.
beads_broken_set_swaps = Ici, une famille demande { $swaps }, et l’autre { $other }.
beads_broken_outer_parity = Toutes les façons de ranger cet anneau laissent les autres perles à un nombre impair d’échanges de leur place.
