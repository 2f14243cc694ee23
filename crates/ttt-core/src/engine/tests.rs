//! The incremental state and the tactical shortcuts against plain scans of the board.

use proptest::prelude::*;

use super::model::Model;
use super::position::Position;
use super::search::{Searcher, Team, WIN};
use super::shape::{FOUL, MAKES_FIVE, MAKES_FOUR, MAKES_OPEN_FOUR, classify};
use super::site::FIRST_LISTED;
use super::tactics::Situation;
use super::tracks::{cell_at, cell_number};
use super::transposition::{AT_LEAST, Entry, TranspositionTable};
use crate::lines::DIRECTIONS;
use crate::meter::Meter;
use crate::rule::fouls::{Window, Windows};
use crate::testing::seeded;
use crate::{Agent, Board, Easy, Hard, Limits, Player, Rule, Rules, Solver};

/// Unfinished games with sharp positions: sensible moves mixed with random ones.
pub(super) fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Board> {
    (rules, 0..60_usize, any::<u64>()).prop_map(|(rules, plies, seed)| {
        let mut board = Board::new(rules);
        let (mut hard, mut easy) = (Hard::new(seed), Easy::new(seed));
        for ply in 0..plies {
            let agent: &mut dyn Agent = if seed >> ply & 3 == 0 { &mut easy } else { &mut hard };
            let next = board.after(agent.choose_move(&board).unwrap()).unwrap();
            if next.is_over() {
                break;
            }
            board = next;
        }
        board
    })
}

pub(super) fn any_rules() -> impl Strategy<Value = Rules> {
    let win_lengths = prop_oneof![2..=7_usize, 2..=26_usize];
    let size = (2..=26_usize, 2..=26_usize);
    (size, win_lengths, any_rule()).prop_filter_map("too long", |(size, length, rule)| {
        Rules::from_parts(size, (rule != Rule::Renju).then_some(length), rule).ok()
    })
}

pub(super) fn any_rule() -> impl Strategy<Value = Rule> {
    prop::sample::select(Rule::CLUB)
}

/// The shape, were all cells beyond `reach` empty.
pub(super) fn scanned_shape(
    board: &Board,
    cell: usize,
    player: Player,
    direction: usize,
    reach: isize,
) -> u8 {
    let length = board.rules().win_length();
    let (mut own, mut blocked) = (0, 0);
    for steps in -reach..=reach {
        let other = cell_at(cell).step(DIRECTIONS[direction], steps);
        let holds = |side| !board.rules().contains(other) || board.get(other) == Some(side);
        own |= u64::from(holds(player)) << (steps + length as isize);
        blocked |= u64::from(holds(player.opponent())) << (steps + length as isize);
    }
    if board.is_restricted(player) && Window::new((own & !blocked) as u16, blocked as u16).is_foul()
    {
        return FOUL;
    }
    classify(own, blocked, length, board.rules().rule().ends(player == board.starter()))
}

