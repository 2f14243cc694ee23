//! A review in words and pictures.

use ttt_core::Player;
use ttt_play::{Caption, Phrase, Review, Series, View};

use super::{Screen, style};
use crate::console::is_interactive;
use crate::exit::Result;

impl Screen {
    /// Shows the story, the plot, every move with its grade, and each error with its lines. Someone
    /// who can ask for the errors one by one is spared that list, and gets the story under the board.
    pub(crate) fn review(&self, series: &Series, review: &Review) -> Result {
        let notation = series.notation();
        let (story, fatal) = series.story(review);
        if !(story.is_empty() || is_interactive() && fatal.is_some()) {
            self.heading(Caption::TheStory)?;
            self.hanging("  ", style::say(story, notation))?;
        }
        self.heading(Caption::AboutPlot)?;
        self.plot(review)?;

        self.heading(Caption::AboutGrades)?;
        let graded = review.moves().iter().map(|it| {
            let sign = if it.grade == ttt_play::Grade::Best { "!" } else { it.grade.sign() };
            style::paint(
                style::of(it.player),
                format!("{}.{}{sign}", it.number, notation.name(it.cell)),
            )
        });
        self.hanging("  ", graded.collect::<Vec<_>>().join(" "))?;
        for player in [Player::X, Player::O] {
            self.hanging(
                "  ",
                style::say(
                    Phrase::Sentence { clause: series.errors(review, player).into() },
                    notation,
                ),
            )?;
        }
        for remark in review.caveat().into_iter().chain(review.all_clear()) {
            self.hanging("  ", style::say(remark, notation))?;
        }
        if is_interactive() || review.all_clear().is_some() {
            return Ok(());
        }

        self.heading(Caption::TheErrors)?;
        for number in review.mistakes().map(|mistake| mistake.number) {
            let lead = format!("  {} ", Phrase::MoveLead { number });
            self.hanging(&lead, style::say(review.explain(number), notation))?;
            let lines = [
                (Caption::Follows, review.line(number)),
                (Caption::Better, review.better_line(number)),
            ];
            for (label, line) in lines.into_iter().filter(|(_, line)| line.len() > 1) {
                let label = style::paint(style::FAINT, ttt_term::padded(label, 8));
                self.hanging(
                    &format!(
                        "{:indent$}{label} ",
                        "",
                        indent = textwrap::core::display_width(&lead)
                    ),
                    notation.names(line, " "),
                )?;
            }
        }
        Ok(())
    }

    /// The words under the board, for the move on show.
    pub(crate) fn comment(&self, view: &View) -> Result {
        self.paragraph(style::words(&view.status))?;
        let star = view.advice.map(|_| format!(" {}", Caption::AboutStar)).unwrap_or_default();
        self.paragraph(view.comment.as_ref().map(style::words).unwrap_or_default() + &star)
    }
}
