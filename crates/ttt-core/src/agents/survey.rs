//! The worth of every move on any board: proven where that can be done, and else estimated.

use std::cmp::Reverse;

use super::minimax::{allowance_for_proof, inquiry_of, table_memory};
use crate::engine::Ranking;
use crate::meter::Meter;
use crate::solver::{Inquiry, RootMoves};
use crate::{
    Analysis, Assessment, Board, Limits, Minimax, Move, MoveValue, Value, Variation, launch,
};

/// The engine's nodes in the first round. Each round has twice those of the one before.
const FIRST_ROUND_NODES: u64 = 40_000;
/// The rest of the limits is for the lines.
const SHARE: f64 = 0.97;

/// What [`Minimax::survey`] has found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Survey {
    /// What is proven, as [`Solver::analyze`](crate::Solver::analyze) gives it.
    pub proven: Analysis,
    /// Every legal move and its worth, best first. Far down the list, estimates are rough.
    pub moves: Vec<(Move, Assessment)>,
    /// The first few of them, with their lines.
    pub top: Vec<Variation>,
}

impl Survey {
    /// The worth of a move; `None` if it is not legal.
    pub fn worth(&self, cell: Move) -> Option<Assessment> {
        self.moves.iter().find(|(listed, _)| *listed == cell).map(|&(_, worth)| worth)
    }

    /// Puts two [shares](Minimax::survey_share) together, and keeps the lines of the best `count`.
    #[must_use]
    pub fn join(self, other: Self, count: usize) -> Self {
        let (mut proven, mut rest) = (self.proven, other.proven);
        if proven.solution.value == Value::Unknown {
            std::mem::swap(&mut proven, &mut rest);
        }
        proven.solution.nodes += rest.solution.nodes;
        proven.solution.cutoff = proven.solution.cutoff.or(rest.solution.cutoff);
        proven.moves.extend(rest.moves);
        proven.moves.sort_by_cached_key(|judged| judged.cell);

        let mut top = [self.top, other.top].concat();
        top.sort_by_cached_key(|it| {
            Reverse((merit(it), Some(it.cell) == proven.solution.best_move))
        });
        top.truncate(count);
        let mut moves = [self.moves, other.moves].concat();
        moves.sort_by_cached_key(|&(cell, worth)| {
            let place = top.iter().position(|it| it.cell == cell).unwrap_or(count);
            (place, Reverse(merit(&Variation::new(cell, worth, None))))
        });
        Self { proven, moves, top }
    }
}

/// Higher for a better move: for its score, and then for a quick win or a slow loss.
fn merit(variation: &Variation) -> (u64, usize) {
    let (score, plies) =
        (variation.assessment.expected_score(), variation.plies.unwrap_or(usize::MAX));
    // Scores are from 0 to 1, and so in the order of their bits.
    (score.to_bits(), if score > 0.5 { usize::MAX - plies } else { plies })
}

/// The state of both searches.
struct Surveyor<'a> {
    board: &'a Board,
    meter: &'a Meter<'a>,
    inquiry: Inquiry<'a>,
    root_moves: RootMoves,
    /// The unproven moves; made when it is first needed.
    ranking: Option<Ranking>,
    count: usize,
}

impl Minimax {
    /// Weighs every move, and gives lines for the best `count`. It goes on until all are proven
    /// or a limit is reached, so give it one on a large board. `meanwhile` gets each improvement.
    ///
    /// ```
    /// use ttt_core::{Board, Limits, Minimax, Rules};
    ///
    /// let board = Board::new(Rules::GOMOKU).after("h8".parse()?)?;
    /// let limits = Limits::unlimited().with_nodes(50_000);
    /// let survey = Minimax::new(0).survey(&board, 3, &limits, |_| {});
    /// assert_eq!((survey.top.len(), survey.moves.len()), (3, 224));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn survey(
        &mut self,
        board: &Board,
        count: usize,
        limits: &Limits,
        meanwhile: impl FnMut(Survey),
    ) -> Survey {
        self.survey_share(board, count, (0, 1), limits, meanwhile)
    }

    /// As [`Minimax::survey`], for one of so many `shares` of the moves, counted from 0. It lets a
    /// host without threads use several cores, and [`Survey::join`] puts the shares together.
    ///
    /// # Panics
    /// Unless `share` is less than `shares`.
    pub fn survey_share(
        &mut self,
        board: &Board,
        count: usize,
        (share, shares): (usize, usize),
        limits: &Limits,
        mut meanwhile: impl FnMut(Survey),
    ) -> Survey {
        assert!(share < shares, "there is no share {share} of {shares}");
        launch::search_with_relay(board, limits, &mut meanwhile, |meter, meanwhile| {
            let inquiry = inquiry_of(board, meter);
            let ranking = (shares > 1).then(|| self.engine.rank(board, count.div_ceil(shares)));
            let root_moves = ranking.as_ref().map_or_else(
                || RootMoves::new(board),
                // They are dealt best first, so that each share gets some that matter.
                |ranking| {
                    let dealt = ranking.moves().iter().skip(share).step_by(shares);
                    RootMoves::among(board, |cell| dealt.clone().any(|it| it.cell == cell))
                },
            );
            let mut surveyor = Surveyor { board, meter, inquiry, root_moves, ranking, count };
            let mut nodes = limits
                .nodes()
                .map_or(FIRST_ROUND_NODES, |most| (most / 8).clamp(1, FIRST_ROUND_NODES));
            while surveyor.work(self, nodes) {
                meanwhile(surveyor.report(self));
                nodes = nodes.saturating_mul(2);
            }
            surveyor.report(self)
        })
    }
}

