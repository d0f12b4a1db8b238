### The window's words. docs/languages.md says how to translate them.

## Common words

# A list's last two names, as in "Pip, Bolt and Moss". $others may be several already.
list-and = { $others } and { $last }
list-comma = { $earlier }, { $next }
# Two whole sentences in a row.
two-sentences = { $first } { $second }
back = Back
done = Done
on = On
off = Off
none = none
percent = { $number }%
ok = OK
# The state of a rule or an item.
state-on = on
state-off = off
kept-as = Kept as { $file }
# What keys do in a menu, each after its key cap.
hint-choose = choose
hint-change = change
hint-select = select
hint-back = back
# Turning the pages of a long list.
list-previous = Previous
list-more = More
list-position = { $first } to { $last } of { $total }

## Items

# Names are labels that stand alone, of about 12 letters. In play, a "-tip" follows a picture of the key to press.

item-bomb = bomb
item-bomb-help = One more bomb at a time.
# How far a blast reaches.
item-range = range
item-range-help = Blasts reach one tile further.
item-speed = speed
item-speed-help = You run faster.
# The ability, as are "punch" and "pierce".
item-kick = kick
item-kick-help = Walk into a bomb to send it sliding.
item-punch = punch
item-punch-help = The item button lobs the bomb ahead of you.
item-punch-tip = lobs the bomb ahead of you.
item-pierce = pierce
item-pierce-help = Blasts go on through crates.
# A remote control.
item-remote = remote
item-remote-help = The item button sets off your bombs, which now wait.
item-remote-tip = sets off your bombs, which now wait.
item-shield = shield
item-shield-help = Takes one hit for you.
item-skull = skull
item-skull-help = A curse! It wears off, and passes on by touch.
item-needle = needle
item-needle-help = The item button gets you out of a bubble, once.
item-needle-tip = gets you out of a bubble, once.
item-glove = glove
item-glove-help = The bomb button throws the bomb that you stand on.
item-glove-tip = throws the bomb that you stand on.
# A row of bombs.
item-line = line
item-line-help = The bomb button lays a row, if you stand on your bomb.
item-line-tip = lays a row, if you stand on your bomb.
item-jelly = jelly
item-jelly-help = Bombs that you kick bounce back.
item-ghost = ghost
item-ghost-help = You walk through crates.
item-blaze = blaze
item-blaze-help = Your blasts reach as far as they can.
item-egg = egg
item-egg-help = Hatches a mount, which takes one hit for you.
item-gem = gem
item-gem-help = A treasure. It never burns, and a stage remembers it.

## Curses

# Each is shown on a player's card, in about 14 letters.

curse-slow = slow
# The controls are reversed.
curse-reversed = reversed
curse-short_range = short range
# You cannot stop dropping bombs.
curse-dropping = dropping
curse-fast = fast
curse-short_fuse = short fuse
curse-no_bombs = no bombs
# You change places with someone.
curse-swap = swap

## Mounts: animals to ride

mount-hopper = hopper
mount-hopper-help = The item button jumps over the tile ahead.
mount-hopper-tip = jumps over the tile ahead.
mount-dasher = dasher
mount-dasher-help = The item button charges straight on.
mount-dasher-tip = charges straight on.
mount-muncher = muncher
mount-muncher-help = The item button eats the crate ahead.
mount-muncher-tip = eats the crate ahead.

## Ground

ground-floor = floor
ground-floor-help = Nothing special.
ground-ice = ice
ground-ice-help = Let go, and you keep sliding.
# A conveyor belt.
ground-belt = belt
ground-belt-help = Carries you and your bombs along.
# A teleporter.
ground-warp = warp
ground-warp-help = Sends you, or a kicked bomb, to its twin.
ground-pit = pit
ground-pit-help = Stops you but not blasts. Swallows bombs.
ground-exit = exit
ground-exit-help = Where it is the goal, it opens when the rest is done.
ground-crown = crown
ground-crown-help = Where the crown starts, when that is the goal.

## Monsters

monster-blob = blob
monster-blob-help = Wanders, and turns back only when it must.
monster-beetle = beetle
monster-beetle-help = Keeps a wall on its left.
monster-hound = hound
monster-hound-help = Chases whoever comes near, by the shortest way.
# A will-o'-the-wisp.
monster-wisp = wisp
monster-wisp-help = Drifts through crates.
monster-chomper = chomper
monster-chomper-help = Goes for bombs, and stops to eat them.
monster-turret = turret
monster-turret-help = Winds up, then fires along its line.
monster-king = king
monster-king-help = Marks where you stand, and lands on it.
# The animal.
monster-ram = ram
monster-ram-help = Lines up with you, and charges.
# A dragon.
monster-drake = drake
monster-drake-help = Flies, and breathes lines of fire.
monster-yeti = yeti
monster-yeti-help = Pounds the ground, and icicles fall.
monster-crusher = crusher
monster-crusher-help = Raises its piston, and slams it down.

## Goals

# Each has a short name, the orders that players are given, and what is said of a win that nobody opposed.

goal-survive = survive
goal-survive-orders = Be the last one standing
goal-survive-success = You are the last one standing!
goal-knockouts = knockouts
goal-knockouts-orders = Score the most knock-outs
goal-knockouts-success = You made it to the end!
goal-paint = paint
goal-paint-orders = Paint the most floor
goal-paint-success = The floor is yours!
goal-crown = crown
goal-crown-orders = Wear the crown for longest
goal-crown-success = The crown is yours!
goal-holdout = holdout
goal-holdout-orders = Be alive when time is up
goal-holdout-success = You held out!
goal-crates = crates
goal-crates-orders = Clear every crate
goal-crates-success = All crates cleared!
goal-monsters = monsters
goal-monsters-orders = Beat every monster
goal-monsters-success = All monsters beaten!
goal-exit = exit
goal-exit-orders = Get to the exit
goal-exit-success = You made it out!
goal-crates-monsters-orders = Clear every crate, and beat every monster
goal-crates-exit-orders = Clear every crate, and get to the exit
goal-monsters-exit-orders = Beat every monster, and get to the exit
goal-crates-monsters-exit-orders = Clear every crate, beat every monster, and get to the exit

## Bots

# How good a bot is. A player's card has room for about 8 letters.

difficulty-beginner = beginner
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
difficulty-expert = expert
# How a bot likes to play: it shuts others in, chases them, or gathers items.
style-trapper = trapper
style-hunter = hunter
style-hoarder = hoarder

## Themes: the look of a level

theme-garden = garden
theme-frost = frost
theme-desert = desert
theme-foundry = foundry
theme-harbour = harbour

## Hats and medals

hat-straw = Straw hat
hat-bobble = Bobble hat
hat-explorer = Sun helmet
hat-hard = Hard hat
hat-pirate = Pirate hat
hat-tiara = Tiara
hat-party = Party hat
hat-propeller = Propeller cap
hat-top = Top hat
hat-laurel = Laurels
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold

## Other values of a level's settings

# Things that an event puts on the map.
word-floor = floor
word-wall = wall
word-gate = gate
word-crate = crate
word-strongbox = strongbox
word-barrel = barrel
word-lit_bomb = lit bomb
# What marks the tile that sets off an event. The key opens a door, and the sign is for reading.
word-switch = switch
word-key = key
word-sign = sign
# The way that a monster faces.
word-up = up
word-right = right
word-down = down
word-left = left
# A map's symmetry.
word-mirror = mirror
word-rotate = rotate
# What belts carry: everything, or bombs alone.
word-all = all
word-bombs = bombs
# What a blast does to you: you die, or are trapped in a bubble.
word-die = die
word-bubble = bubble
# A draw is settled by the score.
word-score = score
# No symmetry, no mark, or no way of settling a draw.
word-none = none

## What became of a player

# $name, $owner and $by are players, of any gender. A stray bomb is one that no player laid.

fate-blast = { $bomb ->
    [stray] { $name } was caught by a stray bomb
    [own] { $name } was caught by their own bomb
   *[other] { $name } was caught by { $owner }'s bomb
    }
fate-chain = { $bomb ->
    [stray] { $name } was caught by a stray bomb, set off by { $by }
    [own] { $name } was caught by their own bomb, set off by { $by }
   *[other] { $name } was caught by { $owner }'s bomb, set off by { $by }
    }
# They were trapped in a bubble, which another player popped.
fate-bubble = { $bomb ->
    [stray] { $name } was trapped by a stray bomb and popped by { $by }
    [own] { $name } was trapped by their own bomb and popped by { $by }
   *[other] { $name } was trapped by { $owner }'s bomb and popped by { $by }
    }
fate-monster-bubble = { $monster ->
    [blob] { $name } was trapped by a blob and popped by { $by }
    [beetle] { $name } was trapped by a beetle and popped by { $by }
    [hound] { $name } was trapped by a hound and popped by { $by }
    [wisp] { $name } was trapped by a wisp and popped by { $by }
    [chomper] { $name } was trapped by a chomper and popped by { $by }
    [turret] { $name } was trapped by a turret and popped by { $by }
    [king] { $name } was trapped by the king and popped by { $by }
    [ram] { $name } was trapped by the ram and popped by { $by }
    [drake] { $name } was trapped by the drake and popped by { $by }
    [yeti] { $name } was trapped by the yeti and popped by { $by }
   *[crusher] { $name } was trapped by the crusher and popped by { $by }
    }
fate-monster = { $monster ->
    [blob] { $name } was caught by a blob
    [beetle] { $name } was caught by a beetle
    [hound] { $name } was caught by a hound
    [wisp] { $name } was caught by a wisp
    [chomper] { $name } was caught by a chomper
    [turret] { $name } was caught by a turret
    [king] { $name } was beaten by the king
    [ram] { $name } was beaten by the ram
    [drake] { $name } was beaten by the drake
    [yeti] { $name } was beaten by the yeti
   *[crusher] { $name } was beaten by the crusher
    }
