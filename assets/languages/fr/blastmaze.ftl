### Model-made. No native speaker has read it.

## Common words

list-and = { $others } et { $last }
list-comma = { $earlier }, { $next }
two-sentences = { $first } { $second }
back = Retour
done = Terminé
on = Oui
off = Non
none = sans
percent = { $number } %
ok = OK
state-on = oui
state-off = non
kept-as = Gardé sous { $file }
hint-choose = choisir
hint-change = changer
hint-select = valider
hint-back = retour
list-previous = Précédents
list-more = Suivants
list-position = { $first } à { $last } sur { $total }

## Items

item-bomb = bombe
item-bomb-help = Une bombe de plus à la fois.
item-range = portée
item-range-help = Tes explosions gagnent une case.
item-speed = vitesse
item-speed-help = Tu cours plus vite.
item-kick = coup de pied
item-kick-help = Fonce dans une bombe pour la faire glisser.
item-punch = poing
item-punch-help = Le bouton objet projette la bombe devant toi.
item-punch-tip = projette la bombe devant toi.
item-pierce = perforation
item-pierce-help = Tes explosions percent les caisses.
item-remote = détonateur
item-remote-help = Tes bombes attendent le bouton objet pour sauter.
item-remote-tip = fait sauter tes bombes, qui attendent.
item-shield = bouclier
item-shield-help = Encaisse un coup pour toi.
item-skull = crâne
item-skull-help = Une malédiction ! Passagère, mais contagieuse.
item-needle = aiguille
item-needle-help = Le bouton objet te sort d’une bulle, une fois.
item-needle-tip = te sort d’une bulle, une fois.
item-glove = gant
item-glove-help = Le bouton bombe lance la bombe sous tes pieds.
item-glove-tip = lance la bombe sous tes pieds.
item-line = rangée
item-line-help = Sur ta bombe, le bouton bombe en pose une rangée.
item-line-tip = pose une rangée, si tu es sur ta bombe.
item-jelly = gelée
item-jelly-help = Les bombes poussées rebondissent.
item-ghost = fantôme
item-ghost-help = Tu traverses les caisses.
item-blaze = brasier
item-blaze-help = Tes explosions ont la portée maximale.
item-egg = œuf
item-egg-help = Donne une monture, qui encaisse un coup pour toi.
item-gem = gemme
item-gem-help = Un trésor. Il ne brûle pas, et l’étape s’en souvient.

## Curses

curse-slow = lenteur
curse-reversed = inversion
curse-short_range = portée courte
curse-dropping = pose forcée
curse-fast = frénésie
curse-short_fuse = mèche courte
curse-no_bombs = sans bombes
curse-swap = échange

## Mounts: animals to ride

mount-hopper = sauteur
mount-hopper-help = Le bouton objet saute la case devant toi.
mount-hopper-tip = saute la case devant toi.
mount-dasher = fonceur
mount-dasher-help = Le bouton objet fait foncer tout droit.
mount-dasher-tip = fait foncer tout droit.
mount-muncher = glouton
mount-muncher-help = Le bouton objet mange la caisse devant toi.
mount-muncher-tip = mange la caisse devant toi.

## Ground

ground-floor = sol
ground-floor-help = Rien de spécial.
ground-ice = glace
ground-ice-help = Lâche tout : tu glisses encore.
ground-belt = tapis
ground-belt-help = T’entraîne, et tes bombes aussi.
ground-warp = portail
ground-warp-help = Mène à son jumeau, toi ou une bombe poussée.
ground-pit = trou
ground-pit-help = T’arrête, pas les flammes. Avale les bombes.
ground-exit = sortie
ground-exit-help = Si c’est l’objectif, elle s’ouvre une fois le reste fait.
ground-crown = couronne
ground-crown-help = Là où apparaît la couronne, si c’est l’objectif.

## Monsters

monster-blob = blob
monster-blob-help = Erre, et ne fait demi-tour que s’il le faut.
monster-beetle = scarabée
monster-beetle-help = Garde un mur à sa gauche.
monster-hound = molosse
monster-hound-help = Poursuit qui s’approche, par le plus court chemin.
monster-wisp = feu follet
monster-wisp-help = Traverse les caisses.
monster-chomper = croqueur
monster-chomper-help = Court aux bombes et s’arrête pour les manger.
monster-turret = tourelle
monster-turret-help = Se charge, puis tire en ligne droite.
monster-king = roi
monster-king-help = Marque ta case, puis atterrit dessus.
monster-ram = bélier
monster-ram-help = S’aligne sur toi, puis charge.
monster-drake = dragon
monster-drake-help = Vole et crache des lignes de feu.
monster-yeti = yéti
monster-yeti-help = Frappe le sol : des stalactites tombent.
monster-crusher = pilon
monster-crusher-help = Lève son piston, puis l’abat.

## Goals

goal-survive = survie
goal-survive-orders = Reste seul en lice
goal-survive-success = Il ne reste plus que toi !
goal-knockouts = KO
goal-knockouts-orders = Marque le plus de KO
goal-knockouts-success = Tu as tenu jusqu’au bout !
goal-paint = peinture
goal-paint-orders = Peins le plus de cases
goal-paint-success = Le terrain est à toi !
goal-crown = couronne
goal-crown-orders = Garde la couronne le plus longtemps
goal-crown-success = La couronne est à toi !
goal-holdout = résistance
goal-holdout-orders = Survis jusqu’à la fin du temps
goal-holdout-success = Tu as tenu bon !
goal-crates = caisses
goal-crates-orders = Casse toutes les caisses
goal-crates-success = Plus une seule caisse !
goal-monsters = monstres
goal-monsters-orders = Bats tous les monstres
goal-monsters-success = Plus un seul monstre !
goal-exit = sortie
goal-exit-orders = Atteins la sortie
goal-exit-success = Te voilà dehors !
goal-crates-monsters-orders = Casse toutes les caisses et bats tous les monstres
goal-crates-exit-orders = Casse toutes les caisses et atteins la sortie
goal-monsters-exit-orders = Bats tous les monstres et atteins la sortie
goal-crates-monsters-exit-orders = Casse toutes les caisses, bats tous les monstres et atteins la sortie

## Bots

difficulty-beginner = débutant
difficulty-easy = facile
difficulty-normal = normal
difficulty-hard = difficile
difficulty-expert = expert
style-trapper = piégeur
style-hunter = chasseur
style-hoarder = pillard

## Themes: the look of a level

theme-garden = jardin
theme-frost = givre
theme-desert = désert
theme-foundry = fonderie
theme-harbour = port

## Hats and medals

hat-straw = Canotier
hat-bobble = Bonnet
hat-explorer = Casque safari
hat-hard = Casque
hat-pirate = Tricorne
hat-tiara = Diadème
hat-party = Cône de fête
hat-propeller = Calot à hélice
hat-top = Haut-de-forme
hat-laurel = Lauriers
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or

## Other values of a level's settings

word-floor = sol
word-wall = mur
word-gate = grille
word-crate = caisse
word-strongbox = coffre
word-barrel = baril
word-lit_bomb = bombe allumée
word-switch = dalle
word-key = clé
word-sign = panneau
word-up = haut
word-right = droite
word-down = bas
word-left = gauche
word-mirror = miroir
word-rotate = rotation
word-all = tout
word-bombs = bombes
word-die = mort
word-bubble = bulle
word-score = score
word-none = sans

## What became of a player

fate-blast = { $bomb ->
    [stray] { $name } a sauté sur une bombe perdue
    [own] { $name } a sauté sur sa propre bombe
   *[other] { $name } a sauté sur la bombe de { $owner }
    }
fate-chain = { $bomb ->
    [stray] { $name } a sauté sur une bombe perdue, déclenchée par { $by }
    [own] { $name } a sauté sur sa propre bombe, déclenchée par { $by }
   *[other] { $name } a sauté sur la bombe de { $owner }, déclenchée par { $by }
    }
fate-bubble = { $bomb ->
    [stray] Une bombe perdue a piégé { $name }, et { $by } a crevé sa bulle
    [own] Sa propre bombe a piégé { $name }, et { $by } a crevé sa bulle
   *[other] La bombe de { $owner } a piégé { $name }, et { $by } a crevé sa bulle
    }
fate-monster-bubble = { $monster ->
    [blob] Un blob a piégé { $name }, et { $by } a crevé sa bulle
    [beetle] Un scarabée a piégé { $name }, et { $by } a crevé sa bulle
    [hound] Un molosse a piégé { $name }, et { $by } a crevé sa bulle
    [wisp] Un feu follet a piégé { $name }, et { $by } a crevé sa bulle
    [chomper] Un croqueur a piégé { $name }, et { $by } a crevé sa bulle
    [turret] Une tourelle a piégé { $name }, et { $by } a crevé sa bulle
    [king] Le roi a piégé { $name }, et { $by } a crevé sa bulle
    [ram] Le bélier a piégé { $name }, et { $by } a crevé sa bulle
    [drake] Le dragon a piégé { $name }, et { $by } a crevé sa bulle
    [yeti] Le yéti a piégé { $name }, et { $by } a crevé sa bulle
   *[crusher] Le pilon a piégé { $name }, et { $by } a crevé sa bulle
    }
fate-monster = { $monster ->
    [blob] Un blob a attrapé { $name }
    [beetle] Un scarabée a attrapé { $name }
    [hound] Un molosse a attrapé { $name }
    [wisp] Un feu follet a attrapé { $name }
    [chomper] Un croqueur a attrapé { $name }
    [turret] Une tourelle a touché { $name }
    [king] Le roi a vaincu { $name }
    [ram] Le bélier a vaincu { $name }
    [drake] Le dragon a vaincu { $name }
    [yeti] Le yéti a vaincu { $name }
   *[crusher] Le pilon a vaincu { $name }
    }
