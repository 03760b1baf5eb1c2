### Home, a puzzle's page, Challenges and For teachers.

home_tagline = Pick a puzzle. Mix it up, put it right, or watch how it is done.
home_lesson_name = Lesson name or digits
home_go = Go
home_continue_game = Continue your game
home_recent_games = Your recent games
home_articles = Articles with live puzzles, as you can put in your own blog
home_article_beads = Turning a line of beads round
home_article_tiles = Why 14 and 15 cannot be swapped
home_article_pancakes = Pancake numbers
home_article_backspin = Solving the two-sided disk
home_article_custom = Two triangles and sixty positions
home_no_such_lesson = No such lesson.
home_no_such_stack = Those digits make no position.
home_lesson_names = None is called "{ $typed }". Try { $names }, or paste a lesson's link.

puzzle_variants = Variants
puzzle_other_size = My size
explore_title = Explore
present_button = Present

challenges_title = Challenges
challenges_done = { $done } of { $count } done
challenges_make = Make some to order

kept_delete = Delete
kept_deleted = “{ $title }” is deleted.

teach_title = For teachers
teach_introduction = A lesson is a link. Show it on the projector, send it out, and paste in the codes that students hand in. There are no accounts, and nothing leaves anyone's device.
teach_room = With the whole room
wall_title = The wall
teach_wall = The class's finds go up on the projector, and the truth waits until you ask.
make_title = Make and pass
teach_make = Students build hard positions, and dare each other to beat a count.
kit_title = Festival kit
teach_kit = Pieces, cards and a sign to print, for a table with no screens.
teach_ready_lessons = Ready lessons
teach_students_type = Students type: { $name }
teach_your_lessons = Your lessons
teach_build = Build a lesson
teach_open_file = Open a lesson file
teach_challenge_count =
    { $count ->
        [one] { $count } challenge
       *[other] { $count } challenges
    }
teach_with_results = With results · { $detail }
backup_heading = Backup
backup_advice = Your lessons, results and walls are only in this browser. A backup is one file with all of them, students' names included. Restoring one adds to what is here, and removes nothing.
backup_button = Back up
backup_restore = Restore
backup_file_name = Permuzzle backup { $day }
backup_last = Last backed up: { $time }
backup_never = Never backed up from this browser.
backup_restored = The backup is restored. Lessons added: { $lessons }. Codes added: { $codes }.
backup_restored_walls = Classes with walls added: { $classes }.
backup_bad_walls = a class's walls in it are damaged, or are from a later release
backup_refused = That backup cannot be restored.
teach_offline_heading = With no network
teach_offline = After one visit this page works offline, and your browser can install it. For a USB stick:

one_file_download = Download the app as one file
one_file_downloading = Downloading…
one_file_offline = The file could not be downloaded, because the site cannot be reached. You may be offline: connect to a network, and try again.
one_file_missing = The file could not be downloaded, because this site does not have it just now. Try again later.
one_file_other_page = The file could not be downloaded, because the network sent another page in its place. Sign in to the network if it asks you to, and try again.

## The menu on the play screen, and its groups.

more_title = More
more_help = Get help
more_look_back = Go through the moves
more_play_another = Play something else
more_show = Show and explore
more_settings = Settings
more_sound = Sound
more_timer = Timer
path_link = Levels

## A personal best, which is of scrambles with the same pieces.

best_new = A new best for this size!
best_so_far = Your best on such a scramble: { $moves }
