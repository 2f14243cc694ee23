//! The moves of each position in order of promise: by their tuned ranks and by how they did lately.

use super::margins::Margins;
use super::nnue::RANK_PER_LOGIT;
use super::position::Position;
use super::selection::{Candidate, Node, PLY, log2_eighths};
use super::tracks::CELLS;

const CELL_BITS: u32 = CELLS.ilog2();
/// Lower than any entry, and for no cell.
const NO_ENTRY: i32 = i32::MIN + (CELLS as i32 - 1);
const LARGEST_HISTORY: i32 = 16_384;
/// A position's entries are filled up with [`NO_ENTRY`] to a multiple of this, so that loops over
/// them run in whole vectors.
const LANES: usize = 32;

pub(super) struct MoveList {
    /// The moves of every position on the path, each as its rank above its cell.
    entries: Vec<i32>,
    /// The cells of those that have been given out.
    given: Vec<usize>,
    /// The history heuristic: for each side and cell, how well the move has done, when free and
    /// when defending.
    history: Box<[[[i16; CELLS]; 2]; 2]>,
    /// Countermoves: for each side, the move that last refuted each move of the other.
    replies: Box<[[u16; CELLS]; 2]>,
}

/// One position's part of the list.
pub(super) struct Turn {
    first_entry: usize,
    first_given: usize,
    hint: Option<usize>,
    top: i32,
    /// The entry given out last, the hint apart. All that are left are lower.
    latest: Option<i32>,
    doubt: i32,
}

fn cell_of(entry: i32) -> usize {
    entry as usize % CELLS
}

#[inline(always)]
fn highest_below(entries: &[i32], limit: i32) -> i32 {
    // Counted down from the limit, those at or over it wrap round to the far end.
    let mut nearest = (limit - 1).abs_diff(NO_ENTRY);
    for &entry in entries.as_chunks::<LANES>().0.as_flattened() {
        nearest = nearest.min((limit - 1).wrapping_sub(entry) as u32);
    }
    (limit - 1).wrapping_sub_unsigned(nearest)
}

/// The logarithm of how much likelier all the moves together are than the top one, as a rank.
#[inline(always)]
fn doubt(entries: &[i32], top_rank: i32) -> i32 {
    const RANK_PER_HALVING: f32 = RANK_PER_LOGIT * std::f32::consts::LN_2;
    const ONE: i32 = 1 << 16;
    const HALVING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    let mut total = 0;
    for entry in entries.as_chunks::<LANES>().0.as_flattened() {
        // The bits of a float are near enough its logarithm. Adding `HALVING` then leaves its whole
        // number in the low bits, where a cast would not become a vector.
        let shortfall = (top_rank - (entry >> CELL_BITS)).min(4096);
        let bits = (ONE as f32).to_bits() as i32 - shortfall * (HALVING / RANK_PER_HALVING) as i32;
        total += (f32::from_bits(bits as u32) + HALVING).to_bits() - HALVING.to_bits();
    }
    let total = ONE.max(total as i32);
    (log2_eighths(total) - log2_eighths(ONE)) * (RANK_PER_HALVING / 8.0) as i32
}

impl MoveList {
    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            given: Vec::new(),
            history: Box::new([[[0; CELLS]; 2]; 2]),
            replies: Box::new([[0; CELLS]; 2]),
        }
    }

    /// Lists the moves of a position.
    #[inline(always)]
    pub(super) fn open(&mut self, position: &Position, node: &Node) -> Turn {
        let (cells, ranker, side) = (
            position.candidates(node.defending),
            position.ranker_from(node.outlook),
            position.mover & 1,
        );
        let history = &self.history[side][usize::from(node.defending)];
        let reply = usize::from(self.replies[side][position.last_moves()[1] % CELLS]);
        let Margins { rank_for_history, rank_for_countermove, .. } = *node.margins;
        let (first_entry, first_given) = (self.entries.len(), self.given.len());
        // `len` is a call for a set this wide, and could not use the processor's bit count.
        let count: u32 = cells.0.iter().map(|word| word.count_ones()).sum();
        self.entries.resize(first_entry + (count as usize).next_multiple_of(LANES), NO_ENTRY);
        let entries = &mut self.entries[first_entry..];
        let mut places = entries.iter_mut();
        position.rank_each(&ranker, &cells, move |cell, rank| {
            let rank = rank + ((i32::from(history[cell % CELLS]) * rank_for_history) >> 8);
            if let Some(entry) = places.next() {
                *entry = rank << CELL_BITS | cell as i32;
            }
        });
        for entry in entries.as_chunks_mut::<LANES>().0.as_flattened_mut() {
            *entry += (rank_for_countermove << CELL_BITS) * i32::from(cell_of(*entry) == reply);
        }
        let top = highest_below(entries, i32::MAX);
        let (hint, doubt) =
            (node.hint.filter(|&it| cells.contains(it)), doubt(entries, top >> CELL_BITS));
        Turn { first_entry, first_given, hint, top, latest: None, doubt }
    }

    /// The hint, and then the best move not yet given out.
    #[inline(always)]
    pub(super) fn next(&mut self, turn: &mut Turn) -> Option<Candidate> {
        let tried = (self.given.len() - turn.first_given) as i32;
        let (cell, shortfall) = match turn.hint {
            Some(hint) if tried == 0 => (hint, 0),
            _ => loop {
                let below = |latest| highest_below(&self.entries[turn.first_entry..], latest);
                let entry = turn.latest.map_or(turn.top, below);
                if entry == NO_ENTRY {
                    return None;
                }
                turn.latest = Some(entry);
                if turn.hint != Some(cell_of(entry)) {
                    break (cell_of(entry), (turn.top >> CELL_BITS) - (entry >> CELL_BITS));
                }
            },
        };
        self.given.push(cell);
        Some(Candidate { cell, tried, shortfall, doubt: turn.doubt })
    }

    /// Remembers that the latest move given out did well, and that those before it did not.
    #[inline(always)]
    pub(super) fn reward_latest(&mut self, turn: &Turn, position: &Position, node: &Node) {
        let side = position.mover & 1;
        let bonus = ((node.depth + PLY) * 32).min(LARGEST_HISTORY / 4);
        let given = &self.given[turn.first_given..];
        let Some(&winner) = given.last() else { return };
        for &cell in given {
            let history = &mut self.history[side][usize::from(node.defending)][cell];
            let change = if cell == winner { bonus } else { -bonus };
            *history += (change - i32::from(*history) * bonus / LARGEST_HISTORY) as i16;
        }
        self.replies[side][position.last_moves()[1] % CELLS] = winner as u16;
    }

    #[inline(always)]
    pub(super) fn close(&mut self, turn: Turn) {
        self.entries.truncate(turn.first_entry);
        self.given.truncate(turn.first_given);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_is_near_the_surprise_of_the_top_move() {
        for ranks in [&[0][..], &[90, 90], &[500, 300, -9000], &[-40; 60], &[0, -100, -200, -700]] {
            let mut entries = Vec::from_iter(ranks.iter().map(|rank| rank << CELL_BITS | 77));
            entries.resize(2 * LANES, NO_ENTRY);
            let odds = ranks.iter().map(|rank| ((rank - ranks[0]) as f32 / RANK_PER_LOGIT).exp());
            let surprise = odds.sum::<f32>().ln() * RANK_PER_LOGIT;
            assert!((doubt(&entries, ranks[0]) as f32 - surprise).abs() < 45.0, "{ranks:?}");
        }
    }
}
