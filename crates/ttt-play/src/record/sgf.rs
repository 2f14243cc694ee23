//! The Smart Game Format, as gomoku and renju programs use it.
//!
//! Two private properties hold what it lacks: `KR` an unusual win length, and `XO` Black's mark.

use ttt_core::{Board, Move, Outcome, Player, Rule, Rules};

use super::RecordError;
use super::sgf_tree::{self, Property};
use super::transcript::{Entry, Transcript};
use crate::text::quoted;
use crate::{Defeat, Name, Series, counted};

/// Go, gomoku and renju. Programs for five in a row write any of them.
const GAME_NUMBERS: [&str; 3] = ["1", "4", "5"];
const MOVES_PER_LINE: usize = 12;

fn point(cell: Move) -> String {
    [cell.column(), cell.row()].map(|place| char::from(b'a' + place as u8)).iter().collect()
}

pub(super) fn write(series: &Series) -> String {
    let (board, rules) = (series.board(), series.board().rules());
    let (start, black) = (board.start(), board.starter());
    let colour = |player| if player == black { "B" } else { "W" };
    let (width, height) = (rules.width(), rules.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[ttt:{version}]SZ[{size}]RU[{}]", rules.rule());
    if Rules::from_parts((width, height), None, rules.rule()) != Ok(rules) {
        text += &format!("KR[{}]", rules.win_length());
    }
    if black == Player::O {
        text += "XO[o]";
    }
    for player in [black, black.opponent()] {
        let name = series.name(player).as_str().replace('\\', "\\\\").replace(']', "\\]");
        text += &format!("P{}[{name}]", colour(player));
    }
    let cause = match series.defeat() {
        Some((_, Defeat::Resignation)) => "R",
        Some((_, Defeat::Time)) => "T",
        Some((_, Defeat::Foul(_))) => "F",
        _ => "",
    };
    match series.outcome() {
        Some(Outcome::Win(winner)) => text += &format!("RE[{}+{cause}]", colour(winner)),
        Some(Outcome::Draw) => text += "RE[0]",
        None => {}
    }
    for player in [black, black.opponent()] {
        let points = set_up_points(&start, player);
        if !points.is_empty() {
            text += &format!("\nA{}{points}", colour(player));
        }
    }
    if start.mark_count() > 0 || start.to_move() != black {
        text += &format!("PL[{}]", colour(start.to_move()));
    }
    let foul = series.defeat().and_then(|(_, how)| match how {
        Defeat::Foul(cell) => Some(cell),
        _ => None,
    });
    let sides = [start.to_move(), start.to_move().opponent()];
    for (index, cell) in board.history().iter().copied().chain(foul).enumerate() {
        text += if index % MOVES_PER_LINE == 0 { "\n" } else { "" };
        text += &format!(";{}[{}]", colour(sides[index % 2]), point(cell));
    }
    text + ")\n"
}

fn set_up_points(start: &Board, player: Player) -> String {
    let cells = start.rules().cells().filter(|&cell| start.get(cell) == Some(player));
    cells.map(|cell| format!("[{}]", point(cell))).collect()
}

impl Property {
    fn error(&self, cause: &str) -> RecordError {
        RecordError::new(self.line, format!("{} {}: {cause}", self.name, quoted(&self.value)))
    }

    fn cell(&self, point: &str) -> Result<Move, RecordError> {
        match *point.trim().to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                Ok(Move::new((column - b'a').into(), (row - b'a').into()))
            }
            _ => Err(self.error("a point is two letters, such as hh")),
        }
    }

    /// A point, or a rectangle such as `aa:cb`.
    fn cells(&self) -> Result<Vec<Move>, RecordError> {
        let (first, last) = self.value.split_once(':').unwrap_or((&self.value, &self.value));
        let (first, last) = (self.cell(first)?, self.cell(last)?);
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        let row =
            |row| between(first.column(), last.column()).map(move |column| Move::new(column, row));
        Ok(between(first.row(), last.row()).flat_map(row).collect())
    }

    fn size(&self) -> Result<(usize, usize), RecordError> {
        let (width, height) = self.value.split_once(':').unwrap_or((&self.value, &self.value));
        let size = width.trim().parse().ok().zip(height.trim().parse().ok());
        size.ok_or_else(|| self.error("a size is a number, such as 15"))
    }
}

