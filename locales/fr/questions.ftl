kind_solve = Résoudre
kind_possible = Possible ou impossible, et pourquoi
kind_predict = Prévoir la position
kind_fewest_moves = Nombre : le minimum de coups
kind_inversions = Nombre : les inversions
kind_order = Nombre : l’ordre d’une suite de coups
kind_reachable = Nombre : les positions accessibles
kind_build_position = Construire : une position qui demande N coups
kind_build_hardest = Construire : une position des plus difficiles
kind_build_sequence = Construire : une suite qui ne déplace que certaines pièces
kind_cycles = Écrire en cycles : la position, ou une suite de coups
kind_build_moves = Construire : des coups qui atteignent exactement N positions
kind_choice = Choix multiple
kind_text = Texte libre
kind_page = Une page d’explication
kind_robot = Programmer le robot crêpier
kind_wall = Un mur pour les trouvailles de la classe

ask_within = Ne dépasse pas { $moves }.
ask_only = Utilise seulement les coups { $moves }.
ask_predict = Où seront les pièces après les coups « { $moves } » ?
ask_order = { $is_tiles ->
    [yes] Les coups « { $moves } » font faire une boucle à la case vide. Combien de fois doit-elle faire cette boucle pour que toutes les tuiles soient revenues, pour la première fois, à leur point de départ ?
   *[no] Combien de fois faut-il jouer les coups « { $moves } » pour que toutes les pièces soient, pour la première fois, de nouveau comme au départ ?
}
ask_possible = Cette position peut-elle atteindre le but, et comment le sais-tu ?
ask_fewest_moves = Quel est le plus petit nombre de coups pour atteindre le but ?
ask_inversions = { $has_blank ->
    [yes] Combien y a-t-il d’inversions ? Lis les tuiles ligne par ligne, et compte chaque paire qui est dans l’ordre contraire de celui du but.
   *[no] Combien y a-t-il d’inversions ? Compte chaque paire de pièces qui est dans l’ordre contraire de celui du but.
}
ask_reachable = { $is_oval ->
    [yes] Combien de positions de ces pièces peuvent atteindre le but ? Compte aussi le but, et compte une seule fois les rotations d’une même position.
   *[no] Combien de positions de ces pièces peuvent atteindre le but ? Compte aussi le but.
}
ask_build_position = Place les pièces pour que la plus courte solution demande exactement { $moves }.
ask_build_hardest = Place les pièces pour qu’aucune autre position ne demande plus de coups.
ask_build_sequence = Trouve une suite de coups qui déplace { $pieces }, et laisse toutes les autres pièces comme au départ.
ask_cycles_of_position = Écris cette position en cycles. Dans (a b c), la pièce qui doit aller à la place a est en b, celle de b en c, et celle de c en a.
ask_cycles_of_moves = Écris en cycles ce que font les coups « { $moves } ». Dans (a b c), la pièce de la place a va en b, celle de b en c, et celle de c en a.
ask_places = { $is_stack ->
    [yes] Les places se comptent à partir de 1, en haut.
   *[no] Les places se comptent à partir de 1, depuis la gauche et ligne par ligne.
}
ask_places_of_oval = La place 1 est celle où part la perle { $bead }, et les autres suivent dans le sens horaire.
ask_invent_moves = Invente des coups sur les places 1 à { $places } qui atteignent exactement { $count } positions, départ compris. Écris chacun en cycles, séparés par des virgules, comme (1 2), (1 3)(2 4).
ask_choose_moves = Choisis des coups de ce casse-tête qui, à eux seuls, atteignent exactement { $count } positions, départ compris.
ask_robot = { $is_burnt ->
    [yes] Donne au robot des instructions qui trient n’importe quelle pile, côtés brûlés dessous. Il sera testé sur toutes les piles, jusqu’à { $size } crêpes, puis sur quelques piles plus hautes.
   *[no] Donne au robot des instructions qui trient n’importe quelle pile. Il sera testé sur toutes les piles, jusqu’à { $size } crêpes, puis sur quelques piles plus hautes.
}

notation_stack = Un nombre retourne autant de crêpes à partir du haut.
notation_shelf = L3 retourne les trois livres de gauche, et R3 les trois de droite.
notation_beads = f0 retourne { $window } perles à partir de la place de départ de la perle { $bead }, f1 à partir de la place suivante, et ainsi de suite.
notation_tiles = Un numéro fait glisser cette tuile.
notation_equal_tiles = Un numéro fait glisser la tuile de ce numéro qui touche la case vide. S’il y en a deux, U (haut), D (bas), L (gauche) ou R (droite) indique le sens du glissement.
notation_backspin = Le nom d’une case envoie sa bille dans le trou.

