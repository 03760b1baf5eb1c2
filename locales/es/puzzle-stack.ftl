toy_stack = Panqueques
toy_stack_summary = Ordena la pila solo con una espátula.
toy_stack_plain = Normales
toy_stack_burnt = Quemados
toy_stack_books = Libros
toy_stack_titled_books = Con título

stack_pancake = el panqueque { $size }
    .short = el { $size }
stack_book = el libro { $size }
    .short = el { $size }
stack_board_pancakes = { $count ->
    [one] Una pila de { $count } panqueque, desde arriba: { $position }
   *[other] Una pila de { $count } panqueques, desde arriba: { $position }
}
stack_board_burnt = { $count ->
    [one] Una pila de { $count } panqueque quemado, desde arriba, con signo menos si el lado quemado está hacia arriba: { $position }
   *[other] Una pila de { $count } panqueques quemados, desde arriba, con signo menos si el lado quemado está hacia arriba: { $position }
}
stack_board_books = { $count ->
    [one] Un estante con { $count } libro, desde la izquierda: { $position }
   *[other] Un estante con { $count } libros, desde la izquierda: { $position }
}
stack_board_titled_books = { $count ->
    [one] Un estante con { $count } libro con título, desde la izquierda, con signo menos si está al revés: { $position }
   *[other] Un estante con { $count } libros con título, desde la izquierda, con signo menos si están al revés: { $position }
}
stack_size_pancakes = { $count ->
    [one] { $count } panqueque
   *[other] { $count } panqueques
}
stack_size_books = { $count ->
    [one] { $count } libro
   *[other] { $count } libros
}
stack_reading_order_pancakes = Desde arriba; los tamaños pueden repetirse
stack_reading_order_burnt = Desde arriba, con un signo menos si el lado quemado está hacia arriba
stack_reading_order_books = De izquierda a derecha; las alturas pueden repetirse
stack_reading_order_titled_books = De izquierda a derecha, con un signo menos si el título está al revés
stack_move_form_pancakes = cuántos panqueques se voltean
stack_move_form_books = L o R y cuántos libros, como L3
stack_writing_moves = { $is_shelf ->
    [yes] <strong>Libros:</strong> en cada volteo, escribe el extremo, L (izquierdo) o R (derecho), y cuántos libros se voltean.
   *[no] <strong>Panqueques:</strong> en cada volteo, escribe cuántos se voltean desde arriba.
}

stack_flip = { $end ->
    [left] { $count ->
        [one] Voltea el libro del extremo izquierdo.
       *[other] Voltea los { $count } libros del extremo izquierdo.
    }
    [right] { $count ->
        [one] Voltea el libro del extremo derecho.
       *[other] Voltea los { $count } libros del extremo derecho.
    }
   *[top] { $count ->
        [1] Voltea el de arriba.
       *[other] Voltea los { $count } de arriba.
    }
}
stack_flip_to_finish = { $end ->
    [left] { $count ->
        [one] Para terminar, voltea el libro del extremo izquierdo.
       *[other] Para terminar, voltea los { $count } libros del extremo izquierdo.
    }
    [right] { $count ->
        [one] Para terminar, voltea el libro del extremo derecho.
       *[other] Para terminar, voltea los { $count } libros del extremo derecho.
    }
   *[top] { $count ->
        [1] Para terminar, voltea el de arriba.
       *[other] Para terminar, voltea los { $count } de arriba.
    }
}
stack_flip_to_join = { $end ->
    [left] { $count ->
        [one] Voltea el libro del extremo izquierdo: así el { $first } queda junto al { $second }.
       *[other] Voltea los { $count } libros del extremo izquierdo: así el { $first } queda junto al { $second }.
    }
    [right] { $count ->
        [one] Voltea el libro del extremo derecho: así el { $first } queda junto al { $second }.
       *[other] Voltea los { $count } libros del extremo derecho: así el { $first } queda junto al { $second }.
    }
   *[top] { $count ->
        [1] Voltea el de arriba: así el { $first } queda junto al { $second }.
       *[other] Voltea los { $count } de arriba: así el { $first } queda junto al { $second }.
    }
}
stack_play = Haz { $mv }.

stack_next_largest = { CAPITALISE($piece) } es el más grande de los que están fuera de su sitio.
stack_next_smallest = { CAPITALISE($piece) } es el más pequeño de los que están fuera de su sitio.
stack_next = { CAPITALISE($piece) } es el siguiente que hay que colocar.
stack_fetch = { $end ->
    [left] Llévalo al extremo izquierdo.
    [right] Llévalo al extremo derecho.
   *[top] Llévalo arriba.
}
stack_turn_over_at_home = { CAPITALISE($piece) } está en su sitio, pero al revés. Dale la vuelta.
stack_turn_over = Voltea solo { $piece }, para que el siguiente volteo lo deje bien orientado.
stack_delivered = Así { $piece } llega a su sitio, y ahí se queda.

stack_law = { $is_burnt ->
    [yes] Se puede desde cualquier ordenación: tres volteos ponen cualquier pieza en su sitio, bien orientada, sin tocar las que están más allá.
   *[no] Se puede desde cualquier ordenación: dos volteos ponen cualquier pieza en su sitio sin tocar las que están más allá.
}
