### Model-made. No native speaker has read it.

## Common words

list-and = { $others } 和 { $last }
list-comma = { $earlier }、{ $next }
two-sentences = { $first }{ $second }
back = 返回
done = 完成
on = 开
off = 关
none = 无
percent = { $number }%
ok = 确定
state-on = 开
state-off = 关
kept-as = 已保留为 { $file }
hint-choose = 选择
hint-change = 调整
hint-select = 确定
hint-back = 返回
list-previous = 上一页
list-more = 下一页
list-position = 第 { $first }–{ $last } 项，共 { $total } 项

## Items

item-bomb = 炸弹
item-bomb-help = 可以同时多放一颗炸弹。
item-range = 火力
item-range-help = 爆炸范围增加一格。
item-speed = 速度
item-speed-help = 让你跑得更快。
item-kick = 踢弹
item-kick-help = 撞向炸弹就能把它踢走。
item-punch = 拳击
item-punch-help = 按道具键打飞前方炸弹。
item-punch-tip = 打飞面前的炸弹。
item-pierce = 穿透
item-pierce-help = 爆炸能穿透木箱。
item-remote = 遥控器
item-remote-help = 炸弹不再自动爆炸，按道具键引爆。
item-remote-tip = 引爆炸弹，它们不再自动爆炸。
item-shield = 护盾
item-shield-help = 替你挡一次伤害。
item-skull = 骷髅
item-skull-help = 诅咒！会自行消退，碰到别人会传染。
item-needle = 针
item-needle-help = 按道具键逃出泡泡，限用一次。
item-needle-tip = 逃出泡泡，限用一次。
item-glove = 手套
item-glove-help = 按炸弹键扔出脚下的炸弹。
item-glove-tip = 扔出脚下的炸弹。
item-line = 连排弹
item-line-help = 站在自己的炸弹上，按炸弹键放出一排。
item-line-tip = 站在自己的炸弹上时放出一排。
item-jelly = 果冻
item-jelly-help = 踢出的炸弹会反弹。
item-ghost = 幽灵
item-ghost-help = 让你能穿过木箱。
item-blaze = 烈焰
item-blaze-help = 火力直接升到最大。
item-egg = 坐骑蛋
item-egg-help = 孵出坐骑，能替你挡一次伤害。
item-gem = 宝石
item-gem-help = 烧不坏的宝物，带着通关会被记录。

## Curses

curse-slow = 迟缓
curse-reversed = 方向颠倒
curse-short_range = 火力减弱
curse-dropping = 狂放炸弹
curse-fast = 超速
curse-short_fuse = 短引信
curse-no_bombs = 禁用炸弹
curse-swap = 换位

## Mounts: animals to ride

mount-hopper = 跳跳兽
mount-hopper-help = 按道具键跳过前方一格。
mount-hopper-tip = 跳过前方一格。
mount-dasher = 冲冲兽
mount-dasher-help = 按道具键向前冲刺。
mount-dasher-tip = 向前冲刺。
mount-muncher = 啃啃兽
mount-muncher-help = 按道具键吃掉面前的木箱。
mount-muncher-tip = 吃掉面前的木箱。

## Ground

ground-floor = 地板
ground-floor-help = 没什么特别的。
ground-ice = 冰面
ground-ice-help = 松开按键也会继续滑行。
ground-belt = 传送带
ground-belt-help = 带着你和炸弹移动。
ground-warp = 传送点
ground-warp-help = 把你或踢出的炸弹送到另一端。
ground-pit = 深坑
ground-pit-help = 挡人不挡爆炸，会吞掉炸弹。
ground-exit = 出口
ground-exit-help = 以出口为目标时，完成其他目标后开启。
ground-crown = 王冠
ground-crown-help = 以王冠为目标时，王冠从这里出现。

## Monsters

monster-blob = 史莱姆
monster-blob-help = 四处游荡，无路可走才回头。
monster-beetle = 甲虫
monster-beetle-help = 总是贴着左边的墙走。
monster-hound = 猎犬
monster-hound-help = 谁靠近就追谁，专抄近路。
monster-wisp = 鬼火
monster-wisp-help = 能飘着穿过木箱。
monster-chomper = 大嘴怪
monster-chomper-help = 见炸弹就扑，停下来吃掉。
monster-turret = 炮台
monster-turret-help = 先蓄力，再沿直线开火。
monster-king = 史莱姆王
monster-king-help = 标记你的位置，再砸下来。
monster-ram = 石羊
monster-ram-help = 对准你，然后猛冲。
monster-drake = 飞龙
monster-drake-help = 会飞，喷出一道道火焰。
monster-yeti = 雪怪
monster-yeti-help = 猛捶地面，震落冰锥。
monster-crusher = 粉碎机
monster-crusher-help = 抬起活塞，狠狠砸下。

## Goals

goal-survive = 生存
goal-survive-orders = 成为最后的幸存者
goal-survive-success = 你是最后的幸存者！
goal-knockouts = 击倒
goal-knockouts-orders = 击倒最多的对手
goal-knockouts-success = 你坚持到了最后！
goal-paint = 涂色
goal-paint-orders = 涂满最多的地板
goal-paint-success = 地盘归你了！
goal-crown = 王冠
goal-crown-orders = 比谁戴王冠最久
goal-crown-success = 王冠归你了！
goal-holdout = 坚守
goal-holdout-orders = 活到时间结束
goal-holdout-success = 你守住了！
goal-crates = 木箱
goal-crates-orders = 清除所有木箱
goal-crates-success = 木箱全部清除！
goal-monsters = 怪物
goal-monsters-orders = 消灭所有怪物
goal-monsters-success = 怪物全部消灭！
goal-exit = 出口
goal-exit-orders = 到达出口
goal-exit-success = 成功脱身！
goal-crates-monsters-orders = 清除所有木箱，并消灭所有怪物
goal-crates-exit-orders = 清除所有木箱，并到达出口
goal-monsters-exit-orders = 消灭所有怪物，并到达出口
goal-crates-monsters-exit-orders = 清除所有木箱，消灭所有怪物，并到达出口

## Bots

difficulty-beginner = 入门
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-expert = 专家
style-trapper = 围堵型
style-hunter = 追猎型
style-hoarder = 收集型

## Themes: the look of a level

theme-garden = 花园
theme-frost = 冰雪
theme-desert = 沙漠
theme-foundry = 铸造厂
theme-harbour = 港口

## Hats and medals

hat-straw = 草帽
hat-bobble = 绒球帽
hat-explorer = 探险帽
hat-hard = 安全帽
hat-pirate = 海盗帽
hat-tiara = 头冠
hat-party = 派对帽
hat-propeller = 螺旋桨帽
hat-top = 高礼帽
hat-laurel = 桂冠
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌

## Other values of a level's settings

word-floor = 地板
word-wall = 墙
word-gate = 闸门
word-crate = 木箱
word-strongbox = 加固箱
word-barrel = 火药桶
word-lit_bomb = 点燃的炸弹
word-switch = 开关
word-key = 钥匙
word-sign = 告示牌
word-up = 上
word-right = 右
word-down = 下
word-left = 左
word-mirror = 镜像
word-rotate = 旋转
word-all = 全部
word-bombs = 炸弹
word-die = 倒下
word-bubble = 泡泡
word-score = 得分
word-none = 无

## What became of a player

fate-blast = { $bomb ->
    [stray] { $name } 被无主炸弹炸到了
    [own] { $name } 被自己的炸弹炸到了
   *[other] { $name } 被 { $owner } 的炸弹炸到了
    }
fate-chain = { $bomb ->
    [stray] { $by } 引爆了无主炸弹，炸到了 { $name }
    [own] { $name } 被自己的炸弹炸到了，引爆者是 { $by }
   *[other] { $name } 被 { $owner } 的炸弹炸到了，引爆者是 { $by }
    }
fate-bubble = { $bomb ->
    [stray] { $name } 被无主炸弹困住，泡泡被 { $by } 戳破
    [own] { $name } 被自己的炸弹困住，泡泡被 { $by } 戳破
   *[other] { $name } 被 { $owner } 的炸弹困住，泡泡被 { $by } 戳破
    }
fate-monster-bubble = { $name } 被{ $monster ->
    [blob] 史莱姆
    [beetle] 甲虫
    [hound] 猎犬
    [wisp] 鬼火
    [chomper] 大嘴怪
    [turret] 炮台
    [king] 史莱姆王
    [ram] 石羊
    [drake] 飞龙
    [yeti] 雪怪
   *[crusher] 粉碎机
    }困住，泡泡被 { $by } 戳破
fate-monster = { $monster ->
    [blob] { $name } 被史莱姆抓住了
    [beetle] { $name } 被甲虫抓住了
    [hound] { $name } 被猎犬抓住了
    [wisp] { $name } 被鬼火抓住了
    [chomper] { $name } 被大嘴怪抓住了
    [turret] { $name } 被炮台击中了
    [king] { $name } 被史莱姆王打败了
    [ram] { $name } 被石羊打败了
    [drake] { $name } 被飞龙打败了
    [yeti] { $name } 被雪怪打败了
   *[crusher] { $name } 被粉碎机打败了
    }
