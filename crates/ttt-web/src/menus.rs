//! What the forms and the rulebook offer.

use serde::Serialize;
use ttt_core::{Board, Level, Rules};
use ttt_play::{
    Caption, Catalogue, Chapter, Diagram, First, Name, Opponent, PRESETS, Phrase, Points, Preset,
    PuzzleKind, Session, Settings, Start, TimeControl, board_and_rule, describe_goal,
    describe_level, diagrams_under, family, picture_of, rulebook as chapters, rules_for_any_size,
    sentence, what_is_known,
};

use crate::board::{Sketch, side, sketch};
use crate::rooms::own_name;
use crate::setup::{ONLINE, Setup, rules_of};

/// For one board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    presets: Vec<(Offer, Sketch)>,
    /// What is known of the board, or why there is no such board.
    about: String,
    has_stones: bool,
    /// Whether renju can be played on it.
    suits_renju: bool,
    /// The ladder and the usual levels, and then those that are seldom wanted.
    opponents: [Vec<Offer>; 2],
    suggestion: &'static str,
    /// Each kind of puzzle that the board has, with its lengths.
    puzzles: Vec<(Offer, Vec<usize>)>,
    rating: Option<String>,
    rules: Vec<Offer>,
    starts: Vec<Offer>,
    clocks: Vec<String>,
    /// The fields as the game in hand has them.
    current: Setup,
    rows: String,
    /// Each with its own name.
    languages: Vec<[&'static str; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    value: String,
    name: String,
    /// A word or two under the name.
    brief: String,
    about: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rulebook {
    /// Each has a heading and a text, and some a picture.
    parts: Vec<(String, String, Option<Sketch>)>,
    /// For the board on show.
    patterns: Vec<Pattern>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pattern {
    kind: String,
    name: String,
    about: String,
    sketch: Sketch,
}

/// With a capital.
pub(crate) fn heading(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn offer(value: impl ToString, name: Phrase, about: String) -> Offer {
    Offer { value: value.to_string(), name: heading(name), brief: String::new(), about }
}

pub(crate) fn rulebook(session: &Session) -> Option<Rulebook> {
    let view = session.view()?;
    // The pictures are of X's patterns, so X has the black stones in them.
    let black = view.catalogue.black().map(|_| ttt_core::Player::X);
    let pattern = |Diagram { kind, name, about, rows, .. }| Pattern {
        kind: format!("{kind:?}"),
        name: heading(name),
        about: view.say(about).to_string(),
        sketch: Sketch { rows, black: black.map(side), block: None },
    };
    let part = |Chapter { heading, text, picture, .. }| {
        (heading.to_string(), text.to_string(), picture.map(|board| sketch(&board, None)))
    };
    let rules = view.board.rules();
    Some(Rulebook {
        parts: chapters(rules.rule()).into_iter().map(part).collect(),
        patterns: diagrams_under(rules).into_iter().map(pattern).collect(),
    })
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
    let (name, brief, style) = match (opponent, level.skill()) {
        (Opponent::Ladder(_), _) => {
            (Caption::YourStrength.into(), Phrase::LadderStrength { level }, Phrase::Ladder)
        }
        (_, number) => (
            number.map_or(Phrase::LevelName { level }, |number| Phrase::NumberedLevel {
                number,
                level,
            }),
            Phrase::LevelStrength { level },
            describe_level(level, rules),
        ),
    };
    let about = format!("{} {}", sentence(style), Phrase::Reward { win, draw });
    Some(Offer { brief: brief.to_string(), ..offer(level_field(opponent), name, about) })
}

fn preset(session: &Session, Preset { name, rules, .. }: &Preset) -> (Offer, Sketch) {
    if let Some(board) = picture_of(rules.rule()) {
        let brief = Phrase::GameBrief { rule: rules.rule() }.to_string();
        return (
            Offer { brief, ..offer(rules, name.clone(), String::new()) },
            sketch(&board, None),
        );
    }
    let rows = match rules.win_length() {
        3 => "x.o .xo ..x",
        4 => "....... .x..... ..xo... ..oxo.. ..o.x.. ....... .......",
        _ => {
            "......... ......x.. ..o..x... ...oxo... ...xo.... ..x...... ......... ......... ........."
        }
    };
    let black = session.black_on(&Board::new(*rules)).map(side);
    let brief = format!("{}x{}\n{}", rules.width(), rules.height(), describe_goal(*rules));
    let sketch = Sketch { rows: rows.split(' ').map(str::to_owned).collect(), black, block: None };
    (Offer { brief, ..offer(rules, name.clone(), String::new()) }, sketch)
}

fn fields(settings: &Settings) -> Setup {
    let [x, o] = [&settings.x_name, &settings.o_name]
        .map(|it| it.as_ref().map(Name::to_string).unwrap_or_default());
    let (board, rule) = board_and_rule(settings.rules);
    Setup {
        board: board.to_string(),
        rule: rule.to_string(),
        start: settings.start.to_string(),
        clock: settings.clock.map(|clock| clock.to_string()).unwrap_or_default(),
        level: level_field(settings.opponent).to_owned(),
        side: settings.play_as.to_string(),
        first: match settings.first {
            First::Always(player) => side(player).to_owned(),
            _ => String::new(),
        },
        x,
        o,
        ..Setup::default()
    }
}

/// Whoever opens a room is X, whichever side they have in this one.
fn current(session: &Session) -> Setup {
    let setup = fields(session.series().map_or(&Settings::default(), |it| it.settings()));
    let Some((state, series)) = session.room().zip(session.series()) else { return setup };
    let x = own_name(series, state).unwrap_or_default();
    Setup { level: ONLINE.to_owned(), x, o: String::new(), first: String::new(), ..setup }
}

pub(crate) fn choices(session: &Session, board: &str, win: &str, rule: &str) -> Choices {
    let (read, profile) = (rules_of(board, win, rule), session.profile());
    let rules = read.clone().unwrap_or_default();
    let offers = |opponents: &mut dyn Iterator<Item = Opponent>| {
        opponents.filter_map(|it| opponent(it, rules)).collect()
    };
    let usual = [Level::Easy, Level::Medium, Level::Hard, Level::Minimax].map(Opponent::Computer);
    let others = Level::SKILLS.iter().copied().chain([Level::Systematic]);
    let puzzle = |(kind, about): (PuzzleKind, Caption)| {
        let lengths = kind.lengths(rules);
        let is_there = !kind.is_made() || !lengths.is_empty();
        is_there.then(|| (offer(kind, about.term(), about.to_string()), lengths))
    };
    let rule = |rule| offer(rule, Phrase::RuleName { rule }, sentence(Phrase::AboutRule { rule }));
    let start =
        |&start| offer(start, Phrase::StartName { start }, sentence(Phrase::AboutStart { start }));
    let rating = profile.ratings().find(|it| it.0 == rules);
    Choices {
        presets: PRESETS.iter().cloned().chain(family()).map(|it| preset(session, &it)).collect(),
        about: read.map_or_else(sentence, |rules| {
            let own = (!rules.rule().is_club())
                .then(|| sentence(Phrase::AboutRule { rule: rules.rule() }) + " ");
            format!("{}{}", own.unwrap_or_default(), what_is_known(rules))
        }),
        has_stones: session.black_on(&Board::new(rules)).is_some(),
        suits_renju: rules_of(board, win, "renju").is_ok(),
        opponents: [
            offers(&mut [profile.ladder(rules)].into_iter().chain(usual)),
            offers(&mut others.map(Opponent::Computer)),
        ],
        suggestion: level_field(profile.suggestion(rules)),
        puzzles: PuzzleKind::menu().filter_map(puzzle).collect(),
        rating: rating.map(|(_, rating)| Phrase::PuzzleRating { rating }.to_string()),
        rules: rules_for_any_size().map(rule).collect(),
        starts: Start::ALL.iter().map(start).collect(),
        clocks: TimeControl::USUAL.iter().take(4).map(TimeControl::to_string).collect(),
        current: current(session),
        rows: format!("{:?}", session.rows()),
        languages: Catalogue::all().map(|it| [it.tag(), it.name()]).collect(),
    }
}
