//! The wider bit sets, which large boards use, against searches that prune nothing.

use proptest::prelude::*;

use super::{Case, cases, with_worker};
use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Site, Subgame, slots_of};
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Gaps, Position};
use crate::solver::table::verdict::ANY_LENGTH;
use crate::testing::{quiet_boards, seeded};
use crate::{Agent, Board, Hard, Player, Rules, Solver};

/// Where member `index` of `count` goes, for them all to reach from the first word to the last.
fn place<const N: usize>(index: usize, count: usize) -> usize {
    (index + 1) * Bits::<N>::CAPACITY / count - 1
}

fn spread<const FROM: usize, const TO: usize>(set: Bits<FROM>, count: usize) -> Bits<TO> {
    set.into_iter().map(|member| place::<TO>(member, count)).collect()
}

/// Numbers a small case's cells and lines across wide sets, and holds the searches to its truth.
fn assert_true_when_spread<const C: usize, const L: usize>(case: &Case, mover: usize) {
    let Case { graph: narrow, position, plain } = case;
    let (cell_count, line_count) = (narrow.sites.len(), narrow.line_cells.len());
    let (cells, lines) = (|set| spread(set, cell_count), |set| spread(set, line_count));
    let widen = |site: &Site<1, 2>| Site::<C, L> {
        lines: lines(site.lines),
        lines_beyond: lines(site.lines_beyond),
        far_ends: cells(site.far_ends),
        centrality: site.centrality,
    };
    let unused = Site { lines: Bits::EMPTY, ..widen(&narrow.sites[0]) };
    let mut graph = Graph {
        sites: vec![unused; Bits::<C>::CAPACITY],
        line_cells: vec![Bits::EMPTY; Bits::<L>::CAPACITY],
        slots: Vec::new(),
        symmetries: Vec::new(),
        win_length: narrow.win_length,
    };
    for (cell, site) in narrow.sites.iter().enumerate() {
        graph.sites[place::<C>(cell, cell_count)] = widen(site);
    }
    for (line, &set) in narrow.line_cells.iter().enumerate() {
        graph.line_cells[place::<L>(line, line_count)] = cells(set);
    }
    graph.slots = slots_of(&graph.line_cells, graph.win_length);
    let position = Position {
        empty: cells(position.empty),
        open: position.open.map(lines),
        gaps: Gaps(position.gaps.0.map(lines)),
    };

    let truth = plain.moves_to_win(mover);
    for moves in [1, 2, 3, 4, ANY_LENGTH] {
        let verdict = with_worker(&graph, |worker| worker.prove(&position, mover, moves, 0).ok());
        let verdict = verdict.unwrap();
        assert_eq!(verdict.attacker_wins, truth <= moves);
        if let Some(chosen) = verdict.cell {
            let cell = (0..cell_count).find(|&cell| place::<C>(cell, cell_count) == chosen.into());
            let after = plain.given(mover, 1 << cell.unwrap()).moves_to_win(1 - mover);
            let length = after.saturating_add(u16::from(mover == ATTACKER));
            assert_eq!(verdict.attacker_wins, length <= moves);
        }
    }
    let blockade = with_worker(&graph, |worker| worker.blockade(&position, 0).ok()).unwrap();
    assert_eq!(blockade.attacker_wins, plain.blocking_only().attacker_wins(DEFENDER));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn endgames_are_solved_in_every_word_of_every_width((board, attacker) in cases(), mover in 0..2_usize) {
        let case = Case::new(&board, attacker);
        assert_true_when_spread::<2, 4>(&case, mover);
        assert_true_when_spread::<4, 12>(&case, mover);
        assert_true_when_spread::<11, 40>(&case, mover);
    }
}

/// Whether `attacker` wins within `plies`, trying every move but for answering a win in one.
fn plainly_wins(board: &mut Board, attacker: Player, plies: usize) -> bool {
    let mover = board.to_move();
    if plies == 0 || board.is_over() {
        return false;
    }
    if board.winning_moves(mover).next().is_some() || plies <= 2 && mover == attacker {
        return mover == attacker && board.winning_moves(mover).next().is_some();
    }
    let block = board.winning_moves(mover.opponent()).next();
    let moves: Vec<_> =
        board.legal_moves().filter(|&cell| block.is_none_or(|only| only == cell)).collect();
    let succeeds = |cell| {
        board.play(cell).unwrap();
        let wins = plainly_wins(board, attacker, plies - 1);
        board.undo();
        wins == (mover == attacker)
    };
    moves.into_iter().any(succeeds) == (mover == attacker)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn short_wins_on_crowded_boards_agree_with_a_plain_search(mut board in quiet_boards(9..=10, 4..=5, 66..=76)) {
        let mover = board.to_move();
        for (attacker, plies) in [(mover, 3), (mover.opponent(), 4), (mover, 5)] {
            let truth = plainly_wins(&mut board, attacker, plies);
            prop_assert_eq!(Solver::new().wins_within(&board, attacker, plies), Some(truth));
        }
    }
}

#[test]
fn the_ends_of_gomoku_games_agree_with_a_plain_search() {
    for (side, needs_the_widest) in [(15, false), (19, true)] {
        let mut answers = [0; 2];
        for seed in 0..3 {
            let mut board = Board::new(Rules::new(side, 5).unwrap());
            let mut agent = Hard::new(seed);
            while let Ok(cell) = agent.choose_move(&board) {
                board.play(cell).unwrap();
            }
            let winner = board.to_move().opponent();
            for plies in [1, 2, 3, 4, 3, 4] {
                board.undo();
                let subgame = Subgame::of(&board);
                if Graph::<2, 4>::fits(&subgame)
                    || Graph::<4, 12>::fits(&subgame) == needs_the_widest
                {
                    continue;
                }
                let truth = plainly_wins(&mut board, winner, plies);
                assert_eq!(
                    Solver::new().wins_within(&board, winner, plies),
                    Some(truth),
                    "{board}"
                );
                answers[usize::from(truth)] += 1;
            }
        }
        assert!(answers.iter().all(|&count| count >= 2), "{side}: {answers:?}");
    }
}
