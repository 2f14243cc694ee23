//! Sets pursuits going: for whom, and with how much effort.

use std::cmp::Reverse;

use crate::bits::Bits;
use crate::engine::{Guide, GuideTable, Suggestion};
use crate::meter::Meter;
use crate::solver::driver::findings::Pursuit;
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::graph::Subgame;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::worker::{Interrupted, Worker};
use crate::solver::prover::{Allowance, Resolution};
use crate::solver::pursuit::Pursuer;
use crate::solver::pursuit::effort::{LEAST_EFFORT, MOST_EFFORT, is_promising};
use crate::solver::pursuit::handicap::Handicap;
use crate::solver::pursuit::notes::Note;
use crate::solver::pursuit::threat_space::{HOPELESS, Node};
use crate::solver::table::verdict::Verdict;
use crate::{Board, Player};

impl<const C: usize, const L: usize> FreestyleProver<'_, C, L> {
    /// Pursues a win for the side that the engine favours, with more effort after each failure.
    pub(crate) fn pursue_win(
        &mut self,
        board: &Board,
        pursuit: &mut Pursuit,
        allowance: &Allowance,
    ) -> Option<(Player, Resolution)> {
        let Allowance { meter, share, nodes, .. } = *allowance;
        for attacker in [Player::X, Player::O] {
            let (position, side) = self.position(self.moves_to(board), attacker);
            if let Some(verdict) = self.tables.win(position.key(side)) {
                return Some((attacker, self.answer(&verdict)));
            }
        }
        self.guide_table.as_mut()?.prepare(meter, share, nodes);
        let must_stop = || meter.has_spent(0.7 * share);
        self.tables.wins.reserve(nodes / 128, must_stop);
        self.tables.notes.reserve(nodes / 16, must_stop);
        self.tables.precedents.reserve(nodes / 128, must_stop);
        let (guide_table, notes) = (self.guide_table.as_ref()?, &self.tables.notes);
        let after = self.moves_to(board);
        let (key, last_node) = (
            self.position(after, board.to_move()).0.key(ATTACKER),
            meter.nodes().saturating_add(nodes),
        );
        // A checkpoint keeps the note, and so how far the pursuit has come.
        if let Some(note) = Note::Root.get(notes, key).filter(|_| pursuit.effort == 0) {
            (pursuit.effort, pursuit.attacker) =
                (note as u32 / 3, [Player::X, Player::O].get(note % 3).copied());
        }
        for effort in pursuit.effort.max(LEAST_EFFORT)..=MOST_EFFORT {
            if pursuit.effort != effort {
                let suggestion =
                    guide_table.with_guide(board, meter, share, last_node, |guide| {
                        guide.suggest(effort, None, &[])
                    })??;
                let favourite =
                    if suggestion.score > 0 { board.to_move() } else { board.to_move().opponent() };
                (pursuit.effort, pursuit.attacker) =
                    (effort, is_promising(suggestion.score.abs(), effort).then_some(favourite));
                let note = 3 * effort as usize + pursuit.attacker.map_or(2, Player::index);
                Note::Root.put(notes, key, note, u64::MAX >> 8);
            }
            let Some(attacker) = pursuit.attacker else { continue };
            let (position, side) = self.position(after, attacker);
            let marks = self.marks_since_the_root(board, attacker);
            let allowance =
                Allowance { nodes: last_node.saturating_sub(meter.nodes()), ..*allowance };
            let chase = |worker: &mut Worker<C, L>| {
                self.chase(worker, guide_table, (board, attacker), (&position, side, marks), effort)
            };
            if let Some(verdict) = self.run(&allowance, chase).ok()? {
                return Some((attacker, self.answer(&verdict)));
            }
            pursuit.attacker = None;
        }
        None
    }

    /// Pursues a win by threats, with twice the limit on its proof number after each failure. The
    /// side with fewer prospects gets a small part of that.
    pub(crate) fn hunt_win(
        &mut self,
        board: &Board,
        pursuit: &mut Pursuit,
        allowance: &Allowance,
    ) -> Option<(Player, Resolution)> {
        let Allowance { meter, share, nodes, .. } = *allowance;
        let (last_node, must_stop) =
            (meter.nodes().saturating_add(nodes), || meter.has_spent(0.7 * share));
        self.tables.wins.reserve(nodes / 64, must_stop);
        self.tables.notes.reserve(nodes / 8, must_stop);
        let mut sides = [board.to_move(), board.to_move().opponent()].map(|attacker| {
            let (position, side) = self.position(self.moves_to(board), attacker);
            (
                attacker,
                side,
                Node { position, marks: self.marks_since_the_root(board, attacker), ply: 0 },
            )
        });
        sides.sort_by_key(|(_, side, node)| {
            Reverse(node.position.potential() * if *side == ATTACKER { 9 } else { 8 })
        });
        while pursuit.effort <= HOPELESS.ilog2() {
            for ((attacker, side, node), divisor) in sides.into_iter().zip([1, 16]) {
                let allowance =
                    Allowance { nodes: last_node.saturating_sub(meter.nodes()), ..*allowance };
                let seek = |worker: &mut Worker<C, L>| {
                    worker.seek(&node, side, (1 << pursuit.effort) / divisor)
                };
                if let Ok(verdict) = self.run(&allowance, seek).ok()? {
                    return Some((attacker, self.answer(&verdict)));
                }
            }
            pursuit.effort += 1;
        }
        None
    }

    pub(crate) fn marks_since_the_root(&self, board: &Board, attacker: Player) -> [Bits<C>; 2] {
        [attacker, attacker.opponent()].map(|owner| {
            let own = self.moves_to(board).iter().filter(|&&cell| board.get(cell) == Some(owner));
            own.filter_map(|&cell| self.subgame.number(cell)).collect()
        })
    }

    /// The engine's view of a board, if the board is of a kind to be pursued.
    pub(crate) fn consult(
        &mut self,
        board: &Board,
        meter: &Meter,
        effort: u32,
    ) -> Option<Suggestion> {
        let guide_table = self.guide_table.as_mut()?;
        guide_table.prepare(meter, 1.0, 1 << effort);
        guide_table
            .with_guide(board, meter, 1.0, u64::MAX, |guide| guide.suggest(effort, None, &[]))?
    }

    pub(crate) fn chase(
        &self,
        worker: &mut Worker<C, L>,
        guide_table: &GuideTable,
        (board, attacker): (&Board, Player),
        (position, side, marks): (&Position<C, L>, usize, [Bits<C>; 2]),
        effort: u32,
    ) -> Result<Option<Verdict<C, L>>, Interrupted> {
        let (team, subgame, mut position) = (worker.team, &self.subgame, *position);
        let mut handicap =
            subgame.has_flanks().then(|| Handicap::new(subgame, &self.graph, attacker));
        let mut support = Bits::EMPTY;
        if let Some(handicap) = &mut handicap {
            for side in [ATTACKER, DEFENDER] {
                for cell in marks[side] {
                    handicap.toggle(side, cell);
                    handicap.close_lines(&mut position, side, cell);
                }
            }
            support = handicap.close_false_threats(&mut position);
        }
        let mut verdict =
            guide_table.with_guide(board, team.meter, team.share, team.last_node, |guide| {
                Pursuer { worker, guide, subgame, handicap, marks, was_hopeless: false }
                    .start(&position, side, None, effort)
            })?;
        verdict.iter_mut().for_each(|verdict| verdict.zone.cells |= support);
        Ok(verdict)
    }
}

