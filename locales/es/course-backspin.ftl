course_backspin = Backspin
course_backspin_summary = Aprende primero el final y, después, a llenar los radios.

course_backspin_push = A través del disco
course_backspin_push_try = Hay tres bolas fuera de su sitio. ¿Puedes empujarlas a través del disco hasta su sitio?
course_backspin_push_ask = ¿Qué bola conviene más empujar al agujero?
course_backspin_push_choice_1 = La más cercana
course_backspin_push_choice_2 = Una del color del agujero que esté fuera de su sitio
course_backspin_push_choice_3 = Una que ya esté en su sitio
course_backspin_push_nudge = Mira los movimientos uno a uno. Compara cada bola con la zona a la que llega.
course_backspin_push_because = Así esa bola queda en su sitio, y el agujero que deja pide el siguiente color. Pregúntate siempre: ¿de qué color es el agujero?
course_backspin_push_practise = Llena el agujero con su propio color, una y otra vez.

course_backspin_impossible = ¿Se puede?
course_backspin_impossible_try_1 = ¿Puedes terminar en solo 3 movimientos?
course_backspin_impossible_try_2 = Solo hay una bola verde fuera de su sitio. ¿Puedes terminar en 3 movimientos?
course_backspin_impossible_reason = ¡Exacto! Para cambiar de zona, la bola verde tiene que cruzar y volver. Y solo puede cruzar cuando otra bola le deja espacio.
course_backspin_impossible_ask = El agujero empieza en la cara A y debe terminar allí. Cada empujón lo lleva a la otra cara. ¿Cuántos empujones pueden ser?
course_backspin_impossible_choice_1 = Un número par
course_backspin_impossible_choice_2 = Un número impar
course_backspin_impossible_choice_3 = Cualquier número
course_backspin_impossible_nudge = Empuja varias bolas al otro lado y di cada vez en voz alta en qué cara está el agujero.
course_backspin_impossible_because = Un empujón deja espacio, y la bola verde necesita dos. Ya son tres, y el número tiene que ser par, así que hacen falta al menos cuatro.

course_backspin_relay = El relevo
course_backspin_relay_try = Ahora usa todos los movimientos que quieras. Te pueden ayudar dos bolas del mismo color de la cara B.
course_backspin_relay_ask = El relevo deja intercambiadas a sus dos ayudantes. ¿Por qué no importa?
course_backspin_relay_choice_1 = Se arreglan después
course_backspin_relay_choice_2 = Están en la otra cara
course_backspin_relay_choice_3 = Son del mismo color
course_backspin_relay_nudge = Mira los movimientos uno a uno y fíjate en las dos bolas que vienen de la cara B.
course_backspin_relay_because = Si dos gemelas se intercambian, nadie lo nota. Y siempre hay gemelas: cada cara tiene doce bolas en el borde, y solo hay nueve colores.
course_backspin_relay_practise = Lleva las últimas bolas a su sitio. Necesitarás el relevo.

course_backspin_conveyor = La cinta
course_backspin_conveyor_try = Al alinearse, el radio rojo y el morado forman un tubo. ¿Puedes llevar una bola roja al medio del radio morado?
course_backspin_conveyor_ask = Entran cuatro bolas por el radio morado. ¿Cuál llega más lejos, hasta el radio rojo?
course_backspin_conveyor_choice_1 = La primera
course_backspin_conveyor_choice_2 = La última
course_backspin_conveyor_choice_3 = Todas se quedan en el radio morado
course_backspin_conveyor_nudge = Mira uno a uno los últimos cinco movimientos. ¿Qué pasa con las bolas que estaban dentro?
course_backspin_conveyor_because = Cada bola nueva empuja a las demás. Así que mete roja, roja, morada, morada, y los dos radios tendrán sus bolas interiores.
course_backspin_conveyor_practise = Mete una bola roja en el radio morado.

course_backspin_spokes = Dos radios a la vez
course_backspin_spokes_practise = Con el radio rojo alineado, mete en el morado: roja, roja, morada, morada.

course_backspin_alone = El disco entero
course_backspin_alone_practise = Resuélvelo todo. Mete bolas por los radios morado, rosa y turquesa, alineados con el rojo, el amarillo y el azul. Luego haz el borde.
