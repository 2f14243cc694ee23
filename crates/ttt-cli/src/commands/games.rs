//! `ttt-cli games`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::json;
use ttt_core::{Outcome, Player, Rule};
use ttt_play::{Caption, Filter, Imported, Listing, Phrase, Verdict};
use ttt_record::{Date, Format};
use ttt_term::{
    BoardOptions, FileError, ScreenOptions, id_named, import_sources, open_source, read_games,
};

use super::json::side_json;
use super::output::Force;
use super::source::library;
use crate::exit::{Exit, Result, about, complain};
use crate::view::{Screen, StatusLine};

const EXAMPLES: &str = "\
A game opens by the first digits of its id: ttt-cli review 5f0c9a1b, or ttt-cli --resume 5f0c9a1b.

Examples:
  ttt-cli games --opponent hard --board 7 --result loss
  ttt-cli games --since 2026-12-01 --json
  ttt-cli games --file renju.rif --opponent Nakamura
  ttt-cli games export backup.ttt
  ttt-cli games import backup.ttt club-games/";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Options {
    #[command(subcommand)]
    change: Option<Change>,
    /// A level, part of a name, or computer, ladder, friend, imported, practice or analysis
    #[arg(long, value_name = "WHO")]
    opponent: Option<String>,
    /// A board, such as 7, 7x7:4 or 15x15:5:renju
    #[arg(long, visible_alias = "size")]
    board: Option<String>,
    /// freestyle, exact, renju or caro
    #[arg(long)]
    rule: Option<Rule>,
    /// win, loss, draw or unfinished; or x or o, for the side that won
    #[arg(long)]
    result: Option<Verdict>,
    /// The first day, such as 2026-12-01
    #[arg(long, value_name = "DAY")]
    since: Option<Date>,
    /// The last day
    #[arg(long, value_name = "DAY")]
    until: Option<Date>,
    /// List the games of this file instead, with their numbers for --game
    #[arg(long, value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Print each game as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

