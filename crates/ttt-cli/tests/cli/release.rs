//! What scripts written against a release rely on: flags, JSON keys and exit statuses.
//!
//! Lines are only ever added to `release.txt`. To check that they are true of a release, set
//! `TTT_RELEASE` to the folder of its binaries.

use std::path::Path;

use serde_json::Value;

use crate::support::{BINARY, Home, feed, typed};

/// Whether `actual` has all that `recorded` has. `"*"` stands for any text, and -1 for any number.
fn covers(actual: &Value, recorded: &Value) -> bool {
    match (actual, recorded) {
        (Value::Object(actual), Value::Object(recorded)) => {
            recorded.iter().all(|(key, value)| actual.get(key).is_some_and(|it| covers(it, value)))
        }
        (Value::Array(actual), Value::Array(recorded)) => {
            actual.len() >= recorded.len() && actual.iter().zip(recorded).all(|(a, b)| covers(a, b))
        }
        (Value::String(_), _) if recorded == "*" => true,
        (Value::Number(_), _) if recorded == -1 => true,
        _ => actual == recorded,
    }
}

#[test]
fn every_recorded_command_gives_what_it_gave() {
    let release = std::env::var_os("TTT_RELEASE").map(|folder| Path::new(&folder).join("ttt-cli"));
    let (program, home) = (release.unwrap_or(BINARY.into()), Home::new());
    std::fs::write(home.file("game.txt"), "a1 b1 b2 c1 c3").unwrap();
    std::fs::write(home.file("openings.txt"), "a1\n").unwrap();
    let lines = include_str!("release.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let [status, args, input, output] = fields[..] else { panic!("not four fields: {line}") };
        let run = feed(&mut home.command_of(&program, args), typed(input));
        assert_eq!(run.status.to_string(), status, "{line}\n{}", run.err);
        match output.parse::<Value>() {
            Ok(recorded) => assert!(covers(&run.json(), &recorded), "{line}\n{}", run.out),
            Err(_) => _ = run.says(&output.split(" ... ").collect::<Vec<_>>()),
        }
    }
}
