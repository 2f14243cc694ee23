//! What the game says.

use textwrap::core::display_width;
use ttt_core::{Outcome, Player};
use ttt_play::{
    Command, INTRODUCTION, Notation, RULEBOOK, Series, counted, describe_rules, what_is_known,
};

use crate::exit::{Exit, Result};
use crate::view::style::{self, paint};
use crate::view::{Picture, Screen};

/// A player's name and mark, in the mark's colour.
pub(super) fn who(series: &Series, player: Player) -> String {
    paint(style::of(player), format!("{} ({player})", series.name(player)))
}

impl Screen {
    pub(super) fn greet(&self) -> Result {
        let [x, o] = [Player::X, Player::O].map(|player| paint(style::of(player), player));
        let bar = paint(style::FAINT, self.either("│", "|"));
        let rule = paint(style::FAINT, self.either("───┼───┼───", "---+---+---"));
        let title = paint(style::STRONG, "Welcome to tic-tac-toe!");
        self.line(format!(
            "\n   {x} {bar} {o} {bar}\n  {rule}\n     {bar} {x} {bar} {o}     {title}\n  {rule}\n     {bar}   {bar} {x}\n"
        ))?;
        self.paragraph(format!("{INTRODUCTION} Enter takes the answer in [brackets]."))
    }

    /// Runs a conversation, and says goodbye unless it broke down.
    pub(crate) fn saying_goodbye(&self, conversation: impl FnOnce() -> Result) -> Result {
        match conversation() {
            Ok(()) | Err(Exit::Goodbye) => self.line("Goodbye, and thanks for playing!"),
            failed => failed,
        }
    }

    pub(crate) fn rulebook(&self) -> Result {
        for (heading, text) in RULEBOOK {
            self.heading(heading)?;
            self.hanging("  ", text)?;
        }
        Ok(())
    }

    pub(super) fn help(&self, notation: Notation) -> Result {
        self.blank()?;
        self.paragraph(format!("To move, type {}. Or type:", notation.how_to_type()))?;
        for (command, effect) in Command::HELP {
            self.hanging(&format!("  {}", paint(style::STRONG, format!("{command:<11}"))), effect)?;
        }
        self.paragraph("(X) is the last move, and [X] the winning line. A game with a hint or an undo earns no points.")?;
        self.blank()
    }

    /// The title of a game, new or resumed, and how it stands.
    pub(super) fn introduce(&self, series: &Series, is_first: bool) -> Result {
        let board = series.board();
        let level = series.level().map(|level| format!(", level {level}")).unwrap_or_default();
        self.heading(format!(
            "Game {}: {}{level}",
            series.game_number(),
            describe_rules(board.rules())
        ))?;
        let [x, o] = [Player::X, Player::O].map(|player| who(series, player));
        if series.outcome().is_some() {
            return self.line(format!("{x} and {o} had finished this game."));
        }
        if is_first {
            self.paragraph(what_is_known(board.rules()))?;
            self.paragraph(format!("To move, type {}.", series.notation().how_to_type()))?;
            self.paragraph("You can also type hint, undo, help or quit.")?;
        }
        let starter = who(series, board.starter());
        match board.mark_count() {
            0 if series.was_tossed() => self.line(format!("Coin toss: {starter} starts.")),
            0 => self.line(format!("{starter} starts.")),
            moves => self.line(format!("{x} and {o} go on after {}.", counted(moves, "move"))),
        }
    }

    /// The board, and under it the win length and whose turn it is.
    pub(super) fn position(&self, series: &Series) -> Result {
        let board = series.board();
        self.draw(&Picture::new(board, series.notation()))?;
        if series.outcome().is_some() {
            return Ok(());
        }
        let doing = if series.is_computer(board.to_move()) { "is thinking..." } else { "to move" };
        let (length, dot) = (board.rules().win_length(), self.either("·", "-"));
        self.line(format!("{length} in a row {dot} {} {doing}", who(series, board.to_move())))
    }

    pub(crate) fn result(&self, series: &Series) -> Result {
        let (board, notation) = (series.board(), series.notation());
        self.line(match (series.outcome(), series.resigned()) {
            (_, Some(loser)) => {
                format!("{} resigns. {} wins!", who(series, loser), who(series, loser.opponent()))
            }
            (Some(Outcome::Win(winner)), _) => {
                let cells: Vec<_> =
                    board.winning_line().into_iter().map(|cell| notation.name(cell)).collect();
                format!("{} wins, with {}!", who(series, winner), cells.join(" "))
            }
            (Some(Outcome::Draw), _) => paint(style::STRONG, "The board is full: it is a draw."),
            (None, _) => "The game is unfinished.".to_owned(),
        })
    }

    pub(super) fn scoreboard(&self, series: &Series) -> Result {
        if series.is_replay() {
            self.line("That was a replay, so the score stays as it was.")?;
        } else if series.is_assisted() {
            self.line("Played with hints or undo, so it earns no points.")?;
        } else if series.points_earned() > 0 {
            let points = counted(series.points_earned() as usize, "point");
            self.line(paint(style::GOOD, format!("You earn {points}.")))?;
        }
        let score = series.score();
        let names = [Player::X, Player::O].map(|player| (player, who(series, player)));
        let width = names.iter().map(|(_, name)| display_width(name)).max().unwrap_or(0);
        let points = series.level().map_or("", |_| "  Points");
        self.heading(format!("  {:width$}  Wins  Losses  Draws{points}", "Score"))?;
        for (player, name) in names {
            let padding = " ".repeat(width - display_width(&name));
            let (wins, losses, draws) = (score.wins(player), score.losses(player), score.draws());
            let has_points = series.is_computer(player.opponent());
            let points = if has_points { format!("{:>8}", score.points()) } else { String::new() };
            self.line(format!("  {name}{padding}{wins:>6}{losses:>8}{draws:>7}{points}"))?;
        }
        self.blank()
    }
}
