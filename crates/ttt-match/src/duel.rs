//! A whole match between two agents, in one call.

use std::fmt;

use ttt_core::{Agent, Limits, Rules};

use crate::error::MatchError;
use crate::game::MatchGame;
use crate::referee::Referee;
use crate::seat::{Entrant, Seat};
use crate::tally::{Elo, Tally};

/// How a match went for A. It displays as one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchResult {
    /// A's wins, draws and losses.
    pub tally: Tally,
    /// How much stronger A is. `None` if one side has all the points.
    pub elo: Option<Elo>,
    /// The games, in the order in which they were played.
    pub games: Vec<MatchGame>,
}

/// Plays so many games from the empty board between agents A and B, who take turns to be X.
///
/// `limits` are for each move. An agent that fails or plays an illegal move forfeits that game.
/// [`Match`](crate::Match) has openings, engines and a fresh agent for each game.
///
/// ```
/// use ttt_core::{Easy, Limits, Minimax, Rules};
///
/// let (mut a, b) = (Minimax::new(1), Easy::new(2));
/// let result = ttt_match::play(&mut a, b, Rules::CLASSIC, 20, &Limits::default())?;
/// assert_eq!((result.tally.games(), result.tally.losses), (20, 0));
/// # Ok::<(), ttt_match::MatchError>(())
/// ```
///
/// # Errors
/// If the stop signal is given.
pub fn play(
    mut a: impl Agent,
    mut b: impl Agent,
    rules: Rules,
    games: u32,
    limits: &Limits,
) -> Result<MatchResult, MatchError> {
    let mut referee = Referee::new(rules);
    referee.limits = limits.clone();
    let play_game = |_| {
        let seats: [(Box<dyn Seat>, _); 2] = [(Box::new(&mut a), "A"), (Box::new(&mut b), "B")];
        let mut sides = seats.map(|(seat, name)| Entrant {
            seat,
            name: name.to_owned(),
            is_engine: false,
            limits: limits.clone(),
        });
        sides.rotate_left(referee.a_plays().index());
        referee.play(referee.opening()?, sides)
    };
    let games = (0..games).map(play_game).collect::<Result<_, _>>()?;
    Ok(MatchResult { tally: referee.tally, elo: referee.elo(), games })
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, draws, losses } = self.tally;
        write!(f, "{wins} won, {draws} drawn, {losses} lost")?;
        self.elo.map_or(Ok(()), |elo| write!(f, "; Elo {elo}"))?;
        let mut forfeits = self.games.iter().filter_map(|game| game.forfeit.as_ref());
        forfeits.next().map_or(Ok(()), |first| {
            write!(f, "; {} by forfeit, the first for \"{}\"", 1 + forfeits.count(), first.cause)
        })
    }
}
