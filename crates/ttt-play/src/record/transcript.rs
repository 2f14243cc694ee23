//! A game as another program's file tells it, before it is held against the rules.

use ttt_core::{Board, Move, PlayError, Player, Rule, Rules};

use super::{Assumed, Line, RecordError, move_list};
use crate::text::quoted;
use crate::{Defeat, Name, Opponent, Rows, Series, Settings, counted};

/// Gomoku is played on these, if a file does not say.
const USUAL_SIDES: [usize; 4] = [15, 19, 20, Rules::MAX_SIDE];

/// How the names of renju's opening rules begin. Soosõrv is spelled in many ways.
const RENJU_OPENINGS: [&str; 5] = ["sakata", "soos", "taraguchi", "taran", "yamaguchi"];

/// What the reader of a file should be told. It is no part of the game, so all notes are equal.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Notes(pub(crate) Vec<String>);

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A move, with its side if the file names that.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) cell: Move,
    pub(super) side: Option<Player>,
    pub(super) line: usize,
}

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) size: Option<(usize, usize)>,
    pub(super) win_length: Option<usize>,
    pub(super) rule: Option<Rule>,
    /// What the file calls its rule, if that is none that is played here.
    pub(super) unknown_rule: Option<String>,
    /// The win lengths to try in turn if none is known; `None` is the usual one for the size.
    pub(super) likely_win_lengths: [Option<usize>; 2],
    /// The rule to try first if none is known.
    pub(super) likely_rule: Rule,
    pub(super) rows: Rows,
    /// Black's mark, if that is not X.
    pub(super) black: Option<Player>,
    pub(super) set_up: Vec<(Move, Player)>,
    pub(super) to_move: Option<Player>,
    pub(super) moves: Vec<Entry>,
    /// Of X and O.
    pub(super) names: [Option<Name>; 2],
    /// It counts only if the moves leave the game open.
    pub(super) defeat: Option<(Player, Defeat)>,
    pub(super) further_games: usize,
    pub(super) notes: Vec<String>,
}

/// The rule that a few words name, such as `RIF rule`, `Standard2` or Gomocup's `4`.
pub(super) fn rule_in(words: &str) -> Option<Rule> {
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
pub(super) fn note_on_assumed(rules: Rules) -> Option<String> {
    let rule = rules.rule();
    (rules.win_length() >= 5).then(|| format!("This game names no rule, so {rule} is assumed."))
}

impl Transcript {
    /// Takes what the file says where its rule belongs, which may be nothing.
    pub(super) fn name_rule(&mut self, words: &str) {
        self.rule = rule_in(words).or(self.rule);
        self.unknown_rule = (self.rule.is_none() && !words.is_empty()).then(|| words.to_owned());
    }

    pub(super) fn into_series(self, assumed: Assumed) -> Result<Series, RecordError> {
        let size = self.size.or(assumed.size).unwrap_or_else(|| self.usual_size());
        let assumed = assumed.for_size(size);
        let known = self.rule.or(assumed.rule);
        let under = |rule| {
            let with = |likely: Option<usize>| {
                let length = self.win_length.or(assumed.win_length).or(likely);
                let rules = Rules::from_parts(size, length, rule);
                self.replay(rules.map_err(|cause| RecordError::new(1, cause))?)
            };
            let [first, second] = self.likely_win_lengths;
            with(first).or_else(|error| with(second).or(Err(error)))
        };
        let mut read = under(known.unwrap_or(self.likely_rule));
        // Play that goes on after a row shows a rule under which that row does not win.
        for rule in
            [Rule::Freestyle, Rule::Exact, Rule::Caro].into_iter().filter(|_| known.is_none())
        {
            read = read.or_else(|error| under(rule).or(Err(error)));
        }
        let (board, foul) = read?;

        let mut settings = Settings::new(board.rules(), Opponent::Human);
        [settings.x_name, settings.o_name] = self.names;
        let mut series = Series::from_board(settings, board);
        if let Some((loser, how)) = foul.or(self.defeat).filter(|_| series.outcome().is_none()) {
            series.end_by(loser, how);
        }
        let notes = &mut series.game.notes.0;
        let rules = series.settings.rules;
        notes.extend(match self.unknown_rule {
            _ if known.is_some() => None,
            Some(name) => Some(format!(
                "The rule {} is not known, so {} is assumed and the result may differ.",
                quoted(&name),
                rules.rule()
            )),
            None => note_on_assumed(rules),
        });
        if self.further_games > 0 {
            let further = counted(self.further_games, "further game");
            notes.push(format!("The file holds {further}; only the first is read."));
        }
        notes.extend(self.notes);
        Ok(series)
    }

    fn usual_size(&self) -> (usize, usize) {
        let moves = self.moves.iter().map(|entry| entry.cell);
        let cells = moves.chain(self.set_up.iter().map(|&(cell, _)| cell));
        let farthest = cells.map(|cell| cell.column().max(cell.row())).max().unwrap_or(0);
        let side = USUAL_SIDES.into_iter().find(|&side| side > farthest).unwrap_or(USUAL_SIDES[0]);
        (side, side)
    }

    fn start(&self, rules: Rules) -> Result<Board, RecordError> {
        let black = self.black.unwrap_or(Player::X);
        let to_move = self.moves.first().and_then(|first| first.side).or(self.to_move);
        if self.set_up.is_empty()
            && (rules.rule() != Rule::Renju || to_move != Some(black.opponent()))
        {
            return Ok(Board::with_starter(rules, to_move.unwrap_or(black)));
        }
        let blacks = self.set_up.iter().filter(|mark| mark.1 == black).count();
        let by_count = if 2 * blacks > self.set_up.len() { black.opponent() } else { black };
        let (marks, to_move) = (self.set_up.iter().copied(), to_move.unwrap_or(by_count));
        match Board::from_marks(rules, marks.clone(), to_move) {
            Ok(board) if board.starter() == black => Ok(board),
            _ => Board::set_up(rules, marks, to_move).map_err(|cause| RecordError::new(1, cause)),
        }
    }

    /// The board, and the defeat if the last move was a forbidden one.
    fn replay(&self, rules: Rules) -> Result<(Board, Option<(Player, Defeat)>), RecordError> {
        let mut board = self.start(rules)?;
        for (&Entry { cell, side, line }, count) in self.moves.iter().zip(1..) {
            let (line, mover) = (Line { number: line, text: "" }, board.to_move());
            let cell = self.rows.turn(cell, rules.height());
            if side.is_some_and(|side| side != mover) {
                return Err(line.error(format!("move {count}: one side moves twice running")));
            }
            if count == self.moves.len()
                && matches!(board.after(cell), Err(PlayError::Forbidden(..)))
            {
                return Ok((board, Some((mover, Defeat::Foul(cell)))));
            }
            move_list::play(&mut board, cell, line, self.rows)?;
        }
        Ok((board, None))
    }
}
