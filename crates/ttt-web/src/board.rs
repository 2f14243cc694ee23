//! The cells of the board, and the strokes through a winning line.

use serde::Serialize;
use ttt_core::{Board, Move, Player};
use ttt_play::{Caption, Phrase, View};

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
    /// Its number in a line of play, and whose move that is.
    step: Option<(usize, &'static str)>,
    /// Classes for the style sheet.
    looks: String,
}

pub(crate) fn cells(view: &View) -> Vec<Cell> {
    let (board, winning_line) = (view.board, view.board.winning_line());
    let cell = |place: Move| {
        let (mark, name) = (board.get(place), view.notation.name(place));
        let (mut note, mut looks, mut more) = (String::new(), String::new(), Vec::new());
        if let Some(worth) = view.values.iter().flatten().find(|worth| worth.cell == place) {
            (note, looks) = (worth.text.clone(), worth.value.to_string());
            let moves = note[1..].parse().ok();
            more.push(Phrase::CellValue { value: worth.value, moves, label: note.clone() });
        }
        if let Some(foul) = board.foul(place) {
            looks = "forbidden".to_owned();
            more.push(Phrase::CellForbidden { foul });
        }
        for (holds, look, words) in [
            (board.last_move() == Some(place), " last", Caption::LastMove),
            (winning_line.contains(&place), " won", Caption::WinningLine),
            (view.highlights.contains(&place), " lit", Caption::PointedOut),
            (view.advice == Some(place), " advice", Caption::CoachsMove),
        ] {
            if holds {
                looks += look;
                more.push(words.into());
            }
        }
        let step =
            view.line.iter().zip(1..).find(|it| it.0.0 == place).map(|(it, number)| (number, it.1));
        more.extend(step.map(|(number, side)| Phrase::CellStep { number, side }));
        let step = step.map(|(number, player)| (number, side(player)));
        let label = view.say(Phrase::CellLabel { cell: place, mark, more }).to_string();
        Cell { name, label, mark: mark.map_or("", side), note, step, looks }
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
