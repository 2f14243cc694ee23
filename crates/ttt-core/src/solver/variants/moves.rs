//! What the lines settle without a search, and which moves are left to try.
//! Each pruning rule here says for which rules it is sound.

use std::cmp::Reverse;

use super::state::{Cells, NEAR, OpenLine, State};
use crate::{Player, Rule};

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) attacker: Player,
    /// Whether the attacker may only make threats. A failure then proves nothing.
    pub(super) by_threats_alone: bool,
    /// Whether the attacker might win without a line, by leaving Black only forbidden cells.
    pub(super) may_win_without_line: bool,
}

pub(super) enum Outlook {
    /// The mover completes a line here.
    Completes(usize),
    /// The opponent completes a line, whatever the mover does.
    Unstoppable,
    /// The attacker has too few moves.
    OutOfReach,
    /// The attacker never wins.
    Blocked,
    /// Only these cells can succeed, the most promising first. They may be forbidden.
    /// An attacker wins against the others within so many moves.
    Open { cells: Vec<usize>, others_lose_in: usize },
}

/// One position's open lines.
pub(super) struct Lines<'a> {
    state: &'a State<'a>,
    /// The mover's, and the opponent's.
    own: &'a [OpenLine],
    other: &'a [OpenLine],
}

fn lacking(lines: &[OpenLine], most: usize) -> impl Iterator<Item = usize> + Clone {
    let lines = lines.iter().take_while(move |open| most > NEAR || open.missing <= NEAR);
    lines.filter(move |open| open.missing <= most).map(|open| open.line)
}

impl<'a> Lines<'a> {
    /// `room` only saves an allocation.
    pub(super) fn of(state: &'a State<'a>, room: &'a mut Vec<OpenLine>) -> Self {
        room.clear();
        state.list_open_lines(state.mover, room);
        let count = room.len();
        state.list_open_lines(state.mover.opponent(), room);
        let (own, other) = room.split_at(count);
        Self { state, own, other }
    }

    /// The attacker has `moves` moves, at least one. The mover has a legal move.
    pub(super) fn outlook(&self, goal: Goal, moves: usize) -> Outlook {
        let state = self.state;
        // All rules: a move that completes a line is never forbidden, and nothing is faster.
        if let Some(cell) = lacking(self.own, 1).flat_map(|line| state.gaps(line)).next() {
            return Outlook::Completes(cell);
        }
        let is_attacking = state.mover == goal.attacker;
        let attack = if is_attacking { self.own } else { self.other };
        let fewest = attack.iter().map(|open| open.missing).min().unwrap_or(usize::MAX);
        // All rules, but White in renju has another way to win.
        if fewest > moves && !goal.may_win_without_line {
            let is_for_good = attack.is_empty() && !state.is_restricted(goal.attacker.opponent());
            return if is_for_good { Outlook::Blocked } else { Outlook::OutOfReach };
        }
        if is_attacking && self.is_blocked_by_potential() {
            return Outlook::Blocked;
        }

        let mut others_lose_in = 1;
        let mut cells = if lacking(self.other, 1).next().is_some() {
            // All rules: a line that lacks one mark must be stopped, in caro perhaps from its flank.
            let cells = self.stoppers(lacking(self.other, 1), state.mover.opponent());
            if cells.is_empty() {
                return Outlook::Unstoppable;
            }
            cells
        } else if is_attacking {
            self.attacks(goal, moves, fewest)
        } else if let Some(defences) = self.defences_to_forks().filter(|_| moves >= 2) {
            others_lose_in = 2;
            defences
        } else if goal.by_threats_alone {
            return Outlook::OutOfReach;
        } else {
            self.distinct_moves(moves)
        };
        // All rules, with the same exception: with no move to spare, each must add to a line.
        if is_attacking && fewest == moves && !goal.may_win_without_line {
            cells &= self.gaps_of(self.own, moves);
        }
        Outlook::Open { cells: self.most_promising_first(cells, is_attacking), others_lose_in }
    }

