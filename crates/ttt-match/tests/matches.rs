//! Matches, opening lists and Elo, and engines that misbehave.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Agent, AgentError, Board, Level, Limits, Move, Outcome, Player, Rules, StopSignal};
use ttt_match::{Contestant, Match, MatchError, Pairs, Sprt, Tally};
use ttt_record::{Assumed, read_moves, read_openings};

fn levels(a: Level, b: Level, rules: Rules) -> Match {
    Match::new(Contestant::level(a), Contestant::level(b), rules)
}

fn gomoku(moves: &str) -> Board {
    read_moves(Board::new(Rules::GOMOKU), moves).unwrap()
}

#[test]
fn sides_alternate_and_the_tally_is_for_a() {
    // Between two of these, whoever starts wins.
    let mut contest = levels(Level::Systematic, Level::Systematic, Rules::CLASSIC);
    let sides = [(); 3].map(|()| contest.play_game().unwrap().a_plays);
    assert_eq!(sides, [Player::X, Player::O, Player::X]);
    assert_eq!(contest.tally(), Tally { wins: 2, draws: 0, losses: 1 });
}

#[test]
fn each_opening_is_played_from_both_sides_in_turn() {
    let openings = vec![gomoku("h8 i9 j8"), gomoku("c3")];
    let mut contest =
        levels(Level::Hard, Level::Easy, Rules::GOMOKU).with_openings(openings.clone());
    for (opening, x) in [(0, "hard"), (0, "easy"), (1, "hard"), (1, "easy"), (0, "hard")] {
        let game = contest.play_game().unwrap();
        assert!(game.board.history().starts_with(openings[opening].history()));
        assert_eq!(game.names[0], x);
        assert_eq!(game.outcome, Outcome::Win(game.a_plays));
        let read = Assumed::default().read_game(game.to_psq().unwrap()).unwrap();
        assert_eq!(read.game.board(), &game.board);
    }
}

#[test]
fn the_seed_repeats_a_match_whose_games_differ() {
    let games = |seed| {
        let mut contest = levels(Level::Easy, Level::Easy, Rules::GOMOKU).with_seed(seed);
        [(); 3].map(|()| contest.play_game().unwrap().board)
    };
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
    assert_ne!(games(1)[0], games(1)[2]);
}

#[test]
fn an_agent_that_plays_an_illegal_move_forfeits() {
    struct Corner;
    impl Agent for Corner {
        fn choose_move_with(&mut self, _: &Board, _: &Limits) -> Result<Move, AgentError> {
            Ok(Move::new(0, 0))
        }
    }
    let (a, b) = (Contestant::agent("corner", |_| Corner), Contestant::level(Level::Systematic));
    let mut contest = Match::new(a, b, Rules::CLASSIC);
    for side in [Player::X, Player::O] {
        let forfeit = contest.play_game().unwrap().forfeit.unwrap();
        assert_eq!((forfeit.player, forfeit.cause.as_str()), (side, "illegal move: a1 is taken"));
    }
    assert_eq!(contest.tally(), Tally { wins: 0, draws: 0, losses: 2 });
}

#[test]
fn an_opening_for_another_board_or_a_finished_one_is_an_error() {
    let open = Board::new(Rules::SEVEN_BY_SEVEN);
    let finished = read_moves(open.clone(), "a1 a2 b1 b2 c1 c2 d1").unwrap();
    for unfit in [Board::default(), Board::new(Rules::new(7, 5).unwrap()), finished] {
        let mut contest = levels(Level::Easy, Level::Easy, Rules::SEVEN_BY_SEVEN)
            .with_openings(vec![open.clone(), unfit]);
        assert!(matches!(contest.play_game(), Err(MatchError::Opening { number: 2, .. })));
    }
}

