### Model-made. No native speaker has read it.

## Common words

list-and = { $others } und { $last }
list-comma = { $earlier }, { $next }
two-sentences = { $first } { $second }
back = Zurück
done = Fertig
on = An
off = Aus
none = ohne
percent = { $number } %
ok = OK
state-on = an
state-off = aus
kept-as = Gespeichert als { $file }
hint-choose = wählen
hint-change = ändern
hint-select = bestätigen
hint-back = zurück
list-previous = Vorige
list-more = Weitere
list-position = { $first } bis { $last } von { $total }

## Items

item-bomb = Bombe
item-bomb-help = Eine Bombe mehr auf einmal.
item-range = Reichweite
item-range-help = Explosionen gehen ein Feld weiter.
item-speed = Tempo
item-speed-help = Du läufst schneller.
item-kick = Kick
item-kick-help = Lauf gegen eine Bombe, und sie rutscht los.
item-punch = Schlag
item-punch-help = Die Item-Taste schlägt die Bombe vor dir weg.
item-punch-tip = schlägt die Bombe vor dir weg.
item-pierce = Durchschuss
item-pierce-help = Explosionen gehen durch Kisten.
item-remote = Fernzünder
item-remote-help = Deine Bomben warten, bis die Item-Taste sie zündet.
item-remote-tip = zündet deine Bomben, die jetzt warten.
item-shield = Schild
item-shield-help = Fängt einen Treffer ab.
item-skull = Totenkopf
item-skull-help = Ein Fluch! Er vergeht, ist aber ansteckend.
item-needle = Nadel
item-needle-help = Die Item-Taste befreit dich einmal aus einer Blase.
item-needle-tip = befreit dich einmal aus einer Blase.
item-glove = Handschuh
item-glove-help = Die Bombentaste wirft die Bombe, auf der du stehst.
item-glove-tip = wirft die Bombe, auf der du stehst.
item-line = Reihe
item-line-help = Auf deiner Bombe legt die Bombentaste eine ganze Reihe.
item-line-tip = legt eine Reihe, wenn du auf deiner Bombe stehst.
item-jelly = Gummi
item-jelly-help = Deine gekickten Bomben prallen ab.
item-ghost = Geist
item-ghost-help = Du läufst durch Kisten.
item-blaze = Inferno
item-blaze-help = Deine Explosionen haben volle Reichweite.
item-egg = Ei
item-egg-help = Ein Reittier schlüpft. Es fängt einen Treffer ab.
item-gem = Juwel
item-gem-help = Ein Schatz. Verbrennt nie, und die Etappe merkt ihn sich.

## Curses

curse-slow = langsam
curse-reversed = verdreht
curse-short_range = Mini-Flamme
curse-dropping = Legezwang
curse-fast = schnell
curse-short_fuse = kurze Lunte
curse-no_bombs = keine Bomben
curse-swap = Tausch

## Mounts: animals to ride

mount-hopper = Hüpfer
mount-hopper-help = Item-Taste: springt über das Feld vor dir.
mount-hopper-tip = springt über das Feld vor dir.
mount-dasher = Flitzer
mount-dasher-help = Item-Taste: stürmt geradeaus.
mount-dasher-tip = stürmt geradeaus.
mount-muncher = Mampfer
mount-muncher-help = Item-Taste: frisst die Kiste vor dir.
mount-muncher-tip = frisst die Kiste vor dir.

## Ground

ground-floor = Boden
ground-floor-help = Nichts Besonderes.
ground-ice = Eis
ground-ice-help = Lass los, und du rutschst weiter.
ground-belt = Fließband
ground-belt-help = Befördert dich und deine Bomben.
ground-warp = Portal
ground-warp-help = Schickt dich und gekickte Bomben zum Gegenstück.
ground-pit = Grube
ground-pit-help = Stoppt dich, nicht Explosionen. Schluckt Bomben.
ground-exit = Ausgang
ground-exit-help = Ist er das Ziel, öffnet er sich, wenn der Rest getan ist.
ground-crown = Krone
ground-crown-help = Hier startet die Krone, wenn sie das Ziel ist.

## Monsters

monster-blob = Blob
monster-blob-help = Streift umher und kehrt nur um, wenn er muss.
monster-beetle = Käfer
monster-beetle-help = Hat die Mauer immer links.
monster-hound = Hund
monster-hound-help = Jagt alle in der Nähe, auf kürzestem Weg.
monster-wisp = Irrlicht
monster-wisp-help = Schwebt durch Kisten.
monster-chomper = Schnapper
monster-chomper-help = Sucht Bomben und hält zum Fressen an.
monster-turret = Geschütz
monster-turret-help = Lädt auf und feuert dann geradeaus.
monster-king = König
monster-king-help = Markiert dein Feld und landet darauf.
monster-ram = Widder
monster-ram-help = Nimmt dich ins Visier und stürmt los.
monster-drake = Drache
monster-drake-help = Fliegt und speit Feuerbahnen.
monster-yeti = Yeti
monster-yeti-help = Haut auf den Boden, und Eiszapfen fallen.
monster-crusher = Stampfer
monster-crusher-help = Hebt den Kolben und rammt ihn nieder.

## Goals

goal-survive = Überleben
goal-survive-orders = Überlebe alle anderen
goal-survive-success = Nur du bist noch übrig!
goal-knockouts = K.-o.-Jagd
goal-knockouts-orders = Erziele die meisten K. o.
goal-knockouts-success = Du hast es bis zum Ende geschafft!
goal-paint = Färben
goal-paint-orders = Färbe die meisten Felder
goal-paint-success = Der Boden gehört dir!
goal-crown = Krone
goal-crown-orders = Trag die Krone am längsten
goal-crown-success = Die Krone gehört dir!
goal-holdout = Ausharren
goal-holdout-orders = Überlebe, bis die Zeit um ist
goal-holdout-success = Durchgehalten!
goal-crates = Kisten
goal-crates-orders = Spreng alle Kisten
goal-crates-success = Alle Kisten gesprengt!
goal-monsters = Monster
goal-monsters-orders = Besiege alle Monster
goal-monsters-success = Alle Monster besiegt!
goal-exit = Ausgang
goal-exit-orders = Erreiche den Ausgang
goal-exit-success = Ausgang erreicht!
goal-crates-monsters-orders = Spreng alle Kisten und besiege alle Monster
goal-crates-exit-orders = Spreng alle Kisten und erreiche den Ausgang
goal-monsters-exit-orders = Besiege alle Monster und erreiche den Ausgang
goal-crates-monsters-exit-orders = Spreng alle Kisten, besiege alle Monster und erreiche den Ausgang

## Bots

difficulty-beginner = Anfänger
difficulty-easy = leicht
difficulty-normal = normal
difficulty-hard = schwer
difficulty-expert = Experte
style-trapper = Trapper
style-hunter = Jäger
style-hoarder = Hamster

## Themes: the look of a level

theme-garden = Garten
theme-frost = Frost
theme-desert = Wüste
theme-foundry = Gießerei
theme-harbour = Hafen

## Hats and medals

hat-straw = Strohhut
hat-bobble = Pudelmütze
hat-explorer = Tropenhelm
hat-hard = Bauhelm
hat-pirate = Piratenhut
hat-tiara = Diadem
hat-party = Partyhut
hat-propeller = Propellermütze
hat-top = Zylinder
hat-laurel = Lorbeer
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold

## Other values of a level's settings

word-floor = Boden
word-wall = Mauer
word-gate = Tor
word-crate = Kiste
word-strongbox = Truhe
word-barrel = Fass
word-lit_bomb = scharfe Bombe
word-switch = Schalter
word-key = Schlüssel
word-sign = Tafel
word-up = oben
word-right = rechts
word-down = unten
word-left = links
word-mirror = gespiegelt
word-rotate = gedreht
word-all = alles
word-bombs = Bomben
word-die = Tod
word-bubble = Blase
word-score = Punkte
word-none = ohne

## What became of a player

fate-blast = { $bomb ->
    [stray] Eine verirrte Bombe hat { $name } erwischt
    [own] Die eigene Bombe hat { $name } erwischt
   *[other] Die Bombe von { $owner } hat { $name } erwischt
    }
fate-chain = { $bomb ->
    [stray] Eine verirrte Bombe, ausgelöst von { $by }, hat { $name } erwischt
    [own] Die eigene Bombe, ausgelöst von { $by }, hat { $name } erwischt
   *[other] Die Bombe von { $owner }, ausgelöst von { $by }, hat { $name } erwischt
    }
fate-bubble = { $bomb ->
    [stray] Eine verirrte Bombe fing { $name }, und { $by } ließ die Blase platzen
    [own] Die eigene Bombe fing { $name }, und { $by } ließ die Blase platzen
   *[other] Die Bombe von { $owner } fing { $name }, und { $by } ließ die Blase platzen
    }
fate-monster-bubble = { $monster ->
    [blob] Ein Blob fing { $name }, und { $by } ließ die Blase platzen
    [beetle] Ein Käfer fing { $name }, und { $by } ließ die Blase platzen
    [hound] Ein Hund fing { $name }, und { $by } ließ die Blase platzen
    [wisp] Ein Irrlicht fing { $name }, und { $by } ließ die Blase platzen
    [chomper] Ein Schnapper fing { $name }, und { $by } ließ die Blase platzen
    [turret] Ein Geschütz fing { $name }, und { $by } ließ die Blase platzen
    [king] Der König fing { $name }, und { $by } ließ die Blase platzen
    [ram] Der Widder fing { $name }, und { $by } ließ die Blase platzen
    [drake] Der Drache fing { $name }, und { $by } ließ die Blase platzen
    [yeti] Der Yeti fing { $name }, und { $by } ließ die Blase platzen
   *[crusher] Der Stampfer fing { $name }, und { $by } ließ die Blase platzen
    }
fate-monster = { $monster ->
    [blob] Ein Blob hat { $name } erwischt
    [beetle] Ein Käfer hat { $name } erwischt
    [hound] Ein Hund hat { $name } erwischt
    [wisp] Ein Irrlicht hat { $name } erwischt
    [chomper] Ein Schnapper hat { $name } erwischt
    [turret] Ein Geschütz hat { $name } erwischt
    [king] Der König hat { $name } besiegt
    [ram] Der Widder hat { $name } besiegt
    [drake] Der Drache hat { $name } besiegt
    [yeti] Der Yeti hat { $name } besiegt
   *[crusher] Der Stampfer hat { $name } besiegt
    }
