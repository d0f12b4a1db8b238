### Model-made. No native speaker has read it.

## Common words

list-and = { $others }, { $last }
list-comma = { $earlier }, { $next }
two-sentences = { $first } { $second }
back = 뒤로
done = 완료
on = 켬
off = 끔
none = 없음
percent = { $number }%
ok = 확인
state-on = 켬
state-off = 끔
kept-as = { $file }에 보관했어요
hint-choose = 이동
hint-change = 변경
hint-select = 선택
hint-back = 뒤로
list-previous = 이전
list-more = 다음
list-position = { $total }개 중 { $first }~{ $last }

## Items

item-bomb = 폭탄
item-bomb-help = 폭탄을 하나 더 놓을 수 있어요.
item-range = 화력
item-range-help = 폭발이 한 칸 더 멀리 닿아요.
item-speed = 속도
item-speed-help = 더 빨리 달려요.
item-kick = 킥
item-kick-help = 폭탄 쪽으로 걸어가면 폭탄을 차요.
item-punch = 펀치
item-punch-help = 아이템 버튼으로 앞의 폭탄을 날려요.
item-punch-tip = 앞의 폭탄을 날려요.
item-pierce = 관통
item-pierce-help = 폭발이 상자를 뚫고 지나가요.
item-remote = 리모컨
item-remote-help = 아이템 버튼을 눌러야 폭탄이 터져요.
item-remote-tip = 눌러야 폭탄이 터져요.
item-shield = 보호막
item-shield-help = 공격을 한 번 막아 줘요.
item-skull = 해골
item-skull-help = 저주! 곧 풀리지만, 닿으면 옮아요.
item-needle = 바늘
item-needle-help = 아이템 버튼으로 물방울에서 한 번 탈출해요.
item-needle-tip = 물방울에서 한 번 탈출해요.
item-glove = 장갑
item-glove-help = 폭탄 버튼으로 발밑의 폭탄을 던져요.
item-glove-tip = 발밑의 폭탄을 던져요.
item-line = 줄폭탄
item-line-help = 내 폭탄 위에서 폭탄 버튼을 누르면 한 줄로 놓아요.
item-line-tip = 내 폭탄 위에서 누르면 한 줄로 놓아요.
item-jelly = 젤리
item-jelly-help = 발로 찬 폭탄이 튕겨 나와요.
item-ghost = 유령
item-ghost-help = 상자를 통과할 수 있어요.
item-blaze = 풀파워
item-blaze-help = 화력이 최대가 돼요.
item-egg = 알
item-egg-help = 한 번 대신 맞아 주는 탈것이 나와요.
item-gem = 보석
item-gem-help = 불타지 않는 보물. 스테이지에 기록돼요.

## Curses

curse-slow = 느림
curse-reversed = 조작 반전
curse-short_range = 화력 저하
curse-dropping = 폭탄 줄줄
curse-fast = 과속
curse-short_fuse = 짧은 심지
curse-no_bombs = 폭탄 금지
curse-swap = 위치 교환

## Mounts: animals to ride

mount-hopper = 깡충이
mount-hopper-help = 아이템 버튼으로 앞 칸을 뛰어넘어요.
mount-hopper-tip = 앞 칸을 뛰어넘어요.
mount-dasher = 쌩쌩이
mount-dasher-help = 아이템 버튼으로 곧장 돌진해요.
mount-dasher-tip = 곧장 돌진해요.
mount-muncher = 냠냠이
mount-muncher-help = 아이템 버튼으로 앞의 상자를 먹어요.
mount-muncher-tip = 앞의 상자를 먹어요.

## Ground

ground-floor = 바닥
ground-floor-help = 평범한 바닥이에요.
ground-ice = 얼음
ground-ice-help = 손을 떼도 계속 미끄러져요.
ground-belt = 벨트
ground-belt-help = 나와 폭탄을 실어 날라요.
ground-warp = 워프
ground-warp-help = 나와 걷어찬 폭탄을 짝 워프로 보내요.
ground-pit = 구덩이
ground-pit-help = 폭발만 건너가요. 폭탄은 빠져요.
ground-exit = 출구
ground-exit-help = 출구가 목표라면, 다른 목표를 마쳐야 열려요.
ground-crown = 왕관
ground-crown-help = 왕관이 목표일 때 왕관이 놓이는 곳이에요.

## Monsters

monster-blob = 슬라임
monster-blob-help = 떠돌다가 길이 막힐 때만 되돌아가요.
monster-beetle = 딱정벌레
monster-beetle-help = 벽을 왼쪽에 끼고 다녀요.
monster-hound = 사냥개
monster-hound-help = 가까이 가면 가장 빠른 길로 쫓아와요.
monster-wisp = 도깨비불
monster-wisp-help = 상자를 통과해 떠다녀요.
monster-chomper = 먹깨비
monster-chomper-help = 폭탄에 달려들어, 멈춰 서서 먹어요.
monster-turret = 포탑
monster-turret-help = 힘을 모았다가 일직선으로 쏴요.
monster-king = 슬라임 왕
monster-king-help = 내가 선 곳을 표시하고 덮쳐요.
monster-ram = 바위 숫양
monster-ram-help = 나와 일직선이 되면 돌진해요.
monster-drake = 드래곤
monster-drake-help = 날아다니며 불줄기를 뿜어요.
monster-yeti = 예티
monster-yeti-help = 땅을 내리쳐 고드름을 떨어뜨려요.
monster-crusher = 크러셔
monster-crusher-help = 피스톤을 들었다가 내리찍어요.

## Goals

goal-survive = 생존
goal-survive-orders = 마지막까지 살아남으세요
goal-survive-success = 마지막까지 살아남았어요!
goal-knockouts = 처치
goal-knockouts-orders = 가장 많이 처치하세요
goal-knockouts-success = 끝까지 해냈어요!
goal-paint = 색칠
goal-paint-orders = 가장 넓게 칠하세요
goal-paint-success = 바닥을 차지했어요!
goal-crown = 왕관
goal-crown-orders = 왕관을 가장 오래 쓰세요
goal-crown-success = 왕관을 차지했어요!
goal-holdout = 버티기
goal-holdout-orders = 끝날 때까지 버티세요
goal-holdout-success = 버텨 냈어요!
goal-crates = 상자
goal-crates-orders = 상자를 다 부수세요
goal-crates-success = 상자를 다 부쉈어요!
goal-monsters = 몬스터
goal-monsters-orders = 몬스터를 다 잡으세요
goal-monsters-success = 몬스터를 다 잡았어요!
goal-exit = 출구
goal-exit-orders = 출구로 가세요
goal-exit-success = 탈출 성공!
goal-crates-monsters-orders = 상자를 다 부수고 몬스터도 다 잡으세요
goal-crates-exit-orders = 상자를 다 부수고 출구로 가세요
goal-monsters-exit-orders = 몬스터를 다 잡고 출구로 가세요
goal-crates-monsters-exit-orders = 상자를 다 부수고 몬스터도 다 잡은 뒤 출구로 가세요

## Bots

difficulty-beginner = 입문
difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
difficulty-expert = 고수
style-trapper = 함정꾼
style-hunter = 사냥꾼
style-hoarder = 욕심쟁이

## Themes: the look of a level

theme-garden = 정원
theme-frost = 설원
theme-desert = 사막
theme-foundry = 제철소
theme-harbour = 항구

## Hats and medals

hat-straw = 밀짚모자
hat-bobble = 방울 모자
hat-explorer = 탐험 모자
hat-hard = 안전모
hat-pirate = 해적 모자
hat-tiara = 티아라
hat-party = 고깔모자
hat-propeller = 프로펠러 모자
hat-top = 신사 모자
hat-laurel = 월계관
medal-bronze = 동메달
medal-silver = 은메달
medal-gold = 금메달

## Other values of a level's settings

word-floor = 바닥
word-wall = 벽
word-gate = 문
word-crate = 상자
word-strongbox = 강철 상자
word-barrel = 화약통
word-lit_bomb = 불붙은 폭탄
word-switch = 스위치
word-key = 열쇠
word-sign = 표지판
word-up = 위
word-right = 오른쪽
word-down = 아래
word-left = 왼쪽
word-mirror = 거울
word-rotate = 회전
word-all = 모두
word-bombs = 폭탄만
word-die = 탈락
word-bubble = 물방울
word-score = 점수
word-none = 없음

## What became of a player

fate-blast = { $bomb ->
    [stray] { $name }, 주인 없는 폭탄에 당했어요
    [own] { $name }, 자기 폭탄에 당했어요
   *[other] { $name }, { $owner }의 폭탄에 당했어요
    }
fate-chain = { $bomb ->
    [stray] { $name }, { $by } 때문에 터진 주인 없는 폭탄에 당했어요
    [own] { $name }, { $by } 때문에 터진 자기 폭탄에 당했어요
   *[other] { $name }, { $by } 때문에 터진 { $owner }의 폭탄에 당했어요
    }
fate-bubble = { $bomb ->
    [stray] { $name }, 주인 없는 폭탄에 갇혔다가 { $by }의 손에 터졌어요
    [own] { $name }, 자기 폭탄에 갇혔다가 { $by }의 손에 터졌어요
   *[other] { $name }, { $owner }의 폭탄에 갇혔다가 { $by }의 손에 터졌어요
    }
fate-monster-bubble = { $monster ->
    [blob] { $name }, 슬라임 때문에 갇혔다가 { $by }의 손에 터졌어요
    [beetle] { $name }, 딱정벌레 때문에 갇혔다가 { $by }의 손에 터졌어요
    [hound] { $name }, 사냥개 때문에 갇혔다가 { $by }의 손에 터졌어요
    [wisp] { $name }, 도깨비불 때문에 갇혔다가 { $by }의 손에 터졌어요
    [chomper] { $name }, 먹깨비 때문에 갇혔다가 { $by }의 손에 터졌어요
    [turret] { $name }, 포탑 때문에 갇혔다가 { $by }의 손에 터졌어요
    [king] { $name }, 슬라임 왕 때문에 갇혔다가 { $by }의 손에 터졌어요
    [ram] { $name }, 바위 숫양 때문에 갇혔다가 { $by }의 손에 터졌어요
    [drake] { $name }, 드래곤 때문에 갇혔다가 { $by }의 손에 터졌어요
    [yeti] { $name }, 예티 때문에 갇혔다가 { $by }의 손에 터졌어요
   *[crusher] { $name }, 크러셔 때문에 갇혔다가 { $by }의 손에 터졌어요
    }
