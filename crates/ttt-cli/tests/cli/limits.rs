//! Odd arguments, values out of range, and input without end.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Home, feed, run};

#[test]
fn a_refused_argument_stays_text() {
    let home = Home::new();
    let places = [
        "",
        "--x-name",
        "--level",
        "--size",
        "--first",
        "--seed",
        "--color",
        "--resume",
        "--position",
        "--moves",
        "solve",
        "solve --moves",
        "solve --time",
        "review",
        "match hard",
        "completions",
        "match easy hard --openings",
        "help",
    ];
    for place in places {
        for code in ["\x1b[2J", "\u{9b}", "\u{202e}", "\r", "\u{7}"] {
            for argument in [format!("a{code}b"), format!("--a{code}b"), format!("-{code}")] {
                let run = feed(home.command(place).arg(&argument).env("CLICOLOR_FORCE", "1"), "");
                assert!(!(run.err + &run.out).contains(code), "{place} {argument:?}");
            }
        }
    }
}

#[test]
fn a_value_out_of_range_is_bad_usage_and_the_range_is_given() {
    let cases: [(&str, &[&str], &str); 9] = [
        ("--size", &["0", "1", "27", "-3", "3x", "99999999999999999999"], "2 to 26"),
        ("--win", &["0", "1", "4"], "2 to 3"),
        ("--time", &["0", "-1", "NaN", "inf", "1e300", "soon"], "above 0"),
        ("solve --threads", &["0", "-1", "257"], "1 to 256"),
        ("solve --memory", &["0", "-1", "1.5", "5k", "99999999999999G"], "MiB from 1"),
        ("puzzle --moves", &["9", "15"], "1 to 8"),
        ("puzzle --kind fours --moves", &["0", "16", "-1"], "1..=15"),
        ("--level", &["7"], "systematic, easy"),
        ("--x-name", &["+"], "cannot be empty"),
    ];
    for (flag, values, cause) in cases {
        for value in values {
            run(&format!("{flag} {value}"), "").fails(2, cause);
        }
    }
}

#[test]
fn options_that_contradict_each_other_are_bad_usage() {
    for args in [
        "--two-players --level easy",
        "--resume --level hard",
        "solve --size 7 -",
        "--size 7 solve",
    ] {
        run(args, "").fails(2, "cannot be used with");
    }
}

#[test]
fn an_endless_line_is_refused() {
    for args in ["", "solve -"] {
        let home = Home::new();
        let mut child = home.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(&[b'x'; 4096]).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("longer than 4096 bytes"));
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    run("review /dev/zero", "").fails(1, "larger than 1 MiB");
}

#[test]
fn a_proof_that_may_never_end_says_so_even_to_a_pipe() {
    let home = Home::new();
    let mut child = home.command("solve --size 9 --threads 1 --json").spawn().unwrap();
    let said = BufReader::new(child.stderr.take().unwrap()).lines().take(2);
    let said: Vec<String> = said.map(Result::unwrap).collect();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(said[0].contains("no limit is set") && said[1].contains("positions"), "{said:?}");
}

#[test]
fn analysis_ends_by_itself_on_any_board() {
    assert_eq!(run("analyze --size 10 --threads 1 --json", "").json()["value"], "unknown");
}

#[test]
fn lines_may_end_in_a_carriage_return_alone() {
    let answers = run("solve --json -", "xx./oo./...\rx../.o./...\r\rx|o|.\r.|x|.\r.|.|.\r").out;
    let value = |line: &str| line.parse::<serde_json::Value>().unwrap()["value"].clone();
    assert_eq!(answers.lines().map(value).collect::<Vec<_>>(), ["win", "draw", "loss"]);
    assert_eq!(run("--two-players", "a1\rb2\r").moves().len(), 2);
}
