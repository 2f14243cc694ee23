//! Game after game between the same two players.

mod clock;
mod reading;
mod start;
mod turn;

pub use clock::describe_time;
pub use start::Choice;
pub use turn::ComputerTurn;

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Board, Level, Move, Outcome, PlayError, Player};
use ttt_record::{Defeat, Ending, Game, GameId, Labels, Name, Note, Origin, Rows, Standing, Start};

use crate::messages::Phrase;
use crate::notation::Notation;
use crate::score::{Score, share};
use crate::settings::{First, Opponent, Settings};

/// The game on the board, and the score of those before it.
///
/// Going back into a game that has ended begins a new one for practice, which leaves the score as
/// it is.
///
/// ```
/// use ttt_core::{Outcome, Player, Rules};
/// use ttt_play::{Opponent, Series, Settings};
///
/// let mut series = Series::new(Settings::new(Rules::CLASSIC, Opponent::Human));
/// series.play("b2".parse()?)?;
/// series.resign()?;
/// assert_eq!(series.outcome(), Some(Outcome::Win(Player::X)));
///
/// series.rematch();
/// assert_eq!(series.board().to_move(), Player::O);
/// assert_eq!(series.score().wins(Player::X), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub(crate) settings: Settings,
    /// The score without the present game.
    pub(crate) earlier: Standing,
    pub(crate) game: Game,
    /// How long the present turn has taken. The game's own times are those at its beginning, so the
    /// computer's task stays the same while the clock runs.
    used: Duration,
    notes: Vec<Note>,
    tossed: bool,
    /// Moves taken back, the next to redo last.
    undone: Vec<Move>,
}

/// The series cannot do that now. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// No person has made a move in this game.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been taken back since the last one was made.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Swap2 does not offer that choice now.
    #[error("that choice is not on offer now")]
    NoSuchChoice,
    /// The game has no move with this number.
    #[error("this game has no move {0}")]
    NoSuchMove(usize),
}

impl Series {
    /// Sets up the first game, tossing the coin if the settings call for it.
    pub fn new(settings: Settings) -> Self {
        let fixed = match (settings.first, settings.opponent) {
            (First::Always(player), _) => Some(player),
            (First::Usual, Opponent::Human) => Some(Player::X),
            _ => None,
        };
        let heads = Xoshiro256PlusPlus::seed_from_u64(settings.seed).random();
        let starter = fixed.unwrap_or(if heads { Player::X } else { Player::O });
        Self { tossed: fixed.is_none(), ..Self::starting(settings, starter) }
    }

    fn starting(settings: Settings, starter: Player) -> Self {
        let board = Board::with_starter(settings.rules, starter);
        let mut series = Self::from_board(settings, board);
        series.game.stage = series.settings.start.first_stage();
        series
    }

    fn holding(settings: Settings, game: Game) -> Self {
        let (earlier, used, notes, undone) = Default::default();
        Self { settings, earlier, game, used, notes, tossed: false, undone }
    }

    /// A series whose first game goes on from `board`, whatever board the settings name. Unless
    /// that is empty, the game earns no points. Later games start as the settings say.
    pub fn from_board(settings: Settings, board: Board) -> Self {
        let settings = Settings { rules: board.rules(), ..settings };
        let mut game = Game::new(&board);
        settings.apply_to(&mut game);
        game.assisted = settings.opponent.level().is_some() && board.mark_count() > 0;
        Self::holding(settings, game)
    }

    /// The present game as one value, with the score of its series and the time that is left now.
    pub fn to_game(&self) -> Game {
        let mut game = self.game.clone();
        game.standing = Some(self.score().0).filter(|&score| score != self.share());
        game.time_left = self.time_left(Player::X).zip(self.time_left(Player::O)).map(Into::into);
        game
    }

    /// The present game's id. A [`Session`](crate::Session) gives each new game one.
    pub fn id(&self) -> GameId {
        self.game.id
    }

    fn share(&self) -> Standing {
        share(&self.game.seats, self.game.origin, self.outcome(), self.game.assisted)
    }

    /// The present game's moves, with their side lines and comments.
    pub fn tree(&self) -> &ttt_record::Tree {
        self.game.tree()
    }

    /// The choices that the series runs by.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The present game's board and moves. It knows nothing of a [`Defeat`].
    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The score, with the present game in it once that has ended.
    pub fn score(&self) -> Score {
        Score(self.earlier.join(self.share(), u32::saturating_add))
    }

