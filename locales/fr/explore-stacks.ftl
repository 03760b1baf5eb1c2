stack_shortcut_gaps = { $gaps ->
    [one] Le plateau a maintenant <strong>{ $gaps } rupture</strong> : il faut donc au moins { $moves }.
   *[other] Le plateau a maintenant <strong>{ $gaps } ruptures</strong> : il faut donc au moins { $moves }.
}
stack_shortcut_explanation = Un drapeau rose marque une <strong>rupture</strong> : deux pièces voisines qui ne le sont pas dans le but. Sous une pile, l’assiette compte comme voisine de la dernière pièce du but. Un retournement ne sépare qu’une paire : il répare donc au plus une rupture. Regarde le plus court chemin en réparer une presque à chaque retournement.
stack_shortcut_method_heading = La méthode habituelle
stack_shortcut_method = Trouve la plus grande pièce mal placée. Un retournement l’amène au bout, un autre à sa place, où elle reste.
stack_shortcut_method_for_goal = Trouve la dernière place du but qui n’a pas encore sa pièce. Un retournement amène cette pièce au bout, un autre à sa place, où elle reste.
stack_shortcut_plain_bound = Cela fait au plus deux retournements par crêpe, et au plus un seul pour les deux dernières : <strong>2n − 3</strong> retournements si n vaut 2 ou plus, soit { $flips } pour { $count }.
stack_shortcut_burnt_bound = Si elle allait arriver à l’envers, retourne-la entre les deux : au plus trois retournements par pièce.
stack_shortcut_worst = La pire pile pour la méthode

graph_stacks = { $count ->
    [one] { $count } pile
   *[other] { $count } piles
}
graph_description = { $flips ->
    [one] Un graphe de { $stacks } et de { $flips } retournement qui les relie
   *[other] Un graphe de { $stacks } et de { $flips } retournements qui les relient
}
graph_neighbourhood = Il y a trop de piles pour toutes les dessiner : voici les plus proches de la tienne, chacune avec sa distance au but.
graph_flip = retourner { $size }
graph_distance = Tu es à <strong>{ $moves }</strong> du but. Joue sur le plateau, ou touche ici une pile voisine : ton trajet se dessine.
graph_explanation = { $hardest ->
    [one] Chaque pile affiche sa distance au but. Une solution la plus courte passe à chaque pas à un nombre plus petit. Sur { $stacks }, la plus difficile ({ $hardest }) demande { $moves }. Touche une pile lointaine pour partir de là.
   *[other] Chaque pile affiche sa distance au but. Une solution la plus courte passe à chaque pas à un nombre plus petit. Sur { $stacks }, les plus difficiles ({ $hardest }) demandent { $moves }. Touche une pile lointaine pour partir de là.
}

census_introduction = Pars du but, et fais la liste de ce qui est à un coup, puis à deux, jusqu’à ne plus rien trouver de nouveau. Clique sur une barre pour jouer une position qui demande exactement ce nombre de coups.
census_use_set_up = Pour changer la taille, utilise Préparer.
census_sizes = Ou des tailles au choix, même répétées
census_summary = Positions en tout : <strong>{ NUMBER($total) }</strong>. Le pire cas est de <strong>{ $moves }</strong>, atteint par { NUMBER($hardest) } d’entre elles.

pancake_numbers_introduction = Dans le tri de crêpes, <strong>P(n)</strong> est le nombre de retournements que demande la pire pile de n crêpes, quand on la trie le mieux possible.
pancake_numbers_chart = Retournements selon la taille de la pile : P(n) passe juste au-dessus de 15n/14, bien en dessous de 2n − 3
pancake_numbers_legend = Les points pleins viennent d’être calculés, en visitant toutes les piles. Les points creux sont cités d’après l’Encyclopédie en ligne des suites de nombres entiers (OEIS), A058986.
pancake_numbers_next = Un recensement à { $pancakes } crêpes vérifierait le suivant.
pancake_numbers_bounds = La méthode habituelle prend jusqu’à 2n − 3 retournements. Pour n grand, on sait que P(n) est compris entre environ 15n/14 et 18n/11 (valeurs citées elles aussi) : la méthode est donc loin d’être la meilleure. Cet encadrement ne vaut pas pour les plus petites piles.
pancake_numbers_table = Les nombres P(n)
pancake_numbers_source = Source
pancake_numbers_hardest = Pires piles
pancake_numbers_computed = calculé
pancake_numbers_quoted = cité
pancake_numbers_quoted_number = { $flips } (cité)
pancake_numbers_none = aucun
pancake_numbers_play = Jouer

one_more_sum = Ici, cela fait { $sinking } pour descendre la crêpe { $largest }, et { $rest } pour le reste : <strong>{ $total }</strong> en tout. P({ $n }) vaut { $number }, donc on ne pouvait pas dépasser { $most }.
one_more_act_out = Voir en action
one_more_all = Les { $count } : { $moves }
one_more_without = Sans la { $largest } : { $moves }

growth_introduction = Une pile de n crêpes a n − 1 retournements utiles : il y a donc (n − 1)ᵏ suites de k retournements à essayer, et la pire pile demande k = P(n). En retenant les piles déjà vues, on descend à n! au plus : c’est moins, mais cela explose quand même.
growth_sequences = Suites pour k = { $k } : <strong>{ $count }</strong>, soit { $time }.
growth_stacks = Piles : <strong>{ $count }</strong>, soit { $time }.
growth_rate = Les durées supposent un milliard d’essais par seconde.
growth_chart = Suites et piles selon la taille de la pile, en puissances de dix
growth_legend = La hauteur est la puissance de dix : chaque ligne vaut 100 000 fois celle du dessous. Au-delà de 10 crêpes, k est une valeur citée.
growth_under_a_second = moins d’une seconde
growth_seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
growth_minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
growth_hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
growth_days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
growth_years = { $count ->
    [one] { NUMBER($count) } an
   *[other] { NUMBER($count) } ans
}

hard_stack_best_label = { $count ->
    [one] retournement au mieux
   *[other] retournements au mieux
}
hard_stack_method_label = par la méthode habituelle
hard_stack_gaps_label = { $count ->
    [one] rupture
   *[other] ruptures
}
hard_stack_working = Calcul en cours…
hard_stack_found = <strong>En voilà une !</strong> Elle demande { $moves }, et il n’y en a que { $hardest } comme elle sur { NUMBER($total) } piles.
hard_stack_not_yet = <strong>Pas encore.</strong> Cette pile se trie en { $moves } : il manque { $short }.
hard_stack_field = Ta pile, de haut en bas
hard_stack_not_eight = Donne huit tailles différentes.
hard_stack_arrange = Placer à la main
hard_stack_show_one = Montre-m’en une
