### 日本語
###
### Model-translated from en.ftl, whose head explains the conventions.

## Parts of other messages

List = { $list } { $next }
    .commas = { $list }、{ $next }
    .clauses = { $list }。{ $next }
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
merits = この手は{ $merits-clauses }
x = { $black ->
    [X] 黒
    [O] 白
   *[none] X
}
o = { $black ->
    [O] 黒
    [X] 白
   *[none] O
}
mark = { $black ->
    [none] マーク
   *[other] 石
}
OfSide = { side }
    .tone = { $key }
    .piece = { $black ->
        [none] { side }
       *[other] { side }石
    }
side = { $key ->
    [X] { x }
   *[O] { o }
}
OfLevel =
    .name = { level-name }
    .shown = { $is_typed ->
        [yes] { level-name }（{ $key }）
       *[no] { level-name }
    }
level-name = { $key ->
    [skill-1] 入門者
    [skill-2] 初心者
    [skill-3] 見習い
    [skill-4] 愛好家
    [skill-5] 常連
    [skill-6] 腕自慢
    [skill-7] 策士
    [skill-8] 強豪
    [skill-9] 達人
    [skill-10] 競技者
    [systematic] ロボット
    [easy] やさしい
    [medium] ふつう
    [hard] むずかしい
   *[minimax] チャンピオン
}
OfRule =
    .name = { $key ->
        [ultimate] アルティメット
        [cube] 立体
        [gravity] 重力
        [misere] ミゼール
        [exact] 長連無効
        [renju] 連珠
        [caro] カロ
       *[freestyle] フリー
    }
OfStart =
    .name = { $key ->
        [swap2] スワップ2
        [random] ランダム
       *[empty] 空の盤
    }
OfRows =
    .name = { $key ->
        [up] 下から
       *[down] 上から
    }
OfGrade =
    .name = { $key ->
        [best] 最善手
        [good] 良い手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
LevelName = { $level-name }
LevelShown = { $level-shown }
RuleName = { $rule-name }
StartName = { $start-name }
RowsName = { $rows-name }
GradeName = { $grade-name }
Person = プレイヤー
Computer = コンピュータ
NumberedPerson = プレイヤー{ $number }
Who = <{ $side-tone }>{ $name }（{ $side }）</{ $side-tone }>
Side = <{ $side-tone }>{ $side }</{ $side-tone }>
Rules = { $width }x{ $height }、{ $goal }
Goal = { $rule ->
    [ultimate] アルティメット三目並べ
    [cube] 4x4x4の立体四目並べ
    [gravity] { in-a-row }・重力
    [misere] { $length }つ並べると負け
    [freestyle] { in-a-row }
    [renju] 連珠
   *[other] { in-a-row }・{ $rule-name }
}
in-a-row = { $length ->
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $length }
}目並べ
in-moves = { $moves ->
    [none] {""}
   *[other] { $moves }手で
}
best-play = 双方が最善を尽くすと
foul = { $foul ->
    [overline] 長連
    [double-four] 四四
   *[double-three] 三三
}

## Motifs

Row = { row }
    .size = { $marks ->
        [3] three
        [4] four
       *[other] other
    }
    .threat = { $marks ->
        [1] リーチ
        [2] リーチ
       *[other] { row }
    }
    .run = { $marks ->
        [1] 連続リーチ
        [2] 連続リーチ
       *[other] { row }追い
    }
row = { $marks ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $marks }連
}
open-four = { $four-size ->
    [four] 達四
   *[other] 活{ $four }
}
two-threes = { $three-size ->
    [three] 三三
   *[other] 活{ $three }の両狙い
}
four-and-three = { $four-size ->
    [four] 四三
   *[other] { $four }と活{ $three }
}
Motif = { pattern }{ barred }
    .player = { $player }
    .name = { pattern }
    .owned = { $player }の{ pattern }{ barred }
    .made = { $kind ->
        [Line] { Motif }を完成させます
        [RunOfFours] { Motif }に入ります
        [Four] { Motif }になります
       *[other] { Motif }を作ります
    }
    .unstoppable = { $kind ->
        [OpenFour] どちらの端でもラインが完成し、止められるのは片方だけです。
        [Fork] ラインが完成するマスが2つあり、止められるのは片方だけです。
        [FourAndThree] 一方を止めている間に、もう一方が{ open-four }になります。
        [TwoThrees] 止められるのは2つのうち片方だけです。
       *[other] 唯一の止め場所が禁手です。
    }
pattern = <{ $kind }>{ $kind ->
        [OpenThree] 活{ $three }
        [TwoThrees] { two-threes }
        [Four] { $four-threat }
        [FourAndThree] { four-and-three }
        [RunOfFours] { $four-run }
        [Fork] 両狙い
        [OpenFour] { open-four }
       *[Line] ライン
    }</{ $kind }>
barred = { $barred ->
    [none] {""}
   *[other] （止め場所の{ $barred }は禁手）
}
PatternName = { pattern }
AboutPattern = { $kind ->
    [OpenThree] あと1手で{ open-four }になる形です。先に勝てるのでなければ、すぐに止めましょう。
    [TwoThrees] 1手で活{ $three }を2つ作る形です。止められるのは片方だけです。
    [Four] あと1手でラインが完成するので、すぐに止めなければなりません。空きはどの位置でも同じです。
    [FourAndThree] 1手で{ $four }と活{ $three }を作る形です。相手は{ $four }を止めるしかなく、その間に活{ $three }が{ open-four }になります。
    [RunOfFours] 止めるしかない手を続けて打ち、最後に2つの狙いを同時に作ります。
    [Fork] 1手で2本のラインを狙う形です。止められるのは片方だけです。
    [OpenFour] どちらの端に打ってもラインが完成する形です。止められるのは片方だけです。
   *[Line] 縦・横・斜めのどれかにそろえば勝ちです。
}

## The guide

Introduction = 交互にマスに打ち、先にラインをそろえたほうが勝ちです。おなじみの3x3から26x26まで、コーチと一緒に、友だちやコンピュータと対局できます。
CostOfHelp = 助言や待ったを使った対局では、ポイントは入りません。
Ladder = 勝つと相手が強く、負けると弱くなります
ResetQuestion = 成績、ランク戦、対局一覧をリセットしますか？
HeadingTheGame = 遊び方
AboutTheGame = XとOが交互に、空いたマスにマークを置きます。自分のマークを縦・横・斜めのどれかに並べて、ラインを作れば勝ちです。その前に盤が埋まったら引き分けです。
HeadingTheLine = ライン
AboutTheLine = 三目並べでは3つ、7x7では4つ、五目並べでは5つ並べます。それより長くても勝ちです。途中に空きがあってはならず、盤の端から反対側へはつながりません。
HeadingWhoStarts = 先手
AboutWhoStarts = コンピュータとの対局ではコイントスで決めます。2人対局ではXが先手です。再戦では先手と後手を交代します。
HeadingPoints = ポイント
AboutPoints = コンピュータとの対局ではポイントが入り、相手が強いほど多くなります。ヒントや待ったを使った対局と、指定した局面から始めた対局では入りません。
HeadingTactics = コツ
AboutTactics = あと1つでそろうラインは止めましょう。次に、2つの狙いを同時に作る手を探します。相手は片方しか止められません。
HeadingOtherRules = その他のルール
AboutOtherRules = 競技の五目並べにはもっと厳しいルールがあり、対局ごとに選べます。「長連無効」では、長すぎるライン（長連）は勝ちになりません。「カロ」ではさらに、両端を相手にふさがれたラインも勝ちになりません。
HeadingRenju = 連珠
AboutRenju = 先手が黒で、ちょうど5つ並べると勝ちです。その五ができる手を除き、黒は長連（6つ以上）、四四（四が2つ）、三三（活三が2つ）になる手を打てません。これを禁手といい、そのマスには印が付きます。相手を止めるためでも打てません。白に禁手はなく、5つ以上並べれば勝ちです。
HeadingFairStarts = 公平な開局
AboutFairStarts = 大きい盤では先手が有利です。スワップ2では、先手がマークを3つ置き、相手は「そのまま」「交代」「2つ足して選択を返す」のどれかを選びます。ランダムでは、どちらにも有利でない開始局面が用意されます。
HeadingTheClock = 持ち時間
AboutTheClock = 5+3なら持ち時間は各5分で、1手ごとに3秒加算されます。時間が切れたら負けです。
ClassicBoard = 定番
LargeBoard = 大きい盤
GomokuBoard = 五目並べ
GameName = { $rule ->
    [ultimate] アルティメット
    [cube] 立体
    [gravity] 重力
   *[misere] ミゼール
}
GameBrief = { $rule ->
    [ultimate] 9つの小盤
    [cube] 4x4x4
    [gravity] 印が落ちる
   *[misere] 並べたら負け
}
AboutGame = { $rule ->
    [ultimate] 盤は9つの小盤でできています。小盤のどのマスに打ったかで、相手が次に打つ小盤が決まります。左上のマスなら左上の小盤です。3つ並べるとその小盤を取れます。取られた小盤と埋まった小盤は閉じ、そこへ送られた側は開いている小盤のどこにでも打てます。小盤を一直線に3つ取れば勝ちです。引き分けの小盤はどちらのものにもなりません。図ではOが中央の小盤を取り、Xをその上の小盤へ送っています。
    [cube] 盤の4つの区画は立方体の4つの層で、左上、右上、左下、右下の順に重なります。自分の印をまっすぐ4つ並べれば勝ちです。1つの層の中でも、各層に1つずつでもかまいません。ラインは76本あります。層の境をまたぐ並びはラインになりません。図ではXが立方体の角から反対の角まで並べて勝っています。
    [gravity] コネクトフォーのように、盤は立てて使います。列を選ぶと、印はいちばん下の空きマスまで落ちます。縦・横・斜めに4つ以上並べれば勝ちです。カスタムの盤では並べる数を選べます。印を置くとその上のマスに打てるようになるので、気をつけましょう。図ではXが斜めに並べて勝っています。
   *[misere] 普通の三目並べと同じですが、自分の印でラインを完成させたほうが負けです。パスはできないので、ラインが完成するマスしか相手に残さないようにしましょう。ラインができないまま盤が埋まれば引き分けです。図ではXが負けています。
}
AboutRule = { $rule ->
    [ultimate] 9つの小盤で、打った場所が次の小盤を決めます
    [cube] 4x4x4の立方体で、まっすぐ4つ並べます
    [gravity] 印は列のいちばん下まで落ちます
    [misere] ラインを完成させたほうが負けです
    [exact] 長すぎるラインは勝ちになりません
    [renju] 先手に禁手がある五目並べです
    [caro] 長すぎるラインと両端をふさがれたラインは勝ちになりません
   *[freestyle] 長く並べても勝ちです
}
AboutStart = { $start ->
    [swap2] 一方が3つ置き、もう一方が持つ側を選びます
    [random] どちらにも有利でない新しい局面から始めます
   *[empty] 何もない盤から始めます
}
AboutLevel = { $level ->
    [skill-1] 覚えたてで、盤を見ていないこともよくあります
    [skill-2] 自分の手に夢中で、相手の狙いを忘れます
    [skill-3] 縦横は止めますが、斜めを見落とします
    [skill-4] よく見ていますが、先は読みません
    [skill-5] ときどき先を読みます
    [skill-6] よく先を読みます
    [skill-7] わなを仕掛け、簡単なわなは見抜きます
    [skill-8] 数手先まで読みます
    [skill-9] めったに間違えません
    [skill-10] クラブの競技者と互角に戦えます
    [systematic] いつも最初の空きマスに打ちます
    [easy] 何も考えず、適当に打ちます
    [medium] あなたが勝ちそうになると止めてきます
    [hard] 少し先を読み、わなを仕掛けます
   *[minimax] { $is_perfect ->
        [yes] 決して間違えず、誰にも負けません
       *[no] 全力で打ちます
    }
}
Known = { $value ->
    [loss] 最善を尽くせば後手の勝ちです。
    [win] { best-play }、先手が勝ちます。
    [draw] { best-play }、どちらも勝てません。
   *[unknown] この盤で双方が最善を尽くしたときの結果は、記録にありません。
}
Black = { $black ->
    [none] { $side }が黒です。
   *[other] {""}
}黒は長連（6つ以上）、四四、三三が禁手です。

