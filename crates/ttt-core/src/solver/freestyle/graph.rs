//! What is left of a board for the solver: the empty cells, and the lines that can still be made.
//!
//! Cells and lines are numbered afresh for each board, so a nearly full large board is as cheap
//! as a small one. `C` and `L` are the words in a set of cells and of lines.

use crate::bits::Bits;
use crate::lines::Line;
use crate::rule::{Home, Pruning, at_home};
use crate::{Board, Move, Player};

const UNUSED: u16 = u16::MAX;
pub(crate) const MOST_CENTRAL: u32 = 63;

/// The lines of a board that are open to either side, and the empty cells on them.
pub(crate) struct Subgame<'a> {
    pub(crate) board: &'a Board,
    pub(crate) lines: Vec<Line>,
    pub(crate) cells: Vec<Move>,
    /// Each cell of the board's place in `cells`.
    numbers: Vec<u16>,
}

fn has_flanks(board: &Board) -> bool {
    board.rules().rule().facts().pruning == Pruning::Flanks
}

impl<'a> Subgame<'a> {
    /// Whether a mark beside a line can spoil it. Then no cell is left out, and no line covers another.
    pub(crate) fn has_flanks(&self) -> bool {
        has_flanks(self.board)
    }

    pub(crate) fn of(board: &'a Board) -> Self {
        let rules = board.rules();
        let is_open = |line: &Line| {
            [Player::X, Player::O].iter().any(|&player| line.missing(board, player).is_some())
        };
        let lines: Vec<Line> = Line::all(rules).filter(is_open).collect();
        let mut numbers = vec![UNUSED; rules.cell_count()];
        let mut cells = Vec::new();
        let off_the_lines =
            rules.cells().filter(|&cell| has_flanks(board) && board.get(cell).is_none());
        for cell in lines.iter().flat_map(|line| line.empty_cells(board)).chain(off_the_lines) {
            numbers[rules.place_of(cell)] = 0;
        }
        for (cell, number) in rules.cells().zip(&mut numbers).filter(|(_, n)| **n != UNUSED) {
            *number = cells.len() as u16;
            cells.push(cell);
        }
        Self { board, lines, cells, numbers }
    }

    pub(crate) fn number(&self, cell: Move) -> Option<usize> {
        let rules = self.board.rules();
        let number = rules.contains(cell).then(|| self.numbers[rules.place_of(cell)])?;
        (number != UNUSED).then_some(usize::from(number))
    }

    /// The rotations and reflections that leave the board as it is, but for the identity.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        let (board, rules) = (self.board, self.board.rules());
        let kinds = at_home!(rules.rule(), It => It::automorphisms(rules)) as u8;
        let image =
            |kind: u8, cell| at_home!(rules.rule(), It => It::image(rules, kind.into(), cell));
        let keeps_board =
            |&kind: &u8| rules.cells().all(|c| board.get(c) == board.get(image(kind, c)));
        let ends = |kind, line: &Line| {
            let places = line.cells().map(|cell| rules.place_of(image(kind, cell)));
            (places.clone().min(), places.max())
        };
        // Sorted by their ends, the lines and their images come in the same order.
        let by_ends = |kind| {
            let mut order: Vec<_> =
                self.lines.iter().map(|line| ends(kind, line)).zip(0..).collect();
            order.sort_unstable();
            order
        };
        let mut unmoved = None;
        let symmetry = |kind| {
            let cells = self.cells.iter().map(|&c| self.numbers[rules.place_of(image(kind, c))]);
            let mut lines = vec![0; self.lines.len()];
            let unmoved = unmoved.get_or_insert_with(|| by_ends(0));
            for ((_, line), &(_, image)) in by_ends(kind).into_iter().zip(&*unmoved) {
                lines[usize::from(line)] = image;
            }
            let there = Mapping { cells: cells.collect(), lines };
            Symmetry { kind, back: there.inverse(), there }
        };
        (1..kinds).filter(keeps_board).map(symmetry).collect()
    }
}

/// Where each cell and each line goes.
pub(crate) struct Mapping {
    pub(crate) cells: Vec<u16>,
    pub(crate) lines: Vec<u16>,
}

impl Mapping {
    fn inverse(&self) -> Self {
        let invert = |images: &[u16]| {
            let mut sources = vec![0; images.len()];
            for (&image, source) in images.iter().zip(0..) {
                sources[usize::from(image)] = source;
            }
            sources
        };
        Self { cells: invert(&self.cells), lines: invert(&self.lines) }
    }
}

pub(crate) struct Symmetry {
    /// Its number in certificates.
    pub(crate) kind: u8,
    pub(crate) there: Mapping,
    pub(crate) back: Mapping,
}

