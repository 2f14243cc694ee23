use ttt_core::Rules;
use ttt_play::{Command, Labels, Name, Notation};
use ttt_record::NameError;

use crate::cell;

fn notation(labels: Labels, rules: &str) -> Notation {
    Notation::new(labels, rules.parse().unwrap())
}

#[test]
fn every_form_of_a_cell_is_understood() {
    for labels in [Labels::Numbers, Labels::RowCol] {
        for typed in ["c1", " C1\r", "c 1", "1c", "3", "0 2", "0,2", "(0, 2)", "\t0  2 "] {
            assert_eq!(notation(labels, "3").parse(typed), Ok(cell("c1")), "{typed:?}");
        }
    }
    assert_eq!(notation(Labels::Numbers, "9x4").parse("10"), Ok(cell("a2")));
    assert_eq!(notation(Labels::RowCol, "9x4").parse("3 8"), Ok(cell("i4")));
}

#[test]
fn letters_refuse_forms_that_would_contradict_the_screen() {
    for typed in ["5", "1 1"] {
        let message = notation(Labels::Letters, "7").parse(typed).unwrap_err().to_string();
        assert!(message.contains("such as d4"), "{message}");
    }
}

#[test]
fn a_bad_cell_gets_its_cause() {
    let cases = [
        ("10", "from 1 to 9"),
        ("0", "from 1 to 9"),
        ("-1", "from 1 to 9"),
        ("12345678901234567890123", "off the board"),
        ("d1", "a1 to c3"),
        ("a0", "a1 to c3"),
        ("3 0", "rows run from 0 to 2"),
        ("1.5", "not a cell"),
        ("a1 b2", "not a cell"),
        ("é", "not a cell or a command"),
        ("", "empty"),
        ("undo 3", "takes nothing"),
        ("\x1b[2J", "\\u{1b}"),
    ];
    for (typed, cause) in cases {
        let message =
            Command::parse(typed, notation(Labels::Numbers, "3")).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed:?}: {message}");
    }
}

#[test]
fn commands_ignore_case_but_file_names_keep_it() {
    let parse = |line| Command::parse(line, notation(Labels::Letters, "26")).unwrap();
    assert_eq!(parse(" UNDO "), Command::Undo);
    assert_eq!(parse("Save  My Game.ttt "), Command::Save(Some("My Game.ttt".into())));
    assert_eq!(parse("load \"a b.psq\""), Command::Load(Some("a b.psq".into())));
    assert_eq!(parse("save"), Command::Save(None));
    assert_eq!((parse("q"), parse("q 5")), (Command::Quit, Command::Play(cell("q5"))));
    for (typed, _) in Command::HELP {
        assert!(!matches!(parse(typed), Command::Play(_)), "{typed}");
    }
}

#[test]
fn numbers_are_usual_up_to_three_by_three() {
    let usual = |rules: &str| Labels::usual(rules.parse::<Rules>().unwrap());
    assert_eq!(["2", "3", "4x3"].map(usual), [Labels::Numbers, Labels::Numbers, Labels::Letters]);
}

#[test]
fn a_name_is_one_safe_line() {
    let parse = |text: &str| text.parse::<Name>().map(|name| name.to_string());
    assert_eq!(parse("  Ann \r\n o: Lee "), Ok("Ann o: Lee".to_owned()));
    assert_eq!(parse("👩\u{200d}🚀"), Ok("👩\u{200d}🚀".to_owned()));
    assert_eq!(parse(" "), Err(NameError::Empty));
    assert_eq!(parse(&"é".repeat(41)), Err(NameError::TooLong));
    for name in ["\x1b[31mAnn", "Ann\u{9b}", "Ann\u{202e}", "A\0"] {
        assert_eq!(parse(name), Err(NameError::ControlCode));
    }
}
