//! The scores of older releases, which kept counts beside the games: `ttt progress 1`, and then
//! lines of fields parted by tabs.

use std::str::FromStr;

use ttt_core::Level;

use super::profile::{Person, Players, Profile};

fn parsed<T: FromStr>(field: &str) -> Option<T> {
    field.trim().parse().ok()
}

fn person(name: &str) -> Option<Person> {
    Some(match name {
        "Player 1" => Person::Numbered(1),
        "Player 2" => Person::Numbered(2),
        _ => Person::Named(parsed(name)?),
    })
}

impl Profile {
    /// `None` if the lines are damaged, or have lost their end.
    pub(super) fn from_totals<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> Option<Self> {
        let lines = lines.map(|line| line.trim_start_matches('\u{feff}').trim());
        let (mut lines, mut profile) = (lines.filter(|line| !line.is_empty()), Self::default());
        let is_whole = lines.next()? == "ttt progress 1" && lines.next_back()? == "end";
        lines.try_for_each(|line| profile.read_line(line))?;
        is_whole.then_some(profile)
    }

    pub(super) fn totals_lines(&self) -> Vec<String> {
        let Self { points, solved, streak, best_streak, .. } = self;
        let name = |person: &Person| match person {
            Person::Named(name) => name.to_string(),
            Person::Numbered(number) => format!("Player {number}"),
        };
        let mut lines = vec![
            "ttt progress 1".to_owned(),
            format!("points\t{points}"),
            format!("puzzles\t{solved}\t{streak}\t{best_streak}"),
        ];
        lines.extend(self.ladders.iter().map(|(rules, step)| format!("ladder\t{rules}\t{step}")));
        for ((rules, players), [wins, draws, losses]) in &self.scores {
            let players = match players {
                Players::Against(level) => level.to_string(),
                Players::People(people) => people.each_ref().map(name).join("\t"),
            };
            lines.push(format!("score\t{rules}\t{wins}\t{draws}\t{losses}\t{players}"));
        }
        lines.push("end".to_owned());
        lines
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["points", points] => self.points = parsed(points)?,
            ["puzzles", solved, streak, best] => {
                (self.solved, self.streak, self.best_streak) =
                    (parsed(solved)?, parsed(streak)?, parsed(best)?);
            }
            ["ladder", rules, step] => {
                let step = parsed(step).filter(|step: &Level| step.skill().is_some())?;
                self.ladders.push((parsed(rules)?, step));
            }
            ["score", rules, wins, draws, losses, ref players @ ..] => {
                let players = match *players {
                    [level] => Players::Against(parsed(level)?),
                    [first, second] => Players::People([person(first)?, person(second)?]),
                    _ => return None,
                };
                self.add_results(
                    parsed(rules)?,
                    players,
                    [parsed(wins)?, parsed(draws)?, parsed(losses)?],
                );
            }
            _ => return None,
        }
        Some(())
    }
}
