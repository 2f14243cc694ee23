### Русский
###
### Model-translated from en.ftl, whose head explains the conventions.

## Parts of other messages

List = { $list } { $next }
    .and = { $list } и { $next }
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
merits = этот ход { $merits-and }
x = { $black ->
    [X] чёрные
    [O] белые
   *[none] крестики
}
o = { $black ->
    [O] чёрные
    [X] белые
   *[none] нолики
}
x-cap = { $black ->
    [X] Чёрные
    [O] Белые
   *[none] Крестики
}
o-cap = { $black ->
    [O] Чёрные
    [X] Белые
   *[none] Нолики
}
x-gen = { $black ->
    [X] чёрных
    [O] белых
   *[none] крестиков
}
o-gen = { $black ->
    [O] чёрных
    [X] белых
   *[none] ноликов
}
x-ins = { $black ->
    [X] чёрными
    [O] белыми
   *[none] крестиками
}
x-one = { $black ->
    [X] чёрный камень
    [O] белый камень
   *[none] крестик
}
o-one = { $black ->
    [O] чёрный камень
    [X] белый камень
   *[none] нолик
}
mark = { $black ->
    [none] знак
   *[other] камень
}
mark-gen = { $black ->
    [none] знака
   *[other] камня
}
mark-ins = { $black ->
    [none] знаком
   *[other] камнем
}
marks = { $black ->
    [none] знаки
   *[other] камни
}
marks-gen = { $black ->
    [none] знаков
   *[other] камней
}
OfSide = { $key ->
        [X] { x }
       *[O] { o }
    }
    .tone = { $key }
    .cap = { $key ->
        [X] { x-cap }
       *[O] { o-cap }
    }
    .gen = { $key ->
        [X] { x-gen }
       *[O] { o-gen }
    }
    .one = { $key ->
        [X] { x-one }
       *[O] { o-one }
    }
short = { $black ->
    [none] { $side-tone }
   *[other] { $side }
}
short-cap = { $black ->
    [none] { $side-tone }
   *[other] { $side-cap }
}
short-gen = { $black ->
    [none] { $side-tone }
   *[other] { $side-gen }
}
OfLevel =
    .name = { level-name }
    .shown = { $is_typed ->
        [yes] { level-name } ({ $key })
       *[no] { level-name }
    }
level-name = { $key ->
    [skill-1] Новичок
    [skill-2] Начинающий
    [skill-3] Ученик
    [skill-4] Любитель
    [skill-5] Бывалый
    [skill-6] Умелый
    [skill-7] Тактик
    [skill-8] Сильный
    [skill-9] Эксперт
    [skill-10] Разрядник
    [systematic] Робот
    [easy] Лёгкий
    [medium] Средний
    [hard] Трудный
   *[minimax] Чемпион
}
OfRule =
    .name = { $key ->
        [ultimate] ультимейт
        [cube] куб
        [gravity] гравитация
        [misere] поддавки
        [exact] точное
        [renju] рэндзю
        [caro] каро
       *[freestyle] свободное
    }
OfStart =
    .name = { $key ->
        [swap2] swap2
        [random] случайное
       *[empty] обычное
    }
OfRows =
    .name = { $key ->
        [up] снизу
       *[down] сверху
    }
OfGrade =
    .name = { $key ->
        [best] лучший ход
        [good] хороший ход
        [inaccuracy] неточность
        [mistake] ошибка
       *[blunder] грубая ошибка
    }
LevelName = { $level-name }
LevelShown = { $level-shown }
RuleName = { $rule-name }
StartName = { $start-name }
RowsName = { $rows-name }
GradeName = { $grade-name }
Person = Игрок
Computer = Компьютер
NumberedPerson = Игрок { $number }
Who = <{ $side-tone }>{ $name } ({ short })</{ $side-tone }>
    .turn = Ходит { Who }
    .plays = ходит
Side = <{ $side-tone }>{ short-cap }</{ $side-tone }>
    .turn = Ход <{ $side-tone }>{ short-gen }</{ $side-tone }>
    .plays = { $black ->
        [none] ходит
       *[other] ходят
    }
Rules = { $width }x{ $height }, { $goal }
Goal = { $rule ->
    [ultimate] ультимейт
    [cube] куб 4x4x4
    [gravity] { $length } в ряд с гравитацией
    [misere] { $length } в ряд проигрывает
    [freestyle] { $length } в ряд
    [exact] ровно { $length } в ряд
    [renju] рэндзю
   *[other] { $length } в ряд, { $rule-name }
}
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
in-moves = { $moves ->
    [none] {""}
   *[other] {" "}в { moves }
}
plies = { $plies ->
    [one] { $plies } полуход
    [few] { $plies } полухода
   *[many] { $plies } полуходов
}
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
characters = { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}
foul = { $foul ->
    [overline] длинный ряд, от шести подряд
    [double-four] две четвёрки сразу
   *[double-three] две открытые тройки сразу
}

## Motifs. Every name of a row or a pattern is feminine.

Row = { row-stem }а{ row-tail }
    .acc = { row-stem }у{ row-tail }
    .ins = { row-stem }ой{ row-tail }
    .two = { row-stem }и{ row-tail }
    .digit = { $marks }
    .threat = { threat-stem }а{ row-tail }
    .threat-acc = { threat-stem }у{ row-tail }
    .threat-ins = { threat-stem }ой{ row-tail }
    .threats = { $marks ->
        [1] угроз
        [2] угроз
        [3] троек
        [4] четвёрок
        [5] пятёрок
        [6] шестёрок
        [7] семёрок
        [8] восьмёрок
        [9] девяток
       *[other] цепочек из { $marks }
    }
row-stem = { $marks ->
    [1] единичк
    [2] двойк
    [3] тройк
    [4] четвёрк
    [5] пятёрк
    [6] шестёрк
    [7] семёрк
    [8] восьмёрк
    [9] девятк
   *[other] цепочк
}
row-tail = { $marks ->
    [1] {""}
    [2] {""}
    [3] {""}
    [4] {""}
    [5] {""}
    [6] {""}
    [7] {""}
    [8] {""}
    [9] {""}
   *[other] {" "}из { $marks }
}
threat-stem = { $marks ->
    [1] угроз
    [2] угроз
   *[other] { row-stem }
}
Motif = { pattern }{ barred }
    .player = { $player-gen }
    .name = { pattern }
    .name-acc = { pattern-acc }
    .acc = { pattern-acc }{ barred }
    .ins = { pattern-ins }{ barred }
    .owned = { pattern-acc } { $player-gen }{ barred }
    .made = { $kind ->
        [Line] достраивает
        [RunOfFours] даёт
       *[other] создаёт
    } { pattern-acc }{ barred }
    .blocked = { $kind ->
        [RunOfFours] срывает
       *[other] закрывает
    } { pattern-acc } { $player-gen }{ barred }
    .unstoppable = { $kind ->
        [OpenFour] Линия достраивается с любого конца, а закрыть можно только один.
        [Fork] Линия достраивается в любой из двух клеток, а закрыть можно только одну.
        [FourAndThree] Пока закрывают { $four-acc }, { $three } становится открытой { $four-ins }.
        [TwoThrees] Из двух угроз остановить можно только одну.
       *[other] Единственный закрывающий ход запрещён.
    }
pattern = <{ $kind }>{ $kind ->
        [OpenThree] открытая { $three }
        [TwoThrees] вилка { $three-digit }-{ $three-digit }
        [Four] { $four-threat }
        [FourAndThree] вилка { $four-digit }-{ $three-digit }
        [RunOfFours] серия { $four-threats }
        [Fork] вилка
        [OpenFour] открытая { $four }
       *[Line] линия
    }</{ $kind }>
pattern-acc = <{ $kind }>{ $kind ->
        [OpenThree] открытую { $three-acc }
        [TwoThrees] вилку { $three-digit }-{ $three-digit }
        [Four] { $four-threat-acc }
        [FourAndThree] вилку { $four-digit }-{ $three-digit }
        [RunOfFours] серию { $four-threats }
        [Fork] вилку
        [OpenFour] открытую { $four-acc }
       *[Line] линию
    }</{ $kind }>
pattern-ins = <{ $kind }>{ $kind ->
        [OpenThree] открытой { $three-ins }
        [TwoThrees] вилкой { $three-digit }-{ $three-digit }
        [Four] { $four-threat-ins }
        [FourAndThree] вилкой { $four-digit }-{ $three-digit }
        [RunOfFours] серией { $four-threats }
        [Fork] вилкой
        [OpenFour] открытой { $four-ins }
       *[Line] линией
    }</{ $kind }>
barred = { $barred ->
    [none] {""}
   *[other] {" "}(закрыться на { $barred } нельзя: это фол)
}
PatternName = { pattern }
AboutPattern = { $kind ->
    [OpenThree] Ещё один { mark } — и получится открытая { $four }. Закрывайте { $three-acc } сразу, если не можете выиграть раньше.
    [TwoThrees] Один { mark } создаёт две открытые { $three-two }, а остановить можно только одну.
    [Four] Ещё один { mark } — и линия готова, поэтому закрывать нужно сразу. Пустая клетка может быть в любом месте ряда.
    [FourAndThree] Один { mark } создаёт и { $four-acc }, и { $three-acc }. Приходится закрывать { $four-acc }, и тогда { $three } становится открытой { $four-ins }.
    [RunOfFours] Каждый ход вынуждает закрываться, пока очередной не создаст двойную угрозу.
    [Fork] Один { mark } создаёт угрозы на двух линиях, а закрыть можно только одну.
    [OpenFour] Линия достраивается с любого конца, а закрыть можно только один.
   *[Line] Идёт по горизонтали, вертикали или диагонали и приносит победу.
}

## The guide

Introduction = По очереди занимайте клетки. Кто первым построит линию, тот и победил. Играйте с
    другом или с компьютером на доске от классической 3x3 до 26x26, а тренер вам поможет.
CostOfHelp = За партию с подсказками или отменой хода очки не начисляются.
Ladder = после победы труднее, после поражения легче
ResetQuestion = Сбросить результаты, лестницы и список партий?
HeadingTheGame = Игра
AboutTheGame = Крестики и нолики по очереди занимают пустые клетки. Постройте линию из своих знаков
    по горизонтали, вертикали или диагонали — и вы победили. Если доска заполнится раньше, это ничья.
HeadingTheLine = Линия
AboutTheLine = На классической доске нужно три в ряд, на 7x7 — четыре, в гомоку — пять. Более
    длинная линия тоже считается. В линии не бывает пропусков, и через край доски она не переходит.
HeadingWhoStarts = Кто начинает
AboutWhoStarts = В игре с компьютером решает жребий. В игре вдвоём начинают крестики. В реванше
    начинает другая сторона.
HeadingPoints = Очки
AboutPoints = Партии с компьютером приносят очки: чем выше уровень, тем больше. За партию с
    подсказкой, с отменой хода или с заданной позиции очков не дают.
HeadingTactics = Совет
AboutTactics = Закрывайте линию, в которой не хватает только одного знака. Затем ищите ход, который
    создаёт две угрозы сразу: закрыть можно лишь одну из них.
HeadingOtherRules = Другие правила
AboutOtherRules = В клубах в «пять в ряд» играют по более строгим правилам; их можно выбрать и для
    своей партии. По точному правилу более длинный ряд не выигрывает. В каро не выигрывает и линия,
    закрытая соперником с обоих концов.
