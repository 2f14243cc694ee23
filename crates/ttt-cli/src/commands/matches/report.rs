//! What a match prints while it runs, and at its end.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use serde_json::json;
use ttt_core::{Board, Rules};
use ttt_play::{MatchGame, Pace, Tally, counted, describe_rules};

use crate::commands::common::Common;
use crate::exit::{Result, complain};
use crate::view::{Screen, StatusLine};

/// A log cannot be written over, so it gets progress seldom.
const LOGGED_EVERY: Duration = Duration::from_secs(10);

pub(super) struct Report {
    names: [String; 2],
    rules: Rules,
    games: u64,
    seed: u64,
    json: bool,
    forfeits: Vec<serde_json::Value>,
    screen: Screen,
    status: StatusLine,
    on_terminal: bool,
    logged_at: Instant,
}

impl Report {
    pub(super) fn new(
        names: [&str; 2],
        rules: Rules,
        games: u64,
        seed: u64,
        common: &Common,
    ) -> Self {
        Self {
            names: names.map(str::to_owned),
            rules,
            games,
            seed,
            json: common.json,
            forfeits: Vec::new(),
            screen: Screen::new(&common.screen),
            status: StatusLine::new(),
            on_terminal: io::stderr().is_terminal(),
            logged_at: Instant::now(),
        }
    }

    pub(super) fn progress(&mut self, tally: Tally, board: &Board) {
        let (game, games, move_number) = (tally.games() + 1, self.games, board.mark_count() + 1);
        let text =
            || format!("Game {game} of {games}, move {move_number}; so far {}", record(tally));
        if self.on_terminal {
            self.status.show(&text());
        } else if self.logged_at.elapsed() >= LOGGED_EVERY {
            self.logged_at = Instant::now();
            complain("progress", text());
        }
    }

    /// Tells of a forfeit at once, since a broken engine is no reason to wait for the end.
    pub(super) fn game(&mut self, number: u64, game: &MatchGame) -> Result {
        let Some(forfeit) = &game.forfeit else { return Ok(()) };
        let side = if forfeit.player == game.a_plays { "a" } else { "b" };
        self.forfeits.push(json!({ "game": number, "side": side, "cause": forfeit.cause }));
        // Wipes the line.
        self.status = StatusLine::new();
        let name = &game.names[forfeit.player.index()];
        let text = format!("{name} forfeits game {number}: {}", forfeit.cause);
        if !self.json {
            return self.screen.line(text);
        }
        complain("warning", text);
        Ok(())
    }

    pub(super) fn finish(self, tally: Tally, paces: &[Pace; 2]) -> Result {
        let Self { names: [a, b], rules, games, seed, forfeits, screen, .. } = self;
        drop(self.status);
        let Some(score) = tally.score() else { return Ok(()) };
        let seconds = |time: Duration| (time.as_secs_f64() * 1e3).round() / 1e3;
        let times = paces.each_ref().map(|pace| [pace.median(), pace.mean()].map(seconds));
        if self.json {
            let [a, b] = times.map(|[median, mean]| json!({ "median": median, "mean": mean }));
            let rounded = |number: f64| (number * 10.0).round() / 10.0;
            return screen.line(json!({
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
                "games": tally.games(),
                "score": score,
                "elo": tally.elo().map(|elo| rounded(elo.difference)),
                "elo_error": tally.elo().map(|elo| rounded(elo.error)),
                "board": rules.to_string(),
                "seed": seed,
                "forfeits": forfeits,
                "seconds": { "a": a, "b": b },
            }));
        }

        screen.line(format!("{a} against {b}: {}, seed {seed}", describe_rules(rules)))?;
        if tally.games() < games {
            screen.line(format!("Stopped after {} of {games} games", tally.games()))?;
        }
        screen.line(format!("{a}: {}; a score of {:.1}%", record(tally), 100.0 * score))?;
        if !forfeits.is_empty() {
            screen.line(format!("{} ended in a forfeit", counted(forfeits.len(), "game")))?;
        }
        for (name, [median, mean]) in [a, b].iter().zip(times) {
            screen.line(format!(
                "{name} took {median:.3} s for a typical move, {mean:.3} s on average"
            ))?;
        }
        screen.line(match tally.elo() {
            Some(elo) => format!("Elo difference: {elo} (95% interval)"),
            None => "Elo difference: too large to measure, as one side won every game".to_owned(),
        })
    }
}

fn record(Tally { wins, draws, losses }: Tally) -> String {
    let (wins, draws) = (counted(wins as usize, "win"), counted(draws as usize, "draw"));
    format!("{wins}, {draws}, {losses} {}", if losses == 1 { "loss" } else { "losses" })
}
