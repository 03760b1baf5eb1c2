### Why the solver has no result. Each is a clause, in which "it" is the solver.

solver_invalid_board = it was sent a board that is not valid
solver_no_memory = the browser would not give that much memory
solver_slow_to_load = it took too long to load
solver_not_downloaded = it could not be downloaded; if the site has been updated, reload the page
solver_not_allowed = this page would not let it start
solver_other_release = it is from another release; reload the page
solver_went_silent = it no longer answers, and may have run out of memory
solver_too_many_positions = there are too many positions to search
solver_no_solution = it found no solution in the time, or none short enough to play
