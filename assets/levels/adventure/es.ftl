### Model-made. No native speaker has read it.

pack = El camino al mar
    .description = Un dragón echó a sus monstruos tierra adentro. Sigue su rastro desde tu jardín hasta el puerto.
    .opening = Una noche llegó un dragón desde el mar, y desde entonces ningún barco se atreve a salir del puerto.

        Sus monstruos huyeron tierra adentro: por la fundición, a través de las dunas y sobre la nieve.

        Esta mañana están entre tus repollos. Tomas tus bombas y emprendes el camino al mar.
    .ending = El dragón se aleja aleteando sobre las olas, y los barcos vuelven a zarpar.

        Regresas a casa, a ocuparte del jardín.
    .world-1 = Jardín de Repollos
    .world-2 = Paso Picohelado
    .world-3 = Las Dunas Ocultas
    .world-4 = Fundición Humareda
    .world-5 = Puerto del Dragón
    .world-6 = Isla del Botín

level-assembly-line = Línea de montaje
    .description = La fábrica hace bombas y las manda por la cinta ya encendidas.
    .hint = Cruza las cintas entre bomba y bomba, y pisa los tres pulsadores.
    .say-1 = Las cintas te llevan, y a las bombas también. Al final hay un foso.
    .say-10 = Eso fue la alarma. ¡Sabuesos en las pasarelas!
    .say-11 = Más sabuesos. Haz que crucen una cinta cuando pase una bomba.

level-beetle-drive = Rally de escarabajos
    .description = Los escarabajos corren tres carreras en torno a los fuertes de nieve, cada vez más rápido.
    .hint = Un escarabajo sigue el muro de su izquierda, así que sabes por dónde irá.
    .say-1 = Deja una bomba en la pista y mira desde un hueco.
    .say-2 = ¡Segunda carrera!
    .say-3 = ¡La final! El caparazón del campeón requiere dos explosiones.

level-blob-king = El Rey Limo
    .description = El rey de los limos reúne a su corte en el césped.
    .hint = Sal de su marca y ponle una bomba mientras está aturdido.

level-boarding-party = Al abordaje
    .description = Dos barcos piratas flanquean el tuyo, y ambas tripulaciones lo quieren.
    .hint = Pisa una bomba y pulsa otra vez para lanzarla sobre el agua.
    .say-1 = Están sacando los cañones. ¡Vigila tu cubierta!

level-buried-city = La ciudad enterrada
    .description = La arena inunda las calles a tu espalda, y la puerta de la ciudad está cerrada.
    .hint = Como fantasma atraviesas las cajas, igual que los espectros. Busca la llave, y que no te alcance la arena.
    .say-2 = La puerta de la ciudad está abierta.
    .say-4 = Viene la arena. ¡Que no te alcance!

level-cabbage-patch = Entre repollos
    .description = Los limos se colaron en el huerto, y algunos se esconden bajo las verduras.
    .hint = Nunca toques un limo: deja una bomba en su camino.
    .say-1 = La salida se abre cuando no quedan limos. Ojo con los repollos que mueves.
    .say-2 = Había algo debajo de ese.
    .say-3 = Había algo debajo de ese.
    .say-4 = Había algo debajo de ese.
    .say-5 = Salen dos más de la tierra.

level-curling = Curling
    .description = Tres dianas al fondo de tres pistas, y dos de las pistas tienen curva.
    .hint = Pon una bomba al principio de una pista, retrocede y choca con ella.
    .say-1 = Patea una bomba por cada pista. Cada diana abre una reja, y las flechas desvían la bomba.
    .say-2 = ¡En el centro!
    .say-3 = ¡Buen efecto!
    .say-4 = ¡Rodea la guardia y entra!

level-daisy-chain = Efecto dominó
    .description = Una bomba bien puesta despeja todo un macizo de flores.
    .hint = Una explosión detona barriles y otras bombas, así que apártate bien.
    .say-1 = Las explosiones cruzan el agua. Dale a la diana antes de acabar con las flores.

level-first-steps = Primeros pasos
    .description = Algo anduvo por el jardín, y su rastro pasa junto al estanque.
    .hint = Sigue los carteles hasta la salida. Acércate a uno para leerlo.
    .say-1 = Gira hacia un hueco un poco antes y te deslizarás dentro.
    .say-2 = Pon una bomba junto a la caja y escóndete tras una esquina.
    .say-3 = Las cajas pueden ocultar cosas que te dan poder.
    .say-4 = Cada etapa esconde una gema. Mira en la isla antes de irte.

