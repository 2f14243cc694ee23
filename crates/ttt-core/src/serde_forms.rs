//! serde, in the text forms that people write too. All that is read is validated.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Assessment, Board, Cutoff, Level, Move, MoveValue, Outcome, Player, Rule, Rules, Solution,
    Value,
};

macro_rules! as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Level, Move, Outcome, Player, Rule, Rules, Value);

/// A position's text has no history, so a board is the text of its start and the moves since.
#[derive(Serialize, Deserialize)]
struct Game {
    start: String,
    moves: Vec<Move>,
}

impl Game {
    fn replay<E: Error>(self) -> Result<Board, E> {
        let mut board: Board = self.start.parse().map_err(E::custom)?;
        self.moves.into_iter().try_for_each(|cell| board.play(cell)).map_err(E::custom)?;
        Ok(board)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game { start: self.start().to_string(), moves: self.history().to_vec() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Only a format that describes itself can hold either of two forms.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(GameOrPosition),
            false => Game::deserialize(deserializer)?.replay(),
        }
    }
}

struct GameOrPosition;

impl<'de> Visitor<'de> for GameOrPosition {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position, or a start and moves")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Board, A::Error> {
        Game::deserialize(MapAccessDeserializer::new(map))?.replay()
    }
}

fn check_length(value: Value, plies: Option<usize>) -> Result<(), &'static str> {
    match (value, plies) {
        (_, None) | (Value::Win | Value::Loss, Some(_)) => Ok(()),
        _ => Err("only a win or a loss has plies"),
    }
}

#[derive(Deserialize)]
#[serde(rename = "Assessment", rename_all = "lowercase")]
pub(crate) enum UncheckedAssessment {
    Proven { value: Value, plies: Option<usize> },
    Estimated { expected_score: f64 },
}

impl TryFrom<UncheckedAssessment> for Assessment {
    type Error = &'static str;

    fn try_from(read: UncheckedAssessment) -> Result<Self, Self::Error> {
        match read {
            UncheckedAssessment::Proven { value: Value::Unknown, .. } => {
                Err("a proven value is win, draw or loss")
            }
            UncheckedAssessment::Proven { value, plies } => {
                check_length(value, plies).map(|()| Self::Proven { value, plies })
            }
            UncheckedAssessment::Estimated { expected_score: expected_score @ 0.0..=1.0 } => {
                Ok(Self::Estimated { expected_score })
            }
            UncheckedAssessment::Estimated { .. } => Err("a score is from 0 to 1"),
        }
    }
}

/// A copy of a struct's fields, which becomes the struct if its value and length agree.
macro_rules! unchecked {
    ($copy:ident of $name:ident as $label:literal { $($field:ident: $type:ty),* }) => {
        #[derive(Deserialize)]
        #[serde(rename = $label)]
        pub(crate) struct $copy {
            $($field: $type),*
        }

        impl TryFrom<$copy> for $name {
            type Error = &'static str;

            fn try_from(read: $copy) -> Result<Self, Self::Error> {
                check_length(read.value, read.plies).map(|()| Self { $($field: read.$field),* })
            }
        }
    };
}

unchecked!(UncheckedMoveValue of MoveValue as "MoveValue" {
    cell: Move, value: Value, plies: Option<usize>
});
unchecked!(UncheckedSolution of Solution as "Solution" {
    value: Value, plies: Option<usize>, best_move: Option<Move>, nodes: u64,
    cutoff: Option<Cutoff>, no_win_within: Option<usize>
});
