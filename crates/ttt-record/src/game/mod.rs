//! A game as one value.

mod clock;
mod date;
mod facts;
mod id;
mod name;
mod replay;
mod start;
mod tree;

pub use clock::{ParseTimeControlError, TimeControl};
pub use date::Date;
pub use facts::{Defeat, Ending, Origin, Seat, Standing};
pub use id::GameId;
pub use name::{Name, NameError};
pub(crate) use replay::replay;
pub use start::{ParseStartError, Stage, Start};
pub use tree::{Node, Property, Step, Tree};

use std::time::Duration;

use ttt_core::{Board, Move, Outcome, PlayError, Player, Rule, Rules};

use crate::error::Fault;
use crate::labels::Labels;
use crate::rows::Rows;

/// A game: who played it and when, its moves with their variations and comments, and its result.
///
/// The moves that were played are the main line, which is always legal. It runs from the root of
/// the tree to [`Game::end`]. Every other node belongs to a side line.
///
/// ```
/// use ttt_core::{Board, Rules};
/// use ttt_record::{Game, Node};
///
/// let mut game = Game::new(&Board::new(Rules::CLASSIC));
/// game.play("a1".parse()?)?;
/// let centre = game.branch(Node::ROOT, "b2".parse()?)?;
/// game.set_comment(centre, "More usual.");
/// assert!(game.to_string().contains("moves: a1\n"));
/// assert!(game.to_string().ends_with("line 1: b2\ncomment 1: More usual.\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// What tells it from every other game.
    pub id: GameId,
    /// When it began.
    pub began: Option<Date>,
    /// When it ended.
    pub ended: Option<Date>,
    /// Who plays X and who plays O.
    pub seats: [Seat; 2],
    /// Where it comes from.
    pub origin: Origin,
    /// Whether the computer's level was a step of the ladder.
    pub ladder: bool,
    /// Whether a player had a hint or an undo, or began from a given position.
    pub assisted: bool,

    /// How it began.
    pub start: Start,
    /// What is still to be done for that start.
    pub stage: Option<Stage>,
    /// Whether swap2 gave the first mark to the player who did not open.
    pub swapped: bool,
    /// How many of the first moves were prescribed, and so nobody's choice.
    pub opening: usize,
    /// The game clock.
    pub clock: Option<TimeControl>,
    /// What X and O have left on it.
    pub time_left: Option<[Duration; 2]>,

    /// The score of its series when it was saved, with this game once it has ended.
    pub standing: Option<Standing>,
    /// The side that starts every game of that series, if they do not take turns.
    pub first: Option<Player>,
    /// How the players chose to label the cells.
    pub labels: Option<Labels>,
    /// Decides the computer's choices.
    pub seed: u64,

    ending: Option<Ending>,
    line: MainLine,
}

#[derive(Clone, Debug, Eq)]
struct MainLine {
    first_position: Board,
    tree: Tree,
    /// The root or a move. Each node on the way to it is its parent's first child.
    end: Node,
    board: Board,
}

impl PartialEq for MainLine {
    fn eq(&self, other: &Self) -> bool {
        (&self.first_position, &self.tree) == (&other.first_position, &other.tree)
            && self.tree.depth(self.end) == other.tree.depth(other.end)
    }
}

impl Game {
    /// The game that has led to a board, between two people with no names. It has no id yet.
    pub fn new(board: &Board) -> Self {
        let mut tree = Tree::default();
        let moves = board.history().iter();
        let end = moves.fold(Node::ROOT, |node, &cell| tree.push(node, Step::Move(cell)));
        Self::from_parts(board.start(), tree, end, board.clone())
    }

    pub(crate) fn from_parts(first_position: Board, tree: Tree, end: Node, board: Board) -> Self {
        Self {
            id: GameId::default(),
            began: None,
            ended: None,
            seats: Default::default(),
            origin: Origin::Played,
            ladder: false,
            assisted: false,
            start: Start::Empty,
            stage: None,
            swapped: false,
            opening: 0,
            clock: None,
            time_left: None,
            standing: None,
            first: None,
            labels: None,
            seed: 0,
            ending: None,
            line: MainLine { first_position, tree, end, board },
        }
    }

    /// The board, the win length and the rule.
    pub fn rules(&self) -> Rules {
        self.board().rules()
    }

    /// The position before the first move.
    pub fn first_position(&self) -> &Board {
        &self.line.first_position
    }

    /// The position at the end of the main line. If that has a pass or an edit, the board's history
    /// begins after the last one.
    pub fn board(&self) -> &Board {
        &self.line.board
    }

    /// The moves and their variations.
    pub fn tree(&self) -> &Tree {
        &self.line.tree
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node {
        self.line.end
    }

    /// How many moves the main line has, passes among them.
    pub fn move_count(&self) -> usize {
        self.tree().depth(self.end())
    }

    /// The position at a node.
    ///
    /// # Errors
    /// If a file has given a side line that breaks the rules.
    pub fn board_at(&self, node: Node) -> Result<Board, Fault> {
        replay(self.first_position(), self.tree(), node, Rows::Down).map_err(|(_, fault)| fault)
    }

    /// How it ended, if the board does not show that.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The result; `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or(self.board().outcome())
    }

    /// Ends the game, unless it is over already.
    pub fn end_by(&mut self, ending: Ending) {
        if self.outcome().is_none() {
            (self.ending, self.stage) = (Some(ending), None);
        }
    }

