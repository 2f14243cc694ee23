use ttt_core::{Level, Limits, Outcome, PlayError, Player, Rules, Solver, Value};
use ttt_play::{
    First, Opponent, Points, Series, SeriesError, Settings, describe_level, known_value,
};

use crate::cell;

const X_WINS: &str = "a1 a2 b1 b2 c1";
const DRAW: &str = "a1 b2 c1 b1 b3 a2 c2 c3 a3";

fn series(opponent: Opponent, first: First, seed: u64) -> Series {
    let mut settings = Settings::new(Rules::CLASSIC, opponent);
    (settings.first, settings.seed) = (first, seed);
    Series::new(settings)
}

fn against(level: Level, starter: Player) -> Series {
    series(Opponent::Computer(level), First::Always(starter), 0)
}

fn play(series: &mut Series, moves: &str) {
    moves.split(' ').for_each(|name| series.play(cell(name)).unwrap());
}

#[test]
fn the_coin_is_fair_and_follows_the_seed() {
    let toss = |seed| series(Opponent::Computer(Level::Easy), First::Usual, seed);
    let x_starts = (0..1000).filter(|&seed| toss(seed).board().starter() == Player::X).count();
    assert!((450..550).contains(&x_starts), "{x_starts}");
    assert!(toss(5).was_tossed());
    assert_eq!(toss(5), toss(5));
}

#[test]
fn starters_alternate_unless_fixed() {
    let starters = |first| {
        let mut series = series(Opponent::Human, first, 0);
        [(); 3].map(|()| {
            let starter = series.board().starter();
            series.resign().unwrap();
            series.rematch();
            starter
        })
    };
    assert_eq!(starters(First::Usual), [Player::X, Player::O, Player::X]);
    assert_eq!(starters(First::Always(Player::O)), [Player::O; 3]);
    let [first, second, _] = starters(First::Random);
    assert_ne!(first, second);
}

#[test]
fn points_follow_the_level_and_add_up() {
    let table = Level::ALL
        .iter()
        .map(|&level| Points::against(level))
        .map(|points| (points.win, points.draw));
    assert_eq!(table.collect::<Vec<_>>(), [(0, 0), (1, 0), (3, 1), (5, 2), (10, 3)]);

    let mut series = against(Level::Hard, Player::X);
    play(&mut series, X_WINS);
    series.rematch();
    play(&mut series, DRAW);
    series.rematch();
    series.resign().unwrap();
    let score = series.score();
    assert_eq!((score.wins(Player::X), score.losses(Player::X), score.draws()), (1, 1, 1));
    assert_eq!((score.points(), series.game_number()), (7, 3));
}

#[test]
fn help_costs_the_points_of_that_game_only() {
    let mut series = against(Level::Medium, Player::X);
    series.mark_assisted();
    play(&mut series, X_WINS);
    assert_eq!((series.score().wins(Player::X), series.score().points()), (1, 0));

    series.rematch();
    play(&mut series, X_WINS);
    series.mark_assisted();
    assert_eq!((series.is_assisted(), series.score().points()), (false, 3));
}

#[test]
fn undo_takes_back_the_answer_too_and_redo_restores_both() {
    let mut series = against(Level::Easy, Player::X);
    play(&mut series, "b2 a1");
    assert_eq!(series.undo(), Ok(vec![cell("b2"), cell("a1")]));
    assert_eq!((series.board().mark_count(), series.board().to_move()), (0, Player::X));
    assert!(series.is_assisted());
    assert_eq!(series.redo(), Ok(vec![cell("b2"), cell("a1")]));
    assert_eq!(series.redo(), Err(SeriesError::NothingToRedo));
}

#[test]
fn undo_never_swaps_sides() {
    let mut series = against(Level::Easy, Player::O);
    play(&mut series, "b2");
    assert_eq!(series.undo(), Err(SeriesError::NothingToUndo));
    assert!(!series.is_assisted());
    play(&mut series, "a1");
    assert_eq!(series.undo(), Ok(vec![cell("a1")]), "the computer had not answered yet");
}

#[test]
fn a_new_move_forgets_what_could_be_redone() {
    let mut series = series(Opponent::Human, First::Usual, 0);
    play(&mut series, "a1 b2");
    assert_eq!(series.undo(), Ok(vec![cell("b2")]));
    play(&mut series, "c3");
    assert_eq!(series.redo(), Err(SeriesError::NothingToRedo));
}

#[test]
fn a_replay_leaves_the_score_alone() {
    let mut series = against(Level::Hard, Player::O);
    play(&mut series, X_WINS);
    let score = series.score();
    assert_eq!(series.play_on_from(6), Err(SeriesError::NoSuchMove(6)));
    assert_eq!(series.play_on_from(0), Err(SeriesError::NoSuchMove(0)));
    series.play_on_from(4).unwrap();
    play(&mut series, "c1 c3 b2 b3 a3");
    assert_eq!(series.outcome(), Some(Outcome::Win(Player::X)));
    assert_eq!((series.score(), series.game_number(), series.is_practice()), (score, 1, true));
}

#[test]
fn only_a_person_resigns() {
    let mut series = against(Level::Easy, Player::O);
    series.resign().unwrap();
    assert_eq!(series.defeat().map(|(loser, _)| loser), Some(Player::X));
    assert!(series.computer_turn().is_none());
    assert_eq!(series.play(cell("a1")), Err(PlayError::GameOver));
    assert_eq!(series.resign(), Err(SeriesError::GameOver));
}

#[test]
fn the_computer_thinks_on_another_thread_and_repeats_after_a_resume() {
    let mut settings = Settings::new(Rules::GOMOKU, Opponent::Computer(Level::Easy));
    (settings.first, settings.seed) = (First::Always(Player::O), 9);
    let series = Series::new(settings);
    let resumed = Series::from_text(&series.to_record(), None).unwrap();
    let [first, second] = [series, resumed].map(|series| {
        let turn = series.computer_turn().unwrap();
        std::thread::spawn(move || turn.think(&Limits::default())).join().unwrap()
    });
    assert_eq!(first.unwrap(), second.unwrap());
}

#[test]
fn what_is_known_of_small_boards_agrees_with_the_solver() {
    for (width, height) in (2..=6).flat_map(|width| (2..=5).map(move |height| (width, height))) {
        for rules in (2..=6).filter_map(|length| Rules::rectangular(width, height, length).ok()) {
            let solved = Solver::new().solve_value(&ttt_core::Board::new(rules)).value;
            assert_eq!(known_value(rules), solved, "{rules}");
        }
    }
    assert_eq!(known_value("9x9:5".parse().unwrap()), Value::Unknown);
}

#[test]
fn unbeatable_is_promised_only_where_it_is_true() {
    let promises = |rules: &str| {
        describe_level(Level::Minimax, rules.parse().unwrap())
            .to_string()
            .contains("nobody can beat it")
    };
    assert_eq!(
        ["3", "4", "4:3", "7", "8:5", "15"].map(promises),
        [true, true, false, false, false, false]
    );
}
