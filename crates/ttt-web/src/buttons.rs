//! The buttons, for each moment of a session.

use serde::Serialize;
use ttt_play::live::State;
use ttt_play::{Action, Caption, Choice, Phase, Phrase, Session, View, sentence};

use crate::command::Command::{self, *};
use crate::rooms::own_name;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Buttons {
    /// Each keeps its place for as long as the phase lasts, and is dimmed while it does not apply.
    bar: Vec<Button>,
    /// Those that belong to the coach's words or to the tree, and apply now.
    chips: Vec<Button>,
    /// The others that apply, for a menu.
    more: Vec<Button>,
    /// Leaves what is open over the game.
    close: Option<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Button {
    label: String,
    /// A longer explanation.
    about: Option<String>,
    key: &'static str,
    command: Command,
    question: Option<String>,
    pressed: Option<bool>,
    primary: bool,
    applies: bool,
}

/// A label, a command, and a key that gives it too.
type Offer = (Caption, Command, &'static str);

const VALUES: Offer = (Caption::PressValues, Values, "v");
const ANALYSE: Offer = (Caption::PressAnalyse, Analyse, "a");
const REVIEW: Offer = (Caption::PressReview, Review, "w");
const EARLIER: Offer = (Caption::PressBack, Earlier, "ArrowLeft");
const LATER: Offer = (Caption::PressForward, Later, "ArrowRight");
const HINT: Offer = (Caption::PressHint, Hint, "h");
const UNDO: Offer = (Caption::PressUndo, Undo, "u");
const RESIGN: Offer = (Caption::PressResign, Resign, "");
const REMATCH: Offer = (Caption::PressRematch, Next, "n");
const PLAY_ON: Offer = (Caption::PressPlayFromHere, PlayOn, "p");
const SOLUTION: Offer = (Caption::PressSolution, Resign, "");
const SKIP: Offer = (Caption::PressSkip, Next, "n");
const AGAIN: Offer = (Caption::PressStartAgain, Undo, "u");

/// The bar, the chips and the menu.
fn offered(phase: Phase) -> [Vec<Offer>; 3] {
    match phase {
        Phase::ToMove | Phase::Thinking => [
            vec![HINT, UNDO, RESIGN],
            vec![],
            vec![(Caption::PressRedo, Redo, "r"), VALUES, REVIEW, ANALYSE],
        ],
        Phase::Choosing => [vec![], vec![], vec![HINT, UNDO, RESIGN]],
        Phase::Over => [vec![REMATCH, REVIEW], vec![], vec![UNDO, ANALYSE]],
        Phase::Review => [
            vec![
                EARLIER,
                LATER,
                (Caption::PressShowWhy, Sequel, "w"),
                (Caption::PressNextError, LaterError, "ArrowDown"),
            ],
            vec![
                (Caption::PressFinishNow, Finish, "f"),
                (Caption::PressBetterLine, Better, "b"),
                PLAY_ON,
                (Caption::PressPractise, Practise, ""),
            ],
            vec![VALUES, ANALYSE],
        ],
        Phase::Line => [
            vec![EARLIER, LATER, (Caption::PressLeaveTheLine, Back, "Escape")],
            vec![PLAY_ON],
            vec![ANALYSE],
        ],
        Phase::Analysis => [
            vec![EARLIER, LATER, REVIEW, PLAY_ON],
            vec![(Caption::PressMakeItTheMainLine, Promote, "m")],
            vec![
                VALUES,
                (Caption::PressSetUpAPosition, SetUp, "s"),
                (Caption::PressPreviousLine, EarlierLine, "ArrowUp"),
                (Caption::PressNextLine, LaterLine, "ArrowDown"),
                (Caption::PressDeleteFromHere, DeleteLine, "Delete"),
            ],
        ],
        Phase::Editing => [
            vec![(Caption::PressDone, Done, "s"), UNDO, (Caption::PressClear, Clear, "")],
            vec![(Caption::PressOtherSideToMove, Turn, "t")],
            vec![],
        ],
        Phase::Puzzle => [vec![HINT, SOLUTION, SKIP], vec![], vec![AGAIN]],
        Phase::Refuted => {
            [vec![(Caption::PressTryAgain, Look, "u"), SOLUTION, SKIP], vec![], vec![]]
        }
        Phase::PuzzleOver => [
            vec![(Caption::PressNextPuzzle, Next, "n"), (Caption::PressStepThrough, Sequel, "w")],
            vec![],
            vec![AGAIN, ANALYSE],
        ],
        _ => Default::default(),
    }
}

/// The same for a game in a room.
fn offered_online(session: &Session, view: &View, state: &State) -> [Vec<Offer>; 3] {
    let invite = (Caption::PressInvite, Invite, "i");
    let (leave, draw) =
        ((Caption::PressLeave, Leave, ""), (Caption::PressOfferDraw, OfferDraw, "d"));
    let answers =
        [(Caption::PressAccept, Agree(true), "y"), (Caption::PressDecline, Agree(false), "x")];
    let (mut chips, is_asked) = (Vec::new(), view.allows(&Action::Agree(true)));
    let name = session.series().and_then(|series| own_name(series, state));
    if name.is_some_and(|name| name.is_empty())
        && state.offer.is_none()
        && view.phase != Phase::Over
    {
        chips.push((Caption::PressAddName, Invite, ""));
    }
    let (bar, more) = match view.phase {
        Phase::Over if state.seat.is_none() => (vec![REVIEW, ANALYSE], vec![invite, leave]),
        // In the bar, since on a small phone nothing else is sure to be in sight.
        Phase::Over if is_asked => {
            ([&answers[..], &[REVIEW]].concat(), vec![ANALYSE, invite, leave])
        }
        Phase::ToMove | Phase::Thinking if is_asked => {
            ([&answers[..], &[RESIGN]].concat(), vec![invite, leave])
        }
        Phase::Over => (vec![REMATCH, REVIEW], vec![ANALYSE, invite, leave]),
        _ if state.seat.is_none() => (vec![VALUES, ANALYSE, leave], vec![invite]),
        _ if state.open => (vec![invite, leave], vec![]),
        Phase::Choosing => {
            chips.extend(answers);
            (vec![], vec![draw, UNDO, RESIGN, invite, leave])
        }
        _ => (vec![draw, UNDO, RESIGN], vec![invite, leave]),
    };
    [bar, chips, more]
}

pub(crate) fn buttons(session: &Session, view: &View) -> Buttons {
    let is_finished = matches!(view.phase, Phase::Over | Phase::PuzzleOver);
    let button = |label: Phrase, command: Command, key: &'static str| {
        let action = command.action();
        // A sound move has a line too, but nothing to explain.
        let is_idle = view.phase == Phase::Review && command == Sequel && view.advice.is_none();
        Button {
            label: view.say(label).to_string(),
            about: None,
            key,
            question: action
                .as_ref()
                .and_then(|it| session.question(it).or_else(|| session.cost_of(it))),
            pressed: (command == Values).then_some(view.values.is_some()),
            primary: match command {
                Agree(agrees) => agrees,
                Invite => view.room.is_some_and(|state| state.open) && !key.is_empty(),
                _ if is_finished => command == Next,
                _ => matches!(command, Sequel | Look | Done),
            },
            applies: command == Invite || !is_idle && action.is_some_and(|it| view.allows(&it)),
            command,
        }
    };
    let [mut bar, mut chips, mut more]: [Vec<Button>; 3] = view
        .room
        .map_or_else(|| offered(view.phase), |state| offered_online(session, view, state))
        .map(|row| row.into_iter().map(|it| button(it.0.into(), it.1, it.2)).collect());
    chips.retain(|it| it.applies);
    more.retain(|it| it.applies);
    for ((choice, effect), key) in view.choices.iter().zip(["1", "2", "3"]) {
        let label = match choice {
            Choice::Stay => Phrase::PressKeep { side: view.to_act },
            Choice::Swap => Phrase::PressTake { side: view.to_act.opponent() },
            _ => Caption::PressAddTwo.into(),
        };
        bar.push(Button { about: Some(sentence(effect)), ..button(label, Choose(*choice), key) });
    }
    let leave =
        if view.phase == Phase::Editing { Caption::PressCancel } else { Caption::PressClose };
    Buttons {
        bar,
        chips,
        more,
        close: (!view.phase.is_game()).then(|| button(leave.into(), Back, "Escape")),
    }
}
