//! The analysis board: a game with its side lines and comments, and moves to try for both sides.

use ttt_core::{Board, Move, Player, Rule};
use ttt_record::{Game, GameId, Node, Origin, Step};

use super::action::{Action, Edit, Place};
use super::editing::Editing;
use super::event::Event;
use super::outbox::{Done, Outbox};
use super::view::{Phase, Ply, View};
use crate::library::Held;
use crate::messages::{Catalogue, Phrase, explain};
use crate::series::Series;
use crate::settings::Settings;
use crate::verdicts::describe_ending;

const MOST_COMMENT_CHARACTERS: usize = 20_000;

#[derive(Debug)]
pub(super) struct Analysing {
    pub(super) held: Held,
    /// Whether the main line is what was played, so that a change to it is made in a copy.
    is_fixed: bool,
    node: Node,
    /// The position on show.
    pub(super) board: Board,
    /// The position at the end of the line that is on show.
    line: Board,
    pub(super) editing: Option<Editing>,
    /// The side with the black stones. It stays the same when a position is set up.
    pub(super) black: Player,
}

impl Analysing {
    /// Opens at the end of the main line.
    pub(super) fn new(held: Held, is_fixed: bool) -> Self {
        let (node, board) = (held.series.game.end(), held.series.board().clone());
        let mut analysing = Self {
            held,
            is_fixed,
            node,
            line: board.clone(),
            black: board.starter(),
            board,
            editing: None,
        };
        let _ = analysing.go_to(node);
        analysing
    }

    /// In renju the rules say who is Black.
    pub(super) fn black(&self) -> Player {
        let board = self.editing.as_ref().map_or(&self.board, |editing| &editing.board);
        if board.rules().rule() == Rule::Renju { board.starter() } else { self.black }
    }

    /// The line on show as a game of its own between the same players, if it has a move.
    pub(super) fn line_as_game(&self) -> Option<Series> {
        self.line.history().first()?;
        let settings = Settings { clock: None, ..self.held.series.settings().clone() };
        let mut series = Series::from_board(settings, self.line.clone());
        series.game.origin = Origin::Analysis;
        Some(series)
    }

    fn game(&self) -> &Game {
        &self.held.series.game
    }

    /// Goes to a position of a review: one in the game, or in a line that leaves it.
    pub(super) fn show(&mut self, board: &Board) -> Done {
        let (played, moves) = (self.game().board().history(), board.history());
        let shared = played.iter().zip(moves).take_while(|(a, b)| a == b).count();
        self.go_after(self.game().move_count() - played.len() + shared)?;
        moves[shared..].iter().try_for_each(|&cell| self.play(cell))
    }

    fn is_in_game(&self) -> bool {
        self.node == Node::ROOT || self.game().tree().path(self.game().end()).contains(&self.node)
    }

    /// The nodes of the line on show. From within the game, that is the game.
    fn path(&self) -> Vec<Node> {
        let (tree, end) = (self.game().tree(), self.game().end());
        tree.path(if self.is_in_game() && self.node != end {
            end
        } else {
            tree.line_end(self.node)
        })
    }

    fn go_to(&mut self, node: Node) -> Done {
        let board = self.game().board_at(node);
        self.board = board.map_err(|fault| Phrase::IllegalLine { fault: explain(&fault) })?;
        self.node = node;
        let last = self.path().last().copied().unwrap_or_default();
        self.line = self.game().board_at(last).unwrap_or_else(|_| self.board.clone());
        Ok(())
    }

    fn go_after(&mut self, moves: usize) -> Done {
        // The end of the game comes before whatever has been tried after it.
        let is_beyond = self.is_in_game() && self.node != self.game().end();
        let last = if is_beyond { self.game().move_count() } else { usize::MAX };
        self.go_to(self.path().into_iter().take(moves.min(last)).next_back().unwrap_or_default())
    }

    fn siblings(&self, node: Node) -> &[Node] {
        let tree = self.game().tree();
        tree.parent(node).map_or(&[], |parent| tree.children(parent))
    }

    /// The latest step on the way here that has others beside it.
    fn fork(&self) -> Option<Node> {
        self.game().tree().path(self.node).into_iter().rfind(|&node| self.siblings(node).len() > 1)
    }

