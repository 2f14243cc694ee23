//! A game and all that follows from it, for any front end.

mod action;
mod event;
mod game;
mod job;
mod outbox;
mod puzzling;
mod reviewing;
mod thinker;
mod values;
mod view;

pub use action::{Action, Place, PuzzlePlan};
pub use event::{Event, Message, Topic};
pub use job::{Answer, Job};
pub use thinker::Thinker;
pub use view::{Phase, View};

use self::game::Game;
use self::job::Finding;
use self::outbox::{Done, Outbox, Refusal};
use self::puzzling::Puzzling;
use self::reviewing::Reviewing;
use self::values::Values;
use crate::{Series, Words};

/// Games, reviews and puzzles, with no terminal, file, clock or thread.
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
    values: Values,
    job: Option<Job>,
    /// The latest number given to a job or a game.
    serial: u64,
    out: Outbox,
}

#[derive(Debug, Default)]
enum Mode {
    #[default]
    Menu,
    Game,
    Review(Box<Reviewing>),
    Puzzle(Box<Puzzling>),
}

impl Session {
    /// Carries out an action, or refuses it with a message.
    pub fn act(&mut self, action: Action) {
        self.change(|session| session.obey(action));
    }

    /// Takes in what a job has found. An answer to any but the present job is dropped.
    pub fn answer(&mut self, Answer { job, finding }: Answer) {
        if self.job.as_ref() == Some(&job) {
            self.change(|session| session.learn(finding));
        }
    }

    /// The search that should be running. When this changes, stop the one before.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.out.0)
    }

    /// What to draw; `None` while the player is in the front end's own menu.
    pub fn view(&self) -> Option<View<'_>> {
        let mut view = match &self.mode {
            Mode::Menu => return None,
            Mode::Game => self.game.as_ref()?.view(),
            Mode::Review(reviewing) => reviewing.view(self.series()?),
            Mode::Puzzle(puzzling) => return Some(puzzling.view()),
        };
        self.values.add_to(&mut view);
        Some(view)
    }

    /// The series in hand, on show or not.
    pub fn series(&self) -> Option<&Series> {
        self.game.as_ref().map(|game| &game.series)
    }

    /// What to ask first, where one key or tap gives an action that would cost the game or its points.
    pub fn question(&self, action: &Action) -> Option<String> {
        self.game.as_ref().filter(|_| matches!(self.mode, Mode::Game))?.question(action)
    }

    /// The only way in which anything changes, so that every change is kept and every job is fresh.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> Done) {
        let earlier = self.out.0.len();
        if let Err(Refusal(cause)) = change(self) {
            self.out.say(Topic::Refusal, Words::plain(cause));
        }
        if let Some(series) =
            self.series().filter(|&series| self.kept.as_ref() != Some(series)).cloned()
        {
            let put_aside = matches!(self.out.0.get(earlier), Some(Event::PutAside(_)));
            self.kept = Some(series.clone());
            self.out.0.insert(earlier + usize::from(put_aside), Event::Keep(Box::new(series)));
        }

        let (task, on_show) = match (&self.mode, &self.game) {
            (Mode::Game, Some(game)) => {
                (game.task(), (game.phase() == Phase::ToMove).then(|| game.series.board()))
            }
            (Mode::Review(reviewing), Some(game)) => {
                (reviewing.task(&game.series), Some(&reviewing.board))
            }
            (Mode::Puzzle(puzzling), _) => (puzzling.task.clone(), None),
            _ => (None, None),
        };
        self.values.follow(on_show);
        let task = task.or_else(|| self.values.task());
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
        (self.mode, self.values) = (mode, Values::default());
    }

    fn put_aside(&mut self) {
        self.out.0.extend(self.game.take().map(|game| Event::PutAside(Box::new(game.series))));
        self.kept = None;
        self.enter(Mode::Menu);
    }

    fn obey(&mut self, action: Action) -> Done {
        let serial = self.next_serial();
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
                if series.is_assisted() {
                    self.out.remark("This game was played with help.");
                }
                series.mark_assisted();
                self.enter(Mode::Review(Box::new(Reviewing::new(&series))));
                self.kept = Some((*series).clone());
                self.game = Some(Game::new(*series, serial));
            }
            (Action::OpenPuzzles(plan), ..) => {
                self.enter(Mode::Puzzle(Box::new(Puzzling::new(plan, Topic::FirstHeading))));
            }
            (Action::Quit, ..) => self.put_aside(),
            (Action::Continue, _, Some(game)) => {
                game.introduce(Topic::Heading, &mut self.out);
                self.enter(Mode::Game);
            }
            (Action::Back, Mode::Review(_), _) => self.enter(Mode::Game),
            (Action::Back, ..) => self.enter(Mode::Menu),
            (action, Mode::Puzzle(puzzling), _) => puzzling.act(action, &mut self.out)?,
            (_, Mode::Menu, _) | (_, _, None) => return Err("there is no game on the board".into()),
            (Action::ToggleValues, ..) => self.values.toggle(),
            (Action::Review, Mode::Game, Some(game)) => {
                if game.series.board().history().is_empty() {
                    return Err("there is no move to review".into());
                }
                game.series.mark_assisted();
                let reviewing = Reviewing::new(&game.series);
                self.enter(Mode::Review(Box::new(reviewing)));
            }
            (action, Mode::Game, Some(game)) => {
                let is_next = matches!(action, Action::Next | Action::NextAgainst(_));
                game.act(action, serial, &mut self.out)?;
                if is_next {
                    self.enter(Mode::Game);
                }
            }
            (Action::Go(place), Mode::Review(reviewing), Some(game)) => {
                reviewing.go(place, &game.series)
            }
            (Action::PlayOn, Mode::Review(reviewing), Some(game)) => {
                let better = reviewing.current().and_then(|reviewed| reviewed.better);
                game.play_on_from(reviewing.number().max(1), better, &mut self.out)?;
                self.enter(Mode::Game);
            }
            (_, Mode::Review(_), _) => return Err("close the review first".into()),
        }
        Ok(())
    }

    fn learn(&mut self, finding: Finding) -> Done {
        match (finding, &mut self.mode, &mut self.game) {
            (Finding::Puzzle(found), Mode::Puzzle(puzzling), _) => {
                puzzling.learn(found, &mut self.out)
            }
            (Finding::Move(cell), _, Some(game)) => game.play(cell, &mut self.out)?,
            (Finding::Hint(hint), _, Some(game)) => game.advise(hint, &mut self.out),
            (Finding::Values { values, is_final }, _, Some(game)) => {
                game.series.mark_assisted();
                self.values.learn(values, is_final);
            }
            (Finding::MovesReviewed(done), Mode::Review(reviewing), _) => {
                reviewing.moves_done = done
            }
            (Finding::Review(review), Mode::Review(reviewing), Some(game)) => {
                match review.moves() {
                    [] => self.out.remark("There are no moves to review."),
                    _ => self.out.push(Event::Reviewed),
                }
                reviewing.learn(review, &game.series);
            }
            _ => unreachable!("a job is only for what is on show"),
        }
        Ok(())
    }
}
