//! The board as a picture.

use std::collections::HashMap;

use anstyle::Style;
use ttt_core::{Board, Move};
use ttt_play::{Labels, Notation, View};

use super::grid::{Cell, Grid};
use super::{Screen, style};
use crate::exit::Result;

const FORBIDDEN: &str = "!";
const LAST_MOVE: [char; 2] = ['(', ')'];
const POINTED_TO: [char; 2] = ['<', '>'];
const WINNING_LINE: [char; 2] = ['[', ']'];

/// A board, its labels, and notes in some of its empty cells.
pub(crate) struct Picture<'a> {
    board: &'a Board,
    notation: Notation,
    notes: HashMap<Move, (String, Style)>,
    highlights: Vec<Move>,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(board: &'a Board, notation: Notation) -> Self {
        Self { board, notation, notes: HashMap::new(), highlights: Vec::new() }
    }

    /// What a session has on show, with a `*` on the coach's move.
    pub(crate) fn of(view: &View<'a>) -> Self {
        let picture =
            Self { highlights: view.highlights.clone(), ..Self::new(view.board, view.notation) };
        view.advice
            .into_iter()
            .fold(picture, |picture, cell| picture.with_note(cell, "*", style::GOOD))
    }

    /// Where room is short, only a note's first character is shown.
    pub(crate) fn with_note(mut self, cell: Move, text: impl Into<String>, style: Style) -> Self {
        self.notes.insert(cell, (text.into(), style));
        self
    }

    /// A `narrow` grid has one character a cell.
    fn grid(&self, screen: &Screen, narrow: bool) -> Grid {
        let (board, notation, rules) = (self.board, self.notation, self.board.rules());
        let winning_line = board.winning_line();
        let is_numbered = notation.labels() == Labels::Numbers;
        let draw = |cell: Move| {
            let (text, style, brackets) = match (board.get(cell), self.notes.get(&cell)) {
                (Some(owner), _) if winning_line.contains(&cell) => {
                    (owner.to_string(), style::of(owner).invert(), Some(WINNING_LINE))
                }
                (Some(owner), _) => {
                    let brackets = (board.last_move() == Some(cell)).then_some(LAST_MOVE);
                    match self.highlights.contains(&cell) {
                        true => (
                            owner.to_string(),
                            style::of(owner).underline(),
                            brackets.or(Some(POINTED_TO)),
                        ),
                        false => (owner.to_string(), style::of(owner), brackets),
                    }
                }
                (None, _) if board.foul(cell).is_some() => (FORBIDDEN.to_owned(), style::BAD, None),
                (None, Some((note, style))) if narrow => {
                    (note.chars().take(1).collect(), *style, None)
                }
                (None, Some((note, style))) => (note.clone(), *style, None),
                (None, None) if is_numbered && !narrow => (notation.name(cell), style::FAINT, None),
                (None, None) if self.highlights.contains(&cell) => {
                    ("?".to_owned(), style::GOOD, None)
                }
                (None, None) => (screen.either("·", ".").to_owned(), style::FAINT, None),
            };
            Cell { text, style, brackets }
        };
        let (columns, rows) = (0..rules.width(), 0..rules.height());
        // With no room for numbers, a cell's number is the sum of its row's and its column's labels.
        let sums = is_numbered && narrow;
        let column_label =
            |column: usize| notation.column_label(column).or(sums.then(|| column.to_string()));
        let row_label =
            |row| notation.row_label(row).or(sums.then(|| notation.name(Move::new(0, row)) + "+"));
        Grid {
            column_labels: columns.clone().filter_map(column_label).collect(),
            row_labels: rows.clone().filter_map(row_label).collect(),
            rows: rows
                .map(|row| columns.clone().map(|column| draw(Move::new(column, row))).collect())
                .collect(),
            unicode: screen.either(true, false),
        }
    }
}

impl Screen {
    /// Says what the signs on forbidden cells mean, if there are any.
    pub(crate) fn forbidden_cells(&self, board: &Board, notation: Notation) -> Result {
        let Some(cells) = ttt_play::describe_forbidden(board) else { return Ok(()) };
        let text = style::say(cells, notation);
        self.hanging(&format!("{} ", style::paint(style::BAD, FORBIDDEN)), text)
    }

    /// Draws the picture, with a blank line above and below.
    pub(crate) fn draw(&self, picture: &Picture) -> Result {
        let roomy = picture.grid(self, false).draw_within(self.width());
        let drawing = roomy.unwrap_or_else(|| picture.grid(self, true).compact());
        self.line(format!("\n{drawing}"))
    }
}
