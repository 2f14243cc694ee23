//! The signs and words for what moves are worth, the same in every front end.

use ttt_coach::percent;
use ttt_core::{Assessment, Move, Player, Survey, Value, Variation};

use crate::{Catalogue, Notation, Phrase};

/// Among more moves than this, a label that nearly all of them share would drown the rest.
const MOST_ALIKE: usize = 50;
/// How many of the best moves an analysis gives lines for.
pub const TOP_MOVES: usize = 4;
/// How many of the best moves get an estimate in their cells. Further down, estimates are rough.
const ESTIMATES_SHOWN: usize = 8;

/// A move's worth, to write in its cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueLabel {
    /// The move.
    pub cell: Move,
    /// `W3`, `D` or `L2` for a proof, where a number counts the winner's moves; or an estimated
    /// percentage in two digits. Where room is short, the first character will do.
    pub text: String,
    /// [`Value::Unknown`] for an estimate.
    pub value: Value,
}

fn label(cell: Move, worth: Assessment) -> ValueLabel {
    match worth {
        Assessment::Proven { value, plies } => {
            let letter = value.to_string()[..1].to_ascii_uppercase();
            let moves = plies.map(|plies| plies.div_ceil(2).to_string()).unwrap_or_default();
            ValueLabel { cell, text: letter + &moves, value }
        }
        _ => ValueLabel {
            cell,
            text: format!("{:02}", percent(worth.expected_score())),
            value: Value::Unknown,
        },
    }
}

/// The proven worth that nearly every move of a large board has, if there is one.
fn commonplace(survey: &Survey) -> Option<(Move, Assessment)> {
    let middle = *survey.moves.get(survey.moves.len() / 2)?;
    let count = survey.moves.iter().filter(|(_, worth)| *worth == middle.1).count();
    let is_proven = matches!(middle.1, Assessment::Proven { .. });
    (is_proven && count > MOST_ALIKE && 4 * count >= 3 * survey.moves.len()).then_some(middle)
}

/// The label of the cells that are left blank, if nearly all have the same.
pub(crate) fn blank_label(survey: &Survey) -> Option<ValueLabel> {
    commonplace(survey).map(|(cell, worth)| label(cell, worth))
}

/// A label for each proven move and for the best of the others. Where nearly all moves are proven
/// alike, only the exceptions get one, and [`value_key`] tells of the rest.
pub fn value_labels(survey: &Survey) -> Vec<ValueLabel> {
    let common = commonplace(survey).map(|(_, worth)| worth);
    let is_shown = |&(place, &(_, worth)): &(usize, &(Move, Assessment))| match common {
        Some(common) => worth != common,
        None => place < ESTIMATES_SHOWN || matches!(worth, Assessment::Proven { .. }),
    };
    survey
        .moves
        .iter()
        .enumerate()
        .filter(is_shown)
        .map(|(_, &(cell, worth))| label(cell, worth))
        .collect()
}

/// How to read the labels. Its examples are signs, which no one can take for a verdict.
pub fn value_key(side: Player, survey: &Survey) -> Phrase {
    let (labels, common) = (value_labels(survey), blank_label(survey));
    if common.is_none() && labels.iter().all(|label| label.value == Value::Unknown) {
        return Phrase::KeyOfEstimates { side };
    }
    let is_used = |value: &Value| labels.iter().chain(&common).any(|label| label.value == *value);
    let used = [Value::Win, Value::Draw, Value::Loss, Value::Unknown].into_iter().filter(is_used);
    let blank = common.iter().map(|label| Phrase::BlankSign { label: label.text.clone() });
    Phrase::Key { side, signs: used.map(|value| Phrase::Sign { value }).chain(blank).collect() }
}

/// A move and its worth in two columns, and the moves that are expected after it.
pub fn describe_variation(
    variation: &Variation,
    catalogue: Catalogue,
    notation: Notation,
) -> (String, String) {
    let (value, moves) = match variation.assessment {
        Assessment::Proven { value, plies } => (value, plies.map(|plies| plies.div_ceil(2))),
        _ => (Value::Unknown, None),
    };
    let percent = percent(variation.assessment.expected_score());
    let worth = catalogue.say(Phrase::MoveValue { value, moves, percent }, notation).to_string();
    let lead = format!("{:<4}{worth:<11} ", notation.name(variation.cell));
    (lead, notation.names(&variation.line[1..], " "))
}
