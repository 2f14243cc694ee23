//! `--lang`, and the language of the system.

use ttt_play::Catalogue;

use crate::support::{Home, feed, play, run, typed};

const LOST: &str = "f5 e5 f6 e6 e7 e4 f7 f4 f8 f9 d6 g9 g7 e3 e2 d4 h7 d7 i7";

#[test]
fn each_language_has_its_own_terms_and_json_has_none() {
    let home = Home::new();
    std::fs::write(home.file("lost.txt"), LOST).unwrap();
    let review = |more: &str| home.run(&format!("review lost.txt --nodes 3000 {more}"), "");
    for (tag, term) in [("zh", "活三"), ("ja", "活三"), ("ru", "тройк"), ("es_MX.UTF-8", "abierto")]
    {
        review(&format!("--lang {tag}")).says(&[term]);
    }
    assert_eq!(review("--json --lang ru").json(), review("--json").json());
    run("--lang klingon", "").fails(2, "en (English), es (Español)");
}

#[test]
fn the_system_chooses_unless_the_terminal_or_an_option_says_otherwise() {
    for (variables, args, greeting) in [
        (&[("LANG", "zh_CN.UTF-8")][..], "", "井字棋"),
        (&[("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de:zh")], "", "井字棋"),
        (&[("LANG", "de_DE.UTF-8")], "", "Welcome"),
        (&[("LANG", "zh_CN.GBK")], "", "Welcome"),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_ALL", "C.UTF-8")], "", "Welcome"),
        (&[("LANG", "zh_CN.UTF-8")], "--lang en", "Welcome"),
    ] {
        let home = Home::new();
        let mut command = home.command(args);
        feed(command.envs(variables.iter().copied()), typed("quit")).says(&[greeting]);
    }
}

/// In a test build, a message that lacks one of its arguments ends the program.
#[test]
fn a_game_its_review_and_the_course_are_worded_whole_in_every_language() {
    for tag in Catalogue::all().map(Catalogue::tag) {
        let game = "help rules h8 hint hint hint h8 undo redo z99 a1 a15 resign r w _ d b d e n n";
        let course = "hint hint hint resign s _ d y ".repeat(12);
        for (args, words) in [
            ("--size 15 --rule renju --ladder --first x --clock 60 --seed 1 --nodes 2000", game),
            (
                "--size 15 --start swap2 --two-players --nodes 2000",
                "h8 i9 j10 hint two a1 a2 swap quit",
            ),
            ("puzzle --kind course", &course),
        ] {
            let run = play(&format!("{args} --lang {tag}"), words);
            assert!(run.out.len() > 1000 && !run.out.contains('{'), "{tag}: {}", run.out);
        }
    }
}
