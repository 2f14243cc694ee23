//! Ultimate, the cube, gravity and misère: each in a menu, in the rulebook and under the board.

use ttt_core::{Board, Rule, Rules};

use crate::{Phrase, Preset, RULEBOOK};

/// The games of their own, on their usual boards.
pub fn family() -> impl Iterator<Item = Preset> {
    Rule::FAMILY
        .iter()
        .map(|&rule| Preset { name: Phrase::GameName { rule }, rules: Rules::usual(rule) })
}

/// A position that shows what is particular to one of [`family`].
pub fn picture_of(rule: Rule) -> Option<Board> {
    let pictures = [
        (Rule::Ultimate, "e5 d4 b2 f4 h2 e4"),
        (Rule::Cube, "a1 c2 f2 g1 c7 f6 h8"),
        (Rule::Gravity, "45566767737"),
        (Rule::Misere, "a1 b3 b1 c2 c1"),
    ];
    let (_, moves) = pictures.into_iter().find(|it| it.0 == rule)?;
    ttt_record::read_moves(Board::new(Rules::usual(rule)), moves).ok()
}

/// A part of the rulebook.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// A word or two.
    pub heading: Phrase,
    /// A paragraph.
    pub text: Phrase,
    /// The position that the text speaks of.
    pub picture: Option<Board>,
}

/// The rulebook for someone who is playing under this rule. A game of its own comes first, and has
/// only those general parts that are true of it.
pub fn rulebook(rule: Rule) -> Vec<Chapter> {
    let of_game = |rule| Chapter {
        heading: Phrase::GameName { rule },
        text: Phrase::AboutGame { rule },
        picture: picture_of(rule),
    };
    let holds = |heading: &Phrase| {
        let always = [Phrase::HeadingWhoStarts, Phrase::HeadingPoints, Phrase::HeadingTheClock];
        rule.is_club() || always.contains(heading)
    };
    let general = RULEBOOK.iter().filter(|it| holds(&it.0)).cloned();
    let general = general.map(|(heading, text)| Chapter { heading, text, picture: None });
    let (own, others): (Vec<_>, Vec<_>) = Rule::FAMILY.iter().partition(|&&it| it == rule);
    own.into_iter().map(of_game).chain(general).chain(others.into_iter().map(of_game)).collect()
}

/// What a player needs to be told beside a board of blocks: where to play, or how its layers lie.
pub fn describe_blocks(board: &Board) -> Option<Phrase> {
    let (rule, side) = (board.rules().rule(), board.to_move());
    let target = (rule == Rule::Ultimate && !board.is_over())
        .then(|| Phrase::Target { side, middle: board.sent_to() });
    target.or((rule == Rule::Cube).then_some(Phrase::Layers))
}

/// The rules that a game under this one can be put under. A game of its own stays what it is.
pub fn alternatives(rule: Rule) -> Vec<Rule> {
    if rule.is_club() { Rule::CLUB.to_vec() } else { vec![rule] }
}

/// The rules to offer for a board that has been chosen by its size.
pub fn rules_for_any_size() -> impl Iterator<Item = Rule> {
    Rule::ALL.iter().copied().filter(|rule| !rule.has_one_board())
}

/// The rules as a form shows them: a board, and a rule to put it under. A game of its own on its
/// usual board is a board, and needs no rule.
pub fn board_and_rule(rules: Rules) -> (Rules, Rule) {
    match family().any(|game| game.rules == rules) {
        true => (rules, Rule::default()),
        false => (rules.with_rule(Rule::default()).unwrap_or(rules), rules.rule()),
    }
}
