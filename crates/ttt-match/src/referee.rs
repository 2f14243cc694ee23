//! Runs the games of a match, and keeps its score.

use std::fmt;

use ttt_core::{AgentError, Board, Limits, Outcome, Player, Rule, Rules};

use crate::error::MatchError;
use crate::game::{Forfeit, MatchGame};
use crate::pace::Pace;
use crate::seat::Entrant;
use crate::tally::{Elo, Pairs, Tally};

/// Gomocup's rule, which keeps Black from being left with nothing but forbidden cells.
const MOST_MARKS_IN_RENJU: usize = 200;

type Watch = dyn FnMut(Tally, Pairs, &Board) + Send;

pub(crate) struct Referee {
    rules: Rules,
    pub(crate) openings: Vec<Board>,
    pub(crate) limits: Limits,
    pub(crate) watch: Box<Watch>,
    pub(crate) tally: Tally,
    pub(crate) pairs: Pairs,
    /// A's half points in the first game of a pair, until the second is played.
    odd_game: Option<u8>,
    pub(crate) paces: [Pace; 2],
}

impl Referee {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            openings: Vec::new(),
            limits: Limits::default(),
            watch: Box::new(|_, _, _| ()),
            tally: Tally::default(),
            pairs: Pairs::default(),
            odd_game: None,
            paces: Default::default(),
        }
    }

    pub(crate) fn elo(&self) -> Option<Elo> {
        self.pairs.elo_with(self.odd_game)
    }

    /// A's side in the next game.
    pub(crate) fn a_plays(&self) -> Player {
        if self.tally.games().is_multiple_of(2) { Player::X } else { Player::O }
    }

    /// The position that the next game starts from.
    pub(crate) fn opening(&self) -> Result<Board, MatchError> {
        let is_unfit = |opening: &Board| opening.rules() != self.rules || opening.is_over();
        match (self.openings.iter().position(is_unfit), self.openings.len()) {
            (Some(index), _) => Err(MatchError::Opening { number: index + 1, rules: self.rules }),
            (None, 0) => Ok(Board::new(self.rules)),
            (None, count) => Ok(self.openings[self.tally.games() as usize / 2 % count].clone()),
        }
    }

    /// Plays a game between X and O, and counts it.
    pub(crate) fn play(
        &mut self,
        mut board: Board,
        mut sides: [Entrant; 2],
    ) -> Result<MatchGame, MatchError> {
        let a_plays = self.a_plays();
        let (outcome, forfeit) = loop {
            if let Some(outcome) = board.outcome() {
                break (outcome, None);
            }
            if self.rules.rule() == Rule::Renju && board.mark_count() >= MOST_MARKS_IN_RENJU {
                break (Outcome::Draw, None);
            }
            (self.watch)(self.tally, self.pairs, &board);
            let player = board.to_move();
            let Entrant { seat, limits, .. } = &mut sides[player.index()];
            let choice = seat.take_turn(&board, limits);
            if self.limits.is_stopped() {
                return Err(MatchError::Stopped);
            }
            let made = choice.and_then(|(cell, taken)| {
                self.paces[usize::from(player != a_plays)].add(taken);
                board.play(cell).map_err(AgentError::from)
            });
            if let Err(error) = made {
                let forfeit = Forfeit { player, cause: error.to_string() };
                break (Outcome::Win(player.opponent()), Some(forfeit));
            }
        };
        self.tally.add(outcome, a_plays);
        let half_points = outcome.winner().map_or(1, |winner| 2 * u8::from(winner == a_plays));
        match self.odd_game.take() {
            Some(first) => self.pairs.0[usize::from(first + half_points)] += 1,
            None => self.odd_game = Some(half_points),
        }
        let engines = sides.each_ref().map(|side| side.is_engine);
        let names = sides.map(|side| side.name);
        Ok(MatchGame { board, a_plays, names, outcome, forfeit, engines })
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, tally, .. } = self;
        f.debug_struct("Referee")
            .field("rules", rules)
            .field("tally", tally)
            .finish_non_exhaustive()
    }
}
