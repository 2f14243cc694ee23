//! Cells laid out in rows: with box lines where there is room, and close together where not.

use anstyle::Style;

use super::style::{FAINT, PLAIN, paint};

const INDENT: usize = 2;
/// With box lines, a taller board would not fit a window of 24 lines.
const MOST_BOXED_ROWS: usize = 8;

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
    /// Lines part the cells into squares with this side.
    pub(super) block_side: Option<usize>,
    pub(super) unicode: bool,
}

impl Grid {
    /// The roomiest drawing that fits; `None` if even the closest does not.
    pub(super) fn draw_within(&self, columns: usize) -> Option<String> {
        let fits = |pitch, margins| margins + pitch * self.rows[0].len() + 1 < columns;
        let inner_widths: &[usize] = if self.text_width() == 1 { &[3] } else { &[5, 3] };
        let holds_text =
            |&&inner: &&usize| inner >= self.text_width() && fits(inner + 1, self.margin());
        match inner_widths.iter().find(holds_text) {
            Some(&inner) if self.rows.len() <= MOST_BOXED_ROWS && self.block_side.is_none() => {
                Some(self.boxed(inner))
            }
            _ => fits(self.text_width() + 1, 2 * self.margin() - INDENT).then(|| self.compact()),
        }
    }

    fn text_width(&self) -> usize {
        self.rows.iter().flatten().map(|cell| cell.text.chars().count()).max().unwrap_or(1)
    }

    fn block_width(&self) -> usize {
        self.block_side.unwrap_or(self.rows[0].len())
    }

    fn margin(&self) -> usize {
        INDENT + self.row_labels.iter().map(|label| label.len() + 1).max().unwrap_or(0)
    }

    fn row_label(&self, row: usize) -> String {
        let label = self.row_labels.get(row).map_or("", String::as_str);
        format!("{label:>width$} ", width = self.margin() - 1)
    }

    /// The column labels, each `width` wide. Longer ones are written downwards.
    fn header(&self, width: usize, pad: impl Fn(&str) -> String) -> String {
        let longest = self.column_labels.iter().map(String::len).max().unwrap_or(0);
        let line = |part: &dyn Fn(&String) -> String| {
            let labels: Vec<String> = self.column_labels.iter().map(part).collect();
            let blocks: Vec<String> =
                labels.chunks(self.block_width()).map(|it| it.join(" ")).collect();
            format!("{:margin$} {}", "", blocks.join("   "), margin = self.margin())
                .trim_end()
                .to_owned()
                + "\n"
        };
        match longest {
            0 => String::new(),
            _ if longest <= width => line(&|label| pad(label)),
            _ => (0..longest)
                .map(|digit| line(&|label| pad(&format!("{label:>longest$}")[digit..=digit])))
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
            paint(cell.style, format!("{text:^inner$}")) + &bar
        };
        let draw_row = |(row, cells): (usize, &Vec<Cell>)| {
            format!(
                "{}{bar}{}\n",
                self.row_label(row),
                cells.iter().map(draw_cell).collect::<String>()
            )
        };
        let rows: Vec<String> = self.rows.iter().enumerate().map(draw_row).collect();
        self.header(inner, |label| format!("{label:^inner$}"))
            + &rule(top)
            + &rows.join(&rule(middle))
            + &rule(bottom)
    }

    /// No lines, and one space between cells, which brackets may take.
    pub(super) fn compact(&self) -> String {
        let width = self.text_width();
        let header = self.header(width, |label| format!("{label:>width$}"));
        let mut drawing = header.clone();
        let [across, down, cross] =
            if self.unicode { ["─", "│", "┼"] } else { ["-", "|", "+"] };
        for (row, cells) in self.rows.iter().enumerate() {
            let blocks = cells.chunks(self.block_width());
            if row > 0 && self.block_side.is_some_and(|side| row % side == 0) {
                let rule = vec![across.repeat(self.block_width() * (width + 1) + 1); blocks.len()];
                drawing +=
                    &format!("{:1$}{2}\n", "", self.margin(), paint(FAINT, rule.join(cross)));
            }
            drawing += &self.row_label(row);
            drawing += &Vec::from_iter(blocks.map(|cells| close_together(cells, width)))
                .join(&paint(FAINT, down));
            // The label again, since the eye loses a long row.
            drawing +=
                self.row_labels.get(row).map(|label| format!(" {label}")).as_deref().unwrap_or("");
            drawing = drawing.trim_end().to_owned() + "\n";
        }
        drawing + &header
    }
}

fn close_together(cells: &[Cell], width: usize) -> String {
    let mut line = vec![(' ', PLAIN); cells.len() * (width + 1) + 1];
    for (column, cell) in cells.iter().enumerate() {
        let length = cell.text.chars().count();
        let start = (column + 1) * (width + 1) - length;
        for (place, character) in line[start..].iter_mut().zip(cell.text.chars()) {
            *place = (character, cell.style);
        }
        if let Some([open, close]) = cell.brackets {
            let is_shared = line[start - 1].0 != ' ';
            line[start - 1] = (if is_shared { '=' } else { open }, cell.style);
            line[start + length] = (close, cell.style);
        }
    }
    line.iter().map(|&(character, style)| paint(style, character)).collect()
}
