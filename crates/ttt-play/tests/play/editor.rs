//! Setting up positions.

use ttt_core::Player;
use ttt_play::{Action, Assumed, Edit, Phase, Series, read_position};
use ttt_record::Format;

use crate::table::Table;
use crate::written;
use crate::{analysis, board, cell};

fn editing(rules: &str, moves: &str) -> Table {
    let mut table = Table::new(analysis(board(rules, moves)));
    table.act(Action::Edit(Edit::Begin));
    table
}

fn pick(table: &mut Table, cells: &str) -> String {
    cells.split(' ').for_each(|name| drop(table.act(Action::Play(cell(name)))));
    table.view().board.to_string()
}

#[test]
fn a_handicap_is_set_up_analysed_played_and_saved() {
    let mut table = editing("3", "");
    assert_eq!(pick(&mut table, "a1 c1 c3 c3 c3 b3 b3"), "x.x/.../.o. x 3 setup");
    assert_eq!(pick(&mut table, "b1"), "xox/.../.o. x 3", "an X there would end the game");
    table.act(Action::Undo);
    table.act(Action::Edit(Edit::Done));
    assert_eq!((table.view().phase, table.view().top[0].cell), (Phase::Analysis, cell("b1")));
    table.act(Action::PlayOn);
    table.act(Action::Play(cell("b1")));
    assert_eq!((table.view().phase, table.series().points_earned()), (Phase::Over, 0));
    for text in [table.series().to_record(), written(table.series(), Format::Sgf).unwrap()] {
        assert_eq!(Series::from_text(&text, None).unwrap().board(), table.series().board());
    }
    assert_eq!(written(table.series(), Format::Psq), None);
}

#[test]
fn leaving_the_editor_keeps_the_game_that_was_analysed() {
    let mut table = editing("3", "a1 b1 a2 b2 a3");
    assert_eq!(table.view().board.to_string(), "xo./xo./... x 3");
    table.act(Action::Edit(Edit::Clear));
    table.act(Action::Edit(Edit::Turn));
    assert_eq!(table.view().board.to_string(), ".../.../... o 3");
    table.act(Action::Back);
    assert_eq!((table.view().phase, table.view().board.history().len()), (Phase::Analysis, 5));
}

#[test]
fn a_set_up_position_must_be_asked_for() {
    let refusal = read_position("xx./.../...", None).unwrap_err();
    assert!(refusal.cause().to_string().contains("write setup after it"), "{refusal}");
    let mut assumed = Assumed::default();
    assumed.set_up = true;
    for read in [
        assumed.read_position("xx./.../... o"),
        read_position("xx./.../... o 3 setup", None),
        read_position("X X .\n. . .\n. . .\nO to move, setup", None),
        read_position("[[1,1,0],[0,0,0],[0,0,0]] o setup", None),
    ] {
        assert_eq!(read.unwrap().to_string(), "xx./.../... o 3 setup");
    }
    assert_eq!(assumed.read_position("x../.../...").unwrap().to_move(), Player::O);
    assert!(assumed.read_position("xxx/ooo/... x").is_err());
}
