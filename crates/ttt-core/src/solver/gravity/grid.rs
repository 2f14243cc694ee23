//! A board under gravity as a bitboard: column by column from the bottom, with a spare bit on top
//! of each, so that no line wraps round.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::bits::Bits;

/// A set of cells.
pub(super) trait Word:
    Copy
    + Eq
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
{
    const NONE: Self;
    const ONE: Self;
    const BITS: usize;

    fn count(self) -> i32;

    /// The number of the first cell.
    fn first(self) -> usize;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self.any() && (self & (self - Self::ONE)).any()
    }

    /// Each cell as a set of its own.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let rest = self.any().then(|| self & (self - Self::ONE))?;
            Some(std::mem::replace(&mut self, rest) ^ rest)
        })
    }
}

macro_rules! word {
    ($($type:ty),*) => {$(
        impl Word for $type {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const BITS: usize = <$type>::BITS as usize;

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    )*};
}

word!(u64, u128);

/// One cell's surroundings.
#[derive(Clone, Copy)]
pub(super) struct Site<W, const L: usize> {
    /// The lines through the cell.
    pub(super) lines: Bits<L>,
    pub(super) column: W,
}

/// What follows from the size of the board. `L` is the words in a set of lines.
pub(super) struct Grid<W, const L: usize> {
    pub(super) width: usize,
    pub(super) height: usize,
    win_length: u32,
    /// From a cell to the next along a line, in each direction in which one fits.
    steps: [u32; 4],
    pub(super) all: W,
    pub(super) bottom: W,
    /// The top row, and every other row below it.
    pub(super) upper: W,
    /// The columns up to and with the middle one.
    pub(super) left_half: W,
    pub(super) lines: Bits<L>,
    pub(super) sites: Vec<Site<W, L>>,
}

impl<W: Word, const L: usize> Grid<W, L> {
    /// `None` if the cells or the lines do not fit.
    pub(super) fn new(width: usize, height: usize, win_length: usize) -> Option<Self> {
        let stride = height + 1;
        if width * stride > W::BITS {
            return None;
        }
        let bit = |cell: usize| W::ONE << cell as u32;
        let bottom = (0..width).fold(W::NONE, |row, column| row | bit(column * stride));
        let all = (bottom << height as u32) - bottom;
        let upper = (0..height).rev().step_by(2).fold(W::NONE, |it, row| it | bottom << row as u32);
        let column = |cell: usize| (bit(height) - W::ONE) << (cell - cell % stride) as u32;
        let site = |cell| Site { lines: Bits::EMPTY, column: column(cell) };
        let mut sites: Vec<_> = (0..width * stride).map(site).collect();

        // A direction in which no line fits repeats another, so that no shift is out of range.
        let fits = [height, width, width.min(height), width.min(height)].map(|it| it >= win_length);
        let (mut steps, mut count) = ([if fits[0] { 1 } else { stride as u32 }; 4], 0);
        for (way, step) in [1, stride, stride - 1, stride + 1].into_iter().enumerate() {
            if !fits[way] {
                continue;
            }
            steps[way] = step as u32;
            let starts = (1..win_length).fold(all, |it, at| it & all >> (at * step) as u32);
            for start in starts.cells() {
                if count == Bits::<L>::CAPACITY {
                    return None;
                }
                (0..win_length).for_each(|at| sites[start.first() + at * step].lines.toggle(count));
                count += 1;
            }
        }
        let left_half = all & (bit(width.div_ceil(2) * stride) - W::ONE);
        let (win_length, lines) = (win_length as u32, (0..count).collect());
        Some(Self { width, height, win_length, steps, all, bottom, upper, left_half, lines, sites })
    }

    /// The cells, empty or not, that would complete a line with these marks.
    #[inline(always)]
    pub(super) fn completions(&self, marks: W) -> W {
        if self.win_length != 4 {
            return self.completions_of_any_length(marks);
        }
        let along = |step: u32| {
            let (before, after) = (marks << step, marks >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            two_before & (after | two_before << step) | two_after & (before | two_after >> step)
        };
        let [a, b, c, d] = self.steps.map(along);
        a | b | c | d
    }

    #[inline(never)]
    fn completions_of_any_length(&self, marks: W) -> W {
        let along = |step: u32| {
            // Where a line starts that so far lacks no mark, and one at most.
            let (_, starts) = (0..self.win_length).fold((self.all, self.all), |(none, one), at| {
                let (held, inside) = (marks >> (at * step), self.all >> (at * step));
                (none & held, one & held | none & inside)
            });
            (0..self.win_length).fold(W::NONE, |cells, at| cells | starts << (at * step))
        };
        self.steps.into_iter().fold(W::NONE, |cells, step| cells | along(step))
    }

    #[inline(always)]
    pub(super) fn has_line(&self, marks: W) -> bool {
        let [a, b, c, d] = self.line_starts(marks);
        (a | b | c | d).any()
    }

    #[inline(always)]
    pub(super) fn count_lines(&self, marks: W) -> i32 {
        self.line_starts(marks).into_iter().map(W::count).sum()
    }

    /// For each direction, the first cells of the lines within `marks`.
    #[inline(always)]
    fn line_starts(&self, marks: W) -> [W; 4] {
        let mut starts = [marks; 4];
        for (starts, step) in starts.iter_mut().zip(self.steps) {
            *starts = match self.win_length {
                4 => {
                    let pairs = marks & marks >> step;
                    pairs & pairs >> (2 * step)
                }
                length => (1..length).fold(marks, |starts, at| starts & marks >> (at * step)),
            };
        }
        starts
    }

    /// In each column, the cells up to and with the lowest of `caps`, or all if it has none.
    #[inline(always)]
    pub(super) fn up_to(&self, caps: W) -> W {
        let caps = caps | (self.all + self.bottom);
        (caps ^ (caps - self.bottom)) & self.all
    }

    pub(super) fn mirrored(&self, cells: W) -> W {
        let start = |column: usize| (column * (self.height + 1)) as u32;
        (0..self.width).fold(W::NONE, |image, column| {
            image
                | (cells >> start(column) & self.sites[0].column) << start(self.width - 1 - column)
        })
    }
}
