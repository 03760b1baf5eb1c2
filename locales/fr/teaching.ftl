teach_stack_stage_biggest = Du plus grand au plus petit
teach_stack_stage_any = Pièce par pièce, depuis l’autre bout
teach_stack_fetch_biggest = { $end ->
    [left] { $is_first ->
        [yes] Amène le plus grand, { $piece }, tout à gauche.
       *[no] Amène le plus grand de ceux qui restent, { $piece }, tout à gauche.
    }
   *[top] { $is_first ->
        [yes] Amène la plus grande, { $piece }, tout en haut.
       *[no] Amène la plus grande de celles qui restent, { $piece }, tout en haut.
    }
}
teach_stack_fetch = { $end ->
    [left] Maintenant, { $piece }. Amène-le tout à gauche.
    [right] Maintenant, { $piece }. Amène-le tout à droite.
   *[top] Maintenant, { $piece }. Amène-la tout en haut.
}
teach_stack_fetch_idea = { $end ->
    [top] La crêpe posée sur la spatule arrive toujours tout en haut.
   *[other] Le dernier livre que tu prends arrive toujours au bout de l’étagère.
}
teach_stack_deliver = { $end ->
    [top] Maintenant, fais descendre { $piece } à sa place.
   *[other] Maintenant, envoie { $piece } à sa place.
}
teach_stack_deliver_idea = { $end ->
    [top] La crêpe du haut arrive toujours en bas du paquet que tu retournes. Retourne toutes celles qui ne sont pas encore rangées.
   *[other] Le livre du bout arrive toujours de l’autre côté de ceux que tu retournes. Retourne tous ceux qui ne sont pas encore rangés.
}
teach_stack_turn = Retourne seulement { $piece }.
teach_stack_turn_idea = Le coup qui enverra cette pièce à sa place la retournera encore : elle doit donc partir à l’envers.
teach_stack_turn_last = Pour finir, retourne { $piece }.
teach_stack_turn_last_idea = Cette pièce est déjà à sa place. Tu as le droit de n’en retourner qu’une.

teach_tiles_stage_rows = Les lignes, depuis le haut
teach_tiles_stage_columns = Les colonnes, depuis la gauche
teach_tiles_stage_square = Le dernier carré
teach_tiles_stage_blank = La case vide
teach_tiles_place = Amène le { $tile } à sa place.
teach_tiles_place_idea = Amène la case vide devant le { $tile }, et fais glisser le { $tile } dedans. Puis fais-la repasser devant, en le contournant.
teach_tiles_park = Gare le { $lead } dans le coin, là où finira le { $partner }.
teach_tiles_park_idea = Si le { $lead } allait d’abord à sa place, le { $partner } ne pourrait plus entrer. Ils entrent donc ensemble, le { $lead } en tête.
teach_tiles_pair = { $is_row ->
    [yes] Amène le { $partner } sous le { $lead }, sans bouger le { $lead }.
   *[no] Amène le { $partner } à droite du { $lead }, sans bouger le { $lead }.
}
teach_tiles_pair_idea = Promène le { $partner } comme n’importe quelle tuile, en tenant la case vide à l’écart du { $lead }.
teach_tiles_roll = { $is_row ->
    [yes] Fais glisser le { $lead } et le { $partner } à leur place, pour finir la ligne.
   *[no] Fais glisser le { $lead } et le { $partner } à leur place, pour finir la colonne.
}
teach_tiles_roll_idea = Amène la case vide là où doit aller le { $lead }. Fais entrer le { $lead }, et le { $partner } le suit.
teach_tiles_trapped = Le { $partner } est coincé.
teach_tiles_rescue = Amène le { $partner } sur la case marquée ; le { $lead } a le droit de bouger.
teach_tiles_rescue_idea = Près du coin, le { $partner } gêne le { $lead }. Éloigne-le de deux cases, et recommence le coin.
teach_tiles_park_again = Gare de nouveau le { $lead } dans le coin, sans bouger le { $partner }.
teach_tiles_square = Fais tourner { $tiles } jusqu’à ce que tout soit en place.
teach_tiles_square_idea = Fais tourner la case vide dans les quatre dernières cases, toujours dans le même sens.
teach_tiles_to_marks = { $count ->
    [1] Amène le { $tiles } sur la case marquée.
   *[other] Amène { $tiles } sur les cases marquées.
}
teach_tiles_blank = Tout est en ordre. Amène la case vide là où elle est dans le but.
teach_tiles_blank_idea = Fais glisser chaque tuile qui est à une case de sa place.
teach_tiles_blank_later = Certaines tuiles attendent à une case de leur place, jusqu’à ce que la case vide rejoigne la sienne, à la fin.

