home_tagline = Elige un rompecabezas. Mézclalo, ordénalo o mira cómo se hace.
home_lesson_name = Lección o cifras
home_go = Ir
home_continue_game = Sigue con tu partida
home_recent_games = Tus últimas partidas
home_articles = Artículos con rompecabezas interactivos, como los que puedes poner en tu blog
home_article_beads = Cómo invertir una fila de perlas
home_article_tiles = Por qué no se pueden intercambiar el 14 y el 15
home_article_pancakes = Los números de panqueques
home_article_backspin = Cómo resolver el disco de dos caras
home_article_custom = Dos triángulos y sesenta posiciones
home_no_such_lesson = Esa lección no existe.
home_no_such_stack = Esas cifras no forman una posición.
home_lesson_names = Ninguna se llama «{ $typed }». Prueba con { $names }, o pega el enlace de una lección.

puzzle_variants = Variantes
puzzle_other_size = Mi tamaño
explore_title = Explorar
present_button = Presentar

challenges_title = Retos
challenges_done = Hechos: { $done } de { $count }
challenges_make = Crear retos a medida

kept_delete = Eliminar
kept_deleted = Se eliminó «{ $title }».

teach_title = Para docentes
teach_introduction = Una lección es un enlace. Proyéctala, envíala y pega los códigos que entreguen tus estudiantes. No hay cuentas, y nada sale del dispositivo de nadie.
teach_room = Con toda la clase
wall_title = El mural
teach_wall = Los hallazgos de la clase se ven en el proyector, y la verdad espera hasta que la pidas.
make_title = Prepara y pasa
teach_make = Los estudiantes preparan posiciones difíciles y se retan a superar una marca.
kit_title = Kit de feria
teach_kit = Piezas, tarjetas y un cartel para imprimir, para una mesa sin pantallas.
teach_ready_lessons = Lecciones listas
teach_students_type = Los estudiantes escriben: { $name }
teach_your_lessons = Tus lecciones
teach_build = Crear una lección
teach_open_file = Abrir un archivo de lección
teach_challenge_count = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
teach_with_results = Con resultados · { $detail }
backup_heading = Copia de seguridad
backup_advice = Tus lecciones, resultados y murales están solo en este navegador. Una copia de seguridad es un archivo con todo, incluidos los nombres de los estudiantes. Al restaurarla se añade a lo que hay aquí, sin quitar nada.
backup_button = Hacer una copia
backup_restore = Restaurar
backup_file_name = Permuzzle copia { $day }
backup_last = Última copia: { $time }
backup_never = Nunca se hizo una copia desde este navegador.
backup_restored = Copia restaurada. Lecciones añadidas: { $lessons }. Códigos añadidos: { $codes }.
backup_restored_walls = Clases con murales añadidas: { $classes }.
backup_bad_walls = los murales de una clase están dañados o son de una versión posterior
backup_refused = No se puede restaurar esa copia.
teach_offline_heading = Sin conexión
teach_offline = Tras una visita, esta página funciona sin conexión y tu navegador puede instalarla. Para una memoria USB:

one_file_download = Descargar la app en un solo archivo
one_file_downloading = Descargando…
one_file_offline = No se pudo descargar el archivo porque no hay acceso al sitio. Quizá no tengas conexión: conéctate a una red y vuelve a intentarlo.
one_file_missing = No se pudo descargar el archivo porque este sitio no lo tiene ahora. Inténtalo más tarde.
one_file_other_page = No se pudo descargar el archivo porque la red envió otra página en su lugar. Inicia sesión en la red si te lo pide y vuelve a intentarlo.
more_title = Más
more_help = Pedir ayuda
more_look_back = Repasar los movimientos
more_play_another = Jugar a otra cosa
more_show = Mostrar y explorar
more_settings = Ajustes
more_sound = Sonido
more_timer = Cronómetro
path_link = Niveles
best_new = ¡Nuevo récord en este tamaño!
best_so_far = Tu récord con una mezcla así: { $moves }
