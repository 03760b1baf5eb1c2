### Make and pass.

make_prompt = Make a hard one for a partner.
make_how = Tap two pieces to swap them, or drag one.
make_solve = Solve it myself
make_set_count = Now solve it, to set a count.
make_change = Change it
make_your_own = Make your own

## Passing it on.

pass_title = Pass it on
pass_count = The count to beat: { $moves }
pass_same_device = My partner plays on this device
pass_digits = Your partner can type these on the home page:
pass_to_wall = For the wall
pass_wall_advice = Hold this up to the wall's camera, or call it out.
pass_wall_code = QR code for the wall
pass_too_long = This is too long for a QR code.

## The partner's try.

duel_prompt = Your partner did this in { $moves }. Can you match that, or beat it?
duel_beaten = You beat it!
duel_matched = You matched it!
duel_show_minimum = Show the minimum
