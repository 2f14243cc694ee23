//! A game being played, and the moment after it.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_core::{AgentError, Board, Limits, Move, Outcome};
use ttt_play::{Hint, Series, SeriesError};

use super::confirm::Confirm;
use super::files::{FileDialog, Transfer};
use super::reader::Reader;
use super::review::Reviewer;
use super::setup::{Purpose, Setup};
use super::{Screen, Step, game_text};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::task::Task;
use crate::widgets::{
    BoardView, Canvas, Key, Overlay, Page, Picked, Picker, move_list, scoreboard,
};

pub(crate) struct Game {
    picker: Picker,
    /// The state that the searches and the advice are for.
    state: Option<(Board, Option<Outcome>)>,
    computer: Task<Result<Move, AgentError>>,
    hint: Task<Option<Hint>>,
    /// Advice that a review has passed on, until it is shown.
    first_hint: Option<Hint>,
    advice: Option<Move>,
    overlay: Overlay,
}

impl Game {
    /// Puts the present series aside, and opens a new one.
    pub(crate) fn begin(series: Series, context: &mut Context) -> Step {
        context.put_series_aside();
        context.change(|present| *present = series);
        Self::announce(context)
    }

    /// Opens a series that was loaded or put aside.
    pub(crate) fn resume(series: Series, context: &mut Context) -> Step {
        let next = series.outcome().map(|_| game_text::what_next(&series)).unwrap_or_default();
        let notice = Notice::plain(format!("{}. {next}", series.summary()));
        context.change(|present| *present = series);
        Self::open(notice, None, context)
    }

    /// Opens a game that has just been set up.
    pub(super) fn announce(context: &mut Context) -> Step {
        Self::open(Notice::plain(game_text::opening(context.series())), None, context)
    }

    pub(super) fn open(notice: Notice, first_hint: Option<Hint>, context: &mut Context) -> Step {
        context.notice = notice;
        context.has_played = true;
        let board = context.series().board();
        let mut picker = Picker::new(board.rules(), "oqrstuvwx");
        picker.look_at(board.last_move().unwrap_or(picker.cursor()));
        Step::OverMenu(Box::new(Self {
            picker,
            state: None,
            computer: Task::default(),
            hint: Task::default(),
            first_hint,
            advice: None,
            overlay: Overlay::default(),
        }))
    }

    fn play(&mut self, cell: Move, context: &mut Context) {
        let played = context.change(|series| series.play(cell));
        self.picker.look_at(cell);
        context.notice = match played {
            Ok(()) => Notice::plain(game_text::after_move(context.series())),
            Err(error) => Notice::error(context.series().notation().explain(&error)),
        };
    }

    fn play_for_computer(&mut self, cell: Move, context: &mut Context) {
        self.play(cell, context);
        // Its first move can come before the player has read who starts.
        if context.series().board().mark_count() == 1 {
            context.notice = Notice::plain(game_text::opening(context.series()));
        }
    }

    fn advise(&mut self, hint: Hint, context: &mut Context) {
        context.change(Series::mark_assisted);
        context.notice =
            Notice::plain(format!("Try {}", hint.describe(context.series().notation())));
        self.advice = Some(hint.cell);
        self.picker.move_to(hint.cell);
    }

    fn retrace(
        &mut self,
        verb: &str,
        step: fn(&mut Series) -> Result<Vec<Move>, SeriesError>,
        context: &mut Context,
    ) {
        context.notice = match context.change(step) {
            Ok(cells) => {
                self.picker.move_to(cells[0]);
                Notice::plain(format!("{verb} {}.", game_text::cells(context.series(), &cells)))
            }
            Err(error) => Notice::error(error),
        };
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        let board = context.series().board().clone();
        self.hint = context
            .start(context.limits(Limits::default()), move |limits| Hint::new(&board, limits));
    }

    fn resign(context: &Context) -> Step {
        let series = context.series();
        let mut resigned = series.clone();
        let Some(loser) = resigned.resign().ok().and(resigned.resigned()) else {
            return Step::Stay;
        };
        Step::open(Confirm {
            title: "Resign",
            question: format!("Does {} give this game up?", series.name(loser)),
            on_yes: |context: &mut Context| {
                context.notice = match context.change(Series::resign) {
                    Ok(()) => Notice::plain(game_text::what_next(context.series())),
                    Err(error) => Notice::error(error),
                };
                Step::Close
            },
        })
    }

    fn review(context: &mut Context) -> Step {
        if context.series().board().history().is_empty() {
            context.notice = Notice::error("there is no move to review");
            return Step::Stay;
        }
        let open = |context: &mut Context| {
            context.change(Series::mark_assisted);
            Box::new(Reviewer::new(context))
        };
        let series = context.series();
        if series.outcome().is_some() || series.is_assisted() || series.level().is_none() {
            return Step::Open(open(context));
        }
        Step::open(Confirm {
            title: "Review",
            question: "The game is not over, and after a review it earns no points. Review it?"
                .to_owned(),
            on_yes: move |context: &mut Context| Step::Replace(open(context)),
        })
    }

