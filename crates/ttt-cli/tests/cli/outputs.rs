//! Options that write files: none replaces one unasked, and none leaves litter.

use std::fs;
use std::process::Child;
use std::time::Duration;

use crate::support::Home;

/// It never ends by itself.
const ENDLESS: &str = "solve --size 9 --threads 1";

fn names(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.file(folder)).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A run in the background, which is killed when this is dropped.
struct Running(Child);

impl Running {
    /// Waits until it has made a file with this ending in the folder.
    fn until_it_makes(home: &Home, args: &str, folder: &str, ending: &str) -> Self {
        let running = Self(home.command(args).spawn().unwrap());
        for _ in 0..6000 {
            if names(home, folder).iter().any(|name| name.ends_with(ending)) {
                return running;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("{args} has made no {ending}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn a_certificate_replaces_a_file_only_by_force() {
    let home = Home::new();
    fs::write(home.file("game.ttt"), "a1 b2").unwrap();
    home.run("solve --certificate game.ttt", "").fails(1, "--force");
    assert_eq!(fs::read_to_string(home.file("game.ttt")).unwrap(), "a1 b2");
    assert_eq!(home.run("solve --certificate game.ttt --force", "").status, 0);
    home.run("verify game.ttt", "").says(&["a draw"]);
    assert_eq!(names(&home, "."), ["game.ttt"]);
}

#[test]
fn man_pages_replace_other_text_only_by_force() {
    let home = Home::new();
    fs::write(home.file("ttt-cli.1"), "my notes").unwrap();
    home.run("man --dir .", "").fails(1, "--force");
    assert_eq!(names(&home, "."), ["ttt-cli.1"]);
    assert_eq!(home.run("man --dir . --force", "").status, 0);
    assert_eq!(home.run("man --dir .", "").status, 0);
    assert!(fs::read_to_string(home.file("ttt-cli-solve.1")).unwrap().contains("certificate"));
}

#[test]
fn the_draft_of_a_killed_run_is_cleared_by_the_next_and_that_of_a_live_one_is_not() {
    let home = Home::new();
    let running = Running::until_it_makes(&home, &format!("{ENDLESS} --certificate a"), ".", "");
    assert_eq!(home.run("solve --certificate b", "").status, 0);
    assert_eq!(names(&home, ".").len(), 2);
    drop(running);
    assert_eq!(home.run("solve --certificate c", "").status, 0);
    assert_eq!(names(&home, "."), ["b", "c"]);
}

#[test]
fn a_checkpoint_is_refused_to_a_second_run_until_the_first_is_gone() {
    let (home, args) = (Home::new(), format!("{ENDLESS} --checkpoint work"));
    let running = Running::until_it_makes(&home, &args, "work", "whole.checkpoint");
    home.run(&format!("{args} --nodes 100"), "").fails(1, "another run");
    drop(running);
    assert_eq!(home.run(&format!("{args} --nodes 100"), "").status, 0);
}

#[test]
fn two_matches_that_start_together_lose_no_game() {
    let (home, args) =
        (Home::new(), "match minimax easy --size 15 --time 0.05 --games 4 --psq games");
    let started = [(); 2].map(|()| home.command(args).spawn().unwrap());
    let played = started.map(|child| child.wait_with_output().unwrap().status.success());
    assert_eq!(played.iter().filter(|&&played| played).count(), 1);
    assert_eq!(names(&home, "games").len(), 4);
}
