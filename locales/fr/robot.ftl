block_find_biggest_out_of_place = Trouver la plus grande crêpe mal placée
block_find_smallest_out_of_place = Trouver la plus petite crêpe mal placée
block_find_biggest = Trouver la plus grande crêpe de toutes
block_find_under_a_bigger = Trouver la première crêpe située sous une plus grande
block_find_one_bigger = Trouver la crêpe qui fait une taille de plus que celle du haut
block_flip_under = Retourner en dessous d’elle
block_flip_above = Retourner au-dessus d’elle
block_flip_unsorted = Retourner toute la partie non triée
block_flip_whole = Retourner toute la pile
block_flip_top_to_its_place = Retourner pour mettre celle du haut à sa place
block_flip_top = En retourner { $count } à partir du haut
block_repeat_until_sorted = Répéter jusqu’à tout trier
block_repeat = Répéter { $count } fois
block_if_not_on_top = Si elle n’est pas en haut
block_if_on_top = Si elle est en haut
block_if_not_sorted = Si la pile n’est pas triée
block_if_smallest_on_top = Si la plus petite est en haut
block_if_burnt_down = Si celle du haut a le côté brûlé dessous
block_if_burnt_up = Si celle du haut a le côté brûlé dessus
block_end = Fin

robot_error_unknown_block = le robot n’a pas de bloc appelé « { $id } »
robot_error_too_many = un robot est limité à { $limit } blocs
robot_error_no_end = l’un des blocs « Répéter » ou « Si » du robot n’a pas de fin
robot_error_stray_end = le robot a un bloc « Fin » sans « Répéter » ni « Si » avant lui

robot_sorts_all = { $flips ->
    [one] Il trie toutes les piles jusqu’à { $size } crêpes, en { $flips } retournement au pire.
   *[other] Il trie toutes les piles jusqu’à { $size } crêpes, en { $flips } retournements au pire.
}
robot_fails_on = Il s’arrête sans avoir trié la pile { $stack }. Aucune pile plus petite ne le piège.
robot_loops_on = Il tourne en rond sans fin sur la pile { $stack }. Aucune pile plus petite ne le piège.
robot_too_slow_on = Il n’a toujours pas fini après { NUMBER($limit) } pas sur la pile { $stack }.
robot_sorts_sample = Il trie aussi chaque mélange plus grand qui a été essayé : { $count } en tout, jusqu’à la taille { $size }.
robot_sample_too_slow = Sur une pile de { $size }, il a fait trop d’étapes pour qu’on le suive : l’essai s’est arrêté là.
robot_fails_on_larger = Il trie toutes les piles jusqu’à la taille { $size }, mais il s’arrête sans avoir trié la pile { $stack }.
robot_loops_on_larger = Il trie toutes les piles jusqu’à la taille { $size }, mais il tourne sans fin sur la pile { $stack }.
robot_too_few_flips = Il a trié chaque pile essayée, mais il ne fait jamais plus de { NUMBER($flips) } retournements, et certaines piles de { NUMBER($size) } en demandent davantage.

robot_title = Robot crêpier
robot_question = Quelles instructions donnerais-tu à un ami pour trier n’importe quelle pile ?
robot_burnt = Crêpes brûlées
robot_open_own = Ouvrir ton dernier robot
robot_error_stack = la pile du robot doit contenir une fois chaque taille de 1 à n, et n est limité à { $limit }
robot_blocks = Blocs
robot_more_blocks = Plus de blocs
robot_add = Ajouter : { $block }
robot_instructions = Instructions
robot_no_blocks = Appuie sur un bloc pour l’ajouter ici.
robot_move_up = Monter le bloc
robot_move_down = Descendre le bloc
robot_remove = Retirer le bloc
robot_picked = Le bloc { $number } est choisi : { $block }. Le prochain ira dessous.
robot_count = Le nombre du bloc { $number }
robot_size = Crêpes
robot_size_option = Pile de { $size }

robot_step = Un pas
robot_ready = Appuie sur Un pas, et le robot exécute un bloc.
robot_step_said = { $block } : { $result }.
robot_found = c’est la crêpe { $size }
robot_found_none = il n’y en a pas
robot_flipped = il en retourne { $count } à partir du haut
robot_nothing_to_flip = il n’y a rien à retourner
robot_condition = { $is_so ->
    [yes] oui
   *[no] non, on saute à sa fin
}
robot_until = { $goes_in ->
    [yes] la pile n’est pas encore triée
   *[no] la pile est triée
}
robot_went_round = encore un tour
robot_passed = on continue
robot_ended_sorted = { $flips ->
    [one] Le robot s’est arrêté, et la pile est triée en { $flips } retournement.
   *[other] Le robot s’est arrêté, et la pile est triée en { $flips } retournements.
}
robot_ended_unsorted = Le robot s’est arrêté, mais la pile n’est pas triée.
robot_ended_looping = Il est déjà passé exactement par ici : il va donc tourner en rond sans fin.
robot_ended_too_slow = Il a fait trop de pas pour qu’on le suive.

robot_try = Tester toutes les piles
robot_trying = Piles testées
robot_watch = Le voir se tromper
robot_worst = Ton robot, au pire
robot_watch_worst = { $flips } : voir sa pire pile de { $size }
robot_largest_first = { $is_burnt ->
    [yes] La plus grande d’abord : 3n − 2
   *[no] La plus grande d’abord : 2n − 3
}
robot_pancake_number = Nombre P(n)
robot_table_note = Ce sont des retournements ; retourner une seule crêpe compte aussi. Le nombre P(n) est ce que demande la pile la plus difficile : aucun robot ne peut faire mieux. Appuie sur l’un de tes nombres pour voir cette pile.
