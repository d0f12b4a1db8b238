### Model-made. No native speaker has read it.

level-ambush = 伏击
    .hint = 最后一只怪物倒下后，还会再来。
    .say-1 = 中埋伏了！

level-barrage = 轰炸
    .hint = 炸弹会落在红色标记上，别停下。

level-dark = 熄灯
    .hint = 你只能看到身边和被爆炸照亮的地方。

level-first = 向下之路
    .hint = 护盾能挡一次伤害，之后再被击中，挑战就结束了。

level-hunt = 狩猎
    .hint = 把炸弹放在怪物要去的地方，而不是它现在的位置。

level-maze = 迷宫
    .hint = 找到出口。宝石值得绕点路。

level-powder = 火药室
    .hint = 火药桶会一个接一个地引爆。

level-siege = 围攻
    .hint = 怪物源源不断，撑过半分钟。

level-stable = 兽栏
    .hint = 这一层有坐骑蛋。坐骑能替你挡一次伤害。

level-vault = 金库
    .hint = 用钥匙打开第一道闸门，炸中靶子打开第二道。
    .say-2 = 出去的路通了。
