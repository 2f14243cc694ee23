//! Files that are cut short, garbled or made to waste the checker's time.

use std::io::{self, BufReader, Read};

use crate::support::{board, certificate, verify};

#[test]
fn a_certificate_that_is_cut_anywhere_is_refused() {
    let text = certificate(&board("4x3:3", ""));
    for length in 0..text.trim_end().len() {
        assert!(verify(&text[..length]).is_err(), "{length}");
    }
    assert!(verify(&(text.clone() + &text)).is_err());
}

#[test]
fn line_ends_and_a_byte_order_mark_do_not_matter() {
    let text = certificate(&board("3", ""));
    assert_eq!(verify(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), verify(&text));
    assert!(verify(text.trim_end()).is_ok());
}

#[test]
fn a_fault_is_named_with_its_line() {
    let start = "ttt certificate 1\nposition xx./oo./... x 3\n";
    for (text, line, cause) in [
        ("ttt certificate 2\n".to_owned(), 1, "this release reads"),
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
        verify(&format!("{start}{steps}draw 0 {count}\nend\n")).unwrap_err().cause
    };
    let nested = move || refusal(100_000, |n| format!("mirror 1 {}", n - 1));
    let small_thread = std::thread::Builder::new().stack_size(48 << 10);
    assert!(small_thread.spawn(nested).unwrap().join().unwrap().contains("too deeply"));
    let doubling = |n: usize| match n % 2 {
        0 => format!("play pass {}", n - 1),
        _ => format!("meet pass {0} pass {0}", n - 1),
    };
    assert!(refusal(201, doubling).contains("more work"));
}
