//! The size of the board, the length of a winning line, and the rule.

use std::fmt;
use std::str::FromStr;

use crate::lines::Line;
use crate::rule::{Home, Sizes, at_home};
use crate::{Move, Rule, Symmetry};

/// A board size and a win length. A line of that length or longer wins, unless another [`Rule`]
/// is asked for.
///
/// The text form is `WxH:K`, or `WxH:K:RULE`. When parsing, `xH` and `:K` may each be left out,
/// and the name of a rule alone stands for its usual board.
///
/// ```
/// use ttt_core::Rules;
///
/// assert_eq!(Rules::rectangular(9, 4, 4)?.to_string(), "9x4:4");
/// assert_eq!("15".parse(), Ok(Rules::GOMOKU));
/// assert!(Rules::new(3, 5).is_err());
/// # Ok::<(), ttt_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    win_length: u8,
    rule: Rule,
}

/// No game can be played by these rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is too short or too long.
    #[error("each side of a board is {min} to {max} cells, not {0}", min = Rules::MIN_SIDE, max = Rules::MAX_SIDE)]
    Side(usize),
    /// The win length is too short, or fits nowhere on the board.
    #[error("the win length on this board is {min} to {longest}, not {given}", min = Rules::MIN_WIN_LENGTH)]
    WinLength {
        /// The length asked for.
        given: usize,
        /// The longest line that the board has.
        longest: usize,
    },
    /// The text is not of the form `N`, `WxH` or `WxH:K`.
    #[error("a board is written like 7, 9x4 or 9x4:4, with sides of {min} to {max}", min = Rules::MIN_SIDE, max = Rules::MAX_SIDE)]
    Malformed,
    /// The text names no [`Rule`].
    #[error("a rule is freestyle, exact, renju, caro, ultimate, cube, gravity or misere")]
    UnknownRule,
    /// Renju was asked for with this win length.
    #[error("renju is played to five in a line, not {0}")]
    RenjuLength(usize),
    /// This rule has one board, and another was asked for.
    #[error("{0} has only one board, so it takes no size or win length")]
    OnlyBoard(Rule),
}

impl Rules {
    /// The fewest cells along a side.
    pub const MIN_SIDE: usize = 2;
    /// The most cells along a side: one for each letter.
    pub const MAX_SIDE: usize = 26;
    /// The shortest win length.
    pub const MIN_WIN_LENGTH: usize = 2;

    const RENJU_LENGTH: usize = 5;

    /// 3x3, three in a line. This is the default.
    pub const CLASSIC: Self = Self::unchecked(3, 3, 3);
    /// 7x7, four in a line.
    pub const SEVEN_BY_SEVEN: Self = Self::unchecked(7, 7, 4);
    /// Freestyle gomoku: 15x15, five or more in a line.
    pub const GOMOKU: Self = Self::unchecked(15, 15, 5);

    const fn unchecked(width: usize, height: usize, win_length: usize) -> Self {
        let (width, height, win_length) = (width as u8, height as u8, win_length as u8);
        Self { width, height, win_length, rule: Rule::Freestyle }
    }

    /// The board on which a rule is played unless another is asked for.
    pub const fn usual(rule: Rule) -> Self {
        let (width, height, win_length) = rule.facts().usual;
        Self { rule, ..Self::unchecked(width, height, win_length) }
    }

    /// A square board.
    ///
    /// # Errors
    /// As for [`Rules::rectangular`].
    pub fn new(size: usize, win_length: usize) -> Result<Self, RulesError> {
        Self::rectangular(size, size, win_length)
    }

    /// A board of any shape.
    ///
    /// # Errors
    /// Each side must be 2 to 26 cells, and the win length 2 up to the longer side.
    pub fn rectangular(width: usize, height: usize, win_length: usize) -> Result<Self, RulesError> {
        for side in [width, height] {
            if !(Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side) {
                return Err(RulesError::Side(side));
            }
        }
        let longest = width.max(height);
        if !(Self::MIN_WIN_LENGTH..=longest).contains(&win_length) {
            return Err(RulesError::WinLength { given: win_length, longest });
        }
        Ok(Self::unchecked(width, height, win_length))
    }