## What is typed

TypeNumber = 1〜{ $last }の数字
TypeLetter = 列の文字と行の番号（例：{ $example }）
TypeRowAndColumn = 0から数えた行と列（例：{ $example }）
TypeColumn = 列の文字か番号（例：{ $letter }、{ $number }）
NotACell = { $typed }はマスではありません。{ $form }を入力してください
NoColumn = { $typed }には列の文字がありません。{ $form }を入力してください
OffLetters = { $typed }は盤の外です。マスはa1〜{ $last }です
OffNumbers = { $typed }は盤の外です。マスの番号は1〜{ $last }です
OffColumns = { $typed }は盤の外です。列はaから{ $letter }、または1から{ $last }までです
OffRowsAndColumns = { $typed }は盤の外です。行は0〜{ $row }、列は0〜{ $column }です
EmptyLine = 入力が空です。{ $form }かhelpを入力してください
NotACommand = { $typed }はマスでもコマンドでもありません。{ $form }かhelpを入力してください
TakesNothing = { $typed }の後には何も付けられません
HelpHint = 着眼点を表示（2回目で場所、3回目で打つ手）
HelpUndo = 直前の自分の手を戻す（待った）
HelpRedo = 戻した手をもう一度打つ
HelpBoard = 盤をもう一度表示する
HelpSave = 棋譜をファイルに保存する
HelpLoad = ファイル、または入力した局面や手順から続ける
HelpRules = ルールの説明
HelpPatterns = コーチの説明に出てくる形の図
HelpHelp = この一覧
HelpResign = 投了する
HelpQuit = 終了する

## Refusals

Taken = マス{ $cell }はすでに埋まっています
Afloat = { $cell }の下のマスが空いています
ColumnFull = 列{ $letter }はいっぱいです
Sent = { $cell }には打てません。この手は{ $middle }を中心とする小盤に打ちます
Closed = { $cell }の小盤はすでに取られています
Forbidden = マス{ $cell }は{ foul }の禁手です
OffBoard = { $cell }は盤の外です
GameOver = 対局は終わっています
NothingToUndo = 戻せる手がありません
NothingToRedo = やり直せる手がありません
NoSuchChoice = 今はそれを選べません
NoSuchMove = この対局に{ $number }手目はありません
NoGame = 盤上に対局がありません
NoSideToChoose = 今は持つ側を選ぶ場面ではありません
ChooseFirst = 先に持つ側を選んでください
NoBestMoveYet = まだ最善手はありません。どちらを持ってもよいように{ mark }を置いてください
OpeningNotReady = 開始局面の準備がまだできていません
ComputersTurn = コンピュータの手番です
NotOver = まだ対局中です。最後まで打つか、投了してください
SamePlayers = 連戦の途中で対局者は変えられません
NothingToReview = 振り返る手がありません
OnlyInReview = それは振り返りの中でだけ使えます
CloseReview = 先に振り返りを閉じてください
ReviewNotReady = 振り返りの準備がまだできていません
NoSequel = この手に続く手順はありません
NotAnError = この手はミスではありません
NothingToPractise = この対局に、復習するあなたのミスはありません
NotInAnalysis = それは検討盤では使えません
AtTheStart = ここが最初です
AtTheEnd = 手順はここで終わりです
OverHere = この局面では対局が終わっています
FinishSettingUp = 先に局面の編集を終えてください
WouldEndGame = それでは対局が終わってしまいます
NotInPuzzles = それは対局用で、パズルでは使えません
NothingToSolve = 今は解くパズルがありません
NothingToRestart = やり直すパズルがありません
PuzzleLength = この種類のパズルは{ $least }〜{ $most }手です
NoForbiddenCells = 禁手があるのは連珠だけです
NoSuchPuzzles = { $rule-name }にはその種類の問題がありません
NoSuchPuzzle = その局面は、その種類のパズルになっていません
SolveFirst = 先にパズルを解くか、正解を見てください
NoWinFound = この盤では{ $moves }手の勝ちが見つかりませんでした。手数を減らすか、盤かシードを変えてください
NoDefenceFound = この盤では{ $moves }手の勝ちに対する唯一の受けが見つかりませんでした。手数、盤、シードのどれかを変えてください
NoPuzzleInTime = 時間内にパズルが見つかりませんでした。時間を増やすか、手数を減らしてください
SearchUnfinished = 答えが出る前に探索が終わりました

## A game

GameHeading = 第{ $number }局：{ $rules }{ $level ->
    [none] {""}
   *[other] { $is_ladder ->
        [yes] 、ランク戦の相手は{ $level-shown }
       *[no] 、レベルは{ $level-shown }
    }
}{ $clock ->
    [none] {""}
   *[other] 、持ち時間{ $clock }
}
GameTitle = 第{ $number }局{ $level ->
    [none] {""}
   *[other] ・相手：{ $level-shown }
}{ $is_practice ->
    [yes] （練習・成績対象外）
   *[no] { $is_assisted ->
        [yes] （手助けあり）
       *[no] {""}
    }
}
Starts = { $was_tossed ->
    [yes] コイントスの結果、{ $who }が先手です。
   *[no] { $who }が先手です。
}
GoOn = { $moves ->
    [0] { $x }と{ $o }の対局を、この局面から続けます。
   *[other] { $x }と{ $o }の対局を、{ $moves }手進んだ局面から続けます。
}
HadFinished = { $x }と{ $o }の対局は終わっています。
ToMove = { $who }の手番
Thinking = { $who }が考え中
Plays = { $who }の着手：<strong>{ $cell }</strong>
TakenBack = { $cells-commas }を戻しました。
ResignationWithdrawn = 投了を取り消しました。
BackTo = { $number }手目に戻りました。
DeadGame = もうどのラインも完成しません。対局は盤が埋まるまで続きます。
Target = { $middle ->
    [none] { $side }は開いている小盤のどこにでも打てます。
   *[other] { $side }は{ $middle }を中心とする小盤に打ちます。
}
Layers = 4つの区画は立方体の層です。上が1と2、下が3と4です。
DeadBoards = もうどちらも小盤を3つ並べられません。対局はすべての小盤が閉じるまで続きます。
WasPractice = 練習なので、成績は変わりません。
NoPoints = 手助けを使った対局や、指定した局面からの対局では、ポイントは入りません。
Earned = <good>{ $points }ポイント獲得しました。</good>
AskResign = { $name }の投了でよろしいですか？
AskAnalyse = まだ対局中です。検討すると、この対局のポイントは入りません。検討しますか？
AskHelp = 手助けや待ったを使うと、この対局のポイントは入りません。よろしいですか？
AskOpenPasted = 貼り付けたテキストを棋譜として開きますか？{ $game }。
AskReview = まだ対局中です。振り返ると、この対局のポイントは入りません。振り返りますか？
SeekingHint = ヒントを探しています
HintWhat = <good>ヒント：</good>{ $facts-sentences }次のヒントで場所がわかります。
HintWhere = <good>ヒント：</good>{ $facts-sentences }次のヒントで打つ手がわかります。
HintMove = <good>ヒント：おすすめは</good>{ $facts-sentences }

## Fair starts

Swap2 = スワップ2：{ $opener }が{ $first }、{ $second }、{ $first }の順に置きます。そのあと{ $chooser }が持つ側を選ぶので、互角の形にするのが最善です。
Dealing = 互角の開始局面を探しています
Choosing = { $is_computer ->
    [yes] { $who }が持つ側を選択中
   *[no] { $who }が持つ側を選ぶ番
}
Placing = { $who }が開始局面を配置中
ToPlace = { $who }が{ mark }を{ $marks }個置く番、次は<{ $side-tone }>{ $side-piece }</{ $side-tone }>
PlacesMark = { $who }が{ $side-piece }を<strong>{ $cell }</strong>に配置
PlacesMarks = { $who }が<strong>{ $cells }</strong>に配置
OfferStay = そのまま{ $side }を持ち、{ and-then }
OfferSwap = 交代して{ $side }を持ち、{ and-then }
and-then = { $moves_next ->
    [yes] 次の手を打つ
   *[no] 相手の手を待つ
}
OfferTwoMore = さらに2つ置いて、相手に選ばせる
Stays = { $who }は交代しませんでした。
Swaps = { $black ->
    [none] { $who }が交代を選んだので、XはOに、OはXに変わります。
   *[other] { $who }が黒と白を交代しました。
}
AddsTwo = { $who }は{ mark }をさらに2つ置いて、相手に選ばせます。
HintChoice = <good>ヒント：</good>{ $word }（{ $effect }）。
DrawnOpening = 開始局面{ $cells }は、{ best-play }引き分けになると証明されています。
LevelOpening = 開始局面{ $cells }は互角と推定されます（{ $side }から見て{ $percent }%）。証明されたわけではありません。
NoOpening = 互角の開始局面が見つからなかったので、空の盤から始めます。

## Results