fate-wall = Un mur a écrasé { $name }
fate-forfeit = { $name } a abandonné

## Who won

verdict-round = { $count ->
    [one] { $names } gagne la manche !
   *[other] { $names } gagnent la manche !
    }
verdict-match = { $count ->
    [one] { $names } gagne le match !
   *[other] { $names } gagnent le match !
    }
verdict-cup = { $count ->
    [one] { $names } gagne la coupe !
   *[other] { $names } gagnent la coupe !
    }
verdict-draw = Égalité !
verdict-out-of-bombs = Plus de bombes
verdict-time-up = Temps écoulé : égalité
verdict-nobody = Personne n’a réussi

## The sidebar

hud-overtime = Le prochain en tête gagne
hud-target = Score à atteindre : { $score }
hud-first-to = { $count ->
    [one] En { $count } manche gagnante
   *[other] En { $count } manches gagnantes
    }
hud-replay = Replay
hud-done = Réussi !
hud-more-coming = D’autres arrivent
hud-monsters-left = { $count ->
    [one] Encore { $count } monstre
   *[other] Encore { $count } monstres
    }
hud-crates-left = { $count ->
    [one] Encore { $count } caisse
   *[other] Encore { $count } caisses
    }
hud-monsters-and-crates-left = Reste { $monsters ->
    [one] { $monsters } monstre
   *[other] { $monsters } monstres
    }, { $crates ->
    [one] { $crates } caisse
   *[other] { $crates } caisses
    }
hud-seed = graine { $seed }
hud-menu = menu
hud-pause = pause
hud-danger = danger
card-you = toi
card-idle = inactif
card-simple = simple
card-outside = externe
card-back-in = retour : { $seconds }
card-trapped = en bulle : { $seconds }
card-cursed = { $curse } : { $seconds }

## Over the board

hud-you = TOI
boss-enters = { $boss ->
    [king] Le Roi des blobs
    [yeti] Le Yéti
    [ram] Le Bélier de pierre
    [crusher] Le Pilon
   *[drake] Le Dragon
    }
boss-furious = { $boss ->
    [king] Le Roi des blobs enrage !
    [yeti] Le Yéti enrage !
    [ram] Le Bélier de pierre enrage !
    [crusher] Le Pilon enrage !
   *[drake] Le Dragon enrage !
    }
intent-wait = attend
intent-flee = fuit
intent-dig = creuse
intent-collect = ramasse
intent-hunt = chasse
intent-rescue = secourt
intent-retreat = recule
intent-leave = sort
intent-paint = peint
intent-open = ouvre
intent-explore = explore
hud-measuring = mesure…
hud-frame-time = { $rate } i/s, { $frame } ms par image, systèmes du jeu p99 { $own } ms

## Notices

notice-level-mistake = Erreur dans le fichier du niveau. Corrige et enregistre.
notice-language-mistake = Erreur dans le fichier de langue. Corrige et enregistre.
notice-more-mistakes = … et { $count } de plus
notice-edit-outside = Modifie { $path }. Chaque enregistrement s’affiche ici
notice-no-editor = Aucun éditeur ne s’ouvre ({ $error }). Ouvre { $path } dans un éditeur de texte
notice-no-file-manager = Aucun explorateur de fichiers ne s’ouvre ({ $error }). Dossier : { $path }

## What the computer lacks

lack-graphics = Affichage sans carte graphique, donc lent : { $remedy }
lack-graphics-remedy = { $system ->
    [windows] installe le dernier pilote du fabricant de ta carte graphique (AMD, Intel ou NVIDIA)
    [macos] le jeu demande un Mac avec Metal ; mets macOS à jour
   *[linux] installe le pilote de ta carte graphique : celui de NVIDIA, ou le pilote Vulkan de Mesa pour AMD et Intel
    }
lack-sound = Aucun périphérique audio : { $remedy }
lack-sound-remedy = { $system ->
    [windows] choisis une sortie dans Paramètres, Système, Son
    [macos] choisis une sortie dans Réglages Système, Son
   *[linux] branches-en un ; avec PipeWire ou PulseAudio, installe son module ALSA
    }

## When the game cannot go on

crash-stopped = le jeu a dû s’arrêter : { $cause }
crash-no-display = aucun écran où ouvrir une fenêtre ; lance le jeu depuis un bureau, ou consulte `blastmaze --help` pour les commandes qui s’en passent
crash-no-keyboard = il manque une bibliothèque de clavier ; installe libxkbcommon-x11 (sur Debian ou Ubuntu : libxkbcommon-x11-0)
crash-no-driver = aucun pilote graphique utilisable ; { $remedy }
crash-logged = { $message }. Les détails sont dans { $path }
crash-not-logged = { $message }. Impossible d’écrire le journal : { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] Ton fichier de réglages est illisible, et reste tel quel : { $error }
    [progress] Ton fichier de progression est illisible, et reste tel quel : { $error }
   *[runs] Ton fichier de descentes est illisible, et reste tel quel : { $error }
    }
file-unwritable = { $file ->
    [settings] Impossible d’enregistrer tes réglages : { $error }
    [progress] Impossible d’enregistrer ta progression : { $error }
   *[runs] Impossible d’enregistrer tes descentes : { $error }
    }
file-newer = { $file ->
    [settings] Ton fichier de réglages vient d’un Blastmaze plus récent, et reste tel quel
    [progress] Ton fichier de progression vient d’un Blastmaze plus récent, et reste tel quel
   *[runs] Ton fichier de descentes vient d’un Blastmaze plus récent, et reste tel quel
    }
file-damaged = { $file ->
    [settings] Ton fichier de réglages est endommagé ({ $error }). Il est gardé sous { $path }
    [progress] Ton fichier de progression est endommagé ({ $error }). Il est gardé sous { $path }
   *[runs] Ton fichier de descentes est endommagé ({ $error }). Il est gardé sous { $path }
    }
file-too-large = il dépasse la limite de { $most } Mio
file-not-utf8 = ce n’est pas du texte UTF-8 ; réenregistre-le avec l’encodage UTF-8
file-not-object = ce n’est pas un objet JSON
file-read-only = il est en lecture seule
file-in-zip = il est dans un zip
file-is-zip = c’est un zip, pas un niveau ; `blastmaze levels NAME.zip` liste ses niveaux
zip-too-large = un pack a au plus { $files } fichiers, de { $size } Mio en tout
zip-damaged = le zip est abîmé ou n’a pas été copié en entier ({ $reason })
zip-wrong-size = un fichier n’a pas la taille annoncée
zip-no-such-file = le zip ne contient pas ce fichier
zip-name-twice = le zip contient deux fichiers nommés « { $name } »
zip-name-leads-out = le nom « { $name } » mène hors du zip
zip-has-password = le zip a un mot de passe ; décompresse-le et utilise le dossier
zip-not-deflate = le zip n’est pas compressé avec Deflate ; décompresse-le et utilise le dossier
zip-no-levels = le zip ne contient aucun niveau .toml
zip-several-packs = le zip contient plusieurs packs ; décompresse-le et utilise leurs dossiers
zip-empty-pack = le pack ne contient aucun niveau .toml
zip-linked-stage = « { $name } » est un lien ; mets le fichier lui-même à sa place
zip-bad-name = un zip n’accepte ni : ni \ dans un nom, renomme donc { $name }
file-defaults-in-use = { $trouble }. Les valeurs par défaut s’appliquent.
file-salvaged = Dans { $file }, { $flaws }. Le reste est utilisé.
flaw-list = { $earlier } ; { $next }
flaw-more = et { $count } de plus
flaw-unknown = rien ne s’appelle `{ $name }`
flaw-refused = `{ $name }` vaut { $value }, mais doit être { $allowed }
allowed-object = des noms et des valeurs entre { "{ }" }
allowed-list = une liste de { $count }
allowed-whole = un entier
allowed-positive = un entier supérieur à 0
allowed-switch = true ou false
allowed-switch-or-null = true, false ou null
allowed-challenge = "auto", "level" ou un niveau de bot
allowed-difficulty = un niveau de bot
allowed-items = des noms d’objets, chacun true ou false
allowed-level = le nom d’un niveau
allowed-language = "auto", ou un code de langue, comme "de"
allowed-difficulties = une liste de niveaux de bot
allowed-names = une liste de noms
allowed-hardest = un niveau de bot, comme "hard"
allowed-key = une touche libre, comme "KeyW"
allowed-button = un bouton libre, comme "South"
allowed-one-of = une valeur parmi { $words }
allowed-range = un entier de { $least } à { $most }
allowed-letters = un texte de { $count } lettres au plus
allowed-null-or-whole = null, ou un entier jusqu’à { $most }
allowed-seats = `file` et `chosen`, de huit places chacun
allowed-teams = `file` et `chosen`, chacun de huit équipes de 0 à { $most }
allowed-wins = `file` et `chosen`, chacun de 1 à { $most }

## Keys and buttons

binding-up = Haut
binding-left = Gauche
binding-down = Bas
binding-right = Droite
binding-bomb = Bombe
binding-item = Objet
binding-keyboard = Clavier { $number }
binding-gamepad = Manette
binding-stick = Stick ou croix
key-left = { $key } gauche
key-right = { $key } droit
key-keypad = Pavé { $key }
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour
key-shift = Maj
key-control = Ctrl
key-caps-lock = Verr Maj
key-insert = Inser
key-delete = Suppr
key-home = Début
key-end = Fin
key-page-up = Page ↑
key-page-down = Page ↓
binding-bottom-button = le bouton du bas
binding-right-button = le bouton de droite
binding-left-button = le bouton de gauche
binding-top-button = le bouton du haut