    fn go_aside(&mut self, is_onward: bool) -> Done {
        let fork = self.fork().ok_or(Phrase::NoOtherLine)?;
        let mut others = self.siblings(fork).to_vec();
        if !is_onward {
            others.reverse();
        }
        let place = others.iter().position(|&node| node == fork).unwrap_or(0);
        others.rotate_left(place + 1);
        // A library may have a line that begins with a forbidden move.
        others
            .into_iter()
            .find(|&node| self.go_to(node).is_ok())
            .map(drop)
            .ok_or(Phrase::NoOtherLine)
    }

    fn play(&mut self, cell: Move) -> Done {
        self.board.after(cell)?;
        let game = &mut self.held.series.game;
        // On a board of one's own, the first line that is tried is the game.
        let is_own = game.origin == Origin::Analysis && !self.is_fixed;
        let is_at_the_end = self.node == game.end() && game.tree().children(self.node).is_empty();
        if is_own && is_at_the_end && game.play(cell).is_ok() {
            return self.go_to(self.game().end());
        }
        let node = game.branch(self.node, cell);
        self.go_to(node.map_err(|fault| Phrase::IllegalLine { fault: explain(&fault) })?)
    }

    /// The game, ready for a change to its main line.
    fn loosened(&mut self, out: &mut Outbox) -> &mut Game {
        let game = &mut self.held.series.game;
        if std::mem::take(&mut self.is_fixed) {
            (game.id, game.origin, game.ended) = (GameId::NONE, Origin::Analysis, None);
            out.remark(Phrase::ChangedCopy);
        }
        game
    }

    /// Gives the position that has been set up, if it is not the one that was on show.
    pub(super) fn finish_editing(&mut self) -> Option<Board> {
        let edited = self.editing.take()?.board;
        (edited != Editing::new(&self.board).board).then_some(edited)
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
        match (&mut self.editing, action) {
            (None, action) => self.explore(action, out)?,
            (Some(editing), Action::Play(cell)) => editing.cycle(cell)?,
            (Some(editing), Action::Undo) => editing.undo()?,
            (Some(editing), Action::Edit(Edit::Clear)) => editing.clear()?,
            (Some(editing), Action::Edit(Edit::Turn)) => editing.turn()?,
            (Some(_), Action::Look) => {}
            (Some(_), _) => return Err(Phrase::FinishSettingUp),
        }
        out.push(Event::Show);
        Ok(())
    }

    fn explore(&mut self, action: Action, out: &mut Outbox) -> Done {
        let (node, tree) = (self.node, self.held.series.game.tree());
        match action {
            Action::Edit(Edit::Begin) => self.editing = Some(Editing::new(&self.board)),
            Action::Play(cell) => self.play(cell)?,
            Action::Undo | Action::Go(Place::Earlier) => {
                self.go_to(tree.parent(node).ok_or(Phrase::AtTheStart)?)?
            }
            Action::Redo | Action::Go(Place::Later) => {
                self.go_to(*tree.children(node).first().ok_or(Phrase::AtTheEnd)?)?;
            }
            Action::Go(Place::After(moves)) => self.go_after(moves)?,
            Action::Go(Place::Node(number)) => {
                let node = tree.nodes().nth(number);
                self.go_to(node.ok_or(Phrase::AtTheEnd)?)?;
            }
            Action::Go(place @ (Place::EarlierLine | Place::LaterLine)) => {
                self.go_aside(place == Place::LaterLine)?
            }
            Action::Promote if self.is_in_game() => return Err(Phrase::IsMainLine),
            Action::Promote => {
                self.loosened(out).promote(node);
                self.go_to(node)?;
            }
            Action::DeleteLine => {
                let parent = tree.parent(node).ok_or(Phrase::AtTheStart)?;
                match self.is_in_game() {
                    true => self.loosened(out).delete(node),
                    false => self.held.series.game.delete(node),
                }
                self.go_to(parent)?;
            }
            Action::Comment(text)
                if text.chars().count() > MOST_COMMENT_CHARACTERS.max(tree.comment(node).len()) =>
            {
                return Err(Phrase::LongComment { most: MOST_COMMENT_CHARACTERS });
            }
            Action::Comment(text) => self.held.series.game.set_comment(node, &text),
            Action::SetRule(rule) if rule != self.game().rules().rule() => {
                self.set_rule(rule, out)?
            }
            Action::Look | Action::SetRule(_) => {}
            _ => return Err(Phrase::NotInAnalysis),
        }
        Ok(())
    }

