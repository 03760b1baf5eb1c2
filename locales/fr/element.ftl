element_steps = Étapes
element_looking_for_solution = Recherche de la solution…
element_back_to_topic = Retour à « { $topic } »
element_no_code = Son code n’a pas pu être chargé : { $why }

element_cannot_be_shown = Impossible d’afficher ce casse-tête. { $why }
element_no_puzzle = il faut un attribut puzzle, comme pancakes ou fifteen
element_bad_controls = controls doit valoir full, basic, board, player, none ou strip
element_bad_theme = theme doit valoir auto, light ou dark
element_no_language = Ce casse-tête est en anglais, car sa langue « { $code } » n’a pas pu être chargée.
element_bad_solution = solution doit valoir method, fast ou optimal, et non « { $text } »
element_solution_and_steps = il a à la fois une solution et une liste d’étapes, et ne peut afficher que l’une des deux
element_bad_topic = { $puzzle } n’a pas de sujet « { $text } » à explorer ; il a { $topics }
element_bad_topic_input = le sujet n’accepte pas { $name }="{ $text }"
element_topic_needs_board = le sujet ne peut pas utiliser cette position ; omettez-la, ou donnez-en une comme { $example }
element_bad_link = un lien vers ce casse-tête porte data-{ $kind }="{ $text }", alors qu’il faut un nombre de { $least } à { $most }
element_no_steps = un lien vers ce casse-tête porte data-step, mais il n’y a pas de liste d’étapes
element_misspelt = Ce casse-tête n’a pas d’attribut « { $name } ». Vouliez-vous dire « { $meant } » ?
library_no_position = la partie a besoin d’une position
library_bad_theme = theme doit valoir light ou dark
element_bad_seconds = seconds doit être un nombre positif ou nul
element_no_answer = le solveur n’a pas donné de réponse
