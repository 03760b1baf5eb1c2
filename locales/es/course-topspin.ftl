course_topspin = Top Spin
course_topspin_summary = Forma una cadena y aprende dos trucos para las últimas perlas.

course_topspin_jump = Un salto de tres
course_topspin_jump_try = ¿Puedes poner la perla 2 justo después de la 1, en el sentido del reloj?
course_topspin_jump_ask = Una perla está en un extremo de la rueda. ¿Cuánto se mueve con un giro?
course_topspin_jump_choice_1 = Dos lugares
course_topspin_jump_choice_2 = Tres lugares
course_topspin_jump_choice_3 = Cuatro lugares
course_topspin_jump_nudge = Mira los movimientos uno a uno y cuenta los lugares que recorre la perla 2.
course_topspin_jump_because = Cae en el otro extremo, a tres lugares. Así, una perla lejana llega a su sitio a saltos de tres.
course_topspin_jump_practise = Pon la perla 2 justo después de la 1, en el sentido del reloj.

course_topspin_close = Muy cerca para saltar
course_topspin_close_try = ¿Puedes poner la perla 4 junto a la 3, y luego la 5 junto a la 4, sin romper la cadena 1, 2, 3?
course_topspin_close_ask = La perla 4 está a un lugar de su sitio. ¿Hacia dónde debe ir primero?
course_topspin_close_choice_1 = Hacia la 3
course_topspin_close_choice_2 = Más lejos de la 3
course_topspin_close_choice_3 = A dar toda la vuelta
course_topspin_close_nudge = Mira los movimientos uno a uno y fíjate en la perla 4.
course_topspin_close_because = Para acercarse necesitaría que la 3 estuviera en la rueda. La perla que está segunda en la rueda se aleja un lugar. Repítelo hasta que esté a tres, y entonces salta.
course_topspin_close_practise = Añade dos perlas más a la cadena.

course_topspin_skip = El brinco
course_topspin_skip_try = Solo quedan cuatro y no hay espacio para saltar. ¿Puedes poner la perla 9 junto a la 8 sin perder la cadena? Es difícil: pulsa Enséñame para ver cómo.
course_topspin_skip_ask = El brinco rompe la cadena por un momento. ¿Cómo queda la cadena al final?
course_topspin_skip_choice_1 = Al revés
course_topspin_skip_choice_2 = Con una perla menos
course_topspin_skip_choice_3 = Igual que estaba
course_topspin_skip_nudge = Pulsa Ver y fíjate en las perlas 6, 7 y 8 al final.
course_topspin_skip_because = Sus ocho giros dejan todas las perlas como estaban, menos tres. ¡Así que no pares a la mitad! Vale la pena aprenderlo de memoria. Úsalo cuando una de las cuatro últimas esté a dos lugares de su sitio.
course_topspin_skip_practise = Pon la perla 9 junto a la 8 con el brinco.

course_topspin_twice = A un lugar de su sitio
course_topspin_twice_try = Quedan tres, y la perla 10 está a solo un lugar de su sitio. ¿Puedes ponerla junto a la 9? Prueba con dos brincos.
course_topspin_twice_ask = La 10 está a un lugar de su sitio, pero un brinco hace retroceder dos. ¿Qué perla brinca primero?
course_topspin_twice_choice_1 = La 10
course_topspin_twice_choice_2 = La que va justo después de la 10
course_topspin_twice_choice_3 = La 9
course_topspin_twice_nudge = Mira uno a uno los primeros ocho giros. ¿Qué perla ha retrocedido sobre dos?
course_topspin_twice_because = Eso deja la 10 a dos lugares de su sitio, lista para su propio brinco. Si quedan cuatro es más rápido: gira esas cuatro y luego haz el brinco.
course_topspin_twice_practise = Pon la perla 10 junto a la 9 con dos brincos.

course_topspin_impossible = ¿Se puede?
course_topspin_impossible_try_1 = Este carril es recto, y la rueda se desliza. ¿Puedes ordenar las perlas?
course_topspin_impossible_try_2 = ¿Y ahora, con solo la 5 y la 6 intercambiadas?
course_topspin_impossible_reason = ¡Exacto! En un carril recto no hay giros que intercambien solo dos perlas. El siguiente paso muestra por qué.
course_topspin_impossible_ask = ¿A cuántos intercambios equivale un giro de cuatro perlas?
course_topspin_impossible_choice_1 = A uno
course_topspin_impossible_choice_2 = A dos
course_topspin_impossible_choice_3 = A tres
course_topspin_impossible_nudge = Gira la rueda una vez. ¿Qué perlas cambiaron de lugar entre sí?
course_topspin_impossible_because = Se intercambian las dos de fuera, y también las dos de dentro. Los giros siempre hacen un número par de intercambios, y esta fila está a un número impar de la meta. Pero en un óvalo se puede dar un rodeo.

course_topspin_leap = El gran rodeo
course_topspin_leap_try = Las perlas 11 y 12 están intercambiadas, pero este carril es cerrado. ¿Puedes hacer que la 12 dé la vuelta hasta el otro lado de la 11? Pulsa Enséñame para ver cómo.
course_topspin_leap_ask = Con cada zancada, la 12 adelanta a cuatro perlas. Hay once además de ella. ¿Dónde está tras tres zancadas?
course_topspin_leap_choice_1 = Donde empezó
course_topspin_leap_choice_2 = Una perla más adelante
course_topspin_leap_choice_3 = Una perla más atrás
course_topspin_leap_nudge = En tres zancadas adelanta a doce perlas. Pulsa Ver para comprobarlo.
course_topspin_leap_because = Adelanta a las once y luego a una más. Es justo el intercambio que necesitabas. Con veinte perlas, da cinco zancadas con la 20.
course_topspin_leap_practise = Termina el carril. Las dos últimas necesitarán zancadas.

course_topspin_alone = El juguete de verdad
course_topspin_alone_practise = Ordena las veinte: la cadena, luego el brinco y, si hacen falta, las zancadas.
