//! The buttons under the board, for each moment of a session.

use serde::Serialize;
use ttt_play::{Phase, Session, View, sentence};

use crate::command::Command::{self, *};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Button {
    label: String,
    key: &'static str,
    command: Command,
    question: Option<String>,
    pressed: Option<bool>,
    primary: bool,
}

/// A label, a command, and a key that gives it too.
type Offer = (&'static str, Command, &'static str);

const VALUES: Offer = ("Values", Values, "v");
const ANALYSE: Offer = ("Analyse", Analyse, "a");
const CLOSE: Offer = ("Close", Back, "Escape");
const EARLIER: Offer = ("Back", Earlier, "ArrowLeft");
const LATER: Offer = ("Forward", Later, "ArrowRight");
const HINT: Offer = ("Hint", Hint, "h");
const UNDO: Offer = ("Undo", Undo, "u");

/// The main row, which is next to the board, and the row under the coach's words.
fn offered(view: &View) -> [Vec<Offer>; 2] {
    let (solution, skip, again) =
        (("Solution", Resign, ""), ("Skip", Next, "n"), ("Start again", Undo, "u"));
    match view.phase {
        Phase::ToMove | Phase::Thinking => [
            vec![HINT, UNDO, ("Redo", Redo, "r"), VALUES],
            vec![("Review", Review, ""), ("Analyse", Analyse, ""), ("Resign", Resign, "")],
        ],
        Phase::Over => {
            [vec![("Next game", Next, "n"), ("Review", Review, "w"), UNDO, ANALYSE], vec![]]
        }
        Phase::Review => {
            let main = vec![EARLIER, LATER, ("Next error", LaterError, "ArrowDown"), CLOSE];
            let lines = [("Show why", Sequel, "w"), ("Better line", Better, "b")];
            // A sound move has a line too, but nothing to explain.
            let mut more: Vec<Offer> = view.advice.map(|_| lines).into_iter().flatten().collect();
            more.extend([
                ("Play from here", PlayOn, "p"),
                VALUES,
                ANALYSE,
                ("Practise", Practise, ""),
            ]);
            [main, more]
        }
        Phase::Line => [vec![EARLIER, LATER, ANALYSE, ("Leave the line", Back, "Escape")], vec![]],
        Phase::Choosing => [vec![], vec![HINT, UNDO, ("Resign", Resign, "")]],
        Phase::Analysis => [
            vec![EARLIER, LATER, VALUES, CLOSE],
            vec![
                ("Set up a position", SetUp, "s"),
                ("Play from here", PlayOn, "p"),
                ("Previous line", EarlierLine, "ArrowUp"),
                ("Next line", LaterLine, "ArrowDown"),
                ("Make it the main line", Promote, "m"),
                ("Delete from here", DeleteLine, "Delete"),
            ],
        ],
        Phase::Editing => [
            vec![("Done", Done, "s"), UNDO, ("Clear", Clear, ""), ("Cancel", Back, "Escape")],
            vec![("Other side to move", Turn, "t")],
        ],
        Phase::Puzzle => [vec![HINT, solution, skip, CLOSE], vec![again]],
        Phase::Refuted => [vec![("Try again", Look, "u"), solution, skip, CLOSE], vec![]],
        Phase::PuzzleOver => [vec![("Next puzzle", Next, "n"), again, CLOSE], vec![]],
        _ => [vec![CLOSE], vec![]],
    }
}

pub(crate) fn buttons(session: &Session, view: &View) -> [Vec<Button>; 2] {
    let is_finished = matches!(view.phase, Phase::Over | Phase::PuzzleOver);
    let button = |(label, command, key): (&str, Command, &'static str)| Button {
        label: label.to_owned(),
        key,
        question: command.action().and_then(|action| session.question(&action)),
        pressed: (command == Values).then_some(view.values.is_some()),
        primary: is_finished && command == Next || matches!(command, Sequel | Look | Done),
        command,
    };
    // Those that open and close from move to move keep their places, and say why when pressed.
    let is_shown = |(_, command, _): &Offer| {
        matches!(command, Hint | Undo | Redo | Earlier | Later | Review)
            || matches!(command, EarlierLine | LaterLine | Promote | DeleteLine)
            || command.action().is_some_and(|action| view.allows(&action))
    };
    let [mut main, more]: [Vec<Button>; 2] =
        offered(view).map(|row| row.into_iter().filter(is_shown).map(button).collect());
    for ((choice, effect), key) in view.choices.iter().zip(["1", "2", "3"]) {
        main.push(button((sentence(effect).trim_end_matches('.'), Choose(*choice), key)));
    }
    [main, more]
}
