//! Turning and mirroring a board.

use crate::rule::{Grid, Home, at_home};
use crate::{Move, Rules};

/// A way to turn or mirror a board. It changes nothing about the game: in the cube it acts on each
/// layer, and one that the rule lacks, such as turning a gravity board over, moves no cell.
///
/// ```
/// use ttt_core::{Board, Symmetry};
///
/// let board: Board = "x../.../... o 3".parse()?;
/// let turned = board.transformed(Symmetry::RotateRight);
/// assert_eq!(turned.to_string(), "..x/.../... o 3");
/// assert_eq!(turned.canonical_key(), board.canonical_key());
///
/// // A move found for the canonical form is taken back to the board by the inverse.
/// let (canonical, symmetry) = turned.canonical();
/// assert_eq!(canonical, board);
/// assert_eq!(symmetry.inverse().apply("a1".parse()?, canonical.rules()), "c1".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every cell where it is.
    #[default]
    Identity,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Half a turn.
    RotateHalf,
    /// Mirrors in the diagonal from the top left.
    Transpose,
    /// A quarter turn clockwise.
    RotateRight,
    /// A quarter turn anticlockwise.
    RotateLeft,
    /// Mirrors in the diagonal from the top right.
    AntiTranspose,
}

impl Symmetry {
    /// As certificates number them. Those that keep the shape of any board come first.
    pub(crate) const ALL: [Self; 8] = [
        Self::Identity,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::RotateHalf,
        Self::Transpose,
        Self::RotateLeft,
        Self::RotateRight,
        Self::AntiTranspose,
    ];

    /// Where a cell of a board with these rules goes. One that is off the board stays off it.
    pub const fn apply(self, cell: Move, rules: Rules) -> Move {
        if !self.is_in(rules) {
            return cell;
        }
        match rules.rule().facts().grid {
            Grid::Layers(side) if rules.contains(cell) => {
                let (column, row) = (cell.column() % side, cell.row() % side);
                let image = self.apply_within(Move::new(column, row), side, side);
                Move::new(cell.column() - column + image.column(), cell.row() - row + image.row())
            }
            _ => self.apply_within(cell, rules.width(), rules.height()),
        }
    }

    /// A rule has the first so many of [`Symmetry::ALL`].
    const fn is_in(self, rules: Rules) -> bool {
        (self as usize) < at_home!(rules.rule(), It => It::SYMMETRIES.len())
    }

    const fn apply_within(self, cell: Move, width: usize, height: usize) -> Move {
        let (column, row) = (cell.column(), cell.row());
        let from_right = (width - 1).wrapping_sub(column);
        let from_bottom = (height - 1).wrapping_sub(row);
        match self {
            Self::Identity => cell,
            Self::FlipLeftRight => Move::new(from_right, row),
            Self::FlipTopBottom => Move::new(column, from_bottom),
            Self::RotateHalf => Move::new(from_right, from_bottom),
            Self::Transpose => Move::new(row, column),
            Self::RotateRight => Move::new(from_bottom, column),
            Self::RotateLeft => Move::new(row, from_right),
            Self::AntiTranspose => Move::new(from_bottom, from_right),
        }
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }

    /// The rules of the board afterwards.
    pub(crate) const fn reshape(self, rules: Rules) -> Rules {
        match self {
            Self::Identity | Self::FlipLeftRight | Self::FlipTopBottom | Self::RotateHalf => rules,
            _ if self.is_in(rules) => rules.transposed(),
            _ => rules,
        }
    }
}
