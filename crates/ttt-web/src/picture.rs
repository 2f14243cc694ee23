//! The session's view, as all that the page draws.

use serde::Serialize;
use ttt_core::Player;
use ttt_play::{
    Action, Caption, Place, Series, Session, View, Words, describe_rules, describe_time,
    describe_variation,
};

use crate::board::{Cell, cells, side, strokes};
use crate::bookmark::Bookmark;
use crate::buttons::{Button, buttons};
use crate::moves::{ListedMove, Study, moves, study};
use crate::notice::{Notice, Piece, pieces};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Picture {
    phase: String,
    is_game: bool,
    takes_moves: bool,
    can_step: bool,
    busy: bool,
    width: usize,
    height: usize,
    rules: String,
    title: String,
    status: Vec<Piece>,
    activity: Option<String>,
    comment: Option<String>,
    legend: Option<String>,
    notice: Notice,
    /// What to show of the comment or the notice.
    words: Vec<Piece>,
    position: String,
    cells: Vec<Cell>,
    strokes: Vec<[isize; 4]>,
    moves: Vec<ListedMove>,
    move_number: usize,
    study: Option<Study>,
    top: Vec<TopMove>,
    score: Vec<Tally>,
    clocks: Vec<Clock>,
    buttons: [Vec<Button>; 2],
    bookmark: Bookmark,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TopMove {
    cell: String,
    lead: String,
    line: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tally {
    name: String,
    side: &'static str,
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Clock {
    side: &'static str,
    time: String,
    runs: bool,
}

fn score(series: &Series) -> Vec<Tally> {
    let score = series.score();
    let player =
        |it| Tally { name: series.who(it).to_string(), side: side(it), count: score.wins(it) };
    let tally = |name: Caption, count| Tally { name: name.to_string(), side: "", count };
    let mut columns =
        vec![player(Player::X), tally(Caption::Draws, score.draws()), player(Player::O)];
    columns.extend(series.level().map(|_| tally(Caption::Points, score.points())));
    columns
}

/// Nothing, unless a game with a clock is on show.
pub(crate) fn clocks(session: &Session, view: &View) -> Vec<Clock> {
    let running = session.series().and_then(Series::on_the_clock);
    let clock =
        |(time, it)| Clock { side: side(it), time: describe_time(time), runs: running == Some(it) };
    view.clocks.into_iter().flatten().zip([Player::X, Player::O]).map(clock).collect()
}

pub(crate) fn draw(session: &Session, view: &View, notice: Notice, bookmark: Bookmark) -> Picture {
    let (rules, is_game) = (view.board.rules(), view.phase.is_game());
    let top = view.top.iter().map(|variation| {
        let (lead, line) = describe_variation(variation, view.catalogue, view.notation);
        TopMove { cell: view.notation.name(variation.cell), lead: lead.trim().to_owned(), line }
    });
    Picture {
        phase: format!("{:?}", view.phase),
        is_game,
        takes_moves: view.takes_moves,
        can_step: view.allows(&Action::Go(Place::After(0))),
        busy: session.job().is_some(),
        width: rules.width(),
        height: rules.height(),
        rules: describe_rules(rules),
        title: view.title.clone(),
        status: pieces(&view.status),
        activity: view.activity.clone(),
        comment: view.comment.as_ref().map(Words::to_string),
        words: notice.shown_with(view.comment.as_ref()),
        legend: view.legend.clone(),
        notice,
        position: view.board.to_string(),
        cells: cells(view),
        strokes: strokes(view.board),
        moves: moves(view),
        move_number: view.move_number,
        study: study(view),
        top: top.collect(),
        score: session.series().filter(|_| is_game).map(score).unwrap_or_default(),
        clocks: clocks(session, view),
        buttons: buttons(session, view),
        bookmark,
    }
}
