//! A review in words and pictures.

use ttt_play::{Review, ReviewedMove, Series};

use super::{Picture, Screen};
use crate::exit::Result;

impl Screen {
    /// Shows the plot, the mistakes, and the board at the one to learn from.
    pub(crate) fn review(&self, series: &Series, review: &Review) -> Result {
        self.heading("Who stood better after each move")?;
        self.plot(review)?;
        if let Some(all_clear) = review.all_clear() {
            self.blank()?;
            return self.paragraph(all_clear);
        }
        self.heading("Where the game turned")?;
        for mistake in review.mistakes() {
            let lead = format!("  Move {}: ", mistake.number);
            self.hanging(&lead, mistake.describe(series.notation()))?;
        }
        review.lesson(series).map_or(Ok(()), |mistake| self.mistake(series, mistake))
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
