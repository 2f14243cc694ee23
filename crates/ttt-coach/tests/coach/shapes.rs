//! Threats, found by playing moves out on a board. Nothing here knows how the coach finds them.

use ttt_coach::{Motif, MotifKind};
use ttt_core::{Board, Move, Outcome, Player};

pub(crate) fn wins(board: &Board, player: Player) -> Vec<Move> {
    board.winning_moves(player).collect()
}

/// The same marks with `player` to move. Its letter may have changed, since renju's Black must be X.
fn with_turn(board: &Board, player: Player) -> Board {
    let letter = |side| if side == board.starter() { Player::X } else { Player::O };
    let marks = board.rules().cells().filter_map(|cell| Some((cell, letter(board.get(cell)?))));
    Board::set_up(board.rules(), marks, letter(player)).unwrap()
}

/// The cells between two, if these are on one row, column or diagonal.
fn between(from: Move, to: Move) -> Option<Vec<Move>> {
    let steps = from.distance(to) as isize;
    let [across, down] = [Move::column, Move::row].map(|of| of(to) as isize - of(from) as isize);
    let at = |step: isize| {
        let [column, row] = [(from.column(), across), (from.row(), down)];
        let [column, row] =
            [column, row].map(|(start, way)| (start as isize + way / steps * step) as usize);
        Move::new(column, row)
    };
    (steps > 0 && across % steps == 0 && down % steps == 0).then(|| (1..steps).map(at).collect())
}

fn is_row(cells: &[Move]) -> bool {
    let ends = cells.iter().min().zip(cells.iter().max());
    let inner = ends.and_then(|(&first, &last)| between(first, last));
    inner.is_some_and(|inner| {
        inner.len() + 2 == cells.len() && inner.iter().all(|it| cells.contains(it))
    })
}

/// Whether one mark of the other side's leaves none of these cells a win.
fn can_be_stopped(board: &Board, player: Player, cells: &[Move]) -> bool {
    let defending = with_turn(board, player.opponent());
    let near =
        defending.legal_moves().filter(|it| it.distance(cells[0]) <= board.rules().win_length());
    let mut afters =
        near.filter_map(|block| defending.after(block).ok()).filter(|it| !it.is_over());
    afters.any(|after| wins(&after, after.to_move()).iter().all(|win| !cells.contains(win)))
}

fn open_fours(board: &Board, player: Player) -> Vec<Vec<Move>> {
    let wins = wins(board, player);
    let pairs = wins.iter().flat_map(|&first| wins.iter().map(move |&second| (first, second)));
    let four = |(first, second)| {
        let marks =
            between(first, second).filter(|it| it.len() + 1 == board.rules().win_length())?;
        let is_whole = first < second && marks.iter().all(|&mark| board.get(mark) == Some(player));
        (is_whole && !can_be_stopped(board, player, &[first, second])).then_some(marks)
    };
    pairs.filter_map(four).collect()
}

/// The marks of each row that one more would make an open four. A lone mark is no row.
pub(crate) fn open_threes(board: &Board, player: Player) -> Vec<Vec<Move>> {
    if !board.rules().rule().is_club() {
        return Vec::new();
    }
    let attacking = with_turn(board, player);
    let own: Vec<Move> =
        board.rules().cells().filter(|&it| board.get(it) == Some(player)).collect();
    let near =
        attacking.legal_moves().filter(|&cell| own.iter().any(|mark| mark.distance(cell) == 1));
    let threes = near.flat_map(|cell| {
        let fours = open_fours(&attacking.after(cell).unwrap(), attacking.to_move());
        let through = fours.into_iter().filter(move |four| four.contains(&cell));
        through.map(move |four| Vec::from_iter(four.into_iter().filter(|&mark| mark != cell)))
    });
    threes.filter(|three| three.len() > 1).collect()
}

/// Whether these are the motif's marks on this board, no more and no fewer, and do what it says.
pub(crate) fn is_on_board(motif: &Motif, board: &Board) -> bool {
    let (Motif { kind, player, cells, .. }, length) = (motif, board.rules().win_length());
    let has_all = |marks: &Vec<Move>| marks.iter().all(|mark| cells.contains(mark));
    let wins = wins(board, *player);
    let is_line = |cells: &[Move]| match board.rules().rule().block_side() {
        Some(_) => board.rules().lines().any(|line| line.iter().all(|it| cells.contains(it))),
        None => is_row(cells),
    };
    let is_four = |marks: &[Move]| {
        marks.len() + 1 == length && wins.iter().any(|&win| is_line(&[marks, &[win]].concat()))
    };
    let threes = || Vec::from_iter(open_threes(board, *player).into_iter().filter(has_all));
    let is_as_named = match kind {
        MotifKind::Line => {
            board.outcome() == Some(Outcome::Win(*player)) && has_all(&board.winning_line())
        }
        MotifKind::Four => is_four(cells),
        MotifKind::OpenFour => {
            cells.len() + 1 == length && open_fours(board, *player).iter().any(has_all)
        }
        MotifKind::Fork => wins.len() > 1 && !can_be_stopped(board, *player, &wins),
        MotifKind::FourAndThree => {
            cells.len() == 2 * length - 4 && is_four(&cells[..length - 1]) && !threes().is_empty()
        }
        MotifKind::TwoThrees => {
            cells.len() == 2 * length - 5 && threes().iter().any(|it| *it != threes()[0])
        }
        MotifKind::OpenThree => cells.len() + 2 == length && !threes().is_empty(),
        MotifKind::RunOfFours => {
            cells.len() >= 3
                && cells.iter().all(|cell| {
                    let place = board.history().iter().position(|it| it == cell).unwrap();
                    board.rewound(place + 1).winning_moves(*player).next().is_some()
                })
        }
        _ => false,
    };
    let is_barred = |cell| wins.contains(&cell) && board.foul(cell).is_some();
    is_as_named
        && motif.barred.is_none_or(is_barred)
        && cells.iter().all(|&it| board.get(it) == Some(*player))
}

/// Whether the move leaves the opponent no threat as urgent as this one.
pub(crate) fn stops(board: &Board, cell: Move, threat: &Motif) -> bool {
    let (after, player) = (board.after(cell).unwrap(), threat.player);
    let is_four_alone = threat.kind >= MotifKind::Four && threat.kind != MotifKind::FourAndThree;
    !after.is_over()
        && wins(&after, player).is_empty()
        && (is_four_alone || open_threes(&after, player).is_empty())
}

/// Whether the mover wins by fours alone in so many moves.
pub(crate) fn wins_by_fours(board: &Board, moves: usize) -> bool {
    let mover = board.to_move();
    let is_won = |board: &Board| board.outcome() == Some(Outcome::Win(mover));
    moves > 0
        && board.legal_moves().map(|cell| board.after(cell).unwrap()).any(|after| {
            let mut answers = after.legal_moves().map(|answer| after.after(answer).unwrap());
            let falls =
                |next: Board| !wins(&next, mover).is_empty() || wins_by_fours(&next, moves - 1);
            is_won(&after) || moves > 1 && !wins(&after, mover).is_empty() && answers.all(falls)
        })
}
