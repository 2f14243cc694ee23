//! `ttt-cli analyze`.

use serde_json::json;
use ttt_core::{Analysis, Board, Limits, MoveValue, Solver, Value};
use ttt_play::{value_key, value_label};

use super::positions::{Positions, TIME, cell_json, tell};
use crate::exit::Result;
use crate::view::{Picture, Screen, StatusLine, style};

const EXAMPLES: &str = "\
Moves that are not proven at a limit, or at Ctrl-C, are \"unknown\".

Examples:
  ttt-cli analyze --moves \"a1\"
  ttt-cli analyze --size 7 --moves \"d4 c3\" --time 10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(Options { positions }: &Options) -> Result {
    positions.for_each(Limits::unlimited(), |screen, board, limits| {
        let status = StatusLine::new();
        let analysis = Solver::with_limits(status.watching(limits)).analyze(board);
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
        let style = match judged.value {
            Value::Win => style::GOOD,
            Value::Draw => style::PLAIN,
            Value::Loss => style::BAD,
            Value::Unknown => style::FAINT,
        };
        Picture::with_note(picture, judged.cell, value_label(judged).unwrap_or("?".into()), style)
    };
    screen.draw(&analysis.moves.iter().fold(Picture::lettered(board), note))?;
    if !analysis.moves.is_empty() {
        screen.paragraph(style::paint(style::FAINT, value_key(board.to_move())))?;
    }
    tell(screen, board, &analysis.solution, &analysis.line)
}