## Why these players cannot play this level

lineup-too-many = il y a { $players } joueurs, pour { $most } au maximum
lineup-too-few-spawns = il y a { $players } joueurs, et le plan du niveau n’a que { $spawns ->
    [one] { $spawns } départ
   *[other] { $spawns } départs
    }
lineup-absent-seat = les équipes du niveau citent la place { $seat }, et il n’y a que { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
    }

## Why a replay cannot be played

bad-replay-not-one = ce n’est pas un replay de Blastmaze
bad-replay-newer = { $part ->
    [rules] il vient d’un Blastmaze plus récent (règles version { $version }), il faut donc mettre le jeu à jour
   *[format] il vient d’un Blastmaze plus récent (format version { $version }), il faut donc mettre le jeu à jour
    }
bad-replay-needs = il vient d’un Blastmaze plus récent et utilise `{ $addition }`, il faut donc mettre le jeu à jour
bad-replay-altered = il est endommagé : tronqué ou modifié
bad-replay-damaged = il est endommagé : { $details }
bad-replay-diverged = il ne se rejoue pas à l’identique : la somme de contrôle diffère au tick { $tick }

## A level's own picture and music

own-art-unused = { $path } est ignoré : { $problem }. Il faut un PNG de { $width } sur { $height } pixels ; `blastmaze new mine.theme.png --sheet garden` en crée un à repeindre
own-art-damaged = il est endommagé, ou n’est pas un PNG ({ $error })
own-art-size = il fait { $width } sur { $height }
own-art-opaque = { $path } n’a pas de transparence : son fond a été détouré, d’où des bords irréguliers ; enregistre-le avec transparence
own-music-unused = { $path } est ignoré : { $problem }. La musique doit être en Ogg Vorbis mono ou stéréo, de { $minutes } minutes et { $size } Mio au plus
own-music-damaged = il est endommagé, ou n’est pas en Ogg Vorbis ({ $error })
own-music-silent = il n’a pas de son
own-music-missing = il en manque une partie
own-music-long = il est trop long
own-music-rate = son échantillonnage dépasse { $rate } Hz
own-music-channels = il a { $count } canaux

## The title

title-quit = Quitter

## A file that is dropped on the window

drop-unknown = { $file } n’est ni un niveau, ni un pack (dossier ou zip), ni un replay
drop-save-first = Enregistre ton niveau ou quitte l’éditeur, puis redépose le fichier
drop-leave-room-first = Quitte le salon, puis redépose le fichier
drop-not-opened = Impossible d’ouvrir { $file } : { $reason }
drop-no-levels = il ne contient aucun niveau .toml
drop-offer = Garder une copie de { $file } ?
drop-keep = garder
drop-decline = non
drop-not-kept = Impossible de le garder : { $reason }

## Setting up a match

setup-play = Jouer
setup-start = Lancer
setup-close-room = Fermer le salon
setup-bots = Bots
setup-bots-auto = auto : { $difficulty }
setup-bots-as-level = selon le niveau
setup-teams = Équipes
setup-teams-even = { $size } contre { $size }
setup-teams-together = tous ensemble
setup-teams-as-seated = par place
setup-first-to = { $wins ->
    [one] { $wins } manche gagnante
   *[other] { $wins } manches gagnantes
    }
setup-cup-first-to = { $wins ->
    [one] coupe de { $levels }, en { $wins } victoire
   *[other] coupe de { $levels }, en { $wins } victoires
    }
setup-items = Objets
setup-invite = Inviter des amis
setup-guests = { $count ->
    [one] { $count } invité
   *[other] { $count } invités
    }
setup-guests-locked = { $count ->
    [one] { $count } invité, verrouillé
   *[other] { $count } invités, verrouillé
    }
setup-hardest-beaten = Meilleurs bots battus : { $difficulty }
setup-none-beaten = Aucun bot battu ici
setup-description-by = { $description } Par { $author }.
setup-cannot-start = Impossible de lancer : { $reason }
setup-seed-too-large = la graine maximale est { $most }
setup-level-mistake = ce niveau a une erreur ; pour la voir, modifie-le dans Coin des créateurs
setup-join-gamepad = rejoindre (manette)
setup-join-keyboard = rejoindre (clavier)
setup-pick-character = choisir ton perso

## Choosing a level

setup-levels-arenas = Arènes
setup-levels-yours = Tes niveaux
setup-levels-page = { $pack }, { $page } sur { $pages }
setup-levels-random = Au hasard
setup-levels-next-pack = Pack suivant
setup-levels-mistake = Ce niveau a une erreur. Choisis-le pour la voir.

## Seats

setup-seats = Places et noms
setup-seats-advice = Choisis une place : nom, personnage, équipe et handicap
setup-seat-empty = libre
setup-seat-fixed-bot = fixe : { $difficulty }
setup-seat-bot = { $style } { $difficulty }
setup-seat-keys = touches { $keys }
setup-seat-gamepad = manette
setup-seat-join = appuie et joue
setup-seat-heading = Place { $number }
setup-seat-name = Nom
setup-seat-character = Personnage
setup-seat-team = Équipe
setup-seat-handicap = Handicap
setup-seat-hat = Chapeau
setup-seat-style = style : { $style }
setup-team-red = rouge
setup-team-blue = bleue
setup-team-yellow = jaune
setup-team-green = verte
setup-handicap-slowed = pas plus lent
setup-handicap-boosted = + bombe et portée
setup-handicap-shielded = idem + bouclier

## Rules and cup

setup-rules = Règles et coupe
setup-rules-changed = * marque tes changements aux règles du niveau.
setup-rule-wins = Victoires
setup-rule-wins-help = Manches à gagner pour remporter le match.
setup-rule-cup = Coupe
setup-rule-cup-help = Ce niveau, puis d’autres au hasard. Chaque manche gagnée compte.
setup-rule-cup-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }
setup-rule-time = Temps
setup-rule-time-help = La durée d’une manche.
setup-rule-time-unlimited = illimité
setup-rule-lives = Vies
setup-rule-lives-help = S’il t’en reste une, tu reviens.
setup-rule-lives-unlimited = illimitées
setup-rule-items = Objets
setup-rule-items-help = Combien de caisses en cachent.
setup-rule-items-share = { $percent } % des caisses
setup-rule-bubbles = Bulles
setup-rule-bubbles-help = Une explosion te piège, et un allié peut te libérer.
setup-rule-friendly-fire = Tir allié
setup-rule-friendly-fire-help = Sans lui, les explosions alliées t’épargnent.
setup-rule-revenge = Vengeance
setup-rule-revenge-help = Les éliminés longent le bord et lancent des bombes.
setup-rule-tie-break = Départage
setup-rule-tie-break-help = À égalité, on compte les KO, puis les caisses.
setup-rule-seed = Graine
setup-rule-seed-help = Tape la graine d’une carte pour y jouer chaque manche.

## Items in play

setup-items-heading = Objets en jeu
setup-items-changed = * marque tes changements aux objets du niveau.

## For level makers

setup-makers = Coin des créateurs
setup-makers-edit = Modifier ce niveau
setup-makers-edit-text = Modifier en mode texte
setup-makers-reset = Rétablir les options du niveau
setup-makers-not-copied = Impossible de copier le niveau : { $reason }

## A match: before a round

battle-own-lives = { $count ->
    [one] Tu as { $count } vie
   *[other] Tu as { $count } vies
    }
battle-everyones-lives = { $count ->
    [one] Chacun a { $count } vie
   *[other] Chacun a { $count } vies
    }
battle-bubbles = Une explosion te piège dans une bulle. Un allié ou une aiguille te libère, mais un adversaire la crève en la touchant.
battle-cup-level = Coupe : niveau { $number } sur { $levels }
battle-cup-decider = La belle : une manche pour la coupe
battle-no-players = toutes les places sont libres
battle-needs-gamepad = il faut une manette pour la place { $seat } : appuie sur un bouton

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = lancer
battle-hint-new-map = autre carte
battle-hint-move = bouger
battle-hint-bomb = bombe
battle-hint-use-item = objet
battle-hint-skip = passer
battle-hint-skip-to-result = passer au résultat
battle-hint-restart = rejouer
battle-hint-go-on = suite
battle-hint-plans = plans des bots
battle-hint-ride = longer le bord
battle-hint-lob-far = lob long
battle-hint-lob-near = lob court

## A match: banners of one line

battle-go = Partez !
battle-ghost = Touche le fantôme de ton partenaire pour le ranimer
battle-crown-tip = Cours ! Avec la couronne, pas de bombes.
battle-overtime = Prolongation ! Le prochain en tête gagne
battle-hurry = Vite ! Les murs se resserrent
battle-skipping = Fin en accéléré…
battle-slow-motion = Ralenti
battle-reconnecting = Connexion perdue. Reconnexion à l’hôte…
battle-next-round-seat = Tu joues à la prochaine manche, s’il reste une place

## A match: the pause menu

battle-paused = Pause
battle-not-paused = Le jeu continue
battle-resume = Reprendre
battle-skip-to-result = Passer au résultat
battle-restart-round = Rejouer la manche  (R)
battle-new-map = Autre carte  (N)
battle-edit-level = Modifier ce niveau
battle-help = Comment jouer
battle-settings = Réglages
battle-leave = Quitter
battle-leave-match = Quitter le match
battle-end-match = Arrêter le match
battle-level-file = Fichier du niveau : { $file }
battle-seed = Graine de cette carte : { $seed }
battle-unplugged = La manette de la place { $seat } ({ $name }) est débranchée. Rebranche-la pour continuer.

