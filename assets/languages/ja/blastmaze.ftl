### Model-made. No native speaker has read it.

## Common words

list-and = { $others }と{ $last }
list-comma = { $earlier }、{ $next }
two-sentences = { $first }{ $second }
back = 戻る
done = 完了
on = オン
off = オフ
none = なし
percent = { $number }%
ok = OK
state-on = オン
state-off = オフ
kept-as = { $file } として保存しました
hint-choose = 選択
hint-change = 変更
hint-select = 決定
hint-back = 戻る
list-previous = 前へ
list-more = 次へ
list-position = { $total }件中 { $first }～{ $last }

## Items

item-bomb = ボム
item-bomb-help = 同時に置けるボムが1個増える。
item-range = 火力
item-range-help = 爆風が1マスのびる。
item-speed = スピード
item-speed-help = 足が速くなる。
item-kick = キック
item-kick-help = ボムにぶつかると、けってすべらせる。
item-punch = パンチ
item-punch-help = アイテムボタンで目の前のボムを飛ばす。
item-punch-tip = で目の前のボムを飛ばす。
item-pierce = 貫通
item-pierce-help = 爆風が木箱をつきぬける。
item-remote = リモコン
item-remote-help = アイテムボタンで好きなときに起爆できる。
item-remote-tip = で好きなときに起爆できる。
item-shield = シールド
item-shield-help = 攻撃を1回防ぐ。
item-skull = ドクロ
item-skull-help = 呪いだ！時間で消え、さわるとうつる。
item-needle = ハリ
item-needle-help = アイテムボタンで1回だけバブルから脱出。
item-needle-tip = で1回だけバブルから脱出。
item-glove = グローブ
item-glove-help = ボムボタンで足元のボムを投げる。
item-glove-tip = で足元のボムを投げる。
item-line = ライン
item-line-help = 自分のボムの上でボムボタンを押すと一列に置く。
item-line-tip = を自分のボムの上で押すと一列に置く。
item-jelly = ゼリー
item-jelly-help = けったボムがはね返る。
item-ghost = ゴースト
item-ghost-help = 木箱をすりぬけられる。
item-blaze = 最大火力
item-blaze-help = 爆風が限界までのびる。
item-egg = タマゴ
item-egg-help = 乗り物が生まれる。1回身代わりになる。
item-gem = 宝石
item-gem-help = 燃えないお宝。ステージに記録される。

## Curses

curse-slow = 鈍足
curse-reversed = 逆操作
curse-short_range = 低火力
curse-dropping = たれ流し
curse-fast = 超高速
curse-short_fuse = 即爆発
curse-no_bombs = ボム禁止
curse-swap = 入れかえ

## Mounts: animals to ride

mount-hopper = ホッパー
mount-hopper-help = アイテムボタンで前の1マスを飛びこす。
mount-hopper-tip = で前の1マスを飛びこす。
mount-dasher = ダッシャー
mount-dasher-help = アイテムボタンでまっすぐ突進。
mount-dasher-tip = でまっすぐ突進。
mount-muncher = モグモグ
mount-muncher-help = アイテムボタンで前の木箱を食べる。
mount-muncher-tip = で前の木箱を食べる。

## Ground

ground-floor = 床
ground-floor-help = ふつうの床。
ground-ice = 氷
ground-ice-help = 手をはなしてもすべり続ける。
ground-belt = ベルト
ground-belt-help = プレイヤーやボムを運ぶ。
ground-warp = ワープ
ground-warp-help = キミやけったボムを対のワープへ送る。
ground-pit = 穴
ground-pit-help = 通れないが爆風はこえる。ボムは落ちる。
ground-exit = 出口
ground-exit-help = 出口が目標なら、ほかの目標の達成で開く。
ground-crown = 王冠
ground-crown-help = 目標が王冠のとき、最初に置かれる場所。

## Monsters

monster-blob = スライム
monster-blob-help = うろつく。行き止まりでだけ引き返す。
monster-beetle = カブト
monster-beetle-help = 左手の壁にそって進む。
monster-hound = 猟犬
monster-hound-help = 近づく者を最短ルートで追いかける。
monster-wisp = 鬼火
monster-wisp-help = 木箱をすりぬける。
monster-chomper = ガブリン
monster-chomper-help = ボムに近づき、立ち止まって食べる。
monster-turret = 砲台
monster-turret-help = 力をためて、まっすぐ撃つ。
monster-king = スライム王
monster-king-help = キミの足元に印をつけ、降ってくる。
monster-ram = 石ヒツジ
monster-ram-help = キミと同じ列に並び、突進する。
monster-drake = ドラゴン
monster-drake-help = 空を飛び、一直線に炎をはく。
monster-yeti = イエティ
monster-yeti-help = 地面をたたき、つららを落とす。
monster-crusher = クラッシャー
monster-crusher-help = ピストンを上げて、たたきつける。

## Goals

goal-survive = 生き残り
goal-survive-orders = 最後まで勝ち残れ
goal-survive-success = 最後まで勝ち残った！
goal-knockouts = 撃破戦
goal-knockouts-orders = いちばん多く撃破しろ
goal-knockouts-success = 最後まで戦いぬいた！
goal-paint = ペイント
goal-paint-orders = 床をいちばん広くぬれ
goal-paint-success = 床はキミのもの！
goal-crown = 王冠
goal-crown-orders = 王冠を長くかぶり続けろ
goal-crown-success = 王冠はキミのもの！
goal-holdout = 耐久
goal-holdout-orders = 時間切れまで生きのびろ
goal-holdout-success = 耐えぬいた！
goal-crates = 木箱
goal-crates-orders = 木箱を全部こわせ
goal-crates-success = 木箱を全部こわした！
goal-monsters = 敵退治
goal-monsters-orders = モンスターを全部倒せ
goal-monsters-success = モンスターを全部倒した！
goal-exit = 出口
goal-exit-orders = 出口をめざせ
goal-exit-success = 脱出成功！
goal-crates-monsters-orders = 木箱を全部こわし、モンスターを全部倒せ
goal-crates-exit-orders = 木箱を全部こわし、出口をめざせ
goal-monsters-exit-orders = モンスターを全部倒し、出口をめざせ
goal-crates-monsters-exit-orders = 木箱を全部こわし、モンスターを全部倒し、出口をめざせ

## Bots

difficulty-beginner = 入門
difficulty-easy = よわい
difficulty-normal = ふつう
difficulty-hard = つよい
difficulty-expert = 達人
style-trapper = ワナ型
style-hunter = 追撃型
style-hoarder = 収集型

## Themes: the look of a level

theme-garden = 庭
theme-frost = 雪原
theme-desert = 砂漠
theme-foundry = 鉄工所
theme-harbour = 港

## Hats and medals

hat-straw = 麦わら帽子
hat-bobble = ニット帽
hat-explorer = 探検帽
hat-hard = ヘルメット
hat-pirate = 海賊帽
hat-tiara = ティアラ
hat-party = パーティー帽
hat-propeller = プロペラ帽
hat-top = シルクハット
hat-laurel = 月桂冠
medal-bronze = 銅
medal-silver = 銀
medal-gold = 金

## Other values of a level's settings

word-floor = 床
word-wall = 壁
word-gate = ゲート
word-crate = 木箱
word-strongbox = 金庫
word-barrel = タル
word-lit_bomb = 点火ボム
word-switch = スイッチ
word-key = カギ
word-sign = 看板
word-up = 上
word-right = 右
word-down = 下
word-left = 左
word-mirror = 線対称
word-rotate = 点対称
word-all = すべて
word-bombs = ボム
word-die = アウト
word-bubble = バブル
word-score = スコア
word-none = なし

## What became of a player

fate-blast = { $bomb ->
    [stray] { $name }は流れボムにやられた
    [own] { $name }は自分のボムにやられた
   *[other] { $name }は{ $owner }のボムにやられた
    }
fate-chain = { $bomb ->
    [stray] { $name }は、{ $by }が誘爆させた流れボムにやられた
    [own] { $name }は、{ $by }が誘爆させた自分のボムにやられた
   *[other] { $name }は、{ $by }が誘爆させた{ $owner }のボムにやられた
    }
fate-bubble = { $bomb ->
    [stray] { $name }は流れボムで閉じこめられ、{ $by }に割られた
    [own] { $name }は自分のボムで閉じこめられ、{ $by }に割られた
   *[other] { $name }は{ $owner }のボムで閉じこめられ、{ $by }に割られた
    }
fate-monster-bubble = { $monster ->
    [blob] { $name }はスライムに閉じこめられ、{ $by }に割られた
    [beetle] { $name }はカブトに閉じこめられ、{ $by }に割られた
    [hound] { $name }は猟犬に閉じこめられ、{ $by }に割られた
    [wisp] { $name }は鬼火に閉じこめられ、{ $by }に割られた
    [chomper] { $name }はガブリンに閉じこめられ、{ $by }に割られた
    [turret] { $name }は砲台に閉じこめられ、{ $by }に割られた
    [king] { $name }はスライム王に閉じこめられ、{ $by }に割られた
    [ram] { $name }は石ヒツジに閉じこめられ、{ $by }に割られた
    [drake] { $name }はドラゴンに閉じこめられ、{ $by }に割られた
    [yeti] { $name }はイエティに閉じこめられ、{ $by }に割られた
   *[crusher] { $name }はクラッシャーに閉じこめられ、{ $by }に割られた
    }
