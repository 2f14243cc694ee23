//! The shapes that players have names for.

use ttt_core::{Board, Move, Outcome, Player, Rule};

use crate::strand::{Strand, distinct, strands};

/// So many fours on end are a run.
const RUN: usize = 3;

/// The kinds of [`Motif`], from the least threat to the greatest. A "four" lacks one mark of a line
/// and a "three" two, whatever the win length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MotifKind {
    /// One more mark makes an open four.
    OpenThree,
    /// Open threes in two directions.
    TwoThrees,
    /// One cell completes a line.
    Four,
    /// A four, and an open three in another direction.
    FourAndThree,
    /// Fours one after another, each of which forces the answer.
    RunOfFours,
    /// Two cells complete different lines.
    Fork,
    /// A row that either end completes.
    OpenFour,
    /// A whole line.
    Line,
}

impl MotifKind {
    /// All of them, in order.
    pub const ALL: [Self; 8] = [
        Self::OpenThree,
        Self::TwoThrees,
        Self::Four,
        Self::FourAndThree,
        Self::RunOfFours,
        Self::Fork,
        Self::OpenFour,
        Self::Line,
    ];
}

/// Some of one side's marks that make a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motif {
    /// What they make.
    pub kind: MotifKind,
    /// Whose they are.
    pub player: Player,
    /// The marks; for a run, the moves in order.
    pub cells: Vec<Move>,
    /// In renju, the cell in which Black would have to block it, and may not.
    pub barred: Option<Move>,
    /// How many marks make a line.
    pub win_length: usize,
}

/// The motif that decides a game or a line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// What is made.
    pub motif: Motif,
    /// The board on which it has just been made.
    pub board: Box<Board>,
}

impl Motif {
    /// The greatest threat that the mark in this cell is part of.
    fn through(board: &Board, cell: Move) -> Option<Self> {
        let (player, win_length) = (board.get(cell)?, board.rules().win_length());
        if board.outcome() == Some(Outcome::Win(player)) && board.winning_line().contains(&cell) {
            return Some(Self {
                kind: MotifKind::Line,
                player,
                cells: distinct(board.winning_line()),
                barred: None,
                win_length,
            });
        }
        let strands = strands(board, cell, player).into_iter();
        let (fours, threes): (Vec<_>, Vec<_>) = strands.partition(|it| !it.wins.is_empty());
        let is_open = |it: &&Strand| it.wins.len() > 1 && it.marks.len() == win_length - 1;
        let (kind, strands) = match (&fours[..], &threes[..], fours.iter().find(is_open)) {
            (_, _, Some(open)) if win_length > 2 => (MotifKind::OpenFour, vec![open]),
            ([first, second, ..], ..) => (MotifKind::Fork, vec![first, second]),
            ([four], ..) if four.wins.len() > 1 => (MotifKind::Fork, vec![four]),
            ([four], [three, ..], _) => (MotifKind::FourAndThree, vec![four, three]),
            ([four], ..) => (MotifKind::Four, vec![four]),
            (_, [first, second, ..], _) => (MotifKind::TwoThrees, vec![first, second]),
            (_, [three], _) => (MotifKind::OpenThree, vec![three]),
            _ => return None,
        };
        let mut cells = Vec::new();
        for &mark in strands.iter().flat_map(|it| &it.marks) {
            if !cells.contains(&mark) {
                cells.push(mark);
            }
        }
        let is_barred = |&win: &Move| board.to_move() != player && board.foul(win).is_some();
        let barred = strands.iter().flat_map(|it| it.wins.iter().copied()).find(is_barred);
        Some(Self { kind, player, cells, barred, win_length })
    }

    /// What the last move has made.
    pub fn just_made(board: &Board) -> Option<Self> {
        Self::through(board, board.last_move()?)
    }

    /// A side's greatest threat on the board.
    pub(crate) fn standing(board: &Board, player: Player) -> Option<Self> {
        let marks = board.rules().cells().filter(|&cell| board.get(cell) == Some(player));
        marks.filter_map(|cell| Self::through(board, cell)).max_by_key(|motif| motif.kind)
    }

