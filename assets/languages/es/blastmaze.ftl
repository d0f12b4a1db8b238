### Model-made. No native speaker has read it.

## Common words

list-and = { $others } y { $last }
list-comma = { $earlier }, { $next }
two-sentences = { $first } { $second }
back = Volver
done = Listo
on = Sí
off = No
none = ninguno
percent = { $number }%
ok = OK
state-on = sí
state-off = no
kept-as = Guardado como { $file }
hint-choose = elegir
hint-change = cambiar
hint-select = aceptar
hint-back = volver
list-previous = Anteriores
list-more = Más
list-position = { $first } a { $last } de { $total }

## Items

item-bomb = bomba
item-bomb-help = Una bomba más a la vez.
item-range = alcance
item-range-help = Explosiones una casilla más largas.
item-speed = velocidad
item-speed-help = Corres más rápido.
item-kick = patada
item-kick-help = Choca con una bomba para deslizarla.
item-punch = puño
item-punch-help = El botón de objeto lanza la bomba de delante.
item-punch-tip = lanza la bomba de delante.
item-pierce = taladro
item-pierce-help = Las explosiones atraviesan cajas.
item-remote = detonador
item-remote-help = Tus bombas esperan: el botón de objeto las detona.
item-remote-tip = detona tus bombas, que ahora esperan.
item-shield = escudo
item-shield-help = Recibe un golpe por ti.
item-skull = calavera
item-skull-help = ¡Una maldición! Dura poco y se contagia al tocar.
item-needle = aguja
item-needle-help = El botón de objeto te saca de una burbuja, una vez.
item-needle-tip = te saca de una burbuja, una vez.
item-glove = guante
item-glove-help = El botón de bomba lanza la bomba que pisas.
item-glove-tip = lanza la bomba que pisas.
item-line = fila
item-line-help = El botón de bomba pone una fila si pisas tu bomba.
item-line-tip = pone una fila si pisas tu bomba.
item-jelly = gelatina
item-jelly-help = Las bombas que pateas rebotan.
item-ghost = fantasma
item-ghost-help = Atraviesas las cajas.
item-blaze = llamarada
item-blaze-help = Tus explosiones llegan al máximo.
item-egg = huevo
item-egg-help = Da una montura, que recibe un golpe por ti.
item-gem = gema
item-gem-help = Un tesoro. Nunca se quema, y la etapa lo recuerda.

## Curses

curse-slow = lentitud
curse-reversed = al revés
curse-short_range = poco alcance
curse-dropping = bombas sin fin
curse-fast = rapidez
curse-short_fuse = mecha corta
curse-no_bombs = sin bombas
curse-swap = intercambio

## Mounts: animals to ride

mount-hopper = saltarín
mount-hopper-help = El botón de objeto salta la casilla de delante.
mount-hopper-tip = salta la casilla de delante.
mount-dasher = corredor
mount-dasher-help = El botón de objeto embiste de frente.
mount-dasher-tip = embiste de frente.
mount-muncher = comilón
mount-muncher-help = El botón de objeto devora la caja de delante.
mount-muncher-tip = devora la caja de delante.

## Ground

ground-floor = suelo
ground-floor-help = Nada especial.
ground-ice = hielo
ground-ice-help = Si sueltas, sigues resbalando.
ground-belt = cinta
ground-belt-help = Te lleva a ti y a tus bombas.
ground-warp = portal
ground-warp-help = Te envía a su par, o a una bomba pateada.
ground-pit = foso
ground-pit-help = Te frena a ti, no al fuego. Se traga las bombas.
ground-exit = salida
ground-exit-help = Si es el objetivo, se abre al cumplir lo demás.
ground-crown = corona
ground-crown-help = Donde empieza la corona, si es el objetivo.

## Monsters

monster-blob = limo
monster-blob-help = Deambula, y solo retrocede si no hay paso.
monster-beetle = escarabajo
monster-beetle-help = Sigue el muro de su izquierda.
monster-hound = sabueso
monster-hound-help = Persigue a quien se acerque, por la ruta más corta.
monster-wisp = espectro
monster-wisp-help = Flota a través de las cajas.
monster-chomper = tragón
monster-chomper-help = Busca bombas y se detiene a comerlas.
monster-turret = torreta
monster-turret-help = Se carga y dispara en línea recta.
monster-king = rey
monster-king-help = Marca dónde estás y cae encima.
monster-ram = carnero
monster-ram-help = Se alinea contigo y embiste.
monster-drake = dragón
monster-drake-help = Vuela y escupe líneas de fuego.
monster-yeti = yeti
monster-yeti-help = Golpea el suelo y caen carámbanos.
monster-crusher = aplastador
monster-crusher-help = Alza su pistón y lo baja de golpe.

## Goals

goal-survive = sobrevivir
goal-survive-orders = Sé el último en pie
goal-survive-success = ¡Solo tú quedas en pie!
goal-knockouts = KO
goal-knockouts-orders = Logra más KO que nadie
goal-knockouts-success = ¡Llegaste al final!
goal-paint = pintura
goal-paint-orders = Pinta más que nadie
goal-paint-success = ¡El suelo es tuyo!
goal-crown = corona
goal-crown-orders = Lleva la corona más tiempo
goal-crown-success = ¡La corona es tuya!
goal-holdout = resistir
goal-holdout-orders = Resiste hasta el final
goal-holdout-success = ¡Resististe!
goal-crates = cajas
goal-crates-orders = Rompe todas las cajas
goal-crates-success = ¡No queda ni una caja!
goal-monsters = monstruos
goal-monsters-orders = Vence a los monstruos
goal-monsters-success = ¡Monstruos vencidos!
goal-exit = salida
goal-exit-orders = Llega a la salida
goal-exit-success = ¡Lograste salir!
goal-crates-monsters-orders = Rompe todas las cajas y vence a los monstruos
goal-crates-exit-orders = Rompe todas las cajas y llega a la salida
goal-monsters-exit-orders = Vence a los monstruos y llega a la salida
goal-crates-monsters-exit-orders = Rompe todas las cajas, vence a los monstruos y llega a la salida

## Bots

difficulty-beginner = novato
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
difficulty-expert = experto
style-trapper = trampero
style-hunter = cazador
style-hoarder = avaro

## Themes: the look of a level

theme-garden = jardín
theme-frost = nieve
theme-desert = desierto
theme-foundry = fundición
theme-harbour = puerto

## Hats and medals

hat-straw = Gorro de paja
hat-bobble = Gorro de lana
hat-explorer = Casco safari
hat-hard = Casco de obra
hat-pirate = Gorro pirata
hat-tiara = Tiara
hat-party = Gorro festivo
hat-propeller = Gorra de hélice
hat-top = Chistera
hat-laurel = Laureles
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro

## Other values of a level's settings

word-floor = suelo
word-wall = muro
word-gate = reja
word-crate = caja
word-strongbox = cofre
word-barrel = barril
word-lit_bomb = bomba activa
word-switch = pulsador
word-key = llave
word-sign = cartel
word-up = arriba
word-right = derecha
word-down = abajo
word-left = izquierda
word-mirror = espejo
word-rotate = giro
word-all = todo
word-bombs = bombas
word-die = morir
word-bubble = burbuja
word-score = puntos
word-none = nada

## What became of a player

fate-blast = { $bomb ->
    [stray] { $name } cayó por una bomba perdida
    [own] { $name } cayó por su propia bomba
   *[other] { $name } cayó por la bomba de { $owner }
    }
fate-chain = { $bomb ->
    [stray] { $name } cayó por una bomba perdida, que detonó { $by }
    [own] { $name } cayó por su propia bomba, que detonó { $by }
   *[other] { $name } cayó por la bomba de { $owner }, que detonó { $by }
    }
fate-bubble = { $bomb ->
    [stray] Una bomba perdida atrapó a { $name } y { $by } reventó la burbuja
    [own] { $name } se atrapó con su bomba y { $by } reventó la burbuja
   *[other] La bomba de { $owner } atrapó a { $name } y { $by } reventó la burbuja
    }
fate-monster-bubble = { $monster ->
    [blob] Un limo atrapó a { $name } y { $by } reventó la burbuja
    [beetle] Un escarabajo atrapó a { $name } y { $by } reventó la burbuja
    [hound] Un sabueso atrapó a { $name } y { $by } reventó la burbuja
    [wisp] Un espectro atrapó a { $name } y { $by } reventó la burbuja
    [chomper] Un tragón atrapó a { $name } y { $by } reventó la burbuja
    [turret] Una torreta atrapó a { $name } y { $by } reventó la burbuja
    [king] El rey atrapó a { $name } y { $by } reventó la burbuja
    [ram] El carnero atrapó a { $name } y { $by } reventó la burbuja
    [drake] El dragón atrapó a { $name } y { $by } reventó la burbuja
    [yeti] El yeti atrapó a { $name } y { $by } reventó la burbuja
   *[crusher] El aplastador atrapó a { $name } y { $by } reventó la burbuja
    }
fate-monster = { $monster ->
    [blob] Un limo alcanzó a { $name }
    [beetle] Un escarabajo alcanzó a { $name }
    [hound] Un sabueso alcanzó a { $name }
    [wisp] Un espectro alcanzó a { $name }
    [chomper] Un tragón alcanzó a { $name }
    [turret] Una torreta alcanzó a { $name }
    [king] El rey venció a { $name }
    [ram] El carnero venció a { $name }
    [drake] El dragón venció a { $name }
    [yeti] El yeti venció a { $name }
   *[crusher] El aplastador venció a { $name }
    }
