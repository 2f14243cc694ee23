//! How well reviews find the loss, how soon puzzles come, and how their ratings fit the skills.
//! Give `reviews`, `puzzles` or `ratings` to run only that part, and `stories` to read the reviews.

use std::time::{Duration, Instant};

use ttt_coach::{Attempt, Fact, Kind, Problem, Review};
use ttt_core::{Assessment, Board, Level, Limits, Outcome, Player, Rule, Rules, Value};
use ttt_play::Phrase;

const GAMES: usize = 100;
const SEEDS: u64 = 10;
/// The width of a band of ratings, and where the last one begins.
const BAND: u32 = 400;
const LAST_BAND: u32 = 1_600;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |part: &str| wanted.is_empty() || wanted.iter().any(|word| word == part);
    let first = std::env::var("SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(0);
    let tells_stories = wanted.iter().any(|word| word == "stories");
    if is_wanted("reviews") || tells_stories {
        reviews(first, tells_stories);
    }
    if is_wanted("puzzles") {
        puzzles(first);
    }
    if is_wanted("ratings") {
        [Rules::CLASSIC, Rules::SEVEN_BY_SEVEN, Rules::GOMOKU]
            .into_iter()
            .for_each(|it| ratings(it, first));
    }
}

/// A game of gomoku in which `skill-2` has this side, if it loses.
fn lost_game(seed: u64, loser: Player) -> Option<Board> {
    let (mut game, mut agents) =
        (Board::new(Rules::GOMOKU), [Level::Skill6, Level::Skill2].map(|it| it.agent(seed)));
    while let Ok(cell) = agents[usize::from(game.to_move() == loser)].choose_move(&game) {
        game.play(cell).ok()?;
    }
    (game.outcome() == Some(Outcome::Win(loser.opponent()))).then_some(game)
}

fn reviews(first: u64, tells_stories: bool) {
    let games =
        (first..).filter_map(|seed| lost_game(seed, [Player::X, Player::O][seed as usize % 2]));
    let (mut found, start) = (0, Instant::now());
    for game in games.take(GAMES) {
        let review = Review::new(&game, 0, &Review::usual_limits(&game, Limits::unlimited()), drop);
        let (facts, number) = review.moral(None);
        let is_proven = number.is_some_and(|it| {
            matches!(review.moves()[it - 1].after, Assessment::Proven { value: Value::Loss, .. })
        });
        let names_a_pattern = |fact: &Fact| matches!(fact, Fact::LostAt { ignores, allows, .. } if ignores.is_some() || allows.is_some());
        found += usize::from(is_proven && facts.iter().any(names_a_pattern));
        if tells_stories {
            println!("{} moves: {}", game.mark_count(), Phrase::from(facts));
        }
    }
    let each = start.elapsed() / GAMES as u32;
    println!(
        "{found} of {GAMES} reviews open on a proven loss and name its pattern; {each:.1?} a review"
    );
}

fn puzzles(first: u64) {
    let boards = [Rules::CLASSIC, Rules::SEVEN_BY_SEVEN, Rules::GOMOKU];
    for rules in boards
        .into_iter()
        .flat_map(|board| Rule::CLUB.iter().filter_map(move |&rule| board.with_rule(rule).ok()))
    {
        for kind in Kind::ALL.into_iter().filter(|kind| !kind.offered(rules).is_empty()) {
            let (mut times, mut missing) = (Vec::<(Duration, usize)>::new(), 0);
            for (moves, seed) in kind
                .offered(rules)
                .flat_map(|moves| (first..first + SEEDS).map(move |seed| (moves, seed)))
            {
                let start = Instant::now();
                missing += usize::from(
                    Problem::make(kind, rules, moves, seed, &Limits::unlimited()).is_err(),
                );
                times.push((start.elapsed(), moves));
            }
            times.sort();
            let late = times.iter().filter(|it| it.0.as_secs() >= 2).count();
            let (median, (most, moves)) = (times[times.len() / 2].0, times[times.len() - 1]);
            println!(
                "{rules} {kind:?} {:?}: median {median:.0?}, at most {most:.1?} (in {moves}); of {}, {late} late and {missing} not found",
                kind.offered(rules),
                times.len()
            );
        }
    }
}

/// Whether a skill makes every move of the solution.
fn solves(skill: Level, problem: &Problem, seed: u64) -> bool {
    let mut agent = skill.agent(seed);
    let Problem::Win(mut puzzle) = problem.clone() else {
        return agent.choose_move(problem.board()).ok() == problem.key();
    };
    loop {
        let cell = agent.choose_move(puzzle.board()).expect("the puzzle goes on");
        match puzzle.attempt(cell, &Limits::unlimited().with_nodes(20_000)) {
            Ok(Attempt::Right { .. }) => {}
            verdict => return verdict == Ok(Attempt::Solved),
        }
    }
}

fn ratings(rules: Rules, first: u64) {
    let mut bands = vec![Vec::new(); (LAST_BAND / BAND) as usize + 1];
    for (kind, most) in [(Kind::Win, 5), (Kind::Defence, 3), (Kind::Fours, 10)] {
        for (moves, seed) in kind
            .offered(rules)
            .take(most)
            .flat_map(|moves| (first..first + 2 * SEEDS).map(move |seed| (moves, seed)))
        {
            let Ok(problem) = Problem::make(kind, rules, moves, seed, &Limits::unlimited()) else {
                continue;
            };
            bands[(problem.rating().unwrap_or(0).min(LAST_BAND) / BAND) as usize].push(problem);
        }
    }
    for (band, problems) in (0..).zip(bands).filter(|it| !it.1.is_empty()) {
        let share = |&skill: &Level| {
            let solved = problems
                .iter()
                .zip(first..)
                .filter(|&(problem, seed)| solves(skill, problem, seed));
            format!("{:>4}", 100 * solved.count() / problems.len())
        };
        let shares: String = Level::SKILLS.iter().map(share).collect();
        println!(
            "{rules} rated from {:>4}, {:>3} puzzles; each skill solves, in %:{shares}",
            band * BAND,
            problems.len()
        );
    }
}
