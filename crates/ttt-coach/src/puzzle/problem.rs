//! A puzzle of any kind, with its theme and its rating.

use std::fmt;

use ttt_core::{Agent, Board, Hard, Limits, Move, Player, Rules};

use super::card::{Card, Goal};
use super::composer::ends_in_a_trap;
use super::error::PuzzleError;
use super::exercise::Exercise;
use super::kind::Kind;
use super::win::Puzzle;
use super::{defence_maker, win_maker};
use crate::evaluation::win_by_fours;
use crate::fact::Fact;
use crate::motif::{Motif, MotifKind, has_forks};

/// What a puzzle's rating gains if its first move is not the one that leaps to the eye, and else loses.
const HIDDEN_KEY: u32 = 110;
/// What it gains if fours alone do not win.
const QUIET_MOVE: u32 = 60;

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Problem {
    /// A win, which may take several moves.
    Win(Box<Puzzle>),
    /// A defence, or a better move than in a game.
    OneMove(Box<Exercise>),
}

/// The idea that solves a puzzle. Displays as a key, such as `four-and-three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A line is completed at once.
    WinInOne,
    /// One move makes two threats of the same kind.
    Fork,
    /// One move makes a row that can be completed at either end.
    OpenFour,
    /// One move makes a four and an open three.
    FourAndThree,
    /// Each move threatens to complete a line.
    Fours,
    /// The win needs slower threats too.
    Threats,
    /// The win needs no threat, but leaves the opponent no good move.
    Foresight,
    /// The last four cannot be blocked, since renju forbids the cell.
    Forbidden,
    /// The opponent's win is prevented.
    Defence,
    /// A move of the player's own is bettered.
    OwnError,
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WinInOne => "win-in-one",
            Self::Fork => "fork",
            Self::OpenFour => "open-four",
            Self::FourAndThree => "four-and-three",
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Foresight => "foresight",
            Self::Forbidden => "forbidden",
            Self::Defence => "defence",
            Self::OwnError => "own-error",
        })
    }
}

