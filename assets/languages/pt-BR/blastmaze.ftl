### Model-made. No native speaker has read it.

## Common words

list-and = { $others } e { $last }
list-comma = { $earlier }, { $next }
two-sentences = { $first } { $second }
back = Voltar
done = Pronto
on = Sim
off = Não
none = nenhum
percent = { $number }%
ok = OK
state-on = sim
state-off = não
kept-as = Guardado como { $file }
hint-choose = escolher
hint-change = mudar
hint-select = confirmar
hint-back = voltar
list-previous = Anteriores
list-more = Mais
list-position = { $first } a { $last } de { $total }

## Items

item-bomb = bomba
item-bomb-help = Uma bomba a mais por vez.
item-range = alcance
item-range-help = A explosão vai uma casa mais longe.
item-speed = velocidade
item-speed-help = Você corre mais.
item-kick = chute
item-kick-help = Esbarre em uma bomba e ela desliza.
item-punch = soco
item-punch-help = O botão de item lança a bomba à sua frente.
item-punch-tip = lança a bomba à sua frente.
item-pierce = perfuração
item-pierce-help = As explosões atravessam caixas.
item-remote = detonador
item-remote-help = Suas bombas só explodem com o botão de item.
item-remote-tip = detona suas bombas, que agora esperam.
item-shield = escudo
item-shield-help = Leva um golpe por você.
item-skull = caveira
item-skull-help = Uma maldição! Dura pouco e pega pelo toque.
item-needle = agulha
item-needle-help = O botão de item tira você da bolha, uma vez.
item-needle-tip = tira você da bolha, uma vez.
item-glove = luva
item-glove-help = O botão de bomba arremessa a bomba sob seus pés.
item-glove-tip = arremessa a bomba sob seus pés.
item-line = fileira
item-line-help = Sobre sua bomba, o botão de bomba solta uma fileira.
item-line-tip = solta uma fileira, se estiver sobre sua bomba.
item-jelly = geleia
item-jelly-help = As bombas que você chuta quicam.
item-ghost = fantasma
item-ghost-help = Você atravessa caixas.
item-blaze = fogaréu
item-blaze-help = Suas explosões têm alcance máximo.
item-egg = ovo
item-egg-help = Dá uma montaria, que leva um golpe por você.
item-gem = joia
item-gem-help = Um tesouro. Nunca queima e fica marcada na fase.

## Curses

curse-slow = lentidão
curse-reversed = inversão
curse-short_range = alcance curto
curse-dropping = solta-bombas
curse-fast = disparada
curse-short_fuse = pavio curto
curse-no_bombs = sem bombas
curse-swap = troca

## Mounts: animals to ride

mount-hopper = saltador
mount-hopper-help = O botão de item pula a casa à frente.
mount-hopper-tip = pula a casa à frente.
mount-dasher = corredor
mount-dasher-help = O botão de item dá uma arrancada.
mount-dasher-tip = dá uma arrancada.
mount-muncher = comilão
mount-muncher-help = O botão de item come a caixa à frente.
mount-muncher-tip = come a caixa à frente.

## Ground

ground-floor = piso
ground-floor-help = Nada de especial.
ground-ice = gelo
ground-ice-help = Solte e você segue deslizando.
ground-belt = esteira
ground-belt-help = Carrega você e suas bombas.
ground-warp = portal
ground-warp-help = Leva você ou a bomba chutada ao par dele.
ground-pit = buraco
ground-pit-help = Barra você, mas não o fogo. Engole bombas.
ground-exit = saída
ground-exit-help = Se for o objetivo, abre quando o resto estiver feito.
ground-crown = coroa
ground-crown-help = Onde a coroa começa, se ela for o objetivo.

## Monsters

monster-blob = gosma
monster-blob-help = Vaga por aí e só dá meia-volta se precisar.
monster-beetle = besouro
monster-beetle-help = Segue a parede à esquerda dele.
monster-hound = cão
monster-hound-help = Persegue quem se aproxima, pela rota mais curta.
monster-wisp = fogo-fátuo
monster-wisp-help = Flutua através das caixas.
monster-chomper = bocão
monster-chomper-help = Vai atrás de bombas e para para comer.
monster-turret = torreta
monster-turret-help = Carrega e atira em linha reta.
monster-king = rei
monster-king-help = Marca onde você está e cai ali.
monster-ram = carneiro
monster-ram-help = Mira em você e parte para cima.
monster-drake = dragão
monster-drake-help = Voa e cospe linhas de fogo.
monster-yeti = yeti
monster-yeti-help = Soca o chão e derruba estalactites.
monster-crusher = esmagador
monster-crusher-help = Ergue o pistão e bate com tudo.

## Goals

goal-survive = sobreviver
goal-survive-orders = Sobreviva a todos os outros
goal-survive-success = Só sobrou você!
goal-knockouts = nocautes
goal-knockouts-orders = Faça mais nocautes
goal-knockouts-success = Você chegou ao fim!
goal-paint = pintura
goal-paint-orders = Pinte a maior área
goal-paint-success = O piso é seu!
goal-crown = coroa
goal-crown-orders = Use a coroa por mais tempo
goal-crown-success = A coroa é sua!
goal-holdout = resistir
goal-holdout-orders = Resista até o tempo acabar
goal-holdout-success = Você resistiu!
goal-crates = caixas
goal-crates-orders = Quebre todas as caixas
goal-crates-success = Não sobrou caixa!
goal-monsters = monstros
goal-monsters-orders = Vença todos os monstros
goal-monsters-success = Monstros derrotados!
goal-exit = saída
goal-exit-orders = Chegue à saída
goal-exit-success = Você escapou!
goal-crates-monsters-orders = Quebre todas as caixas e vença todos os monstros
goal-crates-exit-orders = Quebre todas as caixas e chegue à saída
goal-monsters-exit-orders = Vença todos os monstros e chegue à saída
goal-crates-monsters-exit-orders = Quebre todas as caixas, vença todos os monstros e chegue à saída

## Bots

difficulty-beginner = novato
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
difficulty-expert = mestre
style-trapper = ardiloso
style-hunter = caçador
style-hoarder = coletor

## Themes: the look of a level

theme-garden = jardim
theme-frost = neve
theme-desert = deserto
theme-foundry = fundição
theme-harbour = porto

## Hats and medals

hat-straw = Chapéu de palha
hat-bobble = Gorro de lã
hat-explorer = Chapéu safári
hat-hard = Capacete
hat-pirate = Chapéu pirata
hat-tiara = Tiara
hat-party = Chapéu de festa
hat-propeller = Boné de hélice
hat-top = Cartola
hat-laurel = Louros
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro

## Other values of a level's settings

word-floor = piso
word-wall = parede
word-gate = portão
word-crate = caixa
word-strongbox = cofre
word-barrel = barril
word-lit_bomb = bomba acesa
word-switch = botão
word-key = chave
word-sign = placa
word-up = cima
word-right = direita
word-down = baixo
word-left = esquerda
word-mirror = espelho
word-rotate = rotação
word-all = tudo
word-bombs = bombas
word-die = morte
word-bubble = bolha
word-score = placar
word-none = não

## What became of a player

fate-blast = { $bomb ->
    [stray] Uma bomba perdida pegou { $name }
    [own] { $name } caiu na própria bomba
   *[other] A bomba de { $owner } pegou { $name }
    }
fate-chain = { $bomb ->
    [stray] Uma bomba perdida, detonada por { $by }, pegou { $name }
    [own] { $name } caiu na própria bomba, detonada por { $by }
   *[other] A bomba de { $owner }, detonada por { $by }, pegou { $name }
    }
fate-bubble = { $bomb ->
    [stray] Uma bomba perdida prendeu { $name }, e { $by } estourou a bolha
    [own] { $name } se prendeu com a própria bomba, e { $by } estourou a bolha
   *[other] A bomba de { $owner } prendeu { $name }, e { $by } estourou a bolha
    }
fate-monster-bubble = { $monster ->
    [blob] Uma gosma prendeu { $name }, e { $by } estourou a bolha
    [beetle] Um besouro prendeu { $name }, e { $by } estourou a bolha
    [hound] Um cão prendeu { $name }, e { $by } estourou a bolha
    [wisp] Um fogo-fátuo prendeu { $name }, e { $by } estourou a bolha
    [chomper] Um bocão prendeu { $name }, e { $by } estourou a bolha
    [turret] Uma torreta prendeu { $name }, e { $by } estourou a bolha
    [king] O rei prendeu { $name }, e { $by } estourou a bolha
    [ram] O carneiro prendeu { $name }, e { $by } estourou a bolha
    [drake] O dragão prendeu { $name }, e { $by } estourou a bolha
    [yeti] O yeti prendeu { $name }, e { $by } estourou a bolha
   *[crusher] O esmagador prendeu { $name }, e { $by } estourou a bolha
    }
fate-monster = { $monster ->
    [blob] Uma gosma pegou { $name }
    [beetle] Um besouro pegou { $name }
    [hound] Um cão pegou { $name }
    [wisp] Um fogo-fátuo pegou { $name }
    [chomper] Um bocão pegou { $name }
    [turret] Uma torreta acertou { $name }
    [king] O rei derrotou { $name }
    [ram] O carneiro derrotou { $name }
    [drake] O dragão derrotou { $name }
    [yeti] O yeti derrotou { $name }
   *[crusher] O esmagador derrotou { $name }
    }
fate-wall = Uma parede esmagou { $name }
fate-forfeit = { $name } desistiu

