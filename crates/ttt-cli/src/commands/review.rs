//! `ttt-cli review`.

use std::path::PathBuf;

use clap::ValueHint;
use serde_json::json;
use ttt_core::{Assessment, Outcome, Player, Value};
use ttt_play::{
    Action, Autosave, BoardOptions, Labels, Opponent, Review, ReviewedMove, Series, Settings,
};

use super::common::Common;
use super::positions::cell_json;
use crate::console::is_interactive;
use crate::exit::{Exit, Result};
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
    /// A saved game, a Gomocup .psq file, or a list of moves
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
    let assumed = options.board.rules()?.map(|rules| Settings::new(rules, Opponent::Human));
    let mut series = Series::load(&options.file, assumed.as_ref())?;
    let rules = series.board().rules();
    if assumed.is_some_and(|assumed| assumed.rules != rules) {
        let cause = format!("the file's board is {rules}; leave out --size and --win");
        return Err(Exit::BadUsage(cause));
    }
    // Cells read as they do in the file.
    series.set_labels(options.labels.or(series.settings().labels).unwrap_or(Labels::Letters));
    let screen = Screen::new(&options.common.screen);
    let mut host = Host::new(&screen, Autosave::new(is_interactive()), &options.common.search);
    host.is_quiet = options.common.json;
    if !options.common.json {
        screen.paragraph(series.summary())?;
        screen.draw(&Picture::new(series.board(), series.notation()))?;
        screen.line(style::words(&series.result()))?;
    }
    host.act(Action::OpenReview(Box::new(series.clone())))?;
    if let Some(review) = host.session.view().and_then(|view| view.review).filter(|_| host.is_quiet)
    {
        screen.line(to_json(&series, review))
    } else if is_interactive() && host.offer_to_play_on()? {
        host.converse(Action::PlayOn)
    } else {
        Ok(())
    }
}

fn to_json(series: &Series, review: &Review) -> serde_json::Value {
    let lower_case = |player: Player| player.to_string().to_ascii_lowercase();
    let entry = |reviewed: &ReviewedMove| {
        let (value, plies) = match reviewed.after {
            Assessment::Proven { value, plies } => (value, plies),
            _ => (Value::Unknown, None),
        };
        json!({
            "move": reviewed.cell.to_string(),
            "player": lower_case(reviewed.player),
            "value": value.to_string(),
            "plies": plies,
            "score": (reviewed.after.expected_score() * 1e3).round() / 1e3,
            "better": cell_json(reviewed.better.map(|hint| hint.cell)),
            "reason": reviewed.better.map(|hint| hint.why()),
        })
    };
    json!({
        "winner": series.outcome().and_then(Outcome::winner).map(lower_case),
        "finished": series.outcome().is_some(),
        "board": series.board().rules().to_string(),
        "assisted": series.is_assisted(),
        "moves": review.moves().iter().map(entry).collect::<Vec<_>>(),
    })
}
