//! The buttons under the board, for each moment of a session.

use std::fmt::Display;

use serde::Serialize;
use ttt_play::{Caption, Phase, Session, View, sentence};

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
type Offer = (Caption, Command, &'static str);

const VALUES: Offer = (Caption::PressValues, Values, "v");
const ANALYSE: Offer = (Caption::PressAnalyse, Analyse, "a");
const CLOSE: Offer = (Caption::PressClose, Back, "Escape");
const EARLIER: Offer = (Caption::PressBack, Earlier, "ArrowLeft");
const LATER: Offer = (Caption::PressForward, Later, "ArrowRight");
const HINT: Offer = (Caption::PressHint, Hint, "h");
const UNDO: Offer = (Caption::PressUndo, Undo, "u");

/// The main row, which is next to the board, and the row under the coach's words.
fn offered(view: &View) -> [Vec<Offer>; 2] {
    let (solution, skip, again) = (
        (Caption::PressSolution, Resign, ""),
        (Caption::PressSkip, Next, "n"),
        (Caption::PressStartAgain, Undo, "u"),
    );
    match view.phase {
        Phase::ToMove | Phase::Thinking => [
            vec![HINT, UNDO, (Caption::PressRedo, Redo, "r"), VALUES],
            vec![
                (Caption::PressReview, Review, ""),
                (Caption::PressAnalyse, Analyse, ""),
                (Caption::PressResign, Resign, ""),
            ],
        ],
        Phase::Over => [
            vec![
                (Caption::PressNextGame, Next, "n"),
                (Caption::PressReview, Review, "w"),
                UNDO,
                ANALYSE,
            ],
            vec![],
        ],
        Phase::Review => {
            let main =
                vec![EARLIER, LATER, (Caption::PressNextError, LaterError, "ArrowDown"), CLOSE];
            let lines =
                [(Caption::PressShowWhy, Sequel, "w"), (Caption::PressBetterLine, Better, "b")];
            // A sound move has a line too, but nothing to explain.
            let mut more: Vec<Offer> = view.advice.map(|_| lines).into_iter().flatten().collect();
            more.extend([
                (Caption::PressFinishNow, Finish, "f"),
                (Caption::PressPlayFromHere, PlayOn, "p"),
                VALUES,
                ANALYSE,
                (Caption::PressPractise, Practise, ""),
            ]);
            [main, more]
        }
        Phase::Line => [
            vec![EARLIER, LATER, ANALYSE, (Caption::PressLeaveTheLine, Back, "Escape")],
            vec![(Caption::PressPlayFromHere, PlayOn, "p")],
        ],
        Phase::Choosing => [vec![], vec![HINT, UNDO, (Caption::PressResign, Resign, "")]],
        Phase::Analysis => [
            vec![EARLIER, LATER, VALUES, CLOSE],
            vec![
                (Caption::PressSetUpAPosition, SetUp, "s"),
                (Caption::PressPlayFromHere, PlayOn, "p"),
                (Caption::PressPreviousLine, EarlierLine, "ArrowUp"),
                (Caption::PressNextLine, LaterLine, "ArrowDown"),
                (Caption::PressMakeItTheMainLine, Promote, "m"),
                (Caption::PressDeleteFromHere, DeleteLine, "Delete"),
            ],
        ],
        Phase::Editing => [
            vec![
                (Caption::PressDone, Done, "s"),
                UNDO,
                (Caption::PressClear, Clear, ""),
                (Caption::PressCancel, Back, "Escape"),
            ],
            vec![(Caption::PressOtherSideToMove, Turn, "t")],
        ],
        Phase::Puzzle => [vec![HINT, solution, skip, CLOSE], vec![again]],
        Phase::Refuted => {
            [vec![(Caption::PressTryAgain, Look, "u"), solution, skip, CLOSE], vec![]]
        }
        Phase::PuzzleOver => [
            vec![(Caption::PressNextPuzzle, Next, "n"), again, CLOSE],
            vec![(Caption::PressStepThrough, Sequel, "w"), ANALYSE],
        ],
        _ => [vec![CLOSE], vec![]],
    }
}

pub(crate) fn buttons(session: &Session, view: &View) -> [Vec<Button>; 2] {
    let is_finished = matches!(view.phase, Phase::Over | Phase::PuzzleOver);
    let button = |label: &dyn Display, command: Command, key| Button {
        label: label.to_string(),
        key,
        question: command.action().and_then(|action| session.question(&action)),
        pressed: (command == Values).then_some(view.values.is_some()),
        primary: is_finished && command == Next
            || !is_finished && matches!(command, Sequel | Look | Done),
        command,
    };
    // Those that open and close from move to move keep their places, and say why when pressed.
    let is_shown = |(_, command, _): &Offer| {
        matches!(command, Hint | Undo | Redo | Earlier | Later | Review)
            || matches!(command, EarlierLine | LaterLine | Promote | DeleteLine)
            || command.action().is_some_and(|action| view.allows(&action))
    };
    let [mut main, more]: [Vec<Button>; 2] = offered(view)
        .map(|row| row.into_iter().filter(is_shown).map(|it| button(&it.0, it.1, it.2)).collect());
    for ((choice, effect), key) in view.choices.iter().zip(["1", "2", "3"]) {
        main.push(button(&sentence(effect).trim_end_matches('.'), Choose(*choice), key));
    }
    [main, more]
}
