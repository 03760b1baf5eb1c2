solver_invalid_board = recibió un tablero que no es válido
solver_no_memory = el navegador no le dio tanta memoria
solver_slow_to_load = tardó demasiado en cargarse
solver_not_downloaded = no se pudo descargar; si el sitio se ha actualizado, recarga la página
solver_not_allowed = esta página no le permitió iniciarse
solver_other_release = es de otra versión; recarga la página
solver_went_silent = ya no responde, y quizá se quedó sin memoria
solver_too_many_positions = hay demasiadas posiciones que explorar
