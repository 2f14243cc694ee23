//! A small picture of each pattern, for the rules.

use ttt_coach::MotifKind;
use ttt_core::{Rule, Rules};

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

/// Those that the coach names under these rules, each as it can occur there.
pub fn diagrams_under(rules: Rules) -> Vec<Diagram> {
    use MotifKind::{Fork, Four, Line, OpenFour, RunOfFours};
    let (rule, length) = (rules.rule(), rules.win_length());
    let suited = |diagram: Diagram| {
        let rows = match (rule, diagram.kind) {
            _ if rule.is_club() => return Some(diagram),
            (Rule::Gravity, Four | OpenFour | Line) => return Some(diagram),
            (Rule::Gravity, Fork) if length == 4 => "..... oxx1. xooxo ooxxo",
            (Rule::Gravity, RunOfFours) if length == 4 => "4xx35 oxx12",
            (Rule::Cube, Four) => "xx1.",
            (Rule::Cube, Fork) => "xx1. ..x. ..x. ....",
            (Rule::Cube, RunOfFours) => "xx12 ..x. xx35 ..4.",
            _ => return None,
        };
        Some(Diagram { rows: rows.split(' ').map(String::from).collect(), ..diagram })
    };
    diagrams(length).into_iter().filter_map(suited).collect()
}

#[cfg(test)]
mod tests {
    use ttt_coach::Motif;
    use ttt_core::{Board, Move, Outcome, Player};

    use super::*;

    #[test]
    fn the_pictures_of_gravity_and_the_cube_play_out_on_their_boards() {
        for rules in [Rule::Gravity, Rule::Cube].map(Rules::usual) {
            for Diagram { kind, rows, .. } in diagrams_under(rules) {
                let top = rules.height() - rows.len();
                let cells = |wanted: char| {
                    let is_wanted = |cell: &Move| {
                        let row = cell.row().checked_sub(top).map(|row| &rows[row]);
                        row.and_then(|row| row.chars().nth(cell.column())) == Some(wanted)
                    };
                    Vec::from_iter(rules.cells().filter(is_wanted))
                };
                let marks = [('x', Player::X), ('o', Player::O)]
                    .map(|(sign, side)| cells(sign).into_iter().map(move |cell| (cell, side)));
                let mut board =
                    Board::set_up(rules, marks.into_iter().flatten(), Player::X).unwrap();
                assert_eq!(
                    board.winning_moves(Player::X).next().is_some(),
                    kind == MotifKind::Line
                );
                ('1'..='5').flat_map(cells).for_each(|cell| board.play(cell).unwrap());
                match kind {
                    MotifKind::RunOfFours => {
                        assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)))
                    }
                    _ => assert_eq!(Motif::just_made(&board).map(|it| it.kind), Some(kind)),
                }
            }
        }
    }
}
