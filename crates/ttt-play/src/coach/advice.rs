//! A good move, told in steps: what to look for, where, and only then the move.

use ttt_core::{Assessment, Board, Limits, Minimax, Move, Value};

use super::pattern::Kind;
use super::story::{Sighting, ending, moves_in, percent};
use super::worth::{Worth, proven};
use super::{Hint, Pattern, Reason};
use crate::Notation;

/// On a board with a longer side than this, a hint points to a square of cells and not to a row.
const MOST_FOR_A_ROW: usize = 4;
const SQUARE: usize = 3;

/// A good move, and all that can be said for it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Advice {
    board: Board,
    pub(crate) cell: Move,
    /// `None` for the only defence of a puzzle, whose worth is not known beyond that.
    pub(super) hint: Option<Hint>,
    /// The move, and the play after it as far as that is known.
    pub(crate) line: Vec<Move>,
}

impl Advice {
    /// How many steps lead to the move.
    pub(crate) const STEPS: usize = 3;

    /// `None` if the game is over.
    pub(crate) fn new(board: &Board, limits: &Limits) -> Option<Self> {
        Self::from_worth(board, &Worth::of(board, &mut Minimax::new(0), limits), limits)
    }

    pub(super) fn from_worth(board: &Board, best: &Worth, limits: &Limits) -> Option<Self> {
        let cell = *best.line.first()?;
        let hint = Hint::explain(board, cell, best.assessment, limits);
        Some(Self { board: board.clone(), cell, hint, line: best.line.clone() })
    }

    /// For a move that is proven to win in exactly so many.
    pub(crate) fn to_win(board: &Board, cell: Move, moves: usize) -> Self {
        let won = Assessment::Proven { value: Value::Win, plies: Some(2 * moves - 1) };
        Self {
            hint: Hint::explain(board, cell, won, &Limits::default()),
            ..Self::to_defend(board, cell)
        }
    }

