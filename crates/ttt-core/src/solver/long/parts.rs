//! Splits a proof into parts that can be solved anywhere, and joins their results.
//!
//! The side that is expected to succeed is the hero, and it is to move in every part. On the way
//! there it plays a guess, and the foe plays everything. A bad guess costs time, never soundness.

use std::collections::BTreeMap;
use std::fmt;

use super::LongProver;
use crate::lines::Line;
use crate::meter::Meter;
use crate::solver::Inquiry;
use crate::solver::driver::findings::{Findings, MOVER, OPPONENT};
use crate::solver::freestyle::graph::Subgame;
use crate::solver::prover::Resolution;
use crate::{Board, Move, Outcome, Player};

/// Spent on the whole before it is split, to settle what is easy and see who has the better of it.
const NODES_BEFORE_SPLITTING: u64 = 200_000;

/// One question of a long proof: can this side force a line after these moves?
/// Displays as its name, such as `x-d4-e5-c3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub(super) attacker: Player,
    moves: Vec<Move>,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.attacker == Player::X { "x" } else { "o" })?;
        self.moves.iter().try_for_each(|cell| write!(f, "-{cell}"))
    }
}

impl Part {
    pub(super) fn parse(name: &str, root: &Board) -> Option<Self> {
        let (mut words, mut board) = (name.split('-'), root.clone());
        let attacker = match words.next()? {
            "x" => Player::X,
            "o" => Player::O,
            _ => return None,
        };
        let moves = words.map(|word| word.parse().ok().filter(|&cell| board.play(cell).is_ok()));
        Some(Self { attacker, moves: moves.collect::<Option<_>>()? })
    }

    pub(super) fn whole(attacker: Player) -> Self {
        Self { attacker, moves: Vec::new() }
    }

    pub(super) fn then(&self, cell: Move) -> Self {
        Self { attacker: self.attacker, moves: [&self.moves[..], &[cell]].concat() }
    }

    pub(super) fn board(&self, root: &Board) -> Board {
        self.moves.iter().fold(root.clone(), |board, &cell| board.after(cell).unwrap_or(board))
    }

    pub(super) fn solve(&self, root: &Board, inquiry: &mut Inquiry) -> Option<bool> {
        Some(inquiry.settle(&self.board(root), self.attacker)?.attacker_wins)
    }
}

/// The moves on open lines, without their mirror images. No other move is better.
fn distinct_moves(board: &Board) -> Vec<Move> {
    let subgame = Subgame::of(board);
    let symmetries = subgame.symmetries();
    let is_least =
        |&cell: &usize| symmetries.iter().all(|it| usize::from(it.there.cells[cell]) >= cell);
    (0..subgame.cells.len()).filter(is_least).map(|cell| subgame.cells[cell]).collect()
}

/// The attacker's chances, roughly. Each mark on an open line doubles it.
fn promise(board: &Board, attacker: Player) -> i64 {
    let lacks = Line::all(board.rules()).filter_map(|line| line.missing(board, attacker));
    lacks.map(|lacks| 1 << (board.rules().win_length() - lacks)).sum()
}

/// The solved parts of one attacker from some position on.
#[derive(Default)]
pub(super) struct Tree {
    pub(super) attacker_wins: Option<bool>,
    pub(super) is_heros_turn: bool,
    pub(super) after: BTreeMap<Move, Tree>,
}

const UNEXPLORED: &Tree =
    &Tree { attacker_wins: None, is_heros_turn: true, after: BTreeMap::new() };

/// Answers for a position that the solved parts do not settle, or does not.
type Fallback<'a> = &'a mut dyn FnMut(&Board) -> Option<Resolution>;

impl Tree {
    pub(super) fn next(&self, cell: Move) -> &Self {
        self.after.get(&cell).unwrap_or(UNEXPLORED)
    }

    /// Whether the attacker wins. With `needs_move`, the answer also has the mover's way to succeed.
    pub(super) fn resolve(
        &self,
        board: &Board,
        attacker: Player,
        needs_move: bool,
        fallback: Fallback,
    ) -> Option<Resolution> {
        let answer = |attacker_wins, cell| Some(Resolution { attacker_wins, moves: None, cell });
        let goal = board.to_move() == attacker;
        let outcome = board.outcome().map(|outcome| outcome == Outcome::Win(attacker));
        if let Some(known) = outcome.or(self.attacker_wins).filter(|&it| !needs_move || it != goal)
        {
            return answer(known, None);
        }
        let cells = match self.is_heros_turn {
            true => self.after.keys().copied().collect(),
            false if self.after.is_empty() => Vec::new(),
            false => distinct_moves(board),
        };
        let mut is_refuted = !self.is_heros_turn && !cells.is_empty();
        // What is known already comes first, in case it is enough.
        for is_known_only in [true, false] {
            for &cell in &cells {
                let (next, mut nothing) = (board.after(cell).ok()?, |_: &Board| None);
                let fallback: Fallback = if is_known_only { &mut nothing } else { &mut *fallback };
                match self.next(cell).resolve(&next, attacker, false, fallback) {
                    Some(found) if found.attacker_wins == goal => return answer(goal, Some(cell)),
                    found => is_refuted &= is_known_only || found.is_some(),
                }
            }
        }
        if is_refuted { answer(!goal, None) } else { fallback(board) }
    }

