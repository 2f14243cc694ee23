//! For each condition of each rule, a certificate that breaks only that one.

use crate::support::{verify, with_steps};

/// The steps are parted by semicolons, and the last is the conclusion.
fn text(position: &str, steps: &str) -> String {
    let (steps, conclusion) = steps.rsplit_once("; ").unwrap_or(("", steps));
    let steps = steps.split("; ").filter(|step| !step.is_empty()).zip(1..);
    let steps: String = steps.map(|(step, number)| format!("{number} {step}\n")).collect();
    format!("ttt certificate 1\nposition {position}\n{steps}{conclusion}\nend\n")
}

#[track_caller]
fn assert_refused(position: &str, steps: &str, step: Option<usize>, cause: &str) {
    let error = verify(text(position, steps)).unwrap_err();
    assert!(error.step == step && error.cause.contains(cause), "{error}");
}

#[test]
fn moves_must_be_legal_and_in_turn() {
    assert_refused("xx./oo./... x 3", "play a2 0; win 1", Some(1), "taken");
    assert_refused("xx./oo./... x 3", "play c3 0; win 1", Some(1), "not decided");
    assert_refused("x../o../... x 3", "play c1 0; play b1 1; win 2", Some(1), "foe's turn");
    assert_refused("xx./oo./... x 3", "meet pass 0; win 1", Some(1), "hero's turn");
    assert_refused("ooo/xx./x.. x 3", "play c2 0; win 1", None, "has a line");
}

#[test]
fn a_zone_does_not_cover_a_block_or_a_win_of_the_foes() {
    let fork = "play c1 0; play a3 0; meet pass 1 pass 2; loss 3";
    assert!(verify(text("xx./xo./..o o 3", fork)).is_ok());
    assert_refused("xx./xo./..o o 3", "play c1 0; meet pass 1; loss 2", Some(2), "not met");
    assert_refused("xx./x../.oo o 3", fork, Some(3), "not met");
    assert_refused("xx./x../.oo o 3", "play c1 0; meet a3 1; loss 2", Some(2), "completes a line");
}

#[test]
fn a_move_is_likened_only_to_a_better_one_that_is_met() {
    let position = "xx./xo./..o o 3";
    assert_refused(position, "play c1 0; meet pass 1 c1 b3; loss 2", Some(2), "likened");
    assert_refused(position, "play c1 0; meet pass 1 c1 c1; loss 2", Some(2), "likened");
    assert_refused(position, "play c1 0; meet pass 1 c1 a1; loss 2", Some(2), "likened");
}

#[test]
fn pairs_share_no_cell_and_must_lie_on_every_line() {
    assert!(verify(text(".../... x 3", "pair a1 b1 a2 b2 0; draw steal 1")).is_ok());
    assert_refused(".../... x 3", "pair a1 b1 0; draw steal 1", Some(1), "not decided");
    assert_refused(".../... x 3", "pair a1 b1 a2 a2 0; draw steal 1", Some(1), "taken");
    assert_refused("../.. x 2", "pair a1 b1 a2 b2 0; draw steal 1", Some(1), "completes a line");
}

#[test]
fn a_hold_is_no_win() {
    assert_refused(".../... x 3", "potential; win 1", Some(1), "proves a hold");
    assert_refused(".../... x 3", "pair a1 b1 a2 b2 0; win 1", Some(1), "not decided");
    assert_refused("xx./oo./... x 3", "play c1 0; block 1; win 2", Some(1), "not decided");
}

#[test]
fn the_potential_must_be_under_a_half_and_only_the_start_can_be_stolen() {
    assert!(verify(text(".../... x 3", "potential; draw steal 1")).is_ok());
    assert_refused("xx./o.o x 3", "potential; draw 1 1", Some(1), "under a half");
    assert_refused("x../... o 3", "potential; draw steal 1", None, "stolen");
}

#[test]
fn a_step_that_was_good_for_one_position_is_checked_again_for_another() {
    // The fork stands after a pass, and not after a3.
    let steps = "play c1 0; play a3 0; meet c1 2 pass 1; play b1 3; meet pass 4 a3 4; loss 5";
    assert_refused("x..../x..../...../...../o...o o 3", steps, Some(2), "taken");
}

