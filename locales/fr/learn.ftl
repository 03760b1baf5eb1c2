learn_title = Apprendre
learn_heading = Apprends à le résoudre toi-même
learn_introduction = Une idée par niveau : essaie, comprends pourquoi ça marche, puis entraîne-toi. Tout marche aussi sur les vrais jeux.
learn_home_link = Apprendre à résoudre
learn_continue = Continuer : { $level }
learn_unknown = aucun parcours ni niveau ne s’appelle « { $name } »
learn_levels_done = { $done ->
    [one] { $done } niveau terminé sur { $count }
   *[other] { $done } niveaux terminés sur { $count }
}

learn_course_title = Apprendre : { $course }
learn_level_done = Terminé
learn_level_next = À suivre
learn_course_done = Tu as réussi ! Tu sais résoudre ce casse-tête sans aide.
learn_play = Jouer : { $toy }
learn_another_course = En apprendre un autre
learn_sequences = Tes astuces

learn_steps = Étapes
learn_step_link = { $is_done ->
    [yes] Étape { $number }, terminée
   *[no] Étape { $number }
}
learn_kind_try = Essaie.
learn_kind_why = Comprends.
learn_kind_guided = Ensemble.
learn_kind_on_request = À toi.
learn_kind_alone = Sans aide.
learn_another = Un autre
learn_claim = C’est impossible
learn_try_first = Essaie d’abord quelques coups.
learn_it_can = Celui-ci est possible. Cherche encore !
learn_out_of_moves = Tu as joué tous tes coups. Appuie sur Rejouer pour essayer autrement.
learn_right = Oui ! { $because }
learn_wrong = Pas tout à fait. { $nudge }
