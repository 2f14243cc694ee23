//! `ttt-cli analyze`.

use serde_json::json;
use ttt_core::{Analysis, Board, Limits, MoveValue, Solver, Value};

use super::positions::{Positions, cell_json, tell};
use crate::exit::Result;
use crate::view::{Picture, Screen, StatusLine, style};

const EXAMPLES: &str = "\
There is no time limit unless --time sets one. Moves not proven by then are \"unknown\".

Examples:
  ttt-cli analyze --moves \"a1\"
  ttt-cli analyze --size 7 --moves \"d4 c3\" --time 10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(Options { positions }: &Options) -> Result {
    let limits = positions.common.search.limits(Limits::unlimited());
    positions.for_each(|screen, board| {
        let status = StatusLine::new();
        let analysis = Solver::with_limits(status.watching(&limits)).analyze(board);
        drop(status);
        if positions.common.json {
            screen.line(to_json(&analysis))
        } else {
            show(screen, board, &analysis)
        }
    })
}

fn to_json(analysis: &Analysis) -> serde_json::Value {
    let entry = |judged: &MoveValue| json!({ "move": judged.cell.to_string(), "value": judged.value.to_string(), "plies": judged.plies });
    json!({
        "moves": analysis.moves.iter().map(entry).collect::<Vec<_>>(),
        "value": analysis.solution.value.to_string(),
        "plies": analysis.solution.plies,
        "move": cell_json(analysis.solution.best_move),
        "line": analysis.line.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}

fn show(screen: &Screen, board: &Board, analysis: &Analysis) -> Result {
    let note = |picture, judged: &MoveValue| {
        let (letter, style) = match judged.value {
            Value::Win => ("W", style::GOOD),
            Value::Draw => ("D", style::PLAIN),
            Value::Loss => ("L", style::BAD),
            Value::Unknown => ("?", style::FAINT),
        };
        let plies = judged.plies.map(|plies| plies.to_string()).unwrap_or_default();
        Picture::with_note(picture, judged.cell, format!("{letter}{plies}"), style)
    };
    screen.draw(&analysis.moves.iter().fold(Picture::lettered(board), note))?;
    if !analysis.moves.is_empty() {
        let key = "W win, D draw, L loss, ? unknown; the number is plies to the end.";
        screen.paragraph(style::paint(style::FAINT, format!("For {}: {key}", board.to_move())))?;
    }
    tell(screen, board, &analysis.solution, &analysis.line)
}