## Who won

verdict-round = { $count ->
    [one] { $names } vence a rodada!
   *[other] { $names } vencem a rodada!
    }
verdict-match = { $count ->
    [one] { $names } vence a partida!
   *[other] { $names } vencem a partida!
    }
verdict-cup = { $count ->
    [one] { $names } vence a copa!
   *[other] { $names } vencem a copa!
    }
verdict-draw = Empate!
verdict-out-of-bombs = Sem bombas
verdict-time-up = Fim do tempo: empate
verdict-nobody = Ninguém conseguiu

## The sidebar

hud-overtime = Quem desempatar vence
hud-target = Vence quem fizer { $score }
hud-first-to = { $count ->
    [one] Até { $count } vitória
   *[other] Até { $count } vitórias
    }
hud-replay = Replay
hud-done = Pronto!
hud-more-coming = Vem mais por aí
hud-monsters-left = { $count ->
    [one] Falta { $count } monstro
   *[other] Faltam { $count } monstros
    }
hud-crates-left = { $count ->
    [one] Falta { $count } caixa
   *[other] Faltam { $count } caixas
    }
hud-monsters-and-crates-left = Faltam { $monsters ->
    [one] { $monsters } monstro
   *[other] { $monsters } monstros
    }, { $crates ->
    [one] { $crates } caixa
   *[other] { $crates } caixas
    }
hud-seed = semente { $seed }
hud-menu = menu
hud-pause = pausa
hud-danger = perigo
card-you = você
card-idle = parado
card-simple = simples
card-outside = externo
card-back-in = volta em: { $seconds }
card-trapped = na bolha: { $seconds }
card-cursed = { $curse }: { $seconds }

## Over the board

hud-you = VOCÊ
boss-enters = { $boss ->
    [king] O Rei Gosma
    [yeti] O Yeti
    [ram] O Carneiro de Pedra
    [crusher] O Esmagador
   *[drake] O Dragão
    }
boss-furious = { $boss ->
    [king] O Rei Gosma está furioso!
    [yeti] O Yeti está furioso!
    [ram] O Carneiro de Pedra está furioso!
    [crusher] O Esmagador está furioso!
   *[drake] O Dragão está furioso!
    }
intent-wait = esperar
intent-flee = fugir
intent-dig = cavar
intent-collect = coletar
intent-hunt = caçar
intent-rescue = salvar
intent-retreat = recuar
intent-leave = sair
intent-paint = pintar
intent-open = abrir
intent-explore = explorar
hud-measuring = medindo…
hud-frame-time = { $rate } fps, { $frame } ms por quadro, sistemas do jogo p99 { $own } ms

## Notices

notice-level-mistake = Há um erro no arquivo do nível. Corrija e salve.
notice-language-mistake = Há um erro no arquivo de idioma. Corrija e salve.
notice-more-mistakes = … e mais { $count }
notice-edit-outside = Edite e salve { $path }. O que você salvar aparece aqui
notice-no-editor = Nenhum editor abriu ({ $error }). Abra { $path } em um editor de texto
notice-no-file-manager = Nenhum gerenciador de arquivos abriu ({ $error }). A pasta é { $path }

## What the computer lacks

lack-graphics = Rodando sem placa de vídeo, o que é lento: { $remedy }
lack-graphics-remedy = { $system ->
    [windows] instale o driver mais recente do fabricante da placa de vídeo (AMD, Intel ou NVIDIA)
    [macos] o jogo precisa de um Mac com Metal; atualize o macOS
   *[linux] instale o driver da placa de vídeo: o da própria NVIDIA, ou o Vulkan do Mesa para AMD e Intel
    }
lack-sound = Não há dispositivo de som: { $remedy }
lack-sound-remedy = { $system ->
    [windows] escolha uma saída em Configurações, Sistema, Som
    [macos] escolha uma saída em Ajustes do Sistema, Som
   *[linux] conecte um; com PipeWire ou PulseAudio, instale o plugin ALSA dele
    }

## When the game cannot go on

crash-stopped = o jogo teve que parar: { $cause }
crash-no-display = não há tela onde abrir uma janela; rode o jogo em um ambiente gráfico, ou veja em `blastmaze --help` os comandos que não precisam de uma
crash-no-keyboard = falta uma biblioteca de teclado; instale libxkbcommon-x11 (no Debian ou Ubuntu: libxkbcommon-x11-0)
crash-no-driver = nenhum driver de vídeo compatível foi encontrado; { $remedy }
crash-logged = { $message }. Os detalhes estão em { $path }
crash-not-logged = { $message }. Não foi possível gravar o log: { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] Seu arquivo de opções não pode ser lido e fica como está: { $error }
    [progress] Seu arquivo de progresso não pode ser lido e fica como está: { $error }
   *[runs] Seu arquivo de descidas não pode ser lido e fica como está: { $error }
    }
file-unwritable = { $file ->
    [settings] Seu arquivo de opções não pode ser salvo: { $error }
    [progress] Seu arquivo de progresso não pode ser salvo: { $error }
   *[runs] Seu arquivo de descidas não pode ser salvo: { $error }
    }
file-newer = { $file ->
    [settings] Seu arquivo de opções é de um Blastmaze mais novo e fica como está
    [progress] Seu arquivo de progresso é de um Blastmaze mais novo e fica como está
   *[runs] Seu arquivo de descidas é de um Blastmaze mais novo e fica como está
    }
file-damaged = { $file ->
    [settings] Seu arquivo de opções está corrompido ({ $error }). Foi guardado como { $path }
    [progress] Seu arquivo de progresso está corrompido ({ $error }). Foi guardado como { $path }
   *[runs] Seu arquivo de descidas está corrompido ({ $error }). Foi guardado como { $path }
    }
file-too-large = ele passa do limite de { $most } MiB
file-not-utf8 = ele não é texto UTF-8; salve de novo com a codificação UTF-8
file-not-object = ele não é um objeto JSON
file-read-only = ele é somente leitura
file-in-zip = ele está dentro de um zip
file-is-zip = ele é um zip, não um nível; `blastmaze levels NAME.zip` lista os níveis dele
zip-too-large = um pacote tem no máximo { $files } arquivos e { $size } MiB no total
zip-damaged = o zip está danificado ou não foi copiado inteiro ({ $reason })
zip-wrong-size = um arquivo não tem o tamanho indicado
zip-no-such-file = o zip não tem esse arquivo
zip-name-twice = o zip tem dois arquivos chamados "{ $name }"
zip-name-leads-out = o nome "{ $name }" aponta para fora do zip
zip-has-password = o zip tem senha; extraia e use a pasta
zip-not-deflate = o zip não foi compactado com Deflate; extraia e use a pasta
zip-no-levels = o zip não tem níveis .toml
zip-several-packs = o zip tem vários pacotes; extraia e use as pastas
zip-empty-pack = o pacote não tem níveis .toml
zip-linked-stage = "{ $name }" é um link; coloque o próprio arquivo ali
zip-bad-name = um zip não aceita nomes com : ou \; renomeie { $name }
file-defaults-in-use = { $trouble }. Os padrões estão em uso.
file-salvaged = Em { $file }, { $flaws }. O resto está em uso.
flaw-list = { $earlier }; { $next }
flaw-more = e mais { $count }
flaw-unknown = não existe nada chamado `{ $name }`
flaw-refused = `{ $name }` é { $value }, mas deve ser { $allowed }
allowed-object = nomes e valores entre { "{ }" }
allowed-list = uma lista de { $count }
allowed-whole = um número inteiro
allowed-positive = um inteiro maior que 0
allowed-switch = true ou false
allowed-switch-or-null = true, false ou null
allowed-challenge = "auto", "level" ou uma dificuldade de bot
allowed-difficulty = uma dificuldade de bot
allowed-items = nomes de itens, cada um true ou false
allowed-level = o nome de um nível
allowed-language = "auto" ou um código de idioma, como "de"
allowed-difficulties = uma lista de dificuldades de bot
allowed-names = uma lista de nomes
allowed-hardest = uma dificuldade de bot, como "hard"
allowed-key = uma tecla livre, como "KeyW"
allowed-button = um botão livre, como "South"
allowed-one-of = um destes: { $words }
allowed-range = um inteiro de { $least } a { $most }
allowed-letters = um texto de até { $count } letras
allowed-null-or-whole = null ou um inteiro até { $most }
allowed-seats = `file` e `chosen`, cada um com oito vagas
allowed-teams = `file` e `chosen`, cada um com oito times de 0 a { $most }
allowed-wins = `file` e `chosen`, cada um de 1 a { $most }

## Keys and buttons

binding-up = Cima
binding-left = Esquerda
binding-down = Baixo
binding-right = Direita
binding-bomb = Bomba
binding-item = Usar item
binding-keyboard = Teclado { $number }
binding-gamepad = Controle
binding-stick = Analógico/D-pad
key-left = { $key } esq.
key-right = { $key } dir.
key-keypad = Num { $key }
key-space = Espaço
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
binding-bottom-button = o botão de baixo
binding-right-button = o botão direito
binding-left-button = o botão esquerdo
binding-top-button = o botão de cima

## Why these players cannot play this level

lineup-too-many = há { $players } jogadores, e o máximo é { $most }
lineup-too-few-spawns = há { $players } jogadores, e o desenho do nível só tem { $spawns ->
    [one] { $spawns } spawn
   *[other] { $spawns } spawns
    }
lineup-absent-seat = os times do nível incluem a vaga { $seat }, e só há { $players ->
    [one] { $players } jogador
   *[other] { $players } jogadores
    }

