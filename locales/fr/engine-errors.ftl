error_text_too_long = le texte dépasse la limite de 1 Mo
error_unknown_puzzle = aucun casse-tête ne s’appelle « { $text } » ; essaie { $ids } ou { $last_id }
error_bead_count = le nombre de perles doit aller de 3 à 100
error_turntable_width = le tourniquet doit contenir de 2 à { $beads } perles, le nombre de perles de la piste
error_board_size = le plateau doit avoir de 2 à 12 tuiles de côté
error_piece_count = le nombre de pièces doit aller de 1 à 500
error_fixed_size = { $puzzle } a toujours { $pieces } places ; son identifiant fixe sa taille

error_empty = la liste des pièces est vide
error_not_a_number = l’élément { $item }, « { $text } », n’est pas un nombre entier
error_label_too_large = l’élément { $item }, { $text }, dépasse la limite de 9 999
error_open_range = l’intervalle de l’élément { $item } doit avoir un nombre de chaque côté
error_open_list = une parenthèse de la liste n’a pas de partenaire, donc la liste est peut-être coupée ; ferme-la ou enlève-la
error_beside_list = des nombres se trouvent à côté d’une liste entre parenthèses ou guillemets ; enlève-les, ou mets-les dedans
error_colon_range = un intervalle s’écrit avec des points, comme { $text }, et va de un en un ; écris tout autre en entier, et mets une espace après le numéro d’un cas
error_tatham = c’est une graine ou une partie enregistrée du Fifteen de Simon Tatham, qui ne peut pas être lue ; copie plutôt l’identifiant de la partie, comme 3x3:1,0,3,7,2,5,8,4,6
error_wrong_count = { $found ->
    [one] il y a { $found } nombre, mais { $puzzle } en demande { $needed }
   *[other] il y a { $found } nombres, mais { $puzzle } en demande { $needed }
}
error_size_asked_for = la taille choisie
error_wrong_row = { $found ->
    [one] la ligne { $row } a { $found } nombre, mais la largeur du plateau est de { $needed }
   *[other] la ligne { $row } a { $found } nombres, mais la largeur du plateau est de { $needed }
}
error_negative_size = l’élément { $item } vaut { $piece } : les tailles négatives sont réservées à { $burnt }
error_negative_label = l’élément { $item } vaut { $piece } : les numéros ne peuvent pas être négatifs
error_zero_size = l’élément { $item } vaut 0 : les tailles commencent à 1

error_piece_missing = il manque { FORM($piece, "noun") }
error_piece_foreign = { FORM($piece, "noun") } ne fait pas partie du jeu
error_piece_repeated = { FORM($piece, "noun") } apparaît { $found }
error_piece_miscounted = { FORM($piece, "noun") } apparaît { $found } et non { $needed }
error_more_pieces = { $count ->
    [one] il y a { $count } autre erreur de ce genre
   *[other] il y a { $count } autres erreurs de ce genre
}

error_on_line = à la ligne { $line }, { $error }
error_other_size = le texte annonce un plateau de { $width }x{ $height }, mais le casse-tête est { $puzzle }
error_title_or_pieces = la ligne { $line } est-elle un titre, ou une partie de la liste ? Mets # devant, ou enlève ses mots
error_size_or_piece = le { $number } de la première ligne est-il la taille, ou une pièce ? Mets # devant, ou écris la liste sur une seule ligne
error_one_number_or_two = { $text } est-il un seul nombre, ou deux ? Enlève sa virgule, ou mets un espace après
error_bracketed_size = ({ $size }) veut-il dire -{ $size } ? Écris-le avec un signe moins, ou sans parenthèses
error_numbered_rows = la première colonne numérote-t-elle les lignes, ou contient-elle des pièces ? Enlève-la, ou écris la liste sur une seule ligne
error_goal_in_position = « { $text } » est un but : donne-le comme but, et enlève-le de la position
error_heading_in_position = « { $text } » coiffe une colonne de nombres qui ne sont pas des pièces ; enlève cette colonne, ou donne le texte à solve --batch
error_other_order = « { $text } » dit que les pièces sont dans un autre ordre que celui qui est lu ici ; mets-les dans l’ordre habituel, et enlève ces mots
error_stack_order = « { $text } » dit que les crêpes sont dans un autre ordre que celui qui est lu ici ; règle order sur top-first ou bottom-first en conséquence, ou enlève ces mots
error_bad_switch = { $name } doit valoir { $off } ou { $on }

