//! What the form for a new game offers.

use serde::Serialize;
use ttt_core::{Level, Rule, Rules};
use ttt_play::{
    Caption, Diagram, Name, Opponent, PRESETS, Phrase, Points, Preset, PuzzleKind, RULEBOOK,
    Session, Settings, Start, describe_level, describe_rules, diagrams, sentence, what_is_known,
};

use crate::setup::{Setup, rules_of};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    presets: Vec<Offer>,
    about: String,
    opponents: Vec<Offer>,
    suggestion: &'static str,
    rulebook: Vec<[String; 2]>,
    /// For the board on show.
    patterns: Vec<Pattern>,
    /// Each kind of puzzle, with what it is and the lengths that it has on this board.
    puzzles: Vec<(String, String, Vec<usize>)>,
    /// Each name, and what it means.
    rules: Vec<[String; 2]>,
    starts: Vec<[String; 2]>,
    /// The fields as the game in hand has them.
    current: Setup,
    rows: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    value: String,
    name: String,
    group: String,
    about: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pattern {
    kind: String,
    name: String,
    about: String,
    rows: Vec<String>,
}

fn pattern(Diagram { kind, name, about, rows, .. }: Diagram) -> Pattern {
    let name = sentence(name).trim_end_matches('.').to_owned();
    Pattern { kind: format!("{kind:?}"), name, about: about.to_string(), rows }
}

/// The value of the field `level`.
fn level_field(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Ladder(_) => "ladder",
        other => other.level().map_or("", Level::name),
    }
}

fn opponent(opponent: Opponent, rules: Rules) -> Option<Offer> {
    let level = opponent.level()?;
    let Points { win, draw, .. } = Points::against(level);
    let (name, style, group) = match (opponent, level.skill()) {
        (Opponent::Ladder(_), _) => {
            (Phrase::LadderNow { level }.to_string(), Phrase::Ladder, Caption::OwnStrength)
        }
        (_, None) => (level.to_string(), describe_level(level, rules), Caption::Levels),
        (_, Some(_)) => (level.to_string(), describe_level(level, rules), Caption::Skills),
    };
    let about = format!("{} {}", sentence(style), Phrase::Reward { win, draw });
    Some(Offer { value: level_field(opponent).to_owned(), name, group: group.to_string(), about })
}

fn preset(preset: &Preset) -> Offer {
    let (value, about) = (preset.rules.to_string(), describe_rules(preset.rules));
    Offer { value, name: preset.name.to_string(), group: String::new(), about }
}

pub(crate) fn names(settings: &Settings) -> [String; 2] {
    [&settings.x_name, &settings.o_name]
        .map(|it| it.as_ref().map(Name::to_string).unwrap_or_default())
}

fn fields(settings: &Settings) -> Setup {
    let [x, o] = names(settings);
    Setup {
        board: settings.rules.with_rule(Rule::Freestyle).unwrap_or_default().to_string(),
        rule: settings.rules.rule().to_string(),
        start: settings.start.to_string(),
        clock: settings.clock.map(|clock| clock.to_string()).unwrap_or_default(),
        level: level_field(settings.opponent).to_owned(),
        side: settings.play_as.to_string(),
        x,
        o,
        ..Setup::default()
    }
}

pub(crate) fn choices(session: &Session, board: &str, win: &str, rule: &str) -> Choices {
    let (read, profile) = (rules_of(board, win, rule), session.profile());
    let rules = read.clone().unwrap_or_default();
    let levels = Level::ALL.iter().chain(Level::SKILLS).map(|&level| Opponent::Computer(level));
    let opponents = [profile.ladder(rules)].into_iter().chain(levels);
    let about =
        |rules| Phrase::AboutBoard { rules, known: what_is_known(rules).into() }.to_string();
    let about_rule = |&rule: &Rule| [rule.to_string(), sentence(Phrase::AboutRule { rule })];
    let on_show = session.view().map_or(rules, |view| view.board.rules());
    Choices {
        presets: PRESETS.iter().map(preset).collect(),
        about: read.map_or_else(sentence, about),
        opponents: opponents.filter_map(|it| opponent(it, rules)).collect(),
        suggestion: level_field(profile.suggestion(rules)),
        rulebook: RULEBOOK.iter().map(|(head, text)| [head, text].map(Phrase::to_string)).collect(),
        patterns: diagrams(on_show.win_length()).into_iter().map(pattern).collect(),
        puzzles: PuzzleKind::menu()
            .map(|(kind, about)| (kind.to_string(), about.to_string(), kind.lengths(rules)))
            .collect(),
        rules: Rule::ALL.iter().map(about_rule).collect(),
        starts: Start::ALL
            .iter()
            .map(|&start| [start.to_string(), sentence(Phrase::AboutStart { start })])
            .collect(),
        current: fields(session.series().map_or(&Settings::default(), |it| it.settings())),
        rows: format!("{:?}", session.rows()),
    }
}
