//! The manager's side of the Gomocup protocol, for one game.

use std::io;
use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use ttt_core::{AgentError, Board, Limits, Move, Rules};

use super::contestant::Contestant;
use super::error::MatchError;
use super::process::Process;
use super::seat::Seat;
use ttt_record::printable;

/// Engines load weights and fill tables before they answer `START`.
const START_TIME: Duration = Duration::from_secs(5);
/// How long an engine may take to leave after `END`.
const END_TIME: Duration = Duration::from_millis(500);
/// Some engines print their move before they listen again, and drop a request that comes sooner.
const REST_TIME: Duration = Duration::from_millis(20);
/// How often the stop signal is looked at while waiting.
const POLL: Duration = Duration::from_millis(20);
/// The largest number that every engine can read; as `time_left` it means "no limit".
const LARGEST: u128 = i32::MAX as u128;
/// The time for a move under limits that have none.
const LONGEST_MOVE: Duration = Duration::from_millis(LARGEST as u64);

pub(super) struct Engine {
    process: Process,
    tolerance: Duration,
    /// `None` until its first move.
    moved_at: Option<Instant>,
}

/// What the engine has been asked for, when, and how long it may take.
struct Request<'a> {
    wanted: &'a str,
    asked_at: Instant,
    time: Duration,
}

impl<'a> Request<'a> {
    fn now(wanted: &'a str, time: Duration) -> Self {
        Self { wanted, asked_at: Instant::now(), time }
    }
}

/// An engine's answer to a request to move.
enum Reply {
    Move([i64; 2]),
    /// A move that it has not made yet, and will only make when told to.
    Suggestion([i64; 2]),
}

impl Contestant {
    /// A program that speaks the Gomocup protocol: a file, or else a name on the `PATH`.
    ///
    /// Each game gets a new process, which is told the time, memory, threads and nodes of the
    /// match's limits. It forfeits if it dies, plays an illegal move, or is later than `tolerance`.
    pub fn engine(program: impl Into<std::path::PathBuf>, tolerance: Duration) -> Self {
        let program = program.into();
        let name = ttt_record::printable_path(&program);
        let mut contestant = Self::new(&name.clone(), move |rules, _| {
            if rules.rule().gomocup_number().is_none() {
                return Err(MatchError::Rule(rules.rule()));
            } else if rules.win_length() != Rules::GOMOKU.win_length() {
                return Err(MatchError::WinLength(rules));
            }
            match Engine::launch(&program, tolerance) {
                Ok(engine) => Ok(Box::new(engine)),
                Err(cause) => Err(MatchError::Launch { name: name.clone(), cause }),
            }
        });
        contestant.is_engine = true;
        contestant
    }
}

impl Engine {
    pub(super) fn launch(program: &Path, tolerance: Duration) -> io::Result<Self> {
        Ok(Self { process: Process::spawn(program)?, tolerance, moved_at: None })
    }

