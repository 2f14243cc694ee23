//! What the player is told of the keys.

use ratatui::crossterm::event::KeyCode;
use ttt_play::{Action, Branch, Edit, Phase, Place, Series, View};

use super::phases::{is_puzzle, takes_cells};
use crate::screens::reader::Help;
use crate::widgets::{Key, Picker};

const GAME: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "A hint, in steps: what to look for, where, the move."),
    ("v", "Show or hide the value of every cell."),
    ("u, r", "Undo, redo."),
    ("w, y", "Review the game; take it to the analysis board."),
    ("s, o", "Save to a file; open a file, or paste a game or a position."),
    ("x", "Resign."),
    ("n, c", "After a game: the next one, or change the level first."),
    ("q, Esc", "The menu. Ctrl-C quits. The game is kept either way."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
    ("Points", "A game with any advice or an undo earns no points."),
    ("Marks", "The last move is in (parentheses), or has a sign in its corner."),
];

const REVIEW: Help = &[
    ("left, right", "One move back or on. So do h and l, or click a move."),
    ("up, down", "The error before or after this move. So do k and j."),
    ("w, b", "Step through what follows this move, or through the better line."),
    ("Home, End", "The start or the end of the game."),
    ("p, Enter", "Take this move back and play on from there."),
    ("v", "Show or hide the value of each choice that the mover had."),
    ("y", "Try moves of your own on the analysis board."),
    ("z", "Practise your errors as puzzles."),
    ("q, Esc", "Back to the game."),
    ("", ""),
    ("Star", "The better move. Lit marks are those that the words speak of."),
    ("?! ? ??", "In the list: an inaccuracy, a mistake and a blunder."),
    ("Plot", "Up favours X and down O. Solid bars are proven; shaded ones are estimates."),
];

const PUZZLE: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays there."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "A hint, in steps: what to look for, where, the move."),
    ("x", "Give up, and see the solution."),
    ("u", "Start this puzzle again."),
    ("n", "The next puzzle."),
    ("q, Esc", "Leave the puzzles."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
];

const ANALYSIS: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space plays for either side."),
    ("b2 Enter", "Play a cell by its name or number. A click plays too."),
    ("t", "Play the best move."),
    ("u, r", "One move back or on. A new move begins a side line."),
    ("Home, End", "The start or the end. A click goes to any move in the list."),
    ("[, ], Tab", "The line before or after this one, at the latest fork."),
    ("p", "Promote this line to the main line."),
    ("x, Delete", "Delete this move and all that follows it."),
    ("m", "Read or write the comment on this move."),
    ("w", "Save the game to a file, with its side lines and comments."),
    ("z", "Change the rule."),
    ("o, paste", "Open a file, a game or a position."),
    ("s", "Set up a position, with any marks anywhere."),
    ("n", "Start a game from this position."),
    ("v", "Hide or show the analysis."),
    ("q, Esc", "Leave the analysis board."),
    ("", ""),
    ("List", "\"or\" gives other moves, a bar is a side line, * a comment."),
    ("Shift", "Where a letter is a column, its command is the capital."),
];

const EDITOR: Help = &[
    ("arrows, hjkl", "Move the cursor. Enter or Space changes the cell: X, O, empty."),
    ("b2 Enter", "Change a cell by its name or number. A click does too."),
    ("t", "Give the move to the other side."),
    ("x, u", "Clear the board; undo."),
    ("s", "Done: analyse this position."),
    ("q, Esc", "Leave the position as it was."),
    ("", ""),
    ("Shift", "Where a letter is a column, its command is the capital."),
];

pub(super) fn help(phase: Phase) -> Help {
    match phase {
        Phase::Review | Phase::Line => REVIEW,
        Phase::Analysis => ANALYSIS,
        Phase::Editing => EDITOR,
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
        Phase::Over => "Press w to review the game, or n for the next.",
        Phase::Refuted => "Press a key to try again.",
        Phase::PuzzleOver => "Press n for the next puzzle.",
        _ => "",
    }
}

/// The row of keys at the foot.
pub(super) fn bar(view: &View, series: Option<&Series>, picker: &Picker) -> Vec<Key> {
    let values = ('v', if view.values.is_some() { "hide" } else { "values" });
    let (mut keys, mut letters) = (Vec::new(), Vec::new());
    let open = |action, key: (char, &'static str)| view.allows(&action).then_some(key);
    let better = |label| open(Action::Follow(Branch::Better), ('b', label));
    match view.phase {
        Phase::Review => {
            keys.extend([(KeyCode::Left, "back"), (KeyCode::Right, "on")]);
            keys.extend(view.review.is_none().then_some((KeyCode::Char('f'), "finish now")));
            keys.extend(
                view.allows(&Action::Go(Place::LaterMistake))
                    .then_some((KeyCode::Down, "next error")),
            );
            letters.extend(better("better").into_iter().flat_map(|better| [('w', "why"), better]));
            letters.extend([('p', "retry"), ('y', "analyse")]);
            letters.extend(open(Action::Practise, ('z', "practise")).into_iter().chain([values]));
        }
        Phase::Line => {
            keys.extend([(KeyCode::Left, "back"), (KeyCode::Right, "on")]);
            letters.extend(open(Action::Follow(Branch::Sequel), ('w', "what follows")));
            letters.extend(better("better line").into_iter().chain([('y', "analyse")]));
        }
        Phase::Analysis => {
            letters.extend([('u', "back"), ('r', "on")]);
            letters.extend(open(Action::Go(Place::LaterLine), (']', "other line")));
            letters.extend(open(Action::Promote, ('p', "promote")));
            letters.extend([('m', "comment"), ('w', "save")]);
            letters.extend(open(Action::DeleteLine, ('x', "delete")));
            letters.push(('o', "open"));
            letters.extend(view.takes_moves.then_some(('t', "best")));
            letters.extend(open(Action::Edit(Edit::Begin), ('s', "set up")));
            letters.extend(open(Action::PlayOn, ('n', "play on")));
            letters.extend([('z', "rule"), values]);
        }
        Phase::Editing => {
            letters.extend([('s', "done"), ('t', "turn"), ('x', "clear"), ('u', "undo")])
        }
        Phase::Choosing => {
            letters.extend(('1'..).zip(view.choices.iter().map(|(choice, _)| choice.word())));
            letters.extend([('t', "hint"), ('u', "undo"), ('s', "save")]);
        }
        Phase::Over => {
            letters.extend([('n', "next game"), ('w', "review")]);
            letters.extend(series.and_then(Series::level).map(|_| ('c', "change level")));
            letters.extend([('u', "undo"), ('s', "save")]);
        }
        phase if is_puzzle(phase) => {
            letters.push(('n', "next puzzle"));
            letters.extend(open(Action::Hint, ('t', "hint")));
            letters.extend(open(Action::Resign, ('x', "solution")));
            letters.extend(open(Action::Undo, ('u', "start again")));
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
    let leave = match view.phase {
        Phase::Editing => "cancel",
        phase if phase.is_game() => "menu",
        _ => "close",
    };
    letters.extend([('?', "help"), ('q', leave)]);
    let key = |(letter, action)| {
        if takes_cells(view.phase) {
            picker.key(letter, action)
        } else {
            (KeyCode::Char(letter), action)
        }
    };
    keys.into_iter().chain(letters.into_iter().map(key)).collect()
}
