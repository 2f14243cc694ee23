//! The searches behind a review.

use std::time::Duration;

use ttt_core::{Assessment, Board, Limits, Minimax, Move, Player, Value};

use crate::evaluation::Evaluation;
use crate::grade::{Grade, HOPELESS};
use crate::recommendation::Recommendation;
use crate::stopwatch::Stopwatch;
use crate::story::Story;

/// On a board of up to this many cells most positions are proven at once, so a hard one may take
/// the time that the others do not need.
pub(crate) const PROVABLE_CELLS: usize = 56;
/// No smaller fall in an estimate is worth a lesson.
const LEAST_COST: f64 = 0.05;

/// Tells the story of each move, the last first, so that a proof found late in the game also serves
/// the moves that led to it.
pub(crate) struct Reviewer<'a> {
    /// One agent for all positions, so that each profits from what was seen in the later ones.
    agent: Minimax,
    limits: &'a Limits,
    stopwatch: Stopwatch<'a>,
    /// The time for the whole game.
    total: Option<Duration>,
    /// The moves that need no search.
    opening: usize,
    /// The game as far as the move that is next to be judged, and its worth there.
    board: Board,
    later: Option<Evaluation>,
}

impl Iterator for Reviewer<'_> {
    type Item = Story;

    fn next(&mut self) -> Option<Story> {
        let mut board = self.board.clone();
        let cell = board.undo()?;
        let end = std::mem::replace(&mut self.board, board.clone());
        let got = self.later.take().unwrap_or_else(|| self.worth(&end)).for_move(cell);
        let (position, story) = match board.history().len() < self.opening {
            true => prescribed(&board, cell, got),
            false => self.judge(&board, cell, got),
        };
        Some(Story { before: self.later.insert(position).assessment, ..story })
    }
}

impl<'a> Reviewer<'a> {
    pub(crate) fn new(game: &Board, opening: usize, limits: &'a Limits) -> Self {
        let total = limits.time().map(|each| each.saturating_mul(game.history().len() as u32 + 1));
        let (agent, stopwatch) = (Minimax::new(0), Stopwatch::start(limits));
        Self { agent, limits, stopwatch, total, opening, board: game.clone(), later: None }
    }

    /// The limits for one search, with this board and all before it still to do.
    fn share(&self, board: &Board) -> Limits {
        let Some((each, total)) = self.limits.time().zip(self.total) else {
            return self.limits.clone();
        };
        let left = total.saturating_sub(self.stopwatch.elapsed());
        // Some is kept back for the moves in doubt, and since each search ends a little late.
        let even = each
            .min(left / (board.history().len().saturating_sub(self.opening) as u32 * 5 / 4 + 3));
        let is_provable = board.rules().cell_count() <= PROVABLE_CELLS;
        self.limits.clone().with_time(if is_provable { even.max(left / 4) } else { even })
    }

    fn worth(&mut self, board: &Board) -> Evaluation {
        let limits = self.share(board);
        Evaluation::of(board, &mut self.agent, &limits)
    }

