//! The board: its cells, the strokes through its lines, and small pictures of it.

use serde::Serialize;
use ttt_core::{Board, Move, Player, Value};
use ttt_play::{Caption, Phase, Phrase, ValueLabel, View};

/// A side's class in the style sheet.
pub(crate) fn side(player: Player) -> &'static str {
    ["x", "o"][player.index()]
}

/// All that the board's widget is given.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scene {
    width: usize,
    height: usize,
    /// For a screen reader.
    label: String,
    /// The side with the black stones, if the board has stones.
    black: Option<&'static str>,
    /// The side whose mark a pick would put down.
    turn: Option<&'static str>,
    cells: Vec<Cell>,
    /// The ends of the winning lines, as columns and rows.
    wins: Vec<[usize; 4]>,
    /// The same for the threats that the coach points to.
    threats: Vec<[usize; 4]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cell {
    name: String,
    /// For a screen reader.
    label: String,
    mark: &'static str,
    /// Which move of the game put the mark there.
    number: Option<usize>,
    /// Whether it can be picked.
    is_open: bool,
    /// What is written in an empty cell.
    note: String,
    /// Its number in a line of play, and whose move that is.
    step: Option<(usize, &'static str)>,
    /// Classes for the style sheet.
    looks: String,
}

/// A small picture of a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sketch {
    /// The cells: `x`, `o`, a dot, or the number of a move, of which X makes the odd ones.
    pub(crate) rows: Vec<String>,
    pub(crate) black: Option<&'static str>,
}

/// What is written for a value, and its class.
pub(crate) fn note(worth: &ValueLabel) -> (String, String) {
    let estimate = worth.text.parse::<u32>().ok().map(|it| format!("{it}%"));
    (estimate.unwrap_or_else(|| worth.text.clone()), worth.value.to_string())
}

pub(crate) fn scene(view: &View) -> Scene {
    let (board, rules) = (view.board, view.board.rules());
    let threat = rules.win_length().saturating_sub(2).max(2);
    let owner = |cell| board.get(cell).or(view.line.iter().find(|it| it.0 == cell).map(|it| it.1));
    // With empty cells among them, the coach only points to a part of the board.
    let is_a_region =
        view.highlights.iter().filter(|&&it| owner(it).is_none()).count() > rules.win_length();
    let lit = |player| {
        let cells = view.highlights.iter().copied().filter(|&it| owner(it) == Some(player));
        strokes(&cells.collect::<Vec<_>>(), threat, rules.win_length())
    };
    let shows_threats = !is_a_region && !board.is_over();
    Scene {
        width: rules.width(),
        height: rules.height(),
        label: Phrase::BoardLabel { rules }.to_string(),
        black: view.catalogue.black().map(side),
        turn: (view.takes_moves && view.phase != Phase::Editing).then(|| side(board.to_move())),
        cells: cells(view),
        wins: strokes(&board.winning_line(), rules.win_length(), 0),
        threats: [Player::X, Player::O]
            .into_iter()
            .filter(|_| shows_threats)
            .flat_map(lit)
            .collect(),
    }
}

fn cells(view: &View) -> Vec<Cell> {
    let (board, winning_line) = (view.board, view.board.winning_line());
    let cell = |place: Move| {
        let (mark, name) = (board.get(place), view.notation.name(place));
        let (mut text, mut looks, mut more) = (String::new(), String::new(), Vec::new());
        if let Some(worth) = view.values.iter().flatten().find(|worth| worth.cell == place) {
            (text, looks) = note(worth);
            let moves = text[1..].parse().ok().filter(|_| worth.value != Value::Unknown);
            let label = text.trim_end_matches('%').to_owned();
            more.push(Phrase::CellValue { value: worth.value, moves, label });
        }
        let foul = board.foul(place);
        if let Some(foul) = foul {
            looks = "forbidden".to_owned();
            more.push(Phrase::CellForbidden { foul });
        }
        for (holds, look, words) in [
            (board.last_move() == Some(place), " last", Caption::LastMove),
            (winning_line.contains(&place), " won", Caption::WinningLine),
            (view.highlights.contains(&place), " lit", Caption::PointedOut),
            (view.advice == Some(place), " advice", Caption::CoachsMove),
        ] {
            if holds {
                looks += look;
                more.push(words.into());
            }
        }
        let step =
            view.line.iter().zip(1..).find(|it| it.0.0 == place).map(|(it, number)| (number, it.1));
        more.extend(step.map(|(number, side)| Phrase::CellStep { number, side }));
        Cell {
            name,
            label: view.say(Phrase::CellLabel { cell: place, mark, more }).to_string(),
            mark: mark.map_or("", side),
            number: mark
                .and_then(|_| board.history().iter().position(|&it| it == place))
                .map(|it| it + 1),
            is_open: view.phase == Phase::Editing
                || view.takes_moves && mark.is_none() && foul.is_none(),
            note: text,
            step: step.map(|(number, player)| (number, side(player))),
            looks,
        }
    };
    board.rules().cells().map(cell).collect()
}

/// The ends of each row that holds at least so many of the cells. With a `span`, a row may have gaps
/// as long as it is no longer than that.
fn strokes(cells: &[Move], least: usize, span: usize) -> Vec<[usize; 4]> {
    let place = |cell: &Move| [cell.column(), cell.row()];
    // Cells are in one row if one of these is the same for them.
    let rows = |[x, y]: [usize; 2]| [y, x, x + y, x.wrapping_sub(y)];
    let mut strokes = Vec::new();
    for (first, way) in
        cells.iter().map(place).flat_map(|first| (0..4).map(move |way| (first, way)))
    {
        let row = || cells.iter().map(place).filter(|&it| rows(it)[way] == rows(first)[way]);
        let (last, count) = (row().max().unwrap_or(first), row().count());
        let length = first[0].abs_diff(last[0]).max(first[1].abs_diff(last[1])) + 1;
        if row().min() == Some(first) && count >= least && length <= span.max(count) {
            strokes.push([first[0], first[1], last[0], last[1]]);
        }
    }
    strokes
}

pub(crate) fn sketch(board: &Board, black: Option<Player>) -> Sketch {
    let rules = board.rules();
    let row = |row| {
        (0..rules.width())
            .map(|column| board.get(Move::new(column, row)).map_or(".", side))
            .collect()
    };
    Sketch { rows: (0..rules.height()).map(row).collect(), black: black.map(side) }
}
