//! A series from a game that was stored or typed.

use ttt_core::Rule;
use ttt_record::{Assumed, Game, Note, Reading, RecordError};

use super::Series;
use crate::settings::Settings;

impl From<&Settings> for Assumed {
    fn from(settings: &Settings) -> Self {
        let mut assumed = Self::from(settings.rules);
        assumed.rows = settings.rows;
        assumed
    }
}

impl From<Game> for Series {
    /// Goes on with a game, and with the score that it carries.
    fn from(mut game: Game) -> Self {
        let standing = game.standing.take().unwrap_or_default();
        let full = game.clock.map(|clock| [clock.base(); 2]);
        let mut series = Self::holding(Settings::of(&game), game);
        series.earlier = standing.join(series.share(), u32::saturating_sub);
        series.game.time_left = series.game.time_left.or(full.filter(|_| !series.is_practice()));
        series
    }
}

impl From<Reading> for Series {
    /// Its rows count as the file's do.
    fn from(Reading { game, notes, rows, .. }: Reading) -> Self {
        let mut series = Self { notes, ..game.into() };
        series.set_rows(rows.unwrap_or_default());
        series
    }
}

impl Series {
    /// The present game in the project's own text format, which [`Series::from_text`] reads back.
    /// Moves that could be redone are left out.
    pub fn to_record(&self) -> String {
        self.to_game().to_string()
    }

    /// What to tell someone who has just opened this game, such as a rule that was assumed.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// A series that goes on from the position in a file, with other players.
    pub fn from_position_of(settings: Settings, read: Reading) -> Self {
        Self { notes: read.notes, ..Self::from_board(settings, read.game.board().clone()) }
    }

    /// Reads a record, another program's or site's game, a bare list of moves or a position, told
    /// apart by their content.
    ///
    /// A bare list is played with the `assumed` settings. Without them it is a game between two
    /// people on the smallest of the [`PRESETS`](crate::PRESETS), 20x20 and 26x26 that it fits.
    ///
    /// ```
    /// use ttt_core::Rules;
    /// use ttt_play::Series;
    ///
    /// let series = Series::from_text("d4 c3 e4", None)?;
    /// assert_eq!(series.board().rules(), Rules::SEVEN_BY_SEVEN);
    /// assert_eq!(Series::from_text(&series.to_record(), None)?.board(), series.board());
    /// # Ok::<(), ttt_play::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn from_text(text: &str, assumed: Option<&Settings>) -> Result<Self, RecordError> {
        let Some(settings) = assumed else {
            return Assumed::default().read_game(text).map(Self::from);
        };
        let mut assumed = Assumed::from(settings);
        // Settings always have a rule, and the default one says nothing about a file.
        assumed.rule.take_if(|rule| *rule == Rule::Freestyle);
        Ok(Self::seated(assumed.read_game(text)?, settings))
    }

    /// Bare moves or a position get the players of these settings.
    fn seated(read: Reading, settings: &Settings) -> Self {
        let rows = read.rows.unwrap_or(settings.rows);
        let mut series = match read.is_bare {
            true => Self::from_board(settings.clone(), read.game.board().clone()),
            false => read.into(),
        };
        series.set_rows(rows);
        series
    }

    /// Opens a game in place of this series. `read` gives it under each assumption that is tried.
    ///
    /// Bare moves or a position keep these players, and this board if it fits. A game that names no
    /// rule gets this one, if it is legal so. Labels stay as they are, unless the game sets them.
    ///
    /// # Errors
    /// As `read` gives.
    pub fn open_in_place_of<E>(
        &self,
        mut read: impl FnMut(Assumed) -> Result<Reading, E>,
    ) -> Result<Self, E> {
        let (here, mut anywhere) = (Assumed::from(&self.settings), Assumed::default());
        anywhere.rows = here.rows;
        let mut by_our_rule = anywhere;
        by_our_rule.rule = here.rule.filter(|&rule| rule != Rule::Freestyle);
        let elsewhere = match by_our_rule.rule {
            Some(_) => read(by_our_rule).or_else(|_| read(anywhere)),
            None => read(anywhere),
        };
        let found = match elsewhere {
            Ok(game) if !game.is_bare => game,
            elsewhere => read(here).or(elsewhere)?,
        };
        let mut series = Self::seated(found, &self.settings);
        series.settings.labels.or(self.settings.labels).inspect(|&it| series.set_labels(it));
        Ok(series)
    }
}
