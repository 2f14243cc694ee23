//! Ultimate, the cube, gravity and misère.

use std::collections::HashSet;

use ttt_core::{
    Agent, Board, Level, Limits, Minimax, Move, Outcome, PlayError, Player, Rule, Rules,
    RulesError, SetupError, Solver, Symmetry, Value,
};

fn cell(name: &str) -> Move {
    name.parse().unwrap()
}

fn after(rules: &str, moves: &str) -> Board {
    Board::from_moves(rules.parse().unwrap(), moves.split_whitespace().map(cell)).unwrap()
}

/// Every position of some random games under each of the four rules.
fn positions(games: u64) -> impl Iterator<Item = Board> {
    let all = Rule::FAMILY.iter().map(|&rule| Rules::usual(rule));
    all.chain(["5x5:4:misere".parse().unwrap(), "4x7:3:gravity".parse().unwrap()]).flat_map(
        move |rules| {
            (0..games).flat_map(move |seed| {
                let mut board =
                    Board::with_starter(rules, [Player::X, Player::O][seed as usize % 2]);
                board.play_out(seed);
                (0..=board.history().len()).map(move |moves| board.rewound(moves))
            })
        },
    )
}

/// The rows come from an unpruned minimax that shares no code with this project.
#[test]
fn solved_positions_have_their_moves_values_and_lengths() {
    for row in include_str!("family.tsv").lines() {
        let [rule, size, moves, value, plies, legal] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let board = after(&format!("{size}:{rule}"), moves);
        assert!(board.legal_moves().eq(legal.split(' ').map(cell)), "{row}");
        let analysis = Solver::new().analyze(&board);
        let expected = (value.parse().unwrap(), plies.parse().ok());
        assert_eq!((analysis.solution.value, analysis.solution.plies), expected, "{row}");
        assert!(board.legal_moves().eq(analysis.moves.iter().map(|it| it.cell)), "{row}");
        assert_eq!(expected.1.unwrap_or(analysis.line.len()), analysis.line.len(), "{row}");

        let chosen = Minimax::new(1).choose_move_with(&board, &Limits::unlimited()).unwrap();
        let chosen = analysis.moves.iter().find(|it| it.cell == chosen).unwrap();
        assert_eq!((chosen.value, chosen.plies), expected, "{row}");
    }
}

fn perft(board: &mut Board, depth: usize) -> usize {
    if depth == 1 {
        return board.legal_moves().len();
    }
    let moves = board.legal_moves();
    let below = |cell| {
        board.play(cell).unwrap();
        let count = perft(board, depth - 1);
        board.undo();
        count
    };
    moves.map(below).sum()
}

#[test]
fn perft_counts() {
    let counts: [(&str, &[usize]); 8] = [
        ("ultimate", &[81, 720, 6_336, 55_080, 473_256, 4_020_960]),
        ("gravity", &[7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234]),
        ("cube", &[64, 4_032, 249_984]),
        ("misere", &[9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]),
        ("freestyle", &[9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]),
        ("exact", &[225, 50_400]),
        ("renju", &[225, 50_400]),
        ("caro", &[225, 50_400]),
    ];
    for (rule, counts) in counts {
        let board = &mut after(rule, "");
        assert!(
            (1..=counts.len()).map(|depth| perft(board, depth)).eq(counts.iter().copied()),
            "{rule}"
        );
    }
    // X has three of a line through the layers, so one of its 58 moves ends the game.
    assert_eq!(perft(&mut after("cube", "a1 b1 f2 c1 c7 e8"), 2), 57 * 57);
}

#[test]
fn the_cube_has_76_lines_and_16_cells_on_seven_of_them() {
    let (rules, lines) = (Rules::usual(Rule::Cube), Rules::usual(Rule::Cube).lines());
    let lines: HashSet<Vec<Move>> = lines.collect();
    let through = |cell| lines.iter().filter(|line| line.contains(&cell)).count();
    assert_eq!((lines.len(), rules.cells().filter(|&it| through(it) == 7).count()), (76, 16));
    assert!(rules.cells().all(|cell| matches!(through(cell), 4 | 7)));
    assert_eq!(after("cube", "c1 a2 d1 b2 e1 a3 f1").outcome(), None);
    assert_eq!(
        after("cube", "a1 b1 f2 c1 c7 e8 h8").winning_line(),
        ["a1", "f2", "c7", "h8"].map(cell)
    );
}

#[test]
fn published_results_of_small_boards() {
    let results = [
        ("4x4:4:gravity", Value::Draw, None),
        ("5x5:4:gravity", Value::Draw, None),
        ("6x5:4:gravity", Value::Draw, None),
        ("5x6:4:gravity", Value::Draw, None),
        ("7x4:4:gravity", Value::Draw, None),
        ("6x4:4:gravity", Value::Loss, Some(24)),
        ("3x3:3:misere", Value::Draw, None),
    ];
    for (rules, value, plies) in results {
        let solution = Solver::new().solve(&after(rules, ""));
        assert_eq!((solution.value, solution.plies), (value, plies), "{rules}");
    }
    let moves = Solver::new().analyze(&after("misere", "")).moves;
    assert!(moves.iter().all(|it| (it.value == Value::Draw) == (it.cell == cell("b2"))));
}