fate-monster = { $monster ->
    [blob] { $name }, 슬라임에게 당했어요
    [beetle] { $name }, 딱정벌레에게 당했어요
    [hound] { $name }, 사냥개에게 당했어요
    [wisp] { $name }, 도깨비불에게 당했어요
    [chomper] { $name }, 먹깨비에게 당했어요
    [turret] { $name }, 포탑에 당했어요
    [king] { $name }, 슬라임 왕에게 졌어요
    [ram] { $name }, 바위 숫양에게 졌어요
    [drake] { $name }, 드래곤에게 졌어요
    [yeti] { $name }, 예티에게 졌어요
   *[crusher] { $name }, 크러셔에게 졌어요
    }
fate-wall = { $name }, 벽에 깔렸어요
fate-forfeit = { $name }, 기권했어요

## Who won

verdict-round = { $names } 라운드 승리!
verdict-match = { $names } 경기 승리!
verdict-cup = { $names } 컵 우승!
verdict-draw = 무승부!
verdict-out-of-bombs = 폭탄 소진
verdict-time-up = 시간 종료: 무승부
verdict-nobody = 아무도 해내지 못했어요

## The sidebar

hud-overtime = 먼저 앞서면 승리
hud-target = { $score }점이면 승리
hud-first-to = { $count }선승제
hud-replay = 리플레이
hud-done = 완료!
hud-more-coming = 더 몰려와요
hud-monsters-left = 남은 몬스터 { $count }마리
hud-crates-left = 남은 상자 { $count }개
hud-monsters-and-crates-left = 몬스터 { $monsters }, 상자 { $crates } 남음
hud-seed = 시드 { $seed }
hud-menu = 메뉴
hud-pause = 일시정지
hud-danger = 위험
card-you = 나
card-idle = 가만히
card-simple = 단순
card-outside = 외부
card-back-in = 부활: { $seconds }
card-trapped = 갇힘: { $seconds }
card-cursed = { $curse }: { $seconds }

## Over the board

hud-you = 나
boss-enters = { $boss ->
    [king] 슬라임 왕
    [yeti] 예티
    [ram] 바위 숫양
    [crusher] 크러셔
   *[drake] 드래곤
    }
boss-furious = { $boss ->
    [king] 슬라임 왕이 분노했어요!
    [yeti] 예티가 분노했어요!
    [ram] 바위 숫양이 분노했어요!
    [crusher] 크러셔가 분노했어요!
   *[drake] 드래곤이 분노했어요!
    }
intent-wait = 대기
intent-flee = 도망
intent-dig = 뚫기
intent-collect = 수집
intent-hunt = 추격
intent-rescue = 구출
intent-retreat = 후퇴
intent-leave = 탈출
intent-paint = 색칠
intent-open = 열기
intent-explore = 탐색
hud-measuring = 측정 중…
hud-frame-time = { $rate } fps, 프레임당 { $frame } ms, 게임 시스템 p99 { $own } ms

## Notices

notice-level-mistake = 레벨 파일에 오류가 있어요. 고쳐서 저장하세요.
notice-language-mistake = 언어 파일에 오류가 있어요. 고쳐서 저장하세요.
notice-more-mistakes = … 외 { $count }개
notice-edit-outside = { $path } 파일을 편집하세요. 저장할 때마다 반영돼요
notice-no-editor = 편집기를 열 수 없어요({ $error }). 텍스트 편집기로 { $path } 파일을 여세요
notice-no-file-manager = 파일 관리자를 열 수 없어요({ $error }). 폴더 위치: { $path }

## What the computer lacks

lack-graphics = 그래픽 카드 없이 실행 중이라 느려요: { $remedy }
lack-graphics-remedy = { $system ->
    [windows] 그래픽 카드 제조사(AMD, Intel, NVIDIA)의 최신 드라이버를 설치하세요
    [macos] Metal을 지원하는 Mac이 필요해요. macOS를 업데이트하세요
   *[linux] 그래픽 드라이버를 설치하세요. NVIDIA는 자체 드라이버, AMD와 Intel은 Mesa의 Vulkan 드라이버예요
    }
lack-sound = 소리 장치가 없어요: { $remedy }
lack-sound-remedy = { $system ->
    [windows] 설정 > 시스템 > 소리에서 출력 장치를 고르세요
    [macos] 시스템 설정 > 사운드에서 출력 장치를 고르세요
   *[linux] 장치를 연결하세요. PipeWire나 PulseAudio를 쓴다면 ALSA 플러그인을 설치하세요
    }

## When the game cannot go on

crash-stopped = 게임이 중단됐어요: { $cause }
crash-no-display = 창을 열 디스플레이가 없어요. 데스크톱에서 실행하거나, 화면이 필요 없는 명령을 `blastmaze --help`에서 확인하세요
crash-no-keyboard = 키보드 라이브러리가 없어요. libxkbcommon-x11을 설치하세요(Debian, Ubuntu: libxkbcommon-x11-0)
crash-no-driver = 쓸 수 있는 그래픽 드라이버가 없어요. { $remedy }
crash-logged = { $message }. 자세한 내용: { $path }
crash-not-logged = { $message }. 로그를 남기지 못했어요: { $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] 설정 파일을 읽을 수 없어 그대로 뒀어요: { $error }
    [progress] 진행 상황 파일을 읽을 수 없어 그대로 뒀어요: { $error }
   *[runs] 무한 모드 파일을 읽을 수 없어 그대로 뒀어요: { $error }
    }
file-unwritable = { $file ->
    [settings] 설정 파일을 저장할 수 없어요: { $error }
    [progress] 진행 상황 파일을 저장할 수 없어요: { $error }
   *[runs] 무한 모드 파일을 저장할 수 없어요: { $error }
    }
file-newer = { $file ->
    [settings] 더 새로운 Blastmaze의 설정 파일이라 그대로 뒀어요
    [progress] 더 새로운 Blastmaze의 진행 상황 파일이라 그대로 뒀어요
   *[runs] 더 새로운 Blastmaze의 무한 모드 파일이라 그대로 뒀어요
    }
file-damaged = { $file ->
    [settings] 설정 파일이 손상됐어요({ $error }). { $path }에 보관했어요
    [progress] 진행 상황 파일이 손상됐어요({ $error }). { $path }에 보관했어요
   *[runs] 무한 모드 파일이 손상됐어요({ $error }). { $path }에 보관했어요
    }
file-too-large = 최대 크기인 { $most } MiB를 넘어요
file-not-utf8 = UTF-8 텍스트가 아니에요. 인코딩을 UTF-8로 해서 다시 저장하세요
file-not-object = JSON 객체가 아니에요
file-read-only = 읽기 전용이에요
file-in-zip = zip 안에 있어요
file-is-zip = 레벨이 아니라 zip이에요. `blastmaze levels NAME.zip` 명령으로 안의 레벨을 볼 수 있어요
zip-too-large = 팩은 파일 { $files }개, 모두 합쳐 { $size } MiB까지예요
zip-damaged = zip이 손상됐거나 끝까지 복사되지 않았어요({ $reason })
zip-wrong-size = 파일 크기가 기록과 달라요
zip-no-such-file = zip에 그 파일이 없어요
zip-name-twice = zip에 이름이 같은 파일이 두 개 있어요: "{ $name }"
zip-name-leads-out = zip 바깥을 가리키는 이름이 있어요: "{ $name }"
zip-has-password = zip에 암호가 있어요. 압축을 풀고 그 폴더를 쓰세요
zip-not-deflate = zip이 Deflate 방식이 아니에요. 압축을 풀고 그 폴더를 쓰세요
zip-no-levels = zip에 .toml 레벨이 없어요
zip-several-packs = zip에 팩이 여러 개 있어요. 압축을 풀고 각 폴더를 쓰세요
zip-empty-pack = 팩에 .toml 레벨이 없어요
zip-linked-stage = 링크 대신 파일 자체를 넣으세요: "{ $name }"
zip-bad-name = zip에서는 이름에 : 또는 \ 기호를 쓸 수 없어요. 이름을 바꾸세요: { $name }
file-defaults-in-use = { $trouble }. 기본값을 사용해요.
file-salvaged = { $file }: { $flaws }. 나머지는 그대로 사용해요.
flaw-list = { $earlier }, { $next }
flaw-more = 그 외 { $count }개
flaw-unknown = `{ $name }` 항목은 없어요
flaw-refused = `{ $name }`에 { $value } 값은 쓸 수 없어요(가능한 값: { $allowed })
allowed-object = { "{ }" } 안에 쓴 이름과 값
allowed-list = { $count }개짜리 목록
allowed-whole = 정수
allowed-positive = 0보다 큰 정수
allowed-switch = true 또는 false
allowed-switch-or-null = true, false 또는 null
allowed-challenge = "auto", "level" 또는 봇 난이도
allowed-difficulty = 봇 난이도
allowed-items = 아이템 이름마다 true 또는 false
allowed-level = 레벨 이름
allowed-language = "auto" 또는 "de" 같은 언어 태그
allowed-difficulties = 봇 난이도 목록
allowed-names = 이름 목록
allowed-hardest = "hard" 같은 봇 난이도
allowed-key = "KeyW" 같은 미사용 키
allowed-button = "South" 같은 미사용 버튼
allowed-one-of = { $words } 중 하나
allowed-range = { $least }~{ $most } 사이의 정수
allowed-letters = 최대 { $count }자
allowed-null-or-whole = null 또는 { $most } 이하의 정수
allowed-seats = `file`, `chosen`에 각각 자리 8개
allowed-teams = `file`, `chosen`에 각각 0~{ $most } 사이의 팀 번호 8개
allowed-wins = `file`, `chosen`에 각각 1~{ $most }

## Keys and buttons

