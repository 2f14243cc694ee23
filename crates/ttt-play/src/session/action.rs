//! What a player can ask of a session.

use ttt_core::{Move, Rule};
use ttt_record::{Game, Name};

use crate::{Choice, Door, Opponent, PuzzlePlan, Series};

/// A command for a [`Session`](crate::Session). One that does not fit the moment is refused in
/// words, and changes nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Puts any series in hand aside, and plays this one: new, loaded or resumed.
    Open(Box<Series>),
    /// Goes on with the game in a friend's link, or with this library's copy if that is further on.
    OpenLink(Box<Game>),
    /// Reviews this series' game. Any other in hand waits, and nothing is kept unless play goes on.
    OpenReview(Box<Series>),
    /// Sets puzzles, one after another. The series in hand waits.
    OpenPuzzles(PuzzlePlan),
    /// Shows this series' game on the analysis board, where one plays for both sides.
    OpenAnalysis(Box<Series>),
    /// Enters a room on a server, under this name. Once that has answered, any series in hand is put
    /// aside. An undo and the next game then need the other player's consent.
    GoOnline(Box<Door>, Option<Name>),
    /// Goes back to the series in hand.
    Continue,
    /// Leaves what is on show for what it was opened from, or else for the menu.
    Back,
    /// Puts the series aside, as before the program ends.
    Quit,

    /// Under gravity, lets a mark fall in a column, from 0.
    Drop(usize),
    /// Marks a cell. In the editor, changes what is in it: X, then O, then nothing.
    Play(Move),
    /// Answers an opening in swap2.
    Choose(Choice),
    /// Asks for the next step of a hint: what to look for, where, and then the move.
    Hint,
    /// Shows or hides the value of every cell.
    ToggleValues,
    /// Takes back a move; starts a puzzle again.
    Undo,
    /// Makes again what was taken back.
    Redo,
    /// Gives the game up; asks for a puzzle's solution.
    Resign,
    /// Online, offers a draw.
    OfferDraw,
    /// Online, answers what the other player has proposed.
    Agree(bool),
    /// Online, changes one's own name.
    Rename(Name),
    /// Shows the position again. After a wrong move in a puzzle, that is the one before it.
    Look,
    /// Starts the next game, or the next puzzle.
    Next,
    /// Starts the next game, against this level or on the ladder.
    NextAgainst(Opponent),
    /// Takes the position on show to the analysis board.
    Analyse,
    /// On the analysis board, works the editor of positions.
    Edit(Edit),
    /// On the analysis board, makes the line on show the main line.
    Promote,
    /// On the analysis board, deletes the move on show and all that follows it.
    DeleteLine,
    /// On the analysis board, sets the comment on the move on show. An empty one is taken away.
    Comment(String),
    /// On the analysis board, puts the game under another rule.
    SetRule(Rule),

    /// Reviews the game on the board.
    Review,
    /// Ends the work on a review, and shows what is known so far.
    Finish,
    /// In a review, in a line or on the analysis board, goes to another move.
    Go(Place),
    /// In a review, steps into one of the lines of the move on show. After a puzzle, steps into
    /// its solution.
    Follow(Branch),
    /// In a review, sets the game's errors as puzzles.
    Practise,
    /// In a review, takes back the move on show and plays on from there.
    /// In a line or on the analysis board, starts a game for practice from the position on show.
    PlayOn,
}

impl Action {
    /// [`Action::Open`].
    pub fn open(series: Series) -> Self {
        Self::Open(Box::new(series))
    }
}

/// What the editor of positions can do, besides [`Action::Play`] and [`Action::Undo`].
/// [`Action::Back`] leaves it without a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Opens it on the position on show.
    Begin,
    /// Takes every mark off.
    Clear,
    /// Gives the move to the other side.
    Turn,
    /// Analyses the position as it is now.
    Done,
}

/// The lines that a review has for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Branch {
    /// Best play after the move: for an error, its punishment.
    Sequel,
    /// The better move, and best play after that.
    Better,
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// After so many moves, or at the end if there are fewer.
    After(usize),
    /// One move earlier.
    Earlier,
    /// One move later.
    Later,
    /// The mistake before this move, or else the last.
    EarlierMistake,
    /// The mistake after this move, or else the first. Both pass over the computer's, if a person has made any.
    LaterMistake,
    /// On the analysis board, the variation before this one at the latest fork, or else the last.
    EarlierLine,
    /// On the analysis board, the variation after this one at the latest fork, or else the first.
    LaterLine,
    /// On the analysis board, the place with this number; see [`Ply::node`](crate::Ply::node).
    Node(usize),
}
