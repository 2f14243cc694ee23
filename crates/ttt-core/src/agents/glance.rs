//! A move made as a person makes it at a glance: near the play, to a plan, and blind to some lines.

use super::prospects::prospects;
use crate::dice::Dice;
use crate::hash::mix;
use crate::lines::Line;
use crate::{Board, Move, Player};

/// Chances are counted out of this.
pub(super) const CERTAIN: u32 = 1000;
/// Even the least plain threat is seen now and then.
const MOST_CHANCE_TO_OVERLOOK: u32 = 900;
/// No move is further than this from a mark.
const REACH: usize = 2;

/// What one side's lines look like to the mover, for one move.
struct Sight<'a> {
    board: &'a Board,
    owner: Player,
    lapse: u32,
    luck: u64,
}

impl Sight<'_> {
    /// The owner's latest move, or the one so many before it.
    fn recent(&self, back: usize) -> Option<Move> {
        let skipped = usize::from(self.owner == self.board.to_move());
        self.board.history().iter().rev().nth(2 * back + skipped).copied()
    }

    fn holds_recent(&self, line: Line, back: usize) -> bool {
        self.recent(back).is_some_and(|recent| line.cells().any(|cell| cell == recent))
    }

    fn chance_to_overlook(&self, line: Line, missing: usize) -> u32 {
        let is_marked = |cell: &Move| self.board.get(*cell).is_some();
        let run = line.cells().skip_while(|cell| !is_marked(cell)).take_while(is_marked).count();
        let is_broken = run + missing < self.board.rules().win_length();
        let mut chance = self.lapse << u32::from(is_broken) << u32::from(line.is_diagonal());
        chance >>= u32::from(missing == 1) + u32::from(self.owner == self.board.to_move());
        // One who adds to the same line twice running draws the eye to it.
        if !is_broken && self.holds_recent(line, 0) && self.holds_recent(line, 1) {
            chance = chance * self.lapse / CERTAIN;
        }
        chance.min(MOST_CHANCE_TO_OVERLOOK)
    }

    fn heed(&self, line: Line, missing: usize) -> u32 {
        // One throw for a whole row, column or diagonal, or a threat would get a look for each
        // of the lines that hold it.
        let throw = mix(mix(self.luck, line.track() as u64), self.owner.index() as u64) >> 32;
        let is_threat = missing <= 2 && missing < self.board.rules().win_length();
        if is_threat && throw as u32 % CERTAIN < self.chance_to_overlook(line, missing) {
            return 0;
        }
        // The plan: to go on with the lines of one's last move.
        if self.owner == self.board.to_move() && self.holds_recent(line, 0) { 3 } else { 2 }
    }
}

/// `lapse` is the chance to overlook the plainest kind of threat. The greater it is, the more the
/// mover also neglects defence, and the less it can tell good cells from poor ones.
/// On a whim it weighs nothing but a line about to be completed, and plays beside the last moves.
pub(super) fn glance(board: &Board, lapse: u32, is_whim: bool, dice: &mut Dice) -> Option<Move> {
    let (rules, luck) = (board.rules(), dice.below(u32::MAX).into());
    let [own, other] = [board.to_move(), board.to_move().opponent()].map(|owner| {
        let sight = Sight { board, owner, lapse, luck };
        prospects(board, owner, |line, missing| sight.heed(line, missing))
    });
    let mut marks: Vec<Move> = rules.cells().filter(|&cell| board.get(cell).is_some()).collect();
    if marks.is_empty() {
        marks.push(Move::new(rules.width() / 2, rules.height() / 2));
    }
    let is_anywhere = !rules.rule().is_club();
    let is_near = |&cell: &Move| is_anywhere || marks.iter().any(|it| it.distance(cell) <= REACH);
    let near = board.legal_moves().filter(is_near).max_by_key(|&cell| {
        let (own, other) = (own[rules.place_of(cell)], other[rules.place_of(cell)]);
        let weight = u64::from(own.weight) * u64::from(CERTAIN)
            + u64::from(other.weight) * u64::from(CERTAIN - lapse);
        let noise = u64::from(256 + dice.below(96 + 4 * lapse));
        if rules.rule().line_loses() {
            let weight = if is_whim { 1 } else { u64::from(own.weight) + 1 };
            return (!own.wins, false, false, false, u64::MAX - weight * noise);
        } else if is_whim {
            let is_beside =
                board.history().iter().rev().take(2).any(|&last| last.distance(cell) == 1);
            return (own.wins, other.wins, is_beside, false, noise);
        }
        (own.wins, other.wins, own.fork, other.fork, (weight + 1) * noise)
    });
    // In renju every cell near the play may be forbidden.
    near.or_else(|| board.legal_moves().next())
}