binding-up = 위
binding-left = 왼쪽
binding-down = 아래
binding-right = 오른쪽
binding-bomb = 폭탄
binding-item = 아이템
binding-keyboard = 키보드 { $number }
binding-gamepad = 게임패드
binding-stick = 스틱/십자키
key-left = 왼쪽 { $key }
key-right = 오른쪽 { $key }
key-keypad = 숫자패드 { $key }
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
binding-bottom-button = 아래쪽 버튼
binding-right-button = 오른쪽 버튼
binding-left-button = 왼쪽 버튼
binding-top-button = 위쪽 버튼

## Why these players cannot play this level

lineup-too-many = 플레이어가 { $players }명인데, 최대 인원은 { $most }명이에요
lineup-too-few-spawns = 플레이어가 { $players }명인데, 레벨의 시작점은 { $spawns }개뿐이에요
lineup-absent-seat = 레벨의 팀에 { $seat }번 자리가 있는데, 플레이어는 { $players }명뿐이에요

## Why a replay cannot be played

bad-replay-not-one = Blastmaze 리플레이가 아니에요
bad-replay-newer = { $part ->
    [rules] 더 새로운 Blastmaze(규칙 버전 { $version })에서 녹화되어 게임 업데이트가 필요해요
   *[format] 더 새로운 Blastmaze(형식 버전 { $version })에서 녹화되어 게임 업데이트가 필요해요
    }
bad-replay-needs = 더 새로운 Blastmaze의 `{ $addition }` 기능을 써서 게임 업데이트가 필요해요
bad-replay-altered = 파일이 잘리거나 바뀌어 손상됐어요
bad-replay-damaged = 파일이 손상됐어요: { $details }
bad-replay-diverged = 녹화된 대로 재생되지 않아요: { $tick }틱의 체크섬이 달라요

## A level's own picture and music

own-art-unused = { $path } 파일을 쓸 수 없어요: { $problem }. { $width }×{ $height } 픽셀 PNG여야 해요. `blastmaze new mine.theme.png --sheet garden` 명령으로 밑그림을 만들 수 있어요
own-art-damaged = 손상됐거나 PNG가 아니에요({ $error })
own-art-size = 크기가 { $width }×{ $height } 픽셀이에요
own-art-opaque = { $path }에 투명 영역이 없어 배경을 잘라 냈어요. 가장자리가 거칠어지니 투명 배경으로 저장하세요
own-music-unused = { $path } 파일을 쓸 수 없어요: { $problem }. 음악은 { $minutes }분, { $size } MiB 이하의 모노 또는 스테레오 Ogg Vorbis여야 해요
own-music-damaged = 손상됐거나 Ogg Vorbis가 아니에요({ $error })
own-music-silent = 소리가 없어요
own-music-missing = 일부가 빠져 있어요
own-music-long = 너무 길어요
own-music-rate = 샘플 레이트가 { $rate } Hz를 넘어요
own-music-channels = 채널이 { $count }개예요

## The title

title-quit = 종료

## A file that is dropped on the window

drop-unknown = { $file }: 레벨, 팩 폴더나 zip, 리플레이가 아니에요
drop-save-first = 레벨을 저장하거나 에디터를 나간 뒤 다시 끌어다 놓으세요
drop-leave-room-first = 방을 나간 뒤 다시 끌어다 놓으세요
drop-not-opened = { $file } 열기 실패: { $reason }
drop-no-levels = 안에 .toml 레벨이 없어요
drop-offer = { $file } 사본을 보관할까요?
drop-keep = 보관
drop-decline = 아니요
drop-not-kept = 보관하지 못했어요: { $reason }

## Setting up a match

setup-play = 플레이
setup-start = 시작
setup-close-room = 방 닫기
setup-bots = 봇
setup-bots-auto = 자동: { $difficulty }
setup-bots-as-level = 레벨 설정대로
setup-teams = 팀
setup-teams-even = { $size } 대 { $size }
setup-teams-together = 모두 한 팀
setup-teams-as-seated = 자리별로
setup-first-to = { $wins }선승제
setup-cup-first-to = { $levels }레벨 컵, { $wins }선승제
setup-items = 아이템
setup-invite = 친구 초대
setup-guests = 손님 { $count }명
setup-guests-locked = 손님 { $count }명, 잠김
setup-hardest-beaten = 이겨 본 최고 난이도: { $difficulty }
setup-none-beaten = 아직 봇을 이긴 기록 없음
setup-description-by = { $description } 제작: { $author }
setup-cannot-start = 시작 불가: { $reason }
setup-seed-too-large = 시드는 { $most } 이하여야 해요
setup-level-mistake = 레벨에 오류가 있어요. ‘레벨 제작자용’에서 편집해 확인하세요
setup-join-gamepad = 게임패드로 참가
setup-join-keyboard = 키보드로 참가
setup-pick-character = 캐릭터 선택

## Choosing a level

setup-levels-arenas = 경기장
setup-levels-yours = 내 레벨
setup-levels-page = { $pack } ({ $page }/{ $pages })
setup-levels-random = 랜덤
setup-levels-next-pack = 다음 팩
setup-levels-mistake = 레벨에 오류가 있어요. 선택해서 확인하세요.

## Seats

setup-seats = 자리와 이름
setup-seats-advice = 자리를 골라 이름, 캐릭터, 팀, 핸디캡을 정하세요
setup-seat-empty = 빈자리
setup-seat-fixed-bot = 항상 { $difficulty }
setup-seat-bot = { $style }, { $difficulty }
setup-seat-keys = { $keys } 키
setup-seat-gamepad = 게임패드
setup-seat-join = 눌러서 참가
setup-seat-heading = { $number }번 자리
setup-seat-name = 이름
setup-seat-character = 캐릭터
setup-seat-team = 팀
setup-seat-handicap = 핸디캡
setup-seat-hat = 모자
setup-seat-style = 성향: { $style }
setup-team-red = 빨강
setup-team-blue = 파랑
setup-team-yellow = 노랑
setup-team-green = 초록
setup-handicap-slowed = 느린 발
setup-handicap-boosted = + 폭탄, 화력
setup-handicap-shielded = + 폭탄, 화력, 보호막

## Rules and cup

setup-rules = 규칙과 컵
setup-rules-changed = * 표시는 내가 바꾼 규칙이에요.
setup-rule-wins = 필요 승수
setup-rule-wins-help = 먼저 이만큼 이기면 경기에서 승리해요.
setup-rule-cup = 컵
setup-rule-cup-help = 이 레벨 다음은 랜덤이에요. 이긴 라운드를 모두 합산해요.
setup-rule-cup-levels = 레벨 { $count }개
setup-rule-time = 시간
setup-rule-time-help = 라운드의 제한 시간이에요.
setup-rule-time-unlimited = 무제한
setup-rule-lives = 목숨
setup-rule-lives-help = 목숨이 남아 있으면 부활해요.
setup-rule-lives-unlimited = 무제한
setup-rule-items = 아이템
setup-rule-items-help = 아이템이 든 상자의 비율이에요.
setup-rule-items-share = 상자의 { $percent }%
setup-rule-bubbles = 물방울
setup-rule-bubbles-help = 폭발에 맞으면 갇히고, 팀원이 구해 줄 수 있어요.
setup-rule-friendly-fire = 아군 피해
setup-rule-friendly-fire-help = 끄면 팀원의 폭발에 맞지 않아요.
setup-rule-revenge = 복수
setup-rule-revenge-help = 탈락하면 가장자리를 돌며 폭탄을 던져요.
setup-rule-tie-break = 판정승
setup-rule-tie-break-help = 비기면 처치 수, 상자 수 순으로 승자를 가려요.
setup-rule-seed = 시드
setup-rule-seed-help = 시드를 입력하면 매 라운드 그 맵이 나와요.

## Items in play

setup-items-heading = 등장 아이템
setup-items-changed = * 표시는 내가 바꾼 아이템이에요.

## For level makers

setup-makers = 레벨 제작자용
setup-makers-edit = 이 레벨 편집
setup-makers-edit-text = 텍스트 편집기로 편집
setup-makers-reset = 레벨의 원래 설정 사용
setup-makers-not-copied = 레벨을 복사하지 못했어요: { $reason }

## A match: before a round

battle-own-lives = 목숨은 { $count }개예요
battle-everyones-lives = 목숨은 각자 { $count }개예요
battle-bubbles = 폭발에 맞으면 물방울에 갇혀요. 팀원이 닿거나 바늘을 쓰면 풀려나고, 상대가 닿으면 터져요.
battle-cup-level = 컵 레벨 { $number }/{ $levels }
battle-cup-decider = 결정전: 우승이 걸린 단판 승부
battle-no-players = 모든 자리가 비어 있어요
battle-needs-gamepad = { $seat }번 자리에 게임패드가 필요해요. 패드 버튼을 누르세요

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = 시작
battle-hint-new-map = 새 맵
battle-hint-move = 이동
battle-hint-bomb = 폭탄
battle-hint-use-item = 아이템
battle-hint-skip = 넘기기
battle-hint-skip-to-result = 결과 바로 보기
battle-hint-restart = 재시작
battle-hint-go-on = 계속
battle-hint-plans = 봇의 계획
battle-hint-ride = 가장자리 이동
battle-hint-lob-far = 멀리 투척
battle-hint-lob-near = 가까이 투척

## A match: banners of one line

battle-go = 시작!
battle-ghost = 동료의 유령에 닿으면 되살릴 수 있어요
battle-crown-tip = 도망쳐요! 왕관을 쓰면 폭탄을 못 놓아요.
battle-overtime = 연장전! 먼저 앞서면 승리
battle-hurry = 서둘러요! 벽이 좁혀 와요
battle-skipping = 빨리 감는 중…
battle-slow-motion = 슬로 모션
battle-reconnecting = 연결이 끊겼어요. 방장에게 다시 연결 중…
battle-next-round-seat = 빈자리가 있으면 다음 라운드부터 참가해요

## A match: the pause menu

battle-paused = 일시정지
battle-not-paused = 경기 진행 중
battle-resume = 계속하기
battle-skip-to-result = 결과 바로 보기
battle-restart-round = 라운드 재시작  (R)
battle-new-map = 새 맵  (N)
battle-edit-level = 이 레벨 편집
battle-help = 게임 방법
battle-settings = 설정
battle-leave = 나가기
battle-leave-match = 경기 나가기
battle-end-match = 경기 끝내기
battle-level-file = 레벨 파일: { $file }
battle-seed = 이 맵의 시드: { $seed }
battle-unplugged = { $seat }번 자리({ $name })의 게임패드 연결이 끊겼어요. 계속하려면 연결하세요.

