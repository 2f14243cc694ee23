### Español
###
### Model-translated from en.ftl, whose head explains the conventions.

## Parts of other messages

List = { $list } { $next }
    .and = { $list } y { $next }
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
Merits = { $merits-and }
x = { $black ->
    [X] Negro
    [O] Blanco
   *[none] X
}
o = { $black ->
    [O] Negro
    [X] Blanco
   *[none] O
}
mark = { $black ->
    [none] ficha
   *[other] piedra
}
marks = { $black ->
    [none] fichas
   *[other] piedras
}
OfSide = { side }
    .tone = { $key }
    .one = { $black ->
        [none] una { $key }
       *[other] una piedra { colour }
    }
    .all = { $black ->
        [none] las { $key }
       *[other] las piedras { colour }s
    }
side = { $key ->
    [X] { x }
   *[O] { o }
}
colour = { $key ->
    [X] { $black ->
        [X] negra
       *[O] blanca
    }
   *[O] { $black ->
        [O] negra
       *[X] blanca
    }
}
OfLevel =
    .name = { level-name }
    .shown = { $is_typed ->
        [yes] { level-name } ({ $key })
       *[no] { level-name }
    }
level-name = { $key ->
    [skill-1] Novato
    [skill-2] Principiante
    [skill-3] Aprendiz
    [skill-4] Aficionado
    [skill-5] Habitual
    [skill-6] Avanzado
    [skill-7] Táctico
    [skill-8] Fuerte
    [skill-9] Experto
    [skill-10] Federado
    [systematic] Robot
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
   *[minimax] Campeón
}
OfRule =
    .name = { $key ->
        [ultimate] ultimate
        [cube] cubo
        [gravity] gravedad
        [misere] misère
        [exact] exacta
        [renju] renju
        [caro] caro
       *[freestyle] libre
    }
OfStart =
    .name = { $key ->
        [swap2] swap2
        [random] al azar
       *[empty] normal
    }
OfRows =
    .name = { $key ->
        [up] hacia arriba
       *[down] hacia abajo
    }
OfGrade =
    .name = { $key ->
        [best] la mejor
        [good] buena
        [inaccuracy] imprecisión
        [mistake] error
       *[blunder] error grave
    }
    .verdict = { $key ->
        [best] la mejor jugada
        [good] una buena jugada
        [inaccuracy] una imprecisión
        [mistake] un error
       *[blunder] un error grave
    }
LevelName = { $level-name }
LevelShown = { $level-shown }
RuleName = { $rule-name }
StartName = { $start-name }
RowsName = { $rows-name }
GradeName = { $grade-name }
Person = Jugador
Computer = Máquina
NumberedPerson = Jugador { $number }
Who = <{ $side-tone }>{ $name } ({ $side })</{ $side-tone }>
Side = <{ $side-tone }>{ $side }</{ $side-tone }>
Rules = { $width }x{ $height }, { $goal }
Goal = { $rule ->
    [ultimate] ultimate
    [cube] cubo de 4x4x4
    [gravity] { $length } en raya con gravedad
    [misere] { $length } en raya pierde
    [freestyle] { $length } en raya
    [exact] exactamente { $length } en raya
    [renju] renju
   *[other] { $length } en raya, regla { $rule-name }
}
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
in-moves = { $moves ->
    [none] {""}
   *[other] {" "}en { moves }
}
plies = { $plies ->
    [one] { $plies } media jugada
   *[other] { $plies } medias jugadas
}
foul = { $foul ->
    [overline] seis o más en raya
    [double-four] dos cuatros a la vez
   *[double-three] dos treses abiertos a la vez
}

## Motifs

Row = { $marks ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] grupo de { $marks }
    }
    .plural = { $marks ->
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
       *[other] grupos de { $marks }
    }
    .threat = { $marks ->
        [1] amenaza
        [2] amenaza
       *[other] { Row }
    }
    .threats = { $marks ->
        [1] amenazas
        [2] amenazas
       *[other] { Row.plural }
    }
    .indefinite = { $marks ->
        [1] una
        [2] una
       *[other] un
    }
    .definite = { $marks ->
        [1] la
        [2] la
       *[other] el
    }
Motif = { pattern }{ barred }
    .player = { $player }
    .name = { pattern }
    .owned = { definite } { noun } de { $player }{ barred }
    .made = { $kind ->
        [Line] completa { Motif }
       *[other] hace { Motif }
    }
    .unstoppable = { $kind ->
        [OpenFour] Cualquiera de los dos extremos completa la línea, y solo se puede bloquear uno.
        [Fork] Hay dos casillas que completan una línea, y solo se puede bloquear una.
        [FourAndThree] Mientras se bloquea uno, el otro se convierte en un { $four } abierto.
        [TwoThrees] Solo se puede frenar uno de los dos.
       *[other] El único bloqueo está prohibido.
    }
pattern = { $kind ->
        [Four] { $four-indefinite }
        [RunOfFours] una
        [Fork] una
        [Line] una
       *[other] un
    } { noun }
definite = { $kind ->
    [Four] { $four-definite }
    [RunOfFours] la
    [Fork] la
    [Line] la
   *[other] el
}
noun = <{ $kind }>{ $kind ->
        [OpenThree] { $three } abierto
        [TwoThrees] doble { $three }
        [Four] { $four-threat }
        [FourAndThree] { $four }-{ $three }
        [RunOfFours] serie de { $four-threats }
        [Fork] doble amenaza
        [OpenFour] { $four } abierto
       *[Line] línea
    }</{ $kind }>
barred = { $barred ->
    [none] {""}
   *[other] {" "}(el bloqueo en { $barred } está prohibido)
}
PatternName = { pattern }
AboutPattern = { $kind ->
    [OpenThree] Con una { mark } más sería un { $four } abierto. Frénalo ya, salvo que puedas ganar antes.
    [TwoThrees] Una sola { mark } hace dos { $three-plural } abiertos, y solo se puede frenar uno.
    [Four] Una { mark } más completaría una línea, así que hay que bloquear de inmediato. El hueco puede estar en cualquier lugar.
    [FourAndThree] Una sola { mark } hace ambos. Hay que bloquear el { $four }, y entonces el { $three } se convierte en un { $four } abierto.
    [RunOfFours] Cada jugada obliga a bloquear, hasta que una crea una doble amenaza.
    [Fork] Una sola { mark } amenaza con completar dos líneas, y solo se puede bloquear una.
    [OpenFour] Una { mark } en cualquiera de los dos extremos completaría la línea, y solo se puede bloquear uno.
   *[Line] Puede ser horizontal, vertical o diagonal, y gana la partida.
}

## The guide

Introduction = Se marca una casilla por turno, y gana quien haga primero una línea. Juega contra un
    amigo o contra la máquina, desde el clásico 3x3 hasta 26x26, con un entrenador a tu lado.
CostOfHelp = Si recibes ayuda o deshaces una jugada, la partida no da puntos.
Ladder = más difícil si ganas, más fácil si pierdes
ResetQuestion = ¿Reiniciar los marcadores, las escaleras y la lista de partidas?
HeadingTheGame = El juego
AboutTheGame = X y O marcan por turnos una casilla vacía. Haz una línea horizontal, vertical o
    diagonal con tus fichas y la partida es tuya. Si antes se llena el tablero, hay empate.
HeadingTheLine = La línea
AboutTheLine = Hacen falta tres en raya en el tablero clásico, cuatro en el de 7x7 y cinco en el
    gomoku. Una línea más larga también vale. No puede tener huecos ni seguir por el borde opuesto.
HeadingWhoStarts = Quién empieza
AboutWhoStarts = Contra la máquina se decide por sorteo. Entre dos jugadores, empieza X. En la
    revancha empieza el otro bando.
HeadingPoints = Puntos
AboutPoints = Las partidas contra la máquina dan puntos: cuanto más alto es el nivel, más. No dan
    ninguno si pides una pista, deshaces una jugada o empiezas desde una posición dada.
HeadingTactics = Un consejo
AboutTactics = Bloquea toda línea a la que solo le falte una ficha. Luego busca una jugada que cree
    dos amenazas a la vez: solo se puede bloquear una.
HeadingOtherRules = Otras reglas
AboutOtherRules = En los clubes se juega al cinco en raya con reglas más estrictas, que puedes elegir
    para tu partida. Con la regla «exacta», una línea más larga no gana. Con la regla «caro», tampoco
    gana la que tiene una ficha rival en cada extremo.
HeadingRenju = Renju
AboutRenju = Quien empieza es Negro, y necesita exactamente cinco. Salvo que complete esos cinco, una
    jugada de Negro no puede hacer seis o más, dos cuatros ni dos treses abiertos. Esas casillas
    aparecen señaladas y están prohibidas incluso para bloquear. El otro bando no tiene restricciones
    y gana con cinco o más.
HeadingFairStarts = Aperturas justas
AboutFairStarts = En los tableros grandes, quien empieza tiene ventaja. En swap2, quien empieza coloca
    tres fichas, y el otro jugador conserva su bando, lo cambia, o añade dos fichas y devuelve la
    elección. Una apertura al azar da una posición que no favorece a ningún bando.
HeadingTheClock = El reloj
AboutTheClock = Con un reloj de 5+3, cada bando tiene cinco minutos y suma tres segundos por jugada.
    Si se te acaba el tiempo, pierdes.