fate-wall = Eine Mauer hat { $name } plattgemacht
fate-forfeit = { $name } hat aufgegeben

## Who won

verdict-round = { $count ->
    [one] { $names } gewinnt die Runde!
   *[other] { $names } gewinnen die Runde!
    }
verdict-match = { $count ->
    [one] { $names } gewinnt das Match!
   *[other] { $names } gewinnen das Match!
    }
verdict-cup = { $count ->
    [one] { $names } gewinnt den Cup!
   *[other] { $names } gewinnen den Cup!
    }
verdict-draw = Unentschieden!
verdict-out-of-bombs = Keine Bomben mehr
verdict-time-up = Zeit um: unentschieden
verdict-nobody = Niemand kam durch

## The sidebar

hud-overtime = Nächste Führung siegt
hud-target = Sieg bei Punktzahl { $score }
hud-first-to = { $count ->
    [one] { $count } Sieg nötig
   *[other] { $count } Siege nötig
    }
hud-replay = Replay
hud-done = Geschafft!
hud-more-coming = Es kommen mehr
hud-monsters-left = Noch { $count } Monster
hud-crates-left = { $count ->
    [one] Noch { $count } Kiste
   *[other] Noch { $count } Kisten
    }
hud-monsters-and-crates-left = Noch { $monsters } Monster, { $crates ->
    [one] { $crates } Kiste
   *[other] { $crates } Kisten
    }
hud-seed = Seed { $seed }
hud-menu = Menü
hud-pause = Pause
hud-danger = Gefahr
card-you = du
card-idle = untätig
card-simple = simpel
card-outside = extern
card-back-in = zurück in: { $seconds }
card-trapped = gefangen: { $seconds }
card-cursed = { $curse }: { $seconds }

## Over the board

hud-you = DU
boss-enters = { $boss ->
    [king] Der Blobkönig
    [yeti] Der Yeti
    [ram] Der Steinwidder
    [crusher] Der Stampfer
   *[drake] Der Drache
    }
boss-furious = { $boss ->
    [king] Der Blobkönig tobt!
    [yeti] Der Yeti tobt!
    [ram] Der Steinwidder tobt!
    [crusher] Der Stampfer tobt!
   *[drake] Der Drache tobt!
    }
intent-wait = wartet
intent-flee = flieht
intent-dig = gräbt
intent-collect = sammelt
intent-hunt = jagt
intent-rescue = rettet
intent-retreat = weicht aus
intent-leave = will raus
intent-paint = färbt
intent-open = öffnet
intent-explore = erkundet
hud-measuring = Messung läuft …
hud-frame-time = { $rate } FPS, { $frame } ms pro Bild, Spielsysteme p99 { $own } ms

## Notices

notice-level-mistake = Die Leveldatei hat einen Fehler. Behebe ihn und speichere.
notice-language-mistake = Die Sprachdatei hat einen Fehler. Behebe ihn und speichere.
notice-more-mistakes = … und { $count } mehr
notice-edit-outside = Bearbeite { $path }. Was du speicherst, erscheint hier
notice-no-editor = Kein Editor ließ sich öffnen ({ $error }). Öffne { $path } in einem Texteditor
notice-no-file-manager = Kein Dateimanager ließ sich öffnen ({ $error }). Der Ordner ist { $path }

## What the computer lacks

lack-graphics = Das Spiel läuft ohne Grafikkarte und daher langsam: { $remedy }
lack-graphics-remedy = { $system ->
    [windows] Installiere den neuesten Treiber vom Hersteller deiner Grafikkarte (AMD, Intel oder NVIDIA)
    [macos] Das Spiel braucht einen Mac mit Metal; aktualisiere macOS
   *[linux] Installiere deinen Grafiktreiber: den von NVIDIA oder für AMD und Intel den Vulkan-Treiber von Mesa
    }
lack-sound = Es gibt kein Audiogerät: { $remedy }
lack-sound-remedy = { $system ->
    [windows] Wähle eine Ausgabe unter Einstellungen, System, Sound
    [macos] Wähle eine Ausgabe unter Systemeinstellungen, Ton
   *[linux] Schließ eins an; installiere bei PipeWire oder PulseAudio das ALSA-Plugin
    }

## When the game cannot go on

crash-stopped = Das Spiel musste beendet werden: { $cause }
crash-no-display = Es gibt keinen Bildschirm für ein Fenster; starte das Spiel auf einem Desktop oder sieh unter `blastmaze --help` nach, welche Befehle keinen brauchen
crash-no-keyboard = Eine Tastaturbibliothek fehlt; installiere libxkbcommon-x11 (unter Debian oder Ubuntu: libxkbcommon-x11-0)
crash-no-driver = Kein nutzbarer Grafiktreiber gefunden. { $remedy }
crash-logged = { $message }. Details stehen in { $path }
crash-not-logged = { $message }. Es ließ sich kein Protokoll schreiben: { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] Deine Optionsdatei ist nicht lesbar und bleibt unverändert: { $error }
    [progress] Dein Spielstand ist nicht lesbar und bleibt unverändert: { $error }
   *[runs] Die Datei deiner Endlos-Läufe ist nicht lesbar und bleibt unverändert: { $error }
    }
file-unwritable = { $file ->
    [settings] Deine Optionen lassen sich nicht speichern: { $error }
    [progress] Dein Spielstand lässt sich nicht speichern: { $error }
   *[runs] Deine Endlos-Läufe lassen sich nicht speichern: { $error }
    }
file-newer = { $file ->
    [settings] Deine Optionsdatei ist von einem neueren Blastmaze und bleibt unverändert
    [progress] Dein Spielstand ist von einem neueren Blastmaze und bleibt unverändert
   *[runs] Die Datei deiner Endlos-Läufe ist von einem neueren Blastmaze und bleibt unverändert
    }
file-damaged = { $file ->
    [settings] Deine Optionsdatei ist beschädigt ({ $error }). Sie bleibt als { $path } erhalten
    [progress] Dein Spielstand ist beschädigt ({ $error }). Er bleibt als { $path } erhalten
   *[runs] Die Datei deiner Endlos-Läufe ist beschädigt ({ $error }). Sie bleibt als { $path } erhalten
    }
file-too-large = die Datei ist größer als die erlaubten { $most } MiB
file-not-utf8 = die Datei ist kein UTF-8-Text; speichere sie noch einmal mit der Kodierung UTF-8
file-not-object = die Datei ist kein JSON-Objekt
file-read-only = die Datei ist schreibgeschützt
file-in-zip = die Datei liegt in einem ZIP
file-is-zip = die Datei ist ein ZIP und kein Level; `blastmaze levels NAME.zip` zeigt die Level darin
zip-too-large = ein Paket hat höchstens { $files } Dateien mit zusammen { $size } MiB
zip-damaged = das ZIP ist beschädigt oder wurde nicht ganz kopiert ({ $reason })
zip-wrong-size = eine Datei hat nicht die angegebene Größe
zip-no-such-file = das ZIP enthält diese Datei nicht
zip-name-twice = das ZIP enthält zwei Dateien namens „{ $name }“
zip-name-leads-out = der Name „{ $name }“ führt aus dem ZIP hinaus
zip-has-password = das ZIP hat ein Passwort; entpacke es und nimm den Ordner
zip-not-deflate = das ZIP ist nicht mit Deflate gepackt; entpacke es und nimm den Ordner
zip-no-levels = das ZIP enthält keine .toml-Level
zip-several-packs = das ZIP enthält mehrere Pakete; entpacke es und nimm deren Ordner
zip-empty-pack = das Paket enthält keine .toml-Level
zip-linked-stage = „{ $name }“ ist eine Verknüpfung; lege die Datei selbst dorthin
zip-bad-name = in einem ZIP darf kein Name : oder \ enthalten, benenne { $name } also um
file-defaults-in-use = { $trouble }. Es gelten die Standardwerte.
file-salvaged = Fehler in { $file }: { $flaws }. Der Rest wird verwendet.
flaw-list = { $earlier }; { $next }
flaw-more = und { $count } mehr
flaw-unknown = `{ $name }` gibt es nicht
flaw-refused = `{ $name }` ist { $value }, erlaubt: { $allowed }
allowed-object = Namen und Werte in { "{ }" }
allowed-list = eine Liste der Länge { $count }
allowed-whole = eine ganze Zahl
allowed-positive = eine ganze Zahl über 0
allowed-switch = true oder false
allowed-switch-or-null = true, false oder null
allowed-challenge = "auto", "level" oder eine Bot-Stufe
allowed-difficulty = eine Bot-Stufe
allowed-items = Item-Namen, jeweils true oder false
allowed-level = ein Levelname
allowed-language = "auto" oder ein Sprachkürzel wie "de"
allowed-difficulties = eine Liste von Bot-Stufen
allowed-names = eine Liste von Namen
allowed-hardest = eine Bot-Stufe wie "hard"
allowed-key = eine freie Taste wie "KeyW"
allowed-button = eine freie Gamepad-Taste wie "South"
allowed-one-of = eins von { $words }
allowed-range = eine ganze Zahl von { $least } bis { $most }
allowed-letters = bis zu { $count } Zeichen
allowed-null-or-whole = null oder eine ganze Zahl bis { $most }
allowed-seats = `file` und `chosen`, je acht Plätze
allowed-teams = `file` und `chosen`, je acht Teams von 0 bis { $most }
allowed-wins = `file` und `chosen`, je von 1 bis { $most }

## Keys and buttons

binding-up = Hoch
binding-left = Links
binding-down = Runter
binding-right = Rechts
binding-bomb = Bombe
binding-item = Item nutzen
binding-keyboard = Tastatur { $number }
binding-gamepad = Gamepad
binding-stick = Stick/D-Pad
key-left = { $key } links
key-right = { $key } rechts
key-keypad = Num { $key }
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-shift = Shift
key-control = Strg
key-caps-lock = Feststell
key-insert = Einfg
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild ↑
key-page-down = Bild ↓
binding-bottom-button = die untere Taste
binding-right-button = die rechte Taste
binding-left-button = die linke Taste
binding-top-button = die obere Taste

## Why these players cannot play this level

