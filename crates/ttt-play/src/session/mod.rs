//! A game and all that follows from it, for any front end.

mod action;
mod analysing;
mod detour;
mod editing;
mod event;
mod game;
mod hinting;
mod job;
mod keeping;
mod outbox;
mod puzzling;
mod reviewing;
mod starting;
mod supply;
mod thinker;
mod values;
mod view;

pub use action::{Action, Branch, Edit, Place};
pub use event::{Event, Message, Topic};
pub use job::{Effort, Job, JobResult};
pub use thinker::Thinker;
pub use view::{Phase, Ply, View};

use std::time::Duration;

use ttt_coach::Problem;
use ttt_core::{Board, Level, Player};
use ttt_record::{GameId, Origin, Start};

use self::analysing::Analysing;
use self::game::Game;
use self::hinting::Hinting;
use self::job::{Finding, Task};
use self::outbox::{Done, Outbox};
use self::puzzling::Puzzling;
use self::reviewing::Reviewing;
use self::supply::Supply;
use self::values::Values;
use crate::typed_cell::letter;
use crate::{
    Catalogue, Labels, Library, Notation, Opponent, Phrase, PuzzlePlan, Review, Rows, Series,
    Settings,
};

/// From this win length on, a game is played with stones.
const STONES_FROM: usize = 5;

