//! The project's own format: a header with the version, then `key: value` lines.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ttt_core::{Board, Level, Outcome, Player, Rule, Rules};

use super::{Line, RecordError, move_list};
use crate::series::{Clock, Game, Stage};
use crate::text::quoted;
use crate::{
    Assumed, Defeat, First, Name, NameError, Opponent, Rows, Score, Series, Settings, Start,
};

pub(super) const SIGNATURE: &str = "ttt";
/// A game that needs nothing of version 2 is written as 1, which every release reads.
const NEWEST_VERSION: u32 = 2;
const MOVES_PER_LINE: usize = 16;
const FIRST_KEYS: [&str; 14] = [
    "board", "x", "o", "level", "started", "moves", "result", "assisted", "replay", "score",
    "points", "first", "labels", "seed",
];
const LATER_KEYS: [&str; 9] =
    ["ladder", "computer", "position", "opening", "start", "stage", "swapped", "clock", "time"];
const STAGES: [(Stage, &str); 3] =
    [(Stage::Placing, "placing"), (Stage::Choosing, "choosing"), (Stage::Dealing, "dealing")];

fn header(version: u32) -> String {
    format!("{SIGNATURE} game {version}")
}

pub(super) fn names_the_board(line: Line) -> bool {
    let pair =
        line.text.split_once(':').filter(|(key, _)| key.trim().eq_ignore_ascii_case("board"));
    pair.is_some_and(|(_, rules)| rules.parse::<Rules>().is_ok())
}

fn side(player: Player) -> String {
    player.to_string().to_ascii_lowercase()
}

fn defeat(loser: Player, how: Defeat) -> String {
    let loser = side(loser);
    match how {
        Defeat::Resignation => format!("{loser} resigned"),
        Defeat::Time => format!("{loser} ran out of time"),
        Defeat::Foul(cell) => format!("{loser} fouled at {cell}"),
        Defeat::Ruling => format!("{loser} was ruled out"),
    }
}

fn result(series: &Series) -> String {
    match (series.defeat(), series.outcome()) {
        (Some((loser, how)), _) => defeat(loser, how),
        (None, Some(Outcome::Win(winner))) => format!("{} wins", side(winner)),
        (None, Some(Outcome::Draw)) => "draw".to_owned(),
        (None, None) => "unfinished".to_owned(),
    }
}