HeadingRenju = Рэндзю
AboutRenju = Начинают чёрные, и им нужно ровно пять в ряд. Чёрным нельзя строить длинный ряд (шесть
    и более), две четвёрки или две открытые тройки, если только этот же ход не даёт пятёрку. Такой
    ход называется фолом: эти клетки помечены, и ходить в них нельзя даже для защиты. У другой
    стороны запретов нет, и она выигрывает рядом из пяти и более.
HeadingFairStarts = Равное начало
AboutFairStarts = На больших досках у того, кто ходит первым, есть перевес. В swap2 первый игрок
    ставит три знака, а второй остаётся за свою сторону, меняет её или добавляет два знака и
    возвращает выбор первому. При случайном начале выпадает дебют, в котором шансы сторон равны.
HeadingTheClock = Часы
AboutTheClock = При контроле 5+3 у каждой стороны пять минут, и за каждый ход добавляется три
    секунды. Если ваше время вышло, вы проиграли.
ClassicBoard = Классика
LargeBoard = Большая
GomokuBoard = Гомоку
GameName = { $rule ->
    [ultimate] Ультимейт
    [cube] Куб
    [gravity] Гравитация
   *[misere] Поддавки
}
GameBrief = { $rule ->
    [ultimate] девять досок
    [cube] 4x4x4
    [gravity] знаки падают
   *[misere] линия — проигрыш
}
AboutGame = { $rule ->
    [ultimate] Доска состоит из девяти малых досок. Клетка, которую вы выбрали на малой доске, задаёт доску
        для ответа соперника: левая верхняя клетка отправляет его на левую верхнюю доску, и так
        далее. Три в ряд выигрывают малую доску. Выигранная или заполненная доска закрыта, и тот,
        кого на неё отправили, ходит на любой открытой. Выиграйте три малые доски в ряд, и партия
        ваша. Ничейная доска не достаётся никому. На рисунке O выиграли среднюю доску и отправили X
        на доску над ней.
    [cube] Четыре четверти доски — это четыре слоя куба, сложенные в порядке чтения. Побеждают четыре
        знака на любой прямой: внутри одного слоя или по одному в каждом слое. Таких линий 76. Ряд,
        переходящий через край слоя, линией не считается. На рисунке X выиграли линией из угла куба
        в противоположный.
    [gravity] Доска стоит вертикально, как в игре «Четыре в ряд». Выберите столбец, и ваш знак упадёт в нижнюю свободную клетку.
        Побеждают четыре и больше в ряд по горизонтали, вертикали или диагонали; на своей доске
        длину выбираете вы. Будьте осторожны: ваш знак открывает клетку над собой. На рисунке X
        выиграли по диагонали.
   *[misere] Всё как в классической игре, но тот, кто достроит линию из своих знаков, проигрывает.
        Пропускать ход нельзя, поэтому старайтесь оставить сопернику только клетки, достраивающие
        линию. Если доска заполнится без линии, это ничья. На рисунке X проиграли.
}
AboutRule = { $rule ->
    [ultimate] девять малых досок; каждый ход задаёт следующую
    [cube] четыре на любой прямой в кубе 4x4x4
    [gravity] знак падает на дно своего столбца
    [misere] кто достроит линию, тот проиграл
    [exact] длинный ряд не выигрывает
    [renju] пять в ряд; первому игроку некоторые ходы запрещены
    [caro] не выигрывает ни длинный ряд, ни закрытый с обоих концов
   *[freestyle] длинный ряд тоже выигрывает
}
AboutStart = { $start ->
    [swap2] один ставит три знака, другой выбирает сторону
    [random] новый дебют с равными шансами
   *[empty] пустая доска
}
AboutLevel = { $level ->
    [skill-1] только учится и часто ходит не глядя
    [skill-2] занят своей игрой и забывает о вашей
    [skill-3] закрывает прямые ряды, но зевает диагонали
    [skill-4] внимателен, но не считает вперёд
    [skill-5] иногда считает вперёд
    [skill-6] часто считает вперёд
    [skill-7] ставит ловушки и видит простые чужие
    [skill-8] считает на несколько ходов вперёд
    [skill-9] редко ошибается
    [skill-10] не уступает клубному игроку
    [systematic] всегда занимает первую свободную клетку
    [easy] ходит куда попало, не думая
    [medium] закрывает, когда вы вот-вот выиграете
    [hard] немного планирует и ставит ловушки
   *[minimax] { $is_perfect ->
        [yes] не ошибается: обыграть его нельзя
       *[no] играет в полную силу
    }
}
Known = { $value ->
    [loss] При лучшей игре побеждает второй игрок.
    [win] При лучшей игре побеждает тот, кто начинает.
    [draw] При лучшей игре не может победить ни одна сторона.
   *[unknown] Данных об исходе при лучшей игре на этой доске нет.
}
Black = { $black ->
    [none] { $side-cap } играют за чёрных: им
   *[other] Чёрным
} нельзя строить шесть в ряд, две четвёрки или две открытые тройки.

## What is typed

TypeNumber = число от 1 до { $last }
TypeLetter = букву столбца и номер строки, например { $example }
TypeRowAndColumn = номера строки и столбца, считая с 0, например { $example }
TypeColumn = букву или номер столбца, например { $letter } или { $number }
NotACell = { $typed } — не клетка; введите { $form }
NoColumn = в { $typed } нет буквы столбца; введите { $form }
OffLetters = { $typed } — вне доски: клетки идут от a1 до { $last }
OffNumbers = { $typed } — вне доски: клетки пронумерованы от 1 до { $last }
OffColumns = { $typed } вне доски: столбцы идут от a до { $letter } или от 1 до { $last }
OffRowsAndColumns = { $typed } — вне доски: строки идут от 0 до { $row }, а столбцы — от 0 до
    { $column }
EmptyLine = строка пуста; введите { $form }, или help
NotACommand = { $typed } — не клетка и не команда; введите { $form }, или help
TakesNothing = после { $typed } ничего писать не нужно
HelpHint = что искать; ещё раз — где; ещё раз — сам ход
HelpUndo = отменить свой последний ход
HelpRedo = вернуть отменённый ход
HelpBoard = показать доску ещё раз
HelpSave = записать партию в файл
HelpLoad = продолжить из файла либо с введённой позиции или ходов
HelpRules = правила игры
HelpPatterns = рисунки всех фигур, которые называет тренер
HelpHelp = этот список
HelpResign = сдать партию
HelpQuit = выйти

## Refusals

Taken = клетка { $cell } уже занята
Afloat = под { $cell } пустая клетка
ColumnFull = столбец { $letter } заполнен
Sent = клетка { $cell } не на малой доске с центром { $middle }, где нужно сделать ход
Closed = клетка { $cell } на малой доске, которая уже выиграна
Forbidden = на { $cell } ходить нельзя, это фол: { foul }
OffBoard = клетка { $cell } вне доски
GameOver = партия окончена
NothingToUndo = отменять нечего
NothingToRedo = возвращать нечего
NoSuchChoice = сейчас такого выбора нет
NoSuchMove = в этой партии нет хода { $number }
NoGame = на доске нет партии
NoSideToChoose = сейчас сторону не выбирают
ChooseFirst = сначала выберите сторону
NoBestMoveYet = лучшего хода пока нет: ставьте { marks } так, чтобы вас устроила любая сторона
OpeningNotReady = дебют ещё не готов
ComputersTurn = сейчас ход компьютера
NotOver = партия не окончена; доиграйте её или сдайтесь
SamePlayers = в серии партий игроки не меняются
NothingToReview = нет ходов для разбора
OnlyInReview = это доступно только в разборе
CloseReview = сначала закройте разбор
ReviewNotReady = разбор ещё не готов
NoSequel = у этого хода нет продолжения
NotAnError = этот ход — не ошибка
NothingToPractise = в этой партии нет ваших ошибок для отработки
NotInAnalysis = на доске анализа это недоступно
AtTheStart = это самое начало
AtTheEnd = это конец варианта
OverHere = в этой позиции партия окончена
FinishSettingUp = сначала закончите расстановку
WouldEndGame = так партия была бы окончена
NotInPuzzles = это доступно в партиях, но не в задачах
NothingToSolve = сейчас нет задачи, которую нужно решать
NothingToRestart = нет задачи, которую можно начать заново
PuzzleLength = в задачах этого вида число ходов — от { $least } до { $most }
NoForbiddenCells = запрещённые клетки есть только в рэндзю
NoSuchPuzzles = в игре «{ $rule-name }» нет задач такого вида
NoSuchPuzzle = эта позиция не подходит для такой задачи
SolveFirst = сначала решите задачу или откройте решение
NoWinFound = на этой доске не нашлось выигрыша в { moves }; попробуйте меньше ходов, другую доску
    или другой сид
NoDefenceFound = на этой доске не нашлось единственной защиты от выигрыша в { moves }; попробуйте
    другое число ходов, другую доску или другой сид
NoPuzzleInTime = за отведённое время задача не нашлась; дайте больше времени или задайте меньше ходов
SearchUnfinished = поиск закончился раньше, чем нашёлся ответ

## A game

GameHeading = Партия { $number }: { $rules }{ $level ->
    [none] {""}
   *[other] { $is_ladder ->
        [yes] , лестница, уровень { $level-shown }
       *[no] , уровень { $level-shown }
    }
}{ $clock ->
    [none] {""}
   *[other] , часы { $clock }
}
GameTitle = Партия { $number }{ $level ->
    [none] {""}
   *[other] , уровень { $level-shown }
}{ $is_practice ->
    [yes] {" "}(тренировка, без зачёта)
   *[no] { $is_assisted ->
        [yes] {" "}(с подсказками)
       *[no] {""}
    }
}
Starts = { $was_tossed ->
    [yes] По жребию начинает { $who }.
   *[no] Начинает { $who }.
}
GoOn = { $moves ->
    [0] { $x } и { $o } продолжают с этой позиции.
   *[other] { $x } и { $o } продолжают партию: позади { moves }.
}
HadFinished = Партия { $x } — { $o } окончена.
ToMove = { $who-turn }
Thinking = { $who } думает
Plays = { $who } { $who-plays } на <strong>{ $cell }</strong>
TakenBack = Отменено: { $cells-and }.
ResignationWithdrawn = Сдача партии отменена.
BackTo = Возврат к ходу { $number }.
DeadGame = Ни одну линию уже не достроить. Игра идёт, пока не заполнится доска.
Target = { $middle ->
    [none] { $side } могут ходить на любой открытой малой доске.
   *[other] { $side } ходят на малой доске с центром { $middle }.
}
Layers = Четверти доски — слои куба: 1 и 2 сверху, 3 и 4 снизу.
DeadBoards = Три малые доски в ряд уже никому не собрать. Игра идёт, пока не закроются все.
WasPractice = Это была тренировка, поэтому счёт не меняется.
NoPoints = За партию с подсказками, отменой хода или с заданной позиции очки не начисляются.
Earned = <good>Вы получаете { points }.</good>
AskResign = { $name }, сдаёте партию?
AskAnalyse = Партия не окончена, и после анализа очков за неё не будет. Анализировать?
AskHelp = После подсказки или отмены хода очков за партию не будет. Продолжить?
AskOpenPasted = Открыть вставленный текст как партию? { $game }.
AskReview = Партия не окончена, и после разбора очков за неё не будет. Разобрать?
SeekingHint = Поиск подсказки
HintWhat = <good>Подсказка.</good> { $facts-sentences } Спросите ещё раз, чтобы узнать где.
HintWhere = <good>Подсказка.</good> { $facts-sentences } Спросите ещё раз, чтобы узнать ход.
HintMove = <good>Подсказка: попробуйте</good> { $facts-sentences }