## Why a replay cannot be played

bad-replay-not-one = não é um replay do Blastmaze
bad-replay-newer = { $part ->
    [rules] foi gravado por um Blastmaze mais novo (regras na versão { $version }); atualize o jogo
   *[format] foi gravado por um Blastmaze mais novo (formato na versão { $version }); atualize o jogo
    }
bad-replay-needs = foi gravado por um Blastmaze mais novo e usa `{ $addition }`; atualize o jogo
bad-replay-altered = está corrompido: foi cortado ou alterado
bad-replay-damaged = está corrompido: { $details }
bad-replay-diverged = não roda como foi gravado: o checksum do tick { $tick } é diferente

## A level's own picture and music

own-art-unused = { $path } não foi usado: { $problem }. Deve ser um PNG de { $width } por { $height } pixels; `blastmaze new mine.theme.png --sheet garden` cria um para pintar por cima
own-art-damaged = está corrompido ou não é PNG ({ $error })
own-art-size = mede { $width } por { $height }
own-art-opaque = { $path } não tem transparência, então o fundo foi recortado, o que deixa as bordas serrilhadas; salve com transparência
own-music-unused = { $path } não foi usado: { $problem }. A música deve ser Ogg Vorbis, mono ou estéreo, com até { $minutes } minutos e { $size } MiB
own-music-damaged = está corrompido ou não é Ogg Vorbis ({ $error })
own-music-silent = não tem som
own-music-missing = falta uma parte
own-music-long = é longo demais
own-music-rate = a taxa de amostragem passa de { $rate } Hz
own-music-channels = tem { $count } canais

## The title

title-quit = Sair

## A file that is dropped on the window

drop-unknown = { $file } não é nível, pasta ou zip de pacote, nem replay
drop-save-first = Salve o nível ou saia do editor e solte o arquivo de novo
drop-leave-room-first = Saia da sala e solte o arquivo de novo
drop-not-opened = Não foi possível abrir { $file }: { $reason }
drop-no-levels = não contém níveis .toml
drop-offer = Guardar uma cópia de { $file }?
drop-keep = guardar
drop-decline = não
drop-not-kept = Não foi possível guardar: { $reason }

## Setting up a match

setup-play = Jogar
setup-start = Começar
setup-close-room = Fechar a sala
setup-bots = Bots
setup-bots-auto = auto: { $difficulty }
setup-bots-as-level = conforme o nível
setup-teams = Times
setup-teams-even = { $size } contra { $size }
setup-teams-together = todos juntos
setup-teams-as-seated = por vaga
setup-first-to = { $wins ->
    [one] até { $wins } vitória
   *[other] até { $wins } vitórias
    }
setup-cup-first-to = { $wins ->
    [one] copa de { $levels }, até { $wins } vitória
   *[other] copa de { $levels }, até { $wins } vitórias
    }
setup-items = Itens
setup-invite = Convidar amigos
setup-guests = { $count ->
    [0] { $count } convidados
    [one] { $count } convidado
   *[other] { $count } convidados
    }
setup-guests-locked = { $count ->
    [0] { $count } convidados, trancada
    [one] { $count } convidado, trancada
   *[other] { $count } convidados, trancada
    }
setup-hardest-beaten = Melhores bots vencidos: { $difficulty }
setup-none-beaten = Nenhum bot vencido aqui
setup-description-by = { $description } Por { $author }.
setup-cannot-start = Não dá para começar: { $reason }
setup-seed-too-large = a maior semente é { $most }
setup-level-mistake = este nível tem um erro; para vê-lo, edite o nível em Para criadores
setup-join-gamepad = entrar com controle
setup-join-keyboard = entrar com teclado
setup-pick-character = escolher personagem

## Choosing a level

setup-levels-arenas = Arenas
setup-levels-yours = Seus níveis
setup-levels-page = { $pack }, { $page } de { $pages }
setup-levels-random = Sortear
setup-levels-next-pack = Próximo pacote
setup-levels-mistake = Este nível tem um erro. Escolha-o para ver.

## Seats

setup-seats = Vagas e nomes
setup-seats-advice = Escolha uma vaga para mudar nome, personagem, time e handicap
setup-seat-empty = vazia
setup-seat-fixed-bot = sempre { $difficulty }
setup-seat-bot = { $style } { $difficulty }
setup-seat-keys = teclas { $keys }
setup-seat-gamepad = controle
setup-seat-join = aperte e entre
setup-seat-heading = Vaga { $number }
setup-seat-name = Nome
setup-seat-character = Personagem
setup-seat-team = Time
setup-seat-handicap = Handicap
setup-seat-hat = Chapéu
setup-seat-style = estilo: { $style }
setup-team-red = vermelho
setup-team-blue = azul
setup-team-yellow = amarelo
setup-team-green = verde
setup-handicap-slowed = passo lento
setup-handicap-boosted = + bomba e alcance
setup-handicap-shielded = + ambos e um escudo

## Rules and cup

setup-rules = Regras e copa
setup-rules-changed = * é o que você mudou nas regras do nível.
setup-rule-wins = Vitórias
setup-rule-wins-help = Quantas rodadas vencer para levar a partida.
setup-rule-cup = Copa
setup-rule-cup-help = Este nível e depois outros, sorteados. Toda rodada ganha conta.
setup-rule-cup-levels = { $count ->
    [one] { $count } nível
   *[other] { $count } níveis
    }
setup-rule-time = Tempo
setup-rule-time-help = Quanto dura uma rodada.
setup-rule-time-unlimited = sem limite
setup-rule-lives = Vidas
setup-rule-lives-help = Se sobrar uma, você volta.
setup-rule-lives-unlimited = sem limite
setup-rule-items = Itens
setup-rule-items-help = Quantas caixas escondem um.
setup-rule-items-share = { $percent }% das caixas
setup-rule-bubbles = Bolhas
setup-rule-bubbles-help = A explosão prende você, e um aliado pode soltar.
setup-rule-friendly-fire = Fogo amigo
setup-rule-friendly-fire-help = Sem ele, explosões de aliados não ferem você.
setup-rule-revenge = Vingança
setup-rule-revenge-help = Quem é eliminado anda pela borda lançando bombas.
setup-rule-tie-break = Desempate
setup-rule-tie-break-help = No empate, contam os nocautes e depois as caixas.
setup-rule-seed = Semente
setup-rule-seed-help = Digite a semente de um mapa para jogá-lo em toda rodada.

## Items in play

setup-items-heading = Itens em jogo
setup-items-changed = * é o que você mudou nos itens do nível.

## For level makers

setup-makers = Para criadores
setup-makers-edit = Editar este nível
setup-makers-edit-text = Editar como texto
setup-makers-reset = Usar os ajustes do nível
setup-makers-not-copied = Não foi possível copiar o nível: { $reason }

## A match: before a round

battle-own-lives = { $count ->
    [one] Você tem { $count } vida
   *[other] Você tem { $count } vidas
    }
battle-everyones-lives = { $count ->
    [one] Todos têm { $count } vida
   *[other] Todos têm { $count } vidas
    }
battle-bubbles = A explosão prende você em uma bolha. O toque de um aliado ou uma agulha liberta; o de um rival estoura a bolha.
battle-cup-level = Nível { $number } de { $levels } da copa
battle-cup-decider = A decisão: uma rodada valendo a copa
battle-no-players = todas as vagas estão vazias
battle-needs-gamepad = a vaga { $seat } precisa de um controle: aperte um botão nele

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = começar
battle-hint-new-map = novo mapa
battle-hint-move = mover
battle-hint-bomb = bomba
battle-hint-use-item = usar item
battle-hint-skip = pular
battle-hint-skip-to-result = ver o resultado
battle-hint-restart = reiniciar
battle-hint-go-on = seguir
battle-hint-plans = planos dos bots
battle-hint-ride = andar na borda
battle-hint-lob-far = lançar longe
battle-hint-lob-near = lançar perto

## A match: banners of one line

battle-go = Já!
battle-ghost = Toque no fantasma da sua dupla para revivê-la
battle-crown-tip = Corra! Com a coroa você fica sem bombas.
battle-overtime = Prorrogação! Quem desempatar vence
battle-hurry = Rápido! As paredes estão fechando
battle-skipping = Jogando o resto…
battle-slow-motion = Câmera lenta
battle-reconnecting = A conexão caiu. Chamando o anfitrião de novo…
battle-next-round-seat = Você entra na próxima rodada, se houver vaga

## A match: the pause menu

battle-paused = Pausa
battle-not-paused = O jogo segue
battle-resume = Continuar
battle-skip-to-result = Ver o resultado
battle-restart-round = Reiniciar rodada  (R)
battle-new-map = Novo mapa  (N)
battle-edit-level = Editar este nível
battle-help = Como jogar
battle-settings = Opções
battle-leave = Sair
battle-leave-match = Sair da partida
battle-end-match = Encerrar partida
battle-level-file = Arquivo do nível: { $file }
battle-seed = A semente deste mapa é { $seed }
battle-unplugged = O controle da vaga { $seat } ({ $name }) desconectou. Conecte-o para continuar.

## A match: when its level's file is saved

battle-reloaded = Recarregado: { $changes }
battle-mended = Recarregado: corrigido
battle-host-changed = O anfitrião mudou: { $changes }
battle-level-unfit = { $file } não serve para esta partida: { $reason }
battle-bots-overruled = --bot substitui o [bots] do arquivo
change-removed = { $key }: removido
change-redrawn = { $key }: novo desenho
change-rewritten = { $key }: novo texto
change-other = { $key }: alterado
change-weight = peso de { $item }
battle-bot-forfeits = `{ $command }`, na vaga { $seat }, desiste: { $reason }