    /// The worth of the position, and the story of the move that was played in it.
    fn judge(&mut self, board: &Board, cell: Move, mut got: Evaluation) -> (Evaluation, Story) {
        // An only move gets a brief search, which may miss a loss that the one after it has seen.
        let is_lost = got.in_sight() == Some(Value::Loss) && is_only_block(board, cell);
        let mut position = if is_lost { got.clone() } else { self.worth(board) };
        if position.in_sight() == Some(Value::Win) && got.in_sight().is_none() {
            // The search after the move came first, and may have missed what this one has seen.
            got = match board.after(cell) {
                Ok(after) if position.line.first() != Some(&cell) => {
                    self.worth(&after).for_move(cell)
                }
                _ => position.clone(),
            };
        }
        // A winning move shows the position won, and a lost position every move in it losing.
        if got.in_sight() == Some(Value::Win) && position.score() < got.score() {
            let assessment = match got.assessment {
                Assessment::Proven { value, .. } => Assessment::Proven { value, plies: None },
                estimate => estimate,
            };
            let is_seen = position.in_sight() == Some(Value::Win);
            position = Evaluation {
                assessment,
                ..if is_seen && position.is_better_than(&got) { position } else { got.clone() }
            };
        } else if position.proven() == Some(Value::Loss) && got.proven().is_none() {
            got.assessment = Assessment::Proven { value: Value::Loss, plies: None };
            let parity = usize::from(board.rules().rule().line_loses());
            got.plies = got.plies.filter(|plies| plies % 2 == parity);
        } else if position.in_sight() == Some(Value::Loss) && got.in_sight().is_none() {
            got.assessment = position.assessment;
        }

        let mut best = position.clone();
        let is_sound = !Grade::of(board, cell, &best, &got).is_error();
        if is_sound && position.in_sight().or(got.in_sight()).is_none() {
            // Two searches have weighed much the same thing, and each has flattered its own side.
            let expected_score = position.score().midpoint(got.score());
            position.assessment = Assessment::Estimated { expected_score };
            got.assessment = position.assessment;
        }
        let is_in_doubt = best.in_sight().is_none() && !is_sound;
        if let Some(&better) = best.line.first().filter(|_| is_in_doubt) {
            // The better move has to look better after a search of its own, as the other has had.
            let own = board.after(better).map(|after| self.worth(&after).for_move(better));
            best = own.ok().filter(|own| own.score() < best.score()).unwrap_or(best);
            if best.proven().is_some() {
                // What is proven of that move is not proven of the position, so there is no advice.
                best = got.clone();
            }
        }
        let mut story = Story::new(board, cell, best, got);
        if is_in_doubt && story.grade == Grade::Best {
            story.grade = Grade::Good;
        }
        advise(&mut story, &self.share(board));
        (position, story)
    }

    /// Whether a result is in sight in the position that was judged last.
    pub(crate) fn sees_the_end(&self) -> bool {
        self.later.as_ref().is_some_and(|later| later.in_sight().is_some())
    }
}

fn advise(story: &mut Story, limits: &Limits) {
    let Story { board, best, grade, .. } = story;
    let advice = || Recommendation::from_evaluation(board, best, limits);
    story.better = grade.is_error().then(advice).flatten();
}

/// A game is not lost for nothing. If no move of the loser's was bad enough to be called an
/// error, the one that cost most is.
pub(crate) fn find_a_lesson(stories: &mut [Story], loser: Player) {
    let own: Vec<_> = stories.iter_mut().filter(|it| it.board.to_move() == loser).collect();
    if own.iter().any(|story| story.grade.is_error()) {
        return;
    }
    let cost = |story: &Story| story.best.lead_over(&story.got);
    let is_plain = |story: &Story| match cost(story) {
        (_, 1..) => true,
        (cost, _) => {
            cost >= LEAST_COST && story.best.score() >= HOPELESS && story.best.proven().is_none()
        }
    };
    let lesser = own.into_iter().filter(|it| it.grade == Grade::Good && is_plain(it));
    let costliest =
        lesser.reduce(|most, story| if cost(story) >= cost(most) { story } else { most });
    if let Some(story) = costliest {
        story.grade = Grade::Inaccuracy.for_loss(&story.best, &story.got);
        // Only a proven draw takes a search to explain, and this is none.
        advise(story, &Limits::default());
    }
}

/// Whether the mover has no line to complete, and every other move lets the opponent complete one.
fn is_only_block(board: &Board, cell: Move) -> bool {
    let threatens = |board: &Board, player| board.winning_moves(player).next().is_some();
    let opponent = board.to_move().opponent();
    let holds = |&cell: &Move| {
        board.after(cell).is_ok_and(|after| after.is_over() || !threatens(&after, opponent))
    };
    threatens(board, opponent) && board.legal_moves().filter(holds).eq([cell])
}

/// As [`Reviewer::judge`], for a move that the player did not choose.
fn prescribed(board: &Board, cell: Move, got: Evaluation) -> (Evaluation, Story) {
    // A proof for the whole opening is none for a part of it.
    let expected_score = got.score().clamp(0.001, 0.999);
    let got =
        Evaluation { assessment: Assessment::Estimated { expected_score }, plies: None, ..got };
    let story = Story::new(board, cell, got.clone(), got.clone());
    (got, Story { grade: Grade::Good, is_prescribed: true, ..story })
}
