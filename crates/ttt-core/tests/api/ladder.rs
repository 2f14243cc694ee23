//! The levels against each other, under node limits so that every run plays the same games.

use ttt_core::{Board, Level, Limits, Minimax, Outcome, Player, Rules, shortest_defeat};

use crate::positions::{finish, nodes};

/// Wins and losses of `level`, starters alternating.
fn record(level: Level, opponent: Level, rules: Rules, games: u64) -> (u64, u64) {
    let (mut wins, mut losses) = (0, 0);
    for game in 0..games {
        let starter = if game % 2 == 0 { Player::X } else { Player::O };
        let agents = [level.agent(2 * game), opponent.agent(2 * game + 1)];
        match finish(Board::with_starter(rules, starter), agents, &nodes(10_000)).outcome() {
            Some(Outcome::Win(Player::X)) => wins += 1,
            Some(Outcome::Win(Player::O)) => losses += 1,
            _ => {}
        }
    }
    (wins, losses)
}

const RUNGS: [(Level, Level); 3] =
    [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium), (Level::Minimax, Level::Hard)];

#[test]
fn on_gomoku_each_level_wins_three_in_four_against_the_one_below() {
    for (level, below) in RUNGS {
        let games = if level == Level::Minimax { 8 } else { 100 };
        let (wins, _) = record(level, below, Rules::GOMOKU, games);
        assert!(4 * wins >= 3 * games, "{level} wins {wins} of {games}");
    }
}

#[test]
fn the_order_holds_on_small_boards() {
    for (rules, games) in [(Rules::CLASSIC, 400), (Rules::SEVEN_BY_SEVEN, 20)] {
        for (level, below) in RUNGS {
            let (wins, losses) = record(level, below, rules, games);
            assert!(wins > losses, "{level} on {rules}: {wins} wins, {losses} losses");
        }
    }
}

#[test]
fn each_level_below_minimax_can_be_beaten() {
    for &level in Level::ALL.iter().filter(|&&level| level < Level::Minimax) {
        let defeat =
            shortest_defeat(level.agent(1), Player::O, &Board::default(), &Limits::default());
        let outcome = defeat.unwrap().and_then(|game| game.outcome());
        assert_eq!(outcome, Some(Outcome::Win(Player::X)), "{level}");
        assert!(record(level, Level::Minimax, Rules::SEVEN_BY_SEVEN, 2).1 > 0, "{level}");
    }
}

#[test]
fn no_line_of_play_beats_minimax_on_3x3() {
    for seed in 0..5 {
        for starter in [Player::X, Player::O] {
            let start = Board::with_starter(Rules::CLASSIC, starter);
            let defeat =
                shortest_defeat(Minimax::new(seed), Player::O, &start, &Limits::unlimited());
            assert_eq!(defeat, Ok(None));
        }
    }
}

#[test]
fn minimax_wins_93_percent_against_easy_on_3x3() {
    let (wins, losses) = record(Level::Minimax, Level::Easy, Rules::CLASSIC, 2000);
    assert!(wins >= 1860 && losses == 0, "{wins} wins and {losses} losses in 2000 games");
}