#[derive(clap::Subcommand)]
enum Change {
    /// Write the whole library with its scores to one file, which the site reads too
    Export {
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Merge in an export or a data folder, or add the games of any files or folders; those are not scored
    Import {
        #[arg(required = true, value_hint = ValueHint::AnyPath)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Remove games for good, by their ids
    Delete {
        #[arg(required = true)]
        ids: Vec<PathBuf>,
    },
}

pub(super) fn run(options: &Options) -> Result {
    let screen = Screen::for_output(&options.screen, options.json);
    match (&options.change, &options.file) {
        (Some(Change::Export { file, force }), _) => export(&screen, file, *force),
        (Some(Change::Import { files, board }), _) => import(&screen, files, board),
        (Some(Change::Delete { ids }), _) => delete(&screen, ids),
        (None, Some(file)) => options.list_file(&screen, file),
        (None, None) => options.list(&screen),
    }
}

fn to_json(game: &Listing) -> serde_json::Value {
    let [x, o] = [Player::X, Player::O].map(|side| game.name(side).to_string());
    json!({
        "id": game.id.to_string(),
        "board": game.rules.to_string(),
        "winner": game.outcome.and_then(Outcome::winner).map(side_json),
        "finished": game.outcome.is_some(),
        "moves": game.moves,
        "x": x,
        "o": o,
        "level": game.level().map(|level| level.name()),
        "date": game.date.map(|date| date.to_string()),
        "origin": game.origin_word(),
        "assisted": game.assisted,
    })
}

impl Options {
    fn filter(&self) -> Result<Filter> {
        let mut filter = Filter::default();
        filter.opponent = self.opponent.clone().unwrap_or_default();
        (filter.rule, filter.result, filter.since, filter.until) =
            (self.rule, self.result, self.since, self.until);
        self.board
            .iter()
            .try_for_each(|board| filter.set_board(board))
            .map_err(|cause| Exit::BadUsage(format!("--board: {cause}")))?;
        Ok(filter)
    }

    fn list(&self, screen: &Screen) -> Result {
        let (filter, library) = (self.filter()?, library(false)?);
        let (games, offset) = (library.list(&filter), library.utc_offset());
        if games.is_empty() && !self.json {
            return screen.line(Phrase::NoGamesListed { is_filtered: filter != Filter::default() });
        }
        let line = |game: &&Listing| match self.json {
            true => to_json(game).to_string(),
            false => screen.listing(game, offset),
        };
        games.chunks(1000).try_for_each(|games| {
            screen.line(games.iter().map(line).collect::<Vec<_>>().join("\n"))
        })
    }

    fn list_file(&self, screen: &Screen, file: &Path) -> Result {
        let (filter, mut failed) = (self.filter()?, 0);
        let passes = filter.test(0);
        for (read, number) in read_games(file, Default::default())?.zip(1_usize..) {
            match read.map(|read| Listing::from(&read.game)) {
                Ok(game) if !passes(&game) => {}
                Ok(game) if self.json => {
                    let mut fields = to_json(&game);
                    fields["game"] = number.into();
                    screen.line(fields)?;
                }
                Ok(game) => {
                    screen.line(format!("{number:>6}  {:10}  {}", game.day(0), game.summary()))?
                }
                Err(error) => {
                    failed += 1;
                    complain(
                        "error",
                        format!("game {number}: {}", FileError::in_game(file, error)),
                    );
                }
            }
        }
        match failed {
            0 => Ok(()),
            _ => Err(Exit::bad_input(Phrase::Unread { count: failed, are_files: false })),
        }
    }
}

fn export(screen: &Screen, path: &Path, force: Force) -> Result {
    if Format::of_path(path).is_some_and(|it| !matches!(it, Format::Ttt | Format::Moves)) {
        let cause = "an export is a .ttt file; ttt-cli convert turns that into another format";
        return Err(Exit::BadUsage(about(path, cause)));
    }
    let (library, mut file) = (library(false)?, force.create(path)?);
    let mut output = BufWriter::new(file.writer());
    let games = library.export(&mut output).and_then(|games| Ok(output.flush().map(|()| games)?));
    drop(output);
    let games = games.map_err(|cause| file.failure(cause))?;
    file.finish()?;
    screen.line(Phrase::Exported { games })
}

fn import(screen: &Screen, paths: &[PathBuf], board: &BoardOptions) -> Result {
    let (mut library, mut done) = (library(true)?, Imported::default());
    let files = paths
        .iter()
        .map(|path| import_sources(path))
        .collect::<std::result::Result<Vec<_>, _>>()?;
    let status = StatusLine::timing(Caption::Importing);
    for path in files.iter().flatten() {
        let show =
            |done: &Imported| status.show(&Phrase::Games { games: done.games() }.to_string());
        let read = open_source(path)
            .and_then(|file| library.import(file, board.assumed(), &mut done, show));
        done.failed += usize::from(read.is_err());
        for fault in done.faults.drain(..).chain(read.err()) {
            status.aside(|| complain("error", about(path, fault)));
        }
    }
    drop(status);
    done.notes.iter().for_each(|note| complain("note", Phrase::from(note)));
    screen.paragraph(done.summary())?;
    match done.failed {
        0 => Ok(()),
        _ => Err(Exit::bad_input("not everything was imported")),
    }
}

fn delete(screen: &Screen, words: &[PathBuf]) -> Result {
    let mut library = library(true)?;
    let unknown = |word| {
        Exit::BadInput(about(word, "that is not the id of one game; ttt-cli games lists them"))
    };
    let ids = words.iter().map(|word| id_named(&library, word).ok_or_else(|| unknown(word)));
    let mut ids = ids.collect::<Result<Vec<_>>>()?;
    ids.sort();
    ids.dedup();
    library.delete(&ids)?;
    screen.line(Phrase::Deleted { games: ids.len() })
}
