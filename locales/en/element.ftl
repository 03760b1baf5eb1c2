### <permuzzle-board>, and the engine for scripts.

element_steps = Steps
element_looking_for_solution = Looking for the solution…
element_back_to_topic = Back to { $topic }
element_no_code = Its code could not be loaded: { $why }

## What the author of a page is told about a mistake. Attributes and their values stay as they are.

element_cannot_be_shown = This puzzle cannot be shown. { $why }
element_no_puzzle = it needs a puzzle, such as pancakes or fifteen
element_bad_controls = the controls must be full, basic, board, player, none or strip
element_bad_theme = the theme must be auto, light or dark
element_no_language = This puzzle is in English, because its language "{ $code }" could not be loaded.
element_bad_solution = the solution must be method, fast or optimal, not "{ $text }"
element_solution_and_steps = it has both a solution and a list of steps, and can show only one
element_bad_topic = { $puzzle } has no topic "{ $text }" to explore; it has { $topics }
element_bad_topic_input = the topic cannot take { $name }="{ $text }"
element_topic_needs_board = the topic cannot use this position; leave it out, or give one like { $example }
element_bad_link = a link to this puzzle has data-{ $kind }="{ $text }", which must be a number from { $least } to { $most }
element_no_steps = a link to this puzzle has data-step, but there is no list of steps
element_misspelt = This puzzle has no attribute "{ $name }". Did you mean "{ $meant }"?
library_no_position = the game needs a position
library_bad_theme = the theme must be light or dark
element_bad_seconds = seconds must be a number, 0 or more
element_no_answer = the solver gave no answer
