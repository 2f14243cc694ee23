//! Tests of the public API, in one binary so that it links once.

mod collections;
mod family;
mod foreign;
mod links;
mod small;
mod trees;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ttt_core::Move;
use ttt_record::{Assumed, Format, Game, Reading};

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

fn through(format: Format, game: &Game) -> Game {
    Assumed::default().read_game(format.write(game).unwrap()).unwrap().game
}

/// Each node's depth, step and comment, in order.
fn outline(game: &Game) -> Vec<String> {
    let tree = game.tree();
    tree.nodes()
        .map(|it| format!("{} {:?} {}", tree.depth(it), tree.step(it), tree.comment(it)))
        .collect()
}

/// Reads a game, and checks that a record keeps all of it, and SGF its moves, comments and result.
fn reading(file: impl AsRef<[u8]>) -> Reading {
    let read = Assumed::default().read_game(&file);
    let read =
        read.unwrap_or_else(|error| panic!("{}: {error}", String::from_utf8_lossy(file.as_ref())));
    let (game, again) = (&read.game, through(Format::Sgf, &read.game));
    assert_eq!(&through(Format::Ttt, game), game);
    assert_eq!(
        (again.board(), again.ending(), names(&again)),
        (game.board(), game.ending(), names(game))
    );
    assert_eq!((outline(&again), again.id), (outline(game), game.id));
    read
}

fn read(file: impl AsRef<[u8]>) -> Game {
    reading(file).game
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Assumed::default().read_game(file).unwrap_err().to_string()
}

/// The main line, with a dash for a pass or an edit.
fn moves(game: &Game) -> String {
    let word = |node| game.tree().cell(node).map_or("-".to_owned(), |cell| cell.to_string());
    game.tree().path(game.end()).into_iter().map(word).collect::<Vec<_>>().join(" ")
}

fn names(game: &Game) -> [&str; 2] {
    game.seats.each_ref().map(|seat| seat.name.as_ref().map_or("", |name| name.as_str()))
}
