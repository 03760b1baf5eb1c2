### What many of the app's pages share. $moves is a count, such as "3 flips".

app_name = Permuzzle
app_tab_title = { $page } · Permuzzle
number_of_count = { $number } of { $count }
made_to_order = Made to order
dialog_close = Close
try_again = Try again
part_loading = Loading…
part_not_loaded_title = Not loaded
part_not_loaded = This part of Permuzzle could not be loaded. Check the network and try again. If the site has been updated, reload the page.
published_none = This copy of Permuzzle is only on this computer, so nobody else can open a link to it. A file or a picture works anywhere. For links, give the address of a copy on the web.
published_in_use = Links lead to the copy at { $address }
published_address = Address of a published copy
published_use = Use it
published_refused = That is not a web address that other people could open. Copy it from the address bar of the published copy.

## Where the logo leads.

header_to_home = Permuzzle: all puzzles
header_to_courses = Permuzzle: all paths
header_to_levels = Permuzzle: the map
header_to_teach = Permuzzle: for teachers

## The banner across the top. A sentence with the cause follows each heading.

notice_bad_link = This link has a mistake.
notice_unclear_link = This link's position is not clear, so the board is a scramble.
notice_bad_lesson = This lesson cannot be opened.
notice_bad_lesson_file = That file cannot be opened as a lesson.
notice_kept_lesson = This is the lesson as it was last saved here. The link held another version.
notice_open_older = Open that version as a copy
notice_dismiss = Dismiss

## Files, storage and the clipboard.

file_too_large = the file is larger than the limit of { $megabytes } MB
file_unreadable = the file could not be read
file_not_text = the file is not plain text; save it as text or CSV
storage_cannot_save = This browser cannot save just now: its storage is blocked or full. You can carry on, but reloading or closing this tab will lose new work.
storage_damaged = Some saved work could not be read, and has been set aside. The rest is safe.
copy = Copy
copy_label = Copy { $what }
copy_done = Copied.
copy_refused = The browser would not copy it. It is selected: press Ctrl+C, or ⌘C.

## What is known of a board's shortest solution.

minimum_pending = Finding the shortest way…
minimum_impossible = Impossible
minimum_too_large = Too many positions to search with only these moves
minimum_failed = The solver stopped, so the minimum is not known
minimum_retry = The solver stopped before it had finished.
minimum_proved = Shortest possible: { $moves }
minimum_best_known = Best known: { $moves }

## The list of keys.

keys_title = Keys
keys_anywhere = Anywhere
keys_anywhere_list = Tab moves between the board and the buttons. P presents. ? shows this sheet. Escape closes it.
keys_playing = Playing
keys_playing_list = H gives a hint. Ctrl+Z undoes and Ctrl+Y redoes (⌘ on a Mac). The space bar does what Enter does.
keys_books_heading = Books
keys_presenting = Presenting
keys_presenting_list = Page Down, Right, Down or the space bar: the next move, then the answer and the comparisons, then the next challenge or Explore topic. Page Up, Left or Up: back. R, B or a full stop reveals. C compares. Shift with an arrow plays on the board. Escape leaves. A digit takes a position from the class.
keys_letter_shortcuts = Use single letters as shortcuts

## Languages. Each is named in its own script, in locales/languages.toml.

language_title = Language
language_machine_translated = Every language but English is a machine translation, which nobody has reviewed.
language_how_to_correct = To correct a mistake, change that sentence in the folder <code>locales</code> of Permuzzle's source. <code>docs/translating.md</code> there says how.
language_not_loaded = That language could not be loaded. It needs the network the first time.
language_of_link = Language of the link
language_of_reader = Each reader's own
start_description = Play and solve Top Spin, sliding tiles, pancake flipping and Backspin.
start_loading = Permuzzle is loading.
start_advice = If this message stays, reload the page. Permuzzle needs JavaScript, and one of these browsers or a later one: { $browsers }.
start_old_browser = This browser is too old for Permuzzle. The oldest that will do are: { $browsers }.
start_no_wasm = Permuzzle needs WebAssembly, which is switched off or blocked in this browser.
start_not_downloaded = Permuzzle could not be downloaded. Check the network, and reload the page.
