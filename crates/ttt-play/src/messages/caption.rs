//! The fixed words of the front ends: titles, labels, questions and lines of help.

use std::fmt;

use super::argument::{Argument, worded};
use super::catalogue::{Forms, Voice};
use super::phrase::Phrase;

macro_rules! captions {
    ($($variant:ident,)*) => {
        /// A message that has no arguments. It displays as a [`Phrase`] does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is described by its entry in locales/en.ftl")]
        pub enum Caption {
            $($variant,)*
        }

        impl Caption {
            /// The one whose message has this id, for a front end that is not written in Rust.
            pub fn named(id: &str) -> Option<Self> {
                Self::NAMES.iter().find(|it| it.0 == id).map(|it| it.1)
            }

            /// Each with the id of its message, such as `Caption-Score`.
            pub const NAMES: &[(&str, Self)] =
                &[$((concat!("Caption-", stringify!($variant)), Self::$variant)),*];
        }

        worded!(Caption, "Caption-", CAPTIONS: $($variant,)*);
    };
}

captions! {
    // Words that several front ends have.
    Score, Wins, Losses, Draws, Points, Moves, Pass, Edit, TwoPlayers, Puzzles, LoadAGame,
    PastGames, Quit, TakenUp, AboutClubPlay, Importing,

    // The line-by-line game.
    TypeYesOrNo, YourChoice, Welcome, AboutBrackets, Goodbye, AlsoInPuzzle, AlsoInGame, OrType,
    AboutSigns, AskAnotherPuzzle, PuzzleHasNoFile, TypeAfterGame, AskPlayAgain, SaveAs, LoadFrom,
    NothingSaved, Searching, Clocks, AgainstTheComputer, ReadTheRulebook, AskWhatToDo,
    AskPuzzles, LatestGames, OlderGames, FindGames, DeleteAGame,
    StartAfresh, UndoTheReset, BackToMenu, AskWhichToOpen, AskFilter, NoneOfThem, AskWhichToDelete,
    AskRule, AskStart, AskRows, AskClock, OfferSequel, OfferBetter, OfferError, OfferNumber,
    OfferPractice, TypeInLine, AskAtEndOfLine, AskInLine, AskLevel, BoardFromPosition, BoardForClub,
    BoardWithRule, BoardInFamily, NoPatterns, AskFamily, AskBoard, AskClubBoard, BoardOfYourOwn, AskForGame, AskSize, TheLadder, AnySkill, AskSkill,
    Proven, Estimated, Error, Even, Move, AboutPlot, AboutGrades, TheErrors, Follows, Better,
    AboutStar,

    // The full-screen game: what a key does, in a word or two.
    ToStop, ToRulebook, ToClose, ToOpen, ToBack, ToCancel, ToHelp, ToQuit, ToYes, ToNo, ToDelete,
    ToImport, ToExport, ToUndoReset, ToScores, ToReset, ToGames, ToNextRow, ToChange, ToStart,
    ToEdit, ToNewLine, ToKeep, ToOn, ToFinishNow, ToNextError, ToWhy, ToRetry, ToAnalyse,
    ToPractise, ToWhatFollows, ToOtherLine, ToPromote, ToComment, ToSave, ToBest, ToSetUp, ToPlayOn,
    ToRule, ToDone, ToTurn, ToClear, ToUndo, ToHint, ToNextGame, ToReview, ToChangeLevel,
    ToNextPuzzle, ToSolution, ToStartAgain, ToRedo, ToResign, ToUse, ToAllGames, ToFind, ToUp,
    ToMore, ToHide, ToValues, ToBetter, ToBetterLine, ToMenu, ToStay, ToSwap, ToTwo, ToLoad,

    // The full-screen game: lines of help.
    HelpChoose, HelpOpen, HelpBack, HelpQuit, HelpChooseGame, HelpOpenGame, HelpFind,
    HelpDeleteGame, HelpImport, HelpExport, HelpScores, HelpReset, HelpMenu, HelpCursor, HelpCell,
    HelpHint, HelpValues, HelpUndo, HelpReview, HelpFiles, HelpResign, HelpNextGame, HelpLeaveGame,
    HelpShift, HelpPoints, HelpMarks, HelpStep, HelpErrors, HelpLines, HelpEnds, HelpRetry,
    HelpChoices, HelpAnalyse, HelpPractise, HelpLeaveReview, HelpStar, HelpGrades, HelpPlot,
    HelpSolution, HelpRestart, HelpNextPuzzle, HelpLeavePuzzles, HelpEitherSide, HelpBest, HelpWalk,
    HelpJump, HelpOtherLine, HelpPromote, HelpDeleteLine, HelpComment, HelpSaveTree, HelpRule,
    HelpOpenFile, HelpSetUp, HelpPlayOn, HelpHide, HelpLeaveAnalysis, HelpList, HelpCycle,
    HelpChangeCell, HelpTurn, HelpClear, HelpDone, HelpLeaveEditor,

    // The full-screen game: titles, labels and remarks.
    Help, Rulebook, Delete, Reset, Scores, Reading, GamesOfTheFile, AboutSaving, AboutLoading,
    AboutExport, AboutImport, ReplaceTheFile, SaveTheGame, AnalyseAGame, ExportTheLibrary,
    ImportGames, File, NotAFile, NoFilesOfGames, Stopped, Continue, PlayTheComputer, AnalysisBoard,
    Motto, AreYouSure, Comment, AskDeleteComment, WriteAComment, TipToMove, TipOver, TipRefuted,
    TipPuzzleOver, EnterPlays, EnterChanges, Rule, NoClock, ClubPlay, Start, Clock, Rows,
    AboutClock, YourOwn, InTurn, CoinToss, EmptyBoard,
    UsualLength, AnySeed, Board, Size, InARow, Level, Skill, Kind, Starter, YourName, YouPlay, From,
    WinIn, Seed, AboutFrom, NotANumber, NotASeed, ChangeTheLevel, WhoStoodBetter,
    Or, TheStart,

    // The site.
    PressValues, PressAnalyse, PressClose, PressBack, PressForward, PressHint, PressUndo,
    PressSolution, PressSkip, PressStartAgain, PressRedo, PressReview, PressResign, PressRematch,
    PressNextError, PressShowWhy, PressBetterLine, PressPlayFromHere, PressPractise,
    PressLeaveTheLine, PressSetUpAPosition, PressPreviousLine, PressNextLine,
    PressMakeItTheMainLine, PressDeleteFromHere, PressDone, PressClear, PressCancel,
    PressOtherSideToMove, PressTryAgain, PressNextPuzzle, LastMove,
    WinningLine, PointedOut, CoachsMove, FieldBoard, FieldWinLength, FieldRule, FieldLevel,
    FieldSide, FieldName, FieldLimitOnNodes, FieldMoveToShow, FieldStarter, FieldStart, FieldClock,
    FieldSeed, FieldLength, FieldResult, FieldFirstDay, FieldLastDay, NoSuchKind, NoSuchView,
    EmptyLink, NoSuchFormat,

    // The course.
    CourseLine, CourseBlock, CourseFork, CourseParry, CourseFive, CourseFour, CourseOpenFour,
    CourseOpenThree, CourseTempo, CourseTwoThrees, CourseFourAndThree, CourseFours, CourseDone,

    // The kinds of puzzle, and the patterns.
    MixedPuzzles, WinPuzzles, DefencePuzzles, OwnPuzzles, FoursPuzzles, Course, ForbiddenPuzzles,
    Patterns, AboutDiagrams,

    // Lines and patterns in the front ends.
    TheStory, TypeAfterPuzzle, OfferPatterns, ToPatterns, ToStep, HelpPatterns, HelpNumbers,
    HelpAfterPuzzle, FieldPuzzle, PressFinishNow, PressStepThrough,

    // The site: labels that its scripts and its HTML ask for by name.
    PageTitle, PageMenu, PageNewGame, PagePuzzles, PageAnalysis, PageYourGames, PageShare,
    PageRules, PageSettings, PageSound, PageDismiss, PageReload, PageTryAgain, PageActions,
    PageMore, PageMoveNumbers, PageWins, PageMoves, PageAimLeft, PageAimUp, PageAimDown,
    PageAimRight, PageStopAiming, PageBestMoves, PagePlot, PageAnalysisLines, PageAnalysisTime,
    PageVariations, PageRule, PageBoard, PageOwnBoard, PageSize, PageInARow, PageUsual,
    PageOpponent, PageFriend, PageAboutFriend, PageOtherLevel, PageAboutOtherLevel, PageLevel,
    PageYourName, PageFirstName, PageSecondName, PageYouPlay, PageWhoStarts, PageWhoIsBlack,
    PageYou, PageComputer, PageCoinToss, PageInTurn, PageClock, PageNoClock, PageOtherClock,
    PageOwnClock, PageKind, PageLength, PageSuitsYou, PageSeed, PageAny, PageMoreOptions,
    PageOpening, PageFromPosition, PageStart, PageCancel, PageDone, PageSave, PageYes, PageNo,
    PageLanguage, PageAsTheSystem, PagePieces, PageStones, PageMarks, PageFirstRow, PageAtTheTop,
    PageAtTheBottom, PageProgress, PageAboutProgress, PageAllScores, PageExportAll, PageImport,
    PageStartAfresh, PageUndoReset, PageGames, PageAgainst, PageResult, PageWon, PageDrawn,
    PageLost, PageUnfinished, PageNameAndDates, PageName, PageSince, PageUntil, PagePages,
    PageNewest, PageNewer, PageOlder, PageOldest, PageDelete, PageShareTitle, PageLink,
    PageAboutLink, PageOneLine, PageCopyLink, PageSendLink, PageCopied, PageNotCopied, PageSaveFile, PageSaveSgf,
    PageSavePsq, PageSaveLib, PageOpenFile, PagePasteGame, PageOpenText, PageThatText, PageThatLink,
    PageUnreadable, PageTooLarge, PageImportFailed, PageSeveralTitle, PageGameNumber, PageOpenIt,
    PageFileGames, PageListMore, PageImportAll, PagePatterns, PageAboutPatterns, PageLearnPatterns,
    PageKeys, PageAboutKeys, PageNewVersion, PageStumbled, PageCannotThink,

    // The site: the cards, the result, the key to the board and the library.
    YourStrength, You, YourTurn, YouWin, YouLose, ItIsADraw, PressAddTwo, KeyOfStar, PuzzlesSolved,
    AnyComputer, AnyFriend, OriginImported, OriginPractice, OriginAnalysis,

    // Online play.
    PlayOnline, AboutRoomLink, PressOfferDraw, PressAccept, PressDecline, PressInvite,
    PressAddName, PressLeave, IsHere, IsAway, AskForget, Forget,
    PageOnline, PageOnlineTitle, PageAboutOnline, PageFriendOnline, PageAboutFriendOnline,
    PageTheFriend, PageNewRoom, PageCode, PageJoin, PageYourRooms, PageInviteTitle, PageQrCode,
    PageRoomLink,
    TheFriend, Server, LinkOrCode, NewRoom, AboutServer, AboutJoining, NotAServer,
    ToDraw, ToInvite, ToAccept, ToDecline, ToRematch, HelpProposals, HelpAnswer, HelpInvite,

    // Errors.
    NotAClock, NotACode, UnknownFormat, NotText, NoGameInIt, CutShort, FailedCheck,
}

impl Caption {
    /// What a line of help or of a menu is about, such as the keys to press.
    pub fn term(self) -> Phrase {
        Phrase::Term { caption: self }
    }
}

impl From<Caption> for Phrase {
    fn from(caption: Caption) -> Self {
        Self::Fixed { caption }
    }
}

impl From<Caption> for Box<Phrase> {
    fn from(caption: Caption) -> Self {
        Self::new(caption.into())
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}
