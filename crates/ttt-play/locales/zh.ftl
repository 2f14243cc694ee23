### 简体中文
###
### Model-translated from en.ftl, whose head explains the conventions.

## Parts of other messages

List = { $list } { $next }
    .commas = { $list }、{ $next }
    .clauses = { $list }，{ $next }
    .sentences = { $list }{ $next }
Verbatim = { $text }
Fixed = { $caption }
Term = { $caption-term }
Sentence = { $clause }。
Sentences = { $parts-sentences }
Coach = { $facts ->
    [none] {""}
   *[other] { $facts-sentences }
}
Merits = { merits }
merits = 这手棋{ $merits-clauses }
x = { $black ->
    [X] 黑方
    [O] 白方
   *[none] X
}
o = { $black ->
    [O] 黑方
    [X] 白方
   *[none] O
}
OfSide = { side }
    .tone = { $key }
    .one = { $black ->
        [none] { $key }
       *[other] { colour }子
    }
    .short = { $black ->
        [none] { $key }
       *[other] { colour }
    }
side = { $key ->
    [X] { x }
   *[O] { o }
}
colour = { $key ->
    [X] { $black ->
        [X] 黑
       *[O] 白
    }
   *[O] { $black ->
        [O] 黑
       *[X] 白
    }
}
OfLevel =
    .name = { level-name }
    .shown = { $is_typed ->
        [yes] { level-name }（{ $key }）
       *[no] { level-name }
    }
level-name = { $key ->
    [skill-1] 新手
    [skill-2] 初学者
    [skill-3] 学徒
    [skill-4] 休闲棋友
    [skill-5] 熟手
    [skill-6] 好手
    [skill-7] 战术家
    [skill-8] 高手
    [skill-9] 专家
    [skill-10] 俱乐部棋手
    [systematic] 机器人
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[minimax] 冠军
}
OfRule =
    .name = { $key ->
        [ultimate] 终极
        [cube] 立体
        [gravity] 重力
        [misere] 反向
        [exact] 长连不胜
        [renju] 连珠
        [caro] Caro
       *[freestyle] 自由
    }
OfStart =
    .name = { $key ->
        [swap2] Swap2
        [random] 随机
       *[empty] 空棋盘
    }
OfRows =
    .name = { $key ->
        [up] 从下往上
       *[down] 从上往下
    }
OfGrade =
    .name = { $key ->
        [best] 最佳着法
        [good] 好棋
        [inaccuracy] 疑问手
        [mistake] 错着
       *[blunder] 败着
    }
LevelName = { $level-name }
LevelShown = { $level-shown }
RuleName = { $rule-name }
StartName = { $start-name }
RowsName = { $rows-name }
GradeName = { $grade-name }
Person = 玩家
Computer = 电脑
NumberedPerson = 玩家{ $number }
Who = <{ $side-tone }>{ $name }（{ $side }）</{ $side-tone }>
Side = <{ $side-tone }>{ $side }</{ $side-tone }>
Rules = { $width }x{ $height }，{ $goal }
Goal = { $rule ->
    [ultimate] 终极井字棋
    [cube] 4x4x4立体四子棋
    [gravity] 重力{ $length }子连线
    [misere] 连成{ $length }子者负
    [freestyle] { $length }子连线
    [exact] 恰好{ $length }子连线
    [renju] 连珠
   *[other] { $length }子连线，{ $rule-name }规则
}
in-moves = { $moves ->
    [none] {""}
   *[other] 在{ $moves }步内
}
by-motif = { $by ->
    [none] {""}
   *[other] 以{ $by }
}
best-play = 按双方最佳下法
foul = { $foul ->
    [overline] 长连
    [double-four] 四四
   *[double-three] 三三
}

## Motifs

Row = { $marks ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { $marks }子
    }
    .threat = { $marks ->
        [1] 威胁
        [2] 威胁
       *[other] 冲{ Row }
    }
    .usual = { $marks ->
        [4] yes
       *[other] no
    }
Motif = { pattern }{ barred }
    .player = { $player }
    .name = { pattern }
    .owned = { $player }的{ pattern }{ barred }
    .made = { $kind ->
        [Line] 完成{ Motif }
       *[other] 形成{ Motif }
    }
    .unstoppable = { $kind ->
        [OpenFour] 两头都能连成一线，却只能挡住一头。
        [Fork] 有两处都能连成一线，却只能挡住一处。
        [FourAndThree] 挡住一处，另一处就会变成活{ $four }。
        [TwoThrees] 两个之中只能防住一个。
       *[other] 唯一的防点是禁手。
    }
pattern = <{ $kind }>{ $kind ->
        [OpenThree] 活{ $three }
        [TwoThrees] 双活{ $three }
        [Four] { $four-threat }
        [FourAndThree] { four-and-three }
        [RunOfFours] 连续{ $four-threat }
        [Fork] 双杀
        [OpenFour] 活{ $four }
       *[Line] 连线
    }</{ $kind }>
four-and-three = { $four-usual ->
    [yes] 四三
   *[no] 冲{ $four }活{ $three }
}
barred = { $barred ->
    [none] {""}
   *[other] （防点{ $barred }是禁手）
}
PatternName = { pattern }
AboutPattern = { $kind ->
    [OpenThree] 再下一子就成活{ $four }。除非你能抢先获胜，否则要马上防守。
    [TwoThrees] 一子同时形成两个活{ $three }，对方只能防住一个。
    [Four] 再下一子就连成一线，所以必须马上挡。缺口可以在两头，也可以在中间。
    [FourAndThree] 一子同时形成冲{ $four }和活{ $three }。对方必须挡冲{ $four }，活{ $three }随后就成了活{ $four }。
    [RunOfFours] 每一步都逼对方去挡，直到有一步形成双重威胁。
    [Fork] 一子同时在两条线上形成威胁，对方只能挡住一条。
    [OpenFour] 在任意一头落子都能连成一线，对方只能挡住一头。
   *[Line] 横、竖、斜都可以，连成即获胜。
}

## The guide

Introduction = 双方轮流落子，先连成一线者获胜。可以和朋友下，也可以和电脑下，棋盘从经典的3x3到26x26，还有教练在旁指点。
CostOfHelp = 用过任何指点或悔过棋的对局不计积分。
Ladder = 赢了变难，输了变简单
ResetQuestion = 要重置战绩、天梯和对局列表吗？
HeadingTheGame = 玩法
AboutTheGame = X和O轮流在空位落子。把自己的棋子横、竖或斜着连成一线就赢了。棋盘下满仍未分胜负，就是和棋。
HeadingTheLine = 连线
AboutTheLine = 经典棋盘要连三子，7x7要连四子，五子棋要连五子，连得更长也算。连线中间不能有空位，也不能越过边线绕到另一侧。
HeadingWhoStarts = 谁先下
AboutWhoStarts = 和电脑下时抛硬币决定，双人对弈时X先下。再来一局时换另一方先下。
HeadingPoints = 积分
AboutPoints = 和电脑下可以获得积分，难度越高，积分越多。用过提示、悔过棋或从指定局面开始的对局不计积分。
HeadingTactics = 小窍门
AboutTactics = 对方只差一子就连成一线时，先挡住。然后找一手能同时形成两处威胁的棋：对方只能挡住一处。
HeadingOtherRules = 其他规则
AboutOtherRules = 俱乐部下五子棋的规则更严格，你也可以选用。在“长连不胜”（exact）规则下，超过规定子数的连线不算赢。在Caro规则下，两头都被对方堵住的连线也不算赢。
HeadingRenju = 连珠
AboutRenju = 先手为黑方，必须恰好连成五子才算赢。除非这一手同时成五，否则黑方不得下出长连（六子或以上）、四四（两个四）或三三（两个活三）。这些位置叫禁手，棋盘上会标出，即使为了防守也不能下。白方没有禁手，连成五子或以上即获胜。
HeadingFairStarts = 公平开局
AboutFairStarts = 在大棋盘上先手占优。Swap2开局由先手方摆三子，另一方可以不交换、交换，或者再摆两子，把选择权交回去。随机开局则给出一个双方均势的开局。
HeadingTheClock = 计时
AboutTheClock = 5+3表示每方五分钟，每下一步加三秒。时间用完即判负。
ClassicBoard = 经典
LargeBoard = 大棋盘
GomokuBoard = 五子棋
GameName = { $rule ->
    [ultimate] 终极
    [cube] 立体
    [gravity] 重力
   *[misere] 反向
}
GameBrief = { $rule ->
    [ultimate] 九盘合一
    [cube] 4x4x4
    [gravity] 棋子下落
   *[misere] 连线者负
}
AboutGame = { $rule ->
    [ultimate] 棋盘由九个小棋盘组成。你在小棋盘里下的位置，决定对方下一手要下在哪个小棋盘：下在左上角，对方就要去左上角的小棋盘，依此类推。三子连线即可赢下一个小棋盘。已分胜负或已下满的小棋盘会关闭，被送到那里的一方可以在任何未关闭的小棋盘落子。赢下连成一线的三个小棋盘即获胜。和棋的小棋盘不属于任何一方。图中O赢下了中间的小棋盘，并把X送到了它上方的小棋盘。
    [cube] 棋盘的四个区域是立方体的四层，按左上、右上、左下、右下的顺序叠放。自己的四枚棋子连成任意一条直线即获胜：可以在同一层内，也可以每层各一枚。这样的线共有76条。跨过层边界的一排不算连线。图中X从立方体的一角连到对角而获胜。
    [gravity] 棋盘是竖着的，和四子棋一样。选一列，棋子就会落到该列最低的空位。横、竖或斜向连成四子或更多即获胜；自定义棋盘可以自己选连子数。注意：你的棋子会让它上方的位置变得可下。图中X以斜线获胜。
   *[misere] 规则与普通井字棋相同，但用自己的棋子连成一线的一方输。不能停着，所以要设法只给对方留下会连成一线的位置。棋盘下满而无人连线则为和棋。图中X输了。
}
AboutRule = { $rule ->
    [ultimate] 九个小棋盘，每一手决定下一手的棋盘
    [cube] 在4x4x4的立方体中沿任意直线连成四子
    [gravity] 棋子落到所在列的最底部
    [misere] 先连成一线的一方输
    [exact] 超过规定子数不算赢
    [renju] 五子连线，先手有禁手
    [caro] 超过规定子数或两头被堵都不算赢
   *[freestyle] 超过规定子数也算赢
}
AboutStart = { $start ->
    [swap2] 一人摆三子，另一人选边
    [random] 随机给出一个双方均势的开局
   *[empty] 从空棋盘开始
}
AboutLevel = { $level ->
    [skill-1] 刚开始学，常常不看就下
    [skill-2] 只顾自己下，忘了防你
    [skill-3] 会挡横线竖线，却漏看斜线
    [skill-4] 看得仔细，但不往后算
    [skill-5] 偶尔往后算一算
    [skill-6] 经常往后算
    [skill-7] 会设陷阱，也能识破简单的陷阱
    [skill-8] 能往后算好几步
    [skill-9] 很少失误
    [skill-10] 与俱乐部棋手不相上下
    [systematic] 总是下在第一个空位
    [easy] 不假思索，随便落子
    [medium] 你快赢时会来挡
    [hard] 稍有谋划，会设陷阱
   *[minimax] { $is_perfect ->
        [yes] 从不出错，谁也赢不了它
       *[no] 全力以赴
    }
}
Known = { $value ->
    [loss] 双方都下最佳着法时，后手获胜。
    [win] { best-play }，先手必胜。
    [draw] { best-play }，谁也赢不了。
   *[unknown] 这种棋盘{ best-play }结果如何，尚无记录。
}
Black = { $black ->
    [none] { $side }是黑方，
   *[other] 黑方
}不得下出长连、四四或三三。

