//! A review in words and pictures.

use ttt_core::Player;
use ttt_play::{Caption, Phrase, Review, Series, View};

use super::{Screen, style};
use crate::exit::Result;

impl Screen {
    /// Shows the plot, every move with its grade, and each error with its lines.
    pub(crate) fn review(&self, series: &Series, review: &Review) -> Result {
        let notation = series.notation();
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
            self.hanging("  ", style::say(series.errors(review, player), notation) + ".")?;
        }
        review
            .moral()
            .into_iter()
            .try_for_each(|moral| self.hanging("  ", style::say(moral, notation)))?;
        if let Some(all_clear) = review.all_clear() {
            return self.hanging("  ", style::say(all_clear, notation));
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
                let label = style::paint(style::FAINT, format!("{label:<8}"));
                self.hanging(
                    &format!("{:indent$}{label} ", "", indent = lead.len()),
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
        self.paragraph(format!("{}{star}", view.comment.as_deref().unwrap_or_default()))
    }
}
