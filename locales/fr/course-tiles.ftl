course_tiles = Taquin
course_tiles_summary = Ligne par ligne, avec une astuce pour les coins.

course_tiles_walk = Promener une tuile
course_tiles_walk_try = Peux-tu amener le 1 dans le coin en haut à gauche ?
course_tiles_walk_ask = Une tuile vient de faire un pas. Où est la case vide maintenant ?
course_tiles_walk_choice_1 = Devant elle
course_tiles_walk_choice_2 = Derrière elle
course_tiles_walk_choice_3 = N’importe où
course_tiles_walk_nudge = Avance coup par coup, et regarde la case vide chaque fois que le 1 bouge.
course_tiles_walk_because = La case vide reste derrière. Pour avancer encore, fais-lui contourner la tuile jusqu’à ce qu’elle soit de nouveau devant.
course_tiles_walk_practise = Amène le 1 dans le coin en haut à gauche.

course_tiles_corner = Le coin
course_tiles_corner_try = Le 1 est à sa place. Peux-tu finir la ligne du haut, pour qu’on y lise 1, 2, 3 ?
course_tiles_corner_ask = Pourquoi ne pas placer d’abord le 2, puis le 3 ?
course_tiles_corner_choice_1 = Le 3 ne pourrait entrer qu’en chassant le 2
course_tiles_corner_choice_2 = Le 2 doit entrer en dernier
course_tiles_corner_choice_3 = Ce serait trop long
course_tiles_corner_nudge = Imagine que le 1 et le 2 sont collés. Pour monter le 3, la case vide doit être dans le coin. Comment y est-elle arrivée ?
course_tiles_corner_because = Quand le 2 est placé, le coin est une impasse. Gare donc le 2 dans le coin, amène le 3 dessous, et fais-les glisser ensemble à leur place.
course_tiles_corner_practise = Finis la ligne du haut.

course_tiles_rescue = Une tuile coincée
course_tiles_rescue_try = Le 2 est garé, mais le 3 est coincé à côté. Peux-tu quand même finir la ligne du haut ?
course_tiles_rescue_ask = Le 3 est coincé à côté du 2. Que faire ?
course_tiles_rescue_choice_1 = Tourner en rond dans le coin
course_tiles_rescue_choice_2 = Écarter le 1
course_tiles_rescue_choice_3 = Bien éloigner le 3, et recommencer
course_tiles_rescue_nudge = Avance coup par coup. Jusqu’où le 3 descend-il ?
course_tiles_rescue_because = Tourner en rond ne change jamais l’ordre des tuiles d’un carré. Éloigne le 3 de deux cases, et le coin se fait comme d’habitude.
course_tiles_rescue_practise = Finis la ligne du haut. Attention au piège.

course_tiles_columns = Les deux dernières lignes
course_tiles_columns_try = Il reste deux lignes. Peux-tu finir ? Essaie d’abord de placer ensemble le 4 et le 7.
course_tiles_columns_ask = Pourquoi fait-on les deux dernières lignes colonne par colonne ?
course_tiles_columns_choice_1 = Les colonnes vont plus vite
course_tiles_columns_choice_2 = Sur une seule ligne, les tuiles ne peuvent pas se doubler
course_tiles_columns_choice_3 = Les nombres vont de haut en bas
course_tiles_columns_nudge = Imagine que 4, 5 et 6 sont placés, et qu’on lit 8, 7 sur la dernière ligne.
course_tiles_columns_because = Fais donc l’astuce du coin, mais de côté : gare le 4 à la place du 7, amène le 7 à sa droite, et fais-les glisser tous deux à leur place. Les trois dernières tuiles n’ont plus qu’à tourner.
course_tiles_columns_practise = Finis les deux dernières lignes, en partant de la gauche.

course_tiles_impossible = Est-ce possible ?
course_tiles_impossible_try_1 = Peux-tu ranger ces tuiles, avec 1 et 2 en haut et la case vide à la fin ?
course_tiles_impossible_try_2 = Et celles-ci ?
course_tiles_impossible_reason = Exact ! Dans le sens des aiguilles d’une montre, on lit 1, 3, 2, et les tuiles ne peuvent que tourner en rond. Pour le but, on lit 1, 2, 3.
course_tiles_impossible_ask = Chaque glissement échange une tuile avec la case vide. Si la case vide revient à son point de départ, combien y a-t-il eu d’échanges ?
course_tiles_impossible_choice_1 = Un nombre impair
course_tiles_impossible_choice_2 = Un nombre pair
course_tiles_impossible_choice_3 = L’un ou l’autre
course_tiles_impossible_nudge = Éloigne la case vide puis ramène-la, par le chemin que tu veux, et compte.
course_tiles_impossible_because = Chaque pas à l’aller demande un pas au retour. Or, pour remettre en place deux tuiles interverties, il faut un nombre impair d’échanges, quelle que soit la façon de faire. On n’y arrivera donc jamais, quelle que soit la taille du plateau.

course_tiles_alone = Le taquin à quinze
course_tiles_alone_practise = Résous tout : deux lignes en partant du haut, puis les colonnes en partant de la gauche.
