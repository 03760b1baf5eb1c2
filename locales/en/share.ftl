### The Share dialog.

share_title = Share
share_as = Share as
share_link = Link
share_challenge = Challenge
share_script = Script
share_frame = Iframe
share_markdown = Markdown
share_picture = Picture
share_part = Position
share_with_moves = With the moves
share_start = The start
share_now = As it is now
share_html = HTML
share_preview = Preview

## A challenge for a friend.

share_challenge_title = A challenge for you
share_challenge_prompt = Can you do it? In how few moves?
share_challenge_advice = Your friend gets this position with no hints, and sees the fewest moves only after solving it. To build one of your own, use <strong>Set up</strong> first.
share_for_authors = For your own page…
friend_with_help = Play it with help

## Any figure.

share_source = Moves to show
share_source_game = The game's, if it has any
share_source_steps = My own steps, with captions
share_source_method = The step-by-step solution
share_source_fast = A fast solution
share_source_optimal = The shortest solution
share_no_solution = this position cannot be solved, so there is no solution to show
share_labels = Labels, smallest piece first: A, B, C
share_highlight = Pieces to highlight
share_blocks = Beads in a block
share_sequences = Buttons: name = moves; name = moves
share_unnamed_sequence = each button needs a name, an equals sign and its moves
share_step = Step { $number }
share_step_moves = Moves
share_step_highlight = Highlight
share_step_caption = Caption
share_add_step = Add a step
share_remove_step = Remove step { $number }
share_put_step_back = Put the removed step back
share_put_earlier_steps_back = Put back the steps for the earlier game

## An embed.

share_controls = Controls
share_controls_full = All
share_controls_basic = Basic
share_controls_board = Board
share_controls_player = Stepper
share_controls_none = Figure
share_controls_strip = Strip
share_theme = Theme
share_theme_auto = Reader's
share_theme_light = Light
share_theme_dark = Dark
share_autoplay = The moves
share_autoplay_off = Wait
share_autoplay_on = Play by themselves
share_topic = Explore topic
share_no_topic = None
# It is shown where the script cannot run.
share_fallback_link = Play this puzzle

## A picture.

share_kind = Kind
share_png = PNG
share_svg = SVG
share_steps_png = Steps, PNG
share_steps_svg = Steps, SVG
share_gif = Animated GIF
share_download = Download { $file }
share_alt_text = Alt text
share_drawing = Drawing
share_needs_moves = This picture needs moves. Make some, or press Solve, and share it with the moves.
share_gif_limit = A GIF is limited to { $limit } moves.
share_gif_too_long = A GIF is limited to { $limit } moves, and this game has { NUMBER($count) }. The steps can show more.
share_cannot_draw = The browser would not draw this picture. SVG needs no drawing.
