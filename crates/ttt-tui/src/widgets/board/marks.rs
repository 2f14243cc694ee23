//! Large X and O marks, drawn to fit a cell of any size.

use ratatui::layout::Size;
use ratatui::text::Text;
use ttt_core::Player;

/// Indexed by a bit for each quarter: top left, top right, bottom left, bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// A mark, to be centred in a cell of this size.
pub(crate) fn big_mark(player: Player, cell: Size, unicode: bool) -> Text<'static> {
    let fixed = |rows: &[&str]| rows.iter().map(ToString::to_string).collect();
    // Small marks are set by hand: at so few dots, a formula gives blots.
    let rows = match (cell.height, player, unicode) {
        (1, ..) => vec![player.to_string()],
        (2, Player::X, true) => fixed(&["▀▄▀", "▀ ▀"]),
        (2, Player::O, true) => fixed(&["▟▀▙", "▝▀▘"]),
        (3, Player::X, true) => fixed(&["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"]),
        (3, Player::O, true) => fixed(&["▄▀▀▀▄", "█   █", " ▀▀▀ "]),
        (.., true) => in_blocks(player, cell),
        (_, Player::X, false) => ascii_cross(cell),
        (_, Player::O, false) => ascii_ring(cell),
    };
    Text::from_iter(rows).centered()
}

fn in_blocks(player: Player, cell: Size) -> Vec<String> {
    // Lengths are in columns, and a row is two of them high.
    let (width, height) = (f32::from(cell.width), 2.0 * f32::from(cell.height));
    let radius = (0.4 * height).floor();
    let stroke = 0.2 * radius + 0.6;
    let inked = |x: f32, y: f32| {
        let (x, y) = ((x - width / 2.0).abs(), (y - height / 2.0).abs());
        match player {
            Player::X => y < radius && (x - y).abs() < 0.7 * stroke,
            Player::O => (radius + 0.2 - stroke..radius + 0.2).contains(&(0.95 * x).hypot(y)),
        }
    };
    let block = |column: u16, row: u16| {
        let (x, y) = (f32::from(column), 2.0 * f32::from(row));
        let quarters = [(0.75, 1.5), (0.25, 1.5), (0.75, 0.5), (0.25, 0.5)];
        let bits = quarters.iter().map(|(across, down)| usize::from(inked(x + across, y + down)));
        QUADRANTS[bits.fold(0, |index, bit| 2 * index + bit)]
    };
    (0..cell.height).map(|row| (0..cell.width).map(|column| block(column, row)).collect()).collect()
}

/// Large cells keep a blank row above and below the mark.
fn ascii_height(cell: Size) -> usize {
    usize::from(if cell.height > 4 { cell.height - 2 } else { cell.height })
}

fn ascii_cross(cell: Size) -> Vec<String> {
    let height = ascii_height(cell);
    let row = |row: usize| match (2 * row + 1).abs_diff(height) {
        0 => "X".to_string(),
        gap if 2 * row < height => format!("\\{}/", " ".repeat(2 * gap - 1)),
        gap => format!("/{}\\", " ".repeat(2 * gap - 1)),
    };
    (0..height).map(row).collect()
}

fn ascii_ring(cell: Size) -> Vec<String> {
    let height = ascii_height(cell);
    let inside = 2 * height - 3;
    let row = |row: usize| match row {
        0 => format!("/{}\\", "\"".repeat(inside)),
        _ if row + 1 == height => format!("\\{}/", "_".repeat(inside)),
        _ => format!("|{}|", " ".repeat(inside)),
    };
    (0..height).map(row).collect()
}