## A match: after a round

battle-medal = { $medal }, em { $time }
battle-wins-of = { $wins } de { $needed }
battle-next-round-coming = A próxima rodada vem aí
battle-replay-not-saved = Não foi possível salvar o replay da rodada: { $reason }

## A match: the results

battle-cup-tied = A copa empatou!
battle-cup-so-far = { $levels ->
    [one] A copa, após { $played } de { $levels } nível
   *[other] A copa, após { $played } de { $levels } níveis
    }
battle-next-difficulty = Bots da próxima vez: { $difficulty }
battle-host-chooses = O anfitrião escolhe o que vem agora
battle-rematch = Revanche
battle-next-level = Próximo nível
battle-play-decider = Jogar a decisão
battle-another-cup = Outra copa
battle-harder-bots = Bots melhores
battle-easier-bots = Bots piores
battle-to-setup = Ajustes
battle-watch-replay = Replay
battle-to-title = Início

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = Artilheiro
battle-knock-outs = { $count ->
    [0] { $count } nocautes
    [one] { $count } nocaute
   *[other] { $count } nocautes
    }
battle-award-crates = Demolidor
battle-crates = { $count ->
    [0] { $count } caixas
    [one] { $count } caixa
   *[other] { $count } caixas
    }
battle-award-own-goals = Mão furada
battle-own-goals = { $count ->
    [0] { $count } gols contra
    [one] { $count } gol contra
   *[other] { $count } gols contra
    }
battle-award-items = Colecionador
battle-items = { $count ->
    [0] { $count } itens
    [one] { $count } item
   *[other] { $count } itens
    }
battle-award-steps = Andarilho
battle-steps = { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
    }

## Play together

together-title = Jogar em rede
together-join-room = Entrar em sala
together-host-nearby = Criar sala nesta rede
together-host-online = Criar sala na internet
together-your-name = Seu nome
together-contacts-public-relays = Isto contata os relays públicos do iroh (iroh.link), seu servidor DNS e os computadores dos convidados.
together-contacts-own-relay = Isto contata { $relay }, seu servidor DNS e os computadores dos convidados.

## Joining a room

together-nearby = Por perto
together-looking = Procurando salas nesta rede…
together-cannot-look = Não foi possível procurar salas: { $reason }
together-by-invitation = Por convite
together-paste = Colar
together-join = Entrar
together-paste-advice = Cole a linha que o anfitrião enviou.
together-nothing-to-paste = Não há texto para colar
together-room-is-local = Esta sala está na sua rede local.
together-contacts-relay = Isto contata o relay { $relay }, seu servidor DNS e o computador do anfitrião.
together-contacts-host = Isto contata o computador do anfitrião pela internet.
together-not-an-invitation = Isto não é um convite: ele começa com "blastmaze".
together-invitation-altered = O convite está cortado ou alterado; copie tudo de novo.

## A guest's lobby

together-rules = { $wins ->
    [one] { $orders }. Até { $wins } vitória.
   *[other] { $orders }. Até { $wins } vitórias.
    }
together-cup-rules = { $wins ->
    [one] { $orders }. Até { $wins } vitória, em uma copa de { $levels } níveis.
   *[other] { $orders }. Até { $wins } vitórias, em uma copa de { $levels } níveis.
    }
together-character = Personagem
together-player = Jogador { $number }
together-taking-part = Participação
together-playing = jogar
together-watching = assistir
together-who-is-here = Quem está aqui
together-keep-level = Guardar o nível
together-leave-room = Sair da sala
together-you = você, { $link }
together-calling = Chamando o anfitrião…
together-no-seat = Não há vaga, então você vai assistir
together-host-will-start = O anfitrião vai começar a partida
together-friend-joins = Um amigo aqui entra com um botão do controle
together-friend-joins-with-key = Um amigo aqui entra com { $key } ou um botão do controle
together-level-not-stored = Não foi possível gravar o nível do anfitrião: { $reason }
together-no-level = O anfitrião não enviou um nível para guardar
together-level-kept-already = Você já guardou este nível
together-level-not-kept = Não foi possível guardar o nível: { $reason }

## Who is in the room

together-room = A sala
together-room-of = Sala de { $name }
together-unnamed-room = Sala de Blastmaze
together-copy-invitation = Copiar o convite
together-invitation-advice = Os amigos colam em Jogar em rede, Entrar em sala.
together-copied = Convite copiado
together-not-copied = Não foi possível copiar: { $reason }
together-still-opening = A sala ainda está abrindo; tente daqui a pouco
together-listed = Visível por perto
together-locked = Trancada
together-yes = sim
together-no = não
together-put-out = Expulsar
together-unnamed-host = Anfitrião
together-unnamed-guest = Convidado { $number }
together-players = { $count ->
    [0] { $count } jogadores
    [one] { $count } jogador
   *[other] { $count } jogadores
    }
together-link-away = ausente
together-link-left = saiu
together-link-host = anfitrião
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }, perda { $percent }%
together-joined = { $name } entrou
together-left = { $name } saiu
together-left-seat = { $name } saiu, e um bot ficou com a vaga
together-stand-in = Um bot joga por { $name }
together-plays-again = { $name } voltou a jogar

## Leaving a room

together-close-question = Fechar a sala?
together-close-consequence = Todo mundo vai ter que sair.
together-keep-open = Deixar aberta
together-close = Fechar
together-leave-question = Sair da sala?
together-leave-consequence = Os outros continuam sem você.
together-stay = Ficar
together-leave = Sair
together-see-replays = O que você jogou está em Replays.
together-room-closed = O anfitrião fechou a sala.
together-uninvited = Este convite não vale mais; peça um novo ao anfitrião.
together-room-locked = A sala está trancada.
together-room-full = A sala está cheia.
together-were-put-out = O anfitrião expulsou você da sala.
together-host-newer = O anfitrião tem um Blastmaze mais novo; atualize o seu.
together-host-older = O anfitrião tem um Blastmaze antigo e precisa atualizar.
together-unplayable = A rodada do anfitrião não roda aqui: { $reason }
together-unreachable = O anfitrião não responde; a sala pode ter fechado ou estar inacessível daqui.
together-host-lost = O anfitrião saiu, ou a conexão com ele caiu.

## Trouble with the network

together-were-dropped = O anfitrião desconectou este jogo por causa do que ele enviou. { $violation }
together-bad-host = Este jogo saiu por causa do que o jogo do anfitrião enviou. { $violation }
together-guest-dropped = { $name } foi desconectado pelo que o jogo dele enviou. { $violation }
together-guest-complained = { $name } saiu por causa do que este jogo enviou. { $violation }
together-violation-nonsense = Uma mensagem não fazia sentido.
together-violation-too-large = Uma mensagem era grande demais.
together-violation-too-fast = As mensagens vieram rápido demais.
together-violation-wrong-seat = Um comando era para a vaga de outro.
together-no-relay = Nenhum relay responde, então só dá para entrar na sala pela rede local.
together-not-listed = A sala não pode ficar visível por perto: { $reason }
together-no-network = Não foi possível usar a rede: { $reason }
together-not-built-in = Esta cópia foi compilada sem jogo em rede; compile de novo com os recursos padrão.
together-port-unusable = a porta { $port } não pode ser aberta: { $reason }
together-bad-relay = a URL de um relay é como https://relay.example.org
together-no-ipv4 = não há socket IPv4
together-only-loopback = só loopback é permitido, e a sala está em outro lugar
together-bad-switch = { $variable } deve ser `loopback` ou não estar definida

## Adventures and endless runs alike

quest-one-player = Um jogador
quest-two-on-keys = Dois, no teclado
quest-two-on-keys-and-pad = Teclado + controle
quest-two-on-pads = Dois controles
quest-try-again = Tentar de novo
quest-both-fates = { $first }. { $second }
quest-beaten = { $name } chegou antes
quest-out-of-bombs = Suas bombas acabaram
quest-tie = Deu empate
quest-out-of-time = O tempo acabou
quest-finished = Concluída
quest-your-way = { $count ->
    [one] Sua rota: { $count } passo
   *[other] Sua rota: { $count } passos
    }
quest-shortest-way = { $count ->
    [one] A mais curta: { $count } passo
   *[other] A mais curta: { $count } passos
    }

## The adventure's map

adventure-title = Aventura
adventure-story = História
adventure-another = Outra aventura
adventure-relaxed-on = Tranquilo: sim
adventure-relaxed-off = Tranquilo: não
adventure-relaxed-about = O modo Tranquilo dá dois escudos extras e o dobro do tempo, e deixa pular uma fase depois de cinco derrotas.
adventure-author = Por { $name }
adventure-world-garden = O Jardim
adventure-world-snows = As Neves
adventure-world-sands = As Areias
adventure-world-foundry = A Fundição
adventure-world-harbour = O Porto
adventure-world-island = A Ilha
adventure-locked = Conclua antes as fases anteriores
adventure-secret-price = Ela abre com { $gems ->
    [one] { $gems } joia
   *[other] { $gems } joias
    } e { $medals ->
    [one] { $medals } medalha
   *[other] { $medals } medalhas
    }. Suas joias: { $your_gems }. Suas medalhas: { $your_medals }
