### Model-made. No native speaker has read it.

level-brawl = Trifulca
    .description = Nadie queda fuera mucho tiempo. Logra más KO en dos minutos.

level-bubbles = Burbujas
    .description = Dos contra dos. Una explosión te atrapa en una burbuja, que un aliado puede abrir y un rival, reventar.

level-canvas = Lienzo
    .description = Cada explosión pinta el suelo. Que tu color domine cuando acabe el tiempo.

level-chain = Reacción en cadena
    .description = Muchas bombas de largo alcance: una chispa hace volar medio tablero.

level-classic = Clásico
    .description = La cuadrícula de pilares, llena de cajas.

level-crossfire = Fuego cruzado
    .description = Dos contra dos, de orilla a orilla. Gana el primer equipo con seis KO.

level-crowd = Multitud
    .description = Ocho jugadores y poco espacio.

level-duel = Duelo
    .description = Uno contra uno en un tablero pequeño, con armas desde el inicio.

level-factory = Fábrica
    .description = Una cinta recorre la planta. Pon una bomba encima y estallará en otra parte.

level-fortress = Fortaleza
    .description = Un mapa dibujado, con los mejores objetos tras los muros más gruesos.

level-gallery = Galería
    .description = Pasillos largos y poco alcance. Pulsa otra vez sobre tu bomba para poner las demás en fila.

level-haunt = Setos embrujados
    .description = Todos son fantasmas y atraviesan cajas. Escóndete en una, pero no cuando arda.

level-islands = Islas
    .description = Las explosiones cruzan el agua; tú no. Pisa tu bomba y pulsa otra vez para lanzarla al otro lado.

level-jumble = Revoltijo
    .description = Otra mezcla de hielo, cintas, portales, estanques y barriles cada ronda, con todos los objetos y maldiciones.

level-labyrinth = Gran laberinto
    .description = Un laberinto enorme con pocos bucles y muchos callejones sin salida.

level-last-stand = Último bastión
    .description = Hay que resistir juntos noventa segundos. Basta con que quede uno.

level-maze = Laberinto
    .description = Un laberinto con bucles para dar vueltas. Cava, ármate y acorrala a los demás.

level-paint-shop = Taller de pintura
    .description = Dos contra dos. Manda bombas por la cinta para pintar a sus espaldas.

level-pinball = Pinball
    .description = Las bombas pateadas rebotan al chocar, y las flechas las hacen doblar esquinas.

level-powder = Polvorín
    .description = Una de cada tres cajas es un barril, y una explosión puede detonarlos todos. Aquí los escudos se suman.

level-rink = Pista de hielo
    .description = Si sueltas en el hielo, sigues resbalando. Todos pueden patear: ojo con los discos.

level-rodeo = Rodeo
    .description = Consigue una montura: recibe un golpe por ti y hace su truco con el botón de objeto.

level-royal-maze = Laberinto real
    .description = Corre con la corona entre los setos, y ojalá lleven a alguna parte.

level-temple = Templo de portales
    .description = Cada portal lleva a su par al otro lado del templo. Las explosiones no te siguen.

level-throne-room = Sala del trono
    .description = Cava hasta la corona y consérvala. Quien la lleva no tiene bombas, y la pierde con cualquier golpe.
