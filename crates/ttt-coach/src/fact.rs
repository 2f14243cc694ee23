//! All that the coach can say. A count of `moves` is of the winner's, or in misère of the loser's,
//! and `None` if it is unknown.

#![allow(missing_docs, reason = "each variant's comment covers its fields")]

use ttt_core::{Board, Move, Player, Rule};

use crate::grade::Grade;
use crate::motif::{Motif, Sighting};

/// One statement about a position or a move. Unless it names a side, it is about the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A line can be completed now.
    CanComplete,
    /// A win can be forced.
    CanForceWin { moves: Option<usize> },
    /// The opponent is one mark short of a line.
    OneShort { opponent: Player },
    /// The opponent has this threat.
    Faces { threat: Motif },
    /// The mover cannot win by fours, and any move loses that neither stops this nor makes a four.
    MustStop { threat: Motif },
    /// The move to find makes this.
    LookFor { motif: Motif },
    /// The winning move makes no threat.
    QuietStart,
    /// Every move but one loses.
    OneMoveHolds { opponent: Player },
    /// No move forces a win.
    NoForcedWin { opponent: Player },
    /// The opponent can force a win.
    Losing { opponent: Player },
    /// The opponent has no threat, and nothing is proven.
    Undecided,
    /// Every move but one loses, in a game that forks do not decide.
    OnlyOneHolds,
    /// The game is drawn with best play, and forks do not decide it.
    KeepTheDraw,
    /// There is nothing to point to, but for what always matters under this rule.
    Mind { rule: Rule },
    /// The move to find has to do with these marks, of which `near` is one.
    LookAt { marks: Vec<Move>, near: Move },
    /// The move to find is in the rectangle with these corners.
    LookBetween { from: Move, to: Move },
    /// The coach's move.
    Recommended { cell: Move, merits: Vec<Merit> },

    /// The move was part of a given opening.
    Prescribed { player: Player, cell: Move },
    /// The move won the game.
    Completed { player: Player, cell: Move, line: Motif },
    /// The game was lost, and no move would have stopped the whole of this threat.
    TooLate { player: Player, cell: Move, threat: Motif },
    /// The move is no error.
    Sound { player: Player, cell: Move, grade: Grade },
    /// Every move loses, and none later than this one.
    HoldsOut { player: Player, cell: Move },
    /// The move is no error, in a hopeless position.
    ChangesLittle { player: Player, cell: Move },
    /// The move makes this.
    Makes { motif: Motif },
    /// The move stops this, and leaves no threat that is as urgent.
    Blocks { threat: Motif },
    /// In ultimate, the move wins its small board.
    TakesBoard,
    /// In misère, the move completes a line, and so loses.
    OwnLine { cell: Move },
    /// After the move, this side is proven to win.
    WonGame { player: Player },
    /// After the move, the game is proven drawn.
    DrawnGame,
    /// After the move, this side's chances are estimated at this.
    Chances { player: Player, percent: u32 },
    /// The move is an error.
    Error { player: Player, cell: Move, grade: Grade, flaw: Flaw },
    /// The best answer to an error, where no win is in sight.
    CanAnswer { player: Player, reply: Move, makes: Option<Motif> },
    /// The answer to an error completes a line.
    WinsAt { player: Player, reply: Move },
    /// The answer to an error starts a win, which may end as `by` says.
    CanWin {
        player: Player,
        is_proven: bool,
        moves: Option<usize>,
        reply: Move,
        by: Option<Sighting>,
    },
    /// What to have played in place of an error. No merit is one that the error has too.
    BetterWas { cell: Move, merits: Vec<Merit> },
    /// A move of a line, and what it makes or else stops.
    Step { player: Player, cell: Move, makes: Option<Motif>, stops: Option<Motif> },

    /// How the game was won.
    Won { player: Player, by: Option<Sighting> },
    /// The loser's last chance: after the move with this number, the game is lost. It ignores one
    /// threat, or else allows another. If it `was_lost` already, or as good as, it could have lasted much longer.
    LostAt {
        player: Player,
        number: usize,
        is_proven: bool,
        was_lost: bool,
        ignores: Option<Motif>,
        allows: Option<Sighting>,
    },
    /// The loser is proven to have had no better move.
    NeverBetter { player: Player },
    /// No better move was found for the loser.
    NoneFoundBetter { player: Player },
    /// No error was found, but some moves were only estimated.
    NoErrorFound,
    /// The starter had a won game throughout.
    WonThroughout,
    /// The result with best play never changed.
    NeverChangedHands,
    /// The review was ended early, so the first so many moves have had only a glance.
    Rough { moves: usize },

    /// The task is a win for X.
    FindWinIn { moves: usize },
    /// The task is a win for X by fours alone, or whatever lacks one mark of a line so long.
    FindFours { moves: usize, win_length: usize },
    /// The task is any defence.
    FindDefence { player: Player },
    /// The task is the only defence.
    FindOnlyDefence { player: Player },
    /// The task is a quicker win than in the game.
    FindQuickerWin { player: Player },
    /// The task is the win that was missed in the game.
    FindWin { player: Player },
    /// The task is a better defence than in the game.
    FindBetterDefence { player: Player },
    /// The task is a better move than in the game.
    FindBetterMove { player: Player },
    /// After every move of X's but one, or but a few, O wins within so many.
    InDanger { moves: usize, has_one_defence: bool },
    /// The move that was made in the game.
    PlayedHere { player: Player, cell: Move },
    /// The move tried is right, and the coach's was another.
    GoodToo { tried: Move, cell: Move, merits: Vec<Merit> },
    /// What the move tried allows.
    After { tried: Move, sequel: Box<Fact> },
    /// The move tried lets O win.
    AllowsWin { tried: Move, moves: usize },
    /// The move tried is no better than the game's.
    NoBetter { tried: Move },
    /// The move tried is worse than the best.
    FallsShort { tried: Move, flaw: Flaw },
    /// The move tried had to complete a line, and does not.
    NoLine { tried: Move },
    /// The move tried had to win the game, and does not.
    NoWin { tried: Move },
    /// The move tried had to threaten a line, and does not.
    NoThreat { tried: Move },
    /// After O's answer to the move tried, X cannot win by fours alone in the moves left.
    RunsOut { tried: Move, reply: Move, moves: usize },
    /// O's answer to the move tried completes a line.
    LosesTo { tried: Move, reply: Move },
    /// After O's answer to the move tried, X cannot win in the moves left.
    RefutedBy { tried: Move, reply: Move, moves: usize },
}

