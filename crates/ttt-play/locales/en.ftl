### English
###
### The first line of a file is the name of its language. This one is all ASCII, for terminals that
### have nothing else.
###
### A message with a capital is a variant of `Phrase` or `Caption`, or of the coach's `Fact`, `Merit`
### or `Flaw`, and its arguments are that variant's fields. One in lower case serves this file alone.
###
### - A line break becomes a space.
### - A flag is `yes` or `no`. A missing value, or an empty list, is `none`.
### - An attribute is another form of a message. If the message of `$threat` has `.owned`, then
###   `$threat-owned` gives it. A language may add the forms that its grammar needs.
### - <strong>, <good>, <bad>, <X> and <O> set a tone, and a tag such as <OpenThree> marks the name of a
###   pattern. Write &lt; and &amp; for the plain signs.
### - Every message has `$black`. It is the side that is shown as black stones, `X` or `O`, or else
###   `none`. A side, such as `$player`, is already worded to suit; { x } and { o } word the two sides.
### - A refusal or a flaw is a clause in lower case. A heading, a status or a move has no full stop.

## Parts of other messages

List = { $list } { $next }
    .and = { $list } and { $next }
    .commas = { $list }, { $next }
    .sentences = { $list } { $next }
Verbatim = { $text }
Fixed = { $caption }
Term = { $caption-term }
Sentence = { $clause }.
Sentences = { $parts-sentences }
Coach = { $facts ->
    [none] {""}
   *[other] { $facts-sentences }
}
Merits = { merits }
merits = it { $merits-and }
x = { $black ->
    [X] Black
    [O] White
   *[none] X
}
o = { $black ->
    [O] Black
    [X] White
   *[none] O
}
mark = { $black ->
    [none] mark
   *[other] stone
}
marks = { $black ->
    [none] marks
   *[other] stones
}
OfSide = { side }
    .tone = { $key }
    .one = { $black ->
        [none] an { $key }
       *[other] a { colour } stone
    }
    .all = { $black ->
        [none] the { $key } marks
       *[other] the { colour } stones
    }
side = { $key ->
    [X] { x }
   *[O] { o }
}
colour = { $key ->
    [X] { $black ->
        [X] black
       *[O] white
    }
   *[O] { $black ->
        [O] black
       *[X] white
    }
}
# These five are keys to select by, and have their words as forms. `$is_typed` is `yes` in a terminal.
OfLevel =
    .name = { level-name }
    .shown = { $is_typed ->
        [yes] { $key }
       *[no] { level-name }
    }
level-name = { $key ->
    [skill-1] Newcomer
    [skill-2] Beginner
    [skill-3] Learner
    [skill-4] Casual
    [skill-5] Regular
    [skill-6] Skilled
    [skill-7] Tactician
    [skill-8] Strong
    [skill-9] Expert
    [skill-10] Club player
    [systematic] Robot
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[minimax] Champion
}
OfRule =
    .name = { $key }
OfStart =
    .name = { $key }
OfRows =
    .name = { $key }
OfGrade =
    .name = { $key }
LevelName = { $level-name }
LevelShown = { $level-shown }
RuleName = { $rule-name }
StartName = { $start-name }
RowsName = { $rows-name }
GradeName = { $grade-name }
Person = Player
Computer = Computer
NumberedPerson = Player { $number }
Who = <{ $side-tone }>{ $name } ({ $side })</{ $side-tone }>
Side = <{ $side-tone }>{ $side }</{ $side-tone }>
Rules = { $width }x{ $height }, { $goal }
Goal = { $rule ->
    [ultimate] ultimate
    [cube] 4x4x4 cube
    [gravity] { $length } in a row, gravity
    [misere] { $length } in a row loses
    [freestyle] { $length } in a row
    [exact] exactly { $length } in a row
    [renju] renju
   *[other] { $length } in a row, { $rule }
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
in-moves = { $moves ->
    [none] {""}
   *[other] {" "}in { moves }
}
plies = { $plies ->
    [one] { $plies } ply
   *[other] { $plies } plies
}
foul = { $foul ->
    [overline] six or more in a row
    [double-four] two fours at once
    [double-three] two open threes at once
   *[other] { $foul }
}

## Motifs. $four is a row that lacks one mark of a line, and $three one that lacks two.

Row = { $marks ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] row of { $marks }
    }
    .plural = { $marks ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
       *[other] rows of { $marks }
    }
    .article = { $marks ->
        [8] an
       *[other] a
    }
    .threat = { $marks ->
        [1] threat
        [2] threat
       *[other] { Row }
    }
    .threats = { $marks ->
        [1] threats
        [2] threats
       *[other] { Row.plural }
    }
Motif = { pattern }{ barred }
    .player = { $player }
    .name = { pattern }
    .owned = { $player }'s { noun }{ barred }
    .made = { $kind ->
        [Line] completes { Motif }
       *[other] makes { Motif }
    }
    .unstoppable = { $kind ->
        [OpenFour] Either end completes the line, and only one can be blocked.
        [Fork] Two cells complete a line, and only one can be blocked.
        [FourAndThree] While the one is blocked, the other becomes an open { $four }.
        [TwoThrees] Only one of the two can be stopped.
       *[other] The only block is not allowed.
    }
pattern = { $kind ->
        [OpenThree] an
        [OpenFour] an
        [Four] { $four-article }
        [FourAndThree] { $four-article }
       *[other] a
    } { noun }
noun = <{ $kind }>{ $kind ->
        [OpenThree] open { $three }
        [TwoThrees] fork of two open { $three-plural }
        [Four] { $four-threat }
        [FourAndThree] { $four } and { $three }
        [RunOfFours] run of { $four-threats }
        [Fork] fork
        [OpenFour] open { $four }
       *[Line] line
    }</{ $kind }>
barred = { $barred ->
    [none] {""}
   *[other] {" "}(the block at { $barred } is forbidden)
}
PatternName = { pattern }
AboutPattern = { $kind ->
    [OpenThree] One more { mark } would make an open { $four }. Stop it now, unless you can win first.
    [TwoThrees] One { mark } makes two open { $three-plural }, and only one of them can be stopped.
    [Four] One more { mark } would complete a line, so it must be blocked at once. The gap may be anywhere.
    [FourAndThree] One { mark } makes both. The { $four } must be blocked, and then the { $three } becomes an open { $four }.
    [RunOfFours] Each move forces its block, until one makes a double threat.
    [Fork] One { mark } threatens two lines, and only one of them can be blocked.
    [OpenFour] A { mark } at either end would complete the line, and only one end can be blocked.
   *[Line] It runs across, down or on a diagonal, and wins the game.
}

## The guide

Introduction = Take turns to mark a cell. The first to make a line has won. Play a friend or the
    computer, from the classic 3x3 up to 26x26, with a coach at your side.
CostOfHelp = A game with any advice or an undo earns no points.
Ladder = harder if you win, easier if you lose
ResetQuestion = Start the scores, the ladders and the list of games afresh?
HeadingTheGame = The game
AboutTheGame = X and O take turns to mark an empty cell. Make a line of your own marks, across, down
    or on a diagonal, and the game is yours. If the board fills up first, it is drawn.
HeadingTheLine = The line
AboutTheLine = It takes three in a row on the classic board, four on 7x7 and five in gomoku. A
    longer line counts too. A line has no gaps, and does not wrap round the edge.
HeadingWhoStarts = Who starts
AboutWhoStarts = Against the computer a coin toss decides. Between two players, X starts. In a
    rematch the other side starts.
HeadingPoints = Points
AboutPoints = Games against the computer earn points: the stronger the level, the more. A game with
    a hint or an undo earns none, and nor does one from a given position.
HeadingTactics = A tip
AboutTactics = Block a line that lacks only one mark. Then look for a move that makes two threats at
    once: only one of them can be blocked.
HeadingOtherRules = Other rules
AboutOtherRules = Clubs play five in a row by stricter rules, which you can choose for a game. Under
    "exact", a longer line does not win. Under "caro", nor does a line with an opposing mark at each
    end.
HeadingRenju = Renju
AboutRenju = The starter is Black, and needs exactly five. Unless it makes that five, a move of
    Black's may not make six or more, two fours, or two open threes. Such cells are marked, and are
    forbidden even as a block. The other side is free, and wins with five or more.
HeadingFairStarts = Fair starts
AboutFairStarts = On large boards the starter has the better of it. In swap2 the starter places
    three marks, and the other player keeps a side, swaps sides, or adds two marks and passes the
    choice back. A random start deals an opening that favours neither side.
HeadingTheClock = The clock
AboutTheClock = With a clock of 5+3, each side has five minutes, and gains three seconds by each
    move. If your time runs out, you have lost.
