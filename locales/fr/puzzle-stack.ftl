toy_stack = Crêpes
toy_stack_summary = Trie la pile avec une simple spatule.
toy_stack_plain = Nature
toy_stack_burnt = Brûlées
toy_stack_books = Livres
toy_stack_titled_books = Livres à titre

stack_pancake = la crêpe { $size }
    .gender = feminine
stack_book = le livre { $size }
    .gender = masculine
stack_board_pancakes = { $count ->
    [one] Une pile de { $count } crêpe, de haut en bas : { $position }
   *[other] Une pile de { $count } crêpes, de haut en bas : { $position }
}
stack_board_burnt = { $count ->
    [one] Une pile de { $count } crêpe brûlée, de haut en bas, avec un moins si le côté brûlé est dessus : { $position }
   *[other] Une pile de { $count } crêpes brûlées, de haut en bas, avec un moins si le côté brûlé est dessus : { $position }
}
stack_board_books = { $count ->
    [one] Une étagère de { $count } livre, depuis la gauche : { $position }
   *[other] Une étagère de { $count } livres, depuis la gauche : { $position }
}
stack_board_titled_books = { $count ->
    [one] Une étagère de { $count } livre à titre, depuis la gauche, avec un moins si le titre est à l’envers : { $position }
   *[other] Une étagère de { $count } livres à titre, depuis la gauche, avec un moins si le titre est à l’envers : { $position }
}
stack_size_pancakes = { $count ->
    [one] { $count } crêpe
   *[other] { $count } crêpes
}
stack_size_books = { $count ->
    [one] { $count } livre
   *[other] { $count } livres
}
stack_reading_order_pancakes = De haut en bas ; les tailles peuvent se répéter
stack_reading_order_burnt = De haut en bas, avec un moins si le côté brûlé est dessus
stack_reading_order_books = De gauche à droite ; les hauteurs peuvent se répéter
stack_reading_order_titled_books = De gauche à droite, avec un moins si le titre est à l’envers
stack_move_form_pancakes = le nombre de crêpes à retourner
stack_move_form_books = L ou R et le nombre de livres, comme L3
stack_writing_moves = { $is_shelf ->
    [yes] <strong>Livres :</strong> pour chaque retournement, écris L (gauche) ou R (droite), puis le nombre de livres retournés.
   *[no] <strong>Crêpes :</strong> pour chaque retournement, écris combien tu en retournes à partir du haut.
}

stack_flip = { $end ->
    [left] { $count ->
        [one] Retourne le livre de gauche.
       *[other] Retourne les { $count } livres de gauche.
    }
    [right] { $count ->
        [one] Retourne le livre de droite.
       *[other] Retourne les { $count } livres de droite.
    }
   *[top] { $count ->
        [1] Retourne la crêpe du haut.
       *[other] Retourne les { $count } crêpes du haut.
    }
}
stack_flip_to_finish = { $end ->
    [left] { $count ->
        [one] Pour finir, retourne le livre de gauche.
       *[other] Pour finir, retourne les { $count } livres de gauche.
    }
    [right] { $count ->
        [one] Pour finir, retourne le livre de droite.
       *[other] Pour finir, retourne les { $count } livres de droite.
    }
   *[top] { $count ->
        [1] Pour finir, retourne la crêpe du haut.
       *[other] Pour finir, retourne les { $count } crêpes du haut.
    }
}
stack_flip_to_join = { $end ->
    [left] { $count ->
        [one] Retourne le livre de gauche : le { $first } arrive à côté du { $second }.
       *[other] Retourne les { $count } livres de gauche : le { $first } arrive à côté du { $second }.
    }
    [right] { $count ->
        [one] Retourne le livre de droite : le { $first } arrive à côté du { $second }.
       *[other] Retourne les { $count } livres de droite : le { $first } arrive à côté du { $second }.
    }
   *[top] { $count ->
        [1] Retourne la crêpe du haut : la { $first } arrive contre la { $second }.
       *[other] Retourne les { $count } crêpes du haut : la { $first } arrive contre la { $second }.
    }
}
stack_play = Joue { $mv }.

stack_next_largest = { FORM($piece, "gender") ->
    [feminine] { CAPITALISE($piece) } est la plus grande des crêpes mal placées.
   *[masculine] { CAPITALISE($piece) } est le plus grand des livres mal placés.
}
stack_next_smallest = { FORM($piece, "gender") ->
    [feminine] { CAPITALISE($piece) } est la plus petite des crêpes mal placées.
   *[masculine] { CAPITALISE($piece) } est le plus petit des livres mal placés.
}
stack_next = Il faut maintenant placer { $piece }.
stack_fetch = { $end ->
    [left] Amène-le tout à gauche.
    [right] Amène-le tout à droite.
   *[top] Amène-la tout en haut.
}
stack_turn_over_at_home = { FORM($piece, "gender") ->
    [feminine] { CAPITALISE($piece) } est à sa place, mais à l’envers. Retourne-la.
   *[masculine] { CAPITALISE($piece) } est à sa place, mais à l’envers. Retourne-le.
}
stack_turn_over = { FORM($piece, "gender") ->
    [feminine] Retourne { $piece }, pour qu’elle arrive à l’endroit au prochain retournement.
   *[masculine] Retourne { $piece }, pour qu’il arrive à l’endroit au prochain retournement.
}
stack_delivered = Cela met { $piece } à sa place, pour de bon.

stack_law = { $is_burnt ->
    [yes] Toutes les dispositions le peuvent : trois retournements mettent n’importe quelle pièce à sa place, à l’endroit, sans toucher à celles qui sont au-delà.
   *[no] Toutes les dispositions le peuvent : deux retournements mettent n’importe quelle pièce à sa place sans toucher à celles qui sont au-delà.
}
