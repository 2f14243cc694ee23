//! The board: its cells, the strokes through its lines, and small pictures of it.

use serde::Serialize;
use ttt_core::{Board, Move, Outcome, Player, Rule, Value};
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
    /// Whether a mark falls to the lowest empty cell of its column.
    falls: bool,
    /// The squares that the cells are grouped in, row by row, if they are.
    blocks: Vec<Block>,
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

/// A small board of ultimate, or a layer of the cube.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Block {
    /// A layer's number.
    label: String,
    /// The side that has won it.
    mark: &'static str,
    /// `target` if the move must or may go there, `closed` if none can any more.
    looks: &'static str,
}

/// A small picture of a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sketch {
    /// The cells: `x`, `o`, a dot, or the number of a move, of which X makes the odd ones.
    pub(crate) rows: Vec<String>,
    pub(crate) black: Option<&'static str>,
    /// The side of the squares that the cells are grouped in.
    pub(crate) block: Option<usize>,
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
    let shows_threats = !is_a_region && !board.is_over() && rules.rule().block_side().is_none();
    Scene {
        width: rules.width(),
        height: rules.height(),
        label: Phrase::BoardLabel { rules }.to_string(),
        black: view.catalogue.black().map(side),
        turn: (view.takes_moves && view.phase != Phase::Editing).then(|| side(board.to_move())),
        cells: cells(view),
        falls: rules.rule().marks_fall(),
        blocks: blocks(board),
        wins: winning_strokes(board),
        threats: [Player::X, Player::O]
            .into_iter()
            .filter(|_| shows_threats)
            .flat_map(lit)
            .collect(),
    }
}

fn blocks(board: &Board) -> Vec<Block> {
    let rule = board.rules().rule();
    let is_first = |cell: &Move| {
        rule.block_side().is_some_and(|side| {
            cell.column().is_multiple_of(side) && cell.row().is_multiple_of(side)
        })
    };
    let block = |(first, number): (Move, usize)| {
        let (outcome, is_small) = (board.small_outcome(first), rule == Rule::Ultimate);
        let is_target =
            is_small && !board.is_over() && board.sent_to().is_none_or(|it| it == middle(first));
        Block {
            label: if is_small { String::new() } else { number.to_string() },
            mark: outcome.and_then(Outcome::winner).map_or("", side),
            looks: if outcome.is_some() {
                "closed"
            } else if is_target {
                "target"
            } else {
                ""
            },
        }
    };
    board.rules().cells().filter(is_first).zip(1..).map(block).collect()
}

/// The middle cell of a cell's small board.
fn middle(cell: Move) -> Move {
    Move::new(cell.column() / 3 * 3 + 1, cell.row() / 3 * 3 + 1)
}

fn winning_strokes(board: &Board) -> Vec<[usize; 4]> {
    let (rules, mut cells) = (board.rules(), board.winning_line());
    if rules.rule() == Rule::Ultimate {
        cells = cells.into_iter().map(middle).collect();
        cells.sort();
        cells.dedup();
        // Small boards lie three cells apart, so no more than a line of them is in one row.
        return strokes(&cells, 3, rules.width());
    } else if rules.rule() != Rule::Cube {
        return strokes(&cells, rules.win_length(), 0);
    }
    // A line through the layers is straight in the cube, but not on the page.
    let lines = rules.lines().filter(|line| line.iter().all(|cell| cells.contains(cell)));
    let step = |pair: &[Move]| [pair[0].column(), pair[0].row(), pair[1].column(), pair[1].row()];
    lines.flat_map(|line| line.windows(2).map(step).collect::<Vec<_>>()).collect()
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
        if let Some(side) = board.small_outcome(place).and_then(Outcome::winner) {
            more.push(Phrase::CellInWonBoard { side });
        } else if board.rules().rule() == Rule::Cube {
            more.push(Phrase::CellInLayer { number: 1 + place.column() / 4 + place.row() / 4 * 2 });
        }
        let foul = board.foul(place);
        if let Some(foul) = foul {
            looks = "forbidden".to_owned();
            more.push(Phrase::CellForbidden { foul });
        }
        if board.small_outcome(place).is_some() {
            looks += " closed";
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
                || view.takes_moves
                    && board.is_legal(board.landing(place.column()).unwrap_or(place)),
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
    Sketch {
        rows: (0..rules.height()).map(row).collect(),
        black: black.map(side),
        block: rules.rule().block_side(),
    }
}
