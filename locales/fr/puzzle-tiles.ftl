toy_tiles = Taquin
toy_tiles_summary = Une case vide, et toutes les tuiles à ranger.
toy_tiles_fifteen = Quinze
toy_tiles_eight = Huit
toy_tiles_twenty_four = Vingt-quatre

tiles_blank = case vide
    .noun = la case vide
tiles_board = Un taquin de { $width } sur { $height }, ligne par ligne : { $position }
tiles_size = { $width } × { $height }
tiles_reading_order = Ligne par ligne, avec 0 pour la case vide
tiles_move_form = le numéro de la tuile qui glisse, ou bien U, D, L ou R
tiles_writing_moves = <strong>Taquin :</strong> pour chaque coup, écris le numéro de la tuile qui glisse dans la case vide.
tiles_equal_on_paper = Si deux tuiles identiques touchent la case vide, écris dans quel sens glisse la tienne : U (haut), D (bas), L (gauche) ou R (droite).

tiles_slide = { $way ->
    [up] Fais glisser le { $tile } vers le haut.
    [down] Fais glisser le { $tile } vers le bas.
    [left] Fais glisser le { $tile } vers la gauche.
   *[right] Fais glisser le { $tile } vers la droite.
}
tiles_slide_home = { $way ->
    [up] Fais glisser le { $tile } vers le haut, à sa place.
    [down] Fais glisser le { $tile } vers le bas, à sa place.
    [left] Fais glisser le { $tile } vers la gauche, à sa place.
   *[right] Fais glisser le { $tile } vers la droite, à sa place.
}
tiles_slide_to_finish = { $way ->
    [up] Pour finir, fais glisser le { $tile } vers le haut.
    [down] Pour finir, fais glisser le { $tile } vers le bas.
    [left] Pour finir, fais glisser le { $tile } vers la gauche.
   *[right] Pour finir, fais glisser le { $tile } vers la droite.
}

tiles_place = Amène le { $tile } à sa place, en faisant passer la case vide autour de lui.
tiles_park = Le { $tile } et le { $partner } doivent entrer ensemble. Gare le { $tile } là où finira le { $partner }.
tiles_pair = Amène le { $tile } derrière le { $partner }, en laissant le { $partner } où il est.
tiles_pair_trapped = Le { $tile } est coincé à côté du { $partner }. Écarte le { $partner }, puis range le { $tile } derrière lui.
tiles_roll_pair = { $is_row ->
    [yes] Fais entrer le { $first } et le { $second }. La ligne est finie.
   *[no] Fais entrer le { $first } et le { $second }. La colonne est finie.
}
tiles_turn_square = Fais tourner { $tiles } dans le dernier carré, jusqu’à ce que tout soit en place.
tiles_walk_blank = Tout est en ordre, avec la case vide dans le coin. Amène-la là où elle est dans le but.
tiles_other_equal = Cela semble juste, mais deux tuiles resteraient échangées à la fin. Deux tuiles identiques doivent échanger leurs places.
tiles_finish_early = Continue de faire glisser pour finir. Des tuiles identiques peuvent se remplacer.

tiles_default_goal = le but par défaut (de 1 à { $last } dans l’ordre, case vide à la fin)
tiles_law = Chaque coup fait un échange et un pas de la case vide. Les nombres d’échanges et de pas qui restent à faire doivent donc être tous deux pairs ou tous deux impairs : de même parité.
tiles_step_count = { $count } pas
tiles_parities = Ici, il faut { $swaps } ({ $swap_parity }), et la case vide est à { $steps } de sa place ({ $step_parity }).
tiles_parities_agree = Les parités sont les mêmes, et cela suffit.
tiles_parities_differ = Aucun coup ne peut y remédier, mais il suffirait d’échanger deux tuiles, n’importe lesquelles.
tiles_equal_law = Toutes les dispositions le peuvent, car certaines tuiles sont identiques. Un plateau impossible est à un échange d’un plateau possible, et l’échange de deux tuiles identiques ne se voit pas.