    /// The opponent's greatest threat, if this move leaves it none that is as urgent. Of a four and
    /// three that may be the four alone.
    pub(crate) fn stopped_by(board: &Board, cell: Move) -> Option<Self> {
        let after = board.after(cell).ok().filter(|after| !after.is_over())?;
        let mut threat = Self::standing(board, after.to_move())?;
        let Some(rest) = Self::standing(&after, threat.player) else { return Some(threat) };
        if threat.kind == MotifKind::FourAndThree {
            threat.kind = MotifKind::Four;
            threat.cells.truncate(threat.win_length - 1);
        }
        (threat.kind >= MotifKind::Four && rest.kind < MotifKind::Four).then_some(threat)
    }

    /// The opponent's greatest threat, if it is a double one that no move can stop or forestall.
    pub(crate) fn unstoppable(board: &Board) -> Option<Self> {
        let threat = Self::standing(board, board.to_move().opponent())?;
        let is_plain = matches!(threat.kind, MotifKind::OpenThree | MotifKind::Four);
        let helps = |cell| {
            let is_won = board.after(cell).is_ok_and(|after| after.is_over());
            let is_near = threat.cells.iter().any(|mark| mark.distance(cell) <= threat.win_length);
            is_won || is_near && Self::stopped_by(board, cell).is_some_and(|it| it == threat)
        };
        let is_hopeless = !is_plain || threat.barred.is_some();
        (is_hopeless && !board.legal_moves().any(helps)).then_some(threat)
    }

    /// Whether it is still there, and as dangerous.
    pub(crate) fn survives_on(&self, board: &Board) -> bool {
        let is_part =
            |&cell: &Move| Self::through(board, cell).is_some_and(|now| now.kind >= self.kind);
        match self.kind {
            MotifKind::TwoThrees | MotifKind::FourAndThree | MotifKind::Fork => {
                self.cells.iter().any(is_part)
            }
            _ => self.cells.iter().all(is_part),
        }
    }
}

/// Whether forks decide games under a rule. Elsewhere a side can lose by having to move.
pub(crate) fn has_forks(rule: Rule) -> bool {
    rule.is_club() || rule.is_monotone()
}

/// Whether a move of ultimate wins its small board.
pub(crate) fn takes_board(board: &Board, cell: Move) -> bool {
    let won = Some(Outcome::Win(board.to_move()));
    board.after(cell).is_ok_and(|after| after.small_outcome(cell) == won)
}

/// Whether a move of misère completes a line.
pub(crate) fn makes_own_line(board: &Board, cell: Move) -> bool {
    board.rules().rule().line_loses() && board.completes_line(cell, board.to_move())
}

impl Sighting {
    /// How a line of play is won, if it goes as far as a win.
    pub(crate) fn ending(board: &Board, line: &[Move]) -> Option<Self> {
        let end = line.iter().try_fold(board.clone(), |board, &cell| board.after(cell).ok())?;
        Self::deciding(&end, line.len())
    }

    /// How a finished game was won, looking no further back than its last `plies`.
    pub(crate) fn deciding(end: &Board, plies: usize) -> Option<Self> {
        let winner = end.outcome()?.winner().filter(|_| end.rules().rule().has_threats())?;
        // The winner's moves before the last, latest first. Mere blocks of the loser's fours,
        // which only put off the end, are left out.
        let (mut board, mut attack) = (end.clone(), Vec::new());
        for _ in 0..plies.saturating_sub(1) / 2 {
            board.undo().and(board.undo())?;
            let mut before = board.clone();
            let cell = before.undo()?;
            if before.winning_moves(winner).next().is_some() {
                // The winner overlooked the win that was already there.
                continue;
            }
            let is_block = before.winning_moves(winner.opponent()).any(|threat| threat == cell);
            match Motif::just_made(&board) {
                Some(made) if !is_block || made.kind >= MotifKind::Four => {
                    attack.push((made, Box::new(board.clone())))
                }
                None if !is_block => break,
                _ => {}
            }
        }
        let run = attack.iter().take_while(|(made, _)| made.kind >= MotifKind::Four).count();
        if run >= RUN {
            let cells =
                attack[..run].iter().rev().filter_map(|(_, board)| board.last_move()).collect();
            let (last, board) = attack.swap_remove(0);
            return Some(Self {
                motif: Motif { kind: MotifKind::RunOfFours, cells, ..last },
                board,
            });
        }
        let is_double = |(made, _): &(Motif, _)| {
            matches!(made.kind, MotifKind::Fork | MotifKind::FourAndThree | MotifKind::TwoThrees)
        };
        let place = attack.iter().take(RUN).position(is_double).unwrap_or(0);
        attack.into_iter().nth(place).map(|(motif, board)| Self { motif, board })
    }
}
