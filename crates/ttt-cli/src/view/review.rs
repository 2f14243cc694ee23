//! A review in words and pictures.

use ttt_play::{Review, ReviewedMove, Series};

use super::{Picture, Screen};
use crate::exit::Result;

impl Screen {
    /// Shows the plot and the mistakes. Returns the number of the move to play on from, if any.
    pub(crate) fn review(&self, series: &Series, review: &Review) -> Result<Option<usize>> {
        if review.moves().is_empty() {
            return self.line("There are no moves to review.").map(|()| None);
        }
        self.heading("Who stood better after each move")?;
        self.plot(review)?;
        if let Some(all_clear) = review.all_clear() {
            self.blank()?;
            return self.paragraph(all_clear).map(|()| None);
        }
        self.heading("Where the game turned")?;
        for mistake in review.mistakes() {
            let lead = format!("  Move {}: ", mistake.number);
            self.hanging(&lead, mistake.describe(series.notation()))?;
        }
        let lesson = review.lesson(series);
        lesson.map(|mistake| self.mistake(series, mistake).map(|()| mistake.number)).transpose()
    }

    fn mistake(&self, series: &Series, mistake: &ReviewedMove) -> Result {
        let Some(better) = mistake.better else { return Ok(()) };
        let (mut board, notation) = (series.board().clone(), series.notation());
        while board.history().len() > mistake.number {
            board.undo();
        }
        self.draw(&Picture::new(&board, notation).with_star(better.cell))?;
        // Said again, since a large board pushes the list out of a small window.
        let (lead, words) = (format!("Move {}: ", mistake.number), mistake.describe(notation));
        self.hanging(&lead, format!("{words} The * marks that cell."))
    }
}