fate-monster = { $monster ->
    [blob] { $name }はスライムにやられた
    [beetle] { $name }はカブトにやられた
    [hound] { $name }は猟犬にやられた
    [wisp] { $name }は鬼火にやられた
    [chomper] { $name }はガブリンにやられた
    [turret] { $name }は砲台にやられた
    [king] { $name }はスライム王に敗れた
    [ram] { $name }は石ヒツジに敗れた
    [drake] { $name }はドラゴンに敗れた
    [yeti] { $name }はイエティに敗れた
   *[crusher] { $name }はクラッシャーに敗れた
    }
fate-wall = { $name }は壁につぶされた
fate-forfeit = { $name }は降参した

## Who won

verdict-round = { $names }がラウンド勝利！
verdict-match = { $names }が試合に勝利！
verdict-cup = { $names }がカップ優勝！
verdict-draw = 引き分け！
verdict-out-of-bombs = ボム切れ
verdict-time-up = 時間切れで引き分け
verdict-nobody = 全員アウト

## The sidebar

hud-overtime = 次にリードすれば勝ち
hud-target = { $score }点で勝ち
hud-first-to = { $count }本先取
hud-replay = リプレイ
hud-done = 達成！
hud-more-coming = まだまだ来るぞ
hud-monsters-left = モンスター あと{ $count }体
hud-crates-left = 木箱 あと{ $count }個
hud-monsters-and-crates-left = あと敵{ $monsters }体、木箱{ $crates }個
hud-seed = シード { $seed }
hud-menu = メニュー
hud-pause = ポーズ
hud-danger = 危険
card-you = キミ
card-idle = 待機
card-simple = 単純
card-outside = 外部
card-back-in = 復活まで { $seconds }
card-trapped = バブル：{ $seconds }
card-cursed = { $curse }：{ $seconds }

## Over the board

hud-you = キミ
boss-enters = { $boss ->
    [king] スライム王
    [yeti] イエティ
    [ram] 石ヒツジ
    [crusher] クラッシャー
   *[drake] ドラゴン
    }
boss-furious = { $boss ->
    [king] スライム王が怒った！
    [yeti] イエティが怒った！
    [ram] 石ヒツジが怒った！
    [crusher] クラッシャーが怒った！
   *[drake] ドラゴンが怒った！
    }
intent-wait = 待機
intent-flee = 回避
intent-dig = 掘る
intent-collect = 収集
intent-hunt = 追撃
intent-rescue = 救出
intent-retreat = 後退
intent-leave = 脱出
intent-paint = ぬる
intent-open = 開ける
intent-explore = 探索
hud-measuring = 計測中…
hud-frame-time = { $rate } fps、1フレーム { $frame } ms、ゲーム処理 p99 { $own } ms

## Notices

notice-level-mistake = コースのファイルに誤りがあります。直して保存してください。
notice-language-mistake = 言語ファイルに誤りがあります。直して保存してください。
notice-more-mistakes = …ほか{ $count }件
notice-edit-outside = { $path } を編集して保存すると、ここに反映されます
notice-no-editor = エディタを開けません（{ $error }）。{ $path } をテキストエディタで開いてください
notice-no-file-manager = ファイルマネージャーを開けません（{ $error }）。フォルダは { $path } です

## What the computer lacks

lack-graphics = グラフィックカードなしのため描画が遅くなります：{ $remedy }
lack-graphics-remedy = { $system ->
    [windows] グラフィックカードのメーカー（AMD、Intel、NVIDIA）の最新ドライバーを入れてください
    [macos] Metal対応のMacが必要です。macOSを更新してください
   *[linux] グラフィックカードのドライバー（NVIDIAは純正、AMDとIntelはMesaのVulkanドライバー）を入れてください
    }
lack-sound = サウンドデバイスがありません：{ $remedy }
lack-sound-remedy = { $system ->
    [windows] 「設定」「システム」「サウンド」で出力を選んでください
    [macos] 「システム設定」の「サウンド」で出力を選んでください
   *[linux] 接続してください。PipeWireやPulseAudioにはALSAプラグインが必要です
    }

## When the game cannot go on

crash-stopped = ゲームが停止しました：{ $cause }
crash-no-display = ウィンドウを開くディスプレイがありません。デスクトップから起動するか、画面のいらないコマンドを `blastmaze --help` で確認してください
crash-no-keyboard = キーボード用ライブラリがありません。libxkbcommon-x11（DebianやUbuntuでは libxkbcommon-x11-0）を入れてください
crash-no-driver = 使えるグラフィックドライバーがありません。{ $remedy }
crash-logged = { $message }。詳細は { $path } にあります
crash-not-logged = { $message }。ログを書きこめませんでした：{ $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] 設定ファイルを読めないため、そのまま残します：{ $error }
    [progress] 進行状況ファイルを読めないため、そのまま残します：{ $error }
   *[runs] エンドレスの記録ファイルを読めないため、そのまま残します：{ $error }
    }
file-unwritable = { $file ->
    [settings] 設定ファイルを保存できません：{ $error }
    [progress] 進行状況ファイルを保存できません：{ $error }
   *[runs] エンドレスの記録ファイルを保存できません：{ $error }
    }
file-newer = { $file ->
    [settings] 設定ファイルは新しいBlastmazeのものなので、そのまま残します
    [progress] 進行状況ファイルは新しいBlastmazeのものなので、そのまま残します
   *[runs] エンドレスの記録ファイルは新しいBlastmazeのものなので、そのまま残します
    }
file-damaged = { $file ->
    [settings] 設定ファイルが破損しています（{ $error }）。{ $path } として残します
    [progress] 進行状況ファイルが破損しています（{ $error }）。{ $path } として残します
   *[runs] エンドレスの記録ファイルが破損しています（{ $error }）。{ $path } として残します
    }
file-too-large = 上限の{ $most } MiBを超えています
file-not-utf8 = UTF-8のテキストではありません。文字コードをUTF-8にして保存し直してください
file-not-object = JSONオブジェクトではありません
file-read-only = 読み取り専用です
file-in-zip = zipの中にあります
file-is-zip = コースではなくzipです。`blastmaze levels NAME.zip` で中身を確認できます
zip-too-large = パックは最大{ $files }ファイル、合計{ $size } MiBまでです
zip-damaged = zipが壊れているか、最後までコピーされていません（{ $reason }）
zip-wrong-size = ファイルのサイズが記録と違います
zip-no-such-file = zipにそのファイルはありません
zip-name-twice = zipに「{ $name }」というファイルが2つあります
zip-name-leads-out = 「{ $name }」という名前はzipの外を指しています
zip-has-password = zipにパスワードがあります。展開したフォルダーを使ってください
zip-not-deflate = zipの圧縮方式がDeflateではありません。展開したフォルダーを使ってください
zip-no-levels = zipに.tomlのコースがありません
zip-several-packs = zipに複数のパックがあります。展開したフォルダーを使ってください
zip-empty-pack = パックに.tomlのコースがありません
zip-linked-stage = 「{ $name }」はリンクです。ファイルそのものを置いてください
zip-bad-name = zipでは名前に : と \ を使えません。{ $name } の名前を変えてください
file-defaults-in-use = { $trouble }。初期値を使います。
file-salvaged = { $file }：{ $flaws }。残りの部分は使います。
flaw-list = { $earlier }。{ $next }
flaw-more = ほか{ $count }件
flaw-unknown = `{ $name }` という項目はありません
flaw-refused = `{ $name }` が { $value } ですが、使えるのは{ $allowed }です
allowed-object = { "{ }" } で囲んだ名前と値
allowed-list = { $count }個の値のリスト
allowed-whole = 整数
allowed-positive = 1以上の整数
allowed-switch = true か false
allowed-switch-or-null = true、false、null のどれか
allowed-challenge = "auto"、"level"、CPUの強さのどれか
allowed-difficulty = CPUの強さ
allowed-items = アイテム名ごとの true か false
allowed-level = コース名
allowed-language = "auto" か、"de" などの言語タグ
allowed-difficulties = CPUの強さのリスト
allowed-names = 名前のリスト
allowed-hardest = "hard" などのCPUの強さ
allowed-key = "KeyW" などの未使用のキー
allowed-button = "South" などの未使用のボタン
allowed-one-of = { $words } のどれか
allowed-range = { $least }から{ $most }までの整数
allowed-letters = { $count }文字まで
allowed-null-or-whole = null か、{ $most }以下の整数
allowed-seats = `file` と `chosen`（それぞれ8席）
allowed-teams = `file` と `chosen`（それぞれ0から{ $most }のチーム番号8個）
allowed-wins = `file` と `chosen`（それぞれ1から{ $most }）

## Keys and buttons

