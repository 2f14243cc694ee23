//! The question for each moment of a session, and what its answers ask for.

use std::convert::Infallible;
use std::path::PathBuf;

use ttt_play::{Action, Command, Phase, Place, Series, printable_path};

use super::{Host, menu};
use crate::console::{folded, not_understood, yes_or_no};
use crate::exit::{Exit, Result};

enum AfterGame {
    Again,
    Review,
    Other(Command),
}

impl Host<'_> {
    /// Begins with `action`, and asks and acts until the player leaves.
    pub(crate) fn converse(mut self, action: Action) -> Result {
        self.screen.saying_goodbye(|| {
            let mut ended = self.act(action);
            while ended.is_ok() {
                ended = self.ask();
            }
            self.act(Action::Quit).and(ended)
        })
    }

    fn ask(&mut self) -> Result {
        let view = self.session.view().ok_or(Exit::Goodbye)?;
        let question = match (view.phase, self.session.series()) {
            (Phase::Over, _) => return self.after_game(),
            (Phase::NoPuzzle, _) if self.screen.confirm("Another puzzle?")? => {
                return self.act(Action::Next);
            }
            (Phase::NoPuzzle, _) => return Err(Exit::Goodbye),
            (_, Some(series)) => format!("{}, your move", series.name(view.board.to_move())),
            (_, None) => format!("{}, your move", view.status),
        };
        let command = self.screen.ask(&question, |line| Command::parse(line, view.notation))?;
        self.obey(command)
    }

    fn obey(&mut self, command: Command) -> Result {
        if let Some(action) = command.action() {
            return self.act(action);
        }
        match (command, self.session.series().cloned()) {
            (Command::Save(file), Some(series)) => self.save(&series, file),
            (Command::Load(file), Some(series)) => self.load(&series, file),
            (Command::Save(_) | Command::Load(_), None) => {
                self.screen.refuse("a puzzle has no file")
            }
            (Command::Rules, _) => self.screen.rulebook().and_then(|()| self.screen.blank()),
            (Command::Quit, _) => Err(Exit::Goodbye),
            _ => self.session.view().map_or(Ok(()), |view| self.screen.help(&view)),
        }
    }

    /// One question for everything, so that `y` and `n` always mean a rematch.
    fn after_game(&mut self) -> Result {
        let series = self.session.series().ok_or(Exit::Goodbye)?;
        let parse = |text: &str| match (yes_or_no(text), Command::parse(text, series.notation())) {
            (Some(true), _) => Ok(AfterGame::Again),
            (Some(false), _) => Ok(AfterGame::Other(Command::Quit)),
            _ if ["r", "review"].contains(&folded(text).as_str()) => Ok(AfterGame::Review),
            (_, Ok(Command::Play(_)) | Err(_)) => Err(not_understood(text, "y, n, review or save")),
            (_, Ok(command)) => Ok(AfterGame::Other(command)),
        };
        match (
            self.screen.ask("Play again? (y/n, or r to review this game) [n]", parse)?,
            series.level(),
        ) {
            (AfterGame::Again, Some(previous)) => {
                let level = menu::choose_next_level(self.screen, series.board().rules(), previous)?;
                self.act(Action::NextAgainst(level))
            }
            (AfterGame::Again, None) => self.act(Action::Next),
            (AfterGame::Review, _) => {
                self.act(Action::Review)?;
                match self.session.view().map(|view| view.phase) {
                    Some(Phase::Review) if self.offer_to_play_on()? => self.act(Action::PlayOn),
                    Some(Phase::Review) => {
                        self.act(Action::Back).and_then(|()| self.screen.blank())
                    }
                    _ => Ok(()),
                }
            }
            (AfterGame::Other(command), _) => self.obey(command),
        }
    }

    /// If the review has a lesson, offers to try that move again, and goes to the move chosen.
    pub(crate) fn offer_to_play_on(&mut self) -> Result<bool> {
        let review = self.session.view().and_then(|view| view.review).zip(self.session.series());
        let lesson = review.and_then(|(review, series)| {
            Some((review.lesson(series)?.number, review.moves().len()))
        });
        let Some((lesson, total)) = lesson else { return Ok(false) };
        let question =
            format!("Go back and try move {lesson} again? (y/n, or another move's number) [n]");
        let number =
            self.screen.ask(&question, |text| match (yes_or_no(text), folded(text).parse()) {
                (Some(yes), _) => Ok(yes.then_some(lesson)),
                (_, Ok(number)) if (1..=total).contains(&number) => Ok(Some(number)),
                _ => Err(not_understood(text, &format!("y, n or a number from 1 to {total}"))),
            })?;
        number.map_or(Ok(false), |number| self.act(Action::Go(Place::After(number))).map(|()| true))
    }

    fn save(&self, series: &Series, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, "Save as")?;
        if file.is_file()
            && !self.screen.confirm(&format!("{} exists. Replace it?", printable_path(&file)))?
        {
            return self.screen.line("Not saved.");
        }
        match series.save(&file) {
            Ok(()) => self.screen.line(format!("Saved as {}", printable_path(&file))),
            Err(error) => self.screen.refuse(format!("could not save {error}")),
        }
    }

    fn load(&mut self, series: &Series, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, "Load from")?;
        let loaded = match file.to_str().filter(|_| !file.exists()) {
            Some(text) => series.open_in_place_of(text),
            None => series.load_in_place_of(&file),
        };
        match loaded {
            Ok(loaded) => {
                self.screen.line(format!("Loaded {}", printable_path(&file)))?;
                self.act(Action::open(loaded))
            }
            Err(error) => self.screen.refuse(format!("could not load it: {error}")),
        }
    }

    fn given_or_asked(&self, file: Option<PathBuf>, question: &str) -> Result<PathBuf> {
        let parse = |text: &str| {
            Ok::<_, Infallible>(Command::file_name(text).unwrap_or(Command::DEFAULT_FILE.into()))
        };
        let question = format!("{question} [{}]", Command::DEFAULT_FILE);
        file.map_or_else(|| self.screen.ask(&question, parse), Ok)
    }
}