## A match: when its level's file is saved

battle-reloaded = Rechargé : { $changes }
battle-mended = Rechargé : corrigé
battle-host-changed = L’hôte a modifié : { $changes }
battle-level-unfit = { $file } ne convient pas à ce match : { $reason }
battle-bots-overruled = --bot remplace le [bots] du fichier
change-removed = { $key } : suppression
change-redrawn = { $key } : nouveau dessin
change-rewritten = { $key } : nouveau texte
change-other = { $key } : modification
change-weight = poids de { $item }
battle-bot-forfeits = `{ $command }`, à la place { $seat }, déclare forfait : { $reason }

## A match: after a round

battle-medal = { $medal }, en { $time }
battle-wins-of = { $wins } sur { $needed }
battle-next-round-coming = La manche suivante arrive
battle-replay-not-saved = Replay de la manche non enregistré : { $reason }

## A match: the results

battle-cup-tied = Égalité dans la coupe !
battle-cup-so-far = La coupe, après { $played ->
    [one] { $played } niveau
   *[other] { $played } niveaux
    } sur { $levels }
battle-next-difficulty = Prochains bots : { $difficulty }
battle-host-chooses = L’hôte choisit la suite
battle-rematch = Revanche
battle-next-level = Niveau suiv.
battle-play-decider = Jouer la belle
battle-another-cup = Autre coupe
battle-harder-bots = Bots + forts
battle-easier-bots = Bots - forts
battle-to-setup = Options
battle-watch-replay = Replay
battle-to-title = Accueil

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = As de la bombe
battle-knock-outs = { $count } KO
battle-award-crates = Bulldozer
battle-crates = { $count ->
    [one] { $count } caisse
   *[other] { $count } caisses
    }
battle-award-own-goals = Catastrophe
battle-own-goals = { $count } auto-KO
battle-award-items = Pie voleuse
battle-items = { $count ->
    [one] { $count } objet
   *[other] { $count } objets
    }
battle-award-steps = Globe-trotteur
battle-steps = { $count } pas

## Play together

together-title = Multijoueur
together-join-room = Rejoindre un salon
together-host-nearby = Héberger sur ce réseau
together-host-online = Héberger sur Internet
together-your-name = Ton nom
together-contacts-public-relays = Le jeu contacte les relais publics d’iroh (iroh.link), ton serveur DNS et les ordinateurs de tes invités.
together-contacts-own-relay = Le jeu contacte { $relay }, ton serveur DNS et les ordinateurs de tes invités.

## Joining a room

together-nearby = À proximité
together-looking = Recherche de salons sur ce réseau…
together-cannot-look = Recherche de salons impossible : { $reason }
together-by-invitation = Sur invitation
together-paste = Coller
together-join = Entrer
together-paste-advice = Colle la ligne que l’hôte t’a envoyée.
together-nothing-to-paste = Aucun texte à coller
together-room-is-local = Ce salon est sur ton réseau local.
together-contacts-relay = Le jeu contacte le relais { $relay }, ton serveur DNS et l’ordinateur de l’hôte.
together-contacts-host = Le jeu contacte l’ordinateur de l’hôte par Internet.
together-not-an-invitation = Ce n’est pas une invitation : elles commencent par "blastmaze".
together-invitation-altered = Cette invitation est tronquée ou modifiée ; recopie-la en entier.

## A guest's lobby

together-rules = { $orders }. En { $wins ->
    [one] { $wins } manche gagnante
   *[other] { $wins } manches gagnantes
    }.
together-cup-rules = { $orders }. En { $wins ->
    [one] { $wins } manche gagnante
   *[other] { $wins } manches gagnantes
    }, coupe de { $levels } niveaux.
together-character = Personnage
together-player = Joueur { $number }
together-taking-part = Rôle
together-playing = joueur
together-watching = spectateur
together-who-is-here = Qui est là
together-keep-level = Garder ce niveau
together-leave-room = Quitter le salon
together-you = toi, { $link }
together-calling = Connexion à l’hôte…
together-no-seat = Aucune place libre : tu vas regarder
together-host-will-start = L’hôte va lancer le match
together-friend-joins = Un ami à côté ? Il appuie sur un bouton de manette
together-friend-joins-with-key = Un ami à côté ? Il appuie sur { $key } ou un bouton de manette
together-level-not-stored = Impossible de stocker le niveau de l’hôte : { $reason }
together-no-level = L’hôte n’a envoyé aucun niveau à garder
together-level-kept-already = Tu as déjà gardé ce niveau
together-level-not-kept = Impossible de garder le niveau : { $reason }

## Who is in the room

together-room = Le salon
together-room-of = Chez { $name }
together-unnamed-room = Un salon Blastmaze
together-copy-invitation = Copier l’invitation
together-invitation-advice = Tes amis la collent dans Multijoueur, Rejoindre un salon.
together-copied = Invitation copiée
together-not-copied = Copie impossible : { $reason }
together-still-opening = Le salon est en train d’ouvrir ; réessaie dans un instant
together-listed = Visible en local
together-locked = Verrouillé
together-yes = oui
together-no = non
together-put-out = Exclure
together-unnamed-host = Hôte
together-unnamed-guest = Invité { $number }
together-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
    }
together-link-away = absent
together-link-left = parti
together-link-host = hôte
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }, perte { $percent } %
together-joined = { $name } est là
together-left = { $name } a quitté le salon
together-left-seat = { $name } s’en va, un bot prend sa place
together-stand-in = Un bot joue pour { $name }
together-plays-again = { $name } est de retour

## Leaving a room

together-close-question = Fermer le salon ?
together-close-consequence = Tout le monde devra partir.
together-keep-open = Laisser ouvert
together-close = Fermer
together-leave-question = Quitter le salon ?
together-leave-consequence = Les autres continuent sans toi.
together-stay = Rester
together-leave = Quitter
together-see-replays = Tes manches sont dans Replays.
together-room-closed = L’hôte a fermé le salon.
together-uninvited = Cette invitation n’est plus valable ; demandes-en une autre à l’hôte.
together-room-locked = Le salon est verrouillé.
together-room-full = Le salon est plein.
together-were-put-out = L’hôte t’a fait sortir du salon.
together-host-newer = L’hôte a un Blastmaze plus récent : mets le tien à jour.
together-host-older = L’hôte a un Blastmaze plus ancien, et doit le mettre à jour.
together-unplayable = La manche de l’hôte est injouable ici : { $reason }
together-unreachable = L’hôte ne répond pas ; son salon est peut-être fermé, ou injoignable d’ici.
together-host-lost = L’hôte est parti, ou la connexion est coupée.

## Trouble with the network

together-were-dropped = L’hôte a déconnecté ton jeu à cause des données envoyées. { $violation }
together-bad-host = Ton jeu s’est déconnecté à cause des données de l’hôte. { $violation }
together-guest-dropped = { $name } a été déconnecté à cause des données de son jeu. { $violation }
together-guest-complained = { $name } est parti à cause des données de ton jeu. { $violation }
together-violation-nonsense = Un message était incohérent.
together-violation-too-large = Un message était trop gros.
together-violation-too-fast = Les messages arrivaient trop vite.
together-violation-wrong-seat = Une commande visait la place d’un autre.
together-no-relay = Aucun relais ne répond : le salon n’est accessible que sur le réseau local.
together-not-listed = Impossible de rendre le salon visible en local : { $reason }
together-no-network = Réseau inutilisable : { $reason }
together-not-built-in = Cette version est compilée sans jeu en réseau ; recompile-la avec les options par défaut.
together-port-unusable = impossible d’ouvrir le port { $port } : { $reason }
together-bad-relay = l’URL d’un relais ressemble à https://relay.example.org
together-no-ipv4 = il n’y a pas de socket IPv4
together-only-loopback = seule la boucle locale est permise, et le salon est ailleurs
together-bad-switch = { $variable } doit valoir `loopback`, ou ne pas être définie

## Adventures and endless runs alike

quest-one-player = Un joueur
quest-two-on-keys = À deux, au clavier
quest-two-on-keys-and-pad = Clavier + manette
quest-two-on-pads = À deux manettes
quest-try-again = Réessayer
quest-both-fates = { $first }. { $second }
quest-beaten = { $name } a fini avant toi
quest-out-of-bombs = Tu n’as plus de bombes
quest-tie = Égalité
quest-out-of-time = Temps écoulé
quest-finished = Terminé
quest-your-way = Ton chemin : { $count } pas
quest-shortest-way = Le plus court : { $count } pas

## The adventure's map

adventure-title = Aventure
adventure-story = Histoire
adventure-another = Autre aventure
adventure-relaxed-on = Détente : oui
adventure-relaxed-off = Détente : non
adventure-relaxed-about = Le mode Détente offre deux boucliers de plus, double le temps et permet de passer une étape après cinq échecs.
adventure-author = Par { $name }
adventure-world-garden = Le Jardin
adventure-world-snows = Les Neiges
adventure-world-sands = Les Sables
adventure-world-foundry = La Fonderie
adventure-world-harbour = Le Port
adventure-world-island = L’Île
adventure-locked = Finis d’abord les étapes précédentes
adventure-secret-price = Il faut { $gems ->
    [one] { $gems } gemme
   *[other] { $gems } gemmes
    } et { $medals ->
    [one] { $medals } médaille
   *[other] { $medals } médailles
    } pour entrer. Tes gemmes : { $your_gems }. Tes médailles : { $your_medals }