fate-wall = { $name } was crushed by a wall
fate-forfeit = { $name } gave up

## Who won

# $names is one name or a list, and $count is how many it has.
verdict-round = { $count ->
    [one] { $names } wins the round!
   *[other] { $names } win the round!
    }
verdict-match = { $count ->
    [one] { $names } wins the match!
   *[other] { $names } win the match!
    }
verdict-cup = { $count ->
    [one] { $names } wins the cup!
   *[other] { $names } win the cup!
    }
verdict-draw = A draw!
verdict-out-of-bombs = Out of bombs
verdict-time-up = Time is up: a draw
verdict-nobody = Nobody made it

## The sidebar

# These go under the clock, and shrink if they are over about 24 letters.

hud-overtime = Next to lead wins
hud-target = A score of { $score } wins
hud-first-to = { $count ->
    [one] First to { $count } win
   *[other] First to { $count } wins
    }
# A noun: a recorded round is on show.
hud-replay = Replay
hud-done = Done!
# More monsters.
hud-more-coming = More are coming
hud-monsters-left = { $count ->
    [one] { $count } monster to go
   *[other] { $count } monsters to go
    }
hud-crates-left = { $count ->
    [one] { $count } crate to go
   *[other] { $count } crates to go
    }
hud-monsters-and-crates-left = { $monsters ->
    [one] { $monsters } monster
   *[other] { $monsters } monsters
    }, { $crates ->
    [one] { $crates } crate
   *[other] { $crates } crates
    } to go
# The number that a map is made from.
hud-seed = seed { $seed }
# Each of these three follows a key cap, in about 8 letters. "danger" shows where bombs will blast.
hud-menu = menu
hud-pause = pause
hud-danger = danger
# Each of these four says who plays, beside their name, in about 8 letters. The last three are kinds of bot.
card-you = you
card-idle = idle
card-simple = simple
# A bot that is another program.
card-outside = outside
# Each of these three counts down on a player's card, in about 16 letters.
card-back-in = back in: { $seconds }
card-trapped = trapped: { $seconds }
card-cursed = { $curse }: { $seconds }

## Over the board

# A tag under the player's own figure.
hud-you = YOU
boss-enters = { $boss ->
    [king] The Blob King
    [yeti] The Yeti
    [ram] The Stone Ram
    [crusher] The Crusher
   *[drake] The Drake
    }
boss-furious = { $boss ->
    [king] The Blob King is furious!
    [yeti] The Yeti is furious!
    [ram] The Stone Ram is furious!
    [crusher] The Crusher is furious!
   *[drake] The Drake is furious!
    }
# What a bot is trying to do, on a tag under it. All are verbs. "dig" is to blast crates, and "leave" is to make for the exit.
intent-wait = wait
intent-flee = flee
intent-dig = dig
intent-collect = collect
intent-hunt = hunt
intent-rescue = rescue
intent-retreat = retreat
intent-leave = leave
intent-paint = paint
intent-open = open
intent-explore = explore
hud-measuring = measuring…
hud-frame-time = { $rate } fps, { $frame } ms a frame, game systems p99 { $own } ms

## Notices

# $error is what the system said, and may be in English.

notice-level-mistake = The level file has a mistake. Mend it and save.
notice-language-mistake = The language file has a mistake. Mend it and save.
# Ends a list of mistakes.
notice-more-mistakes = … and { $count } more
notice-edit-outside = Edit and save { $path }. Each save shows here
notice-no-editor = No editor would open ({ $error }). Open { $path } in any text editor
notice-no-file-manager = No file manager would open ({ $error }). The folder is { $path }

## What the computer lacks

lack-graphics = Drawing without a graphics card, which is slow: { $remedy }
lack-graphics-remedy = { $system ->
    [windows] install the latest driver from your graphics card's maker (AMD, Intel or NVIDIA)
    [macos] the game needs a Mac with Metal; update macOS
   *[linux] install your graphics card's driver: NVIDIA's own, or Mesa's Vulkan driver for AMD and Intel
    }
lack-sound = There is no sound device: { $remedy }
lack-sound-remedy = { $system ->
    [windows] choose an output in Settings, System, Sound
    [macos] choose an output in System Settings, Sound
   *[linux] connect one; with PipeWire or PulseAudio, install its ALSA plugin
    }

## When the game cannot go on

crash-stopped = the game had to stop: { $cause }
crash-no-display = there is no display to open a window on; run the game from a desktop, or see `blastmaze --help` for the commands that need none
crash-no-keyboard = a keyboard library is missing; install libxkbcommon-x11 (on Debian or Ubuntu: libxkbcommon-x11-0)
# $remedy is lack-graphics-remedy.
crash-no-driver = no usable graphics driver was found; { $remedy }
# $message is one of the four above.
crash-logged = { $message }. The details are in { $path }
crash-not-logged = { $message }. No log could be written: { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] Your settings file cannot be read, and is left as it is: { $error }
    [progress] Your progress file cannot be read, and is left as it is: { $error }
   *[runs] Your endless runs file cannot be read, and is left as it is: { $error }
    }
file-unwritable = { $file ->
    [settings] Your settings file cannot be saved: { $error }
    [progress] Your progress file cannot be saved: { $error }
   *[runs] Your endless runs file cannot be saved: { $error }
    }
file-newer = { $file ->
    [settings] Your settings file is from a newer Blastmaze, and is left as it is
    [progress] Your progress file is from a newer Blastmaze, and is left as it is
   *[runs] Your endless runs file is from a newer Blastmaze, and is left as it is
    }
file-damaged = { $file ->
    [settings] Your settings file is damaged ({ $error }). It is kept as { $path }
    [progress] Your progress file is damaged ({ $error }). It is kept as { $path }
   *[runs] Your endless runs file is damaged ({ $error }). It is kept as { $path }
    }
# Each of these says why a file cannot be used, and follows a colon. "It" is the file.
file-too-large = it is larger than the limit of { $most } MiB
file-not-utf8 = it is not UTF-8 text; save it again with the encoding set to UTF-8
file-not-object = it is not a JSON object
file-read-only = it is read-only
file-in-zip = it is in a zip
# Leave the command as it is.
file-is-zip = it is a zip file, not a level; `blastmaze levels NAME.zip` lists the levels in one
# These say why a zip cannot be read or made, and follow a colon too.
zip-too-large = a pack has at most { $files } files, of { $size } MiB in all
zip-damaged = the zip is damaged, or was not copied to its end ({ $reason })
zip-wrong-size = a file is not the size that its header gives
zip-no-such-file = the zip has no such file
zip-name-twice = the zip has two files called "{ $name }"
zip-name-leads-out = the name "{ $name }" leads out of the zip
zip-has-password = the zip has a password; unpack it, and use the folder that comes out
zip-not-deflate = the zip is not compressed with Deflate; unpack it, and use the folder that comes out
zip-no-levels = the zip has no .toml levels in it
zip-several-packs = the zip holds several packs; unpack it, and use their folders
zip-empty-pack = the pack has no .toml levels in it
# A link is a file that stands for another.
zip-linked-stage = the stage "{ $name }" is a link; put the file itself there
zip-bad-name = a zip cannot hold a name with : or \, so rename { $name }
# $trouble is one of the sentences above.
file-defaults-in-use = { $trouble }. The defaults are in use.
# $file is a file's name, and $flaws is one or more of the "flaw-" messages.
file-salvaged = In { $file }, { $flaws }. The rest of it is in use.
flaw-list = { $earlier }; { $next }
flaw-more = and { $count } more
flaw-unknown = there is nothing called `{ $name }`
# $allowed is one of the "allowed-" messages. In those, leave true, false, null and whatever is in quotes as they are.
flaw-refused = `{ $name }` is { $value }, and must be { $allowed }
allowed-object = names and values in { "{ }" }
allowed-list = a list of { $count }
allowed-whole = a whole number
allowed-positive = a whole number above 0
allowed-switch = true or false
allowed-switch-or-null = true, false or null
allowed-challenge = "auto", "level" or a level of bot
allowed-difficulty = a level of bot
allowed-items = items' names, each true or false
allowed-level = a level's name
allowed-language = "auto", or a language's tag, like "de"
allowed-difficulties = a list of levels of bot
allowed-names = a list of names
allowed-hardest = a bot's level, like "hard"
allowed-key = an unused key, like "KeyW"
allowed-button = an unused button, like "South"
allowed-one-of = one of { $words }
allowed-range = a whole number from { $least } to { $most }
allowed-letters = up to { $count } letters
allowed-null-or-whole = null, or a whole number up to { $most }
allowed-seats = `file` and `chosen`, each eight seats
allowed-teams = `file` and `chosen`, each eight teams from 0 to { $most }
allowed-wins = `file` and `chosen`, each from 1 to { $most }

## Keys and buttons

# What a key or button can be set to do.
binding-up = Up
binding-left = Left
binding-down = Down
binding-right = Right
binding-bomb = Bomb
binding-item = Use item
# Two people can share the keyboard, and this is the first or second set of keys.
binding-keyboard = Keyboard { $number }
binding-gamepad = Gamepad
# On a key cap, so keep it short.
binding-stick = Stick or D-pad
# $key is one that a keyboard has two of, like Shift.
key-left = Left { $key }
key-right = Right { $key }
# $key is a digit, a sign or Enter, on the number pad.
key-keypad = Num { $key }
# These are as your keyboard prints them. Sentences that name a key should agree.
key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-shift = Shift
key-control = Ctrl
key-caps-lock = Caps Lock
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
# A gamepad's four face buttons, by where they are.
binding-bottom-button = the bottom button
binding-right-button = the right button
binding-left-button = the left button
binding-top-button = the top button

## Why these players cannot play this level

lineup-too-many = there are { $players } players, and { $most } is the most
# A spawn is a place where a player starts.
lineup-too-few-spawns = there are { $players } players, and the level's layout has only { $spawns ->
    [one] { $spawns } spawn
   *[other] { $spawns } spawns
}
lineup-absent-seat = the level's teams name seat { $seat }, and there { $players ->
    [one] is only { $players } player
   *[other] are only { $players } players
}