lineup-too-many = Es sind { $players } Spieler, höchstens { $most } sind möglich
lineup-too-few-spawns = Es sind { $players } Spieler, aber das Level hat nur { $spawns ->
    [one] { $spawns } Startfeld
   *[other] { $spawns } Startfelder
    }
lineup-absent-seat = Die Teams des Levels nennen Platz { $seat }, aber es gibt nur { $players } Spieler

## Why a replay cannot be played

bad-replay-not-one = Die Datei ist kein Blastmaze-Replay
bad-replay-newer = { $part ->
    [rules] Die Datei ist von einem neueren Blastmaze (Regelversion { $version }), das Spiel braucht ein Update
   *[format] Die Datei ist von einem neueren Blastmaze (Formatversion { $version }), das Spiel braucht ein Update
    }
bad-replay-needs = Die Datei ist von einem neueren Blastmaze und nutzt `{ $addition }`, das Spiel braucht ein Update
bad-replay-altered = Die Datei ist beschädigt: gekürzt oder verändert
bad-replay-damaged = Die Datei ist beschädigt: { $details }
bad-replay-diverged = Der Ablauf passt nicht zur Aufnahme: Die Prüfsumme bei Tick { $tick } weicht ab

## A level's own picture and music

own-art-unused = { $path } wird nicht verwendet: { $problem }. Nötig ist ein PNG mit { $width } × { $height } Pixeln; `blastmaze new mine.theme.png --sheet garden` erzeugt eins zum Übermalen
own-art-damaged = Die Datei ist beschädigt oder kein PNG ({ $error })
own-art-size = Die Größe ist { $width } × { $height }
own-art-opaque = { $path } hat keine Transparenz. Der Hintergrund wurde ausgeschnitten, was raue Ränder gibt; speichere das Bild mit Transparenz
own-music-unused = { $path } wird nicht verwendet: { $problem }. Musik muss Ogg Vorbis in Mono oder Stereo sein, mit höchstens { $minutes } Minuten und { $size } MiB
own-music-damaged = Die Datei ist beschädigt oder kein Ogg Vorbis ({ $error })
own-music-silent = sie hat keinen Ton
own-music-missing = ein Teil fehlt
own-music-long = Die Datei ist zu lang
own-music-rate = Die Abtastrate liegt über { $rate } Hz
own-music-channels = Die Datei hat { $count } Kanäle

## The title

title-quit = Beenden

## A file that is dropped on the window

drop-unknown = { $file } ist kein Level, kein Paket (Ordner oder ZIP) und kein Replay
drop-save-first = Speichere erst oder verlass den Editor, dann zieh es noch mal hierher
drop-leave-room-first = Verlass erst den Raum, dann zieh es noch mal hierher
drop-not-opened = { $file } lässt sich nicht öffnen: { $reason }
drop-no-levels = Darin sind keine .toml-Level
drop-offer = Kopie von { $file } behalten?
drop-keep = behalten
drop-decline = nein
drop-not-kept = Speichern fehlgeschlagen: { $reason }

## Setting up a match

setup-play = Spielen
setup-start = Starten
setup-close-room = Raum schließen
setup-bots = Bots
setup-bots-auto = auto: { $difficulty }
setup-bots-as-level = wie im Level
setup-teams = Teams
setup-teams-even = { $size } gegen { $size }
setup-teams-together = alle zusammen
setup-teams-as-seated = nach Platz
setup-first-to =
    { $wins ->
        [one] { $wins } Sieg nötig
       *[other] { $wins } Siege nötig
    }
setup-cup-first-to =
    { $wins ->
        [one] { $levels }er-Cup, je { $wins } Sieg
       *[other] { $levels }er-Cup, je { $wins } Siege
    }
setup-items = Items
setup-invite = Freunde einladen
setup-guests =
    { $count ->
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
setup-guests-locked =
    { $count ->
        [one] { $count } Gast, gesperrt
       *[other] { $count } Gäste, gesperrt
    }
setup-hardest-beaten = Stärkste besiegte Bots: { $difficulty }
setup-none-beaten = Hier noch keine Bots besiegt
setup-description-by = { $description } Von { $author }.
setup-cannot-start = Kein Start möglich: { $reason }
setup-seed-too-large = Der größte Seed ist { $most }
setup-level-mistake = Das Level hat einen Fehler; bearbeite es unter „Für Levelbauer“, um ihn zu sehen
setup-join-gamepad = per Gamepad beitreten
setup-join-keyboard = per Tastatur beitreten
setup-pick-character = Figur wählen

## Choosing a level

setup-levels-arenas = Arenen
setup-levels-yours = Deine Level
setup-levels-page = { $pack }, { $page } von { $pages }
setup-levels-random = Zufall
setup-levels-next-pack = Nächstes Paket
setup-levels-mistake = Das Level hat einen Fehler. Wähle es, um ihn zu sehen.

## Seats

setup-seats = Plätze und Namen
setup-seats-advice = Wähle einen Platz für Name, Figur, Team und Handicap
setup-seat-empty = frei
setup-seat-fixed-bot = immer { $difficulty }
setup-seat-bot = { $style }, { $difficulty }
setup-seat-keys = Tasten: { $keys }
setup-seat-gamepad = Gamepad
setup-seat-join = Taste drücken
setup-seat-heading = Platz { $number }
setup-seat-name = Name
setup-seat-character = Figur
setup-seat-team = Team
setup-seat-handicap = Handicap
setup-seat-hat = Hut
setup-seat-style = spielt als { $style }
setup-team-red = Rot
setup-team-blue = Blau
setup-team-yellow = Gelb
setup-team-green = Grün
setup-handicap-slowed = langsamer
setup-handicap-boosted = + Bombe, Reichweite
setup-handicap-shielded = + beides und Schild

## Rules and cup

setup-rules = Regeln und Cup
setup-rules-changed = * zeigt, wo du die Levelregeln geändert hast.
setup-rule-wins = Nötige Siege
setup-rule-wins-help = Wer zuerst so viele Runden holt, gewinnt das Match.
setup-rule-cup = Cup
setup-rule-cup-help = Erst dieses Level, dann zufällige. Jeder Rundensieg zählt.
setup-rule-cup-levels = { $count } Level
setup-rule-time = Zeit
setup-rule-time-help = So lange dauert eine Runde.
setup-rule-time-unlimited = ohne Uhr
setup-rule-lives = Leben
setup-rule-lives-help = Hast du noch eins, kommst du zurück.
setup-rule-lives-unlimited = unbegrenzt
setup-rule-items = Items
setup-rule-items-help = So viele Kisten enthalten eins.
setup-rule-items-share = { $percent } % der Kisten
setup-rule-bubbles = Blasen
setup-rule-bubbles-help = Explosionen fangen dich, dein Team kann dich befreien.
setup-rule-friendly-fire = Teamschaden
setup-rule-friendly-fire-help = Aus: Explosionen deines Teams tun dir nichts.
setup-rule-revenge = Rache
setup-rule-revenge-help = Wer raus ist, fährt am Rand herum und wirft Bomben.
setup-rule-tie-break = Tiebreak
setup-rule-tie-break-help = Bei Gleichstand zählen erst K. o., dann Kisten.
setup-rule-seed = Seed
setup-rule-seed-help = Gib den Seed einer Karte ein, um sie jede Runde zu spielen.

## Items in play

setup-items-heading = Items im Spiel
setup-items-changed = * zeigt, wo du die Level-Items geändert hast.

## For level makers

setup-makers = Für Levelbauer
setup-makers-edit = Level bearbeiten
setup-makers-edit-text = Im Texteditor öffnen
setup-makers-reset = Vorgaben des Levels nutzen
setup-makers-not-copied = Das Level ließ sich nicht kopieren: { $reason }

## A match: before a round

battle-own-lives = Du hast { $count } Leben
battle-everyones-lives = Alle haben { $count } Leben
battle-bubbles = Explosionen fangen dich in einer Blase. Dein Team oder eine Nadel befreit dich, berührt dich ein Gegner, platzt sie.
battle-cup-level = Level { $number } von { $levels } im Cup
battle-cup-decider = Das Stechen: eine Runde um den Cup
battle-no-players = Kein Platz ist besetzt
battle-needs-gamepad = Platz { $seat } braucht ein Gamepad: Drück darauf eine Taste

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = starten
battle-hint-new-map = neue Karte
battle-hint-move = laufen
battle-hint-bomb = Bombe
battle-hint-use-item = Item
battle-hint-skip = weiter
battle-hint-skip-to-result = zum Ergebnis
battle-hint-restart = Neustart
battle-hint-go-on = weiter
battle-hint-plans = Bot-Pläne
battle-hint-ride = am Rand fahren
battle-hint-lob-far = Weitwurf
battle-hint-lob-near = Kurzwurf

## A match: banners of one line

battle-go = Los!
battle-ghost = Berühre den Geist deines Partners, um ihn zurückzuholen
battle-crown-tip = Lauf! Mit der Krone hast du keine Bomben.
battle-overtime = Verlängerung! Nächste Führung siegt
battle-hurry = Schnell! Die Mauern rücken näher
battle-skipping = Wird ausgespielt …
battle-slow-motion = Zeitlupe
battle-reconnecting = Verbindung verloren. Neuer Versuch beim Host …
battle-next-round-seat = Du spielst ab nächster Runde, wenn ein Platz frei ist

## A match: the pause menu

battle-paused = Pause
battle-not-paused = Das Spiel läuft
battle-resume = Weiter
battle-skip-to-result = Zum Ergebnis
battle-restart-round = Runde neu starten  (R)
battle-new-map = Neue Karte  (N)
battle-edit-level = Level bearbeiten
battle-help = Anleitung
battle-settings = Optionen
battle-leave = Verlassen
battle-leave-match = Match verlassen
battle-end-match = Match beenden
battle-level-file = Leveldatei: { $file }
battle-seed = Seed dieser Karte: { $seed }
battle-unplugged = Das Gamepad von Platz { $seat } ({ $name }) ist getrennt. Schließ es wieder an.

## A match: when its level's file is saved

battle-reloaded = Neu geladen: { $changes }
battle-mended = Neu geladen: Fehler behoben
battle-host-changed = Vom Host geändert: { $changes }
battle-level-unfit = { $file } passt nicht zu diesem Match: { $reason }
battle-bots-overruled = --bot ersetzt [bots] aus der Datei
change-removed = { $key } entfernt
change-redrawn = { $key } neu gezeichnet
change-rewritten = { $key } neu geschrieben
change-other = { $key } geändert
change-weight = Gewicht von { $item }
battle-bot-forfeits = `{ $command }` auf Platz { $seat } gibt auf: { $reason }

## A match: after a round

battle-medal = { $medal }, in { $time }
battle-wins-of = { $wins } von { $needed }
battle-next-round-coming = Gleich kommt die nächste Runde
battle-replay-not-saved = Das Replay der Runde ließ sich nicht speichern: { $reason }

## A match: the results

battle-cup-tied = Gleichstand im Cup!
battle-cup-so-far = { $levels ->
    [one] Der Cup nach { $played } von { $levels } Level
   *[other] Der Cup nach { $played } von { $levels } Leveln
    }
battle-next-difficulty = Bots beim nächsten Mal: { $difficulty }
battle-host-chooses = Der Host wählt, wie es weitergeht
battle-rematch = Revanche
battle-next-level = Nächstes Level
battle-play-decider = Zum Stechen
battle-another-cup = Neuer Cup
battle-harder-bots = Schwerer
battle-easier-bots = Leichter
battle-to-setup = Setup
battle-watch-replay = Replay
battle-to-title = Hauptmenü

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = Sprengmeister
battle-knock-outs = { $count } K. o.
battle-award-crates = Abrissbirne
battle-crates = { $count ->
    [one] { $count } Kiste
   *[other] { $count } Kisten
    }
battle-award-own-goals = Tollpatsch
battle-own-goals = { $count ->
    [one] { $count } Eigentor
   *[other] { $count } Eigentore
    }
battle-award-items = Sammler
battle-items = { $count ->
    [one] { $count } Item
   *[other] { $count } Items
    }
battle-award-steps = Wandervogel
battle-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
    }