/// Early files spell `SZ` as `SiZe`, and some programs write no capitals at all.
fn short_name(name: &str) -> String {
    match name.replace(|c: char| c.is_ascii_lowercase(), "") {
        short if short.is_empty() => name.to_ascii_uppercase(),
        short => short,
    }
}

/// The loser and the cause in a result such as `W+Resign`. A draw is left to the board.
fn defeat(result: &str, black: Player) -> Option<(Player, Defeat)> {
    let result = result.trim().to_ascii_uppercase();
    let (winner, cause) = result.split_once('+')?;
    let loser = side(winner, black)?.opponent();
    Some(match cause.chars().next() {
        Some('R') => (loser, Defeat::Resignation),
        Some('T') => (loser, Defeat::Time),
        _ => (loser, Defeat::Ruling),
    })
}

fn side(colour: &str, black: Player) -> Option<Player> {
    match colour.trim() {
        "B" | "b" | "1" => Some(black),
        "W" | "w" | "2" => Some(black.opponent()),
        _ => None,
    }
}

pub(super) fn read(text: &str) -> Result<Transcript, RecordError> {
    let mut tree = sgf_tree::main_line(text)?;
    tree.properties.iter_mut().for_each(|property| property.name = short_name(&property.name));
    let find = |name: &str| tree.properties.iter().find(|property| property.name == name);
    let value = |name: &str| find(name).map(|property| property.value.trim());
    if let Some(game) = find("GM").filter(|game| !GAME_NUMBERS.contains(&game.value.trim())) {
        return Err(game.error("this is a record of another game than five in a row"));
    }
    let black = value("XO").and_then(|mark| mark.parse().ok()).unwrap_or(Player::X);
    let name = |player| Name::salvage(value(if player == black { "PB" } else { "PW" })?);
    // A title may hold a player's name, so only this phrase is taken from it.
    let by_title = value("GN").filter(|title| title.contains("RIF rule")).map(|_| Rule::Renju);
    let mut game = Transcript {
        size: find("SZ").map(Property::size).transpose()?,
        win_length: value("KR").and_then(|length| length.parse().ok()),
        rule: by_title,
        black: Some(black),
        to_move: value("PL").and_then(|colour| side(colour, black)),
        names: [name(Player::X), name(Player::O)],
        defeat: value("RE").and_then(|result| defeat(result, black)),
        further_games: tree.further_games,
        ..Transcript::default()
    };
    game.name_rule(value("RU").unwrap_or_default());
    if tree.variations > 0 {
        let variations = counted(tree.variations, "variation");
        game.notes.push(format!("The game has {variations}; only its main line is read."));
    }
    read_marks(&tree.properties, black, &mut game)?;
    Ok(game)
}

fn read_marks(
    properties: &[Property],
    black: Player,
    game: &mut Transcript,
) -> Result<(), RecordError> {
    let mut pass = None;
    let mut set_up = std::collections::BTreeMap::new();
    for property in properties {
        match (property.name.as_str(), property.value.trim()) {
            ("B" | "W", "") => pass = Some(property),
            ("B" | "W", "tt") if game.size.is_none_or(|size| size.0.max(size.1) < 20) => {
                pass = Some(property)
            }
            (colour @ ("B" | "W"), point) => {
                if let Some(pass) = pass {
                    return Err(pass.error("play goes on after a pass, and here nobody passes"));
                }
                let (cell, line) = (property.cell(point)?, property.line);
                game.moves.push(Entry { cell, side: side(colour, black), line });
            }
            ("AB" | "AW" | "AE", "") => {}
            ("AB" | "AW" | "AE", _) if !game.moves.is_empty() => {
                let moves = game.moves.len();
                game.notes
                    .push(format!("The board is edited after move {moves}; the rest is not read."));
                game.defeat = None;
                break;
            }
            (name @ ("AB" | "AW" | "AE"), _) => {
                let owner = side(&name[1..], black);
                set_up.extend(property.cells()?.into_iter().map(|cell| (cell, owner)));
            }
            _ => {}
        }
    }
    game.set_up = set_up.into_iter().filter_map(|(cell, owner)| Some((cell, owner?))).collect();
    Ok(())
}
