//! The prover for freestyle: a board as sets of cells and lines, and the tables that go with it.

mod and_or;
pub(super) mod graph;
pub(super) mod ordering;
pub(super) mod position;
pub(super) mod tables;
pub(super) mod threats;
pub(super) mod worker;

use std::sync::atomic::AtomicBool;

use crate::bits::Bits;
use crate::engine::GuideTable;
use crate::rule::Evaluation;
use crate::solver::driver::findings::Pursuit;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::tables::{Keeper, Tables};
use crate::solver::freestyle::worker::{Interrupted, Team, Worker, claims_for};
use crate::solver::prover::{Allowance, Prover, Question, Resolution, Unanswered};
use crate::solver::table::verdict::{ANY_LENGTH, Verdict};
use crate::solver::table::zone::Zone;
use crate::{Board, Move, Player, threads};

/// Below this many nodes, starting threads costs more than it gains.
const NODES_WORTH_SHARING: u64 = 20_000;

/// The prover with the narrowest sets that hold a board's cells and lines, in a box. Each width is
/// a copy of the whole search, so a web page does without two of them.
macro_rules! narrowest {
    ($board:expr, $memory:expr, $keeper:expr) => {
        match Subgame::of($board) {
            it if cfg!(not(target_family = "wasm")) && Graph::<1, 1>::fits(&it) => {
                Box::new(FreestyleProver::<1, 1>::new(it, $memory, $keeper))
            }
            it if Graph::<1, 2>::fits(&it) => {
                Box::new(FreestyleProver::<1, 2>::new(it, $memory, $keeper))
            }
            it if cfg!(not(target_family = "wasm")) && Graph::<2, 4>::fits(&it) => {
                Box::new(FreestyleProver::<2, 4>::new(it, $memory, $keeper))
            }
            it if Graph::<4, 12>::fits(&it) => {
                Box::new(FreestyleProver::<4, 12>::new(it, $memory, $keeper))
            }
            it => Box::new(FreestyleProver::<11, 40>::new(it, $memory, $keeper)),
        }
    };
}
pub(super) use narrowest;

pub(crate) struct FreestyleProver<'a, const C: usize, const L: usize> {
    pub(crate) subgame: Subgame<'a>,
    pub(crate) graph: Graph<C, L>,
    /// The board with X attacking, and with O.
    roots: [Position<C, L>; 2],
    pub(crate) tables: Tables,
    keeper: Option<Keeper<'a>>,
    /// `None` if the board is too small or too crowded for pursuits.
    pub(crate) guide_table: Option<GuideTable>,
    /// Whether a pursuit has found a win.
    pub(crate) has_pursued: bool,
}

impl<'a, const C: usize, const L: usize> FreestyleProver<'a, C, L> {
    pub(crate) fn new(subgame: Subgame<'a>, memory: usize, keeper: Option<Keeper<'a>>) -> Self {
        let graph = Graph::new(&subgame);
        let root = Position::new(&subgame, &graph, Player::X);
        let [x, o] = root.open;
        let roots = [root, Position { open: [o, x], ..root }];
        // Short lines and narrow sets are searched faster than the engine could suggest.
        let is_open_country = C > 1 && graph.win_length > 4 && roots.iter().any(Position::is_rich);
        let may_be_blocked = roots.iter().all(|root| root.is_worth_a_blockade(&graph));
        // In 32nds: the four tables, and the engine's.
        let [shares @ .., for_guide] = match (is_open_country, may_be_blocked) {
            _ if Self::hunts(&subgame) => [12, 8, 8, 4, 0],
            (false, _) => [16, 16, 0, 0, 0],
            (true, true) => [8, 16, 5, 1, 2],
            (true, false) => [8, 2, 14, 2, 6],
        }
        .map(|share| memory / 32 * share);
        let guide_table = is_open_country.then(|| GuideTable::new(for_guide));
        let tables = Tables::new::<C, L>(shares);
        Self { subgame, graph, roots, tables, keeper, guide_table, has_pursued: false }
    }

    /// Whether wins are pursued with no engine, since the network does not know the game. The
    /// constant keeps the code for that out of the wide provers.
    pub(crate) fn hunts(subgame: &Subgame) -> bool {
        C == 1 && subgame.board.rules().rule().facts().evaluation != Evaluation::Network
    }