fate-wall = { $name } 被墙压扁了
fate-forfeit = { $name } 认输了

## Who won

verdict-round = { $names } 赢下本局！
verdict-match = { $names } 赢得比赛！
verdict-cup = { $names } 夺得奖杯！
verdict-draw = 平局！
verdict-out-of-bombs = 炸弹用完了
verdict-time-up = 时间到：平局
verdict-nobody = 无人成功

## The sidebar

hud-overtime = 先领先者获胜
hud-target = 先得 { $score } 分获胜
hud-first-to = 先赢 { $count } 局获胜
hud-replay = 回放
hud-done = 完成！
hud-more-coming = 还有怪物要来
hud-monsters-left = 还剩 { $count } 只怪物
hud-crates-left = 还剩 { $count } 个木箱
hud-monsters-and-crates-left = 还剩 { $monsters } 怪物、{ $crates } 木箱
hud-seed = 种子 { $seed }
hud-menu = 菜单
hud-pause = 暂停
hud-danger = 危险区
card-you = 你
card-idle = 挂机
card-simple = 简易
card-outside = 外部
card-back-in = 复活：{ $seconds }
card-trapped = 被困：{ $seconds }
card-cursed = { $curse }：{ $seconds }

## Over the board

hud-you = 你
boss-enters = { $boss ->
    [king] 史莱姆王
    [yeti] 雪怪
    [ram] 石羊
    [crusher] 粉碎机
   *[drake] 飞龙
    }
boss-furious = { $boss ->
    [king] 史莱姆王发怒了！
    [yeti] 雪怪发怒了！
    [ram] 石羊发怒了！
    [crusher] 粉碎机发怒了！
   *[drake] 飞龙发怒了！
    }
intent-wait = 等待
intent-flee = 躲避
intent-dig = 开路
intent-collect = 收集
intent-hunt = 追击
intent-rescue = 救援
intent-retreat = 撤退
intent-leave = 离开
intent-paint = 涂色
intent-open = 开门
intent-explore = 探索
hud-measuring = 测量中…
hud-frame-time = { $rate } fps，每帧 { $frame } ms，游戏系统 p99 { $own } ms

## Notices

notice-level-mistake = 关卡文件有错误，请修正后保存。
notice-language-mistake = 语言文件有错误，请修正后保存。
notice-more-mistakes = …还有 { $count } 处
notice-edit-outside = 请编辑并保存 { $path }，每次保存都会显示在这里
notice-no-editor = 无法打开编辑器（{ $error }）。请用任意文本编辑器打开 { $path }
notice-no-file-manager = 无法打开文件管理器（{ $error }）。文件夹位于 { $path }

## What the computer lacks

lack-graphics = 未使用显卡绘图，运行会很慢：{ $remedy }
lack-graphics-remedy = { $system ->
    [windows] 请安装显卡厂商（AMD、Intel 或 NVIDIA）的最新驱动
    [macos] 游戏需要支持 Metal 的 Mac，请更新 macOS
   *[linux] 请安装显卡驱动：NVIDIA 用官方驱动，AMD 和 Intel 用 Mesa 的 Vulkan 驱动
    }
lack-sound = 没有音频设备：{ $remedy }
lack-sound-remedy = { $system ->
    [windows] 请在“设置 > 系统 > 声音”中选择输出设备
    [macos] 请在“系统设置 > 声音”中选择输出设备
   *[linux] 请连接一个；若使用 PipeWire 或 PulseAudio，请安装其 ALSA 插件
    }

## When the game cannot go on

crash-stopped = 游戏被迫停止：{ $cause }
crash-no-display = 没有可打开窗口的显示器；请在桌面环境中运行游戏，或用 `blastmaze --help` 查看无需显示器的命令
crash-no-keyboard = 缺少键盘库；请安装 libxkbcommon-x11（Debian 或 Ubuntu 上为 libxkbcommon-x11-0）
crash-no-driver = 找不到可用的显卡驱动；{ $remedy }
crash-logged = { $message }。详情见 { $path }
crash-not-logged = { $message }。无法写入日志：{ $error }

## Trouble with the user's files

file-unreadable = { $file ->
    [settings] 无法读取设置文件，已保持原样：{ $error }
    [progress] 无法读取进度文件，已保持原样：{ $error }
   *[runs] 无法读取无尽模式存档，已保持原样：{ $error }
    }
file-unwritable = { $file ->
    [settings] 无法保存设置文件：{ $error }
    [progress] 无法保存进度文件：{ $error }
   *[runs] 无法保存无尽模式存档：{ $error }
    }
file-newer = { $file ->
    [settings] 设置文件来自较新版本的 Blastmaze，已保持原样
    [progress] 进度文件来自较新版本的 Blastmaze，已保持原样
   *[runs] 无尽模式存档来自较新版本的 Blastmaze，已保持原样
    }
file-damaged = { $file ->
    [settings] 设置文件已损坏（{ $error }），已备份为 { $path }
    [progress] 进度文件已损坏（{ $error }），已备份为 { $path }
   *[runs] 无尽模式存档已损坏（{ $error }），已备份为 { $path }
    }
file-too-large = 文件超过了 { $most } MiB 的上限
file-not-utf8 = 文件不是 UTF-8 文本，请以 UTF-8 编码重新保存
file-not-object = 文件不是 JSON 对象
file-read-only = 文件是只读的
file-in-zip = 文件在 zip 里
file-is-zip = 这是 zip 而不是关卡；`blastmaze levels NAME.zip` 可列出其中的关卡
zip-too-large = 关卡包最多 { $files } 个文件，共 { $size } MiB
zip-damaged = zip 已损坏或没有复制完整（{ $reason }）
zip-wrong-size = 有文件的大小与记录不符
zip-no-such-file = zip 里没有这个文件
zip-name-twice = zip 里有两个名为“{ $name }”的文件
zip-name-leads-out = 名称“{ $name }”指向 zip 之外
zip-has-password = zip 有密码，请解压后使用文件夹
zip-not-deflate = zip 不是用 Deflate 压缩的，请解压后使用文件夹
zip-no-levels = zip 里没有 .toml 关卡
zip-several-packs = zip 里有多个关卡包，请解压后使用各自的文件夹
zip-empty-pack = 关卡包里没有 .toml 关卡
zip-linked-stage = “{ $name }”是一个链接，请放入文件本身
zip-bad-name = zip 里的名称不能含有 : 或 \，请重命名 { $name }
file-defaults-in-use = { $trouble }。现已使用默认值。
file-salvaged = 在 { $file } 中，{ $flaws }。其余内容照常使用。
flaw-list = { $earlier }；{ $next }
flaw-more = 还有 { $count } 处
flaw-unknown = 没有名为 `{ $name }` 的项
flaw-refused = `{ $name }` 的值是 { $value }，但必须是：{ $allowed }
allowed-object = 写在 { "{ }" } 中的名称和值
allowed-list = 含 { $count } 项的列表
allowed-whole = 整数
allowed-positive = 大于 0 的整数
allowed-switch = true 或 false
allowed-switch-or-null = true、false 或 null
allowed-challenge = "auto"、"level" 或电脑难度
allowed-difficulty = 电脑难度
allowed-items = 道具名称，每项为 true 或 false
allowed-level = 关卡名称
allowed-language = "auto" 或语言标签，如 "de"
allowed-difficulties = 电脑难度的列表
allowed-names = 名称的列表
allowed-hardest = 电脑难度，如 "hard"
allowed-key = 未占用的按键，如 "KeyW"
allowed-button = 未占用的手柄键，如 "South"
allowed-one-of = { $words } 之一
allowed-range = { $least } 到 { $most } 的整数
allowed-letters = 最多 { $count } 个字符
allowed-null-or-whole = null 或不超过 { $most } 的整数
allowed-seats = `file` 和 `chosen`，各含八个座位
allowed-teams = `file` 和 `chosen`，各含八个 0 到 { $most } 的队伍编号
allowed-wins = `file` 和 `chosen`，各为 1 到 { $most }

## Keys and buttons

binding-up = 上
binding-left = 左
binding-down = 下
binding-right = 右
binding-bomb = 炸弹
binding-item = 使用道具
binding-keyboard = 键盘 { $number }
binding-gamepad = 手柄
binding-stick = 摇杆或十字键
key-left = 左 { $key }
key-right = 右 { $key }
key-keypad = 小键盘 { $key }
key-space = 空格
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = 退格
key-shift = Shift
key-control = Ctrl
key-caps-lock = Caps Lock
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
binding-bottom-button = 下方按键
binding-right-button = 右侧按键
binding-left-button = 左侧按键
binding-top-button = 上方按键

## Why these players cannot play this level

lineup-too-many = 现有 { $players } 名玩家，但最多只能有 { $most } 名
lineup-too-few-spawns = 现有 { $players } 名玩家，但关卡布局只有 { $spawns } 个出生点
lineup-absent-seat = 关卡的队伍里有座位 { $seat }，但只有 { $players } 名玩家