why_every_position = toutes les positions de ce casse-tête peuvent être résolues
why_count = { $is_tiles ->
    [yes] le nombre d’inversions est { $parity }
   *[no] la position est à un nombre { $parity } d’échanges du but
}
why_total = les inversions, plus les lignes entre la case vide et sa place, donnent un nombre { $parity }
why_keeps_law = la position est comme le but pour tout ce que les retournements ne peuvent pas changer
why_breaks_law = la position diffère du but par quelque chose qu’aucun retournement ne peut changer
why_group = { $is_in ->
    [yes] la permutation qu’il lui faut est dans le groupe des coups
   *[no] la permutation qu’il lui faut est hors du groupe des coups
}
why_nearly_there = seules quelques pièces sont mal placées
why_tried = j’ai essayé, et je n’ai pas réussi

reply_verdict = { $is_possible ->
    [yes] possible : { $why }
   *[no] impossible : { $why }
}
reply_tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}

feedback_checking = Vérification…
feedback_unchecked = Cet appareil n’a pas pu vérifier ta réponse. Elle est enregistrée, et ira à ton professeur.
feedback_for_teacher = Enregistré. Ton professeur lira ta réponse quand tu rendras ton travail.
feedback_other_choice = Cherche un exemple pour tester ton choix, puis choisis de nouveau.

feedback_verdict_tiles = { $counts_rows ->
    [yes] Compte les inversions, et ajoute les lignes entre la case vide et sa place. Que fait un glissement à ce total ?
   *[no] Compte les inversions, fais glisser une tuile, et recompte. Qu’est-ce qui ne change pas ?
}
feedback_verdict_law = Réfléchis à ce qu’un retournement peut changer. { $law }
feedback_verdict_group = Pense à ce qu’aucun coup ne change. Où chaque pièce peut-elle aller ? Lesquelles restent ensemble ? Chaque coup est-il pair ou impair ?
feedback_verdict_free = Peux-tu mettre une pièce à sa place, puis une autre sans déranger la première ?
feedback_wrong_reason = Ta conclusion est juste, mais pas ta raison. { $flaw }
feedback_tried = Ne pas trouver de chemin ne prouve rien : quelqu’un d’autre pourrait y arriver. Cherche une règle que tous les coups respectent.
feedback_nearly_there = Avoir l’air tout près du but n’est pas une preuve. Cherche une règle valable pour toutes les positions.
feedback_not_every_position = Certaines positions de ce casse-tête ne peuvent pas être résolues. À quoi les reconnaît-on ?
feedback_count_again = C’est bien ce qu’il faut compter, mais recompte.
feedback_rows_matter = Sur un plateau de largeur paire, un glissement vers le haut ou le bas change la parité des inversions. Qu’est-ce qui change en même temps ?
feedback_reason_disagrees = Cette raison mène à la conclusion contraire.
feedback_parity_is_free = Pair ou impair, cela ne change rien dans ce casse-tête. Y a-t-il autre chose qui compterait ?

feedback_predict_unmoved = C’est la position avant le premier coup. Échange des pièces, ou tape la position.
feedback_predict_stopped = { $count ->
    [one] C’est la position après { $count } coup sur { $all }. Continue.
   *[other] C’est la position après { $count } coups sur { $all }. Continue.
}
feedback_predict_backwards = C’est ce qu’on obtient en jouant les coups du dernier au premier. L’ordre compte.
feedback_predict_sides = L’ordre est juste. Vérifie maintenant le sens de chaque pièce : un retournement change le sens de tout ce qu’il déplace.
feedback_predict_near = { $count ->
    [one] { $count } place sur { $all } est juste.
   *[other] { $count } places sur { $all } sont justes.
}
feedback_predict_first = Après le premier coup, on a { $position }. Continue à partir de là, un coup à la fois.

feedback_fewest_too_few = C’est impossible en { $moves }. Essaie sur le plateau, et regarde ce qui reste à faire.
feedback_fewest_too_many = Il existe un chemin plus court. Cherche un coup qui fait deux choses à la fois.
feedback_inversions_neighbours = Tu n’as compté que les voisines. Une paire compte même si ses pièces sont très éloignées.
feedback_inversions_blank = Tu as compté la case vide comme une tuile. Laisse-la de côté.
feedback_inversions = { $is_low ->
    [yes] Il y en a plus. Pour chaque pièce, compte celles qui sont après elle mais devraient être avant, puis additionne.
   *[no] Il y en a moins. Compte chaque paire une seule fois : pour chaque pièce, ne regarde que celles qui la suivent.
}
feedback_order_zero = Il faut le faire au moins une fois.
feedback_order_sooner = Tout est revenu à ce moment-là, mais c’était déjà arrivé plus tôt. Prends le plus petit nombre qui soit un multiple de la longueur de chaque cycle.
feedback_order_not_back = { $count ->
    [one] À ce moment-là, { $count } pièce n’est pas encore revenue. Suis-la : quelle est la longueur de son cycle ?
   *[other] À ce moment-là, { $count } pièces ne sont pas encore revenues. Suis-en une : quelle est la longueur de son cycle ?
}
feedback_reachable_all = C’est le nombre de toutes les dispositions des pièces, mais certaines ne peuvent pas atteindre le but.
feedback_reachable = { $is_low ->
    [yes] Il y en a plus. Compte les choix pour la première place, puis pour la deuxième, et multiplie. Demande-toi ensuite quelle part peut être résolue.
   *[no] Il y en a moins. As-tu compté des positions deux fois, ou des positions qu’on ne peut pas résoudre ?
}

