//! What the game screen says.

use ttt_core::{Move, Outcome, Player};
use ttt_play::{Series, counted, what_is_known};

use super::reader::Help;

pub(super) const HELP: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "A hint, and the reason for it."),
    ("v", "Show or hide the value of every cell."),
    ("u, r", "Undo, redo."),
    ("w", "Review the game: where it turned, and why."),
    ("s, o", "Save to a file, open a file."),
    ("x", "Resign."),
    ("n, c", "After a game: the next one, or change the level first."),
    ("q, Esc", "The menu. Ctrl-C quits. The game is kept either way."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
    ("Points", "A game with a hint, values or an undo earns none."),
    ("Marks", "The last move is in (parentheses), or has a sign in its corner."),
];

pub(super) fn title(series: &Series) -> String {
    let level = series.level().map(|level| format!(" against {level}"));
    let remark = if series.is_replay() {
        " (replay, not scored)"
    } else if series.is_assisted() {
        " (with help)"
    } else {
        ""
    };
    format!("Game {}{}{remark}", series.game_number(), level.unwrap_or_default())
}

/// What matters most comes first, since a small window cuts the end off.
pub(super) fn opening(series: &Series) -> String {
    let board = series.board();
    let starter = series.name(board.starter());
    let how = if series.was_tossed() { "wins the coin toss and starts" } else { "starts" };
    let played = board.last_move().map(|cell| format!(" It plays {}.", cells(series, &[cell])));
    let (played, known) = (played.unwrap_or_default(), what_is_known(board.rules()));
    format!("{starter} {how}.{played} {known} Use the arrows and Enter, click, or type a cell.")
}

pub(super) fn cells(series: &Series, cells: &[Move]) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| series.notation().name(cell)).collect();
    names.join(" and ")
}

/// The last move, and what follows from it.
pub(super) fn after_move(series: &Series) -> String {
    let board = series.board();
    let mover = series.name(board.to_move().opponent());
    let played =
        board.last_move().map(|cell| format!("{mover} plays {}.", series.notation().name(cell)));
    let upshot = match series.outcome() {
        Some(_) => what_next(series),
        None if board.can_be_won() => "",
        None => "No line can be completed any more, so this game will be a draw.",
    };
    format!("{} {upshot}", played.unwrap_or_default())
}

pub(super) fn what_next(series: &Series) -> &'static str {
    match series.outcome().and_then(Outcome::winner) {
        Some(Player::O) if series.is_computer(Player::O) => {
            "Press w to see where it went wrong, or n for the next game."
        }
        _ => "Press n for the next game, or w to review this one.",
    }
}

pub(super) fn result(series: &Series, outcome: Outcome) -> String {
    let result = match (outcome.winner(), series.resigned()) {
        (Some(winner), Some(loser)) => {
            format!("{} resigns: {} wins.", series.name(loser), series.name(winner))
        }
        (Some(winner), None) => format!("{} wins.", series.name(winner)),
        (None, _) => "It is a draw.".to_owned(),
    };
    match series.points_earned() {
        0 => result,
        points => format!("{result} You earn {}.", counted(points as usize, "point")),
    }
}
