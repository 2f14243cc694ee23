//! Reading a record of any version.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ttt_core::{Board, Level, Player, Rules};

use super::words::{
    VERSION, apply_result, is_no_move, plain_words, stage_named, step_named, unescaped,
};
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::formats::transcript::check_cells;
use crate::game::{Game, GameId, Name, NameError, Node, Origin, Standing, Tree, replay};
use crate::moves::play_lines;
use crate::rows::Rows;
use crate::text::{Line, lines, quoted};

const KEYS: &[&str] = &[
    "id", "began", "ended", "board", "x", "o", "level", "computer", "remote", "ladder", "origin",
    "started", "position", "moves", "opening", "start", "stage", "swapped", "clock", "time",
    "result", "assisted", "replay", "score", "points", "first", "labels", "seed",
];
/// Each is followed by the number of a move.
const TREE_KEYS: [&str; 3] = ["line", "comment", "tag"];

pub(in crate::formats) fn is_header(line: &str) -> bool {
    line.trim_start().get(..3).is_some_and(|start| start.eq_ignore_ascii_case("ttt"))
}

pub(in crate::formats) fn names_the_board(line: Line) -> bool {
    let pair =
        line.text.split_once(':').filter(|(key, _)| key.trim().eq_ignore_ascii_case("board"));
    pair.is_some_and(|(_, rules)| rules.parse::<Rules>().is_ok())
}

/// Where the second game of a text begins.
pub(in crate::formats) fn end_of_game(text: &str) -> Option<usize> {
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let line_at = |at: usize| text[at..].split('\n').next().unwrap_or_default();
    starts.filter(|&at| is_header(line_at(at).trim_start_matches('\u{feff}'))).nth(1)
}

/// The values of a record by their keys, each with the number of its line.
#[derive(Default)]
struct Fields<'a> {
    plain: Vec<(&'static str, Line<'a>)>,
    /// In the file's order, each with the number of a move.
    of_the_tree: Vec<(&'static str, usize, Line<'a>)>,
}