fate-wall = Un muro aplastó a { $name }
fate-forfeit = { $name } se rindió

## Who won

verdict-round = { $count ->
    [one] ¡{ $names } gana la ronda!
   *[other] ¡{ $names } ganan la ronda!
    }
verdict-match = { $count ->
    [one] ¡{ $names } gana la partida!
   *[other] ¡{ $names } ganan la partida!
    }
verdict-cup = { $count ->
    [one] ¡{ $names } gana la copa!
   *[other] ¡{ $names } ganan la copa!
    }
verdict-draw = ¡Empate!
verdict-out-of-bombs = Sin bombas
verdict-time-up = Fin del tiempo: empate
verdict-nobody = Nadie lo logró

## The sidebar

hud-overtime = Gana quien se adelante
hud-target = Puntos para ganar: { $score }
hud-first-to = { $count ->
    [one] A { $count } victoria
   *[other] A { $count } victorias
    }
hud-replay = Repetición
hud-done = ¡Listo!
hud-more-coming = Vienen más
hud-monsters-left = { $count ->
    [one] Queda { $count } monstruo
   *[other] Quedan { $count } monstruos
    }
hud-crates-left = { $count ->
    [one] Queda { $count } caja
   *[other] Quedan { $count } cajas
    }
hud-monsters-and-crates-left = Aún { $monsters ->
    [one] { $monsters } monstruo
   *[other] { $monsters } monstruos
    }, { $crates ->
    [one] { $crates } caja
   *[other] { $crates } cajas
    }
hud-seed = semilla { $seed }
hud-menu = menú
hud-pause = pausa
hud-danger = peligro
card-you = tú
card-idle = quieto
card-simple = simple
card-outside = externo
card-back-in = vuelve en { $seconds }
card-trapped = burbuja: { $seconds }
card-cursed = { $curse }: { $seconds }

## Over the board

hud-you = TÚ
boss-enters = { $boss ->
    [king] El Rey Limo
    [yeti] El Yeti
    [ram] El Carnero de Piedra
    [crusher] El Aplastador
   *[drake] El Dragón
    }
boss-furious = { $boss ->
    [king] ¡El Rey Limo está furioso!
    [yeti] ¡El Yeti está furioso!
    [ram] ¡El Carnero de Piedra está furioso!
    [crusher] ¡El Aplastador está furioso!
   *[drake] ¡El Dragón está furioso!
    }
intent-wait = esperar
intent-flee = huir
intent-dig = cavar
intent-collect = recoger
intent-hunt = cazar
intent-rescue = rescatar
intent-retreat = alejarse
intent-leave = salir
intent-paint = pintar
intent-open = abrir
intent-explore = explorar
hud-measuring = midiendo…
hud-frame-time = { $rate } fps, { $frame } ms por cuadro, sistemas del juego p99 { $own } ms

## Notices

notice-level-mistake = El archivo del nivel tiene un error. Corrígelo y guarda.
notice-language-mistake = El archivo de idioma tiene un error. Corrígelo y guarda.
notice-more-mistakes = … y { $count } más
notice-edit-outside = Edita y guarda { $path }. Los cambios se verán aquí
notice-no-editor = No se abrió ningún editor ({ $error }). Abre { $path } en un editor de texto
notice-no-file-manager = No se abrió el gestor de archivos ({ $error }). La carpeta es { $path }

## What the computer lacks

lack-graphics = Dibujando sin tarjeta gráfica, lo cual es lento: { $remedy }
lack-graphics-remedy = { $system ->
    [windows] instala el último controlador del fabricante de tu tarjeta gráfica (AMD, Intel o NVIDIA)
    [macos] el juego necesita un Mac con Metal; actualiza macOS
   *[linux] instala el controlador de tu tarjeta gráfica: el de NVIDIA, o el Vulkan de Mesa para AMD e Intel
    }
lack-sound = No hay dispositivo de sonido: { $remedy }
lack-sound-remedy = { $system ->
    [windows] elige una salida en Configuración, Sistema, Sonido
    [macos] elige una salida en Ajustes del Sistema, Sonido
   *[linux] conecta uno; con PipeWire o PulseAudio, instala su complemento ALSA
    }

## When the game cannot go on

crash-stopped = el juego tuvo que cerrarse: { $cause }
crash-no-display = no hay pantalla donde abrir una ventana; inicia el juego desde un escritorio, o mira en `blastmaze --help` los comandos que no la necesitan
crash-no-keyboard = falta una biblioteca de teclado; instala libxkbcommon-x11 (en Debian o Ubuntu: libxkbcommon-x11-0)
crash-no-driver = no hay un controlador gráfico que sirva; { $remedy }
crash-logged = { $message }. Los detalles están en { $path }
crash-not-logged = { $message }. No se pudo escribir el registro: { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] Tu archivo de ajustes no se puede leer y queda como está: { $error }
    [progress] Tu archivo de progreso no se puede leer y queda como está: { $error }
   *[runs] Tu archivo de descensos no se puede leer y queda como está: { $error }
    }
file-unwritable = { $file ->
    [settings] Tu archivo de ajustes no se puede guardar: { $error }
    [progress] Tu archivo de progreso no se puede guardar: { $error }
   *[runs] Tu archivo de descensos no se puede guardar: { $error }
    }
file-newer = { $file ->
    [settings] Tu archivo de ajustes es de un Blastmaze más nuevo y queda como está
    [progress] Tu archivo de progreso es de un Blastmaze más nuevo y queda como está
   *[runs] Tu archivo de descensos es de un Blastmaze más nuevo y queda como está
    }
file-damaged = { $file ->
    [settings] Tu archivo de ajustes está dañado ({ $error }). Se conserva como { $path }
    [progress] Tu archivo de progreso está dañado ({ $error }). Se conserva como { $path }
   *[runs] Tu archivo de descensos está dañado ({ $error }). Se conserva como { $path }
    }
file-too-large = supera el límite de { $most } MiB
file-not-utf8 = no es texto UTF-8; vuelve a guardarlo con la codificación UTF-8
file-not-object = no es un objeto JSON
file-read-only = es de solo lectura
file-in-zip = está dentro de un zip
file-is-zip = es un zip, no un nivel; `blastmaze levels NAME.zip` muestra sus niveles
zip-too-large = un paquete tiene como máximo { $files } archivos y { $size } MiB en total
zip-damaged = el zip está dañado o no se copió entero ({ $reason })
zip-wrong-size = un archivo no tiene el tamaño indicado
zip-no-such-file = el zip no tiene ese archivo
zip-name-twice = el zip tiene dos archivos llamados «{ $name }»
zip-name-leads-out = el nombre «{ $name }» apunta fuera del zip
zip-has-password = el zip tiene contraseña; descomprímelo y usa la carpeta
zip-not-deflate = el zip no está comprimido con Deflate; descomprímelo y usa la carpeta
zip-no-levels = el zip no tiene niveles .toml
zip-several-packs = el zip tiene varios paquetes; descomprímelo y usa sus carpetas
zip-empty-pack = el paquete no tiene niveles .toml
zip-linked-stage = «{ $name }» es un enlace; pon ahí el propio archivo
zip-bad-name = un zip no admite nombres con : ni \; cambia el nombre de { $name }
file-defaults-in-use = { $trouble }. Se usan los valores por defecto.
file-salvaged = En { $file }, { $flaws }. El resto sí se usa.
flaw-list = { $earlier }; { $next }
flaw-more = y { $count } más
flaw-unknown = no hay nada llamado `{ $name }`
flaw-refused = `{ $name }` es { $value }, y debe ser { $allowed }
allowed-object = nombres y valores entre { "{ }" }
allowed-list = una lista de { $count }
allowed-whole = un número entero
allowed-positive = un entero mayor que 0
allowed-switch = true o false
allowed-switch-or-null = true, false o null
allowed-challenge = "auto", "level" o una dificultad de bot
allowed-difficulty = una dificultad de bot
allowed-items = nombres de objetos, con true o false
allowed-level = el nombre de un nivel
allowed-language = "auto" o un código de idioma, como "de"
allowed-difficulties = una lista de dificultades
allowed-names = una lista de nombres
allowed-hardest = una dificultad, como "hard"
allowed-key = una tecla libre, como "KeyW"
allowed-button = un botón libre, como "South"
allowed-one-of = uno de estos: { $words }
allowed-range = un entero de { $least } a { $most }
allowed-letters = de { $count } letras o menos
allowed-null-or-whole = null o un entero hasta { $most }
allowed-seats = `file` y `chosen`, cada uno con ocho puestos
allowed-teams = `file` y `chosen`, cada uno con ocho equipos de 0 a { $most }
allowed-wins = `file` y `chosen`, cada uno de 1 a { $most }

## Keys and buttons

binding-up = Arriba
binding-left = Izquierda
binding-down = Abajo
binding-right = Derecha
binding-bomb = Bomba
binding-item = Usar objeto
binding-keyboard = Teclado { $number }
binding-gamepad = Mando
binding-stick = Stick o cruceta
key-left = { $key } izq.
key-right = { $key } der.
key-keypad = Num { $key }
key-space = Espacio
key-enter = Intro
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-shift = Mayús
key-control = Ctrl
key-caps-lock = Bloq Mayús
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
binding-bottom-button = el botón inferior
binding-right-button = el botón derecho
binding-left-button = el botón izquierdo
binding-top-button = el botón superior

## Why these players cannot play this level

lineup-too-many = hay { $players } jugadores y el máximo es { $most }
lineup-too-few-spawns = hay { $players } jugadores y el plano del nivel solo tiene { $spawns ->
    [one] { $spawns } inicio
   *[other] { $spawns } inicios
    }