## What is typed

TypeNumber = 1到{ $last }的数字
TypeLetter = 列字母加行号（如{ $example }）
TypeRowAndColumn = 从0起算的行号和列号（如{ $example }）
TypeColumn = 列的字母或序号（如{ $letter }或{ $number }）
NotACell = { $typed }不是有效的位置；请输入{ $form }
NoColumn = { $typed }缺少列字母；请输入{ $form }
OffLetters = { $typed }在棋盘外：位置从a1到{ $last }
OffNumbers = { $typed }在棋盘外：位置编号从1到{ $last }
OffColumns = { $typed }不在棋盘上：列从a到{ $letter }，或从1到{ $last }
OffRowsAndColumns = { $typed }在棋盘外：行号从0到{ $row }，列号从0到{ $column }
EmptyLine = 输入为空；请输入{ $form }，或输入help
NotACommand = { $typed }既不是位置也不是命令；请输入{ $form }，或输入help
TakesNothing = { $typed }后面不能跟其他内容
HelpHint = 提示思路；再输入一次提示范围，第三次给出着法
HelpUndo = 悔棋，收回你的上一步
HelpRedo = 恢复悔掉的棋
HelpBoard = 重新显示棋盘
HelpSave = 把对局保存到文件
HelpLoad = 从文件继续，也可以直接输入局面或着法
HelpRules = 规则说明
HelpPatterns = 教练提到的各种棋形的图示
HelpHelp = 显示本列表
HelpResign = 本局认输
HelpQuit = 退出

## Refusals

Taken = 位置{ $cell }已经有棋子了
Afloat = { $cell }下方还有空位
ColumnFull = { $letter }列已经满了
Sent = { $cell }不在以{ $middle }为中心的小棋盘内，这一手必须下在那里
Closed = { $cell }所在的小棋盘已分出胜负
Forbidden = 位置{ $cell }是禁手：{ $foul ->
    [overline] 会形成六子或以上的长连
    [double-four] 会同时形成两个四
   *[double-three] 会同时形成两个活三
}
OffBoard = { $cell }在棋盘外
GameOver = 对局已结束
NothingToUndo = 没有可以悔的棋
NothingToRedo = 没有可以恢复的棋
NoSuchChoice = 现在没有这个选项
NoSuchMove = 本局没有第{ $number }手
NoGame = 棋盘上没有对局
NoSideToChoose = 现在不用选边
ChooseFirst = 请先选边
NoBestMoveYet = 现在还谈不上最佳着法：请摆出一个你执哪一方都愿意下的局面
OpeningNotReady = 开局还没准备好
ComputersTurn = 现在轮到电脑
NotOver = 本局还没结束；请下完或认输
SamePlayers = 连续对局中不能换人
NothingToReview = 没有可以复盘的着法
OnlyInReview = 只有复盘时才能这样做
CloseReview = 请先退出复盘
ReviewNotReady = 复盘还没准备好
NoSequel = 这手棋没有后续变化
NotAnError = 这手棋不是失误
NothingToPractise = 本局你没有可供练习的失误
NotInAnalysis = 分析棋盘上不能这样做
AtTheStart = 已经到开头了
AtTheEnd = 这路变化已经到头了
OverHere = 这个局面下对局已经结束
FinishSettingUp = 请先摆完局面
WouldEndGame = 这样会使对局结束
NotInPuzzles = 对局中才能这样做，习题中不行
NothingToSolve = 现在没有要解的习题
NothingToRestart = 没有可以重来的习题
PuzzleLength = 这类习题的步数为{ $least }到{ $most }步
NoForbiddenCells = 只有连珠才有禁手
NoSuchPuzzles = { $rule-name }规则没有这类题目
NoSuchPuzzle = 这个局面不构成这类习题
SolveFirst = 请先解出习题，或查看答案
NoWinFound = 在这种棋盘上没找到{ $moves }步获胜的题；请减少步数，或换个棋盘或种子
NoDefenceFound = 在这种棋盘上没找到以唯一防点化解{ $moves }步杀的题；请换个步数、棋盘或种子
NoPuzzleInTime = 限定时间内没找到习题；请延长时间或减少步数
SearchUnfinished = 搜索还没得出结果就结束了

## A game

GameHeading = 第{ $number }局：{ $rules }{ $level ->
    [none] {""}
   *[other] { $is_ladder ->
        [yes] ，天梯对手：{ $level-shown }
       *[no] ，难度：{ $level-shown }
    }
}{ $clock ->
    [none] {""}
   *[other] ，计时{ $clock }
}
GameTitle = 第{ $number }局{ $level ->
    [none] {""}
   *[other] ，对手：{ $level-shown }
}{ $is_practice ->
    [yes] （练习，不计成绩）
   *[no] { $is_assisted ->
        [yes] （用过辅助）
       *[no] {""}
    }
}
Starts = { $was_tossed ->
    [yes] 抛硬币决定：{ $who }先下。
   *[no] { $who }先下。
}
GoOn = { $moves ->
    [0] { $x }和{ $o }从这个局面接着下。
   *[other] { $x }和{ $o }在第{ $moves }手之后接着下。
}
HadFinished = { $x }和{ $o }的对局已经结束。
ToMove = 轮到{ $who }
Thinking = { $who }正在思考
Plays = { $who }下在<strong>{ $cell }</strong>
TakenBack = 已悔棋：{ $cells-commas }。
ResignationWithdrawn = 已撤回认输。
BackTo = 已回到第{ $number }手。
DeadGame = 双方都已无法连成一线。对局将继续到棋盘下满为止。
Target = { $middle ->
    [none] { $side }可以在任何未关闭的小棋盘落子。
   *[other] { $side }必须下在以{ $middle }为中心的小棋盘。
}
Layers = 四个区域是立方体的四层：上面是第1、2层，下面是第3、4层。
DeadBoards = 双方都已无法赢下连成一线的三个小棋盘。对局将继续到所有小棋盘关闭为止。
WasPractice = 这是练习局，比分不变。
NoPoints = 用过辅助或从指定局面开始的对局不计积分。
Earned = <good>你获得{ $points }积分。</good>
AskResign = { $name }要认输吗？
AskAnalyse = 对局还没结束，分析后本局将不计积分。要分析吗？
AskHelp = 使用辅助或悔棋后，本局将不计积分。要继续吗？
AskOpenPasted = 要把粘贴的文本作为对局打开吗？{ $game }。
AskReview = 对局还没结束，复盘后本局将不计积分。要复盘吗？
SeekingHint = 正在寻找提示
HintWhat = <good>提示：</good>{ $facts-sentences }再要一次提示可看大致位置。
HintWhere = <good>提示：</good>{ $facts-sentences }再要一次提示可看具体着法。
HintMove = <good>提示：试试</good>{ $facts-sentences }

## Fair starts

Swap2 = Swap2：{ $opener }依次摆下{ $first-one }、{ $second-one }、{ $first-one }，再由{ $chooser }选边，所以最好摆成均势。
Dealing = 正在寻找均势开局
Choosing = { $is_computer ->
    [yes] { $who }正在选边
   *[no] 轮到{ $who }选边
}
Placing = { $who }正在摆开局
ToPlace = { $who }要摆{ $marks }子，现在摆<{ $side-tone }>{ $side-one }</{ $side-tone }>
PlacesMark = { $who }把{ $side-one }摆在<strong>{ $cell }</strong>
PlacesMarks = { $who }摆下<strong>{ $cells }</strong>
OfferStay = 继续执{ $side-short }，{ and-then }
OfferSwap = 改执{ $side-short }，{ and-then }
and-then = { $moves_next ->
    [yes] 接着由你落子
   *[no] 等对方落子
}
OfferTwoMore = 再摆两子，让对方选边
Stays = { $who }选择不交换。
Swaps = { $black ->
    [none] { $who }选择交换，所以X都变成O，O都变成X。
   *[other] { $who }选择了交换。
}
AddsTwo = { $who }将再摆两子，让对方选边。
HintChoice = <good>提示：</good>选{ $word }，即{ $effect }。
DrawnOpening = 已证明：{ best-play }，开局{ $cells }是和棋。
LevelOpening = 开局{ $cells }估计为均势，{ $side }胜率约{ $percent }%。这只是估计，未经证明。
NoOpening = 没找到均势开局，本局从空棋盘开始。

## Results

