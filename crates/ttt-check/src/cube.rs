//! The 4x4x4 cube, whose layers are the quarters of an 8x8 grid in reading order.

pub(crate) const IMAGES: usize = 192;

fn cell([x, y, z]: [usize; 3]) -> usize {
    8 * (y + z / 2 * 4) + x + z % 2 * 4
}

/// Along a line each coordinate stays as it is, rises or falls. The first that changes rises.
pub(crate) fn lines() -> Vec<Vec<usize>> {
    const RISES: usize = 4;
    let courses = (0..216).map(|number| [number % 6, number / 6 % 6, number / 36]);
    let is_line = |courses: &[usize; 3]| courses.iter().find(|&&it| it >= RISES) == Some(&RISES);
    let at = |course: usize, step: usize| [0, 1, 2, 3, step, 3 - step][course];
    let line =
        |courses: [usize; 3]| (0..4).map(|step| cell(courses.map(|it| at(it, step)))).collect();
    courses.filter(is_line).map(line).collect()
}

pub(crate) fn image(kind: usize, place: usize) -> usize {
    let (column, row) = (place % 8, place / 8);
    let flip = |at: usize, bit: usize| if kind & bit == 0 { at } else { 3 - at };
    let (x, y, z) = (flip(column % 4, 1), flip(row % 4, 2), flip(column / 4 + row / 4 * 2, 8));
    let (x, y) = if kind & 4 == 0 { (x, y) } else { (y, x) };
    let turned = [[x, y, z], [y, z, x], [z, x, y]][kind / 16 % 3];
    let planes = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]][kind / 48];
    cell(turned.map(|at| planes[at]))
}