level-first-to-the-tomb = Carrera a la tumba
    .description = Alguien más tiene un mapa de la tumba.
    .hint = Llega a la salida antes que tu rival. Todo desvío es un riesgo.

level-garden-gates = Las rejas del jardín
    .description = Un laberinto de setos con dos rejas cerradas, y el jardinero perdió las llaves.
    .hint = Una llave abre la reja con cerradura de su color.
    .say-2 = Mira en los callejones sin salida: ahí se pierden las cosas.
    .say-3 = Se abre la primera reja.
    .say-4 = Y la segunda.

level-long-pier = El muelle largo
    .description = Tres tramos de tablones, y algo viene a la carga por cada uno.
    .hint = Pon una bomba y pulsa otra vez para poner toda una fila delante.
    .say-1 = Una fila de bombas cubre toda una pasarela. Pásate a la otra.
    .say-2 = ¡Lobos de mar en el segundo tramo! Cada uno requiere dos explosiones.
    .say-3 = El último tramo. ¡El dragón lo bombardea!

level-low-tide = Marea baja
    .description = Cada compuerta seca otro banco de arena y descubre lo que vive en él.
    .hint = Explosiones y disparos cruzan el agua. Dales a las dianas para abrir las compuertas.
    .say-1 = La rueda de cada compuerta está en una roca. Dale desde la orilla.
    .say-3 = Baja el agua y salen correteando.
    .say-5 = Se seca otro banco.
    .say-7 = Marea baja. Hay vía libre.

level-night-watch = Ronda nocturna
    .description = No hay luz, los perros andan sueltos y toca marcar en tres relojes.
    .hint = Tus bombas esperan al botón de objeto. Una explosión ilumina lo que la rodea.
    .say-1 = Pisa el pulsador de las otras tres esquinas. Deja una bomba detrás para los perros.
    .say-2 = Almacén: sin novedad.
    .say-3 = Oficina: sin novedad.
    .say-4 = Calderas: algo está despierto.

level-old-wells = Los viejos pozos
    .description = Patios sellados, unidos por pozos. Dos guardan las llaves de la salida.
    .hint = Entra en un pozo y saldrás por el siguiente de su color.
    .say-1 = Cada pozo lleva al siguiente de su color, y el último, de vuelta al primero.
    .say-4 = Se oye gotear el agua.

level-pipeworks = Las tuberías
    .description = La presión sube y las juntas revientan una tras otra.
    .hint = Abre ambas válvulas y pasa cada junta justo después de que reviente.
    .say-3 = Se abre una válvula.
    .say-5 = Algo sale reptando de las tuberías.
    .say-9 = Se abre una válvula y salen dos sabuesos.

level-potting-shed = El cobertizo
    .description = El cobertizo está lleno de cosas que agilizan el trabajo.
    .hint = Cuanto más despejes, más armarios se abren.
    .say-1 = Pon orden y los tres armarios se abrirán uno a uno.
    .say-2 = Un cofre requiere dos explosiones.
    .say-3 = Se abre el primer armario: más bombas.
    .say-4 = Se abre el segundo armario: más alcance.
    .say-5 = ¡Un huevo! Trae un comilón, que devora cajas cuando pulsas el botón de objeto.
    .say-6 = El muro sobre este cartel suena hueco. Quizá ceda con una explosión.
    .say-7 = El muro cede.

level-powder-train = Reguero de pólvora
    .description = Trabajo para todo un turno, salvo que los barriles lo hagan por ti.
    .hint = Cada hilera de barriles necesita una bomba, y un lugar seguro desde donde mirar.
    .say-1 = Una entrega de última hora, allá por donde entraste. Soltaron a los perros.

level-restless-tomb = La tumba inquieta
    .description = Las urnas no protegen de lo que duerme en ellas.
    .hint = Consigue ambas llaves y rompe pocas urnas.
    .say-1 = Los espectros atraviesan las urnas. Cada cinco urnas rotas despierta otro.
    .say-4 = Algo se mueve.
    .say-6 = La tumba despierta.
    .say-9 = Aquí ya nada duerme.

