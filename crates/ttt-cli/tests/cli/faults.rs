//! The program under strain: signals, tight limits and odd files.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::support::{BINARY, Home, Run, feed, run};

fn under(limit: &str, home: &Home, args: &str) -> Run {
    let mut shell = home.command_of("sh", "-c");
    feed(shell.arg(format!("ulimit {limit} && exec \"$0\" {args}")).arg(BINARY), "")
}

fn under_ulimit(kibibytes: u32, args: &str) -> Run {
    under(&format!("-v {kibibytes}"), &Home::new(), args)
}

#[test]
fn a_stack_as_small_as_that_of_windows_does_for_large_boards() {
    for args in ["solve --size 17", "analyze --size 20 --moves j10", "move --size 26 --moves j10"] {
        // In the second, there is no room for a thread with a stack of its own.
        for limit in ["-s 1024", "-s 1024 && ulimit -v 120000"] {
            let run =
                under(limit, &Home::new(), &format!("{args} --nodes 100000 --memory 8 --json"));
            assert!(run.status == 0 && run.json().is_object(), "{args}: {}", run.err);
        }
    }
}

#[test]
fn work_that_could_not_be_saved_is_not_said_to_be_kept() {
    let (home, part) = (Home::new(), "solve --size 9 --checkpoint work --part x-e5 --nodes 50000");
    let run = under("-f 1", &home, part);
    run.fails(1, "x-e5.checkpoint");
    assert!(!run.err.contains("is kept"), "{}", run.err);
    home.run(part, "").fails(1, "its work is kept");
    under("-f 1", &home, "solve --size 5 --certificate proof").fails(1, "proof: not written");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_megabyte_that_is_no_game_is_refused_in_little_memory() {
    let home = Home::new();
    for (unit, cause) in [
        ("h8 ", "move 2: h8 is taken"),
        ("h8\n", "move 2: h8 is taken"),
        ("h8", "move 2: h8 is taken"),
        ("(1,1) ", "move 2: b2 is taken"),
        (".", "at most 64 KiB"),
        ("|x| |\n", "at most 64 KiB"),
        ("[0,0,0],", "error"),
    ] {
        std::fs::write(home.file("big"), unit.repeat(1_000_000 / unit.len())).unwrap();
        under("-v 80000", &home, "solve big").fails(1, cause);
    }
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
fn a_named_pipe_in_the_data_folder_is_passed_over() {
    let home = Home::new();
    std::fs::create_dir(home.file("data")).unwrap();
    let pipes = ["data/game-1.ttt", "data/game-2.lock"].map(|name| home.file(name));
    assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
    feed(&mut home.keeping(""), "2\n1\n\n\n5\n").says(&["is kept"]);
    feed(&mut home.keeping(""), "").says(&["Go on with Player 1 vs Player 2"]);
}

#[test]
fn a_certificate_is_written_and_checked_within_the_memory_given() {
    let home = Home::new();
    let file = home.file("proof").display().to_string();
    let solve = format!("solve --size 8x4 --certificate {file} --memory 8 --threads 1");
    under_ulimit(70_000, &solve).says(&["a draw"]);
    under_ulimit(70_000, &format!("verify {file} --memory 8")).says(&["a draw"]);
    under_ulimit(70_000, &format!("verify {file}")).says(&["a draw"]);
}