## Why a replay cannot be played

bad-replay-not-one = 这不是 Blastmaze 的回放
bad-replay-newer = { $part ->
    [rules] 它由较新版本的 Blastmaze 录制（规则版本 { $version }），请更新游戏
   *[format] 它由较新版本的 Blastmaze 录制（格式版本 { $version }），请更新游戏
    }
bad-replay-needs = 它由较新版本的 Blastmaze 录制，用到了 `{ $addition }`，请更新游戏
bad-replay-altered = 文件已损坏：内容不完整或被改动过
bad-replay-damaged = 文件已损坏：{ $details }
bad-replay-diverged = 播放结果与录制时不同：第 { $tick } 帧的校验和不一致

## A level's own picture and music

own-art-unused = 未使用 { $path }：{ $problem }。必须是 { $width } × { $height } 像素的 PNG；`blastmaze new mine.theme.png --sheet garden` 可生成一张底图供你绘制
own-art-damaged = 文件已损坏或不是 PNG（{ $error }）
own-art-size = 尺寸为 { $width } × { $height }
own-art-opaque = { $path } 没有透明背景，已自动抠图，边缘会比较粗糙；请以透明背景保存
own-music-unused = 未使用 { $path }：{ $problem }。音乐必须是单声道或立体声的 Ogg Vorbis，且不超过 { $minutes } 分钟和 { $size } MiB
own-music-damaged = 文件已损坏或不是 Ogg Vorbis（{ $error }）
own-music-silent = 没有声音
own-music-missing = 部分内容缺失
own-music-long = 时间太长
own-music-rate = 采样率超过 { $rate } Hz
own-music-channels = 有 { $count } 个声道

## The title

title-quit = 退出

## A file that is dropped on the window

drop-unknown = { $file } 不是关卡、关卡包（文件夹或 zip）或回放
drop-save-first = 请先保存关卡或退出编辑器，再重新拖入
drop-leave-room-first = 请先离开房间，再重新拖入
drop-not-opened = 无法打开 { $file }：{ $reason }
drop-no-levels = 里面没有 .toml 关卡
drop-offer = 要保留 { $file } 的副本吗？
drop-keep = 保留
drop-decline = 不用
drop-not-kept = 无法保留：{ $reason }

## Setting up a match

setup-play = 对战
setup-start = 开始
setup-close-room = 关闭房间
setup-bots = 电脑
setup-bots-auto = 自动：{ $difficulty }
setup-bots-as-level = 按关卡设定
setup-teams = 队伍
setup-teams-even = { $size } 对 { $size }
setup-teams-together = 全员一队
setup-teams-as-seated = 按座位
setup-first-to = 先赢 { $wins } 局获胜
setup-cup-first-to = { $levels } 关杯赛，{ $wins } 胜制
setup-items = 道具
setup-invite = 邀请好友
setup-guests = { $count } 位访客
setup-guests-locked = { $count } 位访客，已锁定
setup-hardest-beaten = 已战胜的最高难度：{ $difficulty }
setup-none-beaten = 还没在这里赢过电脑
setup-description-by = { $description } 作者：{ $author }。
setup-cannot-start = 无法开始：{ $reason }
setup-seed-too-large = 种子最大为 { $most }
setup-level-mistake = 关卡有错误，可在“关卡制作”中编辑查看
setup-join-gamepad = 用手柄加入
setup-join-keyboard = 用键盘加入
setup-pick-character = 选择角色

## Choosing a level

setup-levels-arenas = 竞技场
setup-levels-yours = 我的关卡
setup-levels-page = { $pack }（{ $page }/{ $pages }）
setup-levels-random = 随机
setup-levels-next-pack = 下个关卡包
setup-levels-mistake = 此关卡有错误，选择即可查看。

## Seats

setup-seats = 座位与名字
setup-seats-advice = 选择座位，设置名字、角色、队伍和强弱调整
setup-seat-empty = 空位
setup-seat-fixed-bot = 固定：{ $difficulty }
setup-seat-bot = { $difficulty } { $style }
setup-seat-keys = { $keys } 键
setup-seat-gamepad = 手柄
setup-seat-join = 按键加入
setup-seat-heading = 座位 { $number }
setup-seat-name = 名字
setup-seat-character = 角色
setup-seat-team = 队伍
setup-seat-handicap = 强弱调整
setup-seat-hat = 帽子
setup-seat-style = 打法：{ $style }
setup-team-red = 红队
setup-team-blue = 蓝队
setup-team-yellow = 黄队
setup-team-green = 绿队
setup-handicap-slowed = 速度变慢
setup-handicap-boosted = + 炸弹、火力
setup-handicap-shielded = + 炸弹、火力、护盾

## Rules and cup

setup-rules = 规则与杯赛
setup-rules-changed = * 表示你改过的关卡规则。
setup-rule-wins = 获胜局数
setup-rule-wins-help = 先赢够这么多局就赢得比赛。
setup-rule-cup = 杯赛
setup-rule-cup-help = 先打本关，再随机打其他关。每局胜利都算数。
setup-rule-cup-levels = { $count } 关
setup-rule-time = 时间
setup-rule-time-help = 每局的时长。
setup-rule-time-unlimited = 不限时
setup-rule-lives = 生命
setup-rule-lives-help = 还有剩余生命就能复活。
setup-rule-lives-unlimited = 无限
setup-rule-items = 道具
setup-rule-items-help = 有多少木箱藏着道具。
setup-rule-items-share = { $percent }% 的木箱
setup-rule-bubbles = 泡泡
setup-rule-bubbles-help = 被炸到会困进泡泡，队友可以救你。
setup-rule-friendly-fire = 队友伤害
setup-rule-friendly-fire-help = 关闭后，队友的炸弹伤不到你。
setup-rule-revenge = 复仇
setup-rule-revenge-help = 出局者可以绕着场边扔炸弹。
setup-rule-tie-break = 平局决胜
setup-rule-tie-break-help = 平局时先比击倒数，再比炸箱数。
setup-rule-seed = 种子
setup-rule-seed-help = 输入地图种子，每局都玩这张地图。

## Items in play

setup-items-heading = 本场道具
setup-items-changed = * 表示你改过的关卡道具。

## For level makers

setup-makers = 关卡制作
setup-makers-edit = 编辑此关卡
setup-makers-edit-text = 用文本编辑器编辑
setup-makers-reset = 恢复关卡原有设定
setup-makers-not-copied = 无法复制关卡：{ $reason }

## A match: before a round

battle-own-lives = 你有 { $count } 条命
battle-everyones-lives = 每人有 { $count } 条命
battle-bubbles = 被炸到会困进泡泡。队友碰一下或用针就能脱困，被对手碰到就会出局。
battle-cup-level = 杯赛第 { $number } 关，共 { $levels } 关
battle-cup-decider = 决胜局：一局定冠军
battle-no-players = 所有座位都是空的
battle-needs-gamepad = 座位 { $seat } 需要手柄，请按下手柄上的任意键

## A match: what keys do, each after its key cap. They are verbs, and several share a line.

battle-hint-start = 开始
battle-hint-new-map = 换地图
battle-hint-move = 移动
battle-hint-bomb = 炸弹
battle-hint-use-item = 使用道具
battle-hint-skip = 跳过
battle-hint-skip-to-result = 直接看结果
battle-hint-restart = 重来
battle-hint-go-on = 继续
battle-hint-plans = 电脑意图
battle-hint-ride = 沿场边移动
battle-hint-lob-far = 远投
battle-hint-lob-near = 近投

## A match: banners of one line

battle-go = 开始！
battle-ghost = 碰一下同伴的幽灵，就能救回同伴
battle-crown-tip = 快跑！戴着王冠不能放炸弹。
battle-overtime = 加时赛！先领先者获胜
battle-hurry = 抓紧！墙围过来了
battle-skipping = 快进中…
battle-slow-motion = 慢动作
battle-reconnecting = 连接已断开，正在重新连接房主…
battle-next-round-seat = 如有空位，你将从下一局开始上场

## A match: the pause menu

battle-paused = 已暂停
battle-not-paused = 比赛仍在进行
battle-resume = 继续
battle-skip-to-result = 直接看结果
battle-restart-round = 重开本局  (R)
battle-new-map = 换地图  (N)
battle-edit-level = 编辑此关卡
battle-help = 玩法说明
battle-settings = 设置
battle-leave = 离开
battle-leave-match = 退出比赛
battle-end-match = 结束比赛
battle-level-file = 关卡文件：{ $file }
battle-seed = 地图种子：{ $seed }
battle-unplugged = 座位 { $seat }（{ $name }）的手柄已断开，重新连接即可继续。

## A match: when its level's file is saved

