//! The board against a plain scan of the grid, undo against play, and text against parsing.

use proptest::prelude::*;
use ttt_core::{Board, Move, Outcome, PlayError, Player, Rules};

use crate::positions::{endgame, finished_game, game_in_progress, seeded};
use crate::reference::{Grid, lines};

fn any_position() -> impl Strategy<Value = Board> {
    prop_oneof![
        finished_game(2..=26),
        game_in_progress(2..=26),
        finished_game(2..=5),
        endgame(2..=6, 4)
    ]
}

/// The grid that the moves make, without asking the board for its marks.
fn replayed(board: &Board) -> Grid {
    let mut grid = Grid::of(&Board::new(board.rules()));
    let movers = [board.starter(), board.starter().opponent()].into_iter().cycle();
    board.history().iter().zip(movers).for_each(|(&cell, mover)| grid.set(cell, Some(mover)));
    grid
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn marks_and_outcome_agree_with_a_scan(board in any_position()) {
        let grid = replayed(&board);
        prop_assert!(board.rules().cells().all(|cell| board.get(cell) == grid.get(cell)));
        let empty = grid.empty_cells();
        prop_assert_eq!(board.empty_count(), empty.len());

        let last_mover = board.to_move().opponent();
        let line = grid.cells_in_lines(last_mover);
        let outcome = match line.is_empty() {
            true => empty.is_empty().then_some(Outcome::Draw),
            false => Some(Outcome::Win(last_mover)),
        };
        prop_assert_eq!(grid.cells_in_lines(board.to_move()), []);
        prop_assert_eq!((board.outcome(), board.winning_line()), (outcome, line));
        let legal = if outcome.is_some() { Vec::new() } else { empty };
        prop_assert_eq!(board.legal_moves().collect::<Vec<_>>(), legal);
    }

    #[test]
    fn threats_and_open_lines_agree_with_a_scan(
        board in prop_oneof![game_in_progress(2..=26), endgame(2..=6, 4)],
    ) {
        let (grid, mut can_be_won) = (replayed(&board), false);
        for (player, head_start) in [(board.to_move(), 1), (board.to_move().opponent(), 0)] {
            let mut winning = Vec::new();
            for mut line in lines(board.rules()) {
                line.retain(|&cell| grid.get(cell) != Some(player));
                if line.iter().all(|&cell| grid.get(cell).is_none()) {
                    can_be_won |= line.len() <= (board.empty_count() + head_start) / 2;
                    winning.extend(line.first().filter(|_| line.len() == 1));
                }
            }
            winning.sort();
            winning.dedup();
            prop_assert_eq!(board.winning_moves(player).collect::<Vec<Move>>(), winning);
        }
        prop_assert_eq!(board.can_be_won(), can_be_won);
    }

    #[test]
    fn undo_retraces_play(game in finished_game(2..=26)) {
        let mut board = Board::with_starter(game.rules(), game.starter());
        let mut earlier = Vec::new();
        for &cell in game.history() {
            earlier.push((board.clone(), cell));
            board.play(cell)?;
        }
        for (before, cell) in earlier.into_iter().rev() {
            prop_assert_eq!(board.undo(), Some(cell));
            prop_assert_eq!(&board, &before);
        }
        prop_assert_eq!(board.undo(), None);
    }

    #[test]
    fn an_illegal_move_changes_nothing(before in any_position(), column in 0..28_usize, row in 0..28_usize) {
        for cell in [Move::new(column, row)].into_iter().chain(before.last_move()) {
            let error = match replayed(&before) {
                _ if before.is_over() => PlayError::GameOver,
                _ if !before.rules().contains(cell) => PlayError::OffBoard(cell),
                grid if grid.get(cell).is_some() => PlayError::Taken(cell),
                _ => continue,
            };
            let mut board = before.clone();
            prop_assert_eq!(board.play(cell), Err(error));
            prop_assert_eq!(&board, &before);
        }
    }

    #[test]
    fn text_parses_back(board in any_position()) {
        let facts = |board: &Board| {
            let marks: Vec<Option<Player>> = board.rules().cells().map(|c| board.get(c)).collect();
            (board.rules(), marks, board.to_move(), board.starter(), board.outcome())
        };
        for text in [board.to_string(), format!(" {board}\r\n").to_uppercase()] {
            prop_assert_eq!(facts(&text.parse()?), facts(&board));
        }
        prop_assert_eq!(board.rules().to_string().parse::<Rules>()?, board.rules());
        for &cell in board.history() {
            prop_assert_eq!(cell.to_string().parse::<Move>()?, cell);
        }
    }
}
