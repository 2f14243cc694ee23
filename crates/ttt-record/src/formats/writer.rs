//! Writing a game in a format, and finding what that costs.

use ttt_core::{Rule, Rules};

use super::format::Format;
use super::{psq, renlib, sgf, small};
use crate::assumed::Assumed;
use crate::game::{Game, Node, Start};

/// A format cannot hold the moves of a game, so nothing is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfit {
    /// The file would read back as a game on another board.
    #[error("a .{} file cannot hold a game of {}x{} with this win length; choose .ttt or .sgf", .0.extension(), .1.width(), .1.height())]
    Board(Format, Rules),
    /// The game begins from a position, or has a pass or an edit.
    #[error("a .{} file cannot hold a set-up position or a pass; choose .ttt or .sgf", .0.extension())]
    SetUp(Format),
    /// The format is for gomoku, or cannot say where a position of ultimate sends the mover.
    #[error("a .{} file cannot hold this game of {rule}; choose .ttt", .0.extension(), rule = .1)]
    Rule(Format, Rule),
}

/// A part of a game that a format has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The rule: the file would be read under another.
    Rule,
    /// Variations.
    SideLines,
    /// Comments.
    Comments,
    /// What another program's file said besides, such as the event.
    Tags,
    /// The players' names.
    Names,
    /// How the game ended, where the board does not show it.
    Result,
    /// The day on which it was played.
    Date,
    /// The computer's level.
    Level,
    /// The clock.
    Clock,
    /// The kind of start.
    Start,
    /// The score of the series.
    Score,
}

/// A game as a `.psq` file in which X and O may be `engines`: Piskvork runs those when it opens it.
///
/// # Errors
/// If the file cannot hold the board or the start.
pub fn write_psq(game: &Game, engines: [bool; 2]) -> Result<String, Unfit> {
    Format::Psq.check(game).map(|()| psq::write(game, engines))
}

impl Format {
    fn check(self, game: &Game) -> Result<(), Unfit> {
        let (rules, start) = (game.rules(), game.first_position());
        let is_square =
            |side| (rules.width(), rules.height(), rules.win_length()) == (side, side, 5);
        let fits = match self {
            Self::Sgf if start.sent_to().is_some() => return Err(Unfit::Rule(self, rules.rule())),
            Self::Ttt | Self::Sgf => return Ok(()),
            Self::Moves => true,
            _ if !rules.rule().is_club() => return Err(Unfit::Rule(self, rules.rule())),
            Self::Psq => psq::fits_psq(rules),
            Self::RenLib | Self::Pos => is_square(renlib::SIDE),
            Self::Sav => rules.win_length() == 5 && rules.width().min(rules.height()) >= 5,
            Self::Rec => is_square(small::REC_SIDE),
        };
        let has_only_moves = game.move_count() == game.board().history().len();
        let has_only_passes = || {
            let tree = game.tree();
            tree.path(game.end())
                .iter()
                .filter_map(|&it| tree.step(it))
                .all(|it| it.cell().is_some() || it.cells().next().is_none())
        };
        let is_plain = has_only_moves || self == Self::RenLib && has_only_passes();
        match fits {
            false => Err(Unfit::Board(self, rules)),
            true if start.mark_count() > 0 || start.is_set_up() || !is_plain => {
                Err(Unfit::SetUp(self))
            }
            true => Ok(()),
        }
    }

    /// The bytes of a file that holds the game.
    ///
    /// # Errors
    /// If the format cannot hold the board or the moves.
    pub fn write(self, game: &Game) -> Result<Vec<u8>, Unfit> {
        self.check(game)?;
        let board = game.board();
        Ok(match self {
            Self::Ttt => game.to_string().into(),
            Self::Sgf => sgf::write(game).into(),
            Self::Psq => psq::write(game, [false; 2]).into(),
            Self::RenLib => renlib::write(game),
            Self::Pos => small::write_pos(board),
            Self::Sav => small::write_sav(board).into(),
            Self::Rec => small::write_rec(game).into(),
            Self::Moves => {
                let cells: Vec<_> = board.history().iter().map(ToString::to_string).collect();
                (cells.join(" ") + "\n").into()
            }
        })
    }

    /// What of a game is missing when the bytes that [`Format::write`] gave for it are read again.
    pub fn losses(self, game: &Game, written: &[u8]) -> Vec<Loss> {
        if self == Self::Ttt {
            return Vec::new();
        }
        // Some formats cannot be read when they have no move in them.
        let read = Assumed::default().read_game(written).map(|read| read.game);
        let again = &read.unwrap_or_else(|_| Game::new(game.first_position()));
        let parts = |game: &Game| {
            let (tree, starter) = (game.tree(), game.first_position().starter());
            let has_comment = |&node: &Node| !tree.comment(node).is_empty();
            let side_lines = tree.nodes().count() - game.move_count();
            let seats =
                [starter, starter.opponent()].map(|side| game.seats[side.index()].name.clone());
            let winner = game.outcome().map(|outcome| outcome.winner().map(|side| side == starter));
            (side_lines, tree.nodes().filter(has_comment).count(), seats, winner)
        };
        let tags = |game: &Game| {
            game.tree().nodes().map(|it| game.tree().properties(it).len()).sum::<usize>()
        };
        let (before, after) = (parts(game), parts(again));
        let day = |game: &Game| game.began.map(|date| date.day(0));
        let earlier = game
            .standing
            .map_or(0, |it| it.wins[0].saturating_add(it.wins[1]).saturating_add(it.draws));
        let checks = [
            (Loss::Rule, game.rules() != again.rules()),
            (Loss::SideLines, before.0 != after.0 || game.move_count() != again.move_count()),
            (Loss::Comments, before.1 != after.1),
            // SGF joins those that it has no name for.
            (Loss::Tags, self != Self::Sgf && tags(game) > tags(again)),
            (Loss::Names, before.2 != after.2),
            (Loss::Result, before.3 != after.3),
            (Loss::Date, day(game) != day(again)),
            (Loss::Level, game.seats.iter().any(|seat| seat.level.is_some())),
            (Loss::Clock, game.clock.is_some()),
            (Loss::Start, game.start != Start::Empty),
            (Loss::Score, earlier > u32::from(game.outcome().is_some())),
        ];
        checks.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
    }
}
