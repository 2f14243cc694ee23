//! A board written out in rows: on one line or on several, with or without a frame.

use ttt_core::Board;

use super::marks::{self, Caption, characters, is_run, square};
use super::{Grid, labels};
use crate::error::Fault;

const BOX_DRAWING: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{257f}';
const BARS: [char; 6] = ['│', '┃', '║', '┆', '┊', '¦'];

pub(super) fn is_frame(character: char) -> bool {
    character == '|' || BOX_DRAWING.contains(&character)
}

pub(super) fn board(text: &str, caption: Caption) -> Result<Board, Fault> {
    let text = text.trim_matches(['\'', '"', '`']).replace(BARS, "|");
    let text = text.replace("] [", "]|[").replace("][", "]|[");
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    if let [line] = &lines[..] {
        lines = line.replace("\\n", "/").split(['/', ';']).map(str::to_owned).collect();
    }
    if let Some(rows) = spaces_as_cells(&lines) {
        return marks::board(&rows, caption);
    }
    lines.retain(|line| !line.trim_matches(' ').is_empty());
    if let [line] = &lines[..] {
        return marks::board(&one_line(line)?, caption);
    }

    // Numbers may be cells, so they are taken for labels only if the board cannot be read so.
    let as_it_is = grid(&lines, None).and_then(|rows| marks::board(&rows, caption));
    let has_bars = has_bars(&lines);
    let bare = labels::remove(&lines, |line| is_rule(line, has_bars));
    if as_it_is.is_ok() || bare.lines == lines {
        return as_it_is;
    }
    let mut rows = grid(&bare.lines, bare.columns)?;
    if bare.rows.is_some_and(|rows| rows != caption.assumed.rows) {
        // So that each cell keeps its name.
        rows.reverse();
    }
    marks::board(&rows, caption)
}

/// A square of nothing but marks and spaces, such as `"XO  X    "`.
pub(super) fn spaces_as_cells(lines: &[String]) -> Option<Grid> {
    let rows: Grid = lines.iter().map(|line| characters(line)).collect();
    let cells = rows.concat();
    let is_plain = cells.iter().all(|cell| "xoXO ".contains(cell.as_str()));
    let square = square(&cells).ok().filter(|_| is_plain && cells.len() >= 9)?;
    (rows.len() == 1 || rows == square).then_some(square)
}

fn one_line(line: &str) -> Result<Grid, Fault> {
    let line = line.trim_matches([' ', '[', ']']);
    let words: Vec<&str> =
        line.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty()).collect();
    let cells = match words[..] {
        [word] if !line.contains([',', '|']) => characters(word),
        [_, _, ..] if words.iter().all(|word| is_run(word)) => {
            return Ok(words.into_iter().map(characters).collect());
        }
        _ if line.contains([',', '\t']) => cells(line),
        _ => words.into_iter().map(str::to_owned).collect(),
    };
    let are_numbers = cells.iter().all(|cell| cell.trim().parse::<i32>().is_ok());
    if are_numbers && cells.len() < 9 {
        return Err(Fault::FewNumbers);
    }
    square(&cells)
}

fn has_bars(lines: &[String]) -> bool {
    lines.iter().filter(|line| line.contains('|')).count() >= 2
}

/// Whether a line is only part of the frame. Without bars, dashes are empty cells.
fn is_rule(line: &str, has_bars: bool) -> bool {
    let is_stroke = |c: char| is_frame(c) || "-+=_: \t".contains(c);
    let is_solid = line.contains("--") || line.contains("==") || line.contains(":-");
    line.chars().all(is_stroke)
        && (line.contains(|c| BOX_DRAWING.contains(&c))
            || has_bars && (is_solid || !line.contains('|')))
}

/// The cells of a row that has no bars.
fn cells(row: &str) -> Vec<String> {
    if row.contains([',', '\t']) {
        return row.split([',', '\t']).map(str::to_owned).collect();
    }
    // In the game's own drawing, brackets take the place of spaces, and `=` of two that meet.
    let row = row.replace("X=", "X ").replace("O=", "O ").replace(['(', ')', '[', ']'], " ");
    match row.split_whitespace().collect::<Vec<_>>()[..] {
        [run] => characters(run),
        ref words => words.iter().map(|&word| word.to_owned()).collect(),
    }
}

/// The rows of a drawing without labels. `columns` is its width, if that is known.
fn grid(lines: &[String], columns: Option<usize>) -> Result<Grid, Fault> {
    let has_bars = has_bars(lines);
    let is_rule = |line: &String| is_rule(line, has_bars);
    if !has_bars {
        return Ok(lines.iter().filter(|line| !is_rule(line)).map(|line| cells(line)).collect());
    }
    // The lines from one rule to the next. An underlined line is its own rule.
    let bands =
        lines.split(is_rule).flat_map(|band| band.split_inclusive(|line| line.contains("__")));
    let split = |line: &String| line.split('|').map(|cell| cell.trim().to_owned()).collect();
    let mut bands: Vec<Grid> = bands.map(|band| band.iter().map(split).collect()).collect();
    let is_blank = |cell: &String| cell.trim_matches('_').is_empty();
    // A Markdown table must have a heading, even if it is empty.
    if matches!(&bands[..], [head, body] if head.len() == 1 && body.len() > 1 && head[0].iter().all(is_blank) && lines[0].trim_start().starts_with('|'))
    {
        bands.remove(0);
    }
    let rows: Grid = if bands.len() > 1 && bands.iter().all(|band| band.len() > 1) {
        bands.iter().map(|band| tall_row(band, is_blank)).collect::<Result<_, _>>()?
    } else {
        bands.concat()
    };
    let starts_at_edge = |rule: &String| rule.trim_start().starts_with(|c| !"-=─━═_".contains(c));
    let is_framed = lines
        .iter()
        .find(|line| is_rule(line) && line.contains(|c| !"-=_ ".contains(c)))
        .map(starts_at_edge);
    Ok(without_frame(&rows, columns, is_framed))
}

/// One row of cells that are several lines high.
fn tall_row(band: &Grid, is_blank: impl Fn(&String) -> bool) -> Result<Vec<String>, Fault> {
    if band.iter().any(|line| line.len() != band[0].len()) {
        return Err(Fault::UnevenBars);
    }
    let cell = |column: usize| {
        band.iter().map(|line| &line[column]).filter(|cell| !is_blank(cell)).cloned().collect()
    };
    Ok((0..band[0].len()).map(cell).collect())
}

/// Drops the blanks outside the outer bars, unless they are empty cells of a grid with no frame.
fn without_frame(rows: &Grid, columns: Option<usize>, is_framed: Option<bool>) -> Grid {
    let is_blank = |cell: Option<&String>| cell.is_some_and(String::is_empty);
    let left = usize::from(rows.iter().all(|row| is_blank(row.first())));
    let right = usize::from(rows.iter().all(|row| row.len() > 1 && is_blank(row.last())));
    let inside = |(left, right): (usize, usize)| -> Grid {
        let inside = |row: &Vec<String>| match &row[left..row.len() - right] {
            [only] => cells(only),
            several => several.to_vec(),
        };
        rows.iter().map(inside).collect()
    };
    let both = left & right;
    let readings = [(both, both), (0, 0), (left, 0), (0, right)].map(inside);
    let with_width =
        |width| readings.iter().position(|rows| rows.first().map(Vec::len) == Some(width));
    let by_rule = is_framed.map(|is_framed| usize::from(!is_framed));
    let chosen = columns.and_then(with_width).or(by_rule).or(with_width(rows.len())).unwrap_or(0);
    readings[chosen].clone()
}
