//! Proofs for every move of a position, a turn at a time.

use crate::meter::Meter;
use crate::solver::{Analysis, Findings, Inquiry, MoveValue};
use crate::{Board, Cutoff, Move, Value};

const FIRST_TURN_NODES: u64 = 1 << 10;

/// A position to prove, and the nodes for its next turn.
struct Case {
    /// The move that leads to it; `None` for the position itself.
    cell: Option<Move>,
    findings: Findings,
    nodes: u64,
}

/// Every position gets a turn before any gets a longer one, so that a limit leaves only the
/// hardest unknown.
pub(crate) struct RootMoves {
    replies: Vec<Case>,
    root: Case,
}

impl RootMoves {
    pub(crate) fn new(board: &Board) -> Self {
        Self::among(board, |_| true)
    }

    /// For only some of the moves.
    pub(crate) fn among(board: &Board, is_wanted: impl Fn(Move) -> bool) -> Self {
        let case =
            |cell, board| Case { cell, findings: Findings::new(board), nodes: FIRST_TURN_NODES };
        let reply = |cell| Some(case(Some(cell), board.after(cell).ok()?));
        Self {
            replies: board.legal_moves().filter(|&it| is_wanted(it)).filter_map(reply).collect(),
            root: case(None, board.clone()),
        }
    }

    pub(crate) fn can_go_on(&self) -> bool {
        self.replies.iter().chain([&self.root]).any(|case| case.findings.can_go_on())
    }

    /// Goes on for about so many nodes, or until `share` of the limits is spent. A move waits as
    /// many rounds as `delay` says.
    pub(crate) fn work(
        &mut self,
        inquiry: &mut Inquiry,
        (share, nodes): (f64, u64),
        delay: impl Fn(Move) -> u32,
    ) {
        let last_node = inquiry.nodes().saturating_add(nodes);
        loop {
            let cases = self.replies.iter_mut().chain([&mut self.root]);
            let round = |case: &&mut Case| case.nodes.ilog2() / 2 + case.cell.map_or(0, &delay);
            let Some(case) = cases.filter(|case| case.findings.can_go_on()).min_by_key(round)
            else {
                return;
            };
            inquiry.allow(share, case.nodes.min(last_node.saturating_sub(inquiry.nodes())));
            if inquiry.is_spent() {
                return;
            }
            inquiry.find_length(&mut case.findings);
            case.nodes = case.nodes.saturating_mul(4);
        }
    }

    /// What is proven of each move so far, row by row.
    pub(crate) fn moves(&self) -> Vec<MoveValue> {
        let judge = |Case { cell, findings, .. }: &Case| {
            let (value, plies) = (findings.value().for_opponent(), findings.plies());
            Some(MoveValue { cell: (*cell)?, value, plies: plies.map(|plies| plies + 1) })
        };
        self.replies.iter().filter_map(judge).collect()
    }

    /// What is known of the position itself.
    pub(crate) fn findings(&self) -> &Findings {
        &self.root.findings
    }

    /// All that is proven so far, with this as the best line.
    pub(crate) fn analysis(&self, meter: &Meter, line: Vec<Move>) -> Analysis {
        let is_whole =
            self.replies.iter().chain([&self.root]).all(|case| case.findings.is_complete());
        let (mut solution, moves) = (self.findings().solution(meter, is_whole), self.moves());
        let gave_up_length = self.replies.iter().any(|case| case.findings.gave_up_length);
        if solution.cutoff == Some(Cutoff::Depth) && (self.can_go_on() || gave_up_length) {
            // Only its share of the limits was spent, or that of a length.
            solution.cutoff = Some(Cutoff::Limit);
        }
        let has_all = moves.len() == self.findings().board().legal_moves().count();
        if solution.value == Value::Unknown
            && let Some(best) = deciding_move(&moves)
            && (has_all || best.value == Value::Win)
        {
            (solution.value, solution.best_move) = (best.value, Some(best.cell));
            solution.no_win_within = None;
        }
        Analysis { solution, moves, line }
    }
}

/// The move that shows a position's value, if the values of its moves settle that.
fn deciding_move(moves: &[MoveValue]) -> Option<&MoveValue> {
    let with = |value| moves.iter().filter(move |judged| judged.value == value);
    let win = with(Value::Win).min_by_key(|judged| judged.plies.unwrap_or(usize::MAX));
    if win.is_some() || with(Value::Unknown).next().is_some() {
        return win;
    }
    with(Value::Draw).next().or_else(|| with(Value::Loss).max_by_key(|judged| judged.plies))
}