feedback_built_right = Sa plus courte solution demande { $moves }.
feedback_built_solved = C’est déjà le but. Échange des pièces, ou tape une position.
feedback_built_impossible = Cette position ne peut pas du tout atteindre le but.
feedback_built_too_easy = La tienne se résout en { $moves } : { $way }. Rends-la plus difficile.
feedback_built_too_hard = La tienne demande au moins { $moves }. Rends-la plus facile.
feedback_sequence_nothing = Rien n’a encore bougé. Joue quelques coups sur le plateau.
feedback_sequence_extra = Cela déplace aussi { $pieces }. Essaie de faire une chose, puis une autre, puis de défaire la première, et enfin la seconde.
feedback_sequence_unmoved = Rien d’autre n’est dérangé, mais il faut aussi déplacer { $pieces }.
feedback_cycles_from_right = Ce n’est juste que si les cycles agissent de droite à gauche. Ici, ils agissent de gauche à droite, comme les coups.
feedback_cycles_inverse = C’est l’inverse : cela dit d’où vient chaque pièce. Dis où va chacune.
feedback_cycles_place = Suis de nouveau la pièce de la place { $place }. Où arrive-t-elle ?
feedback_moves_reach = { $is_low ->
    [yes] Le nombre de positions atteintes par les tiens est { $count }. Ajoute un coup, ou allonge un cycle.
   *[no] Le nombre de positions atteintes par les tiens est { $count }. Essaie des coups qui conservent quelque chose.
}

fault_no_such_move = ce casse-tête n’a pas de coup { $mv }
fault_no_moves = il faut indiquer des coups
fault_no_distance = il faut indiquer un nombre de coups
fault_long = sa suite dépasse la limite de { $limit } coups
fault_impossible = la position est impossible, et n’a donc pas de minimum de coups
fault_repeats = il faut des pièces toutes différentes
fault_oval = un ovale n’a pas de première perle d’où compter ; il faut une piste droite
fault_disk_only = les positions du disque ne se comptent qu’avec tous ses coups
fault_blank_strays = les coups doivent ramener la case vide à son point de départ
fault_too_large = les positions les plus difficiles ne se vérifient que jusqu’à { NUMBER($limit) } dispositions ; il faut moins de pièces
fault_pieces = il faut au moins deux pièces du plateau, séparées par des virgules
fault_no_cycle = aucune suite ne déplaçant que ces pièces n’a été trouvée
fault_undecided = on ne sait pas si cette position a une solution
fault_no_cycles = il faut des places numérotées, et des pièces qui ne se retournent pas
fault_no_group = il faut un casse-tête sans case vide, d’au plus 128 pièces, ou 64 brûlées
fault_no_count = il faut un nombre de positions, d’au moins 2 et d’au plus 19 chiffres
fault_not_a_factor = aucun choix de coups n’en atteint autant, car ce nombre ne divise pas { $all }
fault_choices = il faut au moins deux choix, dont aucun n’est vide
fault_no_right_choice = l’un des choix doit être marqué comme le bon

position_other_pieces = la position doit avoir les mêmes pièces que le plateau

key_possible = { $is_possible ->
    [yes] Possible.
   *[no] Impossible.
}
key_position = On obtient { $position }.
key_inversions = { $count ->
    [one] { $count } inversion.
   *[other] { $count } inversions.
}
key_order = L’ordre est { $order }.
key_reachable = { $count }, sur { $all } dispositions.
key_hardest = { $count ->
    [one] { $count } position demande { $moves }, et aucune n’en demande plus.
   *[other] { NUMBER($count) } positions demandent { $moves }, et aucune n’en demande plus.
}
key_example_position = Une réponse possible : { $position }.
paper_as_pictured = la position du dessin
paper_as_pictured_but = la position du dessin, mais avec { $changes }
paper_ball_at = { $symbol } en { $slot }
paper_hole_at = le trou en { $slot }
paper_ball_move = Amène la bille { $symbol } de { $slot } dans le trou.
key_example_sequence = Une réponse possible compte { $moves }.
key_no_moves_found = Aucune réponse n’a été trouvée, et il n’y en a peut-être pas.
key_unmarked = À corriger par vos soins.
key_robot = Une réponse possible : la plus grande d’abord.
key_with_warning = { $summary }. { $warning }
key_not_proved = Ce n’est pas prouvé : aucune réponse ne peut donc être comptée juste. Choisissez une position plus facile.
key_limit_too_low = Personne ne peut respecter la limite.
key_moves_too_few = Les coups permis ne suffisent pas pour atteindre le but.