Resigned = { $loser }认输。{ $winner }获胜！
OutOfTime = { $loser }超时。{ $winner }获胜！
Fouled = { $loser }下在{ $cell }，犯了禁手。{ $winner }获胜！
RuledLost = 棋谱记为{ $loser }负。{ $winner }获胜！
OnlyForbidden = { $loser }只剩禁手点可下。{ $winner }获胜！
WinsWith = { $winner }连成{ $line }，获胜！
LosesWith = { $loser }连成了{ $line }。{ $winner }获胜！
WinsBoards = { $winner }赢下连成一线的三个小棋盘，获胜！
AllClosed = <strong>所有小棋盘都已关闭，和棋。</strong>
BoardFull = <strong>棋盘已下满，和棋。</strong>
DrawAgreed = <strong>棋谱记为和棋。</strong>
Unfinished = 对局还没下完。
Ended = { Ended.status }。
    .status = { $winner ->
        [none] 对局结束：和棋
       *[other] 对局结束：{ $winner }获胜
    }
Summary = { $level ->
    [none] { $x } 对 { $o }，{ $rules }，{ $moves }手
   *[other] { $x } 对 { $o }，难度：{ $level-shown }，{ $rules }，{ $moves }手
}
Brief = { $value ->
    [win] { $person } 胜 { $other }
    [loss] { $person } 负于 { $other }
    [draw] { $person } 战平 { $other }
   *[unknown] { $origin ->
        [played] { $person } 对 { $other }，进行中
       *[other] { $person } 对 { $other }
    }
}，{ on-board }{ $origin ->
    [practice] （练习）
    [analysis] （分析）
    [imported] （导入）
   *[played] {""}
}
Study = 分析：{ on-board }
on-board = { $rule ->
    [ultimate] 终极井字棋，{ $moves }手
    [cube] 立体四子棋，{ $moves }手
    [freestyle] { $width }x{ $height }，{ $moves }手
   *[other] { $width }x{ $height } { $rule-name }，{ $moves }手
}
ForbiddenCells = { $side }的禁手：{ $cells-commas }。
ForbiddenCell = { $cell }（{ foul }）

## Values and proofs

Solved = 轮到{ $side }，{ $goal }：{ $verdict }。
ProvenWin = { $is_mover ->
    [yes] 必胜。
   *[no] 必败。
}{ best-play }，{ $plies ->
    [none] { $winner }获胜
   *[other] { $winner }用{ $moves }步获胜（双方共{ $plies }手）
}
ProvenDraw = { best-play }是和棋
Unproven = { $plies ->
    [0] 结果未知
   *[other] 结果未知。在双方共{ $plies }手之内，谁都没有必胜的下法
}
SearchStopped = 搜索被中止，未能证明更多。
SearchTooDeep = 完整证明所需的变化超出了求解器的计算深度；如果设定了时限，它会用这段时间寻找步数较少的胜法。
SearchAtLimit = 搜索达到上限，未能证明更多。
MoveValue = { $value ->
    [unknown] 估计{ $percent }%
   *[other] { proven-value }
}
proven-value = { $value ->
    [win] { so-many }胜
    [loss] { so-many }败
   *[draw] 和棋
}
so-many = { $moves ->
    [none] 必
   *[other] { $moves }步
}
KeyPending = 正在计算{ $side }下在各处的结果。
KeyOfEstimates = { $side }下在各处的结果：数字为估计胜率（%）。
Key = { $side }下在各处的结果：{ $signs-clauses }。
Sign = { $value ->
    [win] W#为#步胜
    [draw] D为和棋
    [loss] L#为#步败
   *[unknown] ##为估计胜率（%）
}
BlankSign = 空白为{ $label }
Covered = { $cell }处被棋子盖住的是{ $label }。

## Review and analysis

ReviewTitle = 复盘
Lesson = 第{ $number }手：{ $facts-sentences }
WasAssisted = 本局用过辅助。
NoMoves = 没有可以复盘的着法。
Reviewing = 正在复盘：{ $done }/{ $total }手
AtMove = <strong>第{ $number }/{ $total }手</strong>{ $errors ->
    [none] {""}
   *[other] 。{ $errors }
}
ErrorsOf = { $who }：{ $accuracy ->
    [none] {""}
   *[other] 准确率{ $accuracy }%，
}{ $counts ->
    [none] 没有失误
   *[other] { $counts-commas }
}
ErrorCount = { $grade-name }{ $count }次
InLine = { $is_better ->
    [yes] <strong>第{ $number }手的更好下法</strong>：第{ $step }/{ $steps }步
   *[no] <strong>第{ $number }手的后续变化</strong>：第{ $step }/{ $steps }步
}
AnalysisTitle = { $is_aside ->
    [yes] 分析：分支变化
   *[no] 分析
}
AnalysisOver = <strong>{ $ending-status }</strong>
IllegalLine = 这路变化不合规则：{ $fault }
NoOtherLine = 到这里为止没有其他变化
IsMainLine = 这已经是主线了
LongComment = 注释最多{ $most }个字符
NotUnderRule = 本局不能改用{ $rule-name }规则：{ $fault }
AskDeleteLine = 要删除这手棋及其后的所有着法和注释吗？
ChangedCopy = 现在改动的是副本，原对局保持不变。
AnalysisKept = 刚才棋盘上的对局已存入你的棋谱库。
EditorTitle = 摆局面
HowToEdit = 选择一个位置来更改：依次为{ x }、{ o }、空位。

## The library

NoGamesListed = { $is_filtered ->
    [yes] 没有符合条件的对局。
   *[no] 还没有对局。
}
HowToFilter = 可以输入对手、棋盘、结果、日期中的任意几项，例如：hard 7x7 lost 2026-12-01..2026-12-24
GameKept = 没下完的对局已保留：可以从菜单继续，或使用 --resume。
NotKept = 可以继续下，但对局和战绩不会保存：{ $cause }
SetAside = 旧版本的文件未能全部读取；它们保留在 { $place }
EndedElsewhere = 本局已在另一个窗口结束，接下来只算练习。
PointsInAll = 累计{ $points }积分。
LadderMoves = { $has_moved ->
    [no] 天梯对手不变：{ $level-shown }。
   *[yes] { $is_up ->
        [yes] 天梯对手升为：{ $level-shown }。
       *[no] 天梯对手降为：{ $level-shown }。
    }
}
InAll = 总计
AllPoints = { $points }积分。
PuzzlesSolved = 已解出{ $solved }道习题。
Streak = 连对{ $streak }题（最高{ $best }题）。
ToComeBack = 有{ $puzzles }道习题还会再出现，直到你掌握为止。
PuzzleRating = 你的解题等级分是{ $rating }。
LadderIsAt = 当前天梯对手：{ $level-shown }。
ScoreAgainst = 对阵{ $level-shown }：{ results }。
ScoreBetween = { $first } 对 { $second }：{ results }。
results = { $wins }胜{ $draws }和{ $losses }负
WasReset = { $has_changed ->
    [yes] 战绩已重置。这次重置可以撤销。
   *[no] 没有可以重置的战绩。
}
ResetUndone = { $has_changed ->
    [yes] 已恢复上次重置前的战绩和对局。
   *[no] 没有可以撤销的重置。
}
AskDelete = 要永久删除这一局吗？{ $game }。
Deleted = 已删除{ $games }局。
LinkTakesBack = 这个链接收回了在这里下过的几手棋。它们会作为分支变化保留在分析棋盘上。
ReplaceFile = { $file } 已存在。要覆盖吗？
SaveAmongOthers = { $file } 中有多局棋。要把本局也存进去吗？
Exported = 已导出{ $games }局及战绩。
Imported = 已添加{ $added }局。{ $updated ->
    [0] {""}
   *[other] 更新了{ $updated }局。
}{ $known ->
    [0] {""}
   *[other] 有{ $known }局已经存在。
}{ $failed ->
    [0] {""}
   *[other] 有{ $failed }局无法读取。
}

## Files

RuleAssumed = 本局没有注明规则，按{ $rule-name }规则处理。
RuleUnknown = 无法识别规则{ $name }，按{ $rule-name }规则处理，结果可能有出入。
OneOf = 文件中共有{ $count }局，这是第{ $number }局。
HistoryAfter = 第{ $number }手是停着或摆子，所以悔棋和复盘最多只能退到那里。
MainLineCut = 第一路变化不合规则（{ $fault }），所以主线到那手棋之前为止。
Forfeit = 最后一手（第{ $number }手）没有下在空位上，已略去。
MaySwap = 双方可能交换过，所以不采用棋谱中的姓名和结果。
Lost = .{ $ending } 文件存不下这些内容，已略去：{ $parts-commas }。
LostPart = { $part ->
    [Rule] 规则
    [SideLines] 分支变化
    [Comments] 注释
    [Names] 名字
    [Result] 结果
    [Date] 日期
    [Level] 电脑难度
    [Clock] 计时
    [Start] 开局方式
    [Score] 比分
   *[Tags] 其他标签
}

## Puzzles

PuzzleHeading = 习题：{ $task }（{ $rules }；{ $origin }）
PuzzleTitle = { $origin ->
    [none] 习题
   *[other] 习题，{ $origin }
}
FromSeed = 种子{ $seed }
FromOwnGame = 出自你的对局
FromCourse = 第{ $number }/{ $steps }课：{ $title }
Rated = { $is_back ->
    [yes] 难度分{ $rating }，以前做过
   *[no] 难度分{ $rating }
}
PuzzleTask = <{ $side-tone }>{ $task }</{ $side-tone }>
CompleteIn = { $by_fours ->
    [yes] 你是{ x }。请在{ $moves }步内连成一线。最后一步之前，每一步都必须形成再下一子就连成的威胁。
   *[no] 你是{ x }。无论{ o }怎么应，都要在{ $moves }步内连成一线。
}
WinIn = { $rule ->
    [misere] 你是{ x }。请在{ $moves }步内迫使{ o }连成一线。
   *[ultimate] 你是{ x }。无论{ o }怎么应，都要在{ $moves }步内获胜。
}
SeekingErrors = <strong>正在翻看你的对局</strong>
MakingPuzzle = <strong>正在出题</strong>
NoPuzzle = <strong>没有习题</strong>
NoErrors = 目前没有可供练习的失误。先下一局再来吧。
NoMoreErrors = 你的失误暂时练完了。它们还会再出现，直到你掌握为止。
Wrong = <bad>不是这手。</bad>{ $facts-sentences }
Slower = <good>下在{ $cell }也能赢</good>，但比较慢{ $moves ->
    [none] {""}
   *[other] ，要{ $moves }步
}。找找更快的下法。
Solution = 答案：{ $steps-commas }
SolutionStep = { $side } { $cell }
RightSoFar = <good>对了！</good>请继续。
InSolution = <strong>答案</strong>：第{ $step }/{ $steps }步
OfTheme = 本题主题：{ $theme ->
    [Foresight] 让对方无棋可下
    [WinInOne] 一步获胜
    [Fork] <Fork>双杀</Fork>
    [OpenFour] <OpenFour>活{ $four }</OpenFour>
    [FourAndThree] <FourAndThree>{ four-and-three }</FourAndThree>
    [Fours] <RunOfFours>连续{ $four-threat }</RunOfFours>
    [Threats] 连续进攻
    [Forbidden] 抓禁手
    [Defence] 唯一防点
   *[OwnError] 你自己的失误
}。
RatingMoves = { $is_up ->
    [yes] 你的等级分升至{ $rating }。
   *[no] 你的等级分降至{ $rating }。
}
GivenUp = <strong>数字标出的就是答案。</strong>
PuzzleSolved = { $is_win ->
    [yes] <good>解出来了！{ x }获胜。</good>
   *[no] <good>解出来了！</good>
}