## Play together

together-title = Mehrspieler
together-join-room = Raum beitreten
together-host-nearby = Im Netzwerk hosten
together-host-online = Im Internet hosten
together-your-name = Dein Name
together-contacts-public-relays = Kontaktiert die öffentlichen Relays von iroh (iroh.link), deinen DNS-Server und die Computer deiner Gäste.
together-contacts-own-relay = Kontaktiert { $relay }, deinen DNS-Server und die Computer deiner Gäste.

## Joining a room

together-nearby = In der Nähe
together-looking = Suche Räume in diesem Netzwerk …
together-cannot-look = Raumsuche nicht möglich: { $reason }
together-by-invitation = Per Einladung
together-paste = Einfügen
together-join = Beitreten
together-paste-advice = Füge die Zeile ein, die du vom Host hast.
together-nothing-to-paste = Kein Text zum Einfügen
together-room-is-local = Dieser Raum ist in deinem lokalen Netzwerk.
together-contacts-relay = Kontaktiert das Relay { $relay }, deinen DNS-Server und den Computer des Hosts.
together-contacts-host = Kontaktiert den Computer des Hosts über das Internet.
together-not-an-invitation = Das ist keine Einladung. Die beginnt mit „blastmaze“.
together-invitation-altered = Die Einladung ist gekürzt oder verändert; kopiere sie noch mal ganz.

## A guest's lobby

together-rules = { $wins ->
    [one] { $orders }. { $wins } Sieg nötig.
   *[other] { $orders }. { $wins } Siege nötig.
    }
together-cup-rules = { $wins ->
    [one] { $orders }. { $wins } Sieg nötig, in einem Cup mit { $levels } Leveln.
   *[other] { $orders }. { $wins } Siege nötig, in einem Cup mit { $levels } Leveln.
    }
together-character = Figur
together-player = Spieler { $number }
together-taking-part = Teilnahme
together-playing = spielen
together-watching = zuschauen
together-who-is-here = Wer ist da?
together-keep-level = Level behalten
together-leave-room = Raum verlassen
together-you = du, { $link }
together-calling = Verbinde mit Host …
together-no-seat = Kein Platz frei, du schaust zu
together-host-will-start = Der Host startet das Match
together-friend-joins = Freunde bei dir steigen per Gamepad-Taste ein
together-friend-joins-with-key = Freunde bei dir steigen mit „{ $key }“ oder per Gamepad-Taste ein
together-level-not-stored = Das Level des Hosts ließ sich nicht ablegen: { $reason }
together-no-level = Der Host hat kein Level zum Behalten geschickt
together-level-kept-already = Dieses Level hast du schon
together-level-not-kept = Das Level ließ sich nicht speichern: { $reason }

## Who is in the room

together-room = Der Raum
together-room-of = Raum von { $name }
together-unnamed-room = Ein Blastmaze-Raum
together-copy-invitation = Einladung kopieren
together-invitation-advice = Freunde fügen sie unter „Mehrspieler“, „Raum beitreten“ ein.
together-copied = Einladung kopiert
together-not-copied = Kopieren fehlgeschlagen: { $reason }
together-still-opening = Der Raum öffnet noch; versuch es gleich noch mal
together-listed = Lokal sichtbar
together-locked = Gesperrt
together-yes = ja
together-no = nein
together-put-out = Rauswurf
together-unnamed-host = Host
together-unnamed-guest = Gast { $number }
together-players = { $count } Spieler
together-link-away = abwesend
together-link-left = gegangen
together-link-host = Host
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }, { $percent } % Verlust
together-joined = { $name } ist jetzt dabei
together-left = { $name } ist gegangen
together-left-seat = { $name } ist gegangen, ein Bot übernimmt den Platz
together-stand-in = Ein Bot spielt für { $name }
together-plays-again = { $name } spielt wieder

## Leaving a room

together-close-question = Raum schließen?
together-close-consequence = Alle darin müssen dann gehen.
together-keep-open = Offen lassen
together-close = Schließen
together-leave-question = Raum verlassen?
together-leave-consequence = Die anderen spielen ohne dich weiter.
together-stay = Bleiben
together-leave = Verlassen
together-see-replays = Deine Runden findest du unter „Replays“.
together-room-closed = Der Host hat den Raum geschlossen.
together-uninvited = Diese Einladung gilt nicht mehr; bitte den Host um eine neue.
together-room-locked = Der Raum ist gesperrt.
together-room-full = Der Raum ist voll.
together-were-put-out = Der Host hat dich aus dem Raum geworfen.
together-host-newer = Der Host hat ein neueres Blastmaze, du brauchst ein Update.
together-host-older = Der Host hat ein älteres Blastmaze und braucht ein Update.
together-unplayable = Die Runde des Hosts ist hier nicht spielbar: { $reason }
together-unreachable = Der Host antwortet nicht; der Raum ist vielleicht zu oder von hier nicht erreichbar.
together-host-lost = Der Host ist weg oder die Verbindung abgerissen.

## Trouble with the network

together-were-dropped = Der Host hat dein Spiel wegen gesendeter Daten getrennt. { $violation }
together-bad-host = Dein Spiel hat sich wegen Daten vom Spiel des Hosts getrennt. { $violation }
together-guest-dropped = { $name } wurde wegen gesendeter Daten getrennt. { $violation }
together-guest-complained = { $name } hat sich wegen Daten von deinem Spiel getrennt. { $violation }
together-violation-nonsense = Eine Nachricht ergab keinen Sinn.
together-violation-too-large = Eine Nachricht war zu groß.
together-violation-too-fast = Nachrichten kamen zu schnell.
together-violation-wrong-seat = Eine Eingabe galt einem fremden Platz.
together-no-relay = Kein Relay antwortet, der Raum ist nur im lokalen Netzwerk erreichbar.
together-not-listed = Der Raum lässt sich nicht lokal sichtbar machen: { $reason }
together-no-network = Das Netzwerk ist nicht nutzbar: { $reason }
together-not-built-in = Diese Version wurde ohne Netzwerkspiel gebaut; baue sie mit den Standard-Features neu.
together-port-unusable = Port { $port } lässt sich nicht öffnen: { $reason }
together-bad-relay = Eine Relay-URL sieht aus wie https://relay.example.org
together-no-ipv4 = Es gibt keinen IPv4-Socket
together-only-loopback = Nur Loopback ist erlaubt, und der Raum ist woanders
together-bad-switch = { $variable } muss `loopback` oder nicht gesetzt sein

## Adventures and endless runs alike

quest-one-player = Ein Spieler
quest-two-on-keys = Zwei: Tastatur
quest-two-on-keys-and-pad = Zwei: Tasten + Pad
quest-two-on-pads = Zwei: Gamepads
quest-try-again = Noch mal
quest-both-fates = { $first }. { $second }
quest-beaten = { $name } war schneller
quest-out-of-bombs = Du hast keine Bomben mehr
quest-tie = Unentschieden
quest-out-of-time = Die Zeit ist um
quest-finished = Geschafft
quest-your-way =
    { $count ->
        [one] Dein Weg: { $count } Schritt
       *[other] Dein Weg: { $count } Schritte
    }
quest-shortest-way =
    { $count ->
        [one] Kürzester: { $count } Schritt
       *[other] Kürzester: { $count } Schritte
    }

## The adventure's map

adventure-title = Abenteuer
adventure-story = Story
adventure-another = Anderes Abenteuer
adventure-relaxed-on = Entspannt: an
adventure-relaxed-off = Entspannt: aus
adventure-relaxed-about = „Entspannt“ gibt dir zwei Extraschilde und doppelt so viel Zeit. Nach fünf Niederlagen darfst du eine Etappe auslassen.
adventure-author = Von { $name }
adventure-world-garden = Der Garten
adventure-world-snows = Das Schneeland
adventure-world-sands = Die Wüste
adventure-world-foundry = Die Gießerei
adventure-world-harbour = Der Hafen
adventure-world-island = Die Insel
adventure-locked = Schaffe erst die Etappen davor
adventure-secret-price =
    Sie öffnet sich für { $gems ->
        [one] { $gems } Juwel
       *[other] { $gems } Juwelen
    } und { $medals ->
        [one] { $medals } Medaille
       *[other] { $medals } Medaillen
    }. Deine Juwelen: { $your_gems }. Deine Medaillen: { $your_medals }
adventure-broken = Die Datei fehlt oder hat einen Fehler. Wähle die Etappe für Details.
adventure-best = Bestzeit: { $time }
adventure-passed-before = Vor der Änderung geschafft
adventure-skipped = Ausgelassen
adventure-not-finished = Noch nicht geschafft
adventure-old-best = Alte Version: { $time }
adventure-runs-not-copied = Deine besten Läufe wurden nicht mitkopiert: { $error }

