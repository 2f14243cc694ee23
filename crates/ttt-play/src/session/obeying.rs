//! Where each action and each finding leads, in each mode.

use ttt_core::{Board, Level};
use ttt_record::{GameId, Origin, Start};

use super::game::Game;
use super::hinting::Hinting;
use super::job::Finding;
use super::outbox::Done;
use super::puzzling::Puzzling;
use super::reviewing::Reviewing;
use super::supply::Supply;
use super::{Action, Edit, Event, Mode, Session, Topic};
use crate::{Opponent, Phrase, Series, Settings};

impl Session {
    fn go_back(&mut self) {
        let mode = match &mut self.mode {
            Mode::Review(reviewing) => {
                if reviewing.leave_line() {
                    return;
                }
                let (game, mode) = self.waiting.take().unzip();
                self.game = game.or(self.game.take());
                match std::mem::take(&mut self.beneath) {
                    analysis @ Mode::Analysis(_) => analysis,
                    _ => mode.unwrap_or(Mode::Game),
                }
            }
            Mode::Puzzle(puzzling) if puzzling.detour.is_some() => return puzzling.detour = None,
            Mode::Analysis(analysing) if analysing.editing.is_some() => {
                analysing.editing = None;
                return self.out.push(Event::Show);
            }
            _ => std::mem::take(&mut self.beneath),
        };
        self.enter(mode);
    }

    fn set_puzzles(&mut self, supply: Supply) -> Mode {
        Mode::Puzzle(Box::new(Puzzling::new(supply, self.rows(), &self.library, &mut self.out)))
    }

    /// Starts an unscored game from a position of a line, which belongs to the game with this id.
    fn practise(&mut self, settings: Settings, board: Board, origin: GameId) -> Done {
        if board.is_over() {
            return Err(Phrase::OverHere);
        }
        let mut series = Series::from_board(settings, board);
        if series.board().mark_count() > 0 {
            series.game.origin = Origin::Practice(self.library.listing(origin).map(|it| it.id));
        }
        self.play(series);
        Ok(())
    }

    /// The players for a game that goes on from a puzzle: its solver, and the strongest level.
    fn after_puzzle(puzzling: &Puzzling) -> Settings {
        let (notation, opponent) = (puzzling.notation(), Opponent::Computer(Level::Minimax));
        let mut settings = Settings::new(notation.rules, opponent);
        settings.play_as = puzzling.problem().map_or(settings.play_as, |it| it.board().to_move());
        Settings { labels: Some(notation.labels()), rows: puzzling.rows, ..settings }
    }

    /// Opens the analysis board on a game of its own, or on another in place of the last.
    fn analyse(&mut self, series: Series) {
        self.out.notes(series.notes());
        let (analysing, beneath) = (self.analysis_of(series), std::mem::take(&mut self.beneath));
        self.enter(Mode::Analysis(Box::new(analysing)));
        self.beneath = beneath;
    }

    fn review(&mut self, series: Series) {
        self.out.notes(series.notes());
        if series.is_assisted() {
            self.out.remark(Phrase::WasAssisted);
        }
        self.keep();
        let left = if matches!(self.mode, Mode::Menu) { Mode::Menu } else { Mode::Game };
        self.waiting = self.waiting.take().or(self.game.take().map(|game| (game, left)));
        self.waiting.take_if(|(game, _)| game.held.series.id() == series.id());
        let mut held = self.hold(series);
        held.series.mark_assisted();
        // To look at an earlier copy of a game must not set the game itself back.
        if !self.library.has_as_it_is(&held.series) {
            held.settle();
        }
        let reviewing = Reviewing::new(&held.series, self.last_review.as_ref(), &mut self.out);
        self.enter(Mode::Review(Box::new(reviewing)));
        self.game = Some(Game::new(held, self.next_serial()));
    }

