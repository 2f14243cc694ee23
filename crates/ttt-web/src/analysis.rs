//! What a search has found of the position: the best lines, who stands better, and the key to the signs.

use serde::Serialize;
use ttt_core::{Assessment, Player, Value, Variation};
use ttt_play::{Caption, Phase, Phrase, View, describe_variation};

use crate::board::{note, side};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BestLine {
    cell: String,
    /// The move and its worth.
    lead: String,
    /// The moves after it.
    line: String,
    /// For a screen reader.
    label: String,
    /// Each move's place among the cells, and its side.
    steps: Vec<(usize, &'static str)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Evaluation {
    /// What X can expect, from 0 to 1.
    score: f64,
    text: String,
}

/// One line of the key to the board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sign {
    /// As in a cell; both are empty in a line that is only words.
    note: String,
    looks: String,
    text: String,
}

pub(crate) fn best_lines(view: &View) -> Vec<BestLine> {
    let (width, mover) = (view.board.rules().width(), view.valued.unwrap_or(Player::X));
    let line = |variation: &Variation| {
        let (lead, line) = describe_variation(variation, view.catalogue, view.notation);
        let sides = [mover, mover.opponent()].map(side).into_iter().cycle();
        BestLine {
            cell: view.notation.name(variation.cell),
            lead: lead.trim().to_owned(),
            label: Phrase::ShowLine { line: line.clone() }.to_string(),
            line,
            steps: variation
                .line
                .iter()
                .map(|it| it.row() * width + it.column())
                .zip(sides)
                .collect(),
        }
    };
    view.top.iter().map(line).collect()
}

/// On the analysis board and in a review, once it is known.
pub(crate) fn evaluation(view: &View) -> Option<Evaluation> {
    let (mover, worth) = match (view.phase, view.board.outcome()) {
        (Phase::Analysis, Some(end)) => {
            let value = if end.winner().is_some() { Value::Win } else { Value::Draw };
            (end.winner().unwrap_or(Player::X), Assessment::Proven { value, plies: None })
        }
        (Phase::Analysis, None) => (view.valued?, view.top.first()?.assessment),
        (Phase::Review, _) => {
            let reviewed = view.review?.moves().get(view.move_number.checked_sub(1)?)?;
            (reviewed.player, reviewed.after)
        }
        _ => return None,
    };
    let own = worth.expected_score();
    let (leader, best) = if own < 0.5 { (mover.opponent(), 1.0 - own) } else { (mover, own) };
    let value = match worth {
        Assessment::Proven { value: Value::Draw, .. } => Value::Draw,
        Assessment::Proven { .. } => Value::Win,
        _ => Value::Unknown,
    };
    let percent = ((100.0 * best).round() as u32).min(99);
    let text = view.say(Phrase::Evaluation { side: leader, value, percent }).to_string();
    Some(Evaluation { score: if mover == Player::X { own } else { 1.0 - own }, text })
}

/// Explains each kind of sign that the board has now.
pub(crate) fn key(view: &View) -> Vec<Sign> {
    let sign =
        |(note, looks), phrase: Phrase| Sign { note, looks, text: view.say(phrase).to_string() };
    let words = |phrase| sign(Default::default(), phrase);
    let shape = |looks: &str, phrase| sign((String::new(), looks.to_owned()), phrase);
    let labels = || view.values.iter().flatten().chain(&view.blank);
    let mut key = Vec::from_iter(view.valued.map(|side| {
        words(if view.top.is_empty() {
            Phrase::KeyPending { side }
        } else {
            Phrase::KeyHeading { side }
        })
    }));
    for value in [Value::Win, Value::Draw, Value::Loss, Value::Unknown] {
        let sample = labels().find(|label| label.value == value);
        key.extend(sample.map(|label| sign(note(label), Phrase::KeyOfValue { value })));
    }
    key.extend(view.blank.iter().map(|it| words(Phrase::KeyOfBlank { label: it.text.clone() })));
    key.extend(view.advice.map(|_| shape("advice", Caption::KeyOfStar.into())));
    let is_to_come = view.line.iter().any(|it| view.board.get(it.0).is_none());
    key.extend(
        view.line
            .first()
            .filter(|_| is_to_come)
            .map(|&(_, side)| words(Phrase::AboutNumbers { side })),
    );
    let side = view.board.to_move();
    let forbidden = view.board.forbidden_cells().next();
    key.extend(forbidden.map(|_| shape("forbidden", Phrase::KeyOfForbidden { side })));
    key
}
