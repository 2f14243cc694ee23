//! Composes long wins by fours, as problemists do: backwards. A mark that the first four needs is
//! taken off, and is given the props that make it a four in its turn.

use ttt_core::{Board, Move, Player, Rule, Rules};

use super::proof::has_four;
use super::workshop::{Workshop, for_x, winners_turns};
use crate::strand::DIRECTIONS;

const TRIES: usize = 40;
/// How often a step is tried before some of those before it are taken back, and among how many
/// ways each try chooses.
const STEP_TRIES: usize = 8;
const WAYS: usize = 24;
const MOST_SETBACKS: usize = 3;
/// How many of the defender's marks a step may spend on spoiling shorter wins.
const REPAIRS: usize = 3;
/// From this length on, each step also takes away so many false trails.
const LONG_WIN_PLIES: usize = 8;
const TIDYINGS: usize = 3;

/// A position whose numbers of marks need not be right yet, and its shortest win by fours.
#[derive(Clone)]
pub(super) struct Draft {
    rules: Rules,
    /// In renju X is Black.
    marks: Vec<(Move, Player)>,
    attacker: Player,
    line: Vec<Move>,
    /// Whether the win must end in a four that may not be blocked.
    is_trap: bool,
}

/// Whether the last four of a winning line has one block, and renju forbids it.
pub(super) fn ends_in_a_trap(board: &Board, line: &[Move]) -> bool {
    let mut fours = line.iter().take(line.len().saturating_sub(2));
    fours.try_fold(board.clone(), |board, &cell| board.after(cell)).is_ok_and(|end| {
        let wins: Vec<Move> = end.winning_moves(board.to_move()).collect();
        line.len() > 1 && matches!(wins[..], [win] if end.foul(win).is_some())
    })
}

impl Draft {
    fn new(board: &Board, attacker: Player, line: Vec<Move>) -> Self {
        let letter = |side| if side == board.starter() { Player::X } else { Player::O };
        let marks = board.rules().cells().filter_map(|cell| Some((cell, letter(board.get(cell)?))));
        let (rules, attacker) = (board.rules(), letter(attacker));
        Self { rules, marks: marks.collect(), attacker, line, is_trap: false }
    }

    /// Any position, and a cell that is to stay free for the mover.
    pub(super) fn for_move(board: &Board, cell: Move) -> Self {
        Self::new(board, board.to_move(), vec![cell])
    }

    /// The longest win by fours near the end of a game, of up to so many moves.
    pub(super) fn of_game(workshop: &mut Workshop, game: Board, moves: usize) -> Option<Self> {
        let is_open = |board: &Board| {
            board.empty_count() > 1 && (moves == 1 || !has_four(board, board.to_move().opponent()))
        };
        let turns = winners_turns(game).take(moves.min(8) + 2).filter(is_open);
        let wins = turns.filter_map(|board| Some((workshop.fours(&board, moves)??, board)));
        let (line, board) = wins.max_by_key(|(line, _)| line.len())?;
        (line.len() > 1 || moves == 1).then(|| Self::new(&board, board.to_move(), line))
    }

    /// A game's first forbidden cell, with white marks that make a four through it.
    pub(super) fn trap(workshop: &mut Workshop, game: Board) -> Option<Self> {
        let mut positions = (0..game.history().len()).map(|moves| game.rewound(moves));
        let (foul, board) =
            positions.find_map(|it| Some((it.forbidden_cells().next()?.0, it.clone())))?;
        let draft =
            Self { is_trap: true, ..Self::new(&board, board.to_move().opponent(), Vec::new()) };
        (0..TRIES).find_map(|_| {
            let (mut next, cells) = (draft.clone(), draft.line_through(workshop, foul)?);
            let key = workshop
                .pick(cells.iter().copied().filter(|&it| it != foul && draft.get(it).is_none()))?;
            next.line = vec![key, foul, foul];
            next.prop(cells.into_iter().filter(|&cell| cell != key && cell != foul))?;
            next.repaired(workshop)
        })
    }

    fn get(&self, cell: Move) -> Option<Player> {
        self.marks.iter().find(|mark| mark.0 == cell).map(|mark| mark.1)
    }

    fn is_free(&self, cell: Move) -> bool {
        self.get(cell).is_none() && !self.line.contains(&cell)
    }

    fn step(&self, cell: Move, (across, down): (isize, isize), steps: isize) -> Option<Move> {
        let column = cell.column().checked_add_signed(across * steps)?;
        let other = Move::new(column, cell.row().checked_add_signed(down * steps)?);
        self.rules.contains(other).then_some(other)
    }

    /// The cells of any line through a cell.
    fn line_through(&self, workshop: &mut Workshop, cell: Move) -> Option<Vec<Move>> {
        let (length, direction) = (self.rules.win_length() as isize, workshop.pick(DIRECTIONS)?);
        let first = -(workshop.below(length as usize) as isize);
        (first..first + length).map(|steps| self.step(cell, direction, steps)).collect()
    }

