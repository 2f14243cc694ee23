//! Proofs of wins on large boards, in which the engine picks the attacker's moves.
//!
//! Every defence is still refuted or struck off by a zone, so a bad suggestion costs time and
//! never soundness. A pursuit that fails proves nothing.

pub(super) mod effort;
mod handicap;
mod notes;
mod precedents;
mod root;
mod threat_space;

use std::ops::ControlFlow::{Break, Continue};

use crate::Move;
use crate::bits::Bits;
use crate::cpu::out_of_line;
use crate::engine::Guide;
use crate::hash::mix;
use crate::solver::freestyle::graph::{Graph, Subgame, Symmetry, least_images};
use crate::solver::freestyle::ordering;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::threats::{no_win_in_one, settle_by_threats, useful_moves};
use crate::solver::freestyle::worker::{Interrupted, Worker};
use crate::solver::pursuit::effort::{
    LEAST_EFFORT, MOST_EFFORT, is_promising, is_ripe, outgrows, patience,
};
use crate::solver::pursuit::handicap::Handicap;
use crate::solver::pursuit::notes::Note;
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};
use crate::solver::table::zone::Zone;
use crate::stack::gauge;

/// The proof of the attacker's win, if one was found.
type Chase<const C: usize, const L: usize> = Result<Option<Verdict<C, L>>, Interrupted>;

/// Below this score the attacker gives a position up.
const HOPELESS: i32 = 100;
const MOST_FAILED_MOVES: usize = 3;
/// So many earlier wins are played again, for so many nodes each, before the engine is asked.
const MOST_REPLAYS: usize = 2;
const NODES_FOR_A_REPLAY: u64 = 1000;
const NODES_WORTH_STORING: u64 = 4;

/// How a position was reached.
#[derive(Clone, Copy)]
struct Path {
    /// A hash of the attacker's moves, but for forced blocks.
    attack: u64,
    /// The defender's last move, unless that was a threat or a pass.
    defence: Option<usize>,
    /// Hashes of the marks, and of those in a like position that has been won.
    marks: u64,
    model: u64,
    ply: usize,
    /// The effort behind the attacker's last choice. `None` while an earlier win is played again,
    /// which the engine has no part in.
    effort: Option<u32>,
    /// The count of work at which some choice on the way is to be made again.
    deadline: u64,
}

impl Path {
    fn plan_key(self) -> u64 {
        mix(self.attack, self.defence.map_or(0, |cell| cell as u64 + 1))
    }
}