## Fair starts

Swap2 = Swap2: { $opener } ставит { $first-one }, { $second-one } и ещё один { $first-one }. Затем
    { $chooser } выбирает сторону, поэтому лучше всего ставить равный дебют.
Dealing = Поиск равного дебюта
Choosing = { $is_computer ->
    [yes] { $who } выбирает сторону
   *[no] { $who }, выберите сторону
}
Placing = { $who } ставит дебют
ToPlace = { $who } ставит { $marks } { $marks ->
    [one] { mark }
    [few] { mark-gen }
   *[many] { marks-gen }
}, сейчас — <{ $side-tone }>{ $side-one }</{ $side-tone }>
PlacesMark = { $who } ставит { $side-one } на <strong>{ $cell }</strong>
PlacesMarks = { $who } ставит <strong>{ $cells }</strong>
OfferStay = оставить себе { side-all } { and-then }
OfferSwap = взять себе { side-all } { and-then }
side-all = { $black ->
    [none] { $side }
   *[other] { $side } камни
}
and-then = { $moves_next ->
    [yes] и сделать ход
   *[no] и ждать хода
}
OfferTwoMore = поставить ещё два { mark-gen } и передать выбор
Stays = { $who } оставляет { marks } как есть.
Swaps = { $black ->
    [none] { $who } меняет сторону: крестики становятся ноликами, а нолики — крестиками.
   *[other] { $who } меняет сторону.
}
AddsTwo = { $who } поставит ещё два { mark-gen } и передаст выбор.
HintChoice = <good>Подсказка:</good> { $word } — { $effect }.
DrawnOpening = Доказано, что дебют { $cells } при лучшей игре ведёт к ничьей.
LevelOpening = По оценке, дебют { $cells } равный: шансы { $side-gen } — { $percent }%. Это не
    доказано.
NoOpening = Равный дебют не нашёлся, поэтому партия начинается с пустой доски.

## Results

Resigned = { $loser } сдаётся. Побеждает { $winner }!
OutOfTime = { $loser } проигрывает по времени. Побеждает { $winner }!
Fouled = { $loser } ходит на { $cell }, а это фол. Побеждает { $winner }!
RuledLost = { $loser }: засчитано поражение. Побеждает { $winner }!
OnlyForbidden = { $loser }: остались только запрещённые клетки. Побеждает { $winner }!
WinsWith = Побеждает { $winner }: линия { $line }!
LosesWith = { $loser } достраивает линию { $line }. Побеждает { $winner }!
WinsBoards = Побеждает { $winner }: три малые доски в ряд!
AllClosed = <strong>Все малые доски закрыты: ничья.</strong>
BoardFull = <strong>Доска заполнена: ничья.</strong>
DrawAgreed = <strong>В партии записана ничья.</strong>
Unfinished = Партия не окончена.
Ended = { Ended.status }.
    .status = { $winner ->
        [none] Партия окончена: ничья
       *[other] Партия окончена: победили { $winner }
    }
Summary = { $level ->
    [none] { $x } — { $o }, { $rules }, { moves }
   *[other] { $x } — { $o }, уровень { $level-shown }, { $rules }, { moves }
}
Brief = { $person } — { $other }: { $value ->
    [win] победа,{" "}
    [loss] поражение,{" "}
    [draw] ничья,{" "}
   *[unknown] { $origin ->
        [played] идёт игра,{" "}
       *[other] {""}
    }
}{ on-board }{ $origin ->
    [practice] {" "}(тренировка)
    [analysis] {" "}(анализ)
    [imported] {" "}(импорт)
   *[played] {""}
}
Study = Анализ: { on-board }
on-board = { $rule ->
    [ultimate] ультимейт, { moves }
    [cube] куб, { moves }
    [freestyle] { $width }x{ $height }, { moves }
    [exact] { $width }x{ $height }, точное правило, { moves }
   *[other] { $width }x{ $height }, { $rule-name }, { moves }
}
ForbiddenCells = Для { $side-gen } запрещено: { $cells-commas }.
ForbiddenCell = { $cell } ({ foul })

## Values and proofs

Solved = Ход { $side-gen }, { $goal }: { $verdict }.
ProvenWin = { $is_mover ->
    [yes] выигрыш.
   *[no] проигрыш.
} { $plies ->
    [none] При лучшей игре { $winner } побеждают
   *[other] При лучшей игре { $winner } побеждают в { moves } ({ plies })
}
ProvenDraw = ничья при лучшей игре
Unproven = { $plies ->
    [0] исход неизвестен
   *[other] исход неизвестен. Ни одна сторона не может форсировать победу за { plies }
}
SearchStopped = Поиск остановили раньше, чем он доказал большее.
SearchTooDeep = Для полного доказательства нужны варианты длиннее тех, что считает решатель; если
    задать лимит времени, он потратит его на поиск короткого выигрыша.
SearchAtLimit = Поиск исчерпал лимит раньше, чем доказал большее.
MoveValue = { $value ->
    [win] выигрыш{ in-moves }
    [loss] проигрыш{ in-moves }
    [draw] ничья
   *[unknown] оценка { $percent }%
}
KeyPending = Идёт расчёт всех ходов { $side-gen }.
KeyOfEstimates = Что даёт ход { $side-gen }: шансы из 100, по оценке.
Key = Что даёт ход { $side-gen }: { $signs-commas }.
Sign = { $value ->
    [win] W# выигрыш в # ходов
    [draw] D ничья
    [loss] L# проигрыш в #
   *[unknown] ## оценка в %
}
BlankSign = без пометки — { $label }
Covered = Под { mark-ins } на { $cell } — { $label }.

## Review and analysis

ReviewTitle = Разбор
Lesson = Ход { $number }. { $facts-sentences }
WasAssisted = В этой партии были подсказки или отмена хода.
NoMoves = Нет ходов для разбора.
Reviewing = Разобрано ходов: { $done } из { $total }
AtMove = <strong>Ход { $number } из { $total }</strong>{ $errors ->
    [none] {""}
   *[other] . { $errors }
}
ErrorsOf = { $who }: { $accuracy ->
    [none] {""}
   *[other] точность { $accuracy }%,{" "}
}{ $counts ->
    [none] без ошибок
   *[other] { $counts-commas }
}
ErrorCount = { $count } { $count ->
    [one] { $grade-name }
    [few] { $grade ->
        [inaccuracy] неточности
        [mistake] ошибки
       *[blunder] грубые ошибки
    }
   *[many] { $grade ->
        [inaccuracy] неточностей
        [mistake] ошибок
       *[blunder] грубых ошибок
    }
}
InLine = { $is_better ->
    [yes] <strong>Вместо хода { $number }</strong>: шаг { $step } из { $steps }
   *[no] <strong>После хода { $number }</strong>: шаг { $step } из { $steps }
}
AnalysisTitle = { $is_aside ->
    [yes] Анализ: побочный вариант
   *[no] Анализ
}
AnalysisOver = <strong>{ $ending-status }</strong>
IllegalLine = этот вариант нарушает правила: { $fault }
NoOtherLine = до этого места других вариантов нет
IsMainLine = этот вариант уже главный
LongComment = комментарий не может быть длиннее { characters }
NotUnderRule = к этой партии нельзя применить правило «{ $rule-name }»: { $fault }
AskDeleteLine = Удалить этот ход и все ходы и комментарии после него?
ChangedCopy = Теперь это копия. Сама партия остаётся такой, какой была сыграна.
AnalysisKept = Партия, которая была на доске, сохранена в вашей библиотеке.
EditorTitle = Расстановка позиции
HowToEdit = Выберите клетку, чтобы изменить её: { x-one }, затем { o-one }, затем пусто.

## The library

NoGamesListed = { $is_filtered ->
    [yes] Подходящих партий нет.
   *[no] Партий пока нет.
}
HowToFilter = Укажите соперника, доску, результат или даты в любом сочетании, например: hard 7x7 lost
    2026-12-01..2026-12-24