    fn known(&self, board: &Board, attacker: Player) -> Option<bool> {
        Some(self.resolve(board, attacker, false, &mut |_| None)?.attacker_wins)
    }

    /// Adds the parts on which this one still waits.
    fn add_open(&self, part: Part, board: &Board, hero: Player, open: &mut Vec<(Part, Board)>) {
        if self.known(board, part.attacker).is_some() {
            return;
        }
        let onward = |cell| Some((cell, board.after(cell).ok()?));
        let is_open =
            |(cell, next): &(Move, Board)| self.next(*cell).known(next, part.attacker).is_none();
        let moves: Vec<_> = match board.to_move() == hero {
            true => {
                self.after.keys().copied().filter_map(onward).find(is_open).into_iter().collect()
            }
            false => distinct_moves(board).into_iter().filter_map(onward).collect(),
        };
        for (cell, next) in &moves {
            self.next(*cell).add_open(part.then(*cell), next, hero, open);
        }
        if moves.is_empty() {
            open.push((part, board.clone()));
        }
    }
}

/// The solved parts with X as the attacker, and with O.
#[derive(Default)]
pub(super) struct Facts(pub(super) [Tree; 2]);

impl Facts {
    pub(super) fn add(&mut self, part: &Part, attacker_wins: Option<bool>) {
        let mut tree = &mut self.0[part.attacker.index()];
        for (played, &cell) in part.moves.iter().enumerate() {
            tree.is_heros_turn = (part.moves.len() - played).is_multiple_of(2);
            tree = tree.after.entry(cell).or_default();
        }
        tree.attacker_wins = attacker_wins;
    }

    /// Adds what follows from the solved parts, and solves those that are missing among them.
    pub(super) fn merge(&self, findings: &mut Findings, inquiry: &mut Inquiry) {
        let root = findings.board().clone();
        for side in [MOVER, OPPONENT] {
            let attacker = findings.player(side);
            let tree = &self.0[attacker.index()];
            let has_parts = tree.attacker_wins.is_some() || !tree.after.is_empty();
            if has_parts
                && findings.winner().is_none()
                && findings.attacks[side].is_open()
                && let Some(answer) = tree
                    .resolve(&root, attacker, true, &mut |board| inquiry.settle(board, attacker))
            {
                findings.attacks[side].learn(answer);
            }
        }
    }

    pub(super) fn open_parts(
        &self,
        root: &Board,
        prover: &mut dyn LongProver,
        meter: &Meter,
        count: usize,
    ) -> Vec<Part> {
        let mut findings = Findings::new(root.clone());
        let mut inquiry = Inquiry::with_prover(root, meter, Box::new(&mut *prover));
        inquiry.allow(1.0, NODES_BEFORE_SPLITTING);
        inquiry.find_value(&mut findings);
        drop(inquiry);
        let attackers =
            [MOVER, OPPONENT].into_iter().filter(|&side| findings.attacks[side].is_open());
        let attackers: Vec<_> = attackers.map(|side| findings.player(side)).collect();
        let known = |attacker: &Player| self.0[attacker.index()].known(root, *attacker);
        if findings.winner().is_some() || attackers.iter().any(|it| known(it) == Some(true)) {
            return Vec::new();
        }
        let favourite = prover
            .favourite(root, meter)
            .filter(|it| attackers.contains(it) && known(it).is_none());
        let mut open = Vec::new();
        for attacker in favourite.map_or(attackers, |favourite| vec![favourite]) {
            let hero = favourite.unwrap_or(attacker.opponent());
            self.0[attacker.index()].add_open(Part::whole(attacker), root, hero, &mut open);
        }

        let ease = |(part, board): &(Part, Board)| {
            let promise = promise(board, part.attacker);
            (part.moves.len(), if favourite.is_some() { promise } else { -promise })
        };
        let mut unsplit = Vec::new();
        open.sort_by_cached_key(ease);
        while let Some((first, _)) = open.first()
            && (first.moves.is_empty() || open.len() + unsplit.len() < count)
            && !meter.has_spent(1.0)
        {
            let (part, board) = open.remove(0);
            let tree = part
                .moves
                .iter()
                .fold(&self.0[part.attacker.index()], |tree, &cell| tree.next(cell));
            let guess = prover
                .guess(&board, part.attacker, meter)
                .filter(|cell| !tree.after.contains_key(cell));
            let mut parts = Vec::new();
            if let Some((cell, next)) = guess.and_then(|cell| Some((cell, board.after(cell).ok()?)))
            {
                UNEXPLORED.add_open(part.then(cell), &next, board.to_move(), &mut parts);
            }
            parts.sort_by_cached_key(ease);
            if parts.len() > 1 { open.extend(parts) } else { unsplit.push((part, board)) }
        }
        unsplit.into_iter().chain(open).map(|(part, _)| part).collect()
    }
}
