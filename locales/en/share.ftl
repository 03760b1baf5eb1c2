### The Share dialog.

share_title = Share
share_as = Share as
share_link = Link
share_challenge = Challenge
share_script = Script
share_frame = Iframe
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
share_challenge_advice = Your friend gets this position with no hints and no solver. To build one of your own, use <strong>Arrange</strong> or <strong>Set up</strong> first.

## An embed.

share_controls = Controls
share_controls_full = All
share_controls_board = Board
share_controls_player = Stepper
share_controls_none = Figure
share_theme = Theme
share_theme_auto = Reader's
share_theme_light = Light
share_theme_dark = Dark
share_autoplay = The moves
share_autoplay_off = Wait
share_autoplay_on = Play by themselves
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
