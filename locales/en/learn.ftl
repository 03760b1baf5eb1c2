### The pages of the courses. Each course's own words are in course-*.ftl.

learn_title = Learn
learn_heading = Learn to solve it yourself
learn_introduction = Each level is one idea: try it, see why it works, and practise. It all works on the real toys too.
learn_home_link = Learn to solve
learn_continue = Continue: { $level }
learn_unknown = there is no course or level called "{ $name }"
learn_levels_done = { $done } of { $count } levels done

learn_course_title = Learn { $course }
learn_level_done = Done
learn_level_next = Next
learn_course_done = You did it! You can solve this one on your own.
learn_play = Play { $toy }
learn_another_course = Learn another
learn_sequences = Your tricks

learn_steps = Steps
learn_step_link = { $is_done ->
    [yes] Step { $number }, done
   *[no] Step { $number }
}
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
