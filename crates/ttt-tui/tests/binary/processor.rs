//! When the program works, and when it rests.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::Home;
use crate::session::Session;

const PATIENCE: Duration = Duration::from_secs(30);

fn process(game: &Session) -> String {
    format!("/proc/{}", game.child.process_id().unwrap())
}

fn see_it_rest(game: &Session) {
    let activity = || -> Vec<String> {
        let threads = fs::read_dir(process(game) + "/task").unwrap().flatten();
        let read = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("status")).ok();
        let reports: String = threads.filter_map(read).collect();
        let is_activity = |line: &&str| line.starts_with("State") || line.contains("ctxt_switches");
        reports.lines().filter(is_activity).map(String::from).collect()
    };
    let deadline = Instant::now() + PATIENCE;
    loop {
        let before = activity();
        sleep(Duration::from_millis(600));
        if before == activity() && !before.concat().contains("running") {
            break;
        }
        assert!(Instant::now() < deadline, "never at rest: {before:?}");
    }
}

/// Waits until it has had another half second of the processor.
fn see_it_work(game: &Session) {
    let ticks = || {
        let report = fs::read_to_string(process(game) + "/stat").unwrap();
        report.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    let (enough, deadline) = (ticks() + 50, Instant::now() + PATIENCE);
    while ticks() < enough {
        assert!(Instant::now() < deadline, "it does not work");
        sleep(Duration::from_millis(50));
    }
}

#[test]
fn waiting_for_a_key_takes_no_processor_time() {
    let home = Home::new();
    let mut game = home.run_quiet("--nodes 1000000000000");
    // An abandoned search must stop too.
    game.press("\r").see("is thinking").press("U").see("Taken back");
    see_it_rest(&game);
}

#[test]
fn the_top_level_ponders_only_while_its_game_is_in_sight() {
    let home = Home::new();
    let mut game = home.run_endless();
    see_it_work(game.press("\r").see("is thinking"));
    see_it_work(game.press("U").see("Taken back"));
    see_it_rest(game.press("?").see("Help"));
    see_it_work(game.press("q").see("to move"));
}
