//! A cell's features in the processor's vector registers.
//!
//! The instructions are named because the compiler, left to find them, works a lane at a time here.

#![allow(unsafe_code, reason = "the search gains; docs/figures.md has the figures")]

use super::codebook::Code;
use super::weights::FEATURES;

/// Arithmetic on each lane of a [`Code`]. Sums wrap around.
pub(in crate::engine) trait Vector: Copy {
    fn of(code: &Code) -> Self;
    /// The same two numbers in every two lanes.
    fn of_pair(pair: [i16; 2]) -> Self;
    fn code(self) -> Code;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn most(self, other: Self) -> Self;
    /// Adds to each sum the products of two neighbouring lanes.
    fn add_products(self, other: Self, sums: &mut Sums);
    /// The sum of the products of all lanes.
    fn dot(self, other: Self) -> i32;
}

pub(in crate::engine) type Sums = [i32; FEATURES / 2];

/// Work that any kind of vector can do. Mark `run` and what it calls `#[inline(always)]`.
pub(in crate::engine) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `kernel` with the best vectors that the processor has.
#[inline(always)]
pub(in crate::engine) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if crate::cpu::is_modern() {
        return crate::cpu::accelerated(
            #[inline(always)]
            || kernel.run::<avx2::Registers>(),
        );
    }
    crate::cpu::out_of_line(
        #[inline(always)]
        || kernel.run::<baseline::Registers>(),
    )
}

/// A module whose `Registers` are a [`Vector`], given the instructions for one register. `products`
/// multiplies the lanes of two and adds them up in pairs, to make a `wide` one, and `total` adds
/// up the lanes of that.
#[allow(unused_macros, reason = "some processors have only the plain version")]
macro_rules! registers {
    ($module:ident: $arch:ident::$register:ident, $add:ident, $subtract:ident, $max:ident, $products:expr, $wide:ident, $add_wide:ident, $total:expr) => {
        #[allow(unused_unsafe, reason = "WebAssembly's instructions are safe")]
        mod $module {
            use std::arch::$arch::*;
            use std::mem::transmute;

            use super::{Code, FEATURES, Sums, Vector};

            const COUNT: usize = size_of::<Code>() / size_of::<$register>();

            #[derive(Clone, Copy)]
            pub(super) struct Registers([$register; COUNT]);

            impl Vector for Registers {
                #[inline(always)]
                fn of(code: &Code) -> Self {
                    // SAFETY: both are plain numbers, for which any bits will do.
                    Self(unsafe { transmute::<Code, [$register; COUNT]>(*code) })
                }

                #[inline(always)]
                fn of_pair(pair: [i16; 2]) -> Self {
                    // SAFETY: as above.
                    Self(unsafe {
                        let pairs = [transmute::<[i16; 2], i32>(pair); FEATURES / 2];
                        transmute::<Sums, [$register; COUNT]>(pairs)
                    })
                }

                #[inline(always)]
                fn code(self) -> Code {
                    // SAFETY: as above.
                    unsafe { transmute::<[$register; COUNT], Code>(self.0) }
                }

                registers!(@each plus $add, minus $subtract, most $max);

                #[inline(always)]
                fn add_products(self, other: Self, sums: &mut Sums) {
                    // SAFETY: as for the instructions above, and any bits are numbers.
                    *sums = unsafe {
                        let mut wide = transmute::<Sums, [$wide; COUNT]>(*sums);
                        for index in 0..COUNT {
                            let products = $products(self.0[index], other.0[index]);
                            wide[index] = $add_wide(wide[index], products);
                        }
                        transmute::<[$wide; COUNT], Sums>(wide)
                    };
                }

                #[inline(always)]
                fn dot(self, other: Self) -> i32 {
                    // SAFETY: as for the instructions above.
                    unsafe {
                        let mut wide = $products(self.0[0], other.0[0]);
                        for index in 1..COUNT {
                            wide = $add_wide(wide, $products(self.0[index], other.0[index]));
                        }
                        $total(wide)
                    }
                }
            }
        }
    };
    (@each $($name:ident $instruction:ident),+) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for index in 0..COUNT {
                // SAFETY: only `run` names this type, and only if the processor has the instruction.
                self.0[index] = unsafe { $instruction(self.0[index], other.0[index]) };
            }
            self
        }
    )+};
}

#[cfg(target_arch = "x86_64")]
macro_rules! total_of_four {
    ($four:expr) => {{
        let four = $four;
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
    }};
}

#[cfg(target_arch = "x86_64")]
registers!(avx2: x86_64::__m256i, _mm256_add_epi16, _mm256_sub_epi16,
    _mm256_max_epi16, _mm256_madd_epi16, __m256i, _mm256_add_epi32,
    |a| total_of_four!(_mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a))));

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
registers!(baseline: x86_64::__m128i, _mm_add_epi16, _mm_sub_epi16, _mm_max_epi16,
    _mm_madd_epi16, __m128i, _mm_add_epi32, |a| total_of_four!(a));

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
registers!(baseline: aarch64::int16x8_t, vaddq_s16, vsubq_s16, vmaxq_s16,
    |a, b| vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)),
    int32x4_t, vaddq_s32, vaddvq_s32);

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
registers!(baseline: wasm32::v128, i16x8_add, i16x8_sub, i16x8_max, i32x4_dot_i16x8,
v128, i32x4_add, |a| {
    let two = i32x4_add(a, i32x4_shuffle::<2, 3, 0, 1>(a, a));
    i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
});

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
mod baseline {
    pub(super) type Registers = super::Code;
}

/// The plain version.
impl Vector for Code {
    fn of(code: &Code) -> Self {
        *code
    }

    fn of_pair(pair: [i16; 2]) -> Self {
        std::array::from_fn(|lane| pair[lane % 2])
    }

    fn code(self) -> Code {
        self
    }

    fn plus(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
    }

    fn minus(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane].wrapping_sub(other[lane]))
    }

    fn most(self, other: Self) -> Self {
        std::array::from_fn(|lane| self[lane].max(other[lane]))
    }

    fn add_products(self, other: Self, sums: &mut Sums) {
        for lane in 0..FEATURES {
            let product = i32::from(self[lane]) * i32::from(other[lane]);
            sums[lane / 2] = sums[lane / 2].wrapping_add(product);
        }
    }

    fn dot(self, other: Self) -> i32 {
        let mut sums = [0; FEATURES / 2];
        self.add_products(other, &mut sums);
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[derive(Clone, Copy)]
    struct Everything([Code; 2]);

    impl Kernel for Everything {
        type Output = ([Code; 4], Sums, i32);

        fn run<V: Vector>(self) -> Self::Output {
            let [a, b] = self.0.each_ref().map(V::of);
            let (pair, mut sums) = (V::of_pair([self.0[0][0], self.0[0][1]]), [7; FEATURES / 2]);
            a.add_products(b, &mut sums);
            ([pair, a.plus(b), a.minus(b), a.most(b)].map(V::code), sums, a.dot(b))
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn vectors_do_what_the_plain_version_does(work in any::<[Code; 2]>()) {
            let work = Everything(work);
            prop_assert_eq!(run(work), work.run::<Code>());
            prop_assert_eq!(work.run::<baseline::Registers>(), work.run::<Code>());
        }
    }
}
