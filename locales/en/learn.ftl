### The pages of the courses. Each course's own words are in course-*.ftl.

learn_continue = Continue: { $level }
learn_unknown = there is no course or level called "{ $name }"

learn_level_done = Done
learn_course_done = You did it! You can solve this one on your own.
learn_sequences = Your tricks

learn_kind_try = Try it.
learn_kind_why = See why.
learn_kind_guided = Together.
learn_kind_on_request = Your turn.
learn_kind_alone = On your own.
learn_another = Another
learn_claim = It cannot be done
learn_try_first = Try a few moves first.
learn_it_can = This one can be done. Keep trying!
learn_out_of_moves = That is all the moves you have. Press Reset to try another way.
learn_right = Yes! { $because }
learn_wrong = Not quite. { $nudge }

## The paths.

learn_title = Levels and puzzles
learn_introduction = Each toy has a path: short levels that teach an idea, and puzzles that use it. It all works on the real toys too.
learn_step_of = Step { $number } of { $count }
path_puzzle = Puzzle { $number }
path_here = You are here
path_stars = { $earned } of { $count } stars
path_for_three_stars = Three stars for { $moves }.
path_free_play = Free play
path_skip = Skip ahead
path_others = Other paths, and puzzles to order

## Those who share a device.

players_title = Who is playing?
players_change = Change player
players_new = Start as a new player
players_unnamed = No name yet (stars: { $count })
players_rename = Put a name to the stars that are open now
players_name = Name for these stars

## The daily puzzle.

daily_title = Daily puzzle
daily_summary = A new one each day, the same for everyone.
daily_days = Past days
daily_result = Your result
daily_days_played = Days played: { $count }
# A date follows.
daily_from = From
daily_earlier = Earlier weeks
daily_later = Later weeks
daily_bad_date = "{ $date }" is not a day that has come, written as 2027-01-31, so this is today's puzzle
