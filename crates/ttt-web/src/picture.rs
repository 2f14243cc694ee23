//! The session's view, as all that the page draws.

use serde::Serialize;
use ttt_play::{
    Action, Caption, Phase, Phrase, Place, Series, Session, View, Words, describe_rules,
};

use crate::analysis::{BestLine, Evaluation, Sign, best_lines, evaluation, key};
use crate::board::{Scene, scene};
use crate::bookmark::Bookmark;
use crate::buttons::{Buttons, buttons};
use crate::moves::{ListedMove, moves};
use crate::notice::{Notice, Piece, pieces};
use crate::players::{Card, Clock, Ending, cards, clocks, ending, is_plainly_own_turn};
use crate::rooms::{Room, room};
use crate::study::{Study, study};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Picture {
    phase: String,
    is_game: bool,
    takes_moves: bool,
    can_step: bool,
    busy: bool,
    rules: String,
    title: String,
    status: Vec<Piece>,
    activity: Option<String>,
    comment: Option<String>,
    notice: Notice,
    /// What to show of the comment or the notice.
    words: Vec<Piece>,
    position: String,
    scene: Scene,
    key: Vec<Sign>,
    moves: Vec<ListedMove>,
    move_number: usize,
    /// How to read the plot, once there is one.
    about_plot: Option<String>,
    study: Option<Study>,
    /// While values are asked for.
    top: Option<Vec<BestLine>>,
    evaluation: Option<Evaluation>,
    cards: Vec<Card>,
    /// The draws and the points of the series.
    standing: Option<String>,
    clocks: Vec<Clock>,
    ending: Option<Ending>,
    room: Option<Room>,
    /// Whether a server has yet to let the player into a room.
    is_knocking: bool,
    buttons: Buttons,
    bookmark: Bookmark,
}

fn standing(series: &Series) -> String {
    let score = series.score();
    Phrase::Standing { draws: score.draws(), points: series.level().map(|_| score.points()) }
        .to_string()
}

pub(crate) fn draw(
    session: &Session,
    view: &View,
    notice: Notice,
    bookmark: Bookmark,
    site: &str,
) -> Picture {
    let is_game = view.phase.is_game();
    let game = session.series().filter(|_| is_game);
    let own_turn =
        game.filter(|it| is_plainly_own_turn(it, view)).map(|_| view.say(Caption::YourTurn));
    Picture {
        phase: format!("{:?}", view.phase),
        is_game,
        takes_moves: view.takes_moves,
        can_step: view.allows(&Action::Go(Place::After(0))),
        busy: session.job().is_some(),
        rules: describe_rules(view.board.rules()),
        title: view.title.clone(),
        status: pieces(own_turn.as_ref().unwrap_or(&view.status)),
        activity: view.activity.clone(),
        comment: view.comment.as_ref().map(Words::to_string),
        words: notice.shown_with(view),
        notice,
        position: view.board.to_string(),
        scene: scene(view),
        key: key(view),
        moves: moves(view),
        move_number: view.move_number,
        about_plot: view.review.map(|_| view.say(Phrase::AboutPlotSides).to_string()),
        study: study(session, view),
        top: view
            .values
            .as_ref()
            .filter(|_| view.phase != Phase::Editing)
            .map(|_| best_lines(view)),
        evaluation: evaluation(view),
        cards: cards(session, view),
        standing: game.map(standing),
        clocks: clocks(view),
        ending: game.and_then(|series| ending(series, view)),
        is_knocking: session.call().is_some_and(|call| call.is_knocking()),
        room: room(session, view, site),
        buttons: buttons(session, view),
        bookmark,
    }
}
