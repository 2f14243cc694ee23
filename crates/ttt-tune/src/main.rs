//! Tunes the large-board engine by self-play. `docs/internals/training.md` gives the recipe.

mod batches;
mod calibrate;
mod duel;
mod games;
mod margins;
mod samples;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Parser;
use games::Game;
use ttt_core::tuning::{Margins, Version, Weights, train_forecast};
use ttt_core::{Board, Limits, Rules};
use ttt_match::Sprt;

/// A prime keeps no step with the list of rules.
const SEEDS_PER_USUAL_OPENING: u64 = 7;

/// Tunes the large-board engine by self-play. The same arguments give the same output.
#[derive(Parser)]
enum Command {
    /// Plays games with the built-in weights and prints them, one a line
    Play {
        #[command(flatten)]
        series: Series,
        /// Plays with these weights instead
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Plays only level openings and no lesser moves, and every game to its end
        #[arg(long)]
        earnest: bool,
    },
    /// Holds the estimate against the results of earnest games, and fits its scale to them
    Calibrate {
        /// Files that `play --earnest` printed
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Prints the positions of games as batches for the trainer
    Batches {
        /// The weights that training will start from; the built-in ones if left out
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Files that `play` printed
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Plays new weights or margins against the old, each opening from both sides
    Duel {
        #[command(flatten)]
        series: Series,
        /// The weights whose score is printed; the built-in ones if left out
        challenger: Option<PathBuf>,
        /// Their opponent; the built-in weights if left out
        holder: Option<PathBuf>,
        /// The challenger's margins
        #[arg(long)]
        margins: Option<PathBuf>,
        /// Ends as soon as a sequential test can choose between two Elo differences, such as 0,10
        #[arg(long, allow_hyphen_values = true)]
        sprt: Option<Sprt>,
    },
    /// Tunes the margins of the search, by a pair of games from each opening, and prints them
    Margins {
        #[command(flatten)]
        series: Series,
        /// The margins to start from; the built-in ones if left out
        start: Option<PathBuf>,
    },
    /// Trains the solver's forecast of blockades on from the built-in one, and prints its file
    Forecast {
        /// The empty boards whose proofs are measured
        #[arg(required = true)]
        rules: Vec<Rules>,
        /// How often it measures and then learns
        #[arg(long, default_value_t = 3)]
        rounds: usize,
        /// Nodes for each board in each round
        #[arg(long, default_value_t = 5_000_000)]
        nodes: u64,
    },
}

#[derive(clap::Args)]
struct Series {
    /// The number of openings
    #[arg(long, default_value_t = 200)]
    openings: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The seed of the first opening; the others count on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The games to play, in turn
    #[arg(long, default_value = "15x15:5", value_delimiter = ',')]
    rules: Vec<Rules>,
}

impl Series {
    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.openings).map(|index| self.seed.wrapping_add(index))
    }

    fn rules_for(&self, seed: u64) -> Rules {
        self.rules[(seed % self.rules.len() as u64) as usize]
    }

    fn opening(&self, judge: &Version, seed: u64) -> Board {
        games::level_opening(judge, self.rules_for(seed), seed)
    }

    fn limits(&self) -> Limits {
        Limits::unlimited().with_nodes(self.nodes)
    }
}

fn read(path: &PathBuf) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn games_in(files: &[PathBuf]) -> Result<Vec<Game>, String> {
    let mut games = Vec::new();
    for path in files {
        for (line, number) in read(path)?.lines().zip(1..) {
            games
                .push(Game::parse(line).ok_or(format!("{}:{number}: not a game", path.display()))?);
        }
    }
    Ok(games)
}

fn engine_in(path: Option<&PathBuf>) -> Result<Version, String> {
    let Some(path) = path else { return Ok(Version::new(Weights::built_in())) };
    Weights::parse(&read(path)?)
        .map(Version::new)
        .ok_or(format!("{}: not a file of weights", path.display()))
}

fn margins_in(path: Option<&PathBuf>) -> Result<Margins, String> {
    let Some(path) = path else { return Ok(Margins::BUILT_IN) };
    margins::parse(&read(path)?).map_err(|error| format!("{}: {error}", path.display()))
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Play { series, weights, earnest } => {
            let engine = engine_in(weights.as_ref())?;
            for seed in series.seeds() {
                let opening = match !earnest && seed.is_multiple_of(SEEDS_PER_USUAL_OPENING) {
                    true => games::usual_opening(series.rules_for(seed), seed),
                    false => series.opening(&engine, seed),
                };
                println!("{}", Game::self_play(&engine, opening, &series.limits(), seed, earnest));
            }
        }
        Command::Batches { weights, files } => {
            batches::write(&engine_in(weights.as_ref())?, &games_in(&files)?, &mut io::stdout())?;
        }
        Command::Calibrate { files } => print!("{}", calibrate::report(&games_in(&files)?)),
        Command::Duel { series, challenger, holder, margins, sprt } => {
            let margins = margins_in(margins.as_ref())?;
            let challenger = engine_in(challenger.as_ref())?.with_margins(margins);
            let holder = engine_in(holder.as_ref())?;
            let openings = series.seeds().map(|seed| series.opening(&holder, seed));
            let pairs = duel::play([&challenger, &holder], openings, &series.limits(), sprt);
            print!("{}", duel::report(pairs, sprt));
        }
        Command::Margins { series, start } => {
            let (judge, seeds) = (engine_in(None)?, Vec::from_iter(series.seeds()));
            let tuned = margins::tune(margins_in(start.as_ref())?, &seeds, |trials, seed| {
                let engines = trials.map(|margins| judge.with_margins(margins));
                let opening = series.opening(&judge, seed);
                duel::half_points(engines.each_ref(), &opening, &series.limits()) as f64 - 2.0
            });
            println!("{tuned:#?}");
        }
        Command::Forecast { rules, rounds, nodes } => {
            let boards = Vec::from_iter(rules.into_iter().map(Board::new));
            let file = train_forecast(&boards, rounds, nodes);
            io::stdout().write_all(&file.ok_or("a board has over 128 cells or 256 lines")?)?;
        }
    }
    Ok(())
}
