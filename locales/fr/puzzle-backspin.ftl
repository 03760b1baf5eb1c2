toy_backspin = Backspin
toy_backspin_summary = Deux faces, neuf couleurs, un trou.
toy_backspin_disk = Disque

backspin_red = rouge
    .feminine_plural = rouges
    .noun = le rouge
backspin_yellow = jaune
    .feminine_plural = jaunes
    .noun = le jaune
backspin_blue = bleu
    .feminine = bleue
    .feminine_plural = bleues
    .noun = le bleu
backspin_green = vert
    .feminine = verte
    .feminine_plural = vertes
    .noun = le vert
backspin_orange = orange
    .noun = l’orange
backspin_white = blanc
    .feminine = blanche
    .feminine_plural = blanches
    .noun = le blanc
backspin_purple = violet
    .feminine = violette
    .feminine_plural = violettes
    .noun = le violet
backspin_pink = rose
    .feminine_plural = roses
    .noun = le rose
backspin_teal = turquoise
    .noun = le turquoise
backspin_black = noir
    .feminine = noire
    .feminine_plural = noires
    .noun = le noir
backspin_brown = marron
    .noun = le marron
backspin_grey = gris
    .feminine = grise
    .feminine_plural = grises
    .noun = le gris
backspin_empty = vide
backspin_the_hole = le trou

backspin_colour_number = la couleur { $number }
backspin_area = { $is_spoke ->
    [yes] rayon { $colour }
   *[no] arc { $colour }
}
    .definite = { $is_spoke ->
        [yes] le rayon { $colour }
       *[no] l’arc { $colour }
    }
    .of = { $is_spoke ->
        [yes] du rayon { $colour }
       *[no] de l’arc { $colour }
    }
backspin_place_in_spoke = { $number ->
    [1] au bout extérieur { FORM($area, "of") }
    [2] au milieu { FORM($area, "of") }
   *[3] au bout intérieur { FORM($area, "of") }
}
backspin_place_in_arc = { $number ->
    [1] au début { FORM($area, "of") } (sens horaire)
    [2] au milieu { FORM($area, "of") }
   *[3] à la fin { FORM($area, "of") } (sens horaire)
}
backspin_ball_in_place = la bille { FORM($colour, "feminine") } située { $place }
backspin_bad_disk_colours = « disk » vaut « { $text } », mais doit donner les couleurs des 12 zones, par des nombres de 1 à 12 ; les arcs de la face B ont les couleurs des rayons de la face A, et aucune autre couleur ne revient deux fois
backspin_area_holds = { FORM($area, "definite") } contient { $colours }
backspin_board = Un disque Backspin, face A puis face B : { $position }
backspin_size = 35 billes
backspin_reading_order = Les couleurs, par leur numéro ou leur nom anglais, zone par zone, dans le sens horaire : la face A depuis le rayon rouge, puis la face B depuis le rayon violet. Lis chaque rayon vers le centre. 0 est le trou ; de 1 à 9 : rouge (red), jaune (yellow), bleu (blue), vert (green), orange, blanc (white), violet (purple), rose (pink), turquoise (teal)
backspin_move_form = la case de la bille, de A0 à A17 ou de B0 à B17
backspin_writing_moves = <strong>Backspin :</strong> tourne le disque librement. Pour chaque coup, dessine le symbole de la bille qui va dans le trou, et écris la case qu’elle quitte, par exemple A3. Le trou n’a pas de symbole, et une case garde toujours son nom.
backspin_goal_on_paper = But : chaque bille dans une zone qui porte son symbole.

backspin_move = { $way ->
    [through] Tourne le disque pour mettre { $ball } en face du trou, et fais-la traverser.
    [inward] Fais glisser vers le centre { $ball }.
    [outward] Fais glisser vers l’extérieur { $ball }.
   *[along] Fais glisser dans le trou { $ball }.
}
backspin_move_home = { $way ->
    [through] Tourne le disque pour mettre { $ball } en face du trou, et fais-la traverser : elle arrive dans une zone de sa couleur.
    [inward] Fais glisser vers le centre { $ball } : elle arrive dans une zone de sa couleur.
    [outward] Fais glisser vers l’extérieur { $ball } : elle arrive dans une zone de sa couleur.
   *[along] Fais glisser dans le trou { $ball } : elle arrive dans une zone de sa couleur.
}
backspin_move_to_finish = { $way ->
    [through] Pour finir, tourne le disque afin de mettre { $ball } en face du trou, et fais-la traverser.
    [inward] Pour finir, fais glisser vers le centre { $ball }.
    [outward] Pour finir, fais glisser vers l’extérieur { $ball }.
   *[along] Pour finir, fais glisser dans le trou { $ball }.
}

backspin_spoke_needs = { $is_centre ->
    [yes] Il manque au rayon { $colour } sa bille du centre.
   *[no] Il manque au rayon { $colour } sa bille du milieu.
}
backspin_gather = Amène la bille et le trou dans ce rayon, ou dans un rayon de l’autre face.
backspin_slide_home = Aligne les deux rayons en un taquin de 2 sur 3, et fais glisser la bille à sa place.
backspin_push = { $preference ->
    [1] Couronne, premier choix. Tourne le disque et fais traverser la bille { FORM($colour, "feminine") } : elle est mal placée, et sa place est dans le trou.
    [2] Couronne, deuxième choix. Tourne le disque et fais traverser la bille { FORM($colour, "feminine") } : sa place est ailleurs sur sa propre face, donc elle doit traverser puis revenir.
    [3] Couronne, troisième choix. Tourne le disque et fais traverser la bille { FORM($colour, "feminine") } : elle est à sa place, mais le trou lui convient tout autant.
    [4] Couronne, quatrième choix. Tourne le disque et fais traverser la bille { FORM($colour, "feminine") } : elle est mal placée, et sa place est sur la face du trou.
   *[other] Couronne, dernier choix. Tourne le disque et fais traverser la bille { FORM($colour, "feminine") } : elle est à sa place, mais il n’y a rien de mieux à jouer.
}
backspin_hole_home = À partir d’ici, les préférences tourneraient en rond. Amène le trou dans son propre arc, et finis par des échanges.
backspin_swap = Échange la bille { FORM($first, "feminine") } et la bille { FORM($second, "feminine") } : réunis-les, fais-les tourner en triangle avec le trou, puis refais le chemin à l’envers.

backspin_goal = le but
backspin_law = Toutes les dispositions le peuvent : on peut amener n’importe quelle bille dans n’importe quelle case, et trois coups échangent deux billes d’un arc sans toucher aux autres.
