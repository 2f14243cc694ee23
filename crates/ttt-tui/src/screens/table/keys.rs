//! What the player is told of the keys.

use ratatui::crossterm::event::KeyCode;
use ttt_play::{COST_OF_HELP, Phase, Series, View};

use super::is_puzzle;
use crate::screens::reader::Help;
use crate::widgets::{Key, Picker};

const GAME: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "A hint, and the reason for it."),
    ("v", "Show or hide the value of every cell."),
    ("u, r", "Undo, redo."),
    ("w", "Review the game: where it turned, and why."),
    ("s, o", "Save to a file; open a file, or paste a game or a position."),
    ("x", "Resign."),
    ("n, c", "After a game: the next one, or change the level first."),
    ("q, Esc", "The menu. Ctrl-C quits. The game is kept either way."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
    ("Points", COST_OF_HELP),
    ("Marks", "The last move is in (parentheses), or has a sign in its corner."),
];

const REVIEW: Help = &[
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

const PUZZLE: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "A hint."),
    ("x", "Give up, and see the solution."),
    ("u", "Start this puzzle again."),
    ("n", "The next puzzle."),
    ("q, Esc", "The menu."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
];

pub(super) fn help(phase: Phase) -> Help {
    match phase {
        Phase::Review => REVIEW,
        _ if is_puzzle(phase) => PUZZLE,
        _ => GAME,
    }
}

/// What to press next, where that may not be plain.
pub(super) fn tip(view: &View) -> &'static str {
    match view.phase {
        Phase::ToMove if view.board.mark_count() <= 1 => {
            "Use the arrows and Enter, click, or type a cell."
        }
        Phase::Over => "Press w to see where the game turned, or n for the next.",
        Phase::Refuted => "Press a key to try again.",
        Phase::NoPuzzle if view.board.is_over() => "Press n for the next puzzle.",
        _ => "",
    }
}

/// The row of keys at the foot.
pub(super) fn bar(view: &View, series: Option<&Series>, picker: &Picker) -> Vec<Key> {
    let values = ('v', if view.values.is_some() { "hide" } else { "values" });
    let (mut keys, mut letters) = (Vec::new(), Vec::new());
    match view.phase {
        Phase::Review => {
            keys.extend([
                (KeyCode::Left, "back"),
                (KeyCode::Right, "on"),
                (KeyCode::Char('p'), "play from here"),
            ]);
            keys.extend(view.review.map_or(Some((KeyCode::Char('f'), "finish now")), |review| {
                review.mistakes().next().map(|_| (KeyCode::Down, "next mistake"))
            }));
            letters.push(values);
        }
        Phase::Over => {
            letters.extend([('n', "next game"), ('w', "review")]);
            letters.extend(series.and_then(Series::level).map(|_| ('c', "change level")));
            letters.extend([('u', "undo"), ('s', "save")]);
        }
        phase if is_puzzle(phase) => {
            letters.extend([
                ('n', "next puzzle"),
                ('t', "hint"),
                ('x', "solution"),
                ('u', "start again"),
            ]);
        }
        _ => letters.extend([
            ('t', "hint"),
            values,
            ('u', "undo"),
            ('r', "redo"),
            ('s', "save"),
            ('x', "resign"),
        ]),
    }
    letters
        .extend([('?', "help"), ('q', if view.phase == Phase::Review { "close" } else { "menu" })]);
    let takes_cells = !matches!(view.phase, Phase::Review | Phase::Over | Phase::NoPuzzle);
    let key = |(letter, action)| {
        if takes_cells { picker.key(letter, action) } else { (KeyCode::Char(letter), action) }
    };
    keys.into_iter().chain(letters.into_iter().map(key)).collect()
}
