//! What a player's games add up to: scores, points, ladder steps and the puzzle streak.

use std::collections::BTreeMap;

use ttt_core::{Level, Outcome, Player, Rules, Value};
use ttt_record::Name;

use super::listing::Listing;
use super::training::{Training, Trial};
use crate::messages::Phrase;
use crate::settings::{Opponent, Settings};

const FIRST_STEP: Level = Level::Skill3;
/// On a larger board than this, the five levels are too far apart to suit most people.
const MOST_CELLS_FOR_LEVELS: usize = 16;

/// Scores, points, ladder steps and the puzzle streak. A [`Library`](crate::Library) works them out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub(super) points: u32,
    pub(super) solved: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    pub(super) training: Training,
    pub(super) ladders: Vec<(Rules, Level)>,
    /// Wins, draws and losses.
    pub(super) scores: BTreeMap<(Rules, Players), [u32; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Players {
    People([Person; 2]),
    Against(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Person {
    Named(Name),
    /// The one with X is 1, and the one with O is 2.
    Numbered(usize),
}

impl From<&Person> for Box<Phrase> {
    fn from(person: &Person) -> Self {
        Self::new(match *person {
            Person::Named(ref name) => Phrase::Verbatim { text: name.to_string() },
            Person::Numbered(number) => Phrase::NumberedPerson { number },
        })
    }
}

impl Profile {
    /// The ladder of a board, at the step that the player has reached.
    pub fn ladder(&self, rules: Rules) -> Opponent {
        Opponent::Ladder(self.step(rules))
    }

    pub(crate) fn step(&self, rules: Rules) -> Level {
        self.ladders.iter().find(|(board, _)| *board == rules).map_or(FIRST_STEP, |&(_, step)| step)
    }

    /// The opponent to offer on a board: the ladder, unless the board is small.
    pub fn suggestion(&self, rules: Rules) -> Opponent {
        match rules.cell_count() > MOST_CELLS_FOR_LEVELS {
            true => self.ladder(rules),
            false => Opponent::Computer(Settings::DEFAULT_LEVEL),
        }
    }

    /// The points from all games.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The wins, draws and losses against the computer, on all boards.
    pub fn results(&self) -> [u32; 3] {
        let against =
            self.scores.iter().filter(|((_, players), _)| matches!(players, Players::Against(_)));
        against.fold([0; 3], |sum, (_, counts)| added(sum, *counts))
    }

    /// The puzzles that were solved at the first try.
    pub fn puzzles_solved(&self) -> u32 {
        self.solved
    }

    /// The player's puzzle rating on each board that has one.
    pub fn ratings(&self) -> impl Iterator<Item = (Rules, u32)> {
        self.training.ratings()
    }

    /// The puzzles solved since the last that was not.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The counts are the first person's. Two people are listed in one order, whichever marks they play.
    pub(super) fn add_results(&mut self, rules: Rules, mut players: Players, mut counts: [u32; 3]) {
        if let Players::People(people) = &mut players
            && people[0] > people[1]
        {
            people.reverse();
            counts.reverse();
        }
        let sum = self.scores.entry((rules, players)).or_default();
        *sum = added(*sum, counts);
    }

    /// Adds the result and the points of one game.
    fn add_result(&mut self, game: &Listing) {
        let person = |side: Player| match &game.seats[side.index()].name {
            Some(name) => Person::Named(name.clone()),
            None => Person::Numbered(side.index() + 1),
        };
        let people = || Players::People([Player::X, Player::O].map(person));
        let counts = [Value::Win, Value::Draw, Value::Loss].map(|it| u32::from(it == game.value()));
        self.points = self.points.saturating_add(game.share().points);
        self.add_results(game.rules, game.level().map_or_else(people, Players::Against), counts);
    }

    /// Takes a game's result and points out of the counts, if they have room for it.
    pub(super) fn take_out(&mut self, game: &Listing) -> bool {
        let mut own = Self::default();
        own.add_result(game);
        let Self { points, mut scores, .. } = own;
        let Some((pairing, own)) = scores.pop_first() else { return false };
        let (place, counts) =
            (own.iter().position(|&count| count > 0), self.scores.get_mut(&pairing));
        let Some((place, counts)) = place.zip(counts) else { return false };
        if counts[place] == 0 || self.points < points {
            return false;
        }
        (counts[place], self.points) = (counts[place] - 1, self.points - points);
        if *counts == [0; 3] {
            self.scores.remove(&pairing);
        }
        true
    }

    pub(super) fn add_game(&mut self, game: &Listing) {
        self.add_result(game);
        if game.ladder {
            // The ladder moves from where it stands, whatever step the game began at.
            let number = self.step(game.rules).skill().unwrap_or(1);
            let number = match game.value() {
                Value::Win => number + usize::from(!game.assisted),
                _ => number - usize::from(game.outcome != Some(Outcome::Draw)),
            };
            *entry(&mut self.ladders, game.rules, FIRST_STEP) =
                Level::SKILLS[number.clamp(1, Level::SKILLS.len()) - 1];
        }
    }

    pub(super) fn add_puzzle(&mut self, time: i64, trial: &Trial) {
        let Some(is_solved) = self.training.add(time, trial) else { return };
        self.solved = self.solved.saturating_add(is_solved.into());
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Joins the counts of a later profile to its own, and goes on from that one's ladders and streak.
    pub(super) fn join(&mut self, later: &Self, join: fn(u32, u32) -> u32) {
        self.points = join(self.points, later.points);
        for (pairing, counts) in &later.scores {
            let own = self.scores.entry(pairing.clone()).or_default();
            *own = [0, 1, 2].map(|place| join(own[place], counts[place]));
        }
        self.solved = join(self.solved, later.solved);
        (self.streak, self.best_streak) = (later.streak, self.best_streak.max(later.best_streak));
        for &(rules, step) in &later.ladders {
            *entry(&mut self.ladders, rules, step) = step;
        }
    }

    pub(crate) fn describe_streak(&self) -> Phrase {
        Phrase::Streak { streak: self.streak, best: self.best_streak }
    }

    /// All of it for a player to read, as headings and their lines.
    pub fn summary(&self) -> Vec<(Phrase, Vec<Phrase>)> {
        let puzzles = [Phrase::PuzzlesSolved { solved: self.solved }, self.describe_streak()];
        let mut in_all =
            vec![Phrase::AllPoints { points: self.points }, puzzles.into_iter().collect()];
        let puzzles = self.training.unlearnt();
        in_all.extend((puzzles > 0).then_some(Phrase::ToComeBack { puzzles }));
        let mut parts = vec![(Phrase::InAll, in_all)];
        for &(rules, level) in &self.ladders {
            entry(&mut parts, rules.into(), Vec::new()).push(Phrase::LadderIsAt { level });
        }
        for (rules, rating) in self.ratings() {
            entry(&mut parts, rules.into(), Vec::new()).push(Phrase::PuzzleRating { rating });
        }
        for (&(rules, ref players), &[wins, draws, losses]) in &self.scores {
            entry(&mut parts, rules.into(), Vec::new()).push(match players {
                &Players::Against(level) => Phrase::ScoreAgainst { level, wins, draws, losses },
                Players::People([first, second]) => Phrase::ScoreBetween {
                    first: first.into(),
                    second: second.into(),
                    wins,
                    draws,
                    losses,
                },
            });
        }
        parts
    }
}

fn added(first: [u32; 3], second: [u32; 3]) -> [u32; 3] {
    [0, 1, 2].map(|place| first[place].saturating_add(second[place]))
}

/// The value for a key in a list, where it is put last if it is new.
fn entry<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, blank: V) -> &mut V {
    let place = list.iter().position(|(listed, _)| *listed == key).unwrap_or(list.len());
    if place == list.len() {
        list.push((key, blank));
    }
    &mut list[place].1
}