## A match: when its level's file is saved

battle-reloaded = 다시 불러옴: { $changes }
battle-mended = 다시 불러옴: 오류 해결
battle-host-changed = 방장이 변경함: { $changes }
battle-level-unfit = { $file } 파일은 이 경기에 맞지 않아요: { $reason }
battle-bots-overruled = 파일의 [bots] 대신 --bot 옵션이 적용돼요
change-removed = { $key } 삭제
change-redrawn = { $key } 다시 그림
change-rewritten = { $key } 다시 씀
change-other = { $key } 변경
change-weight = { $item } 가중치
battle-bot-forfeits = { $seat }번 자리의 `{ $command }` 기권: { $reason }

## A match: after a round

battle-medal = { $medal }, 기록 { $time }
battle-wins-of = { $wins }/{ $needed }승
battle-next-round-coming = 곧 다음 라운드가 시작돼요
battle-replay-not-saved = 이번 라운드의 리플레이를 저장하지 못했어요: { $reason }

## A match: the results

battle-cup-tied = 공동 선두예요!
battle-cup-so-far = 컵 중간 순위 (레벨 { $played }/{ $levels })
battle-next-difficulty = 다음 봇 난이도: { $difficulty }
battle-host-chooses = 다음 경기는 방장이 정해요
battle-rematch = 재대결
battle-next-level = 다음 레벨
battle-play-decider = 결정전 시작
battle-another-cup = 새 컵
battle-harder-bots = 더 강한 봇
battle-easier-bots = 더 약한 봇
battle-to-setup = 경기 설정
battle-watch-replay = 리플레이
battle-to-title = 타이틀

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = 폭탄왕
battle-knock-outs = 처치 { $count }회
battle-award-crates = 파괴왕
battle-crates = 상자 { $count }개
battle-award-own-goals = 덜렁이
battle-own-goals = 자폭 { $count }회
battle-award-items = 수집왕
battle-items = 아이템 { $count }개
battle-award-steps = 산책왕
battle-steps = { $count }걸음

## Play together

together-title = 함께 플레이
together-join-room = 방 참가
together-host-nearby = 이 네트워크에 방 열기
together-host-online = 인터넷에 방 열기
together-your-name = 내 이름
together-contacts-public-relays = iroh의 공개 중계 서버(iroh.link), 내 네임 서버, 손님들의 컴퓨터에 접속해요.
together-contacts-own-relay = { $relay }, 내 네임 서버, 손님들의 컴퓨터에 접속해요.

## Joining a room

together-nearby = 주변
together-looking = 이 네트워크에서 방을 찾는 중…
together-cannot-look = 방을 검색할 수 없어요: { $reason }
together-by-invitation = 초대장으로
together-paste = 붙여넣기
together-join = 참가
together-paste-advice = 방장이 보내 준 초대장을 붙여 넣으세요.
together-nothing-to-paste = 붙여 넣을 텍스트가 없어요
together-room-is-local = 로컬 네트워크에 있는 방이에요.
together-contacts-relay = 중계 서버 { $relay }, 내 네임 서버, 방장의 컴퓨터에 접속해요.
together-contacts-host = 인터넷으로 방장의 컴퓨터에 접속해요.
together-not-an-invitation = 초대장이 아니에요. 초대장은 "blastmaze"로 시작해요.
together-invitation-altered = 초대장이 잘렸거나 바뀌었어요. 전체를 다시 복사하세요.

## A guest's lobby

together-rules = { $orders }. { $wins }선승제예요.
together-cup-rules = { $orders }. { $levels }레벨 컵, { $wins }선승제예요.
together-character = 캐릭터
together-player = 플레이어 { $number }
together-taking-part = 참여 방식
together-playing = 플레이
together-watching = 관전
together-who-is-here = 참가자 목록
together-keep-level = 이 레벨 보관
together-leave-room = 방 나가기
together-you = 나, { $link }
together-calling = 방장에게 연결 중…
together-no-seat = 빈자리가 없어 관전하게 돼요
together-host-will-start = 방장이 경기를 시작할 거예요
together-friend-joins = 옆의 친구는 게임패드 버튼으로 참가해요
together-friend-joins-with-key = 옆의 친구는 { $key } 키나 게임패드 버튼으로 참가해요
together-level-not-stored = 방장의 레벨을 저장하지 못했어요: { $reason }
together-no-level = 방장이 보낸 레벨 중 보관할 것이 없어요
together-level-kept-already = 이미 보관한 레벨이에요
together-level-not-kept = 레벨을 보관하지 못했어요: { $reason }

## Who is in the room

together-room = 방 정보
together-room-of = { $name }의 방
together-unnamed-room = Blastmaze 방
together-copy-invitation = 초대장 복사
together-invitation-advice = 친구가 ‘함께 플레이’의 ‘방 참가’에 붙여 넣으면 돼요.
together-copied = 초대장을 복사했어요
together-not-copied = 복사하지 못했어요: { $reason }
together-still-opening = 방을 여는 중이에요. 잠시 후 다시 해 보세요
together-listed = 주변에 공개
together-locked = 잠금
together-yes = 예
together-no = 아니요
together-put-out = 내보내기
together-unnamed-host = 방장
together-unnamed-guest = 손님 { $number }
together-players = { $count }명
together-link-away = 부재중
together-link-left = 나감
together-link-host = 방장
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }, 손실 { $percent }%
together-joined = { $name } 님이 들어왔어요
together-left = { $name } 님이 나갔어요
together-left-seat = { $name } 님이 나가서 봇이 자리를 맡았어요
together-stand-in = { $name } 님 대신 봇이 플레이해요
together-plays-again = { $name } 님이 돌아왔어요

## Leaving a room

together-close-question = 방을 닫을까요?
together-close-consequence = 방에 있는 모두가 나가게 돼요.
together-keep-open = 열어 두기
together-close = 닫기
together-leave-question = 방을 나갈까요?
together-leave-consequence = 남은 사람들은 계속 플레이해요.
together-stay = 남기
together-leave = 나가기
together-see-replays = 지난 경기는 ‘리플레이’에 있어요.
together-room-closed = 방장이 방을 닫았어요.
together-uninvited = 더는 쓸 수 없는 초대장이에요. 방장에게 새로 받으세요.
together-room-locked = 방이 잠겨 있어요.
together-room-full = 방이 가득 찼어요.
together-were-put-out = 방장이 나를 방에서 내보냈어요.
together-host-newer = 방장의 Blastmaze가 더 최신이에요. 내 게임을 업데이트하세요.
together-host-older = 방장의 Blastmaze가 구버전이에요. 방장이 업데이트해야 해요.
together-unplayable = 방장의 라운드를 여기서 실행할 수 없어요: { $reason }
together-unreachable = 방장이 응답하지 않아요. 방이 닫혔거나 여기서 연결할 수 없는 것 같아요.
together-host-lost = 방장이 나갔거나 연결이 끊겼어요.

## Trouble with the network

together-were-dropped = 내 게임이 보낸 데이터 때문에 방장이 연결을 끊었어요. { $violation }
together-bad-host = 방장의 게임이 보낸 데이터 때문에 방을 나왔어요. { $violation }
together-guest-dropped = { $name }의 게임이 보낸 데이터 때문에 연결을 끊었어요. { $violation }
together-guest-complained = 내 게임이 보낸 데이터 때문에 { $name } 님이 나갔어요. { $violation }
together-violation-nonsense = 해석할 수 없는 메시지였어요.
together-violation-too-large = 메시지가 너무 컸어요.
together-violation-too-fast = 메시지가 너무 빨리 왔어요.
together-violation-wrong-seat = 다른 사람 자리의 입력이었어요.
together-no-relay = 중계 서버가 응답하지 않아 로컬 네트워크에서만 방에 들어올 수 있어요.
together-not-listed = 방을 주변에 공개할 수 없어요: { $reason }
together-no-network = 네트워크를 사용할 수 없어요: { $reason }
together-not-built-in = 네트워크 플레이 없이 빌드된 게임이에요. 기본 기능을 넣어 다시 빌드하세요.
together-port-unusable = { $port }번 포트를 열 수 없어요: { $reason }
together-bad-relay = 중계 서버 URL은 https://relay.example.org 같은 형식이에요
together-no-ipv4 = IPv4 소켓이 없어요
together-only-loopback = 루프백만 허용되는데, 방이 다른 곳에 있어요
together-bad-switch = { $variable } 값은 `loopback`으로 하거나 설정하지 않아야 해요

## Adventures and endless runs alike

quest-one-player = 1인 플레이
quest-two-on-keys = 2인: 키보드
quest-two-on-keys-and-pad = 2인: 키보드+패드
quest-two-on-pads = 2인: 패드
quest-try-again = 다시 도전
quest-both-fates = { $first }. { $second }
quest-beaten = { $name }에게 선수를 빼앗겼어요
quest-out-of-bombs = 폭탄이 다 떨어졌어요
quest-tie = 비겼어요
quest-out-of-time = 시간이 다 됐어요
quest-finished = 클리어
quest-your-way = 내 경로: { $count }걸음
quest-shortest-way = 최단 경로: { $count }걸음

## The adventure's map

adventure-title = 모험
adventure-story = 이야기
adventure-another = 다른 모험
adventure-relaxed-on = 여유 모드: 켬
adventure-relaxed-off = 여유 모드: 끔
adventure-relaxed-about = 여유 모드에서는 보호막 2개와 두 배의 시간을 받고, 다섯 번 실패한 스테이지를 건너뛸 수 있어요.
adventure-author = 제작: { $name }
adventure-world-garden = 정원
adventure-world-snows = 설원
adventure-world-sands = 사막
adventure-world-foundry = 제철소
adventure-world-harbour = 항구
adventure-world-island = 섬
adventure-locked = 앞의 스테이지부터 클리어하세요
adventure-secret-price = 보석 { $gems }개와 메달 { $medals }개를 모으면 열려요. 내 보석: { $your_gems }개, 내 메달: { $your_medals }개
adventure-broken = 파일이 없거나 오류가 있어요. 선택해서 확인하세요.
adventure-best = 최고: { $time }
adventure-passed-before = 바뀌기 전에 클리어함
adventure-skipped = 건너뜀
adventure-not-finished = 아직 클리어 전
adventure-old-best = 이전 버전: { $time }
adventure-runs-not-copied = 최고 기록 리플레이는 함께 복사하지 못했어요: { $error }