adventure-broken = O arquivo sumiu ou tem um erro. Escolha a fase para saber.
adventure-best = Recorde: { $time }
adventure-passed-before = Concluída antes de mudar
adventure-skipped = Pulada
adventure-not-finished = Não concluída
adventure-old-best = Versão antiga: { $time }
adventure-runs-not-copied = Os replays dos seus recordes não foram copiados: { $error }

## The story

story-page = { $number } de { $count }
story-next = Seguir
story-skip = Pular

## After a stage

stage-best-time = Novo recorde!
stage-your-best = Seu recorde é { $time }
stage-world-clear = { $world }: caminho livre!
stage-stuck = Empacou? O modo Tranquilo, no mapa, dá escudos extras e deixa pular esta fase.
stage-next = Próxima fase
stage-the-end = O final
stage-skip = Pular
stage-best-run = Ver recorde
stage-map = Mapa
stage-run-not-kept = O replay do recorde não foi guardado: { $error }
stage-run-not-played = O replay do recorde não pode ser exibido: { $error }

## The end of an adventure

adventure-end-title = { $name }: fim
adventure-nearly-end-title = { $name }: quase o fim
adventure-slipped-past = Você pulou a última fase. A história só acaba quando você a vencer.
adventure-island-shut = Há uma ilha além do fim da estrada. { $price }.
adventure-island-open = Há uma ilha além do fim da estrada. O caminho está aberto.
adventure-come-through = Você superou a última fase.
adventure-stages-finished = Fases concluídas: { $finished } de { $count }. Soma dos recordes: { $time }
adventure-back-to-map = Voltar ao mapa

## Hats

hats-title = Chapéus
hats-about = Ganhe-os com as joias e medalhas de uma aventura e use em qualquer modo.
hats-for = Para
hats-none = Nenhum
hats-new = Novo chapéu: { $hat }! Troque de chapéu no mapa.
hats-earned = { $count ->
    [one] Você ganhou { $count } chapéu novo
   *[other] Você ganhou { $count } chapéus novos
    }
hats-gems = { $count ->
    [one] { $count } joia
   *[other] { $count } joias
    }
hats-gems-so-far = { $count ->
    [one] { $won } de { $count } joia
   *[other] { $won } de { $count } joias
    }
hats-medals = { $count ->
    [one] { $count } medalha
   *[other] { $count } medalhas
    }
hats-medals-so-far = { $count ->
    [one] { $won } de { $count } medalha
   *[other] { $won } de { $count } medalhas
    }
hats-golds = { $count ->
    [one] { $count } medalha de ouro
   *[other] { $count } medalhas de ouro
    }
hats-golds-so-far = { $count ->
    [one] { $won } de { $count } ouro
   *[other] { $won } de { $count } ouros
    }

## Endless runs

endless-title = Sem fim
endless-about = Desça o máximo que puder. Escolha uma melhoria após cada andar e encare um chefe a cada quatro.
endless-floor-name = Andar { $floor }: { $name }
endless-start = Nova descida
endless-go-on = Continuar a descida: andar { $floor }
endless-go-on-daily = Continuar { $date }: andar { $floor }
endless-daily = Descida diária: { $date }
endless-date =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
endless-replaces = Uma nova descida substitui a salva do mesmo tipo.
endless-your-best = Seu recorde: { $record }
endless-todays-best = Recorde de hoje: { $record }
endless-record-none = nenhum
endless-record-floor = andar { $floor }
endless-record = andar { $floor }, { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
    }
endless-streak = { $days ->
    [0] Sequência: { $days } dias
    [one] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
    }
endless-copy = Copiar resultado
endless-share = Blastmaze do dia { $date }: andar { $floor }, { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
    }
endless-share-streak = Blastmaze do dia { $date }: andar { $floor }, { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
    }, { $days ->
    [one] { $days } dia
   *[other] { $days } dias seguidos
    }
endless-copied = Copiado: { $line }
endless-not-copied = Não foi possível copiar: { $error }
endless-sound-run = uma descida como o jogo a salvou

## After a floor

endless-cleared = Andar { $floor } concluído
endless-score = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
    }
endless-gain-floor = Andar +{ $points }
endless-gain-monsters = Monstros +{ $points }
endless-gain-gem = Joia +{ $points }
endless-gain-speed = Rapidez +{ $points }
endless-choose = Escolha uma melhoria para levar
endless-choose-before-boss = Escolha uma. Há um chefe no próximo andar!
endless-gem-help = { $points ->
    [one] { $points } ponto.
   *[other] { $points } pontos.
    }
endless-save-and-leave = Salvar e sair
endless-run-ends = A descida acaba no andar { $floor }
endless-score-to-beat = { $points ->
    [0] Seu recorde é de { $points } pontos
    [one] Seu recorde é de { $points } ponto
   *[other] Seu recorde é de { $points } pontos
    }
endless-best-score = Sua melhor pontuação!
endless-leave = Sair

## The workshop: its list of levels

editor-workshop = Oficina
editor-about-levels = Um nível é um arquivo de texto, e um pacote é uma pasta de níveis. Nos do jogo, você edita uma cópia.
editor-pack-of = pacote com { $count }
editor-bundled-pack-of = pacote do jogo com { $count }
editor-zipped-pack-of = pacote zip com { $count }
editor-unsaved-remark = ficou sem salvar: continuar
editor-copy-remark = começar de uma cópia
editor-new-level = Novo nível
editor-new-pack = Novo pacote
editor-open-folder = Abrir a pasta
editor-deleted-levels = Níveis excluídos
editor-manage-advice = Use Opções, ou a tecla M, para renomear, duplicar, excluir ou mover um nível.
editor-drop-advice = Para abrir outro arquivo ou pasta, arraste para cá.
editor-pack-not-made = Não foi possível criar o pacote: { $reason }
editor-level-has-mistake = Este nível tem um erro. Abra para ver qual.

## The workshop: managing a level

editor-manage = Opções
editor-rename = Renomear
editor-rename-help = O novo nome do nível. O arquivo é renomeado junto.
editor-level-stays = Ele fica como está, e você ganha uma cópia.
editor-duplicate = Duplicar
editor-add-to-pack = Pôr em um pacote
editor-delete = Excluir
editor-a-new-pack = Um novo pacote
editor-not-done = Não foi possível fazer isso: { $reason }
editor-renamed = Renomeado. O arquivo é { $file }
editor-copied-to = Copiado para { $file }
editor-deleted = Você excluiu { $level }. Para desfazer, abra Níveis excluídos na Oficina
editor-now-in-pack = { $level } agora está em { $pack }
editor-name-needs-letter = o nome precisa de uma letra ou número
editor-deleted-none = Nenhum. Os níveis que você excluir ficam aqui.
editor-deleted-advice = Escolha um para devolvê-lo ao lugar. O mais recente vem primeiro.
editor-bring-back = restaurar
editor-brought-back = Restaurado como { $file }
editor-not-brought-back = Não foi possível restaurar: { $reason }

## The workshop: a pack

editor-pack = Pacote
editor-add-stage = Adicionar fase
editor-edit-copy = Editar cópia
editor-play = Jogar
editor-save-zip = Salvar como zip
editor-pack-advice = Esquerda e direita movem a fase. Depois da última, ela vira um nível comum.
editor-pack-stays = Este pacote fica como está.
editor-no-stage = não é fase
editor-stage-number = fase { $number }
editor-stage-not-added = A fase não foi adicionada: { $reason }
editor-your-copy = Esta é a sua cópia, em { $folder }
editor-not-copied = Não foi possível copiar: { $reason }
editor-add-stage-first = Adicione uma fase antes
editor-pack-not-editable = um pacote do jogo ou em zip fica como está; edite uma cópia
editor-new-level-name = Meu nível
editor-new-pack-name = Meu pacote
editor-new-stage-name = Fase { $number }
editor-new-sign-words = Uma placa.
editor-own-version-name = { $name } (meu)
editor-copy-name = { $name } (cópia)
editor-too-many-stages = { $most ->
    [one] um pacote tem no máximo { $most } fase
   *[other] um pacote tem no máximo { $most } fases
    }