ClassicBoard = Classic
LargeBoard = Large
GomokuBoard = Gomoku
GameName = { $rule ->
    [ultimate] Ultimate
    [cube] Cube
    [gravity] Gravity
   *[misere] Misere
}
GameBrief = { $rule ->
    [ultimate] nine boards in one
    [cube] 4x4x4
    [gravity] marks fall
   *[misere] a line loses
}
AboutGame = { $rule ->
    [ultimate] The board is nine small boards. Where you play in a small board decides which small board
        the other side must play in next: its top left cell sends them to the top left board, and so
        on. Three in a line win a small board. One that is won or full is closed, and a player who
        is sent there may play in any open one. Win three small boards in a line, and the game is
        yours. A drawn board counts for nobody. In the picture O has won the middle board, and has
        sent X to the one above it.
    [cube] The four quarters of the board are the four layers of a cube, stacked in reading order. Four
        of your marks in any straight line win: within one layer, or with one mark in each layer.
        There are 76 such lines. A row that runs over the edge of a layer is no line. In the picture
        X has won from one corner of the cube to the opposite one.
    [gravity] The board stands upright, as in Connect Four. Pick a column, and your mark falls to the
        lowest empty cell. Four
        or more in a line win, across, down or on a diagonal; on a board of your own you choose the
        length. Take care what you build on: your mark makes the cell above it playable. In the
        picture X has won on a diagonal.
   *[misere] Everything is as in the classic game, but whoever completes a line of their own marks has
        lost. You must move, so try to leave the other side only cells that complete a line. If the
        board fills up without one, the game is drawn. In the picture X has lost.
}
AboutRule = { $rule ->
    [ultimate] nine small boards; each move picks the next board
    [cube] four in any straight line of a 4x4x4 cube
    [gravity] a { mark } falls to the bottom of its column
    [misere] whoever completes a line loses
    [exact] a longer line does not win
    [renju] five in a row; some moves are forbidden to the starter
    [caro] a longer line does not win, nor one shut in at both ends
   *[freestyle] a longer line wins too
}
AboutStart = { $start ->
    [swap2] one places three marks, the other picks a side
    [random] a fresh opening that favours neither side
   *[empty] the empty board
}
AboutLevel = { $level ->
    [skill-1] is just learning, and often does not look
    [skill-2] plays its own game, and forgets about yours
    [skill-3] stops a plain row, but misses slanting ones
    [skill-4] looks carefully, but does not think ahead
    [skill-5] thinks ahead now and then
    [skill-6] often thinks ahead
    [skill-7] sets traps, and sees simple ones
    [skill-8] thinks several moves ahead
    [skill-9] seldom slips
    [skill-10] is a match for a club player
    [systematic] always takes the first free cell
    [easy] plays anywhere, without thinking
    [medium] stops you when you are about to win
    [hard] plans a little, and sets traps
   *[minimax] { $is_perfect ->
        [yes] never goes wrong: nobody can beat it
       *[no] tries its very hardest
    }
}
Known = { $value ->
    [loss] With best play the second player wins.
    [win] With best play the starter wins.
    [draw] With best play neither side can win.
   *[unknown] The result of best play on this board is not on record.
}
Black = { $black ->
    [none] { $side } is Black: it
   *[other] Black
} may not make six in a row, two fours or two open threes.

## What is typed. $typed comes in quotes, and $form is one of the first three.

TypeNumber = a number from 1 to { $last }
TypeLetter = a column letter and a row number, such as { $example }
TypeRowAndColumn = a row and a column from 0, such as { $example }
TypeColumn = a column's letter or number, such as { $letter } or { $number }
NotACell = { $typed } is not a cell; type { $form }
NoColumn = { $typed } has no column letter; type { $form }
OffLetters = { $typed } is off the board: cells run from a1 to { $last }
OffNumbers = { $typed } is off the board: cells are numbered from 1 to { $last }
OffColumns = { $typed } is off the board: columns run from a to { $letter }, or 1 to { $last }
OffRowsAndColumns = { $typed } is off the board: rows run from 0 to { $row } and columns from 0 to
    { $column }
EmptyLine = the line is empty; type { $form }, or help
NotACommand = { $typed } is not a cell or a command; type { $form }, or help
TakesNothing = { $typed } takes nothing after it
HelpHint = what to look for; again for where, and again for the move
HelpUndo = take back your last move
HelpRedo = make it again
HelpBoard = show the board again
HelpSave = write the game to a file
HelpLoad = go on from a file, or from a position or moves typed in its place
HelpRules = the rulebook
HelpPatterns = a picture of each pattern that the coach names
HelpHelp = this list
HelpResign = give this game up
HelpQuit = leave

## Refusals

Taken = cell { $cell } is already taken
Afloat = cell { $cell } has an empty cell below it
ColumnFull = column { $letter } is full
Sent = cell { $cell } is not in the small board around { $middle }, where this move must go
Closed = cell { $cell } is in a small board that is already won
Forbidden = cell { $cell } is forbidden: it makes { foul }
OffBoard = { $cell } is off the board
GameOver = the game is over
NothingToUndo = there is nothing to undo
NothingToRedo = there is nothing to redo
NoSuchChoice = that choice is not on offer now
NoSuchMove = this game has no move { $number }
NoGame = there is no game on the board
NoSideToChoose = there is no side to choose now
ChooseFirst = choose a side first
NoBestMoveYet = there is no best move yet: place { marks } so that you would play either side
OpeningNotReady = the opening is not ready
ComputersTurn = it is the computer's turn
NotOver = this game is not over; finish it or resign
SamePlayers = a series keeps its players
NothingToReview = there is no move to review
OnlyInReview = that is for a review
CloseReview = close the review first
ReviewNotReady = the review is not ready
NoSequel = no line follows this move
NotAnError = this move is no error
NothingToPractise = this game has no error of yours to practise
NotInAnalysis = that is not for the analysis board
AtTheStart = this is the start
AtTheEnd = this is the end of the line
OverHere = the game is over in this position
FinishSettingUp = finish setting up first
WouldEndGame = that would end the game
NotInPuzzles = that is for games, not for puzzles
NothingToSolve = there is no puzzle to solve now
NothingToRestart = there is no puzzle to start again
PuzzleLength = this kind of puzzle has { $least } to { $most } moves
NoForbiddenCells = only renju has forbidden cells
NoSuchPuzzles = { $rule } has no puzzles of that kind
NoSuchPuzzle = that position is no such puzzle
SolveFirst = solve the puzzle first, or ask for the solution
NoWinFound = found no win in { $moves } on this board; try fewer moves, another board or another seed
NoDefenceFound = found no only defence against a win in { $moves } on this board; try other moves,
    another board or another seed
NoPuzzleInTime = found no puzzle in the time allowed; try more time or fewer moves
SearchUnfinished = the search ended before it had an answer

## A game

GameHeading = Game { $number }: { $rules }{ $level ->
    [none] {""}
   *[other] { $is_ladder ->
        [yes] , on the ladder at { $level-shown }
       *[no] , level { $level-shown }
    }
}{ $clock ->
    [none] {""}
   *[other] , clock { $clock }
}
GameTitle = Game { $number }{ $level ->
    [none] {""}
   *[other] {" "}against { $level-shown }
}{ $is_practice ->
    [yes] {" "}(practice, not scored)
   *[no] { $is_assisted ->
        [yes] {" "}(with help)
       *[no] {""}
    }
}
Starts = { $was_tossed ->
    [yes] Coin toss: { $who } starts.
   *[no] { $who } starts.
}
GoOn = { $moves ->
    [0] { $x } and { $o } go on from this position.
   *[other] { $x } and { $o } go on after { moves }.
}
HadFinished = The game between { $x } and { $o } is over.
ToMove = { $who } to move
Thinking = { $who } is thinking
Plays = { $who } plays <strong>{ $cell }</strong>
TakenBack = Taken back: { $cells-and }.
ResignationWithdrawn = The resignation is taken back.
BackTo = Back to move { $number }.
DeadGame = No line can be completed any more. Play goes on until the board is full.
Target = { $middle ->
    [none] { $side } may play in any open small board.
   *[other] { $side } must play in the small board around { $middle }.
}
Layers = The quarters are the layers of the cube: 1 and 2 above, 3 and 4 below.
DeadBoards = Neither side can win three small boards in a line any more. Play goes on until all are closed.
WasPractice = That was practice, so the score stays as it was.
NoPoints = With help, or from a given start, a game earns no points.
Earned = { $points ->
    [one] <good>You earn { $points } point.</good>
   *[other] <good>You earn { $points } points.</good>
}
AskResign = Does { $name } give this game up?
AskAnalyse = The game is not over, and after analysis it earns no points. Analyse it?
AskHelp = With help or an undo, this game earns no points. Go on?
AskOpenPasted = Open the pasted text as a game? { $game }.
AskReview = The game is not over, and after a review it earns no points. Review it?
SeekingHint = Looking for a hint
HintWhat = <good>Hint:</good> { $facts-sentences } Ask again for where.
HintWhere = <good>Hint:</good> { $facts-sentences } Ask again for the move.
HintMove = <good>Hint: try</good> { $facts-sentences }

## Fair starts

Swap2 = Swap2: { $opener } places { $first }, { $second } and { $first }. Then { $chooser } picks a
    side, so a level opening is best.
Dealing = Looking for a level opening
Choosing = { $is_computer ->
    [yes] { $who } is choosing a side
   *[no] { $who } to choose a side
}
Placing = { $who } is placing the opening
ToPlace = { $marks ->
    [one] { $who } to place { $marks } { mark }, now <{ $side-tone }>{ $side-one }</{ $side-tone }>
   *[other] { $who } to place { $marks } { marks }, now <{ $side-tone }>{ $side-one }</{ $side-tone }>
}
PlacesMark = { $who } places { $side-one } on <strong>{ $cell }</strong>
PlacesMarks = { $who } places <strong>{ $cells }</strong>
OfferStay = keep { $side-all }, { and-then }
OfferSwap = take { $side-all } for your own, { and-then }
and-then = { $moves_next ->
    [yes] and move next
   *[no] and wait for a move
}
OfferTwoMore = place two more, and pass the choice on
Stays = { $who } keeps the { marks } as they are.
Swaps = { $black ->
    [none] { $who } swaps sides, so each X becomes an O, and each O an X.
   *[other] { $who } has swapped sides.
}
AddsTwo = { $who } will place two more { marks }, and pass the choice on.
HintChoice = <good>Hint:</good> { $word }: { $effect }.
DrawnOpening = The opening { $cells } is proven drawn with best play.
LevelOpening = The opening { $cells } is estimated to be level, at { $percent }% for { $side }. That
    is no proof.
