//! The command-line options that the front ends have in common, for `#[command(flatten)]`.

mod arguments;
mod board;
mod screen;
mod search;

pub use arguments::parse_arguments;
pub use board::{BoardOptions, OptionsError};
pub use screen::ScreenOptions;
pub use search::{SearchOptions, memory_bytes};

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};
use ttt_core::{Level, Player, RulesError};

use ttt_play::{
    First, Labels, Library, Name, Opponent, Profile, Rows, Series, Settings, Start, TimeControl,
};
use ttt_record::Game;

use self::board::{CLUB_OPTIONS, bad_moves};
use crate::files::{id_named, load};

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Starter {
    X,
    O,
    Random,
}

/// Every option of a game.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    #[command(flatten)]
    board: BoardOptions,
    /// Play the computer: systematic, easy, medium, hard, minimax, or skill-1 to skill-10 [default: medium]
    #[arg(long)]
    level: Option<Level>,
    /// Play the computer at a skill that follows your results on this board
    #[arg(long, conflicts_with_all = ["level", "two_players"])]
    ladder: bool,
    /// Play another person at this keyboard
    #[arg(long, conflicts_with = "level")]
    two_players: bool,
    /// Your mark against the computer [default: x]
    #[arg(long, value_name = "SIDE", conflicts_with = "two_players")]
    play_as: Option<Player>,
    /// Start from this position, in any usual form, or from the one in this file
    #[arg(long, value_name = "TEXT|FILE")]
    position: Option<String>,
    /// Start after these moves: "d4 c3"
    #[arg(long, value_name = "CELLS")]
    moves: Option<String>,
    /// The name of X
    #[arg(long, value_name = "NAME")]
    x_name: Option<Name>,
    /// The name of O
    #[arg(long, value_name = "NAME")]
    o_name: Option<Name>,
    /// Who starts: x or o in every game, or a coin toss and then in turn
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<Starter>,
    /// How cells are labelled: numbers, letters or rowcol [default: numbers up to 3x3]
    #[arg(long)]
    labels: Option<Labels>,
    /// empty (the default), swap2, or random: a level opening
    #[arg(long, conflicts_with_all = ["position", "moves"], help_heading = CLUB_OPTIONS)]
    start: Option<Start>,
    /// Minutes for each side, plus seconds a move: 5+3
    #[arg(long, value_name = "M+S", allow_negative_numbers = true, help_heading = CLUB_OPTIONS)]
    clock: Option<TimeControl>,
    /// Makes the coin toss and the computer's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Go on with the last unfinished game, with the one in FILE, or with the one that has this id
    #[arg(
        long,
        value_name = "FILE|ID",
        value_hint = ValueHint::FilePath,
        conflicts_with_all = ["start", "clock", "level", "ladder", "two_players", "play_as", "position", "moves", "x_name", "o_name", "first", "seed"],
    )]
    resume: Option<Option<PathBuf>>,
    /// Which game of the file that --resume or --position names, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = CLUB_OPTIONS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// What the computer and the coach may spend.
    #[command(flatten)]
    pub search: SearchOptions,
    /// Colour, box lines and the language.
    #[command(flatten)]
    pub screen: ScreenOptions,
}

impl GameOptions {
    /// Whether a game option was given, so that the menu is skipped. `--ascii`, `--lang` and `--rows` are not.
    fn starts_at_once(&self) -> bool {
        let mut for_the_menu = Self { screen: self.screen.clone(), ..Self::default() };
        for_the_menu.board.rows = self.board.rows;
        self.screen.color.is_some() || *self != for_the_menu
    }

    /// `--rows`, if it was given.
    pub fn rows(&self) -> Option<Rows> {
        self.board.rows
    }

