//! A game as another program's file tells it, before it is held against the rules.

use ttt_core::{Board, Move, Player, Rule, Rules};

use super::note::{Note, Reading};
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::game::{Date, Defeat, Ending, Game, GameId, Name, Node, Origin, Step, Tree, replay};
use crate::rows::Rows;
use crate::text::quoted;

/// Gomoku is played on these, if a file does not say.
const USUAL_SIDES: [usize; 4] = [15, 19, 20, Rules::MAX_SIDE];
/// How the names of renju's opening rules begin. Soosõrv is spelled in many ways.
const RENJU_OPENINGS: [&str; 5] = ["sakata", "soos", "taraguchi", "taran", "yamaguchi"];

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) id: Option<GameId>,
    pub(super) size: Option<(usize, usize)>,
    pub(super) win_length: Option<usize>,
    pub(super) rule: Option<Rule>,
    /// The win lengths to try in turn if none is known; `None` is the usual one for the size.
    pub(super) likely_win_lengths: [Option<usize>; 2],
    /// The rule to try first if none is known.
    pub(super) likely_rule: Rule,
    pub(super) rows: Option<Rows>,
    /// Black's mark, if that is not X.
    pub(super) black: Option<Player>,
    pub(super) set_up: Vec<(Move, Player)>,
    pub(super) to_move: Option<Player>,
    pub(super) tree: Tree,
    /// The last step of the main line.
    pub(super) end: Node,
    /// The line of the file that each step of the main line is on.
    pub(super) lines: Vec<usize>,
    /// Of X and O.
    pub(super) names: [Option<Name>; 2],
    /// It counts only if the moves leave the game open.
    pub(super) ending: Option<Ending>,
    pub(super) notes: Vec<Note>,
}

/// The rule that a few words name, such as `RIF rule`, `Standard2` or Gomocup's `4`.
pub(crate) fn rule_in(words: &str) -> Option<Rule> {
    if let Ok(number) = words.trim().parse() {
        return Rule::from_gomocup_number(number);
    }
    let words = words.to_lowercase();
    let starts = |word: &str, starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    let named = |word: &str| match word.strip_prefix("basicrule") {
        // KataGomo runs its settings together.
        Some(settings) => settings.split("vcnrule").next()?.parse().ok(),
        None if word == "rif" || starts(word, &RENJU_OPENINGS) => Some(Rule::Renju),
        None if matches!(word, "fastgame" | "free") => Some(Rule::Freestyle),
        None => word.parse().ok(),
    };
    let swap5 = words.replace(['-', ' ', '_'], "").contains("swap5").then_some(Rule::Renju);
    // `Standard renju` is renju, and so is `Swap-5 free`.
    words.split(|c: char| !c.is_alphabetic()).filter_map(named).chain(swap5).max()
}

/// Below five in a row nobody plays another rule unasked, so there is no need to say it.
pub(super) fn note_on_assumed(rules: Rules) -> Option<Note> {
    (rules.win_length() >= 5).then_some(Note::RuleAssumed(rules.rule()))
}

/// The ending in a result that begins with Black's share of the point.
pub(super) fn ending_in(result: &str) -> Option<Ending> {
    match result {
        "1" | "1-0" => Some(Ending::Lost(Player::O, Defeat::Ruling)),
        "0" | "0-1" => Some(Ending::Lost(Player::X, Defeat::Ruling)),
        "0.5" | "0.5-0.5" | "1/2-1/2" | "½-½" => Some(Ending::Drawn),
        _ => None,
    }
}

/// A main line that keeps the rules.
struct Replayed {
    start: Board,
    end: Node,
    board: Board,
    /// The forbidden move that follows it and loses.
    foul: Option<Node>,
}

impl Transcript {
    /// Adds a move to the main line.
    pub(super) fn push(&mut self, cell: Move, line: usize) -> Result<(), RecordError> {
        let pushed = self.tree.read_step(self.end, Step::Move(cell));
        self.end = pushed.map_err(|fault| RecordError::new(line, fault))?;
        self.lines.push(line);
        Ok(())
    }

