//! The checker as a program.

use std::io::Write;
use std::process::{Command, Stdio};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/check/5x4-4.v1.proof");

/// The status, and all that is printed.
fn run(arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ttt-check"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn it_reads_a_file_or_a_pipe() {
    let text = std::fs::read_to_string(FILE).unwrap();
    let said = "...../...../...../..... x 4\nThis is a draw for the side to move.\n";
    for outcome in [run(&[FILE], ""), run(&[], &text), run(&["-"], &text)] {
        assert_eq!(outcome, (0, said.to_owned()));
    }
}

#[test]
fn it_names_what_is_wrong() {
    let forged = "ttt certificate 1\nposition xx./oo./... x 3\n1 play c3 0\nwin 1\nend\n";
    for (arguments, input, status, message) in [
        (&[][..], forged, 1, "step 1, on line 3"),
        (&[], "", 1, "line 1"),
        (&["missing.proof"], "", 1, "missing.proof"),
        (&["--bogus"], "", 2, "Usage:"),
        (&[FILE, FILE], "", 2, "Usage:"),
    ] {
        let outcome = run(arguments, input);
        assert!(outcome.0 == status && outcome.1.contains(message), "{outcome:?}");
    }
}
