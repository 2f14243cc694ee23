//! The list of moves, and on the analysis board the side lines that leave it.

use serde::Serialize;
use ttt_core::{Assessment, Move, Rule};
use ttt_play::{Action, Ply, View};

use crate::board::side;
use crate::command::Command;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedMove {
    name: String,
    side: &'static str,
    /// Goes to the position after it.
    command: Command,
    grade: Option<String>,
    sign: &'static str,
    score: Option<f64>,
    proven: bool,
    is_aside: bool,
    has_comment: bool,
    /// The first moves of the lines that begin in its place, each with the way there.
    others: Vec<(String, Command)>,
}

/// What can be changed of the game on the analysis board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Study {
    node: usize,
    comment: String,
    rule: String,
    rules: Vec<String>,
}

pub(crate) fn study(view: &View) -> Option<Study> {
    view.allows(&Action::Comment(String::new())).then(|| Study {
        node: view.node,
        comment: view.annotation.to_owned(),
        rule: view.board.rules().rule().to_string(),
        rules: Rule::ALL.iter().map(Rule::to_string).collect(),
    })
}

pub(crate) fn moves(view: &View) -> Vec<ListedMove> {
    match view.plies.is_empty() {
        true => {
            view.game.history().iter().enumerate().map(|(at, &it)| played(view, at, it)).collect()
        }
        false => view.plies.iter().map(|ply| in_tree(view, ply)).collect(),
    }
}

fn played(view: &View, index: usize, cell: Move) -> ListedMove {
    let reviewed = view.review.and_then(|review| review.moves().get(index));
    ListedMove {
        name: view.notation.name(cell),
        side: view.game.get(cell).map_or("", side),
        command: Command::GoTo(index + 1),
        grade: reviewed.map(|it| it.grade.to_string()),
        sign: reviewed.map_or("", |it| it.grade.sign()),
        score: reviewed.map(|it| it.score_for_x()),
        proven: reviewed.is_some_and(|it| matches!(it.after, Assessment::Proven { .. })),
        is_aside: false,
        has_comment: false,
        others: Vec::new(),
    }
}

fn in_tree(view: &View, ply: &Ply) -> ListedMove {
    ListedMove {
        name: view.name(&ply.step),
        side: side(ply.side),
        command: Command::GoToNode(ply.node),
        grade: None,
        sign: "",
        score: None,
        proven: false,
        is_aside: ply.is_aside,
        has_comment: ply.has_comment,
        others: ply
            .others
            .iter()
            .map(|(node, it)| (view.name(it), Command::GoToNode(*node)))
            .collect(),
    }
}
