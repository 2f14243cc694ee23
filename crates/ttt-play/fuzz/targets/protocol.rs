//! A Gomocup manager's lines.

#![no_main]

// The engine is a binary with no library, so its parser is compiled in.
#[path = "../../../ttt-gomocup/src/protocol/mod.rs"]
#[expect(dead_code, reason = "only the parser is fuzzed")]
mod protocol;

use protocol::{Command, Owner, Parser, SoosorvStep};
use ttt_core::{Move, Rules};
use ttt_fuzz::assert_printable;

/// The lines that send a command, for those that carry cells or a size.
fn spelled(command: &Command) -> Option<String> {
    let pair = |cell: &Move| format!("{},{}", cell.column(), cell.row());
    let list = |word: &str, cells: &[Move]| {
        format!("{word}\n{}DONE", cells.iter().map(|cell| pair(cell) + "\n").collect::<String>())
    };
    Some(match command {
        Command::Start { width, height } => format!("RECTSTART {width},{height}"),
        Command::StartBySides { width, height } => format!("START {width} {height}"),
        Command::Turn(cell) => format!("TURN {}", pair(cell)),
        Command::Takeback(cell) => format!("TAKEBACK {}", pair(cell)),
        Command::Swap2(moves) => list("SWAP2BOARD", moves),
        Command::Block(cells) => list("YXBLOCK", cells),
        Command::Unblock(cells) => list("YXBLOCKUNDO", cells),
        Command::Soosorv(SoosorvStep::OfferFifths(count), moves) => {
            list(&format!("YXSOOSORVSTEP5 {count}"), moves)
        }
        Command::Board(stones) | Command::SetBoard(stones) => {
            let prefix = if matches!(command, Command::Board(_)) { "" } else { "YX" };
            assert!(stones.len() <= Rules::MAX_SIDE * Rules::MAX_SIDE);
            let line = |(cell, owner): &(Move, Owner)| {
                format!("{},{}\n", pair(cell), if *owner == Owner::Brain { 1 } else { 2 })
            };
            format!("{prefix}BOARD\n{}DONE", stones.iter().map(line).collect::<String>())
        }
        _ => return None,
    })
}

fn assert_reads_back(parser: &mut Parser, command: Command) {
    if let Some(text) = spelled(&command) {
        let read: Vec<_> = text.lines().filter_map(|line| parser.read(line)).collect();
        assert_eq!(read, [Ok(command)]);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut parser, mut twin) = (Parser::default(), Parser::default());
    for line in String::from_utf8_lossy(bytes).split(['\r', '\n']) {
        // A zero byte stands for a line too long to keep.
        let read = |parser: &mut Parser, line: &str| match line.contains('\0') {
            true => parser.skip_long_line(),
            false => parser.read(line),
        };
        let parsed = read(&mut parser, line);
        assert_eq!(read(&mut twin, &format!("{}\r\n", line.to_ascii_lowercase())), parsed);
        match parsed {
            Some(Ok(command)) => assert_reads_back(&mut Parser::default(), command),
            Some(Err(fault)) => assert_printable(fault),
            None => {}
        }
    }
    // Once a file's name that may be due has come, nothing can confuse the next request.
    parser.read("name");
    assert_reads_back(&mut parser, Command::Board(vec![(Move::new(3, 4), Owner::Opponent)]));
});
