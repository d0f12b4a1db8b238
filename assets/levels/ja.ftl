### Model-made. No native speaker has read it.

level-brawl = 乱闘
    .description = やられてもすぐ復活。2分間でいちばん多く撃破しよう。

level-bubbles = バブル
    .description = 2対2。爆風に当たるとバブルの中へ。味方なら助け出せるが、相手には割られてしまう。

level-canvas = キャンバス
    .description = 爆風で床に色がつく。時間切れまでにいちばん広くぬろう。

level-chain = 連鎖反応
    .description = 高火力のボムがたっぷり。火花ひとつで盤面の半分が大爆発。

level-classic = クラシック
    .description = 格子状の柱に、木箱がぎっしり。

level-crossfire = 十字砲火
    .description = 水をはさんで2対2。先に6回撃破したチームの勝ち。

level-crowd = 大混雑
    .description = せまい場所に8人がひしめく。

level-duel = 決闘
    .description = 小さな盤面で1対1。最初から装備は万全。

level-factory = 工場
    .description = ベルトがぐるりと一周。ボムを乗せれば、別の場所で爆発する。

level-fortress = とりで
    .description = 手描きのマップ。いいアイテムほど厚い壁の向こうにある。

level-gallery = 回廊
    .description = 通路は長く、爆風は短い。自分のボムの上でもう一度押すと、残りを一列に置ける。

level-haunt = おばけの生け垣
    .description = 全員がゴーストで、木箱をすりぬける。中に隠れられるが、燃えるときはご用心。

level-islands = 島々
    .description = 水をこえられるのは爆風だけ。ボムの上でもう一度押して、向こう岸へ投げこもう。

level-jumble = ごちゃまぜ
    .description = 氷、ベルト、ワープ、池、タルが毎ラウンド入れかわる。アイテムも呪いも全部入り。

level-labyrinth = 大迷宮
    .description = 回り道の少ない巨大迷路。どこへ行っても行き止まりだらけ。

level-last-stand = 最後の抵抗
    .description = 力を合わせて90秒耐えぬこう。1人でも残れば勝ち。

level-maze = 迷路
    .description = 逃げ回れる道のある迷路。掘って、強くなって、相手を追いつめよう。

level-paint-shop = ペンキ工場
    .description = 2対2。ベルトでボムを送り、相手の背後をぬってしまおう。

level-pinball = ピンボール
    .description = けったボムは何かに当たるとはね返り、矢印で角を曲がる。

level-powder = 火薬庫
    .description = 木箱の3個に1個はタル。一発で全部に火がつくかも。ここではシールドを重ねて持てる。

level-rink = リンク
    .description = 氷の上では手をはなしてもすべり続ける。全員キック持ち。すべってくるボムに注意。

level-rodeo = ロデオ
    .description = タマゴから乗り物をかえそう。1回身代わりになり、アイテムボタンで得意技が出る。

level-royal-maze = 王宮の迷路
    .description = 王冠をかぶって生け垣の間を逃げろ。行き止まりでないことを祈ろう。

level-temple = ワープ神殿
    .description = ワープは神殿の反対側につながっている。爆風は追ってこられない。

level-throne-room = 玉座の間
    .description = 王冠まで掘り進んで守りぬけ。かぶるとボムは置けず、攻撃を受けると落としてしまう。
