//! The questions in a review, and in one of its lines.

use ttt_play::{Action, Branch, Caption, Phase, Phrase, Place, Words};

use super::Host;
use crate::console::{folded, not_understood, yes_or_no};
use crate::exit::{Exit, Result};
use crate::view::style::{FAINT, paint};

impl Host<'_> {
    pub(super) fn in_review(&mut self) -> Result {
        let view = self.session.view().ok_or(Exit::Goodbye)?;
        let (number, Some(review)) =
            (view.move_number, view.review.filter(|it| !it.moves().is_empty()))
        else {
            return self.act(Action::Back);
        };

        let offers = [
            (view.allows(&Action::Follow(Branch::Sequel)), Caption::OfferSequel),
            (view.allows(&Action::Follow(Branch::Better)), Caption::OfferBetter),
            (review.mistakes().any(|it| it.number != number), Caption::OfferError),
            (true, Caption::OfferNumber),
            (view.allows(&Action::Practise), Caption::OfferPractice),
            (
                view.comment.iter().flat_map(Words::patterns).next().is_some(),
                Caption::OfferPatterns,
            ),
        ];
        let offers = offers.into_iter().filter(|offer| offer.0).map(|offer| offer.1).collect();
        let total = review.moves().len();
        self.screen.blank()?;
        self.screen.paragraph(paint(FAINT, Phrase::ReviewOffers { offers }))?;
        let parse =
            |text: &str| match (yes_or_no(text), folded(text).as_str(), folded(text).parse()) {
                (Some(true), ..) => Ok(Action::PlayOn),
                (_, "patterns", _) => Ok(Action::Look),
                (Some(false), ..) => Ok(Action::Back),
                (_, "w" | "why" | "what", _) => Ok(Action::Follow(Branch::Sequel)),
                (_, "b" | "better", _) => Ok(Action::Follow(Branch::Better)),
                (_, "e" | "error" | "next", _) => Ok(Action::Go(Place::LaterMistake)),
                (_, "p" | "practise" | "practice", _) => Ok(Action::Practise),
                (.., Ok(number)) if (1..=total).contains(&number) => {
                    Ok(Action::Go(Place::After(number)))
                }
                _ => Err(not_understood(text, Phrase::TypeInReview { last: total })),
            };
        let action = self.screen.ask(Phrase::AskRetry { number: number.max(1) }, parse)?;
        if action == Action::Look { self.show_patterns() } else { self.step(action) }
    }

    pub(super) fn in_line(&mut self) -> Result {
        let is_at_end =
            self.session.view().is_none_or(|view| !view.allows(&Action::Go(Place::Later)));
        let onward = if is_at_end { Action::Back } else { Action::Go(Place::Later) };
        let parse = |text: &str| match folded(text).as_str() {
            "" => Ok(onward.clone()),
            "b" | "back" => Ok(Action::Go(Place::Earlier)),
            "p" | "play" => Ok(Action::PlayOn),
            "d" | "done" | "n" => Ok(Action::Back),
            _ => Err(not_understood(text, Caption::TypeInLine)),
        };
        let question = match is_at_end {
            true => Caption::AskAtEndOfLine,
            false => Caption::AskInLine,
        };
        let action = self.screen.ask(question, parse)?;
        self.step(action)
    }

    /// Acts, and draws the review again if that has moved it.
    pub(super) fn step(&mut self, action: Action) -> Result {
        let place = |host: &Self| host.session.view().map(|view| (view.phase, view.board.clone()));
        let before = place(self);
        self.act(action)?;
        match place(self) {
            now @ Some((Phase::Review | Phase::Line, _)) if now != before => self.show(),
            Some((Phase::Over | Phase::PuzzleOver, _)) => self.screen.blank(),
            _ => Ok(()),
        }
    }
}