GameKept = Неоконченная партия сохранена: продолжите её из меню или с параметром --resume.
NotKept = игра продолжается, но партии и результаты не сохраняются: { $cause }
SetAside = не все файлы прежней версии удалось прочитать; они сохранены в { $place }
EndedElsewhere = Эта партия закончилась в другом окне, поэтому дальше идёт тренировка.
PointsInAll = Всего у вас { points }.
LadderMoves = { $has_moved ->
    [no] На лестнице вы остаётесь на уровне { $level-shown }.
   *[yes] { $is_up ->
        [yes] Вы поднимаетесь по лестнице на уровень { $level-shown }.
       *[no] Вы спускаетесь по лестнице на уровень { $level-shown }.
    }
}
InAll = Всего
AllPoints = { points }.
PuzzlesSolved = { $solved ->
    [one] Решена { $solved } задача.
    [few] Решены { $solved } задачи.
   *[many] Решено { $solved } задач.
}
Streak = Серия: { $streak } (рекорд — { $best }).
ToComeBack = { $puzzles ->
    [1] { $puzzles } задача будет возвращаться, пока вы её не усвоите.
    [one] { $puzzles } задача будет возвращаться, пока вы их не усвоите.
    [few] { $puzzles } задачи будут возвращаться, пока вы их не усвоите.
   *[many] { $puzzles } задач будут возвращаться, пока вы их не усвоите.
}
PuzzleRating = Ваш рейтинг в задачах — { $rating }.
LadderIsAt = На лестнице вы на уровне { $level-shown }.
ScoreAgainst = Уровень { $level-shown }: { results }.
ScoreBetween = { $first } — { $second }: { results }.
results = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
}, { $draws } { $draws ->
    [one] ничья
    [few] ничьи
   *[many] ничьих
}, { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
WasReset = { $has_changed ->
    [yes] Результаты сброшены. Сброс можно отменить.
   *[no] Результатов нет, сбрасывать нечего.
}
ResetUndone = { $has_changed ->
    [yes] Результаты и партии, которые были до последнего сброса, восстановлены.
   *[no] Нет сброса, который можно отменить.
}
AskDelete = Удалить эту партию навсегда? { $game }.
Deleted = Удалено партий: { $games }.
LinkTakesBack = Эта ссылка отменяет сделанные здесь ходы. Они останутся побочным вариантом на доске анализа.
ReplaceFile = Файл { $file } уже существует. Заменить его?
SaveAmongOthers = В файле { $file } несколько партий. Сохранить эту вместе с ними?
Exported = Экспортированы результаты и { games }.
Imported = Добавлено партий: { $added }.{ $updated ->
    [0] {""}
   *[other] {" "}Обновлено: { $updated }.
}{ $known ->
    [0] {""}
   *[other] {" "}Уже было: { $known }.
}{ $failed ->
    [0] {""}
   *[other] {" "}Не удалось прочитать: { $failed }.
}

## Files

RuleAssumed = Правило в партии не указано, поэтому принято «{ $rule-name }».
RuleUnknown = Правило { $name } неизвестно, поэтому принято «{ $rule-name }», и результат может отличаться.
OneOf = Это партия { $number } из { $count } в файле.
HistoryAfter = Ход { $number } — пас или правка позиции, поэтому отмена ходов и разбор доходят только до него.
MainLineCut = Первый вариант нарушает правила ({ $fault }), поэтому главный вариант обрывается перед этим ходом.
Forfeit = Последний, { $number }-й ход сделан не в свободную клетку и пропущен.
MaySwap = Игроки могли поменяться сторонами, поэтому их имена и указанный результат не используются.
Lost = Файл .{ $ending } хранит не всё, поэтому пропущено следующее: { $parts-commas }.
LostPart = { $part ->
    [Rule] правило
    [SideLines] побочные варианты
    [Comments] комментарии
    [Names] имена
    [Result] результат
    [Date] дата
    [Level] уровень компьютера
    [Clock] часы
    [Start] вид начала
    [Score] счёт
   *[Tags] прочие теги
}

## Puzzles

PuzzleHeading = Задача. { $task } ({ $rules }; { $origin })
PuzzleTitle = { $origin ->
    [none] Задача
   *[other] Задача, { $origin }
}
FromSeed = сид { $seed }
FromOwnGame = из вашей партии
FromCourse = шаг { $number } из { $steps }: { $title }
Rated = { $is_back ->
    [yes] рейтинг { $rating }, уже встречалась
   *[no] рейтинг { $rating }
}
PuzzleTask = <{ $side-tone }>{ $task }</{ $side-tone }>
CompleteIn = { $by_fours ->
    [yes] Вы играете { x-ins }. Достройте линию за { moves }. Каждый ход до последнего должен грозить её достроить.
   *[no] Вы играете { x-ins }. Достройте линию за { moves }, как бы ни играли { o }.
}
WinIn = { $rule ->
    [misere] Вы играете { x-ins }. За { moves } вынудите соперника достроить линию.
   *[ultimate] Вы играете { x-ins }. Выиграйте партию за { moves }, как бы ни играли { o }.
}
SeekingErrors = <strong>Просмотр ваших партий</strong>
MakingPuzzle = <strong>Задача составляется</strong>
NoPuzzle = <strong>Задачи нет</strong>
NoErrors = Сейчас у вас нет ошибок для отработки. Сыграйте партию и возвращайтесь.
NoMoreErrors = Других ошибок сейчас нет. Эти будут возвращаться, пока вы их не отработаете.
Wrong = <bad>Неверно.</bad> { $facts-sentences }
Slower = <good>Ход на { $cell } тоже выигрывает</good>, но медленнее{ $moves ->
    [none] {""}
   *[other] : в { moves }
}. Поищите путь короче.
Solution = Решение: { $steps-commas }
SolutionStep = { short } { $cell }
RightSoFar = <good>Верно!</good> Продолжайте.
InSolution = <strong>Решение</strong>: шаг { $step } из { $steps }
OfTheme = Тема: { $theme ->
    [Foresight] не оставить хороших ходов
    [WinInOne] выигрыш в один ход
    [Fork] <Fork>вилка</Fork>
    [OpenFour] <OpenFour>открытая { $four }</OpenFour>
    [FourAndThree] <FourAndThree>вилка { $four-digit }-{ $three-digit }</FourAndThree>
    [Fours] <RunOfFours>серия { $four-threats }</RunOfFours>
    [Threats] угроза за угрозой
    [Forbidden] выигрыш фолом
    [Defence] единственная защита
   *[OwnError] ваша собственная ошибка
}.
RatingMoves = { $is_up ->
    [yes] Ваш рейтинг вырос до { $rating }.
   *[no] Ваш рейтинг снизился до { $rating }.
}
GivenUp = <strong>Решение показано числами.</strong>
PuzzleSolved = { $is_win ->
    [yes] <good>Решено! { x-cap } побеждают.</good>
   *[no] <good>Решено!</good>
}

## The coach: hints

Fact-CanComplete = Вы можете достроить линию прямо сейчас.
Fact-CanForceWin = У вас есть форсированный выигрыш{ in-moves }.
Fact-OneShort = У { $opponent-gen } до линии не хватает одного { mark-gen }.
Fact-Faces = У { $threat-player } есть { $threat-name }. Найдите лучший ответ.
Fact-MustStop = У { $threat-player } есть { $threat-name }, и от неё нужно защититься.
Fact-LookFor = Ищите ход, который создаёт { $motif-name-acc }.
Fact-QuietStart = Всё начинается с тихого хода: подготовьте две угрозы.
Fact-OneMoveHolds = Спасает только один ход. Где { $opponent } могут создать две угрозы сразу?
Fact-NoForcedWin = Форсированного выигрыша нет. Следите, чтобы { $opponent } не создали две угрозы сразу.
Fact-Losing = У { $opponent-gen } есть форсированный выигрыш, так что старайтесь им помешать.
Fact-Undecided = Решающих угроз пока нет. Ищите клетку, где пересекаются открытые линии.
Fact-OnlyOneHolds = Спасает только один ход.
Fact-KeepTheDraw = Форсированной победы нет, но ничью можно удержать.
Fact-Mind = { $rule ->
    [ultimate] Подумайте, на какую малую доску каждый ход отправит соперника.
    [gravity] Подумайте, кому достанется клетка над каждым ходом.
   *[misere] Берегите клетки, куда можно пойти, не достроив линию.
}
Fact-LookAt = Посмотрите на выделенные { marks } в районе { $near }.
Fact-LookBetween = Ищите между { $from } и { $to }.
Fact-Recommended = { $cell }: { merits }.

Merit-Blocks = { $threat-blocked }
Merit-Makes = { $motif-made }
Merit-TakesBoard = выигрывает малую доску
Merit-Wins = { $by ->
    [none] форсированно выигрывает{ in-moves }
   *[other] форсированно выигрывает{ in-moves } { $by-ins }
}
Merit-SeemsToWin = предположительно выигрывает { $by-ins } (это оценка)
Merit-LooksStrongest = выглядит сильнейшим (шансы по оценке — { $percent }%)
Merit-OnlyDefence = остаётся единственной защитой
Merit-Defends = держит позицию
Merit-SeemsToResist = предположительно позволяет продержаться дольше (это оценка)
Merit-HoldsDraw = сохраняет ничью
Merit-OnlyDraw = остаётся единственным путём к ничьей
Merit-BestIsDraw = сохраняет ничью, а форсированного выигрыша нет
Merit-Resists = { $moves ->
    [none] годится как попытка, но при лучшей игре { $opponent } побеждают
   *[other] позволяет продержаться дольше всего, но при лучшей игре { $opponent } побеждают в { moves }
}
Merit-InVain = { $merits-and }, хотя при лучшей игре { $opponent } побеждают{ in-moves }

## The coach: reviews

move-at = Ход { $player-gen } на { $cell }
Fact-Prescribed = { move-at } — часть заданного дебюта.
Fact-Completed = { move-at } достраивает { $line-acc }.
Fact-TooLate = { move-at }: уже поздно останавливать { $threat-owned }.
    { $threat-unstoppable }
Fact-Sound = { move-at } — { $grade ->
    [best] лучший
    [good] хороший
   *[other] { $grade-name }
}.
Fact-HoldsOut = { move-at } позволяет продержаться не меньше любого другого.
Fact-ChangesLittle = { move-at } мало что меняет.
Fact-Makes = Он { $motif-made }.
Fact-Blocks = Он { $threat-blocked }.
Fact-TakesBoard = Этот ход выигрывает малую доску.
Fact-OwnLine = { $cell } достраивает линию и потому проигрывает.
Fact-WonGame = У { $player-gen } выигранная позиция.
Fact-DrawnGame = При лучшей игре будет ничья.
Fact-Chances = Шансы { $player-gen } по оценке — { $percent }%.
Fact-Error = { move-at } — { $grade-name }: { $flaw }.
Fact-CanAnswer = { $makes ->
    [none] { $player-cap } могут ответить ходом { $reply }.
   *[other] { $player-cap } могут ответить ходом { $reply }, который { $makes-made }.
}
Fact-WinsAt = Теперь { $player } могут выиграть ходом { $reply }.
Fact-CanWin = { $by ->
    [none] { now-wins }, начиная с хода { $reply }.
   *[other] { now-wins } { $by-ins }, начиная с хода { $reply }.
}
now-wins = { $moves ->
    [none] { $is_proven ->
        [yes] Теперь { $player } могут форсированно выиграть
       *[no] Теперь { $player }, похоже, выигрывают
    }
   *[other] Теперь { $player } могут выиграть в { moves }
}
Fact-BetterWas = Лучше было сыграть { $cell }: { merits }.
Fact-Step = { $makes ->
    [none] { $stops ->
        [none] { $player-cap } ходят на { $cell }.
       *[other] { $player-cap } отвечают на { $stops-owned } ходом { $cell }.
    }
   *[other] { move-at } { $makes-made }.
}
Fact-Won = { $by ->
    [none] { $player-cap } выиграли.
   *[other] { $player-cap } выиграли { $by-ins }.
}
Fact-LostAt = { $was_lost ->
    [yes] Последний шанс продержаться был у { $player-gen } на { $number }-м ходу, но они
   *[no] { $is_proven ->
        [yes] { $player-cap } проиграли партию на { $number }-м ходу, когда
       *[no] Похоже, { $player } проиграли партию на { $number }-м ходу, когда
    }
} { $ignores ->
    [none] { $allows ->
        [none] { $is_proven ->
            [yes] допустили форсированный выигрыш
           *[no] допустили, по оценке, форсированный выигрыш
        }
       *[other] допустили { $allows-acc }
    }
   *[other] оставили без ответа { $ignores-owned }
}{ $was_lost ->
    [yes] { $is_proven ->
        [yes] , а это проигрывает
       *[no] {""}
    }
   *[no] {""}
}.
Fact-Rough = Разбор закончен досрочно, поэтому начало партии ({ moves }) просмотрено лишь бегло.
Fact-NeverBetter = У { $player-gen } ни разу не было хода лучше.
Fact-NoneFoundBetter = Тренер не находит для { $player-gen } хода лучше.
Fact-NoErrorFound = Ошибок не найдено, хотя часть партии удалось оценить лишь приблизительно.
Fact-WonThroughout = Ошибок нет: у начинавшей стороны с первого хода был выигрыш, и она его не упустила.
Fact-NeverChangedHands = Ошибок нет: исход при лучшей игре ни разу не менялся.

Flaw-MissesWin = он упускает выигрыш в один ход
Flaw-Ignores = { $is_proven ->
    [yes] он оставляет без ответа { $threat-owned } и проигрывает
   *[no] он оставляет без ответа { $threat-owned } и, похоже, проигрывает
}
Flaw-TooFar = он слишком далёк от места борьбы
Flaw-WinToLoss = он превращает выигранную позицию в проигранную
Flaw-WinToDraw = он упускает выигрыш и ведёт к ничьей
Flaw-DrawToLoss = он превращает ничейную позицию в проигранную
Flaw-SlowerWin = путь к победе теперь { about-moves } длиннее
Flaw-QuickerLoss = позиция { $player-gen } была проиграна, но они могли продержаться { about-moves } дольше
about-moves = { $is_exact ->
    [yes] на { moves }
   *[no] примерно на { moves }
}
Flaw-Loses = { $is_proven ->
    [yes] он форсированно проигрывает
   *[no] похоже, он форсированно проигрывает (это оценка)
}
Flaw-SeemsToSlip = похоже, он упускает форсированный выигрыш (это оценка)
Flaw-ChancesFall = шансы { $player-gen } падают с { $from }% до { $to }% (это оценка)

## The coach: puzzles

x-turn = Ход { $black ->
    [none] X
   *[other] { x-gen }
}
turn = Ход { $black ->
    [none] { $player-tone }
   *[other] { $player-gen }
}
Fact-FindWinIn = { x-turn }: выигрыш в { moves }
Fact-FindFours = { x-turn }: выигрыш в { moves } одними { $win_length ->
    [4] тройками
    [5] четвёрками
    [6] пятёрками
   *[other] угрозами
}
Fact-FindDefence = { turn }: найдите защиту
Fact-FindOnlyDefence = { turn }: найдите единственную защиту
Fact-FindQuickerWin = { turn }: найдите более быстрый выигрыш
Fact-FindWin = { turn }: найдите выигрыш
Fact-FindBetterDefence = { turn }: найдите защиту посильнее
Fact-FindBetterMove = { turn }: сыграйте сильнее
Fact-InDanger = { $has_one_defence ->
    [yes] Вы играете { x-ins }. После любого хода, кроме одного, { o } выигрывают не более чем за { moves }.
   *[no] Вы играете { x-ins }. После большинства ходов { o } выигрывают не более чем за { moves }.
}
Fact-PlayedHere = В партии { $player } сыграли здесь { $cell }.
Fact-GoodToo = Ход на { $tried } тоже хорош. Тренер выбрал { $cell }: { merits }.
Fact-After = Вы сыграли { $tried }. { $sequel }
Fact-AllowsWin = После хода на { $tried } { o } могут выиграть в { moves }.
Fact-NoBetter = Ход на { $tried } не лучше сделанного в партии.
Fact-FallsShort = Ход на { $tried } недостаточно хорош: { $flaw }.
Fact-NoLine = Ход на { $tried } не достраивает линию.
Fact-NoWin = { $tried } не выигрывает партию вовремя.
Fact-NoThreat = Ход на { $tried } не грозит достроить линию.
Fact-RunsOut = На { $tried } { o } отвечают { $reply }, и у { x-gen } не хватает угроз, чтобы выиграть в срок.
Fact-LosesTo = На { $tried } { o } отвечают { $reply } и достраивают линию.
Fact-RefutedBy = На { $tried } { o } отвечают { $reply }, и { x } не могут форсировать победу за { $moves ->
    [one] оставшийся
   *[other] оставшиеся
} { moves }.

## Words that several front ends have

Caption-Score = Счёт
Caption-Wins = Победы
Caption-Losses = Поражения
Caption-Draws = Ничьи
Caption-Points = Очки
Caption-Moves = Ходы
Caption-Pass = пас
Caption-Edit = правка
Caption-TwoPlayers = Игра вдвоём
Caption-Puzzles = Задачи
Caption-LoadAGame = Загрузить партию
Caption-PastGames = Результаты и прошлые партии
Caption-Quit = Выход
Caption-TakenUp = эта партия продолжена в другом окне
Caption-AboutClubPlay = рэндзю и другие правила, равное начало, часы
Caption-Importing = Импорт
AboutRows = { $rows ->
    [up] строка 1 внизу, как в книгах
   *[down] строка 1 вверху
}
Reward = { $win } { $win ->
    [one] очко
    [few] очка
   *[many] очков
} за победу, { $draw } за ничью.
Games = { games }
games = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}
Saved = Сохранено в { $file }

