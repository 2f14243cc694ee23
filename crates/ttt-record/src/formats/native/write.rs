//! Writing a record.

use std::fmt::{self, Display, Formatter};

use ttt_core::Player;

use super::words::{VERSION, escaped, result, side, stage_word, step_word};
use crate::game::{Game, GameId, Node, Origin, Standing, Start, Tree};

const MOVES_PER_LINE: usize = 16;

/// The game in the project's own format, which holds all of it.
impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "ttt game {VERSION}")?;
        fields(self).iter().try_for_each(|(key, value)| writeln!(f, "{key}: {value}"))?;
        write_tree(f, self.tree(), &self.tree().path(self.end()))
    }
}

/// The keys and values of all but the side lines and comments.
pub(in crate::formats) fn fields(game: &Game) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    let mut put = |key, value: Option<&dyn Display>| {
        lines.extend(value.map(|value| (key, value.to_string())));
    };
    fn some(value: &Option<impl Display>) -> Option<&dyn Display> {
        value.as_ref().map(|value| value as _)
    }
    let flag = |is_set: bool| is_set.then_some(&"yes" as &dyn Display);

    put("id", some(&Some(game.id).filter(|&id| id != GameId::NONE)));
    put("began", some(&game.began));
    put("ended", some(&game.ended));
    put("board", Some(&game.rules()));
    put("x", some(&game.seats[0].name));
    put("o", some(&game.seats[1].name));
    match game.seats.each_ref().map(|seat| seat.level) {
        [Some(x), Some(o)] => put("level", Some(&format_args!("{x}, {o}"))),
        [x, o] => {
            put("level", some(&x.or(o)));
            put("computer", some(&x.and(Some(side(Player::X)))));
        }
    }
    let remote = [Player::X, Player::O].into_iter().find(|it| game.seats[it.index()].is_remote);
    put("remote", some(&remote.map(side)));
    put("ladder", flag(game.ladder));
    match game.origin {
        Origin::Played => {}
        Origin::Practice(Some(id)) => put("origin", Some(&format_args!("practice {id}"))),
        Origin::Practice(None) => put("origin", Some(&"practice")),
        Origin::Analysis => put("origin", Some(&"analysis")),
        Origin::Imported => put("origin", Some(&"imported")),
    }
    match game.first_position() {
        first if first.mark_count() > 0 || first.is_set_up() => put("position", Some(first)),
        first => put("started", Some(&side(first.starter()))),
    }
    let main_line = game.tree().path(game.end());
    for nodes in main_line.chunks(MOVES_PER_LINE) {
        put("moves", Some(&steps(game.tree(), nodes)));
    }
    put("opening", some(&Some(game.opening).filter(|&moves| moves > 0)));
    put("start", some(&Some(game.start).filter(|&start| start != Start::Empty)));
    put("stage", some(&game.stage.map(stage_word)));
    put("swapped", flag(game.swapped));
    put("clock", some(&game.clock));
    if let Some([x, o]) = game.time_left.map(|left| left.map(|it| it.as_millis() as f64 / 1e3)) {
        put("time", Some(&format_args!("x {x}, o {o}")));
    }
    put("result", Some(&result(game)));
    put("assisted", flag(game.assisted));
    if let Some(Standing { wins: [x, o], draws, points }) = game.standing {
        put("score", Some(&format_args!("x {x}, o {o}, drawn {draws}")));
        put("points", Some(&points));
    }
    put("first", some(&game.first.map(side)));
    put("labels", some(&game.labels));
    put("seed", some(&Some(game.seed).filter(|&seed| seed != 0)));
    lines
}

fn steps(tree: &Tree, nodes: &[Node]) -> String {
    let words = nodes.iter().filter_map(|&node| tree.step(node)).map(step_word);
    words.collect::<Vec<_>>().join(" ")
}

/// Each side line branches off the line that was written before it, so the order tells the shape.
fn write_tree(f: &mut Formatter<'_>, tree: &Tree, main_line: &[Node]) -> fmt::Result {
    let annotate = |f: &mut Formatter<'_>, &node: &Node| {
        let number = tree.depth(node);
        if !tree.comment(node).is_empty() {
            writeln!(f, "comment {number}: {}", escaped(tree.comment(node)))?;
        }
        let mut properties = tree.properties(node).iter();
        properties
            .try_for_each(|it| writeln!(f, "tag {number}: {}={}", it.name, escaped(&it.value)))
    };
    [Node::ROOT].iter().chain(main_line).try_for_each(|node| annotate(f, node))?;
    let mut rest = tree.nodes().skip(1 + main_line.len());
    while let Some(first) = rest.next() {
        let length = tree.depth(tree.line_end(first)) - tree.depth(first);
        let line: Vec<Node> = [first].into_iter().chain(rest.by_ref().take(length)).collect();
        writeln!(f, "line {}: {}", tree.depth(first), steps(tree, &line))?;
        line.iter().try_for_each(|node| annotate(f, node))?;
    }
    Ok(())
}
