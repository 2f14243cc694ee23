//! A game's fair start in a session: the computer's part in it, and what is said of it.

use ttt_coach::percent;
use ttt_core::{Assessment, Level, Move, Opening, Player, Value};

use super::game::Game;
use super::job::Task;
use super::outbox::{Done, Outbox};
use crate::guide::describe_black;
use crate::{Choice, Phase, Phrase, Series, Topic};
use ttt_record::Stage;

impl Series {
    /// Whose turn it is and for what, while the start is not settled.
    pub(super) fn describe_stage(&self) -> Option<Phrase> {
        let (who, is_computer) = (self.who(self.to_act()).into(), self.is_computer(self.to_act()));
        Some(match self.stage()? {
            Stage::Dealing => Phrase::Dealing,
            Stage::Choosing => Phrase::Choosing { who, is_computer },
            Stage::Placing if is_computer => Phrase::Placing { who },
            Stage::Placing => {
                Phrase::ToPlace { who, marks: self.marks_to_place(), side: self.board().to_move() }
            }
        })
    }

    pub(super) fn explain_swap2(&self) -> Phrase {
        let (first, second) = (self.board().starter(), self.board().starter().opponent());
        let [opener, chooser] = [first, second].map(|side| self.who(side).into());
        Phrase::Swap2 { opener, chooser, first, second }
    }

    /// Says what a player has just chosen.
    pub(super) fn tell_choice(&self, player: Player, choice: Choice, out: &mut Outbox) {
        let who = self.who(player).into();
        out.remark(match choice {
            Choice::Stay => Phrase::Stays { who },
            Choice::Swap => Phrase::Swaps { who },
            Choice::TwoMore => Phrase::AddsTwo { who },
        });
        if let Some(black) = describe_black(self.board()).filter(|_| choice == Choice::Swap) {
            out.remark(black);
        }
    }

    /// What it is to mark this cell now.
    pub(super) fn describe_move(&self, cell: Move) -> Phrase {
        let (who, side) = (self.who(self.to_act()).into(), self.board().to_move());
        match self.marks_to_place() {
            0 => Phrase::Plays { who, cell },
            _ => Phrase::PlacesMark { who, side, cell },
        }
    }

    /// What a choice would do now, in a few words.
    pub(super) fn describe_choice(&self, choice: Choice) -> Phrase {
        let (side, moves_next) = (self.to_act(), self.to_act() == self.board().to_move());
        match choice {
            Choice::Stay => Phrase::OfferStay { side, moves_next },
            Choice::Swap => Phrase::OfferSwap { side: side.opponent(), moves_next: !moves_next },
            Choice::TwoMore => Phrase::OfferTwoMore,
        }
    }
}

impl Game {
    pub(super) fn starting_task(&self, wants_hint: bool) -> Option<Task> {
        let series = &self.held.series;
        let (turn, is_due) = (series.turn_at(Level::Minimax), self.phase() == Phase::Thinking);
        match series.stage()? {
            Stage::Dealing => Some(Task::Deal(turn)),
            Stage::Placing => is_due.then(|| Task::Place(turn, series.marks_to_place())),
            Stage::Choosing if is_due && series.choices().contains(&Choice::TwoMore) => {
                Some(Task::Answer(turn))
            }
            Stage::Choosing => (is_due || wants_hint).then(|| Task::Choose(turn, series.to_act())),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, out: &mut Outbox) -> Done {
        let (player, series) = (self.held.series.to_act(), &mut self.held.series);
        series.choose(choice)?;
        series.tell_choice(player, choice, out);
        self.moved_on(out);
        Ok(())
    }

    /// Takes the choice that the search likes: as the computer's, or as a hint.
    pub(super) fn learn_choice(&mut self, choice: Choice, out: &mut Outbox) -> Done {
        if self.phase() == Phase::Thinking {
            return self.choose(choice, out);
        }
        self.held.series.mark_assisted();
        self.wants_hint = false;
        let effect = self.held.series.describe_choice(choice).into();
        out.remark(Phrase::HintChoice { word: choice.word().to_owned(), effect });
        Ok(())
    }

    pub(super) fn learn_opening(&mut self, opening: Opening, out: &mut Outbox) -> Done {
        let cells = opening.board.history()[self.held.series.board().history().len()..].to_vec();
        if self.held.series.stage() == Some(Stage::Choosing) {
            let player = self.held.series.to_act();
            self.held.series.choose(Choice::TwoMore)?;
            self.held.series.tell_choice(player, Choice::TwoMore, out);
        }
        if !self.held.series.awaits_opening() {
            let who = self.held.series.who(self.held.series.to_act()).into();
            cells.iter().try_for_each(|&cell| self.held.series.play(cell))?;
            out.say(Topic::Move, Phrase::PlacesMarks { who, cells });
        } else if opening.is_level() {
            let (side, percent) =
                (opening.board.to_move(), percent(opening.assessment.expected_score()));
            out.remark(match opening.assessment {
                Assessment::Proven { value: Value::Draw, .. } => Phrase::DrawnOpening { cells },
                _ => Phrase::LevelOpening { cells, percent, side },
            });
            self.held.series.deal(opening.board);
        } else {
            out.remark(Phrase::NoOpening);
            self.held.series.deal(self.held.series.board().clone());
        }
        self.moved_on(out);
        Ok(())
    }
}
