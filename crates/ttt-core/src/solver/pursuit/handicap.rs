//! Pursuits under exact, caro and renju, in which a mark can hurt its owner.
//!
//! The attacker is held to the rule. The defender is let off: its marks spoil none of its lines and
//! forbid none of its moves, until that would decide something. A win in that game is a win in the
//! real one, and there the defender's marks never hurt it, so the zones of freestyle hold. Where a
//! proof does rest on such a mark, its zone has the cells that must stay just as they are, be they
//! empty or the defender's.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};

use super::key_of;
use crate::bits::Bits;
use crate::hash::mix;
use crate::lines::DIRECTIONS;
use crate::marks::Marks;
use crate::rule::Ends;
use crate::rule::fouls::{REACH, Window, Windows};
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Fork, Position};
use crate::solver::freestyle::threats::no_win_in_one;
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};
use crate::solver::table::zone::Zone;
use crate::{Move, Player, Rule};

pub(crate) struct Handicap<'a, const C: usize, const L: usize> {
    subgame: &'a Subgame<'a>,
    graph: &'a Graph<C, L>,
    /// The attacker and the defender.
    players: [Player; 2],
    /// For each cell, the attacker's lines that it flanks, if that matters.
    flanked: Vec<Bits<L>>,
    /// For each line that two marks of the defender's can shut in, its flanks. Else no cells.
    gates: Vec<Bits<C>>,
    /// In renju, the side that is Black.
    black: Option<usize>,
    /// All the marks, and the same without those that the defender has made since the root.
    marks: Marks,
    sure_marks: Marks,
    key: u64,
}

impl<'a, const C: usize, const L: usize> Handicap<'a, C, L> {
    /// At the root.
    pub(crate) fn new(subgame: &'a Subgame<'a>, graph: &'a Graph<C, L>, attacker: Player) -> Self {
        let (board, players) = (subgame.board, [attacker, attacker.opponent()]);
        let (rules, marks) = (board.rules(), board.marks().clone());
        let ends = rules.rule().ends(attacker == board.starter());
        let (mut flanked, mut gates) = (vec![Bits::EMPTY; subgame.cells.len()], Vec::new());
        for (number, line) in subgame.lines.iter().enumerate() {
            let flanks: Bits<C> =
                line.flanks().iter().filter_map(|&it| subgame.number(it)).collect();
            flanks
                .into_iter()
                .filter(|_| ends != Ends::Any)
                .for_each(|it| flanked[it].toggle(number));
            let is_inland = line.flanks().iter().all(|&flank| rules.contains(flank));
            gates.push(if ends == Ends::NotOwnNorShut && is_inland { flanks } else { Bits::EMPTY });
        }
        let black =
            players.iter().position(|&it| rules.rule() == Rule::Renju && it == board.starter());
        let (sure_marks, key) = (marks.clone(), key_of(2048 + attacker.index()));
        Self { subgame, graph, players, flanked, gates, black, marks, sure_marks, key }
    }

    /// Lines do not tell all here, so it is a hash of the marks.
    pub(crate) fn key(&self, side: usize) -> u64 {
        mix(self.key, side as u64 + 1)
    }

    /// Makes a mark, or takes it back.
    pub(crate) fn toggle(&mut self, side: usize, cell: usize) {
        self.key ^= key_of(cell + 1024 * side);
        self.marks.toggle(self.subgame.cells[cell], self.players[side]);
        if side == ATTACKER {
            self.sure_marks.toggle(self.subgame.cells[cell], self.players[side]);
        }
    }

    /// Closes the attacker's lines that a new mark has spoilt from their flanks.
    pub(crate) fn close_lines(&self, position: &mut Position<C, L>, side: usize, cell: usize) {
        let is_shut = |&line: &usize| {
            self.gates[line].contains(cell) && !self.gates[line].meets(position.empty)
        };
        position.open[ATTACKER] -= match side {
            ATTACKER => self.flanked[cell],
            _ => self.flanked[cell].into_iter().filter(is_shut).collect(),
        };
    }

    /// Closes the defender's lines that are spoilt and would pass for threats, and gives the cells
    /// that this rests on. With further marks, it might have completed one before that was spoilt.
    pub(crate) fn close_false_threats(&self, position: &mut Position<C, L>) -> Bits<C> {
        let mut support = Bits::EMPTY;
        for line in position.within(DEFENDER, 2) {
            let (flanks, defender) = (self.subgame.lines[line].flanks(), self.players[DEFENDER]);
            if !self.marks.allows_flanks(flanks, defender) {
                position.open[DEFENDER] -= Bits::single(line);
                let own = flanks.into_iter().filter(|&flank| self.marks.has(flank, defender));
                support |= position.empty_cells(self.graph, line);
                support |= own.filter_map(|flank| self.subgame.number(flank)).collect();
            }
        }
        support
    }

