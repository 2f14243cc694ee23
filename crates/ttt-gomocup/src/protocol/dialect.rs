//! Telling Yixin-Board from Gomocup's managers. Neither says who it is.

use super::first_word;

/// The `INFO` keys that only Yixin-Board sends unasked.
const YIXIN_KEYS: [&str; 10] = [
    "CAUTION_FACTOR",
    "HASH_SIZE",
    "NBESTSYM",
    "PONDERING",
    "SHOW_DETAIL",
    "START_DEPTH",
    "THREAD_SPLIT_DEPTH",
    "TIME_INCREMENT",
    "USEDATABASE",
    "VCTHREAD",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Dialect {
    #[default]
    Gomocup,
    /// Rule 2 is renju, and after `START w h` a cell has its row first.
    Yixin,
}

impl Dialect {
    /// Takes the line of a known command. One sign settles it for good.
    pub(super) fn notice(&mut self, line: &str) {
        let (word, rest) = first_word(line);
        let (first, second) = first_word(rest);
        let is_sign = match word.as_str() {
            // Gomocup's managers write their commands in capitals.
            _ if line.starts_with(char::is_lowercase) => true,
            "INFO" => {
                YIXIN_KEYS.contains(&first.as_str()) || (&*first, second) == ("MAX_NODE", "-1")
            }
            // Unequal sides alone are no sign: a script may send them and mean x,y.
            "START" => !second.is_empty() && first == second,
            // c-gomoku-cli has borrowed this one.
            "YXSTOP" => false,
            _ => word.starts_with("YX"),
        };
        if is_sign {
            *self = Self::Yixin;
        }
    }
}
