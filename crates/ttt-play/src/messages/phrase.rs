//! Every message but the coach's facts.

use ttt_coach::{Fact, Grade, Merit, Motif, MotifKind, Problem, PuzzleError, Sighting, Theme};
use ttt_core::{Foul, Level, Move, PlayError, Player, Rule, Rules, Value};

use super::argument::{Argument, worded};
use super::caption::Caption;
use super::catalogue::{Forms, Voice};
use crate::live::{Proposal, Reason};
use ttt_record::{Loss, Note, Rows, Start};

type Part = Box<Phrase>;

macro_rules! phrases {
    ($($variant:ident $({ $($field:ident: $type:ty),* })?,)*) => {
        /// Something to say, for a [`Catalogue`](crate::Catalogue) to word. It displays in the default
        /// one, with cells named as in a record, whatever the player's labels.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is described by its entry in locales/en.ftl")]
        pub enum Phrase {
            $($variant $({ $($field: $type),* })?,)*
        }

        worded!(Phrase, "", PHRASES: $($variant $({ $($field),* })?,)*);
    };
}

phrases! {
    // Parts of other messages.
    Verbatim { text: String },
    Fixed { caption: Caption },
    Term { caption: Caption },
    Sentence { clause: Part },
    Sentences { parts: Vec<Phrase> },
    Coach { facts: Vec<Fact> },
    Merits { merits: Vec<Merit> },
    LevelName { level: Level },
    LevelShown { level: Level },
    RuleName { rule: Rule },
    StartName { start: Start },
    RowsName { rows: Rows },
    GradeName { grade: Grade },
    Person,
    Computer,
    NumberedPerson { number: usize },
    Who { name: Part, side: Player },
    Rules { width: usize, height: usize, goal: Part },
    Goal { rule: Rule, length: usize },
    Row { marks: usize },
    Motif { kind: MotifKind, player: Player, barred: Option<Move>, four: Part, three: Part },
    PatternName { kind: MotifKind, four: Part, three: Part },
    AboutPattern { kind: MotifKind, four: Part, three: Part },

    // The guide.
    Introduction,
    CostOfHelp,
    Ladder,
    ResetQuestion,
    HeadingTheGame, AboutTheGame,
    HeadingTheLine, AboutTheLine,
    HeadingWhoStarts, AboutWhoStarts,
    HeadingPoints, AboutPoints,
    HeadingTactics, AboutTactics,
    HeadingOtherRules, AboutOtherRules,
    HeadingRenju, AboutRenju,
    HeadingFairStarts, AboutFairStarts,
    HeadingTheClock, AboutTheClock,
    ClassicBoard,
    LargeBoard,
    GomokuBoard,
    GameName { rule: Rule },
    GameBrief { rule: Rule },
    AboutGame { rule: Rule },
    AboutRule { rule: Rule },
    AboutStart { start: Start },
    AboutLevel { level: Level, is_perfect: bool },
    Known { value: Value },
    Black { side: Player },

    // What is typed.
    TypeNumber { last: usize },
    TypeLetter { example: String },
    TypeRowAndColumn { example: String },
    TypeColumn { letter: String, number: usize },
    OffColumns { typed: String, letter: String, last: usize },
    NotACell { typed: String, form: Part },
    NoColumn { typed: String, form: Part },
    OffLetters { typed: String, last: String },
    OffNumbers { typed: String, last: usize },
    OffRowsAndColumns { typed: String, row: usize, column: usize },
    EmptyLine { form: Part },
    NotACommand { typed: String, form: Part },
    TakesNothing { typed: String },
    HelpHint,
    HelpUndo,
    HelpRedo,
    HelpBoard,
    HelpSave,
    HelpLoad,
    HelpRules,
    HelpPatterns,
    HelpHelp,
    HelpResign,
    HelpQuit,

    // Refusals.
    Taken { cell: Move },
    Forbidden { cell: Move, foul: Foul },
    Afloat { cell: Move },
    ColumnFull { letter: String },
    Sent { cell: Move, middle: Move },
    Closed { cell: Move },
    OffBoard { cell: Move },
    GameOver,
    NothingToUndo,
    NothingToRedo,
    NoSuchChoice,
    NoSuchMove { number: usize },
    NoGame,
    NoSideToChoose,
    ChooseFirst,
    NoBestMoveYet,
    OpeningNotReady,
    ComputersTurn,
    NotOver,
    SamePlayers,
    NothingToReview,
    OnlyInReview,
    CloseReview,
    ReviewNotReady,
    NoSequel,
    NotAnError,
    NothingToPractise,
    NotInAnalysis,
    AtTheStart,
    AtTheEnd,
    OverHere,
    FinishSettingUp,
    WouldEndGame,
    NotInPuzzles,
    NothingToSolve,
    NothingToRestart,
    PuzzleLength { least: usize, most: usize },
    NoForbiddenCells,
    NoSuchPuzzles { rule: Rule },
    NoSuchPuzzle,
    SolveFirst,
    NoWinFound { moves: usize },
    NoDefenceFound { moves: usize },
    NoPuzzleInTime,
    SearchUnfinished,

    // A game.
    GameHeading { number: u32, rules: Rules, level: Option<Level>, is_ladder: bool, clock: Option<String> },
    GameTitle { number: u32, level: Option<Level>, is_practice: bool, is_assisted: bool },
    Starts { who: Part, was_tossed: bool },
    GoOn { x: Part, o: Part, moves: usize },
    HadFinished { x: Part, o: Part },
    ToMove { who: Part },
    Side { side: Player },
    Thinking { who: Part },
    Plays { who: Part, cell: Move },
    TakenBack { cells: Vec<Move> },
    ResignationWithdrawn,
    BackTo { number: usize },
    Target { side: Player, middle: Option<Move> },
    Layers,
    DeadGame,
    DeadBoards,
    WasPractice,
    NoPoints,
    Earned { points: u32 },
    AskResign { name: Part },
    AskAnalyse,
    AskReview,
    AskHelp,
    AskOpenPasted { game: Part },
    SeekingHint,
    HintWhat { facts: Vec<Fact> },
    HintWhere { facts: Vec<Fact> },
    HintMove { facts: Vec<Fact> },

    // Online play.
    RoomTitle { number: u32, code: String, is_watching: bool },
    YouAre { side: Player, has_clock: bool },
    AwaitFriend,
    Joined { who: Part },
    Away { who: Part },
    Connecting,
    Disconnected,
    Offers { who: Part, of: Proposal, is_own: bool },
    Declined { who: Part, of: Proposal },
    Refused { reason: Reason },
    NoServer,
    NotConnected,
    NobodyYet,
    AwaitAnswer,
    HelpIsOff,
    OnlyOnline,
    AskOwnResign,
    AskLeave,
    BothAgree,
    OnlyHere { port: String },
    RoomKept,
    Watchers { count: usize },

    // Fair starts.
    Swap2 { opener: Part, chooser: Part, first: Player, second: Player },
    Dealing,
    Choosing { who: Part, is_computer: bool },
    Placing { who: Part },
    ToPlace { who: Part, marks: usize, side: Player },
    PlacesMark { who: Part, side: Player, cell: Move },
    PlacesMarks { who: Part, cells: Vec<Move> },
    OfferStay { side: Player, moves_next: bool },
    OfferSwap { side: Player, moves_next: bool },
    OfferTwoMore,
    Stays { who: Part },
    Swaps { who: Part },
    AddsTwo { who: Part },
    HintChoice { word: String, effect: Part },
    DrawnOpening { cells: Vec<Move> },
    LevelOpening { cells: Vec<Move>, percent: u32, side: Player },
    NoOpening,

    // Results.
    Resigned { loser: Part, winner: Part },
    OutOfTime { loser: Part, winner: Part },
    Fouled { loser: Part, winner: Part, cell: Move },
    RuledLost { loser: Part, winner: Part },
    OnlyForbidden { loser: Part, winner: Part },
    WinsWith { winner: Part, line: Vec<Move> },
    LosesWith { loser: Part, winner: Part, line: Vec<Move> },
    WinsBoards { winner: Part },
    AllClosed,
    BoardFull,
    DrawAgreed,
    Unfinished,
    Ended { winner: Option<Player> },
    Summary { x: Part, o: Part, level: Option<Level>, rules: Rules, moves: usize },
    Brief { person: Part, other: Part, value: Value, width: usize, height: usize, rule: Rule, moves: usize, origin: String },
    Study { width: usize, height: usize, rule: Rule, moves: usize },
    ForbiddenCells { side: Player, cells: Vec<Phrase> },
    ForbiddenCell { cell: Move, foul: Foul },

    // Values and proofs.
    Solved { side: Player, goal: Part, verdict: Part },
    ProvenWin { winner: Player, is_mover: bool, moves: Option<usize>, plies: Option<usize> },
    ProvenDraw,
    Unproven { plies: usize },
    SearchStopped,
    SearchTooDeep,
    SearchAtLimit,
    MoveValue { value: Value, moves: Option<usize>, percent: u32 },
    KeyPending { side: Player },
    KeyOfEstimates { side: Player },
    Key { side: Player, signs: Vec<Phrase> },
    Sign { value: Value },
    BlankSign { label: String },
    Covered { cell: Move, label: String },

    // Review and analysis.
    ReviewTitle,
    Lesson { number: usize, facts: Vec<Fact> },
    WasAssisted,
    NoMoves,
    Reviewing { done: usize, total: usize },
    AtMove { number: usize, total: usize, errors: Option<Part> },
    ErrorsOf { who: Part, accuracy: Option<u32>, counts: Vec<Phrase> },
    ErrorCount { grade: Grade, count: usize },
    InLine { is_better: bool, number: usize, step: usize, steps: usize },
    AnalysisTitle { is_aside: bool },
    AnalysisOver { ending: Part },
    IllegalLine { fault: String },
    NoOtherLine,
    IsMainLine,
    LongComment { most: usize },
    NotUnderRule { rule: Rule, fault: String },
    AskDeleteLine,
    ChangedCopy,
    AnalysisKept,
    EditorTitle,
    HowToEdit,

    // The library.
    NoGamesListed { is_filtered: bool },
    HowToFilter,
    GameKept,
    NotKept { cause: String },
    SetAside { place: String },
    EndedElsewhere,
    PointsInAll { points: u32 },
    LadderMoves { level: Level, has_moved: bool, is_up: bool },
    InAll,
    AllPoints { points: u32 },
    PuzzlesSolved { solved: u32 },
    Streak { streak: u32, best: u32 },
    ToComeBack { puzzles: usize },
    PuzzleRating { rating: u32 },
    LadderIsAt { level: Level },
    ScoreAgainst { level: Level, wins: u32, draws: u32, losses: u32 },
    ScoreBetween { first: Part, second: Part, wins: u32, draws: u32, losses: u32 },
    WasReset { has_changed: bool },
    ResetUndone { has_changed: bool },
    AskDelete { game: Part },
    Deleted { games: usize },
    LinkTakesBack,
    ReplaceFile { file: String },
    SaveAmongOthers { file: String },
    Exported { games: usize },
    Imported { added: usize, updated: usize, known: usize, failed: usize },

    // Files.
    RuleAssumed { rule: Rule },
    RuleUnknown { name: String, rule: Rule },
    OneOf { number: usize, count: usize },
    HistoryAfter { number: usize },
    MainLineCut { fault: String },
    Forfeit { number: usize },
    MaySwap,
    Lost { ending: String, parts: Vec<Phrase> },
    LostPart { part: Loss },

    // Puzzles.
    PuzzleHeading { task: Part, rules: Rules, origin: Part },
    PuzzleTitle { origin: Option<Part> },
    FromSeed { seed: u64 },
    FromOwnGame,
    FromCourse { number: usize, steps: usize, title: Part },
    Rated { rating: u32, is_back: bool },
    PuzzleTask { side: Player, task: Part },
    CompleteIn { moves: usize, by_fours: bool },
    WinIn { moves: usize, rule: Rule },
    SeekingErrors,
    MakingPuzzle,
    NoPuzzle,
    NoErrors,
    NoMoreErrors,
    Wrong { facts: Vec<Fact> },
    Slower { cell: Move, moves: Option<usize> },
    Solution { steps: Vec<Phrase> },
    SolutionStep { side: Player, cell: Move },
    RightSoFar,
    InSolution { step: usize, steps: usize },
    OfTheme { theme: Theme, four: Part, three: Part },
    RatingMoves { rating: u32, is_up: bool },
    GivenUp,
    PuzzleSolved { is_win: bool },

    // Words that several front ends have.
    AboutRows { rows: Rows },
    Reward { win: u32, draw: u32 },
    Games { games: usize },
    Saved { file: String },

    // The line-by-line game.
    NotAnAnswer { typed: String, form: Part },
    Sorry { cause: String },
    YesOrNo { question: String },
    HowToMove { form: Part },
    YourMove { who: String },
    YourSide { who: Part, words: String },
    WhichLevelNow { level: Level },
    NotSaved { cause: String },
    Loaded { file: String },
    NotLoaded { cause: String },
    GoOnWith { game: Part },
    ReviewOffers { offers: Vec<Caption> },
    TypeInReview { last: usize },
    AskRetry { number: usize },
    AskWinLength { least: usize, most: usize },
    NotAWinLength { least: usize, most: usize },
    OtherMark { mark: Player, other: Player },
    WithRewards { question: Part },
    AskName { number: usize, side: Player },
    Winning { side: Player },
    MoveLead { number: usize },
    Unread { count: usize, are_files: bool },
    Wrote { games: usize, file: String },

    // The full-screen game: titles, labels and remarks.
    Unreadable { cause: String },
    AboutSize { least: usize, most: usize },
    LastAgainst { level: Level },
    NowAt { level: Level, reward: Part },
    NameOf { side: Player },
    Always { side: Player },
    PlaceInList { number: usize, count: usize },
    WindowTooSmall { size: String },

    // The site.
    CellLabel { cell: Move, mark: Option<Player>, more: Vec<Phrase> },
    CellValue { value: Value, moves: Option<usize>, label: String },
    CellForbidden { foul: Foul },
    CellInWonBoard { side: Player },
    CellInLayer { number: usize },
    BadField { field: Caption, typed: String, cause: String },
    NotWhole { field: Caption },

    // Lines and patterns in the front ends.
    AboutNumbers { side: Player },
    MayHurry { activity: String },
    CellStep { number: usize, side: Player },

    // The site: the cards, the result, the key to the board and the library.
    LevelStrength { level: Level },
    LadderStrength { level: Level },
    NumberedLevel { number: usize, level: Level },
    LadderStep { step: usize, steps: usize },
    Wins { name: Part },
    Standing { draws: u32, points: Option<u32> },
    PressKeep { side: Player },
    PressTake { side: Player },
    PressAim { cell: String, is_change: bool },
    BoardLabel { rules: Rules },
    KeyHeading { side: Player },
    KeyOfValue { value: Value },
    KeyOfBlank { label: String },
    KeyOfForbidden { side: Player },
    Evaluation { side: Player, value: Value, percent: u32 },
    ShowLine { line: String },
    AboutPlotSides,
    CommentOn { number: usize },
    Duration { minutes: u32, seconds: u32 },
    ListedRange { first: usize, last: usize, count: usize },
    DeleteGame { game: Part },
    ImportingFile { file: String, games: usize },
    NotImported { cause: String },
    CannotOpen { file: String, cause: String },
    HoldsSeveral { file: String, is_export: bool },

    // Errors.
    BadSide { least: usize, most: usize, given: usize },
    BadWinLength { least: usize, most: usize, given: usize },
    NotABoard { least: usize, most: usize },
    BadRenjuLength { given: usize },
    OnlyBoard { rule: Rule },
    LongName { most: usize },
    InLineOfText { line: usize, cause: String },
    MoveTaken { number: usize, cell: String },
    MoveOffBoard { number: usize, cell: String, rules: Rules },
}

