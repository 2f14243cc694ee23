//! What the page can ask for, and what it is told in reply.

use serde::{Deserialize, Serialize};
use ttt_core::{Move, Rule};
use ttt_play::{Action, Branch, Choice, Edit, Place, Rows, sentence};

use crate::bookmark::Overlay;
use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Command {
    /// The cell as the page labels it.
    Play(#[cfg_attr(test, ts(type = "string"))] Move),
    Choose(#[cfg_attr(test, ts(type = "string"))] Choice),
    Hint,
    Values,
    Undo,
    Redo,
    Resign,
    Look,
    Next,
    Review,
    Analyse,
    Practise,
    Finish,
    PlayOn,
    Back,
    Sequel,
    Better,
    Earlier,
    Later,
    LaterError,
    GoTo(usize),
    SetUp,
    Clear,
    Turn,
    Done,
    GoToNode(usize),
    EarlierLine,
    LaterLine,
    Promote,
    DeleteLine,
    Comment(String),
    Rule(String),
    OfferDraw,
    Agree(bool),
    Leave,
    /// The page opens the room's dialog itself.
    Invite,

    Start(#[cfg_attr(test, ts(type = "Partial<Setup>"))] Box<Setup>),
    /// The part of an address after the `#`.
    Link(String),
    /// A link, a game or a position, in any form.
    Open(String),
    /// The same, for text that may have been pasted by mistake.
    Paste(String),
    /// Opens the game with this number, from 1, in the file that was last opened.
    Pick(usize),
    Reopen(Overlay),
    /// A room's link or code.
    Join(String),
    /// The stored state of a room.
    Return(String),
    /// Leaves the room with this code, if it is on show.
    Forget(String),
    /// The player's name online.
    Name(String),
    /// These two take the id of a game in the library.
    OpenGame(String),
    Delete(String),
    /// Another tab or an import has changed the library.
    CatchUp,
    /// The browser has not stored a change, for this reason.
    NotStored(String),
    Reset,
    UndoReset,
    Rows(#[cfg_attr(test, ts(type = "string"))] Rows),
    /// Whether to show stones from five in a row.
    Stones(bool),
    /// How many best lines the analysis board works out, and for how many seconds.
    Effort(usize, u32),
}

/// What has come of a command, beside a new picture.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reply {
    /// Why nothing has changed.
    pub(crate) error: Option<String>,
    /// The field of the form that this is about, if it is about one.
    pub(crate) field: Option<&'static str>,
    /// What has been done to the library.
    pub(crate) said: Option<String>,
    /// Nothing has changed yet. On a yes, the page sends the question's command.
    pub(crate) ask: Option<Question>,
    /// Nothing has changed yet, since the file has several games to pick from.
    pub(crate) has_several: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Question {
    pub(crate) question: String,
    pub(crate) command: Command,
}

impl Reply {
    pub(crate) fn saying(words: impl ToString) -> Self {
        Self { said: Some(words.to_string()), ..Self::default() }
    }

    pub(crate) fn refusing(cause: impl ToString) -> Self {
        Self { error: Some(sentence(cause)), ..Self::default() }
    }
}

impl Command {
    /// What it asks of the session; `None` if it is for the app itself.
    pub(crate) fn action(&self) -> Option<Action> {
        Some(match *self {
            Self::Choose(choice) => Action::Choose(choice),
            Self::SetUp => Action::Edit(Edit::Begin),
            Self::Clear => Action::Edit(Edit::Clear),
            Self::Turn => Action::Edit(Edit::Turn),
            Self::Done => Action::Edit(Edit::Done),
            Self::OfferDraw => Action::OfferDraw,
            Self::Agree(agrees) => Action::Agree(agrees),
            Self::Leave => Action::Quit,
            Self::Hint => Action::Hint,
            Self::Values => Action::ToggleValues,
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Resign => Action::Resign,
            Self::Look => Action::Look,
            Self::Next => Action::Next,
            Self::Review => Action::Review,
            Self::Analyse => Action::Analyse,
            Self::Practise => Action::Practise,
            Self::Finish => Action::Finish,
            Self::PlayOn => Action::PlayOn,
            Self::Back => Action::Back,
            Self::Sequel => Action::Follow(Branch::Sequel),
            Self::Better => Action::Follow(Branch::Better),
            Self::Earlier => Action::Go(Place::Earlier),
            Self::Later => Action::Go(Place::Later),
            Self::LaterError => Action::Go(Place::LaterMistake),
            Self::GoTo(number) => Action::Go(Place::After(number)),
            Self::GoToNode(node) => Action::Go(Place::Node(node)),
            Self::EarlierLine => Action::Go(Place::EarlierLine),
            Self::LaterLine => Action::Go(Place::LaterLine),
            Self::Promote => Action::Promote,
            Self::DeleteLine => Action::DeleteLine,
            Self::Comment(ref text) => Action::Comment(text.clone()),
            Self::Rule(ref name) => Action::SetRule(name.parse::<Rule>().ok()?),
            _ => return None,
        })
    }
}