impl Surveyor<'_> {
    /// Gives each search a turn, and says whether there should be another.
    fn work(&mut self, agent: &mut Minimax, nodes: u64) -> bool {
        // A solver's node is the slower, and on a large board far slower.
        let (for_proofs, proofs_come_first) = match allowance_for_proof(self.board).0 {
            0.9.. => (nodes.saturating_mul(4), true),
            0.3.. => (nodes / 2, true),
            _ => (nodes / 64 + 1, false),
        };
        if !proofs_come_first {
            self.estimate(agent, nodes);
        }
        let estimates = self.ranking.iter().flat_map(Ranking::moves);
        let decided: Vec<Move> =
            estimates.filter(|it| it.is_decisive()).map(|it| it.cell).collect();
        // Where proofs are dear, only what the engine sees to the end is likely to get one.
        let delay = |cell| if proofs_come_first || decided.contains(&cell) { 0 } else { 3 };
        // Some of the limits is always left for the estimates.
        let share = if proofs_come_first && self.ranking.is_none() { 0.9 } else { SHARE };
        self.root_moves.work(&mut self.inquiry, (share, for_proofs), delay);
        if proofs_come_first {
            self.estimate(agent, nodes);
        }
        let can_improve = self.unproven(agent).is_some_and(|ranking| ranking.can_improve());
        (can_improve || self.root_moves.can_go_on()) && !self.meter.has_spent(SHARE)
    }

    /// `None` if every move is proven.
    fn unproven(&mut self, agent: &mut Minimax) -> Option<&mut Ranking> {
        let moves = self.root_moves.moves().into_iter();
        let open: Vec<Move> =
            moves.filter(|it| it.value == Value::Unknown).map(|it| it.cell).collect();
        if open.is_empty() {
            return None;
        }
        let ranking = self.ranking.get_or_insert_with(|| agent.engine.rank(self.board, self.count));
        ranking.retain(|cell| open.contains(&cell));
        Some(ranking)
    }

    fn estimate(&mut self, agent: &mut Minimax, nodes: u64) {
        let (board, meter) = (self.board, self.meter);
        if let Some(ranking) = self.unproven(agent) {
            let memory = table_memory(meter.limits());
            agent.engine.improve(ranking, board, meter, (SHARE, nodes), memory);
        }
    }

    fn report(&mut self, agent: &mut Minimax) -> Survey {
        let board = self.board;
        let proven = |MoveValue { cell, value, plies }| {
            let assessment = Assessment::Proven { value, plies };
            (value != Value::Unknown).then(|| Variation::new(cell, assessment, None))
        };
        let mut all: Vec<Variation> =
            self.root_moves.moves().into_iter().filter_map(proven).collect();
        let estimates = self.unproven(agent).into_iter().flat_map(|ranking| ranking.moves());
        all.extend(estimates.map(|it| Variation::new(it.cell, it.assessment(board), it.plies())));
        let best_move = self.root_moves.findings().best_move();
        all.sort_by_cached_key(|it| Reverse((merit(it), Some(it.cell) == best_move)));
        let moves = all.iter().map(|it| (it.cell, it.assessment)).collect();

        let is_last = !self.root_moves.can_go_on() || self.meter.has_spent(SHARE);
        self.inquiry.allow(1.0, if is_last { u64::MAX } else { 0 });
        let line = self.inquiry.best_line(self.root_moves.findings());
        all.truncate(self.count);
        for variation in &mut all {
            agent.continue_line(variation, board, &mut self.inquiry, self.meter.limits());
        }
        Survey { proven: self.root_moves.analysis(self.meter, line), moves, top: all }
    }
}
