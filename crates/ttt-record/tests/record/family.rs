//! Games and positions of ultimate, the cube, gravity and misère.

use ttt_core::{Board, Rule, Rules};
use ttt_record::{Assumed, Format, Game, Link, Unfit, read_moves, read_position};

use crate::{read, through};

fn games() -> impl Iterator<Item = Board> {
    let boards =
        ["ultimate", "cube", "gravity", "misere", "8x7:5:gravity", "12x4:3:gravity", "6:3:misere"];
    boards.into_iter().cycle().zip(0..35).map(|(rules, seed)| {
        let mut board = Board::new(rules.parse().unwrap());
        board.play_out(seed);
        board
    })
}

#[test]
fn a_game_comes_back_from_a_record_from_sgf_and_from_a_link() {
    for board in games() {
        let game = read(Game::new(&board).to_string());
        let link: Link = Link::of(&game).to_string().parse().unwrap();
        assert_eq!((game.board(), link.game().unwrap().board()), (&board, &board));
        assert!(matches!(Format::Psq.write(&game), Err(Unfit::Rule(..))));
    }
}

#[test]
fn a_position_comes_back_with_its_legal_moves() {
    for board in
        games().flat_map(|it| [3, 4, it.history().len() - 1].map(|moves| it.rewound(moves)))
    {
        let position = read_position(&board.to_string(), None).unwrap();
        assert_eq!(position.key(), board.key(), "{board}");
        let game = Game::new(&position.after(position.legal_moves().next().unwrap()).unwrap());
        let link: Link = Link::of(&game).to_string().parse().unwrap();
        assert_eq!(through(Format::Ttt, &game).board(), game.board());
        assert_eq!(link.game().unwrap().board(), game.board());
        assert_eq!(Format::Sgf.write(&game).is_err(), position.sent_to().is_some());
    }
}

#[test]
fn under_gravity_moves_may_be_columns() {
    let usual = Board::new(Rules::usual(Rule::Gravity));
    let assumed = Assumed::from(usual.rules());
    let expected = read_moves(usual.clone(), "d6 d5 e6 c6").unwrap();
    for text in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "44 53",
        "1. 4 4 2. 5 3",
        "ddec",
        "D D E C",
        "4-4-5-3",
        "４４５３",
    ] {
        assert_eq!(read_moves(usual.clone(), text).as_ref(), Ok(&expected), "{text}");
        assert_eq!(assumed.read_game(text).unwrap().game.board(), &expected, "{text}");
    }
    let long = read_moves(usual.clone(), "7422341735647741166133573473242566").unwrap();
    assert_eq!(long.mark_count(), 34);
    let wide = read_moves(Board::new("12x4:gravity".parse().unwrap()), "12 1 12").unwrap();
    assert_eq!(wide.history(), ["l4", "a4", "l3"].map(crate::cell));

    let refusal = |text| read_moves(usual.clone(), text).unwrap_err().cause().to_string();
    assert_eq!(refusal("448"), "move 3: the columns run from 1 to 7, or from a to g");
    assert_eq!(refusal("40"), "move 2: the columns run from 1 to 7, or from a to g");
    assert_eq!(refusal("4444444"), "move 7: column 4 is full");
    assert_eq!(refusal("d6 d4"), "move 2: d4 has an empty cell below it");
    assert!(refusal("12121212").contains("move 8"));
}
