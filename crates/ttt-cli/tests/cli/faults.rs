//! The program under strain: signals, tight limits, odd files and odd arguments.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::support::{BINARY, Home, Run, feed, run};

fn under_ulimit(kibibytes: u32, args: &str) -> Run {
    let home = Home::new();
    let mut shell = home.command_of("sh", "-c");
    feed(shell.arg(format!("ulimit -v {kibibytes} && exec \"$0\" {args}")).arg(BINARY), "")
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_room_for_all_its_threads_a_search_goes_on_with_fewer() {
    for args in ["move --size 15 --moves 'h8 h9' --time 0.3", "solve --size 9 --time 0.3"] {
        let run = under_ulimit(100_000, &format!("{args} --threads 64 --json"));
        assert!(run.status == 0 && run.json().is_object(), "{}", run.err);
    }
}

#[test]
fn a_puzzle_keeps_to_its_limits_and_its_help_gives_the_true_time() {
    let args = "puzzle --size 26 --win 6 --moves 8 --seed 1 --memory 1 --time 0.01";
    under_ulimit(400_000, args).fails(1, "no puzzle in the time allowed");
    run("puzzle --help", "").says(&["--time", "[default: 30]", "--threads"]);
}

#[test]
fn a_signal_in_a_proof_prints_what_is_known() {
    for (subcommand, known) in [("solve", "\"cutoff\":\"stopped\""), ("analyze", "\"unknown\"")] {
        let home = Home::new();
        let mut child =
            home.command(&format!("{subcommand} --json --threads 1 -")).spawn().unwrap();
        let endless = ["........."; 9].join("/");
        writeln!(child.stdin.as_ref().unwrap(), "xx./oo./...\n{endless}").unwrap();
        let (mut output, mut answers) =
            (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut answers).unwrap();
        // The second search starts straight after the first answer.
        std::thread::sleep(std::time::Duration::from_millis(500));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        output.read_to_string(&mut answers).unwrap();
        assert!(answers.lines().nth(1).is_some_and(|line| line.contains(known)), "{answers}");
        assert_eq!(child.wait().unwrap().signal(), Some(2));
    }
}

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
fn a_named_pipe_in_the_data_folder_is_passed_over() {
    let home = Home::new();
    std::fs::create_dir(home.file("data")).unwrap();
    let pipes = ["data/game-1.ttt", "data/game-2.lock"].map(|name| home.file(name));
    assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
    feed(&mut home.keeping(""), "2\n1\n\n\n5\n").says(&["is kept"]);
    feed(&mut home.keeping(""), "").says(&["Go on with Player 1 vs Player 2"]);
}
