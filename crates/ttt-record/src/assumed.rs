//! What is taken for granted in reading a game or a position.

use ttt_core::{Rule, Rules, RulesError};

use crate::rows::Rows;

/// What holds where a text does not say. Start from [`Assumed::default`] and set the rest.
///
/// ```
/// let mut assumed = ttt_record::Assumed::default();
/// (assumed.rule, assumed.rows) = (Some(ttt_core::Rule::Renju), ttt_record::Rows::Up);
/// let game = assumed.read_game("h8 a15")?.game;
/// assert_eq!(game.board().rules().to_string(), "15x15:5:renju");
/// assert_eq!(game.board().last_move(), Some(ttt_core::Move::new(0, 0)));
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumed {
    /// The width and the height. If given, the win length and the rule hold for this size only.
    pub size: Option<(usize, usize)>,
    /// The win length.
    pub win_length: Option<usize>,
    /// The rule.
    pub rule: Option<Rule>,
    /// Which way a list of moves counts rows. Each format of file has its own way.
    pub rows: Rows,
    /// Whether a position may have any number of marks of each side.
    pub set_up: bool,
}

impl From<Rules> for Assumed {
    fn from(rules: Rules) -> Self {
        Self {
            size: Some((rules.width(), rules.height())),
            win_length: Some(rules.win_length()),
            rule: Some(rules.rule()),
            ..Self::default()
        }
    }
}

impl Assumed {
    /// What holds for a board that has turned out to be of this size.
    pub(crate) fn for_size(self, size: (usize, usize)) -> Self {
        match self.size {
            Some(other) if other != size => Self { win_length: None, rule: None, ..self },
            _ => self,
        }
    }

    /// The rules on a board of this size, where the text has said no more.
    ///
    /// # Errors
    /// If the win length does not suit the size or the rule.
    pub fn rules_on(self, size: (usize, usize)) -> Result<Rules, RulesError> {
        let Self { win_length, rule, .. } = self.for_size(size);
        Rules::from_parts(size, win_length, rule.unwrap_or_default())
    }
}