## The line-by-line game

NotAnAnswer = ответа { $typed } нет среди вариантов; введите { $form }
Sorry = <bad>Увы,</bad> { $cause }.
YesOrNo = { $question } (y/n) [n]
Caption-TypeYesOrNo = y или n
Caption-YourChoice = Ваш выбор
HowToMove = Чтобы сделать ход, введите { $form }.
Caption-Welcome = Добро пожаловать в крестики-нолики!
Caption-AboutBrackets = Enter выбирает ответ в [скобках].
Caption-Goodbye = До свидания и спасибо за игру!
Caption-AlsoInPuzzle = Можно также ввести hint, undo, patterns, resign (показать решение) или quit.
Caption-AlsoInGame = Можно также ввести hint, undo, help или quit.
Caption-OrType = Или введите:
Caption-AboutSigns = (X) — последний ход, [X] — победная линия, &lt;X> — то, на что указывает
    тренер.
YourMove = { $who }, ваш ход
YourSide = { $who }, ваш выбор ({ $words })
WhichLevelNow = Прошлая партия шла на уровне { $level-shown }. Какой теперь?
NotSaved = не удалось сохранить { $cause }
Loaded = Загружено: { $file }
NotLoaded = не удалось загрузить: { $cause }
Caption-AskAnotherPuzzle = Ещё задачу? (y/n или s — решение по шагам) [n]
Caption-PuzzleHasNoFile = у задачи нет файла
Caption-TypeAfterGame = y, n, review или save
Caption-AskPlayAgain = Сыграть ещё? (y/n или r — разбор партии) [n]
Caption-SaveAs = Сохранить как
Caption-LoadFrom = Загрузить из
Caption-NothingSaved = Не сохранено.
Caption-Searching = Поиск
Caption-Clocks = Часы:
GoOnWith = Продолжить: { $game }
Caption-AgainstTheComputer = Игра с компьютером
Caption-ReadTheRulebook = Правила игры
Caption-AskWhatToDo = Чем займёмся?
Caption-AskPuzzles = Какие задачи?
Caption-LatestGames = Последние партии; все покажет ttt-cli games
Caption-OlderGames = Более ранние партии
Caption-FindGames = Найти партии
Caption-DeleteAGame = Удалить партию
Caption-StartAfresh = Сбросить результаты
Caption-UndoTheReset = Отменить последний сброс
Caption-BackToMenu = Назад в меню
Caption-AskWhichToOpen = Какую партию открыть?
Caption-AskFilter = Найти [все]
Caption-NoneOfThem = Никакую
Caption-AskWhichToDelete = Какую партию удалить?
Caption-AskRule = Какое правило?
Caption-AskStart = Какое начало?
Caption-AskRows = Откуда считать строки?
Caption-AskClock = Часы: минуты плюс секунды на ход, например 5+3 [none]
ReviewOffers = Введите: { $offers-commas }.
TypeInReview = y, n, w, b, e, p или число от 1 до { $last }
AskRetry = Вернуться и переиграть ход { $number }? (y/n) [n]
Caption-OfferSequel = w — что будет дальше
Caption-OfferBetter = b — лучший вариант
Caption-OfferError = e — следующая ошибка
Caption-OfferNumber = число — ход с этим номером
Caption-OfferPractice = p — отработка ошибок
Caption-TypeInLine = b, d, p или пустую строку
Caption-AskAtEndOfLine = Вариант окончен. Enter — вернуться, b — шаг назад
Caption-AskInLine = Enter — следующий ход, b — шаг назад, p — играть отсюда, d — закончить
AskWinLength = Сколько нужно в ряд, от { $least } до { $most }
NotAWinLength = длина линии — число от { $least } до { $most }
OtherMark = У вас { $mark }; взять вместо них { $other }
WithRewards = { $question } (очки за победу / ничью)
AskName = Имя игрока { $number } ({ $side })
Caption-AskLevel = Какой уровень?
Caption-BoardFromPosition = продолжить с позиции или по списку ходов
    .term = Позиция
Caption-BoardForClub = { Caption-AboutClubPlay }
    .term = Клуб
Caption-BoardWithRule = рэндзю и другие правила
    .term = Клуб
Caption-BoardInFamily = ультимейт, куб, гравитация и поддавки
    .term = Ещё
Caption-AskFamily = В какую игру?
Caption-NoPatterns = В этой игре тренер не называет фигур.
Caption-AskBoard = Какая доска?
Caption-AskClubBoard = На какой доске играть по-клубному?
Caption-BoardOfYourOwn = свой размер и своя длина линии
    .term = Своя
Caption-AskForGame = Введите или вставьте позицию, ходы или имя файла, а затем пустую строку.
Caption-AskSize = Размер, например 5 или 9x4 [5]
Caption-TheLadder = Лестница
Caption-AnySkill = десять небольших ступеней на ваш выбор
    .term = Ступень
Caption-AskSkill = Какая ступень?
Winning = { $black ->
    [none] выигрыш { $side-tone }
   *[other] { $side }
}
Caption-Proven = доказано
Caption-Estimated = оценка
Caption-Error = ошибка
Caption-Even = равенство
Caption-Move = ход
MoveLead = Ход { $number }:
Caption-AboutPlot = У кого был перевес после каждого хода
Caption-AboutGrades = Ходы (! лучший, ?! неточность, ? ошибка, ?? грубая ошибка)
Caption-TheErrors = Ошибки
Caption-Follows = Далее:
Caption-Better = Лучше:
Caption-AboutStar = Эта клетка отмечена знаком *.
Unread = не удалось прочитать { $count } { $are_files ->
    [yes] { $count ->
        [one] файл
        [few] файла
       *[many] файлов
    }
   *[no] { $count ->
        [one] партию
        [few] партии
       *[many] партий
    }
}
Wrote = В { $file } записано партий: { $games }.

## The full-screen game: what a key does

Caption-ToStop = стоп
Caption-ToRulebook = правила
Caption-ToClose = закрыть
Caption-ToOpen = открыть
Caption-ToBack = назад
Caption-ToCancel = отмена
Caption-ToHelp = справка
Caption-ToQuit = выход
Caption-ToYes = да
Caption-ToNo = нет
Caption-ToDelete = удалить
Caption-ToImport = импорт
Caption-ToExport = экспорт
Caption-ToUndoReset = вернуть
Caption-ToScores = результаты
Caption-ToReset = сброс
Caption-ToGames = партии
Caption-ToNextRow = след. поле
Caption-ToChange = изменить
Caption-ToStart = начать
Caption-ToEdit = править
Caption-ToNewLine = перенос
Caption-ToKeep = сохранить
Caption-ToOn = вперёд
Caption-ToFinishNow = завершить
Caption-ToNextError = к ошибке
Caption-ToWhy = почему
Caption-ToRetry = переиграть
Caption-ToAnalyse = анализ
Caption-ToPractise = отработка
Caption-ToWhatFollows = что дальше
Caption-ToOtherLine = вариант
Caption-ToPromote = в главный
Caption-ToComment = коммент.
Caption-ToSave = сохранить
Caption-ToBest = лучший
Caption-ToSetUp = расставить
Caption-ToPlayOn = доиграть
Caption-ToRule = правило
Caption-ToDone = готово
Caption-ToTurn = чей ход
Caption-ToClear = очистить
Caption-ToUndo = отменить
Caption-ToHint = подсказка
Caption-ToNextGame = ещё партия
Caption-ToReview = разбор
Caption-ToChangeLevel = уровень
Caption-ToNextPuzzle = ещё задача
Caption-ToSolution = решение
Caption-ToStartAgain = заново
Caption-ToRedo = вернуть
Caption-ToResign = сдаться
Caption-ToUse = выбрать
Caption-ToAllGames = все партии
Caption-ToFind = найти
Caption-ToUp = вверх
Caption-ToMore = ещё
Caption-ToHide = скрыть
Caption-ToValues = оценки
Caption-ToBetter = лучше
Caption-ToBetterLine = как лучше
Caption-ToMenu = меню
Caption-ToStay = оставить
Caption-ToSwap = поменять
Caption-ToTwo = ещё два
Caption-ToLoad = загрузить