## The coach: hints

Fact-CanComplete = 你现在就能连成一线。
Fact-CanForceWin = { $moves ->
    [none] 你有必胜的下法。
   *[other] 你有{ $moves }步内必胜的下法。
}
Fact-OneShort = { $opponent }只差一子就连成一线了。
Fact-Faces = { $threat-player }已形成{ $threat-name }，找出最好的应对。
Fact-MustStop = { $threat-player }已形成{ $threat-name }，必须防住。
Fact-LookFor = 找一手能形成{ $motif-name }的棋。
Fact-QuietStart = 第一手不急着进攻：先为两处威胁做准备。
Fact-OneMoveHolds = 只有一手棋守得住。{ $opponent }下在哪里能同时形成两处威胁？
Fact-NoForcedWin = 没有必胜的着法。别让{ $opponent }同时形成两处威胁。
Fact-Losing = { $opponent }已有必胜的下法，尽量阻挠吧。
Fact-Undecided = 目前还没有决定胜负的威胁。找找几条没被堵住的线相交的位置。
Fact-OnlyOneHolds = 只有一手棋守得住。
Fact-KeepTheDraw = 没有必胜的着法，但你能守和。
Fact-Mind = { $rule ->
    [ultimate] 想想每一手会把对方送到哪个小棋盘。
    [gravity] 想想每一手上方的位置会被谁占到。
   *[misere] 给自己留下不会连成一线的位置。
}
Fact-LookAt = 看看{ $near }附近标出的棋子。
Fact-LookBetween = 在{ $from }到{ $to }之间的区域找找。
Fact-Recommended = { $cell }，{ merits }。

Merit-Blocks = 挡住{ $threat-owned }
Merit-Makes = { $motif-made }
Merit-TakesBoard = 赢下一个小棋盘
Merit-Wins = 必能{ in-moves }{ by-motif }获胜
Merit-SeemsToWin = 看来能以{ $by }获胜（估计）
Merit-LooksStrongest = 看来最强，估计胜率{ $percent }%
Merit-OnlyDefence = 是唯一的防守
Merit-Defends = 守得住
Merit-SeemsToResist = 看来能坚持更久（估计）
Merit-HoldsDraw = 能守和
Merit-OnlyDraw = 是唯一能守和的着法
Merit-BestIsDraw = 能守和，而且此时没有必胜的着法
Merit-Resists = { $moves ->
    [none] 值得一试，但{ still-wins }
   *[other] 能坚持最久，但{ still-wins }
}
Merit-InVain = { $merits-clauses }，不过{ still-wins }
still-wins = { best-play }，{ $opponent }仍会{ in-moves }获胜

## The coach: reviews

played = { $player }下在{ $cell }
Fact-Prescribed = { played }，属于指定的开局。
Fact-Completed = { played }，完成{ $line }。
Fact-TooLate = { played }：已经来不及防住{ $threat-owned }了。{ $threat-unstoppable }
Fact-Sound = { played }，是{ $grade-name }。
Fact-HoldsOut = { played }，没有别的着法能坚持得更久。
Fact-ChangesLittle = { played }，对局势影响不大。
Fact-Makes = 这手棋形成{ $motif }。
Fact-Blocks = 这手棋挡住{ $threat-owned }。
Fact-TakesBoard = 这一手赢下一个小棋盘。
Fact-OwnLine = { $cell }连成了一线，因此告负。
Fact-WonGame = { $player }已是必胜局面。
Fact-DrawnGame = { best-play }，本局是和棋。
Fact-Chances = 估计{ $player }胜率为{ $percent }%。
Fact-Error = { played }，是{ $grade-name }：{ $flaw }。
Fact-CanAnswer = { $makes ->
    [none] { $player }可以用{ $reply }应对。
   *[other] { $player }可以用{ $reply }应对，{ $makes-made }。
}
Fact-WinsAt = { $player }现在下在{ $reply }即可获胜。
Fact-CanWin = { $player }现在从{ $reply }入手，{ $moves ->
    [none] { $is_proven ->
        [yes] 必能
       *[no] 看来能
    }
   *[other] 可在{ $moves }步内
}{ by-motif }获胜。
Fact-BetterWas = 下在{ $cell }更好：{ merits }。
Fact-Step = { $makes ->
    [none] { $stops ->
        [none] { played }。
       *[other] { played }，防守{ $stops-owned }。
    }
   *[other] { played }，{ $makes-made }。
}
Fact-Won = { $player }{ by-motif }获胜。
Fact-LostAt = { $was_lost ->
    [yes] { $player }最后的抵抗机会在第{ $number }手
   *[no] { $is_proven ->
        [yes] { $player }输在第{ $number }手
       *[no] { $player }看来是输在第{ $number }手
    }
}：这手棋{ $ignores ->
    [none] { $allows ->
        [none] { $is_proven ->
            [yes] 让对方有了必胜的下法
           *[no] 看来让对方有了必胜的下法
        }
       *[other] 让对方得以{ $allows-made }
    }
   *[other] 没有理会{ $ignores-owned }
}{ $was_lost ->
    [yes] { $is_proven ->
        [yes] ，就此必败
       *[no] {""}
    }
   *[no] {""}
}。
Fact-Rough = 复盘提前结束了，所以前{ $moves }手只是粗略看过。
Fact-NeverBetter = { $player }始终没有更好的着法。
Fact-NoneFoundBetter = 教练没有为{ $player }找到更好的着法。
Fact-NoErrorFound = 没有发现错着，不过部分局面只能估计。
Fact-WonThroughout = 没有错着：先手从第一手起就是必胜局面，并保持到了最后。
Fact-NeverChangedHands = 没有错着：{ best-play }应得的结果始终没有改变。

Flaw-MissesWin = 错过了一步获胜的机会
Flaw-Ignores = { $is_proven ->
    [yes] 没有理会{ $threat-owned }，导致必败
   *[no] 没有理会{ $threat-owned }，看来要输
}
Flaw-TooFar = 离战场太远
Flaw-WinToLoss = 把胜局下成了败局
Flaw-WinToDraw = 把胜局下成了和局
Flaw-DrawToLoss = 把和局下成了败局
Flaw-SlowerWin = 获胜要多花{ about-moves }
Flaw-QuickerLoss = { $player }虽已是败局，但本可以多坚持{ about-moves }
about-moves = { $is_exact ->
    [yes] { $moves }步
   *[no] 约{ $moves }步
}
Flaw-Loses = { $is_proven ->
    [yes] 导致必败
   *[no] 看来会导致必败（估计）
}
Flaw-SeemsToSlip = 看来错过了必胜的机会（估计）
Flaw-ChancesFall = { $player }的胜率从{ $from }%降到{ $to }%（估计）

## The coach: puzzles

Fact-FindWinIn = { x }先行，{ $moves }步获胜
Fact-FindFours = { x }先行，只靠连续{ $win_length ->
    [4] 冲三
    [5] 冲四
    [6] 冲五
   *[other] 威胁
}，{ $moves }步获胜
Fact-FindDefence = { $player }先行，找出防点
Fact-FindOnlyDefence = { $player }先行，找出唯一防点
Fact-FindQuickerWin = { $player }先行，找出更快的胜法
Fact-FindWin = { $player }先行，找出胜法
Fact-FindBetterDefence = { $player }先行，找出更好的防守
Fact-FindBetterMove = { $player }先行，找出更好的着法
Fact-InDanger = { $has_one_defence ->
    [yes] 你是{ x }。除了一手棋，其余着法都会让{ o }在{ $moves }步内获胜。
   *[no] 你是{ x }。大多数着法都会让{ o }在{ $moves }步内获胜。
}
Fact-PlayedHere = 实战中，{ $player }此时下在{ $cell }。
Fact-GoodToo = 下在{ $tried }也不错。教练选的是{ $cell }：{ merits }。
Fact-After = 下在{ $tried }之后，{ $sequel }
Fact-AllowsWin = 下在{ $tried }之后，{ o }可在{ $moves }步内获胜。
Fact-NoBetter = 下在{ $tried }并不比实战的着法好。
Fact-FallsShort = 下在{ $tried }还不够好：{ $flaw }。
Fact-NoLine = 下在{ $tried }没有连成一线。
Fact-NoWin = { $tried }不能在规定步数内获胜。
Fact-NoThreat = 下在{ $tried }没有形成再下一子就连成的威胁。
Fact-RunsOut = 下在{ $tried }之后，{ o }应以{ $reply }，{ x }就无法靠连续威胁在限定步数内获胜了。
Fact-LosesTo = 下在{ $tried }之后，{ o }应以{ $reply }，连成一线。
Fact-RefutedBy = 下在{ $tried }之后，{ o }应以{ $reply }，{ x }在剩下的{ $moves }步内就没有必胜的下法了。

## Words that several front ends have

