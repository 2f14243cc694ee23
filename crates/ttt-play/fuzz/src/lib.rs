//! What the fuzz targets have in common.

use std::fmt::Display;

use ttt_core::{Board, Rules};
use ttt_play::{Labels, Notation, Phrase, RecordError, Series};
use ttt_record::{Assumed, Format, Game, GameId, Reader, decode_text};

/// A board of any size, with any labels, from three bytes.
pub fn notation([width, height, labels]: [u8; 3]) -> (Notation, Rules) {
    let side = |byte| Rules::MIN_SIDE + usize::from(byte) % (Rules::MAX_SIDE - Rules::MIN_SIDE + 1);
    let rules = Rules::rectangular(side(width), side(height), Rules::MIN_WIN_LENGTH).unwrap();
    let labels = [Labels::Numbers, Labels::Letters, Labels::RowCol][usize::from(labels) % 3];
    (Notation::new(labels, rules), rules)
}

/// The text is one short line that can neither steer a terminal nor reorder what is on it.
pub fn assert_printable(text: impl Display) {
    let text = text.to_string();
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    assert!((1..400).contains(&text.chars().count()) && !text.contains(steers), "{text:?}");
}

/// The error has a printable cause, on a line that the text has.
pub fn assert_explained(error: &RecordError, text: &str) {
    assert_printable(error.cause());
    assert!((1..=text.lines().count().max(1)).contains(&error.line()), "{error}");
}

/// The text of a file, if it is text.
pub fn decoded(bytes: &[u8]) -> Option<String> {
    let text = decode_text(bytes).inspect_err(|error| assert_printable(error.cause())).ok()?;
    assert!(!text.contains('\r'));
    Some(text)
}

/// Legal play leads here, from a position that reads back from its text.
pub fn assert_legal(board: &Board) {
    let mut replay = board.clone();
    while replay.undo().is_some() {}
    assert_eq!(replay.to_string().parse::<Board>().unwrap().to_string(), replay.to_string());
    board.history().iter().for_each(|&cell| replay.play(cell).unwrap());
    assert_eq!(&replay, board);
}

/// A record keeps all of the game, SGF its moves and comments, and no format fails on it.
pub fn assert_game(game: &Game) {
    assert_legal(game.board());
    game.seats.iter().flat_map(|seat| &seat.name).for_each(assert_printable);
    let outline = |game: &Game| {
        let tree = game.tree();
        let node = |it| (tree.depth(it), tree.step(it).cloned(), tree.comment(it).to_owned());
        tree.nodes()
            .map(node)
            .filter(|it| it.1.as_ref().is_none_or(|step| step.cell().is_some()))
            .map(|it| (it.1, it.2))
            .collect::<Vec<_>>()
    };
    for &format in Format::ALL {
        let Ok(bytes) = format.write(game) else { continue };
        let read = || Assumed::default().read_game(&bytes).unwrap().game;
        match format {
            Format::Ttt => assert_eq!(&read(), game),
            Format::Sgf => {
                let again = read();
                assert_eq!((again.board(), again.outcome()), (game.board(), game.outcome()));
                assert_eq!(outline(&again), outline(game));
            }
            _ => drop(format.losses(game, &bytes)),
        }
    }
}

/// Each game of a file is sound, or has a printable fault.
pub fn assert_file(bytes: &[u8]) {
    for read in Reader::new(bytes, Assumed::default()).unwrap() {
        match read {
            Ok(read) => {
                read.notes.iter().map(Phrase::from).for_each(assert_printable);
                assert_game(&read.game);
            }
            Err(error) => assert_printable(error),
        }
    }
}

/// The game is legal, its names are printable, and saving it loses nothing.
pub fn assert_sound(series: &Series) {
    assert_legal(series.board());
    let starter = series.board().starter();
    [starter, starter.opponent()].into_iter().for_each(|side| assert_printable(series.name(side)));
    let record = series.to_record();
    let again = Series::from_text(&decoded(record.as_bytes()).unwrap(), None).unwrap();
    assert_eq!((again.board(), again.score()), (series.board(), series.score()));
    // A new game has no id until it is read.
    assert!(series.id() == GameId::NONE || again.to_record() == record);
}
