course_tiles = Fichas deslizantes
course_tiles_summary = Fila por fila, con un truco para las esquinas.

course_tiles_walk = Pasea una ficha
course_tiles_walk_try = ¿Puedes llevar la ficha 1 a la esquina de arriba a la izquierda?
course_tiles_walk_ask = Una ficha acaba de dar un paso. ¿Dónde está ahora el hueco?
course_tiles_walk_choice_1 = Delante de ella
course_tiles_walk_choice_2 = Detrás de ella
course_tiles_walk_choice_3 = Puede estar en cualquier parte
course_tiles_walk_nudge = Mira los movimientos uno a uno y fíjate en el hueco cada vez que se mueve la ficha 1.
course_tiles_walk_because = El hueco se queda atrás. Para dar otro paso, rodea la ficha con el hueco hasta que vuelva a estar delante.
course_tiles_walk_practise = Lleva la ficha 1 a la esquina de arriba a la izquierda.

course_tiles_corner = La esquina
course_tiles_corner_try = La ficha 1 ya está en su sitio. ¿Puedes terminar la fila de arriba para que diga 1, 2, 3?
course_tiles_corner_ask = ¿Por qué no poner primero la ficha 2 en su sitio y luego la 3?
course_tiles_corner_choice_1 = La 3 solo podría entrar sacando la 2
course_tiles_corner_choice_2 = La 2 tiene que entrar al final
course_tiles_corner_choice_3 = Se tardaría demasiado
course_tiles_corner_nudge = Imagina que la 1 y la 2 están pegadas al tablero. Para subir la 3, el hueco tiene que estar en la esquina. ¿Cómo llegó allí?
course_tiles_corner_because = Con la 2 en su sitio, la esquina es un callejón sin salida. Así que deja la 2 en la esquina, pon la 3 debajo y deslízalas juntas a su sitio.
course_tiles_corner_practise = Termina la fila de arriba.

course_tiles_rescue = Una ficha atrapada
course_tiles_rescue_try = La ficha 2 espera en la esquina, pero la 3 está atascada a su lado. ¿Puedes terminar aun así la fila de arriba?
course_tiles_rescue_ask = La ficha 3 está atrapada junto a la 2. ¿Qué puede ayudar?
course_tiles_rescue_choice_1 = Dar vueltas y vueltas en la esquina
course_tiles_rescue_choice_2 = Apartar la 1
course_tiles_rescue_choice_3 = Llevar la 3 bien lejos y empezar de nuevo
course_tiles_rescue_nudge = Mira los movimientos uno a uno. ¿Hasta dónde baja la 3?
course_tiles_rescue_because = Dar vueltas nunca cambia el orden de las fichas de un cuadrado. Aleja la 3 dos casillas, y la esquina saldrá como siempre.
course_tiles_rescue_practise = Termina la fila de arriba. Cuidado con la trampa.

course_tiles_columns = Las dos últimas filas
course_tiles_columns_try = Quedan dos filas. ¿Puedes terminar? Prueba a meter primero las fichas 4 y 7 juntas.
course_tiles_columns_ask = ¿Por qué las dos últimas filas se hacen por columnas?
course_tiles_columns_choice_1 = Por columnas es más rápido
course_tiles_columns_choice_2 = En una sola fila, las fichas no pueden adelantarse
course_tiles_columns_choice_3 = Los números van hacia abajo
course_tiles_columns_nudge = Imagina que la 4, la 5 y la 6 ya están listas, y que la última fila dice 8, 7.
course_tiles_columns_because = Por eso, haz el truco de la esquina de lado: deja la 4 donde va la 7, pon la 7 a su derecha y desliza las dos a su sitio. Las tres últimas solo tienen que girar.
course_tiles_columns_practise = Termina las dos últimas filas, desde la izquierda.

course_tiles_impossible = ¿Se puede?
course_tiles_impossible_try_1 = ¿Puedes ordenar estas fichas, con la 1 y la 2 arriba y el hueco al final?
course_tiles_impossible_try_2 = ¿Y estas?
course_tiles_impossible_reason = ¡Exacto! En el sentido del reloj, las fichas dicen 1, 3, 2, y al deslizarlas solo dan vueltas. La meta dice 1, 2, 3.
course_tiles_impossible_ask = Cada deslizamiento intercambia una ficha con el hueco. Si el hueco termina donde empezó, ¿cuántos intercambios hubo?
course_tiles_impossible_choice_1 = Un número impar
course_tiles_impossible_choice_2 = Un número par
course_tiles_impossible_choice_3 = Puede ser par o impar
course_tiles_impossible_nudge = Aleja el hueco y tráelo de vuelta por donde quieras, y ve contando.
course_tiles_impossible_because = Cada paso de ida necesita uno de vuelta. Pero dos fichas intercambiadas están a un número impar de intercambios de su sitio, cuentes como cuentes. Así que no tienen arreglo, sea cual sea el tamaño del tablero.

course_tiles_alone = El juego del 15
course_tiles_alone_practise = Resuélvelo todo: dos filas desde arriba y luego las columnas desde la izquierda.
