//! How each type of value reaches a message.

use ttt_coach::{Grade, MotifKind, Theme};
use ttt_core::{Foul, Level, Move, Player, Rule, Value};

use super::catalogue::{Forms, Voice};
use super::words::escaped;
use crate::live::{Proposal, Reason};
use ttt_record::{Loss, Rows, Start};

pub(super) trait Argument {
    fn forms(&self, voice: Voice) -> Forms;
}

macro_rules! arguments {
    ($($($type:ty),+ => |$it:ident, $voice:pat_param| $value:expr;)*) => {$($(
        impl Argument for $type {
            fn forms(&self, $voice: Voice) -> Forms {
                let $it = self;
                Forms::only($value)
            }
        }
    )+)*};
}

arguments! {
    usize, u32 => |number, _| *number;
    bool => |holds, _| if *holds { "yes" } else { "no" };
    String => |text, _| escaped(text.as_str());
    Move => |cell, voice| voice.notation.name(*cell);
    // A seed has more digits than Fluent's numbers. The others are keys to select by.
    u64, Foul, Value => |key, _| key.to_string();
    Loss, MotifKind, Proposal, Reason, Theme => |kind, _| format!("{kind:?}");
}

/// The messages that have the forms of these types, with the value as `$key`.
macro_rules! keyed {
    ($($type:ident),*) => {
        $(impl Argument for $type {
            fn forms(&self, voice: Voice) -> Forms {
                voice.keyed(concat!("Of", stringify!($type)), self.to_string())
            }
        })*

        #[cfg(test)]
        pub(super) const KEYED: &[(&str, &[&str])] =
            &[$((concat!("Of", stringify!($type)), &["key", "is_typed"])),*];
    };
}

keyed!(Grade, Level, Rows, Rule, Start);

impl Argument for Player {
    fn forms(&self, voice: Voice) -> Forms {
        voice.message("OfSide", &[("key", &self.to_string())])
    }
}

impl<T: Argument> Argument for Box<T> {
    fn forms(&self, voice: Voice) -> Forms {
        T::forms(self, voice)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn forms(&self, voice: Voice) -> Forms {
        self.as_ref().map_or(Forms::only("none"), |value| value.forms(voice))
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn forms(&self, voice: Voice) -> Forms {
        let items: Vec<Forms> = self.iter().map(|item| item.forms(voice)).collect();
        items.split_first().map_or(Forms::only("none"), |(first, rest)| voice.list(first, rest))
    }
}

/// Words each variant of an enum by the message `PrefixVariant`, with its fields as arguments.
macro_rules! worded {
    ($type:ident, $prefix:literal, $table:ident: $($variant:ident $({ $($field:ident),* })?,)*) => {
        impl Argument for $type {
            fn forms(&self, voice: Voice) -> Forms {
                match self {$(
                    Self::$variant $({ $($field),* })? => voice.message(
                        concat!($prefix, stringify!($variant)),
                        &[$($((stringify!($field), $field)),*)?],
                    ),
                )*}
            }
        }

        #[cfg(test)]
        pub(super) const $table: &[(&str, &[&str])] =
            &[$((concat!($prefix, stringify!($variant)), &[$($(stringify!($field)),*)?])),*];
    };
}

pub(super) use worded;
