//! The greeting, the help and the scoreboard.

use std::fmt::Display;

use textwrap::core::display_width;
use ttt_core::{Player, Rules};
use ttt_play::{
    Caption, Chapter, Command, INTRODUCTION, Listing, Notation, Phase, Phrase, Profile, Rows,
    Series, View, diagrams_under, rulebook,
};

use ttt_term::padded;

use crate::exit::{Exit, Result};
use crate::view::style::{self, paint};
use crate::view::{Picture, Screen};

/// Enough to tell any two games of a large library apart.
const ID_DIGITS: usize = 10;

impl Screen {
    pub(super) fn greet(&self) -> Result {
        let [x, o] = [Player::X, Player::O].map(|player| paint(style::of(player), player));
        let bar = paint(style::FAINT, self.either("│", "|"));
        let rule = paint(style::FAINT, self.either("───┼───┼───", "---+---+---"));
        let title = paint(style::STRONG, Caption::Welcome);
        self.line(format!(
            "\n   {x} {bar} {o} {bar}\n  {rule}\n     {bar} {x} {bar} {o}     {title}\n  {rule}\n     {bar}   {bar} {x}\n"
        ))?;
        self.paragraph(Phrase::from_iter([INTRODUCTION, Caption::AboutBrackets.into()]))
    }

    /// Runs a conversation, and says goodbye unless it broke down.
    pub(super) fn saying_goodbye(&self, conversation: impl FnOnce() -> Result) -> Result {
        match conversation() {
            Ok(()) | Err(Exit::Goodbye) => self.line(Caption::Goodbye),
            failed => failed,
        }
    }

    pub(super) fn rulebook(&self, rules: Rules) -> Result {
        // The other games would push the one in hand off the screen.
        let is_wanted = |it: &Chapter| {
            rules.rule().is_club()
                || it.picture.as_ref().is_none_or(|it| it.rules().rule() == rules.rule())
        };
        for Chapter { heading, text, picture, .. } in
            rulebook(rules.rule()).into_iter().filter(is_wanted)
        {
            self.heading(heading)?;
            self.hanging("  ", text)?;
            if let Some(board) = picture {
                self.draw(&Picture::new(&board, Notation::lettered(board.rules(), Rows::Down)))?;
            }
        }
        if diagrams_under(rules).is_empty() { Ok(()) } else { self.patterns(rules) }
    }

    pub(crate) fn profile(&self, profile: &Profile) -> Result {
        for (heading, lines) in profile.summary() {
            self.heading(heading)?;
            lines.iter().try_for_each(|line| self.hanging("  ", line))?;
        }
        Ok(())
    }

    /// A line for a game of the library, on a clock that is so many seconds ahead of UTC.
    pub(crate) fn listing(&self, game: &Listing, offset: i32) -> String {
        format!("{}{}", self.listing_lead(game, offset), game.summary())
    }

    /// What comes before the words in that line.
    pub(crate) fn listing_lead(&self, game: &Listing, offset: i32) -> String {
        let id = paint(style::FAINT, &game.id.to_string()[..ID_DIGITS]);
        format!("{id}  {:10}  ", game.day(offset))
    }

    pub(super) fn what_to_type(&self, view: &View) -> Result {
        self.paragraph(Phrase::HowToMove { form: view.notation.how_to_type().into() })?;
        self.paragraph(match view.phase {
            Phase::Puzzle | Phase::Refuted => Caption::AlsoInPuzzle,
            _ => Caption::AlsoInGame,
        })
    }

    pub(super) fn help(&self, view: &View) -> Result {
        if matches!(view.phase, Phase::Puzzle | Phase::Refuted) {
            return self.what_to_type(view);
        }
        self.blank()?;
        let how = Phrase::HowToMove { form: view.notation.how_to_type().into() };
        self.paragraph(Phrase::from_iter([how, Caption::OrType.into()]))?;
        for (command, effect) in Command::HELP {
            self.entry(command, effect)?;
        }
        self.paragraph(Phrase::from_iter([Caption::AboutSigns.into(), Phrase::CostOfHelp]))?;
        self.blank()
    }

    /// Something to type, and what it does.
    pub(super) fn entry(&self, command: &str, effect: impl Display) -> Result {
        self.hanging(&format!("  {}", paint(style::STRONG, format!("{command:<11}"))), effect)
    }

    pub(super) fn scoreboard(&self, series: &Series) -> Result {
        let score = series.score();
        let names = [Player::X, Player::O]
            .map(|player| (player, style::say(series.who(player), series.notation())));
        let heading = Caption::Score.to_string();
        let widths =
            names.iter().map(|(_, name)| name).chain([&heading]).map(|it| display_width(it));
        let width = widths.max().unwrap_or(0);
        let titles = [Caption::Wins, Caption::Losses, Caption::Draws].into_iter();
        let titles = titles.chain(series.level().map(|_| Caption::Points));
        let titles: Vec<_> = titles.map(|title| format!("  {title}")).collect();
        self.heading(format!("  {}{}", padded(&heading, width), titles.concat()))?;
        for (player, name) in names {
            let points = series.is_computer(player.opponent()).then(|| score.points());
            let counts = [score.wins(player), score.losses(player), score.draws()];
            let column =
                |(count, title): (_, &String)| format!("{count:>0$}", display_width(title));
            let counts: String =
                counts.into_iter().chain(points).zip(&titles).map(column).collect();
            self.line(format!("  {}{counts}", padded(name, width)))?;
        }
        self.blank()
    }
}
