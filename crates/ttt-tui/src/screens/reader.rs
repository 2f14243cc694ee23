//! The help and the rulebook.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ttt_core::{Board, Move, Rule};
use ttt_play::{Caption, Chapter, rulebook};
use ttt_term::{PLAYABLE, is_shown_playable};

use super::patterns::Patterns;
use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, Scroll, wrapped};

/// Groups of keys and signs, each with what it does or means.
pub(super) type Help = &'static [&'static [Caption]];

pub(super) struct Reader {
    /// `None` for the rulebook.
    help: Option<Help>,
    scroll: Scroll,
}

impl Reader {
    pub(super) fn help(help: Help) -> Self {
        Self { help: Some(help), scroll: Scroll::default() }
    }

    pub(super) fn rulebook() -> Self {
        Self { help: None, scroll: Scroll::default() }
    }

    fn lines(&self, canvas: &Canvas, width: u16, rule: Rule) -> Vec<Line<'static>> {
        let entry = |it: &Caption| (it.term().to_string(), it.to_string(), None);
        let chapter = |it: Chapter| vec![(it.heading.to_string(), it.text.to_string(), it.picture)];
        let groups: Vec<Vec<_>> = match self.help {
            Some(groups) => groups.iter().map(|group| group.iter().map(entry).collect()).collect(),
            None => rulebook(rule).into_iter().map(chapter).collect(),
        };
        let style = if self.help.is_some() { canvas.theme.accent() } else { Style::new().bold() };
        let indent =
            groups.iter().flatten().map(|it| Span::raw(&it.0).width()).max().unwrap_or(0) + 2;
        let mut lines = Vec::new();
        for group in groups {
            lines.extend((!lines.is_empty()).then(Line::default));
            for (mut term, text, board) in group {
                let rows = board.iter().flat_map(|board| picture(board, canvas));
                for line in wrapped(&text, width - indent as u16).into_iter().chain(rows) {
                    let term = Span::styled(std::mem::take(&mut term), style);
                    let gap = Span::raw(" ".repeat(indent - term.width()));
                    lines.push(Line::from_iter([term, gap].into_iter().chain(line)));
                }
            }
        }
        lines
    }
}

/// A small drawing of a board, with an empty line above it and between its blocks.
fn picture(board: &Board, canvas: &Canvas) -> Vec<Line<'static>> {
    let (rules, theme, line) = (board.rules(), canvas.theme, board.winning_line());
    let begins_block =
        |at: usize| at.is_multiple_of(rules.rule().block_side().unwrap_or(usize::MAX));
    let sign = |cell: Move| match board.get(cell) {
        Some(side) if line.contains(&cell) => {
            Span::styled(side.to_string(), theme.player(side).reversed())
        }
        Some(side) => Span::styled(side.to_string(), theme.player(side)),
        None if is_shown_playable(board, cell) => Span::styled(PLAYABLE, theme.accent()),
        None => Span::styled(theme.symbol("·", "."), theme.faint()),
    };
    let spaced =
        |cell: Move| [Span::raw(if begins_block(cell.column()) { "   " } else { " " }), sign(cell)];
    let row = |row| (0..rules.width()).flat_map(|column| spaced(Move::new(column, row))).collect();
    let rows = (0..rules.height())
        .map(|at| begins_block(at).then(Line::default).into_iter().chain([row(at)]));
    rows.flatten().collect()
}

impl Screen for Reader {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let width = canvas.dialog_width(74);
        let rule = context.session().view().map(|view| view.board.rules().rule());
        let lines = self.lines(canvas, width, rule.unwrap_or_default());
        let mut keys = Vec::from_iter(self.help.map(|_| (KeyCode::Char('b'), Caption::ToRulebook)));
        keys.extend(self.help.is_none().then_some((KeyCode::Char('i'), Caption::ToPatterns)));
        keys.push((KeyCode::Esc, Caption::ToClose));
        let title = if self.help.is_some() { Caption::Help } else { Caption::Rulebook };
        self.scroll.draw(canvas, title, width, lines, &keys);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match self.scroll.handle(input) {
            Some(KeyCode::Char('b')) => *self = Self::rulebook(),
            Some(KeyCode::Char('i')) => return Step::replace(Patterns::new(context)),
            Some(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?')) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
