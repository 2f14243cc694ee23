//! Turning and mirroring a board.

use crate::{Move, Rules};

/// A way to turn or mirror a board. Under every rule it changes nothing about the game.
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
        let (column, row) = (cell.column(), cell.row());
        let from_right = (rules.width() - 1).wrapping_sub(column);
        let from_bottom = (rules.height() - 1).wrapping_sub(row);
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
            _ => rules.transposed(),
        }
    }
}
