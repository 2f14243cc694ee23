//! The screen that shows the session: a game, a review, an analysis or a puzzle.

mod commands;
mod keys;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ttt_core::{Move, Player};
use ttt_play::{
    Action, Phase, Review, Topic, View, describe_forbidden, describe_time, describe_variation,
};

use super::{Screen, Step};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::widgets::{BoardView, Canvas, LEAST_WINDOW, Page, Picker, move_list, plot, scoreboard};

pub(crate) struct Table {
    picker: Picker,
}

fn is_puzzle(phase: Phase) -> bool {
    matches!(phase, Phase::Puzzle | Phase::Refuted | Phase::PuzzleOver | Phase::NoPuzzle)
}

fn is_review(phase: Phase) -> bool {
    matches!(phase, Phase::Review | Phase::Line)
}

fn takes_cells(phase: Phase) -> bool {
    !is_review(phase)
        && !matches!(phase, Phase::Over | Phase::Choosing | Phase::PuzzleOver | Phase::NoPuzzle)
}

impl Table {
    /// Carries out an action that puts something on show, and shows it.
    pub(crate) fn open(action: Action, context: &mut Context) -> Step {
        context.news.clear();
        context.act(action);
        let view = context.session().view();
        view.map_or(Step::Stay, |view| Step::OverMenu(Box::new(Self::new(&view))))
    }

    fn new(view: &View) -> Self {
        let mut picker = Picker::new(view.board.rules());
        picker.look_at(view.board.last_move().unwrap_or(picker.cursor()));
        Self { picker }
    }

    fn status(&self, canvas: &Canvas, view: &View, is_busy: bool) -> Line<'static> {
        let theme = canvas.theme;
        let mut line = theme.words(&view.status);
        if matches!(view.phase, Phase::ToMove | Phase::Puzzle | Phase::Analysis)
            && !view.board.is_over()
        {
            line.extend([Span::raw(". Enter plays "), self.picker.prompt(view.notation, theme)]);
        } else if view.phase == Phase::Editing {
            line.extend([Span::raw(". Enter changes "), self.picker.prompt(view.notation, theme)]);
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
        let runs = side == view.to_act && view.phase != Phase::Over;
        [
            Span::raw(" "),
            Span::styled(format!(" {side} {time} "), if runs { style.reversed() } else { style }),
        ]
    };
    [Player::X, Player::O].into_iter().flat_map(clock).collect()
}

/// What matters most comes first, since a small window cuts the end off.
fn notice(view: &View, context: &Context, width: u16) -> Notice {
    let said = context.warning.as_ref().unwrap_or(&context.notice);
    if said.is_error {
        return said.clone();
    }
    let comment = view.comment.as_deref().unwrap_or(&said.text);
    let line = |variation| {
        let (lead, line) = describe_variation(variation, view.catalogue, view.notation);
        (lead + &line).chars().take(usize::from(width)).collect::<String>()
    };
    let text = match &view.legend {
        Some(legend) if view.phase == Phase::Analysis => {
            view.top.iter().map(line).chain([legend.clone()]).collect::<Vec<_>>().join("\n")
        }
        Some(legend) if is_review(view.phase) => format!("{legend}\n{comment}"),
        Some(legend) => format!("{comment}\n{legend}"),
        None if view.phase == Phase::Choosing => {
            let choice = |((_, effect), key): (&(_, String), u8)| format!("{key}: {effect}.");
            let choices: Vec<String> = view.choices.iter().zip(1..).map(choice).collect();
            format!("{}\n{comment}", choices.join("  "))
        }
        None => {
            let forbidden = describe_forbidden(view.board).filter(|_| takes_cells(view.phase));
            let forbidden = forbidden.map(|cells| view.say(cells).to_string());
            format!("{comment} {}", forbidden.as_deref().unwrap_or(keys::tip(view)))
        }
    };
    Notice::plain(text.trim())
}

impl Screen for Table {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let session = context.session();
        let Some(view) = session.view() else { return };
        let View { phase, board, notation, advice, review, .. } = view;
        let has_cursor = takes_cells(phase) && phase != Phase::Refuted;
        let page = Page {
            title: view.title.clone(),
            clocks: clocks(canvas, &view),
            view: BoardView {
                board,
                notation,
                cursor: has_cursor.then(|| self.picker.cursor()),
                advice,
                highlights: &view.highlights,
                values: view.values.as_deref().unwrap_or_default(),
            },
            focus: match phase {
                Phase::Review | Phase::Line => board.last_move().unwrap_or(Move::new(0, 0)),
                _ => self.picker.focus(),
            },
            status: self.status(canvas, &view, session.job().is_some()),
            notice: &notice(&view, context, canvas.area().width.min(Page::USUAL_WIDTH)),
            notice_rows: if is_review(phase) || phase == Phase::Analysis { 5 } else { 3 },
            keys: &keys::bar(&view, session.series(), &self.picker),
        };
        let Some(side) = page.draw(canvas, &mut self.picker.viewport) else { return };
        let rest = match session.series().filter(|_| phase.is_game() || is_review(phase)) {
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
        for message in news {
            match (message.topic, message.cell) {
                (Topic::FirstHeading | Topic::Heading, _) => *self = Self::new(&view),
                (Topic::Pointer, Some(cell)) => self.picker.move_to(cell),
                (_, Some(cell)) => self.picker.look_at(cell),
                (_, None) => {}
            }
        }
        Step::Stay
    }

    fn least_size(&self, context: &Context) -> Size {
        context.session().view().map_or(LEAST_WINDOW, |view| Page::least_size(view.board.rules()))
    }
}
