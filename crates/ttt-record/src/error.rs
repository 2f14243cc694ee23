//! Why a text or a file cannot be read.

use ttt_core::{Foul, Move, ParseMoveError, PlayError, Player, Rules, RulesError, SetupError};

use crate::rows::Rows;
use crate::text::Line;

/// A text could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    line: usize,
    cause: Fault,
}

impl RecordError {
    pub(crate) fn new(line: usize, cause: impl Into<Fault>) -> Self {
        Self { line, cause: cause.into() }
    }

    /// The same error, for a text that began on this line of a longer one.
    pub(crate) fn counted_from(self, first_line: usize) -> Self {
        Self { line: first_line + self.line - 1, ..self }
    }

    /// The line, from 1. A file that is not text is all one line.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &Fault {
        &self.cause
    }
}

impl Line<'_> {
    pub(crate) fn error(self, cause: impl Into<Fault>) -> RecordError {
        RecordError::new(self.number, cause)
    }
}

/// What is wrong with a text. Whatever it quotes is cut short and safe to print, and its cells are
/// named as the text names them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum Fault {
    // Any file.
    #[error(
        "this is none of the formats that are read: a saved game (.ttt), a Gomocup .psq file, \
         a list of moves such as d4 c3, a position such as x../.o./..., an SGF or RenLib file, \
         or a game from playok, renju.net or gomocalc"
    )]
    UnknownFormat,
    #[error("this is not UTF-8 or UTF-16 text; save the file as UTF-8")]
    NotText,
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Io(String),
    #[error("there is no game in it")]
    NoGame,
    #[error("there is no game {wanted} in it; the last is game {count}")]
    NoSuchGame { wanted: usize, count: usize },
    #[error("the game is larger than {0} MiB")]
    TooLarge(usize),
    #[error("the game has more than {0} moves and marks in all its variations")]
    TooManyMoves(usize),
    #[error("a variation is more than {0} moves long")]
    LongLine(usize),
    #[error("it is nested more than {0} deep")]
    TooDeep(usize),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    SetUp(#[from] SetupError),

    // Moves, each with its number.
    #[error("there are no moves in it")]
    NoMoves,
    #[error("move {0}: {1} is taken")]
    Taken(usize, Move),
    #[error("move {0}: {1} is off the board ({size})", size = size(*.2))]
    OffBoard(usize, Move, Rules),
    #[error("move {0}: cell {1} is forbidden: it makes {meaning}", meaning = .2.meaning())]
    Forbidden(usize, Move, Foul),
    #[error("move {0}: {1}")]
    Misplaced(usize, PlayError),
    #[error("move {count}: the columns run from 1 to {last}, or from a to {letter}", letter = char::from(b'a' + *.last as u8 - 1))]
    ColumnOffBoard { count: usize, last: usize },
    #[error("move {count}: column {number} is full")]
    ColumnFull { count: usize, number: usize },
    #[error("move {0} comes after the end ({size})", size = size(*.1))]
    AfterTheEnd(usize, Rules),
    #[error("move {0}: it is not {1}'s turn")]
    NotTheirTurn(usize, Player),
    #[error("move {0}: one side moves twice running")]
    TwiceRunning(usize),
    #[error("move {0}: in renju the turn and the marks can be changed only if X is Black")]
    BlackIsO(usize),
    #[error("move {count}: {number} is off the board: cells are numbered from 1 to {last}")]
    NumberOffBoard { count: usize, number: usize, last: usize },
    #[error("{0}; numbers are read as cells of {1}x{1} unless the board is given")]
    OnGuessedBoard(Box<Fault>, usize),
    #[error("{0}: {1}")]
    NotACell(String, ParseMoveError),
    #[error("{0} is not a cell like h8")]
    NumberForCell(usize),
    #[error("a side is named without its move")]
    SideAlone,
    #[error("name the side of every move, or of none")]
    SomeSides,
    #[error(
        "{0} may be a cell or the number of a move; name all cells in one way, \
         and write a move's number like \"1.\""
    )]
    CellOrCount(usize),
    #[error(
        "these numbers may each be a cell, or be rows and columns; \
         write cells like 1 2, or rows and columns like (1,2)"
    )]
    TwoReadings,
    #[error(
        "these numbers may be moves or a position; name the moves like b2, or the marks x and o"
    )]
    MovesOrPosition,

    // Positions.
    #[error("a position takes at most {0} KiB of text")]
    LongPosition(usize),
    #[error("a few numbers on one line are not read as a board")]
    FewNumbers,
    #[error("the lines of a row do not have the same number of bars")]
    UnevenBars,
    #[error("row {0} is not as long as row 1")]
    UnevenRow(usize),
    #[error("the brackets do not pair off")]
    Unbalanced,
    #[error("a list holds both rows and cells")]
    MixedList,
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("{0} cells make no square board, so the rows are in doubt; part them with /")]
    NotSquare(usize),
    #[error("a cell is x, o or a dot, not {0}")]
    NotAMark(String),
    #[error("0 may be an O or an empty cell; write o for a mark and a dot for an empty cell")]
    DoubtfulZero,
    #[error(
        "the meaning of {0} is in doubt; 1 is X, -1 or 2 is O and 0 is empty, \
         or numbers count the cells"
    )]
    DoubtfulNumber(i32),
    #[error(
        "no game leads to {x} X and {o} O on the board; \
         if it is a set-up position, write setup after it"
    )]
    Counts { x: usize, o: usize },
    #[error("{0}; if it is a set-up position, write setup after it")]
    NeedsSetUp(SetupError),
    #[error(
        "this may be one board or {0} positions; join a board's rows with /, \
         or part positions with blank lines"
    )]
    OneBoardOrMany(usize),
    #[error("the position is of {0}, not {1}")]
    OtherBoard(Rules, Rules),

    // Lists of openings.
    #[error("there are no openings in it")]
    NoOpenings,
    #[error("the game is over before it starts")]
    OverAtTheStart,
    #[error("offsets come in pairs, such as 0,0, 1,-1")]
    OddOffsets,
    #[error("{0} is not a cell or an offset")]
    NotAnOffset(String),
    #[error("{0} from the centre is off the board ({size})", size = size(*.1))]
    OffsetOffBoard(String, Rules),

    // Saved games.
    #[error("a saved game begins with a line such as \"ttt game 1\"")]
    NoHeader,
    #[error("format version {0} needs a newer release of this program")]
    Newer(u32),
    #[error("{0} is not \"key: value\"")]
    NotAPair(String),
    #[error("{0} is not one of the keys {keys}", keys = .1.join(", "))]
    UnknownKey(String, &'static [&'static str]),
    #[error("\"{0}\" is given twice")]
    Twice(&'static str),
    #[error("a line such as \"{0}\" is missing")]
    Missing(&'static str),
    /// The key or property, its value, and what is wrong with that.
    #[error("{0} {1}: {2}")]
    InValue(String, String, Box<Fault>),
    #[error("write it like {0}")]
    NotLike(&'static str),
    #[error("the moves give \"{0}\"; mend this line or remove it")]
    OtherResult(String),
    #[error("the moves do not lead to it")]
    NotReached,

    // Links.
    #[error("it was cut short or changed on its way; ask for it again")]
    FailedCheck,
    #[error("{0} is no part of a link, so it may have been changed on its way")]
    StrayField(String),
    #[error("a link takes at most {0} KiB")]
    LongLink(usize),

    // Other programs' files.
    #[error("this is a record of another game than five in a row")]
    OtherGame,
    #[error("a {0} is never closed")]
    NeverClosed(&'static str),
    #[error("an entry is damaged")]
    Damaged,
    #[error("the file is cut short")]
    CutShort,
    #[error("{0} is not a move like {1}")]
    NotAMove(String, &'static str),
    #[error("{0} is off the board; cells count from {1}")]
    PlaceOffBoard(String, usize),
}

fn size(rules: Rules) -> String {
    format!("{}x{}, {} in a row", rules.width(), rules.height(), rules.win_length())
}

impl Fault {
    /// The move with this number is not legal. `rows` is how the text counts them.
    pub(crate) fn illegal(number: usize, error: &PlayError, rules: Rules, rows: Rows) -> Self {
        let named = |cell| rows.turn(cell, rules.height());
        match *error {
            PlayError::Taken(cell) => Self::Taken(number, named(cell)),
            PlayError::OffBoard(cell) => Self::OffBoard(number, named(cell), rules),
            PlayError::Forbidden(cell, foul) => Self::Forbidden(number, named(cell), foul),
            PlayError::Afloat(cell) => Self::Misplaced(number, PlayError::Afloat(named(cell))),
            PlayError::Closed(cell) => Self::Misplaced(number, PlayError::Closed(named(cell))),
            PlayError::Sent(cell, middle) => {
                Self::Misplaced(number, PlayError::Sent(named(cell), named(middle)))
            }
            _ => Self::AfterTheEnd(number, rules),
        }
    }

    /// A fault that another type's error already has words for.
    pub(crate) fn told_by(error: impl ToString) -> Self {
        Self::Unreadable(crate::text::printable(&error.to_string(), 200))
    }
}
