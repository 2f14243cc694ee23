//! How a game that is being played meets the library: when it is opened, and after each change.

use ttt_record::{Date, Game, GameId, Origin, Stage, Standing};

use super::listing::Place;
use super::{Library, LibraryError, entry};
use crate::series::Series;

/// A series that a session has open, and what the library knows of it.
#[derive(Clone, Debug)]
pub(crate) struct Held {
    pub(crate) series: Series,
    /// Its place when it was last read or written.
    place: Place,
    /// The game as it was then, or as it was opened. Until it differs, there is nothing to write.
    last: Option<Game>,
}

/// What has come of keeping a game.
#[derive(Debug, Default)]
pub(crate) struct Kept {
    /// It has just ended, and counts in the scores.
    pub(crate) has_scored: bool,
    /// It had ended in another window, so here it has become practice.
    pub(crate) had_ended: bool,
    pub(crate) error: Option<LibraryError>,
}

/// Whether a copy of a game holds nothing that is later than another does.
fn is_behind(copy: &Game, other: &Game) -> bool {
    // In swap2, a choice leaves the moves as they are.
    let has_chosen = other.stage == Some(Stage::Choosing) && copy.stage != other.stage;
    let is_earlier =
        other.goes_on_from(copy) && (copy.move_count() < other.move_count() || !has_chosen);
    other.outcome().is_some() || copy.outcome().is_none() && is_earlier
}

/// Whether a copy of a game stops on a side line that the game has: one that was taken back.
fn is_on_side_line(copy: &Game, game: &Game) -> bool {
    let mut both = game.clone();
    both.graft(copy);
    let is_known = both.tree().nodes().count() == game.tree().nodes().count();
    is_known && copy.outcome().is_none() && !copy.goes_on_from(game) && !game.goes_on_from(copy)
}

/// Two copies of a game as one: the later, with the other's moves and comments grafted on. Once a
/// game has ended, its result stays.
pub(super) fn merged(stored: Game, copy: Game) -> Game {
    if is_behind(&copy, &stored) {
        let mut game = stored;
        game.graft(&copy);
        return game;
    }
    let mut game = copy;
    game.graft(&stored);
    (game.origin, game.began) = (stored.origin, stored.began.or(game.began));
    game.assisted |= stored.assisted;
    (game.ladder, game.labels, game.seed) = (stored.ladder, stored.labels, stored.seed);
    for (seat, known) in game.seats.iter_mut().zip(stored.seats) {
        let name = known.name.clone().or(seat.name.take());
        *seat = known;
        seat.name = name;
    }
    game
}

impl Held {
    /// A game that is never to be written.
    pub(crate) fn apart(series: Series) -> Self {
        Self { series, place: Place::default(), last: None }
    }

    fn game(&self) -> Game {
        let mut game = self.series.to_game();
        // It follows from the other games, so a change in it is no reason to write this one.
        game.standing = None;
        game
    }

    fn is_changed(&self) -> bool {
        self.last.as_ref() != Some(&self.game())
    }

    /// Whether nothing has happened to the game here, but that its clock has run.
    fn has_only_waited(&self) -> bool {
        let mut game = self.game();
        game.time_left = self.last.as_ref().and_then(|last| last.time_left);
        self.last == Some(game)
    }

    /// Takes the game as it is now for one that need not be written.
    pub(crate) fn settle(&mut self) {
        self.last = Some(self.game());
    }

    /// Has the game written at the next chance, changed or not.
    pub(crate) fn unsettle(&mut self) {
        self.last = None;
    }
}