teach_beads_stage_chain = Construire une chaîne
teach_beads_stage_last_four = Les quatre dernières
teach_beads_stage_last_two = Les deux dernières
teach_beads_stage_rest = Les dernières perles
teach_beads_next_to = { $has_two_sides ->
    [yes] Amène le { $bead } juste après le { $after }, dans le sens horaire.
   *[no] Amène le { $bead } à côté du { $after }.
}
teach_beads_to_start = Amène le { $bead } au début de la piste.
teach_beads_to_mark = Amène le { $bead } à la place marquée.
teach_beads_jump_idea = Une perle située à un bout du tourniquet saute de trois crans. Fais sauter le { $bead } en arrière, vers sa place.
teach_beads_jump_home_idea = Le { $bead } est exactement à trois crans de sa place : un seul saut suffit.
teach_beads_too_close_idea = Le { $bead } est trop près pour sauter. Mets-le en deuxième sur le tourniquet : il s’éloignera d’un cran. Recommence jusqu’à ce qu’il soit à trois crans.
teach_beads_skip_idea = Le { $bead } est à deux crans de sa place, et ne peut pas sauter. Utilise le saute-mouton, sur les six perles qui finissent par le { $bead }.
teach_beads_before_skip_idea = Le { $bead } est à un cran de sa place. Tourne les quatre dernières perles, et il sera à deux crans : parfait pour le saute-mouton.
teach_beads_skip_twice_idea = Fais reculer le { $other } par-dessus deux perles avec un saute-mouton. Cela pousse le { $bead } à deux crans de sa place, prêt pour son propre saute-mouton.
teach_beads_lap = { $leaps ->
    [1] Encore un bond, et le { $bead } sera à côté du { $after }.
   *[other] Fais bondir le { $bead } par-dessus les quatre perles suivantes. En { $leaps } bonds, il fait le tour de la piste jusqu’au { $after }.
}
teach_beads_lap_idea = On ne peut pas échanger deux perles sur place, mais l’une peut faire le grand tour. Mets le { $bead } en premier sur le tourniquet, et fais le bond.
teach_beads_any_place_idea = Un retournement envoie une perle à la place symétrique, de l’autre côté du tourniquet. Sers-t’en pour déplacer le { $bead }, en gardant la chaîne hors du tourniquet.
teach_beads_any_cycle = Fais changer de place { $beads }, en laissant les autres perles comme elles sont.
teach_beads_any_cycle_idea = { $turns } Seules trois perles bougent. Amène d’abord les tiennes à ces places, et défais cette préparation ensuite.