battle-reloaded = 已重新载入：{ $changes }
battle-mended = 已重新载入：错误已修正
battle-host-changed = 房主更改了：{ $changes }
battle-level-unfit = { $file } 不适用于本场比赛：{ $reason }
battle-bots-overruled = --bot 取代了文件中的 [bots]
change-removed = 删除了 { $key }
change-redrawn = 重画了 { $key }
change-rewritten = 改写了 { $key }
change-other = 修改了 { $key }
change-weight = { $item } 的权重
battle-bot-forfeits = { $seat } 号位的 `{ $command }` 弃权：{ $reason }

## A match: after a round

battle-medal = { $medal }，用时 { $time }
battle-wins-of = { $wins } / { $needed }
battle-next-round-coming = 下一局即将开始
battle-replay-not-saved = 无法保存本局回放：{ $reason }

## A match: the results

battle-cup-tied = 杯赛打平了！
battle-cup-so-far = 杯赛战况：已赛 { $played }/{ $levels } 关
battle-next-difficulty = 下次电脑难度：{ $difficulty }
battle-host-chooses = 接下来由房主决定
battle-rematch = 再来一场
battle-next-level = 下一关
battle-play-decider = 打决胜局
battle-another-cup = 再打杯赛
battle-harder-bots = 提高难度
battle-easier-bots = 降低难度
battle-to-setup = 比赛设置
battle-watch-replay = 回放
battle-to-title = 主菜单

## A match: awards, each with what it was won for. About 14 letters.

battle-award-knock-outs = 炸弹之王
battle-knock-outs = 击倒 { $count } 次
battle-award-crates = 拆箱狂人
battle-crates = { $count } 个木箱
battle-award-own-goals = 手滑大王
battle-own-goals = 自爆 { $count } 次
battle-award-items = 收藏家
battle-items = { $count } 个道具
battle-award-steps = 暴走达人
battle-steps = { $count } 步

## Play together

together-title = 联机游戏
together-join-room = 加入房间
together-host-nearby = 创建局域网房间
together-host-online = 创建互联网房间
together-your-name = 你的名字
together-contacts-public-relays = 创建互联网房间时，将连接 iroh 的公共中继（iroh.link）、你的 DNS 服务器和访客的计算机。
together-contacts-own-relay = 将连接 { $relay }、你的 DNS 服务器和访客的计算机。

## Joining a room

together-nearby = 附近
together-looking = 正在搜索局域网内的房间…
together-cannot-look = 无法搜索房间：{ $reason }
together-by-invitation = 使用邀请码
together-paste = 粘贴
together-join = 加入
together-paste-advice = 粘贴房主发给你的邀请码。
together-nothing-to-paste = 没有可粘贴的文本
together-room-is-local = 这个房间在你的局域网内。
together-contacts-relay = 将连接中继 { $relay }、你的 DNS 服务器和房主的计算机。
together-contacts-host = 将通过互联网连接房主的计算机。
together-not-an-invitation = 这不是邀请码，邀请码以 "blastmaze" 开头。
together-invitation-altered = 邀请码不完整或被改动过，请重新完整复制。

## A guest's lobby

together-rules = { $orders }。先赢 { $wins } 局获胜。
together-cup-rules = { $orders }。杯赛共 { $levels } 关，每关先赢 { $wins } 局获胜。
together-character = 角色
together-player = 玩家 { $number }
together-taking-part = 参与方式
together-playing = 参赛
together-watching = 观战
together-who-is-here = 房间成员
together-keep-level = 保留此关卡
together-leave-room = 离开房间
together-you = 你，{ $link }
together-calling = 正在连接房主…
together-no-seat = 没有空位了，你将观战
together-host-will-start = 等待房主开始比赛
together-friend-joins = 身边的朋友按手柄任意键即可加入
together-friend-joins-with-key = 身边的朋友按“{ $key }”或手柄任意键即可加入
together-level-not-stored = 无法存储房主的关卡：{ $reason }
together-no-level = 房主没有发来可保留的关卡
together-level-kept-already = 你已经保留过此关卡
together-level-not-kept = 无法保留关卡：{ $reason }

## Who is in the room

together-room = 房间
together-room-of = { $name } 的房间
together-unnamed-room = Blastmaze 房间
together-copy-invitation = 复制邀请码
together-invitation-advice = 让好友在“联机游戏 > 加入房间”中粘贴。
together-copied = 邀请码已复制
together-not-copied = 无法复制：{ $reason }
together-still-opening = 房间还在创建中，请稍后再试
together-listed = 附近可见
together-locked = 锁定
together-yes = 是
together-no = 否
together-put-out = 移出
together-unnamed-host = 房主
together-unnamed-guest = 访客 { $number }
together-players = { $count } 名玩家
together-link-away = 暂离
together-link-left = 已离开
together-link-host = 房主
together-link-delay = { $milliseconds } ms
together-link-losses = { $link }，丢包 { $percent }%
together-joined = { $name } 加入了
together-left = { $name } 离开了
together-left-seat = { $name } 离开了，座位由电脑接替
together-stand-in = 电脑正在为 { $name } 托管
together-plays-again = { $name } 回来了

## Leaving a room

together-close-question = 要关闭房间吗？
together-close-consequence = 房间里的所有人都会离开。
together-keep-open = 先不关
together-close = 关闭
together-leave-question = 要离开房间吗？
together-leave-consequence = 其他人会继续游戏。
together-stay = 留下
together-leave = 离开
together-see-replays = 刚才的对局可在“回放”中查看。
together-room-closed = 房主已关闭房间。
together-uninvited = 邀请码已失效，请向房主要一个新的。
together-room-locked = 房间已锁定。
together-room-full = 房间已满。
together-were-put-out = 你已被房主移出房间。
together-host-newer = 房主的 Blastmaze 版本较新，请更新你的游戏。
together-host-older = 房主的 Blastmaze 版本较旧，需要房主更新。
together-unplayable = 无法在本机运行房主的对局：{ $reason }
together-unreachable = 房主没有响应，房间可能已关闭，或无法从这里连接。
together-host-lost = 房主已离开，或与房主的连接已断开。

## Trouble with the network

together-were-dropped = 本机发送的数据有问题，房主已断开连接。{ $violation }
together-bad-host = 房主的游戏发来的数据有问题，本机已退出。{ $violation }
together-guest-dropped = { $name } 的游戏发来的数据有问题，已将其断开。{ $violation }
together-guest-complained = 本机发送的数据有问题，{ $name } 已退出。{ $violation }
together-violation-nonsense = 有一条消息无法识别。
together-violation-too-large = 有一条消息过大。
together-violation-too-fast = 消息发送过快。
together-violation-wrong-seat = 有一次按键操作了别人的座位。
together-no-relay = 中继没有响应，只能从局域网进入房间。
together-not-listed = 无法让附近的玩家看到房间：{ $reason }
together-no-network = 无法使用网络：{ $reason }
together-not-built-in = 此版本编译时未包含联机功能，请使用默认功能重新编译。
together-port-unusable = 无法打开端口 { $port }：{ $reason }
together-bad-relay = 中继的 URL 应形如 https://relay.example.org
together-no-ipv4 = 没有 IPv4 套接字
together-only-loopback = 只允许本机回环连接，但房间不在本机
together-bad-switch = { $variable } 必须设为 `loopback` 或不设置

## Adventures and endless runs alike

quest-one-player = 单人
quest-two-on-keys = 双人：键盘
quest-two-on-keys-and-pad = 双人：键盘和手柄
quest-two-on-pads = 双人：手柄
quest-try-again = 再试一次
quest-both-fates = { $first }。{ $second }
quest-beaten = 被 { $name } 抢先了
quest-out-of-bombs = 你的炸弹用完了
quest-tie = 打成了平手
quest-out-of-time = 时间到了
quest-finished = 通关
quest-your-way = 你的路线：{ $count } 步
quest-shortest-way = 最短路线：{ $count } 步

## The adventure's map

adventure-title = 冒险
adventure-story = 故事
adventure-another = 其他冒险
adventure-relaxed-on = 轻松模式：开
adventure-relaxed-off = 轻松模式：关
adventure-relaxed-about = 轻松模式多给你两个护盾和双倍时间，同一关失败五次后还可以跳过。
adventure-author = 作者：{ $name }
adventure-world-garden = 花园
adventure-world-snows = 雪原
adventure-world-sands = 沙海
adventure-world-foundry = 铸造厂
adventure-world-harbour = 港口
adventure-world-island = 海岛
adventure-locked = 请先通过前面的关卡
adventure-secret-price = 需要 { $gems } 颗宝石和 { $medals } 枚奖牌才能开启。你有 { $your_gems } 颗宝石、{ $your_medals } 枚奖牌
adventure-broken = 文件缺失或有错误，选择即可查看。
adventure-best = 最佳：{ $time }
adventure-passed-before = 改动前已通关
adventure-skipped = 已跳过
adventure-not-finished = 尚未通关
adventure-old-best = 旧版本：{ $time }
adventure-runs-not-copied = 你的最佳回放未能一并复制：{ $error }

## The story

story-page = { $number } / { $count }
story-next = 继续
story-skip = 跳过

## After a stage

