//! `ttt-cli review`.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::json;
use ttt_core::{Outcome, Player};
use ttt_play::{
    Action, Catalogue, Labels, Library, Notation, Phrase, Review, ReviewedMove, Series, View,
};
use ttt_record::printable_path;
use ttt_term::{BoardOptions, game_files, open_library};

use super::common::Common;
use super::json::{cell_json, line_json, proof, score_json, side_json};
use super::source::{Pick, game_in_library};
use crate::console::is_interactive;
use crate::exit::{Exit, Result, about, complain};
use crate::game::Host;
use crate::view::{Picture, Screen, style};

const TIME: &str =
    "The most time for each position [default: some seconds for the whole game, counted in nodes]";

const EXAMPLES: &str = "\
Examples:
  ttt-cli review game.ttt
  ttt-cli review --json gomocup.psq
  ttt-cli review --size 9x4 moves.txt
  ttt-cli review renju.rif --game 120
  ttt-cli review club-games/";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time", |time| time.help(TIME)))]
pub(crate) struct Options {
    /// A file of games, or the id of one in the library. Several, or a folder, are summed up
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    board: BoardOptions,
    /// How cells are labelled: numbers, letters or rowcol [default: as the file says, or letters]
    #[arg(long)]
    labels: Option<Labels>,
    #[command(flatten)]
    common: Common,
}

impl Options {
    fn series(&self, file: &Path) -> Result<Series> {
        let mut series = match game_in_library(file)? {
            Some(series) => series,
            None => self.pick.load(file, self.board.assumed())?.into(),
        };
        self.board.check("file", series.board().rules())?;
        // Cells read as they do in the file.
        series.set_labels(self.labels.or(series.settings().labels).unwrap_or(Labels::Letters));
        self.board.rows().inspect(|&rows| series.set_rows(rows));
        Ok(series)
    }

    fn sum_up(&self, screen: &Screen, file: &Path) -> Result {
        let series = self.series(file)?;
        let mut host = Host::new(screen, (Library::default(), None), &self.common.search, None);
        host.is_quiet = true;
        host.act(Action::OpenReview(Box::new(series.clone())))?;
        let view = host.session.view();
        let Some((view, review)) = view.as_ref().and_then(|view| Some((view, view.review?))) else {
            return Ok(());
        };
        if self.common.json {
            let mut fields = to_json(&series, view, review);
            fields["file"] = file.to_string_lossy().into();
            return screen.line(fields);
        }
        screen.heading(printable_path(file))?;
        let errors = [Player::X, Player::O].map(|side| series.errors(review, side));
        let lesson = match series.story(review) {
            (story, Some(_)) => Some(story.into()),
            _ => series
                .lesson(review)
                .map(|it| Phrase::Lesson { number: it.number, facts: review.explain(it.number) }),
        };
        let lines =
            series.notes().iter().map(Phrase::from).chain([series.summary(), series.result()]);
        lines
            .chain(errors)
            .chain(lesson)
            .try_for_each(|line| screen.hanging("  ", style::words(&view.say(line))))
    }
}

pub(super) fn run(options: &Options) -> Result {
    let screen = Screen::for_output(&options.common.screen, options.common.json);
    match &options.files[..] {
        [file] if !file.is_dir() => review_one(options, &screen, options.series(file)?),
        paths => review_many(options, &screen, paths),
    }
}

/// A bad file does not cost the reviews of the others.
fn review_many(options: &Options, screen: &Screen, paths: &[PathBuf]) -> Result {
    let mut failed = 0;
    for path in paths {
        let files = game_files(path)?;
        if files.is_empty() {
            return Err(Exit::BadInput(about(path, "there are no files of games in it")));
        }
        for file in files {
            match options.sum_up(screen, &file) {
                Err(Exit::BadInput(cause) | Exit::BadUsage(cause)) => {
                    failed += 1;
                    complain("error", &cause);
                    if options.common.json {
                        screen.line(json!({ "file": file.to_string_lossy(), "error": cause }))?;
                    }
                }
                done => done?,
            }
        }
    }
    match failed {
        0 => Ok(()),
        _ => Err(Exit::bad_input(Phrase::Unread { count: failed, are_files: true })),
    }
}

fn review_one(options: &Options, screen: &Screen, series: Series) -> Result {
    let mut host = Host::new(screen, open_library(is_interactive()), &options.common.search, None);
    host.is_quiet = options.common.json;
    if !options.common.json {
        screen.paragraph(series.summary())?;
        screen.draw(&Picture::new(series.board(), series.notation()))?;
        screen.line(style::say(series.result(), series.notation()))?;
    }
    host.act(Action::OpenReview(Box::new(series.clone())))?;
    let view = host.session.view().filter(|_| host.is_quiet);
    if let Some((view, review)) = view.as_ref().and_then(|view| Some((view, view.review?))) {
        screen.line(to_json(&series, view, review))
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

fn to_json(series: &Series, view: &View, review: &Review) -> serde_json::Value {
    let notation = Notation::lettered(series.board().rules(), series.settings().rows);
    let say = |phrase: Phrase| Catalogue::default().say(phrase, notation).to_string();
    let entry = |reviewed: &ReviewedMove| {
        let (value, plies) = proof(reviewed.after);
        json!({
            "move": notation.name(reviewed.cell),
            "player": side_json(reviewed.player),
            "value": value.to_string(),
            "plies": plies,
            "score": score_json(reviewed.after),
            "better": cell_json(reviewed.better.map(|hint| hint.cell), notation),
            "reason": review.reasons(reviewed.number).map(|merits| say(Phrase::Merits { merits })),
            "prescribed": reviewed.is_prescribed,
            "grade": reviewed.grade.to_string(),
            "line": line_json(review.line(reviewed.number), notation),
            "better_line": reviewed.better.map(|_| line_json(review.better_line(reviewed.number), notation)),
            "cells": line_json(&review.cells(reviewed.number), notation),
            "comment": say(review.explain(reviewed.number).into()),
        })
    };
    json!({
        "winner": series.outcome().and_then(Outcome::winner).map(side_json),
        "finished": series.outcome().is_some(),
        "board": series.board().rules().to_string(),
        "rule": series.board().rules().rule().to_string(),
        "notes": series.notes().iter().map(|note| say(note.into())).collect::<Vec<_>>(),
        "x": say(series.name(Player::X)),
        "o": say(series.name(Player::O)),
        "lesson": view.move_number,
        "story": say(series.story(review).0.into()),
        "accuracy": { "x": review.accuracy(Player::X), "o": review.accuracy(Player::O) },
        "assisted": series.is_assisted(),
        "moves": review.moves().iter().map(entry).collect::<Vec<_>>(),
    })
}