## Why a replay cannot be played

# "It" is the file.

bad-replay-not-one = it is not a Blastmaze replay
bad-replay-newer = { $part ->
    [rules] it was recorded by a newer Blastmaze (rules version { $version }), so the game needs updating
   *[format] it was recorded by a newer Blastmaze (format version { $version }), so the game needs updating
    }
bad-replay-needs = it was recorded by a newer Blastmaze and uses `{ $addition }`, so the game needs updating
bad-replay-altered = it is damaged: it has been cut short or altered
# $details are in English.
bad-replay-damaged = it is damaged: { $details }
# A tick is a sixtieth of a second of play.
bad-replay-diverged = it does not play as it was recorded: the checksum at tick { $tick } differs

## A level's own picture and music

# $problem is one of the short messages that follow, in which "it" is the file.

own-art-unused = { $path } is not used: { $problem }. It must be a PNG of { $width } by { $height } pixels; `blastmaze new mine.theme.png --sheet garden` writes one to paint over
own-art-damaged = it is damaged, or not a PNG ({ $error })
own-art-size = it is { $width } by { $height }
own-art-opaque = { $path } has no transparency, so its background was cut out, which leaves rough edges; save it with transparency
own-music-unused = { $path } is not used: { $problem }. Music must be Ogg Vorbis in mono or stereo, of at most { $minutes } minutes and { $size } MiB
# $error may be one of the next two.
own-music-damaged = it is damaged, or not Ogg Vorbis ({ $error })
own-music-silent = it has no sound
own-music-missing = some of it is missing
own-music-long = it is too long
own-music-rate = its sample rate is over { $rate } Hz
own-music-channels = it has { $count } channels

## The title

title-quit = Quit

## A file that is dropped on the window

drop-unknown = { $file } is not a level, a pack's folder or zip, or a replay
drop-save-first = Save your level or leave the editor first, then drop it again
drop-leave-room-first = Leave the room first, then drop it again
drop-not-opened = { $file } cannot be opened: { $reason }
# A $reason for the message above. "It" is a folder or a zip.
drop-no-levels = it has no .toml levels in it
drop-offer = Keep a copy of { $file }?
# The two answers, each after its key cap.
drop-keep = keep
drop-decline = no
drop-not-kept = It could not be kept: { $reason }

## Setting up a match

# On the title screen. A verb.
setup-play = Play
# A verb.
setup-start = Start
setup-close-room = Close the room
setup-bots = Bots
# The bots' difficulty follows how well you play. $difficulty is its name just now.
setup-bots-auto = auto: { $difficulty }
setup-bots-as-level = as the level says
setup-teams = Teams
setup-teams-even = { $size } against { $size }
setup-teams-together = all together
# Each seat has its own choice of team.
setup-teams-as-seated = as seated
setup-first-to =
    { $wins ->
        [one] first to { $wins } win
       *[other] first to { $wins } wins
    }
# A cup is a series of levels. $levels is 3, 5 or 7.
setup-cup-first-to =
    { $wins ->
        [one] cup of { $levels }, first to { $wins } win
       *[other] cup of { $levels }, first to { $wins } wins
    }
setup-items = Items
setup-invite = Invite friends
setup-guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
# It is the room that is locked.
setup-guests-locked =
    { $count ->
        [one] { $count } guest, locked
       *[other] { $count } guests, locked
    }
setup-hardest-beaten = Hardest bots beaten: { $difficulty }
setup-none-beaten = No bots beaten here yet
# A level's description, which is whole sentences, and who made it.
setup-description-by = { $description } By { $author }.
setup-cannot-start = Cannot start: { $reason }
# These two are reasons for setup-cannot-start.
setup-seed-too-large = the largest seed is { $most }
# "For level makers" is the button setup-makers.
setup-level-mistake = this level has a mistake; edit it, under For level makers, to see it
# These three each follow a key cap, and share one line.
setup-join-gamepad = join on a gamepad
setup-join-keyboard = join on the keyboard
setup-pick-character = pick your character

## Choosing a level

# The levels that come with the game.
setup-levels-arenas = Arenas
setup-levels-yours = Your levels
# A heading: the name of a pack of levels, and which of its pages this is.
setup-levels-page = { $pack }, { $page } of { $pages }
# Button, about 10 letters. It picks a level at random.
setup-levels-random = Random
# Button, about 14 letters.
setup-levels-next-pack = Next pack
setup-levels-mistake = This level has a mistake. Choose it to see it.

## Seats

setup-seats = Seats and names
setup-seats-advice = Select a seat for its name, character, team and handicap
# This and the next five say who is in a seat, under a portrait: about 16 letters.
setup-seat-empty = empty
# A bot whose difficulty is fixed. $difficulty does not inflect, so it may go after a colon.
setup-seat-fixed-bot = always { $difficulty }
# A bot's difficulty and its style of play. Neither inflects, so they may be set apart: "style, difficulty".
setup-seat-bot = { $difficulty } { $style }
# $keys is like "WASD".
setup-seat-keys = { $keys } keys
setup-seat-gamepad = gamepad
setup-seat-join = press to join
setup-seat-heading = Seat { $number }
setup-seat-name = Name
setup-seat-character = Character
setup-seat-team = Team
setup-seat-handicap = Handicap
setup-seat-hat = Hat
# $style is a bot's style of play. It does not inflect, so it may go after a colon: "style: …".
setup-seat-style = plays as a { $style }
setup-team-red = red
setup-team-blue = blue
setup-team-yellow = yellow
setup-team-green = green
# This and the next two: about 20 letters.
setup-handicap-slowed = slower feet
setup-handicap-boosted = + bomb and range
# "Those" are the bomb and range of the choice before.
setup-handicap-shielded = + those and a shield

## Rules and cup

setup-rules = Rules and cup
setup-rules-changed = * is your change to the level's rules.
setup-rule-wins = Rounds to win
setup-rule-wins-help = The first to win this many takes the match.
# A tournament.
setup-rule-cup = Cup
setup-rule-cup-help = This level and then others at random. Every round won counts.
setup-rule-cup-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
setup-rule-time = Time
setup-rule-time-help = How long a round lasts.
setup-rule-time-unlimited = no clock
setup-rule-lives = Lives
setup-rule-lives-help = With one to spare, you come back.
setup-rule-lives-unlimited = no limit
setup-rule-items = Items
setup-rule-items-help = How many crates hide one.
setup-rule-items-share = { $percent }% of crates
setup-rule-bubbles = Bubbles
setup-rule-bubbles-help = A blast traps you, and a teammate can set you free.
setup-rule-friendly-fire = Friendly fire
setup-rule-friendly-fire-help = Off, your teammates' blasts pass through you.
setup-rule-revenge = Revenge
setup-rule-revenge-help = Whoever is out rides round the edge and lobs bombs.
setup-rule-tie-break = Tie-break
setup-rule-tie-break-help = A draw goes to most knock-outs, then most crates.
# The number that a random map is made from.
setup-rule-seed = Seed
setup-rule-seed-help = Type a map's seed to play that map in every round.

## Items in play

setup-items-heading = Items in play
setup-items-changed = * is your change to the level's items.

## For level makers

setup-makers = For level makers
setup-makers-edit = Edit this level
setup-makers-edit-text = Edit in a text editor
setup-makers-reset = Use the level's own set-up
setup-makers-not-copied = The level could not be copied: { $reason }

## A match: before a round

battle-own-lives = { $count ->
    [one] You have { $count } life
   *[other] You have { $count } lives
}
battle-everyones-lives = { $count ->
    [one] Everyone has { $count } life
   *[other] Everyone has { $count } lives
}
battle-bubbles = A blast traps you in a bubble. A teammate's touch or a needle frees you, and an opponent's touch pops it.
battle-cup-level = Level { $number } of { $levels } in the cup
battle-cup-decider = The decider: one round for the cup
# These two follow a colon, as the reason why a match cannot start.
battle-no-players = every seat is empty
battle-needs-gamepad = seat { $seat } needs a gamepad: press a button on one

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = start
battle-hint-new-map = new map
battle-hint-move = move
battle-hint-bomb = bomb
battle-hint-use-item = use item
battle-hint-skip = skip
battle-hint-skip-to-result = skip to the result
battle-hint-restart = restart
battle-hint-go-on = go on
# Shows what the bots mean to do.
battle-hint-plans = bots' plans
# Someone who is out rides a cart round the board, and throws bombs in.
battle-hint-ride = ride the edge
battle-hint-lob-far = lob far
battle-hint-lob-near = lob near

## A match: banners of one line

battle-go = Go!
battle-ghost = Touch your partner's ghost to bring them back
battle-crown-tip = Run! With the crown on you have no bombs.
battle-overtime = Overtime! The next to lead wins
battle-hurry = Hurry! The walls are closing in
# The rest of the round is being run at top speed.
battle-skipping = Playing it out…
battle-slow-motion = Slow motion
battle-reconnecting = The connection is lost. Calling the host again…
battle-next-round-seat = You play from the next round, if a seat is free

## A match: the pause menu

battle-paused = Paused
# The heading in a room, where nothing pauses.
battle-not-paused = Play goes on
battle-resume = Resume
battle-skip-to-result = Skip to the result
battle-restart-round = Restart round  (R)
battle-new-map = New map  (N)
battle-edit-level = Edit this level
battle-help = How to play
battle-settings = Settings
battle-leave = Leave
battle-leave-match = Leave the match
battle-end-match = End the match
battle-level-file = Level file: { $file }
battle-seed = This map's seed is { $seed }
battle-unplugged = The gamepad of seat { $seat } ({ $name }) is unplugged. Plug it in to go on.

## A match: when its level's file is saved