Resigned = { $loser }が投了しました。{ $winner }の勝ちです！
OutOfTime = { $loser }は時間切れです。{ $winner }の勝ちです！
Fouled = { $loser }の{ $cell }は禁手です。{ $winner }の勝ちです！
RuledLost = { $loser }の負けと記録されています。{ $winner }の勝ちです！
OnlyForbidden = { $loser }には禁手のマスしか残っていません。{ $winner }の勝ちです！
WinsWith = { $line }がそろって、{ $winner }の勝ちです！
LosesWith = { $loser }が{ $line }をそろえてしまいました。{ $winner }の勝ちです！
WinsBoards = 小盤が3つ並んで、{ $winner }の勝ちです！
AllClosed = <strong>すべての小盤が閉じました。引き分けです。</strong>
BoardFull = <strong>盤が埋まりました。引き分けです。</strong>
DrawAgreed = <strong>この対局は引き分けと記録されています。</strong>
Unfinished = この対局はまだ終わっていません。
Ended = { Ended.status }です。
    .status = { $winner ->
        [none] 終局：引き分け
       *[other] 終局：{ $winner }の勝ち
    }
Summary = { $level ->
    [none] { $x } 対 { $o }、{ $rules }、{ $moves }手
   *[other] { $x } 対 { $o }、レベルは{ $level-shown }、{ $rules }、{ $moves }手
}
Brief = { $value ->
    [win] { $person }が{ $other }に勝ち
    [loss] { $person }が{ $other }に負け
    [draw] { $person }が{ $other }と引き分け
   *[unknown] { $origin ->
        [played] { $person }が{ $other }と対局中
       *[other] { $person } 対 { $other }
    }
}、{ on-board }{ $origin ->
    [practice] （練習）
    [analysis] （検討）
    [imported] （取り込み）
   *[played] {""}
}
Study = 検討、{ on-board }
on-board = { $rule ->
    [ultimate] アルティメット、{ $moves }手
    [cube] 立体四目並べ、{ $moves }手
    [freestyle] { $width }x{ $height }、{ $moves }手
   *[other] { $width }x{ $height }・{ $rule-name }、{ $moves }手
}
ForbiddenCells = { $side }の禁手：{ $cells-commas }。
ForbiddenCell = { $cell }（{ foul }）

## Values and proofs

Solved = { $side }の手番、{ $goal }：{ $verdict }。
ProvenWin = { $is_mover ->
    [yes] 勝ちです。
   *[no] 負けです。
}{ $plies ->
    [none] { best-play }、{ $winner }が勝ちます
   *[other] { best-play }、{ $winner }が{ $moves }手（双方合わせて{ $plies }手）で勝ちます
}
ProvenDraw = { best-play }引き分けです
Unproven = { $plies ->
    [0] 不明です
   *[other] 不明です。双方合わせて{ $plies }手以内には、どちらにも必勝手順はありません
}
SearchStopped = これ以上の証明ができる前に、探索は中止されました。
SearchTooDeep = 完全な証明には、ソルバーが読める長さを超える手順が必要です。制限時間を指定すると、その時間で短い勝ちを探します。
SearchAtLimit = これ以上の証明ができる前に、探索が上限に達しました。
MoveValue = { $value ->
    [win] { in-moves }勝ち
    [loss] { in-moves }負け
    [draw] 引き分け
   *[unknown] 推定{ $percent }%
}
KeyPending = { $side }から見た各マスの評価を計算しています。
KeyOfEstimates = { $side }から見た各マスの評価：形勢の推定値（%）。
Key = { $side }から見た各マスの評価：{ $signs-commas }。
Sign = { $value ->
    [win] W#は#手で勝ち
    [draw] Dは引き分け
    [loss] L#は#手で負け
   *[unknown] ##は推定値（%）
}
BlankSign = 空欄は{ $label }
Covered = { $cell }に隠れている評価は{ $label }です。

## Review and analysis

ReviewTitle = 振り返り
Lesson = { $number }手目：{ $facts-sentences }
WasAssisted = この対局では手助けを使いました。
NoMoves = 振り返る手がありません。
Reviewing = 解析中：{ $done }/{ $total }手
AtMove = <strong>{ $number }手目（全{ $total }手）</strong>{ $errors ->
    [none] {""}
   *[other] {" "}{ $errors }
}
ErrorsOf = { $who }：{ $accuracy ->
    [none] {""}
   *[other] 正確度{ $accuracy }%、
}{ $counts ->
    [none] ミスなし
   *[other] { $counts-commas }
}
ErrorCount = { $grade-name }{ $count }回
InLine = { $is_better ->
    [yes] <strong>{ $number }手目の改善案</strong>：{ $step }/{ $steps }手
   *[no] <strong>{ $number }手目のあとの展開</strong>：{ $step }/{ $steps }手
}
AnalysisTitle = { $is_aside ->
    [yes] 検討：変化
   *[no] 検討
}
AnalysisOver = <strong>{ $ending-status }</strong>
IllegalLine = その手順はルール違反です：{ $fault }
NoOtherLine = ここまでに別の変化はありません
IsMainLine = これはすでに本譜です
LongComment = コメントは{ $most }文字までです
NotUnderRule = この対局のルールは「{ $rule-name }」に変更できません：{ $fault }
AskDeleteLine = この手と、以降の手やコメントをすべて削除しますか？
ChangedCopy = ここからはコピーです。元の対局はそのまま残ります。
AnalysisKept = 盤上にあった対局は、ライブラリに保存されています。
EditorTitle = 局面の編集
HowToEdit = マスを選ぶたびに、{ x }、{ o }、空きの順に変わります。

## The library

NoGamesListed = { $is_filtered ->
    [yes] 条件に合う対局はありません。
   *[no] まだ対局がありません。
}
HowToFilter = 相手、盤、結果、日付を自由に組み合わせて指定できます。例：hard 7x7 lost 2026-12-01..2026-12-24
GameKept = 途中の対局を保存しました。メニューか--resumeで再開できます。
NotKept = 対局は続けられますが、棋譜と成績は保存されません：{ $cause }
SetAside = 旧バージョンのファイルに、読めないものがありました。ファイルは{ $place }に残してあります
EndedElsewhere = この対局は別のウィンドウで終局したので、ここからは練習になります。
PointsInAll = これで合計{ $points }ポイントです。
LadderMoves = { $has_moved ->
    [no] ランクは{ $level-shown }のままです。
   *[yes] { $is_up ->
        [yes] ランクが{ $level-shown }に上がりました。
       *[no] ランクが{ $level-shown }に下がりました。
    }
}
InAll = 通算
AllPoints = { $points }点。
PuzzlesSolved = パズル{ $solved }問正解。
Streak = 連続正解：{ $streak }問（最高{ $best }問）。
ToComeBack = { $puzzles }問は、覚えるまで繰り返し出題されます。
PuzzleRating = パズルのレーティングは{ $rating }です。
LadderIsAt = 現在のランクは{ $level-shown }です。
ScoreAgainst = { $level-shown }との対戦：{ results }。
ScoreBetween = { $first } 対 { $second }：{ results }。
results = { $wins }勝{ $losses }敗{ $draws }分
WasReset = { $has_changed ->
    [yes] 成績をリセットしました。リセットは取り消せます。
   *[no] リセットする成績がありません。
}
ResetUndone = { $has_changed ->
    [yes] 直近のリセットより前の成績と対局を復元しました。
   *[no] 取り消せるリセットがありません。
}
AskDelete = この対局を完全に削除しますか？{ $game }。
Deleted = { $games }局を削除しました。
LinkTakesBack = このリンクでは、ここで打った手が戻されています。戻した手は、検討盤に変化として残ります。
ReplaceFile = { $file }はすでにあります。上書きしますか？
SaveAmongOthers = { $file }には複数の棋譜があります。この対局もそこに保存しますか？
Exported = { $games }局を成績とともに書き出しました。
Imported = { $added }局を追加しました。{ $updated ->
    [0] {""}
   *[other] { $updated }局を更新しました。
}{ $known ->
    [0] {""}
   *[other] { $known }局は登録済みでした。
}{ $failed ->
    [0] {""}
   *[other] { $failed }局は読み込めませんでした。
}

## Files

RuleAssumed = この棋譜にはルールの指定がないので、「{ $rule-name }」とみなします。
RuleUnknown = ルール{ $name }は不明なので、「{ $rule-name }」とみなします。結果が変わることがあります。
OneOf = ファイルにある{ $count }局のうち、{ $number }局目です。
HistoryAfter = { $number }手目がパスか局面の編集なので、待ったや振り返りで戻れるのはそこまでです。
MainLineCut = 最初の手順にルール違反があるので（{ $fault }）、本譜はその手の前までとします。
Forfeit = 最終手の{ $number }手目は、空きマスへの着手ではないので除きます。
MaySwap = 対局者が交代した可能性があるので、名前と記載の結果は使いません。
Lost = 次の内容は.{ $ending }ファイルに保存できないので省きます：{ $parts-commas }。
LostPart = { $part ->
    [Rule] ルール
    [SideLines] 変化
    [Comments] コメント
    [Names] 名前
    [Result] 結果
    [Date] 日付
    [Level] コンピュータのレベル
    [Clock] 持ち時間
    [Start] 開局方法
    [Score] 成績
   *[Tags] その他のタグ
}

## Puzzles

PuzzleHeading = パズル：{ $task }（{ $rules }／{ $origin }）
PuzzleTitle = { $origin ->
    [none] パズル
   *[other] パズル・{ $origin }
}
FromSeed = シード{ $seed }
FromOwnGame = あなたの対局から
FromCourse = ステップ{ $number }/{ $steps }：{ $title }
Rated = { $is_back ->
    [yes] レーティング{ $rating }、再出題
   *[no] レーティング{ $rating }
}
PuzzleTask = <{ $side-tone }>{ $task }</{ $side-tone }>
CompleteIn = { $by_fours ->
    [yes] あなたは{ x }です。自分の{ $moves }手でラインを完成させてください。最後の手以外は、すべて次にラインの完成を狙う手に限ります。
   *[no] あなたは{ x }です。{ o }がどう応じても、自分の{ $moves }手でラインを完成させてください。
}
WinIn = { $rule ->
    [misere] あなたは{ x }です。自分の{ $moves }手で、{ o }がラインを完成させるしかない形にしてください。
   *[ultimate] あなたは{ x }です。{ o }がどう応じても、自分の{ $moves }手で勝ってください。
}
SeekingErrors = <strong>あなたの対局を調べています</strong>
MakingPuzzle = <strong>パズルを作成中</strong>
NoPuzzle = <strong>パズルなし</strong>
NoErrors = 今は復習するミスがありません。対局してから、また来てください。
NoMoreErrors = 今回の復習はこれで終わりです。ミスした局面は、覚えるまで繰り返し出題されます。
Wrong = <bad>その手ではありません。</bad>{ $facts-sentences }
Slower = <good>{ $cell }でも勝てます</good>が、{ $moves ->
    [none] 遠回りです
   *[other] { $moves }手かかり、遠回りです
}。もっと早い勝ち方を探しましょう。
Solution = 正解：{ $steps-commas }
SolutionStep = { $side } { $cell }
RightSoFar = <good>そのとおり！</good>続けてください。
InSolution = <strong>正解手順</strong>：{ $step }/{ $steps }手
OfTheme = テーマ：{ $theme ->
    [Foresight] 相手に良い手を残さない
    [WinInOne] 1手勝ち
    [Fork] <Fork>両狙い</Fork>
    [OpenFour] <OpenFour>{ open-four }</OpenFour>
    [FourAndThree] <FourAndThree>{ four-and-three }</FourAndThree>
    [Fours] <RunOfFours>{ $four-run }</RunOfFours>
    [Threats] 追い手の連続
    [Forbidden] 禁手
    [Defence] 唯一の受け
   *[OwnError] 自分のミス
}。
RatingMoves = { $is_up ->
    [yes] レーティングが{ $rating }に上がりました。
   *[no] レーティングが{ $rating }に下がりました。
}
GivenUp = <strong>数字が正解手順です。</strong>
PuzzleSolved = { $is_win ->
    [yes] <good>正解！{ x }の勝ちです。</good>
   *[no] <good>正解！</good>
}