NoOpening = No level opening was found, so this game starts on the empty board.

## Results

Resigned = { $loser } resigns. { $winner } wins!
OutOfTime = { $loser } has run out of time. { $winner } wins!
Fouled = { $loser } played { $cell }, which is forbidden. { $winner } wins!
RuledLost = { $loser } is recorded as the loser. { $winner } wins!
OnlyForbidden = { $loser } has only forbidden cells left. { $winner } wins!
WinsWith = { $winner } wins, with { $line }!
LosesWith = { $loser } has completed a line, with { $line }. { $winner } wins!
WinsBoards = { $winner } wins, with three small boards in a line!
AllClosed = <strong>Every small board is closed: it is a draw.</strong>
BoardFull = <strong>The board is full: it is a draw.</strong>
DrawAgreed = <strong>The game is recorded as a draw.</strong>
Unfinished = The game is unfinished.
Ended = { Ended.status }.
    .status = { $winner ->
        [none] The game is over: it is a draw
       *[other] The game is over: { $winner } has won
    }
Summary = { $level ->
    [none] { $x } vs { $o }, { $rules }, { moves }
   *[other] { $x } vs { $o } ({ $level-shown }), { $rules }, { moves }
}
Brief = { $value ->
    [win] { $person } beat { $other }
    [loss] { $person } lost to { $other }
    [draw] { $person } drew with { $other }
   *[unknown] { $origin ->
        [played] { $person } is playing { $other }
       *[other] { $person } against { $other }
    }
} { on-board }{ $origin ->
    [practice] {" "}(practice)
    [analysis] {" "}(analysis)
    [imported] {" "}(imported)
   *[played] {""}
}
Study = Analysis { on-board }
on-board = { $rule ->
    [ultimate] at ultimate, { moves }
    [cube] in the cube, { moves }
    [freestyle] on { $width }x{ $height }, { moves }
   *[other] on { $width }x{ $height } { $rule }, { moves }
}
ForbiddenCells = Forbidden to { $side }: { $cells-commas }.
ForbiddenCell = { $cell } ({ foul })

## Values and proofs. The signs W, D and L are the same in every language.

Solved = { $side } to move, { $goal }: { $verdict }.
ProvenWin = { $is_mover ->
    [yes] a win.
   *[no] a loss.
} { $plies ->
    [none] With best play { $winner } wins
   *[other] With best play { $winner } wins in { moves } ({ plies })
}
ProvenDraw = a draw with best play
Unproven = { $plies ->
    [0] unknown
   *[other] unknown. Neither side can force a win within { plies }
}
SearchStopped = The search was stopped before it had proven more.
SearchTooDeep = A whole proof leads to longer lines of play than the solver follows; given a time
    limit, it spends that on looking for a short win.
SearchAtLimit = The search reached its limit before it had proven more.
MoveValue = { $value ->
    [win] wins{ in-so-many }
    [loss] loses{ in-so-many }
    [draw] draws
   *[unknown] est. { $percent }%
}
in-so-many = { $moves ->
    [none] {""}
   *[other] {" "}in { $moves }
}
KeyPending = Working out what each cell gives { $side }.
KeyOfEstimates = What a cell gives { $side }: chances in 100, as an estimate.
Key = What a cell gives { $side }: { $signs-commas }.
Sign = { $value ->
    [win] W# win in # moves
    [draw] D draw
    [loss] L# loss in #
   *[unknown] ## est. %
}
BlankSign = blank { $label }
Covered = Under { $cell } is { $label }.

## Review and analysis

ReviewTitle = Review
Lesson = Move { $number }: { $facts-sentences }
WasAssisted = This game was played with help.
NoMoves = There are no moves to review.
Reviewing = Reviewing: { $done } of { $total } moves
AtMove = <strong>Move { $number } of { $total }</strong>{ $errors ->
    [none] {""}
   *[other] . { $errors }
}
ErrorsOf = { $who }: { $accuracy ->
    [none] {""}
   *[other] accuracy { $accuracy }%,{" "}
}{ $counts ->
    [none] no errors
   *[other] { $counts-commas }
}
ErrorCount = { $count ->
    [one] { $count } { $grade }
   *[other] { $grade ->
        [inaccuracy] { $count } inaccuracies
        [mistake] { $count } mistakes
       *[blunder] { $count } blunders
    }
}
InLine = { $is_better ->
    [yes] <strong>In place of move { $number }</strong>: step { $step } of { $steps }
   *[no] <strong>What follows move { $number }</strong>: step { $step } of { $steps }
}
AnalysisTitle = { $is_aside ->
    [yes] Analysis: a side line
   *[no] Analysis
}
AnalysisOver = <strong>{ $ending-status }</strong>
IllegalLine = that line breaks the rules: { $fault }
NoOtherLine = there is no other line up to here
IsMainLine = this is the main line already
LongComment = a comment has at most { $most } characters
NotUnderRule = this game cannot be put under { $rule }: { $fault }
AskDeleteLine = Delete this move, and all the moves and comments after it?
ChangedCopy = This is now a copy. The game itself stays as it was played.
AnalysisKept = The game that was on the board is in your library.
EditorTitle = Set up a position
HowToEdit = Pick a cell to change it: { x }, then { o }, then empty.

## The library

NoGamesListed = { $is_filtered ->
    [yes] No game fits that.
   *[no] There are no games yet.
}
HowToFilter = Give any of an opponent, a board, a result and days, such as: hard 7x7 lost
    2026-12-01..2026-12-24
GameKept = Your unfinished game is kept: go on from the menu, or with --resume.
NotKept = play goes on, but games and scores are not being kept: { $cause }
SetAside = not every file of an older release could be read; they are kept in { $place }
EndedElsewhere = This game has ended in another window, so from here on it is practice.
PointsInAll = That makes { $points } in all.
LadderMoves = { $has_moved ->
    [no] The ladder stays at { $level-shown }.
   *[yes] { $is_up ->
        [yes] The ladder goes up to { $level-shown }.
       *[no] The ladder goes down to { $level-shown }.
    }
}
InAll = In all
AllPoints = { $points ->
    [one] { $points } point.
   *[other] { $points } points.
}
PuzzlesSolved = { $solved ->
    [one] { $solved } puzzle solved.
   *[other] { $solved } puzzles solved.
}
Streak = Streak: { $streak } (best { $best }).
ToComeBack = { $puzzles ->
    [one] { $puzzles } puzzle will come back, until it is learnt.
   *[other] { $puzzles } puzzles will come back, until they are learnt.
}
PuzzleRating = Your puzzle rating is { $rating }.
LadderIsAt = The ladder is at { $level-shown }.
ScoreAgainst = Against { $level-shown }: { results }.
ScoreBetween = { $first } against { $second }: { results }.
results = { $wins } won, { $draws } drawn, { $losses } lost
WasReset = { $has_changed ->
    [yes] The scores start afresh. The reset can be undone.
   *[no] There are no scores to reset.
}
ResetUndone = { $has_changed ->
    [yes] The scores and games from before the last reset are back.
   *[no] There is no reset to undo.
}
AskDelete = Delete this game for good? { $game }.
Deleted = { $games ->
    [one] Deleted { $games } game.
   *[other] Deleted { $games } games.
}
LinkTakesBack = This link takes back moves that were played here. They stay as a side line on the analysis board.
ReplaceFile = { $file } exists. Replace it?
SaveAmongOthers = { $file } holds several games. Save this one among them?
Exported = { $games ->
    [one] Exported { $games } game, with the scores.
   *[other] Exported { $games } games, with the scores.
}
Imported = { $added ->
    [one] Added { $added } game.
   *[other] Added { $added } games.
}{ $updated ->
    [0] {""}
    [one] {" "}{ $updated } was brought up to date.
   *[other] {" "}{ $updated } were brought up to date.
}{ $known ->
    [0] {""}
    [one] {" "}{ $known } was here already.
   *[other] {" "}{ $known } were here already.
}{ $failed ->
    [0] {""}
   *[other] {" "}{ $failed } could not be read.
}

## Files

RuleAssumed = This game names no rule, so { $rule } is assumed.
RuleUnknown = The rule { $name } is not known, so { $rule } is assumed and the result may differ.
OneOf = This is game { $number } of the { $count } in the file.
HistoryAfter = Move { $number } is a pass or an edit, so undo and review go back only as far as that.
MainLineCut = The first line breaks the rules ({ $fault }), so the main line ends before that move.
Forfeit = Move { $number }, the last, is on no free cell and is left out.
MaySwap = The players may have swapped sides, so their names and the stated result are not used.
Lost = A .{ $ending } file cannot hold these, so they are left out: { $parts-commas }.
LostPart = { $part ->
    [Rule] the rule
    [SideLines] side lines
    [Comments] comments
    [Names] the names
    [Result] the result
    [Date] the date
    [Level] the computer's level
    [Clock] the clock
    [Start] the kind of start
    [Score] the score
   *[Tags] other tags
}

## Puzzles

