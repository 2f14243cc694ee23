//! A session's dealings with its library.

use ttt_core::Board;
use ttt_record::{Game as Record, GameId, Link, Origin, Start};

use super::action::Action;
use super::analysing::Analysing;
use super::event::Topic;
use super::game::Game;
use super::outbox::Done;
use super::{Mode, Session};
use crate::library::{Held, Library, LibraryError, Profile};
use crate::messages::Phrase;
use crate::series::Series;
use crate::settings::{Opponent, Settings};

impl Library {
    /// The action that opens a game from a list. One that is under way is played on, one with side
    /// lines or comments of its own goes to the analysis board, and any other is reviewed.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn opening(&self, id: GameId) -> Result<Action, LibraryError> {
        let series = Box::new(self.series(id)?);
        Ok(match series.game.origin {
            Origin::Analysis => Action::OpenAnalysis(series),
            Origin::Imported if series.game.is_annotated() => Action::OpenAnalysis(series),
            Origin::Imported => Action::OpenReview(series),
            _ if series.outcome().is_some() => Action::OpenReview(series),
            _ => Action::Open(series),
        })
    }
}

impl Session {
    /// A session that keeps its games and scores in this library.
    pub fn new(library: Library) -> Self {
        Self { library, ..Self::default() }
    }

    /// The player's games.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The player's scores, ladder steps and streak.
    pub fn profile(&self) -> &Profile {
        self.library.profile()
    }

