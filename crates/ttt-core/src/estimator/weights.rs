//! The numbers that self-play tunes, and their text form.
//!
//! Each empty cell brings, for each side, seven terms: one for every pair of its four shapes and
//! one for its threat. The terms of all cells feed one layer of rectified units, whose weighted
//! sum is the estimate. The terms of a single cell rank it as a move.

use std::fmt;

use super::shape::{OPEN_ONE, SHAPES, Shape, THREATS, threat_of};

/// Rectified units in the estimate.
pub const UNITS: usize = 16;
/// Pairs of shapes, and threats.
pub const TERMS: usize = SHAPES * (SHAPES + 1) / 2 + THREATS;
/// Classes of distance from an earlier move.
pub const DISTANCES: usize = 16;
/// The stored numbers are whole: this many make 1.
pub const SCALE: f32 = 256.0;
/// The same for the units' shares in the estimate, which are smaller.
pub const OUTPUT_SCALE: f32 = 4096.0;

/// Where each kind of weight starts. Side 0 is the mover, side 1 the opponent.
pub mod at {
    use super::{DISTANCES, TERMS, UNITS};

    /// A term's inputs to the units.
    pub const fn inputs(side: usize, term: usize) -> usize {
        (side * TERMS + term) * UNITS
    }
    /// The units' biases.
    pub const BIASES: usize = inputs(2, 0);
    /// The units' shares in the estimate.
    pub const OUTPUTS: usize = BIASES + UNITS;
    /// A term's part in the rank of a move, when the mover is free and when it must defend.
    pub const fn rank(defending: bool, side: usize, term: usize) -> usize {
        OUTPUTS + UNITS + (defending as usize * 2 + side) * TERMS + term
    }
    /// The part in a move's rank of its distance from a side's last move.
    pub const fn nearness(side: usize, distance: usize) -> usize {
        rank(true, 2, 0) + side * DISTANCES + distance
    }
    /// The number of weights.
    pub const END: usize = nearness(2, 0);
}

/// All the weights, laid out as [`at`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<i16>);

impl Weights {
    /// The weights that the engine plays with.
    pub fn built_in() -> Self {
        Self::parse(include_str!("weights.txt")).expect("the built-in weights are well formed")
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Option<Vec<i16>> =
            text.split_ascii_whitespace().map(|n| n.parse().ok()).collect();
        numbers.filter(|numbers| numbers.len() == at::END).map(Self)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunks(UNITS).try_for_each(|row| {
            let row: Vec<String> = row.iter().map(i16::to_string).collect();
            writeln!(f, "{}", row.join(" "))
        })
    }
}

/// The terms of four shapes, given strongest first.
///
/// A cell with no mark near has none, so that the size of the board does not matter.
pub(super) fn terms_of(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter();
    let pairs = pairs.map(move |(a, b)| (usize::from(shapes[a]), usize::from(shapes[b])));
    let pairs = pairs.filter(|&(stronger, _)| stronger > usize::from(OPEN_ONE));
    let threat = (shapes[0] > OPEN_ONE).then(|| TERMS - THREATS + threat_of(shapes));
    pairs.map(|(stronger, weaker)| stronger * (stronger + 1) / 2 + weaker).chain(threat)
}

/// The class of the distance between two cells that are so many columns and rows apart.
#[inline(always)]
pub(super) fn distance_class(across: usize, down: usize) -> usize {
    let (far, near) = (across.max(down), across.min(down));
    if far > 4 { DISTANCES - 1 } else { far * (far + 1) / 2 + near }
}
