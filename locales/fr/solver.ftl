solver_invalid_board = il a reçu un plateau non valide
solver_no_memory = le navigateur a refusé de donner autant de mémoire
solver_slow_to_load = il a mis trop de temps à se charger
solver_not_downloaded = il n’a pas pu être téléchargé ; si le site a été mis à jour, il faut recharger la page
solver_not_allowed = cette page ne l’a pas laissé démarrer
solver_other_release = il vient d’une autre version ; il faut recharger la page
solver_went_silent = il ne répond plus, peut-être par manque de mémoire
solver_too_many_positions = il y a trop de positions à explorer