ClassicBoard = Clásico
LargeBoard = Grande
GomokuBoard = Gomoku
GameName = { $rule ->
    [ultimate] Ultimate
    [cube] Cubo
    [gravity] Gravedad
   *[misere] Misère
}
GameBrief = { $rule ->
    [ultimate] nueve en uno
    [cube] 4x4x4
    [gravity] las fichas caen
   *[misere] la línea pierde
}
AboutGame = { $rule ->
    [ultimate] El tablero son nueve tableros pequeños. La casilla que eliges dentro de uno decide en cuál
        juega después tu rival: la de arriba a la izquierda lo manda al tablero de arriba a la
        izquierda, y así las demás. Tres en raya ganan un tablero pequeño. Uno ganado o lleno queda
        cerrado, y quien es enviado allí juega en cualquiera que esté abierto. Gana quien consigue
        tres tableros pequeños en línea. Uno empatado no cuenta para nadie. En la imagen, O ha
        ganado el tablero central y ha enviado a X al de arriba.
    [cube] Los cuatro cuartos del tablero son las cuatro capas de un cubo, apiladas en orden de
        lectura. Ganan cuatro fichas en cualquier recta: dentro de una capa, o con una ficha en cada
        capa. Hay 76 líneas así. Una fila que cruza el borde de una capa no es una línea. En la
        imagen, X ha ganado de una esquina del cubo a la opuesta.
    [gravity] El tablero está de pie, como en el Conecta 4. Elige una columna, y tu ficha cae a la casilla libre más baja. Ganan
        cuatro o más en raya, en horizontal, en vertical o en diagonal; en un tablero a medida
        eliges tú la longitud. Cuidado con lo que construyes: tu ficha deja jugable la casilla de
        encima. En la imagen, X ha ganado en diagonal.
   *[misere] Todo es como en el juego clásico, pero pierde quien completa una línea con sus fichas. Es
        obligatorio jugar, así que intenta dejar a tu rival solo casillas que completen una línea.
        Si el tablero se llena sin ninguna, hay empate. En la imagen, X ha perdido.
}
AboutRule = { $rule ->
    [ultimate] nueve tableros pequeños; cada jugada elige el siguiente
    [cube] cuatro en cualquier recta de un cubo de 4x4x4
    [gravity] cada ficha cae al fondo de su columna
    [misere] quien completa una línea pierde
    [exact] una línea más larga no gana
    [renju] cinco en raya; quien empieza tiene jugadas prohibidas
    [caro] no gana una línea más larga, ni una cerrada por ambos lados
   *[freestyle] una línea más larga también gana
}
AboutStart = { $start ->
    [swap2] uno coloca tres fichas y el otro elige bando
    [random] una apertura nueva que no favorece a ningún bando
   *[empty] el tablero vacío
}
AboutLevel = { $level ->
    [skill-1] está aprendiendo y muchas veces ni mira
    [skill-2] hace su juego y se olvida del tuyo
    [skill-3] frena las filas, pero no ve las diagonales
    [skill-4] mira con cuidado, pero no calcula
    [skill-5] calcula de vez en cuando
    [skill-6] calcula a menudo
    [skill-7] tiende trampas y ve las sencillas
    [skill-8] calcula varias jugadas
    [skill-9] rara vez se equivoca
    [skill-10] está a la altura de un jugador de club
    [systematic] siempre ocupa la primera casilla libre
    [easy] juega en cualquier lugar, sin pensar
    [medium] te bloquea cuando vas a ganar
    [hard] planea un poco y tiende trampas
   *[minimax] { $is_perfect ->
        [yes] nunca falla: nadie puede ganarle
       *[no] juega lo mejor que puede
    }
}
Known = { $value ->
    [loss] Con juego perfecto gana quien juega segundo.
    [win] Con juego perfecto gana quien empieza.
    [draw] Con juego perfecto no gana nadie.
   *[unknown] No consta el resultado con juego perfecto en este tablero.
}
Black = { $black ->
    [none] { $side } juega como Negro:
   *[other] Negro
} no puede hacer seis en raya, dos cuatros ni dos treses abiertos.

## What is typed

TypeNumber = un número del 1 al { $last }
TypeLetter = la letra de la columna y el número de la fila, como { $example }
TypeRowAndColumn = la fila y la columna, contadas desde 0, como { $example }
TypeColumn = la letra o el número de una columna, como { $letter } o { $number }
NotACell = { $typed } no es una casilla; escribe { $form }
NoColumn = a { $typed } le falta la letra de la columna; escribe { $form }
OffLetters = { $typed } está fuera del tablero: las casillas van de a1 a { $last }
OffNumbers = { $typed } está fuera del tablero: las casillas van del 1 al { $last }
OffColumns = { $typed } está fuera del tablero: las columnas van de a a { $letter }, o de 1 a { $last }
OffRowsAndColumns = { $typed } está fuera del tablero: las filas van de 0 a { $row } y las columnas,
    de 0 a { $column }
EmptyLine = no has escrito nada; escribe { $form }, o bien help
NotACommand = { $typed } no es una casilla ni un comando; escribe { $form }, o bien help
TakesNothing = { $typed } no admite nada a continuación
HelpHint = qué buscar; si lo repites, dónde, y luego la jugada
HelpUndo = deshacer tu última jugada
HelpRedo = volver a hacerla
HelpBoard = mostrar de nuevo el tablero
HelpSave = guardar la partida en un archivo
HelpLoad = seguir desde un archivo, o desde la posición o las jugadas que escribas
HelpRules = el reglamento
HelpPatterns = un diagrama de cada patrón que nombra el entrenador
HelpHelp = esta lista
HelpResign = rendirte en esta partida
HelpQuit = salir

## Refusals

Taken = la casilla { $cell } ya está ocupada
Afloat = la casilla { $cell } tiene una casilla vacía debajo
ColumnFull = la columna { $letter } está llena
Sent = la casilla { $cell } no está en el tablero pequeño de centro { $middle }, donde toca jugar
Closed = la casilla { $cell } está en un tablero pequeño que ya está ganado
Forbidden = la casilla { $cell } está prohibida: hace { foul }
OffBoard = la casilla { $cell } está fuera del tablero
GameOver = la partida ha terminado
NothingToUndo = no hay nada que deshacer
NothingToRedo = no hay nada que rehacer
NoSuchChoice = esa opción no está disponible ahora
NoSuchMove = esta partida no tiene jugada { $number }
NoGame = no hay ninguna partida en el tablero
NoSideToChoose = ahora no hay que elegir bando
ChooseFirst = primero elige bando
NoBestMoveYet = todavía no hay mejor jugada: coloca las { marks } de modo que te sirva cualquier bando
OpeningNotReady = la apertura aún no está lista
ComputersTurn = le toca a la máquina
NotOver = esta partida no ha terminado; acábala o ríndete
SamePlayers = en una serie no se cambia de jugadores
NothingToReview = no hay jugadas que revisar
OnlyInReview = eso solo sirve en una revisión
CloseReview = primero cierra la revisión
ReviewNotReady = la revisión aún no está lista
NoSequel = esta jugada no tiene continuación
NotAnError = esta jugada no es un error
NothingToPractise = en esta partida no hay errores tuyos que repasar
NotInAnalysis = eso no sirve en el tablero de análisis
AtTheStart = este es el principio
AtTheEnd = aquí termina la variante
OverHere = en esta posición la partida ya ha terminado
FinishSettingUp = primero termina de editar la posición
WouldEndGame = eso terminaría la partida
NotInPuzzles = eso sirve en las partidas, no en los problemas
NothingToSolve = ahora no hay ningún problema que resolver
NothingToRestart = no hay ningún problema que reiniciar
PuzzleLength = los problemas de este tipo tienen de { $least } a { $most } jugadas
NoForbiddenCells = solo en el renju hay casillas prohibidas
NoSuchPuzzles = la regla { $rule-name } no tiene problemas de ese tipo
NoSuchPuzzle = esa posición no es un problema de ese tipo
SolveFirst = primero resuelve el problema o pide la solución
NoWinFound = no se encontró ninguna victoria en { $moves } en este tablero; prueba con menos jugadas,
    otro tablero u otra semilla
NoDefenceFound = no se encontró ninguna defensa única contra una victoria en { $moves } en este
    tablero; prueba con otro número de jugadas, otro tablero u otra semilla
NoPuzzleInTime = no se encontró ningún problema a tiempo; prueba con más tiempo o menos jugadas
SearchUnfinished = la búsqueda terminó antes de dar con una respuesta

## A game

GameHeading = Partida { $number }: { $rules }{ $level ->
    [none] {""}
   *[other] { $is_ladder ->
        [yes] , escalera, nivel { $level-shown }
       *[no] , nivel { $level-shown }
    }
}{ $clock ->
    [none] {""}
   *[other] , reloj { $clock }
}
GameTitle = Partida { $number }{ $level ->
    [none] {""}
   *[other] {" "}contra { $level-shown }
}{ $is_practice ->
    [yes] {" "}(práctica, no puntúa)
   *[no] { $is_assisted ->
        [yes] {" "}(con ayuda)
       *[no] {""}
    }
}
Starts = { $was_tossed ->
    [yes] Por sorteo, empieza { $who }.
   *[no] Empieza { $who }.
}
GoOn = { $moves ->
    [0] { $x } contra { $o }: la partida sigue desde esta posición.
   *[other] { $x } contra { $o }: la partida sigue tras { moves }.
}
HadFinished = La partida de { $x } contra { $o } ha terminado.
ToMove = Juega { $who }
Thinking = { $who } está pensando
Plays = { $who } juega en <strong>{ $cell }</strong>
TakenBack = Deshecho: { $cells-commas }.
ResignationWithdrawn = Se anula la rendición.
BackTo = De vuelta en la jugada { $number }.
DeadGame = Ya no se puede completar ninguna línea. Se sigue jugando hasta llenar el tablero.
Target = { $middle ->
    [none] { $side } puede jugar en cualquier tablero pequeño abierto.
   *[other] { $side } debe jugar en el tablero pequeño de centro { $middle }.
}
Layers = Los cuartos son las capas del cubo: 1 y 2 arriba, 3 y 4 abajo.
DeadBoards = Ya nadie puede ganar tres tableros pequeños en línea. Se sigue jugando hasta cerrarlos todos.
WasPractice = Era una partida de práctica, así que el marcador no cambia.
NoPoints = Con ayuda, o desde una posición dada, la partida no da puntos.
Earned = { $points ->
    [one] <good>Ganas { $points } punto.</good>
   *[other] <good>Ganas { $points } puntos.</good>
}
AskResign = ¿{ $name } se rinde en esta partida?
AskAnalyse = La partida no ha terminado y, si la analizas, no dará puntos. ¿Analizarla?
AskHelp = Si recibes ayuda o deshaces una jugada, esta partida no dará puntos. ¿Continuar?
AskOpenPasted = ¿Abrir el texto pegado como partida? { $game }.
AskReview = La partida no ha terminado y, si la revisas, no dará puntos. ¿Revisarla?
SeekingHint = Buscando una pista
HintWhat = <good>Pista:</good> { $facts-sentences } Pide otra para saber dónde.
HintWhere = <good>Pista:</good> { $facts-sentences } Pide otra para ver la jugada.
HintMove = <good>Pista: prueba en</good> { $facts-sentences }

## Fair starts

Swap2 = Swap2: { $opener } coloca { $first-one }, { $second-one } y { $first-one }. Luego { $chooser }
    elige bando, así que conviene una apertura igualada.
Dealing = Buscando una apertura igualada
Choosing = { $is_computer ->
    [yes] { $who } está eligiendo bando
   *[no] { $who } debe elegir bando
}
Placing = { $who } está colocando la apertura
ToPlace = { $marks ->
    [one] { $who } debe colocar { $marks } { mark }; ahora, <{ $side-tone }>{ $side-one }</{ $side-tone }>
   *[other] { $who } debe colocar { $marks } { marks }; ahora, <{ $side-tone }>{ $side-one }</{ $side-tone }>
}
PlacesMark = { $who } coloca { $side-one } en <strong>{ $cell }</strong>
PlacesMarks = { $who } coloca { marks } en <strong>{ $cells }</strong>
OfferStay = seguir con { $side-all } { and-then }
OfferSwap = pasar a llevar { $side-all } { and-then }
and-then = { $moves_next ->
    [yes] y jugar a continuación
   *[no] y esperar la jugada del rival
}
OfferTwoMore = colocar dos más y ceder la elección
Stays = { $who } se queda con sus { marks }.
Swaps = { $black ->
    [none] { $who } cambia de bando: cada X pasa a ser O, y cada O, X.
   *[other] { $who } ha cambiado de bando.
}
AddsTwo = { $who } colocará dos { marks } más y cederá la elección.
HintChoice = <good>Pista:</good> { $word }: { $effect }.
DrawnOpening = Está demostrado que la apertura { $cells } acaba en empate con juego perfecto.
LevelOpening = Se estima que la apertura { $cells } está igualada, con un { $percent }% para
    { $side }. No está demostrado.
NoOpening = No se encontró ninguna apertura igualada, así que la partida empieza con el tablero vacío.