    fn attacks(&self, goal: Goal, moves: usize, fewest: usize) -> Cells {
        if goal.by_threats_alone {
            self.gaps_of(self.own, moves.min(3))
        } else if fewest == moves && !goal.may_win_without_line {
            self.state.empty
        } else {
            self.distinct_moves(moves)
        }
    }

    fn gaps_of(&self, lines: &[OpenLine], most_missing: usize) -> Cells {
        lacking(lines, most_missing).flat_map(|line| self.state.gaps(line)).collect()
    }

    fn stoppers(&self, lines: impl Iterator<Item = usize>, owner: Player) -> Cells {
        lines.fold(self.state.empty, |all, line| all & self.state.stoppers(line, owner))
    }

    /// Exact and caro only: cells that touch no line which could be completed in time are all
    /// alike, so one stands for them. It cannot be left out, since having to move can hurt.
    /// In renju any mark may change what is forbidden.
    fn distinct_moves(&self, moves: usize) -> Cells {
        let state = self.state;
        // With so many lines, hardly a cell is idle.
        let is_open_board = moves > NEAR && self.own.len() > state.empty_count();
        if state.rule() == Rule::Renju || is_open_board {
            return state.empty;
        }
        let lines = lacking(self.own, moves).chain(lacking(self.other, moves));
        let relevant: Cells = lines.flat_map(|line| state.surroundings(line)).collect();
        relevant | (state.empty - relevant).first().into_iter().collect()
    }

    /// Erdős and Selfridge: if a line weighs a half for each mark that it lacks, and the mover's
    /// weigh less than a half in all, the other side stops them by always taking the heaviest cell.
    /// All rules, but not against Black in renju, to whom that cell may be forbidden.
    fn is_blocked_by_potential(&self) -> bool {
        const WHOLE: u64 = 1 << 32;
        !self.state.is_restricted(self.state.mover.opponent())
            && self.own.iter().map(|open| WHOLE >> open.missing).sum::<u64>() < WHOLE / 2
    }

    /// If the opponent threatens a fork, a move that makes lines which no one mark stops, the moves
    /// that may meet it: those in or beside its lines, and the mover's own threats.
    /// All rules; in renju it only trusts a fork that no white mark elsewhere could forbid.
    fn defences_to_forks(&self) -> Option<Cells> {
        let (state, opponent) = (self.state, self.state.mover.opponent());
        let mut defences = None;
        for fork in self.gaps_of(self.other, 2) {
            let lines =
                lacking(self.other, 2).filter(|&line| state.gaps(line).any(|gap| gap == fork));
            if self.stoppers(lines.clone(), opponent) == Cells::single(fork)
                && state.stays_legal(fork, opponent)
            {
                let zone: Cells = lines.flat_map(|line| state.surroundings(line)).collect();
                defences = Some(defences.unwrap_or(zone) & zone);
            }
        }
        Some(defences? | self.gaps_of(self.own, 2))
    }

    fn most_promising_first(&self, cells: Cells, is_attacking: bool) -> Vec<usize> {
        let mut cells: Vec<usize> = cells.into_iter().collect();
        if cells.len() > 1 {
            let mut weights = vec![0; self.state.cell_count()];
            // On a large board the empty lines are many, and tell little.
            let most = self.state.win_length() - usize::from(cells.len() > 64);
            for (lines, is_attack) in [(self.own, is_attacking), (self.other, !is_attacking)] {
                for open in lines.iter().filter(|open| open.missing <= most) {
                    let weight = 1_u32
                        << (2 * 7_usize.saturating_sub(open.missing) + usize::from(is_attack));
                    self.state.gaps(open.line).for_each(|cell| weights[cell] += weight);
                }
            }
            cells.sort_by_key(|&cell| Reverse(weights[cell]));
        }
        cells
    }
}
