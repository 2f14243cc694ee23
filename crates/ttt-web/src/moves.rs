//! The list of a game's moves.

use serde::Serialize;
use ttt_core::{Assessment, Move};
use ttt_play::{Phrase, View};

use crate::board::side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedMove {
    name: String,
    side: &'static str,
    grade: Option<String>,
    sign: &'static str,
    score: Option<f64>,
    proven: bool,
}

pub(crate) fn moves(view: &View) -> Vec<ListedMove> {
    let listed = |(index, &cell): (usize, &Move)| {
        let reviewed = view.review.and_then(|review| review.moves().get(index));
        ListedMove {
            name: view.notation.name(cell),
            side: view.game.get(cell).map_or("", side),
            grade: reviewed.map(|it| Phrase::GradeName { grade: it.grade }.to_string()),
            sign: reviewed.map_or("", |it| it.grade.sign()),
            score: reviewed.map(|it| it.score_for_x()),
            proven: reviewed.is_some_and(|it| matches!(it.after, Assessment::Proven { .. })),
        }
    };
    view.game.history().iter().enumerate().map(listed).collect()
}
