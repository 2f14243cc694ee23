//! One thread's share of a proof: its budget, its lists of moves, and its eye on the other threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::bits::Bits;
use crate::hash::mix;
use crate::meter::Meter;
use crate::solver::blockade::forecast::Forecaster;
use crate::solver::blockade::matcher::Matcher;
use crate::solver::freestyle::graph::Graph;
use crate::solver::freestyle::ordering::MOST_TRIES;
use crate::solver::freestyle::tables::{Keeper, Tables};
use crate::{Progress, cpu, stack};

const CLAIM_SLOTS: usize = 1 << 12;
/// With fewer empty cells, a move is refuted before another thread could get in its way.
const CELLS_WORTH_CLAIMING: u32 = 22;

/// The search ran out of budget or of depth, or another thread finished it.
pub(crate) struct Interrupted;

/// What the threads of one attempt share.
pub(crate) struct Team<'a, const C: usize, const L: usize> {
    pub(crate) graph: &'a Graph<C, L>,
    pub(crate) tables: &'a Tables,
    pub(crate) keeper: Option<Keeper<'a>>,
    pub(crate) meter: &'a Meter<'a>,
    pub(crate) progress: &'a Progress,
    /// The share of the limits, and the count on the meter, at which to give up.
    pub(crate) share: f64,
    pub(crate) last_node: u64,
    pub(crate) finished: AtomicBool,
    /// Whether some line of play ran past [`Worker::MOST_PLIES`].
    pub(crate) too_deep: AtomicBool,
    /// Hashes of the moves that some thread is searching now. Empty for a team of one.
    pub(crate) claims: Vec<AtomicU64>,
}

pub(crate) fn claims_for(threads: usize) -> Vec<AtomicU64> {
    (0..if threads > 1 { CLAIM_SLOTS } else { 0 }).map(|_| AtomicU64::new(0)).collect()
}

pub(crate) struct Worker<'a, const C: usize, const L: usize> {
    pub(crate) team: &'a Team<'a, C, L>,
    pub(crate) graph: &'a Graph<C, L>,
    is_leader: bool,
    stack_floor: usize,
    pub(crate) nodes: u64,
    counted: u64,
    pub(crate) verdict_stores: u64,
    pub(crate) blockade_stores: u64,
    /// The moves of every node on the path, each as its priority above its cell.
    moves: Vec<u32>,
    pub(crate) forecaster: Forecaster<'a>,
    /// The pairing of the position in hand.
    pub(crate) matcher: Matcher<C, L>,
    /// Marks of the defender's, and the pairings that they complete.
    pub(crate) trials: [(usize, Matcher<C, L>); MOST_TRIES],
    /// For each cell, how much nearer a defender's mark there would bring a pairing.
    pub(crate) relief: Vec<i8>,
    /// For each side and cell, how often the move has succeeded of late.
    pub(crate) history: [Vec<u32>; 2],
}

/// One node's part of the worker's moves.
pub(crate) struct Agenda {
    start: usize,
    /// Set if moves that another thread is searching should be put off.
    key: Option<u64>,
    claim: Option<usize>,
    is_first: bool,
}

const CELL_BITS: u32 = 10;

fn cell_of(entry: u32) -> usize {
    (entry & ((1 << CELL_BITS) - 1)) as usize
}

impl<'a, const C: usize, const L: usize> Worker<'a, C, L> {
    /// Wide positions cost more each, so the limits are checked after fewer of them.
    const NODES_PER_CHECK: u64 = if L <= 2 { 256 } else { 192 / L as u64 };
    /// Bounds the stack that a search needs. Only boards far beyond proof have longer ones.
    pub(crate) const MOST_PLIES: usize = if L <= 12 { 160 } else { 64 };

    pub(crate) fn new(team: &'a Team<'a, C, L>, is_leader: bool) -> Self {
        Self {
            team,
            graph: team.graph,
            is_leader,
            stack_floor: stack::floor(),
            nodes: 0,
            counted: 0,
            verdict_stores: 0,
            blockade_stores: 0,
            moves: Vec::with_capacity(256),
            forecaster: Forecaster::new(),
            matcher: Matcher::new(),
            trials: [const { (0, Matcher::new()) }; MOST_TRIES],
            relief: vec![0; team.graph.sites.len()],
            history: [0, 1].map(|_| vec![0; team.graph.sites.len()]),
        }
    }

    /// Calls one of the search's large functions. Only narrow sets are worth compiling twice.
    #[inline(always)]
    pub(crate) fn call<T>(work: impl FnOnce() -> T) -> T {
        if L <= 4 { cpu::accelerated(work) } else { cpu::out_of_line(work) }
    }

