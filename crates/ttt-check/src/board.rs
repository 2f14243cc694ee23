//! The board that a certificate is about: its cells, its lines and its mirror images.

use crate::cube;

const MOST_SIDE: usize = 26;

pub(crate) struct Board {
    pub(crate) text: String,
    width: usize,
    height: usize,
    /// Row by row, whether each mark is the mover's.
    pub(crate) marks: Vec<Option<bool>>,
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) lines_through: Vec<Vec<usize>>,
    /// For each of the mirror images, where every cell goes and where every line.
    pub(crate) images: Vec<(Vec<usize>, Vec<usize>)>,
}

impl Board {
    /// Reads `ROWS SIDE K`, which `cube` and `setup` may follow.
    pub(crate) fn parse(words: &[&str]) -> Option<Self> {
        let [rows, side @ ("x" | "o"), length, ref more @ ..] = *words else { return None };
        let is_cube = match more {
            [] | ["setup"] => false,
            ["cube"] | ["cube", "setup"] => true,
            _ => return None,
        };
        let rows: Vec<&str> = rows.split('/').collect();
        let (width, height, length) = (rows[0].len(), rows.len(), length.parse::<usize>().ok()?);
        let is_row = |row: &&str| row.len() == width && row.chars().all(|c| "xo.".contains(c));
        let fits = [width, height].iter().all(|side| (2..=MOST_SIDE).contains(side));
        if !fits || !rows.iter().all(is_row) || !(2..=width.max(height)).contains(&length) {
            return None;
        }
        if is_cube && (width, height, length) != (8, 8, 4) {
            return None;
        }
        let marks: Vec<_> =
            rows.concat().chars().map(|c| (c != '.').then(|| side.starts_with(c))).collect();
        let mut lines = if is_cube { cube::lines() } else { flat_lines(width, height, length) };
        lines.iter_mut().for_each(|cells| cells.sort_unstable());
        lines.sort_unstable();
        let mut lines_through = vec![Vec::new(); marks.len()];
        for (line, cells) in lines.iter().enumerate() {
            cells.iter().for_each(|&cell| lines_through[cell].push(line));
        }
        let mut board = Self {
            text: words.join(" "),
            width,
            height,
            marks,
            lines,
            lines_through,
            images: Vec::new(),
        };
        let flat = |kind| board.image(&|cell| flat_image(width, height, kind, cell));
        board.images = match is_cube {
            true => {
                (0..cube::IMAGES).map(|kind| board.image(&|it| cube::image(kind, it))).collect()
            }
            false => (0..if width == height { 8 } else { 4 }).map(flat).collect::<Option<_>>(),
        }?;
        Some(board)
    }

    /// `None` unless every line goes to a line.
    fn image(&self, place: &dyn Fn(usize) -> usize) -> Option<(Vec<usize>, Vec<usize>)> {
        let line = |cells: &Vec<usize>| {
            let has_all =
                |line: &usize| cells.iter().all(|&cell| self.lines[*line].contains(&place(cell)));
            self.lines_through[place(cells[0])].iter().copied().find(has_all)
        };
        Some((
            (0..self.marks.len()).map(place).collect(),
            self.lines.iter().map(line).collect::<Option<_>>()?,
        ))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks.iter().all(Option::is_none)
    }

    /// The number of a cell such as `b2`.
    pub(crate) fn cell(&self, name: &str) -> Option<usize> {
        let column = usize::from(name.bytes().next()?.checked_sub(b'a')?);
        let row = name.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
        (column < self.width && row < self.height).then(|| row * self.width + column)
    }
}

fn flat_lines(width: usize, height: usize, length: usize) -> Vec<Vec<usize>> {
    let mut lines = Vec::new();
    for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
        for start in 0..width * height {
            let cell = |step: usize| {
                let column = (start % width).checked_add_signed(across * step as isize)?;
                let row = start / width + down * step;
                (column < width && row < height).then_some(row * width + column)
            };
            lines.extend((0..length).map(cell).collect::<Option<Vec<usize>>>());
        }
    }
    lines
}

fn flat_image(width: usize, height: usize, kind: usize, cell: usize) -> usize {
    let (column, row) = (cell % width, cell / width);
    let column = if kind & 1 == 0 { column } else { width - 1 - column };
    let row = if kind & 2 == 0 { row } else { height - 1 - row };
    if kind & 4 == 0 { row * width + column } else { column * width + row }
}
