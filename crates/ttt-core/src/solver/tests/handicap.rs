//! The zones of pursuits under exact, caro and renju, against the search that has no zones.

use crate::bits::Bits;
use crate::dice::Dice;
use crate::engine::GuideTable;
use crate::meter::Meter;
use crate::solver::freestyle::FreestyleProver;
use crate::solver::freestyle::graph::Subgame;
use crate::solver::freestyle::position::{ATTACKER, DEFENDER};
use crate::solver::freestyle::tables::Tables;
use crate::solver::prover::Allowance;
use crate::solver::pursuit::effort::LEAST_EFFORT;
use crate::solver::table::zone::LEVELS;
use crate::{Board, Limits, Move, Player, Progress, Rule, Rules, Solver};

/// The longest win that is checked, in the attacker's moves.
const MOST_MOVES: usize = 6;

type Placed = Vec<(Move, Player)>;

/// `None` if somebody has a line, or lacks only one mark of it.
fn quiet(rules: Rules, marks: &[(Move, Player)], mover: Player) -> Option<Board> {
    let board = Board::set_up(rules, marks.iter().copied(), mover).ok()?;
    let is_quiet =
        [Player::X, Player::O].iter().all(|&it| board.winning_moves(it).next().is_none());
    (is_quiet && !board.is_over()).then_some(board)
}

/// So many marks of X that long rows and forbidden cells are common.
fn scatter(rules: Rules, dice: &mut Dice) -> Placed {
    let (mut marks, share) = (Placed::new(), dice.pick(4..=7).unwrap());
    for _ in 0..dice.pick(rules.cell_count() / 3..rules.cell_count()).unwrap() {
        let owner = if dice.pick(0..10).unwrap() < share { Player::X } else { Player::O };
        marks.push((dice.pick(rules.cells()).unwrap(), owner));
        if quiet(rules, &marks, Player::O).is_none() {
            marks.pop();
        }
    }
    marks
}

/// Pursues a win on a random board. Then it gives the defender marks and takes some away, as far as
/// the zone allows, and asks the plain question. Gives how many boards were confirmed.
fn check(rules: Rules, attacker: Player, seed: u64) -> Option<usize> {
    let (dice, defender) = (&mut Dice::new(seed), attacker.opponent());
    let (side, marks) = (dice.pick([ATTACKER, DEFENDER].into_iter())?, scatter(rules, dice));
    let mover = [attacker, defender][side];
    // Only marks that were made since the root can be pretended.
    let (later, early): (Placed, Placed) =
        marks.iter().partition(|it| it.1 == defender && dice.pick(0..3) == Some(0));
    let (root, board) =
        (Board::set_up(rules, early.clone(), mover).ok()?, quiet(rules, &marks, mover)?);

    let (limits, mut table) = (Limits::unlimited(), GuideTable::new(1 << 16));
    let (meter, progress) = (Meter::start(&limits), Progress::default());
    let mut prover = FreestyleProver::<2, 4>::new(Subgame::of(&root), 1 << 20, None);
    prover.tables = Tables::new::<2, 4>([1 << 18; 4]);
    let (graph, subgame) = (&prover.graph, &prover.subgame);
    let made: Bits<2> = later.iter().filter_map(|it| subgame.number(it.0)).collect();
    let start = prover.position(&[], attacker).0;
    let with =
        |made: Bits<2>| made.into_iter().fold(start, |it, cell| it.play(graph, DEFENDER, cell));
    table.prepare(&meter, 1.0, 1000);
    let allowance = Allowance { meter: &meter, progress: &progress, share: 1.0, nodes: 3000 };
    let pursue = |board: &Board, made| {
        let at = (&with(made), side, [Bits::EMPTY, made]);
        prover.run(&allowance, |it| prover.chase(it, &table, (board, attacker), at, LEAST_EFFORT))
    };
    // Boards with a mark or two more or fewer leave precedents.
    for _ in 0..2 {
        let mut like = made - dice.pick(made.into_iter()).into_iter().collect();
        like.toggle(dice.pick(start.empty.into_iter())?);
        let marks = like.into_iter().map(|cell| (subgame.cells[cell], defender));
        if let Some(board) = quiet(rules, &Vec::from_iter(marks.chain(early.clone())), mover) {
            _ = pursue(&board, like);
        }
    }
    let (position, verdict) = (with(made), pursue(&board, made));
    let verdict = verdict.ok()?.filter(|it| usize::from(it.moves) <= MOST_MOVES)?;

    let mut confirmed = 0;
    for round in 0..4 {
        let stays = |it: &&(Move, Player)| {
            round % 2 == 0 || subgame.number(it.0).is_some_and(|it| verdict.zone.cells.contains(it))
        };
        let mut marks: Placed = early.iter().chain(later.iter().filter(stays)).copied().collect();
        let mut extra = Bits::<2>::EMPTY;
        for _ in 0..if round < 2 { 0 } else { 60 } {
            let Some(cell) = dice.pick((position.empty - verdict.zone.cells - extra).into_iter())
            else {
                break;
            };
            let more = extra | Bits::single(cell);
            let fits = |line: usize, spare| (graph.line_cells[line] & more).len() as usize <= spare;
            if (0..LEVELS).all(|spare| {
                Bits(verdict.zone.tight[spare]).into_iter().all(|line| fits(line, spare))
            }) {
                extra = more;
            }
        }
        marks.extend(extra.into_iter().map(|cell| (subgame.cells[cell], defender)));
        let Ok(changed) = Board::set_up(rules, marks, mover) else { continue };
        let next = verdict
            .cell
            .map_or(Ok(changed.clone()), |cell| changed.after(subgame.cells[usize::from(cell)]));
        let next = next.unwrap_or_else(|error| panic!("{error}: {changed}, from {board}"));
        let plies = 2 * (usize::from(verdict.moves) - usize::from(side == ATTACKER));
        let truth = Solver::with_limits(limits.clone().with_nodes(5000))
            .wins_within(&next, attacker, plies);
        assert_ne!(truth, Some(false), "{changed}, from {board}, seed {seed}");
        confirmed += usize::from(truth.is_some());
    }
    Some(confirmed)
}

#[test]
fn a_win_holds_on_every_board_that_its_zone_allows() {
    let count: u64 = std::env::var("BOARDS").map_or(600, |it| it.parse().unwrap());
    for (rule, attacker) in [
        (Rule::Freestyle, Player::X),
        (Rule::Exact, Player::X),
        (Rule::Caro, Player::X),
        (Rule::Renju, Player::X),
        (Rule::Renju, Player::O),
    ] {
        let rules =
            |seed: u64| Rules::from_parts((8 + seed as usize % 2, 9), Some(5), rule).unwrap();
        let confirmed: usize =
            (0..count).filter_map(|seed| check(rules(seed), attacker, seed)).sum();
        println!("{rule} for {attacker}: {confirmed}");
        assert!(confirmed as u64 > count / 8, "{rule} for {attacker}: {confirmed}");
    }
}
