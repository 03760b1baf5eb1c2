### A lesson's pages. $number is a challenge's, from 1.

lesson_empty = This lesson has no challenges yet.
lesson_tabs = Lesson
lesson_tab_notes = Notes
lesson_tab_build = Build
lesson_tab_send = Send out
lesson_tab_worksheet = Worksheet
lesson_tab_student = Student's view

## Build.

builder_title = Title
builder_allow = Students may see
builder_allow_hints = Hints
builder_allow_solver = The solver
builder_allow_minimum = The minimum
builder_card_heading = { $number }. { $toy }
builder_change = Change challenge { $number }
builder_move_up = Move challenge { $number } up
builder_move_down = Move challenge { $number } down
builder_remove = Remove challenge { $number }
builder_prompt = Prompt { $number }
builder_prompt_placeholder = A prompt for the students, if you like
builder_add = Add a challenge
builder_save_file = Save as a file
builder_copied = Another tab has changed the same part of this lesson, so this one is now a copy. Both are under Your lessons.
builder_refused = { $why } The excess is not saved, but everything else is.
builder_first_advice = Add positions from any of the puzzles: typed, made to order, or from the ready challenges. Then <strong>Send out</strong> gives a link and a QR code.
builder_advice = The lesson is kept in this browser as you go, and in this page's address. It may have up to { $limit } challenges.

## Send out.

send_qr_code = QR code of the link
send_too_long = This link is past the 2,953 characters that a QR code can hold. Send the link or the file, or shorten the prompts.
# The site's address follows the first of these in large type, and the lesson's name the second.
send_go_to = On a laptop, go to
send_type_name = and type the lesson name
send_advice = The link holds the whole lesson, so there is nothing to sign in to. When students finish, <strong>Hand in</strong> gives each a code for you to paste under <strong>Results</strong>.

## Results.

results_title = Results
results_paste = Paste the students' codes, with any text round them
results_none = No codes yet. They begin with PZ1-, and students get them from Hand in.
results_hand_ins =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
results_checked = { $hand_ins }, checked by replay.
results_checked_and_refused =
    { $refused ->
        [one] { $hand_ins }, checked by replay; { $refused } code flagged.
       *[other] { $hand_ins }, checked by replay; { $refused } codes flagged.
    }
results_refused_code = Line { $line }, <bdi dir="auto">“{ $excerpt }”</bdi>: { $why }.
results_delete = Delete these results
results_deleted = The results are deleted.
results_kept = The codes, and so the names in them, stay in this browser until you delete them.
results_export = Export CSV
results_file_name = { $title } results
results_column = No. { $number }
results_column_with_minimum =
    No. { $number }
    minimum { $count }
results_column_with_best_known =
    No. { $number }
    best known { $count }
results_column_impossible =
    No. { $number }
    impossible
results_mark_over = { $count } (+{ $over })
results_right_call = right call
results_wrong_call = wrong call
results_mark_label = { $name }, challenge { $number }: { $mark }
results_perfect_mark_label = { $name }, challenge { $number }: { $mark }, perfect
results_replay = Replay { $name }
results_legend = A number is the moves taken, with any over the minimum. A star cannot be bettered. Press a name or an answer to replay it.
# The marks round the name keep one that runs from right to left from reordering the rest.
results_replay_heading = { $number } of { $count } · { "\u2068" }{ $name }{ "\u2069" }
results_replay_unsolved_heading = { $number } of { $count } · { "\u2068" }{ $name }{ "\u2069" } · { $outcome }

## On paper.

paper_print = Print
paper_solving = Preparing…
paper_progress = Challenges ready
paper_too_large = A sheet is limited to { NUMBER($limit) } pieces in all, and this lesson has { NUMBER($count) }. Use fewer or smaller challenges.
paper_name = Name: ______________________
paper_number = { $number }.
paper_impossible_because = ☐ It is impossible, because:
paper_answer_key = Answer key
paper_notes = Teacher's notes
paper_no_notes = Only the ready lessons have notes.

## The student's view.

student_link_to_do = Challenge { $number }, to do
student_link_done = Challenge { $number }, done
student_link_perfect = Challenge { $number }, perfect
student_prompt = Reach the goal in as few moves as you can.
student_prompt_or_impossible = Reach the goal, or say that it is impossible.
student_call_impossible = It is impossible
student_show_minimum = Show the minimum (a hint)
student_best = Your best: { $count }
student_right_call = Rightly called impossible
student_back_to_builder = Back to the builder
student_next = Next
student_finish = Finish

students_unnamed = No name yet
students_change = Change student
students_title = Whose work is this?
students_others = Others who have used this device
students_other = { "\u2068" }{ $name }{ "\u2069" }: { $done } of { $count } done
students_new = Start as a new student
students_advice = Each student's work is kept apart, and can be opened again here.

hand_in_title = Hand in
hand_in_introduction = You have done <strong>{ $done } of { $count }</strong>. Your code holds your name and your best moves. Give it to your teacher: this page sends nothing.
hand_in_name = Your name
hand_in_needs_name = Type a name to get your code. A nickname will do.
hand_in_code = Your code
hand_in_start_afresh = Start afresh, for the next student
hand_in_keep = Keep my work
hand_in_erase = Erase my work on this lesson