lineup-absent-seat = los equipos del nivel incluyen el puesto { $seat } y solo hay { $players ->
    [one] { $players } jugador
   *[other] { $players } jugadores
    }

## Why a replay cannot be played

bad-replay-not-one = no es una repetición de Blastmaze
bad-replay-newer = { $part ->
    [rules] se grabó con un Blastmaze más nuevo (reglas versión { $version }); hay que actualizar el juego
   *[format] se grabó con un Blastmaze más nuevo (formato versión { $version }); hay que actualizar el juego
    }
bad-replay-needs = se grabó con un Blastmaze más nuevo y usa `{ $addition }`; hay que actualizar el juego
bad-replay-altered = el archivo está dañado: incompleto o alterado
bad-replay-damaged = el archivo está dañado: { $details }
bad-replay-diverged = no se reproduce como se grabó: la suma de control difiere en el tic { $tick }

## A level's own picture and music

own-art-unused = { $path } no se usa: { $problem }. Debe ser un PNG de { $width } por { $height } píxeles; `blastmaze new mine.theme.png --sheet garden` crea uno para pintar encima
own-art-damaged = está dañado o no es un PNG ({ $error })
own-art-size = mide { $width } por { $height }
own-art-opaque = { $path } no tiene transparencia, así que se recortó el fondo y quedan bordes irregulares; guárdalo con transparencia
own-music-unused = { $path } no se usa: { $problem }. La música debe ser Ogg Vorbis mono o estéreo, de hasta { $minutes } minutos y { $size } MiB
own-music-damaged = está dañado o no es Ogg Vorbis ({ $error })
own-music-silent = no tiene sonido
own-music-missing = le falta una parte
own-music-long = dura demasiado
own-music-rate = su muestreo supera los { $rate } Hz
own-music-channels = tiene { $count } canales

## The title

title-quit = Salir

## A file that is dropped on the window

drop-unknown = { $file } no es un nivel, un paquete (carpeta o zip) ni una repetición
drop-save-first = Guarda tu nivel o sal del editor, y vuelve a soltarlo
drop-leave-room-first = Sal de la sala y vuelve a soltarlo
drop-not-opened = No se puede abrir { $file }: { $reason }
drop-no-levels = no contiene niveles .toml
drop-offer = ¿Guardar una copia de { $file }?
drop-keep = guardar
drop-decline = no
drop-not-kept = No se pudo guardar: { $reason }

## Setting up a match

setup-play = Jugar
setup-start = Empezar
setup-close-room = Cerrar la sala
setup-bots = Bots
setup-bots-auto = auto: { $difficulty }
setup-bots-as-level = según el nivel
setup-teams = Equipos
setup-teams-even = { $size } contra { $size }
setup-teams-together = todos juntos
setup-teams-as-seated = por puesto
setup-first-to =
    { $wins ->
        [one] a { $wins } victoria
       *[other] a { $wins } victorias
    }
setup-cup-first-to =
    { $wins ->
        [one] copa de { $levels }, a { $wins } victoria
       *[other] copa de { $levels }, a { $wins } victorias
    }
setup-items = Objetos
setup-invite = Invitar amigos
setup-guests =
    { $count ->
        [one] { $count } invitado
       *[other] { $count } invitados
    }
setup-guests-locked =
    { $count ->
        [one] { $count } invitado, bloqueada
       *[other] { $count } invitados, bloqueada
    }
setup-hardest-beaten = Mejor bot vencido: { $difficulty }
setup-none-beaten = Aún sin vencer bots aquí
setup-description-by = { $description } De { $author }.
setup-cannot-start = No se puede empezar: { $reason }
setup-seed-too-large = la semilla máxima es { $most }
setup-level-mistake = este nivel tiene un error; edítalo en «Para creadores» para verlo
setup-join-gamepad = unirse con mando
setup-join-keyboard = unirse con teclado
setup-pick-character = elegir personaje

## Choosing a level

setup-levels-arenas = Arenas
setup-levels-yours = Tus niveles
setup-levels-page = { $pack }, { $page } de { $pages }
setup-levels-random = Al azar
setup-levels-next-pack = Otro paquete
setup-levels-mistake = Este nivel tiene un error. Elígelo para verlo.

## Seats

setup-seats = Puestos y nombres
setup-seats-advice = Abre un puesto para elegir nombre, personaje, equipo y hándicap
setup-seat-empty = vacío
setup-seat-fixed-bot = siempre { $difficulty }
setup-seat-bot = { $style } { $difficulty }
setup-seat-keys = teclas { $keys }
setup-seat-gamepad = mando
setup-seat-join = pulsa y únete
setup-seat-heading = Puesto { $number }
setup-seat-name = Nombre
setup-seat-character = Personaje
setup-seat-team = Equipo
setup-seat-handicap = Hándicap
setup-seat-hat = Gorro
setup-seat-style = juega como { $style }
setup-team-red = rojo
setup-team-blue = azul
setup-team-yellow = amarillo
setup-team-green = verde
setup-handicap-slowed = pies lentos
setup-handicap-boosted = + bomba y alcance
setup-handicap-shielded = + eso y un escudo

## Rules and cup

setup-rules = Reglas y copa
setup-rules-changed = * marca tus cambios a las reglas del nivel.
setup-rule-wins = Victorias
setup-rule-wins-help = Rondas que hay que ganar para llevarse la partida.
setup-rule-cup = Copa
setup-rule-cup-help = Este nivel y luego otros al azar. Cada ronda ganada cuenta.
setup-rule-cup-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
setup-rule-time = Tiempo
setup-rule-time-help = Cuánto dura una ronda.
setup-rule-time-unlimited = sin reloj
setup-rule-lives = Vidas
setup-rule-lives-help = Si te queda alguna, vuelves.
setup-rule-lives-unlimited = sin límite
setup-rule-items = Objetos
setup-rule-items-help = Cuántas cajas esconden uno.
setup-rule-items-share = { $percent }% de cajas
setup-rule-bubbles = Burbujas
setup-rule-bubbles-help = Una explosión te atrapa y un aliado puede liberarte.
setup-rule-friendly-fire = Fuego amigo
setup-rule-friendly-fire-help = Sin él, las explosiones aliadas no te dañan.
setup-rule-revenge = Venganza
setup-rule-revenge-help = Quien cae recorre el borde y lanza bombas.
setup-rule-tie-break = Desempate
setup-rule-tie-break-help = Si hay empate, deciden los KO y luego las cajas.
setup-rule-seed = Semilla
setup-rule-seed-help = Escribe la semilla de un mapa para jugarlo en cada ronda.

## Items in play

setup-items-heading = Objetos en juego
setup-items-changed = * marca tus cambios a los objetos del nivel.

## For level makers

setup-makers = Para creadores
setup-makers-edit = Editar este nivel
setup-makers-edit-text = Editar como texto
setup-makers-reset = Usar los ajustes del nivel
setup-makers-not-copied = No se pudo copiar el nivel: { $reason }

## A match: before a round

battle-own-lives = { $count ->
    [one] Tienes { $count } vida
   *[other] Tienes { $count } vidas
}
battle-everyones-lives = { $count ->
    [one] Todos tienen { $count } vida
   *[other] Todos tienen { $count } vidas
}
battle-bubbles = Una explosión te atrapa en una burbuja. Un aliado o una aguja te liberan; si la toca un rival, revienta.
battle-cup-level = Nivel { $number } de { $levels } de la copa
battle-cup-decider = La final: una ronda por la copa
battle-no-players = todos los puestos están vacíos
battle-needs-gamepad = el puesto { $seat } necesita un mando: pulsa un botón en uno

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = empezar
battle-hint-new-map = otro mapa
battle-hint-move = mover
battle-hint-bomb = bomba
battle-hint-use-item = usar objeto
battle-hint-skip = omitir
battle-hint-skip-to-result = ir al resultado
battle-hint-restart = reiniciar
battle-hint-go-on = seguir
battle-hint-plans = planes de bots
battle-hint-ride = ir por el borde
battle-hint-lob-far = tiro largo
battle-hint-lob-near = tiro corto

## A match: banners of one line

battle-go = ¡Ya!
battle-ghost = Toca el fantasma de tu aliado para revivirlo
battle-crown-tip = ¡Corre! Con la corona no tienes bombas.
battle-overtime = ¡Prórroga! Gana quien se adelante
battle-hurry = ¡Rápido! Los muros se cierran
battle-skipping = Acabando la ronda…
battle-slow-motion = Cámara lenta
battle-reconnecting = Conexión perdida. Llamando de nuevo al anfitrión…
battle-next-round-seat = Entras en la próxima ronda, si hay un puesto libre

## A match: the pause menu

battle-paused = Pausa
battle-not-paused = El juego sigue
battle-resume = Seguir
battle-skip-to-result = Ir al resultado
battle-restart-round = Reiniciar ronda  (R)
battle-new-map = Otro mapa  (N)
battle-edit-level = Editar este nivel
battle-help = Cómo jugar
battle-settings = Ajustes
battle-leave = Salir
battle-leave-match = Dejar la partida
battle-end-match = Terminar partida
battle-level-file = Archivo del nivel: { $file }
battle-seed = Semilla del mapa: { $seed }
battle-unplugged = Se desconectó el mando del puesto { $seat } ({ $name }). Conéctalo para seguir.

## A match: when its level's file is saved

