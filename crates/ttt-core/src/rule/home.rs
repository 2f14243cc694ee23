//! What a rule has to say of itself. `docs/internals/rules.md` tells how to add one.

use crate::dice::scaled;
use crate::lines::Line;
use crate::marks::Marks;
use crate::{Board, Move, Moves, Outcome, PlayError, Player, Rules, SetupError, Symmetry};

/// A rule's constants. None has a default, so no rule gets a pruning that it did not ask for.
pub(crate) struct Facts {
    pub(crate) name: &'static str,
    /// The width, height and win length when none is asked for.
    pub(crate) usual: (usize, usize, usize),
    pub(crate) sizes: Sizes,
    /// What it asks of the rows of the starter, and of the other side.
    pub(crate) ends: [Ends; 2],
    /// Whether the side that completes a line has lost.
    pub(crate) line_loses: bool,
    /// Whether a mark falls to the lowest empty cell of its column.
    pub(crate) marks_fall: bool,
    pub(crate) grid: Grid,
    pub(crate) pruning: Pruning,
    pub(crate) evaluation: Evaluation,
}

/// The boards that a rule can be played on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sizes {
    /// Any, and the win length follows the size up to this, unless another is asked for.
    Any(usize),
    /// Any with five in a line.
    FiveInALine,
    OnlyUsual,
}

/// How the grid is divided into squares, and the side of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grid {
    Whole,
    SmallBoards(usize),
    Layers(usize),
}

/// What the solver may take for granted, and so which prover it uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pruning {
    /// Any empty cell may be played, and an extra mark never hurts.
    Zones,
    /// Lines win as their [`Ends`] allow, and only renju's fouls keep a cell from being played.
    Flanks,
    /// Any line wins, and marks fall.
    Columns,
    /// The small boards of ultimate.
    SmallBoards,
    /// Nothing but the legal moves and the outcomes.
    Plain,
}

/// How the engine judges a position that it cannot see to the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Evaluation {
    /// By the network, which knows rows on a flat grid where any cell is open.
    Network,
    /// By a count of the open lines.
    Lines,
    /// By each side's chances in the small boards of ultimate.
    SmallBoards,
}

/// What may lie on the two flanks of a line, the cells just beyond its ends, if it is to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    Any,
    /// No mark of its owner, which would make the row too long.
    NotOwn,
    /// Nor opposing marks on both. The edge of the board is no mark.
    NotOwnNorShut,
}

impl Ends {
    /// Whether a line can win with so many of its owner's marks, and opposing ones, on its flanks.
    #[inline(always)]
    pub(crate) const fn allow(self, own: u32, opposing: u32) -> bool {
        match self {
            Self::Any => true,
            Self::NotOwn => own == 0,
            Self::NotOwnNorShut => own == 0 && opposing < 2,
        }
    }
}

/// What is legal under a rule, and what ends the game. The defaults are those of freestyle.
pub(crate) trait Home {
    const FACTS: Facts;

    /// Those of [`Symmetry::ALL`] that change nothing about the game. They must be its first few.
    const SYMMETRIES: &'static [Symmetry];

    /// Its lines, if they are not all those of the flat grid.
    fn own_lines() -> Option<&'static [Line]> {
        None
    }

    /// How many ways there are to exchange cells that keep every line a line.
    fn automorphisms(rules: Rules) -> usize {
        rules.symmetries().len()
    }

    /// Where the one with this number takes a cell.
    fn image(rules: Rules, number: usize, cell: Move) -> Move {
        rules.symmetries()[number].apply(cell, rules)
    }

    /// Why `mover` may not play in an empty cell.
    #[inline(always)]
    fn refusal(_marks: &Marks, _cell: Move, _mover: Player) -> Option<PlayError> {
        None
    }

    /// Those of the empty cells that [`Home::refusal`] allows.
    #[inline(always)]
    fn legal(_marks: &Marks, _mover: Player, empty: Moves) -> Moves {
        empty
    }

    /// One try at a legal move, by random bits. Each move is as likely as the next.
    #[inline(always)]
    fn try_at_random(marks: &Marks, mover: Player, bits: u64) -> Option<Move> {
        let (width, height) = (marks.rules.width(), marks.rules.height());
        let cell = Move::new(scaled(bits as u32, width), scaled((bits >> 32) as u32, height));
        (marks.is_empty(cell) && Self::refusal(marks, cell, mover).is_none()).then_some(cell)
    }

    /// Whether a mark of `player` in `cell` is part of a line that ends the game.
    #[inline(always)]
    fn completes_line(marks: &Marks, cell: Move, player: Player) -> bool {
        marks.completes_line(cell, player)
    }

    /// The cells of each such line that `player` has.
    fn completed_lines(marks: &Marks, player: Player) -> Vec<Vec<Move>> {
        marks.completed_lines(player).map(|line| line.cells().collect()).collect()
    }

    /// The empty cells in which a line of `player` counts as one move away.
    fn within_reach(board: &Board, _player: Player) -> Moves {
        board.marks().vacancies(board.empty_count())
    }

    /// How the game has ended, given that nobody has a line.
    #[inline(always)]
    fn outcome_without_a_line(board: &Board) -> Option<Outcome> {
        (board.empty_count() == 0).then_some(Outcome::Draw)
    }

    /// Whether the game, which goes on, might end other than in a draw.
    fn can_be_won(board: &Board) -> bool {
        board.has_time_for_a_line()
    }

    /// The middle cell of the block in which the answer to a move must be played.
    #[inline(always)]
    fn sends(_marks: &Marks, _cell: Move) -> Option<Move> {
        None
    }

    /// Refuses marks that cannot stand so, whatever their numbers and lines.
    fn check(_marks: &Marks) -> Result<(), SetupError> {
        Ok(())
    }
}
