//! The library on disk. The targets: 150,000 games import in under a minute and 200 MB, and with
//! 10,000 games, start-up and a filtered list each take under 0.2 s.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Instant;

use ttt_core::{Board, Rule, Rules};
use ttt_play::{Filter, Imported};
use ttt_record::{Format, Game};
use ttt_term::open_library_in;

const MOVES: usize = 45;

/// An SGF file of random games of renju.
fn write_database(path: &Path, games: u64) -> Result<(), Box<dyn Error>> {
    let mut file = BufWriter::new(File::create(path)?);
    for seed in 0..games {
        let mut board = Board::new(Rules::GOMOKU.with_rule(Rule::Renju)?);
        board.play_out(seed);
        let mut game = Game::new(&board.rewound(MOVES));
        game.seats[0].name = Some(format!("Black {}", seed % 5000).parse()?);
        game.seats[1].name = Some(format!("White {}", seed % 4999).parse()?);
        file.write_all(&Format::Sgf.write(&game)?)?;
    }
    Ok(file.flush()?)
}

/// The most memory that this process has had, where the system says.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn main() -> Result<(), Box<dyn Error>> {
    for games in [10_000, 150_000] {
        let folder = tempfile::tempdir()?;
        let (database, mut done) = (folder.path().join("games.sgf"), Imported::default());
        write_database(&database, games)?;

        let start = Instant::now();
        let (mut library, _) = open_library_in(folder.path(), true);
        library.import(File::open(database)?, Default::default(), &mut done, |_| ())?;
        let memory = peak_memory().unwrap_or_default();
        println!("import {} games: {:.1?}, at most {memory}", done.added, start.elapsed());
        drop(library);

        let start = Instant::now();
        let (library, _) = open_library_in(folder.path(), true);
        println!("  start-up: {:.1?}", start.elapsed());
        let start = Instant::now();
        let listed = library.list(&Filter::from_words("renju black unfinished")).len();
        println!("  a filtered list of {listed}: {:.1?}", start.elapsed());
    }
    Ok(())
}
