//! What a move did and what came of it, as facts.

use ttt_core::{Assessment, Board, Move, Value};

use crate::evaluation::{Evaluation, moves_in, percent, proven};
use crate::fact::{Fact, Flaw, Merit};
use crate::grade::{Grade, HOPELESS, ignored_threat, is_far_from_the_play};
use crate::motif::{Motif, MotifKind, Sighting, makes_own_line, takes_board};
use crate::recommendation::Recommendation;

/// A person who is so many plies from a loss can still hope that the other will not find it.
const DISTANT_LOSS: usize = 10;

/// A move that was played or tried, beside the best one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Story {
    /// The position before the move, and its worth.
    pub(crate) board: Board,
    pub(crate) before: Assessment,
    pub(crate) cell: Move,
    pub(crate) best: Evaluation,
    pub(crate) got: Evaluation,
    pub(crate) grade: Grade,
    pub(crate) is_prescribed: bool,
    /// For an error.
    pub(crate) better: Option<Recommendation>,
}

impl Story {
    pub(crate) fn new(board: &Board, cell: Move, best: Evaluation, got: Evaluation) -> Self {
        let (grade, before) = (Grade::of(board, cell, &best, &got), best.assessment);
        Self {
            board: board.clone(),
            before,
            cell,
            best,
            got,
            grade,
            is_prescribed: false,
            better: None,
        }
    }

    /// The threat that the move loses to, by leaving it standing.
    fn ignored(&self) -> Option<Motif> {
        ignored_threat(&self.board, self.cell).filter(|_| self.got.is_lost())
    }

    fn made(&self) -> Option<Motif> {
        Motif::just_made(&self.board.after(self.cell).ok()?)
    }

    /// Whether no move wins sooner, or loses later.
    pub(crate) fn is_proven_best(&self) -> bool {
        self.got.has_exact_length() && self.got.assessment == self.before
    }

    fn was_hopeless(&self) -> bool {
        self.best.is_lost() || self.got.is_lost() && self.best.score() < HOPELESS
    }

    fn too_late_for(&self) -> Option<Motif> {
        (proven(self.before) == Some(Value::Loss)).then(|| Motif::unstoppable(&self.board))?
    }

    fn punishment(&self) -> Option<Sighting> {
        Sighting::ending(&self.board, &self.got.line)
            .filter(|it| it.motif.player != self.board.to_move())
    }

    /// Whether it is an error that loses, made while the mover could still have held out.
    pub(crate) fn is_a_last_chance(&self) -> bool {
        let had_hope = !self.best.is_lost() || self.best.plies.is_none_or(|it| it >= DISTANT_LOSS);
        self.better.is_some() && self.got.is_lost() && had_hope
    }

    /// The cells of the pattern that the facts are about. Some may be in the line that follows.
    pub(crate) fn cells(&self) -> Vec<Move> {
        let motif = match &self.better {
            Some(better) => (better.makes().filter(|it| it.kind == MotifKind::Line))
                .or_else(|| self.ignored())
                .or_else(|| Some(self.punishment()?.motif)),
            None => (self.too_late_for().or_else(|| self.made()))
                .or_else(|| Motif::stopped_by(&self.board, self.cell)),
        };
        motif.map(|it| it.cells).unwrap_or_default()
    }

    pub(crate) fn tell(&self) -> Vec<Fact> {
        let (player, cell) = (self.board.to_move(), self.cell);
        if self.is_prescribed {
            return vec![Fact::Prescribed { player, cell }];
        }
        let Some(better) = self.better_was() else { return self.tell_sound() };
        let error = Fact::Error { player, cell, grade: self.grade, flaw: self.flaw() };
        [error].into_iter().chain(self.sequel()).chain([better]).collect()
    }

    /// For the error that has lost the game, which has this number.
    pub(crate) fn tell_loss(&self, number: usize) -> Vec<Fact> {
        if makes_own_line(&self.board, self.cell) {
            return self.tell();
        }
        let (player, ignores) = (self.board.to_move(), self.ignored());
        let allows = self.punishment().filter(|_| ignores.is_none());
        let (is_proven, was_lost) = (self.got.proven().is_some(), self.was_hopeless());
        let lost = Fact::LostAt { player, number, is_proven, was_lost, ignores, allows };
        [lost].into_iter().chain(self.better_was()).collect()
    }

    fn better_was(&self) -> Option<Fact> {
        Some(Fact::BetterWas { cell: self.better.as_ref()?.cell(), merits: self.reasons()? })
    }

