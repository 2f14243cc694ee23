//! What the player did, in the terms that screens need.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use ttt_record::plain_form;

/// Something for the screen on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(KeyCode),
    Paste(String),
    /// A click on no button.
    Click(Position),
    /// A click on a row of a menu or form, or on a move in a list.
    Row(usize),
    /// A click on one of the options in a row.
    Option {
        row: usize,
        option: usize,
    },
}

/// What an event of the terminal asks for.
pub(crate) enum Request {
    Input(Input),
    Redraw,
    Quit,
    Interrupt,
    #[cfg(unix)]
    Suspend,
}

impl Request {
    pub(crate) fn of(event: Event) -> Option<Self> {
        let input = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return Self::of_key(key),
            Event::Resize(..) => return Some(Self::Redraw),
            Event::Paste(text) => Input::Paste(text),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Input::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Input::Key(KeyCode::Up),
                MouseEventKind::ScrollDown => Input::Key(KeyCode::Down),
                _ => return None,
            },
            _ => return None,
        };
        Some(Self::Input(input))
    }

    fn of_key(key: KeyEvent) -> Option<Self> {
        // Windows reports AltGr as Control with Alt, and that types a character.
        let code = match (key.modifiers - KeyModifiers::SHIFT, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char(letter)) => match letter {
                'c' => return Some(Self::Interrupt),
                'd' => return Some(Self::Quit),
                'l' => return Some(Self::Redraw),
                #[cfg(unix)]
                'z' => return Some(Self::Suspend),
                // Some terminals send these codes for Backspace and Enter.
                'h' => KeyCode::Backspace,
                'j' => KeyCode::Enter,
                _ => return None,
            },
            (_, code) => code,
        };
        Some(Self::Input(Input::Key(code)))
    }
}

impl Input {
    /// The same, with a full-width key as the plain one.
    pub(crate) fn folded(&self) -> Self {
        let &Self::Key(KeyCode::Char(typed)) = self else { return self.clone() };
        Self::Key(
            plain_form(&typed.to_string()).chars().next().map_or(KeyCode::Null, KeyCode::Char),
        )
    }

    /// The key where nothing is being typed: hjkl are arrows, `q` is Esc, and case does not matter.
    pub(crate) fn shortcut(&self) -> Option<KeyCode> {
        let Self::Key(code) = self.folded() else { return None };
        let KeyCode::Char(character) = code else { return Some(code) };
        Some(match character.to_ascii_lowercase() {
            'h' => KeyCode::Left,
            'j' => KeyCode::Down,
            'k' => KeyCode::Up,
            'l' => KeyCode::Right,
            'q' => KeyCode::Esc,
            other => KeyCode::Char(other),
        })
    }
}