    /// Puts a mark on a free cell. No game would have gone on past a row that is too long to win.
    fn put(&mut self, cell: Move, side: Player) -> Option<()> {
        let run = |way, sign: isize| {
            let is_own = |steps: &isize| {
                self.step(cell, way, sign * steps).and_then(|it| self.get(it)) == Some(side)
            };
            (1..).take_while(is_own).count()
        };
        let is_short =
            DIRECTIONS.iter().all(|&way| run(way, 1) + run(way, -1) + 1 < self.rules.win_length());
        (self.is_free(cell) && is_short).then(|| self.marks.push((cell, side)))
    }

    /// Sees to it that the attacker has these cells.
    fn prop(&mut self, mut cells: impl Iterator<Item = Move>) -> Option<()> {
        let side = self.attacker;
        cells.try_for_each(|cell| {
            if self.get(cell) == Some(side) { Some(()) } else { self.put(cell, side) }
        })
    }

    fn board(&self) -> Option<Board> {
        Board::set_up(self.rules, self.marks.iter().copied(), self.attacker).ok()
    }

    /// The shortest win, if there is one that is no longer than the line which is meant.
    fn shortest(&self, workshop: &mut Workshop) -> Option<Vec<Move>> {
        let is_short = self.line.len() == 1;
        let board =
            self.board().filter(|it| is_short || !has_four(it, self.attacker.opponent()))?;
        let line = workshop.fours(&board, self.line.len().div_ceil(2))??;
        let is_as_meant =
            line.len() < self.line.len() || !self.is_trap || ends_in_a_trap(&board, &line);
        is_as_meant.then_some(line)
    }

    /// The same, with a defender's mark in the way of each shorter win.
    fn repaired(mut self, workshop: &mut Workshop) -> Option<Self> {
        for _ in 0..=REPAIRS {
            let line = self.shortest(workshop)?;
            if line.len() == self.line.len() {
                return Some(Self { line, ..self });
            }
            let cell = workshop.pick(line.into_iter().filter(|&cell| self.is_free(cell)))?;
            self.put(cell, self.attacker.opponent())?;
        }
        None
    }

    /// One move earlier. Of a few ways it takes the one with the most room, where the new marks are
    /// least likely to make a shorter win.
    fn lengthened(&self, workshop: &mut Workshop) -> Option<Self> {
        let crowd = |next: &Self| {
            let new = next.marks.iter().filter(|mark| self.get(mark.0).is_none());
            let near = |cell: Move| self.marks.iter().filter(move |it| it.0.distance(cell) <= 2);
            new.flat_map(|mark| near(mark.0)).count()
        };
        let ways = (0..WAYS).filter_map(|_| self.with_an_earlier_four(workshop));
        ways.min_by_key(crowd)?.repaired(workshop)
    }

    fn with_an_earlier_four(&self, workshop: &mut Workshop) -> Option<Self> {
        let (mut next, first) = (self.clone(), self.line[0]);
        let is_own = |cell: &Move| self.get(*cell) == Some(self.attacker);
        let reach = self.rules.win_length() as isize - 1;
        let around =
            DIRECTIONS.into_iter().flat_map(|way| (-reach..=reach).map(move |steps| (way, steps)));
        let key = workshop
            .pick(around.filter_map(|(way, steps)| self.step(first, way, steps)).filter(is_own))?;
        let cells = self.line_through(workshop, key)?;
        let others = || cells.iter().copied().filter(|cell| !is_own(cell));
        let block = others().find(|&cell| self.get(cell).is_some());
        let block = block.or_else(|| workshop.pick(others().filter(|&cell| self.is_free(cell))))?;
        next.marks.retain(|&(cell, _)| cell != key && cell != block);
        next.line.splice(..0, [key, block]);
        next.prop(cells.iter().copied().filter(|&cell| cell != key && cell != block))?;
        Some(next)
    }

    /// Without one of its false trails, if the win is long. Each of them doubles the work of a search.
    fn tidied(self, workshop: &mut Workshop) -> Self {
        let mut without_one = || {
            let played = self
                .line
                .get(..2 * workshop.below(self.line.len() / 2))
                .filter(|_| self.line.len() > LONG_WIN_PLIES)?;
            let board =
                played.iter().try_fold(self.board()?, |board, &cell| board.after(cell).ok())?;
            let is_four = |&cell: &Move| {
                self.is_free(cell) && board.after(cell).is_ok_and(|it| has_four(&it, self.attacker))
            };
            let mut next = self.clone();
            next.put(workshop.pick(self.rules.cells().filter(is_four))?, self.attacker.opponent())?;
            next.confirmed(workshop)
        };
        without_one().unwrap_or(self)
    }

    /// The same, if its shortest win is still as long as it was.
    fn confirmed(self, workshop: &mut Workshop) -> Option<Self> {
        let line = self.shortest(workshop).filter(|line| line.len() == self.line.len())?;
        Some(Self { line, ..self })
    }

