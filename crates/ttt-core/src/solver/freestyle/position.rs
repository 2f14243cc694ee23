//! The solver's position: which lines are still open to whom, and how short of full they are.
//!
//! It holds no marks. Boards that differ only where it no longer matters are one position.

use crate::Player;
use crate::bits::Bits;
use crate::hash::mix;
use crate::solver::freestyle::graph::{Graph, Subgame, Symmetry};

/// Lines with more empty cells than this are not told apart.
pub(crate) const TRACKED: usize = 5;

/// Up to this many plies from the root, mirror images of a position are searched as one.
const MIRRORED_PLIES: usize = 4;

/// The side that must complete a line to succeed.
pub(crate) const ATTACKER: usize = 0;
/// The side that succeeds if the attacker does not.
pub(crate) const DEFENDER: usize = 1;

/// For each count from 1 to [`TRACKED`], the lines with at most that many empty cells.
#[derive(Clone, Copy)]
pub(crate) struct Gaps<const L: usize>(pub(crate) [Bits<L>; TRACKED]);

impl<const L: usize> Gaps<L> {
    pub(crate) fn of<const C: usize>(graph: &Graph<C, L>, empty: Bits<C>, lines: Bits<L>) -> Self {
        let gaps = |line: usize| (graph.line_cells[line] & empty).len() as usize;
        Self(std::array::from_fn(|level| {
            lines.into_iter().filter(|&line| gaps(line) <= level + 1).collect()
        }))
    }

    #[inline(always)]
    pub(crate) fn at_most(&self, empty_cells: usize) -> Bits<L> {
        self.0[empty_cells - 1]
    }

