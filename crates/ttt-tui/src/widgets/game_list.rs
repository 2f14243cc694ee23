//! A list of any number of games, under a line that filters it. Only the rows in sight are worded.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ttt_play::{Caption, Filter, Phrase};

use super::canvas::{Canvas, Key, wrapped};
use super::field::TextField;
use crate::context::Notice;
use crate::input::Input;

/// In a narrower list the days give way.
const LEAST_FOR_DAYS: u16 = 56;
const DAY_WIDTH: u16 = 11;

pub(crate) enum Listed<T> {
    Open(T),
    /// A key that is not for the list, as [`Input::shortcut`] gives it.
    Shortcut(KeyCode),
    Nothing,
}

pub(crate) struct GameList<T> {
    games: Vec<T>,
    is_stale: bool,
    selected: usize,
    top: usize,
    /// How many rows were last in sight.
    page: usize,
    words: TextField,
    is_typing: bool,
}

impl<T: Copy + PartialEq> GameList<T> {
    pub(crate) fn new() -> Self {
        let (games, words) = Default::default();
        Self { games, is_stale: true, selected: 0, top: 0, page: 1, words, is_typing: false }
    }

    pub(crate) fn selected(&self) -> Option<T> {
        self.games.get(self.selected).copied()
    }

    /// Has the games listed again before they are next drawn.
    pub(crate) fn spoil(&mut self) {
        self.is_stale = true;
    }

    /// Lists the games, if that is due. The chosen one stays chosen, unless the filter has changed.
    pub(crate) fn fill(&mut self, list: impl FnOnce(&Filter) -> Vec<T>) {
        if std::mem::take(&mut self.is_stale) {
            let chosen = self.selected();
            self.games = list(&Filter::from_words(self.words.value()));
            let place = self.games.iter().position(|&game| Some(game) == chosen);
            self.go_to(place.unwrap_or(self.selected));
        }
    }

    fn go_to(&mut self, index: usize) {
        self.selected = index.min(self.games.len().saturating_sub(1));
    }

    fn refilter(&mut self) {
        (self.games, self.selected, self.is_stale) = (Vec::new(), 0, true);
    }

    /// The keys to offer: these, unless the filter is being typed.
    pub(crate) fn keys<'a>(&self, keys: &'a [Key]) -> &'a [Key] {
        if self.is_typing {
            &[(KeyCode::Enter, Caption::ToDone), (KeyCode::Esc, Caption::ToAllGames)]
        } else {
            keys
        }
    }

    pub(crate) fn handle(&mut self, input: &Input) -> Listed<T> {
        use KeyCode::{Char, Down, End, Enter, Esc, Home, PageDown, PageUp, Tab, Up};
        let was_typing = std::mem::take(&mut self.is_typing);
        match (input, input.shortcut()) {
            (&Input::Row(index), _) if index != self.selected => self.go_to(index),
            (Input::Key(Enter), _) if was_typing => {}
            (Input::Row(_) | Input::Key(Enter), _) => {
                return self.selected().map_or(Listed::Nothing, Listed::Open);
            }
            (Input::Key(Esc), _) if was_typing => {
                self.words = TextField::default();
                self.refilter();
            }
            (Input::Click(_), _) => {}
            _ if was_typing
                && !matches!(input, Input::Key(Up | Down | PageUp | PageDown | Tab)) =>
            {
                self.is_typing = true;
                self.words.handle(input);
                self.refilter();
            }
            (_, Some(Char('/' | 'f'))) => self.is_typing = true,
            (_, Some(Up)) => self.go_to(self.selected.saturating_sub(1)),
            (_, Some(Down)) => self.go_to(self.selected + 1),
            (_, Some(PageUp)) => self.go_to(self.selected.saturating_sub(self.page)),
            (_, Some(PageDown)) => self.go_to(self.selected + self.page),
            (_, Some(Home)) => self.go_to(0),
            (_, Some(End)) => self.go_to(usize::MAX),
            (_, key) => return key.map_or(Listed::Nothing, Listed::Shortcut),
        }
        Listed::Nothing
    }

    fn draw_filter(&self, canvas: &mut Canvas, area: Rect) {
        let place = match self.games.len() {
            0 => String::new(),
            count => format!(" {}", Phrase::PlaceInList { number: self.selected + 1, count }),
        };
        let find = [(KeyCode::Char('/'), Caption::ToFind)];
        let widths = [
            Constraint::Length(canvas.keys_width(&find) + 2),
            Constraint::Fill(1),
            Constraint::Length(Line::raw(&place).width() as u16),
        ];
        let [key, field, count] = Layout::horizontal(widths).areas(area);
        canvas.keys(&find, key);
        self.words.draw(canvas, field, &Caption::ToAllGames.to_string(), self.is_typing);
        canvas.put(Span::styled(place, canvas.theme.faint()), count);
        // While it is being typed, a click there must not type the key.
        let click = if self.is_typing { KeyCode::Null } else { KeyCode::Char('/') };
        canvas.button(area, Input::Key(click));
    }

    /// `describe` gives a game's words and its day.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        room: Rect,
        notice: &Notice,
        describe: impl Fn(&T) -> (String, String),
    ) {
        let theme = canvas.theme;
        let foot = match self.is_typing {
            true => wrapped(&Phrase::HowToFilter.to_string(), room.width).style(theme.faint()),
            false => canvas.notice(notice, room.width),
        };
        let heights = [
            Constraint::Length(1 + u16::from(room.height > 12)),
            Constraint::Fill(1),
            Constraint::Length((foot.height() as u16).min(room.height - 3)),
        ];
        let [head, body, bottom] = Layout::vertical(heights).areas(room);
        self.draw_filter(canvas, Rect { height: 1, ..head });
        canvas.put(foot, bottom);
        if self.games.is_empty() {
            let none = Phrase::NoGamesListed { is_filtered: self.words.text().is_some() };
            canvas.put(Span::raw(none.to_string()), body);
        }

        self.page = usize::from(body.height).max(1);
        let last_top = self.games.len().saturating_sub(self.page).min(self.selected);
        self.top = self.top.max((self.selected + 1).saturating_sub(self.page)).min(last_top);
        let day_width = if room.width < LEAST_FOR_DAYS { 0 } else { DAY_WIDTH };
        for ((index, game), row) in self.games.iter().enumerate().skip(self.top).zip(body.rows()) {
            let (pointer, style) = match index == self.selected {
                true => (theme.symbol("▸", ">"), theme.accent()),
                false => (" ", Style::new()),
            };
            let (words, day) = describe(game);
            let [left, right] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(day_width)]).areas(row);
            canvas.put(Line::styled(format!("{pointer} {words}"), style), left);
            canvas.put(Line::styled(day, theme.faint()).right_aligned(), right);
            canvas.button(row, Input::Row(index));
        }
    }
}