PuzzleHeading = Puzzle: { $task } ({ $rules }; { $origin })
PuzzleTitle = { $origin ->
    [none] Puzzle
   *[other] Puzzle, { $origin }
}
FromSeed = seed { $seed }
FromOwnGame = from your own game
FromCourse = step { $number } of { $steps }: { $title }
Rated = { $is_back ->
    [yes] rated { $rating }, met before
   *[no] rated { $rating }
}
PuzzleTask = <{ $side-tone }>{ $task }</{ $side-tone }>
CompleteIn = { $by_fours ->
    [yes] You are { x }. Complete a line in { moves }. Each move before the last must threaten to complete one.
   *[no] You are { x }. Complete a line in { moves }, whatever { o } does.
}
WinIn = { $rule ->
    [misere] You are { x }. Leave { o } nothing but a line to complete, in { moves }.
   *[ultimate] You are { x }. Win the game in { moves }, whatever { o } does.
}
SeekingErrors = <strong>Looking through your games</strong>
MakingPuzzle = <strong>Making a puzzle</strong>
NoPuzzle = <strong>No puzzle</strong>
NoErrors = There is no error of yours to practise just now. Play a game, and come back.
NoMoreErrors = That was the last of your errors for now. They come back until you know them.
Wrong = <bad>Not that one.</bad> { $facts-sentences }
Slower = <good>{ $cell } wins too</good>, but more slowly{ $moves ->
    [none] {""}
   *[other] : in { moves }
}. Look for a quicker way.
Solution = Solution: { $steps-commas }
SolutionStep = { $side } { $cell }
RightSoFar = <good>Right!</good> Go on.
InSolution = <strong>The solution</strong>: step { $step } of { $steps }
OfTheme = The theme: { $theme ->
    [Foresight] leaving no good move
    [WinInOne] a win in one
    [Fork] a <Fork>fork</Fork>
    [OpenFour] an <OpenFour>open { $four }</OpenFour>
    [FourAndThree] a <FourAndThree>{ $four } and { $three }</FourAndThree>
    [Fours] a <RunOfFours>run of { $four-threats }</RunOfFours>
    [Threats] one threat after another
    [Forbidden] a forbidden cell
    [Defence] the only defence
   *[OwnError] an error of your own
}.
RatingMoves = { $is_up ->
    [yes] Your rating goes up to { $rating }.
   *[no] Your rating goes down to { $rating }.
}
GivenUp = <strong>The numbers show the solution.</strong>
PuzzleSolved = { $is_win ->
    [yes] <good>Solved! { x } wins.</good>
   *[no] <good>Solved!</good>
}

## The coach: hints

Fact-CanComplete = You can complete a line now.
Fact-CanForceWin = You can force a win{ in-moves }.
Fact-OneShort = { $opponent } is one { mark } short of a line.
Fact-Faces = { $threat-player } has { $threat-name }. Find the best answer to it.
Fact-MustStop = { $threat-player } has { $threat-name }, which must be stopped.
Fact-LookFor = Look for a move that makes { $motif-name }.
Fact-QuietStart = It begins quietly: prepare two threats.
Fact-OneMoveHolds = Only one move holds. Where could { $opponent } make two threats at once?
Fact-NoForcedWin = No move forces a win. Keep { $opponent } from making two threats at once.
Fact-Losing = { $opponent } can force a win, so get in the way.
Fact-Undecided = No threat decides yet. Look for a cell where open lines cross.
Fact-OnlyOneHolds = Only one move holds.
Fact-KeepTheDraw = No move forces a win, but you can hold the draw.
Fact-Mind = { $rule ->
    [ultimate] Think about which small board each move sends the other side to.
    [gravity] Think about who gets the cell above each move.
   *[misere] Keep cells free in which you can play without completing a line.
}
Fact-LookAt = Look at the { marks } that are pointed out, around { $near }.
Fact-LookBetween = Look between { $from } and { $to }.
Fact-Recommended = { $cell }: { merits }.

Merit-Blocks = blocks { $threat-owned }
Merit-Makes = { $motif-made }
Merit-TakesBoard = wins a small board
Merit-Wins = { $by ->
    [none] wins by force{ in-moves }
   *[other] wins by force{ in-moves }, by { $by }
}
Merit-SeemsToWin = seems to win (an estimate), by { $by }
Merit-LooksStrongest = looks strongest, at an estimated { $percent }%
Merit-OnlyDefence = is the only defence
Merit-Defends = holds
Merit-SeemsToResist = seems to hold out longer (an estimate)
Merit-HoldsDraw = holds the draw
Merit-OnlyDraw = is the only move that holds the draw
Merit-BestIsDraw = holds the draw, and no move forces a win
Merit-Resists = { $moves ->
    [none] is worth a try, but with best play { $opponent } wins
   *[other] holds out longest, but with best play { $opponent } wins in { moves }
}
Merit-InVain = { $merits-and }, though with best play { $opponent } wins{ in-moves }

## The coach: reviews

Fact-Prescribed = { $player } at { $cell } is part of the opening that the players were given.
Fact-Completed = { $player } at { $cell } completes { $line }.
Fact-TooLate = { $player } at { $cell }: it is too late to stop { $threat-owned }.
    { $threat-unstoppable }
Fact-Sound = { $player } at { $cell } is { $grade }.
Fact-HoldsOut = { $player } at { $cell } holds out as long as any move.
Fact-ChangesLittle = { $player } at { $cell } changes little.
Fact-Makes = It makes { $motif }.
Fact-Blocks = It blocks { $threat-owned }.
Fact-TakesBoard = It wins a small board.
Fact-OwnLine = { $cell } completes a line, and so loses.
Fact-WonGame = { $player } has a won game.
Fact-DrawnGame = With best play the game is drawn.
Fact-Chances = An estimated { $percent }% for { $player }.
Fact-Error = { $grade ->
    [inaccuracy] { $player } at { $cell } is an inaccuracy: { $flaw }.
    [mistake] { $player } at { $cell } is a mistake: { $flaw }.
   *[blunder] { $player } at { $cell } is a blunder: { $flaw }.
}
Fact-CanAnswer = { $makes ->
    [none] { $player } can answer { $reply }.
   *[other] { $player } can answer { $reply }, with { $makes }.
}
Fact-WinsAt = { $player } can now win at { $reply }.
Fact-CanWin = { $by ->
    [none] { now-wins }, starting at { $reply }.
   *[other] { now-wins } by { $by }, starting at { $reply }.
}
now-wins = { $moves ->
    [none] { $is_proven ->
        [yes] { $player } can now force a win
       *[no] { $player } now seems to win
    }
   *[other] { $player } can now win in { moves }
}
Fact-BetterWas = Better was { $cell }: { merits }.
Fact-Step = { $makes ->
    [none] { $stops ->
        [none] { $player } plays { $cell }.
       *[other] { $player } plays { $cell }, against { $stops-owned }.
    }
   *[other] { $player } plays { $cell } and { $makes-made }.
}
Fact-Won = { $by ->
    [none] { $player } won.
   *[other] { $player } won by { $by }.
}
Fact-LostAt = { $was_lost ->
    [yes] { $player }'s last chance to hold out was move { $number }
   *[no] { $is_proven ->
        [yes] { $player } lost the game at move { $number }
       *[no] { $player } seems to have lost the game at move { $number }
    }
}{ $ignores ->
    [none] { $allows ->
        [none] { $is_proven ->
            [yes] , which allows a forced win
           *[no] , which may allow a forced win
        }
       *[other] , which allows { $allows }
    }
   *[other] , which ignores { $ignores-owned }
}{ $was_lost ->
    [yes] { $is_proven ->
        [yes] {" "}and loses
       *[no] {""}
    }
   *[no] {""}
}.
Fact-Rough = The review was ended early, so it has only glanced at the first { moves }.
Fact-NeverBetter = { $player } never had a better move.
Fact-NoneFoundBetter = The coach finds no better move for { $player }.
Fact-NoErrorFound = No mistake found, though some of the game could only be estimated.
Fact-WonThroughout = No mistakes: the starter had a won game from the first move, and kept it.
Fact-NeverChangedHands = No mistakes: the result with best play never changed hands.

Flaw-MissesWin = it misses a win in one
Flaw-Ignores = { $is_proven ->
    [yes] it ignores { $threat-owned }, and loses
   *[no] it ignores { $threat-owned }, and seems to lose
}
Flaw-TooFar = it is too far from the play
Flaw-WinToLoss = it turns a won game into a lost one
Flaw-WinToDraw = it lets the win slip to a draw
Flaw-DrawToLoss = it turns a drawn game into a lost one
Flaw-SlowerWin = the win now takes { about-moves } longer
Flaw-QuickerLoss = { $player } stood lost, but could have held out { about-moves } longer
about-moves = { $is_exact ->
    [yes] { moves }
   *[no] about { moves }
}
Flaw-Loses = { $is_proven ->
    [yes] it loses by force
   *[no] it seems to lose by force (an estimate)
}
Flaw-SeemsToSlip = it seems to let a forced win slip (an estimate)
Flaw-ChancesFall = { $player }'s chances fall from { $from }% to { $to }% (an estimate)

## The coach: puzzles

Fact-FindWinIn = { x } to win in { $moves }
Fact-FindFours = { x } to win in { $moves }, by { $win_length ->
    [2] threats
    [3] threats
    [4] threes
    [5] fours
    [6] fives
   *[other] threats
} alone
Fact-FindDefence = { $player } to find a defence
Fact-FindOnlyDefence = { $player } to find the only defence
Fact-FindQuickerWin = { $player } to find a quicker win
Fact-FindWin = { $player } to find the win
Fact-FindBetterDefence = { $player } to find a better defence
Fact-FindBetterMove = { $player } to find a better move
Fact-InDanger = { $has_one_defence ->
    [yes] You are { x }. After any move but one, { o } wins within { moves }.
   *[no] You are { x }. After most moves, { o } wins within { moves }.
}
Fact-PlayedHere = In the game, { $player } played { $cell } here.
Fact-GoodToo = { $tried } is good too. The coach chose { $cell }: { merits }.
Fact-After = After { $tried }, { $sequel }
Fact-AllowsWin = After { $tried }, { o } can win in { moves }.
Fact-NoBetter = { $tried } is no better than the move in the game.
Fact-FallsShort = { $tried } falls short: { $flaw }.
Fact-NoLine = { $tried } does not complete a line.
Fact-NoWin = { $tried } does not win the game in time.
Fact-NoThreat = { $tried } does not threaten to complete a line.
Fact-RunsOut = After { $tried }, { o } answers { $reply }, and { x } runs out of threats that win in time.
Fact-LosesTo = After { $tried }, { o } answers { $reply } and completes a line.
Fact-RefutedBy = { $moves ->
    [one] After { $tried }, { o } answers { $reply } and { x } cannot force a win in { $moves } more move.
   *[other] After { $tried }, { o } answers { $reply } and { x } cannot force a win in { $moves } more moves.
}

