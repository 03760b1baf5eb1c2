tip_pancakes = Touche une crêpe, ou tire-la vers le haut, pour la retourner avec toutes celles du dessus.
keys_pancakes = Haut et Bas déplacent la spatule. Entrée retourne.
tip_tiles = Touche ou tire une tuile alignée avec la case vide pour la faire glisser.
keys_tiles = Chaque flèche fait glisser une tuile dans sa direction.
tip_oval = Tire les perles le long de la piste. Touche le tourniquet pour retourner celles qui sont dessus.
tip_line = Tire le tourniquet le long de la piste. Touche-le pour retourner les perles qui sont dessus.
keys_beads = Les flèches font glisser. Entrée retourne.
tip_books = Tire un livre vers un bout de l’étagère, ou touche une languette, pour retourner les livres jusqu’à ce bout.
keys_books = Gauche et Droite choisissent un livre, Haut et Bas le bout de l’étagère. Entrée retourne.
tip_backspin = Touche une bille voisine du trou, ou une bille de l’autre face à la même distance du bord. Tire une face pour la tourner.
tip_backspin_close_up = Touche une bille pour l’envoyer dans le trou. Touche la petite face pour voir l’autre côté du jeu.
keys_backspin = Gauche et Droite tournent le disque. Entrée fait traverser la bille marquée. Haut et Bas font glisser une bille voisine du trou.

instruction_places = { $count ->
    [one] { $count } cran
   *[other] { $count } crans
} { $way ->
    [left] vers la gauche
    [right] vers la droite
    [up] vers le haut
    [down] vers le bas
    [clockwise] dans le sens horaire
   *[anticlockwise] dans le sens antihoraire
}
instruction_turn = Tourne, sans rien faire glisser : { $beads } sont sur le tourniquet.
instruction_slide_beads = Fais glisser les perles de { $places }, pour amener { $beads } sur le tourniquet, puis tourne.
instruction_slide_turntable = Fais glisser le tourniquet de { $places }, sous { $beads }, puis tourne.

picture_game = { $start }. Après { $moves }, on obtient { $end }.
picture_solved_game = { $start }. Après { $moves }, c’est résolu.
picture_listed_moves = { $count } ({ $list })
picture_on_turntable = Sur le tourniquet : { $beads }.
picture_slot = { $slot }, dans { FORM($area, "definite") }
picture_hole_facing_ball = Le trou est en { $hole }, face à la bille { FORM($colour, "feminine") } en { $ball }.
picture_hole_facing_nothing = Le trou est en { $hole }, sans bille en face.

figure_start = Départ
figure_flip = { $number }. Retourner { $notation }
figure_slide = { $number }. Glisser { $notation }
figure_slide_way = { $way ->
    [U] { $number }. Vers le haut
    [D] { $number }. Vers le bas
    [L] { $number }. Vers la gauche
   *[R] { $number }. Vers la droite
}
figure_move = { $number }. { $notation }
figure_after = Après { $moves }
figure_step = { $number }. { $caption }

steps_too_many = une figure est limitée à { $limit } étapes
steps_mistake = à l’étape { $number } : { $why }
steps_too_long = les coups d’une étape sont limités à { NUMBER($limit) } caractères
highlight_too_long = une mise en évidence est limitée à { NUMBER($limit) } caractères
highlight_no_piece = il n’y a pas de pièce « { $name } » à mettre en évidence

book_titles = ODES CARTES ARBRES POÈMES ASTRES FABLES NUIT FLEUVES OCÉANS ÉNIGMES