editor-zip-not-saved = O zip não foi salvo: { $reason }
editor-zip-ready = Pronto para enviar
editor-zip-advice = Quem receber este arquivo só precisa arrastá-lo para a janela do jogo.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = Pincel
editor-fill = Balde
editor-line = Linha
editor-rectangle = Retângulo
editor-solid = Bloco
editor-select = Seleção
editor-cut = Cortar
editor-copy = Copiar
editor-paste = Colar
editor-resize = Redimensionar
editor-trial-bomb = Bomba-teste
editor-pan = Mão
editor-pick-brush = Conta-gotas
editor-mirror = Espelho
editor-route = Rota
editor-zoom-in = Ampliar
editor-zoom-out = Reduzir
editor-whole-map = Mapa todo
editor-undo = Desfazer
editor-redo = Refazer
editor-save = Salvar
editor-save-and-play = Salvar e jogar
editor-edit-as-text = Editar como texto
editor-save-as = Salvar como
editor-earlier-versions = Versões anteriores
editor-new-maze = Novo labirinto
editor-blank-map = Mapa vazio
editor-settings = Ajustes
editor-inspect = Ajustes de evento ou monstro
editor-events = Eventos
editor-test-with-bots = Testar com bots
editor-use-medals = Usar tempos sugeridos
editor-next-warning = Próximo aviso
editor-keys = Teclas
editor-menu = Menu
editor-leave = Sair do editor
editor-keep-editing = Seguir editando

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = Setas
editor-wheel = Roda
editor-keys-move = Mover; mais longe com Shift
editor-keys-far-edge = Borda direita ou de baixo
editor-keys-near-edge = Borda esquerda ou de cima
editor-keys-use = Usar; segure para arrastar
editor-keys-erase = Apagar ou limpar a seleção
editor-keys-next-brush = Próximo pincel; Shift volta
editor-keys-zoom = Zoom; arraste para mover

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = Escolhendo casas
editor-brush-switch = Botão
editor-brush-switch-help = Pisar nele abre seus portões. Clique onde ele fica e depois em cada portão.
editor-brush-target = Alvo
editor-brush-target-help = Explodi-lo abre seus portões. Clique onde ele fica e depois em cada portão.
editor-brush-key = Chave
editor-brush-key-help = Clique onde ela fica e depois onde fica a porta.
editor-brush-sign = Placa
editor-brush-sign-help = Diz algo a quem pisar nela.
editor-brush-wave = Onda
editor-brush-wave-help = Monstros que vêm quando o último morre. Clique onde cada um surge.
editor-brush-timer = Timer
editor-brush-timer-help = Coloca algo na hora marcada. Clique nas casas e aperte E.
editor-brush-floor = Piso
editor-brush-floor-help = Tira tudo de uma casa.
editor-brush-wall = Parede
editor-brush-wall-help = Nenhuma bomba a quebra.
editor-brush-crate = Caixa
editor-brush-crate-help = Um item pintado nela fica escondido dentro.
editor-brush-barrel = Barril
editor-brush-gate = Portão
editor-brush-gate-help = Uma parede que um evento abre.
editor-brush-strongbox = Cofre
editor-brush-crate-by-chance = Caixa aleatória
editor-brush-crate-by-chance-help = Caixa em algumas rodadas, conforme o ajuste “caixas” (`crates`).
editor-brush-spawn = Spawn
editor-brush-spawn-help = Adiciona o próximo ponto de partida. Arraste um para mover ou clique nele para tirar.
editor-brush-plain-ground = Terreno comum
editor-brush-plain-ground-help = Tira o terreno de baixo do que está ali.
editor-paste-help = Clique ou aperte Espaço para colar. Esc cancela.
editor-select-help = Marque um retângulo e depois arraste-o. Clique em um evento ou monstro para ver os ajustes.
editor-trial-bomb-help = Solte uma ou várias e veja a reação. O mapa volta ao que era.
editor-pan-help = Arraste o mapa. A roda dá zoom.
editor-mirror-off = Espelho desligado
editor-mirror-both-ways = Espelho: dois eixos
editor-mirror-half-turn = Espelho: meia-volta
editor-sign-question = O que diz a placa?
editor-sign-question-help = Aparece quando um jogador pisa nela.
editor-click-door = Agora clique onde fica a porta.
editor-click-monsters = Clique onde cada monstro começa.
editor-click-triggers = Clique em cada casa que o ativa.
editor-click-gates = Agora clique onde fica cada portão.
editor-click-wave = Clique onde cada monstro surge.
editor-click-targets = Clique em cada casa que ele muda.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = Nada mudou: { $reason }
editor-sign-needs-words = a placa precisa de texto
editor-tile-off-map = { $tile } não está mais no mapa
editor-nothing-selected = nada selecionado. Pegue a Seleção e arraste
editor-nothing-copied = nada foi copiado
editor-too-large = o nível passaria do limite de { $size } MiB
editor-needs-text-editor = o arquivo tem um erro que precisa ser corrigido em um editor de texto
editor-ground-is-painted = um segundo desenho é criado ao pintar terreno debaixo de algo
editor-must-be = `{ $setting }` aceita: { $allowed }

## The editor: notices and questions

editor-now-drawn = Este labirinto agora é um mapa desenhado, igual em toda rodada
editor-copied = Copiado
editor-remove-ground = Remover o terreno?
editor-remove-ground-yes = Remover
editor-replace-map = Trocar o mapa desenhado?
editor-replace-with-blank = Trocar por um vazio
editor-replace-with-maze = Trocar por um labirinto
editor-replace-advice = Desfazer o traz de volta, assim como Versões anteriores, no menu.
editor-keep-it = Manter
editor-save-first = Salvar antes?
editor-changes-unsaved = Suas mudanças neste nível não foram salvas.
editor-throw-away = Descartar
editor-recovery-notice = Um nível ficou sem salvar. Seu trabalho está no topo da Oficina
editor-carry-on = Continuar?
editor-carry-on-help = Você estava editando este nível quando o jogo fechou, e não tinha salvado.
editor-carry-on-yes = Continuar de onde parei
editor-carry-on-no = Deixar em Versões anteriores
editor-use-default = Usar o padrão
editor-cancel = Cancelar
editor-saved-as = Salvo como { $file }
editor-back-to-editor = Voltar ao editor  (F5)
editor-sets-no-record = Testes do editor não valem recorde

## The editor: saving

editor-not-saved = Não foi salvo: { $reason }
editor-reloaded = Recarregado
editor-merged = Mesclado com o que foi salvo por fora
editor-conflict = As mesmas linhas foram mudadas por fora, e são as que aparecem. Desfazer põe as suas no lugar, e Versões anteriores tem ambas
editor-file-gone = { $file } foi excluído ou renomeado. O nível ainda está aqui, e Salvar o grava de novo
editor-file-unreadable = { $file } foi mudado por fora e não pode ser lido: { $reason }
editor-saved = { $file } salvo
editor-saved-with-errors = { $file } salvo, com erros
editor-saved-apart = Salvo como { $file }, sem substituir { $old }: { $reason }
editor-saved-apart-with-errors = Salvo como { $file }, com erros, sem substituir { $old }: { $reason }
editor-save-as-help = Um nome para o novo arquivo. Ele fica ao lado deste, que não muda.
editor-f5-goes-back = F5 volta ao editor
editor-cannot-play = Não dá para jogar: { $reason }
editor-news-with-changes = { $news }: { $changes }
editor-version-not-kept = Não foi possível guardar a versão anterior: { $reason }
editor-no-recovery-copy = Sem cópia de recuperação, então salve com frequência: { $reason }
editor-versions-left-behind = As versões anteriores não foram junto: { $reason }
editor-extras-not-copied = A imagem ou a música do nível não foi copiada: { $reason }
editor-cannot-write = não é possível gravar arquivos: { $reason }
editor-name-taken = o nome { $file } já existe
editor-versions-none = Nenhuma ainda. Tudo que você salva fica aqui.
editor-versions-advice = Escolha uma para pôr no tabuleiro. A atual também fica guardada.
editor-version-time =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }, { $time }
editor-version-saved = como foi salva
editor-version-unsaved = nunca salva
editor-version-unreadable = Essa versão não pode ser lida: { $reason }

## The editor: resizing the map

editor-resize-heading = Tamanho do mapa
editor-resize-help = Ponha ou tire linhas e colunas em cada borda.
editor-edge-top = Cima
editor-edge-bottom = Baixo
editor-edge-left = Esquerda
editor-edge-right = Direita
editor-edge-unmoved = como está
editor-size = { $width } por { $height }
editor-cuts-nothing = Nada é cortado.
editor-cuts-off = Isso corta { $things }.
editor-has-cut-off = Isso cortou { $things }. { $key } desfaz
editor-lost-spawns = { $count ->
    [one] { $count } spawn
   *[other] { $count } spawns
    }
editor-lost-exits = { $count ->
    [one] { $count } saída
   *[other] { $count } saídas
    }
editor-lost-monsters = { $count ->
    [one] { $count } monstro
   *[other] { $count } monstros
    }
editor-lost-event-tiles = { $count ->
    [one] { $count } casa de evento
   *[other] { $count } casas de evento
    }
editor-lost-gates = { $count ->
    [one] { $count } portão
   *[other] { $count } portões
    }
editor-lost-items = { $count ->
    [one] { $count } item
   *[other] { $count } itens
    }
editor-lost-crates = { $count ->
    [one] { $count } caixa
   *[other] { $count } caixas
    }
editor-lost-barrels = { $count ->
    [one] { $count } barril
   *[other] { $count } barris
    }
editor-lost-inner-walls = { $count ->
    [one] { $count } parede interna
   *[other] { $count } paredes internas
    }
editor-lost-ground-tiles = { $count ->
    [one] { $count } casa de terreno
   *[other] { $count } casas de terreno
    }

## The editor: the lines under the board

editor-map-drawn = { $width } por { $height }, desenhado
editor-map-seeded = { $width } por { $height }, labirinto da semente { $seed }
editor-map-random = { $width } por { $height }, labirinto novo por rodada
editor-map-with-steps = { $map }.   Passos: { $routes }
editor-steps-to-exit = { $steps } até a saída
editor-steps-to-spawn = { $steps } até o spawn { $spawn }
editor-no-way-to-exit = sem rota até a saída
editor-no-way-to-spawn = sem rota até o spawn { $spawn }
editor-error = Erro: { $problem }
editor-error-on-line = Erro na linha { $line }: { $problem }
editor-warning = Aviso: { $problem }
editor-warning-on-line = Aviso na linha { $line }: { $problem }
editor-and-more = { $first }  (e mais { $count })
editor-unreadable-advice = O arquivo tem um erro que só um editor de texto corrige. Abra um pelo menu.
editor-picking-advice = Esc ou botão direito para terminar. A tecla E abre os ajustes.
editor-no-warnings = Sem avisos
editor-painting-advice = Botão esquerdo ou Espaço pinta, direito ou Delete apaga. { $key } lista as teclas.

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = Não dá para testar: { $reason }
editor-no-medal-times = Ainda não há tempos de medalha. Teste uma fase que os bots consigam concluir
editor-medals-set = Medalhas: { $bronze }, { $silver } e { $gold } segundos
editor-spawn-wins = Spawn { $spawn } vence
editor-spawn-finishes = Spawn { $spawn } conclui
editor-nobody-finishes = Ninguém conclui
editor-draws = Empates
editor-use-these = Usar estes  ({ $key })
editor-suggested-times = Tempos para medalhas
editor-rounds-played = { $played } de { $all } rodadas
editor-round-lasts = A rodada dura
editor-heat-help = Quanto maior e mais vermelho o ponto, mais nocautes ali.
editor-test-outdated = O nível mudou desde então. { $key } testa de novo.
editor-test-close = { $key } fecha isto.

