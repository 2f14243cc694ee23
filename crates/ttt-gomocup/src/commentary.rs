//! What the brain says while it thinks, for a person who analyses in Yixin-Board.

use std::io::{self, Write};

use ttt_core::{Assessment, Move, Progress, Value, Variation};

/// A cell as the protocol writes it.
pub(crate) fn coordinates(cell: Move) -> String {
    format!("{},{}", cell.column(), cell.row())
}

fn spelled(line: &[Move]) -> String {
    line.iter().copied().map(coordinates).collect::<Vec<_>>().join(" ")
}

/// A worth as Yixin-Board is told it: from -100 for a loss to 100 for a win.
pub(crate) fn points(assessment: Assessment) -> i32 {
    (200.0 * assessment.expected_score() - 100.0).round() as i32
}

/// A manager that has gone is noticed at the next reply.
pub(crate) fn say(text: &str) {
    let _ = writeln!(io::stdout(), "MESSAGE {text}");
}

fn worth(assessment: Assessment) -> String {
    match assessment {
        Assessment::Proven { value, plies: Some(plies) } => format!("{value} in {plies} plies"),
        Assessment::Proven { value, .. } => value.to_string(),
        estimate => format!("about {:.0}%", (100.0 * estimate.expected_score()).clamp(1.0, 99.0)),
    }
}

pub(crate) fn tell_progress(progress: &Progress) {
    if let Some((cell, assessment)) = progress.best_move.zip(progress.assessment) {
        let (Progress { depth, nodes, .. }, cell) = (progress, coordinates(cell));
        // Yixin-Board marks this cell on its board, and keeps the rest for its `bestline` command.
        say(&format!("REALTIME BEST {cell}"));
        say(&format!("REALTIME PV {cell}"));
        say(&format!("REALTIME VAL {}", points(assessment)));
        say(&format!("depth {depth}, {nodes} nodes: {cell} gives {}", worth(assessment)));
    }
}

pub(crate) fn tell_lines(best: &[Variation]) {
    for (variation, rank) in best.iter().zip(1..) {
        say(&format!("({rank}) {}: {}", worth(variation.assessment), spelled(&variation.line)));
    }
}

/// Has Yixin-Board mark the moves that are proven to lose, and names the others if they are few.
pub(crate) fn tell_defences(moves: &[(Move, Assessment)]) {
    const FEW: usize = 32;
    let mut others = Vec::new();
    for &(cell, assessment) in moves {
        match assessment {
            Assessment::Proven { value: Value::Loss, .. } => {
                say(&format!("REALTIME LOSE {}", coordinates(cell)));
            }
            _ => others.push(cell),
        }
    }
    say(&match others.len() {
        0 => "every move loses".to_owned(),
        1..=FEW => format!("not proven to lose: {}", spelled(&others)),
        many => format!("not proven to lose: {many} moves"),
    });
}