stage-best-time = 新纪录！
stage-your-best = 你的最佳成绩：{ $time }
stage-world-clear = 穿过{ $world }的路打通了！
stage-stuck = 卡关了？在地图上开启“轻松模式”，可获得额外护盾，还能跳过本关。
stage-next = 下一关
stage-the-end = 结局
stage-skip = 跳过本关
stage-best-run = 最佳回放
stage-map = 地图
stage-run-not-kept = 无法保留最佳回放：{ $error }
stage-run-not-played = 无法播放最佳回放：{ $error }

## The end of an adventure

adventure-end-title = { $name }：完
adventure-nearly-end-title = { $name }：未完待续
adventure-slipped-past = 你悄悄绕过了最后一关。打赢它，故事才算结束。
adventure-island-shut = 路的尽头之外还有一座岛。{ $price }。
adventure-island-open = 路的尽头之外还有一座岛。现在可以前往了。
adventure-come-through = 你闯过了最后一关。
adventure-stages-finished = 已通过 { $finished }/{ $count } 关，最佳用时合计 { $time }
adventure-back-to-map = 返回地图

## Hats

hats-title = 帽子
hats-about = 在同一个冒险中攒宝石和奖牌来解锁，所有模式都能戴。
hats-for = 戴给
hats-none = 不戴
hats-new = 新帽子：{ $hat }！可在地图上换帽子。
hats-earned = 你获得了 { $count } 顶新帽子
hats-gems = { $count } 颗宝石
hats-gems-so-far = { $won }/{ $count } 颗宝石
hats-medals = { $count } 枚奖牌
hats-medals-so-far = { $won }/{ $count } 枚奖牌
hats-golds = { $count } 枚金牌
hats-golds-so-far = { $won }/{ $count } 枚金牌

## Endless runs

endless-title = 无尽模式
endless-about = 一路向下，看你能走多深。每过一层选一项强化，每四层遇到一个首领。
endless-floor-name = 第 { $floor } 层：{ $name }
endless-start = 开始挑战
endless-go-on = 继续挑战：第 { $floor } 层
endless-go-on-daily = 继续{ $date }的挑战：第 { $floor } 层
endless-daily = 每日挑战：{ $date }
endless-date = { $month }月{ $day }日
endless-replaces = 新的挑战会覆盖同类挑战的存档。
endless-your-best = 最佳成绩：{ $record }
endless-todays-best = 今日最佳：{ $record }
endless-record-none = 暂无
endless-record-floor = 第 { $floor } 层
endless-record = 第 { $floor } 层，{ $points } 分
endless-streak = 连续挑战：{ $days } 天
endless-copy = 复制我的成绩
endless-share = Blastmaze 每日挑战 { $date }：第 { $floor } 层，{ $points } 分
endless-share-streak = Blastmaze 每日挑战 { $date }：第 { $floor } 层，{ $points } 分，已连续 { $days } 天
endless-copied = 已复制：{ $line }
endless-not-copied = 无法复制：{ $error }
endless-sound-run = 游戏原样保存的挑战存档

## After a floor

endless-cleared = 已通过第 { $floor } 层
endless-score = { $points } 分
endless-gain-floor = 层数 +{ $points }
endless-gain-monsters = 怪物 +{ $points }
endless-gain-gem = 宝石 +{ $points }
endless-gain-speed = 速通 +{ $points }
endless-choose = 选一样带去下一层
endless-choose-before-boss = 选一样吧，下一层有首领等着你！
endless-gem-help = 获得 { $points } 分。
endless-save-and-leave = 保存并离开
endless-run-ends = 挑战止步于第 { $floor } 层
endless-score-to-beat = 你的最高分：{ $points } 分
endless-best-score = 刷新最高分！
endless-leave = 离开

## The workshop: its list of levels

editor-workshop = 工坊
editor-about-levels = 关卡是纯文本文件，关卡包是装着关卡的文件夹。编辑内置内容时会使用副本。
editor-pack-of = 关卡包，共 { $count } 关
editor-bundled-pack-of = 内置关卡包，共 { $count } 关
editor-zipped-pack-of = zip 关卡包，共 { $count } 关
editor-unsaved-remark = 上次未保存：继续编辑
editor-copy-remark = 从副本开始
editor-new-level = 新建关卡
editor-new-pack = 新建关卡包
editor-open-folder = 打开文件夹
editor-deleted-levels = 已删除的关卡
editor-manage-advice = 点“管理”或按 M 键，可重命名、复制、删除或移动关卡。
editor-drop-advice = 把别处的文件或文件夹拖到这里即可打开。
editor-pack-not-made = 无法创建关卡包：{ $reason }
editor-level-has-mistake = 此关卡有错误，打开即可查看。

## The workshop: managing a level

editor-manage = 管理
editor-rename = 重命名
editor-rename-help = 关卡的新名称，文件名也会随之更改。
editor-level-stays = 原关卡保持不变，你会得到一个副本。
editor-duplicate = 创建副本
editor-add-to-pack = 加入关卡包
editor-delete = 删除
editor-a-new-pack = 新关卡包
editor-not-done = 操作失败：{ $reason }
editor-renamed = 已重命名，文件为 { $file }
editor-copied-to = 已复制到 { $file }
editor-deleted = 已删除 { $level }。可在工坊的“已删除的关卡”中恢复
editor-now-in-pack = { $level } 已加入 { $pack }
editor-name-needs-letter = 名称至少要有一个文字或数字
editor-deleted-none = 这里是空的。删除的关卡会保留在这里。
editor-deleted-advice = 选择一个即可放回原处，最近删除的排在最前。
editor-bring-back = 恢复
editor-brought-back = 已恢复为 { $file }
editor-not-brought-back = 无法恢复：{ $reason }

## The workshop: a pack

editor-pack = 关卡包
editor-add-stage = 添加冒险关
editor-edit-copy = 编辑副本
editor-play = 试玩
editor-save-zip = 保存为 zip
editor-pack-advice = 左右方向键调整冒险关的顺序，移过最后一关就变成普通关卡。
editor-pack-stays = 此关卡包保持不变。
editor-no-stage = 非冒险关
editor-stage-number = 第 { $number } 关
editor-stage-not-added = 未能添加冒险关：{ $reason }
editor-your-copy = 这是你的副本，位于 { $folder }
editor-not-copied = 无法复制：{ $reason }
editor-add-stage-first = 请先添加冒险关
editor-pack-not-editable = 内置或 zip 关卡包不能修改，请编辑副本
editor-new-level-name = 我的关卡
editor-new-pack-name = 我的关卡包
editor-new-stage-name = 第 { $number } 关
editor-new-sign-words = 一块告示牌。
editor-own-version-name = 我的{ $name }
editor-copy-name = { $name }副本
editor-too-many-stages = 一个关卡包最多有 { $most } 个冒险关
editor-zip-not-saved = 未能保存 zip：{ $reason }
editor-zip-ready = 可以分享了
editor-zip-advice = 收到文件的人无需解压，直接拖进游戏窗口即可。

## The editor: its tools and commands. Most are on small buttons, so the shorter the better.

editor-brush = 画笔
editor-fill = 填充
editor-line = 直线
editor-rectangle = 矩形
editor-solid = 实心
editor-select = 选择
editor-cut = 剪切
editor-copy = 复制
editor-paste = 粘贴
editor-resize = 调整尺寸
editor-trial-bomb = 试爆
editor-pan = 平移
editor-pick-brush = 吸取画笔
editor-mirror = 镜像
editor-route = 路线
editor-zoom-in = 放大
editor-zoom-out = 缩小
editor-whole-map = 全图
editor-undo = 撤销
editor-redo = 重做
editor-save = 保存
editor-save-and-play = 保存并试玩
editor-edit-as-text = 用文本编辑器编辑
editor-save-as = 另存为
editor-earlier-versions = 历史版本
editor-new-maze = 新迷宫
editor-blank-map = 空白地图
editor-settings = 设置
editor-inspect = 事件或怪物的设置
editor-events = 事件
editor-test-with-bots = 让电脑测试
editor-use-medals = 采用建议奖牌时间
editor-next-warning = 下一条警告
editor-keys = 按键
editor-menu = 菜单
editor-leave = 退出编辑器
editor-keep-editing = 继续编辑

## The editor: its list of keys. Each line has room for about 40 letters, with its key.

editor-arrows = 方向键
editor-wheel = 滚轮
editor-keys-move = 移动；加 Shift 移得更远
editor-keys-far-edge = 移动右边界或下边界
editor-keys-near-edge = 移动左边界或上边界
editor-keys-use = 使用工具；按住可拖动
editor-keys-erase = 擦除或清空选区
editor-keys-next-brush = 下一个画笔；加 Shift 反向
editor-keys-zoom = 缩放；按住拖动可平移

## The editor: what is in hand. Each has a name of about 18 letters, and help of at most about 110.