binding-up = 上
binding-left = 左
binding-down = 下
binding-right = 右
binding-bomb = ボム
binding-item = アイテム
binding-keyboard = キーボード{ $number }
binding-gamepad = パッド
binding-stick = スティック/十字
key-left = 左{ $key }
key-right = 右{ $key }
key-keypad = テンキー{ $key }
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
binding-bottom-button = 下側のボタン
binding-right-button = 右側のボタン
binding-left-button = 左側のボタン
binding-top-button = 上側のボタン

## Why these players cannot play this level

lineup-too-many = プレイヤーが{ $players }人いますが、最大は{ $most }人です
lineup-too-few-spawns = プレイヤーが{ $players }人いますが、コースの開始位置は{ $spawns }か所だけです
lineup-absent-seat = コースのチーム設定に席{ $seat }がありますが、プレイヤーは{ $players }人だけです

## Why a replay cannot be played

bad-replay-not-one = Blastmazeのリプレイではありません
bad-replay-newer = { $part ->
    [rules] 新しいBlastmaze（ルールのバージョン{ $version }）で記録されたため、ゲームの更新が必要です
   *[format] 新しいBlastmaze（形式のバージョン{ $version }）で記録されたため、ゲームの更新が必要です
    }
bad-replay-needs = 新しいBlastmazeで記録され `{ $addition }` を使うため、ゲームの更新が必要です
bad-replay-altered = 破損しています：途中で切れたか、変更されています
bad-replay-damaged = 破損しています：{ $details }
bad-replay-diverged = 記録どおりに再生されません：{ $tick }コマ目のチェックサムがちがいます

## A level's own picture and music

own-art-unused = { $path } は使われません：{ $problem }。{ $width }×{ $height }ピクセルのPNGが必要です。`blastmaze new mine.theme.png --sheet garden` で下絵を作れます
own-art-damaged = 破損しているか、PNGではありません（{ $error }）
own-art-size = サイズが{ $width }×{ $height }です
own-art-opaque = { $path } は透過がないため背景を切りぬきました。ふちが粗くなるので、透過つきで保存してください
own-music-unused = { $path } は使われません：{ $problem }。音楽はモノラルかステレオのOgg Vorbisで、{ $minutes }分、{ $size } MiBまでです
own-music-damaged = 破損しているか、Ogg Vorbisではありません（{ $error }）
own-music-silent = 音が入っていません
own-music-missing = 一部が欠けています
own-music-long = 長すぎます
own-music-rate = サンプルレートが{ $rate } Hzをこえています
own-music-channels = チャンネルが{ $count }個あります

## The title

title-quit = 終了

## A file that is dropped on the window

drop-unknown = { $file } はコース、パックのフォルダやzip、リプレイのどれでもありません
drop-save-first = コースを保存するかエディタを閉じてから、もう一度ドロップしてください
drop-leave-room-first = ルームを出てから、もう一度ドロップしてください
drop-not-opened = { $file } を開けません：{ $reason }
drop-no-levels = .toml のコースが入っていません
drop-offer = { $file } のコピーを保存しますか？
drop-keep = 保存
drop-decline = しない
drop-not-kept = 保存できませんでした：{ $reason }

## Setting up a match

setup-play = 対戦
setup-start = スタート
setup-close-room = ルームを閉じる
setup-bots = CPU
setup-bots-auto = 自動：{ $difficulty }
setup-bots-as-level = コースの設定どおり
setup-teams = チーム
setup-teams-even = { $size }対{ $size }
setup-teams-together = 全員で協力
setup-teams-as-seated = 席ごと
setup-first-to = { $wins }本先取
setup-cup-first-to = { $levels }コースのカップ、{ $wins }本先取
setup-items = アイテム
setup-invite = 友だちを招待
setup-guests = ゲスト{ $count }人
setup-guests-locked = ゲスト{ $count }人、ロック中
setup-hardest-beaten = 倒した最強のCPU：{ $difficulty }
setup-none-beaten = ここではまだCPUに未勝利
setup-description-by = { $description } 作者：{ $author }
setup-cannot-start = 開始できません：{ $reason }
setup-seed-too-large = シードは最大{ $most }です
setup-level-mistake = コースに誤りがあります。「コース制作」から編集して確認してください
setup-join-gamepad = パッドで参加
setup-join-keyboard = キーボードで参加
setup-pick-character = キャラを選ぶ

## Choosing a level

setup-levels-arenas = アリーナ
setup-levels-yours = 自作コース
setup-levels-page = { $pack }（{ $page }/{ $pages }）
setup-levels-random = ランダム
setup-levels-next-pack = 次のパック
setup-levels-mistake = コースに誤りがあります。選ぶと表示します。

## Seats

setup-seats = 席と名前
setup-seats-advice = 席を選んで、名前、キャラ、チーム、ハンデを設定
setup-seat-empty = 空席
setup-seat-fixed-bot = 固定：{ $difficulty }
setup-seat-bot = { $style }・{ $difficulty }
setup-seat-keys = { $keys }キー
setup-seat-gamepad = パッド
setup-seat-join = ボタンで参加
setup-seat-heading = 席{ $number }
setup-seat-name = 名前
setup-seat-character = キャラ
setup-seat-team = チーム
setup-seat-handicap = ハンデ
setup-seat-hat = 帽子
setup-seat-style = 戦い方：{ $style }
setup-team-red = 赤
setup-team-blue = 青
setup-team-yellow = 黄
setup-team-green = 緑
setup-handicap-slowed = スピードダウン
setup-handicap-boosted = +ボムと火力
setup-handicap-shielded = +ボム・火力・シールド

## Rules and cup

setup-rules = ルールとカップ
setup-rules-changed = * はコースのルールから変えた項目です。
setup-rule-wins = 先取本数
setup-rule-wins-help = 先にこの数のラウンドを取れば試合に勝利。
setup-rule-cup = カップ
setup-rule-cup-help = このコースの後はランダムに連戦。勝ったラウンド数で競う。
setup-rule-cup-levels = { $count }コース
setup-rule-time = 時間
setup-rule-time-help = 1ラウンドの長さ。
setup-rule-time-unlimited = 無制限
setup-rule-lives = ライフ
setup-rule-lives-help = 残っていれば復活できる。
setup-rule-lives-unlimited = 無制限
setup-rule-items = アイテム
setup-rule-items-help = アイテム入りの木箱の割合。
setup-rule-items-share = 木箱の{ $percent }%
setup-rule-bubbles = バブル
setup-rule-bubbles-help = 爆風で閉じこめられる。味方なら助け出せる。
setup-rule-friendly-fire = 同士討ち
setup-rule-friendly-fire-help = オフなら味方の爆風に当たらない。
setup-rule-revenge = リベンジ
setup-rule-revenge-help = やられた人は外周を回ってボムを投げこむ。
setup-rule-tie-break = 判定
setup-rule-tie-break-help = 引き分けは撃破数、次に木箱の数で決める。
setup-rule-seed = シード
setup-rule-seed-help = シードを入力すると、毎ラウンド同じマップになる。

## Items in play

setup-items-heading = 出現アイテム
setup-items-changed = * はコースの設定から変えたアイテムです。

## For level makers

setup-makers = コース制作
setup-makers-edit = このコースを編集
setup-makers-edit-text = テキストエディタで編集
setup-makers-reset = コース本来の設定に戻す
setup-makers-not-copied = コースをコピーできませんでした：{ $reason }

## A match: before a round

battle-own-lives = キミのライフは{ $count }
battle-everyones-lives = ライフは全員{ $count }
battle-bubbles = 爆風に当たるとバブルの中へ。味方のタッチかハリで脱出、相手にさわられると割れてアウト。
battle-cup-level = カップ 第{ $number }戦（全{ $levels }戦）
battle-cup-decider = 決定戦：優勝をかけた1ラウンド
battle-no-players = すべて空席です
battle-needs-gamepad = 席{ $seat }にはパッドが必要です。パッドのボタンを押してください

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = 開始
battle-hint-new-map = 新マップ
battle-hint-move = 移動
battle-hint-bomb = ボム
battle-hint-use-item = アイテム
battle-hint-skip = スキップ
battle-hint-skip-to-result = 結果までスキップ
battle-hint-restart = やり直す
battle-hint-go-on = 次へ
battle-hint-plans = CPUの作戦
battle-hint-ride = 外周を移動
battle-hint-lob-far = 遠くへ
battle-hint-lob-near = 近くへ

## A match: banners of one line

battle-go = ゴー！
battle-ghost = 相棒のゴーストにさわって復活させよう
battle-crown-tip = 逃げろ！王冠をかぶるとボムは置けないぞ。
battle-overtime = 延長戦！次にリードすれば勝ち
battle-hurry = 急げ！壁がせまってくるぞ
battle-skipping = 早送り中…
battle-slow-motion = スロー再生
battle-reconnecting = 接続が切れました。ホストに再接続中…
battle-next-round-seat = 席が空いていれば次のラウンドから参加できます

## A match: the pause menu

battle-paused = ポーズ
battle-not-paused = 試合は進行中
battle-resume = 続ける
battle-skip-to-result = 結果までスキップ
battle-restart-round = やり直す  (R)
battle-new-map = 新マップ  (N)
battle-edit-level = このコースを編集
battle-help = 遊び方
battle-settings = 設定
battle-leave = やめる
battle-leave-match = 試合をぬける
battle-end-match = 試合を終える
battle-level-file = コースファイル：{ $file }
battle-seed = このマップのシード：{ $seed }
battle-unplugged = 席{ $seat }（{ $name }）のパッドが外れました。つなぐと再開します。

