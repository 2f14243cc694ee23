//! What a front end draws.

use std::time::Duration;

use ttt_core::{Board, Move, Player, Variation};
use ttt_record::Step;

use crate::live::State;
use crate::{
    Action, Caption, Catalogue, Choice, Notation, Phrase, Place, Review, ValueLabel, Words,
};

/// Each of so many moves has a number of one digit.
const MOST_FORESHADOWED: usize = 9;

/// What the player is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A game awaits a person's move.
    ToMove,
    /// The computer, or someone at another device, is choosing a move.
    Thinking,
    /// The game has ended.
    Over,
    /// A game is being gone over.
    Review,
    /// One of a review's lines, or a puzzle's solution, is being stepped through.
    Line,
    /// The analysis board is on show.
    Analysis,
    /// A puzzle awaits a move.
    Puzzle,
    /// A wrong move in a puzzle is on show, with its refutation.
    Refuted,
    /// A puzzle is solved or given up.
    PuzzleOver,
    /// There is no puzzle: it is being made, or none was found.
    NoPuzzle,
    /// Swap2 awaits a person's choice of side.
    Choosing,
    /// A position is being set up on the analysis board.
    Editing,
}

impl Phase {
    /// Whether a game is on show, be it over or not.
    pub fn is_game(self) -> bool {
        matches!(self, Self::ToMove | Self::Thinking | Self::Choosing | Self::Over)
    }
}

/// A step of the line on the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// The place after it, for [`Place::Node`]. Places are numbered as the tree is walked, from 0 at
    /// the start, so a number holds until the tree changes.
    pub node: usize,
    /// The move, pass or edit.
    pub step: Step,
    /// Whose turn it was.
    pub side: Player,
    /// Whether it is on a side line.
    pub is_aside: bool,
    /// Whether it has a comment.
    pub has_comment: bool,
    /// The variations that begin in its place, each with its place and its first step.
    pub others: Vec<(usize, Step)>,
}

/// All that a [`Session`](crate::Session) has on show at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// What the player is in the middle of.
    pub phase: Phase,
    /// The position, with the moves that led to it.
    pub board: &'a Board,
    /// The whole game, for a list of its moves. It may go on beyond the position, or not reach it.
    pub game: &'a Board,
    /// The move of that game to point out in the list, from 1.
    pub move_number: usize,
    /// On the analysis board, the line on show, with the variations that leave it.
    pub plies: Vec<Ply>,
    /// On the analysis board, the number of the place on show.
    pub node: usize,
    /// On the analysis board, the game's own comment on that place. It may hold any characters.
    pub annotation: &'a str,
    /// In a line that is being stepped through, the moves that are still to come.
    pub steps_left: usize,
    /// How its cells are labelled and typed.
    pub notation: Notation,
    /// The language that it is worded in.
    pub catalogue: Catalogue,
    /// A few words on which game or puzzle it is.
    pub title: String,
    /// Whose turn it is, or how it ended.
    pub status: Words,
    /// Whose turn it is. In swap2 that is not always the side whose mark comes next.
    pub to_act: Player,
    /// What swap2 offers the player, each with what it would do.
    pub choices: Vec<(Choice, String)>,
    /// The time left to X and to O, in a game with a clock.
    pub clocks: Option<[Duration; 2]>,
    /// The side whose clock is running.
    pub running: Option<Player>,
    /// The room, in a game on a server.
    pub room: Option<&'a State>,
    /// Whether that server can be reached.
    pub is_connected: bool,
    /// What a search is doing for the player, or whom an online game is missing.
    pub activity: Option<String>,
    /// The coach's words on the position, for as long as it is on show.
    pub comment: Option<Words>,
    /// The coach's move.
    pub advice: Option<Move>,
    /// The marks or empty cells that the coach is speaking of.
    pub highlights: Vec<Move>,
    /// A line of play to draw as numbered marks, from 1. Its first moves may be on the board already.
    pub line: Vec<(Move, Player)>,
    /// While values are asked for, those found so far.
    pub values: Option<Vec<ValueLabel>>,
    /// The side that the values are for, once there is a position to work them out in.
    pub valued: Option<Player>,
    /// The value of the cells that have none written in them, if nearly all are alike.
    pub blank: Option<ValueLabel>,
    /// With the values, the best few moves and their lines.
    pub top: &'a [Variation],
    /// How to read the values.
    pub legend: Option<String>,
    /// The review, once it has been worked out.
    pub review: Option<&'a Review>,
    /// Whether a cell of the board on show can be picked.
    pub takes_moves: bool,
    open: Vec<Action>,
}

