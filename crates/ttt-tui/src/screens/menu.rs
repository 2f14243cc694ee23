//! The first screen.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ttt_core::Player;
use ttt_play::{Action, Caption, INTRODUCTION, Library, Phrase, Series};

use super::files::{FileDialog, Transfer};
use super::library::Games;
use super::online::Lobby;
use super::reader::{Help, Reader};
use super::setup::{Purpose, Setup};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, big_mark, wrapped};

const WIDTH: u16 = 64;
const LOGO_CELL: Size = Size::new(11, 5);

const HELP: Help =
    &[&[Caption::HelpChoose, Caption::HelpOpen, Caption::HelpBack, Caption::HelpQuit]];

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Computer,
    TwoPlayers,
    Puzzles,
    Load,
    Analysis,
    Games,
    Online,
    Rulebook,
    Quit,
}

/// Continue is numbered 0, so that the others keep their numbers when it is not on offer.
const ITEMS: [(Item, Caption); 10] = [
    (Item::Continue, Caption::Continue),
    (Item::Computer, Caption::PlayTheComputer),
    (Item::TwoPlayers, Caption::TwoPlayers),
    (Item::Puzzles, Caption::Puzzles),
    (Item::Load, Caption::LoadAGame),
    (Item::Rulebook, Caption::Rulebook),
    (Item::Analysis, Caption::AnalysisBoard),
    (Item::Games, Caption::PastGames),
    (Item::Online, Caption::PlayOnline),
    (Item::Quit, Caption::Quit),
];

#[derive(Default)]
pub(crate) struct Menu {
    selected: usize,
    /// The game to continue, in a line.
    offer: Option<Phrase>,
    notice: Notice,
}

impl Menu {
    fn first(&self) -> usize {
        usize::from(self.offer.is_none())
    }

    fn choose(&mut self, index: usize, context: &mut Context) -> Step {
        let Some(&(item, _)) = ITEMS.get(index).filter(|_| index >= self.first()) else {
            return Step::Stay;
        };
        self.selected = index;
        self.notice = Notice::default();
        context.refresh();
        match item {
            Item::Continue => self.resume(context),
            Item::Computer => Step::open(Setup::new(Purpose::Computer, context)),
            Item::TwoPlayers => Step::open(Setup::new(Purpose::TwoPlayers, context)),
            Item::Puzzles => Step::open(Setup::new(Purpose::Puzzles, context)),
            Item::Load => Step::open(FileDialog::new(Transfer::Load)),
            Item::Analysis => Step::open(Setup::new(Purpose::Analysis, context)),
            Item::Games => Step::open(Games::new(context)),
            Item::Online => Step::open(Lobby::new(context)),
            Item::Rulebook => Step::open(Reader::rulebook()),
            Item::Quit => Step::Close,
        }
    }

    fn resume(&mut self, context: &mut Context) -> Step {
        if context.session().series().is_some() {
            return Step::show(Action::Continue, context);
        }
        let id = context.with_library(Library::take_unfinished);
        self.notice = match id.map(|id| context.session().library().series(id)) {
            Some(Ok(series)) => return Step::show(Action::open(series), context),
            Some(Err(error)) => Notice::error(error),
            None => Notice::error(Caption::TakenUp),
        };
        Step::Stay
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect) {
        let places: [Rect; 3] =
            Layout::horizontal([LOGO_CELL.width; 3]).flex(Flex::Center).spacing(1).areas(area);
        for (player, place) in [Player::X, Player::O, Player::X].into_iter().zip(places) {
            let mark = big_mark(player, LOGO_CELL, canvas.theme.unicode);
            let place = place.centered_vertically(Constraint::Length(mark.height() as u16));
            canvas.put(mark.style(canvas.theme.player(player)), place);
        }
    }

    fn draw_items(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let widest = ITEMS.iter().map(|item| Span::raw(item.1.to_string()).width() as u16).max();
        let area = area.centered_horizontally(Constraint::Length(widest.unwrap_or(0) + 5));
        for (index, row) in (self.first()..ITEMS.len()).zip(area.rows()) {
            let (pointer, style) = match index == self.selected {
                true => (theme.symbol("▸", ">"), theme.accent()),
                false => (" ", Style::new()),
            };
            let line = Line::from(vec![
                Span::styled(pointer, style),
                Span::styled(format!(" {index}  "), theme.faint()),
                Span::styled(ITEMS[index].1.to_string(), style),
            ]);
            canvas.put(line, row);
            canvas.button(row, Input::Row(index));
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let width = canvas.area().width.min(WIDTH);
        let introduction = wrapped(&INTRODUCTION.to_string(), width).centered();
        let remark = match &self.offer {
            Some(offer) if self.selected == 0 && context.warning.is_none() => {
                wrapped(&offer.to_string(), width).style(canvas.theme.faint())
            }
            _ => canvas.notice(context.warning.as_ref().unwrap_or(&self.notice), width),
        };
        let mut heights =
            [LOGO_CELL.height, 2, introduction.height() as u16 + 1, ITEMS.len() as u16, 2, 1];
        // A low window goes without the logo, and then without the introduction.
        for optional in [0, 2] {
            if heights.iter().sum::<u16>() > canvas.area().height {
                heights[optional] = 0;
            }
        }
        let page = canvas.centre(width, heights.iter().sum());
        let [logo, title, welcome, items, foot, keys] = Layout::vertical(heights).areas(page);
        Self::draw_logo(canvas, logo);
        canvas.put(Caption::Motto.to_string().bold().into_centered_line(), title);
        canvas.put(introduction, welcome);
        self.draw_items(canvas, items);
        canvas.put(remark.centered(), foot);
        let bar = [
            (KeyCode::Enter, Caption::ToOpen),
            (KeyCode::Char('?'), Caption::ToHelp),
            (KeyCode::Char('q'), Caption::ToQuit),
        ];
        canvas.keys(&bar, keys.centered_horizontally(Constraint::Length(canvas.keys_width(&bar))));
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        if let Input::Row(index) = *input {
            return self.choose(index, context);
        }
        let (first, last) = (self.first(), ITEMS.len() - 1);
        match input.shortcut() {
            Some(KeyCode::Up) if self.selected == first => self.selected = last,
            Some(KeyCode::Up) => self.selected -= 1,
            Some(KeyCode::Down | KeyCode::Tab) if self.selected == last => self.selected = first,
            Some(KeyCode::Down | KeyCode::Tab) => self.selected += 1,
            Some(KeyCode::Enter | KeyCode::Char(' ')) => {
                return self.choose(self.selected, context);
            }
            Some(KeyCode::Char(digit @ '0'..='9')) => {
                return self.choose(digit as usize - '0' as usize, context);
            }
            Some(KeyCode::Char('?') | KeyCode::F(1)) => return Step::open(Reader::help(HELP)),
            Some(KeyCode::Esc) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        context.refresh();
        let (session, library) = (context.session(), context.session().library());
        let stored = || Some(library.series(library.unfinished()?.id).ok()?.summary());
        let offer = session.series().map(Series::summary).or_else(stored);
        if offer != self.offer {
            (self.offer, self.selected) = (offer, 0);
        }
        self.selected = self.selected.max(self.first());
        Step::Stay
    }
}