pub(super) fn write(series: &Series) -> String {
    let (settings, board) = (series.settings(), series.board());
    let computer_is_x = series.is_computer(Player::X);
    let start = Some(board.start()).filter(|start| start.mark_count() > 0 || start.is_set_up());
    let is_ladder = matches!(settings.opponent, Opponent::Ladder(_));
    let (mut text, mut needs_version_2) = (String::new(), false);
    let mut put = |key: &str, value: &dyn Display| {
        needs_version_2 |= LATER_KEYS.contains(&key);
        text += &format!("{key}: {value}\n");
    };
    put("board", &settings.rules);
    put("x", &series.name(Player::X));
    put("o", &series.name(Player::O));
    put("level", &series.level().map_or("none", |level| level.name()));
    if is_ladder {
        put("ladder", &"yes");
    }
    if computer_is_x {
        put("computer", &side(Player::X));
    }
    match start {
        Some(start) => put("position", &start),
        None => put("started", &side(board.starter())),
    }
    for moves in board.history().chunks(MOVES_PER_LINE) {
        put("moves", &moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    }
    if series.game.opening > 0 {
        put("opening", &series.game.opening);
    }
    if settings.start != Start::Empty {
        put("start", &settings.start);
    }
    if let Some((_, stage)) = STAGES.iter().find(|stage| Some(stage.0) == series.game.stage) {
        put("stage", stage);
    }
    if series.game.swapped {
        put("swapped", &"yes");
    }
    if let Some(control) = settings.clock {
        put("clock", &control);
    }
    if let Some((x, o)) = series.time_left(Player::X).zip(series.time_left(Player::O)) {
        let seconds = |time: Duration| time.as_millis() as f64 / 1e3;
        put("time", &format!("x {}, o {}", seconds(x), seconds(o)));
    }
    put("result", &result(series));
    put("assisted", &if series.is_assisted() { "yes" } else { "no" });
    if series.is_replay() {
        put("replay", &"yes");
    }
    let Score { wins: [x, o], draws, points } = series.score();
    put("score", &format!("x {x}, o {o}, drawn {draws}"));
    put("points", &points);
    if let First::Always(player) = settings.first {
        put("first", &side(player));
    }
    if let Some(labels) = settings.labels {
        put("labels", &labels);
    }
    put("seed", &settings.seed);
    needs_version_2 |= series.level().and_then(Level::skill).is_some()
        || settings.rules.rule() != Rule::Freestyle
        || series.defeat().is_some_and(|(_, how)| how != Defeat::Resignation);
    format!("{}\n{text}", header(1 + u32::from(needs_version_2)))
}

/// The values of a record by their keys, each with the number of its line.
struct Fields<'a>(Vec<(&'static str, Line<'a>)>);

impl<'a> Fields<'a> {
    fn new(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, RecordError> {
        let mut fields = Self(Vec::new());
        for line in lines {
            let (key, value) = match (line.text.split_once(':'), fields.0.last()) {
                (Some(pair), _) => pair,
                // An editor may have wrapped a long line of moves.
                (None, Some(("moves", _))) => ("moves", line.text),
                (None, _) => {
                    return Err(line.error(format!("{} is not \"key: value\"", quoted(line.text))));
                }
            };
            let keys = [&FIRST_KEYS[..], &LATER_KEYS].concat();
            let Some(&key) = keys.iter().find(|known| known.eq_ignore_ascii_case(key.trim()))
            else {
                let keys = keys.join(", ");
                return Err(line.error(format!("{} is not one of the keys {keys}", quoted(key))));
            };
            if key != "moves" && fields.all(key).next().is_some() {
                return Err(line.error(format!("\"{key}\" is given twice")));
            }
            fields.0.push((key, Line { text: value.trim(), ..line }));
        }
        Ok(fields)
    }

    fn all(&self, key: &'static str) -> impl Iterator<Item = Line<'a>> {
        self.0.iter().filter(move |field| field.0 == key).map(|field| field.1)
    }

    fn read<T, E: Display>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, RecordError> {
        let Some(line) = self.all(key).next() else { return Ok(None) };
        let explain = |cause| line.error(format!("{key} {}: {cause}", quoted(line.text)));
        parse(line.text).map(Some).map_err(explain)
    }

    fn parse<T: FromStr<Err: Display>>(&self, key: &'static str) -> Result<Option<T>, RecordError> {
        self.read(key, str::parse)
    }

    fn flag(&self, key: &'static str) -> Result<bool, RecordError> {
        let flag = self.read(key, |text| match words(text).as_str() {
            "yes" => Ok(true),
            "no" => Ok(false),
            _ => Err("write yes or no"),
        });
        Ok(flag?.unwrap_or(false))
    }
}

/// The text in lower case, with one space between words and no commas.
fn words(text: &str) -> String {
    text.to_ascii_lowercase().replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_version(line: Line) -> Result<(), RecordError> {
    let given = words(line.text);
    let version = given.strip_prefix("ttt game ").and_then(|number| number.parse::<u32>().ok());
    match version {
        Some(1..=NEWEST_VERSION) => Ok(()),
        Some(newer @ 1..) => {
            Err(line.error(format!("format version {newer} needs a newer release of this program")))
        }
        _ => Err(line.error(format!("a saved game begins with the line \"{}\"", header(1)))),
    }
}

fn parse_opponent(text: &str) -> Result<Opponent, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Opponent::Human);
    }
    text.parse().map(Opponent::Computer).map_err(|cause| format!("{cause}, or none"))
}

/// Early files may hold a name that shows as nothing. The default name stands in for it.
fn parse_name(text: &str) -> Result<Option<Name>, NameError> {
    match text.parse() {
        Err(NameError::Empty) if !text.is_empty() => Ok(None),
        name => name.map(Some),
    }
}

fn parse_start(text: &str, rules: Rules) -> Result<Board, String> {
    let start = Assumed::from(rules).read_position(text);
    let start = start.map_err(|error| error.cause().to_owned())?;
    if start.rules() == rules { Ok(start) } else { Err(format!("the board is {rules}")) }
}

fn parse_score(text: &str) -> Option<Score> {
    match words(text).split(' ').collect::<Vec<_>>()[..] {
        ["x", x, "o", o, "drawn", draws] => Some(Score {
            wins: [x.parse().ok()?, o.parse().ok()?],
            draws: draws.parse().ok()?,
            points: 0,
        }),
        _ => None,
    }
}

fn parse_times(text: &str) -> Option<Clock> {
    let time = |seconds: &str| {
        let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..1e9).contains(seconds))?;
        Some(Duration::from_millis(f64::round(seconds * 1e3) as u64))
    };
    match words(text).split(' ').collect::<Vec<_>>()[..] {
        ["x", x, "o", o] => Some(Clock::showing([time(x)?, time(o)?])),
        _ => None,
    }
}