Caption-Score = 比分
Caption-Wins = 胜局
Caption-Losses = 负局
Caption-Draws = 和局
Caption-Points = 积分
Caption-Moves = 着法
Caption-Pass = 停着
Caption-Edit = 摆子
Caption-TwoPlayers = 双人对弈
Caption-Puzzles = 习题
Caption-LoadAGame = 载入对局
Caption-PastGames = 战绩与历史对局
Caption-Quit = 退出
Caption-TakenUp = 这一局已在另一个窗口接着下了
Caption-AboutClubPlay = 连珠等规则、公平开局、计时
Caption-Importing = 正在导入
AboutRows = { $rows ->
    [up] 第1行在最下面，与棋书相同
   *[down] 第1行在最上面
}
Reward = 胜得{ $win }分，和得{ $draw }分。
Games = { $games }局
Saved = 已保存为 { $file }

## The line-by-line game

NotAnAnswer = { $typed }不是可选的回答；请输入{ $form }
Sorry = <bad>抱歉，</bad>{ $cause }。
YesOrNo = { $question }(y/n) [n]
Caption-TypeYesOrNo = y或n
Caption-YourChoice = 请选择
HowToMove = 落子请输入{ $form }。
Caption-Welcome = 欢迎来下井字棋！
Caption-AboutBrackets = 直接按Enter即采用[方括号]中的回答。
Caption-Goodbye = 再见，欢迎下次再来！
Caption-AlsoInPuzzle = 也可以输入hint（提示）、undo（悔棋）、patterns（棋形）、resign（看答案）或quit（退出）。
Caption-AlsoInGame = 也可以输入hint（提示）、undo（悔棋）、help（帮助）或quit（退出）。
Caption-OrType = 也可以输入：
Caption-AboutSigns = (X)是最后一手，[X]是获胜的连线，&lt;X>是教练指出的棋子。
YourMove = { $who }，请落子
YourSide = { $who }，请选择（{ $words }）
WhichLevelNow = 上一局的难度是{ $level-shown }。这局选哪个？
NotSaved = 无法保存 { $cause }
Loaded = 已载入 { $file }
NotLoaded = 无法载入：{ $cause }
Caption-AskAnotherPuzzle = 再来一题？（y/n，或输入s逐步看答案）[n]
Caption-PuzzleHasNoFile = 习题没有对应的文件
Caption-TypeAfterGame = y、n、review或save
Caption-AskPlayAgain = 再来一局？（y/n，或输入r复盘本局）[n]
Caption-SaveAs = 保存为
Caption-LoadFrom = 从哪里载入
Caption-NothingSaved = 未保存。
Caption-Searching = 正在搜索
Caption-Clocks = 计时：
GoOnWith = 继续：{ $game }
Caption-AgainstTheComputer = 和电脑下
Caption-ReadTheRulebook = 阅读规则
Caption-AskWhatToDo = 你想做什么？
Caption-AskPuzzles = 做哪类习题？
Caption-LatestGames = 最近的对局（用ttt-cli games查看全部）
Caption-OlderGames = 更早的对局
Caption-FindGames = 查找对局
Caption-DeleteAGame = 删除对局
Caption-StartAfresh = 重置战绩
Caption-UndoTheReset = 撤销上次重置
Caption-BackToMenu = 返回菜单
Caption-AskWhichToOpen = 打开哪一局？
Caption-AskFilter = 查找 [全部]
Caption-NoneOfThem = 都不选
Caption-AskWhichToDelete = 删除哪一局？
Caption-AskRule = 用哪种规则？
Caption-AskStart = 用哪种开局？
Caption-AskRows = 行号从哪边数起？
Caption-AskClock = 计时，格式为分钟数+每步加秒，如5+3 [none]
ReviewOffers = 可输入：{ $offers-clauses }。
TypeInReview = y、n、w、b、e、p或1到{ $last }的数字
AskRetry = 要回去重下第{ $number }手吗？(y/n) [n]
Caption-OfferSequel = w看后续变化
Caption-OfferBetter = b看更好的下法
Caption-OfferError = e看下一个失误
Caption-OfferNumber = 数字跳到那一手
Caption-OfferPractice = p练习你的失误
Caption-TypeInLine = b、d、p，或直接按Enter
Caption-AskAtEndOfLine = 变化到此为止。Enter返回，b退一步
Caption-AskInLine = Enter看下一手，b退一步，p从这里接着下，d结束
AskWinLength = 连成几子获胜（{ $least }到{ $most }）
NotAWinLength = 连子数应为{ $least }到{ $most }的数字
OtherMark = 你现在执{ $mark-short }；改执{ $other-short }
WithRewards = { $question }（胜/和所得积分）
AskName = 玩家{ $number }（{ $side }）的名字
Caption-AskLevel = 选哪个难度？
Caption-BoardFromPosition = 从一个局面或一串着法接着下
    .term = 局面
Caption-BoardForClub = { Caption-AboutClubPlay }
    .term = 竞技
Caption-BoardWithRule = 连珠等规则
    .term = 竞技
Caption-BoardInFamily = 终极、立体、重力和反向
    .term = 更多
Caption-AskFamily = 玩哪一种？
Caption-NoPatterns = 在这种玩法中，教练不使用棋形名称。
Caption-AskBoard = 用哪种棋盘？
Caption-AskClubBoard = 竞技玩法用哪种棋盘？
Caption-BoardOfYourOwn = 自己设定大小和连子数
    .term = 自定义
Caption-AskForGame = 输入或粘贴局面、着法或文件名，最后输入一个空行。
Caption-AskSize = 大小，如5或9x4 [5]
Caption-TheLadder = 天梯
Caption-AnySkill = 细分十档，由你自己选
    .term = 自选棋力
Caption-AskSkill = 选哪档棋力？
Winning = { $side }胜势
Caption-Proven = 已证明
Caption-Estimated = 估计
Caption-Error = 失误
Caption-Even = 均势
Caption-Move = 手数
MoveLead = 第{ $number }手：
Caption-AboutPlot = 每手棋之后哪方占优
Caption-AboutGrades = 着法（! 最佳着法，?! 疑问手，? 错着，?? 败着）
Caption-TheErrors = 失误
Caption-Follows = 后续：
Caption-Better = 更好：
Caption-AboutStar = 该位置以*标出。
Unread = { $are_files ->
    [yes] 有{ $count }个文件无法读取
   *[no] 有{ $count }局无法读取
}
Wrote = 已将{ $games }局写入 { $file }。

## The full-screen game: keys

Caption-ToStop = 停止
Caption-ToRulebook = 规则说明
Caption-ToClose = 关闭
Caption-ToOpen = 打开
Caption-ToBack = 后退
Caption-ToCancel = 取消
Caption-ToHelp = 帮助
Caption-ToQuit = 退出
Caption-ToYes = 确定
Caption-ToNo = 取消
Caption-ToDelete = 删除
Caption-ToImport = 导入
Caption-ToExport = 导出
Caption-ToUndoReset = 撤销重置
Caption-ToScores = 战绩
Caption-ToReset = 重置
Caption-ToGames = 对局
Caption-ToNextRow = 下一项
Caption-ToChange = 更改
Caption-ToStart = 开始
Caption-ToEdit = 编辑
Caption-ToNewLine = 换行
Caption-ToKeep = 保存
Caption-ToOn = 前进
Caption-ToFinishNow = 立即结束
Caption-ToNextError = 下个失误
Caption-ToWhy = 原因
Caption-ToRetry = 重下
Caption-ToAnalyse = 分析
Caption-ToPractise = 练习
Caption-ToWhatFollows = 后续
Caption-ToOtherLine = 其他变化
Caption-ToPromote = 设为主线
Caption-ToComment = 注释
Caption-ToSave = 保存
Caption-ToBest = 最佳
Caption-ToSetUp = 摆局面
Caption-ToPlayOn = 接着下
Caption-ToRule = 规则
Caption-ToDone = 完成
Caption-ToTurn = 换方行棋
Caption-ToClear = 清空
Caption-ToUndo = 悔棋
Caption-ToHint = 提示
Caption-ToNextGame = 下一局
Caption-ToReview = 复盘
Caption-ToChangeLevel = 换难度
Caption-ToNextPuzzle = 下一题
Caption-ToSolution = 答案
Caption-ToStartAgain = 重来
Caption-ToRedo = 恢复
Caption-ToResign = 认输
Caption-ToUse = 采用
Caption-ToAllGames = 全部对局
Caption-ToFind = 查找
Caption-ToUp = 向上
Caption-ToMore = 更多
Caption-ToHide = 隐藏
Caption-ToValues = 评估
Caption-ToBetter = 更好
Caption-ToBetterLine = 更好下法
Caption-ToMenu = 菜单
Caption-ToStay = 不交换
Caption-ToSwap = 交换
Caption-ToTwo = 加两子
Caption-ToLoad = 载入

## The full-screen game: help

Caption-HelpChoose = 选择一项。
    .term = 方向键, jk
Caption-HelpOpen = 打开所选项。按它的编号也可以。
    .term = Enter, 点击
Caption-HelpBack = 返回上一屏；在这里则是退出。
    .term = q, Esc
Caption-HelpQuit = 随时退出。进行中的对局会保留。
    .term = Ctrl-C
Caption-HelpChooseGame = 选择一局。Page Up、Page Down、Home和End可以跳得更远。
    .term = 方向键, jk
Caption-HelpOpenGame = 打开这一局，接着下、复盘或分析。再点击一次也可以。
    .term = Enter
Caption-HelpFind = 按对手、棋盘、结果和日期查找对局。
    .term = /, f
Caption-HelpDeleteGame = 确认后删除这一局。
    .term = x, Delete
Caption-HelpImport = 导入此前导出的文件、棋谱文件或文件夹。
    .term = i
Caption-HelpExport = 把全部对局和战绩导出到一个文件。
    .term = e
Caption-HelpScores = 查看战绩。
    .term = Tab
Caption-HelpReset = 重置战绩；撤销重置。
    .term = r, u
Caption-HelpMenu = 返回菜单。
    .term = q, Esc
Caption-HelpCursor = 移动光标。按Enter或空格键落子。
    .term = 方向键, hjkl
Caption-HelpCell = 输入坐标或编号落子。点击也可以。
    .term = b2 Enter
Caption-HelpHint = 分步提示：思路、范围、着法。
    .term = t