## The story

story-page = { $number }/{ $count }
story-next = 다음
story-skip = 넘기기

## After a stage

stage-best-time = 최고 기록 달성!
stage-your-best = 내 최고 기록: { $time }
stage-world-clear = { $world }의 길이 뚫렸어요!
stage-stuck = 막혔나요? 지도에서 ‘여유 모드’를 켜면 보호막을 받고 이 스테이지도 건너뛸 수 있어요.
stage-next = 다음 스테이지
stage-the-end = 엔딩
stage-skip = 건너뛰기
stage-best-run = 최고 기록
stage-map = 지도
stage-run-not-kept = 최고 기록 리플레이를 보관하지 못했어요: { $error }
stage-run-not-played = 최고 기록 리플레이를 재생할 수 없어요: { $error }

## The end of an adventure

adventure-end-title = { $name }: 끝
adventure-nearly-end-title = { $name }: 아직 끝이 아니에요
adventure-slipped-past = 마지막 스테이지를 슬쩍 지나쳤네요. 거기서 이겨야 이야기가 끝나요.
adventure-island-shut = 길이 끝나는 곳 너머에 섬이 하나 있어요. { $price }.
adventure-island-open = 길이 끝나는 곳 너머에 섬이 하나 있어요. 이제 갈 수 있어요.
adventure-come-through = 마지막 스테이지를 통과했어요.
adventure-stages-finished = 스테이지 { $count }개 중 { $finished }개 클리어, 최고 기록 합계 { $time }
adventure-back-to-map = 지도로 돌아가기

## Hats

hats-title = 모자
hats-about = 한 모험에서 모은 보석과 메달로 얻고, 어디서나 쓸 수 있어요.
hats-for = 쓸 사람
hats-none = 모자 없음
hats-new = 새 모자: { $hat }! 지도에서 바꿔 써 보세요.
hats-earned = 새 모자를 { $count }개 얻었어요
hats-gems = 보석 { $count }개
hats-gems-so-far = 보석 { $won }/{ $count }개
hats-medals = 메달 { $count }개
hats-medals-so-far = 메달 { $won }/{ $count }개
hats-golds = 금메달 { $count }개
hats-golds-so-far = 금메달 { $won }/{ $count }개

## Endless runs

endless-title = 무한 모드
endless-about = 최대한 깊이 내려가세요. 한 층을 깰 때마다 강화를 고르고, 네 층마다 보스를 만나요.
endless-floor-name = { $floor }층: { $name }
endless-start = 도전 시작
endless-go-on = 도전 이어 하기: { $floor }층
endless-go-on-daily = { $date } 도전 이어 하기: { $floor }층
endless-daily = 일일 도전: { $date }
endless-date = { $month }월 { $day }일
endless-replaces = 새 도전은 저장된 같은 종류의 도전을 덮어써요.
endless-your-best = 내 최고 기록: { $record }
endless-todays-best = 오늘 최고 기록: { $record }
endless-record-none = 아직 없음
endless-record-floor = { $floor }층
endless-record = { $floor }층, { $points }점
endless-streak = { $days }일 연속 도전
endless-copy = 내 결과 복사
endless-share = Blastmaze 일일 도전 { $date }: { $floor }층, { $points }점
endless-share-streak = Blastmaze 일일 도전 { $date }: { $floor }층, { $points }점, { $days }일 연속
endless-copied = 복사됨: { $line }
endless-not-copied = 복사하지 못했어요: { $error }
endless-sound-run = 게임이 저장한 그대로의 도전 기록

## After a floor

endless-cleared = { $floor }층 클리어
endless-score = { $points }점
endless-gain-floor = 층 +{ $points }
endless-gain-monsters = 몬스터 +{ $points }
endless-gain-gem = 보석 +{ $points }
endless-gain-speed = 시간 +{ $points }
endless-choose = 가지고 내려갈 것을 하나 고르세요
endless-choose-before-boss = 하나 고르세요. 다음 층에 보스가 기다려요!
endless-gem-help = { $points }점을 얻어요.
endless-save-and-leave = 저장 후 나가기
endless-run-ends = { $floor }층에서 도전 종료
endless-score-to-beat = 내 최고 점수: { $points }점
endless-best-score = 최고 점수 달성!
endless-leave = 나가기

## The workshop: its list of levels

editor-workshop = 공방
editor-about-levels = 레벨은 텍스트 파일, 팩은 레벨을 모은 폴더예요. 기본 제공된 것은 사본으로 편집해요.
editor-pack-of = 팩, 레벨 { $count }개
editor-bundled-pack-of = 기본 팩, 레벨 { $count }개
editor-zipped-pack-of = zip 팩, 레벨 { $count }개
editor-unsaved-remark = 지난번에 저장 안 함: 이어 하기
editor-copy-remark = 사본으로 시작
editor-new-level = 새 레벨
editor-new-pack = 새 팩
editor-open-folder = 폴더 열기
editor-deleted-levels = 삭제한 레벨
editor-manage-advice = ‘관리’나 M 키로 레벨의 이름을 바꾸거나 복제, 삭제, 이동할 수 있어요.
editor-drop-advice = 다른 곳의 파일이나 폴더는 여기에 끌어다 놓으세요.
editor-pack-not-made = 팩을 만들지 못했어요: { $reason }
editor-level-has-mistake = 레벨에 오류가 있어요. 열어서 확인하세요.

## The workshop: managing a level

editor-manage = 관리
editor-rename = 이름 변경
editor-rename-help = 레벨의 새 이름이에요. 파일 이름도 함께 바뀌어요.
editor-level-stays = 원본은 그대로 두고 사본을 만들어요.
editor-duplicate = 복제
editor-add-to-pack = 팩에 추가
editor-delete = 삭제
editor-a-new-pack = 새 팩
editor-not-done = 처리하지 못했어요: { $reason }
editor-renamed = 이름을 바꿨어요. 파일: { $file }
editor-copied-to = { $file }에 복사했어요
editor-deleted = { $level } 삭제됨. 되돌리려면 공방에서 ‘삭제한 레벨’을 고르세요
editor-now-in-pack = { $level } 레벨을 { $pack }에 넣었어요
editor-name-needs-letter = 이름에 글자나 숫자가 있어야 해요
editor-deleted-none = 비어 있어요. 삭제한 레벨은 여기에 보관돼요.
editor-deleted-advice = 고르면 원래 위치로 복원돼요. 최근 것이 맨 위예요.
editor-bring-back = 복원하기
editor-brought-back = 복원했어요: { $file }
editor-not-brought-back = 복원하지 못했어요: { $reason }

## The workshop: a pack