fn key_of(cell: usize) -> u64 {
    mix(0x9e37_79b9_7f4a_7c15, cell as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

pub(crate) struct Pursuer<'a, 'w, 'g, const C: usize, const L: usize> {
    pub(crate) worker: &'a mut Worker<'w, C, L>,
    pub(crate) guide: &'a mut Guide<'g>,
    pub(crate) subgame: &'a Subgame<'a>,
    /// Under a rule in which a mark can hurt its owner.
    pub(crate) handicap: Option<Handicap<'a, C, L>>,
    /// The attacker's and the defender's marks since the root.
    pub(crate) marks: [Bits<C>; 2],
    /// Whether the last failure was for lack of hope, and not of time or effort.
    pub(crate) was_hopeless: bool,
}

impl<const C: usize, const L: usize> Pursuer<'_, '_, '_, C, L> {
    pub(crate) fn start(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        defence: Option<usize>,
        effort: u32,
    ) -> Chase<C, L> {
        let attack = self.marks[ATTACKER].into_iter().fold(0, |key, cell| key ^ key_of(cell));
        let marks =
            self.marks[DEFENDER].into_iter().fold(attack, |key, it| key ^ key_of(it + 1024));
        self.chase(
            position,
            side,
            Path {
                attack,
                defence,
                marks,
                model: marks,
                ply: 0,
                effort: Some(effort),
                deadline: u64::MAX,
            },
        )
    }

    fn chase(&mut self, position: &Position<C, L>, side: usize, path: Path) -> Chase<C, L> {
        gauge::note("pursuit", path.ply, Worker::<C, L>::MOST_PLIES);
        self.was_hopeless = self.worker.is_too_deep(path.ply);
        if self.was_hopeless || self.work() > path.deadline {
            return Ok(None);
        }
        self.worker.visit(path.ply)?;
        let (graph, tables) = (self.worker.graph, self.worker.team.tables);
        let threats = out_of_line(|| match (&self.handicap, side) {
            (Some(handicap), _) => handicap.settle(position, side),
            (_, ATTACKER) => settle_by_threats::<ATTACKER, C, L>(graph, position, ANY_LENGTH),
            _ => settle_by_threats::<DEFENDER, C, L>(graph, position, ANY_LENGTH),
        });
        match threats {
            Break(verdict) => {
                self.was_hopeless = !verdict.attacker_wins;
                return Ok(verdict.attacker_wins.then_some(verdict));
            }
            Continue(Some(block)) => {
                let mut verdict = self.after(position, side, block, path)?;
                if let Some(verdict) = verdict.as_mut().filter(|_| side == DEFENDER) {
                    out_of_line(|| {
                        verdict.zone.include(&match &self.handicap {
                            Some(handicap) => handicap.defences(position).0.zone,
                            None => no_win_in_one(position, side).with_cell(block),
                        })
                    });
                }
                return Ok(verdict);
            }
            Continue(None) => {}
        }
        let key = self.handicap.as_ref().map_or(position.key(side), |it| it.key(side));
        let attack = (if side == ATTACKER { path.plan_key() } else { path.attack }, side);
        let precedent = || tables.precedent(graph, attack, self.marks);
        if let known @ Some(_) = tables.win(key).or_else(precedent) {
            return Ok(known);
        }
        let work_before = self.work();
        let verdict = match side {
            ATTACKER => self.attack(position, key, path)?,
            _ => self.defend(position, key, path)?,
        };
        let work = self.work() - work_before;
        if let Some(verdict) = verdict.as_ref().filter(|_| work >= NODES_WORTH_STORING) {
            tables.put_win(key, verdict, work);
            if self.handicap.is_none() {
                tables.put_precedent(attack, (key, self.marks, verdict.zone.cells), work);
            }
        }
        Ok(verdict)
    }

    fn work(&self) -> u64 {
        self.worker.nodes + self.guide.nodes()
    }

    fn after(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        cell: usize,
        path: Path,
    ) -> Chase<C, L> {
        let (is_foul, mut support) =
            self.handicap.as_ref().map_or((false, Bits::EMPTY), |it| it.judge(side, cell));
        if is_foul {
            self.was_hopeless = true;
            return Ok(
                (side == DEFENDER).then(|| Verdict::line_for(ATTACKER, 1, Zone::of_cells(support)))
            );
        }
        let mut next = position.play(self.worker.graph, side, cell);
        let path = Path { marks: path.marks ^ key_of(cell + 1024 * side), ..path };
        self.guide.play(Some(self.subgame.cells[cell]));
        self.toggle(side, cell);
        if let Some(handicap) = &self.handicap {
            handicap.close_lines(&mut next, side, cell);
            support |= handicap.close_false_threats(&mut next);
        }
        let mut verdict = self.chase(&next, 1 - side, Path { ply: path.ply + 1, ..path })?;
        self.toggle(side, cell);
        self.guide.undo();
        if let Some(verdict) = &mut verdict {
            verdict.cell = (side == ATTACKER).then_some(cell as u16);
            verdict.zone.cells |= support;
            if side == ATTACKER {
                verdict.moves = ANY_LENGTH.min(verdict.moves + 1);
                verdict.zone.cells |= Bits::single(cell);
            }
        }
        Ok(verdict)
    }

    fn toggle(&mut self, side: usize, cell: usize) {
        self.marks[side].toggle(cell);
        self.handicap.iter_mut().for_each(|it| it.toggle(side, cell));
    }

    fn try_attack(&mut self, position: &Position<C, L>, cell: usize, path: Path) -> Chase<C, L> {
        if cell >= self.subgame.cells.len() || !position.empty.contains(cell) {
            return Ok(None);
        }
        let (onward, work_before) = (
            Path { attack: path.attack ^ key_of(cell), model: path.model ^ key_of(cell), ..path },
            self.work(),
        );
        let verdict = self.after(position, ATTACKER, cell, onward)?;
        if verdict.is_some() {
            let notes = &self.worker.team.tables.notes;
            Note::Model.put(notes, path.marks, cell, self.work() - work_before);
            Note::Plan.put(notes, path.plan_key(), cell, self.work() - work_before);
        }
        Ok(verdict)
    }

    /// The path with a deadline of its own, unless an earlier one comes first.
    fn within(&self, path: Path, nodes: u64) -> Path {
        Path { deadline: path.deadline.min(self.work().saturating_add(nodes)), ..path }
    }

    fn attack(&mut self, position: &Position<C, L>, key: u64, path: Path) -> Chase<C, L> {
        let notes = &self.worker.team.tables.notes;
        // What won against a like defence, or against none, mostly wins again (Kawano's simulation).
        let last = path.defence.map_or(0, |cell| key_of(cell + 1024));
        let models = [path.model ^ last, path.marks ^ last, path.model];
        let modelled = models.map(|model| Some((model, Note::Model.get(notes, model)?)));
        let model = modelled.into_iter().flatten().next().map_or(path.marks, |(model, _)| model);
        if path.effort.is_none() || Note::Effort.get(notes, key).is_none() {
            if let Some(cell) = self
                .guide
                .plain_win()
                .ok_or(Interrupted)?
                .and_then(|cell| self.subgame.number(cell))
            {
                let model = modelled
                    .into_iter()
                    .flatten()
                    .find(|it| it.1 == cell)
                    .map_or(path.marks, |it| it.0);
                let path = self.within(Path { model, ..path }, patience(LEAST_EFFORT));
                if let verdict @ Some(_) = self.try_attack(position, cell, path)? {
                    return Ok(verdict);
                }
            }
            let like = Note::Plan.get(notes, path.plan_key()).map(|cell| (path.marks, cell));
            let plans = [modelled[0], like, modelled[1], modelled[2]];
            let mut tried = Vec::new();
            for (model, cell) in plans.into_iter().flatten() {
                if tried.contains(&cell) || tried.len() == MOST_REPLAYS {
                    continue;
                }
                tried.push(cell);
                let path = self.within(Path { effort: None, model, ..path }, NODES_FOR_A_REPLAY);
                if let verdict @ Some(_) = self.try_attack(position, cell, path)? {
                    return Ok(verdict);
                }
            }
        }
        // The move of the model leads to its proofs, so another must be clearly better.
        let hint =
            modelled.into_iter().flatten().find_map(|it| self.subgame.cells.get(it.1)).copied();
        match path.effort {
            Some(effort) => self.ask_engine(position, (key, hint), effort, Path { model, ..path }),
            None => Ok(None),
        }
    }

    /// Tries the engine's move, and asks again with more effort as long as that does not succeed.
    fn ask_engine(
        &mut self,
        position: &Position<C, L>,
        (key, hint): (u64, Option<Move>),
        earlier_effort: u32,
        path: Path,
    ) -> Chase<C, L> {
        let notes = &self.worker.team.tables.notes;
        self.was_hopeless = false;
        let (mut effort, mut ruled_out) = (LEAST_EFFORT, Vec::<Move>::new());
        while effort <= MOST_EFFORT
            && ruled_out.len() < MOST_FAILED_MOVES
            && self.work() <= path.deadline
        {
            // Another thread, or an earlier visit, may have come further.
            let noted =
                Note::Effort.get(notes, key).map(|effort| effort as u32).filter(|&it| it >= effort);
            let chosen =
                Note::Choice.get(notes, key).and_then(|cell| self.subgame.cells.get(cell).copied());
            let mut cell = chosen.filter(|cell| noted.is_some() && !ruled_out.contains(cell));
            effort = noted.unwrap_or(effort);
            let nodes_left = path.deadline.saturating_sub(self.work());
            if cell.is_none() && outgrows(effort, earlier_effort, nodes_left) {
                return Ok(None);
            }
            let mut is_doubtful = false;
            if cell.is_none() {
                let suggestion =
                    self.guide.suggest(effort, chosen.or(hint), &ruled_out).ok_or(Interrupted)?;
                let Some(suggestion) = suggestion.filter(|it| {
                    it.score >= HOPELESS || effort < earlier_effort && !it.is_decisive
                }) else {
                    self.was_hopeless = true;
                    return Ok(None);
                };
                // The first move has been looked at already, when the attacker was chosen.
                let is_enough = if path.ply == 0 { is_promising } else { is_ripe };
                is_doubtful = !is_promising(suggestion.score, effort);
                cell = is_enough(suggestion.score, effort).then_some(suggestion.cell);
                let number = cell.and_then(|cell| self.subgame.number(cell));
                if effort > LEAST_EFFORT {
                    Note::Effort.put(
                        notes,
                        key,
                        effort as usize + usize::from(cell.is_none()),
                        patience(effort),
                    );
                }
                Note::Choice.put(
                    notes,
                    key,
                    number.unwrap_or(usize::from(u16::MAX)),
                    patience(effort),
                );
            }
            if let Some(cell) = cell {
                let path = self.within(Path { effort: Some(effort), ..path }, patience(effort));
                if let Some(number) = self.subgame.number(cell)
                    && let verdict @ Some(_) = self.try_attack(position, number, path)?
                {
                    return Ok(verdict);
                }
                if std::mem::take(&mut self.was_hopeless) {
                    ruled_out.push(cell);
                }
            } else if is_doubtful && effort > earlier_effort {
                // The choice that led here was made with less care, so that is looked at first.
                return Ok(None);
            }
            effort += 1;
        }
        self.was_hopeless = self.work() <= path.deadline;
        Ok(None)
    }

    fn defend(&mut self, position: &Position<C, L>, key: u64, path: Path) -> Chase<C, L> {
        let (graph, notes) = (self.worker.graph, &self.worker.team.tables.notes);
        let (mut defeat, mut left) = out_of_line(|| match &self.handicap {
            Some(handicap) => handicap.defences(position),
            None => useful_moves::<DEFENDER, C, L>(graph, position, ANY_LENGTH),
        });
        let is_threatened = left != position.empty || !position.within(ATTACKER, 1).is_empty();
        if !is_threatened {
            // What wins after a pass wins after most moves.
            self.guide.play(None);
            let verdict =
                self.chase(position, ATTACKER, Path { defence: None, ply: path.ply + 1, ..path })?;
            self.guide.undo();
            let Some(verdict) = verdict else { return Ok(None) };
            take_in(graph, &mut defeat, &verdict, &mut left);
        }
        let (subgame, hardest) = (self.subgame, Note::Choice.get(notes, key));
        let rank = self.guide.ranks().ok_or(Interrupted)?;
        let priority = |_: &Worker<C, L>, cell| match hardest == Some(cell) {
            true => ordering::FIRST,
            false => (rank(subgame.cells[cell]) + (1 << 16)).clamp(1, 1 << 20) as u32,
        };
        let fours = graph.cells_on(position.within(DEFENDER, 2));
        let symmetries: Vec<_> = graph.symmetries_of(self.marks).collect();
        // Only these are listed, or two threads would take images of one move for two.
        let mut moves = least_images(&symmetries, left);
        let mut agenda = self.worker.open_agenda(key, position.empty, moves, priority);
        drop(rank);
        while let Some(cell) = self.worker.next_move(&mut agenda, &mut moves) {
            let defence = (!fours.contains(cell)).then_some(cell);
            let Some(verdict) = self.after(position, DEFENDER, cell, Path { defence, ..path })?
            else {
                self.worker.close_agenda(agenda);
                if let Some(effort) = path.effort {
                    Note::Choice.put(notes, key, cell, patience(effort));
                }
                return Ok(None);
            };
            // To meet another move so is to pretend that this one was made, which the zone may rule out.
            let strikes = !verdict.zone.cells.contains(cell);
            let mut meet = |cell: usize, verdict: &Verdict<C, L>| {
                let mut struck = if strikes { left } else { Bits::EMPTY } - Bits::single(cell);
                take_in(graph, &mut defeat, verdict, &mut struck);
                left = if strikes { struck } else { left - Bits::single(cell) };
            };
            meet(cell, &verdict);
            for Symmetry { there, .. } in &symmetries {
                meet(
                    there.cells[cell].into(),
                    &Verdict { zone: verdict.zone.mapped(there), ..verdict },
                );
            }
            moves &= least_images(&symmetries, left);
        }
        self.worker.close_agenda(agenda);
        Ok(Some(defeat))
    }
}

/// Adds one refutation to the defender's defeat, and strikes off the moves that it also refutes.
#[inline(never)]
fn take_in<const C: usize, const L: usize>(
    graph: &Graph<C, L>,
    defeat: &mut Verdict<C, L>,
    refutation: &Verdict<C, L>,
    left: &mut Bits<C>,
) {
    defeat.take_length_of(refutation);
    defeat.zone.strike(graph, &refutation.zone, left);
}
