//! A line typed at a prompt: a command or a name.

#![no_main]

use ttt_fuzz::{assert_printable, notation};
use ttt_play::{Command, Name};

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &str)| {
    let ((notation, rules), line) = (notation(input.0), input.1);
    let command = Command::parse(line, notation);
    assert_eq!(Command::parse(&format!(" {line}\t"), notation), command);
    match command {
        Ok(Command::Save(file) | Command::Load(file)) => {
            assert!(file.is_none_or(|file| !file.as_os_str().is_empty()));
        }
        Ok(command) => {
            if let Command::Play(cell) = command {
                assert!(rules.contains(cell));
            }
            assert_eq!(Command::parse(&line.to_ascii_uppercase(), notation), Ok(command));
        }
        Err(error) => {
            assert_printable(error);
            assert!(notation.parse(line).is_err(), "a cell was refused");
        }
    }
    match line.parse::<Name>() {
        Ok(name) => {
            assert_printable(&name);
            assert!(name.as_str().chars().count() <= Name::MAX_LENGTH);
            assert_eq!(name.as_str().parse(), Ok(name));
        }
        Err(error) => assert_printable(error),
    }
});
