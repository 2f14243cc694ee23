//! Arithmetic on rows of numbers, in loops that the compiler turns into vector instructions.
//!
//! The order of every sum is fixed, so that all processors give the same bits.

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}

#[inline(always)]
pub(super) fn linear<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    weights: &[[f32; OUTPUTS]; INPUTS],
) -> [f32; OUTPUTS] {
    let mut sum = [0.0; OUTPUTS];
    for (row, &input) in weights.iter().zip(inputs) {
        add_scaled(&mut sum, row, input);
    }
    sum
}

#[inline(always)]
pub(super) fn rectified<const N: usize>(mut numbers: [f32; N]) -> [f32; N] {
    for number in &mut numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
    numbers
}

/// The nearest whole numbers to `numbers` times `scale`, kept within `limit`.
#[inline(always)]
pub(super) fn whole<const N: usize>(numbers: &[f32; N], scale: f32, limit: i16) -> [i16; N] {
    // Adding this leaves the whole number in the low bits. A cast would not become a vector.
    const ROUNDER: f32 = (3 << 22) as f32;
    let (mut result, limit) = ([0; N], f32::from(limit));
    for lane in 0..N {
        result[lane] = ((numbers[lane] * scale).clamp(-limit, limit) + ROUNDER).to_bits() as i16;
    }
    result
}
