//! What a move did and what came of it, as facts.

use ttt_core::{Board, Move, Value};

use crate::evaluation::{Evaluation, moves_in, percent};
use crate::fact::{Fact, Flaw};
use crate::grade::{Grade, ignored_threat, is_far_from_the_play};
use crate::motif::{Motif, MotifKind, Sighting};
use crate::recommendation::Recommendation;

/// With smaller chances than this, no move is praised for keeping them.
const HOPELESS: f64 = 0.05;

/// A move that was played or tried, beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Story {
    /// The position before the move.
    pub(crate) board: Board,
    pub(crate) cell: Move,
    pub(crate) best: Evaluation,
    pub(crate) got: Evaluation,
    pub(crate) grade: Grade,
    pub(crate) is_prescribed: bool,
    /// For an error.
    pub(crate) better: Option<Recommendation>,
}

impl Story {
    pub(crate) fn ignored(&self) -> Option<Motif> {
        ignored_threat(&self.board, self.cell)
    }

    pub(crate) fn punishment(&self) -> Option<Sighting> {
        Sighting::ending(&self.board, &self.got.line)
            .filter(|it| it.motif.player != self.board.to_move())
    }

    /// The marks that the facts are about.
    pub(crate) fn cells(&self) -> Vec<Move> {
        let made = || Motif::just_made(&self.board.after(self.cell).ok()?);
        let missed = self
            .better
            .as_ref()
            .and_then(Recommendation::makes)
            .filter(|it| it.kind == MotifKind::Line);
        let motif = missed.or(self.ignored()).or_else(|| made().filter(|_| !self.grade.is_error()));
        let cells = motif.into_iter().flat_map(|it| it.cells);
        cells.filter(|&cell| self.board.get(cell).is_some() || cell == self.cell).collect()
    }

    pub(crate) fn tell(&self) -> Vec<Fact> {
        let (player, cell) = (self.board.to_move(), self.cell);
        if self.is_prescribed {
            return vec![Fact::Prescribed { player, cell }];
        }
        let Some(better) = &self.better else { return self.tell_sound() };
        let error = Fact::Error { player, cell, grade: self.grade, flaw: self.flaw() };
        let better = Fact::BetterWas { cell: better.cell(), merits: better.merits() };
        [error].into_iter().chain(self.sequel()).chain([better]).collect()
    }

    fn tell_sound(&self) -> Vec<Fact> {
        let (player, cell) = (self.board.to_move(), self.cell);
        let after = self.board.after(cell).unwrap_or_else(|_| self.board.clone());
        let stopped =
            Motif::standing(&self.board, player.opponent()).filter(|it| !it.survives_on(&after));
        let deed = match (Motif::just_made(&after), self.ignored()) {
            (Some(line), _) if line.kind == MotifKind::Line => {
                return vec![Fact::Completed { player, cell, line }];
            }
            (_, Some(threat)) if self.best.in_sight() == Some(Value::Loss) => {
                return vec![Fact::TooLate { player, cell, threat }];
            }
            (Some(motif), _) => Some(Fact::Makes { motif }),
            _ => stopped.map(|threat| Fact::Blocks { threat }),
        };
        let standing = match self.got.proven() {
            Some(Value::Win) => Fact::WonGame { player },
            Some(Value::Loss) => Fact::WonGame { player: player.opponent() },
            Some(_) => Fact::DrawnGame,
            None => Fact::Chances { player, percent: percent(self.got.score()) },
        };
        let verdict = match self.grade {
            Grade::Good if self.best.score() < HOPELESS => Fact::ChangesLittle { player, cell },
            grade => Fact::Sound { player, cell, grade },
        };
        [verdict].into_iter().chain(deed).chain([standing]).collect()
    }

    pub(crate) fn flaw(&self) -> Flaw {
        let (best, got, player) = (&self.best, &self.got, self.board.to_move());
        let moves = best.lead_over(got).1.unsigned_abs();
        let is_exact = best.has_exact_length() && got.has_exact_length();
        match (best.proven(), got.proven(), self.ignored()) {
            _ if best.plies == Some(1) => Flaw::MissesWin,
            (.., Some(threat)) if got.in_sight() == Some(Value::Loss) => Flaw::Ignores { threat },
            _ if is_far_from_the_play(&self.board, self.cell) => Flaw::TooFar,
            (Some(Value::Win), Some(Value::Loss), _) => Flaw::WinToLoss,
            (Some(Value::Win), Some(Value::Draw), _) => Flaw::WinToDraw,
            (Some(Value::Draw), Some(Value::Loss), _) => Flaw::DrawToLoss,
            _ => match (best.in_sight(), got.in_sight()) {
                (Some(Value::Win), Some(Value::Win)) => Flaw::SlowerWin { moves, is_exact },
                (Some(Value::Loss), Some(Value::Loss)) => {
                    Flaw::QuickerLoss { player, moves, is_exact }
                }
                (_, Some(Value::Loss)) if got.proven().is_some() => Flaw::Loses,
                (Some(Value::Win), _) => Flaw::SeemsToSlip,
                _ => Flaw::ChancesFall {
                    player,
                    from: percent(best.score()),
                    to: percent(got.score()),
                },
            },
        }
    }

    /// How the opponent profits; `None` if the mover still wins.
    pub(crate) fn sequel(&self) -> Option<Fact> {
        let (got, player) = (&self.got, self.board.to_move().opponent());
        let reply = *got.line.get(1).filter(|_| got.in_sight() != Some(Value::Win))?;
        let answered = self.board.after(self.cell).and_then(|board| board.after(reply)).ok()?;
        let (makes, is_proven) = (Motif::just_made(&answered), got.proven().is_some());
        let moves = moves_in(got.plies).filter(|_| got.has_exact_length());
        Some(match self.punishment() {
            _ if got.in_sight() != Some(Value::Loss) => Fact::CanAnswer { player, reply, makes },
            _ if got.plies == Some(2) => Fact::WinsAt { player, reply },
            Some(by) if *by.board == answered => Fact::WinsBy { player, is_proven, moves, by },
            by => Fact::WinsFrom { player, is_proven, moves, reply, makes, by },
        })
    }
}