adventure-broken = Son fichier manque ou a une erreur. Choisis-la pour en savoir plus.
adventure-best = Record : { $time }
adventure-passed-before = Réussie avant modification
adventure-skipped = Passée
adventure-not-finished = Pas encore finie
adventure-old-best = Ancien record : { $time }
adventure-runs-not-copied = Les replays de tes records n’ont pas été copiés : { $error }

## The story

story-page = { $number } sur { $count }
story-next = Suite
story-skip = Passer

## After a stage

stage-best-time = Nouveau record !
stage-your-best = Ton record : { $time }
stage-world-clear = { $world } : la voie est libre !
stage-stuck = Ça coince ? Détente, sur la carte, offre des boucliers et permet de passer l’étape.
stage-next = Continuer
stage-the-end = Fin
stage-skip = Passer
stage-best-run = Voir record
stage-map = Carte
stage-run-not-kept = Replay de ton record non gardé : { $error }
stage-run-not-played = Replay de ton record illisible : { $error }

## The end of an adventure

adventure-end-title = { $name } : fin
adventure-nearly-end-title = { $name } : presque la fin
adventure-slipped-past = Tu as esquivé la dernière étape. L’histoire finira quand tu la gagneras.
adventure-island-shut = Il y a une île au-delà du bout de la route. { $price }.
adventure-island-open = Il y a une île au-delà du bout de la route. La voie est libre.
adventure-come-through = Tu as franchi la dernière étape.
adventure-stages-finished = { $finished ->
    [one] { $finished } étape finie
   *[other] { $finished } étapes finies
    } sur { $count }, en { $time } au mieux
adventure-back-to-map = Retour à la carte

## Hats

hats-title = Chapeaux
hats-about = Gagne-les avec les gemmes et médailles d’une même aventure, et porte-les partout.
hats-for = Pour
hats-none = Tête nue
hats-new = Nouveau chapeau : { $hat } ! Changes-en sur la carte.
hats-earned = { $count ->
    [one] Tu as gagné { $count } nouveau chapeau
   *[other] Tu as gagné { $count } nouveaux chapeaux
    }
hats-gems = { $count ->
    [one] { $count } gemme
   *[other] { $count } gemmes
    }
hats-gems-so-far = { $won }/{ $count ->
    [one] { $count } gemme
   *[other] { $count } gemmes
    }
hats-medals = { $count ->
    [one] { $count } médaille
   *[other] { $count } médailles
    }
hats-medals-so-far = { $won }/{ $count ->
    [one] { $count } médaille
   *[other] { $count } médailles
    }
hats-golds = { $count ->
    [one] { $count } médaille d’or
   *[other] { $count } médailles d’or
    }
hats-golds-so-far = { $won }/{ $count ->
    [one] { $count } médaille d’or
   *[other] { $count } médailles d’or
    }

## Endless runs

endless-title = Sans fin
endless-about = Descends le plus bas possible. Choisis un bonus après chaque étage, et affronte un boss tous les quatre.
endless-floor-name = Étage { $floor } : { $name }
endless-start = Nouvelle descente
endless-go-on = Reprendre ta descente : étage { $floor }
endless-go-on-daily = Reprendre le { $date } : étage { $floor }
endless-daily = Défi du { $date }
endless-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
endless-replaces = Une nouvelle descente remplace la sauvegarde du même type.
endless-your-best = Ton record : { $record }
endless-todays-best = Record du jour : { $record }
endless-record-none = aucun
endless-record-floor = étage { $floor }
endless-record = étage { $floor }, { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
endless-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
    }
endless-copy = Copier mon score
endless-share = Défi Blastmaze du { $date } : étage { $floor }, { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
endless-share-streak = Défi Blastmaze du { $date } : étage { $floor }, { $points ->
    [one] { $points } point
   *[other] { $points } points
    }, série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
    }
endless-copied = Copié : { $line }
endless-not-copied = Copie impossible : { $error }
endless-sound-run = une descente telle que le jeu l’a enregistrée

## After a floor

endless-cleared = Étage { $floor } terminé
endless-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
endless-gain-floor = Étage +{ $points }
endless-gain-monsters = Monstres +{ $points }
endless-gain-gem = Gemme +{ $points }
endless-gain-speed = Rapidité +{ $points }
endless-choose = Choisis un bonus à emporter
endless-choose-before-boss = Choisis un bonus. Un boss t’attend en bas !
endless-gem-help = { $points ->
    [one] { $points } point.
   *[other] { $points } points.
    }
endless-save-and-leave = Sauver et quitter
endless-run-ends = Fin de la descente à l’étage { $floor }
endless-score-to-beat = Ton record : { $points ->
    [one] { $points } point
   *[other] { $points } points
    }
endless-best-score = Ton meilleur score !
endless-leave = Quitter

## The workshop: its list of levels

editor-workshop = Atelier
editor-about-levels = Un niveau est un fichier texte, et un pack un dossier de niveaux. Ceux du jeu se modifient sur une copie.
editor-pack-of = pack de { $count }
editor-bundled-pack-of = pack de { $count }, fourni
editor-zipped-pack-of = pack de { $count }, zippé
editor-unsaved-remark = non enregistré : reprendre
editor-copy-remark = partir d’une copie
editor-new-level = Nouveau niveau
editor-new-pack = Nouveau pack
editor-open-folder = Ouvrir le dossier
editor-deleted-levels = Corbeille
editor-manage-advice = Gérer (touche M) renomme, duplique, supprime ou déplace un niveau.
editor-drop-advice = Pour ouvrir un autre fichier ou dossier, dépose-le ici.
editor-pack-not-made = Impossible de créer le pack : { $reason }
editor-level-has-mistake = Ce niveau a une erreur. Ouvre-le pour la voir.

## The workshop: managing a level

editor-manage = Gérer
editor-rename = Renommer
editor-rename-help = Le nouveau nom du niveau. Son fichier est renommé aussi.
editor-level-stays = Il reste tel quel, et tu obtiens une copie.
editor-duplicate = Dupliquer
editor-add-to-pack = Ajouter à un pack
editor-delete = Supprimer
editor-a-new-pack = Nouveau pack
editor-not-done = Action impossible : { $reason }
editor-renamed = Renommé. Son fichier est { $file }
editor-copied-to = Copié vers { $file }
editor-deleted = Niveau supprimé : { $level }. Pour annuler, choisis Corbeille dans l’Atelier
editor-now-in-pack = { $level } est maintenant dans { $pack }
editor-name-needs-letter = il faut une lettre ou un chiffre dans le nom
editor-deleted-none = Elle est vide. Les niveaux supprimés sont gardés ici.
editor-deleted-advice = Choisis un niveau pour le restaurer. Le plus récent est en tête.
editor-bring-back = restaurer
editor-brought-back = Restauré sous { $file }
editor-not-brought-back = Restauration impossible : { $reason }

## The workshop: a pack

editor-pack = Pack
editor-add-stage = Nouvelle étape
editor-edit-copy = Éditer une copie
editor-play = Jouer
editor-save-zip = Exporter en zip
editor-pack-advice = Gauche et droite déplacent une étape. Après la dernière, c’est un simple niveau.
editor-pack-stays = Ce pack reste tel quel.
editor-no-stage = hors étapes
editor-stage-number = étape { $number }
editor-stage-not-added = Étape non ajoutée : { $reason }
editor-your-copy = Voici ta copie, dans { $folder }
editor-not-copied = Copie impossible : { $reason }
editor-add-stage-first = Ajoute d’abord une étape
editor-pack-not-editable = un pack fourni ou zippé reste tel quel ; édite une copie
editor-new-level-name = Mon niveau
editor-new-pack-name = Mon pack
editor-new-stage-name = Étape { $number }
editor-new-sign-words = Un panneau.
editor-own-version-name = { $name } (perso)
editor-copy-name = { $name } (copie)
editor-too-many-stages = un pack a au plus { $most ->
    [one] { $most } étape
   *[other] { $most } étapes
    }