## The editor: a level's settings

editor-tab-level = nível
editor-tab-map = mapa
editor-tab-ground = terreno
editor-tab-players = jogadores
editor-tab-bombs = bombas
editor-tab-bots = bots
editor-tab-items = itens
editor-tab-round = rodada
editor-tab-monsters = monstros
editor-tab-events = eventos
editor-tab-seat = vaga { $seat }
editor-tabs-help = Cada aba é uma parte do arquivo do nível.
editor-setting-advice = Esquerda e direita mudam, Enter deixa digitar e Delete volta ao padrão.
editor-setting-part = { $setting }: { $part }
editor-setting-help = { $purpose } ({ $allowed }).
editor-allowed-goals = sem nenhum ligado, vence quem sobrar
editor-allowed-teams = o mesmo número para aliados, ou 0
editor-allowed-tiles = Enter para escolher no tabuleiro
editor-allowed-many = Enter lista tudo
editor-allowed-switch = sim ou não
editor-allowed-text = { $most ->
    [one] até { $most } caractere
   *[other] até { $most } caracteres
    }
editor-allowed-number = um número de { $least } a { $most }
editor-allowed-zero-or = 0 ou um número de { $least } a { $most }
editor-allowed-words = { $others } ou { $last }
editor-value-each = cada um a sua
editor-value-tiles = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
    }

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $thing } em { $tile }
editor-thing-on-tiles = { $count ->
    [0] { $thing } em { $count } casas
    [one] { $thing } em { $count } casa
   *[other] { $thing } em { $count } casas
    }
editor-thing-anywhere = { $thing } × { $count }, ao acaso
editor-cause-switch = botão
editor-cause-target = alvo
editor-cause-key = chave
editor-cause-sign = placa
editor-cause-wave = onda { $number }
editor-cause-time = { $seconds } s
editor-cause-crates = { $count ->
    [0] restam { $count } caixas
    [one] resta { $count } caixa
   *[other] restam { $count } caixas
    }
editor-effect-say = “{ $words }”
editor-effect-none = nada ainda
editor-event = { $cause }: { $effect }
editor-event-at = { $cause } em { $tile }: { $effect }
editor-add-timer = Adicionar evento com timer
editor-set-apart = Mudar só este
editor-delete-event = Excluir este evento
editor-delete-monsters = Excluir estes monstros

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = formato
level-key-name = nome
level-key-description = descrição
level-key-author = autor
level-key-theme = tema
level-key-seed = semente
level-key-width = largura
level-key-height = altura
level-key-loops = atalhos
level-key-crates = caixas
level-key-symmetry = simetria
level-key-layout = desenho
level-key-ground = terreno
level-key-ice = gelo
level-key-belts = esteiras
level-key-pits = buracos
level-key-warps = portais
level-key-barrels = barris
level-key-belt_speed = veloc. da esteira
level-key-belt_carries = esteira carrega
level-key-barrel_range = alcance do barril
level-key-speed = velocidade
level-key-bombs = bombas
level-key-range = alcance
level-key-items = itens
level-key-max_speed = velocidade máx.
level-key-max_bombs = máx. de bombas
level-key-max_range = alcance máx.
level-key-max_shields = máx. de escudos
level-key-supply = estoque
level-key-fuse = pavio
level-key-flame = chama
level-key-kick_speed = veloc. do chute
level-key-punch_distance = distância do soco
level-key-count = quantidade
level-key-difficulty = dificuldade
level-key-reaction = reação
level-key-aggression = agressividade
level-key-greed = ganância
level-key-caution = cautela
level-key-chance = chance
level-key-weights = pesos
level-key-speed_step = ganho de velocidade
level-key-shield_time = tempo de proteção
level-key-curses = maldições
level-key-curse_time = tempo da maldição
level-key-curse_speed = veloc. na lentidão
level-key-curse_fast_speed = veloc. na disparada
level-key-curse_fuse = pavio na maldição
level-key-mounts = montarias
level-key-time = tempo
level-key-sudden_death = morte súbita
level-key-countdown = contagem
level-key-wins = vitórias
level-key-on_hit = ao ser atingido
level-key-bubble_time = tempo da bolha
level-key-teams = times
level-key-goal = objetivo
level-key-target = meta
level-key-lives = vidas
level-key-respawn = tempo para voltar
level-key-medals = medalhas
level-key-hint = dica
level-key-friendly_fire = fogo amigo
level-key-revenge = vingança
level-key-revenge_returns = vingança revive
level-key-tie_break = desempate
level-key-sight = visão
level-key-seat = vaga
level-key-monsters = monstros
level-key-events = eventos
level-key-character = personagem
level-key-kind = tipo
level-key-at = local
level-key-hits = resistência
level-key-phases = etapas
level-key-facing = direção
level-key-drops = item deixado
level-key-step = pisada
level-key-blast = explosão
level-key-wave = onda
level-key-crates_left = caixas restantes
level-key-repeat = repetir
level-key-look = visual
level-key-put = colocar
level-key-say = mensagem
level-key-stages = fases
level-key-secret = fase secreta
level-key-worlds = mundos
level-key-opening = abertura
level-key-ending = final

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = Versão do formato do nível
level-purpose-level-name = Aparece no jogo
level-purpose-level-description = Uma ou duas frases, exibidas ao escolher o nível
level-purpose-level-author = Aparece com a descrição
level-purpose-level-theme = O visual de pisos, paredes e caixas
level-purpose-level-seed = Repete um mapa; sem ela, cada rodada tem um novo
level-purpose-map-width = Casas na horizontal, com a borda; se for par, arredonda para cima
level-purpose-map-height = Casas na vertical, com a borda; se for par, arredonda para cima
level-purpose-map-loops = Fração das paredes internas a abrir: 0 é labirinto puro, 1 é uma grade de pilares
level-purpose-map-crates = Fração do piso livre, ou das casas ? do desenho, que ganha caixa
level-purpose-map-symmetry = Espelhado nos dois eixos, igual após meia-volta, ou sem simetria
level-purpose-map-layout = Um mapa desenhado, em vez de largura, altura, atalhos e simetria
level-purpose-map-ground = Um segundo desenho, para pôr terreno sob caixas, itens e spawns
level-purpose-ground-ice = Fração máxima do piso do labirinto com gelo
level-purpose-ground-belts = Fração máxima do piso do labirinto com esteiras
level-purpose-ground-pits = Fração máxima do piso do labirinto com buracos
level-purpose-ground-warps = Pares de portais no labirinto
level-purpose-ground-barrels = Fração das caixas do labirinto que viram barris
level-purpose-ground-belt_speed = Casas por segundo de uma esteira
level-purpose-ground-belt_carries = Se as esteiras também levam jogadores ou são setas só para bombas
level-purpose-ground-barrel_range = Casas que a explosão do barril alcança de cada lado
level-purpose-players-speed = Casas por segundo no início
level-purpose-players-bombs = Bombas que um jogador pode soltar por vez, no início
level-purpose-players-range = Casas que a explosão alcança de cada lado, no início
level-purpose-players-items = Itens com que todos começam
level-purpose-players-max_speed = Itens de velocidade não passam disto
level-purpose-players-max_bombs = Itens de bomba não passam disto
level-purpose-players-max_range = Itens de alcance não passam disto
level-purpose-players-max_shields = Escudos que um jogador pode acumular
level-purpose-players-supply = Bombas de um jogador para a rodada inteira; se vazio, sem limite
level-purpose-bombs-fuse = Segundos até a bomba explodir
level-purpose-bombs-flame = Segundos que a explosão dura
level-purpose-bombs-kick_speed = Casas por segundo de uma bomba chutada
level-purpose-bombs-punch_distance = Casas que a bomba voa com um soco
level-purpose-bots-count = Bots adversários; 0 é treino, até acabarem as caixas
level-purpose-bots-difficulty = A habilidade dos bots
level-purpose-bots-reaction = Segundos até o bot notar o que os outros fazem; se vazio, segue a dificuldade
level-purpose-bots-aggression = Multiplica o gosto do bot por atacar; com 0, ele só abre caminho
level-purpose-bots-greed = Multiplica o gosto do bot por caixas e itens
level-purpose-bots-caution = Multiplica o cuidado do bot com armadilhas
level-purpose-items-chance = Fração das caixas que escondem um item
level-purpose-items-weights = A frequência de cada item; os omitidos nunca aparecem
level-purpose-items-speed_step = Casas por segundo que um item de velocidade dá
level-purpose-items-shield_time = Segundos de proteção após gastar um escudo ou ser salvo, além da chama
level-purpose-items-curses = As maldições que a caveira pode dar
level-purpose-items-curse_time = Segundos que dura a maldição da caveira
level-purpose-items-curse_speed = Casas por segundo com a maldição lentidão
level-purpose-items-curse_fast_speed = Casas por segundo com a maldição disparada
level-purpose-items-curse_fuse = Segundos de pavio com a maldição pavio curto
level-purpose-items-mounts = As montarias que um ovo pode dar
level-purpose-round-time = Segundos por rodada; 0 é sem limite
level-purpose-round-sudden_death = Segundos finais em que as paredes fecham; se vazio, 30% do tempo, até 45
level-purpose-round-countdown = Segundos de contagem antes da rodada
level-purpose-round-wins = Rodadas para vencer a partida
level-purpose-round-on_hit = Se a explosão mata ou prende em uma bolha
level-purpose-round-bubble_time = Segundos até a bolha eliminar quem está nela
level-purpose-round-teams = Quem joga junto; uma vaga omitida joga sozinha
level-purpose-round-goal = O que vence a rodada
level-purpose-round-target = Pontuação que vence na hora; com 0, o relógio decide
level-purpose-round-lives = Vidas de cada um, 0 é sem limite; se vazio, 1, ou sem limite em nocautes, pintura e coroa
level-purpose-round-respawn = Segundos até voltar quem ainda tem vida
level-purpose-round-medals = Tempo em segundos para bronze, prata e ouro
level-purpose-round-hint = Aparece antes de a rodada começar
level-purpose-round-friendly_fire = Se explosões de aliados ferem; as suas sempre ferem
level-purpose-round-revenge = Se quem é eliminado anda pela borda lançando bombas
level-purpose-round-revenge_returns = Se um nocaute feito da borda põe você de volta
level-purpose-round-tie_break = Se no empate contam os nocautes e depois as caixas
level-purpose-round-sight = Casas que um time vê ao redor de seus membros e das chamas; 0 é tudo
level-purpose-level-seat = Ajustes de uma só vaga, no lugar dos das abas jogadores e bots
level-purpose-level-monsters = Monstros, um tipo em cada seção
level-purpose-level-events = Coisas que acontecem, uma em cada seção
level-purpose-seat-speed = Casas por segundo no início
level-purpose-seat-bombs = Bombas no início
level-purpose-seat-range = Casas que a explosão alcança, no início
level-purpose-seat-items = Itens no início
level-purpose-seat-character = Quem ocupa a vaga
level-purpose-seat-reaction = Segundos até este bot notar o que os outros fazem; se vazio, segue a dificuldade
level-purpose-seat-aggression = Multiplica o gosto deste bot por atacar; com 0, ele só abre caminho
level-purpose-seat-greed = Multiplica o gosto deste bot por caixas e itens
level-purpose-seat-caution = Multiplica o cuidado deste bot com armadilhas
level-purpose-monsters-kind = Qual monstro
level-purpose-monsters-count = Quantos a semente espalha, nunca perto de um spawn
level-purpose-monsters-at = Onde cada um começa, em vez de quantidade
level-purpose-monsters-speed = Casas por segundo, perseguindo ou não; se vazio, segue o tipo
level-purpose-monsters-hits = Explosões para derrotá-lo; se vazio, segue o tipo
level-purpose-monsters-phases = Com 2, o chefe fica furioso ao perder metade da resistência; se vazio, 1
level-purpose-monsters-facing = Para onde ele sai andando; se vazio, para baixo
level-purpose-monsters-drops = Um item que ele deixa
level-purpose-events-time = Gatilho: estes segundos de rodada se passaram
level-purpose-events-step = Gatilho: um jogador está em uma destas casas
level-purpose-events-blast = Gatilho: uma chama cobre uma destas casas
level-purpose-events-wave = Gatilho: o último monstro morreu este número de vezes
level-purpose-events-crates_left = Gatilho: resta no máximo este número de caixas
level-purpose-events-repeat = Segundos até poder acontecer de novo; se vazio, acontece uma vez
level-purpose-events-look = O que aparece nas casas de pisada ou explosão; se vazio, um botão
level-purpose-events-put = O que ele coloca no mapa
level-purpose-events-at = Onde ele coloca isso
level-purpose-events-count = Em quantas casas livres a semente coloca isso, em vez de local; se vazio, 1
level-purpose-events-say = Uma frase para os jogadores
level-purpose-events-range = Casas que a bomba acesa alcança; se vazio, como na aba jogadores
level-purpose-events-fuse = Segundos até a bomba acesa explodir; se vazio, como na aba bombas
level-purpose-events-speed = Casas por segundo do monstro, perseguindo ou não; se vazio, segue o tipo
level-purpose-events-hits = Explosões para derrotar o monstro; se vazio, segue o tipo
level-purpose-events-phases = Com 2, o chefe fica furioso ao perder metade da resistência; se vazio, 1
level-purpose-events-facing = Para onde o monstro sai andando; se vazio, para baixo
level-purpose-events-drops = Um item que o monstro deixa
level-purpose-pack-name = Aparece sobre o mapa da aventura
level-purpose-pack-description = Aparece ao lado do mapa
level-purpose-pack-author = Aparece com a descrição
level-purpose-pack-stages = Os níveis da aventura, em ordem
level-purpose-pack-secret = Se a última fase precisa ser liberada com joias e medalhas
level-purpose-pack-worlds = Os nomes dos mundos, em ordem
level-purpose-pack-opening = Aparece antes da primeira fase
level-purpose-pack-ending = Aparece quando a história acaba

