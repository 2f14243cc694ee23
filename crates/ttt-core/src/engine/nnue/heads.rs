//! The layers that turn the pool into an estimate, and into what each feature is worth to a move.

use super::codebook::{CODE_SCALE, Code, LARGEST_CODE};
use super::layers::whole;
use super::vector::{Kernel, Sums, Vector};
use super::weights::{FEATURES, SIDE_FEATURES, UNITS, WEIGHT_SCALE, Weights};
use super::{RANK_PER_LOGIT, ROLES, Role, SCORE_PER_LOGIT};

const LARGEST_ESTIMATE: i32 = 6000;
/// Small enough for a rank to fit in 21 bits.
const LARGEST_WORTH: i32 = 4095;
const WEIGHT_BITS: u32 = (WEIGHT_SCALE as u32).ilog2();
const HALF: usize = UNITS / 2;
/// In a layer's inputs and outputs, this much makes 1.
const UNIT_SCALE: f32 = 256.0;

// Every layer's numbers fill one vector, and a worth is on the scale of a rank.
const _: () = assert!(UNITS == FEATURES && UNIT_SCALE == RANK_PER_LOGIT);

/// The sum of all cells' features: X's, and O's.
pub(super) type Pool = [[i32; SIDE_FEATURES]; 2];

#[repr(align(64))]
struct Layer {
    /// For each two inputs and each half of the outputs, both inputs' weights side by side.
    weights: [[Code; 2]; HALF],
    biases: [[Sums; 2]; ROLES],
}

impl Layer {
    fn new(weights: &[[f32; UNITS]; UNITS], biases: &[[f32; UNITS]; ROLES]) -> Self {
        let mut layer = Self { weights: [[[0; UNITS]; 2]; HALF], biases: [[[0; HALF]; 2]; ROLES] };
        for output in 0..UNITS {
            let (half, place) = (output / HALF, output % HALF);
            for (input, row) in weights.iter().enumerate() {
                layer.weights[input / 2][half][2 * place + input % 2] =
                    (row[output] * WEIGHT_SCALE) as i16;
            }
            for (role, row) in biases.iter().enumerate() {
                // The half makes the shift round to the nearest.
                let bias = (row[output] * UNIT_SCALE + 0.5) * WEIGHT_SCALE;
                layer.biases[role][half][place] = bias as i32;
            }
        }
        layer
    }

    /// The outputs, kept between `least` and `most`.
    #[inline(always)]
    fn apply<V: Vector>(&self, inputs: &Code, role: Role, [least, most]: [i32; 2]) -> Code {
        let mut sums = self.biases[role as usize];
        for (pair, weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
            let pair = V::of_pair(*pair);
            pair.add_products(V::of(&weights[0]), &mut sums[0]);
            pair.add_products(V::of(&weights[1]), &mut sums[1]);
        }
        let mut outputs = [0; UNITS];
        for (output, sum) in outputs.iter_mut().zip(sums.as_flattened()) {
            *output = (sum >> WEIGHT_BITS).clamp(least, most) as i16;
        }
        outputs
    }
}

const RECTIFIED: [i32; 2] = [0, i16::MAX as i32];

pub(super) struct Heads {
    first: Layer,
    second: Layer,
    policy: Layer,
    value: Code,
    /// For each mover, the least that each number of a cell's sum counts as in a rank.
    pub(super) floors: [Code; 2],
}

/// The board has X's half first, and the layers have the mover's. This turns either into the other.
#[inline(always)]
fn mover_first(code: Code, mover: usize) -> Code {
    let (halves, mut result) = (code.as_chunks::<SIDE_FEATURES>().0, code);
    result[..SIDE_FEATURES].copy_from_slice(&halves[mover & 1]);
    result[SIDE_FEATURES..].copy_from_slice(&halves[!mover & 1]);
    result
}

impl Heads {
    pub(super) fn new(weights: &Weights) -> Self {
        Self {
            first: Layer::new(&weights.first, &weights.first_bias),
            second: Layer::new(&weights.second, &weights.second_bias),
            policy: Layer::new(&weights.policy, &weights.policy_bias),
            value: whole(&weights.value[0], WEIGHT_SCALE, i16::MAX),
            floors: [0, 1].map(|mover| {
                mover_first(whole(&weights.floor[0], CODE_SCALE, 4 * LARGEST_CODE), mover)
            }),
        }
    }
}

/// What the network makes of a position.
pub(in crate::engine) struct Outlook {
    /// The mover's score.
    pub(in crate::engine) estimate: i32,
    /// The first layer's, from which the ranks come too.
    units: Code,
}

/// The heads, asked about one side's turn.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) heads: &'a Heads,
    pub(super) mover: usize,
    pub(super) role: Role,
}

pub(super) struct Value<'a>(pub(super) Question<'a>, pub(super) &'a Pool);

impl Kernel for Value<'_> {
    type Output = Outlook;

    #[inline(always)]
    fn run<V: Vector>(self) -> Outlook {
        let Self(Question { heads, mover, role }, pool) = self;
        let mut inputs = [0.0; FEATURES];
        for (input, &sum) in inputs.iter_mut().zip(pool.as_flattened()) {
            // The root makes the first cell with a feature count for more than the tenth.
            *input = (sum as f32 / CODE_SCALE + 1.0).sqrt() - 1.0;
        }
        let inputs = mover_first(whole(&inputs, UNIT_SCALE, i16::MAX), mover);
        let units = heads.first.apply::<V>(&inputs, role, RECTIFIED);
        let second = heads.second.apply::<V>(&units, role, RECTIFIED);
        let sum = V::of(&second).dot(V::of(&heads.value));
        let score = sum as f32 * (SCORE_PER_LOGIT / UNIT_SCALE / WEIGHT_SCALE);
        Outlook { estimate: (score as i32).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE), units }
    }
}

/// What each feature of a cell adds to its rank.
pub(super) struct Worth<'a>(pub(super) Question<'a>, pub(super) &'a Outlook);

impl Kernel for Worth<'_> {
    type Output = Code;

    #[inline(always)]
    fn run<V: Vector>(self) -> Code {
        let Self(Question { heads, role, mover }, outlook) = self;
        let limits = [-LARGEST_WORTH, LARGEST_WORTH];
        mover_first(heads.policy.apply::<V>(&outlook.units, role, limits), mover)
    }
}