    pub(super) fn to_defend(board: &Board, cell: Move) -> Self {
        Self { board: board.clone(), cell, hint: None, line: vec![cell] }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn makes(&self) -> Option<Pattern> {
        Pattern::just_made(&self.board.after(self.cell).ok()?)
    }

    pub(super) fn stops(&self) -> Option<Pattern> {
        let after = self.board.after(self.cell).ok().filter(|after| !after.is_over())?;
        Pattern::standing(&self.board, after.to_move()).filter(|threat| !threat.survives_on(&after))
    }

    /// How the line is won, if that is by more than this move.
    pub(super) fn leads_to(&self) -> Option<Sighting> {
        let sighting = ending(&self.board, &self.line)?;
        let is_later = sighting.board.mark_count() > self.board.mark_count() + 1;
        (is_later && sighting.pattern.player == self.board.to_move()).then_some(sighting)
    }

    /// The reason, with the patterns and their cells, as a clause that begins in lower case.
    pub(crate) fn why(&self, notation: Notation) -> String {
        let mut deeds = Vec::new();
        deeds.extend(self.stops().map(|it| format!("blocks {}", it.describe_owned(notation))));
        deeds.extend(self.makes().map(|it| {
            format!(
                "{} {}",
                if it.kind == Kind::Line { "completes" } else { "makes" },
                it.describe(notation)
            )
        }));
        let by = self.leads_to().map(|it| format!(", by {}", it.describe(notation)));
        let Some(hint) = self.hint else {
            deeds.push("is the only defence".to_owned());
            return format!("it {}", deeds.join(" and "));
        };
        let plies = match hint.assessment {
            Assessment::Proven { plies, .. } => plies,
            _ => None,
        };
        let percent = percent(hint.assessment.expected_score());
        deeds.extend(match (hint.reason, proven(hint.assessment), by) {
            (Reason::WinsNow, ..) => None,
            (_, Some(Value::Win), by) => {
                Some(format!("wins by force{}{}", moves_in(plies), by.unwrap_or_default()))
            }
            (_, None, Some(by)) => Some(format!("seems to win (an estimate){by}")),
            (_, None, _) if deeds.is_empty() => {
                return format!("it looks strongest, at an estimated {percent}%");
            }
            (Reason::Blocks, Some(Value::Draw), _) => Some("holds the draw".to_owned()),
            (Reason::Blocks, Some(_), _) => {
                let winner = hint.player.opponent();
                return format!(
                    "it {}, though with best play {winner} wins{}",
                    deeds.join(" and "),
                    moves_in(plies)
                );
            }
            (_, None, _) => None,
            _ => Some(hint.why().trim_start_matches("it ").to_owned()),
        });
        if deeds.is_empty() { hint.why() } else { format!("it {}", deeds.join(" and ")) }
    }

    /// The first step, which names no cell.
    pub(crate) fn what_to_look_for(&self) -> String {
        let opponent = self.board.to_move().opponent();
        let win = match self.hint.map(|hint| hint.assessment) {
            Some(Assessment::Proven { value: Value::Win, plies }) => {
                format!("You can force a win{}. ", moves_in(plies))
            }
            _ => String::new(),
        };
        let task = match (self.hint.map(|hint| hint.reason), self.stops(), self.makes()) {
            (Some(Reason::WinsNow), ..) => return "You can complete a line now.".to_owned(),
            (Some(Reason::Blocks), ..) => format!("{opponent} is one mark short of a line."),
            (_, Some(threat), _) => {
                format!("{opponent} has {}, which must be stopped.", threat.name())
            }
            (_, _, Some(made)) => format!("Look for a move that makes {}.", made.name()),
            _ if !win.is_empty() => "It begins quietly: prepare two threats.".to_owned(),
            (None | Some(Reason::OnlyDraw), ..) => {
                format!("Only one move holds. Where could {opponent} make two threats at once?")
            }
            (Some(Reason::HoldsDraw), ..) => {
                format!("No move forces a win. Keep {opponent} from making two threats at once.")
            }
            (Some(Reason::Resists), ..) => {
                format!("{opponent} can force a win, so get in the way.")
            }
            _ => "No threat decides yet. Look for a cell where open lines cross.".to_owned(),
        };
        win + &task
    }

    /// The second step, and the cells to point out with it.
    pub(crate) fn where_to_look(&self, notation: Notation) -> (String, Vec<Move>) {
        let pattern = self.stops().or_else(|| self.makes());
        let marks = pattern.into_iter().flat_map(|it| it.cells).filter(|&mark| mark != self.cell);
        let marks: Vec<Move> = marks.collect();
        if !marks.is_empty() {
            return (format!("Look at the marks on {}.", notation.names(&marks, " ")), marks);
        }
        let rules = self.board.rules();
        // Squares lie on a fixed grid, or the move would always be the middle cell.
        let around = |at: usize, side: usize| {
            let first = (at - at % SQUARE).min(side.saturating_sub(SQUARE));
            first..=(first + SQUARE).min(side) - 1
        };
        let (columns, rows) = match rules.width().max(rules.height()) <= MOST_FOR_A_ROW {
            true => (0..=rules.width() - 1, self.cell.row()..=self.cell.row()),
            false => {
                (around(self.cell.column(), rules.width()), around(self.cell.row(), rules.height()))
            }
        };
        let [from, to] = [(columns.start(), rows.start()), (columns.end(), rows.end())]
            .map(|(&column, &row)| notation.name(Move::new(column, row)));
        let is_inside =
            |cell: &Move| columns.contains(&cell.column()) && rows.contains(&cell.row());
        (
            format!("Look between {from} and {to}."),
            self.board.legal_moves().filter(is_inside).collect(),
        )
    }

    /// The last step: `b2: it makes a fork (a1 b2 c1).`
    pub(crate) fn describe(&self, notation: Notation) -> String {
        format!("{}: {}.", notation.name(self.cell), self.why(notation))
    }
}
