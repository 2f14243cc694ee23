//! The kinds of puzzle that can be made, and how hard each tends to be.

use std::ops::RangeInclusive;

use ttt_core::{Rule, Rules};

/// What a puzzle that is made from a seed asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// A forced win.
    Win,
    /// The only move that does not lose.
    Defence,
    /// A win by fours alone (VCF).
    Fours,
    /// In renju, White's win by a four that Black may not block.
    Forbidden,
}

impl Kind {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Win, Self::Defence, Self::Fours, Self::Forbidden];

    /// The lengths that can be asked for: of the win, or of the one that is to be prevented.
    pub fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Win | Self::Defence => 1..=8,
            Self::Fours => 1..=15,
            Self::Forbidden => 2..=8,
        }
    }

    /// Whether it makes sense under a rule.
    pub fn suits(self, rule: Rule) -> bool {
        match self {
            Self::Win => true,
            Self::Defence => !rule.line_loses(),
            Self::Fours => rule.has_threats(),
            Self::Forbidden => rule == Rule::Renju,
        }
    }

    /// The lengths that are worth offering on a board, since it has many such puzzles.
    pub fn offered(self, rules: Rules) -> RangeInclusive<usize> {
        let (length, cells) = (rules.win_length(), rules.cell_count());
        let has_room = rules.width().min(rules.height()) >= length + 2 && length >= 4;
        let rule = rules.rule();
        let (is_of_family, is_large) = (!rule.is_club(), cells >= 42 && length <= 4);
        let most = match self {
            Self::Forbidden if cells < 121 => 0,
            _ if !self.suits(rule) => 0,
            // These come from games as they were played, where long wins are rare. In the cube
            // a fork can always be stopped in several cells.
            Self::Defence if is_of_family => 1 + usize::from(is_large && !rule.is_monotone()),
            _ if is_of_family => 2 + 2 * usize::from(is_large),
            _ if length == 3 && cells == 9 => 3,
            Self::Defence if !has_room => 1,
            _ if !has_room || length > 6 => 2,
            // Against a longer threat, most defences of an open board have to be composed.
            Self::Defence if length > 5 || length == 5 && !(121..=400).contains(&cells) => 3,
            Self::Defence => 8,
            // Each four takes about three lines' worth of cells, with its block and its props.
            _ => (cells / (2 * length)).max(3),
        };
        *self.lengths().start()..=most.min(*self.lengths().end())
    }

    /// A length that suits the board.
    pub fn usual_moves(self, rules: Rules) -> usize {
        let (offered, is_gomoku) = (self.offered(rules), (4..=5).contains(&rules.win_length()));
        match self {
            _ if !rules.rule().is_club() => 2.min(*offered.end()).max(1),
            // Against a shorter win there is seldom just one defence, unless it is a plain block.
            Self::Defence | Self::Forbidden => 3,
            _ if !is_gomoku || *offered.end() < 3 => 2,
            Self::Win => 3,
            Self::Fours => 5.min(*offered.end()),
        }
    }

    /// The rating of a typical puzzle of this kind and length.
    pub fn usual_rating(self, moves: usize) -> u32 {
        const WINS: [u32; 5] = [400, 750, 1100, 1350, 1530];
        const EACH_FURTHER_MOVE: u32 = 90;
        let moves = moves.max(1);
        let win = WINS[moves.min(WINS.len()) - 1]
            + EACH_FURTHER_MOVE * moves.saturating_sub(WINS.len()) as u32;
        match self {
            Self::Defence => win + 100,
            Self::Forbidden => win + 200,
            Self::Win | Self::Fours => win,
        }
    }
}
