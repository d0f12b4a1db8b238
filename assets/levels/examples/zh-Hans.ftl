### Model-made. No native speaker has read it.

pack = 示例
    .description = 十二个小关卡，各有一个点子可以借鉴。做法都写在文件里。

level-bomb-rain = 炸弹雨
    .description = 墙不会围拢，但天上会下炸弹，而且越下越大。
    .say-1 = 看样子要下雨了。

level-dark-maze = 黑暗之中
    .description = 你知道迷宫的布局，却不知道里面有什么。爆炸能照亮道路。

level-deathmatch = 死斗
    .description = 所有人都能复活，先击倒五次者获胜。

level-hold-out = 一分钟
    .description = 怪物源源不断，撑过这一分钟。
    .say-2 = 时间过半，猎犬来了。

level-keys-and-doors = 钥匙与门
    .description = 两把钥匙、一个开关、一个靶子，各开一道闸门。
    .say-3 = 三道闸门打开了。
    .say-4 = 出去的路通了。

level-one-against-three = 以一敌三
    .description = 他们是一队的，但你的装备更好。

level-regrowth = 春风吹又生
    .description = 中间的树篱会长回来，杂草也到处冒头。

level-three-bombs = 三颗炸弹
    .description = 一道谜题：八个木箱，你有三颗炸弹，另有两颗已经点燃。
    .hint = 把点燃的炸弹踢到最管用的地方。

level-tough-monster = 硬骨头
    .description = 一只跑得飞快的甲虫，要炸三次，还会掉落宝石。

level-tutorial = 教程
    .description = 跟着告示牌，一次学一样。
    .say-1 = 走到告示牌前就能阅读。
    .say-2 = 在木箱旁放颗炸弹，然后躲到拐角后面。
    .say-3 = 道具能让你变强。这个能增加火力。
    .say-4 = 炸掉史莱姆，闸门就会打开。
    .say-5 = 干得好！现在去出口吧。

level-two-hit-blocks = 炸两次的箱子
    .description = 加固箱要炸两次，第一次会变成木箱。

level-waves = 一波又一波
    .description = 消灭一波，再来一波。
    .say-1 = 第二波！
    .say-2 = 最后一波！