    /// Keeps something that the file says of the whole game, unless it is empty.
    pub(super) fn keep(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.tree.keep(Node::ROOT, name, value);
        }
    }

    /// Takes what the file says where its rule belongs, which may be nothing.
    pub(super) fn name_rule(&mut self, words: &str) {
        self.rule = rule_in(words).or(self.rule);
        if self.rule.is_none_or(|rule| rule.to_string() != words) {
            self.keep("RU", words);
        }
    }

    /// `text` is the game in the file, from which it gets an id if it has none.
    pub(super) fn finish(mut self, text: &[u8], assumed: Assumed) -> Result<Reading, RecordError> {
        self.tree.check_size().map_err(|fault| RecordError::new(1, fault))?;
        let size = self.size.or(assumed.size).unwrap_or_else(|| self.usual_size());
        let (assumed, rows) = (assumed.for_size(size), self.rows.unwrap_or_default());
        self.tree.map_moves(|cell| rows.turn(cell, size.1));
        self.end = self.tree.last_move(self.end);
        let Replayed { start, end, board, foul } = loop {
            match self.replay_by_any_rule(size, assumed) {
                Ok(replayed) => break replayed,
                // A library's first line is one among many, and no reason to refuse the others.
                Err((Some(node), fault)) if self.has_variations() => {
                    self.end = self.tree.last_move(self.tree.parent(node).unwrap_or_default());
                    self.notes.push(Note::MainLineCut(fault));
                    self.ending = None;
                }
                Err((node, fault)) => {
                    let line = node.and_then(|node| self.lines.get(self.tree.depth(node) - 1));
                    return Err(RecordError::new(line.copied().unwrap_or(1), fault));
                }
            }
        };
        let rules = board.rules();
        check_cells(&self.tree, rules).map_err(|fault| RecordError::new(1, fault))?;

        let on_rule = match self.tree.property("RU") {
            _ if self.rule.or(assumed.rule).is_some() => None,
            Some(name) => Some(Note::RuleUnknown(quoted(name), rules.rule())),
            None => note_on_assumed(rules),
        };
        let before_history = self.tree.depth(end) - board.history().len();
        let on_history = (before_history > 0).then_some(Note::HistoryAfter(before_history));
        let notes = on_rule.into_iter().chain(on_history).chain(self.notes).collect();

        let fouled = foul.and_then(|node| self.tree.cell(node)).map(Defeat::Foul);
        let ending = fouled.map(|foul| Ending::Lost(board.to_move(), foul)).or(self.ending);
        foul.filter(|&node| self.tree.is_bare(node)).inspect(|&node| self.tree.unlink(node));
        let began = self.tree.property("DT").and_then(|date| date.parse::<Date>().ok());

        let mut game = Game::from_parts(start, self.tree, end, board);
        ending.inspect(|&ending| game.end_by(ending));
        [game.seats[0].name, game.seats[1].name] = self.names;
        game.id = self.id.unwrap_or_else(|| GameId::of(text));
        // Such a file's time of day is in no known zone.
        (game.began, game.origin) = (began.map(|date| date.day(0)), Origin::Imported);
        Ok(Reading { notes, rows: self.rows, ..Reading::from(game) })
    }

    fn has_variations(&self) -> bool {
        self.tree.nodes().any(|node| self.tree.children(node).len() > 1)
    }

    fn usual_size(&self) -> (usize, usize) {
        let cells = self.tree.nodes().filter_map(|node| self.tree.step(node)).flat_map(Step::cells);
        let cells = cells.chain(self.set_up.iter().map(|&(cell, _)| cell));
        let farthest = cells.map(|cell| cell.column().max(cell.row())).max().unwrap_or(0);
        let side = USUAL_SIDES.into_iter().find(|&side| side > farthest).unwrap_or(USUAL_SIDES[0]);
        (side, side)
    }

    /// The fault is the one under the likeliest rule.
    fn replay_by_any_rule(
        &self,
        size: (usize, usize),
        assumed: Assumed,
    ) -> Result<Replayed, (Option<Node>, Fault)> {
        let under = |rule| {
            let with = |likely: Option<usize>| {
                let length = self.win_length.or(assumed.win_length).or(likely);
                let rules = Rules::from_parts(size, length, rule).map_err(Fault::from);
                self.replay(rules.and_then(|rules| self.start(rules)).map_err(|it| (None, it))?)
            };
            let [first, second] = self.likely_win_lengths;
            with(first).or_else(|error| with(second).or(Err(error)))
        };
        let known = self.rule.or(assumed.rule);
        let mut read = under(known.unwrap_or(self.likely_rule));
        // Play that goes on after a row shows a rule under which that row does not win.
        for rule in
            [Rule::Freestyle, Rule::Exact, Rule::Caro].into_iter().filter(|_| known.is_none())
        {
            read = read.or_else(|error| under(rule).or(Err(error)));
        }
        read
    }

    fn start(&self, rules: Rules) -> Result<Board, Fault> {
        let black = self.black.unwrap_or(Player::X);
        let is_whites_in_renju =
            rules.rule() == Rule::Renju && self.to_move == Some(black.opponent());
        if self.set_up.is_empty() && !is_whites_in_renju {
            return Ok(Board::with_starter(rules, self.to_move.unwrap_or(black)));
        }
        let blacks = self.set_up.iter().filter(|mark| mark.1 == black).count();
        let by_count = if 2 * blacks > self.set_up.len() { black.opponent() } else { black };
        let (marks, to_move) = (self.set_up.iter().copied(), self.to_move.unwrap_or(by_count));
        match Board::from_marks(rules, marks.clone(), to_move) {
            Ok(board) if board.starter() == black => Ok(board),
            _ => Ok(Board::set_up(rules, marks, to_move)?),
        }
    }

    fn replay(&self, start: Board) -> Result<Replayed, (Option<Node>, Fault)> {
        let up_to = |end| replay(&start, &self.tree, end, self.rows.unwrap_or_default());
        let before = self.tree.parent(self.end).filter(|&it| self.tree.last_move(it) == it);
        let (end, board, foul) = match (up_to(self.end), before) {
            (Err((node, Fault::Forbidden(..))), Some(before)) if node == self.end => {
                (before, up_to(before), Some(node))
            }
            (board, _) => (self.end, board, None),
        };
        let board = board.map_err(|(node, fault)| (Some(node), fault))?;
        Ok(Replayed { start, end, board, foul })
    }
}

/// A side line may break the rules, but it has to stay on the board.
pub(super) fn check_cells(tree: &Tree, rules: Rules) -> Result<(), Fault> {
    tree.nodes().try_for_each(|node| {
        let stray = tree.step(node).and_then(|step| step.cells().find(|&it| !rules.contains(it)));
        stray.map_or(Ok(()), |cell| Err(Fault::OffBoard(tree.depth(node), cell, rules)))
    })
}