battle-reloaded = Recargado: { $changes }
battle-mended = Recargado: corregido
battle-host-changed = El anfitrión cambió: { $changes }
battle-level-unfit = { $file } no sirve para esta partida: { $reason }
battle-bots-overruled = --bot sustituye a [bots] del archivo
change-removed = { $key }: se quitó
change-redrawn = { $key }: nuevo dibujo
change-rewritten = { $key }: nuevo texto
change-other = { $key }: con cambios
change-weight = peso de { $item }
battle-bot-forfeits = `{ $command }`, en el puesto { $seat }, abandona: { $reason }

## A match: after a round

battle-medal = { $medal }, en { $time }
battle-wins-of = { $wins } de { $needed }
battle-next-round-coming = Ya viene la próxima ronda
battle-replay-not-saved = No se pudo guardar la repetición de la ronda: { $reason }

## A match: the results

battle-cup-tied = ¡Empate en la copa!
battle-cup-so-far = { $levels ->
    [one] La copa, tras { $played } de { $levels } nivel
   *[other] La copa, tras { $played } de { $levels } niveles
}
battle-next-difficulty = Bots de la próxima partida: { $difficulty }
battle-host-chooses = El anfitrión elige qué sigue
battle-rematch = Revancha
battle-next-level = Otro nivel
battle-play-decider = Jugar la final
battle-another-cup = Otra copa
battle-harder-bots = Más difícil
battle-easier-bots = Más fácil
battle-to-setup = Opciones
battle-watch-replay = Repetición
battle-to-title = Menú

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = As del KO
battle-knock-outs = { $count } KO
battle-award-crates = Rompecajas
battle-crates = { $count ->
    [one] { $count } caja
   *[other] { $count } cajas
}
battle-award-own-goals = Manos de trapo
battle-own-goals = { $count ->
    [one] { $count } autogol
   *[other] { $count } autogoles
}
battle-award-items = Coleccionista
battle-items = { $count ->
    [one] { $count } objeto
   *[other] { $count } objetos
}
battle-award-steps = Trotamundos
battle-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}

## Play together

together-title = Multijugador
together-join-room = Unirse a sala
together-host-nearby = Crear sala en esta red
together-host-online = Crear sala en internet
together-your-name = Tu nombre
together-contacts-public-relays = Esto contacta con los relés públicos de iroh (iroh.link), tu servidor DNS y los equipos de tus invitados.
together-contacts-own-relay = Esto contacta con { $relay }, tu servidor DNS y los equipos de tus invitados.

## Joining a room

together-nearby = Cerca
together-looking = Buscando salas en esta red…
together-cannot-look = No se pueden buscar salas: { $reason }
together-by-invitation = Con invitación
together-paste = Pegar
together-join = Unirse
together-paste-advice = Pega la línea que te envió el anfitrión.
together-nothing-to-paste = No hay texto que pegar
together-room-is-local = Esta sala está en tu red local.
together-contacts-relay = Esto contacta con el relé { $relay }, tu servidor DNS y el equipo del anfitrión.
together-contacts-host = Esto contacta con el equipo del anfitrión por internet.
together-not-an-invitation = Esto no es una invitación: debe empezar por "blastmaze".
together-invitation-altered = La invitación está incompleta o alterada; vuelve a copiarla entera.

## A guest's lobby

together-rules = { $wins ->
    [one] { $orders }. A { $wins } victoria.
   *[other] { $orders }. A { $wins } victorias.
}
together-cup-rules = { $wins ->
    [one] { $orders }. A { $wins } victoria, en una copa de { $levels } niveles.
   *[other] { $orders }. A { $wins } victorias, en una copa de { $levels } niveles.
}
together-character = Personaje
together-player = Jugador { $number }
together-taking-part = Participas
together-playing = jugando
together-watching = mirando
together-who-is-here = Quién está
together-keep-level = Guardar el nivel
together-leave-room = Salir de la sala
together-you = tú, { $link }
together-calling = Llamando al anfitrión…
together-no-seat = No hay puesto libre: te toca mirar
together-host-will-start = El anfitrión iniciará la partida
together-friend-joins = Un amigo se une aquí con un botón del mando
together-friend-joins-with-key = Un amigo se une aquí con { $key } o un botón del mando
together-level-not-stored = No se pudo almacenar el nivel del anfitrión: { $reason }
together-no-level = El anfitrión no envió ningún nivel que guardar
together-level-kept-already = Ya tienes guardado este nivel
together-level-not-kept = No se pudo guardar el nivel: { $reason }

## Who is in the room

together-room = La sala
together-room-of = Sala de { $name }
together-unnamed-room = Sala de Blastmaze
together-copy-invitation = Copiar invitación
together-invitation-advice = Tus amigos la pegan en Multijugador, Unirse a sala.
together-copied = Invitación copiada
together-not-copied = No se pudo copiar: { $reason }
together-still-opening = La sala aún se está abriendo; prueba en un momento
together-listed = Visible cerca
together-locked = Bloqueada
together-yes = sí
together-no = no
together-put-out = Expulsar
together-unnamed-host = Anfitrión
together-unnamed-guest = Invitado { $number }
together-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
together-link-away = ausente
together-link-left = salió
together-link-host = anfitrión
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }, { $percent }% perdido
together-joined = { $name } se unió
together-left = { $name } salió
together-left-seat = { $name } salió y un bot ocupa su puesto
together-stand-in = Un bot juega por { $name }
together-plays-again = { $name } vuelve a jugar

## Leaving a room

together-close-question = ¿Cerrar la sala?
together-close-consequence = Todos tendrán que salir.
together-keep-open = No cerrarla
together-close = Cerrarla
together-leave-question = ¿Salir de la sala?
together-leave-consequence = Los demás seguirán sin ti.
together-stay = Quedarse
together-leave = Salir
together-see-replays = Lo que jugaste está en Repeticiones.
together-room-closed = El anfitrión cerró la sala.
together-uninvited = Esta invitación ya no sirve; pide una nueva al anfitrión.
together-room-locked = La sala está bloqueada.
together-room-full = La sala está llena.
together-were-put-out = El anfitrión te expulsó de la sala.
together-host-newer = El anfitrión tiene un Blastmaze más nuevo; actualiza el tuyo.
together-host-older = El anfitrión tiene un Blastmaze antiguo y debe actualizarlo.
together-unplayable = La ronda del anfitrión no se puede jugar aquí: { $reason }
together-unreachable = El anfitrión no responde; quizá su sala se cerró o no es accesible desde aquí.
together-host-lost = El anfitrión se fue o se perdió la conexión.

## Trouble with the network

together-were-dropped = El anfitrión desconectó este juego por lo que envió. { $violation }
together-bad-host = Este juego se desconectó por lo que envió el del anfitrión. { $violation }
together-guest-dropped = Se desconectó a { $name } por lo que envió su juego. { $violation }
together-guest-complained = { $name } salió por lo que envió este juego. { $violation }
together-violation-nonsense = Un mensaje no tenía sentido.
together-violation-too-large = Un mensaje era muy grande.
together-violation-too-fast = Los mensajes iban muy rápido.
together-violation-wrong-seat = Una pulsación era para un puesto ajeno.
together-no-relay = Ningún relé responde, así que la sala solo es accesible desde la red local.
together-not-listed = La sala no puede hacerse visible cerca: { $reason }
together-no-network = No se puede usar la red: { $reason }
together-not-built-in = Esta copia se compiló sin juego en red; recompílala con las funciones por defecto.
together-port-unusable = no se puede abrir el puerto { $port }: { $reason }
together-bad-relay = la URL de un relé es como https://relay.example.org
together-no-ipv4 = no hay socket IPv4
together-only-loopback = solo se permite loopback y la sala está en otro lugar
together-bad-switch = { $variable } debe ser `loopback` o no estar definida

## Adventures and endless runs alike

quest-one-player = Un jugador
quest-two-on-keys = Dos, con teclado
quest-two-on-keys-and-pad = Dos: teclas y mando
quest-two-on-pads = Dos, con mandos
quest-try-again = Reintentar
quest-both-fates = { $first }. { $second }
quest-beaten = { $name } se te adelantó
quest-out-of-bombs = Te quedaste sin bombas
quest-tie = Hubo empate
quest-out-of-time = Tiempo agotado
quest-finished = Superada
quest-your-way =
    { $count ->
        [one] Tu ruta: { $count } paso
       *[other] Tu ruta: { $count } pasos
    }
quest-shortest-way =
    { $count ->
        [one] La más corta: { $count } paso
       *[other] La más corta: { $count } pasos
    }

## The adventure's map

adventure-title = Aventura
adventure-story = Historia
adventure-another = Otra aventura
adventure-relaxed-on = Relajado: sí
adventure-relaxed-off = Relajado: no
adventure-relaxed-about = El modo Relajado te da dos escudos extra y el doble de tiempo, y te deja omitir una etapa tras perder en ella cinco veces.
adventure-author = De { $name }
adventure-world-garden = El Jardín
adventure-world-snows = Las Nieves
adventure-world-sands = Las Dunas
adventure-world-foundry = La Fundición
adventure-world-harbour = El Puerto
adventure-world-island = La Isla
adventure-locked = Supera antes las etapas previas
adventure-secret-price =
    Se abre con { $gems ->
        [one] { $gems } gema
       *[other] { $gems } gemas
    } y { $medals ->
        [one] { $medals } medalla
       *[other] { $medals } medallas
    }. Tus gemas: { $your_gems }. Tus medallas: { $your_medals }