Caption-HelpValues = 显示或隐藏每个位置的评估。
    .term = v
Caption-HelpUndo = 悔棋；恢复。
    .term = u, r
Caption-HelpReview = 复盘本局；转到分析棋盘。
    .term = w, y
Caption-HelpFiles = 保存到文件；打开文件，或粘贴对局或局面。
    .term = s, o
Caption-HelpResign = 认输。
    .term = x
Caption-HelpNextGame = 对局结束后：开始下一局；或先换难度。
    .term = n, c
Caption-HelpLeaveGame = 返回菜单。Ctrl-C退出。两种方式都会保留对局。
    .term = q, Esc
Caption-HelpShift = 字母若被用作列名，对应的命令就用大写。
    .term = Shift
Caption-HelpPoints = 用过任何指点或悔过棋的对局不计积分。
    .term = 积分
Caption-HelpMarks = 最后一手带有(圆括号)，或在角上有记号。
    .term = 棋子
Caption-HelpStep = 后退或前进一手。也可以按h和l，或点击某一手。
    .term = 左右方向键
Caption-HelpErrors = 上一个或下一个失误。也可以按k和j。
    .term = 上下方向键
Caption-HelpLines = 逐步查看这手棋的后续变化；或更好的下法。
    .term = w, b
Caption-HelpEnds = 跳到对局的开头或结尾。
    .term = Home, End
Caption-HelpRetry = 收回这手棋重下。查看变化时，则从当前局面接着下。
    .term = p, Enter
Caption-HelpChoices = 显示或隐藏行棋方当时各个选点的评估。
    .term = v
Caption-HelpAnalyse = 在分析棋盘上试试自己的下法。
    .term = y
Caption-HelpPractise = 把你的失误当作习题来练。
    .term = z
Caption-HelpLeaveReview = 返回对局。
    .term = q, Esc
Caption-HelpStar = 更好的着法。高亮的是解说中提到的棋子。
    .term = 星号
Caption-HelpGrades = 在列表中依次表示疑问手、错着和败着。
    .term = ?! ? ??
Caption-HelpPlot = 向上为X占优，向下为O占优。实心柱已证明，阴影柱是估计。
    .term = 走势图
Caption-HelpSolution = 放弃，查看答案。
    .term = x
Caption-HelpRestart = 重做本题。
    .term = u
Caption-HelpNextPuzzle = 下一题。
    .term = n
Caption-HelpLeavePuzzles = 退出习题。
    .term = q, Esc
Caption-HelpEitherSide = 移动光标。按Enter或空格键落子，双方都由你下。
    .term = 方向键, hjkl
Caption-HelpBest = 下出最佳着法。
    .term = t
Caption-HelpWalk = 后退或前进一手。下出新的着法会产生分支变化。
    .term = u, r
Caption-HelpJump = 跳到开头或结尾。点击可跳到列表中的任意一手。
    .term = Home, End
Caption-HelpOtherLine = 在最近的分支点切换到上一路或下一路变化。
    .term = {"[, ], Tab"}
Caption-HelpPromote = 把这路变化设为主线。
    .term = p
Caption-HelpDeleteLine = 删除这手棋及其后的全部内容。
    .term = x, Delete
Caption-HelpComment = 查看或编写这手棋的注释。
    .term = m
Caption-HelpSaveTree = 把对局连同分支变化和注释保存到文件。
    .term = w
Caption-HelpRule = 更改规则。
    .term = z
Caption-HelpOpenFile = 打开文件、对局或局面。
    .term = o, 粘贴
Caption-HelpSetUp = 摆局面，棋子可以随意摆放。
    .term = s
Caption-HelpPlayOn = 从这个局面开始对局。
    .term = n
Caption-HelpHide = 隐藏或显示分析。
    .term = v
Caption-HelpLeaveAnalysis = 退出分析棋盘。
    .term = q, Esc
Caption-HelpList = “或”后面是其他着法，竖线表示分支变化，*表示有注释。
    .term = 列表
Caption-HelpCycle = 移动光标。按Enter或空格键更改该位置：X、O、空位。
    .term = 方向键, hjkl
Caption-HelpChangeCell = 输入坐标或编号更改该位置。点击也可以。
    .term = b2 Enter
Caption-HelpTurn = 改由另一方行棋。
    .term = t
Caption-HelpClear = 清空棋盘；撤销。
    .term = x, u
Caption-HelpDone = 完成，分析这个局面。
    .term = s
Caption-HelpLeaveEditor = 放弃更改，保持原来的局面。
    .term = q, Esc

## The full-screen game: titles, labels and remarks

Caption-Help = 帮助
Caption-Rulebook = 规则说明
Caption-Delete = 删除
Caption-Reset = 重置
Caption-Scores = 战绩
Unreadable = 无法读取：{ $cause }
Caption-Reading = 正在读取
Caption-GamesOfTheFile = 文件中的对局
Caption-AboutSaving = 文件名以 .sgf 或 .psq 结尾，就保存为相应格式。
Caption-AboutLoading = 已保存的对局或其他程序的文件；也可以粘贴着法或局面。
Caption-AboutExport = 全部对局和战绩会存入一个文件。
Caption-AboutImport = 导出的文件、任何棋谱文件，或存放棋谱的文件夹。
Caption-ReplaceTheFile = 覆盖文件
Caption-SaveTheGame = 保存对局
Caption-AnalyseAGame = 分析对局
Caption-ExportTheLibrary = 导出棋谱库
Caption-ImportGames = 导入对局
Caption-File = 文件
Caption-NotAFile = 不是普通文件
Caption-NoFilesOfGames = 文件夹中没有棋谱文件
Caption-Stopped = 已停止。
Caption-Continue = 继续
Caption-PlayTheComputer = 人机对弈
Caption-AnalysisBoard = 分析棋盘
Caption-Motto = ttt：任意棋盘上的井字棋
Caption-AreYouSure = 确定吗？
Caption-Comment = 注释
Caption-AskDeleteComment = 要删除这条注释吗？
Caption-WriteAComment = 写注释
Caption-TipToMove = 用方向键和Enter、点击或输入位置来落子。
Caption-TipOver = 按w复盘，按n开始下一局。
Caption-TipRefuted = 按任意键再试一次。
Caption-TipPuzzleOver = 按n做下一题。
Caption-EnterPlays = 。按Enter下在
Caption-EnterChanges = 。按Enter更改
Caption-Rule = 规则
Caption-NoClock = 不计时
Caption-ClubPlay = 竞技玩法
Caption-Start = 开局
Caption-Clock = 计时
Caption-Rows = 行号
Caption-AboutClock = 每方的分钟数，加上每步的加秒
AboutSize = 如10或9x4；边长{ $least }到{ $most }。
LastAgainst = 上一局的对手是“{ $level-name }”。
NowAt = 当前为{ $level-shown }：{ $reward }
NameOf = { $side }的名字
Always = 总是{ $side }
Caption-YourOwn = 自定义
Caption-InTurn = X先，之后轮流
Caption-CoinToss = 抛硬币
Caption-EmptyBoard = 空棋盘
Caption-UsualLength = 按你的水平
Caption-AnySeed = 任意
Caption-Board = 棋盘
Caption-Size = 大小
Caption-InARow = 连子数
Caption-Level = 难度
Caption-Skill = 棋力
Caption-Kind = 题型
Caption-Starter = 先手
Caption-YourName = 你的名字
Caption-YouPlay = 你执
Caption-From = 起始局面
Caption-WinIn = 获胜步数
Caption-Seed = 种子
Caption-AboutFrom = 也可以粘贴局面、着法或文件名。
Caption-NotANumber = 请输入整数，如4
Caption-NotASeed = 种子应为不小于0的整数
Caption-ChangeTheLevel = 更改难度
Caption-WhoStoodBetter = 局势走向
PlaceInList = { $number }/{ $count }
WindowTooSmall = 窗口太小：需要{ $size }。按q返回。
Caption-Or = 或
Caption-TheStart = 起点

## The site

Caption-PressValues = 各点评估
Caption-PressAnalyse = 分析
Caption-PressClose = 关闭
Caption-PressBack = 后退
Caption-PressForward = 前进
Caption-PressHint = 提示
Caption-PressUndo = 悔棋
Caption-PressSolution = 答案
Caption-PressSkip = 跳过
Caption-PressStartAgain = 重来
Caption-PressRedo = 恢复
Caption-PressReview = 复盘
Caption-PressResign = 认输
Caption-PressRematch = 再来一局
Caption-PressNextError = 下个失误
Caption-PressShowWhy = 查看原因
Caption-PressBetterLine = 更好下法
Caption-PressPlayFromHere = 从这里下
Caption-PressPractise = 练习
Caption-PressLeaveTheLine = 退出变化
Caption-PressSetUpAPosition = 摆局面
Caption-PressPreviousLine = 上一变化
Caption-PressNextLine = 下一变化
Caption-PressMakeItTheMainLine = 设为主线
Caption-PressDeleteFromHere = 从这里删除
Caption-PressDone = 完成
Caption-PressClear = 清空
Caption-PressCancel = 取消
Caption-PressOtherSideToMove = 换另一方下
Caption-PressTryAgain = 再试一次
Caption-PressNextPuzzle = 下一题
CellLabel = { $cell }，{ $mark ->
    [none] 空位
   *[other] { $mark-one }
}{ $more ->
    [none] {""}
   *[other] ，{ $more-clauses }
}
CellValue = { $value ->
    [unknown] 估计胜率{ $label }%
   *[other] { proven-value }，{ $label }
}
CellForbidden = 禁手：{ foul }
CellInWonBoard = { $side }赢下的小棋盘
CellInLayer = 第{ $number }层
Caption-LastMove = 最后一手
Caption-WinningLine = 获胜的连线
Caption-PointedOut = 教练指出
Caption-CoachsMove = 教练推荐的着法
BadField = { $field }{ $typed }：{ $cause }
NotWhole = { $field }必须是整数，如4
Caption-FieldBoard = 棋盘
Caption-FieldWinLength = 连子数
Caption-FieldRule = 规则
Caption-FieldLevel = 难度
Caption-FieldSide = 执子方
Caption-FieldName = 名字
Caption-FieldLimitOnNodes = 节点数上限
Caption-FieldMoveToShow = 要显示的手数
Caption-FieldStarter = 先手
Caption-FieldStart = 开局
Caption-FieldClock = 计时
Caption-FieldSeed = 种子
Caption-FieldLength = 步数
Caption-FieldResult = 结果
Caption-FieldFirstDay = 开始日期
Caption-FieldLastDay = 结束日期
Caption-NoSuchKind = 题型有mixed、win、defence、fours、forbidden、own和course
Caption-NoSuchView = 视图有analysis、review和puzzles
Caption-EmptyLink = 其中没有对局
Caption-NoSuchFormat = 没有这种格式