## Words that several front ends have

Caption-Score = Score
Caption-Wins = Wins
Caption-Losses = Losses
Caption-Draws = Draws
Caption-Points = Points
Caption-Moves = Moves
Caption-Pass = pass
Caption-Edit = edit
Caption-TwoPlayers = Two players
Caption-Puzzles = Puzzles
Caption-LoadAGame = Load a game
Caption-PastGames = Scores and past games
Caption-Quit = Quit
Caption-TakenUp = that game has been taken up in another window
Caption-AboutClubPlay = renju and other rules, fair starts, a clock
Caption-Importing = Importing
AboutRows = { $rows ->
    [up] row 1 at the bottom, as in books
   *[down] row 1 at the top
}
Reward = { $win ->
    [one] { $win } point for a win, { $draw } for a draw.
   *[other] { $win } points for a win, { $draw } for a draw.
}
Games = { games }
games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
Saved = Saved as { $file }

## The line-by-line game. What a player types is the same in every language

NotAnAnswer = { $typed } is not one of the answers; type { $form }
Sorry = <bad>Sorry,</bad> { $cause }.
YesOrNo = { $question } (y/n) [n]
Caption-TypeYesOrNo = y or n
Caption-YourChoice = Your choice
HowToMove = To move, type { $form }.
Caption-Welcome = Welcome to tic-tac-toe!
Caption-AboutBrackets = Enter takes the answer in [brackets].
Caption-Goodbye = Goodbye, and thanks for playing!
Caption-AlsoInPuzzle = You can also type hint, undo, patterns, resign to see the solution, or quit.
Caption-AlsoInGame = You can also type hint, undo, help or quit.
Caption-OrType = Or type:
Caption-AboutSigns = (X) is the last move, [X] the winning line, and &lt;X> what the coach points
    to.
YourMove = { $who }, your move
YourSide = { $who }, your choice ({ $words })
WhichLevelNow = The last game was at level { $level-shown }. Which now?
NotSaved = could not save { $cause }
Loaded = Loaded { $file }
NotLoaded = could not load it: { $cause }
Caption-AskAnotherPuzzle = Another puzzle? (y/n, or s to step through the solution) [n]
Caption-PuzzleHasNoFile = a puzzle has no file
Caption-TypeAfterGame = y, n, review or save
Caption-AskPlayAgain = Play again? (y/n, or r to review this game) [n]
Caption-SaveAs = Save as
Caption-LoadFrom = Load from
Caption-NothingSaved = Not saved.
Caption-Searching = Searching
Caption-Clocks = Clock:
GoOnWith = Go on with { $game }
Caption-AgainstTheComputer = Play against the computer
Caption-ReadTheRulebook = Read the rulebook
Caption-AskWhatToDo = What would you like to do?
Caption-AskPuzzles = Which puzzles?
Caption-LatestGames = The latest games; ttt-cli games lists them all
Caption-OlderGames = Older games
Caption-FindGames = Find games
Caption-DeleteAGame = Delete a game
Caption-StartAfresh = Start the scores afresh
Caption-UndoTheReset = Undo the last reset
Caption-BackToMenu = Back to the menu
Caption-AskWhichToOpen = Open which game?
Caption-AskFilter = Find [all]
Caption-NoneOfThem = None
Caption-AskWhichToDelete = Delete which game?
Caption-AskRule = Which rule?
Caption-AskStart = Which start?
Caption-AskRows = Which way do rows count?
Caption-AskClock = Clock, as minutes plus seconds a move, such as 5+3 [none]
ReviewOffers = Type { $offers-commas }.
TypeInReview = y, n, w, b, e, p or a number from 1 to { $last }
AskRetry = Go back and try move { $number } again? (y/n) [n]
Caption-OfferSequel = w to see what follows
Caption-OfferBetter = b for the better line
Caption-OfferError = e for the next error
Caption-OfferNumber = a number for that move
Caption-OfferPractice = p to practise your errors
Caption-TypeInLine = b, d, p or nothing
Caption-AskAtEndOfLine = The line ends here. Enter to return, b to step back
Caption-AskInLine = Enter for the next move, b to step back, p to play on, d when done
AskWinLength = How many in a row, { $least } to { $most }
NotAWinLength = the win length is a number from { $least } to { $most }
OtherMark = You are { $mark }; play as { $other } instead
WithRewards = { $question } (points for a win / a draw)
AskName = Name of player { $number }, who is { $side }
Caption-AskLevel = Which level?
Caption-BoardFromPosition = go on from a position or a list of moves
    .term = Position
Caption-BoardForClub = { Caption-AboutClubPlay }
    .term = Club
Caption-BoardWithRule = renju and other rules
    .term = Club
Caption-BoardInFamily = ultimate, the cube, gravity and misere
    .term = More
Caption-AskFamily = Which game?
Caption-NoPatterns = The coach names no patterns in this game.
Caption-AskBoard = Which board?
Caption-AskClubBoard = Club play on which board?
Caption-BoardOfYourOwn = a size and win length of your own
    .term = Custom
Caption-AskForGame = Type or paste a position, some moves or a file's name, and then an empty line.
Caption-AskSize = Size, such as 5 or 9x4 [5]
Caption-TheLadder = Ladder
Caption-AnySkill = ten small steps, to choose from yourself
    .term = A skill
Caption-AskSkill = Which skill?
Winning = { $side } winning
Caption-Proven = proven
Caption-Estimated = estimated
Caption-Error = error
Caption-Even = even
Caption-Move = move
MoveLead = Move { $number }:
Caption-AboutPlot = Who stood better after each move
Caption-AboutGrades = The moves (! best, ?! inaccuracy, ? mistake, ?? blunder)
Caption-TheErrors = The errors
Caption-Follows = Follows:
Caption-Better = Better:
Caption-AboutStar = The * marks that cell.
Unread = { $are_files ->
    [yes] { $count ->
        [one] { $count } file could not be read
       *[other] { $count } files could not be read
    }
   *[no] { $count ->
        [one] { $count } game could not be read
       *[other] { $count } games could not be read
    }
}
Wrote = Wrote { games } to { $file }.

## The full-screen game: what a key does, in a word or two

Caption-ToStop = stop
Caption-ToRulebook = rulebook
Caption-ToClose = close
Caption-ToOpen = open
Caption-ToBack = back
Caption-ToCancel = cancel
Caption-ToHelp = help
Caption-ToQuit = quit
Caption-ToYes = yes
Caption-ToNo = no
Caption-ToDelete = delete
Caption-ToImport = import
Caption-ToExport = export
Caption-ToUndoReset = undo reset
Caption-ToScores = scores
Caption-ToReset = reset
Caption-ToGames = games
Caption-ToNextRow = next row
Caption-ToChange = change
Caption-ToStart = start
Caption-ToEdit = edit
Caption-ToNewLine = new line
Caption-ToKeep = keep
Caption-ToOn = on
Caption-ToFinishNow = finish now
Caption-ToNextError = next error
Caption-ToWhy = why
Caption-ToRetry = retry
Caption-ToAnalyse = analyse
Caption-ToPractise = practise
Caption-ToWhatFollows = what follows
Caption-ToOtherLine = other line
Caption-ToPromote = promote
Caption-ToComment = comment
Caption-ToSave = save
Caption-ToBest = best
Caption-ToSetUp = set up
Caption-ToPlayOn = play on
Caption-ToRule = rule
Caption-ToDone = done
Caption-ToTurn = turn
Caption-ToClear = clear
Caption-ToUndo = undo
Caption-ToHint = hint
Caption-ToNextGame = next game
Caption-ToReview = review
Caption-ToChangeLevel = change level
Caption-ToNextPuzzle = next puzzle
Caption-ToSolution = solution
Caption-ToStartAgain = start again
Caption-ToRedo = redo
Caption-ToResign = resign
Caption-ToUse = use
Caption-ToAllGames = all games
Caption-ToFind = find
Caption-ToUp = up
Caption-ToMore = more
Caption-ToHide = hide
Caption-ToValues = values
Caption-ToBetter = better
Caption-ToBetterLine = better line
Caption-ToMenu = menu
Caption-ToStay = stay
Caption-ToSwap = swap
Caption-ToTwo = two
Caption-ToLoad = load

## The full-screen game: lines of help. The term is the keys, or the sign that is explained

Caption-HelpChoose = Choose a line.
    .term = arrows, jk
Caption-HelpOpen = Open it. So does its number.
    .term = Enter, click
Caption-HelpBack = Go back a screen; here, quit.
    .term = q, Esc
Caption-HelpQuit = Quit from anywhere. A game in progress is kept.
    .term = Ctrl-C
Caption-HelpChooseGame = Choose a game. Page Up, Page Down, Home and End go further.
    .term = arrows, jk
Caption-HelpOpenGame = Open it, to play on, review or analyse. So does a second click.
    .term = Enter
Caption-HelpFind = Find games by opponent, board, result and date.
    .term = /, f
Caption-HelpDeleteGame = Delete the game, after a question.
    .term = x, Delete