#[test]
fn a_dead_cell_may_be_taken_or_not_and_is_never_a_case_by_itself() {
    // No open line runs through the top row.
    for position in ["xo./... x 3", "xox/... x 3"] {
        let steps = "potential; play c1 1; draw 2 1";
        assert!(verify(text(position, steps)).is_ok(), "{position}");
        assert_refused(position, "meet a2 c1 b2 c1 c2 c1; loss 1", Some(1), "first case");
        assert_refused(position, "meet; loss 1", Some(1), "no rule");
    }
}

/// For 3x3, where the hero's move to cell n is the number 15 + n.
fn refusal(position: &str, claim: &str, steps: &[u8]) -> Option<String> {
    let bytes = with_steps(&position.parse().unwrap(), claim, steps);
    ttt_check::verify_within(&bytes[..], usize::MAX).err().map(|error| error.cause)
}

#[test]
fn a_block_and_a_fork_take_no_step_unless_the_foe_is_first() {
    assert_eq!(refusal("xx./xo./..o o 3 setup", "loss", &[0]), None);
    assert_eq!(refusal("x../.o./o.x x 3", "win", &[17, 0]), None);
    for (position, claim, steps, cause) in [
        ("xx./x../.oo o 3", "loss", &[0][..], "completes a line"),
        ("xx./.o./... o 3", "loss", &[0], "not decided"),
        ("x../.o./..x o 3", "loss", &[4, 0], "not met"),
        ("x../.../... o 3", "loss", &[4, 0], "first case"),
    ] {
        let found = refusal(position, claim, steps).unwrap();
        assert!(found.contains(cause), "{position}: {found}");
    }
}

#[test]
fn a_lemma_serves_only_its_own_position_goal_and_turn_and_not_itself() {
    assert!(refusal("x../.../... o 3", "win", &[1]).unwrap().contains("no lemma"));
    let board = ".../... x 3".parse().unwrap();
    let good = with_steps(&board, "draw or loss", &[2]);
    assert!(verify(&good).unwrap_err().cause.contains("only a draw or a loss"));
    let lemma = good.splitn(4, |&byte| byte == b'\n').last().unwrap();
    let claim = |position: &str, value: &str| {
        let heading = format!("ttt certificate 2\nposition {position}\nvalue {value}\n");
        ttt_check::verify_within(&[heading.as_bytes(), lemma].concat()[..], usize::MAX)
    };
    assert!(claim(".../... x 3", "draw").is_ok());
    for (position, value) in
        [(".../... x 3", "loss"), (".../... x 3", "win or draw"), ("x../... x 3", "draw or loss")]
    {
        assert!(claim(position, value).unwrap_err().cause.contains("no lemma"), "{value}");
    }
}

#[test]
fn a_game_is_split_off_only_by_a_lemma_and_only_with_cells_of_its_own() {
    // The rows are the members 6 and 7. The lemmas pair a1 with b1, and a2 with b2.
    let lemmas = [4, 0b11, 1, 6, 1, 0, 1, 4, 0b11000, 2, 6, 1, 3, 4];
    let refusal = |position: &str, steps: &[&[u8]]| {
        let mut bytes = with_steps(&position.parse().unwrap(), "draw or loss", &steps.concat());
        let heading: usize =
            bytes.split_inclusive(|&it| it == b'\n').take(3).map(<[u8]>::len).sum();
        bytes.splice(heading..heading, lemmas);
        ttt_check::verify_within(&bytes[..], usize::MAX).err().map(|error| error.cause)
    };
    let (top, bottom, done): (&[u8], &[u8], &[u8]) = (&[9, 3, 0, 1, 6], &[9, 3, 3, 4, 7], &[0]);
    assert_eq!(refusal(".../... x 3", &[top, bottom, done]), None);
    for (position, steps, cause) in [
        (".../... x 3", &[top, done][..], "not decided"),
        (".../... x 3", &[&[9, 4, 0, 1, 6, 7], done], "no lemma"),
        (".../... x 3", &[&[9, 3, 0, 2, 6], bottom, done], "no lemma"),
        ("x../... x 3 setup", &[top, bottom, done], "taken"),
        // After a pass of each side's: the foe's moves on the four cells are not met by that.
        (".../... x 3", &[&[10, 0, 3], top, bottom, done], "not met"),
    ] {
        let found = refusal(position, steps).unwrap();
        assert!(found.contains(cause), "{steps:?}: {found}");
    }
}