editor-picking-tiles = 选取格子
editor-brush-switch = 开关
editor-brush-switch-help = 踩上去会打开对应的闸门。先点开关的位置，再点每道闸门。
editor-brush-target = 靶子
editor-brush-target-help = 炸到它会打开对应的闸门。先点靶子的位置，再点每道闸门。
editor-brush-key = 钥匙
editor-brush-key-help = 先点钥匙的位置，再点门的位置。
editor-brush-sign = 告示牌
editor-brush-sign-help = 有人走上去时显示一段话。
editor-brush-wave = 波次
editor-brush-wave-help = 最后一只怪物倒下后出现的新一波怪物。点击每只的出现位置。
editor-brush-timer = 定时器
editor-brush-timer-help = 在指定时间放下东西。点好格子后按 E。
editor-brush-floor = 地板
editor-brush-floor-help = 清除格子上的所有东西。
editor-brush-wall = 墙
editor-brush-wall-help = 什么炸弹都炸不坏。
editor-brush-crate = 木箱
editor-brush-crate-help = 画在上面的道具会藏进箱子里。
editor-brush-barrel = 火药桶
editor-brush-gate = 闸门
editor-brush-gate-help = 可由事件打开的墙。
editor-brush-strongbox = 加固箱
editor-brush-crate-by-chance = 随机木箱
editor-brush-crate-by-chance-help = 每局随机出现的木箱，概率由“木箱”（`crates`）设置决定。
editor-brush-spawn = 出生点
editor-brush-spawn-help = 添加下一个出生点。拖动可移动，点击可移除。
editor-brush-plain-ground = 普通地形
editor-brush-plain-ground-help = 清除地形，保留上面的东西。
editor-paste-help = 点击或按空格放下，按 Esc 取消。
editor-select-help = 框选一块区域后即可拖动。点击事件或怪物可打开其设置。
editor-trial-bomb-help = 放一颗或几颗，看看连锁效果。地图随后会复原。
editor-pan-help = 拖动地图，滚轮缩放。
editor-mirror-off = 镜像已关闭
editor-mirror-both-ways = 镜像：上下左右
editor-mirror-half-turn = 镜像：中心对称
editor-sign-question = 告示牌上写什么？
editor-sign-question-help = 玩家走上去时会显示。
editor-click-door = 现在点击门的位置。
editor-click-monsters = 点击每只怪物的起始位置。
editor-click-triggers = 点击每个触发它的格子。
editor-click-gates = 现在点击每道闸门的位置。
editor-click-wave = 点击每只怪物的出现位置。
editor-click-targets = 点击它要改变的每个格子。

## The editor: a change that is refused, and the reasons, which follow its colon

editor-not-changed = 未更改：{ $reason }
editor-sign-needs-words = 告示牌上得写点什么
editor-tile-off-map = { $tile } 已不在地图内
editor-nothing-selected = 没有选中内容，请用“选择”工具框选
editor-nothing-copied = 还没有复制任何内容
editor-too-large = 关卡会超过 { $size } MiB 的上限
editor-needs-text-editor = 文件有错误，需要用文本编辑器修正
editor-ground-is-painted = 在物体下面画地形时，会自动添加第二个图层
editor-must-be = `{ $setting }` 必须是：{ $allowed }

## The editor: notices and questions

editor-now-drawn = 这个迷宫已变为手绘地图，每局都一样
editor-copied = 已复制
editor-remove-ground = 要移除地形吗？
editor-remove-ground-yes = 移除
editor-replace-map = 要替换手绘地图吗？
editor-replace-with-blank = 换成空白地图
editor-replace-with-maze = 换成迷宫
editor-replace-advice = 可用“撤销”或菜单中的“历史版本”找回。
editor-keep-it = 保留
editor-save-first = 要先保存吗？
editor-changes-unsaved = 你对此关卡的更改尚未保存。
editor-throw-away = 放弃更改
editor-recovery-notice = 上次有个关卡没保存，已放在工坊的最前面
editor-carry-on = 要继续吗？
editor-carry-on-help = 上次游戏停止时，你对此关卡的修改还没保存。
editor-carry-on-yes = 接着上次编辑
editor-carry-on-no = 留在“历史版本”中
editor-use-default = 使用默认值
editor-cancel = 取消
editor-saved-as = 已另存为 { $file }
editor-back-to-editor = 返回编辑器  (F5)
editor-sets-no-record = 编辑器中的试玩不计成绩

## The editor: saving

editor-not-saved = 未保存：{ $reason }
editor-reloaded = 已重新载入
editor-merged = 已与外部保存的内容合并
editor-conflict = 外部也修改了相同的行，当前显示的是外部版本。“撤销”可换成你的版本，“历史版本”里两份都有
editor-file-gone = { $file } 已被删除或重命名。关卡还在，点“保存”即可重新写入
editor-file-unreadable = { $file } 在外部被修改，现在无法读取：{ $reason }
editor-saved = 已保存 { $file }
editor-saved-with-errors = 已保存 { $file }，但仍有错误
editor-saved-apart = 已另存为 { $file }，未覆盖 { $old }：{ $reason }
editor-saved-apart-with-errors = 已另存为 { $file }（仍有错误），未覆盖 { $old }：{ $reason }
editor-save-as-help = 给新文件起个名字。它将保存在同一位置，原文件保持不变。
editor-f5-goes-back = 按 F5 返回编辑器
editor-cannot-play = 无法试玩：{ $reason }
editor-news-with-changes = { $news }：{ $changes }
editor-version-not-kept = 无法保留历史版本：{ $reason }
editor-no-recovery-copy = 无法自动备份，请经常保存：{ $reason }
editor-versions-left-behind = 历史版本未能一并转移：{ $reason }
editor-extras-not-copied = 关卡的图片或音乐未能复制：{ $reason }
editor-cannot-write = 无法写入文件：{ $reason }
editor-name-taken = 名称 { $file } 已被占用
editor-versions-none = 暂时没有。每次保存都会记录在这里。
editor-versions-advice = 选择一个即可载入，当前内容也会保留。
editor-version-time = { $month }月{ $day }日 { $time }
editor-version-saved = 已保存
editor-version-unsaved = 从未保存
editor-version-unreadable = 无法读取该版本：{ $reason }

## The editor: resizing the map

editor-resize-heading = 调整地图尺寸
editor-resize-help = 在每条边上增减行或列。
editor-edge-top = 上
editor-edge-bottom = 下
editor-edge-left = 左
editor-edge-right = 右
editor-edge-unmoved = 不变
editor-size = { $width } × { $height }
editor-cuts-nothing = 不会裁掉任何东西。
editor-cuts-off = 将裁掉 { $things }。
editor-has-cut-off = 已裁掉 { $things }。按 { $key } 可恢复
editor-lost-spawns = { $count } 个出生点
editor-lost-exits = { $count } 个出口
editor-lost-monsters = { $count } 只怪物
editor-lost-event-tiles = { $count } 个事件格
editor-lost-gates = { $count } 道闸门
editor-lost-items = { $count } 个道具
editor-lost-crates = { $count } 个木箱
editor-lost-barrels = { $count } 个火药桶
editor-lost-inner-walls = { $count } 格内墙
editor-lost-ground-tiles = { $count } 格地形

## The editor: the lines under the board

editor-map-drawn = { $width } × { $height }，手绘
editor-map-seeded = { $width } × { $height }，种子 { $seed } 的迷宫
editor-map-random = { $width } × { $height }，每局生成新迷宫
editor-map-with-steps = { $map }。  步数：{ $routes }
editor-steps-to-exit = 到出口 { $steps } 步
editor-steps-to-spawn = 到 { $spawn } 号出生点 { $steps } 步
editor-no-way-to-exit = 到不了出口
editor-no-way-to-spawn = 到不了 { $spawn } 号出生点
editor-error = 错误：{ $problem }
editor-error-on-line = 第 { $line } 行错误：{ $problem }
editor-warning = 警告：{ $problem }
editor-warning-on-line = 第 { $line } 行警告：{ $problem }
editor-and-more = { $first }（还有 { $count } 条）
editor-unreadable-advice = 文件有错误，只能用文本编辑器修正。可从菜单打开。
editor-picking-advice = 完成后按 Esc 或鼠标右键。按 E 打开设置。
editor-no-warnings = 没有警告
editor-painting-advice = 左键或空格绘制，右键或 Delete 擦除。按 { $key } 查看按键。

## The editor: testing with bots. The card is about 24 letters wide.

editor-cannot-test = 无法测试：{ $reason }
editor-no-medal-times = 还没有奖牌时间，请先测试一个电脑能通过的冒险关
editor-medals-set = 奖牌时间：{ $bronze }、{ $silver } 和 { $gold } 秒
editor-spawn-wins = 出生点 { $spawn } 获胜
editor-spawn-finishes = 出生点 { $spawn } 通关
editor-nobody-finishes = 无人通关
editor-draws = 平局
editor-use-these = 采用  ({ $key })
editor-suggested-times = 建议奖牌时间
editor-rounds-played = { $played }/{ $all } 局
editor-round-lasts = 每局时长
editor-heat-help = 圆点越大越红，在那里出局的人越多。
editor-test-outdated = 关卡已改动，按 { $key } 重测。
editor-test-close = 按 { $key } 关闭。