## The course

Caption-CourseLine = 一条线上有你的两个棋子，第三格还空着，这就是<Four>威胁</Four>。把它连成一线吧。
    .term = 威胁
Caption-CourseBlock = 现在O有一处<Four>威胁</Four>。每次落子前都先看看对方有没有威胁，有就挡住。
    .term = 防守
Caption-CourseFork = 一处威胁挡得住，两处就挡不住了。做一个<Fork>双杀</Fork>：一手棋同时在两条线上形成威胁。
    .term = 双杀
Caption-CourseParry = O马上就要做成<Fork>双杀</Fork>了。你先制造一处威胁，但别让O在挡的同时做成双杀。
    .term = 以攻为守
Caption-CourseFive = 在更大的棋盘上要连成五子。五子中已有四子就是<Four>冲四</Four>，中间有缺口也算。把你的连成五子吧。
    .term = 五子连线
Caption-CourseFour = <Four>冲四</Four>下一手就能赢，所以必须马上挡。斜线上的冲四很容易漏看。
    .term = 挡冲四
Caption-CourseOpenFour = 四子相连、两头都空着，就是<OpenFour>活四</OpenFour>，对方只能挡住一头。做一个活四吧。
    .term = 活四
Caption-CourseOpenThree = 所以，三子相连、两头都有余地的<OpenThree>活三</OpenThree>就已经很危险了。防住它。
    .term = 活三
Caption-CourseTempo = 双方都有<OpenThree>活三</OpenThree>。先别急着挡，看看你是不是更快。
    .term = 谁更快？
Caption-CourseTwoThrees = 一个活三防得住，两个就防不住了。找出能形成<TwoThrees>双活三</TwoThrees>的位置。
    .term = 双活三
Caption-CourseFourAndThree = { o }已有活三，只有冲四才来得及。做一个<FourAndThree>四三</FourAndThree>：{ o }挡了冲四，你的活三还在。
    .term = 四三
Caption-CourseFours = 每次冲四{ o }都必须挡，而你每次都多出一子。借着前一手接着冲，用<RunOfFours>连续冲四</RunOfFours>（VCF）取胜。
    .term = 连续冲四
Caption-CourseDone = 课程到此结束。接下来试试15x15的习题，或者去天梯下五子棋吧。

## The kinds of puzzle, and the patterns

Caption-MixedPuzzles = 适合你等级分的各类习题
    .term = 综合
Caption-WinPuzzles = 找出胜法
    .term = 杀法
Caption-DefencePuzzles = 找出唯一防点
    .term = 防守
Caption-OwnPuzzles = 你在以往对局中的失误
    .term = 错题
Caption-FoursPuzzles = 只靠连续冲四获胜，最多15步
    .term = 连续冲四
Caption-Course = 入门小课程，从3x3学到五子棋
    .term = 课程
Caption-ForbiddenPuzzles = 在连珠中抓禁手获胜
    .term = 抓禁手
Caption-Patterns = 棋形
Caption-AboutDiagrams = 每幅图中，形成该棋形的一手标为1。

## Lines and patterns in the front ends

AboutNumbers = 数字表示后续着法，奇数是{ $side }的。
Caption-TheStory = 本局回顾
MayHurry = { $activity }（按Ctrl-C查看已有结果）
Caption-TypeAfterPuzzle = y、n、s或patterns
Caption-OfferPatterns = patterns看棋形图示
Caption-ToPatterns = 棋形
Caption-ToStep = 逐步查看
Caption-HelpPatterns = 各种棋形的图示，刚提到的排在最前。
    .term = i
Caption-HelpNumbers = 后续变化，分别用X和O的颜色显示。
    .term = 1 2 3
Caption-HelpAfterPuzzle = 做完后：逐步查看答案；分析本题。
    .term = w, y
Caption-FieldPuzzle = 习题
Caption-PressFinishNow = 立即结束
Caption-PressStepThrough = 逐步查看
CellStep = 变化的第{ $number }手，由{ $side }下

## The site: labels

Caption-PageTitle = ttt：任意棋盘上的井字棋
Caption-PageMenu = 菜单
Caption-PageNewGame = 新对局
Caption-PagePuzzles = 习题
Caption-PageAnalysis = 分析
Caption-PageYourGames = 你的对局
Caption-PageShare = 分享
Caption-PageRules = 规则
Caption-PageSettings = 设置
Caption-PageSound = 声音
Caption-PageDismiss = 关闭
Caption-PageReload = 刷新
Caption-PageTryAgain = 重试
Caption-PageActions = 操作
Caption-PageMore = 更多
Caption-PageMoveNumbers = 显示手数
Caption-PageWins = 胜局
Caption-PageMoves = 着法
Caption-PageAimLeft = 落点左移
Caption-PageAimUp = 落点上移
Caption-PageAimDown = 落点下移
Caption-PageAimRight = 落点右移
Caption-PageStopAiming = 取消选点
Caption-PageBestMoves = 最佳着法
Caption-PagePlot = 每手棋之后哪方占优
Caption-PageAnalysisLines = 变化数
Caption-PageAnalysisTime = 时间
Caption-PageVariations = 着法与变化
Caption-PageRule = 规则
Caption-PageBoard = 棋盘
Caption-PageOwnBoard = 自定义
Caption-PageSize = 大小
Caption-PageInARow = 连子数
Caption-PageUsual = 默认
Caption-PageOpponent = 对手
Caption-PageFriend = 朋友
Caption-PageAboutFriend = 共用这台设备
Caption-PageOtherLevel = 其他
Caption-PageAboutOtherLevel = 十档固定难度
Caption-PageLevel = 难度
Caption-PageYourName = 你的名字
Caption-PageFirstName = 玩家1
Caption-PageSecondName = 玩家2
Caption-PageYouPlay = 你执
Caption-PageWhoStarts = 谁先下
Caption-PageWhoIsBlack = 谁执黑先行
Caption-PageYou = 你
Caption-PageComputer = 电脑
Caption-PageCoinToss = 抛硬币
Caption-PageInTurn = 轮流
Caption-PageClock = 计时
Caption-PageNoClock = 不计时
Caption-PageOtherClock = 其他
Caption-PageOwnClock = 分钟数+每步加秒
Caption-PageKind = 题型
Caption-PageLength = 步数
Caption-PageSuitsYou = 按你的水平
Caption-PageSeed = 种子
Caption-PageAny = 不限
Caption-PageMoreOptions = 更多选项
Caption-PageOpening = 开局
Caption-PageFromPosition = 从局面或着法开始
Caption-PageStart = 开始
Caption-PageCancel = 取消
Caption-PageDone = 完成
Caption-PageSave = 保存
Caption-PageYes = 是
Caption-PageNo = 否
Caption-PageLanguage = 语言
Caption-PageAsTheSystem = 跟随浏览器
Caption-PagePieces = 棋子样式（五子及以上）
Caption-PageStones = 黑白棋子
Caption-PageMarks = X和O
Caption-PageFirstRow = 第1行位于
Caption-PageAtTheTop = 最上面
Caption-PageAtTheBottom = 最下面
Caption-PageProgress = 你最近的人机对局
Caption-PageAboutProgress = 标记越高，对手越强。圆点为胜，圆圈为和，叉号为负。
Caption-PageAllScores = 全部战绩
Caption-PageExportAll = 全部导出
Caption-PageImport = 导入
Caption-PageStartAfresh = 重置
Caption-PageUndoReset = 撤销重置
Caption-PageGames = 对局
Caption-PageAgainst = 对手
Caption-PageResult = 结果
Caption-PageWon = 胜
Caption-PageDrawn = 和
Caption-PageLost = 负
Caption-PageUnfinished = 未下完
Caption-PageNameAndDates = 名字和日期
Caption-PageName = 名字
Caption-PageSince = 开始日期
Caption-PageUntil = 结束日期
Caption-PagePages = 翻页
Caption-PageNewest = 最新
Caption-PageNewer = 较新
Caption-PageOlder = 较早
Caption-PageOldest = 最早
Caption-PageDelete = 删除
Caption-PageShareTitle = 分享、保存和打开
Caption-PageLink = 当前内容的链接
Caption-PageAboutLink = 朋友可以打开对局，下一手，再把链接发回给你。
Caption-PageOneLine = 链接只包含当前显示的这一路。要分享变化和注释，请保存为文件。
Caption-PageCopyLink = 复制链接
Caption-PageSendLink = 发送链接
Caption-PageCopied = 链接已复制。
Caption-PageNotCopied = 此浏览器不允许自动复制。链接已选中。
Caption-PageSaveFile = 保存文件
Caption-PageSaveSgf = 存为 .sgf
Caption-PageSavePsq = 存为 .psq
Caption-PageSaveLib = 存为 .lib
Caption-PageOpenFile = 打开文件，或把文件拖到页面上
Caption-PagePasteGame = 或者粘贴链接、对局、着法或局面
Caption-PageOpenText = 打开文本
Caption-PageThatText = 这段文本
Caption-PageThatLink = 这个链接
Caption-PageUnreadable = 它不是可以读取的文件。
Caption-PageTooLarge = 文件超过了256 MiB。
Caption-PageImportFailed = 导入失败，原有内容没有改动。
Caption-PageSeveralTitle = 打开一局，或全部导入
Caption-PageGameNumber = 对局编号
Caption-PageOpenIt = 打开
Caption-PageFileGames = 文件中的对局
Caption-PageListMore = 显示更多
Caption-PageImportAll = 全部导入
Caption-PagePatterns = 棋形
Caption-PageAboutPatterns = 教练会提到这些棋形。每幅图中，形成该棋形的一手标为1。
Caption-PageLearnPatterns = 入门小课程
Caption-PageKeys = 快捷键
Caption-PageAboutKeys = 在棋盘上，方向键移动，Enter落子。H提示，U悔棋，R恢复，V评估，N再来一局，W复盘。复盘时，方向键逐手查看，Escape退出。在分析棋盘上，上下方向键切换变化，M把当前变化设为主线。
Caption-PageNewVersion = 新版本已就绪。
Caption-PageStumbled = 电脑出了点故障，已重新启动。
Caption-PageCannotThink = 电脑暂时无法思考。你的对局不会丢失。