editor-zip-not-saved = Zip non exporté : { $reason }
editor-zip-ready = Prêt à envoyer
editor-zip-advice = Il suffira de déposer ce fichier tel quel sur la fenêtre du jeu.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = Pinceau
editor-fill = Remplir
editor-line = Ligne
editor-rectangle = Rectangle
editor-solid = Plein
editor-select = Sélection
editor-cut = Couper
editor-copy = Copier
editor-paste = Coller
editor-resize = Ajuster la taille
editor-trial-bomb = Bombe test
editor-pan = Main
editor-pick-brush = Pipette
editor-mirror = Miroir
editor-route = Trajet
editor-zoom-in = Zoom +
editor-zoom-out = Zoom -
editor-whole-map = Tout voir
editor-undo = Annuler
editor-redo = Rétablir
editor-save = Sauver
editor-save-and-play = Sauver et jouer
editor-edit-as-text = Modifier en mode texte
editor-save-as = Sauver sous
editor-earlier-versions = Historique
editor-new-maze = Autre dédale
editor-blank-map = Carte vide
editor-settings = Réglages
editor-inspect = Régler un événement ou monstre
editor-events = Événements
editor-test-with-bots = Test par bots
editor-use-medals = Adopter les temps suggérés
editor-next-warning = Alerte suivante
editor-keys = Touches
editor-menu = Menu
editor-leave = Quitter l’éditeur
editor-keep-editing = Continuer

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = Flèches
editor-wheel = Molette
editor-keys-move = Bouger ; plus loin avec Maj
editor-keys-far-edge = Bord droit ou bas
editor-keys-near-edge = Bord gauche ou haut
editor-keys-use = Outil ; maintenir pour glisser
editor-keys-erase = Effacer, ou vider la sélection
editor-keys-next-brush = Pinceau suivant ; Maj : préc.
editor-keys-zoom = Zoom ; glisser pour défiler

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = Choix des cases
editor-brush-switch = Dalle
editor-brush-switch-help = Marcher dessus ouvre ses grilles. Clique pour la placer, puis sur chaque grille.
editor-brush-target = Cible
editor-brush-target-help = Une explosion dessus ouvre ses grilles. Clique pour la placer, puis sur chaque grille.
editor-brush-key = Clé
editor-brush-key-help = Clique pour la placer, puis pour placer sa porte.
editor-brush-sign = Panneau
editor-brush-sign-help = Dit quelque chose à qui marche dessus.
editor-brush-wave = Vague
editor-brush-wave-help = Des monstres qui arrivent à la mort du dernier. Clique là où chacun apparaît.
editor-brush-timer = Minuteur
editor-brush-timer-help = Pose quelque chose à un moment donné. Clique sur ses cases, puis appuie sur E.
editor-brush-floor = Sol
editor-brush-floor-help = Enlève tout d’une case.
editor-brush-wall = Mur
editor-brush-wall-help = Aucune bombe ne le casse.
editor-brush-crate = Caisse
editor-brush-crate-help = Un objet peint dessus se cache dedans.
editor-brush-barrel = Baril
editor-brush-gate = Grille
editor-brush-gate-help = Un mur qu’un événement ouvre.
editor-brush-strongbox = Coffre
editor-brush-crate-by-chance = Caisse aléatoire
editor-brush-crate-by-chance-help = Une caisse dans certaines manches, selon le réglage « caisses ».
editor-brush-spawn = Départ
editor-brush-spawn-help = Ajoute le suivant. Fais-en glisser un pour le déplacer, ou clique dessus pour l’enlever.
editor-brush-plain-ground = Terrain nu
editor-brush-plain-ground-help = Enlève le terrain sous ce qui se trouve là.
editor-paste-help = Clique ou appuie sur Espace pour poser. Échap annule.
editor-select-help = Trace un rectangle, puis fais-le glisser. Clique sur un événement ou un monstre pour le régler.
editor-trial-bomb-help = Poses-en une ou plusieurs pour voir la chaîne. La carte est ensuite rétablie.
editor-pan-help = Fais glisser la carte. La molette zoome.
editor-mirror-off = Miroir désactivé
editor-mirror-both-ways = Miroir : deux axes
editor-mirror-half-turn = Miroir : demi-tour
editor-sign-question = Que dit le panneau ?
editor-sign-question-help = Le texte s’affiche quand on marche dessus.
editor-click-door = Clique pour placer sa porte.
editor-click-monsters = Clique là où démarre chaque monstre.
editor-click-triggers = Clique sur chaque case qui le déclenche.
editor-click-gates = Clique pour placer chacune de ses grilles.
editor-click-wave = Clique là où arrive chacun de ses monstres.
editor-click-targets = Clique sur chaque case qu’il modifie.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = Non modifié : { $reason }
editor-sign-needs-words = il faut un texte au panneau
editor-tile-off-map = { $tile } n’est plus sur la carte
editor-nothing-selected = rien n’est sélectionné. Prends Sélection, et fais glisser
editor-nothing-copied = rien n’a été copié
editor-too-large = le niveau dépasserait la limite de { $size } Mio
editor-needs-text-editor = le fichier a une erreur à corriger dans un éditeur de texte
editor-ground-is-painted = un second dessin s’ajoute quand on peint du terrain sous quelque chose
editor-must-be = `{ $setting }` attend : { $allowed }

## The editor: notices and questions

editor-now-drawn = Ce dédale est maintenant une carte dessinée, la même à chaque manche
editor-copied = Copié
editor-remove-ground = Enlever le terrain ?
editor-remove-ground-yes = Enlever
editor-replace-map = Remplacer la carte dessinée ?
editor-replace-with-blank = Remplacer par une carte vide
editor-replace-with-maze = Remplacer par un dédale
editor-replace-advice = Tu peux revenir en arrière avec Annuler, ou Historique dans le menu.
editor-keep-it = Garder
editor-save-first = Sauver d’abord ?
editor-changes-unsaved = Tes modifications ne sont pas enregistrées.
editor-throw-away = Les abandonner
editor-recovery-notice = Un niveau n’a pas été enregistré. Ton travail est en tête de l’Atelier
editor-carry-on = Reprendre ?
editor-carry-on-help = Tu modifiais ce niveau quand le jeu s’est arrêté, sans l’avoir enregistré.
editor-carry-on-yes = Reprendre mon travail
editor-carry-on-no = Le laisser dans l’Historique
editor-use-default = Valeur par défaut
editor-cancel = Annuler
editor-saved-as = Enregistré sous { $file }
editor-back-to-editor = Retour à l’éditeur  (F5)
editor-sets-no-record = Pas de record pour un essai depuis l’éditeur

## The editor: saving

editor-not-saved = Non enregistré : { $reason }
editor-reloaded = Rechargé
editor-merged = Fusionné avec les modifications externes
editor-conflict = Les mêmes lignes ont été modifiées ailleurs, et ce sont elles qui s’affichent. Annuler remet les tiennes, et l’Historique a les deux
editor-file-gone = { $file } a été supprimé ou renommé. Le niveau est toujours là, et Sauver le réécrit
editor-file-unreadable = { $file } a été modifié ailleurs, et est illisible : { $reason }
editor-saved = { $file } enregistré
editor-saved-with-errors = { $file } enregistré, avec ses erreurs
editor-saved-apart = Enregistré sous { $file }, sans écraser { $old } : { $reason }
editor-saved-apart-with-errors = Enregistré sous { $file }, avec ses erreurs, sans écraser { $old } : { $reason }
editor-save-as-help = Le nom du nouveau fichier. Il ira à côté de celui-ci, qui reste tel quel.
editor-f5-goes-back = F5 ramène à l’éditeur
editor-cannot-play = Impossible d’y jouer : { $reason }
editor-news-with-changes = { $news } : { $changes }
editor-version-not-kept = Impossible de garder la version précédente : { $reason }
editor-no-recovery-copy = Pas de copie de secours, alors enregistre souvent : { $reason }
editor-versions-left-behind = Son historique n’a pas suivi : { $reason }
editor-extras-not-copied = L’image ou la musique du niveau n’a pas été copiée : { $reason }
editor-cannot-write = impossible d’écrire un fichier : { $reason }
editor-name-taken = le nom { $file } est déjà pris
editor-versions-none = Rien pour l’instant. Chaque enregistrement est gardé ici.
editor-versions-advice = Choisis une version à mettre sur le plateau. L’actuelle est gardée aussi.
editor-version-time =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }, { $time }
editor-version-saved = enregistrée
editor-version-unsaved = non enregistrée
editor-version-unreadable = Cette version est illisible : { $reason }

## The editor: resizing the map

editor-resize-heading = Taille de la carte
editor-resize-help = Ajoute ou retire des lignes et colonnes à chaque bord.
editor-edge-top = Haut
editor-edge-bottom = Bas
editor-edge-left = Gauche
editor-edge-right = Droite
editor-edge-unmoved = inchangé
editor-size = { $width } sur { $height }
editor-cuts-nothing = Rien n’est coupé.
editor-cuts-off = Cela retire { $things }.
editor-has-cut-off = Cela a retiré { $things }. { $key } pour annuler
editor-lost-spawns = { $count ->
    [one] { $count } départ
   *[other] { $count } départs
    }
editor-lost-exits = { $count ->
    [one] { $count } sortie
   *[other] { $count } sorties
    }
editor-lost-monsters = { $count ->
    [one] { $count } monstre
   *[other] { $count } monstres
    }
editor-lost-event-tiles = { $count ->
    [one] { $count } case d’événement
   *[other] { $count } cases d’événement
    }
editor-lost-gates = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
    }
editor-lost-items = { $count ->
    [one] { $count } objet
   *[other] { $count } objets
    }
editor-lost-crates = { $count ->
    [one] { $count } caisse
   *[other] { $count } caisses
    }
editor-lost-barrels = { $count ->
    [one] { $count } baril
   *[other] { $count } barils
    }
editor-lost-inner-walls = { $count ->
    [one] { $count } mur intérieur
   *[other] { $count } murs intérieurs
    }
editor-lost-ground-tiles = { $count ->
    [one] { $count } case de terrain
   *[other] { $count } cases de terrain
    }

## The editor: the lines under the board

editor-map-drawn = { $width } sur { $height }, dessinée
editor-map-seeded = { $width } sur { $height }, dédale de graine { $seed }
editor-map-random = { $width } sur { $height }, un dédale par manche
editor-map-with-steps = { $map }.   Pas : { $routes }
editor-steps-to-exit = { $steps } vers la sortie
editor-steps-to-spawn = { $steps } vers le départ { $spawn }
editor-no-way-to-exit = sortie inaccessible
editor-no-way-to-spawn = départ { $spawn } inaccessible
editor-error = Erreur : { $problem }
editor-error-on-line = Erreur ligne { $line } : { $problem }
editor-warning = Alerte : { $problem }
editor-warning-on-line = Alerte ligne { $line } : { $problem }
editor-and-more = { $first }  (et { $count } de plus)
editor-unreadable-advice = Seul un éditeur de texte peut corriger l’erreur de ce fichier. Le menu en ouvre un.
editor-picking-advice = Échap ou clic droit pour terminer. E ouvre ses réglages.
editor-no-warnings = Aucune alerte
editor-painting-advice = Clic gauche ou Espace peint, clic droit ou Suppr efface. { $key } liste les touches.

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = Test impossible : { $reason }
editor-no-medal-times = Pas encore de temps de médailles. Teste une étape que les bots peuvent finir
editor-medals-set = Médailles : { $bronze }, { $silver } et { $gold } secondes
editor-spawn-wins = Départ { $spawn } gagne
editor-spawn-finishes = Départ { $spawn } finit
editor-nobody-finishes = Nul ne finit
editor-draws = Égalités
editor-use-these = Adopter  ({ $key })
editor-suggested-times = Médailles suggérées
editor-rounds-played = { $played ->
    [one] { $played } manche
   *[other] { $played } manches
    } sur { $all }