impl Problem {
    /// Makes a puzzle for X, as [`Puzzle::generate`] does.
    ///
    /// # Errors
    /// As for that.
    pub fn make(
        kind: Kind,
        rules: Rules,
        moves: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Self, PuzzleError> {
        if !kind.suits(rules.rule()) {
            let is_renjus = kind == Kind::Forbidden;
            return Err(if is_renjus {
                PuzzleError::NoForbiddenCells
            } else {
                PuzzleError::NotUnder(rules.rule())
            });
        }
        Ok(match kind {
            Kind::Defence => {
                let (board, cell) = defence_maker::find(rules, moves, seed, limits)?;
                Self::OneMove(Box::new(Exercise::defence(&board, moves, vec![cell])))
            }
            _ => Self::Win(Box::new(win_maker::find(kind, rules, moves, seed, limits)?)),
        })
    }

    /// Works out the answer to a card.
    ///
    /// # Errors
    /// If it has none, or a limit came first.
    pub fn of(Card { board, goal }: &Card, limits: &Limits) -> Result<Self, PuzzleError> {
        let is_for_x = |kind: Kind, moves| {
            board.to_move() == Player::X
                && kind.lengths().contains(moves)
                && kind.suits(board.rules().rule())
        };
        let win = |moves, by_fours| Puzzle::set(board, moves, by_fours, limits).map(Box::new);
        Ok(match goal {
            _ if board.is_over() => return Err(PuzzleError::Unsound),
            Goal::Win(moves) if is_for_x(Kind::Win, moves) => Self::Win(win(*moves, false)?),
            Goal::Fours(moves) if is_for_x(Kind::Fours, moves) => Self::Win(win(*moves, true)?),
            Goal::Defend(moves) if is_for_x(Kind::Defence, moves) => {
                let cells = defence_maker::defences(board, *moves, limits)?;
                Self::OneMove(Box::new(Exercise::defence(board, *moves, cells)))
            }
            Goal::Improve(cell) => {
                Self::OneMove(Box::new(Exercise::improve(board, *cell, limits)?))
            }
            _ => return Err(PuzzleError::Unsound),
        })
    }

    /// The position to move in.
    pub fn board(&self) -> &Board {
        match self {
            Self::Win(puzzle) => puzzle.board(),
            Self::OneMove(exercise) => exercise.board(),
        }
    }

    /// What is to be found.
    pub fn task(&self) -> Fact {
        match self {
            Self::Win(puzzle) => puzzle.task(),
            Self::OneMove(exercise) => exercise.task(),
        }
    }

    /// The first move of the solution, until a right move has been made.
    pub fn key(&self) -> Option<Move> {
        match self {
            Self::Win(puzzle) => puzzle.key(),
            Self::OneMove(exercise) => Some(exercise.answer().cell()),
        }
    }

    /// The puzzle as it stands, without its answer.
    pub fn card(&self) -> Card {
        let goal = match self {
            Self::Win(puzzle) => puzzle.goal(),
            Self::OneMove(exercise) => exercise.goal(),
        };
        Card { board: self.board().clone(), goal }
    }

    /// The idea that solves it.
    pub fn theme(&self) -> Theme {
        let (Card { board, goal }, key) = (self.card(), self.key());
        let moves = match goal {
            Goal::Win(moves) | Goal::Fours(moves) => moves,
            Goal::Defend(_) => return Theme::Defence,
            Goal::Improve(_) => return Theme::OwnError,
        };
        let fours = win_by_fours(&board).flatten().filter(|line| line.len() < 2 * moves);
        let first = fours.as_ref().map_or(key, |line| line.first().copied());
        let made = first.and_then(|cell| Motif::just_made(&board.after(cell).ok()?));
        let has_forks = has_forks(board.rules().rule());
        match (moves, fours, made.map(|motif| motif.kind)) {
            (..=1, ..) => Theme::WinInOne,
            (_, None, _) if !has_forks => Theme::Foresight,
            (_, _, None | Some(MotifKind::Four)) if !has_forks => Theme::Fours,
            (_, Some(line), _) if ends_in_a_trap(&board, &line) => Theme::Forbidden,
            (2, _, Some(MotifKind::OpenFour)) => Theme::OpenFour,
            (2, ..) | (3, None, Some(MotifKind::TwoThrees)) => Theme::Fork,
            (3, _, Some(MotifKind::FourAndThree)) => Theme::FourAndThree,
            (_, None, _) if goal == Goal::Win(moves) => Theme::Threats,
            _ => Theme::Fours,
        }
    }

    /// How hard it is, on a scale like Elo's; `None` for an error of the player's own. The scale is
    /// checked against the skills as solvers, and not against people.
    pub fn rating(&self) -> Option<u32> {
        let (board, theme) = (self.board(), self.theme());
        let (kind, moves) = match self.card().goal {
            Goal::Improve(_) => return None,
            Goal::Defend(moves) => (Kind::Defence, defence_maker::real_length(board, moves)),
            Goal::Win(moves) | Goal::Fours(moves) if theme == Theme::Forbidden => {
                (Kind::Forbidden, moves)
            }
            Goal::Win(moves) | Goal::Fours(moves) => (Kind::Win, moves),
        };
        let rating = kind.usual_rating(moves) + QUIET_MOVE * u32::from(theme == Theme::Threats);
        let is_plain =
            |cell: Move| Some(cell) == self.key() || moves <= 2 && self.is_solved_by(cell);
        Some(match Hard::new(0).choose_move(board).is_ok_and(is_plain) {
            true => rating - HIDDEN_KEY,
            false => rating + HIDDEN_KEY,
        })
    }

    /// For a short win, which often has several keys.
    fn is_solved_by(&self, cell: Move) -> bool {
        let Self::Win(puzzle) = self else { return false };
        puzzle
            .clone()
            .attempt(cell, &Limits::unlimited())
            .is_ok_and(|it| !matches!(it, super::Attempt::Wrong { .. }))
    }
}
