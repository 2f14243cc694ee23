//! The dialog with a room's link, code and QR code.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{Block, Padding, Paragraph};
use ttt_play::{Caption, Phrase};

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, wrapped};

/// A scanner needs dark on light, whatever the terminal's own colours are.
const INK: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));
const LEAST_ROOM_FOR_WORDS: u16 = 24;

pub(crate) struct Invitation {
    /// If so, it closes when the friend comes.
    pub(crate) awaits_friend: bool,
}

impl Screen for Invitation {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some(state) = context.session().room() else { return };
        let (width, (link, about)) =
            (canvas.dialog_width(74), state.link(&context.online.site_in_hand().to_string()));
        let is_local = matches!(about, Phrase::OnlyHere { .. });
        let code = QrCode::with_error_correction_level(&link, EcLevel::L).ok();
        let picture =
            code.map(|code| Text::from(code.render::<Dense1x2>().quiet_zone(false).build()));
        let link = Text::from_iter(
            link.as_bytes().chunks(width.into()).map(|it| String::from_utf8_lossy(it).into_owned()),
        );
        let size_of =
            |picture: &Text| Size::new(picture.width() as u16 + 4, picture.height() as u16 + 2);
        let fits = |picture: &Text| {
            let (size, above) = (size_of(picture), link.height() as u16);
            size.width + LEAST_ROOM_FOR_WORDS <= width
                && canvas.dialog_height(size.height + above) == size.height + above
        };
        let picture = picture.filter(|picture| canvas.theme.unicode && !is_local && fits(picture));
        let size = picture.as_ref().map_or(Size::ZERO, size_of);

        let gap = size.width.min(2);
        let mut words = Text::from_iter(["".into(), state.room.to_string().bold(), "".into()]);
        words.extend(wrapped(&about.to_string(), width - size.width - gap));
        words.extend(
            state
                .open
                .then(|| Phrase::AwaitFriend.to_string())
                .map(|it| wrapped(&format!("\n{it}"), width - size.width - gap))
                .unwrap_or_default(),
        );
        let height = link.height() as u16 + size.height.max(words.height() as u16);
        let room = canvas.dialog(
            Caption::PlayOnline,
            Size::new(width, canvas.dialog_height(height)),
            &[(KeyCode::Esc, Caption::ToClose)],
        );
        let [top, rest] =
            Layout::vertical([Constraint::Length(link.height() as u16), Constraint::Fill(1)])
                .areas(room);
        let [left, right] =
            Layout::horizontal([Constraint::Length(size.width), Constraint::Fill(1)])
                .spacing(gap)
                .areas(rest);
        canvas.put(link.style(canvas.theme.accent()), top);
        canvas.put(words, right);
        let margin = Block::new().padding(Padding::symmetric(2, 1));
        canvas.put(Paragraph::new(picture.unwrap_or_default()).block(margin).style(INK), left);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Step {
        if matches!(input.shortcut(), Some(KeyCode::Esc | KeyCode::Enter)) {
            Step::Close
        } else {
            Step::Stay
        }
    }

    fn update(&mut self, context: &mut Context) -> Step {
        let is_open = context.session().room().is_some_and(|state| state.open);
        if self.awaits_friend && !is_open { Step::Close } else { Step::Stay }
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
