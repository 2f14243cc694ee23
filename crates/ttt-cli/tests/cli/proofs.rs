//! Certificates, checkpoints and jobs.

use std::fs;

use crate::support::{Home, feed};

#[test]
fn a_certificate_is_written_and_verified() {
    let home = Home::new();
    home.run("solve --size 5 --win 4 --certificate proof", "").says(&["a draw"]);
    home.run("verify proof", "").says(&["This is a draw"]);
    let claim = home.run("verify proof --json", "").json();
    assert_eq!(claim["position"], "...../...../...../...../..... x 4");
    assert_eq!(claim["value"], "draw");
}

#[test]
fn a_bad_step_is_named() {
    let home = Home::new();
    fs::write(
        home.file("proof"),
        "ttt certificate 1\nposition xx./oo./... x 3\n1 play c3 0\nwin 1\nend\n",
    )
    .unwrap();
    let run = home.run("verify proof --json", "");
    run.fails(1, "step 1, on line 3");
    assert!(run.out.contains(r#""step":1"#), "{}", run.out);
    home.run("verify missing", "").fails(1, "missing");
    fs::File::create(home.file("huge")).unwrap().set_len(5 << 30).unwrap();
    home.run("verify huge", "").fails(1, "line 1");
}

#[test]
fn an_unfinished_certificate_leaves_the_old_file() {
    let home = Home::new();
    fs::write(home.file("proof"), "old").unwrap();
    home.run("solve --size 8 --win 5 --nodes 1000 --certificate proof --force", "")
        .fails(1, "not written");
    assert_eq!(fs::read_to_string(home.file("proof")).unwrap(), "old");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_done_is_refused_before_the_search() {
    let home = Home::new();
    fs::write(home.file("file"), "").unwrap();
    home.run("solve --size 15 --certificate no/proof", "").fails(1, "no/proof");
    home.run("solve --size 15 --checkpoint file", "").fails(1, "file: it is not a folder");
    home.run("solve --size 15 --certificate new/", "").fails(1, "name of a folder");
    home.run(&format!("solve --size 15 --certificate {}", "n".repeat(300)), "")
        .fails(1, "not written");
    home.run("solve --rule renju --checkpoint work", "").fails(2, "freestyle and the cube only");
    home.run("solve - --certificate proof", "").fails(2, "one position");
    home.run("solve --size 15 --list-jobs", "").fails(2, "--checkpoint");
    home.run("solve --size 15 --checkpoint work --part x-z9", "").fails(2, "no part");
}

#[test]
fn jobs_are_commands_for_a_shell() {
    let (home, solve) =
        (Home::new(), r"solve --size 8x4 --win 4 --value-only --checkpoint Bob's+work\");
    let jobs = home.run(&format!("{solve} --list-jobs"), "").out;
    assert_eq!(jobs.lines().count(), 8, "{jobs}");
    fs::write(home.file("jobs.bat"), jobs).unwrap();
    let (shell, args) = if cfg!(windows) { ("cmd", "/c jobs.bat") } else { ("sh", "-e jobs.bat") };
    feed(&mut home.command_of(shell, args), "").says(&["x-d2 fails"]);
    let again = home.run(&format!("{solve} --list-jobs"), "");
    assert!(again.out.is_empty() && again.err.contains("no part is open"), "{}", again.err);
    let answer = home.run(&format!("{solve} --json"), "").json();
    assert_eq!((answer["value"].as_str(), answer["nodes"].as_u64()), (Some("draw"), Some(0)));
    assert!(answer["total_nodes"].as_u64() > Some(1_000_000), "{answer}");
}

#[test]
fn a_part_whose_result_is_changed_is_not_believed() {
    let (home, solve) = (Home::new(), "solve --size 7x4 --win 4 --value-only --checkpoint work");
    home.run(&format!("{solve} --part x-d2"), "").says(&["x-d2 fails"]);
    home.run("verify work/x-d2.proof", "").says(&["a win or a draw"]);
    let part = home.file("work/x-d2.part");
    fs::write(&part, fs::read_to_string(&part).unwrap().replace("fails", "wins")).unwrap();
    let run = home.run(&format!("{solve} --json"), "");
    assert!(run.out.contains(r#""value":"draw""#), "{}", run.out);
    assert!(run.err.contains("x-d2.proof") && run.err.contains("solved again"), "{}", run.err);
    home.run(&format!("{solve} --part x-d2"), "").says(&["x-d2 fails"]);
}
