invariant_introduction = On lit les tuiles comme une page, et un fil relie chacune à sa place dans le but. Chaque croisement est une <strong>inversion</strong> : une paire dans le mauvais ordre. Fais glisser des tuiles, et surveille le total.
invariant_rows_label = { $count ->
    [one] ligne entre la case vide et sa place
   *[other] lignes entre la case vide et sa place
}
invariant_odd_label = impair : impossible
invariant_even_label = pair : possible
invariant_sideways = La tuile { $tile } a glissé de côté. L’ordre de lecture est le même, donc rien n’a changé.
invariant_jump = { $jumped ->
    [one] La tuile { $tile } en a sauté { $jumped } autre dans l’ordre de lecture, et les inversions sont passées de { $before } à { $after } : un écart <strong>{ $parity }</strong>.
   *[other] La tuile { $tile } en a sauté { $jumped } autres dans l’ordre de lecture, et les inversions sont passées de { $before } à { $after } : un écart <strong>{ $parity }</strong>.
}
invariant_row_changed = La case vide a aussi changé de ligne, donc le total garde sa parité.
invariant_repair = Réparer : échanger { $first } et { $second }
invariant_break = Casser : échanger { $first } et { $second }
invariant_equal_tiles = Ce plateau n’a pas d’invariant à compter.
invariant_14_15 = L’échange 14-15
invariant_odd_width = Une largeur impaire
invariant_latest_moves = Les derniers coups
invariant_column_tile = Tuile jouée
invariant_column_rows = Lignes
invariant_column_total = Total
invariant_not_needed = inutile
invariant_total = { $total }, { $parity }

swaps_numbers = Des nombres différents, dans n’importe quel ordre
swaps_use_tiles = Prendre les tuiles du plateau
swaps_against_goal = Ce sont les tuiles du plateau : elles sont donc triées quand elles suivent l’ordre de son but, { $order }.
swaps_not_different = Donne au moins deux nombres, tous différents.
swaps_needed_label = { $count ->
    [one] échange nécessaire
   *[other] échanges nécessaires
}
swaps_made_label = { $count ->
    [one] échange fait
   *[other] échanges faits
}
swaps_introduction = Chaque croisement est une <strong>inversion</strong> : une paire dans le mauvais ordre. Touche deux nombres pour les échanger.
swaps_change = Échanger { $first } et { $second } a fait passer les inversions de { $before } à { $after } : un écart de <strong>{ $change }, { $parity }</strong>.
swaps_count = { $count ->
    [one] { $count } échange
   *[other] { $count } échanges
}
swaps_sorted = { $inversions ->
    [one] Trié en { $swaps } ({ $swaps_parity }), à partir de { $inversions } inversion ({ $inversions_parity }).
   *[other] Trié en { $swaps } ({ $swaps_parity }), à partir de { $inversions } inversions ({ $inversions_parity }).
}
swaps_sort = Trier avec le moins d’échanges
swaps_stop = Arrêter
swaps_one = Un échange

every_order_introduction = Il y a deux façons de mesurer le désordre d’une liste : le plus petit nombre d’échanges qui la trient, et les inversions, c’est-à-dire les paires dans le mauvais ordre. Ces deux nombres diffèrent. Regarde s’ils sont pairs ou impairs.
every_order_items = Éléments
every_order_order = Ordre
every_order_swaps = Échanges
every_order_inversions = Inversions
every_order_parity = Parité
every_order_agree = tous deux { FORM($parity, "plural") }
every_order_disagree = différente
every_order_draw = Tracer
every_order_most = { $pairs ->
    [one] Avec { $items } éléments, le nombre d’échanges nécessaires va jusqu’à { $swaps }, et dans l’ordre inverse la seule paire est croisée.
   *[other] Avec { $items } éléments, le nombre d’échanges nécessaires va jusqu’à { $swaps }, et dans l’ordre inverse les { $pairs } paires sont toutes croisées.
}
every_order_check_heading = En vérifier bien plus
every_order_items_to_check = Éléments à vérifier
every_order_check_all = Vérifier les { $orders } ordres de { $items } éléments
every_order_check_some = Vérifier { NUMBER($orders) } ordres de { $items } éléments, au hasard
every_order_tally = Sur { NUMBER($orders) } ordres de { $items } éléments, pairs des deux façons : { NUMBER($both_even) } ; impairs des deux façons : { NUMBER($both_odd) }. <strong>Désaccords : { NUMBER($disagreeing) }.</strong>
every_order_no_check_suffices = Aucune vérification ne couvre toutes les tailles. Le raisonnement de l’onglet Échanges, lui, le fait.