#[test]
fn each_side_has_its_own_time_and_what_it_took_is_reported() {
    static CLOCK_MS: AtomicU64 = AtomicU64::new(0);
    /// Takes half of its time, and more with each move.
    struct Slow;
    impl Agent for Slow {
        fn choose_move_with(&mut self, board: &Board, limits: &Limits) -> Result<Move, AgentError> {
            let half = limits.time().unwrap().as_millis() as u64 / 2;
            CLOCK_MS.fetch_add(half + board.mark_count() as u64 / 2, Ordering::Relaxed);
            board.legal_moves().next().ok_or(AgentError::GameOver)
        }
    }
    let ms = Duration::from_millis;
    let limits = Limits::default().with_clock(move || ms(CLOCK_MS.load(Ordering::Relaxed)));
    let [a, b] = ["a", "b"].map(|name| Contestant::agent(name, |_| Slow));
    let mut contest = Match::new(a, b.with_time(ms(100)), Rules::CLASSIC).with_limits(limits);
    // Each game has seven moves, and the sides change for the second.
    (0..2).for_each(|_| drop(contest.play_game().unwrap()));
    let taken = contest.paces().each_ref().map(|pace| (pace.mean().as_micros(), pace.median()));
    assert_eq!(taken, [(501_285, ms(501)), (51_285, ms(51))]);
}

#[test]
fn a_stopped_game_is_not_counted() {
    let stop = StopSignal::new();
    let limits = Limits::default().with_stop(stop.clone());
    let mut contest = levels(Level::Easy, Level::Easy, Rules::CLASSIC).with_limits(limits);
    contest.play_game().unwrap();
    stop.stop();
    assert!(matches!(contest.play_game(), Err(MatchError::Stopped)));
    assert_eq!(contest.tally().games(), 1);
}

/// A pair from an opening that mostly decides both games, between sides this many Elo apart.
fn random_pair(dice: &mut Xoshiro256PlusPlus, elo: f64) -> usize {
    const UNDECIDED: f64 = 0.4;
    let score = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    match dice.random_bool(UNDECIDED) {
        true => (0..2).filter(|_| dice.random_bool(0.5 + (score - 0.5) / UNDECIDED)).count() * 2,
        false => 2,
    }
}

#[test]
fn a_sequential_test_errs_one_time_in_twenty() {
    let (test, mut dice) = ("0,40".parse::<Sprt>().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (elo, truth) in [(0.0, false), (40.0, true)] {
        let mut run = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.0[random_pair(&mut dice, elo)] += 1;
                if let Some(verdict) = test.verdict(pairs) {
                    return verdict;
                }
            }
        };
        let errors = (0..400).filter(|_| run() != truth).count();
        assert!((6..=32).contains(&errors), "{errors} of 400 at {elo} Elo");
    }
}

#[test]
fn the_interval_of_pairs_holds_the_truth_nineteen_times_in_twenty() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut misses = || {
        let mut pairs = Pairs::default();
        (0..200).for_each(|_| pairs.0[random_pair(&mut dice, 50.0)] += 1);
        let elo = pairs.elo().unwrap();
        (elo.difference - 50.0).abs() > elo.error
    };
    let misses = (0..1000).filter(|_| misses()).count();
    assert!((30..=70).contains(&misses), "{misses} of 1000");
}

#[test]
fn elo_follows_the_logistic_curve() {
    let elo = |won, level, lost| Pairs([lost, 0, level, 0, won]).elo().map(|elo| elo.to_string());
    assert_eq!(elo(50, 0, 50).unwrap(), "+0 +/- 68");
    assert_eq!(elo(200, 0, 200).unwrap(), "+0 +/- 34");
    assert_eq!(elo(10, 0, 100).unwrap(), "-400 +/- 113");
    // Draws alone have no spread, yet they prove no equality.
    assert_eq!(elo(0, 1, 0).unwrap(), "+0 +/- 482");
    assert_eq!(elo(0, 100, 0).unwrap(), "+0 +/- 5");
    assert_eq!([elo(0, 0, 0), elo(5, 0, 0), elo(0, 0, 5)], [None, None, None]);
}

#[test]
fn openings_read_the_same_in_every_form() {
    for text in [
        "h8 i7 f10",
        "H8,I7,F10,,\r\n,,,,\r\n",
        "\u{feff}# balanced\n\n  h8\ti7\u{a0}f10  # sharp\n\u{1a}",
        "\"h8\";\"i7\";\"f10\"",
        "1. h8 i7 2. f10",
        "h8i7f10",
        "0,0, 1,-1, -2,2",
        "0,0,+1,-1,-2,2,",
        "(0, 0) (1, \u{2212}1) (-2, 2)",
    ] {
        assert_eq!(read_openings(Rules::GOMOKU, text), Ok(vec![gomoku("h8 i7 f10")]), "{text}");
    }
    let wide = read_openings(Rules::rectangular(20, 9, 5).unwrap(), "0,0, -10,4").unwrap();
    assert_eq!(wide[0].history(), [Move::new(10, 4), Move::new(0, 8)]);
}