## The editor: a level's settings

editor-tab-level = 关卡
editor-tab-map = 地图
editor-tab-ground = 地形
editor-tab-players = 玩家
editor-tab-bombs = 炸弹
editor-tab-bots = 电脑
editor-tab-items = 道具
editor-tab-round = 对局
editor-tab-monsters = 怪物
editor-tab-events = 事件
editor-tab-seat = 座位 { $seat }
editor-tabs-help = 每一项对应关卡文件的一部分。
editor-setting-advice = 左右方向键调整，Enter 输入，Delete 恢复默认值。
editor-setting-part = { $setting }：{ $part }
editor-setting-help = { $purpose }（{ $allowed }）。
editor-allowed-goals = 全部关闭时，目标是成为最后的幸存者
editor-allowed-teams = 队友填相同的数字，或填 0
editor-allowed-tiles = 按 Enter 在地图上选取
editor-allowed-many = 按 Enter 列出全部
editor-allowed-switch = 开或关
editor-allowed-text = 最多 { $most } 个字符
editor-allowed-number = { $least } 到 { $most } 的数
editor-allowed-zero-or = 0，或 { $least } 到 { $most } 的数
editor-allowed-words = { $others }或{ $last }
editor-value-each = 各自设定
editor-value-tiles = { $count } 格

## The editor: events and monsters. Each is summed up in a line of at most 44 letters, like "switch at [2, 1]: floor on 2 tiles".

editor-thing-at = { $thing } { $tile }
editor-thing-on-tiles = { $thing }，共 { $count } 格
editor-thing-anywhere = { $thing } × { $count }，位置随机
editor-cause-switch = 开关
editor-cause-target = 靶子
editor-cause-key = 钥匙
editor-cause-sign = 告示牌
editor-cause-wave = 第{ $number }波
editor-cause-time = { $seconds }秒
editor-cause-crates = 剩{ $count }箱
editor-effect-say = “{ $words }”
editor-effect-none = 暂无效果
editor-event = { $cause }：{ $effect }
editor-event-at = { $cause } { $tile }：{ $effect }
editor-add-timer = 添加定时事件
editor-set-apart = 只改这一只
editor-delete-event = 删除此事件
editor-delete-monsters = 删除这些怪物

## The names of a level's settings, of about 20 letters. In English each is spelt as in a level's file.
## In other languages, use ordinary words with spaces.

level-key-format = 格式
level-key-name = 名称
level-key-description = 简介
level-key-author = 作者
level-key-theme = 主题
level-key-seed = 种子
level-key-width = 宽度
level-key-height = 高度
level-key-loops = 环路
level-key-crates = 木箱
level-key-symmetry = 对称
level-key-layout = 手绘布局
level-key-ground = 地形
level-key-ice = 冰面
level-key-belts = 传送带
level-key-pits = 深坑
level-key-warps = 传送点
level-key-barrels = 火药桶
level-key-belt_speed = 传送带速度
level-key-belt_carries = 传送带运送对象
level-key-barrel_range = 火药桶火力
level-key-speed = 速度
level-key-bombs = 炸弹
level-key-range = 火力
level-key-items = 道具
level-key-max_speed = 速度上限
level-key-max_bombs = 炸弹上限
level-key-max_range = 火力上限
level-key-max_shields = 护盾上限
level-key-supply = 炸弹总量
level-key-fuse = 引信时间
level-key-flame = 火焰时间
level-key-kick_speed = 踢弹速度
level-key-punch_distance = 拳击距离
level-key-count = 数量
level-key-difficulty = 难度
level-key-reaction = 反应时间
level-key-aggression = 攻击性
level-key-greed = 贪心度
level-key-caution = 谨慎度
level-key-chance = 概率
level-key-weights = 权重
level-key-speed_step = 速度增量
level-key-shield_time = 无敌时间
level-key-curses = 诅咒
level-key-curse_time = 诅咒时间
level-key-curse_speed = 迟缓诅咒速度
level-key-curse_fast_speed = 超速诅咒速度
level-key-curse_fuse = 诅咒引信时间
level-key-mounts = 坐骑
level-key-time = 时间
level-key-sudden_death = 缩圈时间
level-key-countdown = 倒计时
level-key-wins = 获胜局数
level-key-on_hit = 被炸到时
level-key-bubble_time = 泡泡时间
level-key-teams = 队伍
level-key-goal = 目标
level-key-target = 目标分数
level-key-lives = 生命
level-key-respawn = 复活时间
level-key-medals = 奖牌
level-key-hint = 提示
level-key-friendly_fire = 队友伤害
level-key-revenge = 复仇
level-key-revenge_returns = 复仇复活
level-key-tie_break = 平局决胜
level-key-sight = 视野
level-key-seat = 座位
level-key-monsters = 怪物
level-key-events = 事件
level-key-character = 角色
level-key-kind = 种类
level-key-at = 位置
level-key-hits = 血量
level-key-phases = 阶段数
level-key-facing = 朝向
level-key-drops = 掉落
level-key-step = 踩到
level-key-blast = 炸到
level-key-wave = 波次
level-key-crates_left = 剩余木箱
level-key-repeat = 重复
level-key-look = 外观
level-key-put = 放置
level-key-say = 台词
level-key-stages = 冒险关
level-key-secret = 隐藏关
level-key-worlds = 世界
level-key-opening = 序章
level-key-ending = 结局

## What each setting is for, with no full stop. The English is also the comments in a new level's file, and the level reference.
## "Left out" is when the setting is not given. Words like count, at, step, [players] and short_fuse name other settings,
## their tabs or their values: call them what the editor does.