## The coach: hints

Fact-CanComplete = 今すぐラインを完成できます。
Fact-CanForceWin = { $moves ->
    [none] 必勝手順があります。
   *[other] { $moves }手で勝てる必勝手順があります。
}
Fact-OneShort = { $opponent }はあと1手でラインが完成します。
Fact-Faces = { $threat-player }に{ $threat-name }があります。最善の応手を探しましょう。
Fact-MustStop = { $threat-player }に{ $threat-name }があります。止めなければなりません。
Fact-LookFor = { $motif-name }になる手を探しましょう。
Fact-QuietStart = 初手は静かな手です。2つの狙いを準備しましょう。
Fact-OneMoveHolds = しのげる手は1つだけです。{ $opponent }が2つの狙いを同時に作れるのは、どこでしょう？
Fact-NoForcedWin = 必ず勝てる手はありません。{ $opponent }に2つの狙いを同時に作らせないようにしましょう。
Fact-Losing = { $opponent }に必勝手順があります。できるだけ邪魔をしましょう。
Fact-Undecided = まだ決め手になる狙いはありません。ふさがれていない筋が交わるマスを探しましょう。
Fact-OnlyOneHolds = しのげる手は1つだけです。
Fact-KeepTheDraw = 必勝の手はありませんが、引き分けにはできます。
Fact-Mind = { $rule ->
    [ultimate] その手で相手をどの小盤へ送るかを考えましょう。
    [gravity] 打ったマスの上をどちらが取るかを考えましょう。
   *[misere] ラインを完成させずに打てるマスを残しておきましょう。
}
Fact-LookAt = { $near }のあたりの、強調された{ mark }に注目しましょう。
Fact-LookBetween = { $from }から{ $to }までの範囲を見てみましょう。
Fact-Recommended = { $cell }です。{ merits }。

Merit-Blocks = { $threat-owned }を止めます
Merit-Makes = { $motif-made }
Merit-TakesBoard = 小盤を取ります
Merit-Wins = { $by ->
    [none] { in-moves }必ず勝てます
   *[other] { $by }により、{ in-moves }必ず勝てます
}
Merit-SeemsToWin = { $by }で勝てそうです（推定）
Merit-LooksStrongest = 最も有力に見えます（推定{ $percent }%）
Merit-OnlyDefence = 唯一の受けです
Merit-Defends = 受けになっています
Merit-SeemsToResist = より長く粘れそうです（推定）
Merit-HoldsDraw = 引き分けを保てます
Merit-OnlyDraw = 引き分けを保てる唯一の手です
Merit-BestIsDraw = 引き分けを保てます。必ず勝てる手はありません
Merit-Resists = { $moves ->
    [none] 試す価値がありますが、{ best-play }{ $opponent }が勝ちます
   *[other] 最も長く粘れますが、{ best-play }{ $opponent }が{ $moves }手で勝ちます
}
Merit-InVain = { $merits-clauses }が、{ best-play }{ $opponent }が{ in-moves }勝ちます

## The coach: reviews

Fact-Prescribed = { $player }の{ $cell }は、あらかじめ指定された開始局面の一部です。
Fact-Completed = { $player }の{ $cell }で{ $line }が完成しました。
Fact-TooLate = { $player }は{ $cell }に打ちましたが、{ $threat-owned }はもう止められません。{ $threat-unstoppable }
Fact-Sound = { $player }の{ $cell }は{ $grade-name }です。
Fact-HoldsOut = { $player }の{ $cell }は、最も長く粘れる手の1つです。
Fact-ChangesLittle = { $player }の{ $cell }で、形勢はほとんど変わりません。
Fact-Makes = これで{ $motif }になります。
Fact-Blocks = { $threat-owned }を止めています。
Fact-TakesBoard = この手で小盤を取ります。
Fact-OwnLine = { $cell }はラインを完成させるので負けです。
Fact-WonGame = { $player }の必勝局面です。
Fact-DrawnGame = { best-play }引き分けです。
Fact-Chances = 形勢は{ $player }から見て推定{ $percent }%です。
Fact-Error = { $player }の{ $cell }は{ $grade-name }です。{ $flaw }。
Fact-CanAnswer = { $makes ->
    [none] { $player }には{ $reply }の応手があります。
   *[other] { $player }には、{ $makes }になる{ $reply }の応手があります。
}
Fact-WinsAt = { $player }は{ $reply }に打てば勝ちです。
Fact-CanWin = { $by ->
    [none] { $player }は{ $reply }から始めて、{ now-wins }。
   *[other] { $player }は{ $reply }から始めて、{ $by }により{ now-wins }。
}
now-wins = { $moves ->
    [none] { $is_proven ->
        [yes] 必ず勝てます
       *[no] 勝てそうです
    }
   *[other] { $moves }手で勝てます
}
Fact-BetterWas = { $cell }のほうが良い手でした。{ merits }。
Fact-Step = { $makes ->
    [none] { $stops ->
        [none] { $player }が{ $cell }に打ちます。
       *[other] { $stops-owned }に対し、{ $player }が{ $cell }に打ちます。
    }
   *[other] { $player }が{ $cell }に打ち、{ $makes-made }。
}
Fact-Won = { $by ->
    [none] { $player }が勝ちました。
   *[other] { $player }が{ $by }で勝ちました。
}
Fact-LostAt = { $was_lost ->
    [yes] { $player }が粘る最後のチャンスは{ $number }手目でした。
   *[no] { $is_proven ->
        [yes] { $player }の敗着は{ $number }手目です。
       *[no] { $player }の敗着は{ $number }手目のようです。
    }
}この手は{ $ignores ->
    [none] { $allows ->
        [none] 必勝手順を許して
       *[other] { $allows }を許して
    }
   *[other] { $ignores-owned }を放置して
}{ $is_proven ->
    [yes] { $was_lost ->
        [yes] おり、負けになります
       *[no] います
    }
   *[no] { $ignores ->
        [none] いるようです
       *[other] います
    }
}。
Fact-Rough = 解析を途中で打ち切ったので、最初の{ $moves }手はざっと調べただけです。
Fact-NeverBetter = { $player }には、どの場面でも、より良い手がありませんでした。
Fact-NoneFoundBetter = コーチが調べた限り、{ $player }には、より良い手が見つかりません。
Fact-NoErrorFound = ミスは見つかりませんでした。ただし、推定しかできなかった部分もあります。
Fact-WonThroughout = ミスはありません。初手から先手の必勝で、最後まで勝ちを逃しませんでした。
Fact-NeverChangedHands = ミスはありません。双方が最善を尽くした場合の結果は、一度も変わりませんでした。

Flaw-MissesWin = 1手で勝てるところを見逃しています
Flaw-Ignores = { $is_proven ->
    [yes] { $threat-owned }を放置しており、負けになります
   *[no] { $threat-owned }を放置しており、負けになりそうです
}
Flaw-TooFar = 戦いの場から離れすぎています
Flaw-WinToLoss = 勝ちの局面が負けになります
Flaw-WinToDraw = 勝ちを逃し、引き分けの局面になります
Flaw-DrawToLoss = 引き分けの局面が負けになります
Flaw-SlowerWin = 勝つまでに{ about-moves }余計にかかります
Flaw-QuickerLoss = { $player }はすでに負けの局面でしたが、あと{ about-moves }長く粘れました
about-moves = { $is_exact ->
    [yes] { $moves }手
   *[no] { $moves }手ほど
}
Flaw-Loses = { $is_proven ->
    [yes] 相手に必勝手順を与えます
   *[no] 相手に必勝手順を与えるようです（推定）
}
Flaw-SeemsToSlip = 必勝手順を逃したようです（推定）
Flaw-ChancesFall = { $player }の形勢が{ $from }%から{ $to }%に下がります（推定）

## The coach: puzzles

Fact-FindWinIn = { x }の手番、{ $moves }手で勝つ
Fact-FindFours = { x }の手番、{ $win_length ->
    [4] 三追い
    [5] 四追い
    [6] 五追い
   *[other] 連続リーチ
}だけで{ $moves }手で勝つ
Fact-FindDefence = { $player }の手番、受けを探す
Fact-FindOnlyDefence = { $player }の手番、唯一の受けを探す
Fact-FindQuickerWin = { $player }の手番、より早い勝ちを探す
Fact-FindWin = { $player }の手番、勝ちを探す
Fact-FindBetterDefence = { $player }の手番、より良い受けを探す
Fact-FindBetterMove = { $player }の手番、より良い手を探す
Fact-InDanger = { $has_one_defence ->
    [yes] あなたは{ x }です。ただ1つの手を除き、どこに打っても{ o }が{ $moves }手以内に勝ちます。
   *[no] あなたは{ x }です。ほとんどの手では、{ o }が{ $moves }手以内に勝ちます。
}
Fact-PlayedHere = 実戦では、{ $player }はここで{ $cell }に打ちました。
Fact-GoodToo = { $tried }も良い手です。コーチが選んだのは{ $cell }です。{ merits }。
Fact-After = { $tried }のあと、{ $sequel }
Fact-AllowsWin = { $tried }のあと、{ o }は{ $moves }手で勝てます。
Fact-NoBetter = { $tried }は、実戦の手にまさる手ではありません。
Fact-FallsShort = { $tried }では不十分です。{ $flaw }。
Fact-NoLine = { $tried }ではラインが完成しません。
Fact-NoWin = { $tried }では手数内に勝てません。
Fact-NoThreat = { $tried }は、次にラインの完成を狙う手になっていません。
Fact-RunsOut = { $tried }には{ o }が{ $reply }と応じ、{ x }は手数内に勝てる追い手がなくなります。
Fact-LosesTo = { $tried }には{ o }が{ $reply }と応じ、ラインを完成させます。
Fact-RefutedBy = { $tried }には{ o }が{ $reply }と応じ、{ x }は残り{ $moves }手では勝ち切れません。

## Words that several front ends have

