//! Pairings on boards too large to search plainly, where groups must be split and joined.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::*;
use crate::Player;
use crate::solver::freestyle::graph::Subgame;
use crate::solver::freestyle::position::{ATTACKER, Position};
use crate::testing::{quiet_boards, seeded};

fn assert_covers(matcher: &Matcher<2, 4>, cells: Bits<2>, lines: &[Bits<2>]) {
    let pairs: Vec<Bits<2>> = matcher.pairs().into_iter().map(Bits::from_iter).collect();
    let paired: Bits<2> = pairs.iter().copied().flatten().collect();
    assert_eq!(paired.len() as usize, 2 * pairs.len(), "pairs share a cell");
    assert!((paired - (matcher.paired() & cells)).is_empty());
    assert!(lines.iter().all(|&line| pairs.iter().any(|&pair| (pair - line).is_empty())));
}

#[test]
fn a_pairing_puts_a_pair_of_its_own_on_every_line_whether_it_is_new_or_mended() {
    let (mut runner, boards) = (TestRunner::new(seeded(0)), quiet_boards(7..=10, 5..=6, 35..=85));
    let [mut matcher, mut defended, mut attacked] = [const { Matcher::new() }; 3];
    let mut counts = [0; 3];
    for _ in 0..600 {
        let board = boards.new_tree(&mut runner).unwrap().current();
        let subgame = Subgame::of(&board);
        let graph = Graph::<2, 4>::new(&subgame);
        let Position { empty, open, .. } = Position::new(&subgame, &graph, Player::X);
        let is_open = |&line: &usize| subgame.lines[line].missing(&board, Player::X).is_some();
        let lines: Vec<_> =
            (0..subgame.lines.len()).filter(is_open).map(|it| graph.line_cells[it]).collect();
        if matcher.pair(&graph, empty, open[ATTACKER], u32::MAX) == 0 {
            counts[0] += 1;
            assert_covers(&matcher, empty, &lines);
            continue;
        }
        for mark in empty {
            if !defended.pair_after_defence(&graph, &matcher, mark) {
                continue;
            }
            counts[1] += 1;
            let cells = empty - Bits::single(mark);
            let lines: Vec<_> = lines.iter().copied().filter(|line| !line.contains(mark)).collect();
            assert_covers(&defended, cells, &lines);
            for taken in cells {
                if attacked.pair_after_attack(&graph, &defended, taken) {
                    counts[2] += usize::from(defended.paired().contains(taken));
                    assert_covers(&attacked, cells - Bits::single(taken), &lines);
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "only {counts:?} pairings");
}
