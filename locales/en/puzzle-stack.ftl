### Stacks of pancakes and shelves of books.

toy_stack = Pancakes
toy_stack_summary = Sort the stack with only a spatula.
toy_stack_plain = Plain
toy_stack_burnt = Burnt
toy_stack_books = Books
toy_stack_titled_books = Titled books

## The board and its notation

stack_pancake = pancake { $size }
stack_book = book { $size }
stack_board_pancakes = { $count ->
    [one] A stack of { $count } pancake, top first: { $position }
   *[other] A stack of { $count } pancakes, top first: { $position }
}
stack_board_burnt = { $count ->
    [one] A stack of { $count } burnt pancake, top first, minus for burnt side up: { $position }
   *[other] A stack of { $count } burnt pancakes, top first, minus for burnt side up: { $position }
}
stack_board_books = { $count ->
    [one] A shelf of { $count } book, from the left: { $position }
   *[other] A shelf of { $count } books, from the left: { $position }
}
stack_board_titled_books = { $count ->
    [one] A shelf of { $count } titled book, from the left, minus for upside down: { $position }
   *[other] A shelf of { $count } titled books, from the left, minus for upside down: { $position }
}
stack_size_pancakes = { $count ->
    [one] { $count } pancake
   *[other] { $count } pancakes
}
stack_size_books = { $count ->
    [one] { $count } book
   *[other] { $count } books
}
stack_reading_order_pancakes = Top first; sizes may repeat
stack_reading_order_burnt = Top first, with a minus where the burnt side is up
stack_reading_order_books = Left to right; heights may repeat
stack_reading_order_titled_books = Left to right, with a minus where the title is upside down
stack_move_form_pancakes = how many pancakes to flip
stack_move_form_books = L or R and how many books, such as L3
stack_writing_moves = { $is_shelf ->
    [yes] <strong>Books:</strong> for each flip, write L or R for the end, and how many books turn.
   *[no] <strong>Pancakes:</strong> for each flip, write how many are turned over from the top.
}

## One move. Pancakes are flipped at the top, and books at the left or the right.

stack_flip = { $end ->
    [left] { $count ->
        [one] Flip the { $count } book at the left end.
       *[other] Flip the { $count } books at the left end.
    }
    [right] { $count ->
        [one] Flip the { $count } book at the right end.
       *[other] Flip the { $count } books at the right end.
    }
   *[top] { $count ->
        [1] Flip the top one.
       *[other] Flip the top { $count }.
    }
}
stack_flip_to_finish = { $end ->
    [left] { $count ->
        [one] Flip the { $count } book at the left end to finish.
       *[other] Flip the { $count } books at the left end to finish.
    }
    [right] { $count ->
        [one] Flip the { $count } book at the right end to finish.
       *[other] Flip the { $count } books at the right end to finish.
    }
   *[top] { $count ->
        [1] Flip the top one to finish.
       *[other] Flip the top { $count } to finish.
    }
}
stack_flip_to_join = { $end ->
    [left] { $count ->
        [one] Flip the { $count } book at the left end, which puts { $first } next to { $second }.
       *[other] Flip the { $count } books at the left end, which puts { $first } next to { $second }.
    }
    [right] { $count ->
        [one] Flip the { $count } book at the right end, which puts { $first } next to { $second }.
       *[other] Flip the { $count } books at the right end, which puts { $first } next to { $second }.
    }
   *[top] { $count ->
        [1] Flip the top one, which puts { $first } next to { $second }.
       *[other] Flip the top { $count }, which puts { $first } next to { $second }.
    }
}
stack_play = Play { $mv }.

## The steps of the method. $piece is a name, such as "pancake 4".

stack_next_largest = { CAPITALISE($piece) } is the largest one out of place.
stack_next_smallest = { CAPITALISE($piece) } is the smallest one out of place.
stack_next = { CAPITALISE($piece) } is the next to put in place.
stack_fetch = { $end ->
    [left] Bring it to the left end.
    [right] Bring it to the right end.
   *[top] Bring it to the top.
}
stack_turn_over_at_home = { CAPITALISE($piece) } is in its place but the wrong way up. Turn it over.
stack_turn_over = Turn { $piece } over, so that the next flip lands it the right way up.
stack_delivered = That takes { $piece } to its place, where it stays.

## Why every position can be solved

stack_law = { $is_burnt ->
    [yes] Every arrangement can: three flips put any piece in its place, right way up, and leave those beyond it alone.
   *[no] Every arrangement can: two flips put any piece in its place and leave those beyond it alone.
}
