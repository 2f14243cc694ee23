//! The words under the board.

use ttt_play::{Phase, View, Words, describe_blocks, describe_forbidden, describe_variation};

use super::phases::{is_review, takes_cells};
use super::{comment, keys};
use crate::context::Notice;
use crate::widgets::{Canvas, Page, other_moves, wrapped};

/// The rows that a review and the analysis board have for their words.
pub(super) const LONG_ROWS: u16 = 5;

/// What matters most comes first, since a small window cuts the end off.
pub(super) fn notice(view: &View, said: &Notice, canvas: &Canvas) -> Notice {
    if said.is_error {
        // An offer is never hidden.
        let offer = view.room.and(view.comment.as_ref()).map(|offer| format!(" {offer}"));
        return Notice { text: said.text.clone() + &offer.unwrap_or_default(), is_error: true };
    }
    let comment = &view.comment.as_ref().map_or(said.text.clone(), Words::to_string);
    let text = match &view.legend {
        _ if view.phase == Phase::Analysis => of_analysis(view, comment, canvas),
        Some(legend) if is_review(view.phase) => format!("{legend}\n{comment}"),
        Some(legend) => format!("{comment}\n{legend}"),
        None if view.phase == Phase::Choosing => {
            let choice = |((_, effect), key): (&(_, String), u8)| format!("{key}: {effect}.");
            let choices: Vec<String> = view.choices.iter().zip(1..).map(choice).collect();
            format!("{}\n{comment}", choices.join("  "))
        }
        None => {
            let tip = forbidden(view).or(keys::tip(view).map(|tip| tip.to_string()));
            format!("{comment} {}", tip.unwrap_or_default())
        }
    };
    Notice::plain(text.trim())
}

fn forbidden(view: &View) -> Option<String> {
    let cells = describe_forbidden(view.board)
        .or(describe_blocks(view.board))
        .filter(|_| takes_cells(view.phase))?;
    Some(view.say(cells).to_string())
}

/// The news, the start of the move's comment, and as many of the best lines as then fit.
fn of_analysis(view: &View, news: &str, canvas: &Canvas) -> String {
    let (theme, width) = (canvas.theme, canvas.area().width.min(Page::USUAL_WIDTH));
    let cut = |row: String| row.chars().take(usize::from(width)).collect::<String>();
    let mut rows: Vec<String> = wrapped(news, width).iter().map(ToString::to_string).collect();
    rows.retain(|row| !row.is_empty());
    if !Page::has_side(canvas.area(), view.board.rules()) {
        rows.extend(other_moves(view).map(cut));
    }

    let most = if view.legend.is_some() { 2 } else { usize::from(LONG_ROWS) - 1 };
    let beginning: String = view.annotation.chars().take(2 * most * usize::from(width)).collect();
    let lines = comment::lines(&beginning, width - 6);
    for (index, line) in lines.iter().take(most).enumerate() {
        let is_cut = index + 1 == most && lines.height() > most;
        let end = if is_cut { theme.symbol(" …", " ...") } else { "" };
        rows.push(format!("{} {line}{end}", if index == 0 { '*' } else { ' ' }));
    }

    let line = |variation| {
        let (lead, line) = describe_variation(variation, view.catalogue, view.notation);
        cut(lead + &line)
    };
    let room = usize::from(LONG_ROWS - 1).saturating_sub(rows.len()).max(1);
    rows.extend(view.top.iter().take(room).map(line));
    rows.extend(view.legend.clone().or_else(|| forbidden(view)));
    rows.join("\n")
}
