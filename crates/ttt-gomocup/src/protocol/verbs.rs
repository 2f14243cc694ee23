//! What each command's first line means, and what follows it.

use ttt_core::Move;

use super::{Awaited, Command, List, Malformed, Parsed, SoosorvStep, Swap2Step, numbers};

// Yixin-Board shows these, as long as none begins with a word of its own such as "database".
const NO_DATABASE: &str = "this engine has no database";
const NO_HASH_FILES: &str = "this engine does not save or load its tables";
const NO_STATISTICS: &str = "this engine does not report that";
const NO_PATHS: &str = "this engine blocks cells, not paths";
const NO_OWN_FOULS: &str = "this engine forbids only what the rule forbids";
const NO_DRAW: &str = "this engine plays on";

/// The command, if this line is all that it needs, and what the next line should be.
type Reading = (Option<Parsed>, Awaited);

/// `None` if the word, in upper case, is no command.
pub(super) fn read(word: &str, rest: &str) -> Option<Reading> {
    let cell = |form| numbers(rest, form).map(|[x, y]| Move::new(x, y));
    Some(match word {
        "START" => whole(start(rest)),
        "RECTSTART" => whole(
            numbers(rest, "RECTSTART w,h").map(|[width, height]| Command::Start { width, height }),
        ),
        "RESTART" => whole(alone(Command::Restart, rest)),
        "BEGIN" => whole(alone(Command::Begin, rest)),
        "TURN" => whole(cell("TURN x,y").map(Command::Turn)),
        "TAKEBACK" => whole(cell("TAKEBACK x,y").map(Command::Takeback)),
        "BOARD" => list(List::Board, rest),
        "SWAP2BOARD" => list(List::Swap2, rest),
        "ABOUT" => whole(Ok(Command::About)),
        "END" => whole(Ok(Command::End)),
        _ => return read_yixin(word.strip_prefix("YX")?, rest),
    })
}

fn read_yixin(word: &str, rest: &str) -> Option<Reading> {
    let plain = |command| whole(alone(command, rest));
    let soosorv = |step| list(List::Soosorv(step), rest);
    let offers = |step: fn(usize) -> SoosorvStep| {
        let count = numbers(rest, "the number of fifth moves after the command");
        let list = List::Soosorv(step(count.as_ref().map_or(0, |&[count]| count)));
        (None, Awaited::Stones(list, count.map(|_| Vec::new())))
    };
    let declined = |words, awaited| (Some(Ok(Command::Declined(words))), awaited);
    Some(match word {
        "BOARD" => list(List::SetBoard, rest),
        "SHOWFORBID" => plain(Command::ShowForbidden),
        "SHOWINFO" => whole(Ok(Command::ShowInfo)),
        "HASHCLEAR" => whole(Ok(Command::ClearMemory)),
        "NBEST" => whole(numbers(rest, "YXNBEST n").map(|[count]| Command::BestLines(count))),
        "SEARCHDEFEND" => plain(Command::Defences),
        "BALANCEONE" => whole(
            rest.parse().map(Command::BalanceOne).or(Err(Malformed::Expected("YXBALANCEONE n"))),
        ),
        "BALANCETWO" if matches!(rest, "" | "0") => whole(Ok(Command::BalanceTwo)),
        "BALANCETWO" => declined("this engine balances two moves only to 0", Awaited::Command),
        "BLOCK" => list(List::Block, rest),
        "BLOCKUNDO" => list(List::Unblock, rest),
        "BLOCKRESET" => plain(Command::UnblockAll),
        "SWAP2STEP1" => plain(Command::Swap2Step(Swap2Step::Open)),
        "SWAP2STEP2" => plain(Command::Swap2Step(Swap2Step::ChooseAfterThree)),
        "SWAP2STEP3" => plain(Command::Swap2Step(Swap2Step::ChooseAfterFive)),
        "SOOSORVSTEP1" => plain(Command::Soosorv(SoosorvStep::Open, Vec::new())),
        "SOOSORVSTEP2" => soosorv(SoosorvStep::ChooseAfterThree),
        "SOOSORVSTEP3" => soosorv(SoosorvStep::PlayFourth),
        "SOOSORVSTEP4" => offers(SoosorvStep::ChooseAfterFour),
        "SOOSORVSTEP5" => offers(SoosorvStep::OfferFifths),
        "SOOSORVSTEP6" => soosorv(SoosorvStep::PickFifth),
        // These come unasked, or ask for nothing that is not so already.
        "QUERYDATABASEALL" | "BLOCKPATHUNDO" => (None, Awaited::Done),
        "BLOCKPATHRESET" | "RESIGN" => (None, Awaited::Command),
        "QUERYDATABASEONE" | "SETBESTMOVEDATABASE" | "CLEARBESTMOVEDATABASE" => {
            declined(NO_DATABASE, Awaited::Done)
        }
        "EDITLABELDATABASE" | "EDITTVDDATABASE" | "DELETEDATABASEONE" | "DELETEDATABASEALL" => {
            declined(NO_DATABASE, Awaited::Done)
        }
        "SETDATABASE" | "DBTOPOS" | "DBTOTXT" | "TXTTODB" => {
            declined(NO_DATABASE, Awaited::FileName)
        }
        "DBCHECK" | "DBFIX" => declined(NO_DATABASE, Awaited::Command),
        "HASHDUMP" | "HASHLOAD" => declined(NO_HASH_FILES, Awaited::FileName),
        "SHOWHASHUSAGE" | "PRINTFEATURE" => declined(NO_STATISTICS, Awaited::Command),
        "BLOCKPATH" => declined(NO_PATHS, Awaited::Done),
        "FORBID" => declined(NO_OWN_FOULS, Awaited::Command),
        "DRAW" => declined(NO_DRAW, Awaited::Command),
        _ => return None,
    })
}

fn whole(parsed: Parsed) -> Reading {
    (Some(parsed), Awaited::Command)
}

fn list(list: List, rest: &str) -> Reading {
    (None, Awaited::Stones(list, alone(Vec::new(), rest)))
}

fn alone<T>(parsed: T, rest: &str) -> Result<T, Malformed> {
    rest.is_empty().then_some(parsed).ok_or(Malformed::Expected("nothing after the command"))
}

fn start(rest: &str) -> Parsed {
    match rest.split_once(char::is_whitespace) {
        Some((width, height)) => numbers(&format!("{width},{height}"), "START n")
            .map(|[width, height]| Command::StartBySides { width, height }),
        None => numbers(rest, "START n").map(|[side]| Command::Start { width: side, height: side }),
    }
}
