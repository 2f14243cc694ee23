//! The game on the analysis board: its tree of variations, its comments and its rule.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ttt_play::{Phase, Phrase, Session, View, alternatives};
use ttt_record::{Node, Tree, printable};

use crate::menus::heading;

/// In a larger tree, a variation is unfolded only while the position on show is in it.
const MOST_UNFOLDED: usize = 300;
/// So much of a comment is shown in the tree.
const COMMENT_LETTERS: usize = 160;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Study {
    node: usize,
    comment: String,
    comment_title: String,
    rule: String,
    /// Each with its name.
    rules: Vec<[String; 2]>,
    /// As in a book: a line breaks off at a fork, and goes on after its variations.
    tree: Vec<Passage>,
}

/// Moves that follow one another.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Passage {
    /// 0 for the main line, 1 for a variation of that, and so on.
    depth: usize,
    moves: Vec<TreeMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TreeMove {
    node: usize,
    text: String,
    comment: String,
    /// Whether moves follow it that are not shown.
    is_folded: bool,
}

struct Writer<'a> {
    view: &'a View<'a>,
    tree: &'a Tree,
    numbers: HashMap<Node, usize>,
    /// The moves that lead to the position on show.
    path: HashSet<Node>,
    passages: Vec<Passage>,
}

impl Writer<'_> {
    fn entry(&self, node: Node, is_folded: bool) -> TreeMove {
        let name = self.tree.step(node).map(|step| self.view.name(step)).unwrap_or_default();
        let comment = self.tree.comment(node).split_whitespace().take(COMMENT_LETTERS);
        TreeMove {
            node: self.numbers[&node],
            text: format!("{}. {name}", self.tree.depth(node)),
            comment: printable(&comment.collect::<Vec<_>>().join(" "), COMMENT_LETTERS),
            is_folded,
        }
    }

    /// Writes the line that begins with `first`, and the variations of its later moves.
    fn line(&mut self, first: Node, depth: usize) {
        let (tree, mut moves, mut next) = (self.tree, Vec::new(), Some(first));
        let is_open =
            depth == 0 || self.numbers.len() <= MOST_UNFOLDED || self.path.contains(&first);
        while let Some(node) = next {
            let following = tree.children(node).first().copied();
            moves.push(self.entry(node, !is_open && following.is_some()));
            next = following.filter(|_| is_open);
            let parent = tree.parent(node).filter(|_| depth == 0 || node != first);
            let others = parent.map_or(&[][..], |parent| &tree.children(parent)[1..]);
            if !others.is_empty() || next.is_none() {
                self.passages.push(Passage { depth, moves: std::mem::take(&mut moves) });
            }
            others.iter().for_each(|&other| self.line(other, depth + 1));
        }
    }
}

pub(crate) fn study(session: &Session, view: &View) -> Option<Study> {
    let tree = session.on_show().filter(|_| view.phase == Phase::Analysis)?.tree();
    let path = tree.path(tree.nodes().nth(view.node)?).into_iter().collect();
    let numbers = tree.nodes().zip(0..).collect();
    let mut writer = Writer { view, tree, numbers, path, passages: Vec::new() };
    tree.children(Node::ROOT).iter().take(1).for_each(|&first| writer.line(first, 0));
    Some(Study {
        node: view.node,
        comment: view.annotation.to_owned(),
        comment_title: Phrase::CommentOn { number: view.move_number }.to_string(),
        rule: view.board.rules().rule().to_string(),
        rules: alternatives(view.board.rules().rule())
            .into_iter()
            .map(|rule| [rule.to_string(), heading(Phrase::RuleName { rule })])
            .collect(),
        tree: writer.passages,
    })
}
