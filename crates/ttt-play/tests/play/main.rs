//! Tests of the public API, in one binary so that it links once.

mod analysis;
mod clock;
mod coach;
mod editor;
mod grades;
mod lessons;
mod library;
mod library_model;
mod live;
mod messages;
mod move_lists;
mod notation;
mod parsers;
mod positions;
mod records;
mod rows;
mod rules;
mod searches;
mod series;
mod session;
mod session_model;
mod starts;
mod table;
mod training;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ttt_core::{Board, Move, Player, Rule, Rules};
use ttt_play::{Action, Phrase, Series, Settings};
use ttt_record::Format;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn cell(name: &str) -> Move {
    name.parse().unwrap()
}

fn board(rules: &str, moves: &str) -> Board {
    ttt_play::read_moves(Board::new(rules.parse().unwrap()), moves).unwrap()
}

/// In English, with lettered cells.
fn said(phrase: impl Into<Phrase>) -> String {
    phrase.into().to_string()
}

/// The game's text in a format; `None` if that cannot hold it.
fn written(series: &Series, format: Format) -> Option<String> {
    String::from_utf8(format.write(&series.to_game()).ok()?).ok()
}

fn analysis(game: Board) -> Action {
    Action::OpenAnalysis(Box::new(Series::from_board(Settings::default(), game)))
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (2..=26_usize, 2..=26_usize, 2..=7_usize).prop_map(|(width, height, length)| {
        Rules::rectangular(width, height, length.min(width.max(height))).unwrap()
    })
}

/// Boards small enough for random play to make long rows and forbidden cells.
fn any_club_rules() -> impl Strategy<Value = Rules> {
    (5..=9_usize, 5..=9_usize, 3..=5_usize, prop::sample::select(Rule::CLUB)).prop_map(
        |(width, height, length, rule)| {
            let length = if rule == Rule::Renju { 5 } else { length };
            Rules::from_parts((width, height), Some(length), rule).unwrap()
        },
    )
}

/// A game of random moves, finished or not, that either side started.
fn any_game(
    rules: impl Strategy<Value = Rules>,
    moves: std::ops::Range<usize>,
) -> impl Strategy<Value = Board> {
    (rules, any::<bool>(), prop::collection::vec(0..10_000_usize, moves)).prop_map(
        |(rules, x_starts, picks)| {
            let mut board =
                Board::with_starter(rules, if x_starts { Player::X } else { Player::O });
            for pick in picks {
                let Some(cell) = board.legal_moves().nth(pick % board.legal_moves().count().max(1))
                else {
                    break;
                };
                board.play(cell).unwrap();
            }
            board
        },
    )
}
