//! The coach's facts, as messages. The compiler checks that these lists are whole.

use ttt_coach::{Fact, Flaw, Merit};

use super::argument::{Argument, worded};
use super::catalogue::{Forms, Voice};

worded! {
    Fact, "Fact-", FACTS:
    CanComplete,
    CanForceWin { moves },
    OneShort { opponent },
    MustStop { threat },
    LookFor { motif },
    QuietStart,
    OneMoveHolds { opponent },
    NoForcedWin { opponent },
    Losing { opponent },
    Undecided,
    LookAt { marks },
    LookBetween { from, to },
    Recommended { cell, merits },
    Prescribed { player, cell },
    Completed { player, cell, line },
    TooLate { player, cell, threat },
    Sound { player, cell, grade },
    ChangesLittle { player, cell },
    Makes { motif },
    Blocks { threat },
    WonGame { player },
    DrawnGame,
    Chances { player, percent },
    Error { player, cell, grade, flaw },
    CanAnswer { player, reply, makes },
    WinsAt { player, reply },
    WinsBy { player, is_proven, moves, by },
    WinsFrom { player, is_proven, moves, reply, makes, by },
    BetterWas { cell, merits },
    Step { player, cell, makes, stops },
    Won { player, by },
    NeverBetter { player },
    NoneFoundBetter { player },
    NoErrorFound,
    WonThroughout,
    NeverChangedHands,
    FindWinIn { moves },
    FindOnlyDefence { player },
    FindQuickerWin { player },
    FindWin { player },
    FindBetterDefence { player },
    FindBetterMove { player },
    OneDefence { moves },
    PlayedHere { player, cell },
    GoodToo { tried, cell, merits },
    After { tried, sequel },
    AllowsWin { tried, moves },
    NoBetter { tried },
    FallsShort { tried, flaw },
    NoLine { tried },
    LosesTo { tried, reply },
    RefutedBy { tried, reply, moves },
}

worded! {
    Merit, "Merit-", MERITS:
    Blocks { threat },
    BlocksLine { opponent },
    Makes { motif },
    Wins { moves, by },
    SeemsToWin { by },
    LooksStrongest { percent },
    OnlyDefence,
    HoldsDraw,
    OnlyDraw,
    BestIsDraw,
    Resists { opponent, moves },
    InVain { merits, opponent, moves },
}

worded! {
    Flaw, "Flaw-", FLAWS:
    MissesWin,
    Ignores { threat },
    TooFar,
    WinToLoss,
    WinToDraw,
    DrawToLoss,
    SlowerWin { moves, is_exact },
    QuickerLoss { player, moves, is_exact },
    Loses,
    SeemsToSlip,
    ChancesFall { player, from, to },
}
