### What is said about a picture, and what is written on an exported one.

## How to play each puzzle by hand, and with the keyboard.

tip_pancakes = Tap a pancake, or drag it up, to flip it and all those above it.
keys_pancakes = Up and Down move the spatula. Enter flips.
tip_tiles = Tap or drag any tile in line with the gap to slide it.
keys_tiles = Each arrow key slides a tile that way.
tip_oval = Drag the beads round the track. Tap the turntable to flip the ones on it.
tip_line = Drag the turntable along the track. Tap it to flip the beads on it.
keys_beads = The arrow keys slide. Enter flips.
tip_books = Drag a book toward either end, or tap a tab, to flip the books from there to that end.
keys_books = Left and Right choose a book, Up and Down the end. Enter flips.
tip_backspin = Tap a ball beside the hole, or one on the other face that is as far from the edge. Drag a face to turn it.
tip_backspin_close_up = Tap a ball to move it into the hole. Tap the small face to turn the toy over.
keys_backspin = Left and Right turn the disk. Enter pushes the marked ball through. Up and Down slide a ball beside the hole.

## A move of the beads as it is made on the toy.

instruction_places = { $count ->
    [one] { $count } place
   *[other] { $count } places
} { $way ->
    [left] to the left
    [right] to the right
    [up] up
    [down] down
    [clockwise] clockwise
   *[anticlockwise] anticlockwise
}
instruction_turn = Turn, with no slide: { $beads } are on the turntable.
instruction_slide_beads = Slide the beads { $places }, until { $beads } are on the turntable, then turn.
instruction_slide_turntable = Slide the turntable { $places }, until { $beads } are on it, then turn.

## Descriptions for a screen reader. $start and $end describe positions.

picture_game = { $start }. After { $moves } it is { $end }.
picture_solved_game = { $start }. After { $moves } it is solved.
# "3 flips (2, 3, 4)"
picture_listed_moves = { $count } ({ $list })
picture_on_turntable = On the turntable: { $beads }.
# "A17, in the white arc"
picture_slot = { $slot }, in the { $area }
picture_hole_facing_ball = The hole is { $hole }, facing { $colour } at { $ball }.
picture_hole_facing_nothing = The hole is { $hole }, facing no ball.

## The captions of a strip of steps. $number is the step's, and $notation is the move as it is written.

figure_start = Start
figure_flip = { $number }. Flip { $notation }
figure_slide = { $number }. Slide { $notation }
figure_slide_way = { $way ->
    [U] { $number }. Slide up
    [D] { $number }. Slide down
    [L] { $number }. Slide left
   *[R] { $number }. Slide right
}
figure_move = { $number }. { $notation }
figure_after = After { $moves }
figure_step = { $number }. { $caption }

## Mistakes in an author's steps.

steps_too_many = a figure is limited to { $limit } steps
steps_mistake = in step { $number }: { $why }
steps_too_long = the moves of a step are limited to { NUMBER($limit) } characters
highlight_too_long = a highlight is limited to { NUMBER($limit) } characters
highlight_no_piece = there is no piece "{ $name }" to highlight

## What is drawn on the pieces.

# Ten short words, with spaces between: one for the spine of each book.
book_titles = ODES MAPS TREES POEMS STARS FABLES NIGHT RIVERS OCEANS PUZZLES
