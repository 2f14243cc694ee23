//! A series in a session: its moves, its advice, and what is said of them.

use ttt_coach::Recommendation;
use ttt_core::{Level, Move, Player};

use super::hinting::Hinting;
use super::job::{Job, Task};
use super::online::Online;
use super::outbox::{Done, Outbox};
use crate::guide::describe_black;
use crate::library::Held;
use crate::{
    Action, Catalogue, Event, Opponent, Phase, Phrase, Profile, Start, Topic, View, what_is_known,
};

#[derive(Debug)]
pub(super) struct Game {
    pub(super) held: Held,
    /// Its room, if it is played on a server.
    pub(super) online: Option<Online>,
    /// Tells this game from the others of the session, for the computer's agent.
    serial: u64,
    pub(super) wants_hint: bool,
    hint: Option<Hinting>,
    /// Whether the player has been told that no line can be completed.
    knows_it_is_dead: bool,
}

impl Game {
    pub(super) fn new(held: Held, serial: u64) -> Self {
        Self { held, online: None, serial, wants_hint: false, hint: None, knows_it_is_dead: false }
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
        if let Some(online) = self.online.as_mut().filter(|_| action != Action::Look) {
            return online.act(&self.held.series, &action, out);
        }
        match action {
            Action::Play(cell) => self.await_person().and_then(|()| self.play(cell, out))?,
            Action::Choose(_) if self.phase() != Phase::Choosing => {
                return Err(Phrase::NoSideToChoose);
            }
            Action::Choose(choice) => self.choose(choice, out)?,
            Action::Hint if self.phase() == Phase::Choosing => self.wants_hint = true,
            Action::Hint => {
                self.await_person()?;
                if self.held.series.marks_to_place() > 0 {
                    return Err(Phrase::NoBestMoveYet);
                }
                match &mut self.hint {
                    Some(hint) => hint.step(out),
                    None => self.wants_hint = true,
                }
            }
            Action::Undo => {
                let had_resigned = self.held.series.has_resigned();
                let moves = self.held.series.undo()?;
                if had_resigned {
                    out.remark(Phrase::ResignationWithdrawn);
                }
                if let Some(&first) = moves.first() {
                    out.say_of(first, Topic::Pointer, Phrase::TakenBack { cells: moves });
                }
                self.moved_on(out);
            }
            Action::Redo => {
                let mover = self.held.series.board().to_move();
                for (cell, player) in
                    self.held.series.redo()?.into_iter().zip([mover, mover.opponent()])
                {
                    out.say_of(
                        cell,
                        Topic::Move,
                        Phrase::Plays { who: self.held.series.who(player).into(), cell },
                    );
                }
                self.moved_on(out);
            }
            Action::Resign => {
                self.held.series.resign()?;
                self.moved_on(out);
            }
            Action::Look => self.show(out),
            Action::OfferDraw | Action::Agree(_) | Action::Rename(_) => {
                return Err(Phrase::OnlyOnline);
            }
            _ => return Err(Phrase::OnlyInReview),
        }
        Ok(())
    }

    /// Whether it is under way on a server, and so no business of the library's.
    pub(super) fn is_apart(&self) -> bool {
        self.online.is_some() && self.held.series.outcome().is_none()
    }

    fn await_person(&self) -> Done {
        match self.phase() {
            Phase::Over => Err(Phrase::GameOver),
            Phase::Choosing => Err(Phrase::ChooseFirst),
            Phase::Thinking if self.held.series.awaits_opening() => Err(Phrase::OpeningNotReady),
            Phase::Thinking => Err(Phrase::ComputersTurn),
            _ => Ok(()),
        }
    }

    /// Makes a move for whoever's turn it is.
    pub(super) fn play(&mut self, cell: Move, out: &mut Outbox) -> Done {
        let deed = self.held.series.describe_move(cell);
        self.held.series.play(cell)?;
        out.say_of(cell, Topic::Move, deed);
        self.moved_on(out);
        Ok(())
    }

    /// Advice is paid for when it is seen, not when it is asked for.
    pub(super) fn advise(&mut self, hint: Hinting, out: &mut Outbox) {
        self.held.series.mark_assisted();
        self.wants_hint = false;
        self.hint.insert(hint).step(out);
    }

