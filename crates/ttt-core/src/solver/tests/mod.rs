//! Each pruning rule against a search that prunes nothing.

mod family;
mod handicap;
mod pursuits;
mod wide;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use crate::bits::Bits;
use crate::meter::Meter;
use crate::solver::blockade::matcher::Matcher;
use crate::solver::blockade::safe_pairs::remove_safe_pairs;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::position::{ATTACKER, DEFENDER, Position};
use crate::solver::freestyle::tables::Tables;
use crate::solver::freestyle::worker::{Team, Worker};
use crate::solver::table::verdict::ANY_LENGTH;
use crate::solver::table::zone::LEVELS;
use crate::testing::{quiet_boards, seeded};
use crate::{Board, Limits, Player, Progress};

const NEVER: u16 = u16::MAX;

/// A game as bare sets: the empty cells, and for each side the cells it needs for each line.
#[derive(Clone)]
struct Plain {
    empty: u64,
    lines: [Vec<u64>; 2],
}

impl Plain {
    /// The position after `side` is given `cells`.
    fn given(&self, side: usize, cells: u64) -> Self {
        let mut next = self.clone();
        next.empty &= !cells;
        next.lines[side].iter_mut().for_each(|line| *line &= !cells);
        next.lines[1 - side].retain(|line| line & cells == 0);
        next
    }

    fn blocking_only(&self) -> Self {
        Self { empty: self.empty, lines: [self.lines[ATTACKER].clone(), Vec::new()] }
    }

    /// The attacker's moves to a win with best play, or `NEVER`.
    fn moves_to_win(&self, mover: usize) -> u16 {
        self.minimax([0, 0], mover, &mut HashMap::new())
    }

    fn attacker_wins(&self, mover: usize) -> bool {
        self.moves_to_win(mover) != NEVER
    }

    fn minimax(&self, marks: [u64; 2], mover: usize, known: &mut HashMap<[u64; 2], u16>) -> u16 {
        let has_line = |side: usize| self.lines[side].iter().any(|line| line & !marks[side] == 0);
        if has_line(ATTACKER) || has_line(DEFENDER) {
            return if has_line(ATTACKER) { 0 } else { NEVER };
        }
        if let Some(&moves) = known.get(&marks) {
            return moves;
        }
        let lengths = Bits([self.empty & !marks[0] & !marks[1]]).into_iter().map(|cell| {
            let mut next = marks;
            next[mover] |= 1 << cell;
            self.minimax(next, 1 - mover, known)
        });
        let best = if mover == ATTACKER {
            lengths.min().map(|n| n.saturating_add(1))
        } else {
            lengths.max()
        };
        *known.entry(marks).or_insert(best.unwrap_or(NEVER))
    }
}

/// A board as the solver sees it and as plain sets, with the same numbers for the cells.
struct Case {
    graph: Graph<1, 2>,
    position: Position<1, 2>,
    plain: Plain,
}

impl Case {
    fn new(board: &Board, attacker: Player) -> Self {
        let subgame = Subgame::of(board);
        let graph = Graph::new(&subgame);
        let lines = [attacker, attacker.opponent()].map(|player| {
            let open = subgame.lines.iter().filter(|line| line.missing(board, player).is_some());
            open.map(|line| {
                line.cells().filter_map(|cell| subgame.number(cell)).map(|n| 1 << n).sum()
            })
            .collect()
        });
        let position = Position::new(&subgame, &graph, attacker);
        Self { graph, position, plain: Plain { empty: position.empty.0[0], lines } }
    }

    fn with_worker<T>(&self, work: impl FnOnce(&mut Worker<1, 2>) -> T) -> T {
        with_worker(&self.graph, work)
    }

    /// What a solver's position says of the game, as plain sets.
    fn as_plain(&self, position: &Position<1, 2>) -> Plain {
        let cells = |lines: Bits<2>| {
            lines.into_iter().map(|line| position.empty_cells(&self.graph, line).0[0]).collect()
        };
        Plain { empty: position.empty.0[0], lines: position.open.map(cells) }
    }
}

fn with_worker<const C: usize, const L: usize, T>(
    graph: &Graph<C, L>,
    work: impl FnOnce(&mut Worker<C, L>) -> T,
) -> T {
    let limits = Limits::unlimited();
    let team = Team {
        graph,
        tables: &Tables::new::<C, L>([1 << 16; 4]),
        keeper: None,
        meter: &Meter::start(&limits),
        progress: &Progress::default(),
        share: 1.0,
        last_node: u64::MAX,
        finished: AtomicBool::new(false),
        too_deep: AtomicBool::new(false),
        claims: Vec::new(),
    };
    work(&mut Worker::new(&team, true))
}

