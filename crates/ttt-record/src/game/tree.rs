//! Moves with their variations and comments.

use std::collections::{HashMap, HashSet};
use std::iter;

use ttt_core::{Move, Player};

use crate::error::Fault;

/// One step along a line of play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The side to move marks this cell.
    Move(Move),
    /// The side to move leaves its turn out.
    Pass,
    /// Marks are put on these cells or taken off them. The turn stays where it is.
    Edit(Box<[(Move, Option<Player>)]>),
}

impl Step {
    /// The cell, if it is a move.
    pub fn cell(&self) -> Option<Move> {
        match self {
            Self::Move(cell) => Some(*cell),
            Self::Pass | Self::Edit(_) => None,
        }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Move> {
        let edited = if let Self::Edit(marks) = self { &marks[..] } else { &[] };
        self.cell().into_iter().chain(edited.iter().map(|&(cell, _)| cell))
    }
}

/// A place in a [`Tree`]: the position after some steps. It holds only for the tree that gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node(u32);

impl Node {
    /// The position before the first step.
    pub const ROOT: Self = Self(0);
}

/// Something that another program's file says and that is only kept, such as SGF's `EV[Cup]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Property {
    /// Letters and digits: SGF's name for it, if there is one.
    pub name: String,
    /// Any text.
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Annotation {
    comment: String,
    properties: Vec<Property>,
}

#[derive(Clone, Debug)]
struct Entry {
    step: Step,
    parent: Node,
    depth: u16,
    children: Vec<Node>,
    /// Most nodes have none.
    annotation: Option<Box<Annotation>>,
}

/// Lines of play that share their beginnings. A node's first child is its main variation.
///
/// The tree does not know the rules. Real libraries hold lines that go on after a foul or a win,
/// and those are kept as they were written.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The root comes first, and its step means nothing. What is deleted stays here, unlinked.
    entries: Vec<Entry>,
    /// The steps, edited cells and properties that have been added.
    weight: usize,
}

impl Default for Tree {
    fn default() -> Self {
        let (children, annotation) = (Vec::new(), None);
        let root = Entry { step: Step::Pass, parent: Node::ROOT, depth: 0, children, annotation };
        Self { entries: vec![root], weight: 0 }
    }
}

impl Tree {
    /// The most steps, edited cells and properties that are read into one tree.
    pub(crate) const MAX_SIZE: usize = 1_000_000;
    /// The most steps in one line that is read.
    pub const MAX_DEPTH: usize = 1000;

    fn entry(&self, node: Node) -> &Entry {
        &self.entries[node.0 as usize]
    }

    fn entry_mut(&mut self, node: Node) -> &mut Entry {
        &mut self.entries[node.0 as usize]
    }

    /// The step that leads to a node; `None` at the root.
    pub fn step(&self, node: Node) -> Option<&Step> {
        (node != Node::ROOT).then(|| &self.entry(node).step)
    }

    /// The cell of that step, if it is a move.
    pub fn cell(&self, node: Node) -> Option<Move> {
        self.step(node)?.cell()
    }

    /// The node one step earlier; `None` at the root.
    pub fn parent(&self, node: Node) -> Option<Node> {
        (node != Node::ROOT).then(|| self.entry(node).parent)
    }

