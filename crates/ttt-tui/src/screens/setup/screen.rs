//! Drawing the form, and moving about in it.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ttt_play::Caption;

use super::rivals::Rivals;
use super::{Purpose, Row, Setup, lengths};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::form::LABEL_WIDTH;
use crate::widgets::{Canvas, wrapped};

impl Screen for Setup {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (theme, width) = (canvas.theme, canvas.dialog_width(74));
        let remark_width = width - LABEL_WIDTH - 1;
        let remark = |row| match &self.refusal {
            Some((refused, cause)) if *refused == row => {
                canvas.notice(&Notice::error(cause), remark_width)
            }
            _ => self
                .remark(row)
                .map(|text| wrapped(&text, remark_width).style(theme.faint()))
                .unwrap_or_default(),
        };
        let rows: Vec<_> = self.rows().into_iter().map(|row| (row, remark(row))).collect();
        let heights: Vec<u16> = rows.iter().map(|(_, remark)| 2 + remark.height() as u16).collect();

        let title = match self.purpose {
            Purpose::Computer => Caption::PlayTheComputer,
            Purpose::TwoPlayers => Caption::TwoPlayers,
            Purpose::Online => Caption::PlayOnline,
            Purpose::Puzzles => Caption::Puzzles,
            Purpose::Analysis => Caption::AnalysisBoard,
            Purpose::Rematch => Caption::ChangeTheLevel,
        };
        let keys = [
            (KeyCode::Down, Caption::ToNextRow),
            (KeyCode::Right, Caption::ToChange),
            (KeyCode::Enter, Caption::ToStart),
            (KeyCode::Esc, Caption::ToBack),
        ];
        let room = canvas.dialog(title, Size::new(width, heights.iter().sum::<u16>() - 1), &keys);
        // A low window shows the rows from as early as leaves room for the one in focus.
        let fits_from =
            |&first: &usize| heights[first..=self.focus].iter().sum::<u16>() - 1 <= room.height;
        let first = (0..self.focus).find(fits_from).unwrap_or(self.focus);
        let mut y = room.y;
        for (index, (row, remark)) in rows.into_iter().enumerate().skip(first) {
            if y >= room.bottom() {
                break;
            }
            let has_focus = index == self.focus;
            let (label, control) = self.control(row);
            let label = match has_focus {
                true => Span::styled(format!("{} {label}", theme.symbol("▸", ">")), theme.accent()),
                false => Span::raw(format!("  {label}")),
            };
            let line = Rect { y, height: 1, ..room };
            canvas.put(label, line);
            canvas.button(line, Input::Row(index));
            let area = Rect { x: room.x + LABEL_WIDTH, width: width - LABEL_WIDTH, ..line };
            control.draw(canvas, area, index, has_focus);
            let below = Rect::new(area.x + 1, y + 1, remark_width, heights[index] - 1);
            canvas.put(remark, below.intersection(room));
            y += heights[index];
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        let rows = self.rows();
        let is_text = matches!(
            rows[self.focus],
            Row::Size | Row::WinLength | Row::Name(_) | Row::OwnName | Row::From | Row::Seed
        );
        let key = match *input {
            Input::Key(code) if is_text => Some(code),
            _ => input.shortcut(),
        };
        if let Input::Row(row) | Input::Option { row, .. } = *input {
            self.focus = row;
        }
        self.refusal = None;
        match key {
            Some(KeyCode::Esc) => return Step::Close,
            Some(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = (self.focus + rows.len() - 1) % rows.len()
            }
            Some(KeyCode::Down | KeyCode::Tab) => self.focus = (self.focus + 1) % rows.len(),
            Some(KeyCode::Enter) => match self.submit(context) {
                Ok(step) => return step,
                Err(refusal) => {
                    self.focus =
                        rows.iter().position(|&row| row == refusal.0).unwrap_or(self.focus);
                    self.refusal = Some(refusal);
                }
            },
            _ => {
                self.control(rows[self.focus]).1.handle(input);
                self.is_suggested &= rows[self.focus] != Row::Level;
            }
        }
        // Rows above the one in focus may have come or gone.
        let (row, rows) = (rows[self.focus], self.rows());
        self.focus = rows.iter().position(|&other| other == row).unwrap_or(rows.len() - 1);
        if let (true, Ok(rules)) = (self.is_suggested, self.rules()) {
            self.rivals = Rivals::new(self.profile.suggestion(rules));
        }
        if let Ok(rules) = self.rules() {
            self.moves = lengths(self.kind.value(), rules, self.moves.value());
        }
        if rows[self.focus] == Row::Size
            && self.size.field.text().is_some()
            && let Ok(size) = self.size()
        {
            self.win_length.default = size.win_length().to_string();
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