    /// Leaves the editor. A new position is a new game, and the old one stays in the library.
    fn finish_editing(&mut self) {
        self.out.push(Event::Show);
        let Mode::Analysis(analysing) = &mut self.mode else { return };
        let Some(board) = analysing.finish_editing() else { return };
        let black = analysing.black();
        let (held, settings) =
            (&mut analysing.held.clone(), analysing.held.series.settings().clone());
        if held.series.game.move_count() > 0 && self.library.listing(held.series.id()).is_none() {
            held.unsettle();
            let error = self.library.keep(held).error;
            self.warn(error);
            self.out.remark(Phrase::AnalysisKept);
        }
        self.analyse(Series::from_board(settings, board));
        if let Mode::Analysis(analysing) = &mut self.mode {
            analysing.black = black;
        }
    }

    pub(super) fn obey(&mut self, action: Action) -> Done {
        self.allow(&action)?;
        let serial = self.next_serial();
        match (action, &mut self.mode, &mut self.game) {
            (Action::GoOnline(door, name), ..) => self.go_online(*door, name)?,
            (Action::Open(series), ..) => self.play(*series),
            (Action::OpenLink(game), ..) => self.follow_link(*game),
            (Action::OpenReview(series), ..) => self.review(*series),
            (Action::OpenPuzzles(mut plan), ..) => {
                plan.labels = self.labels.or(plan.labels);
                let mode = self.set_puzzles(Supply::new(plan, &self.library));
                self.enter(mode);
            }
            (Action::OpenAnalysis(series), ..) => self.analyse(*series),
            (Action::Quit, ..) => self.put_aside(),
            (Action::Continue, _, Some(game)) => {
                if let Some((waiting, _)) = self.waiting.take() {
                    *game = waiting;
                }
                game.introduce(Topic::Heading, &mut self.out);
                self.enter(Mode::Game);
            }
            (Action::Back, ..) => self.go_back(),
            (Action::ToggleValues, Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                self.values.toggle()
            }
            (Action::PlayOn, Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                let (old, board) = (&analysing.held.series, analysing.board.clone());
                let (settings, origin) = (old.settings().clone(), old.id());
                self.practise(settings, board, origin)?;
            }
            (Action::Review, Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                let line = analysing.line_as_game().ok_or(Phrase::NothingToReview)?;
                let analysis = std::mem::replace(&mut self.mode, Mode::Game);
                self.review(line);
                self.beneath = analysis;
            }
            (Action::Edit(Edit::Done), Mode::Analysis(analysing), _)
                if analysing.editing.is_some() =>
            {
                self.finish_editing()
            }
            (action, Mode::Analysis(analysing), _) => analysing.act(action, &mut self.out)?,
            (Action::Analyse, Mode::Puzzle(puzzling), _) => {
                let end = puzzling.solution().ok_or(Phrase::SolveFirst)?;
                let series = Series::from_board(Self::after_puzzle(puzzling), end);
                let board = self.view().ok_or(Phrase::NoGame)?.board.clone();
                let mut analysing = self.analysis_of(series);
                analysing.show(&board)?;
                self.enter_over(Mode::Analysis(Box::new(analysing)));
            }
            (Action::PlayOn, Mode::Puzzle(puzzling), _) => {
                let board = puzzling.detour.as_ref().ok_or(Phrase::NotInPuzzles)?.board.clone();
                let settings = Self::after_puzzle(puzzling);
                self.practise(settings, board, GameId::NONE)?;
            }
            (action, Mode::Puzzle(puzzling), _) => {
                puzzling.act(action, &self.library, &mut self.out)?
            }
            (_, Mode::Menu, _) | (_, _, None) => return Err(Phrase::NoGame),
            (Action::ToggleValues, ..) => self.values.toggle(),
            (Action::Review, Mode::Game, Some(game)) => {
                if game.held.series.board().history().is_empty() {
                    return Err(Phrase::NothingToReview);
                }
                game.held.series.mark_assisted();
                let reviewing =
                    Reviewing::new(&game.held.series, self.last_review.as_ref(), &mut self.out);
                self.enter(Mode::Review(Box::new(reviewing)));
            }
            (Action::Analyse, _, Some(game)) => {
                game.held.series.mark_assisted();
                game.held.series.settle_clock();
                self.keep();
                let board = self.view().ok_or(Phrase::NoGame)?.board.clone();
                let mut analysing = self.analysis_of(self.series().ok_or(Phrase::NoGame)?.clone());
                analysing.show(&board)?;
                self.enter_over(Mode::Analysis(Box::new(analysing)));
            }
            (action @ (Action::Next | Action::NextAgainst(_)), Mode::Game, Some(game))
                if game.online.is_none() =>
            {
                let opponent =
                    if let Action::NextAgainst(opponent) = action { Some(opponent) } else { None };
                game.next(opponent, self.library.profile(), serial, &mut self.out)?;
                self.enter(Mode::Game);
            }
            (action, Mode::Game, Some(game)) => game.act(action, &mut self.out)?,
            (Action::Follow(branch), Mode::Review(reviewing), _) => reviewing.follow(branch)?,
            (Action::Practise, Mode::Review(reviewing), Some(game)) => {
                let review = reviewing.review.as_ref().ok_or(Phrase::ReviewNotReady)?;
                game.held.series.exercises(review).first().ok_or(Phrase::NothingToPractise)?;
                let supply = Supply::from_review(review, &game.held.series);
                let mode = self.set_puzzles(supply);
                self.enter_over(mode);
            }
            (Action::Go(place), Mode::Review(reviewing), Some(game)) => {
                reviewing.go(place, &game.held.series)
            }
            (Action::Finish, Mode::Review(reviewing), Some(game)) => {
                reviewing.finish(&game.held.series, &mut self.out)?
            }
            (Action::PlayOn, Mode::Review(reviewing), Some(game)) => {
                if let Some(board) = reviewing.in_line().cloned() {
                    let series = &game.held.series;
                    let settings =
                        Settings { start: Start::Empty, clock: None, ..series.settings().clone() };
                    let origin = series.id();
                    return self.practise(settings, board, origin);
                }
                let better = reviewing.better().cloned();
                // What is played from here is practice, and no longer the room's game.
                game.online = None;
                game.play_on_from(reviewing.number().max(1), better, &mut self.out)?;
                self.waiting = None;
                self.enter(Mode::Game);
            }
            (_, Mode::Review(_), _) => return Err(Phrase::CloseReview),
        }
        Ok(())
    }

