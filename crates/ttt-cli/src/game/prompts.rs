//! The question for each moment of a session, and what its answers ask for.

use std::convert::Infallible;
use std::path::PathBuf;

use ttt_play::{Action, Branch, Caption, Command, Phase, Phrase, Series};
use ttt_record::printable_path;

use super::{Host, setup};
use crate::console::{folded, not_understood, yes_or_no};
use crate::exit::{Exit, Result};

enum AfterGame {
    Again,
    Review,
    Other(Command),
}

impl Host<'_> {
    /// Holds a conversation, and puts any game aside however it ends.
    pub(crate) fn converse(mut self, conversation: impl FnOnce(&mut Self) -> Result) -> Result {
        self.screen.saying_goodbye(|| {
            let ended = conversation(&mut self);
            self.act(Action::Quit).and(ended)
        })
    }

    /// Asks and acts, until the player leaves or nothing is on show.
    pub(crate) fn play(&mut self) -> Result {
        while self.session.view().is_some() {
            self.ask()?;
        }
        Ok(())
    }

    pub(crate) fn ask(&mut self) -> Result {
        let view = self.session.view().ok_or(Exit::Goodbye)?;
        let question = match (view.phase, self.session.series()) {
            (Phase::Over, _) => return self.after_game(),
            (Phase::Review, _) => return self.in_review(),
            (Phase::Line, _) => return self.in_line(),
            // The analysis board needs a full screen, so here its game is reviewed.
            (Phase::Analysis, _) => {
                let series = self.session.on_show().cloned().ok_or(Exit::Goodbye)?;
                return self.act(Action::OpenReview(Box::new(series)));
            }
            (Phase::PuzzleOver, _) => return self.after_puzzle(),
            (Phase::NoPuzzle, _) => return self.act(Action::Back),
            (Phase::Puzzle | Phase::Refuted, _) | (_, None) => {
                Phrase::YourMove { who: view.status.to_string() }
            }
            (Phase::Choosing, Some(series)) => {
                let words: Vec<&str> =
                    view.choices.iter().map(|(choice, _)| choice.word()).collect();
                Phrase::YourSide { who: series.name(view.to_act).into(), words: words.join("/") }
            }
            (_, Some(series)) => Phrase::YourMove { who: series.name(view.to_act).to_string() },
        };
        let (screen, notation) = (self.screen, view.notation);
        let command =
            self.pondering(|| screen.ask(question, |line| Command::parse(line, notation)))?;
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
                self.screen.refuse(Caption::PuzzleHasNoFile)
            }
            (Command::Rules, _) => {
                self.screen.rulebook(self.rules()).and_then(|()| self.screen.blank())
            }
            (Command::Patterns, _) => self.show_patterns(),
            (Command::Quit, _) => Err(Exit::Goodbye),
            _ => self.session.view().map_or(Ok(()), |view| self.screen.help(&view)),
        }
    }

    fn rules(&self) -> ttt_core::Rules {
        self.session.view().map(|view| view.board.rules()).unwrap_or_default()
    }

    pub(super) fn show_patterns(&self) -> Result {
        self.screen.patterns(self.rules()).and_then(|()| self.screen.blank())
    }

    fn after_puzzle(&mut self) -> Result {
        let parse = |text: &str| match (yes_or_no(text), folded(text).as_str()) {
            (Some(true), _) => Ok(Some(Action::Next)),
            (Some(false), _) => Ok(Some(Action::Back)),
            (_, "s" | "step" | "solution") => Ok(Some(Action::Follow(Branch::Sequel))),
            (_, "patterns") => Ok(None),
            _ => Err(not_understood(text, Caption::TypeAfterPuzzle)),
        };
        match self.screen.ask(Caption::AskAnotherPuzzle, parse)? {
            Some(action) => self.step(action),
            None => self.show_patterns(),
        }
    }

    /// One question for everything, so that `y` and `n` always mean a rematch.
    fn after_game(&mut self) -> Result {
        let series = self.session.series().ok_or(Exit::Goodbye)?;
        let parse = |text: &str| match (yes_or_no(text), Command::parse(text, series.notation())) {
            (Some(true), _) => Ok(AfterGame::Again),
            (Some(false), _) => Ok(AfterGame::Other(Command::Quit)),
            _ if ["r", "review"].contains(&folded(text).as_str()) => Ok(AfterGame::Review),
            (_, Ok(Command::Play(_) | Command::Drop(_) | Command::Choose(_)) | Err(_)) => {
                Err(not_understood(text, Caption::TypeAfterGame))
            }
            (_, Ok(command)) => Ok(AfterGame::Other(command)),
        };
        match (self.screen.ask(Caption::AskPlayAgain, parse)?, series.level()) {
            (AfterGame::Again, Some(level)) => {
                let (settings, title) = (series.settings(), Phrase::WhichLevelNow { level });
                let place = (settings.rules, self.session.profile());
                let opponent =
                    setup::choose_opponent(self.screen, title, place, settings.opponent, None)?;
                self.act(opponent.map_or(Action::Next, Action::NextAgainst))
            }
            (AfterGame::Again, None) => self.act(Action::Next),
            (AfterGame::Review, _) => self.act(Action::Review),
            (AfterGame::Other(command), _) => self.obey(command),
        }
    }

    fn save(&self, series: &Series, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, Caption::SaveAs)?;
        let question = ttt_term::save_question(&file);
        if let Ok(Some(question)) = &question
            && !self.screen.confirm(question)?
        {
            return self.screen.line(Caption::NothingSaved);
        }
        match question.and_then(|_| ttt_term::save(&series.to_game(), &file)) {
            Ok(lost) => {
                self.screen.line(Phrase::Saved { file: printable_path(&file) })?;
                lost.map_or(Ok(()), |lost| self.screen.paragraph(lost))
            }
            Err(error) => self.screen.refuse(Phrase::NotSaved { cause: error.to_string() }),
        }
    }

    fn load(&mut self, series: &Series, file: Option<PathBuf>) -> Result {
        let file = self.given_or_asked(file, Caption::LoadFrom)?;
        match ttt_term::open_typed(series, &file.to_string_lossy()) {
            Ok(loaded) => {
                self.screen.line(Phrase::Loaded { file: printable_path(&file) })?;
                self.act(Action::open(loaded))
            }
            Err(error) => self.screen.refuse(Phrase::NotLoaded { cause: error.to_string() }),
        }
    }

    fn given_or_asked(&self, file: Option<PathBuf>, question: Caption) -> Result<PathBuf> {
        let parse = |text: &str| {
            Ok::<_, Infallible>(Command::file_name(text).unwrap_or(Command::DEFAULT_FILE.into()))
        };
        let question = format!("{question} [{}]", Command::DEFAULT_FILE);
        file.map_or_else(|| self.screen.ask(question, parse), Ok)
    }
}
