### Model-made. No native speaker has read it.

level-brawl = 大乱斗
    .description = 倒下了很快就能复活。两分钟内，比谁击倒得最多。

level-bubbles = 泡泡
    .description = 二对二。被炸到会困进泡泡，队友能救你，对手能戳破它。

level-canvas = 画布
    .description = 每次爆炸都会给地板涂色。时间到时，比谁的颜色最多。

level-chain = 连锁反应
    .description = 炸弹多，火力猛，一点火星就能引爆半张地图。

level-classic = 经典
    .description = 整齐的柱子方阵，堆满了木箱。

level-crossfire = 交叉火力
    .description = 隔水二对二，先击倒六次的队伍获胜。

level-crowd = 人挤人
    .description = 八名玩家，地方却不大。

level-duel = 决斗
    .description = 小地图一对一，开局就全副武装。

level-factory = 工厂
    .description = 传送带绕场一圈。把炸弹放上去，它就会在别处爆炸。

level-fortress = 要塞
    .description = 一张手绘地图，最好的道具藏在最厚的墙后面。

level-gallery = 长廊
    .description = 通道长，火力短。站在自己的炸弹上再按一次，把剩下的放成一排。

level-haunt = 闹鬼树篱
    .description = 人人都是幽灵，能穿过木箱。可以躲在里面，但着火时可不行。

level-islands = 群岛
    .description = 爆炸能越过水面，你却不能。站在炸弹上再按一次，把它扔过去。

level-jumble = 大杂烩
    .description = 每局随机搭配冰面、传送带、传送点、池塘和火药桶，道具和诅咒一应俱全。

level-labyrinth = 大迷宫
    .description = 环路很少的大迷宫，走几步就是死胡同。

level-last-stand = 背水一战
    .description = 合力坚守九十秒，至少要有一人撑到最后。

level-maze = 迷宫
    .description = 环路够多，尽管绕。开路，捡装备，再把对手逼进死角。

level-paint-shop = 喷漆车间
    .description = 二对二。用传送带把炸弹送过去，在对手背后涂色。

level-pinball = 弹珠台
    .description = 踢出的炸弹碰到东西就反弹，箭头还会让它拐弯。

level-powder = 火药库
    .description = 每三个箱子就有一个是火药桶，一炸就可能全部引爆。这里的护盾可以叠加。

level-rink = 溜冰场
    .description = 在冰上松开按键也会继续滑。人人都会踢弹，小心“冰球”。

level-rodeo = 骑术大赛
    .description = 孵只坐骑吧：它能替你挡一次伤害，按道具键还能使出绝活。

level-royal-maze = 皇家迷宫
    .description = 戴着王冠在树篱间狂奔，但愿前面还有路。

level-temple = 传送神殿
    .description = 每个传送点都通向神殿另一头，爆炸可追不过来。

level-throne-room = 王座大厅
    .description = 炸出一条路，抢到王冠并守住它。戴着王冠不能放炸弹，一被击中王冠就会掉。
