### Model-made. No native speaker has read it.

level-ambush = 待ちぶせ
    .hint = 最後の1体を倒すと、新手が現れる。
    .say-1 = ワナだ！

level-barrage = 爆撃
    .hint = 赤い印にボムが降ってくる。足を止めるな。

level-dark = 停電
    .hint = 見えるのは近くと、爆風が照らす場所だけ。

level-first = 地下への道
    .hint = シールドは攻撃を1回防ぐ。その次に当たったら挑戦終了だ。

level-hunt = 狩り
    .hint = ボムは敵のいる場所ではなく、行く先に置こう。

level-maze = 迷路
    .hint = 出口を探そう。宝石は寄り道する価値あり。

level-powder = 火薬室
    .hint = タルは次々に誘爆する。

level-siege = 包囲戦
    .hint = 敵が次々にやってくる。30秒耐えぬけ。

level-stable = 飼育小屋
    .hint = この階にはタマゴがある。乗り物は1回身代わりになってくれる。

level-vault = 宝物庫
    .hint = 最初のゲートはカギで、次のゲートはマトに爆風を当てると開く。
    .say-2 = 出口への道が開いた。
