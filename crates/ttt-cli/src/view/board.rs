//! The board as a picture.

use std::collections::HashMap;

use anstyle::Style;
use ttt_core::{Board, Move, Player, Rules};
use ttt_play::{Caption, Diagram, Labels, Notation, Phase, Phrase, View, diagrams_under, sentence};
use ttt_term::{PLAYABLE, is_in_winning_board, is_shown_playable, part_of_large_mark};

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
    has_line: bool,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(board: &'a Board, notation: Notation) -> Self {
        Self { board, notation, notes: HashMap::new(), highlights: Vec::new(), has_line: false }
    }

    /// What a session has on show, with a `*` on the coach's move and numbers on a line that is to come.
    pub(crate) fn of(view: &View<'a>) -> Self {
        let mut picture =
            Self { highlights: view.highlights.clone(), ..Self::new(view.board, view.notation) };
        for (&(cell, side), number) in view.line.iter().zip(1..) {
            picture = picture.with_note(cell, number.to_string(), style::of(side));
        }
        picture.has_line = !picture.notes.keys().all(|&cell| view.board.get(cell).is_some());
        if let Some(cell) = view.advice {
            let number = picture.notes.remove(&cell).unwrap_or_default().0;
            picture = picture.with_note(cell, format!("*{number}"), style::GOOD);
        }
        picture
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
            // The better move may lie in the small board that the played one has won.
            let has_note = board.get(cell).is_none() && self.notes.contains_key(&cell);
            if let Some((part, winner)) = part_of_large_mark(board, cell).filter(|_| !has_note) {
                let is_in_line = is_in_winning_board(&winning_line, cell);
                let style = if is_in_line { style::of(winner).invert() } else { style::of(winner) };
                let brackets = (board.last_move() == Some(cell)).then_some(LAST_MOVE);
                return Cell { text: part.to_owned(), style, brackets };
            }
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
                // Cells with their own numbers could be taken for moves of the line.
                (None, None) if is_numbered && !narrow && !self.has_line => {
                    (notation.name(cell), style::FAINT, None)
                }
                (None, None) if self.highlights.contains(&cell) => {
                    ("?".to_owned(), style::GOOD, None)
                }
                (None, None) if is_shown_playable(board, cell) => {
                    (PLAYABLE.to_owned(), style::GOOD, None)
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
            block_side: rules.rule().block_side(),
            unicode: screen.either(true, false),
        }
    }
}

impl Screen {
    /// Says what the signs on forbidden or playable cells mean, or how the layers of the cube lie.
    pub(crate) fn board_key(&self, board: &Board, notation: Notation) -> Result {
        if let Some(blocks) = ttt_play::describe_blocks(board) {
            let has_sign = board.legal_moves().any(|cell| is_shown_playable(board, cell));
            let sign = has_sign.then(|| style::paint(style::GOOD, PLAYABLE) + " ");
            return self.hanging(&sign.unwrap_or_default(), style::say(blocks, notation));
        }
        let Some(cells) = ttt_play::describe_forbidden(board) else { return Ok(()) };
        let text = style::say(cells, notation);
        self.hanging(&format!("{} ", style::paint(style::BAD, FORBIDDEN)), text)
    }

    /// Says what the numbers on the board mean, if there are any.
    pub(crate) fn line_to_come(&self, view: &View) -> Result {
        let is_drawn = view.line.iter().any(|&(cell, _)| view.board.get(cell).is_none());
        let Some(&(_, side)) = view.line.first().filter(|_| is_drawn) else { return Ok(()) };
        if view.phase == Phase::PuzzleOver {
            let steps = view.line.iter().map(|&(cell, side)| Phrase::SolutionStep { side, cell });
            return self.paragraph(view.say(Phrase::Solution { steps: steps.collect() }));
        }
        self.paragraph(style::paint(style::FAINT, Phrase::AboutNumbers { side }))
    }

    /// A picture of each pattern, and what it is.
    pub(crate) fn patterns(&self, rules: Rules) -> Result {
        let diagrams = diagrams_under(rules);
        if diagrams.is_empty() {
            return self.paragraph(Caption::NoPatterns);
        }
        self.heading(Caption::Patterns)?;
        self.hanging("  ", Caption::AboutDiagrams)?;
        for Diagram { name, about, rows, .. } in diagrams {
            self.heading(format!("  {}", sentence(name)))?;
            let sign = |sign: char| match sign {
                '.' => style::paint(style::FAINT, self.either(" ·", " .")),
                'o' | '2' | '4' => {
                    style::paint(style::of(Player::O), format!(" {}", sign.to_ascii_uppercase()))
                }
                _ => style::paint(style::of(Player::X), format!(" {}", sign.to_ascii_uppercase())),
            };
            rows.iter().try_for_each(|row| {
                self.line(format!("   {}", String::from_iter(row.chars().map(sign))))
            })?;
            self.hanging("  ", about)?;
        }
        Ok(())
    }

    /// Draws the picture, with a blank line above and below.
    pub(crate) fn draw(&self, picture: &Picture) -> Result {
        let roomy = picture.grid(self, false).draw_within(self.width());
        let drawing = roomy.unwrap_or_else(|| picture.grid(self, true).compact());
        self.line(format!("\n{drawing}"))
    }
}
