//! One frame being drawn, and the places in it that can be clicked.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Widget};
use ttt_play::{Caption, Phrase};

use crate::context::Notice;
use crate::input::Input;
use crate::theme::Theme;

/// No screen is drawn in a smaller window.
pub(crate) const LEAST_WINDOW: Size = Size::new(40, 14);

const KEY_GAP: u16 = 2;
/// What a dialog's border, margins and keys take.
const DIALOG_TRIM: Size = Size::new(6, 5);

/// Places on the screen, and what a click there means.
pub(crate) type Buttons = Vec<(Rect, Input)>;

/// A key, and what it does.
pub(crate) type Key = (KeyCode, Caption);

pub(crate) struct Canvas<'a, 'b> {
    frame: &'a mut Frame<'b>,
    pub(crate) theme: Theme,
    tick: usize,
    buttons: Buttons,
}

/// A paragraph as lines of at most `width` columns.
pub(crate) fn wrapped(text: &str, width: u16) -> Text<'static> {
    textwrap::wrap(text, ttt_term::wrapping(width.into())).into_iter().map(String::from).collect()
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub(crate) fn new(frame: &'a mut Frame<'b>, theme: Theme, tick: usize) -> Self {
        Self { frame, theme, tick, buttons: Buttons::new() }
    }

    pub(crate) fn into_buttons(self) -> Buttons {
        self.buttons
    }

    pub(crate) fn area(&self) -> Rect {
        self.frame.area()
    }

    /// As much of this size as fits, in the middle of the window.
    pub(crate) fn centre(&self, width: u16, height: u16) -> Rect {
        self.area().centered(Constraint::Length(width), Constraint::Length(height))
    }

    pub(crate) fn put(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area);
    }

    pub(crate) fn button(&mut self, area: Rect, input: Input) {
        self.buttons.push((area, input));
    }

    pub(crate) fn show_caret(&mut self, position: Position) {
        self.frame.set_cursor_position(position);
    }

    /// A sign that a search is running.
    pub(crate) fn spinner(&self) -> Span<'static> {
        let frames = if self.theme.unicode {
            ["▖ ", "▘ ", "▝ ", "▗ "]
        } else {
            ["| ", "/ ", "- ", "\\ "]
        };
        Span::styled(frames[self.tick % frames.len()], self.theme.accent())
    }

    pub(crate) fn notice(&self, notice: &Notice, width: u16) -> Text<'static> {
        let style = if notice.is_error { self.theme.error() } else { Style::new() };
        wrapped(&notice.text, width).style(style)
    }

    /// Draws a titled box, and returns its inside.
    pub(crate) fn panel(&mut self, title: Caption, area: Rect) -> Rect {
        let block = Block::bordered()
            .border_set(self.theme.border())
            .border_style(self.theme.faint())
            .title(Span::styled(format!(" {title} "), Style::reset().bold()))
            .padding(Padding::horizontal(1));
        let inside = block.inner(area);
        self.put(block, area);
        inside
    }

    /// The width inside a dialog that asks for `width`.
    pub(crate) fn dialog_width(&self, width: u16) -> u16 {
        width.min(self.area().width - DIALOG_TRIM.width)
    }

    /// The height inside a dialog that asks for `height`.
    pub(crate) fn dialog_height(&self, height: u16) -> u16 {
        height.min(self.area().height - DIALOG_TRIM.height)
    }

    /// Draws a box over the screen, with its keys at the foot, and returns the room above them.
    pub(crate) fn dialog(&mut self, title: Caption, size: Size, keys: &[Key]) -> Rect {
        let area = self.centre(size.width + DIALOG_TRIM.width, size.height + DIALOG_TRIM.height);
        self.put(Clear, area);
        let inside = self.panel(title, area);
        let inside = Rect::new(inside.x + 1, inside.y + 1, inside.width - 2, inside.height - 1);
        self.keys(keys, Rect { y: inside.bottom() - 1, height: 1, ..inside });
        Rect { height: inside.height - 2, ..inside }
    }

    /// Puts what has been drawn into the background, where it takes no clicks.
    pub(crate) fn fade(&mut self) {
        let (area, style) = (self.area(), Style::reset().patch(self.theme.faint()).dim());
        self.frame.buffer_mut().set_style(area, style);
        self.buttons.clear();
    }

    fn key_label(&self, &(code, action): &Key) -> Line<'static> {
        let theme = self.theme;
        let name = match code {
            KeyCode::Left => theme.symbol("←", "Left").to_owned(),
            KeyCode::Right => theme.symbol("→", "Right").to_owned(),
            KeyCode::Up => theme.symbol("↑", "Up").to_owned(),
            KeyCode::Down => theme.symbol("↓", "Down").to_owned(),
            KeyCode::Enter => "Enter".to_owned(),
            code => code.to_string(),
        };
        Span::styled(name, theme.accent()) + Span::raw(format!(" {action}"))
    }

    /// The columns that a row of these keys takes.
    pub(crate) fn keys_width(&self, keys: &[Key]) -> u16 {
        let widths = keys.iter().map(|key| self.key_label(key).width() as u16 + KEY_GAP);
        widths.sum::<u16>().saturating_sub(KEY_GAP)
    }

    /// A row of keys that can also be clicked. The last two stay when there is no room for all.
    pub(crate) fn keys(&mut self, keys: &[Key], area: Rect) {
        let mut keys = keys.to_vec();
        while keys.len() > 2 && self.keys_width(&keys) > area.width {
            keys.remove(keys.len() - 3);
        }
        let mut x = area.x;
        for key @ (code, _) in keys {
            let label = self.key_label(&key);
            let place = Rect { x, width: label.width() as u16, ..area }.intersection(area);
            x = place.right() + KEY_GAP;
            self.put(label, place);
            self.button(place, Input::Key(code));
        }
    }

    pub(crate) fn too_small(&mut self, least: Size) {
        let width = self.area().width;
        let text = wrapped(&Phrase::WindowTooSmall { size: least.to_string() }.to_string(), width);
        let area = self.centre(width, text.height() as u16);
        self.put(text.centered(), area);
    }
}
