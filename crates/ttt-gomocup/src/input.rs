//! Standard input, read on a thread of its own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{process, thread};

use ttt_core::StopSignal;

use crate::lines::{Line, next_line};
use crate::protocol::{Command, Dialect, Malformed, Parsed, Parser, Setting};

/// Reading pauses when this many commands wait, so endless input takes bounded memory.
const MAX_WAITING: usize = 256;
/// Input that ends this soon after a move request is a script, which still wants its answer.
const SCRIPT_GAP: Duration = Duration::from_millis(50);
/// How long a script's search goes on after `END`. Managers allow half a second.
const SCRIPT_GRACE: Duration = Duration::from_millis(200);

pub(crate) struct Request {
    pub(crate) parsed: Parsed,
    /// As far as the lines up to this one tell.
    pub(crate) dialect: Dialect,
    /// What a later "move now" will give.
    pub(crate) stop: StopSignal,
}

/// The requests in order, and the reader, which ends with an error if the input could not be read
/// to its end.
pub(crate) fn requests() -> (Receiver<Request>, JoinHandle<io::Result<()>>) {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
    (receiver, thread::spawn(move || forward(io::stdin().lock(), &sender)))
}

fn forward(mut input: impl BufRead, sender: &SyncSender<Request>) -> io::Result<()> {
    let mut parser = Parser::default();
    // A signal for each command, since a search may end itself by its own.
    let mut signals = VecDeque::new();
    let stop_all = |signals: &VecDeque<StopSignal>| signals.iter().for_each(StopSignal::stop);
    let mut asked_at = None;
    let is_script =
        |asked_at: Option<Instant>| asked_at.is_some_and(|at| at.elapsed() < SCRIPT_GAP);
    let ended = loop {
        let parsed = match next_line(&mut input) {
            Ok(None) => break Ok(()),
            Err(error) => break Err(error),
            Ok(Some(Line::Text(line))) => parser.read(&line),
            Ok(Some(Line::TooLong)) => parser.skip_long_line(),
            Ok(Some(Line::Endless)) => {
                let (parsed, dialect) = (Err(Malformed::LineTooLong), parser.dialect());
                let _ = sender.send(Request { parsed, dialect, stop: StopSignal::new() });
                break Err(io::ErrorKind::InvalidData.into());
            }
        };
        let Some(parsed) = parsed else { continue };
        let (is_end, stop) = (parsed == Ok(Command::End), StopSignal::new());
        let dialect = parser.dialect();
        match parsed {
            Ok(ref command) if command.starts_a_search() => {
                // At a new game Yixin-Board gives up a search without a word, and drops its move.
                if dialect == Dialect::Yixin && !is_script(asked_at) {
                    stop_all(&signals);
                }
                asked_at = Some(Instant::now());
                // No more than these can be waiting or in hand.
                signals.truncate(MAX_WAITING + 1);
                signals.push_front(stop.clone());
            }
            Ok(Command::Stop | Command::Info(Setting::TurnTime(Duration::ZERO))) => {
                stop_all(&signals);
            }
            // A search may be running, and its move must not be printed.
            Ok(Command::End) if asked_at.is_some() && !is_script(asked_at) => process::exit(0),
            _ => {}
        }
        if sender.send(Request { parsed, dialect, stop }).is_err() {
            return Ok(());
        }
        if is_end {
            thread::sleep(SCRIPT_GRACE);
            stop_all(&signals);
            return Ok(());
        }
    };
    if !is_script(asked_at) {
        stop_all(&signals);
    }
    ended
}
