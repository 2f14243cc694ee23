//! A game and all that follows from it, for any front end.

mod action;
mod analysing;
mod calling;
mod detour;
mod editing;
mod event;
mod game;
mod hinting;
mod job;
mod keeping;
mod obeying;
mod online;
mod outbox;
mod puzzling;
mod reviewing;
mod shares;
mod starting;
mod supply;
mod thinker;
mod values;
mod view;

pub use action::{Action, Branch, Edit, Place};
pub use calling::{Call, Door};
pub use event::{Event, Message, Topic};
pub use job::{Effort, Job, JobResult};
pub use thinker::Thinker;
pub use view::{Phase, Ply, View};

use std::time::Duration;

use ttt_coach::Problem;
use ttt_core::{Board, Player};

use self::analysing::Analysing;
use self::game::Game;
use self::job::{Finding, Task};
use self::outbox::{Done, Outbox};
use self::puzzling::Puzzling;
use self::reviewing::Reviewing;
use self::shares::Shares;
use self::values::Values;
use crate::typed_cell::letter;
use crate::{
    Catalogue, Labels, Library, Notation, Phrase, PuzzlePlan, Review, Rows, Series, Settings,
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
    /// The room that is being entered.
    knock: Option<Call>,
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
    shares: Shares,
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
        if self.job.as_ref().is_some_and(|own| (own.serial, &own.task) == (job.serial, &job.task))
            && let Some(finding) = self.shares.join(&job, finding)
        {
            // The next job may have the same task, and must still be told from this one.
            self.job.take_if(|_| matches!(finding, Finding::Review(_)));
            self.change(|session| session.learn(finding));
        }
    }

    /// Runs the game clock, if a game with one is on show. Call it with the time since the last
    /// call, before each action or answer, and now and then in between.
    pub fn pass_time(&mut self, time: Duration) {
        if let Some(online) = self.game.as_mut().and_then(|game| game.online.as_mut()) {
            return online.elapsed += time;
        }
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
        let game = self.game.as_ref().filter(|_| matches!(self.mode, Mode::Game))?;
        let series = &game.held.series;
        match &game.online {
            Some(online) => online.running(series).map(|(_, left)| left),
            None => series.time_left(series.on_the_clock()?),
        }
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

    /// A search to run while there is no [job](Session::job) and the player can see the game: the
    /// strongest level thinks on the player's time. Nothing waits for it, and it may be left out.
    pub fn pondering(&self) -> Option<Job> {
        let is_idle = self.job.is_none() && matches!(self.mode, Mode::Game);
        self.game.as_ref().filter(|_| is_idle)?.pondering()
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
        view.activity =
            view.text(self.knock.as_ref().map(|_| Phrase::Connecting)).or(view.activity);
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
        if self.call().is_none() {
            self.hang_up();
        }
        let mut events = self.out.take_worded(self.wording(), self.notation());
        self.events.extend(events.extract_if(.., |event| *event != Event::ShowScore));
        self.events.append(&mut events);

        let (task, on_show) = match (&self.mode, &self.game) {
            (Mode::Game, Some(game)) => (
                game.task(),
                (game.phase() == Phase::ToMove || game.is_apart())
                    .then(|| game.held.series.board().clone()),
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
            (self.job, self.shares) = (task.map(|task| Job::new(serial, task)), Shares::default());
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
        self.knock = None;
        (self.mode, self.beneath) = (mode, Mode::Menu);
    }

    /// Enters a mode from which [`Action::Back`] returns to the present one.
    fn enter_over(&mut self, mode: Mode) {
        let beneath = std::mem::take(&mut self.mode);
        self.enter(mode);
        self.beneath = beneath;
    }
}
