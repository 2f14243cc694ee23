//! What a mark in each cell would do, from a count of the lines through it.

use crate::lines::Line;
use crate::{Board, Move, Player};

/// What a mark in one cell would do for one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// Whether it would complete a line.
    pub(super) wins: bool,
    /// A cell that would then complete a line.
    threat: Option<Move>,
    /// Whether a second cell would too.
    pub(super) fork: bool,
    /// Open lines through the cell, the fuller the heavier.
    pub(super) weight: u32,
}

/// A prospect for each cell, row by row. `heed` is given each open line and the marks that it
/// lacks, and says how many times it counts; a line with 0 is not seen at all.
pub(super) fn prospects(
    board: &Board,
    player: Player,
    heed: impl Fn(Line, usize) -> u32,
) -> Vec<Prospect> {
    let rules = board.rules();
    let mut prospects = vec![Prospect::default(); rules.cell_count()];
    for line in Line::all(rules) {
        let Some(missing) = line.missing(board, player) else { continue };
        let times @ 1.. = heed(line, missing) else { continue };
        for cell in line.empty_cells(board) {
            let prospect = &mut prospects[rules.place_of(cell)];
            prospect.weight += times * 3_u32.pow(7_u32.saturating_sub(missing as u32));
            prospect.wins |= missing == 1;
            if missing == 2 {
                let threat = line.empty_cells(board).find(|&other| other != cell);
                prospect.fork |= prospect.threat.is_some() && prospect.threat != threat;
                prospect.threat = threat;
            }
        }
    }
    prospects
}