## A match: when its level's file is saved

battle-reloaded = 再読みこみ：{ $changes }
battle-mended = 再読みこみ：修正済み
battle-host-changed = ホストが変更：{ $changes }
battle-level-unfit = { $file } はこの試合に合いません：{ $reason }
battle-bots-overruled = ファイルの [bots] より --bot が優先されます
change-removed = { $key } を削除
change-redrawn = { $key } を描き直し
change-rewritten = { $key } を書き直し
change-other = { $key } を変更
change-weight = { $item } の出やすさ
battle-bot-forfeits = 席{ $seat }の `{ $command }` は棄権しました：{ $reason }

## A match: after a round

battle-medal = { $medal }（タイム { $time }）
battle-wins-of = { $wins }/{ $needed }本
battle-next-round-coming = まもなく次のラウンド
battle-replay-not-saved = このラウンドのリプレイを保存できませんでした：{ $reason }

## A match: the results

battle-cup-tied = カップは同点！
battle-cup-so-far = カップ途中経過（{ $played }/{ $levels }戦）
battle-next-difficulty = 次回のCPU：{ $difficulty }
battle-host-chooses = 次はホストが選びます
battle-rematch = 再戦
battle-next-level = 次のコース
battle-play-decider = 決定戦へ
battle-another-cup = 次のカップ
battle-harder-bots = CPUを強く
battle-easier-bots = CPUを弱く
battle-to-setup = 対戦設定
battle-watch-replay = リプレイ
battle-to-title = タイトル

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = 撃破王
battle-knock-outs = 撃破{ $count }回
battle-award-crates = こわし屋
battle-crates = 木箱{ $count }個
battle-award-own-goals = うっかり屋
battle-own-goals = 自爆{ $count }回
battle-award-items = コレクター
battle-items = アイテム{ $count }個
battle-award-steps = お散歩名人
battle-steps = { $count }歩

## Play together

together-title = みんなで遊ぶ
together-join-room = ルームに参加
together-host-nearby = LANでルームを作る
together-host-online = ネットでルームを作る
together-your-name = キミの名前
together-contacts-public-relays = irohの公開リレー（iroh.link）、お使いのDNSサーバー、ゲストのPCと通信します。
together-contacts-own-relay = { $relay }、お使いのDNSサーバー、ゲストのPCと通信します。

## Joining a room

together-nearby = 近くのルーム
together-looking = LAN内のルームを検索中…
together-cannot-look = ルームを検索できません：{ $reason }
together-by-invitation = 招待コード
together-paste = 貼り付け
together-join = 参加
together-paste-advice = ホストから届いたコードを貼り付けてください。
together-nothing-to-paste = 貼り付けるテキストがありません
together-room-is-local = このルームは同じLAN内にあります。
together-contacts-relay = リレー { $relay }、お使いのDNSサーバー、ホストのPCと通信します。
together-contacts-host = インターネット経由でホストのPCと通信します。
together-not-an-invitation = 招待コードではありません。コードは「blastmaze」で始まります。
together-invitation-altered = 招待コードが欠けているか変更されています。全体をコピーし直してください。

## A guest's lobby

together-rules = { $orders }。{ $wins }本先取。
together-cup-rules = { $orders }。{ $wins }本先取、全{ $levels }コースのカップ。
together-character = キャラ
together-player = プレイヤー{ $number }
together-taking-part = 参加方法
together-playing = プレイ
together-watching = 観戦
together-who-is-here = メンバー
together-keep-level = このコースを保存
together-leave-room = ルームを出る
together-you = キミ、{ $link }
together-calling = ホストに接続中…
together-no-seat = 空席がないので観戦になります
together-host-will-start = ホストの開始を待っています
together-friend-joins = となりの友だちはパッドのボタンで参加
together-friend-joins-with-key = となりの友だちは { $key } かパッドのボタンで参加
together-level-not-stored = ホストのコースを取りこめませんでした：{ $reason }
together-no-level = 保存できるコースがホストから届いていません
together-level-kept-already = このコースは保存済みです
together-level-not-kept = コースを保存できませんでした：{ $reason }

## Who is in the room

together-room = ルーム
together-room-of = { $name }のルーム
together-unnamed-room = Blastmazeのルーム
together-copy-invitation = 招待コードをコピー
together-invitation-advice = 友だちは「みんなで遊ぶ」の「ルームに参加」で貼り付けます。
together-copied = 招待コードをコピーしました
together-not-copied = コピーできませんでした：{ $reason }
together-still-opening = ルームを準備中です。少し待ってからどうぞ
together-listed = LAN内に公開
together-locked = ロック
together-yes = する
together-no = しない
together-put-out = 追い出す
together-unnamed-host = ホスト
together-unnamed-guest = ゲスト{ $number }
together-players = { $count }人
together-link-away = 不在
together-link-left = 退出
together-link-host = ホスト
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }、ロス{ $percent }%
together-joined = { $name }が参加しました
together-left = { $name }が退出しました
together-left-seat = { $name }が退出し、CPUが席を引きつぎました
together-stand-in = CPUが{ $name }の代わりにプレイします
together-plays-again = { $name }が復帰しました

## Leaving a room

together-close-question = ルームを閉じますか？
together-close-consequence = 全員がルームから退出します。
together-keep-open = 閉じない
together-close = 閉じる
together-leave-question = ルームを出ますか？
together-leave-consequence = ほかの人はそのまま続けます。
together-stay = 残る
together-leave = 出る
together-see-replays = 遊んだ内容は「リプレイ」で見られます。
together-room-closed = ホストがルームを閉じました。
together-uninvited = この招待コードはもう使えません。ホストに新しいものをもらってください。
together-room-locked = ルームはロック中です。
together-room-full = ルームは満員です。
together-were-put-out = ホストによってルームから外されました。
together-host-newer = ホストのBlastmazeのほうが新しいため、こちらの更新が必要です。
together-host-older = ホストのBlastmazeが古いため、ホスト側の更新が必要です。
together-unplayable = ホストのラウンドをプレイできません：{ $reason }
together-unreachable = ホストが応答しません。ルームが閉じたか、ここからは接続できないようです。
together-host-lost = ホストが退出したか、接続が切れました。

## Trouble with the network

together-were-dropped = こちらの送信内容が原因で、ホストに切断されました。{ $violation }
together-bad-host = ホスト側の送信内容が原因で、退出しました。{ $violation }
together-guest-dropped = { $name }側の送信内容が原因で、切断しました。{ $violation }
together-guest-complained = こちらの送信内容が原因で、{ $name }が退出しました。{ $violation }
together-violation-nonsense = 解釈できないメッセージがありました。
together-violation-too-large = メッセージが大きすぎました。
together-violation-too-fast = メッセージの頻度が高すぎました。
together-violation-wrong-seat = ほかの人の席への入力がありました。
together-no-relay = リレーが応答しないため、このルームには同じLANからしか入れません。
together-not-listed = ルームをLAN内に公開できません：{ $reason }
together-no-network = ネットワークを使えません：{ $reason }
together-not-built-in = このビルドには通信機能がありません。デフォルトのfeaturesでビルドし直してください。
together-port-unusable = ポート{ $port }を開けません：{ $reason }
together-bad-relay = リレーのURLは https://relay.example.org のような形式です
together-no-ipv4 = IPv4ソケットがありません
together-only-loopback = ループバックのみ許可されていますが、ルームは別の場所にあります
together-bad-switch = { $variable } は `loopback` か未設定にしてください

## Adventures and endless runs alike

quest-one-player = 1人プレイ
quest-two-on-keys = 2人：キーボード
quest-two-on-keys-and-pad = 2人：キーとパッド
quest-two-on-pads = 2人：パッド
quest-try-again = もう一度
quest-both-fates = { $first }。{ $second }
quest-beaten = { $name }に先をこされた
quest-out-of-bombs = ボムがなくなった
quest-tie = 引き分けだった
quest-out-of-time = 時間切れ
quest-finished = クリア
quest-your-way = キミの道：{ $count }歩
quest-shortest-way = 最短の道：{ $count }歩

## The adventure's map

adventure-title = 冒険
adventure-story = 物語
adventure-another = ほかの冒険
adventure-relaxed-on = のんびり：オン
adventure-relaxed-off = のんびり：オフ
adventure-relaxed-about = 「のんびり」ならシールドが2枚増え、制限時間は2倍。5回負けたステージはスキップできます。
adventure-author = 作者：{ $name }
adventure-world-garden = 庭園
adventure-world-snows = 雪原
adventure-world-sands = 砂漠
adventure-world-foundry = 鉄工所
adventure-world-harbour = 港
adventure-world-island = 島
adventure-locked = 先に手前のステージをクリアしよう
adventure-secret-price = 宝石{ $gems }個とメダル{ $medals }枚で開きます。今は宝石{ $your_gems }個、メダル{ $your_medals }枚
adventure-broken = ファイルがないか、誤りがあります。選ぶと確認できます。
adventure-best = ベスト：{ $time }
adventure-passed-before = 変更前にクリア済み
adventure-skipped = スキップ済み
adventure-not-finished = 未クリア
adventure-old-best = 旧版：{ $time }
adventure-runs-not-copied = ベストプレイはコピーされませんでした：{ $error }