    /// The same win, with so many moves in all.
    pub(super) fn grown(self, workshop: &mut Workshop, moves: usize) -> Option<Self> {
        let mut drafts = vec![self];
        let mut setbacks = 0..MOST_SETBACKS;
        loop {
            let last = drafts.last().filter(|_| !workshop.is_spent())?;
            if last.line.len() + 1 >= 2 * moves {
                return drafts.pop();
            }
            match (0..STEP_TRIES).find_map(|_| last.lengthened(workshop)) {
                Some(longer) => {
                    drafts.push((0..TIDYINGS).fold(longer, |it, _| it.tidied(workshop)))
                }
                None => drafts.truncate(drafts.len().saturating_sub(2 + setbacks.next()?)),
            }
        }
    }

    /// The same, if the defender can be given two open threes. The attacker then has no time for a
    /// slower threat, so no win is shorter, and that is cheap to prove.
    pub(super) fn under_pressure(mut self, workshop: &mut Workshop) -> Option<Self> {
        for _ in 0..2 {
            let with_three = |_| {
                let start = self.cell_nearby(workshop, 3)?;
                let next = self.with_row_after(workshop, start, self.attacker.opponent(), 2)?;
                next.confirmed(workshop)
            };
            // A small board may have no room, but then any proof is cheap.
            self = (0..4 * TRIES).find_map(with_three).unwrap_or(self);
        }
        Some(self)
    }

    /// With an open row that begins beside a cell, and lacks so many marks of a line.
    fn with_row_after(
        &self,
        workshop: &mut Workshop,
        start: Move,
        side: Player,
        lacking: usize,
    ) -> Option<Self> {
        let (mut next, way, sign) =
            (self.clone(), workshop.pick(DIRECTIONS)?, workshop.pick([1, -1])?);
        let marks = self.rules.win_length().checked_sub(lacking)? as isize;
        let cell = |steps| self.step(start, way, sign * steps);
        (1..=marks).try_for_each(|steps| next.put(cell(steps)?, side))?;
        let is_open = [marks + 1, marks + 2]
            .into_iter()
            .all(|steps| cell(steps).is_some_and(|it| self.is_free(it)));
        is_open.then_some(next)
    }

    /// With such a row beside the cell of the first move, for the mover or for the other side.
    pub(super) fn with_row(
        &self,
        workshop: &mut Workshop,
        is_own: bool,
        lacking: usize,
    ) -> Option<Self> {
        let side = if is_own { self.attacker } else { self.attacker.opponent() };
        (0..TRIES).find_map(|_| self.with_row_after(workshop, self.line[0], side, lacking))
    }

    fn cell_nearby(&self, workshop: &mut Workshop, reach: usize) -> Option<Move> {
        let (mark, _) = workshop.pick(self.marks.iter().copied())?;
        workshop
            .pick(self.rules.cells().filter(|&it| it.distance(mark) <= reach && self.is_free(it)))
    }

    /// As [`Draft::balanced`], with marks that leave the win as it is.
    pub(super) fn finish(self, workshop: &mut Workshop) -> Option<(Board, Move)> {
        self.balanced(workshop, 1, |workshop, draft| draft.confirmed(workshop))
    }

    /// As [`Draft::balanced`], with marks that have none of their own kind near them.
    pub(super) fn finish_quietly(self, workshop: &mut Workshop) -> Option<Board> {
        let alone = |_: &mut Workshop, draft: Self| {
            let ((cell, side), others) = draft.marks.split_last()?;
            others
                .iter()
                .all(|other| other.1 != *side || other.0.distance(*cell) > 2)
                .then_some(draft)
        };
        Some(self.balanced(workshop, 3, alone)?.0)
    }

    /// Adds marks that are near the others and pass a test, until a game could have led here. Gives the position for X, and
    /// the first move.
    fn balanced(
        mut self,
        workshop: &mut Workshop,
        reach: usize,
        test: impl Fn(&mut Workshop, Self) -> Option<Self>,
    ) -> Option<(Board, Move)> {
        loop {
            let own = self.marks.iter().filter(|mark| mark.1 == self.attacker).count();
            let lead = (self.marks.len() - own) as isize - own as isize;
            // In renju the numbers of marks say who is Black.
            let is_renju = self.rules.rule() == Rule::Renju;
            let wanted = if is_renju { self.attacker.index() as isize } else { lead.clamp(0, 1) };
            if lead == wanted {
                return Some((for_x(&self.board()?)?, self.line[0]));
            }
            let side = if lead > wanted { self.attacker } else { self.attacker.opponent() };
            self = (0..TRIES).find_map(|_| {
                let mut next = self.clone();
                next.put(self.cell_nearby(workshop, reach)?, side)?;
                test(workshop, next)
            })?;
        }
    }
}