## The full-screen game: lines of help

Caption-HelpChoose = Выбрать пункт.
    .term = стрелки/jk
Caption-HelpOpen = Открыть его. Можно и нажать его номер.
    .term = Enter, клик
Caption-HelpBack = На экран назад; здесь — выход.
    .term = q, Esc
Caption-HelpQuit = Выйти с любого экрана. Начатая партия сохранится.
    .term = Ctrl-C
Caption-HelpChooseGame = Выбрать партию. Page Up, Page Down, Home и End листают дальше.
    .term = стрелки/jk
Caption-HelpOpenGame = Открыть для игры, разбора или анализа. То же — второй клик.
    .term = Enter
Caption-HelpFind = Найти партии по сопернику, доске, результату и дате.
    .term = /, f
Caption-HelpDeleteGame = Удалить партию (с подтверждением).
    .term = x, Delete
Caption-HelpImport = Импортировать файл экспорта, файл с партиями или папку.
    .term = i
Caption-HelpExport = Экспортировать все партии и результаты в один файл.
    .term = e
Caption-HelpScores = Результаты.
    .term = Tab
Caption-HelpReset = Сбросить результаты; отменить сброс.
    .term = r, u
Caption-HelpMenu = Меню.
    .term = q, Esc
Caption-HelpCursor = Двигать курсор. Enter или пробел делает ход.
    .term = стрелки/hjkl
Caption-HelpCell = Сделать ход по имени или номеру клетки. Можно и кликом.
    .term = b2 Enter
Caption-HelpHint = Подсказка по шагам: что искать, где, сам ход.
    .term = t
Caption-HelpValues = Показать или скрыть оценки всех клеток.
    .term = v
Caption-HelpUndo = Отменить ход, вернуть его.
    .term = u, r
Caption-HelpReview = Разобрать партию; перенести её на доску анализа.
    .term = w, y
Caption-HelpFiles = Сохранить в файл; открыть файл или вставить партию, позицию.
    .term = s, o
Caption-HelpResign = Сдаться.
    .term = x
Caption-HelpNextGame = После партии: начать следующую; сначала сменить уровень.
    .term = n, c
Caption-HelpLeaveGame = Меню. Ctrl-C — выход. Партия сохранится в любом случае.
    .term = q, Esc
Caption-HelpShift = Если буква обозначает столбец, команда вводится заглавной.
    .term = Shift
Caption-HelpPoints = За партию с подсказками или отменой хода очки не начисляются.
    .term = Очки
Caption-HelpMarks = Последний ход взят в (скобки) или помечен в углу клетки.
    .term = Пометки
Caption-HelpStep = На ход назад или вперёд. То же — h и l или клик по ходу.
    .term = влево/вправо
Caption-HelpErrors = Предыдущая или следующая ошибка. То же — k и j.
    .term = вверх/вниз
Caption-HelpLines = Пройти по шагам продолжение этого хода или лучший вариант.
    .term = w, b
Caption-HelpEnds = В начало или в конец партии.
    .term = Home, End
Caption-HelpRetry = Отменить этот ход и доиграть. В варианте — играть с этого места.
    .term = p, Enter
Caption-HelpChoices = Показать или скрыть оценки всех ходов, что были на выбор.
    .term = v
Caption-HelpAnalyse = Попробовать свои ходы на доске анализа.
    .term = y
Caption-HelpPractise = Отработать свои ошибки как задачи.
    .term = z
Caption-HelpLeaveReview = Назад к партии.
    .term = q, Esc
Caption-HelpStar = Более сильный ход. Подсвечены знаки, о которых идёт речь.
    .term = Звёздочка
Caption-HelpGrades = В списке: неточность, ошибка и грубая ошибка.
    .term = ?! ? ??
Caption-HelpPlot = Вверх — перевес X, вниз — O. Заливка — доказано, штрих — оценка.
    .term = График
Caption-HelpSolution = Сдаться и посмотреть решение.
    .term = x
Caption-HelpRestart = Начать задачу заново.
    .term = u
Caption-HelpNextPuzzle = Следующая задача.
    .term = n
Caption-HelpLeavePuzzles = Выйти из задач.
    .term = q, Esc
Caption-HelpEitherSide = Двигать курсор. Enter или пробел делает ход за любую сторону.
    .term = стрелки/hjkl
Caption-HelpBest = Сделать лучший ход.
    .term = t
Caption-HelpWalk = На ход назад или вперёд. Новый ход начинает побочный вариант.
    .term = u, r
Caption-HelpJump = В начало или в конец. Клик ведёт к любому ходу в списке.
    .term = Home, End
Caption-HelpOtherLine = Предыдущий или следующий вариант на последней развилке.
    .term = {"[, ], Tab"}
Caption-HelpPromote = Сделать этот вариант главным.
    .term = p
Caption-HelpDeleteLine = Удалить этот ход и всё, что идёт за ним.
    .term = x, Delete
Caption-HelpComment = Прочитать или написать комментарий к этому ходу.
    .term = m
Caption-HelpSaveTree = Сохранить партию в файл с вариантами и комментариями.
    .term = w
Caption-HelpRule = Сменить правило.
    .term = z
Caption-HelpOpenFile = Открыть файл, партию или позицию.
    .term = o, вставка
Caption-HelpSetUp = Расставить позицию: любые знаки в любых клетках.
    .term = s
Caption-HelpPlayOn = Начать партию с этой позиции.
    .term = n
Caption-HelpHide = Скрыть или показать анализ.
    .term = v
Caption-HelpLeaveAnalysis = Закрыть доску анализа.
    .term = q, Esc
Caption-HelpList = «или» — другие ходы, черта — побочный вариант, * — комментарий.
    .term = Список
Caption-HelpCycle = Двигать курсор. Enter или пробел меняет клетку: X, O, пусто.
    .term = стрелки/hjkl
Caption-HelpChangeCell = Изменить клетку по имени или номеру. Можно и кликом.
    .term = b2 Enter
Caption-HelpTurn = Передать ход другой стороне.
    .term = t
Caption-HelpClear = Очистить доску; отменить.
    .term = x, u
Caption-HelpDone = Готово: анализировать эту позицию.
    .term = s
Caption-HelpLeaveEditor = Оставить позицию как была.
    .term = q, Esc

## The full-screen game: titles, labels and remarks

Caption-Help = Справка
Caption-Rulebook = Правила
Caption-Delete = Удаление
Caption-Reset = Сброс
Caption-Scores = Результаты
Unreadable = Не удаётся прочитать: { $cause }
Caption-Reading = Чтение
Caption-GamesOfTheFile = Партии в файле
Caption-AboutSaving = Если имя кончается на .sgf или .psq, файл будет в этом формате.
Caption-AboutLoading = Сохранённая партия или файл другой программы; либо вставьте ходы, позицию.
Caption-AboutExport = Все партии и результаты попадут в один файл.
Caption-AboutImport = Файл экспорта, любой файл с партиями или папка с ними.
Caption-ReplaceTheFile = Заменить файл
Caption-SaveTheGame = Сохранить партию
Caption-AnalyseAGame = Анализ партии
Caption-ExportTheLibrary = Экспорт библиотеки
Caption-ImportGames = Импорт партий
Caption-File = Файл
Caption-NotAFile = это не обычный файл
Caption-NoFilesOfGames = в папке нет файлов с партиями
Caption-Stopped = Остановлено.
Caption-Continue = Продолжить
Caption-PlayTheComputer = Игра с компьютером
Caption-AnalysisBoard = Доска анализа
Caption-Motto = ttt: крестики-нолики на любой доске
Caption-AreYouSure = Вы уверены?
Caption-Comment = Комментарий
Caption-AskDeleteComment = Удалить этот комментарий?
Caption-WriteAComment = Написать комментарий
Caption-TipToMove = Ходите стрелками и Enter, мышью или введите клетку.
Caption-TipOver = Нажмите w для разбора или n для новой партии.
Caption-TipRefuted = Нажмите клавишу, чтобы попробовать снова.
Caption-TipPuzzleOver = Нажмите n для следующей задачи.
Caption-EnterPlays = {"."} Enter — ход
Caption-EnterChanges = {"."} Enter меняет
Caption-Rule = Правило
Caption-NoClock = нет
Caption-ClubPlay = Клуб
Caption-Start = Начало
Caption-Clock = Часы
Caption-Rows = Строки
Caption-AboutClock = минуты каждой стороне плюс секунды на ход
AboutSize = Например, 10 или 9x4; каждая сторона от { $least } до { $most }.
LastAgainst = Прошлая партия шла на уровне { $level-name }.
NowAt = Сейчас { $level-shown }: { $reward }
NameOf = Имя { short-gen }
Always = всегда { short }
Caption-YourOwn = Своя
Caption-InTurn = X, затем по очереди
Caption-CoinToss = жребий
Caption-EmptyBoard = пустая доска
Caption-UsualLength = по силам
Caption-AnySeed = любой
Caption-Board = Доска
Caption-Size = Размер
Caption-InARow = В ряд
Caption-Level = Уровень
Caption-Skill = Ступень
Caption-Kind = Вид
Caption-Starter = Первый ход
Caption-YourName = Ваше имя
Caption-YouPlay = Вы играете
Caption-From = Позиция
Caption-WinIn = Ходов
Caption-Seed = Сид
Caption-AboutFrom = Или вставьте позицию, ходы или имя файла.
Caption-NotANumber = введите целое число, например 4
Caption-NotASeed = сид — это целое число от 0
Caption-ChangeTheLevel = Сменить уровень
Caption-WhoStoodBetter = У кого был перевес
PlaceInList = { $number } из { $count }
WindowTooSmall = Окно слишком мало: нужно { $size }. q — назад.
Caption-Or = или
Caption-TheStart = начало

## The site

Caption-PressValues = Оценки клеток
Caption-PressAnalyse = Анализ
Caption-PressClose = Закрыть
Caption-PressBack = Назад
Caption-PressForward = Вперёд
Caption-PressHint = Подсказка
Caption-PressUndo = Отменить
Caption-PressSolution = Решение
Caption-PressSkip = Другая задача
Caption-PressStartAgain = Заново
Caption-PressRedo = Вернуть
Caption-PressReview = Разбор
Caption-PressResign = Сдаться
Caption-PressRematch = Реванш
Caption-PressNextError = Следующая ошибка
Caption-PressShowWhy = Почему
Caption-PressBetterLine = Лучший вариант
Caption-PressPlayFromHere = Играть отсюда
Caption-PressPractise = Отработка
Caption-PressLeaveTheLine = Закрыть вариант
Caption-PressSetUpAPosition = Задать позицию
Caption-PressPreviousLine = Пред. вариант
Caption-PressNextLine = След. вариант
Caption-PressMakeItTheMainLine = Сделать главным
Caption-PressDeleteFromHere = Удалить отсюда
Caption-PressDone = Готово
Caption-PressClear = Очистить
Caption-PressCancel = Отмена
Caption-PressOtherSideToMove = Передать ход
Caption-PressTryAgain = Ещё раз
Caption-PressNextPuzzle = Следующая задача
CellLabel = { $cell }, { $mark ->
    [none] пусто
   *[other] { $mark-one }
}{ $more ->
    [none] {""}
   *[other] , { $more-commas }
}
CellValue = { $value ->
    [win] выигрыш{ in-moves }, { $label }
    [loss] проигрыш{ in-moves }, { $label }
    [draw] ничья, { $label }
   *[unknown] по оценке { $label }%
}
CellForbidden = фол: { foul }
CellInWonBoard = малую доску выиграли { $side }
CellInLayer = слой { $number }
Caption-LastMove = последний ход
Caption-WinningLine = победная линия
Caption-PointedOut = выделено
Caption-CoachsMove = ход тренера
BadField = { $field } { $typed }: { $cause }
NotWhole = { $field }: нужно целое число, например 4
Caption-FieldBoard = доска
Caption-FieldWinLength = длина линии
Caption-FieldRule = правило
Caption-FieldLevel = уровень
Caption-FieldSide = сторона
Caption-FieldName = имя
Caption-FieldLimitOnNodes = лимит узлов
Caption-FieldMoveToShow = ход для показа
Caption-FieldStarter = начинающая сторона
Caption-FieldStart = начало
Caption-FieldClock = часы
Caption-FieldSeed = сид
Caption-FieldLength = длина
Caption-FieldResult = результат
Caption-FieldFirstDay = первый день
Caption-FieldLastDay = последний день
Caption-NoSuchKind = виды задач: mixed, win, defence, fours, forbidden, own и course
Caption-NoSuchView = режимы просмотра: analysis, review и puzzles
Caption-EmptyLink = в ней нет партии
Caption-NoSuchFormat = такого формата нет

