//! `ttt-cli match`.

mod psq_folder;
mod report;

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ValueHint, value_parser};
use ttt_core::{Level, Limits, Rules};
use ttt_match::{Contestant, Match, MatchError, Sprt};
use ttt_term::{BoardOptions, SearchOptions, fresh_seed};

use self::psq_folder::PsqFolder;
use self::report::Report;
use super::common::Common;
use crate::exit::{Exit, Result, about};
use crate::interrupt::interruptible;

const MAX_GAMES: i64 = 1_000_000;
const MAX_TOLERANCE_SECONDS: f64 = 3600.0;

const EXAMPLES: &str = "\
With an engine, the board is 15x15 unless --size says otherwise.

Examples:
  ttt-cli match hard medium --games 100 --size 7
  ttt-cli match minimax ./pbrain-rival --time 0.1 --openings openings.txt --psq games
  ttt-cli match ./pbrain-new ./pbrain-old --time 0.1 --openings openings.txt --sprt 0,10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", one_by_default))]
pub(crate) struct Options {
    /// A level, or the path of a Gomocup engine. The result is given for this side
    #[arg(value_hint = ValueHint::ExecutablePath)]
    a: PathBuf,
    /// The opponent: a level or an engine
    #[arg(value_hint = ValueHint::ExecutablePath)]
    b: PathBuf,
    /// How many games to play [default: 10, or two for each opening]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: Option<u32>,
    /// Start from these openings, one a line: "h8 i9", "h8i9" or "0,0, 1,1"
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    openings: Option<PathBuf>,
    /// Play until it is clear which of two Elo differences fits better, such as 0,10
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    board: BoardOptions,
    /// A's own time for a move, in place of --time
    #[arg(long, value_name = "SECONDS", value_parser = SearchOptions::seconds, allow_negative_numbers = true)]
    time_a: Option<Duration>,
    /// B's own time for a move, in place of --time
    #[arg(long, value_name = "SECONDS", value_parser = SearchOptions::seconds, allow_negative_numbers = true)]
    time_b: Option<Duration>,
    /// How late an engine may answer before it forfeits
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    #[arg(value_parser = tolerance, allow_negative_numbers = true)]
    tolerance: Duration,
    /// Fix the levels' random choices
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Write each game to this folder as a .psq file
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    psq: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

/// Many engines cannot use more, so more would favour the others.
fn one_by_default(threads: clap::Arg) -> clap::Arg {
    threads.default_value("1").help("The most threads for each side, 1 to 256")
}

fn tolerance(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|s| (0.0..=MAX_TOLERANCE_SECONDS).contains(s));
    let refusal = || format!("give a number of seconds from 0 to {MAX_TOLERANCE_SECONDS}");
    seconds.map(Duration::from_secs_f64).ok_or_else(refusal)
}

pub(super) fn run(options: &Options) -> Result {
    let a = options
        .time_a
        .into_iter()
        .fold(contestant(&options.a, options.tolerance)?, Contestant::with_time);
    let b = options
        .time_b
        .into_iter()
        .fold(contestant(&options.b, options.tolerance)?, Contestant::with_time);
    let has_engine = level(&options.a).and(level(&options.b)).is_none();
    let rules = options.board.for_games().rules()?.unwrap_or(if has_engine {
        Rules::GOMOKU
    } else {
        Rules::CLASSIC
    });
    let openings = options
        .openings
        .as_deref()
        .map(|file| ttt_term::load_openings(file, rules, options.board.assumed()))
        .transpose()?;
    let without_openings = if options.sprt.is_some() { MAX_GAMES as u64 } else { 10 };
    let usual_games = openings.as_ref().map_or(without_openings, |it| 2 * it.len() as u64);
    let games = options.games.map_or(usual_games, u64::from);
    let folder =
        options.psq.as_deref().map(|folder| PsqFolder::claim(folder, rules)).transpose()?;

    let seed = options.seed.unwrap_or_else(fresh_seed);
    let mut report = Report::new([a.name(), b.name()], rules, games, seed, options);
    let contest = Match::new(a, b, rules).with_openings(openings.unwrap_or_default());
    interruptible(&options.common.search.limits(Limits::default()), |limits| {
        let mut contest =
            contest.with_limits(limits.clone()).with_seed(seed).with_watcher(report.watcher());
        let played = play(&mut contest, games, options, folder, &mut report);
        // Whatever ended the match, the games that were finished still count.
        played.and(report.finish(&contest))
    })
}

fn play(
    contest: &mut Match,
    games: u64,
    options: &Options,
    folder: Option<PsqFolder>,
    report: &mut Report,
) -> Result {
    for number in 1..=games {
        if options.sprt.is_some_and(|test| test.verdict(contest.pairs()).is_some()) {
            break;
        }
        let game = contest.play_game();
        let game = game.map_err(|error| match error {
            MatchError::WinLength(_) | MatchError::Rule(_) => Exit::BadUsage(error.to_string()),
            MatchError::Stopped => Exit::Goodbye,
            _ => Exit::bad_input(error),
        })?;
        report.game(number, &game)?;
        folder.iter().try_for_each(|folder| folder.save(number, &game))?;
    }
    Ok(())
}

fn level(word: &Path) -> Option<Level> {
    word.to_str()?.parse().ok()
}

fn contestant(word: &Path, tolerance: Duration) -> Result<Contestant> {
    if let Some(level) = level(word) {
        return Ok(Contestant::level(level));
    }
    let is_bare_word = word.parent() == Some(Path::new(""));
    if is_bare_word && !word.exists() && !is_on_path(word) {
        let levels: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
        let advice = format!(
            "give a level ({}, or skill-1 to skill-10) or the path of an engine",
            levels.join(", ")
        );
        return Err(Exit::BadUsage(about(word, advice)));
    }
    Ok(Contestant::engine(word, tolerance))
}

fn is_on_path(program: &Path) -> bool {
    let names = [program.to_owned(), program.with_extension(env::consts::EXE_EXTENSION)];
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| names.iter().any(|name| folder.join(name).is_file()))
}