    /// The name of a side.
    pub fn name(&self, player: Player) -> Phrase {
        self.settings.name(player)
    }

    pub(crate) fn set_name(&mut self, side: Player, name: Option<Name>) {
        self.game.seats[side.index()].name.clone_from(&name);
        *[&mut self.settings.x_name, &mut self.settings.o_name][side.index()] = name;
    }

    /// The computer's level; `None` between two people.
    pub fn level(&self) -> Option<Level> {
        self.settings.opponent.level()
    }

    /// How cells are labelled and typed.
    pub fn notation(&self) -> Notation {
        self.settings.notation()
    }

    /// Changes how cells are labelled and typed.
    pub fn set_labels(&mut self, labels: Labels) {
        (self.settings.labels, self.game.labels) = (Some(labels), Some(labels));
    }

    /// Changes which way the rows are counted. The marks stay where they are.
    pub fn set_rows(&mut self, rows: Rows) {
        self.settings.rows = rows;
    }

    /// How the present game ended, on the board or by a [`Defeat`]; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Who has lost the present game, and how, if the board does not show it.
    pub fn defeat(&self) -> Option<(Player, Defeat)> {
        let Ending::Lost(loser, how) = self.game.ending()? else { return None };
        Some((loser, how))
    }

    /// The present game's number in the series, from 1.
    pub fn game_number(&self) -> u32 {
        Score(self.earlier).games().saturating_add(u32::from(!self.is_practice())).max(1)
    }

    /// Whether a coin toss has just chosen this game's starter, for the front end to announce.
    pub fn was_tossed(&self) -> bool {
        self.tossed
    }

    /// Whether this game has had a hint or an undo, or moves that were not played in it, so that
    /// it earns no points.
    pub fn is_assisted(&self) -> bool {
        self.game.assisted
    }

    /// Whether this game goes on from a position of another, so that it changes no score.
    pub fn is_practice(&self) -> bool {
        matches!(self.game.origin, Origin::Practice(_) | Origin::Analysis)
    }

    /// The points that the present game has earned.
    pub fn points_earned(&self) -> u32 {
        self.share().points
    }

    /// One line for a menu: who plays, on what board, and how far they have come.
    pub fn summary(&self) -> Phrase {
        let [x, o] = [Player::X, Player::O].map(|player| self.name(player).into());
        let (rules, moves) = (self.settings.rules, self.board().mark_count());
        Phrase::Summary { x, o, level: self.level(), rules, moves }
    }

    /// Takes one of two people to be at another device, and the other to be here.
    pub(crate) fn set_remote(&mut self, remote: Player) {
        for side in [Player::X, Player::O] {
            self.game.seats[side.index()].is_remote = side == remote;
        }
    }

    /// Whether the computer plays this side.
    pub fn is_computer(&self, player: Player) -> bool {
        player != self.settings.play_as && self.level().is_some()
    }

