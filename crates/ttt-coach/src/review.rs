//! A game gone over move by move.

use ttt_core::{Assessment, Board, Limits, Move, Outcome, Player, Value};

use crate::evaluation::{percent, proven};
use crate::fact::{Fact, Merit};
use crate::grade::{Grade, SERIOUS_COST};
use crate::hint::Hint;
use crate::motif::Sighting;
use crate::puzzle::Exercise;
use crate::recommendation::Recommendation;
use crate::reviewer::{PROVABLE_CELLS, Reviewer, find_a_lesson};
use crate::story::Story;

/// The nodes for a whole game by default, and the least and the most for one position.
const NODES: u64 = 5_000_000;
const NODES_EACH: (u64, u64) = (20_000, 200_000);
/// A node takes about so many times as long under the stricter rules, or with longer lines.
const SLOWER: u64 = 4;
/// A solver's node is cheap on a small board, and most positions there need far fewer.
const NODES_FOR_A_PROOF: u64 = 1_000_000;
/// Every machine has so much, and with the same memory a search comes out the same.
const MEMORY: usize = 32 << 20;
/// The nodes for a first glance at each position, and at most one part in so many of its time.
const ROUGH_NODES: u64 = 500;
const ROUGH_SHARE: u32 = 5;
/// The side that expects less than this at the end of an unfinished game has as good as lost it.
const LOSING: f64 = 0.25;

/// How every move of a game changed its prospects.
///
/// ```
/// use ttt_coach::Review;
/// use ttt_core::{Board, Limits, Rules};
///
/// let game = Board::new(Rules::CLASSIC).after("b2".parse()?)?.after("b1".parse()?)?;
/// let review = Review::new(&game, 0, &Limits::unlimited(), |_| {});
/// let mistake = review.mistakes().next().ok_or("nobody made a mistake")?;
/// assert_eq!((mistake.number, mistake.is_proven()), (2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<ReviewedMove>,
    stories: Vec<Story>,
    /// How many of the first moves have had only a glance.
    rough: usize,
}

/// One move of a [`Review`]. Assessments are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1, counting both sides' moves.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Move,
    /// The position's worth before it.
    pub before: Assessment,
    /// The position's worth after it. A length counts this move too.
    pub after: Assessment,
    /// How good it was.
    pub grade: Grade,
    /// Whether it was part of a tournament's opening, and so not the player's choice.
    pub is_prescribed: bool,
    /// What to have played instead, if it was an error.
    pub better: Option<Hint>,
}

impl Review {
    /// These limits, with work for each position that gets through the game in some seconds. They
    /// count nodes on one thread, so the review is the same every time.
    pub fn usual_limits(board: &Board, limits: Limits) -> Limits {
        let rules = board.rules();
        // Without the network a node is as cheap as a solver's, and tells less.
        let is_plain = !rules.rule().is_club() && !rules.rule().is_monotone();
        let nodes = match rules.cell_count() <= PROVABLE_CELLS || is_plain {
            true => NODES_FOR_A_PROOF,
            false => (NODES / (board.history().len() as u64 + 1)).clamp(NODES_EACH.0, NODES_EACH.1),
        };
        let is_quick = rules.rule().is_monotone() && rules.win_length() <= 5;
        let (nodes, memory) =
            (if is_quick { nodes } else { nodes / SLOWER }, limits.memory().min(MEMORY));
        limits.without_time().with_nodes(nodes).with_threads(1).with_memory(memory)
    }

    /// Goes over the board's history, from its end. `limits` are for each position: where one takes
    /// longer, the others make up the time. `progress` is told how many moves are done. Once
    /// stopped, it keeps what it has found, and the rest have only had a glance.
    ///
    /// The first `opening` moves were prescribed: they are nobody's errors, and each is worth what
    /// the whole opening is.
    pub fn new(
        board: &Board,
        opening: usize,
        limits: &Limits,
        mut progress: impl FnMut(usize),
    ) -> Self {
        let tell =
            |so_far: &Self| Some(so_far.done()).filter(|&done| done > 0).map_or((), &mut progress);
        Self::in_steps(board, opening, limits, tell)
    }

    /// As [`Review::new`], and `progress` gets the whole review as it stands: after a glance at
    /// every move, and then after each move that is done.
    pub fn in_steps(
        board: &Board,
        opening: usize,
        limits: &Limits,
        progress: impl FnMut(&Self),
    ) -> Self {
        Self::share(board, opening, (0, 1), limits, progress).concluded()
    }

