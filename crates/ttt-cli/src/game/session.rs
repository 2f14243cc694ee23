//! A series from its first move to goodbye.

use ttt_core::{Limits, Move, Player};
use ttt_play::{Autosave, Command, Hint, SearchOptions, Series};

use super::announce::who;
use crate::exit::{Exit, Result, complain};
use crate::view::{Screen, style};

pub(crate) struct Session<'a> {
    pub(super) screen: &'a Screen,
    pub(super) series: Series,
    pub(super) autosave: Autosave,
    pub(super) search: &'a SearchOptions,
    /// Whether the player has been told that no line can be completed.
    knows_it_is_dead: bool,
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        screen: &'a Screen,
        series: Series,
        autosave: Autosave,
        search: &'a SearchOptions,
    ) -> Self {
        Self { screen, series, autosave, search, knows_it_is_dead: false }
    }

    pub(crate) fn run(mut self) -> Result {
        let ended = self.play();
        if self.autosave.close(&self.series) {
            self.screen.line("Your game is kept: go on from the menu, or with --resume.")?;
        }
        ended
    }

    fn play(&mut self) -> Result {
        self.begin(true)?;
        loop {
            if self.series.outcome().is_some() {
                self.after_game()?;
            } else if let Some(turn) = self.series.computer_turn() {
                self.make_move(turn.think(&self.limits()).map_err(Exit::bad_input)?)?;
            } else {
                let question =
                    format!("{}, your move", self.series.name(self.series.board().to_move()));
                let notation = self.series.notation();
                let command = self.screen.ask(&question, |line| Command::parse(line, notation))?;
                self.obey(command)?;
            }
        }
    }

    fn limits(&self) -> Limits {
        self.search.limits(Limits::default())
    }

    pub(super) fn begin(&mut self, is_first: bool) -> Result {
        self.keep();
        self.screen.introduce(&self.series, is_first)?;
        self.show()
    }

    /// Comes before a change is announced, so that a kill loses nothing that the player has seen.
    pub(super) fn keep(&mut self) {
        if let Err(error) = self.autosave.keep(&self.series) {
            complain(
                "warning",
                format!("this game cannot be kept for later, but play goes on: {error}"),
            );
        }
    }

    /// The position and, if the game has ended, the result and the score.
    pub(super) fn show(&mut self) -> Result {
        self.screen.position(&self.series)?;
        let is_over = self.series.outcome().is_some();
        let is_dead = !is_over && !self.series.board().can_be_won();
        let is_news = !std::mem::replace(&mut self.knows_it_is_dead, is_dead);
        if is_over {
            self.screen.result(&self.series)?;
            self.screen.scoreboard(&self.series)?;
        } else if is_dead && is_news {
            self.screen.paragraph(
                "No line can be completed any more. Play goes on until the board is full.",
            )?;
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, command: Command) -> Result {
        match command {
            Command::Play(cell) => self.make_move(cell),
            Command::Hint => self.hint(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Board => self.show(),
            Command::Save(file) => self.save(file),
            Command::Load(file) => self.load(file),
            Command::Rules => self.screen.rulebook().and_then(|()| self.screen.blank()),
            Command::Resign => self.resign(),
            Command::Quit => Err(Exit::Goodbye),
            _ => self.screen.help(self.series.notation()),
        }
    }

    fn make_move(&mut self, cell: Move) -> Result {
        let mover = self.series.board().to_move();
        match self.series.play(cell) {
            Ok(()) => self.announce(mover, &[cell]),
            Err(error) => self.screen.refuse(self.series.notation().explain(&error)),
        }
    }

    fn announce(&mut self, first_mover: Player, moves: &[Move]) -> Result {
        self.keep();
        self.screen.blank()?;
        for (&cell, player) in moves.iter().zip([first_mover, first_mover.opponent()]) {
            let cell = style::paint(style::STRONG, self.series.notation().name(cell));
            self.screen.line(format!("{} plays {cell}", who(&self.series, player)))?;
        }
        self.show()
    }

    fn hint(&mut self) -> Result {
        let hint =
            self.series.outcome().is_none().then(|| Hint::new(self.series.board(), &self.limits()));
        let Some(hint) = hint.flatten() else { return self.screen.refuse("the game is over") };
        self.series.mark_assisted();
        self.keep();
        let lead = style::paint(style::GOOD, "Hint: try");
        self.screen.paragraph(format!("{lead} {}", hint.describe(self.series.notation())))
    }

    fn undo(&mut self) -> Result {
        let moves = match self.series.undo() {
            Ok(moves) => moves,
            Err(error) => return self.screen.refuse(error),
        };
        self.keep();
        let cells: Vec<_> =
            moves.into_iter().map(|cell| self.series.notation().name(cell)).collect();
        self.screen.line(format!("\nTaken back: {}", cells.join(" and ")))?;
        self.show()
    }

    fn redo(&mut self) -> Result {
        let mover = self.series.board().to_move();
        match self.series.redo() {
            Ok(moves) => self.announce(mover, &moves),
            Err(error) => self.screen.refuse(error),
        }
    }

    fn resign(&mut self) -> Result {
        if let Err(error) = self.series.resign() {
            return self.screen.refuse(error);
        }
        self.keep();
        self.show()
    }
}