    /// What speaks for the better move, and not for this one too.
    pub(crate) fn reasons(&self) -> Option<Vec<Merit>> {
        let blocks = Motif::stopped_by(&self.board, self.cell).is_some();
        let made = self.made().map(|motif| motif.kind);
        let differs = |merit: &Merit| match merit {
            Merit::Blocks { .. } => !blocks,
            Merit::Makes { motif } => made != Some(motif.kind),
            Merit::TakesBoard => !takes_board(&self.board, self.cell),
            Merit::Wins { moves: None, .. } | Merit::SeemsToWin { .. } => {
                self.got.in_sight() != Some(Value::Win)
            }
            Merit::Resists { moves, .. } => moves.is_some() && self.got.has_exact_length(),
            Merit::LooksStrongest { .. } => !self.was_hopeless(),
            _ => true,
        };
        let mut merits = self.better.as_ref()?.merits();
        if let [Merit::InVain { merits: own, opponent, moves }] = &merits[..]
            && !own.iter().all(differs)
        {
            merits = vec![Merit::Resists { opponent: *opponent, moves: *moves }];
        }
        merits.retain(differs);
        merits.extend(merits.is_empty().then(|| match self.was_hopeless() {
            true => Merit::SeemsToResist,
            false => Merit::LooksStrongest { percent: percent(self.best.score()) },
        }));
        Some(merits)
    }

    fn tell_sound(&self) -> Vec<Fact> {
        let (player, cell) = (self.board.to_move(), self.cell);
        let deed = match (self.made(), self.too_late_for()) {
            (Some(line), _) if line.kind == MotifKind::Line => {
                return vec![Fact::Completed { player, cell, line }];
            }
            (_, Some(threat)) => return vec![Fact::TooLate { player, cell, threat }],
            (Some(motif), _) => Some(Fact::Makes { motif }),
            _ if takes_board(&self.board, cell) => Some(Fact::TakesBoard),
            _ if makes_own_line(&self.board, cell) => Some(Fact::OwnLine { cell }),
            _ => Motif::stopped_by(&self.board, cell).map(|threat| Fact::Blocks { threat }),
        };
        let standing = match self.got.proven() {
            Some(Value::Win) => Fact::WonGame { player },
            Some(Value::Loss) => Fact::WonGame { player: player.opponent() },
            Some(_) => Fact::DrawnGame,
            None => Fact::Chances { player, percent: percent(self.got.score()) },
        };
        let verdict = match self.grade {
            _ if self.got.is_lost() && self.is_proven_best() => Fact::HoldsOut { player, cell },
            _ if self.got.is_lost() => Fact::ChangesLittle { player, cell },
            Grade::Good if self.best.score() < HOPELESS => Fact::ChangesLittle { player, cell },
            grade => Fact::Sound { player, cell, grade },
        };
        [verdict].into_iter().chain(deed).chain([standing]).collect()
    }

    pub(crate) fn flaw(&self) -> Flaw {
        let (best, got, player) = (&self.best, &self.got, self.board.to_move());
        let moves = best.lead_over(got).1.unsigned_abs();
        let is_exact = best.has_exact_length() && got.has_exact_length();
        let is_proven = got.proven().is_some();
        match (best.proven(), got.proven(), self.ignored()) {
            _ if best.plies == Some(1) => Flaw::MissesWin,
            (.., Some(threat)) => Flaw::Ignores { threat, is_proven },
            _ if is_far_from_the_play(&self.board, self.cell) => Flaw::TooFar,
            (Some(Value::Win), Some(Value::Loss), _) => Flaw::WinToLoss,
            (Some(Value::Win), Some(Value::Draw), _) => Flaw::WinToDraw,
            (Some(Value::Draw), Some(Value::Loss), _) => Flaw::DrawToLoss,
            _ => match (best.in_sight(), got.in_sight()) {
                (Some(Value::Win), Some(Value::Win)) => Flaw::SlowerWin { moves, is_exact },
                (Some(Value::Loss), Some(Value::Loss)) => {
                    Flaw::QuickerLoss { player, moves, is_exact }
                }
                (_, Some(Value::Loss)) => Flaw::Loses { is_proven },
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
        if makes_own_line(&self.board, self.cell) {
            return Some(Fact::OwnLine { cell: self.cell });
        }
        let reply = *got.line.get(1).filter(|_| got.in_sight() != Some(Value::Win))?;
        let answered = self.board.after(self.cell).and_then(|board| board.after(reply)).ok()?;
        let moves = moves_in(got.plies.map(|plies| plies - 1)).filter(|_| got.has_exact_length());
        Some(match Motif::just_made(&answered) {
            Some(line) if line.kind == MotifKind::Line => Fact::WinsAt { player, reply },
            makes if !got.is_lost() => Fact::CanAnswer { player, reply, makes },
            _ => {
                let is_proven = got.proven().is_some();
                Fact::CanWin { player, is_proven, moves, reply, by: self.punishment() }
            }
        })
    }
}
