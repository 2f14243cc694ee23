//! Taking over what older releases have stored: counts of results, and games beside them.

use std::collections::{HashMap, HashSet};

use ttt_record::{Date, Game, GameId, Origin};

use super::entry::{self, Entry};
use super::listing::{Listing, Place};
use super::profile::Profile;
use super::{Library, LibraryError};
use crate::series::Series;

/// A game that an older release has stored.
#[derive(Clone, Debug)]
pub struct OldGame {
    /// Its record.
    pub text: String,
    /// When it was written, in milliseconds since 1970 began.
    pub time: i64,
    /// Whether it is from the list of finished games, and not one that was in hand.
    pub is_past: bool,
}

impl Library {
    /// Whether the text of an older release's scores can be read.
    pub fn is_sound_progress(text: &str) -> bool {
        Profile::from_totals(text.lines()).is_some()
    }

    /// Takes over what an older release has stored: the text of its scores, and its games, oldest
    /// first. Doing so twice adds nothing. Gives each game's id, or `None` if it cannot be read.
    ///
    /// The scores come out as they were: the games count as any others do, and what they do not
    /// account for is kept beside them. If the scores are damaged, the games alone count.
    ///
    /// # Errors
    /// If the store fails. The library has them all the same, for as long as the program runs.
    pub fn adopt(
        &mut self,
        progress: Option<&str>,
        games: &[OldGame],
    ) -> Result<Vec<Option<GameId>>, LibraryError> {
        let _ = self.refresh();
        let mut rest = progress.and_then(|text| Profile::from_totals(text.lines()));
        let is_damaged = progress.is_some() && rest.is_none();
        let (mut changes, mut ids) = (Vec::new(), vec![None; games.len()]);
        let (mut taken, mut twins) = (HashSet::new(), HashMap::new());
        let mut in_order: Vec<_> = games.iter().zip(&mut ids).collect();
        in_order.sort_by_cached_key(|(old, _)| usize::from(!old.is_past));
        let (mut first_past, mut latest) = (None, None);
        for (old, id) in in_order {
            let Ok(mut game) = old.text.parse::<Game>() else { continue };
            // A game in hand that has ended is in the list too. Any other twin is a game of its own.
            if old.is_past || game.outcome().is_none() {
                let count = twins.entry(game.id).and_modify(|count| *count += 1).or_insert(0_usize);
                game.id =
                    if *count == 0 { game.id } else { GameId::of(format!("{} {count}", game.id)) };
            }
            *id = Some(game.id);
            if !taken.insert(game.id) {
                continue;
            }
            let mut time = old.time.min(self.store.now());
            if old.is_past {
                // The list's own order holds, even where a copy has given all its files one time.
                time = time.max(latest.unwrap_or(0) + 1);
                (first_past, latest) = (first_past.or(Some(game.id)), Some(time));
            }
            let listing = self.listing(game.id).cloned().unwrap_or(Listing::from(&game));
            let may_count = old.is_past && listing.origin == Origin::Played;
            let is_counted = may_count
                && !listing.place.is_carried
                && rest.as_mut().is_some_and(|rest| rest.take_out(&listing));
            if self.entries.contains_key(&game.id) {
                continue;
            }
            let (date, has_ended) = (Date::from_seconds(old.time / 1000), game.outcome().is_some());
            *(if has_ended { &mut game.ended } else { &mut game.began }) = date;
            let place = Place {
                time,
                written: time.max(1),
                series: GameId::of(format!("series {}", game.id)),
                earlier: Series::from(game.clone()).earlier,
                is_carried: has_ended && !is_damaged && !is_counted,
            };
            changes.push((game.id, Some(entry::of_game(&game, place))));
        }
        if let Some((rest, text)) = rest.zip(progress) {
            // Copies of one folder begin with the same game, and must not count twice when they meet.
            let key = GameId::of(first_past.map_or(text.to_owned(), |id| format!("totals {id}")));
            // It follows the games, since it says where the ladders stand after them.
            let time = latest.map_or(self.store.now(), |time| time + 1);
            let time =
                self.entries.get(&key).filter(|_| latest.is_none()).map_or(time, Entry::time);
            changes.extend(self.joined_totals(key, time, rest).map(|text| (key, Some(text))));
        }
        self.write_or_hold(changes).map(|()| ids)
    }

    /// The entry for two copies of the same totals, unless that is the one which is here.
    pub(super) fn joined_totals(&self, key: GameId, time: i64, totals: Profile) -> Option<String> {
        let Some(Entry::Totals { time: known_time, profile: known }) = self.entries.get(&key)
        else {
            return Some(entry::of_totals(time, &totals));
        };
        let (mut joined, later) =
            if time > *known_time { (*known.clone(), &totals) } else { (totals.clone(), &**known) };
        joined.join(later, u32::max);
        (joined != **known).then(|| entry::of_totals(time.max(*known_time), &joined))
    }
}
