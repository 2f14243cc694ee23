//! `ttt-cli analyze`.

use std::time::Duration;

use serde_json::json;
use ttt_core::{Analysis, Board, Foul, Limits, Minimax, MoveValue, Survey, Value, Variation};
use ttt_play::{
    Catalogue, Notation, TOP_MOVES, ValueLabel, describe_solution, describe_variation, value_key,
    value_labels,
};

use super::json::{cell_json, line_json, score_json};
use super::positions::{Positions, tell};
use crate::exit::Result;
use crate::view::{Picture, Screen, StatusLine, style};

const USUAL_TIME: Duration = Duration::from_secs(10);
const TIME: &str = "The most time for each position [default: 10]";

const EXAMPLES: &str = "\
Moves that are not proven at a limit, or at Ctrl-C, are \"unknown\", and have an estimate.

Examples:
  ttt-cli analyze --moves \"a1\"
  ttt-cli analyze --size 15 --moves \"h8 i9 j10\" --time 5
  ttt-cli analyze game.ttt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    #[command(flatten)]
    positions: Positions,
}

pub(super) fn run(Options { positions }: &Options) -> Result {
    positions.for_each(Limits::unlimited().with_time(USUAL_TIME), |screen, board, limits| {
        let (status, notation) = (StatusLine::timing("Analysing"), positions.notation(board));
        let survey = Minimax::new(0).survey(board, TOP_MOVES, limits, |so_far| {
            if let Some(best) = so_far.top.first() {
                status.show(&format!(
                    "best so far: {}",
                    describe_variation(best, Catalogue::default(), notation).0
                ));
            }
        });
        drop(status);
        if positions.common.json {
            screen.line(to_json(board, &survey, notation))
        } else {
            show(screen, board, notation, &survey)
        }
    })
}

fn to_json(board: &Board, survey: &Survey, notation: Notation) -> serde_json::Value {
    let Analysis { solution, moves, line, .. } = &survey.proven;
    let entry = |&MoveValue { cell, value, plies, .. }: &MoveValue| {
        let score = survey.worth(cell).map(score_json);
        json!({ "move": notation.name(cell), "value": value.to_string(), "plies": plies, "score": score })
    };
    let leader = |it: &Variation| json!({ "move": notation.name(it.cell), "score": score_json(it.assessment), "line": line_json(&it.line, notation) });
    let forbidden =
        |(cell, foul): (_, Foul)| json!({ "move": notation.name(cell), "foul": foul.to_string() });
    json!({
        "forbidden": board.forbidden_cells().map(forbidden).collect::<Vec<_>>(),
        "moves": moves.iter().map(entry).collect::<Vec<_>>(),
        "value": solution.value.to_string(),
        "plies": solution.plies,
        "move": cell_json(solution.best_move, notation),
        "line": line_json(line, notation),
        "top": survey.top.iter().map(leader).collect::<Vec<_>>(),
    })
}

fn show(screen: &Screen, board: &Board, notation: Notation, survey: &Survey) -> Result {
    let note = |picture, label: &ValueLabel| {
        let style = match label.value {
            Value::Win => style::GOOD,
            Value::Draw => style::PLAIN,
            Value::Loss => style::BAD,
            Value::Unknown => style::STRONG,
        };
        Picture::with_note(picture, label.cell, &label.text, style)
    };
    let (labels, Analysis { solution, line, .. }) = (value_labels(survey), &survey.proven);
    screen.draw(&labels.iter().fold(Picture::new(board, notation), note))?;
    screen.board_key(board, notation)?;
    if !survey.moves.is_empty() {
        screen.paragraph(style::paint(style::FAINT, value_key(board.to_move(), survey)))?;
    }
    match solution.value {
        Value::Unknown => screen.paragraph(describe_solution(board, solution))?,
        _ => tell(screen, (board, notation), solution, line)?,
    }
    if !survey.top.is_empty() {
        screen.heading("The best moves, and what follows")?;
    }
    let mut top = survey
        .top
        .iter()
        .map(|variation| describe_variation(variation, Catalogue::default(), notation));
    top.try_for_each(|(lead, line)| match line.is_empty() {
        true => screen.line(format!("  {}", lead.trim_end())),
        false => screen.hanging(&format!("  {lead}"), line),
    })
}
