//! A row, column or diagonal as one of its cells sees it.

/// The most cells to each side that a [`Half`] holds.
pub(super) const HALF_REACH: usize = 5;
/// The ways to fill a half.
pub(super) const FILLINGS: usize = 1 << (2 * HALF_REACH);
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The cells to one side, nearest first, with two bits each as in a [`View`].
pub(super) type Half = usize;

/// A ring of 32 places, each with a bit for X and one for O. Off the board a place has both. The
/// viewer is in the lowest place, the cells after it follow, and those before it are at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View(pub(super) u64);

impl View {
    /// The view with these halves before and after the viewer, and nothing else.
    pub(super) fn of([before, after]: [Half; 2]) -> Self {
        Self(Self((before as u64) << 2).mirrored().0 | (after as u64) << 2)
    }

    /// The other places within `reach`.
    pub(super) const fn span(reach: usize) -> u64 {
        let after = ((1 << (2 * reach)) - 1) << 2;
        after | Self(after).mirrored().0
    }

    pub(super) const fn mirrored(self) -> Self {
        let turned = self.0.reverse_bits().rotate_left(2);
        Self((turned & LOW_BITS) << 1 | turned >> 1 & LOW_BITS)
    }

    pub(super) fn halves(self) -> [Half; 2] {
        [self.mirrored(), self].map(|view| view.keys()[1])
    }

    /// As [`View::halves`] but quicker, since the first is left the wrong way round.
    #[inline(always)]
    pub(super) fn keys(self) -> [usize; 2] {
        [(self.0 >> (64 - 2 * HALF_REACH)) as usize, (self.0 >> 2) as usize % FILLINGS]
    }

    /// The lower bit of each empty place.
    #[inline(always)]
    pub(super) fn empty(self) -> u64 {
        !(self.0 | self.0 >> 1) & LOW_BITS
    }

    /// X's marks and O's within `reach`, a bit each, with the viewer at bit `reach`.
    #[inline(always)]
    pub(super) fn marks(self, reach: usize) -> [u64; 2] {
        [self.0, self.0 >> 1].map(|bits| {
            let mut ring = bits & LOW_BITS;
            ring = (ring | ring >> 1) & 0x3333_3333_3333_3333;
            ring = (ring | ring >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
            ring = (ring | ring >> 4) & 0x00ff_00ff_00ff_00ff;
            ring = (ring | ring >> 8) & 0x0000_ffff_0000_ffff;
            ring = (ring | ring >> 16) & 0xffff_ffff;
            (ring | ring << 32) >> (32 - reach) & ((1 << (2 * reach + 1)) - 1)
        })
    }
}

/// What matters of a half. Past `reach`, or once each side has met something in its way, the rest
/// might as well be off the board.
pub(super) const fn visible(half: Half, reach: usize) -> Half {
    let (mut place, mut met) = (0, 0);
    while place < reach && met != 3 {
        met |= half >> (2 * place) & 3;
        place += 1;
    }
    half | (FILLINGS - (1 << (2 * place)))
}

/// Every half that can be [`visible`], in rising order.
pub(super) fn visible_halves(reach: usize) -> Vec<Half> {
    (0..FILLINGS).filter(|&half| visible(half, reach) == half).collect()
}

/// For each half, the place among the [`visible_halves`] of what is visible of it.
pub(super) const fn half_numbers(reach: usize) -> [u8; FILLINGS] {
    let (mut numbers, mut half, mut count) = ([0; FILLINGS], 0, 0);
    while half < FILLINGS {
        numbers[half] = count;
        count += (visible(half, reach) == half) as u8;
        half += 1;
    }
    half = 0;
    while half < FILLINGS {
        numbers[half] = numbers[visible(half, reach)];
        half += 1;
    }
    numbers
}