Caption-Score = 成績
Caption-Wins = 勝ち
Caption-Losses = 負け
Caption-Draws = 引き分け
Caption-Points = ポイント
Caption-Moves = 棋譜
Caption-Pass = パス
Caption-Edit = 編集
Caption-TwoPlayers = 2人で対局
Caption-Puzzles = パズル
Caption-LoadAGame = 棋譜を読み込む
Caption-PastGames = 成績と過去の対局
Caption-Quit = 終了
Caption-TakenUp = その対局は別のウィンドウで再開されています
Caption-AboutClubPlay = 連珠などのルール、公平な開局、持ち時間
Caption-Importing = 取り込み中
AboutRows = { $rows ->
    [up] 1行目が下（棋書と同じ）
   *[down] 1行目が上
}
Reward = 勝つと{ $win }ポイント、引き分けで{ $draw }ポイントです。
Games = { $games }局
Saved = { $file }に保存しました

## The line-by-line game

NotAnAnswer = { $typed }は選択肢にありません。{ $form }を入力してください
Sorry = <bad>すみません、</bad>{ $cause }。
YesOrNo = { $question } (y/n) [n]
Caption-TypeYesOrNo = yかn
Caption-YourChoice = 選択
HowToMove = 打つときは、{ $form }を入力します。
Caption-Welcome = 三目並べへようこそ！
Caption-AboutBrackets = Enterだけを押すと、[ ]内の答えになります。
Caption-Goodbye = 遊んでくれてありがとうございました。またどうぞ！
Caption-AlsoInPuzzle = hint、undo、patterns、resign（正解を見る）、quitも入力できます。
Caption-AlsoInGame = hint、undo、help、quitも入力できます。
Caption-OrType = 次のコマンドも使えます：
Caption-AboutSigns = (X)は直前の手、[X]は勝ちのライン、&lt;X>はコーチが示す場所です。
YourMove = { $who }、打つ手をどうぞ
YourSide = { $who }、選んでください（{ $words }）
WhichLevelNow = 前回のレベルは{ $level-shown }でした。今回はどれにしますか？
NotSaved = 保存できませんでした：{ $cause }
Loaded = { $file }を読み込みました
NotLoaded = 読み込めませんでした：{ $cause }
Caption-AskAnotherPuzzle = もう1問解きますか？（y/n、sで正解手順をたどる）[n]
Caption-PuzzleHasNoFile = パズルではファイルを使えません
Caption-TypeAfterGame = y、n、review、saveのどれか
Caption-AskPlayAgain = もう1局打ちますか？（y/n、rでこの対局を振り返る）[n]
Caption-SaveAs = 保存先
Caption-LoadFrom = 読み込み元
Caption-NothingSaved = 保存しませんでした。
Caption-Searching = 探索中
Caption-Clocks = 残り時間：
GoOnWith = 続きから：{ $game }
Caption-AgainstTheComputer = コンピュータと対局
Caption-ReadTheRulebook = ルールを読む
Caption-AskWhatToDo = 何をしますか？
Caption-AskPuzzles = どのパズルにしますか？
Caption-LatestGames = 最近の対局（すべて見るにはttt-cli games）
Caption-OlderGames = 以前の対局
Caption-FindGames = 対局を検索
Caption-DeleteAGame = 対局を削除
Caption-StartAfresh = 成績をリセット
Caption-UndoTheReset = 直近のリセットを取り消す
Caption-BackToMenu = メニューに戻る
Caption-AskWhichToOpen = どの対局を開きますか？
Caption-AskFilter = 検索条件 [すべて]
Caption-NoneOfThem = どれも選ばない
Caption-AskWhichToDelete = どの対局を削除しますか？
Caption-AskRule = どのルールにしますか？
Caption-AskStart = どの開局方法にしますか？
Caption-AskRows = 行番号はどちらから数えますか？
Caption-AskClock = 持ち時間（分+1手ごとの加算秒、例：5+3）[none]
ReviewOffers = 入力：{ $offers-commas }。
TypeInReview = y、n、w、b、e、p、または1〜{ $last }の数字
AskRetry = { $number }手目に戻って打ち直しますか？ (y/n) [n]
Caption-OfferSequel = wでその後の展開
Caption-OfferBetter = bで改善案
Caption-OfferError = eで次のミス
Caption-OfferNumber = 数字でその手へ移動
Caption-OfferPractice = pでミスの復習
Caption-TypeInLine = b、d、p、空行のどれか
Caption-AskAtEndOfLine = 手順はここまでです。Enterで振り返りへ、bで1手戻る
Caption-AskInLine = Enterで次の手、bで1手戻る、pでここから対局、dで終了
AskWinLength = 並べる数（{ $least }〜{ $most }）
NotAWinLength = 並べる数は{ $least }〜{ $most }の数字です
OtherMark = あなたは{ $mark }です。{ $other }に変更する
WithRewards = { $question }（ポイント：勝ち／引き分け）
AskName = プレイヤー{ $number }（{ $side }）の名前
Caption-AskLevel = どのレベルにしますか？
Caption-BoardFromPosition = 局面や手順の続きから打つ
    .term = 局面
Caption-BoardForClub = { Caption-AboutClubPlay }
    .term = 競技
Caption-BoardWithRule = 連珠などのルール
    .term = 競技
Caption-BoardInFamily = アルティメット、立体、重力、ミゼール
    .term = その他
Caption-AskFamily = どのゲームにしますか？
Caption-NoPatterns = このゲームでは、コーチは形の名前を使いません。
Caption-AskBoard = どの盤にしますか？
Caption-AskClubBoard = 競技ルールでは、どの盤にしますか？
Caption-BoardOfYourOwn = サイズと並べる数を自分で決める
    .term = カスタム
Caption-AskForGame = 局面、手順、ファイル名のどれかを入力するか貼り付け、最後に空行を入力してください。
Caption-AskSize = サイズ（例：5、9x4）[5]
Caption-TheLadder = ランク戦
Caption-AnySkill = 細かい10段階から自分で選びます
    .term = 棋力指定
Caption-AskSkill = どの棋力にしますか？
Winning = { $side }の勝勢
Caption-Proven = 証明済み
Caption-Estimated = 推定
Caption-Error = ミス
Caption-Even = 互角
Caption-Move = 手数
MoveLead = { $number }手目：
Caption-AboutPlot = 1手ごとの形勢
Caption-AboutGrades = 棋譜（! 最善手、?! 疑問手、? 悪手、?? 大悪手）
Caption-TheErrors = ミスの一覧
Caption-Follows = 展開：
Caption-Better = 改善：
Caption-AboutStar = そのマスを*で示しています。
Unread = { $are_files ->
    [yes] { $count }個のファイルを読み込めませんでした
   *[no] { $count }局を読み込めませんでした
}
Wrote = { $games }局を{ $file }に書き出しました。

## The full-screen game: keys

Caption-ToStop = 中止
Caption-ToRulebook = 遊び方
Caption-ToClose = 閉じる
Caption-ToOpen = 開く
Caption-ToBack = 戻る
Caption-ToCancel = やめる
Caption-ToHelp = ヘルプ
Caption-ToQuit = 終了
Caption-ToYes = はい
Caption-ToNo = いいえ
Caption-ToDelete = 削除
Caption-ToImport = 取り込み
Caption-ToExport = 書き出し
Caption-ToUndoReset = 復元
Caption-ToScores = 成績
Caption-ToReset = リセット
Caption-ToGames = 対局一覧
Caption-ToNextRow = 次の項目
Caption-ToChange = 変更
Caption-ToStart = 開始
Caption-ToEdit = 編集
Caption-ToNewLine = 改行
Caption-ToKeep = 確定
Caption-ToOn = 進む
Caption-ToFinishNow = 打ち切る
Caption-ToNextError = 次のミス
Caption-ToWhy = 理由
Caption-ToRetry = 打ち直す
Caption-ToAnalyse = 検討
Caption-ToPractise = 復習
Caption-ToWhatFollows = 展開
Caption-ToOtherLine = 別の変化
Caption-ToPromote = 本譜化
Caption-ToComment = コメント
Caption-ToSave = 保存
Caption-ToBest = 最善手
Caption-ToSetUp = 局面編集
Caption-ToPlayOn = 打ち継ぐ
Caption-ToRule = ルール
Caption-ToDone = 完了
Caption-ToTurn = 手番
Caption-ToClear = 全消去
Caption-ToUndo = 待った
Caption-ToHint = ヒント
Caption-ToNextGame = 次の対局
Caption-ToReview = 振り返り
Caption-ToChangeLevel = レベル
Caption-ToNextPuzzle = 次の問題
Caption-ToSolution = 正解
Caption-ToStartAgain = 最初から
Caption-ToRedo = やり直す
Caption-ToResign = 投了
Caption-ToUse = 決定
Caption-ToAllGames = 全対局
Caption-ToFind = 検索
Caption-ToUp = 上へ
Caption-ToMore = 続き
Caption-ToHide = 隠す
Caption-ToValues = 評価
Caption-ToBetter = 改善
Caption-ToBetterLine = 改善案
Caption-ToMenu = メニュー
Caption-ToStay = そのまま
Caption-ToSwap = 交代
Caption-ToTwo = 2つ追加
Caption-ToLoad = 読み込み

## The full-screen game: help

Caption-HelpChoose = 項目を選びます。
    .term = 矢印、jk
Caption-HelpOpen = 項目を開きます。クリックや番号でも開けます。
    .term = Enter
Caption-HelpBack = 前の画面に戻ります。この画面では終了します。
    .term = q、Esc
Caption-HelpQuit = どの画面からでも終了します。途中の対局は保存されます。
    .term = Ctrl-C
Caption-HelpChooseGame = 対局を選びます。Page Up、Page Down、Home、Endで大きく移動します。
    .term = 矢印、jk
Caption-HelpOpenGame = 開いて、再開・振り返り・検討をします。2回目のクリックでも開きます。
    .term = Enter
Caption-HelpFind = 相手、盤、結果、日付で対局を検索します。
    .term = /、f
Caption-HelpDeleteGame = 確認のあと、対局を削除します。
    .term = x、Delete
Caption-HelpImport = 書き出したデータ、棋譜ファイル、フォルダを取り込みます。
    .term = i
Caption-HelpExport = すべての対局と成績を1つのファイルに書き出します。
    .term = e
Caption-HelpScores = 成績を表示します。
    .term = Tab
Caption-HelpReset = 成績をリセットします／リセットを取り消します。
    .term = r、u
Caption-HelpMenu = メニューに戻ります。
    .term = q、Esc
Caption-HelpCursor = カーソルを動かします。EnterかSpaceでそこに打ちます。
    .term = 矢印、hjkl
Caption-HelpCell = マスの名前か番号で打ちます。クリックでも打てます。
    .term = b2 Enter
Caption-HelpHint = 着眼点、場所、打つ手の順にヒントを出します。
    .term = t
