//! The cells of the board, and the strokes through a winning line.

use serde::Serialize;
use ttt_core::{Board, Move, Player, Value};
use ttt_play::View;

/// A side's class in the style sheet.
pub(crate) fn side(player: Player) -> &'static str {
    ["x", "o"][player.index()]
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cell {
    name: String,
    /// For a screen reader.
    label: String,
    mark: &'static str,
    /// What is written in an empty cell.
    note: String,
    /// Classes for the style sheet.
    looks: String,
}

pub(crate) fn cells(view: &View) -> Vec<Cell> {
    let (board, winning_line) = (view.board, view.board.winning_line());
    let cell = |place: Move| {
        let (mark, name) = (board.get(place), view.notation.name(place));
        let mut label =
            format!("{name}, {}", mark.map_or("empty".to_owned(), |mark| mark.to_string()));
        let (mut note, mut looks) = (String::new(), String::new());
        if let Some(worth) = view.values.iter().flatten().find(|worth| worth.cell == place) {
            (note, looks) = (worth.text.clone(), worth.value.to_string());
            label += &match (worth.value, &worth.text[1..]) {
                (Value::Unknown, _) => format!(", estimated {}%", worth.text),
                (value, "") => format!(", {value}, {}", worth.text),
                (value, moves) => format!(", {value} in {moves}, {}", worth.text),
            };
        }
        if let Some(foul) = board.foul(place) {
            looks = "forbidden".to_owned();
            label += &format!(", forbidden: {}", foul.meaning());
        }
        for (holds, look, words) in [
            (board.last_move() == Some(place), "last", "last move"),
            (winning_line.contains(&place), "won", "winning line"),
            (view.highlights.contains(&place), "lit", "pointed out"),
            (view.advice == Some(place), "advice", "the coach's move"),
        ] {
            if holds {
                (looks, label) = (format!("{looks} {look}"), format!("{label}, {words}"));
            }
        }
        Cell { name, label, mark: mark.map_or("", side), note, looks }
    };
    board.rules().cells().map(cell).collect()
}

/// The ends of the strokes to draw through the winning cells, as columns and rows.
pub(crate) fn strokes(board: &Board) -> Vec<[isize; 4]> {
    let won: Vec<_> =
        board.winning_line().iter().map(|it| (it.column() as isize, it.row() as isize)).collect();
    let mut strokes = Vec::new();
    for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        for &(x, y) in won.iter().filter(|&&(x, y)| !won.contains(&(x - across, y - down))) {
            let steps = (1..)
                .take_while(|step| won.contains(&(x + across * step, y + down * step)))
                .count() as isize;
            if steps + 1 >= board.rules().win_length() as isize {
                strokes.push([x, y, x + across * steps, y + down * steps]);
            }
        }
    }
    strokes
}
