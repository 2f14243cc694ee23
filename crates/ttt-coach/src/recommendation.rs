//! A good move, told in steps: what to look for, where, and only then the move.

use ttt_core::{Assessment, Board, Limits, Minimax, Move, Outcome, Value};

use crate::evaluation::{Evaluation, moves_in, percent, plies_in, proven, win_by_fours};
use crate::fact::{Fact, Merit};
use crate::hint::{Hint, Reason};
use crate::motif::{Motif, MotifKind, Sighting, has_forks, takes_board};

/// On a board with a longer side than this, a hint points to a square of cells and not to a row.
const MOST_FOR_A_ROW: usize = 4;
const SQUARE: usize = 3;

/// A good move, and all that can be said for it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Recommendation {
    board: Board,
    cell: Move,
    /// `None` for a defence in a puzzle, whose worth is not known beyond that.
    pub(crate) hint: Option<Hint>,
    is_only_defence: bool,
    /// The move, and the play after it as far as that is known.
    pub(crate) line: Vec<Move>,
}

impl Recommendation {
    /// `None` if the game is over.
    pub fn new(board: &Board, limits: &Limits) -> Option<Self> {
        Self::from_evaluation(board, &Evaluation::of(board, &mut Minimax::new(0), limits), limits)
    }

    pub(crate) fn from_evaluation(
        board: &Board,
        best: &Evaluation,
        limits: &Limits,
    ) -> Option<Self> {
        let cell = *best.line.first()?;
        let hint = Hint::explain(board, cell, best.assessment, limits);
        Some(Self {
            board: board.clone(),
            cell,
            hint,
            is_only_defence: false,
            line: best.line.clone(),
        })
    }

    /// For a move that is proven to win, and in exactly so many if that is known.
    pub(crate) fn to_win(board: &Board, cell: Move, moves: Option<usize>) -> Self {
        let won =
            Assessment::Proven { value: Value::Win, plies: moves.map(|it| plies_in(board, it)) };
        Self {
            hint: Hint::explain(board, cell, won, &Limits::default()),
            ..Self::to_defend(board, cell, false)
        }
    }

    pub(crate) fn to_defend(board: &Board, cell: Move, is_only_defence: bool) -> Self {
        Self { board: board.clone(), cell, hint: None, is_only_defence, line: vec![cell] }
    }

    /// The move and the play after it, if that goes as far as the mover's win; else nothing.
    pub fn winning_line(&self) -> &[Move] {
        let end = self.line.iter().try_fold(self.board.clone(), |it, &cell| it.after(cell).ok());
        if end.and_then(|end| end.outcome()) == Some(Outcome::Win(self.board.to_move())) {
            &self.line
        } else {
            &[]
        }
    }

