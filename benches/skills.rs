//! How far apart the skills are. Give a board, such as `7x7:4` or `cube`, to measure only that one.

use std::thread;
use std::time::{Duration, Instant};

use ttt_core::{Agent, Board, Easy, Level, Limits, Minimax, Move, Outcome, Player, Rule, Rules};

const GAMES: u64 = 400;
const GAMES_AGAINST_THE_CLOCK: u64 = 100;

fn main() {
    let wanted: Vec<Rules> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let is_wanted = |rules| wanted.is_empty() || wanted.contains(&rules);
    let first = std::env::var("SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(0);
    if is_wanted(Rules::CLASSIC) {
        let starts = empty_boards(Rules::CLASSIC, 5 * GAMES);
        for &skill in Level::SKILLS {
            let [_, _, losses] = shares(skill, Level::Minimax, &starts, first);
            println!("3x3 {skill}: loses {losses:.0}% to minimax");
        }
        steps(&starts, first);
    }
    if is_wanted(Rules::SEVEN_BY_SEVEN) {
        steps(&empty_boards(Rules::SEVEN_BY_SEVEN, GAMES), first);
    }
    if is_wanted(Rules::GOMOKU) {
        let starts: Vec<Board> = (0..GAMES / 2).map(|index| level_opening(first + index)).collect();
        steps(&starts, first);
        // The others search, and a search never misses a plain row.
        for &skill in &Level::SKILLS[..6] {
            let [across, diagonal] = [0, 1].map(|down| blind_wins(skill, down, first));
            println!("15x15 {skill}: a blind row wins {across:.1}%, a diagonal {diagonal:.1}%");
        }
    }
    for rules in Rule::FAMILY.iter().map(|&rule| Rules::usual(rule)).filter(|&it| is_wanted(it)) {
        let is_small = rules.cell_count() == Rules::CLASSIC.cell_count();
        steps(&empty_boards(rules, if is_small { 5 * GAMES } else { GAMES }), first);
    }
    if wanted.is_empty() {
        let starts: Vec<Board> = (0..GAMES_AGAINST_THE_CLOCK / 2).map(level_opening).collect();
        let [wins, draws, _] = shares(Level::Skill10, Level::Minimax, &starts, first);
        println!("15x15 skill-10: wins {wins:.0}% and draws {draws:.0}% against minimax at 0.1 s");
        let (mut agent, start) = (Level::Skill10.agent(0), Instant::now());
        starts.iter().for_each(|board| _ = agent.choose_move(board));
        println!("15x15 skill-10: {:.0?} a move", start.elapsed() / starts.len() as u32);
    }
}

fn empty_boards(rules: Rules, games: u64) -> Vec<Board> {
    vec![Board::new(rules); games as usize / 2]
}

fn steps(starts: &[Board], first_seed: u64) {
    let rules = starts[0].rules();
    let pairs = Level::SKILLS.windows(2).map(|pair| (pair[1], pair[0]));
    let among_levels = Level::SKILLS.iter().map(|&skill| (skill, Level::Hard));
    for (skill, below) in pairs.chain(among_levels) {
        let [wins, draws, _] = shares(skill, below, starts, first_seed);
        println!("{rules} {skill}: scores {:.0}% against {below}", wins + draws / 2.0);
    }
}

/// The percentages of wins, draws and losses, with each start played from both sides.
fn shares(level: Level, opponent: Level, starts: &[Board], first_seed: u64) -> [f64; 3] {
    let limits = Limits::default().with_time(Duration::from_millis(100));
    let play = |side: Player, (start, index): (&Board, u64)| {
        let (mut board, seed) = (start.clone(), 4 * (first_seed + index) + side.index() as u64);
        let mut agents = [level.agent(seed), opponent.agent(seed + 2)];
        while !board.is_over() {
            let agent = &mut agents[usize::from(board.to_move() != side)];
            let cell = agent.choose_move_with(&board, &limits).expect("the game goes on");
            board.play(cell).expect("a legal move");
        }
        board
            .outcome()
            .and_then(Outcome::winner)
            .map_or(1, |winner| if winner == side { 0 } else { 2 })
    };
    let as_side = |side| starts.iter().zip(0..).map(|start| play(side, start)).collect::<Vec<_>>();
    let results = thread::scope(|scope| {
        let as_o = scope.spawn(|| as_side(Player::O));
        [as_side(Player::X), as_o.join().expect("no panic")].concat()
    });
    let count = |result| results.iter().filter(|&&it| it == result).count();
    [0, 1, 2].map(|result| 100.0 * count(result) as f64 / results.len() as f64)
}

/// Four random marks in the middle 7x7 of gomoku, which a short search takes for level.
fn level_opening(seed: u64) -> Board {
    let (mut dice, quick) = (Easy::new(seed), Limits::unlimited().with_nodes(5_000));
    loop {
        let mut board = Board::new(Rules::GOMOKU);
        while board.mark_count() < 4 {
            let cell = dice.choose_move(&Board::new(Rules::SEVEN_BY_SEVEN)).expect("a move");
            let _ = board.play(Move::new(cell.column() + 4, cell.row() + 4));
        }
        let found = Minimax::new(0).decide(&board, &quick).expect("the game goes on");
        if (found.assessment.expected_score() - 0.5).abs() < 0.12 {
            return board;
        }
    }
}

/// The percentage of games won by typing the cells of one row or diagonal, whatever the answers.
fn blind_wins(skill: Level, down: usize, first_seed: u64) -> f64 {
    let wins = (first_seed..first_seed + GAMES).filter(|&seed| {
        let starter = if seed % 2 == 0 { Player::X } else { Player::O };
        let (mut board, mut agent) =
            (Board::with_starter(Rules::GOMOKU, starter), skill.agent(seed));
        let start = seed as usize / 2 % 8;
        let row = |column: usize| if down == 1 { column } else { seed as usize / 16 % 15 };
        for column in start..Rules::GOMOKU.width() {
            if let (Player::O, Ok(cell)) = (board.to_move(), agent.choose_move(&board)) {
                board.play(cell).expect("a legal move");
            }
            // A cell that is taken is refused, and the next one is typed.
            let _ = board.play(Move::new(column, row(column)));
        }
        board.outcome() == Some(Outcome::Win(Player::X))
    });
    100.0 * wins.count() as f64 / GAMES as f64
}
