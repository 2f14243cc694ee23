//! Tunes the large-board engine by self-play. `docs/engine.md` gives the recipe.

mod calibrate;
mod fit;
mod games;
mod ranks;
mod training;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use games::Game;
use ttt_core::tuning::{Engine, Weights};
use ttt_core::{Limits, Player};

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
        /// Plays no lesser moves, and every game to its end
        #[arg(long)]
        earnest: bool,
    },
    /// Holds the estimate against the results of earnest games, and fits its scale to them
    Calibrate {
        /// Files that `play --earnest` printed
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Fits weights to files of games and prints them
    Fit {
        /// Passes over the games
        #[arg(long, default_value_t = 20)]
        epochs: usize,
        /// Files that `play` printed, oldest first
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Plays a file of weights against another, each opening from both sides
    Duel {
        #[command(flatten)]
        series: Series,
        /// The weights whose score is printed
        challenger: PathBuf,
        /// Their opponent; the built-in weights if left out
        holder: Option<PathBuf>,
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
}

impl Series {
    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.openings).map(|index| self.seed.wrapping_add(index))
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

fn engine(path: Option<&PathBuf>) -> Result<Engine, String> {
    let Some(path) = path else { return Ok(Engine::new(&Weights::built_in())) };
    let weights =
        Weights::parse(&read(path)?).ok_or(format!("{}: not a file of weights", path.display()))?;
    Ok(Engine::new(&weights))
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Play { series, weights, earnest } => {
            let engine = engine(weights.as_ref())?;
            for seed in series.seeds() {
                println!("{}", Game::self_play(&engine, &series.limits(), seed, earnest));
            }
        }
        Command::Fit { epochs, files } => {
            print!("{}", fit::weights_for(&games_in(&files)?, epochs))
        }
        Command::Calibrate { files } => print!("{}", calibrate::report(&games_in(&files)?)),
        Command::Duel { series, challenger, holder } => {
            let (challenger, holder) = (engine(Some(&challenger))?, engine(holder.as_ref())?);
            let mut points = 0.0;
            for seed in series.seeds() {
                let opening = games::level_opening(&holder, seed);
                for (side, engines) in
                    [(Player::X, [&challenger, &holder]), (Player::O, [&holder, &challenger])]
                {
                    let winner = games::winner(engines, opening.clone(), &series.limits());
                    points += winner.map_or(0.5, |winner| f64::from(winner == side));
                }
            }
            let games = 2 * series.openings;
            println!("{:.1}% of {games} games", 100.0 * points / games as f64);
        }
    }
    Ok(())
}