battle-reloaded = Reloaded: { $changes }
# The file had a mistake, and is now as it was before.
battle-mended = Reloaded: mended
battle-host-changed = The host changed: { $changes }
battle-level-unfit = { $file } does not fit this match: { $reason }
# Leave --bot and [bots] as they are.
battle-bots-overruled = --bot takes the place of the file's [bots]
# What a save has changed, in a list. $key is a setting as the file spells it, like layout.
change-removed = { $key } removed
change-redrawn = { $key } redrawn
change-rewritten = { $key } rewritten
change-other = { $key } changed
# How often an item is found. Its old and new values follow.
change-weight = { $item } weight
# $command is a program that plays. $reason is for its author, and is in English.
battle-bot-forfeits = `{ $command }` in seat { $seat } forfeits: { $reason }

## A match: after a round

# $medal is its colour, and $time is like 1:05.
battle-medal = { $medal }, in { $time }
# Rounds won, of those that win the match.
battle-wins-of = { $wins } of { $needed }
battle-next-round-coming = The next round is coming
battle-replay-not-saved = This round's replay could not be saved: { $reason }

## A match: the results

battle-cup-tied = The cup is tied!
battle-cup-so-far = { $levels ->
    [one] The cup, after { $played } of { $levels } level
   *[other] The cup, after { $played } of { $levels } levels
}
# $difficulty is a label, like "easy". Put it after a colon if it would have to agree with "bots".
battle-next-difficulty = Next time the bots are { $difficulty }
battle-host-chooses = The host chooses what is next
# Up to seven of these buttons share a line, so each has about 12 letters.
battle-rematch = Rematch
battle-next-level = Next level
battle-play-decider = Play the decider
battle-another-cup = Another cup
battle-harder-bots = Harder bots
battle-easier-bots = Easier bots
battle-to-setup = Set-up
# A noun: the recording of the last round.
battle-watch-replay = Replay
# The game's first screen.
battle-to-title = Title

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = Top bomber
battle-knock-outs = { $count ->
    [one] { $count } knock-out
   *[other] { $count } knock-outs
}
battle-award-crates = Wrecker
battle-crates = { $count ->
    [one] { $count } crate
   *[other] { $count } crates
}
# For being caught by one's own bombs.
battle-award-own-goals = Butterfingers
battle-own-goals = { $count ->
    [one] { $count } own goal
   *[other] { $count } own goals
}
battle-award-items = Collector
battle-items = { $count ->
    [one] { $count } item
   *[other] { $count } items
}
battle-award-steps = Rambler
battle-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}

## Play together

together-title = Play together
together-join-room = Join a room
together-host-nearby = Host on this network
together-host-online = Host over the internet
together-your-name = Your name
together-contacts-public-relays = This contacts iroh's public relays (iroh.link), your name server and your guests' computers.
# $relay is a server's address.
together-contacts-own-relay = This contacts { $relay }, your name server and your guests' computers.

## Joining a room

together-nearby = Nearby
together-looking = Looking for rooms on this network…
together-cannot-look = Rooms cannot be looked for: { $reason }
together-by-invitation = By invitation
together-paste = Paste
together-join = Join
together-paste-advice = Paste the line that the host sent you.
together-nothing-to-paste = There is no text to paste
together-room-is-local = This room is on your local network.
together-contacts-relay = This contacts the relay { $relay }, your name server and the host's computer.
together-contacts-host = This contacts the host's computer over the internet.
together-not-an-invitation = This is not an invitation, which begins with "blastmaze".
together-invitation-altered = This invitation is cut short or altered; copy all of it again.

## A guest's lobby

# $orders is the goal, like "Be the last one standing".
together-rules = { $wins ->
    [one] { $orders }. First to { $wins } win.
   *[other] { $orders }. First to { $wins } wins.
}
# A cup has 3, 5 or 7 levels.
together-cup-rules = { $wins ->
    [one] { $orders }. First to { $wins } win, in a cup of { $levels } levels.
   *[other] { $orders }. First to { $wins } wins, in a cup of { $levels } levels.
}
together-character = Character
together-player = Player { $number }
# A choice between the next two.
together-taking-part = Taking part
together-playing = playing
together-watching = watching
together-who-is-here = Who is here
together-keep-level = Keep this level
together-leave-room = Leave the room
# On the guest's own card. $link is like "20 ms".
together-you = you, { $link }
together-calling = Calling the host…
together-no-seat = No seat is free, so you will watch
together-host-will-start = The host will start the match
together-friend-joins = A friend here joins with a gamepad's button
together-friend-joins-with-key = A friend here joins with { $key } or a gamepad's button
together-level-not-stored = The host's level could not be stored: { $reason }
together-no-level = The host has sent no level that can be kept
together-level-kept-already = You have kept this level already
together-level-not-kept = The level could not be kept: { $reason }

## Who is in the room

together-room = The room
# What those nearby see it listed as. At most 40 letters.
together-room-of = { $name }'s room
together-unnamed-room = A Blastmaze room
together-copy-invitation = Copy the invitation
# It names the buttons together-title and together-join-room.
together-invitation-advice = Friends paste it under Play together, Join a room.
together-copied = The invitation is copied
together-not-copied = It could not be copied: { $reason }
together-still-opening = The room is still opening; try again in a moment
together-listed = Listed nearby
together-locked = Locked
together-yes = yes
together-no = no
# Button, about 9 letters: makes a guest leave.
together-put-out = Put out
# The names of those who have given none.
together-unnamed-host = Host
together-unnamed-guest = Guest { $number }
together-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
# How someone's connection is, in about 8 letters. "left" is having left the room.
together-link-away = away
together-link-left = left
together-link-host = host
together-link-delay = { $milliseconds } ms
# $link is one of those above, and $percent is of network packets.
together-link-losses = { $link }, { $percent }% lost
together-joined = { $name } has joined
together-left = { $name } has left
together-left-seat = { $name } has left, and a bot has their seat
together-stand-in = A bot plays for { $name }
together-plays-again = { $name } plays again

## Leaving a room

together-close-question = Close the room?
together-close-consequence = Everyone in it will have to leave.
together-keep-open = Keep it open
together-close = Close it
together-leave-question = Leave the room?
together-leave-consequence = The others play on without you.
together-stay = Stay
together-leave = Leave
# It names the button replays-title.
together-see-replays = What you played is under Replays.
together-room-closed = The host has closed the room.
together-uninvited = This invitation no longer lets anyone in; ask the host for a new one.
together-room-locked = The room is locked.
together-room-full = The room is full.
together-were-put-out = The host has put you out of the room.
together-host-newer = The host has a newer Blastmaze, so this one needs updating.
together-host-older = The host has an older Blastmaze, and needs to update it.
together-unplayable = The host's round cannot be played here: { $reason }
together-unreachable = The host does not answer; their room may have closed, or be out of reach from here.
together-host-lost = The host has gone, or the connection to them has.

## Trouble with the network

# In these four, "game" is the program, and $violation is one of the four sentences after them.
together-were-dropped = The host has dropped this game because of what it sent. { $violation }
together-bad-host = This game has left because of what the host's game sent. { $violation }
together-guest-dropped = { $name } was dropped because of what their game sent. { $violation }
together-guest-complained = { $name } has left because of what this game sent. { $violation }
together-violation-nonsense = A message made no sense.
together-violation-too-large = A message was too large.
together-violation-too-fast = Messages came too fast.
together-violation-wrong-seat = A press was for someone else's seat.
together-no-relay = No relay answers, so the room can be reached only from the local network.
together-not-listed = The room cannot be listed for those nearby: { $reason }
together-no-network = The network cannot be used: { $reason }
together-not-built-in = This copy was built without network play; build it again with the default features.
# The rest follow a colon, as a $reason.
together-port-unusable = port { $port } cannot be opened: { $reason }
together-bad-relay = a relay's URL is like https://relay.example.org
together-no-ipv4 = there is no IPv4 socket
together-only-loopback = only loopback is allowed, and the room is elsewhere
# $variable is an environment variable. Leave `loopback` as it is.
together-bad-switch = { $variable } must be `loopback`, or not be set

## Adventures and endless runs alike

# These four are on one button, which says who plays and on what. About 18 letters.
quest-one-player = One player
quest-two-on-keys = Two, on the keys
quest-two-on-keys-and-pad = Two: keys and pad
quest-two-on-pads = Two, on pads
quest-try-again = Try again
# Each is a sentence, with no full stop, that says how one of two players was knocked out.
quest-both-fates = { $first }. { $second }
# A rival reached the goal first.
quest-beaten = { $name } beat you to it
quest-out-of-bombs = You ran out of bombs
quest-tie = It was a tie
quest-out-of-time = Time ran out
# Stands before a time that won no medal, where "Gold" would.
quest-finished = Finished
# Over two pictures of a maze: the way that was walked, and the shortest way.
quest-your-way =
    { $count ->
        [one] Your way: { $count } step
       *[other] Your way: { $count } steps
    }
quest-shortest-way =
    { $count ->
        [one] The shortest: { $count } step
       *[other] The shortest: { $count } steps
    }

## The adventure's map

adventure-title = Adventure
# Button, about 8 letters.
adventure-story = Story
adventure-another = Another adventure
# "Relaxed" is an easier way to play. Button, about 14 letters.
adventure-relaxed-on = Relaxed: on
adventure-relaxed-off = Relaxed: off
adventure-relaxed-about = Relaxed gives you two spare shields and twice the time, and lets you skip a stage that has beaten you five times.
adventure-author = By { $name }
# Names for the worlds of an adventure that gives them none.
adventure-world-garden = The Garden
adventure-world-snows = The Snows
adventure-world-sands = The Sands
adventure-world-foundry = The Foundry
adventure-world-harbour = The Harbour
adventure-world-island = The Island
adventure-locked = Finish the stages before it first
# "It" is the secret stage. No full stop at the end: adventure-island-shut adds one.
adventure-secret-price =
    It opens for { $gems ->
        [one] { $gems } gem
       *[other] { $gems } gems
    } and { $medals ->
        [one] { $medals } medal
       *[other] { $medals } medals
    }. Your gems: { $your_gems }. Your medals: { $your_medals }