    /// As [`Review::in_steps`], for one of so many stretches of the game, counted from 0. It lets a
    /// host without threads use several cores, and [`Review::join`] puts the shares together.
    ///
    /// # Panics
    /// Unless `share` is less than `shares`.
    pub fn share(
        board: &Board,
        opening: usize,
        (share, shares): (usize, usize),
        limits: &Limits,
        mut progress: impl FnMut(&Self),
    ) -> Self {
        assert!(share < shares, "there is no share {share} of {shares}");
        let moves = board.history().len();
        let end_of = |done: usize| moves - moves.saturating_sub(opening) * (shares - done) / shares;
        let (first, board) =
            (if share == 0 { 0 } else { end_of(share) }, &board.rewound(end_of(share + 1)));
        // Its clock starts now, so the glance comes out of the same time.
        let mut reviewer = Reviewer::new(board, opening, limits);
        let nodes = limits.nodes().unwrap_or(ROUGH_NODES).min(ROUGH_NODES);
        let mut glance = limits.clone().with_nodes(nodes).with_threads(1);
        if let Some(time) = limits.time() {
            glance = glance.with_time(time / ROUGH_SHARE);
        }
        let mut stories: Vec<_> = Reviewer::new(board, opening, &glance).collect();
        stories.reverse();
        let mut review = Self { moves: Vec::new(), rough: stories.len(), stories };
        progress(review.sum_up());
        // A result that is in sight is traced back to where it began, past the start of the share.
        while review.rough > first || reviewer.sees_the_end() {
            let Some(story) = reviewer.next().filter(|_| !limits.is_stopped()) else { break };
            review.rough -= 1;
            review.stories[review.rough] = story;
            progress(review.sum_up());
        }
        review
    }