    /// Goes back to just before a move, with the review's advice for it.
    pub(super) fn play_on_from(
        &mut self,
        number: usize,
        better: Option<Recommendation>,
        out: &mut Outbox,
    ) -> Done {
        self.held.series.play_on_from(number)?;
        out.remark(Phrase::BackTo { number });
        self.moved_on(out);
        if let Some(advice) = better.filter(|_| self.phase() == Phase::ToMove) {
            self.advise(Hinting::at_the_last_step(Box::new(advice)), out);
        }
        Ok(())
    }

    /// Starts the next game, against the same opponent unless another is given.
    pub(super) fn next(
        &mut self,
        opponent: Option<Opponent>,
        profile: &Profile,
        serial: u64,
        out: &mut Outbox,
    ) -> Done {
        if self.held.series.outcome().is_none() {
            return Err(Phrase::NotOver);
        }
        let settings = &mut self.held.series.settings;
        let opponent = opponent.unwrap_or(settings.opponent);
        if opponent.level().is_some() != settings.opponent.level().is_some() {
            return Err(Phrase::SamePlayers);
        }
        settings.opponent = match opponent {
            Opponent::Ladder(_) => profile.ladder(settings.rules),
            other => other,
        };
        self.held.series.rematch();
        *self = Self::new(self.held.clone(), serial);
        self.introduce(Topic::Heading, out);
        Ok(())
    }

    /// The heading of a game, new or resumed, and how it stands.
    pub(super) fn introduce(&mut self, heading: Topic, out: &mut Outbox) {
        let (series, board) = (&self.held.series, self.held.series.board());
        let game = Phrase::GameHeading {
            number: series.game_number(),
            rules: board.rules(),
            level: series.level(),
            is_ladder: matches!(series.settings().opponent, Opponent::Ladder(_)),
            clock: series.settings().clock.map(|clock| clock.to_string()),
        };
        out.say(heading, game);
        if heading == Topic::FirstHeading {
            out.notes(series.notes());
        }
        let [x, o, who] = [Player::X, Player::O, board.starter()].map(|it| series.who(it).into());
        let is_fresh = series.outcome().is_none() && board.mark_count() == 0;
        out.remark(match board.mark_count() {
            _ if series.outcome().is_some() => Phrase::HadFinished { x, o },
            0 => Phrase::Starts { who, was_tossed: series.was_tossed() },
            _ => Phrase::GoOn { x, o, moves: board.history().len() },
        });
        if let Some(side) = self.online.as_ref().and_then(|online| online.state.seat) {
            out.remark(Phrase::YouAre {
                side,
                has_clock: is_fresh && series.settings().clock.is_some(),
            });
        }
        match series.settings().start {
            Start::Empty if is_fresh && heading == Topic::FirstHeading && self.online.is_none() => {
                out.remark(what_is_known(board.rules()));
            }
            Start::Swap2 if is_fresh => out.remark(series.explain_swap2()),
            _ => {}
        }
        if let Some(black) = describe_black(board).filter(|_| series.outcome().is_none()) {
            out.remark(black);
        }
        self.show(out);
    }

    pub(super) fn moved_on(&mut self, out: &mut Outbox) {
        (self.wants_hint, self.hint) = (false, None);
        self.show(out);
    }

    /// The position and, if the game has ended, what it has earned.
    fn show(&mut self, out: &mut Outbox) {
        let series = &self.held.series;
        if series.awaits_opening() {
            return;
        }
        out.push(Event::Show);
        let is_over = series.outcome().is_some();
        let is_dead = !is_over && !series.board().can_be_won();
        if !std::mem::replace(&mut self.knows_it_is_dead, is_dead) && is_dead {
            let is_ultimate = series.board().rules().rule() == ttt_core::Rule::Ultimate;
            out.remark(if is_ultimate { Phrase::DeadBoards } else { Phrase::DeadGame });
        }
        if !is_over {
            return;
        }
        if series.is_practice() {
            out.remark(Phrase::WasPractice);
        } else if series.is_assisted() && series.level().is_some() {
            out.remark(Phrase::NoPoints);
        } else if series.points_earned() > 0 {
            out.remark(Phrase::Earned { points: series.points_earned() });
        }
        out.push(Event::ShowScore);
    }