# These five are said of a stage.
adventure-broken = Its file is missing, or has a mistake. Choose it to see which.
adventure-best = Best: { $time }
adventure-passed-before = Passed before it changed
adventure-skipped = Skipped
adventure-not-finished = Not finished yet
# The best time on the stage as it used to be.
adventure-old-best = Old version: { $time }
# "It" is a pack of levels. A run is the replay of a stage.
adventure-runs-not-copied = Your best runs were not copied with it: { $error }

## The story

story-page = { $number } of { $count }
story-next = Next
story-skip = Skip

## After a stage

stage-best-time = Your best time!
stage-your-best = Your best is { $time }
# $world is a name that may have its own article, like "The Garden". Put it before a colon if it would have to inflect.
stage-world-clear = The road through { $world } is clear!
stage-stuck = Stuck? Relaxed, on the map, gives spare shields and lets you skip this stage.
# These five are buttons, about 12 letters.
stage-next = Next stage
stage-the-end = The end
stage-skip = Skip it
# Shows the replay of the best time.
stage-best-run = Best run
stage-map = Map
stage-run-not-kept = Your best run could not be kept: { $error }
stage-run-not-played = Your best run cannot be played: { $error }

## The end of an adventure

# $name is the adventure's.
adventure-end-title = { $name }: the end
adventure-nearly-end-title = { $name }: not quite the end
adventure-slipped-past = You have slipped past the last stage. The story ends when you win it.
# $price is the whole of adventure-secret-price.
adventure-island-shut = There is an island beyond the end of the road. { $price }.
adventure-island-open = There is an island beyond the end of the road. The way is open.
adventure-come-through = You have come through the last stage.
# $time is the sum of the best times.
adventure-stages-finished =
    { $count ->
        [one] { $finished } of { $count } stage finished, in { $time } at your best
       *[other] { $finished } of { $count } stages finished, in { $time } at your best
    }
adventure-back-to-map = Back to the map

## Hats

# A heading, and a button of about 8 letters.
hats-title = Hats
hats-about = Gems and medals from one adventure earn them, and you wear them everywhere.
# Stands beside the name of the player who is trying hats on.
hats-for = For
hats-none = No hat
hats-new = New hat: { $hat }! Change hats on the map.
hats-earned =
    { $count ->
        [one] You have earned { $count } new hat
       *[other] You have earned { $count } new hats
    }
# A hat's price, and how much of it has been won so far. About 20 letters.
hats-gems =
    { $count ->
        [one] { $count } gem
       *[other] { $count } gems
    }
hats-gems-so-far =
    { $count ->
        [one] { $won } of { $count } gem
       *[other] { $won } of { $count } gems
    }
hats-medals =
    { $count ->
        [one] { $count } medal
       *[other] { $count } medals
    }
hats-medals-so-far =
    { $count ->
        [one] { $won } of { $count } medal
       *[other] { $won } of { $count } medals
    }
hats-golds =
    { $count ->
        [one] { $count } gold medal
       *[other] { $count } gold medals
    }
hats-golds-so-far =
    { $count ->
        [one] { $won } of { $count } gold medal
       *[other] { $won } of { $count } gold medals
    }

## Endless runs

endless-title = Endless
# A run is one try at going down, and a floor is one level of it, like a storey.
endless-about = Go down as far as you can. Choose an upgrade after each floor, and meet a boss on every fourth.
endless-floor-name = Floor { $floor }: { $name }
endless-start = Start a run
endless-go-on = Go on with your run: floor { $floor }
# The daily run of that date. In this and the next, $date is endless-date.
endless-go-on-daily = Go on with { $date }: floor { $floor }
endless-daily = Daily run: { $date }
# $month is a number, from 1 to 12.
endless-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# The two kinds are daily runs and the others.
endless-replaces = A new run takes the place of a saved one of its kind.
# In these two, $record is one of the three that follow.
endless-your-best = Your best: { $record }
endless-todays-best = Today's best: { $record }
endless-record-none = none yet
endless-record-floor = floor { $floor }
endless-record =
    { $points ->
        [one] floor { $floor }, { $points } point
       *[other] floor { $floor }, { $points } points
    }
# Days in a row with a daily run.
endless-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
endless-copy = Copy my result
# To be pasted to friends. $date is like 2027-01-31.
endless-share =
    Blastmaze daily { $date }: floor { $floor }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
endless-share-streak =
    Blastmaze daily { $date }: floor { $floor }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $days ->
        [one] { $days } day running
       *[other] { $days } days running
    }
endless-copied = Copied: { $line }
endless-not-copied = It could not be copied: { $error }
# What a value in the file of saved runs has to be. It follows "must be", like the "allowed-" messages.
endless-sound-run = a run as the game saved it

## After a floor

endless-cleared = Floor { $floor } cleared
endless-score =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# What the points were for. Speed is finishing quickly.
endless-gain-floor = Floor +{ $points }
endless-gain-monsters = Monsters +{ $points }
endless-gain-gem = Gem +{ $points }
endless-gain-speed = Speed +{ $points }
# One of three upgrades.
endless-choose = Choose one to take down with you
endless-choose-before-boss = Choose one. A boss waits on the next floor!
# What a gem gives, when it is offered as an upgrade.
endless-gem-help =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
endless-save-and-leave = Save and leave
endless-run-ends = The run ends on floor { $floor }
endless-score-to-beat =
    { $points ->
        [one] Your best is { $points } point
       *[other] Your best is { $points } points
    }
endless-best-score = Your best score yet!
endless-leave = Leave

## The workshop: its list of levels

# Where levels are made
editor-workshop = Workshop
# "Bundled" is what comes with the game.
editor-about-levels = A level is a plain text file, and a pack is a folder of them. A bundled one is edited as a copy.
# Remarks beside a name in a list, of at most 34 letters. $count is the pack's number of levels.
editor-pack-of = a pack of { $count }
editor-bundled-pack-of = a bundled pack of { $count }
editor-zipped-pack-of = a zipped pack of { $count }
editor-unsaved-remark = not saved last time: carry on
# At most 22 letters
editor-copy-remark = start from a copy
# Button, about 14 letters
editor-new-level = New level
# Button, about 14 letters
editor-new-pack = New pack
# Button, about 18 letters
editor-open-folder = Open the folder
editor-deleted-levels = Deleted levels
# "Manage" is the button editor-manage.
editor-manage-advice = Manage, or the M key, renames, duplicates, deletes or moves a level.
editor-drop-advice = To open a file or folder from elsewhere, drop it here.
editor-pack-not-made = A pack could not be made: { $reason }
editor-level-has-mistake = This level has a mistake. Open it to see which.

## The workshop: managing a level

# A verb, on a small button on each level's line
editor-manage = Manage
editor-rename = Rename
editor-rename-help = The level's new name. Its file is renamed to match.
editor-level-stays = It stays as it is, and you get a copy.
# A verb
editor-duplicate = Duplicate
editor-add-to-pack = Add to a pack
editor-delete = Delete
editor-a-new-pack = A new pack
editor-not-done = That could not be done: { $reason }
editor-renamed = Renamed. Its file is { $file }
editor-copied-to = Copied to { $file }
editor-deleted = Deleted { $level }. To undo that, choose Deleted levels in the Workshop
editor-now-in-pack = { $level } is now in { $pack }
# Follows a colon
editor-name-needs-letter = a name needs a letter or a digit
editor-deleted-none = There are none. A level that you delete is kept here.
editor-deleted-advice = Choose one to put it back where it was. The latest is first.
editor-bring-back = bring it back
editor-brought-back = Brought back as { $file }
editor-not-brought-back = It could not be brought back: { $reason }

## The workshop: a pack

# A folder of levels. Those that it plays in order, as an adventure, are its stages.
editor-pack = Pack
# Button, about 15 letters
editor-add-stage = Add a stage
# Button, about 15 letters
editor-edit-copy = Edit a copy
# Button, about 9 letters
editor-play = Play
# Button, about 17 letters
editor-save-zip = Save as a zip
editor-pack-advice = Left and right move a stage. Past the last it becomes a plain level.
editor-pack-stays = This pack stays as it is.
# A level of the pack that is not one of its stages. About 11 letters.
editor-no-stage = no stage
editor-stage-number = stage { $number }
editor-stage-not-added = No stage was added: { $reason }
editor-your-copy = This is your copy, in { $folder }
editor-not-copied = It could not be copied: { $reason }
editor-add-stage-first = Add a stage first
# Follows a colon
editor-pack-not-editable = a bundled or zipped pack stays as it is; edit a copy
# What new things are called, until their author names them.
editor-new-level-name = My level
editor-new-pack-name = My pack
editor-new-stage-name = Stage { $number }
editor-new-sign-words = A sign.
# The user's own version of a bundled level, and a second copy of one of theirs.
editor-own-version-name = My { $name }
editor-copy-name = { $name } copy
# Follows a colon
editor-too-many-stages =
    { $most ->
        [one] a pack has at most { $most } stage
       *[other] a pack has at most { $most } stages
    }
editor-zip-not-saved = No zip was saved: { $reason }
editor-zip-ready = Ready to send
editor-zip-advice = Whoever gets this file can drop it on the game's window, as it is.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