impl From<Vec<Fact>> for Phrase {
    fn from(facts: Vec<Fact>) -> Self {
        Self::Coach { facts }
    }
}

impl From<Fact> for Phrase {
    fn from(fact: Fact) -> Self {
        vec![fact].into()
    }
}

/// Whole sentences, one after another.
impl FromIterator<Phrase> for Phrase {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self::Sentences { parts: parts.into_iter().collect() }
    }
}

impl From<PlayError> for Phrase {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Taken(cell) => Self::Taken { cell },
            PlayError::Forbidden(cell, foul) => Self::Forbidden { cell, foul },
            PlayError::Afloat(cell) => Self::Afloat { cell },
            PlayError::Sent(cell, middle) => Self::Sent { cell, middle },
            PlayError::Closed(cell) => Self::Closed { cell },
            PlayError::OffBoard(cell) => Self::OffBoard { cell },
            PlayError::GameOver => Self::GameOver,
            _ => Self::Verbatim { text: error.to_string() },
        }
    }
}

impl From<&Note> for Phrase {
    fn from(note: &Note) -> Self {
        match note.clone() {
            Note::RuleAssumed(rule) => Self::RuleAssumed { rule },
            Note::RuleUnknown(name, rule) => Self::RuleUnknown { name, rule },
            Note::OneOf { number, count } => Self::OneOf { number, count },
            Note::HistoryAfter(number) => Self::HistoryAfter { number },
            Note::MainLineCut(fault) => Self::MainLineCut { fault: super::explain(&fault) },
            Note::Forfeit(number) => Self::Forfeit { number },
            Note::MaySwap => Self::MaySwap,
        }
    }
}

