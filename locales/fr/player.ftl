player_scramble = Mélanger
player_undo = Annuler
player_redo = Refaire
player_reset = Rejouer
player_teach = Guide-moi
player_hint = Indice
player_solve = Résoudre
player_play = Lecture
player_pause = Pause
player_step_back = Reculer
player_step_forward = Avancer
player_cancel = Arrêter
player_take_best = Garder le meilleur
player_coach = Coach
player_arrange = Placer
player_goal = But
player_one_of_goals = L’un des { $count } buts
player_solver = Solveur
player_solver_method = Pas à pas
player_solver_fast = Rapide
player_solver_optimal = Plus court
player_speed = Vitesse
player_moves_made = Coups joués
player_time_used = Temps écoulé
player_rejoin = Retour aux étapes
player_named_moves = Coups nommés
player_board_label = { $description }. { $keys }
player_goal_label = But : { $description }

player_impossible = Impossible.
player_no_way = D’ici, aucune suite de coups ne mène au but.
player_solver_stopped = Le solveur s’est arrêté : { $why }. Ta partie est intacte ; réessaie.
player_crashed = Un problème est survenu, et Permuzzle s’est arrêté. Recharge la page pour reprendre là où tu en étais.
player_board_crashed = Un problème est survenu, et ce plateau s’est arrêté. Recharge la page pour le relancer.
player_reload = Recharger

status_solved = Résolu
status_solved_in = Résolu en { $moves }
announce_position = Maintenant : { $position }.
announce_aim = Entrée jouera : { $sentence }
announce_cursor = Place { $number } : { $piece }.
announce_cursor_and_picked = Place { $number } : { $piece }. Tu as choisi { FORM($picked, "noun") }.
announce_no_piece = la case vide

caption_no_moves = Il n’y a aucun coup à parcourir.
caption_end_heading = Fin
caption_ended_at_goal = Voilà le but, en { $moves }.
caption_ended = Cela fait { $moves }.
caption_searching_heading = Recherche
caption_no_bounds_yet = Recherche d’un chemin…
caption_bounds = Au moins { $at_least }, trouvé en { $found }.
caption_arranging_heading = Placement
caption_arranging = Pour échanger deux pièces, tire l’une sur l’autre, ou touche-les.
caption_arranging_burnt = Pour échanger deux pièces, tire l’une sur l’autre, ou touche-les. Touche deux fois une pièce pour la retourner.
caption_arranging_by_keys = Les flèches choisissent une pièce. Appuie sur Entrée sur deux pièces pour les échanger.
caption_arranging_burnt_by_keys = Les flèches choisissent une pièce. Appuie sur Entrée sur deux pièces pour les échanger, ou deux fois sur la même pour la retourner.
hint_idea = Indice : l’idée
hint_piece = Indice : la pièce
hint_move = Indice : le coup
caption_hint = { $sentence } Appuie encore sur Indice pour jouer ce coup.
caption_solution_heading = La solution
caption_goal = Voici le but.
caption_well_done = Bravo !
caption_solver_helped = Le solveur a trouvé le chemin
caption_scramble_to_try = Mélange pour essayer à ton tour.
caption_scramble_to_begin = Voici le but. Mélange pour commencer.
caption_move_heading = Coup { $number } sur { $count }
caption_step_heading = Étape { $number } sur { $count } · { $quality }

caption_from_here = { $moves } à partir d’ici
caption_shortest_from_here = Le plus court possible à partir d’ici : { $moves }.
caption_unproved_from_here = { $moves } à partir d’ici ; il en faut au moins { $at_least }.
caption_shortest_from_there = Le plus court possible depuis le point de départ du solveur : { $moves }.
caption_unproved_from_there = Depuis le point de départ du solveur, { $moves } ; il en faut au moins { $at_least }.

teach_stage = { $count ->
    [1] { $name }
   *[other] Phase { $number } sur { $count } : { $name }
}
teach_look_at = Regarde { $pieces }.
teach_no_plan = Aucune méthode n’a été trouvée pour résoudre cette position.
teach_astray = Ce coup défait un travail déjà fini. On l’annule ?
teach_take_back = Annuler le coup
teach_carry_on = Continuer
teach_before_and_after = Avant : { $before }. Après : { $after }.

result_perfect = Parfait !
result_with_help = Terminé, avec de l’aide
result_took = Il t’a fallu { $moves }.
result_is_shortest = C’est le plus court possible.
result_best_known = Meilleur connu : { $moves }.
result_unbeaten = Le solveur n’a pas trouvé plus court.
next_alone = Essaie sans aide
next_fewer = Essaie en { $count }
next_larger = Essaie { $size }
next_continue = Reprends ta partie de { $size }
next_another = Encore un
stars_label = Étoiles : { $count } sur 3
review_button = Voir où
review_looking = Je relis tes coups…
review_failed = Le solveur n’a pas pu dire où.
review_heading = Le coup { $number } n’a pas aidé
review_text = Tu as joué « { $sentence } » Essaies-en un autre : le but est à { $moves }.

coach_heading = Coach : { $coaching }
coach_measuring = Je mesure…
coach_closer = Plus près !
coach_farther = Plus loin.
coach_no_closer = Pas plus près.
coach_exactly = Il reste exactement { $moves }.
coach_between = Il reste entre { $at_least } et { $moves }.

player_move_not_allowed = Le coup { $mv } n’est pas permis ici. Utilise seulement : { $allowed }.