    /// Calls a part of a node's work that is brief or seldom needed. With wide sets it gets a frame
    /// of its own, or its many large values would stay on the stack for every ply of the path.
    #[inline(always)]
    pub(crate) fn aside<T>(work: impl FnOnce() -> T) -> T {
        if L <= 4 { work() } else { cpu::out_of_line(work) }
    }

    /// Counts a node.
    #[inline(always)]
    pub(crate) fn visit(&mut self, ply: usize) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes - self.counted >= Self::NODES_PER_CHECK && self.must_stop() {
            return Err(Interrupted);
        }
        if self.is_too_deep(ply) {
            self.team.too_deep.store(true, Relaxed);
            return Err(Interrupted);
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn is_too_deep(&self, ply: usize) -> bool {
        ply > Self::MOST_PLIES || stack::here() < self.stack_floor
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        let Team { meter, .. } = self.team;
        meter.add_nodes(self.nodes - self.counted);
        self.counted = self.nodes;
        if self.is_leader {
            meter.report_if_due(self.team.progress);
        }
        if let Some(keeper) = self.team.keeper {
            keeper(self.team.tables);
        }
        self.team.finished.load(Relaxed)
            || meter.nodes() >= self.team.last_node
            || meter.has_spent(self.team.share)
    }

    /// Hands in the counts, and calls off the other threads.
    pub(crate) fn finish(self) {
        self.team.finished.store(true, Relaxed);
        self.team.meter.add_nodes(self.nodes - self.counted);
        self.team.tables.verdicts.count_stores(self.verdict_stores);
        self.team.tables.blockades.count_stores(self.blockade_stores);
    }

    /// Lists `moves` for [`Worker::next_move`]. Priorities are above 0 and below 2^22.
    #[inline(always)]
    pub(crate) fn open_agenda(
        &mut self,
        key: u64,
        empty: Bits<C>,
        moves: Bits<C>,
        priority: impl Fn(&Self, usize) -> u32,
    ) -> Agenda {
        let start = self.moves.len();
        for cell in moves {
            let entry = priority(self, cell) << CELL_BITS | cell as u32;
            self.moves.push(entry);
        }
        let is_shared = !self.team.claims.is_empty() && empty.len() >= CELLS_WORTH_CLAIMING;
        Agenda { start, key: is_shared.then_some(key), claim: None, is_first: true }
    }

    /// The listed move of the highest priority that is among `moves`.
    #[inline(always)]
    pub(crate) fn best_of(&self, agenda: &Agenda, moves: Bits<C>) -> Option<usize> {
        let listed = self.moves[agenda.start..].iter().copied();
        listed.filter(|&entry| moves.contains(cell_of(entry))).max().map(cell_of)
    }

    /// Puts a listed move before all the others.
    #[inline(always)]
    pub(crate) fn promote(&mut self, agenda: &Agenda, cell: usize) {
        let listed = &mut self.moves[agenda.start..];
        let first = listed.iter().fold(0, |most, entry| most.max(entry >> CELL_BITS)) + 1;
        for entry in listed.iter_mut().filter(|entry| cell_of(**entry) == cell) {
            *entry = first << CELL_BITS | cell as u32;
        }
    }

    /// Takes the most promising of the moves still `left`.
    ///
    /// All threads search a node's first move together. After that a thread puts off a move that
    /// another has claimed, and so they spread over the moves that must all be refuted (ABDADA).
    #[inline(always)]
    pub(crate) fn next_move(&mut self, agenda: &mut Agenda, left: &mut Bits<C>) -> Option<usize> {
        self.release(agenda);
        while !left.is_empty() {
            let listed = &mut self.moves[agenda.start..];
            let best = listed.iter().copied().max()?;
            let place = listed.iter().position(|&entry| entry == best)?;
            let cell = cell_of(best);
            let is_left = left.contains(cell);
            if let (Some(key), true) = (agenda.key, is_left && !agenda.is_first) {
                let hash = mix(key, cell as u64);
                let slot = hash as usize % CLAIM_SLOTS;
                if self.team.claims[slot].swap(hash, Relaxed) != hash {
                    agenda.claim = Some(slot);
                } else if best >> CELL_BITS != 0 {
                    listed[place] = cell as u32;
                    continue;
                }
            }
            self.moves.swap_remove(agenda.start + place);
            if is_left {
                agenda.is_first = false;
                *left -= Bits::single(cell);
                return Some(cell);
            }
        }
        None
    }

    #[inline(always)]
    pub(crate) fn close_agenda(&mut self, mut agenda: Agenda) {
        self.release(&mut agenda);
        self.moves.truncate(agenda.start);
    }

    #[inline(always)]
    fn release(&self, agenda: &mut Agenda) {
        if let Some(slot) = agenda.claim.take() {
            self.team.claims[slot].store(0, Relaxed);
        }
    }
}