adventure-broken = Su archivo falta o tiene un error. Elígela para saber más.
adventure-best = Récord: { $time }
adventure-passed-before = Superada antes del cambio
adventure-skipped = Omitida
adventure-not-finished = Aún sin superar
adventure-old-best = Versión previa: { $time }
adventure-runs-not-copied = Tus récords no se copiaron con el paquete: { $error }

## The story

story-page = { $number } de { $count }
story-next = Seguir
story-skip = Omitir

## After a stage

stage-best-time = ¡Nuevo récord!
stage-your-best = Tu récord es { $time }
stage-world-clear = { $world }: ¡camino despejado!
stage-stuck = ¿No avanzas? Relajado, en el mapa, da escudos extra y te deja omitir esta etapa.
stage-next = Siguiente
stage-the-end = El final
stage-skip = Omitirla
stage-best-run = Ver récord
stage-map = Mapa
stage-run-not-kept = No se pudo guardar tu récord: { $error }
stage-run-not-played = No se puede reproducir tu récord: { $error }

## The end of an adventure

adventure-end-title = { $name }: fin
adventure-nearly-end-title = { $name }: casi el fin
adventure-slipped-past = Te saltaste la última etapa. La historia termina cuando la superes.
adventure-island-shut = Hay una isla más allá del final del camino. { $price }.
adventure-island-open = Hay una isla más allá del final del camino. El paso está abierto.
adventure-come-through = Superaste la última etapa.
adventure-stages-finished =
    { $count ->
        [one] { $finished } de { $count } etapa superada; tu récord es { $time }
       *[other] { $finished } de { $count } etapas superadas; tus récords suman { $time }
    }
adventure-back-to-map = Volver al mapa

## Hats

hats-title = Gorros
hats-about = Se ganan con las gemas y medallas de una aventura, y los luces en todas partes.
hats-for = Para
hats-none = Sin gorro
hats-new = ¡Gorro nuevo: { $hat }! Póntelo en el mapa.
hats-earned =
    { $count ->
        [one] Ganaste { $count } gorro nuevo
       *[other] Ganaste { $count } gorros nuevos
    }
hats-gems =
    { $count ->
        [one] { $count } gema
       *[other] { $count } gemas
    }
hats-gems-so-far =
    { $count ->
        [one] { $won } de { $count } gema
       *[other] { $won } de { $count } gemas
    }
hats-medals =
    { $count ->
        [one] { $count } medalla
       *[other] { $count } medallas
    }
hats-medals-so-far =
    { $count ->
        [one] { $won } de { $count } medalla
       *[other] { $won } de { $count } medallas
    }
hats-golds =
    { $count ->
        [one] { $count } oro
       *[other] { $count } oros
    }
hats-golds-so-far =
    { $count ->
        [one] { $won } de { $count } oro
       *[other] { $won } de { $count } oros
    }

## Endless runs

endless-title = Sin fin
endless-about = Baja todo lo que puedas. Elige una mejora tras cada piso y enfréntate a un jefe cada cuatro.
endless-floor-name = Piso { $floor }: { $name }
endless-start = Nuevo descenso
endless-go-on = Seguir tu descenso: piso { $floor }
endless-go-on-daily = Seguir el del { $date }: piso { $floor }
endless-daily = Reto diario: { $date }
endless-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
endless-replaces = Un descenso nuevo sustituye al guardado de su tipo.
endless-your-best = Tu récord: { $record }
endless-todays-best = Récord de hoy: { $record }
endless-record-none = aún no hay
endless-record-floor = piso { $floor }
endless-record =
    { $points ->
        [one] piso { $floor }, { $points } punto
       *[other] piso { $floor }, { $points } puntos
    }
endless-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
endless-copy = Copiar resultado
endless-share =
    Reto diario de Blastmaze { $date }: piso { $floor }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
endless-share-streak =
    Reto diario de Blastmaze { $date }: piso { $floor }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $days ->
        [one] { $days } día de racha
       *[other] { $days } días de racha
    }
endless-copied = Copiado: { $line }
endless-not-copied = No se pudo copiar: { $error }
endless-sound-run = un descenso tal como lo guardó el juego

## After a floor

endless-cleared = Piso { $floor } superado
endless-score =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
endless-gain-floor = Piso +{ $points }
endless-gain-monsters = Monstruos +{ $points }
endless-gain-gem = Gema +{ $points }
endless-gain-speed = Rapidez +{ $points }
endless-choose = Elige una mejora para llevarte
endless-choose-before-boss = Elige una. ¡Un jefe espera en el próximo piso!
endless-gem-help =
    { $points ->
        [one] { $points } punto.
       *[other] { $points } puntos.
    }
endless-save-and-leave = Guardar y salir
endless-run-ends = El descenso acaba en el piso { $floor }
endless-score-to-beat =
    { $points ->
        [one] Tu récord es de { $points } punto
       *[other] Tu récord es de { $points } puntos
    }
endless-best-score = ¡Tu mejor puntuación!
endless-leave = Salir

## The workshop: its list of levels

editor-workshop = Taller
editor-about-levels = Un nivel es un archivo de texto; un paquete, una carpeta de niveles. Los del juego se editan como copia.
editor-pack-of = paquete de { $count }
editor-bundled-pack-of = paquete del juego, de { $count }
editor-zipped-pack-of = paquete zip de { $count }
editor-unsaved-remark = quedó sin guardar: continuar
editor-copy-remark = partir de una copia
editor-new-level = Nuevo nivel
editor-new-pack = Nuevo paquete
editor-open-folder = Abrir la carpeta
editor-deleted-levels = Niveles borrados
editor-manage-advice = Con Opciones, o la tecla M, renombras, duplicas, borras o mueves un nivel.
editor-drop-advice = Para abrir otro archivo o carpeta, suéltalo aquí.
editor-pack-not-made = No se pudo crear el paquete: { $reason }
editor-level-has-mistake = Este nivel tiene un error. Ábrelo para verlo.

## The workshop: managing a level

editor-manage = Opciones
editor-rename = Renombrar
editor-rename-help = El nuevo nombre del nivel. También cambia el del archivo.
editor-level-stays = Queda como está y recibes una copia.
editor-duplicate = Duplicar
editor-add-to-pack = Añadir a paquete
editor-delete = Borrar
editor-a-new-pack = Paquete nuevo
editor-not-done = No se pudo hacer: { $reason }
editor-renamed = Renombrado. Su archivo es { $file }
editor-copied-to = Copiado en { $file }
editor-deleted = Se borró { $level }. Para deshacerlo, elige Niveles borrados en el Taller
editor-now-in-pack = { $level } ya está en { $pack }
editor-name-needs-letter = el nombre necesita una letra o un dígito
editor-deleted-none = No hay ninguno. Aquí quedan los niveles que borres.
editor-deleted-advice = Elige uno para devolverlo a su lugar. El más reciente va primero.
editor-bring-back = recuperar
editor-brought-back = Recuperado como { $file }
editor-not-brought-back = No se pudo recuperar: { $reason }

## The workshop: a pack

editor-pack = Paquete
editor-add-stage = Añadir etapa
editor-edit-copy = Editar copia
editor-play = Jugar
editor-save-zip = Guardar como zip
editor-pack-advice = Izquierda y derecha mueven una etapa. Tras la última, pasa a ser nivel suelto.
editor-pack-stays = Este paquete no se modifica.
editor-no-stage = suelto
editor-stage-number = etapa { $number }
editor-stage-not-added = No se añadió la etapa: { $reason }
editor-your-copy = Esta es tu copia, en { $folder }
editor-not-copied = No se pudo copiar: { $reason }
editor-add-stage-first = Añade antes una etapa
editor-pack-not-editable = un paquete del juego o en zip no se modifica; edita una copia
editor-new-level-name = Mi nivel
editor-new-pack-name = Mi paquete
editor-new-stage-name = Etapa { $number }
editor-new-sign-words = Un cartel.
editor-own-version-name = { $name } (mío)
editor-copy-name = { $name } (copia)
editor-too-many-stages =
    { $most ->
        [one] un paquete admite hasta { $most } etapa
       *[other] un paquete admite hasta { $most } etapas
    }
