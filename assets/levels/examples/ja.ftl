### Model-made. No native speaker has read it.

pack = サンプル集
    .description = まねできるアイデアをひとつずつ入れた、12の短いコース。作り方は各ファイルに書いてある。

level-bomb-rain = ボムの雨
    .description = 壁はせまってこない。代わりにボムがどんどん激しく降ってくる。
    .say-1 = ひと雨来そうだ。

level-dark-maze = 暗やみの中
    .description = 迷路の形はわかっても、中身は見えない。爆風があたりを照らす。

level-deathmatch = デスマッチ
    .description = 何度でも復活。先に5回撃破した人の勝ち。

level-hold-out = 1分間
    .description = モンスターが次々にやってくる。1分間生きのびよう。
    .say-2 = あと半分。猟犬が来るぞ。

level-keys-and-doors = カギと扉
    .description = カギ2本、スイッチ、マト。それぞれがゲートを開ける。
    .say-3 = ゲートが3つ開いた。
    .say-4 = 出口への道が開いた。

level-one-against-three = 1対3
    .description = 相手はチーム。でも装備はキミが上。

level-regrowth = 再生する庭
    .description = 真ん中の生け垣はまた生え、雑草もあちこちから顔を出す。

level-three-bombs = 3個のボム
    .description = パズルだ。木箱は8個、手持ちのボムは3個、点火ボムが2個。
    .hint = 点火ボムを、いちばん役に立つ場所へけろう。

level-tough-monster = 手ごわい相手
    .description = すばやいカブトが1体。爆風3回で倒せて、宝石を落とす。

level-tutorial = チュートリアル
    .description = 看板がひとつずつ教えてくれる。
    .say-1 = 看板まで歩くと読めるよ。
    .say-2 = 木箱のそばにボムを置いて、角を曲がって隠れよう。
    .say-3 = アイテムでパワーアップ。これは爆風がのびるよ。
    .say-4 = スライムを倒すとゲートが開くよ。
    .say-5 = よくできました。さあ、出口へ。

level-two-hit-blocks = 2発でこわれる箱
    .description = 金庫には爆風が2回必要。1回目で木箱になる。

level-waves = ウェーブ
    .description = 敵を全部倒すたびに、次のウェーブが来る。
    .say-1 = 第2波！
    .say-2 = 最後のウェーブ！
