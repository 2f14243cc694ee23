//! The files and links of other programs and sites.

use ttt_core::{Outcome, Player, Rule};
use ttt_record::{Assumed, Defeat, Ending, Game, Note};

use crate::{cell, moves, names, read, reading, refusal};

/// X's sixth mark, f1, makes a row of six.
const LONG_ROW: &str = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
/// Black's last move makes two open threes.
const FOUL: &str = ";B[fh];W[aa];B[gh];W[ao];B[hf];W[oa];B[hg];W[oo];B[hh]";

fn rule(game: &Game) -> Rule {
    game.rules().rule()
}

fn defeat(game: &Game) -> Option<(Player, Defeat)> {
    let Ending::Lost(loser, how) = game.ending()? else { return None };
    Some((loser, how))
}

#[test]
fn sgf_is_read_however_it_is_dressed() {
    for text in [
        "(;GM[4]SZ[15];B[hh];W[ia])",
        "(;B[hh];W[ia])",
        "(;C[Not a .rec,\nthough this is:\n7,7\n];B[hh];W[ia])",
        "From a friend:\n( ; GM[1] 5A[gg][hh] C[a \\] and a ( and\n# board: 3\n] ;; B [HH] ; White[ia]C[];B[];)\n---",
        "(;gm[5]sz[15]PB[ ](;b[hh](;w[ia])(;W[aa]))(;B[aa]))",
        "\u{feff}(;SZ[15:15]AB[];B[hh];W[ia];B[tt])(;broken[",
    ] {
        let game = read(text);
        assert_eq!((moves(&game).as_str(), game.board().rules().width()), ("h8 i1", 15), "{text}");
    }
    assert_eq!(read("(;B[ss])").board().rules().width(), 19);
    assert_eq!(read("(;SZ[20];B[tt])").board().last_move(), Some(cell("t20")));
    assert_eq!(names(&read("(;PB[A \\] \\\\ B];B[hh])"))[0], "A ] \\ B");
}

#[test]
fn what_is_assumed_is_said() {
    let notes =
        reading("(;B[hh](;W[ia](;B[aa])(;B[bb]))(;W[aa]))(;B[aa](;W[bb])(;W[cc]))(;B[bb])").notes;
    assert_eq!(notes, [Note::RuleAssumed(Rule::Freestyle), Note::OneOf { number: 1, count: 3 }]);
    assert_eq!(reading("(;RU[0];B[hh];AE[hh];B[aa])").notes, [Note::HistoryAfter(3)]);
    assert!(reading("(;RU[0];B[hh])").notes.is_empty() && reading("b2 a1").notes.is_empty());
}

#[test]
fn the_rule_comes_from_the_file_then_the_reader_then_the_moves() {
    for (tag, named) in [
        ("RU[1]", Rule::Exact),
        ("RU[2]", Rule::Renju),
        ("RU[4]", Rule::Renju),
        ("RU[9]", Rule::Caro),
        ("RU[Standard Renju]", Rule::Renju),
        ("RU[Japanese]GN[A-B : RIF rule]", Rule::Renju),
        ("RU[basicruleRENJUvcnruleNOVCfirstpasswin0maxmoves0]", Rule::Renju),
        ("RU[basicruleSTANDARDvcnruleNOVC]", Rule::Exact),
        ("RU[basicruleFREESTYLE]", Rule::Freestyle),
        ("RU[Swap-5 free]", Rule::Renju),
        ("RU[Soosõrv-8]", Rule::Renju),
        ("RU[SOOSORV]", Rule::Renju),
        ("RU[Sakata]", Rule::Renju),
        ("RU[Tarannikov]", Rule::Renju),
        ("RU[Taraguchi-10]", Rule::Renju),
        ("GN[Ann v Caro]", Rule::Freestyle),
    ] {
        assert_eq!(rule(&read(format!("(;{tag};B[hh])"))), named, "{tag}");
    }
    let mut assumed = Assumed::default();
    assumed.rule = Some(Rule::Caro);
    let rules =
        ["(;B[hh])", "(;RU[1];B[hh])"].map(|text| rule(&assumed.read_game(text).unwrap().game));
    assert_eq!(rules, [Rule::Caro, Rule::Exact]);

    let goes_on = reading(format!("({LONG_ROW};W[kc])"));
    assert_eq!(
        (rule(&goes_on.game), &goes_on.notes[..]),
        (Rule::Exact, &[Note::RuleAssumed(Rule::Exact)][..])
    );
    assert!(refusal(format!("(;RU[0]{LONG_ROW};W[kc])")).contains("comes after the end"));
}

#[test]
fn a_rule_that_is_not_known_is_named_and_the_reader_may_choose() {
    let text = format!("(;RU[House rules]{FOUL})");
    assert_eq!(
        reading(&text).notes,
        [Note::RuleUnknown("\"House rules\"".into(), Rule::Freestyle)]
    );
    let mut assumed = Assumed::default();
    assumed.rule = Some(Rule::Renju);
    let renju = assumed.read_game(&text).unwrap();
    assert_eq!((renju.game.outcome(), &renju.notes[..]), (Some(Outcome::Win(Player::O)), &[][..]));
}

