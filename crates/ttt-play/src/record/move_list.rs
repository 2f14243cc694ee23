//! Moves written one after another: `d4 c3 e4`.

use ttt_core::{Board, Move, PlayError, Rules};

use super::{Line, RecordError, lines};
use crate::text::quoted;
use crate::{Opponent, PRESETS, Series, Settings, describe_rules};

/// Plays a list of moves on a board.
///
/// Cells may be parted by white space, commas or semicolons, or by nothing (`h8i9`). Move numbers
/// such as `1.`, and lines that begin with `#`, are skipped.
///
/// # Errors
/// At the first word that is not a legal move.
pub fn read_moves(mut board: Board, text: &str) -> Result<Board, RecordError> {
    lines(text).try_for_each(|line| play_line(&mut board, line))?;
    Ok(board)
}

pub(super) fn play_line(board: &mut Board, line: Line) -> Result<(), RecordError> {
    for word in line.text.split(|c: char| c.is_whitespace() || ",;".contains(c)) {
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut rest = unnumbered.strip_prefix(['.', ')']).unwrap_or(word);
        while !rest.is_empty() {
            let next_letter = rest.char_indices().skip(1).find(|(_, c)| c.is_ascii_alphabetic());
            let (name, after) = rest.split_at(next_letter.map_or(rest.len(), |(at, _)| at));
            let cell = name.parse();
            let cell = cell.map_err(|cause| line.error(format!("{}: {cause}", quoted(word))))?;
            play(board, cell, line)?;
            rest = after;
        }
    }
    Ok(())
}

pub(super) fn play(board: &mut Board, cell: Move, line: Line) -> Result<(), RecordError> {
    board.play(cell).map_err(|error| {
        let (number, rules) = (board.history().len() + 1, describe_rules(board.rules()));
        line.error(match error {
            PlayError::GameOver => format!("move {number}: {cell} comes after the end ({rules})"),
            PlayError::OffBoard(_) => format!("move {number}: {error} ({rules})"),
            _ => format!("move {number}: {error}"),
        })
    })
}

pub(super) fn read(text: &str, assumed: Option<&Settings>) -> Result<Series, RecordError> {
    let on = |rules| read_moves(Board::new(rules), text);
    let board = match assumed {
        Some(settings) => on(settings.rules)?,
        None => {
            let larger =
                [20, Rules::MAX_SIDE].map(|side| Rules::new(side, 5)).into_iter().flatten();
            let boards = PRESETS.iter().map(|preset| preset.rules).chain(larger);
            // If none fits, the largest board's complaint is the one that holds for them all.
            boards.fold(on(Rules::default()), |found, rules| found.or_else(|_| on(rules)))?
        }
    };
    if board.history().is_empty() {
        return Err(RecordError::new(1, "there are no moves in it"));
    }
    let settings = assumed.cloned().unwrap_or(Settings::new(board.rules(), Opponent::Human));
    Ok(Series::of_one_game(settings, board))
}