Caption-HelpValues = 各マスの評価の表示を切り替えます。
    .term = v
Caption-HelpUndo = 待った／やり直し。
    .term = u、r
Caption-HelpReview = 対局を振り返ります／検討盤で開きます。
    .term = w、y
Caption-HelpFiles = ファイルに保存します／ファイルを開くか、棋譜や局面を貼り付けます。
    .term = s、o
Caption-HelpResign = 投了します。
    .term = x
Caption-HelpNextGame = 終局後、次の対局へ進みます／先にレベルを変えます。
    .term = n、c
Caption-HelpLeaveGame = メニューに戻ります。Ctrl-Cは終了です。どちらも対局は保存されます。
    .term = q、Esc
Caption-HelpShift = 列の名前と同じ文字のコマンドは、大文字で入力します。
    .term = Shift
Caption-HelpPoints = 助言や待ったを使った対局では、ポイントは入りません。
    .term = ポイント
Caption-HelpMarks = 直前の手は( )で囲まれるか、マスの隅に印が付きます。
    .term = マーク
Caption-HelpStep = 1手戻ります／進みます。hとl、手のクリックでも動けます。
    .term = 左右キー
Caption-HelpErrors = 前のミス／次のミスへ移動します。kとjでも動けます。
    .term = 上下キー
Caption-HelpLines = この手のあとの展開／改善案を、1手ずつたどります。
    .term = w、b
Caption-HelpEnds = 対局の最初／最後へ移動します。
    .term = Home、End
Caption-HelpRetry = この手を戻して打ち直します。手順の途中では、そこから打ち継ぎます。
    .term = p、Enter
Caption-HelpChoices = その場面で選べた各手の評価の表示を切り替えます。
    .term = v
Caption-HelpAnalyse = 検討盤で自由に手を試します。
    .term = y
Caption-HelpPractise = 自分のミスをパズルで復習します。
    .term = z
Caption-HelpLeaveReview = 対局に戻ります。
    .term = q、Esc
Caption-HelpStar = より良い手です。光っているマークは、解説で触れているものです。
    .term = 星印
Caption-HelpGrades = 棋譜の記号で、順に疑問手、悪手、大悪手です。
    .term = ?! ? ??
Caption-HelpPlot = 上はX、下はOが有利です。濃い棒は証明済み、薄い棒は推定です。
    .term = グラフ
Caption-HelpSolution = あきらめて正解を見ます。
    .term = x
Caption-HelpRestart = このパズルを最初からやり直します。
    .term = u
Caption-HelpNextPuzzle = 次のパズルへ進みます。
    .term = n
Caption-HelpLeavePuzzles = パズルを終了します。
    .term = q、Esc
Caption-HelpEitherSide = カーソルを動かします。EnterかSpaceで、どちらの側の手も打てます。
    .term = 矢印、hjkl
Caption-HelpBest = 最善手を打ちます。
    .term = t
Caption-HelpWalk = 1手戻ります／進みます。別の手を打つと変化ができます。
    .term = u、r
Caption-HelpJump = 最初／最後へ移動します。棋譜の手をクリックすると、その手へ移ります。
    .term = Home、End
Caption-HelpOtherLine = 直近の分岐で、前の変化／次の変化に切り替えます。
    .term = {"[、]、Tab"}
Caption-HelpPromote = この変化を本譜にします。
    .term = p
Caption-HelpDeleteLine = この手と以降の手をすべて削除します。
    .term = x、Delete
Caption-HelpComment = この手のコメントを読み書きします。
    .term = m
Caption-HelpSaveTree = 変化やコメントごと、棋譜をファイルに保存します。
    .term = w
Caption-HelpRule = ルールを変更します。
    .term = z
Caption-HelpOpenFile = ファイル、棋譜、局面を開きます。
    .term = o、貼り付け
Caption-HelpSetUp = マークを自由に置いて局面を作ります。
    .term = s
Caption-HelpPlayOn = この局面から対局を始めます。
    .term = n
Caption-HelpHide = 解析の表示を切り替えます。
    .term = v
Caption-HelpLeaveAnalysis = 検討盤を閉じます。
    .term = q、Esc
Caption-HelpList = 「または」は別の手、縦線は変化、*はコメントを表します。
    .term = 棋譜
Caption-HelpCycle = カーソルを動かします。EnterかSpaceで、X、O、空きの順に変わります。
    .term = 矢印、hjkl
Caption-HelpChangeCell = 名前か番号で指定したマスを変更します。クリックでも変更できます。
    .term = b2 Enter
Caption-HelpTurn = 手番を入れ替えます。
    .term = t
Caption-HelpClear = 盤を空にします／元に戻します。
    .term = x、u
Caption-HelpDone = 編集を終えて、この局面を検討します。
    .term = s
Caption-HelpLeaveEditor = 編集をやめて、元の局面に戻ります。
    .term = q、Esc

## The full-screen game: labels

Caption-Help = ヘルプ
Caption-Rulebook = 遊び方とルール
Caption-Delete = 削除
Caption-Reset = リセット
Caption-Scores = 成績
Unreadable = 読み込めません：{ $cause }
Caption-Reading = 読み込み中
Caption-GamesOfTheFile = ファイル内の棋譜
Caption-AboutSaving = 名前の末尾を.sgfか.psqにすると、その形式で保存します。
Caption-AboutLoading = 保存した棋譜や他のソフトのファイル。手順や局面の貼り付けもできます。
Caption-AboutExport = すべての対局と成績を1つのファイルにまとめます。
Caption-AboutImport = 書き出したデータ、棋譜ファイル、またはそのフォルダ。
Caption-ReplaceTheFile = ファイルの上書き
Caption-SaveTheGame = 棋譜の保存
Caption-AnalyseAGame = 棋譜の検討
Caption-ExportTheLibrary = ライブラリの書き出し
Caption-ImportGames = 棋譜の取り込み
Caption-File = ファイル
Caption-NotAFile = 通常のファイルではありません
Caption-NoFilesOfGames = フォルダに棋譜ファイルがありません
Caption-Stopped = 中止しました。
Caption-Continue = 続きから
Caption-PlayTheComputer = コンピュータと対局
Caption-AnalysisBoard = 検討盤
Caption-Motto = ttt：好きな盤で三目並べ
Caption-AreYouSure = よろしいですか？
Caption-Comment = コメント
Caption-AskDeleteComment = このコメントを削除しますか？
Caption-WriteAComment = コメントを書く
Caption-TipToMove = 矢印キーとEnter、クリック、マスの入力のどれでも打てます。
Caption-TipOver = wで振り返り、nで次の対局へ進みます。
Caption-TipRefuted = 何かキーを押すと、もう一度挑戦できます。
Caption-TipPuzzleOver = nで次のパズルへ進みます。
Caption-EnterPlays = 。Enterで着手
Caption-EnterChanges = 。Enterで変更
Caption-Rule = ルール
Caption-NoClock = なし
Caption-ClubPlay = 競技ルール
Caption-Start = 開局方法
Caption-Clock = 持ち時間
Caption-Rows = 行番号
Caption-AboutClock = 各自の持ち時間（分）+1手ごとの加算（秒）
AboutSize = 例：10、9x4。各辺は{ $least }〜{ $most }です。
LastAgainst = 前回の相手は「{ $level-name }」でした。
NowAt = 現在は{ $level-shown }：{ $reward }
NameOf = { $side }の名前
Always = 常に{ $side }
Caption-YourOwn = カスタム
Caption-InTurn = Xから交互に
Caption-CoinToss = コイントス
Caption-EmptyBoard = 空の盤
Caption-UsualLength = おまかせ
Caption-AnySeed = 指定なし
Caption-Board = 盤
Caption-Size = サイズ
Caption-InARow = 並べる数
Caption-Level = レベル
Caption-Skill = 棋力
Caption-Kind = 種類
Caption-Starter = 先手
Caption-YourName = 名前
Caption-YouPlay = 自分の側
Caption-From = 開始局面
Caption-WinIn = 手数
Caption-Seed = シード
Caption-AboutFrom = 局面、手順、ファイル名を貼り付けることもできます。
Caption-NotANumber = 整数を入力してください（例：4）
Caption-NotASeed = シードは0以上の整数です
Caption-ChangeTheLevel = レベルの変更
Caption-WhoStoodBetter = 形勢
PlaceInList = { $number }/{ $count }
WindowTooSmall = ウィンドウが小さすぎます（{ $size }必要）。qで戻ります。
Caption-Or = または
Caption-TheStart = 開始局面

## The site

Caption-PressValues = マスの評価
Caption-PressAnalyse = 検討
Caption-PressClose = 閉じる
Caption-PressBack = 戻る
Caption-PressForward = 進む
Caption-PressHint = ヒント
Caption-PressUndo = 待った
Caption-PressSolution = 正解を見る
Caption-PressSkip = スキップ
Caption-PressStartAgain = 最初から
Caption-PressRedo = やり直す
Caption-PressReview = 振り返り
Caption-PressResign = 投了
Caption-PressRematch = 再戦
Caption-PressNextError = 次のミス
Caption-PressShowWhy = 理由を見る
Caption-PressBetterLine = 改善案
Caption-PressPlayFromHere = ここから対局
Caption-PressPractise = 復習
Caption-PressLeaveTheLine = 実戦に戻る
Caption-PressSetUpAPosition = 局面を編集
Caption-PressPreviousLine = 前の変化
Caption-PressNextLine = 次の変化
Caption-PressMakeItTheMainLine = 本譜にする
Caption-PressDeleteFromHere = ここから削除
Caption-PressDone = 完了
Caption-PressClear = 全消去
Caption-PressCancel = キャンセル
Caption-PressOtherSideToMove = 手番を交代
Caption-PressTryAgain = もう一度
Caption-PressNextPuzzle = 次のパズル
CellLabel = { $cell }、{ $mark ->
    [none] 空き
   *[other] { $mark }
}{ $more ->
    [none] {""}
   *[other] 、{ $more-commas }
}
CellValue = { $value ->
    [win] { in-moves }勝ち、{ $label }
    [loss] { in-moves }負け、{ $label }
    [draw] 引き分け、{ $label }
   *[unknown] 推定{ $label }%
}
CellForbidden = 禁手：{ foul }
CellInWonBoard = { $side }が取った小盤
CellInLayer = 第{ $number }層
Caption-LastMove = 直前の手
Caption-WinningLine = 勝ちのライン
Caption-PointedOut = 注目のマス
Caption-CoachsMove = コーチの推奨手
BadField = { $field }{ $typed }：{ $cause }
NotWhole = { $field }は整数で指定してください（例：4）
Caption-FieldBoard = 盤
Caption-FieldWinLength = 並べる数
Caption-FieldRule = ルール
Caption-FieldLevel = レベル
Caption-FieldSide = 持つ側
Caption-FieldName = 名前
Caption-FieldLimitOnNodes = ノード数の上限
Caption-FieldMoveToShow = 表示する手
Caption-FieldStarter = 先手
Caption-FieldStart = 開局方法
Caption-FieldClock = 持ち時間
Caption-FieldSeed = シード
Caption-FieldLength = 手数
Caption-FieldResult = 結果
Caption-FieldFirstDay = 開始日
Caption-FieldLastDay = 終了日
Caption-NoSuchKind = パズルの種類はmixed、win、defence、fours、forbidden、own、courseです
Caption-NoSuchView = 画面の種類はanalysis、review、puzzlesです
Caption-EmptyLink = 棋譜が含まれていません
Caption-NoSuchFormat = その形式はありません