#[test]
fn a_bad_opening_gets_its_line_and_cause() {
    for (line, cause) in [
        ("h8 h8", "h8 is taken"),
        ("p1", "p1 is off the board"),
        ("Openings", "\"Openings\""),
        ("0,0, 1", "pairs"),
        ("0,0, 8,0", "\"8,0\" from the centre is off the board"),
        ("0,0, -8,0", "\"-8,0\" from the centre is off the board"),
        ("0.5,1", "\"0.5\" is not a cell or an offset"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "over"),
    ] {
        let error = read_openings(Rules::GOMOKU, &format!("h8\n\n{line}\n")).unwrap_err();
        assert!(error.line() == 3 && error.cause().to_string().contains(cause), "{line}: {error}");
    }
    assert!(
        read_openings(Rules::GOMOKU, "# none\n")
            .unwrap_err()
            .cause()
            .to_string()
            .contains("no openings")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_gives_playable_openings_or_an_error(text in "([a-p]?-?[0-9]{1,2}[ ,\n]|[.)#é]){0,8}") {
        match read_openings(Rules::GOMOKU, &text) {
            Ok(openings) => prop_assert!(openings.iter().all(|board| board.mark_count() > 0)),
            Err(error) => prop_assert!(error.line() <= text.lines().count().max(1)),
        }
    }
}

#[cfg(unix)]
mod engines {
    use std::fs;
    use std::process::Command;

    use tempfile::TempDir;

    use super::*;

    const PATIENT: Duration = Duration::from_secs(30);

    /// A match of a shell script, which runs `on_request` when asked to move, against `systematic`.
    /// The script keeps what it is sent in the file `log`.
    fn against(on_request: &str, tolerance: Duration, rules: Rules) -> (Match, TempDir) {
        let folder = TempDir::new().unwrap();
        let script = format!(
            "#!/bin/sh\nn=0\nwhile read line; do echo \"$line\" >>log; case $line in\n\
             'START 5') echo ERROR too small;; *START*) echo ok;;\n\
             BEGIN|TURN*|DONE) {on_request}; n=$((n+1));; END) exit;; esac; done"
        );
        // Written by a child: a file that this process holds open while it forks cannot be run.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$0" >engine && chmod +x engine"#, &script]);
        assert!(write.current_dir(&folder).status().unwrap().success());
        let engine = Contestant::engine(folder.path().join("engine"), tolerance);
        let limits = Limits::default().with_time(Duration::from_millis(100)).with_threads(3);
        (
            Match::new(engine, Contestant::level(Level::Systematic), rules).with_limits(limits),
            folder,
        )
    }

    #[test]
    fn an_engine_is_told_the_limits_and_the_game() {
        let chatty = r#"printf 'MESSAGE 1,1\r\n\nbanner\nERROR no such key\n%s, 8\r' $n"#;
        let rules = Rules::rectangular(20, 9, 5).unwrap();
        let (contest, folder) = against(chatty, PATIENT, rules);
        let mut contest = contest.with_openings(read_openings(rules, "t5 c3").unwrap());
        let game = contest.play_game().unwrap();
        assert_eq!((game.outcome, game.forfeit), (Outcome::Win(Player::X), None));

        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let start = "RECTSTART 20,9\nINFO rule 0\nINFO game_type 1\nINFO timeout_turn 100\n\
                     INFO timeout_match 0\nINFO max_memory 268435456\nINFO thread_num 3\n\
                     INFO time_left 2147483647\nBOARD\n19,4,1\n2,2,2\nDONE\n\
                     INFO time_left 2147483647\nTURN 0,0\n";
        assert!(log.starts_with(start), "{log}");
    }

    #[test]
    fn a_suggestion_is_answered_with_play() {
        let suggests =
            r#"echo "SUGGEST $n,8"; read line; echo "$line" >>log; echo "${line#PLAY }""#;
        let (mut contest, folder) = against(suggests, PATIENT, Rules::GOMOKU);
        let game = contest.play_game().unwrap();
        assert_eq!((game.outcome, game.forfeit), (Outcome::Win(Player::X), None));
        assert!(fs::read_to_string(folder.path().join("log")).unwrap().contains("\nPLAY 0,8\n"));
    }

    #[test]
    fn no_number_is_too_large_for_a_32_bit_engine() {
        let (contest, folder) = against("exit", PATIENT, Rules::GOMOKU);
        let limits = Limits::unlimited().with_memory(usize::MAX).with_nodes(u64::MAX);
        contest.with_limits(limits).play_game().unwrap();
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        for key in ["timeout_turn", "max_memory", "max_node"] {
            assert!(log.contains(&format!("INFO {key} 2147483647\n")), "{log}");
        }
    }

    #[test]
    fn each_way_to_fail_is_a_forfeit_with_its_cause() {
        let strict = Duration::from_millis(100);
        for (on_request, tolerance, cause) in [
            ("echo 7,7", PATIENT, "illegal move: h8 is taken"),
            ("echo 15,0", PATIENT, "illegal move: 15,0 is off the board"),
            ("echo -1,-1", PATIENT, "illegal move: -1,-1 is off the board"),
            ("echo bye; exit 3", PATIENT, "quit (exit status: 3), having said \"bye\""),
            (
                r"printf 'ERROR \033[2J'; exit 0",
                PATIENT,
                r#"quit (exit status: 0), having said "ERROR \u{1b}[2J""#,
            ),
            ("exec >&-; sleep 60", PATIENT, "closed its output"),
            ("kill -9 $$", PATIENT, "quit (signal: 9 (SIGKILL))"),
            ("sleep 60", strict, "gave no move within 0.2 s"),
            ("yes MESSAGE", strict, "gave no move within 0.2 s"),
            ("cat /dev/zero", strict, "gave no move within 0.2 s"),
        ] {
            let (mut contest, _folder) = against(on_request, tolerance, Rules::GOMOKU);
            let forfeit = contest.play_game().unwrap().forfeit.unwrap();
            assert_eq!((forfeit.player, forfeit.cause.as_str()), (Player::X, cause));
        }
    }

    #[test]
    fn an_engine_that_refuses_the_board_forfeits() {
        let (mut contest, _folder) = against("exit", PATIENT, Rules::new(5, 5).unwrap());
        let forfeit = contest.play_game().unwrap().forfeit.unwrap();
        assert_eq!(forfeit.cause, r#"answered START 5 with "ERROR too small""#);
    }

    #[test]
    fn an_engine_that_cannot_take_part_is_an_error_and_not_a_loss() {
        let (mut contest, _folder) = against("exit", PATIENT, Rules::SEVEN_BY_SEVEN);
        assert!(matches!(contest.play_game(), Err(MatchError::WinLength(_))));
        let (mut contest, folder) = against("exit", PATIENT, Rules::GOMOKU);
        drop(folder);
        assert!(matches!(contest.play_game(), Err(MatchError::Launch { .. })));
        assert_eq!(contest.tally().games(), 0);
    }
}

/// Plays in the corner, taken or not, and counts its turns.
struct Stubborn(u32);

impl Agent for Stubborn {
    fn choose_move_with(&mut self, _: &Board, _: &Limits) -> Result<Move, AgentError> {
        self.0 += 1;
        Ok(Move::new(0, 0))
    }
}

#[test]
fn one_call_plays_a_match_between_agents_that_it_only_borrows() {
    let (systematic, limits) = (|| Level::Systematic.agent(0), Limits::default());
    let even = ttt_match::play(systematic(), systematic(), Rules::CLASSIC, 3, &limits).unwrap();
    assert!(even.to_string().starts_with("2 won, 0 drawn, 1 lost; Elo +120 +/- "), "{even}");
    assert_eq!(even.games[1].names, ["B", "A"]);

    let mut stubborn = Stubborn(0);
    let lost = ttt_match::play(&mut stubborn, systematic(), Rules::CLASSIC, 2, &limits).unwrap();
    let told = "0 won, 0 drawn, 2 lost; 2 by forfeit, the first for \"illegal move: a1 is taken\"";
    assert_eq!((&*lost.to_string(), stubborn.0), (told, 3));
    assert_eq!(lost.games[0].to_game().outcome(), Some(Outcome::Win(Player::O)));
}