## The story

story-page = { $number } von { $count }
story-next = Weiter
story-skip = Auslassen

## After a stage

stage-best-time = Neue Bestzeit!
stage-your-best = Deine Bestzeit: { $time }
stage-world-clear = { $world }: Der Weg ist frei!
stage-stuck = Zu schwer? „Entspannt“ auf der Karte gibt Extraschilde und lässt dich die Etappe auslassen.
stage-next = Weiter
stage-the-end = Zum Ende
stage-skip = Auslassen
stage-best-run = Bester Lauf
stage-map = Karte
stage-run-not-kept = Dein bester Lauf wurde nicht gespeichert: { $error }
stage-run-not-played = Dein bester Lauf ist nicht abspielbar: { $error }

## The end of an adventure

adventure-end-title = { $name }: Ende
adventure-nearly-end-title = { $name }: fast das Ende
adventure-slipped-past = Du hast die letzte Etappe umgangen. Die Story endet, wenn du sie gewinnst.
adventure-island-shut = Hinter dem Ende des Weges liegt eine Insel. { $price }.
adventure-island-open = Hinter dem Ende des Weges liegt eine Insel. Sie steht dir offen.
adventure-come-through = Du hast die letzte Etappe geschafft.
adventure-stages-finished =
    { $count ->
        [one] { $finished } von { $count } Etappe geschafft, Bestzeit { $time }
       *[other] { $finished } von { $count } Etappen geschafft, Gesamtbestzeit { $time }
    }
adventure-back-to-map = Zurück zur Karte

## Hats

hats-title = Hüte
hats-about = Du verdienst sie mit Juwelen und Medaillen aus einem Abenteuer und trägst sie überall.
hats-for = Für
hats-none = Kein Hut
hats-new = Neuer Hut: { $hat }! Hüte wechselst du auf der Karte.
hats-earned =
    { $count ->
        [one] Du hast { $count } neuen Hut verdient
       *[other] Du hast { $count } neue Hüte verdient
    }
hats-gems =
    { $count ->
        [one] { $count } Juwel
       *[other] { $count } Juwelen
    }
hats-gems-so-far =
    { $count ->
        [one] { $won } von { $count } Juwel
       *[other] { $won } von { $count } Juwelen
    }
hats-medals =
    { $count ->
        [one] { $count } Medaille
       *[other] { $count } Medaillen
    }
hats-medals-so-far =
    { $count ->
        [one] { $won } von { $count } Medaille
       *[other] { $won } von { $count } Medaillen
    }
hats-golds =
    { $count ->
        [one] { $count } Goldmedaille
       *[other] { $count } Goldmedaillen
    }
hats-golds-so-far =
    { $count ->
        [one] { $won }/{ $count } Goldmedaille
       *[other] { $won }/{ $count } Goldmedaillen
    }

## Endless runs

endless-title = Endlos
endless-about = Steig so tief hinab, wie du kannst. Nach jeder Ebene wählst du ein Upgrade, auf jeder vierten wartet ein Boss.
endless-floor-name = Ebene { $floor }: { $name }
endless-start = Lauf starten
endless-go-on = Lauf fortsetzen: Ebene { $floor }
endless-go-on-daily = Weiter: { $date }, Ebene { $floor }
endless-daily = Tageslauf: { $date }
endless-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
endless-replaces = Ein neuer Lauf ersetzt den gespeicherten gleicher Art.
endless-your-best = Dein Rekord: { $record }
endless-todays-best = Tagesrekord: { $record }
endless-record-none = noch keiner
endless-record-floor = Ebene { $floor }
endless-record =
    { $points ->
        [one] Ebene { $floor }, { $points } Punkt
       *[other] Ebene { $floor }, { $points } Punkte
    }
endless-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
endless-copy = Ergebnis kopieren
endless-share =
    Blastmaze-Tageslauf { $date }: Ebene { $floor }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
endless-share-streak =
    Blastmaze-Tageslauf { $date }: Ebene { $floor }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
endless-copied = Kopiert: { $line }
endless-not-copied = Kopieren fehlgeschlagen: { $error }
endless-sound-run = ein Lauf, wie das Spiel ihn gespeichert hat

## After a floor

endless-cleared = Ebene { $floor } geschafft
endless-score =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
endless-gain-floor = Ebene +{ $points }
endless-gain-monsters = Monster +{ $points }
endless-gain-gem = Juwel +{ $points }
endless-gain-speed = Zeit +{ $points }
endless-choose = Wähle eins für den Weg nach unten
endless-choose-before-boss = Wähle eins. Auf der nächsten Ebene wartet ein Boss!
endless-gem-help =
    { $points ->
        [one] { $points } Punkt.
       *[other] { $points } Punkte.
    }
endless-save-and-leave = Speichern & gehen
endless-run-ends = Der Lauf endet auf Ebene { $floor }
endless-score-to-beat =
    { $points ->
        [one] Dein Rekord: { $points } Punkt
       *[other] Dein Rekord: { $points } Punkte
    }
endless-best-score = Neuer Rekord!
endless-leave = Verlassen

## The workshop: its list of levels

editor-workshop = Werkstatt
editor-about-levels = Ein Level ist eine Textdatei, ein Paket ein Ordner davon. Mitgelieferte bearbeitest du als Kopie.
editor-pack-of = Paket, { $count } Level
editor-bundled-pack-of = mitgeliefertes Paket, { $count } Level
editor-zipped-pack-of = ZIP-Paket, { $count } Level
editor-unsaved-remark = nicht gespeichert: weitermachen
editor-copy-remark = mit Kopie beginnen
editor-new-level = Neues Level
editor-new-pack = Neues Paket
editor-open-folder = Ordner öffnen
editor-deleted-levels = Papierkorb
editor-manage-advice = Mit „Ändern“ oder M: Level umbenennen, duplizieren, löschen, verschieben.
editor-drop-advice = Zieh andere Dateien oder Ordner zum Öffnen hierher.
editor-pack-not-made = Das Paket ließ sich nicht anlegen: { $reason }
editor-level-has-mistake = Das Level hat einen Fehler. Öffne es, um ihn zu sehen.

## The workshop: managing a level

editor-manage = Ändern
editor-rename = Umbenennen
editor-rename-help = Der neue Name des Levels. Die Datei wird mit umbenannt.
editor-level-stays = Es bleibt, wie es ist, und du erhältst eine Kopie.
editor-duplicate = Duplizieren
editor-add-to-pack = In ein Paket
editor-delete = Löschen
editor-a-new-pack = Ein neues Paket
editor-not-done = Das hat nicht geklappt: { $reason }
editor-renamed = Umbenannt. Die Datei heißt { $file }
editor-copied-to = Kopiert nach { $file }
editor-deleted = { $level } gelöscht. Über „Papierkorb“ in der Werkstatt holst du es zurück
editor-now-in-pack = { $level } ist jetzt im Paket „{ $pack }“
editor-name-needs-letter = Ein Name braucht einen Buchstaben oder eine Ziffer
editor-deleted-none = Nichts da. Gelöschte Level werden hier aufbewahrt.
editor-deleted-advice = Wähle ein Level, um es zurückzuholen. Das neueste steht oben.
editor-bring-back = zurückholen
editor-brought-back = Zurückgeholt als { $file }
editor-not-brought-back = Zurückholen fehlgeschlagen: { $reason }

## The workshop: a pack

editor-pack = Paket
editor-add-stage = Neue Etappe
editor-edit-copy = Kopie ändern
editor-play = Spielen
editor-save-zip = Als ZIP speichern
editor-pack-advice = Links/rechts verschiebt eine Etappe. Hinter der letzten wird sie zum Einzellevel.
editor-pack-stays = Dieses Paket bleibt, wie es ist.
editor-no-stage = Einzellevel
editor-stage-number = Etappe { $number }
editor-stage-not-added = Keine Etappe hinzugefügt: { $reason }
editor-your-copy = Das ist deine Kopie, in { $folder }
editor-not-copied = Kopieren fehlgeschlagen: { $reason }
editor-add-stage-first = Füge erst eine Etappe hinzu
editor-pack-not-editable = Mitgelieferte und ZIP-Pakete bleiben, wie sie sind; ändere eine Kopie
editor-new-level-name = Mein Level
editor-new-pack-name = Mein Paket
editor-new-stage-name = Etappe { $number }
editor-new-sign-words = Eine Tafel.
editor-own-version-name = { $name } (eigen)
editor-copy-name = { $name } (Kopie)
editor-too-many-stages =
    { $most ->
        [one] Ein Paket hat höchstens { $most } Etappe
       *[other] Ein Paket hat höchstens { $most } Etappen
    }