## The course

Caption-CourseLine = 自分のマークが2つ並び、3つ目のマスが空いている形を<Four>リーチ</Four>といいます。ラインを完成させましょう。
    .term = リーチ
Caption-CourseBlock = 今度はOが<Four>リーチ</Four>です。打つ前に毎回、相手のリーチを探して止めましょう。
    .term = 止める
Caption-CourseFork = リーチは1つなら止められますが、2つは止められません。1手で2本のラインを狙う<Fork>両狙い</Fork>を作りましょう。
    .term = 両狙い
Caption-CourseParry = Oが次に<Fork>両狙い</Fork>を作ろうとしています。こちらからリーチをかけましょう。ただし、Oの止める手が両狙いにならないように。
    .term = 攻めて守る
Caption-CourseFive = 大きい盤では5つ並べます。5つのうち4つがそろった形は、途中に空きがあっても<Four>四</Four>です。自分の四を五にしましょう。
    .term = 五目並べ
Caption-CourseFour = <Four>四</Four>は次の手で勝ちになるので、すぐに止めなければなりません。斜めの四は見落としがちです。
    .term = 四を止める
Caption-CourseOpenFour = 両端が空いた四を<OpenFour>達四</OpenFour>（棒四）といいます。止められるのは片方だけです。作ってみましょう。
    .term = 達四
Caption-CourseOpenThree = ですから、3つ並んで両端に余裕がある<OpenThree>活三</OpenThree>は、すでに危険です。止めましょう。
    .term = 活三
Caption-CourseTempo = 双方に<OpenThree>活三</OpenThree>があります。止める前に、自分のほうが早くないか確かめましょう。
    .term = どちらが早い？
Caption-CourseTwoThrees = 活三は1つなら止められますが、2つは止められません。活三が同時に2つできる<TwoThrees>三三</TwoThrees>のマスを探しましょう。
    .term = 三三
Caption-CourseFourAndThree = { o }に活三があるので、間に合うのは四だけです。<FourAndThree>四三</FourAndThree>を作りましょう。{ o }が四を止めても、三が残ります。
    .term = 四三
Caption-CourseFours = { o }は四を必ず止めなければならず、そのたびに自分の{ mark }が1つ増えます。前の手を足がかりに四を続ける<RunOfFours>四追い</RunOfFours>で勝ちましょう。
    .term = 四追い
Caption-CourseDone = これで全ステップ終了です。次は15x15のパズルや、五目並べのランク戦に挑戦しましょう。

## The kinds of puzzle, and the patterns

Caption-MixedPuzzles = レーティングに合わせて全テーマから出題
    .term = おまかせ
Caption-WinPuzzles = 勝ちを探す
    .term = 勝ち
Caption-DefencePuzzles = 唯一の受けを探す
    .term = 受け
Caption-OwnPuzzles = 過去の対局での自分のミスを復習する
    .term = 復習
Caption-FoursPuzzles = 四追いだけで勝つ（最長15手）
    .term = 四追い
Caption-Course = 3x3から五目並べまでの入門コース
    .term = 入門コース
Caption-ForbiddenPuzzles = 連珠で、禁手を利用して勝つ
    .term = 禁手
Caption-Patterns = 基本の形
Caption-AboutDiagrams = どの図も、その形を作る手が1番です。

## Lines and patterns in the front ends

AboutNumbers = 数字はこの先の手順です。奇数が{ $side }の手です。
Caption-TheStory = 対局の流れ
MayHurry = { $activity }（Ctrl-Cで途中結果を表示）
Caption-TypeAfterPuzzle = y、n、s、patternsのどれか
Caption-OfferPatterns = patternsで形の図
Caption-ToPatterns = 形の図
Caption-ToStep = 手順再生
Caption-HelpPatterns = それぞれの形を図で示します。直前に出てきた形が先頭です。
    .term = i
Caption-HelpNumbers = この先の手順を、XとOの色で示します。
    .term = 1 2 3
Caption-HelpAfterPuzzle = 終了後、正解手順をたどります／検討します。
    .term = w、y
Caption-FieldPuzzle = パズル
Caption-PressFinishNow = 打ち切る
Caption-PressStepThrough = 手順をたどる
CellStep = 手順の{ $number }手目、{ $side }の手

## The site: labels

Caption-PageTitle = ttt：好きな盤で三目並べ
Caption-PageMenu = メニュー
Caption-PageNewGame = 新しい対局
Caption-PagePuzzles = パズル
Caption-PageAnalysis = 検討
Caption-PageYourGames = 対局記録
Caption-PageShare = 共有
Caption-PageRules = ルール
Caption-PageSettings = 設定
Caption-PageSound = 効果音
Caption-PageDismiss = 閉じる
Caption-PageReload = 再読み込み
Caption-PageTryAgain = 再試行
Caption-PageActions = 操作
Caption-PageMore = その他
Caption-PageMoveNumbers = 手順番号
Caption-PageWins = 勝ち数
Caption-PageMoves = 棋譜
Caption-PageAimLeft = 照準を左へ
Caption-PageAimUp = 照準を上へ
Caption-PageAimDown = 照準を下へ
Caption-PageAimRight = 照準を右へ
Caption-PageStopAiming = 照準を解除
Caption-PageBestMoves = 有力な手
Caption-PagePlot = 1手ごとの形勢
Caption-PageAnalysisLines = 候補数
Caption-PageAnalysisTime = 思考時間
Caption-PageVariations = 棋譜と変化
Caption-PageRule = ルール
Caption-PageBoard = 盤
Caption-PageOwnBoard = カスタム
Caption-PageSize = サイズ
Caption-PageInARow = 並べる数
Caption-PageUsual = 標準
Caption-PageOpponent = 相手
Caption-PageFriend = 友だち
Caption-PageAboutFriend = この端末で対局
Caption-PageOtherLevel = その他
Caption-PageAboutOtherLevel = 固定の10段階
Caption-PageLevel = レベル
Caption-PageYourName = あなたの名前
Caption-PageFirstName = プレイヤー1
Caption-PageSecondName = プレイヤー2
Caption-PageYouPlay = 自分の側
Caption-PageWhoStarts = 先手
Caption-PageWhoIsBlack = 黒（先手）
Caption-PageYou = あなた
Caption-PageComputer = コンピュータ
Caption-PageCoinToss = コイントス
Caption-PageInTurn = 交互
Caption-PageClock = 持ち時間
Caption-PageNoClock = なし
Caption-PageOtherClock = その他
Caption-PageOwnClock = 分+1手ごとの加算秒
Caption-PageKind = 種類
Caption-PageLength = 手数
Caption-PageSuitsYou = おまかせ
Caption-PageSeed = シード
Caption-PageAny = 指定なし
Caption-PageMoreOptions = 詳細設定
Caption-PageOpening = 開局方法
Caption-PageFromPosition = 局面や手順から始める
Caption-PageStart = 開始
Caption-PageCancel = キャンセル
Caption-PageDone = 完了
Caption-PageSave = 保存
Caption-PageYes = はい
Caption-PageNo = いいえ
Caption-PageLanguage = 言語
Caption-PageAsTheSystem = ブラウザ設定
Caption-PagePieces = 石の表示（五目以上）
Caption-PageStones = 黒石と白石
Caption-PageMarks = XとO
Caption-PageFirstRow = 1行目の位置
Caption-PageAtTheTop = 上
Caption-PageAtTheBottom = 下
Caption-PageProgress = コンピュータとの最近の対局
Caption-PageAboutProgress = 印が上にあるほど強い相手です。塗りつぶした丸は勝ち、輪は引き分け、バツは負けです。
Caption-PageAllScores = すべての成績
Caption-PageExportAll = 一括書き出し
Caption-PageImport = 取り込み
Caption-PageStartAfresh = リセット
Caption-PageUndoReset = リセット取消
Caption-PageGames = 対局
Caption-PageAgainst = 相手
Caption-PageResult = 結果
Caption-PageWon = 勝ち
Caption-PageDrawn = 引き分け
Caption-PageLost = 負け
Caption-PageUnfinished = 未終局
Caption-PageNameAndDates = 名前と期間
Caption-PageName = 名前
Caption-PageSince = 開始日
Caption-PageUntil = 終了日
Caption-PagePages = ページ
Caption-PageNewest = 最新
Caption-PageNewer = 新しい方へ
Caption-PageOlder = 古い方へ
Caption-PageOldest = 最も古い
Caption-PageDelete = 削除
Caption-PageShareTitle = 共有・保存・読み込み
Caption-PageLink = 表示中の内容へのリンク
Caption-PageAboutLink = 友だちは対局を開いて1手打ち、リンクを送り返せます。
Caption-PageOneLine = リンクに入るのは表示中の手順だけです。変化やコメントを渡すには、ファイルに保存してください。
Caption-PageCopyLink = リンクコピー
Caption-PageSendLink = リンクを送る
Caption-PageCopied = リンクをコピーしました。
Caption-PageNotCopied = このブラウザでは自動でコピーできません。リンクを選択状態にしました。
Caption-PageSaveFile = ファイル保存
Caption-PageSaveSgf = .sgf保存
Caption-PageSavePsq = .psq保存
Caption-PageSaveLib = .lib保存
Caption-PageOpenFile = ファイルを開く（ページへのドロップも可）
Caption-PagePasteGame = またはリンク、棋譜、手順、局面を貼り付け
Caption-PageOpenText = 内容を開く
Caption-PageThatText = そのテキスト
Caption-PageThatLink = そのリンク
Caption-PageUnreadable = 読み込めるファイルではありません。
Caption-PageTooLarge = ファイルが256 MiBを超えています。
Caption-PageImportFailed = 取り込みに失敗しました。何も変更されていません。
Caption-PageSeveralTitle = 1局を開く、またはすべて取り込む
Caption-PageGameNumber = 対局番号
Caption-PageOpenIt = 開く
Caption-PageFileGames = ファイル内の棋譜
Caption-PageListMore = さらに表示
Caption-PageImportAll = 一括取り込み
Caption-PagePatterns = 基本の形
Caption-PageAboutPatterns = コーチの説明に出てくる形です。どの図も、その形を作る手が1番です。
Caption-PageLearnPatterns = 入門コースへ
Caption-PageKeys = キー操作
Caption-PageAboutKeys = 盤上では矢印キーで移動し、Enterで打ちます。Hはヒント、Uは待った、Rはやり直し、Vは評価、Nは再戦、Wは振り返りです。振り返りでは矢印キーで手を進めたり戻したりでき、Escapeで終了します。検討盤では上下キーで別の変化に移り、Mでその変化を本譜にします。
Caption-PageNewVersion = 新しいバージョンを利用できます。
Caption-PageStumbled = コンピュータの思考に問題が起きたため、起動し直しました。
Caption-PageCannotThink = コンピュータは今、思考できません。対局の内容は失われていません。