    /// Changes the library, as by an import, a reset or [`Library::refresh`], and brings what is on
    /// show up to date: its score, and a game that another window has moved in or deleted.
    pub fn with_library<T>(&mut self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library);
        self.change(|session| {
            session.waiting.take_if(|(game, _)| session.library.has_lost(&game.held));
            session.leave_lost_games()
        });
        result
    }

    /// The id of the game to go back to: the one in hand, even while another is being reviewed.
    pub fn id_in_hand(&self) -> Option<GameId> {
        self.waiting
            .as_ref()
            .map(|(game, _)| game)
            .or(self.game.as_ref())
            .map(|it| it.held.series.id())
    }

    /// The series whose game is being played, reviewed or analysed, to save it or to name its players.
    pub fn on_show(&self) -> Option<&Series> {
        match &self.mode {
            Mode::Analysis(analysing) => Some(&analysing.held.series),
            Mode::Game | Mode::Review(_) => self.series(),
            Mode::Menu | Mode::Puzzle(_) => None,
        }
    }

    /// The action that opens a game from a file or a paste. It goes to the analysis board if that is
    /// on show, or if it has side lines or comments that only show there. Any other is played on.
    pub fn opening(&self, series: Series) -> Action {
        let is_study = matches!(series.game.origin, Origin::Imported | Origin::Analysis);
        match matches!(self.mode, Mode::Analysis(_)) || is_study && series.game.is_annotated() {
            true => Action::OpenAnalysis(Box::new(series)),
            false => Action::open(series),
        }
    }

    /// A link to the game on show. Whoever is to move is then taken to be at another device, so that
    /// no clock runs while the link travels.
    pub fn share(&mut self) -> Option<Link> {
        self.change(|session| {
            let game = session.game.as_mut().filter(|_| matches!(session.mode, Mode::Game));
            let series = game.filter(|it| it.online.is_none()).map(|game| &mut game.held.series);
            if let Some(series) = series.filter(|it| it.level().is_none() && it.outcome().is_none())
            {
                series.settle_clock();
                series.set_remote(series.to_act());
            }
            Ok(())
        });
        self.on_show().map(|series| Link::of(&series.to_game()))
    }

    fn leave_lost_games(&mut self) -> Done {
        if matches!(&self.mode, Mode::Analysis(it) if self.library.has_lost(&it.held)) {
            self.mode = std::mem::take(&mut self.beneath);
        }
        let Some(lost) = self.game.take_if(|game| self.library.has_lost(&game.held)) else {
            return Ok(());
        };
        let was_on_show = !matches!(self.mode, Mode::Menu);
        self.enter(Mode::Menu);
        match self.waiting.take() {
            Some((game, mode)) => (self.game, self.mode) = (Some(game), mode),
            // The board is not left empty, but the new game is not kept until it has a move.
            // So only the person can begin it: no clock runs, and the computer does not start.
            None if was_on_show => {
                let (start, clock) = (Start::Empty, None);
                let settings = Settings { start, clock, ..lost.held.series.settings };
                let board = Board::with_starter(settings.rules, settings.play_as);
                self.play(Series::from_board(settings, board));
            }
            None => {}
        }
        Ok(())
    }

    /// The series with this session's rows and labels. Its record stays as it is.
    pub(super) fn as_shown(&self, mut series: Series) -> Series {
        self.rows.inspect(|&rows| series.set_rows(rows));
        series.settings.labels = self.labels.or(series.settings.labels);
        series
    }

    pub(super) fn hold(&mut self, series: Series) -> Held {
        let series = self.as_shown(series);
        self.library.open(series)
    }

    pub(super) fn play(&mut self, series: Series) {
        let id = series.id();
        if self.series().is_some_and(|own| own.id() == id) {
            self.game = None;
        }
        self.put_aside();
        let game = Game::new(self.hold(series), self.next_serial());
        self.game.insert(game).introduce(Topic::FirstHeading, &mut self.out);
        self.enter(Mode::Game);
    }

    pub(super) fn follow_link(&mut self, game: Record) {
        let id = game.id;
        let mut series = self.library.follow_link(game);
        let stored = self.library.game(id).ok().filter(|_| series.id() == id);
        let has_turned = stored.is_some_and(|stored| !series.game.goes_on_from(&stored));
        self.series().and_then(|own| own.settings.labels).inspect(|&it| series.set_labels(it));
        self.play(series);
        if has_turned {
            self.out.remark(Phrase::LinkTakesBack);
        }
        // A stranger's finished game is only shown.
        let game =
            self.game.as_mut().filter(|game| game.held.series.game.origin != Origin::Imported);
        game.into_iter().for_each(|game| game.held.unsettle());
    }

    /// The analysis board on a series. The player's own games keep their moves as they were played.
    pub(super) fn analysis_of(&mut self, mut series: Series) -> Analysing {
        series = self.library.caught_up(series);
        let is_in_hand = self.id_in_hand() == Some(series.id());
        let listed = self.library.listing(series.id()).map(|game| game.origin);
        let is_fixed = listed
            .is_some_and(|it| is_in_hand || matches!(it, Origin::Played | Origin::Practice(_)));
        if is_fixed {
            series.mark_assisted();
        } else if listed.is_none() && series.game.origin != Origin::Imported {
            (series.game.id, series.game.origin) = (GameId::NONE, Origin::Analysis);
        }
        let mut held = self.hold(series);
        if is_fixed && held.series.outcome().is_none()
            || held.series.game.is_annotated() && listed.is_none()
        {
            held.unsettle();
        }
        Analysing::new(held, is_fixed)
    }

    pub(super) fn put_aside(&mut self) {
        self.game.iter_mut().for_each(|game| game.held.series.settle_clock());
        self.keep();
        self.waiting = None;
        if self.game.take().is_some_and(|game| self.library.can_resume(game.held.series.id())) {
            self.out.say(Topic::Kept, Phrase::GameKept);
        }
        self.enter(Mode::Menu);
    }

    /// Tells the player that the library has failed, unless that has been done.
    pub fn warn(&mut self, error: Option<LibraryError>) {
        match error {
            Some(LibraryError::SetAside(place)) => {
                self.out.say(Topic::Warning, Phrase::SetAside { place })
            }
            // One cause needs one warning.
            Some(error) if !std::mem::replace(&mut self.has_warned, true) => {
                self.out.say(Topic::Warning, Phrase::NotKept { cause: error.to_string() });
            }
            _ => {}
        }
    }

    /// Writes whatever has changed. It comes before anything is told, so that a kill loses nothing
    /// that the player has seen.
    pub(super) fn keep(&mut self) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_apart()) {
            let rules = game.held.series.board().rules();
            let step = self.library.profile().step(rules);
            let kept = self.library.keep(&mut game.held);
            let (series, profile) = (&game.held.series, self.library.profile());
            if kept.had_ended {
                self.out.remark(Phrase::EndedElsewhere);
            }
            if kept.has_scored && (1..profile.points()).contains(&series.points_earned()) {
                self.out.remark(Phrase::PointsInAll { points: profile.points() });
            }
            if kept.has_scored && matches!(series.settings().opponent, Opponent::Ladder(_)) {
                let level = profile.step(rules);
                self.out.remark(Phrase::LadderMoves {
                    level,
                    has_moved: level != step,
                    is_up: level > step,
                });
            }
            self.warn(kept.error);
        }
        // A line that was only tried is not worth a place in the library.
        if let Mode::Analysis(analysing) = &mut self.mode
            && (analysing.held.series.game.is_annotated()
                || self.library.listing(analysing.held.series.id()).is_some())
        {
            let error = self.library.keep(&mut analysing.held).error;
            self.warn(error);
        }
        self.catch_up();
        self.library.claim(self.id_in_hand());
    }

    /// Writes what has come of any puzzle, and tells how the rating has moved.
    pub(super) fn keep_trials(&mut self) {
        for trial in std::mem::take(&mut self.out.trials) {
            let before = self.library.training().rating(trial.rules);
            let error = self.library.add_puzzle(&trial).err();
            self.warn(error);
            let rating = self.library.training().rating(trial.rules);
            if rating != before {
                self.out.remark(Phrase::RatingMoves { rating, is_up: rating > before });
            }
        }
    }

    /// Follows the game in hand where the analysis board or another window has changed it.
    fn catch_up(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| !game.is_apart()) else { return };
        self.library.update_score(&mut game.held);
        let Some(mut later) = self.library.later_state(&game.held) else { return };
        later.series.settings.labels = self.labels.or(later.series.settings.labels);
        let (old, new) = (&game.held.series, &later.series);
        if (old.board(), old.outcome(), old.stage()) == (new.board(), new.outcome(), new.stage()) {
            game.held = later;
        } else if matches!(self.mode, Mode::Game | Mode::Menu) && !new.awaits_computer() {
            // The window in which the person has moved does the computer's thinking.
            game.held = later;
            game.moved_on(&mut self.out);
        }
    }
}
