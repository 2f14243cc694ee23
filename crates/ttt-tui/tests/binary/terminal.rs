//! Being a good guest in the terminal.

#[path = "../../src/terminal.rs"]
#[expect(dead_code, reason = "only the panic test uses it")]
mod full_screen;

use std::process::{Command, Stdio};

use vt100::{Color, MouseProtocolMode};

use crate::session::{self, Session};
use crate::{CTRL_C, Home, PROGRAM};

/// Waits for the end, checks that the terminal is as a new one is, and returns the exit status.
#[track_caller]
fn status_when_restored(session: &mut Session) -> u32 {
    let status = session.status();
    let screen = session.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    assert_eq!((screen.fgcolor(), screen.bold(), screen.inverse()), (Color::Default, false, false));
    let untouched = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let modes = |terminal: &dyn portable_pty::MasterPty| {
        let modes = terminal.get_termios().unwrap();
        (modes.input_flags, modes.output_flags, modes.local_flags)
    };
    assert_eq!(modes(&*session.terminal), modes(&*untouched.master));
    status
}

fn send_signal(session: &Session, signal: &str) {
    let kill = format!("kill -{signal} {}", session.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn every_way_out_restores_the_terminal() {
    let home = Home::new();
    for (keys, status) in [("qq", 0), ("\x04", 0), ("s\x04", 0), (CTRL_C, 130), ("?\x03", 130)] {
        let mut game = home.run("--two-players");
        assert!(game.screen().alternate_screen() && game.screen().hide_cursor());
        assert_ne!(game.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(status_when_restored(game.press(keys)), status, "{keys:?}");
    }
    for (signal, status) in [("HUP", 129), ("INT", 130), ("TERM", 143)] {
        let mut menu = home.run("");
        send_signal(&menu, signal);
        assert_eq!(status_when_restored(&mut menu), status, "{signal}");
    }
}

#[test]
fn flags_that_start_no_game_leave_the_terminal_alone() {
    let home = Home::new();
    for (arguments, status, message) in [
        ("--version", 0, "ttt-tui "),
        ("--help", 0, "Examples:"),
        ("--bogus", 2, "--bogus"),
        ("--size 3 --win 5", 2, "2 to 3, not 5"),
        ("--time 0", 2, "above 0"),
        ("--resume", 1, "no unfinished game"),
        ("--resume missing.ttt", 1, "missing.ttt"),
    ] {
        let mut session = Session::start(home.command(arguments), (100, 60));
        assert_eq!(status_when_restored(&mut session), status, "{arguments}");
        assert!(session.text().contains(message), "{}", session.text());
    }
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    // No input makes the game panic, so this test runs itself as the program that does.
    if let Ok(thread) = std::env::var("PANIC_ON") {
        let _screen = full_screen::FullScreen::open().unwrap();
        print!("\x1b[?25l");
        let fail = || panic!("the cause");
        return if thread == "this" { fail() } else { drop(std::thread::spawn(fail).join()) };
    }
    let home = Home::new();
    for thread in ["this", "another"] {
        let test = std::env::current_exe().unwrap();
        let mut command =
            session::command(test, home.0.path(), "a_panic_on_any_thread --nocapture");
        command.env("PANIC_ON", thread);
        let mut session = Session::start(command, (200, 200));
        assert_eq!(status_when_restored(&mut session), 101);
        assert!(session.text().contains("the cause"), "{}", session.text());
    }
}

#[test]
fn keys_and_ctrl_c_answer_while_the_computer_thinks() {
    let home = Home::new();
    let mut game = home.run_endless();
    game.press("\r").see("is thinking");
    game.press("a1\r").see("It is the computer's turn.");
    game.press("?").see("Help").press("q");
    game.press("U").see("Taken back: k11.").see("to move");
    game.press("\r").see("is thinking");
    assert_eq!(status_when_restored(game.press(CTRL_C)), 130);
}

#[test]
fn without_a_full_screen_terminal_it_points_to_the_line_game() {
    let output = Command::new(PROGRAM).stdin(Stdio::null()).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("ttt-cli"));

    let home = Home::new();
    let mut command = home.command("");
    command.env("TERM", "dumb");
    assert_eq!(Session::start(command, (100, 24)).see("ttt-cli").status(), 1);
}

#[test]
fn the_game_goes_on_through_any_window_size() {
    let home = Home::new();
    let mut game = home.run_in("--size 7 --two-players", (480, 154));
    game.play("d4").resize(10, 4).see("small");
    game.resize(39, 14).see("needs 40x14");
    game.resize(480, 154).see("Player 2 (O) to move").play("c3").see("2. c3");
}

#[test]
fn no_move_is_made_in_a_window_that_is_too_small() {
    let home = Home::new();
    assert_eq!(home.run_in("--two-players", (30, 8)).see("too small").press("\rqq").status(), 0);
    assert!(!home.run("").text().contains("Continue"));
}

#[test]
fn every_screen_works_in_the_smallest_window() {
    let home = Home::new();
    let mut game = home.run_in("", (40, 14));
    game.press("5").see("Rulebook").press(" ".repeat(40)).see("X has lost.").press("q");
    game.press("3\r").see("X to ").press("?").see("Help").press("qq");
    game.press("2h\t9\t\t\t\t").see("Starts").press("\r").see("9x9").play("a1 i9");
    game.press("s").see("File").press("\r").see("Saved as");
    game.press("x").see("give this game up").press("y").see("wins");
    game.press("w").see("Move 2 of 2");
    assert_eq!(game.press("qqq").status(), 0);
}

fn game_with(home: &Home, variable: (&str, &str), arguments: &str) -> Session {
    let mut command = home.command(&format!("--two-players {arguments}"));
    command.env(variable.0, variable.1);
    Session::ready(command, (80, 24))
}

#[test]
fn colours_suit_the_terminal_and_any_background() {
    let home = Home::new();
    // Black, white, yellow, cyan and dark blue each fade on some background.
    let basic = |colour| matches!(colour, Color::Idx(1 | 2 | 5 | 12));
    let mid_tone = |colour| matches!(colour, Color::Idx(25..=180 | 240..=246));
    type Allowed = fn(Color) -> bool;
    let cases: [(_, _, Option<Allowed>); 5] = [
        (("TERM", "xterm"), "", Some(basic)),
        (("TERM", "xterm-256color"), "", Some(mid_tone)),
        (("NO_COLOR", "1"), "", None),
        (("NO_COLOR", ""), "--color never", None),
        (("NO_COLOR", "1"), "--color always", Some(mid_tone)),
    ];
    for (variable, arguments, allowed) in cases {
        let mut game = game_with(&home, variable, arguments);
        game.play("5 2").press("v").see("W3");
        assert!(game.cells().all(|cell| cell.bgcolor() == Color::Default));
        let colours: Vec<_> =
            game.cells().map(vt100::Cell::fgcolor).filter(|&it| it != Color::Default).collect();
        assert_eq!(colours.is_empty(), allowed.is_none(), "{variable:?} {arguments}");
        assert!(allowed.is_none_or(|allowed| colours.into_iter().all(allowed)), "{variable:?}");
    }
}

#[test]
fn cursor_last_move_and_winning_line_show_without_colour() {
    let home = Home::new();
    let mut game = game_with(&home, ("NO_COLOR", "1"), "--size 15 --win 4");
    game.play("a1 a7 b1 c7 d1 e7 e1 g7").see("[O]");
    assert_eq!(
        game.cells().filter(|cell| cell.underline()).map(vt100::Cell::contents).collect::<String>(),
        "O"
    );
    game.press("j").see("(O)").see("[·]").play("c1");
    let reversed: String =
        game.cells().filter(|cell| cell.inverse()).map(vt100::Cell::contents).collect();
    assert_eq!(reversed.replace(' ', ""), "XX(X)XX");
}

#[test]
fn an_ascii_terminal_gets_nothing_else() {
    let home = Home::new();
    for (variable, arguments) in [(("LC_ALL", "C"), ""), (("LC_ALL", "C.UTF-8"), "--ascii")] {
        let mut game = game_with(&home, variable, arguments);
        game.play("5 2").press("vt").see("Hint:").press("tt").see("Hint: try").play("1 9 7 4 3");
        game.press("w").see("Better was").press("?").see("Help").press("b").see("A tip");
        game.press("qqq").see("Continue").press("1").see("Level").press("q3\r").see("X to ");
        game.press("q2h\t26\r").see("26x26");
        assert!(game.output.is_ascii(), "{variable:?}");
    }
}
