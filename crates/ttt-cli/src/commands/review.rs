//! `ttt-cli review`.

use std::path::PathBuf;

use clap::ValueHint;
use serde_json::json;
use ttt_core::{Outcome, Player};
use ttt_play::{
    Action, Autosave, BoardOptions, Catalogue, Labels, Notation, Phrase, Review, ReviewedMove,
    Series, Store,
};

use super::common::Common;
use super::json::{cell_json, line_json, proof, score_json};
use crate::console::is_interactive;
use crate::exit::Result;
use crate::game::Host;
use crate::view::{Picture, Screen, style};

const TIME: &str = "The most time for each position [default: up to 1, and 10 for the whole game]";

const EXAMPLES: &str = "\
Examples:
  ttt-cli review game.ttt
  ttt-cli review --json gomocup.psq
  ttt-cli review --size 9x4 moves.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    /// A saved game, an SGF or .psq file, a site's game, or a list of moves
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    board: BoardOptions,
    /// How cells are labelled: numbers, letters or rowcol [default: as the file says, or letters]
    #[arg(long)]
    labels: Option<Labels>,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(options: &Options) -> Result {
    let assumed = options.board.assumed();
    let mut series = assumed.load_series(&options.file)?;
    options.board.check("file", series.board().rules())?;
    // Cells read as they do in the file.
    series.set_labels(options.labels.or(series.settings().labels).unwrap_or(Labels::Letters));
    let screen = Screen::new(&options.common.screen);
    let mut host = Host::new(
        &screen,
        Store::new(Autosave::new(is_interactive())),
        &options.common.search,
        assumed.rows,
    );
    host.is_quiet = options.common.json;
    if !options.common.json {
        screen.paragraph(series.summary())?;
        screen.draw(&Picture::new(series.board(), series.notation()))?;
        screen.line(style::say(series.result(), series.notation()))?;
    }
    host.act(Action::OpenReview(Box::new(series.clone())))?;
    if let Some(review) = host.session.view().and_then(|view| view.review).filter(|_| host.is_quiet)
    {
        screen.line(to_json(&series, review))
    } else if is_interactive() {
        host.converse(|host| {
            let phase = |host: &Host| host.session.view().map(|view| view.phase);
            while phase(host).is_some_and(|phase| !phase.is_game()) {
                host.ask()?;
            }
            // Closing the review ends the program, unless the player has gone back into the game.
            if host.session.series().map(Series::board) == Some(series.board()) {
                Ok(())
            } else {
                host.play()
            }
        })
    } else {
        Ok(())
    }
}

fn to_json(series: &Series, review: &Review) -> serde_json::Value {
    let lower_case = |player: Player| player.to_string().to_ascii_lowercase();
    let notation = Notation::lettered(series.board().rules(), series.settings().rows);
    let say = |phrase: Phrase| Catalogue::default().say(phrase, notation).to_string();
    let entry = |reviewed: &ReviewedMove| {
        let (value, plies) = proof(reviewed.after);
        json!({
            "move": notation.name(reviewed.cell),
            "player": lower_case(reviewed.player),
            "value": value.to_string(),
            "plies": plies,
            "score": score_json(reviewed.after),
            "better": cell_json(reviewed.better.map(|hint| hint.cell), notation),
            "reason": review.better(reviewed.number).map(|it| say(Phrase::Merits { merits: it.merits() })),
            "prescribed": reviewed.is_prescribed,
            "grade": reviewed.grade.to_string(),
            "line": line_json(review.line(reviewed.number), notation),
            "better_line": reviewed.better.map(|_| line_json(review.better_line(reviewed.number), notation)),
            "comment": say(review.explain(reviewed.number).into()),
        })
    };
    json!({
        "winner": series.outcome().and_then(Outcome::winner).map(lower_case),
        "finished": series.outcome().is_some(),
        "board": series.board().rules().to_string(),
        "rule": series.board().rules().rule().to_string(),
        "notes": series.notes(),
        "assisted": series.is_assisted(),
        "moves": review.moves().iter().map(entry).collect::<Vec<_>>(),
    })
}
