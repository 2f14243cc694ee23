//! The screen that shows the session: a game, a review, an analysis or a puzzle.

mod commands;
mod comment;
mod keys;
mod notice;
mod phases;
mod question;
mod rule;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ttt_core::{Move, Player};
use ttt_play::{Caption, Phase, Review, Topic, View, describe_time};

use self::notice::{LONG_ROWS, notice};
use self::phases::{is_review, takes_cells};
use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::screens::online::Invitation;
use crate::widgets::{
    BoardView, Canvas, LEAST_WINDOW, Page, Picker, move_list, plot, scoreboard, tree,
};

pub(crate) struct Table {
    picker: Picker,
    /// The analysis board's place when it was last drawn.
    node: usize,
    /// The key of the position that was last drawn.
    position: u128,
    /// Whether the link to an open room has been shown.
    has_invited: bool,
}

impl Table {
    pub(crate) fn new(view: &View) -> Self {
        let mut picker = Picker::new(view.board.rules());
        picker.look_at(view.board.last_move().unwrap_or(picker.cursor()));
        Self { picker, node: view.node, position: 0, has_invited: false }
    }

    fn status(&self, canvas: &Canvas, view: &View, is_busy: bool) -> Line<'static> {
        let theme = canvas.theme;
        let mut line = theme.words(&view.status);
        let prompt = match view.phase {
            Phase::ToMove | Phase::Puzzle | Phase::Analysis => Some(Caption::EnterPlays),
            Phase::Editing => Some(Caption::EnterChanges),
            _ => None,
        };
        if let Some(prompt) = prompt.filter(|_| !view.board.is_over()) {
            line.extend([
                Span::raw(format!("{prompt} ")),
                self.picker.prompt(view.notation, theme),
            ]);
        }
        line.extend(
            view.activity.iter().map(|text| Span::styled(format!("  {text}"), theme.faint())),
        );
        line.extend(is_busy.then(|| [Span::raw("  "), canvas.spinner()]).into_iter().flatten());
        line
    }
}

/// Each side's time, with the one that runs lit up.
fn clocks(canvas: &Canvas, view: &View) -> Line<'static> {
    let Some(times) = view.clocks else { return Line::default() };
    let clock = |side: Player| {
        let (style, time) = (canvas.theme.player(side), describe_time(times[side.index()]));
        let runs = view.running == Some(side);
        [
            Span::raw(" "),
            Span::styled(format!(" {side} {time} "), if runs { style.reversed() } else { style }),
        ]
    };
    [Player::X, Player::O].into_iter().flat_map(clock).collect()
}

impl Screen for Table {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let session = context.session();
        let Some(view) = session.view() else { return };
        let View { phase, board, notation, advice, review, .. } = view;
        let is_watching = view.room.is_some_and(|state| state.seat.is_none());
        let has_cursor = takes_cells(phase) && phase != Phase::Refuted && !is_watching;
        if phase != Phase::Editing {
            self.picker.settle(board);
            if std::mem::replace(&mut self.position, board.key()) != board.key() {
                self.picker.follow(board);
            }
        }
        let page = Page {
            title: view.title.clone(),
            clocks: clocks(canvas, &view),
            view: BoardView {
                board,
                notation,
                cursor: has_cursor.then(|| self.picker.cursor()),
                advice,
                highlights: &view.highlights,
                line: &view.line,
                values: view.values.as_deref().unwrap_or_default(),
            },
            focus: match phase {
                Phase::Review | Phase::Line => board.last_move().unwrap_or(Move::new(0, 0)),
                _ => self.picker.focus(),
            },
            status: self.status(canvas, &view, session.job().is_some()),
            notice: &notice(&view, context.said(), canvas),
            notice_rows: if is_review(phase) || phase == Phase::Analysis { LONG_ROWS } else { 3 },
            keys: &keys::bar(&view, session.series(), &self.picker),
        };
        let Some(side) = page.draw(canvas, &mut self.picker.viewport) else { return };
        if phase == Phase::Analysis {
            return tree(canvas, side, &view);
        }
        let rest = match session
            .series()
            .filter(|_| phase.is_game() || is_review(phase) && session.puzzle().is_none())
        {
            Some(_) if is_review(phase) => {
                plot(canvas, side, review.map_or(&[], Review::moves), view.move_number)
            }
            Some(series) => scoreboard(canvas, side, series),
            None => side,
        };
        move_list(canvas, rest, &view);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        commands::handle(input, &mut self.picker, context)
    }

    fn update(&mut self, context: &mut Context) -> Step {
        let news = std::mem::take(&mut context.news);
        let Some(view) = context.session().view() else { return Step::Close };
        if view.board.rules() != self.picker.rules() {
            *self = Self::new(&view);
        }
        if std::mem::replace(&mut self.node, view.node) != view.node {
            view.board.last_move().inspect(|&cell| self.picker.look_at(cell));
        }
        for message in news {
            match (message.topic, message.cell) {
                (Topic::FirstHeading | Topic::Heading, _) => *self = Self::new(&view),
                (Topic::Pointer, Some(cell)) => self.picker.move_to(cell),
                (_, Some(cell)) => self.picker.look_at(cell),
                (_, None) => {}
            }
        }
        let is_open = view.room.is_some_and(|state| state.open);
        if is_open && !std::mem::replace(&mut self.has_invited, true) {
            return Step::open(Invitation { awaits_friend: true });
        }
        Step::Stay
    }

    fn is_table(&self) -> bool {
        true
    }

    fn least_size(&self, context: &Context) -> Size {
        context.session().view().map_or(LEAST_WINDOW, |view| Page::least_size(view.board.rules()))
    }
}