editor-zip-not-saved = No se guardó el zip: { $reason }
editor-zip-ready = Listo para enviar
editor-zip-advice = Quien reciba este archivo puede soltarlo tal cual en la ventana del juego.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = Pincel
editor-fill = Relleno
editor-line = Línea
editor-rectangle = Rectángulo
editor-solid = Bloque
editor-select = Selección
editor-cut = Cortar
editor-copy = Copiar
editor-paste = Pegar
editor-resize = Redimensionar
editor-trial-bomb = Probar bomba
editor-pan = Mano
editor-pick-brush = Cuentagotas
editor-mirror = Espejo
editor-route = Ruta
editor-zoom-in = Acercar
editor-zoom-out = Alejar
editor-whole-map = Ver todo
editor-undo = Deshacer
editor-redo = Rehacer
editor-save = Guardar
editor-save-and-play = Guardar y jugar
editor-edit-as-text = Editar como texto
editor-save-as = Guardar como
editor-earlier-versions = Versiones previas
editor-new-maze = Otro laberinto
editor-blank-map = Mapa vacío
editor-settings = Ajustes
editor-inspect = Ajustes de evento o monstruo
editor-events = Eventos
editor-test-with-bots = Probar con bots
editor-use-medals = Usar los tiempos sugeridos
editor-next-warning = Siguiente aviso
editor-keys = Teclas
editor-menu = Menú
editor-leave = Salir del editor
editor-keep-editing = Seguir editando

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = Flechas
editor-wheel = Rueda
editor-keys-move = Mover; más lejos con Mayús
editor-keys-far-edge = Borde derecho o inferior
editor-keys-near-edge = Borde izq. o superior
editor-keys-use = Usar; mantén para arrastrar
editor-keys-erase = Borrar, o vaciar la selección
editor-keys-next-brush = Otro pincel; atrás con Mayús
editor-keys-zoom = Zoom; arrastra para desplazar

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = Elegir casillas
editor-brush-switch = Pulsador
editor-brush-switch-help = Al pisarlo abre sus rejas. Haz clic donde va y luego en cada reja.
editor-brush-target = Diana
editor-brush-target-help = Con una explosión abre sus rejas. Haz clic donde va y luego en cada reja.
editor-brush-key = Llave
editor-brush-key-help = Haz clic donde va y luego donde va su puerta.
editor-brush-sign = Cartel
editor-brush-sign-help = Dice algo a quien lo pisa.
editor-brush-wave = Oleada
editor-brush-wave-help = Monstruos que llegan al morir el último. Haz clic donde aparece cada uno.
editor-brush-timer = Reloj
editor-brush-timer-help = Pone algo en un momento dado. Haz clic en sus casillas y pulsa E.
editor-brush-floor = Suelo
editor-brush-floor-help = Quita todo de una casilla.
editor-brush-wall = Muro
editor-brush-wall-help = Ninguna bomba lo rompe.
editor-brush-crate = Caja
editor-brush-crate-help = Si pintas un objeto encima, queda dentro.
editor-brush-barrel = Barril
editor-brush-gate = Reja
editor-brush-gate-help = Un muro que se abre con un evento.
editor-brush-strongbox = Cofre
editor-brush-crate-by-chance = Caja al azar
editor-brush-crate-by-chance-help = Una caja en algunas rondas, según el ajuste `cajas`.
editor-brush-spawn = Inicio
editor-brush-spawn-help = Añade el siguiente. Arrastra uno para moverlo, o haz clic para quitarlo.
editor-brush-plain-ground = Terreno normal
editor-brush-plain-ground-help = Quita el terreno y deja lo que hay encima.
editor-paste-help = Haz clic o pulsa Espacio para colocarlo. Esc lo descarta.
editor-select-help = Traza un rectángulo y arrástralo. Haz clic en un evento o monstruo para ver sus ajustes.
editor-trial-bomb-help = Pon una o varias para ver la cadena. El mapa se restaura.
editor-pan-help = Arrastra el mapa. La rueda hace zoom.
editor-mirror-off = Espejo: no
editor-mirror-both-ways = Espejo: dos ejes
editor-mirror-half-turn = Espejo: medio giro
editor-sign-question = ¿Qué dice el cartel?
editor-sign-question-help = Se muestra cuando un jugador lo pisa.
editor-click-door = Ahora haz clic donde va su puerta.
editor-click-monsters = Haz clic donde empieza cada monstruo.
editor-click-triggers = Haz clic en cada casilla que lo activa.
editor-click-gates = Ahora haz clic donde va cada reja.
editor-click-wave = Haz clic donde aparece cada monstruo.
editor-click-targets = Haz clic en cada casilla que cambia.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = No se cambió: { $reason }
editor-sign-needs-words = un cartel necesita texto
editor-tile-off-map = { $tile } ya no está en el mapa
editor-nothing-selected = no hay nada seleccionado. Usa Selección y arrastra
editor-nothing-copied = no hay nada copiado
editor-too-large = el nivel superaría el límite de { $size } MiB
editor-needs-text-editor = el archivo tiene un error que hay que corregir en un editor de texto
editor-ground-is-painted = el segundo dibujo se añade al pintar terreno debajo de algo
editor-must-be = `{ $setting }` admite: { $allowed }

## The editor: notices and questions

editor-now-drawn = Este laberinto es ahora un mapa dibujado, igual en cada ronda
editor-copied = Copiado
editor-remove-ground = ¿Quitar el terreno?
editor-remove-ground-yes = Quitarlo
editor-replace-map = ¿Cambiar el mapa dibujado?
editor-replace-with-blank = Cambiarlo por uno vacío
editor-replace-with-maze = Cambiarlo por un laberinto
editor-replace-advice = Puedes recuperarlo con Deshacer o con Versiones previas, en el menú.
editor-keep-it = Dejarlo
editor-save-first = ¿Guardar antes?
editor-changes-unsaved = Tus cambios en este nivel no están guardados.
editor-throw-away = Descartarlos
editor-recovery-notice = Un nivel quedó sin guardar. Tu trabajo aparece primero en el Taller
editor-carry-on = ¿Continuar?
editor-carry-on-help = Estabas editando este nivel cuando se cerró el juego, y no lo habías guardado.
editor-carry-on-yes = Continuar desde ahí
editor-carry-on-no = Dejarlo en Versiones previas
editor-use-default = Valor por defecto
editor-cancel = Cancelar
editor-saved-as = Guardado como { $file }
editor-back-to-editor = Volver al editor  (F5)
editor-sets-no-record = Desde el editor no se marcan récords

## The editor: saving

editor-not-saved = No se guardó: { $reason }
editor-reloaded = Recargado
editor-merged = Combinado con los cambios externos
editor-conflict = Otro programa cambió las mismas líneas, y ves las suyas. Deshacer pone las tuyas, y Versiones previas tiene ambas
editor-file-gone = { $file } se borró o cambió de nombre. El nivel sigue aquí, y Guardar lo escribe de nuevo
editor-file-unreadable = Otro programa cambió { $file } y no se puede leer: { $reason }
editor-saved = Se guardó { $file }
editor-saved-with-errors = Se guardó { $file }, con sus errores
editor-saved-apart = Guardado como { $file }, y no sobre { $old }: { $reason }
editor-saved-apart-with-errors = Guardado como { $file }, con sus errores, y no sobre { $old }: { $reason }
editor-save-as-help = Un nombre para el archivo nuevo. Irá junto a este, que no cambia.
editor-f5-goes-back = F5 vuelve al editor
editor-cannot-play = No se puede jugar: { $reason }
editor-news-with-changes = { $news }: { $changes }
editor-version-not-kept = No se pudo guardar la versión previa: { $reason }
editor-no-recovery-copy = No hay copia de recuperación, así que guarda a menudo: { $reason }
editor-versions-left-behind = Sus versiones previas no se trasladaron: { $reason }
editor-extras-not-copied = No se copió la imagen o la música del nivel: { $reason }
editor-cannot-write = no se puede escribir ningún archivo: { $reason }
editor-name-taken = el nombre { $file } ya existe
editor-versions-none = Aún no hay. Cada guardado queda aquí.
editor-versions-advice = Elige una para ponerla en el tablero. La actual también se conserva.
editor-version-time =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }, { $time }
editor-version-saved = tal como se guardó
editor-version-unsaved = sin guardar
editor-version-unreadable = No se puede leer esa versión: { $reason }

## The editor: resizing the map

editor-resize-heading = Tamaño del mapa
editor-resize-help = Añade o quita filas y columnas en cada borde.
editor-edge-top = Arriba
editor-edge-bottom = Abajo
editor-edge-left = Izquierda
editor-edge-right = Derecha
editor-edge-unmoved = igual
editor-size = { $width } por { $height }
editor-cuts-nothing = No se recorta nada.
editor-cuts-off = Esto recorta { $things }.
editor-has-cut-off = Eso recortó { $things }. { $key } lo deshace
editor-lost-spawns =
    { $count ->
        [one] { $count } inicio
       *[other] { $count } inicios
    }
editor-lost-exits =
    { $count ->
        [one] { $count } salida
       *[other] { $count } salidas
    }
editor-lost-monsters =
    { $count ->
        [one] { $count } monstruo
       *[other] { $count } monstruos
    }
editor-lost-event-tiles =
    { $count ->
        [one] { $count } casilla de evento
       *[other] { $count } casillas de evento
    }
editor-lost-gates =
    { $count ->
        [one] { $count } reja
       *[other] { $count } rejas
    }
editor-lost-items =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }
editor-lost-crates =
    { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    }
editor-lost-barrels =
    { $count ->
        [one] { $count } barril
       *[other] { $count } barriles
    }
editor-lost-inner-walls =
    { $count ->
        [one] { $count } muro interior
       *[other] { $count } muros interiores
    }
editor-lost-ground-tiles =
    { $count ->
        [one] { $count } casilla de terreno
       *[other] { $count } casillas de terreno
    }

## The editor: the lines under the board

editor-map-drawn = { $width } por { $height }, dibujado
editor-map-seeded = { $width } por { $height }, laberinto de semilla { $seed }
editor-map-random = { $width } por { $height }, otro laberinto cada ronda
editor-map-with-steps = { $map }.   Pasos: { $routes }
editor-steps-to-exit = { $steps } a la salida
editor-steps-to-spawn = { $steps } al inicio { $spawn }
editor-no-way-to-exit = sin ruta a la salida
editor-no-way-to-spawn = sin ruta al inicio { $spawn }
editor-error = Error: { $problem }
editor-error-on-line = Error en la línea { $line }: { $problem }
editor-warning = Aviso: { $problem }
editor-warning-on-line = Aviso en la línea { $line }: { $problem }
editor-and-more = { $first }  (y { $count } más)
editor-unreadable-advice = El archivo tiene un error que solo se corrige como texto. El menú abre un editor.
editor-picking-advice = Esc o clic derecho para terminar. E abre sus ajustes.
editor-no-warnings = Sin avisos
editor-painting-advice = Clic izquierdo o Espacio pinta; clic derecho o Supr borra. { $key } muestra las teclas.

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = No se puede probar: { $reason }
editor-no-medal-times = Aún no hay tiempos de medalla. Prueba una etapa que los bots puedan superar
editor-medals-set = Medallas: { $bronze }, { $silver } y { $gold } segundos
editor-spawn-wins = Inicio { $spawn } gana
editor-spawn-finishes = Inicio { $spawn } termina
editor-nobody-finishes = Nadie termina
editor-draws = Empates
editor-use-these = Usarlos  ({ $key })
editor-suggested-times = Medallas sugeridas
editor-rounds-played = { $played } de { $all } rondas
editor-round-lasts = Una ronda dura
editor-heat-help = Cuanto más grande y rojo el punto, más cayeron ahí.
editor-test-outdated = El nivel cambió. { $key } lo prueba de nuevo.
editor-test-close = { $key } cierra esto.