    /// The settings asked for, with defaults for the rest and a fresh seed unless one was given.
    ///
    /// # Errors
    /// If the win length does not suit the board. That is an error of usage.
    pub fn settings(&self) -> Result<Settings, RulesError> {
        let computer = Opponent::Computer(self.level.unwrap_or(Settings::DEFAULT_LEVEL));
        let rules = match self.position.is_some() || self.resume.is_some() {
            true => self.board.rules().ok().flatten(),
            false => self.board.for_games().rules()?,
        };
        let rules = rules.unwrap_or_default();
        let computer = if self.ladder { Profile::default().ladder(rules) } else { computer };
        let mut settings =
            Settings::new(rules, if self.two_players { Opponent::Human } else { computer });
        settings.play_as = self.play_as.unwrap_or(Player::X);
        (settings.x_name, settings.o_name) = (self.x_name.clone(), self.o_name.clone());
        settings.first = match self.first {
            Some(Starter::X) => First::Always(Player::X),
            Some(Starter::O) => First::Always(Player::O),
            Some(Starter::Random) => First::Random,
            None => First::Usual,
        };
        (settings.labels, settings.rows) = (self.labels, self.rows().unwrap_or_default());
        (settings.start, settings.clock) = (self.start.unwrap_or_default(), self.clock);
        settings.seed = self.seed.unwrap_or_else(fresh_seed);
        Ok(settings)
    }

    /// The series to start at once, new or resumed; `None` if the options leave that to a menu.
    ///
    /// # Errors
    /// If the options do not suit each other, or what they name cannot be read.
    pub fn series(&self, library: &mut Library) -> Result<Option<Series>, OptionsError> {
        let (mut settings, number) = (self.settings()?, self.game.unwrap_or(1) as usize);
        if self.game.is_some() && self.position.is_none() && !matches!(self.resume, Some(Some(_))) {
            return Err(OptionsError::Usage(
                "--game needs a file, by --resume or --position".to_owned(),
            ));
        }
        if self.resume == Some(None) && self.board.rules() != Ok(None) {
            let cause =
                "with --resume, --size, --win and --rule are for a file that does not name them";
            return Err(OptionsError::Usage(cause.to_owned()));
        }
        if let Some(file) = &self.resume {
            return self.resumed(file.as_deref(), number, library).map(Some);
        }
        let starter = if self.first == Some(Starter::O) { Player::O } else { Player::X };
        let start = match (&self.position, &self.moves) {
            (Some(text), moves) => {
                let (mut read, mut assumed) =
                    (self.board.game(text, number)?, self.board.assumed());
                assumed.rows = read.rows.unwrap_or_default();
                let board = assumed
                    .read_moves(read.game.board().clone(), moves.as_deref().unwrap_or_default());
                (read.game, settings.rows) = (Game::new(&board.map_err(bad_moves)?), assumed.rows);
                Some(read)
            }
            (None, Some(moves)) => {
                Some(Game::new(&self.board.for_games().board(Some(moves), starter)?).into())
            }
            (None, None) => None,
        };
        if self.ladder {
            settings.opponent = library
                .profile()
                .ladder(start.as_ref().map_or(settings.rules, |it| it.game.rules()));
        }
        Ok(match start {
            Some(read) => Some(Series::from_position_of(settings, read)),
            None => self.starts_at_once().then(|| Series::new(settings)),
        })
    }

    fn resumed(
        &self,
        file: Option<&Path>,
        number: usize,
        library: &mut Library,
    ) -> Result<Series, OptionsError> {
        let id = match file {
            Some(file) if file.exists() => None,
            Some(word) => id_named(library, word),
            None => library.take_unfinished(),
        };
        let mut series = match (id, file) {
            (Some(id), _) => library.series(id)?,
            (None, Some(file)) => load(file, self.board.assumed(), number)?.into(),
            (None, None) => {
                return Err(OptionsError::Input(
                    "there is no unfinished game to go on with".to_owned(),
                ));
            }
        };
        self.board.check("game", series.board().rules())?;
        self.rows().inspect(|&rows| series.set_rows(rows));
        self.labels.inspect(|&labels| series.set_labels(labels));
        Ok(series)
    }
}