editor-zip-not-saved = Kein ZIP gespeichert: { $reason }
editor-zip-ready = Versandfertig
editor-zip-advice = Wer diese Datei bekommt, zieht sie einfach auf das Spielfenster.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = Pinsel
editor-fill = Füllen
editor-line = Linie
editor-rectangle = Rechteck
editor-solid = Fläche
editor-select = Auswahl
editor-cut = Ausschneiden
editor-copy = Kopieren
editor-paste = Einfügen
editor-resize = Größe ändern
editor-trial-bomb = Testbombe
editor-pan = Hand
editor-pick-brush = Pipette
editor-mirror = Spiegel
editor-route = Route
editor-zoom-in = Zoom +
editor-zoom-out = Zoom -
editor-whole-map = Ganze Karte
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-save = Speichern
editor-save-and-play = Speichern & spielen
editor-edit-as-text = Im Texteditor öffnen
editor-save-as = Speichern als
editor-earlier-versions = Alte Versionen
editor-new-maze = Neues Labyrinth
editor-blank-map = Leere Karte
editor-settings = Optionen
editor-inspect = Ereignis oder Monster einstellen
editor-events = Ereignisse
editor-test-with-bots = Mit Bots testen
editor-use-medals = Medaillenzeiten nutzen
editor-next-warning = Nächste Warnung
editor-keys = Tasten
editor-menu = Menü
editor-leave = Editor verlassen
editor-keep-editing = Weiterbauen

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = Pfeile
editor-wheel = Mausrad
editor-keys-move = Bewegen; mit Shift schneller
editor-keys-far-edge = Rand rechts oder unten
editor-keys-near-edge = Rand links oder oben
editor-keys-use = Anwenden; halten zum Ziehen
editor-keys-erase = Radieren oder Auswahl leeren
editor-keys-next-brush = Nächster Pinsel; Shift: zurück
editor-keys-zoom = Zoom; ziehen verschiebt

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = Felder wählen
editor-brush-switch = Schalter
editor-brush-switch-help = Ein Schritt darauf öffnet seine Tore. Klick auf sein Feld, dann auf jedes Tor.
editor-brush-target = Zielscheibe
editor-brush-target-help = Eine Explosion darauf öffnet ihre Tore. Klick auf ihr Feld, dann auf jedes Tor.
editor-brush-key = Schlüssel
editor-brush-key-help = Klick auf sein Feld, dann auf das seiner Tür.
editor-brush-sign = Tafel
editor-brush-sign-help = Zeigt einen Text, wenn jemand ihr Feld betritt.
editor-brush-wave = Welle
editor-brush-wave-help = Monster, die kommen, wenn das letzte besiegt ist. Klick auf ihre Felder.
editor-brush-timer = Timer
editor-brush-timer-help = Setzt etwas zu einer festen Zeit. Klick auf die Felder, dann drück E.
editor-brush-floor = Boden
editor-brush-floor-help = Räumt ein Feld ganz leer.
editor-brush-wall = Mauer
editor-brush-wall-help = Hält jeder Bombe stand.
editor-brush-crate = Kiste
editor-brush-crate-help = Ein darauf gemaltes Item wird darin versteckt.
editor-brush-barrel = Fass
editor-brush-gate = Tor
editor-brush-gate-help = Eine Mauer, bis ein Ereignis sie öffnet.
editor-brush-strongbox = Truhe
editor-brush-crate-by-chance = Zufallskiste
editor-brush-crate-by-chance-help = In manchen Runden eine Kiste, je nach `crates` („Kisten“).
editor-brush-spawn = Startfeld
editor-brush-spawn-help = Setzt das nächste. Zieh eins, um es zu verschieben, oder klick es weg.
editor-brush-plain-ground = Kein Gelände
editor-brush-plain-ground-help = Entfernt das Gelände unter dem, was dort steht.
editor-paste-help = Klick oder Leertaste setzt es ab. Esc verwirft es.
editor-select-help = Zieh ein Rechteck auf und verschieb es. Ein Klick auf Ereignis oder Monster öffnet die Optionen.
editor-trial-bomb-help = Leg eine oder mehrere, um die Kette zu sehen. Die Karte bleibt heil.
editor-pan-help = Zieh die Karte. Das Mausrad zoomt.
editor-mirror-off = Spiegel ist aus
editor-mirror-both-ways = Spiegel: beide Achsen
editor-mirror-half-turn = Spiegel: halbe Drehung
editor-sign-question = Was steht auf der Tafel?
editor-sign-question-help = Es erscheint, wenn jemand ihr Feld betritt.
editor-click-door = Klick jetzt auf das Feld der Tür.
editor-click-monsters = Klick dorthin, wo die Monster starten.
editor-click-triggers = Klick auf jedes Feld, das es auslöst.
editor-click-gates = Klick jetzt auf die Felder seiner Tore.
editor-click-wave = Klick dorthin, wo seine Monster erscheinen.
editor-click-targets = Klick auf jedes Feld, das es ändert.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = Nicht geändert: { $reason }
editor-sign-needs-words = Eine Tafel braucht Text
editor-tile-off-map = { $tile } liegt nicht mehr auf der Karte
editor-nothing-selected = Nichts ist ausgewählt. Nimm „Auswahl“ und zieh
editor-nothing-copied = Es wurde nichts kopiert
editor-too-large = Das Level wäre größer als die erlaubten { $size } MiB
editor-needs-text-editor = Die Datei hat einen Fehler, der sich nur im Texteditor beheben lässt
editor-ground-is-painted = Eine zweite Zeichnung entsteht, wenn du Gelände unter etwas malst
editor-must-be = Für `{ $setting }` gilt: { $allowed }

## The editor: notices and questions

editor-now-drawn = Das Labyrinth ist jetzt gezeichnet und in jeder Runde gleich
editor-copied = Kopiert
editor-remove-ground = Gelände entfernen?
editor-remove-ground-yes = Entfernen
editor-replace-map = Gezeichnete Karte ersetzen?
editor-replace-with-blank = Durch leere Karte ersetzen
editor-replace-with-maze = Durch Labyrinth ersetzen
editor-replace-advice = „Rückgängig“ oder „Alte Versionen“ im Menü holt alles zurück.
editor-keep-it = Behalten
editor-save-first = Erst speichern?
editor-changes-unsaved = Deine Änderungen am Level sind nicht gespeichert.
editor-throw-away = Verwerfen
editor-recovery-notice = Ein Level wurde zuletzt nicht gespeichert. Es steht in der Werkstatt ganz oben
editor-carry-on = Weitermachen?
editor-carry-on-help = Als das Spiel zuletzt endete, hatte dieses Level noch ungespeicherte Änderungen.
editor-carry-on-yes = Dort weitermachen
editor-carry-on-no = In „Alte Versionen“ lassen
editor-use-default = Standard nutzen
editor-cancel = Abbrechen
editor-saved-as = Gespeichert als { $file }
editor-back-to-editor = Zurück zum Editor  (F5)
editor-sets-no-record = Ein Test im Editor zählt nicht als Rekord

## The editor: saving

editor-not-saved = Nicht gespeichert: { $reason }
editor-reloaded = Neu geladen
editor-merged = Mit externen Änderungen zusammengeführt
editor-conflict = Dieselben Zeilen wurden extern geändert, diese Fassung siehst du. „Rückgängig“ setzt deine ein, „Alte Versionen“ hat beide
editor-file-gone = { $file } wurde gelöscht oder umbenannt. Das Level ist noch da, „Speichern“ schreibt es neu
editor-file-unreadable = { $file } wurde extern geändert und ist nicht lesbar: { $reason }
editor-saved = { $file } gespeichert
editor-saved-with-errors = { $file } gespeichert, mit Fehlern
editor-saved-apart = Gespeichert als { $file } statt über { $old }: { $reason }
editor-saved-apart-with-errors = Mit Fehlern gespeichert als { $file } statt über { $old }: { $reason }
editor-save-as-help = Ein Name für die neue Datei. Sie kommt neben diese, die unverändert bleibt.
editor-f5-goes-back = F5 führt zurück zum Editor
editor-cannot-play = Nicht spielbar: { $reason }
editor-news-with-changes = { $news }: { $changes }
editor-version-not-kept = Die alte Version ließ sich nicht aufbewahren: { $reason }
editor-no-recovery-copy = Keine Sicherungskopie möglich, speichere also oft: { $reason }
editor-versions-left-behind = Die alten Versionen kamen nicht mit: { $reason }
editor-extras-not-copied = Bild oder Musik des Levels wurde nicht kopiert: { $reason }
editor-cannot-write = Keine Datei lässt sich schreiben: { $reason }
editor-name-taken = Der Name { $file } ist vergeben
editor-versions-none = Noch keine. Jedes Speichern landet hier.
editor-versions-advice = Wähle eine, um sie zu laden. Der jetzige Stand bleibt auch erhalten.
editor-version-time =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }, { $time }
editor-version-saved = wie gespeichert
editor-version-unsaved = nie gespeichert
editor-version-unreadable = Diese Version ist nicht lesbar: { $reason }

## The editor: resizing the map

editor-resize-heading = Kartengröße ändern
editor-resize-help = Ergänze oder entferne Zeilen und Spalten an jedem Rand.
editor-edge-top = Oben
editor-edge-bottom = Unten
editor-edge-left = Links
editor-edge-right = Rechts
editor-edge-unmoved = wie bisher
editor-size = { $width } × { $height }
editor-cuts-nothing = Nichts fällt weg.
editor-cuts-off = Das fällt weg: { $things }.
editor-has-cut-off = Weggefallen: { $things }. { $key } holt es zurück
editor-lost-spawns =
    { $count ->
        [one] { $count } Startfeld
       *[other] { $count } Startfelder
    }
editor-lost-exits =
    { $count ->
        [one] { $count } Ausgang
       *[other] { $count } Ausgänge
    }
editor-lost-monsters = { $count } Monster
editor-lost-event-tiles =
    { $count ->
        [one] { $count } Ereignisfeld
       *[other] { $count } Ereignisfelder
    }
editor-lost-gates =
    { $count ->
        [one] { $count } Tor
       *[other] { $count } Tore
    }
editor-lost-items =
    { $count ->
        [one] { $count } Item
       *[other] { $count } Items
    }
editor-lost-crates =
    { $count ->
        [one] { $count } Kiste
       *[other] { $count } Kisten
    }
editor-lost-barrels =
    { $count ->
        [one] { $count } Fass
       *[other] { $count } Fässer
    }
editor-lost-inner-walls =
    { $count ->
        [one] { $count } Innenmauer
       *[other] { $count } Innenmauern
    }
editor-lost-ground-tiles =
    { $count ->
        [one] { $count } Geländefeld
       *[other] { $count } Geländefelder
    }

## The editor: the lines under the board

editor-map-drawn = { $width } × { $height }, gezeichnet
editor-map-seeded = { $width } × { $height }, Labyrinth mit Seed { $seed }
editor-map-random = { $width } × { $height }, Zufallslabyrinth
editor-map-with-steps = { $map }.   Schritte: { $routes }
editor-steps-to-exit = { $steps } zum Ausgang
editor-steps-to-spawn = { $steps } zu Start { $spawn }
editor-no-way-to-exit = kein Weg zum Ausgang
editor-no-way-to-spawn = kein Weg zu Start { $spawn }
editor-error = Fehler: { $problem }
editor-error-on-line = Fehler in Zeile { $line }: { $problem }
editor-warning = Warnung: { $problem }
editor-warning-on-line = Warnung in Zeile { $line }: { $problem }
editor-and-more = { $first }  (und { $count } mehr)
editor-unreadable-advice = Diesen Dateifehler kann nur ein Texteditor beheben. Das Menü öffnet einen.
editor-picking-advice = Esc oder Rechtsklick, wenn du fertig bist. E öffnet die Optionen.
editor-no-warnings = Keine Warnungen
editor-painting-advice = Linksklick oder Leertaste malt, Rechtsklick oder Entf radiert. { $key } zeigt die Tasten.

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = Kein Test möglich: { $reason }
editor-no-medal-times = Noch keine Medaillenzeiten. Teste eine Etappe, die die Bots schaffen können
editor-medals-set = Medaillen: { $bronze }, { $silver } und { $gold } Sekunden
editor-spawn-wins = Start { $spawn } siegt
editor-spawn-finishes = Start { $spawn } im Ziel
editor-nobody-finishes = Niemand im Ziel
editor-draws = Unentschieden
editor-use-these = Übernehmen  ({ $key })
editor-suggested-times = Vorschlag für Medaillen
editor-rounds-played = { $played } von { $all } Runden
editor-round-lasts = Rundendauer
editor-heat-help = Je größer und röter ein Fleck, desto mehr gingen dort k. o.
editor-test-outdated = Das Level wurde seitdem geändert. { $key } testet neu.
editor-test-close = { $key } schließt das.