## The editor: a level's settings

editor-tab-level = nivel
editor-tab-map = mapa
editor-tab-ground = terreno
editor-tab-players = jugadores
editor-tab-bombs = bombas
editor-tab-bots = bots
editor-tab-items = objetos
editor-tab-round = ronda
editor-tab-monsters = monstruos
editor-tab-events = eventos
editor-tab-seat = puesto { $seat }
editor-tabs-help = Cada pestaña es una parte del archivo del nivel.
editor-setting-advice = Izquierda y derecha lo cambian, Intro permite escribir y Supr lo restablece.
editor-setting-part = { $setting }: { $part }
editor-setting-help = { $purpose } ({ $allowed }).
editor-allowed-goals = sin ninguno activo, gana el último en pie
editor-allowed-teams = el mismo número para aliados, o 0
editor-allowed-tiles = Intro las elige en el tablero
editor-allowed-many = Intro muestra la lista
editor-allowed-switch = sí o no
editor-allowed-text =
    { $most ->
        [one] hasta { $most } carácter
       *[other] hasta { $most } caracteres
    }
editor-allowed-number = un número de { $least } a { $most }
editor-allowed-zero-or = 0, o un número de { $least } a { $most }
editor-allowed-words = { $others } o { $last }
editor-value-each = cada uno la suya
editor-value-tiles =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $thing } en { $tile }
editor-thing-on-tiles =
    { $count ->
        [one] { $thing } en { $count } casilla
       *[other] { $thing } en { $count } casillas
    }
editor-thing-anywhere = { $thing } × { $count }, al azar
editor-cause-switch = pulsador
editor-cause-target = diana
editor-cause-key = llave
editor-cause-sign = cartel
editor-cause-wave = oleada { $number }
editor-cause-time = { $seconds } s
editor-cause-crates =
    { $count ->
        [one] queda { $count } caja
       *[other] quedan { $count } cajas
    }
editor-effect-say = «{ $words }»
editor-effect-none = aún nada
editor-event = { $cause }: { $effect }
editor-event-at = { $cause } en { $tile }: { $effect }
editor-add-timer = Añadir evento con reloj
editor-set-apart = Cambiar solo este
editor-delete-event = Borrar este evento
editor-delete-monsters = Borrar estos monstruos

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = formato
level-key-name = nombre
level-key-description = descripción
level-key-author = autor
level-key-theme = tema
level-key-seed = semilla
level-key-width = ancho
level-key-height = alto
level-key-loops = bucles
level-key-crates = cajas
level-key-symmetry = simetría
level-key-layout = plano
level-key-ground = terreno
level-key-ice = hielo
level-key-belts = cintas
level-key-pits = fosos
level-key-warps = portales
level-key-barrels = barriles
level-key-belt_speed = velocidad de cinta
level-key-belt_carries = la cinta lleva
level-key-barrel_range = alcance de barril
level-key-speed = velocidad
level-key-bombs = bombas
level-key-range = alcance
level-key-items = objetos
level-key-max_speed = velocidad máx.
level-key-max_bombs = bombas máx.
level-key-max_range = alcance máx.
level-key-max_shields = escudos máx.
level-key-supply = reserva
level-key-fuse = mecha
level-key-flame = llama
level-key-kick_speed = velocidad de patada
level-key-punch_distance = distancia de puño
level-key-count = cantidad
level-key-difficulty = dificultad
level-key-reaction = reacción
level-key-aggression = agresividad
level-key-greed = codicia
level-key-caution = cautela
level-key-chance = probabilidad
level-key-weights = pesos
level-key-speed_step = velocidad extra
level-key-shield_time = tiempo de escudo
level-key-curses = maldiciones
level-key-curse_time = tiempo de maldición
level-key-curse_speed = vel. con lentitud
level-key-curse_fast_speed = vel. con rapidez
level-key-curse_fuse = mecha corta
level-key-mounts = monturas
level-key-time = tiempo
level-key-sudden_death = muerte súbita
level-key-countdown = cuenta regresiva
level-key-wins = victorias
level-key-on_hit = al recibir golpe
level-key-bubble_time = tiempo de burbuja
level-key-teams = equipos
level-key-goal = objetivo
level-key-target = meta de puntos
level-key-lives = vidas
level-key-respawn = reaparición
level-key-medals = medallas
level-key-hint = pista
level-key-friendly_fire = fuego amigo
level-key-revenge = venganza
level-key-revenge_returns = volver al vengarse
level-key-tie_break = desempate
level-key-sight = visión
level-key-seat = puesto
level-key-monsters = monstruos
level-key-events = eventos
level-key-character = personaje
level-key-kind = tipo
level-key-at = lugar
level-key-hits = golpes
level-key-phases = fases
level-key-facing = dirección
level-key-drops = botín
level-key-step = pisada
level-key-blast = explosión
level-key-wave = oleada
level-key-crates_left = cajas restantes
level-key-repeat = repetir
level-key-look = aspecto
level-key-put = poner
level-key-say = decir
level-key-stages = etapas
level-key-secret = secreto
level-key-worlds = mundos
level-key-opening = prólogo
level-key-ending = epílogo

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = Versión del formato de nivel
level-purpose-level-name = Se muestra en el juego
level-purpose-level-description = Una o dos frases, que se ven al elegir nivel
level-purpose-level-author = Se ve con la descripción
level-purpose-level-theme = El aspecto de suelos, muros y cajas
level-purpose-level-seed = Repite un mapa; sin ella, cada ronda tiene uno nuevo
level-purpose-map-width = Casillas de ancho, con el borde; si es par, se suma una
level-purpose-map-height = Casillas de alto, con el borde; si es par, se suma una
level-purpose-map-loops = Parte de los muros interiores que se abre: 0 es laberinto puro; 1, cuadrícula de pilares
level-purpose-map-crates = Parte del suelo libre, o de las casillas ? de un plano, que lleva caja
level-purpose-map-symmetry = En espejo en ambos ejes, igual tras medio giro, o ninguna
level-purpose-map-layout = Un mapa dibujado, en vez de ancho, alto, bucles y simetría
level-purpose-map-ground = Un segundo dibujo, para poner terreno bajo las cajas, objetos e inicios del plano
level-purpose-ground-ice = Parte máxima del laberinto que es hielo
level-purpose-ground-belts = Parte máxima del laberinto que son cintas
level-purpose-ground-pits = Parte máxima del laberinto que son fosos
level-purpose-ground-warps = Pares de portales del laberinto
level-purpose-ground-barrels = Parte de las cajas del laberinto que son barriles
level-purpose-ground-belt_speed = Casillas por segundo de una cinta
level-purpose-ground-belt_carries = Si las cintas llevan también jugadores o son flechas solo para bombas
level-purpose-ground-barrel_range = Casillas que alcanza un barril hacia cada lado
level-purpose-players-speed = Casillas por segundo al empezar
level-purpose-players-bombs = Bombas que un jugador puede poner a la vez, al empezar
level-purpose-players-range = Casillas que alcanza una explosión por lado, al empezar
level-purpose-players-items = Objetos con los que empiezan todos
level-purpose-players-max_speed = Tope para los objetos de velocidad
level-purpose-players-max_bombs = Tope para los objetos de bomba
level-purpose-players-max_range = Tope para los objetos de alcance
level-purpose-players-max_shields = Escudos que se pueden tener a la vez
level-purpose-players-supply = Bombas de un jugador para toda la ronda; si se omite, sin límite
level-purpose-bombs-fuse = Segundos hasta que estalla una bomba
level-purpose-bombs-flame = Segundos que arde una explosión
level-purpose-bombs-kick_speed = Casillas por segundo de una bomba pateada
level-purpose-bombs-punch_distance = Casillas que vuela una bomba golpeada
level-purpose-bots-count = Bots rivales; 0 es práctica, hasta acabar con las cajas
level-purpose-bots-difficulty = Lo bien que juegan los bots
level-purpose-bots-reaction = Segundos hasta que un bot nota lo que hacen otros; si se omite, según su dificultad
level-purpose-bots-aggression = Multiplica las ganas de atacar de un bot; con 0 solo pone bombas para cavar
level-purpose-bots-greed = Multiplica el gusto de un bot por cajas y objetos
level-purpose-bots-caution = Multiplica el cuidado de un bot con las trampas
level-purpose-items-chance = Parte de las cajas que oculta un objeto
level-purpose-items-weights = Frecuencia de cada objeto; si se omite uno, nunca sale
level-purpose-items-speed_step = Casillas por segundo que da un objeto de velocidad
level-purpose-items-shield_time = Segundos a salvo tras gastar un escudo o un rescate, además de «llama»
level-purpose-items-curses = Maldiciones que puede dar una calavera
level-purpose-items-curse_time = Segundos que dura una maldición
level-purpose-items-curse_speed = Casillas por segundo con la maldición «lentitud»
level-purpose-items-curse_fast_speed = Casillas por segundo con la maldición «rapidez»
level-purpose-items-curse_fuse = Segundos de mecha con la maldición «mecha corta»
level-purpose-items-mounts = Monturas que puede dar un huevo
level-purpose-round-time = Segundos por ronda; 0 es sin reloj
level-purpose-round-sudden_death = Segundos finales en que se cierran los muros; si se omite, 30% del tiempo, hasta 45
level-purpose-round-countdown = Segundos de cuenta antes de una ronda
level-purpose-round-wins = Rondas para ganar la partida
level-purpose-round-on_hit = Si una explosión mata o te atrapa en una burbuja
level-purpose-round-bubble_time = Segundos hasta que una burbuja elimina a quien atrapa
level-purpose-round-teams = Quiénes juegan juntos; un puesto omitido juega solo
level-purpose-round-goal = Cómo se gana la ronda
level-purpose-round-target = Puntos para ganar al instante; con 0 decide el reloj
level-purpose-round-lives = Vidas de cada uno; 0 es sin límite; si se omite, 1, o sin límite en KO, pintura y corona
level-purpose-round-respawn = Segundos hasta que vuelve quien aún tiene vidas
level-purpose-round-medals = Segundos para lograr bronce, plata y oro
level-purpose-round-hint = Se muestra antes de la ronda
level-purpose-round-friendly_fire = Si dañan las explosiones aliadas; las tuyas, siempre
level-purpose-round-revenge = Si quien cae recorre el borde y lanza bombas
level-purpose-round-revenge_returns = Si un KO desde el borde te devuelve al juego
level-purpose-round-tie_break = Si un empate lo deciden los KO y luego las cajas
level-purpose-round-sight = Casillas que ve un bando en torno a sus miembros y a las llamas; 0 es todo
level-purpose-level-seat = Ajustes propios de un puesto, en vez de los de «jugadores» y «bots»
level-purpose-level-monsters = Monstruos, un tipo por apartado
level-purpose-level-events = Cosas que pasan, una por apartado
level-purpose-seat-speed = Casillas por segundo al empezar
level-purpose-seat-bombs = Bombas al empezar
level-purpose-seat-range = Casillas que alcanza una explosión, al empezar
level-purpose-seat-items = Objetos al empezar
level-purpose-seat-character = Quién lo ocupa
level-purpose-seat-reaction = Segundos hasta que su bot nota lo que hacen otros; si se omite, según su dificultad
level-purpose-seat-aggression = Multiplica las ganas de atacar de su bot; con 0 solo pone bombas para cavar
level-purpose-seat-greed = Multiplica el gusto de su bot por cajas y objetos
level-purpose-seat-caution = Multiplica el cuidado de su bot con las trampas
level-purpose-monsters-kind = Qué monstruo es
level-purpose-monsters-count = Cuántos coloca la semilla, nunca cerca de un inicio
level-purpose-monsters-at = Dónde empieza cada uno, en vez de «cantidad»
level-purpose-monsters-speed = Casillas por segundo, persiga o no; si se omite, según su tipo
level-purpose-monsters-hits = Explosiones para vencerlo; si se omite, según su tipo
level-purpose-monsters-phases = Con 2, un jefe se enfurece al recibir la mitad de sus golpes; si se omite, 1
level-purpose-monsters-facing = Hacia dónde parte; si se omite, abajo
level-purpose-monsters-drops = Un objeto que deja
level-purpose-events-time = Causa: pasan estos segundos de ronda
level-purpose-events-step = Causa: un jugador pisa una de estas casillas
level-purpose-events-blast = Causa: una llama cubre una de estas casillas
level-purpose-events-wave = Causa: el último monstruo muere este número de veces
level-purpose-events-crates_left = Causa: queda este número de cajas o menos
level-purpose-events-repeat = Segundos hasta que puede repetirse; si se omite, ocurre una vez
level-purpose-events-look = Qué se ve en las casillas de «pisada» o «explosión»; si se omite, un pulsador
level-purpose-events-put = Qué pone en el mapa
level-purpose-events-at = Dónde lo pone
level-purpose-events-count = En cuántas casillas libres lo pone la semilla, en vez de «lugar»; si se omite, 1
level-purpose-events-say = Una frase para los jugadores
level-purpose-events-range = Casillas que alcanza una bomba activa; si se omite, como en «jugadores»
level-purpose-events-fuse = Segundos hasta que estalla una bomba activa; si se omite, como en «bombas»
level-purpose-events-speed = Casillas por segundo del monstruo, persiga o no; si se omite, según su tipo
level-purpose-events-hits = Explosiones para vencer al monstruo; si se omite, según su tipo
level-purpose-events-phases = Con 2, un jefe se enfurece al recibir la mitad de sus golpes; si se omite, 1
level-purpose-events-facing = Hacia dónde parte el monstruo; si se omite, abajo
level-purpose-events-drops = Un objeto que deja el monstruo
level-purpose-pack-name = Se ve sobre el mapa de la aventura
level-purpose-pack-description = Se ve junto al mapa
level-purpose-pack-author = Se ve con la descripción
level-purpose-pack-stages = Los niveles de la aventura, en orden
level-purpose-pack-secret = Si la última etapa hay que ganársela con gemas y medallas
level-purpose-pack-worlds = Los nombres de sus mundos, en orden
level-purpose-pack-opening = Se ve antes de la primera etapa
level-purpose-pack-ending = Se ve al terminar la historia