impl<'a> Fields<'a> {
    fn new(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, RecordError> {
        let (mut fields, mut latest) = (Self::default(), "");
        for line in lines {
            let (key, value) = match line.text.split_once(':') {
                Some((key, value)) => (key.trim(), Line { text: value.trim(), ..line }),
                // An editor may have wrapped a long line of moves.
                None if latest == "moves" => ("moves", line),
                None => return Err(line.error(Fault::NotAPair(quoted(line.text)))),
            };
            let find = |keys: &[&'static str], key: &str| {
                keys.iter().copied().find(|known| known.eq_ignore_ascii_case(key))
            };
            let numbered = |(key, number): (&str, &str)| {
                Some((find(&TREE_KEYS, key)?, number.trim().parse().ok()?))
            };
            if let Some((key, number)) = key.split_once(' ').and_then(numbered) {
                fields.of_the_tree.push((key, number, value));
                latest = key;
                continue;
            }
            latest =
                find(KEYS, key).ok_or_else(|| line.error(Fault::UnknownKey(quoted(key), KEYS)))?;
            if latest != "moves" && fields.all(latest).next().is_some() {
                return Err(line.error(Fault::Twice(latest)));
            }
            fields.plain.push((latest, value));
        }
        Ok(fields)
    }

    fn all(&self, key: &'static str) -> impl Iterator<Item = Line<'a>> {
        self.plain.iter().filter(move |field| field.0 == key).map(|field| field.1)
    }

    fn read<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, RecordError> {
        let Some(line) = self.all(key).next() else { return Ok(None) };
        parse(line.text).map(Some).map_err(|cause| in_value(key, line, cause))
    }

    fn parse<T: FromStr<Err: Display>>(&self, key: &'static str) -> Result<Option<T>, RecordError> {
        self.read(key, |text| text.parse().map_err(Fault::told_by))
    }

    fn flag(&self, key: &'static str) -> Result<bool, RecordError> {
        let flag = self.read(key, |text| match plain_words(text).as_str() {
            "yes" => Ok(true),
            "no" => Ok(false),
            _ => Err(Fault::NotLike("yes or no")),
        });
        Ok(flag?.unwrap_or(false))
    }
}

fn in_value(key: &str, line: Line, cause: Fault) -> RecordError {
    line.error(Fault::InValue(key.to_owned(), quoted(line.text), Box::new(cause)))
}

fn version(line: Line) -> Result<u32, RecordError> {
    match plain_words(line.text).strip_prefix("ttt game ").and_then(|it| it.parse().ok()) {
        Some(known @ 1..=VERSION) => Ok(known),
        Some(newer @ 1..) => Err(line.error(Fault::Newer(newer))),
        _ => Err(line.error(Fault::NoHeader)),
    }
}

/// The levels of X and O. One level alone is the `computer`'s.
fn parse_levels(text: &str, computer: Player) -> Result<[Option<Level>; 2], Fault> {
    let level = |text: &str| match text.trim().eq_ignore_ascii_case("none") {
        true => Ok(None),
        false => text.trim().parse().map(Some).map_err(Fault::told_by),
    };
    match (text.split_once(','), computer) {
        (Some((x, o)), _) => Ok([level(x)?, level(o)?]),
        (None, Player::X) => Ok([level(text)?, None]),
        (None, Player::O) => Ok([None, level(text)?]),
    }
}

fn parse_name(text: &str, version: u32) -> Result<Option<Name>, Fault> {
    // Versions 1 and 2 wrote these where no name was given, and not always on the right seat.
    const DEFAULTS: [&str; 4] = ["Player", "Computer", "Player 1", "Player 2"];
    match text.parse() {
        _ if version < 3 && DEFAULTS.contains(&text) => Ok(None),
        // Early files may hold a name that shows as nothing.
        Err(NameError::Empty) if !text.is_empty() => Ok(None),
        name => name.map(Some).map_err(Fault::told_by),
    }
}

fn parse_origin(text: &str) -> Result<Origin, Fault> {
    match plain_words(text).split(' ').collect::<Vec<_>>()[..] {
        ["played"] => Ok(Origin::Played),
        ["analysis"] => Ok(Origin::Analysis),
        ["imported"] => Ok(Origin::Imported),
        ["practice"] => Ok(Origin::Practice(None)),
        ["practice", id] => Ok(Origin::Practice(Some(id.parse()?))),
        _ => Err(Fault::NotLike("played, practice, analysis or imported")),
    }
}

fn parse_position(text: &str, rules: Rules) -> Result<Board, Fault> {
    let start = Assumed::from(rules).read_position(text).map_err(|error| error.cause().clone())?;
    if start.rules() == rules { Ok(start) } else { Err(Fault::OtherBoard(start.rules(), rules)) }
}

fn parse_score(text: &str) -> Option<Standing> {
    let words = plain_words(text);
    let ["x", x, "o", o, "drawn", draws] = words.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Standing {
        wins: [x.parse().ok()?, o.parse().ok()?],
        draws: draws.parse().ok()?,
        points: 0,
    })
}

fn parse_times(text: &str) -> Option<[Duration; 2]> {
    let time = |seconds: &str| {
        let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..1e9).contains(seconds))?;
        Some(Duration::from_millis(f64::round(seconds * 1e3) as u64))
    };
    match plain_words(text).split(' ').collect::<Vec<_>>()[..] {
        ["x", x, "o", o] => Some([time(x)?, time(o)?]),
        _ => None,
    }
}

/// Adds the steps of a line of text to a line of play.
fn extend(tree: &mut Tree, path: &mut Vec<Node>, text: &str) -> Result<(), Fault> {
    for word in text.split_whitespace() {
        path.push(tree.read_step(path.last().copied().unwrap_or_default(), step_named(word)?)?);
    }
    Ok(())
}