impl<'a> View<'a> {
    /// What it asks for to pick a cell with a pointer or a cursor. Under gravity any cell of a column
    /// picks that column.
    pub fn pick(&self, cell: Move) -> Action {
        let falls = self.board.rules().rule().marks_fall() && self.phase != Phase::Editing;
        if falls { Action::Drop(cell.column()) } else { Action::Play(cell) }
    }

    /// Whether an action is open now, and so worth offering. Any other is refused or does nothing.
    /// Of a move, it tells only whether the board takes any.
    pub fn allows(&self, action: &Action) -> bool {
        use Action::*;
        match action {
            Open(_) | OpenReview(_) | OpenPuzzles(_) | OpenLink(_) | Back | Quit | GoOnline(..) => {
                true
            }
            Rename(_) => self.phase != Phase::Over && self.room.is_some_and(|it| it.seat.is_some()),
            OpenAnalysis(_) => self.room.is_none() || self.open.contains(&Analyse),
            Play(_) => self.takes_moves,
            Choose(choice) => self.choices.iter().any(|offer| offer.0 == *choice),
            NextAgainst(_) => self.phase == Phase::Over && self.room.is_none(),
            Comment(_) | SetRule(_) | Go(Place::Node(_)) => self.phase == Phase::Analysis,
            Go(Place::After(_)) => {
                matches!(self.phase, Phase::Review | Phase::Line | Phase::Analysis)
            }
            _ => self.open.contains(action),
        }
    }

    /// Draws moves that the sides make in turn.
    pub(super) fn draw_line(&mut self, first: Player, moves: &[Move]) {
        self.line =
            moves.iter().copied().zip([first, first.opponent()].into_iter().cycle()).collect();
    }

    /// Draws as much as one can follow of a line that goes on from the position on show.
    pub(super) fn foreshadow(&mut self, moves: &[Move]) {
        self.draw_line(self.board.to_move(), &moves[..moves.len().min(MOST_FORESHADOWED)]);
    }

    /// Opens each action whose condition holds.
    pub(super) fn offer<const N: usize>(&mut self, actions: [(Action, bool); N]) {
        self.open.extend(actions.into_iter().filter_map(|(action, holds)| holds.then_some(action)));
    }

    /// Words a phrase in the view's language and labels.
    pub fn say(&self, phrase: impl Into<Phrase>) -> Words {
        self.catalogue.say(phrase, self.notation)
    }

    /// What a step is called in a list of moves.
    pub fn name(&self, step: &Step) -> String {
        match *step {
            Step::Move(cell) => self.notation.name(cell),
            Step::Pass => self.say(Caption::Pass).to_string(),
            Step::Edit(_) => self.say(Caption::Edit).to_string(),
        }
    }

    /// These sentences as plain text; `None` if there are none.
    pub(super) fn text(&self, sentences: impl IntoIterator<Item = Phrase>) -> Option<String> {
        let parts = Vec::from_iter(sentences);
        (!parts.is_empty()).then(|| self.say(Phrase::Sentences { parts }).to_string())
    }

    pub(super) fn new(
        phase: Phase,
        board: &'a Board,
        (catalogue, notation): (Catalogue, Notation),
        title: Phrase,
        status: Phrase,
    ) -> Self {
        Self {
            phase,
            board,
            game: board,
            plies: Vec::new(),
            node: 0,
            annotation: "",
            steps_left: 0,
            move_number: board.history().len(),
            notation,
            catalogue,
            title: catalogue.say(title, notation).to_string(),
            status: catalogue.say(status, notation),
            to_act: board.to_move(),
            choices: Vec::new(),
            clocks: None,
            running: None,
            room: None,
            is_connected: false,
            activity: None,
            comment: None,
            advice: None,
            highlights: Vec::new(),
            line: Vec::new(),
            values: None,
            valued: None,
            blank: None,
            top: &[],
            legend: None,
            review: None,
            takes_moves: false,
            open: Vec::new(),
        }
    }
}
