//! Published results for empty boards.

use ttt_core::{Rule, Rules, Value};

use crate::Phrase;

/// The starter's result with best play on the empty board, from the literature and not by search.
pub fn known_value(rules: Rules) -> Value {
    if !rules.rule().is_club() {
        return known_in_the_family(rules);
    }
    let short = rules.width().min(rules.height());
    let long = rules.width().max(rules.height());
    // Where no longer row fits, the rules agree. Renju does not, since it forbids moves.
    let is_as_freestyle = rules.rule() == Rule::Freestyle
        || rules.rule() != Rule::Renju && rules.win_length() == long;
    match (rules.win_length(), short, long) {
        (5, 15, 15) if matches!(rules.rule(), Rule::Exact | Rule::Renju) => Value::Win,
        (..8, ..) if !is_as_freestyle => Value::Unknown,
        (2, ..) => Value::Win,
        // Lines run one way only, and the second player answers in the neighbouring cell.
        (length, ..) if short < length => Value::Draw,
        (3, 3, 3) | (4, 4, ..=8) | (4, 5, 5) | (5, _, ..=7) | (5, 8, 8) => Value::Draw,
        (3, ..) | (4, 4, 9) | (4, 5.., _) | (5, 15, 15) => Value::Win,
        // Eight in a row can be prevented even on an endless board.
        (8.., ..) => Value::Draw,
        _ => Value::Unknown,
    }
}

fn known_in_the_family(rules: Rules) -> Value {
    match (rules.rule(), rules.win_length(), (rules.width(), rules.height())) {
        (Rule::Cube, ..) | (Rule::Gravity, 4, (7, 6) | (8, 5) | (6, 7)) => Value::Win,
        (Rule::Gravity, 4, (6, 4) | (8, 4) | (6, 6)) => Value::Loss,
        (Rule::Gravity, 4, (4, 4) | (5, 5) | (6, 5) | (7, 4) | (7, 5) | (5, 6)) => Value::Draw,
        (Rule::Misere, 3, (3, 3)) => Value::Draw,
        _ => Value::Unknown,
    }
}

/// One sentence on what is known of a board.
pub fn what_is_known(rules: Rules) -> Phrase {
    Phrase::Known { value: known_value(rules) }
}
