//! Stepping through a game, with the coach's word on each move.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ttt_core::{Board, Limits, Move};
use ttt_play::{Review, ReviewedMove, Series, counted};

use super::reader::{Help, Reader};
use super::{Game, Screen, Step};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::task::Task;
use crate::widgets::{BoardView, Canvas, Key, Overlay, Page, Viewport, move_list, plot};

const HELP: Help = &[
    ("left, right", "One move back or on. So do h and l, or click a move."),
    ("up, down", "The mistake before or after this move. So do k and j."),
    ("Home, End", "The start or the end of the game."),
    ("p, Enter", "Take this move back and play on from there."),
    ("v", "Show or hide the value of every cell."),
    ("q, Esc", "Back to the game."),
    ("", ""),
    ("Star", "The better move. In the list, a mistake has a ?."),
    ("Plot", "Up favours X and down O. Solid bars are proven; shaded ones are estimates."),
];

pub(super) struct Reviewer {
    search: Task<Review>,
    moves_done: Arc<AtomicUsize>,
    review: Option<Review>,
    /// The game as far as the move on show.
    board: Board,
    overlay: Overlay,
    viewport: Viewport,
}

impl Reviewer {
    pub(super) fn new(context: &Context) -> Self {
        let board = context.series().board().clone();
        let moves_done = Arc::new(AtomicUsize::new(0));
        let (game, counter) = (board.clone(), Arc::clone(&moves_done));
        let limits = context.limits(Limits::default().with_time(Review::usual_time(&board)));
        let search = context.start(limits, move |limits| {
            Review::new(&game, limits, |done| counter.store(done, Ordering::Relaxed))
        });
        let (overlay, viewport) = Default::default();
        Self { search, moves_done, review: None, board, overlay, viewport }
    }

    fn number(&self) -> usize {
        self.board.history().len()
    }

    fn current(&self) -> Option<&ReviewedMove> {
        self.review.as_ref()?.moves().get(self.number().checked_sub(1)?)
    }

    fn go_to(&mut self, number: usize, series: &Series) {
        self.board = series.board().clone();
        while self.number() > number {
            self.board.undo();
        }
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.iter().flat_map(Review::mistakes).map(|mistake| mistake.number)
    }

    fn play_on(&self, context: &mut Context) -> Step {
        let number = self.number().max(1);
        let notice = match context.change(|series| series.play_on_from(number)) {
            Ok(()) => Notice::plain(format!("Back to move {number}.")),
            Err(error) => Notice::error(error),
        };
        // The computer needs no advice.
        let better = self.current().and_then(|reviewed| reviewed.better);
        let better = better.filter(|hint| !context.series().is_computer(hint.player));
        Game::open(notice, better, context)
    }

    fn status(&self, canvas: &Canvas, total: usize) -> Line<'static> {
        let mut line = Line::from(format!("Move {} of {total}  ", self.number()).bold());
        let remark = match &self.review {
            None => format!("Reviewing: {} done ", self.moves_done.load(Ordering::Relaxed)),
            Some(review) if review.all_clear().is_some() => String::new(),
            Some(_) => format!("{} found ", counted(self.mistakes().count(), "mistake")),
        };
        line.push_span(Span::styled(remark, canvas.theme.faint()));
        line.extend(self.is_busy().then(|| canvas.spinner()));
        line
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![
            (KeyCode::Left, "back"),
            (KeyCode::Right, "on"),
            (KeyCode::Char('p'), "play from here"),
        ];
        if self.search.is_running() {
            keys.push((KeyCode::Char('f'), "finish now"));
        } else if self.mistakes().next().is_some() {
            keys.push((KeyCode::Down, "next mistake"));
        }
        let rest = [('v', "values"), ('?', "help"), ('q', "close")];
        keys.extend(rest.map(|(letter, action)| (KeyCode::Char(letter), action)));
        keys
    }
}

impl Screen for Reviewer {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let series = context.series();
        let (game, notation) = (series.board(), series.notation());
        let comment = match self.current() {
            Some(reviewed) => reviewed.describe(notation),
            None if self.number() == 0 => format!("{} starts.", series.name(game.starter())),
            None => String::new(),
        };
        let all_clear = self.review.as_ref().and_then(Review::all_clear).unwrap_or_default();
        let comment = format!("{comment} {all_clear}");
        let page = Page {
            title: "Review".to_owned(),
            view: BoardView {
                board: &self.board,
                notation,
                cursor: None,
                advice: self.current().and_then(|reviewed| Some(reviewed.better?.cell)),
                values: self.overlay.values(),
            },
            focus: self.board.last_move().unwrap_or(Move::new(0, 0)),
            status: self.status(canvas, game.history().len()),
            notice: &Notice::plain(self.overlay.legend().unwrap_or(comment)),
            keys: &self.keys(),
        };
        if let Some(mut side) = page.draw(canvas, &mut self.viewport) {
            let moves = self.review.as_ref().map_or(&[][..], Review::moves);
            side = plot(canvas, side, moves, self.number());
            move_list(canvas, side, (game, notation), self.number(), self.review.as_ref());
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        let number = self.number();
        let target = match (input, input.shortcut()) {
            (&Input::Row(clicked), _) => Some(clicked),
            (_, Some(KeyCode::Left | KeyCode::Backspace)) => number.checked_sub(1),
            (_, Some(KeyCode::Right | KeyCode::Char(' '))) => Some(number + 1),
            (_, Some(KeyCode::Home)) => Some(0),
            (_, Some(KeyCode::End)) => Some(usize::MAX),
            (_, Some(KeyCode::Up)) => {
                self.mistakes().rfind(|&mistake| mistake < number).or(self.mistakes().next_back())
            }
            (_, Some(KeyCode::Down | KeyCode::Tab)) => {
                self.mistakes().find(|&mistake| mistake > number).or(self.mistakes().next())
            }
            _ => None,
        };
        if let Some(target) = target {
            self.go_to(target, context.series());
        }
        match input.shortcut() {
            Some(KeyCode::Char('v')) => self.overlay.toggle(),
            Some(KeyCode::Char('f')) => self.search.hurry(),
            Some(KeyCode::Char('p') | KeyCode::Enter) => return self.play_on(context),
            Some(KeyCode::Char('?') | KeyCode::F(1)) => return Step::open(Reader::help(HELP)),
            Some(KeyCode::Esc) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) -> Step {
        if let Some(review) = self.search.finish() {
            let has_stepped = self.board != *context.series().board();
            let first_stop = review.lesson(context.series()).or(review.mistakes().next_back());
            if let Some(mistake) = first_stop.filter(|_| !has_stepped) {
                self.go_to(mistake.number, context.series());
            }
            self.review = Some(review);
        }
        self.overlay.follow(Some(&self.board), context);
        Step::Stay
    }

    fn is_busy(&self) -> bool {
        self.search.is_running() || self.overlay.is_busy()
    }

    fn least_size(&self, _: &Context) -> Size {
        Page::least_size(self.board.rules())
    }
}
