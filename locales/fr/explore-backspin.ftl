counting_introduction = Compte comme si toutes les billes étaient différentes, puis divise par ce qu’on ne peut pas distinguer. Appuie sur un facteur pour entourer ses billes.
counting_all_different = Numérote les 35 billes et le trou. La première a le choix entre 36 cases, la suivante entre 35, et ainsi de suite.
counting_colours = Il y a { $each } billes de chacune de ces couleurs : { $colours }. Chaque couleur peut se mélanger de { $each }! = { $ways } façons sans que cela se voie, ce qui fait { $orders }.
counting_one_colour = Il n’y a que { $each } billes { FORM($colour, "feminine_plural") }, car le trou prend la place de la troisième. Elles peuvent s’échanger sans que cela se voie.
counting_total = Il reste <strong>{ $positions }</strong> positions : environ { $rounded } fois 10 puissance { $power }.
counting_no_parity = Tourner le disque est gratuit, et ne crée donc pas de nouvelle position. Contrairement au taquin, la parité ne fait rien perdre : on peut toujours échanger deux billes de même couleur sans que cela se voie. Toutes les positions peuvent être résolues.

spokes_introduction = Mets le trou dans un rayon, aligne un rayon de l’autre face, et regarde de profil : cinq billes et une case vide, sur deux lignes de trois. Touche une bille pour la faire glisser.
spokes_not_lined_up = Aligne un rayon de l’autre face avec celui du trou.
spokes_hole_in_arc = Le trou est dans un arc. Amène-le dans un rayon.
spokes_line_up = Aligner { FORM($colour, "noun") }
spokes_move_hole = Trou vers { FORM($colour, "noun") }
spokes_rim = couronne
spokes_middle = milieu
spokes_centre = centre
spokes_face = { $face } : { $colour }
spokes_ball = bille { FORM($colour, "feminine") } en { $slot }
spokes_home = Billes intérieures à leur place : <strong>{ $home } sur { $count }</strong>.
spokes_watch = Voir la méthode

rim_introduction = Une fois les douze billes intérieures à leur place, les autres sont sur un cercle. Tourne le disque et fais traverser une bille vers le trou, encore et encore, en la choisissant selon cet ordre de préférence.
rim_first = Elle est mal placée, et le trou est de sa couleur.
rim_second = Elle est mal placée, et doit aller ailleurs sur sa propre face.
rim_third = Elle est à sa place, mais le trou est aussi de sa couleur.
rim_fourth = Elle est mal placée, et doit aller sur la face du trou.
rim_fifth = Elle est à sa place, et le trou est d’une autre couleur.
rim_none_now = aucune ici
rim_skip_spokes = Fais les rayons pour moi
rim_next = Ensuite : la bille { FORM($colour, "feminine") } en { $slot }, d’après la <strong>préférence { $preference }</strong>.
rim_next_is_a_slide = Le prochain coup glisse le long d’un arc : il fait partie d’un échange, ce n’est pas une poussée.
rim_solved = Toutes les billes sont à leur place.
rim_push = Pousser
rim_latest = Les dernières poussées
rim_column_move = Coup
rim_column_ball = Bille
rim_column_preference = Préférence
rim_ball_from = { FORM($colour, "feminine") }, depuis { $slot }
rim_circles = Suivie aveuglément, la liste peut tourner en rond. On l’évite presque toujours en ne repoussant jamais la bille qui vient de bouger ; sinon, le solveur Pas à pas termine en échangeant des paires.
