//! What the nodes of an SGF game mean.

use std::collections::BTreeMap;

use ttt_core::{Move, Player, Rule};

use super::syntax::{self, Token, Value};
use crate::error::{Fault, RecordError};
use crate::formats::transcript::Transcript;
use crate::game::{Defeat, Ending, Name, Node, Step, Tree};
use crate::text::quoted;

/// Go, gomoku and renju. Programs for five in a row write any of them.
const GAME_NUMBERS: [&str; 3] = ["1", "4", "5"];

impl Value {
    fn error(&self, cause: Fault) -> RecordError {
        let fault = Fault::InValue(self.name.clone(), quoted(&self.text), Box::new(cause));
        RecordError::new(self.line, fault)
    }

    fn cell(&self, point: &str) -> Result<Move, RecordError> {
        match *point.trim().to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                Ok(Move::new((column - b'a').into(), (row - b'a').into()))
            }
            _ => Err(self.error(Fault::NotLike("hh, in two letters"))),
        }
    }

    /// A point, or a rectangle such as `aa:cb`.
    fn cells(&self) -> Result<impl Iterator<Item = Move>, RecordError> {
        let (first, last) = self.text.split_once(':').unwrap_or((&self.text, &self.text));
        let (first, last) = (self.cell(first)?, self.cell(last)?);
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        let row =
            move |row| between(first.column(), last.column()).map(move |it| Move::new(it, row));
        Ok(between(first.row(), last.row()).flat_map(row))
    }

    fn size(&self) -> Result<(usize, usize), RecordError> {
        let (width, height) = self.text.split_once(':').unwrap_or((&self.text, &self.text));
        let size = width.trim().parse().ok().zip(height.trim().parse().ok());
        size.ok_or_else(|| self.error(Fault::NotLike("15")))
    }
}

fn side(colour: &str, black: Player) -> Option<Player> {
    match colour.trim() {
        "B" | "b" | "1" => Some(black),
        "W" | "w" | "2" => Some(black.opponent()),
        _ => None,
    }
}

/// The ending in a result such as `W+Resign`.
fn ending(result: &str, black: Player) -> Option<Ending> {
    let result = result.to_ascii_uppercase();
    if ["0", "DRAW", "JIGO"].contains(&result.as_str()) {
        return Some(Ending::Drawn);
    }
    let (winner, cause) = result.split_once('+')?;
    let how = match cause.chars().next() {
        Some('R') => Defeat::Resignation,
        Some('T') => Defeat::Time,
        _ => Defeat::Ruling,
    };
    Some(Ending::Lost(side(winner, black)?.opponent(), how))
}

/// A place in the tree, and who moves there once that is known.
#[derive(Clone, Copy, Default)]
struct Cursor {
    node: Node,
    to_move: Option<Player>,
}

#[derive(Default)]
struct Builder {
    game: Transcript,
    at: Cursor,
    /// Where each open variation began.
    forks: Vec<Cursor>,
    /// What a variation says before its first step, and so of that step.
    waiting: Vec<Value>,
    set_up: BTreeMap<Move, Option<Player>>,
    has_forked: bool,
    has_left_main_line: bool,
    /// Whether the start's turn comes from a move, and not just from `PL`.
    has_moved: bool,
}

impl Builder {
    fn black(&self) -> Player {
        self.game.black.unwrap_or(Player::X)
    }

    fn take(&mut self, token: Token) -> Result<(), RecordError> {
        match token {
            Token::Open => {
                self.annotate();
                self.has_forked = !self.forks.is_empty();
                self.forks.push(self.at);
            }
            Token::Node(values) => self.node(values)?,
            Token::Close => {
                self.annotate();
                self.has_left_main_line = true;
                self.at = self.forks.pop().unwrap_or_default();
            }
        }
        Ok(())
    }

    fn node(&mut self, mut values: Vec<Value>) -> Result<(), RecordError> {
        // The colours must be known before anything that has one.
        values.sort_by_cached_key(|value| usize::from(value.name != "XO"));
        let (mut edits, mut moves, start) = (BTreeMap::new(), Vec::new(), self.at.node);
        for value in values {
            match value.name.as_str() {
                "B" | "W" => moves.push(value),
                "AB" | "AW" | "AE" if value.text.trim().is_empty() => {}
                name @ ("AB" | "AW" | "AE") => {
                    let owner = side(&name[1..], self.black());
                    edits.extend(value.cells()?.map(|cell| (cell, (owner, value.line))));
                }
                _ if self.has_left_main_line || !self.take_header(&value)? => {
                    self.waiting.push(value)
                }
                _ => {}
            }
        }
        let line = edits.values().next().map(|&(_, line)| line);
        let edits = edits.into_iter().map(|(cell, (owner, _))| (cell, owner));
        match line {
            Some(_) if start == Node::ROOT && !self.has_forked => self.set_up.extend(edits),
            Some(line) => self.step(Step::Edit(edits.collect()), line)?,
            None => {}
        }
        moves.iter().try_for_each(|value| self.play(value))?;
        if self.forks.len() == 1 || self.forks.last().is_some_and(|fork| fork.node != self.at.node)
        {
            self.annotate();
        }
        let is_too_much = self.waiting.len() > Tree::MAX_SIZE;
        let size = if is_too_much { Err(Fault::TooManyMoves(Tree::MAX_SIZE)) } else { Ok(()) };
        size.and(self.game.tree.check_size()).map_err(|fault| RecordError::new(1, fault))
    }

