//! The engine as the solver's guide: it suggests the moves, and the solver proves them.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::model::Model;
use super::position::Position;
use super::root::{Root, root_moves};
use super::search::{DECISIVE, Searcher, Team, WIN};
use super::selection::PLY;
use super::shape::{MAKES_FOUR_AND_THREE, MAKES_TWO_THREES};
use super::tactics::Situation;
use super::tracks::{cell_at, cell_number};
use super::transposition::{AT_LEAST, AT_MOST, Entry, TranspositionTable};
use super::{Estimate, MOST_DEPTH};
use crate::meter::Meter;
use crate::{Board, Move};

/// From this effort on, so many moves are each searched alone before one is chosen.
const EFFORT_FOR_A_CONTEST: u32 = 17;
const CONTESTANTS: usize = 16;

/// By how much a move must beat one that work has gone into. Near the root of a large proof, a
/// change of mind throws much away.
fn loyalty(effort: u32) -> i32 {
    30 + 15 * effort.saturating_sub(16) as i32
}

/// What the guides of one proof have in common.
pub(crate) struct GuideTable {
    /// Made on first use.
    model: Option<Arc<Model>>,
    table: TranspositionTable,
    most_bytes: usize,
    /// All that the guides have been allowed so far.
    nodes: u64,
}

impl GuideTable {
    pub(crate) fn new(most_bytes: usize) -> Self {
        let mut table = TranspositionTable::default();
        // One bucket, so that a guide works before any `prepare`.
        table.prepare(0, most_bytes, || false);
        Self { model: None, table, most_bytes, nodes: 0 }
    }

    /// Readies the table for so many more nodes. It grows seldom, since that clears it.
    pub(crate) fn prepare(&mut self, meter: &Meter, share: f64, nodes: u64) {
        self.model.get_or_insert_with(Model::built_in);
        self.nodes = self.nodes.saturating_add(nodes);
        let wanted =
            1_usize.checked_shl(self.nodes.max(1).ilog2() / 4 * 4 + 6).unwrap_or(usize::MAX);
        self.table.prepare(wanted, self.most_bytes, || meter.has_spent(share));
    }

    /// Does some work with a guide that stands on `board`, until the meter shows `last_node`.
    pub(crate) fn with_guide<T>(
        &self,
        board: &Board,
        meter: &Meter,
        share: f64,
        last_node: u64,
        work: impl FnOnce(&mut Guide) -> T,
    ) -> T {
        let (model, finished) =
            (self.model.clone().unwrap_or_else(Model::built_in), AtomicBool::new(false));
        let team = Team { table: &self.table, meter, share, last_node, finished };
        let searcher = Searcher::new(&team, Position::new(board, &model));
        let best = Estimate { cell: Move::new(0, 0), score: 0, depth: 0 };
        let root = Root { searcher, moves: Vec::new(), best, loyalty: 0 };
        work(&mut Guide { root, line: Vec::new(), followed: 0 })
    }
}

/// A move, and what the engine makes of it.
#[derive(Clone, Copy)]
pub(crate) struct Suggestion {
    pub(crate) cell: Move,
    pub(crate) score: i32,
    /// Whether the engine saw the game to its end.
    pub(crate) is_decisive: bool,
}

/// It follows the solver move by move. After `None` from any search, it is of no more use.
pub(crate) struct Guide<'a> {
    root: Root<'a>,
    /// The solver's moves and passes. Most are taken back before the engine is asked anything, so
    /// only the first `followed` are on its board.
    line: Vec<Option<Move>>,
    followed: usize,
}

