course_pancakes = Panqueques
course_pancakes_summary = Ordena cualquier pila, aunque esté quemada. Lo mejor para empezar.

course_pancakes_top = Hasta arriba
course_pancakes_top_try = ¿Puedes llevar arriba del todo el panqueque más grande, el 5?
course_pancakes_top_ask = ¿Dónde hay que meter la espátula para que un panqueque quede arriba?
course_pancakes_top_choice_1 = Justo encima de él
course_pancakes_top_choice_2 = Justo debajo de él
course_pancakes_top_choice_3 = Debajo de toda la pila
course_pancakes_top_nudge = Pulsa Ver y fíjate en dónde entra la espátula.
course_pancakes_top_because = Un volteo pone el montón al revés, así que el panqueque que toca la espátula queda arriba. Siempre basta con un volteo.
course_pancakes_top_practise = Lleva el 5 arriba.

course_pancakes_down = Hasta el plato
course_pancakes_down_try = El panqueque más grande va abajo del todo. ¿Puedes bajar el 5 hasta el plato?
course_pancakes_down_ask = ¿Por qué subir primero el 5, si tiene que bajar?
course_pancakes_down_choice_1 = Solo el panqueque de arriba puede caer abajo del todo
course_pancakes_down_choice_2 = Los panqueques grandes son más difíciles de voltear
course_pancakes_down_choice_3 = Da igual
course_pancakes_down_nudge = Pulsa Ver. ¿Dónde estaba el 5 justo antes de caer en el plato?
course_pancakes_down_because = Un volteo intercambia el de arriba del montón con el de abajo. Así que son dos volteos: primero lo subes y luego los volteas todos.
course_pancakes_down_practise = Pon el 5 abajo del todo.

course_pancakes_again = Y otra vez
course_pancakes_again_try = El 5 ya está en su sitio. ¿Puedes ordenar los demás sin moverlo?
course_pancakes_again_ask = ¿Qué haces con los panqueques que ya están listos?
course_pancakes_again_choice_1 = Voltearlos junto con los demás
course_pancakes_again_choice_2 = Subirlos otra vez
course_pancakes_again_choice_3 = No meter nunca la espátula debajo de ellos
course_pancakes_again_nudge = Pulsa Ver y no pierdas de vista la parte de abajo de la pila.
course_pancakes_again_because = Los panqueques listos son como parte del plato. Lo que queda es un rompecabezas más pequeño, y sirven los mismos dos volteos: el más grande arriba y luego abajo.
course_pancakes_again_practise = Ordena la pila, empezando por el más grande.

course_pancakes_impossible = ¿Se puede?
course_pancakes_impossible_try_1 = ¿Puedes ordenar esta pila con solo 3 volteos?
course_pancakes_impossible_try_2 = ¿Y esta, con solo 3 volteos?
course_pancakes_impossible_reason = ¡Exacto! Los vecinos deberían diferenciarse en uno, y el 4 debería estar sobre el plato. Aquí 2–4, 4–1, 1–3 y 3–plato están mal: cuatro uniones malas.
course_pancakes_impossible_ask = Esta pila tiene cuatro uniones malas. ¿Cuántas uniones puede cambiar un volteo?
course_pancakes_impossible_choice_1 = Una
course_pancakes_impossible_choice_2 = Dos
course_pancakes_impossible_choice_3 = Todas las que voltea
course_pancakes_impossible_nudge = Voltea unos cuantos. ¿Cambian de vecinos los panqueques de dentro del montón?
course_pancakes_impossible_because = Solo cambia la unión donde entra la espátula. Así que cuatro uniones malas necesitan al menos cuatro volteos. Lo has demostrado sin probar todos los caminos.

course_pancakes_alone = Una pila entera
course_pancakes_alone_practise = Ordena los siete: el más grande arriba, luego abajo, y otra vez.

course_pancakes_burnt = Lo quemado, abajo
course_pancakes_burnt_try = Ahora cada panqueque tiene un lado quemado. ¿Puedes poner el 3 sobre el plato, con el lado quemado hacia abajo?
course_pancakes_burnt_ask = El 3 está arriba, listo para bajar. ¿Cómo tiene que estar?
course_pancakes_burnt_choice_1 = Con el lado quemado hacia abajo
course_pancakes_burnt_choice_2 = Con el lado quemado hacia arriba
course_pancakes_burnt_choice_3 = De cualquier manera
course_pancakes_burnt_nudge = Pulsa Ver. ¿Qué le hace el último volteo?
course_pancakes_burnt_because = El volteo que lo baja también le da la vuelta. Por eso debe salir con el lado quemado hacia arriba. Si no está así, voltea primero solo ese.
course_pancakes_burnt_practise = Pon el 4 sobre el plato, con el lado quemado hacia abajo.

course_pancakes_burnt_alone = Toda una pila quemada
course_pancakes_burnt_alone_practise = Ordena los cinco, todos con el lado quemado hacia abajo.
