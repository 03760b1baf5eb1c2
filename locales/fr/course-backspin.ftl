course_backspin = Backspin
course_backspin_summary = Apprends d’abord la fin, puis à remplir les rayons.

course_backspin_push = À travers le disque
course_backspin_push_try = Trois billes sont mal placées. Peux-tu les pousser à travers le disque jusqu’à leur place ?
course_backspin_push_ask = Quelle bille vaut-il mieux pousser dans le trou ?
course_backspin_push_choice_1 = La plus proche
course_backspin_push_choice_2 = Une bille mal placée, de la couleur du trou
course_backspin_push_choice_3 = Une bille déjà à sa place
course_backspin_push_nudge = Avance coup par coup. Compare chaque bille à la zone où elle arrive.
course_backspin_push_because = Cette bille est alors à sa place, et le trou qu’elle laisse réclame la couleur suivante. Demande-toi toujours : de quelle couleur est le trou ?
course_backspin_push_practise = Remplis à chaque fois le trou avec sa propre couleur.

course_backspin_impossible = Est-ce possible ?
course_backspin_impossible_try_1 = Peux-tu finir en 3 coups seulement ?
course_backspin_impossible_try_2 = Une seule bille verte est mal placée. Peux-tu finir en 3 coups ?
course_backspin_impossible_reason = Exact ! Pour changer de zone, la bille verte doit traverser, puis revenir. Et elle ne peut partir que si une autre bille lui a fait de la place.
course_backspin_impossible_ask = Le trou part de la face A et doit y finir. Chaque poussée l’envoie sur l’autre face. Combien de poussées cela peut-il faire ?
course_backspin_impossible_choice_1 = Un nombre pair
course_backspin_impossible_choice_2 = Un nombre impair
course_backspin_impossible_choice_3 = N’importe quel nombre
course_backspin_impossible_nudge = Fais traverser quelques billes, en disant chaque fois tout haut la face où est le trou.
course_backspin_impossible_because = Il faut une poussée pour faire de la place, et deux pour la bille verte. Cela fait trois, mais le nombre doit être pair : il en faut donc au moins quatre.

course_backspin_relay = Le relais
course_backspin_relay_try = Cette fois, joue autant de coups que tu veux. Deux billes de même couleur, sur la face B, peuvent t’aider.
course_backspin_relay_ask = Après le relais, les deux billes qui ont aidé ont échangé leurs places. Pourquoi est-ce sans importance ?
course_backspin_relay_choice_1 = On les remet en place plus tard
course_backspin_relay_choice_2 = Elles sont sur l’autre face
course_backspin_relay_choice_3 = Elles sont de la même couleur
course_backspin_relay_nudge = Avance coup par coup, et regarde les deux billes qui viennent de la face B.
course_backspin_relay_because = Des jumelles peuvent s’échanger sans que personne le voie. Et il y a toujours des jumelles : la couronne d’une face compte douze billes, pour neuf couleurs seulement. N’utilise le relais que si l’autre face n’a aucune bille pour le trou.
course_backspin_relay_practise = Mets les dernières billes à leur place. Tu auras besoin du relais.

course_backspin_restart = À sa place trop tôt
course_backspin_restart_try = Le trou est à sa place, dans l’arc blanc, mais deux billes n’y sont pas. Peux-tu finir ?
course_backspin_restart_ask = Aucune bille blanche n’est mal placée. Que mettre dans le trou ?
course_backspin_restart_choice_1 = Une bille blanche
course_backspin_restart_choice_2 = Une bille déjà à sa place
course_backspin_restart_choice_3 = N’importe quelle bille mal placée
course_backspin_restart_nudge = Regarde les coups un par un. D’où vient la première bille ?
course_backspin_restart_because = Le trou est alors là où était cette bille, et il a de nouveau une couleur à réclamer. Il réclamera plus tard la bille que tu as déplacée.
course_backspin_restart_practise = Finis le disque. Commence par une bille mal placée.

course_backspin_conveyor = Le tapis roulant
course_backspin_conveyor_try = Alignés, les rayons rouge et violet forment un seul tube. Peux-tu amener une bille rouge au milieu du rayon violet ?
course_backspin_conveyor_ask = On fait entrer quatre billes par le rayon violet. Laquelle va le plus loin, jusque dans le rayon rouge ?
course_backspin_conveyor_choice_1 = La première
course_backspin_conveyor_choice_2 = La dernière
course_backspin_conveyor_choice_3 = Elles restent toutes dans le rayon violet
course_backspin_conveyor_nudge = Regarde les cinq derniers coups un par un. Que deviennent les billes qui étaient à l’intérieur ?
course_backspin_conveyor_because = Chaque nouvelle bille pousse les autres. Fais donc entrer rouge, rouge, violet, violet, et les deux rayons ont leurs billes intérieures.
course_backspin_conveyor_practise = Fais entrer une bille rouge dans le rayon violet.

course_backspin_ready = La bille et le trou
course_backspin_ready_try = Une bille rouge est entrée. Peux-tu en faire entrer une deuxième ?
course_backspin_ready_ask = Imagine que ta bille est dans un arc de la face B. Comment rejoint-elle le rayon violet ?
course_backspin_ready_choice_1 = Elle glisse sur la face
course_backspin_ready_choice_2 = Elle passe sur la face A, puis revient
course_backspin_ready_choice_3 = Elle ne peut pas y aller
course_backspin_ready_nudge = Regarde les coups un par un. Une bille change-t-elle de zone sans traverser ?
course_backspin_ready_because = Amène ta bille sur la face A et le trou au bout extérieur du rayon, puis fais traverser la bille. Pour déplacer le trou, pousse d’autres billes de la couronne : il va là où elles étaient. S’il est à l’intérieur d’un rayon, conduis-le d’abord le long des deux rayons alignés jusqu’à la couronne de la face A.
course_backspin_ready_practise = Fais entrer une deuxième bille rouge dans le rayon violet.

course_backspin_free = Coincée à l’intérieur
course_backspin_free_try = Rouge, rouge et violet sont entrés, mais les autres billes violettes sont à l’intérieur des rayons. Peux-tu en faire entrer une ?
course_backspin_free_ask = La bille qu’il te faut est à l’intérieur d’un autre rayon. Comment la faire sortir ?
course_backspin_free_choice_1 = Faire entrer n’importe quelles billes dans cette paire de rayons
course_backspin_free_choice_2 = La faire glisser directement dans un arc
course_backspin_free_choice_3 = Prendre une autre couleur
course_backspin_free_nudge = Regarde les coups un par un, et suis la bille violette qui sort.
course_backspin_free_because = Aligne ce rayon avec son partenaire : le jaune avec le rose, ou le bleu avec le turquoise. Ils ne sont pas encore finis, alors fais-y entrer n’importe quelles billes jusqu’à ce que la tienne sorte.
course_backspin_free_practise = Libère une bille violette, et fais-la entrer dans le rayon violet.

course_backspin_spokes = Deux rayons d’un coup
course_backspin_spokes_practise = Fais entrer rouge, rouge, violet, violet dans le rayon violet, aligné avec le rayon rouge.

course_backspin_alone = Le disque entier
course_backspin_alone_practise = Résous tout. Remplis les rayons violet, rose et turquoise, alignés avec le rouge, le jaune et le bleu. Fais ensuite la couronne.