fn parse_stage(text: &str, board: &Board) -> Result<Stage, &'static str> {
    let named = STAGES.iter().find(|stage| stage.1 == words(text));
    let (stage, _) = named.ok_or("the stages are placing, choosing and dealing")?;
    let began_empty = board.mark_count() == board.history().len() && !board.is_set_up();
    let fits = began_empty && stage.is_possible_after(board.mark_count());
    if fits { Ok(*stage) } else { Err("the moves do not lead to it") }
}

/// Takes a defeat from the result line, and holds any other result against the moves.
fn apply_result(series: &mut Series, text: &str) -> Result<(), String> {
    let claimed = words(text);
    if series.outcome().is_none() {
        let (board, plain) = (series.board(), [Defeat::Resignation, Defeat::Time, Defeat::Ruling]);
        let fouls = board.forbidden_cells().map(|(cell, _)| (board.to_move(), Defeat::Foul(cell)));
        let others = plain.into_iter().flat_map(|how| [(Player::X, how), (Player::O, how)]);
        let found = others.chain(fouls).find(|&(loser, how)| defeat(loser, how) == claimed);
        series.game.defeat = found;
    }
    let actual = result(series);
    if claimed == actual {
        Ok(())
    } else {
        Err(format!("the moves give \"{actual}\"; mend this line or remove it"))
    }
}

pub(super) fn read<'a>(
    first: Line,
    rest: impl Iterator<Item = Line<'a>>,
) -> Result<Series, RecordError> {
    check_version(first)?;
    let fields = Fields::new(rest)?;
    let no_board = || first.error("a line such as \"board: 7x7:4\" must follow");
    let settings = Settings {
        rules: fields.parse("board")?.ok_or_else(no_board)?,
        opponent: match fields.read("level", parse_opponent)?.unwrap_or(Opponent::Human) {
            Opponent::Computer(step) if fields.flag("ladder")? => Opponent::Ladder(step),
            other => other,
        },
        x_name: fields.read("x", parse_name)?.flatten(),
        o_name: fields.read("o", parse_name)?.flatten(),
        play_as: fields.parse("computer")?.map_or(Player::X, Player::opponent),
        first: fields.parse("first")?.map_or(First::Usual, First::Always),
        labels: fields.parse("labels")?,
        rows: Rows::Down,
        start: fields.parse("start")?.unwrap_or_default(),
        clock: fields.parse("clock")?,
        seed: fields.parse("seed")?.unwrap_or(0),
    };
    let starter = fields.parse("started")?.unwrap_or(Player::X);
    let start = fields.read("position", |text| parse_start(text, settings.rules))?;
    let start = start.unwrap_or(Board::with_starter(settings.rules, starter));
    let board = move_list::play_lines(start, fields.all("moves"), Rows::Down)?;

    let mut game = Game::on(board, &settings);
    game.stage = fields.read("stage", |text| parse_stage(text, &game.board))?;
    game.swapped = fields.flag("swapped")?;
    let times = fields.read("time", |text| match game.clock {
        Some(_) => parse_times(text).ok_or("write the seconds left like x 280.5, o 300"),
        None => Err("there is no line such as \"clock: 5+3\""),
    })?;
    let mut series = Series { settings, score: Score::default(), game };
    series.game.opening = fields.parse("opening")?.unwrap_or(0).min(series.board().history().len());
    series.game.replay = fields.flag("replay")?;
    series.game.clock = times.or(series.game.clock.filter(|_| !series.game.replay));
    series.game.assisted = fields.flag("assisted")? || series.game.replay;
    fields.read("result", |text| apply_result(&mut series, text))?;
    match fields.read("score", |text| parse_score(text).ok_or("write it like x 2, o 1, drawn 0"))? {
        Some(score) => series.score = score,
        None => series.count_if_over(),
    }
    series.score.points = fields.parse("points")?.unwrap_or(series.score.points);
    Ok(series)
}
