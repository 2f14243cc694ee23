//! Links to the site.

use ttt_record::{Game, Link};

use crate::{moves, names, read};

const GAME: &str = "ttt game 3\nid: 00000000000000a1\nboard: 15x15:5:renju\nx: Ann & Zoë #1\no: Bob\nstarted: o\n\
    start: swap2\nswapped: yes\nclock: 5+3\ntime: x 280.5, o 300\nmoves: h8 i9 j8 h10\nopening: 3\n\
    result: o resigned\nscore: x 2, o 1, drawn 0";

fn open(text: &str) -> Result<Game, String> {
    Link::find(text).unwrap().and_then(|link| link.game()).map_err(|fault| fault.to_string())
}

#[test]
fn a_link_carries_the_id_names_choice_clock_result_and_score() {
    let game = read(format!("{GAME}\norigin: imported"));
    let link = Link::of(&game);
    for text in [
        format!("https://example.org/#{link}"),
        format!("Your move (example.org/ttt/#{link}). Bye!"),
        format!("<https://example.org/#{link}&fbclid=abc>"),
        format!("看 example.org/#{}，好吗", link.to_string().replace(':', "%3A")),
    ] {
        assert_eq!(open(&text).as_ref(), Ok(&game), "{text}");
        assert_eq!(read(&text), game);
    }
}

#[test]
fn a_name_comes_through_whatever_signs_it_has() {
    let link = Link::of(&read("ttt game 3\nboard: 3\no: Sato, K."));
    assert_eq!(names(&open(&format!("See a.org/#{link}.")).unwrap()), ["", "Sato, K."]);
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused() {
    let whole = Link::of(&read(GAME)).to_string();
    for length in whole.find("&").unwrap() + 2..whole.len() {
        assert!(whole[..length].parse::<Link>().is_err(), "{}", &whole[..length]);
    }
    for damaged in [whole[1..].to_owned(), whole.replace('&', "&amp;"), whole.replace("Bob", "Rob")]
    {
        assert!(
            open(&format!("example.org/#{damaged}")).unwrap_err().contains("on its way"),
            "{damaged}"
        );
    }
    for typed in
        ["board=7&amp;moves=d4", "board=7&mov", "oard=7&moves=d4", "board=7&x=a%0Amoves:+a1"]
    {
        assert!(typed.parse::<Link>().is_err(), "{typed}");
    }
    assert!(whole.replace("v=2", "v=3").parse::<Link>().unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_link_with_no_check_still_opens() {
    assert_eq!(moves(&open("example.org/#board=15x15:5&started=o&moves=h8h10").unwrap()), "h8 h10");
    let game = open("example.org/#board=3x3:3&position=x../.o./...+x+3&moves=c3").unwrap();
    assert_eq!(game.board().to_string(), "x../.o./..x o 3");
    assert!(Link::find("https://www.gomocalc.com/#/h8i9").is_none());
}

#[test]
fn a_game_against_the_computer_goes_as_a_copy_between_people() {
    let game = read("ttt game 3\nid: 00000000000000a1\nboard: 3\nlevel: hard\nmoves: b2");
    let copy = Link::of(&game).game().unwrap();
    assert_eq!((names(&copy), copy.seats[1].level), (["", "hard"], None));
    assert_ne!(copy.id, game.id);
}