## The story

story-page = { $number }/{ $count }
story-next = 次へ
story-skip = スキップ

## After a stage

stage-best-time = ベストタイム！
stage-your-best = 自己ベストは { $time }
stage-world-clear = 「{ $world }」を突破！
stage-stuck = 困ったらマップの「のんびり」。シールドが増え、このステージのスキップもできるよ。
stage-next = 次のステージ
stage-the-end = エンディング
stage-skip = スキップ
stage-best-run = ベストプレイ
stage-map = マップ
stage-run-not-kept = ベストプレイを保存できませんでした：{ $error }
stage-run-not-played = ベストプレイを再生できません：{ $error }

## The end of an adventure

adventure-end-title = { $name }　おしまい
adventure-nearly-end-title = { $name }　あと一歩
adventure-slipped-past = 最後のステージをスキップしました。クリアすれば物語は完結します。
adventure-island-shut = 道の果ての向こうに島があります。{ $price }。
adventure-island-open = 道の果ての向こうに島があります。もう渡れます。
adventure-come-through = 最後のステージを突破しました。
adventure-stages-finished = 全{ $count }ステージ中{ $finished }クリア、ベストタイム合計 { $time }
adventure-back-to-map = マップに戻る

## Hats

hats-title = 帽子
hats-about = ひとつの冒険で集めた宝石やメダルでもらえて、どのモードでもかぶれます。
hats-for = かぶる人
hats-none = 帽子なし
hats-new = { $hat }をゲット！帽子はマップで変えられるよ。
hats-earned = 新しい帽子を{ $count }個ゲット
hats-gems = 宝石{ $count }個
hats-gems-so-far = 宝石 { $won }/{ $count }個
hats-medals = メダル{ $count }枚
hats-medals-so-far = メダル { $won }/{ $count }枚
hats-golds = 金メダル{ $count }枚
hats-golds-so-far = 金メダル { $won }/{ $count }枚

## Endless runs

endless-title = エンドレス
endless-about = どこまで深くもぐれるかな？1階ごとに強化をひとつ選ぼう。4階ごとにボスが待っているぞ。
endless-floor-name = 地下{ $floor }階：{ $name }
endless-start = 挑戦する
endless-go-on = 続きから：地下{ $floor }階
endless-go-on-daily = { $date }の続きから：地下{ $floor }階
endless-daily = デイリー：{ $date }
endless-date = { $month }月{ $day }日
endless-replaces = 新しく挑戦すると、同じ種類のセーブは上書きされます。
endless-your-best = 自己ベスト：{ $record }
endless-todays-best = 今日のベスト：{ $record }
endless-record-none = まだなし
endless-record-floor = 地下{ $floor }階
endless-record = 地下{ $floor }階、{ $points }点
endless-streak = { $days }日連続
endless-copy = 結果をコピー
endless-share = Blastmaze デイリー { $date }：地下{ $floor }階、{ $points }点
endless-share-streak = Blastmaze デイリー { $date }：地下{ $floor }階、{ $points }点、{ $days }日連続
endless-copied = コピーしました：{ $line }
endless-not-copied = コピーできませんでした：{ $error }
endless-sound-run = ゲームが保存したままの挑戦データ

## After a floor

endless-cleared = 地下{ $floor }階クリア
endless-score = { $points }点
endless-gain-floor = クリア +{ $points }
endless-gain-monsters = モンスター +{ $points }
endless-gain-gem = 宝石 +{ $points }
endless-gain-speed = タイム +{ $points }
endless-choose = 持っていくものをひとつ選ぼう
endless-choose-before-boss = ひとつ選ぼう。次の階はボスだ！
endless-gem-help = { $points }点。
endless-save-and-leave = セーブして中断
endless-run-ends = 地下{ $floor }階で挑戦終了
endless-score-to-beat = 自己ベストは{ $points }点
endless-best-score = 自己ベスト更新！
endless-leave = やめる

## The workshop: its list of levels

editor-workshop = 工房
editor-about-levels = コースはテキストファイル、パックはそれをまとめたフォルダです。付属のものはコピーを編集します。
editor-pack-of = { $count }コースのパック
editor-bundled-pack-of = { $count }コースの付属パック
editor-zipped-pack-of = { $count }コースのzipパック
editor-unsaved-remark = 前回未保存：続きから
editor-copy-remark = コピーから作る
editor-new-level = 新規コース
editor-new-pack = 新規パック
editor-open-folder = フォルダを開く
editor-deleted-levels = 削除したコース
editor-manage-advice = 「管理」かMキーで、コースの名前変更、複製、削除、移動ができます。
editor-drop-advice = ほかの場所のファイルやフォルダは、ここにドロップ。
editor-pack-not-made = パックを作れませんでした：{ $reason }
editor-level-has-mistake = コースに誤りがあります。開くと確認できます。

## The workshop: managing a level

editor-manage = 管理
editor-rename = 名前変更
editor-rename-help = コースの新しい名前。ファイル名も変わります。
editor-level-stays = 元はそのままで、コピーを作ります。
editor-duplicate = 複製
editor-add-to-pack = パックに追加
editor-delete = 削除
editor-a-new-pack = 新規パック
editor-not-done = 実行できませんでした：{ $reason }
editor-renamed = 名前を変えました。ファイル：{ $file }
editor-copied-to = { $file } にコピーしました
editor-deleted = { $level }を削除しました。工房の「削除したコース」から戻せます
editor-now-in-pack = { $level }を{ $pack }に入れました
editor-name-needs-letter = 名前には文字か数字が必要です
editor-deleted-none = ありません。削除したコースはここに残ります。
editor-deleted-advice = 選ぶと元の場所に戻します。新しい順に並んでいます。
editor-bring-back = 元に戻す
editor-brought-back = { $file } として戻しました
editor-not-brought-back = 戻せませんでした：{ $reason }

## The workshop: a pack