# A noun
editor-brush = Brush
# The paint bucket
editor-fill = Fill
editor-line = Line
editor-rectangle = Rectangle
# A filled rectangle
editor-solid = Solid
# A verb
editor-select = Select
editor-cut = Cut
editor-copy = Copy
editor-paste = Paste
editor-resize = Resize
# Drops a bomb, to see what its blast would do
editor-trial-bomb = Trial bomb
# Drags the view about
editor-pan = Pan
# Takes the brush for what is under the cursor
editor-pick-brush = Pick up a brush
# Paints symmetrically
editor-mirror = Mirror
# Shows the shortest ways from the first spawn
editor-route = Route
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-whole-map = Whole map
editor-undo = Undo
editor-redo = Redo
editor-save = Save
editor-save-and-play = Save and play
editor-edit-as-text = Edit in a text editor
editor-save-as = Save as
editor-earlier-versions = Earlier versions
editor-new-maze = New maze
# Makes the map empty
editor-blank-map = Blank map
editor-settings = Settings
editor-inspect = Settings of an event or monster
# Switches, waves, timers and the like
editor-events = Events
editor-test-with-bots = Test with bots
# Those that the test with bots suggests
editor-use-medals = Use its medal times
editor-next-warning = Next warning
# The list of keyboard shortcuts
editor-keys = Keys
editor-menu = Menu
editor-leave = Leave the editor
editor-keep-editing = Keep editing

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

# The arrow keys
editor-arrows = Arrows
# The mouse's
editor-wheel = Wheel
editor-keys-move = Move; further with Shift
# Moves that edge of the map
editor-keys-far-edge = Right or bottom edge
editor-keys-near-edge = Left or top edge
editor-keys-use = Use the tool; hold it to drag
editor-keys-erase = Erase, or clear the selection
editor-keys-next-brush = Next brush; back with Shift
editor-keys-zoom = Zoom; drag with it to pan

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = Picking tiles
# A plate in the floor
editor-brush-switch = Switch
editor-brush-switch-help = A step on it opens its gates. Click where it goes, then each gate.
# Something to hit with a blast
editor-brush-target = Target
editor-brush-target-help = A blast on it opens its gates. Click where it goes, then each gate.
# For a door
editor-brush-key = Key
editor-brush-key-help = Click where it lies, then where its door goes.
# A signpost
editor-brush-sign = Sign
editor-brush-sign-help = Says something to whoever steps on it.
# Of monsters
editor-brush-wave = Wave
editor-brush-wave-help = Monsters that come when the last one dies. Click where each comes.
editor-brush-timer = Timer
editor-brush-timer-help = Puts something down at a set time. Click its tiles, then press E.
editor-brush-floor = Floor
editor-brush-floor-help = Takes everything off a tile.
editor-brush-wall = Wall
editor-brush-wall-help = No bomb breaks it.
editor-brush-crate = Crate
editor-brush-crate-help = An item painted on it is hidden inside.
editor-brush-barrel = Barrel
editor-brush-gate = Gate
editor-brush-gate-help = A wall that an event opens.
editor-brush-strongbox = Strongbox
editor-brush-crate-by-chance = Crate by chance
# `crates` is the setting level-key-crates.
editor-brush-crate-by-chance-help = A crate in some rounds, as `crates` says.
# Where a player starts
editor-brush-spawn = Spawn
editor-brush-spawn-help = Adds the next one. Drag one to move it, or click it to take it away.
editor-brush-plain-ground = Plain ground
editor-brush-plain-ground-help = Takes the ground from under what stands there.
editor-paste-help = Click or press Space to put it down. Esc drops it.
editor-select-help = Drag out a rectangle, then drag it. Click an event or a monster for its settings.
editor-trial-bomb-help = Drop one or several, to see the chain. The map is put back.
editor-pan-help = Drag the map. The wheel zooms.
editor-mirror-off = Mirror is off
editor-mirror-both-ways = Mirror: both ways
editor-mirror-half-turn = Mirror: a half turn
editor-sign-question = What does the sign say?
editor-sign-question-help = It is shown when a player steps on it.
editor-click-door = Now click where its door goes.
editor-click-monsters = Click where each monster starts.
# "It" is an event, here and below.
editor-click-triggers = Click each tile that sets it off.
editor-click-gates = Now click where each of its gates goes.
editor-click-wave = Click where each of its monsters comes.
editor-click-targets = Click each tile that it changes.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = Not changed: { $reason }
editor-sign-needs-words = a sign needs some words
# $tile is like [3, 5].
editor-tile-off-map = { $tile } is no longer on the map
editor-nothing-selected = nothing is selected. Take Select, and drag
editor-nothing-copied = nothing has been copied
editor-too-large = the level would pass the limit of { $size } MiB
editor-needs-text-editor = the file has a mistake that has to be mended in a text editor
editor-ground-is-painted = a second drawing is added when ground is painted under something
# $allowed is one of editor-allowed-…, and may be put after a colon.
editor-must-be = `{ $setting }` must be { $allowed }

## The editor: notices and questions

editor-now-drawn = This maze is now a drawn map, and the same in every round
editor-copied = Copied
# The drawing of ice, belts and the like that lies under the map
editor-remove-ground = Remove the ground?
editor-remove-ground-yes = Remove it
editor-replace-map = Replace the drawn map?
editor-replace-with-blank = Replace it with a blank one
editor-replace-with-maze = Replace it with a maze
# "It" is the ground or the map, here and in the next.
editor-replace-advice = Undo brings it back, and so does Earlier versions in the menu.
editor-keep-it = Keep it
editor-save-first = Save first?
editor-changes-unsaved = Your changes to this level are not saved.
# The changes
editor-throw-away = Throw them away
editor-recovery-notice = A level was not saved last time. Your work is first in the Workshop
editor-carry-on = Carry on?
editor-carry-on-help = You were changing this level when the game last stopped, and had not saved it.
editor-carry-on-yes = Carry on from there
editor-carry-on-no = Leave it in Earlier versions
# Button, about 18 letters
editor-use-default = Use the default
editor-cancel = Cancel
editor-saved-as = Saved as { $file }
editor-back-to-editor = Back to the editor  (F5)
editor-sets-no-record = A try from the editor sets no record

## The editor: saving

editor-not-saved = Not saved: { $reason }
editor-reloaded = Reloaded
# "Outside" is in another program, such as a text editor.
editor-merged = Merged with what was saved outside
editor-conflict = The same lines were changed outside, and those are on show. Undo puts yours in their place, and Earlier versions has both
editor-file-gone = { $file } has been deleted or renamed. The level is still here, and Save writes it again
editor-file-unreadable = { $file } was changed outside, and cannot be read: { $reason }
editor-saved = Saved { $file }
editor-saved-with-errors = Saved { $file }, with its errors
# $old is the file that could not be overwritten.
editor-saved-apart = Saved as { $file }, and not over { $old }: { $reason }
editor-saved-apart-with-errors = Saved as { $file }, with its errors, and not over { $old }: { $reason }
editor-save-as-help = A name for the new file. It goes beside this one, which stays as it is.
editor-f5-goes-back = F5 goes back to the editor
editor-cannot-play = It cannot be played: { $reason }
# $news is a notice like "Reloaded", and $changes a list like "fuse 2.5 → 3".
editor-news-with-changes = { $news }: { $changes }
editor-version-not-kept = The earlier version could not be kept: { $reason }
editor-no-recovery-copy = No recovery copy can be kept, so save often: { $reason }
editor-versions-left-behind = Its earlier versions did not go with it: { $reason }
editor-extras-not-copied = The level's picture or music was not copied: { $reason }
# Follows a colon
editor-cannot-write = no file can be written: { $reason }
# Follows a colon
editor-name-taken = the name { $file } is taken
editor-versions-none = There are none yet. Each save is kept here.
editor-versions-advice = Choose one to put it on the board. What is there now is kept too.
# Like "7 Mar, 14:05:09". $month is a number from 1 to 12.
editor-version-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }, { $time }
editor-version-saved = as it was saved
editor-version-unsaved = never saved
editor-version-unreadable = That version cannot be read: { $reason }

## The editor: resizing the map

editor-resize-heading = Resize the map
editor-resize-help = Add or take away rows and columns at each edge.
editor-edge-top = Top
editor-edge-bottom = Bottom
editor-edge-left = Left
editor-edge-right = Right
editor-edge-unmoved = as it is
# In tiles
editor-size = { $width } by { $height }
editor-cuts-nothing = Nothing is cut off.
# $things, here and in the next, is a list of the editor-lost-… below, which are used nowhere else.
editor-cuts-off = This cuts off { $things }.
editor-has-cut-off = That cut off { $things }. { $key } brings it back
editor-lost-spawns =
    { $count ->
        [one] { $count } spawn
       *[other] { $count } spawns
    }
editor-lost-exits =
    { $count ->
        [one] { $count } exit
       *[other] { $count } exits
    }
editor-lost-monsters =
    { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    }
editor-lost-event-tiles =
    { $count ->
        [one] { $count } event tile
       *[other] { $count } event tiles
    }
editor-lost-gates =
    { $count ->
        [one] { $count } gate
       *[other] { $count } gates
    }
editor-lost-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
editor-lost-crates =
    { $count ->
        [one] { $count } crate
       *[other] { $count } crates
    }
editor-lost-barrels =
    { $count ->
        [one] { $count } barrel
       *[other] { $count } barrels
    }
editor-lost-inner-walls =
    { $count ->
        [one] { $count } inner wall
       *[other] { $count } inner walls
    }
editor-lost-ground-tiles =
    { $count ->
        [one] { $count } ground tile
       *[other] { $count } ground tiles
    }

## The editor: the lines under the board