    fn start(&mut self, rules: Rules, limits: &Limits) -> Result<(), AgentError> {
        let command = match (rules.width(), rules.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        self.process.send(&command);
        let answer = |line: &str| match first_word(line).as_str() {
            "OK" => Some(Ok(())),
            "ERROR" | "UNKNOWN" => Some(Err(format!("answered {command} with {}", shown(line)))),
            _ => None,
        };
        let wanted = format!("answer to {command}");
        let request = Request::now(&wanted, START_TIME);
        self.wait_for(&request, limits, answer)?.map_err(AgentError::Failed)?;

        let settings = [
            ("rule", rules.rule().gomocup_number().unwrap_or_default().into()),
            ("game_type", 1),
            // 0 would mean "move at once".
            ("timeout_turn", move_time(limits).as_millis().max(1)),
            ("timeout_match", 0),
            ("max_memory", limits.memory() as u128),
            ("thread_num", limits.threads() as u128),
        ];
        let nodes = limits.nodes().map(|nodes| ("max_node", nodes.into()));
        for (key, value) in settings.into_iter().chain(nodes) {
            self.process.send(&format!("INFO {key} {}", value.min(LARGEST)));
        }
        Ok(())
    }

    /// The first line that `parse` accepts. Others are skipped, even an `ERROR`: it may be about
    /// an `INFO`, with the move still to come.
    fn wait_for<T>(
        &mut self,
        &Request { wanted, asked_at, time }: &Request,
        limits: &Limits,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, AgentError> {
        let allowed = time.saturating_add(self.tolerance);
        let mut last_words = String::new();
        let cause = loop {
            let left = allowed.saturating_sub(asked_at.elapsed());
            if left.is_zero() || limits.is_stopped() {
                self.process.kill();
                break format!("gave no {wanted} within {} s{last_words}", allowed.as_secs_f32());
            }
            let line = match self.process.receive(left.min(POLL)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    break match self.process.end_within(END_TIME) {
                        Some(status) => format!("quit ({status}){last_words}"),
                        None => format!("closed its output{last_words}"),
                    };
                }
            };
            if let Some(reply) = parse(&line) {
                return Ok(reply);
            }
            if !matches!(first_word(&line).as_str(), "MESSAGE" | "DEBUG" | "") {
                last_words = format!(", having said {}", shown(&line));
            }
        };
        Err(AgentError::Failed(cause))
    }
}

impl Seat for Engine {
    /// Each call after the first must come one move of each side later in the same game.
    fn take_turn(
        &mut self,
        board: &Board,
        limits: &Limits,
    ) -> Result<(Move, Duration), AgentError> {
        let command = if let Some((moved_at, cell)) = self.moved_at.zip(board.last_move()) {
            thread::sleep(REST_TIME.saturating_sub(moved_at.elapsed()));
            format!("TURN {},{}", cell.column(), cell.row())
        } else {
            self.start(board.rules(), limits)?;
            first_request(board)
        };
        let request = Request::now("move", move_time(limits));
        self.process.send(&format!("INFO time_left {LARGEST}\n{command}"));
        let [x, y] = match self.wait_for(&request, limits, reply)? {
            Reply::Move(cell) => cell,
            Reply::Suggestion([x, y]) => {
                self.process.send(&format!("PLAY {x},{y}"));
                self.wait_for(&request, limits, coordinates)?
            }
        };
        self.moved_at = Some(Instant::now());
        let cell = usize::try_from(x).and_then(|x| Ok(Move::new(x, usize::try_from(y)?))).ok();
        cell.filter(|&cell| board.rules().contains(cell))
            .map(|cell| (cell, request.asked_at.elapsed()))
            .ok_or_else(|| AgentError::Failed(format!("illegal move: {x},{y} is off the board")))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.send("END");
        self.process.wait_for_exit(END_TIME);
    }
}

fn move_time(limits: &Limits) -> Duration {
    limits.time().unwrap_or(LONGEST_MOVE)
}

fn first_request(board: &Board) -> String {
    if board.mark_count() == 0 {
        return "BEGIN".to_owned();
    }
    // Some engines replay the stones, so they go in the order of play.
    let cells = in_order_of_play(board);
    let line = |cell: Move| {
        let owner = if board.get(cell) == Some(board.to_move()) { 1 } else { 2 };
        format!("{},{},{owner}\n", cell.column(), cell.row())
    };
    format!("BOARD\n{}DONE", cells.into_iter().map(line).collect::<String>())
}

/// Every mark: those that the board began with, by turns from the starter's, and then the moves.
fn in_order_of_play(board: &Board) -> Vec<Move> {
    let start = board.start();
    let mut marks = Vec::new();
    for (side, place) in [(board.starter(), 0), (board.starter().opponent(), 1)] {
        let cells = board.rules().cells().filter(|&cell| start.get(cell) == Some(side));
        marks.extend((place..).step_by(2).zip(cells));
    }
    marks.sort_by_key(|&(turn, _): &(usize, Move)| turn);
    marks.into_iter().map(|(_, cell)| cell).chain(board.history().iter().copied()).collect()
}

fn reply(line: &str) -> Option<Reply> {
    match line.split_once(char::is_whitespace) {
        Some((word, cell)) if word.eq_ignore_ascii_case("SUGGEST") => {
            coordinates(cell).map(Reply::Suggestion)
        }
        _ => coordinates(line).map(Reply::Move),
    }
}

fn coordinates(line: &str) -> Option<[i64; 2]> {
    let (x, y) = line.split_once(',')?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}

fn first_word(line: &str) -> String {
    line.split_whitespace().next().unwrap_or_default().to_ascii_uppercase()
}

fn shown(line: &str) -> String {
    format!("\"{}\"", printable(line, 80))
}
