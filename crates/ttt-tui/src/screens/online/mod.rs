//! The dialog for online play: the server, one's name, and the room to enter.

mod invitation;
mod knock;

pub(super) use invitation::Invitation;
pub(crate) use knock::knock;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ttt_play::live::Code;
use ttt_play::{Caption, Door, Name, explain};

use super::form::{Control, Entry};
use super::setup::{Purpose, Setup};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, TextField, wrapped};

const LABELS: [Caption; 3] = [Caption::LinkOrCode, Caption::YourName, Caption::Server];
const LINK: usize = 0;
const NAME: usize = 1;
const SERVER: usize = 2;
/// The row after the fields. The rooms come after it.
const NEW: usize = 3;
const LABEL_WIDTH: u16 = 18;
const REMARK_ROWS: u16 = 3;

pub(super) struct Lobby {
    fields: [Entry; 3],
    /// Each room's link, and what it is.
    rooms: Vec<(String, String)>,
    focus: usize,
    refusal: Option<String>,
}

impl Lobby {
    pub(super) fn new(context: &Context) -> Self {
        let online = &context.online;
        let mut fields = [Entry::new(""), Entry::new(""), Entry::new(&online.site)];
        fields[NAME].field = TextField::new(online.name.as_ref().map_or("", Name::as_str));
        let rooms = online.rooms().into_iter();
        let rooms = rooms.map(|it| (it.code.link(&it.site), format!("{}  {}", it.code, it.game)));
        Self { fields, rooms: rooms.collect(), focus: LINK, refusal: None }
    }

    /// Gives the room to join, or none for a new one. The error has the row that it is about.
    fn read(&self, context: &mut Context) -> Result<Option<Code>, (usize, String)> {
        let (online, name) =
            (&mut context.online, self.fields[NAME].field.text().map(str::parse::<Name>));
        online.name = name.transpose().map_err(|error| (NAME, explain(&error)))?;
        online.site = self.fields[SERVER].text().parse().map_err(|cause| (SERVER, cause))?;
        let link = match self.focus {
            ..NEW => self.fields[LINK].field.text(),
            NEW => None,
            room => Some(self.rooms[room - NEW - 1].0.as_str()),
        };
        link.map(|link| online.aim_at(link)).transpose().map_err(|cause| (LINK, cause))
    }

    fn submit(&mut self, context: &mut Context) -> Step {
        match self.read(context) {
            Ok(Some(code)) => return Step::Open(knock(Door::Join(code), context)),
            Ok(None) => return Step::open(Setup::new(Purpose::Online, context)),
            Err((row, cause)) => (self.focus, self.refusal) = (row, Some(cause)),
        }
        Step::Stay
    }
}

impl Screen for Lobby {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (theme, width, count) =
            (canvas.theme, canvas.dialog_width(74), NEW + 1 + self.rooms.len());
        let keys = [
            (KeyCode::Down, Caption::ToNextRow),
            (KeyCode::Enter, Caption::ToOpen),
            (KeyCode::Esc, Caption::ToBack),
        ];
        let height = canvas.dialog_height(count.min(99) as u16 + 1 + REMARK_ROWS);
        let room = canvas.dialog(Caption::PlayOnline, Size::new(width, height), &keys);
        let shown = usize::from(height - 1 - REMARK_ROWS);
        for (index, row) in
            ((self.focus + 1).saturating_sub(shown)..count).take(shown).zip(room.rows())
        {
            let label = match index {
                ..NEW => LABELS[index].to_string(),
                NEW => Caption::NewRoom.to_string(),
                room => self.rooms[room - NEW - 1].1.clone(),
            };
            let (pointer, style) = match index == self.focus {
                true => (theme.symbol("▸", ">"), theme.accent()),
                false => (" ", Style::new()),
            };
            canvas.put(Span::styled(format!("{pointer} {label}"), style), row);
            canvas.button(row, Input::Row(index));
            if let Some(field) = self.fields.get(index) {
                let area = Rect { x: row.x + LABEL_WIDTH, width: row.width - LABEL_WIDTH, ..row };
                field.draw(canvas, area, index, index == self.focus);
            }
        }
        let about = if self.focus == SERVER { Caption::AboutServer } else { Caption::AboutJoining };
        let remark = match &self.refusal {
            Some(cause) => canvas.notice(&Notice::error(cause), width),
            None => wrapped(&about.to_string(), width).style(theme.faint()),
        };
        canvas.put(remark, Rect { y: room.bottom() - REMARK_ROWS, height: REMARK_ROWS, ..room });
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        let count = NEW + 1 + self.rooms.len();
        self.refusal = None;
        let key = match *input {
            Input::Row(row) => {
                self.focus = row;
                (row >= NEW).then_some(KeyCode::Enter)
            }
            Input::Key(code) if self.focus < NEW => Some(code),
            _ => input.shortcut(),
        };
        match key {
            Some(KeyCode::Esc) => return Step::Close,
            Some(KeyCode::Enter) => return self.submit(context),
            Some(KeyCode::Up | KeyCode::BackTab) => self.focus = (self.focus + count - 1) % count,
            Some(KeyCode::Down | KeyCode::Tab) => self.focus = (self.focus + 1) % count,
            _ => self.fields.get_mut(self.focus).into_iter().for_each(|field| field.handle(input)),
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