/// The rows that lack one mark of a line and two. A player is told the real counts, so an open four
/// is an open three on 7x7.
pub(crate) fn four_and_three(win_length: usize) -> [Part; 2] {
    [1, 2].map(|lacking| Phrase::Row { marks: win_length - lacking }.into())
}

impl Phrase {
    pub(crate) fn of_theme(problem: &Problem) -> Self {
        let [four, three] = four_and_three(problem.board().rules().win_length());
        Self::OfTheme { theme: problem.theme(), four, three }
    }

    /// What a file of this format has had no room for; `None` if it holds everything.
    pub fn of_losses(
        format: ttt_record::Format,
        losses: impl IntoIterator<Item = Loss>,
    ) -> Option<Self> {
        let parts: Vec<_> = losses.into_iter().map(|part| Self::LostPart { part }).collect();
        (!parts.is_empty()).then(|| Self::Lost { ending: format.extension().to_owned(), parts })
    }
}

impl From<PuzzleError> for Phrase {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Length(least, most) => Self::PuzzleLength { least, most },
            PuzzleError::NoForbiddenCells => Self::NoForbiddenCells,
            PuzzleError::NotUnder(rule) => Self::NoSuchPuzzles { rule },
            PuzzleError::Unsound => Self::NoSuchPuzzle,
            PuzzleError::NotFound(moves) => Self::NoWinFound { moves },
            PuzzleError::NoDefence(moves) => Self::NoDefenceFound { moves },
            PuzzleError::Illegal(error) => error.into(),
            PuzzleError::Unfinished => Self::SearchUnfinished,
            _ => Self::Verbatim { text: error.to_string() },
        }
    }
}

impl From<Rules> for Phrase {
    fn from(rules: Rules) -> Self {
        let goal = Self::Goal { rule: rules.rule(), length: rules.win_length() };
        let (width, height) = (rules.width(), rules.height());
        if rules.rule().has_one_board() {
            goal
        } else {
            Self::Rules { width, height, goal: goal.into() }
        }
    }
}

impl Argument for Rules {
    fn forms(&self, voice: Voice) -> Forms {
        Phrase::from(*self).forms(voice)
    }
}

impl Argument for Motif {
    fn forms(&self, voice: Voice) -> Forms {
        let Self { kind, player, barred, win_length, .. } = *self;
        let [four, three] = four_and_three(win_length);
        Phrase::Motif { kind, player, barred, four, three }.forms(voice)
    }
}

impl Argument for Sighting {
    fn forms(&self, voice: Voice) -> Forms {
        self.motif.forms(voice)
    }
}