## The list of replays

replays-title = Replays
replays-advice = Toda rodada que você joga é gravada aqui. Ficam as últimas { $count } e as que você guardar.
replays-reading = Lendo…
replays-when = { $day }/{ $month }/{ $year } { $time }
replays-details = { $when }, { $players ->
    [one] { $players } jogador
   *[other] { $players } jogadores
    }, { $length }
replays-unfinished = Inacabada
replays-unreadable = Este não pode ser lido
replays-keep = guardar
replays-kept = guardado
replays-best-run = recorde
replays-kept-as = Guardado de vez, como { $file }
replays-not-kept = Não foi possível guardar o replay: { $reason }
replays-unplayable = Esse replay não pode ser exibido: { $reason }

## Watching a replay

replays-seeking = buscando { $percent }%
replays-tick = tick { $number }
replays-hint-play = assistir
replays-hint-pause = pausar
replays-hint-again = rever
replays-hint-step = quadro
replays-hint-jump = { $seconds } s
replays-hint-speed = veloc. { $speed }
replays-hint-leave = sair

## How to play

help-heading = Como jogar
help-lesson-drop = Solte uma bomba. A explosão quebra caixas e detona outras bombas.
help-lesson-hide = Dobre uma esquina antes que ela exploda.
help-lesson-collect = As caixas escondem itens, que deixam você mais forte.
help-lesson-trap = Encurrale os rivais. Vence quem sobrar.
help-key-move = mover
help-key-bomb = bomba
help-key-item = usar item
help-key-pause = pausar
help-key-danger = ver perigo
help-key-plans = planos dos bots
help-key-frame-time = desempenho
help-key-fullscreen = tela cheia

## Help: items and ground

help-items = Itens e terreno
help-barrel-help = Explode ao ser atingido.

## Help: goals and mounts

help-goals = Objetivos/montarias
help-goal-survive = Perto do fim do tempo, as paredes se fecham.
help-goal-knockouts = Todos voltam. Nocautear a si mesmo ou um aliado tira um ponto.
help-goal-paint = A explosão pinta o que cobre, por cima de qualquer cor.
help-goal-crown = Quem a usa fica sem bombas, e qualquer golpe a derruba.
help-goal-holdout = Vence o time com mais gente viva. Sem rivais, basta resistir aos monstros.
help-mounts = Do ovo nasce uma montaria. Ela tem um truque e leva um golpe por você.

## Help: monsters

help-monsters = Monstros
help-monsters-advice = O toque deles fere, e uma explosão os derrota. Os cinco chefes exigem várias. Saia das casas vermelhas.

## Help: gates and keys

help-fixtures = Portões e chaves
help-gate-help = Uma parede, até que algo o abra.
help-switch-help = Pise nele para abrir os portões com o mesmo símbolo.
help-target = alvo
help-target-help = Um botão ativado por explosão.
help-door-key = chave
help-door-key-help = Abre a porta com fechadura da mesma cor.
help-sign-help = Pare nela para ler.
help-strongbox-help = Uma caixa que exige duas explosões.
help-mark = marca
help-mark-help = Algo cai aqui em dois segundos.

## Settings

settings-heading = Opções
settings-sound-and-picture = Som e imagem
settings-music = Música
settings-effects = Efeitos
settings-fullscreen = Tela cheia
settings-vsync = Vsync
settings-language = Idioma
settings-language-auto = automático
settings-controls = Comandos
settings-aids = Auxílios
settings-speed = Ritmo do jogo
settings-danger = Mostrar perigo
settings-shake = Tremor de tela
settings-flashes = Clarões
settings-rumble = Vibração

## Controls

settings-stick-advice = O analógico esquerdo sempre move você.
settings-keys-advice = No jogo solo, valem os dois grupos de teclas.
settings-reset = Redefinir
settings-press-button = aperte um botão…
settings-press-key = aperte uma tecla…
settings-reserved = O jogo já usa esse comando. Escolha outro.
settings-swapped = Já estava em uso. { $control } ({ $scheme }) agora é: { $key }