    /// The move.
    pub fn cell(&self) -> Move {
        self.cell
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn makes(&self) -> Option<Motif> {
        Motif::just_made(&self.board.after(self.cell).ok()?)
    }

    fn stops(&self) -> Option<Motif> {
        Motif::stopped_by(&self.board, self.cell)
    }

    /// The threat that the move stops, unless the mover has something quicker.
    fn must_stop(&self) -> Option<Motif> {
        let is_forcing = self.makes().is_some_and(|made| made.kind >= MotifKind::Four);
        self.stops().filter(|_| !is_forcing && win_by_fours(&self.board) == Some(None))
    }

    fn threat(&self) -> Option<Motif> {
        Motif::standing(&self.board, self.board.to_move().opponent())
    }

    /// How the line is won, if that is by more than this move.
    fn leads_to(&self) -> Option<Sighting> {
        let sighting = Sighting::ending(&self.board, &self.line)?;
        let is_later = sighting.board.mark_count() > self.board.mark_count() + 1;
        (is_later && sighting.motif.player == self.board.to_move()).then_some(sighting)
    }

    /// All that speaks for the move; never nothing.
    pub fn merits(&self) -> Vec<Merit> {
        let mut merits = Vec::new();
        merits.extend(self.stops().map(|threat| Merit::Blocks { threat }));
        merits.extend(self.makes().map(|motif| Merit::Makes { motif }));
        let takes_board = merits.is_empty() && takes_board(&self.board, self.cell);
        merits.extend(takes_board.then_some(Merit::TakesBoard));
        let defence = if self.is_only_defence { Merit::OnlyDefence } else { Merit::Defends };
        let Some(hint) = self.hint else { return [merits, vec![defence]].concat() };
        let (opponent, moves) = match hint.assessment {
            Assessment::Proven { plies, .. } => (hint.player.opponent(), moves_in(plies)),
            _ => (hint.player.opponent(), None),
        };
        let last = match (hint.reason, proven(hint.assessment), self.leads_to()) {
            (Reason::WinsNow, ..) => return merits,
            (_, Some(Value::Win), by) => Merit::Wins { moves, by },
            (_, None, Some(by)) => Merit::SeemsToWin { by },
            (_, None, _) if !merits.is_empty() => return merits,
            (_, None, _) => {
                Merit::LooksStrongest { percent: percent(hint.assessment.expected_score()) }
            }
            (Reason::Blocks, Some(Value::Draw), _) => Merit::HoldsDraw,
            (_, Some(Value::Loss), _) if !merits.is_empty() => {
                return vec![Merit::InVain { merits, opponent, moves }];
            }
            (Reason::OnlyDraw, ..) => Merit::OnlyDraw,
            (Reason::HoldsDraw, ..) => Merit::BestIsDraw,
            _ => Merit::Resists { opponent, moves },
        };
        merits.push(last);
        merits
    }

    /// Whether the move takes a cell in which the opponent would complete a line.
    fn is_block(&self) -> bool {
        let mut wins = self.board.winning_moves(self.board.to_move().opponent());
        self.hint.map_or(wins.any(|cell| cell == self.cell), |hint| hint.reason == Reason::Blocks)
    }

    /// The first step, which does not give the move away.
    pub fn what_to_look_for(&self) -> Vec<Fact> {
        let opponent = self.board.to_move().opponent();
        let win = match self.hint.map(|hint| hint.assessment) {
            Some(Assessment::Proven { value: Value::Win, plies }) => {
                Some(Fact::CanForceWin { moves: moves_in(plies) })
            }
            _ => None,
        };
        let rule = self.board.rules().rule();
        let task = match (self.hint.map(|hint| hint.reason), self.must_stop(), self.makes()) {
            (Some(Reason::WinsNow), ..) => return vec![Fact::CanComplete],
            _ if self.is_block() => Fact::OneShort { opponent },
            (_, Some(threat), _) => Fact::MustStop { threat },
            (_, _, Some(motif)) => Fact::LookFor { motif },
            // The rest would speak of forks, which decide only where any cell can be played.
            (reason, ..) if !has_forks(rule) => match reason {
                Some(Reason::OnlyDraw) => Fact::OnlyOneHolds,
                None if self.is_only_defence => Fact::OnlyOneHolds,
                Some(Reason::HoldsDraw) => Fact::KeepTheDraw,
                Some(Reason::Resists) => Fact::WonGame { player: opponent },
                _ => Fact::Mind { rule },
            },
            _ if win.is_some() => Fact::QuietStart,
            (Some(Reason::OnlyDraw), ..) => Fact::OneMoveHolds { opponent },
            (None, ..) if self.is_only_defence => Fact::OneMoveHolds { opponent },
            (Some(Reason::HoldsDraw), ..) => Fact::NoForcedWin { opponent },
            (Some(Reason::Resists), ..) => Fact::Losing { opponent },
            _ => self.threat().map_or(Fact::Undecided, |threat| Fact::Faces { threat }),
        };
        win.into_iter().chain([task]).collect()
    }

    /// The second step, and the cells to point out with it.
    pub fn where_to_look(&self) -> (Fact, Vec<Move>) {
        let motif =
            if self.is_block() { self.threat() } else { self.must_stop().or_else(|| self.makes()) };
        let marks = motif.into_iter().flat_map(|it| it.cells).filter(|&mark| mark != self.cell);
        let marks: Vec<Move> = marks.collect();
        if let Some(&near) = marks.get(marks.len() / 2) {
            return (Fact::LookAt { marks: marks.clone(), near }, marks);
        }
        let rules = self.board.rules();
        // Squares lie on a fixed grid, or the move would always be the middle cell.
        let around = |at: usize, side: usize| {
            let first = (at - at % SQUARE).min(side.saturating_sub(SQUARE));
            first..=(first + SQUARE).min(side) - 1
        };
        let (columns, rows) = match rules.width().max(rules.height()) <= MOST_FOR_A_ROW {
            true => (0..=rules.width() - 1, self.cell.row()..=self.cell.row()),
            // The square would be all that can be played anyway.
            false if self.board.sent_to().is_some() => {
                (around(self.cell.column(), rules.width()), self.cell.row()..=self.cell.row())
            }
            false => {
                (around(self.cell.column(), rules.width()), around(self.cell.row(), rules.height()))
            }
        };
        let [from, to] = [(columns.start(), rows.start()), (columns.end(), rows.end())]
            .map(|(&column, &row)| Move::new(column, row));
        let is_inside =
            |cell: &Move| columns.contains(&cell.column()) && rows.contains(&cell.row());
        (Fact::LookBetween { from, to }, self.board.legal_moves().filter(is_inside).collect())
    }

    /// The last step: the move, and its merits.
    pub fn verdict(&self) -> Fact {
        Fact::Recommended { cell: self.cell, merits: self.merits() }
    }
}
