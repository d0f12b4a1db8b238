### Model-made. No native speaker has read it.

level-ambush = Emboscada
    .hint = Cuando cae el último monstruo, vienen más.
    .say-1 = ¡Es una trampa!

level-barrage = Bombardeo
    .hint = Caen bombas en las marcas rojas. No te detengas.

level-dark = Apagón
    .hint = Solo ves lo que está cerca y lo que ilumina una explosión.

level-first = La bajada
    .hint = Tu escudo aguanta un golpe. Uno más y se acaba el descenso.

level-hunt = Cacería
    .hint = Deja la bomba adonde va el monstruo, no donde está.

level-maze = Laberinto
    .hint = Busca la salida. Una gema bien vale el desvío.

level-powder = Sala de pólvora
    .hint = Un barril detona el siguiente.

level-siege = Asedio
    .hint = No dejan de llegar. Resiste medio minuto.

level-stable = Establo
    .hint = En este piso hay huevos. Una montura recibe un golpe por ti.

level-vault = Bóveda
    .hint = Una llave abre la primera reja, y una explosión en la diana, la segunda.
    .say-2 = La salida está abierta.