## The list of replays

replays-title = Repeticiones
replays-advice = Aquí se graba cada ronda que juegas. Quedan las últimas { $count } y las que guardes.
replays-reading = Leyendo…
replays-when = { $day }/{ $month }/{ $year } { $time }
replays-details = { $players ->
    [one] { $when }, { $players } jugador, { $length }
   *[other] { $when }, { $players } jugadores, { $length }
}
replays-unfinished = Sin terminar
replays-unreadable = Esta no se puede leer
replays-keep = guardar
replays-kept = guardada
replays-best-run = récord
replays-kept-as = Guardada para siempre como { $file }
replays-not-kept = No se pudo guardar la repetición: { $reason }
replays-unplayable = No se puede ver esa repetición: { $reason }

## Watching a replay

replays-seeking = buscando { $percent }%
replays-tick = tic { $number }
replays-hint-play = ver
replays-hint-pause = pausa
replays-hint-again = repetir
replays-hint-step = paso
replays-hint-jump = { $seconds } s
replays-hint-speed = vel. { $speed }
replays-hint-leave = salir

## How to play

help-heading = Cómo jugar
help-lesson-drop = Pon una bomba. Su explosión rompe cajas y detona otras bombas.
help-lesson-hide = Dobla una esquina antes de que estalle.
help-lesson-collect = Las cajas ocultan objetos que te dan poder.
help-lesson-trap = Encierra a un rival y sé el último en pie.
help-key-move = mover
help-key-bomb = bomba
help-key-item = usar objeto
help-key-pause = pausa
help-key-danger = ver peligro
help-key-plans = planes de bots
help-key-frame-time = rendimiento
help-key-fullscreen = pant. completa

## Help: items and ground

help-items = Objetos y terreno
help-barrel-help = Estalla si lo toca una explosión.

## Help: goals and mounts

help-goals = Modos y monturas
help-goal-survive = Cuando queda poco tiempo, los muros se cierran.
help-goal-knockouts = Todos vuelven. Eliminarte o eliminar a un aliado resta un punto.
help-goal-paint = Una explosión pinta lo que cubre, sobre cualquier color.
help-goal-crown = Quien la lleva no tiene bombas, y la pierde con cualquier golpe.
help-goal-holdout = Gana el bando con más jugadores vivos. A solas, resiste a los monstruos.
help-mounts = Del huevo sale una montura. Sabe un truco y recibe un golpe por ti.

## Help: monsters

help-monsters = Monstruos
help-monsters-advice = Tocarlos es un golpe, y una explosión los elimina. Los cinco jefes aguantan varias. Evita las casillas rojas.

## Help: gates and keys

help-fixtures = Rejas y llaves
help-gate-help = Un muro, hasta que algo la abre.
help-switch-help = Písalo. Abre las rejas que tienen su símbolo.
help-target = diana
help-target-help = Un pulsador para explosiones.
help-door-key = llave
help-door-key-help = Abre la puerta con cerradura de su color.
help-sign-help = Acércate para leerlo.
help-strongbox-help = Una caja que requiere dos explosiones.
help-mark = marca
help-mark-help = Algo cae aquí en dos segundos.

## Settings

settings-heading = Ajustes
settings-sound-and-picture = Sonido e imagen
settings-music = Música
settings-effects = Efectos
settings-fullscreen = Pantalla completa
settings-vsync = Vsync
settings-language = Idioma
settings-language-auto = automático
settings-controls = Controles
settings-aids = Ayudas
settings-speed = Velocidad
settings-danger = Ver peligro
settings-shake = Sacudidas
settings-flashes = Destellos
settings-rumble = Vibración

## Controls

settings-stick-advice = El stick izquierdo siempre te mueve.
settings-keys-advice = A solas, ambos grupos de teclas son tuyos.
settings-reset = Restaurar
settings-press-button = pulsa un botón…
settings-press-key = pulsa una tecla…
settings-reserved = El juego ya la usa. Elige otra tecla o botón.
settings-swapped = Ya estaba en uso. { $control } ({ $scheme }) ahora es: { $key }