editor-pack = パック
editor-add-stage = ステージ追加
editor-edit-copy = コピーを編集
editor-play = プレイ
editor-save-zip = zipで保存
editor-pack-advice = 左右でステージを移動。最後より後ろに動かすと通常のコースになります。
editor-pack-stays = このパックは変更できません。
editor-no-stage = ステージ外
editor-stage-number = ステージ{ $number }
editor-stage-not-added = ステージを追加できませんでした：{ $reason }
editor-your-copy = これは { $folder } に作ったコピーです
editor-not-copied = コピーできませんでした：{ $reason }
editor-add-stage-first = 先にステージを追加してください
editor-pack-not-editable = 付属やzipのパックは変更できません。コピーを編集してください
editor-new-level-name = マイコース
editor-new-pack-name = マイパック
editor-new-stage-name = ステージ{ $number }
editor-new-sign-words = 看板です。
editor-own-version-name = マイ{ $name }
editor-copy-name = { $name }のコピー
editor-too-many-stages = 1パックは{ $most }ステージまでです
editor-zip-not-saved = zipを保存できませんでした：{ $reason }
editor-zip-ready = 送る準備完了
editor-zip-advice = 受け取った人は、このファイルをそのままゲーム画面にドロップできます。

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = ブラシ
editor-fill = バケツ
editor-line = 直線
editor-rectangle = 四角枠
editor-solid = 四角
editor-select = 選択
editor-cut = カット
editor-copy = コピー
editor-paste = 貼付
editor-resize = サイズ
editor-trial-bomb = 試しボム
editor-pan = 移動
editor-pick-brush = スポイト
editor-mirror = 対称
editor-route = 経路
editor-zoom-in = 拡大
editor-zoom-out = 縮小
editor-whole-map = 全体表示
editor-undo = 戻す
editor-redo = 進む
editor-save = 保存
editor-save-and-play = 保存してプレイ
editor-edit-as-text = テキストエディタで編集
editor-save-as = 別名保存
editor-earlier-versions = 変更履歴
editor-new-maze = 新規迷路
editor-blank-map = 空のマップ
editor-settings = 設定
editor-inspect = イベントやモンスターの設定
editor-events = イベント
editor-test-with-bots = CPUでテスト
editor-use-medals = メダルタイムを採用
editor-next-warning = 次の警告
editor-keys = キー
editor-menu = メニュー
editor-leave = エディタを閉じる
editor-keep-editing = 編集を続ける

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = 矢印
editor-wheel = ホイール
editor-keys-move = 移動（Shiftで大きく）
editor-keys-far-edge = 右端・下端を動かす
editor-keys-near-edge = 左端・上端を動かす
editor-keys-use = ツールを使う（長押しでドラッグ）
editor-keys-erase = 消す、または選択範囲を消去
editor-keys-next-brush = 次のブラシ（Shiftで前）
editor-keys-zoom = ズーム（ドラッグで移動）

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = マスを指定中
editor-brush-switch = スイッチ
editor-brush-switch-help = ふむとゲートが開きます。置く場所、各ゲートの順にクリック。
editor-brush-target = マト
editor-brush-target-help = 爆風が当たるとゲートが開きます。置く場所、各ゲートの順にクリック。
editor-brush-key = カギ
editor-brush-key-help = カギの場所、扉の場所の順にクリック。
editor-brush-sign = 看板
editor-brush-sign-help = 乗った人にメッセージを表示します。
editor-brush-wave = ウェーブ
editor-brush-wave-help = 最後の1体が倒れると現れるモンスター。出現場所をそれぞれクリック。
editor-brush-timer = タイマー
editor-brush-timer-help = 決めた時間に何かを置きます。マスをクリックしてEを押します。
editor-brush-floor = 床
editor-brush-floor-help = マスの上のものをすべて消します。
editor-brush-wall = 壁
editor-brush-wall-help = ボムではこわせません。
editor-brush-crate = 木箱
editor-brush-crate-help = 上にアイテムを置くと中に隠れます。
editor-brush-barrel = タル
editor-brush-gate = ゲート
editor-brush-gate-help = イベントで開く壁です。
editor-brush-strongbox = 金庫
editor-brush-crate-by-chance = ランダム木箱
editor-brush-crate-by-chance-help = 「木箱」（`crates`）の割合で木箱になります。
editor-brush-spawn = 開始位置
editor-brush-spawn-help = 次の開始位置を追加します。ドラッグで移動、クリックで削除。
editor-brush-plain-ground = 地形なし
editor-brush-plain-ground-help = 上のものは残して、地形だけを消します。
editor-paste-help = クリックかSpaceで置きます。Escでやめます。
editor-select-help = 範囲を囲んでドラッグで移動。イベントやモンスターはクリックで設定。
editor-trial-bomb-help = ボムを置いて連鎖を確認できます。マップは元に戻ります。
editor-pan-help = マップをドラッグ。ホイールでズーム。
editor-mirror-off = 対称：オフ
editor-mirror-both-ways = 対称：上下左右
editor-mirror-half-turn = 対称：点対称
editor-sign-question = 看板に何を書きますか？
editor-sign-question-help = プレイヤーが乗ると表示されます。
editor-click-door = 次に扉の場所をクリック。
editor-click-monsters = 各モンスターの最初の位置をクリック。
editor-click-triggers = きっかけになるマスをそれぞれクリック。
editor-click-gates = 次に各ゲートの場所をクリック。
editor-click-wave = 各モンスターの出現場所をクリック。
editor-click-targets = 変化させるマスをそれぞれクリック。

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = 変更できません：{ $reason }
editor-sign-needs-words = 看板には文章が必要です
editor-tile-off-map = { $tile } はもうマップの外です
editor-nothing-selected = 何も選択されていません。「選択」でドラッグしてください
editor-nothing-copied = 何もコピーされていません
editor-too-large = コースが上限の{ $size } MiBをこえてしまいます
editor-needs-text-editor = ファイルにテキストエディタで直す必要のある誤りがあります
editor-ground-is-painted = 2枚目の図は、何かの下に地形を置くと追加されます
editor-must-be = `{ $setting }` に使える値：{ $allowed }

## The editor: notices and questions

editor-now-drawn = この迷路は手描きマップになり、毎ラウンド同じ形になります
editor-copied = コピーしました
editor-remove-ground = 地形を消しますか？
editor-remove-ground-yes = 消す
editor-replace-map = 手描きマップを置きかえますか？
editor-replace-with-blank = 空のマップにする
editor-replace-with-maze = 迷路にする
editor-replace-advice = 「戻す」か、メニューの「変更履歴」で復元できます。
editor-keep-it = そのまま
editor-save-first = 保存しますか？
editor-changes-unsaved = このコースの変更は保存されていません。
editor-throw-away = 変更を捨てる
editor-recovery-notice = 前回保存されなかったコースがあります。工房の先頭から再開できます
editor-carry-on = 再開しますか？
editor-carry-on-help = 前回ゲームが終了したとき、このコースは編集中で、保存されていませんでした。
editor-carry-on-yes = 続きから編集
editor-carry-on-no = 「変更履歴」に残しておく
editor-use-default = 初期値に戻す
editor-cancel = やめる
editor-saved-as = { $file } として保存しました
editor-back-to-editor = エディタに戻る  (F5)
editor-sets-no-record = エディタからのプレイは記録されません

## The editor: saving

editor-not-saved = 保存できません：{ $reason }
editor-reloaded = 再読みこみ
editor-merged = 外部で保存された内容と統合しました
editor-conflict = 同じ行が外部で変更されたため、そちらを表示しています。「戻す」で自分の変更に戻せます。「変更履歴」には両方あります
editor-file-gone = { $file } は削除されたか名前が変わりました。コースは残っていて、「保存」で書き直せます
editor-file-unreadable = { $file } は外部で変更され、読みこめません：{ $reason }
editor-saved = { $file } を保存しました
editor-saved-with-errors = { $file } をエラーのあるまま保存しました
editor-saved-apart = { $old } に上書きせず、{ $file } として保存しました：{ $reason }
editor-saved-apart-with-errors = { $old } に上書きせず、エラーのあるまま { $file } として保存しました：{ $reason }
editor-save-as-help = 新しいファイルの名前。同じ場所に作られ、今のファイルはそのまま残ります。
editor-f5-goes-back = F5でエディタに戻ります
editor-cannot-play = プレイできません：{ $reason }
editor-news-with-changes = { $news }：{ $changes }
editor-version-not-kept = 変更履歴を残せませんでした：{ $reason }
editor-no-recovery-copy = 復旧用コピーを残せません。こまめに保存してください：{ $reason }
editor-versions-left-behind = 変更履歴は引きつがれませんでした：{ $reason }
editor-extras-not-copied = コースの画像や音楽はコピーされませんでした：{ $reason }
editor-cannot-write = ファイルを書きこめません：{ $reason }
editor-name-taken = { $file } という名前は使用中です
editor-versions-none = まだありません。保存するたびにここに残ります。
editor-versions-advice = 選ぶと盤面に呼び出します。今の状態も履歴に残ります。
editor-version-time = { $month }月{ $day }日 { $time }
editor-version-saved = 保存した版
editor-version-unsaved = 未保存
editor-version-unreadable = この版は読みこめません：{ $reason }

## The editor: resizing the map

editor-resize-heading = マップのサイズ変更
editor-resize-help = 上下左右の端で行や列を増減します。
editor-edge-top = 上
editor-edge-bottom = 下
editor-edge-left = 左
editor-edge-right = 右
editor-edge-unmoved = そのまま
editor-size = { $width }×{ $height }
editor-cuts-nothing = 消えるものはありません。
editor-cuts-off = { $things }が消えます。
editor-has-cut-off = { $things }が消えました。{ $key } で戻せます
editor-lost-spawns = 開始位置{ $count }か所
editor-lost-exits = 出口{ $count }か所
editor-lost-monsters = モンスター{ $count }体
editor-lost-event-tiles = イベント{ $count }マス
editor-lost-gates = ゲート{ $count }個
editor-lost-items = アイテム{ $count }個
editor-lost-crates = 木箱{ $count }個
editor-lost-barrels = タル{ $count }個
editor-lost-inner-walls = 内壁{ $count }マス
editor-lost-ground-tiles = 地形{ $count }マス

## The editor: the lines under the board

editor-map-drawn = { $width }×{ $height }、手描き
editor-map-seeded = { $width }×{ $height }、シード{ $seed }の迷路
editor-map-random = { $width }×{ $height }、毎ラウンド新しい迷路
editor-map-with-steps = { $map }。　歩数：{ $routes }
editor-steps-to-exit = 出口まで{ $steps }歩
editor-steps-to-spawn = 開始位置{ $spawn }まで{ $steps }歩
editor-no-way-to-exit = 出口への道なし
editor-no-way-to-spawn = 開始位置{ $spawn }への道なし
editor-error = エラー：{ $problem }
editor-error-on-line = { $line }行目のエラー：{ $problem }
editor-warning = 警告：{ $problem }
editor-warning-on-line = { $line }行目の警告：{ $problem }
editor-and-more = { $first }（ほか{ $count }件）
editor-unreadable-advice = テキストエディタでしか直せない誤りがあります。メニューから開けます。
editor-picking-advice = 終わったらEscか右クリック。Eで設定を開きます。
editor-no-warnings = 警告なし
editor-painting-advice = 左クリックかSpaceで描く、右クリックかDeleteで消す。{ $key } でキー一覧。

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = テストできません：{ $reason }
editor-no-medal-times = メダルタイムはまだありません。CPUがクリアできるステージをテストしてください
editor-medals-set = メダル：銅{ $bronze }秒、銀{ $silver }秒、金{ $gold }秒
editor-spawn-wins = 位置{ $spawn }の勝率
editor-spawn-finishes = 位置{ $spawn }のクリア率
editor-nobody-finishes = クリアなし
editor-draws = 引き分け
editor-use-these = 採用する  ({ $key })
editor-suggested-times = おすすめメダルタイム
editor-rounds-played = { $played }/{ $all }ラウンド
editor-round-lasts = ラウンドの長さ
editor-heat-help = 点が大きく赤いほど、そこで多くやられています。
editor-test-outdated = コースが変更されました。{ $key } で再テスト。
editor-test-close = { $key } で閉じます。

