//! The phrases that stand for the other crates' values and errors.

use ttt_coach::{Fact, Motif, Problem, PuzzleError, Sighting};
use ttt_core::{PlayError, Rules};
use ttt_record::{Loss, Note};

use super::argument::Argument;
use super::catalogue::{Forms, Voice};
use super::phrase::Phrase;

impl From<Vec<Fact>> for Phrase {
    fn from(facts: Vec<Fact>) -> Self {
        Self::Coach { facts }
    }
}

impl From<Fact> for Phrase {
    fn from(fact: Fact) -> Self {
        vec![fact].into()
    }
}

/// Whole sentences, one after another.
impl FromIterator<Phrase> for Phrase {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self::Sentences { parts: parts.into_iter().collect() }
    }
}

impl From<PlayError> for Phrase {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Taken(cell) => Self::Taken { cell },
            PlayError::Forbidden(cell, foul) => Self::Forbidden { cell, foul },
            PlayError::Afloat(cell) => Self::Afloat { cell },
            PlayError::Sent(cell, middle) => Self::Sent { cell, middle },
            PlayError::Closed(cell) => Self::Closed { cell },
            PlayError::OffBoard(cell) => Self::OffBoard { cell },
            PlayError::GameOver => Self::GameOver,
            _ => Self::Verbatim { text: error.to_string() },
        }
    }
}

impl From<&Note> for Phrase {
    fn from(note: &Note) -> Self {
        match note.clone() {
            Note::RuleAssumed(rule) => Self::RuleAssumed { rule },
            Note::RuleUnknown(name, rule) => Self::RuleUnknown { name, rule },
            Note::OneOf { number, count } => Self::OneOf { number, count },
            Note::HistoryAfter(number) => Self::HistoryAfter { number },
            Note::MainLineCut(fault) => Self::MainLineCut { fault: super::explain(&fault) },
            Note::Forfeit(number) => Self::Forfeit { number },
            Note::MaySwap => Self::MaySwap,
        }
    }
}

/// The rows that lack one mark of a line and two. A player is told the real counts, so an open four
/// is an open three on 7x7.
pub(crate) fn four_and_three(win_length: usize) -> [Box<Phrase>; 2] {
    [1, 2].map(|lacking| Phrase::Row { marks: win_length - lacking }.into())
}

impl Phrase {
    pub(crate) fn of_theme(problem: &Problem) -> Self {
        let [four, three] = four_and_three(problem.board().rules().win_length());
        Self::OfTheme { theme: problem.theme(), four, three }
    }

    /// What a file of this format has had no room for; `None` if it holds everything.
    pub fn of_losses(
        format: ttt_record::Format,
        losses: impl IntoIterator<Item = Loss>,
    ) -> Option<Self> {
        let parts: Vec<_> = losses.into_iter().map(|part| Self::LostPart { part }).collect();
        (!parts.is_empty()).then(|| Self::Lost { ending: format.extension().to_owned(), parts })
    }
}

impl From<PuzzleError> for Phrase {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Length(least, most) => Self::PuzzleLength { least, most },
            PuzzleError::NoForbiddenCells => Self::NoForbiddenCells,
            PuzzleError::NotUnder(rule) => Self::NoSuchPuzzles { rule },
            PuzzleError::Unsound => Self::NoSuchPuzzle,
            PuzzleError::NotFound(moves) => Self::NoWinFound { moves },
            PuzzleError::NoDefence(moves) => Self::NoDefenceFound { moves },
            PuzzleError::Illegal(error) => error.into(),
            PuzzleError::Unfinished => Self::SearchUnfinished,
            _ => Self::Verbatim { text: error.to_string() },
        }
    }
}

impl From<Rules> for Phrase {
    fn from(rules: Rules) -> Self {
        let goal = Self::Goal { rule: rules.rule(), length: rules.win_length() };
        let (width, height) = (rules.width(), rules.height());
        if rules.rule().has_one_board() {
            goal
        } else {
            Self::Rules { width, height, goal: goal.into() }
        }
    }
}

impl Argument for Rules {
    fn forms(&self, voice: Voice) -> Forms {
        Phrase::from(*self).forms(voice)
    }
}

impl Argument for Motif {
    fn forms(&self, voice: Voice) -> Forms {
        let Self { kind, player, barred, win_length, .. } = *self;
        let [four, three] = four_and_three(win_length);
        Phrase::Motif { kind, player, barred, four, three }.forms(voice)
    }
}

impl Argument for Sighting {
    fn forms(&self, voice: Voice) -> Forms {
        self.motif.forms(voice)
    }
}
