lesson_untitled = Leçon sans titre

lesson_error_newer = le contenu est au format { $version }, d’une version plus récente ; il faut recharger la page pour l’obtenir
lesson_error_no_version = le contenu n’indique pas de format : ce n’est pas une leçon Permuzzle, ou il est endommagé
lesson_error_cut_short = { $stated ->
    [one] le contenu a été tronqué, car on y trouve { $found } sur { $stated } défi ; il faut le copier en entier
   *[other] le contenu a été tronqué, car on y trouve { $found } sur { $stated } défis ; il faut le copier en entier
}
lesson_error_no_end = le contenu a été tronqué, car il ne finit pas par « &end » ; il faut le copier en entier
lesson_error_unpacked = une fois décompressé, le contenu dépasse la limite de { $megabytes } Mo
lesson_error_large_challenge = le défi { $number } dépasse une limite : { $characters } caractères par texte hors consigne, { $choices } choix, ou { $others } autres positions
lesson_error_other_pieces = dans le défi { $number }, l’une des autres positions n’a pas les mêmes pièces
lesson_error_bad_field = « { $field } » est illisible dans le défi { $number } ({ $why })
lesson_error_challenges = une leçon est limitée à { $limit } défis
lesson_error_title = le titre dépasse la limite de { $limit } caractères
lesson_error_prompt = la consigne du défi { $number } dépasse la limite de { $limit } caractères
lesson_error_in_challenge = dans le défi { $number }, { $why }
lesson_error_not_json = ce n’est pas du JSON valide ({ $why })
lesson_error_not_a_flag = « { $field } » doit valoir true ou false
lesson_error_not_a_list = « { $field } » doit être une liste
lesson_error_not_text = « { $field } » doit être du texte
lesson_error_not_text_in_challenge = « { $field } » doit être du texte dans le défi { $number }
lesson_error_damaged = le contenu est endommagé
lesson_error_name = un nom est limité à { $limit } caractères
lesson_error_codes = le nombre de codes dépasse la limite de { $limit }
code_error_damaged = ce code est endommagé : redemandez-le
code_error_other_lesson = ce code, rendu par { $name }, correspond à une autre leçon, ou à une version de celle-ci que ce navigateur n’a pas conservée
code_error_newer = ce code vient d’une version plus récente : rechargez la page

column_removed = { $number } (retiré)
hand_in_joined = le meilleur de { $count } codes
outcome_not_given = absent de sa version
outcome_untried = non tenté
outcome_unfinished = inachevé
outcome_solved = résolu
outcome_over_limit = limite dépassée
outcome_right = juste
outcome_wrong = faux
outcome_answered = répondu
outcome_checking = vérification…
outcome_unchecked = non vérifié
outcome_right_call = déclaré impossible à raison
outcome_wrong_call = déclaré impossible à tort
summary_solved = résolu en { $moves }
attempt_with_hints = avec des indices
attempt_saw_solver = a vu le solveur
attempt_first_called_impossible = d’abord déclaré impossible

praise_well_spotted = Bien vu !
praise_right_call = Aucune suite de coups ne mène au but.
praise_not_so_fast = Pas si vite.
praise_wrong_call = Celui-ci est possible. Continue !
praise_nearly = Presque !
praise_over_limit = Il t’a fallu { $moves }, ce qui dépasse la limite. Appuie sur Rejouer, et cherche un raccourci.
praise_perfect = Parfait !
praise_unbeatable = Personne ne peut faire mieux que { $moves }.
praise_brilliant = Génial !
praise_beats_best = Avec { $moves }, tu bats le meilleur résultat connu.
praise_excellent = Excellent !
praise_equals_best = Avec { $moves }, tu égales le meilleur résultat connu.
praise_well_done = Bravo !
praise_try_fewer = Peux-tu y arriver en moins de { $moves } ?
praise_solved = Tu as réussi en { $moves }.

csv_name = Nom
csv_done = Faits
csv_perfect = Parfaits
csv_result = Résultat { $number }
csv_moves = Coups { $number }
csv_answer = Réponse { $number }
csv_minimum = Minimum { $number }
csv_note = Remarque { $number }
csv_problem = Problème
csv_best_known = meilleur connu { $count }
csv_refused_code = Ligne { $line } ({ $excerpt }) : { $why }