## The site: cards, result, key and library

Caption-YourStrength = 実力相応
LevelStrength = { $level ->
    [easy] 適当に打つ
    [medium] 止めてくる
    [hard] わなを仕掛ける
   *[minimax] 最強
}
LadderStrength = 実力に合わせて変化（今は{ $level-name }）
NumberedLevel = { $number }. { $level-name }
LadderStep = ランク{ $step }/{ $steps }
Caption-You = あなた
Caption-YourTurn = あなたの番
Caption-YouWin = あなたの勝ち！
Caption-YouLose = あなたの負け
Caption-ItIsADraw = 引き分け
Wins = { $name }の勝ち！
Standing = 引き分け：{ $draws }{ $points ->
    [none] {""}
   *[other] 、ポイント：{ $points }
}
PressKeep = { $side }のまま
PressTake = { $side }に交代
Caption-PressAddTwo = 2つ追加
PressAim = { $is_change ->
    [yes] { $cell }を変更
   *[no] { $cell }に打つ
}
BoardLabel = 盤、{ $rules }
KeyHeading = { $side }から見た各マスの評価：
KeyOfValue = { $value ->
    [win] 必勝（数字は勝つまでの手数）
    [draw] 双方が正しく打てば引き分け
    [loss] 必敗（数字は残りの手数）
   *[unknown] 形勢の推定値
}
KeyOfBlank = 記号のないマスは{ $label }です。
KeyOfForbidden = { $side }の禁手：三三、四四、長連のどれかになるので打てません
Caption-KeyOfStar = コーチの推奨手
Evaluation = { $value ->
    [win] { $side }の勝ち
    [draw] 最善で引き分け
   *[unknown] { $side } { $percent }%
}
ShowLine = 盤に表示：{ $line }
AboutPlotSides = 上は{ x }、下は{ o }が有利です。濃い棒は証明済み、薄い棒は推定です。点はミスを示します。
CommentOn = { $number ->
    [0] 対局へのコメント
   *[other] { $number }手目へのコメント
}
Duration = { $minutes ->
    [0] { $seconds }秒
   *[other] { $minutes }分
}
Caption-PuzzlesSolved = パズル
Caption-AnyComputer = コンピュータ
Caption-AnyFriend = 友だち
Caption-OriginImported = 取り込み
Caption-OriginPractice = 練習
Caption-OriginAnalysis = 検討
ListedRange = { $count }件中{ $first }〜{ $last }件
DeleteGame = 削除：{ $game }
ImportingFile = { $games ->
    [0] { $file }を取り込んでいます。
   *[other] { $file }を取り込んでいます（現在{ $games }局）。
}
NotImported = 棋譜は取り込まれませんでした：{ $cause }。
CannotOpen = { $file }を開けません。{ $cause }
HoldsSeveral = { $is_export ->
    [yes] { $file }は、成績を含むライブラリです。
   *[no] { $file }には複数の棋譜があります。
}

## Online play

RoomTitle = { $is_watching ->
    [yes] ルーム{ $code }の第{ $number }局を観戦中
   *[no] ルーム{ $code }の第{ $number }局
}
YouAre = { $has_clock ->
    [yes] あなたは{ $side }です。時計は両者が打ってから動きます。
   *[no] あなたは{ $side }です。
}
AwaitFriend = 友だちの参加を待っています
Joined = { $who }が参加しました。
Away = （{ $who }は離席中）
Connecting = サーバーに接続しています…
Disconnected = （未接続）
Offers = { $is_own ->
    [yes] { $of ->
        [Draw] 引き分けを提案しました。
        [Undo] 待ったをお願いしました。
       *[Rematch] 再戦を申し込みました。
    }
   *[no] { $of ->
        [Draw] { $who }が引き分けを提案しています。
        [Undo] { $who }が待ったを求めています。
       *[Rematch] { $who }が再戦を申し込んでいます。
    }
}
Declined = { $of ->
    [Draw] { $who }は引き分けを断りました。
    [Undo] { $who }は待ったを断りました。
   *[Rematch] { $who }は再戦を断りました。
}
Refused = { $reason ->
    [NoSeat] この対局は観戦のみです
    [NotYourTurn] あなたの番ではありません
    [Illegal] その手はルールで認められていません
    [NotNow] 今はそれはできません
    [Stale] 直前に対局が進みました。もう一度試してください
    [BadName] 名前は1〜40文字で、制御コードは使えません
    [BadGame] その盤、開始方法、時計、局面では対局できません
    [BadSecret] 席には22〜128バイトの秘密の文字列が必要です
    [BadMessage] サーバーがメッセージを読めませんでした
    [OtherProtocol] サーバーのゲームは別のバージョンです。再読み込みか更新をしてください
    [NoSuchRoom] そのコードのルームはありません。期限切れかもしれません
    [Replaced] この席はほかのウィンドウで開かれすぎています
    [TooLarge] メッセージがサーバーには大きすぎました
    [TooFast] メッセージが多すぎます。少し待ってください
    [TooManyGuesses] このネットワークから誤ったコードが多すぎます。1分待ってください
    [TooManyRooms] このネットワークでは今日ルームを作りすぎました。あとで試してください
    [TooManySockets] このネットワークからの接続が多すぎます。あとで試してください
    [TooManyWatchers] このルームの観戦は満員です
    [Full] サーバーが満員です。あとで試してください
    [Unavailable] サーバーは今、対局を保存できません
   *[Other] サーバーに拒否されました
}
NoServer = このアドレスではオンライン対局のサーバーが応答しません
NotConnected = 今はサーバーに接続していません
NobodyYet = 友だちはまだ参加していません
AwaitAnswer = まだ返事がありません。少し待ってください
HelpIsOff = オンライン対局が終わるまで、ヒント、評価値、検討は使えません
OnlyOnline = それはオンライン対局でだけ使えます
AskOwnResign = 投了しますか？
AskLeave = ルームを出ても時計は進みます。出ますか？
BothAgree = <strong>合意により引き分けです。</strong>
RoomKept = オンライン対局は続いています。--join で戻れます。
Watchers = 観戦{ $count }人
Caption-PlayOnline = 友だちとオンライン対局
Caption-AboutRoomLink = 最初にこのリンクを開くかコードを入力した人が相手になります。あとから来た人は観戦します。
OnlyHere = このリンクはこのコンピューターでしか開けません。ほかの端末から入るには、サーバーを --listen 0.0.0.0:{ $port } で起動してください。
Caption-PressOfferDraw = 引き分け提案
Caption-PressAccept = 受ける
Caption-PressDecline = 断る
Caption-PressInvite = 招待
Caption-PressAddName = 名前を入れる
Caption-PressLeave = ルームを出る
Caption-IsHere = 接続中
Caption-IsAway = 離席中
Caption-AskForget = この対局を一覧から外しますか？対局は続き、リンクから自分の席に戻れます。
Caption-Forget = 一覧から外す
Caption-PageOnline = オンライン
Caption-PageOnlineTitle = 友だちとオンライン対局
Caption-PageAboutOnline = ゲームを選んでリンクを送ります。アカウントは要りません。
Caption-PageFriendOnline = オンラインの友だち
Caption-PageAboutFriendOnline = リンクを送って別の端末と対局
Caption-PageTheFriend = 友だち
Caption-PageNewRoom = 新しいオンライン対局
Caption-PageCode = 友だちのコード
Caption-PageJoin = 参加
Caption-PageYourRooms = あなたのオンライン対局
Caption-PageInviteTitle = このルーム
Caption-PageRoomLink = 友だちに送るリンク
Caption-PageQrCode = リンクのQRコード
Caption-TheFriend = 友だち
Caption-Server = サーバー
Caption-LinkOrCode = リンクかコード
Caption-NewRoom = 新しいオンライン対局
Caption-AboutServer = ttt-server の動いている場所です。リンクにはサーバーが含まれています。
Caption-AboutJoining = 友だちのリンクを貼るかコードを入力します。空のままなら自分で対局を作ります。
Caption-ToDraw = 引き分け
Caption-ToInvite = リンク
Caption-ToAccept = 受ける
Caption-ToDecline = 断る
Caption-ToRematch = 再戦
Caption-HelpProposals = 引き分け、待った、再戦を申し込みます。
    .term = =, u, n
Caption-HelpAnswer = 相手の申し込みを受ける、または断ります。
    .term = y, z
Caption-HelpInvite = ルームのリンクとコードを表示します。
    .term = p
Caption-NotAServer = サーバーのアドレスは 192.168.1.5:8080 や https://example.org/ のように書きます
Caption-NotACode = ルームのコードは K7M-4Q9-XB2 のような9文字の英数字です

## Errors

BadSide = 盤の各辺は{ $least }〜{ $most }マスです。{ $given }にはできません
BadWinLength = この盤で並べる数は{ $least }〜{ $most }です。{ $given }にはできません
NotABoard = 盤は7、9x4、9x4:4のように書きます。各辺は{ $least }〜{ $most }です
BadRenjuLength = 連珠で並べる数は5です。{ $given }にはできません
OnlyBoard = { $rule-name }の盤は1種類だけなので、大きさや並べる数は指定できません
LongName = 名前は{ $most }文字までです
Caption-NotAClock = 持ち時間は5+3のように「分+1手ごとの加算秒」で書きます。持ち時間は1秒〜1440分、加算は3600秒までです
InLineOfText = { $line }行目：{ $cause }
MoveTaken = { $number }手目：{ $cell }はすでに埋まっています
MoveOffBoard = { $number }手目：{ $cell }は盤の外です（{ $rules }）
Caption-UnknownFormat = 読み込めない形式です。読み込めるのは、保存した棋譜（.ttt）、Gomocupの.psqファイル、d4 c3のような手順、x../.o./...のような局面、SGFやRenLibのファイル、playok・renju.net・gomocalcの棋譜です
Caption-NotText = UTF-8やUTF-16のテキストではありません。ファイルをUTF-8で保存してください
Caption-NoGameInIt = 棋譜が含まれていません
Caption-CutShort = ファイルが途中で切れています
Caption-FailedCheck = 届くまでに途中で切れたか、内容が変わっています。もう一度送ってもらってください