/// The first position and the tree, with the end of the main line and the board there.
fn read_moves(fields: &Fields, start: Board) -> Result<Game, RecordError> {
    let (mut tree, mut path) = (Tree::default(), vec![Node::ROOT]);
    let first_line = fields.all("moves").next().map_or(1, |line| line.number);
    let has_only_moves = !fields.all("moves").any(|it| it.text.split_whitespace().any(is_no_move));
    let (start, end, board) = if has_only_moves {
        // These may be typed in any of the ways in which a list of moves is.
        let board = play_lines(start, fields.all("moves"), Rows::Down)?;
        for &cell in board.history() {
            path.push(tree.branch(path[path.len() - 1], cell));
        }
        (board.start(), path[path.len() - 1], board)
    } else {
        for line in fields.all("moves") {
            extend(&mut tree, &mut path, line.text).map_err(|fault| line.error(fault))?;
        }
        let end = tree.last_move(path[path.len() - 1]);
        let board = replay(&start, &tree, end, Rows::Down);
        let board = board.map_err(|(_, fault)| RecordError::new(first_line, fault))?;
        (start, end, board)
    };

    for &(key, number, line) in &fields.of_the_tree {
        let added = match (key, path.get(number).copied()) {
            ("line", _) if (1..=path.len()).contains(&number) => {
                path.truncate(number);
                extend(&mut tree, &mut path, line.text)
            }
            ("comment", Some(node)) => {
                tree.add_comment(node, &unescaped(line.text));
                Ok(())
            }
            ("tag", Some(node)) => {
                let is_name =
                    |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
                let pair = line.text.split_once('=').filter(|(name, _)| is_name(name));
                let kept = pair.map(|(name, value)| tree.keep(node, name, &unescaped(value)));
                kept.ok_or(Fault::NotLike("EV=Club evening")).and_then(|()| tree.check_size())
            }
            _ => Err(Fault::NotReached),
        };
        added.map_err(|cause| in_value(&format!("{key} {number}"), line, cause))?;
    }
    check_cells(&tree, start.rules()).map_err(|fault| RecordError::new(first_line, fault))?;
    Ok(Game::from_parts(start, tree, end, board))
}

pub(in crate::formats) fn read(text: &str) -> Result<Game, RecordError> {
    let mut rest = lines(text);
    let first = rest.next().ok_or(RecordError::new(1, Fault::NoGame))?;
    let (version, fields) = (version(first)?, Fields::new(rest)?);

    let rules = fields.parse("board")?.ok_or(first.error(Fault::Missing("board: 7x7:4")))?;
    let starter = fields.parse("started")?.unwrap_or(Player::X);
    let position = fields.read("position", |text| parse_position(text, rules))?;
    let mut game = read_moves(&fields, position.unwrap_or(Board::with_starter(rules, starter)))?;

    game.id = fields.parse("id")?.unwrap_or_else(|| GameId::of(text.trim()));
    (game.began, game.ended) = (fields.parse("began")?, fields.parse("ended")?);
    let computer = fields.parse("computer")?.unwrap_or(Player::O);
    let levels = fields.read("level", |text| parse_levels(text, computer))?.unwrap_or_default();
    for ((seat, key), level) in game.seats.iter_mut().zip(["x", "o"]).zip(levels) {
        seat.name = fields.read(key, |text| parse_name(text, version))?.flatten();
        seat.level = level;
    }
    fields.parse("remote")?.inspect(|side: &Player| game.seats[side.index()].is_remote = true);
    game.ladder = fields.flag("ladder")? && levels != [None; 2];
    let replayed = fields.flag("replay")?.then_some(Origin::Practice(None));
    game.origin = fields.read("origin", parse_origin)?.or(replayed).unwrap_or_default();
    game.assisted = fields.flag("assisted")? || replayed.is_some();

    game.start = fields.parse("start")?.unwrap_or_default();
    game.stage = fields.read("stage", |text| stage_named(text, game.board()))?;
    game.swapped = fields.flag("swapped")?;
    game.opening = fields.parse("opening")?.unwrap_or(0).min(game.board().history().len());
    game.clock = fields.parse("clock")?;
    game.time_left = fields.read("time", |text| match game.clock {
        Some(_) => parse_times(text).ok_or(Fault::NotLike("x 280.5, o 300")),
        None => Err(Fault::Missing("clock: 5+3")),
    })?;
    fields.read("result", |text| apply_result(&mut game, text))?;

    let score = |text: &str| parse_score(text).ok_or(Fault::NotLike("x 2, o 1, drawn 0"));
    game.standing = fields.read("score", score)?;
    if let Some(points) = fields.parse("points")? {
        let alone = Standing::of(game.outcome());
        game.standing.get_or_insert(alone).points = points;
    }
    (game.first, game.labels) = (fields.parse("first")?, fields.parse("labels")?);
    game.seed = fields.parse("seed")?.unwrap_or(0);
    Ok(game)
}
