//! What a player's puzzles add up to: a rating for each board, and the puzzles that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use ttt_coach::Card;
use ttt_core::Rules;
use ttt_record::GameId;

const FIRST_RATING: f64 = 800.0;
/// How far one puzzle can move a rating: far at first, and ever less, down to the last of these.
const SWINGS: (f64, f64) = (160.0, 32.0);
const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// How long a missed puzzle stays away, and then after each time that it is solved.
const INTERVALS: [i64; 4] = [10 * MINUTE, DAY, 4 * DAY, 14 * DAY];

/// What came of the first try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Try {
    Solved,
    Failed,
    /// A hint came before any move.
    Helped,
    /// It has turned out to have no answer, and is not to come back.
    Dropped,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Rated(u32),
    Own,
    Course,
}

/// One meeting with a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) result: Try,
    name: GameId,
    pub(crate) rules: Rules,
    source: Source,
    /// The puzzle's text, if it may have to be set again.
    card: String,
}

const TRIES: [(Try, &str); 4] = [
    (Try::Solved, "solved"),
    (Try::Failed, "failed"),
    (Try::Helped, "helped"),
    (Try::Dropped, "dropped"),
];

pub(crate) fn name_of(card: &Card) -> GameId {
    GameId::of(card.name())
}

impl Trial {
    pub(crate) fn new(card: &Card, source: Source, result: Try) -> Self {
        let may_return = source == Source::Own || result != Try::Solved && source != Source::Course;
        let text = if may_return { card.to_string() } else { String::new() };
        Self { result, name: name_of(card), rules: card.board.rules(), source, card: text }
    }

    /// The fields of its entry, parted by tabs.
    pub(super) fn fields(&self) -> String {
        let Self { result, name, rules, source, card } = self;
        let result = TRIES.iter().find(|it| it.0 == *result).map_or("", |it| it.1);
        let source = match source {
            Source::Rated(rating) => &rating.to_string(),
            Source::Own => "own",
            Source::Course => "course",
        };
        format!("{result}\t{name}\t{rules}\t{source}\t{card}")
    }

    pub(super) fn from_fields(fields: &str) -> Option<Self> {
        let mut fields = fields.split('\t');
        let word = fields.next()?;
        let result = TRIES.iter().find(|it| it.1 == word)?.0;
        let (name, rules) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let source = match fields.next()?.trim() {
            "own" => Source::Own,
            "course" => Source::Course,
            rating => Source::Rated(rating.parse::<u16>().ok()?.into()),
        };
        Some(Self {
            result,
            name,
            rules,
            source,
            card: fields.next().unwrap_or_default().to_owned(),
        })
    }
}

/// What is remembered of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Memo {
    /// The latest meeting that has changed it.
    trial: Trial,
    /// How many of the intervals are behind it.
    step: usize,
    /// When it is to come back; `None` once it is learnt.
    due: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Training {
    /// For each board, the rating and how many puzzles have gone into it.
    ratings: BTreeMap<Rules, (u32, u32)>,
    memos: BTreeMap<GameId, Memo>,
    /// The games that have no error left which has not been set.
    pub(super) sifted: BTreeSet<GameId>,
}

impl Training {
    /// Gives whether it was solved, if it counts: only the first meeting with a rated puzzle does.
    pub(super) fn add(&mut self, time: i64, trial: &Trial) -> Option<bool> {
        let earlier = self.memos.get(&trial.name).map(|memo| (memo.step, memo.due));
        let step = match (trial.result, earlier) {
            (Try::Solved, _) if trial.source == Source::Course => Some(INTERVALS.len()),
            // An error in a game was a miss already.
            (Try::Solved, None) => {
                Some(if trial.source == Source::Own { 1 } else { INTERVALS.len() })
            }
            (Try::Solved, Some((step, due))) => due.filter(|&due| due <= time).map(|_| step + 1),
            (Try::Dropped, _) => Some(INTERVALS.len()),
            _ if trial.source == Source::Course => None,
            _ => Some(0),
        }?;
        let due = INTERVALS.get(step).map(|interval| time.saturating_add(*interval));
        let memo = self.memos.entry(trial.name).or_insert_with(|| Memo {
            trial: trial.clone(),
            step,
            due,
        });
        (memo.step, memo.due) = (step, due);
        if !trial.card.is_empty() {
            memo.trial.clone_from(trial);
        }

        let (Source::Rated(difficulty), None, Try::Solved | Try::Failed) =
            (trial.source, earlier, trial.result)
        else {
            return None;
        };
        let (rating, count) = self.ratings.entry(trial.rules).or_insert((FIRST_RATING as u32, 0));
        let expected =
            1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(*rating)) / 400.0));
        let swing = (SWINGS.0 / (1.0 + f64::from(*count) / 5.0)).max(SWINGS.1);
        let is_solved = trial.result == Try::Solved;
        *rating = (f64::from(*rating) + swing * (f64::from(is_solved) - expected))
            .round()
            .max(100.0) as u32;
        *count += 1;
        Some(is_solved)
    }

    pub(crate) fn rating(&self, rules: Rules) -> u32 {
        self.ratings.get(&rules).map_or(FIRST_RATING as u32, |it| it.0)
    }

    pub(super) fn ratings(&self) -> impl Iterator<Item = (Rules, u32)> {
        self.ratings.iter().map(|(&rules, &(rating, _))| (rules, rating))
    }

    /// Whether the player has met a puzzle, or of the course, has solved it.
    pub(crate) fn knows(&self, name: GameId) -> bool {
        self.memos.contains_key(&name)
    }

    pub(crate) fn has_sifted(&self, game: GameId) -> bool {
        self.sifted.contains(&game)
    }

    pub(crate) fn met_on(&self, rules: Rules) -> impl Iterator<Item = GameId> {
        self.memos
            .values()
            .filter(move |memo| memo.trial.rules == rules)
            .map(|memo| memo.trial.name)
    }

    /// The puzzles whose time has come, the longest overdue first.
    pub(crate) fn due(&self, now: i64) -> impl Iterator<Item = Card> {
        let due = self.memos.values().filter_map(|memo| Some((memo.due?, &memo.trial.card)));
        BTreeSet::from_iter(due.filter(|it| it.0 <= now))
            .into_iter()
            .filter_map(|(_, card)| card.parse().ok())
    }

    /// How many puzzles are still to come back.
    pub(super) fn unlearnt(&self) -> usize {
        self.memos.values().filter(|memo| memo.due.is_some()).count()
    }
}