## The editor: a level's settings

editor-tab-level = Level
editor-tab-map = Karte
editor-tab-ground = Gelände
editor-tab-players = Spieler
editor-tab-bombs = Bomben
editor-tab-bots = Bots
editor-tab-items = Items
editor-tab-round = Runde
editor-tab-monsters = Monster
editor-tab-events = Ereignisse
editor-tab-seat = Platz { $seat }
editor-tabs-help = Jeder Reiter ist ein Teil der Leveldatei.
editor-setting-advice = Links/rechts ändert den Wert, Enter zum Eintippen, Entf setzt ihn zurück.
editor-setting-part = { $setting }: { $part }
editor-setting-help = { $purpose } ({ $allowed }).
editor-allowed-goals = ist nichts an, gewinnt, wer alle anderen überlebt
editor-allowed-teams = gleiche Zahl für ein Team, oder 0
editor-allowed-tiles = Enter wählt sie auf der Karte
editor-allowed-many = Enter zeigt alle
editor-allowed-switch = an oder aus
editor-allowed-text = bis zu { $most } Zeichen
editor-allowed-number = eine Zahl von { $least } bis { $most }
editor-allowed-zero-or = 0 oder eine Zahl von { $least } bis { $most }
editor-allowed-words = { $others } oder { $last }
editor-value-each = je nach Bot
editor-value-tiles =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $thing } auf { $tile }
editor-thing-on-tiles =
    { $count ->
        [one] { $thing } auf { $count } Feld
       *[other] { $thing } auf { $count } Feldern
    }
editor-thing-anywhere = { $count } × { $thing }, irgendwo
editor-cause-switch = Schalter
editor-cause-target = Zielscheibe
editor-cause-key = Schlüssel
editor-cause-sign = Tafel
editor-cause-wave = Welle { $number }
editor-cause-time = { $seconds } s
editor-cause-crates =
    { $count ->
        [one] noch { $count } Kiste
       *[other] noch { $count } Kisten
    }
editor-effect-say = „{ $words }“
editor-effect-none = noch nichts
editor-event = { $cause }: { $effect }
editor-event-at = { $cause } { $tile }: { $effect }
editor-add-timer = Neues Ereignis mit Timer
editor-set-apart = Nur dieses ändern
editor-delete-event = Ereignis löschen
editor-delete-monsters = Diese Monster löschen

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = Format
level-key-name = Name
level-key-description = Beschreibung
level-key-author = Autor
level-key-theme = Thema
level-key-seed = Seed
level-key-width = Breite
level-key-height = Höhe
level-key-loops = Rundwege
level-key-crates = Kisten
level-key-symmetry = Symmetrie
level-key-layout = Layout
level-key-ground = Gelände
level-key-ice = Eis
level-key-belts = Fließbänder
level-key-pits = Gruben
level-key-warps = Portale
level-key-barrels = Fässer
level-key-belt_speed = Bandtempo
level-key-belt_carries = Band befördert
level-key-barrel_range = Fass-Reichweite
level-key-speed = Tempo
level-key-bombs = Bomben
level-key-range = Reichweite
level-key-items = Items
level-key-max_speed = Max. Tempo
level-key-max_bombs = Max. Bomben
level-key-max_range = Max. Reichweite
level-key-max_shields = Max. Schilde
level-key-supply = Bombenlimit
level-key-fuse = Lunte
level-key-flame = Brenndauer
level-key-kick_speed = Kick-Tempo
level-key-punch_distance = Schlagweite
level-key-count = Anzahl
level-key-difficulty = Stufe
level-key-reaction = Reaktion
level-key-aggression = Angriffslust
level-key-greed = Gier
level-key-caution = Vorsicht
level-key-chance = Chance
level-key-weights = Anteile
level-key-speed_step = Tempozuwachs
level-key-shield_time = Schutzdauer
level-key-curses = Flüche
level-key-curse_time = Fluchdauer
level-key-curse_speed = Fluch-Tempo langsam
level-key-curse_fast_speed = Fluch-Tempo schnell
level-key-curse_fuse = Fluch-Lunte
level-key-mounts = Reittiere
level-key-time = Zeit
level-key-sudden_death = Sudden Death
level-key-countdown = Countdown
level-key-wins = Siege
level-key-on_hit = Bei Treffer
level-key-bubble_time = Blasendauer
level-key-teams = Teams
level-key-goal = Ziel
level-key-target = Zielpunktzahl
level-key-lives = Leben
level-key-respawn = Respawn
level-key-medals = Medaillen
level-key-hint = Tipp
level-key-friendly_fire = Teamschaden
level-key-revenge = Rache
level-key-revenge_returns = Rückkehr bei Rache
level-key-tie_break = Tiebreak
level-key-sight = Sicht
level-key-seat = Platz
level-key-monsters = Monster
level-key-events = Ereignisse
level-key-character = Figur
level-key-kind = Art
level-key-at = Ort
level-key-hits = Treffer
level-key-phases = Phasen
level-key-facing = Richtung
level-key-drops = Beute
level-key-step = Betreten
level-key-blast = Explosion
level-key-wave = Welle
level-key-crates_left = Kisten übrig
level-key-repeat = Wiederholung
level-key-look = Aussehen
level-key-put = Platziert
level-key-say = Text
level-key-stages = Etappen
level-key-secret = Geheim
level-key-worlds = Welten
level-key-opening = Prolog
level-key-ending = Epilog

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = Version des Levelformats
level-purpose-level-name = Erscheint im Spiel
level-purpose-level-description = Ein, zwei Sätze für die Levelauswahl
level-purpose-level-author = Steht bei der Beschreibung
level-purpose-level-theme = Aussehen von Böden, Mauern und Kisten
level-purpose-level-seed = Wiederholt eine Karte; ohne ihn gibt es jede Runde eine neue
level-purpose-map-width = Felder in der Breite, samt Rand; gerade Werte werden aufgerundet
level-purpose-map-height = Felder in der Höhe, samt Rand; gerade Werte werden aufgerundet
level-purpose-map-loops = Anteil geöffneter Innenmauern: 0 ist ein reines Labyrinth, 1 ein Säulenraster
level-purpose-map-crates = Anteil des freien Bodens oder der ?-Felder im Layout, der Kisten bekommt
level-purpose-map-symmetry = An beiden Achsen gespiegelt, nach halber Drehung gleich, oder weder noch
level-purpose-map-layout = Gezeichnete Karte statt Breite, Höhe, Rundwege und Symmetrie
level-purpose-map-ground = Zweite Zeichnung für Gelände unter Kisten, Items und Startfeldern des Layouts
level-purpose-ground-ice = Höchstanteil von Eis am Labyrinthboden
level-purpose-ground-belts = Höchstanteil von Fließbändern am Labyrinthboden
level-purpose-ground-pits = Höchstanteil von Gruben am Labyrinthboden
level-purpose-ground-warps = Portalpaare im Labyrinth
level-purpose-ground-barrels = Anteil der Kisten im Labyrinth, die zu Fässern werden
level-purpose-ground-belt_speed = Felder pro Sekunde auf einem Fließband
level-purpose-ground-belt_carries = Ob Fließbänder auch Spieler befördern oder Pfeile nur für Bomben sind
level-purpose-ground-barrel_range = Felder, die ein Fass je Richtung sprengt
level-purpose-players-speed = Felder pro Sekunde zu Beginn
level-purpose-players-bombs = Bomben, die ein Spieler zu Beginn gleichzeitig legen kann
level-purpose-players-range = Felder, die eine Explosion zu Beginn je Richtung reicht
level-purpose-players-items = Items, mit denen alle starten
level-purpose-players-max_speed = Darüber bringen Tempo-Items nichts
level-purpose-players-max_bombs = Darüber bringen Bomben-Items nichts
level-purpose-players-max_range = Darüber bringen Reichweiten-Items nichts
level-purpose-players-max_shields = Schilde, die ein Spieler zugleich haben kann
level-purpose-players-supply = Bomben je Spieler für die ganze Runde; ohne Angabe unbegrenzt
level-purpose-bombs-fuse = Sekunden, bis eine Bombe explodiert
level-purpose-bombs-flame = Sekunden, die eine Explosion brennt
level-purpose-bombs-kick_speed = Felder pro Sekunde für eine gekickte Bombe
level-purpose-bombs-punch_distance = Felder, die eine geschlagene Bombe fliegt
level-purpose-bots-count = Bots als Gegner; 0 ist Training, bis die Kisten weg sind
level-purpose-bots-difficulty = Wie gut die Bots spielen
level-purpose-bots-reaction = Sekunden, bis ein Bot merkt, was andere tun; ohne Angabe je nach Stufe
level-purpose-bots-aggression = Faktor für die Angriffslust eines Bots; bei 0 sprengt er nur Wege frei
level-purpose-bots-greed = Faktor für die Lust eines Bots auf Kisten und Items
level-purpose-bots-caution = Faktor für die Vorsicht eines Bots vor Fallen
level-purpose-items-chance = Anteil der Kisten mit einem Item
level-purpose-items-weights = Wie oft jedes Item vorkommt; ohne Angabe nie
level-purpose-items-speed_step = Felder pro Sekunde, die ein Tempo-Item bringt
level-purpose-items-shield_time = Sekunden Schutz nach verbrauchtem Schild oder Rettung, plus Brenndauer
level-purpose-items-curses = Flüche, die ein Totenkopf bringen kann
level-purpose-items-curse_time = Sekunden, die ein Fluch anhält
level-purpose-items-curse_speed = Felder pro Sekunde beim Fluch „langsam“
level-purpose-items-curse_fast_speed = Felder pro Sekunde beim Fluch „schnell“
level-purpose-items-curse_fuse = Sekunden Zündzeit beim Fluch „kurze Lunte“
level-purpose-items-mounts = Reittiere, die aus Eiern schlüpfen
level-purpose-round-time = Sekunden pro Runde; 0 heißt ohne Uhr
level-purpose-round-sudden_death = So viele Sekunden vor Schluss kommen die Mauern; ohne Angabe 30 % der Zeit, höchstens 45
level-purpose-round-countdown = Sekunden Countdown vor einer Runde
level-purpose-round-wins = Rundensiege für das Match
level-purpose-round-on_hit = Ob eine Explosion tötet oder in einer Blase fängt
level-purpose-round-bubble_time = Sekunden, bis raus ist, wer in einer Blase steckt
level-purpose-round-teams = Wer zusammen spielt; ein Platz ohne Angabe spielt allein
level-purpose-round-goal = Was die Runde gewinnt
level-purpose-round-target = Punktzahl, die sofort gewinnt; bei 0 entscheidet die Uhr
level-purpose-round-lives = Leben je Spieler, 0 ist unbegrenzt; ohne Angabe 1, bei K.-o.-Jagd, Färben und Krone unbegrenzt
level-purpose-round-respawn = Sekunden, bis zurückkommt, wer noch ein Leben hat
level-purpose-round-medals = Zielzeiten in Sekunden für Bronze, Silber und Gold
level-purpose-round-hint = Erscheint vor Beginn der Runde
level-purpose-round-friendly_fire = Ob Explosionen des Teams schaden; eigene tun es immer
level-purpose-round-revenge = Ob Ausgeschiedene am Rand herumfahren und Bomben werfen
level-purpose-round-revenge_returns = Ob ein K. o. vom Rand aus dich zurück ins Spiel bringt
level-purpose-round-tie_break = Ob bei Gleichstand erst K. o., dann Kisten zählen
level-purpose-round-sight = Felder, die ein Team um Mitglieder und Flammen herum sieht; 0 ist alles
level-purpose-level-seat = Eigene Optionen eines Platzes statt der unter „Spieler“ und „Bots“
level-purpose-level-monsters = Monster, eine Art pro Abschnitt
level-purpose-level-events = Was passiert, ein Ereignis pro Abschnitt
level-purpose-seat-speed = Felder pro Sekunde zu Beginn
level-purpose-seat-bombs = Bomben zu Beginn
level-purpose-seat-range = Felder, die eine Explosion zu Beginn reicht
level-purpose-seat-items = Items zu Beginn
level-purpose-seat-character = Wer dort spielt
level-purpose-seat-reaction = Sekunden, bis der Bot merkt, was andere tun; ohne Angabe je nach Stufe
level-purpose-seat-aggression = Faktor für die Angriffslust des Bots; bei 0 sprengt er nur Wege frei
level-purpose-seat-greed = Faktor für die Lust des Bots auf Kisten und Items
level-purpose-seat-caution = Faktor für die Vorsicht des Bots vor Fallen
level-purpose-monsters-kind = Welches Monster
level-purpose-monsters-count = Wie viele der Seed verteilt, nie nah an Startfeldern
level-purpose-monsters-at = Wo jedes startet, statt „Anzahl“
level-purpose-monsters-speed = Felder pro Sekunde, auch bei der Jagd; ohne Angabe je nach Art
level-purpose-monsters-hits = Nötige Treffer; ohne Angabe je nach Art
level-purpose-monsters-phases = Bei 2 wird ein Boss nach der Hälfte der Treffer wilder; ohne Angabe 1
level-purpose-monsters-facing = Wohin es losläuft; ohne Angabe nach unten
level-purpose-monsters-drops = Ein Item, das es hinterlässt
level-purpose-events-time = Auslöser: so viele Sekunden nach Rundenbeginn
level-purpose-events-step = Auslöser: Ein Spieler steht auf einem dieser Felder
level-purpose-events-blast = Auslöser: Eine Flamme trifft eins dieser Felder
level-purpose-events-wave = Auslöser: Das letzte Monster wurde so oft besiegt
level-purpose-events-crates_left = Auslöser: Höchstens so viele Kisten sind übrig
level-purpose-events-repeat = Sekunden, bis es wieder passieren kann; ohne Angabe nur einmal
level-purpose-events-look = Was Felder für „Betreten“ oder „Explosion“ zeigen; ohne Angabe Schalter
level-purpose-events-put = Was es auf die Karte setzt
level-purpose-events-at = Wohin es das setzt
level-purpose-events-count = Auf wie viele freie Felder der Seed es setzt, statt „Ort“; ohne Angabe 1
level-purpose-events-say = Eine Zeile für die Spieler
level-purpose-events-range = Reichweite einer scharfen Bombe in Feldern; ohne Angabe wie unter „Spieler“
level-purpose-events-fuse = Sekunden, bis eine scharfe Bombe explodiert; ohne Angabe wie unter „Bomben“
level-purpose-events-speed = Felder pro Sekunde für ein Monster, auch bei der Jagd; ohne Angabe je nach Art
level-purpose-events-hits = Nötige Treffer für ein Monster; ohne Angabe je nach Art
level-purpose-events-phases = Bei 2 wird ein Boss nach der Hälfte der Treffer wilder; ohne Angabe 1
level-purpose-events-facing = Wohin ein Monster losläuft; ohne Angabe nach unten
level-purpose-events-drops = Ein Item, das ein Monster hinterlässt
level-purpose-pack-name = Steht über der Karte des Abenteuers
level-purpose-pack-description = Steht neben der Karte
level-purpose-pack-author = Steht bei der Beschreibung
level-purpose-pack-stages = Die Level des Abenteuers, der Reihe nach
level-purpose-pack-secret = Ob erst Juwelen und Medaillen die letzte Etappe freischalten
level-purpose-pack-worlds = Die Namen der Welten, der Reihe nach
level-purpose-pack-opening = Erscheint vor der ersten Etappe
level-purpose-pack-ending = Erscheint am Ende der Story

