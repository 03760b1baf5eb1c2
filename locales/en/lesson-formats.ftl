### Lessons, their formats and their marking: crates/lessons. $moves is a count, such as "3 flips".

lesson_untitled = Untitled lesson

## Why a lesson, saved work or a code was refused. Each is a clause.

lesson_error_newer = it is in format { $version }, from a later release; reload the page to get that
lesson_error_no_version = it has no format version, so it is not a Permuzzle lesson, or is damaged
lesson_error_cut_short =
    { $stated ->
        [one] it has { $found } of its { $stated } challenge, so it was cut short; copy all of it
       *[other] it has { $found } of its { $stated } challenges, so it was cut short; copy all of it
    }
lesson_error_no_end = it does not finish with "&end", so it was cut short; copy all of it
lesson_error_unpacked = it unpacks to more than the limit of { $megabytes } MB
lesson_error_large_challenge = challenge { $number } is past a limit: { $characters } characters in any text but the prompt, { $choices } choices, or { $others } other positions
lesson_error_other_pieces = in challenge { $number }, one of the other positions has different pieces
lesson_error_bad_field = "{ $field }" in challenge { $number } cannot be read ({ $why })
lesson_error_unknown_field = there is no field called "{ $field }"; the fields are { $known }
lesson_error_is_backup = it is a backup; restore it under For teachers
lesson_error_not_a_backup = it is not a Permuzzle backup
lesson_error_challenges = a lesson is limited to { $limit } challenges
lesson_error_title = the title is past the limit of { $limit } characters
lesson_error_prompt = the prompt of challenge { $number } is past the limit of { $limit } characters
lesson_error_in_challenge = in challenge { $number }, { $why }
lesson_error_not_json = it is not valid JSON ({ $why })
lesson_error_not_a_flag = "{ $field }" must be true or false
lesson_error_not_a_list = "{ $field }" must be a list
lesson_error_not_text = "{ $field }" must be text
lesson_error_not_text_in_challenge = "{ $field }" in challenge { $number } must be text
lesson_error_damaged = it is damaged
lesson_error_name = a name is limited to { $limit } characters
lesson_error_codes = there are more codes than the limit of { $limit }
code_error_damaged = this code is damaged: ask for it again
code_error_other_lesson = this code, from { $name }, is for another lesson, or for a version of this one that this browser has not kept
code_error_newer = this code is from a later release: reload the page

## What a teacher is told of an attempt.

column_removed = { $number } (removed)
hand_in_joined = best of { $count } codes
hand_in_numbered = { $name } ({ $number })
hand_in_same_name = same name as { $other }, but other work
hand_in_same_work = same work as { $other }, under another name
outcome_not_given = not in their version
outcome_untried = not tried
outcome_unfinished = unfinished
outcome_solved = solved
outcome_over_limit = over the limit
outcome_right = right
outcome_wrong = wrong
outcome_answered = answered
outcome_checking = checking…
outcome_unchecked = not checked
outcome_right_call = rightly called impossible
outcome_wrong_call = wrongly called impossible
summary_solved = solved in { $moves }
attempt_with_hints = with hints
attempt_hints_played = hints made moves
attempt_saw_solver = saw the solver
attempt_first_called_impossible = first called it impossible

## What the student is told: a heading, and a sentence under it.

praise_well_spotted = Well spotted!
praise_right_call = No moves lead to the goal.
praise_not_so_fast = Not so fast.
praise_wrong_call = This one can be done. Keep going!
praise_nearly = Nearly!
praise_over_limit = That took { $moves }, which is over the limit. Reset, and look for a short cut.
praise_perfect = Perfect!
praise_unbeatable = Nobody can beat { $moves }.
praise_brilliant = Brilliant!
praise_beats_best = With { $moves } you beat the best known.
praise_excellent = Excellent!
praise_equals_best = With { $moves } you equal the best known.
praise_well_done = Well done!
praise_try_fewer = Can you do it in fewer than { $moves }?
praise_solved = You did it in { $moves }.

## The spreadsheet of results. $number is a challenge's.

csv_name = Name
csv_score = Score
csv_done = Done
csv_perfect = Perfect
csv_result = Result { $number }
csv_mark = Mark { $number }
csv_moves = Moves { $number }
csv_answer = Answer { $number }
csv_minimum = Minimum { $number }
csv_note = Note { $number }
csv_problem = Problem
csv_best_known = best known { $count }
csv_refused_code = Line { $line } ({ $excerpt }): { $why }
