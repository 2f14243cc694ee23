//! The trained numbers, and their text form: each table's name, and then its rows.

use super::ROLES;
use super::nearness::DISTANCES;
use super::pattern::TRAITS;

/// The units that look at one pattern.
pub(super) const PATTERN_UNITS: usize = 96;
/// The numbers that describe a cell for one side.
pub(super) const SIDE_FEATURES: usize = 16;
pub(super) const FEATURES: usize = 2 * SIDE_FEATURES;
/// The units in each of the two layers that look at the whole board.
pub(super) const UNITS: usize = 32;
/// The stored numbers are whole: this many make 1.
pub(super) const WEIGHT_SCALE: f32 = 512.0;

type Table<const ROWS: usize, const COLUMNS: usize> = Box<[[f32; COLUMNS]; ROWS]>;

/// All that training decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub(super) traits: Table<TRAITS, PATTERN_UNITS>,
    pub(super) codes: Table<PATTERN_UNITS, SIDE_FEATURES>,
    pub(super) first: Table<FEATURES, UNITS>,
    pub(super) first_bias: Table<ROLES, UNITS>,
    pub(super) second: Table<UNITS, UNITS>,
    pub(super) second_bias: Table<ROLES, UNITS>,
    pub(super) value: Table<1, UNITS>,
    pub(super) policy: Table<UNITS, FEATURES>,
    pub(super) policy_bias: Table<ROLES, FEATURES>,
    pub(super) nearness: Table<2, DISTANCES>,
    pub(super) floor: Table<1, FEATURES>,
}

impl Weights {
    /// The weights that the engine plays with.
    pub fn built_in() -> Self {
        Self::parse(include_str!("weights.txt")).expect("the built-in weights are well formed")
    }

    /// Reads what the trainer writes.
    pub fn parse(text: &str) -> Option<Self> {
        let words = &mut text.split_ascii_whitespace();
        let weights = Self {
            traits: table(words, "traits")?,
            codes: table(words, "codes")?,
            first: table(words, "first")?,
            first_bias: table(words, "first_bias")?,
            second: table(words, "second")?,
            second_bias: table(words, "second_bias")?,
            value: table(words, "value")?,
            policy: table(words, "policy")?,
            policy_bias: table(words, "policy_bias")?,
            nearness: table(words, "nearness")?,
            floor: table(words, "floor")?,
        };
        words.next().is_none().then_some(weights)
    }
}

fn table<const ROWS: usize, const COLUMNS: usize>(
    words: &mut dyn Iterator<Item = &str>,
    name: &str,
) -> Option<Table<ROWS, COLUMNS>> {
    let mut table = Box::new([[0.0; COLUMNS]; ROWS]);
    fill(table.as_flattened_mut(), words, name).map(|()| table)
}

fn fill(table: &mut [f32], words: &mut dyn Iterator<Item = &str>, name: &str) -> Option<()> {
    words.next().filter(|&word| word == name)?;
    for weight in table {
        *weight = f32::from(words.next()?.parse::<i16>().ok()?) / WEIGHT_SCALE;
    }
    Some(())
}