level-purpose-level-format = 关卡格式的版本
level-purpose-level-name = 在游戏中显示
level-purpose-level-description = 一两句话，选择关卡时显示
level-purpose-level-author = 与简介一起显示
level-purpose-level-theme = 地板、墙和木箱的外观
level-purpose-level-seed = 固定使用一张地图；不填则每局生成新地图
level-purpose-map-width = 横向格数，含边界；偶数会加一
level-purpose-map-height = 纵向格数，含边界；偶数会加一
level-purpose-map-loops = 迷宫内墙的打通比例，0 为纯迷宫，1 为柱子方阵
level-purpose-map-crates = 空地板或布局中的 ? 格放上木箱的比例
level-purpose-map-symmetry = 上下左右镜像、旋转半圈后相同，或不对称
level-purpose-map-layout = 手绘地图，取代宽度、高度、环路和对称
level-purpose-map-ground = 第二个图层，用于在布局的木箱、道具和出生点下面铺地形
level-purpose-ground-ice = 冰面占迷宫地板的最大比例
level-purpose-ground-belts = 传送带占迷宫地板的最大比例
level-purpose-ground-pits = 深坑占迷宫地板的最大比例
level-purpose-ground-warps = 迷宫中有几对传送点
level-purpose-ground-barrels = 迷宫中的木箱换成火药桶的比例
level-purpose-ground-belt_speed = 传送带每秒运送的格数
level-purpose-ground-belt_carries = 传送带是连玩家一起运送，还是只对炸弹有效的箭头
level-purpose-ground-barrel_range = 火药桶爆炸时向各方向波及的格数
level-purpose-players-speed = 开局时每秒移动的格数
level-purpose-players-bombs = 开局时每名玩家可同时放置的炸弹数
level-purpose-players-range = 开局时爆炸向各方向波及的格数
level-purpose-players-items = 所有人开局自带的道具
level-purpose-players-max_speed = 速度道具最多加到此值
level-purpose-players-max_bombs = 炸弹道具最多加到此值
level-purpose-players-max_range = 火力道具最多加到此值
level-purpose-players-max_shields = 每名玩家可同时持有的护盾数
level-purpose-players-supply = 每名玩家整局可用的炸弹数；不填则无限
level-purpose-bombs-fuse = 炸弹几秒后爆炸
level-purpose-bombs-flame = 火焰持续的秒数
level-purpose-bombs-kick_speed = 踢出的炸弹每秒滑行的格数
level-purpose-bombs-punch_distance = 打飞的炸弹飞过的格数
level-purpose-bots-count = 电脑对手的数量；0 为练习，炸完木箱即结束
level-purpose-bots-difficulty = 电脑的水平
level-purpose-bots-reaction = 电脑几秒后察觉别人的行动；不填则由难度决定
level-purpose-bots-aggression = 电脑进攻倾向的倍数；为 0 时只用炸弹开路
level-purpose-bots-greed = 电脑对木箱和道具兴趣的倍数
level-purpose-bots-caution = 电脑提防陷阱程度的倍数
level-purpose-items-chance = 藏有道具的木箱比例
level-purpose-items-weights = 各道具出现的频率；不填的不会出现
level-purpose-items-speed_step = 每个速度道具让你每秒多走的格数
level-purpose-items-shield_time = 护盾破碎或获救后，在火焰时间之外再无敌几秒
level-purpose-items-curses = 骷髅可能带来的诅咒
level-purpose-items-curse_time = 骷髅诅咒持续的秒数
level-purpose-items-curse_speed = 中“迟缓”诅咒时每秒移动的格数
level-purpose-items-curse_fast_speed = 中“超速”诅咒时每秒移动的格数
level-purpose-items-curse_fuse = 中“短引信”诅咒时的引信秒数
level-purpose-items-mounts = 坐骑蛋可能孵出的坐骑
level-purpose-round-time = 每局的秒数；0 为不限时
level-purpose-round-sudden_death = 最后几秒墙会向内围拢；不填则为时间的 30%，最多 45 秒
level-purpose-round-countdown = 开局前倒数的秒数
level-purpose-round-wins = 赢得比赛所需的局数
level-purpose-round-on_hit = 被炸到是直接倒下，还是困进泡泡
level-purpose-round-bubble_time = 困在泡泡里几秒后出局
level-purpose-round-teams = 谁和谁一队；不填的座位单独作战
level-purpose-round-goal = 赢下一局的条件
level-purpose-round-target = 达到即获胜的分数；0 为比到时间结束
level-purpose-round-lives = 每人的生命数，0 为无限；不填则为 1，目标为击倒、涂色或王冠时则无限
level-purpose-round-respawn = 还有生命的玩家几秒后复活
level-purpose-round-medals = 获得铜牌、银牌和金牌所需的通关秒数
level-purpose-round-hint = 开局前显示
level-purpose-round-friendly_fire = 队友的炸弹是否造成伤害；自己的总会伤到自己
level-purpose-round-revenge = 出局者能否绕着场边扔炸弹
level-purpose-round-revenge_returns = 从场边击倒别人后能否重返赛场
level-purpose-round-tie_break = 平局时是否先比击倒数，再比炸箱数
level-purpose-round-sight = 己方成员和火焰周围可见的格数；0 为全部可见
level-purpose-level-seat = 单个座位的专属设置，取代“玩家”和“电脑”中的设置
level-purpose-level-monsters = 怪物，每个标题下一种
level-purpose-level-events = 会发生的事件，每个标题下一个
level-purpose-seat-speed = 开局时每秒移动的格数
level-purpose-seat-bombs = 开局时的炸弹数
level-purpose-seat-range = 开局时爆炸波及的格数
level-purpose-seat-items = 开局自带的道具
level-purpose-seat-character = 这个座位的角色
level-purpose-seat-reaction = 该电脑几秒后察觉别人的行动；不填则由难度决定
level-purpose-seat-aggression = 该电脑进攻倾向的倍数；为 0 时只用炸弹开路
level-purpose-seat-greed = 该电脑对木箱和道具兴趣的倍数
level-purpose-seat-caution = 该电脑提防陷阱程度的倍数
level-purpose-monsters-kind = 哪种怪物
level-purpose-monsters-count = 按种子随机放置几只，不会靠近出生点
level-purpose-monsters-at = 每只的起始位置，取代“数量”
level-purpose-monsters-speed = 每秒移动的格数，无论是否在追击；不填则由种类决定
level-purpose-monsters-hits = 要炸几次才倒下；不填则由种类决定
level-purpose-monsters-phases = 为 2 时，首领血量减半后会更凶猛；不填则为 1
level-purpose-monsters-facing = 出发的方向；不填则向下
level-purpose-monsters-drops = 它掉落的道具
level-purpose-events-time = 触发条件：开局后经过这么多秒
level-purpose-events-step = 触发条件：有玩家站在其中一格上
level-purpose-events-blast = 触发条件：火焰覆盖其中一格
level-purpose-events-wave = 触发条件：怪物被清空了这么多次
level-purpose-events-crates_left = 触发条件：剩余木箱不超过此数
level-purpose-events-repeat = 几秒后可再次触发；不填则只触发一次
level-purpose-events-look = “踩到”或“炸到”的格子上显示什么；不填则为开关
level-purpose-events-put = 在地图上放置什么
level-purpose-events-at = 放在哪里
level-purpose-events-count = 按种子随机放在几个空格子上，取代“位置”；不填则为 1
level-purpose-events-say = 对玩家说的一句话
level-purpose-events-range = 点燃的炸弹波及的格数；不填则沿用“玩家”中的设置
level-purpose-events-fuse = 点燃的炸弹几秒后爆炸；不填则沿用“炸弹”中的设置
level-purpose-events-speed = 怪物每秒移动的格数，无论是否在追击；不填则由种类决定
level-purpose-events-hits = 怪物要炸几次才倒下；不填则由种类决定
level-purpose-events-phases = 为 2 时，首领血量减半后会更凶猛；不填则为 1
level-purpose-events-facing = 怪物出发的方向；不填则向下
level-purpose-events-drops = 怪物掉落的道具
level-purpose-pack-name = 显示在冒险地图上方
level-purpose-pack-description = 显示在地图旁边
level-purpose-pack-author = 与简介一起显示
level-purpose-pack-stages = 冒险中的关卡，按顺序排列
level-purpose-pack-secret = 最后一关是否要用宝石和奖牌解锁
level-purpose-pack-worlds = 各个世界的名称，按顺序排列
level-purpose-pack-opening = 第一关之前显示
level-purpose-pack-ending = 故事结束时显示

## The list of replays

replays-title = 回放
replays-advice = 你玩的每一局都会录在这里。只留最近 { $count } 局，以及你选择保留的。
replays-reading = 读取中…
replays-when = { $year }年{ $month }月{ $day }日 { $time }
replays-details = { $when }，{ $players } 人，{ $length }
replays-unfinished = 未完成
replays-unreadable = 无法读取此回放
replays-keep = 保留
replays-kept = 已保留
replays-best-run = 最佳纪录
replays-kept-as = 已永久保留为 { $file }
replays-not-kept = 无法保留回放：{ $reason }
replays-unplayable = 无法播放该回放：{ $reason }

## Watching a replay

replays-seeking = 跳转中 { $percent }%
replays-tick = 第 { $number } 帧
replays-hint-play = 播放
replays-hint-pause = 暂停
replays-hint-again = 重播
replays-hint-step = 逐帧
replays-hint-jump = { $seconds } 秒
replays-hint-speed = 倍速 { $speed }
replays-hint-leave = 离开

## How to play

help-heading = 玩法说明
help-lesson-drop = 放下炸弹。爆炸能炸开木箱，还会引爆其他炸弹。
help-lesson-hide = 在爆炸前躲到拐角后面。
help-lesson-collect = 木箱里的道具能让你变强。
help-lesson-trap = 堵住对手，活到最后。
help-key-move = 移动
help-key-bomb = 炸弹
help-key-item = 使用道具
help-key-pause = 暂停
help-key-danger = 显示危险区
help-key-plans = 电脑意图
help-key-frame-time = 帧时间
help-key-fullscreen = 全屏

## Help: items and ground

help-items = 道具与地形
help-barrel-help = 被炸到就会爆炸。

## Help: goals and mounts

help-goals = 目标与坐骑
help-goal-survive = 时间快到时，墙会向内围拢。
help-goal-knockouts = 所有人都能复活。击倒自己或队友会扣一分。
help-goal-paint = 炸到哪里就涂到哪里，还能盖掉别的颜色。
help-goal-crown = 戴着王冠不能放炸弹，一被击中王冠就会掉。
help-goal-holdout = 存活人数最多的一方获胜。单人时，在怪物手下撑住就行。
help-mounts = 坐骑蛋能孵出坐骑。坐骑各有绝活，还能替你挡一次伤害。

## Help: monsters

help-monsters = 怪物
help-monsters-advice = 碰到怪物会受伤，炸一下就能消灭它们。五个首领要炸好几次。快离开红色格子。

## Help: gates and keys

help-fixtures = 闸门与钥匙
help-gate-help = 打开之前就是一堵墙。
help-switch-help = 踩上去，就能打开符号相同的闸门。
help-target = 靶子
help-target-help = 要用炸弹触发的开关。
help-door-key = 钥匙
help-door-key-help = 能打开锁孔颜色相同的门。
help-sign-help = 站过去就能阅读。
help-strongbox-help = 要炸两次的箱子。
help-mark = 标记
help-mark-help = 两秒后会有东西落在这里。

## Settings

settings-heading = 设置
settings-sound-and-picture = 声音与画面
settings-music = 音乐
settings-effects = 音效
settings-fullscreen = 全屏
settings-vsync = 垂直同步
settings-language = 语言
settings-language-auto = 跟随系统
settings-controls = 操作
settings-aids = 辅助
settings-speed = 游戏速度
settings-danger = 显示危险区
settings-shake = 屏幕震动
settings-flashes = 闪光效果
settings-rumble = 手柄震动

## Controls

settings-stick-advice = 左摇杆始终可以移动。
settings-keys-advice = 单人游玩时，两套按键都能用。
settings-reset = 重置
settings-press-button = 请按手柄键…
settings-press-key = 请按键…
settings-reserved = 这个键已被游戏占用，请换一个。
settings-swapped = 该键已在使用，因此“{ $control }”（{ $scheme }）已改为 { $key }
