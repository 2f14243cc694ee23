//! Games of self-play, and their text form.

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::tuning::Version;
use ttt_core::{Board, Limits, Move, Player, Rules};

/// An opening is level if a short search gives neither side more than these log-odds.
const LEVEL_LOG_ODDS: f32 = 1.2;
const MOST_OPENINGS_TRIED: usize = 100;
/// How often a lesser move is played, so that the fit also sees what follows mistakes.
const STRAY_CHANCE: f64 = 0.08;
/// Games that last this long are heading for a draw, and teach little more.
const MOST_MARKS: usize = 130;

/// A search that gives the mover more has seen its win to the end.
const WON_LOG_ODDS: f32 = 100.0;

/// One searched move.
pub(crate) struct Turn {
    pub(crate) played: Move,
    pub(crate) best: Move,
    /// The mover's log-odds of winning.
    pub(crate) log_odds: f32,
}

/// `15x15:5 h8 i9 | j9,j9,0.35 ...`: the rules, the opening and then the turns.
pub(crate) struct Game {
    pub(crate) opening: Board,
    pub(crate) turns: Vec<Turn>,
}

/// A few marks near a random spot, where neither side is far ahead if such are to be found.
pub(crate) fn level_opening(engine: &Version, rules: Rules, seed: u64) -> Board {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let quick = Limits::unlimited().with_nodes(1000);
    for _ in 0..MOST_OPENINGS_TRIED {
        let mut board = Board::new(rules);
        let spot = [rules.width(), rules.height()]
            .map(|side| side as u32)
            .map(|side| dice.random_range(0..side.div_ceil(2)) + dice.random_range(0..=side / 2));
        let reach = dice.random_range(2..6_u32);
        for _ in 0..dice.random_range(2..11_u32) {
            let [column, row] =
                spot.map(|at| (at + dice.random_range(0..=2 * reach)).abs_diff(reach));
            // A cell that is taken or off the board just makes the opening shorter.
            let _ = board.play(Move::new(column as usize, row as usize));
        }
        let is_level = |(_, log_odds): (Move, f32)| log_odds.abs() < LEVEL_LOG_ODDS;
        if !board.is_over() && engine.contender().search(&board, &quick, seed).is_some_and(is_level)
        {
            return board;
        }
    }
    Board::new(rules)
}

/// Up to three marks near the centre, as people begin. That mostly favours the starter, so level
/// openings alone would teach nothing of how to press an early advantage.
pub(crate) fn usual_opening(rules: Rules, seed: u64) -> Board {
    let (mut dice, mut board) = (Xoshiro256PlusPlus::seed_from_u64(seed), Board::new(rules));
    for _ in 0..dice.random_range(2..4_u32) {
        let reach = dice.random_range(1..3_u32);
        let [column, row] = [rules.width(), rules.height()]
            .map(|side| (side as u32 / 2 + dice.random_range(0..=2 * reach)).abs_diff(reach));
        let _ = board.play(Move::new(column as usize, row as usize));
    }
    board
}

/// Who wins from `board`, with `engines` playing X and O.
pub(crate) fn winner(engines: [&Version; 2], mut board: Board, limits: &Limits) -> Option<Player> {
    let mut contenders = engines.map(Version::contender);
    while !board.is_over() && board.mark_count() < MOST_MARKS {
        let (cell, log_odds) = contenders[board.to_move().index()].search(&board, limits, 0)?;
        if log_odds > WON_LOG_ODDS {
            return Some(board.to_move());
        }
        board.play(cell).ok()?;
    }
    board.outcome()?.winner()
}

impl Game {
    /// An `earnest` game has no lesser moves, and is played to its end.
    pub(crate) fn self_play(
        engine: &Version,
        opening: Board,
        limits: &Limits,
        seed: u64,
        earnest: bool,
    ) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let (mut board, mut contender, mut turns) =
            (opening.clone(), engine.contender(), Vec::new());
        while !board.is_over() && (earnest || board.mark_count() < MOST_MARKS) {
            let Some((best, log_odds)) = contender.search(&board, limits, seed) else { break };
            let stray = (!earnest && dice.random_bool(STRAY_CHANCE)).then(|| {
                let place = dice.random_range(0..8_u32) as usize;
                engine.ranked_moves(&board).get(place).copied()
            });
            let played = stray.flatten().unwrap_or(best);
            turns.extend(board.play(played).map(|()| Turn { played, best, log_odds }));
        }
        Self { opening, turns }
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
        let (opening_moves, turns) = line.split_once('|')?;
        let mut words = opening_moves.split_whitespace();
        let mut opening = Board::new(words.next()?.parse().ok()?);
        for cell in words {
            opening.play(cell.parse().ok()?).ok()?;
        }
        let mut board = opening.clone();
        let turn = |text: &str| {
            let mut fields = text.split(',');
            let (played, best) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            board.play(played).ok()?;
            Some(Turn { played, best, log_odds: fields.next()?.parse().ok()? })
        };
        Some(Self { turns: turns.split_whitespace().map(turn).collect::<Option<_>>()?, opening })
    }

    /// Each turn with the board on which it was taken.
    pub(crate) fn positions(&self) -> impl Iterator<Item = (Board, &Turn)> {
        self.turns.iter().scan(self.opening.clone(), |board, turn| {
            let next = board.after(turn.played).ok()?;
            Some((std::mem::replace(board, next), turn))
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.opening.rules())?;
        self.opening.history().iter().try_for_each(|cell| write!(f, "{cell} "))?;
        f.write_str("|")?;
        self.turns
            .iter()
            .try_for_each(|turn| write!(f, " {},{},{:.2}", turn.played, turn.best, turn.log_odds))
    }
}

#[cfg(test)]
mod tests {
    use ttt_core::tuning::Weights;

    use super::*;

    #[test]
    fn a_game_is_repeatable_and_survives_its_text() {
        let (engine, limits) =
            (Version::new(Weights::built_in()), Limits::unlimited().with_nodes(500));
        let opening = || level_opening(&engine, "15x15:5:renju".parse().unwrap(), 3);
        let play = || Game::self_play(&engine, opening(), &limits, 3, false).to_string();
        let text = play();
        assert_eq!(text, play());
        assert_eq!(Game::parse(&text).map(|game| game.to_string()), Some(text));
    }
}