teach_disk_stage_spokes = Les rayons
teach_disk_stage_rim = La couronne
teach_disk_bring_ball = Amène la prochaine bille { FORM($colour, "feminine") } au bout extérieur { FORM($spoke, "of") }.
teach_disk_bring_ball_idea = Dans { FORM($spoke, "definite") }, on fait entrer { $first }, { $first }, { $second }, { $second }. Amène ta bille sur la face A et le trou à ce bout du rayon, puis fais traverser la bille.
teach_disk_bring_hole = Amène le trou au bout extérieur { FORM($spoke, "of") }.
teach_disk_bring_hole_idea = Le trou va là d’où vient la bille. Fais traverser n’importe quelle bille de la couronne, sauf { $ball }.
teach_disk_leave_idea = Aligne le rayon du trou avec son partenaire de l’autre face, et fais reculer les billes le long des deux.
teach_disk_feed = Fais entrer la bille { FORM($colour, "feminine") }, en alignant { FORM($first, "definite") } et { FORM($second, "definite") }.
teach_disk_feed_idea = Avance chaque bille d’un pas vers le trou : vers l’intérieur dans { FORM($second, "definite") }, à travers le centre, et vers l’extérieur dans { FORM($first, "definite") }.
teach_disk_all_inside = Toutes les billes { FORM($colour, "feminine_plural") } disponibles sont à l’intérieur d’un rayon.
teach_disk_free = Fais sortir la bille marquée, et laisse le trou sur la couronne.
teach_disk_free_idea = Fais entrer n’importe quelles billes dans { FORM($second, "definite") }, aligné avec { FORM($first, "definite") }, jusqu’à ce qu’elle sorte.
teach_disk_fill = Remplis le trou avec sa propre couleur : { $ball }.
teach_disk_restart = Le trou est à sa place trop tôt. Remplis-le avec une bille mal placée : { $ball }.
teach_disk_push_idea = Cette bille est sur la face opposée au trou : une seule poussée suffit.
teach_disk_relay_idea = Cette bille est sur la même face que le trou. Utilise le relais, en prenant pour jumelles les deux billes { FORM($twins, "feminine_plural") } marquées sur l’autre face.

teach_go_on = { $name } : encore { $moves }.
teach_do_not_stop = Ne t’arrête pas
teach_own_way = Ta façon marche aussi
teach_go_on_idea = Ces coups ne marchent qu’ensemble. Tout peut sembler pire jusqu’au dernier.

sequence_circle = Le détour
sequence_circle_effect = Une tuile fait un pas de plus.
sequence_circle_recipe = Fais passer la case vide autour de la tuile jusque devant elle, puis fais glisser la tuile dedans.
sequence_corner = Le coin
sequence_corner_effect = Les deux dernières tuiles d’une ligne ou d’une colonne entrent ensemble.
sequence_corner_recipe = Gare la première dans le coin. Amène la seconde derrière elle. Fais-les glisser toutes deux à leur place.
sequence_rescue = Le sauvetage
sequence_rescue_effect = Une tuile coincée à côté du coin se libère.
sequence_rescue_recipe = Éloigne-la de deux cases. Laisse-la là, et gare de nouveau la première tuile.
sequence_skip = Le saute-mouton
sequence_skip_effect = La dernière de six perles recule par-dessus deux autres. Le reste garde son ordre.
sequence_skip_recipe = Mets les quatre premières des six sur le tourniquet, et tourne.
sequence_leap = Le bond
sequence_leap_effect = Une perle bondit en avant par-dessus quatre autres. Le reste garde son ordre.
sequence_leap_recipe = Mets la perle en premier sur le tourniquet, et tourne.
sequence_turn_once = Tourne.
sequence_turns = { $is_oval ->
    [yes] Compte les perles dans le sens horaire. { $first } Puis fais glisser les perles, en tournant chaque fois : { $slides }.
   *[no] { $first } Puis fais glisser le tourniquet, en tournant chaque fois : { $slides }.
}
sequence_slide = { $is_oval ->
    [yes] { $is_onward ->
        [yes] { $count } en sens antihoraire
       *[no] { $count } en sens horaire
    }
   *[no] { $is_onward ->
        [yes] { $count } vers la fin
       *[no] { $count } vers le début
    }
}
sequence_conveyor = Le tapis roulant
sequence_conveyor_effect = Une nouvelle bille entre dans deux rayons alignés, et pousse les autres.
sequence_conveyor_recipe = Mets la bille au bout extérieur du rayon de la face B, et le trou au bout extérieur de celui de la face A. Avance les cinq billes d’un pas. Fais entrer deux billes de la couleur de A, puis deux de celle de B.
sequence_relay = Le relais
sequence_relay_effect = Une bille rejoint un trou situé sur sa propre face. Aucune autre couleur ne change de place.
sequence_relay_recipe = Trouve des jumelles : deux billes de même couleur sur la couronne de l’autre face. Fais traverser une jumelle, ta bille, l’autre jumelle. Puis repousse ces trois billes, dans le même ordre.
