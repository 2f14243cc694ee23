//! What a mark is part of along each line through it.

use ttt_core::{Board, Move, Player, Rule, Rules};

pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A four or an open three.
pub(crate) struct Strand {
    pub(crate) marks: Vec<Move>,
    /// The cells that would complete a line; none for an open three.
    pub(crate) wins: Vec<Move>,
}

pub(crate) fn distinct(cells: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut cells: Vec<Move> = cells.into_iter().collect();
    cells.sort_by_cached_key(|cell| cell.column() * Rules::MAX_SIDE + cell.row());
    cells.dedup();
    cells
}

/// The board after `player` has played these cells, turn or no turn, if the rule allows them.
/// The starter's marks are X on it.
fn after_free_moves(board: &Board, player: Player, cells: &[Move]) -> Option<Board> {
    let letter = |side| if side == board.starter() { Player::X } else { Player::O };
    let marks = board.rules().cells().filter_map(|cell| Some((cell, letter(board.get(cell)?))));
    let (&last, earlier) = cells.split_last()?;
    let marks = marks.chain(earlier.iter().map(|&cell| (cell, letter(player))));
    Board::set_up(board.rules(), marks, letter(player)).ok()?.after(last).ok()
}

/// Whether the last of these moves wins with a line through `mark`.
fn wins_through(board: &Board, mark: Move, player: Player, moves: &[Move]) -> bool {
    after_free_moves(board, player, moves).is_some_and(|end| end.winning_line().contains(&mark))
}

/// In caro, a mark on one end of `o.xxxx.` also shuts in the line at the other.
fn stops_both(board: &Board, player: Player, block: Move, other: Move) -> bool {
    let blocked = after_free_moves(board, player.opponent(), &[block]);
    blocked
        .filter(|blocked| !blocked.is_over())
        .is_some_and(|blocked| blocked.winning_moves(blocked.to_move()).all(|win| win != other))
}

/// Each four and open three that the mark in `cell` is part of.
pub(crate) fn strands(board: &Board, cell: Move, player: Player) -> Vec<Strand> {
    let rule = board.rules().rule();
    if rule.is_club() {
        return DIRECTIONS.into_iter().filter_map(|way| strand(board, cell, player, way)).collect();
    }
    // Elsewhere a three threatens nothing for sure, and a four only if its gap can be played now.
    let wins: Vec<Move> = board.winning_moves(player).filter(|_| rule.has_threats()).collect();
    let mut fours: Vec<Strand> = Vec::new();
    for line in
        board.rules().lines().take_while(|_| !wins.is_empty()).filter(|it| it.contains(&cell))
    {
        let (marks, gaps): (Vec<_>, Vec<_>) =
            line.into_iter().partition(|&it| board.get(it) == Some(player));
        let [win] = gaps[..] else { continue };
        if wins.contains(&win) && !fours.iter().any(|four| four.wins.contains(&win)) {
            let marks = distinct(marks);
            match fours.iter_mut().find(|four| four.marks == marks) {
                Some(four) => four.wins.push(win),
                None => fours.push(Strand { marks, wins: vec![win] }),
            }
        }
    }
    fours
}

fn strand(
    board: &Board,
    cell: Move,
    player: Player,
    (across, down): (isize, isize),
) -> Option<Strand> {
    let length = board.rules().win_length() as isize;
    // Under the other rules a shape is a threat only if playing it out says so.
    let is_freestyle = board.rules().rule() == Rule::Freestyle;
    let usable = |steps: isize| {
        let column = cell.column().checked_add_signed(across * steps)?;
        let other = Move::new(column, cell.row().checked_add_signed(down * steps)?);
        (board.rules().contains(other) && board.get(other) != Some(player.opponent()))
            .then_some(other)
    };
    let span = |first: isize, count: isize| {
        let cells: Vec<Move> = (first..first + count).map(usable).collect::<Option<_>>()?;
        Some(cells.into_iter().partition::<Vec<Move>, _>(|&other| board.get(other).is_some()))
    };
    let lines = (1 - length..=0).filter_map(|first| span(first, length));
    let is_four = |gaps: &[Move]| {
        gaps.len() == 1 && (is_freestyle || wins_through(board, cell, player, gaps))
    };
    let fours = lines.filter(|(_, gaps)| is_four(gaps)).map(|(marks, gaps)| (marks, gaps[0]));
    let fours: Vec<(Vec<Move>, Move)> = fours.collect();
    let pairs = fours.iter().flat_map(|first| fours.iter().map(move |second| (first, second)));
    let is_double = |&(first, second): &(&(_, Move), &(_, Move))| {
        let is_stopped = |block, other| !is_freestyle && stops_both(board, player, block, other);
        first.1 != second.1 && !is_stopped(first.1, second.1) && !is_stopped(second.1, first.1)
    };
    // Of a longer row, only the marks that it takes are named.
    let double = pairs.filter(is_double).max_by_key(|(first, second)| first.0 == second.0);
    if let Some((first, second)) = double.or(fours.first().zip(fours.first())) {
        let marks = distinct([&first.0[..], &second.0].concat());
        return Some(Strand { marks, wins: distinct([first.1, second.1]) });
    }
    let is_empty = |steps| usable(steps).is_some_and(|end| board.get(end).is_none());
    let open =
        (2 - length..=0).filter(|&first| is_empty(first - 1) && is_empty(first + length - 1));
    let opens = |gap: Move| {
        let four = after_free_moves(board, player, &[gap]).filter(|four| !four.is_over());
        let four = four.and_then(|four| strand_of_four(&four, cell, (across, down)));
        four.is_some_and(|four| four.wins.len() > 1)
    };
    let is_three = |gaps: &[Move]| gaps.len() == 1 && (is_freestyle || opens(gaps[0]));
    let (marks, _) =
        open.filter_map(|first| span(first, length - 1)).find(|(_, gaps)| is_three(gaps))?;
    // A lone mark is no pattern.
    (marks.len() > 1).then(|| Strand { marks: distinct(marks), wins: Vec::new() })
}

fn strand_of_four(board: &Board, cell: Move, direction: (isize, isize)) -> Option<Strand> {
    let player = board.get(cell)?;
    board.winning_moves(player).nth(1).and_then(|_| strand(board, cell, player, direction))
}
