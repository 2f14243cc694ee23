//! Other languages, and letters that take two columns.

use ttt_core::Rules;
use ttt_play::{Caption, Catalogue, Notation, Rows};

use crate::session::Session;
use crate::{ESCAPE, Home};

impl Session {
    /// The column of each box's right side, in each row that has one.
    fn right_sides(&self) -> Vec<usize> {
        let cells: Vec<_> = self.cells().map(|cell| cell.contents().to_owned()).collect();
        let side = |row: &[String]| row.iter().rposition(|it| ["│", "╮", "╯"].contains(&&**it));
        cells.chunks(80).filter_map(side).collect()
    }
}

#[test]
fn the_form_and_its_box_are_straight_in_every_language() {
    for tag in Catalogue::all().map(Catalogue::tag) {
        let home = Home::new();
        let mut game = home.run(&format!("--lang {tag}"));
        let catalogue = Catalogue::for_language(tag).unwrap();
        for caption in [Caption::PlayTheComputer, Caption::PastGames, Caption::ToOpen] {
            game.see(
                &catalogue.say(caption, Notation::lettered(Rules::CLASSIC, Rows::Down)).to_string(),
            );
        }
        game.press("1").see("[X]").see("╯");
        let sides = game.right_sides();
        assert!(sides.len() > 10 && sides.iter().all(|&side| side == 79), "{}", game.text());
    }
}

#[test]
fn a_review_in_chinese_names_its_pattern_and_wraps_without_spaces() {
    let home = Home::new();
    home.write("lost.txt", "f5 e5 f6 e6 e7 e4 f7 f4 f8 f9 d6 g9 g7 e3 e2 d4 h7 d7 i7");
    let mut game = home.run("--lang zh --resume lost.txt --nodes 5000");
    game.press("w").see("活三").see("d7").press("?").see("Home").press(ESCAPE).see("活三");
}
