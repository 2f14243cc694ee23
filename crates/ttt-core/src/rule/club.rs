//! The four rules that gomoku clubs and tournaments play.

use super::fouls::Windows;
use super::home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};
use crate::lines::Line;
use crate::marks::Marks;
use crate::{Board, Move, Moves, Outcome, PlayError, Player, Symmetry};

pub(crate) struct Freestyle;

impl Home for Freestyle {
    const FACTS: Facts = Facts {
        name: "freestyle",
        usual: (3, 3, 3),
        sizes: Sizes::Any(5),
        ends: [Ends::Any; 2],
        line_loses: false,
        marks_fall: false,
        grid: Grid::Whole,
        pruning: Pruning::Zones,
        evaluation: Evaluation::Network,
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;
}

pub(crate) struct Exact;

impl Home for Exact {
    const FACTS: Facts = Facts {
        name: "exact",
        usual: (15, 15, 5),
        ends: [Ends::NotOwn; 2],
        pruning: Pruning::Flanks,
        ..Freestyle::FACTS
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;
}

pub(crate) struct Caro;

impl Home for Caro {
    const FACTS: Facts = Facts { name: "caro", ends: [Ends::NotOwnNorShut; 2], ..Exact::FACTS };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;
}

pub(crate) struct Renju;

impl Home for Renju {
    const FACTS: Facts = Facts {
        name: "renju",
        sizes: Sizes::FiveInALine,
        ends: [Ends::NotOwn, Ends::Any],
        ..Exact::FACTS
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;

    fn refusal(marks: &Marks, cell: Move, mover: Player) -> Option<PlayError> {
        let foul = (mover == marks.starter).then(|| marks.foul_at(cell))??;
        Some(PlayError::Forbidden(cell, foul))
    }

    fn legal(marks: &Marks, mover: Player, empty: Moves) -> Moves {
        if mover == marks.starter {
            empty.kept(|cell| marks.foul_at(cell).is_none())
        } else {
            empty
        }
    }

    fn outcome_without_a_line(board: &Board) -> Option<Outcome> {
        let (marks, mover) = (board.marks(), board.to_move());
        let mut empty = marks.empty_cells(board.rules().height());
        let is_stuck = mover == marks.starter && empty.all(|cell| marks.foul_at(cell).is_some());
        Freestyle::outcome_without_a_line(board)
            .or(is_stuck.then(|| Outcome::Win(mover.opponent())))
    }

    fn can_be_won(board: &Board) -> bool {
        let may_hold_a_foul = |line: Line| line.gaps(board, board.starter()).is_some_and(|n| n > 0);
        board.has_time_for_a_line() || Line::all(board.rules()).any(may_hold_a_foul)
    }
}