## The editor: a level's settings

editor-tab-level = コース
editor-tab-map = マップ
editor-tab-ground = 地形
editor-tab-players = 能力
editor-tab-bombs = ボム
editor-tab-bots = CPU
editor-tab-items = アイテム
editor-tab-round = ラウンド
editor-tab-monsters = モンスター
editor-tab-events = イベント
editor-tab-seat = 席{ $seat }
editor-tabs-help = それぞれコースファイルの各部分にあたります。
editor-setting-advice = 左右で変更、Enterで入力、Deleteで初期値に戻します。
editor-setting-part = { $setting }：{ $part }
editor-setting-help = { $purpose }（{ $allowed }）。
editor-allowed-goals = すべてオフなら、最後まで勝ち残ることが目標
editor-allowed-teams = 味方どうしは同じ番号、または0
editor-allowed-tiles = Enterで盤面から指定
editor-allowed-many = Enterで一覧を表示
editor-allowed-switch = オンかオフ
editor-allowed-text = { $most }文字まで
editor-allowed-number = { $least }から{ $most }までの数
editor-allowed-zero-or = 0、または{ $least }から{ $most }までの数
editor-allowed-words = { $others }、または{ $last }
editor-value-each = 個別に設定
editor-value-tiles = { $count }マス

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $tile }に{ $thing }
editor-thing-on-tiles = { $count }マスに{ $thing }
editor-thing-anywhere = どこかに{ $thing }×{ $count }
editor-cause-switch = スイッチ
editor-cause-target = マト
editor-cause-key = カギ
editor-cause-sign = 看板
editor-cause-wave = 第{ $number }波
editor-cause-time = { $seconds }秒
editor-cause-crates = 木箱残り{ $count }
editor-effect-say = 「{ $words }」
editor-effect-none = 未設定
editor-event = { $cause }：{ $effect }
editor-event-at = { $tile }の{ $cause }：{ $effect }
editor-add-timer = タイマーイベントを追加
editor-set-apart = この1体だけ変更
editor-delete-event = このイベントを削除
editor-delete-monsters = このモンスターを削除

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = 形式
level-key-name = 名前
level-key-description = 説明
level-key-author = 作者
level-key-theme = テーマ
level-key-seed = シード
level-key-width = 幅
level-key-height = 高さ
level-key-loops = 回り道
level-key-crates = 木箱
level-key-symmetry = 対称
level-key-layout = 配置図
level-key-ground = 地形
level-key-ice = 氷
level-key-belts = ベルト
level-key-pits = 穴
level-key-warps = ワープ
level-key-barrels = タル
level-key-belt_speed = ベルトの速さ
level-key-belt_carries = ベルトが運ぶもの
level-key-barrel_range = タルの火力
level-key-speed = スピード
level-key-bombs = ボム
level-key-range = 火力
level-key-items = アイテム
level-key-max_speed = スピード上限
level-key-max_bombs = ボム上限
level-key-max_range = 火力上限
level-key-max_shields = シールド上限
level-key-supply = ボムの総数
level-key-fuse = 爆発までの時間
level-key-flame = 爆風の時間
level-key-kick_speed = キックの速さ
level-key-punch_distance = パンチの距離
level-key-count = 数
level-key-difficulty = 強さ
level-key-reaction = 反応時間
level-key-aggression = 攻撃性
level-key-greed = 欲深さ
level-key-caution = 慎重さ
level-key-chance = 出現率
level-key-weights = 出やすさ
level-key-speed_step = スピード上昇量
level-key-shield_time = 無敵時間
level-key-curses = 呪い
level-key-curse_time = 呪いの時間
level-key-curse_speed = 鈍足の速さ
level-key-curse_fast_speed = 超高速の速さ
level-key-curse_fuse = 即爆発の時間
level-key-mounts = 乗り物
level-key-time = 時間
level-key-sudden_death = サドンデス
level-key-countdown = カウントダウン
level-key-wins = 先取本数
level-key-on_hit = 被弾時
level-key-bubble_time = バブルの時間
level-key-teams = チーム
level-key-goal = 目標
level-key-target = 目標スコア
level-key-lives = ライフ
level-key-respawn = 復活時間
level-key-medals = メダル
level-key-hint = ヒント
level-key-friendly_fire = 同士討ち
level-key-revenge = リベンジ
level-key-revenge_returns = リベンジで復活
level-key-tie_break = 判定
level-key-sight = 視界
level-key-seat = 席
level-key-monsters = モンスター
level-key-events = イベント
level-key-character = キャラ
level-key-kind = 種類
level-key-at = 位置
level-key-hits = 体力
level-key-phases = 形態数
level-key-facing = 向き
level-key-drops = ドロップ
level-key-step = ふむ
level-key-blast = 爆風
level-key-wave = ウェーブ
level-key-crates_left = 木箱の残り
level-key-repeat = くり返し
level-key-look = 見た目
level-key-put = 置くもの
level-key-say = メッセージ
level-key-stages = ステージ
level-key-secret = 隠しステージ
level-key-worlds = ワールド
level-key-opening = オープニング
level-key-ending = エンディング

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = コース形式のバージョン
level-purpose-level-name = ゲーム内での表示名
level-purpose-level-description = コース選択時に表示される短い文
level-purpose-level-author = 説明といっしょに表示
level-purpose-level-theme = 床、壁、木箱の見た目
level-purpose-level-seed = マップを固定する。省略時は毎ラウンド新しくなる
level-purpose-map-width = 外壁をふくむ横のマス数。偶数は切り上げ
level-purpose-map-height = 外壁をふくむ縦のマス数。偶数は切り上げ
level-purpose-map-loops = 迷路の内壁を取りのぞく割合。0は完全な迷路、1は柱だけの格子
level-purpose-map-crates = 空いた床や、配置図の ? のマスに木箱を置く割合
level-purpose-map-symmetry = 上下左右の線対称、点対称、または対称なし
level-purpose-map-layout = 幅、高さ、回り道、対称の代わりに使う手描きマップ
level-purpose-map-ground = 配置図の木箱、アイテム、開始位置の下に地形を置く2枚目の図
level-purpose-ground-ice = 迷路の床のうち氷になる最大の割合
level-purpose-ground-belts = 迷路の床のうちベルトになる最大の割合
level-purpose-ground-pits = 迷路の床のうち穴になる最大の割合
level-purpose-ground-warps = 迷路に置くワープの組数
level-purpose-ground-barrels = 迷路の木箱のうちタルになる割合
level-purpose-ground-belt_speed = ベルトが運ぶ速さ（マス/秒）
level-purpose-ground-belt_carries = ベルトがプレイヤーも運ぶか、ボム専用の矢印になるか
level-purpose-ground-barrel_range = タルの爆風が各方向に届くマス数
level-purpose-players-speed = 開始時の速さ（マス/秒）
level-purpose-players-bombs = 開始時に同時に置けるボムの数
level-purpose-players-range = 開始時に爆風が各方向に届くマス数
level-purpose-players-items = 全員が最初から持つアイテム
level-purpose-players-max_speed = アイテムで上がるスピードの上限
level-purpose-players-max_bombs = アイテムで増えるボムの上限
level-purpose-players-max_range = アイテムで上がる火力の上限
level-purpose-players-max_shields = 同時に持てるシールドの数
level-purpose-players-supply = 1人が1ラウンドに使えるボムの総数。省略時は無制限
level-purpose-bombs-fuse = ボムが爆発するまでの秒数
level-purpose-bombs-flame = 爆風が残る秒数
level-purpose-bombs-kick_speed = けったボムがすべる速さ（マス/秒）
level-purpose-bombs-punch_distance = パンチしたボムが飛ぶマス数
level-purpose-bots-count = 対戦するCPUの数。0なら木箱がなくなるまで練習
level-purpose-bots-difficulty = CPUの強さ
level-purpose-bots-reaction = CPUが相手の行動に気づくまでの秒数。省略時は強さによる
level-purpose-bots-aggression = CPUが攻撃を好む度合いの倍率。0なら掘るときだけボムを置く
level-purpose-bots-greed = CPUが木箱やアイテムを好む度合いの倍率
level-purpose-bots-caution = CPUがワナを警戒する度合いの倍率
level-purpose-items-chance = アイテム入りの木箱の割合
level-purpose-items-weights = 各アイテムの出やすさ。省略したものは出ない
level-purpose-items-speed_step = スピード1個で上がる速さ（マス/秒）
level-purpose-items-shield_time = シールド消費後や救出後、「爆風の時間」に加えて無敵になる秒数
level-purpose-items-curses = ドクロでかかる呪いの種類
level-purpose-items-curse_time = ドクロの呪いが続く秒数
level-purpose-items-curse_speed = 呪い「鈍足」のときの速さ（マス/秒）
level-purpose-items-curse_fast_speed = 呪い「超高速」のときの速さ（マス/秒）
level-purpose-items-curse_fuse = 呪い「即爆発」のときの爆発までの秒数
level-purpose-items-mounts = タマゴから生まれる乗り物
level-purpose-round-time = 1ラウンドの秒数。0は無制限
level-purpose-round-sudden_death = 残り何秒から壁がせまるか。省略時は「時間」の30%（最大45）
level-purpose-round-countdown = ラウンド開始前に数える秒数
level-purpose-round-wins = 試合の勝利に必要なラウンド数
level-purpose-round-on_hit = 爆風でアウトになるか、バブルに閉じこめられるか
level-purpose-round-bubble_time = バブルの中の人がアウトになるまでの秒数
level-purpose-round-teams = だれと組むか。省略した席は1人で戦う
level-purpose-round-goal = ラウンドの勝利条件
level-purpose-round-target = その場で勝ちになるスコア。0なら時間切れまで
level-purpose-round-lives = 各自のライフ。0は無制限。省略時は1（撃破戦、ペイント、王冠では無制限）
level-purpose-round-respawn = ライフの残る人が復活するまでの秒数
level-purpose-round-medals = 銅、銀、金メダルのクリア秒数
level-purpose-round-hint = ラウンド開始前に表示
level-purpose-round-friendly_fire = 味方の爆風に当たるか。自分の爆風には必ず当たる
level-purpose-round-revenge = やられた人が外周を回ってボムを投げこめるか
level-purpose-round-revenge_returns = 外周から撃破すると復活できるか
level-purpose-round-tie_break = 引き分けを撃破数、次に木箱の数で決めるか
level-purpose-round-sight = 味方や爆風のまわりで見えるマス数。0はすべて見える
level-purpose-level-seat = 「能力」と「CPU」の代わりに使う、その席だけの設定
level-purpose-level-monsters = モンスター。見出しごとに1種類
level-purpose-level-events = 起こる出来事。見出しごとに1つ
level-purpose-seat-speed = 開始時の速さ（マス/秒）
level-purpose-seat-bombs = 開始時のボムの数
level-purpose-seat-range = 開始時に爆風が届くマス数
level-purpose-seat-items = 開始時のアイテム
level-purpose-seat-character = この席のキャラ
level-purpose-seat-reaction = この席のCPUが相手の行動に気づくまでの秒数。省略時は強さによる
level-purpose-seat-aggression = この席のCPUが攻撃を好む度合いの倍率。0なら掘るときだけボムを置く
level-purpose-seat-greed = この席のCPUが木箱やアイテムを好む度合いの倍率
level-purpose-seat-caution = この席のCPUがワナを警戒する度合いの倍率
level-purpose-monsters-kind = モンスターの種類
level-purpose-monsters-count = シードで配置する数。開始位置の近くには出ない
level-purpose-monsters-at = それぞれの最初の位置。「数」の代わりに使う
level-purpose-monsters-speed = 追跡中もふくめた速さ（マス/秒）。省略時は種類による
level-purpose-monsters-hits = 倒すのに必要な爆風の回数。省略時は種類による
level-purpose-monsters-phases = 2なら、ボスは体力が半分になると凶暴になる。省略時は1
level-purpose-monsters-facing = 最初に進む向き。省略時は下
level-purpose-monsters-drops = 倒すと落とすアイテム
level-purpose-events-time = きっかけ：ラウンド開始からこの秒数がたつ
level-purpose-events-step = きっかけ：プレイヤーがどれかのマスに乗る
level-purpose-events-blast = きっかけ：爆風がどれかのマスに当たる
level-purpose-events-wave = きっかけ：モンスターがこの回数だけ全滅する
level-purpose-events-crates_left = きっかけ：残りの木箱がこの数以下になる
level-purpose-events-repeat = 再び起こせるまでの秒数。省略時は1回だけ
level-purpose-events-look = 「ふむ」や「爆風」のマスの見た目。省略時はスイッチ
level-purpose-events-put = マップに置くもの
level-purpose-events-at = それを置く場所
level-purpose-events-count = 「位置」の代わりに、シードで選ぶ空きマスの数。省略時は1
level-purpose-events-say = プレイヤーへのメッセージ
level-purpose-events-range = 点火ボムの爆風が届くマス数。省略時は「能力」と同じ
level-purpose-events-fuse = 点火ボムが爆発するまでの秒数。省略時は「ボム」と同じ
level-purpose-events-speed = 追跡中もふくめたモンスターの速さ（マス/秒）。省略時は種類による
level-purpose-events-hits = モンスターを倒すのに必要な爆風の回数。省略時は種類による
level-purpose-events-phases = 2なら、ボスは体力が半分になると凶暴になる。省略時は1
level-purpose-events-facing = モンスターが最初に進む向き。省略時は下
level-purpose-events-drops = モンスターが落とすアイテム
level-purpose-pack-name = 冒険マップの上に表示
level-purpose-pack-description = マップの横に表示
level-purpose-pack-author = 説明といっしょに表示
level-purpose-pack-stages = 冒険で遊ぶコースとその順番
level-purpose-pack-secret = 最後のステージの解放に宝石とメダルが必要か
level-purpose-pack-worlds = ワールドの名前（登場順）
level-purpose-pack-opening = 最初のステージの前に表示
level-purpose-pack-ending = 物語の終わりに表示

