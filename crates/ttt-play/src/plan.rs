//! Which puzzles to set.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_coach::{Card, Kind};
use ttt_core::{Rule, Rules};
use ttt_record::Labels;

use crate::messages::{Caption, Phrase};

/// In a mixed run of one length, one puzzle in so many is a defence.
const DEFENCE_EVERY: u64 = 3;
/// A rated puzzle is chosen as if its rating were up to so much further from the player's, for variety.
const SPREAD: u32 = 450;
/// People learn best where they succeed somewhat more often than not.
const EASIER_BY: u32 = 50;
/// So many kinds and lengths are tried in turn, if the first gives no new puzzle.
const FALLBACKS: usize = 3;

/// What a run of puzzles asks for. Displays as, and parses from, a key such as `fours`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Wins and defences of every theme, and missed puzzles when their time has come.
    Mixed,
    /// A forced win.
    Win,
    /// The only move that does not lose.
    Defence,
    /// A win by fours alone (VCF).
    Fours,
    /// In renju, a win by a four that may not be blocked.
    Forbidden,
    /// The player's errors in the library's games, the newest game first.
    Own,
    /// A short course, from the first step that has not been solved.
    Course,
}

const KINDS: [(PuzzleKind, &str, Caption); 7] = [
    (PuzzleKind::Mixed, "mixed", Caption::MixedPuzzles),
    (PuzzleKind::Win, "win", Caption::WinPuzzles),
    (PuzzleKind::Defence, "defence", Caption::DefencePuzzles),
    (PuzzleKind::Own, "own", Caption::OwnPuzzles),
    (PuzzleKind::Fours, "fours", Caption::FoursPuzzles),
    (PuzzleKind::Course, "course", Caption::Course),
    (PuzzleKind::Forbidden, "forbidden", Caption::ForbiddenPuzzles),
];

impl PuzzleKind {
    /// Each kind in the order of a menu, with what it is. That caption's term is its short name.
    pub fn menu() -> impl Iterator<Item = (Self, Caption)> {
        KINDS.into_iter().map(|(kind, _, caption)| (kind, caption))
    }

    /// Whether its puzzles are made for a board, from a seed.
    pub fn is_made(self) -> bool {
        !matches!(self, Self::Own | Self::Course)
    }

    fn makes(self) -> &'static [Kind] {
        match self {
            Self::Mixed => &Kind::ALL,
            Self::Win => &[Kind::Win],
            Self::Defence => &[Kind::Defence],
            Self::Fours => &[Kind::Fours],
            Self::Forbidden => &[Kind::Forbidden],
            Self::Own | Self::Course => &[],
        }
    }

    /// Why a rule has no such puzzles; `None` if it has.
    pub fn refusal(self, rule: Rule) -> Option<Phrase> {
        let kind = self.makes().first().filter(|kind| !kind.suits(rule))?;
        Some(if *kind == Kind::Forbidden {
            Phrase::NoForbiddenCells
        } else {
            Phrase::NoSuchPuzzles { rule }
        })
    }

    /// The lengths to offer on a board; none if it has no such puzzles.
    pub fn lengths(self, rules: Rules) -> Vec<usize> {
        self.makes().iter().take(1).flat_map(|kind| kind.offered(rules)).collect()
    }
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(KINDS.iter().find(|it| it.0 == *self).map_or("", |it| it.1))
    }
}

impl FromStr for PuzzleKind {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let key = text.trim().to_ascii_lowercase().replace("defense", "defence");
        KINDS.iter().find(|it| it.1 == key).map(|it| it.0).ok_or(Caption::NoSuchKind.into())
    }
}

/// Which puzzles to set. Start from one of its functions, and set the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzlePlan {
    /// The board.
    pub rules: Rules,
    /// What they ask for.
    pub kind: PuzzleKind,
    /// How many moves the win takes, or the one that is to be prevented. Without it, the length
    /// suits the player's rating or, in a run that can be repeated, the board.
    pub moves: Option<usize>,
    /// The first puzzle's seed. Each later one has the next.
    pub seed: u64,
    /// Whether the seed alone decides the puzzles, whoever solves them.
    pub is_repeatable: bool,
    /// A puzzle to set before the others.
    pub first: Option<Box<Card>>,
    /// How cells are labelled, if not in the usual way for the board.
    pub labels: Option<Labels>,
}

impl PuzzlePlan {
    /// Wins of the length that suits the board.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of_kind(PuzzleKind::Win, rules, seed)
    }

    /// Puzzles of any kind that follow from the seed.
    pub fn of_kind(kind: PuzzleKind, rules: Rules, seed: u64) -> Self {
        Self { is_repeatable: true, ..Self::suiting(kind, rules, seed) }
    }

    /// Puzzles that suit the player's rating, and that the player has not met.
    pub fn suiting(kind: PuzzleKind, rules: Rules, seed: u64) -> Self {
        Self { rules, kind, moves: None, seed, is_repeatable: false, first: None, labels: None }
    }

    /// Puzzles that follow from a seed if the player has given one, and else suit the player.
    pub fn asked_for(kind: PuzzleKind, rules: Rules, seed: Option<u64>, fresh_seed: u64) -> Self {
        Self {
            is_repeatable: seed.is_some(),
            ..Self::suiting(kind, rules, seed.unwrap_or(fresh_seed))
        }
    }

    /// The kinds and lengths to try for the next puzzle, the best first.
    pub(crate) fn recipes(&self, rating: u32) -> Vec<(Kind, usize)> {
        let (kinds, rules) = (self.kind.makes(), self.rules);
        let mut recipes: Vec<_> = kinds
            .iter()
            .flat_map(|&kind| kind.offered(rules).map(move |moves| (kind, moves)))
            .collect();
        if self.moves.is_some() || self.is_repeatable || recipes.is_empty() {
            let fixed = |kind: Kind| (kind, self.moves.unwrap_or(kind.usual_moves(rules)));
            let is_defence = self.kind == PuzzleKind::Mixed
                && self.seed.is_multiple_of(DEFENCE_EVERY)
                && Kind::Defence.suits(rules.rule());
            let defence = is_defence.then(|| (Kind::Defence, Kind::Defence.usual_moves(rules)));
            return defence.into_iter().chain(kinds.iter().take(1).copied().map(fixed)).collect();
        }
        // In a mixed run, a longer defence is no new idea, and a short win is by fours anyway.
        let is_twin = |&(kind, moves): &(Kind, usize)| {
            kind == Kind::Defence && moves > 3 || kind == Kind::Fours && moves < 4
        };
        recipes.retain(|recipe| kinds.len() == 1 || !is_twin(recipe));
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        recipes.sort_by_cached_key(|&(kind, moves)| {
            (kind.usual_rating(moves) + EASIER_BY).abs_diff(rating) + dice.random_range(0..SPREAD)
        });
        recipes.truncate(FALLBACKS);
        recipes
    }
}
