//! What lasts of a player's games: scores, points, ladder steps and the puzzle streak.

mod text;

pub use text::ProfileError;

use ttt_core::{Level, Outcome, Player, Rules};

use crate::{Name, Opponent, Series, Settings, counted, describe_rules};

const FIRST_STEP: Level = Level::Skill3;
/// On a larger board than this, the five levels are too far apart to suit most people.
const MOST_CELLS_FOR_LEVELS: usize = 16;

/// Something that the player has done. Windows that share a stored profile each add their own
/// deeds to it, so that none overwrites another's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Deed {
    /// This series' game has just ended, for the first time.
    Game(Box<Series>),
    /// A puzzle was solved at the first try, with no hint.
    PuzzleSolved,
    /// A puzzle was answered wrongly, or given up.
    PuzzleFailed,
}

/// Scores, points, ladder steps and the puzzle streak, over all runs.
///
/// It displays as, and parses from, a versioned text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    points: u32,
    solved: u32,
    streak: u32,
    best_streak: u32,
    ladders: Vec<(Rules, Level)>,
    /// Wins, draws and losses, in the order in which the pairings first met.
    scores: Vec<(Pairing, [u32; 3])>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Pairing {
    rules: Rules,
    players: Players,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Players {
    Against(Level),
    /// In alphabetical order, whichever marks they play. The score is the first one's.
    People([Name; 2]),
}

impl Profile {
    /// The ladder of a board, at the step that the player has reached.
    pub fn ladder(&self, rules: Rules) -> Opponent {
        let step = self.ladders.iter().find(|(board, _)| *board == rules);
        Opponent::Ladder(step.map_or(FIRST_STEP, |&(_, step)| step))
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

    /// The puzzles solved since the last that was not.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// Takes a deed in.
    pub fn add(&mut self, deed: &Deed) {
        match deed {
            Deed::Game(series) => self.add_game(series),
            Deed::PuzzleFailed => self.streak = 0,
            Deed::PuzzleSolved => {
                (self.solved, self.streak) =
                    (self.solved.saturating_add(1), self.streak.saturating_add(1));
                self.best_streak = self.best_streak.max(self.streak);
            }
        }
    }

    fn add_game(&mut self, series: &Series) {
        let (Some(outcome), settings) = (series.outcome(), series.settings()) else { return };
        let (players, own_side) =
            match (series.level(), [Player::X, Player::O].map(|side| series.name(side))) {
                (Some(level), _) => (Players::Against(level), settings.play_as),
                (None, [x, o]) if x.as_str() <= o.as_str() => (Players::People([x, o]), Player::X),
                (None, [x, o]) => (Players::People([o, x]), Player::O),
            };
        let result = match outcome {
            Outcome::Win(winner) if winner == own_side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        };
        let count =
            &mut entry(&mut self.scores, Pairing { rules: settings.rules, players }, [0; 3])
                [result];
        *count = count.saturating_add(1);
        self.points = self.points.saturating_add(series.points_earned());

        if let Opponent::Ladder(step) = settings.opponent {
            let number = step.skill().unwrap_or(1);
            let number = [number + usize::from(!series.is_assisted()), number, number - 1][result];
            *entry(&mut self.ladders, settings.rules, step) =
                Level::SKILLS[number.clamp(1, Level::SKILLS.len()) - 1];
        }
    }

    /// What to tell the player of a deed that has just been added.
    pub(crate) fn news_of(&self, deed: &Deed) -> Vec<String> {
        let Deed::Game(series) = deed else { return Vec::new() };
        let mut news = Vec::new();
        if (1..self.points).contains(&series.points_earned()) {
            news.push(format!("That makes {} in all.", self.points));
        }
        let settings = series.settings();
        if let (Opponent::Ladder(from), Opponent::Ladder(to)) =
            (settings.opponent, self.ladder(settings.rules))
        {
            let way = match to.cmp(&from) {
                std::cmp::Ordering::Greater => "goes up to",
                std::cmp::Ordering::Equal => "stays at",
                std::cmp::Ordering::Less => "goes down to",
            };
            news.push(format!("The ladder {way} {to}."));
        }
        news
    }

    pub(crate) fn describe_streak(&self) -> String {
        format!("Streak: {} (best {}).", self.streak, self.best_streak)
    }

    /// All of it for a player to read, as headings and their lines.
    pub fn summary(&self) -> Vec<(String, Vec<String>)> {
        let puzzles = format!(
            "{} solved. {}",
            counted(self.solved as usize, "puzzle"),
            self.describe_streak()
        );
        let mut parts = vec![(
            "In all".to_owned(),
            vec![format!("{}.", counted(self.points as usize, "point")), puzzles],
        )];
        for &(rules, step) in &self.ladders {
            entry(&mut parts, describe_rules(rules), Vec::new())
                .push(format!("The ladder is at {step}."));
        }
        let mut scores: Vec<_> = self.scores.iter().collect();
        scores.sort_by_key(|(pairing, _)| match pairing.players {
            Players::Against(level) => Some(level),
            Players::People(_) => None,
        });
        for (Pairing { rules, players }, [wins, draws, losses]) in scores {
            let who = match players {
                Players::Against(level) => format!("Against {level}"),
                Players::People([first, second]) => format!("{first} against {second}"),
            };
            let line = format!("{who}: {wins} won, {draws} drawn, {losses} lost.");
            entry(&mut parts, describe_rules(*rules), Vec::new()).push(line);
        }
        parts
    }
}

/// The value for a key in a list, where it is put last if it is new.
fn entry<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, blank: V) -> &mut V {
    let place = list.iter().position(|(listed, _)| *listed == key).unwrap_or(list.len());
    if place == list.len() {
        list.push((key, blank));
    }
    &mut list[place].1
}