#[test]
fn a_database_gives_each_game_its_rule_and_its_players() {
    // The last move makes two open threes.
    let database = |rule: u8| {
        format!(
            r#"<?xml version="1.0"?><database><!-- <move>a1</move> -->
            <rules><rule id="1" name="Soosyrv 8" category="1"/><rule id="11" name="Gomoku - Swap 2" category="2"/></rules>
            <players><player id="1" name="Ann" surname="O&apos;Neil"/><player id="2" name="B" surname="Two"/></players>
            <games><game id="1" rule="{rule}" black="1" white="2" bresult="1">
            <move>g8 a1 i8 a3 h7 a5 h9 a7 h8</move><info>A & B</info></game></games></database>"#
        )
    };
    for (number, named, winner) in [(1, Rule::Renju, Player::O), (11, Rule::Exact, Player::X)] {
        let game = read(database(number));
        assert_eq!((rule(&game), game.outcome()), (named, Some(Outcome::Win(winner))));
        assert_eq!(names(&game), ["Ann O'Neil", "B Two"]);
    }
}

#[test]
fn piskvork_plays_five_on_a_small_board_and_our_own_files_keep_their_length() {
    let four = "1,1 1,2 2,1 2,2 3,1 3,2 4,1";
    let psq = |seats: &str, moves: &str, time: u32| {
        let moves: String = moves.split(' ').map(|cell| format!("{cell},{time}\n")).collect();
        let game = read(format!("Piskvorky 7x7, {seats}, 0\n{moves}0\n"));
        (game.board().rules().win_length(), game.outcome())
    };
    let won = Some(Outcome::Win(Player::X));
    assert_eq!([psq("0:11", four, 0), psq("0:0", four, 900)], [(5, None); 2]);
    assert_eq!(psq("0:0", four, 0), (4, won));
    assert_eq!(psq("0:0", &format!("{four} 7,7 5,1"), 0), (5, won));
}

#[test]
fn caro_in_which_six_wins_is_not_read_as_caro() {
    let six = reading(format!("(;RU[8]{LONG_ROW})"));
    assert_eq!(six.game.outcome(), Some(Outcome::Win(Player::X)));
    assert_eq!(six.notes, [Note::RuleUnknown("\"8\"".into(), Rule::Freestyle)]);
}

#[test]
fn a_result_counts_where_the_moves_leave_it_open() {
    for (result, lost) in [
        ("W+Resign", Some((Player::X, Defeat::Resignation))),
        ("B+T", Some((Player::O, Defeat::Time))),
        ("B+1", Some((Player::O, Defeat::Ruling))),
        ("0", None),
        ("?", None),
    ] {
        assert_eq!(defeat(&read(format!("(;RE[{result}];B[hh])"))), lost, "{result}");
    }
    assert_eq!(defeat(&read(format!("(;RE[W+R]{LONG_ROW})"))), None);
    assert_eq!(
        defeat(&read(format!("(;RU[4]{FOUL})"))),
        Some((Player::X, Defeat::Foul(cell("h8"))))
    );
    assert!(refusal(format!("(;RU[4]{FOUL};W[bb])")).contains("move 9: cell h8 is forbidden"));
}

#[test]
fn set_up_marks_make_the_start() {
    for (text, start) in [
        ("(;SZ[4]AB[aa:ba][dd]AW[cc];W[bb])", "xx../..../..o./...x o 4 setup"),
        ("(;SZ[4];AB[aa][bb]AW[cc]AE[bb])", "x.../..../..o./.... x 4"),
        ("(;SZ[4]AW[cc]PL[W])", "..../..../..o./.... o 4 setup"),
        ("(;SZ[5]RU[renju];W[aa])", "...../...../...../...../..... o 5 renju setup"),
    ] {
        assert_eq!(read(text).board().start().to_string(), start);
    }
}

#[test]
fn a_broken_sgf_file_is_refused_with_its_line() {
    for (text, cause) in [
        ("(;B[hh]\n;W[hh])", "line 2: move 2: h8 is taken"),
        ("(;B[hh];B[ii])", "twice running"),
        ("(;SZ[9];B[zz])", "off the board"),
        ("(;B[h8])", "two letters"),
        ("(;SZ[big])", "write it like 15"),
        ("(;SZ[99])", "2 to 26"),
        ("(;GM[3])", "another game"),
        ("(;B[hh];W[ii]\n", "line 1: a ( is never closed"),
        ("(;B[hh]\nC[oh", "line 2: a [ is never closed"),
        (&format!("(;B[hh]{}", "(".repeat(500_000)), "nested more than 1024"),
    ] {
        assert!(refusal(text).contains(cause), "{text:.40}: {}", refusal(text));
    }
}

