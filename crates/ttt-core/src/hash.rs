//! Hashing of positions.

/// Stirs a word into a hash.
#[inline(always)]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(hash.rotate_left(31))
}

/// Stirs a word into a hash that is wide enough to stand for a position. Each step can be undone,
/// so no difference is lost.
#[inline]
pub(crate) fn mix_wide(hash: u128, word: u128) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let stir = |bits: u128| (bits ^ bits >> 64).wrapping_mul(ODD);
    let stirred = stir(stir(hash ^ word));
    stirred ^ stirred >> 64
}
