//! Each pattern's code. A small network works them all out once, so that a search only looks them up.

use super::Role;
use super::layers::{add_scaled, linear, rectified, whole};
use super::pattern::{NUMBERS, Pattern, for_each_pattern};
use super::vector::Vector;
use super::weights::{FEATURES, PATTERN_UNITS, Weights};
use crate::bits::Bits;
use crate::cpu::accelerated;
use crate::engine::shape_source::Classifier;

/// In a code or a feature, this much makes 1.
pub(super) const CODE_SCALE: f32 = 256.0;

pub(super) type Code = [i16; FEATURES];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Code);

pub(super) struct Codebook(Box<[Aligned; NUMBERS]>);

impl Codebook {
    pub(super) fn new(weights: &Weights, classifier: &Classifier, role: Role, side: usize) -> Self {
        let mut codes = vec![Aligned([0; FEATURES]); NUMBERS];
        for_each_pattern(classifier, role, side, |number, traits| {
            codes[number].0 = accelerated(
                #[inline(always)]
                || code_of(weights, traits),
            );
        });
        Self(codes.try_into().unwrap_or_else(|_| unreachable!("the length is NUMBERS")))
    }

    #[inline(always)]
    pub(super) fn code<V: Vector>(&self, pattern: Pattern) -> V {
        V::of(&self.0[pattern.number()].0)
    }
}

#[inline(always)]
fn code_of(weights: &Weights, traits: [u64; 2]) -> Code {
    let mut units = [0.0; PATTERN_UNITS];
    for traits in traits {
        let mut inputs = [0.0; PATTERN_UNITS];
        for index in Bits([traits]) {
            add_scaled(&mut inputs, &weights.traits[index], 1.0);
        }
        add_scaled(&mut units, &rectified(inputs), 1.0);
    }
    // A cell's four codes are added up.
    whole(&linear(&units, &weights.codes, &[0.0; FEATURES]), CODE_SCALE, i16::MAX / 4)
}