    /// The nodes one step later, the main variation first.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.entry(node).children
    }

    /// How many steps lead to a node.
    pub fn depth(&self, node: Node) -> usize {
        self.entry(node).depth.into()
    }

    /// The nodes from the first step to this one.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let upward = iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<Node> = upward.take(self.depth(node)).collect();
        path.reverse();
        path
    }

    /// Where the main variation from a node ends.
    pub fn line_end(&self, mut node: Node) -> Node {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// Every node, the root first, each before its children and their variations in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let mut waiting = vec![Node::ROOT];
        iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// What is said of a node; mostly nothing.
    pub fn comment(&self, node: Node) -> &str {
        self.entry(node).annotation.as_ref().map_or("", |it| &it.comment)
    }

    /// What else a file said of a node. Those of the root are about the whole game.
    pub fn properties(&self, node: Node) -> &[Property] {
        self.entry(node).annotation.as_ref().map_or(&[], |it| &it.properties)
    }

    pub(crate) fn property(&self, name: &str) -> Option<&str> {
        let found = self.properties(Node::ROOT).iter().find(|property| property.name == name);
        found.map(|property| property.value.as_str())
    }

    /// Whether nothing hangs on a node.
    pub(crate) fn is_bare(&self, node: Node) -> bool {
        self.children(node).is_empty()
            && self.comment(node).is_empty()
            && self.properties(node).is_empty()
    }

    /// The last move at or before a node, or else the root.
    pub(crate) fn last_move(&self, node: Node) -> Node {
        let mut upward = iter::successors(Some(node), |&node| self.parent(node));
        upward.find(|&node| self.cell(node).is_some()).unwrap_or(Node::ROOT)
    }

    pub(crate) fn push(&mut self, parent: Node, step: Step) -> Node {
        let (node, depth) = (Node(self.entries.len() as u32), self.entry(parent).depth + 1);
        self.weight += step.cells().count().max(1);
        self.entries.push(Entry { step, parent, depth, children: Vec::new(), annotation: None });
        self.entry_mut(parent).children.push(node);
        node
    }

    /// Adds a step from a file, within the limits.
    pub(crate) fn read_step(&mut self, parent: Node, step: Step) -> Result<Node, Fault> {
        if self.depth(parent) >= Self::MAX_DEPTH {
            return Err(Fault::LongLine(Self::MAX_DEPTH));
        }
        let node = self.push(parent, step);
        self.check_size().map(|()| node)
    }

    pub(crate) fn check_size(&self) -> Result<(), Fault> {
        match self.weight {
            ..=Self::MAX_SIZE => Ok(()),
            _ => Err(Fault::TooManyMoves(Self::MAX_SIZE)),
        }
    }

    /// The child with this move, which is added last if it is new.
    pub(crate) fn branch(&mut self, parent: Node, cell: Move) -> Node {
        let known = self.children(parent).iter().find(|&&child| self.cell(child) == Some(cell));
        known.copied().unwrap_or_else(|| self.push(parent, Step::Move(cell)))
    }

    /// Puts a node first among its parent's children.
    pub(crate) fn put_first(&mut self, node: Node) {
        let Some(parent) = self.parent(node) else { return };
        let children = &mut self.entry_mut(parent).children;
        if let Some(place) = children.iter().position(|&child| child == node) {
            children.remove(place);
            children.insert(0, node);
        }
    }

    pub(crate) fn unlink(&mut self, node: Node) {
        let Some(parent) = self.parent(node) else { return };
        self.entry_mut(parent).children.retain(|&child| child != node);
    }

    pub(crate) fn set_comment(&mut self, node: Node, text: &str) {
        self.entry_mut(node).annotation.get_or_insert_default().comment.clear();
        self.add_comment(node, text);
    }

    /// Adds a line to the comment. Line ends become `\n`, and white space round it goes.
    pub(crate) fn add_comment(&mut self, node: Node, text: &str) {
        if !text.trim().is_empty() {
            let comment = &mut self.entry_mut(node).annotation.get_or_insert_default().comment;
            comment.extend((!comment.is_empty()).then_some('\n'));
            *comment += &text.trim().replace("\r\n", "\n").replace('\r', "\n");
        }
    }

    pub(crate) fn keep(&mut self, node: Node, name: &str, value: &str) {
        let property = Property { name: name.to_owned(), value: value.trim().to_owned() };
        self.entry_mut(node).annotation.get_or_insert_default().properties.push(property);
        self.weight += 1;
    }

    /// Adds the lines, comments and properties of another tree that this one lacks.
    pub(crate) fn graft(&mut self, other: &Self) {
        let mut waiting = vec![(Node::ROOT, Node::ROOT)];
        while let Some((ours, theirs)) = waiting.pop() {
            match (self.comment(ours), other.comment(theirs)) {
                (known, new) if known.contains(new) => {}
                (known, new) if new.contains(known) => self.set_comment(ours, new),
                (_, new) => self.add_comment(ours, new),
            }
            let known: HashSet<Property> = self.properties(ours).iter().cloned().collect();
            for new in other.properties(theirs).iter().filter(|it| !known.contains(it)) {
                self.keep(ours, &new.name, &new.value);
            }
            // A file may have the same move twice at one place, so each is matched only once.
            let mut unmatched = HashMap::<Step, Vec<Node>>::new();
            for &child in self.children(ours).iter().rev() {
                unmatched.entry(self.entry(child).step.clone()).or_default().push(child);
            }
            for &child in other.children(theirs) {
                let step = &other.entry(child).step;
                let known = unmatched.get_mut(step).and_then(Vec::pop);
                waiting.push((known.unwrap_or_else(|| self.push(ours, step.clone())), child));
            }
        }
    }

    /// Changes the cell of every move.
    pub(crate) fn map_moves(&mut self, change: impl Fn(Move) -> Move) {
        for entry in &mut self.entries {
            if let Step::Move(cell) = &mut entry.step {
                *cell = change(*cell);
            }
        }
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn facts(tree: &Tree) -> impl Iterator<Item = (usize, Option<&Step>, &str, &[Property])> {
            tree.nodes()
                .map(|it| (tree.depth(it), tree.step(it), tree.comment(it), tree.properties(it)))
        }
        facts(self).eq(facts(other))
    }
}

impl Eq for Tree {}