Caption-HelpImport = Import an export, a file of games or a folder.
    .term = i
Caption-HelpExport = Export all the games and scores to one file.
    .term = e
Caption-HelpScores = The scores.
    .term = Tab
Caption-HelpReset = Start the scores afresh; undo that.
    .term = r, u
Caption-HelpMenu = The menu.
    .term = q, Esc
Caption-HelpCursor = Move the cursor. Enter or Space plays there.
    .term = arrows, hjkl
Caption-HelpCell = Play a cell by its name or number. A click plays too.
    .term = b2 Enter
Caption-HelpHint = A hint, in steps: what to look for, where, the move.
    .term = t
Caption-HelpValues = Show or hide the value of every cell.
    .term = v
Caption-HelpUndo = Undo, redo.
    .term = u, r
Caption-HelpReview = Review the game; take it to the analysis board.
    .term = w, y
Caption-HelpFiles = Save to a file; open a file, or paste a game or a position.
    .term = s, o
Caption-HelpResign = Resign.
    .term = x
Caption-HelpNextGame = After a game: the next one, or change the level first.
    .term = n, c
Caption-HelpLeaveGame = The menu. Ctrl-C quits. The game is kept either way.
    .term = q, Esc
Caption-HelpShift = Where a letter is a column, its command is the capital.
    .term = Shift
Caption-HelpPoints = A game with any advice or an undo earns no points.
    .term = Points
Caption-HelpMarks = The last move is in (parentheses), or has a sign in its corner.
    .term = Marks
Caption-HelpStep = One move back or on. So do h and l, or click a move.
    .term = left, right
Caption-HelpErrors = The error before or after this move. So do k and j.
    .term = up, down
Caption-HelpLines = Step through what follows this move, or through the better line.
    .term = w, b
Caption-HelpEnds = The start or the end of the game.
    .term = Home, End
Caption-HelpRetry = Take this move back and play on. In a line, play on from there.
    .term = p, Enter
Caption-HelpChoices = Show or hide the value of each choice that the mover had.
    .term = v
Caption-HelpAnalyse = Try moves of your own on the analysis board.
    .term = y
Caption-HelpPractise = Practise your errors as puzzles.
    .term = z
Caption-HelpLeaveReview = Back to the game.
    .term = q, Esc
Caption-HelpStar = The better move. Lit marks are those that the words speak of.
    .term = Star
Caption-HelpGrades = In the list: an inaccuracy, a mistake and a blunder.
    .term = ?! ? ??
Caption-HelpPlot = Up favours X and down O. Solid bars are proven; shaded ones are estimates.
    .term = Plot
Caption-HelpSolution = Give up, and see the solution.
    .term = x
Caption-HelpRestart = Start this puzzle again.
    .term = u
Caption-HelpNextPuzzle = The next puzzle.
    .term = n
Caption-HelpLeavePuzzles = Leave the puzzles.
    .term = q, Esc
Caption-HelpEitherSide = Move the cursor. Enter or Space plays for either side.
    .term = arrows, hjkl
Caption-HelpBest = Play the best move.
    .term = t
Caption-HelpWalk = One move back or on. A new move begins a side line.
    .term = u, r
Caption-HelpJump = The start or the end. A click goes to any move in the list.
    .term = Home, End
Caption-HelpOtherLine = The line before or after this one, at the latest fork.
    .term = {"[, ], Tab"}
Caption-HelpPromote = Promote this line to the main line.
    .term = p
Caption-HelpDeleteLine = Delete this move and all that follows it.
    .term = x, Delete
Caption-HelpComment = Read or write the comment on this move.
    .term = m
Caption-HelpSaveTree = Save the game to a file, with its side lines and comments.
    .term = w
Caption-HelpRule = Change the rule.
    .term = z
Caption-HelpOpenFile = Open a file, a game or a position.
    .term = o, paste
Caption-HelpSetUp = Set up a position, with any marks anywhere.
    .term = s
Caption-HelpPlayOn = Start a game from this position.
    .term = n
Caption-HelpHide = Hide or show the analysis.
    .term = v
Caption-HelpLeaveAnalysis = Leave the analysis board.
    .term = q, Esc
Caption-HelpList = "or" gives other moves, a bar is a side line, * a comment.
    .term = List
Caption-HelpCycle = Move the cursor. Enter or Space changes the cell: X, O, empty.
    .term = arrows, hjkl
Caption-HelpChangeCell = Change a cell by its name or number. A click does too.
    .term = b2 Enter
Caption-HelpTurn = Give the move to the other side.
    .term = t
Caption-HelpClear = Clear the board; undo.
    .term = x, u
Caption-HelpDone = Done: analyse this position.
    .term = s
Caption-HelpLeaveEditor = Leave the position as it was.
    .term = q, Esc

## The full-screen game: titles, labels and remarks

Caption-Help = Help
Caption-Rulebook = Rulebook
Caption-Delete = Delete
Caption-Reset = Reset
Caption-Scores = Scores
Unreadable = Cannot be read: { $cause }
Caption-Reading = Reading
Caption-GamesOfTheFile = The games of the file
Caption-AboutSaving = A name that ends in .sgf or .psq gives that format.
Caption-AboutLoading = A saved game, or another program's file; or paste moves or a position.
Caption-AboutExport = One file gets all the games, with the scores.
Caption-AboutImport = An export, any file of games, or a folder of them.
Caption-ReplaceTheFile = Replace the file
Caption-SaveTheGame = Save the game
Caption-AnalyseAGame = Analyse a game
Caption-ExportTheLibrary = Export the library
Caption-ImportGames = Import games
Caption-File = File
Caption-NotAFile = not an ordinary file
Caption-NoFilesOfGames = the folder has no files of games
Caption-Stopped = Stopped.
Caption-Continue = Continue
Caption-PlayTheComputer = Play the computer
Caption-AnalysisBoard = Analysis board
Caption-Motto = ttt: tic-tac-toe on any board
Caption-AreYouSure = Are you sure?
Caption-Comment = Comment
Caption-AskDeleteComment = Delete this comment?
Caption-WriteAComment = Write a comment
Caption-TipToMove = Use the arrows and Enter, click, or type a cell.
Caption-TipOver = Press w to review the game, or n for the next.
Caption-TipRefuted = Press a key to try again.
Caption-TipPuzzleOver = Press n for the next puzzle.
Caption-EnterPlays = {"."} Enter plays
Caption-EnterChanges = {"."} Enter changes
Caption-Rule = Rule
Caption-NoClock = none
Caption-ClubPlay = Club play
Caption-Start = Start
Caption-Clock = Clock
Caption-Rows = Rows
Caption-AboutClock = minutes for each side, plus seconds a move
AboutSize = Such as 10 or 9x4; each side { $least } to { $most }.
LastAgainst = The last game was against { $level-name }.
NowAt = Now at { $level-name } ({ $level }): { $reward }
NameOf = { $side }'s name
Always = always { $side }
Caption-YourOwn = Your own
Caption-InTurn = X, then in turn
Caption-CoinToss = coin toss
Caption-EmptyBoard = the empty board
Caption-UsualLength = suits you
Caption-AnySeed = any
Caption-Board = Board
Caption-Size = Size
Caption-InARow = In a row
Caption-Level = Level
Caption-Skill = Skill
Caption-Kind = Kind
Caption-Starter = Starts
Caption-YourName = Your name
Caption-YouPlay = You play
Caption-From = From
Caption-WinIn = Win in
Caption-Seed = Seed
Caption-AboutFrom = Or paste a position, some moves or a file's name.
Caption-NotANumber = give a whole number, such as 4
Caption-NotASeed = a seed is a whole number from 0
Caption-ChangeTheLevel = Change the level
Caption-WhoStoodBetter = Who stood better
PlaceInList = { $number } of { $count }
WindowTooSmall = Window too small: it needs { $size }. q goes back.
Caption-Or = or
Caption-TheStart = start

## The site

Caption-PressValues = Values of the cells
Caption-PressAnalyse = Analyse
Caption-PressClose = Close
Caption-PressBack = Back
Caption-PressForward = Forward
Caption-PressHint = Hint
Caption-PressUndo = Undo
Caption-PressSolution = Solution
Caption-PressSkip = Skip
Caption-PressStartAgain = Start again
Caption-PressRedo = Redo
Caption-PressReview = Review
Caption-PressResign = Resign
Caption-PressRematch = Rematch
Caption-PressNextError = Next error
Caption-PressShowWhy = Show why
Caption-PressBetterLine = Better line
Caption-PressPlayFromHere = Play from here
Caption-PressPractise = Practise
Caption-PressLeaveTheLine = Leave the line
Caption-PressSetUpAPosition = Set up a position
Caption-PressPreviousLine = Previous line
Caption-PressNextLine = Next line
Caption-PressMakeItTheMainLine = Make it the main line
Caption-PressDeleteFromHere = Delete from here
Caption-PressDone = Done
Caption-PressClear = Clear
Caption-PressCancel = Cancel
Caption-PressOtherSideToMove = Other side to move
Caption-PressTryAgain = Try again
Caption-PressNextPuzzle = Next puzzle
CellLabel = { $cell }, { $mark ->
    [none] empty
   *[other] { $mark }
}{ $more ->
    [none] {""}
   *[other] , { $more-commas }
}
CellValue = { $value ->
    [unknown] estimated { $label }%
   *[other] { $value }{ in-so-many }, { $label }
}
CellForbidden = forbidden: { foul }
CellInWonBoard = small board won by { $side }
CellInLayer = layer { $number }
Caption-LastMove = last move
Caption-WinningLine = winning line
Caption-PointedOut = pointed out
Caption-CoachsMove = the coach's move
BadField = { $field } { $typed }: { $cause }
NotWhole = { $field } must be a whole number, such as 4
Caption-FieldBoard = the board
Caption-FieldWinLength = the win length
Caption-FieldRule = the rule
Caption-FieldLevel = the level
Caption-FieldSide = the side
Caption-FieldName = the name
Caption-FieldLimitOnNodes = the limit on nodes
Caption-FieldMoveToShow = the move to show
Caption-FieldStarter = the starter
Caption-FieldStart = the start
Caption-FieldClock = the clock
Caption-FieldSeed = the seed
Caption-FieldLength = the length
Caption-FieldResult = the result
Caption-FieldFirstDay = the first day
Caption-FieldLastDay = the last day
Caption-NoSuchKind = the kinds of puzzle are mixed, win, defence, fours, forbidden, own and course
Caption-NoSuchView = the views are analysis, review and puzzles
Caption-EmptyLink = it holds no game
Caption-NoSuchFormat = there is no such format