impl Guide<'_> {
    pub(crate) fn play(&mut self, cell_or_pass: Option<Move>) {
        self.line.push(cell_or_pass);
    }

    pub(crate) fn undo(&mut self) {
        let last = self.line.pop().flatten();
        if self.followed > self.line.len() {
            self.followed -= 1;
            match last {
                Some(_) => self.root.searcher.undo(),
                None => self.root.searcher.position.mover ^= 1,
            }
        }
    }

    fn catch_up(&mut self) -> Option<()> {
        for &cell in &self.line[self.followed..] {
            match cell {
                Some(cell) => self.root.searcher.play(cell_number(cell)).ok()?,
                None => self.root.searcher.position.mover ^= 1,
            }
            self.followed += 1;
        }
        Some(())
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.root.searcher.nodes()
    }

    /// How promising each move is, roughly from -32,768 to 32,767.
    pub(crate) fn ranks(&mut self) -> Option<impl Fn(Move) -> i32> {
        self.catch_up()?;
        let (ranker, position) =
            (self.root.searcher.position.ranker(), &self.root.searcher.position);
        Some(move |cell| position.rank(&ranker, cell_number(cell)))
    }

    /// The first move of a win that needs next to no search. Nobody may have a threat.
    pub(crate) fn plain_win(&mut self) -> Option<Option<Move>> {
        self.catch_up()?;
        let searcher = &mut self.root.searcher;
        let (position, side) = (&searcher.position, searcher.position.mover);
        let wins_soon = position.situation() == Situation::Wins(5);
        let fours = position.cells_making(side, MAKES_FOUR_AND_THREE);
        let others = position.fours(side) - fours;
        let two_threes = position.cells_making(side, MAKES_TWO_THREES).first();
        let known = searcher.team.table.get(position.key());
        let known = known.filter(|it| it.bound & AT_LEAST != 0 && i32::from(it.score) > DECISIVE);
        let known =
            known.and_then(|known| known.cell).filter(|&cell| position.empty.contains(cell));
        let mut best = None;
        for cell in fours.into_iter().chain(others) {
            if let Some(score) = searcher.vcf_after(cell, 0).ok()? {
                best = best.max(Some((score, cell)));
                if score >= WIN - 7 {
                    break;
                }
            }
        }
        let best = best.map(|(_, cell)| cell);
        Some(best.or(two_threes.filter(|_| wins_soon)).or(known).map(cell_at))
    }

    /// The best move but those `ruled_out`, by a search that ends when it sees the game won or
    /// lost, or soon after 2 to the power of `effort` nodes. Work has gone into the `chosen` move,
    /// so another must be clearly better.
    pub(crate) fn suggest(
        &mut self,
        effort: u32,
        chosen: Option<Move>,
        ruled_out: &[Move],
    ) -> Option<Option<Suggestion>> {
        self.catch_up()?;
        let mut moves = root_moves(&self.root.searcher.position, 0);
        moves.retain(|&cell| !ruled_out.contains(&cell_at(cell)));
        if moves.is_empty() {
            return Some(None);
        }
        let mut chosen = chosen.map(cell_number).filter(|cell| moves.contains(cell));
        if effort >= EFFORT_FOR_A_CONTEST {
            chosen = Some(self.hold_contest(&moves, effort, chosen)?);
        }
        let best @ Estimate { cell, score, depth } = self.deepen(moves, effort, chosen)?;
        if !best.is_decisive() {
            // So the choices that led here learn of it, when they are made again.
            let (cell, bound) = (Some(cell_number(cell)), AT_LEAST | AT_MOST);
            let entry = Entry { score: score as i16, cell, depth: depth * PLY, bound };
            self.root.searcher.team.table.put(self.root.searcher.position.key(), entry);
        }
        Some(Some(Suggestion { cell, score, is_decisive: best.is_decisive() }))
    }

    /// The winner of successive halving among the first `moves`. A winning move's score climbs as it
    /// is searched, so in one search of them all, the first to be looked at closely keeps its lead.
    fn hold_contest(
        &mut self,
        moves: &[usize],
        effort: u32,
        chosen: Option<usize>,
    ) -> Option<usize> {
        let others = moves.iter().copied().filter(|&cell| Some(cell) != chosen);
        let mut field = Vec::from_iter(
            chosen.into_iter().chain(others).take(CONTESTANTS).map(|cell| (cell, 0)),
        );
        while field.len() > 1 {
            let each = effort - 2 - field.len().ilog2();
            for (cell, score) in &mut field {
                let bonus = if Some(*cell) == chosen { loyalty(effort) } else { 0 };
                *score = self.deepen(vec![*cell], each, None)?.score + bonus;
            }
            field.sort_by_cached_key(|&(_, score)| Reverse(score));
            field.truncate(field.len() / 2);
        }
        Some(field[0].0)
    }

    /// Iterative deepening among some `moves`, of which there must be one.
    fn deepen(
        &mut self,
        mut moves: Vec<usize>,
        effort: u32,
        chosen: Option<usize>,
    ) -> Option<Estimate> {
        let (first_node, root) = (self.nodes(), &mut self.root);
        let bring_forward = |moves: &mut [usize]| {
            if let Some(place) = moves.iter().position(|&cell| Some(cell) == chosen) {
                moves[..=place].rotate_right(1);
            }
        };
        bring_forward(&mut moves);
        root.best = Estimate {
            cell: cell_at(moves[0]),
            score: root.searcher.position.estimate(),
            depth: 0,
        };
        root.moves.clear();
        root.loyalty = if chosen.is_some() { loyalty(effort) } else { 0 };
        let mut moves = moves.into_iter();
        for depth in 1..=MOST_DEPTH {
            // Late moves join as the search deepens.
            let wanted = (6 + 2 * depth) as usize;
            root.moves.extend(moves.by_ref().take(wanted - root.moves.len()));
            bring_forward(&mut root.moves);
            root.search_in_window(depth * PLY, DECISIVE + 1).ok()?;
            root.best.depth = depth;
            let is_settled = root.best.is_decisive() && (root.best.score > 0 || moves.len() == 0);
            if is_settled || (root.searcher.nodes() - first_node) >> effort > 0 {
                break;
            }
        }
        Some(root.best)
    }
}
