//! Holds each of the coach's facts against the board. What takes a deep search is put to the solver.

use std::cell::Cell;

use ttt_coach::{Fact, Flaw, Grade, Merit, Motif, MotifKind, Sighting};
use ttt_core::{Board, Limits, Move, Outcome, Player, Solver, Value};

use crate::shapes::{is_on_board, open_threes, stops, wins, wins_by_fours};

const NODES: u64 = 5_000;

/// How many of the claims of a forced result the solver has settled, and how many it has not.
#[derive(Default)]
pub(crate) struct Checker {
    pub(crate) settled: Cell<usize>,
    pub(crate) unsettled: Cell<usize>,
}

fn solver() -> Solver {
    Solver::with_limits(Limits::unlimited().with_nodes(NODES))
}

fn is_seen(sighting: &Option<Sighting>, player: Player) -> bool {
    sighting.iter().all(|it| it.motif.player == player && is_on_board(&it.motif, &it.board))
}

fn makes(board: &Board, cell: Move, motif: &Motif) -> bool {
    motif.cells.contains(&cell) && is_on_board(motif, &board.after(cell).unwrap())
}

fn faces(board: &Board, threat: &Motif) -> bool {
    threat.player != board.to_move() && is_on_board(threat, board)
}

fn blocks(board: &Board, cell: Move, threat: &Motif) -> bool {
    faces(board, threat) && stops(board, cell, threat)
}

/// Whether the side to move would make the last move of a game that `winner` wins.
fn moves_last(board: &Board, winner: Player) -> bool {
    (board.to_move() == winner) != board.rules().rule().line_loses()
}

/// What is left of a count of moves once the side to move has moved.
fn left(board: &Board, winner: Player, moves: Option<usize>) -> Option<usize> {
    moves.map(|moves| moves - usize::from(moves_last(board, winner)))
}

fn takes_board(board: &Board, cell: Move) -> bool {
    board.after(cell).unwrap().small_outcome(cell) == Some(Outcome::Win(board.to_move()))
}

fn is_forcing(board: &Board, cell: Move) -> bool {
    let after = board.after(cell).unwrap();
    after.is_over() || !wins(&after, board.to_move()).is_empty()
}

impl Checker {
    /// A claim that the solver cannot settle gets the benefit of the doubt.
    fn agrees(&self, answer: Option<bool>) -> bool {
        let count = if answer.is_some() { &self.settled } else { &self.unsettled };
        count.set(count.get() + 1);
        answer != Some(false)
    }

    fn is_worth(&self, board: &Board, player: Player, value: Value) -> bool {
        let value = if board.to_move() == player { value } else { value.for_opponent() };
        let found = solver().solve_value(board).value;
        self.agrees((found != Value::Unknown).then_some(found == value))
    }

    fn wins_within(&self, board: &Board, player: Player, moves: usize) -> Option<bool> {
        match board.outcome() {
            Some(outcome) => Some(outcome == Outcome::Win(player)),
            None => solver().wins_within(
                board,
                player,
                (2 * moves).saturating_sub(usize::from(moves_last(board, player))),
            ),
        }
    }

    /// Whether a side wins, and if a length is given, in so many moves and no fewer.
    fn wins_in(&self, board: &Board, player: Player, moves: Option<usize>) -> bool {
        let Some(moves) = moves else { return self.is_worth(board, player, Value::Win) };
        let is_sooner =
            if moves == 0 { Some(false) } else { self.wins_within(board, player, moves - 1) };
        self.agrees(self.wins_within(board, player, moves)) && self.agrees(is_sooner.map(|it| !it))
    }

    fn others_lose(&self, board: &Board, cell: Move) -> bool {
        let mut others = board.legal_moves().filter(|&other| other != cell);
        others
            .all(|other| self.is_worth(&board.after(other).unwrap(), board.to_move(), Value::Loss))
    }

    fn has_merit(&self, board: &Board, cell: Move, merit: &Merit) -> bool {
        let (mover, after) = (board.to_move(), board.after(cell).unwrap());
        let draws = || self.is_worth(&after, mover, Value::Draw);
        match merit {
            Merit::Blocks { threat } => blocks(board, cell, threat),
            Merit::Makes { motif } => makes(board, cell, motif),
            Merit::Wins { moves, by } => {
                is_seen(by, mover) && self.wins_in(&after, mover, left(board, mover, *moves))
            }
            Merit::TakesBoard => takes_board(board, cell),
            Merit::SeemsToWin { by } => is_seen(&Some(by.clone()), mover),
            Merit::LooksStrongest { percent } => (1..100).contains(percent),
            Merit::SeemsToResist => true,
            Merit::HoldsDraw => draws(),
            Merit::OnlyDraw => draws() && self.others_lose(board, cell),
            Merit::BestIsDraw => draws() && self.is_worth(board, mover, Value::Draw),
            Merit::Resists { opponent, moves } => {
                self.wins_in(&after, *opponent, left(board, *opponent, *moves))
                    && self.wins_in(board, *opponent, *moves)
            }
            Merit::InVain { merits, opponent, moves } => {
                self.has_merits(board, cell, merits)
                    && self.wins_in(&after, *opponent, left(board, *opponent, *moves))
            }
            Merit::OnlyDefence | Merit::Defends => unreachable!("only a puzzle says so"),
        }
    }

