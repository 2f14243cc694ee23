//! Every motif that the coach names is held against the board, by the rules alone.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ttt_core::{Board, Level, Limits, Move, Outcome, Player};

use crate::{Motif, MotifKind, Recommendation, Review, Sighting};

/// The board with only these marks of the player's, and all of the opponent's.
struct Scene<'a> {
    board: &'a Board,
    player: Player,
    marks: Vec<Move>,
}

impl Scene<'_> {
    fn with(&self, cell: Move) -> Self {
        Self { marks: [&self.marks[..], &[cell]].concat(), ..*self }
    }

    fn free(&self) -> impl Iterator<Item = Move> {
        let cells = self.board.rules().cells();
        cells.filter(|cell| self.board.get(*cell).is_none() && !self.marks.contains(cell))
    }

    /// The directions in which the marks make a whole line.
    fn lines(&self) -> Vec<usize> {
        let is_whole = |(across, down): (isize, isize)| {
            self.marks.iter().any(|first| {
                (0..self.board.rules().win_length() as isize).all(|steps| {
                    let at = (
                        first.column() as isize + across * steps,
                        first.row() as isize + down * steps,
                    );
                    self.marks
                        .iter()
                        .any(|mark| (mark.column() as isize, mark.row() as isize) == at)
                })
            })
        };
        (0..4).filter(|&way| is_whole([(1, 0), (0, 1), (1, 1), (-1, 1)][way])).collect()
    }

    /// For each cell that wins, the direction of its line.
    fn wins(&self) -> Vec<usize> {
        self.free().filter_map(|cell| self.with(cell).lines().first().copied()).collect()
    }

    /// The directions that have no four, and in which one more mark leaves two cells that win.
    fn open_threes(&self) -> usize {
        let next: Vec<Vec<usize>> = self.free().map(|cell| self.with(cell).wins()).collect();
        let opens =
            |way: &usize| next.iter().any(|wins| wins.iter().filter(|it| *it == way).count() >= 2);
        (0..4).filter(|way| !self.wins().contains(way)).filter(opens).count()
    }
}

fn assert_on_board(motif: &Motif, board: &Board) {
    let Motif { kind, player, ref cells, .. } = *motif;
    assert!(cells.iter().all(|&cell| board.get(cell) == Some(player)), "{motif:?} in {board}");
    let (scene, length) =
        (Scene { board, player, marks: cells.clone() }, board.rules().win_length());
    let is_true = match kind {
        MotifKind::Line => {
            !scene.lines().is_empty() && board.outcome() == Some(Outcome::Win(scene.player))
        }
        MotifKind::OpenFour => cells.len() == length - 1 && scene.wins().len() == 2,
        MotifKind::Fork => scene.wins().len() >= 2,
        MotifKind::Four => cells.len() >= length - 1 && scene.wins().len() == 1,
        MotifKind::FourAndThree => !scene.wins().is_empty() && scene.open_threes() >= 1,
        MotifKind::TwoThrees => scene.open_threes() >= 2,
        MotifKind::OpenThree => cells.len() == length - 2 && scene.open_threes() == 1,
        MotifKind::RunOfFours => {
            let makes_four = |cell: &Move| {
                let mut then = board.clone();
                while then.last_move() != Some(*cell) {
                    then.undo().unwrap();
                }
                then.winning_moves(player).next().is_some()
            };
            cells.len() >= 3 && cells.iter().all(makes_four)
        }
    };
    assert!(is_true, "{motif:?} in {board}");
}

fn assert_advice_is_true(advice: &Recommendation) {
    let board = advice.board();
    advice.stops().iter().for_each(|motif| assert_on_board(motif, board));
    advice.makes().iter().for_each(|it| assert_on_board(it, &board.after(advice.cell()).unwrap()));
    advice.leads_to().iter().for_each(|it| assert_on_board(&it.motif, &it.board));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_named_motif_is_on_the_board(
        rules in select(&["3", "5x4:3", "6:4", "7:4", "9:5", "10x9:5", "9:6"][..]),
        levels in [select(&Level::SKILLS[..7]), select(&Level::SKILLS[..7])],
        seed in any::<u64>(),
    ) {
        let (mut game, mut agents) = (Board::new(rules.parse().unwrap()), levels.map(|it| it.agent(seed)));
        while let Some(Ok(cell)) = (game.mark_count() < 30).then(|| agents[game.to_move().index()].choose_move(&game)) {
            game.play(cell).unwrap();
            Motif::just_made(&game).iter().for_each(|motif| assert_on_board(motif, &game));
        }
        if let Some(Sighting { motif, board }) = Sighting::deciding(&game, game.mark_count()) {
            assert_on_board(&motif, &board);
        }
        for story in Review::new(&game, 0, &Limits::unlimited().with_nodes(1_000), |_| {}).stories {
            let (ignored, punishment) = (story.ignored(), story.punishment());
            ignored.iter().for_each(|it| assert_on_board(it, &story.board.after(story.cell).unwrap()));
            punishment.iter().for_each(|it| assert_on_board(&it.motif, &it.board));
            story.better.iter().for_each(assert_advice_is_true);
        }
    }
}
