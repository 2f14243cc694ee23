//! What the catalogue makes of names, numbers and tones.

use ttt_coach::Motif;
use ttt_core::{Player, Rules};
use ttt_play::{Action, Catalogue, Fact, Opponent, Phrase, RULEBOOK, Series, Settings, Tone};

use crate::table::Table;
use crate::{board, said};

#[test]
fn a_name_stays_text_in_its_tone() {
    for name in ["<good>A</X> &lt; >", "{ $side }", "none", "سارة"] {
        let mut settings = Settings::new(Rules::CLASSIC, Opponent::Human);
        settings.x_name = name.parse().ok();
        let table = Table::new(Action::open(Series::new(settings)));
        let (status, who) = (table.view().status, format!("{name} (X)"));
        let pieces: Vec<_> = status.pieces().collect();
        assert_eq!(pieces, [(&*who, Tone::Side(Player::X)), (" to move", Tone::Plain)]);
    }
}

#[test]
fn counts_take_their_plurals_and_a_seed_keeps_its_digits() {
    let earned = [1, 1000].map(|points| said(Phrase::Earned { points }));
    assert_eq!(earned, ["You earn 1 point.", "You earn 1000 points."]);
    let title = Phrase::PuzzleTitle { origin: Some(Phrase::FromSeed { seed: u64::MAX }.into()) };
    assert_eq!(said(title), "Puzzle, seed 18446744073709551615");
}

#[test]
fn english_is_the_default_and_comes_in_unwrapped_ascii() {
    assert_eq!(["EN", "xx"].map(Catalogue::for_language), [Some(Catalogue::default()), None]);
    assert!(include_str!("../../locales/en.ftl").is_ascii());
    for text in RULEBOOK.iter().map(|(_, text)| text.to_string()) {
        assert!(!text.contains('\n') && !text.contains("  "), "{text}");
    }
}

#[test]
fn each_motif_has_its_name() {
    let cases = [
        ("15", "h8 a1 i8 a3 j8", "an open three"),
        ("15", "h8 a1 i8 a3 k8", "an open three"),
        ("15", "h8 g8 i8 a3 j8 a5 k8", "a four"),
        ("15", "h8 a1 i8 a3 j8 a5 k8", "an open four"),
        ("15", "h8 a1 i8 a3 j9 a5 j10 o1 j8", "a fork of two open threes"),
        ("15", "g8 f8 h8 a1 i8 a3 j9 a5 j10 o1 j8", "a four and three"),
        ("15:9", "a1 a9 b1 b9 c1 c9 d1 d9 e1 e9 f1 f9 g1 g9 h1", "an eight"),
        ("7", "d4 a1 e4", "an open two"),
        ("7", "d4 a1 e4 a7 c4", "an open three"),
        ("3", "a1 b1 b2 c3 a3", "a fork"),
        ("3", "a1 b1 b2", "a threat"),
    ];
    for (rules, moves, name) in cases {
        let motif = Motif::just_made(&board(rules, moves)).unwrap();
        assert_eq!(said(Fact::LookFor { motif }), format!("Look for a move that makes {name}."));
    }
}