editor-round-lasts = Une manche dure
editor-heat-help = Plus un point est gros et rouge, plus il y a eu de KO.
editor-test-outdated = Le niveau a changé depuis. { $key } relance le test.
editor-test-close = { $key } pour fermer.

## The editor: a level's settings

editor-tab-level = niveau
editor-tab-map = carte
editor-tab-ground = terrain
editor-tab-players = joueurs
editor-tab-bombs = bombes
editor-tab-bots = bots
editor-tab-items = objets
editor-tab-round = manche
editor-tab-monsters = monstres
editor-tab-events = événements
editor-tab-seat = place { $seat }
editor-tabs-help = Chaque onglet est une partie du fichier du niveau.
editor-setting-advice = Gauche et droite pour changer, Entrée pour saisir, Suppr pour réinitialiser.
editor-setting-part = { $setting } : { $part }
editor-setting-help = { $purpose } ({ $allowed }).
editor-allowed-goals = si aucun n’est activé, il faut rester seul en lice
editor-allowed-teams = le même nombre pour les alliés, ou 0
editor-allowed-tiles = Entrée les choisit sur le plateau
editor-allowed-many = Entrée affiche la liste
editor-allowed-switch = oui ou non
editor-allowed-text = jusqu’à { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
    }
editor-allowed-number = un nombre de { $least } à { $most }
editor-allowed-zero-or = 0, ou un nombre de { $least } à { $most }
editor-allowed-words = { $others } ou { $last }
editor-value-each = chacun la sienne
editor-value-tiles = { $count ->
    [one] { $count } case
   *[other] { $count } cases
    }

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $thing } en { $tile }
editor-thing-on-tiles = { $thing } sur { $count ->
    [one] { $count } case
   *[other] { $count } cases
    }
editor-thing-anywhere = { $thing } × { $count }, au hasard
editor-cause-switch = dalle
editor-cause-target = cible
editor-cause-key = clé
editor-cause-sign = panneau
editor-cause-wave = vague { $number }
editor-cause-time = { $seconds } s
editor-cause-crates = { $count ->
    [one] reste { $count } caisse
   *[other] reste { $count } caisses
    }
editor-effect-say = « { $words } »
editor-effect-none = rien encore
editor-event = { $cause } : { $effect }
editor-event-at = { $cause } en { $tile } : { $effect }
editor-add-timer = Ajouter un minuteur
editor-set-apart = Modifier celui-ci seul
editor-delete-event = Supprimer l’événement
editor-delete-monsters = Supprimer ces monstres

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = format
level-key-name = nom
level-key-description = description
level-key-author = auteur
level-key-theme = thème
level-key-seed = graine
level-key-width = largeur
level-key-height = hauteur
level-key-loops = boucles
level-key-crates = caisses
level-key-symmetry = symétrie
level-key-layout = plan
level-key-ground = terrain
level-key-ice = glace
level-key-belts = tapis
level-key-pits = trous
level-key-warps = portails
level-key-barrels = barils
level-key-belt_speed = vitesse des tapis
level-key-belt_carries = les tapis portent
level-key-barrel_range = portée des barils
level-key-speed = vitesse
level-key-bombs = bombes
level-key-range = portée
level-key-items = objets
level-key-max_speed = vitesse max.
level-key-max_bombs = bombes max.
level-key-max_range = portée max.
level-key-max_shields = boucliers max.
level-key-supply = réserve
level-key-fuse = mèche
level-key-flame = flamme
level-key-kick_speed = vitesse de poussée
level-key-punch_distance = distance du poing
level-key-count = nombre
level-key-difficulty = difficulté
level-key-reaction = réaction
level-key-aggression = agressivité
level-key-greed = avidité
level-key-caution = prudence
level-key-chance = probabilité
level-key-weights = fréquences
level-key-speed_step = gain de vitesse
level-key-shield_time = durée de protection
level-key-curses = malédictions
level-key-curse_time = durée de malédiction
level-key-curse_speed = vitesse en lenteur
level-key-curse_fast_speed = vitesse en frénésie
level-key-curse_fuse = mèche courte
level-key-mounts = montures
level-key-time = temps
level-key-sudden_death = mort subite
level-key-countdown = décompte
level-key-wins = victoires
level-key-on_hit = effet d’un coup
level-key-bubble_time = durée des bulles
level-key-teams = équipes
level-key-goal = objectif
level-key-target = score visé
level-key-lives = vies
level-key-respawn = réapparition
level-key-medals = médailles
level-key-hint = astuce
level-key-friendly_fire = tir allié
level-key-revenge = vengeance
level-key-revenge_returns = retour par vengeance
level-key-tie_break = départage
level-key-sight = vision
level-key-seat = place
level-key-monsters = monstres
level-key-events = événements
level-key-character = personnage
level-key-kind = type
level-key-at = position
level-key-hits = coups
level-key-phases = phases
level-key-facing = direction
level-key-drops = butin
level-key-step = passage
level-key-blast = explosion
level-key-wave = vague
level-key-crates_left = caisses restantes
level-key-repeat = répétition
level-key-look = aspect
level-key-put = pose
level-key-say = message
level-key-stages = étapes
level-key-secret = secret
level-key-worlds = mondes
level-key-opening = prologue
level-key-ending = épilogue

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = Version du format de niveau
level-purpose-level-name = Affiché dans le jeu
level-purpose-level-description = Une phrase ou deux, affichées au choix du niveau
level-purpose-level-author = Affiché avec la description
level-purpose-level-theme = L’aspect du sol, des murs et des caisses
level-purpose-level-seed = Répète une même carte ; sinon, elle change à chaque manche
level-purpose-map-width = Cases en largeur, bord compris ; un nombre pair est arrondi au-dessus
level-purpose-map-height = Cases en hauteur, bord compris ; un nombre pair est arrondi au-dessus
level-purpose-map-loops = Part des murs intérieurs à ouvrir : 0 donne un pur dédale, 1 un quadrillage de piliers
level-purpose-map-crates = Part du sol libre, ou des cases « ? » d’un plan, qui reçoit une caisse
level-purpose-map-symmetry = En miroir sur deux axes, identique après un demi-tour, ou aucune
level-purpose-map-layout = Une carte dessinée, au lieu de largeur, hauteur, boucles et symétrie
level-purpose-map-ground = Un second dessin, pour le terrain sous les caisses, objets et départs du plan
level-purpose-ground-ice = Part maximale de glace dans le sol d’un dédale
level-purpose-ground-belts = Part maximale de tapis dans le sol d’un dédale
level-purpose-ground-pits = Part maximale de trous dans le sol d’un dédale
level-purpose-ground-warps = Paires de portails d’un dédale
level-purpose-ground-barrels = Part des caisses d’un dédale changées en barils
level-purpose-ground-belt_speed = Cases par seconde sur un tapis
level-purpose-ground-belt_carries = Si les tapis portent aussi les joueurs, ou sont des flèches pour les bombes
level-purpose-ground-barrel_range = Portée d’un baril, en cases de chaque côté
level-purpose-players-speed = Cases par seconde, au début
level-purpose-players-bombs = Bombes qu’un joueur peut poser à la fois, au début
level-purpose-players-range = Portée d’une explosion, en cases de chaque côté, au début
level-purpose-players-items = Objets que chacun a au début
level-purpose-players-max_speed = Au-delà, l’objet vitesse n’ajoute rien
level-purpose-players-max_bombs = Au-delà, l’objet bombe n’ajoute rien
level-purpose-players-max_range = Au-delà, l’objet portée n’ajoute rien
level-purpose-players-max_shields = Boucliers qu’un joueur peut cumuler
level-purpose-players-supply = Bombes d’un joueur pour toute la manche ; par défaut, sans limite
level-purpose-bombs-fuse = Secondes avant qu’une bombe explose
level-purpose-bombs-flame = Secondes que dure une explosion
level-purpose-bombs-kick_speed = Cases par seconde d’une bombe poussée du pied
level-purpose-bombs-punch_distance = Cases que survole une bombe frappée
level-purpose-bots-count = Bots à affronter ; 0 pour s’entraîner, jusqu’à la dernière caisse
level-purpose-bots-difficulty = Le niveau de jeu des bots
level-purpose-bots-reaction = Secondes avant qu’un bot remarque ce que font les autres ; par défaut, selon sa difficulté
level-purpose-bots-aggression = Multiplie le goût d’un bot pour l’attaque ; à 0, il ne fait que creuser
level-purpose-bots-greed = Multiplie le goût d’un bot pour les caisses et objets
level-purpose-bots-caution = Multiplie le soin d’un bot à éviter les pièges
level-purpose-items-chance = Part des caisses qui cachent un objet
level-purpose-items-weights = Fréquence de chaque objet ; un objet omis n’apparaît jamais
level-purpose-items-speed_step = Cases par seconde qu’ajoute l’objet vitesse
level-purpose-items-shield_time = Secondes de protection après un bouclier perdu ou un sauvetage, en plus de « flamme »
level-purpose-items-curses = Les malédictions d’un crâne
level-purpose-items-curse_time = Secondes que dure une malédiction
level-purpose-items-curse_speed = Cases par seconde sous la malédiction lenteur
level-purpose-items-curse_fast_speed = Cases par seconde sous la malédiction frénésie
level-purpose-items-curse_fuse = Secondes de mèche sous la malédiction mèche courte
level-purpose-items-mounts = Les montures qu’un œuf peut donner
level-purpose-round-time = Secondes par manche ; 0 pour illimité
level-purpose-round-sudden_death = Secondes finales où les murs se resserrent ; par défaut, 30 % du temps et 45 au plus
level-purpose-round-countdown = Secondes de décompte avant une manche
level-purpose-round-wins = Manches pour gagner le match
level-purpose-round-on_hit = Si une explosion tue, ou piège dans une bulle
level-purpose-round-bubble_time = Secondes avant qu’une bulle élimine son prisonnier
level-purpose-round-teams = Qui joue ensemble ; une place omise joue seule
level-purpose-round-goal = Ce qui fait gagner la manche
level-purpose-round-target = Un score qui fait gagner aussitôt ; à 0, le temps décide
level-purpose-round-lives = Vies de chacun, 0 pour illimitées ; par défaut 1, ou illimitées en KO, peinture et couronne
level-purpose-round-respawn = Secondes avant de revenir, s’il reste une vie
level-purpose-round-medals = Temps en secondes pour le bronze, l’argent et l’or
level-purpose-round-hint = Affichée avant la manche
level-purpose-round-friendly_fire = Si les explosions alliées blessent ; les tiennes, toujours
level-purpose-round-revenge = Si les éliminés longent le bord et lancent des bombes
level-purpose-round-revenge_returns = Si un KO depuis le bord te remet en jeu
level-purpose-round-tie_break = Si une égalité se joue aux KO, puis aux caisses
level-purpose-round-sight = Cases qu’un camp voit autour de ses membres et des flammes ; 0 pour tout voir
level-purpose-level-seat = Les réglages d’une place, au lieu de ceux des onglets joueurs et bots
level-purpose-level-monsters = Les monstres, un type par rubrique
level-purpose-level-events = Ce qui se passe, un événement par rubrique
level-purpose-seat-speed = Cases par seconde, au début
level-purpose-seat-bombs = Bombes au début
level-purpose-seat-range = Portée d’une explosion en cases, au début
level-purpose-seat-items = Objets au début
level-purpose-seat-character = Qui occupe la place
level-purpose-seat-reaction = Secondes avant que son bot remarque ce que font les autres ; par défaut, selon sa difficulté
level-purpose-seat-aggression = Multiplie le goût de son bot pour l’attaque ; à 0, il ne fait que creuser
level-purpose-seat-greed = Multiplie le goût de son bot pour les caisses et objets
level-purpose-seat-caution = Multiplie le soin de son bot à éviter les pièges
level-purpose-monsters-kind = Quel monstre
level-purpose-monsters-count = Combien la graine en place, jamais près d’un départ
level-purpose-monsters-at = Où chacun démarre, au lieu de « nombre »
level-purpose-monsters-speed = Cases par seconde, en chasse ou non ; par défaut, selon son type
level-purpose-monsters-hits = Explosions pour le vaincre ; par défaut, selon son type
level-purpose-monsters-phases = À 2, un boss enrage après la moitié de ses coups ; par défaut, 1
level-purpose-monsters-facing = Sa direction au début ; par défaut, le bas
level-purpose-monsters-drops = Un objet qu’il laisse
level-purpose-events-time = Déclencheur : ce nombre de secondes écoulées
level-purpose-events-step = Déclencheur : un joueur est sur une de ces cases
level-purpose-events-blast = Déclencheur : une flamme couvre une de ces cases
level-purpose-events-wave = Déclencheur : le dernier monstre est mort ce nombre de fois
level-purpose-events-crates_left = Déclencheur : il reste au plus ce nombre de caisses
level-purpose-events-repeat = Secondes avant qu’il puisse se reproduire ; par défaut, une seule fois
level-purpose-events-look = Ce qu’on voit sur les cases de « passage » ou « explosion » ; par défaut, une dalle
level-purpose-events-put = Ce qu’il pose sur la carte
level-purpose-events-at = Où il le pose
level-purpose-events-count = Sur combien de cases libres la graine le pose, au lieu de « position » ; par défaut, 1
level-purpose-events-say = Un message aux joueurs
level-purpose-events-range = Portée en cases d’une bombe allumée ; par défaut, celle de l’onglet joueurs
level-purpose-events-fuse = Secondes avant qu’une bombe allumée explose ; par défaut, selon l’onglet bombes
level-purpose-events-speed = Cases par seconde d’un monstre, en chasse ou non ; par défaut, selon son type
level-purpose-events-hits = Explosions pour vaincre un monstre ; par défaut, selon son type
level-purpose-events-phases = À 2, un boss enrage après la moitié de ses coups ; par défaut, 1
level-purpose-events-facing = Direction d’un monstre au début ; par défaut, le bas
level-purpose-events-drops = Un objet que laisse un monstre
level-purpose-pack-name = Affiché en haut de la carte de l’aventure
level-purpose-pack-description = Affichée à côté de la carte
level-purpose-pack-author = Affiché avec la description
level-purpose-pack-stages = Les niveaux de l’aventure, dans l’ordre
level-purpose-pack-secret = Si la dernière étape se mérite avec des gemmes et des médailles
level-purpose-pack-worlds = Les noms de ses mondes, dans l’ordre
level-purpose-pack-opening = Affiché avant la première étape
level-purpose-pack-ending = Affiché à la fin de l’histoire