error_no_columns = cette ligne n’a qu’une cellule, donc aucune pour la position
error_no_puzzle = aucun cas qui nomme son casse-tête n’a été trouvé : indique donc aussi le casse-tête
error_no_position_column = aucune colonne ou clé contenant des positions n’a été trouvée ; nomme-la « position »
error_several_shapes = les cas peuvent se lire de plusieurs façons
cases_options = { $why }, alors choisis-en une : { $options }
cases_option = --shape { $shape } si { $description }
error_unknown_shape = la forme « { $text } » n’existe pas ; écris pairs, ou bien puzzle, position, goal ou skip pour chaque colonne, avec des virgules et un seul position
error_one_column = chaque ligne a une seule pièce ; si elles forment une pile, donne-la avec --file, et sinon mets une virgule après chacune
error_unquoted_position = la position déborde sur la colonne suivante : mets-la entre guillemets droits
error_two_separators = les nombres sont séparés de deux façons, donc certains sont peut-être d’autres colonnes ; sépare-les tous de même, ou indique --shape
error_too_few_numbers = la ligne n’a pas les nombres que demande la forme du fichier
error_not_a_case = « { $text } » n’est pas une position ; mets # devant si c’est un commentaire
error_stray_goal = un but doit venir juste après sa position ; un but commun à tous les cas se donne en dehors du fichier
error_goal_missing = aucun but ne suit cette position, contrairement aux autres
error_late_goal = { $column } était vide jusqu’ici, et contient peut-être le but ; dis ce qu’elle est avec --shape
error_second_heading = un autre en-tête a commencé un second tableau, qui demande un fichier à part
error_json_line = ceci n’est pas un objet JSON complet d’au plus 1 Mo
error_json_list = à partir d’ici, le texte n’est pas une liste JSON complète, avec des cas d’au plus 1 Mo chacun : le reste est ignoré
error_many_columns = le cas a plus de colonnes ou de clés que la limite de 100
error_several_cases = le texte contient plusieurs positions : ouvre-le dans Préparer pour en choisir une ou en faire une leçon, ou donne-le à solve --batch

error_not_cycles = les cycles s’écrivent avec des nombres entre parenthèses, comme (1 3)(2 5)
error_cycle_place = il n’y a pas de place { $place } : dans les cycles, les places vont de 1 à { $last }
error_cycle_repeat = la place { $place } apparaît deux fois dans un même cycle

error_cycles_or_list = faut-il lire { $text } comme des cycles, ou comme une seule liste ? Écris « cycles » devant, ou enlève les parenthèses
rewrite_cycles = Lire comme des cycles
rewrite_one_list = Lire comme une seule liste
error_cycles_overlap = ces cycles ont une place en commun : agissent-ils en partant de la gauche, ce qui donne { $from_left }, ou de la droite, ce qui donne { $from_right } ? Écris le résultat que tu veux
rewrite_from_left = Depuis la gauche
rewrite_from_right = Depuis la droite
error_count_or_piece = le premier { $number } est-il le nombre de pièces, ou une pièce ? Mets un deux-points après, ou un + devant
rewrite_count = { $number } est le nombre de pièces
rewrite_piece = { $number } est une pièce
error_several_stacks = chaque ligne est-elle une pile entière, ou forment-elles une seule pile de { $count } ? Ouvre-les dans Préparer ou donne-les à solve --batch, ou bien écris la liste sur une seule ligne
rewrite_one_stack = Une pile de { $count }
rewrite_stacks = { $count } piles
error_which_step = les points de { $first } à { $last } vont-ils de { $step } en { $step }, ou de un en un ? Écris tous les nombres
error_case_or_sign = les côtés brûlés dessus sont-ils les majuscules ou les minuscules ? Écris des nombres avec leur signe, ou des lettres d’une seule casse
error_which_colour = « { $text } » est le début à la fois de { $names } : écris au moins deux lettres de chaque couleur

error_with_advice = { $error } ; { $advice }
advice_blank_last = il manque la case vide : écris 0 à sa place, ou à la fin pour la mettre en dernier
rewrite_blank_last = Mettre la case vide à la fin
advice_lost_zero = un 0 a peut-être disparu au début ; si c’est le cas, écris { $text }
advice_signed_digits = si chaque chiffre est une pièce, écris { $text }
rewrite_as = Le lire comme { $text }
advice_cycles = si ce sont des cycles, écris « cycles » devant
advice_equal_tiles = des tuiles ne peuvent être identiques que si le but est une liste avec les mêmes répétitions