# A map that is drawn by hand, and not a generated maze
editor-map-drawn = { $width } by { $height }, drawn
editor-map-seeded = { $width } by { $height }, the maze of seed { $seed }
editor-map-random = { $width } by { $height }, a new maze each round
# $map is one of the three above, and $routes a list of the four below.
editor-map-with-steps = { $map }.   Steps: { $routes }
editor-steps-to-exit = { $steps } to the exit
editor-steps-to-spawn = { $steps } to spawn { $spawn }
editor-no-way-to-exit = no way to the exit
editor-no-way-to-spawn = no way to spawn { $spawn }
# $problem is in English.
editor-error = Error: { $problem }
editor-error-on-line = Error on line { $line }: { $problem }
editor-warning = Warning: { $problem }
editor-warning-on-line = Warning on line { $line }: { $problem }
# $first is one of the four above, and $count how many other errors and warnings there are.
editor-and-more = { $first }  (and { $count } more)
editor-unreadable-advice = The file has a mistake that only a text editor can mend. The menu opens one.
# The mouse's right button
editor-picking-advice = Esc or the right button when you are done. E opens its settings.
editor-no-warnings = No warnings
editor-painting-advice = Left button or Space paints, right button or Delete erases. { $key } lists the keys.

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = It cannot be tested: { $reason }
editor-no-medal-times = There are no medal times yet. Test a stage that the bots can finish
editor-medals-set = Medals: { $bronze }, { $silver } and { $gold } seconds
# Whoever starts at that spawn. Each of these four is followed by a percentage.
editor-spawn-wins = Spawn { $spawn } wins
editor-spawn-finishes = Spawn { $spawn } finishes
editor-nobody-finishes = Nobody finishes
editor-draws = Draws
# The medal times
editor-use-these = Use these  ({ $key })
editor-suggested-times = Suggested medal times
# $all is 200.
editor-rounds-played = { $played } of { $all } rounds
# Followed by a time
editor-round-lasts = A round lasts
# "Put out" is knocked out of the round.
editor-heat-help = The larger and redder a spot, the more were put out there.
editor-test-outdated = The level has changed since. { $key } tests it again.
editor-test-close = { $key } closes this.

## The editor: a level's settings

# Tabs. The first eight share one row of about 50 letters.
editor-tab-level = level
editor-tab-map = map
editor-tab-ground = ground
editor-tab-players = players
editor-tab-bombs = bombs
editor-tab-bots = bots
editor-tab-items = items
editor-tab-round = round
editor-tab-monsters = monsters
editor-tab-events = events
# One player's place
editor-tab-seat = seat { $seat }
editor-tabs-help = Each of these is a part of the level's file.
# "It" is a setting. About 75 letters.
editor-setting-advice = Left and right change it, Enter types it, and Delete gives it its default.
# One line of a setting that has several, like "weights: kick"
editor-setting-part = { $setting }: { $part }
# $purpose is one of level-purpose-…, and $allowed one of those below.
editor-setting-help = { $purpose }: { $allowed }.
editor-allowed-goals = with none of them on, it is being the last one standing
editor-allowed-teams = the same number for teammates, or 0
# Tiles
editor-allowed-tiles = Enter picks them on the board
editor-allowed-many = Enter lists them all
editor-allowed-switch = on or off
editor-allowed-text =
    { $most ->
        [one] up to { $most } character
       *[other] up to { $most } characters
    }
editor-allowed-number = a number from { $least } to { $most }
editor-allowed-zero-or = 0, or a number from { $least } to { $most }
editor-allowed-words = { $others } or { $last }
# Each bot has its own difficulty. Values have at most 19 letters.
editor-value-each = each its own
editor-value-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

# $thing is the bare name of a monster, an item or a kind of tile. $tile is like [3, 5].
editor-thing-at = { $thing } at { $tile }
editor-thing-on-tiles =
    { $count ->
        [one] { $thing } on { $count } tile
       *[other] { $thing } on { $count } tiles
    }
# $thing stays singular, so "{ $thing } × { $count }" may be better.
editor-thing-anywhere = { $count } { $thing }, anywhere
# What sets an event off. The last three are also shown on the board, in very little room.
editor-cause-switch = switch
editor-cause-target = target
editor-cause-key = key
editor-cause-sign = sign
editor-cause-wave = wave { $number }
editor-cause-time = { $seconds } s
editor-cause-crates =
    { $count ->
        [one] { $count } crate left
       *[other] { $count } crates left
    }
editor-effect-say = “{ $words }”
editor-effect-none = nothing yet
editor-event = { $cause }: { $effect }
editor-event-at = { $cause } at { $tile }: { $effect }
editor-add-timer = Add an event on a clock
# One monster of several. Button, about 22 letters
editor-set-apart = Change only this one
editor-delete-event = Delete this event
# Button, about 22 letters
editor-delete-monsters = Delete these monsters

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = format
level-key-name = name
level-key-description = description
level-key-author = author
level-key-theme = theme
# The number that a random map is made from
level-key-seed = seed
level-key-width = width
level-key-height = height
# Ways round, in a maze
level-key-loops = loops
level-key-crates = crates
level-key-symmetry = symmetry
# A map drawn by hand
level-key-layout = layout
level-key-ground = ground
level-key-ice = ice
# Conveyor belts
level-key-belts = belts
level-key-pits = pits
# Teleporters
level-key-warps = warps
level-key-barrels = barrels
level-key-belt_speed = belt_speed
level-key-belt_carries = belt_carries
level-key-barrel_range = barrel_range
level-key-speed = speed
level-key-bombs = bombs
# Of a blast
level-key-range = range
level-key-items = items
level-key-max_speed = max_speed
level-key-max_bombs = max_bombs
level-key-max_range = max_range
level-key-max_shields = max_shields
# Of bombs
level-key-supply = supply
# A bomb's delay
level-key-fuse = fuse
# How long a blast burns
level-key-flame = flame
level-key-kick_speed = kick_speed
level-key-punch_distance = punch_distance
# A noun: how many
level-key-count = count
level-key-difficulty = difficulty
level-key-reaction = reaction
level-key-aggression = aggression
level-key-greed = greed
level-key-caution = caution
level-key-chance = chance
# How likely each item is
level-key-weights = weights
level-key-speed_step = speed_step
level-key-shield_time = shield_time
level-key-curses = curses
level-key-curse_time = curse_time
level-key-curse_speed = curse_speed
level-key-curse_fast_speed = curse_fast_speed
level-key-curse_fuse = curse_fuse
# Animals to ride
level-key-mounts = mounts
level-key-time = time
level-key-sudden_death = sudden_death
level-key-countdown = countdown
# A noun
level-key-wins = wins
level-key-on_hit = on_hit
level-key-bubble_time = bubble_time
level-key-teams = teams
level-key-goal = goal
# The score to reach
level-key-target = target
level-key-lives = lives
level-key-respawn = respawn
level-key-medals = medals
level-key-hint = hint
level-key-friendly_fire = friendly_fire
level-key-revenge = revenge
level-key-revenge_returns = revenge_returns
level-key-tie_break = tie_break
# How far players see
level-key-sight = sight
# One player's place
level-key-seat = seat
level-key-monsters = monsters
level-key-events = events
# One of the eight that can be played
level-key-character = character
level-key-kind = kind
# Where: the tiles
level-key-at = at
# Blasts that a monster can take
level-key-hits = hits
level-key-phases = phases
# Its direction
level-key-facing = facing
# The item that a monster leaves
level-key-drops = drops
# When someone steps on a tile
level-key-step = step
# When a blast hits a tile
level-key-blast = blast
level-key-wave = wave
level-key-crates_left = crates_left
level-key-repeat = repeat
# A noun: its appearance
level-key-look = look
# What an event puts on the map
level-key-put = put
# What an event tells the players
level-key-say = say
level-key-stages = stages
level-key-secret = secret
level-key-worlds = worlds
# Of an adventure's story
level-key-opening = opening
level-key-ending = ending

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = Version of the level format
level-purpose-level-name = Shown in the game
level-purpose-level-description = A sentence or two, shown when choosing a level
level-purpose-level-author = Shown with the description
level-purpose-level-theme = The look of floors, walls and crates
level-purpose-level-seed = Repeats one map; without it each round gets a new one
level-purpose-map-width = Tiles across, border included; an even size is rounded up
level-purpose-map-height = Tiles down, border included; an even size is rounded up
level-purpose-map-loops = Share of the maze's inner walls to open: 0 is a pure maze, 1 a grid of pillars
level-purpose-map-crates = Share of the free floor, or of a layout's ? tiles, that gets a crate
level-purpose-map-symmetry = Mirrored both ways, alike after a half turn, or neither
level-purpose-map-layout = A drawn map, in place of width, height, loops and symmetry
level-purpose-map-ground = A second drawing, to put ground under a layout's crates, items and spawns
level-purpose-ground-ice = At most this share of a maze's floor is ice
level-purpose-ground-belts = At most this share of a maze's floor is belts
level-purpose-ground-pits = At most this share of a maze's floor is pits
level-purpose-ground-warps = Pairs of warps in a maze
level-purpose-ground-barrels = Share of a maze's crates that are barrels instead
level-purpose-ground-belt_speed = Tiles a second that a belt carries
level-purpose-ground-belt_carries = Whether belts carry players too, or are arrows for bombs alone
level-purpose-ground-barrel_range = Tiles that a barrel's blast reaches each way
level-purpose-players-speed = Tiles a second at the start
level-purpose-players-bombs = Bombs that a player can have out at once, at the start
level-purpose-players-range = Tiles that a blast reaches each way, at the start
level-purpose-players-items = Items that everyone starts with
level-purpose-players-max_speed = Speed items add nothing beyond this
level-purpose-players-max_bombs = Bomb items add nothing beyond this
level-purpose-players-max_range = Range items add nothing beyond this
level-purpose-players-max_shields = Shields that a player can have at once
level-purpose-players-supply = Bombs that a player has for the whole round; left out, no limit
level-purpose-bombs-fuse = Seconds until a bomb explodes
level-purpose-bombs-flame = Seconds that a blast burns
level-purpose-bombs-kick_speed = Tiles a second that a kicked bomb slides
level-purpose-bombs-punch_distance = Tiles that a punched bomb flies
level-purpose-bots-count = Bots to play against; 0 is practice, until the crates are gone
level-purpose-bots-difficulty = How well the bots play
level-purpose-bots-reaction = Seconds until a bot notices what others do; left out, its difficulty's own
level-purpose-bots-aggression = Times a bot's own liking for attack; at 0 it bombs only to dig
level-purpose-bots-greed = Times a bot's own liking for crates and items
level-purpose-bots-caution = Times a bot's own care to keep out of traps
level-purpose-items-chance = Share of crates that hide an item
level-purpose-items-weights = How often each item turns up; one left out never does
level-purpose-items-speed_step = Tiles a second that a speed item adds
level-purpose-items-shield_time = Seconds of safety after a spent shield or a rescue, on top of flame
level-purpose-items-curses = The curses that a skull can give
level-purpose-items-curse_time = Seconds that a skull's curse lasts
level-purpose-items-curse_speed = Tiles a second under the slow curse
level-purpose-items-curse_fast_speed = Tiles a second under the fast curse
level-purpose-items-curse_fuse = Seconds of fuse under the short_fuse curse
level-purpose-items-mounts = The mounts that an egg can give
level-purpose-round-time = Seconds in a round; 0 is no clock
level-purpose-round-sudden_death = Walls close in during this many last seconds; left out, 30% of time and at most 45
level-purpose-round-countdown = Seconds counted down before a round
level-purpose-round-wins = Rounds that win the match
level-purpose-round-on_hit = Whether a blast kills, or traps you in a bubble
level-purpose-round-bubble_time = Seconds until a bubble ends whoever is in it
level-purpose-round-teams = Who plays together; a seat left out plays alone
level-purpose-round-goal = What wins the round
level-purpose-round-target = A score that wins at once; 0 leaves it to the clock
level-purpose-round-lives = Lives each, and 0 is no limit; left out, 1, or no limit under knockouts, paint and crown
level-purpose-round-respawn = Seconds until someone with a life left is back
level-purpose-round-medals = Seconds to finish in for bronze, silver and gold
level-purpose-round-hint = Shown before the round starts
level-purpose-round-friendly_fire = Whether teammates' blasts hurt; your own always do
level-purpose-round-revenge = Whether whoever is out rides round the edge and lobs bombs
level-purpose-round-revenge_returns = Whether a knock-out from the edge puts you back in
level-purpose-round-tie_break = Whether a draw goes to most knock-outs, then most crates
level-purpose-round-sight = Tiles that a side sees round its members and round flames; 0 is everything
level-purpose-level-seat = One seat's own settings, in place of those under [players] and [bots]
level-purpose-level-monsters = Monsters, one kind under each heading
level-purpose-level-events = Things that happen, one under each heading
level-purpose-seat-speed = Tiles a second at the start
level-purpose-seat-bombs = Bombs at the start
level-purpose-seat-range = Tiles that a blast reaches, at the start
level-purpose-seat-items = Items at the start
level-purpose-seat-character = Who sits there
level-purpose-seat-reaction = Seconds until its bot notices what others do; left out, its difficulty's own
level-purpose-seat-aggression = Times its bot's own liking for attack; at 0 it bombs only to dig
level-purpose-seat-greed = Times its bot's own liking for crates and items
level-purpose-seat-caution = Times its bot's own care to keep out of traps
level-purpose-monsters-kind = Which monster
level-purpose-monsters-count = How many the seed places, never near a spawn
level-purpose-monsters-at = Where each one starts, in place of count
level-purpose-monsters-speed = Tiles a second, chasing or not; left out, its kind's own
level-purpose-monsters-hits = Blasts that it takes; left out, its kind's own
level-purpose-monsters-phases = With 2, a boss turns fiercer when half of its hits are gone; left out, 1
level-purpose-monsters-facing = The way that it sets off; left out, down
level-purpose-monsters-drops = An item that it leaves
level-purpose-events-time = A cause: this many seconds into the round
level-purpose-events-step = A cause: a player is on one of these tiles
level-purpose-events-blast = A cause: a flame covers one of these tiles
level-purpose-events-wave = A cause: the last monster has died this many times
level-purpose-events-crates_left = A cause: no more than this many crates are left
level-purpose-events-repeat = Seconds until it can happen again; left out, it happens once
level-purpose-events-look = What shows on the tiles of step or blast; left out, a switch
level-purpose-events-put = What it puts on the map
level-purpose-events-at = Where it puts that
level-purpose-events-count = On how many free tiles the seed puts it, in place of at; left out, 1
level-purpose-events-say = A line for the players
level-purpose-events-range = Tiles that a lit bomb's blast reaches; left out, as under [players]
level-purpose-events-fuse = Seconds until a lit bomb explodes; left out, as under [bombs]
level-purpose-events-speed = A monster's tiles a second, chasing or not; left out, its kind's own
level-purpose-events-hits = Blasts that a monster takes; left out, its kind's own
level-purpose-events-phases = With 2, a boss turns fiercer when half of its hits are gone; left out, 1
level-purpose-events-facing = The way that a monster sets off; left out, down
level-purpose-events-drops = An item that a monster leaves
level-purpose-pack-name = Shown over the adventure's map
level-purpose-pack-description = Shown beside the map
level-purpose-pack-author = Shown with the description
level-purpose-pack-stages = The levels of the adventure, in order
level-purpose-pack-secret = Whether the last stage has to be earned with gems and medals
level-purpose-pack-worlds = The names of its worlds, in order
level-purpose-pack-opening = Shown before the first stage
level-purpose-pack-ending = Shown when the story is over