    /// The moves from the root to a later board.
    pub(crate) fn moves_to<'b>(&self, board: &'b Board) -> &'b [Move] {
        &board.history()[self.subgame.board.history().len()..]
    }

    /// The position after these moves, and who is to move in it.
    pub(crate) fn position(&self, after: &[Move], attacker: Player) -> (Position<C, L>, usize) {
        let mut position = self.roots[attacker.index()];
        let mut side = if attacker == self.subgame.board.to_move() { ATTACKER } else { DEFENDER };
        for &cell in after {
            if let Some(cell) = self.subgame.number(cell) {
                position = position.play(&self.graph, side, cell);
            }
            side = 1 - side;
        }
        (position, side)
    }

    /// Lets each thread of a team work, until one has a result.
    pub(crate) fn run<T: Send>(
        &self,
        allowance: &Allowance,
        work: impl Fn(&mut Worker<C, L>) -> Result<T, Interrupted> + Sync,
    ) -> Result<T, Unanswered> {
        let threads = allowance.meter.limits().threads();
        let thread_count = if allowance.nodes < NODES_WORTH_SHARING { 1 } else { threads };
        let team = self.team(allowance, thread_count);
        let results = threads::run(thread_count, &team.finished, |index| {
            let mut worker = Worker::new(&team, index == 0);
            let result = work(&mut worker);
            worker.finish();
            result
        });
        let cause =
            if team.too_deep.into_inner() { Unanswered::TooDeep } else { Unanswered::Spent };
        results.into_iter().find_map(Result::ok).ok_or(cause)
    }

    pub(crate) fn team<'t>(
        &'t self,
        allowance: &Allowance<'t>,
        thread_count: usize,
    ) -> Team<'t, C, L> {
        let Allowance { meter, progress, share, nodes } = *allowance;
        Team {
            graph: &self.graph,
            tables: &self.tables,
            keeper: self.keeper,
            meter,
            progress,
            share,
            last_node: meter.nodes().saturating_add(nodes),
            finished: AtomicBool::new(false),
            too_deep: AtomicBool::new(false),
            claims: claims_for(thread_count),
        }
    }

    /// Growing takes time too, which a search near its end does not have.
    pub(crate) fn make_room(&mut self, &Allowance { meter, share, .. }: &Allowance) {
        if !meter.has_spent(0.7 * share) {
            for table in self.tables.all_mut() {
                table.make_room(|| meter.has_spent(share));
            }
        }
    }

    fn prove(
        &mut self,
        position: &Position<C, L>,
        side: usize,
        moves: u16,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        self.make_room(allowance);
        let is_tiled = moves == ANY_LENGTH && self.tiles(position, allowance).is_some();
        let verdict = self.run(allowance, |worker| {
            if is_tiled
                || moves == ANY_LENGTH && worker.static_defence(&self.subgame, position).is_some()
            {
                return Ok(Verdict::outlasts(ANY_LENGTH, Zone::of_cells(position.empty)));
            }
            worker.prove(position, side, moves, 0)
        })?;
        Ok(self.answer(&verdict))
    }

    pub(crate) fn answer(&self, verdict: &Verdict<C, L>) -> Resolution {
        Resolution {
            attacker_wins: verdict.attacker_wins,
            moves: (verdict.moves != ANY_LENGTH).then_some(verdict.moves.into()),
            cell: verdict.cell.map(|cell| self.subgame.cells[usize::from(cell)]),
        }
    }
}

impl<const C: usize, const L: usize> Prover for FreestyleProver<'_, C, L> {
    fn expects_short_win(&self) -> bool {
        self.roots.iter().any(Position::is_rich)
    }

    fn may_be_blocked(&self) -> bool {
        self.roots.iter().all(|root| root.is_worth_a_blockade(&self.graph))
    }

    fn ask(
        &mut self,
        question: &Question,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        let (position, side) = self.position(question.after, question.attacker);
        let moves = question.moves.map_or(ANY_LENGTH, |moves| moves.min(ANY_LENGTH.into()) as u16);
        self.prove(&position, side, moves, allowance)
    }

    fn block(&mut self, question: &Question, allowance: &Allowance) -> Option<Resolution> {
        let (mut position, side) = self.position(question.after, question.attacker);
        position.open[DEFENDER] = Bits::EMPTY;
        let is_worth_it = position.is_worth_a_blockade(&self.graph);
        let answer = is_worth_it.then(|| self.prove(&position, side, ANY_LENGTH, allowance))?;
        answer.ok().filter(|answer| !answer.attacker_wins)
    }

    fn pursue(
        &mut self,
        board: &Board,
        pursuit: &mut Pursuit,
        allowance: &Allowance,
    ) -> Option<(Player, Resolution)> {
        let found = if Self::hunts(&self.subgame) {
            self.hunt_win(board, pursuit, allowance)
        } else if C > 1 {
            // The constant keeps the code for pursuits out of the narrow provers.
            self.pursue_win(board, pursuit, allowance)
        } else {
            None
        };
        found.inspect(|_| self.has_pursued = true)
    }
}
