//! Zetters's defence against eight in a line: the board is cut into small games, and the defender
//! answers each move in the game where it was made.
//!
//! A tile is three rows of four cells that lean right or left, in bands that take turns:
//!
//! ```text
//! . . . . a a a a b b b b . .
//! . . . . . a a a a b b b b .
//! . . . . . . a a a a b b b b
//! . . . . c c c c d d d d . .
//! . . . c c c c d d d d . . .
//! . . c c c c d d d d . . . .
//! ```

use std::collections::BTreeMap;

use crate::Move;
use crate::bits::Bits;
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::position::{ATTACKER, Gaps, Position};
use crate::solver::freestyle::worker::Worker;
use crate::solver::prover::Allowance;

const WIN_LENGTH: usize = 8;
/// What the attacker must not have of a tile, with four bits for each row: a row, a leaning
/// diagonal or a column of two. Any eight cells in a line hold one of these.
const SETS: [u16; 9] = [0x00f, 0x0f0, 0xf00, 0x111, 0x222, 0x444, 0x888, 0x012, 0x480];

/// A cell's tile, and its bit there.
fn tile_of(cell: Move) -> ((usize, usize), u16) {
    let (band, row) = (cell.row() / 3, cell.row() % 3);
    let (across, flip) = match band % 2 {
        0 => (cell.column() + 4 - row, 0),
        _ => (cell.column() + row, 3),
    };
    ((band, across / 4), 1 << (4 * row + ((across % 4) ^ flip)))
}

impl<const C: usize, const L: usize> FreestyleProver<'_, C, L> {
    /// Games that share no cell and cover every line of the attacker's, if the defender holds each
    /// of them when it moves second.
    #[inline(never)]
    pub(crate) fn tiles(
        &self,
        position: &Position<C, L>,
        allowance: &Allowance,
    ) -> Option<Vec<Position<C, L>>> {
        let (graph, subgame) = (&self.graph, &self.subgame);
        if C == 1 || graph.win_length != WIN_LENGTH {
            return None;
        }
        let mut sets = BTreeMap::<_, BTreeMap<u16, usize>>::new();
        for line in position.open[ATTACKER] {
            let places = Vec::from_iter(subgame.lines[line].cells().map(tile_of));
            let mut pieces = places
                .chunk_by(|a, b| a.0 == b.0)
                .map(|piece| (piece[0].0, piece.iter().map(|place| place.1).sum()));
            let (tile, set) = pieces.find(|(_, set)| SETS.contains(set))?;
            sets.entry(tile).or_default().insert(set, line);
        }
        // The games are so small that they need not wait for a round with nodes enough.
        let team = self.team(&Allowance { nodes: u64::MAX, ..*allowance }, 1);
        let mut worker = Worker::new(&team, true);
        let hold = |(tile, lines): (_, BTreeMap<u16, usize>)| {
            let open = lines.into_values().collect();
            let cells = (graph.cells_on(open) & position.empty).into_iter();
            let empty = cells.filter(|&cell| tile_of(subgame.cells[cell]).0 == tile).collect();
            let game =
                Position { empty, open: [open, Bits::EMPTY], gaps: Gaps::of(graph, empty, open) };
            game.within(ATTACKER, 1).is_empty().then_some(())?;
            let blockade = worker.blockade_for::<ATTACKER>(&mut { game }, 0).ok()?;
            (!blockade.attacker_wins).then_some(game)
        };
        let games = sets.into_iter().map(hold).collect();
        worker.finish();
        games
    }
}
