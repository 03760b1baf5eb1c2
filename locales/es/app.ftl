app_name = Permuzzle
app_tab_title = { $page } · Permuzzle
number_of_count = { $number } de { $count }
made_to_order = A medida
dialog_close = Cerrar
try_again = Reintentar
part_loading = Cargando…
part_not_loaded_title = No se ha cargado
part_not_loaded = No se pudo cargar esta parte de Permuzzle. Comprueba la red e inténtalo de nuevo. Si el sitio se ha actualizado, recarga la página.
published_none = Esta copia de Permuzzle solo está en este equipo, así que nadie más puede abrir un enlace a ella. Un archivo o una imagen funcionan en cualquier parte. Para los enlaces, indica la dirección de una copia en la web.
published_in_use = Los enlaces llevan a la copia de { $address }
published_address = Dirección de una copia publicada
published_use = Usarla
published_refused = Esa no es una dirección web que otras personas puedan abrir. Cópiala de la barra de direcciones de la copia publicada.

header_to_home = Permuzzle: todos los rompecabezas
header_to_courses = Permuzzle: todos los caminos
header_to_levels = Permuzzle: el mapa
header_to_teach = Permuzzle: para docentes

notice_bad_link = Este enlace tiene un error.
notice_unclear_link = La posición de este enlace no está clara, así que el tablero se ha mezclado al azar.
notice_bad_lesson = No se puede abrir esta lección.
notice_bad_lesson_file = Ese archivo no se puede abrir como lección.
notice_kept_lesson = Esta es la lección tal como se guardó aquí por última vez. El enlace traía otra versión.
notice_open_older = Abrir esa versión como copia
notice_dismiss = Cerrar aviso

file_too_large = el archivo supera el límite de { $megabytes } MB
file_unreadable = no se pudo leer el archivo
file_not_text = el archivo no es de texto sin formato; guárdalo como texto o CSV
storage_cannot_save = Este navegador no puede guardar ahora: su almacenamiento está bloqueado o lleno. Puedes seguir, pero si recargas o cierras esta pestaña perderás el trabajo nuevo.
storage_damaged = Parte del trabajo guardado no se pudo leer y se ha apartado. El resto está a salvo.
copy = Copiar
copy_label = Copiar: { $what }
copy_done = Copiado.
copy_refused = El navegador no permitió copiarlo. Ya está seleccionado: pulsa Ctrl+C o ⌘C.

minimum_pending = Buscando el camino más corto…
minimum_impossible = Imposible
minimum_too_large = Hay demasiadas posiciones para buscar solo con estos movimientos
minimum_failed = El solucionador se detuvo, así que no se conoce el mínimo
minimum_retry = El solucionador se detuvo antes de terminar.
minimum_proved = Mínimo posible: { $moves }
minimum_best_known = Mejor marca conocida: { $moves }

keys_title = Teclas
keys_anywhere = En cualquier parte
keys_anywhere_list = Tab pasa del tablero a los botones. P presenta. ? muestra esta hoja. Esc la cierra.
keys_playing = Al jugar
keys_playing_list = H da una pista. Ctrl+Z deshace y Ctrl+Y rehace (⌘ en Mac). La barra espaciadora hace lo mismo que Enter.
keys_books_heading = Libros
keys_presenting = Al presentar
keys_presenting_list = Av Pág, Derecha, Abajo o la barra espaciadora: el siguiente movimiento, luego la respuesta y las comparaciones, y luego el siguiente reto o tema de Explorar. Re Pág, Izquierda o Arriba: atrás. R, B o el punto revelan. C compara. Mayús con una flecha mueve en el tablero. Esc sale. Una cifra toma una posición de la clase.
keys_letter_shortcuts = Usar letras sueltas como atajos

language_title = Idioma
language_machine_translated = Todos los idiomas, salvo el inglés, son traducciones automáticas que nadie ha revisado.
language_how_to_correct = Para corregir un error, cambia esa frase en la carpeta <code>locales</code> del código fuente de Permuzzle. Allí, <code>docs/translating.md</code> explica cómo.
language_not_loaded = No se pudo cargar ese idioma. La primera vez hace falta conexión.
language_of_link = Idioma del enlace
language_of_reader = El de cada persona
start_description = Juega y resuelve Top Spin, fichas deslizantes, pilas de panqueques y Backspin.
start_loading = Permuzzle se está cargando.
start_advice = Si este mensaje no desaparece, recarga la página. Permuzzle necesita JavaScript y uno de estos navegadores o uno posterior: { $browsers }.
start_old_browser = Este navegador es demasiado antiguo para Permuzzle. Los más antiguos que sirven son: { $browsers }.
start_no_wasm = Permuzzle necesita WebAssembly, que está desactivado o bloqueado en este navegador.
start_not_downloaded = No se pudo descargar Permuzzle. Comprueba la red y recarga la página.