## The site: the cards, the result, the key to the board and the library

Caption-YourStrength = 你的水平
LevelStrength = { $level ->
    [easy] 随机落子
    [medium] 会挡你
    [hard] 会设陷阱
   *[minimax] 最强
}
LadderStrength = 随你调整；现为“{ $level-name }”
NumberedLevel = { $number }. { $level-name }
LadderStep = 第{ $step }/{ $steps }级
Caption-You = 你
Caption-YourTurn = 轮到你了
Caption-YouWin = 你赢了！
Caption-YouLose = 你输了
Caption-ItIsADraw = 和棋
Wins = { $name }获胜！
Standing = 和局：{ $draws }{ $points ->
    [none] {""}
   *[other] ，积分：{ $points }
}
PressKeep = 继续执{ $side-short }
PressTake = 改执{ $side-short }
Caption-PressAddTwo = 加两子
PressAim = { $is_change ->
    [yes] 更改{ $cell }
   *[no] 下在{ $cell }
}
BoardLabel = 棋盘，{ $rules }
KeyHeading = { $side }下在各处的结果：
KeyOfValue = { $value ->
    [win] 必胜；数字是获胜所需的步数
    [draw] 双方都不出错则是和棋
    [loss] 必败；数字是剩余的步数
   *[unknown] 估计胜率
}
KeyOfBlank = 没有标记的位置为{ $label }。
KeyOfForbidden = { $side }不能下在这里：会形成三三、四四或长连
Caption-KeyOfStar = 教练推荐的着法
Evaluation = { $value ->
    [win] { $side }胜
    [draw] 最佳下法为和棋
   *[unknown] { $side } { $percent }%
}
ShowLine = 在棋盘上显示：{ $line }
AboutPlotSides = 向上为{ x }占优，向下为{ o }占优。实心柱已证明，浅色柱是估计。圆点表示失误。
CommentOn = { $number ->
    [0] 本局的注释
   *[other] 第{ $number }手的注释
}
Duration = { $minutes ->
    [0] { $seconds }秒
   *[other] { $minutes }分钟
}
Caption-PuzzlesSolved = 解题数
Caption-AnyComputer = 电脑
Caption-AnyFriend = 朋友
Caption-OriginImported = 导入
Caption-OriginPractice = 练习
Caption-OriginAnalysis = 分析
ListedRange = 第{ $first }至{ $last }局，共{ $count }局
DeleteGame = 删除：{ $game }
ImportingFile = { $games ->
    [0] 正在导入 { $file }。
   *[other] 正在导入 { $file }：目前已有{ $games }局。
}
NotImported = 没有导入任何对局：{ $cause }。
CannotOpen = 无法打开：{ $file }。{ $cause }
HoldsSeveral = { $is_export ->
    [yes] { $file } 是一个棋谱库，附带战绩。
   *[no] { $file } 中有多局棋。
}

## Online play

RoomTitle = { $is_watching ->
    [yes] 观看房间{ $code }的第{ $number }局
   *[no] 房间{ $code }的第{ $number }局
}
YouAre = { $has_clock ->
    [yes] 你执{ $side }。双方都走过之后才开始计时。
   *[no] 你执{ $side }。
}
AwaitFriend = 等待朋友加入
Joined = { $who }已加入。
Away = （{ $who }不在线）
Connecting = 正在连接服务器…
Disconnected = （未连接）
Offers = { $is_own ->
    [yes] { $of ->
        [Draw] 你已提议和棋。
        [Undo] 你已请求悔棋。
       *[Rematch] 你已邀请再来一局。
    }
   *[no] { $of ->
        [Draw] { $who }提议和棋。
        [Undo] { $who }请求悔棋。
       *[Rematch] { $who }邀请再来一局。
    }
}
Declined = { $of ->
    [Draw] { $who }拒绝了和棋。
    [Undo] { $who }拒绝了悔棋。
   *[Rematch] { $who }拒绝了再来一局。
}
Refused = { $reason ->
    [NoSeat] 你只是在观战
    [NotYourTurn] 还没轮到你
    [Illegal] 规则不允许这步棋
    [NotNow] 现在不能这样做
    [Stale] 对局刚刚有了变化；请再试一次
    [BadName] 名字须为1到40个字符，且不含控制码
    [BadGame] 这样的棋盘、开局、计时或局面无法对局
    [BadSecret] 座位需要22到128字节的密钥
    [BadMessage] 服务器无法读取消息
    [OtherProtocol] 服务器的游戏版本不同；请刷新或更新
    [NoSuchRoom] 没有这个房间；它可能已经过期
    [Replaced] 你的座位已在太多其他窗口中打开
    [TooLarge] 消息对服务器来说太大了
    [TooFast] 消息发送得太快；请稍候
    [TooManyGuesses] 你的网络输入的错误房间号太多；请等一分钟
    [TooManyRooms] 你的网络今天开的房间太多；请稍后再试
    [TooManySockets] 你的网络连接数太多；请稍后再试
    [TooManyWatchers] 这个房间的观战人数已满
    [Full] 服务器已满；请稍后再试
    [Unavailable] 服务器暂时无法保存对局
   *[Other] 服务器拒绝了请求
}
NoServer = 这个地址没有联机服务器响应
NotConnected = 目前没有连上服务器
NobodyYet = 朋友还没有加入
AwaitAnswer = 还没有回应；请稍候
HelpIsOff = 联机对局结束前，不能使用提示、估值和分析
OnlyOnline = 只有联机对局才能这样做
AskOwnResign = 要认输吗？
AskLeave = 离开后你的计时仍会继续。要离开房间吗？
BothAgree = <strong>双方同意和棋。</strong>
RoomKept = 你的联机对局仍在进行：用 --join 回到对局。
Watchers = { $count }人观战
Caption-PlayOnline = 与朋友联机对局
Caption-AboutRoomLink = 第一个打开链接或输入房间号的人成为对手。之后来的人观战。
OnlyHere = 此链接只能在这台电脑上打开。要让其他设备加入，请用 --listen 0.0.0.0:{ $port } 启动服务器。
Caption-PressOfferDraw = 提议和棋
Caption-PressAccept = 同意
Caption-PressDecline = 拒绝
Caption-PressInvite = 邀请
Caption-PressAddName = 填写名字
Caption-PressLeave = 离开房间
Caption-IsHere = 在线
Caption-IsAway = 不在线
Caption-AskForget = 把这局从列表中移除吗？对局仍会继续，用链接还能回到你的座位。
Caption-Forget = 从列表中移除
Caption-PageOnline = 联机
Caption-PageOnlineTitle = 与朋友联机对局
Caption-PageAboutOnline = 选好游戏，把链接发给朋友。不需要账号。
Caption-PageFriendOnline = 联机的朋友
Caption-PageAboutFriendOnline = 用链接与另一台设备对局
Caption-PageTheFriend = 朋友
Caption-PageNewRoom = 新的联机对局
Caption-PageCode = 朋友的房间号
Caption-PageJoin = 加入
Caption-PageYourRooms = 你的联机对局
Caption-PageInviteTitle = 本房间
Caption-PageRoomLink = 发给朋友的链接
Caption-PageQrCode = 链接的二维码
Caption-TheFriend = 朋友
Caption-Server = 服务器
Caption-LinkOrCode = 链接或房间号
Caption-NewRoom = 新的联机对局
Caption-AboutServer = 运行 ttt-server 的地址。链接本身已包含服务器。
Caption-AboutJoining = 粘贴朋友的链接或输入房间号；留空则自己开一局。
Caption-ToDraw = 和棋
Caption-ToInvite = 链接
Caption-ToAccept = 同意
Caption-ToDecline = 拒绝
Caption-ToRematch = 再来一局
Caption-HelpProposals = 提议和棋、悔棋或再来一局。
    .term = =, u, n
Caption-HelpAnswer = 同意或拒绝朋友的提议。
    .term = y, z
Caption-HelpInvite = 显示房间的链接和房间号。
    .term = p
Caption-NotAServer = 服务器地址的写法如 192.168.1.5:8080 或 https://example.org/
Caption-NotACode = 房间号由九个字母和数字组成，如 K7M-4Q9-XB2

## Errors

BadSide = 棋盘的边长应为{ $least }到{ $most }，不能是{ $given }
BadWinLength = 这种棋盘的连子数应为{ $least }到{ $most }，不能是{ $given }
NotABoard = 棋盘应写成7、9x4或9x4:4的形式，边长{ $least }到{ $most }
BadRenjuLength = 连珠的连子数是5，不能是{ $given }
OnlyBoard = { $rule-name }规则只有一种棋盘，不能指定大小或连子数
LongName = 名字最多{ $most }个字符
Caption-NotAClock = 计时应写成全局分钟数+每步加秒，如5+3；基本用时为1秒到1440分钟，加秒最多3600秒
InLineOfText = 第{ $line }行：{ $cause }
MoveTaken = 第{ $number }手：{ $cell }已经有棋子了
MoveOffBoard = 第{ $number }手：{ $cell }在棋盘外（{ $rules }）
Caption-UnknownFormat = 无法识别这种格式。可读取的有：已保存的对局（.ttt）、Gomocup的 .psq 文件、着法列表（如 d4 c3）、局面（如 x../.o./...）、SGF或RenLib文件，以及来自playok、renju.net或gomocalc的对局
Caption-NotText = 这不是UTF-8或UTF-16文本；请把文件保存为UTF-8
Caption-NoGameInIt = 其中没有对局
Caption-CutShort = 文件不完整
Caption-FailedCheck = 内容在传送途中被截断或改动了；请让对方重发
