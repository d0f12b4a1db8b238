### Model-made. No native speaker has read it.

pack = Ejemplos
    .description = Doce niveles cortos, cada uno con una idea para copiar. Sus archivos explican cómo se hace.

level-bomb-rain = Lluvia de bombas
    .description = Los muros no se cierran. En su lugar caen bombas, cada vez más.
    .say-1 = Parece que va a llover.

level-dark-maze = A oscuras
    .description = Conoces el plano del laberinto, pero no lo que hay dentro. Las explosiones alumbran.

level-deathmatch = Combate a muerte
    .description = Todos vuelven, y gana quien llegue antes a cinco KO.

level-hold-out = Un minuto
    .description = No dejan de llegar monstruos. Sigue en pie cuando acabe el minuto.
    .say-2 = Va la mitad, y ahí vienen los sabuesos.

level-keys-and-doors = Llaves y puertas
    .description = Dos llaves, un pulsador y una diana: cada uno abre una reja.
    .say-3 = Tres rejas abiertas.
    .say-4 = La salida está abierta.

level-one-against-three = Uno contra tres
    .description = Ellos son un equipo, y tú tienes mejores armas.

level-regrowth = Rebrote
    .description = El seto del centro vuelve a crecer, y sale maleza por todas partes.

level-three-bombs = Tres bombas
    .description = Un acertijo: ocho cajas, tres bombas tuyas y dos ya encendidas.
    .hint = Patea las bombas encendidas adonde sean más útiles.

level-tough-monster = Un hueso duro
    .description = Un escarabajo veloz, que requiere tres explosiones y deja una gema.

level-tutorial = Un tutorial
    .description = Los carteles enseñan paso a paso.
    .say-1 = Acércate a un cartel para leerlo.
    .say-2 = Pon una bomba junto a la caja y dobla una esquina.
    .say-3 = Los objetos te dan poder. Este alarga las explosiones.
    .say-4 = Haz volar al limo y se abrirá la reja.
    .say-5 = Bien hecho. Ahora, a la salida.

level-two-hit-blocks = Bloques de dos golpes
    .description = Un cofre requiere dos explosiones: la primera deja una caja.

level-waves = Oleadas
    .description = Cada oleada llega al vencer la anterior.
    .say-1 = ¡Segunda oleada!
    .say-2 = ¡Última oleada!
