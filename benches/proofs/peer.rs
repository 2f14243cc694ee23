//! Four in a line for the `minimax` crate, with every aid that its interface allows: bitboards,
//! centre first, forced wins and blocks, dead positions drawn, a symmetric hash and MTD(f).

use std::hash::{DefaultHasher, Hash, Hasher};
use std::marker::PhantomData;

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use ttt_core::Value;

use crate::Proof;

/// How the peer is set up for one board.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// The table is cleared on every run, so a larger one than the proof needs costs time.
    pub(crate) table_mebibytes: usize,
    /// Deepening by two plies halves the passes over a drawn board, but could overshoot a win.
    pub(crate) double_step: bool,
}

/// Proves the empty board, `W` wide and `H` high.
pub(crate) fn prove<const W: usize, const H: usize>(tuning: Tuning) -> Proof {
    let mut options =
        IterativeOptions::new().with_mtdf().with_table_byte_size(tuning.table_mebibytes << 20);
    if tuning.double_step {
        options = options.with_double_step_increment();
    }
    let tables = Tables::new(W, H);
    let mut search = IterativeSearch::new(FourInALine::<W, H>(PhantomData), options);
    search.set_max_depth((W * H) as u8);
    let mut root = Position { mover: 0, waiter: 0, hashes: [0; 8], tables: &tables };
    search.choose_move(&root).expect("the empty board has a move");

    // The crate gives its counts only as text: "Explored N nodes to depth D."
    let stats = search.stats(&mut root);
    let number_after = |word| -> u64 {
        let next = stats.split([' ', '\n', '.']).skip_while(|&other| other != word).nth(1);
        next.and_then(|digits| digits.parse().ok()).expect("a count in the peer's statistics")
    };
    let value = match search.root_value() {
        minimax::BEST_EVAL => Value::Win,
        minimax::WORST_EVAL => Value::Loss,
        _ => Value::Draw,
    };
    let plies = (value != Value::Draw).then(|| number_after("depth") as usize);
    Proof { value, plies, nodes: number_after("Explored") }
}

/// A cell is bit `row * (W + 1) + column`. The spare column keeps lines from wrapping.
struct FourInALine<'a, const W: usize, const H: usize>(PhantomData<&'a Tables>);

#[derive(Clone, Copy)]
struct Position<'a> {
    mover: u64,
    waiter: u64,
    /// The Zobrist hash of each mirror image and rotation.
    hashes: [u64; 8],
    tables: &'a Tables,
}

struct Tables {
    centre_first: Vec<u8>,
    /// For each side and cell, its key in each of the eight images.
    keys: [[[u64; 8]; 64]; 2],
}

impl Tables {
    fn new(width: usize, height: usize) -> Self {
        let bit = |(column, row)| row * (width + 1) + column;
        let mut cells: Vec<_> =
            (0..height).flat_map(|row| (0..width).map(move |column| (column, row))).collect();
        cells.sort_by_key(|&(column, row): &(usize, usize)| {
            (2 * column).abs_diff(width - 1).pow(2) + (2 * row).abs_diff(height - 1).pow(2)
        });
        let mut keys = [[[0; 8]; 64]; 2];
        for (side, keys) in keys.iter_mut().enumerate() {
            for &(column, row) in &cells {
                keys[bit((column, row))] = std::array::from_fn(|image| {
                    let x = if image & 1 == 0 { column } else { width - 1 - column };
                    let y = if image & 2 == 0 { row } else { height - 1 - row };
                    let cell = if image & 4 != 0 && width == height { (y, x) } else { (x, y) };
                    let mut hasher = DefaultHasher::new();
                    (side, cell).hash(&mut hasher);
                    hasher.finish()
                });
            }
        }
        Self { centre_first: cells.into_iter().map(|cell| bit(cell) as u8).collect(), keys }
    }
}

impl<const W: usize, const H: usize> FourInALine<'_, W, H> {
    const STEPS: [usize; 4] = [1, W, W + 1, W + 2];
    const CELLS: u64 = {
        let (mut cells, mut row) = (0, 0);
        while row < H {
            cells |= ((1 << W) - 1) << (row * (W + 1));
            row += 1;
        }
        cells
    };

    fn has_line(marks: u64) -> bool {
        let starts = Self::STEPS.iter().fold(0, |starts, step| {
            let pairs = marks & marks >> step;
            starts | pairs & pairs >> (2 * step)
        });
        starts != 0
    }

    /// The cells, empty or not, that would complete a line.
    fn completions(marks: u64) -> u64 {
        Self::STEPS.iter().fold(0, |cells, step| {
            let two_before = marks << step & marks << (2 * step);
            let two_after = marks >> step & marks >> (2 * step);
            cells
                | two_before & (marks << (3 * step) | marks >> step)
                | two_after & (marks >> (3 * step) | marks << step)
        })
    }
}

impl<'a, const W: usize, const H: usize> Game for FourInALine<'a, W, H> {
    type S = Position<'a>;
    type M = u8;

    fn generate_moves(position: &Position<'a>, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(position) {
            return Some(winner);
        }
        let empty = Self::CELLS & !(position.mover | position.waiter);
        let mut wins_then_blocks =
            [position.mover, position.waiter].into_iter().map(|m| Self::completions(m) & empty);
        match wins_then_blocks.find(|&cells| cells != 0) {
            Some(forced) => moves.push(forced.trailing_zeros() as u8),
            None => {
                let cells = position.tables.centre_first.iter();
                moves.extend(cells.filter(|&&cell| empty >> cell & 1 == 1));
            }
        }
        None
    }

    fn apply(position: &mut Position<'a>, cell: u8) -> Option<Position<'a>> {
        let side = (position.mover | position.waiter).count_ones() as usize & 1;
        let keys = &position.tables.keys[side][usize::from(cell & 63)];
        Some(Position {
            mover: position.waiter,
            waiter: position.mover | 1 << cell,
            hashes: std::array::from_fn(|image| position.hashes[image] ^ keys[image]),
            tables: position.tables,
        })
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        let has_room_despite = |other: u64| Self::has_line(Self::CELLS & !other);
        if Self::has_line(position.waiter) {
            Some(Winner::PlayerJustMoved)
        } else if has_room_despite(position.waiter) || has_room_despite(position.mover) {
            None
        } else {
            Some(Winner::Draw)
        }
    }

    fn zobrist_hash(position: &Position) -> u64 {
        // The least of eight has small high bits, and the peer's table checks those: mix them.
        let least = position.hashes.into_iter().fold(u64::MAX, u64::min);
        (least ^ 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl<const W: usize, const H: usize> Evaluator for FourInALine<'_, W, H> {
    type G = Self;

    fn evaluate(&self, _: &Position) -> Evaluation {
        0
    }
}