## Results

Resigned = { $loser } se rinde. ¡Gana { $winner }!
OutOfTime = { $loser } se ha quedado sin tiempo. ¡Gana { $winner }!
Fouled = { $loser } jugó en { $cell }, una casilla prohibida. ¡Gana { $winner }!
RuledLost = Consta que { $loser } perdió. ¡Gana { $winner }!
OnlyForbidden = A { $loser } solo le quedan casillas prohibidas. ¡Gana { $winner }!
WinsWith = ¡Gana { $winner }, con { $line }!
LosesWith = { $loser } ha completado una línea, con { $line }. ¡Gana { $winner }!
WinsBoards = ¡Gana { $winner }, con tres tableros pequeños en línea!
AllClosed = <strong>Todos los tableros pequeños están cerrados: empate.</strong>
BoardFull = <strong>El tablero está lleno: empate.</strong>
DrawAgreed = <strong>La partida consta como empate.</strong>
Unfinished = La partida está sin terminar.
Ended = { Ended.status }.
    .status = { $winner ->
        [none] Fin de la partida: empate
       *[other] Fin de la partida: gana { $winner }
    }
Summary = { $level ->
    [none] { $x } contra { $o }, { $rules }, { moves }
   *[other] { $x } contra { $o }, nivel { $level-shown }, { $rules }, { moves }
}
Brief = { $value ->
    [win] { $person } venció a { $other }
    [loss] { $person } perdió contra { $other }
    [draw] { $person } empató con { $other }
   *[unknown] { $origin ->
        [played] { $person } juega contra { $other }
       *[other] { $person } contra { $other }
    }
} { on-board }{ $origin ->
    [practice] {" "}(práctica)
    [analysis] {" "}(análisis)
    [imported] {" "}(importada)
   *[played] {""}
}
Study = Análisis { on-board }
on-board = { $rule ->
    [ultimate] al ultimate, { moves }
    [cube] en el cubo, { moves }
    [freestyle] en { $width }x{ $height }, { moves }
    [renju] en { $width }x{ $height }, renju, { moves }
   *[other] en { $width }x{ $height }, regla { $rule-name }, { moves }
}
ForbiddenCells = Prohibido para { $side }: { $cells-commas }.
ForbiddenCell = { $cell } ({ foul })

## Values and proofs

Solved = Juega { $side }, { $goal }: { $verdict }.
ProvenWin = { $is_mover ->
    [yes] victoria.
   *[no] derrota.
} { $plies ->
    [none] Con juego perfecto gana { $winner }
   *[other] Con juego perfecto gana { $winner } en { moves } ({ plies })
}
ProvenDraw = empate con juego perfecto
Unproven = { $plies ->
    [0] resultado desconocido
   *[other] resultado desconocido. Ningún bando puede forzar la victoria en un máximo de { plies }
}
SearchStopped = La búsqueda se detuvo antes de demostrar nada más.
SearchTooDeep = Una demostración completa exige variantes más largas que las que sigue el motor; si
    tiene un límite de tiempo, lo dedica a buscar una victoria corta.
SearchAtLimit = La búsqueda llegó a su límite antes de demostrar nada más.
MoveValue = { $value ->
    [win] gana{ in-so-many }
    [loss] pierde{ in-so-many }
    [draw] empata
   *[unknown] est. { $percent }%
}
in-so-many = { $moves ->
    [none] {""}
   *[other] {" "}en { $moves }
}
KeyPending = Calculando el valor de cada casilla para { $side }.
KeyOfEstimates = Valor de cada casilla para { $side }: posibilidades estimadas, sobre 100.
Key = Valor para { $side }: { $signs-commas }.
Sign = { $value ->
    [win] W# gana en # jugadas
    [draw] D empata
    [loss] L# pierde en #
   *[unknown] ## % estimado
}
BlankSign = sin signo { $label }
Covered = El valor tapado en { $cell } es { $label }.

## Review and analysis

ReviewTitle = Revisión
Lesson = Jugada { $number }: { $facts-sentences }
WasAssisted = Esta partida se jugó con ayuda.
NoMoves = No hay jugadas que revisar.
Reviewing = Revisando jugadas: { $done } de { $total }
AtMove = <strong>Jugada { $number } de { $total }</strong>{ $errors ->
    [none] {""}
   *[other] . { $errors }
}
ErrorsOf = { $who }: { $accuracy ->
    [none] {""}
   *[other] precisión { $accuracy }%,{" "}
}{ $counts ->
    [none] sin errores
   *[other] { $counts-commas }
}
ErrorCount = { $count ->
    [one] { $count } { $grade-name }
   *[other] { $grade ->
        [inaccuracy] { $count } imprecisiones
        [mistake] { $count } errores
       *[blunder] { $count } errores graves
    }
}
InLine = { $is_better ->
    [yes] <strong>En lugar de la jugada { $number }</strong>: paso { $step } de { $steps }
   *[no] <strong>Tras la jugada { $number }</strong>: paso { $step } de { $steps }
}
AnalysisTitle = { $is_aside ->
    [yes] Análisis: variante secundaria
   *[no] Análisis
}
AnalysisOver = <strong>{ $ending-status }</strong>
IllegalLine = esa variante incumple las reglas: { $fault }
NoOtherLine = hasta aquí no hay otra variante
IsMainLine = esta ya es la variante principal
LongComment = un comentario admite { $most } caracteres como máximo
NotUnderRule = a esta partida no se le puede aplicar la regla { $rule-name }: { $fault }
AskDeleteLine = ¿Borrar esta jugada, con todas las jugadas y los comentarios que la siguen?
ChangedCopy = Ahora estás en una copia. La partida original queda tal como se jugó.
AnalysisKept = La partida que había en el tablero está en tu biblioteca.
EditorTitle = Editar una posición
HowToEdit = Elige una casilla para cambiarla: { x }, luego { o }, luego vacía.

## The library

NoGamesListed = { $is_filtered ->
    [yes] Ninguna partida coincide.
   *[no] Aún no hay partidas.
}
HowToFilter = Puedes indicar rival, tablero, resultado y fechas, por ejemplo: hard 7x7 lost
    2026-12-01..2026-12-24
