//! What introduces the game.

use ttt_core::{Board, Level, Rule, Rules, Value};

use crate::{Phrase, known_value};

/// A short welcome.
pub const INTRODUCTION: Phrase = Phrase::Introduction;

/// The rulebook, as headings and paragraphs.
pub const RULEBOOK: &[(Phrase, Phrase)] = &[
    (Phrase::HeadingTheGame, Phrase::AboutTheGame),
    (Phrase::HeadingTheLine, Phrase::AboutTheLine),
    (Phrase::HeadingWhoStarts, Phrase::AboutWhoStarts),
    (Phrase::HeadingPoints, Phrase::AboutPoints),
    (Phrase::HeadingTactics, Phrase::AboutTactics),
    (Phrase::HeadingOtherRules, Phrase::AboutOtherRules),
    (Phrase::HeadingRenju, Phrase::AboutRenju),
    (Phrase::HeadingFairStarts, Phrase::AboutFairStarts),
    (Phrase::HeadingTheClock, Phrase::AboutTheClock),
];

/// A board on offer in a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// One word for it.
    pub name: Phrase,
    /// Its size and win length.
    pub rules: Rules,
}

/// The boards on offer, smallest first.
pub const PRESETS: &[Preset] = &[
    Preset { name: Phrase::ClassicBoard, rules: Rules::CLASSIC },
    Preset { name: Phrase::LargeBoard, rules: Rules::SEVEN_BY_SEVEN },
    Preset { name: Phrase::GomokuBoard, rules: Rules::GOMOKU },
];

/// The rules in a few words: `7x7, 4 in a row`.
pub fn describe_rules(rules: Rules) -> String {
    Phrase::from(rules).to_string()
}

/// What wins, in a few words: `4 in a row`, `exactly 5 in a row` or `renju`.
pub fn describe_goal(rules: Rules) -> Phrase {
    Phrase::Goal { rule: rules.rule(), length: rules.win_length() }
}

/// Who is Black, in a sentence, where that matters.
pub(crate) fn describe_black(board: &Board) -> Option<Phrase> {
    (board.rules().rule() == Rule::Renju).then_some(Phrase::Black { side: board.starter() })
}

/// How a level plays on this board, in a few words.
pub fn describe_level(level: Level, rules: Rules) -> Phrase {
    // Up to this size every position is proven at once, so the promise can be kept.
    const ALWAYS_PROVEN_CELLS: usize = 16;
    let is_perfect = known_value(rules) == Value::Draw && rules.cell_count() <= ALWAYS_PROVEN_CELLS;
    Phrase::AboutLevel { level, is_perfect }
}