    /// The review of the whole game, from the [shares](Review::share) of it, the last first. Those
    /// before an unfinished one are left out. `None` if there are none.
    pub fn join<'a>(shares: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut shares = shares.into_iter();
        let mut whole = shares.next()?.clone();
        for share in shares {
            let Some(stories) = share.stories.get(..whole.rough) else { break };
            whole.stories[..whole.rough].clone_from_slice(stories);
            whole.rough = whole.rough.min(share.rough);
        }
        Some(whole.concluded())
    }

    fn concluded(mut self) -> Self {
        if let Some(loser) = self.sum_up().loser() {
            find_a_lesson(&mut self.stories, loser);
        }
        self.sum_up();
        self
    }

    fn sum_up(&mut self) -> &Self {
        let summarise = |(story, number): (&Story, usize)| ReviewedMove {
            number,
            player: story.board.to_move(),
            cell: story.cell,
            before: story.before,
            after: story.got.assessment,
            grade: story.grade,
            is_prescribed: story.is_prescribed,
            better: story.better.as_ref().and_then(|advice| advice.hint),
        };
        self.moves = self.stories.iter().zip(1..).map(summarise).collect();
        self
    }

    /// The side that has lost on the board, or as good as lost.
    fn loser(&self) -> Option<Player> {
        let last = self.moves.last()?;
        let score = last.after.expected_score();
        let leader = if score > 0.5 { last.player } else { last.player.opponent() };
        (score.min(1.0 - score) < LOSING).then(|| leader.opponent())
    }

    /// How many moves have had more than a glance.
    pub fn done(&self) -> usize {
        self.stories.len() - self.rough
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The errors, in order: every inaccuracy, mistake and blunder.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|reviewed| reviewed.better.is_some())
    }

    /// The errors, the most instructive first. The loser's come first, and of those the last at
    /// which the loser could have held out.
    pub fn lessons(&self, loser: Option<Player>) -> Vec<&ReviewedMove> {
        let mut lessons: Vec<_> = self.mistakes().collect();
        lessons.sort_unstable_by_key(|mistake| {
            let story = &self.stories[mistake.number - 1];
            let weight = match story.best.lead_over(&story.got).0 {
                _ if loser.is_some() && story.is_a_last_chance() => (4, 0),
                _ if loser.is_some() && story.got.is_lost() => (3, 0),
                SERIOUS_COST.. => (2, 0),
                cost @ 0.05.. => (1, percent(cost)),
                _ => (0, mistake.grade as u32),
            };
            std::cmp::Reverse((Some(mistake.player) == loser, weight, mistake.number))
        });
        lessons
    }

    /// How well a side has played, out of 100: the mean of a mark for the grade of each move.
    pub fn accuracy(&self, player: Player) -> Option<u32> {
        let chosen = self.moves.iter().filter(|it| it.player == player && !it.is_prescribed);
        let credits: Vec<u32> = chosen.map(|it| it.grade.credit()).collect();
        (credits.iter().sum::<u32>() + credits.len() as u32 / 2).checked_div(credits.len() as u32)
    }

    fn story(&self, number: usize) -> Option<&Story> {
        self.stories.get(number.checked_sub(1)?)
    }

    /// The best play after the move with this number: for an error, its punishment.
    pub fn line(&self, number: usize) -> &[Move] {
        self.story(number).map_or(&[], |story| &story.got.line[1..])
    }

    /// The same, if the move is an error that loses; else nothing.
    pub fn punishment(&self, number: usize) -> &[Move] {
        let is_fatal = self.story(number).is_some_and(|it| it.better.is_some() && it.got.is_lost());
        if is_fatal { self.line(number) } else { &[] }
    }

    /// The better move in place of an error, and the play after it; empty for any other move.
    pub fn better_line(&self, number: usize) -> &[Move] {
        self.better(number).map_or(&[], |advice| &advice.line)
    }

    /// What to have played in place of an error.
    pub fn better(&self, number: usize) -> Option<&Recommendation> {
        self.story(number)?.better.as_ref()
    }

    /// What speaks for that move, and not for the error too.
    pub fn reasons(&self, number: usize) -> Option<Vec<Merit>> {
        self.story(number)?.reasons()
    }

    /// A move's grade and what it did. For an error, also how it is punished and what was better.
    pub fn explain(&self, number: usize) -> Vec<Fact> {
        self.story(number).map(Story::tell).unwrap_or_default()
    }

    /// The cells of the pattern that [`Review::explain`] speaks of. Some may be in the line that follows.
    pub fn cells(&self, number: usize) -> Vec<Move> {
        self.story(number).map(Story::cells).unwrap_or_default()
    }

    /// An error, set as a puzzle; `None` unless the better move is plainly better.
    pub fn exercise(&self, number: usize) -> Option<Exercise> {
        Exercise::from_error(self.story(number)?)
    }

    /// The story of the game, in a few facts: how it was won, and then where `loser` lost it and
    /// what was better there, or that there was nothing better. It comes with the number of that
    /// move. Without a `loser`, it is whoever has lost on the board.
    pub fn moral(&self, loser: Option<Player>) -> (Vec<Fact>, Option<usize>) {
        let end = self.stories.last().and_then(|last| last.board.after(last.cell).ok());
        let winner = end.as_ref().and_then(Board::outcome).and_then(Outcome::winner);
        let by = end.and_then(|end| Sighting::deciding(&end, self.moves.len()));
        let mut facts = Vec::from_iter(winner.map(|player| Fact::Won { player, by }));
        let Some(player) = winner.map(Player::opponent).or(loser) else { return (facts, None) };
        let lesson = self.lessons(Some(player)).first().filter(|it| it.player == player).copied();
        let fatal =
            lesson.map(|it| it.number).filter(|number| self.stories[number - 1].got.is_lost());
        let mut own =
            self.stories.iter().filter(|it| it.board.to_move() == player && !it.is_prescribed);
        facts.extend(match (fatal, lesson) {
            (Some(number), _) => self.stories[number - 1].tell_loss(number),
            (None, None) if winner.is_some() && own.all(Story::is_proven_best) => {
                vec![Fact::NeverBetter { player }]
            }
            (None, None) if winner.is_some() => vec![Fact::NoneFoundBetter { player }],
            _ => Vec::new(),
        });
        (facts, fatal)
    }

    /// What to say of a review that was ended early.
    pub fn caveat(&self) -> Option<Fact> {
        (self.rough > 0).then_some(Fact::Rough { moves: self.rough })
    }

    /// What to say when there are no mistakes to show; `None` if there are.
    pub fn all_clear(&self) -> Option<Fact> {
        if self.mistakes().next().is_some() {
            None
        } else if !self.moves.iter().all(ReviewedMove::is_proven) {
            Some(Fact::NoErrorFound)
        } else if self.moves.first().is_some_and(|first| proven(first.before) == Some(Value::Win)) {
            Some(Fact::WonThroughout)
        } else {
            Some(Fact::NeverChangedHands)
        }
    }
}

impl ReviewedMove {
    /// Whether the worth of the position is proven both before and after the move.
    pub fn is_proven(&self) -> bool {
        proven(self.before).is_some() && proven(self.after).is_some()
    }

    /// The score that X can expect after the move, from 0 to 1, for a plot.
    pub fn score_for_x(&self) -> f64 {
        let score = self.after.expected_score();
        if self.player == Player::X { score } else { 1.0 - score }
    }
}
