//! The only source of chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Seeded choices that come out the same on every platform.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    /// From 0 up to 1.
    #[cfg(feature = "tuning")]
    pub(crate) fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    /// Any of the items, evenly.
    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as u32;
        (count > 0).then(|| items.nth(self.below(count) as usize))?
    }
}

/// A number below `bound`, from random bits.
#[inline(always)]
pub(crate) fn scaled(bits: u32, bound: usize) -> usize {
    ((u64::from(bits) * bound as u64) >> 32) as usize
}