fn wins_within(board: &Board, player: Player, plies: usize) -> bool {
    Solver::with_limits(Limits::unlimited()).wins_within(board, player, plies) == Some(true)
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn shapes_and_threat_lists_match_a_scan(board in games(any_rules())) {
        let model = Model::built_in();
        let position = Position::new(&board, &model);
        for player in [Player::X, Player::O] {
            let side = player.index();
            for (cell, direction) in position.empty.into_iter().flat_map(|cell| (0..4).map(move |d| (cell, d))) {
                prop_assert_eq!(position.shapes(cell).0[direction] >> (4 * side) & 15, scanned_shape(&board, cell, player, direction, board.rules().win_length() as isize));
            }
            for threat in FIRST_LISTED..=MAKES_FIVE {
                let cells = position.empty.into_iter().filter(|&cell| position.threat(cell, side) == threat).collect();
                prop_assert_eq!(position.cells_making(side, threat), cells);
                prop_assert_eq!(u32::from(position.count(side, threat)), cells.len());
            }
            prop_assert_eq!(position.cells_making(side, MAKES_FIVE), board.winning_moves(player).map(cell_number).collect());
        }
        for cell in position.empty {
            prop_assert_eq!(position.tracks.shapes(cell), position.shapes(cell));
        }
        prop_assert_eq!(position.legal(position.empty), board.legal_moves().map(cell_number).collect());
        if position.count(position.mover, MAKES_FIVE) == 0 && position.count(position.opponent(), MAKES_FIVE) > 0 {
            let blocks = board.legal_moves().filter(|&cell| {
                board.after(cell).unwrap().winning_moves(board.to_move().opponent()).next().is_none()
            });
            prop_assert_eq!(position.blocks(), blocks.map(cell_number).collect());
        }
    }

    #[test]
    fn undo_restores_everything_and_order_does_not_matter(board in games(any_rules())) {
        let model = Model::built_in();
        let state = |position: &Position| {
            let lists = [0, 1].map(|side| (FIRST_LISTED..=MAKES_FIVE).map(|threat| position.cells_making(side, threat)).collect::<Vec<_>>());
            let shapes: Vec<_> = position.empty.into_iter().map(|cell| (position.shapes(cell), position.site(cell).patterns)).collect();
            (position.key(), position.estimate(), position.near(), lists, shapes)
        };
        let mut position = Position::new(&board, &model);
        let without_history: Board = board.to_string().parse().unwrap();
        prop_assert_eq!(state(&position), state(&Position::new(&without_history, &model)));

        let mut earlier = board.clone();
        for _ in 0..board.history().len().min(3) {
            earlier.undo();
            position.undo();
            prop_assert_eq!(state(&position), state(&Position::new(&earlier, &model)));
        }
    }

    #[test]
    fn fours_make_as_many_winning_cells_as_they_claim(board in games(any_rules())) {
        let (model, mover) = (Model::built_in(), board.to_move());
        let position = Position::new(&board, &model);
        let is_plain = |&cell: &usize| !board.is_restricted(mover) || position.tracks.is_plainly_legal(cell_at(cell));
        for cell in position.near().into_iter().filter(is_plain).filter(|_| position.count(position.mover, MAKES_FIVE) == 0) {
            let winning: Vec<_> = board.after(cell_at(cell)).unwrap().winning_moves(mover).map(cell_number).collect();
            match position.threat(cell, position.mover) {
                ..MAKES_FOUR => prop_assert_eq!(winning.len(), 0),
                MAKES_OPEN_FOUR => prop_assert!(winning.len() >= 2),
                _ if position.rule == Rule::Caro => prop_assert!(winning.contains(&position.block_of(cell, position.mover).unwrap())),
                _ => prop_assert_eq!(winning, Vec::from_iter(position.block_of(cell, position.mover))),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn sure_wins_and_hopeless_defences_agree_with_the_solver(
        board in games(any_rule().prop_map(|rule| Rules::from_parts((10, 10), None, rule).unwrap())),
    ) {
        let (model, mover) = (Model::built_in(), board.to_move());
        let position = Position::new(&board, &model);
        match position.situation() {
            Situation::Wins(plies) => prop_assert!(wins_within(&board, mover, plies as usize)),
            Situation::Lost => prop_assert!(wins_within(&board, mover.opponent(), 2)),
            // Where a four and a three may fail, the list of defences is only a judgement.
            Situation::MustDefend if position.rule == Rule::Caro || position.tracks.restricted == Some(position.opponent()) => {}
            Situation::MustDefend => {
                for cell in position.legal(position.near() - position.defences()) {
                    prop_assert!(wins_within(&board.after(cell_at(cell)).unwrap(), mover.opponent(), 5));
                }
            }
            Situation::MustBlock(_) | Situation::MustChooseBlock | Situation::Free => {}
        }
    }
}

/// The plies of a win by fours alone that the engine finds.
fn win_by_fours(board: &Board) -> Option<usize> {
    let (model, limits, table) =
        (Model::built_in(), Limits::unlimited(), TranspositionTable::default());
    let (meter, finished) = (Meter::start(&limits), false.into());
    let team = Team { table: &table, meter: &meter, share: 1.0, last_node: u64::MAX, finished };
    let mut searcher = Searcher::new(&team, Position::new(board, &model));
    let is_open = matches!(searcher.position.situation(), Situation::Free | Situation::MustDefend);
    let score = is_open.then(|| searcher.vcf(0).ok())??;
    for cell in searcher.position.empty {
        let Position { tracks, .. } = &searcher.position;
        assert_eq!(tracks.shapes(cell), searcher.position.shapes(cell), "it leaves no marks");
    }
    score.map(|score| (WIN - score) as usize)
}

#[test]
fn wins_by_fours_are_real_and_are_found_under_every_rule() {
    for &rule in Rule::CLUB {
        let (rules, mut found) = (Rules::from_parts((10, 10), None, rule).unwrap(), 0);
        for seed in 0..300 {
            // Random marks make longer and stranger runs of fours than sensible play does.
            let (mut board, mut easy) = (Board::new(rules), Easy::new(seed));
            while !board.is_over() && board.mark_count() < 50 {
                if let Some(plies) = win_by_fours(&board) {
                    assert!(wins_within(&board, board.to_move(), plies), "{board}: {plies}");
                    found += usize::from(plies > 5);
                    break;
                }
                board.play(easy.choose_move(&board).unwrap()).unwrap();
            }
        }
        assert!(found > 20, "{rule}: {found}");
    }
}

#[test]
fn the_table_returns_what_it_was_given() {
    let mut table = TranspositionTable::default();
    table.prepare(1 << 10, 1 << 10, || false);
    for (key, cell) in [(0x1234_5678_9abc_def0, Some(831)), (0xfedc_ba98_7654_3210, None)] {
        let entry = Entry { score: -29_990, cell, depth: 511, bound: AT_LEAST };
        assert_eq!(table.get(key), None);
        table.put(key, entry);
        assert_eq!(table.get(key), Some(entry));
    }
}