editor-pack = 팩
editor-add-stage = 스테이지 추가
editor-edit-copy = 사본 편집
editor-play = 플레이
editor-save-zip = zip으로 저장
editor-pack-advice = 좌우로 스테이지 순서를 바꿔요. 맨 끝을 넘기면 일반 레벨이 돼요.
editor-pack-stays = 이 팩은 바꿀 수 없어요.
editor-no-stage = 일반 레벨
editor-stage-number = 스테이지 { $number }
editor-stage-not-added = 스테이지를 추가하지 못했어요: { $reason }
editor-your-copy = { $folder }에 있는 내 사본이에요
editor-not-copied = 복사하지 못했어요: { $reason }
editor-add-stage-first = 스테이지부터 추가하세요
editor-pack-not-editable = 기본 팩과 zip 팩은 바꿀 수 없어요. 사본을 편집하세요
editor-new-level-name = 내 레벨
editor-new-pack-name = 내 팩
editor-new-stage-name = 스테이지 { $number }
editor-new-sign-words = 표지판이에요.
editor-own-version-name = 내 { $name }
editor-copy-name = { $name } 사본
editor-too-many-stages = 팩의 스테이지는 최대 { $most }개예요
editor-zip-not-saved = zip을 저장하지 못했어요: { $reason }
editor-zip-ready = 보낼 준비 완료
editor-zip-advice = 받은 사람은 이 파일을 그대로 게임 창에 끌어다 놓으면 돼요.

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = 브러시
editor-fill = 채우기
editor-line = 선
editor-rectangle = 사각형
editor-solid = 면
editor-select = 선택
editor-cut = 자르기
editor-copy = 복사
editor-paste = 붙이기
editor-resize = 크기
editor-trial-bomb = 시험 폭탄
editor-pan = 이동
editor-pick-brush = 스포이트
editor-mirror = 대칭
editor-route = 경로
editor-zoom-in = 확대
editor-zoom-out = 축소
editor-whole-map = 맵 전체
editor-undo = 되돌리기
editor-redo = 재실행
editor-save = 저장
editor-save-and-play = 저장 후 플레이
editor-edit-as-text = 텍스트 편집기로 편집
editor-save-as = 따로 저장
editor-earlier-versions = 이전 버전
editor-new-maze = 새 미로
editor-blank-map = 빈 맵
editor-settings = 설정
editor-inspect = 이벤트/몬스터 설정
editor-events = 이벤트
editor-test-with-bots = 봇으로 테스트
editor-use-medals = 추천 메달 시간 적용
editor-next-warning = 다음 경고
editor-keys = 단축키
editor-menu = 메뉴
editor-leave = 에디터 나가기
editor-keep-editing = 계속 편집

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = 방향키
editor-wheel = 휠
editor-keys-move = 이동, Shift로 더 멀리
editor-keys-far-edge = 오른쪽/아래 테두리
editor-keys-near-edge = 왼쪽/위 테두리
editor-keys-use = 도구 사용, 누른 채 드래그
editor-keys-erase = 지우기, 선택 영역 비우기
editor-keys-next-brush = 다음 브러시, Shift로 이전
editor-keys-zoom = 확대/축소, 누르고 끌면 이동

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = 칸 고르는 중
editor-brush-switch = 스위치
editor-brush-switch-help = 밟으면 연결된 문이 열려요. 놓을 곳을 클릭한 뒤 문을 하나씩 클릭하세요.
editor-brush-target = 과녁
editor-brush-target-help = 폭발에 맞으면 연결된 문이 열려요. 놓을 곳을 클릭한 뒤 문을 하나씩 클릭하세요.
editor-brush-key = 열쇠
editor-brush-key-help = 열쇠를 놓을 곳, 문을 놓을 곳을 차례로 클릭하세요.
editor-brush-sign = 표지판
editor-brush-sign-help = 밟은 사람에게 글을 보여 줘요.
editor-brush-wave = 웨이브
editor-brush-wave-help = 마지막 몬스터가 쓰러지면 나오는 몬스터들이에요. 나올 곳을 하나씩 클릭하세요.
editor-brush-timer = 타이머
editor-brush-timer-help = 정해진 시간에 무언가를 놓아요. 칸을 클릭한 뒤 E를 누르세요.
editor-brush-floor = 바닥
editor-brush-floor-help = 칸에 있는 것을 모두 치워요.
editor-brush-wall = 벽
editor-brush-wall-help = 폭탄으로 부술 수 없어요.
editor-brush-crate = 상자
editor-brush-crate-help = 위에 아이템을 칠하면 안에 숨겨져요.
editor-brush-barrel = 화약통
editor-brush-gate = 문
editor-brush-gate-help = 이벤트로 열리는 벽이에요.
editor-brush-strongbox = 강철 상자
editor-brush-crate-by-chance = 확률 상자
editor-brush-crate-by-chance-help = 상자(`crates`) 설정의 확률로 생기는 상자예요.
editor-brush-spawn = 시작점
editor-brush-spawn-help = 다음 시작점을 추가해요. 끌면 옮겨지고, 클릭하면 없어져요.
editor-brush-plain-ground = 기본 지형
editor-brush-plain-ground-help = 놓인 것은 두고 그 밑의 지형만 없애요.
editor-paste-help = 클릭하거나 Space를 눌러 놓으세요. Esc는 취소예요.
editor-select-help = 드래그로 영역을 잡고 끌어 옮기세요. 이벤트나 몬스터를 클릭하면 설정이 열려요.
editor-trial-bomb-help = 폭탄을 놓아 연쇄 폭발을 확인하세요. 맵은 원래대로 돌아와요.
editor-pan-help = 맵을 끌어 옮기고, 휠로 확대해요.
editor-mirror-off = 대칭: 끔
editor-mirror-both-ways = 대칭: 상하좌우
editor-mirror-half-turn = 대칭: 180도 회전
editor-sign-question = 표지판에 뭐라고 쓸까요?
editor-sign-question-help = 플레이어가 밟으면 표시돼요.
editor-click-door = 이제 문을 놓을 곳을 클릭하세요.
editor-click-monsters = 각 몬스터의 시작 위치를 클릭하세요.
editor-click-triggers = 이벤트를 일으킬 칸을 클릭하세요.
editor-click-gates = 이제 문을 놓을 곳을 하나씩 클릭하세요.
editor-click-wave = 각 몬스터가 나올 곳을 클릭하세요.
editor-click-targets = 이벤트로 바뀔 칸을 클릭하세요.

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = 변경 안 됨: { $reason }
editor-sign-needs-words = 표지판에는 글이 있어야 해요
editor-tile-off-map = { $tile } 칸은 이제 맵에 없어요
editor-nothing-selected = 선택한 것이 없어요. ‘선택’ 도구로 드래그하세요
editor-nothing-copied = 복사한 것이 없어요
editor-too-large = 레벨이 { $size } MiB 제한을 넘게 돼요
editor-needs-text-editor = 파일에 텍스트 편집기로 고쳐야 하는 오류가 있어요
editor-ground-is-painted = 무언가의 밑에 지형을 칠하면 두 번째 도면이 추가돼요
editor-must-be = `{ $setting }`에 가능한 값: { $allowed }

## The editor: notices and questions

editor-now-drawn = 이 미로는 이제 직접 그린 맵이라 매 라운드 똑같아요
editor-copied = 복사됨
editor-remove-ground = 지형을 없앨까요?
editor-remove-ground-yes = 없애기
editor-replace-map = 그린 맵을 바꿀까요?
editor-replace-with-blank = 빈 맵으로 바꾸기
editor-replace-with-maze = 미로로 바꾸기
editor-replace-advice = ‘되돌리기’나 메뉴의 ‘이전 버전’으로 복원할 수 있어요.
editor-keep-it = 그대로 두기
editor-save-first = 먼저 저장할까요?
editor-changes-unsaved = 이 레벨의 변경 내용을 저장하지 않았어요.
editor-throw-away = 변경 내용 버리기
editor-recovery-notice = 지난번에 저장하지 않은 레벨이 있어요. 공방 맨 위에 있어요
editor-carry-on = 이어서 할까요?
editor-carry-on-help = 지난번에 이 레벨을 편집하다가 저장하지 않은 채 게임이 종료됐어요.
editor-carry-on-yes = 이어서 하기
editor-carry-on-no = ‘이전 버전’에 남겨 두기
editor-use-default = 기본값 사용
editor-cancel = 취소
editor-saved-as = { $file }에 저장했어요
editor-back-to-editor = 에디터로 돌아가기  (F5)
editor-sets-no-record = 에디터에서 한 플레이는 기록되지 않아요

## The editor: saving

editor-not-saved = 저장 안 됨: { $reason }
editor-reloaded = 다시 불러옴
editor-merged = 외부에서 저장한 내용과 합침
editor-conflict = 같은 줄이 외부에서도 바뀌어 그쪽을 표시해요. ‘되돌리기’를 하면 내 것으로 바뀌고, ‘이전 버전’에 둘 다 있어요
editor-file-gone = { $file } 파일이 삭제됐거나 이름이 바뀌었어요. 레벨은 남아 있으니 ‘저장’하면 다시 생겨요
editor-file-unreadable = { $file } 파일이 외부에서 바뀌어 읽을 수 없어요: { $reason }
editor-saved = { $file } 저장됨
editor-saved-with-errors = { $file } 저장됨(오류 있음)
editor-saved-apart = { $old } 대신 { $file }에 저장했어요: { $reason }
editor-saved-apart-with-errors = 오류가 있는 채로 { $old } 대신 { $file }에 저장했어요: { $reason }
editor-save-as-help = 새 파일의 이름이에요. 지금 파일은 그대로 두고 같은 폴더에 저장해요.
editor-f5-goes-back = F5를 누르면 에디터로 돌아가요
editor-cannot-play = 플레이할 수 없어요: { $reason }
editor-news-with-changes = { $news }: { $changes }
editor-version-not-kept = 이전 버전을 보관하지 못했어요: { $reason }
editor-no-recovery-copy = 복구용 사본을 만들 수 없으니 자주 저장하세요: { $reason }
editor-versions-left-behind = 이전 버전은 함께 옮기지 못했어요: { $reason }
editor-extras-not-copied = 레벨의 그림이나 음악을 복사하지 못했어요: { $reason }
editor-cannot-write = 파일을 쓸 수 없어요: { $reason }
editor-name-taken = { $file } 이름은 이미 있어요
editor-versions-none = 아직 없어요. 저장할 때마다 여기에 보관돼요.
editor-versions-advice = 불러올 버전을 고르세요. 지금 내용도 보관돼요.
editor-version-time = { $month }월 { $day }일 { $time }
editor-version-saved = 저장한 버전
editor-version-unsaved = 저장 안 함
editor-version-unreadable = 그 버전을 읽을 수 없어요: { $reason }

## The editor: resizing the map

editor-resize-heading = 맵 크기 조절
editor-resize-help = 각 테두리에서 행과 열을 더하거나 빼세요.
editor-edge-top = 위
editor-edge-bottom = 아래
editor-edge-left = 왼쪽
editor-edge-right = 오른쪽
editor-edge-unmoved = 그대로
editor-size = { $width }×{ $height }
editor-cuts-nothing = 잘리는 것이 없어요.
editor-cuts-off = { $things }가 잘려요.
editor-has-cut-off = { $things }가 잘렸어요. { $key } 키로 되돌릴 수 있어요
editor-lost-spawns = 시작점 { $count }개
editor-lost-exits = 출구 { $count }개
editor-lost-monsters = 몬스터 { $count }마리
editor-lost-event-tiles = 이벤트 칸 { $count }개
editor-lost-gates = 문 { $count }개
editor-lost-items = 아이템 { $count }개
editor-lost-crates = 상자 { $count }개
editor-lost-barrels = 화약통 { $count }개
editor-lost-inner-walls = 안쪽 벽 { $count }개
editor-lost-ground-tiles = 지형 칸 { $count }개

## The editor: the lines under the board

editor-map-drawn = { $width }×{ $height }, 직접 그림
editor-map-seeded = { $width }×{ $height }, 시드 { $seed }의 미로
editor-map-random = { $width }×{ $height }, 라운드마다 새 미로
editor-map-with-steps = { $map }.   걸음 수: { $routes }
editor-steps-to-exit = 출구까지 { $steps }
editor-steps-to-spawn = 시작점 { $spawn }까지 { $steps }
editor-no-way-to-exit = 출구까지 길 없음
editor-no-way-to-spawn = 시작점 { $spawn }까지 길 없음
editor-error = 오류: { $problem }
editor-error-on-line = { $line }행 오류: { $problem }
editor-warning = 경고: { $problem }
editor-warning-on-line = { $line }행 경고: { $problem }
editor-and-more = { $first }  (외 { $count }개)
editor-unreadable-advice = 텍스트 편집기로만 고칠 수 있는 오류가 있어요. 메뉴에서 편집기를 여세요.
editor-picking-advice = 끝나면 Esc나 우클릭. E를 누르면 설정이 열려요.
editor-no-warnings = 경고 없음
editor-painting-advice = 좌클릭이나 Space로 칠하고, 우클릭이나 Delete로 지워요. 단축키 목록: { $key }

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = 테스트할 수 없어요: { $reason }
editor-no-medal-times = 아직 메달 시간이 없어요. 봇이 깰 수 있는 스테이지를 테스트하세요
editor-medals-set = 메달: { $bronze }초, { $silver }초, { $gold }초
editor-spawn-wins = 시작점 { $spawn } 승리
editor-spawn-finishes = 시작점 { $spawn } 클리어
editor-nobody-finishes = 모두 실패
editor-draws = 무승부
editor-use-these = 적용  ({ $key })
editor-suggested-times = 추천 메달 시간
editor-rounds-played = { $played }/{ $all } 라운드
editor-round-lasts = 라운드 길이
editor-heat-help = 점이 크고 붉을수록 탈락이 많았던 곳이에요.
editor-test-outdated = 그 뒤로 레벨이 바뀌었어요. { $key } 키로 다시 테스트하세요.
editor-test-close = { $key } 키로 닫아요.

