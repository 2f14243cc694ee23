//! A board as text for a terminal, and as SVG for a notebook.

use pyo3::prelude::*;
use ttt_core::{Board, Move, Outcome, Player, Rule, Rules};

use crate::arguments;
use crate::board::PyBoard;
use crate::names::side;

const CELL: usize = 32;
/// Between the small boards of ultimate, and the layers of the cube.
const GAP: usize = 8;

/// A cell, what to write in it if it is empty, and a score from 0 to 1 for its colour.
type Note = (Move, String, f64);

fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// How many gaps come before a column or a row.
fn gaps(board: &Board, place: usize) -> usize {
    board.rules().rule().block_side().map_or(0, |side| place / side)
}

pub(crate) fn status(board: &Board) -> String {
    let place = board
        .sent_to()
        .map_or(String::new(), |middle| format!(" in the small board around {middle}"));
    let turn = || format!("{} to move{place}", board.to_move());
    board.outcome().map_or_else(turn, |end| end.to_string())
}

pub(crate) fn text(board: &Board) -> String {
    let (width, height) = (board.rules().width(), board.rules().height());
    let has_gap = |place: usize| place > 0 && gaps(board, place) > gaps(board, place - 1);
    let line = |symbol: &dyn Fn(usize) -> String| -> String {
        let gap = |column| if has_gap(column) { "  " } else { " " };
        (0..width).map(|column| gap(column).to_owned() + &symbol(column)).collect()
    };
    let mut text = format!("  {}", line(&|column| letter(column).to_string()));
    for row in 0..height {
        let marks = line(&|column| board.get(Move::new(column, row)).map_or(".", side).to_owned());
        text += &format!("{}\n{:2}{marks}", if has_gap(row) { "\n" } else { "" }, row + 1);
    }
    // With its rules, the picture can be pasted as a position.
    let (rules, rule) = (board.rules(), board.rules().rule());
    text += &format!("\n{}", status(board));
    if Rules::from_parts((width, height), None, rule) != Ok(rules) {
        text += &format!("; {} in a row", rules.win_length());
    }
    if rule == Rule::Freestyle { text } else { format!("{text}; rule {rule}") }
}

/// The board with notes on its cells.
#[pyfunction]
pub(crate) fn annotated(board: PyBoard, notes: Vec<(String, String, f64)>) -> PyResult<String> {
    let read = |(cell, text, score): (String, _, _)| Ok((arguments::parsed(&cell)?, text, score));
    let notes = notes.into_iter().map(read).collect::<PyResult<Vec<_>>>()?;
    Ok(svg(&board.0, &status(&board.0), &notes))
}

/// The caption and the notes must hold no markup.
pub(crate) fn svg(board: &Board, caption: &str, notes: &[Note]) -> String {
    let rules = board.rules();
    let middle = |place: usize| (place + 1) * CELL + CELL / 2 + GAP * gaps(board, place);
    let (width, height) =
        (middle(rules.width() - 1) + CELL, middle(rules.height() - 1) + 3 * CELL / 2);
    let label = |x, y, text: &str| format!(r#"<text x="{x}" y="{y}" dy="4">{text}</text>"#);
    // It brings its own ground, to be legible in a light notebook and a dark one.
    let mut parts = vec![format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{board}" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#444"><rect width="100%" height="100%" rx="8" fill="#f6f4ef"/>"##
    )];
    parts.extend((0..rules.width()).map(|at| label(middle(at), 20, &letter(at).to_string())));
    parts.extend((0..rules.height()).map(|at| label(18, middle(at), &(at + 1).to_string())));
    parts.push(label((width + 16) / 2, height - CELL / 2, caption));
    let winning = board.winning_line();
    for cell in rules.cells() {
        let (x, y) = (middle(cell.column()), middle(cell.row()));
        let note = notes.iter().find(|note| note.0 == cell);
        let fill = match (note, board.small_outcome(cell).and_then(Outcome::winner)) {
            (Some((_, _, score)), _) => &format!("hsl({:.0},65%,85%)", 120.0 * score),
            _ if winning.contains(&cell) && rules.rule().line_loses() => "#f3c0c0",
            _ if winning.contains(&cell) => "#c9ecc9",
            _ if board.last_move() == Some(cell) && notes.is_empty() => "#fdf0b8",
            _ if board.sent_to().is_some() && board.is_legal(cell) => "#e2f3e2",
            (_, Some(Player::X)) => "#f7e0dc",
            (_, Some(Player::O)) => "#dde8f6",
            _ => "#fff",
        };
        let (left, top) = (x - CELL / 2, y - CELL / 2);
        parts.push(format!(
            r##"<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#c8c4ba"/>"##
        ));
        parts.extend(match board.get(cell) {
            Some(Player::X) => Some(format!(
                r##"<path d="M{x} {y}m-8-8l16 16m0-16l-16 16" stroke="#c8402f" stroke-width="3" stroke-linecap="round"/>"##
            )),
            Some(Player::O) => Some(format!(
                r##"<circle cx="{x}" cy="{y}" r="9" fill="none" stroke="#2465b8" stroke-width="3"/>"##
            )),
            None => note.map(|it| &*it.1).or(board.foul(cell).map(|_| "#")).map(|it| label(x, y, it)),
        });
    }
    parts.concat() + "</svg>"
}