    /// Makes the next move of the main line.
    ///
    /// # Errors
    /// If the move is illegal, or the game has ended.
    pub fn play(&mut self, cell: Move) -> Result<(), PlayError> {
        if self.ending.is_some() {
            return Err(PlayError::GameOver);
        }
        let MainLine { tree, end, board, .. } = &mut self.line;
        board.play(cell)?;
        *end = tree.branch(*end, cell);
        tree.put_first(*end);
        Ok(())
    }

    /// Takes back the ending, and the latest moves until the board's history has `kept`. A move
    /// that has a comment or a variation after it stays in the tree as a side line.
    pub fn rewind(&mut self, kept: usize) {
        (self.ending, self.ended) = (None, None);
        self.opening = self.opening.min(kept);
        let MainLine { tree, end, board, .. } = &mut self.line;
        while board.history().len() > kept {
            board.undo();
            let node = std::mem::replace(end, tree.parent(*end).unwrap_or_default());
            if tree.is_bare(node) {
                tree.unlink(node);
            }
        }
    }

    /// Gives each side the other's marks, as a swap does. The game must have begun on an empty board.
    pub fn swap_marks(&mut self) {
        let turned = Board::with_starter(self.rules(), self.first_position().starter().opponent());
        self.swapped ^= self.replay_from(turned).is_ok();
    }

    /// Puts the game under another rule.
    ///
    /// # Errors
    /// If the board does not suit that rule, or the main line breaks it. Nothing changes then.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Fault> {
        let (old, rules) = (self.first_position(), self.rules().with_rule(rule)?);
        let marks = rules.cells().filter_map(|cell| Some((cell, old.get(cell)?)));
        let start = if old.is_set_up() { Board::set_up } else { Board::from_marks };
        self.replay_from(start(rules, marks, old.to_move())?.sent(old.sent_to()))?;
        let is_void = |ending: &mut Ending| {
            self.line.board.is_over() || matches!(ending, Ending::Lost(_, Defeat::Foul(_)))
        };
        self.ending.take_if(is_void);
        Ok(())
    }

    fn replay_from(&mut self, first_position: Board) -> Result<(), Fault> {
        let board = replay(&first_position, self.tree(), self.end(), Rows::Down);
        self.line.board = board.map_err(|(_, fault)| fault)?;
        self.line.first_position = first_position;
        Ok(())
    }

    /// The node after a move from `node`. A new move becomes the last variation there, and the
    /// main line stays as it is.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn branch(&mut self, node: Node, cell: Move) -> Result<Node, Fault> {
        let (number, rules) = (self.tree().depth(node) + 1, self.rules());
        let played = self.board_at(node)?.play(cell);
        played.map_err(|error| Fault::illegal(number, &error, rules, Rows::Down))?;
        Ok(self.line.tree.branch(node, cell))
    }

    /// Makes the line through a node the main line, as far as it is legal. The result then follows
    /// from the new line's board.
    pub fn promote(&mut self, node: Node) {
        self.tree().path(node).into_iter().for_each(|node| self.line.tree.put_first(node));
        self.end_near(self.tree().line_end(node));
    }

    /// Deletes a node and all that follows it. If it was on the main line, that ends before it.
    pub fn delete(&mut self, node: Node) {
        let Some(parent) = self.tree().parent(node) else { return };
        if self.tree().path(self.end()).contains(&node) {
            self.end_near(parent);
        }
        self.line.tree.unlink(node);
    }

    /// Ends the main line at the last legal move up to a node.
    fn end_near(&mut self, mut node: Node) {
        let MainLine { first_position, tree, end, board } = &mut self.line;
        *board = loop {
            node = tree.last_move(node);
            match replay(first_position, tree, node, Rows::Down) {
                Ok(board) => break board,
                Err((illegal, _)) => node = tree.parent(illegal).unwrap_or_default(),
            }
        };
        if std::mem::replace(end, node) != node {
            (self.ending, self.stage) = (None, None);
            self.opening = self.opening.min(board.history().len());
        }
    }

    /// Whether it has a side line or a comment.
    pub fn is_annotated(&self) -> bool {
        let tree = self.tree();
        tree.nodes().nth(self.move_count() + 1).is_some()
            || tree.nodes().any(|node| !tree.comment(node).is_empty())
    }

    /// Whether it begins as another game does, but perhaps for a swap.
    pub fn has_start_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.first_position(), other.first_position());
        let is_empty = |board: &Board| board.mark_count() == 0 && !board.is_set_up();
        ours == theirs || self.rules() == other.rules() && is_empty(ours) && is_empty(theirs)
    }

    /// Whether its main line begins with the whole of another game's.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        fn steps(game: &Game) -> Vec<Option<&Step>> {
            game.tree().path(game.end()).into_iter().map(|node| game.tree().step(node)).collect()
        }
        self.has_start_of(other) && steps(self).starts_with(&steps(other))
    }

    /// Takes in the lines and comments of another copy of this game. Where its moves differ, they
    /// become a side line. A game with another start adds nothing.
    pub fn graft(&mut self, other: &Self) {
        if self.has_start_of(other) {
            self.line.tree.graft(other.tree());
        }
    }

    /// Sets what is said of a node. An empty text takes the comment away.
    pub fn set_comment(&mut self, node: Node, text: &str) {
        self.line.tree.set_comment(node, text);
    }

    /// The tree and the end of the main line, with a losing foul as its last move.
    pub(crate) fn with_foul(&self) -> (std::borrow::Cow<'_, Tree>, Node) {
        let (mut tree, mut end) = (std::borrow::Cow::Borrowed(self.tree()), self.end());
        if let Some(Ending::Lost(_, Defeat::Foul(cell))) = self.ending {
            end = tree.to_mut().branch(end, cell);
            tree.to_mut().put_first(end);
        }
        (tree, end)
    }
}