#[test]
fn illegal_moves_and_boards_are_refused_with_their_cause() {
    assert_eq!(after("gravity", "d6").play(cell("d4")), Err(PlayError::Afloat(cell("d4"))));
    assert_eq!(
        after("ultimate", "a1").play(cell("e5")),
        Err(PlayError::Sent(cell("e5"), cell("b2")))
    );
    let mut won = after("ultimate", "b1 d1 c1 g1 a1");
    assert_eq!(
        (won.small_outcome(cell("c3")), won.sent_to()),
        (Some(Outcome::Win(Player::X)), None)
    );
    assert_eq!(won.play(cell("c3")), Err(PlayError::Closed(cell("c3"))));
    assert_eq!("7x6:ultimate".parse::<Rules>(), Err(RulesError::OnlyBoard(Rule::Ultimate)));
    assert_eq!("8x8:5:cube".parse::<Rules>(), Err(RulesError::OnlyBoard(Rule::Cube)));
    assert_eq!(
        "x../.../o.. x 3 gravity".parse::<Board>(),
        Err(SetupError::Cell(PlayError::Afloat(cell("a1"))).into())
    );
    let twice = format!("xxx....../ooo......{} x 3 ultimate", "/.........".repeat(7));
    assert_eq!(twice.parse::<Board>(), Err(SetupError::SmallBoard(cell("b2")).into()));
    assert_eq!("9x9 Misère".parse::<Rules>().map(Rules::rule), Ok(Rule::Misere));
}

#[test]
fn a_position_comes_back_from_its_text_and_keeps_its_game_when_turned() {
    for board in positions(6) {
        let read: Board = board.to_string().parse().unwrap();
        assert_eq!((read.key(), read.outcome()), (board.key(), board.outcome()), "{board}");
        assert!(read.legal_moves().eq(board.legal_moves()), "{board}");
        assert!(board.rules().cells().filter(|&it| board.is_legal(it)).eq(board.legal_moves()));
        if let Some(first) = read.legal_moves().next() {
            assert_eq!(read.after(first).unwrap().start(), read);
        }
        for symmetry in [Symmetry::FlipLeftRight, Symmetry::FlipTopBottom, Symmetry::RotateRight] {
            let (turned, mut replayed) =
                (board.transformed(symmetry), board.start().transformed(symmetry));
            turned.history().iter().for_each(|&cell| replayed.play(cell).unwrap());
            assert_eq!((&replayed, turned.canonical_key()), (&turned, board.canonical_key()));
        }
    }
}

#[test]
fn winning_moves_win_and_wins_by_fours_are_wins() {
    let mut wins_by_fours = 0;
    for board in positions(10) {
        let (mover, won) = (board.to_move(), Some(Outcome::Win(board.to_move())));
        let wins = board.legal_moves().filter(|&cell| board.after(cell).unwrap().outcome() == won);
        assert!(wins.eq(board.winning_moves(mover)), "{board}");
        if let Some(line) = Solver::new().win_by_fours(&board, 4).flatten() {
            let mut end = board.clone();
            line.iter().for_each(|&cell| end.play(cell).unwrap());
            assert_eq!(end.outcome(), won, "{board}");
            assert_eq!(Solver::new().wins_within(&board, mover, line.len()), Some(true), "{board}");
            wins_by_fours += usize::from(line.len() > 3);
        }
    }
    assert!(wins_by_fours > 10);
}

#[test]
fn every_level_plays_legal_moves_and_the_stronger_wins() {
    let limits = Limits::unlimited().with_nodes(3_000);
    for &rule in Rule::FAMILY {
        for &level in Level::ALL.iter().chain(Level::SKILLS) {
            let mut lead = 0;
            for seed in 0..8 {
                let side = [Player::X, Player::O][seed as usize % 2];
                let (mut board, mut agents) =
                    (Board::new(Rules::usual(rule)), [level.agent(seed), Level::Easy.agent(!seed)]);
                while !board.is_over() {
                    let agent = &mut agents[usize::from(board.to_move() != side)];
                    board.play(agent.choose_move_with(&board, &limits).unwrap()).unwrap();
                }
                lead += board
                    .outcome()
                    .and_then(Outcome::winner)
                    .map_or(0, |it| if it == side { 1 } else { -1 });
            }
            assert!(level < Level::Hard || lead > 0, "{level} at {rule}");
        }
    }
}

#[test]
fn a_survey_weighs_exactly_the_legal_moves() {
    for board in positions(1).step_by(9).filter(|board| !board.is_over()) {
        let survey =
            Minimax::new(0).survey(&board, 2, &Limits::unlimited().with_nodes(20_000), |_| {});
        let mut weighed: Vec<Move> = survey.moves.iter().map(|&(cell, _)| cell).collect();
        weighed.sort();
        assert!(board.legal_moves().eq(weighed), "{board}");
        let mut end = board.clone();
        survey.top[0].line.iter().for_each(|&cell| end.play(cell).unwrap());
    }
}