## The course. The term is the title of a step

Caption-CourseLine = Two of your marks in a row, with the third cell free, are a
    <Four>threat</Four>. Complete the line.
    .term = A threat
Caption-CourseBlock = Now O has a <Four>threat</Four>. Before every move, look for one, and block
    it.
    .term = The block
Caption-CourseFork = One threat can be blocked, but two cannot. Make a <Fork>fork</Fork>: one move
    that threatens two lines.
    .term = The fork
Caption-CourseParry = O is about to make a <Fork>fork</Fork>. Make a threat of your own, whose block
    does not give O one.
    .term = Attack as defence
Caption-CourseFive = On a larger board it takes five in a row. Four of the five are a
    <Four>four</Four>, even with a gap in it. Complete yours.
    .term = Five in a row
Caption-CourseFour = A <Four>four</Four> wins next move, so it must be blocked at once. Slanting
    ones are easy to miss.
    .term = Blocking a four
Caption-CourseOpenFour = A four with both ends free is an <OpenFour>open four</OpenFour>. Only one
    end can be blocked. Make one.
    .term = The open four
Caption-CourseOpenThree = So three in a row with room at both ends, an <OpenThree>open
    three</OpenThree>, is already a danger. Stop it.
    .term = The open three
Caption-CourseTempo = Each side has an <OpenThree>open three</OpenThree>. Before you block, see
    whether you are quicker.
    .term = Who is first?
Caption-CourseTwoThrees = One open three can be stopped, but not two. Find the cell that makes a
    <TwoThrees>fork of two open threes</TwoThrees>.
    .term = Two open threes
Caption-CourseFourAndThree = { o } has an open three, so only a four is quick enough. Make a
    <FourAndThree>four and three</FourAndThree>: while { o } blocks the four, the three lives on.
    .term = Four and three
Caption-CourseFours = { o } must block every four, and each leaves you one more { mark }. Win by a
    <RunOfFours>run of fours</RunOfFours>, each built on the last.
    .term = A run of fours
Caption-CourseDone = That was the last step. Now try the puzzles on 15x15, or play gomoku on the
    ladder.

## The kinds of puzzle, and the patterns. The term is a short name

Caption-MixedPuzzles = Puzzles that suit your rating, of every theme
    .term = mixed
Caption-WinPuzzles = Find the win
    .term = wins
Caption-DefencePuzzles = Find the only defence
    .term = defences
Caption-OwnPuzzles = Your own errors, from your past games
    .term = own
Caption-FoursPuzzles = Win by fours alone, in up to 15 moves
    .term = fours
Caption-Course = A short course, from 3x3 to gomoku
    .term = course
Caption-ForbiddenPuzzles = In renju, win by a forbidden cell
    .term = forbidden
Caption-Patterns = Patterns
Caption-AboutDiagrams = In each picture, the move that makes the pattern is number 1.

## Lines and patterns in the front ends

AboutNumbers = The numbers are moves to come. The odd ones are { $side }'s.
Caption-TheStory = The story of the game
MayHurry = { $activity } (Ctrl-C shows what is known)
Caption-TypeAfterPuzzle = y, n, s or patterns
Caption-OfferPatterns = patterns for their pictures
Caption-ToPatterns = patterns
Caption-ToStep = step through
Caption-HelpPatterns = A picture of each pattern, the one just named first.
    .term = i
Caption-HelpNumbers = A line of play that is to come, in the colours of X and O.
    .term = 1 2 3
Caption-HelpAfterPuzzle = Afterwards, step through the solution; analyse it.
    .term = w, y
Caption-FieldPuzzle = the puzzle
Caption-PressFinishNow = Finish now
Caption-PressStepThrough = Step through
CellStep = move { $number } of the line, by { $side }

## The site: labels that its scripts and its HTML ask for by name. Buttons and options must be short

Caption-PageTitle = ttt: tic-tac-toe on any board
Caption-PageMenu = Menu
Caption-PageNewGame = New game
Caption-PagePuzzles = Puzzles
Caption-PageAnalysis = Analysis
Caption-PageYourGames = Your games
Caption-PageShare = Share
Caption-PageRules = Rules
Caption-PageSettings = Settings
Caption-PageSound = Sound
Caption-PageDismiss = Dismiss
Caption-PageReload = Reload
Caption-PageTryAgain = Try again
Caption-PageActions = Actions
Caption-PageMore = More
Caption-PageMoveNumbers = Move numbers
Caption-PageWins = Wins
Caption-PageMoves = Moves
Caption-PageAimLeft = Aim left
Caption-PageAimUp = Aim up
Caption-PageAimDown = Aim down
Caption-PageAimRight = Aim right
Caption-PageStopAiming = Stop aiming
Caption-PageBestMoves = Best moves
Caption-PagePlot = Who stood better after each move
Caption-PageAnalysisLines = Lines
Caption-PageAnalysisTime = Time
Caption-PageVariations = Moves and variations
Caption-PageRule = Rule
Caption-PageBoard = Board
Caption-PageOwnBoard = Your own
Caption-PageSize = Size
Caption-PageInARow = In a row
Caption-PageUsual = usual
Caption-PageOpponent = Opponent
Caption-PageFriend = A friend
Caption-PageAboutFriend = on this device
Caption-PageOtherLevel = Other
Caption-PageAboutOtherLevel = ten fixed steps
Caption-PageLevel = Level
Caption-PageYourName = Your name
Caption-PageFirstName = First player
Caption-PageSecondName = Second player
Caption-PageYouPlay = You play
Caption-PageWhoStarts = Who starts
Caption-PageWhoIsBlack = Black, who starts
Caption-PageYou = You
Caption-PageComputer = Computer
Caption-PageCoinToss = Coin toss
Caption-PageInTurn = In turn
Caption-PageClock = Clock
Caption-PageNoClock = None
Caption-PageOtherClock = Other
Caption-PageOwnClock = Minutes, plus seconds a move
Caption-PageKind = Kind
Caption-PageLength = Length, in moves
Caption-PageSuitsYou = To suit you
Caption-PageSeed = Seed
Caption-PageAny = Any
Caption-PageMoreOptions = More options
Caption-PageOpening = Start
Caption-PageFromPosition = From a position or moves
Caption-PageStart = Start
Caption-PageCancel = Cancel
Caption-PageDone = Done
Caption-PageSave = Save
Caption-PageYes = Yes
Caption-PageNo = No
Caption-PageLanguage = Language
Caption-PageAsTheSystem = As the browser
Caption-PagePieces = Pieces, from five in a row
Caption-PageStones = Black and white stones
Caption-PageMarks = X and O
Caption-PageFirstRow = Row 1 is
Caption-PageAtTheTop = at the top
Caption-PageAtTheBottom = at the bottom
Caption-PageProgress = Your latest games against the computer
Caption-PageAboutProgress = A higher sign is a stronger opponent. A disc is a win, a ring a draw and
    a cross a loss.
Caption-PageAllScores = All scores
Caption-PageExportAll = Export all
Caption-PageImport = Import
Caption-PageStartAfresh = Start afresh
Caption-PageUndoReset = Undo the reset
Caption-PageGames = Games
Caption-PageAgainst = Against
Caption-PageResult = Result
Caption-PageWon = Won
Caption-PageDrawn = Drawn
Caption-PageLost = Lost
Caption-PageUnfinished = Unfinished
Caption-PageNameAndDates = Name and dates
Caption-PageName = Name
Caption-PageSince = From
Caption-PageUntil = Until
Caption-PagePages = Pages
Caption-PageNewest = Newest
Caption-PageNewer = Newer
Caption-PageOlder = Older
Caption-PageOldest = Oldest
Caption-PageDelete = Delete
Caption-PageShareTitle = Share, save and open
Caption-PageLink = A link to what is on show
Caption-PageAboutLink = A friend can open a game, make a move, and send a link back.
Caption-PageOneLine = A link holds only the line on show. To pass on variations and comments, save a file.
Caption-PageCopyLink = Copy the link
Caption-PageSendLink = Send the link
Caption-PageCopied = The link is copied.
Caption-PageNotCopied = This browser will not copy for you. The link is selected.
Caption-PageSaveFile = Save a file
Caption-PageSaveSgf = Save as .sgf
Caption-PageSavePsq = Save as .psq
Caption-PageSaveLib = Save as .lib
Caption-PageOpenFile = Open a file, or drop one on the page
Caption-PagePasteGame = Or paste a link, a game, moves or a position
Caption-PageOpenText = Open the text
Caption-PageThatText = That text
Caption-PageThatLink = That link
Caption-PageUnreadable = It is not a file that can be read.
Caption-PageTooLarge = The file is larger than 256 MiB.
Caption-PageImportFailed = The import has failed, and nothing has changed.
Caption-PageSeveralTitle = Open one game, or import all
Caption-PageGameNumber = Game number
Caption-PageOpenIt = Open it
Caption-PageFileGames = The file's games
Caption-PageListMore = List more
Caption-PageImportAll = Import all
Caption-PagePatterns = Patterns
Caption-PageAboutPatterns = The coach names these. In each picture, the move that makes the pattern
    is number 1.