## The list of replays

replays-title = リプレイ
replays-advice = 遊んだラウンドはすべてここに記録されます。最新{ $count }件と、保存したものが残ります。
replays-reading = 読みこみ中…
replays-when = { $year }/{ $month }/{ $day } { $time }
replays-details = { $when }、{ $players }人、{ $length }
replays-unfinished = 途中終了
replays-unreadable = 読みこめません
replays-keep = 保存
replays-kept = 保存済み
replays-best-run = ベスト記録
replays-kept-as = { $file } として保存しました
replays-not-kept = リプレイを保存できませんでした：{ $reason }
replays-unplayable = このリプレイは再生できません：{ $reason }

## Watching a replay

replays-seeking = 移動中 { $percent }%
replays-tick = { $number }コマ目
replays-hint-play = 再生
replays-hint-pause = 停止
replays-hint-again = 最初から
replays-hint-step = コマ送り
replays-hint-jump = { $seconds }秒
replays-hint-speed = 速度 { $speed }
replays-hint-leave = 戻る

## How to play

help-heading = 遊び方
help-lesson-drop = ボムを置こう。爆風で木箱がこわれ、ボムは誘爆する。
help-lesson-hide = 爆発する前に、角を曲がって隠れよう。
help-lesson-collect = 木箱の中のアイテムでパワーアップ。
help-lesson-trap = 相手を閉じこめて、最後まで勝ち残ろう。
help-key-move = 移動
help-key-bomb = ボム
help-key-item = アイテム
help-key-pause = ポーズ
help-key-danger = 危険表示
help-key-plans = CPUの作戦
help-key-frame-time = 描画時間
help-key-fullscreen = 全画面

## Help: items and ground

help-items = アイテムと地形
help-barrel-help = 爆風が当たると爆発する。

## Help: goals and mounts

help-goals = 目標と乗り物
help-goal-survive = 残り時間が少なくなると、壁がせまってくる。
help-goal-knockouts = 何度でも復活。自爆や味方の撃破は1点マイナス。
help-goal-paint = 爆風の届いた床が自分の色に。ほかの色もぬりかえる。
help-goal-crown = かぶっている間はボムを置けず、攻撃を受けると落とす。
help-goal-holdout = 生き残りが多いチームの勝ち。1人ならモンスターから生きのびよう。
help-mounts = タマゴから乗り物が生まれる。得意技があり、1回身代わりになる。

## Help: monsters

help-monsters = モンスター
help-monsters-advice = さわるとダメージ、爆風を当てれば倒せる。5体のボスには何発も必要。赤いマスからは逃げよう。

## Help: gates and keys

help-fixtures = ゲートとカギ
help-gate-help = しかけで開くまでは壁。
help-switch-help = ふむと、同じマークのゲートが開く。
help-target = マト
help-target-help = 爆風で作動するスイッチ。
help-door-key = カギ
help-door-key-help = カギ穴が同じ色の扉を開ける。
help-sign-help = そこに立つと読める。
help-strongbox-help = 爆風2回でこわれる箱。
help-mark = 印
help-mark-help = 2秒後に何かが降ってくる。

## Settings

settings-heading = 設定
settings-sound-and-picture = サウンドと画面
settings-music = 音楽
settings-effects = 効果音
settings-fullscreen = 全画面
settings-vsync = 垂直同期
settings-language = 言語
settings-language-auto = 自動
settings-controls = 操作
settings-aids = アシスト
settings-speed = ゲーム速度
settings-danger = 危険表示
settings-shake = 画面のゆれ
settings-flashes = フラッシュ
settings-rumble = パッドの振動

## Controls

settings-stick-advice = 左スティックではいつでも移動できます。
settings-keys-advice = 1人のときは、どちらのキー配置も使えます。
settings-reset = リセット
settings-press-button = ボタンを入力…
settings-press-key = キーを入力…
settings-reserved = それはゲームが使っています。ほかを選んでください。
settings-swapped = 使用中だったため、{ $scheme }の「{ $control }」を { $key } に変えました
