//! Each pattern's code. A small network works them all out once, so that a search only looks them up.

use super::layers::{add_scaled, linear, rectified, whole};
use super::pattern::{Description, PATTERNS, Pattern};
use super::vector::Vector;
use super::weights::{FEATURES, PATTERN_UNITS, SIDE_FEATURES, Weights};
use crate::bits::Bits;
use crate::cpu::accelerated;

/// In a code or a feature, this much makes 1.
pub(super) const CODE_SCALE: f32 = 64.0;
/// Small enough that all the changes of one move add up within 16 bits.
pub(super) const LARGEST_CODE: i16 = 160;

/// X's half, and then O's.
pub(in crate::engine) type Code = [i16; FEATURES];

/// A code, or a sum of them, in a cache line of its own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Aligned(pub(super) Code);

pub(super) struct Codebook(Box<[Aligned; PATTERNS]>);

impl Codebook {
    pub(super) fn new(weights: &Weights, lexicon: &[Description]) -> Self {
        let mut codes = vec![Aligned::default(); PATTERNS];
        for (Aligned(code), description) in codes.iter_mut().zip(lexicon) {
            for (half, traits) in code.as_chunks_mut().0.iter_mut().zip(description.traits) {
                *half = accelerated(
                    #[inline(always)]
                    || half_of(weights, traits),
                );
            }
            if description.is_idle {
                *code = code.map(|number| number.min(0));
            }
        }
        Self(codes.try_into().unwrap_or_else(|_| unreachable!("the length is PATTERNS")))
    }

    #[inline(always)]
    pub(super) fn code<V: Vector>(&self, pattern: Pattern) -> V {
        V::of(&self.0[pattern.number()].0)
    }
}

#[inline(always)]
fn half_of(weights: &Weights, traits: [u64; 2]) -> [i16; SIDE_FEATURES] {
    let mut units = [0.0; PATTERN_UNITS];
    for traits in traits {
        let mut inputs = [0.0; PATTERN_UNITS];
        for index in Bits([traits]) {
            add_scaled(&mut inputs, &weights.traits[index], 1.0);
        }
        add_scaled(&mut units, &rectified(inputs), 1.0);
    }
    whole(&linear(&units, &weights.codes), CODE_SCALE, LARGEST_CODE)
}