## The list of replays

replays-title = Replays
replays-advice = Every round you play is recorded here. The latest { $count } stay, and any that you keep.
replays-reading = Reading…
# All in figures. $month and $day have two each, and $time is like 18:05.
replays-when = { $year }-{ $month }-{ $day } { $time }
# $when is the message above, and $length is like 2:05.
replays-details = { $players ->
    [one] { $when }, { $players } player, { $length }
   *[other] { $when }, { $players } players, { $length }
}
# Of a round.
replays-unfinished = Unfinished
replays-unreadable = This one cannot be read
# A verb, about 9 letters: save it from being deleted when it is old.
replays-keep = keep
# About 9 letters.
replays-kept = kept
# In place of a date, for the quickest way that a stage has been finished.
replays-best-run = best run
replays-kept-as = Kept for good, as { $file }
replays-not-kept = The replay could not be kept: { $reason }
replays-unplayable = That replay cannot be played: { $reason }

## Watching a replay

# These two have about 14 letters. A tick is a sixtieth of a second.
replays-seeking = seeking { $percent }%
replays-tick = tick { $number }
# What keys do, each after its key cap. Five share a line.
replays-hint-play = play
replays-hint-pause = pause
replays-hint-again = again
replays-hint-step = step
replays-hint-jump = { $seconds } s
# $speed is like 2×.
replays-hint-speed = speed { $speed }
replays-hint-leave = leave

## How to play

help-heading = How to play
# The four lessons: about 70 letters each.
help-lesson-drop = Drop a bomb. Its blast breaks crates and sets off other bombs.
help-lesson-hide = Get round a corner before it goes off.
help-lesson-collect = Crates hide items, which make you stronger.
help-lesson-trap = Shut an opponent in, and be the last one standing.
# This and the next seven say what a key does, after its key cap.
help-key-move = move
help-key-bomb = bomb
help-key-item = use item
help-key-pause = pause
help-key-danger = show danger
help-key-plans = bots' plans
# How long each picture takes to draw.
help-key-frame-time = frame time
help-key-fullscreen = fullscreen

## Help: items and ground

# A heading, and a button of about 18 letters.
help-items = Items and ground
help-barrel-help = Explodes when a blast hits it.

## Help: goals and mounts

# A heading, and a button of about 18 letters.
help-goals = Goals and mounts
# The small print under each goal: about 75 letters each.
help-goal-survive = When time runs short, the walls close in.
help-goal-knockouts = Everyone comes back. Putting out yourself or a teammate loses a point.
help-goal-paint = A blast paints what it covers, over any other colour.
# The wearer of the crown.
help-goal-crown = Its wearer has no bombs, and any hit knocks it off.
help-goal-holdout = The side with most players alive wins. Alone, just outlast the monsters.
help-mounts = An egg hatches a mount. It has a trick, and takes one hit for you.

## Help: monsters

# A heading, and a button of about 11 letters.
help-monsters = Monsters
help-monsters-advice = A touch is a hit, and a blast is the end of them. The five bosses take several. Get off red tiles.

## Help: gates and keys

# A heading, and a button of about 16 letters. These keys open doors. The names below are all nouns.
help-fixtures = Gates and keys
help-gate-help = A wall until something opens it.
help-switch-help = Step on it. It opens the gates that have its symbol.
help-target = target
help-target-help = A switch that takes a blast.
help-door-key = key
help-door-key-help = Opens the door whose keyhole is its colour.
help-sign-help = Stand at it to read it.
help-strongbox-help = A crate that takes two blasts.
help-mark = mark
help-mark-help = Something lands here in two seconds.

## Settings

settings-heading = Settings
settings-sound-and-picture = Sound and picture
settings-music = Music
# Sound effects.
settings-effects = Effects
settings-fullscreen = Fullscreen
settings-vsync = Vsync
settings-language = Language
# The language of the computer, in place of one that is chosen.
settings-language-auto = automatic
settings-controls = Controls
# Settings that make the game easier to play or to watch.
settings-aids = Aids
settings-speed = Game speed
settings-danger = Show danger
settings-shake = Screen shake
# Flashes of light.
settings-flashes = Flashes
settings-rumble = Gamepad rumble

## Controls

settings-stick-advice = The left stick always moves you.
settings-keys-advice = Playing alone, both sets of keys are yours.
# A verb.
settings-reset = Reset
settings-press-button = press a button…
settings-press-key = press a key…
# "That one" is a key or a gamepad's button.
settings-reserved = The game uses that one itself. Choose another.
# $control is an action, $scheme a set of keys or the gamepad, and $key a key or a button. They are labels that do not
# inflect, so they may be set apart: "That was in use. Control (scheme) is now: key".
settings-swapped = That was in use, so { $control } on { $scheme } is now { $key }