    /// Takes a property of the whole game, wherever on the main line it is; `false` for any other.
    fn take_header(&mut self, value: &Value) -> Result<bool, RecordError> {
        let (black, game, text) = (self.black(), &mut self.game, value.text.trim());
        match value.name.as_str() {
            "GM" if !GAME_NUMBERS.contains(&text) => return Err(value.error(Fault::OtherGame)),
            "GM" | "FF" | "CA" | "AP" | "" => {}
            "SZ" => game.size = game.size.or(Some(value.size()?)),
            "KR" => game.win_length = text.parse().ok(),
            "TI" => game.id = text.parse().ok(),
            "XO" if !self.has_moved => game.black = game.black.or(text.parse().ok()),
            "PL" if self.at.node == Node::ROOT && !self.has_forked => {
                game.to_move = side(text, black)
            }
            "PB" => game.names[black.index()] = Name::salvage(text),
            "PW" => game.names[black.opponent().index()] = Name::salvage(text),
            "RU" if game.tree.property("RU").is_none() => game.name_rule(text),
            "RE" => {
                game.ending = ending(text, black);
                // What is not understood, such as a margin, is kept.
                let cause = text.split_once('+').map(|(_, cause)| cause.to_ascii_uppercase());
                let is_usual =
                    |cause: String| ["", "R", "T", "F", "RESIGN", "TIME"].contains(&&*cause);
                if game.ending.is_none() || !cause.is_none_or(is_usual) {
                    game.keep("RE", text);
                }
            }
            "DT" | "EV" | "GN" | "GC" => {
                // A title may hold a player's name, so only this phrase is taken from it.
                let is_renju = value.name == "GN" && text.contains("RIF rule");
                game.rule = game.rule.or(is_renju.then_some(Rule::Renju));
                game.keep(&value.name, text);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn annotate(&mut self) {
        for Value { name, text, .. } in self.waiting.drain(..) {
            match name.as_str() {
                "C" => self.game.tree.add_comment(self.at.node, &text),
                "" => {}
                _ => self.game.tree.keep(self.at.node, &name, &text),
            }
        }
    }

    fn play(&mut self, value: &Value) -> Result<(), RecordError> {
        let mover = side(&value.name, self.black()).unwrap_or(Player::X);
        if !std::mem::replace(&mut self.has_moved, true) {
            self.game.to_move = Some(mover);
        }
        if self.at.to_move.or(self.game.to_move) != Some(mover) {
            let after_a_move = self.game.tree.cell(self.at.node).is_some();
            if after_a_move && !self.has_left_main_line {
                let number = self.game.tree.depth(self.at.node) + 1;
                return Err(RecordError::new(value.line, Fault::TwiceRunning(number)));
            }
            self.step(Step::Pass, value.line)?;
        }
        self.at.to_move = Some(mover.opponent());
        let is_small = self.game.size.is_none_or(|(width, height)| width.max(height) < 20);
        match value.text.trim() {
            "" => self.step(Step::Pass, value.line),
            "tt" if is_small => self.step(Step::Pass, value.line),
            point => self.step(Step::Move(value.cell(point)?), value.line),
        }
    }

    fn step(&mut self, step: Step, line: usize) -> Result<(), RecordError> {
        let added = self.game.tree.read_step(self.at.node, step);
        self.at.node = added.map_err(|fault| RecordError::new(line, fault))?;
        if !self.has_left_main_line {
            self.game.end = self.at.node;
            self.game.lines.push(line);
        }
        Ok(())
    }
}

pub(in crate::formats) fn read(text: &str) -> Result<Transcript, RecordError> {
    let mut builder = Builder::default();
    syntax::parse(text, Tree::MAX_SIZE, |token| builder.take(token))?;
    let marks = builder.set_up.into_iter().filter_map(|(cell, owner)| Some((cell, owner?)));
    Ok(Transcript { set_up: marks.collect(), ..builder.game })
}
