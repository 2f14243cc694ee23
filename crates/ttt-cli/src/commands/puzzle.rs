//! `ttt-cli puzzle`.

use serde_json::json;
use ttt_coach::Goal;
use ttt_core::{Rule, Rules};
use ttt_play::{Action, Labels, Notation, PuzzleKind, PuzzlePlan};
use ttt_term::{BoardOptions, fresh_seed, open_library};

use super::common::Common;
use crate::console::is_interactive;
use crate::exit::{Exit, Result};
use crate::game::Host;
use crate::view::Screen;

const TIME: &str = "The most time to make a puzzle, or to judge a move [default: 30]";

const EXAMPLES: &str = "\
Examples:
  ttt-cli puzzle --kind course
  ttt-cli puzzle --size 7
  ttt-cli puzzle --size 15 --moves 4 --seed 12
  ttt-cli puzzle --size 15 --rule renju --kind fours --moves 10
  ttt-cli puzzle --json";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// Every theme, and missed puzzles when their time has come
    Mixed,
    /// X to win in so many moves
    Win,
    /// X to find the only move that stops such a win
    #[value(alias = "defense")]
    Defence,
    /// X to win by fours alone (VCF)
    #[value(alias = "vcf")]
    Fours,
    /// In renju, X to win by a four that O may not block
    Forbidden,
    /// A better move than you made in a past game
    Own,
    /// Twelve steps from the threat on 3x3 to the four and three
    Course,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// What the puzzles ask for [default: mixed, or win with --moves, --seed or --json]
    #[arg(long, value_enum, ignore_case = true)]
    kind: Option<Kind>,
    /// How many moves the win takes: 1 to 8, or up to 15 by fours [default: to suit your rating]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u8).range(1..=15))]
    moves: Option<u8>,
    /// The same seed gives the same puzzle, whatever your rating
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How cells are labelled: numbers, letters or rowcol [default: numbers up to 3x3]
    #[arg(long)]
    labels: Option<Labels>,
    #[command(flatten)]
    common: Common,
}

impl Options {
    fn plan(&self) -> Result<PuzzlePlan> {
        let seed = self.seed.or(self.common.json.then(fresh_seed));
        let usual = if seed.is_some() || self.moves.is_some() { Kind::Win } else { Kind::Mixed };
        let (kind, made) = match self.kind.unwrap_or(usual) {
            Kind::Mixed => (PuzzleKind::Mixed, ttt_coach::Kind::Win),
            Kind::Win => (PuzzleKind::Win, ttt_coach::Kind::Win),
            Kind::Defence => (PuzzleKind::Defence, ttt_coach::Kind::Defence),
            Kind::Fours => (PuzzleKind::Fours, ttt_coach::Kind::Fours),
            Kind::Forbidden => (PuzzleKind::Forbidden, ttt_coach::Kind::Forbidden),
            Kind::Own => (PuzzleKind::Own, ttt_coach::Kind::Win),
            Kind::Course => (PuzzleKind::Course, ttt_coach::Kind::Win),
        };
        let (moves, lengths) = (self.moves.map(usize::from), made.lengths());
        if moves.is_some_and(|moves| !lengths.contains(&moves)) {
            let (least, most) = lengths.into_inner();
            return Err(Exit::BadUsage(format!("--moves is {least} to {most} with --kind {kind}")));
        }
        let usual = match kind {
            PuzzleKind::Fours => Rules::GOMOKU,
            PuzzleKind::Forbidden => Rules::GOMOKU.with_rule(Rule::Renju)?,
            _ => Rules::default(),
        };
        let rules = self.board.for_games().rules()?.unwrap_or(usual);
        if let Some(refusal) = kind.refusal(rules.rule()).filter(|_| !rules.rule().is_club()) {
            return Err(Exit::BadUsage(refusal.to_string()));
        }
        let mut plan = PuzzlePlan::asked_for(kind, rules, seed, fresh_seed());
        (plan.moves, plan.labels) = (moves, self.labels);
        Ok(plan)
    }
}

pub(super) fn run(options: &Options) -> Result {
    let (plan, screen) =
        (options.plan()?, Screen::for_output(&options.common.screen, options.common.json));
    let (seed, rows) = (plan.kind.is_made().then_some(plan.seed), options.board.assumed().rows);
    let mut host =
        Host::new(&screen, open_library(is_interactive()), &options.common.search, Some(rows));
    let action = Action::OpenPuzzles(plan);
    if !options.common.json {
        return host.converse(|host| host.act(action).and_then(|()| host.play()));
    }
    host.is_quiet = true;
    host.act(action)?;
    let Some(puzzle) = host.session.puzzle() else {
        return Err(Exit::bad_input("your past games have no error to practise"));
    };
    let moves = match puzzle.card().goal {
        Goal::Win(moves) | Goal::Fours(moves) | Goal::Defend(moves) => Some(moves),
        Goal::Improve(_) => None,
    };
    let notation = Notation::lettered(puzzle.board().rules(), rows);
    screen.line(json!({
        "position": puzzle.board().to_string(),
        "moves": moves,
        "move": puzzle.key().map(|key| notation.name(key)),
        "seed": seed,
        "theme": puzzle.theme().to_string(),
        "rating": puzzle.rating(),
    }))
}