## The editor: a level's settings

editor-tab-level = 레벨
editor-tab-map = 맵
editor-tab-ground = 지형
editor-tab-players = 플레이어
editor-tab-bombs = 폭탄
editor-tab-bots = 봇
editor-tab-items = 아이템
editor-tab-round = 라운드
editor-tab-monsters = 몬스터
editor-tab-events = 이벤트
editor-tab-seat = 자리 { $seat }
editor-tabs-help = 각 탭은 레벨 파일의 한 부분이에요.
editor-setting-advice = 좌우로 바꾸고, Enter로 직접 입력하고, Delete로 기본값으로 돌려요.
editor-setting-part = { $setting }: { $part }
editor-setting-help = { $purpose }: { $allowed }.
editor-allowed-goals = 모두 끄면 마지막까지 살아남기
editor-allowed-teams = 같은 팀끼리 같은 번호, 또는 0
editor-allowed-tiles = Enter로 맵에서 선택
editor-allowed-many = Enter로 전체 목록 보기
editor-allowed-switch = 켬 또는 끔
editor-allowed-text = 최대 { $most }자
editor-allowed-number = { $least }~{ $most } 사이의 수
editor-allowed-zero-or = 0 또는 { $least }~{ $most } 사이의 수
editor-allowed-words = { $others } 또는 { $last }
editor-value-each = 봇마다 다름
editor-value-tiles = { $count }칸

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $tile }에 { $thing }
editor-thing-on-tiles = { $count }칸에 { $thing }
editor-thing-anywhere = 아무 곳에 { $thing } × { $count }
editor-cause-switch = 스위치
editor-cause-target = 과녁
editor-cause-key = 열쇠
editor-cause-sign = 표지판
editor-cause-wave = 웨이브 { $number }
editor-cause-time = { $seconds }초
editor-cause-crates = 상자 { $count }개 남음
editor-effect-say = “{ $words }”
editor-effect-none = 아직 없음
editor-event = { $cause }: { $effect }
editor-event-at = { $tile } { $cause }: { $effect }
editor-add-timer = 타이머 이벤트 추가
editor-set-apart = 이 몬스터만 변경
editor-delete-event = 이 이벤트 삭제
editor-delete-monsters = 이 몬스터들 삭제

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = 형식
level-key-name = 이름
level-key-description = 설명
level-key-author = 제작자
level-key-theme = 테마
level-key-seed = 시드
level-key-width = 너비
level-key-height = 높이
level-key-loops = 순환로
level-key-crates = 상자
level-key-symmetry = 대칭
level-key-layout = 도면
level-key-ground = 지형
level-key-ice = 얼음
level-key-belts = 벨트
level-key-pits = 구덩이
level-key-warps = 워프
level-key-barrels = 화약통
level-key-belt_speed = 벨트 속도
level-key-belt_carries = 벨트 운반 대상
level-key-barrel_range = 화약통 화력
level-key-speed = 속도
level-key-bombs = 폭탄
level-key-range = 화력
level-key-items = 아이템
level-key-max_speed = 최대 속도
level-key-max_bombs = 최대 폭탄
level-key-max_range = 최대 화력
level-key-max_shields = 최대 보호막
level-key-supply = 폭탄 보유량
level-key-fuse = 심지
level-key-flame = 불길
level-key-kick_speed = 킥 속도
level-key-punch_distance = 펀치 거리
level-key-count = 수량
level-key-difficulty = 난이도
level-key-reaction = 반응 시간
level-key-aggression = 공격성
level-key-greed = 욕심
level-key-caution = 조심성
level-key-chance = 확률
level-key-weights = 가중치
level-key-speed_step = 속도 증가량
level-key-shield_time = 무적 시간
level-key-curses = 저주
level-key-curse_time = 저주 시간
level-key-curse_speed = 느림 저주 속도
level-key-curse_fast_speed = 과속 저주 속도
level-key-curse_fuse = 저주 심지
level-key-mounts = 탈것
level-key-time = 시간
level-key-sudden_death = 서든 데스
level-key-countdown = 카운트다운
level-key-wins = 필요 승수
level-key-on_hit = 맞았을 때
level-key-bubble_time = 물방울 시간
level-key-teams = 팀
level-key-goal = 목표
level-key-target = 목표 점수
level-key-lives = 목숨
level-key-respawn = 부활 시간
level-key-medals = 메달
level-key-hint = 힌트
level-key-friendly_fire = 아군 피해
level-key-revenge = 복수
level-key-revenge_returns = 복수하면 부활
level-key-tie_break = 판정승
level-key-sight = 시야
level-key-seat = 자리
level-key-monsters = 몬스터
level-key-events = 이벤트
level-key-character = 캐릭터
level-key-kind = 종류
level-key-at = 위치
level-key-hits = 체력
level-key-phases = 페이즈
level-key-facing = 방향
level-key-drops = 드롭
level-key-step = 밟기
level-key-blast = 폭발
level-key-wave = 웨이브
level-key-crates_left = 남은 상자
level-key-repeat = 반복
level-key-look = 모양
level-key-put = 놓을 것
level-key-say = 메시지
level-key-stages = 스테이지
level-key-secret = 비밀
level-key-worlds = 월드
level-key-opening = 오프닝
level-key-ending = 엔딩

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = 레벨 형식의 버전
level-purpose-level-name = 게임에 표시되는 이름
level-purpose-level-description = 레벨을 고를 때 표시되는 한두 문장
level-purpose-level-author = 설명과 함께 표시
level-purpose-level-theme = 바닥, 벽, 상자의 모양
level-purpose-level-seed = 같은 맵을 반복. 비우면 라운드마다 새 맵
level-purpose-map-width = 테두리를 포함한 가로 칸 수. 짝수는 홀수로 올림
level-purpose-map-height = 테두리를 포함한 세로 칸 수. 짝수는 홀수로 올림
level-purpose-map-loops = 미로의 안쪽 벽을 트는 비율. 0은 순수한 미로, 1은 기둥 격자
level-purpose-map-crates = 빈 바닥이나 도면의 ? 칸에 상자가 놓이는 비율
level-purpose-map-symmetry = 상하좌우 대칭, 180도 회전 대칭 또는 비대칭
level-purpose-map-layout = 너비, 높이, 순환로, 대칭 대신 쓰는 직접 그린 맵
level-purpose-map-ground = 도면의 상자, 아이템, 시작점 밑에 지형을 까는 두 번째 도면
level-purpose-ground-ice = 미로 바닥 중 얼음의 최대 비율
level-purpose-ground-belts = 미로 바닥 중 벨트의 최대 비율
level-purpose-ground-pits = 미로 바닥 중 구덩이의 최대 비율
level-purpose-ground-warps = 미로에 놓이는 워프 쌍의 수
level-purpose-ground-barrels = 미로의 상자 중 화약통으로 바뀌는 비율
level-purpose-ground-belt_speed = 벨트가 나르는 속도(칸/초)
level-purpose-ground-belt_carries = 벨트가 플레이어도 나를지, 폭탄만 나르는 화살표일지 여부
level-purpose-ground-barrel_range = 화약통의 폭발이 각 방향으로 닿는 칸 수
level-purpose-players-speed = 시작 속도(칸/초)
level-purpose-players-bombs = 시작할 때 한 번에 놓을 수 있는 폭탄 수
level-purpose-players-range = 시작할 때 폭발이 각 방향으로 닿는 칸 수
level-purpose-players-items = 모두가 가지고 시작하는 아이템
level-purpose-players-max_speed = 속도 아이템으로 오르는 한계
level-purpose-players-max_bombs = 폭탄 아이템으로 오르는 한계
level-purpose-players-max_range = 화력 아이템으로 오르는 한계
level-purpose-players-max_shields = 한 번에 가질 수 있는 보호막 수
level-purpose-players-supply = 한 사람이 라운드 내내 쓸 수 있는 폭탄 수. 비우면 무제한
level-purpose-bombs-fuse = 폭탄이 터질 때까지의 시간(초)
level-purpose-bombs-flame = 불길이 타오르는 시간(초)
level-purpose-bombs-kick_speed = 발로 찬 폭탄이 미끄러지는 속도(칸/초)
level-purpose-bombs-punch_distance = 펀치로 친 폭탄이 날아가는 칸 수
level-purpose-bots-count = 상대할 봇의 수. 0이면 상자를 다 부술 때까지 연습
level-purpose-bots-difficulty = 봇의 실력
level-purpose-bots-reaction = 봇이 남의 행동을 알아채는 시간(초). 비우면 난이도 기본값
level-purpose-bots-aggression = 봇의 공격 성향 배율. 0이면 길을 뚫을 때만 폭탄 사용
level-purpose-bots-greed = 봇이 상자와 아이템을 탐내는 정도의 배율
level-purpose-bots-caution = 봇이 함정을 조심하는 정도의 배율
level-purpose-items-chance = 아이템이 든 상자의 비율
level-purpose-items-weights = 각 아이템이 나오는 빈도. 비운 아이템은 나오지 않음
level-purpose-items-speed_step = 속도 아이템 하나로 오르는 속도(칸/초)
level-purpose-items-shield_time = 보호막 소모나 구출 후 불길 시간에 더해지는 무적 시간(초)
level-purpose-items-curses = 해골이 걸 수 있는 저주
level-purpose-items-curse_time = 해골의 저주가 지속되는 시간(초)
level-purpose-items-curse_speed = ‘느림’ 저주일 때의 속도(칸/초)
level-purpose-items-curse_fast_speed = ‘과속’ 저주일 때의 속도(칸/초)
level-purpose-items-curse_fuse = ‘짧은 심지’ 저주일 때의 심지 시간(초)
level-purpose-items-mounts = 알에서 나올 수 있는 탈것
level-purpose-round-time = 라운드 시간(초). 0이면 무제한
level-purpose-round-sudden_death = 막판에 벽이 좁혀 오는 시간(초). 비우면 시간의 30%, 최대 45
level-purpose-round-countdown = 라운드 전 카운트다운 시간(초)
level-purpose-round-wins = 경기 승리에 필요한 라운드 수
level-purpose-round-on_hit = 폭발에 맞으면 탈락할지, 물방울에 갇힐지 여부
level-purpose-round-bubble_time = 물방울에 갇힌 뒤 탈락까지의 시간(초)
level-purpose-round-teams = 팀 구성. 비운 자리는 혼자 플레이
level-purpose-round-goal = 라운드 승리 조건
level-purpose-round-target = 즉시 승리하는 점수. 0이면 시간이 끝날 때 결정
level-purpose-round-lives = 각자의 목숨 수. 0이면 무제한. 비우면 1이고, 처치, 색칠, 왕관에서는 무제한
level-purpose-round-respawn = 목숨이 남았을 때 부활까지의 시간(초)
level-purpose-round-medals = 동, 은, 금메달의 기준 시간(초)
level-purpose-round-hint = 라운드 시작 전에 표시
level-purpose-round-friendly_fire = 팀원의 폭발에 맞을지 여부. 내 폭발에는 항상 맞음
level-purpose-round-revenge = 탈락자가 가장자리를 돌며 폭탄을 던질지 여부
level-purpose-round-revenge_returns = 가장자리에서 처치하면 부활할지 여부
level-purpose-round-tie_break = 비겼을 때 처치 수, 상자 수 순으로 판정할지 여부
level-purpose-round-sight = 팀원과 불길 주위로 보이는 칸 수. 0이면 전부 보임
level-purpose-level-seat = ‘플레이어’와 ‘봇’ 탭의 설정 대신 쓰는 자리별 설정
level-purpose-level-monsters = 몬스터. 항목마다 한 종류씩
level-purpose-level-events = 일어나는 일. 항목마다 하나씩
level-purpose-seat-speed = 시작 속도(칸/초)
level-purpose-seat-bombs = 시작 폭탄 수
level-purpose-seat-range = 시작할 때 폭발이 닿는 칸 수
level-purpose-seat-items = 시작 아이템
level-purpose-seat-character = 이 자리의 캐릭터
level-purpose-seat-reaction = 이 봇이 남의 행동을 알아채는 시간(초). 비우면 난이도 기본값
level-purpose-seat-aggression = 이 봇의 공격 성향 배율. 0이면 길을 뚫을 때만 폭탄 사용
level-purpose-seat-greed = 이 봇이 상자와 아이템을 탐내는 정도의 배율
level-purpose-seat-caution = 이 봇이 함정을 조심하는 정도의 배율
level-purpose-monsters-kind = 몬스터 종류
level-purpose-monsters-count = 시드에 따라 놓을 수량. 시작점 근처는 제외
level-purpose-monsters-at = ‘수량’ 대신 정하는 각자의 시작 위치
level-purpose-monsters-speed = 추격 여부와 무관한 속도(칸/초). 비우면 종류별 기본값
level-purpose-monsters-hits = 잡는 데 필요한 폭발 횟수. 비우면 종류별 기본값
level-purpose-monsters-phases = 2이면 체력이 절반이 될 때 보스가 더 사나워짐. 비우면 1
level-purpose-monsters-facing = 출발하는 방향. 비우면 아래
level-purpose-monsters-drops = 떨어뜨리는 아이템
level-purpose-events-time = 조건: 라운드 시작 후 이 시간(초)이 지남
level-purpose-events-step = 조건: 플레이어가 이 칸 중 하나를 밟음
level-purpose-events-blast = 조건: 불길이 이 칸 중 하나에 닿음
level-purpose-events-wave = 조건: 몬스터가 이 횟수만큼 전멸함
level-purpose-events-crates_left = 조건: 남은 상자가 이 개수 이하가 됨
level-purpose-events-repeat = 다시 일어날 수 있을 때까지의 시간(초). 비우면 한 번만
level-purpose-events-look = ‘밟기’나 ‘폭발’ 칸에 보이는 모양. 비우면 스위치
level-purpose-events-put = 맵에 놓을 것
level-purpose-events-at = 놓을 위치
level-purpose-events-count = ‘위치’ 대신 시드에 따라 놓을 빈칸의 수. 비우면 1
level-purpose-events-say = 플레이어에게 보여 줄 한마디
level-purpose-events-range = 불붙은 폭탄의 폭발이 닿는 칸 수. 비우면 ‘플레이어’ 탭의 값
level-purpose-events-fuse = 불붙은 폭탄이 터질 때까지의 시간(초). 비우면 ‘폭탄’ 탭의 값
level-purpose-events-speed = 추격 여부와 무관한 몬스터 속도(칸/초). 비우면 종류별 기본값
level-purpose-events-hits = 몬스터를 잡는 데 필요한 폭발 횟수. 비우면 종류별 기본값
level-purpose-events-phases = 2이면 체력이 절반이 될 때 보스가 더 사나워짐. 비우면 1
level-purpose-events-facing = 몬스터가 출발하는 방향. 비우면 아래
level-purpose-events-drops = 몬스터가 떨어뜨리는 아이템
level-purpose-pack-name = 모험 지도 위에 표시
level-purpose-pack-description = 지도 옆에 표시
level-purpose-pack-author = 설명과 함께 표시
level-purpose-pack-stages = 모험에 나오는 레벨(순서대로)
level-purpose-pack-secret = 마지막 스테이지를 보석과 메달로 열어야 하는지 여부
level-purpose-pack-worlds = 월드 이름(순서대로)
level-purpose-pack-opening = 첫 스테이지 전에 표시
level-purpose-pack-ending = 이야기가 끝나면 표시

