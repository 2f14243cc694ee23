//! Writing a game as SGF.

use ttt_core::{Move, Outcome, Player, Rules};

use crate::formats::transcript::rule_in;
use crate::game::{Defeat, Ending, Game, GameId, Node, Property, Step, Tree};

const MOVES_PER_LINE: usize = 12;
/// A kept property of such a name would be read as part of the game.
const RESERVED: [&str; 20] = [
    "B", "W", "AB", "AW", "AE", "C", "GM", "FF", "CA", "AP", "SZ", "KR", "TI", "XO", "PB", "PW",
    "PL", "RU", "RE", "DT",
];

fn point(cell: Move) -> String {
    [cell.column(), cell.row()].map(|place| char::from(b'a' + place as u8)).iter().collect()
}

struct Writer<'a> {
    text: String,
    tree: &'a Tree,
    black: Player,
}

impl Writer<'_> {
    fn colour(&self, player: Player) -> &'static str {
        if player == self.black { "B" } else { "W" }
    }

    /// With no name, it is one more value of the property before.
    fn put(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string().replace('\\', "\\\\").replace(']', "\\]");
        self.text.extend([name, "[", &value, "]"]);
    }

    fn put_marks(&mut self, marks: impl Iterator<Item = (Move, Option<Player>)> + Clone) {
        let owners = [Some(self.black), Some(self.black.opponent()), None];
        for (mut name, owner) in ["AB", "AW", "AE"].into_iter().zip(owners) {
            for (cell, _) in marks.clone().filter(|mark| mark.1 == owner) {
                self.put(std::mem::take(&mut name), point(cell));
            }
        }
    }

    fn put_properties<'p>(&mut self, properties: impl Iterator<Item = &'p Property>) {
        let mut previous = "";
        for Property { name, value } in properties {
            self.put(if name == previous { "" } else { name }, value);
            previous = name;
        }
    }

    fn put_comment(&mut self, node: Node) {
        if !self.tree.comment(node).is_empty() {
            self.put("C", self.tree.comment(node));
        }
    }

    fn put_header(&mut self, game: &Game) {
        let (rules, start, tree) = (game.rules(), game.first_position(), self.tree);
        let (width, height) = (rules.width(), rules.height());
        self.text += concat!("(;FF[4]GM[4]CA[UTF-8]AP[ttt:", env!("CARGO_PKG_VERSION"), "]");
        self.put(
            "SZ",
            if width == height { width.to_string() } else { format!("{width}:{height}") },
        );
        // The file's own words are used again for as long as they are true.
        let rule = tree.property("RU").filter(|words| rule_in(words) == Some(rules.rule()));
        self.put("RU", rule.map_or(rules.rule().to_string(), str::to_owned));
        if Rules::from_parts((width, height), None, rules.rule()) != Ok(rules) {
            self.put("KR", rules.win_length());
        }
        if self.black == Player::O {
            self.put("XO", "o");
        }
        if game.id != GameId::NONE {
            self.put("TI", game.id);
        }
        for (name, player) in [("PB", self.black), ("PW", self.black.opponent())] {
            game.seats[player.index()].name.iter().for_each(|it| self.put(name, it));
        }
        let date = tree.property("DT").map(str::to_owned);
        date.or(game.began.map(|it| it.day(0).to_string())).inspect(|it| self.put("DT", it));
        let ours = self.result(game);
        let is_true = |theirs: &&str| ours.as_ref().is_none_or(|ours| theirs.starts_with(ours));
        let result =
            tree.property("RE").filter(is_true).filter(|it| ours.is_some() || !it.contains('+'));
        result.or(ours.as_deref()).inspect(|it| self.put("RE", it));
        self.put_marks(rules.cells().filter_map(|cell| Some((cell, Some(start.get(cell)?)))));
        if start.mark_count() > 0 || start.to_move() != self.black {
            self.put("PL", self.colour(start.to_move()));
        }

        let used = [("RU", rule), ("RE", result), ("DT", tree.property("DT"))];
        let is_unused =
            |it: &&Property| !used.contains(&(it.name.as_str(), Some(it.value.as_str())));
        let kept = tree.properties(Node::ROOT).iter().filter(is_unused);
        let (fit, others): (Vec<_>, Vec<_>) = kept.partition(|it| is_sgf(it) && it.name != "GC");
        self.put_properties(fit.into_iter());
        // What SGF has no name for goes into its note on the game.
        let line = |Property { name, value }: &Property| match name.as_str() {
            "GC" => value.clone(),
            _ => format!("{name}: {value}"),
        };
        if !others.is_empty() {
            self.put("GC", others.into_iter().map(line).collect::<Vec<_>>().join("\n"));
        }
        self.put_comment(Node::ROOT);
    }

    fn result(&self, game: &Game) -> Option<String> {
        let cause = match game.ending() {
            Some(Ending::Lost(_, Defeat::Resignation)) => "R",
            Some(Ending::Lost(_, Defeat::Time)) => "T",
            Some(Ending::Lost(_, Defeat::Foul(_))) => "F",
            _ => "",
        };
        Some(match game.outcome()? {
            Outcome::Win(winner) => format!("{}+{cause}", self.colour(winner)),
            Outcome::Draw => "0".to_owned(),
        })
    }

    /// Returns who moves after it.
    fn put_node(&mut self, node: Node, mover: Player) -> Player {
        let (tree, colour) = (self.tree, self.colour(mover));
        self.text += if tree.depth(node) % MOVES_PER_LINE == 1 { "\n;" } else { ";" };
        match tree.step(node) {
            Some(Step::Edit(marks)) => self.put_marks(marks.iter().copied()),
            step => self.put(colour, step.and_then(Step::cell).map(point).unwrap_or_default()),
        }
        self.put_properties(
            tree.properties(node).iter().filter(|it| is_sgf(it) || it.name == "PL"),
        );
        self.put_comment(node);
        if matches!(tree.step(node), Some(Step::Edit(_))) { mover } else { mover.opponent() }
    }
}

fn is_sgf(Property { name, .. }: &Property) -> bool {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_plain && name.len() <= 16 && !RESERVED.contains(&name.as_str())
}

pub(in crate::formats) fn write(game: &Game) -> String {
    let ((tree, end), start) = (game.with_foul(), game.first_position());
    let mut writer = Writer { text: String::new(), tree: &tree, black: start.starter() };
    writer.put_header(game);

    enum Next {
        Variation(Node, Player),
        Close,
    }
    let (mut at, mut waiting) = (Some((Node::ROOT, start.to_move())), vec![Next::Close]);
    loop {
        while let Some((node, mover)) = at.take() {
            // An empty first variation shows that the game stops here, and the rest are side lines.
            let stops = node == end && tree.last_move(tree.line_end(end)) != end;
            let is_first_edit =
                |child| node == Node::ROOT && matches!(tree.step(child), Some(Step::Edit(_)));
            match *tree.children(node) {
                [only] if !stops && !is_first_edit(only) => {
                    at = Some((only, writer.put_node(only, mover)))
                }
                ref children => {
                    writer.text += if stops { "(;)" } else { "" };
                    let variations =
                        children.iter().rev().map(|&child| Next::Variation(child, mover));
                    waiting.extend(variations.flat_map(|variation| [Next::Close, variation]));
                }
            }
        }
        match waiting.pop() {
            Some(Next::Variation(node, mover)) => {
                writer.text += "\n(";
                at = Some((node, writer.put_node(node, mover)));
            }
            Some(Next::Close) => writer.text.push(')'),
            None => return writer.text + "\n",
        }
    }
}
