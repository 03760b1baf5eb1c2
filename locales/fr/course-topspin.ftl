course_topspin = Top Spin
course_topspin_summary = Construis une chaîne, puis deux astuces pour les dernières perles.

course_topspin_jump = Un saut de trois
course_topspin_jump_try = Peux-tu amener le 2 juste après le 1, dans le sens des aiguilles d’une montre ?
course_topspin_jump_ask = Une perle est à un bout du tourniquet. De combien un demi-tour la déplace-t-il ?
course_topspin_jump_choice_1 = De deux places
course_topspin_jump_choice_2 = De trois places
course_topspin_jump_choice_3 = De quatre places
course_topspin_jump_nudge = Avance coup par coup, et compte de combien de places le 2 se déplace.
course_topspin_jump_because = Elle arrive à l’autre bout, trois places plus loin. Une perle éloignée rentre donc par sauts de trois.
course_topspin_jump_practise = Amène le 2 juste après le 1, dans le sens des aiguilles d’une montre.

course_topspin_close = Trop près pour sauter
course_topspin_close_try = Peux-tu amener le 4 à côté du 3, puis le 5 à côté du 4, sans casser la chaîne 1, 2, 3 ?
course_topspin_close_ask = Le 4 est à un cran de sa place. De quel côté doit-il aller d’abord ?
course_topspin_close_choice_1 = Vers le 3
course_topspin_close_choice_2 = À l’opposé du 3
course_topspin_close_choice_3 = Tout autour de la piste
course_topspin_close_nudge = Avance coup par coup, et regarde le 4.
course_topspin_close_because = Pour qu’il se rapproche, il faudrait mettre le 3 sur le tourniquet. La deuxième perle du tourniquet s’éloigne d’un cran. Recommence jusqu’à ce qu’elle soit à trois crans, puis fais-la sauter.
course_topspin_close_practise = Ajoute deux autres perles à la chaîne.

course_topspin_skip = Le saute-mouton
course_topspin_skip_try = Il ne reste que quatre perles, et plus de place pour sauter. Peux-tu amener le 9 à côté du 8 en gardant la chaîne ? C’est difficile : Guide-moi peut te montrer.
course_topspin_skip_ask = Le saute-mouton casse la chaîne un moment. Comment est-elle à la fin ?
course_topspin_skip_choice_1 = À l’envers
course_topspin_skip_choice_2 = Il lui manque une perle
course_topspin_skip_choice_3 = Exactement comme avant
course_topspin_skip_nudge = Appuie sur Lecture, et regarde 6, 7 et 8 à la fin.
course_topspin_skip_because = Ses huit demi-tours remettent en place toutes les perles sauf trois. Alors ne t’arrête pas en route ! Cela vaut la peine de l’apprendre par cœur. Utilise-le quand l’une des quatre dernières est à deux crans de sa place.
course_topspin_skip_practise = Amène le 9 à côté du 8 avec le saute-mouton.

course_topspin_twice = À un cran de sa place
course_topspin_twice_try = Il reste trois perles, et le 10 n’est qu’à un cran de sa place. Peux-tu l’amener à côté du 9 ? Essaie deux saute-mouton.
course_topspin_twice_ask = Le 10 est à un cran de sa place, mais un saute-mouton fait reculer de deux. Quelle perle saute en premier ?
course_topspin_twice_choice_1 = Le 10
course_topspin_twice_choice_2 = Celle qui est juste après le 10
course_topspin_twice_choice_3 = Le 9
course_topspin_twice_nudge = Regarde les huit premiers demi-tours un par un. Quelle perle a reculé par-dessus deux autres ?
course_topspin_twice_because = Cela pousse le 10 à deux crans de sa place, prêt pour son propre saute-mouton. S’il reste quatre perles, c’est plus rapide : tourne ces quatre-là, puis fais le saute-mouton.
course_topspin_twice_practise = Amène le 10 à côté du 9 avec deux saute-mouton.

course_topspin_impossible = Est-ce possible ?
course_topspin_impossible_try_1 = Cette piste est droite, et c’est le tourniquet qui glisse. Peux-tu ranger les perles dans l’ordre ?
course_topspin_impossible_try_2 = Et maintenant, avec seulement le 5 et le 6 échangés ?
course_topspin_impossible_reason = Exact ! Sur une piste droite, aucune suite de demi-tours ne peut échanger deux perles seulement. L’étape suivante montre pourquoi.
course_topspin_impossible_ask = Un demi-tour de quatre perles revient à combien d’échanges ?
course_topspin_impossible_choice_1 = Un
course_topspin_impossible_choice_2 = Deux
course_topspin_impossible_choice_3 = Trois
course_topspin_impossible_nudge = Fais un demi-tour. Quelles perles ont échangé leurs places ?
course_topspin_impossible_because = Les deux perles des bouts s’échangent, et les deux du milieu aussi. Les demi-tours font toujours un nombre pair d’échanges, et il en faut un nombre impair pour ranger cette ligne. Mais sur un ovale, on peut faire le tour.

course_topspin_leap = Le grand tour
course_topspin_leap_try = Le 11 et le 12 sont échangés, mais cette piste est une boucle. Peux-tu faire faire le tour au 12, jusqu’à l’autre côté du 11 ? Guide-moi peut te montrer.
course_topspin_leap_ask = À chaque bond, le 12 passe par-dessus quatre perles. Il y a onze autres perles. Où est-il après trois bonds ?
course_topspin_leap_choice_1 = À son point de départ
course_topspin_leap_choice_2 = Une perle plus en avant
course_topspin_leap_choice_3 = Une perle plus en arrière
course_topspin_leap_nudge = En trois bonds, il dépasse douze perles. Appuie sur Lecture pour vérifier.
course_topspin_leap_because = Il dépasse les onze perles, puis encore une. C’est justement l’échange qu’il te fallait. Avec vingt perles, fais bondir le 20 cinq fois.
course_topspin_leap_practise = Finis la piste. Il faudra des bonds pour les deux dernières perles.

course_topspin_alone = Le vrai jeu
course_topspin_alone_practise = Range les vingt perles : la chaîne, puis le saute-mouton, puis des bonds si besoin.