fn cases() -> impl Strategy<Value = (Board, Player)> {
    (quiet_boards(3..=7, 3..=6, 6..=10), prop_oneof![Just(Player::X), Just(Player::O)])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_line_is_dropped_only_while_a_part_of_it_stays_open(
        board in quiet_boards(3..=7, 3..=7, 10..=49),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 30),
    ) {
        prop_assume!(Graph::<1, 2>::fits(&Subgame::of(&board)));
        let mut case = Case::new(&board, Player::X);
        for (pick, side) in picks.iter().zip([ATTACKER, DEFENDER].into_iter().cycle()) {
            let kept = case.as_plain(&case.position);
            for (all, kept) in case.plain.lines.iter().zip(&kept.lines) {
                prop_assert!(kept.iter().all(|line| all.contains(line)));
                prop_assert!(all.iter().all(|line| kept.iter().any(|part| part & !line == 0)));
            }
            for marks in 1..=5 {
                let short = kept.lines[side].iter().filter(|line| line.count_ones() <= marks);
                prop_assert_eq!(case.position.within(side, marks as usize).len() as usize, short.count());
            }
            let cells: Vec<usize> = case.position.empty.into_iter().collect();
            if cells.is_empty() {
                break;
            }
            let cell = *pick.get(&cells);
            case.position = case.position.play(&case.graph, side, cell);
            case.plain = case.plain.given(side, 1 << cell);
        }
    }

    #[test]
    fn dead_cells_and_mirror_images_change_no_length((board, attacker) in cases(), mover in 0..2_usize) {
        let case = Case::new(&board, attacker);
        let mut position = case.position;
        position.drop_dead_cells(&case.graph);
        position.turn_near_the_root(&case.graph, 0);
        prop_assert_eq!(case.as_plain(&position).moves_to_win(mover), case.plain.moves_to_win(mover));
    }

    #[test]
    fn a_better_cell_is_at_least_as_good_for_either_side((board, attacker) in cases()) {
        let Case { graph, position, plain } = Case::new(&board, attacker);
        for (cell, better) in position.empty.into_iter().filter_map(|c| Some((c, position.better_cell(&graph, c)?))) {
            let length = |side, cell: usize| plain.given(side, 1 << cell).moves_to_win(1 - side);
            prop_assert!(length(ATTACKER, better) <= length(ATTACKER, cell));
            prop_assert!(length(DEFENDER, better) >= length(DEFENDER, cell));
        }
    }

    /// Covers the rules for threats, forks, and wins in two and three moves.
    #[test]
    fn a_verdict_is_right_at_every_length_and_its_zone_holds(
        (board, attacker) in cases(),
        mover in 0..2_usize,
        order in Just((0..10).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let case = Case::new(&board, attacker);
        let truth = case.plain.moves_to_win(mover);
        for moves in [1, 2, 3, 4, ANY_LENGTH] {
            let verdict = case.with_worker(|worker| worker.prove(&case.position, mover, moves, 0).ok()).unwrap();
            prop_assert_eq!(verdict.attacker_wins, truth <= moves);
            let holds = |length: u16| (length <= verdict.moves) == verdict.attacker_wins;
            prop_assert!(holds(truth));
            if let Some(cell) = verdict.cell {
                let after = case.plain.given(mover, 1 << cell).moves_to_win(1 - mover);
                prop_assert!(holds(after.saturating_add(u16::from(mover == ATTACKER))));
            }

            // Give the loser as much as the zone allows.
            let loser = if verdict.attacker_wins { DEFENDER } else { ATTACKER };
            let mut extra = 0;
            for &cell in order.iter().filter(|&&cell| (case.position.empty - verdict.zone.cells).contains(cell)) {
                let more = Bits([extra | 1 << cell]);
                let fits = |spare: usize| Bits(verdict.zone.tight[spare]).into_iter().all(|line| (case.graph.line_cells[line] & more).len() as usize <= spare);
                let ends_game = case.plain.given(loser, more.0[0]).lines[loser].contains(&0);
                if (0..LEVELS).all(fits) && !ends_game {
                    extra = more.0[0];
                }
            }
            prop_assert!(holds(case.plain.given(loser, extra).moves_to_win(mover)));
        }
    }

    /// Covers the potential, and the threat that gains a mark for nothing.
    #[test]
    fn a_blockade_is_right_and_its_zone_holds((board, attacker) in cases()) {
        let case = Case::new(&board, attacker);
        let plain = case.plain.blocking_only();
        let blockade = case.with_worker(|worker| worker.blockade(&case.position, 0).ok()).unwrap();
        prop_assert_eq!(blockade.attacker_wins, plain.attacker_wins(DEFENDER));
        let loser = if blockade.attacker_wins { DEFENDER } else { ATTACKER };
        let outside = plain.empty & !blockade.zone.0[0];
        prop_assert_eq!(blockade.attacker_wins, plain.given(loser, outside).attacker_wins(DEFENDER));
        if !blockade.attacker_wins {
            let answer = blockade.cell.map_or(0, |cell| 1 << cell);
            prop_assert!(!case.plain.given(DEFENDER, answer).attacker_wins(ATTACKER));
        }
    }

    #[test]
    fn safe_pairs_change_no_blockade((board, attacker) in cases(), mover in 0..2_usize) {
        let case = Case::new(&board, attacker);
        let mut position = Position { open: [case.position.open[ATTACKER], Bits::EMPTY], ..case.position };
        remove_safe_pairs(&case.graph, &mut position);
        prop_assert_eq!(case.as_plain(&position).attacker_wins(mover), case.plain.blocking_only().attacker_wins(mover));
    }

    #[test]
    fn a_pairing_holds_without_any_one_spare_cell((board, attacker) in cases()) {
        let Case { graph, position, plain } = Case::new(&board, attacker);
        let plain = plain.blocking_only();
        let mut matcher = Matcher::new();
        if matcher.pair(&graph, position.empty, position.open[ATTACKER], 0) == 0 {
            let holds_without = |cells: Bits<1>| !plain.given(ATTACKER, cells.0[0]).attacker_wins(ATTACKER);
            prop_assert!(holds_without(position.empty - matcher.paired()));
            let (spare, used) = matcher.spare_cells();
            for cell in spare {
                prop_assert!(holds_without((position.empty - used) | Bits::single(cell)));
            }
        }
    }
}
