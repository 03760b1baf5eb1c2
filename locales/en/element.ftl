### What <permuzzle-board> tells the author of a page about a mistake. Attributes' values stay as they are.

element_cannot_be_shown = This puzzle cannot be shown. { $why }
element_no_puzzle = it needs a puzzle, such as pancakes or fifteen
element_bad_controls = the controls must be full, board, player or none
element_bad_theme = the theme must be auto, light or dark
element_bad_seconds = seconds must be a number, 0 or more
element_no_answer = the solver gave no answer