    /// Whether a move is forbidden, and the cells that this rests on.
    pub(crate) fn judge(&self, side: usize, cell: usize) -> (bool, Bits<C>) {
        let at = self.subgame.cells[cell];
        if self.black != Some(side) || side == ATTACKER && self.sure_marks.is_plainly_legal(at) {
            return (false, Bits::EMPTY);
        }
        if self.marks.is_plainly_legal(at) {
            // More white marks would do no harm, but these must really be there.
            let is_white =
                |&cell: &usize| self.marks.has(self.subgame.cells[cell], self.players[DEFENDER]);
            let near = (0..4).flat_map(|direction| self.window_cells(at, direction));
            return (false, near.filter(|_| side == ATTACKER).filter(is_white).collect());
        }
        let reader = Reader { handicap: self, read: Cell::new(Bits::EMPTY) };
        let is_foul = reader.foul_at(at).is_some();
        // Only an outcome that suits the attacker is relied on.
        (is_foul, if is_foul == (side == DEFENDER) { reader.read.get() } else { Bits::EMPTY })
    }

    fn window_cells(&self, middle: Move, direction: usize) -> impl Iterator<Item = usize> {
        (-REACH..=REACH)
            .filter_map(move |steps| self.subgame.number(middle.step(DIRECTIONS[direction], steps)))
    }

    /// For some lines of the attacker's: the cells in which one mark stops them all, and all the empty
    /// cells that bear on them.
    fn stoppers(&self, position: &Position<C, L>, lines: Bits<L>) -> (Bits<C>, Bits<C>) {
        lines.into_iter().fold((position.empty, Bits::EMPTY), |(stoppers, all), line| {
            let (gaps, gates) =
                (position.empty_cells(self.graph, line), self.gates[line] & position.empty);
            (stoppers & if gates.len() == 1 { gaps | gates } else { gaps }, all | gaps | gates)
        })
    }

    /// The attacker's forks that are legal and that no one mark stops, each with its zone.
    fn forks(&self, position: &Position<C, L>) -> impl Iterator<Item = (usize, Zone<C, L>)> {
        position.forks(self.graph, ATTACKER).filter_map(|Fork { cell, .. }| {
            let lines = position.within(ATTACKER, 2) & self.graph.lines_through(cell);
            let ((stoppers, cells), (is_foul, support)) =
                (self.stoppers(position, lines), self.judge(ATTACKER, cell));
            let fork = Fork { cell, cells: cells | support };
            (stoppers == Bits::single(cell) && !is_foul)
                .then(|| (cell, Zone::of_fork(self.graph, position, DEFENDER, fork)))
        })
    }

    /// The verdict, if the threats and forks on the board give it; else the only move to try, if any.
    pub(crate) fn settle(
        &self,
        position: &Position<C, L>,
        side: usize,
    ) -> ControlFlow<Verdict<C, L>, Option<usize>> {
        let failure = Break(Verdict::outlasts(ANY_LENGTH, Zone::of_cells(Bits::EMPTY)));
        let (threats, blocks) =
            (position.within(ATTACKER, 1), position.threats(self.graph, DEFENDER));
        if side == ATTACKER {
            if let Some(line) = threats.first() {
                let (gap, cells) = (
                    position.empty_cells(self.graph, line),
                    self.stoppers(position, Bits::single(line)).1,
                );
                let verdict = Verdict::line_for(ATTACKER, 1, Zone::of_cells(cells));
                return Break(gap.into_iter().fold(verdict, Verdict::by_playing));
            } else if !blocks.is_empty() {
                return if blocks.len() > 1 { failure } else { Continue(blocks.first()) };
            } else if let Some((cell, zone)) = self.forks(position).next() {
                return Break(Verdict::line_for(ATTACKER, 2, zone).by_playing(cell));
            }
        } else if !blocks.is_empty() {
            return failure;
        } else if !threats.is_empty() {
            let (defeat, left) = self.defences(position);
            return match left.len() {
                0 => Break(defeat),
                count => Continue(left.first().filter(|_| count == 1)),
            };
        } else if position
            .forks(self.graph, DEFENDER)
            .any(|fork| !self.judge(DEFENDER, fork.cell).0)
        {
            return failure;
        }
        if position.open[ATTACKER].is_empty() { failure } else { Continue(None) }
    }

    /// The defender's defeat as far as it follows from threats and forks, and the other moves.
    pub(crate) fn defences(&self, position: &Position<C, L>) -> (Verdict<C, L>, Bits<C>) {
        let threats = position.within(ATTACKER, 1);
        let (mut left, cells) = self.stoppers(position, threats);
        let zone = Zone { cells, ..no_win_in_one(position, DEFENDER) };
        let mut defeat = Verdict::line_for(ATTACKER, if threats.is_empty() { 2 } else { 1 }, zone);
        if threats.is_empty() {
            self.forks(position)
                .for_each(|(_, zone)| defeat.zone.strike(self.graph, &zone, &mut left));
        }
        (defeat, left)
    }
}

/// Notes which cells are looked at while a move is judged.
struct Reader<'a, const C: usize, const L: usize> {
    handicap: &'a Handicap<'a, C, L>,
    read: Cell<Bits<C>>,
}

impl<const C: usize, const L: usize> Windows for Reader<'_, C, L> {
    fn window(&self, cell: Move, direction: usize) -> Window {
        self.read.set(self.read.get() | self.handicap.window_cells(cell, direction).collect());
        self.handicap.marks.window(cell, direction)
    }
}
