//! A small picture of each pattern, for the rules.

use ttt_coach::MotifKind;
use ttt_core::Rules;

use crate::messages::{Phrase, four_and_three};

/// A pattern, as it looks with one win length.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// Which it is, as [`Tone::Pattern`](crate::Tone::Pattern) names it.
    pub kind: MotifKind,
    /// Its name, as a heading.
    pub name: Phrase,
    /// What it is, and why it matters.
    pub about: Phrase,
    /// The cells: `x`, `o`, a dot, or the number of a move. X makes the odd ones.
    pub rows: Vec<String>,
}

/// The marks that lead up to the move, with what is at their far end.
fn arm(end: char, marks: usize) -> String {
    format!("{end}{}", "x".repeat(marks))
}

/// Two arms that meet at the move.
fn corner(across: &str, down: &str) -> Vec<String> {
    let row = |cell| format!("{}{cell}..", ".".repeat(across.len()));
    down.chars().map(row).chain([format!("{across}1.."), row('.'), row('.')]).collect()
}

/// Two fours round a corner, and then an open one.
fn run(length: usize) -> Vec<String> {
    let row = |cell| format!("{}{cell}.", ".".repeat(length - 1));
    let (first, last) = (arm('o', length - 2) + "12", format!(".5{}3.", "x".repeat(length - 3)));
    [row('o'), first]
        .into_iter()
        .chain(vec![row('x'); length - 3])
        .chain([last, row('4')])
        .collect()
}

/// The patterns that there are with so many in a row, from the least threat to the greatest.
pub fn diagrams(win_length: usize) -> Vec<Diagram> {
    let length = win_length.max(3);
    let (four, three) = (arm('o', length - 2), arm('.', length - 3));
    let pictures = [
        (MotifKind::OpenThree, vec![format!(".{three}1..")]),
        (MotifKind::Four, vec![format!("{four}1.")]),
        (MotifKind::OpenFour, vec![format!("{three}x1.")]),
        (MotifKind::Fork, corner(&four, &four)),
        (MotifKind::TwoThrees, corner(&three, &three)),
        (MotifKind::FourAndThree, corner(&four, &three)),
        (MotifKind::RunOfFours, run(length)),
        (MotifKind::Line, vec![format!("{three}xx1.")]),
    ];
    // With three in a row, a lone mark would be an open three.
    let has_three = |kind| {
        matches!(kind, MotifKind::OpenThree | MotifKind::TwoThrees | MotifKind::FourAndThree)
    };
    let diagram = |(kind, rows)| {
        let [four, three] = four_and_three(length);
        let name = Phrase::PatternName { kind, four: four.clone(), three: three.clone() };
        Diagram { kind, name, about: Phrase::AboutPattern { kind, four, three }, rows }
    };
    pictures.into_iter().filter(|it| length > 3 || !has_three(it.0)).map(diagram).collect()
}

/// Those that the coach names under these rules.
pub fn diagrams_under(rules: Rules) -> Vec<Diagram> {
    use MotifKind::{Fork, Four, Line, OpenFour, RunOfFours};
    let rule = rules.rule();
    let is_named = |diagram: &Diagram| match diagram.kind {
        Four | Fork | RunOfFours => rule.has_threats(),
        OpenFour | Line => rule.is_club() || rule.marks_fall(),
        _ => rule.is_club(),
    };
    diagrams(rules.win_length()).into_iter().filter(is_named).collect()
}
