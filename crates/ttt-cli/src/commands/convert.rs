//! `ttt-cli convert`.

use std::collections::BTreeSet;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::ValueHint;
use ttt_play::Phrase;
use ttt_record::{Format, Reading, printable_path};
use ttt_term::{BoardOptions, FileError, ScreenOptions, read_games};

use super::output::Force;
use super::source::{Pick, game_in_library};
use crate::exit::{Exit, Result, about, complain};
use crate::view::{Screen, StatusLine};

const MOST_NOTES: usize = 10;
const EXAMPLES: &str = "\
The formats are .ttt, .sgf, .psq, .lib, .pos, .sav, .rec, and .txt for the moves alone.
Only .ttt and .sgf hold several games.

Examples:
  ttt-cli convert openings.lib openings.sgf
  ttt-cli convert renju.rif all.sgf
  ttt-cli convert renju.rif --game 120 final.psq";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// A file of games in any format, or the id of a game in the library
    #[arg(value_name = "IN", value_hint = ValueHint::FilePath)]
    input: PathBuf,
    /// The file to write; the ending of its name gives the format
    #[arg(value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    board: BoardOptions,
}

type Games<'a> = Box<dyn Iterator<Item = Result<Reading>> + 'a>;

impl Options {
    fn games(&self, format: Format) -> Result<Games<'_>> {
        let assumed = self.board.assumed();
        if let Some(series) = game_in_library(&self.input)? {
            return Ok(Box::new([Ok(Reading::from(series.to_game()))].into_iter()));
        }
        if self.pick.is_given() || !format.holds_many() {
            return Ok(Box::new([Ok(self.pick.load(&self.input, assumed)?)].into_iter()));
        }
        let named = |error| FileError::in_game(&self.input, error).into();
        Ok(Box::new(read_games(&self.input, assumed)?.map(move |read| read.map_err(named))))
    }
}

pub(super) fn run(options: &Options) -> Result {
    let format = Format::of_path(&options.output).ok_or_else(|| {
        let endings: Vec<_> = Format::ALL.iter().map(|it| format!(".{}", it.extension())).collect();
        Exit::BadUsage(about(
            &options.output,
            format!("the name must end in one of {}", endings.join(" ")),
        ))
    })?;
    let [input, output] = [&options.input, &options.output].map(|path| path.canonicalize().ok());
    if input.is_some() && input == output {
        return Err(Exit::BadUsage(about(
            &options.output,
            "that is the file to read; name another",
        )));
    }
    let (games, mut file) = (options.games(format)?, options.force.create(&options.output)?);
    let (mut written, mut failed, mut notes, mut losses) = (0, 0, Vec::new(), BTreeSet::new());
    let status = StatusLine::timing("Converting");
    let mut output = BufWriter::new(file.writer());
    let mut stored = Ok(());
    for read in games {
        let Reading { game, notes: more, .. } = match read {
            Ok(read) => read,
            Err(error) => {
                failed += 1;
                if failed <= MOST_NOTES {
                    status.aside(|| error.report());
                }
                continue;
            }
        };
        options.board.check("file", game.rules())?;
        let bytes =
            format.write(&game).map_err(|cause| Exit::BadInput(about(&options.output, cause)))?;
        losses.extend(format.losses(&game, &bytes));
        for note in more {
            notes.extend((notes.len() < MOST_NOTES && !notes.contains(&note)).then_some(note));
        }
        stored = output
            .write_all(if written > 0 { b"\n" } else { b"" })
            .and_then(|()| output.write_all(&bytes));
        if stored.is_err() {
            break;
        }
        written += 1;
        status.show(&Phrase::Games { games: written }.to_string());
    }
    let stored = stored.and_then(|()| output.flush());
    drop((output, status));
    stored.map_err(|cause| file.failure(cause))?;
    if written == 0 {
        return Err(file.failure("there is no game that can be read"));
    }
    file.finish()?;

    let screen = Screen::new(&ScreenOptions::default());
    notes.iter().for_each(|note| complain("note", Phrase::from(note)));
    screen.line(Phrase::Wrote { games: written, file: printable_path(&options.output) })?;
    Phrase::of_losses(format, losses).iter().for_each(|lost| complain("warning", lost));
    match failed {
        0 => Ok(()),
        _ => Err(Exit::bad_input(Phrase::Unread { count: failed, are_files: false })),
    }
}
