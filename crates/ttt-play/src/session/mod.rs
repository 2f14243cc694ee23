//! A game and all that follows from it, for any front end.

mod action;
mod analysing;
mod editing;
mod event;
mod game;
mod hinting;
mod job;
mod outbox;
mod puzzling;
mod reviewing;
mod starting;
mod supply;
mod thinker;
mod values;
mod view;

pub use action::{Action, Branch, Edit, Place, PuzzleKind, PuzzlePlan};
pub use event::{Event, Message, Topic};
pub use job::{Job, JobResult};
pub use thinker::Thinker;
pub use view::{Phase, View};

use std::time::Duration;

use ttt_core::{Board, Move};

use self::analysing::Analysing;
use self::game::Game;
use self::hinting::Hinting;
use self::job::{Finding, Task};
use self::outbox::{Done, Outbox};
use self::puzzling::Puzzling;
use self::reviewing::Reviewing;
use self::supply::Supply;
use self::values::Values;
use crate::{Catalogue, Deed, Notation, Phrase, Profile, Rows, Series, Settings, Words};

/// Games, reviews, analysis and puzzles, with no terminal, file, timer or thread.
///
/// [`Action`]s go in. Out come [`Event`]s, a [`View`] to draw, and at most one [`Job`] at a time
/// for a [`Thinker`] to run, on any thread. The session decides what earns points, when to save,
/// and how results, values and advice are worded.
/// The [crate's first example](crate) is a whole front end in a few lines.
#[derive(Debug, Default)]
pub struct Session {
    game: Option<Game>,
    /// The series as it was last handed out to be kept.
    kept: Option<Series>,
    mode: Mode,
    /// What the mode was opened from, and goes back to.
    beneath: Mode,
    profile: Profile,
    /// How rows are counted in all that is shown; else each series says.
    rows: Option<Rows>,
    values: Values,
    job: Option<Job>,
    /// The latest number given to a job or a game.
    serial: u64,
    catalogue: Catalogue,
    out: Outbox,
    /// What has been worded, and is yet to be taken.
    events: Vec<Event>,
}

#[derive(Debug, Default)]
enum Mode {
    #[default]
    Menu,
    Game,
    Review(Box<Reviewing>),
    Puzzle(Box<Puzzling>),
    Analysis(Box<Analysing>),
}

impl Session {
    /// Carries out an action, or refuses it with a message.
    pub fn act(&mut self, action: Action) {
        self.change(|session| session.obey(action));
    }

    /// Takes in what a job has found. An answer to any but the present job is dropped.
    pub fn answer(&mut self, JobResult { job, finding }: JobResult) {
        if self.job.as_ref() == Some(&job) {
            // The next job may have the same task, and must still be told from this one.
            self.job.take_if(|_| matches!(finding, Finding::Review(_)));
            self.change(|session| session.learn(finding));
        }
    }

    /// Runs the game clock, if a game with one is on show. Call it with the time since the last
    /// call, before each action or answer, and now and then in between.
    pub fn pass_time(&mut self, time: Duration) {
        let Some(game) = self.time_to_flag().and(self.game.as_mut()) else { return };
        game.series.pass_time(time);
        if game.series.outcome().is_some() {
            self.change(|session| {
                session.game.iter_mut().for_each(|game| game.moved_on(&mut session.out));
                Ok(())
            });
        }
    }

    /// How long the running clock has to go; `None` while none runs.
    pub fn time_to_flag(&self) -> Option<Duration> {
        let series = self.series().filter(|_| matches!(self.mode, Mode::Game))?;
        series.time_left(series.on_the_clock()?)
    }

    /// Counts rows this way in all that is shown from now on.
    pub fn set_rows(&mut self, rows: Rows) {
        self.rows = Some(rows);
        let in_hand = self.game.iter_mut().map(|game| &mut game.series);
        in_hand.chain(&mut self.kept).for_each(|series| series.set_rows(rows));
        for mode in [&mut self.mode, &mut self.beneath] {
            match mode {
                Mode::Puzzle(puzzling) => puzzling.rows = rows,
                Mode::Analysis(analysing) => analysing.settings.rows = rows,
                _ => {}
            }
        }
    }

