//! The scores, and the list of past games to review.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ttt_play::{Action, PastGame, Phrase, sentence};

use super::confirm::Confirm;
use super::{Screen, Step, Table};
use crate::context::Context;
use crate::input::Input;
use crate::widgets::{Canvas, wrapped};

const PAGE: usize = 8;

pub(super) struct Past {
    /// Headings and their lines.
    scores: Vec<(String, Vec<String>)>,
    games: Vec<PastGame>,
    selected: usize,
    /// Whether the scores have the room, in place of the games.
    shows_scores: bool,
    scroll: usize,
}

impl Past {
    pub(super) fn new(context: &Context) -> Self {
        let scores = context.store.profile().map(|profile| profile.summary());
        let scores = scores.unwrap_or_else(|error| {
            vec![("The scores cannot be read".to_owned(), vec![error.to_string()])]
        });
        Self {
            scores,
            games: context.store.past_games(),
            selected: 0,
            shows_scores: false,
            scroll: 0,
        }
    }

    fn score_lines(&self, width: u16) -> Vec<Line<'static>> {
        let parts = self.scores.iter().take(if self.shows_scores { usize::MAX } else { 1 });
        let part = |(heading, lines): &(String, Vec<String>)| {
            let text = lines.join(if self.shows_scores { "\n" } else { " " });
            [Line::from(heading.clone().bold())]
                .into_iter()
                .chain(wrapped(&text, width))
                .chain([Line::default()])
        };
        parts.flat_map(part).collect()
    }

    fn review(&self, context: &mut Context) -> Step {
        let game = self.games.get(self.selected).filter(|_| !self.shows_scores);
        game.map_or(Step::Stay, |game| {
            Table::open(Action::OpenReview(Box::new(game.series.clone())), context)
        })
    }
}

fn reset(context: &mut Context) -> Step {
    let words = context.store.reset().unwrap_or_else(sentence);
    context.refresh();
    let mut past = Past::new(context);
    past.scores[0].1.push(words);
    Step::OverMenu(Box::new(past))
}

impl Screen for Past {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (theme, width) = (canvas.theme, canvas.dialog_width(70));
        let mut keys = vec![(KeyCode::Tab, if self.shows_scores { "games" } else { "scores" })];
        keys.extend(
            (!self.shows_scores && !self.games.is_empty()).then_some((KeyCode::Enter, "review")),
        );
        keys.extend([(KeyCode::Char('r'), "reset"), (KeyCode::Esc, "back")]);
        let room = canvas.dialog("Scores and past games", Size::new(width, 17), &keys);

        let (lines, mut rows) = (self.score_lines(width), room.rows());
        self.scroll = self.scroll.min(lines.len().saturating_sub(room.height.into()));
        for (line, row) in lines.into_iter().skip(self.scroll).zip(rows.by_ref()) {
            canvas.put(line, row);
        }
        let Some(heading) = rows.next().filter(|_| !self.shows_scores) else { return };
        canvas.put(
            if self.games.is_empty() { "No game is finished yet." } else { "Past games" }.bold(),
            heading,
        );
        let rows: Vec<_> = rows.collect();
        let first = (self.selected + 1).saturating_sub(rows.len());
        for ((index, game), row) in self.games.iter().enumerate().skip(first).zip(rows) {
            let (pointer, style) = match index == self.selected {
                true => (theme.symbol("▸", ">"), theme.accent()),
                false => (" ", Style::new()),
            };
            canvas.put(Line::styled(format!("{pointer} {}", game.summary()), style), row);
            canvas.button(row, Input::Row(index));
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        if let Input::Row(index) = *input {
            self.selected = index;
            return self.review(context);
        }
        let place = if self.shows_scores { &mut self.scroll } else { &mut self.selected };
        match input.shortcut() {
            Some(KeyCode::Up) => *place = place.saturating_sub(1),
            Some(KeyCode::Down) => *place += 1,
            Some(KeyCode::PageUp) => *place = place.saturating_sub(PAGE),
            Some(KeyCode::PageDown) => *place += PAGE,
            Some(KeyCode::Tab | KeyCode::Left | KeyCode::Right) => {
                (self.shows_scores, self.scroll) = (!self.shows_scores, 0);
            }
            Some(KeyCode::Enter) => return self.review(context),
            Some(KeyCode::Char('r')) => {
                return Step::open(Confirm {
                    title: "Reset",
                    question: Phrase::ResetQuestion.to_string(),
                    on_yes: reset,
                });
            }
            Some(KeyCode::Esc) => return Step::Close,
            _ => {}
        }
        self.selected = self.selected.min(self.games.len().saturating_sub(1));
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