/// The least image of each of the cells.
#[inline(never)]
pub(crate) fn least_images<const C: usize>(symmetries: &[&Symmetry], cells: Bits<C>) -> Bits<C> {
    let least = |cell: usize| {
        symmetries.iter().map(|it| it.there.cells[cell].into()).fold(cell, usize::min)
    };
    if symmetries.is_empty() { cells } else { cells.into_iter().map(least).collect() }
}

/// One cell's surroundings.
#[derive(Clone, Copy)]
pub(crate) struct Site<const C: usize, const L: usize> {
    /// The lines through the cell.
    pub(crate) lines: Bits<L>,
    /// The lines that begin just past the cell and lead straight away from it.
    pub(crate) lines_beyond: Bits<L>,
    /// The far ends of those lines.
    pub(crate) far_ends: Bits<C>,
    /// From 0 to [`MOST_CENTRAL`]: how many lines cross those through the cell.
    pub(crate) centrality: u32,
}

pub(crate) fn slots_of<const C: usize>(line_cells: &[Bits<C>], win_length: usize) -> Vec<u16> {
    let mut slots = Vec::with_capacity(line_cells.len() * win_length);
    for cells in line_cells {
        let end = slots.len() + win_length;
        slots.extend(cells.into_iter().map(|cell| cell as u16));
        slots.resize(end, (0..).find(|&cell| !cells.contains(cell.into())).unwrap_or(0));
    }
    slots
}

pub(crate) struct Graph<const C: usize, const L: usize> {
    pub(crate) sites: Vec<Site<C, L>>,
    /// The cells of each line that were empty at the start.
    pub(crate) line_cells: Vec<Bits<C>>,
    /// See [`Graph::slots`].
    pub(crate) slots: Vec<u16>,
    pub(crate) symmetries: Vec<Symmetry>,
    pub(crate) win_length: usize,
}

impl<const C: usize, const L: usize> Graph<C, L> {
    pub(crate) fn fits(subgame: &Subgame) -> bool {
        subgame.cells.len() <= Bits::<C>::CAPACITY && subgame.lines.len() <= Bits::<L>::CAPACITY
    }

    pub(crate) fn new(subgame: &Subgame) -> Self {
        let win_length = subgame.board.rules().win_length();
        let length = win_length as isize;
        let blank = Site {
            lines: Bits::EMPTY,
            lines_beyond: Bits::EMPTY,
            far_ends: Bits::EMPTY,
            centrality: 0,
        };
        let mut sites = vec![blank; subgame.cells.len()];
        let mut line_cells = Vec::with_capacity(subgame.lines.len());
        for (number, line) in subgame.lines.iter().enumerate() {
            let cells: Bits<C> = line.cells().filter_map(|cell| subgame.number(cell)).collect();
            for cell in cells {
                sites[cell].lines.toggle(number);
            }
            for (outside, far_end) in [(-1, length - 1), (length, 0)] {
                let [outside, far_end] = [outside, far_end].map(|at| subgame.number(line.cell(at)));
                if let (Some(outside), Some(far_end), false) =
                    (outside, far_end, subgame.has_flanks())
                {
                    sites[outside].lines_beyond.toggle(number);
                    sites[outside].far_ends.toggle(far_end);
                }
            }
            line_cells.push(cells);
        }
        for &cells in &line_cells {
            let crossings: u32 = cells.into_iter().map(|cell| sites[cell].lines.len()).sum();
            cells.into_iter().for_each(|cell| sites[cell].centrality += crossings);
        }
        let most = sites.iter().map(|site| site.centrality).fold(1, u32::max);
        sites.iter_mut().for_each(|site| site.centrality = site.centrality * MOST_CENTRAL / most);
        let slots = slots_of(&line_cells, win_length);
        Self { sites, line_cells, slots, symmetries: subgame.symmetries(), win_length }
    }

    /// The cells of a line, with a cell that is not on it in place of each that was taken at the
    /// start. A loop of fixed length runs faster than one over a set.
    #[inline(always)]
    pub(crate) fn slots(&self, line: usize) -> &[u16] {
        &self.slots[line * self.win_length..][..self.win_length]
    }

    #[inline(always)]
    pub(crate) fn lines_through(&self, cell: usize) -> Bits<L> {
        self.sites[cell].lines
    }

    /// The symmetries that leave these marks as they are too.
    pub(crate) fn symmetries_of(&self, marks: [Bits<C>; 2]) -> impl Iterator<Item = &Symmetry> {
        let keeps =
            move |it: &&Symmetry| marks.iter().all(|&own| own.mapped(&it.there.cells) == own);
        self.symmetries.iter().filter(keeps)
    }

    /// The cells on any of the lines.
    #[inline(always)]
    pub(crate) fn cells_on(&self, lines: Bits<L>) -> Bits<C> {
        let mut cells = Bits::EMPTY;
        for line in lines {
            cells |= self.line_cells[line];
        }
        cells
    }
}