#[test]
fn another_programs_file_may_be_in_an_older_encoding() {
    let files: [(&[u8], &str); 8] = [
        // In these two, the second byte of a letter is that of a bracket or a backslash.
        (b"(;CA[gb2312]PB[\xd5\xe3]C[\xbd\x5d;B\xbd\x5baa];B[hh])", "浙"),
        (b"(;PB[\x8d\x95\x94\xd4]C[\x97\\\x92\xe8\x95\\]CA[Shift_JIS];B[hh])", "黒番"),
        (b"(;CA[windows-1251]PB[\xd7\xb8\xf0\xed\xfb\xe5];B[hh])", "Чёрные"),
        (b"(;CA[UTF-8]PB[\xcc\xec\xd4\xaa]C[\xba\xda\xb7\xbd\xb1\xd8\xca\xa4];B[hh])", "天元"),
        (b"(;PB[Zo\xeb];B[hh])", "Zoë"),
        (b"(;PB[Gr\xf6\xdfe];B[hh])", "Größe"),
        ("(;CA[gb2312]PB[天元];B[hh])".as_bytes(), "天元"),
        (b"Piskvorky 15x15, 0:0, 0\r\n8,8,90\r\nhomo-Jos\xe9\r\nhomo-2\r\n0\r\n", "José"),
    ];
    for (bytes, name) in files {
        let game = read(bytes);
        assert_eq!((moves(&game).as_str(), names(&game)[0]), ("h8", name));
    }
}

#[test]
fn one_bad_byte_does_not_garble_a_long_file() {
    let comment =
        [&b"C["[..], &b"\xba\xda\xb7\xbd\xb1\xd8\xca\xa4\xa3\xac".repeat(60), b"]\n"].concat();
    let file =
        [&b"(;PB[\xcc\xec\xd4\xaa]\n"[..], &comment.repeat(3), b"C[\xba\xff];B[hh])"].concat();
    assert_eq!(names(&read(file))[0], "天元");
}

#[test]
fn a_psq_file_has_its_rule_in_the_league_and_may_end_in_a_fault() {
    let psq = |moves: &str, league: &str| {
        read(format!(
            "Piskvorky 15x15, 11:11, 0\n{}\nA.zip\nB.zip\n-1\n{league}",
            moves.replace(' ', "\n")
        ))
    };
    let leagues = ["1,Standard2", "2,Renju", "0,Caro", "1,Fastgame", "1,Freestyle15_1"];
    let rules = [Rule::Exact, Rule::Renju, Rule::Caro, Rule::Freestyle, Rule::Freestyle];
    assert_eq!(leagues.map(|league| rule(&psq("8,8,0", league))), rules);
    assert_eq!(moves(&psq("8,8,0 0,0,259", "2,Fastgame")), "h8");
    let foul = psq("6,8 1,1 7,8 1,15 8,6 15,1 8,7 15,15 8,8", "1,Renju");
    assert_eq!(defeat(&foul), Some((Player::X, Defeat::Foul(cell("h8")))));
}

#[test]
fn sites_count_rows_from_the_bottom() {
    let tagged = "[Site \"PlayOK\"]\n[Black \"ann\"] [White \"bob\"]\n[Result \"0-1\"]\n\n1. h8 i9\n2. a1 0-1\n";
    let xml = "<?xml version=\"1.0\"?>\n<games><game id=\"1\" bresult=\"0\">\n<move>h8 i9\na1</move></game></games>";
    for (text, assumed, loser) in [
        (tagged, Rule::Exact, Some(Player::X)),
        (xml, Rule::Renju, Some(Player::X)),
        ("[Rule \"renju\"]\n1. h8 i9 2. a1 1-0", Rule::Renju, Some(Player::O)),
        ("[Event \"?\"]\n[Result \"1-0\"]\n1. h8 i9 2. a1 white 3. -- 1-0", Rule::Freestyle, None),
        ("https://www.gomocalc.com/#/h8i9a1", Rule::Freestyle, None),
        ("gomocalc.com/?pos=h8i9a1\n", Rule::Freestyle, None),
    ] {
        let game = read(text);
        assert_eq!((moves(&game).as_str(), rule(&game)), ("h8 i7 a15", assumed), "{text}");
        assert_eq!(defeat(&game).map(|(loser, _)| loser), loser, "{text}");
    }
    assert_eq!(names(&read(tagged))[1], "bob");
    for twice in [tagged.repeat(2), xml.repeat(2)] {
        assert_eq!(reading(&twice).notes[1], Note::OneOf { number: 1, count: 2 }, "{twice}");
    }
    assert!(refusal("<game>\n<move>h8 a1 a1</move>").contains("line 2: move 3: a1 is taken"));
    assert!(refusal("https://www.gomocalc.com/#/").contains("no moves"));
}
