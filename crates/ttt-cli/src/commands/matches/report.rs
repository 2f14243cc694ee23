//! What a match prints while it runs, and at its end.

use std::time::Duration;

use serde_json::json;
use ttt_core::{Board, Rules};
use ttt_match::{Match, MatchGame, Pairs, Sprt, Tally};
use ttt_play::describe_rules;

use super::Options;
use crate::exit::{Result, complain};
use crate::view::{Screen, StatusLine, counted};

pub(super) struct Report {
    names: [String; 2],
    rules: Rules,
    games: u64,
    seed: u64,
    sprt: Option<Sprt>,
    json: bool,
    forfeits: Vec<serde_json::Value>,
    screen: Screen,
    status: StatusLine,
}

impl Report {
    pub(super) fn new(
        names: [&str; 2],
        rules: Rules,
        games: u64,
        seed: u64,
        Options { common, sprt, .. }: &Options,
    ) -> Self {
        Self {
            names: names.map(str::to_owned),
            rules,
            games,
            seed,
            sprt: *sprt,
            json: common.json,
            forfeits: Vec::new(),
            screen: Screen::new(&common.screen),
            status: StatusLine::logged(),
        }
    }

    /// What shows the progress before each move.
    pub(super) fn watcher(&self) -> impl FnMut(Tally, Pairs, &Board) + Send + use<> {
        let (games, sprt, show) = (self.games, self.sprt, self.status.shower());
        move |tally, pairs, board| {
            let (game, number, so_far) = (tally.games() + 1, board.mark_count() + 1, record(tally));
            show(match sprt {
                Some(test) => format!("Game {game}; so far {so_far}; {}", evidence(test, pairs)),
                None => format!("Game {game} of {games}, move {number}; so far {so_far}"),
            });
        }
    }

    /// Tells of a forfeit at once, since a broken engine is no reason to wait for the end.
    pub(super) fn game(&mut self, number: u64, game: &MatchGame) -> Result {
        let Some(forfeit) = &game.forfeit else { return Ok(()) };
        let side = if forfeit.player == game.a_plays { "a" } else { "b" };
        self.forfeits.push(json!({ "game": number, "side": side, "cause": forfeit.cause }));
        let name = &game.names[forfeit.player.index()];
        let text = format!("{name} forfeits game {number}: {}", forfeit.cause);
        if !self.json {
            return self.status.aside(|| self.screen.line(text));
        }
        self.status.aside(|| complain("warning", text));
        Ok(())
    }

    pub(super) fn finish(self, contest: &Match) -> Result {
        let Self { names: [a, b], rules, games, seed, sprt, forfeits, screen, .. } = self;
        let (tally, pairs, elo) = (contest.tally(), contest.pairs(), contest.elo());
        let verdict = sprt.and_then(|test| test.verdict(pairs));
        drop(self.status);
        let Some(score) = tally.score() else { return Ok(()) };
        let seconds = |time: Duration| (time.as_secs_f64() * 1e3).round() / 1e3;
        let times =
            contest.paces().each_ref().map(|pace| [pace.median(), pace.mean()].map(seconds));
        if self.json {
            let [a, b] = times.map(|[median, mean]| json!({ "median": median, "mean": mean }));
            let rounded = |number: f64| (number * 10.0).round() / 10.0;
            return screen.line(json!({
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
                "games": tally.games(),
                "score": score,
                "elo": elo.map(|elo| rounded(elo.difference)),
                "elo_error": elo.map(|elo| rounded(elo.error)),
                "board": rules.to_string(),
                "seed": seed,
                "forfeits": forfeits,
                "seconds": { "a": a, "b": b },
                "pairs": pairs.0,
                "sprt": sprt.map(|test| json!({ "llr": test.llr(pairs), "passed": verdict })),
            }));
        }

        screen.line(format!("{a} against {b}: {}, seed {seed}", describe_rules(rules)))?;
        if tally.games() < games && sprt.is_none() {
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
        screen.line(match elo {
            Some(elo) => format!("Elo difference: {elo} (95% interval)"),
            None => "Elo difference: too large to measure, as one side won every game".to_owned(),
        })?;
        let Some(test) = sprt else { return Ok(()) };
        let ([low, high], evidence) = (test.elos(), evidence(test, pairs));
        screen.line(match verdict {
            Some(true) => {
                format!("SPRT passed: {high:+} Elo fits better than {low:+} ({evidence})")
            }
            Some(false) => {
                format!("SPRT failed: {low:+} Elo fits better than {high:+} ({evidence})")
            }
            None => format!("SPRT undecided: it needs more games ({evidence})"),
        })
    }
}

fn evidence(test: Sprt, pairs: Pairs) -> String {
    format!("LLR {:.2} of +/- {:.2}", test.llr(pairs), Sprt::BOUND)
}

fn record(Tally { wins, draws, losses }: Tally) -> String {
    let (wins, draws) = (counted(wins as usize, "win"), counted(draws as usize, "draw"));
    format!("{wins}, {draws}, {losses} {}", if losses == 1 { "loss" } else { "losses" })
}
