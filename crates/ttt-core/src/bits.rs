//! A set of small numbers in a fixed count of machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::cpu::out_of_line;

/// A set of numbers below `64 * N`. `&`, `|` and `-` are intersection, union and difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>(pub(crate) [u64; N]);

impl<const N: usize> Bits<N> {
    pub(crate) const EMPTY: Self = Self([0; N]);
    pub(crate) const CAPACITY: usize = 64 * N;

    /// Unrolled at every use, the operations on wide sets would take minutes to compile.
    #[inline(always)]
    fn inline_if_narrow<T>(work: impl FnOnce() -> T) -> T {
        if N <= 4 { work() } else { out_of_line(work) }
    }

    #[inline(always)]
    pub(crate) fn single(member: usize) -> Self {
        let word = |word| u64::from(N == 1 || word == member / 64) << (member % 64);
        Self::inline_if_narrow(|| Self(std::array::from_fn(word)))
    }

    #[inline(always)]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.0[if N == 1 { 0 } else { member / 64 }] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, member: usize) {
        self.0[member / 64] ^= 1 << (member % 64);
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        Self::inline_if_narrow(|| self.0.iter().fold(0, |any, word| any | word) == 0)
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        Self::inline_if_narrow(|| self.0.iter().map(|word| word.count_ones()).sum())
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<usize> {
        match N {
            2 => Some(self.wide()).filter(|&it| it != 0).map(|it| it.trailing_zeros() as usize),
            _ => self.into_iter().next(),
        }
    }

    /// A set of two words as one number, on which the compiler needs no branches.
    #[inline(always)]
    fn wide(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[N - 1]) << 64
    }

    /// Whether there are two members or more.
    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        if N == 1 { self.0[0] & self.0[0].wrapping_sub(1) != 0 } else { self.len() > 1 }
    }

    /// The two least members, or as many as there are.
    #[inline(always)]
    pub(crate) fn first_two(self) -> Self {
        if N > 2 {
            return self.into_iter().take(2).collect();
        } else if N == 2 {
            let without_first = |set: u128| set & set.wrapping_sub(1);
            let two = self.wide() ^ without_first(without_first(self.wide()));
            return Self(std::array::from_fn(|word| (two >> (64 * (word % 2))) as u64));
        }
        let without_first = |word: u64| word & word.wrapping_sub(1);
        Self(self.0.map(|word| word ^ without_first(without_first(word))))
    }

    /// The set with each member replaced by its entry in `images`.
    pub(crate) fn mapped(self, images: &[u16]) -> Self {
        self.into_iter().map(|member| usize::from(images[member])).collect()
    }
}

/// The members of a set, in rising order.
#[derive(Clone, Debug)]
pub(crate) struct Members<const N: usize> {
    words: [u64; N],
    /// What is left of `words[index]`.
    current: u64,
    index: usize,
}

impl<const N: usize> Iterator for Members<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.current == 0 {
            if N == 1 || self.index + 1 >= N {
                return None;
            }
            self.index += 1;
            self.current = self.words[self.index];
        }
        let bit = self.current.trailing_zeros() as usize;
        self.current &= self.current - 1;
        Some(if N == 1 { bit } else { self.index * 64 + bit })
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Members<N>;

    #[inline(always)]
    fn into_iter(self) -> Members<N> {
        Members { words: self.0, current: self.0[0], index: 0 }
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for member in members {
            set.0[member / 64] |= 1 << (member % 64);
        }
        set
    }
}

macro_rules! word_by_word {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $Assign for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                Self::inline_if_narrow(|| {
                    for index in 0..N {
                        let ($a, $b) = (self.0[index], other.0[index]);
                        self.0[index] = $word;
                    }
                });
            }
        }

        impl<const N: usize> $Op for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $op(mut self, other: Self) -> Self {
                $Assign::$assign(&mut self, other);
                self
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::Bits;
    use crate::testing::seeded;

    fn agrees_with_a_tree<const N: usize>(sets: &[Vec<usize>; 2]) {
        let [a, b] =
            sets.each_ref().map(|set| set.iter().map(|n| n % (64 * N)).collect::<BTreeSet<_>>());
        let bits = |set: &BTreeSet<usize>| set.iter().copied().collect::<Bits<N>>();
        assert!(bits(&a).into_iter().eq(a.iter().copied()));
        assert_eq!(bits(&a) & bits(&b), bits(&(&a & &b)));
        assert_eq!(bits(&a) | bits(&b), bits(&(&a | &b)));
        assert_eq!(bits(&a) - bits(&b), bits(&(&a - &b)));
        assert_eq!(bits(&a).meets(bits(&b)), !a.is_disjoint(&b));
        assert_eq!((bits(&a).len() as usize, bits(&a).has_several()), (a.len(), a.len() > 1));
        assert_eq!(bits(&a).first_two(), a.iter().copied().take(2).collect());
        for &member in &b {
            assert_eq!(bits(&a).contains(member), a.contains(&member));
            assert!(Bits::<N>::single(member).into_iter().eq([member]));
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_width_is_a_set(sets in prop::array::uniform2(prop::collection::vec(0..2560_usize, 0..20))) {
            agrees_with_a_tree::<1>(&sets);
            agrees_with_a_tree::<2>(&sets);
            agrees_with_a_tree::<40>(&sets);
        }
    }
}