## The course

Caption-CourseLine = Два ваших знака в одном ряду при свободной третьей клетке — это
    <Four>угроза</Four>. Достройте линию.
    .term = Угроза
Caption-CourseBlock = Теперь <Four>угроза</Four> есть у ноликов. Перед каждым ходом проверяйте, нет
    ли угрозы, и закрывайте её.
    .term = Защита
Caption-CourseFork = Одну угрозу закрыть можно, а две — нет. Поставьте <Fork>вилку</Fork>: одним
    ходом создайте угрозы на двух линиях.
    .term = Вилка
Caption-CourseParry = Нолики вот-вот поставят <Fork>вилку</Fork>. Создайте свою угрозу — такую,
    чтобы, закрывая её, они не получили вилку.
    .term = Защита нападением
Caption-CourseFive = На доске побольше нужно пять в ряд. Четыре из пяти — это
    <Four>четвёрка</Four>, даже если в ней есть пропуск. Достройте свою.
    .term = Пять в ряд
Caption-CourseFour = <Four>Четвёрка</Four> выигрывает следующим ходом, поэтому закрывать её нужно
    сразу. На диагонали её легко проглядеть.
    .term = Защита от четвёрки
Caption-CourseOpenFour = Если у четвёрки свободны оба конца, это <OpenFour>открытая
    четвёрка</OpenFour>. Закрыть можно только один конец. Постройте такую.
    .term = Открытая четвёрка
Caption-CourseOpenThree = Поэтому опасны уже три в ряд со свободным местом с обеих сторон —
    <OpenThree>открытая тройка</OpenThree>. Закройте её.
    .term = Открытая тройка
Caption-CourseTempo = У каждой стороны есть <OpenThree>открытая тройка</OpenThree>. Прежде чем
    закрывать, проверьте, не успеваете ли вы раньше.
    .term = Кто первый?
Caption-CourseTwoThrees = Одну открытую тройку остановить можно, а две — нет. Найдите ход, который
    создаёт сразу две: это <TwoThrees>вилка 3-3</TwoThrees>.
    .term = Вилка 3-3
Caption-CourseFourAndThree = У { o-gen } открытая тройка, поэтому успеть можно только с четвёркой.
    Поставьте <FourAndThree>вилку 4-3</FourAndThree>: пока { o } закрывают четвёрку, ваша тройка
    остаётся открытой.
    .term = Вилка 4-3
Caption-CourseFours = { o-cap } вынуждены закрывать каждую четвёрку, а у вас с каждой прибавляется
    { mark }. Выиграйте <RunOfFours>серией четвёрок</RunOfFours>, где каждая опирается на предыдущую.
    .term = Серия четвёрок
Caption-CourseDone = Это был последний шаг. Теперь попробуйте задачи на доске 15x15 или поднимайтесь
    по лестнице в гомоку.

## The kinds of puzzle, and the patterns

Caption-MixedPuzzles = Задачи на все темы по вашему рейтингу
    .term = разные
Caption-WinPuzzles = Найдите выигрыш
    .term = выигрыш
Caption-DefencePuzzles = Найдите единственную защиту
    .term = защита
Caption-OwnPuzzles = Ваши ошибки из прошлых партий
    .term = свои
Caption-FoursPuzzles = Выигрыш одними четвёрками, до 15 ходов
    .term = четвёрки
Caption-Course = Краткий курс: от 3x3 до гомоку
    .term = курс
Caption-ForbiddenPuzzles = Выигрыш фолом в рэндзю
    .term = фолы
Caption-Patterns = Фигуры
Caption-AboutDiagrams = На каждом рисунке ход, создающий фигуру, отмечен цифрой 1.

## Lines and patterns in the front ends

AboutNumbers = Числа — это будущие ходы. Нечётные — ходы { $side-gen }.
Caption-TheStory = Как шла партия
MayHurry = { $activity } (Ctrl-C покажет, что уже известно)
Caption-TypeAfterPuzzle = y, n, s или patterns
Caption-OfferPatterns = patterns — рисунки фигур
Caption-ToPatterns = фигуры
Caption-ToStep = по шагам
Caption-HelpPatterns = Рисунки всех фигур, начиная с только что названной.
    .term = i
Caption-HelpNumbers = Будущие ходы варианта, в цветах X и O.
    .term = 1 2 3
Caption-HelpAfterPuzzle = После задачи: пройти решение по шагам; анализировать его.
    .term = w, y
Caption-FieldPuzzle = задача
Caption-PressFinishNow = Завершить
Caption-PressStepThrough = По шагам
CellStep = ход { $number } в варианте, { $side }

## The site: labels

Caption-PageTitle = ttt: крестики-нолики на любой доске
Caption-PageMenu = Меню
Caption-PageNewGame = Новая игра
Caption-PagePuzzles = Задачи
Caption-PageAnalysis = Анализ
Caption-PageYourGames = Ваши партии
Caption-PageShare = Поделиться
Caption-PageRules = Правила
Caption-PageSettings = Настройки
Caption-PageSound = Звук
Caption-PageDismiss = Скрыть
Caption-PageReload = Обновить
Caption-PageTryAgain = Повторить
Caption-PageActions = Действия
Caption-PageMore = Ещё
Caption-PageMoveNumbers = Номера ходов
Caption-PageWins = Победы
Caption-PageMoves = Ходы
Caption-PageAimLeft = Прицел влево
Caption-PageAimUp = Прицел вверх
Caption-PageAimDown = Прицел вниз
Caption-PageAimRight = Прицел вправо
Caption-PageStopAiming = Убрать прицел
Caption-PageBestMoves = Лучшие ходы
Caption-PagePlot = У кого был перевес после каждого хода
Caption-PageAnalysisLines = Варианты
Caption-PageAnalysisTime = Время
Caption-PageVariations = Ходы и варианты
Caption-PageRule = Правило
Caption-PageBoard = Доска
Caption-PageOwnBoard = Своя
Caption-PageSize = Размер
Caption-PageInARow = В ряд
Caption-PageUsual = как обычно
Caption-PageOpponent = Соперник
Caption-PageFriend = Друг
Caption-PageAboutFriend = на этом устройстве
Caption-PageOtherLevel = Другой
Caption-PageAboutOtherLevel = десять ступеней на выбор
Caption-PageLevel = Уровень
Caption-PageYourName = Ваше имя
Caption-PageFirstName = Первый игрок
Caption-PageSecondName = Второй игрок
Caption-PageYouPlay = Ваша сторона
Caption-PageWhoStarts = Кто начинает
Caption-PageWhoIsBlack = Кто начинает чёрными
Caption-PageYou = Вы
Caption-PageComputer = Компьютер
Caption-PageCoinToss = Жребий
Caption-PageInTurn = По очереди
Caption-PageClock = Часы
Caption-PageNoClock = Нет
Caption-PageOtherClock = Другие
Caption-PageOwnClock = Минуты плюс секунды на ход
Caption-PageKind = Вид
Caption-PageLength = Число ходов
Caption-PageSuitsYou = По силам
Caption-PageSeed = Сид
Caption-PageAny = Все
Caption-PageMoreOptions = Дополнительно
Caption-PageOpening = Начало
Caption-PageFromPosition = С позиции или по списку ходов
Caption-PageStart = Начать
Caption-PageCancel = Отмена
Caption-PageDone = Готово
Caption-PageSave = Сохранить
Caption-PageYes = Да
Caption-PageNo = Нет
Caption-PageLanguage = Язык
Caption-PageAsTheSystem = Как в браузере
Caption-PagePieces = Фигуры (от пяти в ряд)
Caption-PageStones = Чёрные и белые камни
Caption-PageMarks = Крестики и нолики
Caption-PageFirstRow = Строка 1
Caption-PageAtTheTop = вверху
Caption-PageAtTheBottom = внизу
Caption-PageProgress = Ваши последние партии с компьютером
Caption-PageAboutProgress = Чем выше значок, тем сильнее соперник. Кружок — победа, кольцо — ничья,
    крестик — поражение.
Caption-PageAllScores = Все результаты
Caption-PageExportAll = Экспорт всего
Caption-PageImport = Импорт
Caption-PageStartAfresh = Сбросить
Caption-PageUndoReset = Отменить сброс
Caption-PageGames = Партии
Caption-PageAgainst = Соперник
Caption-PageResult = Результат
Caption-PageWon = Победа
Caption-PageDrawn = Ничья
Caption-PageLost = Поражение
Caption-PageUnfinished = Не окончена
Caption-PageNameAndDates = Имя и даты
Caption-PageName = Имя
Caption-PageSince = С
Caption-PageUntil = По
Caption-PagePages = Страницы
Caption-PageNewest = Последние
Caption-PageNewer = Новее
Caption-PageOlder = Старее
Caption-PageOldest = Первые
Caption-PageDelete = Удалить
Caption-PageShareTitle = Поделиться, сохранить, открыть
Caption-PageLink = Ссылка на то, что сейчас на экране
Caption-PageAboutLink = Друг может открыть партию, сделать ход и прислать ссылку в ответ.
Caption-PageOneLine = В ссылку попадает только показанная линия. Чтобы передать варианты и комментарии, сохраните файл.
Caption-PageCopyLink = Копировать ссылку
Caption-PageSendLink = Отправить ссылку
Caption-PageCopied = Ссылка скопирована.
Caption-PageNotCopied = Этот браузер не копирует сам. Ссылка выделена.
Caption-PageSaveFile = Сохранить файл
Caption-PageSaveSgf = Сохранить как .sgf
Caption-PageSavePsq = Сохранить как .psq
Caption-PageSaveLib = Сохранить как .lib
Caption-PageOpenFile = Откройте файл или перетащите его на страницу
Caption-PagePasteGame = Или вставьте ссылку, партию, ходы или позицию
Caption-PageOpenText = Открыть текст
Caption-PageThatText = Этот текст
Caption-PageThatLink = Эта ссылка
Caption-PageUnreadable = Такой файл прочитать нельзя.
Caption-PageTooLarge = Файл больше 256 МиБ.
Caption-PageImportFailed = Импорт не удался, ничего не изменилось.
Caption-PageSeveralTitle = Открыть одну партию или импортировать все
Caption-PageGameNumber = Номер партии
Caption-PageOpenIt = Открыть
Caption-PageFileGames = Партии в файле
Caption-PageListMore = Показать ещё
Caption-PageImportAll = Импортировать все
Caption-PagePatterns = Фигуры
Caption-PageAboutPatterns = Эти фигуры называет тренер. На каждом рисунке ход, создающий фигуру,
    отмечен цифрой 1.