/// Games, reviews, analysis and puzzles, with no terminal, file, timer or thread.
///
/// [`Action`]s go in. Out come [`Event`]s, a [`View`] to draw, and at most one [`Job`] at a time
/// for a [`Thinker`] to run, on any thread. The session decides what earns points, what goes into
/// its [`Library`], and how results, values and advice are worded.
/// The [crate's first example](crate) is a whole front end in a few lines.
#[derive(Debug, Default)]
pub struct Session {
    game: Option<Game>,
    /// The game in hand and where it was left, while another is only being reviewed.
    waiting: Option<(Game, Mode)>,
    mode: Mode,
    /// What the mode was opened from, and goes back to.
    beneath: Mode,
    library: Library,
    /// Whether the player has been told that the library cannot be written.
    has_warned: bool,
    /// How rows are counted in all that is shown; else each series says.
    rows: Option<Rows>,
    /// How cells are labelled in all that is opened; else each series says.
    labels: Option<Labels>,
    values: Values,
    /// The latest review that was worked out to its end, for a player who comes back to it.
    last_review: Option<(Task, Review)>,
    job: Option<Job>,
    /// The latest number given to a job or a game.
    serial: u64,
    catalogue: Catalogue,
    /// Whether the words are of stones, on the boards that are played with them.
    has_stones: bool,
    effort: Effort,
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
        self.change(|session| session.obey(session.landed(action)?));
    }

    /// A column stands for the cell in which a mark would come to rest there.
    fn landed(&self, action: Action) -> Result<Action, Phrase> {
        let Action::Drop(column) = action else { return Ok(action) };
        let board = self.view().ok_or(Phrase::NoGame)?.board;
        let full = || {
            if board.is_over() {
                Phrase::GameOver
            } else {
                Phrase::ColumnFull { letter: letter(column) }
            }
        };
        board.landing(column).map(Action::Play).ok_or_else(full)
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
        game.held.series.pass_time(time);
        if game.held.series.outcome().is_some() {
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

    /// Whether the clock may stand while the board is covered, as by a dialog. Between two people
    /// it may not, since either could then think for free.
    pub fn can_pause(&self) -> bool {
        self.series().is_some_and(|series| series.level().is_some())
    }

    /// Counts rows this way in all that is shown from now on.
    pub fn set_rows(&mut self, rows: Rows) {
        self.rows = Some(rows);
        let waiting = self.waiting.as_mut().map(|(game, _)| game);
        self.game.iter_mut().chain(waiting).for_each(|game| game.held.series.set_rows(rows));
        for mode in [&mut self.mode, &mut self.beneath] {
            match mode {
                Mode::Puzzle(puzzling) => puzzling.rows = rows,
                Mode::Analysis(analysing) => analysing.held.series.set_rows(rows),
                _ => {}
            }
        }
    }

    /// Labels the cells this way in every game that is opened from now on, whatever it says itself.
    pub fn set_labels(&mut self, labels: Labels) {
        self.labels = Some(labels);
    }

    /// Words all that follows in this language.
    pub fn set_catalogue(&mut self, catalogue: Catalogue) {
        self.catalogue = catalogue;
    }

    /// From five in a row, speaks of Black and White in place of X and O. The view's
    /// [catalogue](Catalogue::black) then says which side is Black.
    pub fn set_stones(&mut self, has_stones: bool) {
        self.has_stones = has_stones;
    }

    /// The side that has the black stones on a board, if it is shown with stones.
    pub fn black_on(&self, board: &Board) -> Option<Player> {
        let is_gomoku = board.rules().win_length() >= STONES_FROM && board.rules().rule().is_club();
        (self.has_stones && is_gomoku).then(|| board.starter())
    }

    /// Sets how much the analysis board works out.
    pub fn set_effort(&mut self, effort: Effort) {
        self.change(|session| {
            if std::mem::replace(&mut session.effort, effort) != effort {
                session.values.follow(None);
            }
            Ok(())
        });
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
        let catalogue = self.wording();
        let mut view = match &self.mode {
            Mode::Menu => return None,
            Mode::Game => self.game.as_ref()?.view(catalogue),
            Mode::Review(reviewing) => reviewing.view(self.series()?, catalogue),
            Mode::Puzzle(puzzling) => puzzling.view(self.profile(), catalogue),
            Mode::Analysis(analysing) => analysing.view(catalogue),
        };
        self.values.add_to(&mut view);
        view.offer([(Action::Continue, self.game.is_some())]);
        Some(view)
    }

    /// The series in hand, on show or not.
    pub fn series(&self) -> Option<&Series> {
        self.game.as_ref().map(|game| &game.held.series)
    }

    /// The puzzle on show as it was set, with its answer, for a program that collects puzzles.
    pub fn puzzle(&self) -> Option<&Problem> {
        let Mode::Puzzle(puzzling) = &self.mode else { return None };
        puzzling.problem()
    }

    /// The plan that gives the puzzle on show first, and then others like it.
    pub fn puzzle_plan(&self) -> Option<PuzzlePlan> {
        let Mode::Puzzle(puzzling) = &self.mode else { return None };
        Some(puzzling.plan())
    }

    /// What to ask before help that would cost the game in hand its points, where a slip of the
    /// finger could ask for it.
    pub fn cost_of(&self, action: &Action) -> Option<String> {
        let game = self.game.as_ref().filter(|_| matches!(self.mode, Mode::Game))?;
        let is_help = matches!(action, Action::Hint | Action::ToggleValues | Action::Undo);
        let is_free = *action == Action::Undo && game.held.series.stage().is_some();
        let question = self.wording().say(Phrase::AskHelp, self.notation());
        (is_help && !is_free && game.can_earn()).then(|| question.to_string())
    }

    /// What to ask first, where one key or tap gives an action that would cost the game or its points.
    pub fn question(&self, action: &Action) -> Option<String> {
        let question = match &self.mode {
            Mode::Game => self.game.as_ref()?.question(action),
            Mode::Analysis(analysing) => analysing.question(action),
            _ => None,
        };
        Some(self.wording().say(question?, self.notation()).to_string())
    }

    /// The catalogue, as it speaks of what is on show.
    fn wording(&self) -> Catalogue {
        self.catalogue.with_black(match &self.mode {
            Mode::Puzzle(puzzling) => self.black_on(&puzzling.board),
            Mode::Analysis(analysing) => self.black_on(&analysing.board).map(|_| analysing.black()),
            _ => self.series().and_then(|series| self.black_on(series.board())),
        })
    }

    /// The labels of what is on show.
    fn notation(&self) -> Notation {
        match &self.mode {
            Mode::Puzzle(puzzling) => puzzling.notation(),
            Mode::Analysis(analysing) => analysing.held.series.notation(),
            _ => self.series().map_or(Settings::default().notation(), Series::notation),
        }
    }

    /// The only way in which anything changes, so that every change is kept and every job is fresh.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> Done) {
        if let Err(cause) = change(self) {
            self.out.say(Topic::Refusal, cause);
        }
        self.keep();
        self.keep_trials();
        let mut events = self.out.take_worded(self.wording(), self.notation());
        self.events.extend(events.extract_if(.., |event| *event != Event::ShowScore));
        self.events.append(&mut events);

        let (task, on_show) = match (&self.mode, &self.game) {
            (Mode::Game, Some(game)) => (
                game.task(),
                (game.phase() == Phase::ToMove).then(|| game.held.series.board().clone()),
            ),
            (Mode::Review(reviewing), Some(game)) => {
                (reviewing.task(&game.held.series), Some(reviewing.choice()))
            }
            (Mode::Puzzle(puzzling), _) => (puzzling.task.clone(), None),
            (Mode::Analysis(analysing), _) if analysing.editing.is_none() => {
                (None, Some(analysing.board.clone()))
            }
            _ => (None, None),
        };
        self.values.follow(on_show.as_ref());
        let task = task.or_else(|| {
            let board = self.values.unsettled()?.clone();
            Some(match self.mode {
                Mode::Analysis(_) => Task::Analysis(board, self.effort),
                _ => Task::Values(board),
            })
        });
        if self.job.as_ref().map(|job| &job.task) != task.as_ref() {
            let serial = self.next_serial();
            self.job = task.map(|task| Job { serial, task });
        }
    }

    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// Values stay on only while the player stays with one game, or the next would be spoilt unasked.
    fn enter(&mut self, mode: Mode) {
        // The computer may have to start its search again, and must know what is left by then.
        self.game.iter_mut().for_each(|game| game.held.series.settle_clock());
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

    fn obey(&mut self, action: Action) -> Done {
        let serial = self.next_serial();
        match (action, &mut self.mode, &mut self.game) {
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
            (action @ (Action::Next | Action::NextAgainst(_)), Mode::Game, Some(game)) => {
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
                game.play_on_from(reviewing.number().max(1), better, &mut self.out)?;
                self.waiting = None;
                self.enter(Mode::Game);
            }
            (_, Mode::Review(_), _) => return Err(Phrase::CloseReview),
        }
        Ok(())
    }

    fn learn(&mut self, finding: Finding) -> Done {
        match (finding, &mut self.mode, &mut self.game) {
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
