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
course_backspin_relay_because = Si dos gemelas se intercambian, nadie lo nota. Y siempre hay gemelas: cada cara tiene doce bolas en el borde, y solo hay nueve colores. Usa el relevo solo cuando la otra cara no tenga ninguna bola para el agujero.
course_backspin_relay_practise = Lleva las últimas bolas a su sitio. Necesitarás el relevo.

course_backspin_restart = En su sitio antes de tiempo
course_backspin_restart_try = El agujero está en su sitio, en el arco blanco, pero dos bolas no. ¿Puedes terminar?
course_backspin_restart_ask = No hay ninguna bola blanca mal colocada. ¿Qué entra en el agujero?
course_backspin_restart_choice_1 = Una bola blanca
course_backspin_restart_choice_2 = Una bola que ya está en su sitio
course_backspin_restart_choice_3 = Cualquier bola mal colocada
course_backspin_restart_nudge = Mira los movimientos uno a uno. ¿De dónde sale la primera bola?
course_backspin_restart_because = El agujero queda donde estaba esa bola, y vuelve a tener un color que pedir. Más tarde pedirá la bola que moviste.
course_backspin_restart_practise = Termina el disco. Empieza con una bola mal colocada.

course_backspin_conveyor = La cinta
course_backspin_conveyor_try = Al alinearse, el radio rojo y el morado forman un tubo. ¿Puedes llevar una bola roja al medio del radio morado?
course_backspin_conveyor_ask = Entran cuatro bolas por el radio morado. ¿Cuál llega más lejos, hasta el radio rojo?
course_backspin_conveyor_choice_1 = La primera
course_backspin_conveyor_choice_2 = La última
course_backspin_conveyor_choice_3 = Todas se quedan en el radio morado
course_backspin_conveyor_nudge = Mira uno a uno los últimos cinco movimientos. ¿Qué pasa con las bolas que estaban dentro?
course_backspin_conveyor_because = Cada bola nueva empuja a las demás. Así que mete roja, roja, morada, morada, y los dos radios tendrán sus bolas interiores.
course_backspin_conveyor_practise = Mete una bola roja en el radio morado.

course_backspin_ready = La bola y el agujero
course_backspin_ready_try = Ya entró una bola roja. ¿Puedes meter la segunda?
course_backspin_ready_ask = Supón que tu bola está en un arco de la cara B. ¿Cómo llega al radio morado?
course_backspin_ready_choice_1 = Se desliza por la cara
course_backspin_ready_choice_2 = Pasa a la cara A y vuelve
course_backspin_ready_choice_3 = No puede llegar
course_backspin_ready_nudge = Mira los movimientos uno a uno. ¿Alguna bola cambia de zona sin pasar al otro lado?
course_backspin_ready_because = Lleva tu bola a la cara A y el agujero al extremo exterior del radio, y luego empújala al otro lado. Para mover el agujero, empuja otras bolas del borde: va adonde estaban. Si está dentro de un radio, llévalo antes por los dos radios alineados hasta el borde de la cara A.
course_backspin_ready_practise = Mete una segunda bola roja en el radio morado.

course_backspin_free = Atrapada dentro
course_backspin_free_try = Ya entraron roja, roja y morada, pero las otras bolas moradas están dentro de los radios. ¿Puedes meter una?
course_backspin_free_ask = La bola que necesitas está dentro de otro radio. ¿Cómo la sacas?
course_backspin_free_choice_1 = Metiendo bolas cualesquiera en esa pareja de radios
course_backspin_free_choice_2 = Deslizándola directamente a un arco
course_backspin_free_choice_3 = Usando otro color en su lugar
course_backspin_free_nudge = Mira los movimientos uno a uno y fíjate en la bola morada que sale.
course_backspin_free_because = Alinea ese radio con su pareja: el amarillo con el rosa, o el azul con el turquesa. Aún no están terminados, así que mete bolas cualesquiera hasta que salga la tuya.
course_backspin_free_practise = Libera una bola morada y métela en el radio morado.

course_backspin_spokes = Dos radios a la vez
course_backspin_spokes_practise = Con el radio rojo alineado, mete en el morado: roja, roja, morada, morada.

course_backspin_alone = El disco entero
course_backspin_alone_practise = Resuélvelo todo. Mete bolas por los radios morado, rosa y turquesa, alineados con el rojo, el amarillo y el azul. Luego haz el borde.
