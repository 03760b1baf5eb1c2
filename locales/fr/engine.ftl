engine_move_count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
engine_flip_count = { $count ->
    [one] { $count } retournement
   *[other] { $count } retournements
}
engine_swap_count = { $count ->
    [one] { $count } échange
   *[other] { $count } échanges
}
engine_times = { $count ->
    [1] une fois
    [2] deux fois
   *[other] { $count } fois
}
engine_odd = impair
    .plural = impairs
engine_even = pair
    .plural = pairs

engine_shortest = Le plus court possible : { $length }.
engine_not_proved_shortest = { $length } ; il en faut au moins { $at_least }.
engine_illegal_move = On ne peut pas jouer { $mv } ici.
engine_too_long = Cette position peut être résolue, mais la méthode n’a rien trouvé dans sa limite de 2 000 000 de coups.
engine_unfinished = Le solveur a été arrêté avant d’avoir une solution.
engine_goal_on_paper = But : { $position }.

verdict_solvable = Cette position peut atteindre { $goal }.
verdict_unsolvable = Cette position ne peut pas atteindre { $goal }.
verdict_unknown = On ne sait pas si cette position peut atteindre { $goal }.
verdict_default_goal = le but par défaut (l’ordre croissant)
verdict_long_goal = le but indiqué
verdict_listed_goal = le but { $position }
verdict_named_goal = { $name ->
    [blank-first] le but avec la case vide d’abord
    [spiral] le but en spirale
   *[reversed] le but à l’envers
}
verdict_other_goals = S’agissait-il d’un autre but ? Elle peut atteindre { $goals }.

reading_as_list = Lu comme { $position } : { $notes }.
reading_as_count = { $count ->
    [one] Lu comme { $count } pièce : { $notes }.
   *[other] Lu comme { $count } pièces : { $notes }.
}
reading_circles = chaque cercle est un nombre
reading_dots = les points de suspension comptent de un en un
reading_dashes = les tirets séparent les nombres
reading_blank_word = « { $word } » est la case vide
reading_blank_number = { $number } est la case vide
reading_blank_cell = la cellule sans contenu est la case vide
reading_apostrophe = une apostrophe est un signe moins
reading_comments = les commentaires sont ignorés
reading_title = « { $title } » est un titre
reading_label = le nom qui précède la liste est ignoré
reading_size = { $width }x{ $height } est la taille
reading_size_line = la première ligne est la taille
reading_digits = chaque chiffre est une pièce
reading_hexadecimal_digits = chaque chiffre hexadécimal est une pièce
reading_rows = les { $rows } lignes forment une seule liste
reading_two_rows = la première des deux lignes numérote les places
reading_empty_cells = les cellules vides sont ignorées
reading_one_piece = c’est une seule pièce, car ses chiffres ne vont pas de 1 à n
reading_underscores = les tirets bas séparent les nombres
reading_blank_space = le blanc dans les colonnes est la case vide
reading_first_number = le premier { $number } est le nombre de pièces ou le numéro du cas
reading_first_is_piece = le premier { $number } est une pièce, sauf si tu mets un deux-points après
reading_from_zero = les tailles partaient de 0, donc chacune augmente de un
reading_cycles = dans chaque cycle, la pièce qui doit aller à une place se trouve à la suivante, en comptant à partir de 1
reading_letters = A vaut 1, B vaut 2, et ainsi de suite
reading_signs = chaque signe est une pièce de taille 1
reading_side_letters = b veut dire côté brûlé dessus, et w côté blanc dessus
reading_dollar = $ termine une liste
reading_initials = les couleurs sont désignées par leurs premières lettres en anglais
reading_stray_beads = { $count ->
    [one] il manque { $missing }, alors vérifie la perle marquée { $strays }
   *[other] il manque { $missing }, alors vérifie les perles marquées { $strays }
}
reading_bottom_first = la liste va de bas en haut
cases_count_skipped = le { $number } est ignoré, car pris pour un nombre de pièces, une taille ou un numéro de cas
cases_title_skipped = « { $title } » est ignoré, car pris pour un titre
cases_comment_skipped = le commentaire qui commence ici est ignoré
cases_whole_lines = chaque nombre est une pièce
cases_first_skipped = le premier nombre de chaque cas est ignoré
cases_first_few_skipped = les nombres de chaque cas sont ignorés avant le numéro { $number }
cases_goal_follows = la position est suivie de son but sur la même ligne
cases_last_skipped = le dernier nombre de chaque cas est ignoré
cases_end_skipped = les nombres qui suivent les pièces sont ignorés
cases_pairs = une position sur deux est le but de la précédente
cases_named_column = la colonne « { $name } »
cases_numbered_column = la colonne { $number }
cases_column_puzzle = { $column } est le casse-tête
cases_column_position = { $column } est la position
cases_column_goal = { $column } est le but
cases_column_skipped = { $column } est ignorée
cases_other_columns_skipped = les autres colonnes sont ignorées
cases_arrangement_skipped = { $column } contient ce qui pourrait être un but, mais est ignorée

reading_moves = Les coups sont lus comme { $moves }.
reading_moves_with_notes = Les coups sont lus comme { $moves } : { $notes }.
reading_move_list = { $length } ({ $moves })
reading_last_letter = une puissance ou un prime ne porte que sur la dernière lettre, alors mets des parenthèses pour en englober davantage
reading_product = un produit se joue de gauche à droite
reading_number_is_move = un nombre est un coup, et une répétition s’écrit (a b)^2
reading_commutator = [a, b] est le commutateur a b a' b'
reading_list_of_two = deux coups entre crochets forment une liste, et leur commutateur s’écrit comm(a, b)
reading_name_slides = un nom conserve ses glissements
reading_only_named = le texte ne fait que donner le nom { $name } à des coups : enlève le nom et son = pour les jouer
reading_index_after_slide = un indice désigne le même retournement, quels que soient les glissements qui le précèdent

generator_published = c’est un pire cas publié pour cette taille
generator_no_more = il n’y en a pas d’autres
generator_out_of_time = le temps a manqué pour en prouver d’autres
generator_too_deep = le temps manque pour une preuve aussi profonde, même si une telle position existe peut-être ; essaie une taille ou un nombre plus petits
generator_all_solvable = une telle position n’existe pas : toutes les positions de ce casse-tête peuvent être résolues
generator_past_upper_bound = { $is_published ->
    [yes] une telle position n’existe pas : aucune ne demande plus de { $length } (résultat publié)
   *[no] une telle position n’existe pas : aucune ne demande plus de { $length }
}
generator_past_hardest = une telle position n’existe pas : les plus difficiles demandent { $length }
generator_past_method_length = une telle position n’existe pas : la méthode ne prend jamais plus de { $length } en tout
generator_past_most_waste = une telle position n’existe pas : la méthode gaspille au plus { $length }
idea_join = Amène le { $piece } à côté du { $other }.
idea_home = Amène le { $piece } à sa place.
idea_turn_over = Retourne le { $piece }.
idea_goal = Vise le but.
idea_area = Commence par là : { $area }.
idea_in_moves = { $aim } C’est possible en { $moves }.