## The list of replays

replays-title = Replays
replays-advice = Jede deiner Runden wird hier aufgezeichnet. Es bleiben die letzten { $count } und alle, die du behältst.
replays-reading = Lädt …
replays-when = { $day }.{ $month }.{ $year } { $time }
replays-details = { $when }, { $players } Spieler, { $length }
replays-unfinished = Abgebrochen
replays-unreadable = Nicht lesbar
replays-keep = behalten
replays-kept = gesichert
replays-best-run = Bestzeit
replays-kept-as = Dauerhaft gesichert als { $file }
replays-not-kept = Das Replay ließ sich nicht sichern: { $reason }
replays-unplayable = Das Replay ist nicht abspielbar: { $reason }

## Watching a replay

replays-seeking = Spulen { $percent } %
replays-tick = Tick { $number }
replays-hint-play = Start
replays-hint-pause = Pause
replays-hint-again = von vorn
replays-hint-step = Schritt
replays-hint-jump = { $seconds } s
replays-hint-speed = Tempo { $speed }
replays-hint-leave = zurück

## How to play

help-heading = Anleitung
help-lesson-drop = Leg eine Bombe. Sie sprengt Kisten und zündet andere Bomben.
help-lesson-hide = Lauf um eine Ecke, bevor sie hochgeht.
help-lesson-collect = In Kisten stecken Items, die dich stärker machen.
help-lesson-trap = Sperr Gegner ein und überlebe alle anderen.
help-key-move = laufen
help-key-bomb = Bombe
help-key-item = Item nutzen
help-key-pause = Pause
help-key-danger = Gefahr zeigen
help-key-plans = Bot-Pläne
help-key-frame-time = Frametime
help-key-fullscreen = Vollbild

## Help: items and ground

help-items = Items und Gelände
help-barrel-help = Geht bei einer Explosion mit hoch.

## Help: goals and mounts

help-goals = Ziele, Reittiere
help-goal-survive = Wird die Zeit knapp, rücken die Mauern näher.
help-goal-knockouts = Alle kommen zurück. Dich oder dein Team zu treffen kostet einen Punkt.
help-goal-paint = Eine Explosion färbt, was sie trifft, auch über andere Farben.
help-goal-crown = Mit Krone legst du keine Bomben. Jeder Treffer kostet sie dich.
help-goal-holdout = Das Team mit den meisten Überlebenden siegt. Allein: Halte einfach durch.
help-mounts = Aus Eiern schlüpfen Reittiere. Jedes kann einen Trick und fängt einen Treffer ab.

## Help: monsters

help-monsters = Monster
help-monsters-advice = Berühren sie dich, bist du getroffen. Eine Explosion erledigt sie, die fünf Bosse brauchen mehr. Meide rote Felder!

## Help: gates and keys

help-fixtures = Tore, Schlüssel
help-gate-help = Eine Mauer, bis etwas sie öffnet.
help-switch-help = Tritt darauf. Er öffnet die Tore mit seinem Symbol.
help-target = Zielscheibe
help-target-help = Ein Schalter für Explosionen.
help-door-key = Schlüssel
help-door-key-help = Öffnet die Tür mit dem Schloss in seiner Farbe.
help-sign-help = Stell dich zum Lesen davor.
help-strongbox-help = Eine Kiste, die zwei Treffer braucht.
help-mark = Markierung
help-mark-help = Hier landet in zwei Sekunden etwas.

## Settings

settings-heading = Optionen
settings-sound-and-picture = Ton und Bild
settings-music = Musik
settings-effects = Effekte
settings-fullscreen = Vollbild
settings-vsync = V-Sync
settings-language = Sprache
settings-language-auto = automatisch
settings-controls = Steuerung
settings-aids = Hilfen
settings-speed = Spieltempo
settings-danger = Gefahr zeigen
settings-shake = Bildwackeln
settings-flashes = Lichtblitze
settings-rumble = Vibration

## Controls

settings-stick-advice = Mit dem linken Stick läufst du immer.
settings-keys-advice = Spielst du allein, gelten beide Belegungen.
settings-reset = Standard
settings-press-button = Taste drücken …
settings-press-key = Taste drücken …
settings-reserved = Die braucht das Spiel selbst. Wähle eine andere.
settings-swapped = Die war belegt. „{ $control }“ ({ $scheme }) ist jetzt: { $key }
