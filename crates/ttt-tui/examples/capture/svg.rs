//! A terminal's screen as an SVG picture.
//!
//! Blocks and box lines become shapes, as terminals draw them, so that they join up in any font.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

const CELL_WIDTH: f32 = 9.0;
const CELL_HEIGHT: f32 = 18.0;
const MARGIN: f32 = 14.0;

/// In the order of a bit for each quarter: top left, top right, bottom left, bottom right.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Box-drawing characters, thin and heavy, by the sides that their lines reach.
const BOX_LINES: [(&str, &str, &str); 11] = [
    ("lr", "─", "━"),
    ("ud", "│", "┃"),
    ("rd", "╭", "┏"),
    ("ld", "╮", "┓"),
    ("ru", "╰", "┗"),
    ("lu", "╯", "┛"),
    ("udr", "├", "┣"),
    ("udl", "┤", "┫"),
    ("lrd", "┬", "┳"),
    ("lru", "┴", "┻"),
    ("lrud", "┼", "╋"),
];

#[derive(Clone, Copy)]
pub(crate) struct Scheme {
    paper: &'static str,
    ink: &'static str,
}

impl Scheme {
    pub(crate) const DARK: Self = Self { paper: "#14161b", ink: "#dcdfe4" };
    pub(crate) const LIGHT: Self = Self { paper: "#ffffff", ink: "#1f2328" };

    /// The colour that xterm gives the cell's text.
    fn ink(self, cell: &Cell) -> String {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let [red, green, blue] = match cell.fgcolor() {
            Color::Default => return self.ink.to_string(),
            Color::Idx(index @ ..16) => [1, 2, 4].map(|bit| 205 * u8::from(index & bit != 0)),
            Color::Idx(index @ ..232) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
            Color::Idx(index) => [8 + 10 * (index - 232); 3],
            Color::Rgb(red, green, blue) => [red, green, blue],
        };
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Path data by the attributes that paint it. One path for each paint leaves no seams.
type Paths = BTreeMap<String, String>;

pub(crate) fn picture(screen: &Screen, scheme: Scheme) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (mut behind, mut shapes, mut text) = (Paths::new(), Paths::new(), String::new());
    for row in 0..rows {
        let y = MARGIN + CELL_HEIGHT * f32::from(row);
        let mut words: Vec<Word> = Vec::new();
        for column in 0..columns {
            let x = MARGIN + CELL_WIDTH * f32::from(column);
            let Some(cell) = screen.cell(row, column) else { continue };
            let mut ink = scheme.ink(cell);
            if cell.inverse() {
                *behind.entry(format!(r#"fill="{ink}""#)).or_default() += &rectangle(x, y, 1.0);
                ink = scheme.paper.to_string();
            }
            let symbol = cell.contents().trim();
            if let Some((paint, path)) = shape(symbol, x, y, &ink) {
                *shapes.entry(paint).or_default() += &path;
            } else if !symbol.is_empty() {
                Word::extend(&mut words, column, symbol, text_paint(cell, &ink));
            }
        }
        text.extend(words.iter().map(|word| word.element(y)));
    }
    let paths = behind.iter().chain(&shapes);
    let paths: String =
        paths.map(|(paint, path)| format!("<path {paint} d=\"{path}\"/>\n")).collect();
    let width = 2.0 * MARGIN + CELL_WIDTH * f32::from(columns);
    let height = 2.0 * MARGIN + CELL_HEIGHT * f32::from(rows);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">
<rect width="100%" height="100%" rx="8" fill="{}"/>
{paths}{text}</svg>
"#,
        scheme.paper
    )
}

fn rectangle(x: f32, y: f32, share_of_cell: f32) -> String {
    let (width, height) = (CELL_WIDTH * share_of_cell, CELL_HEIGHT * share_of_cell);
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

/// The paint and path of a block or a box line.
fn shape(symbol: &str, x: f32, y: f32, ink: &str) -> Option<(String, String)> {
    let (across, down) = (CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0);
    if let Some(bits) = QUADRANTS.chars().position(|block| symbol.starts_with(block)) {
        let corners = [(x, y), (x + across, y), (x, y + down), (x + across, y + down)];
        let filled = corners.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        let path = filled.map(|(_, &(x, y))| rectangle(x, y, 0.5)).collect();
        return Some((format!(r#"fill="{ink}""#), path));
    }
    let (sides, _, heavy) =
        BOX_LINES.iter().find(|(_, thin, heavy)| [*thin, *heavy].contains(&symbol))?;
    let middle = format!("{} {}", x + across, y + down);
    let end = |side| match side {
        'l' => format!("{x} {}", y + down),
        'r' => format!("{} {}", x + CELL_WIDTH, y + down),
        'u' => format!("{} {y}", x + across),
        _ => format!("{} {}", x + across, y + CELL_HEIGHT),
    };
    let path = match &sides.chars().map(end).collect::<Vec<_>>()[..] {
        [from, to] if symbol == *heavy => format!("M{from}L{middle} {to}"),
        [from, to] => format!("M{from}Q{middle} {to}"),
        ends => ends.iter().map(|end| format!("M{middle}L{end}")).collect(),
    };
    let width = if symbol == *heavy { 3 } else { 1 };
    Some((format!(r#"fill="none" stroke="{ink}" stroke-width="{width}""#), path))
}

fn text_paint(cell: &Cell, ink: &str) -> String {
    let effects = [
        (cell.bold(), r#" font-weight="bold""#),
        (cell.dim(), r#" opacity="0.6""#),
        (cell.underline(), r#" text-decoration="underline""#),
    ];
    let effects: String = effects.iter().filter(|(on, _)| *on).map(|(_, effect)| *effect).collect();
    format!(r#"fill="{ink}"{effects}"#)
}

/// Neighbouring characters of one paint.
struct Word {
    columns: std::ops::Range<u16>,
    text: String,
    paint: String,
}

impl Word {
    fn extend(words: &mut Vec<Self>, column: u16, symbol: &str, paint: String) {
        match words.last_mut() {
            Some(word) if word.columns.end == column && word.paint == paint => {
                word.columns.end += 1;
                word.text += symbol;
            }
            _ => words.push(Self { columns: column..column + 1, text: symbol.to_string(), paint }),
        }
    }

    fn element(&self, top: f32) -> String {
        let x = MARGIN + CELL_WIDTH * f32::from(self.columns.start);
        let length = CELL_WIDTH * f32::from(self.columns.end - self.columns.start);
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        let (y, paint) = (top + 14.0, &self.paint);
        format!("<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" {paint}>{text}</text>\n")
    }
}
