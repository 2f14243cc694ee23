//! A stand-in for Yixin-Board: it sends what that program sends, and checks each reply.

use std::time::{Duration, Instant};

use ttt_core::{Board, Move, Rule, Rules};

use crate::engine::Engine;

const TURN: Duration = Duration::from_secs(20);
/// It leaves a search far less than a turn, so one that overlooks it is plainly late.
const SHORT_CLOCK: &str = "INFO time_left 1500";

pub(crate) struct Window {
    engine: Engine,
    pub(crate) board: Board,
    /// Whether the next request must bring the whole position.
    is_out_of_step: bool,
    time_left: &'static str,
    asked_at: Instant,
}

impl Window {
    pub(crate) fn open(rules: Rules) -> Self {
        let (engine, board) = (Engine::launch(), Board::new(rules));
        let mut window = Self {
            engine,
            board,
            is_out_of_step: true,
            time_left: SHORT_CLOCK,
            asked_at: Instant::now(),
        };
        let (width, height) = (rules.width(), rules.height());
        let rule =
            if rules.rule() == Rule::Renju { 2 } else { rules.rule().gomocup_number().unwrap() };
        window.send(&format!("info show_detail 1\nyxshowinfo\nSTART {width} {height}"));
        window.send(&format!("INFO timeout_turn {}\nINFO timeout_match 9000000", TURN.as_millis()));
        window.send(&format!("{SHORT_CLOCK}\nINFO max_node 1000000000\nINFO max_depth 225"));
        window.send("INFO time_increment 0\nINFO caution_factor 1\nINFO thread_num 1");
        window.send("INFO hash_size 524288\nINFO pondering 0\nINFO vcthread 0");
        window.send(&format!("INFO rule {rule}"));
        window.ask_database();
        window
    }

    /// Ends searches by a count of nodes, so that a busy machine does not change a verdict.
    pub(crate) fn unhurried(mut self) -> Self {
        self.time_left = "INFO time_left 9000000";
        self.send(&format!("{}\nINFO max_node 20000", self.time_left));
        self
    }

    pub(crate) fn send(&mut self, lines: &str) {
        self.asked_at = Instant::now();
        self.engine.send(lines);
    }

    /// The next line that is not just for the log, the sliders or the marks on the board.
    pub(crate) fn reply(&mut self) -> String {
        loop {
            let line = self.engine.next_line();
            assert!(!line.starts_with("UNKNOWN") && !line.starts_with("ERROR"), "{line}");
            assert!(self.asked_at.elapsed() < TURN / 2, "late: {line}");
            if let Some(best) = line.strip_prefix("MESSAGE REALTIME BEST ") {
                assert!(self.board.is_legal(cell(best, ',')), "{line}");
            }
            let step =
                line.strip_prefix("MESSAGE SWAP2 ").or(line.strip_prefix("MESSAGE SOOSORV "));
            match step {
                Some(step) => return step.to_owned(),
                None if line == "OK" || line.starts_with("MESSAGE ") => {}
                None => return line,
            }
        }
    }

    /// What follows these words in the next reply.
    pub(crate) fn reply_after(&mut self, words: &str) -> String {
        let reply = self.reply();
        reply.strip_prefix(words).expect(&reply).to_owned()
    }

    pub(crate) fn play(&mut self, cell: Move) {
        self.board.play(cell).unwrap();
    }

    /// A command with the moves so far, and these.
    pub(crate) fn send_moves(&mut self, command: &str, further: &[Move]) {
        let moves = self.board.history().iter().chain(further);
        let lines: String = moves.map(|&cell| text(cell) + "\n").collect();
        self.send(&format!("{command}\n{lines}done"));
    }

    fn ask_database(&mut self) {
        self.send_moves("yxquerydatabaseall", &[]);
    }

    /// `command` is `board` or `yxboard`.
    fn send_position(&mut self, command: &str) {
        let (rules, moves) = (self.board.rules(), self.board.history());
        let stone = |(index, &cell)| format!("{},{}\n", text(cell), 1 + (moves.len() + index) % 2);
        let stones: String = moves.iter().enumerate().map(stone).collect();
        self.send(&format!("start {} {}\n{command}\n{stones}done", rules.width(), rules.height()));
    }

    /// Has the engine choose a side, and says whether it leaves the next move to the person.
    pub(crate) fn offer_swap2(&mut self, chance: u8) -> bool {
        self.send(self.time_left);
        self.send_position("yxboard");
        self.send(&format!("yxswap2step{}", chance + 1));
        let reply = self.reply();
        if let Some(fourth) = reply.strip_prefix("MOVE4 ") {
            self.play(cell(fourth, ' '));
            let fifth = self.reply_after("MOVE5 ");
            self.play(cell(&fifth, ' '));
            // The person takes the side to move.
            self.is_out_of_step = false;
            return true;
        }
        let swaps = reply == format!("SWAP{chance} YES");
        assert!(swaps || reply == format!("SWAP{chance} NO"), "{reply}");
        self.is_out_of_step = !swaps || chance == 1;
        swaps
    }

    pub(crate) fn swaps(&mut self, chance: u8) -> bool {
        let word = self.reply_after(&format!("SWAP{chance} "));
        assert!(word == "YES" || word == "NO", "{word}");
        word == "YES"
    }

    pub(crate) fn take_opening(&mut self, command: &str) {
        self.send(command);
        for number in 1..=3 {
            let placed = cell(&self.reply_after(&format!("MOVE{number} ")), ' ');
            self.play(placed);
        }
    }

    pub(crate) fn engine_moves(&mut self) {
        self.send(self.time_left);
        match self.board.last_move().filter(|_| !self.is_out_of_step) {
            Some(last) => self.send(&format!("turn {}", text(last))),
            None => self.send_position("board"),
        }
        self.is_out_of_step = false;
        self.ask_database();
        let played = cell(&self.reply(), ',');
        self.play(played);
        if self.board.rules().rule() == Rule::Renju {
            self.check_forbidden_cells();
        }
        self.ask_database();
    }

    pub(crate) fn undo(&mut self) {
        self.board.undo();
        self.is_out_of_step = true;
        if self.board.mark_count().is_multiple_of(2) {
            self.send_position("yxboard");
            self.check_forbidden_cells();
        }
        self.ask_database();
        self.send("yxstop");
        self.ask_database();
    }

    fn check_forbidden_cells(&mut self) {
        self.send("yxshowforbid");
        let cells = self
            .board
            .forbidden_cells()
            .map(|(it, _)| format!("{:02}{:02}", it.row(), it.column()));
        let mut expected: Vec<String> = cells.collect();
        expected.sort();
        assert_eq!(self.reply(), format!("FORBID {}.", expected.concat()));
    }

    pub(crate) fn close(mut self) {
        self.send("end");
        assert_eq!(self.engine.last_words(), [""; 0]);
    }
}

fn text(cell: Move) -> String {
    format!("{},{}", cell.row(), cell.column())
}

pub(crate) fn cell(text: &str, separator: char) -> Move {
    let (row, column) = text.split_once(separator).expect(text);
    Move::new(column.parse().expect(text), row.parse().expect(text))
}
