//! The rows of a form that choose the computer's strength.

use ttt_core::{Level, Rules};
use ttt_play::{Caption, Opponent, Phrase, Points, Profile, describe_level, sentence};

use crate::screens::form::Choice;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rival {
    Level(Level),
    Ladder,
    Skill,
}

pub(super) struct Rivals {
    pub(super) kind: Choice<Rival>,
    /// Has a row only while the kind is a skill.
    pub(super) skill: Choice<Level>,
}

impl Rivals {
    pub(super) fn new(opponent: Opponent) -> Self {
        let skill = opponent.level().filter(|level| level.skill().is_some());
        let kind = match (opponent, skill) {
            (Opponent::Computer(level), None) => Rival::Level(level),
            (Opponent::Computer(_), _) => Rival::Skill,
            _ => Rival::Ladder,
        };
        let levels =
            Level::ALL.iter().map(|&level| (Phrase::LevelName { level }, Rival::Level(level)));
        let kinds = levels.chain([
            (Caption::TheLadder.into(), Rival::Ladder),
            (Caption::Skill.into(), Rival::Skill),
        ]);
        let skills = Level::SKILLS.iter().zip(1..).map(|(&skill, number)| (number, skill));
        Self {
            kind: Choice::new(kinds, kind),
            skill: Choice::new(skills, skill.unwrap_or(Level::Skill5)),
        }
    }

    pub(super) fn is_skill(&self) -> bool {
        self.kind.value() == Rival::Skill
    }

    pub(super) fn opponent(&self, rules: Rules, profile: &Profile) -> Opponent {
        match self.kind.value() {
            Rival::Level(level) => Opponent::Computer(level),
            Rival::Ladder => profile.ladder(rules),
            Rival::Skill => Opponent::Computer(self.skill.value()),
        }
    }

    /// How the choice plays, and what it is worth.
    pub(super) fn describe(&self, rules: Rules, profile: &Profile) -> Option<String> {
        let level = self.opponent(rules, profile).level()?;
        let Points { win, draw, .. } = Points::against(level);
        let reward = Phrase::Reward { win, draw };
        let (style, reward) = match self.kind.value() {
            Rival::Ladder => (Phrase::Ladder, Phrase::NowAt { level, reward: reward.into() }),
            Rival::Skill => {
                let name = sentence(Phrase::LevelName { level });
                return Some(format!(
                    "{name} {}\n{reward}",
                    sentence(describe_level(level, rules))
                ));
            }
            _ => (describe_level(level, rules), reward),
        };
        Some(format!("{}\n{reward}", sentence(style)))
    }
}
