//! Cells laid out in rows: with box lines where there is room, and close together where not.

use anstyle::Style;

use super::style::{FAINT, PLAIN, paint};

const INDENT: usize = 2;
/// With box lines, a taller board would not fit a window of 24 lines.
const MOST_BOXED_ROWS: usize = 9;

pub(super) struct Cell {
    pub(super) text: String,
    pub(super) style: Style,
    /// Round a one-character text, to set it apart without colour.
    pub(super) brackets: Option<[char; 2]>,
}

pub(super) struct Grid {
    pub(super) rows: Vec<Vec<Cell>>,
    /// Both empty when the cells show their own numbers.
    pub(super) column_labels: Vec<String>,
    pub(super) row_labels: Vec<String>,
    pub(super) unicode: bool,
}

impl Grid {
    /// The roomiest drawing that fits; `None` if even the closest does not.
    pub(super) fn draw_within(&self, columns: usize) -> Option<String> {
        let fits = |pitch, margins| margins + pitch * self.rows[0].len() + 1 < columns;
        let inner = if self.text_width() <= 2 { 3 } else { 5 };
        if self.rows.len() <= MOST_BOXED_ROWS && fits(inner + 1, self.margin()) {
            Some(self.boxed(inner))
        } else {
            fits(self.text_width() + 1, 2 * self.margin() - INDENT).then(|| self.compact())
        }
    }

    fn text_width(&self) -> usize {
        self.rows.iter().flatten().map(|cell| cell.text.chars().count()).max().unwrap_or(1)
    }

    fn margin(&self) -> usize {
        INDENT + self.row_labels.iter().map(|label| label.len() + 1).max().unwrap_or(0)
    }

    fn row_label(&self, row: usize) -> String {
        let label = self.row_labels.get(row).map_or("", String::as_str);
        format!("{label:>width$} ", width = self.margin() - 1)
    }

    /// The column labels, each `width` wide. Longer ones are written downwards.
    fn header(&self, width: usize) -> String {
        let longest = self.column_labels.iter().map(String::len).max().unwrap_or(0);
        let line = |part: &dyn Fn(&String) -> String| {
            let labels: Vec<String> = self.column_labels.iter().map(part).collect();
            format!("{:margin$} {}", "", labels.join(" "), margin = self.margin())
                .trim_end()
                .to_owned()
                + "\n"
        };
        match longest {
            0 => String::new(),
            _ if longest <= width => line(&|label| centred(label, width)),
            _ => (0..longest)
                .map(|digit| {
                    line(&|label| centred(&format!("{label:>longest$}")[digit..=digit], width))
                })
                .collect(),
        }
    }

    fn boxed(&self, inner: usize) -> String {
        let (across, down, [top, middle, bottom]) = if self.unicode {
            ("─", "│", [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]])
        } else {
            ("-", "|", [["+"; 3]; 3])
        };
        let rule = |[left, joint, right]: [&str; 3]| {
            let line = vec![across.repeat(inner); self.rows[0].len()].join(joint);
            format!(
                "{:margin$}{}\n",
                "",
                paint(FAINT, format!("{left}{line}{right}")),
                margin = self.margin()
            )
        };
        let bar = paint(FAINT, down);
        let draw_cell = |cell: &Cell| {
            let text = match cell.brackets {
                Some([open, close]) => format!("{open}{}{close}", cell.text),
                None => cell.text.clone(),
            };
            paint(cell.style, centred(&text, inner)) + &bar
        };
        let draw_row = |(row, cells): (usize, &Vec<Cell>)| {
            format!(
                "{}{bar}{}\n",
                self.row_label(row),
                cells.iter().map(draw_cell).collect::<String>()
            )
        };
        let rows: Vec<String> = self.rows.iter().enumerate().map(draw_row).collect();
        self.header(inner) + &rule(top) + &rows.join(&rule(middle)) + &rule(bottom)
    }

    /// No lines, and one space between cells, which brackets may take.
    pub(super) fn compact(&self) -> String {
        let width = self.text_width();
        let mut drawing = self.header(width);
        for (row, cells) in self.rows.iter().enumerate() {
            let mut line = vec![(' ', PLAIN); cells.len() * (width + 1) + 1];
            for (column, cell) in cells.iter().enumerate() {
                let length = cell.text.chars().count();
                let start = column * (width + 1) + 1 + (width - length).div_ceil(2);
                for (place, character) in line[start..].iter_mut().zip(cell.text.chars()) {
                    *place = (character, cell.style);
                }
                if let Some([open, close]) = cell.brackets {
                    let is_shared = line[start - 1].0 != ' ';
                    line[start - 1] = (if is_shared { '=' } else { open }, cell.style);
                    line[start + length] = (close, cell.style);
                }
            }
            drawing += &self.row_label(row);
            drawing.extend(line.iter().map(|&(character, style)| paint(style, character)));
            // The label again, since the eye loses a long row.
            drawing +=
                self.row_labels.get(row).map(|label| format!(" {label}")).as_deref().unwrap_or("");
            drawing = drawing.trim_end().to_owned() + "\n";
        }
        drawing + &self.header(width)
    }
}

/// Off centre, it leans right, so that the units of numbers line up.
fn centred(text: &str, width: usize) -> String {
    let left = width.saturating_sub(text.chars().count()).div_ceil(2);
    format!("{:width$}", " ".repeat(left) + text)
}
