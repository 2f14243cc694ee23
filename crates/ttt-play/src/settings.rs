//! What is chosen before a series of games begins.

use ttt_core::{Level, Player, Rules};

use ttt_record::{Game, Labels, Name, Rows, Seat, Start, TimeControl};

use crate::messages::Phrase;
use crate::notation::Notation;
use crate::score::against_computer;

/// Whom the person plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// The computer, at this level.
    Computer(Level),
    /// A second person.
    Human,
    /// The computer, at this skill for now. In a [`Session`](crate::Session) the skill rises after
    /// a win and falls after a loss; [`Profile::ladder`](crate::Profile::ladder) gives the start.
    Ladder(Level),
}

impl Opponent {
    /// The computer's level; `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) | Self::Ladder(level) => Some(level),
            Self::Human => None,
        }
    }
}

/// Who starts the games of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// A coin toss against the computer, X between two people; then each side in turn.
    #[default]
    Usual,
    /// A coin toss; then each side in turn.
    Random,
    /// This side, in every game.
    Always(Player),
}

/// The choices for a [`Series`](crate::Series). Start from [`Settings::new`] and set the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The board and the win length.
    pub rules: Rules,
    /// Whom the person plays.
    pub opponent: Opponent,
    /// The person's mark against the computer. It has no bearing on who starts.
    pub play_as: Player,
    /// X's name, if not the default.
    pub x_name: Option<Name>,
    /// O's name, if not the default.
    pub o_name: Option<Name>,
    /// Who starts.
    pub first: First,
    /// How cells are labelled, if not in the usual way for the board.
    pub labels: Option<Labels>,
    /// Which way the rows are counted. It is the reader's choice, so a record does not keep it.
    pub rows: Rows,
    /// How each game begins.
    pub start: Start,
    /// The game clock, if there is one.
    pub clock: Option<TimeControl>,
    /// Decides the coin toss and the computer's choices.
    pub seed: u64,
}

impl Settings {
    /// The level to offer a player who has not chosen one.
    pub const DEFAULT_LEVEL: Level = Level::Medium;

    /// Default names, the person as X, the usual starter, start and labels, no clock, and seed 0.
    pub fn new(rules: Rules, opponent: Opponent) -> Self {
        Self {
            rules,
            opponent,
            play_as: Player::X,
            x_name: None,
            o_name: None,
            first: First::Usual,
            labels: None,
            rows: Rows::Down,
            start: Start::Empty,
            clock: None,
            seed: 0,
        }
    }

    pub(crate) fn notation(&self) -> Notation {
        let labels = self.labels.unwrap_or(Labels::usual(self.rules));
        Notation::new(labels, self.rules).with_rows(self.rows)
    }

    /// The name of a side: the one given, or else the default.
    pub fn name(&self, player: Player) -> Phrase {
        name_of(&self.seats(), player)
    }

    /// Changes the opponent and the person's mark. The person keeps their name on either mark, and
    /// a friend's name does not pass to the computer, or the computer's to a friend.
    pub fn set_players(&mut self, opponent: Opponent, play_as: Player) {
        let mut names = [self.x_name.take(), self.o_name.take()];
        names.rotate_left(self.play_as.index());
        names[1].take_if(|_| self.opponent.level().is_some() != opponent.level().is_some());
        self.play_as = if opponent == Opponent::Human { Player::X } else { play_as };
        names.rotate_left(self.play_as.index());
        ([self.x_name, self.o_name], self.opponent) = (names, opponent);
    }

    fn seats(&self) -> [Seat; 2] {
        [(Player::X, &self.x_name), (Player::O, &self.o_name)].map(|(side, name)| {
            Seat::new(name.clone(), self.opponent.level().filter(|_| side != self.play_as))
        })
    }

    /// Seats the players at a new game.
    pub(crate) fn apply_to(&self, game: &mut Game) {
        (game.seats, game.ladder) = (self.seats(), matches!(self.opponent, Opponent::Ladder(_)));
        (game.start, game.labels, game.seed) = (self.start, self.labels, self.seed);
        (game.clock, game.time_left) = (self.clock, self.clock.map(|clock| [clock.base(); 2]));
        game.first = if let First::Always(side) = self.first { Some(side) } else { None };
    }

    /// Those that a game was played with.
    pub(crate) fn of(game: &Game) -> Self {
        let (play_as, opponent) = match against_computer(&game.seats) {
            Some((person, level)) if game.ladder => (person, Opponent::Ladder(level)),
            Some((person, level)) => (person, Opponent::Computer(level)),
            None => (Player::X, Opponent::Human),
        };
        let [x_name, o_name] = game.seats.clone().map(|seat| seat.name);
        let first = game.first.map_or(First::Usual, First::Always);
        let Game { labels, start, clock, seed, .. } = *game;
        let usual = Self::new(game.rules(), opponent);
        Self { play_as, x_name, o_name, first, labels, start, clock, seed, ..usual }
    }
}

/// What a side is called: its name, or else a word for whoever has that seat.
pub(crate) fn name_of(seats: &[Seat; 2], side: Player) -> Phrase {
    match &seats[side.index()] {
        Seat { name: Some(name), .. } => Phrase::Verbatim { text: name.to_string() },
        Seat { level: Some(_), .. } => Phrase::Computer,
        _ if against_computer(seats).is_some() => Phrase::Person,
        _ => Phrase::NumberedPerson { number: side.index() + 1 },
    }
}

impl Default for Settings {
    /// The classic board, against the computer at the default level.
    fn default() -> Self {
        Self::new(Rules::default(), Opponent::Computer(Self::DEFAULT_LEVEL))
    }
}