    pub(super) fn phase(&self) -> Phase {
        match self.held.series.outcome() {
            Some(_) => Phase::Over,
            None if self.online.as_ref().is_some_and(|it| !it.is_own_turn()) => Phase::Thinking,
            None if self.held.series.awaits_computer() => Phase::Thinking,
            None if !self.held.series.choices().is_empty() => Phase::Choosing,
            None => Phase::ToMove,
        }
    }

    pub(super) fn task(&self) -> Option<Task> {
        if self.online.is_some() {
            return None;
        }
        if self.held.series.stage().is_some() {
            return self.starting_task(self.wants_hint);
        }
        let computer =
            self.held.series.computer_turn().map(|turn| Task::Move { turn, game: self.serial });
        computer.or_else(|| self.wants_hint.then(|| Task::Hint(self.held.series.board().clone())))
    }

    pub(super) fn pondering(&self) -> Option<Job> {
        let (series, game) = (&self.held.series, self.serial);
        let is_due = series.level() == Some(Level::Minimax)
            && series.stage().is_none()
            && self.phase() == Phase::ToMove;
        is_due.then(|| Job::new(game, Task::Ponder { board: series.board().clone(), game }))
    }

    pub(super) fn can_earn(&self) -> bool {
        let series = &self.held.series;
        series.outcome().is_none()
            && !series.is_practice()
            && !series.is_assisted()
            && series.level().is_some()
    }

    /// What to make sure of before an action that cannot be taken back.
    pub(super) fn question(&self, action: &Action) -> Option<Phrase> {
        let (series, can_earn) = (&self.held.series, self.can_earn());
        match action {
            Action::Resign if series.outcome().is_none() => Some(match self.online {
                Some(_) => Phrase::AskOwnResign,
                None => Phrase::AskResign { name: series.name(series.resigner()).into() },
            }),
            Action::Quit => {
                let state = &self.online.as_ref()?.state;
                (state.ticking && state.seat.is_some()).then_some(Phrase::AskLeave)
            }
            Action::Analyse if can_earn => Some(Phrase::AskAnalyse),
            Action::Review if can_earn && !series.board().history().is_empty() => {
                Some(Phrase::AskReview)
            }
            _ => None,
        }
    }

    pub(super) fn view(&self, catalogue: Catalogue) -> View<'_> {
        let series = &self.held.series;
        let title = Phrase::GameTitle {
            number: series.game_number(),
            level: series.level(),
            is_practice: series.is_practice(),
            is_assisted: series.is_assisted(),
        };
        let who = series.who(series.board().to_move()).into();
        let status = series.describe_stage().unwrap_or(match self.phase() {
            Phase::Over => series.result(),
            Phase::Thinking if self.online.is_none() => Phrase::Thinking { who },
            _ => Phrase::ToMove { who },
        });
        let wording = (catalogue, series.notation());
        let mut view = View::new(self.phase(), series.board(), wording, title, status);
        view.to_act = series.to_act();
        let choices = series.choices().iter().filter(|_| self.phase() == Phase::Choosing);
        view.choices = choices
            .map(|&choice| (choice, view.say(series.describe_choice(choice)).to_string()))
            .collect();
        view.clocks = series.time_left(Player::X).zip(series.time_left(Player::O)).map(Into::into);
        view.running = series.on_the_clock();
        if let Some(online) = &self.online {
            online.add_to(series, &mut view);
            return view;
        }
        view.activity = view.text(self.wants_hint.then_some(Phrase::SeekingHint));
        self.hint.iter().for_each(|hint| hint.add_to(&mut view));
        let (phase, is_placing) = (self.phase(), series.marks_to_place() > 0);
        view.takes_moves = phase == Phase::ToMove;
        view.offer([
            (Action::Hint, phase == Phase::Choosing || phase == Phase::ToMove && !is_placing),
            (Action::Undo, series.clone().undo().is_ok()),
            (Action::Redo, series.clone().redo().is_ok()),
            (Action::Resign, phase != Phase::Over),
            (Action::Next, phase == Phase::Over),
            (Action::Review, !series.board().history().is_empty()),
            (Action::Analyse, true),
            (Action::ToggleValues, true),
            (Action::Look, true),
        ]);
        view
    }
}