## The list of replays

replays-title = 리플레이
replays-advice = 모든 라운드가 여기에 녹화돼요. 최근 { $count }개와 따로 보관한 것이 남아요.
replays-reading = 읽는 중…
replays-when = { $year }-{ $month }-{ $day } { $time }
replays-details = { $when }, { $players }명, { $length }
replays-unfinished = 중단됨
replays-unreadable = 읽을 수 없는 리플레이
replays-keep = 보관
replays-kept = 보관됨
replays-best-run = 최고 기록
replays-kept-as = { $file }에 영구 보관했어요
replays-not-kept = 리플레이를 보관하지 못했어요: { $reason }
replays-unplayable = 리플레이를 재생할 수 없어요: { $reason }

## Watching a replay

replays-seeking = 탐색 중 { $percent }%
replays-tick = { $number }틱
replays-hint-play = 재생
replays-hint-pause = 일시정지
replays-hint-again = 다시
replays-hint-step = 한 틱
replays-hint-jump = { $seconds }초
replays-hint-speed = 속도 { $speed }
replays-hint-leave = 나가기

## How to play

help-heading = 게임 방법
help-lesson-drop = 폭탄을 놓으세요. 폭발은 상자를 부수고 다른 폭탄도 터뜨려요.
help-lesson-hide = 터지기 전에 모퉁이 뒤로 숨으세요.
help-lesson-collect = 상자 속 아이템을 먹으면 더 강해져요.
help-lesson-trap = 상대를 가두고 마지막까지 살아남으세요.
help-key-move = 이동
help-key-bomb = 폭탄
help-key-item = 아이템
help-key-pause = 일시정지
help-key-danger = 위험 표시
help-key-plans = 봇의 계획
help-key-frame-time = 프레임 시간
help-key-fullscreen = 전체 화면

## Help: items and ground

help-items = 아이템과 지형
help-barrel-help = 폭발에 맞으면 터져요.

## Help: goals and mounts

help-goals = 목표와 탈것
help-goal-survive = 시간이 얼마 안 남으면 벽이 좁혀 와요.
help-goal-knockouts = 모두 부활해요. 자폭하거나 팀원을 처치하면 1점을 잃어요.
help-goal-paint = 폭발이 닿은 곳은 다른 색 위에도 내 색으로 칠해져요.
help-goal-crown = 왕관을 쓰면 폭탄을 못 놓고, 맞으면 떨어뜨려요.
help-goal-holdout = 생존자가 가장 많은 팀이 이겨요. 혼자라면 몬스터만 버텨 내세요.
help-mounts = 알에서 탈것이 나와요. 특기가 있고, 한 번 대신 맞아 줘요.

## Help: monsters

help-monsters = 몬스터
help-monsters-advice = 닿으면 당하지만, 폭발 한 번이면 잡아요. 다섯 보스는 여러 번 맞혀야 해요. 빨간 칸은 피하세요.

## Help: gates and keys

help-fixtures = 문과 열쇠
help-gate-help = 열리기 전까지는 벽이에요.
help-switch-help = 밟으면 같은 기호가 그려진 문이 열려요.
help-target = 과녁
help-target-help = 폭발로 켜는 스위치예요.
help-door-key = 열쇠
help-door-key-help = 열쇠 구멍의 색이 같은 문을 열어요.
help-sign-help = 그 칸에 서면 읽을 수 있어요.
help-strongbox-help = 두 번 맞아야 부서지는 상자예요.
help-mark = 표식
help-mark-help = 2초 뒤 여기에 무언가 떨어져요.

## Settings

settings-heading = 설정
settings-sound-and-picture = 소리와 화면
settings-music = 음악
settings-effects = 효과음
settings-fullscreen = 전체 화면
settings-vsync = 수직 동기화
settings-language = 언어
settings-language-auto = 자동
settings-controls = 조작
settings-aids = 보조 기능
settings-speed = 게임 속도
settings-danger = 위험 표시
settings-shake = 화면 흔들림
settings-flashes = 섬광 효과
settings-rumble = 게임패드 진동

## Controls

settings-stick-advice = 왼쪽 스틱으로는 항상 이동할 수 있어요.
settings-keys-advice = 혼자 할 때는 두 키 설정을 모두 쓸 수 있어요.
settings-reset = 초기화
settings-press-button = 버튼을 누르세요…
settings-press-key = 키를 누르세요…
settings-reserved = 게임에서 이미 쓰고 있어요. 다른 것을 고르세요.
settings-swapped = 사용 중이라 서로 바꿨어요. { $control }({ $scheme }): { $key }