error_in_goal = dans le but, { $error }
error_unknown_goal = aucun but ne s’appelle « { $text } » ; donne une liste des pièces, reversed ou, pour le taquin, blank-first ou spiral
error_tile_goal = le but { $name } est réservé au taquin
error_fixed_goal = backspin n’a qu’un but, chaque bille dans une zone de sa couleur, et n’en accepte pas d’autre

error_not_a_move = le coup { $number }, « { $text } », n’existe pas dans ce casse-tête ; écris { $form }
error_illegal_move = le coup { $number }, { $text }, n’est pas permis : { $why }
error_no_slide = le coup { $number } n’est pas permis : { $mover } n’a pas la place d’aller { $way }
error_mover_blank = la case vide
error_mover_tile = la tuile
error_way_up = vers le haut
error_way_down = vers le bas
error_way_left = vers la gauche
error_way_right = vers la droite
error_other_letters = { $error }. Tous les coups sont permis si les lettres déplacent « { $letters } » : règle letters sur { $letters }
error_slid_past_end = les glissements avant le coup { $number } dépassent le bout de la piste
error_letters_in_name = un coup nommé doit désigner ses tuiles par leur numéro, car la tuile que déplace une lettre dépend du plateau
error_too_many_moves = le nombre de coups dépasse la limite de 100 000
error_brackets_too_deep = les parenthèses sont imbriquées au-delà de la limite de 32 niveaux
error_unmatched_bracket = la parenthèse au caractère { $at } n’a pas de partenaire
error_bad_repeat = le ^ au caractère { $at } doit suivre un coup ou une parenthèse, et précéder un nombre valant au moins 1
error_count_or_move = le nombre au caractère { $at } est-il un coup, ou sert-il à compter ou numéroter les autres ? Écris une répétition comme (a b)^2, et laisse un coup seul entre des espaces
error_stray_mark = le signe { $mark } au caractère { $at } n’a rien à faire là
error_bad_name = « { $name } » ne peut pas servir de nom : utilise une lettre, suivie d’au plus 11 lettres ou chiffres
error_name_taken = le nom { $name } a déjà un sens
error_empty_definition = { $name } doit avoir des coups après son =
error_definition_limit = les définitions dépassent la limite de 20 noms, de 2 000 caractères chacun
error_bad_pair = conj et comm prennent deux éléments, comme dans comm(f0, (f1 f2)) ; regarde le caractère { $at }
error_no_shift = seules les perles permettent un décalage ; regarde le caractère { $at }
error_shift_past_end = le décalage au caractère { $at } sort de la piste, dont les retournements vont de f0 à f{ $last }
error_no_inverse = les coups de backspin ne peuvent pas être inversés, car leur inverse dépend du trou
error_bad_at = « at » vaut « { $text } », mais doit être un nombre entier de 0 à { $moves }, le nombre de coups

error_other_puzzle = il appartient à un autre casse-tête
error_past_track = sur cette piste, les retournements vont de f0 à f{ $last }
error_past_stack = { $most ->
    [one] ici, un retournement prend de 1 à { $most } pièce
   *[other] ici, un retournement prend de 1 à { $most } pièces
}
error_no_such_tile = cette tuile n’existe pas
error_not_beside_blank = cette tuile n’est pas à côté de la case vide
error_equal_tiles = plusieurs de ces tuiles touchent la case vide, alors écris la direction : U, D, L ou R
error_is_hole = cette case est le trou
error_not_beside_hole = cette bille n’est pas à côté du trou, et ne peut pas être tournée en face de lui

error_unknown_solver = aucun solveur ne s’appelle « { $text } » ; essaie method, fast ou optimal
error_census_too_large = un recensement visite toutes les positions ; il est limité à 479 001 600 dispositions (12 crêpes) de 24 pièces au plus
error_census_memory = il n’y a pas assez de mémoire pour ce recensement

error_label_count = labels demande une étiquette par pièce différente, avec des virgules entre elles : il en faut { $needed }, et non { $found }
error_long_label = l’étiquette « { $text } » a plus de { $limit } caractères
error_blocks_need_beads = blocks est fait pour les perles, et { $puzzle } n’en a pas
error_block_size = blocks doit être un nombre de perles de { $least } à { $most }, et non « { $text } »