    fn has_merits(&self, board: &Board, cell: Move, merits: &[Merit]) -> bool {
        !merits.is_empty() && merits.iter().all(|merit| self.has_merit(board, cell, merit))
    }

    /// Whether a reason for another move is no reason for this one.
    fn lacks(&self, board: &Board, cell: Move, merit: &Merit) -> bool {
        let (mover, after) = (board.to_move(), board.after(cell).unwrap());
        let fails = |answer: Option<bool>| self.agrees(answer.map(|it| !it));
        match merit {
            Merit::Blocks { threat } => !stops(board, cell, threat),
            Merit::Makes { motif } => {
                Motif::just_made(&after).is_none_or(|it| it.kind != motif.kind)
            }
            Merit::Wins { moves, .. } => {
                fails(self.wins_within(&after, mover, left(board, mover, *moves).unwrap_or(2)))
            }
            Merit::HoldsDraw | Merit::OnlyDraw | Merit::BestIsDraw => {
                self.is_worth(&after, mover, Value::Loss)
            }
            Merit::Resists { opponent, moves } => left(board, *opponent, *moves)
                .is_some_and(|it| self.agrees(self.wins_within(&after, *opponent, it - 1))),
            Merit::TakesBoard => !takes_board(board, cell),
            Merit::InVain { merits, .. } => {
                merits.iter().all(|merit| self.lacks(board, cell, merit))
            }
            _ => true,
        }
    }

    fn ignores(&self, board: &Board, cell: Move, threat: &Motif) -> bool {
        let is_answer = is_forcing(board, cell) && threat.kind < MotifKind::Four;
        faces(board, threat) && !stops(board, cell, threat) && !is_answer
    }

    fn has_flaw(&self, board: &Board, cell: Move, grade: Grade, flaw: &Flaw) -> bool {
        let (mover, after) = (board.to_move(), board.after(cell).unwrap());
        let turns =
            |from, to| self.is_worth(board, mover, from) && self.is_worth(&after, mover, to);
        let loses = |is_proven: bool| !is_proven || self.is_worth(&after, mover, Value::Loss);
        match *flaw {
            Flaw::MissesWin => !wins(board, mover).is_empty() && !after.is_over(),
            Flaw::Ignores { ref threat, is_proven } => {
                self.ignores(board, cell, threat) && loses(is_proven)
            }
            Flaw::TooFar => board.history().iter().all(|mark| mark.distance(cell) > 6),
            Flaw::WinToLoss => turns(Value::Win, Value::Loss),
            Flaw::WinToDraw => turns(Value::Win, Value::Draw),
            Flaw::DrawToLoss => turns(Value::Draw, Value::Loss),
            Flaw::SlowerWin { moves, is_exact } => {
                moves > 0 && (!is_exact || turns(Value::Win, Value::Win))
            }
            Flaw::QuickerLoss { moves, is_exact, .. } => {
                moves > 0 && (!is_exact || turns(Value::Loss, Value::Loss))
            }
            Flaw::Loses { is_proven } => loses(is_proven) && grade > Grade::Inaccuracy,
            Flaw::SeemsToSlip => true,
            Flaw::ChancesFall { from, to, .. } => from >= to + 4,
        }
    }

