//! Files that are cut short, garbled or made to waste the checker's time.

use std::io::{self, BufReader, Read};

use ttt_core::{Limits, Proof};

use crate::support::{board, certificate, verify, with_steps};

const FIRST_FORMAT: &str = include_str!("5x4-4.v1.proof");

#[test]
fn a_certificate_that_is_cut_anywhere_is_refused() {
    for bytes in [FIRST_FORMAT.trim_end().into(), certificate(&board("4x4:4", "b2"))] {
        for length in 0..bytes.len() {
            assert!(verify(&bytes[..length]).is_err(), "{length}");
        }
        assert!(verify(&bytes).is_ok() && verify(bytes.repeat(2)).is_err());
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_do_not_matter_to_text_and_are_named_in_bytes() {
    let saved = format!("\u{feff}{}", FIRST_FORMAT.replace('\n', "\r\n"));
    assert_eq!(verify(saved), verify(FIRST_FORMAT));
    let bytes = certificate(&board("3", ""));
    let lines = Vec::from_iter(bytes.split(|&byte| byte == b'\n'));
    assert!(verify(lines.join(&b"\r\n"[..])).unwrap_err().cause.contains("copied as text"));
}

#[test]
fn too_little_memory_is_named_and_little_is_enough_for_lemmas() {
    let (start, mut bytes) = (board("8x7:5", ""), Vec::new());
    Proof::new(start, Limits::unlimited().with_memory(0)).unwrap().certify(&mut bytes).unwrap();
    assert!(ttt_check::verify_within(&bytes[..], bytes.len()).is_ok());
    for bytes in [&bytes[..], FIRST_FORMAT.as_bytes()] {
        assert!(ttt_check::verify_within(bytes, 1000).unwrap_err().cause.contains("memory"));
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let start = "ttt certificate 1\nposition xx./oo./... x 3\n";
    for (text, line, cause) in [
        ("ttt certificate 3\n".to_owned(), 1, "this release reads"),
        ("ttt certificate 1\nposition xx./oo./... x 3 renju\n".to_owned(), 2, "ROWS SIDE K"),
        ("ttt certificate 1\nposition xx./oo/... x 3\n".to_owned(), 2, "ROWS SIDE K"),
        (format!("{start}2 play c1 0\n"), 3, "neither step 1"),
        (format!("{start}1 play d1 0\n"), 3, "no rule"),
        (format!("{start}1 play c1 1\n"), 3, "earlier steps"),
        (format!("{start}1 play c1 0\nwin 2\n"), 4, "conclusion"),
    ] {
        let error = verify(&text).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let start = "ttt certificate 1\nposition xx./oo./... x 3\n".as_bytes();
    let error = ttt_check::verify(BufReader::new(start.chain(io::repeat(b' ')))).unwrap_err();
    assert!(error.cause.contains("longer than any"), "{error}");
}

#[test]
fn steps_that_nest_or_branch_without_end_are_refused() {
    let refusal = |count: usize, step: fn(usize) -> String| {
        let steps: String = (2..=count).map(|n| format!("{n} {}\n", step(n))).collect();
        let start = "ttt certificate 1\nposition xo./ox. x 3\n1 potential\n";
        verify(format!("{start}{steps}draw 0 {count}\nend\n")).unwrap_err().cause
    };
    let nested = move || refusal(100_000, |n| format!("mirror 1 {}", n - 1));
    let small_thread = std::thread::Builder::new().stack_size(48 << 10);
    assert!(small_thread.spawn(nested).unwrap().join().unwrap().contains("too deeply"));
    let doubling = |n: usize| match n % 2 {
        0 => format!("play pass {}", n - 1),
        _ => format!("meet pass {0} pass {0}", n - 1),
    };
    assert!(refusal(201, doubling).contains("more work"));
    let blocks = with_steps(&board("3", ""), "win", &[8; 100_000]);
    assert!(verify(blocks).unwrap_err().cause.contains("too deeply"));
}
