//! Reading what Python passes. A bad value raises `ValueError`, and a wrong type `TypeError`.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::process;
use std::str::FromStr;
use std::time::Instant;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ttt_core::{Move, Rule, Rules};
use ttt_record::Assumed;

pub(crate) type Any<'py> = Bound<'py, PyAny>;

pub(crate) fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn wrong_type(wanted: &str, given: &Any<'_>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{wanted}, not {name}")),
        Err(error) => error,
    }
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(|cause| bad_value(format!("{text:?}: {cause}")))
}

pub(crate) fn whole(name: &str, given: &Any<'_>, range: RangeInclusive<u64>) -> PyResult<u64> {
    match given.extract::<u64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(given.py()) => {
            Err(wrong_type(&format!("{name} is a whole number"), given))
        }
        _ => {
            let shown = given.str().map_or_else(|_| "so large".to_owned(), |it| it.to_string());
            Err(bad_value(format!("{name} is {} to {}, not {shown}", range.start(), range.end())))
        }
    }
}

pub(crate) fn count(name: &str, given: &Any<'_>, range: RangeInclusive<usize>) -> PyResult<usize> {
    Ok(whole(name, given, *range.start() as u64..=*range.end() as u64)? as usize)
}

/// Left out, it is new each time.
pub(crate) fn seed(given: Option<&Any<'_>>) -> PyResult<u64> {
    Ok(Seeds::new(given)?.next())
}

/// The seeds of one choice after another. Without a first one, no copy or fork repeats them.
#[derive(Clone, Copy)]
pub(crate) struct Seeds(pub(crate) Option<u64>);

impl Seeds {
    pub(crate) fn new(given: Option<&Any<'_>>) -> PyResult<Self> {
        given.map(|seed| whole("a seed", seed, 0..=u64::MAX)).transpose().map(Self)
    }

    pub(crate) fn next(&mut self) -> u64 {
        match self.0 {
            Some(seed) => {
                self.0 = Some(Xoshiro256PlusPlus::seed_from_u64(!seed).random());
                seed
            }
            // A forked process has its parent's hasher.
            None => RandomState::new().hash_one((process::id(), Instant::now())),
        }
    }
}

/// A cell of the board, by name or as an action.
pub(crate) fn cell(given: &Any<'_>, rules: Rules) -> PyResult<Move> {
    let cell = match given.cast::<PyString>() {
        Ok(name) => parsed(name.to_str()?)?,
        Err(_) => {
            let action =
                count("an action", given, 0..=rules.cell_count() - 1).map_err(|error| {
                    match error.is_instance_of::<PyTypeError>(given.py()) {
                        true => wrong_type("a move is a name such as 'b2', or an action", given),
                        false => error,
                    }
                })?;
            Move::new(action % rules.width(), action / rules.width())
        }
    };
    if rules.contains(cell) { Ok(cell) } else { Err(bad_value(format!("{cell} is off the board"))) }
}

fn size(given: &Any<'_>) -> PyResult<(usize, usize)> {
    let side = |given: &Any<'_>| count("a side", given, Rules::MIN_SIDE..=Rules::MAX_SIDE);
    match given.extract::<Vec<Any<'_>>>().as_deref() {
        Ok([width, height]) => Ok((side(width)?, side(height)?)),
        Ok(_) => Err(bad_value("a size is a number, or a width and a height")),
        Err(_) => side(given).map(|side| (side, side)),
    }
}

/// As on the command line, a rule by itself asks for its usual board.
pub(crate) fn rules(
    sides: Option<&Any<'_>>,
    win: Option<&Any<'_>>,
    rule: Option<&str>,
) -> PyResult<Rules> {
    let rule = rule.map_or(Ok(Rule::Freestyle), parsed)?;
    let size = match sides {
        None if rule.is_club() && rule != Rule::Renju && win.is_some() => (3, 3),
        None => (Rules::usual(rule).width(), Rules::usual(rule).height()),
        Some(sides) => size(sides)?,
    };
    let lengths = Rules::MIN_WIN_LENGTH..=size.0.max(size.1);
    let win = win.map(|win| count("the win length on this board", win, lengths)).transpose()?;
    Rules::from_parts(size, win, rule).map_err(bad_value)
}

/// The same three, for a text or an array that brings its own size.
pub(crate) fn assumed(
    sides: Option<&Any<'_>>,
    win: Option<&Any<'_>>,
    rule: Option<&str>,
) -> PyResult<Assumed> {
    let (mut assumed, lengths) = (Assumed::default(), Rules::MIN_WIN_LENGTH..=Rules::MAX_SIDE);
    assumed.size = sides.map(size).transpose()?;
    assumed.win_length = win.map(|win| count("the win length", win, lengths)).transpose()?;
    assumed.rule = rule.map(parsed).transpose()?;
    Ok(assumed)
}
