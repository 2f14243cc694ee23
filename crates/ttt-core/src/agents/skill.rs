//! The ten skills. Each move is either made at a glance, or worked out by a short search.

use super::glance::{CERTAIN, glance};
use crate::dice::Dice;
use crate::engine::Engine;
use crate::{Agent, AgentError, Board, Limits, Move, Progress, launch};

/// How a skill plays. Chances are out of [`CERTAIN`].
#[derive(Clone, Copy)]
struct Habits {
    /// The chance to overlook a plain threat at a glance.
    lapse: u32,
    /// The chance that a glance is a mere whim.
    whim: u32,
    /// The chance to search instead.
    care: u32,
    /// The nodes for that search.
    nodes: u64,
}

const fn habits(lapse: u32, whim: u32, care: u32, nodes: u64) -> Habits {
    Habits { lapse, whim, care, nodes }
}

// Short lines take so little to play well that the same strength calls for many more errors. The
// steps are set so that each scores against `hard` about as it does in gomoku, as far as the board
// allows. `cargo bench --bench skills` measures them.
const UP_TO_FOUR_IN_A_ROW: [Habits; 10] = [
    habits(830, 870, 0, 0),
    habits(530, 630, 0, 0),
    habits(330, 440, 100, 300),
    habits(180, 280, 300, 300),
    habits(60, 100, 730, 300),
    habits(25, 45, 900, 400),
    habits(15, 25, 950, 700),
    habits(8, 15, 975, 1200),
    habits(4, 8, 990, 2500),
    habits(0, 0, 1000, 5000),
];
const FIVE_OR_MORE_IN_A_ROW: [Habits; 10] = [
    habits(750, 0, 0, 0),
    habits(400, 0, 0, 0),
    habits(125, 0, 0, 0),
    habits(25, 0, 15, 64),
    habits(20, 0, 440, 64),
    habits(10, 0, 860, 64),
    habits(0, 0, 1000, 160),
    habits(0, 0, 1000, 640),
    habits(0, 0, 1000, 2500),
    habits(0, 0, 1000, 10000),
];
// A glance sees little of ultimate, so here the share of searched moves grows from the start.
const OF_THE_FAMILY: [Habits; 10] = [
    habits(830, 870, 0, 0),
    habits(600, 650, 120, 64),
    habits(400, 450, 270, 64),
    habits(280, 320, 420, 100),
    habits(160, 180, 580, 300),
    habits(70, 80, 760, 800),
    habits(25, 30, 900, 2500),
    habits(0, 0, 1000, 7000),
    habits(0, 0, 1000, 30000),
    habits(0, 0, 1000, 150000),
];
// On 3x3 there is room for only four steps from random play to perfect play.
const IF_A_LINE_LOSES: [Habits; 10] = [
    habits(1000, 1000, 0, 0),
    habits(150, 470, 0, 0),
    habits(0, 0, 270, 20000),
    habits(0, 0, 660, 20000),
    habits(0, 0, 1000, 20000),
    habits(0, 0, 1000, 30000),
    habits(0, 0, 1000, 45000),
    habits(0, 0, 1000, 70000),
    habits(0, 0, 1000, 100000),
    habits(0, 0, 1000, 150000),
];

/// It remembers nothing between moves, so a game that is saved and resumed goes on alike.
pub(super) struct Skilled {
    /// From 1.
    skill: usize,
    dice: Dice,
}

impl Skilled {
    pub(super) fn new(skill: usize, seed: u64) -> Self {
        Self { skill, dice: Dice::new(seed) }
    }

    fn search(&mut self, board: &Board, nodes: u64, limits: &Limits) -> Option<Move> {
        // Up to a quarter less, so that a line that won once may not win again.
        let nodes = nodes - nodes * u64::from(self.dice.below(CERTAIN)) / u64::from(4 * CERTAIN);
        let nodes = limits.nodes().map_or(nodes, |most| most.min(nodes));
        let limits = limits.clone().without_time().with_nodes(nodes).with_threads(1);
        let shuffle = self.dice.below(u32::MAX).into();
        launch::search(board, &limits, |meter| {
            let found = Engine::default().search(board, meter, 1.0, Limits::MIN_MEMORY, shuffle)?;
            let (best_move, assessment) = (Some(found.cell), Some(found.assessment(board)));
            meter.report(&Progress { best_move, assessment, ..Progress::default() });
            best_move
        })
    }
}

impl Agent for Skilled {
    fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError> {
        let rule = board.rules().rule();
        let steps = match board.rules().win_length() {
            _ if rule.line_loses() => &IF_A_LINE_LOSES,
            _ if !rule.is_club() => &OF_THE_FAMILY,
            ..=4 => &UP_TO_FOUR_IN_A_ROW,
            _ => &FIVE_OR_MORE_IN_A_ROW,
        };
        let Habits { lapse, whim, care, nodes } = steps[self.skill - 1];
        let cell = match self.dice.below(CERTAIN) < care && !board.is_over() {
            true => self.search(board, nodes, limits),
            false => glance(board, lapse, self.dice.below(CERTAIN) < whim, &mut self.dice),
        };
        cell.ok_or(AgentError::GameOver)
    }
}
