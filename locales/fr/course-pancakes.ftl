course_pancakes = Crêpes
course_pancakes_summary = Trie n’importe quelle pile, même brûlée. L’idéal pour commencer.

course_pancakes_top = Tout en haut
course_pancakes_top_try = Peux-tu amener la plus grande crêpe, la 5, tout en haut ?
course_pancakes_top_ask = Où faut-il mettre la spatule pour amener une crêpe tout en haut ?
course_pancakes_top_choice_1 = Juste au-dessus d’elle
course_pancakes_top_choice_2 = Juste en dessous d’elle
course_pancakes_top_choice_3 = Sous toute la pile
course_pancakes_top_nudge = Appuie sur Lecture, et regarde où va la spatule.
course_pancakes_top_because = Un retournement met le paquet à l’envers : la crêpe posée sur la spatule se retrouve tout en haut. Un seul retournement suffit toujours.
course_pancakes_top_practise = Amène la crêpe 5 tout en haut.

course_pancakes_down = Jusqu’à l’assiette
course_pancakes_down_try = La place de la plus grande crêpe est tout en bas. Peux-tu faire descendre la 5 jusqu’à l’assiette ?
course_pancakes_down_ask = Pourquoi faire d’abord monter la 5, alors qu’elle doit descendre ?
course_pancakes_down_choice_1 = Seule la crêpe du dessus peut arriver tout en bas
course_pancakes_down_choice_2 = Les grandes crêpes sont plus dures à retourner
course_pancakes_down_choice_3 = Cela ne change rien
course_pancakes_down_nudge = Appuie sur Lecture. Où était la 5 juste avant d’arriver sur l’assiette ?
course_pancakes_down_because = Un retournement échange le haut et le bas du paquet. Il en faut donc deux : on monte la crêpe tout en haut, puis on retourne tout.
course_pancakes_down_practise = Mets la crêpe 5 tout en bas.

course_pancakes_again = Et on recommence
course_pancakes_again_try = La 5 est à sa place. Peux-tu trier les autres sans la bouger ?
course_pancakes_again_ask = Que fais-tu des crêpes déjà rangées ?
course_pancakes_again_choice_1 = Je les retourne avec les autres
course_pancakes_again_choice_2 = Je les ramène tout en haut
course_pancakes_again_choice_3 = Je ne mets jamais la spatule dessous
course_pancakes_again_nudge = Appuie sur Lecture, et ne quitte pas des yeux le bas de la pile.
course_pancakes_again_because = Les crêpes rangées font comme partie de l’assiette. Il reste un casse-tête plus petit, et les deux mêmes retournements marchent encore : la plus grande en haut, puis en bas.
course_pancakes_again_practise = Trie la pile, la plus grande d’abord.

course_pancakes_impossible = Est-ce possible ?
course_pancakes_impossible_try_1 = Peux-tu trier cette pile en 3 retournements seulement ?
course_pancakes_impossible_try_2 = Et celle-ci, en 3 retournements seulement ?
course_pancakes_impossible_reason = Exact ! Deux voisines doivent avoir un écart de un, et la 4 doit être sur l’assiette. Ici, 2–4, 4–1, 1–3 et 3–assiette ne vont pas : cela fait quatre mauvais contacts.
course_pancakes_impossible_ask = Cette pile a quatre mauvais contacts. Combien de contacts un retournement peut-il changer ?
course_pancakes_impossible_choice_1 = Un
course_pancakes_impossible_choice_2 = Deux
course_pancakes_impossible_choice_3 = Tous ceux qu’il retourne
course_pancakes_impossible_nudge = Retourne quelques crêpes. Celles qui sont à l’intérieur du paquet changent-elles de voisines ?
course_pancakes_impossible_because = Seul change le contact où passe la spatule. Quatre mauvais contacts demandent donc au moins quatre retournements. Tu l’as prouvé sans tout essayer.

course_pancakes_alone = Une pile entière
course_pancakes_alone_practise = Trie les sept crêpes : la plus grande en haut, puis en bas, et on recommence.

course_pancakes_burnt = Côté brûlé dessous
course_pancakes_burnt_try = Maintenant, chaque crêpe a un côté brûlé. Peux-tu mettre la 3 tout en bas, côté brûlé dessous ?
course_pancakes_burnt_ask = La 3 est tout en haut, prête à descendre. Dans quel sens doit-elle être ?
course_pancakes_burnt_choice_1 = Côté brûlé dessous
course_pancakes_burnt_choice_2 = Côté brûlé dessus
course_pancakes_burnt_choice_3 = Peu importe
course_pancakes_burnt_nudge = Appuie sur Lecture. Que lui fait le dernier retournement ?
course_pancakes_burnt_because = Le retournement qui la fait descendre la change aussi de côté. Elle doit donc partir côté brûlé dessus. Sinon, retourne-la d’abord toute seule.
course_pancakes_burnt_practise = Mets la crêpe 4 tout en bas, côté brûlé dessous.

course_pancakes_burnt_alone = Toute une pile brûlée
course_pancakes_burnt_alone_practise = Trie les cinq crêpes, toutes côté brûlé dessous.