Caption-PageLearnPatterns = Учитесь на практике: краткий курс
Caption-PageKeys = Клавиши
Caption-PageAboutKeys = На доске стрелки двигают курсор, а Enter делает ход. H — подсказка, U —
    отменить ход, R — вернуть, V — оценки, N — реванш, W — разбор. В разборе стрелки листают партию,
    а Escape закрывает его. На доске анализа стрелки вверх и вниз переключают варианты, а M делает
    вариант главным.
Caption-PageNewVersion = Готова новая версия.
Caption-PageStumbled = Компьютер дал сбой и был перезапущен.
Caption-PageCannotThink = Компьютер сейчас не может думать. Ваша партия цела.

## The site: the cards, the result, the key to the board and the library

Caption-YourStrength = Ваш уровень
LevelStrength = { $level ->
    [easy] ходит наугад
    [medium] закрывает угрозы
    [hard] ставит ловушки
   *[minimax] самый сильный
}
LadderStrength = подстраивается; сейчас { $level-name }
NumberedLevel = { $number }. { $level-name }
LadderStep = Ступень { $step }/{ $steps }
Caption-You = Вы
Caption-YourTurn = Ваш ход
Caption-YouWin = Вы победили!
Caption-YouLose = Вы проиграли
Caption-ItIsADraw = Ничья
Wins = Побеждает { $name }!
Standing = Ничьи: { $draws }{ $points ->
    [none] {""}
   *[other] . Очки: { $points }
}
PressKeep = Оставить { short }
PressTake = Взять { short }
Caption-PressAddTwo = Ещё два
PressAim = { $is_change ->
    [yes] Изменить { $cell }
   *[no] Ход { $cell }
}
BoardLabel = Доска, { $rules }
KeyHeading = Что даёт ход { $side-gen } в каждую клетку:
KeyOfValue = { $value ->
    [win] верный выигрыш; число — за сколько ходов
    [draw] ничья, если оба играют верно
    [loss] неизбежный проигрыш; число — сколько ходов осталось
   *[unknown] шансы, по приблизительной оценке
}
KeyOfBlank = Клетка без пометки — { $label }.
KeyOfForbidden = { $side-cap } не могут сюда ходить: получатся две открытые тройки, две четвёрки или шесть в ряд
Caption-KeyOfStar = ход тренера
Evaluation = { $value ->
    [win] Выигрыш { short-gen }
    [draw] Ничья при лучшей игре
   *[unknown] { short-cap } { $percent }%
}
ShowLine = Показать на доске: { $line }
AboutPlotSides = Вверх — перевес { x-gen }, вниз — { o-gen }. Яркие столбцы — доказанный исход,
    бледные — оценка. Точками отмечены ошибки.
CommentOn = { $number ->
    [0] Комментарий к партии
   *[other] Комментарий к ходу { $number }
}
Duration = { $minutes ->
    [0] { $seconds } с
   *[other] { $minutes } мин
}
Caption-PuzzlesSolved = Задачи
Caption-AnyComputer = Компьютер
Caption-AnyFriend = Друг
Caption-OriginImported = Импорт
Caption-OriginPractice = Тренировка
Caption-OriginAnalysis = Анализ
ListedRange = { $first }–{ $last } из { $count }
DeleteGame = Удалить: { $game }
ImportingFile = { $games ->
    [0] Идёт импорт: { $file }.
   *[other] Идёт импорт: { $file }, уже { games }.
}
NotImported = Ни одна партия не импортирована: { $cause }.
CannotOpen = { $file } не открывается. { $cause }
HoldsSeveral = { $is_export ->
    [yes] { $file } содержит библиотеку партий с результатами.
   *[no] { $file } содержит несколько партий.
}

## Online play

RoomTitle = { $is_watching ->
    [yes] Просмотр партии { $number } в комнате { $code }
   *[no] Партия { $number } в комнате { $code }
}
YouAre = { $has_clock ->
    [yes] Ваша сторона: { $side }. Часы пойдут, когда каждый сделает ход.
   *[no] Ваша сторона: { $side }.
}
AwaitFriend = Ждём, когда войдёт друг
Joined = { $who } в игре.
Away = ({ $who } не в сети)
Connecting = Соединение с сервером...
Disconnected = (нет соединения)
Offers = { $is_own ->
    [yes] { $of ->
        [Draw] Вы предложили ничью.
        [Undo] Вы попросили вернуть ход.
       *[Rematch] Вы предложили реванш.
    }
   *[no] { $of ->
        [Draw] { $who } предлагает ничью.
        [Undo] { $who } просит вернуть ход.
       *[Rematch] { $who } предлагает реванш.
    }
}
Declined = { $of ->
    [Draw] { $who } отклоняет ничью.
    [Undo] { $who } не разрешает вернуть ход.
   *[Rematch] { $who } отклоняет реванш.
}
Refused = { $reason ->
    [NoSeat] вы только смотрите эту партию
    [NotYourTurn] сейчас не ваш ход
    [Illegal] правила не разрешают такой ход
    [NotNow] сейчас это невозможно
    [Stale] партия только что изменилась; попробуйте ещё раз
    [BadName] в имени должно быть от 1 до 40 символов, без управляющих кодов
    [BadGame] с такой доской, началом, часами или позицией играть нельзя
    [BadSecret] для места нужен секрет длиной от 22 до 128 байт
    [BadMessage] сервер не смог прочитать сообщение
    [OtherProtocol] на сервере другая версия игры; перезагрузите или обновите
    [NoSuchRoom] комнаты с таким кодом нет; возможно, её срок истёк
    [Replaced] ваше место открыто в слишком многих окнах
    [TooLarge] сообщение слишком велико для сервера
    [TooFast] сообщения шли слишком часто; подождите немного
    [TooManyGuesses] из вашей сети пришло слишком много неверных кодов; подождите минуту
    [TooManyRooms] из вашей сети сегодня открыто слишком много комнат; попробуйте позже
    [TooManySockets] из вашей сети слишком много подключений; попробуйте позже
    [TooManyWatchers] в этой комнате нет места для новых зрителей
    [Full] сервер переполнен; попробуйте позже
    [Unavailable] сервер сейчас не может сохранять партии
   *[Other] сервер отказал
}
NoServer = по этому адресу не отвечает сервер для игры по сети
NotConnected = сейчас нет соединения с сервером
NobodyYet = друг ещё не вошёл
AwaitAnswer = ответа ещё нет; подождите немного
HelpIsOff = подсказки, оценки и анализ отключены до конца этой сетевой партии
OnlyOnline = это доступно только в сетевой партии
AskOwnResign = Сдаёте партию?
AskLeave = Ваши часы продолжат идти. Выйти из комнаты?
BothAgree = <strong>Ничья по соглашению.</strong>
RoomKept = Ваша сетевая партия продолжается: вернитесь к ней с --join.
Watchers = Зрителей: { $count }
Caption-PlayOnline = Игра с другом по сети
Caption-AboutRoomLink = Первый, кто откроет ссылку или введёт код, займёт второе место. Остальные будут смотреть.
OnlyHere = Эта ссылка работает только на этом компьютере. Чтобы пустить другие устройства, запустите сервер с --listen 0.0.0.0:{ $port }.
Caption-PressOfferDraw = Ничья
Caption-PressAccept = Принять
Caption-PressDecline = Отклонить
Caption-PressInvite = Пригласить
Caption-PressAddName = Указать имя
Caption-PressLeave = Выйти из комнаты
Caption-IsHere = в сети
Caption-IsAway = не в сети
Caption-AskForget = Убрать эту партию из списка? Она продолжится, и ссылка по-прежнему приведёт на ваше место.
Caption-Forget = Убрать из списка
Caption-PageOnline = По сети
Caption-PageOnlineTitle = Игра с другом по сети
Caption-PageAboutOnline = Выберите игру и отправьте ссылку. Регистрация не нужна.
Caption-PageFriendOnline = Друг по сети
Caption-PageAboutFriendOnline = на другом устройстве, по ссылке
Caption-PageTheFriend = Друг
Caption-PageNewRoom = Новая сетевая партия
Caption-PageCode = Код от друга
Caption-PageJoin = Войти
Caption-PageYourRooms = Ваши сетевые партии
Caption-PageInviteTitle = Эта комната
Caption-PageRoomLink = Ссылка для друга
Caption-PageQrCode = QR-код ссылки
Caption-TheFriend = Друг
Caption-Server = Сервер
Caption-LinkOrCode = Ссылка или код
Caption-NewRoom = Новая сетевая партия
Caption-AboutServer = Где работает ttt-server. В ссылке сервер уже указан.
Caption-AboutJoining = Вставьте ссылку друга или введите код. Оставьте поле пустым, чтобы начать свою партию.
Caption-ToDraw = ничья
Caption-ToInvite = ссылка
Caption-ToAccept = принять
Caption-ToDecline = отклонить
Caption-ToRematch = реванш
Caption-HelpProposals = Предложить ничью, возврат хода или реванш.
    .term = =, u, n
Caption-HelpAnswer = Принять или отклонить предложение друга.
    .term = y, z
Caption-HelpInvite = Показать ссылку и код комнаты.
    .term = p
Caption-NotAServer = адрес сервера выглядит так: 192.168.1.5:8080 или https://example.org/
Caption-NotACode = в коде комнаты девять букв и цифр, например K7M-4Q9-XB2

## Errors

BadSide = число клеток по стороне доски — от { $least } до { $most }, а не { $given }
BadWinLength = длина линии на этой доске — от { $least } до { $most }, а не { $given }
NotABoard = доска записывается как 7, 9x4 или 9x4:4, со сторонами от { $least } до { $most }
BadRenjuLength = в рэндзю строят пять в ряд, а не { $given }
OnlyBoard = у игры «{ $rule-name }» только одна доска, поэтому размер и длина линии не задаются
LongName = имя не может быть длиннее { characters }
Caption-NotAClock = часы задаются как минуты на партию плюс секунды на ход, например 5+3; от 1
    секунды до 1440 минут плюс не более 3600 секунд
InLineOfText = строка { $line }: { $cause }
MoveTaken = ход { $number }: клетка { $cell } занята
MoveOffBoard = ход { $number }: клетка { $cell } вне доски ({ $rules })
Caption-UnknownFormat = формат не распознан; подходят сохранённая партия (.ttt), файл
    Gomocup .psq, список ходов вида d4 c3, позиция вида x../.o./..., файл SGF или RenLib, а также
    партия с playok, renju.net или gomocalc
Caption-NotText = это не текст в UTF-8 или UTF-16; сохраните файл в UTF-8
Caption-NoGameInIt = здесь нет партии
Caption-CutShort = файл обрезан
Caption-FailedCheck = данные обрезаны или изменены при пересылке; попросите прислать их ещё раз