## The list of replays

replays-title = Replays
replays-advice = Chaque manche jouée est enregistrée ici. Les { $count } dernières restent, et celles que tu gardes.
replays-reading = Lecture…
replays-when = { $day }/{ $month }/{ $year } { $time }
replays-details = { $when }, { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
    }, { $length }
replays-unfinished = Inachevée
replays-unreadable = Ce replay est illisible
replays-keep = garder
replays-kept = gardé
replays-best-run = record
replays-kept-as = Gardé pour de bon, sous { $file }
replays-not-kept = Impossible de garder le replay : { $reason }
replays-unplayable = Impossible de lire ce replay : { $reason }

## Watching a replay

replays-seeking = recherche { $percent } %
replays-tick = tick { $number }
replays-hint-play = lire
replays-hint-pause = pause
replays-hint-again = revoir
replays-hint-step = pas à pas
replays-hint-jump = { $seconds } s
replays-hint-speed = vitesse { $speed }
replays-hint-leave = quitter

## How to play

help-heading = Comment jouer
help-lesson-drop = Pose une bombe. Elle casse les caisses et fait sauter les autres bombes.
help-lesson-hide = Cache-toi dans un coin avant qu’elle explose.
help-lesson-collect = Les caisses cachent des objets qui te renforcent.
help-lesson-trap = Coince tes adversaires, et reste seul en lice.
help-key-move = bouger
help-key-bomb = bombe
help-key-item = objet
help-key-pause = pause
help-key-danger = voir le danger
help-key-plans = plans des bots
help-key-frame-time = fluidité
help-key-fullscreen = plein écran

## Help: items and ground

help-items = Objets et terrain
help-barrel-help = Saute si une explosion le touche.

## Help: goals and mounts

help-goals = Objectifs, montures
help-goal-survive = Quand le temps presse, les murs se resserrent.
help-goal-knockouts = Tout le monde revient. T’éliminer ou éliminer un allié coûte un point.
help-goal-paint = Une explosion peint ce qu’elle couvre, même les autres couleurs.
help-goal-crown = Son porteur n’a pas de bombes, et le moindre coup la fait tomber.
help-goal-holdout = Le camp qui a le plus de survivants gagne. En solo, survis aux monstres.
help-mounts = Un œuf donne une monture. Elle a un talent, et encaisse un coup pour toi.

## Help: monsters

help-monsters = Monstres
help-monsters-advice = Leur contact blesse, une explosion les élimine. Il en faut plusieurs pour les cinq boss. Fuis les cases rouges.

## Help: gates and keys

help-fixtures = Grilles et clés
help-gate-help = Un mur, tant que rien ne l’ouvre.
help-switch-help = Marche dessus : elle ouvre les grilles de même symbole.
help-target = cible
help-target-help = Une dalle à faire sauter.
help-door-key = clé
help-door-key-help = Ouvre la porte dont la serrure a sa couleur.
help-sign-help = Place-toi dessus pour le lire.
help-strongbox-help = Une caisse à faire sauter deux fois.
help-mark = marque
help-mark-help = Quelque chose tombe ici dans deux secondes.

## Settings

settings-heading = Réglages
settings-sound-and-picture = Son et image
settings-music = Musique
settings-effects = Effets
settings-fullscreen = Plein écran
settings-vsync = Vsync
settings-language = Langue
settings-language-auto = automatique
settings-controls = Commandes
settings-aids = Aides
settings-speed = Vitesse du jeu
settings-danger = Voir le danger
settings-shake = Secousses
settings-flashes = Flashs
settings-rumble = Vibrations

## Controls

settings-stick-advice = Le stick gauche te déplace toujours.
settings-keys-advice = En solo, les deux jeux de touches sont à toi.
settings-reset = Rétablir
settings-press-button = presse un bouton…
settings-press-key = presse une touche…
settings-reserved = Le jeu s’en sert déjà. Fais un autre choix.
settings-swapped = C’était déjà pris. { $control } ({ $scheme }) devient : { $key }