    /// Words all that follows in this language.
    pub fn set_catalogue(&mut self, catalogue: Catalogue) {
        self.catalogue = catalogue;
    }

    /// Which way rows are counted.
    pub fn rows(&self) -> Rows {
        self.rows.or(self.series().map(|series| series.settings().rows)).unwrap_or_default()
    }

    /// The search that should be running. When this changes, stop the one before.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What to draw; `None` while the player is in the front end's own menu.
    pub fn view(&self) -> Option<View<'_>> {
        let mut view = match &self.mode {
            Mode::Menu => return None,
            Mode::Game => self.game.as_ref()?.view(self.catalogue),
            Mode::Review(reviewing) => reviewing.view(self.series()?, self.catalogue),
            Mode::Puzzle(puzzling) => puzzling.view(&self.profile, self.catalogue),
            Mode::Analysis(analysing) => analysing.view(self.catalogue),
        };
        self.values.add_to(&mut view);
        view.offer([(Action::Continue, self.game.is_some())]);
        Some(view)
    }

    /// The series in hand, on show or not.
    pub fn series(&self) -> Option<&Series> {
        self.game.as_ref().map(|game| &game.series)
    }

    /// The player's scores, ladder steps and streak, with all that this session has added.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Goes on from a stored profile. Call it at the start, and after storing an [`Event::Record`].
    pub fn set_profile(&mut self, profile: Profile) {
        self.profile = profile;
    }

    /// The first move of the solution to the puzzle on show, for a program that collects puzzles.
    pub fn puzzle_key(&self) -> Option<Move> {
        let Mode::Puzzle(puzzling) = &self.mode else { return None };
        puzzling.key()
    }

    /// The plan that gives the puzzle on show first; `None` unless that was made from a seed.
    pub fn puzzle_plan(&self) -> Option<PuzzlePlan> {
        let Mode::Puzzle(puzzling) = &self.mode else { return None };
        let Supply::Made(plan) = puzzling.supply else { return None };
        Some(plan)
    }

    /// What to ask first, where one key or tap gives an action that would cost the game or its points.
    pub fn question(&self, action: &Action) -> Option<String> {
        let game = self.game.as_ref().filter(|_| matches!(self.mode, Mode::Game))?;
        Some(self.catalogue.say(game.question(action)?, self.notation()).to_string())
    }

    /// The labels of what is on show.
    fn notation(&self) -> Notation {
        match &self.mode {
            Mode::Puzzle(puzzling) => puzzling.notation(),
            Mode::Analysis(analysing) => analysing.settings.notation(),
            _ => self.series().map_or(Settings::default().notation(), Series::notation),
        }
    }

    /// The only way in which anything changes, so that every change is kept and every job is fresh.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> Done) {
        if let Err(cause) = change(self) {
            self.out.say(Topic::Refusal, cause);
        }
        let events = self.out.take_worded(self.catalogue, self.notation());
        self.keep(events);

        let (task, on_show) = match (&self.mode, &self.game) {
            (Mode::Game, Some(game)) => {
                (game.task(), (game.phase() == Phase::ToMove).then(|| game.series.board().clone()))
            }
            (Mode::Review(reviewing), Some(game)) => {
                (reviewing.task(&game.series), Some(reviewing.choice()))
            }
            (Mode::Puzzle(puzzling), _) => (puzzling.task.clone(), None),
            (Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                (None, Some(analysing.board.clone()))
            }
            _ => (None, None),
        };
        self.values.follow(on_show.as_ref());
        let is_analysing = matches!(self.mode, Mode::Analysis(_));
        let task = task
            .or_else(|| self.values.task(if is_analysing { Task::Analysis } else { Task::Values }));
        if self.job.as_ref().map(|job| &job.task) != task.as_ref() {
            let serial = self.next_serial();
            self.job = task.map(|task| Job { serial, task });
        }
    }

    /// Puts what must be stored before the events that tell of it.
    fn keep(&mut self, mut events: Vec<Event>) {
        if let Some(series) =
            self.series().filter(|&series| self.kept.as_ref() != Some(series)).cloned()
        {
            let games = |series: &Series| series.score().games();
            if self.kept.as_ref().is_some_and(|kept| games(kept) < games(&series)) {
                events.push(Event::Record(Deed::Game(Box::new(series.clone()))));
            }
            events.insert(0, Event::Keep(Box::new(series.clone())));
            self.kept = Some(series);
        }
        let deeds = events.iter().filter_map(|event| match event {
            Event::Record(deed) => Some(deed.clone()),
            _ => None,
        });
        for deed in deeds.collect::<Vec<_>>() {
            self.profile.add(&deed);
            let news = self.profile.news_of(&deed).into_iter();
            events.extend(news.map(|text| Event::said(Topic::Remark, Words::plain(text), None)));
        }
        events.sort_by_key(|event| match event {
            Event::PutAside(_) => 0,
            Event::Keep(_) | Event::Record(_) => 1,
            Event::ShowScore => 3,
            _ => 2,
        });
        self.events.extend(events);
    }

    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// Values stay on only while the player stays with one game, or the next would be spoilt unasked.
    fn enter(&mut self, mode: Mode) {
        // The computer may have to start its search again, and must know what is left by then.
        self.game.iter_mut().for_each(|game| game.series.settle_clock());
        self.values = Values::new(matches!(mode, Mode::Analysis(_)));
        (self.mode, self.beneath) = (mode, Mode::Menu);
    }

    /// Enters a mode from which [`Action::Back`] returns to the present one.
    fn enter_over(&mut self, mode: Mode) {
        let beneath = std::mem::take(&mut self.mode);
        self.enter(mode);
        self.beneath = beneath;
    }

    fn go_back(&mut self) {
        let mode = match &mut self.mode {
            Mode::Review(reviewing) => {
                if reviewing.leave_line() {
                    return;
                }
                Mode::Game
            }
            Mode::Analysis(analysing) if analysing.editing.is_some() => {
                analysing.editing = None;
                return self.out.push(Event::Show);
            }
            _ => std::mem::take(&mut self.beneath),
        };
        self.enter(mode);
    }

    fn set_puzzles(&mut self, supply: Supply) -> Mode {
        Mode::Puzzle(Box::new(Puzzling::new(supply, self.rows(), &mut self.out)))
    }

    /// Opens the analysis board on a game of its own, or on another in place of the last.
    fn analyse(&mut self, series: &Series) {
        let (game, settings) = (series.board().clone(), series.settings().clone());
        self.out.notes(series.notes());
        let beneath = std::mem::take(&mut self.beneath);
        self.enter(Mode::Analysis(Box::new(Analysing::new(game.clone(), game, settings))));
        self.beneath = beneath;
    }

    fn put_aside(&mut self) {
        if let Some(game) = self.game.take() {
            self.out.push(Event::PutAside(Box::new(game.series)));
        }
        self.kept = None;
        self.enter(Mode::Menu);
    }

    fn obey(&mut self, mut action: Action) -> Done {
        let serial = self.next_serial();
        if let (
            Action::Open(series) | Action::OpenReview(series) | Action::OpenAnalysis(series),
            Some(rows),
        ) = (&mut action, self.rows)
        {
            series.set_rows(rows);
        }
        match (action, &mut self.mode, &mut self.game) {
            (Action::Open(series), ..) => {
                self.put_aside();
                self.game
                    .insert(Game::new(*series, serial))
                    .introduce(Topic::FirstHeading, &mut self.out);
                self.enter(Mode::Game);
            }
            (Action::OpenReview(mut series), ..) => {
                self.put_aside();
                self.out.notes(series.notes());
                if series.is_assisted() {
                    self.out.remark(Phrase::WasAssisted);
                }
                series.mark_assisted();
                self.enter(Mode::Review(Box::new(Reviewing::new(&series))));
                self.kept = Some((*series).clone());
                self.game = Some(Game::new(*series, serial));
            }
            (Action::OpenPuzzles(plan), ..) => {
                let mode = self.set_puzzles(Supply::Made(plan));
                self.enter(mode);
            }
            (Action::OpenOwnPuzzles(games), ..) => {
                let mode = self.set_puzzles(Supply::from_games(games));
                self.enter(mode);
            }
            (Action::OpenAnalysis(series), ..) => self.analyse(&series),
            (Action::Quit, ..) => self.put_aside(),
            (Action::Continue, _, Some(game)) => {
                game.introduce(Topic::Heading, &mut self.out);
                self.enter(Mode::Game);
            }
            (Action::Back, ..) => self.go_back(),
            (Action::ToggleValues, Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                self.values.toggle()
            }
            (Action::PlayOn, Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                if analysing.board.is_over() {
                    return Err(Phrase::OverHere);
                }
                let series =
                    Series::from_board(analysing.settings.clone(), analysing.board.clone());
                self.obey(Action::open(series))?;
            }
            (action, Mode::Analysis(analysing), _) => analysing.act(action, &mut self.out)?,
            (action, Mode::Puzzle(puzzling), _) => puzzling.act(action, &mut self.out)?,
            (_, Mode::Menu, _) | (_, _, None) => return Err(Phrase::NoGame),
            (Action::ToggleValues, ..) => self.values.toggle(),
            (Action::Review, Mode::Game, Some(game)) => {
                if game.series.board().history().is_empty() {
                    return Err(Phrase::NothingToReview);
                }
                game.series.mark_assisted();
                let reviewing = Reviewing::new(&game.series);
                self.enter(Mode::Review(Box::new(reviewing)));
            }
            (Action::Analyse, _, Some(game)) => {
                game.series.mark_assisted();
                let settings = game.series.settings().clone();
                let view = self.view().ok_or(Phrase::NoGame)?;
                let analysing = Analysing::new(view.game.clone(), view.board.clone(), settings);
                self.enter_over(Mode::Analysis(Box::new(analysing)));
            }
            (action @ (Action::Next | Action::NextAgainst(_)), Mode::Game, Some(game)) => {
                let opponent =
                    if let Action::NextAgainst(opponent) = action { Some(opponent) } else { None };
                game.next(opponent, &self.profile, serial, &mut self.out)?;
                self.enter(Mode::Game);
            }
            (action, Mode::Game, Some(game)) => game.act(action, &mut self.out)?,
            (Action::Follow(branch), Mode::Review(reviewing), _) => reviewing.follow(branch)?,
            (Action::Practise, Mode::Review(reviewing), Some(game)) => {
                let review = reviewing.review.as_ref().ok_or(Phrase::ReviewNotReady)?;
                game.series.lesson(review).ok_or(Phrase::NothingToPractise)?;
                let supply = Supply::from_review(review, &game.series);
                let mode = self.set_puzzles(supply);
                self.enter_over(mode);
            }
            (Action::Go(place), Mode::Review(reviewing), Some(game)) => {
                reviewing.go(place, &game.series)
            }
            (Action::PlayOn, Mode::Review(reviewing), Some(game)) => {
                let better = reviewing.better().cloned();
                game.play_on_from(reviewing.number().max(1), better, &mut self.out)?;
                self.enter(Mode::Game);
            }
            (_, Mode::Review(_), _) => return Err(Phrase::CloseReview),
        }
        Ok(())
    }

    fn learn(&mut self, finding: Finding) -> Done {
        match (finding, &mut self.mode, &mut self.game) {
            (Finding::Puzzle(found), Mode::Puzzle(puzzling), _) => {
                puzzling.learn(found, &mut self.out)?
            }
            (Finding::MovesReviewed(_), Mode::Puzzle(_), _) => {}
            (Finding::Review(review), Mode::Puzzle(puzzling), _) => {
                puzzling.learn_review(&review, &mut self.out)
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
                    game.as_mut().filter(|it| position == Some(it.series.board().to_string()))
                {
                    game.series.mark_assisted();
                }
                self.values.learn(survey, is_final);
            }
            (Finding::MovesReviewed(done), Mode::Review(reviewing), _) => {
                reviewing.moves_done = done
            }
            (Finding::Review(review), Mode::Review(reviewing), Some(game)) => {
                match review.moves() {
                    [] => self.out.remark(Phrase::NoMoves),
                    _ => self.out.push(Event::Reviewed),
                }
                reviewing.learn(review, &game.series);
            }
            _ => unreachable!("a job is only for what is on show"),
        }
        Ok(())
    }
}
