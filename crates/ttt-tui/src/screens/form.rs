//! The rows of a form: a choice among options, or a line of text.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::input::Input;
use crate::widgets::{Canvas, TextField};

/// The room for a row's pointer and label.
pub(super) const LABEL_WIDTH: u16 = 12;

pub(super) trait Control {
    fn handle(&mut self, input: &Input);

    fn draw(&self, canvas: &mut Canvas, area: Rect, row: usize, has_focus: bool);
}

pub(super) struct Choice<T> {
    options: Vec<(String, T)>,
    selected: usize,
}

impl<T: Copy + PartialEq> Choice<T> {
    /// Starts at `value`, or at the last option if none has that value.
    pub(super) fn new<N: ToString>(options: impl IntoIterator<Item = (N, T)>, value: T) -> Self {
        let options: Vec<_> =
            options.into_iter().map(|(name, value)| (name.to_string(), value)).collect();
        let selected = options.iter().position(|(_, option)| *option == value);
        Self { selected: selected.unwrap_or(options.len() - 1), options }
    }

    pub(super) fn value(&self) -> T {
        self.options[self.selected].1
    }
}

impl<T> Control for Choice<T> {
    fn handle(&mut self, input: &Input) {
        let count = self.options.len();
        self.selected = match (input, input.shortcut()) {
            (&Input::Option { option, .. }, _) => option,
            (_, Some(KeyCode::Left)) => (self.selected + count - 1) % count,
            (_, Some(KeyCode::Right | KeyCode::Char(' '))) => (self.selected + 1) % count,
            _ => self.selected,
        };
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, row: usize, has_focus: bool) {
        let width = |(name, _): &(String, T)| Span::raw(name).width() as u16 + 2;
        // In a narrow window the row starts late enough to show the choice.
        let fits_from = |&first: &usize| {
            self.options[first..=self.selected].iter().map(width).sum::<u16>() <= area.width
        };
        let first = (0..self.selected).find(fits_from).unwrap_or(self.selected);
        let mut x = area.x;
        for (option, entry) in self.options.iter().enumerate().skip(first) {
            let style = if has_focus { canvas.theme.accent() } else { Style::new().bold() };
            let label = match option == self.selected {
                true => Span::styled(format!("[{}]", entry.0), style),
                false => Span::raw(format!(" {} ", entry.0)),
            };
            let place = Rect { x, width: width(entry), ..area }.intersection(area);
            x += width(entry);
            canvas.put(label, place);
            canvas.button(place, Input::Option { row, option });
        }
    }
}

/// A text, and what stands for it while it is empty.
pub(super) struct Entry {
    pub(super) field: TextField,
    pub(super) default: String,
}

impl Entry {
    pub(super) fn new(default: impl ToString) -> Self {
        Self { field: TextField::default(), default: default.to_string() }
    }

    pub(super) fn text(&self) -> &str {
        self.field.text().unwrap_or(&self.default)
    }
}

impl Control for Entry {
    fn handle(&mut self, input: &Input) {
        self.field.handle(input);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: usize, has_focus: bool) {
        let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
        self.field.draw(canvas, area, &self.default, has_focus);
    }
}