impl<const C: usize, const L: usize> Worker<'_, C, L> {
    /// The first move of a win that a pursuit has found for the attacker, to move. `marks` are its own
    /// and the defender's since the root, and the guide, if there is one, stands on the position.
    #[inline(never)]
    pub(crate) fn find_again(
        &mut self,
        guide: Option<&mut Guide>,
        subgame: &Subgame,
        (position, marks, defence): (&Position<C, L>, [Bits<C>; 2], Option<usize>),
    ) -> Result<usize, Interrupted> {
        let verdict = match (self.team.tables.win(position.key(ATTACKER)), guide) {
            (None, Some(guide)) if C > 1 => {
                let mut pursuer = Pursuer {
                    worker: self,
                    guide,
                    subgame,
                    handicap: None,
                    marks,
                    was_hopeless: false,
                };
                let chase = |effort| pursuer.start(position, ATTACKER, defence, effort).transpose();
                (LEAST_EFFORT..=MOST_EFFORT).find_map(chase).transpose()?
            }
            (None, None) if C == 1 => {
                self.seek(&Node { position: *position, marks, ply: 0 }, ATTACKER, HOPELESS)?.ok()
            }
            (known, _) => known,
        };
        verdict.and_then(|verdict| verdict.cell).map(usize::from).ok_or(Interrupted)
    }
}