    pub(super) fn learn(&mut self, finding: Finding) -> Done {
        match (finding, &mut self.mode, &mut self.game) {
            (Finding::Nothing, ..) => {}
            (Finding::Puzzle(found), Mode::Puzzle(puzzling), _) => {
                puzzling.learn(found, &self.library, &mut self.out)?
            }
            (Finding::MovesReviewed(..), Mode::Puzzle(_), _) => {}
            (Finding::Review(review), Mode::Puzzle(puzzling), _) => {
                let sifted = puzzling.supply.learn(&review, &self.library);
                puzzling.fetch(&self.library, &mut self.out);
                let error = sifted.and_then(|game| self.library.add_sifted(game).err());
                self.warn(error);
            }
            (Finding::Move(cell), _, Some(game)) => game.play(cell, &mut self.out)?,
            (Finding::Opening(opening), _, Some(game)) => {
                game.learn_opening(*opening, &mut self.out)?
            }
            (Finding::Choice(choice), _, Some(game)) => game.learn_choice(choice, &mut self.out)?,
            (Finding::Hint(advice), _, Some(game)) => {
                game.advise(Hinting::new(advice), &mut self.out)
            }
            (Finding::Values { survey, is_final }, _, game) => {
                // It is advice on the game in hand however the position was come by.
                let position = self.values.board().map(Board::to_string);
                if let Some(game) =
                    game.as_mut().filter(|it| position == Some(it.held.series.board().to_string()))
                {
                    game.held.series.mark_assisted();
                }
                self.values.learn(survey, is_final);
            }
            (Finding::MovesReviewed(done, draft), Mode::Review(reviewing), _) => {
                reviewing.moves_done = done;
                reviewing.so_far = draft.or(reviewing.so_far.take());
            }
            (Finding::Review(review), Mode::Review(reviewing), Some(game)) => {
                let task = reviewing.task(&game.held.series).filter(|_| review.caveat().is_none());
                self.last_review = task.map(|task| (task, review.clone()));
                reviewing.learn(review, &game.held.series, &mut self.out)
            }
            _ => unreachable!("a job is only for what is on show"),
        }
        Ok(())
    }
}
