//! An agent of someone else's as the brain.

use ttt_core::{Agent, AgentError, Move, StopSignal};

use super::search::{Timing, part_of};
use super::{Brain, Refusal};
use crate::commentary::coordinates;
use crate::protocol::Owner;
use crate::stones::Stones;

pub(super) struct Guest {
    agent: Box<dyn Agent>,
    pub(super) about: String,
}

impl Brain {
    pub(crate) fn of(name: &str, agent: Box<dyn Agent>) -> Self {
        let name = name.replace(|letter: char| letter == '"' || letter.is_control(), " ");
        Self { guest: Some(Guest { agent, about: format!("name=\"{name}\"") }), ..Self::default() }
    }

    pub(super) fn move_by_guest(
        &mut self,
        mut stones: Stones,
        stop: StopSignal,
    ) -> Result<String, Refusal> {
        let cell = self.guests_moves(&stones, 1, stop)?[0];
        stones.place(cell, Owner::Brain)?;
        self.stones = Some(stones);
        Ok(coordinates(cell))
    }

    /// So many legal moves, for each side in turn, in the time for one.
    pub(super) fn guests_moves(
        &mut self,
        stones: &Stones,
        count: u32,
        stop: StopSignal,
    ) -> Result<Vec<Move>, Refusal> {
        self.within_settings(stones, stop, Timing::Even, |brain, board, limits| {
            let agent = &mut brain.guest.as_mut().ok_or(Refusal::OnlyMoves)?.agent;
            let (mut board, limits) = (board.clone(), part_of(limits, count));
            for _ in 0..count {
                board.play(agent.choose_move_with(&board, &limits)?).map_err(AgentError::from)?;
            }
            Ok(board.history().to_vec())
        })?
    }
}

#[cfg(test)]
mod tests {
    use ttt_core::{Board, Limits, Systematic};

    use super::*;
    use crate::protocol::Parser;

    fn replies(agent: impl Agent + 'static, lines: &str) -> Vec<String> {
        let (mut brain, mut parser) = (Brain::of("a \"b\"\n", Box::new(agent)), Parser::default());
        let commands = lines.lines().filter_map(|line| parser.read(line)).map(Result::unwrap);
        let replies = commands.map(|command| brain.obey(command, StopSignal::new()));
        replies.filter_map(|it| it.unwrap_or_else(|refusal| Some(refusal.to_string()))).collect()
    }

    #[test]
    fn the_guest_makes_every_move_and_gets_no_help() {
        let lines = "ABOUT\nSTART 15\nBEGIN\nTURN 1,0\nyxnbest 2\nSWAP2BOARD\nDONE\n\
            SWAP2BOARD\n7,7\n0,0\n8,8\nDONE";
        let name = "name=\"a  b  \"";
        let wanted =
            [name, "OK", "0,0", "2,0", "this engine only plays moves", "0,0 1,0 2,0", "1,0"];
        assert_eq!(replies(Systematic::new(), lines), wanted);
    }

    struct Corner;

    impl Agent for Corner {
        fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError> {
            assert_eq!(board.rules().to_string(), "20x20:5:exact");
            assert!(limits.time().is_some_and(|time| time.as_millis() <= 90));
            Ok(Move::new(0, 0))
        }
    }

    #[test]
    fn the_guest_is_told_the_settings_and_its_illegal_move_changes_nothing() {
        let lines = "START 20\nINFO rule 1\nINFO timeout_turn 100\nTURN 0,0\nBEGIN";
        assert_eq!(replies(Corner, lines), ["OK", "illegal move: a1 is taken", "0,0"]);
    }
}