    /// The computer's task, if the game goes on and it is the computer's turn to move.
    /// Its part in a fair [`Start`] is left to a [`Session`](crate::Session).
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        let is_due = self.awaits_computer() && self.stage().is_none();
        self.level().filter(|_| is_due).map(|level| self.turn_at(level))
    }

    pub(crate) fn turn_at(&self, level: Level) -> ComputerTurn {
        let board = self.board();
        // A seed for each move, so that a resumed game goes on as it would have.
        let moment = u64::from(self.game_number()) << 32 | board.mark_count() as u64;
        let seed = self.settings.seed ^ moment.wrapping_mul(0x2545_f491_4f6c_dd1d);
        let time = self.on_the_clock().and(self.time_to_think());
        ComputerTurn { board: board.clone(), level, seed, time }
    }

    /// Makes a move for the side whose turn it is, a person or the computer.
    /// While swap2 offers a choice, a move stands for [`Choice::Stay`] and that move.
    ///
    /// # Errors
    /// If the move is illegal. [`Notation::explain`] words the error in the labels on screen.
    pub fn play(&mut self, cell: Move) -> Result<(), PlayError> {
        self.take_turn(|series| series.game.play(cell))?;
        self.advance_stage();
        self.undone.clear();
        Ok(())
    }

    /// Gives the game up: for the person against the computer, else for the side to move.
    ///
    /// # Errors
    /// If the game has ended.
    pub fn resign(&mut self) -> Result<(), SeriesError> {
        if self.outcome().is_some() {
            return Err(SeriesError::GameOver);
        }
        self.end(Ending::Lost(self.resigner(), Defeat::Resignation));
        Ok(())
    }

    pub(crate) fn has_resigned(&self) -> bool {
        matches!(self.defeat(), Some((_, Defeat::Resignation)))
    }

    pub(crate) fn resigner(&self) -> Player {
        if self.level().is_some() { self.settings.play_as } else { self.to_act() }
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.settle_clock();
        self.take_over();
        self.game.end_by(ending);
        self.undone.clear();
    }

    /// Other people's games stay as they are, so what is played from one is practice.
    fn take_over(&mut self) {
        if matches!(self.game.origin, Origin::Imported | Origin::Analysis) {
            self.begin_practice();
        }
    }

    /// Makes this a new game that names the old one as its origin.
    pub(crate) fn begin_practice(&mut self) {
        let game = &mut self.game;
        let old = std::mem::replace(&mut game.id, GameId::NONE);
        game.origin = Origin::Practice(Some(old).filter(|&old| old != GameId::NONE));
        (game.began, game.ended) = (None, None);
    }

    /// Takes back a person's latest move, with the computer's answer to it. Returns the moves in
    /// the order in which they were made. After a resignation it takes back only that. The game is
    /// assisted from then on.
    ///
    /// # Errors
    /// If no person has moved. A fair start cannot be taken back once it is settled.
    pub fn undo(&mut self) -> Result<Vec<Move>, SeriesError> {
        if self.stage().is_some() {
            return self.unplace();
        }
        if self.has_resigned() {
            self.rewind(self.board().history().len());
            return Ok(Vec::new());
        }
        let last_mover = self.board().to_move().opponent();
        let count = if self.is_computer(last_mover) { 2 } else { 1 };
        let history = self.board().history();
        let settled = if self.settings.start == Start::Empty { 0 } else { self.game.opening };
        let kept = history.len().checked_sub(count).filter(|&kept| kept >= settled);
        let kept = kept.ok_or(SeriesError::NothingToUndo)?;
        let moves = history[kept..].to_vec();
        self.rewind(kept);
        Ok(moves)
    }

    /// Makes again the moves that one [`Series::undo`] took back, and returns them.
    ///
    /// # Errors
    /// If none has been taken back since the last move.
    pub fn redo(&mut self) -> Result<Vec<Move>, SeriesError> {
        let mut moves = Vec::new();
        if !self.undone.is_empty() {
            self.settle_clock();
        }
        while moves.is_empty() || self.is_computer(self.board().to_move()) {
            let Some(cell) = self.undone.pop() else { break };
            moves.extend(self.game.play(cell).map(|()| cell));
        }
        if moves.is_empty() { Err(SeriesError::NothingToRedo) } else { Ok(moves) }
    }

    /// Goes back to just before the move with this number, counted from 1, to play on from there.
    /// The game is assisted from then on.
    ///
    /// # Errors
    /// If the game has no such move.
    pub fn play_on_from(&mut self, number: usize) -> Result<(), SeriesError> {
        if !(1..=self.board().history().len()).contains(&number) {
            return Err(SeriesError::NoSuchMove(number));
        }
        self.rewind(number - 1);
        Ok(())
    }

    /// Notes that a player has seen the coach's advice. Once the game has ended, advice is free.
    pub fn mark_assisted(&mut self) {
        self.game.assisted |= self.outcome().is_none();
    }

    /// Starts the next game. The other side starts it, unless the settings fix the starter.
    /// A game that had not ended is dropped, and does not enter the score.
    pub fn rematch(&mut self) {
        let starter = match self.settings.first {
            First::Always(player) => player,
            _ if self.game.swapped => self.board().starter(),
            _ => self.board().starter().opponent(),
        };
        *self = Self { earlier: self.score().0, ..Self::starting(self.settings.clone(), starter) };
    }

    fn rewind(&mut self, kept: usize) {
        self.settle_clock();
        if self.outcome().is_some() {
            (self.earlier, self.game.time_left) = (self.score().0, None);
            self.begin_practice();
        }
        self.take_over();
        self.undone.extend(self.game.board().history()[kept..].iter().rev());
        (self.game.assisted, self.game.stage) = (true, None);
        self.game.rewind(kept);
    }
}