    /// Whether a fact is true of a position, and of the move that was played or is advised in it.
    pub(crate) fn holds(&self, board: &Board, played: Move, fact: &Fact) -> bool {
        let (mover, after) = (board.to_move(), board.after(played).unwrap());
        let (other, is_played) =
            (mover.opponent(), |player: &Player, cell: &Move| (*player, *cell) == (mover, played));
        match fact {
            Fact::CanComplete => !wins(board, mover).is_empty(),
            Fact::CanForceWin { moves } => self.wins_in(board, mover, *moves),
            Fact::OneShort { opponent } => !wins(board, *opponent).is_empty(),
            Fact::Faces { threat } => faces(board, threat),
            Fact::MustStop { threat } => {
                let is_free = |&cell: &Move| {
                    !is_forcing(board, cell) && threat.cells.iter().all(|it| it.distance(cell) > 2)
                };
                let loses = |cell| {
                    stops(board, cell, threat) || wins_by_fours(&board.after(cell).unwrap(), 2)
                };
                blocks(board, played, threat)
                    && !wins_by_fours(board, 4)
                    && board.legal_moves().filter(is_free).step_by(7).all(loses)
            }
            Fact::LookFor { motif } | Fact::Makes { motif } => makes(board, played, motif),
            Fact::QuietStart => {
                !is_forcing(board, played) && self.is_worth(&after, mover, Value::Win)
            }
            Fact::OneMoveHolds { .. } | Fact::OnlyOneHolds => self.others_lose(board, played),
            Fact::NoForcedWin { .. } | Fact::KeepTheDraw => {
                self.is_worth(board, mover, Value::Draw)
            }
            Fact::Losing { opponent } => self.is_worth(board, *opponent, Value::Win),
            Fact::Undecided => {
                wins(board, other).is_empty() && open_threes(board, other).is_empty()
            }
            Fact::Mind { rule } => *rule == board.rules().rule(),
            Fact::TakesBoard => takes_board(board, played),
            Fact::OwnLine { cell } => {
                *cell == played && after.outcome() == Some(Outcome::Win(other))
            }
            Fact::LookAt { marks, near } => {
                marks.contains(near) && marks.iter().all(|&it| board.get(it).is_some())
            }
            Fact::LookBetween { from, to } => [Move::column, Move::row]
                .iter()
                .all(|of| (of(*from)..=of(*to)).contains(&of(played))),
            Fact::Recommended { cell, merits } => self.has_merits(board, *cell, merits),

            Fact::Completed { player, cell, line } => {
                is_played(player, cell) && makes(board, played, line)
            }
            Fact::TooLate { threat, .. } => {
                let mut near = board
                    .legal_moves()
                    .filter(|it| threat.cells.iter().any(|mark| mark.distance(*it) <= 2));
                faces(board, threat)
                    && self.is_worth(board, mover, Value::Loss)
                    && !near.any(|it| stops(board, it, threat))
            }
            Fact::Sound { player, cell, grade } => {
                is_played(player, cell) && !grade.is_error() && wins(&after, other).is_empty()
            }
            Fact::HoldsOut { .. } => {
                let [before, now] = [board, &after].map(|it| solver().solve(it).plies);
                self.agrees(before.zip(now).map(|(before, now)| before == now + 1))
            }
            Fact::ChangesLittle { player, cell } => {
                is_played(player, cell) && !wins_by_fours(board, 2)
            }
            Fact::Blocks { threat } => blocks(board, played, threat),
            Fact::WonGame { player } => self.is_worth(&after, *player, Value::Win),
            Fact::DrawnGame => self.is_worth(&after, mover, Value::Draw),
            Fact::Chances { player, percent } => *player == mover && (1..100).contains(percent),
            Fact::Error { player, cell, grade, flaw } => {
                is_played(player, cell) && self.has_flaw(board, played, *grade, flaw)
            }
            Fact::CanAnswer { reply, makes: made, .. } => {
                after.is_legal(*reply) && made.iter().all(|it| makes(&after, *reply, it))
            }
            Fact::WinsAt { player, reply } => wins(&after, *player).contains(reply),
            Fact::CanWin { player, is_proven, moves, reply, by } => {
                let is_won = || {
                    self.wins_in(
                        &after.after(*reply).unwrap(),
                        *player,
                        left(&after, *player, *moves),
                    )
                };
                is_seen(by, *player) && (!is_proven || is_won())
            }
            Fact::BetterWas { cell, merits } => {
                self.has_merits(board, *cell, merits)
                    && merits.iter().all(|it| self.lacks(board, played, it))
            }
            Fact::Step { makes: made, stops, .. } => {
                made.iter().all(|it| makes(board, played, it))
                    && stops.iter().all(|it| blocks(board, played, it))
            }
            Fact::Won { player, by } => {
                after.outcome() == Some(Outcome::Win(*player)) && is_seen(by, *player)
            }
            Fact::LostAt { player, is_proven, ignores, allows, .. } => {
                let is_lost = !is_proven || self.is_worth(&after, *player, Value::Loss);
                *player == mover
                    && is_lost
                    && is_seen(allows, other)
                    && ignores.iter().all(|it| self.ignores(board, played, it))
            }
            Fact::NeverBetter { player } => {
                (0..board.history().len()).map(|at| board.rewound(at)).all(|earlier| {
                    let later = board.rewound(earlier.history().len() + 1);
                    earlier.to_move() != *player
                        || self.holds(
                            &earlier,
                            later.last_move().unwrap(),
                            &Fact::HoldsOut { player: *player, cell: played },
                        )
                })
            }
            Fact::NoneFoundBetter { .. } => true,
            other => panic!("{other:?} is not said in a review or a hint"),
        }
    }
}