    /// Notes that each of the lines has one empty cell fewer.
    #[inline(always)]
    pub(crate) fn narrow(&mut self, lines: Bits<L>) {
        for level in 0..TRACKED - 1 {
            self.0[level] |= self.0[level + 1] & lines;
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Position<const C: usize, const L: usize> {
    /// The empty cells; those on no open line may be left out.
    pub(crate) empty: Bits<C>,
    /// The lines open to the attacker and to the defender.
    pub(crate) open: [Bits<L>; 2],
    pub(crate) gaps: Gaps<L>,
}

/// A cell that makes two threats at once.
#[derive(Clone, Copy)]
pub(crate) struct Fork<const C: usize> {
    pub(crate) cell: usize,
    /// That cell and the two that would then win.
    pub(crate) cells: Bits<C>,
}

impl<const C: usize, const L: usize> Position<C, L> {
    pub(crate) fn new(subgame: &Subgame, graph: &Graph<C, L>, attacker: Player) -> Self {
        let board = subgame.board;
        let open_to = |player| {
            let is_own = |cell| board.get(cell) == Some(player);
            let lines = subgame.lines.iter().enumerate().filter(|(_, line)| {
                // See `play` for why a line next to an own mark is left out.
                let is_covered = is_own(line.cell(-1))
                    || is_own(line.cell(graph.win_length as isize)) && !is_own(line.cell(0));
                !is_covered && line.missing(board, player).is_some()
            });
            lines.map(|(number, _)| number).collect()
        };
        let empty = (0..graph.sites.len()).collect();
        let gaps = Gaps::of(graph, empty, (0..graph.line_cells.len()).collect());
        Self { empty, open: [attacker, attacker.opponent()].map(open_to), gaps }
    }

    /// The position after `side` marks `cell`.
    #[inline(always)]
    pub(crate) fn play(&self, graph: &Graph<C, L>, side: usize, cell: usize) -> Self {
        let site = &graph.sites[cell];
        debug_assert!(self.empty.contains(cell));
        let mut next = *self;
        next.empty -= Bits::single(cell);
        next.open[1 - side] -= site.lines;
        next.gaps.narrow(site.lines);
        if graph.win_length > TRACKED {
            for line in site.lines - next.gaps.at_most(TRACKED) {
                if next.empty_cells(graph, line).len() as usize <= TRACKED {
                    next.gaps.0[TRACKED - 1].toggle(line);
                }
            }
        }
        // A line that begins just past the new mark cannot be completed before the line that
        // begins on it, so it no longer matters. If its far end is marked too, the two lines need
        // the same cells and the other may be gone already, so this one stays.
        let far_ends = site.far_ends & next.empty;
        for line in site.lines_beyond & next.open[side] {
            if graph.line_cells[line].meets(far_ends) {
                next.open[side] -= Bits::single(line);
            }
        }
        next
    }

    #[inline(always)]
    pub(crate) fn empty_cells(&self, graph: &Graph<C, L>, line: usize) -> Bits<C> {
        graph.line_cells[line] & self.empty
    }

    /// The lines that `side` can complete with at most this many marks.
    #[inline(always)]
    pub(crate) fn within(&self, side: usize, marks: usize) -> Bits<L> {
        if marks <= TRACKED { self.open[side] & self.gaps.at_most(marks) } else { self.open[side] }
    }

    /// How many of a cell's `lines` are open to `side` and lack at most 2, 3, 4 and any number of marks.
    #[inline(always)]
    pub(crate) fn count_by_gap(&self, side: usize, lines: &Bits<L>) -> [u32; 4] {
        let mut counts = [0; 4];
        // A cell's lines fill few words of a wide set.
        for word in (0..L).filter(|&word| L <= 2 || lines.0[word] != 0) {
            let open = lines.0[word] & self.open[side].0[word];
            for (count, short) in counts.iter_mut().zip(&self.gaps.0[1..4]) {
                *count += (open & short.0[word]).count_ones();
            }
            counts[3] += open.count_ones();
        }
        counts
    }

    /// The cells where `side` would complete a line.
    #[inline(always)]
    pub(crate) fn threats(&self, graph: &Graph<C, L>, side: usize) -> Bits<C> {
        graph.cells_on(self.within(side, 1)) & self.empty
    }

    /// The cells that lie on at least one of the lines, and on at least two.
    #[inline(always)]
    pub(crate) fn coverage(&self, graph: &Graph<C, L>, lines: Bits<L>) -> (Bits<C>, Bits<C>) {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for line in lines {
            twice |= once & graph.line_cells[line];
            once |= graph.line_cells[line];
        }
        (once & self.empty, twice & self.empty)
    }

    /// The forks of a side that has no threat on the board.
    #[inline(always)]
    pub(crate) fn forks(&self, graph: &Graph<C, L>, side: usize) -> impl Iterator<Item = Fork<C>> {
        let lines = self.within(side, 2);
        let (_, crossings) = self.coverage(graph, lines);
        crossings.into_iter().filter_map(move |cell| {
            let mut pairs = (lines & graph.lines_through(cell)).into_iter();
            let first = self.empty_cells(graph, pairs.next()?);
            let second =
                pairs.map(|line| self.empty_cells(graph, line)).find(|&pair| pair != first)?;
            Some(Fork { cell, cells: first | second })
        })
    }

    /// Another cell that is at least as good a move as `cell`, for either side.
    ///
    /// If every open line through `cell` also runs through the other cell, then any game that
    /// begins at `cell` goes at least as well, and as fast, with the two exchanged. Of cells on
    /// just the same lines, the first is the one to play.
    #[inline(always)]
    pub(crate) fn better_cell(&self, graph: &Graph<C, L>, cell: usize) -> Option<usize> {
        let open = self.open[ATTACKER] | self.open[DEFENDER];
        let lines = graph.lines_through(cell) & open;
        let mut others = self.empty - Bits::single(cell);
        for line in lines {
            others &= graph.line_cells[line];
            if others.is_empty() {
                return None;
            }
        }
        others.into_iter().find(|&other| other < cell || graph.lines_through(other) & open != lines)
    }

    /// Forgets the cells on no open line. An extra mark never hurts, so nobody needs them to pass.
    #[inline(always)]
    pub(crate) fn drop_dead_cells(&mut self, graph: &Graph<C, L>) {
        let open = self.open[ATTACKER] | self.open[DEFENDER];
        let mut dead = Bits::EMPTY;
        for cell in self.empty {
            let shared =
                graph.sites[cell].lines.0.iter().zip(&open.0).fold(0, |any, (a, b)| any | a & b);
            dead.0[cell / 64 % C] |= u64::from(shared == 0) << (cell % 64);
        }
        self.empty -= dead;
    }

    /// A hash of the position with `side` to move. The gaps follow from the rest.
    #[inline(always)]
    pub(crate) fn key(&self, side: usize) -> u64 {
        let words = self.empty.0.iter().chain(&self.open[ATTACKER].0).chain(&self.open[DEFENDER].0);
        words.fold(0x243f_6a88_85a3_08d3 << side, |hash, &word| mix(hash, word))
    }

    /// Near the root, turns the position into the least of its mirror images. Gives the symmetry
    /// that did so, unless it is the least already.
    #[inline(always)]
    pub(crate) fn turn_near_the_root<'g>(
        &mut self,
        graph: &'g Graph<C, L>,
        ply: usize,
    ) -> Option<&'g Symmetry> {
        if ply <= MIRRORED_PLIES { self.turn_to_least_image(graph) } else { None }
    }

    #[inline(never)]
    fn turn_to_least_image<'g>(&mut self, graph: &'g Graph<C, L>) -> Option<&'g Symmetry> {
        let mut least = (self.empty, self.open);
        let mut chosen = None;
        for symmetry in &graph.symmetries {
            let empty = self.empty.mapped(&symmetry.there.cells);
            if empty <= least.0 {
                let image = (empty, self.open.map(|lines| lines.mapped(&symmetry.there.lines)));
                if image < least {
                    (least, chosen) = (image, Some(symmetry));
                }
            }
        }
        let symmetry = chosen?;
        let gaps = Gaps(self.gaps.0.map(|lines| lines.mapped(&symmetry.there.lines)));
        *self = Self { empty: least.0, open: least.1, gaps };
        Some(symmetry)
    }
}