impl Library {
    /// The series that goes on from the game with this id, with its score as it stands now.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn series(&self, id: GameId) -> Result<Series, LibraryError> {
        let place = self.listing(id).ok_or(LibraryError::NoSuchGame)?.place;
        let mut held = Held { series: self.game(id)?.into(), place, last: None };
        self.update_score(&mut held);
        Ok(held.series)
    }

    /// Opens a series as it is given. If it is an earlier copy of a game that has ended, it is practice.
    pub(crate) fn open(&mut self, mut series: Series) -> Held {
        // Play goes on without the store, and the next write says what is wrong.
        let _ = self.refresh();
        let (stored, game) = (self.game(series.id()).ok(), &mut series.game);
        let mut place = self.listing(game.id).map(|game| game.place);
        let mut is_settled = true;
        match stored {
            Some(stored) if !stored.has_start_of(game) => {
                (game.id, place, is_settled) = (self.fresh_id(), None, false)
            }
            Some(stored) if stored.outcome().is_some() && !is_same_line(&stored, game) => {
                (game.assisted, place, is_settled) = (true, None, false);
                series.begin_practice();
                series.game.id = self.fresh_id();
            }
            Some(stored) => {
                // To go back to an earlier copy is to take moves back.
                game.assisted |= stored.assisted || !game.goes_on_from(&stored);
                is_settled = game.outcome().is_some() == stored.outcome().is_some();
                (game.origin, game.began, game.ended) = (stored.origin, stored.began, stored.ended);
                game.graft(&stored);
            }
            None if game.outcome().is_none() => is_settled = game.origin == Origin::Imported,
            None => {}
        }
        // A game that was not seen to end is nobody's to score.
        if place.is_none() && series.outcome().is_some() && series.game.origin == Origin::Played {
            series.game.origin = Origin::Imported;
        }
        let place = place.unwrap_or_else(|| self.new_series(series.earlier));
        let mut held = Held { series, place, last: None };
        self.name(&mut held);
        if is_settled {
            held.settle();
        }
        self.update_score(&mut held);
        held
    }

    /// The same for a game that a server has seen to end. If it is the player's own, it counts.
    pub(crate) fn open_witnessed(&mut self, series: Series) -> Held {
        let (origin, mut held) = (series.game.origin, self.open(series));
        if origin == Origin::Played && self.listing(held.series.id()).is_none() {
            held.series.game.origin = origin;
            held.unsettle();
        }
        held
    }

    /// Whether the library has a series' game, and just as far as it has come there.
    pub(crate) fn has_as_it_is(&self, series: &Series) -> bool {
        self.game(series.id()).is_ok_and(|stored| is_same_line(&stored, &series.game))
    }

    /// A series whose game is brought up to the library's copy, if that is further on.
    pub(crate) fn caught_up(&self, series: Series) -> Series {
        match self.series(series.id()) {
            Ok(mut stored)
                if stored.game.has_start_of(&series.game) && !self.has_as_it_is(&series) =>
            {
                stored.game = merged(stored.game, series.game);
                stored
            }
            _ => series,
        }
    }

    /// The game that a friend's link leads to: the later of that and the one that is here.
    pub(crate) fn follow_link(&mut self, mut game: Game) -> Series {
        let _ = self.refresh();
        let is_between_people =
            |stored: &Game| stored.seats.iter().all(|seat| seat.level.is_none());
        let (stored, is_new) = match self.game(game.id) {
            Ok(stored) if stored.has_start_of(&game) && is_between_people(&stored) => {
                if is_on_side_line(&game, &stored) {
                    return stored.into();
                }
                let is_new = !is_behind(&game, &stored);
                (Some(stored), is_new)
            }
            Ok(_) => {
                game.id = GameId::NONE;
                (None, true)
            }
            Err(_) => (None, true),
        };
        game.origin = if game.outcome().is_none() { Origin::Played } else { Origin::Imported };
        let mut series = Series::from(match stored {
            Some(stored) => merged(stored, game),
            None => {
                game.began = game.began.or(self.today());
                game
            }
        });
        if is_new {
            series.set_remote(series.to_act().opponent());
        }
        series
    }

    fn new_series(&mut self, earlier: Standing) -> Place {
        Place { series: self.fresh_id(), earlier, ..Place::default() }
    }

    fn today(&self) -> Option<Date> {
        Date::from_seconds(self.store.now() / 1000).filter(|_| self.store.now() > 0)
    }

    /// Gives a new game its id.
    fn name(&mut self, held: &mut Held) {
        if held.series.id() == GameId::NONE {
            // A game that is not here can count in its series only as an earlier result.
            if held.last.as_ref().is_some_and(|last| self.listing(last.id).is_none()) {
                held.place = self.new_series(held.series.earlier);
            }
            held.place = Place { time: 0, written: 0, is_carried: false, ..held.place };
            (held.series.game.id, held.series.game.began) = (self.fresh_id(), self.today());
        }
    }

    /// Works out the score of a series from the games before this one.
    pub(crate) fn update_score(&self, Held { series, place, .. }: &mut Held) {
        let until =
            self.listing(series.id()).filter(|own| own.outcome.is_some()).map(|own| own.place.time);
        let others = self.listings().filter(|game| {
            game.place.series == place.series
                && game.id != series.id()
                && until.is_none_or(|time| game.place.time < time)
        });
        let earlier = Some(place.earlier).filter(|_| !self.retired.contains(&place.series));
        let add =
            |sum: Standing, game: &super::Listing| sum.join(game.share(), u32::saturating_add);
        series.earlier = others.fold(earlier.unwrap_or_default(), add);
    }

    /// Writes a game if it has changed. One with nothing in it yet is not worth keeping.
    pub(crate) fn keep(&mut self, held: &mut Held) -> Kept {
        let mut kept = Kept::default();
        if !held.is_changed() {
            return kept;
        }
        let _ = self.refresh();
        self.name(held);
        let mut listed = self.listing(held.series.id()).cloned();
        if listed.as_ref().is_some_and(|it| it.place.written != held.place.written)
            && let Ok(stored) = self.game(held.series.id())
        {
            // Time alone must not undo what another window has played.
            if held.has_only_waited() {
                return kept;
            }
            let game = &mut held.series.game;
            if stored.outcome().is_some() && !is_same_line(&stored, game) {
                held.series.begin_practice();
                self.name(held);
                (listed, kept.had_ended) = (None, true);
            } else {
                (game.assisted, game.ended) = (game.assisted || stored.assisted, stored.ended);
                game.graft(&stored);
            }
        }
        self.update_score(held);

        let (series, has_ended) =
            (&mut held.series, |game: &super::Listing| game.outcome.is_some());
        let is_blank = series.board().mark_count() == 0 && series.score().games() == 0;
        if listed.is_some() || !is_blank || series.game.is_annotated() {
            let is_ending = series.outcome().is_some() && !listed.as_ref().is_some_and(has_ended);
            if is_ending && series.game.origin != Origin::Imported {
                series.game.ended = series.game.ended.or(self.today());
            }
            kept.has_scored = is_ending && series.game.origin == Origin::Played;
            let written = self.next_time();
            let place = listed
                .filter(has_ended)
                .map_or(Place { time: written, ..held.place }, |it| it.place);
            held.place = Place { written, ..place };
            let text = entry::of_game(&series.to_game(), held.place);
            kept.error = self.write_or_hold(vec![(series.id(), Some(text))]).err();
        }
        held.settle();
        kept
    }

    /// The series as it is stored, if it has been written since it was last read here.
    pub(crate) fn later_state(&self, held: &Held) -> Option<Held> {
        let place = self.listing(held.series.id())?.place;
        if place.written == held.place.written || held.place.written == 0 {
            return None;
        }
        let mut later = Held { series: self.series(held.series.id()).ok()?, place, last: None };
        later.series.set_rows(held.series.settings().rows);
        later.settle();
        Some(later)
    }

    /// Whether a game was here, and has been deleted.
    pub(crate) fn has_lost(&self, held: &Held) -> bool {
        held.place.written != 0 && self.listing(held.series.id()).is_none()
    }

    /// Marks a game as the one that this window plays.
    pub(crate) fn claim(&mut self, id: Option<GameId>) {
        if !self.is_read_only {
            self.store.claim(id.filter(|&id| self.entries.contains_key(&id)));
        }
    }

    /// Whether a game is under way, and safely in the store.
    pub(crate) fn can_resume(&self, id: GameId) -> bool {
        !self.unwritten.contains_key(&id)
            && self.listing(id).is_some_and(|game| game.is_under_way())
    }
}

fn is_same_line(first: &Game, second: &Game) -> bool {
    first.move_count() == second.move_count()
        && first.goes_on_from(second)
        && first.outcome() == second.outcome()
}