/// Something that speaks for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It stops this, and leaves no threat that is as urgent.
    Blocks { threat: Motif },
    /// It makes this, which may be a whole line.
    Makes { motif: Motif },
    /// In ultimate, it wins its small board.
    TakesBoard,
    /// It is proven to win.
    Wins { moves: Option<usize>, by: Option<Sighting> },
    /// It is estimated to win.
    SeemsToWin { by: Sighting },
    /// It has the best estimate.
    LooksStrongest { percent: u32 },
    /// Every other move loses to the puzzle's threat.
    OnlyDefence,
    /// It does not lose to the puzzle's threat.
    Defends,
    /// By an estimate, it loses later than the move that was played.
    SeemsToResist,
    /// It keeps the draw.
    HoldsDraw,
    /// It keeps the draw, and every other move loses.
    OnlyDraw,
    /// It keeps the draw, and no move wins.
    BestIsDraw,
    /// It loses; if the length is known, no move loses later.
    Resists { opponent: Player, moves: Option<usize> },
    /// It has these merits, and still loses.
    InVain { merits: Vec<Merit>, opponent: Player, moves: Option<usize> },
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A line could have been completed.
    MissesWin,
    /// It leaves this standing, and is proven or estimated to lose.
    Ignores { threat: Motif, is_proven: bool },
    /// No mark is near it.
    TooFar,
    /// It is proven to turn a win into a loss.
    WinToLoss,
    /// It is proven to turn a win into a draw.
    WinToDraw,
    /// It is proven to turn a draw into a loss.
    DrawToLoss,
    /// The win takes so many moves longer.
    SlowerWin { moves: usize, is_exact: bool },
    /// The loss comes so many moves sooner.
    QuickerLoss { player: Player, moves: usize, is_exact: bool },
    /// It is proven or estimated to lose by force.
    Loses { is_proven: bool },
    /// By an estimate, it gives up a forced win.
    SeemsToSlip,
    /// The estimated chances fall by a good deal, in percent.
    ChancesFall { player: Player, from: u32, to: u32 },
}

impl Fact {
    /// The [`Fact::Step`] of the board's last move.
    pub fn of_last_move(board: &Board) -> Option<Self> {
        let mut before = board.clone();
        let (cell, makes) = (before.undo()?, Motif::just_made(board));
        let stops = Motif::stopped_by(&before, cell).filter(|_| makes.is_none());
        Some(Self::Step { player: before.to_move(), cell, makes, stops })
    }
}