    fn command(&mut self, key: KeyCode, context: &mut Context) -> Step {
        let is_over = context.series().outcome().is_some();
        match key {
            KeyCode::Char('u') => self.retrace("Took back", Series::undo, context),
            KeyCode::Char('r') => self.retrace("Played again:", Series::redo, context),
            KeyCode::Char('t') if self.computer.is_running() => context.notice = Self::wait(),
            KeyCode::Char('t') if !is_over => self.ask_for_hint(context),
            KeyCode::Char('v') if !is_over => {
                self.overlay.toggle();
                context.notice = Notice::default();
            }
            KeyCode::Char('x') => return Self::resign(context),
            KeyCode::Char('w') => return Self::review(context),
            KeyCode::Char('s') => return Step::open(FileDialog::new(Transfer::Save)),
            KeyCode::Char('o') => return Step::open(FileDialog::new(Transfer::Load)),
            KeyCode::Char('n') if is_over => {
                context.change(Series::rematch);
                return Self::announce(context);
            }
            KeyCode::Char('c') if is_over && context.series().level().is_some() => {
                return Step::open(Setup::new(Purpose::Rematch, context));
            }
            KeyCode::Char('?') | KeyCode::F(1) => return Step::open(Reader::help(game_text::HELP)),
            KeyCode::Esc => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn wait() -> Notice {
        Notice::error("it is the computer's turn")
    }

    fn status(&self, canvas: &Canvas, series: &Series) -> Line<'static> {
        let theme = canvas.theme;
        if let Some(outcome) = series.outcome() {
            let style = outcome.winner().map_or(theme.accent(), |winner| theme.player(winner));
            return Line::styled(game_text::result(series, outcome), style);
        }
        let mover = series.board().to_move();
        let mut line = Span::styled(format!("{mover} "), theme.player(mover))
            + series.name(mover).to_string().bold();
        if self.computer.is_running() {
            line.push_span(" is thinking ");
        } else {
            line.extend([
                Span::raw(" to move: "),
                self.picker.prompt(series.notation(), theme),
                Span::raw("  "),
            ]);
        }
        line.extend(self.hint.is_running().then(|| Span::raw("Looking for a hint ")));
        line.extend(self.is_busy().then(|| canvas.spinner()));
        line
    }

    fn keys(&self, series: &Series) -> Vec<Key> {
        let help = ('?', "help");
        if series.outcome().is_none() {
            let values = ('v', if self.overlay.is_on() { "hide" } else { "values" });
            let keys = [
                ('t', "hint"),
                values,
                ('u', "undo"),
                ('r', "redo"),
                ('s', "save"),
                ('x', "resign"),
                help,
                ('q', "menu"),
            ];
            return keys.map(|(letter, action)| self.picker.key(letter, action)).into();
        }
        let mut keys = vec![('n', "next game"), ('w', "review")];
        keys.extend(series.level().map(|_| ('c', "change level")));
        keys.extend([('u', "undo"), ('s', "save"), help, ('q', "menu")]);
        keys.into_iter().map(|(letter, action)| (KeyCode::Char(letter), action)).collect()
    }
}

impl Screen for Game {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let series = context.series();
        let (board, notation) = (series.board(), series.notation());
        let mut notice = context.warning.as_ref().unwrap_or(&context.notice).clone();
        if let Some(legend) = self.overlay.legend().filter(|_| !notice.is_error) {
            notice.text = format!("{}\n{legend}", notice.text).trim_start().to_owned();
        }
        let page = Page {
            title: game_text::title(series),
            view: BoardView {
                board,
                notation,
                cursor: series.outcome().is_none().then(|| self.picker.cursor()),
                advice: self.advice,
                values: self.overlay.values(),
            },
            focus: self.picker.focus(),
            status: self.status(canvas, series),
            notice: &notice,
            keys: &self.keys(series),
        };
        if let Some(side) = page.draw(canvas, &mut self.picker.viewport) {
            let rest = scoreboard(canvas, side, series);
            move_list(canvas, rest, (board, notation), board.history().len(), None);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        let picked = match (context.series().outcome(), input.shortcut()) {
            // With no cell to type, letters need no Shift. Arrows still scroll a tall board.
            (Some(_), Some(key @ (KeyCode::Char(_) | KeyCode::Esc))) => Picked::Shortcut(key),
            _ => self.picker.handle(input, context.series().notation()),
        };
        match picked {
            Picked::Shortcut(key) => return self.command(key, context),
            Picked::Nothing => {}
            Picked::Cell(_) if context.series().outcome().is_some() => {
                context.notice = Notice::plain(game_text::what_next(context.series()));
            }
            Picked::Cell(_) if self.computer.is_running() => context.notice = Self::wait(),
            Picked::Cell(Ok(cell)) => self.play(cell, context),
            Picked::Cell(Err(error)) => {
                context.notice = Notice::error(error);
            }
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        let state = |series: &Series| Some((series.board().clone(), series.outcome()));
        if self.state == state(context.series()) {
            match self.computer.finish() {
                Some(Ok(cell)) => self.play_for_computer(cell, context),
                Some(Err(error)) => context.notice = Notice::error(error),
                None => {}
            }
        }
        if self.state != state(context.series()) {
            self.state = state(context.series());
            self.advice = None;
            self.hint.cancel();
            self.computer.cancel();
            if let Some(turn) = context.series().computer_turn() {
                self.computer = context
                    .start(context.limits(Limits::default()), move |limits| turn.think(limits));
            }
        }
        if let Some(hint) = self.hint.finish().flatten().or(self.first_hint.take()) {
            self.advise(hint, context);
        }
        let series = context.series();
        let awaits_person = series.outcome().is_none() && !self.computer.is_running();
        self.overlay.follow(awaits_person.then(|| series.board()), context);
        if !self.overlay.values().is_empty() {
            context.change(Series::mark_assisted);
        }
        Step::Stay
    }

    fn is_busy(&self) -> bool {
        self.computer.is_running() || self.hint.is_running() || self.overlay.is_busy()
    }

    fn least_size(&self, context: &Context) -> Size {
        Page::least_size(context.series().board().rules())
    }
}