level-scrap-eaters = Comechatarra
    .description = Los tragones engullen todo lo que tenga mecha, y acuden al sonar la campana.
    .hint = Un tragón se detiene a masticar: dale una bomba y pon otra cerca.
    .say-1 = El pulsador llama a cenar. Detona un barril mientras comen.
    .say-2 = La cena está servida.
    .say-3 = Ahí viene su madre, que requiere dos explosiones, y los perros quieren las sobras.

level-sea-fog = Niebla marina
    .description = Con esta niebla nadie zarpará hasta que ardan los dos faros del puerto.
    .hint = Dales a las dos dianas para encender los faros. Las llamas muestran lo que oculta la niebla.
    .say-2 = Un faro brilla en la niebla.
    .say-4 = Un faro brilla en la niebla.

level-sentries = Los centinelas
    .description = Guardias de piedra vigilan cada avenida del templo, y no hay bomba que los mueva fácilmente.
    .hint = Deja que la torreta dispare y cruza mientras se enfría. Una bomba frena su disparo.
    .say-1 = Pisa ambos pulsadores. Una torreta se carga un segundo antes de disparar.

level-snowball-fight = El Yeti
    .description = Vigila el paso desde el centro de una laguna helada.
    .hint = Busca un hueco entre los carámbanos, y ojo con el hielo.

level-stone-ram = El Carnero de Piedra
    .description = Lleva mil años custodiando la gran sala de la tumba.
    .hint = Sal de su camino y ponle una bomba donde se detenga. Los portales cruzan la sala.

level-the-drake = El Dragón
    .description = Te espera al final del rompeolas.
    .hint = Ponte entre las líneas de fuego y ataca cuando baje a descansar.

level-the-foreman = El Aplastador
    .description = El capataz de la fábrica es una prensa de vapor, y la siguiente pieza eres tú.
    .hint = Sal del carril marcado, y que una cinta no te lleve de vuelta.

level-the-hoard = El botín
    .description = Todo lo que robó el dragón está dentro del volcán, y encima duermen viejos enemigos.
    .hint = Vence a los guardianes y llénate los bolsillos. La llave despierta a cinco viejos enemigos.
    .say-1 = El tesoro está abierto. Llénate los bolsillos antes de tocar la llave.
    .say-3 = ¡Al ladrón! El Rey Limo despierta, y con él su corte.
    .say-5 = ¿Viento frío en un volcán? El Yeti trae a la jauría.
    .say-7 = El Carnero de Piedra escarba el suelo entre sus centinelas.
    .say-9 = El Aplastador empieza su turno, y los tragones quieren cenar.
    .say-11 = El dragón volvió a casa, y ya contó su oro.
    .say-13 = ¡El volcán entra en erupción! Corre a la derecha para salir, o a la izquierda por una última gema.

level-the-pack = La jauría
    .description = La llave está tras las perreras, y los sabuesos tienen el sueño ligero.
    .hint = Tomar la llave suelta a la jauría: despeja antes el camino de vuelta.
    .say-1 = Un sabueso te sigue: llévalo junto a una bomba. El corredor del huevo embiste con el botón de objeto.
    .say-3 = Se abrieron las perreras. ¡Corre!

level-thin-ice = Hielo fino
    .description = Tres estanques helados, y el pulsador de cada reja está donde el hielo es más fino.
    .hint = En el hielo resbalas hasta que giras o chocas con algo.
    .say-1 = Un pulsador abre la reja con su símbolo. También agrieta el hielo.
    .say-3 = ¡Crac! Algo está subiendo.
    .say-5 = ¡Crac!
    .say-7 = ¡Crac! Corre a la orilla.

level-warehouse = El almacén
    .description = Carga hasta el techo, y polizones en cada pasillo.
    .hint = Con el taladro, una explosión atraviesa toda una fila de cajas.

level-whiteout = Ventisca
    .description = Llegó la tormenta. Busca la llave de la cabaña antes de que la nieve tape los caminos.
    .hint = Solo ves a unos pasos. La nieve y el granizo caen en las marcas.
    .say-2 = ¡La llave de la cabaña!
    .say-4 = El viento arrecia y la nieve se amontona.
    .say-6 = ¡Granizo! No te pongas en su línea.
