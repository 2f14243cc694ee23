//! A short course, from the threat on 3x3 to the run of fours.

use ttt_coach::{Card, Goal};
use ttt_core::{Board, Player};

use crate::messages::Caption;

/// What is taught, the board, the cells of X and of O, and the task.
const STEPS: &[(Caption, &str, &str, &str, Goal)] = &[
    (Caption::CourseLine, "3", "a1 b1", "a2 c3", Goal::Win(1)),
    (Caption::CourseBlock, "3", "b2", "a1 b1", Goal::Defend(1)),
    (Caption::CourseFork, "3", "a1 b2", "b1 c3", Goal::Win(2)),
    (Caption::CourseParry, "3", "b2", "a1 c3", Goal::Defend(2)),
    (Caption::CourseFive, "9:5", "c5 d5 f5 g5", "b5 d4 e6 f3", Goal::Win(1)),
    (Caption::CourseFour, "9:5", "b2 e4 d6 g4", "c3 d4 e5 f6", Goal::Defend(1)),
    (Caption::CourseOpenFour, "9:5", "d5 e5 f5", "e4 d6 f7", Goal::Win(2)),
    (Caption::CourseOpenThree, "9:5", "e4 d6", "d4 e5 f6", Goal::Defend(2)),
    (Caption::CourseTempo, "9:5", "c3 d3 e3", "d6 e6 f6", Goal::Win(2)),
    (Caption::CourseTwoThrees, "9:5", "c5 d5 e3 e4", "c2 g7 h2 b8", Goal::Win(3)),
    (Caption::CourseFourAndThree, "9:5", "b5 c5 d5 e3 e4", "a5 f8 g8 h8 b2", Goal::Win(3)),
    (Caption::CourseFours, "9:5", "b2 c2 d2 e3 e4 c5 d5", "a2 e1 d4 g4 c7 g7 h9", Goal::Fours(4)),
];

/// Each step's words and puzzle, in order.
pub(crate) fn steps() -> impl ExactSizeIterator<Item = (Caption, Card)> {
    STEPS.iter().map(|&(caption, rules, x, o, goal)| {
        let marks = [(x, Player::X), (o, Player::O)].into_iter().flat_map(|(cells, side)| {
            cells.split(' ').filter_map(move |cell| Some((cell.parse().ok()?, side)))
        });
        let board =
            rules.parse().ok().and_then(|rules| Board::from_marks(rules, marks, Player::X).ok());
        (caption, Card { board: board.expect("the tests solve every step"), goal })
    })
}