GameKept = Tu partida sin terminar queda guardada: continúala desde el menú o con --resume.
NotKept = puedes seguir jugando, pero no se guardan las partidas ni los marcadores: { $cause }
SetAside = no se pudieron leer todos los archivos de una versión anterior; se conservan en { $place }
EndedElsewhere = Esta partida ha terminado en otra ventana, así que desde aquí es de práctica.
PointsInAll = Llevas { $points } en total.
LadderMoves = { $has_moved ->
    [no] La escalera sigue en el nivel { $level-shown }.
   *[yes] { $is_up ->
        [yes] La escalera sube al nivel { $level-shown }.
       *[no] La escalera baja al nivel { $level-shown }.
    }
}
InAll = En total
AllPoints = { $points ->
    [one] { $points } punto.
   *[other] { $points } puntos.
}
PuzzlesSolved = { $solved ->
    [one] { $solved } problema resuelto.
   *[other] { $solved } problemas resueltos.
}
Streak = Racha: { $streak } (récord: { $best }).
ToComeBack = { $puzzles ->
    [one] { $puzzles } problema volverá a salir hasta que lo aprendas.
   *[other] { $puzzles } problemas volverán a salir hasta que los aprendas.
}
PuzzleRating = Tu puntuación en problemas es { $rating }.
LadderIsAt = La escalera está en el nivel { $level-shown }.
ScoreAgainst = Contra { $level-shown }: { results }.
ScoreBetween = { $first } contra { $second }: { results }.
results = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}, { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
WasReset = { $has_changed ->
    [yes] Los marcadores empiezan de cero. Puedes deshacer el reinicio.
   *[no] No hay marcadores que reiniciar.
}
ResetUndone = { $has_changed ->
    [yes] Se han recuperado los marcadores y las partidas anteriores al último reinicio.
   *[no] No hay ningún reinicio que deshacer.
}
AskDelete = ¿Borrar esta partida para siempre? { $game }.
Deleted = { $games ->
    [one] Se borró { $games } partida.
   *[other] Se borraron { $games } partidas.
}
LinkTakesBack = Este enlace deshace jugadas que se hicieron aquí. Quedan como variante en el tablero de análisis.
ReplaceFile = { $file } ya existe. ¿Reemplazarlo?
SaveAmongOthers = { $file } contiene varias partidas. ¿Guardar esta junto a ellas?
Exported = { $games ->
    [one] Se exportó { $games } partida, con los marcadores.
   *[other] Se exportaron { $games } partidas, con los marcadores.
}
Imported = { $added ->
    [one] Se añadió { $added } partida.
   *[other] Se añadieron { $added } partidas.
}{ $updated ->
    [0] {""}
    [one] {" "}Se actualizó { $updated }.
   *[other] {" "}Se actualizaron { $updated }.
}{ $known ->
    [0] {""}
    [one] {" "}{ $known } ya estaba aquí.
   *[other] {" "}{ $known } ya estaban aquí.
}{ $failed ->
    [0] {""}
    [one] {" "}{ $failed } no se pudo leer.
   *[other] {" "}{ $failed } no se pudieron leer.
}

## Files

RuleAssumed = Esta partida no indica ninguna regla, así que se aplica la regla { $rule-name }.
RuleUnknown = No se conoce la regla { $name }, así que se aplica la regla { $rule-name } y el resultado puede variar.
OneOf = Esta es la partida { $number } de las { $count } del archivo.
HistoryAfter = La jugada { $number } es un pase o una edición, así que solo se puede deshacer y revisar hasta ahí.
MainLineCut = La primera variante incumple las reglas ({ $fault }), así que la principal termina antes de esa jugada.
Forfeit = La jugada { $number }, la última, no cae en una casilla libre y se omite.
MaySwap = Puede que los jugadores hayan cambiado de bando, así que no se usan sus nombres ni el resultado indicado.
Lost = Un archivo .{ $ending } no admite estos datos, así que se omiten: { $parts-commas }.
LostPart = { $part ->
    [Rule] la regla
    [SideLines] las variantes
    [Comments] los comentarios
    [Names] los nombres
    [Result] el resultado
    [Date] la fecha
    [Level] el nivel de la máquina
    [Clock] el reloj
    [Start] el tipo de apertura
    [Score] el marcador
   *[Tags] otras etiquetas
}

## Puzzles

PuzzleHeading = Problema: { $task } ({ $rules }; { $origin })
PuzzleTitle = { $origin ->
    [none] Problema
   *[other] Problema, { $origin }
}
FromSeed = semilla { $seed }
FromOwnGame = de una partida tuya
FromCourse = paso { $number } de { $steps }: { $title }
Rated = { $is_back ->
    [yes] dificultad { $rating }, ya visto
   *[no] dificultad { $rating }
}
PuzzleTask = <{ $side-tone }>{ $task }</{ $side-tone }>
CompleteIn = { $by_fours ->
    [yes] Eres { x }. Completa una línea en { moves }. Cada jugada antes de la última debe amenazar con completar una.
   *[no] Eres { x }. Completa una línea en { moves }, haga lo que haga { o }.
}
WinIn = { $rule ->
    [misere] Eres { x }. Obliga a { o } a completar una línea en { moves }.
   *[ultimate] Eres { x }. Gana la partida en { moves }, haga lo que haga { o }.
}
SeekingErrors = <strong>Repasando tus partidas</strong>
MakingPuzzle = <strong>Creando un problema</strong>
NoPuzzle = <strong>No hay problemas disponibles</strong>
NoErrors = Por ahora no tienes errores que repasar. Juega una partida y vuelve.
NoMoreErrors = Ese era el último de tus errores por ahora. Volverán a salir hasta que los superes.
Wrong = <bad>Esa no es.</bad> { $facts-sentences }
Slower = <good>{ $cell } también gana</good>, pero tarda más{ $moves ->
    [none] {""}
   *[other] : { moves }
}. Busca un camino más rápido.
Solution = Solución: { $steps-commas }
SolutionStep = { $side } { $cell }
RightSoFar = <good>¡Correcto!</good> Sigue.
InSolution = <strong>La solución</strong>: paso { $step } de { $steps }
OfTheme = Tema: { $theme ->
    [Foresight] dejar al rival sin jugadas buenas
    [WinInOne] victoria en una jugada
    [Fork] <Fork>doble amenaza</Fork>
    [OpenFour] <OpenFour>{ $four } abierto</OpenFour>
    [FourAndThree] <FourAndThree>{ $four }-{ $three }</FourAndThree>
    [Fours] <RunOfFours>serie de { $four-threats }</RunOfFours>
    [Threats] una amenaza tras otra
    [Forbidden] casilla prohibida
    [Defence] defensa única
   *[OwnError] un error tuyo
}.
RatingMoves = { $is_up ->
    [yes] Tu puntuación sube a { $rating }.
   *[no] Tu puntuación baja a { $rating }.
}
GivenUp = <strong>Los números muestran la solución.</strong>
PuzzleSolved = { $is_win ->
    [yes] <good>¡Resuelto! Gana { x }.</good>
   *[no] <good>¡Resuelto!</good>
}

## The coach: hints

Fact-CanComplete = Ya puedes completar una línea.
Fact-CanForceWin = Puedes forzar la victoria{ in-moves }.
Fact-OneShort = { $opponent } está a una { mark } de completar una línea.
Fact-Faces = { $threat-player } tiene { $threat-name }. Busca la mejor respuesta.
Fact-MustStop = { $threat-player } tiene { $threat-name } que hay que frenar.
Fact-LookFor = Busca una jugada que haga { $motif-name }.
Fact-QuietStart = Se empieza con una jugada tranquila: prepara dos amenazas.
Fact-OneMoveHolds = Solo una jugada te salva. ¿Dónde podría { $opponent } crear dos amenazas a la vez?
Fact-NoForcedWin = Ninguna jugada fuerza la victoria. Evita que { $opponent } cree dos amenazas a la vez.
Fact-Losing = { $opponent } puede forzar la victoria, así que pónselo difícil.
Fact-Undecided = Aún no hay ninguna amenaza decisiva. Busca una casilla donde se crucen líneas abiertas.
Fact-OnlyOneHolds = Solo una jugada te salva.
Fact-KeepTheDraw = Ninguna jugada gana por fuerza, pero puedes mantener el empate.
Fact-Mind = { $rule ->
    [ultimate] Piensa a qué tablero pequeño envía cada jugada a tu rival.
    [gravity] Piensa quién se queda la casilla de encima de cada jugada.
   *[misere] Guárdate casillas en las que puedas jugar sin completar una línea.
}
Fact-LookAt = Fíjate en las { marks } señaladas, alrededor de { $near }.
Fact-LookBetween = Busca en la zona que va de { $from } a { $to }.
Fact-Recommended = { $cell }: { $merits-and }.

Merit-Blocks = bloquea { $threat-owned }
Merit-Makes = { $motif-made }
Merit-TakesBoard = gana un tablero pequeño
Merit-Wins = { $by ->
    [none] fuerza la victoria{ in-moves }
   *[other] fuerza la victoria{ in-moves } con { $by }
}
Merit-SeemsToWin = parece ganar (es una estimación) con { $by }
Merit-LooksStrongest = parece la más fuerte, con un { $percent }% estimado
Merit-OnlyDefence = es la única defensa
Merit-Defends = sirve de defensa
Merit-SeemsToResist = parece resistir más (es una estimación)
Merit-HoldsDraw = mantiene el empate
Merit-OnlyDraw = es la única jugada que mantiene el empate
Merit-BestIsDraw = mantiene el empate, y ninguna jugada fuerza la victoria
Merit-Resists = { $moves ->
    [none] vale la pena intentarlo, pero con juego perfecto gana { $opponent }
   *[other] es la que más resiste, pero con juego perfecto gana { $opponent } en { moves }
}
Merit-InVain = { $merits-and }, aunque con juego perfecto gana { $opponent }{ in-moves }

## The coach: reviews

Fact-Prescribed = { $player } en { $cell } forma parte de la apertura asignada a los jugadores.
Fact-Completed = { $player } en { $cell } completa { $line }.
Fact-TooLate = { $player } en { $cell }: ya es tarde para frenar { $threat-owned }.
    { $threat-unstoppable }
Fact-Sound = { $player } en { $cell } es { $grade-verdict }.
Fact-HoldsOut = { $player } en { $cell } resiste lo máximo posible.
Fact-ChangesLittle = { $player } en { $cell } cambia poco las cosas.
Fact-Makes = Hace { $motif }.
Fact-Blocks = Bloquea { $threat-owned }.
Fact-TakesBoard = Gana un tablero pequeño.
Fact-OwnLine = { $cell } completa una línea, y por eso pierde.
Fact-WonGame = { $player } tiene la partida ganada.
Fact-DrawnGame = Con juego perfecto, la partida acaba en empate.
Fact-Chances = Se estima un { $percent }% para { $player }.
Fact-Error = { $player } en { $cell } es { $grade-verdict }: { $flaw }.
Fact-CanAnswer = { $makes ->
    [none] { $player } puede responder en { $reply }.
   *[other] { $player } puede responder en { $reply }, con { $makes }.
}
Fact-WinsAt = { $player } ya puede ganar jugando en { $reply }.
Fact-CanWin = { $by ->
    [none] { now-wins }, empezando por { $reply }.
   *[other] { now-wins } con { $by }, empezando por { $reply }.
}
now-wins = { $moves ->
    [none] { $is_proven ->
        [yes] { $player } ya puede forzar la victoria
       *[no] { $player } ahora parece ganar
    }
   *[other] { $player } ya puede ganar en { moves }
}
Fact-BetterWas = Era mejor jugar en { $cell }: { $merits-and }.
Fact-Step = { $makes ->
    [none] { $stops ->
        [none] { $player } juega en { $cell }.
       *[other] { $player } juega en { $cell }, contra { $stops-owned }.
    }
   *[other] { $player } juega en { $cell } y { $makes-made }.
}
Fact-Won = { $by ->
    [none] Ganó { $player }.
   *[other] Ganó { $player } con { $by }.
}
Fact-LostAt = { $was_lost ->
    [yes] { $player } tuvo su última oportunidad de resistir en la jugada { $number }
   *[no] { $is_proven ->
        [yes] { $player } perdió la partida en la jugada { $number }
       *[no] Parece que { $player } perdió la partida en la jugada { $number }
    }
}{ $ignores ->
    [none] { $allows ->
        [none] { $is_proven ->
            [yes] , que permite una victoria forzada
           *[no] , que parece permitir una victoria forzada
        }
       *[other] , que permite { $allows }
    }
   *[other] , que ignora { $ignores-owned }
}{ $was_lost ->
    [yes] { $is_proven ->
        [yes] {" "}y pierde
       *[no] {""}
    }
   *[no] {""}
}.
Fact-Rough = La revisión se interrumpió, así que solo ha mirado por encima { $moves ->
    [one] la primera jugada
   *[other] las primeras { $moves } jugadas
}.
Fact-NeverBetter = { $player } nunca tuvo una jugada mejor.
Fact-NoneFoundBetter = El entrenador no encuentra ninguna jugada mejor para { $player }.
Fact-NoErrorFound = No se encontraron errores, aunque parte de la partida solo se pudo estimar.
Fact-WonThroughout = Sin errores: quien empezó tenía la partida ganada desde la primera jugada y no la dejó escapar.
Fact-NeverChangedHands = Sin errores: el resultado con juego perfecto no cambió en ningún momento.

Flaw-MissesWin = deja pasar una victoria en una jugada
Flaw-Ignores = { $is_proven ->
    [yes] ignora { $threat-owned } y pierde
   *[no] ignora { $threat-owned } y parece perder
}
Flaw-TooFar = queda demasiado lejos de la zona de juego
Flaw-WinToLoss = convierte una partida ganada en una perdida
Flaw-WinToDraw = deja escapar la victoria y se queda en empate
Flaw-DrawToLoss = convierte un empate en una partida perdida
Flaw-SlowerWin = ahora la victoria tarda { about-moves } más
Flaw-QuickerLoss = { $player } tenía la partida perdida, pero podía resistir { about-moves } más
about-moves = { $is_exact ->
    [yes] { moves }
   *[no] alrededor de { moves }
}
Flaw-Loses = { $is_proven ->
    [yes] lleva a una derrota forzada
   *[no] parece llevar a una derrota forzada (es una estimación)
}
Flaw-SeemsToSlip = parece dejar escapar una victoria forzada (es una estimación)
Flaw-ChancesFall = las posibilidades de { $player } bajan del { $from }% al { $to }% (es una estimación)

## The coach: puzzles

Fact-FindWinIn = { x } juega y gana en { $moves }
Fact-FindFours = { x } juega y gana en { $moves }, solo con { $win_length ->
    [4] treses
    [5] cuatros
    [6] cincos
   *[other] amenazas
}
Fact-FindDefence = { $player } debe encontrar una defensa
Fact-FindOnlyDefence = { $player } debe encontrar la única defensa
Fact-FindQuickerWin = { $player } debe ganar más rápido
Fact-FindWin = { $player } juega y gana
Fact-FindBetterDefence = { $player } debe encontrar una defensa mejor
Fact-FindBetterMove = { $player } debe encontrar una jugada mejor
Fact-InDanger = { $has_one_defence ->
    [yes] Eres { x }. Tras cualquier jugada salvo una, { o } gana en { moves } como máximo.
   *[no] Eres { x }. Tras la mayoría de las jugadas, { o } gana en { moves } como máximo.
}
Fact-PlayedHere = En la partida, { $player } jugó aquí en { $cell }.
Fact-GoodToo = { $tried } también es buena. El entrenador eligió { $cell }: { $merits-and }.
Fact-After = Tras { $tried }, { $sequel }
Fact-AllowsWin = Tras { $tried }, { o } puede ganar en { moves }.
Fact-NoBetter = { $tried } no mejora la jugada de la partida.
Fact-FallsShort = { $tried } no basta: { $flaw }.
Fact-NoLine = { $tried } no completa ninguna línea.
Fact-NoWin = { $tried } no gana la partida a tiempo.
Fact-NoThreat = { $tried } no amenaza con completar ninguna línea.
Fact-RunsOut = Tras { $tried }, { o } responde en { $reply } y { x } se queda sin amenazas que ganen a tiempo.
Fact-LosesTo = Tras { $tried }, { o } responde en { $reply } y completa una línea.
Fact-RefutedBy = Tras { $tried }, { o } responde en { $reply } y { x } no puede forzar la victoria en { moves } más.

## Words that several front ends have

Caption-Score = Marcador
Caption-Wins = Victorias
Caption-Losses = Derrotas
Caption-Draws = Empates
Caption-Points = Puntos
Caption-Moves = Jugadas
Caption-Pass = pasa
Caption-Edit = edición
Caption-TwoPlayers = Dos jugadores
Caption-Puzzles = Problemas
Caption-LoadAGame = Cargar una partida
Caption-PastGames = Marcadores y partidas anteriores
Caption-Quit = Salir
Caption-TakenUp = esa partida se ha retomado en otra ventana
Caption-AboutClubPlay = renju y otras reglas, aperturas justas, reloj
Caption-Importing = Importando
AboutRows = { $rows ->
    [up] la fila 1 abajo, como en los libros
   *[down] la fila 1 arriba
}
Reward = { $win ->
    [one] { $win } punto por ganar, { $draw } por empatar.
   *[other] { $win } puntos por ganar, { $draw } por empatar.
}
Games = { games }
games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
Saved = Se guardó como { $file }

## The line-by-line game

NotAnAnswer = { $typed } no es una de las respuestas; escribe { $form }
Sorry = <bad>Lo siento,</bad> { $cause }.
YesOrNo = { $question } (y/n) [n]
Caption-TypeYesOrNo = y (sí) o n (no)
Caption-YourChoice = Tu elección
HowToMove = Para jugar, escribe { $form }.
Caption-Welcome = ¡Te damos la bienvenida al tres en raya!
Caption-AboutBrackets = Enter elige la respuesta entre [corchetes].
Caption-Goodbye = ¡Hasta pronto, y gracias por jugar!
Caption-AlsoInPuzzle = También puedes escribir hint (pista), undo (deshacer), patterns (patrones),
    resign (ver la solución) o quit (salir).
Caption-AlsoInGame = También puedes escribir hint (pista), undo (deshacer), help (ayuda) o quit (salir).
Caption-OrType = O escribe:
Caption-AboutSigns = (X) es la última jugada; [X], la línea ganadora, y &lt;X>, lo que señala el
    entrenador.
YourMove = { $who }, te toca
YourSide = { $who }, elige ({ $words })
WhichLevelNow = La última partida fue en el nivel { $level-shown }. ¿Y ahora?
NotSaved = no se pudo guardar { $cause }
Loaded = Se cargó { $file }
NotLoaded = no se pudo cargar: { $cause }
Caption-AskAnotherPuzzle = ¿Otro problema? (y/n, o s para ver la solución paso a paso) [n]
Caption-PuzzleHasNoFile = un problema no tiene archivo
Caption-TypeAfterGame = y, n, review o save
Caption-AskPlayAgain = ¿Otra partida? (y/n, o r para revisar esta) [n]
Caption-SaveAs = Guardar como
Caption-LoadFrom = Cargar desde
Caption-NothingSaved = No se guardó.
Caption-Searching = Buscando
Caption-Clocks = Reloj:
GoOnWith = Continuar: { $game }
Caption-AgainstTheComputer = Jugar contra la máquina
Caption-ReadTheRulebook = Leer el reglamento
Caption-AskWhatToDo = ¿Qué quieres hacer?
Caption-AskPuzzles = ¿Qué problemas?
Caption-LatestGames = Últimas partidas; ttt-cli games las muestra todas
Caption-OlderGames = Partidas más antiguas
Caption-FindGames = Buscar partidas
Caption-DeleteAGame = Borrar una partida
Caption-StartAfresh = Reiniciar los marcadores
Caption-UndoTheReset = Deshacer el último reinicio
Caption-BackToMenu = Volver al menú
Caption-AskWhichToOpen = ¿Qué partida quieres abrir?
Caption-AskFilter = Buscar [todas]
Caption-NoneOfThem = Ninguna
Caption-AskWhichToDelete = ¿Qué partida quieres borrar?
Caption-AskRule = ¿Qué regla?
Caption-AskStart = ¿Qué apertura?
Caption-AskRows = ¿En qué sentido se numeran las filas?
Caption-AskClock = Reloj, en minutos más segundos por jugada, como 5+3 [none]
ReviewOffers = Escribe { $offers-commas }.
TypeInReview = y, n, w, b, e, p o un número del 1 al { $last }
AskRetry = ¿Volver a la jugada { $number } para intentarlo de nuevo? (y/n) [n]
Caption-OfferSequel = w para ver qué sigue
Caption-OfferBetter = b para ver la mejor variante
Caption-OfferError = e para ir al siguiente error
Caption-OfferNumber = un número para ir a esa jugada
Caption-OfferPractice = p para repasar tus errores
Caption-TypeInLine = b, d, p o nada
Caption-AskAtEndOfLine = Aquí termina la variante. Enter para volver, b para retroceder
Caption-AskInLine = Enter para avanzar, b para retroceder, p para jugar, d para terminar
AskWinLength = Cuántas en raya, de { $least } a { $most }
NotAWinLength = la longitud de la línea es un número del { $least } al { $most }
OtherMark = Eres { $mark }; cambiar a { $other }
WithRewards = { $question } (puntos por ganar / empatar)
AskName = Nombre del jugador { $number }, que es { $side }
Caption-AskLevel = ¿Qué nivel?
Caption-BoardFromPosition = seguir desde una posición o una lista de jugadas
    .term = Posición
Caption-BoardForClub = { Caption-AboutClubPlay }
    .term = Club
Caption-BoardWithRule = renju y otras reglas
    .term = Club
Caption-BoardInFamily = ultimate, cubo, gravedad y misère
    .term = Más
Caption-AskFamily = ¿Qué juego?
Caption-NoPatterns = En este juego el entrenador no nombra patrones.
Caption-AskBoard = ¿Qué tablero?
Caption-AskClubBoard = ¿Qué tablero para el modo club?
Caption-BoardOfYourOwn = tú eliges el tamaño y la longitud de la línea
    .term = A medida
Caption-AskForGame = Escribe o pega una posición, unas jugadas o el nombre de un archivo, y luego una línea vacía.
Caption-AskSize = Tamaño, como 5 o 9x4 [5]
Caption-TheLadder = Escalera
Caption-AnySkill = diez niveles graduales, a tu elección
    .term = Destreza
Caption-AskSkill = ¿Qué nivel de destreza?
Winning = { $black ->
    [none] { $side } ganando
   *[other] { $side } +
}
Caption-Proven = demostrado
Caption-Estimated = estimado
Caption-Error = error
Caption-Even = igualdad
Caption-Move = jugada
MoveLead = Jugada { $number }:
Caption-AboutPlot = Quién estaba mejor tras cada jugada
Caption-AboutGrades = Las jugadas (! la mejor, ?! imprecisión, ? error, ?? error grave)
Caption-TheErrors = Los errores
Caption-Follows = Sigue:
Caption-Better = Mejor:
Caption-AboutStar = El * señala esa casilla.
Unread = { $are_files ->
    [yes] { $count ->
        [one] no se pudo leer { $count } archivo
       *[other] no se pudieron leer { $count } archivos
    }
   *[no] { $count ->
        [one] no se pudo leer { $count } partida
       *[other] no se pudieron leer { $count } partidas
    }
}
Wrote = { $games ->
    [one] Se guardó { games } en { $file }.
   *[other] Se guardaron { games } en { $file }.
}

## The full-screen game: what a key does

Caption-ToStop = parar
Caption-ToRulebook = reglas
Caption-ToClose = cerrar
Caption-ToOpen = abrir
Caption-ToBack = atrás
Caption-ToCancel = cancelar
Caption-ToHelp = ayuda
Caption-ToQuit = salir
Caption-ToYes = sí
Caption-ToNo = no
Caption-ToDelete = borrar
Caption-ToImport = importar
Caption-ToExport = exportar
Caption-ToUndoReset = restaurar
Caption-ToScores = marcadores
Caption-ToReset = reiniciar
Caption-ToGames = partidas
Caption-ToNextRow = bajar
Caption-ToChange = cambiar
Caption-ToStart = empezar
Caption-ToEdit = editar
Caption-ToNewLine = otra línea
Caption-ToKeep = guardar
Caption-ToOn = adelante
Caption-ToFinishNow = terminar
Caption-ToNextError = sig. error
Caption-ToWhy = por qué
Caption-ToRetry = reintentar
Caption-ToAnalyse = analizar
Caption-ToPractise = practicar
Caption-ToWhatFollows = qué sigue
Caption-ToOtherLine = variante
Caption-ToPromote = promover
Caption-ToComment = comentar
Caption-ToSave = guardar
Caption-ToBest = la mejor
Caption-ToSetUp = editar
Caption-ToPlayOn = jugar
Caption-ToRule = regla
Caption-ToDone = listo
Caption-ToTurn = turno
Caption-ToClear = vaciar
Caption-ToUndo = deshacer
Caption-ToHint = pista
Caption-ToNextGame = revancha
Caption-ToReview = revisar
Caption-ToChangeLevel = otro nivel
Caption-ToNextPuzzle = siguiente
Caption-ToSolution = solución
Caption-ToStartAgain = reiniciar
Caption-ToRedo = rehacer
Caption-ToResign = rendirse
Caption-ToUse = usar
Caption-ToAllGames = todas
Caption-ToFind = buscar
Caption-ToUp = subir
Caption-ToMore = más
Caption-ToHide = ocultar
Caption-ToValues = valores
Caption-ToBetter = mejor
Caption-ToBetterLine = ver mejora
Caption-ToMenu = menú
Caption-ToStay = mantener
Caption-ToSwap = cambiar
Caption-ToTwo = dos más
Caption-ToLoad = cargar

## The full-screen game: lines of help

Caption-HelpChoose = Elegir una opción.
    .term = flechas, jk
Caption-HelpOpen = Abrirla. También sirve su número.
    .term = Enter, clic
Caption-HelpBack = Volver a la pantalla anterior; aquí, salir.
    .term = q, Esc
Caption-HelpQuit = Salir en cualquier momento. La partida en curso se guarda.
    .term = Ctrl-C
Caption-HelpChooseGame = Elegir partida. Page Up, Page Down, Home y End van más lejos.
    .term = flechas, jk
Caption-HelpOpenGame = Abrirla para seguir, revisar o analizar. También con otro clic.
    .term = Enter
Caption-HelpFind = Buscar partidas por rival, tablero, resultado y fecha.
    .term = /, f
Caption-HelpDeleteGame = Borrar la partida, tras confirmarlo.
    .term = x, Delete
Caption-HelpImport = Importar una exportación, un archivo de partidas o una carpeta.
    .term = i
Caption-HelpExport = Exportar todas las partidas y los marcadores a un archivo.
    .term = e
Caption-HelpScores = Los marcadores.
    .term = Tab
Caption-HelpReset = Reiniciar los marcadores; deshacer el reinicio.
    .term = r, u
Caption-HelpMenu = El menú.
    .term = q, Esc
Caption-HelpCursor = Mover el cursor. Enter o Espacio juega ahí.
    .term = flechas/hjkl
Caption-HelpCell = Jugar en una casilla por su nombre o número, o con un clic.
    .term = b2 Enter
Caption-HelpHint = Una pista, por pasos: qué buscar, dónde, la jugada.
    .term = t
Caption-HelpValues = Mostrar u ocultar el valor de cada casilla.
    .term = v
Caption-HelpUndo = Deshacer, rehacer.
    .term = u, r
Caption-HelpReview = Revisar la partida; llevarla al tablero de análisis.
    .term = w, y
Caption-HelpFiles = Guardar; abrir un archivo, o pegar una partida o una posición.
    .term = s, o
Caption-HelpResign = Rendirse.
    .term = x
Caption-HelpNextGame = Tras la partida: jugar otra, o cambiar antes de nivel.
    .term = n, c
Caption-HelpLeaveGame = El menú. Ctrl-C sale. La partida se guarda en ambos casos.
    .term = q, Esc
Caption-HelpShift = Si una letra es una columna, su comando va en mayúscula.
    .term = Shift
Caption-HelpPoints = Si recibes ayuda o deshaces una jugada, no ganas puntos.
    .term = Puntos
Caption-HelpMarks = La última jugada va entre (paréntesis) o con la esquina marcada.
    .term = Fichas
Caption-HelpStep = Una jugada atrás o adelante. También h, l o clic en una jugada.
    .term = izq., der.
Caption-HelpErrors = El error anterior o posterior a esta jugada. También k y j.
    .term = arriba/abajo
Caption-HelpLines = Recorrer lo que sigue a esta jugada, o la mejor variante.
    .term = w, b
Caption-HelpEnds = El principio o el final de la partida.
    .term = Home, End
Caption-HelpRetry = Deshacer esta jugada y seguir. En una variante, jugar desde ahí.
    .term = p, Enter
Caption-HelpChoices = Mostrar u ocultar el valor de cada opción que tenía el jugador.
    .term = v
Caption-HelpAnalyse = Probar tus propias jugadas en el tablero de análisis.
    .term = y
Caption-HelpPractise = Repasar tus errores en forma de problemas.
    .term = z
Caption-HelpLeaveReview = Volver a la partida.
    .term = q, Esc
Caption-HelpStar = La jugada mejor. Se resaltan las fichas que menciona el texto.
    .term = Estrella
Caption-HelpGrades = En la lista: imprecisión, error y error grave.
    .term = ?! ? ??
Caption-HelpPlot = Arriba, mejor X; abajo, O. Sólido: demostrado; tenue: estimado.
    .term = Gráfico
Caption-HelpSolution = Rendirse y ver la solución.
    .term = x
Caption-HelpRestart = Reiniciar este problema.
    .term = u
Caption-HelpNextPuzzle = El siguiente problema.
    .term = n
Caption-HelpLeavePuzzles = Salir de los problemas.
    .term = q, Esc
Caption-HelpEitherSide = Mover el cursor. Enter o Espacio juega con cualquier bando.
    .term = flechas/hjkl
Caption-HelpBest = Hacer la mejor jugada.
    .term = t
Caption-HelpWalk = Una jugada atrás o adelante. Una jugada nueva abre una variante.
    .term = u, r
Caption-HelpJump = El principio o el final. Un clic en la lista va a esa jugada.
    .term = Home, End
Caption-HelpOtherLine = La variante anterior o siguiente, en la última bifurcación.
    .term = {"[, ], Tab"}
Caption-HelpPromote = Convertir esta variante en la principal.
    .term = p
Caption-HelpDeleteLine = Borrar esta jugada y todo lo que la sigue.
    .term = x, Delete
Caption-HelpComment = Leer o escribir el comentario de esta jugada.
    .term = m
Caption-HelpSaveTree = Guardar la partida en un archivo, con variantes y comentarios.
    .term = w
Caption-HelpRule = Cambiar la regla.
    .term = z
Caption-HelpOpenFile = Abrir un archivo, una partida o una posición.
    .term = o, pegar
Caption-HelpSetUp = Editar una posición, con las fichas donde quieras.
    .term = s
Caption-HelpPlayOn = Empezar una partida desde esta posición.
    .term = n
Caption-HelpHide = Ocultar o mostrar el análisis.
    .term = v
Caption-HelpLeaveAnalysis = Salir del tablero de análisis.
    .term = q, Esc
Caption-HelpList = «o» indica otras jugadas; la barra, variante; el *, comentario.
    .term = Lista
Caption-HelpCycle = Mover el cursor. Enter o Espacio cambia la casilla: X, O, vacía.
    .term = flechas/hjkl
Caption-HelpChangeCell = Cambiar una casilla por su nombre o número, o con un clic.
    .term = b2 Enter
Caption-HelpTurn = Dar el turno al otro bando.
    .term = t
Caption-HelpClear = Vaciar el tablero; deshacer.
    .term = x, u
Caption-HelpDone = Listo: analizar esta posición.
    .term = s
Caption-HelpLeaveEditor = Dejar la posición como estaba.
    .term = q, Esc

## The full-screen game: titles, labels and remarks

Caption-Help = Ayuda
Caption-Rulebook = Reglamento
Caption-Delete = Borrar
Caption-Reset = Reiniciar
Caption-Scores = Marcadores
Unreadable = No se puede leer: { $cause }
Caption-Reading = Leyendo
Caption-GamesOfTheFile = Partidas del archivo
Caption-AboutSaving = Si el nombre termina en .sgf o .psq, se usa ese formato.
Caption-AboutLoading = Una partida guardada o de otro programa; o pega jugadas o una posición.
Caption-AboutExport = Todas las partidas y los marcadores, en un solo archivo.
Caption-AboutImport = Una exportación, o cualquier archivo o carpeta de partidas.
Caption-ReplaceTheFile = Reemplazar el archivo
Caption-SaveTheGame = Guardar la partida
Caption-AnalyseAGame = Analizar una partida
Caption-ExportTheLibrary = Exportar la biblioteca
Caption-ImportGames = Importar partidas
Caption-File = Archivo
Caption-NotAFile = no es un archivo normal
Caption-NoFilesOfGames = la carpeta no tiene archivos de partidas
Caption-Stopped = Interrumpido.
Caption-Continue = Continuar
Caption-PlayTheComputer = Jugar contra la máquina
Caption-AnalysisBoard = Tablero de análisis
Caption-Motto = ttt: tres en raya en cualquier tablero
Caption-AreYouSure = ¿Lo confirmas?
Caption-Comment = Comentario
Caption-AskDeleteComment = ¿Borrar este comentario?
Caption-WriteAComment = Escribe un comentario
Caption-TipToMove = Usa las flechas y Enter, haz clic o escribe una casilla.
Caption-TipOver = Pulsa w para revisar la partida o n para jugar otra.
Caption-TipRefuted = Pulsa una tecla para volver a intentarlo.
Caption-TipPuzzleOver = Pulsa n para pasar al siguiente problema.
Caption-EnterPlays = {"."} Enter para jugar
Caption-EnterChanges = {"."} Enter para cambiar
Caption-Rule = Regla
Caption-NoClock = ninguno
Caption-ClubPlay = Modo club
Caption-Start = Apertura
Caption-Clock = Reloj
Caption-Rows = Filas
Caption-AboutClock = minutos por bando, más segundos por jugada
AboutSize = Por ejemplo, 10 o 9x4; cada lado, de { $least } a { $most }.
LastAgainst = La última partida fue contra { $level-name }.
NowAt = Ahora en { $level-shown }: { $reward }
NameOf = { $black ->
    [none] Nombre { $side }
   *[other] { $side }
}
Always = siempre { $side }
Caption-YourOwn = A medida
Caption-InTurn = X, luego por turnos
Caption-CoinToss = por sorteo
Caption-EmptyBoard = el tablero vacío
Caption-UsualLength = a tu nivel
Caption-AnySeed = cualquiera
Caption-Board = Tablero
Caption-Size = Tamaño
Caption-InARow = En raya
Caption-Level = Nivel
Caption-Skill = Destreza
Caption-Kind = Tipo
Caption-Starter = Empieza
Caption-YourName = Tu nombre
Caption-YouPlay = Juegas con
Caption-From = Desde
Caption-WinIn = Ganar en
Caption-Seed = Semilla
Caption-AboutFrom = O pega una posición, jugadas o el nombre de un archivo.
Caption-NotANumber = escribe un número entero, como 4
Caption-NotASeed = la semilla es un número entero, de 0 en adelante
Caption-ChangeTheLevel = Cambiar de nivel
Caption-WhoStoodBetter = Quién estaba mejor
PlaceInList = { $number } de { $count }
WindowTooSmall = Ventana muy pequeña: necesita { $size }. q para volver.
Caption-Or = o
Caption-TheStart = inicio

## The site

Caption-PressValues = Ver valores
Caption-PressAnalyse = Analizar
Caption-PressClose = Cerrar
Caption-PressBack = Atrás
Caption-PressForward = Adelante
Caption-PressHint = Pista
Caption-PressUndo = Deshacer
Caption-PressSolution = Solución
Caption-PressSkip = Saltar
Caption-PressStartAgain = Reiniciar
Caption-PressRedo = Rehacer
Caption-PressReview = Revisar
Caption-PressResign = Rendirse
Caption-PressRematch = Revancha
Caption-PressNextError = Siguiente error
Caption-PressShowWhy = Ver por qué
Caption-PressBetterLine = Mejor variante
Caption-PressPlayFromHere = Jugar desde aquí
Caption-PressPractise = Practicar
Caption-PressLeaveTheLine = Dejar la variante
Caption-PressSetUpAPosition = Editar posición
Caption-PressPreviousLine = Variante anterior
Caption-PressNextLine = Variante siguiente
Caption-PressMakeItTheMainLine = Hacerla principal
Caption-PressDeleteFromHere = Borrar desde aquí
Caption-PressDone = Listo
Caption-PressClear = Vaciar
Caption-PressCancel = Cancelar
Caption-PressOtherSideToMove = Cambiar el turno
Caption-PressTryAgain = Otro intento
Caption-PressNextPuzzle = Otro problema
CellLabel = { $cell }, { $mark ->
    [none] vacía
   *[other] { $mark }
}{ $more ->
    [none] {""}
   *[other] , { $more-commas }
}
CellValue = { $value ->
    [win] gana{ in-so-many }, { $label }
    [draw] empata, { $label }
    [loss] pierde{ in-so-many }, { $label }
   *[unknown] { $label }% estimado
}
CellForbidden = prohibida: { foul }
CellInWonBoard = tablero pequeño ganado por { $side }
CellInLayer = capa { $number }
Caption-LastMove = última jugada
Caption-WinningLine = línea ganadora
Caption-PointedOut = señalada
Caption-CoachsMove = la jugada del entrenador
BadField = { $field } { $typed }: { $cause }
NotWhole = { $field } debe ser un número entero, como 4
Caption-FieldBoard = el tablero
Caption-FieldWinLength = la longitud de la línea
Caption-FieldRule = la regla
Caption-FieldLevel = el nivel
Caption-FieldSide = el bando
Caption-FieldName = el nombre
Caption-FieldLimitOnNodes = el límite de nodos
Caption-FieldMoveToShow = la jugada que se muestra
Caption-FieldStarter = el bando que empieza
Caption-FieldStart = la apertura
Caption-FieldClock = el reloj
Caption-FieldSeed = la semilla
Caption-FieldLength = la longitud
Caption-FieldResult = el resultado
Caption-FieldFirstDay = el primer día
Caption-FieldLastDay = el último día
Caption-NoSuchKind = los tipos de problema son mixed, win, defence, fours, forbidden, own y course
Caption-NoSuchView = las vistas son analysis, review y puzzles
Caption-EmptyLink = no contiene ninguna partida
Caption-NoSuchFormat = ese formato no existe

## The course

Caption-CourseLine = Dos fichas tuyas en raya, con la tercera casilla libre, son una
    <Four>amenaza</Four>. Completa la línea.
    .term = La amenaza
Caption-CourseBlock = Ahora O tiene una <Four>amenaza</Four>. Antes de cada jugada, mira si hay alguna
    y bloquéala.
    .term = El bloqueo
Caption-CourseFork = Una amenaza se puede bloquear, pero dos no. Haz una <Fork>doble amenaza</Fork>:
    una jugada que amenace con completar dos líneas.
    .term = La doble amenaza
Caption-CourseParry = O está a punto de hacer una <Fork>doble amenaza</Fork>. Amenaza tú primero, sin
    que O consiga una al bloquearte.
    .term = Defender atacando
Caption-CourseFive = En un tablero más grande hacen falta cinco en raya. Cuatro de las cinco forman un
    <Four>cuatro</Four>, aunque haya un hueco en medio. Completa el tuyo.
    .term = Cinco en raya
Caption-CourseFour = Un <Four>cuatro</Four> gana en la jugada siguiente, así que hay que bloquearlo de
    inmediato. Es fácil pasar por alto los diagonales.
    .term = Bloquear un cuatro
Caption-CourseOpenFour = Un cuatro con los dos extremos libres es un <OpenFour>cuatro
    abierto</OpenFour>. Solo se puede bloquear un extremo. Haz un cuatro así.
    .term = El cuatro abierto
Caption-CourseOpenThree = Por eso, tres en raya con espacio a ambos lados, un <OpenThree>tres
    abierto</OpenThree>, ya es un peligro. Frénalo.
    .term = El tres abierto
Caption-CourseTempo = Cada bando tiene un <OpenThree>tres abierto</OpenThree>. Antes de bloquear, mira
    si tú llegas primero.
    .term = ¿Quién llega antes?
Caption-CourseTwoThrees = Un tres abierto se puede frenar, pero dos no. Busca la casilla que hace dos a
    la vez: un <TwoThrees>doble tres</TwoThrees>.
    .term = El doble tres
Caption-CourseFourAndThree = { o } tiene un tres abierto, así que solo un cuatro llega a tiempo. Haz un
    <FourAndThree>cuatro-tres</FourAndThree>: mientras { o } bloquea el cuatro, el tres sigue vivo.
    .term = El cuatro-tres
Caption-CourseFours = { o } tiene que bloquear todos los cuatros, y cada uno te deja una { mark } más.
    Gana con una <RunOfFours>serie de cuatros</RunOfFours>, cada uno apoyado en el anterior.
    .term = La serie de cuatros
Caption-CourseDone = Ese era el último paso. Ahora prueba los problemas en 15x15 o juega al gomoku en
    la escalera.

## The kinds of puzzle, and the patterns

Caption-MixedPuzzles = Problemas de todos los temas, según tu puntuación
    .term = variados
Caption-WinPuzzles = Encuentra la victoria
    .term = ganar
Caption-DefencePuzzles = Encuentra la única defensa
    .term = defender
Caption-OwnPuzzles = Los errores de tus propias partidas
    .term = propios
Caption-FoursPuzzles = Gana solo con cuatros, en 15 jugadas como máximo
    .term = cuatros
Caption-Course = Un curso breve, del 3x3 al gomoku
    .term = curso
Caption-ForbiddenPuzzles = En renju, gana gracias a una casilla prohibida
    .term = prohibidas
Caption-Patterns = Patrones
Caption-AboutDiagrams = En cada diagrama, la jugada que forma el patrón lleva el número 1.

## Lines and patterns in the front ends

AboutNumbers = Los números son las próximas jugadas. Las impares son de { $side }.
Caption-TheStory = Así fue la partida
MayHurry = { $activity } (Ctrl-C muestra lo que ya se sabe)
Caption-TypeAfterPuzzle = y, n, s o patterns
Caption-OfferPatterns = patterns para ver los patrones
Caption-ToPatterns = patrones
Caption-ToStep = recorrer
Caption-HelpPatterns = Un diagrama de cada patrón; primero, el recién nombrado.
    .term = i
Caption-HelpNumbers = Las próximas jugadas de una variante, en los colores de X y O.
    .term = 1 2 3
Caption-HelpAfterPuzzle = Al terminar, recorrer la solución; analizarla.
    .term = w, y
Caption-FieldPuzzle = el problema
Caption-PressFinishNow = Terminar ya
Caption-PressStepThrough = Paso a paso
CellStep = jugada { $number } de la variante, de { $side }

## The site: labels

Caption-PageTitle = ttt: tres en raya en cualquier tablero
Caption-PageMenu = Menú
Caption-PageNewGame = Nueva partida
Caption-PagePuzzles = Problemas
Caption-PageAnalysis = Análisis
Caption-PageYourGames = Tus partidas
Caption-PageShare = Compartir
Caption-PageRules = Reglas
Caption-PageSettings = Ajustes
Caption-PageSound = Sonido
Caption-PageDismiss = Cerrar
Caption-PageReload = Recargar
Caption-PageTryAgain = Reintentar
Caption-PageActions = Acciones
Caption-PageMore = Más
Caption-PageMoveNumbers = Numerar jugadas
Caption-PageWins = Victorias
Caption-PageMoves = Jugadas
Caption-PageAimLeft = Apuntar a la izquierda
Caption-PageAimUp = Apuntar arriba
Caption-PageAimDown = Apuntar abajo
Caption-PageAimRight = Apuntar a la derecha
Caption-PageStopAiming = Dejar de apuntar
Caption-PageBestMoves = Mejores jugadas
Caption-PagePlot = Quién estaba mejor tras cada jugada
Caption-PageAnalysisLines = Variantes
Caption-PageAnalysisTime = Tiempo
Caption-PageVariations = Jugadas y variantes
Caption-PageRule = Regla
Caption-PageBoard = Tablero
Caption-PageOwnBoard = A medida
Caption-PageSize = Tamaño
Caption-PageInARow = En raya
Caption-PageUsual = lo habitual
Caption-PageOpponent = Rival
Caption-PageFriend = Un amigo
Caption-PageAboutFriend = en este dispositivo
Caption-PageOtherLevel = Otro
Caption-PageAboutOtherLevel = diez niveles fijos
Caption-PageLevel = Nivel
Caption-PageYourName = Tu nombre
Caption-PageFirstName = Jugador 1
Caption-PageSecondName = Jugador 2
Caption-PageYouPlay = Juegas con
Caption-PageWhoStarts = Quién empieza
Caption-PageWhoIsBlack = Negro, que empieza
Caption-PageYou = Tú
Caption-PageComputer = Máquina
Caption-PageCoinToss = Por sorteo
Caption-PageInTurn = Por turnos
Caption-PageClock = Reloj
Caption-PageNoClock = Ninguno
Caption-PageOtherClock = Otro
Caption-PageOwnClock = Minutos, más segundos por jugada
Caption-PageKind = Tipo
Caption-PageLength = Longitud, en jugadas
Caption-PageSuitsYou = A tu nivel
Caption-PageSeed = Semilla
Caption-PageAny = Cualquiera
Caption-PageMoreOptions = Más opciones
Caption-PageOpening = Apertura
Caption-PageFromPosition = Desde una posición o unas jugadas
Caption-PageStart = Empezar
Caption-PageCancel = Cancelar
Caption-PageDone = Listo
Caption-PageSave = Guardar
Caption-PageYes = Sí
Caption-PageNo = No
Caption-PageLanguage = Idioma
Caption-PageAsTheSystem = Según el navegador
Caption-PagePieces = Piezas, desde cinco en raya
Caption-PageStones = Piedras negras y blancas
Caption-PageMarks = X y O
Caption-PageFirstRow = La fila 1 está
Caption-PageAtTheTop = arriba
Caption-PageAtTheBottom = abajo
Caption-PageProgress = Tus últimas partidas contra la máquina
Caption-PageAboutProgress = Cuanto más alto está el signo, más fuerte es el rival. Un disco es una
    victoria; un aro, un empate, y una cruz, una derrota.
Caption-PageAllScores = Todos los marcadores
Caption-PageExportAll = Exportar todo
Caption-PageImport = Importar
Caption-PageStartAfresh = Empezar de cero
Caption-PageUndoReset = Deshacer el reinicio
Caption-PageGames = Partidas
Caption-PageAgainst = Contra
Caption-PageResult = Resultado
Caption-PageWon = Victoria
Caption-PageDrawn = Empate
Caption-PageLost = Derrota
Caption-PageUnfinished = Sin terminar
Caption-PageNameAndDates = Nombre y fechas
Caption-PageName = Nombre
Caption-PageSince = Desde
Caption-PageUntil = Hasta
Caption-PagePages = Páginas
Caption-PageNewest = Últimas
Caption-PageNewer = Más nuevas
Caption-PageOlder = Más antiguas
Caption-PageOldest = Primeras
Caption-PageDelete = Borrar
Caption-PageShareTitle = Compartir, guardar y abrir
Caption-PageLink = Un enlace a lo que estás viendo
Caption-PageAboutLink = Un amigo puede abrir la partida, hacer una jugada y enviarte otro enlace.
Caption-PageOneLine = El enlace solo lleva la línea que ves. Para enviar variantes y comentarios, guarda un archivo.
Caption-PageCopyLink = Copiar enlace
Caption-PageSendLink = Enviar enlace
Caption-PageCopied = Enlace copiado.
Caption-PageNotCopied = Este navegador no lo copia por ti. El enlace queda seleccionado.
Caption-PageSaveFile = Guardar un archivo
Caption-PageSaveSgf = Guardar como .sgf
Caption-PageSavePsq = Guardar como .psq
Caption-PageSaveLib = Guardar como .lib
Caption-PageOpenFile = Abre un archivo o arrástralo a la página
Caption-PagePasteGame = O pega un enlace, una partida, jugadas o una posición
Caption-PageOpenText = Abrir el texto
Caption-PageThatText = Ese texto
Caption-PageThatLink = Ese enlace
Caption-PageUnreadable = No es un archivo que se pueda leer.
Caption-PageTooLarge = El archivo ocupa más de 256 MiB.
Caption-PageImportFailed = La importación falló y no se cambió nada.
Caption-PageSeveralTitle = Abrir una partida o importarlas todas
Caption-PageGameNumber = Número de partida
Caption-PageOpenIt = Abrirla
Caption-PageFileGames = Partidas del archivo
Caption-PageListMore = Ver más
Caption-PageImportAll = Importar todas
Caption-PagePatterns = Patrones
Caption-PageAboutPatterns = Son los que nombra el entrenador. En cada diagrama, la jugada que forma el
    patrón lleva el número 1.
Caption-PageLearnPatterns = Aprende jugando: un curso breve
Caption-PageKeys = Teclas
Caption-PageAboutKeys = En el tablero, muévete con las flechas y juega con Enter. H da una pista, U
    deshace, R rehace, V muestra los valores, N inicia la revancha y W abre la revisión. En la
    revisión, las flechas recorren la partida y Escape la cierra. En el tablero de análisis, las
    flechas arriba y abajo cambian de variante, y M la convierte en la principal.
Caption-PageNewVersion = Hay una versión nueva.
Caption-PageStumbled = La máquina tuvo un fallo y se ha reiniciado.
Caption-PageCannotThink = La máquina no puede pensar ahora. Tu partida está a salvo.

## The site: cards, result, key and library

Caption-YourStrength = Tu nivel
LevelStrength = { $level ->
    [easy] juega al azar
    [medium] te bloquea
    [hard] tiende trampas
   *[minimax] el más fuerte
}
LadderStrength = se adapta a ti; ahora, { $level-name }
NumberedLevel = { $number }. { $level-name }
LadderStep = Paso { $step } de { $steps }
Caption-You = Tú
Caption-YourTurn = Te toca
Caption-YouWin = ¡Has ganado!
Caption-YouLose = Has perdido
Caption-ItIsADraw = Empate
Wins = ¡Gana { $name }!
Standing = Empates: { $draws }{ $points ->
    [none] {""}
   *[other] . Puntos: { $points }
}
PressKeep = Seguir con { $side }
PressTake = Cambiar a { $side }
Caption-PressAddTwo = Añadir dos
PressAim = { $is_change ->
    [yes] Cambiar { $cell }
   *[no] Jugar en { $cell }
}
BoardLabel = Tablero, { $rules }
KeyHeading = Valor de cada casilla para { $side }:
KeyOfValue = { $value ->
    [win] victoria segura; el número indica en cuántas jugadas
    [draw] empate, si ambos juegan bien
    [loss] derrota segura; el número indica cuántas jugadas quedan
   *[unknown] posibilidades estimadas
}
KeyOfBlank = Una casilla sin signo equivale a { $label }.
KeyOfForbidden = { $side } no puede jugar aquí: haría dos treses abiertos, dos cuatros o seis en raya
Caption-KeyOfStar = la jugada del entrenador
Evaluation = { $value ->
    [win] Gana { $side }
    [draw] Tablas con juego perfecto
   *[unknown] { $side } { $percent }%
}
ShowLine = Mostrar en el tablero: { $line }
AboutPlotSides = Hacia arriba está mejor { x }; hacia abajo, { o }. Las barras sólidas son valores
    demostrados y las pálidas, estimados. Los puntos señalan errores.
CommentOn = { $number ->
    [0] Comentario de la partida
   *[other] Comentario de la jugada { $number }
}
Duration = { $minutes ->
    [0] { $seconds } s
   *[other] { $minutes } min
}
Caption-PuzzlesSolved = Problemas
Caption-AnyComputer = La máquina
Caption-AnyFriend = Un amigo
Caption-OriginImported = Importada
Caption-OriginPractice = Práctica
Caption-OriginAnalysis = Análisis
ListedRange = { $first } a { $last } de { $count }
DeleteGame = Borrar: { $game }
ImportingFile = { $games ->
    [0] Importando { $file }.
   *[other] Importando { $file }: { games } hasta ahora.
}
NotImported = No se importó ninguna partida: { $cause }.
CannotOpen = { $file } no se puede abrir. { $cause }
HoldsSeveral = { $is_export ->
    [yes] { $file } es una biblioteca, con sus marcadores.
   *[no] { $file } contiene varias partidas.
}

## Online play

RoomTitle = { $is_watching ->
    [yes] Viendo la partida { $number } de la sala { $code }
   *[no] Partida { $number } en la sala { $code }
}
YouAre = { $has_clock ->
    [yes] Tu bando: { $side }. Los relojes arrancan cuando ambos hayáis jugado.
   *[no] Tu bando: { $side }.
}
AwaitFriend = Esperando a que entre tu amigo
Joined = { $who } ha entrado.
Away = ({ $who } no está)
Connecting = Conectando con el servidor...
Disconnected = (sin conexión)
Offers = { $is_own ->
    [yes] { $of ->
        [Draw] Has ofrecido un empate.
        [Undo] Has pedido deshacer tu jugada.
       *[Rematch] Has ofrecido una revancha.
    }
   *[no] { $of ->
        [Draw] { $who } ofrece un empate.
        [Undo] { $who } pide deshacer su jugada.
       *[Rematch] { $who } ofrece una revancha.
    }
}
Declined = { $of ->
    [Draw] { $who } ha rechazado el empate.
    [Undo] { $who } no acepta deshacer.
   *[Rematch] { $who } ha rechazado la revancha.
}
Refused = { $reason ->
    [NoSeat] solo estás viendo esta partida
    [NotYourTurn] no es tu turno
    [Illegal] las reglas no permiten esa jugada
    [NotNow] ahora no se puede hacer eso
    [Stale] la partida cambió justo antes; inténtalo de nuevo
    [BadName] un nombre tiene de 1 a 40 caracteres, sin códigos de control
    [BadGame] con ese tablero, inicio, reloj o posición no hay partida
    [BadSecret] un puesto necesita un secreto de 22 a 128 bytes
    [BadMessage] el servidor no pudo leer un mensaje
    [OtherProtocol] el servidor tiene otra versión del juego; recarga o actualiza
    [NoSuchRoom] no hay ninguna sala con ese código; puede que haya caducado
    [Replaced] tu puesto está abierto en demasiadas ventanas
    [TooLarge] un mensaje era demasiado grande para el servidor
    [TooFast] los mensajes llegaron demasiado rápido; espera un momento
    [TooManyGuesses] han llegado demasiados códigos erróneos desde tu red; espera un minuto
    [TooManyRooms] tu red ha abierto demasiadas salas hoy; inténtalo más tarde
    [TooManySockets] hay demasiada gente conectada desde tu red; inténtalo más tarde
    [TooManyWatchers] en esta sala no caben más espectadores
    [Full] el servidor está lleno; inténtalo más tarde
    [Unavailable] el servidor no puede guardar partidas ahora mismo
   *[Other] el servidor lo ha rechazado
}
NoServer = en esta dirección no responde ningún servidor de juego en línea
NotConnected = ahora mismo no hay conexión con el servidor
NobodyYet = tu amigo aún no ha entrado
AwaitAnswer = aún no hay respuesta; espera un momento
HelpIsOff = no hay pistas, valores ni análisis hasta que acabe esta partida en línea
OnlyOnline = eso solo sirve en una partida en línea
AskOwnResign = ¿Te rindes en esta partida?
AskLeave = Tu reloj sigue corriendo aunque no estés. ¿Salir de la sala?
BothAgree = <strong>Empate de común acuerdo.</strong>
RoomKept = Tu partida en línea sigue: vuelve a ella con --join.
Watchers = Espectadores: { $count }
Caption-PlayOnline = Jugar en línea con un amigo
Caption-AboutRoomLink = Quien primero abra este enlace, o escriba el código, ocupa el otro puesto. Los que lleguen después miran.
OnlyHere = Este enlace solo funciona en este ordenador. Para que entren otros dispositivos, inicia el servidor con --listen 0.0.0.0:{ $port }.
Caption-PressOfferDraw = Ofrecer empate
Caption-PressAccept = Aceptar
Caption-PressDecline = Rechazar
Caption-PressInvite = Invitar
Caption-PressAddName = Pon tu nombre
Caption-PressLeave = Salir de la sala
Caption-IsHere = presente
Caption-IsAway = ausente
Caption-AskForget = ¿Quitar esta partida de la lista? Sigue en curso, y su enlace aún lleva a tu puesto.
Caption-Forget = Quitar de la lista
Caption-PageOnline = En línea
Caption-PageOnlineTitle = Jugar en línea con un amigo
Caption-PageAboutOnline = Elige un juego y envía su enlace. Nadie necesita una cuenta.
Caption-PageFriendOnline = Un amigo en línea
Caption-PageAboutFriendOnline = en otro dispositivo, con un enlace
Caption-PageTheFriend = Tu amigo
Caption-PageNewRoom = Nueva partida en línea
Caption-PageCode = El código de un amigo
Caption-PageJoin = Entrar
Caption-PageYourRooms = Tus partidas en línea
Caption-PageInviteTitle = Esta sala
Caption-PageRoomLink = El enlace para tu amigo
Caption-PageQrCode = Código QR del enlace
Caption-TheFriend = Tu amigo
Caption-Server = Servidor
Caption-LinkOrCode = Enlace o código
Caption-NewRoom = Nueva partida en línea
Caption-AboutServer = Dónde se ejecuta ttt-server. Un enlace ya indica su servidor.
Caption-AboutJoining = Pega el enlace de un amigo o escribe su código, o déjalo vacío para crear tu propia partida.
Caption-ToDraw = empate
Caption-ToInvite = enlace
Caption-ToAccept = aceptar
Caption-ToDecline = rechazar
Caption-ToRematch = revancha
Caption-HelpProposals = Proponer un empate, deshacer o una revancha.
    .term = =, u, n
Caption-HelpAnswer = Aceptar o rechazar lo que propone tu amigo.
    .term = y, z
Caption-HelpInvite = Mostrar el enlace y el código de la sala.
    .term = p
Caption-NotAServer = la dirección de un servidor es como 192.168.1.5:8080 o https://example.org/
Caption-NotACode = el código de una sala tiene nueve letras y cifras, como K7M-4Q9-XB2

## Errors

BadSide = cada lado del tablero tiene de { $least } a { $most } casillas, no { $given }
BadWinLength = en este tablero, la longitud de la línea va de { $least } a { $most }; no puede ser { $given }
NotABoard = un tablero se escribe como 7, 9x4 o 9x4:4, con lados de { $least } a { $most }
BadRenjuLength = el renju se juega a cinco en raya, no a { $given }
OnlyBoard = la regla { $rule-name } tiene un solo tablero, así que no admite tamaño ni longitud de línea
LongName = un nombre admite { $most } caracteres como máximo
Caption-NotAClock = el reloj se indica en minutos para la partida más segundos por jugada, como 5+3;
    de 1 segundo a 1440 minutos, más 3600 segundos como máximo
InLineOfText = línea { $line }: { $cause }
MoveTaken = jugada { $number }: { $cell } está ocupada
MoveOffBoard = jugada { $number }: { $cell } está fuera del tablero ({ $rules })
Caption-UnknownFormat = no es ninguno de los formatos admitidos: una partida guardada (.ttt), un
    archivo .psq de Gomocup, una lista de jugadas como d4 c3, una posición como x../.o./..., un archivo
    SGF o RenLib, o una partida de playok, renju.net o gomocalc
Caption-NotText = no es texto UTF-8 ni UTF-16; guarda el archivo como UTF-8
Caption-NoGameInIt = no contiene ninguna partida
Caption-CutShort = el archivo está incompleto
Caption-FailedCheck = llegó incompleto o alterado; pide que te lo envíen de nuevo