Caption-PageLearnPatterns = Learn by doing: a short course
Caption-PageKeys = Keys
Caption-PageAboutKeys = On the board, the arrows move and Enter plays. H is a hint, U undo, R redo,
    V the values, N a rematch and W the review. In a review, the arrows step through the game, and
    Escape leaves. On the analysis board, Up and Down go to the other lines, and M makes one the
    main line.
Caption-PageNewVersion = A new version is ready.
Caption-PageStumbled = The computer stumbled, and has been started again.
Caption-PageCannotThink = The computer cannot think just now. Your game is safe.

## The site: the cards, the result, the key to the board and the library

Caption-YourStrength = Your level
LevelStrength = { $level ->
    [easy] moves at random
    [medium] blocks you
    [hard] sets traps
   *[minimax] the strongest
}
LadderStrength = adapts to you; now { $level-name }
NumberedLevel = { $number }. { $level-name }
LadderStep = Step { $step } of { $steps }
Caption-You = You
Caption-YourTurn = Your turn
Caption-YouWin = You win!
Caption-YouLose = You lose
Caption-ItIsADraw = A draw
Wins = { $name } wins!
Standing = Draws: { $draws }{ $points ->
    [none] {""}
   *[other] . Points: { $points }
}
PressKeep = Keep { $side }
PressTake = Take { $side }
Caption-PressAddTwo = Add two
PressAim = { $is_change ->
    [yes] Change { $cell }
   *[no] Play { $cell }
}
BoardLabel = Board, { $rules }
KeyHeading = What each cell gives { $side }:
KeyOfValue = { $value ->
    [win] a sure win; a number counts its moves
    [draw] a draw, if both play well
    [loss] a sure loss; a number counts the moves left
   *[unknown] chances, as an estimate
}
KeyOfBlank = A cell with no sign is { $label }.
KeyOfForbidden = { $side } may not play here: it would make two open threes, two fours or six in a row
Caption-KeyOfStar = the coach's move
Evaluation = { $value ->
    [win] { $side } wins
    [draw] Drawn with best play
   *[unknown] { $side } { $percent }%
}
ShowLine = Show on the board: { $line }
AboutPlotSides = Up favours { x }, and down { o }. Solid bars are proven, and faint ones estimated.
    Dots mark errors.
CommentOn = { $number ->
    [0] Comment on the game
   *[other] Comment on move { $number }
}
Duration = { $minutes ->
    [0] { $seconds } s
   *[other] { $minutes } min
}
Caption-PuzzlesSolved = Puzzles
Caption-AnyComputer = The computer
Caption-AnyFriend = A friend
Caption-OriginImported = Imported
Caption-OriginPractice = Practice
Caption-OriginAnalysis = Analysis
ListedRange = { $first } to { $last } of { $count }
DeleteGame = Delete: { $game }
ImportingFile = { $games ->
    [0] Importing { $file }.
   *[other] Importing { $file }: { games } so far.
}
NotImported = No games were imported: { $cause }.
CannotOpen = { $file } cannot be opened. { $cause }
HoldsSeveral = { $is_export ->
    [yes] { $file } is a library, with its scores.
   *[no] { $file } holds several games.
}

## Online play

RoomTitle = { $is_watching ->
    [yes] Watching game { $number } in room { $code }
   *[no] Game { $number } in room { $code }
}
YouAre = { $has_clock ->
    [yes] You are { $side }. The clocks start once you have both moved.
   *[no] You are { $side }.
}
AwaitFriend = Waiting for your friend to join
Joined = { $who } has joined.
Away = ({ $who } is away)
Connecting = Connecting to the server...
Disconnected = (not connected)
Offers = { $is_own ->
    [yes] { $of ->
        [Draw] You have offered a draw.
        [Undo] You have asked to take your move back.
       *[Rematch] You have offered a rematch.
    }
   *[no] { $of ->
        [Draw] { $who } offers a draw.
        [Undo] { $who } asks to take a move back.
       *[Rematch] { $who } offers a rematch.
    }
}
Declined = { $of ->
    [Draw] { $who } has declined the draw.
    [Undo] { $who } has declined the undo.
   *[Rematch] { $who } has declined the rematch.
}
Refused = { $reason ->
    [NoSeat] you are only watching this game
    [NotYourTurn] it is not your turn
    [Illegal] the rules do not allow that move
    [NotNow] that cannot be done now
    [Stale] the game changed just before that came; try again
    [BadName] a name has 1 to 40 characters, and no control codes
    [BadGame] that board, start, clock or position makes no game
    [BadSecret] a seat needs a secret of 22 to 128 bytes
    [BadMessage] the server could not read a message
    [OtherProtocol] the server has another version of the game; reload or update
    [NoSuchRoom] there is no room with that code; it may have expired
    [Replaced] your seat is open in too many other windows
    [TooLarge] a message was too large for the server
    [TooFast] messages came too fast for the server; wait a moment
    [TooManyGuesses] too many wrong codes have come from your network; wait a minute
    [TooManyRooms] your network has opened too many rooms today; try again later
    [TooManySockets] too many people on your network are connected; try again later
    [TooManyWatchers] this room has no place for another watcher
    [Full] the server is full; try again later
    [Unavailable] the server cannot store games just now
   *[Other] the server has refused that
}
NoServer = no server for online play answers at this address
NotConnected = there is no connection to the server just now
NobodyYet = your friend has not joined yet
AwaitAnswer = there is no answer yet; wait a moment
HelpIsOff = hints, values and analysis are off until this online game ends
OnlyOnline = that is for an online game
AskOwnResign = Give this game up?
AskLeave = Your clock goes on running while you are away. Leave the room?
BothAgree = <strong>The players have agreed on a draw.</strong>
RoomKept = Your online game goes on: come back to it with --join.
Watchers = { $count } watching
Caption-PlayOnline = Play a friend online
Caption-AboutRoomLink = The first to open this link, or to type the code, takes the other seat. Anyone who comes later watches.
OnlyHere = This link works only on this computer. To let other devices in, start the server with --listen 0.0.0.0:{ $port }.
Caption-PressOfferDraw = Offer a draw
Caption-PressAccept = Accept
Caption-PressDecline = Decline
Caption-PressInvite = Invite
Caption-PressAddName = Add your name
Caption-PressLeave = Leave the room
Caption-IsHere = here
Caption-IsAway = away
Caption-AskForget = Take this game off the list? It goes on, and its link still leads to your seat.
Caption-Forget = Take off the list
Caption-PageOnline = Play online
Caption-PageOnlineTitle = Play a friend online
Caption-PageAboutOnline = Pick a game and send its link. Nobody needs an account.
Caption-PageFriendOnline = A friend online
Caption-PageAboutFriendOnline = on another device, by a link
Caption-PageTheFriend = Your friend
Caption-PageNewRoom = New online game
Caption-PageCode = A friend's code
Caption-PageJoin = Join
Caption-PageYourRooms = Your online games
Caption-PageInviteTitle = This room
Caption-PageRoomLink = The link for your friend
Caption-PageQrCode = QR code of the link
Caption-TheFriend = Your friend
Caption-Server = Server
Caption-LinkOrCode = Link or code
Caption-NewRoom = New online game
Caption-AboutServer = Where ttt-server runs. A link names its own server.
Caption-AboutJoining = Paste a friend's link or type their code, or leave it empty to start a game of your own.
Caption-ToDraw = draw
Caption-ToInvite = link
Caption-ToAccept = accept
Caption-ToDecline = decline
Caption-ToRematch = rematch
Caption-HelpProposals = Propose a draw, an undo or a rematch.
    .term = =, u, n
Caption-HelpAnswer = Accept or decline what your friend proposes.
    .term = y, z
Caption-HelpInvite = Show the room's link and code.
    .term = p
Caption-NotAServer = a server's address is such as 192.168.1.5:8080 or https://example.org/
Caption-NotACode = a room's code has nine letters and digits, such as K7M-4Q9-XB2

## Errors, each a clause

BadSide = each side of a board is { $least } to { $most } cells, not { $given }
BadWinLength = the win length on this board is { $least } to { $most }, not { $given }
NotABoard = a board is written like 7, 9x4 or 9x4:4, with sides of { $least } to { $most }
BadRenjuLength = renju is played to five in a line, not { $given }
OnlyBoard = { $rule } has only one board, so it takes no size or win length
LongName = a name has at most { $most } characters
Caption-NotAClock = a clock is minutes for the game plus seconds a move, such as 5+3; from 1 second
    to 1440 minutes, plus at most 3600 seconds
InLineOfText = line { $line }: { $cause }
MoveTaken = move { $number }: { $cell } is taken
MoveOffBoard = move { $number }: { $cell } is off the board ({ $rules })
Caption-UnknownFormat = this is none of the formats that are read: a saved game (.ttt), a
    Gomocup .psq file, a list of moves such as d4 c3, a position such as x../.o./..., an SGF or RenLib
    file, or a game from playok, renju.net or gomocalc
Caption-NotText = this is not UTF-8 or UTF-16 text; save the file as UTF-8
Caption-NoGameInIt = there is no game in it
Caption-CutShort = the file is cut short
Caption-FailedCheck = it was cut short or changed on its way; ask for it again
