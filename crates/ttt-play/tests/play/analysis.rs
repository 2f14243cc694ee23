//! Side lines and comments on the analysis board.

use ttt_core::Rule;
use ttt_play::{Action, Edit, Filter, Memory, Place, Series};
use ttt_record::Origin;

use crate::library::{library, window};
use crate::table::Table;

fn analyse(store: &Memory, text: &str) -> Table {
    let mut table = window(store);
    table.act(Action::OpenAnalysis(Box::new(Series::from_text(text, None).unwrap())));
    table
}

/// The line on show, with a star on the move on show, and the other moves in brackets.
fn line(table: &Table) -> String {
    let view = table.view();
    let word = |ply: &ttt_play::Ply| {
        let others: String =
            ply.others.iter().map(|(_, step)| format!("({})", step.cell().unwrap())).collect();
        format!(
            "{}{}{others}",
            ply.step.cell().unwrap(),
            if ply.node == view.node { "*" } else { "" }
        )
    };
    view.plies.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn side_lines_stay_and_are_walked_promoted_commented_on_and_deleted() {
    let store = &Memory::default();
    let mut table = analyse(store, "d4 c3 e4");
    for tried in ["a1 b1", "g7"] {
        table.act(Action::Go(Place::After(1)));
        table.play(tried);
    }
    table.act(Action::Go(Place::EarlierLine));
    assert_eq!(line(&table), "d4 a1*(c3)(g7) b1");
    table.act(Action::Comment(" Too far. ".into()));
    table.act(Action::Promote);
    table.act(Action::Go(Place::LaterLine));
    assert_eq!(line(&table), "d4 c3*(a1)(g7) e4");
    assert!(table.session.question(&Action::DeleteLine).is_some());
    table.act(Action::DeleteLine);
    assert_eq!(line(&table), "d4* a1(g7) b1");

    // As after a reload.
    let (mut again, id) = (window(store), table.session.on_show().unwrap().id());
    again.act(again.session.library().opening(id).unwrap());
    again.act(Action::Go(Place::Node(2)));
    assert_eq!((line(&again).as_str(), again.view().annotation), ("d4 a1*(g7) b1", "Too far."));
}

#[test]
fn a_game_that_was_played_keeps_its_moves_and_its_score() {
    let store = &Memory::default();
    let mut table = window(store);
    table.open("ttt game 1\nboard: 3\nlevel: hard\nmoves: a1 a2 b1 b2");
    table.play("c1");
    let (id, played) = (table.series().id(), table.series().board().clone());
    table.act(Action::Analyse);
    table.act(Action::Undo);
    table.play("c3");
    assert!(library(store).game(id).unwrap().is_annotated());
    assert!(table.act(Action::Promote).contains("copy"));
    assert_eq!(table.session.on_show().unwrap().to_game().origin, Origin::Analysis);

    table.act(Action::Back);
    assert!(table.series().to_record().ends_with("line 5: c3\n"));
    let library = library(store);
    assert_eq!((library.game(id).unwrap().board(), library.profile().points()), (&played, 5));
    assert_eq!(library.list(&Filter::default()).len(), 2);
}

#[test]
fn setting_up_a_position_loses_no_game() {
    let store = &Memory::default();
    let mut table = analyse(store, "d4 c3 e4");
    table.act(Action::Undo);
    [Edit::Begin, Edit::Done].into_iter().for_each(|edit| drop(table.act(Action::Edit(edit))));
    assert_eq!(line(&table), "d4 c3* e4");
    assert!(library(store).list(&Filter::default()).is_empty());

    table.act(Action::Edit(Edit::Begin));
    table.play("a1");
    assert!(table.act(Action::Edit(Edit::Done)).contains("in your library"));
    assert_eq!(
        (table.view().board.mark_count(), library(store).list(&Filter::default())[0].moves),
        (3, 3)
    );
}

#[test]
fn the_rule_on_show_can_be_changed_and_holds_for_a_game_that_names_none() {
    let mut table = analyse(&Memory::default(), "f8 a1 g8 a15 h6 o1 h7 o15");
    table.act(Action::SetRule(Rule::Renju));
    assert!(table.play("h8").contains("forbidden"));
    let pasted = table.session.on_show().unwrap().open_in_place_of(|it| it.read_game("(;B[hh])"));
    assert_eq!(pasted.unwrap().board().rules().rule(), Rule::Renju);
    assert!(
        analyse(&Memory::default(), "b2")
            .act(Action::SetRule(Rule::Renju))
            .contains("cannot be put under renju")
    );
}
