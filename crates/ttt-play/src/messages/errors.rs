//! The errors that a player is likely to meet, as messages.

use std::error::Error;

use ttt_core::{Rules, RulesError};
use ttt_record::{Fault, Name, NameError, ParseTimeControlError, RecordError};

use super::caption::Caption;
use super::phrase::Phrase;
use crate::live::NotACode;

/// An error as a clause, in the default [`Catalogue`](crate::Catalogue)'s language. The details of a
/// damaged file, and what the system says, stay in English.
pub fn explain(error: &(dyn Error + 'static)) -> String {
    let phrase = (error.downcast_ref().and_then(of_rules))
        .or_else(|| error.downcast_ref().and_then(of_name))
        .or_else(|| error.downcast_ref().and_then(of_fault))
        .or_else(|| error.downcast_ref().map(of_record))
        .or_else(|| error.is::<ParseTimeControlError>().then(|| Caption::NotAClock.into()))
        .or_else(|| error.is::<NotACode>().then(|| Caption::NotACode.into()));
    phrase.map_or_else(|| error.to_string(), |phrase| phrase.to_string())
}

fn of_rules(error: &RulesError) -> Option<Phrase> {
    let (least, most) = (Rules::MIN_SIDE, Rules::MAX_SIDE);
    Some(match *error {
        RulesError::Side(given) => Phrase::BadSide { least, most, given },
        RulesError::WinLength { given, longest, .. } => {
            Phrase::BadWinLength { least: Rules::MIN_WIN_LENGTH, most: longest, given }
        }
        RulesError::Malformed => Phrase::NotABoard { least, most },
        RulesError::RenjuLength(given) => Phrase::BadRenjuLength { given },
        RulesError::OnlyBoard(rule) => Phrase::OnlyBoard { rule },
        _ => return None,
    })
}

fn of_name(error: &NameError) -> Option<Phrase> {
    (*error == NameError::TooLong).then_some(Phrase::LongName { most: Name::MAX_LENGTH })
}

fn of_record(error: &RecordError) -> Phrase {
    Phrase::InLineOfText { line: error.line(), cause: explain(error.cause()) }
}

fn of_fault(fault: &Fault) -> Option<Phrase> {
    Some(match *fault {
        Fault::UnknownFormat => Caption::UnknownFormat.into(),
        Fault::NotText => Caption::NotText.into(),
        Fault::NoGame => Caption::NoGameInIt.into(),
        Fault::CutShort => Caption::CutShort.into(),
        Fault::FailedCheck => Caption::FailedCheck.into(),
        Fault::Rules(ref error) => of_rules(error)?,
        Fault::Taken(number, cell) => Phrase::MoveTaken { number, cell: cell.to_string() },
        Fault::OffBoard(number, cell, rules) if rules.rule() == Default::default() => {
            Phrase::MoveOffBoard { number, cell: cell.to_string(), rules }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use ttt_core::Move;
    use ttt_record::{Assumed, TimeControl};

    use super::*;

    #[test]
    fn in_english_an_error_keeps_its_own_words() {
        let cell = Move::new(7, 7);
        let errors: Vec<Box<dyn Error>> = vec![
            Rules::new(99, 3).unwrap_err().into(),
            Rules::new(7, 9).unwrap_err().into(),
            "?".parse::<Rules>().unwrap_err().into(),
            "7x7:4:renju".parse::<Rules>().unwrap_err().into(),
            "7x7:4:cube".parse::<Rules>().unwrap_err().into(),
            "n".repeat(999).parse::<Name>().unwrap_err().into(),
            "K7M".parse::<crate::live::Code>().unwrap_err().into(),
            "soon".parse::<TimeControl>().unwrap_err().into(),
            Assumed::default().read_game("h8 i9 h8").unwrap_err().into(),
            Fault::OffBoard(1, cell, Rules::CLASSIC).into(),
            Fault::UnknownFormat.into(),
            Fault::NotText.into(),
            Fault::NoGame.into(),
            Fault::CutShort.into(),
            Fault::FailedCheck.into(),
        ];
        for error in errors {
            assert_eq!(explain(&*error), error.to_string());
        }
    }
}