    fn set_rule(&mut self, rule: Rule, out: &mut Outbox) -> Done {
        let refusal =
            |fault: ttt_record::Fault| Phrase::NotUnderRule { rule, fault: explain(&fault) };
        self.game().clone().set_rule(rule).map_err(refusal)?;
        self.loosened(out).set_rule(rule).map_err(refusal)?;
        self.held.series.settings.rules = self.game().rules();
        self.go_to(self.node).or_else(|_| self.go_to(self.game().end()))
    }

    /// What to make sure of before an action that cannot be taken back.
    pub(super) fn question(&self, action: &Action) -> Option<Phrase> {
        let (tree, node) = (self.game().tree(), self.node);
        let is_more = !tree.children(node).is_empty() || !tree.comment(node).is_empty();
        (*action == Action::DeleteLine && is_more && node != Node::ROOT)
            .then_some(Phrase::AskDeleteLine)
    }

    fn plies(&self) -> (Vec<Ply>, usize) {
        let (tree, path) = (self.game().tree(), self.path());
        // Numbers stay the same when the game is stored and read again, as nodes do not.
        let numbers: std::collections::HashMap<Node, usize> = tree.nodes().zip(0..).collect();
        let (mut side, main_line) =
            (self.game().first_position().to_move(), tree.path(self.game().end()));
        let ply = |(index, &node): (usize, &Node)| {
            let is_edit = matches!(tree.step(node), Some(Step::Edit(_)));
            let other =
                |&it: &Node| Some((numbers[&it], tree.step(it).filter(|_| it != node)?.clone()));
            let mover = side;
            side = if is_edit { mover } else { mover.opponent() };
            Some(Ply {
                node: numbers[&node],
                step: tree.step(node)?.clone(),
                side: mover,
                is_aside: main_line.get(index) != Some(&node),
                has_comment: !tree.comment(node).is_empty(),
                others: self.siblings(node).iter().filter_map(other).collect(),
            })
        };
        (path.iter().enumerate().filter_map(ply).collect(), numbers[&self.node])
    }

    pub(super) fn view(&self, catalogue: Catalogue) -> View<'_> {
        let wording = (catalogue, self.held.series.notation());
        if let Some(editing) = &self.editing {
            return editing.view(wording);
        }
        let status = match describe_ending(&self.board) {
            Some(ending) => Phrase::AnalysisOver { ending: ending.into() },
            None => Phrase::ToMove { who: Phrase::Side { side: self.board.to_move() }.into() },
        };
        let (tree, node, is_aside) = (self.game().tree(), self.node, !self.is_in_game());
        let title = Phrase::AnalysisTitle { is_aside };
        let mut view = View::new(Phase::Analysis, &self.board, wording, title, status);
        (view.game, view.takes_moves) = (&self.line, !self.board.is_over());
        (view.move_number, view.annotation) = (tree.depth(node), tree.comment(node));
        (view.plies, view.node) = self.plies();
        let (has_earlier, has_later) = (node != Node::ROOT, !tree.children(node).is_empty());
        view.offer([
            (Action::Undo, has_earlier),
            (Action::Go(Place::Earlier), has_earlier),
            (Action::Redo, has_later),
            (Action::Go(Place::Later), has_later),
            (Action::Go(Place::EarlierLine), self.fork().is_some()),
            (Action::Go(Place::LaterLine), self.fork().is_some()),
            (Action::Promote, is_aside),
            (Action::DeleteLine, has_earlier),
            (Action::PlayOn, !self.board.is_over()),
            (Action::Review, !self.line.history().is_empty()),
            (Action::Edit(Edit::Begin), true),
            (Action::ToggleValues, true),
            (Action::Look, true),
        ]);
        view
    }
}