    /// The same board under another rule.
    ///
    /// # Errors
    /// Renju needs a win length of five, and ultimate and the cube have one board each.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        let rules = Self { rule, ..self };
        match rule.facts().sizes {
            Sizes::FiveInALine if self.win_length() != Self::RENJU_LENGTH => {
                Err(RulesError::RenjuLength(self.win_length()))
            }
            Sizes::OnlyUsual if rules != Self::usual(rule) => Err(RulesError::OnlyBoard(rule)),
            Sizes::Any(_) | Sizes::FiveInALine | Sizes::OnlyUsual => Ok(rules),
        }
    }

    /// Any board under any rule. Left out, the win length is the usual one for both.
    ///
    /// # Errors
    /// As for [`Rules::rectangular`] and [`Rules::with_rule`].
    pub fn from_parts(
        (width, height): (usize, usize),
        win_length: Option<usize>,
        rule: Rule,
    ) -> Result<Self, RulesError> {
        let by_size = Self::usual_win_length(width, height);
        let usual = match rule.facts().sizes {
            Sizes::Any(longest) => by_size.min(longest),
            Sizes::FiveInALine if width.max(height) < Self::RENJU_LENGTH => by_size,
            Sizes::FiveInALine => Self::RENJU_LENGTH,
            Sizes::OnlyUsual => by_size.min(Self::usual(rule).win_length()),
        };
        Self::rectangular(width, height, win_length.unwrap_or(usual))?.with_rule(rule)
    }

    /// The usual win length for a size. It follows the shorter side: 3 up to three cells,
    /// 4 up to seven and 5 beyond. On 2x2, where 3 does not fit, it is 2.
    pub fn usual_win_length(width: usize, height: usize) -> usize {
        match width.min(height) {
            ..=3 => width.max(height).min(3),
            4..=7 => 4,
            _ => 5,
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a line win.
    pub const fn win_length(self) -> usize {
        self.win_length as usize
    }

    /// Which moves are legal, and what wins.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The number of cells on the board.
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Move) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Move> + Clone {
        (0..self.height())
            .flat_map(move |row| (0..self.width()).map(move |column| Move::new(column, row)))
    }

    /// The cell's place in [`Rules::cells`], from 0; `None` if it is off the board.
    pub const fn index_of(self, cell: Move) -> Option<usize> {
        if self.contains(cell) { Some(self.place_of(cell)) } else { None }
    }

    /// The cell with this place in [`Rules::cells`]; `None` past the last.
    pub const fn cell_at(self, index: usize) -> Option<Move> {
        let cell = Move::new(index % self.width(), index / self.width());
        if self.contains(cell) { Some(cell) } else { None }
    }

    /// The symmetries that keep the board's shape and its game: eight on a square, else four, and
    /// two under gravity.
    pub fn symmetries(self) -> &'static [Symmetry] {
        let all = at_home!(self.rule, It => It::SYMMETRIES);
        if self.width == self.height { all } else { &all[..all.len().min(4)] }
    }

    /// The cells of every line of just the win length. In ultimate these win only a small board.
    pub fn lines(self) -> impl Iterator<Item = Vec<Move>> {
        Line::all(self).map(|line| line.cells().collect())
    }

    /// [`Rules::index_of`] for a cell that is known to be on the board.
    pub(crate) const fn place_of(self, cell: Move) -> usize {
        cell.row() * self.width() + cell.column()
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = format!("{}x{}:{}", self.width, self.height, self.win_length);
        match self.rule == Rule::default() {
            true => f.pad(&board),
            false => f.pad(&format!("{board}:{}", self.rule)),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(rule) = text.parse() {
            return Ok(Self::usual(rule));
        }
        let number = |part: &str| part.trim().parse().map_err(|_| RulesError::Malformed);
        let (text, rule) = match text.trim().rsplit_once([':', ' ']) {
            Some((board, name)) if is_word(name) => (board, name.parse()?),
            _ => (text, Rule::Freestyle),
        };
        let (size, win_length) = match text.split_once(':') {
            Some((size, win_length)) => (size, Some(number(win_length)?)),
            None => (text, None),
        };
        let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        Self::from_parts((number(width)?, number(height)?), win_length, rule)
    }
}

/// Whether a field of a text is meant as a name, and not as a number or a side.
pub(crate) fn is_word(field: &str) -> bool {
    field.chars().nth(1).is_some() && field.chars().all(char::is_alphabetic)
}
